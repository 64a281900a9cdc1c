"""Each magic item changes a staged fight. Every die shows 3, so SKILL decides."""

from dataclasses import replace

import pytest

from game.content.definitions.loot import Loot
from tests.support.game_driver import GameDriver
from tests.support.staged_fights import apart, fight, floor_under, left, mine, stage, suffers


def carrying(rows, party, *kinds, oil=0):
    """Starts the fight. The first hero has these things, and a weapon among them replaces their own."""
    content = stage(rows, party, oil)
    hero = content.heroes[party.split()[0]]
    weapon = next((kind for kind in kinds if kind in content.weapons), hero.weapon)
    items = (*hero.items, *(Loot(item=kind) for kind in kinds if kind != weapon))
    heroes = {**content.heroes, hero.id: hero.model_copy(update={"weapon": weapon, "items": items})}
    game = GameDriver(replace(content, heroes=heroes), party, dice=[3] * 400)
    for shield in (kind for kind in kinds if kind in content.armour and content.armour[kind].shield):
        game.do("hold", shield)
    return game


def luck(name):
    return lambda game: game.hero(name).luck.now


def magic(game):
    return game.hero().magic_points.now


def hurt(name):
    return lambda game: game.stamina(name) < 20


# The item: the hall, the party, the orders, what is looked at, and that without and with the item.
SCENES = {
    "bottled_winter": ("@..r", "me", "ability bottled_winter 3", left("rival"), (20,), (18,)),
    "wet_tuesday": ("@r", "me", "ability wet_tuesday 1, stand", left("rival"), (20,), (17,)),
    "potted_thunder": ("@..d...", "me", "ability potted_thunder 2", lambda game: 0, 0, 0),
    "family_quarrel": ("@..md", "me", "ability family_quarrel master, defend", hurt("dummy"), False, True),
    "pinch_of_night": ("@r", "me", "ability pinch_of_night 1, stand", left("rival"), (20,), (17,)),
    "pocket_hole": ("@.m....d", "me", "ability pocket_hole master", left("master"), (20,), (0,)),
    "hedge_seed": ("@....g", "me", "ability hedge_seed 3", apart("walker"), 1, 3),
    "dragon_pepper": ("@d.s", "me", "ability dragon_pepper 1", left("dummy", "sapling"), (20, 6), (15, 1)),
    "jar_of_noon": ("@r", "me", "ability jar_of_noon", left("rival"), (20,), (17,)),
    "tin_soldier": (".@.d ....", "me", "ability tin_soldier, defend, defend", hurt("dummy"), False, True),
    "spare_minute": ("@m", "me", "ability spare_minute, stand", mine, 10, 16),
    "smelling_salts": ("@m", "me", "ability jab master, ability smelling_salts me, ability jab master", left("me", "master"), (7, 19), (10, 18)),
    "giants_milk": ("@d..", "me", "use_item unlabelled_phial, attack dummy", lambda game: 0, 0, 0),
    "troll_broth": ("@m", "me", "use_item unlabelled_phial, stand", mine, 10, 14),
    "nightcap": ("@.d", "me", "use_item unlabelled_phial", suffers("me"), [], ["asleep"]),
    "nurses_cordial": ("@m", "me", "stand, stand, use_item nurses_cordial", mine, 7, 13),
    "ninth_life": ("@m", "frail", "stand", mine, 0, 3),
    "bailiffs_knock": ("@d...", "me", "attack dummy", apart("dummy"), 1, 3),
    "conger": ("@.c", "me", "defend", mine, 0, 0),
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
    "galoshes": ("@r", "me", "use_item oil_flask, stand", left("rival"), (20,), (17,)),
    "cinder_slippers": ("@....d", "me", "ability hotfoot 1", lambda game: (apart("dummy")(game), mine(game)), (5, 16), (1, 16)),
    "masons_mitts": ("@d", "me", "stand", left("dummy"), (0,), (0,)),
    "captains_sash": ("@2r", "me pal", "ability jab rival", left("rival"), (19,), (16,)),
    "ring_of_small_mercies": ("@m", "me", "stand", mine, 0, 0),
    "ring_of_importance": ("@....r", "me", "stand", left("rival"), (20,), (17,)),
    "owl_hood": ("@r", "me", "lantern shuttered, stand, stand", left("rival"), (20,), (17,)),
    "hares_other_foot": ("2@d", "me pal", "defend", luck("pal"), 10, 9),
    "bad_penny": ("@..c", "me", "ability bad_penny colossus", mine, 7, 16),
    "apron_strings": ("@...2m", "me pal", "ability apron_strings pal", left("pal"), (13,), (16,)),
    "lonely_lodestone": ("@.d.s", "me", "ability lonely_lodestone 3", left("dummy", "sapling"), (20, 6), (18, 4)),
    "scapegoat": ("m@..d", "me", "ability lay_the_blame dummy, stand", left("dummy"), (20,), (16,)),
    "doctors_leech": ("@..d", "me", "cast dart dummy, cast dart dummy, ability doctors_leech", lambda game: (magic(game), mine(game)), (6, 16), (10, 13)),
    "sextons_whistle": ("@w.d ....", "me", "attack weakling, ability sextons_whistle, defend, defend", hurt("dummy"), False, True),
    "widows_cruse": ("@r", "me", "ability tip_the_cruse 1", left("rival"), (20,), (17,)),
}


@pytest.mark.parametrize("item", SCENES)
def test_an_item_changes_the_outcome(item):
    rows, party, orders, look, without, carried = SCENES[item]
    games = (carrying(rows, party, *kinds) for kinds in ((), (item,)))
    assert [look(fight(game, orders)) for game in games] == [without, carried]
