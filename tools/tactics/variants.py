"""Bots to compare with: the sensible one denied a tactic, and a plain one that steps out of marks."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from game.bots.decision_context import Situation
from game.bots.fighting import attacks
from game.bots.players import PlainBot, SensibleBot
from game.engine.actions import Action, Option, Question
from game.engine.previews import Preview
from game.engine.view import View
from game.rules.grid import Pos, steps_between

Denial = Callable[[Question, View], tuple[Question, View]]


class DeniedBot(SensibleBot):
    """The sensible bot, shown less than there is."""

    def __init__(self, denial: Denial, seed: int) -> None:
        super().__init__(seed)
        self._denial = denial

    def choose(self, question: Question, view: View) -> Action:
        return super().choose(*self._denial(question, view))


def without_pushing(question: Question, view: View) -> tuple[Question, View]:
    """Hides Push, and every aim of anything else that would move a foe."""
    return _without(_lacking(question, lambda option: option.action.verb == "push"), _moves_a_foe), view


def without_surfaces(question: Question, view: View) -> tuple[Question, View]:
    """Hides every aim that would lay, light or change a surface. The bot still keeps out of fire."""
    return _without(question, lambda preview: bool(preview.surfaces)), view


def without_talents(question: Question, view: View) -> tuple[Question, View]:
    """Hides the heroes' own abilities. Spells and flasks are left."""
    own = {each.id for hero in view.heroes for each in hero.abilities if each.item is None}
    heroes = tuple(replace(hero, abilities=()) for hero in view.heroes)
    left = _lacking(question, lambda option: option.action.verb == "ability" and option.action.what in own)
    return left, replace(view, heroes=heroes)


def without_intents(question: Question, view: View) -> tuple[Question, View]:
    """Hides what foes mean to do. Marked cells still show, as do the odds and aims that options give."""
    return question, replace(view, figures=tuple(replace(each, intent=None) for each in view.figures))


DENIALS: dict[str, Denial] = {
    "pushing": without_pushing,
    "surfaces": without_surfaces,
    "talents": without_talents,
    "intents": without_intents,
}


def _moves_a_foe(preview: Preview) -> bool:
    return any(touch.side == "foe" and touch.lands for touch in preview.touched)


def _lacking(question: Question, is_denied: Callable[[Option], bool]) -> Question:
    return replace(question, options=tuple(option for option in question.options if not is_denied(option)))


def _without(question: Question, is_denied: Callable[[Preview], bool]) -> Question:
    left = _lacking(question, lambda option: bool(option.previews) and all(map(is_denied, option.previews)))
    options = (replace(o, previews=tuple(p for p in o.previews if not is_denied(p))) for o in left.options)
    return replace(left, options=tuple(options))


def step_out_of_marks(now: Situation) -> Action | Option | None:
    """Leaves marked cells, by choice with no parting roll and a foe still in reach, and charges into none."""
    marked = {cell for mark in now.view.marks if not mark.harmless for cell in mark.cells}
    move, engaged = now.first("move"), now.foes_beside(now.here)
    if not (marked and move and move.cells):
        return None
    if now.here not in marked:
        beside = {cell for cell in move.cells if now.foes_beside(cell)}
        blow = attacks.best_odds(now)
        charges = not engaged and not (blow and blow.action.verb in ("shoot", "cast"))
        return now.first("stand") if charges and beside and beside <= marked else None

    def drawback(cell: Pos) -> tuple[int, bool, int, Pos]:
        parting = sum(not now.chart.touches(cell, foe.pos) for foe in engaged)
        return parting, not now.foes_beside(cell), steps_between(now.here, cell), cell

    cell = min(move.cells - marked - now.chart.hazards(), key=drawback, default=None)
    return (
        move.at(cell) if cell and now.memory.attempt(("sidestep", now.hero.id, now.view.clock), 2) else None
    )


class SidesteppingBot(PlainBot):
    """The plain bot, taught only to step out of marks."""

    tactics: ClassVar = {**PlainBot.tactics, "declare": (step_out_of_marks, *PlainBot.tactics["declare"])}
