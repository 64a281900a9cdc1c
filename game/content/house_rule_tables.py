"""What a pack may put in a house rule's entry. A slip would otherwise pass unseen, or show only in play."""

from collections.abc import Collection, Iterator, Mapping
from typing import get_args

from game.content.definitions.gear import Origin
from game.content.definitions.house_rules import HouseRuleDef
from game.content.packs.entries import Entries
from game.content.packs.yaml_nodes import Node
from game.content.problems import ProblemReport, spelling_hint
from game.content.text_normalisation import as_id

Names = Collection[str]
Slip = tuple[str, str, str]  # the field, the key in it if one is to blame, and what is wrong

USUAL_RANGE = range(100 + 1)
RANGES = {
    **dict.fromkeys(("experience", "luck_price", "price", "seconds"), range(99999 + 1)),
    **dict.fromkeys(("range_percent", "impaired_percent", "disabled_percent"), range(1, 1000 + 1)),
    **dict.fromkeys(("parry_die", "active_points", "aura"), range(1, 30 + 1)),
    "step": range(5 + 1),
}
PENALTIES = ("score", "skill", "luck", "stamina", "rank", "treasure")
ORIGINS = get_args(Origin)


def check_tables(entries: Entries, report: ProblemReport) -> None:
    """Reports house rules that a pack has invented, and keys or values that a rule cannot use."""
    ours = {
        id: node
        for folder in entries.folders
        if folder.built_in
        for id, node in folder.entries["house_rules"].items()
    }
    for id, rule in entries.built["house_rules"].items():
        node = entries.merged["house_rules"][id].node
        if id not in ours:
            words = f"{id}: a pack can retune a house rule, but not add one{spelling_hint(id, ours)}"
            report.error(rule.source, words)
        elif node is not ours[id]:
            for field, key, words in _slips(rule, ours[id], entries.names):
                part = node.get(field) or node
                report.error(_parts(part).get(key, part).source, f"{id}: {words}")


def _slips(rule: HouseRuleDef, original: Node, names: Mapping[str, Names]) -> Iterator[Slip]:
    wanted = _parts(original.get("numbers")).keys()
    if wanted != rule.numbers.keys():
        yield "numbers", "", f"its numbers must be exactly these: {', '.join(sorted(wanted)) or 'none'}"
    for key, number in rule.numbers.items():
        if key in wanted and number not in (allowed := RANGES.get(key, USUAL_RANGE)):
            yield "numbers", key, f"{key} must be from {allowed[0]} to {allowed[-1]}, not {number}"
    meanings = _meanings(rule, _parts(original.get("words")), names)
    keys = {"table": _rows(rule, names), "words": meanings, "times": _timed(rule, names)}
    for field, known in keys.items():
        for key in (key for key in getattr(rule, field) if key not in known):
            hint = spelling_hint(key, known) if known else f". This rule has no {field}"
            yield field, key, f"'{key}' means nothing in its {field}{hint}"
    for key, words in rule.words.items():
        for word in words:
            if (meant := meanings.get(key)) is not None and word not in meant:
                yield "words", key, f"'{word}' will not do for '{key}'{spelling_hint(word, meant)}"


def _rows(rule: HouseRuleDef, names: Mapping[str, Names]) -> Names:
    match rule.id:
        case "lucky_weapon":
            return names["scores"]
        case "fatigue":
            return _faces(1, len(rule.table))
        case "starting_acquisitions":
            return names["peoples"]
        case "sweep" | "two_weapons" | "magic_perception":
            return names["heroes"]
    return ()


def _meanings(rule: HouseRuleDef, roles: Names, names: Mapping[str, Names]) -> Mapping[str, Names | None]:
    """Returns each key of `words`, with what it may list. None allows anything."""
    match rule.id:
        case "fear" | "fortune" | "lasting_wounds":
            return dict.fromkeys(roles, names["conditions"])
        case "boomerangs" | "two_weapons":
            return dict.fromkeys(roles, names["weapons"])
        case "magic_perception":
            return dict.fromkeys(roles, ORIGINS)
        case "racial_weapons":
            return dict.fromkeys(names["peoples"], names["scores"])
        case "story_penalties":
            return dict.fromkeys(_faces(1, 6), (*PENALTIES, *rule.times))
        case "treasure_power":
            listed = {word for origin in ORIGINS for word in rule.words.get(origin, ())}
            abilities = [key for key in rule.words if key not in ORIGINS and (key in roles or key in listed)]
            return dict.fromkeys(ORIGINS, abilities) | dict.fromkeys(
                abilities, (*names["modifiers"], "courage")
            )
    return dict.fromkeys(roles)


def _timed(rule: HouseRuleDef, names: Mapping[str, Names]) -> Names:
    return {"story_penalties": names["conditions"], "lasting_wounds": _faces(2, 12)}.get(rule.id, ())


def _faces(least: int, most: int) -> list[str]:
    return [str(face) for face in range(least, most + 1)]


def _parts(node: Node | None) -> dict[str, Node]:
    return {as_id(key): part for key, part in (node.pairs if node else None) or ()}
