"""How a creature is armed, and what it adds to its rolls in a fight."""

from statistics import fmean

from game.content.definitions.gear import Armour, Weapon
from game.engine.components.creatures import Creature, Inventory, Plan
from game.engine.model.cache import steady
from game.engine.model.steps.damage import Strike
from game.engine.model.world import World
from game.engine.queries.creatures import can, creature_def, foes_in_reach, monster_def, traits
from game.engine.queries.damage_kinds import blow_kind, damage_factor
from game.engine.queries.guarding import is_in_cover
from game.engine.queries.inventory import carried, gear, is_known_cursed, is_unidentified, light_held, weapons
from game.engine.queries.roll_modifiers import director_terms, modifiers, skill_rank, skill_terms, special
from game.engine.queries.visibility import has_light, sees
from game.engine.queries.weapon_abilities import ability_against, ability_terms, arms_with
from game.rules.fighters import Arms, Fighter, Guard, layered
from game.rules.grid import Pos, within
from game.rules.rolls import Term, known_sum
from game.rules.ruleset import Terms

WARD = "missile_proof"


@steady
def melee_choice(w: World, hero: int) -> int | None:
    """Returns the weapon in hand, or else the best to draw, sparing the hand with the light if it can."""
    options = weapons(w, hero, missile=False)
    held = next((item for item in w.get(hero, Inventory).hands if item in dict(options)), None)
    if held or not options:
        return held
    lit = light_held(w, hero) is not None

    def merit(entry: Weapon) -> tuple[bool, int, float, int]:
        bonus = 0 if is_unidentified(w, entry) else entry.bonus
        rank = skill_rank(w, hero, entry.skill) + bonus
        return lit and entry.hands == 1, rank, fmean(entry.damage), _price(w, entry)

    return max(options, key=lambda option: (not is_known_cursed(w, option[0]), merit(option[1])))[0]


def missile_choice(w: World, hero: int) -> int | None:
    """Returns a loaded missile weapon: the one in hand, or else the dearest of those that reach furthest."""
    loaded = [
        (item in w.get(hero, Inventory).hands, entry.range, _price(w, entry), item)
        for item, entry in weapons(w, hero, missile=True)
        if entry.ammunition is None or carried(w, hero, entry.ammunition)
    ]
    return max(loaded)[-1] if loaded else None


def _price(w: World, entry: Weapon) -> int:
    """Returns what a weapon is worth, if the party can tell that and has no reason to fear it."""
    return 0 if entry.cursed or is_unidentified(w, entry) else entry.value


@steady
def weapon(w: World, who: int, *, missile: bool = False) -> Weapon | None:
    """Returns what `who` would fight with."""
    if who in w.state.party:
        item = missile_choice(w, who) if missile else melee_choice(w, who)
        entry = gear(w, item) if item else None
        return entry if isinstance(entry, Weapon) else None
    if given := _given_weapon(w, who, missile):
        return given
    own = w.content.weapons.get(creature_def(w, who).weapon or "")
    return own if own and (own.range > 1 or not missile) else None


def _given_weapon(w: World, who: int, missile: bool) -> Weapon | None:
    """Returns the weapon that a companion uses in place of its own, if it has one that it has hands for."""
    if (kit := w.maybe(who, Inventory)) is None:
        return None
    item = missile_choice(w, who) if missile else melee_choice(w, who)
    entry = gear(w, item) if item and (missile or item in kit.hands) else None
    return entry if isinstance(entry, Weapon) else None


def weapon_ready(w: World, who: int) -> Weapon | None:
    """Returns what `who` has out to strike or parry with."""
    kit = w.get(who, Inventory) if who in w.state.party else None
    return weapon(w, who) if kit is None or melee_choice(w, who) in kit.hands else None


def arms(w: World, who: int, wielded: Weapon | None, foe: int | None = None) -> Arms:
    base = wielded or w.rules.unarmed
    shielding = modifiers(w, foe, "protection", who) if foe else ()
    warded = (term._replace(value=-term.value) for term in shielding)
    die = modifiers(w, who, "damage_die", foe) if w.rules.charts else ()
    return Arms(
        base.name, w.rules.damage_chart(base.damage), die, (*modifiers(w, who, "damage", foe), *warded)
    )


@steady
def guard(w: World, who: int) -> Guard:
    kit = w.maybe(who, Inventory)
    entries = [gear(w, item) for item in (*kit.worn, *kit.hands)] if kit else []
    pieces = [entry for entry in entries if isinstance(entry, Armour)]
    own = None if who in w.state.party else creature_def(w, who).armour
    if own and all(piece.shield for piece in pieces):
        pieces.insert(0, w.content.armour[own])
    protection = w.rules.protection_chart(layered(*(piece.protection for piece in pieces)))
    return Guard(" and ".join(piece.name for piece in pieces), protection)


