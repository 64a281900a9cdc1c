"""The chances of a blow or a shot, from the terms that its dice will be added to once everyone has moved."""

from collections.abc import Mapping

from game.content.definitions.abilities import Ability
from game.engine.actions import FightOdds
from game.engine.components.abilities import WindingUp
from game.engine.components.creatures import AiState, Plan
from game.engine.components.room import Operable
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.abilities import moves_of, talents
from game.engine.queries.ability_areas import Use, area_of
from game.engine.queries.combat_triggers import has_known_triggers
from game.engine.queries.creatures import can, compulsion, foes_in_reach, monster_def, standing
from game.engine.queries.damage_kinds import damage_factor
from game.engine.queries.defences import known_defences
from game.engine.queries.effect_forecasts import forecast
from game.engine.queries.fights import may_be_charged, plan_of, planned_pos
from game.engine.queries.held_lines import challenger
from game.engine.queries.intents import is_hidden, shown_intention, shown_plan, victim_among, when_met
from game.engine.queries.names import the
from game.engine.queries.party import present
from game.engine.queries.pathfinding import Path
from game.engine.queries.secret_conditions import known_traits, seems_able_to
from game.engine.queries.surfaces import surfaces_felt
from game.engine.queries.tactics import is_frozen, tactics_of
from game.engine.queries.visibility import dark_sees, foes_in_sight
from game.engine.queries.weapons import WARD, attack_terms, beyond_the_odds, fighter, weapon
from game.engine.queries.wind_ups import seems_engrossed
from game.rules.grid import Pos
from game.rules.odds import RoundOdds, round_odds
from game.rules.rolls import known_sum

# Past this many states, the odds of a whole duel take too long to show while choosing.
LARGEST_DUEL = 40_000

Moves = Mapping[int, Pos]  # where each hero who is to move will stand


@steady
def fight_odds(
    w: World, hero: int, foe: int, *, missile: bool = False, path: Path = (), shift: int = 0, parry: int = 0
) -> FightOdds | None:
    """Returns the odds after the hero walks `path`. `shift` adds to the total, and `parry` only to ward."""
    ours, theirs, monster = fighter(w, hero, foe), fighter(w, foe, hero), monster_def(w, foe)
    if monster is None or ours.stamina * theirs.stamina > LARGEST_DUEL:
        return None
    moves = {**_declared_moves(w), **({hero: path[-1]} if path else {})}
    this_round = _shot(w, hero, foe, moves) if missile else _blow(w, hero, foe, moves, shift, parry)
    duel = w.rules.duel(ours, theirs)
    tricks = "its abilities" if moves_of(w, monster.id) else monster.beyond_the_odds
    tricks = tricks or ("what it does when hurt" if monster.on_hurt else "")
    tricks = ", or ".join(filter(None, (tricks, _underfoot(w, moves, hero, foe))))
    tricks = ", or ".join(filter(None, (tricks, *uncounted(w, hero, foe))))
    return FightOdds(*this_round, duel, tricks, beyond_the_odds(w), _proviso(w, hero, foe, missile, moves))


def hit_chance(w: World, who: int, foe: int, at: Pos, *, missile: bool, shift: int) -> float:
    """Returns the chance that a blow or a shot from this cell beats a foe. `shift` adds to its total."""
    if missile and WARD in known_traits(w, foe):
        return 0.0
    if not seems_able_to(w, foe, "defend"):
        return 1.0
    moves = {**_declared_moves(w), who: at} if who in w.state.party else {}
    victim = who if missile or not moves else next(iter(_victims(w, foe, who, moves)), None)
    return round_odds(_total(w, who, foe, moves, missile=missile) + shift - _total(w, foe, victim, moves)).win


