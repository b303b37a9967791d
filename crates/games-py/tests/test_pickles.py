"""Copies and pickles go on as their originals do, and old pickles still load."""

import copy
import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import games_sim.douzero
import games_sim.pettingzoo
import games_sim.rlcard
from games_sim import IllegalMove, Summary, codenames, ddz, uno

HOUSE = ["jump-in", "call-uno"]
BOARD = "rBBnR/NRnbB/nRRnR/NRxBr/nBRbB"

#: Written once, by `pickle.dumps({name: started(name) for name in PINNED})`. Never write it again.
FIXTURE = Path(__file__).parent / "fixtures" / "format-1.pickle"

#: These depend on no bot's taste, so they go on alike in every release.
PINNED: dict[str, Callable[[], Any]] = {
    "uno": lambda: uno.Game(3, seed=1, target=300, house=HOUSE),
    "ddz": lambda: ddz.Game(seed=1, kickers="loose"),
    "uno vector": lambda: uno.VectorEnv(3, seed=1, players=3, hand_size=3, house=HOUSE),
    "ddz vector": lambda: ddz.VectorEnv(3, seed=1, bidding=True, reward="score"),
    "rlcard uno": lambda: games_sim.rlcard.make("uno", {"seed": 1, "game_num_players": 3}),
    "rlcard ddz": lambda: games_sim.rlcard.make("doudizhu", {"seed": 1}),
    "douzero": lambda: games_sim.douzero.Env("adp", seed=1),
    "pettingzoo uno": lambda: games_sim.pettingzoo.env("uno", hand_size=3, house=HOUSE),
    "pettingzoo ddz": lambda: games_sim.pettingzoo.env("ddz", bidding=True),
    "summary": lambda: ddz.tournament(["contest"], 10),
    "dictionary": lambda: codenames.Dictionary(["cheat", "actor"]),
}
#: What each shows next. RLCard's UNO has RLCard's `obs` and choices, whenever it was pickled.
FUTURES = {
    "uno": "3f1f23be679e",
    "ddz": "11fbc2823861",
    "uno vector": "c26443b495c0",
    "ddz vector": "fdadcef30c8d",
    "rlcard uno": "b6b3077b3697",
    "rlcard ddz": "cded5e5a845d",
    "douzero": "22ad9e544608",
    "pettingzoo uno": "8edd27cf32d7",
    "pettingzoo ddz": "25137f24e676",
    "summary": "08cc5d51a32e",
    "dictionary": "01ba95190327",
}
MAKERS = PINNED | {
    "uno bots": lambda: uno.VectorEnv(8, seed=1, players=3, bots=["heuristic", None, "random"]),
    "ddz bots": lambda: ddz.VectorEnv(8, seed=1, bidding=True, bots=["net", None, "heuristic"]),
}


def step(thing: Any) -> Any:
    """Moves `thing` on by its first legal move, and gives what it showed."""
    match thing:
        case uno.Game() | ddz.Game():
            if not thing.is_over:
                thing.play(thing.legal_moves()[0])
            return thing.history[-1], thing.hands, thing.scores
        case uno.VectorEnv() | ddz.VectorEnv():
            arrays = [*vars(thing.step([0] * len(thing))).values()]
            return [array.tolist() for array in arrays[:7]]
        case games_sim.rlcard.Env():
            if thing.is_over():
                thing.reset()
            legal = thing.get_state(thing.get_player_id())["legal_actions"]
            state, player = thing.step(min(legal))
            return state["obs"].tolist(), list(state["action_record"]), player
        case games_sim.douzero.Env():
            assert thing.infoset is not None
            obs, reward, _, _ = thing.step(thing.infoset.legal_actions[0])
            return (obs or thing.reset())["x_no_action"].tolist(), reward
        case games_sim.pettingzoo.Env():
            seen, reward, over, _, _ = thing.last()
            thing.step(None if over else int(seen["action_mask"].argmax()))
            if not thing.agents:
                thing.reset()
            return seen["observation"].tolist(), reward
        case Summary():
            return thing.games, [seat.wins for seat in thing.seats]
        case _:
            return tuple(thing.solve(BOARD))


def future(thing: Any) -> str:
    return hashlib.sha256(repr([step(thing) for _ in range(120)]).encode()).hexdigest()[:12]


def started(name: str) -> Any:
    thing = MAKERS[name]()
    if hasattr(thing, "reset"):
        thing.reset(**{"seed": 1} if "pettingzoo" in name else {})
    for _ in range(9):
        step(thing)
    return thing


@pytest.mark.parametrize("name", MAKERS)
def test_a_copy_goes_on_as_the_original_does(name: str) -> None:
    thing = started(name)
    copies = [copy.copy(thing), copy.deepcopy(thing), pickle.loads(pickle.dumps(thing))]
    assert {repr(other) for other in copies} == {repr(thing)}
    assert {future(other) for other in copies} == {future(thing)}
    assert repr(pickle.loads(pickle.dumps(MAKERS[name]()))) == repr(MAKERS[name]())


def test_the_first_formats_pickles_go_on_as_they_did() -> None:
    things = pickle.loads(FIXTURE.read_bytes())
    assert len(things["rlcard uno"].action_recorder) == 9
    assert {name: future(thing) for name, thing in things.items()} == FUTURES


@pytest.mark.parametrize("name", MAKERS)
def test_a_newer_format_is_refused(name: str) -> None:
    thing = started(name)
    state = thing.__getstate__()
    if isinstance(state, str):
        state = state.replace('"format":1', '"format":99')
    else:
        state["format"] = 99
    with pytest.raises(ValueError, match="format 99"):
        thing.__setstate__(state)


def test_damaged_vector_games_are_refused() -> None:
    envs = started("ddz vector")
    state = envs.__getstate__()
    for games in (state["games"][1:], [(1, [0])] * 3, [(1, [27_471] * 3)] * 3):
        with pytest.raises(ValueError, match="saved"):
            envs.__setstate__(state | {"games": games})


def test_results_cross_between_processes() -> None:
    refusal = pickle.loads(pickle.dumps(IllegalMove("no", "not-held")))
    assert (str(refusal), refusal.reason) == ("no", "not-held")
    batch = uno.VectorEnv(2).reset()
    np.testing.assert_equal(vars(pickle.loads(pickle.dumps(batch))), vars(batch))


def test_pickles_name_no_private_module() -> None:
    for name in games_sim.__all__:
        if isinstance(exported := getattr(games_sim, name), type):
            assert b"games_sim._" not in pickle.dumps(exported), name
