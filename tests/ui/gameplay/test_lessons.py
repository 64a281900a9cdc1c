"""The hints that teach intents, light, marked cells and Push, played through input events."""

from dataclasses import replace

import pygame as pg
import pytest

from tests.support.game_driver import dungeon
from tests.ui.gameplay.test_hotbar import HALL, LEGEND
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse
from tests.ui.test_clear_view import covered
from tools.screenshots.areas import SEED, starting_at
from tools.screenshots.tour import PARTY

PLAIN = ("walk", "use", "fight", "rounds", "log", "wounds", "dark")
LESSONS = ("intent", "unlit foe", "marks", "push", "lantern")


def learning(window, content, lessons, device=Keyboard, party=("fighter",), seed=1, **settings):
    seen = (*PLAIN, *(id for id in LESSONS if id not in lessons))
    player = device(window(content, party, seed, speed=0, hints_seen=seen, **settings))
    player.settle()
    if device is Mouse:
        player.point((1, 1))
    elif device is Gamepad:
        player.back()  # onto the bar and off again, so that the pad is the device in use
        player.back()
    return player


def shown(player):
    assert not covered(player)
    hint = player.dungeon.panels.hint
    return hint.words if hint else ""


def learnt(player, lesson):
    player.settle()
    return lesson in player.app.settings.hints_seen


def inside(well, name, dx, dy):
    return starting_at(well, next(o.pos for o in well.floors[0].objects if o.name == name).shifted(dx, dy))


def wait_for_a_fight(player):
    for _ in range(20):
        if not player.presenter.fighting:
            player.press(pg.K_w)
            player.settle()


@pytest.mark.parametrize(
    ("device", "control"), [(Keyboard, "press K"), (Gamepad, "choose Push"), (Mouse, "click Push")]
)
def test_push_is_taught_until_the_player_has_pushed(window, device, control):
    player = learning(window, dungeon(HALL, legend=LEGEND), ["push"], device)
    assert f"Push the post into the fire: {control}," in shown(player)
    player.order("push")
    if device is Mouse:
        player.click(button=pg.BUTTON_RIGHT)
    else:
        player.back()
    assert not learnt(player, "push")
    player.order("push")
    if device is Mouse:
        player.point(player.pixel_of(player.app.screen.cursor))
    player.confirm()
    assert learnt(player, "push")


@pytest.mark.parametrize(("ground", "words"), [("~", "deep water"), ("_", "the pit"), ("p", "another foe")])
def test_push_is_taught_at_each_hazard(window, ground, words):
    assert f"into {words}:" in shown(learning(window, dungeon(HALL.replace("f", ground)), ["push"]))


def test_push_is_not_taught_on_a_bare_floor_or_with_hints_off(window):
    assert not shown(learning(window, dungeon(HALL.replace("f", ".")), ["push"]))
    assert not shown(learning(window, dungeon(HALL, legend=LEGEND), ["push"], hints=False))


def test_a_lesson_that_is_passed_over_for_three_rounds_is_dropped(window):
    player = learning(window, dungeon(HALL.replace("f", "_")), ["push"])
    for _ in range(3):
        assert "into the pit" in shown(player)
        player.order("defend")
        player.settle()
    assert learnt(player, "push")


def test_the_well_teaches_the_lantern_intents_and_push_by_its_first_fight(window, well):
    player = learning(window, well, LESSONS, party=PARTY, seed=2)
    for lesson in ("", "To dim the lantern", None, "", "one means to strike the", "Push the"):
        assert lesson is None or lesson in shown(player)  # None is the door's scene
        player.confirm()
        player.settle()
    assert learnt(player, "intent")


@pytest.mark.parametrize(("device", "control"), [(Keyboard, "press O"), (Gamepad, "press X twice")])
def test_the_lantern_is_taught_beside_a_sleeper(window, device, control):
    legend = {"z": {"class": "monster", "monster": "goblin", "asleep": True}}
    content = dungeon("##########\n#@.....z.#\n##########", legend=legend)
    player = learning(window, content, ["lantern"], device, ["wizard"])
    assert f"To dim the lantern, {control}." in shown(player)
    for key in [pg.K_o] if device is Keyboard else [pg.CONTROLLER_BUTTON_X] * 2:
        player.press(key)
    assert learnt(player, "lantern")


def test_the_wells_dead_teach_marked_cells(window, well):
    content = inside(well, "Waking glyph", -1, 2)
    with_moves = content.adventure.model_copy(update={"moves_from": "gentle"})
    player = learning(window, replace(content, adventure=with_moves), ["marks"], party=PARTY, seed=SEED)
    player.step(1, 0)
    player.settle()
    wait_for_a_fight(player)
    for _ in range(9):
        if "marked cells" not in shown(player):
            player.order("defend")
            player.settle()
    assert "will land on the marked cells" in shown(player)
    player.order("move")
    marked = {cell for mark in player.presenter.view.marks for cell in mark.cells}
    goal = min(player.presenter.option("move").cells - marked)
    mouse = Mouse(player.app)
    mouse.point(mouse.pixel_of(goal))
    mouse.click()
    assert learnt(player, "marks")


def test_a_foe_in_the_dark_is_taught_until_light_shows_its_intent(window):
    content = dungeon("##########\n#@....p..#\n##########")
    player = learning(window, content, ["unlit foe"], party=["wizard", "dwarf"])
    player.press(pg.K_o)
    for _ in range(2):
        player.order("defend")
        player.settle()
    assert "next round, press O for a bright lantern" in shown(player)
    player.press(pg.K_o)
    player.press(pg.K_o)
    assert not learnt(player, "unlit foe")
    for _ in range(2):
        player.order("defend")
        player.settle()
    assert learnt(player, "unlit foe")
