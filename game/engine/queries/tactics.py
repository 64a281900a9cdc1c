"""A monster's tactics and abilities, in the phase that it has reached."""

from game.content.definitions.creatures import MonsterDef
from game.content.definitions.tactics import Phase, Tactics
from game.engine.components.creatures import Inventory
from game.engine.components.people import Companion
from game.engine.components.tactics import TacticalState
from game.engine.model.world import World
from game.engine.queries.creatures import creature_def, monster_def
from game.rules.grid import Pos

NO_TACTICS = Tactics()


def memory_of(w: World, who: int) -> TacticalState:
    """Returns what a monster has in mind, or a blank, which is not kept, if there is nothing yet."""
    return w.maybe(who, TacticalState) or TacticalState()


def tactics_of(w: World, who: int) -> Tactics:
    monster = monster_def(w, who)
    if monster is None:
        return NO_TACTICS
    return next((each.tactics for each in _latest_first(w, who, monster) if each.tactics), monster.tactics)


def own_abilities(w: World, who: int) -> tuple[str, ...]:
    entry = creature_def(w, who)
    phases = _latest_first(w, who, entry) if isinstance(entry, MonsterDef) else ()
    return next((each.abilities for each in phases if each.abilities is not None), entry.abilities)


def _latest_first(w: World, who: int, monster: MonsterDef) -> tuple[Phase, ...]:
    return monster.phases and monster.phases[: memory_of(w, who).phases][::-1]


def is_frozen(w: World, who: int) -> bool:
    """Returns whether a monster is held still by the light that falls on it."""
    return w.pos(who) in w.state.light.lit and tactics_of(w, who).still_in_light


def errand_of(w: World, who: int) -> Pos | None:
    """Returns the place that a runner has yet to reach."""
    marker = tactics_of(w, who).runs_to
    return w.terrain.markers.get(marker) if marker and not memory_of(w, who).arrived else None


def has_spoils(w: World, who: int) -> bool:
    """Returns whether a monster is carrying what it has snatched."""
    kit = w.maybe(who, Inventory)
    return bool(kit and kit.items) and who not in w.state.party and not w.has(who, Companion)
