"""Many games that are stepped together, for agents that learn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import one_of, seed_or_new, string, to_json, whole
from ._pickling import State, check_format, stamped
from ._weights import AnyWeights, native, read

MAX_SIZE = 100_000


@dataclass(frozen=True, eq=False)
class Batch:
    """The decision that each game awaits. No later call changes its arrays."""

    __module__ = "games_sim"

    #: A row for each game: what the seat that must choose knows.
    observations: NDArray[np.int8]
    #: That seat, counted from 0 like the columns of `rewards`.
    seats: NDArray[np.int64]
    #: A row for each legal move of each game.
    moves: NDArray[np.int8]
    #: Each of those moves' place in the game's `all_moves()`.
    move_ids: NDArray[np.int64]
    #: Game i's moves are the rows from `offsets[i]` up to `offsets[i + 1]`.
    offsets: NDArray[np.int64]
    #: Whether each game has just ended. Its row is then from the next deal.
    done: NDArray[np.bool_]
    #: A row for each game and a column for each seat. It is zero unless the game is `done`.
    rewards: NDArray[np.float32]

    def __repr__(self) -> str:
        return (
            f"<Batch: observations {self.observations.shape}, moves {self.moves.shape}, "
            f"{self.done.sum()} done>"
        )


class Encoded(NamedTuple):
    """One decision, encoded as in a `Batch`. The moves are in the order of its `legal`."""

    observation: NDArray[np.int8]
    moves: NDArray[np.int8]
    move_ids: NDArray[np.int64]


# A pickle names the public module, and a NamedTuple's body cannot set this.
Encoded.__module__ = "games_sim"


class BaseVectorEnv:
    """Games that each take one move at every step, and are dealt afresh when they end."""

    _game: ClassVar[str]

    def __init__(
        self,
        size: int,
        seed: int | None,
        players: int,
        bots: Iterable[str | None] | None,
        reward: str,
        weights: AnyWeights = None,
        **settings: Any,
    ) -> None:
        self._weights = read(weights)
        self._build(
            {
                "size": whole("size", size, 1, MAX_SIZE),
                "seed": seed_or_new(seed),
                "bots": _seat_bots(bots, players),
                "reward": one_of("reward", reward, ("win", "score")),
                **settings,
            }
        )

    def _build(self, settings: dict[str, Any]) -> None:
        self._vector = _native.Vector(self._game, to_json(settings), native(self._weights))
        self._settings = settings

    def __len__(self) -> int:
        return int(self._settings["size"])

    def reset(self, *, seed: int | None = None) -> Batch:
        """Deals every game afresh. With a `seed`, it starts again as if made with that one."""
        if seed is not None:
            self._build({**self._settings, "seed": seed_or_new(seed)})
        return Batch(*self._vector.reset())

    def step(self, choices: ArrayLike) -> Batch:
        """Makes a move in each game. `choices[i]` counts from 0 within game i's legal moves.

        If any choice is out of range, no game changes.
        """
        given = np.asarray(choices)
        if given.shape != (len(self),):
            raise ValueError(f"expected {len(self)} choices in a row, found shape {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"choices must be integers, not {given.dtype}")
        return Batch(*self._vector.step(given.astype(np.int64)))

    def observe(self) -> Batch:
        """The decisions that are awaited now, with no game marked done."""
        return Batch(*self._vector.observe())

    def __getstate__(self) -> State:
        return stamped(settings=self._settings, games=self._vector.save(), weights=self._weights)

    def __setstate__(self, state: State) -> None:
        check_format(state)
        self._weights = state.get("weights")
        self._build(state["settings"])
        if state["games"] is not None:
            self._vector.restore(to_json(state["games"]))

    def __repr__(self) -> str:
        size, seed, bots = (self._settings[name] for name in ("size", "seed", "bots"))
        return f"<{self._game}.VectorEnv of {size} games: seed {seed}, bots {bots}>"


def _seat_bots(bots: Iterable[str | None] | None, players: int) -> list[str | None]:
    if bots is None:
        return [None] * players
    if isinstance(bots, str):
        raise TypeError("bots must be a list with a name or None for each seat")
    names = [None if bot is None else string("a bot's name", bot) for bot in bots]
    if len(names) != players:
        raise ValueError(f"bots must have an entry for each of {players} seats, not {len(names)}")
    if None not in names:
        raise ValueError("bots must leave you a seat, marked None")
    return names
