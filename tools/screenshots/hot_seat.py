"""The screens for several players."""

from collections.abc import Callable, Iterator

from game import Action, Game
from game.app.menus.lobby import LobbyMenu
from game.app.menus.mid_game_seating import recruit_menu
from game.app.seating import COLOURS
from game.engine.events import Event
from game.engine.setup import Player, Setup, Table
from game.ui.application import App
from game.ui.input.devices import Press
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.game_requests import play_game
from game.ui.screens.hot_seat.hand_over import WindowTableHost
from game.ui.screens.hot_seat.seating import LobbyScreen
from tools.screenshots.areas import SEED, starting_at

PLAYERS = tuple(map(Player, ("Ana", "Bartholomew", "Cy"), COLOURS.values()))
NOTICED = Event("told", "You hear dice rattle behind the door, and four voices quarrelling.")


def hot_seat(app: App, choose: Callable[..., None]) -> Iterator[str]:
    """Leaves the program on each of these screens in turn, and yields its name."""
    app.start_over(LobbyScreen(app, LobbyMenu(app.state)))
    choose("add")
    yield "lobby"
    choose(("entry", "how"))
    yield "lobby: how you play"
    dungeon = _seated(app)
    presenter = dungeon.presenter
    yield "three players"
    dungeon.run("party")
    yield "party: lead, trade and share"
    choose("rulings")
    yield "the Director rules"
    app.close(app.stack[2])
    dungeon.run("party")
    choose("table")
    yield "the table"
    app.close(app.stack[2])
    app.follow(recruit_menu(presenter.session, 1, WindowTableHost.menu_name))
    yield "a new hero"
    choose("later")
    WindowTableHost(dungeon).show_secrets(1, [NOTICED])
    yield "hand over"
    choose("show")
    yield "private knowledge"
    choose("hide")
    while not presenter.fighting:
        act(dungeon, presenter.options("wait")[0].action)
    act(dungeon, Action("repeat"))
    yield "the second player declares"
    act(dungeon, Action("switch", what="real_dice"))
    while presenter.fighting:
        act(dungeon, Action("repeat"))
    app.router.press(Press("4", "4", "keyboard"))
    yield "real dice"
    dungeon.run("menu")
    choose("director", "show")
    yield "the Director's screen"
    choose("command")
    yield "commanding a monster"
    choose("close", "fix", ("face", 6))
    yield "forcing the dice"


def _seated(app: App) -> DungeonScreen:
    content = app.content
    start = next(each.pos for each in content.floors[0].objects if each.name == "Dice table").shifted(3, 3)
    setup = Setup(("mercenary", "dwarf", "wizard"), SEED, table=Table(PLAYERS, director=True))
    dungeon = play_game(app, Game.begin(starting_at(content, start), setup))
    settle(dungeon)
    return dungeon


def act(dungeon: DungeonScreen, action: Action) -> None:
    dungeon.presenter.narration.update(60)
    if not dungeon.presenter.act(action):
        raise RuntimeError(f"the tour has lost its way: {dungeon.presenter.notice}")
    settle(dungeon)


def settle(dungeon: DungeonScreen) -> None:
    app, presenter = dungeon.app, dungeon.presenter
    assert isinstance(app, App)
    presenter.skip()
    app.touch()
    while app.canvas and presenter.narration.overflow:
        presenter.narration.turn_page()
        app.touch()
    app.step([], 0)
