"""Wishes in text mode."""

from tests.support.basins import small_delve
from tests.terminal.console_driver import transcript, typing


def test_each_wish_is_told_with_its_catch_and_one_is_granted(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path))
    text = transcript(small_delve(), typing("(?i)basin", "and wish", "."), ["mercenary"])
    assert text.count("The catch: ") == 3
    assert "4. Wish for nothing" in text
    assert "The Mercenary is granted a wish: " in text
