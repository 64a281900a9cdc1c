"""The shape of everything that a save stores, and whether a later shape can still read an earlier."""

from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from typing import Any, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel

import game.engine.house_rules  # noqa: F401  (they have steps and components of their own)
from game.content.checks import Check
from game.content.effects.base import VERBS, Effect
from game.content.map_objects import CLASSES, MapObject
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.model.serialization import default_of
from game.engine.model.snapshot import CODEC
from game.engine.model.state import State
from game.engine.model.steps.base import Step
from game.engine.model.stored_names import COMPONENTS, STEPS
from game.engine.view import View
from game.storage.saves.embedded_content import EmbeddedContent
from game.storage.saves.reader import SavedState
from game.storage.saves.summary import Summary
from game.storage.saves.view_deltas import Frame

REQUIRED = "required"
Shapes = dict[str, dict[str, str]]  # by place in a save: each field's default, and each word allowed


def roots() -> dict[str, Any]:
    """Returns each class that a save holds in a section of its own or under a stored name, by that name."""
    return {
        "SUMM": Summary,
        "STAT": SavedState,
        "state": State,
        "ACTS": Action,
        "EVTS": Event,
        "FILM": Frame,
        "view": View,
        "CONT": EmbeddedContent,
        "if": Check,
        "any step": Step,
        "any effect": Effect,
        "any object": MapObject,
        **{f"component {name}": kind for name, kind in COMPONENTS.classes.items()},
        **{f"step {name}": kind for name, kind in STEPS.classes.items()},
        **{f"effect {verb}": kind for verb, kind in VERBS.items()},
        **{f"object {kind.stored_as}": kind for kind in CLASSES.values()},
    }


def shapes() -> Shapes:
    """Returns the shape of each record by the fields that lead to it, so no class's name is part of it."""
    found: Shapes = {}

    def visit(place: str, kind: type, named: dict[type, str]) -> None:
        shape = found[place] = {}
        for field, hint, default in _parts(kind):
            shape[field] = default
            shape |= {f"{field} = {word}": "allowed" for word in _words(hint)}
            for number, inner in enumerate(_records(hint)):
                below = f"{place}.{field}" + (f"[{number}]" if number else "")
                if inner in named:
                    shape[f"{field} = {named[inner]}"] = "allowed"
                else:
                    visit(below, inner, named | {inner: below})

    for name, kind in roots().items():
        visit(name, kind, {kind: name for name, kind in roots().items()})
    return dict(sorted(found.items()))


def breaks(old: Shapes, new: Shapes) -> Iterator[str]:
    """Yields each change that needs a new format, and a migration from the old."""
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
    """Shows a record by what sets it apart from its own defaults, which have a shape of their own."""
    if is_dataclass(default) or isinstance(default, BaseModel | Enum) or hasattr(default, "_fields"):
        return repr(CODEC.write(type(default), default))
    return f"({', '.join(map(_shown, default))})" if isinstance(default, tuple) else repr(default)


def _records(hint: Any) -> Iterator[type]:
    if isinstance(hint, type) and hint.__module__.startswith("game."):
        yield hint
        yield from VERBS.values() if hint is Effect else ()
    elif get_origin(hint) is not Literal:
        yield from (kind for part in get_args(hint) for kind in _records(part))


def _words(hint: Any) -> Iterator[object]:
    if get_origin(hint) is Literal:
        yield from get_args(hint)
    else:
        yield from (word for part in get_args(hint) for word in _words(part))
