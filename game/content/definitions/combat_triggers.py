"""The triggers that gear and conditions have in a fight."""

from functools import cached_property

from game.content.definitions.defences import DefendedDef
from game.content.effects.base import Effects

FIGHT_TRIGGERS = ("on_hit", "on_wound", "on_kill", "on_struck", "on_round")  # only a fight sets them off
LAST_TRIGGERS = ("on_falling", "on_dying")  # they may keep their bearer up
BORNE_TRIGGERS = (*FIGHT_TRIGGERS, "on_hurt", *LAST_TRIGGERS)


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

    @cached_property
    def acts_in_fights(self) -> bool:
        return any(getattr(self, trigger) for trigger in BORNE_TRIGGERS)
