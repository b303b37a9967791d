"""Many decisions as arrays, and the helpers that every learner needs for them."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import one_of, strings, whole

Integers = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Batch:
    """The decision that each game awaits. No later call changes its arrays."""

    __module__ = "games_sim"

    #: A row for each game: what the seat that must choose knows.
    observations: NDArray[np.int8]
    #: That seat, counted from 0 like the columns of `rewards`.
    seats: Integers
    #: A row for each legal move of each game.
    moves: NDArray[np.int8]
    #: Each of those moves' place in the game's `all_moves()`.
    move_ids: Integers
    #: Game i's moves are the rows from `offsets[i]` up to `offsets[i + 1]`.
    offsets: Integers
    #: Whether each game has just ended or been stopped. Its row is then from the next deal.
    done: NDArray[np.bool_]
    #: A row for each game and a column for each seat. It is zero unless the game is `done`.
    rewards: NDArray[np.float32]
    #: Whether each game has just been stopped, rather than ended.
    truncated: NDArray[np.bool_]
    #: If it is among the `extras`: every seat's hand, for a critic.
    hands: NDArray[np.int8] | None = None
    #: If it is among the `extras`: the latest moves that the seat saw, the newest last.
    history: NDArray[np.int8] | None = None
    #: If it is among the `extras`: what was said before the first lead of Dou Dizhu.
    bids: NDArray[np.int8] | None = None

    @property
    def move_games(self) -> Integers:
        """For each row of `moves`, the game that it belongs to."""
        return np.repeat(np.arange(len(self.seats)), np.diff(self.offsets))

    def rows(self, choices: ArrayLike) -> Integers:
        """The rows of `moves` that `choices` pick."""
        return self.offsets[:-1] + checked_choices(choices, len(self.seats))

    def best(self, scores: ArrayLike) -> Integers:
        """The choice of each game's highest score, or its first of several. Give one a move."""
        values, starts = self._per_move(scores), self.offsets[:-1]
        tops = np.flatnonzero(values == np.maximum.reduceat(values, starts)[self.move_games])
        return tops[np.searchsorted(tops, starts)] - starts

    def softmax(self, scores: ArrayLike) -> NDArray[np.float64]:
        """Each move's chance within its game, if its score is the logarithm of its odds."""
        values, starts, games = self._per_move(scores), self.offsets[:-1], self.move_games
        odds = np.exp(values - np.maximum.reduceat(values, starts)[games])
        return np.asarray(odds / np.add.reduceat(odds, starts)[games], np.float64)

    def sample(self, rng: np.random.Generator, scores: ArrayLike | None = None) -> Integers:
        """A random choice in each game: by the `softmax` of `scores`, or else uniform."""
        if scores is None:
            return rng.integers(np.diff(self.offsets))
        return self.best(self._per_move(scores) + rng.gumbel(size=len(self.move_ids)))

    def _per_move(self, scores: ArrayLike) -> NDArray[np.float64]:
        values = np.asarray(scores, np.float64)
        if values.shape != self.move_ids.shape:
            raise ValueError(f"expected {len(self.move_ids)} scores, found shape {values.shape}")
        if np.isnan(values).any():
            raise ValueError("a score is not a number")
        return values

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A batch that was pickled without `truncated` does not say which games were stopped.
        vars(self).update({"truncated": np.zeros_like(state["done"]), **state})

    def __repr__(self) -> str:
        return (
            f"<Batch: observations {self.observations.shape}, moves {self.moves.shape}, "
            f"{self.done.sum()} done>"
        )


def batch_of(fields: dict[str, Any]) -> Batch:
    """As `Batch(**fields)`, which takes as long as stepping several games because it is frozen."""
    batch = object.__new__(Batch)
    vars(batch).update(fields)
    return batch


class Encoded(NamedTuple):
    """One decision, encoded as in a `Batch`. The moves are in the order of its `legal`."""

    observation: NDArray[np.int8]
    moves: NDArray[np.int8]
    move_ids: Integers


# A pickle names the public module, and a NamedTuple's body cannot set this.
Encoded.__module__ = "games_sim"


class Batched:
    """A tournament's bot that is asked about up to `size` games at once.

    `policy` gets a `Batch`, with any `extras`, and gives a choice for each game, as for a step.
    """

    __module__ = "games_sim"

    def __init__(
        self, policy: Callable[[Batch], ArrayLike], *, extras: Iterable[str] = (), size: int = 256
    ) -> None:
        if not callable(policy):
            raise TypeError(f"policy must be a function, not {type(policy).__name__}")
        self.policy = policy
        self.extras = strings("extras", extras)
        self.size = whole("size", size, 1, 1024)


def checked_extras(extras: Iterable[str], known: Collection[str]) -> list[str]:
    return [one_of("each of extras", name, known) for name in strings("extras", extras)]


def checked_choices(choices: ArrayLike, games: int) -> Integers:
    given = np.asarray(choices)
    if given.shape != (games,):
        raise ValueError(f"expected {games} choices in a row, found shape {given.shape}")
    if given.dtype.kind not in "iu":
        raise TypeError(f"choices must be integers, not {given.dtype}")
    return given.astype(np.int64)
