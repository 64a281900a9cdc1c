"""Visits the screens that only a delve has: its omens, wishes and shop, and the daily one."""

from collections.abc import Callable, Iterator
from functools import cache

from game import Action, Game, load
from game.app.menus.party import PartyMenu
from game.content.catalogue import Content
from game.engine.actions import Question
from game.engine.spatial.known_map import KnownObject
from game.engine.view import Figure
from game.ui.application import App
from game.ui.screens.game_requests import play_game
from game.ui.screens.party import PartyScreen
from tools.screenshots.areas import SEED
from tools.screenshots.hot_seat import act

MOST_ACTIONS = 12  # from the start to the first wish
_load = cache(load)


def delves(app: App, choose: Callable[..., None]) -> Iterator[str]:
    """Leaves the program on each of these screens in turn, and yields its name."""
    choose("daily")
    yield "the daily delve"
    content = _load("mint")
    app.start_over(PartyScreen(app, PartyMenu(app.state, content)))
    choose("omens")
    yield "seed and omens"
    _use_until(app, content, "basin", lambda question: bool(question.wishes))
    yield "wishes"
    _use_until(app, content, "tuppence", lambda question: bool(question.shop))
    yield "a shop"


def _use_until(app: App, content: Content, thing: str, done: Callable[[Question], bool]) -> None:
    """Begins the delve, walks to something by its entrance, and takes the first choices there."""
    dungeon = play_game(app, Game.start(content, seed=SEED))
    presenter, view = dungeon.presenter, dungeon.presenter.view
    known: list[Figure | KnownObject] = [*view.figures, *view.chart.things.values()]
    goal = next(each for each in known if thing in each.name.lower())
    for _ in range(MOST_ACTIONS):
        if presenter.question and done(presenter.question):
            return
        del app.stack[2:]
        option = presenter.option("choose") or presenter.option("use", target=goal.id)
        act(dungeon, option.action if option else Action("travel", to=goal.pos, target=goal.id))
    raise RuntimeError("the tour has lost its way")
