"""The items for a player that the lobby and the table in mid-game share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.app.descriptions.hero_summary import summarise
from game.app.menu import Entry, Item, Next, Pick, Prompt, Section, Selector, Text, switch
from game.app.seating import COLOURS
from game.content.catalogue import Content
from game.content.definitions.creatures import HeroDef
from game.engine.setup import SWITCHES, Player, Table, name_of
from game.engine.view import Sheet
from game.errors import Refused

LONGEST_NAME = 16  # what a hero's card has room for
LAST_PERSON = "Someone must stay at the table."


@dataclass
class GamepadClaims:
    """Which gamepad is each seat's own. `pressed` returns the one last used, and is None in the terminal."""

    pads: dict[int, int]
    pressed: Callable[[], int | None] | None = None

    def entry(self, seat: int) -> Entry:
        device = "Own gamepad" if seat in self.pads else "Shared keys"
        return Entry("device", "Plays with", partial(self._devices, seat), cost=device)

    def release(self, seat: int) -> None:
        self.pads.pop(seat, None)

    def _devices(self, seat: int) -> Pick:
        claim, release = partial(self._claim, seat), partial(self.release, seat)
        own = Entry("own", "Own gamepad", claim, detail="Confirm this on that gamepad.")
        others = "And any gamepad that is no one’s own."
        return Pick(
            "Plays with", [own, Entry("shared", "The shared keyboard and mouse", release, "", others)]
        )

    def _claim(self, seat: int) -> None:
        if not self.pressed or (pad := self.pressed()) is None:
            raise Refused("To claim a gamepad, confirm “Own gamepad” with that gamepad itself.")
        self.pads[seat] = pad


def player_section(
    table: Table,
    seat: int,
    heroes: Sequence[HeroDef | Sheet],
    gamepads: GamepadClaims,
    items: Callable[[int], Iterable[Item]],
) -> Section:
    """Returns a player's page, labelled with their name and heroes."""
    detail = ", ".join(hero.name for hero in heroes) or "No hero"
    if table.players[seat].away:
        detail += " · bot"
    elif seat in gamepads.pads:
        detail += " · gamepad"
    icon = heroes[0].portrait if heroes else "icons/sheet"
    return Section(seat, name_of(table, seat), partial(items, seat), icon, detail)


def identity_items(
    table: Table, seat: int, gamepads: GamepadClaims, change: Callable[[Player], Next]
) -> Iterator[Item]:
    """Yields the items for a player's name, colour and device."""
    player, taken = table.players[seat], {other.colour for other in table.players}
    swatches = [
        Entry(("colour", name), name, partial(change, replace(player, colour=rgb)), cost="■■■", tone=rgb)
        for name, rgb in COLOURS.items()
        if rgb not in taken
    ]
    rename = partial(name_prompt, lambda name: change(replace(player, name=name)), player.name)
    current = next((name for name, rgb in COLOURS.items() if rgb == player.colour), "Your own")
    yield Text(name_of(table, seat), player.colour)
    yield Entry("name", "Change the name", rename)
    yield Entry("colour", "Colour", partial(Pick, "Colour", swatches), cost=current, tone=player.colour)
    if gamepads.pressed and not player.away:
        yield gamepads.entry(seat)


def name_prompt(done: Callable[[str], Next], name: str = "") -> Prompt:
    return Prompt("Your name", done, name, LONGEST_NAME)


def hero_entry(kind: str, content: Content, choose: Callable[[], Next]) -> Entry:
    """Returns an entry that offers a hero, with their scores."""
    hero = content.heroes[kind]
    return Entry(("hero", kind), hero.name, choose, hero.portrait, summarise(hero, content).scores)


def with_owner(entry: Entry, table: Table, owner: int, seat: int) -> Entry:
    """Returns a hero's entry on the page of `seat`, marked with whose hero it is."""
    whose = "✓ Yours" if owner == seat else name_of(table, owner)
    return replace(entry, cost=whose, tone=table.players[owner].colour, chosen=owner == seat)


def table_switches(table: Table, turn: Callable[[str, bool], Next]) -> Iterator[Selector]:
    """Yields the switches under "How you play". `turn` is given a field of `Table` and its new value."""
    return (table_switch(table, turn, name, *words) for name, words in SWITCHES.items())


def table_switch(
    table: Table, turn: Callable[[str, bool], Next], name: str, label: str, detail: str
) -> Selector:
    return replace(switch(name, label, getattr(table, name), partial(turn, name), detail), free=True)


def free_colour(table: Table) -> tuple[int, int, int]:
    taken = {player.colour for player in table.players}
    return next(colour for colour in COLOURS.values() if colour not in taken)
