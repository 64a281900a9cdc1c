"""The Journal and Look: pages that can be read at any question, at no cost in game time."""

from collections.abc import Iterator
from functools import partial

from game.app.descriptions.words import sentence
from game.app.menu import Text
from game.app.menus.bestiary import BestiaryMenu
from game.app.menus.hero_sheets import hero_sheet
from game.app.menus.how_to_play import HowToPlayMenu
from game.engine.seating import ONLOOKER, is_shared
from game.engine.view import Sheet, View
from game.terminal.context import Entries, Errand, PlayContext
from game.terminal.descriptions.narration import narrate
from game.terminal.descriptions.sheets import health
from game.terminal.descriptions.surroundings import look, storey
from game.terminal.menu_renderer import prose
from game.terminal.numbered_choices import HELP, NumberedChoice
from game.terminal.questions.map_notes import map_entries, notes_nearby
from game.terminal.questions.seats import visit_table
from game.terminal.questions.settings import TerminalSettingsMenu


def looking(table: PlayContext) -> NumberedChoice[Errand]:
    def lines() -> Iterator[str]:
        view = table.view
        told = (
            event
            for event in table.game.events(ONLOOKER)
            if event.kind == "entered" and event.what == view.area
        )
        yield from storey(table.game.content, view)
        yield from look(view, next((event.text for event in told), ""))
        yield from notes_nearby(table)
        yield from map(health, view.heroes)

    return table.menus.page("Look", lines)


def sheets(table: PlayContext) -> Entries:
    def lines(hero: Sheet) -> Iterator[str]:
        yield from prose(hero_sheet(table.game.content, hero, in_full=True))
        yield from (f"Clue: {clue}" for clue in table.view.clues)

    pages: Entries = [
        table.menus.page(f"{hero.name}'s sheet", partial(lines, hero)) for hero in table.view.heroes
    ]
    return table.menus.folded("Hero sheets", pages, 2)


def journal(table: PlayContext) -> Entries:
    """Returns the Journal's entry. Its pages are listed on opening, since a setting may change them."""
    opening = NumberedChoice("Journal", lambda: table.menus.offer("Journal:", _pages(table)))
    return [_seating(table), opening] if _has_company(table.view) else [opening]


def _has_company(view: View) -> bool:
    return is_shared(view.table) or view.table.director


def _seating(table: PlayContext) -> NumberedChoice[Errand]:
    return NumberedChoice("Table", lambda: visit_table(table))


def _pages(table: PlayContext) -> Entries:
    menus, view, content = table.menus, table.view, table.game.content
    manual = HowToPlayMenu(content, lambda: map(Text, HELP))
    return [
        menus.page("Goal", lambda: goal(view)),
        menus.page("Again: what just happened", lambda: narrate(table.news)),
        *map_entries(table),
        menus.page("Clues", lambda: view.clues or ["You have learned nothing worth noting yet."]),
        NumberedChoice("Bestiary", partial(table.show, BestiaryMenu(content, view))),
        *sheets(table),
        NumberedChoice("Rules", partial(table.show, manual)),
        *([menus.page("House rules", lambda: prose(manual.house_rules()))] if content.house else []),
        NumberedChoice("Settings", lambda: table.show(TerminalSettingsMenu(table.state, table.terminal))),
        menus.page("Help", lambda: HELP),
        *table.pause_entries("saving"),
        *([] if _has_company(view) else [_seating(table)]),
        *table.pause_entries("give up"),
    ]


def goal(view: View) -> Iterator[str]:
    yield from (f"{'Done' if aim.met else 'To do'}: {sentence(aim.words)}" for aim in view.goal)
    yield "Then leave the dungeon alive." if view.goal else "Find the way out."
