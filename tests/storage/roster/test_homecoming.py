import pytest

from game import Action, Game, Refused
from game.storage.hall import adventure_of, tales
from game.storage.roster import town
from game.storage.roster.belongings import in_store
from game.storage.roster.homecoming import come_home
from game.storage.roster.members import ROSTER, amend, roster
from game.storage.saves import Keeper, read_save
from tests.support import heroes
from tests.support.heroes import leave, made, owned, set_out, use


def looted(content, *party, seed=1):
    return leave(use(set_out(content, *party, seed=seed), "chest"))


def test_a_survivor_keeps_gear_and_spells_sells_treasure_and_leaves_the_dungeons_things(vault):
    member = made(vault, like="wizard")
    kit = owned(member)
    (fate,), notices = come_home(looted(vault, member))
    after = ROSTER.get(member.id)
    assert not notices and owned(member) == kit | {"flail": 1}
    assert (after.silver - member.silver, after.experience) == (100 + 250 + 30, 60)
    assert after.spells[-1].name == "Spark" and after.summary == "Human · 1 adventure survived"
    assert "Sold in town: Idol, Ruby. Left behind: Iron key, Lever." in fate.words


def test_what_was_used_up_is_gone_and_ones_own_rope_is_kept(vault):
    member = made(vault)
    amend(
        member.id, lambda hero: town.buy(vault, hero, next(w for w in town.wares(vault) if w.item == "rope"))
    )
    game = set_out(vault, member)
    game.apply(next(o for o in game.question.options if o.action.verb == "drop" and "shield" in o.label))
    come_home(leave(game))
    assert owned(member)["rope"] == 1 and "small_shield" not in owned(member)


def test_things_from_a_pack_that_is_not_loaded_wait_in_store(vault, well, tmp_path):
    member = made(vault, like="wizard")
    come_home(looted(vault, member))
    namesake = heroes.vault(tmp_path, id="other")  # it has a flail and a spark of its own
    for content in (well, namesake):
        stored = in_store(content, ROSTER.get(member.id))
        assert stored == ["Flail (needs the pack “vault”)", "Spark (needs the pack “vault”)"]
        (sheet,) = set_out(content, member).view().heroes
        assert "flail" not in {item.kind for item in sheet.gear} and "spark" not in sheet.spells
    come_home(leave(set_out(namesake, member)))
    (sheet,) = set_out(vault, member).view().heroes
    assert "flail" in {item.kind for item in sheet.gear} and "spark" in sheet.spells


def test_a_saved_game_pays_once_however_often_and_however_it_is_finished(vault, tmp_path):
    member = made(vault)
    keeper = Keeper(use(set_out(vault, member), "chest"))
    assert not keeper.flush()
    kept = keeper.path.read_bytes()

    def reloaded():
        (path := tmp_path / keeper.path.name).write_bytes(kept)
        return Keeper.resuming(read_save(path)).game

    come_home(leave(reloaded()))
    paid = ROSTER.get(member.id)
    assert paid.experience and paid.silver > member.silver
    for game in (leave(reloaded()), leave(use(reloaded(), "chest")), use(reloaded(), "shaft")):
        assert come_home(game)[0][0].words == "Has already been paid for this game."
    assert ROSTER.get(member.id) == paid
    assert len(tales()[0]) == 3


def test_the_same_seed_played_afresh_pays_again(vault):
    member = made(vault)
    for _ in range(2):
        come_home(looted(vault, member))
    assert (ROSTER.get(member.id).experience, owned(member)["flail"]) == (120, 2)


def test_shopping_while_a_game_lies_saved_neither_loses_nor_doubles_anything(vault):
    member = made(vault)
    game = set_out(vault, member)
    sword = next(thing for thing in member.gear if thing.id == "sword")
    sold = amend(member.id, lambda hero: town.sell(vault, hero, sword))
    come_home(leave(use(game, "chest")))
    assert "sword" not in owned(member) and ROSTER.get(member.id).silver == sold.silver + 380


def test_the_dead_leave_the_roster_for_the_hall(vault):
    lost, friend = made(vault, "Lost"), made(vault, "Friend")
    elsewhere = set_out(vault, lost, seed=2)
    come_home(leave(use(set_out(vault, lost, friend), "shaft")))
    come_home(leave(elsewhere))
    assert [member.name for member in roster()[0]] == ["Friend"]
    assert (ROSTER.get(lost.id).state, ROSTER.get(lost.id).experience) == ("dead", 0)
    tale = next(tale for tale in tales()[0] if tale.seed == 1)
    assert [(hero.name, hero.fate) for hero in tale.party] == [("Lost", "died"), ("Friend", "survived")]
    with pytest.raises(Refused, match="Lost is dead"):
        amend(lost.id, lambda hero: hero.but(state="ready"))


def test_going_back_to_before_a_death_and_surviving_undoes_it(vault):
    member = made(vault)
    game = set_out(vault, member)
    bookmark = game.record()
    come_home(use(game, "shaft"))
    assert roster()[0] == []
    come_home(leave(Game.resume(game.content, bookmark)))
    assert [deed.result for deed in roster()[0][0].deeds] == ["won"]


def test_giving_up_keeps_the_hero_and_none_of_the_loot(vault):
    member = made(vault)
    game = use(set_out(vault, member), "chest")
    game.apply(Action("quit"))
    come_home(game)
    assert roster()[0] == [member] and tales()[0][0].party[0].fate == "gave up"


def test_a_ready_made_survivor_may_join_once(vault, well):
    game = looted(vault, "elf")
    (offer,), (twin,) = come_home(game)[0], come_home(game)[0]
    assert roster()[0] == []
    offer.join("Aelis")
    with pytest.raises(Refused, match="already joined the roster, as Aelis"):
        twin.join("Aelis's twin")
    assert come_home(game)[0][0].recruit is None
    (member,) = roster()[0]
    (sheet,), (original,) = (set_out(well, hero).view().heroes for hero in (member, "elf"))
    assert (sheet.name, sheet.stamina, sheet.traits) == ("Aelis", original.stamina, original.traits)
    assert (sheet.silver, member.experience) == (original.silver + 380, 60)


def test_one_damaged_hero_does_not_stop_the_others_pay(vault):
    spoilt, sound = made(vault, "Spoilt"), made(vault, "Sound")
    game = looted(vault, spoilt, sound)
    (path := ROSTER.folder / f"{spoilt.id}.json").write_text("{")
    _, notices = come_home(game)
    assert len(notices) == 1 and str(path) in notices[0] and path.read_text() == "{"
    assert ROSTER.get(sound.id).experience == 60


def test_the_hall_finds_a_games_adventure_again_or_says_how_to(vault, well):
    come_home(looted(vault, "dwarf", seed=77))
    (tale,) = tales()[0]
    assert (tale.seed, adventure_of(tale, well).adventure.id) == (77, "vault")
    with pytest.raises(Refused, match=r"no longer loads.*--seed 77"):
        adventure_of(tale.model_copy(update={"place": tale.place + " moved"}), well)
