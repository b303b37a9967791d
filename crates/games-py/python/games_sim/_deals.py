"""The seeds of an environment's deals."""

from . import _native
from ._arguments import seed_or_new


class Deals:
    """An endless run of seeds that `seed` decides, after the first `count`."""

    def __init__(self, seed: int | None, count: int = 0) -> None:
        self.seed = seed_or_new(seed)
        self.count = count

    def next(self) -> int:
        self.count += 1
        return _native.derive_seed(self.seed, self.count)

    def saved(self) -> tuple[int, int]:
        """The arguments that make this again."""
        return self.seed, self.count
