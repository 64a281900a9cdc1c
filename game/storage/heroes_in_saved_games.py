"""Stores which heroes are out in a game that has not ended, in one file for each such game."""

from pydantic import Field

from game.storage.json_store import Document, JsonStore


class Absence(Document):
    """The heroes who are out in one game, whose id it shares."""

    adventure: str  # its name
    heroes: tuple[str, ...]  # their ids on the roster
    company: str = Field(default="", pattern="^[a-z0-9-]*$")  # its id, if the game is a company's

    @property
    def whereabouts(self) -> str:
        return f"Out in {self.adventure}"


ABSENCES = JsonStore("away", Absence)


def absences() -> dict[str, Absence]:
    """Returns the absence of each hero who is out, by the hero's id."""
    return {hero: absence for absence in ABSENCES.everything()[0] for hero in absence.heroes}


def absence_in(game: str) -> Absence | None:
    """Returns who is out in this game, or None if no one is or its file cannot be read."""
    return next((absence for absence in ABSENCES.everything()[0] if absence.id == game), None)
