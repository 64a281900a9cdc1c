"""Light and lantern: what shines, where it falls, and what puts it out."""

from collections.abc import Iterable
from operator import attrgetter
from typing import ClassVar

from game.content import definitions
from game.content.grid_geometry import SOLID
from game.engine.components.creatures import Creature, Kit, Mind
from game.engine.components.objects import Darkness, Fixture, Flame, Item, Light
from game.engine.model.cache import reused, while_unchanged, while_walking
from game.engine.model.state import Lighting
from game.engine.model.steps import Fade, Illuminate, KnockDown
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.skill_checks import throw
from game.engine.queries.inventory import light_held, oddment, shining, whereabouts
from game.engine.queries.names import the
from game.engine.queries.party import present
from game.engine.spatial.cell_sets import Cells
from game.engine.systems.base import Handlers, System
from game.engine.view import Glow
from game.rules.grid import Pos, steps_between

BESIDE_ITS_OWNER = 3
PATCH = 8
FACING = ((0, 0), (0, 1), (1, 0), (-1, 0), (0, -1), (0, 2))
OFF_THE_WALL = max(max(shift) for shift in FACING)
_glow, _by_id = reused(Glow), attrgetter("id")

Pools = list[tuple[Glow, Cells]]


def illuminate(w: World, step: Illuminate) -> None:
    if not w.state.stale:
        return
    heroes = [w.pos(hero) for hero in present(w)]
    gloom = [w.terrain.pool(w.pos(id), own.radius) for id, own in w.each(Darkness)]
    flames, others = _flames(w), _other_lights(w, heroes)
    basis = w.terrain.revision, heroes, gloom, flames, others
    w.state.light = while_unchanged(w, Lighting, basis, lambda: _lighting(w, heroes, gloom, flames, others))


def _lighting(
    w: World, heroes: list[Pos], gloom: list[Cells], flames: list[Glow], others: list[Glow]
) -> Lighting:
    union, in_line = w.terrain.layout.union, w.terrain.views(*heroes)
    dark = union(gloom) if gloom else w.terrain.layout.nothing
    unlit = dark.members

    def in_sight(pools: Pools) -> Pools:
        """Only light that falls in some hero's line of sight can matter to anyone."""
        return [(glow, pool) for glow, pool in pools if pool.meets(in_line) and glow.pos not in unlit]

    fixed, burning = in_sight(_fixed_lamps(w, heroes)), in_sight(_pools(w, flames))
    glowing = in_sight(_pools(w, others))
    plain, hidden, telltales = [pool for _, pool in fixed], [], []
    for glow, pool in (*burning, *glowing):
        if glow in flames and _is_covert(w, glow):
            hidden.append(pool)
        else:
            plain.append(pool)
            if _gives_away(w, glow, heroes):
                telltales.append(glow)
    glows = [glow for glow, _ in burning] + sorted([glow for glow, _ in fixed + glowing], key=_by_id)
    covert = union(hidden) - union(plain) - dark if hidden else w.terrain.layout.nothing
    return Lighting(tuple(glows), union(plain + hidden) - dark, unlit, tuple(telltales), covert.members)


def _pools(w: World, glows: Iterable[Glow]) -> Pools:
    return [(glow, w.terrain.pool(glow.pos, glow.radius)) for glow in glows]


def _gives_away(w: World, glow: Glow, heroes: list[Pos]) -> bool:
    if w.has(glow.id, Mind) or w.has(glow.id, Fixture):
        return False
    return glow.pos in heroes or any(steps_between(glow.pos, hero) <= BESIDE_ITS_OWNER for hero in heroes)


def _is_covert(w: World, glow: Glow) -> bool:
    return (entry := oddment(w, glow.id)) is not None and entry.covert


def fade(w: World, step: Fade) -> None:
    light = w.maybe(step.what, Light)
    if w.has(step.what, Darkness):
        w.emit(
            "light", "The darkness thins, and is gone.", at=w.pos(step.what), secret=not _felt(w, step.what)
        )
        w.destroy(step.what)
    elif light and light.until is not None and light.until <= w.state.clock:
        w.emit("light", f"The glow fades from {the(w, step.what)}.")
        w.remove(step.what, Light)


