"""Several players at one terminal."""

import io
import re
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest

from game.app.launch_options import LaunchOptions
from game.app.launch_request import LaunchRequest
from game.app.seating import COLOURS
from game.cli import main
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import find_save
from game.storage.saves.verification import verify
from game.terminal.application import play
from tests.support.game_driver import dungeon
from tests.terminal.console_driver import ScriptedInput

BRAWL = "#####\n#1@p#\n#2.p#\n#####"
HALL = "#########\n#1@.#..g#\n#2..#...#\n#########"
STALL = "#####\n#1F.#\n#2@.#\n#####"


def evening(content, *answers, party=("fighter", "squire"), **terms):
    """An answer picks the entry that it matches. One that begins with > is typed as it is."""
    left, screen = list(answers), io.StringIO()

    def player(menu):
        if not left:
            return None
        if (wanted := left.pop(0)).startswith(">"):
            return wanted[1:]
        assert menu.number(wanted), f"nothing like {wanted!r} in:\n{menu.told}"
        return menu.number(wanted)

    with patch("sys.stdin", ScriptedInput(screen, player)), redirect_stdout(screen):
        play(LaunchRequest(content, party, 1, options=LaunchOptions(**{"players": 2, **terms})))
    assert not left
    return screen.getvalue()


def small(plan, choices="[{say: Look}]"):
    stall = {"F": {"class": "feature", "name": "Stall", "scene": "stall"}}
    return dungeon(plan, "fighter squire", stall, f"scenes: {{stall: {{choices: {choices}}}}}", None)


def switching(name):
    return "^Table", "^The table", "^How you play", f"^{name}: Off", ">0", ">0", ">0"


def saved():
    return read_save(find_save("latest"))


def verbs():
    return [action.verb for action in saved().record.actions]


def test_the_lobby_names_players_deals_heroes_and_seats_a_bot(well):
    told = evening(
        well,
        *("^Player 1", "^Change the name", ">Ana", "Yours", ">0", "^Begin"),
        *("^Ana", "^Elf", "^Colour", "^Mint", ">0", "^Player 3", "^Played by: A person", ">0"),
        *("^How you play", "^Private", "^Ironman: Off", "^Difficulty", "^Gentle", ">0", "^Begin"),
        party=None,
        players=3,
    )
    setup = saved().record.setup
    assert "Ana has no hero yet." in told and "Ana, it is your turn." in told
    assert (setup.party[0], setup.table.seats, setup.difficulty) == ("elf", (0, 1, 2), "gentle")
    assert (setup.table.private, setup.table.ironman, setup.table.players[2].away) == (True, True, True)
    assert setup.table.players[0].colour == COLOURS["Mint"]


def test_each_is_called_in_turn_and_may_think_again():
    told = evening(small(BRAWL), "^Fight on", "^Table", "^Player 1 thinks again", "^Fight on", "^Fight on")
    assert re.findall(r"Player (\d), it is your turn", told) == ["1", "2", "1", "2", "1"]
    assert "Round 2." in told


def test_one_player_is_never_called():
    assert "your turn" not in evening(small(BRAWL), "^Fight on", players=1)


def test_sharing_the_light_and_taking_the_floor():
    evening(
        small(HALL),
        *("^Party", "^Share out", "^Party", "^Hand over the light", "^Give"),
        *("^Table", "^Player 2 takes the floor", "^Give money", "^Give", "^Done"),
        *("^Party", r"leads \(Player 2\)"),
    )
    assert verbs() == ["share", "give", "aside", "pay", "leave", "lead"]


def test_a_bot_plays_for_whoever_leaves_and_a_newcomer_is_offered_a_hero():
    told = evening(
        small(BRAWL),
        *("^Table", "^The table", "^Player 2", "^Leave", ">0", ">0", ">0", "^Fight on"),
        *("^Table", "^The table", "^A new player", "^Join", ">Di", ">0", ">0", ">0", "^Squire"),
    )
    assert "A bot plays for Player 2." in told and "Round 2." in told
    assert "Di, you may bring one new hero" in told and verbs()[-2:] == ["join", "recruit"]


