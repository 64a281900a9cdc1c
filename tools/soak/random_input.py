"""Random input into the real interface, from any of its screens or from anywhere in an adventure."""

import faulthandler
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from random import Random
from tempfile import TemporaryDirectory
from traceback import format_exc
from typing import NamedTuple
from unittest.mock import patch

import pygame as pg

from game import Game
from game.content.house_rule_selection import with_house_rules
from game.content.loading import built_in_adventures
from game.content.map_objects import Area
from game.engine.seat_lookup import playable_heroes
from game.engine.setup import SWITCHES, Player, Setup, Table
from game.rules.rulesets import RULESETS
from game.storage.settings import Settings
from game.ui.application import App
from game.ui.display import SMALLEST
from game.ui.input.commands import COMMANDS
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.game_requests import play_game
from game.validation.generated_floors import for_seed
from tools.screenshots.areas import starting_at, vantage
from tools.screenshots.tour import Tour, open_app
from tools.soak.games import adventure
from tools.soak.screen_coverage import kinds_of

EVENTS = 1000  # in one storm
PAINT_EVERY = 10
FROZEN = 600  # seconds for one storm
TYPED = ("a", "3", "\0", "😀", "W" * 40, " ", "\n", "../", "<b>")
WINDOW_EVENTS = (pg.WINDOWFOCUSLOST, pg.WINDOWFOCUSGAINED, pg.WINDOWMINIMIZED, *[pg.WINDOWRESTORED] * 4)


class TourStop(NamedTuple):
    """A screen of the screenshot tour."""

    leg: str
    name: str


@dataclass
class RandomInputResult:
    seed: int
    start: TourStop | None = None
    events: int = 0
    actions: int = 0
    screens: Counter[str] = field(default_factory=Counter)  # the events sent to each kind of screen and menu
    fault: str = ""


def send_random_input(seed: int, events: int = EVENTS, start: TourStop | None = None) -> RandomInputResult:
    """Sends one storm, in a home of its own. With no `start`, it begins on the title or in some room."""
    hand, found, games = Random(seed), RandomInputResult(seed, start), set[Game]()
    with (
        _new_home(),
        closing((app := _open_at(hand, start) if start else _open(hand)).display),
        patch.object(app, "follow", wraps=app.follow) as followed,
    ):
        try:
            for found.events in range(1, events + 1):
                found.screens.update(
                    kinds_of(app.screen, *(call.args[0] for call in followed.call_args_list))
                )
                followed.reset_mock()
                _disturb(hand, app)
                app.step(pg.event.get(), hand.choice([0, 0.02, 0.25]))
                games |= {screen.presenter.game for screen in app.stack if isinstance(screen, DungeonScreen)}
                if found.events % PAINT_EVERY == 0:
                    app.paint()
            found.fault = app.state.flush()
        except Exception:
            found.fault = format_exc(limit=-6)
            with suppress(Exception):  # so that no autosave is still being written when its home is removed
                app.state.flush()
    found.actions = sum(len(game.actions) for game in games)
    return found


