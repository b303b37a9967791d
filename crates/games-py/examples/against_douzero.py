"""Plays one of our bots against DouZero's checkpoints, with DouZero's own environment as referee.

    python against_douzero.py FOLDER [--bot net] [--deals 1000]

FOLDER has landlord.ckpt, landlord_up.ckpt and landlord_down.ckpt. It needs `douzero` and PyTorch.
"""

import argparse
from pathlib import Path
from typing import Any

from douzero.env.game import GameEnv
from douzero.evaluation.deep_agent import DeepAgent

from games_sim import ddz
from games_sim.douzero import POSITIONS, Agent, deal_of


def landlords_points(players: dict[str, Any], seed: int) -> int:
    """Plus or minus 2, doubled for each bomb."""
    env = GameEnv(players)
    env.card_play_init(deal_of(ddz.Game(seed=seed, landlord=1)))
    while not env.game_over:
        env.step()
    return int(env.num_scores["landlord"])


def compare(folder: Path, bot: str, deals: int) -> tuple[float, float]:
    """Our bot's WP and ADP, with each deal played both ways."""
    theirs = {name: DeepAgent(name, str(folder / f"{name}.ckpt")) for name in POSITIONS}
    ours = dict.fromkeys(POSITIONS, Agent(bot, seed=1))
    points = []
    for seed in range(deals):
        points.append(landlords_points(theirs | {"landlord": ours["landlord"]}, seed))
        points.append(-landlords_points(ours | {"landlord": theirs["landlord"]}, seed))
    return sum(won > 0 for won in points) / len(points), sum(points) / len(points)


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays one of our bots against DouZero.")
    parser.add_argument("folder", type=Path, help="where DouZero's three checkpoints are")
    parser.add_argument("--bot", choices=ddz.BOTS, default="net")
    parser.add_argument("--deals", type=int, default=1000, help="how many, each played both ways")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be 1 or more")
    for name in POSITIONS:
        if not (args.folder / f"{name}.ckpt").is_file():
            parser.error(f"{args.folder} has no {name}.ckpt")
    wp, adp = compare(args.folder, args.bot, args.deals)
    print(f"{args.bot} against DouZero in {2 * args.deals:,} games: WP {wp:.3f}, ADP {adp:+.3f}")


if __name__ == "__main__":
    main()
