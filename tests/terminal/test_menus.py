"""Each part of the game, reached as a player reaches it."""

import re

import pytest

from game import Refused, load
from game.rules.rulesets import RULESETS
from tests.support.packs import write_pack
from tests.terminal.console_driver import choosing, transcript
from tests.terminal.menu_bot import reaching

TO_THE_GOBLINS = ("^Go through", "^Go through", "^Open the door")
BLOW_BY_BLOW = "^Journal", "^Settings", "^Fights blow by blow: Off", "Back", "Back"


def test_choosing_a_party_and_changing_ones_mind(well):
    usual_party = "^Mercenary", "^Dwarf", "^Wizard"
    player = choosing("^Choose", *usual_party, "^Elf", "^Thief", "^Wizard", "^Elf", "Back", "^Begin")
    assert re.findall(r"^(\w+): STAMINA", transcript(well, player), re.MULTILINE) == ["Thief", "Wizard"]


def test_difficulty_changes_the_guard(well):
    def goblins(difficulty):
        player = choosing("^Difficulty", difficulty, "^Begin", *TO_THE_GOBLINS, "^Hold", *["^Fight on"] * 3)
        return len(set(re.findall(r"(?m)^\S+ goblin(?= \()", transcript(well, player))))

    assert goblins("^Gentle") < goblins("^Deadly")


def test_an_unknown_hero_is_refused_with_a_guess(well):
    with pytest.raises(Refused, match="Did you mean 'dwarf'"):
        transcript(well, choosing(), ["dwraf"])


@pytest.mark.parametrize(("skill", "stamina", "odds"), [(13, 60, "under 1%"), (4, 3, "over 99%")])
def test_a_near_certainty_is_not_told_as_one_in_a_hundred(tmp_path, skill, stamina, odds):
    legend = {"f": {"class": "monster", "monster": "foe"}}
    foe = f"monsters: {{foe: {{name: Foe, skill: {skill}, stamina: {stamina}, weapon: dagger}}}}"
    content = load(write_pack(tmp_path, "####\n#@f#\n####", legend, foe))
    assert f"to win the round, {odds} a duel" in transcript(content, choosing(), ["mercenary"])


def test_one_entry_plays_a_round_and_the_rolls_add_up(well):
    player = choosing(*BLOW_BY_BLOW, *TO_THE_GOBLINS, *["^Fight on"] * 3)
    told = transcript(well, player, ["mercenary", "dwarf"])
    assert re.findall(r"^Round (\d)\.$", told, re.MULTILINE) == ["1", "2", "3"]
    assert re.search(r"Close on the \S+ goblin \([^%]*over 99% to win a duel, not counting", told)
    rolls = re.findall(r"Attack: rolled (\d) and (\d)(.*?), making (\d+)", told)
    assert len(rolls) > 3
    for first, second, parts, total in rolls:
        terms = re.findall(r"(plus|minus) [^,]+ (\d+)", parts)
        assert int(first) + int(second) + sum(int(n) * (1 if s == "plus" else -1) for s, n in terms) == int(
            total
        )


def test_rolls_can_be_told_briefly(well):
    briefly = "^Journal", "^Settings", "^Dice in full: On", "Back", "Back"
    player = choosing(*briefly, *BLOW_BY_BLOW, *TO_THE_GOBLINS, *["^Fight on"] * 3)
    told = transcript(well, player, ["mercenary", "dwarf"])
    assert re.search(r"\d+ against \d+", told)
    assert "rolled" not in told


def test_a_hero_moves_to_a_place_and_then_acts(well):
    player = choosing(*TO_THE_GOBLINS, "^Move", "to the doorway", "^Hold this ground")
    told = transcript(well, player, ["dwarf", "wizard"])
    assert "Round 1. Dwarf (moving 1 metre north), what now?" in told
    assert "Round 1. Wizard, what now?" in told


def test_a_spell_costs_its_points(well):
    told = transcript(well, choosing("^Spells", "^Ward", "^Cast Ward"), ["wizard"])
    before, after = map(int, re.findall(r"^Wizard: STAMINA.* (\d+) magic points", told, re.MULTILINE))
    assert before - after == well.spells["ward"].cost


def test_handing_over_gear_shows_on_the_sheet(well):
    player = choosing("^Packs", "^Thief", "^Lock picks", "^Give", "^Party", "^Dwarf's sheet")
    told = transcript(well, player, ["thief", "dwarf"])
    assert "Lock picks" in re.search(r"^Gear: .*", told, re.MULTILINE)[0]


def test_the_journal(well):
    heading, text = RULESETS[well.adventure.ruleset].manual[1]
    pages = ("^Places", "^Bestiary", "^Goblin", "Back", "^Rules", f"^{heading}")
    player = choosing(*TO_THE_GOBLINS, "^Look", "^Journal", *pages)
    told = transcript(well, player, ["dwarf"])
    assert re.search(r"^\S+ goblin.*SKILL 5\. Damage by the die: 1, 2, 2, 3, 3, 3\.", told, re.MULTILINE)
    assert re.search(r"^1 Bottom of the well \(\d+ metres south\)", told, re.MULTILINE)
    assert re.search(r"^Goblin.*\n.*\nSKILL 5, STAMINA 5, Attacks 1, Speed \d+\.", told, re.MULTILINE)
    assert "deals, by the die: 1, 2, 2, 3, 3, 3." in told
    assert text in told


def test_going_back_to_a_known_place(well):
    told = transcript(well, choosing("^Go through", "^Travel", "^Places", "^Go back to 1 "), ["dwarf"])
    assert re.findall(r"^At (\d+) ", told, re.MULTILINE) == ["1", "2", "1"]


def test_buying_a_meal(well):
    told = reaching(well, "Examine the counter", choosing("^Examine the counter", "^Stew", "."))
    before, after = re.findall(r"^Money: .*", told, re.MULTILINE)[:2]
    assert "Stew (3 gp" in told
    assert before != after


def test_the_chained_figure_keeps_its_secret(well):
    player = choosing("^Look", "^Start a fight", "Back", "^Journal", "^Bestiary")
    told = reaching(well, "Approach the dying man", player)
    assert "ghoul" not in told.lower()
    assert not re.search(r"dying man.*(STAMINA|SKILL|%)", told, re.IGNORECASE)
