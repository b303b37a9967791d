"""Games, their moves and their observations."""

import random
from pathlib import Path
from types import ModuleType

import pytest

from games_sim import IllegalMove, codenames, ddz, uno

ROOT = Path(__file__).parents[3]
HANDS = ["333444555666789TJ", "3456777888999TTTJ", "JJQQQQKKKKAAAA2BR"]
BOARD = "rBBnR/NRnbB/nRRnR/NRxBr/nBRbB"


def test_a_dou_dizhu_game_is_bid_played_and_scored() -> None:
    game = ddz.Game(hands=HANDS)
    assert (game.phase, game.landlord) == ("bidding", None)
    assert game.legal_moves() == ["bid 1", "bid 2", "bid 3", "pass"]
    assert game.play("bid 3")[-1] == {"type": "landlord", "seat": 1, "cards": "222"}
    game.play("3 3 3 4 4 4 5 5 5 6 6 6")
    assert (game.last_play, game.to_move) == ((1, "333444555666"), 2)
    for move in ("pass", "pass", "789TJ", "pass", "pass", "222"):
        game.play(move)
    assert (game.is_over, game.winners, game.scores) == (True, [1], [12, -6, -6])
    assert game.undo() == (1, "222")
    assert (game.is_over, game.hands[0], game.history[0]) == (False, "222", (1, "bid 3"))


@pytest.mark.parametrize(
    ("move", "seat", "reason", "message"),
    [
        ("R5", 2, "not-your-turn", "seat 2 cannot play R5: it is seat 1's turn"),
        ("G9", None, "not-held", "seat 1 cannot play G9"),
        ("Y1", None, "does-not-match", "seat 1 cannot play Y1"),
        ("hello", None, "not-a-move", "hello"),
    ],
)
def test_a_refusal_has_a_reason_and_changes_nothing(
    move: str, seat: int | None, reason: str, message: str
) -> None:
    game = uno.Game.from_position(["R5 Y1", "R5 B2"], top="R9", pile=["G1"], seed=1)
    saved = game.to_json()
    with pytest.raises(IllegalMove, match=message) as refusal:
        game.play(move, seat)
    assert (refusal.value.reason, game.to_json()) == (reason, saved)


def test_a_wild_takes_its_colour_in_one_move() -> None:
    game = uno.Game.from_position([["W4", "Y1"], ["R5"]], top="R9", pile=["G1"])
    game.play("+4 blue")
    assert (game.top, game.color, game.phase) == ("W4", "B", "penalty")
    assert game.legal_moves() == ["draw", "challenge"]


def test_a_seat_moves_out_of_turn_and_leaves() -> None:
    hands = ["R1 R2", "B1 B2", "G5 G6 G7"]
    game = uno.Game.from_position(hands, top="G5", pile=["Y1"], house={"jump-in"})
    assert (game.offers, game.legal_moves(3), game.offer("heuristic", 3)) == ([3], ["G5"], "G5")
    assert game.play("G5", 3)[0] == {"type": "jump-in", "seat": 3}
    game.play("leave", 1)
    game.play("leave", 2)
    assert game.winners == [3]


def test_a_match_is_played_to_its_target() -> None:
    game = uno.Game(3, seed=5, target=150, hand_size=3)
    assert game.rules["hand_size"] == 3
    ends = 0
    while not game.is_over:
        ends += sum(event["type"] == "end" for event in game.play(game.ask("heuristic", seed=1)))
    assert ends > 1
    assert game.winners == [seat for seat in (1, 2, 3) if game.scores[seat - 1] >= 150]
    assert len(game.winners) == 1


def test_a_seat_is_told_only_what_it_may_see() -> None:
    game = uno.Game.from_position(["R+ R1", "B2"], top="R9", pile=["G1", "G2", "G3"])
    told = game.play("R+")
    assert [event["card"] for event in told if event["type"] == "draw"] == [None, None]
    assert game.updates(1) == told
    assert [event.get("card") for event in game.updates(2, since=2)][:2] == ["G1", "G2"]


def test_rules_may_be_a_dict_of_switches() -> None:
    assert uno.Game(house={"stacking": False, "jump-in": True}).rules["house"] == ["jump-in"]
    assert ddz.plays("33", without={"pair": False}) == ["3", "33"]
    for wrong in (
        lambda: uno.Game(house={"stacking": "no"}),
        lambda: ddz.VectorEnv(1, bidding="no"),
        lambda: ddz.Game(hands=dict.fromkeys(HANDS)),
    ):
        with pytest.raises(TypeError):
            wrong()


def test_saved_text_may_have_a_bom() -> None:
    game, summary = uno.Game(seed=1), uno.tournament(["random"], 2)
    assert uno.Game.from_json(f"\ufeff{game.to_json()}\r\n") == game
    assert summary.from_json(f"\ufeff{summary.to_json()}\r\n") == summary


