"""Reads and changes the roster, which has one file for each hero."""

import re
import secrets
import unicodedata
from collections.abc import Callable
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from game.engine.setup import LONGEST_NAME
from game.errors import Refused
from game.storage.heroes_in_saved_games import Absence, absences
from game.storage.json_store import Count, Document, JsonStore, StoredModel, Text
from game.storage.owned_items import OwnedItem
from game.storage.transactions import transaction

Level = Annotated[int, Field(ge=0, le=999)]
HeroState = Literal["ready", "retired", "dead"]


class AdventureRecord(StoredModel):
    """One adventure. `outing` is the id of its game."""

    outing: Text
    adventure: str
    seed: int
    result: Literal["won", "retreat", "died"]
    experience: Count
    day: date


class RosterHero(Document):
    name: Text
    people: str = ""  # as printed
    sprite: str
    portrait: str
    colour: str = Field(pattern="^#[0-9a-f]{6}$")
    skill: Level
    stamina: int = Field(ge=1, le=9999)
    luck: Level
    magic: Level = 0
    magic_points: Level = 0
    special_skills: dict[str, Level] = Field(default_factory=dict)
    traits: tuple[str, ...] = ()
    spells: tuple[OwnedItem, ...] = ()
    talents: tuple[OwnedItem, ...] = ()  # abilities other than spells
    gear: tuple[OwnedItem, ...] = ()
    silver: int = Field(default=0, ge=0, lt=10**10)
    experience: Count = 0  # not yet spent
    deeds: tuple[AdventureRecord, ...] = ()
    state: HeroState = "ready"
    depths: dict[str, Level] = Field(default_factory=dict)  # the most floors cleared, by delve
    lessons: Count = 0  # not yet taken. Each win earns one
    head_start: Count = 0  # the wins of a company that were made up to them on joining it

    @property
    def abilities(self) -> dict[str, int]:
        scores = {"skill": self.skill, "stamina": self.stamina, "luck": self.luck, "magic": self.magic}
        return self.special_skills | scores

    @property
    def summary(self) -> str:
        count = sum(deed.result != "died" for deed in self.deeds)
        record = "" if self.deeds else "Untried"
        if count:
            record = "1 adventure survived" if count == 1 else f"{count} adventures survived"
        return " · ".join(filter(None, (self.people, record)))

    @property
    def wins(self) -> int:
        return sum(deed.result == "won" for deed in self.deeds)

    @property
    def known_as(self) -> str:
        return self.name


ROSTER = JsonStore("heroes", RosterHero)


class HeroIsOut(Refused):
    def __init__(self, member: RosterHero, absence: Absence) -> None:
        super().__init__(f"{member.name} is out in a game of {absence.adventure} that has not ended.")
        self.member, self.absence = member, absence


def roster() -> tuple[list[RosterHero], list[str]]:
    """Returns the heroes who are neither retired nor dead, by name, and a notice for each unreadable file."""
    members, notices = ROSTER.everything()
    return sorted((m for m in members if m.state == "ready"), key=lambda m: m.name.casefold()), notices


def add_hero(member: RosterHero) -> RosterHero:
    with transaction() as changes:
        if known := ROSTER.get(member.id):
            raise Refused(f"This hero has already joined the roster, as {known.name}.")
        changes |= ROSTER.writing(member)
    return member


def update_hero(id: str, change: Callable[[RosterHero], RosterHero]) -> RosterHero:
    """Changes the hero as they are on disk now, which another running copy may have altered."""
    with transaction() as changes:
        member = ROSTER.get(id)
        if member is None:
            raise Refused("That hero is no longer on the roster.")
        if member.state == "dead":
            raise Refused(f"{member.name} is dead.")
        if absence := absences().get(id):
            raise HeroIsOut(member, absence)
        changes |= ROSTER.writing(changed := change(member))
    return changed


def rename_hero(id: str, typed: str) -> None:
    update_hero(id, lambda hero: hero.but(name=clean_name(typed)))


def set_state(id: str, state: HeroState) -> None:
    update_hero(id, lambda hero: hero.but(state=state))


def clean_name(typed: str, whose: str = "hero") -> str:
    """Returns a name without control codes or spare spaces, cut to length. Refuses an empty one."""
    kept = "".join(
        letter for letter in " ".join(typed.split()) if unicodedata.category(letter) not in ("Cc", "Cs")
    )
    name = unicodedata.normalize("NFC", kept).strip()[:LONGEST_NAME].strip()
    if not any(letter.isprintable() and letter != " " for letter in name):
        raise Refused(f"A {whose} needs a name.")
    return name


def new_id(name: str) -> str:
    """Returns a fresh id that holds enough of the name to know the file by."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join([*re.findall("[a-z0-9]+", plain[:20]), secrets.token_hex(3)])
