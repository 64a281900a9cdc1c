"""Surfaces as players meet them: laid, lit, spreading, fading and avoided."""

from copy import copy as copy_of
from random import Random

import pytest
from yaml import safe_dump

from game import Action, ContentError, load
from game.app.autosave import Autosaver
from game.app.descriptions.surfaces import standing_in_harm, surfaces_in_sight
from game.bots import BOTS
from game.rules.grid import Pos
from game.storage.saves.reader import read_save
from game.storage.saves.view_deltas import ViewState
from game.validation.check import check
from tests.support.game_driver import PASS, GameDriver, lever, scene
from tests.support.packs import write_pack

HALL = "#########\n#@F.....#\n#.......#\n#########"
TRAIL = "##########\n#@F#######\n#..mOOOO.#\n##########"


def paint(surface, **more):
    return {"class": "surface", "surface": surface, **more}


MARKER = {"class": "marker", "name": "m"}
LEGEND = {"m": MARKER, "O": paint("oil"), "W": paint("shallow_water"), "X": paint("fire", permanent=True)}
LEGEND |= {"w": paint("web"), "I": paint("ice")}


def showing(table, surface):
    return sorted(cell.x for cell, ids in table.view.chart.surfaces.items() if surface in ids)


def on(surface, monster="goblin"):
    return [paint(surface), {"class": "monster", "monster": monster}]


def test_fire_runs_along_oil_a_cell_a_round_and_then_leaves_smoke_that_clears():
    table = lever("[{surface: fire, at: m}]", plan=TRAIL, legend=LEGEND).step("south")
    assert (showing(table, "fire"), showing(table, "oil")) == ([3], [4, 5, 6, 7])
    assert showing(table.wait(10), "fire") == [3, 4]
    assert "The fire spreads." in table.text
    assert showing(table.wait(10), "fire") == [3, 4, 5]
    assert showing(table.wait(10), "smoke") == [3]
    assert max(cell.x for cell in table.view.visible if cell.y == 2) == 3
    assert not table.wait(70).view.chart.surfaces
    assert table.stamina() == 16


def test_fire_hurts_once_a_round_and_says_so():
    table = lever("[{surface: fire, radius: 1}]", plan=HALL)
    assert (table.stamina(), table.question.halted) == (13, True)
    assert "Fighter loses 3 STAMINA to the fire." in table.text
    assert table.step("south").stamina() == 13


def test_one_who_stays_in_fire_is_burnt_each_round_until_it_is_out():
    assert lever("[{surface: fire}]").wait(60).stamina() == 16 - 3 * 3


def test_a_long_wait_does_not_leave_a_hero_burning():
    table = scene("#####\n#@..#\n#####", first="[{surface: fire, for: 1 hour}]")
    table.do("search")
    assert (table.stamina(), table.view.focus.x) == (13, 2)


def test_a_hero_who_steps_out_of_a_fire_gets_off_the_oil_too():
    legend = {"@": [{"class": "start"}, paint("oil", size=(3, 1))]}
    table = scene("######\n#@...#\n######", legend=legend, first="[{surface: fire}]").do("search")
    assert (table.stamina(), table.view.focus.x) == (10, 4)  # the way out is through the cell that has caught


def test_a_fire_bolt_lights_the_oil_under_its_target():
    table = scene("#######\n#@..GO#\n#######", "mage", legend=LEGEND | {"G": on("oil", "post")})
    table.cast("fire_bolt", "post", dice=[PASS, ...])
    assert "The oil bursts into fire." in table.text
    assert "The post loses 3 STAMINA to the fire." in table.text


@pytest.mark.parametrize(
    ("effects", "left"),
    [
        ("{surface: web, at: m}, {expose: fire, at: m}", ("fire",)),
        ("{surface: fire, at: m}, {surface: oil, at: m}", ("fire",)),
        ("{surface: fire, at: m}, {surface: shallow_water, at: m}", ("shallow_water",)),
        ("{surface: shallow_water, at: m}, {surface: fire, at: m}", ("shallow_water",)),
        ("{surface: shallow_water, at: m}, {expose: cold, at: m}", ("ice",)),
        ("{surface: ice, at: m}, {surface: fire, at: m}", ("shallow_water",)),
        ("{surface: fire, at: m}, {expose: water, at: m}", None),
        ("{surface: oil, at: m}, {surface: gas, at: m}", ("oil", "gas")),
        ("{surface: oil, at: m}, {surface: web, at: m}", ("web",)),
        ("{surface: oil, at: m}, {clear: oil, at: m}", None),
        ("{surface: oil, at: m}, {clear: web, at: m}", ("oil",)),
        ("{surface: oil, at: m}, {ground: pit, at: m}", None),
    ],
)
def test_what_surfaces_become(effects, left):
    table = lever(f"[{effects}]", plan="######\n#@F.m#\n#....#\n######", legend=LEGEND)
    assert table.view.chart.surfaces.get(Pos(0, 4, 1)) == left


