"""Works out what an ending does to each hero. Nothing here reads or writes a file."""

import hashlib
from collections import Counter
from collections.abc import Collection, Mapping
from datetime import date

from game.app.roster.descriptions import scores_of
from game.app.roster.hero_definitions import member_id
from game.app.roster.loadout import can_cast, gear_as_loaded, owned_item, tally
from game.app.roster.loot import SortedLoot, known_things, sort_loot
from game.app.roster.ready_made import as_roster_hero, unused_name
from game.app.roster.town import house_skills
from game.app.settlement import gear_conservation
from game.app.settlement.gear_conservation import SILVER, Goods
from game.content.field_types import money_words
from game.engine.game import Game
from game.engine.view import Sheet
from game.rules.advancement import experience_for_delving, experience_for_retreating, experience_for_winning
from game.rules.skills import printed
from game.storage import hall_of_fame
from game.storage.game_records import Account
from game.storage.heroes import AdventureRecord, RosterHero
from game.storage.owned_items import OwnedItem


class Payout:
    """The result of one ending: an account for each hero, and in `changed` the roster files to write."""

    def __init__(
        self, game: Game, id: str, members: Mapping[str, RosterHero], names: Collection[str]
    ) -> None:
        """`members` are the party's roster heroes whom this game may change. `names` are already in use."""
        assert game.outcome
        self._id, self._seed, self._content, self._outcome = id, game.seed, game.content, game.outcome
        self._names = set(names)
        deepest = max((cell.floor for cell in game.view().chart.trodden), default=0)
        self._cleared = len(game.content.floors) if game.outcome.result == "won" else deepest
        sheets, unplaced = game.view().heroes, dict(members)
        self._fates = {sheet.id: hall_of_fame.fate_of(sheet, game.outcome) for sheet in sheets}
        # A hero who is in the party twice is on the roster once.
        self._members = {sheet.id: unplaced.pop(member_id(sheet.kind), None) for sheet in sheets}
        self._brought = {sheet.id: gear_conservation.brought_by(game.content, sheet.kind) for sheet in sheets}
        survivors_last = sorted(sheets, key=lambda sheet: self._fates[sheet.id] == "survived")
        self._withheld = gear_conservation.withheld(
            {sheet.id: gear_conservation.held_by(game.content, sheet) for sheet in survivors_last},
            self._brought,
            {sheet.id: self._unowned(sheet) for sheet in sheets},
            gear_conservation.supplies_of(game.content, (sheet.kind for sheet in sheets)),
            gear_conservation.exchanges_in(game.content, game.outcome),
        )
        self.changed: list[RosterHero] = []
        self.accounts = tuple(map(self._account, sheets))

    def _unowned(self, sheet: Sheet) -> Goods:
        """Returns what a hero brought but no longer owns, or will have at home whatever this game does."""
        member, brought = self._members[sheet.id], self._brought[sheet.id]
        if not member_id(sheet.kind):
            return Counter()
        if member is None or self._fates[sheet.id] == "gave up":
            return brought
        return brought - gear_conservation.owned_by(self._content, member)

    def _account(self, sheet: Sheet) -> Account:
        member, fate = self._members[sheet.id], self._fates[sheet.id]
        joined = fate == "survived" and not member_id(sheet.kind)
        if joined:
            member, words = self._enrol(sheet)
        elif member is None and member_id(sheet.kind):
            words = "Has left this roster or moved on since, so nothing changes for them."
        elif member is None:
            words = "Gave up." if fate == "gave up" else "Did not come back."
        elif fate == "gave up":
            words = "Comes home no richer and no wiser."
        elif fate == "died":
            self.changed.append(member.but(state="dead", deeds=(*member.deeds, self._record(sheet))))
            words = "Leaves the roster, and is remembered in the hall of fame."
        else:
            words = self._pay(member, sheet)
        id, name = (member.id, member.name) if member else ("", sheet.name)
        return Account(name=name, portrait=sheet.portrait, words=words, member=id, joined=joined)

    def _pay(self, member: RosterHero, sheet: Sheet) -> str:
        """Replaces what a hero took in with what they brought out, and returns their account's words."""
        loot, deed, brought = self._loot(sheet), self._record(sheet), self._brought[sheet.id]
        known = {spell.id for spell in member.spells if can_cast(self._content, spell)}
        gear = gear_as_loaded(self._content, member)
        in_store = tally(gear, less=gear_conservation.things_among(brought, gear))
        self.changed.append(
            member.but(
                gear=tally(in_store, loot.kept),
                silver=max(member.silver - brought[SILVER], 0) + loot.silver,
                spells=(*member.spells, *(spell for spell in self._spells(sheet) if spell.id not in known)),
                experience=member.experience + deed.experience,
                lessons=member.lessons + (deed.result == "won"),
                deeds=(*member.deeds, deed),
                depths=self._depths(member.depths),
            )
        )
        return _earnings(deed, loot)

    def _enrol(self, sheet: Sheet) -> tuple[RosterHero, str]:
        hero, loot, deed = self._content.heroes[sheet.kind], self._loot(sheet), self._record(sheet)
        id = hashlib.sha256(f"{self._id}/{sheet.id}".encode()).hexdigest()[:12]
        member = as_roster_hero(self._content, hero, id, unused_name(self._content, hero, self._names)).but(
            special_skills={**hero.special_skills, **self._house_skills(sheet)},
            spells=self._spells(sheet),
            gear=tuple(loot.kept),
            silver=loot.silver,
            experience=deed.experience,
            lessons=int(deed.result == "won"),
            deeds=(deed,),
            depths=self._depths({}),
        )
        self.changed.append(member)
        self._names.add(member.name)
        words = f"{_earnings(deed, loot)} Has joined the roster."
        if hall_of_fame.rolled_scores(self._content, sheet):
            scores = ", ".join(f"{name} {points}" for name, points in scores_of(member))
            words += f" Rolled scores last for one game. On the roster they are {scores}."
        return member, words

    def _loot(self, sheet: Sheet) -> SortedLoot:
        withheld = self._withheld[sheet.id]
        things = gear_conservation.things_among(withheld, known_things(self._content, sheet))
        return sort_loot(self._content, sheet, things, withheld[SILVER])

    def _house_skills(self, sheet: Sheet) -> dict[str, int]:
        """Returns the skills that house rules gave a ready-made hero, beyond those in their pack's entry."""
        ranks = {skill: sheet.special_skills.get(printed(skill), 0) for skill in house_skills(self._content)}
        return {skill: rank for skill, rank in ranks.items() if rank}

    def _spells(self, sheet: Sheet) -> tuple[OwnedItem, ...]:
        return tuple(owned_item(self._content.spells[id]) for id in sheet.spells)

    def _depths(self, before: dict[str, int]) -> dict[str, int]:
        adventure = self._content.adventure
        deeper = adventure.delve and self._cleared > before.get(adventure.id, 0)
        return before | {adventure.id: self._cleared} if deeper else before

    def _experience(self, sheet: Sheet) -> int:
        outcome, adventure, member = self._outcome, self._content.adventure, self._members[sheet.id]
        if adventure.delve:
            best = member.depths.get(adventure.id, 0) if member else 0
            return experience_for_delving(len(self._content.floors), self._cleared, best, outcome.score)
        if outcome.result == "won":
            return experience_for_winning(outcome.score)
        return experience_for_retreating(outcome.areas.now, outcome.areas.initial)

    def _record(self, sheet: Sheet) -> AdventureRecord:
        outcome, lived = self._outcome, self._fates[sheet.id] == "survived"
        won = outcome.result == "won"
        return AdventureRecord(
            outing=self._id,
            adventure=self._content.adventure.name,
            seed=self._seed,
            result="died" if not lived else "won" if won else "retreat",
            experience=self._experience(sheet) + sheet.experience if lived else 0,
            day=date.today(),
        )


def _earnings(deed: AdventureRecord, loot: SortedLoot) -> str:
    lists = (("Sold in town", loot.sold), ("Left behind", loot.left), ("Given back", loot.returned))
    notes = (f" {label}: {', '.join(map(str, things))}." for label, things in lists if things)
    lesson = " The win earns a lesson in town." if deed.result == "won" else ""
    means = f"{deed.experience} experience and {money_words(loot.silver)}"
    return f"Comes home with {means}.{''.join(notes)}{lesson}"
