import pytest

from game import Action, Game, Refused
from game.engine.setup import DIRECTOR
from tests.support.game_driver import HIGH, LOW
from tests.support.seats import seated

TWO_ROOMS = """
    ###########
    #1@..#...g#
    #2...S....#
    ###########"""
SECRET = {"S": {"class": "door", "secret": True, "on": "#"}}


def directed(plan=TWO_ROOMS, **more):
    return seated(plan, legend=SECRET, director=True, **more)


def test_the_director_sees_the_whole_map_and_the_secret_rolls():
    table = directed().do("search", dice=[(6, 6)])
    behind = table.game.view(DIRECTOR)
    assert "Goblin" in [figure.name for figure in behind.figures]
    assert "Secret door" in [thing.name for thing in behind.chart.things.values()]
    assert (table.figures("goblin"), table.things("secret door"), table.rolls) == ([], [], [])
    assert any(event.throws for event in table.game.events(DIRECTOR))


def test_without_a_director_that_seat_knows_no_more_than_any():
    table = seated(TWO_ROOMS, legend=SECRET).do("search", dice=[(6, 6)])
    assert (table.game.view(DIRECTOR), table.game.events(DIRECTOR)) == (table.view, table.game.events())


def test_a_player_cannot_act_as_the_director():
    with pytest.raises(Refused, match="human Director"):
        directed().apply(Action("narrate", text="I win.", seat=0))


def test_narration_is_told_as_typed():
    assert (
        directed().apply(Action("narrate", text="The {who} is <i>cold</i>.")).text
        == "The {who} is <i>cold</i>."
    )


def test_a_modifier_is_named_in_the_next_roll_and_no_other():
    table = directed("#####\n#2@1p\n#####".replace("p", "p#"))
    table.apply(Action("modify", what=-2, target=table.hero("fighter").id, text="Slippery floor"))
    first, second = (table.do("repeat").do("defend").rolls[0] for _ in range(2))
    assert (-2, "Slippery floor") in first.terms
    assert first.score == second.score - 2


def test_a_placed_monster_fights_and_attacks_whom_it_is_told():
    table = directed()
    table.apply(Action("place", what="brute", to=table.view.focus.shifted(1, 0)))
    assert table.question.kind == "declare"
    table.apply(Action("command", table.hero("squire").id, target=table.figure("brute").id))
    table.do("defend").do("defend", dice=[LOW, HIGH, 6, 1])
    assert (table.stamina("fighter"), table.stamina("squire")) == (16, 13)


def test_a_monster_goes_where_it_is_sent_and_stays():
    table = directed()
    (goblin,) = [figure for figure in table.game.view(DIRECTOR).figures if figure.kind == "goblin"]
    post = goblin.pos.shifted(-3, 0)
    table.apply(Action("command", target=goblin.id, to=post)).wait(60)
    assert [figure.pos for figure in table.game.view(DIRECTOR).figures if figure.id == goblin.id] == [post]


def test_the_party_can_be_moved_and_the_next_dice_fixed():
    table = directed()
    table.apply(Action("jump", to=table.view.focus.shifted(7, 0)))
    table.game.apply(Action("fix", faces=(6, 5, 1, 1)))
    table.do("attack", "goblin").game.apply(Action("defend"))
    clash = next(event for event in table.game.events() if event.kind == "clash")
    assert clash.throws[0].roll.faces == (6, 5)


def test_the_director_types_the_monsters_dice_and_it_all_replays():
    table = directed(real_dice=True)
    table.apply(Action("place", what="brute", to=table.view.focus.shifted(1, 0))).do("repeat").do("repeat")
    seats = []
    while table.question.kind == "dice":
        seats.append(table.question.seat)
        table.apply(Action("place", what="goblin", to=table.view.focus.shifted(7, 1)))
        table.apply(Action("dice", faces=(3,) * table.question.dice[0]))
    assert seats[:3] == [DIRECTOR, 0, 1]
    again = Game.begin(table.game.content, table.game.setup)
    for action in table.game.actions:
        again.apply(action)
    assert (again.digest(), again.events(DIRECTOR)) == (table.game.digest(), table.game.events(DIRECTOR))
