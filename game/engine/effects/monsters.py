"""Effects that bring monsters and things on, change their minds, or take them off."""

from game.content.effects.monsters import Change, Noise, Remove, Reveal, SetStance, Spawn
from game.content.effects.tables import DrawEncounter
from game.engine.components.creatures import AiState, Awake, Creature, Plan, Score
from game.engine.components.objects import Corpse, Fixture, Hidden, Item, Looks
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.steps.forces import CheckFooting
from game.engine.model.steps.perception import MakeNoise
from game.engine.model.steps.triggers import DiscardRemoved
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.companions import end_service
from game.engine.mutations.monster_groups import alert, factor, provoke, scale_group
from game.engine.mutations.monster_names import name_apart
from game.engine.mutations.movement import leap
from game.engine.mutations.placement import clear_cell, open_cell, stuck_in
from game.engine.mutations.skill_checks import rolled
from game.engine.mutations.spawning import despawn, new_monster, put
from game.engine.mutations.table_draws import loot_of
from game.engine.mutations.theft import drop_plunder
from game.engine.queries.chokepoints import bars_a_passage
from game.engine.queries.creatures import monster_def, occupant, side
from game.engine.queries.effect_conditions import called, setting, subjects
from game.engine.queries.names import the
from game.engine.queries.party import present
from game.engine.queries.pathfinding import Reach, free_cells, opens_freely
from game.rules.encounter_scaling import LARGEST_BAND, group_size
from game.rules.grid import Pos

AFAR, FURTHEST = 8, 30
MOST_SPAWNED = 100  # alive at once, in all the dungeon
CALLED = "called/"  # how the name of a spawned group begins


@handles(Spawn)
def spawn(w: World, effect: Spawn, subject: int, roles: Roles) -> None:
    name = w.content.monsters[effect.spawn].name
    count = rolled(w, effect.count, f"How many: {name}", secret=True)
    stamina = rolled(w, effect.stamina, f"STAMINA: {name}", secret=True) if effect.stamina else None
    if stamina is None and not effect.ally:
        count = group_size(count, factor(w))
    if stamina != 0:
        bring_in(w, {effect.spawn: count}, effect, Roles(subject, roles.owner), stamina)


def bring_in(
    w: World, counts: dict[str, int], how: Spawn | DrawEncounter, roles: Roles, stamina: int | None = None
) -> None:
    """Brings in one group, who know where they were called to. A monster's ally is not the party's."""
    here = setting(w, roles)
    ally = how.ally and not (roles.owner and side(w, roles.owner) == "monsters")
    kinds = [kind for kind, count in counts.items() for _ in range(min(count, LARGEST_BAND))][:LARGEST_BAND]
    origin = _afar(w, here) if how.at == "afar" else w.terrain.markers.get(how.at or "", here)
    origin = open_cell(w, origin, w.pos(w.state.leader))
    group, band = f"{CALLED}{w.last_id}", {}
    for kind, cell in list(zip(_within_limit(w, kinds), free_cells(w, origin), strict=False)):
        band[id := new_monster(w, kind, cell, group)] = kind
        put(w, id, cell)
        if stamina:
            w.get(id, Creature).stamina = Score.full(stamina)
    for kind in counts:
        name_apart(w, [id for id in band if band[id] == kind])
    for id in band:
        if ally:
            w.get(id, AiState).stance = "ally"
            w.add(id, Awake())
        elif w.get(id, AiState).stance == "hostile":
            alert(w, id, here)
    _ambush(w, how.surprise)


def _within_limit(w: World, kinds: list[str]) -> list[str]:
    room = max(MOST_SPAWNED - sum(mind.group.startswith(CALLED) for _, mind in w.each(AiState)), 0)
    if len(kinds) > room:
        w.emit("note", f"No more can come: {MOST_SPAWNED} creatures have been called up already.")
    return kinds[:room]


