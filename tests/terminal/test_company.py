"""A company in the terminal."""

from game.storage.companies import companies
from tests.terminal.console_driver import transcript, typing


def test_a_company_is_founded_wins_trains_and_is_taken_up_again(saga):
    founding = ("^The campaign", "^Found a", "^The Lantern Company", "^The Saga", "Back", "^Found the")
    cellar = ("^Go down", "hoard", "way out", "^Leave the dungeon", "^Back to town")
    told = transcript(saga, typing(*founding, *cellar, "^Trainer", "^As you think best"))
    assert "The cellar is empty." in told and "Trainer. 3 can improve." in told
    told = transcript(
        saga, typing("^The Lantern Company", "^Chronicle", "^The Cellar", "Back", "Back", "^Go down")
    )
    assert "Trainer. 2 can improve." in told and "Came back: " in told and "Slay the brute" in told
    assert companies()[0][0].absence().adventure == "The Lair"
