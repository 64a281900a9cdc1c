"""Caches queries for the length of one question or view, during which the world cannot change."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from game.engine.model.world import World

P = ParamSpec("P")
R = TypeVar("R")
_UNKNOWN = object()


def read_only(read: Callable[Concatenate[World, P], R]) -> Callable[Concatenate[World, P], R]:
    """Marks a function that changes nothing, so that `steady` queries are cached while it runs."""

    @wraps(read)
    def caching(w: World, /, *args: P.args, **named: P.kwargs) -> R:
        outer = w.recalled
        w.recalled = {} if outer is None else outer
        try:
            return read(w, *args, **named)
        finally:
            w.recalled = outer

    return caching


def steady(query: Callable[Concatenate[World, P], R]) -> Callable[Concatenate[World, P], R]:
    """Caches a query while a `read_only` function runs. Callers must not change what it returns."""

    @wraps(query)
    def cached(w: World, /, *args: P.args, **named: P.kwargs) -> R:
        if w.recalled is None or named:
            return query(w, *args, **named)
        found = w.recalled.get(key := (query, args), _UNKNOWN)
        if found is _UNKNOWN:
            found = w.recalled[key] = query(w, *args, **named)
        return found  # type: ignore[return-value]

    return cached
