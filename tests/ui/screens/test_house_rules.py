"""The house rules in the window, by each device alone."""

import pygame as pg
import pytest

from game import Action, Game, load
from game.ui.screens.game_requests import play_game
from game.ui.widgets.runes import SHAPES, rune
from tests.support.packs import write_pack
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

DEVICES = pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
LARGE_TEXT = {"size": (1024, 600), "text_scale": 2}
ROOM = "########\n#@....>#\n#......#\n########"
BESIDE = "######\n#@t.>#\n#....#\n######"
LEGEND = {
    "t": {"class": "monster", "monster": "troll"},
    "q": {"class": "monster", "monster": "troll", "one_at_a_time": True},
    "p": {"class": "feature", "name": "Plaque", "scene": "plaque"},
}
YAML = """
    monsters:
      troll: {name: Troll, skill: 7, stamina: 30, duels: true}
    items:
      tonic: {name: Tonic, unidentified: {name: Green bottle}, do: [{tell: Bracing.}]}
    scenes:
      plaque:
        text: Brass.
        choices:
          - {say: Read it, do: [close, {inscription: [NOON, GO ON]}]}
          - {say: Polish it, deed: noble, do: [close]}
          - {say: Prise it off, do: [{give: tonic}, close]}
"""
PLAQUE = ROOM.replace("@.", "@p")


@pytest.fixture
def play(window, tmp_path):
    def begun(device, plan, *rules, ruleset=None, dice=(), party=("mercenary",), **settings):
        content = load(write_pack(tmp_path / "pack", plan, LEGEND, YAML), ruleset=ruleset, rules=rules)
        app = window(content, **{"speed": 0, **LARGE_TEXT, **settings})
        play_game(app, Game.start(content, None if ruleset else party, 1, dice=dice))
        player = device(app)
        player.settle()
        return player

    return begun


def do(player, *wanted):
    """Each is a command of the bar, or a control of the screen that is open."""
    for each in wanted:
        player.order(each) if player.on == "DungeonScreen" else player.choose(each)
        player.settle()


def fix(player, *faces):
    for action in (
        Action("switch", what="director"),
        Action("fix", faces=faces),
        Action("switch", what="director"),
    ):
        player.presenter.act(action)
    player.settle()


def until_the_fight(player):
    while not player.presenter.fighting:
        player.presenter.act(player.presenter.option("decline", "wait"))
    player.settle()


@DEVICES
def test_rules_are_chosen_warned_of_and_carried_into_the_game(window, well, device):
    player = device(window(well, speed=0, **LARGE_TEXT))
    for wanted in ("New game", "house", ("preset", "Fantasy Hero"), ("rule", "swap_scores")):
        player.choose(wanted)
    assert "On, but idle" in player.words and "heroes are not rolled up" in player.words
    player.choose(("rule", "power"))
    player.back()
    assert "House rules: 7 on" in player.words and "Idle under these rules: Swap scores" in player.words
    player.choose("Begin")
    player.choose("Set out")
    chosen = set(player.presenter.game.content.house)
    assert {"sweep", "swap_scores"} < chosen and "power" not in chosen


def test_the_lobby_keeps_its_heroes_when_rules_are_chosen(window, well):
    player = Mouse(window(well, speed=0))
    for wanted in ("Play with friends", ("entry", 0), "Thief", ("entry", "how")):
        player.choose(wanted)
    heroes = [kind for seat in (0, 1) for kind in player.app.screen.menu.heroes_of(seat)]
    for wanted in ("house", ("rule", "fatigue"), "close", "Begin", "Set out"):
        player.choose(wanted)
    assert player.presenter.game.content.house == ("fatigue",)
    assert {hero.kind for hero in player.presenter.view.heroes} == set(heroes)


def test_an_idle_rule_from_the_command_line_is_warned_of_and_a_save_names_it(window, tmp_path):
    content = load(write_pack(tmp_path / "pack", ROOM), rules=["swap-scores"])
    player = Mouse(window(content, ["mercenary"], speed=0))
    assert "swap-scores does nothing under aff" in player.words
    do(player, "Very well", "menu", "How to play", ("entry", "house"))
    assert "give up 2 from one score" in player.words
    do(player, "close", "menu", "Save and leave", "Saved games")
    assert "house rules" in player.words and "House rules: Swap scores." in player.words


def test_no_two_runes_look_alike():
    assert len({pg.image.tobytes(rune(name, 24, (0, 0, 0)), "RGBA") for name in SHAPES}) == 26


@DEVICES
def test_an_inscription_is_pencilled_out(play, device):
    player = play(device, PLAQUE, "translation")
    do(player, "confirm", "Read it", ("rune", 0, 0), ("letter", "D"), ("rune", 0, 1), ("letter", "E"))
    assert "will not bear that reading" in player.words
    do(player, ("rune", 0, 0), ("letter", "N"), ("rune", 0, 2), ("letter", "O"))
    assert player.presenter.actor.experience == 10
    assert player.app.screen.runes.lines[1][1:] == "O ON"
    player.back()
    do(player, "house")
    assert "House rule: Translation." in player.words
    do(player, "Work on inscription 1", ("rune", 1, 0), ("letter", "G"))
    assert player.presenter.actor.experience == 20
    do(player, "Go on")
    assert player.on == "DungeonScreen" and player.presenter.exploring


