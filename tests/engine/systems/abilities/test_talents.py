"""Each built-in talent and power, in a round that it changes."""

from random import Random

import pytest

from game import Game, load
from game.app.descriptions.abilities import preview_words
from game.rules.odds import round_odds
from tests.support.abilities import hall
from tests.support.built_in_abilities import arena, foes, take
from tests.support.game_driver import HIGH, LOW, scene

SIX, ONE = (6,), (1,)  # a sword's 4, and nothing for a leather hauberk to stop
FELL_THE_SQUIRE = "[{damage: 16, who: party, if: {trait: squire}}]"


def barred(table):
    return {option.action.what: why for option, why in table.question.barred}


def test_holding_the_line_stops_a_foe_on_its_way_to_a_friend_and_makes_it_fight_the_holder():
    plan = hall("..2..b", "......", "......", "......", "@.....")
    free, held = (arena(plan, "hold_the_line", party="adept mage").move(3, -3) for _ in range(2))
    free.do("defend").do("defend", dice=[*LOW, *HIGH, 6, ...])
    assert free.stamina("mage") < 10
    take(held, "hold_the_line").do("defend", dice=[*LOW, *HIGH, 6, 1])
    assert held.figure("brute").pos.x == held.hero().pos.x + 1
    assert (held.stamina("adept"), held.stamina("mage")) == (14, 10)  # the club's 3, less 1


def test_the_holder_still_strikes_and_holds_for_three_rounds():
    table = arena(hall("@p"), "hold_the_line")
    (preview,) = table.option("ability").previews
    assert [(touch.side, touch.shield, touch.drawn) for touch in preview.touched] == [
        ("friend", 1, False),
        ("foe", 0, True),
    ]
    take(table, "hold_the_line", dice=[*HIGH, *LOW, *SIX, *ONE])
    assert table.stamina("post") == 16  # he still strikes
    assert "holding_the_line" in table.do("defend").conditions("adept")
    assert "holding_the_line" not in table.do("defend").conditions("adept")


def test_cleave_sets_one_total_against_three_foes_and_wounds_those_that_it_beats():
    table = arena(hall(".p", "@p", ".p"), "cleave")
    preview = table.option("ability").previews[0]
    assert [touch.odds for touch in preview.touched] == [round_odds(1).win] * 3
    take(table, "cleave", 1, dice=[4, 4, *LOW, *LOW, 5, 4, *SIX, *ONE, *SIX, *ONE])
    assert sorted(foes(table)) == [16, 16, 20]
    assert barred(table)["cleave"] == "It has no uses left in this fight."


def test_a_cleave_at_empty_cells_is_kept_and_its_user_strikes_a_plain_blow():
    table = take(arena(hall(".@p"), "cleave"), "cleave", -1, dice=[*HIGH, *LOW, *SIX, *ONE])
    assert foes(table) == [16]
    assert table.offers("ability", what="cleave")


def test_dance_goes_through_a_foe_with_no_parting_blow_and_strikes_one():
    table = arena(hall("@p..pp"), "dance")
    take(table, "dance", 3, dice=[*HIGH, *LOW, *SIX, *ONE])
    assert "parting" not in table.text
    assert foes(table) == [20, 16, 20]


def test_dance_crosses_no_gap_and_is_not_added_to_a_move():
    table = arena(hall("p.~..", "@.~..", "..~.."), "dance")
    assert max(cell.x for cell in table.option("ability").cells) == table.hero().pos.x + 1
    assert barred(table.move(1))["dance"] == "It needs a round with no other move."


def test_flare_dazzles_foes_for_two_rounds_and_spares_friends():
    table = take(arena(hall("2@p"), "flare", party="adept squire"), "flare")
    table.do("defend", dice=[3, 3, 4, 4])  # 15 would have beaten 14
    assert (table.stamina("adept"), table.conditions("post"), table.conditions("squire")) == (
        16,
        ["dazzled"],
        [],
    )
    assert table.do("defend").do("defend").conditions("post") == []


@pytest.mark.parametrize("first", ["[{condition: dazzled, who: post}]", "[{condition: asleep, who: post}]"])
def test_backstab_doubles_the_chart_against_a_foe_who_cannot_see_it_coming(first):
    assert not arena(hall("@..p"), "backstab").offers("ability")
    table = arena(hall("@..p"), "backstab", first=first)
    (touch,) = table.option("ability").previews[0].touched
    assert touch.harm == pytest.approx(2 * 3 - 5 / 6)
    take(table, "backstab", dice=[*([] if touch.odds == 1 else [*HIGH, *LOW]), *SIX, *ONE])
    assert foes(table) == [12]


def test_pin_flies_before_the_foe_moves_and_holds_it_off_for_two_rounds():
    table = arena(hall("@...b"), "pin", hero="archer")
    start = table.figure("brute").pos
    take(table, "pin", dice=[3, 3, 4, 4, *SIX, *ONE])  # 17 against 15, and without its +2 a tie
    assert table.do("defend").figure("brute").pos == start
    assert table.do("defend").figure("brute").pos != start


@pytest.mark.parametrize(("own", "hero"), [("pin", "archer"), ("lunge", "fighter"), ("hush", "mage")])
def test_a_wind_up_is_spoiled_by_what_says_that_it_will_be(own, hero):
    table = arena(hall("@..m."), own, hero=hero)
    while not table.view.marks:
        table.do("defend")
    option = table.option("cast" if own == "hush" else "ability", what=own)
    assert "wind-up spoiled" in preview_words(table.game.content, table.view, option.previews[0])
    before = table.stamina()
    table.apply(option, [1, 2, ...] if own == "hush" else [*HIGH, *LOW, 1, 6, ...])  # too slight to spoil it
    assert "That spoils" in table.text
    assert table.stamina() == before


