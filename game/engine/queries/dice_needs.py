"""What a player who rolls real dice is told to hope for, and how many they can roll at once."""

from collections.abc import Mapping

from game.engine.model.world import World
from game.engine.queries.melee import all_swings
from game.engine.queries.names import the
from game.engine.queries.weapons import guard
from game.rules.rolls import known_sum
from game.rules.ruleset import Terms

MOST_AHEAD = 3
FOR_A_CHART = "Roll high."


def need_to_pass(w: World, terms: Terms) -> str:
    if not w.dice.typed:
        return ""
    score, chance = known_sum(terms), w.rules.chance(terms)
    if score < 2:
        return "Roll low: only a double 1 will do." if chance else "No roll will do."
    if score >= 12:
        return "Anything but a double 6 will do." if chance < 1 else "Any roll will do."
    return f"Roll low: {score} or less."


def need_to_beat(w: World, terms: Terms, totals: Mapping[int, int]) -> str:
    """Says what two dice must show to beat each of the foes' totals that is already known."""
    if not w.dice.typed:
        return ""
    own, words = known_sum(terms), []
    for foe, total in totals.items():
        need = total - own + 1
        shown = "any roll" if need <= 2 else "no roll" if need > 12 else f"{need} or more"
        words.append(f"{shown} beats {the(w, foe)}'s {total}")
    return f"Roll high, adding {own}" + (f": {'; '.join(words)}." if words else ".")


def opponents(w: World, who: int) -> list[int]:
    """Returns those whom a fighter swings at in this round's melee, and then those who swing at it."""
    swings = all_swings(w)
    struck = (swing.target for swing in swings if swing.who == who)
    return list(dict.fromkeys((*struck, *(swing.who for swing in swings if swing.target == who))))


def blows_at_stake(w: World, who: int) -> int:
    """Returns the most dice that a fighter's weapon and armour could need in this round's melee."""
    swings, armoured = all_swings(w), any(guard(w, who).protection)
    foes = {swing.target for swing in swings if swing.who == who}
    foes |= {swing.who for swing in swings if swing.target == who and armoured}
    return min(len(foes), MOST_AHEAD) if w.rules.charts else 0
