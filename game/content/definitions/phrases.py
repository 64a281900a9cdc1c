"""The phrases from which a round of a fight is narrated."""

import re
from typing import Literal

from pydantic import ValidationInfo, field_validator

from game.content.definitions.base import Definition
from game.content.field_types import AbilityId, MonsterId, WeaponId, Words

Situation = Literal[
    "death",
    "fall",
    "kill",
    "shot_down",
    "slain",
    "slaughter",
    "lost",
    "pushed_to_death",
    "pushed_into_harm",
    "plunge",
    "collision",
    "push",
    "wind_up",
    "spoilt",
    "spell",
    "ability",
    "heavy_wound",
    "wound",
    "heavy_hit",
    "hit",
    "shot",
    "harm",
    "healed",
    "hazard",
    "blocked",
    "miss",
    "stalemate",
    "lull",
]
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_BLOWS = ("kill", "shot_down", "heavy_wound", "wound", "heavy_hit", "hit", "shot", "blocked", "miss")
_PLACEHOLDERS = {
    **dict.fromkeys(_BLOWS, ("who", "by")),
    **dict.fromkeys(("lost", "plunge", "wind_up", "spell", "ability"), ("who", "what")),
    "hazard": ("what",),
    "stalemate": (),
    "lull": (),
}


def placeholders_of(situation: str) -> tuple[str, ...]:
    return _PLACEHOLDERS.get(situation, ("who",))


class Phrases(Definition):
    """Ways to tell of one situation. Each of the other fields that is given narrows it."""

    when: Situation
    say: Words
    monster: tuple[MonsterId, ...] = ()
    weapon: tuple[WeaponId, ...] = ()
    ability: tuple[AbilityId, ...] = ()
    kind: Words = ()  # of damage

    @field_validator("say")
    @classmethod
    def _can_be_filled(cls, lines: Words, info: ValidationInfo) -> Words:
        if not lines or not all(lines):
            raise ValueError("this needs at least one sentence, and none may be empty")
        if situation := info.data.get("when"):
            known = placeholders_of(situation)
            for line in lines:
                if unknown := [name for name in PLACEHOLDER.findall(line) if name not in known]:
                    offered = " and ".join(f"{{{name}}}" for name in known) or "none"
                    raise ValueError(
                        f"unknown placeholder {{{unknown[0]}}} in '{line}'. '{situation}' has {offered}"
                    )
        return lines

    @property
    def is_general(self) -> bool:
        return not (self.monster or self.weapon or self.ability or self.kind)
