"""Areas 33 to 45 of Fortress Ildior."""

import pytest

from game.bots.players import SensibleBot
from game.content import map_objects
from tests.support.game_driver import FAIL, HIGH, LOW, PASS
from tests.support.ildior import ildior, in_ildior, spot


def using(number, name, *carrying, dx=0, dy=1, **more):
    return ildior(spot(number, name, dx, dy), carrying=carrying, **more).do("use", name)


def wound(table, foe):
    kills = table.stamina(foe) <= 2  # LUCK is not offered then
    table.do("attack", foe, dice=[HIGH, LOW, ...])
    return table if kills else table.do("decline")


def clues(table):
    return " ".join(table.view.clues)


@pytest.mark.parametrize("number", range(33, 47))
def test_every_area_has_words_and_a_sound(number):
    own = [area for area in in_ildior(number, map_objects.Area) if area.name.startswith(f"{number} ")]
    assert any(0 < len(area.text) < 300 and area.ambience for area in own)


def test_the_stair_tells_of_the_cords_and_the_spoil_heap_and_has_one_meal():
    assert "Steel passes through" in clues(using(33, "Grey cords").choose("Try your blade"))
    table = using(33, "Porter's desk").choose("Take his supper")
    assert table.carried()["meal"] == 1
    assert not table.choices("supper")
    assert "spoil heap" in clues(table.choose("standing orders"))


def test_robbing_the_frosted_tomb_raises_a_wight_that_steel_hardly_marks():
    table = using(34, "Frosted tomb", dy=-1, dx=-1).choose("Help yourself")
    assert wound(table, "barrow_wight").stamina("barrow_wight") == 7


def test_the_wight_withers_an_arm_only_once():
    table = using(34, "Frosted tomb", dy=-1, dx=-1).choose("Help yourself")
    table.do("attack", "barrow_wight", dice=[LOW, HIGH]).do("decline", dice=[1])
    table.do("attack", "barrow_wight", dice=[LOW, HIGH]).do("decline", dice=[])
    assert table.hero().skill.now == 9


def test_the_bone_heap_lies_still_until_approached_and_falls_into_two():
    heap = in_ildior(35, map_objects.MonsterObject)[0].pos
    table = ildior(heap.shifted(-3, 0)).wait(20)
    assert table.question.kind == "explore"
    table.step("east")
    for _ in range(3):
        wound(table, "bone_heap")
    assert len(table.figures("crypts_oddments")) == 2


def test_the_drowned_hold_you_under_until_one_is_wounded():
    table = ildior(spot(36, "Causeway", 1, 0)).step("west")
    table.do("attack", "drowned_one", dice=[LOW, HIGH]).do("decline")
    assert table.conditions("seeker") == ["dragged_under"]
    assert wound(table, "drowned_one").conditions("seeker") == []


def at_the_embalmer(*carrying):
    beside = in_ildior(37, map_objects.MonsterObject)[0].pos.shifted(-1, 0)
    return ildior(beside, carrying=carrying).do("use", "embalmer")


@pytest.mark.parametrize(
    ("carrying", "words", "stamina"), [((), "cup of your blood", 18), (("ildior_livery",), "sent for", 20)]
)
def test_the_embalmer_parts_with_his_key_for_blood_or_to_a_livery(carrying, words, stamina):
    table = at_the_embalmer(*carrying).choose(words)
    assert (table.carried()["pens_key"], table.stamina()) == (1, stamina)
    assert not table.choices("key")


@pytest.mark.parametrize("mercy", [True, False])
def test_the_embalmer_yields_when_hurt_and_the_key_is_had_either_way(mercy):
    table = at_the_embalmer().choose("Put a stop")
    wound(wound(table, "embalmer"), "embalmer").choose("Spare him" if mercy else "no mercy")
    for _ in range(0 if mercy else 3):
        wound(table, "embalmer")
    assert table.carried()["pens_key"] == 1
    assert table.question.kind == "explore"


def test_goody_marl_tells_where_the_shears_are_and_what_must_be_done_first():
    table = using(38, "Goody Marl").choose("her shears").choose("the sleepers")
    assert "spoil heap" in clues(table)
    assert "they die too" in clues(table)


def test_the_key_empties_the_pens():
    assert not using(38, "Pen gate").choices("Send them")
    table = using(38, "Pen gate", "pens_key").choose("Send them up")
    assert not table.figures("villager")
    assert table.carried()["meal"] == 1


