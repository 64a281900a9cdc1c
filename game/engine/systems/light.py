"""Light: what shines, where it falls, and what puts it out."""

from game.content.grid_geometry import SOLID
from game.engine.components.creatures import AiState, Creature, Inventory
from game.engine.components.objects import Darkness, Fixture, Flame, Item, Light
from game.engine.model.state import Lighting
from game.engine.model.steps.perception import DropLight, ExpireLight, UpdateLight
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.skill_checks import throw
from game.engine.queries.inventory import is_bound, item_def, light_held, shining, whereabouts
from game.engine.queries.lanterns import is_low, radius_of
from game.engine.queries.names import the
from game.engine.queries.party import present
from game.engine.queries.surface_lights import surface_lights
from game.engine.systems.base import System, handlers
from game.engine.view import Glow
from game.rules.grid import Pos, steps_between

BESIDE_ITS_OWNER = 3
LONGEST_LIGHT = 18  # the largest radius that a pack may give
FACING = ((0, 0), (0, 1), (1, 0), (-1, 0), (0, -1), (0, 2))
OFF_THE_WALL = max(max(shift) for shift in FACING)


def update_light(w: World, step: UpdateLight) -> None:
    """Works out where light falls. Only light in some hero's line of sight can matter to anyone."""
    if not w.state.stale:
        return
    heroes = [w.pos(hero) for hero in present(w)]
    in_line = w.terrain.views(heroes)
    dark = frozenset[Pos]().union(*(w.terrain.pool(w.pos(id), own.radius) for id, own in w.each(Darkness)))
    flames = _flames(w)
    glows, telltales = [], []
    plain, covert = list[frozenset[Pos]](), list[frozenset[Pos]]()
    fires, alight = surface_lights(w, heroes, in_line)
    for glow in (*flames, *_other_lights(w, heroes, in_line), *fires):
        pool = w.terrain.pool(glow.pos, glow.radius)
        if glow.pos in dark or pool.isdisjoint(in_line):
            continue
        glows.append(glow)
        if glow in flames and _is_covert(w, glow):
            covert.append(pool)
        else:
            (covert if is_low(w, glow) else plain).append(pool)
            if glow not in fires and _gives_away(w, glow, heroes):
                telltales.append(glow)
    lit = frozenset[Pos]().union(*plain, *covert, alight) - dark
    unnoticed = lit.difference(*plain, alight) if covert else frozenset()
    w.state.light = Lighting(tuple(glows), lit, dark, tuple(telltales), unnoticed)


def _gives_away(w: World, glow: Glow, heroes: list[Pos]) -> bool:
    if w.has(glow.id, AiState) or w.has(glow.id, Fixture):
        return False
    return glow.pos in heroes or any(steps_between(glow.pos, hero) <= BESIDE_ITS_OWNER for hero in heroes)


def _is_covert(w: World, glow: Glow) -> bool:
    return w.has(glow.id, Flame) and (entry := item_def(w, glow.id)) is not None and entry.covert


def expire_light(w: World, step: ExpireLight) -> None:
    light = w.maybe(step.what, Light)
    if w.has(step.what, Darkness):
        w.emit(
            "light", "The darkness thins, and is gone.", at=w.pos(step.what), secret=not _felt(w, step.what)
        )
        w.destroy(step.what)
    elif light and light.until is not None and light.until <= w.state.clock:
        w.emit("light", f"The glow fades from {the(w, step.what)}.")
        w.remove(step.what, Light)


def drop_light(w: World, step: DropLight) -> None:
    bearer, item = step.bearer, light_held(w, step.bearer)
    if item is None or is_bound(w, item):
        return
    roll = w.rules.dropped_light(w.dice_for(bearer, "The flame", "A 1 puts it out."))
    words = f"The blow knocks {the(w, item)} from the hand of {the(w, bearer)}"
    words += ", but the flame lives." if roll.passed else ", and it goes out."
    w.emit("light", words, who=bearer, at=w.pos(bearer), throws=(throw(w, bearer, roll),))
    w.get(bearer, Inventory).set_down = item
    inventory.drop(w, item, w.pos(bearer))
    if not roll.passed:
        inventory.put_out(w, bearer, item)


def _flames(w: World) -> list[Glow]:
    """Returns the light of each lantern or torch that is shining."""
    glows = []
    for id, flame in w.each(Flame):
        if flame.alight and shining(w, id) and (entry := item_def(w, id)):
            bearer = w.get(id, Item).holder
            if w.on_map(bearer or id):
                glows.append(Glow(id, w.pos(bearer or id), radius_of(w, id), entry.colour, True, bearer))
    return glows


def _other_lights(w: World, heroes: list[Pos], in_line: frozenset[Pos]) -> list[Glow]:
    """Returns the fixed lamps, monsters' lights and spells' lights that could reach the cells `in_line`."""
    lights = [item for hero in present(w) for item in w.get(hero, Inventory).items if w.maybe(item, Light)]
    if near := w.roughly_within(heroes, w.rules.sight + LONGEST_LIGHT + OFF_THE_WALL, Light):
        _, xs, ys = map(set, zip(*in_line, strict=True))
        left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
        for id, (_, x, y) in near.items():
            reach = w.get(id, Light).radius + OFF_THE_WALL
            if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach:
                lights.append(id)
    return [_glow_of(w, id) for id in sorted(lights)]


def _glow_of(w: World, id: int) -> Glow:
    light, item = w.get(id, Light), w.maybe(id, Item)
    bearer = item.holder if item else id if w.has(id, Creature) else None
    here = whereabouts(w, id) if bearer else _open_ground(w, whereabouts(w, id))
    return Glow(id, here, light.radius, light.colour, light.flicker, bearer)


def _open_ground(w: World, cell: Pos) -> Pos:
    """Returns the cell that a lamp shines from. On a wall or a door, that is the floor before it."""
    terrain, before = w.terrain, (cell.shifted(dx, dy) for dx, dy in FACING)
    return next((at for at in before if terrain.ground(at) not in SOLID and at not in terrain.doors), cell)


def _felt(w: World, darkness: int) -> bool:
    cells = w.terrain.pool(w.pos(darkness), w.get(darkness, Darkness).radius)
    return not cells.isdisjoint(w.terrain.views(map(w.pos, present(w))))


class LightSystem(System):
    steps = handlers(update_light, expire_light, drop_light)

    def tick(self) -> None:
        self.w.then(UpdateLight())
