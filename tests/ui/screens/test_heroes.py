"""Heroes of one's own, through input events."""

import pygame as pg
import pytest

from game import load
from game.bots import BOTS
from game.storage.heroes import ROSTER, roster
from tests.support.heroes import leave, made, owned, settle_game, start_game, use, vault
from tests.support.packs import CASES
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse
from tests.ui.order_driver import OrderDriver

DEVICES = [Keyboard, Mouse, Gamepad]


def do(player, *wanted):
    for each in wanted:
        player.choose(each)


def turn_to(player, page):
    if not isinstance(player, Mouse) and player.app.canvas and player.app.screen.focused.pane == "page":
        player.back()
    player.choose(("entry", page))


def go_back(player):
    screen = player.app.screen
    for _ in range(2):  # from a page, the first only goes to the list
        if player.app.screen is screen:
            player.back()


def step_up(player, key, times):
    for _ in range(times):
        player.choose((key, 1) if isinstance(player, Mouse) else key)


def type_in(keys, text):
    for letter in text:
        keys.press(ord(letter.lower()))
        keys.send(pg.TEXTINPUT, text=letter)


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("device", DEVICES)
def test_a_hero_is_made_point_by_point_with_one_device(window, well, device, scale):
    player = device(window(well, size=(1024, 600), text_scale=scale))
    do(
        player,
        "Heroes",
        ("entry", "a new hero"),
        "make",
        ("people", "halfling"),
        "next",
        ("likeness", 5),
        "name",
    )
    do(player, ("key", 4, 1), ("key", 3, 0), ("key", 9, 0), "delete", "layout", ("key", 0, 2), "done")
    turn_to(player, "scores")
    for score, points in {"skill": 3, "stamina": 4, "magic": 1, "luck": 1}.items():
        step_up(player, ("score", score), points)
    assert "All the points are spent" in player.words
    turn_to(player, "skills")
    levels = {"swords": 2, "thrown": 2, "awareness": 2} | dict.fromkeys(
        ("climb", "jump", "swim", "locks", "strength", "healing"), 1
    )
    for skill, level in levels.items():
        step_up(player, ("skill", skill), level)
    turn_to(player, "finish")
    player.choose("sign on")
    assert "Spells: More to choose." in player.words and roster()[0] == []
    do(player, ("mend", "spells"), ("spell", "sleep"))
    turn_to(player, "gear")
    do(player, ("buy", "dagger"), ("buy", "sword"), ("return", "dagger"), "next", "sign on")
    (hero,) = roster()[0]
    assert player.on == "RosterMenu" and "Odô" in player.words
    assert (hero.name, hero.people, hero.portrait) == ("Odô", "Halfling", "portraits/halfling_6")
    assert hero.abilities == {
        "skill": 7,
        "stamina": 16,
        "luck": 8,
        "magic": 1,
        **levels,
        "thrown": 3,
        "sneaking": 1,
    }
    assert (hero.silver, owned(hero)) == (300, {"sword": 1, "meal": 2, "stamina_potion": 1})
    assert [spell.id for spell in hero.spells] == ["sleep"]


def test_a_new_hero_wins_the_crypt_improves_shops_and_enters_the_well(window, well):
    app, bot = window(load(CASES / "crypt"), speed=0), BOTS["sensible"](1)
    keys, mouse = Keyboard(app), Mouse(app)
    do(mouse, "New game", "Make a hero", ("entry", "name"))
    keys.choose("name")
    type_in(keys, "Wren Ashx")
    keys.press(pg.K_BACKSPACE)
    keys.confirm()
    do(mouse, "next", ("example", "mercenary"), ("entry", "finish"), "sign on", "Begin", "Set out")
    game, (before,) = keys.presenter.game, roster()[0]
    assert game.view().heroes[0].name == "Wren Ash"
    for _ in range(500):
        keys.settle()
        if game.question is None:
            break
        OrderDriver(keys, mouse).carry_out(bot.choose(game.question, game.view(0)))
    keys.confirm()
    assert "VICTORY" in keys.words
    mouse.choose("What became of them")
    earned = ROSTER.get(before.id).experience
    assert earned >= 50 and f"Comes home with {earned} experience" in keys.words
    do(mouse, "improve", ("raise", "swords"), ("entry", "buy"), ("buy", "lock_picks"))
    after = ROSTER.get(before.id)
    assert after.experience == earned - 30 and "bronze_key" not in owned(after)

    keys = Keyboard(window(well))
    do(keys, "Heroes", ("entry", before.id), "set out", "Begin", "Set out")
    (sheet,) = keys.presenter.view.heroes
    assert (keys.on, keys.presenter.game.content.adventure.id) == ("DungeonScreen", "well")
    assert (sheet.name, sheet.special_skills["Swords"], sheet.silver) == ("Wren Ash", 3, after.silver)
    assert "lock_picks" in {item.kind for item in sheet.gear}


