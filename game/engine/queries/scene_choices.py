"""The choices of a scene, and who could make them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.content.definitions.scenes import Choice, Scene
from game.content.effects.story import Test
from game.content.field_types import Intent, money_words
from game.engine.components.creatures import Creature
from game.engine.model.steps.base import Roles
from game.engine.model.steps.scenes import OfferChoices
from game.engine.model.world import World
from game.engine.queries.abilities import affordable
from game.engine.queries.answers import solved_key
from game.engine.queries.effect_conditions import holds
from game.engine.queries.effect_forecasts import is_personal
from game.engine.queries.party import at_hand, purse, within_hail
from game.engine.queries.seats import seat_of


@dataclass(frozen=True, slots=True)
class AvailableChoice:
    """One hero's way of making a choice. `roles.friend` is the helper or the caster."""

    number: int
    choice: Choice
    roles: Roles
    barred: str


def tally_key(offer: OfferChoices, number: int) -> str:
    """Returns the key that counts a choice's uses. Features that share a scene each have their own."""
    return f"{offer.scene}/{offer.roles.owner}/{number}"


def available_choices(w: World, offer: OfferChoices) -> Iterator[AvailableChoice]:
    seat = seat_of(w, offer.roles.actor)
    close = sorted(at_hand(w, offer.roles.actor), key=lambda hero: seat_of(w, hero) != seat)
    scene = w.content.scenes[offer.scene]
    for_each_hero = _personal_intents(scene)
    for number, choice in enumerate(scene.choices):
        limit = 1 if choice.once else choice.times
        if limit and w.state.chosen.get(tally_key(offer, number), 0) >= limit:
            continue
        if choice.answers and solved_key(tally_key(offer, number)) in w.state.chosen:
            continue
        parts = [replace(offer.roles, actor=hero) for hero in (close if offer.shared else close[:1])]
        parts = [roles for roles in parts if holds(w, choice.if_, roles)]
        personal = (choice.price or apparent_intent(choice) in for_each_hero) and not choice.spell
        for roles in parts if personal else parts[:1]:
            for helped in _with_help(w, choice, roles, close):
                yield AvailableChoice(number, choice, helped, _bar(w, choice, helped))


def apparent_intent(choice: Choice) -> Intent:
    """Returns a choice's intent as the pack gives it, or else by what is shown, never by its result."""
    if choice.intent:
        return choice.intent
    tested = not choice.answers and any(isinstance(each, Test) and not each.secret for each in choice.do)
    return "progress" if tested or choice.price or choice.spell else "neutral"


def _personal_intents(scene: Scene) -> set[Intent]:
    """Returns the intents whose choices are put to each hero, so that a harmless one does not stand out."""
    return {apparent_intent(choice) for choice in scene.choices if is_personal((*choice.do, *choice.wrong))}


def spell_target(w: World, choice: Choice, roles: Roles) -> int | None:
    return roles.owner if w.content.spells[choice.spell or ""].target == "lock" else roles.actor


def _with_help(w: World, choice: Choice, roles: Roles, close: list[int]) -> list[Roles]:
    if choice.spell:
        helpers = [
            hero for hero in within_hail(w, roles.actor) if choice.spell in w.get(hero, Creature).spells
        ]
    elif choice.with_ is not None:
        helpers = [hero for hero in close if hero != roles.actor and holds(w, choice.with_, roles, hero)]
    else:
        return [roles]
    return [replace(roles, friend=helper) for helper in helpers]


def _bar(w: World, choice: Choice, roles: Roles) -> str:
    if choice.price > purse(w, roles.actor):
        return f"It costs {money_words(choice.price)}, and you have {money_words(purse(w, roles.actor))}."
    if (
        choice.spell
        and roles.friend
        and all(spell.id != choice.spell for spell in affordable(w, roles.friend))
    ):
        return "Too few magic points are left."
    return ""
