"""Which pack overrides which entry or room."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from game.content.packs.folders import PackFolder
from game.content.packs.reference_index import noun
from game.content.text_normalisation import as_id, as_key

Fields = frozenset[str] | None  # those that a patch gives; None for the whole


@dataclass(frozen=True)
class Override:
    """An entry or room that the mods in `packs` change. `losers` have some of their change undone."""

    kind: str  # "room", "monster" and so on
    id: str
    packs: tuple[str, ...]
    losers: tuple[str, ...]
    winner: str  # the last to undo another's change

    def __str__(self) -> str:
        if self.losers:
            return f"The {self.kind} '{self.id}': {self.winner} overrides {', '.join(self.losers)}"
        return f"The {self.kind} '{self.id}' is changed by {', '.join(self.packs)}"


def overrides(folders: Sequence[PackFolder]) -> list[Override]:
    """Returns each entry and room that a mod changes, those with losers first."""
    writers: dict[tuple[str, str], list[tuple[PackFolder, Fields]]] = defaultdict(list)
    for folder in folders:
        for kind, id, fields in _written(folder):
            writers[kind, id].append((folder, fields))
    found = []
    for (kind, id), written in writers.items():
        mods = [(folder, fields) for folder, fields in written if not folder.built_in]
        clashes = [
            (later.id, folder.id)
            for (folder, fields), (later, changes) in combinations(mods, 2)
            if _undoes(changes, fields) and folder not in later.required
        ]
        if mods and (len(written) > 1 or kind == "room"):
            losers = tuple(dict.fromkeys(loser for _, loser in clashes))
            packs = tuple(folder.id for folder, _ in mods)
            found.append(Override(kind, id, packs, losers, clashes[-1][0] if clashes else packs[-1]))
    return sorted(found, key=lambda each: not each.losers)


def _written(folder: PackFolder) -> Iterator[tuple[str, str, Fields]]:
    for section, entries in folder.entries.items():
        for id, node in entries.items():
            patch = as_id(node.text_of("extends")) == id
            fields = frozenset(as_key(key) for key, _ in node.pairs or ()) - {"extends", "rooms"}
            if fields or not patch:
                yield noun(section), id, fields if patch else None
            if section == "adventures" and (rooms := node.get("rooms")):
                yield from (("room", f"{id}/{as_id(stem)}", None) for stem, _ in rooms.pairs or ())


def _undoes(later: Fields, earlier: Fields) -> bool:
    return later is None or earlier is None or not later.isdisjoint(earlier)
