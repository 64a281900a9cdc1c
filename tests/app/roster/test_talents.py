"""A hero's abilities last from one adventure to the next."""

from game import load
from game.app.menus.town import town_entries
from game.app.roster.hero_draft import HeroDraft
from tests.support.abilities import armed, hall
from tests.support.heroes import leave, roster, settle_game, start_game


def test_a_survivor_keeps_an_ability_and_leaves_it_at_home_where_its_pack_is_not_loaded():
    content = armed(hall(">@."), "flame")
    settle_game(leave(start_game(content, "adept")))
    (member,) = roster()[0]
    assert [own.id for own in start_game(content, member).view().heroes[0].abilities] == ["flame"]
    assert start_game(load("well"), member).view().heroes[0].abilities == ()


def test_a_made_hero_takes_the_talent_that_is_chosen_into_a_game():
    draft = HeroDraft(content := load("well"))
    draft.copy_example(content.heroes["dwarf"])
    assert draft.talent.id == "cleave"
    draft.set_name("Brokk")
    draft.talent = content.abilities["war_cry"]
    assert [own.id for own in start_game(content, draft.finish()).view().heroes[0].abilities] == ["war_cry"]


def test_a_hero_with_no_talent_chooses_one_in_town_once_and_loses_nothing():
    draft = HeroDraft(content := load("well"))
    draft.copy_example(content.heroes["thief"])
    draft.set_name("Old hand")
    draft.talent = None
    before = draft.finish()
    (offer,) = (entry for entry in town_entries(content, before) if entry.key == "talent")
    section = next(each for each in offer.choose().items() if each.key == "talent")
    next(each for each in section.items() if getattr(each, "label", "") == "Lunge").choose().choose()
    (after,) = roster()[0]
    assert ([own.id for own in after.talents], after.but(talents=())) == (["lunge"], before)
    assert "talent" not in [entry.key for entry in town_entries(content, after)]
