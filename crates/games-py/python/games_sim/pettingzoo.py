"""Both card games behind PettingZoo's AEC interface. It needs `pip install pettingzoo`."""

import copy
import json
from collections.abc import Iterable, Mapping
from typing import Any, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _native, ddz, uno
from ._arguments import one_of, whole
from ._deals import Deals
from ._errors import IllegalMove
from ._pickling import State, check_format, stamped
from ._vector import seat_bots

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

    The `options` are the game's rules, `players` for UNO, `bidding` for Dou Dizhu, and `bots` and
    `reward` as in `VectorEnv`. Only the seats without a bot are agents.
    """
    return Env(game, render_mode=render_mode, **options)


class Env(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """Observations, action ids and rewards are those of `VectorEnv`."""

    def __init__(
        self,
        game: str,
        *,
        render_mode: str | None = None,
        bots: Iterable[str | None] | None = None,
        reward: str = "win",
        **options: Any,
    ) -> None:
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
        module = uno if game == "uno" else ddz
        self._moves = module.all_moves()
        if game == "ddz" and not {"auction", "doubling"} & set(self._game.rules):
            # Their moves have the last ids, and are no part of the action space without them.
            self._moves = self._moves[: self._moves.index("call")]
        self._reward = one_of("reward", reward, module.VectorEnv._rewards)
        self._bots = seat_bots(bots, self._game.players)
        for bot in filter(None, self._bots):
            one_of("a bot's name", bot, module.BOTS)

        self.agents: list[str] = []
        self._seats = {f"player_{n}": n + 1 for n, bot in enumerate(self._bots) if bot is None}
        self.possible_agents = list(self._seats)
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
        self.state_space = spaces.Box(0, most, self.state().shape, np.int8)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deals the next game. A `seed` decides this deal and those after it."""
        # PettingZoo's own test of an environment passes an option called "options".
        if ignored := set(options or ()) - {"options"}:
            raise TypeError(f"reset takes no options; give {ignored} to env()")
        if seed is not None:
            self._deals = Deals(seed)
        # A game that ends before any agent has moved is passed over.
        while True:
            self._game = self._deal(self._deals.next(), self._options)
            self._steps = self._declined = 0
            if self._run_bots() is not None:
                break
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
        seat = self._seats[one_of("agent", agent, self._seats)]
        asked, is_offer, moves = self._choices()
        row = self._game._table.observation(seat).encode(is_offer and seat == asked)[0]
        mask = np.zeros(len(self._moves), np.int8)
        if seat == asked:
            mask[list(moves)] = 1
        return {"observation": row, "action_mask": mask}

    def state(self) -> NDArray[np.int8]:
        """For a critic: every seat's hand, and then the first seat's observation."""
        table = self._game._table
        return np.concatenate([*table.hands(), table.observation(1).encode(False)[0]])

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
        self._answer(seat, is_offer, move)
        self._select()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table with every hand open: returned in the mode "ansi", and printed in "human"."""
        game, (asked, _, _) = self._game, self._choices()
        latest = dict(game.history)
        if isinstance(game, uno.Game):
            lines = [f"to match: {game.top} ({game.color})"]
            hands = [" ".join(hand) for hand in game.hands]
        else:
            to_beat = game.last_play[1] if game.last_play else "nothing"
            landlord = "none yet" if game.landlord is None else f"player_{game.landlord - 1}"
            lines, hands = [f"landlord: {landlord}; to beat: {to_beat}"], game.hands
        for seat, hand in enumerate(hands, 1):
            mark = ">" if seat == asked else "*" if seat in game.winners else " "
            lines.append(f"{mark} player_{seat - 1}  {latest.get(seat, ''):<12} {hand}".rstrip())
        if self.render_mode == "human":
            print(*lines, sep="\n")
        return "\n".join(lines) if self.render_mode == "ansi" else None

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

    def _answer(self, seat: int, is_offer: bool, move: str | None) -> None:
        if move is None or (is_offer and move == "pass"):
            self._declined += 1
        else:
            self._game._table.advance(move, seat)
            self._declined = 0
        self._steps += 1

    def _run_bots(self) -> int | None:
        """Lets the bots move, and gives the agent's seat that is then asked, if any is."""
        while True:
            seat, is_offer, _ = self._choices()
            bot = None if seat is None else self._bots[seat - 1]
            if seat is None or bot is None:
                return seat
            seed = _native.derive_seed(self._deals.seed, self._deals.count)
            move = self._game._table.ask(bot, seat if is_offer else None, seed, None)
            self._answer(seat, is_offer, move)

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
        seat = self._run_bots()
        if seat is not None:
            self.agent_selection = f"player_{seat - 1}"
            return
        rewards = self._game._table.rewards(json.dumps(self._reward))
        for agent, number in self._seats.items():
            self.rewards[agent] = int(rewards[number - 1])
            self.terminations[agent] = self._game.is_over
            self.truncations[agent] = not self._game.is_over
        self._accumulate_rewards()

    def __getstate__(self) -> State:
        return stamped(
            name=self._name,
            render_mode=self.render_mode,
            options=self._options | {"bots": self._bots, "reward": self._reward},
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
