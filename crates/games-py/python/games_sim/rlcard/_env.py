"""RLCard's interface, apart from what each game encodes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arguments import string, whole
from .._deals import Deals
from .._pickling import State, check_format, stamped


class Env(ABC):
    """One game at a time. Players are counted from 0."""

    __module__ = "games_sim.rlcard"

    name: ClassVar[str]
    #: Our name for the game.
    _engine: ClassVar[str]
    num_players: int
    num_actions: int
    state_shape: list[list[int]]
    action_shape: Sequence[list[int] | None]
    #: Each action's text, by id.
    _actions: Sequence[str]
    _table: _native.Table

    def __init__(self, config: Mapping[str, Any]) -> None:
        self.allow_step_back = bool(config.get("allow_step_back"))
        self.action_recorder: list[tuple[int, str]] = []
        self.agents: list[Any] = []
        self.timestep = 0
        self.seed(config.get("seed"))

    @abstractmethod
    def reset(
        self, *, hands: Iterable[str] | None = None, landlord_cards: str | None = None
    ) -> tuple[dict[str, Any], int]:
        """Deals, and gives the first state and player.

        Dou Dizhu can start from `hands` in playing order. The first has the `landlord_cards` too.
        """

    @abstractmethod
    def get_payoffs(self) -> NDArray[np.int64]:
        """What each player has won. All are 0 until the game is over."""

    @abstractmethod
    def get_perfect_information(self) -> dict[str, Any]:
        """The position with every hand shown."""

    @abstractmethod
    def get_action_feature(self, action: int) -> NDArray[np.int8]:
        """An action's features."""

    @abstractmethod
    def _state(self, player_id: int, current: int) -> dict[str, Any]: ...

    @abstractmethod
    def _play(self, action: str) -> str:
        """Takes an action, and gives RLCard's spelling of it."""

    def _take_back(self, action: str) -> None:
        self._table.undo()

    def seed(self, seed: int | None = None) -> int:
        """Sets the seed of the deals to come, and gives it."""
        self._deals = Deals(seed)
        return self._deals.seed

    def step(self, action: Any, raw_action: bool = False) -> tuple[dict[str, Any], int]:
        """Takes an action, by id or as text, and gives the next state and player."""
        text = str(string("a raw action", action)) if raw_action else self._text(action)
        player_id = self.get_player_id()
        self.action_recorder.append((player_id, self._play(text)))
        self.timestep += 1
        return self._turn()

    def step_back(self) -> tuple[dict[str, Any], int] | bool:
        """Takes back an action and gives the state and player before it, or False at the start."""
        if not self.allow_step_back:
            raise RuntimeError("step_back needs allow_step_back=True in the config")
        if not self.action_recorder:
            return False
        self._take_back(self.action_recorder.pop()[1])
        return self._turn()

    def set_agents(self, agents: Iterable[Any]) -> None:
        """Seats the agents that `run` asks."""
        self.agents = list(agents)

    def run(self, is_training: bool = False) -> tuple[list[list[Any]], NDArray[np.int64]]:
        """Plays a game. Gives each player's states and actions by turns, and the payoffs."""
        if len(self.agents) < self.num_players:
            raise RuntimeError(f"call set_agents() with {self.num_players} agents first")
        trajectories: list[list[Any]] = [[] for _ in range(self.num_players)]
        state, player_id = self.reset()
        while not self.is_over():
            agent = self.agents[player_id]
            action = agent.step(state) if is_training else agent.eval_step(state)[0]
            trajectories[player_id] += [state, action]
            state, player_id = self.step(action, agent.use_raw)
        for player_id, trajectory in enumerate(trajectories):
            trajectory.append(self.get_state(player_id))
        return trajectories, self.get_payoffs()

    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._table.to_move() is None

    def get_player_id(self) -> int:
        """The player to move, or at the end the one after the last to move."""
        seat = self._table.to_move()
        return (self.action_recorder[-1][0] + 1) % self.num_players if seat is None else seat - 1

    def get_state(self, player_id: int) -> dict[str, Any]:
        """What a player sees. Only the player to move has legal actions."""
        return self._state(
            whole("player_id", player_id, 0, self.num_players - 1), self.get_player_id()
        )

    def _turn(self) -> tuple[dict[str, Any], int]:
        player_id = self.get_player_id()
        return self._state(player_id, player_id), player_id

    def _text(self, action: int) -> str:
        return self._actions[whole("action", action, 0, self.num_actions - 1)]

    def __getstate__(self) -> State:
        return stamped(
            config={"allow_step_back": self.allow_step_back, "game_num_players": self.num_players},
            game=self._table.to_json(),
            record=self.action_recorder,
            deals=self._deals.saved(),
            timestep=self.timestep,
            agents=self.agents,
        )

    def __setstate__(self, state: State) -> None:
        check_format(state)
        type(self).__init__(self, state["config"])
        self._table = _native.Table(self._engine, state["game"])
        self._deals, self.timestep = Deals(*state["deals"]), state["timestep"]
        self.action_recorder, self.agents = list(state["record"]), list(state["agents"])

    def __repr__(self) -> str:
        return f"<games_sim.rlcard.Env: {self.name}, {len(self.action_recorder)} actions taken>"
