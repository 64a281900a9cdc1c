"""Advanced Fighting Fantasy, as its Quickstart gives it."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product

from game.rules.aff_manual import MANUAL
from game.rules.dice import Dice
from game.rules.fighters import Arms, Fighter, Guard, entry, scaled
from game.rules.odds import FACES, TWO_DICE, Spread, last_standing, plus, round_odds
from game.rules.rolls import Roll, known_sum, sum_of
from game.rules.ruleset import SHIFTS, Difficulty, Ruleset, Terms

TEST_RULE = "A test passes if two dice show no more than the score. Double 1 always passes; double 6 never."
WEAPON_RULE = "The winner rolls one die on the weapon's chart."
ARMOUR_RULE = "The loser rolls one die on the armour's chart, and takes that much less."
TRUST_RULE = "Trusting to luck: lucky, the weapon's chart gives the entry best for you; unlucky, the worst."


class Aff(Ruleset):
    name = "Advanced Fighting Fantasy"
    summary = "A party, with special skills, weapon charts, armour and spells."
    manual = MANUAL
    usual_party = ("mercenary", "dwarf", "wizard")
    unarmed = Arms("Bare hands", (1, 1, 1, 1, 1, 2))
    meal_stamina = 2

    def test(self, label: str, terms: Terms, dice: Dice, *, secret: bool = False) -> Roll:
        faces = dice.roll(2, secret=secret)
        return Roll("under", label, faces, terms, sum(faces), TEST_RULE, _passes(sum(faces), sum_of(terms)))

    def chance(self, terms: Terms) -> float:
        return _chance(known_sum(terms))

    def damage(
        self, arms: Arms, dice: Dice, *, favours_striker: bool | None = None, taken: bool = False
    ) -> Roll:
        if favours_striker is None:
            faces = dice.roll()
            damage = entry(arms.damage, faces[0] + sum_of(arms.die))
            return Roll("chart", arms.name, faces, arms.die, damage, WEAPON_RULE, chart=arms.damage)
        damage = max(arms.damage) if favours_striker else min(arms.damage)
        return Roll("chart", arms.name, (), (), damage, TRUST_RULE, chart=arms.damage)

    def absorb(self, guard: Guard, dice: Dice) -> Roll | None:
        chart = guard.protection
        if not any(chart):
            return None
        faces = dice.roll()
        return Roll("chart", guard.name, faces, (), entry(chart, faces[0]), ARMOUR_RULE, chart=chart)

    def is_fatal(self, stamina: int, falls_today: int) -> bool:
        return stamina < -3 or falls_today > 1

    def duel(self, hero: Fighter, foe: Fighter) -> float:
        return _duel(hero, foe)

    def scale(self, heroes: int, difficulty: Difficulty) -> Fraction:
        by_size = Fraction(1, 3) if heroes <= 1 else Fraction(1) if heroes <= 3 else Fraction(heroes, 2)
        return by_size * SHIFTS[difficulty]


@lru_cache(maxsize=128)
def _chance(score: int) -> float:
    return sum(ways for total, ways in TWO_DICE.items() if _passes(total, score)) / 36


def _passes(total: int, score: int) -> bool:
    return total == 2 or (total != 12 and total <= score)


@lru_cache(maxsize=4096)
def _duel(hero: Fighter, foe: Fighter) -> float:
    odds = round_odds(hero.attack - foe.attack)
    return last_standing(odds, _harm(hero, foe), _harm(foe, hero), hero.stamina, foe.stamina)


def _harm(striker: Fighter, struck: Fighter) -> Spread:
    ways = Counter(
        scaled(max(entry(striker.damage, die + striker.die) + striker.bonus - stopped, 0), striker.factor)
        for die, stopped in product(FACES, struck.protection)
    )
    spread: Spread = {harm: count / 36 for harm, count in ways.items()}
    for amount in striker.venom:
        spread = plus(spread, amount, most=struck.stamina)
    return spread
