"""What the proof makes of surfaces. It does not follow a fire, so what hangs on one is in doubt."""

from math import ceil

from game.content.definitions.surfaces import Surface
from game.content.effects.base import walk
from game.content.map_objects import SurfaceObject
from game.rules.ruleset import Ruleset

FRAILEST = 12  # the STAMINA of a weak hero


def may_kill(painted: SurfaceObject, row: Surface) -> bool:
    """Returns whether a walk from end to end of a painted surface could kill a hero, or take one astray."""
    impacts = [effect.impact for effect in walk((*row.on_enter, *row.on_round))]
    if row.carries or any(impact.lost("hero") or impact.gained("marker") for impact in impacts):
        return True
    _, xs, ys = zip(*painted.cells, strict=True)
    rounds: int = ceil((max(max(xs) - min(xs), max(ys) - min(ys)) + 1) / Ruleset.move)
    return rounds * max(_loss(row, "on_enter"), _loss(row, "on_round")) >= FRAILEST


def _loss(row: Surface, trigger: str) -> float:
    impacts = [effect.impact for effect in walk(row.triggers.get(trigger, ()))]
    drains = (loss for impact in impacts for loss in impact.lost("score") if loss.name == "stamina")
    return sum(each.amount for each in (*drains, *(wound for i in impacts for wound in i.gained("wound"))))
