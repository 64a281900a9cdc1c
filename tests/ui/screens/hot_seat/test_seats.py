"""Whose turn it is, and what may be done out of turn."""

import pygame as pg
import pytest

from game.app.requests import LoadGame
from game.storage.saves.save_folder import find_save
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse
from tests.ui.order_driver import command
from tests.ui.screens.hot_seat.helpers import claim, open_seated_game, turn_to, type_digit, write

BRAWL = "#####\n#1@p#\n#2.p#\n#####"
STALL = {"F": {"class": "feature", "name": "Stall", "scene": "stall"}}
DEVICES = pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])


def at_a_stall(window, choices, **switches):
    yaml = f"scenes: {{stall: {{choices: {choices}}}}}"
    keys = Keyboard(
        open_seated_game(window, "#####\n#1F.#\n#2@.#\n#####", legend=STALL, yaml=yaml, **switches)
    )
    keys.confirm()
    keys.settle()
    keys.choose("Let Ana choose")  # it went to Bo, who had waited longer
    keys.settle()
    return keys


def to_the_table(player):
    command(player, "party")
    player.choose("table")


def with_a_gamepad(app):
    """Ana keeps the keyboard, and Bo claims a gamepad."""
    keys = Keyboard(app)
    to_the_table(keys)
    pad = claim(app, 1, 7)
    while keys.on != "DungeonScreen":
        keys.back()
    return keys, pad


def test_a_gamepad_answers_only_its_own_players_questions_and_may_think_again(window):
    keys, pad = with_a_gamepad(open_seated_game(window, BRAWL))
    game = keys.presenter.game
    command(pad, "next")
    assert not game.actions and "It is for Ana to decide" in keys.words
    keys.confirm()
    keys.settle()
    assert "Bo declares for Squire" in keys.words
    keys.confirm()
    assert len(game.actions) == 1
    command(keys, "undo")
    pad.confirm()
    assert keys.on == "OutOfTurnMenu"
    keys.choose("Ana thinks again")
    keys.settle()
    assert (game.question.seat, game.view().heroes[0].declared) == (0, None)
    for player in (keys, pad):
        player.confirm()
        player.settle()
    assert game.view().round == 2


def test_a_direction_held_on_another_gamepad_does_not_steer_and_an_unplugged_one_strands_no_one(window):
    keys, pad = with_a_gamepad(open_seated_game(window))
    start = keys.presenter.view.focus
    pad.hold("down", True)
    keys.hold("right", True)
    keys.wait(0.4)
    keys.hold("right", False)
    assert keys.presenter.view.focus.x > start.x + 1 and keys.presenter.view.focus.y == start.y
    command(keys, "lead")
    keys.send(pg.CONTROLLERDEVICEREMOVED, instance_id=7)
    assert "Bo’s gamepad is gone" in keys.words
    keys.settle()
    command(keys, "search")
    assert keys.presenter.game.actions[-1].verb == "search"


def test_a_player_takes_the_floor_to_trade_with_their_own_gamepad(window):
    keys, pad = with_a_gamepad(open_seated_game(window))
    command(pad, "more")
    assert not pad.find("Pass the lead")
    pad.choose("Bo takes the floor")
    pad.settle()
    assert "Bo has the floor" in pad.words
    command(pad, "pack")
    pad.choose("Meal")
    pad.choose("Give")
    command(pad, "pack")
    pad.confirm()
    meals = [item.count for hero in keys.presenter.view.heroes for item in hero.gear if item.kind == "meal"]
    assert (meals, keys.presenter.question.seat) == ([4, 2], 0)


@DEVICES
def test_the_light_the_purse_and_the_lead_are_all_under_party(window, device):
    player = device(open_seated_game(window))
    for choices in (
        ("Hand the light",),
        ("Give money", "Share out"),
        ("Go ahead alone",),
        ("Pass the lead to Bo",),
    ):
        player.order("party")
        for choice in choices:
            player.choose(choice)
        player.settle()
    assert [action.verb for action in player.presenter.game.actions] == ["give", "share", "split", "lead"]
    assert "Bo leads, as Squire" in player.words


def test_a_split_party_is_told_what_it_missed(window):
    keys = Keyboard(open_seated_game(window))
    command(keys, "party")
    keys.choose("Go ahead alone")
    keys.step(1, 0)
    command(keys, "search")
    keys.settle()
    assert "Bo leads" in keys.words and "the others kept moving" in keys.words


