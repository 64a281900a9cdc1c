"""The map in words: places by floor, the player's notes, and what earlier attempts found."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.app.descriptions.words import counted, noted, sentence, whereabouts
from game.rules.grid import Pos, steps_between
from game.storage.remembered_maps import forget
from game.terminal.context import Entries, PlayContext
from game.terminal.descriptions.surroundings import storey_name
from game.terminal.numbered_choices import NumberedChoice

LONGEST_NOTE = 200
IN_VIEW = 8  # cells within which Look tells of a note

Lines = list[tuple[Pos, str]]


def map_entries(table: PlayContext) -> Entries:
    menus, notes = table.menus, table.keeper.recording.notes
    noting: Entries = [
        menus.page("Read your notes", lambda: _by_floor(table, _notes(table, notes), "You have no notes.")),
        NumberedChoice("Pin a note here", partial(_pin, table)),
    ]
    earlier: Entries = [
        menus.page("Read what earlier attempts found", partial(_earlier, table)),
        NumberedChoice("Forget every map", partial(_forget, table)),
    ]
    return [
        menus.page(
            "Places", lambda: _by_floor(table, _places(table), "You have come to no named place yet.")
        ),
        *menus.submenu("Notes", noting),
        *menus.submenu("Old map", earlier if table.shows_old_map else []),
    ]


def notes_nearby(table: PlayContext) -> Iterator[str]:
    here, notes = table.view.focus, table.keeper.recording.notes
    old = table.old_map.notes if table.shows_old_map else {}
    for pos, words in {**old, **notes}.items():
        if steps_between(here, pos) <= IN_VIEW:
            whose = "Your note" if pos in notes else "A note from an earlier attempt"
            yield f"{whose}, {whereabouts(here, pos)}: {sentence(words)}"


def _places(table: PlayContext) -> Lines:
    view, lines = table.view, []
    for name, middle in view.chart.areas.items():
        searches = view.chart.searched.get(name, 0)
        where = "you are here" if name == view.area else _from_here(table, middle)
        searched = f"searched {counted(searches, 'time')}" if searches else ""
        lines.append((middle, noted(name, (where, searched))))
    return lines


def _notes(table: PlayContext, notes: Mapping[Pos, str]) -> Lines:
    return [(pos, f"{noted('Note', _placed(table, pos))}: {words}") for pos, words in notes.items()]


def _earlier(table: PlayContext) -> Iterator[str]:
    old, been = table.old_map, table.view.chart.areas
    lines = [
        (middle, noted(name, (_from_here(table, middle), "" if name in been else "not yet this time")))
        for name, middle in old.areas.items()
    ]
    lines += [
        (pos, noted(way.name, _placed(table, pos))) for pos, way in old.things.items() if way.kind != "door"
    ]
    lines += _notes(table, old.notes)
    return _by_floor(
        table, lines, old.notice or "Nothing yet. What you find now is kept for your next attempt."
    )


def _by_floor(table: PlayContext, lines: Lines, otherwise: str) -> Iterator[str]:
    for floor in sorted({pos.floor for pos, _ in lines}):
        yield f"{name}:" if (name := storey_name(table.game.content, floor)) else ""
        yield from (sentence(words) for pos, words in lines if pos.floor == floor)
    yield "" if lines else otherwise


def _placed(table: PlayContext, pos: Pos) -> list[str]:
    areas = {**(table.old_map.areas if table.shows_old_map else {}), **table.view.chart.areas}
    level = (name for name, middle in areas.items() if middle.floor == pos.floor)
    nearest = min(level, key=lambda name: steps_between(pos, areas[name]), default="")
    return [f"near {nearest}" if nearest else "", _from_here(table, pos)]


def _from_here(table: PlayContext, pos: Pos) -> str:
    here = table.view.focus
    return whereabouts(here, pos) if here.floor == pos.floor else ""


def _pin(table: PlayContext) -> None:
    here, notes = table.view.focus, table.keeper.recording.notes
    typed = table.terminal.ask("Your note, or Enter for none: ")
    if words := "".join(filter(str.isprintable, typed))[:LONGEST_NOTE]:
        notes[here] = words
        table.terminal.say("Pinned.")
    elif notes.pop(here, None):
        table.terminal.say("The note that was here is taken down.")


def _forget(table: PlayContext) -> None:
    if table.menus.confirm("Forget the maps of every adventure?", yes="Yes, forget them", no="No, keep them"):
        table.session.forget_old_map()
        table.terminal.say(forget() or "Forgotten.")
