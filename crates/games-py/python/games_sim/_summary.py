"""The result of a tournament."""

import json
from dataclasses import dataclass
from typing import Any, Literal, Self, cast

from . import _native
from ._arguments import string


@dataclass(frozen=True, kw_only=True)
class Record:
    """How a bot or a seat fared."""

    __module__ = "games_sim"

    name: str
    wins: int
    appearances: int
    rate: float
    #: A 95% confidence interval for `rate`.
    interval: tuple[float, float]
    #: A Dou Dizhu bot's average difference in points.
    adp: float | None = None


def _record(name: str, fields: dict[str, Any]) -> Record:
    return Record(
        name=name,
        wins=fields["wins"],
        appearances=fields["appearances"],
        rate=fields["rate"],
        interval=(fields["low"], fields["high"]),
        adp=fields.get("adp"),
    )


class Summary:
    """The result of a tournament. The parts of a split run add up with `+` or `sum`."""

    __module__ = "games_sim"

    _json: str

    def __init__(self) -> None:
        raise TypeError("a Summary comes from a tournament, or from Summary.from_json")

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Loads a summary that `to_json` or `games-cli GAME simulate --json` wrote."""
        summary = cls.__new__(cls)
        summary.__setstate__(string("text", text))
        return summary

    def to_json(self) -> str:
        """The summary as `games-cli GAME simulate --json` prints it."""
        return self._json

    def to_dict(self) -> dict[str, Any]:
        """Every field of `to_json`."""
        return cast(dict[str, Any], json.loads(self._json))

    @property
    def games(self) -> int:
        """How many games or matches were played."""
        return cast(int, self.to_dict()["games"])

    @property
    def bots(self) -> list[Record]:
        """Each bot's record, in the order they were entered."""
        return [_record(bot["name"], bot) for bot in self.to_dict()["bots"]]

    @property
    def seats(self) -> list[Record]:
        """Each seat's record."""
        return [_record(f"seat {seat['seat']}", seat) for seat in self.to_dict()["seats"]]

    def __add__(self, other: "Summary") -> Self:
        if not isinstance(other, Summary):
            return NotImplemented
        return self.from_json(_native.merge([self._json, other._json]))

    def __radd__(self, other: Literal[0]) -> Self:
        # `sum` starts from 0.
        return self if isinstance(other, int) and other == 0 else NotImplemented

    def __eq__(self, other: object) -> bool:
        return self._json == other._json if isinstance(other, Summary) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._json)

    def __getstate__(self) -> str:
        return self._json

    def __setstate__(self, state: str) -> None:
        self._json = _native.merge([state])

    def __repr__(self) -> str:
        bots = (
            f"{bot.name} {bot.rate:.1%} ({bot.interval[0]:.1%} to {bot.interval[1]:.1%})"
            for bot in self.bots
        )
        return f"<Summary of {self.games} games: {', '.join(bots)}>"