def test_gas_spreads_two_cells_and_flashes_all_at_once():
    plan = "##########\n#@F#######\n#....m...#\n##########"
    table = lever("[{surface: gas, at: m}, {expose: fire, at: m, after: 4 rounds}]", plan=plan, legend=LEGEND)
    assert showing(table.step("south").wait(30), "gas") == [3, 4, 5, 6, 7]
    assert showing(table.wait(10), "fire") == [3, 4, 5, 6, 7]


def test_lightning_runs_through_a_pool_once_and_not_past_dry_floor():
    legend = LEGEND | {
        "@": [{"class": "start"}, paint("shallow_water")],
        "m": [MARKER, paint("shallow_water")],
    }
    legend["c"] = on("shallow_water", "dwarf_cook")
    table = lever(
        "[{expose: lightning, at: m}]", plan="########\n#@WWm.c#\n#F######\n########", legend=legend
    )
    assert [(event.who, event.amount) for event in table.happened("hurt")] == [(table.hero().id, 2)]


def test_a_permanent_fire_outlasts_water_and_lights_oil_that_is_spilt_beside_it():
    legend = LEGEND | {"X": [paint("fire", permanent=True), {"class": "marker", "name": "forge"}]}
    effects = "[{surface: shallow_water, at: forge}, {clear: fire, at: forge}, {surface: oil, at: m}]"
    table = lever(effects, plan="#######\n#@..mX#\n#F#####\n#######", legend=legend)
    assert showing(table.wait(10), "fire") == [4, 5]
    assert showing(table.wait(100), "fire") == [5]


def test_fire_lights_the_dark():
    plan = "###############\n#@..........m.#\n#F#############"
    assert Pos(0, 13, 1) not in scene(plan, legend=LEGEND | {"F": MARKER}).view.visible
    assert Pos(0, 13, 1) in lever("[{surface: fire, at: m}]", plan=plan, legend=LEGEND).view.lit


def test_nothing_is_told_of_a_fire_out_of_sight():
    table = lever("[{surface: fire, at: m}]", plan="######\n#@F#m#\n######", legend=LEGEND).wait(60)
    assert not [event for event in table.game.events(0) if event.kind == "surface"]


def test_a_lit_lantern_that_is_put_down_lights_oil():
    assert "The oil bursts into fire." in lever("[{surface: oil}]").do("drop", "lantern").text


def test_a_flask_of_oil_is_spilt_or_thrown_and_is_then_gone():
    table = scene("#########\n#@......#\n#########", first="[{give: oil_flask, count: 2}]")
    assert showing(table.apply(table.option("ability").at(Pos(0, 5, 1))), "oil") == [4, 5, 6]
    assert showing(table.do("use_item", "oil_flask"), "oil") == [1, 2, 4, 5, 6]
    assert "oil_flask" not in table.carried()


def test_a_barrel_bursts_and_a_barricade_burns_away_but_a_chest_of_keys_does_not():
    wood = {"class": "feature", "solid": True, "flammable": True}
    legend = {
        "B": [wood | {"name": "Barrel", "burn_scene": "burst"}, MARKER],
        "D": wood | {"name": "Barricade"},
        "C": wood | {"name": "Chest", "scene": "chest"},
    }
    yaml = "scenes: {burst: {do: [{surface: fire, radius: 1}]}, chest: {do: [{give: rope}]}}"
    table = lever("[{expose: fire, at: m}]", plan="########\n#@..DBC#\n#F######", legend=legend, yaml=yaml)
    assert [len(table.wait(60).things(name)) for name in ("barrel", "barricade", "chest")] == [0, 0, 1]
    assert table.step("east", 3).view.focus.x == 4


