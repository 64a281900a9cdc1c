"""A hero's abilities last from one adventure to the next."""

from game import load
from tests.support.abilities import armed, hall
from tests.support.heroes import leave, roster, settle_game, start_game


def test_a_survivor_keeps_an_ability_and_leaves_it_at_home_where_its_pack_is_not_loaded():
    content = armed(hall(">@."), "flame")
    settle_game(leave(start_game(content, "adept")))
    (member,) = roster()[0]
    assert [own.id for own in start_game(content, member).view().heroes[0].abilities] == ["flame"]
    assert start_game(load("well"), member).view().heroes[0].abilities == ()
