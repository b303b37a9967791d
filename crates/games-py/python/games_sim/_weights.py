"""Other weights for the Dou Dizhu bots than the built-in ones."""

import os
from pathlib import Path

from . import _native
from ._pickling import State, check_format, stamped


class Weights:
    """A file that the trainer wrote, read once. Pass it as `weights` in place of its path."""

    __module__ = "games_sim.ddz"

    def __init__(self, path: str | os.PathLike[str]) -> None:
        try:
            self.__setstate__(stamped(file=Path(path).read_bytes()))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None

    def __getstate__(self) -> State:
        return stamped(file=self._file)

    def __setstate__(self, state: State) -> None:
        check_format(state)
        self._file: bytes = state["file"]
        self._loaded = _native.Weights(self._file)


#: Weights, or the path of their file. None stands for the built-in ones.
AnyWeights = Weights | str | os.PathLike[str] | None


def read(weights: AnyWeights) -> Weights | None:
    return weights if weights is None or isinstance(weights, Weights) else Weights(weights)


def native(weights: AnyWeights) -> _native.Weights | None:
    found = read(weights)
    return None if found is None else found._loaded
