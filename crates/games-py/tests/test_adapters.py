"""The adapters, step for step beside the libraries that they stand in for."""

import random
import subprocess
import sys
from collections import Counter
from typing import Any

import douzero.env.env
import numpy as np
import pytest
import rlcard
import rlcard.models
import rlcard.utils
from douzero.env.game import GameEnv
from douzero.env.move_detector import get_move_type
from pettingzoo.test import api_test, seed_test

import games_sim.douzero
import games_sim.pettingzoo
import games_sim.rlcard
from games_sim import IllegalMove, ddz, uno

POSITIONS = ("landlord", "landlord_down", "landlord_up")
SYMBOLS = dict(zip([*range(3, 15), 17, 20, 30], "3456789TJQKA2BR", strict=True))


def same(ours: Any, theirs: Any) -> None:
    np.testing.assert_array_equal(ours, theirs, strict=True)


def test_dou_dizhu_states_equal_rlcards() -> None:
    ours, theirs = games_sim.rlcard.make("doudizhu"), rlcard.make("doudizhu", {"seed": 7})
    for name in ("name", "num_players", "num_actions", "state_shape", "action_shape"):
        assert getattr(ours, name) == getattr(theirs, name)
    rng = random.Random(7)
    for _ in range(25):
        wanted, player = theirs.reset()
        got, our_player = ours.reset(
            hands=theirs.get_perfect_information()["hand_cards"],
            landlord_cards=wanted["raw_obs"]["seen_cards"],
        )
        latest = [np.zeros(54, np.int8)] * 3
        while True:
            assert (our_player, ours.is_over()) == (player, theirs.is_over())
            if player:
                # RLCard 1.2.0 puts these seats' first actions where it means their latest.
                wanted["obs"][756:864] = np.concatenate([latest[0], latest[3 - player]])
            same(got["obs"], wanted["obs"])
            np.testing.assert_equal(got["legal_actions"], wanted["legal_actions"])
            assert got["action_record"] == wanted["action_record"]
            assert sorted(got["raw_obs"].pop("actions")) == sorted(wanted["raw_obs"].pop("actions"))
            assert got["raw_obs"] == wanted["raw_obs"]
            if theirs.is_over():
                break
            action = rng.choice(sorted(wanted["legal_actions"]))
            latest[player] = ours.get_action_feature(action)
            (wanted, player), (got, our_player) = theirs.step(action), ours.step(action)
        same(ours.get_payoffs(), theirs.get_payoffs())


def test_uno_actions_have_rlcards_ids() -> None:
    from rlcard.games.uno.utils import ACTION_SPACE

    env, rng, seen = games_sim.rlcard.make("uno", {"seed": 1}), random.Random(1), {}
    for _ in range(40):
        state, _ = env.reset()
        while not env.is_over():
            seen |= dict(zip(state["raw_legal_actions"], state["legal_actions"], strict=True))
            action = rng.choice(state["raw_legal_actions"])
            state, _ = env.step(ACTION_SPACE[action])
            assert action in ("draw", state["raw_obs"]["target"])
        assert sorted(env.get_payoffs()) == [-1, 1]
    assert seen == ACTION_SPACE


def test_uno_states_are_what_rlcard_makes_of_the_position() -> None:
    from rlcard.games.uno.card import UnoCard

    def card(name: str) -> UnoCard:
        color, trait = name.split("-")
        return UnoCard("wild" if "wild" in trait else "number", color, trait)

    ours, theirs = games_sim.rlcard.make("uno", {"seed": 1}), rlcard.make("uno")
    theirs.reset()
    rng, fates = random.Random(1), set()
    for _ in range(30):
        state, player = ours.reset()
        while not ours.is_over():
            raw, round_ = state["raw_obs"], theirs.game.round
            round_.current_player, round_.target = player, card(raw["target"])
            theirs.game.players[player].hand = [*map(card, raw["hand"])]
            wanted = theirs.get_state(player)
            same(state["obs"], wanted["obs"])
            assert set(state["legal_actions"]) == set(wanted["legal_actions"])
            assert raw["played_cards"][-1] == raw["target"]

            action = rng.choice(state["raw_legal_actions"])
            state, next_player = ours.step(action, raw_action=True)
            after = ours.get_state(player)["raw_obs"]
            if len(after["played_cards"]) > len(raw["played_cards"]):
                assert after["played_cards"][:-1] == raw["played_cards"]
            if action == "draw" and len(after["hand"]) > len(raw["hand"]):
                (kept,) = (Counter(after["hand"]) - Counter(raw["hand"])).elements()
                assert "wild" not in kept
                assert kept[0] != raw["target"][0]
                fates.add("kept by face" if kept[2:] == raw["target"][2:] else "kept")
            elif action == "draw":
                fates.add("wild" if "wild" in after["target"] else "played")
                assert "wild" in after["target"] or after["target"][0] == raw["target"][0]
            player = next_player
    assert fates == {"kept", "kept by face", "played", "wild"}


