"""Settles a finished game: its heroes, its place in the hall and its record change in one transaction."""

from dataclasses import dataclass

from game.app.company.expeditions import bring_home, company_to_settle
from game.app.roster.hero_definitions import PREFIX
from game.app.settlement import release_1_games
from game.app.settlement.game_status import GameStatus
from game.app.settlement.payout import Payout
from game.engine.game import Game
from game.errors import Refused
from game.storage import hall_of_fame
from game.storage.game_records import RECORDS, Account, GameRecord, State, ending_key
from game.storage.heroes import ROSTER
from game.storage.heroes_in_saved_games import ABSENCES
from game.storage.transactions import Changes, transaction

ALREADY = "This game has already been settled, so this ending changes nothing."
WAITING = "Is waiting for the game to be settled."
ADVICE = "The game will be settled at the next launch after that is put right. Nothing is lost meanwhile."


@dataclass(frozen=True)
class Settlement:
    accounts: tuple[Account, ...]
    trouble: str = ""  # why the game could not be settled
    fresh: bool = False  # whether it was settled just now


def settle(game: Game, id: str, *, saved: bool = False, abandoned: bool = False) -> Settlement:
    """Settles an ending, and is safe to repeat. `saved` says that it was read from a save."""
    if game.rehearsal:
        return unsettled(game, "Nothing is recorded under --watch.")
    assert game.outcome
    ending = ending_key(game.outcome.result, len(game.actions), game.view().clock)
    try:
        with transaction() as changes:
            status = GameStatus(game, id)
            record = status.record
            # A record with no ending was inferred from release 0.1, which had dealt with its defeats.
            dealt_with = (
                saved and record and (ending in record.seen or not (record.seen or game.outcome.leavers))
            )
            if record and (dealt_with or not status.counts):
                return _leave_settled(game, record, ending, changes)
            members = status.members
            if saved and release_1_games.is_legacy(id) and not game.outcome.leavers:
                # That release let a hero go on after a death that it had missed. They are not killed now.
                heroes = game.content.heroes
                members = {k: m for k, m in members.items() if len(m.deeds) <= heroes[PREFIX + k].adventures}
            payout = Payout(game, id, members, [member.name for member in ROSTER.everything()[0]])
            state: State = "paid" if game.outcome.leavers else "abandoned" if abandoned else "lost"
            seen = tuple(dict.fromkeys((*(record.seen if record else ()), ending)))
            origin = record.origin if record else ""
            changes |= ROSTER.writing(*status.revived, *payout.changed)
            if company := company_to_settle(id):
                changes |= bring_home(company, game, id, [*status.revived, *payout.changed], payout.accounts)
            changes |= hall_of_fame.HALL.writing(hall_of_fame.hall_entry_for(game, id))
            changes |= ABSENCES.removing(id)
            changes |= RECORDS.writing(
                GameRecord(
                    id=id, state=state, ending=ending, seen=seen, accounts=payout.accounts, origin=origin
                )
            )
        return Settlement(payout.accounts, fresh=True)
    except Refused as trouble:
        return unsettled(game, WAITING, f"{trouble} {ADVICE}")


def unsettled(game: Game, words: str, trouble: str = "") -> Settlement:
    """Returns a settlement that changes nothing, with the same words for every hero."""
    heroes = game.view().heroes
    return Settlement(tuple(Account(name=h.name, portrait=h.portrait, words=words) for h in heroes), trouble)


def _leave_settled(game: Game, record: GameRecord, ending: str, changes: Changes) -> Settlement:
    if ending not in record.seen:
        changes |= RECORDS.writing(record.model_copy(update={"seen": (*record.seen, ending)}))
    if record.state == "reopened":
        return unsettled(game, "This ending was taken back, and the game goes on in another save.")
    changes |= ABSENCES.removing(record.id)
    return Settlement(record.accounts) if ending == record.ending else unsettled(game, ALREADY)
