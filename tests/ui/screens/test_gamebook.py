"""The gamebook rulesets in the window, from the title to the second attempt."""

import pygame as pg
import pytest

from game import Action, Game, load
from game.engine.actions import Advice
from game.engine.setup import Player as Seat
from game.engine.setup import Setup, Table
from game.storage.remembered_maps import recall
from game.ui.screens.adventure_sheet import AdventureSheet
from game.ui.screens.game_requests import play_game
from tests.support.packs import write_pack
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

DEVICES = pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
CELL = """
    ######
    #@t.>#
    #....#
    ######"""
HALLS = [
    """
    ###########
    #a..#b....#
    #.@d+....>#
    #..a#....b#
    ###########""",
    """
    #####
    #cu.#
    #..c#
    #####""",
]
PLACES = {
    "a": {"class": "area", "name": "Porch"},
    "b": {"class": "area", "name": "Scullery"},
    "c": {"class": "area", "name": "Cellar"},
    "d": {"class": "feature", "name": "Plaque", "scene": "plaque"},
    "u": {"class": "stairs", "name": "Up", "to": "Down"},
}
YAML = """
    monsters:
      troll: {name: Troll, skill: 9, stamina: 12}
    scenes:
      plaque: {text: Brass., choices: [{say: Read it, do: [{remember: Knock twice.}, close]}]}
"""
ROLLED = (3, 6, 6, 4)  # SKILL 9, STAMINA 24, LUCK 10
WIN, LOSE = (6, 5, 1, 1), (1, 1, 5, 6)


@pytest.fixture
def pack(tmp_path):
    def written(plan=CELL, ruleset="classic", adventure=None, **troll):
        legend = PLACES | {"t": {"class": "monster", "monster": "troll", **troll}}
        legend["v"] = {"class": "stairs", "name": "Down", "to": "Up"}
        return load(write_pack(tmp_path / "pack", plan, legend, YAML, adventure=adventure), ruleset=ruleset)

    return written


@pytest.fixture
def fight(window, pack):
    """A rolled hero beside a troll, with these dice to come."""

    def begun(device, *dice, escape=False, **settings):
        content = pack(escape=escape)
        app = window(content, **{"speed": 0, **settings})
        game = Game.start(content, seed=3, dice=ROLLED)
        game.apply(game.question.options[0])
        while game.question.kind != "declare":
            game.apply(next(o for o in game.question.options if o.action.verb in ("wait", "decline")))
        director = Action("switch", what="director")
        for action in (director, Action("fix", faces=dice), director) if dice else ():
            game.apply(action)
        play_game(app, game)
        player = device(app)
        player.settle()
        return player

    return begun


def luck(player):
    return player.presenter.view.heroes[0].luck.now


@DEVICES
def test_from_the_title_to_a_rolled_hero_with_a_potion(window, well, device):
    player = device(window(well, size=(1024, 600), text_scale=2, speed=0))
    for wanted in ("New game", "ruleset", ("ruleset", "ildior")):
        player.choose(wanted)
    assert player.app.screen.menu.party == ["adventurer"]
    assert "Rolled as you set out" in player.words and "STAMINA" not in player.words
    for wanted in (("hero", "wayfarer"), "Begin", "Set out", "Potion of Fortune"):
        player.choose(wanted)
    (hero,) = player.presenter.view.heroes
    assert (player.on, hero.kind) == ("DungeonScreen", "wayfarer")
    assert f"AWARENESS {hero.awareness.now}" in player.words
    player.settle()
    player.order("sheet")
    assert f"SKILL {hero.skill.now} Initial {hero.skill.initial}" in player.words
    assert "Potion of Fortune" in [item.name for item in hero.gear]


def test_a_hero_who_was_only_dealt_is_said_to_give_way(window, pack):
    player = Keyboard(window(pack(), speed=0))
    player.choose("New game")
    assert "Goes, unless you pick another" in player.words
    for kind in ("adventurer", "wayfarer"):
        player.choose(("hero", kind))
    assert player.app.screen.menu.party == ["adventurer", "wayfarer"]
    assert "Leads the party" in player.words and "unless you pick" not in player.words


def test_the_lobby_deals_rolled_heroes_and_each_player_rolls(window, well):
    mouse = Mouse(window(well, speed=0))
    for wanted in ("friends", ("entry", "how"), "ruleset", ("ruleset", "classic"), "begin", "descend"):
        mouse.choose(wanted)
    for name, potion in (("Player 1: Adventurer", "Skill"), ("Player 2: Wayfarer", "Fortune")):
        mouse.wait()
        assert name in mouse.words
        mouse.choose(potion)
    potions = [item.kind for h in mouse.presenter.view.heroes for item in h.gear if item.sort == "potion"]
    assert potions == ["skill_potion", "fortune_potion"]