@pytest.mark.parametrize("wrong", ["", "7 1", "0 3", "9", "1 2 3", "six", "-1 2", "² 3"])
def test_typed_dice_are_checked(wrong):
    told = evening(small(BRAWL), *switching("Real dice"), "^Fight on", "^Fight on", f">{wrong}", ">6, 5, 4 3")
    assert told.count("not their total") == 1
    assert [action.faces for action in saved().record.actions if action.faces] == [(6, 5, 4, 3)]


def test_private_lines_wait_for_the_hand_over():
    listen = "{test: awareness, secret: true, pass: [{tell: Whispers.}], fail: [{tell: Whispers.}]}"
    content = small(STALL, f"[{{say: Listen, do: [{listen}]}}]")
    told = evening(
        content, *switching("Private knowledge"), "(?i)stall", "^Listen", ">", ">", "^Journal", "^Again"
    )
    before, _, after = told.partition("Player 2, this is for you alone.")
    assert "Whispers" not in before
    assert after.count("Whispers.") == 1
    assert after.index("when you have the screen") < after.index("Whispers.") < after.index("to hide this")


def test_the_director_sees_all_and_steps_in_and_it_replays():
    told = evening(
        small(HALL),
        *switching("Human Director"),
        *("^Search", "^Table", "^The Director.s screen", ">", "^The whole floor", "^Secret rolls"),
        *(
            "^Narrate",
            ">",
            "^Narrate",
            ">A cold wind blows.",
            "^Add a modifier",
            "^Fighter",
            "^-2",
            ">Mud",
        ),
        *("^Place a monster", "^Brute", "^Command", "^Brute", "^Attack Squire", ">0", ">0"),
    )
    before, _, after = told.partition("The Director, this is for you alone.")
    assert "Goblin" not in before and "Goblin" in after
    assert "Say something." in after and "A cold wind blows." in after and "Round 1." in after
    assert verbs()[-4:] == ["narrate", "modify", "place", "command"]
    assert verify(saved()).verified


def test_the_directors_narration_is_told_after_the_screen_is_handed_back():
    steps = "^Table", "^The Director.s screen", ">", "^Narrate", ">A cold wind blows.", ">0", ">0"
    told = evening(small(HALL), *switching("Human Director"), *steps)
    assert "A cold wind blows." in told.rpartition("Choice: 0")[2]


def test_the_director_forces_dice_and_moves_the_party_to_the_mark():
    told = evening(
        small(HALL),
        *switching("Human Director"),
        *("^Table", "^The Director.s screen", ">", "^Force", ">7", ">65"),
        *("^Mark a place", "^Goblin", "^Move the party", "^The mark", ">0", ">0"),
    )
    fix, jump = saved().record.actions[-2:]
    assert told.count("faces from 1 to 6") == 1 and "At the mark: Goblin" in told
    assert (fix.verb, fix.faces, jump.verb, jump.to.x) == ("fix", (6, 5), "jump", 7)


def test_the_command_line_seats_players_and_refuses_too_many(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    start = ["play", "well", "--text", "--party", "dwarf,elf", "--players"]
    assert main([*start, "7"]) == 1
    assert "1 to 6 players" in capsys.readouterr().err
    assert main([*start, "2", "--difficulty", "deadly", "--ironman"]) == 0
    setup = saved().record.setup
    assert (len(setup.table.players), setup.difficulty, setup.table.ironman) == (2, "deadly", True)


def test_the_director_rules_in_the_open_and_reads_the_notes_behind_the_screen():
    told = evening(
        small(HALL),
        *switching("Human Director"),
        *("^Table", "^The Director rules", "^Give", "^Squire", "^An item", "^Rope"),
        *("^Table", "^The Director rules", "^Call for a test", "^Every hero", "^Climb", "^Hard"),
        *("^Table", "^The Director.s screen", ">", "^Notes", "^Remove", "^Goblin", ">0", ">0"),
    )
    before, _, after = told.partition("The Director, this is for you alone.")
    assert "The Squire gets the rope." in before and before.count("tests Climb for the Director") == 2
    assert "Goblin" not in before and "hostile" in after
    assert verbs()[1:] == ["grant", "modify", "modify", "call", "call", "remove"]
    assert verify(saved()).verified
