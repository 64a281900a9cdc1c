"""The house rules, as they are met at the terminal."""

import io
import re

import pytest

from game import load
from game.cli import main
from game.content.house_rule_selection import with_house_rules
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import latest
from tests.support.heroes import made
from tests.support.packs import write_pack
from tests.terminal.console_driver import transcript, typing
from tests.terminal.menu_bot import MenuBot

THINGS = """
monsters:
  knight: {name: Knight, skill: 8, stamina: 30, weapon: dagger, duels: true}
scenes:
  stone: {do: [{inscription: [MIND THE GAP, "THE 3 GATES, THEN"]}]}
  beggar:
    name: Beggar
    text: He holds out a hand.
    choices:
      - {say: Be kind, deed: noble, do: [{tell: He smiles.}]}
      - {say: Hoist him, do: [{test: skill, modifier: -9, pass: [{tell: Up.}], fail: [{tell: Down.}]}]}
"""
LEGEND = {
    "s": {"class": "feature", "scene": "stone"},
    "b": {"class": "feature", "scene": "beggar"},
    "k": {"class": "monster", "monster": "knight"},
}
START = ("^Begin",)


@pytest.fixture
def told(tmp_path):
    def play(row, rules, *steps, party=("mercenary",), player=None):
        wall = "#" * (len(row) + 2)
        content = load(write_pack(tmp_path, f"{wall}\n#{row}#\n{wall}", LEGEND, THINGS), rules=rules)
        return transcript(content, player or typing(*steps), party and list(party))

    return play


def last_menu(out):
    return out.rsplit("\n\n", 1)[1]


def test_rules_are_picked_one_by_one_and_looked_up_in_the_journal(told):
    picking = ("^House rules: None", "^Fear, Off", "^Fatigue", "^Swap", "^Fear, On", "Back")
    out = told(">@", [], *picking, *START, "^Journal", "^House rules", party=None)
    assert re.search(r"Swap scores, Off\. Does nothing under .*: heroes are not.* A rolled hero", out)
    assert "\nHouse rules: Fatigue and Swap scores (does nothing here).\n" in out
    journal = out.split("Journal:")[1]
    assert "Fatigue: Each wound rolls" in journal and "Fear" not in journal


def test_presets_are_offered_with_the_adventures_own(well):
    steps = "recommends some", "^Recommended", "Back", "^House rules: Rec", "^None", "Back"
    out = transcript(load("ildior"), typing(*steps))
    assert "Recommended. Translation, " in out and "Sweep (does nothing here)" in out
    assert "House rules: None" in last_menu(out)
    out = transcript(well, typing("^House", "^Fantasy Hero", "Back", *START))
    assert re.search(
        r"Fantasia\. Lucky.*\n.*Fantasy Hero\. Sweep.*\n(.*Recommended.*\n)?\d\. All\n\d\. None, chosen\n",
        out,
    )
    assert "\nHouse rules: Sweep, Two weapons, " in out


def test_friends_choose_them_in_the_lobby(told):
    steps = "^Play with", "^How you play", "^House", "^Fantasy Hero", "Back", "Back", "^Begin"
    out = told(">@", [], *steps, party=None)
    assert "House rules: Fantasy Hero. " in out and "\nHouse rules: Sweep, " in out


