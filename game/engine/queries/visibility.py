"""Who can make out what."""

from itertools import filterfalse

from game.engine.components.creatures import AiState, Creature
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.creatures import can, traits
from game.engine.queries.lanterns import is_low
from game.engine.view import Glow
from game.rules.grid import Pos, steps_between
from game.rules.lanterns import LOW_LIGHT_SEEN, SHORT_DARK_SEEING


def has_light(w: World, who: int, cell: Pos) -> bool:
    """Returns whether `cell` is lit enough for these eyes. Nothing sees in or out of magical darkness."""
    light = w.state.light
    if cell in light.dark or w.pos(who) in light.dark:
        return False
    unnoticed = cell in light.covert and (mind := w.maybe(who, AiState)) is not None and mind.mood != "alert"
    return (cell in light.lit and not unnoticed) or dark_sees(w, who, w.pos(who), cell)


def dark_sees(w: World, who: int, here: Pos, cell: Pos) -> bool:
    """Returns whether Dark Seeing shows `cell` from `here`."""
    radius = dark_seeing_radius(w, who)
    return radius == w.rules.sight or (radius > 0 and cell in w.terrain.pool(here, radius))


def dark_seeing_radius(w: World, who: int) -> int:
    """Returns how far a creature sees with no light. Where oil runs out, only a hunting monster sees far."""
    if "dark_seeing" not in traits(w, who):
        return 0
    short = w.content.adventure.oil and not ((mind := w.maybe(who, AiState)) and mind.mood == "alert")
    return SHORT_DARK_SEEING if short else w.rules.sight


def sees(w: World, who: int, cell: Pos) -> bool:
    here = w.pos(who)
    if steps_between(here, cell) > w.rules.sight or not can(w, who, "see"):
        return False
    return has_light(w, who, cell) and cell in w.terrain.view(here)


@steady
def senses(w: World, who: int, cell: Pos) -> bool:
    """Returns whether `who` sees a cell, or has it within arm's reach, which needs no light."""
    return w.terrain.touches(w.pos(who), cell) or sees(w, who, cell)


def creatures_sensed(w: World, who: int) -> list[int]:
    """Returns the creatures that `who` senses, nearest first."""
    here = w.pos(who)
    found = [id for id in w.among(w.terrain.view(here)) if id != who and w.has(id, Creature)]
    return sorted(
        (id for id in found if senses(w, who, w.pos(id))), key=lambda id: steps_between(here, w.pos(id))
    )


def monsters_in_line(w: World, origins: list[Pos]) -> list[int]:
    """Returns the monsters in line of sight from any of the origins, lit or not."""
    near = w.roughly_within(origins, w.rules.sight, AiState).items()
    views = map(w.terrain.view, origins) if near else ()
    return sorted({id for view in views for id, pos in near if pos in view})


def strangers_in_sight(w: World, origin: Pos) -> list[int]:
    """Returns every creature that the party can see and that is not of it, nearest first."""
    minds = ((id, w.maybe(id, AiState)) for id in sorted(w.state.in_sight))
    found = [id for id, mind in minds if mind and mind.stance != "ally" and w.on_map(id)]
    return sorted(found, key=lambda id: steps_between(origin, w.pos(id)))


@steady
def foes_in_sight(w: World, origin: Pos) -> list[int]:
    """Returns the foes in sight, nearest first, with the target of an attack that is only planned."""
    challenged = w.state.fight.challenged if w.state.fight else None
    strangers = strangers_in_sight(w, origin)
    return [id for id in strangers if w.get(id, AiState).stance == "hostile" or id == challenged]


def glow_seen(w: World, who: int) -> Pos | None:
    """Returns the brightest spot that `who` can see of the party's light, even from round a corner."""
    here, light = w.pos(who), w.state.light
    if here in light.dark or not can(w, who, "see"):
        return None
    near = (glow for glow in light.telltales if steps_between(here, glow.pos) <= w.rules.sight)
    view = w.terrain.view(here)
    spots = (_low_light(w, glow, here) if is_low(w, glow) else _brightest(w, glow, view) for glow in near)
    return min(filter(None, spots), default=(0, None))[1]


def _low_light(w: World, glow: Glow, here: Pos) -> tuple[int, Pos] | None:
    """Returns a low lantern's place, which shows only from close by and never from round a corner."""
    return (0, glow.pos) if glow.pos in w.terrain.pool(here, LOW_LIGHT_SEEN) else None


def _brightest(w: World, glow: Glow, view: frozenset[Pos]) -> tuple[int, Pos] | None:
    dark, opaque = w.state.light.dark, w.terrain.opaque
    if glow.pos in view and not opaque(glow.pos) and glow.pos not in dark:
        return 0, glow.pos
    cells = filterfalse(opaque, (w.terrain.pool(glow.pos, glow.radius) & view) - dark)
    return min(((steps_between(cell, glow.pos), cell) for cell in cells), default=None)
