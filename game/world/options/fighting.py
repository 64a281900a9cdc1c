"""What a hero can declare in a round, and the blows that start a fight."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean
from typing import cast

from game.content.values import Intent
from game.world.actions import Action, Cost, Forecast, Option, Verb
from game.world.facts import declarations
from game.world.facts.arms import arms, fight_odds, weapon
from game.world.facts.bodies import able, conditions, in_reach, side
from game.world.facts.encounters import pinned_by
from game.world.facts.fights import moves, open_to, plan_of, planned_pos
from game.world.facts.party import present
from game.world.facts.scores import terms_for
from game.world.facts.seats import heroes_of, seat_of
from game.world.facts.senses import foes_in_sight, strangers_in_sight
from game.world.facts.words import the
from game.world.model.creatures import LastPlan, Mind
from game.world.model.possible import Possible
from game.world.model.steps import Declare, Repeat, Revise, Route, Trust
from game.world.model.world import World
from game.world.options.offer import Source, sentence


def declared(step: Declare, intent: Intent = "neutral") -> Possible:
    action = Action(cast(Verb, step.verb), step.hero, step.what, step.target)
    return Possible(Option(action, step.words, intent), step)


def striking(w: World, hero: int) -> Iterator[Possible]:
    """There are no odds against one who is not yet a foe: they would tell what it is."""
    here = w.pos(hero)
    for target in foes_in_sight(w, here) if w.state.fight else strangers_in_sight(w, here):
        for missile, step in enumerate(
            (declarations.attack(w, hero, target), declarations.shot(w, hero, target))
        ):
            if step:
                odds = fight_odds(w, hero, target, missile=bool(missile)) if side(w, target) else None
                if odds and _is_off_guard(w, target):
                    odds = replace(odds, tie=odds.tie + odds.lose, lose=0.0)
                arrives = missile or w.terrain.touches(
                    step.path[-1] if step.path else planned_pos(w, hero), w.pos(target)
                )
                harm = fmean(arms(w, hero, weapon(w, hero, missile=bool(missile))).damage) if arrives else 0
                action = declared(step).option.action
                option = Option(
                    action,
                    step.words,
                    "hostile",
                    odds.win if odds else None,
                    forecast=Forecast(harm),
                    fight=odds,
                )
                yield Possible(option, step)


def _is_off_guard(w: World, foe: int) -> bool:
    """It will be surprised, and cannot wound this round."""
    fight = w.state.fight
    return fight.surprised == "monsters" if fight else w.get(foe, Mind).mood != "alert"


def repeating(w: World, hero: int) -> Iterator[Possible]:
    seat, again = seat_of(w, hero), declarations.again(w, hero)
    for_all = "Same again" if w.has(hero, LastPlan) else "Everyone attacks"
    words = again.words if len(heroes_of(w, seat)) == 1 else for_all
    yield Possible(Option(Action("repeat", hero), words, "hostile", aim=again.target), Repeat(seat))


def guarding(w: World, hero: int) -> Iterator[Possible]:
    yield declared(declarations.standing_fast(hero), "hostile")
    if w.rules.manoeuvres:
        yield declared(declarations.defence(hero))
    for friend in present(w):
        if step := declarations.assistance(w, hero, friend):
            yield declared(step)
    for other in in_reach(w, planned_pos(w, hero)):
        if side(w, other) == "party" and any("shaking" in held.ends_on for held in conditions(w, other)):
            yield declared(Declare(hero, "shake", f"Shake {the(w, other)}", other), "recover")


def moving(w: World, hero: int) -> Iterator[Possible]:
    if planned_pos(w, hero) == w.pos(hero) or plan_of(w, hero).path:
        foes = [w.pos(foe) for foe in pinned_by(w, hero)]
        cells = frozenset(
            cell
            for cell in moves(w, hero, w.rules.move)
            if open_to(w, hero, cell) and all(w.terrain.touches(cell, foe) for foe in foes)
        )
        yield Possible(
            Option(Action("move", hero), "Move", takes="cell", cells=cells | {w.pos(hero)}), Route(hero)
        )
    for friend in present(w):
        if declarations.can_swap(w, hero, friend):
            option = Option(Action("swap", hero, target=friend), f"Swap with {the(w, friend)}")
            yield Possible(option, Route(hero, swap=friend))


def fleeing(w: World, hero: int) -> Iterator[Possible]:
    if step := declarations.flight(w, hero):
        yield declared(step, "leave")


def second_thoughts(w: World, hero: int) -> Iterator[Possible]:
    if w.rules.manoeuvres:
        words = "Stop trusting to luck" if plan_of(w, hero).trusts_luck else "Trust to luck"
        odds = w.rules.chance(terms_for(w, hero, "luck"))
        yield Possible(Option(Action("trust_luck", hero), words, "risk", odds, Cost(luck=1)), Trust(hero))
    for other in present(w):
        if plan_of(w, other).verb and able(w, other):
            yield Possible(
                Option(Action("revise", other), sentence(f"{the(w, other)} thinks again")), Revise(other)
            )


OPENERS = (Source(("attack", "shoot"), striking),)
SOURCES = (
    Source(("repeat",), repeating),
    *OPENERS,
    Source(("stand", "defend", "assist", "shake"), guarding),
    Source(("move", "swap"), moving),
    Source(("flee",), fleeing),
    Source(("trust_luck", "revise"), second_thoughts),
)
