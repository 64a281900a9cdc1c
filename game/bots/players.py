"""The bots. All but one are lists of tactics, most pressing first: the first with an answer gives it."""

from collections.abc import Callable, Mapping
from random import Random
from typing import ClassVar, Protocol

from game.bots import house_rules, lights, oil, rolling_features, scenes, shopping, surfaces, wishes
from game.bots.decision_context import Situation
from game.bots.exploring import inventory, marked_cells, recovery, regrouping, task_runner
from game.bots.fighting import attacks, immunity, luck, positioning, survival, weapons
from game.bots.memory import Memory
from game.bots.valuation import plan_selection
from game.engine.actions import Action, Option, Question
from game.engine.view import View

Tactic = Callable[[Situation], Action | Option | None]


class Bot(Protocol):
    """Chooses the actions of one game."""

    def choose(self, question: Question, view: View) -> Action: ...


class PriorityBot:
    """Tries its tactics for the kind of question in order, and quits if none has an answer."""

    tactics: ClassVar[Mapping[str, tuple[Tactic, ...]]]
    careful: ClassVar[bool]

    def __init__(self, seed: int = 0) -> None:
        """Takes a seed as every bot does, but leaves nothing to chance."""
        self._memory = Memory()

    def choose(self, question: Question, view: View) -> Action:
        self._memory.observe(view)
        now = Situation(question, view, self._memory, self.careful)
        for tactic in self.tactics.get(question.kind, ()):
            if answer := tactic(now):
                return answer.action if isinstance(answer, Option) else answer
        return Action("quit")


class SensibleBot(PriorityBot):
    """Explores everything that it can find, and plays well."""

    careful = True
    tactics: ClassVar = {
        "explore": (
            surfaces.step_out,
            rolling_features.take_cover,
            marked_cells.wait_out_marks,
            regrouping.wake_friends,
            oil.refill,
            lights.keep_a_light,
            oil.trim_the_lantern,
            recovery.eat_before_a_fight,
            attacks.strike_first,
            regrouping.await_friends,
            inventory.identify,
            inventory.equip_best,
            regrouping.regroup,
            house_rules.between_fights,
            recovery.recover,
            luck.restore,
            regrouping.choose_leader,
            inventory.share,
            task_runner.do_next_task,
        ),
        "declare": (
            survival.drink,
            survival.escape,
            survival.try_risky_items,
            oil.refill,
            lights.light_the_fight,
            oil.trim_the_lantern,
            survival.wake_a_friend,
            immunity.try_another_way,
            weapons.pick_weapon,
            weapons.raise_shield,
            positioning.swap_with_friend,
            house_rules.special_attack,
            positioning.end_standoff,
            plan_selection.best_order,
            positioning.close_in,
        ),
        "scene": (scenes.go_along, wishes.make_a_wish, house_rules.answer, shopping.trade, scenes.answer),
        "luck": (luck.answer,),
    }


class PlainBot(PriorityBot):
    """Plays as the sensible bot does, but in a fight it only attacks, shoots, casts a bolt or drinks."""

    careful = True
    tactics: ClassVar = {
        **SensibleBot.tactics,
        "explore": tuple(each for each in SensibleBot.tactics["explore"] if each is not oil.trim_the_lantern),
        "declare": (
            survival.drink,
            oil.refill,
            lights.light_the_fight,
            immunity.try_another_way,
            weapons.pick_weapon,
            weapons.raise_shield,
            attacks.best_odds,
            positioning.close_in,
        ),
    }


class RecklessBot(PriorityBot):
    """Explores everything, attacks whatever it meets, and never flees, heals or tests LUCK by choice."""

    careful = False
    tactics: ClassVar = {
        "explore": (
            surfaces.step_out,
            regrouping.wake_friends,
            oil.refill,
            lights.keep_a_light,
            attacks.pick_a_fight,
            regrouping.await_friends,
            regrouping.regroup,
            task_runner.do_next_task,
        ),
        "declare": (attacks.charge, positioning.close_in),
        "scene": (scenes.go_along, wishes.make_a_wish, house_rules.answer, shopping.trade, scenes.answer),
        "luck": (lambda now: now.first("decline"),),
    }


class RandomBot:
    """Picks any legal action but retreating and quitting."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, question: Question, view: View) -> Action:
        staying = [o for o in question.options if not (o.intent == "leave" and o.action.verb == "choose")]
        option = self._random.choice(staying or question.options)
        if option.takes == "faces" and question.dice:
            count, sides = question.dice
            return option.showing(*(self._random.randint(1, sides) for _ in range(count)))
        if option.takes == "cell":
            cells = sorted(option.cells or (cell for cell, _ in view.chart.spread(view.focus)))
            return option.at(self._random.choice(cells))
        return option.action
