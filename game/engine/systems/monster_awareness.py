"""Monster minds: what they notice. A monster learns of the party here and nowhere else."""

from game.engine.components.creatures import AiState, Awake, Creature
from game.engine.model.steps.base import Roles
from game.engine.model.steps.conditions import RemoveCondition
from game.engine.model.steps.lanterns import DisturbSleepers
from game.engine.model.steps.perception import DetectParty, MakeNoise, RollSneaking
from game.engine.model.world import World
from game.engine.mutations.monster_groups import alert, apply_disguise, rouse
from game.engine.mutations.skill_checks import tested
from game.engine.mutations.spawning import despawn
from game.engine.mutations.theft import drop_plunder
from game.engine.queries.creatures import can, conditions, monster_def, standing
from game.engine.queries.effect_conditions import in_room
from game.engine.queries.names import the
from game.engine.queries.noticing import dozes
from game.engine.queries.party import present
from game.engine.queries.pathfinding import Reach
from game.engine.queries.roll_modifiers import terms_for
from game.engine.queries.visibility import glow_seen, monsters_in_line, senses
from game.engine.systems.base import System, handlers
from game.rules.grid import steps_between
from game.rules.rolls import sum_of

NEAR = 2
FOOLED_FOR = 60
MUFFLED = 6  # cells that a closed door takes off a sound


def detect_party(w: World, step: DetectParty) -> None:
    if w.state.fight and w.state.fight.challenged:
        return  # The party has done nothing yet.
    heroes = [hero for hero in present(w) if standing(w, hero)]
    for id, _ in w.each(Awake):
        mind = w.get(id, AiState)
        mind.watching = False
        if mind.stance == "fleeing" and id not in w.state.in_sight:
            w.emit("note", f"{the(w, id)} is gone.")
            drop_plunder(w, id, escaping=True)
            despawn(w, id)
    lookouts = _lookouts(w, heroes)
    if not w.state.fight and any(dozes(w, id) for id in lookouts):
        w.then(DisturbSleepers())
    for id in lookouts:
        # Rousing one may thin out its group.
        if (own := w.maybe(id, AiState)) and can(w, id, "act"):
            apply_disguise(w, id)
            _approach(w, id, own, heroes)
            if own.stance == "hostile" and own.shaken_off_until <= w.state.clock:
                _watch(w, id, own, heroes)


def sneak(w: World, step: RollSneaking) -> None:
    """Tests the Sneaking of the clumsiest hero in view. The result holds for the whole room for a minute."""
    mind = w.maybe(step.monster, AiState)
    if mind is None or mind.mood == "alert" or mind.fooled_until > w.state.clock:
        return
    unseen = step.monster not in w.state.in_sight
    if tested(w, step.hero, "sneaking", secret=unseen, purpose="to go unnoticed"):
        for id in {step.monster, *in_room(w, w.pos(step.monster))}:
            if other := w.maybe(id, AiState):
                other.fooled_until = w.state.clock + FOOLED_FOR
    else:
        rouse(w, step.monster, w.pos(step.hero))
        mind.watching = True


def make_noise(w: World, step: MakeNoise) -> None:
    sound = Reach(w, step.at, lambda cell: True, step.reach, airborne=True)
    for id in w.among(frozenset(sound)):
        if not w.has(id, Creature):
            continue
        cell = w.pos(id)
        doors = sum(map(w.terrain.opaque, sound.path_to(cell)))
        if sound.steps[cell] + MUFFLED * doors > step.reach:
            continue
        woken = [held.id for held in conditions(w, id) if step.loud and "noise" in held.ends_on]
        woken = woken or dozes(w, id)
        w.then(*(RemoveCondition(id, name) for name in woken))
        if mind := w.maybe(id, AiState):
            apply_disguise(w, id)
        if mind and mind.stance == "hostile" and not mind.watching and (woken or can(w, id, "act")):
            alert(w, id, step.at)


def _lookouts(w: World, heroes: list[int]) -> list[int]:
    """Returns the monsters that might notice the party: those in line of sight of it, or near its light."""
    near_light = w.within({glow.pos for glow in w.state.light.telltales}, w.rules.sight, AiState)
    return sorted({*near_light, *monsters_in_line(w, list(map(w.pos, heroes)))})


def _approach(w: World, id: int, mind: AiState, heroes: list[int]) -> None:
    monster, here = monster_def(w, id), w.pos(id)
    if monster and monster.on_near and not mind.approached:
        near = (hero for hero in heroes if steps_between(here, w.pos(hero)) <= NEAR)
        if hero := next((hero for hero in near if w.pos(hero) in w.terrain.view(here)), None):
            mind.approached = True
            w.do(monster.on_near, Roles(hero, id))


def _watch(w: World, id: int, mind: AiState, heroes: list[int]) -> None:
    here = w.pos(id)
    sensed = sorted(
        (h for h in heroes if senses(w, id, w.pos(h))), key=lambda h: steps_between(here, w.pos(h))
    )
    glow = glow_seen(w, id)
    if sign := (w.pos(sensed[0]) if sensed else glow):
        if glow or mind.mood == "alert" or w.state.fight:
            alert(w, id, sign)
            mind.watching = True
        else:
            w.then(RollSneaking(id, min(sensed, key=lambda hero: sum_of(terms_for(w, hero, "sneaking")))))


class MonsterAwareness(System):
    steps = handlers(detect_party, sneak, make_noise)

    def tick(self) -> None:
        self.w.then(DetectParty())
