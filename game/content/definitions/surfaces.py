"""Surfaces, which lie on the floor of a cell or hang in the air over it."""

from functools import cached_property
from typing import Literal

from pydantic import Field, field_validator

from game.content.definitions.base import PicturedDef
from game.content.effects.base import Effects, walk
from game.content.effects.forces import Push
from game.content.field_types import AskedKind, Colour, DamageKind, SurfaceId, Time, Words


class Surface(PicturedDef):
    colour: Colour = (150, 150, 150)
    look: Literal["pool", "flames", "cloud", "strands", "sheet"] = "pool"
    air: bool = False  # a cell has room for one surface in the air, and one on the floor
    light: int = Field(default=0, ge=0, le=8)
    blocks_sight: bool = False
    stops: bool = False  # a round's move ends in it
    slides: bool = False  # whoever ends a round's move on it slips one cell further
    carries: int = Field(default=0, ge=0, le=24)  # cells that whoever steps on it slides, in a fight or not
    ignored_by: Words = ()  # traits
    on_enter: Effects = ()
    on_round: Effects = ()
    lasts: Time | None = None
    spreads: int = Field(default=0, ge=0, le=6)  # cells from where it is laid, at one a round
    leaves: SurfaceId | None = None
    kind: DamageKind = ""  # what its own cell and the four beside it are exposed to
    burns: bool = False  # its kind sets flammable things alight, and it is what appears on them
    becomes: dict[str, SurfaceId | None] = Field(default_factory=dict)  # by the surface or kind that it meets
    conducts: tuple[AskedKind, ...] = ()  # kinds that run through a whole pool of it at once
    on_conduct: Effects = ()

    @field_validator("lasts")
    @classmethod
    def _takes_no_dice(cls, lasts: Time | None) -> Time | None:
        if lasts and not (str(lasts.amount).isdigit() and lasts.amount.bonus):
            raise ValueError(f"a surface cannot last {lasts}. A fixed time would do, such as 3 rounds")
        return lasts

    @field_validator("on_round", "on_conduct")
    @classmethod
    def _pushes_some_way(cls, effects: Effects) -> Effects:
        pushes = (effect for effect in effects if isinstance(effect, Push) and effect.who == "actor")
        if any(not (push.from_ or push.toward) for push in pushes):
            raise ValueError("a creature here is standing still. Give the push a 'toward' or a 'from'")
        return effects

    @property
    def seconds(self) -> int:
        """How long it lasts, or 0 if it never fades."""
        return self.lasts.amount.bonus * self.lasts.unit_seconds if self.lasts else 0

    @cached_property
    def counts_as(self) -> tuple[str, ...]:
        """The keys of `becomes` that it answers to."""
        return (self.id, self.kind) if self.kind not in ("", self.id) else (self.id,)

    @cached_property
    def is_harmful(self) -> bool:
        """Whether it can do any ill to one who walks in."""
        return any(effect.impact.intent == "risk" for effect in walk((*self.on_enter, *self.on_round)))

    @cached_property
    def only_wounds(self) -> bool:
        """Whether all the ill that it does is plain damage, which a creature's defences may stop."""
        ills = (effect for effect in (*self.on_enter, *self.on_round) if effect.impact.intent == "risk")
        return all(effect.impact.gained("wound") for effect in ills) and not any(
            effect.impact.branches for effect in (*self.on_enter, *self.on_round)
        )
