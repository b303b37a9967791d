"""Dou Dizhu: games, bots, tournaments, endgames, advice and a vector environment.

Cards are written with the ranks "3456789TJQKA2", and "B" and "R" for the little and big joker.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, Self, TypedDict, Unpack, cast

from . import _native
from ._advice import Advice, Analysis, Holdings, Mistake, Review, read_analysis, read_review
from ._arguments import (
    checked_rules,
    file_bytes,
    flag,
    seed_or_new,
    string,
    strings,
    to_json,
    whole,
)
from ._batch import Encoded
from ._game import BaseGame, Observation
from ._summary import Summary
from ._tournament import Bots, run
from ._vector import BaseVectorEnv
from ._weights import AnyWeights, Weights, native

__all__ = [
    "BOTS",
    "Advice",
    "Analysis",
    "Game",
    "Holdings",
    "Mistake",
    "Review",
    "Rules",
    "Solution",
    "VectorEnv",
    "Weights",
    "advise",
    "all_moves",
    "analyse",
    "ask",
    "encode",
    "observe",
    "plays",
    "solve_contest",
    "tournament",
]

#: The built-in bots.
BOTS = tuple(_native.bots("ddz"))

_PLAYERS = 3


class Rules(TypedDict, total=False):
    """The keyword arguments that set the rules."""

    preset: Literal["standard", "contest"]
    kickers: Literal["standard", "loose"]
    #: Kinds of play to switch off, such as "four-pairs".
    without: Iterable[str]
    min_straight: int
    auction: Literal["open", "one-round", "rob"]
    doubling: bool


@dataclass(frozen=True)
class Solution:
    """The result of best play with every hand known."""

    #: Whether the side of the seat to move wins.
    wins: bool
    #: One winning move, or all of them if they were asked for.
    moves: list[str]
    #: A sample game to the end, as seats and moves.
    line: list[tuple[int, str]]


def _rules(rules: Rules) -> dict[str, Any]:
    return checked_rules(rules, Rules.__annotations__)


def _seat(name: str, seat: int) -> int:
    return whole(name, seat, 1, _PLAYERS)


def _read(observation: Observation) -> _native.Observation:
    return _native.Observation("ddz", to_json(observation))


def _bidding(bidding: bool | None, rules: Rules) -> bool:
    """Asking for an auction or for doubling asks for the bidding, as on the command line."""
    if bidding is None:
        return rules.get("auction", "open") != "open" or rules.get("doubling", False)
    return flag("bidding", bidding)


class Game(BaseGame):
    """A deal of Dou Dizhu. Seat 1 bids first, unless a `landlord` is given to skip the bidding.

    `hands` are three of 17 cards in place of a shuffle. The rest of the deck is the landlord's.
    """

    _name = "ddz"

    def __init__(
        self,
        *,
        seed: int | None = None,
        hands: Iterable[str] | None = None,
        landlord: int | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        if seed is not None and hands is not None:
            raise ValueError("give a seed or the hands, not both")
        options = {
            "rules": _rules(rules),
            "hands": None if hands is None else strings("hands", hands),
            "landlord": None if landlord is None else _seat("landlord", landlord),
        }
        self._table = _native.deal("ddz", to_json(options), seed_or_new(seed))

    @classmethod
    def from_position(
        cls,
        hands: Iterable[str],
        *,
        landlord: int = 1,
        to_move: int = 1,
        last_play: tuple[int, str] | None = None,
        **rules: Unpack[Rules],
    ) -> Self:
        """Two or three hands in mid-play. `last_play` is a seat and the cards to beat."""
        if last_play is not None:
            if isinstance(last_play, str):
                raise TypeError("last_play must be a seat and its cards, such as (3, '44')")
            seat, cards = last_play
            last_play = _seat("last_play's seat", seat), string("last_play's cards", cards)
        options = {
            "rules": _rules(rules),
            "hands": strings("hands", hands),
            "landlord": _seat("landlord", landlord),
            "to_move": _seat("to_move", to_move),
            "last_play": last_play,
        }
        return cls._of(_native.position("ddz", to_json(options), 0))

    @classmethod
    def from_observation(cls, observation: Observation, *, seed: int | None = None) -> Self:
        """A game that looks the same from that seat, with the unseen cards dealt at random."""
        return cls._of(_read(observation).sample(seed_or_new(seed)))

    @property
    def hands(self) -> list[str]:
        """Each seat's cards."""
        return cast(list[str], json.loads(self._table.cards()))

    @property
    def landlord(self) -> int | None:
        """The landlord's seat, once the bidding has chosen one."""
        return self._table.landlord()

    @property
    def last_play(self) -> tuple[int, str] | None:
        """Who made the play to beat, and its cards. There is none at a lead."""
        last = self._table.last_play()
        return None if last is None else (last[0], last[1])

    def solve(
        self, *, all_moves: bool = False, time_limit: float | None = None, memory: int = 1024
    ) -> Solution:
        """Solves the rest of the game exactly, with every hand known and the peasants as a team.

        Raises `TimeoutError` after `time_limit` seconds. `memory` bounds its table, in MiB.
        """
        if time_limit is not None and not time_limit > 0:
            raise ValueError(f"time_limit must be above 0, not {time_limit}")
        size = whole("memory", memory, 1, 2**20) << 20
        moves, line = _native.ddz_solve(self._table, flag("all_moves", all_moves), time_limit, size)
        return Solution(bool(moves), moves, line)

    def review(self, *, seat: int | None = None, weights: AnyWeights = None) -> Review:
        """The moves that cost their seat most, costliest first. `seat` limits it to that one's."""
        only = None if seat is None else whole("seat", seat, 1, self.players)
        return read_review(_native.ddz_review(self._table, only, native(weights)))

    def chances(self, *, weights: AnyWeights = None) -> list[float | None]:
        """The landlord's chance of winning after each move, or None while there is no landlord."""
        return _native.ddz_chances(self._table, native(weights))

    def __repr__(self) -> str:
        return f"<ddz.Game: {self._progress()}, hands {self.hands}>"


