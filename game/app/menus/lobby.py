"""Setting up a game for several: who plays, with which heroes, and how."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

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
from game.content.catalogue import Content
from game.engine.seat_lookup import human_seats, playable_heroes
from game.engine.setup import SWITCHES, Player, name_of
from game.errors import Refused


class LobbyMenu(GameSetupMenu):
    """Begins with two players or more, and deals each a hero as they sit down."""

    title = "Who is playing?"

    def __init__(self, state: AppState, content: Content | None = None) -> None:
        super().__init__(state, content, None)
        self.table = replace(state.options, players=max(2, state.options.players)).table(self.content)
        self.gamepads = GamepadClaims({})
        self.deal_heroes()

    @property
    def subtitle(self) -> str:  # type: ignore[override]
        return f"{len(self._owners)} of {self.rules.largest_party} heroes"

    def items(self) -> Iterator[Item]:
        table = self.table
        yield Text(self.warning, "bad")
        yield Entry("begin", "Begin", self._begin)
        for seat in range(len(table.players)):
            heroes = [self.content.heroes[kind] for kind in self.heroes_of(seat)]
            yield player_section(table, seat, heroes, self.gamepads, self._player_items)
        yield Entry("add", "Add a player", self._add_player)
        on = [label for name, (label, _) in SWITCHES.items() if getattr(table, name)]
        yield Section("how", "How you play", self._how_items, "icons/dice", ", ".join((self.rules.name, *on)))

    def heroes_of(self, seat: int) -> list[str]:
        return [kind for kind, owner in self._owners.items() if owner == seat]

    def deal_heroes(self) -> None:
        self._owners: dict[str, int] = {}  # the seat of each hero in the party
        for seat in range(len(self.table.players)):
            self._deal(seat)

    def _player_items(self, seat: int) -> Iterator[Item]:
        player, change = self.table.players[seat], partial(self._set_player, seat)
        yield from identity_items(self.table, seat, self.gamepads, change)
        kinds, set_kind = ("A person", "A bot"), lambda n: change(replace(player, away=bool(n)))
        yield Selector("bot", "Played by", kinds, player.away, set_kind, free=True)
        yield Heading("Heroes: take one or more")
        for kind in playable_heroes(self.content):
            entry = hero_entry(kind, self.content, partial(self._toggle_hero, seat, kind))
            if absence := self.absence(kind, kind in self._owners):
                entry = replace(entry, detail=f"{entry.detail}\n{absence.removeprefix('✓ ')}")
            yield with_owner(entry, self.table, self._owners[kind], seat) if kind in self._owners else entry
        yield Entry("remove", "Remove this player", partial(self._remove_player, seat), "icons/leave")

    def _how_items(self) -> Iterator[Item]:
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
        self._deal(seat)
        return ShowSection(seat)

    def _remove_player(self, seat: int) -> ShowSection:
        """Frees a player's heroes and gamepad. Those who sat after them move up a seat."""
        players, pads = self.table.players, self.gamepads.pads
        if len(players) == 1:
            raise Refused(LAST_PERSON)
        self.table = replace(self.table, players=players[:seat] + players[seat + 1 :])
        self._owners = {kind: own - (own > seat) for kind, own in self._owners.items() if own != seat}
        self.gamepads.pads = {own - (own > seat): pad for own, pad in pads.items() if own != seat}
        return ShowSection(None)

    def _toggle_hero(self, seat: int, kind: str) -> None:
        """Takes a hero, even from another player, or gives one up."""
        if self._owners.get(kind) == seat:
            del self._owners[kind]
        elif kind in self._owners or len(self._owners) < self.rules.largest_party:
            self._owners[kind] = seat
        else:
            raise Refused(f"A party is {self.rules.largest_party} heroes at most.")

    def _deal(self, seat: int) -> None:
        """Gives a seat the first free hero: of the usual party, or else one who is no player's own."""
        heroes = self.content.heroes
        kinds = (
            *self.rules.usual_party,
            *sorted(playable_heroes(self.content), key=lambda k: heroes[k].proper),
        )
        free = next((kind for kind in kinds if kind in heroes and kind not in self._owners), None)
        if free and len(self._owners) < self.rules.largest_party:
            self._owners[free] = seat

    def _begin(self) -> StartGame:
        if not human_seats(self.table):
            raise Refused("Every seat has a bot in it. Someone must play.")
        for seat in range(len(self.table.players)):
            if not self.heroes_of(seat):
                raise Refused(f"{name_of(self.table, seat)} has no hero yet.")
        party = tuple(sorted(self._owners, key=self._owners.__getitem__))
        table = replace(self.table, seats=tuple(self._owners[kind] for kind in party))
        seed, omens = self.chosen.seed, self.chosen.omens
        return StartGame(self.content, party, seed, self.difficulty, table, self.gamepads.pads, omens)
