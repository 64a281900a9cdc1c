"""Groups of monsters: fitted to the party when first met, and roused together."""

from collections import defaultdict
from fractions import Fraction

from game.content.effects.base import walk
from game.engine.components.creatures import AiState, Awake, Conditions, Creature, Patrol, Score
from game.engine.components.objects import Looks
from game.engine.model.steps.base import Roles
from game.engine.model.steps.conditions import RemoveCondition, TickCondition
from game.engine.model.world import World
from game.engine.mutations.monster_names import name_apart
from game.engine.mutations.spawning import despawn, looks_of, new_monster, promote, put, set_encounter_options
from game.engine.mutations.theft import drop_plunder
from game.engine.mutations.voices import cry
from game.engine.queries.creatures import can, monster_def
from game.engine.queries.effect_conditions import in_room
from game.engine.queries.encounters import is_taken_in
from game.engine.queries.inventory import is_key
from game.engine.queries.names import the
from game.engine.queries.noticing import dozes
from game.engine.queries.party import living
from game.engine.queries.pathfinding import free_cells
from game.engine.queries.triggers import nearest_of_party
from game.rules.encounter_scaling import (
    BUDGETED_FOR,
    Recruit,
    fit_to_budget,
    group_size,
    lone_stamina,
    scaled_scores,
)
from game.rules.grid import Pos
from game.rules.ruleset import SHIFTS

BUDGETED = "budgeted/"  # how the name of a group begins that is fitted by its cost


def factor(w: World) -> Fraction:
    if not w.content.adventure.scale_monsters:
        return Fraction(1)
    return w.rules.scale(len(living(w)), w.state.difficulty)


def scale_group(w: World, monster: int) -> None:
    """Scales its group, the first time. `monster` is never among those left out."""
    group = w.get(monster, AiState).group
    if group not in w.state.groups:
        return
    written = [id for id in w.state.groups.pop(group) if w.has(id, AiState)]
    if group.startswith(BUDGETED):
        _fit_to_budget(w, written, monster)
        return
    size = group_size(len(written), factor(w))
    members = [monster, *(id for id in written if id != monster)]
    for spare in members[size:]:
        drop_plunder(w, spare)
        despawn(w, spare)
    members = members[:size]
    for number in range(size - len(written)):
        if recruit := _recruit(w, written[number % len(written)]):
            members.append(recruit)
    if len(written) == 1:
        stamina = w.get(monster, Creature).stamina
        gain = lone_stamina(stamina.initial, factor(w)) - stamina.initial
        stamina.now, stamina.initial = stamina.now + gain, stamina.initial + gain
    name_apart(w, sorted(members))
    w.state.stale = True


def _fit_to_budget(w: World, written: list[int], met: int) -> None:
    """Thins, swells or weakens a mixed group, which was written for three heroes."""
    share = Fraction(max(len(living(w)), 1), BUDGETED_FOR) * SHIFTS[w.state.difficulty]
    recruits = [_as_recruit(w, id, needed=id == met) for id in written]
    chosen, strength = fit_to_budget(recruits, share if w.content.adventure.scale_monsters else Fraction(1))
    members = [written[number] for number in dict.fromkeys(chosen)]
    for spare in (id for id in written if id not in members):
        drop_plunder(w, spare)
        despawn(w, spare)
    members += filter(None, [_recruit(w, written[number]) for number in chosen[len(members) :]])
    kinds = defaultdict(list)
    for id in sorted(members):
        own = w.get(id, Creature)
        skill, stamina = scaled_scores(own.skill.initial, own.stamina.initial, strength)
        own.skill = Score(own.skill.now + skill - own.skill.initial, skill)
        own.stamina = Score(max(own.stamina.now + stamina - own.stamina.initial, 1), stamina)
        kinds[own.kind].append(id)
    for alike in kinds.values():
        name_apart(w, alike)
    w.state.stale = True


def _as_recruit(w: World, id: int, *, needed: bool) -> Recruit:
    """Returns a monster as the budget sees it. There is just one of any that the story may turn on."""
    entry = w.content.monsters[w.get(id, Creature).kind]
    keys = any(drop.item and is_key(w, drop.item) for drop in entry.loot)
    flags = any(effect.impact.gained("flag") for effect in walk(entry.on_death))
    unique = bool(keys or flags or entry.proper or "boss" in entry.traits or w.get(id, Looks).tag)
    return Recruit(entry.id, entry.budget_cost, needed or unique, unique)