@steady
def uncounted(w: World, hero: int, foe: int) -> list[str]:
    """Returns what the party knows of two fighters' gear and defences, and that odds do not count."""
    missing, monster = [], monster_def(w, foe)
    if any(has_known_triggers(w, who, weapon(w, who)) for who in (hero, foe)):
        missing.append("what gear and conditions may set off")
    if any(own.source != hero for own in talents(w, hero)):
        missing.append("the powers of your gear")
    if any(own.source == hero for own in talents(w, hero)):
        missing.append("your talents")
    if monster and len(talents(w, foe)) > len(monster.abilities):
        missing.append("the powers of its gear")
    if _may_use_room(w, foe):
        missing.append("its use of the room")
    venom = monster.venom_effects if monster and w.content.has_defences else ()
    if any(damage_factor(w, hero, harm.kind, known=True) not in (0, 1) for harm in venom):
        missing.append("your defences against its venom")
    if any(each.response == "fears" for who in (hero, foe) for each in known_defences(w, who)):
        missing.append("panic")
    return missing


def _may_use_room(w: World, foe: int) -> bool:
    """Returns whether a foe works features, and the party sees one that it could work."""
    if not (w.rules.manoeuvres and tactics_of(w, foe).uses_room and w.any_has(Operable)):
        return False
    return any(w.has(id, Operable) for id in w.among(w.state.visible))


def round_figure(odds: FightOdds | None) -> float | None:
    """Returns the chance to show beside an order, or None if it hangs on what others do first."""
    return odds.win if odds and not odds.proviso else None


def stays_to_fight(w: World, foe: int, hero: int, cell: Pos) -> bool:
    """Returns whether a foe will still be in reach of a hero at this cell when blows are struck."""
    if _is_off_guard(w, foe) or not can(w, foe, "move"):
        return True
    plan = _plan_when_met(w, foe, _beside(w, foe, hero, {**_declared_moves(w), hero: cell}))
    if plan and plan.path and not challenger(w, foe):
        return w.terrain.touches(plan.path[-1], cell)
    return compulsion(w, foe) != "flight"


def _underfoot(w: World, moves: Moves, *fighters: int) -> str:
    """Returns the name of a surface that will act on one of the fighters, where the party can see it."""
    cells = ((who, moves.get(who, w.pos(who))) for who in fighters)
    rows = (row for who, cell in cells if cell in w.state.visible for row in surfaces_felt(w, who, cell))
    return next((f"the {row.name.lower()}" for row in rows if row.on_enter or row.on_round), "")


def _shot(w: World, hero: int, foe: int, moves: Moves) -> RoundOdds:
    if WARD in known_traits(w, foe):
        return RoundOdds(0.0, 1.0, 0.0)
    if not seems_able_to(w, foe, "defend"):
        return RoundOdds(1.0, 0.0, 0.0)
    win, tie, lose = round_odds(_total(w, hero, foe, moves, missile=True) - _total(w, foe, hero, moves))
    return RoundOdds(win, tie + lose, 0.0)


def _blow(w: World, hero: int, foe: int, moves: Moves, shift: int, parry: int) -> RoundOdds:
    if not seems_able_to(w, foe, "defend"):
        return RoundOdds(1.0, 0.0, 0.0)
    victims = _victims(w, foe, hero, moves)
    lead = _total(w, hero, foe, moves) + shift - _total(w, foe, victims[0] if victims else None, moves)
    win, tie, lose = round_odds(lead)
    wounded = round_odds(lead + parry).lose if hero in victims and not _is_guarded(w, hero, moves) else 0.0
    return RoundOdds(win, tie + (lose - wounded), wounded)


def _total(w: World, who: int, other: int | None, moves: Moves, *, missile: bool = False) -> int:
    lit = _will_have_light(w, who, other or who, moves)
    terms = attack_terms(w, who, weapon(w, who, missile=missile), other, lit=lit, at=moves.get(who))
    return known_sum(terms) + (w.rules.guarding.value if _will_guard(w, who, moves) else 0)


def _will_guard(w: World, foe: int, moves: Moves) -> int | None:
    """Returns the friend whom a foe is seen to be about to guard, unless these moves will stop it."""
    plan = shown_plan(w, foe)
    if not (plan and plan.verb == "guard"):
        return None
    plan = _plan_when_met(w, foe, _beside(w, foe, None, moves))
    return plan.target if plan and plan.verb == "guard" else None


def _is_guarded(w: World, hero: int, moves: Moves) -> bool:
    there = moves.get(hero, w.pos(hero))
    guards = (id for id in present(w) if (plan := plan_of(w, id)).verb == "guard" and plan.target == hero)
    return any(w.terrain.touches(moves.get(id, w.pos(id)), there) for id in guards)


