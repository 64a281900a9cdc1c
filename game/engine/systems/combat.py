"""Opposed rolls: parting blows, missiles and the melee."""

from dataclasses import replace
from functools import partial

from game.content.definitions.gear import Weapon
from game.engine.components.creatures import AiState, Inventory, Plan
from game.engine.model.house_rule_hooks import Swing
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import EscapeFight, MakePlannedMove, Melee, PartingBlow, RollAttack, Shoot
from game.engine.model.steps.movement import FollowPath
from game.engine.model.steps.perception import DropLight
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.fight_start import draw_weapon
from game.engine.mutations.monster_groups import provoke
from game.engine.mutations.movement import enter_cells, push_past
from game.engine.mutations.retargeting import tell_lapsed, tell_redirected, why_lost
from game.engine.mutations.skill_checks import throw
from game.engine.queries.blow_previews import push_from
from game.engine.queries.creatures import able, alive, can, foes_in_reach, side, standing
from game.engine.queries.dice_needs import blows_at_stake, need_to_beat, opponents
from game.engine.queries.encounters import may_flee, pinned_by, pursuers
from game.engine.queries.fights import hunters, plan_of
from game.engine.queries.guarding import guardian_of, struck_in_place_of
from game.engine.queries.held_lines import until_held
from game.engine.queries.inventory import carried
from game.engine.queries.melee import STRIKING, all_swings, swings_of
from game.engine.queries.names import the
from game.engine.queries.party import present
from game.engine.queries.surface_routes import as_walked
from game.engine.queries.visibility import creatures_sensed
from game.engine.queries.weapons import (
    attack_terms,
    blow_by,
    can_shoot,
    guard,
    is_warded,
    weapon,
    weapon_ready,
)
from game.engine.queries.wind_ups import is_engrossed
from game.engine.systems.base import System, handlers
from game.rules.rolls import Roll

RESPITE = 60  # seconds


def make_planned_move(w: World, step: MakePlannedMove) -> None:
    """Makes the planned move. A friend who swaps in covers the other's going."""
    who, plan = step.who, plan_of(w, step.who)
    if not plan.path or not can(w, who, "move"):
        return
    if plan.swap:
        if w.on_map(plan.swap) and w.pos(plan.swap) in w.terrain.links(w.pos(who)):
            enter_cells(w, push_past(w, who, w.pos(plan.swap)))
        return
    plan.path = until_held(w, who, as_walked(w, who, plan.path))
    if not plan.path:
        return
    if not w.rules.free_flight:
        w.then(
            *(
                _escaping(w, who, plan)
                if plan.verb == "flee" and who in w.state.party
                else [FollowPath(who, plan.path)]
            )
        )
        return
    left = (foe for foe in foes_in_reach(w, who) if not w.terrain.touches(plan.path[-1], w.pos(foe)))
    w.then(*(PartingBlow(foe, who) for foe in left if _on_guard(w, foe)), FollowPath(who, plan.path))


def _escaping(w: World, hero: int, plan: Plan) -> list[Step]:
    """Returns the steps of an escape, which costs one wound from the nearest foe, with no roll."""
    blows = (blow_by(w, foe, hero, weapon(w, foe)) for foe in pursuers(w, hero)[:1])
    wounds = [replace(blow, on_hit=(), on_wound=(), weapon="") for blow in blows]
    return [*wounds, FollowPath(hero, plan.path), *([EscapeFight(hero)] if may_flee(w, hero) else [])]


def escape_fight(w: World, step: EscapeFight) -> None:
    """Makes the foes give up the chase, once the last hero is clear of them."""
    if standing(w, step.hero) and not any(pinned_by(w, hero) for hero in present(w) if hero != step.hero):
        w.emit("note", f"{the(w, step.hero)} gets away.", who=step.hero)
        for mind in (w.get(foe, AiState) for foe in hunters(w)):
            if mind.escape:
                mind.mood, mind.quarry, mind.shaken_off_until = "returning", None, w.state.clock + RESPITE


def parting_blow(w: World, step: PartingBlow) -> None:
    striker, target = step.striker, step.target
    if standing(w, striker) and standing(w, target):
        wielded = weapon_ready(w, striker)
        attack, defence = _exchange(w, striker, wielded, target)
        w.emit("note", f"{the(w, striker)} gets a parting blow at {the(w, target)}.")
        _clash(w, striker, attack, target, defence)
        _land(w, striker, attack, target, defence, wielded)


