"""The purse, finds, whose scene it is, counters, votes and the lead, with several players."""

import random

import pytest

from game import Action, Game, Refused
from tests.support.game_driver import PASS, lever
from tests.support.seats import seated

ROOM = "#######\n#1F...#\n#2@..>#\n#3....#\n#######"
TRIO = "fighter squire burglar"
GEAR = """
weapons: {keen: {name: Keen sword, damage: [3, 4, 4, 4, 4, 5], skill: swords, bonus: 1}}
items:
  gem: {name: Gem, value: 5 gp}
  leech: {name: Leech, cursed: true, do: [{tell: Ugh.}]}
shops: {pedlar: {stock: [{item: rope, price: 1 gp}]}}
"""


def beside(scene, party=TRIO, feature=None, **switches):
    legend = {"F": {"class": "feature", "name": "Stall", "scene": "stall", **(feature or {})}}
    return seated(ROOM, party, legend=legend, yaml=f"scenes: {{stall: {scene}}}\n{GEAR}", **switches)


def opened(*given, **named):
    return beside(*given, **named).do("use", "stall")


def money(table):
    return table.view.purse, [hero.silver for hero in table.view.heroes]


def test_treasure_goes_to_the_purse_which_anyone_spends_before_their_own():
    table = opened("{do: [{coins: 12}], choices: [{say: Pie, price: 10, do: [{tell: Hot.}]}]}")
    assert (money(table), table.question.seat) == ((120, [200, 200, 0]), 1)
    table.choose("Let Cy choose").choose("Pie")
    assert (money(table), table.choices("Pie")) == ((20, [200, 200, 0]), [])
    table.choose("Let Bo choose")
    assert table.choice("Pie").cost.other == "8 gp of it is the Squire's own money."
    assert money(table.choose("Pie")) == (0, [200, 120, 0])


