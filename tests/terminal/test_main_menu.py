"""The terminal's main menu, and the saved games behind it."""

import random

import pytest

from game.storage.saves.save_folder import list_saves
from tests.terminal.console_driver import transcript, typing


@pytest.fixture
def saved(crypt):
    """An autosave of a game with one action in it."""
    transcript(crypt, typing("^Search"), ["elf"])
    (save,) = list_saves()[0]
    return save


def test_continue_goes_on_with_the_last_game(crypt, saved):
    transcript(crypt, typing("Back", "^Continue", "^Search"))
    (save,) = list_saves()[0]
    assert (save.game_id, save.summary.actions) == (saved.game_id, 2)


def test_a_save_is_deleted_only_once_that_is_confirmed(crypt, saved):
    to_the_question = ("Back", "^Saved games", "^Autosave", "^Delete")
    transcript(crypt, typing(*to_the_question, "^Not yet"))
    assert saved.path.exists()
    assert "Nothing is saved yet." in transcript(crypt, typing(*to_the_question, "^Delete"))
    assert not saved.path.exists()


def test_another_game_is_loaded_in_mid_game_and_both_are_kept(crypt, saved):
    def player(menu):
        return "2" if menu.title == "Saved games." else steps(menu)

    steps = typing("^Journal", "^Save and load", "^Load another", "^Play on", "^Search")
    transcript(crypt, player, ["dwarf"])
    assert {save.summary.party[0]: save.summary.actions for save in list_saves()[0]} == {"Elf": 2, "Dwarf": 0}


def test_a_save_that_is_damaged_once_listed_is_explained_and_the_game_goes_on(crypt, saved):
    def player(menu):
        if menu.title != "Saved games.":
            return steps(menu)
        saved.path.write_bytes(b"Lantern")
        return "2"

    steps = typing("^Journal", "^Save and load", "^Load another", "^Play on", "^Search")
    assert saved.path.name in transcript(crypt, player, ["dwarf"]).partition("Play on")[2]
    assert [(*save.summary.party, save.summary.actions) for save in list_saves()[0]] == [("Dwarf", 1)]


def test_the_ending_leads_back_to_a_new_game(crypt):
    steps = ("^Journal", "^Give up", "^Give up", "^Back to the title", "^New game", "^Begin")
    assert transcript(crypt, typing(*steps), ["elf"]).count("This game's seed is 1.") == 2


@pytest.mark.parametrize("seed", range(3))
def test_any_choice_outside_a_game_can_be_taken(crypt, saved, seed):
    chance, left = random.Random(seed), iter(range(120, 0, -1))

    def player(menu):
        harmless = [
            n
            for n, label in enumerate(menu.labels, 1)
            if not label.startswith(("Quit", "Begin", "Continue", "Play on"))
        ]
        picks = [0, chance.choice(harmless or [0]), chance.choice(harmless or [0])]
        step = next(left, None)
        # It first goes back from the choice of heroes, so that every walk sets out from the main menu.
        return step and str(0 if step == 120 else chance.choice(picks))

    told = transcript(crypt, player)
    assert "Main menu." in told and told.endswith("Farewell.\n")
    assert next(left, None) is None
