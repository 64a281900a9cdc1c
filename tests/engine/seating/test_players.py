import pytest

from game import Action, Refused
from tests.support.game_driver import FAIL, PASS
from tests.support.seats import HALL, seated

BRAWL = "#####\n#1@p#\n#2.p#\n#####"
SHOP = "#####\n#1F.#\n#2@.#\n#####"
STALL = {"F": {"class": "feature", "name": "Stall", "scene": "stall"}}


def stall(choices, party="fighter squire", **switches):
    """Opens a scene, which goes to Bo, who has waited longer and hands it back."""
    table = seated(SHOP, party, legend=STALL, yaml=f"scenes: {{stall: {{choices: {choices}}}}}", **switches)
    return table.do("use", "stall").choose("Let Ana choose")


def refused(table, action, why):
    before = table.game.digest()
    with pytest.raises(Refused, match=why):
        table.game.apply(action)
    assert table.game.digest() == before


def test_each_declares_for_their_own_hero_and_the_round_waits_for_the_last():
    table = seated(BRAWL)
    assert table.question.seat == 0
    table.do("repeat")
    assert (table.question.seat, table.happened("round")) == (1, [])
    assert {option.action.hero for option in table.question.options} == {table.hero("squire").id}
    refused(table, Action("defend", seat=0), "for Bo to decide")
    assert table.apply(Action("defend", seat=1)).happened("round")


def test_a_player_may_revise_out_of_turn_but_only_their_own_hero():
    table = seated(BRAWL).do("repeat")
    fighter = table.hero("fighter").id
    refused(table, Action("revise", fighter, seat=1), "own player")
    table.apply(Action("revise", fighter, seat=0))
    assert (table.question.seat, table.hero("fighter").declared) == (0, None)


def test_the_leader_cannot_go_through_another_players_pack():
    table = seated()
    assert table.offers("drop", by="fighter")
    refused(table, Action("drop", table.hero("squire").id, target=table.hero("squire").gear[0].id), "cannot")


def test_a_player_may_take_the_floor_to_trade_and_then_hands_it_back():
    table = seated()
    table.apply(Action("aside", table.hero("squire").id, seat=1))
    assert (table.question.kind, table.question.seat, table.offers("step")) == ("aside", 1, [])
    table.do("give", "meal", what="fighter").do("leave")
    assert (table.carried("fighter")["meal"], table.carried("squire")["meal"]) == (4, 2)
    assert (table.question.kind, table.question.seat) == ("explore", 0)


def test_a_heros_own_money_is_shared_evenly_or_paid_by_the_coin():
    table = seated(party="fighter squire miner")
    share = table.option("share")
    assert (share.label, share.cost.silver) == ("Share out the Fighter's own 20 gp: 6 gp 6 sp each", 132)
    table.apply(share)
    assert [hero.silver for hero in table.view.heroes] == [68, 266, 66]
    table.do("pay", "miner", what=10)
    assert [hero.silver for hero in table.view.heroes] == [58, 266, 76]


def test_a_shop_is_handed_on_and_each_pays_their_own_way():
    table = stall("[{say: Pie, price: 15, do: [{tell: Hot.}]}]").choose("Pie")
    assert (table.choices("Pie"), len(table.question.barred)) == ([], 1)
    table.choose("Let Bo choose")
    assert table.question.seat == 1
    table.choose("Pie")
    assert [hero.silver for hero in table.view.heroes] == [50, 50]


def test_another_players_magic_is_not_spent_without_their_leave():
    table = stall("[{say: Float, spell: levitate, do: [{tell: Up.}]}]", "fighter mage").choose(
        "Float", dice=[]
    )
    assert (table.question.title, table.question.seat) == ("Will you help?", 1)
    table.choose("Refuse", dice=[])
    assert (table.question.seat, table.hero("mage").magic_points.now) == (0, 16)
    table.choose("Float").choose("Agree", dice=[PASS])
    assert "Up." in table.text
    assert table.hero("mage").magic_points.now == 14


def test_a_test_of_luck_is_put_to_the_heros_own_player():
    table = stall("[{say: Pull, do: [{test: luck, who: party}]}]").choose("Pull")
    assert table.question.seat == 0
    assert table.do("decline").question.seat == 1


