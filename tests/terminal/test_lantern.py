"""The lantern, its oil and sleepers in the terminal."""

from tests.support.game_driver import dungeon
from tests.terminal.console_driver import choosing, transcript

LEGEND = {
    "Z": {"class": "monster", "monster": "goblin", "asleep": True},
    "L": {"class": "light", "radius": 2},
}


def test_the_setting_the_oil_and_a_sleepers_range_are_told_as_they_change():
    content = dungeon("#############\n#@.......ZL.#\n#############", legend=LEGEND, adventure={"oil": 300})
    text = " ".join(transcript(content, choosing("^Lantern", "lantern low"), ["fighter"]).split())
    assert "The lantern is bright, with plenty of oil." in text
    assert "Goblin (8 metres east; asleep) will wake within 5 metres." in text
    assert "The lantern is low, with plenty of oil." in text
    assert "Goblin (8 metres east; asleep) will wake within 2 metres." in text
