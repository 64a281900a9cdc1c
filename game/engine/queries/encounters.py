"""The terms on which monsters fight: one at a time, with an escape, or not at all for a livery."""

from game.engine.components.creatures import AiState, Creature
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.creatures import can, foes_in_reach, monster_def, standing, traits
from game.engine.queries.fights import hunters, plan_of
from game.engine.queries.party import present
from game.engine.queries.visibility import foes_in_sight
from game.rules.grid import steps_between


def waits_its_turn(w: World, monster: int) -> bool:
    """Returns whether a one-at-a-time monster holds off. The nearest fights, as does any that is attacked."""
    mind, heroes = w.maybe(monster, AiState), [hero for hero in present(w) if standing(w, hero)]
    if not (mind and mind.one_at_a_time and heroes):
        return False
    engaged = {foe for hero in heroes for foe in foes_in_reach(w, hero) if plan_of(w, hero).target == foe}

    def readiness(id: int) -> tuple[bool, bool, int, int]:
        nearest = min(steps_between(w.pos(id), w.pos(hero)) for hero in heroes)
        return id not in engaged, id not in w.state.in_sight, nearest, w.get(id, Creature).stamina.now

    queue = [id for id in hunters(w) if w.get(id, AiState).one_at_a_time and can(w, id, "act")]
    return monster not in engaged and monster != min(queue, key=readiness, default=monster)


def pursuers(w: World, hero: int) -> list[int]:
    """Returns the foes that an escape must shake off, nearest first."""
    hunting = hunters(w)
    return [foe for foe in foes_in_sight(w, w.pos(hero)) if foe in hunting and can(w, foe, "act")]


def may_flee(w: World, hero: int) -> bool:
    return w.rules.free_flight or _is_let_go(w, hero)


def allows_escape(w: World, foe: int) -> bool:
    """Returns whether a foe lets the party escape. In a fight, one that does not decides for all."""
    return _is_let_go(w, w.state.leader) if w.state.fight else w.get(foe, AiState).escape


@steady
def _is_let_go(w: World, hero: int) -> bool:
    return all(w.get(foe, AiState).escape for foe in pursuers(w, hero))


def pinned_by(w: World, hero: int) -> list[int]:
    """Returns the foes whose reach the hero can leave only by escaping."""
    return [] if w.rules.free_flight else [foe for foe in foes_in_reach(w, hero) if can(w, foe, "act")]


def is_taken_in(w: World, monster: int) -> bool:
    """Returns whether a monster is fooled by a disguise. One nearby hero's is enough for all."""
    entry, here = monster_def(w, monster), w.pos(monster)
    near = (hero for hero in present(w) if steps_between(here, w.pos(hero)) <= 2 * w.rules.sight)
    return entry is not None and any(set(entry.fooled_by) & set(traits(w, hero)) for hero in near)
