"""Working a thing out once. A question or a view asks the same facts many times, and changes nothing."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from game.engine.model.world import World

P = ParamSpec("P")
R = TypeVar("R")
_UNKNOWN = object()


def reading(read: Callable[[World], R]) -> Callable[[World], R]:
    """For a function that changes nothing: while it runs, `steady` facts are remembered."""

    @wraps(read)
    def remembering(w: World) -> R:
        outer = w.recalled
        w.recalled = {} if outer is None else outer
        try:
            return read(w)
        finally:
            w.recalled = outer

    return remembering


def steady(fact: Callable[Concatenate[World, P], R]) -> Callable[Concatenate[World, P], R]:
    """Callers do not change what it returns."""

    @wraps(fact)
    def recalled(w: World, /, *args: P.args, **named: P.kwargs) -> R:
        if w.recalled is None or named:
            return fact(w, *args, **named)
        found = w.recalled.get(key := (fact, args), _UNKNOWN)
        if found is _UNKNOWN:
            found = w.recalled[key] = fact(w, *args, **named)
        return found  # type: ignore[return-value]

    return recalled


def while_walking(fact: Callable[[World], R]) -> Callable[[World], R]:
    """For a fact that only `routine` steps ask: it is kept until a step of another sort is run."""

    @wraps(fact)
    def recalled(w: World) -> R:
        if fact not in w.walking:
            w.walking[fact] = fact(w)
        return w.walking[fact]  # type: ignore[no-any-return]

    return recalled


def while_unchanged(w: World, name: Hashable, basis: object, make: Callable[[], R]) -> R:
    """Kept from one question to the next, while `basis`, which is all that it depends on, stays equal."""
    kept = w.kept.get(name)
    if kept is None or kept[0] != basis:
        kept = w.kept[name] = basis, make()
    return cast(R, kept[1])


def reused(make: Callable[P, R]) -> Callable[P, R]:
    """For a frozen value, which costs far less to find again than to make."""
    return cast(Callable[P, R], lru_cache(maxsize=4096, typed=True)(make))
