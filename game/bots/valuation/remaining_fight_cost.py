"""What the rest of a fight will cost, and so what a wound or a kill is worth."""

from collections.abc import Iterable, Mapping
from functools import cache
from statistics import fmean

from game.bots.decision_context import Situation
from game.bots.valuation.blows import mean_wound, spoil_chance
from game.bots.valuation.plans import LikelyTouch
from game.bots.valuation.threats import Threats
from game.engine.previews import Touch
from game.engine.view import Figure
from game.rules.odds import round_odds

TEMPO = 0.5  # what a round costs even if no one is hurt
IMPATIENCE = 0.6  # and how much more, for each round in which no foe was
WASTE = 1.0  # the STAMINA by which a last blow overshoots
IDLE = 0.3  # the share of its threat that is left to a foe who sleeps or flees


class Outlook:
    """Supposes that the party fells its foes one by one, the most harmful for their toughness first."""

    def __init__(self, now: Situation, threats: Threats, declared: Iterable[LikelyTouch]) -> None:
        self._now, self._threats = now, threats
        self._heroes = [sheet.id for sheet in now.able if sheet.id in now.figures]
        self._tempo = TEMPO + IMPATIENCE * now.memory.fight.lull
        self.threat = {foe.id: self._threat(foe) for foe in now.foes}
        self._pace = {foe.id: sum(self._pace_of(hero, foe) for hero in self._heroes) for foe in now.foes}
        self.left = {
            foe.id: float(foe.stamina.now) for foe in now.foes
        }  # if it lives through friends' orders
        self.alive = dict.fromkeys(self.left, 1.0)
        self.acting = dict.fromkeys(self.left, 1.0)  # the chance that it gets to strike this round
        self.winding = dict.fromkeys(self.left, 1.0)  # and that its wind-up lands
        for impact in declared:
            if impact.touch.who in self.left:
                self._expect(impact)
        self._cost = self._cost_with(self.left)
        self.saving = cache(self._saving)

    def kill_chance(self, touch: Touch) -> float:
        """Returns the chance that a touch is the end of a foe, after what friends will have done to it."""
        whole, left = self._threats.foes[touch.who].stamina.now, self.left[touch.who]
        known = touch.kill_chance or float(touch.kills == "surely")
        if touch.harm and (left < whole or (touch.kills == "maybe" and not known)):
            return max(known, min(max(0.5 + (touch.harm - left + 0.5) / (touch.harm + 2), 0), 0.9))
        return known

    def _saving(self, foe: int, harm: float) -> float:
        """Returns how much less the fight will cost once a foe has lost this much more STAMINA."""
        return self._cost - self._cost_with({**self.left, foe: self.left[foe] - harm})

    def _cost_with(self, left: Mapping[int, float]) -> float:
        rounds = {
            id: self.alive[id] * (each + WASTE) / self._pace[id] for id, each in left.items() if each > 0
        }
        cost = elapsed = 0.0
        for id in sorted(rounds, key=lambda id: rounds[id] / self.threat[id]):
            elapsed += rounds[id]
            cost += self.alive[id] * self.threat[id] * elapsed
        return cost + self._tempo * elapsed

    def _expect(self, impact: LikelyTouch) -> None:
        touch, foe = impact.touch, impact.touch.who
        dies = self.kill_chance(touch)
        stopped = impact.chance * (1 if touch.disables else dies)
        self.alive[foe] *= 1 - impact.chance * dies
        self.left[foe] = max(self.left[foe] - impact.chance * (1 - dies) * touch.harm, 0.5)
        self.winding[foe] *= 1 - max(stopped, impact.chance * spoil_chance(touch))
        if impact.early:
            self.acting[foe] *= 1 - stopped
        if touch.disables:
            self.threat[foe] *= 1 - impact.chance * (1 - IDLE)

    def _threat(self, foe: Figure) -> float:
        """Returns the STAMINA that a foe takes in a round, with what its kind has been seen to attempt."""
        threats = self._threats
        blow = fmean(threats.blow(foe.id, hero) * threats.weight(hero) for hero in self._heroes)
        threat = blow * min(foe.attacks, len(self._heroes)) + self._now.memory.menace.get(foe.kind, 0) + 0.05
        return threat * (IDLE if foe.helpless or (foe.intent and foe.intent.kind == "flee") else 1)

    def _pace_of(self, hero: int, foe: Figure) -> float:
        """Returns the STAMINA that a hero takes from a foe in a round."""
        wound = mean_wound(self._now.figures[hero].damage, foe.protection)
        return max(round_odds(self._threats.lead(hero, foe.id)).win * wound, 0.2)