def test_a_flammable_tile_burns_once(tmp_path):
    lever_object = {"class": "feature", "name": "Lever", "scene": "lever"}
    yaml = "scenes: {lever: {do: [{expose: fire, at: m}]}}"
    pack = write_pack(tmp_path, "########\n#@.~m..#\n#F######", {"m": MARKER, "F": lever_object}, yaml)
    straw = '<tile id="0"><properties><property name="flammable" value="true"/></properties></tile><tile '
    (tmp_path / "floor0.tmx").write_text((tmp_path / "floor0.tmx").read_text().replace("<tile ", straw, 1))
    content = load(pack)
    table = GameDriver(content, next(iter(content.heroes))).do("use", "lever")
    assert showing(table.wait(20), "fire") == [4, 5, 6]
    assert not showing(table.wait(60).do("use", "lever"), "fire")


def test_a_walk_goes_round_fire_and_stops_short_when_it_cannot():
    table = scene("#######\n#@.X..#\n#.....#\n#######", legend=LEGEND).go(Pos(0, 5, 1))
    assert (table.view.focus.x, table.stamina()) == (5, 16)
    table = scene("#######\n#@.X..#\n#######", legend=LEGEND)
    table.apply(Action("travel", to=Pos(0, 5, 1)))
    assert (table.view.focus.x, table.stamina()) == (2, 16)
    assert "stops short of a known danger: Fire" in table.text


def test_oil_that_is_about_to_catch_is_a_known_danger():
    table = lever("[{surface: fire, at: m}]", plan=TRAIL, legend=LEGEND).step("south")
    assert table.view.chart.harmful == {Pos(0, 3, 2): "Fire", Pos(0, 4, 2): "Oil beside fire"}


def test_the_usual_order_takes_a_hero_out_of_fire():
    table = scene("#####\n#@p.#\n#...#\n#####", first="[{surface: fire}]").do("repeat")
    assert table.hero().pos.y == 2
    assert table.happened("clash")


def test_a_monster_goes_round_fire():
    table = scene("#######\n#@.X.b#\n#..X..#\n#.....#\n#######", legend=LEGEND)
    for _ in range(2):
        table.do("defend")
    assert (table.figure("brute").pos.x, table.stamina("brute")) == (2, 20)


def test_a_monster_waits_for_a_fire_to_burn_out():
    table = scene("#######\n#@.m.b#\n#######", legend=LEGEND, first="[{surface: fire, at: m}]")
    assert table.do("defend").figure("brute").pos.x == 4
    for _ in range(8):
        table.do("defend") if table.view.round else table.wait(10)
    assert (table.figure("brute").pos.x, table.stamina("brute")) == (2, 20)


def test_a_monster_steps_out_of_fire_and_fights_on_and_the_odds_say_what_they_leave_out():
    table = scene("#####\n#@b.#\n#...#\n#####", first="[{surface: fire, who: brute}]")
    assert table.option("attack").fight.leaves_out == "the fire"
    table.do("defend")
    assert (table.figure("brute").pos.y, table.stamina("brute")) == (2, 17)


def test_a_web_ends_a_move_for_heroes_and_monsters():
    table = scene("###########\n#@.w..w..b#\n###########", "miner", legend=LEGEND)
    assert max(cell.x for cell in table.option("move").cells) == 3
    assert table.do("defend").figure("brute").pos.x == 6


def test_a_move_that_ends_on_ice_slips_on():
    table = scene("#########\n#@.I...p#\n#########", "miner", legend=LEGEND)
    assert table.move(2).do("defend").hero().pos.x == 4


def test_a_fire_in_an_endless_trail_of_oil_dies_out():
    legend = {"m": [MARKER, paint("oil", size=(90, 1))]}
    plan = f"{'#' * 96}\n#@F#m{'.' * 90}#\n{'#' * 96}"
    table = lever("[{surface: fire, at: m}, {wait: 1 hour}]", plan=plan, legend=legend)
    world = table.game._world
    assert min(cell.x for cell in world.surfaces.cells) == 4 + 61
    assert not world.state.surfaces.due


