"""Every screen of the window, reached in real games."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame as pg

from game import Game, load
from game.app.mod_manager import ModManager
from game.app.settings_store import SettingsStore
from game.app.state import AppState, as_loaded
from game.content.catalogue import Content
from game.engine.actions import Action
from game.rules.grid import Pos
from game.storage.settings import Settings
from game.ui.application import App
from game.ui.gameplay.narration import LONGEST_GLANCE
from game.ui.input.devices import Press
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.game_requests import play_game
from game.ui.screens.illustrated_page import IllustratedPage
from game.ui.screens.title import Title
from tools.screenshots.areas import SEED, starting_at
from tools.screenshots.company import company
from tools.screenshots.delves import delves
from tools.screenshots.gamebook import gamebook
from tools.screenshots.heroes import heroes
from tools.screenshots.hot_seat import hot_seat
from tools.screenshots.house_rules import house_rules
from tools.screenshots.mods import mods
from tools.screenshots.saves import saves

PARTY = ("mercenary", "dwarf", "wizard")
EVERYONE = ("wizard", "mercenary", "dwarf", "elf", "thief", "ranger")
Size = tuple[int, int]


def open_app(content: Content, size: Size, settings: Settings) -> App:
    """Opens the real program on its title, except that it stores no settings."""
    app = App(SettingsStore(settings, save=lambda *_: ""))
    app.set_state(AppState(app.settings_store, ModManager(as_loaded(content)), seed=SEED))
    app.display.window.size = size
    app.open(Title(app))
    app.step(pg.event.get(), 0)
    return app


def picture(app: App) -> pg.Surface:
    for _ in range(8):  # for the camera to come to rest
        app.touch()
        app.paint()
        app.step([], 0.25)
    app.paint()
    return app.display.surface.copy()


def dungeon(game: Game, size: Size, then: Sequence[Action] = ()) -> pg.Surface:
    """Returns the window on a game, `then` having played some actions in it."""
    app = open_app(game.content, size, Settings(hints=False))
    screen = play_game(app, game)
    screen.presenter.skip()
    while screen.presenter.creation.due():  # a hero who has no potion to choose still has dice to watch
        app.step([], 0)
        app.router.press(Press("confirm", "Return", "keyboard"))
    while screen.presenter.pages.current:
        screen.presenter.pages.close()
    for action in then:
        screen.presenter.narration.update(LONGEST_GLANCE)
        screen.presenter.act(action)
        screen.presenter.skip()
    del app.stack[2:]
    while screen.presenter.fighting and app.canvas and screen.presenter.turn_page():
        app.touch()
    shot = picture(app)
    app.display.close()
    return shot


def screens(size: Size, text_scale: float = 1) -> Iterator[tuple[str, pg.Surface]]:
    app = open_app(load("well"), size, Settings(text_scale=text_scale))
    for name in Tour(app):
        yield name, picture(app)
    app.display.close()


class Tour:
    """Visits every screen. Iterating leaves the program on each in turn, and yields its name."""

    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def legs(self) -> dict[str, Callable[[], Iterator[str]]]:
        """The parts of the tour, by name. Each can be taken alone, from the title."""
        own = (self._front, self._fight, self._six, self._shop, self._perils, self._endings, self._heroes)
        visits = (hot_seat, gamebook, house_rules, mods, saves, company, delves)
        return {leg.__name__.lstrip("_"): leg for leg in own} | {
            visit.__name__: partial(visit, self._app, self._choose) for visit in visits
        }

    def __iter__(self) -> Iterator[str]:
        usual = self._app.content
        for leg in self.legs.values():
            del self._app.stack[1:]
            self._app.state.mods.content = usual
            self._app.touch()
            yield from leg()

    def _front(self) -> Iterator[str]:
        yield "title"
        self._choose("settings")
        for section in ("picture", "sound", "play", "gamebook", "buttons", "keys"):
            self._choose(("entry", section))
            yield f"settings: {section}"
        self._choose(("keys", "up"))
        yield "new key"
        self._press("menu")
        self._choose("close", "rules")
        yield "how to play"
        self._press("down")
        yield "rules"
        self._choose("close", "play")
        yield "party"
        self._choose("begin")
        yield "intro"
        self._choose("descend")
        self._settle()
        yield "first steps"

    def _fight(self) -> Iterator[str]:
        screen = self._begin("Wooden door", 0, 1)
        self._do("use")
        yield "scene"
        screen = self._begin("Dice table", 3, 3)
        self._until(lambda: screen.presenter.fighting, lambda: self._do("wait"))
        yield "fight begins"
        self._press("attack")
        yield "choosing a foe"
        self._app.close(self._app.screen)
        self._until(
            lambda: any(event.kind == "blow" for event in screen.presenter.log), lambda: self._do("repeat")
        )
        for n, (event, _) in enumerate(screen.presenter.rolls.pages):
            if event.kind in ("clash", "blow") and all(
                e.kind != event.kind for e, _ in screen.presenter.rolls.pages[:n]
            ):
                screen.presenter.rolls.index = n
                yield f"fight: {event.kind}"
        for command in ("log", "bestiary", "sheet", "pack", "more", "menu"):
            yield from self._glance(command)
        self._until(lambda: not screen.presenter.fighting, lambda: self._do("repeat"))
        self._press("look", "next")
        yield "look"
        self._press("back")
        screen.presenter.notes[screen.presenter.view.focus.shifted(1, 0)] = "Come back for the dice"
        self._press("map")
        yield "map"
        self._choose("pin")
        yield "note"

    def _six(self) -> Iterator[str]:
        screen = self._begin("Ogre", -2, 2, EVERYONE)
        self._until(lambda: screen.presenter.fighting, lambda: self._do("wait"))
        yield "six heroes"
        self._press("push")
        yield "aiming a push"
        self._press("back", "cast")
        yield "spells"
        self._choose("book")
        yield "spell book"
        self._press("cast", "pack")
        yield "gear in a fight"
        self._choose("book")
        yield "six packs"

    def _shop(self) -> Iterator[str]:
        self._begin("Counter", 1, 0, EVERYONE)
        self._do("use")
        yield "shop"

    def _perils(self) -> Iterator[str]:
        self._begin("Trapdoor", 0, 1)
        self._step_north()
        yield "luck"
        self._do("test_luck")
        yield "a test"
        self._begin("Trapdoor", 0, 1)
        self._step_north()
        self._do("decline")
        self._until(lambda: self._dungeon.presenter.exploring, lambda: self._do("choose"))
        self._press("defend")
        yield "healing"
        screen = self._begin("River", 7, 3)
        self._until(lambda: not screen.presenter.exploring, self._step_north)
        yield "river"
        self._until(lambda: isinstance(self._app.screen, IllustratedPage), lambda: self._do("choose"))
        yield "an illustrated page"

    def _endings(self) -> Iterator[str]:
        self._begin("The rope", -1, 1)
        self._do("search")
        self._do("use")
        yield "retreat?"
        self._do("choose")
        self._press("confirm")
        yield "ending: retreat"
        self._choose("lift")
        yield "what was missed"
        self._press("down")
        yield "secret rolls"
        self._choose("close", "log")
        yield "the log of a finished game"
        self._begin("The rope", -1, 1)
        self._press("menu")
        self._choose("give up")
        yield "give up?"
        self._choose("yes")
        yield "ending: lost"

    def _heroes(self) -> Iterator[str]:
        self._dungeon = play_game(self._app, self._begin("The rope", -1, 1).presenter.game)
        self._do("use")
        self._do("choose")
        self._press("confirm")
        yield from heroes(self._app, self._choose)

    def _begin(self, near: str, dx: int, dy: int, party: Sequence[str] = PARTY) -> DungeonScreen:
        content = self._app.content
        start: Pos = next(each.pos for each in content.floors[0].objects if each.name == near).shifted(dx, dy)
        self._dungeon = play_game(self._app, Game.start(starting_at(content, start), party, SEED))
        self._settle()
        return self._dungeon

    def _do(self, what: str | Action) -> None:
        presenter = self._dungeon.presenter
        if self._app.screen is not self._dungeon:
            self._app.close(self._app.screen)
        presenter.narration.update(60)
        action = what if isinstance(what, Action) else presenter.option(what) or presenter.options()[0]
        presenter.act(action)
        self._settle()

    def _step_north(self) -> None:
        self._do(Action("step", to=self._dungeon.presenter.view.focus.shifted(0, -1)))

    def _until(self, done: Callable[[], bool], move: Callable[[], None]) -> None:
        for _ in range(40):
            if done():
                return
            move()
        raise RuntimeError("the tour has lost its way")

    def _settle(self) -> None:
        screen = self._app.screen
        if isinstance(screen, DungeonScreen):
            screen.presenter.skip()
            while self._app.canvas and screen.presenter.narration.overflow:
                self._press("confirm")
        self._app.touch()
        self._app.step([], 0)

    def _glance(self, command: str) -> Iterator[str]:
        self._press(command)
        yield "every action" if command == "more" else command
        self._app.close(self._app.screen)

    def _press(self, *commands: str) -> None:
        for command in commands:
            self._app.router.press(Press(command, command, "keyboard"))

    def _choose(self, *keys: object) -> None:
        for key in keys:
            self._app.screen.focus = key
            self._app.touch()
            self._press("confirm")
