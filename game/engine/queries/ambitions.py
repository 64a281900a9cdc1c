"""Which ambitions suit a hero, what counts towards one, and whether it is met."""

from collections.abc import Iterator, Sequence

from game.content.definitions.abilities import SPELL_PREFIX
from game.content.definitions.challenges import Ambition, Feat
from game.content.field_types import SILVER_IN_GOLD
from game.engine.components.creatures import Aspiring
from game.engine.events import Event
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.effect_conditions import holds
from game.engine.queries.wishes import has_what_it_needs

ONE_EACH: dict[str, Feat] = {
    "fell": "falls",
    "spell": "spells",
    "thrown": "throws",
    "found": "secrets",
    "unlocked": "locks",
}


def ambitions_for(w: World, hero: int) -> list[str]:
    """Returns those that a hero could draw: the adventure's own first, and one that is taken only last."""
    adventure = w.content.adventure
    suited = sorted(
        id
        for id, entry in w.content.ambitions.items()
        if (entry.adventure == adventure.id if entry.adventure else adventure.delve)
        and all(has_what_it_needs(w, hero, need) for need in entry.needs)
        and holds(w, entry.if_, Roles(hero))
    )
    taken = {own.ambition for _, own in w.each(Aspiring)}
    free = [id for id in suited if id not in taken]
    return [id for id in free if w.content.ambitions[id].adventure] or free or suited


def progress(entry: Ambition, own: Aspiring) -> int:
    return own.count // SILVER_IN_GOLD if entry.count == "gold" else own.count


def is_met(w: World, entry: Ambition, own: Aspiring) -> bool:
    if entry.at_least is not None:
        return progress(entry, own) >= entry.at_least
    return w.state.ended == "won" and not is_lost(entry, own)


def is_lost(entry: Ambition, own: Aspiring) -> bool:
    return entry.at_most is not None and progress(entry, own) > entry.at_most


def feats(w: World, hero: int, events: Sequence[Event]) -> Iterator[tuple[Feat, int]]:
    """Yields what a hero has done in the sight of all, and how much. Gold is counted in silver pieces."""
    hurt_by: dict[int | None, int | None] = {}
    for event in (event for event in events if event.seats is None):
        kind, theirs = event.kind, event.who not in w.state.party
        if kind == "hurt":
            hurt_by[event.who] = event.target
        if event.who == hero:
            yield from _own_feats(event)
        elif theirs and kind == "died" and hurt_by.get(event.who) == hero:
            yield "kills", 1
        elif theirs and kind == "hurt" and event.target == hero:
            yield "damage", event.amount


def _own_feats(event: Event) -> Iterator[tuple[Feat, int]]:
    match event.kind:
        case "clash" | "shot":
            yield "hits" if event.kind == "clash" else "shots", event.amount
        case "hurt":
            yield "wounds", event.amount
        case "coins":
            yield "gold", max(event.amount, 0)
        case "ability" if not event.what.startswith(SPELL_PREFIX):
            yield "talents", 1
        case "test" if event.throws and event.throws[0].roll.passed:
            yield "tests", 1
        case kind if kind in ONE_EACH:
            yield ONE_EACH[kind], 1
