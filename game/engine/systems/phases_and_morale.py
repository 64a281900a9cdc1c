"""What changes a monster's mind: a new phase, the loss of its nerve, or the end of its errand."""

from game.content.definitions.creatures import MonsterDef
from game.content.definitions.tactics import Morale
from game.content.effects.monsters import SetStance
from game.engine.components.creatures import Creature
from game.engine.model.steps.base import Roles
from game.engine.model.steps.tactics import CheckArrival, ReviewMonster
from game.engine.model.world import World
from game.engine.queries.creatures import able, monster_def, side, standing
from game.engine.queries.fights import hunters
from game.engine.queries.morale import backing_of
from game.engine.queries.names import the
from game.engine.queries.tactics import errand_of, memory_of, tactics_of
from game.engine.queries.triggers import opponent_of
from game.engine.systems.base import System, handlers


def review(w: World, step: ReviewMonster) -> None:
    who, monster = step.who, monster_def(w, step.who)
    if not (monster and standing(w, who) and side(w, who) == "monsters"):
        return
    memory, morale = w.add(who, memory_of(w, who)), tactics_of(w, who).morale
    if _next_phase_is_due(w, who, monster):
        w.do(monster.phases[memory.phases].do, Roles(opponent_of(w, who), who))
        memory.phases += 1
        w.then(step)
    elif morale and able(w, who) and _breaks(w, who, morale):
        does = "breaks and runs" if morale.then == "fleeing" else "gives up the fight"
        w.emit("note", f"{the(w, who)} {does}.", who=who, secret=who not in w.state.in_sight)
        w.do((SetStance(stance=morale.then),), Roles(who, who))
    else:
        memory.backing |= backing_of(w, who)


def _next_phase_is_due(w: World, who: int, monster: MonsterDef) -> bool:
    stamina, begun = w.get(who, Creature).stamina, memory_of(w, who).phases
    later = monster.phases[begun:]
    return bool(later) and stamina.now * monster.stamina <= later[0].stamina * stamina.initial


def _breaks(w: World, who: int, morale: Morale) -> bool:
    stamina = w.get(who, Creature).stamina
    beaten = stamina.now <= morale.stamina and stamina.now < stamina.initial
    return beaten or not memory_of(w, who).backing <= backing_of(w, who)


def check_arrival(w: World, step: CheckArrival) -> None:
    who, monster = step.who, monster_def(w, step.who)
    goal = errand_of(w, who) if monster and able(w, who) else None
    if monster and goal and w.terrain.touches(w.pos(who), goal):
        w.add(who, memory_of(w, who)).arrived = True
        w.do(monster.on_arrival, Roles(opponent_of(w, who), who))


class MonsterResolve(System):
    steps = handlers(review, check_arrival)

    def tick(self) -> None:
        w = self.w
        for who in hunters(w):
            if (monster := monster_def(w, who)) and (monster.phases or monster.tactics.morale):
                w.then(ReviewMonster(who))
