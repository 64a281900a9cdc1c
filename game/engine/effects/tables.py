"""Effects that draw from tables."""

from game.content.effects.items import Coins, Give
from game.content.effects.tables import DrawEncounter, DrawLoot
from game.content.field_types import Coinage
from game.engine.effects.inventory import coins, give
from game.engine.effects.monsters import bring_in
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations.monster_groups import factor
from game.engine.mutations.table_draws import from_table
from game.engine.queries.names import the
from game.rules.encounter_scaling import group_size
from game.rules.rolls import Amount


@handles(DrawLoot)
def loot(w: World, effect: DrawLoot, subject: int, roles: Roles) -> None:
    found = from_table(w, effect.loot, roles)
    for kind, count in found.items.items():
        give(w, Give(give=kind, count=Amount(bonus=count)), subject, roles)
    if found.silver:
        coins(w, Coins(coins=Coinage(Amount(bonus=found.silver))), subject, roles)
    elif not found.items and subject in w.state.party:
        w.emit("note", f"{the(w, subject)} finds nothing.", who=subject)


@handles(DrawEncounter)
def encounter(w: World, effect: DrawEncounter, subject: int, roles: Roles) -> None:
    counts = from_table(w, effect.encounter, roles).monsters
    if not effect.ally:
        counts = {kind: group_size(count, factor(w)) for kind, count in counts.items()}
    if counts:
        bring_in(w, counts, effect, Roles(subject, roles.owner))
