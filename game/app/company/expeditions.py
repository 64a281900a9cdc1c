"""Sends a company out into a game, and writes that game's ending into the company."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from game.app.company.ledger import MOST_HEROES, Ledger, in_town
from game.app.company.membership import caught_up
from game.app.table_storage import stored_table
from game.engine.game import Game
from game.rules.ruleset import Ruleset
from game.storage.companies import COMPANIES, ChronicleEntry, Company, Outing, company_in
from game.storage.game_records import Account
from game.storage.hall_of_fame import fate_of
from game.storage.heroes import RosterHero
from game.storage.heroes_in_saved_games import absence_in
from game.storage.transactions import Changes


@dataclass(frozen=True)
class Expedition:
    """What a company is setting out for."""

    company: str
    chapter: str
    reward: int = 0


def send_out(expedition: Expedition, game: str, heroes: Sequence[str]) -> Ledger:
    """Returns the company with this game begun, and pocket money dealt from the purse. Raises `Refused`."""
    ledger = in_town(expedition.company)
    company = ledger.company
    each = min(company.pocket_money, company.purse // len(heroes))
    for id in heroes:
        ledger.put(ledger.hero(id).but(silver=each))
    outing = Outing(game=game, chapter=expedition.chapter, reward=expedition.reward)
    ledger.update(purse=company.purse - each * len(heroes), outings=(*company.outings, outing))
    return ledger


def company_to_settle(game: str) -> Company | None:
    """Returns the company that began a game, if one did. Raises `Refused` if its file cannot be read."""
    absence = absence_in(game)
    return COMPANIES.get(absence.company) if absence and absence.company else company_in(game)


def bring_home(
    company: Company, game: Game, id: str, paid: Sequence[RosterHero], accounts: Sequence[Account]
) -> Changes:
    """Returns the changes that pool what was won, take in newcomers, and add to the chronicle.

    `paid` are the heroes as this ending leaves them. An ending that was taken back is written over.
    """
    outing, outcome, view = company.outing(id), game.outcome, game.view()
    assert outing and outcome
    ledger = Ledger.of(company)
    for hero in paid:
        ledger.put(hero)
    ledger.update(table=stored_table(view.table, game.setup.difficulty))
    fates: dict[str, list[str]] = {"survived": [], "died": [], "gave up": []}
    for sheet, account in zip(view.heroes, accounts, strict=True):
        fates[fate_of(sheet, outcome)].append(account.name)
        if account.member in company.hero_ids:
            ledger.place(account.member, seat=max(sheet.seat, 0))
        elif account.joined and len(ledger.living) < MOST_HEROES:
            place = "party" if len(ledger.party) < Ruleset.largest_party else "inn"
            ledger.place(account.member, seat=max(sheet.seat, 0), place=place)
    first_win = outcome.result == "won" and all(won.chapter != outing.chapter for won in company.wins)
    reward = outing.reward if first_win else 0
    ledger.earn(reward)
    if outcome.leavers:  # After a defeat each keeps their own, so that it can be taken back.
        ledger.pool_money()
    entry = ChronicleEntry(
        game=id,
        chapter=outing.chapter,
        adventure=game.content.adventure.name,
        day=date.today(),
        seed=game.seed,
        result=outcome.result,
        title=outcome.title,
        text=outcome.text,
        score=outcome.score,
        silver=outcome.treasure.now + reward,
        survivors=(*fates["survived"], *fates["gave up"]),
        fallen=tuple(fates["died"]),
        deeds=tuple(game.content.deeds[deed].name for deed in outcome.deeds),
        flags=outcome.flags,
    )
    earlier = tuple(each for each in company.chronicle if each.game != id)
    ledger.update(chronicle=(*earlier, entry), read=min(company.read, len(earlier)))
    for account in accounts:
        if account.joined and account.member in ledger.company.hero_ids:
            ledger.put(caught_up(ledger.company, ledger.hero(account.member)))
    return ledger.writing()
