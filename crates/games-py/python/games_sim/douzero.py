"""DouZero's `Env`: write `from games_sim.douzero import Env` for `from douzero.env import Env`.

Cards are its numbers: 3 to 14 for 3 to A, 17 for the 2, and 20 and 30 for the jokers. A move is a
sorted list of them, and a pass is `[]`. DouZero itself need not be installed.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import _native
from ._appointed import deal
from ._arguments import one_of
from ._deals import Deals
from ._errors import IllegalMove
from ._pickling import State, check_format, stamped

__all__ = ["Env", "InfoSet"]

_RULES = '{"kickers": "loose"}'
_POSITIONS = ("landlord", "landlord_down", "landlord_up")
_SYMBOLS = dict(zip([*range(3, 15), 17, 20, 30], "3456789TJQKA2BR", strict=True))
_NUMBERS = {symbol: number for number, symbol in _SYMBOLS.items()}


@dataclass
class InfoSet:
    """DouZero's description of a turn. Only `all_handcards` shows how the hidden cards lie."""

    player_position: str
    player_hand_cards: list[int]
    num_cards_left_dict: dict[str, int]
    three_landlord_cards: list[int]
    card_play_action_seq: list[list[int]]
    other_hand_cards: list[int]
    legal_actions: list[list[int]]
    last_move: list[int]
    last_two_moves: list[list[int]]
    last_move_dict: dict[str, list[int]]
    played_cards: dict[str, list[int]]
    all_handcards: dict[str, list[int]]
    last_pid: str
    bomb_num: int


class Env:
    """One game at a time, with loose kickers. `objective` is "wp", "adp" or "logadp".

    Without a `seed`, deals come from NumPy's global generator, as DouZero's do.
    """

    def __init__(self, objective: str, *, seed: int | None = None) -> None:
        self.objective = one_of("objective", objective, ("wp", "adp", "logadp"))
        self._deals = None if seed is None else Deals(seed)
        self._table: _native.Table | None = None
        self._infoset: InfoSet | None = None

    def reset(
        self, *, hands: Iterable[str] | None = None, landlord_cards: str | None = None
    ) -> dict[str, Any]:
        """Deals, or starts from `hands` in playing order. The first has `landlord_cards`."""
        self._table, self._infoset = deal(_RULES, self._next_seed, hands, landlord_cards), None
        obs = _native.douzero_obs(self._table)
        assert obs is not None
        return obs

    def step(
        self, action: Iterable[int]
    ) -> tuple[dict[str, Any] | None, float, bool, dict[str, Any]]:
        """Makes a move. Gives the next observation, the landlord's reward, done, and no info."""
        table = self._table
        if table is None:
            raise RuntimeError("call reset() first")
        try:
            move = "".join([_SYMBOLS[card] for card in action])
        except KeyError as card:
            raise IllegalMove(f"{card} is not one of DouZero's cards", "not-a-move") from None
        table.advance(move or "pass", None)
        self._infoset = None
        obs = _native.douzero_obs(table)
        if obs is None:
            return None, self._reward(table), True, {}
        return obs, 0.0, False, {}

    @property
    def infoset(self) -> InfoSet | None:
        """The turn as DouZero's agents take it, once there is a deal. It is built on demand."""
        if self._infoset is None and self._table is not None:
            self._infoset = _describe(self._table)
        return self._infoset

    def close(self) -> None:
        """Does nothing. DouZero's training loop calls it."""

    def _next_seed(self) -> int:
        if self._deals is not None:
            return self._deals.next()
        return int(np.random.randint(2**63 - 1, dtype=np.int64))

    def _reward(self, table: _native.Table) -> float:
        bombs = _status(table, "bombs")
        stake: float = {"wp": 1.0, "adp": 2.0**bombs, "logadp": bombs + 1.0}[self.objective]
        return stake if _status(table, "winners") == [1] else -stake

    def __getstate__(self) -> State:
        return stamped(
            objective=self.objective,
            deals=self._deals and self._deals.saved(),
            game=self._table and self._table.to_json(),
        )

    def __setstate__(self, state: State) -> None:
        check_format(state)
        self.objective, self._infoset = state["objective"], None
        self._deals = state["deals"] and Deals(*state["deals"])
        self._table = state["game"] and _native.Table("ddz", state["game"])

    def __repr__(self) -> str:
        return f"games_sim.douzero.Env({self.objective!r})"


def _status(table: _native.Table, name: str) -> Any:
    return json.loads(table.property(name))


def _numbers(cards: str) -> list[int]:
    return [] if cards == "pass" else [_NUMBERS[symbol] for symbol in cards]


def _describe(table: _native.Table) -> InfoSet:
    history = [(_POSITIONS[seat - 1], move) for seat, move in table.history()]
    hands = dict(zip(_POSITIONS, map(_numbers, _status(table, "hands")), strict=True))
    mover = table.to_move()
    position = history[-1][0] if mover is None else _POSITIONS[mover - 1]
    played: dict[str, list[int]] = {name: [] for name in _POSITIONS}
    latest: dict[str, list[int]] = {name: [] for name in _POSITIONS}
    for name, move in history:
        played[name] += _numbers(move)
        latest[name] = _numbers(move)
    to_beat = _status(table, "last_play")
    newest = [_numbers(move) for _, move in history[:-3:-1]]
    return InfoSet(
        player_position=position,
        player_hand_cards=hands[position].copy(),
        num_cards_left_dict={name: len(hand) for name, hand in hands.items()},
        three_landlord_cards=_numbers(_status(table, "shown")),
        card_play_action_seq=[_numbers(move) for _, move in history],
        # DouZero leaves these in two runs, which gives the split away.
        other_hand_cards=sorted(c for name in hands if name != position for c in hands[name]),
        legal_actions=[_numbers(move) for move in table.legal_moves(None)],
        last_move=_numbers(to_beat[1]) if to_beat else [],
        last_two_moves=[*newest, [], []][:2],
        last_move_dict=latest,
        played_cards=played,
        all_handcards=hands,
        last_pid=next((name for name, move in reversed(history) if move != "pass"), "landlord"),
        bomb_num=_status(table, "bombs"),
    )
