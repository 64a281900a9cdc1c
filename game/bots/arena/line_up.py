"""Chooses the rooms in which the arena's fights take place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.content.catalogue import Content
from game.content.encounters import Encounter, encounters_of
from game.content.problems import spelling_hint
from game.errors import Refused
from game.rules.encounter_scaling import LARGEST_BAND
from game.validation.generated_floors import for_seed

DUNGEONS = 6


@dataclass(frozen=True, slots=True)
class LineUp:
    """The rooms, which the seeds take in turn, and any foes that take the place of their own groups."""

    encounters: tuple[Encounter, ...]
    foes: tuple[str, ...] = ()

    def encounter(self, seed: int) -> Encounter:
        return self.encounters[seed % len(self.encounters)]

    def entrance(self, seed: int) -> int:
        """Returns how often the room has come round before, so that each visit takes the next doorway."""
        return seed // len(self.encounters)


def line_up(content: Content, foes: Sequence[str] | None = None) -> LineUp:
    """Leaves out a boss's room, unless that boss is the only foe named or there is no other room."""
    encounters = all_encounters(content)
    if foes is not None:
        _check_foes(content, foes)
    if not encounters:
        raise Refused(
            f"'{content.adventure.name}' has no group to fight, and so no room to fight in. "
            "The arena needs a hostile monster on the map that is not hidden."
        )
    if own_rooms := tuple(each for each in encounters if [each.boss] == list(foes or ())):
        return LineUp(own_rooms)
    return LineUp(tuple([each for each in encounters if not each.boss] or encounters), tuple(foes or ()))


def all_encounters(content: Content) -> list[Encounter]:
    """Returns an adventure's groups. A generated one's are those of its first few seeds."""
    seeds = range(DUNGEONS if content.recipe else 1)
    return [replace(each, seed=seed) for seed in seeds for each in encounters_of(for_seed(content, seed))]


def _check_foes(content: Content, foes: Sequence[str]) -> None:
    if not 1 <= len(foes) <= LARGEST_BAND:
        raise Refused(f"A fight is against 1 to {LARGEST_BAND} foes, not {len(foes)}.")
    for foe in foes:
        if foe not in content.monsters:
            raise Refused(f"There is no monster '{foe}'{spelling_hint(foe, content.monsters) or '.'}")
