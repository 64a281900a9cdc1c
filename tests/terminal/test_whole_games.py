import re

from tests.terminal.console_driver import choosing, transcript
from tests.terminal.menu_bot import SEEDS, STOUT_PARTY, MenuBot


def first_win(content, party, seeds):
    told = ""
    for seed in seeds:
        told = transcript(content, MenuBot(), party, seed)
        if "You have won." in told:
            return told
    raise AssertionError(f"no win; the last game ended:\n{told[-3000:]}")


def test_the_well_is_won_by_numbered_choices(well):
    told = first_win(well, STOUT_PARTY, SEEDS)
    assert all(answer.isdigit() for answer in re.findall(r"^Choice: (.*)", told, re.MULTILINE))
    assert "Cross the water to the north" in told
    assert "The adventure is over." in told
    assert told.endswith("Farewell.\n")
    assert "Step north" not in told
    assert all(line.isprintable() and line == line.strip() for line in told.splitlines())


def test_the_crypt_is_won(crypt):
    assert "Survivors:" in first_win(crypt, ["mercenary", "dwarf"], SEEDS)


def test_the_same_seed_and_choices_tell_the_same_story(crypt, monkeypatch, tmp_path):
    first = transcript(crypt, MenuBot(), ["elf", "thief"], seed=3)
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path))  # the first game's survivors are on the roster
    second = transcript(crypt, MenuBot(), ["elf", "thief"], seed=3)
    assert first == second


def test_giving_up_lifts_the_screen(well):
    player = choosing(
        "^Search",
        "^Journal",
        "^Give up",
        "^Give up",
        "^Lift",
        "^What you missed",
        "^The secret rolls",
        "Back",
        "^Finish",
    )
    before, _, after = transcript(well, player, ["dwarf"]).partition("You have lost.")
    assert "You never came to these places: Wooden door, Guard room," in after
    assert "Awareness" in after
    assert "tests Awareness" not in before
