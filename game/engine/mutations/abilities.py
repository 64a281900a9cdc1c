"""Paying for an ability, winding it up, and letting it go."""

from dataclasses import replace

from game.content.definitions.abilities import Spell
from game.content.effects.base import Effects
from game.content.effects.story import Tell, Test
from game.engine.components.abilities import AbilityUses, Attacking, WindingUp
from game.engine.components.creatures import Creature, Plan
from game.engine.components.objects import Item, Looks, Trap
from game.engine.model.steps.abilities import Blast
from game.engine.model.steps.combat import Shoot
from game.engine.model.steps.objects import HandleItem
from game.engine.model.world import World
from game.engine.mutations.movement import leap
from game.engine.queries.abilities import Granted, charges_of, price, tally_name
from game.engine.queries.ability_areas import Use, area_of, destination, is_fit, victims_of
from game.engine.queries.creatures import side
from game.engine.queries.intents import is_readable
from game.engine.queries.inventory import whereabouts
from game.engine.queries.names import the
from game.engine.queries.wind_ups import is_engrossed, mark_of, marks, spoiling_wound


def pay(w: World, who: int, own: Granted, recharge: int) -> None:
    """Takes an ability's price and one of its uses. It is ready again `recharge` seconds after it lands."""
    ability, user, cost = own.ability, w.get(who, Creature), price(w, who, own)
    unseen = not _is_seen(w, who)
    user.magic_points.now -= cost.magic_points
    if cost.stamina:
        user.stamina.now -= cost.stamina
        words = f"{the(w, who)} spends {cost.stamina} STAMINA on {ability.name}."
        w.emit("hurt", words, who=who, at=w.pos(who), amount=cost.stamina, secret=unseen)
    if cost.luck:
        user.luck.now -= cost.luck
        w.emit("note", f"{the(w, who)} spends {cost.luck} LUCK on {ability.name}.", who=who, secret=unseen)
    if ability.uses or recharge:
        record = w.maybe(own.source, AbilityUses) or w.add(own.source, AbilityUses())
        if ability.uses:
            tally = tally_name(w, who, ability)
            record.spent[tally] = record.spent.get(tally, 0) + 1
        if recharge:
            record.ready_at[ability.key] = w.state.clock + ability.wind_up * w.rules.round_seconds + recharge
    if charges_of(w, own):
        w.get(own.source, Item).used += 1
        w.then(HandleItem(who, "spend", own.source))


def renew_fight_uses(record: AbilityUses) -> bool:
    """Gives back the uses that last a fight, and returns whether any had been spent."""
    before = record.spent
    record.spent = {name: count for name, count in before.items() if not name.startswith("fight ")}
    return record.spent != before


def begin_wind_up(w: World, use: Use, holder: int) -> None:
    """Marks an ability's cells. The `holder` is its user, or else an entity made for the purpose."""
    ability, origin = use.ability, use.origin
    offset, due = (
        (use.aim.x - origin.x, use.aim.y - origin.y),
        w.state.clock + ability.wind_up * w.rules.round_seconds,
    )
    w.add(holder, WindingUp(ability.key, use.user, offset, due, None if holder == use.user else origin))
    if (plan := w.maybe(holder, Plan)) and not is_engrossed(w, holder):
        plan.verb, plan.target = "stand", None
    mark, name = mark_of(w, use), _name_of(w, use.user) if _gives_itself_away(w, use.user) else ""
    words = f"{name} winds up {ability.name}." if name else f"{ability.name} is about to strike."
    cells, secret = tuple(sorted(mark.cells)), not (name or mark.cells)
    w.emit("wind_up", words, who=mark.who if name else None, what=ability.key, cells=cells, secret=secret)
    if mark.cells:
        w.halt(f"{ability.name} is about to strike here.")
    w.state.stirring = w.state.stale = True


def note_marks(w: World) -> None:
    """Has walks keep off marked cells. In a fight they are safe to cross, since wind-ups land last."""
    seen = () if w.state.fight else marks(w)
    w.state.chart.marked = {cell: mark.name for mark in seen if not mark.harmless for cell in mark.cells}


def spoil_by_wound(w: World, who: int, amount: int) -> None:
    if w.has(who, WindingUp) and amount >= spoiling_wound(w, who):
        spoil(w, who, "The wound spoils")


