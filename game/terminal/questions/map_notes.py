"""The map in words: places by floor, the player's notes, and what earlier attempts found."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.app.descriptions.text_formatting import counted, noted, sentence, whereabouts
from game.app.menus.settings import forget_maps_entry
from game.rules.grid import Pos, steps_between
from game.terminal.context import Entries, PlayContext
from game.terminal.descriptions.surroundings import storey_name
from game.terminal.numbered_choices import NumberedChoice

LONGEST_NOTE = 200
IN_VIEW = 8  # cells within which Look tells of a note

Lines = list[tuple[Pos, str]]


def map_entries(ctx: PlayContext) -> Entries:
    menus, notes = ctx.menus, ctx.session.notes
    noting: Entries = [
        menus.page("Read your notes", lambda: _by_floor(ctx, _notes(ctx, notes), "You have no notes.")),
        NumberedChoice("Pin a note here", partial(_pin, ctx)),
    ]
    earlier: Entries = [
        menus.page("Read what earlier attempts found", partial(_earlier, ctx)),
        ctx.menu_entry(forget_maps_entry(ctx.state)),
    ]
    return [
        menus.page("Places", lambda: _by_floor(ctx, _places(ctx), "You have come to no named place yet.")),
        *menus.submenu("Notes", noting),
        *menus.submenu("Old map", earlier if ctx.session.shows_old_map else []),
    ]


def notes_nearby(ctx: PlayContext) -> Iterator[str]:
    here, notes = ctx.view.focus, ctx.session.notes
    for pos, words in {**ctx.session.old_map.notes, **notes}.items():
        if steps_between(here, pos) <= IN_VIEW:
            whose = "Your note" if pos in notes else "A note from an earlier attempt"
            yield f"{whose}, {whereabouts(here, pos)}: {sentence(words)}"


def _places(ctx: PlayContext) -> Lines:
    view, lines = ctx.view, []
    for name, middle in view.chart.areas.items():
        searches = view.chart.searched.get(name, 0)
        where = "you are here" if name == view.area else _from_here(ctx, middle)
        searched = f"searched {counted(searches, 'time')}" if searches else ""
        lines.append((middle, noted(name, (where, searched))))
    return lines


def _notes(ctx: PlayContext, notes: Mapping[Pos, str]) -> Lines:
    return [(pos, f"{noted('Note', _placed(ctx, pos))}: {words}") for pos, words in notes.items()]


def _earlier(ctx: PlayContext) -> Iterator[str]:
    old, been = ctx.session.old_map, ctx.view.chart.areas
    lines = [
        (middle, noted(name, (_from_here(ctx, middle), "" if name in been else "not yet this time")))
        for name, middle in old.areas.items()
    ]
    lines += [
        (pos, noted(way.name, _placed(ctx, pos))) for pos, way in old.things.items() if way.kind != "door"
    ]
    lines += _notes(ctx, old.notes)
    return _by_floor(
        ctx, lines, old.notice or "Nothing yet. What you find now is kept for your next attempt."
    )


def _by_floor(ctx: PlayContext, lines: Lines, otherwise: str) -> Iterator[str]:
    for floor in sorted({pos.floor for pos, _ in lines}):
        yield f"{name}:" if (name := storey_name(ctx.game.content, floor)) else ""
        yield from (sentence(words) for pos, words in lines if pos.floor == floor)
    yield "" if lines else otherwise


def _placed(ctx: PlayContext, pos: Pos) -> list[str]:
    areas = {**ctx.session.old_map.areas, **ctx.view.chart.areas}
    level = (name for name, middle in areas.items() if middle.floor == pos.floor)
    nearest = min(level, key=lambda name: steps_between(pos, areas[name]), default="")
    return [f"near {nearest}" if nearest else "", _from_here(ctx, pos)]


def _from_here(ctx: PlayContext, pos: Pos) -> str:
    here = ctx.view.focus
    return whereabouts(here, pos) if here.floor == pos.floor else ""


def _pin(ctx: PlayContext) -> None:
    here, notes = ctx.view.focus, ctx.session.notes
    typed = ctx.terminal.ask("Your note, or Enter for none: ")
    if words := "".join(filter(str.isprintable, typed))[:LONGEST_NOTE]:
        notes[here] = words
        ctx.terminal.say("Pinned.")
    elif notes.pop(here, None):
        ctx.terminal.say("The note that was here is taken down.")
