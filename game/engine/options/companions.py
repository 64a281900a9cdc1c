"""What a hero can ask of a companion. None of it takes time, or a hero's action in a fight."""

from collections.abc import Iterator

from game.engine.actions import Action, Option
from game.engine.components.creatures import Inventory
from game.engine.components.people import ORDERS, Companion
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.objects import HandleItem, Interact
from game.engine.model.steps.people import EquipCompanion, OrderCompanion, ReclaimItem
from game.engine.model.steps.turns import Series
from game.engine.model.world import World
from game.engine.options.inventory import loose_belongings
from game.engine.options.option_source import OptionSource
from game.engine.queries.companions import companions_near, quarry_of
from game.engine.queries.creatures import monster_def, opposed, standing
from game.engine.queries.inventory import gear, has_room, is_fixed, is_unidentified
from game.engine.queries.names import the, the_item
from game.engine.queries.shops import is_needed


def ordering(w: World, hero: int) -> Iterator[OptionStep]:
    for who in companions_near(w, hero):
        name, quarry, entry = the(w, who), quarry_of(w, who), monster_def(w, who)
        if entry and entry.talks and not w.state.fight:
            yield OptionStep(Option(Action("talk", hero, who, who), f"Talk to {name}"), Interact(hero, who))
        for foe in sorted(w.state.in_sight):
            if foe != quarry and opposed(w, who, foe) and standing(w, foe):
                action = Action("order", hero, who, foe, text="attack")
                option = Option(action, f"Set {name} on {the(w, foe)}", "hostile")
                yield OptionStep(option, OrderCompanion(hero, who, "attack", foe))
        for order, words in ORDERS.items():
            if quarry or order != w.get(who, Companion).order:
                option = Option(Action("order", hero, who, who, text=order), f"Tell {name} to {words}")
                yield OptionStep(option, OrderCompanion(hero, who, order))


def equipping(w: World, hero: int) -> Iterator[OptionStep]:
    """Offers gifts and their return. What is needed, cursed or unknown stays with the heroes."""
    for who in companions_near(w, hero):
        if w.state.fight and not w.terrain.touches(w.pos(hero), w.pos(who)):
            continue
        for item in w.get(who, Inventory).items:
            if has_room(w, hero, gear(w, item)) and not is_fixed(w, who, item):
                words = f"Take {the_item(w, item)} from {the(w, who)}"
                yield OptionStep(Option(Action("reclaim", hero, who, item), words), ReclaimItem(hero, item))
        for owner, item in loose_belongings(w, hero):
            entry = gear(w, item)
            kept = is_needed(w, entry.id) or entry.cursed or is_unidentified(w, entry)
            if has_room(w, who, entry) and not kept:
                option = Option(Action("give", owner, who, item), f"Give {the(w, item)} to {the(w, who)}")
                yield OptionStep(option, Series((HandleItem(owner, "give", item, who), EquipCompanion(who))))


SOURCES = (OptionSource(("talk", "order"), ordering), OptionSource(("reclaim", "give"), equipping))
