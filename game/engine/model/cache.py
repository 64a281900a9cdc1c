"""Caches queries for as long as the world cannot change, such as from one action to the next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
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


@contextmanager
def recalling(w: World, recalled: dict[object, object]) -> Iterator[World]:
    """Keeps the results of `steady` queries in `recalled`, which its owner empties before any change."""
    outer, w.recalled = w.recalled, recalled
    try:
        yield w
    finally:
        w.recalled = outer


def steady(query: Callable[Concatenate[World, P], R]) -> Callable[Concatenate[World, P], R]:
    """Caches a query while a `read_only` function runs. Callers must not change what it returns."""

    @wraps(query)
    def cached(w: World, /, *args: P.args, **named: P.kwargs) -> R:
        if w.recalled is None:
            return query(w, *args, **named)
        key = (query, args, *named.items()) if named else (query, args)
        found = w.recalled.get(key, _UNKNOWN)
        if found is _UNKNOWN:
            found = w.recalled[key] = query(w, *args, **named)
        return found  # type: ignore[return-value]

    return cached
