"""One random change to a file's bytes, its text, its JSON or its effects."""

import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

from game.content.checks import ROLES

ODD_TEXT = ("", "-1", "0", "1", "999", "1e99", "nan", "9" * 30, "[]", "{}", "~", "[[a]]", "{a: b}", "{who}")
ODD_MARKS = ("é", "\t", '"', "<", "..", "/", "{", "\0", "true", "none")
ODD_VALUES: tuple[Any, ...] = (None, True, -1, 0, 1, 999, 2**70, 0.5, "", "x", [], {})
PIECES = (r"[\w.]+", r"(?<=: ).+", r'(?<==")[^"]*', r".*\n", r"\b\d+\b")

# One of each effect, in the terms of tests/cases/gauntlet. A | parts the values to choose from.
EFFECTS = {
    "tell": '"{who}, {self} and {friend}."',
    "remember": '"{who} was here."',
    "inscription": "KEEP OUT|[Ye Ölde, '1 2', '']",
    "power": "[{damage: 1}]|[{restore: {stamina: 2}}, close]",
    "improve": "{luck: 1}|{stamina: all, awareness: 1d3}",
    "identify": "true",
    "equip": "true",
    "uncurse": "true",
    "cover": "true",
    "refuel": "50",
    "drain_oil": "50",
    "sound": "trap",
    "damage": "0|1|99|1d3, armour: true",
    "restore": "{stamina: all}|{luck: 1, skill: 1, magic_points: 1d3}",
    "lose": "{stamina: all}|{luck: all, skill: all, magic_points: all}",
    "meal": "true",
    "give": "charm|sword, count: 30|lantern|plate",
    "take": "charm|lantern|dagger",
    "coins": "3 sp",
    "take_coins": "3 sp|half purse",
    "steal_coins": "1d6|purse",
    "steal": "charm|lantern|dagger",
    "become": "lantern|sword|plate",
    "destroy": "charm|[lantern, dagger]",
    "test": "luck, fail: [{damage: 1}]|magic, pass: [close]|swim",
    "roll": "{1-3: [{damage: 1}], 4-6: []}",
    "then": "[{set: seen}], else: [{damage: 1}]",
    "set": "seen",
    "unset": "seen",
    "loot": "trinkets",
    "encounter": "imps|imps, at: afar|imps, ally: true",
    "increase": "heat|heat, by: 1d6|heat, by: half stamina",
    "decrease": "heat|heat, by: twice heat",
    "reset": "heat|heat, to: luck of self",
    "condition": "hexed|asleep|berserk, for: 1 round|afraid|paralysed, for: 1 minute",
    "cure": "hexed",
    "spawn": "imp|imp, at: spot|imp, at: afar|imp, ally: true|goblin, count: 9, surprise: true",
    "stance": "hostile|peaceful|surrendered|fleeing",
    "reveal": "Lurker",
    "remove": "self|actor|party|room|Idol|Gate|imp",
    "change": "{name: Changed, sprite: props/chest}",
    "scene": "idol|snare|lock|water|way_out",
    "close": "true",
    "move": "spot",
    "move_beside": "spot|self|Idol|imp",
    "cross": "true",
    "vanish": "true|true, keys_to: spot",
    "depart": "true",
    "drift": "spot",
    "wait": "1 round|10 minutes",
    "linger": "true",
    "noise": "30",
    "snatch": "light",
    "douse": "0|6",
    "objective": "Hold on, rounds: 2, then: [{damage: 1}]|Wait, until: {in_fight: true}",
    "unlock": "true",
    "light": "3, for: 1 round",
    "darkness": "3, for: 1 minute",
    "dispel": "true",
    "push": "2|12, toward: east|3, toward: spot|1, from: Idol",
    "pull": "3|2, to: spot",
    "launch": "Idol|self|Idol, toward: spot, speed: 20",
    "ground": "floor|wall|water|pit, at: spot|original, at: spot|wall, at: spot, toggle: true",
    "show": "Ground",
    "hide": "Ground",
    "toggle": "Ground",
    "surface": "oil|fire|gas|web, radius: 1",
    "clear": "fire",
    "expose": "fire|cold",
    "shop": "stall",
    "befriend": "self|imp|room",
    "dismiss": "self|imp|room",
    "join": "mercenary|wizard, full: [{damage: 1}]",
    "word": "echo|'The Moon', clue: '{who} heard it.'",
    "ability": "sweep|blast|blast, at: spot|sweep, from: spot, toward: east",
    "spoil": "true",
    "renew": "true",
    "wishes": "3|1, prices: [1 gp]",
    "change_places": "true",
    "learn": "hex|open",
}
WHO = (*ROLES, "Idol", "Gate", "Lurker", "spot", "imp")
CHECKS = (
    *("seen", "not seen", "{has: charm}", "{party_has: charm}", "{trait: mindless}", "{condition: hexed}"),
    *("{skilled: swim}", "{knows: hex}", "{stamina_at_most: 9}", "{present: imp}"),
    *(f"{{{word}: true}}" for word in ("forced", "spotted", "peaceful", "surrendered", "alight", "can_eat")),
    *("{alone: true}", "{wounded: true}", "{rule: fear}"),
)


def of_bytes(data: bytes, chance: Random) -> bytes:
    """Cuts the data short, or changes, drops or adds a byte."""
    at, other = chance.randrange(len(data)), chance.randbytes(1)
    return data[:at] + chance.choice([b"", other + data[at + 1 :], data[at + 1 :], other + data[at:]])


def of_text(data: bytes, chance: Random) -> bytes:
    """Replaces a word, value or line with another of its kind from the file, or with something odd."""
    text, pattern = data.decode(), chance.choice(PIECES)
    pieces = list(re.finditer(pattern, text)) or list(re.finditer(r"\w+", text))
    start, end = chance.choice(pieces).span()
    other = chance.choice([chance.choice(pieces)[0], chance.choice(ODD_TEXT + ODD_MARKS)])
    return (text[:start] + other + text[end:]).encode()


def of_effects(data: bytes, chance: Random) -> bytes:
    """Puts in random effects that are well formed, so that they reach the engine."""
    lines = data.decode().split("\n")
    for at in chance.sample([at for at, line in enumerate(lines) if "{tell: Slot}" in line], 5):
        verb = chance.choice(list(EFFECTS))
        fields = [f"{verb}: {chance.choice(EFFECTS[verb].split('|'))}"]
        who = chance.choice(WHO)
        if chance.random() < 0.6:
            fields.append(f"who: {who}")
        if chance.random() < 0.25:
            fields.append("after: 1 round")
        check = chance.choice(CHECKS).replace("{", f"{{who: {chance.choice(WHO)}, ")
        if verb == "then" or chance.random() < 0.2:
            fields.append(f"if: {check}")
        lines[at] = lines[at].replace("tell: Slot", ", ".join(fields))
    return "\n".join(lines).encode()


def of_json(data: bytes, chance: Random) -> bytes:
    """Drops a value from one line's document, or replaces it with another of its type or something odd."""
    lines = data.split(b"\n")
    at = chance.choice([at for at, line in enumerate(lines) if line])
    places = list(_places(document := json.loads(lines[at])))
    holder, key = chance.choice(places)
    alike = [other[name] for other, name in places if type(other[name]) is type(holder[key])]
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(chance.choice(chance.choice([alike, ODD_VALUES]))))
    lines[at] = json.dumps(document, separators=(",", ":")).encode()
    return b"\n".join(lines)


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])
