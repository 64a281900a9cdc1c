"""Sleep, the new day, and binding wounds."""

from game.engine.components.creatures import Creature, Hero
from game.engine.model.steps.base import Roles
from game.engine.model.steps.turns import PassTime, Sleep, StartDay, TendWounds
from game.engine.model.world import World
from game.engine.mutations.healing import heal
from game.engine.mutations.skill_checks import rolled, tested
from game.engine.queries.lanterns import night_oil
from game.engine.queries.names import the
from game.engine.queries.party import around, living
from game.engine.systems.base import System, handlers


def rest(w: World, step: Sleep) -> None:
    """Sleeps, or wakes. A broken night can be taken up again, and counts once it is slept out."""
    state = w.state
    if step.since is None:
        w.emit("told", "You set a watch, and make what beds you can of the cold ground.")
        state.oil.resting = bool(w.content.adventure.oil)
        if measures := night_oil(w):
            state.oil.burnt += measures * w.rules.round_seconds
            w.emit(
                "note", f"No one dares to lie here in the dark. The watch burns {measures} measures of oil."
            )
        elif state.oil.resting and not w.content.adventure.delve:
            w.emit("note", "You pinch out the wick until you wake, to save the oil.")
        if state.sleep_left is None:
            state.sleep_left = w.rules.sleep_seconds
            w.do(w.content.adventure.on_sleep, Roles(state.leader))
        w.then(PassTime(state.sleep_left), Sleep(since=state.clock))
        return
    state.oil.resting = False
    state.sleep_left = max((state.sleep_left or 0) - (state.clock - step.since), 0)
    if not state.sleep_left:
        for hero in around(w, w.pos(state.leader)):
            heal(w, hero, w.rules.sleep_stamina)
        state.dawn = state.clock
        w.then(StartDay())


def dawn(w: World, step: StartDay) -> None:
    if w.state.clock < w.state.dawn:
        return
    if w.state.clock:
        w.emit("told", "Somewhere far above, it is a new day.")
    for hero in living(w):
        own, points = w.get(hero, Hero), w.get(hero, Creature).magic_points
        own.meals, own.falls, points.now = 0, 0, points.initial
    w.state.dawn = w.state.clock + w.rules.day_seconds
    w.after(w.rules.day_seconds, step)


def tend(w: World, step: TendWounds) -> None:
    skilled = tested(w, step.healer, "healing", purpose=f"to tend {the(w, step.patient)}")
    heal(w, step.patient, rolled(w, w.rules.tending, "Healing", step.healer) if skilled else 0)
    w.get(step.patient, Hero).untended = False
    w.then(PassTime(w.rules.search_seconds))


class Resting(System):
    steps = handlers(rest, dawn, tend)
