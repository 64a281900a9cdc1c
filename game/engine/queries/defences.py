"""The defences that a creature has against kinds of damage, and which of them the party knows.

Nothing here judges an `if`, so path finding may use it. `damage_kinds` has the whole answer.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.definitions.conditions import Condition
from game.content.definitions.defences import Defence, DefendedDef, Response
from game.engine.components.creatures import Creature, Inventory
from game.engine.components.objects import Item
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.creatures import conditions, creature_def


class HeldDefence(NamedTuple):
    response: Response
    rule: Defence
    source: DefendedDef
    key: str  # under which the party remembers it

    @property
    def secret(self) -> bool:
        return isinstance(self.source, Condition) and self.source.secret


def defences_from(kind: str, sources: Iterable[DefendedDef]) -> list[HeldDefence]:
    """Returns the defences that these entries give to a creature of this kind."""
    return [
        HeldDefence(response, rule, source, f"{kind}/{source.id}/{number}")
        for source in sources
        for number, (response, rule) in enumerate(source.defences)
    ]


def defences(w: World, who: int) -> list[HeldDefence]:
    """Returns a creature's own defences, and those of what it holds, wears and suffers from."""
    if not (w.content.has_defences and w.has(who, Creature)):
        return []
    own, kit = creature_def(w, who), w.maybe(who, Inventory)
    gear = [w.get(item, Item).kind for item in (*kit.worn, *kit.hands)] if kit else [own.weapon, own.armour]
    return defences_from(own.id, (own, *map(w.content.gear, filter(None, gear)), *conditions(w, who)))


@steady
def known_defences(w: World, who: int) -> list[HeldDefence]:
    """Returns a hero's defences, or those of a monster that the party has seen at work or recalled."""
    held = (each for each in defences(w, who) if not each.secret)
    return [each for each in held if who in w.state.party or is_known(w, each)]


def is_known(w: World, held: HeldDefence) -> bool:
    recalled = held.source is w.content.monsters.get(held.source.id) and w.state.bestiary.get(held.source.id)
    return bool(recalled) or held.key in w.state.defences_seen


def factor_of(held: Iterable[HeldDefence]) -> float:
    """Returns what these defences multiply damage by. Two of a sort count as one."""
    responses = {each.response for each in held}
    if "ignores" in responses:
        return 0
    return (0.5 if "resists" in responses else 1) * (2 if "weak_to" in responses else 1)
