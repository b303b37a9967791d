"""A tournament's bots and schedule, as the native module takes them."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from . import _native
from ._arguments import string, to_json, whole
from ._batch import Batch, Batched, checked_choices, checked_extras
from ._game import Observation
from ._summary import Summary
from ._weights import AnyWeights, native

#: The name of a built-in bot, a function from an observation to a move, or a policy.
Bot = str | Callable[[Observation], str] | Batched
Bots = Iterable[Bot] | Mapping[str, Bot]

Entry = tuple[str, str | Callable[[str], str] | tuple[Callable[..., Any], str, int]]


def run(
    game: str,
    options: dict[str, Any],
    bots: Bots,
    games: int,
    seed: int,
    first_game: int,
    threads: int | None,
    weights: AnyWeights = None,
) -> Summary:
    entries = [_entry(game, name, bot) for name, bot in _named(bots)]
    if threads is not None:
        threads = whole("threads", threads, 1, 2**16)
    # A function may keep state, so it sees the games one at a time, in order, on this thread.
    if any(callable(bot) for _, bot in entries):
        threads = 1
    plan = whole("games", games, 1), whole("seed", seed, 0), whole("first_game", first_game, 1)
    summary = _native.tournament(game, to_json(options), entries, (*plan, threads), native(weights))
    return Summary.from_json(summary)


def _named(bots: Bots) -> list[tuple[str, Bot]]:
    if isinstance(bots, Mapping):
        return [(string("a bot's name", name), bot) for name, bot in bots.items()]
    if isinstance(bots, str | Batched) or callable(bots):
        raise TypeError("bots must be a list or a dict, not one bot")
    named: list[tuple[str, Bot]] = []
    for bot in bots:
        _check(bot)
        player = bot.policy if isinstance(bot, Batched) else bot
        name = bot if isinstance(bot, str) else getattr(player, "__name__", type(player).__name__)
        # Deals are replayed with the seats exchanged only among bots whose names differ.
        if any(name == taken and bot != other for taken, other in named):
            name = f"{name} {len(named) + 1}"
        named.append((name, bot))
    return named


def _check(bot: object) -> None:
    if not isinstance(bot, str | Batched) and not callable(bot):
        raise TypeError(f"a bot must be a name, a function or Batched, not {type(bot).__name__}")


def _entry(game: str, name: str, bot: Bot) -> Entry:
    _check(bot)
    if isinstance(bot, str):
        return name, bot
    if isinstance(bot, Batched):
        # No policy may see the hands.
        extras = checked_extras(bot.extras, ("history", "bids") if game == "ddz" else ("history",))

        def choose(fields: dict[str, Any]) -> object:
            return checked_choices(bot.policy(Batch(**fields)), len(fields["seats"]))

        return name, (choose, to_json(extras), bot.size)
    return name, lambda request: string("a bot's move", bot(json.loads(request)))
