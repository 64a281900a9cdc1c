"""Plays by the gold button alone, which must never lead a newcomer round in circles."""

from contextlib import closing
from dataclasses import dataclass
from random import Random
from traceback import format_exc

import pygame as pg

from game import Game, View
from game.bots import BOTS
from game.bots.players import Bot
from game.storage.settings import Settings
from game.ui.application import App
from game.ui.display import SMALLEST
from game.ui.gameplay.presenter import Presenter
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.game_requests import play_game
from game.ui.screens.scene import ScenePanel
from game.ui.screens.wishes import WishScreen
from tools.screenshots.tour import open_app
from tools.soak.games import SoakGame, deal

PRESSES = 1500  # in one game, at most
PATIENCE = 40  # presses that change nothing
BACKING_OUT = 0.3  # the chance of leaving a scene, at each press
HELP, MOST_HELPS = 12, 25  # actions that a bot takes when Explore can only advise, and how often


@dataclass
class ConfirmOnlyResult:
    draw: SoakGame
    presses: int = 0
    areas: int = 0
    fault: str = ""


def play_by_confirm(draw: SoakGame) -> ConfirmOnlyResult:
    content, party, _ = deal(draw)
    app, found = open_app(content, SMALLEST, Settings(speed=0)), ConfirmOnlyResult(draw)
    with closing(app.display):
        dungeon = play_game(app, Game.start(content, party, draw.seed, difficulty="gentle"))
        try:
            found.fault = _play(app, dungeon, found)
        except Exception:
            found.fault = format_exc(limit=-6)
        found.areas = len(dungeon.presenter.view.chart.areas)
        app.state.flush()
    return found


def _play(app: App, dungeon: DungeonScreen, found: ConfirmOnlyResult) -> str:
    presenter, seed = dungeon.presenter, found.draw.seed
    hand, bot = Random(seed), BOTS["sensible"](seed)
    seen: set[object] = set()
    idle = helps = 0
    while presenter.question and helps < MOST_HELPS and found.presses < (found.draw.most_actions or PRESSES):
        may_leave = app.screen is not dungeon and presenter.option("leave")
        backs_out = hand.random() < BACKING_OUT
        if isinstance(app.screen, ScenePanel | WishScreen) and app.screen.focus is None:
            # A choice that matters has to be picked first, and a newcomer would not pick giving up.
            backs_out = backs_out or _would_give_up(presenter)
            _press(app, dungeon, pg.K_DOWN)
        _press(app, dungeon, pg.K_ESCAPE if may_leave and backs_out else pg.K_RETURN)
        found.presses += 1
        now = _progress(presenter.view)
        idle = idle + 1 if now in seen else 0
        seen.add(now)
        if presenter.exploring and presenter.warned and _can_only_advise(presenter):
            _help(presenter, bot)
            idle, helps = 0, helps + 1
        elif idle >= PATIENCE:
            where = f"on {type(app.screen).__name__}, at {presenter.view.focus}"
            return f"{PATIENCE} presses came to nothing, {where}"
    return ""


def _would_give_up(presenter: Presenter) -> bool:
    return all(option.intent == "leave" for option in presenter.options("choose"))


def _can_only_advise(presenter: Presenter) -> bool:
    return any(
        event.kind == "halted" and event.what in ("explored", "foe", "hazard") for event in presenter.latest
    )


def _press(app: App, dungeon: DungeonScreen, key: int) -> None:
    app.step([pg.Event(kind, key=key, scancode=0, mod=0) for kind in (pg.KEYDOWN, pg.KEYUP)], 0)
    app.step([], 0.25)
    while dungeon in app.stack and (dungeon.controller.walk or dungeon.presenter.renderer.busy):
        app.step([], 0.25)


def _progress(view: View) -> object:
    chart, wounds = view.chart, tuple(figure.stamina.now for figure in view.figures)
    return len(chart.ground), len(chart.trodden), sum(thing.used for thing in chart.things.values()), wounds


def _help(presenter: Presenter, bot: Bot) -> None:
    for _ in range(HELP):
        if presenter.question and (action := bot.choose(presenter.question, presenter.view)).verb != "quit":
            presenter.act(action)
    presenter.notice = ""