def weapon_terms(w: World, who: int, wielded: Weapon | None, foe: int | None = None) -> Terms:
    """Returns what `who` adds to SKILL with this weapon, wherever the fight is."""
    terms = special(w, who, wielded.skill if wielded else "brawling")
    if wielded and wielded.bonus and not is_unidentified(w, wielded):
        terms = (*terms, Term(wielded.bonus, wielded.name))
    terms = (*terms, *modifiers(w, who, "attack", foe), *director_terms(w, who))
    return (*terms, *(term for rule in w.house for term in rule.attack(who, wielded)))


def attack_terms(
    w: World,
    who: int,
    wielded: Weapon | None,
    foe: int | None,
    *,
    lit: bool | None = None,
    at: Pos | None = None,
) -> Terms:
    """Returns an attack's terms. For a later roll, `lit` is whether the foe will be, and `at` the cell."""
    terms = (*skill_terms(w, who, foe), *weapon_terms(w, who, wielded, foe))
    terms = (*terms, *ability_terms(ability_against(w, who, foe)))
    if not (can(w, who, "see") and (has_light(w, who, w.pos(foe or who)) if lit is None else lit)):
        terms = (*terms, w.rules.unlit)
    plan = w.maybe(who, Plan)
    if plan and plan.verb == "defend":
        terms = (*terms, w.rules.defending)
    if plan and plan.verb == "guard":
        terms = (*terms, w.rules.guarding)
    return (*terms, *(w.rules.assisted for _ in _assistants(w, who, at or w.pos(who))))


def blow_by(w: World, who: int, target: int, wielded: Weapon | None) -> Strike:
    monster = monster_def(w, who)
    on_hit, on_wound = (monster.on_hit, monster.on_wound) if monster else ((), ())
    ability = ability_against(w, who, target)
    riders = (*on_hit, *(ability.on_each if ability else ())), on_wound
    kind, id = blow_kind(w, who, wielded), wielded.id if wielded else ""
    return Strike(
        who, target, arms_with(ability, arms(w, who, wielded, target)), *riders, kind=kind, weapon=id
    )


def range_of(w: World, who: int, wielded: Weapon) -> int:
    reach = wielded.range
    for rule in w.house:
        reach = rule.range(who, wielded, reach)
    return reach


def beyond_the_odds(w: World) -> tuple[str, ...]:
    return tuple(rule.name for rule in w.house if rule.beyond_the_odds)


def is_warded(w: World, who: int) -> bool:
    return WARD in traits(w, who)


def can_shoot(w: World, who: int, target: int) -> bool:
    missile = weapon(w, who, missile=True)
    if missile is None or foes_in_reach(w, who) or is_in_cover(w, w.pos(target), w.pos(who)):
        return False
    return within(w.pos(who), w.pos(target), range_of(w, who, missile)) and sees(w, who, w.pos(target))


@steady
def fighter(w: World, who: int, foe: int) -> Fighter:
    """Returns one side of a fight hand to hand and unaided, as far as the party knows it."""
    wielded, monster = weapon(w, who), monster_def(w, who)
    armed, venom = arms(w, who, wielded, foe), monster.venom_effects if monster else ()
    return Fighter(
        attack=known_sum(term for term in attack_terms(w, who, wielded, foe) if term is not w.rules.assisted),
        stamina=w.get(who, Creature).stamina.now,
        damage=armed.damage,
        protection=guard(w, who).protection,
        die=known_sum(armed.die),
        venom=tuple(harm.damage for harm in venom if damage_factor(w, foe, harm.kind, known=True)),
        bonus=known_sum(armed.bonus),
        factor=blow_factor(w, who, wielded, foe),
    )


def blow_factor(w: World, who: int, wielded: Weapon | None, foe: int) -> float:
    """Returns what a foe's defences make of a blow, as far as the party knows them and the weapon."""
    if not w.content.has_defences:
        return 1
    return damage_factor(w, foe, blow_kind(w, who, wielded, known=True), known=True)


def _assistants(w: World, who: int, place: Pos) -> list[int]:
    plans = ((hero, w.maybe(hero, Plan)) for hero in w.state.party)
    return [
        hero
        for hero, plan in plans
        if plan and plan.verb == "assist" and plan.target == who and w.on_map(hero) and can(w, hero, "act")
        if w.terrain.touches(plan.path[-1] if plan.path else w.pos(hero), place)
    ]
