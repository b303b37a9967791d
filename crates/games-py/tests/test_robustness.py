"""Bad arguments raise ordinary errors, and long calls let go of the interpreter."""

import contextlib
import signal
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pytest

import games_sim.douzero
import games_sim.pettingzoo
import games_sim.rlcard
from games_sim import Batched, Summary, codenames, ddz, uno

ODD: list[Any] = [
    *(None, True, -1, 0, 1, 4, 256, 2**63, 2**64, 1.5, float("nan"), float("inf"), np.int8(2)),
    *("", " ", "\0", "\ud800", "é" * 999, "3" * 99, "[" * 9999, "pass", "W4", "{}", b"\xff"),
    *([], [None], [""], ["", "", ""], ["3"] * 300, [[]], [2**70], {}, {1: 2}, {"format": 1}),
    *((1, ""), object(), print, np.zeros((2, 2)), np.array([], int)),
]
BOARD = "rBBnR/NRnbB/nRRnR/NRxBr/nBRbB"
HANDS = ["333444555666789TJ222", "3456777888999TTTJ", "JJQQQQKKKKAAAA2BR"]
UNO_RULES = {"preset": "official", "house": [], "hand_size": 7}
DDZ_RULES = {"preset": "standard", "kickers": "loose", "without": [], "min_straight": 5}
HARD = ["33456789TJJQKKA22B", "34556778899TJQKA2", "34456678TTJQQKAA2R"]


def ready(env: Any) -> Any:
    env.reset()
    return env


def calls() -> Iterator[tuple[Callable[..., Any], dict[str, Any]]]:
    """Every entry point, with good arguments."""
    for module, rules in ((uno, UNO_RULES), (ddz, DDZ_RULES)):
        game = module.Game(seed=1)
        seen = game.observation()
        yield module.Game.from_json, {"text": game.to_json()}
        yield module.Game.from_observation, {"observation": seen, "seed": 1}
        yield module.Game(seed=1).play, {"move": game.legal_moves()[0], "seat": 1}
        yield game.legal_moves, {"seat": 1}
        yield game.observation, {"seat": 1}
        yield game.ask, {"bot": "random", "seed": 1}
        yield module.ask, {"bot": "random", "observation": seen, "seed": 1}
        yield lambda m=module, **fields: (m.encode(fields), m.ask("heuristic", fields)), seen
        yield module.VectorEnv, {"size": 2, "seed": 1, "bots": None, "reward": "win", **rules}
        yield module.VectorEnv, {"size": 1, "extras": ["hands"], "threads": 1}
        yield module.VectorEnv(1).reset, {"seed": 1, "deals": [None]}
        yield ready(module.VectorEnv(1)).game, {"index": 0}
        yield game.updates, {"seat": 1, "since": 0}
        yield ready(module.VectorEnv(1)).step, {"choices": [0]}
        yield (
            lambda m=module, **options: m.tournament(games=2, **options),
            {"bots": ["random"], "seed": 1, "first_game": 1, "threads": 1, **rules},
        )
    for module in (uno, ddz, codenames):
        yield (lambda text, m=module: text == "good" or m.solve_contest(text)), {"text": "good"}
    yield uno.Game, {"players": 2, "seed": 1, "target": 5, **UNO_RULES}
    yield uno.Game.from_position, {"hands": ["R1", "R2"], "top": "R3", "pile": ["R4"]}
    yield uno.Game(house=["call-uno"], hand_size=2).offer, {"bot": "random", "seat": 1}
    yield ddz.Game, {"hands": None, "landlord": 1, **DDZ_RULES}
    yield ddz.Game.from_position, {"hands": ["3", "4"], "to_move": 1, "last_play": (2, "5")}
    yield ddz.Game.from_position(["3", "4"]).solve, {"time_limit": 1, "memory": 1}
    yield ddz.plays, {"hand": "334", "last": "3"}
    yield ddz.observe, {"hand": HANDS[1], "history": ["3"], "bids": None, "landlord_cards": None}
    yield ddz.advise, {"observation": ddz.observe(HANDS[1]), "bot": "net"}
    yield Summary.from_json, {"text": uno.tournament(["random"], 1).to_json()}
    yield codenames.Dictionary, {"words": ["a"]}
    yield codenames.Dictionary(["a"]).solve, {"board": BOARD}
    yield codenames.Dictionary(["a"]).solve_batch, {"boards": [BOARD]}
    yield games_sim.douzero.Env, {"objective": "wp", "seed": 1}
    yield games_sim.douzero.Env("wp").reset, {"hands": HANDS, "landlord_cards": "222"}
    yield games_sim.pettingzoo.env, {"game": "uno", "players": 2, "render_mode": None}
    yield games_sim.rlcard.make, {"env_id": "uno", "config": {}}
    douzero = games_sim.douzero.Env("wp")
    yield douzero.step, {"action": douzero.reset()["legal_actions"][0]}
    for name in ("uno", "doudizhu"):
        env = games_sim.rlcard.make(name)
        yield env.step, {"action": env.reset()[0]["raw_legal_actions"][0], "raw_action": True}
        yield env.get_state, {"player_id": 0}
        yield env.get_action_feature, {"action": 0}


