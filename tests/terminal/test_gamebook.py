"""The gamebook rules, as they are met at the terminal."""

import io
import re

import pytest

from game import load
from game.cli import main
from game.storage.settings import load_settings
from tests.engine.systems.gamebook.setups import DUEL, HALL, LENIENT, ROOM, arena
from tests.support.packs import write_pack
from tests.terminal.console_driver import choosing, transcript, typing

SETTINGS = ("^Journal", "^Settings")
TOWER = ["########\n#>.@.AU#\n########", "########\n#..B..D#\n########"]
STOREYS = {
    "A": {"class": "area", "name": "Porch"},
    "B": {"class": "area", "name": "Belfry", "size": (3, 1)},
    "U": {"class": "stairs", "name": "Steps up", "to": "Steps down"},
    "D": {"class": "stairs", "name": "Steps down", "to": "Steps up"},
}


def told(content, *steps, party=("reader",), seed=1):
    return transcript(content, typing(*steps), party and list(party), seed)


def test_the_adventure_is_chosen_and_brings_its_own_rules(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("fortress\n"))
    assert main(["play", "--text"]) == 0
    out = capsys.readouterr().out
    assert "1. The Well." in out and "Your party: Adventurer" in out and "Rules: Ildior gamebook. " in out


def test_the_rules_are_chosen_and_the_hero_is_rolled_in_the_open(crypt):
    steps = ("^Rules: ", "^Ildior", "^Choose", "^Wayfarer.* Rolled as you set out", "Back", "^Begin")
    out = told(crypt, *steps, "^Fortune", "^Party", "sheet", party=None)
    one, other, total = re.search(
        r"rolls STAMINA: \d+\. Rolled (\d) and (\d), plus bonus 12, making (\d+)", out
    ).groups()
    assert int(one) + int(other) + 12 == int(total)
    assert re.search(rf"STAMINA {total} of {total}, LUCK \d+ of \d+, AWARENESS \d of \d\.", out)
    assert "Potion of Fortune" in out and "Provisions: none (a meal restores 4 STAMINA)." in out
    assert "best at" not in out and "Special skills" not in out


def test_rolled_heroes_are_not_offered_under_aff(crypt):
    assert "Wayfarer" not in told(crypt, "^Choose", party=None)
    assert "Wayfarer" not in told(crypt, "^Play with", "^Player 1", party=None)


def test_nothing_is_shown_that_the_rules_lack():
    out = told(arena("classic"), "^Look", "^Journal", "sheet", "Back", "^Pack", "^Plate")
    assert "Provisions: 3" in out and "There is no escape" in out and "Damage 2." in out
    assert not re.search("AWARENESS|by the die|Special skills|today|Tactics|Escape|Sleep|Protection", out)


@pytest.mark.parametrize("rules", ["aff", "classic"])
def test_clues_are_on_the_sheet_and_in_the_journal(rules):
    out = told(arena(rules, ROOM, first="[{remember: Go north.}]"), "^Journal", "^Clues", "sheet")
    assert "\nGo north.\n" in out and "Clue: Go north." in out


def test_luck_is_offered_with_the_advisers_figures():
    content = arena("ildior", "####\n#@h#\n####", first="[{lose: {stamina: 16}}]")
    out = told(content, "^Fight on", "^Test your LUCK .costs 1 LUCK; 72%")
    assert re.search(r"Adviser: .* this fight is [\d.]+% if you test, [\d.]+% if not\.", out)
    assert "That leaves out what else its blows may do." in out
    assert "takes your next test from 72% to 58%" in out and "LUCK 7." in out


def test_the_adviser_can_be_turned_off_for_good():
    told(arena("classic"), *SETTINGS, "adviser: On")
    out = told(arena("classic"), "^Fight on")
    assert not load_settings()[0].luck_adviser and "Test your LUCK?" in out and "Adviser" not in out


def test_offers_that_would_not_help_can_be_declined_unasked():
    content = arena("classic", DUEL, first="[{lose: {luck: 8}}]")
    assert "Test your LUCK?" in told(content, "^Fight on")
    out = told(
        content, *SETTINGS, "^LUCK on wounds: Every one", "^Fights blow by blow", "Back", "Back", "^Fight on"
    )
    assert "Test your LUCK?" not in out and "loses 2 STAMINA" in out


def test_an_escape():
    out = told(arena("classic", HALL, legend=LENIENT), "^Escape", "^Take 2")
    assert "You may escape" in out and "no figure" in out and "gets away" in out and "STAMINA 18 of 20" in out


def test_foes_who_come_one_at_a_time_are_said_to():
    legend = {"q": {"class": "monster", "monster": "goblin", "one_at_a_time": True}}
    assert "They come one at a time." in told(arena("classic", "#####\n#q@q#\n#####", legend=legend))


def test_an_unidentified_thing_keeps_its_secret_until_it_is_used():
    yaml = "items: {bane: {name: Bane, value: 9, do: [{damage: 1}], unidentified: {name: Cloudy flask}}}"
    content = arena("classic", "####\n#@i#\n####", legend={"i": {"class": "item", "item": "bane"}}, yaml=yaml)
    out = told(content, "^Look", "cloudy flask", "^Pack", "^Cloudy flask .unidentified", "^Use")
    before, after = out.lower().split("for what it is")
    assert "bane" not in before and "worth" not in before and "bane" in after


def test_floors_notes_and_stairs_are_remembered_from_an_earlier_attempt(tmp_path):
    adventure = {"ruleset": "classic", "storeys": [{"name": "The yard"}, {"name": "The tower"}]}
    content = load(write_pack(tmp_path, TOWER, STOREYS, adventure=adventure))
    reading = ("^Journal", "^Old map", "^Read")

    def attempt(*steps):
        return told(content, *steps, party=["mercenary"])

    assert "Nothing yet." in attempt(*reading)
    out = attempt(
        "^Journal",
        "^Notes",
        "^Pin",
        ["Bats above"],
        "Back",
        "Back",
        "steps up",
        "steps up",
        "^Journal",
        "^Places",
    )
    assert "Floor: The yard." in out and "Floor: The tower." in out and "The yard:\nPorch." in out
    out = attempt("^Look", *reading)
    assert "A note from an earlier attempt, here: Bats above." in out
    assert "Porch (2 metres east; not yet this time)." in out and "The tower:\n" in out
    assert "Steps up (near Porch; 3 metres east)." in out and "Note (near Porch; here): Bats above." in out
    out = attempt(*SETTINGS, "^Old maps: On", "Back", "Back", "^Look", "^Journal")
    assert "Bats" not in out and "Old map" not in out.rpartition("Journal:")[2]
    attempt(*SETTINGS, "^Old maps: Off", "Back", "Back", "^Journal", "^Old map", "^Forget", "^Forget them")
    assert "Bats" not in attempt(*reading)


def test_a_whole_game_ends_in_the_hall_of_fame():
    content = arena("ildior", "#####\n#>@b#\n#####", "adventurer")

    def player(menu):
        return menu.number("^(Strength|Fight on|Deal|Take \\d|Leave by|Leave the dungeon|Finish)")

    assert "Your map is kept" in transcript(content, player, ["adventurer"], 2)
    out = transcript(content, choosing("^Hall", "seed 2"))
    assert re.search(
        r"(?s)Adventurer: (Survived|Died), SKILL \d+, .* AWARENESS \d\..*--ruleset ildior --seed 2", out
    )
