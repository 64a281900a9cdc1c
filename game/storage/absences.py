"""Which heroes are out in a game that has not ended. There is one file for each such game."""

from game.storage.json_store import Document, JsonStore


class Absence(Document):
    """Its id is the game's."""

    adventure: str  # its name
    heroes: tuple[str, ...]  # their ids on the roster

    @property
    def whereabouts(self) -> str:
        return f"Out in {self.adventure}"


ABSENCES = JsonStore("away", Absence)


def absences() -> dict[str, Absence]:
    """By the id of each hero who is out."""
    return {hero: absence for absence in ABSENCES.everything()[0] for hero in absence.heroes}
