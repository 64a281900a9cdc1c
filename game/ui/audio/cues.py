"""Which effect goes with which event.

The choice rests only on what the log also says. A monster's own voice is an event by itself,
so a disguise holds, and a roll that was made in secret makes no noise.
"""

from game.content.catalogue import Content
from game.content.definitions.abilities import SPELL_PREFIX
from game.engine.events import Event, EventKind
from game.ui.render.animation.surroundings import is_wet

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
    "thrown": "whirr",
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
    "collided": "crash",
    "wind_up": "wind_up",
    "ability": "blast",
}
BY_LOOK = {"pool": "spill", "flames": "ignite", "cloud": "hiss", "strands": "spill", "sheet": "freeze"}


def effect_for(event: Event, content: Content | None = None) -> str | None:
    """Returns the name of an event's sound effect, if it has one."""
    if event.seats == ():
        return None
    match event.kind:
        case "sound":
            return event.what
        case "ability" | "spell" if content:
            key = SPELL_PREFIX + event.what if event.kind == "spell" else event.what
            return (content.has_ability(key) and content.ability(key).sound) or PLAIN[event.kind]
        case "clash":
            return "swing" if event.amount else "parry"
        case "blow":  # One that gets through is heard as the wound that follows it.
            return None if event.amount else "armour"
        case "hurt":
            return "wound_heavy" if event.amount >= HEAVY_WOUND else "wound"
        case "note":
            return "resist" if event.what in ("resisted", "immune") else None
        case "surface":
            row = content.surfaces.get(event.what) if content else None
            return BY_LOOK[row.look] if row else "hiss"
        case "ground":
            return "flood" if content and is_wet(event, content) else "rumble"
        case "pushed":
            return "roll" if event.what else "shove"
        case "plunged":
            return "splash" if event.what == "water" else "plummet"
    return PLAIN.get(event.kind)
