"""What a blow, a shot or a push would do if it landed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from statistics import fmean

from game.engine.components.creatures import Creature
from game.engine.model.steps.forces import PushBody
from game.engine.model.world import World
from game.engine.previews import Preview, Touch
from game.engine.queries.ability_areas import is_friend
from game.engine.queries.ability_previews import kill_of, seems_wound_up
from game.engine.queries.creatures import alive, side
from game.engine.queries.pushes import PushForecast, predict_push
from game.engine.queries.weapons import arms, blow_factor, guard, weapon
from game.engine.queries.wind_ups import spoiling_wound
from game.rules.fighters import entry, scaled
from game.rules.grid import COMPASS, Pos, bearing
from game.rules.odds import FACES
from game.rules.rolls import known_sum


def wounds_of(w: World, who: int, target: int, *, missile: bool = False) -> list[int]:
    """Returns the equally likely wounds of a blow that lands, as far as the party knows them."""
    wielded = weapon(w, who, missile=missile)
    own = arms(w, who, wielded, target)
    blows = [entry(own.damage, face + known_sum(own.die)) + known_sum(own.bonus) for face in FACES]
    if side(w, target) is None:  # a neutral keeps its numbers secret
        return blows
    factor = blow_factor(w, who, wielded, target)
    dealt = product(blows, guard(w, target).protection or (0,))
    return [scaled(max(blow - stopped, w.rules.least_wound), factor) for blow, stopped in dealt]


def touch_of(w: World, who: int, target: int, wounds: Sequence[float]) -> Touch:
    """Returns what one of these wounds would do to a creature."""
    there, harm = w.pos(target), fmean(wounds)
    if side(w, target) is None:
        return Touch(target, there, "neutral", harm)
    left = w.get(target, Creature).stamina.now
    stops = (wound >= min(left, spoiling_wound(w, target)) for wound in wounds)
    spoil_chance = fmean(stops) if seems_wound_up(w, who, target) else 0
    return Touch(
        *(target, there, "friend" if is_friend(w, who, target) else "foe", harm),
        kills=kill_of(w, target, min(wounds), max(wounds)),
        kill_chance=fmean(wound >= left for wound in wounds),
        spoils=spoil_chance == 1,
        spoil_chance=spoil_chance,
    )


def push_from(w: World, who: int, target: int, cell: Pos) -> PushBody:
    """Returns the push that `who` gives from `cell`."""
    return PushBody(target, COMPASS[bearing(cell, w.pos(target))], w.rules.push_distance, who)


def preview_of_push(w: World, who: int, target: int, cell: Pos) -> Preview:
    """Returns what a push from `cell` would do to a beaten target, and to whoever it collides with."""
    there = w.pos(target)
    if side(w, target) is None:
        return Preview(cell, frozenset([there]), (touch_of(w, who, target, [0]),))
    push = predict_push(w, push_from(w, who, target, cell))
    touched = [_pushed(w, who, touch_of(w, who, target, [push.harm]), push)]
    if push.hits and w.has(push.hits, Creature) and alive(w, push.hits):
        touched.append(replace(touch_of(w, who, push.hits, [push.harm_to_other]), hinders=True))
    cells = frozenset(filter(None, (there, *push.path, push.gap)))
    return Preview(cell, cells, tuple(touched))


def _pushed(w: World, who: int, touch: Touch, push: PushForecast) -> Touch:
    dies = touch.kill_chance + (1 - touch.kill_chance) * push.deadly
    falls = push.fate in ("clings", "tested", "lost")
    spoilt = falls and seems_wound_up(w, who, touch.who)
    return replace(
        touch,
        lands=push.gap or push.landing,
        hinders=push.blocked is not None,
        disables=falls,
        uncertain=push.trap is not None,
        kills="surely" if dies == 1 else "maybe" if dies else "",
        kill_chance=dies,
        spoils=spoilt or touch.spoils,
        spoil_chance=max(touch.spoil_chance, spoilt),
    )
