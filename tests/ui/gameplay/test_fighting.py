import pygame as pg
import pytest

from game import Action
from game.rules.odds import percent
from game.ui.screens.game_requests import play_game
from tests.support.ildior import ildior, spot
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

ARENA = """
    #########
    #.......#
    #.@..g..#
    #....g..#
    #.......#
    #########"""
MONSTERS = {"g": {"class": "monster", "monster": "dummy"}}
DUMMY = "monsters: {dummy: {name: Dummy, skill: 5, stamina: 40, speed: 0, traits: [dark_seeing]}}"
PARTY = ["mercenary", "dwarf"]


@pytest.fixture
def fight(dungeon):
    def begin(device, plan=ARENA, party=PARTY, **settings):
        app = dungeon(plan, MONSTERS, DUMMY, party, **settings)
        keys = Keyboard(app)
        for _ in range(5):
            keys.settle()
            if not keys.presenter.fighting:
                keys.press(pg.K_w)
        assert keys.presenter.fighting
        return device(app)

    return begin


def foes(player):
    return [figure for figure in player.presenter.view.figures if figure.side == "foe"]


def test_arrows_plan_a_move_and_then_attack_the_foe_that_way(fight):
    player = fight(Keyboard)
    for way in ((1, 0), (1, 0)):
        player.step(*way)
    assert [pos[1:] for pos in player.presenter.actor.declared.path] == [(3, 2), (4, 2)]
    player.step(1, 0)
    attack = player.presenter.game.actions[-1]
    assert (attack.verb, player.presenter.figure(attack.target).pos[1:]) == ("attack", (5, 2))


def test_a_click_on_a_foe_attacks_it(fight):
    player = fight(Mouse)
    foe = foes(player)[1]
    player.click(player.pixel_of(foe.id))
    assert (player.presenter.game.actions[-1].verb, player.presenter.game.actions[-1].target) == (
        "attack",
        foe.id,
    )


def test_the_ring_is_on_the_foe_that_confirm_goes_for(fight):
    player = fight(Mouse, "#####\n#.g.#\n#@..#\n#.g.#\n#####", ["mercenary"], always_test_luck=True)
    other = next(foe.id for foe in foes(player) if foe.id != player.dungeon.controller.target)
    player.presenter.game.apply(Action("switch", what="director"))
    player.presenter.game.apply(
        Action("fix", faces=(1, 1, 6, 6))
    )  # a miss, so that it is not ringed as the weakest
    player.click(player.pixel_of(other))
    player.settle()
    assert player.dungeon.controller.target == other


def test_one_key_fights_one_round_even_in_the_middle_of_the_last(fight):
    player = fight(Keyboard)
    before = player.presenter.view.round
    for _ in range(3):
        player.confirm()
    assert player.presenter.renderer.busy
    assert player.presenter.view.round == before + 3


def words_in(player, control):
    box = player.app.canvas.pixels(player.find(control).rect)
    return " ".join(w.words for w in player.app.canvas.drawn_texts if box.collidepoint(w.at))


def turn_the_tray(player):
    if isinstance(player, Mouse):
        player.choose(("roll", 1) if player.find("tray") else "last roll")
    elif isinstance(player, Gamepad):
        for value in (32767, 0):
            player.send(
                pg.CONTROLLERAXISMOTION, axis=pg.CONTROLLER_AXIS_TRIGGERRIGHT, value=value, instance_id=0
            )
    else:
        player.press(pg.K_PAGEDOWN)


def test_the_last_exchange_is_shown_small_with_its_totals_and_its_wound(fight):
    player = fight(Keyboard, speed=0)
    player.confirm()
    latest = player.presenter.latest
    blow = [event for event in latest if event.kind == "blow"][-1]
    hit = next(event for event in latest if event.kind == "clash" and event.who == blow.who)
    shown = words_in(player, "last roll")
    assert all(str(throw.roll.result) in shown.split() for throw in hit.throws)
    assert f"loses {blow.amount}" in shown and "Swords" not in shown and not player.find("tray")


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_every_roll_of_a_round_opens_in_the_tray_with_its_parts(fight, device):
    player = fight(device, speed=0)
    Keyboard(player.app).confirm()
    frames = []
    for _ in player.presenter.rolls.pages:
        turn_the_tray(player)
        frames.append(words_in(player, "tray"))
    rolled = [event for event in player.presenter.latest if event.throws]
    assert {event.kind for event in rolled} >= {"clash", "blow"}
    for event in rolled:
        rolls = [throw.roll for throw in event.throws]
        parts = [
            event.text,
            *(str(roll.result) for roll in rolls),
            *(t.source for r in rolls for t in r.terms),
        ]
        assert any(all(part in frame for part in parts) for frame in frames), event.text


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_the_opened_tray_is_closed_by_going_back_or_by_the_next_round(fight, device):
    player = fight(device, speed=0)
    keys = Keyboard(player.app)
    for close in (lambda: player.choose("close tray") if device is Mouse else player.back(), keys.confirm):
        keys.confirm()
        turn_the_tray(player)
        assert player.find("tray")
        close()
        assert player.find("last roll") and not player.find("tray")


