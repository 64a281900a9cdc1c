"""Founds and disbands companies, and takes heroes into and out of them."""

from collections.abc import Mapping

from game.app.company.ledger import MOST_HEROES, Ledger, in_town
from game.app.roster.hero_definitions import member_id
from game.app.roster.ready_made import as_roster_hero, unused_name
from game.app.roster.town import check_purse
from game.content.catalogue import Content
from game.content.definitions.campaigns import Campaign
from game.content.definitions.creatures import HeroDef
from game.engine.seat_lookup import playable_heroes
from game.errors import Refused
from game.rules.advancement import HEAD_START
from game.rules.ruleset import Ruleset
from game.storage.companies import COMPANIES, Company, memberships
from game.storage.heroes import ROSTER, HeroIsOut, RosterHero, clean_name, new_id, roster
from game.storage.heroes_in_saved_games import absences
from game.storage.player_tables import StoredTable
from game.storage.transactions import transaction

BASE_FEE, FEE_FOR_A_WIN = 600, 150  # silver. It is more than a recruit's gear can be sold for
FULL_PARTY = 3  # a company with fewer heroes than this, or than its players, is short-handed


def found(
    content: Content, name: str, campaign: Campaign, table: StoredTable, seats: Mapping[str, int], seed: int
) -> Company:
    """Stores a new company. `seats` has each founder, ready-made or from the roster. Raises `Refused`."""
    name = clean_name(name, "company")
    company = Company(
        id=new_id(name),
        name=name,
        campaign=campaign.id,
        seed=seed,
        table=table,
        house=content.house,
        purse=campaign.purse,
    )
    with transaction() as changes:
        ledger = Ledger(company, {})
        for kind, seat in seats.items():
            id = member_id(kind)
            _admit(ledger, _free_hero(id) if id else _hired(content, ledger, content.heroes[kind]), seat)
        changes |= ledger.writing()
    return ledger.company


def disband(id: str) -> None:
    """Deletes a company. Its heroes stay on the roster, and share out the purse and the chest."""
    with transaction() as changes:
        ledger = in_town(id)
        heirs = [hero.id for hero in ledger.living]
        for n, thing in enumerate(ledger.company.chest if heirs else ()):
            ledger.move(thing, None, heirs[n % len(heirs)])
        for n, heir in enumerate(heirs):
            share = (ledger.company.purse + n) // len(heirs)
            ledger.put(ledger.hero(heir).but(silver=share))
        changes |= ledger.writing() | COMPANIES.removing(id)


def free_heroes() -> list[RosterHero]:
    """Returns the roster's heroes who are with no company."""
    taken = memberships()
    return [hero for hero in roster()[0] if hero.id not in taken]


def recruits(content: Content, ledger: Ledger) -> dict[str, RosterHero]:
    """Returns who is looking for work, by their kind: one of each ready-made hero, as they would join."""
    kinds = (content.heroes[id] for id in playable_heroes(content) if not member_id(id))
    taken = _names_in_use(ledger)
    offered = {}
    for hero in kinds:
        if not (hero.proper and hero.name in taken):
            offered[hero.id] = caught_up(ledger.company, _named(content, ledger, hero, taken))
            taken.add(offered[hero.id].name)
    return offered


def hiring_fee(ledger: Ledger) -> int:
    """Returns what a recruit asks. A short-handed company pays half the purse at most, so none is stuck."""
    company = ledger.company
    fee = BASE_FEE + FEE_FOR_A_WIN * len(company.wins)
    short_handed = len(ledger.living) < max(FULL_PARTY, len(company.table.players))
    return min(fee, company.purse // 20 * 10) if short_handed else fee


def hire(content: Content, ledger: Ledger, kind: str) -> RosterHero:
    fee, hero = hiring_fee(ledger), recruits(content, ledger).get(kind)
    if hero is None:
        raise Refused("They have found other work.")
    check_purse(ledger.company.purse, fee)
    ledger.earn(-fee)
    return _admit(ledger, hero.but(id=new_id(hero.name), silver=0))


def join(ledger: Ledger, id: str) -> RosterHero:
    """Takes in a hero from the roster, whose money goes to the purse."""
    return _admit(ledger, _free_hero(id))


def leaving_share(ledger: Ledger) -> int:
    return ledger.company.purse // max(len(ledger.living), 1)


def part_with(ledger: Ledger, id: str) -> None:
    """Sends a hero back to the roster, with what they carry and their share of the purse."""
    hero, share = ledger.hero(id), leaving_share(ledger)
    ledger.earn(-share)
    ledger.put(hero.but(silver=hero.silver + share))
    ledger.place(id, place="left")


def set_going(ledger: Ledger, id: str, going: bool) -> None:
    """Puts a hero in the party, or leaves them to rest at the inn."""
    if going and ledger.hero(id) not in ledger.party and len(ledger.party) >= Ruleset.largest_party:
        raise Refused(f"A party is {Ruleset.largest_party} heroes at most.")
    ledger.place(id, place="party" if going else "inn")


def caught_up(company: Company, hero: RosterHero) -> RosterHero:
    """Gives a hero a lesson and some experience for each of the company's wins beyond their own."""
    missed = max(len(company.wins) - hero.wins - hero.head_start, 0)
    return hero.but(
        head_start=hero.head_start + missed,
        lessons=hero.lessons + missed,
        experience=hero.experience + missed * HEAD_START,
    )


def _admit(ledger: Ledger, hero: RosterHero, seat: int | None = None) -> RosterHero:
    """Adds a hero. With no seat given, they go to the player who has fewest in the party."""
    if len(ledger.living) >= MOST_HEROES:
        raise Refused(f"A company is {MOST_HEROES} heroes at most.")
    seats = [ledger.seat_of(each.id) for each in ledger.party]
    if seat is None:
        seat = min(range(len(ledger.company.table.players)), key=seats.count)
    ledger.put(caught_up(ledger.company, hero))
    ledger.place(hero.id, seat=seat, place="party" if len(seats) < Ruleset.largest_party else "inn")
    ledger.pool_money()
    return ledger.hero(hero.id)


def _free_hero(id: str) -> RosterHero:
    hero = ROSTER.get(id)
    if hero is None or hero.state != "ready":
        raise Refused("That hero is no longer on the roster.")
    if company := memberships().get(id):
        raise Refused(f"{hero.name} is with {company.name}.")
    if absence := absences().get(id):
        raise HeroIsOut(hero, absence)
    return hero


def _named(content: Content, ledger: Ledger, hero: HeroDef, taken: set[str]) -> RosterHero:
    """Names a ready-made hero, and changes their face if one of the company has had it."""
    start = ledger.company.seed + 7 * len(ledger.company.members) + 11 * sum(hero.id.encode())
    faces = {each.sprite for each in ledger.heroes.values()}
    people = content.peoples.get(hero.people)
    others = [face for face in (people.likenesses if people else ()) if face.sprite not in faces]
    if hero.sprite in faces and others:
        hero = hero.model_copy(update=dict(others[start % len(others)]))
    return as_roster_hero(content, hero, "recruit", unused_name(content, hero, taken, start, short=True))


def _hired(content: Content, ledger: Ledger, hero: HeroDef) -> RosterHero:
    named = _named(content, ledger, hero, _names_in_use(ledger))
    return named.but(id=new_id(named.name))


def _names_in_use(ledger: Ledger) -> set[str]:
    return {hero.name for hero in (*ROSTER.everything()[0], *ledger.heroes.values())}
