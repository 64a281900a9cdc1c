"""A finished game's effect on the roster and the hall. Doing it again changes nothing."""

import hashlib
from dataclasses import dataclass
from datetime import date

from game.content.definitions import Loot
from game.content.values import money_words
from game.rules.advancement import experience_for_retreating, experience_for_winning
from game.rules.skills import printed
from game.storage import hall
from game.storage.roster.belongings import tally, thing_of, things_in
from game.storage.roster.enlisting import PREFIX
from game.storage.roster.haul import Haul, haul_of, known_things
from game.storage.roster.members import ROSTER, Deed, Member, Thing, sign_on, tidy_name
from game.storage.roster.telling import scores_of
from game.storage.roster.town import house_skills
from game.world.actions import Refused
from game.world.game import Game
from game.world.view import Sheet


@dataclass
class Return:
    """What became of one hero."""

    sheet: Sheet
    words: str
    member: str = ""  # their id, if they are on the roster
    recruit: Member | None = None  # a ready-made hero who lived, and may join it

    def join(self, name: str) -> None:
        assert self.recruit
        member = sign_on(self.recruit.but(name=tidy_name(name)))
        self.words = f"Has joined the roster as {member.name}."
        self.member, self.recruit = member.id, None


def come_home(game: Game) -> tuple[list[Return], list[str]]:
    """Each hero's return, and a notice for whatever could not be recorded."""
    if game.rehearsal:
        return [Return(sheet, "Nothing is recorded under --watch.") for sheet in game.view().heroes], []
    returns, notices = [], []
    party = _Party(game)
    for sheet in game.view().heroes:
        try:
            returns.append(party.settle(sheet))
        except Refused as trouble:
            returns.append(Return(sheet, "Could not be recorded."))
            notices.append(str(trouble))
    try:
        hall.record(game)
    except Refused as trouble:
        notices.append(str(trouble))
    return returns, list(dict.fromkeys(notices))


