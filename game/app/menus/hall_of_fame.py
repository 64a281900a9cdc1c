"""The hall of fame's menu: finished games, deeds, and the heroes who have left the roster."""

from collections.abc import Iterator
from functools import partial

from game.app.challenges import first_done, omen_names
from game.app.daily import result_line
from game.app.descriptions.text_formatting import dotted
from game.app.menu import Entry, Heading, Item, Menu, Portrait, Section, Statistics, Text
from game.app.menus.hero_menu_parts import Caption, CommandLine, sheet_details, sheet_header, unreadable_files
from game.app.menus.party import PartyMenu
from game.app.menus.seed_and_omens import SeedAndOmens
from game.app.requests import CopyText
from game.app.state import AppState
from game.content.field_types import money_words
from game.shell_commands import command_line
from game.storage.hall_of_fame import RESULTS, HallEntry, adventure_of, hall_entries
from game.storage.heroes import ROSTER, RosterHero, set_state

EMPTY = "Every game that you finish is kept here with its seed, and so is every hero who leaves the roster."


class HallOfFameMenu(Menu):
    """Has a section for each game, best first, and then one for each dead or retired hero."""

    title = "Hall of fame"

    def __init__(self, state: AppState) -> None:
        self.content, self._state = state.content, state
        self.refresh()

    def refresh(self) -> None:
        self._games, self._notices = hall_entries()
        self._heroes = [hero for hero in ROSTER.everything()[0] if hero.state != "ready"]

    def items(self) -> Iterator[Item]:
        for game in self._games:
            face = game.party[0].portrait if game.party and game.result != "lost" else "icons/skull"
            yield Section(game.id, game.name, partial(self._game_page, game), face, game.summary)
        for hero in self._heroes:
            detail = f"{hero.state.capitalize()} · {hero.summary}"
            yield Section(hero.id, hero.name, partial(self._hero_page, hero), hero.portrait, detail)
        yield from unreadable_files(self._notices)
        if not (self._games or self._heroes or self._notices):
            yield Section("nothing", "Nothing yet", lambda: [Text(EMPTY)], "icons/dice")
        if deeds := self.content.deeds:
            done = f"{len(first_done(self._games).keys() & deeds)} of {len(deeds)} done"
            yield Section("deeds", "Deeds", self._deeds_page, "icons/lead", done)

    def _deeds_page(self) -> Iterator[Item]:
        done, deeds = first_done(self._games), self.content.deeds.values()
        if done:
            yield Heading("Done")
        for deed in (each for each in deeds if each.id in done):
            when = f"{done[deed.id].name}, {done[deed.id].finished.astimezone():%Y-%m-%d}."
            yield Portrait(deed.sprite or "icons/lead", f"{deed.name}, done", f"{deed.description} {when}")
        if left := [each for each in deeds if each.id not in done]:
            yield Heading("To attempt")
            yield from (Portrait(each.sprite or "icons/lead", each.name, each.description) for each in left)

    def _game_page(self, game: HallEntry) -> Iterator[Item]:
        yield Caption(f"{RESULTS[game.result]} · {game.difficulty} · {game.finished.astimezone():%Y-%m-%d}")
        yield Text(game.title, "title")
        score, areas = f"{game.score} / 100", f"{game.areas_entered} / {game.areas}"
        yield Statistics([("Score", score), ("Treasure", money_words(game.silver)), ("Areas", areas)])
        again = partial(self._play_again, game)
        yield Entry(
            "again", f"Play seed {game.seed} again", again, "icons/repeat", game.house_words(self.content)
        )
        yield Entry("copy", "Copy the seed", partial(CopyText, str(game.seed)), "icons/dice")
        if game.daily:
            line = result_line(game)
            yield Entry("share", "Copy the result", partial(CopyText, line), "icons/note", line)
        if game.omens:
            yield Text(f"Under {omen_names(self.content, game.omens)}: {game.points} points.")
        yield Heading("The party")
        for hero in game.party:
            yield Portrait(hero.portrait, hero.name, dotted(hero.fate.capitalize(), hero.rolled_up))
        yield CommandLine(f"To play it again later: {command_line('play', game.place)} --text {game.flags}")

    def _hero_page(self, hero: RosterHero) -> Iterator[Item]:
        yield from sheet_header(hero)
        if hero.state == "retired":
            yield Entry("recall", "Call back to the roster", partial(self._call_back, hero), "icons/lantern")
        yield from sheet_details(self.content, hero)

    def _call_back(self, hero: RosterHero) -> None:
        set_state(hero.id, "ready")
        self.refresh()

    def _play_again(self, game: HallEntry) -> PartyMenu:
        content, party = adventure_of(game, self.content), [hero.id for hero in game.party]
        party = [id for id in party if id not in content.heroes or content.heroes[id].selectable]
        omens = tuple(id for id in game.omens if id in content.omens)
        return PartyMenu(self._state, content, party, game.difficulty, SeedAndOmens(game.seed, omens))