def spoil(w: World, who: int, how: str) -> None:
    """Ends a creature's wind-up. `how` opens the sentence that tells of it."""
    name = w.content.ability(w.get(who, WindingUp).ability).name
    w.emit("note", f"{how} {the(w, who)}'s {name}.", who=who, what="spoiled", secret=not _is_seen(w, who))
    w.remove(who, WindingUp)


def announce(w: World, use: Use) -> None:
    """Tells of an ability as it takes effect, as far as the party can see it."""
    ability, user, target = use.ability, use.user, use.target
    on = f" on {the(w, target)}" if target and target != user else ""
    shown = target if w.on_map(target) and w.has(target, Creature) else None
    if isinstance(ability, Spell) and ability.is_direct and target:
        words = f"{the(w, user)} casts {ability.name}{on}."
        w.emit(
            "spell", words, who=user, target=shown, what=ability.id, at=use.origin, to=whereabouts(w, target)
        )
        return
    name, cells = _name_of(w, user), tuple(sorted(area_of(w, use) & w.state.visible))
    does = "casts" if isinstance(ability, Spell) else "uses" if w.has(user, Creature) else "lets loose"
    words = f"{name} {does} {ability.name}{on}." if name else f"{ability.name} strikes."
    if use.by_hand:
        words = ""
    who = user if _is_seen(w, user) else None
    # Where it came from is not given away by what is seen of it.
    at = use.origin if who or use.origin in w.state.visible else min(cells, default=None)
    to = use.aim if who or use.aim in w.state.visible else at
    secret = not (name or cells)
    w.emit(
        "ability", words, who=who, target=shown, what=ability.key, at=at, to=to, cells=cells, secret=secret
    )


def unleash(w: World, use: Use, answering: tuple[int, ...] = (), *, wound_up: bool = False) -> None:
    """Makes an ability take effect. `answering` is as in `Roles`."""
    ability, target = use.ability, use.target
    announce(w, use)
    w.state.stale = True
    if ability.is_direct and target:
        resists = ability.resist and target != use.user and w.has(target, Creature)
        if is_fit(w, ability, use.user, target):
            roles = replace(use.roles(target), answering=answering)
            w.do(resisted(use.ability.do, spell=roles.spell is not None) if resists else ability.do, roles)
        return
    cells, victims = area_of(w, use), victims_of(w, use)
    actor = use.user if use.user and w.has(use.user, Creature) else w.state.leader
    roles = replace(use.roles(actor), answering=answering, cells=tuple(sorted(cells)), origin=use.centre)
    if use.user and (to := destination(w, use)) and to != use.origin:
        leap(w, use.user, to)
    if ability.attack:
        _attack(w, use, victims)
    w.then(Blast(ability.key, () if ability.attack else victims, roles, wound_up))


def _attack(w: World, use: Use, victims: tuple[int, ...]) -> None:
    """Names those whom an ability's blows will be at in the melee, or else looses a shot at each."""
    if use.user and w.has(use.user, Plan):
        w.add(use.user, Attacking(use.ability.key, victims))
        if not use.ability.strikes:
            w.then(*(Shoot(use.user, victim) for victim in victims))


def resisted(effects: Effects, *, spell: bool) -> Effects:
    """Returns effects that a test of LUCK shakes off."""
    shrug = Tell(tell=f"{{who}} shakes {'off the spell' if spell else 'it off'}.")
    return (Test.model_construct(test="luck", pass_=(shrug,), fail=effects),)


def _gives_itself_away(w: World, who: int | None) -> bool:
    """Returns whether the party may be told who is winding up. A foe in the dark keeps its intent."""
    return not (who and w.state.fight and side(w, who) == "monsters") or is_readable(w, who)


def _is_seen(w: World, who: int | None) -> bool:
    return who in w.state.party or who in w.state.in_sight


def _name_of(w: World, user: int | None) -> str:
    """Returns a user's name, or nothing if the party cannot see it."""
    thing = user and not w.has(user, Creature) and not w.has(user, Trap) and w.has(user, Looks)
    in_view = user and thing and w.on_map(user) and w.pos(user) in w.state.visible
    return the(w, user) if in_view or _is_seen(w, user) else ""