def _will_have_light(w: World, who: int, other: int, moves: Moves) -> bool:
    """Returns whether `who` will have light to see `other` by, once lights have moved with their bearers."""
    light, here, there = w.state.light, moves.get(who, w.pos(who)), moves.get(other, w.pos(other))
    if here in light.dark or there in light.dark:
        return False
    if dark_sees(w, who, here, there):
        return True
    if not any(glow.bearer in moves for glow in light.glows):
        return there in light.lit
    return any(there in w.terrain.pool(moves.get(g.bearer or 0, g.pos), g.radius) for g in light.glows)


def _victims(w: World, foe: int, hero: int, moves: Moves) -> list[int]:
    """Returns whom a foe will swing at, with the hero beside it. A hidden intent is taken at its worst."""
    monster = monster_def(w, foe)
    if not monster or _is_off_guard(w, foe) or not seems_able_to(w, foe, "act") or is_frozen(w, foe):
        return []
    beside, hidden = _beside(w, foe, hero, moves), is_hidden(w, foe)
    plan = _plan_when_met(w, foe, beside)
    if seems_engrossed(w, foe):
        return []
    fights_anyway = w.has(foe, WindingUp) or w.get(foe, AiState).one_at_a_time
    if plan and plan.verb not in ("attack", "push") and not fights_anyway:
        return []
    named = hero if hidden else plan.target if plan else None
    first = challenger(w, foe) or victim_among(w, beside, named)
    return list(dict.fromkeys((first, *beside)))[: monster.attacks]


def _beside(w: World, foe: int, hero: int | None, moves: Moves) -> list[int]:
    staying = (id for id in foes_in_reach(w, foe) if id not in moves)
    coming = (id for id, cell in moves.items() if standing(w, id) and w.terrain.touches(cell, w.pos(foe)))
    return sorted({*([hero] if hero else ()), *staying, *coming})


def _plan_when_met(w: World, foe: int, beside: list[int]) -> Plan | None:
    intention = shown_intention(w, foe)
    return when_met(w, intention, beside) if intention else None


def _is_off_guard(w: World, foe: int) -> bool:
    """Returns whether a foe will be surprised, and so cannot wound this round."""
    fight = w.state.fight
    return fight.surprised == "monsters" if fight else w.get(foe, AiState).mood != "alert"


def _proviso(w: World, hero: int, foe: int, missile: bool, moves: Moves) -> str:
    """Returns what may come between the order and its roll, where the party can see it coming."""
    if missile and may_be_charged(w, hero):
        return "unless you are charged"
    for other in foes_in_sight(w, w.pos(hero)):
        if _will_guard(w, other, moves) == foe:
            return f"but {the(w, other)} will take the blow"
    for friend in present(w):
        plan, ability = plan_of(w, friend), _ability_before(w, friend, foe, missile)
        if ability and ((effect := forecast(w, ability.on_each, None)).disables or effect.hinders):
            return f"unless {ability.name} takes hold"
        aimed = ability or (plan.target == foe and plan.verb == "shoot")
        if aimed and not seems_able_to(w, foe, "defend"):
            return f"unless {the(w, friend)} rouses it"
    return ""


def _ability_before(w: World, hero: int, foe: int, missile: bool) -> Ability | None:
    """Returns the ability that a hero has declared, if it would touch a foe before a blow or a shot does."""
    plan, here = plan_of(w, hero), planned_pos(w, hero)
    if plan.verb not in ("cast", "ability"):
        return None
    ability = (w.content.spells if plan.verb == "cast" else w.content.abilities)[str(plan.what)]
    if ability.strikes or ability.wind_up or (missile and not ability.swift):
        return None
    if ability.shape == "one" and not ability.takes_cell:
        return ability if plan.target == foe else None
    aim = plan.to or (w.pos(plan.target) if plan.target and ability.target != "self" else here)
    return ability if w.pos(foe) in area_of(w, Use(ability, hero, here, aim)) else None


@steady
def _declared_moves(w: World) -> Moves:
    return {hero: cell for hero in present(w) if (cell := planned_pos(w, hero)) != w.pos(hero)}
