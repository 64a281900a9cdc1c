"""Abilities and marks in the terminal."""

from tests.support.abilities import armed, hall
from tests.terminal.console_driver import choosing, transcript


def told(content, party, *choices):
    return " ".join(transcript(content, choosing(*choices), party).split())


def test_each_aim_says_whom_it_would_touch():
    content = armed(hall("@2.p", "....", "p..."), "flame", party="adept squire")
    text = told(content, ["adept", "squire"], "Abilities", "Flame", "Aim somewhere else", "East")
    assert "1. Aim 2 metres south. Touches Post 2 (about 3.5 damage)." in text
    assert "Aim 1 metre east. Beware: this catches the Squire!" in text


def test_marks_are_told_and_can_be_stepped_out_of():
    content = armed(hall("....", ".@m.", "...."), foe="sweep")
    text = told(content, ["adept"], "Move", "Step out of the way", "Fight on")
    assert (
        "The ogress's Sweep is about to land for about 5 damage on 3 cells, with the Adept in the way."
        in text
    )
    assert "Sweep" in text.rpartition("Round 2.")[0].rpartition("Choice:")[2]
    assert "loses 5 STAMINA" not in text
