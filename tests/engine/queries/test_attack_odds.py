"""The engine's fights and the odds that it shows, against the exact figures."""

from itertools import product
from math import sqrt

import pytest

from game import Action, Game
from tests.support.game_driver import PASS, GameDriver, chance, dungeon, lever, scene

AGAINST_THE_OGRE, AGAINST_A_SPIDER = 0.893610, 0.888582
# The figures leave out the lantern, so this fighter does not need it.
OWL = "heroes: {owl: {extends: fighter, traits: [dark_seeing]}}"
THROWS = list(product(range(1, 7), repeat=2))
# One throw for each total, with the number of ways to make it.
TOTALS = {
    faces: sum(sum(other) == sum(faces) for other in THROWS) for faces in {sum(f): f for f in THROWS}.values()
}


def test_2000_duels_against_the_ogre_agree_with_the_exact_figure():
    arena, duels, wins = dungeon("####\n#@o#\n####", "owl", yaml=OWL), 2000, 0
    for seed in range(duels):
        game, told = Game.start(arena, ["owl"], seed), []
        while not any(event.kind in ("peace", "ended") for event in told):
            seen = len(game.events())
            game.apply(Action("repeat"))
            told = game.events(since=seen)
        wins += game.outcome is None
    standard_error = sqrt(AGAINST_THE_OGRE * (1 - AGAINST_THE_OGRE) / duels)
    assert wins / duels == pytest.approx(AGAINST_THE_OGRE, abs=3 * standard_error)


@pytest.mark.parametrize(("letter", "figure"), [("o", AGAINST_THE_OGRE), ("s", AGAINST_A_SPIDER)])
def test_an_attack_shows_the_exact_odds_of_the_duel(letter, figure):
    assert scene(f"####\n#@{letter}#\n####").option("attack").fight.duel == pytest.approx(figure, abs=5e-7)


def test_the_odds_of_a_duel_say_what_they_leave_out():
    assert scene("####\n#@h#\n####").option("attack").fight.leaves_out
    assert not scene("####\n#@s#\n####").option("attack").fight.leaves_out


def test_a_foes_use_of_the_room_is_left_out_only_where_there_is_something_to_use():
    legend = {"B": {"class": "feature", "ability": "tip_brazier"}}
    bare, furnished = (scene(f"######\n#@o.{cell}#\n######", legend=legend) for cell in ".B")
    assert not bare.option("attack").fight.leaves_out
    assert furnished.option("attack").fight.leaves_out == "its use of the room"


@pytest.mark.parametrize(
    ("plan", "party", "first", "verb"),
    [
        ("######\n#@..b#\n######", "fighter", None, "attack"),
        ("####\n#@b#\n####", "miner", "[{condition: weakened}]", "attack"),
        ("####\n#@b#\n####", "fighter", "[{darkness: 3, for: 1 hour}]", "attack"),
        ("####\n#@b#\n####", "archer", None, "attack"),
        ("######\n#@..p#\n######", "archer", None, "shoot"),
    ],
)
def test_the_odds_of_a_round_are_the_real_chances(plan, party, first, verb):
    arena, won, lost = dungeon(plan, party, first=first), 0, 0
    for (ours, our_ways), (theirs, their_ways) in product(TOTALS.items(), repeat=2):
        table = GameDriver(arena, party).do(verb, dice=[ours, theirs, ...])
        strikers = {blow.who for blow in table.happened("blow")}
        won += our_ways * their_ways * (1 in strikers)
        lost += our_ways * their_ways * bool(strikers - {1})
    shown = GameDriver(arena, party).option(verb)
    assert (shown.odds, shown.fight.win, shown.fight.lose) == pytest.approx(
        [won / 6**4, won / 6**4, lost / 6**4]
    )


def share_passed(table_with_option):
    """Of the 36 throws, by playing out each total."""
    passed = 0
    for faces, ways in TOTALS.items():
        table, option = table_with_option()
        passed += ways * table.apply(option, [faces, ...]).happened("test")[0].throws[0].roll.passed
    return passed / 36


def a_prepared_spell():
    table = scene("######\n#@..p#\n######", "mage").do("prepare", what="sleep").move(1)
    return table, table.option("cast", what="sleep")


def a_test_of_luck():
    table = lever("[{lose: {luck: 3}}, {test: luck, modifier: -1}]")
    return table, table.option("test_luck")


def a_chest(way):
    legend = {"C": {"class": "feature", "name": "Chest", "key": "rope", "scene": "opening"}}
    table = scene("####\n#@C#\n#..#\n####", "burglar mage", legend=legend, first="[{condition: weakened}]")
    return table, table.do("use", "chest").choice(way)


@pytest.mark.parametrize(
    ("setting", "score"),
    [
        (a_prepared_spell, 10),
        (a_test_of_luck, 6),
        (lambda: a_chest("Pick"), 8),
        (lambda: a_chest("Force"), 2),
        (lambda: a_chest("casts Open"), 4),
    ],
)
def test_the_odds_of_a_test_are_the_real_chances(setting, score):
    assert setting()[1].odds == pytest.approx(share_passed(setting)) == pytest.approx(chance(score))


def test_a_helpless_foe_is_a_certain_hit():
    table = scene("#####\n#@.p#\n#####", "mage").cast("sleep", "post", dice=[PASS, (6, 6)])
    assert table.option("attack", "post").odds == 1
