"""What a hero can declare in a round, and the blows that start a fight."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean
from typing import cast

from game.content.values import Intent
from game.world.actions import Action, Cost, Forecast, Option, Verb
from game.world.facts import declarations
from game.world.facts.arms import arms, weapon
from game.world.facts.bodies import able, conditions, in_reach, side
from game.world.facts.encounters import pinned_by
from game.world.facts.exchanges import fight_odds, round_figure, stays_to_fight
from game.world.facts.fights import moves, open_to, plan_of, planned_pos
from game.world.facts.party import present
from game.world.facts.scores import terms_for
from game.world.facts.seats import heroes_of, seat_of
from game.world.facts.senses import foes_in_sight, strangers_in_sight
from game.world.facts.words import the
from game.world.model.creatures import LastPlan
from game.world.model.possible import Possible
from game.world.model.recall import steady
from game.world.model.steps import Declare, Repeat, Revise, Route, Trust
from game.world.model.world import World
from game.world.options.offer import Source, sentence
from game.world.options.spells import casting


def declared(step: Declare, intent: Intent = "neutral") -> Possible:
    action = Action(cast(Verb, step.verb), step.hero, step.what, step.target)
    return Possible(Option(action, step.words, intent), step)


def striking(w: World, hero: int) -> Iterator[Possible]:
    here = w.pos(hero)
    for target in foes_in_sight(w, here) if w.state.fight else strangers_in_sight(w, here):
        for step in filter(None, (declarations.attack(w, hero, target), declarations.shot(w, hero, target))):
            yield Possible(_blow(w, step, target), step)


@steady
def _blow(w: World, step: Declare, target: int) -> Option:
    """There are no odds against one who is not yet a foe: they would tell what it is."""
    hero, missile, path = step.hero, step.verb == "shoot", step.path or ()
    option = declared(step, "hostile").option
    arrives = missile or w.terrain.touches(path[-1] if path else planned_pos(w, hero), w.pos(target))
    harm = fmean(arms(w, hero, weapon(w, hero, missile=missile)).damage) if arrives else 0
    odds = (
        fight_odds(w, hero, target, missile=missile, path=path if arrives else ())
        if side(w, target)
        else None
    )
    if odds and not (missile or (arrives and stays_to_fight(w, target))):
        return replace(option, forecast=Forecast(harm), fight=replace(odds, proviso=""))
    return replace(option, odds=round_figure(odds), forecast=Forecast(harm), fight=odds)


def repeating(w: World, hero: int) -> Iterator[Possible]:
    seat, again = seat_of(w, hero), declarations.again(w, hero)
    for_all = "Same again" if w.has(hero, LastPlan) else "Everyone attacks"
    words = again.words if len(heroes_of(w, seat)) == 1 else for_all
    option = Option(Action("repeat", hero), words, "hostile", aim=again.target)
    yield Possible(standing_for(w, option, _as_offered(w, again)), Repeat(seat))


def standing_for(w: World, repeat: Option, order: Option | None) -> Option:
    """`repeat`, where it gives this order. For a player of one hero, it has the order's figures and cost."""
    alone = len(heroes_of(w, seat_of(w, repeat.action.hero or w.state.leader))) == 1
    shown = order if order and alone else Option(repeat.action, repeat.label)
    return replace(
        repeat, label=shown.label, odds=shown.odds, cost=shown.cost, fight=shown.fight, means=order
    )


def _as_offered(w: World, step: Declare) -> Option | None:
    if step.verb in ("attack", "shoot") and step.target:
        return _blow(w, step, step.target)
    action = declared(step).option.action
    spells = casting(w, step.hero) if step.verb == "cast" else ()
    return next((option for option, _ in spells if option.action == action), None)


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
