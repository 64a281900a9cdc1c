"""The Journal and Look: pages that can be read at any question, at no cost in game time."""

from collections.abc import Iterator
from functools import partial

from game.app.descriptions.intents import intent_lines
from game.app.descriptions.rules import spoken_goal
from game.app.descriptions.surfaces import surfaces_in_sight
from game.app.menu import Text
from game.app.menus.bestiary import BestiaryMenu
from game.app.menus.hero_sheets import hero_sheet
from game.app.menus.how_to_play import HowToPlayMenu
from game.app.seating import ONLOOKER
from game.engine.view import Sheet, View
from game.terminal.context import Entries, Errand, PlayContext
from game.terminal.descriptions.creatures_and_gear import health
from game.terminal.descriptions.narration import narrate
from game.terminal.descriptions.surroundings import look, storey
from game.terminal.menu_renderer import prose
from game.terminal.numbered_choices import HELP, NumberedChoice
from game.terminal.questions.hot_seat import visit_table
from game.terminal.questions.map_notes import map_entries, notes_nearby
from game.terminal.questions.settings import TerminalSettingsMenu


def looking(ctx: PlayContext) -> NumberedChoice[Errand]:
    def lines() -> Iterator[str]:
        view = ctx.view
        told = (
            event
            for event in ctx.game.events(ONLOOKER)
            if event.kind == "entered" and event.what == view.area
        )
        yield from storey(ctx.game.content, view)
        yield from look(view, next((event.text for event in told), ""))
        yield from intent_lines(view)
        yield from surfaces_in_sight(ctx.game.content, view)
        yield from notes_nearby(ctx)
        yield from map(health, view.heroes)

    return ctx.menus.page("Look", lines)


def last_round(ctx: PlayContext) -> Entries:
    events = ctx.teller.last_round
    return [ctx.menus.page("Last round in full", lambda: narrate(events))] if events else []


def sheets(ctx: PlayContext) -> Entries:
    def lines(hero: Sheet) -> Iterator[str]:
        yield from prose(hero_sheet(ctx.game.content, hero, in_full=True))
        yield from (f"Clue: {clue}" for clue in ctx.view.clues)

    pages: Entries = [
        ctx.menus.page(f"{hero.name}'s sheet", partial(lines, hero)) for hero in ctx.view.heroes
    ]
    return ctx.menus.folded("Hero sheets", pages, 2)


def journal(ctx: PlayContext) -> Entries:
    """Returns the Journal's entry. Its pages are listed on opening, since a setting may change them."""
    opening = NumberedChoice("Journal", lambda: ctx.menus.offer("Journal:", _pages(ctx)))
    return [_seating(ctx), opening] if _has_company(ctx.view) else [opening]


def _has_company(view: View) -> bool:
    return view.table.is_shared or view.table.director


def _seating(ctx: PlayContext) -> NumberedChoice[Errand]:
    return NumberedChoice("Table", lambda: visit_table(ctx))


def _pages(ctx: PlayContext) -> Entries:
    menus, view, content = ctx.menus, ctx.view, ctx.game.content
    manual = HowToPlayMenu(content, lambda: map(Text, HELP))
    return [
        menus.page("Goal", lambda: spoken_goal(view)),
        menus.page("Again: what just happened", lambda: narrate(ctx.news)),
        *last_round(ctx),
        *map_entries(ctx),
        menus.page("Clues", lambda: view.clues or ["You have learned nothing worth noting yet."]),
        NumberedChoice("Bestiary", partial(ctx.show, BestiaryMenu(content, view))),
        *sheets(ctx),
        NumberedChoice("Rules", partial(ctx.show, manual)),
        *([menus.page("House rules", lambda: prose(manual.house_rules()))] if content.house else []),
        NumberedChoice("Settings", lambda: ctx.show(TerminalSettingsMenu(ctx.state, ctx.terminal))),
        menus.page("Help", lambda: HELP),
        *ctx.pause_entries("saving"),
        *([] if _has_company(view) else [_seating(ctx)]),
        *ctx.pause_entries("give up"),
        *ctx.pause_entries("seed"),
    ]
