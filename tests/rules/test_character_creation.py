import pytest

from game.rules.advancement import cost_of_raising, experience_for_retreating, experience_for_winning
from game.rules.character_creation import Build, magic_points, nearest_points

NINE = {"swords": 2, "climb": 2, "swim": 2} | dict.fromkeys(
    ("jump", "locks", "bows", "axes", "thrown", "clubs"), 1
)


def test_points_are_added_to_the_base_scores_and_buy_two_stamina():
    assert Build().abilities({}) == {"skill": 4, "stamina": 8, "luck": 8, "magic": 0}
    build = Build({"skill": 3, "stamina": 4, "luck": 1})
    assert build.abilities({}) == {"skill": 7, "stamina": 16, "luck": 9, "magic": 0}
    assert not list(build.score_faults())


def test_a_peoples_bonus_goes_past_what_can_be_bought():
    abilities = Build({"luck": 3}, {"thrown": 2}).abilities({"luck": 1, "thrown": 1, "sneaking": 1})
    assert (abilities["luck"], abilities["thrown"], abilities["sneaking"]) == (12, 3, 1)


@pytest.mark.parametrize(
    ("points", "fault"),
    [
        ({"skill": 4, "stamina": 4}, "SKILL takes 0 to 3 points."),
        ({"skill": 3, "stamina": 5}, "STAMINA takes 0 to 4 points."),
        ({"luck": 4, "magic": 4}, "LUCK takes 0 to 3 points."),
        ({"magic": 8}, "MAGIC takes 0 to 7 points."),
        ({"magic": 7}, "1 point left to spend."),
        ({"magic": 7, "skill": 3}, "2 points too many."),
    ],
)
def test_eight_points_are_spent_within_each_scores_limit(points, fault):
    assert list(Build(points).score_faults()) == [fault]


def test_three_skills_start_at_two_and_six_at_one():
    assert not list(Build(skills=NINE).skill_faults({}))
    assert list(Build(skills=NINE | {"jump": 2}).skill_faults({})) == [
        "1 too many at 2.",
        "1 more to choose at 1.",
    ]


def test_wizardry_needs_magic_of_any_origin():
    skills = {skill.replace("swim", "wizardry"): level for skill, level in NINE.items()}
    assert list(Build(skills=skills).skill_faults({})) == ["Wizardry is no use without MAGIC."]
    assert not list(Build(skills=skills).skill_faults({"magic": 1}))


def test_magic_points_are_twice_magic_and_wizardry():
    assert magic_points({"magic": 6, "wizardry": 2}) == 16
    assert magic_points({"magic": 0, "wizardry": 2}) == 0


def test_scores_that_the_points_can_buy_are_matched_exactly():
    wanted = {"skill": 6, "stamina": 16, "luck": 11}
    assert nearest_points(wanted, {"luck": 1}) == {"skill": 2, "stamina": 4, "luck": 2, "magic": 0}


def test_a_raise_costs_its_new_value_times_its_rate():
    hero = {"skill": 6, "stamina": 16, "luck": 9, "magic": 0, "swords": 2}
    costs = {ability: cost_of_raising(ability, hero) for ability in (*hero, "climb")}
    assert costs == {"skill": 140, "stamina": 85, "luck": 100, "magic": 20, "swords": 30, "climb": 10}


def test_a_win_gives_about_fifty_and_turning_round_at_the_door_nothing():
    assert [experience_for_winning(grade) for grade in (0, 70, 100)] == [30, 51, 60]
    assert [experience_for_retreating(entered, 18) for entered in (0, 1, 10, 18)] == [0, 0, 10, 20]
