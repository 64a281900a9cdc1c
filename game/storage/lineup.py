"""What a new game is played on: the adventure that is asked for, under the mods that are switched on."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.checks.checking import playable
from game.content.catalogue import Content
from game.content.house import with_house_rules
from game.content.packs.folders import Folder
from game.content.packs.shelf import Shelf
from game.content.problems import ContentError, Fault, Problem, Report
from game.storage.mods import Mod, installed_mods, laid_over, split_at_faults

USUAL = "well"


@dataclass(frozen=True)
class Bill:
    """What the player has asked for. With no `adventure`, they are yet to choose."""

    adventure: str | Path | None = None
    mods: tuple[str | Path, ...] = ()
    ruleset: str | None = None
    pack: Path | None = None  # that holds the adventure, where it is one of several
    rules: tuple[str, ...] = ()  # house rules, and presets of them

    def load(self) -> Content:
        mods = (self.pack, *self.mods) if self.pack else self.mods
        content = playable(USUAL if self.adventure is None else self.adventure, mods, ruleset=self.ruleset)
        return with_house_rules(content, self.rules)

    def over(self, mods: Sequence[Mod]) -> "Bill":
        """Those that were named have the last word."""
        return replace(self, mods=(*(mod.folder for mod in mods), *self.mods))


@dataclass(frozen=True)
class Lineup:
    bill: Bill
    content: Content
    applied: tuple[Mod, ...] = ()
    left_out: Mapping[Mod, tuple[Problem, ...]] = field(default_factory=dict)
    notice: str = ""  # about the list of mods itself

    @property
    def troubles(self) -> list[str]:
        faults = (
            f"The mod '{mod.name}' is left out of {self.content.adventure.name}. {problems[0]}"
            for mod, problems in self.left_out.items()
        )
        return [*filter(None, [self.notice]), *faults]


@dataclass(frozen=True)
class Offer:
    id: str
    name: str
    description: str
    bill: Bill
    mod: Mod | None = None


def line_up(bill: Bill) -> Lineup:
    """A fault in what was asked for raises `ContentError`. An installed mod with a fault is left out."""
    bare, (installed, notice) = bill.load(), installed_mods()
    wanted = laid_over(bare.adventure.id, installed)
    if wanted:  # A modder's working copy stands in for the one that they installed.
        named = _ids_of([bill.adventure or "", *bill.mods])
        wanted = [mod for mod in wanted if mod.id not in named]
    applied: list[Mod] = []
    content, left_out = bare, {}
    groups = deque([wanted] if wanted else [])
    while groups:
        group = groups.popleft()
        try:
            content = bill.over([*applied, *group]).load()
            applied += group
        except ContentError as error:
            if len(group) == 1:
                left_out[group[0]] = error.problems
            else:
                groups.extendleft(reversed(split_at_faults(group, error.problems)))
    return Lineup(bill, content, tuple(applied), left_out, notice)


def on_offer(bill: Bill) -> list[Offer]:
    """The built-in adventures, the usual one leading, then those of the packs that are switched on."""
    offers = [
        _offer(folder, id, replace(bill, adventure=id, pack=None))
        for folder in Shelf(Report()).in_order()
        for id in folder.entries["adventures"]
    ]
    offers.sort(key=lambda offer: offer.id != USUAL)
    for mod in installed_mods()[0]:
        offers += offers_of(mod, bill) if mod.enabled else []
    return offers


def offers_of(mod: Mod, bill: Bill) -> list[Offer]:
    with suppress(Fault, ContentError):
        folder = Shelf(Report()).add(mod.folder)
        own = folder.entries["adventures"]
        first = mod.id if mod.id in own else next(iter(own), None)
        whole = replace(bill, adventure=mod.folder, pack=None)
        return [
            _offer(folder, id, whole if id == first else replace(bill, adventure=id, pack=mod.folder), mod)
            for id in mod.adventures
            if id in own
        ]
    return []


def _offer(folder: Folder, id: str, bill: Bill, mod: Mod | None = None) -> Offer:
    node = folder.entries["adventures"][id]
    return Offer(id, node.text_of("name") or id, node.text_of("description") or "", bill, mod)


def _ids_of(packs: Sequence[str | Path]) -> set[str]:
    shelf, ids = Shelf(Report()), set()
    for pack in filter(None, packs):
        with suppress(Fault):
            ids.add(shelf.add(Path(pack)).id)
    return ids
