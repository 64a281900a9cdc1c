import pytest

from game import Refused
from game.app.roster.hero_definitions import with_roster_heroes
from game.storage.hall_of_fame import hall_entries
from game.storage.heroes import roster
from game.storage.heroes_in_saved_games import absences
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import list_saves
from tests.support.heroes import (
    begun,
    killed_at_the_end,
    leave,
    loot,
    made,
    owned,
    played,
    settle_game,
    start_game,
    vault,
)
from tests.terminal.console_driver import transcript, typing


def test_a_hero_is_made_paid_improved_and_remembered(tmp_path):
    content = vault(tmp_path)
    making = ("^Make", "Back", "^Finish", "^Join", "Back", "^People", "^Halfling", "^Next", "^Likeness 6")
    making += ("^Choose a name", ["Posy"], "^Next", "^Thief", "Back", "^Finish", "^Join")
    playing = ("^Set out", "^Begin", "way out", "^Leave the dungeon", "^Finish")
    told = transcript(content, typing("^Heroes", "^A new hero", *making, *playing), seed=5)
    assert "Name: Not named yet." in told and "Posy: Comes home with 60 experience" in told
    shopping = ("^Posy", "^Improve", "^Swords 2 to 3", "^SKILL", "Back", "^Sell", "Shortsword")
    told = transcript(content, typing("^Heroes", *shopping, *["Back"] * 4, "^Hall", "^Test"))
    (posy,) = roster()[0]
    assert (posy.special_skills["swords"], posy.experience) == (3, 30)
    assert posy.portrait == "portraits/halfling_6"
    assert "shortsword" not in [thing.id for thing in posy.gear]
    assert "more experience" in told and "seed 5" in told and "Posy: Survived." in told


def test_a_half_made_hero_is_discarded_only_after_a_question(tmp_path):
    start = ("^Heroes", "^A new hero", "^Make", "Back", "^Scores", "^SKILL", "^7", "Back", "Back")
    told = transcript(vault(tmp_path), typing(*start, "^Not yet", "Back", "^Discard", "^Make"))
    assert "5 of 8 points left" in told and "will not be kept" in told and roster()[0] == []


def test_a_spell_that_is_learnt_is_marked_as_chosen(tmp_path):
    content = vault(tmp_path)
    made(content, magic=1, magic_points=2)
    told = transcript(content, typing("^Heroes", "^Brenna", "^Improve", "Back", "^Learn", "^Sleep, 2\\."))
    assert "Sleep, 2, chosen." in told and [spell.id for spell in roster()[0][0].spells] == ["sleep"]


def test_a_hero_is_renamed_retired_and_called_back(tmp_path):
    content = vault(tmp_path)
    made(content)
    transcript(
        content, typing("^Heroes", "^Brenna", "^Rename", ["Bree"], "^Retire", "^Retire", "^A new hero")
    )
    assert roster()[0] == []
    transcript(content, typing("^Hall", "^Bree. Retired", "^Call back"))
    assert [hero.name for hero in roster()[0]] == ["Bree"]


def test_the_hall_plays_another_adventures_seed_again(tmp_path):
    first, other = vault(tmp_path / "first", "first"), vault(tmp_path / "other", "other")
    settle_game(leave(start_game(first, made(first), "elf", seed=4242)))
    told = transcript(other, typing("^Hall", "^Test", "^Play seed 4242 again", "^Begin.*Brenna and Elf"))
    assert "This game's seed is 4242." in told
    assert read_save(list_saves()[0][0].path).content.adventure.id == "first"


def test_the_roster_goes_on_with_the_game_that_a_hero_is_out_in(tmp_path):
    content = vault(tmp_path)
    member = made(content)
    played(begun(content, member), loot)
    transcript(content, typing("^Heroes", "^Brenna", "^Go on with", "way out", "^Leave the dungeon"))
    assert absences() == {} and "flail" in owned(member)


def test_ready_made_survivors_are_named_or_let_go(tmp_path):
    steps = ("way out", "^Leave the dungeon", "^What became", "the Dwarf", "^Rename", ["Borri"], "Back")
    steps += ("the Elf", "^Let them go", "Back", "Back", "^Finish")
    transcript(vault(tmp_path), typing(*steps), party=["dwarf", "elf"])
    assert [(member.name, member.people) for member in roster()[0]] == [("Borri", "Dwarf")]


def test_survivors_are_kept_when_the_input_ends_with_the_game(tmp_path):
    told = transcript(vault(tmp_path), typing("way out", "^Leave the dungeon"), party=["dwarf"])
    (member,) = roster()[0]
    assert f"{member.name}: Comes home" in told and len(hall_entries()[0]) == 1


def test_a_missed_ending_is_settled_and_told_at_the_next_launch(tmp_path):
    content = vault(tmp_path)
    killed_at_the_end(begun(content, made(content)), leave)
    assert "It is settled now.\nBrenna: Comes home with 60 experience" in transcript(content, typing())
    assert "settled" not in transcript(content, typing())


def test_a_hero_who_is_out_sets_out_again_only_once_called_home(tmp_path):
    content = vault(tmp_path)
    member = made(content)
    content, party = with_roster_heroes(content, [member]), [f"roster:{member.id}"]
    assert "Brenna will be out until this game ends" in transcript(content, typing(), party=party)
    first = absences()[member.id]
    with pytest.raises(Refused, match="Brenna is out in a game of Test"):
        transcript(content, typing("Back"), party=party)
    told = transcript(content, typing("^Call them home", "^Call them home"), party=party)
    assert "Brenna will be as they were before it" in told and absences()[member.id] != first
    transcript(
        content, typing("^Heroes", "^Brenna. Out in Test", *["^Call them home"] * 2, "Back", "^Brenna. Human")
    )
    assert absences() == {} and roster()[0] == [member]


def test_town_follows_the_house_rules_chosen_for_the_party(tmp_path):
    content = vault(tmp_path)
    made(content)
    town = ("^Heroes of your own", "^Brenna", "^Improve")
    assert "Sweep 0 to 1" not in transcript(content, typing(*town))
    assert "Sweep 0 to 1" in transcript(content, typing("^House", "^Sweep, Off", "Back", *town))
