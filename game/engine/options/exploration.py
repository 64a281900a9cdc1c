"""What the leader can do outside a fight."""

from collections.abc import Iterator

from game.content.field_types import Intent, money_words
from game.content.grid_geometry import block
from game.engine.actions import Action, Cost, Forecast, Option
from game.engine.components.creatures import AiState, Creature, Hero, Inventory
from game.engine.components.objects import Door, Fixture
from game.engine.model.option_with_step import OptionStep
from game.engine.model.state import PausedWalk
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import Declare
from game.engine.model.steps.conditions import ExpireCondition, ShakeAwake, TickCondition
from game.engine.model.steps.movement import Accompany, GatherParty, MoveLeader, TakeLead, Travel
from game.engine.model.steps.objects import Interact
from game.engine.model.steps.perception import Search
from game.engine.model.steps.table import GiveFloor, PaySilver
from game.engine.model.steps.turns import PassTime, Sleep, TendWounds
from game.engine.model.world import World
from game.engine.options.option_source import OptionSource, plain_option, sentence, taking_time
from game.engine.queries.bump_action import step_towards, usable
from game.engine.queries.creatures import able, alive, can, conditions, occupant, standing
from game.engine.queries.lanterns import night_oil, oil_left
from game.engine.queries.names import the
from game.engine.queries.party import around, at_hand, followers, goal_met, living, present
from game.engine.queries.pathfinding import hazards
from game.engine.queries.pushable import is_pushed_by_use
from game.engine.queries.roll_modifiers import skill_rank, terms_for
from game.engine.queries.visibility import foes_in_sight
from game.rules.grid import COMPASS, bearing

ROUND_SUMS = (10, 100)


def stepping(w: World, hero: int) -> Iterator[OptionStep]:
    for name, (dx, dy) in COMPASS.items():
        to = w.pos(hero).shifted(dx, dy)
        if step := step_towards(w, hero, to):
            yield OptionStep(_step_option(w, Action("step", hero, to=to), f"Step {name}", step), step)


def _step_option(w: World, action: Action, words: str, step: Step) -> Option:
    if isinstance(step, Declare):
        return Option(action, step.words, "hostile")
    if isinstance(step, MoveLeader) and step.to in hazards(w):
        return Option(
            action, f"{words}, onto a known danger: {w.state.chart.hazard_at(step.to).name}", "risk"
        )
    return Option(action, words)


def travelling(w: World, hero: int) -> Iterator[OptionStep]:
    if can(w, hero, "move"):
        travel = Travel(hero)
        yield OptionStep(Option(Action("travel", hero), "Go to a known place", takes="cell"), travel)
        yield OptionStep(plain_option("explore", hero, "Explore", "progress"), travel)
        if walk := paused_walk(w):
            yield OptionStep(plain_option("walk_on", hero, "Walk on"), walk.rest)


def paused_walk(w: World) -> PausedWalk | None:
    """Returns the paced walk that could go on now."""
    state, walk = w.state, w.state.paused_walk
    free = not (state.halted or state.fight or state.aside)
    return walk if walk and free and walk.hero == state.leader else None


def using(w: World, hero: int) -> Iterator[OptionStep]:
    here = w.pos(hero)
    for id in sorted(w.terrain.spans_among(block(here)).union(w.among(block(here)))):
        cells = w.terrain.spans.get(id) or (w.pos(id),)
        if not (usable(w, id) and any(w.terrain.touches(here, cell) for cell in cells)):
            continue
        fixture, door = w.maybe(id, Fixture), w.maybe(id, Door)
        intent: Intent = "progress"
        if door and not (occupant(w, w.pos(id)) or w.pos(id) in w.terrain.solid):
            verb = "Close" if door.open else "Feel for the catch of" if door.catch else "Open"
            words = f"{verb} {the(w, id)} to the {bearing(here, w.pos(id))}"
            intent = "neutral" if door.open else "progress"
        elif fixture and fixture.kind == "exit":
            words, intent = f"Leave by {the(w, id)}", "progress" if goal_met(w) else "leave"
        elif is_pushed_by_use(w, id):
            words, intent = f"Push {the(w, id)}", "progress"
        elif fixture and not door:
            words = f"{'Take' if fixture.kind == 'stairs' else 'Examine'} {the(w, id)}"
        elif w.has(id, AiState):
            words, intent = f"Talk to {the(w, id)}", "neutral"
        else:
            continue
        yield OptionStep(Option(Action("use", hero, target=id), words, intent), Interact(hero, id))


