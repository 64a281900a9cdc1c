"""Monsters that become companions, and what becomes of their gear when they cease to be."""

from game.engine.components.creatures import AiState, Awake, Creature, Inventory, Patrol, Plan
from game.engine.components.people import Companion
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.monster_groups import factor
from game.engine.queries.creatures import monster_def
from game.engine.queries.inventory import gear, has_room
from game.engine.queries.names import listing, the, the_item
from game.engine.queries.party import around
from game.engine.queries.tactics import has_spoils
from game.rules.encounter_scaling import lone_stamina


def befriend(w: World, who: int) -> None:
    mind = w.get(who, AiState)
    if has_spoils(w, who):
        end_service(w, who)
    mind.stance, mind.mood, mind.behaviour, mind.taken_in, mind.quarry = "ally", "idle", "hunter", False, None
    w.remove(who, Patrol, Plan)
    for part in (Awake(), Companion(), Inventory()):
        w.add(who, part)
    w.state.met.add(who)
    _unscale(w, who)


def _unscale(w: World, who: int) -> None:
    """Gives its own STAMINA back to a monster that was fitted to the party's size as a foe."""
    stamina, monster = w.get(who, Creature).stamina, monster_def(w, who)
    if monster and stamina.initial == lone_stamina(monster.stamina, factor(w)):
        lost = stamina.initial - stamina.now
        stamina.now, stamina.initial = max(monster.stamina - lost, 1), monster.stamina


def end_service(w: World, who: int) -> None:
    """Drops all that a companion or a thief carries, and makes it one no longer. Others are left alone."""
    if not (w.has(who, Companion) or has_spoils(w, who)):
        return
    if items := list(w.get(who, Inventory).items):
        words = f"{the(w, who)} lets fall {listing([the_item(w, item) for item in items])}."
        w.emit("note", words, at=w.pos(who))
    for item in items:
        inventory.drop(w, item, w.pos(who))
    w.remove(who, Companion, Inventory)


def hand_back_gear(w: World, leavers: tuple[int, ...]) -> None:
    """Has each companion give what it carries to the heroes beside it who are leaving the dungeon."""
    for who, _ in w.each(Companion):
        heroes = [hero for hero in around(w, w.pos(who)) if hero in leavers]
        for item in list(w.get(who, Inventory).items):
            if taker := next((hero for hero in heroes if has_room(w, hero, gear(w, item))), None):
                w.emit("note", f"{the(w, who)} gives {the_item(w, item)} back to {the(w, taker)}.")
                inventory.release(w, item)
                inventory.pack(w, taker, item)
