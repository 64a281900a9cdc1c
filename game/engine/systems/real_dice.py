"""Real dice. A player is asked only for what cannot be had from the dice that they have rolled already."""

from game.engine.components.creatures import Plan
from game.engine.model.steps.base import AnswerNeeded
from game.engine.model.steps.turns import AskDice
from game.engine.model.world import World
from game.engine.queries.fights import plan_of
from game.engine.systems.base import System, handlers


def take_dice(w: World, step: AskDice) -> None:
    faces = step.faces
    if not faces and w.dice.typed:
        faces = _rolled_ahead(w, step) or _rolled_by_the_game(w, step)
        if not faces:
            raise AnswerNeeded
    if step.roller and len(faces) > step.count:
        w.add(step.roller, plan_of(w, step.roller)).blow_dice += faces[step.count :]
    w.dice.force(faces[: step.count])


def _rolled_ahead(w: World, step: AskDice) -> tuple[int, ...]:
    plan = w.maybe(step.roller, Plan)
    if not (plan and step.for_a_blow and step.sides == 6 and len(plan.blow_dice) >= step.count):
        return ()
    faces, plan.blow_dice = plan.blow_dice[: step.count], plan.blow_dice[step.count :]
    return faces


def _rolled_by_the_game(w: World, step: AskDice) -> tuple[int, ...]:
    """Rolls for monsters, and in a fight for all that is no hero's, unless that is a person's part."""
    if w.state.table.director or w.rules.reader_rolls_for_foes:
        return ()
    theirs = step.roller not in w.state.party and bool(step.roller or w.state.fight)
    return w.dice.roll(step.count, step.sides, secret=True) if theirs else ()


class RealDice(System):
    steps = handlers(take_dice)
