"""The vector environments, and the encodings against slow models written from their documents."""

import random
import subprocess
import sys
from collections import Counter
from dataclasses import astuple
from types import ModuleType
from typing import Any

import numpy as np
import pytest

from games_sim import Batch, _native, ddz, uno

CALLS = slice(177, 186)
EVERY_MOVE = ["seven-zero", "jump-in", "call-uno", "mixed-stacking"]


def random_choices(batch: Batch, rng: np.random.Generator) -> Any:
    return rng.integers(np.diff(batch.offsets))


def block(cards: str) -> list[int]:
    ranks = [int(cards.count(rank) > k) for rank in "3456789TJQKA2" for k in range(4)]
    return [*ranks, int("B" in cards), int("R" in cards)]


def tally(count: int, columns: int) -> list[int]:
    return [int(column < count) for column in range(columns)]


def ddz_row(game: ddz.Game) -> list[int]:
    seen = game.observation()
    seats = [(seen["seat"] - 1 + step) % 3 + 1 for step in range(3)]
    moves = {
        seat: [m["move"].replace("pass", "") for m in seen["history"] if m["seat"] == seat]
        for seat in (1, 2, 3)
    }
    played = {seat: "".join(moves[seat]) for seat in moves}
    deck = Counter("3456789TJQKA2" * 4 + "BR")
    unseen = deck - Counter(seen["hand"] + "".join(played.values()))
    shown = Counter(seen["landlord_cards"]) - Counter(played.get(seen["landlord"], ""))
    by, to_beat = game.last_play or (None, "")
    bids = [(int(m["move"][-1]), m["seat"]) for m in seen["bids"] if m["move"] != "pass"]
    bid, bidder = max(bids, default=(int(game.landlord is not None), game.landlord))
    bombs = [m for s in seats for m in moves[s] if m == "BR" or m == m[:1] * 4 != ""]
    blocks = [seen["hand"], "".join(unseen.elements()), to_beat, "".join(shown.elements())]
    blocks += [played[seat] for seat in seats] + [["", *moves[seat]][-1] for seat in seats]
    return [
        *(column for cards in blocks for column in block(cards)),
        *(column for seat in seats for column in tally(seen["hand_sizes"][seat - 1], 20)),
        *(seat == by for seat in seats),
        *(seat == bidder for seat in seats),
        *tally(bid, 3),
        *(seat == game.to_move for seat in seats),
        *tally(len(bombs), 15),
        game.phase == "bidding",
    ]


def uno_row(seen: dict[str, Any]) -> list[int]:
    cards, state, sizes = uno.all_moves()[:54], seen["state"], seen["hand_sizes"]
    way = 1 if state["direction"] == "clockwise" else -1
    seats = [(seen["seat"] - 1 + way * place) % len(sizes) + 1 for place in range(len(sizes))]
    spare = [0] * (10 - len(seats))
    return [
        *(seen["hand"].count(card) for card in cards),
        *(card == seen["top"] for card in cards),
        *(state["discards"].count(card) for card in cards),
        *(color == seen["color"] for color in "RYBG"),
        *[sizes[seat - 1] for seat in seats] + spare,
        *[seat in state.get("called", []) for seat in seats] + spare,
        *[seat == state["to_move"] for seat in seats] + spare,
        *(phase == seen["phase"] for phase in ("turn", "drawn", "color", "swap", "penalty")),
        seen.get("offer", False),
        state.get("penalty", 0),
        state["pile_size"],
    ]


def first_deal(seed: int, index: int) -> int:
    return _native.derive_seed(_native.derive_seed(seed, index), 1)


@pytest.mark.parametrize("bidding", [False, True])
def test_dou_dizhu_rows_and_rewards_follow_a_game(bidding: bool) -> None:
    rng = random.Random(1)
    for seed in range(6):
        envs = ddz.VectorEnv(2, seed=seed, bidding=bidding, reward="score", kickers="loose")
        game = ddz.Game(seed=first_deal(seed, 1), landlord=None if bidding else 1, kickers="loose")
        batch = envs.reset()
        while not game.is_over:
            rows, legal = slice(*batch.offsets[1:]), game.legal_moves()
            assert (batch.seats[1] + 1, batch.done[1]) == (game.to_move, False)
            assert batch.observations[1].tolist() == ddz_row(game)
            assert [ddz.all_moves()[number] for number in batch.move_ids[rows]] == legal
            others = ("pass", "bid 1", "bid 2", "bid 3")
            assert batch.moves[rows].tolist() == [
                block("" if move in others else move) + [move == other for other in others]
                for move in legal
            ]
            mine = batch.observations[1], batch.moves[rows], batch.move_ids[rows]
            np.testing.assert_equal(tuple(ddz.encode(game.observation())), mine)
            choice = rng.randrange(len(legal))
            game.play(legal[choice])
            batch = envs.step([0, choice])
        assert (batch.done[1], batch.rewards[1].tolist()) == (True, game.scores)


