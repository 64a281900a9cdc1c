"""Drawing a hero's ambition, keeping count of it, and paying for it."""

from game.content.field_types import money_words
from game.engine.components.creatures import Aspiring, Inventory
from game.engine.model.world import World
from game.engine.queries.ambitions import ambitions_for, feats, is_lost, is_met
from game.engine.queries.names import the
from game.rules.dice import Dice


def draw_ambition(w: World, hero: int) -> None:
    """Draws on a copy of the dice, so that a pack's ambitions change no other roll of a seed."""
    if not (suited := ambitions_for(w, hero)):
        return
    entry = w.content.ambitions[suited[Dice(w.dice.state ^ hero << 32).roll(sides=len(suited))[0] - 1]]
    w.emit("note", f"{the(w, hero)}'s ambition: {entry.description}", who=hero)
    w.add(hero, Aspiring(entry.id, len(w.events)))


def count_feats(w: World) -> None:
    """Adds what has happened since the last count, and tells of any ambition that is now met or lost."""
    for hero in w.state.party if w.content.ambitions else ():
        if not (own := w.maybe(hero, Aspiring)):
            continue
        entry = w.content.ambitions[own.ambition]
        settled = is_met(w, entry, own) or is_lost(entry, own)
        own.count += sum(
            amount for feat, amount in feats(w, hero, w.events[own.read :]) if feat == entry.count
        )
        own.read = len(w.events)
        if not settled and is_met(w, entry, own):
            words = f"{the(w, hero)}'s ambition is met: {entry.name}, worth {money_words(entry.pays)}."
            w.emit("note", words, who=hero, what="ambition")
        elif not settled and is_lost(entry, own):
            w.emit("note", f"So much for {the(w, hero)}'s ambition: {entry.name}.", who=hero, what="ambition")


def pay_ambitions(w: World) -> None:
    """Pays those who come out. The money is each hero's own, and is not counted as treasure."""
    for hero in w.state.leavers:
        if (own := w.maybe(hero, Aspiring)) and is_met(w, entry := w.content.ambitions[own.ambition], own):
            w.emit(
                "note",
                f"{the(w, hero)} earns {money_words(entry.pays)} by an ambition: {entry.name}.",
                who=hero,
            )
            w.get(hero, Inventory).silver += entry.pays
            w.state.silver_brought += entry.pays
