"""What a newcomer who presses the gold button is led to, and what the panels say on the way."""

import random

import pygame as pg
import pytest

from game import Action, load
from game.rules.grid import Pos
from game.ui.hud.automap import swatch
from tests.support.packs import write_pack
from tests.ui.input_drivers import Keyboard, Mouse

CHEST = {"c": {"class": "feature", "scene": "chest", "name": "Chest", "sprite": "props/default"}}
FOLK = {
    "h": {"class": "monster", "monster": "hermit"},
    "g": {"class": "monster", "monster": "goblin"},
}
YAML = """
scenes:
  chest: {do: [{test: luck}]}
  chat: {text: Good day., choices: [{say: Nod}]}
monsters:
  hermit: {extends: goblin, name: Hermit, behaviour: peaceful, scene: chat}
"""
CURT = YAML.replace("choices: [{say: Nod}]", "do: []")
FORK = """
    ############
    ###.########
    #...########
    ###@.....c.#
    ############"""


def explore(player):
    player.press(pg.K_x)
    player.settle()
    return player.presenter.view.focus[1:]


def road(length, end):
    return "\n".join(("#" * (length + 4), f"#@{'.' * length}{end}#", "#" * (length + 4)))


def test_explore_leads_to_what_is_in_the_room_before_the_nearer_edge_of_the_map(dungeon):
    player = Keyboard(dungeon(FORK, CHEST, YAML, speed=0))
    assert explore(player) == (8, 3)
    player.confirm()
    assert player.presenter.game.actions[-1].verb == "use"


@pytest.mark.parametrize(("second", "goes_straight"), [("Dusty.", False), ("Polished.", True)])
def test_one_of_a_row_of_like_things_will_do_until_there_is_nowhere_else(dungeon, second, goes_straight):
    shelves = {"c": CHEST["c"] | {"description": "Dusty."}, "d": CHEST["c"] | {"description": second}}
    dust = "scenes: {chest: {do: [{tell: Dust.}]}}"
    player = Keyboard(dungeon(FORK.replace("@.....c.", "@c....d."), shelves, dust, speed=0))
    player.confirm()
    player.settle()
    assert explore(player) == (8, 3)
    assert (Pos(0, 3, 2) not in player.presenter.view.chart.trodden) == goes_straight


@pytest.mark.parametrize(("examined", "missed"), [(False, 1), (True, 0)])
def test_a_row_of_like_things_is_missed_once_at_most(dungeon, examined, missed):
    shelves, dust = {"c": CHEST["c"] | {"description": "Dusty."}}, "scenes: {chest: {do: [{tell: Dust.}]}}"
    hall = {"a": {"class": "area", "name": "Hall"}}
    player = Keyboard(dungeon("########\n#a@c.ca#\n########", shelves | hall, dust, speed=0))
    if examined:
        player.confirm()
    player.presenter.game.apply(Action("quit"))
    assert player.presenter.game.outcome.missed == ("You never examined the chest in Hall.",) * missed


def test_no_name_on_the_map_hides_a_way_out(dungeon):
    green = []
    for corner in "a.":
        plan = "#######\n#a.>..#\n#.....#\n#.@..a#\n#######".replace("a", corner)
        player = Keyboard(dungeon(plan, {"a": {"class": "area", "name": "A long hall"}}, speed=0))
        player.settle()
        player.order("map")
        player.app.paint()
        shown = pg.surfarray.array3d(player.app.display.surface)[:900, :640]
        green.append((shown == swatch("exit", 9).get_at((4, 6))[:3]).all(2).sum())
    assert green[0] == green[1] > 0


def test_what_is_passed_by_does_not_draw_the_party_back(dungeon):
    player = Keyboard(dungeon(FORK, CHEST, YAML, speed=0))
    explore(player)
    assert Pos(0, 3, 2) not in player.presenter.view.chart.trodden
    explore(player)
    assert Pos(0, 3, 2) in player.presenter.view.chart.trodden


def test_explore_leads_to_someone_who_has_something_to_say(dungeon):
    player = Keyboard(dungeon(FORK.replace("c", "h"), FOLK, YAML, speed=0))
    assert explore(player) == (8, 3)


