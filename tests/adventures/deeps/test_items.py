"""Each magic item changes a staged fight. Every die shows 3, so SKILL decides."""

from dataclasses import replace

import pytest

from game.app.autosave import Autosaver
from game.app.roster.loot import sort_loot
from game.content.floors import Ground
from game.storage.saves.reader import read_save
from tests.support.abilities import hall
from tests.support.game_driver import scene
from tests.support.staged_fights import apart, carrying, fight, floor_under, left, mine, stage


def luck(name):
    return lambda game: game.hero(name).luck.now


def magic(game):
    return game.hero().magic_points.now


def both(*looks):
    return lambda game: tuple(look(game) for look in looks)


def hurt(name):
    return lambda game: game.stamina(name) < 20


# The item: the hall, the party, the orders, what is looked at, and that without and with the item.
SCENES = {
    "bottled_winter": ("@..r", "me", "ability bottled_winter 3", left("rival"), (20,), (18,)),
    "wet_tuesday": ("@r", "me", "ability wet_tuesday 1, stand", left("rival"), (20,), (17,)),
    "potted_thunder": (
        "@..d...",
        "me",
        "ability potted_thunder 2",
        both(apart("dummy"), left("dummy")),
        (3, (20,)),
        (5, (18,)),
    ),
    "family_quarrel": ("@..md", "me", "ability family_quarrel master, defend", hurt("dummy"), False, True),
    "pinch_of_night": ("@r", "me", "ability pinch_of_night 1, stand", left("rival"), (20,), (17,)),
    "pocket_hole": ("@.m....d", "me", "ability pocket_hole master", left("master"), (20,), (0,)),
    "hedge_seed": ("@....g", "me", "ability hedge_seed 3", apart("walker"), 1, 3),
    "dragon_pepper": ("@d.s", "me", "ability dragon_pepper 1", left("dummy", "sapling"), (20, 6), (15, 1)),
    "jar_of_noon": ("@r", "me", "ability jar_of_noon", left("rival"), (20,), (17,)),
    "tin_soldier": (".@.d ....", "me", "ability tin_soldier, defend, defend", hurt("dummy"), False, True),
    "spare_minute": ("@m", "me", "ability spare_minute, stand", mine, 10, 16),
    "smelling_salts": (
        "@m",
        "me",
        "ability jab master, ability smelling_salts me, ability jab master",
        left("me", "master"),
        (7, 19),
        (10, 18),
    ),
    "giants_milk": (
        "@d..",
        "me",
        "use_item unlabelled_phial, attack dummy",
        both(apart("dummy"), left("dummy")),
        (1, (17,)),
        (2, (15,)),
    ),
    "troll_broth": ("@m", "me", "use_item unlabelled_phial, stand", mine, 10, 14),
    "nightcap": ("@.d", "me", "use_item unlabelled_phial", lambda game: game.view.round, 2, 5),
    "nurses_cordial": ("@m", "me", "stand, stand, use_item nurses_cordial", mine, 7, 13),
    "ninth_life": ("@m", "frail", "stand", mine, 0, 3),
    "bailiffs_knock": ("@d...", "me", "attack dummy", apart("dummy"), 1, 3),
    "conger": ("@c", "me", "attack colossus", mine, 7, 16),
    "last_argument": ("@d", "me", "attack dummy", left("dummy"), (17,), (15,)),
    "grandmothers_poker": ("@..d", "me", "ability poke_the_fire 3", floor_under("dummy"), [], ["fire"]),
    "long_division": ("s@w", "me", "attack weakling", left("sapling"), (6,), (3,)),
    "moth": ("@d", "me", "lantern shuttered, attack dummy", left("dummy"), (17,), (15,)),
    "staff_of_not_now": ("@m...", "me", "cast dart master", mine, 13, 16),
    "anglers_bow": ("@.....d", "shooter", "shoot dummy", apart("dummy"), 6, 3),
    "link_boy": ("@..d", "me", "shoot dummy", left("dummy"), (20,), (17,)),
    "hedgehog_coat": ("@m", "me", "ability bristle, stand", left("master"), (20,), (14,)),
    "cuttle_coat": ("m@r", "me", "attack rival, attack rival", left("rival"), (20,), (17,)),
    "hired_harness": ("@m", "me", "stand", lambda game: (mine(game), game.hero().silver), (13, 50), (16, 20)),
    "tradesmens_entrance": ("@m....", "me", "ability slam_the_door master", apart("master"), 1, 4),
    "vanity": ("@...a", "me", "defend, defend", mine, 10, 16),
    "kettle_helm": ("@m..", "me", "stand, stand", left("master"), (20,), (18,)),
    "galoshes": ("Wr", "me", "stand", left("rival"), (20,), (17,)),
    "cinder_slippers": (
        "@....d",
        "me",
        "ability hotfoot 1",
        lambda game: (apart("dummy")(game), mine(game)),
        (5, 16),
        (1, 16),
    ),
    "masons_mitts": ("@d", "me", "push dummy, attack dummy", left("dummy"), (15,), (12,)),
    "captains_sash": ("@2r", "me pal", "ability jab rival", left("rival"), (19,), (16,)),
    "ring_of_small_mercies": ("@b", "me", "stand, stand, stand, ability jab bully", mine, 7, 10),
    "ring_of_importance": ("@....r", "me", "stand", left("rival"), (20,), (17,)),
    "owl_hood": ("@r", "me", "lantern shuttered, stand, stand", left("rival"), (20,), (17,)),
    "hares_other_foot": ("2@d", "me pal", "defend", luck("pal"), 10, 9),
    "bad_penny": ("@..c", "me", "ability bad_penny colossus", mine, 7, 16),
    "apron_strings": ("@...2m", "me pal", "ability apron_strings pal", left("pal"), (13,), (16,)),
    "lonely_lodestone": (
        "@.d...s",
        "me",
        "ability lonely_lodestone 4",
        both(apart("dummy"), apart("sapling")),
        (2, 6),
        (4, 5),
    ),
    "scapegoat": ("m@..d", "me", "ability lay_the_blame dummy, stand", left("dummy"), (20,), (16,)),
    "doctors_leech": (
        "@..d",
        "me",
        "cast dart dummy, cast dart dummy, ability doctors_leech",
        lambda game: (magic(game), mine(game)),
        (6, 16),
        (10, 13),
    ),
    "sextons_whistle": (
        "@w.d ....",
        "me",
        "attack weakling, ability sextons_whistle, defend, defend",
        hurt("dummy"),
        False,
        True,
    ),
    "widows_cruse": ("@r", "me", "ability tip_the_cruse 1", left("rival"), (20,), (17,)),
}


