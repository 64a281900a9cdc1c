"""The blows, shots and marks that will fall on the party this round, wherever the hero stands."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple

from game.bots.decision_context import Situation
from game.bots.valuation.blows import mean_wound
from game.bots.valuation.ground import FightGround
from game.bots.valuation.plans import Stance
from game.engine.view import Figure, Mark, Sheet
from game.rules.grid import Pos, steps_between
from game.rules.odds import round_odds

CHARGE = 5  # a foe this near may strike this round
COMES = 0.7  # the chance that such a foe does, when its intent is hidden
TRAINED, DARKNESS, DEFENDING = 2, -4, 2
STAYS_ON_A_MARK = 0.3  # what a mark costs a friend who has yet to declare, and can step out
UNKNOWN_MARK = 2  # STAMINA, for one that forecasts no harm
FRAILTY = 20
HARMLESS = ("wind_up", "guard", "use", "run", "hide", "flee", "wait")


class Threat(NamedTuple):
    """One attack that is expected."""

    foe: int
    victim: int
    kind: Literal["blow", "shot", "ability"]
    likelihood: float = 1
    harm: float = 0  # of an ability, which has no opposed roll


class Threats:
    """Foresees a round from the intents that show. A foe that shows none goes for whoever is nearest."""

    def __init__(self, now: Situation, ground: FightGround) -> None:
        self._now, self._ground, self._me = now, ground, now.hero.id
        self.foes = {foe.id: foe for foe in now.foes}
        self.friends = {
            figure.id: now.place_of(now.sheets[figure.id]) if figure.id in now.sheets else figure.pos
            for figure in now.view.figures
            if figure.side in ("hero", "ally") and figure.stamina.now > 0 and figure.id != self._me
        }
        self.marks = [mark for mark in now.view.marks if not mark.harmless]
        self._winding = {mark.who for mark in self.marks}
        self._stances = {sheet.id: _stance_of(sheet) for sheet in now.able if sheet.id != self._me}
        self.at, self.pain, self.lead = cache(self._at), cache(self._pain), cache(self._lead)
        self.weight = cache(self._weight)

    def place(self, foe: Figure) -> Pos:
        """Returns where a foe will stand when blows are struck, as far as can be told."""
        return foe.intent.at if foe.intent else foe.pos

    def strikes(self, foe: Figure) -> bool:
        """Returns whether a foe will swing at anyone who is in its reach."""
        if foe.helpless or not foe.aware or self.is_engrossed(foe):
            return False
        return not (foe.intent and foe.intent.kind in HARMLESS and "boss" not in foe.traits)

    def is_engrossed(self, foe: Figure) -> bool:
        return foe.id in self._winding and "boss" not in foe.traits

    def is_settled(self, foe: Figure) -> bool:
        """Returns whether it is known where a foe will stand."""
        engaged = not self._ground.around(foe.pos).isdisjoint(self.friends.values())
        return bool(foe.intent or engaged or not self.strikes(foe))

    def _lead(self, hero: int, foe: int) -> int:
        """Returns how far a hero's attack total is ahead of a foe's."""
        now, other = self._now, self.foes[foe]
        own = now.figures[hero]
        blind = "dark_seeing" not in own.traits and other.pos not in now.view.lit
        trained = now.memory.training.get(hero, TRAINED) if hero in now.sheets else 0
        return own.skill + trained + DARKNESS * blind - other.skill

    def _weight(self, who: int) -> float:
        """Returns what a point of STAMINA is worth to someone, which is more the less there is left."""
        return 1 + FRAILTY / (self._now.figures[who].stamina.now + 1) ** 2

    def _at(self, cell: Pos) -> tuple[Threat, ...]:
        places = {**self.friends, self._me: cell}
        return tuple(
            each for foe in self.foes.values() if self.strikes(foe) for each in self._by(foe, places)
        )

    def _by(self, foe: Figure, places: Mapping[int, Pos]) -> Iterator[Threat]:
        intent, reach = foe.intent, self._ground.around(self.place(foe))
        beside = [id for id, cell in places.items() if cell in reach]
        if intent and intent.kind == "ability":
            victims = (id for id in (intent.victim, *intent.others) if id in places)
            yield from (Threat(foe.id, id, "ability", harm=intent.harm) for id in victims if id)
        elif intent and intent.kind == "shoot" and not beside:
            if intent.victim and intent.victim in places:
                yield Threat(foe.id, intent.victim, "shot")
        elif intent and intent.victim in beside:
            first = sorted(beside, key=lambda id: id != intent.victim)
            yield from (Threat(foe.id, id, "blow") for id in first[: foe.attacks])
        elif beside:
            yield from (Threat(foe.id, id, "blow", min(foe.attacks / len(beside), 1)) for id in beside)
        elif not intent:
            nearest = min(places, key=lambda id: steps_between(places[id], foe.pos))
            room = len(self._ground.around(places[nearest]).difference(places.values())) - 1
            if steps_between(places[nearest], foe.pos) <= CHARGE:
                yield Threat(foe.id, nearest, "blow", COMES * min(max(room, 1) / len(self.foes), 1))

    def _pain(self, threats: tuple[Threat, ...], stance: Stance) -> Mapping[tuple[int, int], float]:
        """Returns what the attacks are expected to cost, by the foe and whoever suffers."""
        stances = {**self._stances, self._me: stance}
        guardians = {each.guards: id for id, each in stances.items()}
        assisted = [each.assists for each in stances.values()]
        pain: dict[tuple[int, int], float] = defaultdict(float)
        for foe, victim, kind, likelihood, harm in threats:
            if kind != "ability":
                victim = guardians.get(victim, victim)
                harm = self.blow(foe, victim, stances.get(victim, Stance()).bonus + assisted.count(victim))
            pain[foe, victim] += likelihood * harm * self.weight(victim)
        return pain

    def blow(self, foe: int, victim: int, bonus: int = 0) -> float:
        """Returns the STAMINA that one attack can be expected to take."""
        figure = self._now.figures[victim]
        lands = 1 if figure.helpless else round_odds(self.lead(victim, foe) + bonus).lose
        return lands * mean_wound(self.foes[foe].damage, figure.protection)

    def parting_pain(self, cell: Pos) -> float:
        start, around = self._now.hero.pos, self._ground.around
        left = (foe for foe in self.foes.values() if start in around(foe.pos) and cell not in around(foe.pos))
        alert = (foe for foe in left if foe.aware and not (foe.helpless or self.is_engrossed(foe)))
        return sum(self.blow(foe.id, self._me) for foe in alert) * self.weight(self._me)

    def mark_pain(self, mark: Mark, cell: Pos, shift: tuple[int, int] = (0, 0)) -> float:
        """Returns what a mark will cost the party, if it is moved by `shift`."""
        places = {**self.friends, self._me: cell}
        caught = (id for id, place in places.items() if place.shifted(-shift[0], -shift[1]) in mark.cells)
        return (mark.harm or UNKNOWN_MARK) * sum(self.weight(id) * self._stays(id) for id in caught)

    def _stays(self, who: int) -> float:
        sheet = self._now.sheets.get(who)
        free = sheet and who != self._me and sheet.state == "able"
        return STAYS_ON_A_MARK if sheet and free and not (sheet.declared and sheet.declared.verb) else 1


def _stance_of(hero: Sheet) -> Stance:
    return stance_for(hero.declared.verb, hero.declared.target) if hero.declared else Stance()


def stance_for(verb: str | None, target: int | None) -> Stance:
    match verb:
        case "defend":
            return Stance(DEFENDING)
        case "guard":
            return Stance(DEFENDING, guards=target)
        case "assist":
            return Stance(assists=target)
    return Stance()
