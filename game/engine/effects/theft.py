"""Effects that take money, and by which monsters rob heroes."""

from game.content.effects.theft import Steal, StealCoins, TakeCoins
from game.content.field_types import Coinage
from game.engine.components.creatures import AiState
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations.skill_checks import rolled
from game.engine.mutations.theft import lose_money, steal_item
from game.engine.queries.inventory import carried, is_bound, is_money, purse_of


@handles(TakeCoins)
def take_coins(w: World, effect: TakeCoins, subject: int, roles: Roles) -> None:
    _take(w, subject, effect.take_coins)


@handles(StealCoins)
def steal_coins(w: World, effect: StealCoins, subject: int, roles: Roles) -> None:
    if thief := _thief(w, roles):
        _take(w, subject, effect.steal_coins, thief)


@handles(Steal)
def steal(w: World, effect: Steal, subject: int, roles: Roles) -> None:
    if not (thief := _thief(w, roles)):
        return
    if is_money(w, effect.steal):
        lose_money(w, subject, 1, thief)
    elif (item := carried(w, subject, effect.steal)) and not is_bound(w, item):
        steal_item(w, subject, item, thief)


def _thief(w: World, roles: Roles) -> int | None:
    return roles.owner if w.has(roles.owner, AiState) else None


def _take(w: World, victim: int, money: Coinage, thief: int | None = None) -> None:
    if purse_of(w, victim):
        lose_money(w, victim, rolled(w, money.amount, "Coins") * money.unit, thief)
