"""Setting up a game for several: who plays, with which heroes, and how."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.app.launch_options import LaunchOptions
from game.app.menu import Entry, Heading, Item, Section, Selector, ShowSection, Text
from game.app.menus.game_setup import GameSetupMenu
from game.app.menus.players import (
    LAST_PERSON,
    GamepadClaims,
    free_colour,
    hero_entry,
    identity_items,
    player_section,
    table_switches,
    with_owner,
)
from game.app.requests import StartGame
from game.app.state import AppState
from game.app.table_storage import last_table, table_of
from game.content.catalogue import Content
from game.engine.seat_lookup import human_seats
from game.engine.setup import SWITCHES, Player, name_of
from game.errors import Refused


class LobbyMenu(GameSetupMenu):
    """Begins with the last table, or else with two players or more. Each is dealt a hero as they sit down."""

    title = "Who is playing?"

    def __init__(self, state: AppState, content: Content | None = None) -> None:
        super().__init__(state, content, None)
        self.owners: dict[str, int] = {}  # the seat of each hero in the party
        self.seat_players(state.options)
        seats = self.table.every_seat
        self.gamepads = GamepadClaims({seat: pad for seat, pad in state.pads.items() if seat in seats})

    def seat_players(self, options: LaunchOptions) -> None:
        last = last_table()
        if last is None or options.players not in (1, len(last[0].players)):
            self.table = replace(options, players=max(2, options.players)).table(self.content)
            self.deal_heroes()
            return
        stored, owners = last
        self.table, self.difficulty = table_of(stored), options.difficulty or stored.difficulty
        self.set_switch("ironman", options.ironman or self.table.ironman)
        seats = self.table.every_seat
        self.owners = {
            kind: seat for kind, seat in owners.items() if kind in self.offered() and seat in seats
        }
        for seat in seats:
            if not self.heroes_of(seat):
                self.deal(seat)

    @property
    def subtitle(self) -> str:  # type: ignore[override]
        return f"{len(self.owners)} of {self.rules.largest_party} heroes"

    def items(self) -> Iterator[Item]:
        table = self.table
        yield Text(self.warning, "bad")
        yield self.begin_entry()
        for seat in table.every_seat:
            heroes = [self.content.heroes[kind] for kind in self.heroes_of(seat)]
            yield player_section(table, seat, heroes, self.gamepads, self._player_items)
        yield Entry("add", "Add a player", self._add_player)
        on = [label for name, (label, _) in SWITCHES.items() if getattr(table, name)]
        yield Section("how", "How you play", self.how_items, "icons/dice", ", ".join((self.rules.name, *on)))

    def begin_entry(self) -> Entry:
        return Entry("begin", "Begin", self._begin)

    def heroes_of(self, seat: int) -> list[str]:
        return [kind for kind, owner in self.owners.items() if owner == seat]

    def deal_heroes(self) -> None:
        self.owners = {}
        for seat in self.table.every_seat:
            self.deal(seat)

    def _player_items(self, seat: int) -> Iterator[Item]:
        player, change = self.table.players[seat], partial(self._set_player, seat)
        yield from identity_items(self.table, seat, self.gamepads, change)
        kinds, set_kind = ("A person", "A bot"), lambda n: change(replace(player, away=bool(n)))
        yield Selector("bot", "Played by", kinds, player.away, set_kind, free=True)
        yield Heading("Heroes: take one or more")
        for kind in self.offered():
            entry = hero_entry(kind, self.content, partial(self._toggle_hero, seat, kind))
            if absence := self.absence(kind, kind in self.owners):
                entry = replace(entry, detail=f"{entry.detail}\n{absence.removeprefix('✓ ')}")
            yield with_owner(entry, self.table, self.owners[kind], seat) if kind in self.owners else entry
        yield Entry("remove", "Remove this player", partial(self._remove_player, seat), "icons/leave")

    def how_items(self) -> Iterator[Item]:
        yield from self.rule_entries()
        yield from table_switches(self.table, self.set_switch)
        yield self.difficulty_selector()
        yield self.ironman_switch()
        yield self.chosen.entry(self.content)
        yield Text("The rules, the difficulty and Ironman are settled for the whole game.", "note")

    def _set_player(self, seat: int, player: Player) -> None:
        players = self.table.players
        self.table = replace(self.table, players=(*players[:seat], player, *players[seat + 1 :]))

    def _add_player(self) -> ShowSection:
        seat = len(self.table.players)
        if seat >= self.rules.largest_party:
            raise Refused("Every seat is taken.")
        self._set_player(seat, Player(colour=free_colour(self.table)))
        if seat == 1:
            self.set_switch("lead_by_turns", True)  # as at any table that begins with several
        self.deal(seat)
        return ShowSection(seat)

    def _remove_player(self, seat: int) -> ShowSection:
        """Frees a player's heroes and gamepad. Those who sat after them move up a seat."""
        players, pads = self.table.players, self.gamepads.pads
        if len(players) == 1:
            raise Refused(LAST_PERSON)
        self.table = replace(self.table, players=players[:seat] + players[seat + 1 :])
        self.owners = {kind: own - (own > seat) for kind, own in self.owners.items() if own != seat}
        self.gamepads.pads = {own - (own > seat): pad for own, pad in pads.items() if own != seat}
        return ShowSection(None)

    def _toggle_hero(self, seat: int, kind: str) -> None:
        """Takes a hero, even from another player, or gives one up."""
        if self.owners.get(kind) == seat:
            del self.owners[kind]
        elif kind in self.owners or len(self.owners) < self.rules.largest_party:
            self.owners[kind] = seat
        else:
            raise Refused(f"A party is {self.rules.largest_party} heroes at most.")

    def deal(self, seat: int) -> None:
        """Gives a seat the first free hero: of the usual party, or else one who is no player's own."""
        heroes = self.content.heroes
        offered = sorted(self.offered(), key=lambda kind: heroes[kind].proper)
        kinds = (*self.rules.usual_party, *offered)
        free = next((kind for kind in kinds if kind in offered and kind not in self.owners), None)
        if free and len(self.owners) < self.rules.largest_party:
            self.owners[free] = seat

    def check_someone_plays(self) -> None:
        if not human_seats(self.table):
            raise Refused("Every seat has a bot in it. Someone must play.")

    def check_all_have_heroes(self) -> None:
        for seat in self.table.every_seat:
            if not self.heroes_of(seat):
                raise Refused(f"{name_of(self.table, seat)} has no hero yet.")

    def _begin(self) -> StartGame:
        self.check_someone_plays()
        self.check_all_have_heroes()
        party = tuple(sorted(self.owners, key=self.owners.__getitem__))
        table = replace(self.table, seats=tuple(self.owners[kind] for kind in party))
        seed, omens = self.chosen.seed, self.chosen.omens
        return StartGame(self.content, party, seed, self.difficulty, table, self.gamepads.pads, omens)
