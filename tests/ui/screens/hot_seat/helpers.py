"""Steps for tests of several players at one screen, each with a device of their own."""

import pygame as pg

from game import Game
from game.ui.screens.game_requests import play_game
from tests.support.seats import seated
from tests.ui.input_drivers import Gamepad, Keyboard


def open_seated_game(window, *given, **named):
    """Opens the window on a small game from `seated`, saved as any other."""
    game = seated(*given, **named).game
    app = window(game.content, speed=0, hints=False)
    play_game(app, Game.begin(game.content, game.setup))
    Keyboard(app).settle()
    return app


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
