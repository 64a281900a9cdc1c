"""A human Director's rulings: tests, gifts, wounds, secrets and monsters that are taken away."""

from dataclasses import replace

from game.engine.components.creatures import Plan
from game.engine.components.objects import Hidden, Item
from game.engine.effects.monsters import take_off, unhide
from game.engine.model.steps.base import Roles
from game.engine.model.steps.combat import EndFight
from game.engine.model.steps.damage import Hurt
from game.engine.model.steps.perception import SIGHT
from game.engine.model.steps.scenes import AskLuck
from game.engine.model.steps.table import (
    AdjustStamina,
    CallForTest,
    Confiscate,
    Grant,
    RemoveMonster,
    RevealSecret,
    ReviewFight,
)
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.healing import heal
from game.engine.mutations.payments import find_money
from game.engine.mutations.skill_checks import tested
from game.engine.mutations.theft import lose_money
from game.engine.queries.creatures import alive
from game.engine.queries.fights import threats
from game.engine.queries.names import the, the_item
from game.engine.systems.base import System, handlers
from game.engine.systems.perception import uncover


def call_for_test(w: World, step: CallForTest) -> None:
    if not alive(w, step.who):
        return
    if step.score == "luck" and step.who in w.state.party and not step.secret:
        w.then(AskLuck(step.who, Roles(step.who), (), ()))
    else:
        unseen = step.who not in w.state.party and step.who not in w.state.in_sight
        tested(w, step.who, step.score, secret=step.secret or unseen, purpose="for the Director")


def grant(w: World, step: Grant) -> None:
    if not alive(w, step.hero):
        return
    if step.silver:
        find_money(w, step.hero, step.silver)
    for item in inventory.new_items(w, step.kind, 1, w.pos(step.hero)) if step.kind else ():
        w.get(item, Item).claimed = True  # the Director has said whose it is
        inventory.receive(w, step.hero, item)


def confiscate(w: World, step: Confiscate) -> None:
    if step.item is None:
        lose_money(w, step.hero, step.silver)
        return
    w.emit("gear", f"{the(w, step.hero)} loses {the_item(w, step.item)}.", who=step.hero)
    inventory.destroy(w, step.item)
    w.then(ReviewFight(step.item))


def adjust_stamina(w: World, step: AdjustStamina) -> None:
    if step.by > 0:
        told = len(w.events)
        heal(w, step.who, step.by, "magic")
        if step.who not in w.state.party and step.who not in w.state.in_sight:
            w.events[told:] = [replace(event, seats=()) for event in w.events[told:]]
    else:
        w.then(Hurt(step.who, -step.by, cause="by the Director's ruling"), *SIGHT, ReviewFight(step.who))


def reveal_secret(w: World, step: RevealSecret) -> None:
    id, leader = step.id, w.state.leader
    if w.has(id, Hidden):
        w.emit("note", f"The Director reveals {the(w, id)}.", secret=True)
        unhide(w, [id], w.pos(leader))
    elif uncover(w, id):
        w.emit("found", f"You notice {the(w, id)}!", target=id, at=w.pos(id))


def remove_monster(w: World, step: RemoveMonster) -> None:
    w.emit("note", f"{the(w, step.who)} is gone.", secret=step.who not in w.state.in_sight)
    take_off(w, step.who)
    w.then(*SIGHT, ReviewFight(step.who))


def review_fight(w: World, step: ReviewFight) -> None:
    fight = w.state.fight
    if fight is None or fight.under_way or alive(w, step.gone):
        return
    over = not (fight.challenged or threats(w))
    for who, plan in w.each(Plan):
        if over or step.gone in (plan.target, plan.what):
            w.remove(who, Plan)
    if over:
        w.then(EndFight())


class DirectorRulings(System):
    steps = handlers(
        call_for_test, grant, confiscate, adjust_stamina, reveal_secret, remove_monster, review_fight
    )
