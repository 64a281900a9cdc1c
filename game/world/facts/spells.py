"""What a caster could cast, and at what."""

from game.content.definitions import Spell
from game.rules.grid import Pos, within
from game.world.facts.bodies import alive, can, opposed, side, standing
from game.world.facts.kit import whereabouts
from game.world.facts.senses import senses
from game.world.model.creatures import Conditions, Creature, Kit, Mind
from game.world.model.recall import steady
from game.world.model.things import Corpse, Darkness, Fixture, Flame, Lock
from game.world.model.world import World


def cost_of(w: World, spell: Spell) -> int:
    cost = spell.cost
    for rule in w.house:
        cost = rule.cost(spell, cost)
    return cost


@steady
def affordable(w: World, who: int) -> list[Spell]:
    if not (can(w, who, "cast") and can(w, who, "act")):
        return []
    caster = w.get(who, Creature)
    return [
        spell for id in caster.spells if cost_of(w, spell := w.content.spells[id]) <= caster.magic_points.now
    ]


def spell_targets(w: World, who: int, spell: Spell, origin: Pos | None = None) -> list[int]:
    """`origin` is where the caster will be standing."""
    here = origin or w.pos(who)
    if spell.target == "self":
        return [who]
    shown = _sensed(w, who, here, max(spell.range, 1))
    gloom = [id for id, dark in w.each(Darkness) if within(here, w.pos(id), spell.range + dark.radius)]
    gloom = [
        id for id in gloom if w.terrain.pool(w.pos(id), w.get(id, Darkness).radius) & w.terrain.view(here)
    ]
    match spell.target:
        case "foe":
            return [id for id in shown if _is_quarry(w, who, id)]
        case "friend":
            return [id for id in shown if alive(w, id) and side(w, id) == side(w, who)]
        case "any":
            return [id for id in shown if alive(w, id)]
        case "lock":
            return [
                id for id in shown if (lock := w.maybe(id, Lock)) and lock.locked and w.get(id, Fixture).used
            ]
        case "corpse":
            return [id for id in shown if w.has(id, Corpse)]
        case "spell":
            return [*gloom, *(id for id in shown if is_enchanted(w, id))]
        case "object":
            kit = w.maybe(who, Kit)
            own = [item for item in kit.items if not w.has(item, Flame)] if kit else []
            return [*gloom, *own[:1]]


def still_in_range(w: World, who: int, spell: Spell, target: int) -> bool:
    if not w.exists(target):
        return False
    if w.has(target, Creature) and not (w.on_map(target) and senses(w, who, w.pos(target))):
        return target == who
    return bool(w.maybe(target, Darkness)) or within(w.pos(who), whereabouts(w, target), max(spell.range, 1))


def is_enchanted(w: World, who: int) -> bool:
    afflicted = w.maybe(who, Conditions)
    return afflicted is not None and any(affliction.magical for affliction in afflicted.held.values())


@steady
def _sensed(w: World, who: int, origin: Pos, reach: int) -> list[int]:
    near = (id for id in w.among(w.terrain.view(origin)) if within(origin, w.pos(id), reach))
    return [id for id in near if id == who or senses(w, who, w.pos(id))]


def _is_quarry(w: World, who: int, id: int) -> bool:
    """Outside a fight, a hero may pick one with anybody."""
    if not w.has(id, Creature) or not standing(w, id):
        return False
    stranger = w.maybe(id, Mind) is not None and side(w, id) is None
    return opposed(w, who, id) or (stranger and who in w.state.party and not w.state.fight)