def test_the_registry_keeps_our_environments_whatever_is_imported() -> None:
    program = """
import games_sim.rlcard
games_sim.rlcard.register()
games_sim.rlcard.register()
import rlcard.models
print({type(rlcard.make(name)).__module__ for name in ("uno", "doudizhu")})
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.endswith("{'games_sim.rlcard'}\n")


@pytest.mark.parametrize(("game", "least"), [("doudizhu", 0.8), ("uno", 0.0)])
def test_our_bot_plays_in_rlcards_own_environment(game: str, least: float) -> None:
    env = rlcard.make(game, {"seed": 1})
    others = [games_sim.rlcard.Agent("random", seed=1)] * (env.num_players - 1)
    env.set_agents([games_sim.rlcard.Agent("heuristic", seed=1), *others])
    payoffs = []
    for _ in range(20 if game == "doudizhu" else 100):
        trajectories, payoff = env.run()
        payoffs.append(payoff[0])
        for turns in trajectories:
            for state, action in zip(turns[::2], turns[1::2], strict=False):
                assert action in state["raw_legal_actions"]
    assert np.mean(payoffs) > least


def test_our_bot_plays_the_same_in_douzeros_own_environment() -> None:
    for seed in range(15):
        game = ddz.Game(seed=seed, landlord=1, kickers="loose")
        deal = games_sim.douzero.deal_of(game)
        ours = games_sim.douzero.Env("wp")
        ours.reset(hands=deal)
        env = GameEnv(dict.fromkeys(POSITIONS, games_sim.douzero.Agent("heuristic")))
        env.card_play_init(deal)
        while not env.game_over:
            env.step()
            game.play(game.ask("heuristic"))
            ours.step(env.card_play_action_seq[-1])
            assert game.history[-1][1] == (
                "".join(map(SYMBOLS.get, env.card_play_action_seq[-1])) or "pass"
            )
        assert (game.is_over, ours.infoset.all_handcards) == (
            True,
            {name: env.info_sets[name].player_hand_cards for name in POSITIONS},
        )


@pytest.mark.parametrize(("game", "total"), [("doudizhu", (1, 2)), ("uno", (0, 0))])
def test_rlcards_rule_agents_and_helpers_run(game: str, total: tuple[int, int]) -> None:
    env = games_sim.rlcard.make(game, {"seed": 3})
    env.set_agents(rlcard.models.load(f"{game}-rule-v1").agents)
    assert total[0] <= round(sum(rlcard.utils.tournament(env, 40)), 6) <= total[1]
    trajectories, payoffs = env.run(is_training=True)
    transitions = rlcard.utils.reorganize(trajectories, payoffs)
    assert sum(map(len, transitions)) == len(env.action_recorder) > 0
    assert transitions[0][-1][2] == payoffs[0]


@pytest.mark.parametrize("game", ["doudizhu", "uno"])
def test_rlcard_steps_back(game: str) -> None:
    env = games_sim.rlcard.make(game, {"seed": 2, "allow_step_back": True})
    start = env.reset()
    env.step(next(iter(start[0]["legal_actions"])))
    np.testing.assert_equal(env.step_back(), start)
    assert env.step_back() is False
    with pytest.raises(IllegalMove):
        env.step(next(n for n in range(env.num_actions) if n not in start[0]["legal_actions"]))
    assert env.get_state(1)["legal_actions"] == {}


def test_a_step_back_takes_a_draw_with_all_that_was_done_for_the_player() -> None:
    env = games_sim.rlcard.make("uno", {"seed": 2, "allow_step_back": True})
    for _ in range(5):
        state, _ = env.reset()
        while not env.is_over():
            before, action = state["raw_obs"], min(state["legal_actions"])
            after = env.step(action)[0]["raw_obs"]
            assert env.step_back()[0]["raw_obs"] == before
            state, _ = env.step(action)
            assert state["raw_obs"] == after


def test_a_given_deal_is_checked() -> None:
    env = games_sim.rlcard.make("doudizhu")
    hands = ["333444555666789TJ222", "3456777888999TTTJ", "JJQQQQKKKKAAAA2BR"]
    assert env.reset(hands=hands)[0]["raw_obs"]["seen_cards"] == ""
    with pytest.raises(ValueError, match="three of the first hand"):
        env.reset(hands=hands, landlord_cards="2BR")
    with pytest.raises(ValueError, match="20, 17 and 17"):
        env.reset(hands=hands[::-1])
    with pytest.raises(ValueError, match="deck"):
        env.reset(hands=[hands[0], hands[1], hands[1]])


@pytest.mark.parametrize("objective", ["wp", "adp", "logadp"])
def test_observations_and_infosets_equal_douzeros(objective: str) -> None:
    ours, theirs = games_sim.douzero.Env(objective), douzero.env.Env(objective)
    rng = random.Random(objective)
    np.random.seed(rng.randrange(100))
    for _ in range(10):
        wanted, done, start = theirs.reset(), False, theirs.infoset
        *hands, taken = (
            "".join(SYMBOLS[card] for card in cards)
            for cards in [*map(start.all_handcards.get, POSITIONS), start.three_landlord_cards]
        )
        got: Any = ours.reset(hands=hands, landlord_cards=taken)
        while not done:
            # DouZero misjudges some long planes, lists some moves twice, and leaks the split.
            moves = sorted({tuple(move) for move in wanted["legal_actions"] if len(move) < 12})
            assert sorted(tuple(m) for m in got["legal_actions"] if len(m) < 12) == moves
            corrected = {
                "legal_actions": got["legal_actions"],
                "other_hand_cards": sorted(theirs.infoset.other_hand_cards),
            }
            assert vars(ours.infoset) == vars(theirs.infoset) | corrected
            rebuilt = douzero.env.env.get_obs(ours.infoset)
            assert got.keys() == rebuilt.keys()
            for key in ("position", "x_batch", "z_batch", "x_no_action", "z"):
                same(got[key], rebuilt[key])
            move = list(rng.choice([m for m in moves if get_move_type(list(m))["type"] != 15]))
            (wanted, *result), (got, *our_result) = theirs.step(move), ours.step(move)
            assert our_result == result
            done = result[1]
        assert got is None


def test_douzero_deals_follow_numpys_seed() -> None:
    def deal(seed: int) -> Any:
        np.random.seed(seed)
        return games_sim.douzero.Env("wp").reset()["legal_actions"]

    assert deal(1) == deal(1) != deal(2)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ddz", {}),
        ("ddz", {"bidding": True, "kickers": "loose"}),
        ("ddz", {"auction": "rob", "bots": ["heuristic", None, None], "reward": "score"}),
        ("uno", {"players": 2}),
        ("uno", {"players": 5, "hand_size": 3, "house": ["jump-in", "call-uno", "seven-zero"]}),
    ],
)
def test_pettingzoos_own_tests_pass(game: str, options: dict[str, Any]) -> None:
    api_test(games_sim.pettingzoo.env(game, **options), num_cycles=200)
    seed_test(lambda: games_sim.pettingzoo.env(game, **options), num_cycles=50)


def test_pettingzoo_asks_and_pays_as_the_vector_environment_does() -> None:
    options: dict[str, Any] = {"players": 3, "hand_size": 3, "house": ["jump-in", "call-uno"]}
    env, rng = games_sim.pettingzoo.env("uno", **options), random.Random(1)
    for seed in range(6):
        envs = uno.VectorEnv(1, seed=seed, **options)
        batch = envs.reset()
        env.reset(games_sim._native.derive_seed(seed, 0))
        while not batch.done[0]:
            seen = env.last()[0]
            assert env.agent_selection == f"player_{batch.seats[0]}"
            # A table holds back a rival's call that came after a draw.
            same(
                *(
                    np.delete(row, range(177, 186))
                    for row in (seen["observation"], batch.observations[0])
                )
            )
            assert np.flatnonzero(seen["action_mask"]).tolist() == sorted(batch.move_ids)
            with pytest.raises(IllegalMove):
                env.step(rng.choice(np.flatnonzero(seen["action_mask"] == 0).tolist()))
            choice = 0 if rng.random() < 0.6 else rng.randrange(len(batch.move_ids))
            env.step(batch.move_ids[choice])
            batch = envs.step([choice])
        assert all(env.terminations.values())
        assert list(env.rewards.values()) == batch.rewards[0].tolist()


def test_pettingzoo_seats_bots_pays_scores_and_shows_the_table() -> None:
    bots = ["heuristic", None, "random"]
    env = games_sim.pettingzoo.env("ddz", bots=bots, reward="score", render_mode="ansi")
    env.reset(seed=1)
    assert (env.agents, env.action_space("player_1").n) == (["player_1"], 30_026)
    assert env.state_space.contains(env.state())
    hands = env._game.hands
    assert env.state()[:162].reshape(3, 54).sum(1).tolist() == [*map(len, hands)]
    assert env.render().splitlines()[2] == f"> player_1               {hands[1]}"
    while not env.terminations["player_1"]:
        env.step(env.last()[0]["action_mask"].argmax())
    assert env.rewards == {"player_1": env._game.scores[1]}


def test_pettingzoo_refuses_what_it_would_ignore() -> None:
    for game, options in [("uno", {"bidding": True}), ("ddz", {"players": 3}), ("uno", {"x": 1})]:
        with pytest.raises(TypeError):
            games_sim.pettingzoo.env(game, **options)
    with pytest.raises(TypeError, match="players"):
        games_sim.pettingzoo.env("uno").reset(options={"players": 4})
