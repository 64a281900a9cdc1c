import pytest

from game import Refused
from game.app.roster.hero_definitions import enlist
from game.storage.absences import absences
from game.storage.hall_of_fame import hall_entries
from game.storage.heroes import roster
from tests.support.heroes import begun, killed_at_the_end, leave, made, vault
from tests.terminal.reader import transcript, typing


def test_a_hero_is_made_paid_improved_and_remembered(tmp_path):
    content = vault(tmp_path)
    making = (
        "^Heroes",
        "^Make",
        "^Join",
        "^People",
        "^Halfling",
        "^Name",
        ["Posy"],
        "^Quick",
        "^Thief",
        "^Join",
    )
    playing = (
        "Back",
        "^Choose",
        *("^Mercenary", "^Dwarf", "^Wizard"),
        "Posy",
        "Back",
        "^Begin",
        "way out",
        "^Leave the dungeon",
        "^Finish",
    )
    told = transcript(content, typing(*making, *playing), seed=5)
    assert "Name: Not named yet." in told and "Posy: Comes home with 60 experience" in told
    shopping = (
        "^Heroes",
        "^Posy",
        "^Improve",
        "^Swords to 3",
        "^SKILL",
        "Back",
        "^Sell",
        "Shortsword",
        "Back",
    )
    told = transcript(content, typing(*shopping, "Back", "^Hall"))
    (posy,) = roster()[0]
    assert (posy.special_skills["swords"], posy.experience) == (3, 30)
    assert "shortsword" not in [thing.id for thing in posy.gear]
    assert "more experience" in told and "seed 5. Posy survived." in told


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
    content, party = enlist(content, [member]), [f"roster:{member.id}"]
    assert "Brenna will be out until this game ends" in transcript(content, typing(), party=party)
    first = absences()[member.id]
    with pytest.raises(Refused, match="Brenna is out in a game of Test"):
        transcript(content, typing("Back"), party=party)
    told = transcript(content, typing("^Call them home", "^Call them home"), party=party)
    assert "Brenna will be as they were before it" in told and absences()[member.id] != first
    transcript(content, typing("^Heroes", "^Brenna: Out in Test", "^Call them home", "^Brenna: Human"))
    assert absences() == {} and roster()[0] == [member]
