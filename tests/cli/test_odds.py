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
    assert "Not counted" not in odds(capsys, "dwarf", "ogre")[1]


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
