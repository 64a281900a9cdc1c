"""What the party knows, gathered from the world for the navigator."""

from game.engine.components.creatures import AiState, Creature
from game.engine.components.objects import Fixture, Lock, Looks
from game.engine.model.world import World
from game.engine.navigation.knowledge import Knowledge, Stranger
from game.engine.queries.bump_action import usable
from game.engine.queries.creatures import conditions, standing
from game.engine.queries.inventory import party_has
from game.engine.queries.party import goal_met


def knowledge(w: World, hero: int) -> Knowledge:
    strangers = {
        id: _stranger(w, id, mind)
        for id in sorted(w.state.in_sight)
        if (mind := w.maybe(id, AiState)) and mind.stance != "ally" and w.on_map(id)
    }
    done = bool(w.content.adventure.goal) and goal_met(w)
    return Knowledge(w.state.chart, w.pos(hero), strangers, unlockable(w), done)


def unlockable(w: World) -> frozenset[int]:
    """Returns what has been found locked, and whose key is now at hand."""
    return frozenset(
        id
        for id, lock in w.each(Lock)
        if lock.locked and w.get(id, Fixture).used and party_has(w, w.state.leader, lock.key)
    )


def apparent_monster_kind(w: World, who: int) -> str:
    """Returns a creature's kind, or what it is disguised as."""
    mind = w.maybe(who, AiState)
    return (
        w.get(who, Looks).sprite.rpartition("/")[2] if mind and mind.disguised else w.get(who, Creature).kind
    )


def _stranger(w: World, id: int, mind: AiState) -> Stranger:
    talks = (mind.disguised or usable(w, id)) and not is_down(w, id)
    return Stranger(apparent_monster_kind(w, id), w.pos(id), mind.stance == "hostile", talks)


def is_down(w: World, who: int) -> bool:
    """Returns whether a creature is lying unconscious or asleep."""
    return not standing(w, who) or any("prone" in held.traits for held in conditions(w, who))
