"""Converts between a game's `Table` and its stored form, and remembers the lobby's last game."""

from contextlib import suppress
from dataclasses import fields

from game.app.roster.hero_definitions import PREFIX
from game.content.field_types import colour_code, read_colour
from game.engine.setup import Player, Setup, Table
from game.errors import Refused
from game.rules.ruleset import Difficulty
from game.storage.game_records import RECORDS
from game.storage.player_tables import LAST, LOBBY, LastTable, StoredPlayer, StoredTable

SWITCH_NAMES = tuple(field.name for field in fields(Table) if field.type is bool)


def stored_table(table: Table, difficulty: Difficulty) -> StoredTable:
    players = (
        StoredPlayer(name=player.name[:40], colour=colour_code(player.colour), away=player.away)
        for player in table.players
    )
    switches = tuple(name for name in SWITCH_NAMES if getattr(table, name))
    return StoredTable(players=tuple(players), switches=switches, difficulty=difficulty)


def table_of(stored: StoredTable, seats: tuple[int, ...] = ()) -> Table:
    players = tuple(Player(each.name, read_colour(each.colour), each.away) for each in stored.players)
    return Table(players, seats, **{name: name in stored.switches for name in SWITCH_NAMES})


def remember_table(game: str, setup: Setup) -> None:
    """Keeps a game's players and heroes for the next visit to the lobby. The game goes on if it cannot."""
    if setup.table.seats and setup.table.is_shared:
        table = stored_table(setup.table, setup.difficulty)
        party = tuple(zip(setup.party, setup.table.seats, strict=True))
        with suppress(Refused):
            LOBBY.put(LastTable(id=LAST, game=game, table=table, party=party))


def last_table() -> tuple[StoredTable, dict[str, int]] | None:
    """Returns the lobby's last table, and each hero's seat. A survivor is given as their roster self."""
    with suppress(Refused):
        if last := LOBBY.get(LAST):
            record = RECORDS.get(last.game)
            accounts = enumerate(record.accounts if record else ())
            enrolled = {n: PREFIX + account.member for n, account in accounts if account.joined}
            return last.table, {enrolled.get(n, kind): seat for n, (kind, seat) in enumerate(last.party)}
    return None
