"""The order of a fight: how it begins, the phases of each round, and what follows it."""

from game.engine.components.abilities import Attacking
from game.engine.components.creatures import (
    AiState,
    Awake,
    DirectorModifier,
    Inventory,
    LastPlan,
    Plan,
    Preparing,
)
from game.engine.components.objects import Flame, Item
from game.engine.components.tactics import Intention
from game.engine.model.steps.abilities import (
    CastSpell,
    HoldWindUps,
    LandWindUps,
    PrepareSpell,
    RenewUses,
    UseAbility,
    UseSwiftAbilities,
)
from game.engine.model.steps.base import Roles
from game.engine.model.steps.combat import (
    EndFight,
    MakePlannedMove,
    Melee,
    PlanMonsterRound,
    ResolveOrder,
    RoundPhase,
    Shoot,
)
from game.engine.model.steps.conditions import ShakeAwake
from game.engine.model.steps.manoeuvres import ThrowItem, UseRoom
from game.engine.model.steps.objects import HandleItem
from game.engine.model.steps.perception import SIGHT, CheckForFight, DetectParty
from game.engine.model.steps.turns import PassTime
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.fight_start import begin_fight
from game.engine.mutations.retargeting import tell_lapsed
from game.engine.queries.combat_triggers import own_triggers
from game.engine.queries.creatures import able, can, compulsion, monster_def, standing
from game.engine.queries.fights import hunters, joining, nearest_first, plan_of, threats
from game.engine.queries.inventory import can_equip, can_kindle, gear, has_room, item_def, light_held, shining
from game.engine.queries.lanterns import lacks_oil
from game.engine.queries.names import the, the_item
from game.engine.queries.party import allies, around, present
from game.engine.queries.triggers import opponent_of
from game.engine.systems.base import System, handlers

HANDLING = ("use_item", "take", "light", "shake")
DEEDS = ("cast", "ability", "prepare", "throw", "use", *HANDLING)


def check_for_fight(w: World, step: CheckForFight) -> None:
    if w.state.ambushed and w.state.stale:
        # Those who have just sprung out are not yet in sight, and so not yet a threat.
        w.then(*SIGHT, step)
        return
    surprised, w.state.ambushed = w.state.ambushed, None
    if not w.state.fight and (foes := threats(w)):
        unseen = all((mind := w.maybe(foe, AiState)) and not mind.known for foe in foes)
        begin_fight(w, foes, "party" if unseen else surprised)


def play_round(w: World, step: RoundPhase) -> None:
    fight = w.state.fight
    assert fight is not None
    match step.phase:
        case "heroes":
            w.state.clock += w.rules.round_seconds
            fight.under_way = True
            w.emit("round", f"Round {fight.round}.", amount=fight.round)
            for hero in present(w) if fight.surprised != "party" else ():
                w.then(PlanMonsterRound(hero) if compulsion(w, hero) else MakePlannedMove(hero))
            # The room is used before foes move, so a door is shut in time and a preview holds.
            w.then(*(ResolveOrder(hero) for hero in present(w) if plan_of(w, hero).verb == "use"))
            w.then(*SIGHT, DetectParty(), UseSwiftAbilities(), RoundPhase("monsters"))
        case "monsters":
            w.then(*map(PlanMonsterRound, _movers(w)), *SIGHT, RoundPhase("missiles"))
        case "missiles":
            shots = ((who, plan.target) for who, plan in w.each(Plan) if plan.verb == "shoot")
            w.then(*(Shoot(who, target) for who, target in shots if target), RoundPhase("deeds"))
        case "deeds":
            w.then(*(ResolveOrder(who) for who, plan in w.each(Plan) if plan.verb in DEEDS))
            w.then(*SIGHT, Melee(), LandWindUps(), RoundPhase("end"))
        case "end":
            for who, plan in w.each(Plan):
                if plan.roll or plan.verb == "shoot":
                    w.remove(who, DirectorModifier)
                w.add(who, LastPlan(plan.verb or "", plan.target, plan.what))
                w.remove(who, Plan, Attacking, *([] if plan.verb in ("prepare", "cast") else [Preparing]))
            for who in hunters(w):
                if (monster := monster_def(w, who)) and monster.on_round and who in w.state.in_sight:
                    w.do(monster.on_round, Roles(opponent_of(w, who), who))
            w.then(*own_triggers(w, (*fight.heroes, *allies(w), *hunters(w)), "on_round"))
            w.then(PassTime(0), EndFight(), HoldWindUps(), RenewUses())


