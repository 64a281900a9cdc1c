"""The base class of rulesets: all that the systems may ask of one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from game.rules.dice import Dice
from game.rules.fighters import Arms, Fighter, Guard
from game.rules.optimal_luck import Stakes
from game.rules.rolls import Amount, Chart, Roll, Term, sum_of

Difficulty = Literal["gentle", "as written", "deadly"]
Terms = tuple[Term, ...]
Potions = Literal["in place of a blow", "at any time", "not in a fight"]
RolledScores = tuple[tuple[str, Amount], ...]

SHIFTS = {"gentle": Fraction(1, 2), "as written": Fraction(1), "deadly": Fraction(5, 2)}
NO_LIMIT = 999


@dataclass(frozen=True, slots=True)
class LuckTest:
    roll: Roll
    luck_left: int


class Ruleset(ABC):
    """The numbers and rolls of one set of rules. Distances are in cells and times in seconds."""

    name: str
    summary: str
    manual: tuple[tuple[str, str], ...]
    usual_party: tuple[str, ...]
    largest_party = 6
    rolled_scores: RolledScores = ()

    special_skills = True
    charts = True  # of weapons and armour
    manoeuvres = True  # defending, assisting, trusting to luck, pushing, guarding and throwing
    free_flight = True  # at the price of parting blows; otherwise one can only escape, where that is allowed
    luck_on_wounds = False  # a test is offered on each
    reader_rolls_for_foes = False  # with real dice
    least_wound = 0

    step_seconds = 2
    round_seconds = 10
    search_seconds = 60
    sleep_seconds = 8 * 3600
    day_seconds = 24 * 3600

    move = 4
    flight = 6
    sight = 18

    collision_damage = 2  # to each of the two
    large_push = 1  # the furthest that a large creature is pushed
    push_distance = 2
    throw_range = 5
    thrown_damage = 1  # less armour
    thrown_noise = 6

    unarmed: Arms
    guarding = Term(2, "Guarding")
    braced = Term(2, "Braced")  # against a door
    bulk = Term(2, "Large")  # in a contest of strength
    defending = Term(2, "Defending")
    assisted = Term(1, "Assisted")
    unlit = Term(-4, "Darkness")
    stubborn_chest = Term(-4, "Chest")
    preparation = 2

    potions: Potions = "in place of a blow"
    carried = 10
    meals_a_day = 2
    meal_stamina: int
    sleep_stamina = 4  # with 0, there is no sleeping
    tending = Amount(1, 3)

    @abstractmethod
    def test(self, label: str, terms: Terms, dice: Dice, *, secret: bool = False) -> Roll: ...

    @abstractmethod
    def chance(self, terms: Terms) -> float:
        """Returns the chance of passing `test`."""

    @abstractmethod
    def damage(
        self, arms: Arms, dice: Dice, *, favours_striker: bool | None = None, taken: bool = False
    ) -> Roll:
        """Rolls damage. `favours_striker` is how a test of LUCK went, the victim's if `taken`."""

    @abstractmethod
    def absorb(self, guard: Guard, dice: Dice) -> Roll | None:
        """Rolls what armour stops of one blow."""

    @abstractmethod
    def is_fatal(self, stamina: int, falls_today: int) -> bool:
        """Returns whether a hero at 0 STAMINA or less dies. `falls_today` counts this fall."""

    @abstractmethod
    def duel(self, hero: Fighter, foe: Fighter) -> float:
        """Returns the exact chance that the hero wins a fight to the death."""

    @abstractmethod
    def scale(self, heroes: int, difficulty: Difficulty) -> Fraction:
        """Returns what each group of monsters is multiplied by."""

    def damage_chart(self, written: Chart) -> Chart:
        return written

    def protection_chart(self, written: Chart) -> Chart:
        return written

    def stakes(self, bonus: int, *, taken: bool) -> Stakes:
        """Returns what LUCK can make of a wound. Only a ruleset with `luck_on_wounds` is asked."""
        raise NotImplementedError

    def test_luck(self, luck: int, terms: Terms, dice: Dice, *, secret: bool = False) -> LuckTest:
        """Rolls a test of LUCK. Lucky or not, it costs a point."""
        roll = self.test("LUCK", (Term(luck, "LUCK"), *terms), dice, secret=secret)
        return LuckTest(roll, luck_left=max(luck - 1, 0))

    def attack(self, terms: Terms, dice: Dice) -> Roll:
        faces = dice.roll(2)
        total = sum(faces) + sum(term.value for term in terms)
        rule = "Each side rolls two dice and adds SKILL. The higher total lands a blow; a tie does nothing."
        return Roll("total", "Attack", faces, terms, total, rule)

    def contest(self, terms: Terms, dice: Dice) -> Roll:
        faces = dice.roll(2)
        rule = "Each side rolls two dice and adds SKILL and Strength. A tie leaves things as they are."
        return Roll("total", "Strength", faces, terms, sum(faces) + sum_of(terms), rule)

    def beats(self, attack: Roll, defence: Roll | None) -> bool:
        """Returns whether an attack lands. The helpless have no defence."""
        return defence is None or attack.result > defence.result

    def resistance(self, luck: int | None, skill: int) -> Term:
        """Returns what a monster tests where a hero would test LUCK."""
        return Term(skill - 2, "SKILL less 2") if luck is None else Term(luck, "LUCK")

    def knocks_light_down(self, attack: Roll) -> bool:
        return attack.faces == (6, 6)

    def dropped_light(self, dice: Dice) -> Roll:
        """Rolls for a light that is knocked down, and passes if the flame survives."""
        (face,) = faces = dice.roll()
        rule = "A double 6 against its bearer knocks a light to the floor. A 1 then puts it out."
        return Roll("total", "Dropped light", faces, (), face, rule, passed=face > 1)

    def recovered(self, missiles: int) -> int:
        return missiles // 2
