"""Light and lantern: what shines, where it falls, and what puts it out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar

from game.rules.grid import Pos, steps_between
from game.world.changes import carrying
from game.world.changes.testing import throw
from game.world.facts.kit import light_held, oddment, shining, whereabouts
from game.world.facts.party import present
from game.world.facts.words import the
from game.world.geometry import SOLID
from game.world.model.creatures import Creature, Kit, Mind
from game.world.model.recall import reused, while_unchanged
from game.world.model.state import Lighting
from game.world.model.steps import Fade, Illuminate, KnockDown
from game.world.model.things import Darkness, Fixture, Flame, Item, Light
from game.world.model.world import World
from game.world.systems.system import Handlers, System
from game.world.view import Glow

BESIDE_ITS_OWNER = 3
PATCH = 8
FACING = ((0, 0), (0, 1), (1, 0), (-1, 0), (0, -1), (0, 2))
_glow = reused(Glow)


def illuminate(w: World, step: Illuminate) -> None:
    if not w.state.stale:
        return
    heroes = [w.pos(hero) for hero in present(w)]
    dark = _union(w.terrain.pool(w.pos(id), gloom.radius) for id, gloom in w.each(Darkness))
    flames, others = list(_flames(w)), list(_other_lights(w, heroes))
    basis = w.terrain.revision, heroes, dark, flames, others
    w.state.light = while_unchanged(w, Lighting, basis, lambda: _lighting(w, heroes, dark, flames, others))


def _lighting(
    w: World, heroes: list[Pos], dark: frozenset[Pos], flames: list[Glow], others: list[Glow]
) -> Lighting:
    # Only light that falls in some hero's line of sight can matter to anyone.
    in_line, pool = w.terrain.views(*heroes), w.terrain.pool

    def matters(glow: Glow) -> bool:
        return glow.pos not in dark and not pool(glow.pos, glow.radius).isdisjoint(in_line)

    fixed = sorted(filter(matters, _fixed_lamps(w, heroes)), key=lambda glow: glow.id)
    flames, others = list(filter(matters, flames)), list(filter(matters, others))
    hidden = [glow for glow in flames if _is_covert(w, glow)]
    plain = [glow for glow in (*flames, *others) if glow not in hidden]
    lit = _lit_by(tuple(pool(glow.pos, glow.radius) for glow in fixed))
    lit = lit.union(*(pool(glow.pos, glow.radius) for glow in plain))
    covert = _union(pool(glow.pos, glow.radius) for glow in hidden) - lit - dark
    ours = (glow for glow in plain if not (w.has(glow.id, Mind) or w.has(glow.id, Fixture)))
    telltales = (glow for glow in ours if any(steps_between(glow.pos, h) <= BESIDE_ITS_OWNER for h in heroes))
    glows = (*flames, *sorted((*fixed, *others), key=lambda glow: glow.id))
    return Lighting(glows, (lit | covert) - dark if covert or dark else lit, dark, tuple(telltales), covert)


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
    carrying.drop(w, item, w.pos(bearer))
    if not roll.passed:
        carrying.put_out(w, bearer, item)


def _flames(w: World) -> Iterator[Glow]:
    for id, _ in w.each(Flame):
        bearer = w.get(id, Item).holder
        if w.on_map(bearer or id) and shining(w, id) and (entry := oddment(w, id)):
            yield _glow(id, whereabouts(w, id), entry.light, entry.colour, True, bearer)


def _fixed_lamps(w: World, heroes: list[Pos]) -> set[Glow]:
    """Those that could be seen from anywhere in each hero's patch of the map, which are looked up once."""
    found: set[Glow] = set()
    for floor, x, y in heroes:
        middle = Pos(floor, x - x % PATCH + PATCH // 2, y - y % PATCH + PATCH // 2)
        if middle not in w.terrain.lamps:
            reach = w.rules.sight + PATCH // 2 + BESIDE_ITS_OWNER
            lamps = (
                _glow_of(w, id)
                for id in w.near(middle, reach + w.rules.sight, Light)
                if id not in w.moving_lights
            )
            w.terrain.lamps[middle] = {g for g in lamps if steps_between(g.pos, middle) <= reach + g.radius}
        found |= w.terrain.lamps[middle]
    return found


def _other_lights(w: World, heroes: list[Pos]) -> Iterator[Glow]:
    """What monsters carry, and what shines by a spell."""
    for id in sorted(id for id in w.moving_lights if w.has(id, Light)):
        item = w.maybe(id, Item)
        if w.on_map(item.holder if item and item.holder else id):
            reach, here = w.rules.sight + w.get(id, Light).radius, whereabouts(w, id)
            if any(steps_between(here, hero) <= reach for hero in heroes):
                yield _glow_of(w, id)


def _glow_of(w: World, id: int) -> Glow:
    light, item = w.get(id, Light), w.maybe(id, Item)
    bearer = item.holder if item else id if w.has(id, Creature) else None
    return _glow(id, _open_ground(w, whereabouts(w, id)), light.radius, light.colour, light.flicker, bearer)


def _open_ground(w: World, cell: Pos) -> Pos:
    """A torch on a wall shines from the floor before it."""
    if w.terrain.ground(cell) not in SOLID:
        return cell
    before = (cell.shifted(dx, dy) for dx, dy in FACING)
    return next((spot for spot in before if w.terrain.ground(spot) not in SOLID), cell)


def _felt(w: World, darkness: int) -> bool:
    cells = w.terrain.pool(w.pos(darkness), w.get(darkness, Darkness).radius)
    return any(not cells.isdisjoint(w.terrain.view(w.pos(hero))) for hero in present(w))


@lru_cache(maxsize=8)
def _lit_by(pools: tuple[frozenset[Pos], ...]) -> frozenset[Pos]:
    return _union(iter(pools))


def _union(pools: Iterator[frozenset[Pos]]) -> frozenset[Pos]:
    return frozenset[Pos]().union(*pools)


class LightAndLantern(System):
    steps: ClassVar[Handlers] = {Illuminate: illuminate, Fade: fade, KnockDown: knock_down}

    def tick(self) -> None:
        self.w.then(Illuminate())
