"""Fast engines, bots and learning environments for UNO and Dou Dizhu, and Codenames hints.

The adapters are imported by name: `games_sim.rlcard`, `games_sim.douzero`, `games_sim.pettingzoo`.
"""

from . import _native, codenames, ddz, uno
from ._errors import IllegalMove
from ._summary import Record, Summary
from ._vector import Batch, Encoded

__all__ = ["Batch", "Encoded", "IllegalMove", "Record", "Summary", "codenames", "ddz", "uno"]
__version__: str = _native.VERSION
