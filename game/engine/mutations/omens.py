"""What the omens of a game do to its oil and its monsters."""

from collections.abc import Iterator

from game.content.definitions.challenges import Omen
from game.engine.components.creatures import ActiveCondition, Conditions
from game.engine.model.world import World
from game.rules.dice import Dice


def omens_of(w: World) -> Iterator[Omen]:
    return (w.content.omens[id] for id in w.state.omens if id in w.content.omens)  # a reload may drop one


def spill_oil(w: World) -> None:
    """Leaves the store with the share of its oil that the omens allow."""
    full = left = w.content.adventure.oil * w.rules.round_seconds
    for omen in omens_of(w):
        left = left * omen.oil // 100
    w.state.oil.burnt += full - left


def mark_monster(w: World, monster: int) -> None:
    """Gives a new monster the omens' conditions. The draw uses none of the table's dice."""
    draws = Dice((w.state.dice.state ^ monster * 2**32) % 2**64)
    for omen in omens_of(w):
        if omen.monsters and draws.roll(sides=100)[0] <= omen.share:
            name = omen.monsters[draws.roll(sides=len(omen.monsters))[0] - 1]
            held = (w.maybe(monster, Conditions) or w.add(monster, Conditions())).held
            held[name] = ActiveCondition(0, None, magical=False)