def test_the_dice_land_one_score_at_a_time_and_skipping_chooses_nothing(window, pack):
    app = window(content := pack())
    play_game(app, Game.start(content, dice=ROLLED))
    keys = Keyboard(app)
    assert keys.on == "CharacterRollScreen" and "+6 9" not in keys.words
    keys.wait(1)
    assert "+6 9" in keys.words and "+12 24" not in keys.words
    keys.confirm(), keys.confirm()
    assert "+12 24" in keys.words and not keys.presenter.game.actions
    keys.wait(0.5)
    keys.confirm()
    assert "strength_potion" in [item.kind for item in keys.presenter.actor.gear]


@DEVICES
def test_real_dice_roll_the_hero(window, pack, device):
    app = window(content := pack())
    play_game(app, Game.start(content, real_dice=True))
    player = device(app)
    for faces in ((6,), (2, 5), (1,)):
        for face in faces:
            player.choose(("face", face))
        player.choose("done")
    hero = player.presenter.actor
    assert (hero.skill.now, hero.stamina.now, hero.luck.now) == (12, 19, 7)
    assert player.find("Potion of Skill")


def test_the_sheet_of_a_hero_who_is_still_to_be_rolled_shows_no_scores(window, pack):
    app = window(content := pack())
    dungeon = play_game(app, Game.start(content, dice=[3], real_dice=True))
    player = Keyboard(app)
    app.open(AdventureSheet(app, dungeon.presenter, dungeon.presenter.actor.id))
    assert (player.words.count("Not rolled yet"), player.words.count("Initial")) == (2, 1)


def test_a_bot_rolls_without_holding_up_the_table(window):
    app = window(content := load("well", ruleset="classic"), speed=0)
    table = Table((Seat(away=True), Seat()))
    play_game(app, Game.begin(content, Setup(("adventurer", "outlaw"), 1, table=table)))
    keys = Keyboard(app)
    keys.wait(2)
    assert "Player 2: Outlaw" in keys.words and keys.find("Potion of Skill")


def test_a_player_who_leaves_at_the_bottles_is_chosen_for(window, pack):
    app = window(content := pack(), speed=0)
    play_game(app, Game.begin(content, Setup(("adventurer", "outlaw"), 1, table=Table((Seat(), Seat())))))
    mouse = Mouse(app)
    for wanted in ("close", "table", ("entry", 0), "presence", "close", "resume"):
        mouse.choose(wanted)
    mouse.wait(2)
    assert "Player 2: Outlaw" in mouse.words and mouse.find("Potion of Skill")


@DEVICES
def test_a_wound_is_offered_beside_its_rolls_and_luck_can_be_tested(fight, device):
    player = fight(device, *WIN, 1, 1)
    before = luck(player)
    player.order("confirm")
    player.settle()
    assert player.on == "DungeonScreen" and "YOU WOUND TROLL" in player.words
    assert "hits 20" in player.words and "11" in player.words.split("hits 20")[1].split()[:8]
    assert player.words.count("to win the fight") == 2
    player.order("luck")
    player.settle()
    assert luck(player) == before - 1
    assert "2 Wound + 2 Lucky" in player.words


@pytest.mark.parametrize(
    ("device", "key"), [(Keyboard, pg.K_l), (Gamepad, pg.CONTROLLER_BUTTON_LEFTSHOULDER)], ids=["L", "LB"]
)
def test_one_key_tests_luck(fight, device, key):
    player = fight(device, *LOSE, 6, 6)
    stamina = player.presenter.actor.stamina.now
    player.confirm(), player.settle(), player.press(key), player.settle()
    assert player.presenter.actor.stamina.now == stamina - 3


@pytest.mark.parametrize("speed", [0, 1])
@pytest.mark.parametrize("way", ["Enter", "A", "arrow", "pad", "Fight button", "Attack button", "foe"])
def test_attacking_again_and_again_never_spends_luck(fight, way, speed):
    device = {"pad": Gamepad, "Fight button": Mouse, "Attack button": Mouse, "foe": Mouse}.get(way, Keyboard)
    player = fight(device, *WIN, *LOSE, *WIN, speed=speed)
    start = len(player.presenter.game.actions)
    if device is Mouse and way != "foe":
        player.reach(("bar", "confirm" if way == "Fight button" else "attack"))
    elif way == "foe":
        player.point(player.pixel_of(player.presenter.view.focus.shifted(1, 0)))
    for _ in range(9):
        player.press({"A": pg.K_a, "arrow": "right"}[way]) if way in ("A", "arrow") else player.confirm()
        player.wait(0.1)
    verbs = [action.verb for action in player.presenter.game.actions[start:]]
    assert verbs.count("decline") >= 3 and "test_luck" not in verbs


