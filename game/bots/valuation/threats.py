"""The blows, shots and marks that will fall on the party this round, wherever the hero stands."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple

from game.bots.decision_context import Situation
from game.bots.valuation.blows import mean_wound
from game.bots.valuation.fight_terrain import FightGround
from game.bots.valuation.plans import Posture
from game.engine.view import Figure, Intent, Mark, Sheet
from game.rules.grid import Pos, steps_between
from game.rules.odds import round_odds
from game.rules.ruleset import Ruleset

CHARGE = Ruleset.move + 1  # a foe this near may strike this round
COMES = 0.7  # the chance that such a foe does, when its intent is hidden
TRAINED = 2  # what a hero is taken to add to SKILL, until the odds of an attack show it
STAYS_ON_A_MARK = 0.3  # what a mark costs a friend who has yet to declare, and can step out
UNKNOWN_MARK = 2  # STAMINA, for one that forecasts no harm
FRAILTY = 20
LEAVING = ("run", "flee")  # no one stops these by closing
CLOSING = ("strike", "advance", "push")
BUSY = ("ability", *LEAVING)  # and these go on, whoever is beside the foe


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
        self._met = {
            foe.id
            for foe in now.foes
            for id, cell in self.friends.items()
            if cell in ground.around(foe.pos) and now.figures[id].pos not in ground.around(foe.pos)
        }
        self.at, self.pain, self.lead = cache(self._at), cache(self._pain), cache(self._lead)
        self.weight, self._walks = cache(self._weight), cache(self._walks_from)

    def place(self, foe: Figure, cell: Pos) -> Pos:
        """Returns where a foe will stand when blows are struck, as far as can be told."""
        intent = foe.intent
        stopped = intent and intent.kind not in LEAVING and self._is_met(foe, cell)
        return intent.at if intent and not stopped else foe.pos

    def _is_met(self, foe: Figure, cell: Pos) -> bool:
        """Returns whether a hero closes with a foe, which stops it where it stands."""
        reach = self._ground.around(foe.pos)
        return foe.id in self._met or (cell in reach and self._now.hero.pos not in reach)

    def is_alert(self, foe: Figure) -> bool:
        return foe.aware and not (foe.helpless or self.is_engrossed(foe))

    def is_engrossed(self, foe: Figure) -> bool:
        return foe.id in self._winding and "boss" not in foe.traits

    def is_settled(self, foe: Figure) -> bool:
        """Returns whether it is known where a foe will stand."""
        engaged = not self._ground.around(foe.pos).isdisjoint(self.friends.values())
        return bool(foe.intent or engaged or not self.is_alert(foe))

    def _lead(self, hero: int, foe: int) -> int:
        """Returns how far a hero's attack total is ahead of a foe's."""
        now, other = self._now, self.foes[foe]
        own = now.figures[hero]
        blind = "dark_seeing" not in own.traits and other.pos not in now.view.lit
        trained = now.memory.training.get(hero, TRAINED) if hero in now.sheets else 0
        return own.skill + trained + Ruleset.unlit.value * blind - other.skill

    def _weight(self, who: int) -> float:
        """Returns what a point of STAMINA is worth to someone, which is more the less there is left."""
        return 1 + FRAILTY / (self._now.figures[who].stamina.now + 1) ** 2

    def _at(self, cell: Pos) -> tuple[Threat, ...]:
        places = {**self.friends, self._me: cell}
        return tuple(
            each for foe in self.foes.values() if self.is_alert(foe) for each in self._by(foe, places)
        )

    def _by(self, foe: Figure, places: Mapping[int, Pos]) -> Iterator[Threat]:
        intent, reach = foe.intent, self._ground.around(self.place(foe, places[self._me]))
        beside = [id for id, cell in places.items() if cell in reach]
        victim = intent.victim if intent and intent.victim in places else None
        if intent and intent.kind in BUSY:
            victims = (id for id in (victim, *intent.others) if id in places)
            yield from (Threat(foe.id, id, "ability", harm=intent.harm) for id in victims if id)
        elif victim in beside:
            first = sorted(beside, key=lambda id: id != victim)
            yield from (Threat(foe.id, id, "blow") for id in first[: foe.attacks])
        elif intent and victim and self._pursues(foe, intent, places, places[victim]):
            yield Threat(foe.id, victim, "blow")
        elif beside:
            yield from (Threat(foe.id, id, "blow", min(foe.attacks / len(beside), 1)) for id in beside)
        elif intent and intent.kind == "shoot" and victim:
            yield Threat(foe.id, victim, "shot")
        elif not intent:
            nearest = min(places, key=lambda id: steps_between(places[id], foe.pos))
            room = len(self._ground.around(places[nearest]).difference(places.values())) - 1
            if steps_between(places[nearest], foe.pos) <= CHARGE:
                yield Threat(foe.id, nearest, "blow", COMES * min(max(room, 1) / len(self.foes), 1))

    def _pursues(self, foe: Figure, intent: Intent, places: Mapping[int, Pos], there: Pos) -> bool:
        """Returns whether a foe that no hero is beside can follow its victim to another cell."""
        around = self._ground.around
        if intent.kind not in CLOSING or not around(foe.pos).isdisjoint(places.values()):
            return False
        stride = len(intent.path) if intent.kind == "advance" else max(len(intent.path), Ruleset.move)
        return not self._walks(foe.pos, stride).isdisjoint(around(there).difference(places.values()))

    def _walks_from(self, start: Pos, stride: int) -> set[Pos]:
        return set(self._ground.steps_from([start], stride, set(self.friends.values())))

    def _pain(self, cell: Pos, stance: Posture) -> Mapping[tuple[int, int], float]:
        """Returns what the attacks are expected to cost, by the foe and by whoever suffers."""
        stances, places = {**self._stances, self._me: stance}, {**self.friends, self._me: cell}

        def is_beside(helper: int, friend: int | None) -> bool:
            return helper in places and places.get(friend or 0) in self._ground.around(places[helper])

        guardians = {each.guards: id for id, each in stances.items() if is_beside(id, each.guards)}
        assisted = [each.assists for id, each in stances.items() if is_beside(id, each.assists)]
        pain: dict[tuple[int, int], float] = defaultdict(float)
        for foe, victim, kind, likelihood, harm in self.at(cell):
            if kind != "ability":
                victim = guardians.get(victim, victim)
                harm = self.blow(foe, victim, stances.get(victim, Posture()).bonus + assisted.count(victim))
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
        alert = (foe for foe in left if self.is_alert(foe))
        return sum(self.blow(foe.id, self._me) for foe in alert) * self.weight(self._me)

    def mark_pain(self, mark: Mark, cell: Pos, shift: tuple[int, int] = (0, 0)) -> float:
        """Returns what a mark will cost the party, if it is moved by `shift`."""
        places = {**self.friends, self._me: cell}
        caught = (id for id, place in places.items() if place.shifted(-shift[0], -shift[1]) in mark.cells)
        return (mark.harm or UNKNOWN_MARK) * sum(self.weight(id) * self._stays(id) for id in caught)

    def _stays(self, who: int) -> float:
        return STAYS_ON_A_MARK if self.may_yet_move(who) else 1

    def may_yet_move(self, who: int) -> bool:
        sheet = self._now.sheets.get(who)
        free = sheet is not None and who != self._me and sheet.state == "able"
        return free and not (sheet and sheet.declared and sheet.declared.verb)


def _stance_of(hero: Sheet) -> Posture:
    return stance_for(hero.declared.verb, hero.declared.target) if hero.declared else Posture()


def stance_for(verb: str | None, target: int | None) -> Posture:
    match verb:
        case "defend":
            return Posture(Ruleset.defending.value)
        case "guard":
            return Posture(Ruleset.guarding.value, guards=target)
        case "assist":
            return Posture(assists=target)
    return Posture()
