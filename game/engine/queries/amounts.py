"""The values of counters, and of the amounts that are read from the game."""

from dataclasses import replace
from typing import Any, TypeVar

from game.content.amounts import PURSE, Reading
from game.content.checks import Check
from game.content.field_types import Coinage, Duration, Model
from game.engine.components.creatures import Creature
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.inventory import purse_of
from game.rules.rolls import Amount

M = TypeVar("M", bound=Model)
LARGEST_READING = 999_999  # as for a number that is written out


def counter_key(w: World, counter: str, who: int | None) -> str:
    return f"{counter}/{who}" if w.content.counters[counter].each else counter


def count_of(w: World, counter: str, who: int | None) -> int:
    return w.state.counters.get(counter_key(w, counter, who), w.content.counters[counter].start)


def holder_of(reading: Reading, who: int | None, roles: Roles) -> int | None:
    cast = {"actor": roles.actor, "self": roles.owner, "friend": roles.friend, "bearer": roles.bearer}
    return who if reading.of == "who" else cast[reading.of]


def fixed(w: World, amount: Amount, who: int | None, roles: Roles) -> Amount:
    """Returns a counter or a share of a score as the number that it is now. A missing score is 0."""
    if not isinstance(amount, Reading):
        return amount
    holder = holder_of(amount, who, roles)
    if amount.is_counter:
        whole = count_of(w, amount.name, holder)
    elif amount.name == PURSE:
        whole = purse_of(w, holder)
    elif score := getattr(w.maybe(holder, Creature), amount.name, None):
        whole = score.initial if amount.initial else score.now
        whole = score.initial - max(score.now, 0) if amount.lost else whole
    else:
        whole = 0
    return Amount(bonus=min(amount.share_of(whole), LARGEST_READING))


def with_amounts_fixed(w: World, model: M, who: int | None, roles: Roles) -> M:
    """Returns an effect with its own amounts fixed, so that its handler meets only numbers and dice."""

    def fix(value: Any) -> Any:
        match value:
            case Amount():
                return fixed(w, value, who, roles)
            case Duration() | Coinage():
                return replace(value, amount=fix(value.amount))
            case Model() if not isinstance(value, Check):
                return with_amounts_fixed(w, value, who, roles)
        return value

    if not model.readings:
        return model
    fields = {name: fix(getattr(model, name)) for name in type(model).model_fields}
    return type(model).model_construct(**fields)


def is_plain_to_see(w: World, model: Model) -> bool:
    """Whether players can tell what an effect's amounts come to: they read no counter that is hidden."""
    return all(w.content.counters[each.name].shown for each in model.readings if each.is_counter)


def counter_holds(w: World, check: Check, who: int, roles: Roles) -> bool:
    assert check.counter is not None
    return check.admits(count_of(w, check.counter, who), lambda bound: fixed(w, bound, who, roles).bonus)