def test_letters_can_be_typed_and_rubbed_out(play):
    player = play(Keyboard, PLAQUE, "translation")
    do(player, "confirm", "Read it")
    player.send(pg.TEXTINPUT, text="x")
    player.back()
    assert player.on == "RunePanel" and not player.presenter.session.rune_guesses.letters
    for letter in "n7og":
        player.send(pg.TEXTINPUT, text=letter)
    assert player.presenter.actor.experience == 20


def test_pencil_marks_are_there_on_another_day(play, window, well):
    player = play(Keyboard, PLAQUE, "translation")
    do(player, "confirm", "Read it")
    player.send(pg.TEXTINPUT, text="n")
    player.app.state.flush()
    player = Keyboard(window(well))
    do(player, "continue")
    for letter in "og":
        player.send(pg.TEXTINPUT, text=letter)
    assert player.presenter.actor.experience == 20


@DEVICES
def test_a_failed_study_is_shown_and_rolled_again(play, device):
    player = play(device, PLAQUE, "translation", "story-penalties")
    do(player, "confirm", "Polish it", "use", "Read it")
    fix(player, 6, 6, 1, 1)
    do(player, "study")
    rolls = player.presenter.rolls
    assert player.on == "DungeonScreen" and rolls.pages[rolls.index][1][0].roll.faces == (6, 6)
    do(player, "luck")
    assert player.on == "RunePanel" and "O" in player.app.screen.runes.lines[0]


@DEVICES
def test_a_duel_is_fought_from_the_bar(play, device):
    player = play(device, BESIDE, "duels")
    until_the_fight(player)
    fix(player, 1, 2, 6, 5, 3, 6, 6)
    do(player, "house", "Challenge")
    assert player.on == "DungeonScreen" and "There is no mark" in player.words
    do(player, "confirm")
    assert "THE MARK" in player.words and "Roll for 18 or more" in player.words
    do(player, "defend")
    assert "+3 waiting from a parry" in player.words


def test_a_real_d4_is_asked_for(play):
    player = play(Mouse, BESIDE, "duels")
    until_the_fight(player)
    fix(player, 1, 2, 6, 5)
    do(player, "house", "Challenge", "confirm")
    player.presenter.act(Action("switch", what="real_dice"))
    player.settle()
    do(player, "defend")
    assert player.find(("face", 4)) and not player.find(("face", 5))


def test_two_weapons_are_hinted_and_seen_in_the_hands(play):
    player = play(Gamepad, BESIDE, "two-weapons", speed=1, hints_seen=("fight",))
    until_the_fight(player)
    assert "A house rule allows it" in player.words
    do(player, "house")
    assert "%" in player.words and "parry with the off hand" in player.words
    player.choose("both hands")
    held = set()
    while player.presenter.renderer.busy:
        player.wait()
        held |= set(player.presenter.renderer._scene.actors[player.presenter.actor.id].figure.hands)
    assert player.app.content.gear("dagger").sprite in held


@DEVICES
def test_the_outfitter_and_fortune(play, device):
    player = play(device, ROOM, "boomerangs", "starting-acquisitions", "fortune")
    while "outfitter" not in player.words:
        do(player, "Share in it")
    do(player, "Boomerang", "Set out")
    assert "Boomerang" in [item.name for item in player.presenter.actor.gear]


@DEVICES
def test_scores_are_swapped_where_they_are_rolled(play, device):
    player = play(device, ROOM, "swap-scores", ruleset="classic", dice=(2, 6, 5, 1))
    do(player, "STAMINA 23 to 21, and SKILL 8 to 9")
    assert player.on == "CharacterRollScreen" and "23 → 21" in player.words and "8 → 9" in player.words


def test_spells_cost_power(play):
    player = play(Mouse, ROOM, "power", party=("wizard",), size=(1280, 720), text_scale=1)
    do(player, "cast")
    hero = player.presenter.actor
    spell = next(iter(hero.spell_costs))
    do(player, ("entry", (hero.id, spell)))
    assert hero.spell_costs[spell] != player.app.content.spells[spell].cost
    assert f"{hero.spell_costs[spell]} of {hero.magic_points.now} POWER" in player.words


def test_an_unidentified_thing_keeps_its_secret(play):
    player = play(Mouse, PLAQUE, size=(1280, 720), text_scale=1)
    do(player, "confirm", "Prise it off", "pack", "Green bottle")
    assert "unidentified" in player.words.lower() and "Tonic" not in player.words


def test_foes_who_come_one_at_a_time_are_said_to(play):
    player = play(Mouse, "######\n#@q.>#\n#.q..#\n######", size=(1280, 720), text_scale=1)
    until_the_fight(player)
    assert "ONE AT A TIME" in player.words


def test_a_list_of_options_gives_a_spells_cost_in_power(play):
    player = play(Mouse, ROOM, "power", party=("wizard",), size=(1280, 720), text_scale=1)
    player.app.screen.visit(player.presenter.view.focus, ask=True)
    player.app.touch()
    assert player.on == "OptionList" and " POWER." in player.words and "magic point" not in player.words