def test_a_walk_goes_on_past_a_glimpse_of_something_far_off(dungeon):
    lamp = {"c": [CHEST["c"], {"class": "light", "radius": 2}]}
    plan = road(20, "c").replace("#@", "#.") + "\n#.#\n#@#\n###"
    plan = plan.replace("\n" + "#" * 24 + "\n#.#", "\n#." + "#" * 22 + "\n#.#")
    player = Keyboard(dungeon(plan, lamp, YAML, speed=0))
    assert explore(player) == (21, 1)
    assert [event.text for event in player.presenter.log if event.kind == "halted"] == [
        "You come to the chest."
    ]


def test_a_stop_for_a_sight_is_no_warning_but_a_refusal_is(dungeon):
    player = Keyboard(dungeon(road(12, "c"), CHEST, YAML, speed=0))
    explore(player)
    assert "You see" in player.words
    assert not player.presenter.warned
    player.step(0, 1)
    assert player.presenter.warned


def test_a_roll_leaves_the_tray_once_the_party_has_walked_on(dungeon):
    plan = road(24, ".").replace("#@.", "#c@")
    player = Keyboard(dungeon(plan, CHEST, YAML, speed=0))
    player.confirm()
    player.settle()
    player.choose("Test your LUCK")
    player.settle()
    player.step(1, 0)
    assert player.find("last roll")
    explore(player)
    assert not player.find("last roll")


def test_the_parchment_says_when_it_tells_of_a_place_left_behind(window, well):
    player = Keyboard(window(well, ["mercenary"], speed=0))
    player.settle()
    for way, left_behind in ((-1, False), (1, True)):
        for _ in range(6):
            player.step(0, way)
            player.settle()
        assert ("EARLIER: WOODEN DOOR" in player.words) == left_behind


def test_a_fight_is_about_its_foes_and_names_no_bystander(dungeon):
    player = Keyboard(dungeon("#########\n#h..@..g#\n#########", FOLK, YAML, speed=0))
    player.settle()
    assert player.presenter.fighting
    assert "goblin" in player.words.lower()
    assert "hermit" not in player.words.lower()


def test_a_click_on_one_of_a_crowd_leads_to_that_one(dungeon):
    player = Mouse(dungeon("##########\n#hh..@.h.#\n##########", FOLK, YAML, speed=0))
    player.settle()
    player.click(player.pixel_of(player.presenter.view.focus.shifted(2, 0)))
    player.settle()
    assert (player.on, player.presenter.view.focus.x) == ("ScenePanel", 6)


@pytest.mark.parametrize(("wound", "opens_at"), [(7, "Sword"), (8, "Meal")])
def test_a_badly_hurt_heros_pack_opens_at_something_that_heals(dungeon, wound, opens_at):
    trap = f"scenes: {{chest: {{do: [{{lose: {{stamina: {wound}}}}}]}}}}"
    player = Keyboard(dungeon("####\n#@c#\n####", CHEST, trap, speed=0))
    player.confirm()
    player.settle()
    player.order("pack")
    assert player.focused.label.startswith(opens_at)


def test_water_brings_a_hint_on_crossing(dungeon):
    player = Keyboard(dungeon("#######\n#@.~..#\n#######", speed=0, hints_seen=("walk",)))
    player.settle()
    assert "To cross water or a pit, step towards it." in player.words


def test_continue_comes_first_only_for_the_adventure_that_was_asked_for(window, well, tmp_path):
    app = window(well, ["mercenary"], speed=0)
    Keyboard(app).step(0, -1)
    app.state.flush()
    same = Keyboard(window(well))
    assert "Continue" in same.words
    assert same.focused.key == "continue"
    elsewhere = Keyboard(window(load(write_pack(tmp_path / "other", road(2, ".")))))
    assert "The Well: Bottom" in elsewhere.words
    assert elsewhere.focused.key == "play"


def test_confirm_in_the_lobby_begins_and_does_not_take_a_hero_away(window, well):
    player = Keyboard(window(well))
    player.choose("friends")
    assert player.focused.key == "begin"


