"""Settles games that are not being played: those whose ending was missed, and those that are given up."""

from contextlib import suppress
from dataclasses import dataclass

from game.app.roster.hero_definitions import member_id
from game.app.settlement.settling import Settlement, settle
from game.engine.actions import Action
from game.engine.game import Game
from game.engine.queries.names import listing
from game.errors import Refused
from game.storage import hall_of_fame
from game.storage.game_records import RECORDS, GameRecord, ending_key
from game.storage.heroes import ROSTER
from game.storage.heroes_in_saved_games import ABSENCES, Absence, absence_in
from game.storage.saves.errors import SaveError
from game.storage.saves.listing import SaveListing
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import games_in, list_saves
from game.storage.saves.summary import printable, whereabouts
from game.storage.transactions import transaction


def settle_missed_endings() -> list[str]:
    """Settles each autosave that has ended unrecorded, and returns what to tell the player at launch."""
    news = []
    for save in reversed(games_in(list_saves()[0])):
        if _awaits_settling(save):
            with suppress(SaveError):  # The list of saves says why it cannot be opened.
                settlement = settle(read_save(save.path).resume(), save.game_id, saved=True)
                news += _news_of(printable(save.summary.adventure), settlement)
    return news


def _awaits_settling(save: SaveListing) -> bool:
    summary = save.summary
    if summary.kind != "autosave" or not summary.result:
        return False
    try:
        record = RECORDS.get(save.game_id)
    except Refused:
        return True  # Settling reports it.
    return not record or ending_key(summary.result, summary.actions, summary.clock) not in record.seen


def _news_of(adventure: str, settlement: Settlement) -> list[str]:
    if settlement.trouble:
        return [f"A finished game of {adventure} could not be settled. {settlement.trouble}"]
    if not settlement.fresh:
        return []
    accounts = (f"{account.name}: {account.words}" for account in settlement.accounts)
    return [f"A game of {adventure} ended before it could be recorded. It is settled now.", *accounts]


def last_save(absence: Absence) -> SaveListing | None:
    return next((save for save in games_in(list_saves()[0]) if save.game_id == absence.id), None)


def describe_absence(name: str, absence: Absence, save: SaveListing | None) -> str:
    """Says which game a hero is out in, and what that keeps them from."""
    if save is None:
        return f"{name} is out in a game of {absence.adventure}, and no save of it can be opened."
    return (
        f"{name} is out in a saved game of {absence.adventure} ({whereabouts(save.summary)}), "
        "and cannot shop, train or set out again until it ends."
    )


@dataclass(frozen=True)
class HeroRecall:
    """A plan to call heroes home, which gives their game up where it was last saved."""

    absence: Absence
    game: Game | None  # as it ends, or None if no save of it can be opened
    finished: bool = False  # it had ended already

    @classmethod
    def plan(cls, absence: Absence) -> "HeroRecall":
        with suppress(SaveError):
            if save := last_save(absence):
                game = read_save(save.path).resume()
                if game.outcome:
                    return cls(absence, game, finished=True)
                game.apply(Action("quit"))
                return cls(absence, game)
        return cls(absence, None)

    @property
    def cost(self) -> str:
        """All that the player is agreeing to."""
        if self.finished:
            return "That game has ended. Calling them home settles it."
        sheets, outcome = (self.game.view().heroes, self.game.outcome) if self.game else ((), None)
        lost = {
            member_id(sheet.kind): sheet.name
            for sheet in sheets
            if outcome and member_id(sheet.kind) and hall_of_fame.fate_of(sheet, outcome) == "died"
        }
        home = [m.name for m in ROSTER.everything()[0] if m.id in self.absence.heroes and m.id not in lost]
        words = ["Calling them home gives that game up."]
        if home:
            words.append(f"{listing(home)} will be as they were before it, with nothing that they found.")
        if lost:
            words.append(f"{listing(list(lost.values()))} fell there, and will be lost.")
        return " ".join(words)

    def carry_out(self) -> None:
        """Gives the game up. Raises `Refused`, having changed nothing, if it cannot be settled."""
        id = self.absence.id
        with transaction() as changes:
            if ABSENCES.get(id) is None:  # Another running copy has ended it meanwhile.
                return
            if self.game is None:
                record = RECORDS.get(id) or GameRecord(id=id, state="abandoned")
                if record.state != "paid":
                    changes |= RECORDS.writing(record.model_copy(update={"state": "abandoned"}))
                changes |= ABSENCES.removing(id)
            elif trouble := settle(self.game, id, abandoned=not self.finished).trouble:
                raise Refused(trouble)


def recall_before_deleting(save: SaveListing) -> HeroRecall | None:
    """Returns the recall that deleting a save calls for: it is the only one of a game with heroes out."""
    absence = absence_in(save.game_id)
    others = (each for each in list_saves()[0] if each.game_id == save.game_id and each.path != save.path)
    return HeroRecall.plan(absence) if absence and not any(others) else None
