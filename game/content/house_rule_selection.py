"""Choosing house rules. Players know them by ids with hyphens, and packs by the same with underscores."""

from collections.abc import Iterable
from dataclasses import replace

from game.content.catalogue import Content
from game.content.problems import ContentError, Problem, spelling_hint
from game.content.text_normalisation import as_id


def public_id(id: str) -> str:
    """Returns a house rule's id as players type it, with hyphens."""
    return id.replace("_", "-")


def presets(content: Content) -> dict[str, tuple[str, ...]]:
    """Returns the presets by name: each book's rules, the adventure's choice if any, all, and none."""
    found: dict[str, tuple[str, ...]] = {}
    for id, rule in content.house_rules.items():
        found[rule.book] = (*found.get(rule.book, ()), id)
    advised = {"Recommended": content.adventure.recommends} if content.adventure.recommends else {}
    return {**found, **advised, "All": tuple(content.house_rules), "None": ()}


def with_house_rules(content: Content, names: Iterable[str]) -> Content:
    """Returns the same content under these rules and presets, and no others."""
    known = {"recommended": (), **{as_id(name): ids for name, ids in presets(content).items()}}
    known |= {id: (id,) for id in content.house_rules}
    typed = [part.strip() for name in names for part in name.split(",") if part.strip()]
    if unknown := [name for name in typed if as_id(name) not in known]:
        raise ContentError([Problem("error", "", None, _no_such_rule(name, known)) for name in unknown])
    wanted = {id for name in typed for id in known[as_id(name)]}
    chosen = tuple(id for id in content.house_rules if id in wanted)
    return content if chosen == content.house else replace(content, house=chosen)


def _no_such_rule(name: str, known: Iterable[str]) -> str:
    hint = spelling_hint(name, [public_id(id) for id in known])
    return (
        f"there is no house rule '{name}'{hint if hint.endswith('?') else '. The command `rules` lists them'}"
    )
