"""Random rooms with surfaces, gaps, features, changing ground and pushes, played at random."""

from random import Random

import pytest
from yaml import safe_dump

from game import Game
from game.engine.components.creatures import AiState, Creature
from game.engine.components.forces import Rolling
from game.engine.components.objects import Corpse, Fixture, Item
from game.engine.loop_guard import STOPPED
from game.engine.queries.footing import has_footing
from game.rules.grid import COMPASS
from tests.engine.random_player import RandomPlayer
from tests.support.game_driver import dungeon

PARTY = "champion miner mage"
WIDTH, HEIGHT, ACTIONS = 11, 7, 45
SURFACES = ("oil", "fire", "shallow_water", "web", "gas", "smoke", "ice")
MOVED = ("actor", "party", "room", "room", "bearer_of_keys", "Crate", "Boulder")
FEATURE = {"class": "feature", "solid": True}
TRAP = {"class": "trap", "scene": "snare", "monsters": True}
LEGEND = {
    "k": {"class": "item", "item": "gate_key"},
    "m": {"class": "monster", "monster": "bearer_of_keys"},
    "C": {**FEATURE, "name": "Crate", "scene": "shove"},
    "B": {**FEATURE, "name": "Boulder", "hit_scene": "snare", "fall_scene": "plug"},
    "T": TRAP,
    "P": {**TRAP, "scene": "press", "leave_scene": "release", "features": True, "harmless": True},
    **{name: {"class": "marker", "name": name, "size": (2, 2)} for name in "XYZ"},
}
CONTENTS = "@>+kkmmmozCCBTPXYZ"
KEYS = CONTENTS.count("k") + CONTENTS.count("m")


def random_effect(random):
    place, who = random.choice("XYZ"), random.choice(MOVED)
    toward = random.choice((*COMPASS, place))
    return random.choice(
        [
            {"push": random.randint(1, 4), "who": who, "toward": toward},
            {"push": random.randint(1, 4), "who": who, "from": place},
            {"pull": random.randint(1, 4), "who": who, "to": place},
            {"launch": random.choice(("Boulder", "Crate")), "toward": toward, "speed": random.randint(1, 9)},
            {"move": place, "who": who},
            {"surface": random.choice(SURFACES), "at": place, "radius": random.randint(0, 2)},
            {"ground": random.choice(("floor", "wall", "water", "pit", "original")), "at": place},
            {"ground": random.choice(("wall", "water", "pit")), "who": who, "radius": random.randint(0, 1)},
        ]
    )


def random_room(random):
    cells = [*CONTENTS, *random.choices(".........#~_%", k=WIDTH * HEIGHT - len(CONTENTS))]
    random.shuffle(cells)
    rows = ["".join(cells[y * WIDTH : (y + 1) * WIDTH]) for y in range(HEIGHT)]
    plan = "\n".join(f"#{row}#" for row in ("#" * WIDTH, *rows, "#" * WIDTH))

    def table():
        return [{"roll": {face: [random_effect(random)] for face in range(1, 7)}}]

    monster = {"extends": "brute", "loot": ["gate_key"], "on_wound": [{"push": 2}], "on_round": table()}
    entries = {
        "items": {
            "gate_key": {"name": "Gate key", "key": True},
            "wand": {"name": "Wand", "uses": 99, "do": table() + table() + table()},
        },
        "monsters": {"bearer_of_keys": monster},
        "scenes": {
            "shove": {"do": [{"push": 1, "who": "self"}]},
            "snare": {"do": [{"damage": 1}, {"push": 1, "toward": random.choice([*COMPASS])}]},
            "plug": {"do": [{"ground": "floor"}]},
            "press": {"do": [{"ground": "pit", "at": "X"}]},
            "release": {"do": [{"ground": "floor", "at": "X"}]},
        },
    }
    return dungeon(plan, PARTY, LEGEND, safe_dump(entries), adventure={"supplies": ["wand"]})


def check_world(w):
    def placed(kind):
        return [id for id, _ in w.each(kind) if w.on_map(id)]

    solids = [id for id in placed(Fixture) if w.get(id, Fixture).solid]
    bodies = [w.pos(id) for id in (*placed(Creature), *solids)]
    assert len(set(bodies)) == len(bodies)
    assert w.terrain.solid == set(map(w.pos, solids))
    assert not any(w.terrain.opaque(w.pos(id)) for id in solids)
    assert all(has_footing(w, w.pos(id)) for kind in (Creature, Item, Corpse) for id in placed(kind))
    assert all(w.on_map(id) for id, _ in (*w.each(AiState), *w.each(Rolling)))
    keys = [id for id, item in w.each(Item) if item.kind == "gate_key" and (item.holder or w.on_map(id))]
    bearers = [id for id, creature in w.each(Creature) if creature.kind == "bearer_of_keys"]
    assert len(keys) + len(bearers) == KEYS


def play_room(seed):
    random, player = Random(seed), RandomPlayer(seed, never=("give", "drop", "stow", "hold", "wear"))
    content = random_room(random)
    game = Game.start(content, PARTY.split(), seed=seed, real_dice=seed % 5 == 4)
    saved_at, record = random.randrange(ACTIONS), game.record()
    while game.question and len(game.actions) < ACTIONS:
        if len(game.actions) == saved_at:
            record = game.record()
        wand = next((option for option in game.question.options if "wand" in option.label.lower()), None)
        waves = wand and wand.action.verb == "use_item" and random.random() < 0.4
        game.apply(wand if waves else player.choose(game))
        # While a question interrupts a step's consequences, they are not all in place yet.
        if game.question is None or game.question.kind in ("explore", "declare"):
            check_world(game._entered())
    assert all(event.text != STOPPED for event in game.events())
    resumed = Game.resume(content, record)
    for action in game.actions[len(resumed.actions) :]:
        resumed.apply(action)
    assert resumed.digest() == game.digest()
    return game


@pytest.mark.parametrize("seed", [*range(8), 18, 103, 157])
def test_play_ends_with_every_body_on_a_cell_of_its_own_and_no_key_lost(seed):
    play_room(seed)
