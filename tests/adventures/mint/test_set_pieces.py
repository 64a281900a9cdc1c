"""The Mint's bargains, puzzles and people."""

import pytest

from tests.support.mint import cell, decline_luck, mint, told, until_fight, until_told

PYX, SACKS = "Trial of the Pyx", {"red": 2, "green": 4, "blue": 6}


def gold(table):
    return table.hero().silver // 10


def test_the_night_shifts_savings_wake_it_only_if_they_are_fumbled():
    def wakes(dice):
        table = mint("Dormitory", (5, 7), "miser", own=True).do("lantern", what="low")
        table.go(cell("Dormitory", 6, 4)).do("use", "savings").choose("Ease the sock")
        table.do("test_luck", dice=[dice, ...])
        assert gold(table) == 230
        return (
            any(
                "asleep" not in [held.id for held in each.conditions]
                for each in table.view.figures
                if each.side != "hero"
            )
            or table.question.kind == "declare"
        )

    assert (wakes((1, 2)), wakes((6, 6))) == (False, True)


def test_the_tool_store_lends_one_tool_of_three():
    table = mint("Tool store", (4, 2)).do("use", "bellows stand").choose("Take the bellows")
    assert "bellows" in table.carried()
    assert not table.things("tongs stand") and not table.things("apron stand")


def weighed(seed):
    """Returns a game in which the red sack has been weighed against the green, and the sack to open."""
    table = mint(PYX, (4, 3), "dummy", seed=seed).do("use", "examiner's scales")
    table.choose("Weigh the red against the green")
    return table, next((sack for sack in SACKS if f"The {sack} sack sinks" in table.text), "blue")


def opened(table, sack):
    return table.go(cell(PYX, SACKS[sack], 3)).do("use", f"{sack} sack").choose("Open")


def test_one_weighing_finds_the_gold_whichever_sack_holds_it():
    found = set()
    for seed in range(8):
        table, sack = weighed(seed)
        assert gold(opened(table, sack)) >= 35
        found.add(sack)
    assert found == set(SACKS)


def test_the_wrong_sack_blows_up_and_takes_the_gold_with_it():
    table, sack = weighed(0)
    opened(table, next(other for other in SACKS if other != sack))
    assert (table.stamina(), gold(table)) == (86, 0)
    assert not table.things(f"{sack} sack")


@pytest.mark.parametrize(("repaid", "left"), [(False, 260), (True, 190)])
def test_the_bailiffs_call_unless_the_loan_is_repaid(repaid, left):
    table = mint("Loan office", (4, 2), "miser", own=True).do("use", "mr compound").choose("Borrow")
    if repaid:
        table.do("use", "mr compound").choose("Pay him back")
    assert gold(table) == left
    assert ("the householder" in told(table.wait(15 * 60 + 10))) != repaid


@pytest.mark.parametrize("strike", [False, True])
def test_the_kings_attendants_walk_out_once_the_strike_fund_is_full(strike):
    table = mint("Canteen", (4, 3), "miser", own=True)
    if strike:
        table.go(table.figure("red nance").pos.shifted(0, 1)).do("use", "red nance").choose("strike fund")
    called_out = "will walk out" in told(table)
    table = mint("Throne room", (5, 7), "miser", own=True, flags=["mint_strike"] if called_out else [])
    assert table.question.kind == "explore"
    table.go(cell("Throne room", 5, 2)).choose("To take")
    until_told(table, "A fight begins")
    assert ("Everybody out" in told(table)) == strike


def test_the_bath_gilds_one_customer():
    table = mint("Gilding bath", (4, 4), "dummy").do("use", "gilding bath").choose("Dip your sword hand")
    assert (table.stamina(), table.conditions("dummy")) == (87, ["gold_hand"])
    assert not table.do("use", "gilding bath").choices("Get right in")


def test_a_boilers_valve_scalds_and_throws_back_whoever_is_behind_it():
    table = until_fight(mint("Boiler room", (4, 2), "dummy", stamper=(6, 2)))
    decline_luck(table.do("use", "boiler"))
    assert "The stamper loses 3 STAMINA" in told(table)


def test_a_goblin_pushed_on_loose_coin_slides_into_the_hopper():
    table = until_fight(mint("Counting floor", (1, 2), shield_bearer=(2, 2)))
    decline_luck(table.do("push", "shield_bearer"))
    assert not table.figures("shield_bearer")


def test_the_safe_opens_after_four_rounds_with_no_goblin_slain():
    table = mint("Assay office", (5, 1), "dummy").do("use", "safe").choose("Wind the clock")
    began = table.view.clock
    until_told(table, "The last bolt draws back", rounds=6)
    assert 40 <= table.view.clock - began <= 50
    assert "slain" not in told(table)


@pytest.mark.parametrize(("dice", "cased"), [((1, 2), False), ((6, 6), True)])
def test_the_king_may_be_tricked_into_drinking(dice, cased):
    table = mint("Throne room", (5, 7), "miser", own=True, carrying=["quench_flask"])
    table.go(cell("Throne room", 5, 2)).choose("To give").do("test_luck", dice=[dice, ...])
    assert ("solid_gold" in table.conditions("gilded_king")) == cased
