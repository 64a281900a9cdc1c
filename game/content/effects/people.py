"""Effects that open a shop, change who goes with the party, or teach it a word."""

from functools import cached_property

from game.content.answer_matching import Answer
from game.content.effect_resources import Resource
from game.content.effects.base import Effect, Effects, Impact
from game.content.field_types import HeroId, ShopId, ThingName
from game.content.subjects import ANYTHING, MONSTERS


class OpenShop(Effect):
    shop: ShopId
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("neutral", [Resource("shop", self.shop)])


class Befriend(Effect):
    """Makes a monster the party's companion."""

    befriend: ThingName
    also_touches = (("befriend", MONSTERS),)
    touches = ANYTHING
    impact = Impact("progress", [Resource("companion")])


class Dismiss(Effect):
    """Parts with a companion, who stays where it is and puts down what it was given."""

    dismiss: ThingName
    also_touches = (("dismiss", MONSTERS),)
    touches = ANYTHING
    impact = Impact("neutral")


class Join(Effect):
    """Brings a hero into the party and runs `joined`, or runs `full` if there is no room."""

    join: HeroId
    joined: Effects = ()
    full: Effects = ()
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact(
            "progress", [Resource("recruit", self.join)], branches=[self.joined, self.full], work=50
        )


class TeachWord(Effect):
    """Adds a word to the clues. From then on it is offered wherever an answer is asked for."""

    word: Answer
    clue: str = ""
    touches = ANYTHING

    @cached_property
    def impact(self) -> Impact:
        return Impact("progress", [Resource("word", self.word)], inert=True)
