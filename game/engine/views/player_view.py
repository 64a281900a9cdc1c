"""Builds the players' view of one moment."""

from collections.abc import Iterator

from game.content.definitions.counters import LARGEST_COUNT
from game.engine.components.creatures import AiState, Creature, Hero, Inventory
from game.engine.components.objects import Looks
from game.engine.model.cache import read_only
from game.engine.model.world import World
from game.engine.queries import lanterns
from game.engine.queries.amounts import count_of
from game.engine.queries.bump_action import usable
from game.engine.queries.creatures import can, monster_def, side, traits
from game.engine.queries.defences import defences, known_defences
from game.engine.queries.encounters import allows_escape
from game.engine.queries.inventory import sprite_of
from game.engine.queries.known_map import apparent_monster_kind, is_down, unlockable
from game.engine.queries.noticing import alertness, noticing
from game.engine.queries.party import present
from game.engine.queries.roll_modifiers import skill_terms
from game.engine.queries.seats import may_recruit
from game.engine.queries.secret_conditions import known_traits, seems_able_to
from game.engine.queries.weapons import arms, guard, weapon
from game.engine.queries.wind_ups import marks
from game.engine.view import Aim, Figure, Gauge, Glow, Tally, View
from game.engine.views.character_sheets import gauge, sheet_of, statuses
from game.engine.views.companion_cards import companion_cards
from game.engine.views.defences import bestiary_defences, shown_defences
from game.engine.views.intents import intent_of, is_undisclosed, objectives
from game.rules.rolls import known_sum, sum_of


@read_only
def view_of(w: World) -> View:
    state, light = w.state, w.state.light
    focus = w.pos(state.leader)
    area = w.terrain.areas.get(w.terrain.area(focus))
    shown = sorted(id for id in {*present(w), *state.in_sight} if w.on_map(id) and w.has(id, Creature))
    return View(
        clock=state.clock,
        leader=state.leader,
        focus=focus,
        area=area.name if area else "",
        ambience=area.ambience if area else "",
        round=state.fight.round if state.fight else 0,
        heroes=tuple(sheet_of(w, hero) for hero in state.party if not w.get(hero, Hero).replaced),
        figures=tuple(figure_of(w, id) for id in shown),
        visible=state.visible,
        lit=state.visible & light.lit,
        darkness=light.dark and light.dark & w.terrain.views(map(w.pos, present(w))),
        lights=tuple(glow for glow in light.glows if glow.id > 0 and _shows(w, glow)),
        chart=state.chart,
        goal=tuple(Aim(words, flag in state.flags) for flag, words in w.content.adventure.goal.items()),
        bestiary=dict(state.bestiary),
        table=state.table,
        may_recruit=tuple(seat for seat in state.table.every_seat if may_recruit(w, seat)),
        clues=tuple(state.clues),
        unlockable=unlockable(w),
        counters=tuple(_tallies(w)),
        companions=companion_cards(w),
        defences=bestiary_defences(w),
        marks=marks(w),
        objectives=objectives(w),
        studied=frozenset(kind for kind, lore in state.bestiary.items() if lore or kind in state.slain),
        lantern=lanterns.setting(w),
        oil=lanterns.oil(w),
        noticing=noticing(w),
        purse=state.purse,
    )


def _tallies(w: World) -> Iterator[Tally]:
    """Yields the counters that are shown. A hero's own is left out while it is at its start."""
    for id, counter in w.content.counters.items():
        most = None if counter.most == LARGEST_COUNT else counter.most
        for hero in (present(w) if counter.each else (None,)) if counter.shown else ():
            if (value := count_of(w, id, hero)) != counter.start or hero is None:
                yield Tally(id, counter.label, value, most, hero)


def _shows(w: World, glow: Glow) -> bool:
    """Returns whether a light falls on visible ground. Lighting the far side of a wall is not enough."""
    pool = w.terrain.pool(glow.pos, glow.radius)
    return not all(map(w.terrain.opaque, filter(w.state.visible.__contains__, pool)))


def figure_of(w: World, id: int, *, secrets: bool = False) -> Figure:
    creature, looks = w.get(id, Creature), w.get(id, Looks)
    mind, kit = w.maybe(id, AiState), w.get(id, Inventory) if id in w.state.party else None
    monster, neutral = monster_def(w, id), side(w, id) is None
    masked = neutral and not secrets
    total, traits_of, able_to = (sum_of, traits, can) if secrets else (known_sum, known_traits, seems_able_to)
    return Figure(
        id=id,
        kind=apparent_monster_kind(w, id),
        name=looks.name,
        sprite=looks.sprite,
        description=looks.description,
        pos=w.pos(id),
        side="neutral" if neutral else "hero" if kit else "ally" if side(w, id) == "party" else "foe",
        skill=0 if masked else total(skill_terms(w, id)),
        stamina=Gauge(1, 1) if masked else gauge(creature.stamina),
        damage=() if masked else arms(w, id, weapon(w, id)).damage,
        protection=() if masked else guard(w, id).protection,
        attacks=monster.attacks if monster and not masked else 1,
        traits=() if masked else traits_of(w, id),
        conditions=statuses(w, id, but=monster.conditions if monster and masked else ()),
        down=is_down(w, id),
        alertness=alertness(w, id),
        helpless=not able_to(w, id, "defend"),
        aware=mind is None or neutral or mind.stance == "ally" or mind.mood == "alert",
        hands=tuple(sprite_of(w, item) for item in kit.hands) if kit else (),
        one_at_a_time=bool(mind and mind.one_at_a_time and not masked),
        escape=bool(mind and not masked and allows_escape(w, id)),
        intent=intent_of(w, id) if mind and w.state.fight else None,
        undisclosed=is_undisclosed(w, id),
        talks=mind is not None and (mind.disguised or usable(w, id)),
        defences=shown_defences((defences if secrets else known_defences)(w, id))
        if w.content.has_defences and not masked
        else (),
    )
