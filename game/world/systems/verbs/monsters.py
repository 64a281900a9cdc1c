"""Effects that bring monsters and things on, change their minds, or take them off."""

from itertools import islice

from game.content import effects as fx
from game.rules.grid import Pos
from game.rules.scaling import group_size
from game.world.changes import carrying
from game.world.changes.groups import alert, factor, meet, number_off, provoke
from game.world.changes.moving import leap
from game.world.changes.placing import open_cell, stuck_in, sweep
from game.world.changes.spawning import new_monster, put, take_away
from game.world.changes.testing import rolled
from game.world.facts.bodies import breed, occupant, side
from game.world.facts.checks import called, setting, subjects
from game.world.facts.party import present
from game.world.facts.paths import Reach, free_cells, opens_freely
from game.world.model.creatures import Awake, Mind, Plan
from game.world.model.steps import Hear, Roles
from game.world.model.things import Fixture, Hidden, Item, Looks
from game.world.model.world import World
from game.world.systems.system import Verbs

AFAR, FURTHEST = 8, 30
LARGEST_BAND = 50


def spawn(w: World, effect: fx.Spawn, subject: int, roles: Roles) -> None:
    """Newcomers know where they were called to. A monster's ally is no ally of the party's."""
    count = rolled(w, effect.count, f"How many: {w.content.monsters[effect.spawn].name}", secret=True)
    here = setting(w, Roles(subject, roles.owner))
    ally = effect.ally and not (roles.owner and side(w, roles.owner) == "monsters")
    count = min(count if effect.ally else group_size(count, factor(w)), LARGEST_BAND)
    origin = _afar(w, here) if effect.at == "afar" else w.terrain.markers.get(effect.at or "", here)
    origin = open_cell(w, origin, w.pos(w.state.leader))
    group, band = f"called/{w.last_id}", []
    for cell in list(islice(free_cells(w, origin), count)):
        band.append(new_monster(w, effect.spawn, cell, group))
        put(w, band[-1], cell)
    number_off(w, band)
    for id in band:
        if ally:
            w.get(id, Mind).stance = "ally"
            w.add(id, Awake())
        elif w.get(id, Mind).stance == "hostile":
            alert(w, id, here)
    _ambush(w, effect.surprise)


def stance(w: World, effect: fx.Stance, subject: int, roles: Roles) -> None:
    mind, monster = w.maybe(subject, Mind), breed(w, subject)
    if mind is None or monster is None:
        return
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
        carrying.scatter(w, monster.loot, w.pos(subject))


def reveal(w: World, effect: fx.Reveal, subject: int, roles: Roles) -> None:
    here = setting(w, roles)
    revealed = called(w, effect.reveal, here, [id for id, _ in w.each(Hidden)])
    for id in revealed:
        cell = w.pos(id)
        put(w, id, next(free_cells(w, cell), cell) if w.has(id, Mind) and occupant(w, cell) else cell)
        _make_way(w, w.pos(id))
    for id in revealed:
        if mind := w.maybe(id, Mind):
            meet(w, id)
            if mind.stance == "hostile":
                alert(w, id, here)
                _ambush(w, effect.surprise)


def remove(w: World, effect: fx.Remove, subject: int, roles: Roles) -> None:
    for id in subjects(w, effect.remove, roles):
        if w.has(id, Item):
            carrying.destroy(w, id)
        elif id not in w.state.party:
            if id in w.state.in_sight:
                w.emit("vanished", who=id, at=w.pos(id))
            cell, built = w.pos(id), w.has(id, Fixture)
            take_away(w, id)
            if built:
                _make_way(w, cell)


def change(w: World, effect: fx.Change, subject: int, roles: Roles) -> None:
    if looks := w.maybe(roles.owner, Looks):
        new = effect.change
        looks.name, looks.sprite = new.name or looks.name, new.sprite or looks.sprite
        looks.description = new.description or looks.description


def noise(w: World, effect: fx.Noise, subject: int, roles: Roles) -> None:
    w.then(Hear(setting(w, roles), effect.noise))


def _make_way(w: World, cell: Pos) -> None:
    """Clears a cell that has just been built on, towards the leader."""
    leader = w.pos(w.state.leader)
    sweep(w, cell, leader)
    for who in stuck_in(w, cell):
        leap(w, who, open_cell(w, cell, leader))


def _ambush(w: World, surprise: bool) -> None:
    if surprise and not w.state.fight:
        w.state.ambushed = "party"


def _afar(w: World, here: Pos) -> Pos:
    """A fair walk off and out of every hero's line of sight, or else as far as the way goes."""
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


VERBS: Verbs = {
    fx.Spawn: spawn,
    fx.Stance: stance,
    fx.Reveal: reveal,
    fx.Remove: remove,
    fx.Change: change,
    fx.Noise: noise,
}
