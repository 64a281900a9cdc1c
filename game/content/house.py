"""Choosing house rules. Players know them by ids with hyphens, and packs by the same with underscores."""

from collections.abc import Iterable
from dataclasses import replace

from game.content.catalogue import Content
from game.content.packs.entries import Entries
from game.content.problems import ContentError, Problem, Report, advice
from game.content.spelling import as_id


def public(id: str) -> str:
    return id.replace("_", "-")


def presets(content: Content) -> dict[str, tuple[str, ...]]:
    """Each book's rules, the adventure's choice if it has one, all, and none."""
    found: dict[str, tuple[str, ...]] = {}
    for id, rule in content.house_rules.items():
        found[rule.book] = (*found.get(rule.book, ()), id)
    advised = {"Recommended": content.adventure.recommends} if content.adventure.recommends else {}
    return {**found, **advised, "All": tuple(content.house_rules), "None": ()}


def with_house_rules(content: Content, names: Iterable[str]) -> Content:
    """The same content under these rules and presets, and no others."""
    known = {"recommended": (), **{as_id(name): ids for name, ids in presets(content).items()}}
    known |= {id: (id,) for id in content.house_rules}
    typed = [part.strip() for name in names for part in name.split(",") if part.strip()]
    if unknown := [name for name in typed if as_id(name) not in known]:
        raise ContentError([Problem("error", "", None, _no_such_rule(name, known)) for name in unknown])
    wanted = {id for name in typed for id in known[as_id(name)]}
    chosen = tuple(id for id in content.house_rules if id in wanted)
    return content if chosen == content.house else replace(content, house=chosen)


def check_tables(entries: Entries, report: Report) -> None:
    """A pack may retune a house rule, but the engine holds the rules themselves."""
    ours = {
        id: node
        for folder in entries.folders
        if folder.built_in
        for id, node in folder.entries["house_rules"].items()
    }
    for id, rule in entries.built["house_rules"].items():
        if id not in ours:
            report.error(
                rule.source, f"{id}: a pack can retune a house rule, but not add one{advice(id, ours)}"
            )
            continue
        numbers = ours[id].get("numbers")
        wanted = {as_id(key) for key, _ in numbers.pairs or ()} if numbers else set()
        if wanted != rule.numbers.keys():
            report.error(
                rule.source, f"{id}: its numbers must be exactly these: {', '.join(sorted(wanted)) or 'none'}"
            )


def _no_such_rule(name: str, known: Iterable[str]) -> str:
    hint = advice(name, [public(id) for id in known])
    return (
        f"there is no house rule '{name}'{hint if hint.endswith('?') else '. The command `rules` lists them'}"
    )
