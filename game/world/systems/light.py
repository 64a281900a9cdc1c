"""Light and lantern: what shines, where it falls, and what puts it out."""

from collections.abc import Iterator
from typing import ClassVar

from game.rules.grid import Pos, steps_between
from game.world.changes import carrying
from game.world.changes.testing import throw
from game.world.facts.kit import light_held, oddment, shining, whereabouts
from game.world.facts.party import present
from game.world.facts.words import the
from game.world.geometry import SOLID
from game.world.model.creatures import Creature, Kit, Mind
from game.world.model.recall import reused
from game.world.model.state import Lighting
from game.world.model.steps import Fade, Illuminate, KnockDown
from game.world.model.things import Darkness, Fixture, Flame, Item, Light
from game.world.model.world import World
from game.world.systems.system import Handlers, System
from game.world.view import Glow

BESIDE_ITS_OWNER = 3
FACING = ((0, 0), (0, 1), (1, 0), (-1, 0), (0, -1), (0, 2))
_glow = reused(Glow)


def illuminate(w: World, step: Illuminate) -> None:
    if not w.state.stale:
        return
    heroes = [w.pos(hero) for hero in present(w)]

    def gives_away(glow: Glow) -> bool:
        theirs = w.has(glow.id, Fixture) or w.has(glow.id, Mind)
        return not theirs and any(steps_between(glow.pos, h) <= BESIDE_ITS_OWNER for h in heroes)

    dark = _union(w.terrain.pool(w.pos(id), gloom.radius) for id, gloom in w.each(Darkness))
    # Only light that falls in some hero's line of sight can matter to anyone.
    in_line = w.terrain.views(*heroes)
    glows = tuple(
        glow
        for glow in _sources(w, heroes)
        if glow.pos not in dark and not w.terrain.pool(glow.pos, glow.radius).isdisjoint(in_line)
    )
    plain = [glow for glow in glows if not _is_covert(w, glow)]
    lit = _union(w.terrain.pool(glow.pos, glow.radius) for glow in plain) - dark
    covert = _union(w.terrain.pool(glow.pos, glow.radius) for glow in glows if glow not in plain) - lit - dark
    w.state.light = Lighting(
        glows, lit | covert if covert else lit, dark, tuple(filter(gives_away, plain)), covert
    )


def _is_covert(w: World, glow: Glow) -> bool:
    return w.has(glow.id, Flame) and (entry := oddment(w, glow.id)) is not None and entry.covert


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


def _sources(w: World, heroes: list[Pos]) -> Iterator[Glow]:
    for id, _ in w.each(Flame):
        bearer = w.get(id, Item).holder
        if w.on_map(bearer or id) and shining(w, id) and (entry := oddment(w, id)):
            yield _glow(id, whereabouts(w, id), entry.light, entry.colour, True, bearer)
    spread = max((steps_between(heroes[0], hero) for hero in heroes), default=0)
    for id, light in w.each(Light) if heroes else ():
        if light.until is None:
            if w.on_map(id) and steps_between(w.pos(id), heroes[0]) <= spread + w.rules.sight + light.radius:
                bearer = id if w.has(id, Mind) else None
                yield _glow(id, _open_ground(w, w.pos(id)), light.radius, light.colour, light.flicker, bearer)
            continue
        item = w.maybe(id, Item)
        bearer = item.holder if item else id if w.has(id, Creature) else None
        if w.on_map(bearer or id):
            yield _glow(
                id, _open_ground(w, whereabouts(w, id)), light.radius, light.colour, light.flicker, bearer
            )


def _open_ground(w: World, cell: Pos) -> Pos:
    """A torch on a wall shines from the floor before it."""
    if w.terrain.ground(cell) not in SOLID:
        return cell
    before = (cell.shifted(dx, dy) for dx, dy in FACING)
    return next((spot for spot in before if w.terrain.ground(spot) not in SOLID), cell)


def _felt(w: World, darkness: int) -> bool:
    cells = w.terrain.pool(w.pos(darkness), w.get(darkness, Darkness).radius)
    return any(not cells.isdisjoint(w.terrain.view(w.pos(hero))) for hero in present(w))


def _union(pools: Iterator[frozenset[Pos]]) -> frozenset[Pos]:
    return frozenset[Pos]().union(*pools)


class LightAndLantern(System):
    steps: ClassVar[Handlers] = {Illuminate: illuminate, Fade: fade, KnockDown: knock_down}

    def tick(self) -> None:
        self.w.then(Illuminate())
