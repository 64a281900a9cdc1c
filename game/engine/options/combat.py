"""What a hero can declare in a round, and the blows that start a fight."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean
from typing import cast

from game.content.field_types import Intent
from game.engine.actions import Action, Cost, Forecast, Option, Verb
from game.engine.components.creatures import LastPlan
from game.engine.model.cache import steady
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.combat import Declare, PlanMove, RepeatOrders, ToggleTrustLuck, WithdrawOrder
from game.engine.model.world import World
from game.engine.options.abilities import using
from game.engine.options.option_source import OptionSource, offered_by, sentence
from game.engine.queries import combat_orders
from game.engine.queries.attack_odds import fight_odds, round_figure, stays_to_fight
from game.engine.queries.combat_triggers import has_known_triggers
from game.engine.queries.creatures import able, conditions, foes_in_reach, in_reach, side
from game.engine.queries.encounters import pinned_by
from game.engine.queries.fights import moves, open_to, plan_of, planned_pos
from game.engine.queries.names import the
from game.engine.queries.party import present
from game.engine.queries.roll_modifiers import terms_for
from game.engine.queries.seats import heroes_of, seat_of
from game.engine.queries.unsafe_repeats import doubt_about, is_asleep, safe_cell
from game.engine.queries.visibility import foes_in_sight, strangers_in_sight
from game.engine.queries.weapons import arms, blow_factor, weapon
from game.rules.fighters import scaled
from game.rules.grid import bearing


def declared(step: Declare, intent: Intent = "neutral") -> OptionStep:
    action = Action(cast(Verb, step.verb), step.hero, step.what, step.target)
    return OptionStep(Option(action, step.words, intent), step)


def striking(w: World, hero: int) -> Iterator[OptionStep]:
    here = w.pos(hero)
    for target in foes_in_sight(w, here) if w.state.fight else strangers_in_sight(w, here):
        for step in filter(
            None, (combat_orders.attack(w, hero, target), combat_orders.shot(w, hero, target))
        ):
            yield OptionStep(_blow(w, step, target), step)


@steady
def _blow(w: World, step: Declare, target: int) -> Option:
    """Returns the option for an attack or a shot. It has no odds against a neutral, as they would tell."""
    hero, missile, path = step.hero, step.verb == "shoot", step.path or ()
    option = declared(step, "hostile").option
    arrives = missile or w.terrain.touches(path[-1] if path else planned_pos(w, hero), w.pos(target))
    wielded = weapon(w, hero, missile=missile)
    factor = blow_factor(w, hero, wielded, target) if side(w, target) else 1
    harm = fmean(scaled(each, factor) for each in arms(w, hero, wielded).damage) if arrives else 0
    expected = Forecast(harm, futile=not factor and not has_known_triggers(w, hero, wielded))
    odds = (
        fight_odds(w, hero, target, missile=missile, path=path if arrives else ())
        if side(w, target)
        else None
    )
    if odds and not (
        missile or (arrives and stays_to_fight(w, target, hero, path[-1] if path else planned_pos(w, hero)))
    ):
        return replace(option, forecast=expected, fight=replace(odds, proviso=""))
    return replace(option, odds=round_figure(odds), forecast=expected, fight=odds)


def repeating(w: World, hero: int) -> Iterator[OptionStep]:
    seat, again = seat_of(w, hero), combat_orders.again(w, hero)
    for_all = "Same again" if w.has(hero, LastPlan) else "Everyone attacks"
    words = again.words if len(heroes_of(w, seat)) == 1 else for_all
    option = Option(Action("repeat", hero), words, "hostile", aim=again.target)
    if doubt := doubt_about(w, again):
        option = replace(option, warning=sentence(doubt), instead=_safe_order(w, hero))
    yield OptionStep(standing_for(w, option, _as_offered(w, again)), RepeatOrders(seat))


def _safe_order(w: World, hero: int) -> Option:
    """Returns what to do instead of an order that is in doubt: get clear, fight the waking, or stay put."""
    here = planned_pos(w, hero)
    if cell := safe_cell(w, hero):
        return Option(Action("move", hero, to=cell), f"Step clear, to the {bearing(here, cell)}")
    beside = foes_in_reach(w, hero, here)
    for foe in beside:
        if not is_asleep(w, foe) and (step := combat_orders.attack(w, hero, foe)):
            return _blow(w, step, foe)
    lets_lie = beside and w.rules.manoeuvres
    return declared(combat_orders.defence(hero) if lets_lie else combat_orders.standing_fast(hero)).option


def standing_for(w: World, repeat: Option, order: Option | None) -> Option:
    """Returns `repeat` as giving this order. For a player of one hero, it has the order's odds and cost."""
    alone = len(heroes_of(w, seat_of(w, repeat.action.hero or w.state.leader))) == 1
    shown = order if order and alone else Option(repeat.action, repeat.label)
    return replace(
        repeat,
        label=shown.label,
        odds=shown.odds,
        cost=shown.cost,
        fight=shown.fight,
        forecast=Forecast(futile=shown.forecast.futile),
        means=order,
    )