def test_any_argument_is_taken_or_refused_with_an_ordinary_error() -> None:
    # A panic in Rust is no `Exception`, and would fail the test like any other class.
    for function, arguments in calls():
        function(**arguments)
        for name in arguments:
            for value in ODD:
                with contextlib.suppress(ValueError, TypeError):
                    function(**arguments | {name: value})


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: uno.Game(11), ValueError, "players must be from 2 to 10, not 11"),
        (lambda: uno.Game(10, hand_size=11), ValueError, "pile"),
        (lambda: uno.Game(house="stacking"), TypeError, "house must be a list"),
        (lambda: uno.Game(house=["stack"]), ValueError, "house.*stack"),
        (lambda: uno.Game(kickers="loose"), TypeError, "kickers"),
        (lambda: ddz.Game(seed=-1), ValueError, "seed must be from 0"),
        (lambda: ddz.Game().ask("best"), ValueError, "best.*heuristic"),
        (lambda: ddz.VectorEnv(10**12), ValueError, "size must be"),
        (lambda: ddz.VectorEnv(1, bots=["net"] * 3), ValueError, "leave you a seat"),
        (lambda: ddz.tournament([]), ValueError, "1 to 2 bots"),
        (lambda: ddz.Game().solve(), ValueError, "in play"),
        (lambda: ddz.Game.from_position(HARD).solve(time_limit=0.01), TimeoutError, "time"),
    ],
)
def test_an_error_says_what_is_wrong(
    call: Callable[[], object], error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        call()


def long_review() -> Callable[[], object]:
    game = ddz.Game(seed=1, landlord=1)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    return game.review


@pytest.mark.parametrize(
    "prepare",
    [
        lambda: lambda: uno.tournament(["random"], 10**15),
        lambda: lambda: ddz.tournament(["random"], 10**15, threads=1),
        lambda: lambda: ddz.tournament([lambda seen: seen["legal"][0]], 10**15),
        lambda: ddz.Game.from_position(HARD).solve,
        lambda: ddz.VectorEnv(20_000, bots=["search", "search", None]).reset,
        lambda: ddz.VectorEnv(20_000, bots=["search", "search", None], threads=2).reset,
        lambda: lambda: ddz.tournament([Batched(lambda batch: batch.seats * 0, size=4)], 10**15),
        long_review,
    ],
)
def test_a_long_call_lets_other_threads_run_and_stops_at_ctrl_c(
    prepare: Callable[[], Callable[[], object]],
) -> None:
    call, returned, started = prepare(), [], threading.Event()

    def interrupt() -> None:
        started.wait()
        # This thread can wake and send the signal only if the call has released the lock.
        time.sleep(0.05)
        signal.raise_signal(signal.SIGINT)

    def wait_for_it() -> None:
        thread.start()
        started.set()
        returned.append(call())
        thread.join()

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    thread = threading.Thread(target=interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            wait_for_it()
    finally:
        thread.join()
        signal.signal(signal.SIGINT, handler)
    assert not returned
