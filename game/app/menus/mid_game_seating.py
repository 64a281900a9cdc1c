"""The table in the middle of a game: joining, leaving, taking heroes over, and acting out of turn."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Protocol

from game.app.menu import Back, Entry, Heading, Item, Menu, Pick, Section, ShowSection, Text
from game.app.menus.director_rulings import OpenRulingsMenu
from game.app.menus.players import (
    LAST_PERSON,
    GamepadClaims,
    free_colour,
    hero_entry,
    identity_items,
    name_prompt,
    player_section,
    table_switches,
    with_owner,
)
from game.app.private_messages import private_events
from game.app.seating import ONLOOKER
from game.app.session import Session
from game.app.settlement.departure import available_newcomers
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.seat_lookup import heroes_at, human_seats
from game.engine.setup import DIRECTOR, Player, name_of
from game.errors import Refused


class TableHost(Protocol):
    """What these menus need from the window or the terminal."""

    session: Session
    menu_name: str  # what players know the `OutOfTurnMenu` by

    def show_secrets(self, seat: int, events: list[Event]) -> None:
        """Hands the screen to one player, and tells them these."""

    def show_director(self) -> None:
        """Hands the screen to the Director, and opens their tools."""


class TableMenu(Menu):
    """Has a page for each player, one for joining, and one for the table's switches."""

    title = "The table"

    def __init__(self, session: Session) -> None:
        self._session, self._game, self._apply = session, session.game, session.apply
        self.gamepads = GamepadClaims(session.pads)

    def items(self) -> Iterator[Item]:
        view = self._game.view()
        for seat in view.table.every_seat:
            yield player_section(view.table, seat, heroes_at(view, seat), self.gamepads, self._player_items)
        yield Section("join", "A new player", self._joining_items, "icons/assist")
        yield Section("how", "How you play", partial(table_switches, view.table, self._switch), "icons/dice")

    def _player_items(self, seat: int) -> Iterator[Item]:
        view, apply = self._game.view(), self._apply
        yield from identity_items(view.table, seat, self.gamepads, partial(self._rename, seat))
        if view.table.players[seat].away:
            sit = partial(apply, Action("join", seat=seat))
            yield Entry("presence", "Take this seat over from the bot", sit, "icons/assist")
        else:
            yield Entry("presence", "Leave, and let a bot play on", partial(self._leave, seat), "icons/leave")
        yield Heading("Heroes: choose one to take it over")
        if seat in view.may_recruit:
            yield Entry(
                "recruit", "Bring a new hero", partial(recruit_menu, self._session, seat), "icons/lantern"
            )
        for hero in view.heroes:
            if hero.state not in ("dead", "gone"):
                take = (
                    (lambda: None) if hero.seat == seat else partial(apply, Action("assign", hero.id, seat))
                )
                entry = Entry(("hero", hero.id), hero.name, take, hero.portrait)
                yield with_owner(entry, view.table, hero.seat, seat)

    def _joining_items(self) -> Iterator[Item]:
        yield Text("Take a seat, then take over one of the party or bring a hero of your own.")
        yield Entry("sit", "Join the table", partial(name_prompt, self._join), "icons/assist")
        yield Text("To take a seat that a bot is playing, choose it from the list.", "note")

    def _rename(self, seat: int, player: Player) -> None:
        self._apply(Action("rename", what=bytes(player.colour).hex(), text=player.name, seat=seat))

    def _join(self, name: str) -> ShowSection:
        table = self._game.view().table
        self._apply(Action("join", what=bytes(free_colour(table)).hex(), text=name))
        return ShowSection(len(table.players))

    def _leave(self, seat: int) -> None:
        if human_seats(self._game.view().table) == [seat]:
            raise Refused(LAST_PERSON)
        self._apply(Action("part", seat=seat))
        self.gamepads.release(seat)

    def _switch(self, name: str, _: bool) -> None:
        self._apply(Action("switch", what=name))


