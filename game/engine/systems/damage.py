"""Blows that land, STAMINA lost, falling and death."""

from dataclasses import replace

from game.content.definitions.loot import Loot
from game.content.effects.base import Effects
from game.engine.components.creatures import (
    AiState,
    Awake,
    Conditions,
    Creature,
    Hero,
    Inventory,
    Patrol,
    Plan,
    Preparing,
)
from game.engine.components.objects import Corpse, Light, Looks
from game.engine.model.steps.base import AnswerNeeded, Roles
from game.engine.model.steps.combat import RoundPhase
from game.engine.model.steps.conditions import RemoveCondition
from game.engine.model.steps.damage import AskWound, Hurt, Strike, Succumb, TrustLuck
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.steps.triggers import CheckKill
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.abilities import spoil_by_wound
from game.engine.mutations.companions import end_service
from game.engine.mutations.damage import deal_damage
from game.engine.mutations.monster_groups import provoke
from game.engine.mutations.skill_checks import tested, throw
from game.engine.mutations.table_draws import loot_of
from game.engine.mutations.theft import drop_plunder
from game.engine.mutations.voices import cry
from game.engine.queries.combat_triggers import borne, triggered, triggered_by_blow
from game.engine.queries.creatures import alive, conditions, monster_def, side, standing
from game.engine.queries.damage_causes import wound_words
from game.engine.queries.damage_kinds import damage_factor
from game.engine.queries.dice_needs import FOR_A_CHART
from game.engine.queries.fights import plan_of
from game.engine.queries.inventory import item_def
from game.engine.queries.luck_advice import luck_can_help
from game.engine.queries.names import common, each_common, listing, the
from game.engine.queries.weapons import guard
from game.engine.systems.base import System, handlers
from game.rules.fighters import Blow


def strike(w: World, step: Strike) -> None:
    striker, target = step.striker, step.target
    if not alive(w, target):
        return
    trusting = next((who for who in (striker, target) if (p := w.maybe(who, Plan)) and p.trusts_luck), None)
    at_stake = step.favoured is None and damage_factor(w, target, step.kind) > 0
    if trusting and at_stake:
        w.then(TrustLuck(trusting, step))
        return
    hero = next((who for who in (striker, target) if who in w.state.party and standing(w, who)), None)
    if hero and w.rules.luck_on_wounds and at_stake and not step.declined and luck_can_help(w, hero, step):
        w.then(AskWound(hero, step))
        return
    dice = w.dice_for(striker, "Damage", FOR_A_CHART, for_a_blow=True)
    weapon = w.rules.damage(step.arms, dice, favours_striker=step.favoured, taken=hero == target)
    armour = w.rules.absorb(guard(w, target), w.dice_for(target, "Armour", FOR_A_CHART, for_a_blow=True))
    extra = [term for rule in w.house for term in rule.blow(step, weapon, armour)]
    blow = Blow(weapon, armour, (*step.arms.bonus, *extra), w.rules.least_wound)
    words = f"{step.arms.name}: {blow.weapon.result} damage"
    throws = [throw(w, striker, blow.weapon)]
    if blow.armour:
        words += f", less {blow.armour.result} for {each_common(blow.armour.label)}"
        throws.append(throw(w, target, blow.armour))
    if blow.bonus:
        words += "".join(
            f", {value:+} for {common(source)}".replace("-", "−", 1) for value, source in blow.bonus
        )
        throws = [*(throws if weapon.faces else ()), throw(w, striker, blow.reckoning)]
    w.emit("blow", words + ".", who=striker, target=target, amount=blow.damage, throws=tuple(throws))
    dealt = deal_damage(w, Hurt(target, blow.damage, striker, kind=step.kind, melee=step.melee))
    w.do(
        (*step.on_hit, *(step.on_wound if dealt else ())),
        Roles(target, striker, kind=step.kind, melee=step.melee),
    )
    w.then(*triggered_by_blow(w, step, "on_hit"), *(triggered_by_blow(w, step, "on_wound") if dealt else ()))
    w.then(*triggered(borne(w, target), "on_struck", target, striker, step.kind, melee=step.melee))
    monster = monster_def(w, striker)
    if standing(w, target) and ((monster and monster.on_kill) or triggered_by_blow(w, step, "on_kill")):
        w.then(CheckKill(step))


