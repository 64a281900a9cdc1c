"""Wishes: a hero's player takes one, and it stays on the hero as a condition."""

from game.engine.components.wishes import Wisher
from game.engine.model.steps.base import AnswerNeeded, Roles
from game.engine.model.steps.conditions import AddCondition
from game.engine.model.steps.wishes import AskWish, GrantWish
from game.engine.model.world import World
from game.engine.mutations.payments import pay
from game.engine.queries.creatures import able
from game.engine.systems.base import System, handlers


def ask_wish(w: World, step: AskWish) -> None:
    if able(w, step.hero):
        raise AnswerNeeded


def grant_wish(w: World, step: GrantWish) -> None:
    hero, entry = step.ask.hero, w.content.conditions[step.wish]
    pay(w, hero, step.ask.price)
    w.get(hero, Wisher).granted_at.add(step.ask.place)
    w.then(AddCondition(hero, entry.id, None, magical=False))
    w.do(entry.wish.do if entry.wish else (), Roles(hero, condition=entry.id, bearer=hero))


class Wishes(System):
    steps = handlers(ask_wish, grant_wish)