def test_uno_rows_and_rewards_follow_a_game() -> None:
    rng, taken = random.Random(2), set()
    for seed in range(8):
        rules: dict[str, Any] = {"players": 4, "house": EVERY_MOVE, "hand_size": 3}
        envs, game = (
            uno.VectorEnv(1, seed=seed, **rules),
            uno.Game(seed=first_deal(seed, 0), **rules),
        )
        batch, declined = envs.reset(), 0
        while not game.is_over:
            offers = game.offers[declined:]
            seat = offers[0] if offers else game.to_move
            seen = game.observation(seat) | {"offer": bool(offers)}
            assert batch.seats[0] + 1 == seat
            row, wanted = batch.observations[0].tolist(), uno_row(seen)
            # A table holds back a rival's call that came after a draw, and an environment does not.
            assert all(
                ours >= theirs for ours, theirs in zip(row[CALLS], wanted[CALLS], strict=True)
            )
            row[CALLS] = wanted[CALLS]
            assert row == wanted
            names = [uno.all_moves()[number] for number in batch.move_ids]
            choice = 0 if rng.random() < 0.6 else rng.randrange(len(names))
            move = names[choice]
            taken.add(move.split()[0])
            if move.startswith("swap"):
                way = 1 if seen["state"]["direction"] == "clockwise" else -1
                move = f"swap {(seen['seat'] - 1 + way * int(move[-1])) % 4 + 1}"
            elif move == "catch":
                move = f"catch {seen['state']['catchable']}"
            if offers and move == "pass":
                declined += 1
            else:
                game.play(move, seat)
                declined = 0
            batch = envs.step([choice])
        assert batch.done[0]
        assert batch.rewards[0].tolist() == [1 if s in game.winners else -1 for s in (1, 2, 3, 4)]
    assert {"swap", "uno", "catch", "pass", "draw", "W4"} <= taken


def test_uno_moves_have_the_documented_columns() -> None:
    game = uno.Game.from_position(["Y+ W4", "R1"], top="Y1", pile=["G1"])
    encoded = uno.encode(game.observation())
    assert [np.flatnonzero(row).tolist() for row in encoded.moves] == [[1, 14], [18], [19]]
    assert encoded.move_ids.tolist() == [41, 53, 54]


@pytest.mark.parametrize(
    ("module", "bots", "options"),
    [
        (uno, ["heuristic", None], {}),
        (uno, ["heuristic", None, "random"], {"players": 3, "hand_size": 1, "house": EVERY_MOVE}),
        (ddz, ["net", None, "heuristic"], {}),
        (ddz, ["heuristic", None, "heuristic"], {"bidding": True}),
    ],
)
def test_bots_play_their_seats_and_beat_random_moves(
    module: ModuleType, bots: list[str | None], options: dict[str, Any]
) -> None:
    envs, rng = module.VectorEnv(32, seed=1, bots=bots, **options), np.random.default_rng(1)
    batch, total = envs.reset(), np.zeros(len(bots))
    for _ in range(300):
        assert (batch.seats == 1).all()
        batch = envs.step(random_choices(batch, rng))
        assert not batch.rewards[~batch.done].any()
        total += batch.rewards.sum(0)
    assert total[1] < min(0, total[0])


@pytest.mark.parametrize("module", [uno, ddz])
def test_arrays_never_change_and_a_bad_choice_changes_nothing(module: ModuleType) -> None:
    envs = module.VectorEnv(3, seed=4)
    with pytest.raises(RuntimeError, match="reset"):
        envs.step([0, 0, 0])
    batch = envs.reset()
    kept = astuple(batch)
    for choices in ([0, 0, np.diff(batch.offsets)[2]], [0, 0, -1], [0, 0], [[0, 0, 0]]):
        with pytest.raises(ValueError, match="choices"):
            envs.step(choices)
    with pytest.raises(TypeError, match="integers"):
        envs.step([0.0, 0.0, 0.0])
    np.testing.assert_equal(astuple(envs.observe()), kept)
    for _ in range(50):
        envs.step(np.zeros(6, np.uint8)[::2])
    np.testing.assert_equal(astuple(batch), kept)
    assert not np.array_equal(envs.reset().observations, batch.observations)
    np.testing.assert_equal(astuple(envs.reset(seed=4)), kept)


def test_an_endless_game_is_stopped() -> None:
    # Nobody may go out on this deal, since each seat draws whenever it can.
    envs = uno.VectorEnv(1, seed=1, hand_size=50)
    batch, steps = envs.reset(), 0
    while not batch.done[0]:
        draws = batch.move_ids[-1] == 54 and batch.observations[0, 166] < 50
        batch, steps = envs.step([len(batch.move_ids) - 1 if draws else 0]), steps + 1
    assert (steps, batch.rewards.tolist()) == (100_000, [[0, 0]])
    assert batch.truncated[0]
    assert len(envs.finished(0).history) > 100


@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's unit of memory")
@pytest.mark.parametrize("game", ["uno", "ddz"])
def test_a_million_steps_do_not_grow_the_memory(game: str) -> None:
    script = f"""
import resource, numpy as np, games_sim
envs, rng = games_sim.{game}.VectorEnv(500, seed=1), np.random.default_rng(1)
batch = envs.reset()
for steps in (400, 2000):
    for _ in range(steps):
        batch = envs.step(rng.integers(np.diff(batch.offsets)))
    print(int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize())
"""
    before, after = map(int, subprocess.check_output([sys.executable, "-c", script]).split())
    assert after - before < 4 << 20
