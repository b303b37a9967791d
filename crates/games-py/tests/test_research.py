"""What a researcher needs of the batches: extras, given deals, threads, helpers and tournaments."""

import multiprocessing
import pickle
from types import ModuleType
from typing import Any

import numpy as np
import pytest

from games_sim import Batch, Batched, ddz, uno

HOUSE = ["jump-in", "call-uno", "seven-zero"]
SETTINGS: list[tuple[ModuleType, dict[str, Any]]] = [
    (uno, {"players": 3, "hand_size": 3, "house": HOUSE}),
    (ddz, {"auction": "rob", "doubling": True}),
]
BOTS = [None, "heuristic", None]
RANKS = "3456789TJQKA2"


def hand_row(hand: Any) -> list[int]:
    if isinstance(hand, list):
        return [hand.count(card) for card in uno.all_moves()[:54]]
    return [hand.count(rank) > k for rank in RANKS for k in range(4)] + ["B" in hand, "R" in hand]


@pytest.mark.parametrize(("module", "rules"), SETTINGS)
def test_a_game_comes_out_of_a_batch(module: ModuleType, rules: dict[str, Any]) -> None:
    envs = module.VectorEnv(3, seed=1, bots=BOTS, reward="score", extras=["hands"], **rules)
    batch, ended = envs.reset(), 0
    while ended < 5:
        for index in range(3):
            assert batch.hands[index].tolist() == [*map(hand_row, envs.game(index).hands)]
            if batch.done[index]:
                game, ended = envs.finished(index), ended + 1
                assert (game.is_over, game.scores) == (True, batch.rewards[index].tolist())
                assert module.Game.from_json(game.to_json()) == game
            else:
                with pytest.raises(ValueError, match="did not end"):
                    envs.finished(index)
        batch = envs.step([0] * 3)
        assert not batch.truncated.any()


def test_extras_are_made_only_if_asked_for_and_change_nothing_else() -> None:
    plain = ddz.VectorEnv(4, seed=1).reset()
    rich = ddz.VectorEnv(4, seed=1, extras=["hands", "history", "bids"]).reset()
    assert (plain.hands, plain.history, plain.bids) == (None, None, None)
    np.testing.assert_equal([*vars(plain).values()][:8], [*vars(rich).values()][:8])
    shapes = [np.shape(array) for array in (rich.hands, rich.history, rich.bids)]
    assert shapes == [(4, 3, 54), (4, 16, 61), (4, 32)]
    with pytest.raises(ValueError, match="extras"):
        uno.VectorEnv(1, extras=["bids"])


def test_the_history_has_every_seats_moves_and_the_bids_what_was_said() -> None:
    envs = ddz.VectorEnv(1, seed=2, bots=BOTS, auction="rob", extras=["history", "bids"])
    batch, features = envs.reset(), {}
    for _ in range(60):
        game, seat = envs.game(0), batch.seats[0]
        expected = np.zeros((16, 61), np.int8)
        while game.history and len(features) < 16:
            mover, move = game.undo()
            row = ddz.encode(game.observation()).moves[game.legal_moves().index(move)]
            features[-1 - len(features)] = [*row, *np.eye(3)[(mover - 1 - seat) % 3]]
        for place, row in features.items():
            expected[place] = row
        np.testing.assert_equal(batch.history[0], expected)
        calls = [(mover - 1 - seat) % 3 for mover, move in envs.game(0).history if move == "call"]
        assert np.flatnonzero(batch.bids[0, 3:24:8]).tolist() == calls
        batch, features = envs.step([0]), {}


def test_unos_history_does_not_tell_whether_a_drawn_card_fits() -> None:
    def second_seats_batch(drawn: str) -> Batch:
        envs = uno.VectorEnv(1, extras=["history"])
        game = uno.Game.from_position(["G1 G2", "B1 B2"], top="R5", pile=[drawn, "Y9"])
        batch = envs.reset(deals=[game])
        while batch.seats[0] == 0:
            batch = envs.step([len(batch.move_ids) - 1])
        return batch

    fits, does_not = second_seats_batch("R7"), second_seats_batch("Y7")
    np.testing.assert_equal(vars(fits), vars(does_not))
    assert [np.flatnonzero(row).tolist() for row in fits.history[0, -3:]] == [
        [],
        [19, 34],
        [20, 34],
    ]


def test_given_deals_are_played_on_and_survive_a_pickle() -> None:
    fresh, begun = ddz.Game(seed=7, landlord=1), ddz.Game(seed=8, landlord=1)
    begun.play(begun.legal_moves()[0])
    envs = ddz.VectorEnv(3, seed=1)
    batch = envs.reset(deals=[fresh, None, begun])
    assert (envs.game(0), envs.game(2), batch.seats.tolist()) == (fresh, begun, [0, 0, 1])
    np.testing.assert_equal(batch.observations[2], ddz.encode(begun.observation()).observation)
    envs.step([0, 0, 0])
    assert (envs.game(2).history[:1], len(begun.history)) == (begun.history, 1)
    copy = pickle.loads(pickle.dumps(envs))
    np.testing.assert_equal(vars(copy.step([0] * 3)), vars(envs.step([0] * 3)))

    over = ddz.Game.from_position(["3", "4", "5"])
    over.play("3")
    for deal, cause in [
        (over, "is over"),
        (ddz.Game(kickers="loose"), "other rules"),
        (ddz.Game.from_position(["3", "4"]), "number of seats"),
    ]:
        with pytest.raises(ValueError, match=rf"deals\[1\] .*{cause}"):
            envs.reset(deals=[None, deal, None])
    np.testing.assert_equal(vars(copy.observe()), vars(envs.observe()))
    with pytest.raises(ValueError, match="match"):
        uno.VectorEnv(1).reset(deals=[uno.Game(target=50)])


