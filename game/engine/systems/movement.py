"""Walking and following."""

from game.engine.components.creatures import AiState, Hero
from game.engine.components.objects import Drifting, Fixture
from game.engine.model.steps.manoeuvres import ForceDoor
from game.engine.model.steps.movement import (
    Accompany,
    DriftItem,
    FollowPath,
    GatherParty,
    MoveLeader,
    TakeLead,
)
from game.engine.model.steps.objects import Interact
from game.engine.model.steps.turns import PassTime
from game.engine.model.world import World
from game.engine.mutations.movement import enter_cells, push_past, shift, swing_door
from game.engine.mutations.party_leader import give_lead
from game.engine.mutations.trap_warnings import confirm_crossing, warn
from game.engine.queries.creatures import able, can, occupant, standing
from game.engine.queries.doors import holder_against
from game.engine.queries.followers import IN_TOUCH, can_follow, direct_trail, trail
from game.engine.queries.names import the
from game.engine.queries.party import allies, followers, goal_met, present
from game.engine.queries.pathfinding import Path, hazards, past_others
from game.engine.systems.base import System, handlers
from game.rules.grid import Pos, steps_between

REJOIN, EARSHOT = 3, 400
CATCHING_UP = 2


def move_leader(w: World, step: MoveLeader) -> None:
    movers = push_past(w, step.hero, step.to)
    _rejoin(w)
    movers += _follow(w)
    enter_cells(w, list(dict.fromkeys(movers)))
    w.then(PassTime(w.rules.step_seconds))
    for id in w.at(step.to):
        if (fixture := w.maybe(id, Fixture)) and fixture.kind == "exit" and goal_met(w):
            w.then(Interact(step.hero, id))


def follow_path(w: World, step: FollowPath) -> None:
    """Follows a path to the next free cell at a time, so that no two bodies share one between steps."""
    who, path = step.who, step.path
    if not (path and w.on_map(who) and can(w, who, "move") and path[0] in w.terrain.links(w.pos(who))):
        return
    passable = past_others(w, who)
    for taken, cell in enumerate(path, start=1):
        if not passable(cell):
            return
        if holder := holder_against(w, who, cell):
            if taken == 1:
                w.then(ForceDoor(who, holder, path))
            return
        if who in w.state.party and cell in hazards(w) and cell not in w.state.dared.get(who, ()):
            warn(w, who, [cell])
            return
        if occupant(w, cell) is None:
            for passed in path[:taken]:
                shift(w, who, passed)
            enter_cells(w, [who])
            w.then(FollowPath(who, path[taken:]))
            return
    if (fallen := occupant(w, path[0])) and not standing(w, fallen) and w.has(who, AiState):
        push_past(w, who, path[0])


def drift_item(w: World, step: DriftItem) -> None:
    if drifting := w.maybe(step.item, Drifting):
        cell = drifting.path.pop(0)
        if cell in w.terrain.doors:
            swing_door(w, w.terrain.doors[cell][0], step.item, open=True)
        w.state.stale = w.state.stale or w.pos(step.item) in w.state.visible or cell in w.state.visible
        w.place(step.item, cell)
        w.state.stirring = True
        if not drifting.path:
            w.remove(step.item, Drifting)


def lead(w: World, step: TakeLead) -> None:
    if step.alone:
        w.get(step.hero, Hero).band = max(w.get(hero, Hero).band for hero in w.state.party) + 1
        w.emit("note", f"{the(w, step.hero)} goes ahead alone.", who=step.hero)
        w.state.led_since = w.state.clock
        for hero in w.state.party:
            w.get(hero, Hero).caught_up = len(w.events)
    else:
        give_lead(w, step.hero)


def accompany(w: World, step: Accompany) -> None:
    own = w.get(step.hero, Hero)
    own.band, own.following = w.get(w.state.leader, Hero).band, True
    w.emit("note", f"{the(w, step.hero)} goes with {the(w, w.state.leader)}.", who=step.hero)


def gather(w: World, step: GatherParty) -> None:
    leader, longest = w.state.leader, 0
    for hero in present(w):
        w.get(hero, Hero).band = 0
        if hero != leader and able(w, hero):
            path = _way_to_leader(w, hero)
            w.get(hero, Hero).following = path is not None
            if path is not None:
                w.then(FollowPath(hero, path[:-1]))
                longest = max(longest, len(path))
    if longest:
        w.then(PassTime(longest * w.rules.step_seconds))


def _way_to_leader(w: World, hero: int) -> Path | None:
    """Returns a hero's way to the leader, or logs why there is none."""
    goal = w.pos(w.state.leader)
    if (path := trail(w, hero, goal, EARSHOT)) is not None:
        return path
    if (path := direct_trail(w, hero, goal, EARSHOT)) is None:
        w.emit("note", f"{the(w, hero)} cannot reach you.", who=hero)
        return None
    unsafe = frozenset(hazards(w).intersection(path[:-1]))
    return path if confirm_crossing(w, hero, unsafe, "Call the party again to bring them over it.") else None


def _rejoin(w: World) -> None:
    there = w.pos(w.state.leader)
    for hero in present(w):
        own = w.get(hero, Hero)
        if not own.following and steps_between(w.pos(hero), there) <= REJOIN:
            own.following = trail(w, hero, there, REJOIN) is not None


def _follow(w: World) -> list[int]:
    """Closes each follower up on the one ahead, nearest to the leader first so that none blocks another."""
    ahead, movers = w.state.leader, []
    line = [who for who in (*followers(w), *allies(w)) if can_follow(w, who)]
    trails = {who: trail(w, who, w.pos(ahead), IN_TOUCH) for who in line}
    for who in sorted(line, key=lambda who: len(trails[who] or ()) or IN_TOUCH + 1):
        path = trails[who] if ahead == w.state.leader else trail(w, who, w.pos(ahead), IN_TOUCH)
        if path is None:
            if who in w.state.party:
                _leave_behind(w, who, w.pos(ahead))
            continue
        for cell in path[:-1][:CATCHING_UP]:
            other = occupant(w, cell)
            if other in line or other == w.state.leader:
                break
            movers += push_past(w, who, cell)
        ahead = who
    return movers


def _leave_behind(w: World, hero: int, goal: Pos) -> None:
    w.get(hero, Hero).following = False
    w.emit("note", f"{the(w, hero)} stays behind.", who=hero)
    if unsafe := hazards(w).intersection((direct_trail(w, hero, goal, IN_TOUCH) or ())[:-1]):
        warn(w, hero, unsafe, "Call the party together to bring them over it.")


class Movement(System):
    steps = handlers(move_leader, follow_path, drift_item, lead, accompany, gather)

    def tick(self) -> None:
        self.w.state.dared.clear()
        for item, _ in self.w.each(Drifting):
            self.w.then(DriftItem(item))