@pytest.mark.parametrize("given", [["--rule", "fear"], ["--party", "dwarf"]])
def test_the_command_line_turns_them_on(given, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n1\n"))
    assert main(["play", "well", "--text", "--seed", "1", *given]) == 0
    out = capsys.readouterr().out
    assert "What now?" in out
    assert bool(re.search(r"\d\. House rules: 1 on", out)) == ("--rule" in given)
    assert ("House rules: Fear." in out) == ("--rule" in given)


def test_runes_are_pencilled_written_out_and_paid_for(told):
    first = told(">@s", ["translation"], "(?i)stone")
    numbers = re.findall(r"\d+", re.search(r"Line 1, 3 words: (.*)", first)[1])
    assert len(set(numbers)) == len("MINDTHEGAP") and "; digit three; " in first and " comma; " in first
    m, *_ = numbers
    guesses = ", ".join(f"{number} {letter}" for number, letter in zip(numbers, "mindthegap", strict=True))
    out = told(
        *(">@s", ["translation"], "(?i)stone", "^Pencil", [f"{m}=z"], "^Pencil", [m]),
        *("^Write out line 1", [""], "^Write out line 1", ["mind the map"]),
        *("^Pencil", [guesses], "^Write out line 1", [""], "^Put it away"),
        *("^Work on inscription 1", "^Write out line 2", ["the gates then"], "^Party", "sheet"),
    )
    assert out.count(f"Pencilled: {m} is Z.") == 1 and out.count("will not bear that reading") == 1
    assert "With your pencil: MIND; THE; GAP." in out and "Line 1, read: MIND THE GAP" in out
    assert re.search(r"Line 2, 4 words: THE; digit three; G A T E \d+ comma; THEN\.", out)
    assert out.count("Experience: 20") == 1


def test_guesses_are_saved(told):
    number = re.search(r"Line 1, 3 words: (\d+)", told(">@s", ["translation"], "(?i)stone"))[1]
    told(">@s", ["translation"], "(?i)stone", "^Pencil", [f"{number} z"])
    assert list(read_save(latest().path).pencil.values()) == ["Z"]


@pytest.mark.parametrize("typed", ["e", "7 ee", "99 e", "² e", "9" * 5000, "\x1b[2J"], ids=range(6))
def test_a_bad_guess_is_explained(told, typed):
    out = told(">@s", ["translation"], "(?i)stone", "^Pencil", [typed])
    assert re.search("Type a rune's number|The runes still to be read are", out) and "Pencilled" not in out


def test_a_duel_tells_the_mark_the_parry_and_how_both_stand(told):
    def duellist(menu):
        return menu.number("^Challenge", "^Parry", "^Roll")

    out = told(">@k", ["duels"], player=duellist)
    assert re.search(
        r"Challenge the knight to a duel \(.*not counting your talents, or the house rule Duels\)", out
    )
    assert re.search(r"Mercenary: STAMINA .* Knight: STAMINA \d+ of 30\.", out)
    assert re.search(r"Roll for \d+ or more \(\d+% chance\)", out)
    assert re.search(r"Your parry adds (\d) to this roll(?s:.*?)plus Parry \1", out)


def test_a_re_roll_shows_the_dice_that_it_would_replace(told):
    steps = ("(?i)beggar", "^Be kind", "^Journal", "sheet", "Back", "^Hoist", "^Spend a story point")
    out = told(">@b", ["story-penalties"], *steps)
    assert "Story points: 1. Each buys one re-roll." in out and "spends a story point" in out
    assert re.search(r"Roll again\?\n.*\nMercenary, .*: rolled \d and \d against SKILL", out)


def test_the_last_call_at_the_outfitters_is_left_with_one_key(told):
    out = told(">@", ["starting-acquisitions", "boomerangs"], "^Buy", "(?i)boomerang", party=("dwarf",))
    assert "1. Set out\n2. Buy something\n" in out
    assert re.search(r"oomerang \(4 gp\)\. Damage 0/1/1/1/2/2", out) and re.search("buys .*boomerang", out)


def test_the_town_follows_the_rules(well):
    content = with_house_rules(well, ["starting-acquisitions", "boomerangs", "sweep"])
    made(well, silver=40, experience=10)
    steps = ("^Heroes", "^Brenna", "^Visit", "Boomerang", "Back", "^Improve", "^Sweep 0 to 1, 10. Strike")
    out = transcript(content, typing(*steps, "Back", "^Sheet"))
    assert "this hero's die is d10" in out and "Plate" not in out
    assert re.search(r"Special skills: .*\nAt 1: .*Sweep.*\nAbilities: .*\nGear: .*Boomerang", out)


def test_special_attacks_have_odds_and_their_modifiers_are_named(told):
    steps = "^Special attacks", "^Sweep 2", "^Last round in full"
    out = told("k@k", ["sweep", "two-weapons", "racial-weapons"], *steps)
    assert re.search(
        r"Sweep 2 foes, at -2 \(\d+% to win the round, .*not counting your talents, or the house rule", out
    )
    assert "with both hands (1 metre" in out and "minus Sweep 2" in out


def test_a_caster_has_power_and_feels_for_magic(told):
    steps = ("feels for magic .\\d+% chance", "^Party", "sheet", "Back", "^Spells", "^Light")
    out = told(">@", ["power", "magic-perception", "lucky-weapon"], *steps, party=("wizard",))
    assert "plus Magic Perception 2" in out and "\nConditions: Lucky with " in out
    assert re.search(r"MAGIC \d+, POWER \d+ of", out) and not re.search(r"\d magic point", out)
    dearer = load().spells["fire_bolt"].cost + 1
    assert f"Spells: Fire Bolt ({dearer} POWER)" in out and f"2. Fire Bolt ({dearer} POWER" in out
    assert re.search(r"Cast Light on .* \(costs \d POWER; \d+% chance", out)


@pytest.mark.parametrize(("row", "others"), [(">@k", 0), ("k@k", 1)])
def test_a_lone_heros_obvious_attack_is_listed_once_with_its_odds(told, row, others):
    menu = last_menu(told(row, []))
    assert re.search(r"^1\. Fight on: attack .*% to win the round", menu, re.IGNORECASE | re.MULTILINE)
    assert len(re.findall(r"\d\. Attack", menu)) == others


def test_a_target_can_still_be_named_when_blows_fall_at_random(told):
    assert len(re.findall(r"\d\. Attack", last_menu(told("k@k", ["random-targets"])))) == 2


def test_a_rolled_hero_may_swap_scores(crypt):
    steps = ("^Rules", "^Ildior", "^House", "^Swap scores, Off", "Back", *START)
    out = transcript(crypt, typing(*steps, r"^\w+ \d+ to \d+, and"), seed=2)
    assert "\nHouse rules: Swap scores.\n" in out and "gives up some" in out


def test_a_whole_game_is_played_under_every_rule(crypt):
    adventurer = MenuBot()

    def player(menu):
        return menu.number("^Set out$", "^Share in it") or adventurer(menu)

    out = transcript(with_house_rules(crypt, ["all"]), player, ["mercenary", "dwarf", "elf"], seed=2)
    assert "Round 1." in out and "The adventure is over." in out and out.endswith("Farewell.\n")
