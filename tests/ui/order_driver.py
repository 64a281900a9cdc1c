"""Gives any action that a bot advises through the window, by input events alone."""

from dataclasses import replace

import pygame as pg

from game.app.descriptions.options import PACK_VERBS
from game.app.descriptions.orders import ORDERS, aims_of
from game.rules.lanterns import SETTINGS
from game.ui.gameplay.available_actions import shows_hotbar
from game.ui.gameplay.hotbar import slotted_abilities
from game.ui.input.commands import COMMANDS, DIRECTIONS
from game.ui.input.gamepads import BUTTONS
from tests.ui.input_drivers import Gamepad, Keyboard

NAMED_BUTTONS = {name: button for button, name in BUTTONS.items()}
NAMED_WAYS = {way: name for name, way in DIRECTIONS.items()}
FARTHEST = 200  # presses that steer a cursor


def command(player, name):
    """Presses the key or button for a command. A gamepad finds the rest under Every action."""
    if isinstance(player, Keyboard):
        player.press(pg.key.key_code(COMMANDS[name].keys[0]))
    elif COMMANDS[name].buttons:
        player.press(NAMED_BUTTONS[COMMANDS[name].buttons[0]])
    else:
        command(player, "more")
        player.choose(name)


class OrderDriver:
    """Works a keyboard or a gamepad. Given a `mouse`, it clicks on slots, rows and tabs instead."""

    def __init__(self, player, mouse=None):
        self._player, self._chooser, self._app = player, mouse or player, player.app

    def carry_out(self, action):
        player, verb = self._player, action.verb
        presenter = player.presenter
        carried = {item.id for hero in presenter.view.heroes for item in hero.gear}
        if player.on == "ScenePanel":
            self._answer(action)
        elif player.on == "ShopScreen":
            self._chooser.choose(
                next((c.key for c in self._app.canvas.controls if _trades(c.key, action)), "leave")
            )
        elif player.on == "WishScreen":
            self._chooser.choose(("row", action.what) if verb == "choose" else "leave")
        elif presenter.gamble:
            self._order("luck" if verb == "test_luck" else "confirm")
        elif verb == "travel":
            self._travel(action.to)
        elif verb == "step" and isinstance(player, Keyboard):
            here = presenter.view.focus
            command(player, NAMED_WAYS[action.to.x - here.x, action.to.y - here.y])
        elif verb == "step" or (verb == "move" and not shows_hotbar(presenter)):
            command(player, "look")
            self._steer(action.to)
            player.confirm()
        elif verb == "lantern":
            self._turn_lantern(action.what)
        elif verb in ORDERS and shows_hotbar(presenter):
            self._order(verb)
        elif verb in ("cast", "prepare", "ability"):
            self._pick_ability(action)
        elif verb in PACK_VERBS and action.target in carried:
            self._pick_from_pack(action)
        else:
            command(player, "more")
        if player.on == "OptionList":
            self._pick_from_list(action)
        if player.on == "AimCursor":
            self._aim(action)

    def _order(self, name):
        if isinstance(self._chooser, Keyboard):
            command(self._chooser, name)
        else:
            self._chooser.order(name)

    def _answer(self, action):
        if isinstance(self._chooser, Keyboard | Gamepad):
            self._turn_scene_to(action)
        elif self._chooser.find(("tab", action.hero)):
            self._chooser.choose(("tab", action.hero))
        self._player.choose(self._scene_row(action))

    def _turn_scene_to(self, action):
        for _ in self._player.presenter.view.heroes:
            if not self._scene_row(action):
                self._player.press("right")

    def _scene_row(self, action):
        rows = self._app.screen.rows()
        return next((row.key for row, option in rows if option and option.action == action), None)

    def _travel(self, cell):
        command(self._player, "map")
        self._player.choose("point")
        self._steer(cell)
        self._player.confirm()
        self._player.confirm()

    def _turn_lantern(self, setting):
        for _ in SETTINGS:
            if self._player.presenter.view.lantern != setting:
                command(self._player, "lantern")

    def _pick_ability(self, action):
        presenter = self._player.presenter
        slots = {ability.id: key for key, ability in slotted_abilities(presenter).items()}
        if action.verb == "ability" and shows_hotbar(presenter) and action.what in slots:
            self._chooser.order(slots[action.what])
            return
        self._open_page("cast")
        tab = (
            (action.hero, action.what, "ability") if action.verb == "ability" else (action.hero, action.what)
        )
        self._chooser.choose(("entry", tab))
        row = (action.verb, action.target)
        self._chooser.choose(row if self._chooser.find(row) else "aim")

    def _pick_from_pack(self, action):
        self._open_page("pack")
        for _ in self._player.presenter.view.heroes:
            if self._app.screen.who != action.hero:
                command(self._player, "next")
        self._chooser.choose(("entry", action.target))
        self._chooser.choose((action.verb, action.hero, action.what))
        if self._player.on == "InventoryScreen":
            command(self._player, "pack")

    def _open_page(self, name):
        command(self._player, name)
        if self._player.on.endswith("Drawer"):
            self._chooser.choose("book")

    def _pick_from_list(self, action):
        options = self._app.screen.options
        self._chooser.choose(("row", options.index(_option_for(action, options))))

    def _aim(self, action):
        presenter = self._player.presenter
        option, target = _option_for(action, presenter.options()), presenter.figure(action.target)
        if option.takes and target:
            self._steer(target.pos)  # a side that two foes share is for the one last pointed at
        if option.takes:
            self._steer(action.to)
        elif best := aims_of(presenter.view, option):
            self._steer(best[0])
        elif target:
            self._steer(target.pos)
        self._player.confirm()

    def _steer(self, cell):
        for _ in range(FARTHEST):
            if (at := self._app.screen.cursor) == cell:
                return
            dx, dy = (cell.x > at.x) - (cell.x < at.x), (cell.y > at.y) - (cell.y < at.y)
            command(self._player, NAMED_WAYS[dx, 0 if dx and isinstance(self._player, Gamepad) else dy])
        raise AssertionError(f"the cursor never reached {cell} on {self._player.on}")


def _trades(key, action):
    return isinstance(key, tuple) and key[:3] == (action.verb, action.what, action.target)


def _option_for(action, options):
    """Returns the option that is this action, or that becomes it once it is aimed."""
    unaimed = replace(action, to=None)
    found = [o for o in options if o.action == action or (o.takes and o.action == unaimed)]
    assert found, f"{action} is not among {[option.label for option in options]}"
    return found[0]
