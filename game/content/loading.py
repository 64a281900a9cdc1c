"""From an adventure and its mods to `Content`, or to every fault in them."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from game.content.ability_checks import check_abilities
from game.content.catalogue import Content
from game.content.damage_kind_checks import check_kinds
from game.content.definitions.adventures import Adventure
from game.content.field_types import Source
from game.content.file_names import MAP_SUFFIXES
from game.content.file_watcher import depend_on
from game.content.house_rule_selection import with_house_rules
from game.content.house_rule_tables import check_tables
from game.content.load_result import LoadResult, read_maps
from game.content.packs.entries import Entries
from game.content.packs.folders import PackFolder
from game.content.packs.load_order import PackResolver, installed
from game.content.packs.yaml_nodes import Node
from game.content.paths import is_file
from game.content.problems import ContentError, Fault, Problem, ProblemReport, nearest, spelling_hint
from game.content.scene_loops import check_loops
from game.content.table_checks import check_draws
from game.content.text_normalisation import as_id
from game.rules.ruleset import Ruleset
from game.rules.rulesets import RULESETS

DEFAULT_ADVENTURE = "well"


def load(
    adventure: str | Path = DEFAULT_ADVENTURE,
    mods: Sequence[str | Path] = (),
    *,
    ruleset: str | None = None,
    rules: Sequence[str] = (),
) -> Content:
    """Loads an adventure by its id, or from a pack's folder or zip, or a lone Tiled map or world.

    `ruleset` overrides the adventure's own, and `rules` are house rules or presets of them.
    Raises `ContentError` with every fault that was found.
    """
    report = ProblemReport()
    loaded = read(adventure, mods, report, ruleset)
    if not (loaded and loaded.content):
        raise ContentError(report.problems())
    return with_house_rules(loaded.content, rules)


def read(
    adventure: str | Path, mods: Sequence[str | Path], report: ProblemReport, ruleset: str | None = None
) -> LoadResult | None:
    """Loads as `load` does, but sends the faults to `report` and returns whatever could be read."""
    if ruleset is not None:
        ruleset_named(ruleset)
    loaded = None
    with _gc_paused(), report.catching():
        loaded = _read(adventure, mods, report)
    if loaded and loaded.content and ruleset:
        chosen = loaded.adventure.model_copy(update={"ruleset": as_id(ruleset)})
        return replace(loaded, content=replace(loaded.content, adventure=chosen))
    return loaded


def is_lone_map(path: Path) -> bool:
    return path.suffix.lower() in (*MAP_SUFFIXES, ".world") and is_file(path)


def ruleset_named(name: str) -> Ruleset:
    if as_id(name) not in RULESETS:
        raise ContentError(
            [Problem("error", "", None, f"there is no ruleset '{name}'{spelling_hint(name, RULESETS)}")]
        )
    return RULESETS[as_id(name)]


def built_in_adventures() -> list[Adventure]:
    """Returns the built-in adventures, without reading their maps."""
    report = ProblemReport()
    entries = Entries(PackResolver(report).in_order(), report)
    if report.errors:
        raise ContentError(report.problems())
    return list(entries.built["adventures"].values())


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Pauses the cycle collector, which would double the time that a large pack takes to load."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.collect(1)  # once, now, and not twice over in the first moves of the game
            gc.enable()


def _read(adventure: str | Path, mods: Sequence[str | Path], report: ProblemReport) -> LoadResult | None:
    resolver = PackResolver(report)
    chosen = _choose(adventure, resolver, report)
    named = [chosen] if isinstance(chosen, PackFolder) else []
    for mod in mods:
        with report.catching():
            named.append(resolver.add(Path(mod)))
    lone_map = _lone_map(chosen, report) if isinstance(chosen, Path) else None
    entries = Entries(
        resolver.in_order(), report, lone_map, chosen if isinstance(chosen, PackFolder) else None
    )
    check_tables(entries, report)
    check_draws(entries, report)
    check_abilities(entries, report)
    check_kinds(entries, report)
    check_loops(entries.built["scenes"], report)
    id = _id_of(chosen, entries, report)
    return None if id is None else read_maps(id, entries, named, report)


def _choose(adventure: str | Path, resolver: PackResolver, report: ProblemReport) -> PackFolder | Path | str:
    """Resolves the argument to a pack, a lone map or an id. A built-in id wins over a folder's name."""
    path = Path(adventure)
    built_in = [id for folder in resolver.in_order() for id in folder.entries["adventures"]]
    if isinstance(adventure, str) and adventure.lower() in built_in:
        return adventure
    depend_on(path)
    if not os.path.exists(path) and not installed(str(adventure)):  # noqa: PTH110
        return str(adventure)
    return path if is_lone_map(path) else resolver.add(path)


def _lone_map(typed: Path, report: ProblemReport) -> Node:
    """Returns the adventure that a pack would write for this map."""
    path = typed.resolve()
    report.call(path.parent, typed.parent)
    name = typed.stem.replace("_", " ").replace("-", " ").strip().capitalize()
    fields = {"name": name or path.name, "map": str(path)}
    source = Source(str(path), 1)
    return Node(source, pairs=tuple((key, Node(source, text, quoted=True)) for key, text in fields.items()))


def _id_of(chosen: PackFolder | Path | str, entries: Entries, report: ProblemReport) -> str | None:
    known = entries.merged["adventures"]
    if isinstance(chosen, Path):
        return entries.lone_id
    if isinstance(chosen, PackFolder):
        # A pack with no adventure of its own is played on that of a pack which it requires.
        for folder in (chosen, *reversed(chosen.required)):
            if own := folder.entries["adventures"]:
                return folder.id if folder.id in own else next(iter(own))
        if chosen.header and not chosen.unread:  # otherwise the cause has been reported
            lacking = "this pack has no 'adventures'. Add one, or use the pack as a mod of another"
            report.error(chosen.header.source, lacking)
        return None
    if as_id(chosen) in known and Path(chosen).name == chosen:
        return as_id(chosen)
    close = nearest(chosen, known)
    raise Fault(
        Source(chosen),
        f"there is no such adventure, file or folder.{f' Did you mean {close!r}?' if close else ''} "
        f"A built-in adventure ({', '.join(known)}), a pack's folder or zip, "
        "or a .tmx, .tmj or .world would do",
    )