def test_rescue_takes_a_friends_place_and_strikes_its_foe():
    table = arena(hall("@.2p"), "rescue", party="adept mage")
    option = table.option("ability", "mage")
    assert not option.previews[0].friendly_fire
    table.apply(option).do("defend", dice=[*HIGH, *LOW, *SIX, *ONE])
    assert (table.hero("mage").pos.x, table.hero("adept").pos.x, foes(table)) == (1, 3, [16])


def test_war_cry_routs_those_who_fail_their_luck():
    table = take(arena(hall("p@p"), "war_cry"), "war_cry", dice=[1, 1, 6, 6, ...])
    assert [len(figure.conditions) for figure in table.figures("post")] == [0, 1]


def test_second_wind_is_only_for_the_badly_hurt_and_costs_no_blow():
    assert not arena(hall("@p"), "second_wind").offers("ability")
    table = arena(hall("@p"), "second_wind", first="[{damage: 10}]")
    take(table, "second_wind", dice=[*HIGH, *LOW, *SIX, *ONE])
    assert (table.stamina(), foes(table)) == (9, [16])


def test_siphon_feeds_on_the_living_only():
    table = arena(hall("@..p", "...z"), "siphon", first="[{damage: 5}]")
    assert not table.offers("ability", "zombie")
    table.do("ability", "post", dice=[*HIGH, *LOW])
    assert (table.stamina(), foes(table)) == (14, [18])


def test_mend_raises_the_fallen_with_no_roll_and_then_costs_luck():
    table = arena(hall("2@p"), "mend", party="adept squire", first=FELL_THE_SQUIRE)
    table.do("ability", "squire", dice=[*HIGH, *LOW])
    assert (table.stamina("squire"), table.hero().luck.now) == (4, 10)
    table.do("ability", "squire").do("defend", dice=[*HIGH, *LOW])
    assert (table.stamina("squire"), table.hero().luck.now) == (8, 9)


def test_a_floors_power_comes_back_with_sleep():
    table = arena(hall("@."), "mend", first="[{damage: 9}]")
    assert table.do("ability").option("ability").cost.luck == 1
    assert table.do("sleep").option("ability").cost.luck == 0


def test_sanctuary_takes_two_off_a_blow():
    table = take(arena(hall("@p"), "sanctuary"), "sanctuary", dice=[*LOW, *HIGH, 6, 1])
    assert table.stamina() == 15


def test_rebuke_hurts_and_throws_back_foes_on_every_side():
    table = take(arena(hall("..p@p.."), "rebuke"), "rebuke", dice=[])
    assert [(figure.pos.x, figure.stamina.now) for figure in table.figures("post")] == [(1, 18), (7, 18)]


def test_duel_odds_say_that_they_leave_out_talents_and_the_powers_of_gear():
    def left_out(table):
        return table.option("attack").fight.leaves_out

    assert not left_out(arena(hall("@p"), ""))
    assert left_out(arena(hall("@p"), "cleave")) == "your talents"
    assert left_out(arena(hall("@p"), "", items="oil_flask")) == "the powers of your gear"


def test_a_blows_odds_own_up_to_a_friends_flare():
    table = take(arena(hall("@p2"), "flare", party="adept squire"), "flare")
    assert table.option("attack").fight.proviso == "unless Flare takes hold"


def test_backstab_is_offered_from_an_unlit_cell():
    yaml = "heroes: {prowler: {extends: miner, abilities: [backstab]}}"
    for first, offered in (("[{take: lantern}]", True), ("[{light: 3, for: 1 hour}]", False)):
        table = scene(hall("@..p"), "prowler", yaml=yaml, first=first)
        assert bool(table.offers("ability", "post")) == offered


def test_backstab_is_offered_at_a_foe_whom_a_friend_has_in_reach_but_not_for_the_thiefs_own_reach():
    assert not arena(hall("2.@p"), "backstab", party="adept mage").offers("ability")
    table = arena(hall("@..p2"), "backstab", party="adept mage")
    take(table, "backstab").do("defend", dice=[*HIGH, *LOW, *LOW, *SIX, *ONE])
    assert foes(table) == [12]


def test_every_ready_made_hero_has_a_talent_except_under_the_gamebook_rules():
    party = ["mercenary", "dwarf", "elf", "wizard", "thief", "ranger", "priest", "sorcerer"]
    for ruleset, expected in (("aff", True), ("classic", False)):
        content = load("well", ruleset=ruleset)
        for four in (party[:4], party[4:]):
            heroes = Game.start(content, four).view().heroes
            assert [any(own.item is None for own in hero.abilities) for hero in heroes] == [expected] * 4


@pytest.mark.parametrize("party", ["mercenary dwarf elf priest", "wizard thief ranger sorcerer"])
def test_any_ability_in_any_order_can_be_previewed_and_saved_at_every_question(party):
    table, random = arena(hall("@....b.", "...~.bm", "......b"), "", party=party), Random(1)
    game = table.game
    for _ in range(20):
        if not game.question:
            break
        options = game.question.options
        option = random.choice([o for o in options if o.action.verb in ("cast", "ability")] or options[:1])
        action = option.at(random.choice(sorted(option.cells))) if option.takes == "cell" else option.action
        game.preview(action)
        twin = Game.resume(game.content, game.record())
        game.apply(action)
        twin.apply(action)
        assert twin.digest() == game.digest()
    assert any(event.kind == "ability" for event in game.events())
