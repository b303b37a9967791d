"""RLCard's environments: write `import games_sim.rlcard as rlcard` for `import rlcard`.

Dou Dizhu reads its action ids from the installed `rlcard`, and so needs `pip install rlcard`.
"""

from collections.abc import Mapping
from typing import Any

from .._arguments import one_of
from ._doudizhu import DoudizhuEnv
from ._env import Env
from ._uno import UnoEnv

__all__ = ["DoudizhuEnv", "Env", "UnoEnv", "make"]

_ENVS: dict[str, type[DoudizhuEnv] | type[UnoEnv]] = {"doudizhu": DoudizhuEnv, "uno": UnoEnv}


def make(env_id: str, config: Mapping[str, Any] | None = None) -> Env:
    """The environment "doudizhu" or "uno".

    `config` may have `seed`, `allow_step_back`, and for UNO `game_num_players`. As in RLCard, other
    entries are ignored.
    """
    return _ENVS[one_of("env_id", env_id, _ENVS)](dict(config or {}))
