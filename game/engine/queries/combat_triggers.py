"""The triggers of what a creature holds, wears and suffers from."""

from collections.abc import Iterable

from game.content.definitions.combat_triggers import BorneDef
from game.content.definitions.conditions import Condition
from game.content.definitions.gear import Weapon
from game.engine.components.creatures import Inventory
from game.engine.model.steps.base import Roles
from game.engine.model.steps.damage import Strike
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.world import World
from game.engine.queries.creatures import alive, conditions, creature_def, standing
from game.engine.queries.inventory import gear, is_unidentified

Borne = tuple[BorneDef, int | None]  # an entry, and the entity that is `self` in its triggers


def borne(w: World, who: int) -> list[Borne]:
    """Returns the gear at the ready and the conditions that have triggers. A monster's gear is itself."""
    if not (w.content.has_borne_triggers and alive(w, who)):
        return []
    found: list[Borne]
    if kit := w.maybe(who, Inventory):
        found = [(gear(w, item), item) for item in (*kit.hands, *kit.worn)]
    else:
        own = creature_def(w, who)
        found = [(w.content.gear(kind), who) for kind in (own.weapon, own.armour) if kind]
    found += [(held, None) for held in conditions(w, who)]
    return [(entry, owner) for entry, owner in found if entry.acts_in_fights]


def triggered(
    sources: list[Borne],
    trigger: str,
    bearer: int,
    actor: int,
    kind: str = "",
    answering: tuple[int, ...] = (),
    *,
    melee: bool = False,
) -> list[RunEffects]:
    """Returns the steps that run one trigger of each of these."""
    steps = []
    for entry, owner in sources:
        if effects := getattr(entry, trigger):
            condition = entry.id if isinstance(entry, Condition) else None
            roles = Roles(
                actor, owner, condition=condition, answering=answering, kind=kind, bearer=bearer, melee=melee
            )
            steps.append(RunEffects(effects, roles))
    return steps


def own_triggers(w: World, bearers: Iterable[int], trigger: str) -> list[RunEffects]:
    """Returns the steps for a trigger whose actor is its bearer, for each of these who is on their feet."""
    up = (
        (who for who in bearers if standing(w, who) and w.on_map(who)) if w.content.has_borne_triggers else ()
    )
    return [step for who in up for step in triggered(borne(w, who), trigger, who, who)]


def triggered_by_blow(w: World, blow: Strike, trigger: str) -> list[RunEffects]:
    """Returns the striker's steps for a trigger. Of their weapons, only the one that struck has a say."""
    if not w.content.has_borne_triggers:
        return []
    held = borne(w, blow.striker)
    sources = [(entry, owner) for entry, owner in held if not isinstance(entry, Weapon)]
    if wielded := w.content.weapons.get(blow.weapon):
        # One that was thrown has left the hand, and its striker may be dead.
        sources.insert(0, next((each for each in held if each[0] is wielded), (wielded, blow.striker)))
    return triggered(sources, trigger, blow.striker, blow.target, blow.kind, melee=blow.melee)


def has_known_triggers(w: World, who: int, wielded: Weapon | None) -> bool:
    """Whether the party can tell that a fighter's gear or conditions may do more than the odds count."""
    if not w.content.has_borne_triggers:
        return False
    if wielded and wielded.acts_in_fights and not is_unidentified(w, wielded):
        return True
    entries = (entry for entry, _ in borne(w, who) if not isinstance(entry, Weapon))
    return any(not (isinstance(entry, Condition) and entry.secret) for entry in entries)
