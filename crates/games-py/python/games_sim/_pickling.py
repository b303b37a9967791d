"""The version that pickles carry, where they are not one of the engines' saved formats."""

from typing import Any

State = dict[str, Any]

FORMAT = 1


def stamped(**state: Any) -> State:
    return {"format": FORMAT, **state}


def check_format(state: State) -> None:
    found = state.get("format")
    if found != FORMAT:
        raise ValueError(
            f"this pickle has format {found!r}, but this release of games-sim reads format {FORMAT}"
        )