def test_a_deal_is_called_robbed_and_doubled() -> None:
    game = ddz.Game(hands=HANDS, auction="rob", doubling=True)
    for move in ("叫地主", "抢地主", "不抢", "rob", "加倍", "pass", "double"):
        game.play(move)
    assert (game.phase, game.landlord, game.observation()["stake"]) == ("playing", 1, 4)
    for move in ("333444555666", "pass", "pass", "789TJ", "pass", "pass", "222"):
        game.play(move)
    assert game.scores == [48, -32, -16]
    summary = ddz.tournament(["heuristic"], 4, auction="rob").to_dict()
    assert (summary["bidding"], summary["rules"]["auction"]) == (True, "rob")
    batch = ddz.VectorEnv(1, auction="rob").reset()
    assert [ddz.all_moves()[number] for number in batch.move_ids] == ["call", "pass"]


def test_loose_kickers_add_plays() -> None:
    assert "3333BR" not in ddz.plays("3333BR")
    assert "3333BR" in ddz.plays("3333BR", kickers="loose")
    assert ddz.plays("3333AA", "KK") == ["AA", "3333"]
    assert ddz.plays("333", without=["trio"]) == ["3", "33"]


@pytest.mark.parametrize("module", [uno, ddz])
def test_a_sampled_game_looks_the_same_and_hides_the_rest(module: ModuleType) -> None:
    game, rng = module.Game(seed=3), random.Random(1)
    for _ in range(8):
        game.play(rng.choice(game.legal_moves()))
    seen = game.observation()
    other = module.Game.from_observation(seen, seed=1)
    assert other.hands != game.hands
    for field in ("hand", "hand_sizes", "legal"):
        assert other.observation()[field] == seen[field]
    for bot in module.BOTS:
        assert module.ask(bot, seen) in seen["legal"]
        assert game.ask(bot) in seen["legal"]


@pytest.mark.parametrize("module", [uno, ddz])
def test_a_bot_repeats_its_choice_only_with_a_seed(module: ModuleType) -> None:
    game = module.Game(seed=1)
    seen = game.observation()
    assert len(seen["legal"]) > 1
    for ask in (game.ask, lambda bot, **seed: module.ask(bot, seen, **seed)):
        assert len({ask("random") for _ in range(200)}) > 1
        assert len({ask("random", seed=4) for _ in range(200)}) == 1


def test_without_a_seed_each_game_is_new() -> None:
    assert uno.Game() != uno.Game()
    assert uno.Game(seed=1) == uno.Game(seed=1)


def test_an_endgame_is_solved() -> None:
    solution = ddz.Game.from_position(["39", "4"]).solve()
    assert solution == ddz.Solution(True, ["9"], [(1, "9"), (2, "pass"), (1, "3")])
    assert ddz.Game.from_position(["9K", "4"]).solve(all_moves=True).moves == ["9", "K"]
    assert not ddz.Game.from_position(["39", "4"], last_play=(2, "T")).solve().wins


def test_advice_has_the_figures_that_the_rules_settle() -> None:
    best = ddz.advise(ddz.observe("455567889JJQQQAA2", bids="pass/pass"))[0]
    assert (best.move, best.points, best.win, best.ends_deal) == ("pass", 0, 0, True)
    seen = ddz.observe("9", seat=1, sizes=[1, 17, 17], gone="33334444567JJJJKKA2", bombs=2)
    [last] = ddz.advise(seen)
    assert (seen["stake"], last.points, last.win, last.sure) == (4, 16, 1, True)


def test_advice_and_reviews_say_why() -> None:
    analysis = ddz.analyse(ddz.observe("3345579TTJQQKA22B", history=["44"], landlord_cards="9TT"))
    moves = {move.move: move for move in analysis.moves}
    assert (moves["55"].beaten, moves["pass"].beaten, len(moves["55"].line)) == (1, None, 2)
    assert sorted("".join(moves["55"].keeps)) == sorted("33479TTJQQKA22B")
    landlord, partner = analysis.others
    assert (landlord.seat, landlord.holds["T"], partner.holds["T"]) == (1, [1, 1, 0, 0], [0] * 4)

    game = ddz.Game.from_position(["3BR", "K", "45"])
    game.play("3")
    review = game.review()
    assert (review[0].grade, review[0].reason["code"]) == ("blunder", "sure-win")
    first, *others = review.accuracy
    assert (first, others) == (pytest.approx(0, abs=0.2), [None, None])