def ask_wound(w: World, step: AskWound) -> None:
    raise AnswerNeeded


def trust_luck(w: World, step: TrustLuck) -> None:
    lucky = tested(w, step.hero, "luck")
    plan_of(w, step.hero).trusts_luck = False
    w.then(replace(step.strike, favoured=lucky == (step.hero == step.strike.striker)))


def hurt(w: World, step: Hurt) -> None:
    who = step.who
    if not alive(w, who) or not step.amount:
        return
    stamina = w.get(who, Creature).stamina
    was_standing = stamina.now > 0
    stamina.now -= step.amount
    words = wound_words(w, step)
    w.emit(
        "hurt",
        words,
        who=who,
        target=step.by or (step.instigator if w.has(step.instigator, Corpse) else None),
        at=w.pos(who),
        amount=step.amount,
        what=step.kind,
        secret=_is_unseen(w, who),
    )
    if w.has(who, Preparing):
        w.emit("note", f"The wound spoils what {the(w, who)} had prepared.", who=who)
        w.remove(who, Preparing)
    spoil_by_wound(w, who, step.amount)
    ended = (held for held in conditions(w, who) if "wound" in held.ends_on or step.kind in held.ended_by)
    w.then(*(RemoveCondition(who, held.id) for held in ended))
    if stamina.now > 0 and who not in step.answering:
        w.then(*_triggered_by_wound(w, step, "on_hurt"))
    if hero := w.maybe(who, Hero):
        w.halt(f"{the(w, who)} is hurt.")
        hero.untended = hero.untended or w.state.fight is not None
    else:
        _monster_hurt(w, step)
    if stamina.now > 0 or _is_succumbing(w, who):
        return
    if chances := _last_chances(w, step, was_standing):
        w.then(Succumb(step, was_standing, -stamina.now, chances))
        stamina.now = 0
    else:
        _go_down(w, step, was_standing)


def succumb(w: World, step: Succumb) -> None:
    who = step.wound.who
    if not alive(w, who) or standing(w, who):
        return
    if step.chances:
        w.then(step.chances[0], replace(step, chances=step.chances[1:]))
    else:
        w.get(who, Creature).stamina.now -= step.below
        _go_down(w, step.wound, step.was_standing)


def _is_succumbing(w: World, who: int) -> bool:
    return any(isinstance(step, Succumb) and step.wound.who == who for step in w.state.agenda)


def _last_chances(w: World, wound: Hurt, was_standing: bool) -> tuple[RunEffects, ...]:
    """Returns the triggers that may yet keep up one whom a wound has left with no STAMINA."""
    falling = _triggered_by_wound(w, wound, "on_falling") if was_standing else ()
    dying = _triggered_by_wound(w, wound, "on_dying") if _is_fatal(w, wound.who, was_standing) else ()
    return (*falling, *dying)


def _triggered_by_wound(w: World, wound: Hurt, trigger: str) -> list[RunEffects]:
    who, answering = wound.who, (*wound.answering, wound.who)
    return triggered(
        borne(w, who), trigger, who, _culprit(w, wound), wound.kind, answering, melee=wound.melee
    )


def _is_fatal(w: World, who: int, was_standing: bool) -> bool:
    hero = w.maybe(who, Hero)
    return hero is None or w.rules.is_fatal(w.get(who, Creature).stamina.now, hero.falls + was_standing)


def _go_down(w: World, wound: Hurt, was_standing: bool) -> None:
    who = wound.who
    if not (hero := w.maybe(who, Hero)):
        _monster_dies(w, wound)
        return
    fatal = _is_fatal(w, who, was_standing)
    hero.falls += was_standing
    if fatal:
        _hero_dies(w, who, hero)
    elif was_standing:
        w.emit("fell", f"{the(w, who)} falls senseless.", who=who, at=w.pos(who))


