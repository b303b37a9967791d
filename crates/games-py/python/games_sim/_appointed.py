"""Dou Dizhu as RLCard and DouZero deal it: with no bidding, and the first seat as landlord."""

from collections.abc import Callable, Iterable

from . import _native
from ._arguments import strings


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
