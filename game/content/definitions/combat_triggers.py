"""The triggers that gear and conditions have in a fight."""

from functools import cached_property

from game.content.definitions.defences import DefendedDef
from game.content.effects.base import Effects

# Only a fight sets these off.
FIGHT_TRIGGERS = ("on_hit", "on_wound", "on_kill", "on_struck", "on_round", "on_fight_start", "on_fight_end")
LAST_TRIGGERS = ("on_falling", "on_dying")  # they may keep their bearer up
BORNE_TRIGGERS = (*FIGHT_TRIGGERS, "on_hurt", "on_cast", "on_ability", "on_step", *LAST_TRIGGERS)


class BorneDef(DefendedDef):
    """Gear or a condition. Its triggers answer to what its bearer does and suffers."""

    on_hit: Effects = ()
    on_wound: Effects = ()
    on_kill: Effects = ()
    on_struck: Effects = ()
    on_hurt: Effects = ()
    on_falling: Effects = ()
    on_dying: Effects = ()
    on_round: Effects = ()
    on_fight_start: Effects = ()
    on_fight_end: Effects = ()
    on_cast: Effects = ()  # after a spell that works
    on_ability: Effects = ()  # after any other ability
    on_step: Effects = ()  # on coming to a new cell

    @cached_property
    def acts_in_fights(self) -> bool:
        return any(getattr(self, trigger) for trigger in BORNE_TRIGGERS)
