"""The value of a plan: the STAMINA that it should save the party, this round and after."""

from collections.abc import Iterator
from functools import cache, cached_property

from game.bots.decision_context import Situation, wounds
from game.bots.valuation.blows import spoil_chance, touch_of_blow
from game.bots.valuation.fight_terrain import FightGround
from game.bots.valuation.plans import CandidatePlan, LikelyTouch
from game.bots.valuation.remaining_fight_cost import Outlook
from game.bots.valuation.threats import Threats
from game.engine.previews import Touch
from game.engine.view import Figure, Mark
from game.rules.grid import Pos, steps_between
from game.rules.odds import round_odds
from game.rules.ruleset import Ruleset

HAZARD = 3  # STAMINA, for standing on a trap or in fire, or for crossing one
SPREADING = 0.6  # the share of that which is risked on a surface that a hazard or a mark may set off
HORIZON = 2.5  # the most rounds for which a condition is counted
EDGE = 0.25  # how much a point of attack total changes the harm that is dealt or taken
SHIELD = 0.35  # and a point of protection
HELD_UP = 0.35  # the share of a round's threat that a foe out of reach loses with its move
RESTED = 0.85  # what a point of STAMINA is worth that could as well be healed after the fight
FRIENDLY_FIRE, BYSTANDER = 1.3, 20
CROWDING, APPROACH = 0.08, 0.06
FAR_OFF = 14