def pausing(w: World, hero: int) -> Iterator[OptionStep]:
    rules, state = w.rules, w.state
    yield OptionStep(plain_option("search", hero, "Search"), Search(hero))
    moment = rules.round_seconds
    yield OptionStep(plain_option("wait", hero, "Wait a moment", what=moment), PassTime(moment))
    if awaited := _awaited(w):
        friend, seconds = awaited
        option = Option(Action("wait", hero, seconds), f"Wait for {the(w, friend)}", "recover")
        yield OptionStep(option, PassTime(seconds))
    if (
        rules.sleep_stamina
        and state.sleep_left != 0
        and night_oil(w) <= oil_left(w)
        and living(w) == present(w)
        and not foes_in_sight(w, w.pos(hero))
    ):
        words = "Sleep" if state.sleep_left is None else "Go back to sleep"
        cost = Cost(other=f"It burns {night_oil(w)} measures of oil." if night_oil(w) else "")
        option = Option(
            Action("sleep", hero), words, "recover", None, cost, Forecast(heal=rules.sleep_stamina)
        )
        yield OptionStep(option, Sleep())


def caring(w: World, hero: int) -> Iterator[OptionStep]:
    needed = any(conditions(w, friend) or w.get(friend, Hero).untended for friend in present(w))
    for friend in around(w, w.pos(hero)) if needed else ():
        if any("shaking" in held.ends_on for held in conditions(w, friend)) and friend != hero:
            option = Option(Action("shake", hero, target=friend), f"Shake {the(w, friend)}", "recover")
            yield OptionStep(option, taking_time(w.rules.step_seconds, ShakeAwake(hero, friend)))
        stamina = w.get(friend, Creature).stamina
        if w.get(friend, Hero).untended and stamina.now < stamina.initial:
            for healer in (one for one in at_hand(w, hero) if skill_rank(w, one, "healing")):
                whom = "those wounds" if healer == friend else the(w, friend)
                option = Option(
                    Action("tend", healer, target=friend),
                    sentence(f"{the(w, healer)} tends {whom}"),
                    "recover",
                    w.rules.chance(terms_for(w, healer, "healing")),
                    forecast=Forecast(heal=w.rules.tending.mean),
                )
                yield OptionStep(option, TendWounds(healer, friend))


def leading(w: World, hero: int) -> Iterator[OptionStep]:
    others = [other for other in present(w) if other != hero and able(w, other)]
    for other in others:
        words = sentence(f"{the(w, other)} leads")
        yield OptionStep(plain_option("lead", other, words), TakeLead(other))
    close = followers(w)
    if close:
        yield OptionStep(plain_option("split", hero, "Go ahead alone"), TakeLead(hero, alone=True))
    if any(other not in close for other in others):
        yield OptionStep(plain_option("gather", hero, "Call the party together"), GatherParty())


def accompanying(w: World, hero: int) -> Iterator[OptionStep]:
    leader, close = w.state.leader, followers(w)
    for other in at_hand(w, leader)[1:]:
        if other not in close:
            words = sentence(f"{the(w, other)} goes with {the(w, leader)}")
            yield OptionStep(plain_option("accompany", other, words), Accompany(other))


def sharing(w: World, hero: int) -> Iterator[OptionStep]:
    """Offers gifts of a hero's own money. A lone player needs none, as their heroes pay for each other."""
    friends = at_hand(w, hero) if w.state.table.is_shared else []
    for giver in friends:
        silver = w.get(giver, Inventory).silver
        if silver >= len(friends) > 1:
            each = silver // len(friends)
            words = f"Share out {the(w, giver)}'s own {money_words(silver)}: {money_words(each)} each"
            option = Option(Action("share", giver), words, cost=Cost(silver=each * (len(friends) - 1)))
            yield OptionStep(option, PaySilver(giver, silver))
        for friend in (other for other in friends if other != giver):
            for amount in sorted({amount for amount in (*ROUND_SUMS, silver) if 0 < amount <= silver}):
                option = Option(
                    Action("pay", giver, amount, friend), f"Give {money_words(amount)} to {the(w, friend)}"
                )
                yield OptionStep(option, PaySilver(giver, amount, friend))


def finishing(w: World, hero: int) -> Iterator[OptionStep]:
    yield OptionStep(plain_option("leave", hero, "Done", "leave"), GiveFloor(None))


def _awaited(w: World) -> tuple[int, int] | None:
    """Returns a friend who can only be waited for, and the seconds until anything changes for them."""
    for due, step in w.state.timers:
        if (
            isinstance(step, ExpireCondition | TickCondition)
            and step.who in w.state.party
            and alive(w, step.who)
        ):
            held = [one for one in conditions(w, step.who) if one.id == step.condition]
            stuck = held and ("act" in held[0].prevents or "absent" in held[0].traits)
            if stuck and standing(w, step.who) and "shaking" not in held[0].ends_on:
                return step.who, max(due - w.state.clock, w.rules.round_seconds + w.rules.step_seconds)
    return None


# What any hero may see to, while another leads.
CHORES = (
    OptionSource(("shake", "tend"), caring),
    OptionSource(("accompany",), accompanying),
    OptionSource(("share", "pay"), sharing),
)
ASIDE = (*CHORES, OptionSource(("leave",), finishing))
SOURCES = (
    OptionSource(("use",), using),
    OptionSource(("travel", "explore", "walk_on"), travelling),
    OptionSource(("search", "wait", "sleep"), pausing),
    *CHORES,
    OptionSource(("lead", "split", "gather"), leading),
    OptionSource(("step",), stepping),
)
