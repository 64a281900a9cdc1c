"""Triggers that wait on the clock, or on what comes of a blow."""

from game.content.field_types import Duration
from game.engine.components.objects import Ticker
from game.engine.model.steps.base import Roles
from game.engine.model.steps.scenes import StartScene
from game.engine.model.steps.triggers import CheckKill, RunTimer, StartAdventure, TickFeature
from game.engine.model.world import World
from game.engine.mutations.omens import omens_of
from game.engine.mutations.skill_checks import seconds
from game.engine.queries.combat_triggers import triggered_by_blow
from game.engine.queries.creatures import monster_def, standing
from game.engine.queries.party import present
from game.engine.queries.triggers import nearest_of_party
from game.engine.systems.base import System, handlers

NEAR = 12  # a feature ticks only while a hero is within this many cells


def start_adventure(w: World, step: StartAdventure) -> None:
    adventure = w.content.adventure
    w.then(*(RunTimer(number, first=True) for number in range(len(adventure.timers))))
    omens = (effect for omen in omens_of(w) for effect in omen.on_start)
    w.do((*adventure.on_start, *omens), Roles(w.state.leader))


def run_timer(w: World, step: RunTimer) -> None:
    timer = w.content.adventure.timers[step.number]
    if wait := (timer.after or timer.every) if step.first else timer.every:
        w.after(_interval(w, wait), RunTimer(step.number))
    w.do(() if step.first else timer.do, Roles(w.state.leader))


def tick_feature(w: World, step: TickFeature) -> None:
    ticker = w.maybe(step.feature, Ticker)
    if ticker is None:
        return
    if step.feature not in _tickers_near(w):
        ticker.running = False
        return
    w.after(_interval(w, ticker.every), TickFeature(step.feature))
    if not step.first:
        w.then(StartScene(ticker.scene, Roles(_nearest_hero(w, step.feature), step.feature), shared=True))


def check_kill(w: World, step: CheckKill) -> None:
    blow = step.strike
    if not standing(w, blow.target):
        if monster := monster_def(w, blow.striker):
            w.do(monster.on_kill, Roles(blow.target, blow.striker, kind=blow.kind, melee=blow.melee))
        w.then(*triggered_by_blow(w, blow, "on_kill"))


def _interval(w: World, time: Duration | None) -> int:
    """Returns the seconds until the next time, which is at least a round so that a long wait stays cheap."""
    return max(seconds(w, time, "Timer", secret=True) if time else 0, w.rules.round_seconds)


def _tickers_near(w: World) -> list[int]:
    return w.within([w.pos(hero) for hero in present(w)], NEAR, Ticker)


def _nearest_hero(w: World, feature: int) -> int:
    nearest = nearest_of_party(w, w.pos(feature))
    return nearest if nearest in w.state.party else w.state.leader


class Triggers(System):
    steps = handlers(start_adventure, run_timer, tick_feature, check_kill)

    def tick(self) -> None:
        w = self.w
        for id in _tickers_near(w) if w.any_has(Ticker) else ():
            if not (ticker := w.get(id, Ticker)).running:
                ticker.running = True
                w.then(TickFeature(id, first=True))
