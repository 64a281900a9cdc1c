"""The wishes' cards, in the window."""

from dataclasses import replace

import pytest

from game.ui.widgets.canvas import Canvas
from tests.support.basins import small_delve
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse


def at_the_basin(window, device, **options):
    player = device(window(small_delve(), ["mercenary", "wizard"], **options))
    player.settle()
    player.presenter.act(next(o for o in player.presenter.question.options if "basin" in o.label))
    player.settle()
    player.choose("Look in")
    player.settle()
    return player


@pytest.mark.parametrize("device", [Keyboard, Gamepad, Mouse])
def test_one_hero_wishes_and_the_next_declines(window, device):
    player = at_the_basin(window, device)
    assert (player.on, player.focused) == ("WishScreen", None)
    second = player.presenter.question.wishes[1]
    if device is not Mouse:
        player.press("confirm")
        assert not player.presenter.view.heroes[0].marks
        player.press("left")
    player.choose(second.label)
    player.settle()
    assert "The Wizard's wish" in player.words
    assert player.focused is None
    player.back() if device is not Mouse else player.choose("Wish for nothing")
    player.settle()
    assert [[mark.id for mark in hero.marks] for hero in player.presenter.view.heroes] == [[second.wish], []]
    assert player.on == "ScenePanel"


@pytest.mark.parametrize("text_scale", [1, 2])
def test_every_wish_is_written_in_full_on_its_card(window, text_scale):
    player = at_the_basin(window, Keyboard)
    screen, first = player.app.screen, player.presenter.question.wishes[0]
    wishes = [entry for entry in small_delve().conditions.values() if entry.wish]
    for start in range(0, len(wishes), 3):
        offers = tuple(replace(first, wish=each.id, label=each.name) for each in wishes[start : start + 3])
        screen.question = replace(screen.question, wishes=offers)
        canvas = Canvas((1280, 720), text_scale, player.app.pictures, None)
        screen.compose(canvas)
        cards = [canvas.pixels(control.rect) for control in canvas.controls[:3]]
        for card, entry in zip(cards, wishes[start:], strict=False):
            inside = (
                text for text in canvas.drawn_texts if card.contains(text.image.get_rect(topleft=text.at))
            )
            words = " ".join(text.words for text in inside if not text.cut_short)
            assert all(part in words for part in (entry.name, entry.description, entry.wish.catch))