def test_the_map_travels_by_stairs_that_have_been_taken(window, tmp_path):
    names = {"a": ("A", "B"), "b": ("B", "A"), "c": ("C", "D"), "d": ("D", "C")}
    legend = {key: {"class": "stairs", "name": name, "to": to} for key, (name, to) in names.items()}
    legend["h"] = {"class": "area", "name": "Hall"}
    plans = [f"#######\n#{row}#\n#######" for row in ("@h..a", "b...c", "d....")]
    player = Keyboard(window(load(write_pack(tmp_path / "tower", plans, legend)), ["mercenary"], speed=0))
    for _ in range(8):
        if player.presenter.view.focus.floor < 2:
            player.confirm()
            player.settle()
    assert player.presenter.view.focus.floor == 2
    player.order("map")
    player.choose(("floor", 0))
    player.choose(("area", "Hall"))
    player.settle()
    assert player.presenter.view.focus == Pos(0, 2, 1)


def test_a_walk_squeezes_past_someone_in_the_way_and_does_not_talk_to_them_again(dungeon):
    player = Keyboard(dungeon("#" * 20 + "\n#@h" + "." * 16 + "#\n" + "#" * 20, FOLK, YAML, speed=0))
    player.confirm()
    player.settle()
    player.back()
    assert explore(player)[0] > 3
    assert [action.verb for action in player.presenter.game.actions].count("use") == 1


def test_confirm_held_down_at_a_counter_pays_only_once(dungeon):
    stall = "scenes: {chest: {choices: [{say: Ale, price: 1, do: [{tell: Good ale.}]}]}}"
    player = Keyboard(dungeon("####\n#@c#\n####", CHEST, stall, speed=0))
    purse = player.presenter.actor.silver
    for _ in range(5):
        player.confirm()
        player.settle()
    assert player.presenter.actor.silver == purse - 10


def test_a_test_of_luck_says_what_it_is_for(dungeon):
    pit = "scenes: {chest: {do: [{tell: The floor gives way.}, {test: luck}]}}"
    player = Keyboard(dungeon("####\n#@c#\n####", CHEST, pit, speed=0))
    player.confirm()
    player.settle()
    assert "The floor gives way. The Mercenary may test LUCK" in player.words


def test_a_full_pack_brings_a_hint_on_making_room(dungeon):
    hoard = "scenes: {chest: {do: [" + "{give: club}, " * 12 + "]}}"
    player = Keyboard(dungeon("####\n#@c#\n####", CHEST, hoard, speed=0, hints_seen=("walk", "use")))
    assert "no room" not in player.words
    player.confirm()
    player.settle()
    assert "There is no room for what lies here. To drop something, press I." in player.words


def test_after_a_defeat_confirm_does_not_lead_to_an_empty_page(dungeon):
    doom = "scenes: {chest: {do: [{damage: 99}]}}"
    player = Keyboard(dungeon("####\n#@c#\n####", CHEST, doom, speed=0))
    for _ in range(10):
        if player.on != "EndingScreen":
            player.confirm()
            player.settle()
    assert (player.on, player.focused.key) == ("EndingScreen", "lift")


def test_with_nowhere_to_walk_explore_says_where_there_is_a_crossing(dungeon):
    plan = "\n".join(("#" * 24, "#@ff~" + "." * 18 + "#", "#" * 24))
    player = Keyboard(dungeon(plan, {"f": {"class": "area", "name": "Ford"}}, speed=0))
    player.step(1, 0)
    explore(player)
    assert "Try the crossing (Ford), or search" in player.words
    assert "travel by the map" not in player.words


def test_water_with_nothing_unseen_beyond_it_is_no_lead(dungeon):
    player = Keyboard(dungeon("######\n#@.~.#\n######", speed=0))
    explore(player)
    assert "nowhere new to walk to. Search for a hidden way." in player.words


def test_the_map_names_places_that_are_close_together(dungeon):
    names = {"a": "Upper scullery", "b": "Lower scullery"}
    legend = {mark: {"class": "area", "name": name} for mark, name in names.items()}
    player = Keyboard(dungeon("#########\n#@ab....#\n#########", legend, speed=0))
    for _ in range(6):
        player.step(1, 0)
        player.settle()
    player.press(pg.K_m)
    assert [player.words.count(name) for name in names.values()] == [2, 2], "in the list, and on the map"


@pytest.mark.parametrize(
    ("downs", "first"), [(0, "Put away the sword"), (6, "Give the tinderbox to the Dwarf")]
)
def test_right_leads_from_a_thing_in_a_pack_to_the_first_thing_to_do_with_it(dungeon, downs, first):
    player = Keyboard(dungeon("#####\n#@..#\n#...#\n#####", party=("mercenary", "dwarf", "wizard"), speed=0))
    player.press(pg.K_i)
    for key in (*[pg.K_DOWN] * downs, pg.K_RIGHT):
        player.press(key)
    assert player.focused.label == first


