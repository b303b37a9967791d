"""What Dou Dizhu's advice and reviews give, and how it is read from the engine's JSON."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple


class _Chance(NamedTuple):
    move: str
    win: float


class Advice(_Chance):
    """A pair of a move and the chance that its side then wins, with more as attributes."""

    __module__ = "games_sim.ddz"

    #: The seat's expected score at the end of the deal.
    points: float = math.nan
    #: Whether the win is proved on every possible deal. Only then is `win` above 0.99.
    sure: bool = False
    #: Whether it is the last pass of an auction without a bid. Only then is `win` below 0.01.
    ends_deal: bool = False
    #: For a play, the chance that an opponent holds something that beats it.
    beaten: float | None = None
    #: In the play, the hand that it leaves, split into plays.
    keeps: Sequence[str] = ()
    #: In the play, the likeliest moves of the other seats, up to this seat's next turn.
    line: Sequence[str] = ()

    def __repr__(self) -> str:
        return f"{super().__repr__()[:-1]}, points={self.points}, sure={self.sure})"


def _read_advice(fields: dict[str, Any]) -> Advice:
    advice = Advice(fields.pop("move"), fields.pop("win"))
    vars(advice).update(fields)
    return advice


@dataclass(frozen=True)
class Holdings:
    """What another seat probably holds."""

    __module__ = "games_sim.ddz"

    seat: int
    #: For each unseen rank, the chances that it has at least one card, two, three and four.
    holds: dict[str, list[float]]
    #: The chance that it has a bomb or the rocket.
    bomb: float


@dataclass(frozen=True)
class Analysis:
    """All the advice for one turn."""

    __module__ = "games_sim.ddz"

    #: What the seat is taken to play for, and how many bombs that counts.
    stake: int
    bombs: int
    #: The legal moves, best first.
    moves: list[Advice]
    #: In the play, an entry for each other seat.
    others: list[Holdings]


def read_analysis(text: str) -> Analysis:
    found = json.loads(text)
    moves = [_read_advice(move) for move in found["moves"]]
    others = [Holdings(**other) for other in found["others"]]
    return Analysis(found["stake"], found["bombs"], moves, others)


@dataclass(frozen=True)
class Mistake:
    """A move that was worse than another, by what its seat could see."""

    __module__ = "games_sim.ddz"

    #: Its place in the game's history, from 1.
    number: int
    seat: int
    played: Advice
    better: Advice
    grade: Literal["inaccuracy", "mistake", "blunder"]
    #: What parts the two moves: a "code", and its figures.
    reason: dict[str, Any] = field(hash=False)


def _read_mistake(fields: dict[str, Any]) -> Mistake:
    moves = _read_advice(fields["played"]), _read_advice(fields["better"])
    return Mistake(fields["number"], fields["seat"], *moves, fields["grade"], fields["reason"])


class Review(list[Mistake]):
    """A game's mistakes, costliest first."""

    __module__ = "games_sim.ddz"

    #: For each seat, the share that it kept of the points that its choices could have thrown away,
    #: or None if no choice of its was judged.
    accuracy: list[float | None]


def read_review(text: str) -> Review:
    mistakes, accuracy = json.loads(text)
    review = Review(map(_read_mistake, mistakes))
    review.accuracy = accuracy
    return review
