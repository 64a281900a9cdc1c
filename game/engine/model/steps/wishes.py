"""Steps that offer and grant wishes."""

from game.engine.model.steps.base import Step


class AskWish(Step, stored_as="AskWish", quiet=True):
    """Waits for a hero's player to take one of the wishes that `place` has for them, or none."""

    hero: int
    place: str
    price: int


class GrantWish(Step, stored_as="GrantWish"):
    ask: AskWish
    wish: str
