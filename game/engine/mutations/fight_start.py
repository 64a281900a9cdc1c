"""Beginning a fight, and getting ready in one."""

from game.engine.components.creatures import AiState, Hero, LastPlan
from game.engine.model.state import Fight, Side
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.queries.combat_triggers import own_triggers
from game.engine.queries.fights import joining
from game.engine.queries.party import allies
from game.engine.queries.weapons import melee_choice, missile_choice


def begin_fight(w: World, foes: list[int], surprised: Side | None) -> None:
    w.state.halted, w.state.chart.marked = True, {}
    w.state.fight = Fight(surprised=surprised, heroes=joining(w, foes))
    for hero in w.state.party:
        w.get(hero, Hero).untended = False
        w.remove(hero, LastPlan)
    for foe in foes:
        if mind := w.maybe(foe, AiState):
            mind.known = True
    words = {None: "A fight begins.", "party": "You are taken by surprise!", "monsters": "You have surprise!"}
    w.emit("fight", words[surprised], what=surprised or "")
    w.do(w.content.adventure.on_fight_start, Roles(w.state.leader))
    w.then(*own_triggers(w, (*w.state.fight.heroes, *allies(w), *foes), "on_fight_start"))


def draw_weapon(w: World, who: int, *, missile: bool = False) -> None:
    if who in w.state.party:
        item = missile_choice(w, who) if missile else melee_choice(w, who)
        if item:
            inventory.hold(w, who, item)
        inventory.fill_hands(w, who, None)
