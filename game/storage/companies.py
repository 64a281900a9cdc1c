"""Stores companies, one file each. Their heroes have files of their own, on the roster.

The title screen reads these before the engine is loaded, so this module must not import it.
"""

from datetime import date
from typing import Literal

from pydantic import Field

from game.errors import Refused
from game.storage.heroes_in_saved_games import ABSENCES, Absence
from game.storage.json_store import ID, Count, Document, JsonStore, StoredModel, Text
from game.storage.owned_items import OwnedItem
from game.storage.player_tables import StoredTable


class Member(StoredModel):
    """A hero who is, or once was, of the company. Their own file says whether they live."""

    hero: str = Field(pattern=ID)
    seat: Count = 0
    place: Literal["party", "inn", "left"] = "party"


class Outing(StoredModel):
    """A game that the company began."""

    game: str = Field(pattern=ID)
    chapter: Text
    reward: Count = 0  # silver, if it is won


class ChronicleEntry(StoredModel):
    """How one outing ended."""

    game: str = Field(pattern=ID)
    chapter: Text
    adventure: str  # its name
    day: date
    seed: int
    result: Literal["won", "retreat", "lost"]
    title: str
    text: str
    score: Count
    silver: Count  # treasure and reward
    survivors: tuple[str, ...] = ()  # by name
    fallen: tuple[str, ...] = ()
    deeds: tuple[str, ...] = ()  # by name
    flags: tuple[str, ...] = ()


class Company(Document):
    name: str = Field(min_length=1, max_length=40)
    campaign: Text
    seed: int
    table: StoredTable
    house: tuple[str, ...] = ()
    members: tuple[Member, ...] = ()
    purse: int = Field(default=0, ge=0, lt=10**12)  # silver
    pocket_money: Count = 100  # silver that each hero takes down
    chest: tuple[OwnedItem, ...] = ()
    outings: tuple[Outing, ...] = ()
    chronicle: tuple[ChronicleEntry, ...] = ()
    read: Count = 0  # entries of the chronicle
    played: float = 0  # when it was last changed, in seconds since 1970

    @property
    def hero_ids(self) -> list[str]:
        """Its heroes, living and dead, but not those who have left."""
        return [member.hero for member in self.members if member.place != "left"]

    @property
    def wins(self) -> list[ChronicleEntry]:
        return [entry for entry in self.chronicle if entry.result == "won"]

    @property
    def summary(self) -> str:
        if absence := self.absence():
            return absence.whereabouts
        if not self.chronicle:
            return "Newly founded"
        return f"Back from {self.chronicle[-1].adventure}"

    def outing(self, game: str) -> Outing | None:
        return next((outing for outing in self.outings if outing.game == game), None)

    def absence(self) -> Absence | None:
        """Returns the game that the company is out in, if there is one."""
        return next((each for each in ABSENCES.everything()[0] if self.outing(each.id)), None)

    @property
    def known_as(self) -> str:
        return "The company"


COMPANIES = JsonStore("companies", Company)


def existing_company(id: str) -> Company:
    """Returns a company as it is on disk now. Raises `Refused` if it has gone or cannot be read."""
    if not (company := COMPANIES.get(id)):
        raise Refused("That company is no longer here.")
    return company


def companies() -> tuple[list[Company], list[str]]:
    """Returns the companies, the last played first, and a notice for each unreadable file."""
    found, notices = COMPANIES.everything()
    return sorted(found, key=lambda company: -company.played), notices


def memberships() -> dict[str, Company]:
    """Returns the company of each hero who has one, by the hero's id."""
    return {hero: company for company in COMPANIES.everything()[0] for hero in company.hero_ids}


def company_in(game: str) -> Company | None:
    """Returns the company that began this game, if one did."""
    return next((company for company in COMPANIES.everything()[0] if company.outing(game)), None)
