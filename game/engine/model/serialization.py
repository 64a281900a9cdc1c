"""Typed values as plain JSON values, and back, led by their annotations.

Only what an annotation names is ever made, and every value is checked against it. A field that has its
default is left out, so one added later with a default changes no old save and no digest.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from enum import Enum
from itertools import chain, repeat
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from game.engine.model.stored_names import Family
from game.rules.grid import Pos

SCALARS: dict[Any, tuple[type, ...]] = {
    NoneType: (NoneType,),
    bool: (bool,),
    int: (int, bool),
    float: (float, int),
    str: (str,),
}


class WrongType(ValueError):
    """A value that is not of the kind that belongs there."""


class Form(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


class Codec:
    """Writes and reads values by type. `forms` has those with a form of their own, and gains the rest."""

    def __init__(self, forms: Mapping[Any, Form] | None = None) -> None:
        self.forms: dict[Any, Form] = dict(forms or {})

    def write(self, kind: Any, value: Any) -> Any:
        return self.form(kind).write(value)

    def read(self, kind: Any, plain: Any) -> Any:
        return self.form(kind).read(plain)

    def form(self, kind: Any) -> Form:
        if kind not in self.forms:
            self.forms[kind] = self._work_out(kind)
        return self.forms[kind]

    def family(self, family: Family) -> Form:
        """Returns the form of any one of a family of classes: {its stored name: its fields}."""

        def read(plain: Any) -> Any:
            ((name, parts),) = expect(dict, plain).items()
            if name not in family.classes:
                raise WrongType(f"there is no such thing as {name!r:.60}")
            return self.read(family.classes[name], parts)

        return Form(lambda value: {family.names[type(value)]: self.write(type(value), value)}, read)

    def _work_out(self, kind: Any) -> Form:
        origin, parts = get_origin(kind), get_args(kind)
        if kind is Any:
            return Form(_same, _same)
        if _is_scalar(kind):
            return Form(_same, _scalar_reader(kind))
        if origin in (Union, UnionType):
            return self._either(parts)
        if origin in (dict, Mapping):
            return self._mapping(*parts)
        if origin is tuple and parts[-1] is not ...:
            return self._row(parts, tuple)
        if origin in (list, tuple, set, frozenset):
            return self._collection(origin, parts[0])
        if is_dataclass(kind):
            return self._record(kind)
        if issubclass(kind, BaseModel):
            return Form(_as_typed, kind.model_validate)
        if issubclass(kind, Enum):
            return Form(lambda member: member.value, kind)
        if issubclass(kind, tuple):
            return self._row(tuple(get_type_hints(kind).values()), kind._make)
        raise TypeError(f"{kind} has no plain form")

    def _either(self, kinds: tuple[Any, ...]) -> Form:
        scalar = _scalar_reader(*filter(_is_scalar, kinds))
        (other,) = (kind for kind in kinds if not _is_scalar(kind))  # several would need a `family`
        write, read = self.form(other)
        return Form(
            lambda value: value if type(value) in SCALARS else write(value),
            lambda plain: read(plain) if type(plain) not in SCALARS else scalar(plain),
        )

    def _mapping(self, key: Any, item: Any) -> Form:
        write, read = self.form(item)
        if key is str:
            return Form(
                lambda value: {name: write(part) for name, part in value.items()},
                lambda plain: {name: read(part) for name, part in expect(dict, plain).items()},
            )
        keys, items = self.form(list[key]), self.form(list[item])
        return Form(
            lambda value: [keys.write(value), items.write(value.values())],
            lambda plain: dict(zip(keys.read(expect(list, plain)[0]), items.read(plain[1]), strict=True)),
        )

    def _row(self, kinds: tuple[Any, ...], make: Callable[[Iterable[Any]], Any]) -> Form:
        forms = [self.form(kind) for kind in kinds]
        plain_already = all(map(_is_scalar, kinds))
        return Form(
            list if plain_already else lambda row: [f.write(x) for f, x in zip(forms, row, strict=True)],
            lambda plain: make([f.read(x) for f, x in zip(forms, expect(list, plain), strict=True)]),
        )

    def _collection(self, make: Any, item: Any) -> Form:
        ordered: Any = sorted if make in (set, frozenset) else _same
        if item is Pos:
            return Form(
                lambda cells: list(chain.from_iterable(ordered(cells))), lambda ns: make(cells_in(ns))
            )
        write, read = self.form(item)
        return Form(
            lambda value: list(map(write, ordered(value))), lambda plain: make(map(read, expect(list, plain)))
        )

    def _record(self, kind: Any) -> Form:
        plan: list[tuple[str, Any, Callable[[Any], Any]]] = []
        readers: dict[str, Callable[[Any], Any]] = {}

        def write(value: Any) -> dict[str, Any]:
            plain = {}
            for name, default, write_part in plan:
                part = getattr(value, name)
                if default is MISSING or part != default:
                    plain[name] = part if write_part is _same else write_part(part)
            return plain

        def read(plain: Any) -> Any:
            if not expect(dict, plain).keys() <= readers.keys():
                raise WrongType(f"{kind.__name__} has no field {min(plain.keys() - readers.keys())!r:.60}")
            return kind(**{name: readers[name](part) for name, part in plain.items()})

        self.forms[kind] = Form(write, read)  # first, as a field may be of this same kind
        hints = get_type_hints(kind)
        for field in (each for each in fields(kind) if each.metadata.get("stored", True)):
            form = self.form(hints[field.name])
            plan.append((field.name, default_of(field), form.write))
            readers[field.name] = form.read
        return self.forms[kind]


def default_of(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()


def expect(kind: type, plain: Any) -> Any:
    if type(plain) is not kind:
        raise WrongType(f"{plain!r:.60} is not a {kind.__name__}")
    return plain


def cells_in(numbers: Any) -> Iterable[Pos]:
    """Reads cells from a flat list: floor, x, y, floor... They are most of a save, so no loop is used."""
    if len(expect(list, numbers)) % 3 or not set(map(type, numbers)) <= {int}:
        raise WrongType("cells are whole numbers, three to a cell")
    return map(tuple.__new__, repeat(Pos), zip(*[iter(numbers)] * 3, strict=True))


def _same(value: Any) -> Any:
    return value


def _as_typed(model: BaseModel) -> Any:
    """Writes a model as a pack would have it, without the file and line that it came from."""
    return model.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={"source"})


def _is_scalar(kind: Any) -> bool:
    origin = get_origin(kind)
    if origin in (Union, UnionType):
        return all(map(_is_scalar, get_args(kind)))
    return origin is Literal or kind in SCALARS


def _scalar_reader(*kinds: Any) -> Callable[[Any], Any]:
    if len(kinds) == 1 and get_origin(kinds[0]) in (Union, UnionType):
        kinds = get_args(kinds[0])
    types = {each for kind in kinds for each in SCALARS.get(kind, ())}
    words = {word for kind in kinds for word in get_args(kind)}

    def read(plain: Any) -> Any:
        if type(plain) in types or (type(plain) in SCALARS and plain in words):
            return plain
        raise WrongType(f"{plain!r:.60} does not belong where it is")

    return read
