"""The plans that a hero could make: those that the options offer, and guesses at those of other cells."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from heapq import nlargest

from game.bots.decision_context import chance
from game.bots.valuation.blows import spread_of, touch_of_blow
from game.bots.valuation.plan_scoring import Appraisal
from game.bots.valuation.plans import CandidatePlan, LikelyTouch
from game.bots.valuation.resource_values import price_of, worth_of_allies
from game.bots.valuation.threats import stance_for
from game.engine.actions import Action, Option
from game.engine.previews import Preview, Touch
from game.engine.view import Figure
from game.rules.grid import Pos, steps_between

STAYS_PUT = 0.5  # the chance that someone whose plan is unknown is still there when an order takes effect
IN_MELEE = ("attack", "stand", "push")
SPELL_REACH = 5  # within which any spell is taken to reach
PREPARED = 0.2  # the share of a spell's worth that a round of preparing adds


class Candidates:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._now = appraisal, appraisal.now
        self._threats, self._around = appraisal.threats, appraisal.ground.around
        now = self._now
        futile = {option.action.target for option in now.options("attack") if option.forecast.futile}
        self._blows = {foe.id: appraisal.blow(now.hero.id, foe) for foe in now.foes if foe.id not in futile}
        self._forecast = [plan for option in now.question.options for plan in self._as_forecast(option)]

    def offered(self) -> list[CandidatePlan]:
        """Returns the plans that can be declared as things stand."""
        now = self._now
        listed = ((plan, now.first(plan.action.verb, plan.action.target)) for plan in self._simple(now.here))
        simple = (replace(plan, action=option.action) for plan, option in listed if option)
        return [*simple, *self._forecast, *self._preparations()]

    def guessed(self, cell: Pos) -> Iterator[CandidatePlan]:
        """Yields the plans that the hero could probably declare after moving to a cell."""
        yield from self._simple(cell)
        here, lit = self._now.here, cell in self._now.view.visible
        for plan in self._best_spells if lit else ():
            if cell not in plan.perils:
                aims = [impact.touch.at for impact in plan.impacts]
                if all(steps_between(cell, at) <= max(steps_between(here, at), SPELL_REACH) for at in aims):
                    yield replace(plan, cell=cell)

    @cached_property
    def _best_spells(self) -> list[CandidatePlan]:
        spells = (p for p in self._forecast if p.action.verb == "cast" and p.cell == self._now.here)
        return nlargest(2, spells, key=self._appraisal.value)

    def _simple(self, cell: Pos) -> Iterator[CandidatePlan]:
        """Yields the orders that need no preview: attack, stand, defend, guard and assist."""
        now, reach = self._now, self._around(cell)
        yield CandidatePlan(Action("stand"), cell, self._swing(cell))
        beside = [foe for foe in now.foes if foe.pos in reach]
        for foe in beside:
            yield CandidatePlan(Action("attack", target=foe.id), cell, self._swing(cell, foe), price=-0.001)
        if not now.first("defend"):
            return
        threats = self._threats.at(cell)
        if any(threat.victim == now.hero.id for threat in threats):
            yield CandidatePlan(Action("defend"), cell, stance=stance_for("defend", None))
        for friend, place in self._threats.friends.items():
            if place in reach and any(threat.victim == friend for threat in threats):
                yield CandidatePlan(Action("guard", target=friend), cell, stance=stance_for("guard", friend))
            if place in reach and not beside and friend in now.sheets:
                assist = Action("assist", target=friend)
                yield CandidatePlan(
                    assist, cell, self._assistance(cell, friend, place), stance_for("assist", friend)
                )

    def _swing(self, cell: Pos, named: Figure | None = None) -> tuple[LikelyTouch, ...]:
        """Returns the blows struck from a cell: one in the melee, and one at each foe that leaves."""
        threats, reach, blows = self._threats, self._around(cell), self._blows
        foes = [foe for foe in self._now.foes if foe.id in blows]
        staying = [foe for foe in foes if threats.place(foe, cell) in reach]
        leaving = (foe for foe in foes if foe.pos in reach and foe not in staying)
        parting = tuple(replace(blows[foe.id], early=True) for foe in leaving)
        if staying:
            return *parting, blows[named.id if named and named in staying else staying[0].id]
        me = self._now.hero.id
        coming = [t for t in threats.at(cell) if t.victim == me and t.kind == "blow" and t.foe in blows]
        if not coming:
            return parting
        blow = blows[coming[0].foe]
        return *parting, replace(blow, chance=blow.chance * min(sum(t.likelihood for t in coming), 1))

    def _assistance(self, cell: Pos, friend: int, place: Pos) -> tuple[LikelyTouch, ...]:
        """Returns the blows that a friend lands only for being assisted."""
        order = self._now.sheets[friend].declared
        strikes = STAYS_PUT if self._threats.may_yet_move(friend) else bool(order and order.verb in IN_MELEE)
        for foe in self._now.foes if strikes else ():
            if self._threats.place(foe, cell) in self._around(place):
                alone, helped = (self._appraisal.blow(friend, foe, bonus) for bonus in (0, 1))
                return (replace(helped, chance=strikes * (helped.chance - alone.chance)),)
        return ()

    def _as_forecast(self, option: Option) -> Iterator[CandidatePlan]:
        verb = option.action.verb
        orders = (sheet.declared for sheet in self._now.able if sheet.declared)
        if verb == "use" and any((each.verb, each.target) == (verb, option.action.target) for each in orders):
            return
        if verb in ("cast", "ability", "push", "throw", "use") and option.previews:
            for preview in option.previews:
                if verb != "push" or preview.cells.isdisjoint(self._threats.friends.values()):
                    yield self._from_preview(option, preview)
        elif verb == "shoot" and (foe := self._threats.foes.get(option.action.target or 0)):
            yield from self._shot(option, foe)

    def _shot(self, option: Option, foe: Figure) -> Iterator[CandidatePlan]:
        """Yields the plan for a shot, unless the hero is sure to be charged and so to strike instead."""
        now = self._now
        charged = sum(t.likelihood for t in self._threats.at(now.here) if t[1:3] == (now.hero.id, "blow"))
        if charged < 1 and not option.forecast.futile:
            touch = touch_of_blow(spread_of(option.forecast.harm), foe)
            shot = LikelyTouch(touch, chance(option) * (1 - charged), early=True)
            yield CandidatePlan(option.action, now.here, (shot, *(self._swing(now.here) if charged else ())))

    def _from_preview(self, option: Option, preview: Preview) -> CandidatePlan:
        now, verb = self._now, option.action.verb
        cell = preview.moves_to or now.here
        odds = (preview.chance if verb == "push" else chance(option) if verb == "cast" else 1) / (
            1 + preview.wind_up
        )
        impacts = tuple(
            LikelyTouch(
                touch,
                odds * touch.odds * _unresisted(touch) * self._is_there(option, preview, touch),
                early=verb != "push" and touch.odds == 1,
            )
            for touch in preview.touched
        )
        if preview.fights_on:
            impacts = (*impacts, *self._swing(cell))
        harmful = any(touch.side == "foe" and touch.harm and touch.odds == 1 for touch in preview.touched)
        perils = preview.cells.union(preview.surfaces) if harmful or verb == "push" else frozenset()
        action = option.at(preview.aim) if option.takes and preview.aim else option.action
        leaps = verb in ("cast", "ability") and preview.moves_to is not None
        price = price_of(now, option) - worth_of_allies(now, option)
        return CandidatePlan(action, cell, impacts, price=price, perils=perils, leaps=leaps)

    def _is_there(self, option: Option, preview: Preview, touch: Touch) -> float:
        """Returns the chance that a creature is still in the way of an order once the foes have moved."""
        foe, threats = self._threats.foes.get(touch.who), self._threats
        follows = option.action.target == touch.who and option.action.verb != "push"
        if foe is None or preview.swift or follows:
            return 1
        if not threats.is_settled(foe):
            return 1 if (preview.moves_to or self._now.here) in self._around(foe.pos) else STAYS_PUT
        place = threats.place(foe, preview.moves_to or self._now.here)
        return float(place == touch.at or (option.action.verb != "push" and place in preview.cells))

    def _preparations(self) -> Iterator[CandidatePlan]:
        """Yields the plans to prepare a spell, each worth the better chance that it gives of casting."""
        now = self._now
        for option in now.options("prepare") if not (now.hero.preparing or now.memory.fight.lull) else ():
            casts = (
                p for p in self._forecast if p.action.verb == "cast" and p.action.what == option.action.what
            )
            for plan in casts:
                impacts = tuple(
                    LikelyTouch(each.touch, PREPARED * (1 - each.chance)) for each in plan.impacts
                )
                yield CandidatePlan(option.action, now.here, impacts)
                break


def _unresisted(touch: Touch) -> float:
    """Returns the share of a touch that is left after a test of LUCK, which halves harm and ends the rest."""
    return 1 - touch.resisted * (0.5 if touch.harm else 1)