def test_once_the_goal_is_met_the_panel_says_to_leave_and_explore_leads_over_water(window, tmp_path):
    prize = "scenes: {chest: {do: [{set: rich}]}}"
    plan = "#########\n#>.~..@c#\n#########"
    content = load(write_pack(tmp_path, plan, CHEST, prize, adventure={"goal": {"rich": "Get rich"}}))
    player = Keyboard(window(content, ("mercenary",), speed=0))
    assert "Now leave alive" not in player.words
    player.confirm()
    player.settle()
    assert "Now leave alive" in player.words
    assert explore(player) == (4, 1)
    assert player.presenter.question.kind == "scene"


def test_followers_are_kept_clear_of_the_panels_on_the_way_into_a_tall_room(dungeon):
    hall = ["#h...#", *["#....#"] * 7, "#...h#"]
    plan = "\n".join(("######", *hall, *["##.###"] * 3, "##@###", *["##.###"] * 5, "######"))
    party = ("mercenary", "dwarf", "wizard", "elf")
    player = Keyboard(dungeon(plan, {"h": {"class": "area", "name": "Hall"}}, party=party, speed=0))
    for _ in range(5):
        player.step(0, -1)
        player.settle()
    player.app.paint()
    feet = [player.presenter.renderer.rect_of(figure.pos).centery for figure in player.presenter.view.figures]
    assert max(feet) <= player.dungeon.panels.clear.bottom


def test_explore_does_not_keep_trying_a_door_that_turns_it_back(dungeon):
    gate = {"G": {"class": "door", "scene": "gate"}}
    plan = "\n".join(("#" * 26, "#.G@" + "." * 21 + "#", "#" * 26))
    player = Keyboard(dungeon(plan, gate, "scenes: {gate: {do: [{tell: Not today.}]}}", speed=0))
    assert explore(player) == (3, 1)
    assert explore(player)[0] > 15
    explore(player)
    assert "Try the door, or search for a hidden way. You can travel by the map." in player.words


def test_a_word_with_one_of_a_squad_does_for_all(dungeon):
    player = Keyboard(dungeon("#########\n#@h.....#\n#....h.h#\n#########", FOLK, CURT, speed=0))
    for _ in range(8):
        player.confirm()
        player.settle()
    assert [action.verb for action in player.presenter.game.actions].count("use") == 1


def ruin_with_three_hermits(seed):
    chance, width, height = random.Random(seed), 16, 7
    rows = [["#" if chance.random() < 0.3 else "." for _ in range(width)] for _ in range(height)]
    for mark in "hhh@":
        rows[chance.randrange(height)][chance.randrange(width)] = mark
    wall = "#" * (width + 2)
    return "\n".join((wall, *(f"#{''.join(row)}#" for row in rows), wall))


@pytest.mark.parametrize("seed", [2, 3, 15, 22, 24])
def test_explore_comes_to_an_end_though_strangers_drop_in_and_out_of_sight(dungeon, seed):
    player = Keyboard(dungeon(ruin_with_three_hermits(seed), FOLK, CURT, speed=0))
    for _ in range(60):
        if "nowhere new" not in player.words:
            player.confirm()
            player.settle()
    assert "nowhere new" in player.words


@pytest.mark.parametrize(("condition", "label"), [("asleep", "Wake"), ("paralysed", "Wait")])
def test_the_gold_button_does_not_walk_off_without_a_helpless_friend(dungeon, condition, label):
    plan = "\n".join(("#" * 40, "#..c" + "#" * 36, "#..@" + "." * 35 + "#", "#" * 40))
    spell = f"scenes: {{chest: {{do: [{{condition: {condition}, for: 5 minutes}}]}}}}"
    player = Keyboard(dungeon(plan, CHEST, spell, party=("mercenary", "dwarf"), speed=0))
    player.confirm()
    player.settle()
    assert [hero.state for hero in player.presenter.view.heroes] == ["unable", "able"]
    assert label in player.words
    for _ in range(2):
        player.confirm()
        player.settle()
    assert [hero.state for hero in player.presenter.view.heroes] == ["able", "able"]
    rear, front = sorted(hero.pos.x for hero in player.presenter.view.heroes)
    assert rear == front - 1 > 3


