import pytest

from game import Action, Refused
from game.app.roster import town
from game.app.roster.loadout import in_store
from game.storage.hall_of_fame import adventure_of, hall_entries
from game.storage.heroes import ROSTER, roster, update_hero
from tests.support import heroes
from tests.support.heroes import leave, made, owned, settle_game, start_game, use


def looted(content, *party, seed=1):
    return leave(use(start_game(content, *party, seed=seed), "chest"))


def test_a_survivor_keeps_gear_and_spells_sells_treasure_and_leaves_the_dungeons_things(vault):
    member = made(vault, like="wizard")
    kit = owned(member)
    (fate,) = settle_game(looted(vault, member))
    after = ROSTER.get(member.id)
    assert owned(member) == kit | {"flail": 1}
    assert (after.silver - member.silver, after.experience) == (100 + 250 + 30, 60)
    assert after.spells[-1].name == "Spark" and after.summary == "Human · 1 adventure survived"
    assert "Sold in town: Idol, Ruby. Left behind: Iron key, Lever." in fate.words


def test_what_was_used_up_is_gone_and_ones_own_rope_is_kept(vault):
    member = made(vault)
    update_hero(
        member.id, lambda hero: town.buy(vault, hero, next(w for w in town.wares(vault) if w.item == "rope"))
    )
    game = start_game(vault, member)
    game.apply(next(o for o in game.question.options if o.action.verb == "drop" and "shield" in o.label))
    settle_game(leave(game))
    assert owned(member)["rope"] == 1 and "small_shield" not in owned(member)


def test_things_from_a_pack_that_is_not_loaded_wait_in_store(vault, well, tmp_path):
    member = made(vault, like="wizard")
    settle_game(looted(vault, member))
    namesake = heroes.vault(tmp_path, id="other")  # it has a flail and a spark of its own
    for content in (well, namesake):
        stored = in_store(content, ROSTER.get(member.id))
        assert stored == ["Flail (needs the pack “vault”)", "Spark (needs the pack “vault”)"]
        (sheet,) = start_game(content, member).view().heroes
        assert "flail" not in {item.kind for item in sheet.gear} and "spark" not in sheet.spells
    settle_game(leave(start_game(namesake, member)))
    (sheet,) = start_game(vault, member).view().heroes
    assert "flail" in {item.kind for item in sheet.gear} and "spark" in sheet.spells


def test_the_same_seed_played_afresh_pays_again(vault):
    member = made(vault)
    for _ in range(2):
        settle_game(looted(vault, member))
    assert (ROSTER.get(member.id).experience, owned(member)["flail"]) == (120, 2)


def test_the_dead_leave_the_roster_for_the_hall(vault):
    lost, friend = made(vault, "Lost"), made(vault, "Friend")
    elsewhere = start_game(vault, lost, seed=2)
    settle_game(leave(use(start_game(vault, lost, friend), "shaft")))
    settle_game(leave(elsewhere))
    assert [member.name for member in roster()[0]] == ["Friend"]
    assert (ROSTER.get(lost.id).state, ROSTER.get(lost.id).experience) == ("dead", 0)
    tale = next(tale for tale in hall_entries()[0] if tale.seed == 1)
    assert [(hero.name, hero.fate) for hero in tale.party] == [("Lost", "died"), ("Friend", "survived")]
    with pytest.raises(Refused, match="Lost is dead"):
        update_hero(lost.id, lambda hero: hero.but(state="ready"))


def test_giving_up_keeps_the_hero_and_none_of_the_loot(vault):
    member = made(vault)
    game = use(start_game(vault, member), "chest")
    game.apply(Action("quit"))
    settle_game(game)
    assert roster()[0] == [member] and hall_entries()[0][0].party[0].fate == "gave up"


def test_a_ready_made_survivor_joins_the_roster_as_they_came_out(vault, well):
    game = start_game(vault, "elf")  # with the rope, her pack has no room for all that the chest holds
    game.apply(next(o for o in game.question.options if o.action.verb == "drop" and "rope" in o.label))
    (account,) = settle_game(leave(use(game, "chest")))
    (member,) = roster()[0]
    assert (
        member.name.endswith(" the Elf")
        and account.name == member.name
        and "joined the roster" in account.words
    )
    (sheet,), (original,) = (start_game(well, hero).view().heroes for hero in (member, "elf"))
    assert (sheet.name, sheet.stamina, sheet.traits) == (member.name, original.stamina, original.traits)
    assert (sheet.silver, member.experience) == (original.silver + 380, 60)


def test_the_hall_finds_a_games_adventure_again_or_says_how_to(vault, well):
    settle_game(looted(vault, "dwarf", seed=77))
    (tale,) = hall_entries()[0]
    assert (tale.seed, adventure_of(tale, well).adventure.id) == (77, "vault")
    with pytest.raises(Refused, match=r"no longer loads.*--seed 77"):
        adventure_of(tale.model_copy(update={"place": tale.place + " moved"}), well)
