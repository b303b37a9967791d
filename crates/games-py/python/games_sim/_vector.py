"""Many games that are stepped together, for agents that learn."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeVar

from numpy.typing import ArrayLike

from . import _native
from ._arguments import one_of, seed_or_new, string, to_json, whole
from ._batch import Batch, batch_of, checked_choices, checked_extras
from ._game import BaseGame
from ._pickling import State, check_format, stamped
from ._weights import AnyWeights, native, read

MAX_SIZE = 100_000

Game = TypeVar("Game", bound=BaseGame)


class BaseVectorEnv(Generic[Game]):
    """Games that each take one move at every step, and are dealt afresh when they end."""

    _game: type[Game]
    _extras: ClassVar[tuple[str, ...]]
    _rewards: ClassVar[tuple[str, ...]]

    def __init__(
        self,
        size: int,
        seed: int | None,
        players: int,
        bots: Iterable[str | None] | None,
        reward: str,
        extras: Iterable[str],
        threads: int,
        weights: AnyWeights = None,
        **settings: Any,
    ) -> None:
        self._weights = read(weights)
        self._build(
            {
                "size": whole("size", size, 1, MAX_SIZE),
                "seed": seed_or_new(seed),
                "bots": seat_bots(bots, players),
                "reward": one_of("reward", reward, self._rewards),
                "extras": checked_extras(extras, self._extras),
                "threads": whole("threads", threads, 1, 1024),
                **settings,
            }
        )

    def _build(self, settings: dict[str, Any]) -> None:
        self._vector = _native.Vector(self._game._name, to_json(settings), native(self._weights))
        self._settings = settings

    def __len__(self) -> int:
        return int(self._settings["size"])

    def reset(
        self, *, seed: int | None = None, deals: Iterable[Game | None] | None = None
    ) -> Batch:
        """Deals every game afresh. With a `seed`, it starts again as if made with that one.

        `deals` has an entry for each game: one to go on from, which is not changed, or None.
        """
        saved = [] if deals is None else self._saved(deals)
        if seed is not None:
            self._build({**self._settings, "seed": seed_or_new(seed)})
        return batch_of(self._vector.reset(saved))

    def _saved(self, deals: Iterable[Game | None]) -> list[str | None]:
        games = list(deals)
        if len(games) != len(self):
            raise ValueError(f"expected {len(self)} deals, found {len(games)}")
        if not all(game is None or isinstance(game, self._game) for game in games):
            raise TypeError(f"each of deals must be a {self._game._name}.Game or None")
        return [None if game is None else game.to_json() for game in games]

    def step(self, choices: ArrayLike) -> Batch:
        """Makes a move in each game. `choices[i]` counts from 0 within game i's legal moves.

        If any choice is out of range, no game changes.
        """
        return batch_of(self._vector.step(checked_choices(choices, len(self))))

    def observe(self) -> Batch:
        """The decisions that are awaited now, with no game marked done."""
        return batch_of(self._vector.observe())

    def game(self, index: int) -> Game:
        """A copy of a game as it stands, to save, replay or play on."""
        return self._game._of(self._vector.table(whole("index", index, 0, len(self) - 1), False))

    def finished(self, index: int) -> Game:
        """A copy of a game that the last step marked done."""
        return self._game._of(self._vector.table(whole("index", index, 0, len(self) - 1), True))

    def __getstate__(self) -> State:
        games, deals = self._vector.save() or (None, [])
        return stamped(settings=self._settings, games=games, deals=deals, weights=self._weights)

    def __setstate__(self, state: State) -> None:
        check_format(state)
        self._weights = state.get("weights")
        self._build(state["settings"])
        if state["games"] is not None:
            self._vector.restore(to_json(state["games"]), state.get("deals", []))

    def __repr__(self) -> str:
        size, seed, bots = (self._settings[name] for name in ("size", "seed", "bots"))
        return f"<{self._game._name}.VectorEnv of {size} games: seed {seed}, bots {bots}>"


def seat_bots(bots: Iterable[str | None] | None, players: int) -> list[str | None]:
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
