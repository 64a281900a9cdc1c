"""Recognises games begun under release 0.1, which kept no record of a game and knew it by its seed."""

import hashlib

from game.app.roster.hero_definitions import member_id
from game.engine.game import Game
from game.engine.view import Sheet
from game.storage import hall_of_fame
from game.storage.game_records import RECORDS, GameRecord
from game.storage.heroes import ROSTER

ID_LENGTH = 16  # later games have longer ids


def is_legacy(id: str) -> bool:
    return len(id) == ID_LENGTH


def outing_of(game: Game, sheet: Sheet) -> str:
    """Returns the name that release 0.1 gave this game in a hero's deeds."""
    return f"{game.content.adventure.id}/{game.seed}/{game.content.heroes[sheet.kind].adventures}"


def inferred_record(game: Game, id: str) -> GameRecord | None:
    """Returns a record for a game that the roster or the hall shows release 0.1 to have ended."""
    if not is_legacy(id):
        return None
    origin = f"{game.content.adventure.id}/{game.seed}"
    results = {result for sheet in game.view().heroes for result in _results(game, sheet)}
    if results and any(record.origin == origin for record in RECORDS.everything()[0]):
        results = set()  # Those deeds are of another game on this seed.
    if game.outcome and _is_in_the_hall(game):
        results.add("survived" if game.outcome.leavers else "died")
    if not results:
        return None
    return GameRecord(id=id, state="lost" if results == {"died"} else "paid", origin=origin)


def _results(game: Game, sheet: Sheet) -> list[str]:
    outing, setup = outing_of(game, sheet), game.setup
    as_recruit = repr((outing, setup.party, setup.difficulty, sheet.id, sheet.kind))
    member = ROSTER.get(member_id(sheet.kind) or hashlib.sha256(as_recruit.encode()).hexdigest()[:12])
    return [deed.result for deed in member.deeds if deed.outing == outing] if member else []


def _is_in_the_hall(game: Game) -> bool:
    """Finds a game in the hall by its facts, since its id there is a hash of an older engine's state."""
    ours = hall_of_fame.hall_entry_for(game, "this")
    facts = {"adventure", "seed", "difficulty", "result", "score", "silver", "areas_entered", "party"}
    return any(
        is_legacy(entry.id) and entry.model_dump(include=facts) == ours.model_dump(include=facts)
        for entry in hall_of_fame.hall_entries()[0]
        if not (RECORDS.folder / f"{entry.id}.json").exists()
    )
