"""What can be done with things. Changing what is in hand is free; using, taking and kindling take a round."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from game.content.field_types import Intent, money_words
from game.content.grid_geometry import block
from game.engine.actions import Action, Cost, Option, Verb
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Flame, Item
from game.engine.model.cache import steady
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.base import Roles, Step
from game.engine.model.steps.combat import Declare
from game.engine.model.steps.objects import HandleItem
from game.engine.model.steps.turns import Series
from game.engine.model.world import World
from game.engine.options.option_source import OptionSource, taking_time
from game.engine.options.scene_odds import prospect
from game.engine.queries import inventory as queries
from game.engine.queries.effect_conditions import holds
from game.engine.queries.effect_forecasts import forecast, intent_of
from game.engine.queries.fights import planned_pos
from game.engine.queries.item_worth import is_junk, is_lost_light, least_valuable
from game.engine.queries.lanterns import lacks_oil
from game.engine.queries.names import the, the_item
from game.engine.queries.party import at_hand


def picking_up(w: World, hero: int) -> Iterator[OptionStep]:
    for item in within_reach(w, hero):
        if _fits(w, hero, item):
            entry = queries.item_def(w, item)
            name = money_words(w.get(item, Item).count) if entry and entry.money else the_item(w, item)
            raising = _raising(w, hero, item)
            snuffed = (
                entry and queries.shining(w, item) and not entry.shutter and not queries.hands_free(w, hero)
            )
            words = f"Put out {name} and take it" if snuffed else f"Take {name}"
            intent: Intent = "neutral" if is_junk(w, hero, item) else "progress"
            step = _deed(w, hero, "take", item, words)
            yield OptionStep(
                Option(
                    Action("take", hero, target=item), words, "recover" if is_lost_light(w, item) else intent
                ),
                Series((step, *raising)) if raising else step,
            )


def exchanging(w: World, hero: int) -> Iterator[OptionStep]:
    """Offers to put down the least valuable thing for whatever no one has room for."""
    left = [] if w.state.fight else [item for item in within_reach(w, hero) if not _fits(w, hero, item)]
    if not left or (spare := least_valuable(w, hero)) is None:
        return
    for item in left:
        words = f"Put down {the_item(w, spare)} and take {the_item(w, item)}"
        intent: Intent = "progress" if queries.is_key(w, w.get(item, Item).kind) else "neutral"
        steps = HandleItem(hero, "drop", spare), HandleItem(hero, "take", item), *_raising(w, hero, item)
        yield OptionStep(
            Option(
                Action("exchange", hero, spare, item), words, "recover" if is_lost_light(w, item) else intent
            ),
            taking_time(w.rules.step_seconds, *steps),
        )


def _fits(w: World, hero: int, item: int) -> bool:
    return any(queries.has_room(w, taker, queries.gear(w, item)) for taker in at_hand(w, hero))


def _raising(w: World, hero: int, item: int) -> tuple[Step, ...]:
    """Returns the step that frees a hand for a lost lantern, if packing it would leave the party unlit."""
    entry = queries.item_def(w, item)
    if w.state.fight or not (entry and entry.shutter and is_lost_light(w, item)):
        return ()
    held = (queries.light_held(w, friend) for friend in at_hand(w, hero))
    if queries.hands_free(w, hero) or any(light and queries.shining(w, light) for light in held):
        return ()
    return (HandleItem(hero, "hold", item),) if queries.can_equip(w, hero, item) else ()


def using(w: World, hero: int) -> Iterator[OptionStep]:
    for owner, item in _to_hand(w, hero):
        entry = queries.item_def(w, item)
        if not (entry and entry.do) or 0 < entry.uses <= w.get(item, Item).used:
            continue
        roles, when = Roles(owner, item), w.rules.potions if entry.potion else None
        if (w.state.fight and (when == "not in a fight" or not entry.in_fight)) or not holds(
            w, entry.if_, roles
        ):
            continue
        action, words = Action("use_item", owner, target=item), f"{entry.say} {the(w, item)}"
        if queries.is_unidentified(w, entry):
            option = Option(action, words, "risk")
        else:
            intent, test = entry.intent or intent_of(w, entry.do), prospect(w, entry.do, roles)
            option = Option(action, words, intent, forecast=forecast(w, entry.do, owner))
            if test:
                staked = replace(option.forecast, deadly=test.deadly and entry.intent == "risk")
                option = replace(option, odds=test.odds, cost=Cost(luck=test.luck), forecast=staked)
        at_once = w.state.fight and when == "at any time"
        yield OptionStep(
            option,
            HandleItem(owner, "use_item", item) if at_once else _deed(w, owner, "use_item", item, words),
        )


def lighting(w: World, hero: int) -> Iterator[OptionStep]:
    for owner, item in _to_hand(w, hero):
        flame = w.maybe(item, Flame)
        if flame is None or (entry := queries.item_def(w, item)) is None or lacks_oil(w, item):
            continue
        if w.get(item, Item).holder and not queries.can_equip(w, owner, item):
            continue
        if queries.shining(w, item):
            yield _free(w, owner, "douse", item, "Shutter" if entry.shutter else "Put out")
        elif flame.alight:
            yield _free(w, owner, "light", item, "Unshutter" if flame.shuttered else "Light")
        elif queries.can_kindle(w, owner):
            words = f"Light {the(w, item)}"
            yield OptionStep(
                Option(Action("light", owner, target=item), words), _deed(w, owner, "light", item, words)
            )


def arranging(w: World, hero: int) -> Iterator[OptionStep]:
    for owner, item in loose_belongings(w, hero):
        kit, entry, name = w.get(owner, Inventory), queries.gear(w, item), the_item(w, item)
        if item in kit.hands or item in kit.worn:
            yield _handling(owner, "stow", item, f"{'Put away' if item in kit.hands else 'Take off'} {name}")
        elif queries.hands_for(entry) and queries.can_equip(w, owner, item):
            yield _handling(owner, "hold", item, f"Hold {name}")
        elif queries.is_worn(entry) and not w.state.fight and queries.can_equip(w, owner, item):
            yield _handling(owner, "wear", item, f"Wear {name}")
        yield _handling(owner, "drop", item, f"{'Set down' if queries.shining(w, item) else 'Drop'} {name}")


def giving(w: World, hero: int) -> Iterator[OptionStep]:
    friends = at_hand(w, hero)
    if w.state.fight:
        friends = [friend for friend in friends if w.terrain.touches(w.pos(hero), w.pos(friend))]
    names = [(friend, the(w, friend)) for friend in friends]
    for owner, item in loose_belongings(w, hero):
        entry, name = queries.gear(w, item), the(w, item)
        for friend, friends_name in names:
            if friend != owner and queries.has_room(w, friend, entry):
                yield _handling(owner, "give", item, f"Give {name} to {friends_name}", friend)


@steady
def loose_belongings(w: World, hero: int) -> list[tuple[int, int]]:
    return [(owner, item) for owner, item in _belongings(w, hero) if not queries.is_fixed(w, owner, item)]


@steady
def _belongings(w: World, hero: int) -> list[tuple[int, int]]:
    owners = [hero] if w.state.fight else at_hand(w, hero)
    return [(owner, item) for owner in owners for item in w.get(owner, Inventory).items]


def _to_hand(w: World, hero: int) -> list[tuple[int, int]]:
    return _belongings(w, hero) + [(hero, item) for item in within_reach(w, hero)]


@steady
def within_reach(w: World, hero: int) -> list[int]:
    here = planned_pos(w, hero)
    lying = (id for id in w.among(block(here)) if w.has(id, Item) and w.pos(id) in w.state.visible)
    return [id for id in lying if w.terrain.touches(here, w.pos(id))]


def _free(w: World, hero: int, verb: Verb, item: int, words: str) -> OptionStep:
    return _handling(hero, verb, item, f"{words} {the_item(w, item)}")


@lru_cache(maxsize=1024)  # most of a question's options are these, and they seldom change
def _handling(hero: int, verb: Verb, item: int, words: str, friend: int | None = None) -> OptionStep:
    return OptionStep(Option(Action(verb, hero, friend, item), words), HandleItem(hero, verb, item, friend))


def _deed(w: World, hero: int, verb: Verb, item: int, words: str) -> Step:
    if w.state.fight:
        return Declare(hero, verb, words, item)
    return taking_time(w.rules.step_seconds, HandleItem(hero, verb, item))


SOURCES = (
    OptionSource(("take",), picking_up),
    OptionSource(("exchange",), exchanging),
    OptionSource(("use_item",), using),
    OptionSource(("light", "douse"), lighting),
    OptionSource(("hold", "wear", "stow", "drop"), arranging),
    OptionSource(("give",), giving),
)