def test_uno_advice_rates_every_answer_from_the_best() -> None:
    game = uno.Game(seed=1)
    advice = uno.advise(game.observation())
    assert sorted(move for move, _ in advice) == sorted(game.legal_moves())
    wins = [move.win for move in advice]
    assert wins == sorted(wins, reverse=True)
    assert 0 < wins[-1] < wins[0] < 1
    with pytest.raises(ValueError, match="seat 2 is not to move"):
        uno.advise(game.observation(2))


def test_advice_rates_every_legal_move() -> None:
    seen = ddz.observe("3345579TTJQQKA22B", history=["44"], landlord_cards="9TT")
    assert seen["legal"] == ["55", "TT", "QQ", "22", "pass"]
    for bot in ("net", "search"):
        advice = ddz.advise(seen, bot)
        assert sorted(move for move, _ in advice) == sorted(seen["legal"])
        assert all(0 < move.win < 1 and not move.sure for move in advice)
        points = [move.points for move in advice]
        assert points == sorted(points, reverse=True)
    assert ddz.observe("3345579TTJQQKA22B")["phase"] == "bidding"
    assert ddz.observe("3345579TTJQQKA22B", bids=["bid 2"])["legal"] == ["bid 3", "pass"]
    heard = ddz.observe("3345579TTJQQKA22B", bids=["pass", "3"], history=["44"])
    assert heard["bids"] == [{"seat": 3, "move": "pass"}, {"seat": 1, "move": "bid 3"}]
    with pytest.raises(ValueError, match="do not settle who is landlord"):
        ddz.observe("3345579TTJQQKA22B", bids=["2"], history=["44"])
    with pytest.raises(ValueError, match="move 2"):
        ddz.observe("3345579TTJQQKA22B", history=["44", "33"])


def test_a_review_finds_a_win_thrown_away() -> None:
    game = ddz.Game.from_position(["33", "2", "A"])
    game.play("3")
    (mistake,) = game.review()
    assert (mistake.number, mistake.played.move, mistake.better.move) == (1, "3", "33")
    assert (mistake.better.sure, mistake.better.win, mistake.played.sure) == (True, 1, False)
    assert mistake.better.points > 0 > mistake.played.points
    assert (game.review(seat=1), game.review(seat=2)) == ([mistake], [])


def test_chances_follow_the_landlord_to_the_end() -> None:
    game = ddz.Game.from_position(["33", "2", "A"])
    for move in ("3", "2"):
        game.play(move)
    thrown, lost = game.chances()
    assert (thrown < 0.1, lost) == (True, 0)


def test_weights_come_from_a_file(tmp_path: Path) -> None:
    file = Path(__file__).parents[2] / "ddz-ai/tests/fixtures/format-1.bin"
    seen = ddz.observe("3345579TTJQQKA22B", history=["44"])
    points = [
        [move.points for move in ddz.advise(seen, "net", weights=weights)]
        for weights in (file, ddz.Weights(file), None)
    ]
    assert points[0] == points[1] != points[2]
    (tmp_path / "cut").write_bytes(file.read_bytes()[:1000])
    with pytest.raises(ValueError, match="cut"):
        ddz.advise(seen, weights=tmp_path / "cut")


def test_codenames_hints(tmp_path: Path) -> None:
    words = codenames.Dictionary(["cheat", "actor", "zeta"])
    assert words.solve(BOARD) == codenames.Hint("actor", 2)
    assert words.winning_hints(BOARD) == [("actor", 2), ("zeta", 2)]
    assert words.solve_batch([BOARD] * 3) == [("actor", 2)] * 3
    assert codenames.Dictionary(["cheat"]).solve(BOARD) is None
    with pytest.raises(ValueError, match="board 2"):
        words.solve_batch([BOARD, "rrr"])
    (tmp_path / "words").write_text("it's\r\nzeta\r\n", encoding="utf-16")
    assert list(codenames.Dictionary.from_file(tmp_path / "words")) == ["zeta"]
    (tmp_path / "table").write_text("clue,answer\nactor,zeta\n")
    assert list(codenames.Dictionary.from_file(tmp_path / "table", column="answer")) == ["zeta"]
    (tmp_path / "en.dic").write_text("2\nactor/n\nzeta\n")
    (tmp_path / "en.aff").write_text("NEEDAFFIX n\n")
    assert list(codenames.Dictionary.from_file(tmp_path / "en.dic")) == ["zeta"]


def test_the_contest_answers() -> None:
    assert uno.solve_contest((ROOT / "fixtures/uno/sample-1.txt").read_text()) == "C"
    assert ddz.solve_contest((ROOT / "fixtures/ddz/sample.txt").read_bytes()).split() == ["1", "2"]
    assert codenames.solve_contest(f"2 cheat zeta 1 {BOARD.replace('/', ' ')}") == "zeta 2"
    with pytest.raises(ValueError, match="line"):
        uno.solve_contest((ROOT / "fixtures/uno/error-unknown-colour.txt").read_bytes())
