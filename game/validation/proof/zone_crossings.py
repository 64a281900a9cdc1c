"""The ways over water and pits that come and go with the ground."""

from collections.abc import Iterator, Sequence

from game.content.floors import Floor, Ground
from game.content.grid_geometry import GAPS, WIDEST_CROSSING
from game.rules.grid import Pos
from game.validation.proof.inference import Fact
from game.validation.proof.regions import Regions
from game.validation.proof.zones import Zone

Way = tuple[int, int]
STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))


def zone_crossings(
    floor: Floor, regions: Regions, zones: Sequence[Zone]
) -> Iterator[tuple[int, int, int, bool, tuple[Fact, ...]]]:
    """Yields each crossing that touches a zone, as `Regions.crossings` does, with the ground it needs."""
    zone_of = {cell: zone for zone in zones for cell in zone.cells}

    def grounds(cell: Pos) -> set[Ground]:
        return zone_of[cell].grounds if cell in zone_of else {floor.ground_at(cell[1:])}

    def banks(way: Way) -> set[Pos]:
        """Returns the cells from which a crossing this way could start on, pass over or land on a zone."""
        found = set(zone_of)
        for cell in zone_of:
            for _ in range(WIDEST_CROSSING + 1):
                found.add(cell := cell.shifted(-way[0], -way[1]))
                if cell in zone_of or grounds(cell).isdisjoint(GAPS):
                    break
        return {cell for cell in found if Ground.FLOOR in grounds(cell)}

    def landings(
        line: list[Pos], way: Way, lying: dict[Zone, Ground]
    ) -> Iterator[tuple[list[Pos], dict[Zone, Ground]]]:
        """Yields each line that goes on from this one over gaps to floor, with how its zones must lie."""
        cell = line[-1].shifted(*way)
        zone = zone_of.get(cell)
        for ground in [lying[zone]] if zone and zone in lying else sorted(grounds(cell)):
            onward = lying | {zone: ground} if zone else lying
            if ground is Ground.FLOOR and len(line) > 1:
                yield [*line, cell], onward
            elif ground in GAPS and len(line) <= WIDEST_CROSSING:
                yield from landings([*line, cell], way, onward)

    for way in STRAIGHT:
        for bank in sorted(banks(way)):
            for line, lying in landings(
                [bank], way, {zone_of[bank]: Ground.FLOOR} if bank in zone_of else {}
            ):
                first, needs = line[1], tuple(zone.fact(ground) for zone, ground in lying.items())
                wet = (
                    lying[zone_of[first]] if first in zone_of else floor.ground_at(first[1:])
                ) is Ground.WATER
                (here,), (there,) = (regions.places(regions.numbers([end])) for end in (bank, line[-1]))
                yield here, there, int(regions.numbers([first])[0]), wet, needs
