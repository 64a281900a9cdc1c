"""Defences against kinds of damage, as players are shown them."""

from collections.abc import Iterable

from game.engine.model.world import World
from game.engine.queries.defences import HeldDefence, defences_from, is_known
from game.engine.view import KnownDefence


def shown_defences(held: Iterable[HeldDefence]) -> tuple[KnownDefence, ...]:
    found = (
        KnownDefence(response, rule.kind, rule.except_, rule.if_ is not None, rule.why)
        for response, rule, _, _ in held
    )
    return tuple(dict.fromkeys(found))


def bestiary_defences(w: World) -> dict[str, tuple[KnownDefence, ...]]:
    """Returns what the party knows of each kind of monster that it has met, as that kind starts out."""
    content, known = w.content, {}
    for monster in map(content.monsters.__getitem__, w.state.bestiary if content.has_defences else ()):
        gear = map(content.gear, filter(None, (monster.weapon, monster.armour)))
        held = defences_from(
            monster.id, (monster, *gear, *map(content.conditions.__getitem__, monster.conditions))
        )
        known[monster.id] = shown_defences(each for each in held if is_known(w, each))
    return known
