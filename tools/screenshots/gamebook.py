"""The screens of the gamebook rulesets."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from game import Action, Game, load
from game.app.menus.lobby import LobbyMenu
from game.app.menus.party import PartyMenu
from game.content.catalogue import Content
from game.content.effects.story import Remember
from game.content.floors import Ground
from game.content.map_objects import Area
from game.engine.spatial.known_map import KnownMap
from game.rules.grid import Pos
from game.storage import remembered_maps
from game.ui.application import App
from game.ui.input.devices import Press
from game.ui.screens.character_roll import TOO_LATE
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.game_requests import play_game
from game.ui.screens.hot_seat.seating import LobbyScreen
from game.ui.screens.party import PartyScreen
from tools.screenshots.areas import SEED, starting_at
from tools.screenshots.hot_seat import act, settle

CLUES = (
    "The third key is not a key at all, and whoever carries it had better not drink from the river.",
    "Knock twice.",
)


def gamebook(app: App, choose: Callable[..., None]) -> Iterator[str]:
    """Leaves the program on each of these screens in turn, and yields its name."""
    app.start_over(PartyScreen(app, PartyMenu(app.state)))
    choose("ruleset")
    yield "rulesets"
    choose(("ruleset", "ildior"))
    yield "gamebook party"
    content = _in_the_den(app.content)
    app.start_over(LobbyScreen(app, LobbyMenu(app.state, content)))
    choose(("entry", 1))
    yield "gamebook lobby"
    _begin(app, Game.start(content, real_dice=True))
    yield "rolling up: real dice"
    dungeon = _begin(app, Game.start(content, seed=SEED))
    yield "rolling up"
    _skip_the_dice(app)
    yield "three bottles"
    choose(("gift", 1))
    settle(dungeon)
    yield from _fight(dungeon)
    for command in ("sheet", "pack", "bestiary"):
        _press(app, command)
        yield f"gamebook {command}"
        app.close(app.screen)
    yield from _old_map(app, choose)


def _fight(dungeon: DungeonScreen) -> Iterator[str]:
    presenter = dungeon.presenter
    while not presenter.fighting:
        act(dungeon, presenter.options("wait")[0].action)
    yield "gamebook fight, and a clue"
    while not presenter.gamble:
        act(dungeon, Action("repeat"))
    yield "LUCK on a wound"
    dungeon.app.change(luck_adviser=False)
    yield "LUCK with no adviser"
    dungeon.app.change(luck_adviser=True)
    act(dungeon, Action("test_luck"))
    while presenter.gamble:
        act(dungeon, Action("decline"))
    presenter.rolls.index = next(
        n for n, (event, _) in enumerate(presenter.rolls.pages) if event.kind == "blow"
    )
    yield "a wound that LUCK has changed"


def _old_map(app: App, choose: Callable[..., None]) -> Iterator[str]:
    content = _fortress()
    game = Game.start(content, seed=SEED)
    remembered_maps.remember(
        content, _all_of(content), {game.view().focus.shifted(0, -1): "Not the east door."}
    )
    dungeon = _begin(app, game)
    _skip_the_dice(app)
    choose(("gift", 0))
    settle(dungeon)
    dungeon.run("map")
    yield "an old map"
    choose(("floor", 1))
    yield "another floor"
    remembered_maps.forget()


def _all_of(content: Content) -> KnownMap:
    chart = KnownMap()
    for number, floor in enumerate(content.floors):
        chart.ground |= {
            Pos(number, x, y): Ground(int(ground)) for (y, x), ground in np.ndenumerate(floor.ground)
        }
        areas = sorted((each for each in floor.objects if isinstance(each, Area)), key=lambda a: len(a.cells))
        chart.areas |= {area.name: Pos(*map(int, np.mean(area.cells, axis=0))) for area in areas}
    return chart


@cache
def _fortress() -> Content:
    return load("ildior")


def _in_the_den(content: Content) -> Content:
    """The Well has no clues of its own, so here some come with the potion."""
    scene = content.scenes["choose_a_potion"]
    noted = tuple(Remember(remember=clue) for clue in CLUES)
    choices = tuple(choice.model_copy(update={"do": (*noted, *choice.do)}) for choice in scene.choices)
    content = replace(
        content, scenes={**content.scenes, scene.id: scene.model_copy(update={"choices": choices})}
    )
    start = next(each.pos for each in content.floors[0].objects if each.name == "Dice table").shifted(3, 3)
    return starting_at(content, start)


def _begin(app: App, game: Game) -> DungeonScreen:
    dungeon = play_game(app, game)
    app.step([], 0)
    return dungeon


def _skip_the_dice(app: App) -> None:
    _press(app, "up")
    app.step([], TOO_LATE)


def _press(app: App, command: str) -> None:
    app.router.press(Press(command, command, "keyboard"))