@pytest.mark.parametrize("seed", range(6))
def test_any_table_comes_to_rest(seed):
    random, ids = Random(seed), ["a", "b", "c"]
    kinds = random.choices(ids, k=3)
    rows = {
        id: {
            "name": id,
            "air": random.random() < 0.3,
            "kind": kind,
            "spreads": random.randint(0, 2),
            "lasts": f"{random.randint(1, 2)} rounds",
            "leaves": random.choice(ids),
            "conducts": random.sample(kinds, 1),
            "becomes": {each: random.choice(ids) for each in random.sample(ids, 2)},
        }
        for id, kind in zip(ids, kinds, strict=True)
    }
    effects = "[{surface: a}, {surface: b, who: self}, {surface: c}, {wait: 1 hour}]"
    table = lever(effects, plan="#####\n#@F.#\n#####", yaml=safe_dump({"surfaces": rows}))
    assert not table.game._world.state.surfaces.due


def test_a_game_saved_in_mid_blaze_goes_on_the_same_and_its_film_shows_the_fire(tmp_path):
    table = lever("[{surface: fire, at: m}]", plan=TRAIL, legend=LEGEND).step("south").wait(30)
    path = Autosaver(table.game).save("blaze")
    save, copy = read_save(path), copy_of(table)
    copy.game = save.resume()
    assert showing(copy, "smoke") == [3]
    assert copy.view.visible == table.view.visible
    film = ViewState()
    film.decode(ViewState().encode(table.view, 0, 0, None))
    assert (film.chart.surfaces, film.chart.harmful) == (table.view.chart.surfaces, table.view.chart.harmful)
    assert copy.wait(30).view == table.wait(30).view


def test_the_sensible_bot_steps_out_of_a_fire_and_waits_for_another_to_burn_out():
    first = "[{surface: fire}, {surface: fire, at: m, for: 6 rounds}]"
    table = scene("#########\n#@..m..>#\n#########", legend=LEGEND, first=first)
    bot = BOTS["sensible"](1)
    while table.question:
        table.apply(bot.choose(table.question, table.view))
    assert table.game.outcome.result == "won"
    assert [event.amount for event in table.game.events() if event.kind == "hurt"] == [3]


def test_the_sensible_bot_moves_out_of_fire_in_a_fight():
    table = scene("#####\n#@p.#\n#...#\n#####", first="[{surface: fire}]")
    bot = BOTS["sensible"](1)
    while table.view.round == 1:
        table.apply(bot.choose(table.question, table.view))
    assert table.hero().pos.y == 2
    assert table.happened("clash")


def test_the_terminal_tells_of_each_kind_once():
    table = lever("[{surface: fire}, {surface: oil, at: m, radius: 1}]", plan=TRAIL, legend=LEGEND)
    fire, oil = surfaces_in_sight(table.game.content, table.view)
    assert fire.startswith("Fire (where you stand). 3 damage a round.")
    assert oil.startswith("Oil (")
    assert list(standing_in_harm(table.view)) == ["Fighter is in the fire!"]


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("{name: A, lasts: 1d6 rounds}", "A fixed time would do"),
        ("{name: A, becomes: {shalow_water: none}}", "Did you mean 'shallow_water'?"),
        ("{name: A, conducts: [lightening]}", "Did you mean 'lightning'?"),
        ("{name: A, leaves: smok}", "Did you mean 'smoke'?"),
        ("{name: A, becomes: {fire: fier}}", "Did you mean 'fire'?"),
    ],
)
def test_a_faulty_row_is_reported(tmp_path, row, complaint):
    with pytest.raises(ContentError, match=r"content\.yaml") as raised:
        load(write_pack(tmp_path, "#@>#", yaml=f"surfaces: {{acid: {row}}}"))
    assert complaint in str(raised.value)


@pytest.mark.parametrize(
    ("barrier", "in_doubt"),
    [
        (paint("fire", permanent=True), False),
        (paint("lava", permanent=True), True),
        ({"class": "feature", "solid": True, "flammable": True}, True),
    ],
)
def test_the_proof_says_when_a_surface_leaves_it_in_doubt(tmp_path, barrier, in_doubt):
    yaml = "surfaces: {lava: {name: Lava, on_enter: [{damage: 30}]}}"
    findings = check(write_pack(tmp_path, "#######\n#@.L.>#\n#######", {"L": barrier}, yaml))
    assert (findings.errors, findings.in_doubt) == (0, in_doubt)