class Appraisal:
    """Values the plans of the hero who is asked, given what friends have declared."""

    def __init__(self, now: Situation) -> None:
        fight = now.memory.fight
        if fight.ground is None or not fight.ground.suits(now.chart):
            fight.ground = FightGround(now.chart)
        self.now, self.ground = now, fight.ground
        self.threats = Threats(now, self.ground)
        friends = list(self._friends_plans())
        self.outlook = Outlook(now, self.threats, (impact for plan in friends for impact in plan[0]))
        self._perils = frozenset[Pos]().union(*(plan[1] for plan in friends))
        self._start = now.hero.pos or now.here
        barred = self.ground.hazards | {foe.pos for foe in now.foes}
        self._safe = (
            self.ground.steps_from([self._start], Ruleset.move, barred) if self.ground.hazards else None
        )
        self.distance = self.ground.steps_from(
            (self.threats.place(foe, now.here) for foe in now.foes), FAR_OFF
        )
        self._footing, self._harm = cache(self._footing_of), cache(self._worth_of_harm)

    def value(self, plan: CandidatePlan) -> float:
        threats, outlook = self.threats, self.outlook
        pain = threats.pain(plan.cell, plan.stance)
        suffered = sum(each * outlook.acting[foe] for (foe, _), each in pain.items())
        parting = 0 if plan.leaps or plan.cell == self._start else threats.parting_pain(plan.cell)
        gain = sum(impact.chance * self._gain(plan, impact) for impact in plan.impacts)
        return gain - suffered - parting - plan.price + self._footing(plan.cell)

    def blow(self, hero: int, foe: Figure, bonus: int = 0) -> LikelyTouch:
        """Returns what a hero's ordinary blow may do to a foe."""
        chance = 1 if foe.helpless else round_odds(self.threats.lead(hero, foe.id) + bonus).win
        return LikelyTouch(touch_of_blow(self.now.figures[hero].damage, foe), chance)

    def _friends_plans(self) -> Iterator[tuple[tuple[LikelyTouch, ...], frozenset[Pos]]]:
        """Yields the impacts and perils of declared orders. One that a person gave is taken for a blow."""
        now = self.now
        for friend in now.able:
            order, own = friend.declared, now.memory.fight.plans.get(friend.id)
            if friend.id == now.hero.id or not (order and order.verb):
                continue
            if own and own.action.verb == order.verb:
                yield own.impacts, own.perils
            elif foe := self.threats.foes.get(order.target or 0):
                yield (self.blow(friend.id, foe),), frozenset()

    def _footing_of(self, cell: Pos) -> float:
        """Returns the worth of a cell whatever the order: marks, hazards, and its place next round."""
        now, threats = self.now, self.threats
        winding = self.outlook.winding
        marked = sum(threats.mark_pain(mark, cell) * winding.get(mark.who or 0, 1) for mark in threats.marks)
        unsafe = cell in self.ground.hazards or cell in self._perils
        crossed = self._safe is not None and cell not in self._safe
        hazard = (
            HAZARD * (unsafe or crossed or SPREADING * (cell in self._primed)) * threats.weight(now.hero.id)
        )
        sides = len(self.ground.around(cell).difference(threats.friends.values()))
        crowd = max(min(sides - 1, len(now.foes) - len(threats.friends)) - 1, 0)
        crowding = CROWDING * crowd * threats.weight(now.hero.id) / (1 + now.memory.fight.lull)
        away = APPROACH * (1 + now.memory.fight.lull) * max(self.distance.get(cell, FAR_OFF) - self._range, 0)
        return -marked - hazard - crowding - away - 0.005 * steps_between(cell, self._start)

    @cached_property
    def _primed(self) -> set[Pos]:
        """Returns the cells of surfaces that are next to a harmful one, or are under or next to a mark."""
        chart = self.now.chart
        sparks = set(chart.harmful).union(
            *(mark.cells & chart.surfaces.keys() for mark in self.threats.marks)
        )
        return set[Pos]().union(*map(self.ground.around, sparks)) & chart.surfaces.keys()

    @property
    def _range(self) -> int:
        """Returns how far from a foe the hero is content to be. Waiting ends once it has led to nothing."""
        return 1 if self.now.memory.fight.lull else Ruleset.move

    def _gain(self, plan: CandidatePlan, impact: LikelyTouch) -> float:
        touch = impact.touch
        if touch.side == "neutral":
            return -BYSTANDER * touch.suffers
        if touch.who in self.threats.foes:
            return self._against_foe(plan, impact)
        return self._for_friend(plan, touch) if touch.who in self.now.figures else 0

    def _against_foe(self, plan: CandidatePlan, impact: LikelyTouch) -> float:
        touch, threats, outlook = impact.touch, self.threats, self.outlook
        foe, dies = touch.who, outlook.kill_chance(touch)
        pain = threats.pain(plan.cell, plan.stance)
        this_round = sum(each for (by, _), each in pain.items() if by == foe) * outlook.acting[foe]
        prevented = this_round if impact.early else 0
        stopped = 1 if touch.disables else max(dies, spoil_chance(touch))
        gain = self._harm(foe, touch.harm - touch.heal, dies) + dies * prevented
        gain += self._from_marks(plan, touch, stopped)
        return gain + (1 - dies) * self._from_conditions(plan, touch, prevented, this_round)

    def _worth_of_harm(self, foe: int, harm: float, dies: float) -> float:
        outlook = self.outlook
        left = outlook.left[foe]
        wound = min((harm - dies * min(left, harm)) / (1 - dies), left - 0.5) if dies < 1 else 0
        return dies * outlook.saving(foe, left) + (1 - dies) * outlook.saving(foe, wound)

    def _from_conditions(
        self, plan: CandidatePlan, touch: Touch, prevented: float, this_round: float
    ) -> float:
        """Returns the worth of what a foe is left unable to do, which is never more than its death."""
        outlook, foe = self.outlook, touch.who
        threat, death = outlook.threat[foe] * outlook.alive[foe], outlook.saving(foe, outlook.left[foe])
        later = min(touch.rounds - 1, HORIZON) if touch.rounds else 1
        if self.threats.foes[foe].helpless:
            return 0
        if touch.disables:
            return prevented + min(later * threat, 0.7 * death)
        weakened = min(-EDGE * touch.edge - SHIELD * touch.keenness, 0.8)
        gain = weakened * (prevented + later * threat) * 1.5  # it is also the easier to hit
        reach = self.ground.around(touch.lands or touch.at)
        if touch.hinders and not weakened and reach.isdisjoint((plan.cell, *self.threats.friends.values())):
            gain += HELD_UP * threat
        return min(gain, prevented + 0.5 * death) + 0.3 * this_round * touch.drawn

    def _from_marks(self, plan: CandidatePlan, touch: Touch, stopped: float) -> float:
        """Returns the worth of spoiling a foe's wind-up, moving its marks, or moving it onto others."""
        threats, gain = self.threats, 0.0
        shift = (touch.lands.x - touch.at.x, touch.lands.y - touch.at.y) if touch.lands else (0, 0)
        for mark in threats.marks:
            lands = self.outlook.winding.get(mark.who or 0, 1)
            if mark.who == touch.who:
                before = threats.mark_pain(mark, plan.cell) - self._caught(mark, mark.cells, plan.cell)
                moved = frozenset(cell.shifted(*shift) for cell in mark.cells) if touch.lands else mark.cells
                after = threats.mark_pain(mark, plan.cell, shift) - self._caught(mark, moved, plan.cell)
                gain += lands * (before - (1 - stopped) * after)
            elif touch.lands:
                entered = (touch.lands in mark.cells) - (touch.at in mark.cells)
                gain += lands * entered * (1 - stopped) * self.outlook.saving(touch.who, mark.harm)
        return gain

    def _caught(self, mark: Mark, cells: frozenset[Pos], hero_at: Pos) -> float:
        """Returns the worth of what a foe's mark would do to its own side, on these cells."""
        caught = (foe.id for foe in self.now.foes if self.threats.place(foe, hero_at) in cells)
        return sum(self.outlook.saving(id, mark.harm) for id in caught if id != mark.who)

    def _for_friend(self, plan: CandidatePlan, touch: Touch) -> float:
        now, threats, who = self.now, self.threats, touch.who
        weight, sheet = threats.weight(who), now.sheets.get(who)
        healed = min(touch.heal, wounds(sheet) if sheet else touch.heal) * (weight - RESTED)
        lost = touch.harm + 2 * touch.disables + 0.5 * touch.hinders + BYSTANDER * bool(touch.kills)
        pain = threats.pain(plan.cell, plan.stance)
        pressed = sum(each for (_, victim), each in pain.items() if victim == who)
        rounds = 1 + 0.7 * min(max(touch.rounds - 1, 0), HORIZON)
        spared = min(EDGE * touch.edge + SHIELD * touch.shield, 0.9) * pressed
        sharpened = (EDGE * touch.edge + SHIELD * touch.keenness) * pressed
        return healed + (spared + sharpened) * rounds - FRIENDLY_FIRE * weight * lost