class OutOfTurnMenu(Menu):
    """Lists what the players in `seats` may do while another is asked, and what is open to everyone."""

    def __init__(self, host: TableHost, seats: Callable[[], Iterable[int]]) -> None:
        self._host, self._seats, self.title = host, seats, host.menu_name
        self._game = host.session.game

    def items(self) -> Iterator[Item]:
        game, seats = self._game, [seat for seat in self._seats() if seat != DIRECTOR]
        if entries := [entry for seat in seats for entry in self._seat_entries(seat)]:
            yield Heading("Out of turn")
            yield from entries
        if recaps := [event.text for event in game.events(ONLOOKER) if event.kind == "recap"]:
            yield Heading("The last recap")
            yield Text(recaps[-1], "note")
        yield Heading("Everyone")
        yield from _director_entries(self._host)
        detail = "Join, leave, swap heroes, or change how you play."
        yield Entry("table", TableMenu.title, partial(TableMenu, self._host.session), "icons/assist", detail)

    def _seat_entries(self, seat: int) -> Iterator[Entry]:
        host, view = self._host, self._game.view()
        name = name_of(view.table, seat)
        yield from self._interruptions(seat, name)
        if seat in view.may_recruit:
            recruit = partial(recruit_menu, host.session, seat, self.title)
            yield Entry(("recruit", seat), f"{name} brings a new hero", recruit, "icons/lantern")
        if secrets := private_events(self._game.events(seat)):
            show = partial(host.show_secrets, seat, secrets)
            yield Entry(("secrets", seat), f"What {name} alone noticed", show, "icons/look")

    def _interruptions(self, seat: int, name: str) -> Iterator[Entry]:
        """Yields the entries to think again in a fight, or to take the floor outside one."""
        game = self._game
        if game.question is None or game.question.seat == seat:
            return
        for hero in (hero for hero in heroes_at(game.view(), seat) if hero.state == "able"):
            if game.question.kind == "declare" and hero.declared and hero.declared.verb:
                action = Action("revise", hero.id, seat=seat)
                label, detail = f"{name} thinks again", f"{hero.name}: {hero.declared.words}"
            elif game.question.kind == "explore" and hero.pos:
                action = Action("aside", hero.id, seat=seat)
                label, detail = f"{name} takes the floor", f"{hero.name} can trade, eat, drink or cast."
            else:
                continue
            yield Entry((action.verb, hero.id), label, partial(self._act, action), hero.portrait, detail)

    def _act(self, action: Action) -> Back:
        self._host.session.apply(action)
        return Back()


def table_entries(host: TableHost) -> Iterator[Entry]:
    """Yields the pause menu's entries for the table and the Director, unless the game has ended."""
    if host.session.game.question:
        yield Entry("table", TableMenu.title, partial(TableMenu, host.session), "icons/assist")
    yield from _director_entries(host)


def _director_entries(host: TableHost) -> Iterator[Entry]:
    """Yields the ways to the Director's tools, if the game has a human Director and has not ended."""
    if host.session.game.view().table.director and host.session.game.question:
        rule = partial(Back, OpenRulingsMenu(host.session))
        yield Entry(
            "rulings",
            OpenRulingsMenu.title,
            rule,
            "icons/dice",
            "In the open: tests, gifts, wounds and words.",
        )
        yield Entry(
            "director",
            "The Director’s screen",
            host.show_director,
            "icons/look",
            "The map, notes and secrets.",
        )


def recruit_menu(session: Session, seat: int, kept_under: str = TableMenu.title) -> Pick:
    """Returns the offer of a new hero to a player who has none, naming a menu that keeps the offer."""
    game = session.game
    name = name_of(game.view().table, seat)
    offer = Text(f"{name}, you may bring one new hero in after the others, without a potion.")
    later = Entry("later", "Not yet", lambda: None, detail=f"The offer stays open under {kept_under}.")
    heroes = [
        hero_entry(kind, game.content, partial(session.apply, Action("recruit", what=kind, seat=seat)))
        for kind in available_newcomers(game)
    ]
    return Pick("A new hero", [offer, later, *heroes])
