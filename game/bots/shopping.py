"""Decides what to buy and sell in a dungeon's shop. Nothing sold is bought back, so no trade repeats."""

from game.bots.decision_context import Situation
from game.bots.memory import Resolve
from game.engine.actions import Deal, Option

MEALS_EACH = 2


def trade(now: Situation) -> Option | None:
    """Buys a key first, selling spare things if it must, and then food and healing."""
    if not now.question.shop:
        return None
    wares = [(option, option.deal) for option in now.options("buy") if option.deal]
    wanted = next((option for option, deal in wares if _opens_the_way(now, deal)), None)
    dear = (o.deal for o, _ in now.question.barred if o.action.verb == "buy" and o.deal and o.deal.left != 0)
    if not wanted and any(_opens_the_way(now, deal) for deal in dear):
        return _spare(now) or now.first("leave")
    if not wanted and now.careful:
        needed = [option for option, deal in wares if _is_running_low(now, deal)]
        wanted = min(needed, key=lambda option: now.actor(option).stamina.now, default=None)
    if wanted and wanted.deal and now.memory.attempt(("buy", wanted.deal.kind), MEALS_EACH * len(now.able)):
        now.memory.done.add(("bought", wanted.deal.kind))
        return wanted
    return now.first("leave")


def _opens_the_way(now: Situation, deal: Deal) -> bool:
    """Returns whether it is a new key, or, once the party is baffled, anything that it has never had."""
    new = deal.kind not in now.memory.handled and ("bought", deal.kind) not in now.memory.done
    return new and (deal.use == "key" or (now.memory.resolve >= Resolve.TAKE_RISKS and not now.goal_met))


def _is_running_low(now: Situation, deal: Deal) -> bool:
    gear = [item for sheet in now.able for item in sheet.gear]
    if deal.use == "food":
        return sum(item.count for item in gear if item.sort == "meal") < MEALS_EACH * len(now.able)
    cures = now.memory.remedies | {deal.kind}
    return deal.use == "healing" and not any(item.kind in cures and item.sort != "meal" for item in gear)


def _spare(now: Situation) -> Option | None:
    """Picks the best sale of what was found on the way. A baffled party sells its own kit too."""
    baffled = now.memory.resolve >= Resolve.TAKE_RISKS
    sales = [
        option
        for option in now.options("sell")
        if (item := now.gear[option.action.target or 0]).place == "pack"
        and ("bought", item.kind) not in now.memory.done
        and (baffled or item.id not in now.memory.starting_gear)
    ]
    return max(sales, key=lambda option: option.deal.price if option.deal else 0, default=None)
