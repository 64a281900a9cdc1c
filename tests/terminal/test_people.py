"""Shops, companions and typed answers in text mode."""

import pytest

from game import load
from tests.support.packs import write_pack
from tests.support.people import LEGEND, PLAN, YAML
from tests.terminal.console_driver import transcript, typing


@pytest.fixture
def told(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path / "home"))
    content = load(write_pack(tmp_path / "pack", PLAN, LEGEND, YAML))
    return lambda *steps: transcript(content, typing(*steps), ["mercenary"])


def test_a_shop_is_numbered_and_says_what_is_barred(told):
    text = told("(?i)talk to.*pedlar", "^Buy", "iron key", "^Buy", "Back", "^Sell", "sword", "Leave")
    assert "buys the iron key" in text
    assert "Not open to you: It is sold out." in text
    assert "sells the sword for" in text


def test_a_companion_has_a_line_and_a_menu(told):
    text = told("(?i)talk to.*hound", "Whistle", "Companion", "stay here", "Companion", "Give some", "sword")
    assert "Hound, your companion, stays: STAMINA 12 of 12. Carries sword." in text


def test_an_answer_is_typed_and_an_empty_one_costs_no_try(told):
    text = told("Examine something", "(?i)sphinx", "Answer", [""], "Answer", ["quit"], "Answer", ["the echo"])
    assert "says: 'quit'" in text
    assert "last try" not in text
    assert "gets the opal" in text