def test_douzeros_points_double_for_each_bomb() -> None:
    envs = ddz.VectorEnv(1, reward="adp")
    batch = envs.reset(deals=[ddz.Game.from_position(["3333", "4", "5"])])
    bomb = batch.move_ids.tolist().index(ddz.all_moves().index("3333"))
    assert envs.step([bomb]).rewards.tolist() == [[2, -2, -2]]


def steps(envs: Any) -> list[dict[str, Any]]:
    batch, rng = envs.observe(), np.random.default_rng(1)
    return [vars(batch := envs.step(batch.sample(rng))) for _ in range(40)]


@pytest.mark.parametrize(("module", "rules"), SETTINGS)
def test_threads_do_not_change_the_result(module: ModuleType, rules: dict[str, Any]) -> None:
    def run(threads: int) -> list[dict[str, Any]]:
        extras = ["hands", "history"]
        envs = module.VectorEnv(50, seed=1, bots=BOTS, extras=extras, threads=threads, **rules)
        envs.reset()
        return steps(envs)

    np.testing.assert_equal(run(3), run(1))


def test_a_bad_choice_in_a_later_threads_share_is_named_and_changes_no_game() -> None:
    envs = ddz.VectorEnv(50, seed=1, threads=2)
    before = envs.reset()
    choices = np.diff(before.offsets) - 1
    choices[45] += 1
    with pytest.raises(ValueError, match=rf"choices\[45\] is {choices[45]},"):
        envs.step(choices)
    np.testing.assert_equal(vars(envs.observe()), vars(before))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_threads_start_again_after_a_fork() -> None:
    envs = ddz.VectorEnv(8, seed=1, threads=2)
    envs.reset()
    child = multiprocessing.get_context("fork").Process(target=steps, args=[envs], daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_the_helpers_work_within_each_game() -> None:
    batch, rng = ddz.VectorEnv(20, seed=1).reset(), np.random.default_rng(1)
    scores = rng.integers(4, size=len(batch.move_ids))
    each = np.split(scores, batch.offsets[1:-1])
    assert batch.best(scores).tolist() == [own.argmax() for own in each]
    assert scores[batch.rows(batch.best(scores))].tolist() == [own.max() for own in each]
    assert batch.move_games.tolist() == [game for game, own in enumerate(each) for _ in own]
    chances = np.concatenate([np.exp(own) / np.exp(own).sum() for own in each])
    np.testing.assert_allclose(batch.softmax(scores), chances)
    rows = np.concatenate([batch.rows(batch.sample(rng, scores)) for _ in range(2000)])
    np.testing.assert_allclose(np.bincount(rows, minlength=len(scores)) / 2000, chances, atol=0.025)
    for wrong in (scores[1:], scores * np.nan):
        with pytest.raises(ValueError, match="score"):
            batch.best(wrong)


@pytest.mark.parametrize(
    ("module", "options"),
    [(uno, {"players": 3, "house": ["jump-in"], "target": 40}), (ddz, {"bidding": True})],
)
def test_a_batched_tournament_is_the_same_tournament(
    module: ModuleType, options: dict[str, Any]
) -> None:
    def worth(observations: Any, ids: Any) -> Any:
        return (ids * 7 + observations.sum(-1)) % 11 - 99 * (ids == 54) * (module is uno)

    def single(observation: dict[str, Any]) -> str:
        seen = module.encode(observation)
        return observation["legal"][worth(seen.observation, seen.move_ids).argmax()]

    def many(batch: Batch) -> Any:
        sizes.append(len(batch.seats))
        return batch.best(worth(batch.observations[batch.move_games], batch.move_ids))

    for rival in ("heuristic", lambda observation: observation["legal"][0]):
        sizes: list[int] = []
        run = [
            module.tournament({"a": bot, "b": rival}, 47, seed=3, first_game=2, **options)
            for bot in (single, Batched(many, size=8))
        ]
        assert run[0] == run[1]
        assert 4 < max(sizes) <= 8


def test_a_policy_sees_no_hands_and_its_errors_end_the_run() -> None:
    with pytest.raises(ValueError, match="extras"):
        ddz.tournament([Batched(print, extras=["hands"])])
    with pytest.raises(ZeroDivisionError):
        ddz.tournament([Batched(lambda _: 1 / 0), "random"])
    with pytest.raises(ValueError, match=r"choices\[0\] is -1"):
        uno.tournament([Batched(lambda batch: batch.seats * 0 - 1)])
