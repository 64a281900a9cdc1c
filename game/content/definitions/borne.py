"""The triggers that gear and conditions have in a fight."""

from functools import cached_property

from game.content.definitions.defences import DefendedDef
from game.content.effects.base import Effects

FIGHT_TRIGGERS = ("on_hit", "on_wound", "on_kill", "on_round")  # those that only a fight sets off


class BorneDef(DefendedDef):
    """Gear or a condition. Its triggers answer to what its bearer does and suffers."""

    on_hit: Effects = ()
    on_wound: Effects = ()
    on_kill: Effects = ()
    on_hurt: Effects = ()
    on_round: Effects = ()

    @cached_property
    def acts_in_fights(self) -> bool:
        return any((self.on_hit, self.on_wound, self.on_kill, self.on_hurt, self.on_round))