def knock_down(w: World, step: KnockDown) -> None:
    bearer, item = step.bearer, light_held(w, step.bearer)
    if item is None:
        return
    roll = w.rules.dropped_light(w.dice_for(bearer, "The flame"))
    words = f"The blow knocks {the(w, item)} from the hand of {the(w, bearer)}"
    words += ", but the flame lives." if roll.passed else ", and it goes out."
    w.emit("light", words, who=bearer, at=w.pos(bearer), throws=(throw(w, bearer, roll),))
    w.get(bearer, Kit).set_down = item
    inventory.drop(w, item, w.pos(bearer))
    if not roll.passed:
        inventory.put_out(w, bearer, item)


def _flames(w: World) -> list[Glow]:
    return [
        _glow(id, w.pos(bearer or id), entry.light, entry.colour, True, bearer)
        for id, entry, bearer in _burning(w)
        if w.on_map(bearer or id)
    ]


@while_walking
def _burning(w: World) -> list[tuple[int, definitions.ItemDef, int | None]]:
    alight = (id for id, flame in w.each(Flame) if flame.alight and shining(w, id))
    return [(id, entry, w.get(id, Item).holder) for id in alight if (entry := oddment(w, id))]


def _fixed_lamps(w: World, heroes: list[Pos]) -> Pools:
    """Those that could be seen from anywhere in the heroes' patches of the map."""
    patches = {(floor, x // PATCH, y // PATCH) for floor, x, y in heroes}

    def gather() -> Pools:
        lamps = {id: glow for patch in patches for id, glow in _lamps_round(w, *patch).items()}
        return _pools(w, lamps.values())

    return while_unchanged(w, _fixed_lamps, (w.terrain.revision, patches), gather)


def _lamps_round(w: World, floor: int, column: int, row: int) -> dict[int, Glow]:
    middle = Pos(floor, column * PATCH + PATCH // 2, row * PATCH + PATCH // 2)
    if middle not in w.terrain.lamps:
        reach = w.rules.sight + PATCH // 2 + OFF_THE_WALL
        w.terrain.lamps[middle] = {
            id: _glow_of(w, id)
            for id, here in w.about([middle], reach + w.rules.sight, Light).items()
            if id not in w.moving_lights and steps_between(here, middle) <= reach + w.get(id, Light).radius
        }
    return w.terrain.lamps[middle]


def _other_lights(w: World, heroes: list[Pos]) -> list[Glow]:
    """What monsters carry, and what shines by a spell."""
    glows = []
    for id in sorted(w.moving_lights):
        item = w.maybe(id, Item)
        if (light := w.maybe(id, Light)) and w.on_map(item.holder if item and item.holder else id):
            reach, here = w.rules.sight + light.radius, whereabouts(w, id)
            if any(steps_between(here, hero) <= reach for hero in heroes):
                glows.append(_glow_of(w, id))
    return glows


def _glow_of(w: World, id: int) -> Glow:
    light, item = w.get(id, Light), w.maybe(id, Item)
    bearer = item.holder if item else id if w.has(id, Creature) else None
    here = whereabouts(w, id) if bearer else _open_ground(w, whereabouts(w, id))
    return _glow(id, here, light.radius, light.colour, light.flicker, bearer)


def _open_ground(w: World, cell: Pos) -> Pos:
    """A torch on a wall or a door shines from the floor before it, and so on one side only."""
    terrain, before = w.terrain, (cell.shifted(dx, dy) for dx, dy in FACING)
    return next((at for at in before if terrain.ground(at) not in SOLID and at not in terrain.doors), cell)


def _felt(w: World, darkness: int) -> bool:
    cells = w.terrain.pool(w.pos(darkness), w.get(darkness, Darkness).radius)
    return any(cells.meets(w.terrain.view(w.pos(hero))) for hero in present(w))


class LightAndLantern(System):
    steps: ClassVar[Handlers] = {Illuminate: illuminate, Fade: fade, KnockDown: knock_down}

    def tick(self) -> None:
        self.w.then(Illuminate())