@pytest.mark.parametrize("item", SCENES)
def test_an_item_changes_the_outcome(item):
    rows, party, orders, look, without, carried = SCENES[item]
    games = (carrying(rows, party, *kinds) for kinds in ((), (item,)))
    assert [look(fight(game, orders)) for game in games] == [without, carried]


def drawn(table):
    return [row.item for row in stage("@d", "me").tables[table].rows]


def test_all_50_can_be_found_and_have_a_scene_a_price_and_a_picture_of_their_own():
    content, kinds = stage("@d", "me"), drawn("magic_minor") + drawn("magic_major")
    assert len(kinds) == 50
    assert set(kinds) == {*SCENES, "receipt_in_full", "pawnbrokers_glass", "burglars_glim"}  # tested below
    for entry in map(content.gear, kinds):
        assert entry.value and entry.sprite == f"items/{entry.id}"
        assert all(content.abilities[id].sound for id in entry.abilities)


def finding(*kinds, party="fighter", rows=("@..",), **more):
    """Starts a game with no fight, in which the first hero has just been given these."""
    return scene(hall(*rows), party, first=str([{"give": kind} for kind in kinds]), **more)


def test_the_glass_shows_a_curse_before_it_binds_and_the_receipt_lifts_one_that_has():
    game = finding("ring_of_importance", "pawnbrokers_glass", "receipt_in_full")
    assert "ring_of_importance" not in game.carried()
    game.do("use_item", "pawnbrokers_glass")
    assert [item.curse for item in game.hero().gear if item.kind == "ring_of_importance"] == ["known"]
    assert not game.do("wear", "ring_of_importance").offers("stow", "ring_of_importance")
    assert game.do("use_item", "receipt_in_full").offers("stow", "ring_of_importance")


@pytest.mark.parametrize(
    "kinds",
    [
        ("conger", "last_argument"),
        ("ring_of_small_mercies", "ring_of_importance"),
        ("giants_milk", "troll_broth", "nightcap"),
    ],
)
def test_nothing_on_a_sheet_tells_look_alikes_apart(kinds):
    found = [replace(item, id=0) for item in finding(*kinds).hero().gear if item.sort == "unidentified"]
    assert found == [found[0]] * len(kinds)