def shoot(w: World, step: Shoot) -> None:
    """Resolves a shot. A charged archer strikes instead, and one whose target is gone picks another."""
    who = step.who
    if not can(w, who, "act"):
        return
    others = (id for id in creatures_sensed(w, who) if side(w, id) not in (None, side(w, who)))
    marks = (id for id in (step.target, *others) if w.on_map(id) and standing(w, id))
    target, missile = next((id for id in marks if can_shoot(w, who, id)), None), weapon(w, who, missile=True)
    if target is None or missile is None:
        _give_up_shot(w, step)
        return
    meant, target = target, struck_in_place_of(w, who, target)
    warded = is_warded(w, target)
    attack, defence = (None, None) if warded else _exchange(w, who, missile, target)
    hit = not warded and _hits(w, attack, defence)
    if meant != step.target:
        tell_redirected(w, who, why_lost(w, who, step.target), f"aims at {the(w, meant)}")
    if meant != target:
        _tell_guarding(w, target, meant)
    draw_weapon(w, who, missile=True)
    result = "but a ward turns it aside" if warded else "and hits" if hit else "and misses"
    w.emit(
        "shot",
        f"{the(w, who)} shoots at {the(w, target)} {result}.",
        who=who,
        target=target,
        at=w.pos(who),
        to=w.pos(target),
        amount=int(hit),
        what=w.content.gear(missile.ammunition or missile.id).sprite,
        throws=(throw(w, who, attack), throw(w, target, defence)) if attack and defence else (),
    )
    if missile.ammunition and (ammunition := carried(w, who, missile.ammunition)):
        spent = w.get(who, Inventory).spent
        spent[missile.ammunition] = spent.get(missile.ammunition, 0) + 1
        inventory.use_up(w, ammunition)
    if not warded:
        _land(w, who, attack, target, defence, missile)


def _give_up_shot(w: World, step: Shoot) -> None:
    who, plan = step.who, plan_of(w, step.who)
    plan.verb = "stand"
    if beside := foes_in_reach(w, who):
        plan.target = step.target if step.target in beside else beside[0]
        tell_redirected(w, who, f"{the(w, plan.target)} is too close for a shot", "fights hand to hand")
    else:
        plan.target = None
        tell_lapsed(w, who, why_lost(w, who, step.target), "does not shoot")


def _tell_new_targets(w: World, swings: list[Swing]) -> None:
    for hero in filter(partial(able, w), w.state.party):
        named, targets = plan_of(w, hero).target, [swing.target for swing in swings if swing.who == hero]
        if (
            named
            and targets
            and not {named, guardian_of(w, named) if w.on_map(named) else None} & set(targets)
        ):
            tell_redirected(w, hero, why_lost(w, hero, named), f"strikes at {the(w, targets[0])}")


def _tell_guarding(w: World, guardian: int, friend: int) -> None:
    w.emit("note", f"{the(w, guardian)} steps in front of {the(w, friend)}.", who=guardian, target=friend)


def melee(w: World, step: Melee) -> None:
    """Resolves the melee: everyone rolls once, and then all the blows land together."""
    swings = all_swings(w)
    pairs = [(swing.who, swing.target) for swing in swings]
    if not step.rolled:
        _tell_new_targets(w, swings)
        fighters = sorted({who for pair in pairs for who in pair})
        for who in fighters:
            if plan_of(w, who).verb in (*STRIKING, "defend", "guard") and can(w, who, "act"):
                draw_weapon(w, who)
            if (friend := plan_of(w, who).target) and w.on_map(friend) and guardian_of(w, friend) == who:
                _tell_guarding(w, who, friend)
        for who, target in pairs:
            if w.has(target, AiState) and side(w, target) is None:
                provoke(w, target, w.pos(who))
        contested = {who for pair in pairs if can(w, pair[1], "defend") for who in pair}
        # With real dice the foes roll first, so that each player can be told what they must beat.
        order = sorted(contested, key=lambda who: (w.dice.typed and who in w.state.party, who))
        w.then(*map(RollAttack, order), Melee(rolled=True))
        return
    pushes = []
    for who, target, wielded, handicap in swings:
        own, others = plan_of(w, who).roll, plan_of(w, target).roll
        attack = (
            own.with_terms((*attack_terms(w, who, wielded, target), *handicap)) if own and handicap else own
        )
        defence = _warded(w, target, others)
        # An exchange is told once: from the winner's side, or on a tie from the hero's.
        mutual = (target, who) in pairs and defence is not None and not handicap
        answered = mutual and _hits(w, others, _warded(w, who, own))
        if not mutual or _hits(w, attack, defence) or (not answered and who < target):
            _clash(w, who, attack, target, defence)
        if plan_of(w, who).verb != "push":
            _land(w, who, attack, target, defence, wielded)
        elif _hits(w, attack, defence):
            pushes.append(push_from(w, who, target, w.pos(who)))
    w.then(*pushes)