def _is_unseen(w: World, who: int) -> bool:
    return who not in w.state.party and who not in w.state.in_sight


def _culprit(w: World, wound: Hurt) -> int:
    """Returns who is behind a wound, which is its victim if no one else is."""
    return next(id for id in (wound.instigator, wound.by, wound.who) if id and w.exists(id))


def _hero_dies(w: World, who: int, hero: Hero) -> None:
    here, kit, looks = w.pos(who), w.get(who, Inventory), w.get(who, Looks)
    w.emit("died", f"{the(w, who)} is dead.", who=who, at=here)
    hero.fate = "dead"
    for item in list(kit.items):
        inventory.drop(w, item, here)
    inventory.scatter(w, [Loot.model_construct(coins=kit.silver)], here)
    kit.silver = 0
    if w.on_map(who):
        body = w.create(Corpse(w.get(who, Creature).kind), Looks(f"Body of {the(w, who)}", looks.sprite))
        w.place(body, here)
    w.lift(who)
    w.remove(who, Conditions, Plan)


def _monster_hurt(w: World, wound: Hurt) -> None:
    who, by = wound.who, wound.by
    monster, mind, here = monster_def(w, who), w.get(who, AiState), w.pos(who)
    assert monster is not None
    actor = _culprit(w, wound)
    if by and side(w, by) == "party" and mind.stance != "ally":
        if mind.stance != "fleeing":
            provoke(w, who, w.pos(by))
        if mind.behaviour == "guard" and not w.terrain.touches(here, w.pos(by)):
            mind.behaviour = "hunter"
    if w.get(who, Creature).stamina.now > 0:
        cry(w, who, "hurt")
        _answer(
            w,
            monster.on_hurt,
            Roles(actor, who, answering=(*wound.answering, who), kind=wound.kind, melee=wound.melee),
        )


def _monster_dies(w: World, wound: Hurt) -> None:
    who, actor, unseen = wound.who, _culprit(w, wound), _is_unseen(w, wound.who)
    monster, mind, here = monster_def(w, who), w.get(who, AiState), w.pos(who)
    assert monster is not None
    cry(w, who, "dying")
    w.emit("died", f"{the(w, who)} is slain.", who=who, at=here, secret=unseen)
    end_service(w, who)
    if monster.counter and not unseen:
        w.state.slain.add(monster.id)
    loot = () if mind.looted else loot_of(w, monster.loot, Roles(actor, who))
    if fallen := [*inventory.scatter(w, loot, here), *drop_plunder(w, who)]:
        words = f"{the(w, who)} lets fall {listing([the(w, item) for item in fallen])}."
        coins = all((entry := item_def(w, item)) and entry.money for item in fallen)
        w.emit("note", words, at=here, what="coins" if coins else "", secret=unseen)
    w.remove(who, Creature, AiState, Awake, Conditions, Plan, Patrol, *([Light] if monster.light else []))
    w.add(who, Corpse(monster.id))
    w.add(who, Looks(monster.name, w.get(who, Looks).sprite, "It will not get up.", monster.proper))
    w.state.in_sight.discard(who)
    w.do(monster.on_death, Roles(actor, who, answering=wound.answering, kind=wound.kind, melee=wound.melee))


def _answer(w: World, on_hurt: Effects, roles: Roles) -> None:
    """Runs `on_hurt` once all of a melee's blows have landed, but not for a wound that it led to itself."""
    agenda, earlier = w.state.agenda, roles.answering[:-1]
    if not on_hurt or roles.owner in earlier:
        return
    if not earlier and RoundPhase("end") in agenda:
        agenda.insert(agenda.index(RoundPhase("end")) + 1, RunEffects(on_hurt, roles))
    else:
        w.do(on_hurt, roles)


class DamageSystem(System):
    steps = handlers(strike, ask_wound, trust_luck, hurt, succumb)
