"""The effect that offers wishes."""

from pydantic import Field

from game.content.effects.base import Effect, Impact
from game.content.field_types import Money
from game.content.subjects import HEROES

MOST_OFFERED = 4


class OfferWishes(Effect):
    """Offers each hero at hand one of so many wishes, once for each `self`."""

    wishes: int = Field(ge=1, le=MOST_OFFERED)
    prices: tuple[Money, ...] = ()  # by floor. The last holds for all below it
    impact = Impact("progress")
    touches = HEROES

    def price_on(self, floor: int) -> int:
        return self.prices[min(floor, len(self.prices) - 1)] if self.prices else 0
