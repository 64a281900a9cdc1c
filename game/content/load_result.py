"""One adventure as far as it could be read, with what the checks need to know of its making."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.content.catalogue import Content
from game.content.changeable_ground import changeable
from game.content.cross_checks import check_map, check_names, in_play
from game.content.definitions.adventures import Adventure
from game.content.dungeon_builder import DungeonBuilder
from game.content.field_types import Source
from game.content.floor_loading import FloorLoader
from game.content.light_sprites import with_flames
from game.content.map_objects import Start
from game.content.media_limits import check_effects, check_sprites, check_tiles
from game.content.packs.entries import Entries
from game.content.packs.folders import LOAD_ONLY_SECTIONS, PackFolder
from game.content.paths import ASSETS
from game.content.problems import ProblemReport
from game.content.shop_prices import check_shops
from game.content.text_normalisation import as_id


@dataclass(frozen=True, eq=False)
class LoadResult:
    """A loaded adventure. `content` is None if it has faults; `named` are the packs given by path."""

    adventure: Adventure
    entries: Entries
    dungeon: DungeonBuilder
    named: Sequence[PackFolder]
    report: ProblemReport
    content: Content | None

    @cached_property
    def sources(self) -> dict[int, Source]:
        """Where each effect, choice and check was written, by its `id()`."""
        return {
            id(part): source
            for validator in self.entries.validators.values()
            for part, source in validator.parts
        }

    def siblings(self) -> Iterator["LoadResult"]:
        """Yields the other adventures of the named pack that this one is from."""
        for folder in self.named:
            own = folder.entries["adventures"]
            for id in own if self.adventure.id in own else ():
                if id != self.adventure.id and (
                    other := read_maps(id, self.entries, self.named, self.report)
                ):
                    yield other

    def in_play(self, roots: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        """Yields the section and id of every entry that the adventure, its maps or `roots` lead to."""
        return in_play([("adventures", self.adventure.id), *roots], self.entries, self.dungeon)

    def may_be_in_failed_entry(self, name: str) -> bool:
        """Whether something that failed to load may have a bearing on what has this id."""
        merged, built = self.entries.merged, self.entries.built
        failed = [
            merged[part][id].node.plain() for part in merged for id in merged[part].keys() - built[part]
        ]
        placed = {each.source for floor in self.dungeon.floors for each in floor.objects}
        failed += [each.properties for each in self.dungeon.placer.drawn if each.source not in placed]
        return name in as_id(str(failed)) or any(folder.unread for folder in self.entries.folders)

    @staticmethod
    def is_built_in(source: Source) -> bool:
        return source.file.startswith(str(ASSETS))


def read_maps(
    id: str, entries: Entries, named: Sequence[PackFolder], report: ProblemReport
) -> LoadResult | None:
    """Loads and checks an adventure's maps. Returns None if it, a map or the start cannot be read."""
    draft = entries.merged["adventures"][id]
    if draft.broken:
        return None
    dungeon = FloorLoader(id, entries, report, changeable(entries, id))
    if not dungeon.whole:
        return None
    check_map(dungeon, report)
    check_names(id, entries, dungeon, report)
    with report.catching():
        check_tiles(dungeon.floors, dungeon.source)
    with report.catching():
        check_sprites(entries.index.pictures.paths.values())
    with report.catching():
        check_effects(entries.index.sounds.paths)
    adventure = entries.built["adventures"].get(id)
    if not adventure or not any(
        isinstance(each, Start) for floor in dungeon.floors for each in floor.objects
    ):
        return None
    content = Content(
        adventure=adventure,
        floors=tuple(map(with_flames, dungeon.floors)),
        pictures=entries.index.pictures.paths,
        sounds=entries.index.sounds.paths,
        warnings=report.problems(),
        house=(),
        recipe=dungeon.recipe,
        **{section: built for section, built in entries.built.items() if section not in LOAD_ONLY_SECTIONS},
    )
    if content.shops and not report.errors:
        check_shops(content, report)
    return LoadResult(adventure, entries, dungeon, named, report, None if report.errors else content)
