"""Steps for tests of several players at one screen, each with a device of their own."""

from dataclasses import replace

import pygame as pg

from game import Game
from game.ui.input.commands import COMMANDS, DIRECTIONS
from game.ui.input.gamepads import BUTTONS
from game.ui.screens.game_requests import play_game
from game.ui.screens.inventory import PACK_VERBS
from tests.support.seats import seated
from tests.ui.input_drivers import Gamepad, Keyboard

NAMED_BUTTONS = {name: button for button, name in BUTTONS.items()}


def open_seated_game(window, *given, **named):
    """Opens the window on a small game from `seated`, saved as any other."""
    game = seated(*given, **named).game
    app = window(game.content, speed=0, hints=False)
    play_game(app, Game.begin(game.content, game.setup))
    Keyboard(app).settle()
    return app


def command(player, name):
    """Presses the key or button for a command. A gamepad finds the rest under Every action."""
    if isinstance(player, Keyboard):
        player.press(pg.key.key_code(COMMANDS[name].keys[0]))
    elif COMMANDS[name].buttons:
        player.press(NAMED_BUTTONS[COMMANDS[name].buttons[0]])
    else:
        command(player, "more")
        player.choose(name)


def write(player, text):
    player.send(pg.TEXTINPUT, text=text)
    player.confirm()


def type_digit(keys, digit):
    for down in (True, False):
        keys.hold(pg.K_0 + digit, down, pg.KSCAN_1 + digit - 1)


def claim(app, seat, number):
    """Has a gamepad claim a seat, in the lobby or the seats menu, and returns it."""
    pad = Gamepad(app, number)
    turn_to(pad, seat)
    pad.choose("device")
    pad.choose("own")
    return pad


def turn_to(player, entry):
    if player.focused.pane == "page":
        player.back()
    player.choose(("entry", entry))


def carry_out(player, action):
    """Does what a bot has advised, with this player's device alone."""
    app, view = player.app, player.presenter.view
    carried = {item.id for hero in view.heroes for item in hero.gear}
    if player.on == "ScenePanel":
        player.choose(
            next(row.key for row, option in app.screen.rows() if option and option.action == action)
        )
    elif action.verb == "travel":
        command(player, "map")
        player.confirm()
        _point(player, action.to)
        player.confirm()
    elif action.verb in ("move", "step"):
        command(player, "look")
        _point(player, action.to)
    elif action.verb in ("cast", "prepare", "ability"):
        _open_page(player, "cast")
        tab = (action.hero, action.what)
        player.choose(("entry", (*tab, "ability") if action.verb == "ability" else tab))
        row = (action.verb, action.target)
        player.choose(row if player.find(row) or not player.find("aim") else "aim")
    elif action.verb in PACK_VERBS and action.target in carried:
        _open_page(player, "pack")
        player.choose(("entry", action.target))
        player.choose((action.verb, action.hero, action.what))
        if player.on == "InventoryScreen":
            command(player, "pack")
    else:
        command(player, "more")
        listed = [option.action for option in app.screen.options]
        player.choose(("row", listed.index(action if action in listed else replace(action, to=None))))
    if player.on == "AimCursor":
        other = player.presenter.figure(action.target) if action.target != action.hero else None
        _point(player, action.to or (other.pos if other else app.screen.cursor))


def _open_page(player, name):
    command(player, name)
    if player.on.endswith("Drawer"):
        player.choose("book")


def _point(player, cell):
    while (at := player.app.screen.cursor) != cell:
        way = (cell.x > at.x) - (cell.x < at.x), (cell.y > at.y) - (cell.y < at.y)
        way = (way[0], 0) if way[0] and isinstance(player, Gamepad) else way
        command(player, next(name for name in DIRECTIONS if DIRECTIONS[name] == way))
    player.confirm()