def resolve_order(w: World, step: ResolveOrder) -> None:
    """Carries out a declared ability or use of a thing, if the round has left it possible."""
    who, plan = step.who, plan_of(w, step.who)
    if plan.resolved or not (w.on_map(who) and can(w, who, "act")):
        return
    plan.resolved = True
    if plan.verb == "cast":
        w.then(CastSpell(who, str(plan.what), plan.target, to=plan.to))
    elif plan.verb == "ability":
        w.then(UseAbility(who, str(plan.what), plan.target, plan.to))
    elif plan.verb == "prepare":
        w.then(PrepareSpell(who, str(plan.what)))
    elif plan.verb == "throw" and isinstance(plan.what, int) and plan.to:
        w.then(ThrowItem(who, plan.what, plan.to, plan.target))
    elif plan.verb == "use" and plan.target:
        w.then(UseRoom(who, plan.target, plan.what))
    elif plan.verb in HANDLING and plan.target:
        if not _is_there(w, who, plan.target):
            name = the(w, plan.target) if w.exists(plan.target) else "it"
            tell_lapsed(w, who, f"{name} is no longer within reach", "does nothing")
        elif plan.verb == "shake":
            w.then(ShakeAwake(who, plan.target))
        else:
            w.then(HandleItem(who, plan.verb, plan.target))


def end_if_over(w: World, step: EndFight) -> None:
    fight = w.state.fight
    for who, _ in w.each(Intention):
        w.remove(who, Intention)
    if fight is None or not any(standing(w, hero) for hero in w.state.party):
        return
    if foes := threats(w):
        fight.under_way = False
        fight.round, fight.surprised, fight.heroes = fight.round + 1, None, joining(w, foes)
        if not any(able(w, hero) for hero in fight.heroes):  # or those far off would never be asked
            fight.heroes = tuple(present(w))
        return
    w.state.fight = None
    left = [id for id in hunters(w) if able(w, id)]
    won = not left
    if won:
        w.emit("peace", "The fight is over.")
    elif w.state.in_sight.isdisjoint(left):
        w.emit("peace", "For the moment, no foe is in sight.")
    else:
        w.emit("peace", "For the moment, no foe can get at you.")
    for hero in present(w):
        if won and standing(w, hero):
            _gather_missiles(w, hero)
        _take_up_light(w, hero)
    w.then(*own_triggers(w, (*present(w), *allies(w), *left), "on_fight_end"))
    w.do(w.content.adventure.on_fight_end, Roles(w.state.leader))


def _movers(w: World) -> list[int]:
    """Returns the monsters that act this round, in order."""
    surprised = w.state.fight.surprised if w.state.fight else None
    fleeing = [id for id, _ in w.each(Awake) if w.get(id, AiState).stance == "fleeing"]
    movers = [*(allies(w) if surprised != "party" else ()), *(hunters(w) if surprised != "monsters" else ())]
    return nearest_first(w, [*movers, *fleeing])


def _is_there(w: World, who: int, target: int) -> bool:
    """Returns whether a thing or a friend is still in the hero's pack, or within reach."""
    item = w.maybe(target, Item)
    if item and item.holder:
        return item.holder == who
    return w.on_map(target) and w.terrain.touches(w.pos(who), w.pos(target))


def _gather_missiles(w: World, hero: int) -> None:
    kit = w.get(hero, Inventory)
    for kind, spent in kit.spent.items():
        found = w.rules.recovered(spent)
        for item in inventory.new_items(w, kind, found, w.pos(hero)):
            w.get(item, Item).issued = True
            w.emit("note", f"{the(w, hero)} recovers {the_item(w, item)}.", who=hero)
            if has_room(w, hero, gear(w, item)):
                inventory.pack(w, hero, item)
            else:
                w.place(item, w.pos(hero))
    kit.spent = {}


def _take_up_light(w: World, hero: int) -> None:
    """Picks up the light that a hero set down, but never in place of one that is burning in their hand."""
    kit = w.get(hero, Inventory)
    item, kit.set_down = kit.set_down, None
    if not (item and w.on_map(item) and hero in around(w, w.pos(item)) and has_room(w, hero, gear(w, item))):
        return
    held, entry = light_held(w, hero), item_def(w, item)
    inventory.pack(w, hero, item)
    w.do(entry.on_take if entry else (), Roles(hero, item))
    if (held and shining(w, held)) or not can_equip(w, hero, item):
        w.emit("gear", f"{the(w, hero)} picks up {the(w, item)}, and puts it away.", who=hero)
        if entry and not entry.shutter:
            inventory.put_out(w, hero, item)
        return
    inventory.hold(w, hero, item)
    w.emit("gear", f"{the(w, hero)} takes up {the(w, item)} again.", who=hero)
    if (
        (flame := w.maybe(item, Flame))
        and not flame.alight
        and can_kindle(w, hero)
        and not lacks_oil(w, item)
    ):
        flame.alight, flame.shuttered = True, False
        w.emit("light", f"{the(w, item)} is soon alight once more.", who=hero)


class Rounds(System):
    steps = handlers(check_for_fight, play_round, resolve_order, end_if_over)

    def tick(self) -> None:
        self.w.then(CheckForFight())
