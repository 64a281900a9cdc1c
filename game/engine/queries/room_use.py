"""What in a room can be put to use, and what a feature's ability would do."""

from game.content.definitions.abilities import Ability
from game.engine.components.objects import Door, Fixture, Lock
from game.engine.components.room import Operable
from game.engine.model.world import World
from game.engine.previews import Preview
from game.engine.queries.ability_areas import Use
from game.engine.queries.ability_previews import places_known, preview_of
from game.engine.queries.doors import can_swing
from game.engine.queries.pathfinding import opens_freely
from game.rules.grid import Pos
from game.rules.shapes import DIRECTED


def ability_of(w: World, thing: int) -> Ability | None:
    """Returns the ability that a feature offers now."""
    own = w.maybe(thing, Operable)
    return w.content.abilities[own.ability] if own and own.ready_at <= w.state.clock else None


def use_from(w: World, thing: int, ability: Ability, cell: Pos) -> Use:
    """Returns a feature's ability as it is aimed: at its marker, or else away from one who is at `cell`."""
    here = w.pos(thing)
    marker = w.terrain.markers.get(w.get(thing, Operable).aim or "")
    if marker and marker.floor == here.floor:
        return Use(ability, thing, here, marker)
    away = here.shifted(here.x - cell.x, here.y - cell.y)
    return Use(ability, thing, here, away if ability.shape in DIRECTED else here)


def preview_of_use(w: World, who: int, thing: int, cell: Pos) -> Preview:
    """Returns what a feature's ability would do if `who` set it off from `cell`."""
    if (ability := ability_of(w, thing)) is None:
        return Preview()
    return preview_of(w, use_from(w, thing, ability, cell), who, {**places_known(w, who), who: cell})


def is_workable_door(w: World, thing: int, leaving: int | None = None) -> bool:
    """Returns whether a thing is a door that can be opened or shut at a touch."""
    return w.has(thing, Door) and opens_freely(w, w.pos(thing)) and can_swing(w, thing, leaving)


def has_scene_for_fights(w: World, thing: int) -> bool:
    """Returns whether a feature's scene can be opened in a fight. There is no time for a lock."""
    fixture, lock = w.maybe(thing, Fixture), w.maybe(thing, Lock)
    is_feature = fixture is not None and fixture.kind == "feature" and fixture.scene is not None
    return is_feature and w.rules.manoeuvres and not (lock and lock.locked)