def test_players_join_swap_and_leave_and_it_all_survives_a_save(window):
    keys = Keyboard(app := open_seated_game(window, party="fighter squire miner"))
    to_the_table(keys)
    turn_to(keys, "join")
    keys.choose("sit")
    write(keys, "Di")
    turn_to(keys, 3)
    keys.choose("Squire")
    for seat in (1, 2):
        turn_to(keys, seat)
        keys.choose("presence")
    assert app.state.flush() == ""
    app.follow(LoadGame(find_save("latest")))
    view = keys.presenter.view
    assert [(p.name, p.away) for p in view.table.players] == [
        ("Ana", False),
        ("Bo", True),
        ("Cy", True),
        ("Di", False),
    ]
    assert len({player.colour for player in view.table.players[2:]}) == 2
    assert [hero.seat for hero in view.heroes] == [0, 3, 2]


def test_a_bot_takes_its_turn_at_a_pace_that_can_be_followed_and_someone_must_stay(window):
    keys = Keyboard(open_seated_game(window, BRAWL))
    to_the_table(keys)
    for seat in (1, 0):
        turn_to(keys, seat)
        keys.choose("presence")
    assert "Someone must stay" in keys.words
    while keys.on != "DungeonScreen":
        keys.back()
    keys.confirm()
    keys.wait()
    assert "Bo (bot)" in keys.words and keys.presenter.view.round == 1
    keys.wait(3)
    assert (keys.presenter.view.round, keys.presenter.question.seat) == (2, 0)


def test_a_scene_follows_its_hero_to_another_seat(window):
    keys = at_a_stall(window, "[{say: Look, do: [{tell: Pies.}]}]")
    to_the_table(keys)
    turn_to(keys, 1)
    keys.choose("Fighter")
    while keys.on != "Pick":
        keys.back()
    keys.choose("later")
    keys.settle()
    assert "Bo chooses for Fighter" in keys.words
    keys.choose("Look")
    assert "Pies." in keys.words


def test_a_player_whose_hero_is_gone_is_offered_another(window):
    keys = at_a_stall(window, "[{say: Jump, do: [{vanish: true}]}]")
    keys.choose("Jump")
    keys.settle()
    assert "Ana, you may bring one new hero" in keys.words
    keys.choose(("hero", "fighter"))
    assert [hero.seat for hero in keys.presenter.view.heroes] == [1, 0]


def test_what_one_hero_notices_is_behind_a_hand_over(window):
    listen = "{test: awareness, secret: true, pass: [{tell: Whispers.}], fail: [{tell: Whispers.}]}"
    keys = at_a_stall(window, f"[{{say: Listen, do: [{listen}]}}]", private=True)
    keys.choose("Listen")
    keys.settle()
    keys.confirm()  # too soon to be meant
    assert "For Ana alone" in keys.words and "Whispers" not in keys.words
    keys.wait(1)
    keys.confirm()
    assert "Whispers." in keys.words
    keys.confirm()
    keys.settle()
    assert keys.on == "ScenePanel" and "Whispers" not in keys.words
    assert not any("Whispers" in event.text for event in keys.presenter.log)


@DEVICES
def test_real_dice_are_given_with_any_device(window, device):
    player = device(open_seated_game(window, BRAWL, real_dice=True))
    for _ in range(2):
        player.order("confirm")
        player.settle()
    for wanted in (("face", 2), "done"):
        player.choose(wanted)
    assert "not their total" in player.words
    for wanted in ("undo", ("face", 6), ("face", 3), ("face", 1), ("face", 2), "done"):
        player.choose(wanted)
    assert player.presenter.game.actions[-1].faces == (6, 3, 1, 2)


def test_typed_dice_are_checked(window):
    keys = Keyboard(open_seated_game(window, BRAWL, real_dice=True))
    for _ in range(2):
        keys.confirm()
        keys.settle()
    type_digit(keys, 7)
    assert "No die shows 7" in keys.words
    type_digit(keys, 1)
    keys.back()
    keys.press(pg.K_KP_4)
    for digit in (5, 3, 2, 6):
        type_digit(keys, digit)
    assert "That is every die" in keys.words
    keys.confirm()
    assert keys.presenter.game.actions[-1].faces == (4, 5, 3, 2)


@DEVICES
def test_the_director_works_behind_a_hand_over(window, device):
    player = device(open_seated_game(window, "#########\n#1@.#..g#\n#2..#...#\n#########", director=True))
    player.order("party")
    player.choose("director")
    assert "For the Director alone" in player.words
    for wanted in ("show", "find", "Goblin"):
        player.choose(wanted)
    assert "At the mark: Goblin" in player.words
    for wanted in ("fix", ("face", 6), "done", "secrets"):
        player.choose(wanted)
    assert "fixes the next dice: 6" in player.words
    player.back()
    for wanted in ("jump", "The mark"):
        player.choose(wanted)
    player.back()
    player.settle()
    assert player.presenter.fighting
    assert not any("fixes" in event.text for event in player.presenter.log)