@pytest.mark.parametrize("device", DEVICES)
def test_a_hero_improves_trades_retires_and_is_called_back(window, well, device):
    hero = made(well, experience=25)
    player = device(window(well))
    do(player, "Heroes", ("entry", hero.id), "improve", ("raise", "magic"))
    turn_to(player, "spells")
    player.choose(("spell", "light"))
    turn_to(player, "sell")
    player.choose(("sell", "sword"))
    turn_to(player, "buy")
    do(player, ("buy", "spear"), ("buy", "plate"))
    assert "more than there is in the purse" in player.words
    go_back(player)
    assert "5 experience" in player.words and "Spear" in player.words and "Light" in player.words
    do(player, "retire", "yes")
    assert roster()[0] == []
    go_back(player)
    do(player, "Hall of fame", ("entry", hero.id), "recall")
    assert roster()[0][0].silver == hero.silver + 50 - 70


def test_the_hall_plays_another_adventures_seed_again(window, well, tmp_path):
    content = vault(tmp_path / "vault")
    settle_game(leave(use(start_game(content, made(content), "elf", seed=4242), "chest")))
    pad = Gamepad(window(well))
    pad.choose("Hall of fame")
    pad.confirm()
    do(pad, "Play seed 4242 again", "Begin", "Set out")
    game = pad.presenter.game
    assert (game.seed, game.content.adventure.id) == (4242, "vault")
    assert [hero.name for hero in game.view().heroes] == ["Brenna", "Elf"]


def test_a_ready_made_survivor_is_renamed_let_go_and_called_back(window, tmp_path):
    keys = Keyboard(window(vault(tmp_path / "vault"), party=["thief"], speed=0))
    keys.presenter.act(next(o for o in keys.presenter.options() if "way out" in o.label))
    keys.settle()
    keys.choose("Leave the dungeon")
    keys.settle()
    keys.confirm()
    do(keys, "What became of them", ("entry", 0), "rename")
    for _ in roster()[0][0].name:
        keys.press(pg.K_BACKSPACE)
    keys.confirm()
    assert "A hero needs a name." in keys.words
    type_in(keys, "Sly")
    keys.confirm()
    assert "Sly" in keys.words and [(hero.name, hero.people) for hero in roster()[0]] == [("Sly", "Thief")]
    keys.choose("Let them go")
    assert roster()[0] == []
    keys.choose("Call back to the roster")
    assert len(roster()[0]) == 1


def test_a_half_made_hero_is_not_thrown_away_by_one_click(window, well):
    mouse = Mouse(window(well))
    do(mouse, "New game", "Make a hero", ("entry", "example"), ("example", "elf"), "close", "Not yet")
    assert mouse.on == "HeroCreationMenu"
    do(mouse, "close", "Discard the hero")
    assert mouse.on == "PartyMenu" and roster()[0] == []


def test_a_newer_file_is_explained_beside_the_heroes_who_can_be_read(window, well):
    made(well)
    (ROSTER.folder / "later.json").write_text('{"format": 2}')
    mouse = Mouse(window(well))
    do(mouse, "Heroes", "Could not be read")
    assert "needs a newer Lanternfall" in mouse.words and "Brenna" in mouse.words


def test_a_map_note_is_spelt_out_on_a_gamepad(window, well):
    pad = Gamepad(window(well, party=["elf"], speed=0))
    pad.settle()
    pad.press(pg.CONTROLLER_BUTTON_BACK)
    do(pad, "pin", "Pick the letters", ("key", 6, 0), ("key", 4, 1))
    pad.press(pg.CONTROLLER_BUTTON_START)
    assert list(pad.presenter.notes.values()) == ["Go"]