@pytest.mark.parametrize("silver", [1, 2, 100, 383])
def test_the_purse_is_split_evenly_among_those_who_come_out(silver):
    do = f"[{{coins: {silver} sp}}, {{vanish: true, who: party, if: {{trait: squire}}}}, depart]"
    table = opened(f"{{do: {do}}}")
    assert money(table) == (0, [200 + (silver + 1) // 2, 0, silver // 2])


def test_a_lone_players_heroes_keep_what_they_find_and_are_asked_nothing():
    table = lever("[{coins: 12}, {give: keen}]", "fighter squire", yaml=GEAR)
    assert (money(table), table.question.kind, table.carried()["keen"]) == ((0, [320, 200]), "explore", 1)


def test_a_loss_falls_on_the_purse_first():
    assert money(opened("{do: [{coins: 3}, {take_coins: 5}]}")) == (0, [180, 200, 0])


def test_finds_are_shared_out_on_one_screen_by_whoever_has_waited_longest():
    table = opened("{do: [{give: keen}, {give: stamina_potion, count: 2}, {give: gem}, {give: meal}]}")
    assert (table.question.seat, len(table.question.finds), table.labels[0]) == (1, 2, "Share them out")
    table.choose("Squire takes the keen sword")
    assert table.labels[0] == "The Burglar takes Potion of STAMINA (×2)"
    table.apply(table.question.options[0])
    assert (table.question.kind, table.question.seat) == ("explore", 0)
    potions = [table.carried(hero).get("stamina_potion") for hero in TRIO.split()]
    assert (table.carried("squire")["keen"], potions, table.carried()["gem"]) == (1, [1, 1, 2], 1)


def test_what_only_one_could_use_goes_to_them_and_a_curse_stays_put():
    table = opened("{do: [{give: arrows, count: 3}, {give: leech}]}", "fighter archer")
    assert (table.question.kind, table.carried("archer")["arrows"], table.carried()["leech"]) == (
        "explore",
        7,
        1,
    )


def test_a_thing_is_shared_out_only_once():
    table = opened("{do: [{give: keen}]}").choose("Fighter keeps")
    assert table.do("drop", "keen").do("take", "keen").question.kind == "explore"


def test_a_lock_goes_to_the_hero_with_the_best_chance():
    table = opened("{do: [{tell: Dust.}]}", feature={"key": "gem"})
    assert (table.question.seat, table.labels[0]) == (2, "Pick the lock")
    assert "Dust." in table.choose("Pick", dice=[PASS]).text


def test_among_equals_a_scene_goes_to_whoever_has_waited_longest():
    table, seats = beside("{choices: [{say: Look, do: [{tell: Pies.}]}]}"), []
    for _ in range(4):
        seats.append(table.do("use", "stall").question.seat)
        table.do("leave")
    assert seats == [1, 2, 1, 2]


@pytest.mark.parametrize("fields", ["leave: none", "do: [{damage: 1}]"])
def test_a_scene_that_has_happened_to_a_hero_stays_with_them(fields):
    assert opened(f"{{{fields}, choices: [{{say: Pull free, do: [close]}}]}}").question.seat == 0


def test_a_scene_that_closes_itself_asks_no_one():
    assert opened("{do: [close], choices: [{say: Look}]}").question.kind == "explore"


@pytest.mark.parametrize("scene", ["{do: [{shop: pedlar}]}", "{choices: [{say: Pie, price: 1, do: [meal]}]}"])
def test_a_counter_serves_everyone_and_anyone_may_step_up(scene):
    table, seats = opened(scene), []
    assert len(table.question.waiting) == 2
    table.apply(Action("aside", table.hero("burglar").id, seat=2))
    while table.question.kind == "scene":
        seats.append(table.question.seat)
        table.do("leave")
    assert seats == [2, 0, 1]


@pytest.mark.parametrize(
    ("votes", "carried"), [("choose choose", True), ("leave choose", True), ("leave leave", False)]
)
@pytest.mark.parametrize("choice", ["do: [depart]", "vote: true, do: [{then: [depart]}]"])
def test_a_choice_for_the_whole_party_is_put_to_all(choice, votes, carried):
    table, seats = opened(f"{{choices: [{{say: Go home, {choice}}}]}}").choose("Go home"), []
    for verb in votes.split():
        assert "Ana proposes: Go home." in table.question.text
        seats.append(table.question.seat)
        table.do(verb)
    assert (seats, table.question is None) == ([1, 2], carried)


def test_a_bot_has_no_vote():
    table = opened("{choices: [{say: Go home, do: [depart]}]}").choose("Go home")
    table.apply(Action("part", seat=1))
    assert (table.question.seat, table.do("choose").question) == (2, None)


def test_in_a_fight_any_seat_may_declare_first():
    table = seated("#####\n#1@p#\n#2.p#\n#####")
    early = table.game.question_for(1)
    assert (table.question.seat, early.hero) == (0, table.hero("squire").id)
    table.apply(Action("defend", seat=1))
    assert (table.question.seat, table.game.question_for(1), table.happened("round")) == (0, None, [])
    with pytest.raises(Refused, match="for Ana to decide"):
        table.apply(Action("defend", seat=1))
    assert table.do("repeat").happened("round")


def test_the_lead_does_not_pass_in_the_middle_of_a_journey():
    table = seated("#" * 9 + "\n#2@1....#\n" + "#" * 9, lead_by_turns=True).wait(170)
    goal = table.view.focus.shifted(3, 0)
    table.step("west", 2).step("east", 2).apply(Action("travel", to=goal, paced=True))
    while table.offers("walk_on"):
        table.do("walk_on")
    assert (table.question.seat, table.hero("fighter").pos) == (0, goal)
    assert table.wait(10).question.seat == 1


def test_the_leader_may_move_anyones_burning_light_but_nothing_else_of_theirs():
    table = (
        beside("{text: Pies.}").do("give", "lantern", by="fighter", what="squire").do("lead", by="burglar")
    )
    gifts = table.offers("give", by="squire")
    assert {gift.action.target for gift in gifts} == {i.id for i in table.hero("squire").gear if i.shining}
    table.do("give", by="squire", what="burglar")
    assert any(item.shining for item in table.hero("burglar").gear)


@pytest.mark.parametrize("seed", range(6))
def test_money_is_conserved_and_any_question_can_be_saved(seed):
    choices = """[{say: Dig, times: 4, do: [{coins: 7 sp}, {give: keen}, {give: stamina_potion}]},
                  {say: Pie, price: 3 sp, do: [{tell: Hot.}]}, {say: Sing, vote: true, do: [{tell: La.}]}]"""
    table, chance = beside(f"{{choices: {choices}}}"), random.Random(seed)
    for _ in range(40):
        options = table.offers("use", "stall") or table.question.options
        table.game = Game.resume(table.game.content, table.game.record())
        table.apply(chance.choice(options))
        change = sum(event.amount for event in table.game.events() if event.kind == "coins")
        assert table.view.purse + sum(money(table)[1]) == 400 + change


def test_the_lead_waits_for_the_leader_to_try_what_they_have_come_to():
    table = beside("{text: Pies.}", lead_by_turns=True).wait(200)
    assert table.question.seat == 0
    assert table.do("use", "stall").question.seat == 1
