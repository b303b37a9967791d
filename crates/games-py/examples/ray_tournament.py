"""Splits a tournament over Ray, and adds up the parts. It needs `pip install ray`.

    python ray_tournament.py [--games 20000] [--parts 8] [--address ADDRESS]

Without an address it starts Ray on this machine. The sum is exactly what one run would give.
"""

import argparse
from itertools import pairwise

import ray

from games_sim import Summary, ddz


def play(first_game: int, games: int) -> Summary:
    return ddz.tournament(["net", "heuristic"], games, first_game=first_game, threads=1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays net against heuristic on Ray.")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--parts", type=int, default=8)
    parser.add_argument("--address", default="local", help="a cluster to join")
    args = parser.parse_args()
    if not 1 <= args.parts <= args.games // 2:
        parser.error("--parts must be from 1 to half of --games")

    # Each deal is played twice, with the sides exchanged, and a part must not end between the two.
    starts = [1 + 2 * (args.games // 2 * part // args.parts) for part in range(args.parts)]
    ray.init(args.address, include_dashboard=False)
    task = ray.remote(play)
    parts = [task.remote(first, end - first) for first, end in pairwise([*starts, args.games + 1])]
    print(sum(ray.get(parts)))
    ray.shutdown()


if __name__ == "__main__":
    main()
