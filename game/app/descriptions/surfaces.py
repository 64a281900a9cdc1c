"""Surfaces in words, for the window and the terminal."""

from collections import defaultdict
from collections.abc import Iterator

from game.app.descriptions.text_formatting import counted, noted, sentence, series, whereabouts
from game.content.catalogue import Content
from game.content.definitions.surfaces import Surface
from game.content.field_types import UNIT_SECONDS
from game.engine.view import View
from game.rules.grid import Pos, steps_between


def surfaces_on(content: Content, view: View, cell: Pos) -> Iterator[tuple[str, Surface]]:
    """Yields each surface that is known to be on a cell, under its name and the time that it has left."""
    for id in view.chart.surfaces.get(cell, ()):
        row, until = content.surfaces[id], view.chart.fading.get(cell, {}).get(id)
        rounds = max(-((view.clock - until) // UNIT_SECONDS["round"]), 1) if until else 0
        yield noted(row.name, [f"{counted(rounds, 'round')} left" if rounds else ""]), row


def surfaces_in_sight(content: Content, view: View) -> Iterator[str]:
    """Yields one line for each kind of surface in sight: how much, where the nearest is, and what it does."""
    found: defaultdict[str, list[Pos]] = defaultdict(list)
    for cell in sorted(view.chart.surfaces.keys() & view.visible):
        for id in view.chart.surfaces[cell]:
            found[id].append(cell)
    for id, cells in found.items():
        row, nearest = content.surfaces[id], min(cells, key=lambda cell: steps_between(view.focus, cell))
        where = "where you stand" if nearest == view.focus else whereabouts(view.focus, nearest)
        notes = (where, f"{len(cells)} paces of it in sight" if len(cells) > 1 else "")
        yield f"{sentence(noted(row.name, notes))} {row.description}".rstrip()


def standing_in_harm(view: View) -> Iterator[str]:
    for hero in view.heroes:
        if hero.pos and (name := view.chart.harmful.get(hero.pos)):
            yield f"{hero.name} is in the {name.lower()}!"


def kinds_in_sight(content: Content, view: View) -> list[str]:
    """Returns one line that names the surfaces in sight. It stays the same while they only spread."""
    ids = {id for cell in view.chart.surfaces.keys() & view.visible for id in view.chart.surfaces[cell]}
    return (
        [f"There is {series(sorted(content.surfaces[id].name.lower() for id in ids))} here."] if ids else []
    )