def _as_offered(w: World, step: Declare) -> Option | None:
    if step.verb in ("attack", "shoot") and step.target:
        return _blow(w, step, step.target)
    action = declared(step).option.action
    spells = offered_by(w, using, step.hero) if step.verb == "cast" else ()
    return next((option for option, _ in spells if option.action == action), None)


def guarding(w: World, hero: int) -> Iterator[OptionStep]:
    yield declared(combat_orders.standing_fast(hero), "hostile")
    if w.rules.manoeuvres:
        yield declared(combat_orders.defence(hero))
    for friend in present(w):
        if step := combat_orders.assistance(w, hero, friend):
            yield declared(step)
    for other in in_reach(w, planned_pos(w, hero)):
        if side(w, other) == "party" and any("shaking" in held.ends_on for held in conditions(w, other)):
            yield declared(Declare(hero, "shake", f"Shake {the(w, other)}", other), "recover")


def moving(w: World, hero: int) -> Iterator[OptionStep]:
    if planned_pos(w, hero) == w.pos(hero) or plan_of(w, hero).path:
        foes = [w.pos(foe) for foe in pinned_by(w, hero)]
        cells = frozenset(
            cell
            for cell in moves(w, hero, w.rules.move)
            if open_to(w, hero, cell) and all(w.terrain.touches(cell, foe) for foe in foes)
        )
        yield OptionStep(
            Option(Action("move", hero), "Move", takes="cell", cells=cells | {w.pos(hero)}), PlanMove(hero)
        )
    for friend in present(w):
        if combat_orders.can_swap(w, hero, friend):
            option = Option(Action("swap", hero, target=friend), f"Swap with {the(w, friend)}")
            yield OptionStep(option, PlanMove(hero, swap=friend))


def fleeing(w: World, hero: int) -> Iterator[OptionStep]:
    if step := combat_orders.flight(w, hero):
        yield declared(step, "leave")


def second_thoughts(w: World, hero: int) -> Iterator[OptionStep]:
    if w.rules.manoeuvres:
        words = "Stop trusting to luck" if plan_of(w, hero).trusts_luck else "Trust to luck"
        odds = w.rules.chance(terms_for(w, hero, "luck"))
        yield OptionStep(
            Option(Action("trust_luck", hero), words, "risk", odds, Cost(luck=1)), ToggleTrustLuck(hero)
        )
    for other in present(w):
        if plan_of(w, other).verb and able(w, other):
            yield OptionStep(
                Option(Action("revise", other), sentence(f"{the(w, other)} thinks again")),
                WithdrawOrder(other),
            )


OPENERS = (OptionSource(("attack", "shoot"), striking),)
SOURCES = (
    OptionSource(("repeat",), repeating),
    *OPENERS,
    OptionSource(("stand", "defend", "assist", "shake"), guarding),
    OptionSource(("move", "swap"), moving),
    OptionSource(("flee",), fleeing),
    OptionSource(("trust_luck", "revise"), second_thoughts),
)
