"""Each wish changes a staged fight. Every die shows 3 and every weapon does 3, so SKILL decides."""

from dataclasses import replace

import pytest

from game.content.effects.scores import Afflict
from tests.support.game_driver import GameDriver
from tests.support.staged_fights import apart, fight, floor_under, left, mine, stage, suffers


def staged(rows, party, *wishes, face=3):
    """Starts the fight. The first hero has the first wish, and the second any other."""
    content, granting = stage(rows, party), []
    for wish, hero in zip(wishes, party.split(), strict=False):
        granting += [Afflict(condition=wish, who=hero), *content.conditions[wish].wish.do]
    adventure = content.adventure.model_copy(update={"on_start": tuple(granting)})
    return GameDriver(replace(content, adventure=adventure), party, dice=[face] * 300)


# The wish: the hall, the party, the orders, what is looked at, and that without and with the wish.
SCENES = {
    "glass_sword": ("@dm", "me", "attack dummy", left("dummy"), (17,), (15,)),
    "red_thirst": ("m@w", "me", "attack master, attack weakling", mine, 10, 13),
    "warm_hands": ("@d", "me", "attack dummy, defend", left("dummy"), (17,), (15,)),
    "golden_touch": ("@w", "me", "attack weakling", lambda game: game.hero().silver, 50, 90),
    "elbow_room": ("@d...", "me", "attack dummy", apart("dummy"), 1, 3),
    "butter_side_down": ("@d", "me", "attack dummy", floor_under("dummy"), [], ["oil"]),
    "cold_shoulder": ("@d", "me", "attack dummy", suffers("dummy"), [], ["pinned", "chilled"]),
    "reputation": ("d@w", "me", "attack weakling", suffers("dummy"), [], ["afraid"]),
    "early_bird": ("@r", "me", "stand, stand, stand", left("me", "rival"), (16, 20), (13, 14)),
    "slow_boil": ("@d", "me", "stand, stand, stand", left("dummy"), (11,), (8,)),
    "cornered_rat": ("@r", "frail", "stand", left("rival"), (20,), (17,)),
    "long_memory": ("m@d", "me", "attack master, attack dummy", left("dummy"), (17,), (15,)),
    "tidy_endings": ("@s", "me", "attack sapling", left("sapling"), (3,), (0,)),
    "unfair_advantage": ("@z", "me", "attack mooncalf", left("mooncalf"), (17,), (13,)),
    "double_or_quits": ("@d", "me", "attack dummy", left("dummy"), (17,), (13,)),
    "two_birds": ("@...ds", "shooter", "shoot dummy", left("dummy", "sapling"), (17, 6), (15, 4)),
    "arms_length": ("@..d...", "shooter", "shoot dummy", apart("dummy"), 3, 5),
    "last_word": ("@m", "me", "stand", left("master"), (20,), (18,)),
    "one_more_chance": ("@m", "frail", "stand", mine, 0, 1),
    "grand_exit": ("2.@m", "frail pal", "stand", left("master"), (20,), (14,)),
    "wallflower": ("@m", "me", "lantern shuttered, stand", mine, 13, 14),
    "limelight": ("@r", "me", "stand", left("rival"), (20,), (17,)),
    "pillar_of_society": ("@m", "me", "stand", mine, 13, 14),
    "salamander": ("@f", "me", "stand", mine, 9, 15),
    "pay_later": ("@m", "frail", "stand", mine, 0, 6),
    "open_book": ("@r", "me", "stand", left("rival"), (20,), (17,)),
    "thunderhead": ("@.d", "me", "defend", left("dummy"), (20,), (18,)),
    "rainy_day": ("@r", "me", "stand, stand", left("rival"), (20,), (17,)),
    "rude_health": ("@m", "me", "stand, stand", left("master"), (20,), (18,)),  # once each round
    "fiery_speech": ("@ds", "me", "ability wished_oration 1", left("dummy", "sapling"), (20, 6), (15, 1)),
    "other_shoes": ("@..d", "me", "ability wished_swap dummy", apart("dummy"), 3, -3),
    "come_hither": ("@.....d", "me", "ability wished_beckon dummy", left("dummy"), (20,), (17,)),
    "homespun": ("@..d", "me", "ability wished_spin 3", suffers("dummy"), [], ["entangled"]),
    "little_peace": ("@m", "me", "ability wished_hush", suffers("master"), [], ["asleep"]),
    "loaded_dice": ("@r", "me", "ability wished_sure_thing rival", left("rival"), (20,), (14,)),
    "seven_leagues": ("@....d..", "me", "ability wished_stride 4", left("dummy"), (20,), (17,)),
    "encore": (
        "d@w",
        "me",
        "ability jab dummy, attack weakling, ability jab dummy",
        left("dummy"),
        (19,),
        (18,),
    ),
    "flourish": ("@r", "me", "ability jab rival, stand", left("rival"), (19,), (16,)),
    "red_ink": ("@m", "me", "cast dart master", lambda game: game.hero().magic_points.now, 8, 10),
    "echo": ("@..d", "me", "cast dart dummy", left("dummy"), (19,), (17,)),
    "certainty": ("@..d", "hedge_wizard", "cast dart dummy", left("dummy"), (20,), (19,)),
    "inseparable": ("2@r", "me pal", "stand, stand", left("rival"), (20,), (17,)),
    "own_company": ("@r", "me", "stand", left("rival"), (20,), (17,)),
    "not_my_fault": ("2@m", "me pal", "stand", left("me", "pal"), (13, 16), (15, 15)),
    "pointed_finger": ("@d2", "me pal", "stand, stand", left("dummy"), (8,), (6,)),
    "life_and_soul": ("@m", "me", "stand", mine, 13, 14),
    "charity": ("@.2m", "me pal", "defend, ability wished_alms pal", left("me", "pal"), (16, 10), (13, 13)),
    "following": (".@.d ....", "me", "defend, defend", lambda game: game.stamina("dummy") < 20, False, True),
}


