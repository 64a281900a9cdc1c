"""What each field of a model expects, worked out from its annotation."""

from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import PlainValidator

from game.content.effects.base import Effect
from game.content.field_types import Model, Refers

Kind = Literal["text", "number", "truth", "choice", "custom", "list", "table", "model", "effect"]
_SCALARS: dict[object, Kind] = {str: "text", int: "number", float: "number", bool: "truth"}


@dataclass(frozen=True)
class FieldSpec:
    kind: Kind
    optional: bool = False
    inner: "FieldSpec | None" = None  # of a list's items or a table's values
    model: type[Model] | None = None
    choices: tuple[object, ...] = ()
    sections: tuple[str, ...] = ()  # that hold the id it refers to
    reader: object = None  # the function that reads a custom value
    least: int | None = None
    most: int | None = None


@cache
def fields_of(model: type[Model]) -> dict[str, FieldSpec]:
    """Returns what each field of a model expects, by the name that packs use."""
    model.model_rebuild()
    return {
        field.alias or name: _spec(field.annotation, tuple(field.metadata))
        for name, field in model.model_fields.items()
    }


def _spec(annotation: Any, marks: tuple[object, ...] = ()) -> FieldSpec:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _spec(args[0], (*marks, *args[1:]))
    for mark in marks:
        if isinstance(mark, PlainValidator):
            return FieldSpec("custom", reader=mark.func)
        if isinstance(mark, Refers):
            return FieldSpec("text", sections=mark.sections)
    if origin in (Union, UnionType):
        arms = [_spec(arm) for arm in args if arm is not NoneType]
        choices = tuple(choice for arm in arms for choice in arm.choices)
        return replace(
            arms[0] if len(arms) == 1 else FieldSpec("custom", choices=choices, reader=arms[-1].reader),
            optional=NoneType in args,
        )
    if origin is Literal:
        return FieldSpec("choice", choices=args)
    if origin is tuple:
        return FieldSpec("list", inner=_spec(args[0]))
    if origin is dict:
        return FieldSpec("table", inner=_spec(args[1]))
    if annotation is Effect:
        return FieldSpec("effect")
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return FieldSpec("model", model=annotation)
    limits = [part for mark in marks for part in getattr(mark, "metadata", (mark,))]
    least, most = (
        next((getattr(each, end) for each in limits if hasattr(each, end)), None) for end in ("ge", "le")
    )
    return FieldSpec(_SCALARS.get(annotation, "custom"), least=least, most=most)
