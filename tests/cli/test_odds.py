import json

import pytest

from game.cli import main

SWORDSMAN = "skill=8,stamina=16,damage=2/3/3/3/3/4,protection=0/1/1/1/1/1"


def odds(capsys, hero, foe, *more):
    status = main(["odds", "--hero", hero, "--foe", foe, *more])
    out, err = capsys.readouterr()
    return status, out, err


def win(capsys, hero, foe):
    return json.loads(odds(capsys, hero, foe, "--json")[1])["win"]


@pytest.mark.parametrize(("foe", "chance"), [("ogre", 0.893610), ("giant_spider", 0.888582)])
def test_known_duels(capsys, foe, chance):
    assert win(capsys, SWORDSMAN, foe) == pytest.approx(chance, abs=1e-6)


def test_equals_have_even_chances(capsys):
    assert win(capsys, "goblin", "goblin") == pytest.approx(0.5)


def test_a_hero_brings_weapon_skill_armour_and_shield(capsys):
    typed = "skill=8,stamina=16,damage=2/3/3/3/3/4,protection=0/1/1/1/2/2"
    assert win(capsys, "mercenary", "ogre") == win(capsys, typed, "ogre")


def test_scores_read_as_people_type_them(capsys):
    loose = " SKILL = 8, Stamina=16, luck=9, damage=2,3,3,3,3,4, protection=0 1 1 1 1 1,"
    assert win(capsys, loose, "Giant Spider") == win(capsys, SWORDSMAN, "giant_spider")


def test_it_says_what_it_leaves_out(capsys):
    assert "Not counted for Ghoul" in odds(capsys, "dwarf", "ghoul")[1]
    assert "Not counted" not in odds(capsys, SWORDSMAN, "ogre")[1]
    assert odds(capsys, "dwarf", "ogre")[1].splitlines()[1:] == ["Not counted for Dwarf: talents."]
    assert "Not counted for Elf: spells, talents." in odds(capsys, "elf", "ogre")[1]
    assert "Not counted" not in odds(capsys, "dwarf", "ogre", "--ruleset", "classic")[1]


def test_a_fight_that_no_one_can_win_is_not_won(capsys):
    armoured = "skill=8,stamina=9,protection=9/9/9/9/9/9"
    assert win(capsys, armoured, armoured) == 0


@pytest.mark.parametrize(
    ("spec", "says"),
    [
        ("orge", "Did you mean 'ogre'?"),
        ("skill=8", "stamina must be given"),
        ("skill=8,stamina=0", "from 1 to 500"),
        ("skill=8,stamina=1000000", "from 1 to 500"),
        ("skill=eight,stamina=9", "cannot be 'eight'"),
        ("skill=8,stamnia=9", "Did you mean 'stamina'?"),
        ("skill=8,stamina=9,skill=7", "twice"),
        ("skill=8,stamina=9,damage=1/2/3", "six numbers"),
    ],
)
def test_a_faulty_spec_says_what_would_do(capsys, spec, says):
    status, out, err = odds(capsys, "dwarf", spec, "--json")
    assert status == 1
    assert err.startswith("--foe: error:")
    assert says in err
    assert says in json.loads(out)["problems"][0]["message"]


def test_optimal_luck_is_wrong_usage_under_aff(capsys):
    with pytest.raises(SystemExit) as stopped:
        odds(capsys, "dwarf", "ogre", "--luck", "optimal")
    assert stopped.value.code == 2


def gamebook(capsys, hero, foe, ruleset="classic", luck="optimal"):
    return json.loads(odds(capsys, hero, foe, "--ruleset", ruleset, "--luck", luck, "--json")[1])["win"]


# I. G. Johnston, "Optimal strategies in the Fighting Fantasy gaming system", arXiv 2002.10172.
@pytest.mark.parametrize(
    ("gap", "stamina", "luck", "theirs", "published"),
    [
        (0, 14, 12, 14, 0.8758041),
        (0, 2, 9, 2, 0.7083333),
        (-1, 18, 9, 12, 0.6968310),
        (-2, 24, 0, 12, 0.2814626),
        (-2, 24, 12, 12, 0.7763671),
        (1, 6, 8, 16, 0.3627808),
    ],
)
def test_the_published_odds_with_the_best_use_of_luck(capsys, gap, stamina, luck, theirs, published):
    hero, foe = f"skill={9 + gap},stamina={stamina},luck={luck}", f"skill=9,stamina={theirs}"
    assert gamebook(capsys, hero, foe) == pytest.approx(published, abs=1e-6)


def test_the_harder_unlucky_wound_matters_only_to_one_who_tests_luck(capsys):
    sides = "skill=7,stamina=24,luck=12", "skill=9,stamina=12"
    for ruleset in ("classic", "ildior"):
        assert gamebook(capsys, *sides, ruleset, "never") == pytest.approx(0.2814626, abs=1e-6)
    assert 0.2814626 < gamebook(capsys, *sides, "ildior") < gamebook(capsys, *sides, "classic")


def test_a_rolled_hero_stands_for_all_that_the_dice_can_make(capsys):
    worst, best = (
        gamebook(capsys, hero, "ogre")
        for hero in ("skill=7,stamina=14,luck=7", "skill=12,stamina=24,luck=12")
    )
    assert worst < gamebook(capsys, "adventurer", "ogre") < best
    assert "as rolled" in odds(capsys, "adventurer", "ogre", "--ruleset", "classic")[1]


def test_charts_are_ignored_by_the_gamebook_rules_and_it_says_so(capsys):
    assert gamebook(capsys, SWORDSMAN, "skill=8,stamina=16", luck="never") == pytest.approx(0.5)
    assert "charts" in odds(capsys, SWORDSMAN, "ogre", "--ruleset", "classic")[1]


@pytest.mark.parametrize(
    ("hero", "foe", "ruleset", "says"),
    [
        ("skill=8,stamina=9", "ogre", "classic", "needs the hero's LUCK"),
        ("skill=8,stamina=9,luck=-1", "ogre", "classic", "from 0 to 99"),
        ("skill=8,stamina=9,luck=lots", "ogre", "ildior", "cannot be 'lots'"),
        ("skill=8,stamina=500,luck=99", "skill=8,stamina=500", "classic", "too large to solve"),
        ("adventurer", "", "classic", "--foe"),
        ("adventurer", "ogre", "clasic", "Did you mean 'classic'?"),
    ],
)
def test_what_cannot_be_solved_says_why(capsys, hero, foe, ruleset, says):
    status, out, err = odds(capsys, hero, foe, "--ruleset", ruleset, "--luck", "optimal")
    assert (status, out) == (1, "") and says in err


def test_a_fight_that_can_be_lost_is_not_rounded_to_a_certainty(capsys):
    assert 0.9999995 < win(capsys, "mercenary", "goblin") < 1
    assert "wins >99.9999% of fights" in odds(capsys, "mercenary", "goblin")[1]
