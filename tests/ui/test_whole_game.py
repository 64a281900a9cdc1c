"""The sensible bot says what to do, and it is done with keys and clicks."""

from dataclasses import replace

import pygame as pg

from game.bots import BOTS
from game.ui.input.commands import COMMANDS, DIRECTIONS
from game.ui.screens.inventory import PACK_VERBS
from tests.ui.input_drivers import Keyboard, Mouse


class Hands:
    def __init__(self, app):
        self.keys, self.mouse = Keyboard(app), Mouse(app)
        self.app = app

    def key(self, command):
        self.keys.press(pg.key.key_code(COMMANDS[command].keys[0]))

    def carry_out(self, action):
        presenter = self.keys.presenter
        carried = {item.id for hero in presenter.view.heroes for item in hero.gear}
        if self.keys.on == "ScenePanel":
            self._answer(action)
        elif action.verb == "step":
            here = presenter.view.focus
            self.key(next(name for name, way in DIRECTIONS.items() if here.shifted(*way) == action.to))
        elif action.verb == "travel":
            self._travel(action.to)
        elif action.verb == "move":
            self._point_and_confirm(action.to)
        elif action.verb in ("cast", "prepare", "ability"):
            self._pick_from_the_book(action)
        elif action.verb in PACK_VERBS and action.target in carried:
            self._open_page("pack")
            for wanted in (
                ("tab", action.hero),
                ("entry", action.target),
                (action.verb, action.hero, action.what),
            ):
                self.mouse.choose(wanted)
            if self.keys.on == "InventoryScreen":
                self.key("pack")
        else:
            self.key("more")
            listed = [option.action for option in self.app.screen.options]
            self.mouse.choose(("row", listed.index(action if action in listed else replace(action, to=None))))
        if self.keys.on == "AimCursor":
            other = presenter.figure(action.target) if action.target != action.hero else None
            self._steer_cursor(action.to or (other.pos if other else self.app.screen.cursor))
            self.keys.confirm()

    def _open_page(self, command):
        self.key(command)
        if self.keys.on.endswith("Drawer"):
            self.mouse.choose("book")

    def _pick_from_the_book(self, action):
        tab = (
            (action.hero, action.what, "ability") if action.verb == "ability" else (action.hero, action.what)
        )
        self._open_page("cast")
        self.mouse.choose(("entry", tab))
        row = (action.verb, action.target)
        self.mouse.choose(row if self.mouse.find(row) else "aim")

    def _answer(self, action):
        if self.mouse.find(("tab", action.hero)):
            self.mouse.choose(("tab", action.hero))
        self.keys.choose(
            next(row.key for row, option in self.app.screen.rows() if option and option.action == action)
        )

    def _travel(self, cell):
        self.key("map")
        self.keys.confirm()
        self._steer_cursor(cell)
        self.keys.confirm()
        self.keys.confirm()

    def _point_and_confirm(self, cell):
        self.key("look")
        self._steer_cursor(cell)
        self.keys.confirm()

    def _steer_cursor(self, cell):
        while (at := self.app.screen.cursor) != cell:
            way = (cell.x > at.x) - (cell.x < at.x), (cell.y > at.y) - (cell.y < at.y)
            self.key(next(name for name in DIRECTIONS if DIRECTIONS[name] == way))


def test_the_well_is_won_from_the_title_screen(window, well):
    hands, bot = Hands(window(well, seed=1, speed=0)), BOTS["sensible"](1)
    player = hands.keys
    for wanted in ("New game", ("hero", "ranger"), "Begin", "Set out"):
        hands.mouse.choose(wanted)
    presenter = player.presenter
    game = presenter.game
    for _ in range(1500):
        player.settle()
        if game.question is None:
            break
        done, chosen = len(game.actions), bot.choose(game.question, game.view(0))
        action = getattr(chosen, "action", chosen)
        hands.carry_out(action)
        assert len(game.actions) > done, f"{action} came to nothing: {presenter.notice}"
        assert action.verb in ("travel", "explore") or game.actions[done].verb == action.verb
    player.confirm()
    assert player.on == "EndingScreen"
    assert "VICTORY" in player.words and game.outcome.title in player.words
    assert presenter.log == game.events(0)
