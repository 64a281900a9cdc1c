"""The Long Dance's bargains, puzzles and people, and its hostess."""

from itertools import permutations

import pytest

from tests.support.drawn_rooms import DrawnRooms
from tests.support.game_driver import lever
from tests.support.mint import decline_luck, pass_round, told, until_fight

ROOMS = DrawnRooms("court")
GALLERY, BUSTS = "Ancestors' gallery", {"duchess": 1, "bishop": 4, "admiral": 7, "poet": 10}
# What each of the book's clues says, of each ancestor's place in the order.
CLUES = {
    "sooner than the Poet": lambda at: at("bishop") < at("admiral") == at("duchess") + 1 < at("poet"),
    "neither first nor last": lambda at: 0 < at("admiral") < at("bishop") == at("duchess") + 1,
    "will not go before": lambda at: at("admiral") < at("poet") == at("bishop") + 1 < at("duchess"),
}
BALLROOM = "The last ballroom"


def read_the_peerage(seed):
    table = ROOMS.enter(GALLERY, (5, 3), "dummy", seed=seed).do("use", "peerage")
    (clue,) = (clue for clue in CLUES if clue in told(table))
    (order,) = (order for order in permutations(BUSTS) if CLUES[clue](order.index))
    return table, order


def bow(table, *busts):
    for bust in busts:
        decline_luck(table.go(ROOMS.cell(GALLERY, BUSTS[bust], 3)).do("use", f"the {bust}").choose("Bow"))
    return table.go(ROOMS.cell(GALLERY, 5, 1)).do("use", "music case")


def test_each_clue_in_the_peerage_has_one_answer_which_opens_the_music_case():
    games = {order: table for table, order in map(read_the_peerage, range(8))}
    assert len(games) == len(CLUES)
    for order, table in games.items():
        assert "last_page" in bow(table, *order).choose("Take").carried()


def test_a_bow_out_of_turn_hurts_and_starts_the_order_again():
    table, (first, second, third, fourth) = read_the_peerage(0)
    assert not bow(table, first, third, second, third, fourth).choices("Take")
    assert table.stamina() == 90 - 4 * 2


def test_the_mask_room_lends_one_of_three():
    table = ROOMS.enter("Mask room", (4, 2)).do("use", "lion stand").choose("Put on")
    assert "lion_mask" in table.carried()
    assert not table.things("fox stand") and not table.things("moon stand")


def test_a_portrait_costs_luck_and_takes_one_fall():
    table = ROOMS.enter("Studio", (4, 2), "miser").do("use", "easel").choose("Sit")
    assert table.hero().luck.now == 9 and "in_oils" in table.conditions("miser")
    table = decline_luck(lever("[{condition: in_oils}, {lose: {stamina: 16}}]"))
    assert table.stamina() == 8 and "in_oils" not in table.conditions("fighter")


def test_a_hero_has_only_ten_years_to_sell():
    table = ROOMS.enter("Card room", (4, 3), "dummy").do("use", "card table").choose("Sell")
    assert (table.hero().silver, table.stamina()) == (500, 88)
    assert not table.offers("use", "card table") or not table.do("use", "card table").choices("ten years")


def test_the_coachman_comes_out_of_the_glass_with_reflections_behind_him():
    table = ROOMS.enter("Dressing room", (3, 1), "dummy", own=True).do("use", "tall mirror").choose("Break")
    assert table.figure("hobb").side == "ally" and len(table.figures("reflection")) == 3


def test_the_gentleman_gives_his_card_and_advice():
    table = ROOMS.enter("Anteroom", (4, 2), "miser", own=True).do("use", "gentleman in black")
    assert "black_card" in table.choose("his card").carried()
    assert "last page" in table.choose("does not end").text
    assert any("aper mask" in label for label in table.choose("See what").labels)


@pytest.mark.parametrize(
    ("manners", "fed"), [(["great fork"], False), (["spoon", "Eat it"], False), (["spoon", "Rise"], True)]
)
def test_supper_is_served_to_those_with_manners(manners, fed):
    table = ROOMS.enter("Supper room", (5, 3), "dummy").do("use", "your place")
    for words in manners:
        table.choose(words)
    assert ("excellent supper" in told(table), bool(table.figures("blancmange"))) == (fed, not fed)


def test_two_statues_wake_when_the_tiara_is_taken():
    table = ROOMS.enter("Sculpture gallery", (5, 3), "dummy", own=True)
    assert not table.figures("marble_muse")
    table.do("use", "tiara").choose("Take it")
    assert len(table.figures("marble_muse")) == 2 and not table.things("weeping statue")
    assert table.hero().silver >= 450


@pytest.mark.parametrize("masked", [True, False])
def test_the_quadrille_goes_round_a_guest_and_turns_on_anyone_else(masked):
    table = ROOMS.enter("Quadrille", (6, 4), "dummy", own=True, carrying=["paper_mask"] * masked)
    assert (table.question.kind == "explore") == masked
    if masked:
        before = table.figure("footman").pos
        assert table.wait(10).figure("footman").pos != before
        assert table.do("use", "table of favours").choose("Take").hero().silver >= 200


def hostess(party="dummy", at=(5, 4), **more):
    table = ROOMS.enter(BALLROOM, at, party, own=True, **more)
    return table if table.question.kind == "scene" else table.do("use", "hostess")


def test_a_stopped_player_wounds_the_hostess_and_heals_her_no_more():
    table = until_fight(hostess(at=(4, 2)).choose("party is over"))
    whole = table.stamina("hostess")
    table.apply(table.option("use", "clockwork player").at(table.hero().pos))
    assert decline_luck(table).stamina("hostess") == whole - 4 + 2
    assert pass_round(table).stamina("hostess") == whole


def test_the_black_card_makes_her_miss_a_step():
    assert not hostess().choices("card")
    assert "dazzled" in hostess(carrying=["black_card"]).choose("card").conditions("hostess")


@pytest.mark.parametrize(
    ("answer", "dice", "ends"),
    [
        ("It ends", (1, 1), True),
        ("It ends", (6, 6), False),
        ("for ever", None, False),
        ("You die", None, False),
    ],
)
def test_the_last_dance_ends_only_for_a_kind_truth_and_a_sure_foot(answer, dice, ends):
    table = hostess(carrying=["last_page"]).choose("last page").choose(answer)
    if dice:
        table.do("test_luck", dice=[dice, ...])
    assert bool(table.figures("hostess")) == (table.question.kind == "declare") == (not ends)
    assert "last_page" not in table.carried()


def test_the_urn_at_the_foot_of_the_stairs_fills_the_lanterns_once():
    table = ROOMS.enter("Grand staircase", (1, 4), "dummy").wait(600).wait(600)
    before = table.view.oil.now
    assert table.do("use", "urn of lamp oil").choose("Fill").view.oil.now >= before + 290
    assert not table.do("use", "urn of lamp oil").choices("Fill")