@handles(SetStance)
def stance(w: World, effect: SetStance, subject: int, roles: Roles) -> None:
    mind, monster = w.maybe(subject, AiState), monster_def(w, subject)
    if mind is None or monster is None:
        return
    end_service(w, subject)
    if effect.stance == "hostile":
        provoke(w, subject, w.pos(roles.actor if side(w, roles.actor) == "party" else w.state.leader))
        _ambush(w, effect.surprise)
        return
    mind.stance, mind.mood, mind.taken_in = effect.stance, "idle", False
    w.remove(subject, Awake, Plan)
    if effect.stance == "fleeing":
        w.add(subject, Awake())
        w.state.stirring = True
    elif effect.stance == "surrendered" and not mind.looted:
        mind.looted = True
        inventory.scatter(w, loot_of(w, monster.loot, Roles(roles.actor, subject)), w.pos(subject))
    if effect.stance == "surrendered":
        drop_plunder(w, subject)
        has_a_part = monster.scene or monster.proper or w.get(subject, Looks).tag
        if (
            (monster.tactics.morale or w.content.adventure.delve)
            and not has_a_part
            and bars_a_passage(w, subject)
        ):
            words = f"{the(w, subject)} ducks out of the way, and is gone."
            w.emit("note", words, secret=subject not in w.state.in_sight)
            despawn(w, subject)


@handles(Reveal)
def reveal(w: World, effect: Reveal, subject: int, roles: Roles) -> None:
    here = setting(w, roles)
    unhide(
        w, called(w, effect.reveal, here, [id for id, _ in w.each(Hidden)]), here, surprise=effect.surprise
    )


def unhide(w: World, revealed: list[int], here: Pos, *, surprise: bool = False) -> None:
    """Puts hidden things on the map. Hostile monsters among them make for `here`."""
    for id in revealed:
        cell = w.pos(id)
        put(w, id, next(free_cells(w, cell), cell) if w.has(id, AiState) and occupant(w, cell) else cell)
        if cells := w.terrain.spans.get(id):
            w.then(CheckFooting(cells))
        else:
            _make_way(w, w.pos(id))
    for id in revealed:
        if mind := w.maybe(id, AiState):
            scale_group(w, id)
            if mind.stance == "hostile":
                alert(w, id, here)
                _ambush(w, surprise)


@handles(Remove)
def remove(w: World, effect: Remove, subject: int, roles: Roles) -> None:
    for id in subjects(w, effect.remove, roles):
        if w.has(id, Item):
            inventory.destroy(w, id)
        elif id not in w.state.party:
            take_off(w, id)


def take_off(w: World, id: int) -> None:
    """Takes a monster, a corpse or a feature out of the game."""
    if DiscardRemoved(id) in w.state.agenda:  # Two scripts have each removed it.
        return
    if id in w.state.in_sight:
        w.emit("vanished", who=id, at=w.pos(id))
    cell, built = w.pos(id), w.has(id, Fixture)
    end_service(w, id)
    drop_plunder(w, id, escaping=True)
    if w.has(id, AiState) or w.has(id, Corpse):
        # The rest of the script may still speak of it, or of where it was.
        w.state.in_sight.discard(id)
        w.strip(id)
        w.then(DiscardRemoved(id))
    else:
        despawn(w, id)
    if built:
        _make_way(w, cell)


@handles(Change)
def change(w: World, effect: Change, subject: int, roles: Roles) -> None:
    """Changes the looks of the feature or monster that `who` names, or else of `self`."""
    named = roles.instigator is not None and (w.has(subject, Fixture) or w.has(subject, AiState))
    if looks := w.maybe(subject if named else roles.owner, Looks):
        new = effect.change
        looks.name, looks.sprite = new.name or looks.name, new.sprite or looks.sprite
        looks.description = new.description or looks.description


@handles(Noise)
def noise(w: World, effect: Noise, subject: int, roles: Roles) -> None:
    w.then(MakeNoise(setting(w, roles), effect.noise))


def _make_way(w: World, cell: Pos) -> None:
    """Clears a cell that has just been built on, towards the leader."""
    leader = w.pos(w.state.leader)
    clear_cell(w, cell, leader)
    for who in stuck_in(w, cell):
        leap(w, who, open_cell(w, cell, leader))


def _ambush(w: World, surprise: bool) -> None:
    if surprise and not w.state.fight:
        w.state.ambushed = "party"


def _afar(w: World, here: Pos) -> Pos:
    """Returns a cell a fair walk off and out of every hero's sight, or else the furthest one."""
    ways = Reach(w, here, lambda cell: opens_freely(w, cell), FURTHEST)
    views = [w.terrain.view(w.pos(hero)) for hero in present(w)]
    cell = here
    for cell in ways:
        if (
            ways.steps[cell] >= AFAR
            and cell not in w.terrain.doors
            and not any(cell in view for view in views)
        ):
            break
    return cell
