"""Heroes' character sheets."""

from typing import Literal

from game.content.definitions.gear import Armour, Gear, ItemDef, Weapon
from game.engine.components.creatures import Aspiring, Creature, Hero, Inventory, Plan, Preparing, Score
from game.engine.components.objects import Flame, Item, Looks
from game.engine.model.world import World
from game.engine.queries import inventory as queries
from game.engine.queries.abilities import cost_of, talents, uses_left
from game.engine.queries.ambitions import is_lost, is_met, progress
from game.engine.queries.creatures import able, conditions, standing
from game.engine.queries.defences import defences_from
from game.engine.queries.fight_forecasts import promise_of
from game.engine.queries.lanterns import radius_of
from game.engine.queries.party import followers
from game.engine.queries.roll_modifiers import skill_terms, special_skills
from game.engine.queries.secret_conditions import known_traits
from game.engine.queries.weapons import range_of, weapon_terms
from game.engine.view import Aspiration, Carried, Declared, Gauge, Sheet, Status, Talent
from game.engine.views.defences import shown_defences
from game.rules.rolls import known_sum
from game.rules.skills import printed


def gauge(score: Score) -> Gauge:
    return Gauge(max(score.now, 0), score.initial)


def statuses(w: World, who: int, but: tuple[str, ...] = ()) -> tuple[Status, ...]:
    shown = (held for held in conditions(w, who) if not (held.secret or held.wish or held.id in but))
    return tuple(Status(held.id, held.name, held.sprite, held.description) for held in shown)


def sheet_of(w: World, id: int) -> Sheet:
    creature, hero, kit = w.get(id, Creature), w.get(id, Hero), w.get(id, Inventory)
    entry, preparing, plan = w.content.heroes[creature.kind], w.maybe(id, Preparing), w.maybe(id, Plan)
    leading, skill = id == w.state.leader, known_sum(skill_terms(w, id))
    return Sheet(
        id=id,
        kind=entry.id,
        name=w.get(id, Looks).name,
        seat=hero.seat,
        sprite=entry.sprite,
        portrait=entry.portrait,
        colour=entry.colour,
        pos=w.pos(id) if w.on_map(id) else None,
        state=hero.fate or ("able" if able(w, id) else "unable" if standing(w, id) else "fallen"),
        leading=leading,
        following=id in followers(w),
        skill=Gauge(skill, creature.skill.initial),
        stamina=gauge(creature.stamina),
        luck=gauge(creature.luck),
        magic=entry.magic,
        magic_points=gauge(creature.magic_points),
        special_skills={printed(skill): points for skill, points in special_skills(w, id).items()},
        traits=known_traits(w, id),
        spells=tuple(creature.spells),
        preparing=(preparing.spell, preparing.bonus) if preparing else None,
        conditions=statuses(w, id),
        gear=gear_of(w, id),
        load=Gauge(queries.load(w, id), w.rules.carried),
        silver=kit.silver,
        meals_left=w.rules.meals_a_day - hero.meals,
        declared=Declared(plan.path, plan.verb, plan.target, plan.words, plan.trusts_luck) if plan else None,
        awareness=gauge(creature.awareness) if creature.awareness else None,
        marks=(*_wishes(w, id), *(mark for rule in w.house for mark in rule.marks(id))),
        spell_costs=_changed_costs(w, creature.spells) if w.house else {},
        experience=hero.experience,
        ambition=_ambition(w, id),
        abilities=tuple(
            Talent(own.ability.id, None if own.source == id else own.source, uses_left(w, id, own))
            for own in talents(w, id)
        ),
    )


def gear_of(w: World, who: int) -> tuple[Carried, ...]:
    kit = w.get(who, Inventory)
    return tuple(_carried(w, who, item) for item in dict.fromkeys((*kit.hands, *kit.worn, *kit.items)))


def _wishes(w: World, hero: int) -> list[Status]:
    return [
        Status(held.id, held.name, held.sprite, f"{held.description} The catch: {held.wish.catch}")
        for held in conditions(w, hero)
        if held.wish
    ]


