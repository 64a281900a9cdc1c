"""The abilities that are being wound up, and the cells that they mark."""

from collections.abc import Iterator

from game.engine.components.abilities import WindingUp
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.ability_areas import Use, area_of
from game.engine.queries.creatures import able, side, traits
from game.engine.queries.effect_forecasts import forecast
from game.engine.queries.intents import is_hidden
from game.engine.view import Mark
from game.rules.grid import Pos

SPOILING_WOUND, SPOILING_A_BOSS = 3, 5


def spoiling_wound(w: World, who: int) -> int:
    """Returns the least wound that spoils a creature's wind-up."""
    return SPOILING_A_BOSS if "boss" in traits(w, who) else SPOILING_WOUND


def seems_winding_up(w: World, who: int) -> bool:
    """Returns whether the party can tell that a creature is winding up, by its intent or by its marks."""
    return w.has(who, WindingUp) and (not is_hidden(w, who) or any(mark.who == who for mark in marks(w)))


def is_engrossed(w: World, who: int) -> bool:
    """Returns whether a creature is winding up, and so strikes no one. A boss fights on."""
    return w.has(who, WindingUp) and "boss" not in traits(w, who)


def seems_engrossed(w: World, foe: int) -> bool:
    """Returns whether the party can tell that a foe is winding up, and so strikes no one."""
    return is_engrossed(w, foe) and seems_winding_up(w, foe)


def is_kept_up(w: World, id: int, wind_up: WindingUp) -> bool:
    """Returns whether a wind-up is still to land: its user has not been felled, or put out of action."""
    return wind_up.origin is not None or able(w, id)


def use_of(w: World, id: int, wind_up: WindingUp) -> Use:
    origin = wind_up.origin or w.pos(id)
    user = wind_up.user if w.exists(wind_up.user) else None
    return Use(w.content.ability(wind_up.ability), user, origin, origin.shifted(*wind_up.offset))


def pending(w: World) -> Iterator[Use]:
    for id, wind_up in w.each(WindingUp):
        if is_kept_up(w, id, wind_up):
            yield use_of(w, id, wind_up)


@steady
def marks(w: World) -> tuple[Mark, ...]:
    """Returns the marks that the party can see, which are those that light falls on."""
    if not w.any_has(WindingUp):
        return ()
    return tuple(mark for use in pending(w) if (mark := mark_of(w, use)).cells)


def mark_of(w: World, use: Use) -> Mark:
    state, ability, user = w.state, use.ability, use.user
    cells = area_of(w, use) & state.visible & state.light.lit
    seen = user if user in state.party or user in state.in_sight else None
    friendly = user is not None and side(w, user) == "party"
    harmless = ability.touches != "all" and (friendly or ability.touches == "friends")
    harm = forecast(w, ability.on_each, None).harm
    return Mark(ability.key, ability.name, cells, ability.colour, seen, friendly, harmless, harm)


def marked_cells(w: World) -> set[Pos]:
    """Returns the cells on which the party can see that something is about to land on it."""
    return {cell for mark in marks(w) if not mark.harmless for cell in mark.cells}
