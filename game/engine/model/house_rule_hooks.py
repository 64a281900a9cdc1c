"""Where a house rule can have its say. Systems ask every rule that is on, and name none."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from game.content.definitions import Spell, Weapon
from game.engine.model.option_step import Asked, OptionStep
from game.engine.model.steps import Step, Strike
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
        """A creature has been created."""

    def skills(self, hero: int) -> Mapping[str, int]:
        """Special skills, over those that are written."""
        return {}

    def modifiers(self, who: int, score: str) -> Iterable[Term]:
        return ()

    def attack(self, who: int, wielded: Weapon | None) -> Iterable[Term]:
        return ()

    def warding(self, who: int) -> Iterable[Term]:
        """Added to a total only for avoiding blows."""
        return ()

    def swings(self, who: int, usual: list[Swing]) -> list[Swing]:
        return usual

    def blow(self, strike: Strike, weapon: Roll, armour: Roll | None) -> Iterable[Term]:
        """Added to the damage, once all its dice are rolled."""
        return ()

    def range(self, who: int, weapon: Weapon, usual: int) -> int:
        return usual

    def cost(self, spell: Spell, usual: int) -> int:
        return usual

    def healing(self, who: int, amount: int, remedy: Remedy) -> int:
        """How much of it is had now."""
        return amount

    def test(self, who: int, roll: Roll) -> Roll:
        """The open test that counts. Nothing has changed yet, so it may raise `Interrupted`."""
        return roll

    def options(self, hero: int) -> Iterable[OptionStep]:
        """More that the hero can do, in a fight or out of one. The verb of each is `house`."""
        return ()

    def revise(self, possible: OptionStep) -> OptionStep | None:
        """Another's option, as it is under this rule. None takes it away."""
        return possible

    def question(self, step: Step) -> Asked | None:
        """What a step of the rule's own is waiting to hear."""
        return None

    def marks(self, hero: int) -> Iterable[Status]:
        """For the hero's card."""
        return ()
