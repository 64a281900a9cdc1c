"""The Unlit's bargains, puzzles and people."""

import pytest

from tests.support.drawn_rooms import DrawnRooms
from tests.support.mint import told, until_fight

ROOMS = DrawnRooms("unlit")
LETTERS, TRAYS = "Dead letter office", {"in tray": 2, "pending tray": 4, "never tray": 6}


def at_tray(table, tray):
    return table.go(ROOMS.cell(LETTERS, TRAYS[tray], 3)).do("use", tray)


def listened(seed, lantern):
    """Returns a game in which every tray has been listened to, and those in which a splash was heard."""
    table, silent = ROOMS.enter(LETTERS, (4, 3), "dummy", seed=seed), []
    table.do("lantern", what=lantern)
    for tray in TRAYS:
        silent += [tray] * ("only a splash" in at_tray(table, tray).choose("Listen").text)
        table.do("leave")
    return table, silent


def test_the_first_penny_is_the_one_that_asks_for_nothing_whichever_tray_holds_it():
    found = set()
    for seed in range(8):
        table, (tray,) = listened(seed, "shuttered")
        assert "first_penny" in at_tray(table, tray).choose("Take it").carried()
        found.add(tray)
    assert found == set(TRAYS)


def test_no_penny_can_be_heard_by_lamplight():
    table, silent = listened(0, "low")
    assert not silent and "would have to be quite dark" in told(table)


def test_the_wrong_penny_is_granted_and_the_right_one_is_lost():
    table, (tray,) = listened(0, "shuttered")
    at_tray(table, next(other for other in TRAYS if other != tray)).choose("Take it")
    assert "starts to growl" in told(until_fight(table))
    assert "first_penny" not in table.carried() and not table.offers("use")


def test_the_girl_in_the_jar_comes_along():
    table = ROOMS.enter("Still room", (5, 1), "dummy", own=True)
    until_fight(table).do("use", "great jar").choose("Get the lid off")
    assert table.figure("tansy").side == "ally"


def test_the_lamplighter_sells_light_and_knows_three_ways_round_the_keeper():
    table = ROOMS.enter("Lamplighter's cupboard", (3, 2), "miser", own=True).do("use", "old wick")
    assert "never been used" in table.choose("get round it").text
    table.choose("See what he has")
    assert any("glow-worms" in label for label in table.labels)


def test_the_cloakroom_ticket_is_good_for_one_parcel():
    table = ROOMS.enter("Cloakroom", (4, 2)).do("use", "soft parcel").choose("Claim it")
    assert "felt_slippers" in table.carried()
    assert not table.things("long parcel") and not table.things("warm parcel")


def test_the_letterbox_grants_one_wish_badly():
    table = ROOMS.enter("Complaints", (4, 3), "dummy").do("use", "letterbox").choose("Wish to be rich")
    assert (table.hero().silver, table.stamina()) == (750, 85)
    assert not table.do("use", "letterbox").choices("Wish")


def test_the_cot_trades_oil_for_a_whole_nights_rest():
    table = ROOMS.enter("Night nursery", (3, 3), "dummy", carrying=["oil_flask"], stamper=(7, 0))
    table = ROOMS.enter("Night nursery", (3, 3), "dummy").do("use", "cot").choose("All lie down")
    assert table.view.oil.now <= 250


@pytest.mark.parametrize(("carrying", "creaks"), [([], True), (["felt_slippers"], False)])
def test_a_loose_board_wakes_the_hounds_unless_it_is_trodden_in_slippers(carrying, creaks):
    table = ROOMS.enter("Creaking gallery", (4, 6), "dummy", own=True, carrying=carrying)
    table.do("lantern", what="low")
    while table.question.kind == "explore" and table.hero().pos != ROOMS.cell("Creaking gallery", 4, 5):
        table.step("north")
    assert ("groan" in told(table), table.wait(20).question.kind == "declare") == (creaks, creaks)


def test_the_listening_box_opens_to_silence_and_not_to_its_name():
    table = ROOMS.enter("Quiet room", (4, 4), "dummy").wait(60).do("use", "listening box")
    assert not table.choices("Take what is inside")
    table.do("leave").wait(50).do("use", "listening box").choose("Take what is inside")
    assert table.hero().silver >= 250
    table = ROOMS.enter("Quiet room", (4, 4), "dummy").do("use", "listening box")
    table.apply(table.choice("Tell it the answer").saying("Silence"))
    assert until_fight(table).figures("echo")


def test_the_withdrawing_rooms_lamp_turns_on_whoever_goes_for_the_caddy():
    table = ROOMS.enter("Withdrawing room", (4, 5), "dummy", own=True).wait(20)
    assert table.question.kind == "explore"
    assert not any(figure.name[-1].isdigit() for figure in table.view.figures)
    assert until_fight(table.go(ROOMS.cell("Withdrawing room", 4, 1))).figures("false_lantern")
