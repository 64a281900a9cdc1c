"""Every form of roll can be read in the dice tray, small or opened."""

import pygame as pg
import pytest

from game.engine.events import Event, Throw
from game.rules.rolls import Roll, Term
from game.ui.gameplay.recent_rolls import RecentRolls
from game.ui.hud.dice_tray import draw_tray
from game.ui.hud.layout import lay_out
from game.ui.widgets.canvas import Canvas
from tests.ui.test_legibility import faults

NAME = "Bartholomew of the Seven Hills"
FEW = (Term(7, "SKILL"), Term(2, "Swords"))
MANY = (*FEW, Term(-4, "Darkness"), Term(1, "Lucky weapon"), Term(-2, "Fatigue"), Term(3, "Kindred weapon"))
CHART = Roll("chart", "Sword", (4,), (), 3, "", chart=(2, 3, 3, 3, 3, 4, 5))


def event(kind, *rolls):
    throws = tuple(Throw(NAME, not n, roll) for n, roll in enumerate(rolls))
    return Event(kind, "It is decided.", amount=1, throws=throws)


def attack(terms):
    return Roll("total", "Attack", (6, 5), (), 0, "").with_terms(terms)


EVENTS = (
    event("clash", attack(FEW), attack(FEW[:1])),
    event("clash", attack(MANY), attack(MANY[:-1])),
    event("blow", CHART, CHART),
    event("test", Roll("under", "Climb", (6, 5), MANY, 11, "", passed=False)),
    event("roll", Roll("total", "Damage", (1, 2, 3, 4, 5), (), 15, "")),
)


@pytest.mark.parametrize("opened", [False, True])
@pytest.mark.parametrize(("size", "scale"), [((1024, 600), 1), ((1024, 600), 2), ((3840, 2160), 1)])
def test_no_words_collide_and_every_total_is_shown(window, well, size, scale, opened):
    pictures = window(well).canvas.pictures
    for each in EVENTS:
        canvas, rolls = Canvas(size, scale, pictures, None), RecentRolls()
        rolls.add(each)
        rolls.tumbling, rolls.opened = 0, opened
        draw_tray(canvas, lay_out(canvas.box).tray, rolls, print)
        words = [text.words for text in canvas.drawn_texts]
        assert not list(faults(canvas, pg.Rect((0, 0), size)))
        assert all(str(throw.roll.result) in words for throw in each.throws)
        if opened:
            assert all(term.source in " ".join(words) for throw in each.throws for term in throw.roll.terms)
