"""The solo Fighting Fantasy rules, and the variant of them that Fortress Ildior is written for."""

from fractions import Fraction
from functools import lru_cache

from game.rules.dice import Dice
from game.rules.fighters import NO_ARMOUR, Arms, Fighter, Guard, scaled
from game.rules.gamebook_manual import CLASSIC_MANUAL, ILDIOR_MANUAL
from game.rules.odds import Spread, last_standing, plus, round_odds
from game.rules.optimal_luck import Stakes, lucky_chance
from game.rules.rolls import Amount, Chart, Roll, Term, known_sum, sum_of
from game.rules.ruleset import NO_LIMIT, SHIFTS, Difficulty, Potions, RolledScores, Ruleset, Terms

WOUND, GRAZE, GRIEVOUS = 2, 1, 4
TEST_RULE = "A test passes if two dice show no more than the score. No roll passes or fails of itself."
WOUND_RULE = "A wound costs 2 STAMINA. LUCK can make one that you deal 4 or 1, and one that you take 1 or {}."


class Classic(Ruleset):
    name = "Classic gamebook"
    summary = "One rolled adventurer, wounds of 2, and LUCK to stake on every one of them."
    manual = CLASSIC_MANUAL
    usual_party = ("adventurer",)
    rolled_scores: RolledScores = (
        ("skill", Amount(1, 6, 6)),
        ("stamina", Amount(2, 6, 12)),
        ("luck", Amount(1, 6, 6)),
    )

    special_skills = charts = manoeuvres = free_flight = False
    luck_on_wounds = True
    reader_rolls_for_foes = True
    unlucky_wound = 3
    least_wound = GRAZE
    unarmed = Arms("Bare hands", (WOUND,) * 6)

    potions: Potions = "at any time"
    carried = 20
    meals_a_day = NO_LIMIT
    meal_stamina = 4
    sleep_stamina = 0

    def test(self, label: str, terms: Terms, dice: Dice, *, secret: bool = False) -> Roll:
        faces = dice.roll(2, secret=secret)
        return Roll("under", label, faces, terms, sum(faces), TEST_RULE, sum(faces) <= sum_of(terms))

    def chance(self, terms: Terms) -> float:
        return lucky_chance(known_sum(terms))

    def damage_chart(self, written: Chart) -> Chart:
        return self.unarmed.damage

    def protection_chart(self, written: Chart) -> Chart:
        return NO_ARMOUR

    def damage(
        self, arms: Arms, dice: Dice, *, favours_striker: bool | None = None, taken: bool = False
    ) -> Roll:
        terms: Terms = (Term(WOUND, "Wound"),)
        if favours_striker is not None:
            stakes, lucky = self.stakes(0, taken=taken), favours_striker != taken
            change = (stakes.lucky if lucky else stakes.unlucky) - WOUND
            terms += (Term(change, "Lucky" if lucky else "Unlucky"),)
        return Roll("total", arms.name, (), terms, sum_of(terms), WOUND_RULE.format(self.unlucky_wound))

    def absorb(self, guard: Guard, dice: Dice) -> Roll | None:
        return None

    def stakes(self, bonus: int, *, taken: bool) -> Stakes:
        wounds = (WOUND, GRAZE, self.unlucky_wound) if taken else (WOUND, GRIEVOUS, GRAZE)
        plain, lucky, unlucky = (max(wound + bonus, self.least_wound) for wound in wounds)
        return Stakes(plain, lucky, unlucky)

    def is_fatal(self, stamina: int, falls_today: int) -> bool:
        return True

    def duel(self, hero: Fighter, foe: Fighter) -> float:
        return _duel(hero, foe)

    def scale(self, heroes: int, difficulty: Difficulty) -> Fraction:
        return max(heroes, 1) * SHIFTS[difficulty]

    def knocks_light_down(self, attack: Roll) -> bool:
        return False


class Ildior(Classic):
    name = "Ildior gamebook"
    summary = "The gamebook rules made harder: AWARENESS, no food to start with, and no potions in a fight."
    manual = ILDIOR_MANUAL
    rolled_scores = (*Classic.rolled_scores, ("awareness", Amount(1, 6, 3)))

    unlucky_wound = 4
    potions = "not in a fight"


@lru_cache(maxsize=4096)
def _duel(hero: Fighter, foe: Fighter) -> float:
    odds = round_odds(hero.attack - foe.attack)
    return last_standing(odds, _harm(hero, foe), _harm(foe, hero), hero.stamina, foe.stamina)


def _harm(striker: Fighter, struck: Fighter) -> Spread:
    spread: Spread = {scaled(max(WOUND + striker.bonus, GRAZE), striker.factor): 1.0}
    for amount in striker.venom:
        spread = plus(spread, amount, most=struck.stamina)
    return spread
