"""The order of a fight: how it begins, the phases of each round, and what follows it."""

from collections.abc import Iterator
from typing import ClassVar

from game.rules.grid import steps_between
from game.world.changes import carrying
from game.world.changes.fighting import begin_fight, joining
from game.world.facts.bodies import able, breed, compulsion, standing
from game.world.facts.fights import hunters, threats
from game.world.facts.kit import can_kindle, gear, has_room
from game.world.facts.party import allies, around, present
from game.world.facts.words import the, the_item
from game.world.model import steps
from game.world.model.creatures import Awake, Kit, LastPlan, Mind, Plan, Preparing, Ruling
from game.world.model.steps import SIGHT, EndFight, Engage, Round, Step
from game.world.model.things import Flame, Item
from game.world.model.world import World
from game.world.systems.system import Handlers, System


def engage(w: World, step: Engage) -> None:
    if w.state.ambushed and w.state.stale:
        # Those who have just sprung out are not yet in sight, and so not yet a threat.
        w.then(*SIGHT, step)
        return
    surprised, w.state.ambushed = w.state.ambushed, None
    if not w.state.fight and (foes := threats(w)):
        unseen = all((mind := w.maybe(foe, Mind)) and not mind.known for foe in foes)
        begin_fight(w, foes, "party" if unseen else surprised)


def play_round(w: World, step: Round) -> None:
    fight = w.state.fight
    assert fight is not None
    match step.phase:
        case "heroes":
            w.state.clock += w.rules.round_seconds
            w.emit("round", f"Round {fight.round}.", amount=fight.round)
            for hero in present(w) if fight.surprised != "party" else ():
                w.then(steps.Decide(hero) if compulsion(w, hero) else steps.Advance(hero))
            w.then(*SIGHT, steps.Notice(), Round("monsters"))
        case "monsters":
            w.then(*map(steps.Decide, _movers(w)), *SIGHT, Round("missiles"))
        case "missiles":
            shots = ((who, plan.target) for who, plan in w.each(Plan) if plan.verb == "shoot")
            w.then(*(steps.Shoot(who, target) for who, target in shots if target), Round("deeds"))
        case "deeds":
            w.then(*(deed for who, plan in w.each(Plan) for deed in _deeds(who, plan)))
            w.then(*SIGHT, steps.Melee(), Round("end"))
        case "end":
            for who, plan in w.each(Plan):
                if plan.roll or plan.verb == "shoot":
                    w.remove(who, Ruling)
                w.add(who, LastPlan(plan.verb or "", plan.target, plan.what))
                w.remove(who, Plan, *([] if plan.verb == "prepare" else [Preparing]))
            for who in hunters(w):
                if (monster := breed(w, who)) and monster.on_round and who in w.state.in_sight:
                    w.do(monster.on_round, steps.Roles(_nearest_hero(w, who), who))
            w.then(steps.Pass(0), EndFight())


def end_if_over(w: World, step: EndFight) -> None:
    fight = w.state.fight
    if fight is None or not any(standing(w, hero) for hero in w.state.party):
        return
    if foes := threats(w):
        fight.round, fight.surprised, fight.heroes = fight.round + 1, None, joining(w, foes)
        return
    w.state.fight = None
    won = not any(able(w, id) for id in hunters(w))
    w.emit("peace", "The fight is over." if won else "For the moment, no foe can get at you.")
    for hero in present(w):
        if won and standing(w, hero):
            _gather_missiles(w, hero)
        _take_up_light(w, hero)


def _movers(w: World) -> list[int]:
    """Those nearest the party go first, to make room for the rest."""
    surprised = w.state.fight.surprised if w.state.fight else None
    fleeing = [id for id, _ in w.each(Awake) if w.get(id, Mind).stance == "fleeing"]
    movers = [*(allies(w) if surprised != "party" else ()), *(hunters(w) if surprised != "monsters" else ())]
    heroes = [w.pos(hero) for hero in present(w)]
    return sorted(
        [*movers, *fleeing], key=lambda id: min((steps_between(w.pos(id), h) for h in heroes), default=0)
    )


def _nearest_hero(w: World, monster: int) -> int:
    heroes = (hero for hero in present(w) if standing(w, hero))
    return min(heroes, key=lambda hero: steps_between(w.pos(hero), w.pos(monster)), default=w.state.leader)


def _deeds(who: int, plan: Plan) -> Iterator[Step]:
    if plan.verb == "cast":
        yield steps.Cast(who, str(plan.what), plan.target)
    elif plan.verb == "prepare":
        yield steps.Prepare(who, str(plan.what))
    elif plan.verb == "shake" and plan.target:
        yield steps.Shake(who, plan.target)
    elif plan.verb in ("use_item", "take", "light") and plan.target:
        yield steps.Handle(who, plan.verb, plan.target)


def _gather_missiles(w: World, hero: int) -> None:
    kit = w.get(hero, Kit)
    for kind, spent in kit.spent.items():
        found = w.rules.recovered(spent)
        for item in carrying.new_items(w, kind, found, w.pos(hero)):
            w.get(item, Item).issued = True
            w.emit("note", f"{the(w, hero)} recovers {the_item(w, item)}.", who=hero)
            if has_room(w, hero, gear(w, item)):
                carrying.pack(w, hero, item)
            else:
                w.place(item, w.pos(hero))
    kit.spent = {}


def _take_up_light(w: World, hero: int) -> None:
    kit = w.get(hero, Kit)
    item, kit.set_down = kit.set_down, None
    if not (item and w.on_map(item) and hero in around(w, w.pos(item)) and has_room(w, hero, gear(w, item))):
        return
    carrying.pack(w, hero, item)
    carrying.hold(w, hero, item)
    w.emit("gear", f"{the(w, hero)} takes up {the(w, item)} again.", who=hero)
    if (flame := w.maybe(item, Flame)) and not flame.alight and can_kindle(w, hero):
        flame.alight, flame.shuttered = True, False
        w.emit("light", f"{the(w, item)} is soon alight once more.", who=hero)


class Rounds(System):
    steps: ClassVar[Handlers] = {Engage: engage, Round: play_round, EndFight: end_if_over}

    def tick(self) -> None:
        self.w.then(Engage())
