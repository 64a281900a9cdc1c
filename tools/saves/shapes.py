"""The shape of everything that a save stores, and whether a later shape can still read an earlier."""

from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from typing import Any, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from game.content.effects import VERBS
from game.content.map_objects import MapObject
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.model.serialization import default_of, descendants
from game.engine.model.snapshot import CODEC, components
from game.engine.model.state import State
from game.engine.model.steps import Step
from game.engine.view import View
from game.storage.saves.embedded_content import EmbeddedContent
from game.storage.saves.reader import SavedState
from game.storage.saves.summary import Summary
from game.storage.saves.view_deltas import Frame

REQUIRED = "required"
Shapes = dict[str, dict[str, str]]  # by class: each field's default as JSON-like text, and each word allowed


def shapes() -> Shapes:
    roots = [Summary, SavedState, State, Action, Event, Frame, View, EmbeddedContent, *components().values()]
    waiting: list[Any] = [*roots, *descendants(Step), *VERBS.values(), *descendants(MapObject)]
    found: Shapes = {}
    while waiting:
        kind = waiting.pop()
        waiting += [] if get_origin(kind) is Literal else get_args(kind)
        if not isinstance(kind, type) or not kind.__module__.startswith("game."):
            continue
        name = f"{kind.__module__.rpartition('.')[2]}.{kind.__name__}"
        if name not in found:
            parts = list(_parts(kind))
            found[name] = {field: default for field, _, default in parts}
            found[name] |= {
                f"{field} = {word}": "allowed" for field, hint, _ in parts for word in _words(hint)
            }
            waiting += [hint for _, hint, _ in parts]
    return dict(sorted(found.items()))


def breaks(old: Shapes, new: Shapes) -> Iterator[str]:
    """Each change that needs a new format, and a migration from the old."""
    for name, was in old.items():
        if name not in new:
            yield f"{name} has gone"
            continue
        for field, default in was.items():
            if field not in new[name]:
                yield f"{name}.{field} has gone"
            elif default not in (REQUIRED, new[name][field]):
                yield f"{name}.{field} was {default} unless given, and is now {new[name][field]}"
        added = (field for field, default in new[name].items() if field not in was and default == REQUIRED)
        yield from (f"{name}.{field} is new, and has no default" for field in added)


def _parts(kind: Any) -> Iterator[tuple[str, Any, str]]:
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        for field in fields(kind):
            default, hint = default_of(field), hints[field.name]
            yield field.name, hint, REQUIRED if default is MISSING else _shown(default)
    elif issubclass(kind, BaseModel):
        kind.model_rebuild()
        for name, info in kind.model_fields.items():
            default = REQUIRED if info.is_required() else _shown(info.get_default(call_default_factory=True))
            yield info.alias or name, info.annotation, default
    elif issubclass(kind, Enum):
        yield from ((member.name, None, str(member.value)) for member in kind)
    elif issubclass(kind, tuple):
        yield from (
            (f"{n} {name}", hint, REQUIRED) for n, (name, hint) in enumerate(get_type_hints(kind).items())
        )


def _shown(default: Any) -> str:
    """A record is shown by what sets it apart from its own defaults, which are listed under its name."""
    return repr(CODEC.write(type(default), default) if is_dataclass(default) else default)


def _words(hint: Any) -> Iterator[object]:
    if get_origin(hint) is Literal:
        yield from get_args(hint)
    else:
        yield from (word for part in get_args(hint) for word in _words(part))