class _Party:
    def __init__(self, game: Game) -> None:
        assert game.outcome
        self._game, self._content, self._outcome = game, game.content, game.outcome
        self._borrowed = tuple(things_in(game.content, game.content.adventure.supplies))

    def settle(self, sheet: Sheet) -> Return:
        fate = hall.fate_of(sheet, self._outcome)
        haul = self._haul(sheet) if fate == "survived" else None
        if sheet.kind.startswith(PREFIX):
            with ROSTER.locked():
                return self._member(sheet, haul, gave_up=fate == "gave up")
        if haul is None:
            return Return(sheet, "Gave up." if fate == "gave up" else "Did not come back.")
        recruit = self._recruit(sheet, haul)
        if known := ROSTER.get(recruit.id):
            return Return(sheet, f"Has already joined the roster, as {known.name}.", _id_if_ready(known))
        words = _earnings(recruit.experience, haul)
        if hall.rolled_scores(self._content, sheet):
            scores = ", ".join(f"{name} {points}" for name, points in scores_of(recruit))
            words += f" Rolled scores last for one game. On the roster they would be {scores}."
        return Return(sheet, words, recruit=recruit)

    def _member(self, sheet: Sheet, haul: Haul | None, *, gave_up: bool) -> Return:
        member, deed = ROSTER.get(sheet.kind.removeprefix(PREFIX)), self._deed(sheet, lived=haul is not None)
        if member is None:
            return Return(sheet, "Is not on this roster, so nothing is recorded.")
        earlier = next((each for each in member.deeds if each.outing == deed.outing), None)
        if earlier and earlier.result != "died":
            return Return(sheet, "Has already been paid for this game.", _id_if_ready(member))
        if member.state == "dead" and not (earlier and haul):
            return Return(sheet, "Is remembered in the hall of fame.")
        if gave_up:
            return Return(sheet, "Comes home no richer and no wiser.", _id_if_ready(member))
        # A death pays nothing, so a game that is taken up from an earlier save and survived undoes it.
        deeds = (*(each for each in member.deeds if each is not earlier), deed)
        if haul is None:
            ROSTER.put(member.but(state="dead", deeds=deeds))
            return Return(sheet, "Leaves the roster, and is remembered in the hall of fame.")
        member = self._paid(member, sheet, haul).but(
            experience=member.experience + deed.experience, deeds=deeds
        )
        ROSTER.put(member := member.but(state="ready") if earlier else member)
        return Return(sheet, _earnings(deed.experience, haul), _id_if_ready(member))

    def _paid(self, member: Member, sheet: Sheet, haul: Haul) -> Member:
        """By the difference between going in and coming out, as they may have shopped since."""
        content = self._content
        hero = content.heroes[sheet.kind]
        brought = things_in(content, (Loot(item=hero.weapon), Loot(item=hero.armour), *hero.items))
        known = {spell.key for spell in member.spells}
        return member.but(
            gear=tally(member.gear, haul.kept, less=brought),
            silver=max(member.silver + haul.silver - sum(part.coins for part in hero.items), 0),
            spells=(*member.spells, *(spell for spell in self._spells(sheet) if spell.key not in known)),
        )

    def _recruit(self, sheet: Sheet, haul: Haul) -> Member:
        """Their id comes from how the game began, so that no second ending of it can enrol them again."""
        hero, deed, setup = self._content.heroes[sheet.kind], self._deed(sheet, lived=True), self._game.setup
        origin = repr((deed.outing, setup.party, setup.difficulty, sheet.id, sheet.kind))
        return Member(
            id=hashlib.sha256(origin.encode()).hexdigest()[:12],
            name=sheet.name or hero.id,
            people=hero.name,
            sprite=hero.sprite,
            portrait=hero.portrait,
            colour=f"#{bytes(hero.colour).hex()}",
            skill=hero.skill,
            stamina=hero.stamina,
            luck=hero.luck,
            magic=hero.magic,
            magic_points=hero.magic_points,
            special_skills={**hero.special_skills, **self._house_skills(sheet)},
            traits=hero.traits,
            spells=self._spells(sheet),
            gear=tuple(haul.kept),
            silver=haul.silver,
            experience=deed.experience,
            deeds=(deed,),
        )

    def _haul(self, sheet: Sheet) -> Haul:
        haul = haul_of(self._content, sheet, self._borrowed)
        self._borrowed = tally(self._borrowed, less=known_things(self._content, sheet))
        return haul

    def _house_skills(self, sheet: Sheet) -> dict[str, int]:
        """A house rule gives these to a ready-made hero, over and above their pack's entry."""
        ranks = {skill: sheet.special_skills.get(printed(skill), 0) for skill in house_skills(self._content)}
        return {skill: rank for skill, rank in ranks.items() if rank}

    def _spells(self, sheet: Sheet) -> tuple[Thing, ...]:
        return tuple(thing_of(self._content.spells[id]) for id in sheet.spells)

    def _deed(self, sheet: Sheet, *, lived: bool) -> Deed:
        adventure, outcome, seed = self._content.adventure, self._outcome, self._game.seed
        won = outcome.result == "won"
        earned = (
            experience_for_winning(outcome.score)
            if won
            else experience_for_retreating(outcome.areas.now, outcome.areas.initial)
        )
        return Deed(
            outing=f"{adventure.id}/{seed}/{self._content.heroes[sheet.kind].adventures}",
            adventure=adventure.name,
            seed=seed,
            result="died" if not lived else "won" if won else "retreat",
            experience=earned + sheet.experience if lived else 0,
            day=date.today(),
        )


def _id_if_ready(member: Member) -> str:
    return member.id if member.state == "ready" else ""


def _earnings(experience: int, haul: Haul) -> str:
    lists = (("Sold in town", haul.sold), ("Left behind", haul.left))
    notes = (f" {label}: {', '.join(map(str, things))}." for label, things in lists if things)
    return f"Comes home with {experience} experience and {money_words(haul.silver)}." + "".join(notes)
