"""What heroes stand to lose this round if an order is given, from what the party can see."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from statistics import fmean

from game.engine.components.abilities import WindingUp
from game.engine.components.creatures import Creature
from game.engine.model.steps.combat import Declare
from game.engine.model.world import World
from game.engine.previews import Preview, Risk, Touch
from game.engine.queries.ability_areas import area_of
from game.engine.queries.ability_previews import places_known
from game.engine.queries.blow_previews import wounds_of
from game.engine.queries.creatures import can, foes_in_reach, monster_def, standing
from game.engine.queries.fights import plan_of, speed_of
from game.engine.queries.intents import shown_intention, when_met
from game.engine.queries.party import present
from game.engine.queries.pathfinding import Path
from game.engine.queries.roll_modifiers import terms_for
from game.engine.queries.secret_conditions import seems_able_to
from game.engine.queries.surfaces import surface_harm
from game.engine.queries.visibility import foes_in_sight
from game.engine.queries.weapons import attack_terms, weapon
from game.engine.queries.wind_ups import mark_of, marks, pending, seems_engrossed
from game.rules.grid import Pos, steps_between
from game.rules.odds import round_odds
from game.rules.rolls import known_sum

Places = Mapping[int, Pos]


def with_risks(w: World, order: Declare, preview: Preview) -> Preview:
    """Adds to an order's preview what it provokes, what lies where it ends, and the harm to be expected."""
    if not w.state.fight:
        return preview
    hero, plan = order.hero, plan_of(w, order.hero)
    path = plan.path if order.path is None else order.path
    known = places_known(w, hero)
    places = {who: known[who] for who in present(w) if standing(w, who)}
    places[hero] = end = preview.moves_to or (w.pos(hero) if order.path == () else places[hero])
    parting = () if plan.swap and order.path is None else parting_foes(w, hero, path)
    risks = (
        *(Risk(hero, _harm(w, foe, hero, order), "parting", foe) for foe in parting),
        *_from_surfaces(w, hero, (*path, end)),
        *_from_marks(w, places, preview),
        *(risk for foe in foes_in_sight(w, end) for risk in _from_foe(w, foe, order, places, preview)),
    )
    return replace(
        preview, parting=parting, dangers=dangers_at(w, end), risks=tuple(r for r in risks if r.harm)
    )


def parting_foes(w: World, hero: int, path: Path) -> tuple[int, ...]:
    """Returns the foes that would get a parting roll at a hero who takes this path."""
    if not (path and w.rules.free_flight) or _is_surprise(w):
        return ()
    left = (foe for foe in foes_in_reach(w, hero) if not w.terrain.touches(path[-1], w.pos(foe)))
    return tuple(foe for foe in left if seems_able_to(w, foe, "act") and not seems_engrossed(w, foe))


def dangers_at(w: World, cell: Pos) -> tuple[str, ...]:
    """Returns the names of the marks and harmful surfaces that the party knows of on a cell."""
    marked = (mark.name for mark in marks(w) if cell in mark.cells and not mark.harmless)
    chart = w.state.chart
    return (*marked, *([chart.hazard_at(cell).name] if cell in chart.harmful else []))


def _from_surfaces(w: World, hero: int, cells: Path) -> Iterator[Risk]:
    """Yields the worst of the surfaces on the way, since each acts only once a round."""
    seen = (cell for cell in cells if cell in w.state.chart.harmful and cell in w.state.visible)
    yield Risk(hero, max((surface_harm(w, hero, cell) for cell in seen), default=0), "surface")


def _from_marks(w: World, places: Places, preview: Preview) -> Iterator[Risk]:
    for use in pending(w):
        mark = mark_of(w, use)
        if mark.harmless or not mark.cells:
            continue
        touch, cells = _touch_on(preview, mark.who), mark.cells
        works = preview.chance if touch else 0
        stopped = touch.odds * max(touch.spoil_chance, touch.kill_chance, touch.disables) if touch else 0
        if touch and touch.lands:
            dx, dy = touch.lands.x - touch.at.x, touch.lands.y - touch.at.y
            cells = area_of(w, use._replace(origin=touch.lands, aim=use.aim.shifted(dx, dy)))
        for who, cell in places.items():
            lands = (1 - works) * (cell in mark.cells) + works * (1 - stopped) * (cell in cells)
            halved = w.rules.chance(terms_for(w, who, "luck")) / 2 if lands else 0
            yield Risk(who, mark.harm * lands * (1 - halved), "mark", mark.who)


def _from_foe(w: World, foe: int, order: Declare, places: Places, preview: Preview) -> Iterator[Risk]:
    """Yields a foe's shown blow or shot. One whose intent is hidden is taken to strike those beside it."""
    monster, plan = monster_def(w, foe), None
    if not monster or _is_surprise(w) or seems_engrossed(w, foe) or not seems_able_to(w, foe, "act"):
        return
    there = w.pos(foe)
    beside = [who for who, cell in places.items() if w.terrain.touches(there, cell)]
    if (intention := shown_intention(w, foe)) and not w.has(foe, WindingUp):
        plan = when_met(w, intention, beside)
        if plan.verb not in ("attack", "push", "shoot"):
            return
        if plan.path and beside:
            beside = [who for who, cell in places.items() if w.terrain.touches(plan.path[-1], cell)]
    named = plan.target if plan and plan.target in places else None
    shoots = plan is not None and plan.verb == "shoot" and not beside
    stride = speed_of(w, foe) if can(w, foe, "move") and not beside else 0
    reached = named and (
        shoots or named in beside or (stride and steps_between(there, places[named]) <= stride + 1)
    )
    victims = list(dict.fromkeys([*([named] if named and reached else []), *beside]))[: monster.attacks]
    # Blows land together, so only what comes before the melee can forestall one.
    touch = _touch_on(preview, foe) if order.verb not in ("attack", "stand", "push") else None
    acts = (
        1 - preview.chance * touch.odds * (1 - touch.resisted) * max(touch.kill_chance, touch.disables)
        if touch
        else 1
    )
    for victim in [order.hero] if touch and touch.drawn else victims:
        who = _guardian(w, victim, order, places) or victim
        yield Risk(who, acts * _harm(w, foe, who, order, missile=shoots), "shot" if shoots else "blow", foe)


def _guardian(w: World, victim: int, order: Declare, places: Places) -> int | None:
    for who, cell in places.items():
        own = order if who == order.hero else plan_of(w, who)
        if own.verb == "guard" and own.target == victim and w.terrain.touches(cell, places[victim]):
            return who
    return None


def _harm(w: World, foe: int, hero: int, order: Declare, *, missile: bool = False) -> float:
    """Returns the STAMINA that one roll of a foe's can be expected to cost a hero."""
    attack = known_sum(attack_terms(w, foe, weapon(w, foe, missile=missile), hero))
    defence = known_sum(attack_terms(w, hero, weapon(w, hero), foe))
    if hero == order.hero:
        defence += {"defend": w.rules.defending.value, "guard": w.rules.guarding.value}.get(order.verb, 0)
    elif order.verb == "assist" and order.target == hero:
        defence += w.rules.assisted.value
    hits = round_odds(attack - defence).win if can(w, hero, "defend") else 1
    return hits * min(fmean(wounds_of(w, foe, hero, missile=missile)), w.get(hero, Creature).stamina.initial)


def _touch_on(preview: Preview, who: int | None) -> Touch | None:
    return next((touch for touch in preview.touched if touch.who == who), None)


def _is_surprise(w: World) -> bool:
    return w.state.fight is not None and w.state.fight.surprised == "monsters"
