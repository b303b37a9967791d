"""Learns two-player UNO against the `random` bot with NumPy alone, and plots the curve as an SVG.

    python learn_uno.py [--seconds 20] [--plot curve.svg]

The policy is a small network that scores each legal move from the position, trained by REINFORCE.
"""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games_sim import uno

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.int64]

GAMES = 256
HIDDEN = 32
LEARNING_RATE = 0.003
#: How much of a reward is credited to the move before.
DISCOUNT = 0.98
#: Steps between two updates.
HORIZON = 48


class Policy:
    """Turns a position into a weight for each feature of a move, and so scores every legal move."""

    def __init__(self, inputs: int, features: int, rng: np.random.Generator) -> None:
        shapes = [(inputs, HIDDEN), (HIDDEN, features), (1, features)]
        self.weights = [rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self.squares = [np.zeros_like(weights) for weights in self.weights]

    def think(self, observations: NDArray[np.int8]) -> tuple[Floats, Floats, Floats]:
        """The inputs, the hidden layer and the features' weights."""
        inputs = np.log1p(observations, dtype=np.float32)
        hidden = np.tanh(inputs @ self.weights[0])
        return inputs, hidden, hidden @ self.weights[1] + self.weights[2]

    def learn(self, inputs: Floats, hidden: Floats, slopes: Floats) -> None:
        """One step of RMSProp. `slopes` says how each feature's weight should change."""
        back = slopes @ self.weights[1].T * (1 - hidden**2)
        gradients = [inputs.T @ back, hidden.T @ slopes, slopes.sum(0, keepdims=True)]
        for weights, squares, gradient in zip(self.weights, self.squares, gradients, strict=True):
            squares += 0.05 * (gradient**2 - squares)
            weights += LEARNING_RATE * gradient / (np.sqrt(squares) + 1e-6)

    def __call__(self, observation: dict[str, Any]) -> str:
        """Its best move, so that it can be entered in a tournament."""
        encoded = uno.encode(observation)
        scores = encoded.moves @ self.think(encoded.observation[None])[2][0]
        return str(observation["legal"][scores.argmax()])


def sample(scores: Floats, offsets: Integers, rng: np.random.Generator) -> tuple[Integers, Floats]:
    """A softmax within each game's moves: the rows that it picks, and every row's chance."""
    starts, counts = offsets[:-1], np.diff(offsets)
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), counts))
    chances = odds / np.repeat(np.add.reduceat(odds, starts), counts)
    # Each game's chances add up to 1, so game i owns the stretch from i to i + 1.
    points = np.arange(len(starts)) + rng.random(len(starts))
    rows = np.searchsorted(np.cumsum(chances, dtype=np.float64), points)
    return np.clip(rows, starts, offsets[1:] - 1), chances


def train(seconds: float, updates: int | None = None) -> tuple[Policy, list[tuple[float, float]]]:
    """The policy, and its share of wins over time."""
    rng = np.random.default_rng(1)
    envs = uno.VectorEnv(GAMES, seed=1, bots=[None, "random"])
    batch = envs.reset()
    policy = Policy(batch.observations.shape[1], batch.moves.shape[1], rng)
    curve: list[tuple[float, float]] = []
    started = time.monotonic()
    while time.monotonic() - started < seconds and len(curve) != updates:
        steps, wins, games = [], 0, 0
        for _ in range(HORIZON):
            inputs, hidden, wishes = policy.think(batch.observations)
            starts, moves = batch.offsets[:-1], batch.moves.astype(np.float32)
            scores = (moves * np.repeat(wishes, np.diff(batch.offsets), axis=0)).sum(1)
            rows, chances = sample(scores, batch.offsets, rng)
            # The gradient of the chosen move's log chance.
            surprise = moves[rows] - np.add.reduceat(moves * chances[:, None], starts)
            batch = envs.step(rows - starts)
            steps.append((inputs, hidden, surprise, batch.rewards[:, 0], batch.done))
            wins, games = wins + (batch.rewards[:, 0] > 0).sum(), games + batch.done.sum()

        all_inputs, all_hidden, surprises, rewards, done = map(np.array, zip(*steps, strict=True))
        returns, later = np.empty_like(rewards), np.zeros(GAMES, np.float32)
        for step in reversed(range(HORIZON)):
            returns[step] = later = np.where(done[step], rewards[step], DISCOUNT * later)
        slopes = surprises * (returns - returns.mean(1, keepdims=True))[..., None]
        policy.learn(np.vstack(list(all_inputs)), np.vstack(list(all_hidden)), np.vstack(slopes))
        curve.append((time.monotonic() - started, wins / max(games, 1)))
    return policy, curve


def plot(curve: list[tuple[float, float]]) -> str:
    """The curve as an SVG picture."""
    end = curve[-1][0]
    points = " ".join(f"{50 + 560 * at / end:.1f},{330 - 300 * share:.1f}" for at, share in curve)
    grid = "".join(
        f'<path d="M50 {330 - 3 * percent}h560" stroke="#ccc"/>'
        f'<text x="44" y="{334 - 3 * percent}" text-anchor="end">{percent}%</text>'
        for percent in range(0, 101, 25)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" '
        f'font-size="12"><rect width="640" height="360" fill="white"/>{grid}'
        '<text x="50" y="18">Games won against random, while training</text>'
        f'<text x="50" y="348">0 s</text><text x="610" y="348" text-anchor="end">{end:.0f} s</text>'
        f'<polyline points="{points}" fill="none" stroke="#c33" stroke-width="2"/></svg>\n'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Learns UNO against the random bot.")
    parser.add_argument("--seconds", type=float, default=20, help="how long to train")
    parser.add_argument("--plot", type=Path, default=Path("curve.svg"), help="where to plot")
    args = parser.parse_args()
    if not args.seconds >= 0.1:
        parser.error("--seconds must be 0.1 or more")
    policy, curve = train(args.seconds)
    args.plot.write_text(plot(curve))
    print(f"The curve is in {args.plot}.")
    for rival in ("random", "heuristic"):
        print(uno.tournament({"learner": policy, rival: rival}, games=4000))


if __name__ == "__main__":
    main()
