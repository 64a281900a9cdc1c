"""Tactics that meet a crowd where it can only come one at a time."""

from itertools import takewhile

from game.bots.decision_context import Situation
from game.bots.fighting.attacks import best_blow_from_here
from game.bots.fighting.positioning import assist
from game.bots.memory import Chokepoint
from game.content.floors import Ground
from game.content.grid_geometry import neighbours
from game.engine.actions import Action, Option
from game.engine.spatial.known_map import DIAGONAL, KnownMap
from game.rules.grid import Pos

MOVE = 4
FOES_WALK = 25


def hold_chokepoint(now: Situation) -> Action | Option | None:
    """Puts the sturdiest hero in a doorway or passage, with the rest helping from behind."""
    fight = now.memory.fight
    if fight.post is None and now.memory.attempt(("look for narrows", now.view.clock)):
        fight.post = _choose_post(now)
    post = fight.post
    if post is None or not _is_tenable(now, post):
        return None
    return _take_up(now, post) or best_blow_from_here(now) or assist(now) or now.first("stand")


def _is_tenable(now: Situation, post: Chokepoint) -> bool:
    """Returns whether to keep the chokepoint. It is given up if foes will not come, or have got by."""
    fight = now.memory.fight
    turned = any(foe.pos == post.gate or foe.pos in post.behind for foe in now.foes)
    fight.abandoned = fight.abandoned or turned or fight.standoff > 0 or not now.foes
    return not fight.abandoned


def _take_up(now: Situation, post: Chokepoint) -> Action | None:
    move, hero = now.first("move"), now.hero
    if not (move and move.cells) or now.here != hero.pos or now.foes_beside(now.here):
        return None
    manned = any(now.place_of(sheet) == post.gate for sheet in now.able)
    defender_to_come = hero.id != post.defender and any(sheet.id == post.defender for sheet in now.able)
    if now.here == post.gate:
        return None
    if not (manned or defender_to_come):
        return move.at(post.gate) if post.gate in move.cells else None
    if now.here in post.behind and (now.first("shoot") or now.first("assist")):
        return None
    cell = next((cell for cell in post.behind if cell in move.cells), now.here)
    return None if cell == now.here else move.at(cell)


def _choose_post(now: Situation) -> Chokepoint | None:
    chart = now.chart
    crowd = [foe for foe in now.foes if not foe.helpless]
    if not crowd or any(now.foes_beside(now.place_of(sheet)) for sheet in now.able):
        return None
    defender = max(now.able, key=now.sturdiness)
    start = now.place_of(defender)
    # One foe is not worth giving ground to, but seen from a passage it may be the first of many.
    in_reach = _walk(chart, start, MOVE if len(crowd) > 1 else 0)
    gates = [cell for cell in in_reach if len(_sides(chart, cell)) == 2]
    from_foes = _walk(chart, crowd[0].pos, FOES_WALK) if gates else {}
    for gate in sorted(
        filter(from_foes.__contains__, gates), key=lambda cell: (cell != start, from_foes[cell])
    ):
        front, rear = sorted(_sides(chart, gate), key=lambda cell: from_foes.get(cell, 10**6))
        behind = _behind(chart, gate, rear)
        hemmed_in = front in behind or any(foe.pos == gate or foe.pos in behind for foe in now.foes)
        if not hemmed_in and all(_can_get_behind(now, now.place_of(s), gate, behind) for s in now.able):
            # Foes who did not follow here before will not do so now.
            fresh = now.memory.attempt(("fall back", crowd[0].id, crowd[0].pos))
            return Chokepoint(defender.id, gate, behind) if fresh else None
    return None


def _can_get_behind(now: Situation, start: Pos, gate: Pos, behind: tuple[Pos, ...]) -> bool:
    return start == gate or not _walk(now.chart, start, MOVE).keys().isdisjoint(behind)


def _walk(chart: KnownMap, start: Pos, steps: int) -> dict[Pos, int]:
    return dict(takewhile(lambda reached: reached[1] <= steps * DIAGONAL, chart.spread(start, cross=False)))


def _sides(chart: KnownMap, cell: Pos) -> list[Pos]:
    """Returns the open ground from which this cell can be struck. Ground not yet seen counts as open."""
    open_ground = (c for c, _ in neighbours(cell) if chart.ground.get(c, Ground.FLOOR) is Ground.FLOOR)
    return [beside for beside in open_ground if chart.touches(cell, beside)]


def _behind(chart: KnownMap, gate: Pos, rear: Pos) -> tuple[Pos, ...]:
    """Returns the ground that the gate shelters, nearest first."""
    found = [rear]
    for cell in found:
        if len(found) < 4 * MOVE:
            found += (c for c in _sides(chart, cell) if c != gate and c not in found and c in chart.ground)
    return tuple(found)