def test_skipped_rolls_can_be_leafed_through_and_opened_in_the_log(fight):
    player = fight(Keyboard, speed=0)
    player.confirm()
    first = next(event for event in player.presenter.latest if event.throws)
    player.press(pg.K_PAGEUP)
    for _ in range(player.presenter.rolls.index):
        player.press(pg.K_PAGEUP)
    assert player.presenter.rolls.pages[player.presenter.rolls.index][0] is first
    player.press(pg.K_j)
    player.reach(first.text)
    assert first.throws[0].roll.rule[:30] not in player.words
    player.confirm()
    assert first.throws[0].roll.rule[:30] in player.words
    assert "6 SKILL + 2 Swords + dice" in player.words


def test_a_card_loses_stamina_only_when_the_blow_is_seen(fight):
    player = fight(Keyboard)
    while not any(event.kind == "hurt" for event in player.presenter.latest):
        player.settle()
        before = [foe.stamina.now for foe in foes(player)]
        player.confirm()
    shown = player.presenter.shown.figures
    assert [foe.stamina.now for foe in shown if foe.side == "foe"] == before
    player.settle()
    assert player.presenter.shown == player.presenter.view


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 1), ((1024, 600), 1), ((1024, 600), 2)], ids=str)
def test_the_odds_are_the_engines_and_cover_no_figure(fight, size, scale):
    crowd = "#########\n#.g.g.g.#\n#...@..g#\n#g.....g#\n#.g.g.g.#\n#########"
    player = fight(Mouse, crowd, ["mercenary", "dwarf", "elf"], size=size, text_scale=scale, speed=0)
    presenter, panels, checked = player.presenter, player.dungeon.panels, 0
    for option in presenter.options("attack"):
        pixel = player.pixel_of(option.action.target)
        if panels.clear.collidepoint(pixel) and presenter.renderer.figure_at(pixel) == option.action.target:
            player.point(pixel)
            assert percent(option.fight.win) in player.words
            tip = player.app.canvas.pixels(panels.tip)
            figures = [
                presenter.renderer.rect_of(figure.id).clip(panels.clear) for figure in presenter.view.figures
            ]
            assert tip.collidelist(figures) < 0
            checked += 1
    assert checked >= 3


def test_the_odds_keep_to_one_side_of_a_foe_that_beats_its_wings(window):
    table = ildior(spot(46, "Overlord", 0, 3)).step("north").choose("Tell him what he is")
    while table.question.kind == "scene":
        table.choose("trust to steel")
    app = window(table.game.content, hints=False)
    play_game(app, table.game)
    player, sides = Keyboard(app), set()
    player.settle()
    app.paint()
    for _ in range(30):
        player.wait(0.1)
        app.touch()
        app.paint()
        sides.add(player.dungeon.panels.tip.centerx > player.dungeon.panels.clear.centerx)
    assert len(sides) == 1


def test_a_fight_at_long_range_is_shown_from_further_off_until_the_sides_close(window, well):
    player = Keyboard(window(well, ["mercenary", "dwarf", "wizard"], seed=5, speed=0))
    while not player.presenter.fighting:
        player.confirm()
        player.settle()
    stage, cells = player.presenter.renderer, []
    for _ in range(2):
        player.app.paint()
        feet = [stage.rect_of(figure.pos).center for figure in player.presenter.view.figures]
        assert all(map(player.dungeon.panels.clear.collidepoint, feet))
        cells.append(stage.rect_of(player.presenter.view.focus).width)
        player.confirm()
        player.settle()
    assert cells == [48, 80]
