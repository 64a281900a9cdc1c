"""Finds whether a game has been settled, and which of its roster heroes it may still change."""

from game.app.roster.hero_definitions import member_id
from game.app.settlement import gear_conservation, release_1_games
from game.engine.game import Game
from game.storage.companies import company_in, memberships
from game.storage.game_records import RECORDS
from game.storage.heroes import ROSTER, RosterHero
from game.storage.heroes_in_saved_games import ABSENCES, Absence


class GameStatus:
    """One game's record and its heroes' files, which stay true while the caller's transaction lasts.

    Raises `Refused` if the game's record, or the file of one of its heroes, cannot be read.
    """

    def __init__(self, game: Game, id: str) -> None:
        self._game, self._id = game, id
        sheets = [sheet for sheet in game.view().heroes if member_id(sheet.kind)]
        self._kinds = {member_id(sheet.kind): sheet.kind for sheet in sheets}
        self._outings = {id}
        if release_1_games.is_legacy(id):
            self._outings |= {release_1_games.outing_of(game, sheet) for sheet in sheets}
        self.record = RECORDS.get(id) or release_1_games.inferred_record(game, id)
        # One who joined part way through a defeat may not be in the save that is now being played.
        earlier = [account.member for account in self.record.accounts] if self.record else []
        ids = [*self._kinds, *earlier] if self.record and self.record.state != "paid" else self._kinds
        self._stored = {hero: member for hero in ids if hero and (member := ROSTER.get(hero))}

    @property
    def is_open(self) -> bool:
        return self.record is None or self.record.state == "reopened"

    @property
    def counts(self) -> bool:
        """Whether its next ending will be settled.

        A defeat has paid nothing, so it can be taken back while every hero is free and has their gear.
        """
        if self.is_open:
            return True
        assert self.record
        if self.record.state == "paid" or self._game.setup.table.ironman:
            return False
        busy = {hero for each in ABSENCES.everything()[0] if each.id != self._id for hero in each.heroes}
        companies, own = memberships(), company_in(self._id)
        if own and own.outings[-1].game != self._id:  # The company has set out again since.
            return False
        busy |= {hero for hero in self._kinds if companies.get(hero) != own}
        members, content = self.members, self._game.content
        return all(
            hero in members
            and hero not in busy
            and gear_conservation.brought_by(content, kind)
            <= gear_conservation.owned_by(content, members[hero])
            for hero, kind in self._kinds.items()
            if hero in self._stored
        )

    @property
    def revived(self) -> list[RosterHero]:
        """Those who died in a defeat of this game, as they are once it is taken back."""
        return [
            member.but(state="ready", deeds=member.deeds[:-1])
            for member in self._stored.values()
            if not self.is_open and member.state == "dead" and self._died_here(member)
        ]

    @property
    def members(self) -> dict[str, RosterHero]:
        """The party's living roster heroes, with any defeat taken back."""
        known = self._stored | {member.id: member for member in self.revived}
        return {hero: known[hero] for hero in self._kinds if hero in known and known[hero].state != "dead"}

    @property
    def absence(self) -> Absence:
        before = ABSENCES.get(self._id)
        heroes = dict.fromkeys((*(before.heroes if before else ()), *self.members))
        company = before.company if before else owner.id if (owner := company_in(self._id)) else ""
        name = self._game.content.adventure.name
        return Absence(id=self._id, adventure=name, heroes=tuple(heroes), company=company)

    def _died_here(self, member: RosterHero) -> bool:
        return bool(member.deeds) and member.deeds[-1].outing in self._outings