def test_sharp_eyes_find_the_shears_without_waking_the_worm():
    table = using(43, "Spoil heap").choose("Look before", dice=[PASS])
    assert table.carried()["birth_shears"] == 1
    assert not table.figures("grave_worm")
    assert not table.choices("Dig")


@pytest.mark.parametrize(("words", "stamina"), [("Stand well back", 20), ("Snatch", 17)])
def test_digging_always_finds_the_shears_and_the_worm_bursts(words, stamina):
    table = using(43, "Spoil heap").choose("Look before", dice=[FAIL]).choose("Dig")
    assert table.carried()["birth_shears"] == 1
    for _ in range(4):
        wound(table, "grave_worm")
    table.choose(words)
    if words == "Snatch":
        table.choose("Test your LUCK", dice=[FAIL])
    assert table.stamina() == stamina


def test_only_the_shears_free_the_sleepers_and_they_are_kept():
    assert not using(39, "Sleepers").choices("Cut every cord")
    table = using(39, "Sleepers", "birth_shears").choose("Cut every cord")
    assert (table.stamina(), table.carried()["birth_shears"]) == (17, 1)
    assert not table.things("sleepers") + table.things("sleeper")
    assert table.things("bier")


@pytest.mark.parametrize("way", ["dark", "livery"])
def test_the_host_can_be_passed(way):
    table = ildior(spot(39, "Muster door", 0, 1), carrying=["ildior_livery"] if way == "livery" else [])
    if way == "dark":
        table.do("douse", "lantern")
    table.do("use", "muster door").step("north", 5).step("west", 7).do("use", "low door").step("west", 7)
    assert "threshold" in table.view.area
    assert table.question.kind == "explore"


def test_a_bare_light_brings_the_host():
    table = ildior(spot(40, "Low door", 8, 2)).wait(20)
    assert table.question.kind == "declare"


def test_wolfsart_refutes_the_false_cures_and_can_be_let_go():
    table = using(41, "Wolfsart", "birth_shears", "wolfsart_signet").choose("what he tried").choose("signet")
    assert "None worked" in clues(table)
    table.choose("do for him").choose("Cut his cord")
    assert not table.figures("wolfsart")
    assert "wolfsart_signet" not in table.carried()


def test_the_last_lamp_rests_you_once_and_takes_one_offering():
    table = ildior(spot(42, "Last lamp", 0, 1), carrying=["black_potion"] * 2 + ["meal"])
    assert table.choose("black bottle").choose("Drink").stamina() == 14
    table.do("use", "last lamp").choose("Rest")
    assert table.stamina() == 20
    assert not table.choices("Rest")
    assert not table.choose("five gold").choices("Leave a meal")


@pytest.mark.parametrize(("dice", "lives"), [(PASS, True), (FAIL, False)])
def test_the_golden_doors_are_deadly(dice, lives):
    table = using(44, "Golden doors").choose("Take hold").choose("Test your LUCK", dice=[dice])
    assert (table.game.outcome is None) == lives


def test_the_circlet_drains_whoever_has_it():
    assert using(44, "Circlet").choose("Take it").wait(8 * 60 + 10).stamina() == 18


def test_the_threshold_names_the_three_moments_and_warns_of_the_sleepers():
    assert "THEN IT DARKENS" in clues(using(45, "Scratched stone"))
    table = using(45, "Black door")
    assert "living people" in table.text
    assert [option.intent for option in table.question.options if option.action.verb == "choose"] == ["risk"]


def test_the_sensible_bot_sees_the_whole_floor_before_it_opens_the_black_door():
    game, bot = ildior(spot(33, "Grey cords", 0, 1), "champion").game, SensibleBot()
    while len(game.view().chart.areas) < 13:
        game.apply(bot.choose(game.question, game.view()))
    assert {int(name.split()[0]) for name in game.view().chart.areas} == set(range(33, 46))


@pytest.mark.parametrize(("party", "lessons"), [("fighter", 2), ("seeker", 0)])
def test_wolfsart_teaches_only_those_who_have_something_to_learn(party, lessons):
    table = ildior(spot(41, "Wolfsart", 0, 1), party, carrying=["wolfsart_signet"])
    assert len(table.do("use", "wolfsart").choose("signet").hero().conditions) == lessons