def _changed_costs(w: World, spells: list[str]) -> dict[str, int]:
    costs = ((spell, cost_of(w, spell)) for spell in map(w.content.spells.__getitem__, spells))
    return {spell.id: cost for spell, cost in costs if cost != spell.cost}


def _carried(w: World, hero: int, id: int) -> Carried:
    item, looks, kit = w.get(id, Item), w.get(id, Looks), w.get(hero, Inventory)
    entry, oddment = w.content.gear(item.kind), w.content.items.get(item.kind)
    unknown, light = queries.is_unidentified(w, entry), oddment.light if oddment else 0
    promise, for_casters = (0, False) if unknown else promise_of(w.content, entry)
    return Carried(
        id=id,
        kind=queries.apparent_kind(w, id) if unknown else entry.id,
        name=looks.name,
        sprite=queries.sprite_of(w, id) if light else looks.sprite,
        description=looks.description,
        category=queries.category(entry),
        place="hand" if id in kit.hands else "worn" if id in kit.worn else "pack",
        count=item.count,
        value=0 if unknown else entry.value,
        hands=queries.hands_for(entry),
        note="unidentified" if unknown else _note(w, hero, id, entry),
        chart=_chart(entry) if w.rules.charts and not unknown else (),
        range=range_of(w, hero, entry) if isinstance(entry, Weapon) else 0,
        light=light,
        shining=light > 0 and queries.shining(w, id),
        key=queries.is_key(w, item.kind),
        bonus=entry.bonus if isinstance(entry, Weapon) and not unknown else 0,
        sort="unidentified" if unknown else _sort(oddment),
        curse=_curse(w, id) if entry.cursed else "",
        damage_kind="" if unknown or isinstance(entry, Armour) else entry.kind,
        defences=shown_defences(defences_from("", [entry])) if entry.defences and not unknown else (),
        skill=printed(entry.skill) if isinstance(entry, Weapon) and entry.skill and not unknown else "",
        promise=promise,
        for_casters=for_casters,
        used=0 if unknown else item.used,
    )


def _curse(w: World, item: int) -> Literal["", "known", "bound"]:
    return "bound" if queries.is_bound(w, item) else "known" if queries.is_known_cursed(w, item) else ""


def _sort(entry: ItemDef | None) -> Literal["", "meal", "potion"]:
    if entry and entry.potion:
        return "potion"
    return "meal" if entry and entry.is_food else ""


def _chart(entry: Gear) -> tuple[int, ...]:
    return (
        entry.damage if isinstance(entry, Weapon) else entry.protection if isinstance(entry, Armour) else ()
    )


def _note(w: World, hero: int, id: int, entry: Gear) -> str:
    if entry.cursed and queries.is_known_cursed(w, id):
        return "cursed"
    if isinstance(entry, Weapon):
        points = known_sum(weapon_terms(w, hero, entry))
        return f"{points:+} attack" if points else f"{_span(w.rules.damage_chart(entry.damage))} damage"
    if isinstance(entry, Armour):
        return f"stops {_span(entry.protection)}" if w.rules.charts else ""
    if entry.is_food:
        return f"+{w.rules.meal_stamina} STAMINA"
    if flame := w.maybe(id, Flame):
        return (
            f"lights {radius_of(w, id)}"
            if queries.shining(w, id)
            else "shuttered"
            if flame.shuttered
            else "dark"
        )
    if entry.uses > 1:
        return f"{entry.uses - w.get(id, Item).used} left"
    return ", ".join(f"{value:+} {printed(score)}" for score, value in entry.worn.items())


def _span(chart: tuple[int, ...]) -> str:
    return f"{min(chart)}–{max(chart)}" if min(chart) < max(chart) else str(chart[0])


def _ambition(w: World, hero: int) -> Aspiration | None:
    if not (own := w.maybe(hero, Aspiring)):
        return None
    entry = w.content.ambitions[own.ambition]
    bound = entry.at_least or entry.at_most or 0
    return Aspiration(
        *(entry.name, entry.description, entry.pays),
        Gauge(min(progress(entry, own), bound), bound),
        "met" if is_met(w, entry, own) else "lost" if is_lost(entry, own) else "open",
    )