def send_with_watchdog(seed: int, events: int = EVENTS) -> RandomInputResult:
    """Sends a seed's storm, and if the window freezes, prints where it stands and exits.

    Of every three seeds, two begin at the next stops of the tour, which chance would seldom find.
    """
    faulthandler.dump_traceback_later(FROZEN, exit=True)
    try:
        start = tour_stops()[(seed - seed // 3 - 1) % len(tour_stops())] if seed % 3 else None
        return send_random_input(seed, events, start)
    finally:
        faulthandler.cancel_dump_traceback_later()


@cache
def tour_stops() -> list[TourStop]:
    def names(leg: str) -> list[str]:
        with _new_home(), closing((app := _open_title(1)).display):
            found = list(_visit(app, leg))
            app.state.flush()
        return found

    with _new_home(), closing((app := _open_title(1)).display):
        legs = list(Tour(app).legs)
    return [TourStop(leg, name) for leg in legs for name in names(leg)]


@contextmanager
def _new_home() -> Iterator[None]:
    with TemporaryDirectory() as home, patch.dict(os.environ, LANTERNFALL_HOME=home):
        yield


def _open_title(text_scale: float) -> App:
    return open_app(adventure("well", "aff"), SMALLEST, Settings(text_scale=text_scale))


def _visit(app: App, leg: str) -> Iterator[str]:
    """Takes a leg of the tour, which counts on each of its screens being shown before it goes on."""
    for name in Tour(app).legs[leg]():
        app.touch()
        app.paint()
        app.step([], 0.25)
        yield name


def _open_at(hand: Random, stop: TourStop) -> App:
    app = _open_title(1)
    if stop.name not in _visit(app, stop.leg):  # which goes only as far as that stop
        raise ValueError(f"the tour has no stop '{stop.name}'")
    app.change(text_scale=hand.choice((1, 1, 2)))
    return app


def _open(hand: Random) -> App:
    """Opens the window, usually in a room, since random input would seldom get from the title to a fight."""
    bare = for_seed(
        adventure(hand.choice(built_in_adventures()).id, hand.choice(list(RULESETS))), hand.randrange(99)
    )
    share = hand.choice((0, hand.random(), 1))
    content = with_house_rules(bare, [id for id in bare.house_rules if hand.random() < share])
    app = open_app(content, SMALLEST, Settings(text_scale=hand.choice((1, 1, 2))))
    if hand.random() < 0.8:
        rooms = [each for floor in content.floors for each in floor.objects if isinstance(each, Area)]
        if start := vantage(content, hand.choice(rooms).cells):
            content = starting_at(content, start)
        party = hand.sample(playable_heroes(content), hand.randint(1, 6))
        switches = {name: hand.random() < 0.25 for name in (*SWITCHES, "ironman")}
        table = Table((Player(),) * hand.choice((1, hand.randint(1, len(party)))), (), **switches)
        play_game(app, Game.begin(content, Setup(tuple(party), hand.randrange(10**6), table=table)))
    return app


def _disturb(hand: Random, app: App) -> None:
    if hand.random() < 0.004:
        app.display.window.size = hand.randint(SMALLEST[0], 1920), hand.randint(SMALLEST[1], 1080)
        return
    keys = [pg.key.key_code(name) for command in COMMANDS.values() for name in command.keys]
    keys += [pg.K_RETURN, pg.K_x, pg.K_UP] * 6 + [pg.K_1, pg.K_2, 0, ord("ß")]
    canvas, pad = app.canvas, hand.randrange(2)
    anywhere = hand.uniform(-20, canvas.box.w + 20), hand.uniform(-20, canvas.box.h + 20)
    aimed = hand.choice([anywhere, *(control.shown.center for control in canvas.controls)])
    pos = tuple(int(n * canvas.unit) for n in hand.choice([anywhere, aimed]))
    tilt: dict[str, object] = {
        "axis": hand.randrange(6),
        "value": hand.randint(-32768, 32767),
        "instance_id": pad,
    }
    kinds: dict[int, tuple[int, dict[str, object]]] = {
        pg.KEYDOWN: (40, {"key": hand.choice(keys), "scancode": hand.randrange(60), "mod": 0}),
        pg.KEYUP: (10, {"key": hand.choice(keys), "scancode": 0, "mod": 0}),
        pg.TEXTINPUT: (3, {"text": hand.choice(TYPED)}),
        pg.MOUSEMOTION: (10, {"pos": pos, "rel": (pos[0] % 3, pos[1] % 3)}),
        pg.MOUSEBUTTONDOWN: (20, {"pos": pos, "button": hand.choice([1, 1, 1, 2, 3])}),
        pg.MOUSEBUTTONUP: (5, {"pos": pos, "button": 1}),
        pg.MOUSEWHEEL: (3, {"precise_y": hand.uniform(-3, 3)}),
        pg.CONTROLLERBUTTONDOWN: (10, {"button": hand.randrange(18), "instance_id": pad}),
        pg.CONTROLLERBUTTONUP: (3, {"button": hand.randrange(18), "instance_id": pad}),
        pg.CONTROLLERAXISMOTION: (3, tilt),
        pg.CONTROLLERDEVICEADDED: (1, {"device_index": 5}),
        pg.CONTROLLERDEVICEREMOVED: (2, {"instance_id": pad}),
        hand.choice(WINDOW_EVENTS): (7, {}),
    }
    (kind,) = hand.choices(list(kinds), [weight for weight, _ in kinds.values()])
    pg.event.post(pg.Event(kind, kinds[kind][1]))