def apply_disguise(w: World, monster: int) -> None:
    """Makes a monster that a disguise can fool peaceful, for as long as the disguise holds."""
    mind, entry = w.get(monster, AiState), monster_def(w, monster)
    if entry and entry.fooled_by and not mind.wise and (mind.taken_in or mind.stance == "hostile"):
        mind.taken_in = is_taken_in(w, monster)
        mind.stance = "peaceful" if mind.taken_in else "hostile"


def alert(w: World, monster: int, sign: Pos) -> None:
    """Tells a monster of the party at `sign`. Its cry alerts the rest of the room."""
    scale_group(w, monster)
    newly = w.get(monster, AiState).mood != "alert"
    _alert_one(w, monster, sign)
    for other in _neighbours(w, monster) if newly else ():
        mind = w.maybe(other, AiState)
        foe = mind and (mind.stance == "hostile" or mind.taken_in)
        if mind and foe and mind.mood != "alert" and can(w, other, "act"):
            alert(w, other, sign)


def rouse(w: World, monster: int, sign: Pos) -> None:
    """Alerts a monster, and wakes it if it was dozing."""
    w.then(*(RemoveCondition(monster, name) for name in dozes(w, monster)))
    alert(w, monster, sign)


def provoke(w: World, monster: int, sign: Pos) -> None:
    """Turns a monster against the party, with any peaceful folk who see it."""
    mind = w.get(monster, AiState)
    was_peaceful = mind.stance == "peaceful" and not (mind.disguised or mind.taken_in)
    if mind.disguised and (entry := monster_def(w, monster)):
        w.add(monster, looks_of(entry, w.get(monster, Looks).tag))
        mind.disguised = False
        w.state.in_sight.discard(monster)
    mind.stance = "hostile"
    w.state.stale = True
    alert(w, monster, sign)
    for other in _neighbours(w, monster) if was_peaceful else ():
        witness = w.maybe(other, AiState)
        if witness and witness.stance == "peaceful" and not witness.disguised:
            provoke(w, other, sign)


def _alert_one(w: World, monster: int, sign: Pos) -> None:
    mind, entry = w.get(monster, AiState), monster_def(w, monster)
    mind.quarry, mind.shaken_off_until = sign, 0
    if entry and entry.fooled_by:
        mind.stance, mind.taken_in, mind.wise = "hostile" if mind.taken_in else mind.stance, False, True
    if mind.mood == "alert":
        return
    mind.mood, w.state.stirring = "alert", True
    w.add(monster, Awake())
    cry(w, monster, "alerted")
    _start_conditions(w, monster, entry.conditions if entry else ())
    if mind.group not in w.state.roused and entry:
        w.state.roused.add(mind.group)
        if monster in w.state.in_sight and not entry.on_alert and _is_on_guard(w, monster):
            w.emit("note", f"{the(w, monster)} has noticed you.", who=monster)
        w.do(entry.on_alert, Roles(nearest_of_party(w, sign), monster))


def _is_on_guard(w: World, monster: int) -> bool:
    """Returns whether a monster is fit to notice anything: not surprised, helpless or dying."""
    fight = w.state.fight
    return can(w, monster, "act") and not (fight and fight.surprised == "monsters")


def _start_conditions(w: World, monster: int, born_with: tuple[str, ...]) -> None:
    """Starts the timers of a monster's inborn conditions, now that there is a party to see them."""
    afflicted = w.maybe(monster, Conditions)
    for name, held in afflicted.held.items() if afflicted else ():
        if name in born_with and w.content.conditions[name].every and not held.began:
            held.began = w.state.clock + 1
            w.then(TickCondition(monster, name, held.began, first=True))


def _neighbours(w: World, monster: int) -> list[int]:
    here = w.pos(monster)
    return [id for id in in_room(w, here) if id != monster and w.pos(id) in w.terrain.view(here)]


def _recruit(w: World, like: int) -> int | None:
    mind, area = w.get(like, AiState), w.terrain.area(w.pos(like))
    cells = list(free_cells(w, w.pos(like)))
    cell = next(
        (c for c in cells if w.terrain.area(c) == area and c not in w.terrain.doors), next(iter(cells), None)
    )
    if cell is None:
        return None
    kind, tag = w.get(like, Creature).kind, w.get(like, Looks).tag
    recruit = new_monster(
        w, kind, cell, mind.group, behaviour=mind.behaviour, tag=tag, asleep=bool(dozes(w, like))
    )
    patrol = w.maybe(like, Patrol)
    set_encounter_options(w, recruit, mind.one_at_a_time, mind.escape, patrol.stops if patrol else ())
    w.get(recruit, AiState).looted = mind.looted
    promote(w, recruit, mind.rank)
    put(w, recruit, cell)
    return recruit
