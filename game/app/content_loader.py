"""Loads the content for a new game: the adventure that is asked for, under the enabled mods."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from math import inf
from pathlib import Path

from game.content.catalogue import Content
from game.content.house_rule_selection import with_house_rules
from game.content.loading import DEFAULT_ADVENTURE
from game.content.packs.folders import PackFolder
from game.content.packs.load_order import PackResolver
from game.content.problems import ContentError, Fault, Problem, ProblemReport
from game.engine import house_rules
from game.storage.mods import Mod, faulty_mods, installed_mods, laid_over
from game.validation.check import playable


@dataclass(frozen=True)
class LoadRequest:
    """What the player has asked for. With no `adventure`, they are yet to choose."""

    adventure: str | Path | None = None
    mods: tuple[str | Path, ...] = ()
    ruleset: str | None = None
    pack: Path | None = None  # that holds the adventure, where it is one of several
    rules: tuple[str, ...] = ()  # house rules, and presets of them
    campaign: bool = False  # it is for a company, so every mod with chapters applies

    def load(self) -> Content:
        mods = (self.pack, *self.mods) if self.pack else self.mods
        content = playable(
            DEFAULT_ADVENTURE if self.adventure is None else self.adventure, mods, ruleset=self.ruleset
        )
        return with_house_rules(content, self.rules)

    def over(self, mods: Sequence[Mod]) -> "LoadRequest":
        """Returns the request with these mods added. Those that were named keep the last word."""
        return replace(self, mods=(*(mod.folder for mod in mods), *self.mods))


@dataclass(frozen=True)
class LoadedContent:
    """Content, with the request that it answers and the mods that were applied or left out."""

    load_request: LoadRequest
    content: Content
    applied: tuple[Mod, ...] = ()
    left_out: Mapping[Mod, tuple[Problem, ...]] = field(default_factory=dict)
    notice: str = ""  # about the list of mods itself

    @property
    def troubles(self) -> list[str]:
        """The lines that tell the player what went wrong with the mods."""
        faults = (
            f"The mod '{mod.name}' is left out of {self.content.adventure.name}. {problems[0]}"
            for mod, problems in self.left_out.items()
        )
        return [*filter(None, [self.notice]), *faults]


@dataclass(frozen=True)
class AdventureListing:
    """An adventure on offer, and the request that loads it."""

    id: str
    name: str
    description: str
    load_request: LoadRequest
    mod: Mod | None = None


def load_with_mods(load_request: LoadRequest) -> LoadedContent:
    """Loads a request under the enabled mods, leaving out faulty ones. Raises `ContentError` for its own."""
    content, (installed, notice) = load_request.load(), installed_mods()
    wanted = laid_over(content.adventure.id, installed, campaign=load_request.campaign)
    if wanted:  # A modder's working copy stands in for the one that they installed.
        named = _ids_of([load_request.adventure or "", *load_request.mods])
        wanted = [mod for mod in wanted if mod.id not in named]
    applied: list[Mod] = []

    def apply(mods: Sequence[Mod]) -> None:
        nonlocal content
        content = load_request.over([*applied, *mods]).load()
        applied.extend(mods)

    left_out = dict(faulty_mods(wanted, apply))
    return LoadedContent(load_request, content, tuple(applied), left_out, notice)


def load_report(loaded: LoadedContent) -> list[str]:
    """Returns lines that name the mods in use, those that were left out, and any warnings."""
    names = ", ".join(mod.name for mod in loaded.applied)
    return [
        *([f"With your mods: {names}."] if names else []),
        *loaded.troubles,
        *map(str, loaded.content.warnings),
        *(f"warning: {idle}" for idle in house_rules.warnings(loaded.content)),
    ]


def available_adventures(load_request: LoadRequest) -> list[AdventureListing]:
    """Lists the built-in adventures in the campaign's order, then those of the packs that are switched on."""
    folders = PackResolver(ProblemReport()).in_order()
    chapters = (node for folder in folders for node in folder.entries["chapters"].values())
    order = {node.text_of("adventure"): int(node.text_of("order")) for node in chapters}
    listings = [
        _listing(folder, id, replace(load_request, adventure=id, pack=None))
        for folder in folders
        for id in folder.entries["adventures"]
    ]
    listings.sort(key=lambda listing: order.get(listing.id, inf))
    for mod in installed_mods()[0]:
        listings += adventures_of(mod, load_request) if mod.enabled else []
    return listings


def adventures_of(mod: Mod, load_request: LoadRequest) -> list[AdventureListing]:
    """Lists the adventures that a mod brings, or none if it cannot be read."""
    with suppress(Fault, ContentError):
        folder = PackResolver(ProblemReport()).add(mod.folder)
        own = folder.entries["adventures"]
        first = mod.id if mod.id in own else next(iter(own), "")
        whole = replace(load_request, adventure=mod.folder, pack=None)
        requests = {id: replace(load_request, adventure=id, pack=mod.folder) for id in own} | {first: whole}
        return [_listing(folder, id, requests[id], mod) for id in mod.adventures if id in own]
    return []


def _listing(
    folder: PackFolder, id: str, load_request: LoadRequest, mod: Mod | None = None
) -> AdventureListing:
    node = folder.entries["adventures"][id]
    return AdventureListing(id, node.text_of("name") or id, node.text_of("description"), load_request, mod)


def _ids_of(packs: Sequence[str | Path]) -> set[str]:
    resolver, ids = PackResolver(ProblemReport()), set()
    for pack in filter(None, packs):
        with suppress(Fault):
            ids.add(resolver.add(Path(pack)).id)
    return ids
