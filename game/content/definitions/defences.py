"""How a creature answers each kind of damage."""

from functools import cached_property
from typing import Literal

from pydantic import Field

from game.content.checks import Check
from game.content.definitions.base import PicturedDef
from game.content.field_types import AskedKind, Model

Response = Literal["ignores", "resists", "weak_to", "fears"]
RESPONSES: tuple[Response, ...] = ("ignores", "resists", "weak_to", "fears")
EVERY_KIND = "all"
PANIC = "panicked"  # the condition of one who is hurt by what it fears


class Defence(Model):
    """The damage that a creature answers in some way, and when. A pack may also type just a kind."""

    kind: AskedKind = EVERY_KIND
    except_: tuple[AskedKind, ...] = Field(default=(), alias="except")
    if_: Check | None = Field(default=None, alias="if")
    why: str = ""

    def covers(self, kind: str) -> bool:
        return self.kind in (kind, EVERY_KIND) and kind not in self.except_


class DefendedDef(PicturedDef):
    """A creature, or something that gives its defences to whoever bears it."""

    ignores: tuple[Defence, ...] = ()
    resists: tuple[Defence, ...] = ()
    weak_to: tuple[Defence, ...] = ()
    fears: tuple[Defence, ...] = ()

    @cached_property
    def defences(self) -> tuple[tuple[Response, Defence], ...]:
        return tuple((response, each) for response in RESPONSES for each in getattr(self, response))
