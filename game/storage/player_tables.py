"""Stores who sits at a table and how they play, for a company and for the lobby's last game."""

from pydantic import Field

from game.rules.ruleset import Difficulty
from game.storage.json_store import Count, Document, JsonStore, StoredModel


class StoredPlayer(StoredModel):
    name: str = Field(default="", max_length=40)
    colour: str = Field(pattern="^#[0-9a-f]{6}$")
    away: bool = False  # a bot plays for them


class StoredTable(StoredModel):
    players: tuple[StoredPlayer, ...] = Field(min_length=1, max_length=6)
    switches: tuple[str, ...] = ()  # the fields of `Table` that are on
    difficulty: Difficulty = "as written"


class LastTable(Document):
    """The last game that several began from the lobby."""

    game: str = Field(pattern="^[0-9a-f]+$")
    table: StoredTable
    party: tuple[tuple[str, Count], ...]  # each hero, and their seat


LOBBY = JsonStore("lobby", LastTable)
LAST = "last"
