"""A whole game as JSON values, and back. It is what digests are taken of."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from game.content.catalogue import Content
from game.content.effects import VERBS, Effect
from game.content.floors import Ground
from game.rules import dice, fighters, grid, rolls
from game.world import chart, view
from game.world.model import creatures, state, steps, things
from game.world.model.world import World

CONTAINERS: dict[str, type] = {"tuple": tuple, "set": set, "frozenset": frozenset, "dict": dict}


def snapshot(w: World) -> dict[str, Any]:
    entities = [
        [id, [_plain(part) for part in sorted(parts, key=lambda part: type(part).__name__)]]
        for id, parts in w.everything().items()
    ]
    return {"state": _plain(w.state), "last_id": w.last_id, "entities": entities}


def restored(content: Content, data: dict[str, Any]) -> World:
    w = World(content, _revived(data["state"]))
    w.last_id = data["last_id"]
    for id, parts in data["entities"]:
        w.restore(id, _revived(parts))
    return w


def _plain(value: Any) -> Any:
    """Anything but a number, a string or a list becomes {its kind: its parts}."""
    if isinstance(value, Ground):
        return {"Ground": int(value)}
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, list):
        return [_plain(part) for part in value]
    if isinstance(value, Effect):
        return {"Effect": value.model_dump(by_alias=True, exclude_defaults=True)}
    if is_dataclass(value):
        return {_name(type(value)): {part.name: _plain(getattr(value, part.name)) for part in fields(value)}}
    parts = (
        value.items()
        if isinstance(value, dict)
        else sorted(value)
        if isinstance(value, set | frozenset)
        else value
    )
    return {_name(type(value)): [_plain(part) for part in parts]}


def _revived(value: Any) -> Any:
    if isinstance(value, list):
        return [_revived(part) for part in value]
    if not isinstance(value, dict):
        return value
    ((name, parts),) = value.items()
    if name == "Ground":
        return Ground(parts)
    if name == "Effect":
        return next(VERBS[key] for key in parts if key in VERBS).model_validate(parts)
    if name in CONTAINERS:
        return CONTAINERS[name](_revived(parts))
    if isinstance(parts, list):
        return _kinds()[name](*_revived(parts))
    return _kinds()[name](**{key: _revived(part) for key, part in parts.items()})


def _name(kind: type) -> str:
    return (
        kind.__name__
        if kind.__name__ in CONTAINERS
        else f"{kind.__module__.rpartition('.')[2]}.{kind.__name__}"
    )


@cache
def _kinds() -> dict[str, type]:
    """Only these can be made from a snapshot."""
    modules = (dice, fighters, grid, rolls, chart, view, creatures, state, steps, things)
    return {
        _name(kind): kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
    }