@pytest.mark.parametrize("wish", SCENES)
def test_a_wish_changes_the_outcome(wish):
    rows, party, orders, look, without, granted = SCENES[wish]
    face = 4 if wish == "double_or_quits" else 3
    games = (staged(rows, party, *wishes, face=face) for wishes in ((), (f"wish_{wish}",)))
    assert [look(fight(game, orders)) for game in games] == [without, granted]


def test_all_48_have_a_scene_prose_and_a_picture_of_their_own():
    wishes = [entry for entry in stage("@d", "me").conditions.values() if entry.wish]
    assert {entry.id for entry in wishes} == {f"wish_{id}" for id in SCENES}
    assert len(wishes) == 48
    assert all(entry.wish.words and entry.sprite == f"conditions/{entry.id}" for entry in wishes)


def luck(game):
    return game.hero().luck.now


CATCHES = {
    "glass_sword": ("@m", "me", "stand", mine, 13, 12),
    "red_thirst": ("@w", "me", "stand", mine, 16, 15),
    "warm_hands": ("@f", "me", "stand", mine, 9, 5),
    "golden_touch": ("@m", "me", "stand", lambda game: game.hero().silver, 50, 40),
    "elbow_room": ("..@m", "me", "stand", apart("master"), 1, 2),
    "slow_boil": ("@r", "me", "stand", mine, 16, 13),
    "arms_length": ("@m", "shooter", "defend", mine, 13, 12),
    "one_more_chance": ("@m", "frail", "stand", luck, 10, 5),
    "wallflower": ("@r", "me", "stand, stand", mine, 16, 13),
    "pay_later": ("@w", "me", "stand", mine, 16, 15),
    "open_book": ("@w", "me", "stand", luck, 10, 9),
    "thunderhead": ("2@..d", "me pal", "defend", left("pal"), (16,), (14,)),
    "come_hither": ("@.....d", "me", "defend", apart("dummy"), 6, 3),
    "loaded_dice": ("@r", "me", "ability wished_sure_thing rival", luck, 10, 8),
    "certainty": ("@..d", "me", "cast dart dummy", mine, 16, 15),
    "own_company": (
        "2@r",
        "me pal",
        "stand",
        lambda game: "wished_crowded" in game.conditions("me"),
        False,
        True,
    ),
}


@pytest.mark.parametrize("wish", CATCHES)
def test_a_catch_bites(wish):
    rows, party, orders, look, without, granted = CATCHES[wish]
    games = (staged(rows, party, *wishes) for wishes in ((), (f"wish_{wish}",)))
    assert [look(fight(game, orders)) for game in games] == [without, granted]


@pytest.mark.parametrize(
    ("first", "second"), [("warm_hands", "butter_side_down"), ("unfair_advantage", "cold_shoulder")]
)
def test_two_friends_wishes_do_more_together_than_apart(first, second):
    def dealt(own, friends):
        game = staged("@d2", "me pal", f"wish_{own}", f"wish_{friends}")
        return 20 - left("dummy")(fight(game, "stand, stand"))[0]

    idle = "salamander"  # nothing wounds its bearer here
    assert dealt(first, second) > dealt(first, idle) + dealt(idle, second) - dealt(idle, idle)


def test_the_shadow_lies_down_when_the_fight_ends():
    game = staged(".@w ....", "me", "wish_following")
    assert game.figures("wished_shadow")
    assert not game.fight_on().figures("wished_shadow")
