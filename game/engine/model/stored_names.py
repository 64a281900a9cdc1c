"""The names under which saves hold steps and components. They never change, whatever a class is called."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

C = TypeVar("C")


@dataclass
class Family:
    """Classes that a save tells apart by name. Nothing else can be made by name from a save."""

    classes: dict[str, type] = field(default_factory=dict)
    names: dict[type, str] = field(default_factory=dict)

    def add(self, stored_as: str, kind: type[C]) -> type[C]:
        if stored_as in self.classes:
            raise TypeError(f"{kind} and {self.classes[stored_as]} are both stored as {stored_as!r}")
        self.classes[stored_as], self.names[kind] = kind, stored_as
        return kind


STEPS, COMPONENTS = Family(), Family()


@dataclass_transform(field_specifiers=(field,))
def component(stored_as: str) -> Callable[[type[C]], type[C]]:
    """Makes a class a dataclass that entities can have, and that saves hold under this name."""
    return lambda kind: COMPONENTS.add(stored_as, dataclass(slots=True)(kind))
