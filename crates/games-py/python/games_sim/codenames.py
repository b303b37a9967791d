"""Hints for the Codenames contest problem, a puzzle about letters.

A board is 25 cells, row by row, as in "rBBnR/NRnbB/nRRnR/NRxBr/nBRbB": r red, b blue, n neutral and
x the assassin, in capitals once revealed. The cells stand for the letters a to y.
"""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

from . import _native
from ._arguments import file_bytes, string, strings
from ._pickling import State, check_format, stamped

__all__ = ["Dictionary", "Hint", "solve_contest"]


class Hint(NamedTuple):
    """A word, and the number of guesses that it needs."""

    word: str
    guesses: int


class Dictionary:
    """Words in a fixed order. The answer to a board is the first that wins it."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = _native.Dictionary(strings("words", words))

    @classmethod
    def from_file(cls, path: str | PathLike[str], *, column: str | int | None = None) -> Self:
        """Reads a word list as `games-cli codenames hint` does.

        `column` is the name of a table's column of words, or its number from 1.
        """
        name = None if column is None else str(column)
        entries, affixes = Path(path).read_bytes(), _native.affix_file(Path(path))
        rules = None if affixes is None else affixes.read_bytes()
        dictionary = cls.__new__(cls)
        dictionary._words = _native.Dictionary.from_list(entries, name, rules)
        return dictionary

    def solve(self, board: str) -> Hint | None:
        """The first hint that wins `board`."""
        return _hint(self._words.solve(string("board", board)))

    def solve_batch(self, boards: Iterable[str]) -> list[Hint | None]:
        """What `solve` gives for each board, far faster."""
        return [_hint(hint) for hint in self._words.solve_batch(strings("boards", boards))]

    def winning_hints(self, board: str) -> list[Hint]:
        """Every hint that wins `board`, in order."""
        return [Hint(*hint) for hint in self._words.winning_hints(string("board", board))]

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words.words())

    def __getstate__(self) -> State:
        return stamped(words=list(self))

    def __setstate__(self, state: State) -> None:
        check_format(state)
        self._words = _native.Dictionary(strings("words", state["words"]))

    def __repr__(self) -> str:
        return f"<codenames.Dictionary of {len(self)} words>"


def _hint(found: tuple[str, int] | None) -> Hint | None:
    return None if found is None else Hint(*found)


def solve_contest(text: str | bytes) -> str:
    """The answer to an input of the contest problem, as `games-cli codenames` prints it."""
    return _native.solve_contest("codenames", file_bytes(text))
