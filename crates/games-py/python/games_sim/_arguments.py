"""Checks on what callers pass, so that an error names the argument."""

import json
import operator
import secrets
from collections.abc import Collection, Iterable, Mapping
from typing import Any, SupportsIndex

MAX_U64 = 2**64 - 1


def whole(name: str, value: SupportsIndex, low: int, high: int = MAX_U64) -> int:
    """`value` as an int from `low` to `high`."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def seed_or_new(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0)


def one_of(name: str, value: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
    return value


def strings(name: str, values: Iterable[str]) -> list[str]:
    """`values` as a list. One string is refused, since it would be read letter by letter."""
    if isinstance(values, Mapping):
        raise TypeError(f"{name} must be a list of strings, not a dict")
    if isinstance(values, str | bytes):
        raise TypeError(f"{name} must be a list of strings, not one string")
    return [string(f"each of {name}", value) for value in values]


def string(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    return value


def file_bytes(text: str | bytes) -> bytes:
    return text if isinstance(text, bytes) else string("text", text).encode()


def to_json(value: object) -> str:
    """JSON that also takes NumPy's integers."""
    return json.dumps(value, default=operator.index, allow_nan=False)


def flag(name: str, value: object) -> bool:
    """True or False, and not just anything that Python takes for one, such as "no"."""
    if value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def _switched_on(name: str, switches: Iterable[str] | Mapping[str, bool]) -> list[str]:
    if isinstance(switches, Mapping):
        switches = [key for key, value in switches.items() if flag(f"{name}[{key!r}]", value)]
    return strings(name, switches)


def checked_rules(rules: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """Keyword arguments as the engine's `rules` object. The engine checks their values."""
    for name in rules:
        if name not in known:
            raise TypeError(
                f"unexpected keyword argument {name!r}; the rules are {', '.join(known)}"
            )
    lists = {
        name: _switched_on(name, rules[name]) for name in ("house", "without") if name in rules
    }
    return {**rules, **lists}