@pytest.mark.parametrize("private", [True, False])
@pytest.mark.parametrize(("faces", "words"), [(PASS, "Whispers."), (FAIL, "Nothing.")])
def test_what_one_hero_notices_can_be_for_their_player_alone(private, faces, words):
    listen = "{test: awareness, secret: true, pass: [{tell: Whispers.}], fail: [{tell: Nothing.}]}"
    table = stall(f"[{{say: Listen, do: [{listen}]}}]", private=private).choose("Listen", dice=[faces])
    told = [[event.text for event in table.game.events(seat)] for seat in (0, 1)]
    assert words in told[0]
    assert (words in told[1]) is not private


def test_turning_real_dice_off_lets_the_waiting_roll_be_made():
    table = seated(BRAWL, real_dice=True).do("repeat").do("repeat")
    assert table.question.kind == "dice"
    table.apply(Action("switch", what="real_dice"))
    assert (table.question.kind, table.view.round) == ("declare", 2)


def test_players_join_swap_and_leave_without_disturbing_the_question():
    table = stall("[{say: Look, do: [{tell: Pies.}]}]")
    table.apply(Action("join", text="  Zoë\n<b> ", what="#00ff00"))
    assert (table.view.table.players[2].name, table.view.table.players[2].colour) == ("Zoë <b>", (0, 255, 0))
    refused(table, Action("assign", table.hero("fighter").id, 2, seat=2), "own player")
    table.apply(Action("assign", table.hero("fighter").id, 2, seat=0))
    assert (table.question.kind, table.question.seat) == ("scene", 2)
    table.apply(Action("part", seat=2)).do("leave")
    assert (table.view.table.players[2].away, table.question.seat) == (True, 1)
    table.apply(Action("join", seat=2, text="Di"))
    assert (table.view.table.players[2].name, table.view.table.players[2].away) == ("Di", False)


def test_a_player_may_change_name_and_colour_without_leaving_the_seat():
    table = seated().apply(Action("rename", seat=0, text="Anabel", what="#0000ff"))
    assert table.text == "Ana is now called Anabel."
    assert (table.view.table.players[0].colour, table.question.seat) == ((0, 0, 255), 0)


def test_a_player_whose_hero_is_gone_brings_one_more_without_a_potion():
    table = stall("[{say: Jump, do: [{vanish: true}]}]")
    refused(table, Action("recruit", what="fighter", seat=0), "no hero")
    table.choose("Jump")
    assert (table.view.may_recruit, table.question.seat) == ((0,), 1)
    table.apply(Action("recruit", what="fighter", seat=0))
    newcomer = table.view.heroes[-1]
    assert [hero.name for hero in table.view.heroes] == ["Squire", "Fighter 2"]
    assert newcomer.seat == 0
    assert {"meal", "lantern"} <= {item.kind for item in newcomer.gear}
    assert "stamina_potion" not in {item.kind for item in newcomer.gear}
    table.do("use", "stall").choose("Jump")
    refused(table, Action("recruit", what="fighter", seat=0), "once")


def test_a_split_party_takes_turns_and_hears_what_it_missed():
    table = seated(HALL.translate(str.maketrans("23", "32")), "fighter squire miner").do("split")
    table.apply(Action("aside", table.hero("miner").id)).do("accompany", by="miner").do("leave")
    waiting = table.hero("squire").pos
    table.step("east", 5)
    assert (table.hero("squire").pos, table.hero("miner").following) == (waiting, True)
    table.do("search")
    assert table.question.seat == 1
    assert table.happened("recap")[0].text == "Meanwhile, the others kept moving."
    assert table.do("search").question.seat == 2
    table.do("gather").do("search")
    assert (table.question.seat, [hero.following for hero in table.view.heroes]) == (2, [True, True, False])


@pytest.mark.parametrize(("by_turns", "seat"), [(True, 1), (False, 0)])
def test_the_lead_can_pass_by_turns_at_each_new_area(by_turns, seat):
    areas = {"a": {"class": "area", "name": "Here", "size": (3, 1)}, "b": {"class": "area", "name": "There"}}
    table = seated("#######\n#a@.bb#\n#######", legend=areas, lead_by_turns=by_turns)
    assert table.step("east", 2).question.seat == 0, "the next to lead has yet to come in"
    assert table.step("east").question.seat == seat


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Action("join", text="x" * 41), "40 characters"),
        (Action("join", what="red"), "not a colour"),
        (Action("join", seat=0), "Someone is in"),
        (Action("part", seat=5), "no such seat"),
        (Action("assign", 999, 0), "living hero"),
        (Action("switch", what="ironman"), "can switch"),
        (Action("narrate", text="Boo"), "human Director"),
    ],
)
def test_table_actions_that_make_no_sense_are_refused(action, why):
    refused(seated(), action, why)
