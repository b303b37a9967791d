"""Fast engines, bots and learning environments for UNO and Dou Dizhu, and Codenames hints.

The adapters are imported by name: `games_sim.rlcard`, `games_sim.douzero`, `games_sim.pettingzoo`.
"""

from . import _native, codenames, ddz, uno
from ._batch import Batch, Batched, Encoded
from ._errors import IllegalMove
from ._summary import Record, Summary

__all__ = [
    "Batch",
    "Batched",
    "Encoded",
    "IllegalMove",
    "Record",
    "Summary",
    "codenames",
    "ddz",
    "uno",
]
__version__: str = _native.VERSION
