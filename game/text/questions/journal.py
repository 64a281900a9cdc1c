"""What can be read at any question, at no cost in time."""

from collections.abc import Iterator
from functools import partial

from game.rules.rulesets import RULESETS
from game.text.menus import HELP, Entry, answer
from game.text.questions.saving import saving
from game.text.questions.seats import table_entries
from game.text.table import Entries, Errand, Table
from game.text.telling.narration import narrate
from game.text.telling.sheets import health, sheet
from game.text.telling.surroundings import look
from game.text.telling.words import counted, noted, sentence, whereabouts
from game.world.actions import Action
from game.world.seating import ONLOOKER, is_shared
from game.world.view import View


def looking(table: Table) -> Entry[Errand]:
    def lines() -> Iterator[str]:
        view = table.view
        told = (
            event
            for event in table.game.events(ONLOOKER)
            if event.kind == "entered" and event.what == view.area
        )
        yield from look(view, next((event.text for event in told), ""))
        yield from map(health, view.heroes)

    return table.menus.page("Look", lines)


def sheets(table: Table) -> Entries:
    content = table.game.content
    pages: Entries = [
        table.menus.page(f"{hero.name}'s sheet", partial(sheet, hero, content)) for hero in table.view.heroes
    ]
    return table.menus.folded("Hero sheets", pages, 2)


def journal(table: Table) -> Entries:
    menus, view = table.menus, table.view
    manual = RULESETS[table.game.content.adventure.ruleset].manual
    rules: Entries = [menus.page(heading, text.splitlines) for heading, text in manual]
    seating = [Entry("Table", lambda: menus.offer("Table:", table_entries(table)))]
    shared = is_shared(view.table) or view.table.director
    entries: Entries = [
        menus.page("Goal", lambda: goal(view)),
        menus.page("Again: what just happened", lambda: narrate(table.news)),
        menus.page("Places", lambda: _places(view)),
        menus.page("Bestiary", lambda: list(_bestiary(table)) or ["You have met no monster yet."]),
        *sheets(table),
        *menus.submenu("Rules", rules),
        Entry("Settings", lambda: _settings(table)),
        menus.page("Help", lambda: HELP),
        *saving(table),
        *([] if shared else seating),
        Entry("Give up", lambda: _give_up(table)),
    ]
    return [*(seating if shared else []), *menus.submenu("Journal", entries)]


def goal(view: View) -> Iterator[str]:
    yield from (f"{'Done' if aim.met else 'To do'}: {sentence(aim.words)}" for aim in view.goal)
    yield "Then leave the dungeon alive." if view.goal else "Find the way out."


def _places(view: View) -> Iterator[str]:
    if not view.chart.areas:
        yield "You have come to no named place yet."
    for name, middle in view.chart.areas.items():
        searches = view.chart.searched.get(name, 0)
        where = "you are here" if name == view.area else whereabouts(view.focus, middle)
        yield sentence(noted(name, (where, f"searched {counted(searches, 'time')}" if searches else "")))


def _bestiary(table: Table) -> Iterator[str]:
    for kind, lore in table.view.bestiary.items():
        monster = table.game.content.monsters[kind]
        scores = f"SKILL {monster.skill}, STAMINA {monster.stamina}"
        yield f"{monster.name}: {scores}. {monster.description} {lore}"


def _settings(table: Table) -> None:
    """A setting changes no game, so the player is asked again."""
    dice, luck = table.tells_dice, table.game.always_test_luck
    chosen = table.menus.offer(
        "Settings:",
        [
            answer("Tell only the result of each roll" if dice else "Tell every roll in its parts", "dice"),
            answer("Ask before testing LUCK" if luck else "Test LUCK without asking", "luck"),
        ],
    )
    table.tells_dice, table.game.always_test_luck = dice != (chosen == "dice"), luck != (chosen == "luck")
    if chosen:
        table.terminal.say("Changed.")


def _give_up(table: Table) -> Errand | None:
    sure = table.menus.confirm("Give up? The game will be lost.", yes="Yes, give up", no="No, play on")
    return (Action("quit"),) if sure else None
