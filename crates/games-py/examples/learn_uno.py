"""Learns two-player UNO against the `random` bot with NumPy alone, and plots the curve as an SVG.

    python learn_uno.py [--seconds 20] [--plot curve.svg]

The policy is a small network that scores each legal move from the position, trained by REINFORCE.
"""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
from curve import plot
from numpy.typing import NDArray

from games_sim import Batch, Batched, uno

Floats = NDArray[np.floating[Any]]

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

    def best(self, batch: Batch) -> NDArray[np.int64]:
        """Its best move in each game, so that it can be entered in a tournament."""
        wishes = self.think(batch.observations)[2]
        return batch.best((batch.moves * wishes[batch.move_games]).sum(1))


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
            scores = (moves * wishes[batch.move_games]).sum(1)
            choices, chances = batch.sample(rng, scores), batch.softmax(scores)
            # The gradient of the chosen move's log chance.
            surprise = moves[batch.rows(choices)] - np.add.reduceat(
                moves * chances[:, None], starts
            )
            batch = envs.step(choices)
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


def main() -> None:
    parser = argparse.ArgumentParser(description="Learns UNO against the random bot.")
    parser.add_argument("--seconds", type=float, default=20, help="how long to train")
    parser.add_argument("--plot", type=Path, default=Path("curve.svg"), help="where to plot")
    args = parser.parse_args()
    if not args.seconds >= 0.1:
        parser.error("--seconds must be 0.1 or more")
    policy, curve = train(args.seconds)
    args.plot.write_text(plot(curve, "Games won against random, while training"))
    print(f"The curve is in {args.plot}.")
    for rival in ("random", "heuristic"):
        print(uno.tournament({"learner": Batched(policy.best), rival: rival}, games=4000))


if __name__ == "__main__":
    main()
