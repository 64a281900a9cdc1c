"""Takes roster heroes out into a game. Until it is settled, they cannot go to town or begin another."""

from game.app.company.expeditions import Expedition, send_out
from game.app.company.membership import free_heroes
from game.app.roster.hero_definitions import member_id, with_roster_heroes
from game.app.seating import newcomers
from game.app.settlement import gear_conservation, release_1_games
from game.app.settlement.game_status import GameStatus
from game.content.catalogue import Content
from game.engine.game import Game
from game.engine.setup import Setup
from game.errors import Refused
from game.storage.companies import memberships
from game.storage.game_records import RECORDS
from game.storage.heroes import ROSTER, HeroIsOut, RosterHero, roster
from game.storage.heroes_in_saved_games import ABSENCES, Absence, absences
from game.storage.transactions import transaction

SETTLED = (
    "This game has already ended once, and that ending stands. "
    "You can play on, but nothing that happens now will change your heroes or the hall of fame."
)
REOPENED = "This game was lost or given up. That is taken back: its heroes are out in it again."


def begin_game(content: Content, setup: Setup, id: str, expedition: Expedition | None = None) -> Game:
    """Begins a game with its roster heroes as they are on disk. Raises `HeroIsOut` or another `Refused`."""
    heroes = tuple(filter(None, map(member_id, setup.party)))
    if not heroes:
        return Game.begin(content, setup)
    with transaction() as changes:
        away, companies, own = absences(), memberships(), expedition.company if expedition else ""
        for hero in heroes:
            member = ROSTER.get(hero)
            if member is None or member.state != "ready":
                raise Refused(f"{member.name if member else 'That hero'} is no longer on the roster.")
            if heroes.count(hero) > 1:
                raise Refused(f"{member.name} cannot be in the party twice.")
            if hero in away:
                raise HeroIsOut(member, away[hero])
            if hero in companies and companies[hero].id != own:
                raise Refused(f"{member.name} is with {companies[hero].name}, and goes only with them.")
        if expedition:
            ledger = send_out(expedition, id, heroes)
            at_hand = ledger.living
            changes |= ledger.writing()
        else:
            at_hand = free_heroes()
        game = Game.begin(with_roster_heroes(content, at_hand), setup)
        name = content.adventure.name
        changes |= ABSENCES.writing(Absence(id=id, adventure=name, heroes=heroes, company=own))
    return game


def mark_heroes_out(game: Game, id: str) -> str:
    """Marks the heroes of an unfinished game as out in it. Returns what the player must know, if anything."""
    involved = release_1_games.is_legacy(id) or any(member_id(sheet.kind) for sheet in game.view().heroes)
    try:
        if game.rehearsal or not (involved or RECORDS.get(id)):
            return ""
        with transaction() as changes:
            status = GameStatus(game, id)
            if not status.counts:
                return SETTLED
            if (absence := status.absence).heroes and absence != ABSENCES.get(id):
                changes |= ABSENCES.writing(absence)
            if status.is_open:
                return ""
            assert status.record
            changes |= ROSTER.writing(*status.revived)
            changes |= RECORDS.writing(status.record.model_copy(update={"state": "reopened"}))
            return REOPENED if absence.heroes else ""
    except Refused as trouble:
        return f"{trouble} This game cannot be settled until that is put right."


def available_newcomers(game: Game) -> list[str]:
    """Returns who may still join a game. A roster hero must be at home, and own what it would give them."""
    away, members = absences(), {member.id: member for member in roster()[0]}
    companies = memberships()
    party = (companies.get(member_id(kind)) for kind in game.setup.party)
    own = next(filter(None, party), None)

    def free(kind: str, member: RosterHero | None) -> bool:
        if member is None or member.id in away or companies.get(member.id) != own:
            return False
        brought = gear_conservation.brought_by(game.content, kind)
        return brought <= gear_conservation.owned_by(game.content, member)

    return [
        kind for kind in newcomers(game) if not (hero := member_id(kind)) or free(kind, members.get(hero))
    ]
