"""Steps for shops and companions."""

from game.engine.model.steps.base import Step


class OfferTrade(Step, stored_as="OfferTrade", quiet=True):
    """Waits for a purchase or a sale. The player of `hero` is asked."""

    shop: str
    hero: int
    keeper: int | None
    served: tuple[int, ...] = ()  # the seats that have finished


class BuyStock(Step, stored_as="BuyStock"):
    offer: OfferTrade
    hero: int
    number: int


class BuyBack(Step, stored_as="BuyBack"):
    offer: OfferTrade
    hero: int
    number: int


class SellItem(Step, stored_as="SellItem"):
    offer: OfferTrade
    hero: int
    item: int


class OrderCompanion(Step, stored_as="OrderCompanion"):
    hero: int
    companion: int
    order: str
    foe: int | None = None


class EquipCompanion(Step, stored_as="EquipCompanion"):
    companion: int


class ReclaimItem(Step, stored_as="ReclaimItem"):
    hero: int
    item: int


class TendCompanion(Step, stored_as="TendCompanion", quiet=True):
    """Lets a companion drink or make a remark, between fights."""

    companion: int
