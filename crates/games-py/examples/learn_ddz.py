"""Learns Dou Dizhu against the `heuristic` bot with PyTorch, and plots the curve as an SVG.

    python learn_ddz.py [--minutes 10] [--save learner.pt] [--plot curve.svg]

A small network values each legal move, and learns from returns that lean on its own later values.
It goes on from the saved file if that is there.
"""

import argparse
from copy import deepcopy
from pathlib import Path
from time import monotonic, process_time
from typing import Any

import numpy as np
import torch
from curve import plot
from numpy.typing import NDArray
from torch import nn
from torch.optim.swa_utils import get_ema_multi_avg_fn

from games_sim import Batch, Batched, ddz

GAMES = 256
#: Steps between two rounds of learning, and the rows in each update.
HORIZON, ROWS = 16, 512
#: How often a move is chosen at random, and how far a return trusts the rewards over the values.
EXPLORE, TRUST = 0.02, 0.8
#: The rate of learning halves over the first this many frames, and falls on from there.
RATE, SETTLE = 1e-3, 4e6
#: The result is a running average of the weights, which has less of the last updates' noise.
follow = get_ema_multi_avg_fn(0.98)
FRAMES_BETWEEN_TESTS = 500_000

#: Each column of a block of cards: its rank, and how many cards of that rank come before it.
RANKS = torch.tensor([*np.repeat(range(13), 4), 13, 14])
BEFORE = torch.tensor([*range(4)] * 13 + [0, 0])
SAME_RANK = (RANKS[:, None] == RANKS).float()


def network() -> Any:
    head = nn.Sequential(nn.ReLU(), nn.Linear(128, 128), nn.ReLU(), nn.Linear(128, 1))
    position = nn.Sequential(nn.Linear(628, 256), nn.ReLU(), nn.Linear(256, 128))
    return nn.ModuleDict({"position": position, "move": nn.Linear(58 + 54, 128), "head": head})


def values(net: Any, observations: Any, moves: Any, games: Any = slice(None)) -> Any:
    """Each move's value. The position is read once a game, however many moves it has."""
    observations, moves = torch.as_tensor(observations).float(), torch.as_tensor(moves).float()
    # The hand that a move leaves says more than the move does.
    left = (observations[:, :54][games] - moves[:, :54]) @ SAME_RANK > BEFORE
    hidden = net.position(observations)[games] + net.move(torch.cat([moves, left], 1))
    return net.head(hidden)[:, 0]


def scores(net: Any, batch: Batch) -> NDArray[np.float32]:
    with torch.no_grad():
        return np.asarray(values(net, batch.observations, batch.moves, batch.move_games).numpy())


def play(net: Any, envs: ddz.VectorEnv, rng: np.random.Generator) -> list[Any]:
    """Some steps of each game: the positions, the moves made and their returns."""
    batch, steps = envs.observe(), []
    for _ in range(HORIZON):
        worth = scores(net, batch)
        best = batch.best(worth)
        choices = np.where(rng.random(GAMES) < EXPLORE, batch.sample(rng), best)
        after = envs.step(choices)
        reward = after.rewards[np.arange(GAMES), batch.seats]
        made = batch.observations, batch.moves[batch.rows(choices)]
        steps.append((*made, worth[batch.rows(best)], reward, after.done))
        batch = after

    observations, moves, hopes, rewards, done = map(np.array, zip(*steps, strict=True))
    returns, later = (
        np.empty_like(rewards),
        np.maximum.reduceat(scores(net, batch), batch.offsets[:-1]),
    )
    for step in reversed(range(HORIZON)):
        returns[step] = np.where(done[step], rewards[step], later)
        later = TRUST * returns[step] + (1 - TRUST) * hopes[step]
    return [np.concatenate(column) for column in (observations, moves, returns)]


def evaluate(net: Any, games: int, seed: int) -> float:
    """Its share of wins against `heuristic`, with each deal played both ways."""
    policy = Batched(lambda batch: batch.best(scores(net, batch)))
    return ddz.tournament([policy, "heuristic"], games, seed=seed).bots[0].rate


def train(file: Path, minutes: float) -> tuple[Any, list[tuple[float, float]]]:
    """The network, and its share of wins by the CPU time that it has had."""
    torch.manual_seed(1)
    net = network()
    average, optimizer = deepcopy(net), torch.optim.Adam(net.parameters(), fused=True)
    parts = {"net": net, "average": average, "optimizer": optimizer}
    saved: dict[str, Any] = {"frames": 0, "curve": [(0.0, 0.0)]}
    if file.exists():
        saved = torch.load(file)
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    frames, curve = saved["frames"], saved["curve"]

    rng = np.random.default_rng(frames)
    # Both peasants get the same reward, so their turns can be learnt from as one player's.
    sides = [[None, "heuristic", "heuristic"], ["heuristic", None, None]]
    all_envs = [ddz.VectorEnv(GAMES, seed=frames + n, bots=bots) for n, bots in enumerate(sides)]
    for envs in all_envs:
        envs.reset()
    end, started = monotonic() + 60 * minutes, process_time() - curve[-1][0]
    while monotonic() < end:
        test_at = frames + FRAMES_BETWEEN_TESTS
        while frames < test_at and monotonic() < end:
            played = [play(net, envs, rng) for envs in all_envs]
            observations, moves, returns = map(np.concatenate, zip(*played, strict=True))
            optimizer.param_groups[0]["lr"] = RATE / (1 + frames / SETTLE)
            for rows in rng.permutation(len(returns)).reshape(-1, ROWS):
                error = values(net, observations[rows], moves[rows]) - torch.tensor(returns[rows])
                optimizer.zero_grad()
                error.square().mean().backward()
                optimizer.step()
            follow([*average.parameters()], [*net.parameters()], None)
            frames += len(returns)

        curve.append((process_time() - started, evaluate(average, 2000, seed=1)))
        print(f"{frames:,} frames, {curve[-1][0]:.0f} s of CPU: WP {curve[-1][1]:.3f}", flush=True)
        state = {name: part.state_dict() for name, part in parts.items()}
        torch.save(state | {"frames": frames, "curve": curve}, f"{file}.new")
        Path(f"{file}.new").replace(file)
    return average, curve


def main() -> None:
    parser = argparse.ArgumentParser(description="Learns Dou Dizhu against the heuristic bot.")
    parser.add_argument("--minutes", type=float, default=10, help="how long to train")
    parser.add_argument("--save", type=Path, default=Path("learner.pt"), help="where to save")
    parser.add_argument("--plot", type=Path, default=Path("curve.svg"), help="where to plot")
    args = parser.parse_args()
    net, curve = train(args.save, args.minutes)
    args.plot.write_text(plot(curve, "Games won against heuristic, by CPU time"))
    print(f"The curve is in {args.plot}. On new deals, WP {evaluate(net, 10_000, seed=2):.3f}.")


if __name__ == "__main__":
    main()
