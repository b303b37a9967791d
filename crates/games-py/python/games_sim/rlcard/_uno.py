"""UNO with RLCard's actions and raw states, but our own `obs`."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arguments import whole
from .._errors import IllegalMove
from ._env import Env

#: The nearest that our rules come to RLCard's. They leave no pass and no challenge.
_RULES = {"house": ["forced-play", "no-bluffing"]}

_COLORS = "rgby"
_FACES = dict(zip("0123456789SR+", [*"0123456789", "skip", "reverse", "draw_2"], strict=True))
_WILDS = {"W": "wild", "W4": "wild_draw_4"}

#: Our move for each of RLCard's actions, in the order of their ids.
_MOVES = {
    f"{color}-{name}": f"{ours}:{color.upper()}" if ours in _WILDS else color.upper() + ours
    for color in _COLORS
    for ours, name in (_FACES | _WILDS).items()
} | {"draw": "draw"}
_IDS = {action: number for number, action in enumerate(_MOVES)}


@cache
def _card(card: str, color: str | None = None) -> str:
    """RLCard's name for a card. Its wilds always have a colour, which means nothing in a hand."""
    if card in _WILDS:
        return f"{(color or 'R').lower()}-{_WILDS[card]}"
    return f"{card[0].lower()}-{_FACES[card[1]]}"


@cache
def _actions(move: str) -> tuple[str, ...]:
    if move in _WILDS:
        return tuple(_card(move, color) for color in _COLORS)
    # A colour alone is named only for a Wild that was turned up first.
    if len(move) == 1:
        return (_card("W", move),)
    return (move if move == "draw" else _card(move),)


class UnoEnv(Env):
    """UNO under `forced-play` and `no-bluffing`. The winner gets 1, and the others -1."""

    __module__ = "games_sim.rlcard"

    name = _engine = "uno"
    _table: _native.Table

    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__(config)
        self.num_players = whole("game_num_players", config.get("game_num_players", 2), 2, 10)
        self._actions, self.num_actions = list(_MOVES), len(_MOVES)
        self._table = self._deal(self._deals.seed)
        self.state_shape = [[len(self._state(0)["obs"])] for _ in range(self.num_players)]
        self.action_shape = [None] * self.num_players

    def reset(
        self, *, hands: Iterable[str] | None = None, landlord_cards: str | None = None
    ) -> tuple[dict[str, Any], int]:
        if hands is not None or landlord_cards is not None:
            raise TypeError("only Dou Dizhu can start from a given deal")
        self._table = self._deal(self._deals.next())
        self.action_recorder = []
        return self._turn()

    def get_payoffs(self) -> NDArray[np.int64]:
        payoffs = np.zeros(self.num_players, np.int64)
        for seat in self._status("winners"):
            payoffs[:] = -1
            payoffs[seat - 1] = 1
        return payoffs

    def get_perfect_information(self) -> dict[str, Any]:
        shared = ("num_players", "played_cards", "target", "current_player", "legal_actions")
        raw = self._state(self.get_player_id())["raw_obs"]
        hands = [[_card(card) for card in hand] for hand in self._status("hands")]
        return {"hand_cards": hands, **{name: raw[name] for name in shared}}

    def get_action_feature(self, action: int) -> NDArray[np.int8]:
        feature = np.zeros(self.num_actions, np.int8)
        feature[_IDS[self._text(action)]] = 1
        return feature

    def _state(self, player_id: int) -> dict[str, Any]:
        seen, hands = self._table.observation(player_id + 1), self._status("hands")
        legal = [action for move in seen.legal_moves() for action in _actions(move)]
        return {
            "obs": seen.encode(False)[0],
            "legal_actions": {_IDS[action]: None for action in legal},
            "raw_obs": {
                "hand": [*map(_card, hands[player_id])],
                "target": _card(self._status("top"), self._status("color")),
                "played_cards": [*map(_card, self._status("discards"))],
                "legal_actions": legal.copy(),
                "num_cards": [len(hand) for hand in hands],
                "num_players": self.num_players,
                "current_player": self.get_player_id(),
            },
            "raw_legal_actions": legal,
            "action_record": self.action_recorder,
        }

    def _play(self, action: str) -> str:
        move = _MOVES.get(action)
        if move is None:
            raise IllegalMove(f"{action!r} is not an action such as r-5 or draw", "not-a-move")
        if move.startswith("W:") and self._status("phase") == "color":
            move = move.removeprefix("W:")
        self._table.advance(move, None)
        return action

    def _deal(self, seed: int) -> _native.Table:
        return _native.deal("uno", json.dumps({"rules": _RULES, "players": self.num_players}), seed)

    def _status(self, name: str) -> Any:
        return json.loads(self._table.property(name))