def test_offers_can_be_left_to_the_adviser(fight):
    player = fight(Keyboard, luck_offers="when advised", luck_adviser=False)
    offered = 0
    while player.presenter.view.round and player.presenter.question:
        if gamble := player.presenter.gamble:
            offered += 1
            assert gamble.advice.tested > gamble.advice.untested and "to win" not in player.words
        player.confirm(), player.settle()
    assert 0 < offered < sum(action.verb == "decline" for action in player.presenter.game.actions)


@pytest.mark.parametrize("escape", [False, True])
def test_the_bar_has_what_the_rules_have(fight, escape):
    player = fight(Keyboard, escape=escape)
    labels = [control.label for control in player.app.canvas.controls if control.stop]
    assert labels == ["Fight", "Attack", "Sheet", "Pack", "Escape" if escape else "No escape", "More", "Menu"]
    player.press(pg.K_f), player.settle()
    assert ("Take 2" if escape else "There is no escape") in player.words


def halls(pack, ruleset):
    plans = [HALLS[0].replace("#b....#", "#b...v#"), HALLS[1]]
    return pack(plans, ruleset, {"storeys": [{"name": "Ground floor"}, {"name": "Below stairs"}]})


@pytest.mark.parametrize("ruleset", ["aff", "classic"])
def test_a_clue_calls_for_attention_until_it_is_read(window, pack, ruleset):
    mouse = Mouse(window(halls(pack, ruleset), ["mercenary"], speed=0))
    mouse.settle(), mouse.order("confirm"), mouse.settle(), mouse.choose("Read it"), mouse.settle()
    assert "Noted: Knock twice." in mouse.words
    mouse.choose("New clue")
    assert "• Knock twice." in mouse.words
    mouse.back()
    assert not mouse.find("New clue")


@DEVICES
def test_the_next_attempt_has_the_old_map_until_it_is_forgotten(window, pack, device):
    content = halls(pack, "classic")
    app = window(content, ["mercenary"], speed=0)
    player = device(app)
    player.presenter.notes[player.presenter.view.focus] = "Came in here"
    stairs = next(each.pos for each in content.floors[0].objects if each.name == "Down")
    for _ in range(20):
        if player.presenter.view.focus.floor == 0:
            goal = (
                stairs
                if stairs in player.presenter.view.chart.ground
                else player.presenter.view.focus.shifted(0, 1)
            )
            player.dungeon.controller.go(goal) if goal == stairs else player.dungeon.run("explore")
            player.settle()
    assert "Below stairs" in player.words
    player.dungeon.run("map")
    assert player.focused.label == "Below stairs"
    player.back()
    app.state.flush()
    play_game(app, Game.start(content, ["mercenary"]))
    player.settle(), player.order("map")
    assert "FROM EARLIER ATTEMPTS Came in here Scullery" in player.words
    player.choose(("floor", 1))
    assert "Map: Below stairs" in player.words and "Cellar" in player.words
    player.back(), player.order("menu")
    for wanted in ("settings", ("entry", "gamebook"), "remember_maps"):
        player.choose(wanted)
    assert not player.presenter.session.old_map and recall(content)
    for wanted in ("remember_maps", "forget", "yes"):
        player.choose(wanted)
    assert not player.presenter.session.old_map and not recall(content)


def test_the_sheet_of_a_hero_who_is_still_to_be_rolled_can_be_opened(window, pack):
    player = Keyboard(window(halls(pack, "ildior"), ["adventurer", "wayfarer"], speed=0))
    player.settle()
    player.press(pg.K_ESCAPE)
    player.choose("Adventure Sheet")
    player.step(1, 0)
    assert "Wayfarer" in player.words and "AWARENESS Not rolled yet" in player.words


@pytest.mark.parametrize(
    ("tested", "untested", "advised"),
    [(1, 0.9999, False), (1, 0.99, True), (0.5004, 0.5, False), (0.502, 0.5, True), (1e-6, 0, True)],
)
def test_luck_is_advised_for_a_gain_that_shows_or_for_the_only_chance(tested, untested, advised):
    assert Advice(tested, untested).favours_a_test == advised


def test_how_a_round_works_is_told_after_the_first_wound(fight):
    player = fight(Keyboard, *WIN, hints_seen=("fight", "gamble"))
    for _ in range(2):
        player.confirm()
        player.settle()
    assert "The higher total wounds." in player.words


@pytest.mark.parametrize("same_game", [True, False])
def test_earlier_adventurers_are_spoken_of_only_if_they_saw_more(window, pack, same_game):
    content = pack("#" * 30 + "\n#@" + "." * 27 + "#\n" + "#" * 30, "classic", {})
    app = window(content, ["mercenary"], speed=0, hints_seen=("walk",))
    player = Keyboard(app)
    player.settle(), player.press(pg.K_x), player.settle()
    app.state.flush()
    play_game(app, player.presenter.game if same_game else Game.start(content, ["mercenary"]))
    player.settle()
    assert ("earlier adventurers" in player.words) != same_game
