"""The examples and checkpoints that need PyTorch."""

from pathlib import Path

import pytest

import games_sim.rlcard

torch = pytest.importorskip("torch")


def test_the_learner_saves_and_goes_on(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    import learn_ddz

    # One round of learning a run, and a short test after it.
    evaluate, file = learn_ddz.evaluate, tmp_path / "learner.pt"
    monkeypatch.setattr(learn_ddz, "evaluate", lambda net, _, seed: evaluate(net, 20, seed))
    for run in (1, 2):
        ticks = iter([0, 0, 0])
        with monkeypatch.context() as patch:
            patch.setattr(learn_ddz, "monotonic", lambda ticks=ticks: next(ticks, 99))
            _, curve = learn_ddz.train(file, minutes=1)
        saved = torch.load(file)
        assert (saved["frames"], len(curve)) == (8192 * run, run + 1)
        assert saved["optimizer"]["state"][0]["step"] == 16 * run


def test_our_bot_beats_an_untrained_douzero(tmp_path: Path) -> None:
    import against_douzero
    from douzero.dmc.models import model_dict

    torch.manual_seed(1)
    for position, model in model_dict.items():
        torch.save(model().state_dict(), tmp_path / f"{position}.ckpt")
    wp, adp = against_douzero.compare(tmp_path, "net", deals=5)
    assert wp >= 0.8
    assert adp > 0


def test_a_checkpoint_from_rlcards_uno_plays_on_ours(tmp_path: Path) -> None:
    import rlcard
    from rlcard.agents import DQNAgent, RandomAgent

    theirs = rlcard.make("uno", {"seed": 1})
    learner = DQNAgent(
        num_actions=theirs.num_actions,
        state_shape=theirs.state_shape[0],
        mlp_layers=[16],
        replay_memory_init_size=8,
        batch_size=4,
    )
    theirs.set_agents([learner, RandomAgent(theirs.num_actions)])
    for transition in rlcard.utils.reorganize(*theirs.run(is_training=True))[0]:
        learner.feed(transition)
    learner.save_checkpoint(str(tmp_path))

    loaded = DQNAgent.from_checkpoint(
        torch.load(tmp_path / "checkpoint_dqn.pt", weights_only=False)
    )
    ours = games_sim.rlcard.make("uno", {"seed": 1})
    ours.set_agents([loaded, games_sim.rlcard.Agent("heuristic", seed=1)])
    for _ in range(5):
        assert sorted(ours.run()[1]) == [-1, 1]
