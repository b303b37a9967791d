"""Random steps a CPU second, observations included, beside the peers that are installed.

python speed.py
"""

import random
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np

import games_sim.douzero
import games_sim.rlcard
from games_sim import ddz, uno


def vector_steps(envs: uno.VectorEnv | ddz.VectorEnv) -> Iterator[int]:
    batch, rng = envs.reset(), np.random.default_rng(1)
    while True:
        batch = envs.step((rng.random(len(envs)) * np.diff(batch.offsets)).astype(int))
        yield len(envs)


def rlcard_steps(make: Callable[[str], Any], game: str) -> Iterator[int]:
    env = make(game)
    while True:
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(random.choice([*state["legal_actions"]]))
            yield 1


def douzero_steps(env: Any) -> Iterator[int]:
    while True:
        obs = env.reset()
        while obs is not None:
            obs = env.step(random.choice(obs["legal_actions"]))[0]
            yield 1


def report(name: str, steps: Iterator[int]) -> None:
    next(steps)
    started, count = time.process_time(), 0
    while (seconds := time.process_time() - started) < 2:
        count += sum(next(steps) for _ in range(100))
    print(f"{name:<32}{count / seconds:>12,.0f}")


def main() -> None:
    report("ddz.VectorEnv(512)", vector_steps(ddz.VectorEnv(512, seed=1)))
    report("uno.VectorEnv(512)", vector_steps(uno.VectorEnv(512, seed=1)))
    report("games_sim.douzero", douzero_steps(games_sim.douzero.Env("wp")))
    if find_spec("douzero"):
        report("douzero", douzero_steps(import_module("douzero.env").Env("wp")))
    if find_spec("rlcard"):
        for game in ("doudizhu", "uno"):
            report(f"games_sim.rlcard, {game}", rlcard_steps(games_sim.rlcard.make, game))
            report(f"rlcard, {game}", rlcard_steps(import_module("rlcard").make, game))


if __name__ == "__main__":
    main()
