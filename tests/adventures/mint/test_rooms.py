"""The Mint's hazards, the fights that are won another way, and the way through."""

from tests.support.mint import cell, decline_luck, mint, told, until_fight, until_told


def test_the_stamper_can_be_pushed_under_his_own_press():
    table = until_fight(mint("Press room", (3, 5), stamper=(3, 4)))
    decline_luck(table.do("push", "stamper"))
    assert "The press comes down on the stamper" in told(table)
    assert "The stamper loses 6 STAMINA" in told(table)


def test_a_cart_runs_down_whoever_is_on_its_rails_and_goes_into_the_pit():
    table = until_fight(mint("Cart gallery", (1, 3), stoker=(6, 3)))
    table.do("use", "upper cart")
    assert "The stoker is slain" in table.text
    until_told(table, "The cart tips over the edge")


def test_a_tipped_ladle_pours_gold_away_from_the_hero():
    table = until_fight(mint("Foundry", (2, 5), "dummy", slinger=(5, 5)))
    decline_luck(table.do("use", "great ladle"))
    assert "The slinger loses 4 STAMINA to the molten gold" in told(table)
    assert "The Dummy loses 4" not in told(table)


def test_a_runner_who_reaches_the_bell_brings_more_guards():
    table = until_told(mint("Bell landing", (2, 5), "dummy", bell_runner=(5, 6)), "The bell speaks")
    assert "The stoker" in told(until_told(table, "winds up"))


def test_the_guards_give_up_once_their_runner_is_stopped():
    table = until_fight(mint("Bell landing", (4, 6), bell_runner=(5, 6), stamper=(5, 4)))
    while table.figures("bell_runner"):
        decline_luck(table.do("attack", "bell_runner"))
    assert table.question.kind == "explore"
    assert table.figure("stamper").side == "neutral"


def test_freeing_the_engraver_sends_her_gaolers_away():
    table = until_fight(mint("Quenching room", (2, 0), "dummy", tongsman=(5, 1)))
    table.do("use", "cage").choose("Free the engraver")
    assert table.carried()["quench_flask"] == 1
    until_told(table, "The fight is over")
    assert "slain" not in told(table)


def test_the_night_shift_sleeps_through_a_low_lantern_but_not_a_bright_one():
    def wakes(setting):
        table = mint("Dormitory", (5, 7), own=True)
        if setting != "bright":
            table.do("lantern", what=setting)
        while table.question.kind == "explore" and table.hero().pos != cell("Dormitory", 5, 0):
            table.step("north")
        return table.question.kind == "declare"

    assert (wakes("low"), wakes("bright")) == (False, True)
