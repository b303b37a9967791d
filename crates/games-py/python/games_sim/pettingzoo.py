"""Both card games behind PettingZoo's AEC interface. It needs `pip install pettingzoo`."""

import copy
from typing import Any, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import ddz, uno
from ._arguments import one_of, whole
from ._deals import Deals
from ._errors import IllegalMove
from ._pickling import State, check_format, stamped

__all__ = ["Env", "env"]

#: A game is truncated after this many steps.
_MAX_STEPS = 100_000

#: The attributes that PettingZoo itself defines and changes in a game.
_AEC_STATE = (
    "agents",
    "agent_selection",
    "rewards",
    "_cumulative_rewards",
    "terminations",
    "truncations",
    "infos",
    "_skip_agent_selection",
)


def env(game: str, *, render_mode: str | None = None, **options: Any) -> "Env":
    """An environment for "uno" or "ddz".

    The `options` are the game's rules, `players` for UNO, and `bidding` for Dou Dizhu.
    """
    return Env(game, render_mode=render_mode, **options)


class Env(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """Observations and action ids are those of `VectorEnv`. A win is 1, and a loss -1."""

    def __init__(self, game: str, *, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        self._name = one_of("game", game, ("uno", "ddz"))
        modes = ["ansi", "human"]
        self.metadata = {"name": f"{game}_v0", "render_modes": modes, "is_parallelizable": False}
        self.render_mode = render_mode and one_of("render_mode", render_mode, modes)
        for name in ("seed", "target", "hands", "landlord"):
            if name in options:
                raise TypeError(f"unexpected keyword argument {name!r}")
        self._game = self._deal(0, options)
        # The rules as the engine gives them back are plain data, whatever was passed.
        self._options = {**options, **self._game.rules}
        self._deals = Deals(None)
        self._steps = self._declined = 0
        self._moves = (uno if game == "uno" else ddz).all_moves()

        self.agents: list[str] = []
        self.possible_agents = [f"player_{index}" for index in range(self._game.players)]
        row = self._game._table.observation(1).encode(False)[0]
        most = 127 if game == "uno" else 1
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, most, row.shape, np.int8),
                action_mask=spaces.Box(0, 1, (len(self._moves),), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: spaces.Discrete(len(self._moves)) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Deals the next game. A `seed` decides this deal and those after it."""
        if seed is not None:
            self._deals = Deals(seed)
        self._game = self._deal(self._deals.next(), self._options)
        self._steps = self._declined = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        """What `agent` knows, and a mask that is empty unless it is selected."""
        seat = self.possible_agents.index(one_of("agent", agent, self.possible_agents)) + 1
        asked, is_offer, moves = self._choices()
        row = self._game._table.observation(seat).encode(is_offer and seat == asked)[0]
        mask = np.zeros(len(self._moves), np.int8)
        if seat == asked:
            mask[list(moves)] = 1
        return {"observation": row, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Makes the selected agent's move. Raises `IllegalMove` if the mask does not have it."""
        if not self.agents:
            raise RuntimeError("call reset() first")
        seat, is_offer, moves = self._choices()
        if seat is None:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("action may be None only once the game is over")
        number = whole("action", action, 0, len(self._moves) - 1)
        move = moves.get(number)
        if move is None:
            raise self._refusal(number, seat)
        if move == "pass" and is_offer:
            self._declined += 1
        else:
            self._game._table.advance(move, seat)
            self._declined = 0
        self._steps += 1
        self._select()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """One line about the game: returned in the mode "ansi", and printed in "human"."""
        if self.render_mode == "human":
            print(self._game)
        return repr(self._game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Does nothing: there is nothing to release."""

    def _deal(self, seed: int, options: dict[str, Any]) -> uno.Game | ddz.Game:
        if self._name == "uno":
            return uno.Game(seed=seed, **options)
        rules = {name: value for name, value in options.items() if name != "bidding"}
        bidding = ddz._bidding(options.get("bidding"), cast(ddz.Rules, rules))
        return ddz.Game(seed=seed, landlord=None if bidding else 1, **rules)

    def _choices(self) -> tuple[int | None, bool, dict[int, str]]:
        """The seat that is asked, whether that is an offer, and its moves by id."""
        choices = self._game._table.choices(self._declined)
        if choices is None or self._steps >= _MAX_STEPS:
            return None, False, {}
        seat, is_offer, moves = choices
        return seat, is_offer, dict(moves)

    def _refusal(self, number: int, seat: int) -> IllegalMove:
        """The engine's own reason, where it has one."""
        move = self._moves[number]
        if not move.startswith(("swap", "catch")):
            try:
                copy.copy(self._game).play(move, seat)
            except IllegalMove as refusal:
                return refusal
        return IllegalMove(f"action {number} ({move}) is not in the mask", "not-offered")

    def _select(self) -> None:
        seat = self._choices()[0]
        if seat is not None:
            self.agent_selection = self.possible_agents[seat - 1]
            return
        winners = self._game.winners
        for number, agent in enumerate(self.agents, 1):
            self.rewards[agent] = 0 if not winners else 1 if number in winners else -1
            self.terminations[agent] = self._game.is_over
            self.truncations[agent] = not self._game.is_over
        self._accumulate_rewards()

    def __getstate__(self) -> State:
        return stamped(
            name=self._name,
            render_mode=self.render_mode,
            options=self._options,
            game=self._game.to_json(),
            deals=self._deals.saved(),
            steps=self._steps,
            declined=self._declined,
            aec={name: getattr(self, name) for name in _AEC_STATE if hasattr(self, name)},
        )

    def __setstate__(self, state: State) -> None:
        check_format(state)
        Env.__init__(self, state["name"], render_mode=state["render_mode"], **state["options"])
        self._game = self._game.from_json(state["game"])
        self._deals = Deals(*state["deals"])
        self._steps, self._declined = state["steps"], state["declined"]
        for name, value in copy.deepcopy(state["aec"]).items():
            setattr(self, name, value)

    def __repr__(self) -> str:
        return f"<games_sim.pettingzoo.Env: {self._name}, {self._options}>"