@pytest.mark.parametrize(("light", "seen"), [("lantern", True), ("burglars_glim", False)])
def test_a_sentry_does_not_see_the_glim(light, seen):
    legend = {"n": {"class": "monster", "monster": "sentry"}}
    yaml = "monsters: {sentry: {name: Sentry, skill: 5, stamina: 5, behaviour: guard}}"
    game = finding("burglars_glim", rows=("@+....n",), legend=legend, yaml=yaml)
    if light != "lantern":
        game.do("douse", "lantern").do("light", light)
    game.step("east")
    assert ("has noticed you" in " ".join(each.text for each in game.wait(20).game.events())) == seen


def test_the_cruse_fills_the_lantern_once_on_a_floor():
    game = finding("widows_cruse", adventure={"oil": 400}).wait(600)
    before = game.view.oil.now
    assert game.do("ability", what="fill_from_the_cruse").view.oil.now == before + 100 - 3  # a round's light
    assert not game.offers("ability", what="fill_from_the_cruse")


def test_the_hole_is_foreseen_spares_a_boss_and_closes_even_after_a_save():
    game = carrying("@.m.k", "me", "pocket_hole")
    assert not carrying("@.k", "me", "pocket_hole").offers("ability", what="pocket_hole")
    assert game.option("ability", "master", what="pocket_hole").previews[0].touched[0].kills == "surely"
    hole = game.figure("master").pos
    assert fight(game, "ability pocket_hole master").view.chart.ground[hole] is Ground.PIT
    keeper = Autosaver(game.game)
    keeper.note()
    assert not keeper.flush()
    game.game = read_save(keeper.path).resume()
    assert game.wait(20).view.chart.ground[hole] is Ground.FLOOR


def test_a_nightcap_that_is_thrown_puts_a_foe_to_sleep():
    game = carrying("@..m", "me", "nightcap")
    game.apply(game.option("throw", "unlabelled_phial").at(game.figure("master").pos))
    assert game.conditions("master") == ["asleep"]


@pytest.mark.parametrize(
    ("item", "rows", "orders"),
    [
        ("tin_soldier", ".@w ...", "ability tin_soldier"),
        ("sextons_whistle", "@w.w ....", "stand, ability sextons_whistle"),
    ],
)
def test_what_is_called_up_is_gone_when_the_fight_ends(item, rows, orders):
    game = fight(carrying(rows, "me", item), orders).fight_on()
    assert any("Tin soldier" in e.text or "volunteer" in e.text for e in game.game.events())
    assert [figure.kind for figure in game.view.figures] == ["me"]


def silver(game):
    return game.hero().silver


# The cursed item: the hall, the party, the orders, what is looked at, and that without and with it.
CURSES = {
    "last_argument": ("@..d", "me", "defend, defend", mine, 16, 14),
    "hired_harness": ("@m", "me", "stand, stand", both(silver, mine), (50, 10), (20, 14)),
    "ring_of_importance": ("@....m", "me", "defend", mine, 16, 13),
    "owl_hood": ("@r", "me", "stand", mine, 16, 13),
    "hares_other_foot": ("@d", "me", "defend", mine, 16, 14),
}


@pytest.mark.parametrize("item", CURSES)
def test_a_curse_binds_and_bites(item):
    rows, party, orders, look, without, carried = CURSES[item]
    games = [fight(carrying(rows, party, *kinds), orders) for kinds in ((), (item,))]
    assert [look(game) for game in games] == [without, carried]
    assert [each.kind for each in games[1].hero().gear if each.curse == "bound"] == [item]


def test_the_hares_foot_gives_back_luck_that_was_spent():
    start = "[{give: hares_other_foot, wear: true}, {lose: {luck: 5}}, {spawn: post}]"
    assert scene(hall("@.."), first=start).hero().luck.now == 10 - 5 + 2


@pytest.mark.parametrize(
    ("first", "second", "rows", "orders"),
    [
        ("bailiffs_knock", "masons_mitts", "@d", "stand, stand"),
        ("grandmothers_poker", "widows_cruse", "@d", "ability tip_the_cruse 1, stand"),
        ("conger", "wet_tuesday", "@d", "ability wet_tuesday 1, stand"),
    ],
)
def test_two_items_do_more_together_than_apart(first, second, rows, orders):
    def dealt(*kinds):
        return 20 - left("dummy")(fight(carrying(rows, "me", *kinds), orders))[0]

    assert dealt(first, second) > dealt(first) + dealt(second) - dealt()


def test_every_item_but_the_cursed_goes_home_with_its_finder():
    game = finding()
    content, sheet = game.game.content, game.hero()
    for kind in drawn("magic_minor") + drawn("magic_major"):
        found = replace(sheet, gear=(replace(sheet.gear[0], kind=kind),))
        kept = [thing.id for thing in sort_loot(content, found, (), 0).kept]
        assert kept == ([] if content.gear(kind).cursed else [kind])