def test_explore_does_not_lead_to_bystanders_with_nothing_to_say(dungeon):
    mute = YAML.replace(", scene: chat", "")
    player = Keyboard(dungeon("########\n#@...hh#\n########", FOLK, mute, speed=0))
    assert explore(player) == (1, 1)
    assert "nowhere new" in player.words


def test_explore_gives_up_on_things_that_are_passed_by_twice(dungeon):
    player = Keyboard(dungeon("#########\n#c.@...c#\n#########", CHEST, YAML, speed=0))
    assert [explore(player)[0] for _ in range(6)] == [2, 6, 2, 6, 6, 6]
    assert "nowhere new" in player.words


def test_a_press_too_many_steals_nothing(dungeon):
    pie = "scenes: {chest: {text: A pie., choices: [{say: Steal it, deed: base, do: [{tell: Shame.}]}]}}"
    player = Keyboard(dungeon("####\n#@c#\n####", CHEST, pie, speed=0))
    player.confirm()
    assert "Steal it" in player.words and player.focused is None
    player.press("down")
    assert player.focused.label == "Leave"


def test_the_way_out_of_a_long_list_stays_in_sight_after_each_purchase(dungeon):
    wares = ", ".join(f"{{say: Ale {n}, price: 1, do: [{{tell: Good.}}]}}" for n in range(8))
    stall = f"scenes: {{chest: {{text: {'Drink up. ' * 10}, choices: [{wares}]}}}}"
    player = Keyboard(dungeon("####\n#@c#\n####", CHEST, stall, speed=0))
    player.confirm()
    for _ in range(2):
        player.settle()
        player.hold(pg.K_7, True, pg.KSCAN_7)
        player.settle()
        assert player.focused.label == "Leave"
        assert "Leave" in player.words
    assert [action.verb for action in player.presenter.game.actions].count("choose") == 2


LOCK = {
    "D": {"class": "door", "key": "iron_key"},
    "k": {"class": "item", "item": "iron_key"},
    "a": {"class": "stairs", "name": "A", "to": "B"},
    "b": {"class": "stairs", "name": "B", "to": "A"},
    "h": {"class": "area", "name": "Hall"},
}
KEY = "items: {iron_key: {name: Iron key}}"


def press_on(player, presses):
    """Confirm, but for anything that a scene offers."""
    for _ in range(presses):
        player.back() if player.on == "ScenePanel" else player.confirm()
        player.settle()


def test_explore_goes_back_to_a_locked_door_once_its_key_is_found(dungeon):
    plan = "\n".join(("#" * 26, "#.D@" + "." * 20 + "k#", "#" * 26))
    player = Keyboard(dungeon(plan, LOCK, KEY, speed=0))
    press_on(player, 12)
    told = [event.text for event in player.presenter.log]
    assert "The iron key turns in the lock." in told
    assert "nowhere new to walk to. Search" in player.words


@pytest.mark.parametrize(
    ("upstairs", "advice"),
    [("#.Dh@a#", "Try your key (Hall)"), ("#" + "." * 20 + "h@a#", "Try another floor (Hall)")],
    ids=["key", "unexplored"],
)
def test_explore_says_what_is_left_on_another_floor(window, tmp_path, upstairs, advice):
    plans = ["\n".join(("#" * len(row), row, "#" * len(row))) for row in (upstairs, "#b.k#")]
    player = Keyboard(window(load(write_pack(tmp_path, plans, LOCK, KEY)), ["mercenary"], speed=0))
    for way in (-1, -1 if "D" in upstairs else 1, 1):
        player.step(way, 0)
        player.settle()
        if player.on == "ScenePanel":
            player.back()
    press_on(player, 8)
    assert player.presenter.view.focus.floor == 1
    assert f"{advice}, or search for a hidden way. You can travel by the map." in player.words


def test_a_trap_in_plain_sight_keeps_explore_from_what_it_guards_and_from_nothing_else(dungeon):
    legend = CHEST | {"t": {"class": "trap", "scene": "chest", "sprite": "props/default", "plain": True}}
    player = Keyboard(dungeon("#########\n#c.t@..c#\n#########", legend, YAML, speed=0))
    assert [explore(player)[0] for _ in range(3)] == [6, 6, 6]
    assert "nowhere new" in player.words
