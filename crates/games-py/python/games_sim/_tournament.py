"""A tournament's bots and schedule, as the native module takes them."""

import json
from collections.abc import Callable, Iterable, Mapping

from ._arguments import string, whole
from ._game import Observation

#: The name of a built-in bot, or a function from an observation to a move.
Bot = str | Callable[[Observation], str]
Bots = Iterable[Bot] | Mapping[str, Bot]

Entry = tuple[str, str | Callable[[str], str]]
Plan = tuple[int, int, int, int | None]


def prepare(
    bots: Bots, games: int, seed: int, first_game: int, threads: int | None
) -> tuple[list[Entry], Plan]:
    entries = [_entry(name, bot) for name, bot in _named(bots)]
    if threads is not None:
        threads = whole("threads", threads, 1, 2**16)
    # A function may keep state, so it sees the games one at a time, in order, on this thread.
    if any(callable(bot) for _, bot in entries):
        threads = 1
    plan = whole("games", games, 1), whole("seed", seed, 0), whole("first_game", first_game, 1)
    return entries, (*plan, threads)


def _named(bots: Bots) -> list[tuple[str, Bot]]:
    if isinstance(bots, Mapping):
        return [(string("a bot's name", name), bot) for name, bot in bots.items()]
    if isinstance(bots, str) or callable(bots):
        raise TypeError("bots must be a list or a dict, not one bot")
    named: list[tuple[str, Bot]] = []
    for bot in bots:
        _check(bot)
        name = bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)
        # Deals are replayed with the seats exchanged only among bots whose names differ.
        if any(name == taken and bot != other for taken, other in named):
            name = f"{name} {len(named) + 1}"
        named.append((name, bot))
    return named


def _check(bot: object) -> None:
    if not isinstance(bot, str) and not callable(bot):
        raise TypeError(f"a bot must be a name or a function, not {type(bot).__name__}")


def _entry(name: str, bot: Bot) -> Entry:
    _check(bot)
    if isinstance(bot, str):
        return name, bot
    return name, lambda request: string("a bot's move", bot(json.loads(request)))