def roll_attack(w: World, step: RollAttack) -> None:
    who, plan = step.who, plan_of(w, step.who)
    target = next((swing.target for swing in swings_of(w, who, plan)), None)
    foes, ahead = (opponents(w, who), blows_at_stake(w, who)) if w.dice.typed else ([], 0)
    totals = {foe: roll.result for foe in foes if (roll := plan_of(w, foe).roll)}
    plan.roll = _roll(w, who, weapon_ready(w, who), target, totals, ahead)
    w.add(who, plan)


def _warded(w: World, who: int, roll: Roll | None) -> Roll | None:
    extra = [term for rule in w.house for term in rule.warding(who)]
    return roll.with_terms((*roll.terms, *extra)) if roll and extra else roll


def _on_guard(w: World, who: int) -> bool:
    mind, fight = w.maybe(who, AiState), w.state.fight
    surprised = fight is not None and fight.surprised == side(w, who)
    return (
        can(w, who, "act")
        and not (surprised or is_engrossed(w, who))
        and (mind is None or mind.stance == "ally" or mind.mood == "alert")
    )


def _roll(
    w: World, who: int, wielded: Weapon | None, against: int | None, totals: dict[int, int], ahead: int = 0
) -> Roll:
    """Rolls an attack. For real dice, `totals` are the foes' so far, and `ahead` the blows it may lead to."""
    terms = attack_terms(w, who, wielded, against)
    return w.rules.attack(terms, w.dice_for(who, "Attack", need_to_beat(w, terms, totals), ahead=ahead))


def _exchange(w: World, who: int, wielded: Weapon | None, target: int) -> tuple[Roll | None, Roll | None]:
    """Rolls an attack and a defence. Against the helpless, neither side rolls."""
    if not can(w, target, "defend"):
        return None, None
    charts = int(w.rules.charts)
    if w.dice.typed and who in w.state.party:
        defence = _roll(w, target, weapon_ready(w, target), who, {})
        return _roll(w, who, wielded, target, {target: defence.result}, charts), defence
    attack = _roll(w, who, wielded, target, {}, charts)
    ahead = charts if w.dice.typed and any(guard(w, target).protection) else 0
    return attack, _roll(w, target, weapon_ready(w, target), who, {who: attack.result}, ahead)


def _hits(w: World, attack: Roll | None, defence: Roll | None) -> bool:
    return attack is None or w.rules.beats(attack, defence)


def _clash(w: World, who: int, attack: Roll | None, target: int, defence: Roll | None) -> None:
    hit, one, other = _hits(w, attack, defence), the(w, who), the(w, target)
    if attack is None or defence is None:
        w.emit("clash", f"{one} strikes {other}, who is helpless.", who=who, target=target, amount=1)
        return
    if hit:
        words = f"{attack.result} against {defence.result}: {one} hits {other}."
    elif attack.result == defence.result:
        words = f"{attack.result} each: {one} and {other} find no opening."
    else:
        words = f"{attack.result} against {defence.result}: {other} wards off {one}."
    throws = sorted((throw(w, who, attack), throw(w, target, defence)), key=lambda own: not own.friendly)
    w.emit("clash", words, who=who, target=target, amount=int(hit), throws=tuple(throws))


def _land(
    w: World, who: int, attack: Roll | None, target: int, defence: Roll | None, wielded: Weapon | None
) -> None:
    if _hits(w, attack, defence):
        w.then(replace(blow_by(w, who, target, wielded), melee=not (wielded and wielded.range > 1)))
    if attack and defence and w.rules.knocks_light_down(attack) and alive(w, target):
        w.then(DropLight(target))


class Combat(System):
    steps = handlers(make_planned_move, escape_fight, parting_blow, shoot, melee, roll_attack)