class VectorEnv(BaseVectorEnv[Game]):
    """`size` games of Dou Dizhu that are stepped together.

    The first seat is landlord, unless `bidding`, an `auction` or `doubling` is asked for.
    `bots` has an entry for each seat: the name of a built-in bot, or None for a seat of yours.
    The `reward` is 1 for a win and -1 for a loss; with "score" the points won or lost; and with
    "adp" DouZero's, which doubles that 1 for each bomb.
    `extras` names the optional arrays of a `Batch` to fill. `threads` never changes a result.
    """

    _game = Game
    _extras = ("hands", "history", "bids")
    _rewards = ("win", "score", "adp")

    def __init__(
        self,
        size: int,
        *,
        seed: int | None = None,
        bidding: bool | None = None,
        bots: Iterable[str | None] | None = None,
        reward: Literal["win", "score", "adp"] = "win",
        extras: Iterable[Literal["hands", "history", "bids"]] = (),
        threads: int = 1,
        weights: AnyWeights = None,
        **rules: Unpack[Rules],
    ) -> None:
        settings = {"rules": _rules(rules), "bidding": _bidding(bidding, rules)}
        super().__init__(size, seed, _PLAYERS, bots, reward, extras, threads, weights, **settings)


def tournament(
    bots: Bots,
    games: int = 1000,
    *,
    bidding: bool | None = None,
    seed: int = 1,
    first_game: int = 1,
    threads: int | None = None,
    weights: AnyWeights = None,
    **rules: Unpack[Rules],
) -> Summary:
    """Plays seeded games between one or two bots, which take turns as landlord and as peasants.

    A bot is the name of a built-in one, a function from an observation to a move, or `Batched`.
    """
    options = {"rules": _rules(rules), "bidding": _bidding(bidding, rules)}
    return run("ddz", options, bots, games, seed, first_game, threads, weights)


def plays(hand: str, last: str | None = None, **rules: Unpack[Rules]) -> list[str]:
    """Every play from `hand`, or only those that beat the cards `last`."""
    return _native.ddz_plays(to_json(_rules(rules)), string("hand", hand), last)


def observe(
    hand: str,
    *,
    history: Iterable[str] | None = None,
    bids: Iterable[str] | None = None,
    doubles: Iterable[str] | None = None,
    landlord_cards: str | None = None,
    seat: int | None = None,
    sizes: Iterable[int] | None = None,
    gone: str | None = None,
    last: str | None = None,
    last_by: int | None = None,
    bombs: int | None = None,
    **rules: Unpack[Rules],
) -> Observation:
    """The observation of a person at a real table, who holds `hand` and is to move.

    `bids` and `doubles` have every turn so far, in the order spoken, and `history` every move since
    the landlord's first lead. With no moves, 17 cards are to bid and 20 are to lead. Bids that are
    not given were not heard; `bids="none"` says that there was no auction.

    Without a history, give your `seat`, the hands' `sizes`, the cards `gone`, any play to beat as
    `last` and `last_by`, and the number of `bombs` so far. Seats count from the landlord, seat 1.
    """
    lists = {"history": history, "bids": bids, "doubles": doubles}
    known = {
        "rules": _rules(rules),
        "hand": string("hand", hand),
        **{
            name: moves if moves is None or isinstance(moves, str) else strings(name, moves)
            for name, moves in lists.items()
        },
        "landlord_cards": landlord_cards,
        "seat": seat,
        "sizes": None if sizes is None else list(sizes),
        "gone": gone,
        "last": last,
        "last_by": last_by,
        "bombs": bombs,
    }
    return cast(Observation, json.loads(_native.ddz_observe(to_json(known))))


def advise(
    observation: Observation,
    bot: Literal["search", "net"] = "search",
    *,
    weights: AnyWeights = None,
) -> list[Advice]:
    """The legal moves, best first, each with its prospects."""
    return analyse(observation, bot, weights=weights).moves


def analyse(
    observation: Observation,
    bot: Literal["search", "net"] = "search",
    *,
    weights: AnyWeights = None,
) -> Analysis:
    """The same advice, with the stake and what the other seats probably hold."""
    found = _native.ddz_analyse(_read(observation), string("bot", bot), native(weights))
    return read_analysis(found)


def ask(
    bot: str, observation: Observation, *, seed: int | None = None, weights: AnyWeights = None
) -> str:
    """The move that a built-in bot chooses."""
    return _read(observation).ask(string("bot", bot), seed_or_new(seed), native(weights))


def encode(observation: Observation) -> Encoded:
    """An observation and its legal moves, as `VectorEnv` encodes them."""
    return Encoded(*_read(observation).encode(False))


@cache
def all_moves() -> tuple[str, ...]:
    """Every move, by id."""
    return tuple(_native.ddz_moves())


def solve_contest(text: str | bytes) -> str:
    """The answer to an input of the contest problem, as `games-cli ddz` prints it."""
    return _native.solve_contest("ddz", file_bytes(text))
