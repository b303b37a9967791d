"""RLCard's environments, and our bots as its agents.

After `register()`, `rlcard.make` gives our environments. Dou Dizhu reads its action ids from the
installed `rlcard`, and so needs `pip install rlcard`.
"""

from collections.abc import Mapping
from typing import Any

from .._arguments import one_of
from ._agent import Agent
from ._doudizhu import DoudizhuEnv
from ._env import Env
from ._uno import UnoEnv

__all__ = ["Agent", "DoudizhuEnv", "Env", "UnoEnv", "make", "register"]

_ENVS: dict[str, type[DoudizhuEnv] | type[UnoEnv]] = {"doudizhu": DoudizhuEnv, "uno": UnoEnv}


def make(env_id: str, config: Mapping[str, Any] | None = None) -> Env:
    """The environment "doudizhu" or "uno".

    `config` may have `seed`, `allow_step_back`, and for UNO `game_num_players`. As in RLCard, other
    entries are ignored.
    """
    return _ENVS[one_of("env_id", env_id, _ENVS)](dict(config or {}))


def register() -> None:
    """Puts our environments in RLCard's registry, in place of its "doudizhu" and "uno".

    `rlcard.make` then gives ours wherever it is called, in RLCard's own code too.
    """
    from rlcard.envs import registration

    for env_id, env in _ENVS.items():
        registration.registry.env_specs.pop(env_id, None)
        registration.register(env_id, f"{__name__}:{env.__name__}")