def test_a_scene_says_whose_hero_could_do_more_and_confirm_does_not_pass_it_round(window):
    keys = at_a_stall(
        window, "[{say: Float, if: {knows: levitate}, do: [{tell: Up.}]}]", party="fighter mage"
    )
    assert "Float" in keys.words and "The Mage can, if Bo chooses." in keys.words
    keys.confirm()
    keys.settle()
    assert keys.presenter.question.kind == "explore"


def test_a_waiting_player_declares_on_their_own_gamepad_while_another_aims(window):
    keys, pad = with_a_gamepad(open_seated_game(window, BRAWL))
    game = keys.presenter.game
    command(keys, "move")
    assert keys.on == "AimCursor"
    for _ in range(9):
        if keys.dungeon.controller.early_orders.shown()[0].option.action.verb != "defend":
            pad.press("right")
    assert "Bo ◀ ▶ Defend" in keys.words
    pad.confirm()
    assert (keys.on, [hero.declared and hero.declared.verb for hero in game.view().heroes]) == (
        "AimCursor",
        [None, "defend"],
    )
    keys.back()
    keys.confirm()
    assert game.view().round == 2


def test_an_order_that_is_half_chosen_outlasts_the_other_players_declaration(window):
    keys, pad = with_a_gamepad(open_seated_game(window, BRAWL))
    pad.press("left")
    (order,) = keys.dungeon.controller.early_orders.shown()
    keys.confirm()
    keys.settle()
    pad.confirm()
    assert keys.presenter.game.actions[-1].verb == order.option.action.verb != "repeat"


@pytest.mark.parametrize(
    ("scene", "ware"),
    [("{do: [{shop: pedlar}]}", "Rope"), ("{choices: [{say: Pie, price: 1, do: [meal]}]}", "Pie")],
)
def test_a_counter_keeps_a_cursor_for_each_device(window, scene, ware):
    yaml = f"scenes: {{stall: {scene}}}\nshops: {{pedlar: {{stock: [{{item: rope, price: 1}}]}}}}"
    keys, pad = with_a_gamepad(
        open_seated_game(window, "#####\n#1F.#\n#2@.#\n#####", legend=STALL, yaml=yaml)
    )
    keys.confirm()
    keys.settle()
    for player in (keys, pad):
        player.press("up")
        player.reach(ware)
    for player in (keys, pad):
        player.confirm()
    assert [hero.silver for hero in keys.presenter.view.heroes] == [190, 190]


def test_right_changes_the_buyer_and_food_says_what_it_does(window):
    keys = Keyboard(
        open_seated_game(
            window,
            "#####\n#1F.#\n#2@.#\n#####",
            legend=STALL,
            yaml="scenes: {stall: {choices: [{say: Pie, price: 1, intent: recover, do: [meal]}]}}",
        )
    )
    keys.confirm()
    keys.settle()
    assert "Bo chooses" in keys.words and "restores 2 STAMINA" in keys.words
    keys.press("right")
    keys.choose("Pie")
    assert [hero.silver for hero in keys.presenter.view.heroes] == [190, 200]


@DEVICES
def test_an_open_ruling_needs_no_hand_over_and_shows_no_secret(window, device):
    player = device(open_seated_game(window, "#########\n#1@.#..g#\n#2..#...#\n#########", director=True))
    player.order("party")
    for wanted in ("rulings", "adjust"):
        player.choose(wanted)
    assert "Squire" in player.words and "Goblin" not in player.words
    for wanted in ("Squire", "wound", ("by", 3)):
        player.choose(wanted)
    player.settle()
    assert (player.on, player.presenter.view.heroes[1].stamina.now) == ("DungeonScreen", 13)


def test_the_directors_buttons_stay_put_and_labels_leave_creatures_clear(window):
    keys = Keyboard(
        app := open_seated_game(window, "#########\n#1@.g...#\n#2......#\n#########", director=True)
    )
    command(keys, "party")
    for wanted in ("director", "show"):
        keys.choose(wanted)
    before = keys.find("point").rect.y
    label = next(each for each in app.canvas.drawn_texts if each.words.lower() == "the room")
    spots = [app.screen.survey.point_of(figure.pos) for figure in app.screen.menu.view.figures]
    assert not any(
        app.canvas.points(label.image.get_rect(topleft=label.at)).collidepoint(spot) for spot in spots
    )
    keys.choose("notes")
    assert "SKILL" in keys.words
    keys.back()
    for wanted in ("call", "party", "skill", ("by", 0)):
        keys.choose(wanted)
    keys.reach("point")
    assert "for the Director" in keys.words and keys.find("point").rect.y == before
