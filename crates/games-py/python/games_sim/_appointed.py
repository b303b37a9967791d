"""Dou Dizhu as RLCard and DouZero deal it: with no bidding, and the first seat as landlord."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal

from . import _native, ddz
from ._arguments import strings
from ._game import Observation


def deal(
    rules: str,
    next_seed: Callable[[], int],
    hands: Iterable[str] | None,
    landlord_cards: str | None,
) -> _native.Table:
    """The given `hands`, of which the first includes `landlord_cards`, or else a shuffle."""
    if hands is not None:
        return _native.ddz_appointed(rules, strings("hands", hands), landlord_cards)
    if landlord_cards is not None:
        raise ValueError("landlord_cards needs the hands too")
    return _native.deal("ddz", f'{{"rules":{rules},"landlord":1}}', next_seed())


def observe(
    hand: str, history: list[str], shown: str, kickers: Literal["standard", "loose"]
) -> Observation:
    """What the seat to move knows. `shown` has the landlord's cards that it still holds."""
    played = Counter("".join(move for move in history[::3] if move != "pass").replace(" ", ""))
    shown = shown.replace(" ", "")
    # Which three cards it took is forgotten as it plays them, and any that it has played will do.
    # Those of a rank that is still shown must come first, or they would cancel that.
    taken = (shown + "".join(sorted(played.elements(), key=lambda rank: rank not in shown)))[:3]
    cards = " ".join(taken) if len(taken) == 3 else None
    return ddz.observe(hand, history=history, bids="none", landlord_cards=cards, kickers=kickers)
