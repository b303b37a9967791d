"""The manual's sessions and the learning example run."""

import doctest
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest

from games_sim import Batched, uno

PACKAGE = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "../../docs/python.md", "../../docs/training.md"])
def test_a_pages_sessions_run(page: str) -> None:
    failed, tried = doctest.testfile(
        str(PACKAGE / page), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8"
    )
    assert (failed, tried > 0) == (0, True)


def test_the_learner_passes_random() -> None:
    example = runpy.run_path(str(PACKAGE / "examples" / "learn_uno.py"))
    policy, curve = example["train"](seconds=600, updates=200)
    assert uno.tournament([Batched(policy.best), "random"], 1500).bots[0].interval[0] > 0.5
    picture = ElementTree.fromstring(example["plot"](curve, "UNO"))
    assert len(picture[-1].attrib["points"].split()) == 200
