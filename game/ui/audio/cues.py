"""Which effect goes with which event.

The choice rests only on what the log also says. A creature sounds the same whatever it is,
so a disguise holds, and a roll that was made in secret makes no noise.
"""

from game.engine.events import Event, EventKind

HEAVY_WOUND = 4

PLAIN: dict[EventKind, str] = {
    "entered": "discover",
    "hint": "page",
    "recap": "page",
    "clue": "page",
    "turn": "confirm",
    "goal": "goal",
    "moved": "step",
    "leapt": "leap",
    "appeared": "notice",
    "opened": "door_open",
    "closed": "door_close",
    "unlocked": "unlock",
    "found": "secret",
    "trap": "trap",
    "fight": "alarm",
    "test": "dice",
    "roll": "dice",
    "rolled_up": "dice",
    "shot": "shot",
    "returned": "whirr",
    "healed": "heal",
    "fell": "fall",
    "woke": "recover",
    "died": "death",
    "vanished": "vanish",
    "spell": "spell",
    "condition": "afflict",
    "recovered": "recover",
    "got": "take",
    "coins": "coins",
    "gear": "gear",
    "light": "flame",
}


def effect_for(event: Event) -> str | None:
    """Returns the name of an event's sound effect, if it has one."""
    if event.seats == ():
        return None
    match event.kind:
        case "sound":
            return event.what
        case "clash":
            return "swing" if event.amount else "parry"
        case "blow":  # One that gets through is heard as the wound that follows it.
            return None if event.amount else "armour"
        case "hurt":
            return "wound_heavy" if event.amount >= HEAVY_WOUND else "wound"
    return PLAIN.get(event.kind)
