"""The hooks that a house rule can override. Systems call every rule that is on, and name none."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from game.content.definitions.abilities import Spell
from game.content.definitions.gear import Weapon
from game.engine.model.option_with_step import Asked, OptionStep
from game.engine.model.steps.base import Step
from game.engine.model.steps.damage import Strike
from game.engine.view import Status
from game.rules.rolls import Roll, Term

Remedy = Literal["natural", "magic", ""]  # the last is healing that a rule has already had its say on


class Swing(NamedTuple):
    """One attempt to wound in the melee. With a `handicap`, the fighter's dice are totalled afresh."""

    who: int
    target: int
    wielded: Weapon | None
    handicap: tuple[Term, ...] = ()


class Hooks:
    name: str
    beyond_the_odds = False  # it bears on a fight in ways that the odds shown do not count

    def made(self, who: int) -> None:
        """Sets up a creature that has just been made."""

    def skills(self, hero: int) -> Mapping[str, int]:
        """Returns special skills that the hero gains, beyond those written."""
        return {}

    def modifiers(self, who: int, score: str) -> Iterable[Term]:
        return ()

    def attack(self, who: int, wielded: Weapon | None) -> Iterable[Term]:
        return ()

    def warding(self, who: int) -> Iterable[Term]:
        """Returns terms that are added to a total only for avoiding blows."""
        return ()

    def swings(self, who: int, usual: list[Swing]) -> list[Swing]:
        return usual

    def blow(self, strike: Strike, weapon: Roll, armour: Roll | None) -> Iterable[Term]:
        """Returns terms to add to a blow's damage, once all its dice are rolled."""
        return ()

    def range(self, who: int, weapon: Weapon, usual: int) -> int:
        return usual

    def cost(self, spell: Spell, usual: int) -> int:
        return usual

    def healing(self, who: int, amount: int, remedy: Remedy) -> int:
        """Returns how much of some healing takes effect now."""
        return amount

    def test(self, who: int, roll: Roll) -> Roll:
        """Returns the roll that counts for an open test. It may raise `Interrupted`."""
        return roll

    def options(self, hero: int) -> Iterable[OptionStep]:
        """Returns more options for the hero, in a fight or out of one, each with the verb `house`."""
        return ()

    def revise(self, possible: OptionStep) -> OptionStep | None:
        """Returns an option as it is under this rule, or None to take it away."""
        return possible

    def question(self, step: Step) -> Asked | None:
        """Returns the question that one of the rule's own steps is waiting on."""
        return None

    def marks(self, hero: int) -> Iterable[Status]:
        """Returns badges for the hero's card."""
        return ()
