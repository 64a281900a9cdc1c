"""The ways of aiming an ability that are worth a thought, and what each is worth to its user's side."""

from collections.abc import Iterable, Iterator

from game.content.definitions.abilities import Ability, runs_once
from game.content.effects.base import CellEffect
from game.content.grid_geometry import block
from game.engine.components.creatures import Creature
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.previews import Preview, Touch
from game.engine.queries.ability_areas import Use, area_of, cells_in_range, is_friend, touched
from game.engine.queries.ability_previews import places_known, preview_of
from game.engine.queries.ability_targets import targets_of
from game.engine.queries.creatures import side, standing
from game.engine.queries.effect_forecasts import intent_of
from game.engine.queries.inventory import whereabouts
from game.rules.grid import Pos

MOST_AIMS = 6
MOST_PREVIEWED = 8  # of those that touch the most
# What each is worth, in STAMINA.
DISABLING, HINDERING, HELP, KILL, UNKNOWN = 4, 2, 2, 2, 1
FRIENDLY_FIRE = 1.5  # how much more a friend's loss counts than a foe's


def uses_at_targets(w: World, who: int, ability: Ability, origin: Pos) -> Iterator[Use]:
    places = places_known(w, who)
    for target in targets_of(w, who, ability, origin):
        yield Use(ability, who, origin, places.get(target) or whereabouts(w, target), target)


def sensible_aims(w: World, who: int, ability: Ability, origin: Pos) -> list[Preview]:
    """Returns the best aim at each set of creatures that it would be of use to touch, best first."""
    places, for_friends = places_known(w, who), is_for_friends(w, ability)
    wanted = {
        id: cell for id, cell in places.items() if is_friend(w, who, id) == for_friends and standing(w, id)
    }
    cells = cells_in_range(w, who, ability, origin) if wanted else frozenset[Pos]()
    if ability.takes_cell and ability.shape in ("one", "burst"):
        # Sight is symmetric, so a burst reaches a creature from just the cells that it could burst to.
        radius = ability.size or int(ability.moves)
        cells &= frozenset[Pos]().union(*(w.terrain.blast(cell, radius) for cell in wanted.values()))
    elif ability.shape == "wall":
        cells &= frozenset(wanted.values())
    elif ability.shape == "line":
        cells &= frozenset[Pos]().union(*map(block, wanted.values()))
    if who not in w.state.party:
        places = {**places, who: origin}
    found: dict[frozenset[int], Use] = {}
    tried, occupied = set(), frozenset(places.values())
    for cell in _nearest_first(w, cells, tuple(wanted.values())):
        use = Use(ability, who, origin, cell)
        # Aims that cover the same creatures are alike, unless they take the user to different places.
        if (covered := area_of(w, use) & occupied) in tried and not ability.moves:
            continue
        tried.add(covered)
        if not (group := frozenset(touched(w, use, places))).isdisjoint(wanted):
            found.setdefault(group, use)

    def promise(group: frozenset[int]) -> float:
        return sum(1 if id in wanted else -FRIENDLY_FIRE for id in group)

    likely = sorted(found, key=promise, reverse=True)[:MOST_PREVIEWED]
    previews = sorted(
        (preview_of(w, found[group], at=places) for group in likely), key=lambda each: -worth(w, each)
    )
    return previews[:MOST_AIMS]


@steady
def _nearest_first(w: World, cells: frozenset[Pos], places: tuple[Pos, ...]) -> list[Pos]:
    return sorted(cells, key=lambda cell: (_spread(cell, places), cell))


def _spread(cell: Pos, places: Iterable[Pos]) -> int:
    return min((cell.x - place.x) ** 2 + (cell.y - place.y) ** 2 for place in places)


def is_for_friends(w: World, ability: Ability) -> bool:
    if ability.attack:
        return False
    if ability.touches != "all" or ability.target in ("foe", "friend"):
        return ability.touches == "friends" or ability.target == "friend"
    return intent_of(w, ability.on_each) in ("recover", "progress")


def worth(w: World, preview: Preview) -> float:
    """Returns what a preview promises its user's side, in STAMINA."""
    covered = sum(touch.side == "foe" and touch.at in preview.surfaces for touch in preview.touched)
    return sum(_worth(w, touch) for touch in preview.touched) + UNKNOWN * covered


def _worth(w: World, touch: Touch) -> float:
    left = w.get(touch.who, Creature).stamina.now if side(w, touch.who) else touch.harm
    loss = min(touch.harm, max(left, 0)) + KILL * {"": 0, "maybe": 0.5, "surely": 1}[touch.kills]
    loss += DISABLING if touch.disables else HINDERING * touch.hinders
    loss += UNKNOWN * (touch.uncertain + (touch.lands is not None and not touch.swapped))
    loss += DISABLING * touch.spoils + UNKNOWN * touch.drawn
    gain = touch.heal + HELP * touch.helps
    return touch.odds * (loss - gain if touch.side == "foe" else gain - FRIENDLY_FIRE * loss)


def side_effects(ability: Ability) -> float:
    """Returns the worth of what an ability does that no preview shows, such as calling for help."""
    unseen = (
        effect for effect in ability.do if not isinstance(effect, CellEffect) and not effect.impact.personal
    )
    return sum(
        HELP
        for effect in unseen
        if not effect.impact.inert and (runs_once(effect) or ability.target in ("self", "corpse"))
    )
