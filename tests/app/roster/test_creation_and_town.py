from itertools import product

import pytest

from game import Refused, load
from game.app.menus.town import TownMenu
from game.app.roster import town
from game.app.roster.hero_draft import HeroDraft
from game.app.roster.loadout import in_store, owned_item, packing
from game.app.roster.training_advice import advised
from game.content.problems import ContentError
from game.storage.heroes import roster
from tests.support.heroes import drafted, made, start_game
from tests.support.packs import write_mod
from tools.campaign.driver import find


def ware(content, kind):
    return next(each for each in town.wares(content) if each.item == kind)


@pytest.mark.parametrize(
    ("people", "gifts"),
    [
        ("human", {"luck": 9}),
        ("dwarf", {"stamina": 10}),
        ("elf", {"magic": 1}),
        ("halfling", {"sneaking": 1, "thrown": 1}),
    ],
)
def test_each_people_has_its_gift_and_its_own_likenesses(well, people, gifts):
    draft = HeroDraft(well)
    draft.set_people(well.peoples[people])
    assert draft.member.abilities == {"skill": 4, "stamina": 8, "luck": 8, "magic": 0} | gifts
    assert ("dark_seeing" in draft.member.traits) == (people in ("dwarf", "elf"))
    assert len({each.portrait for each in draft.likenesses if people in each.portrait}) == 8


def test_every_quick_start_is_a_lawful_armed_hero_who_sets_out_as_made(well):
    for people, like in product(well.peoples, well.heroes):
        member = drafted(well, people=people, like=like).finish()
        (sheet,) = start_game(well, member).view().heroes
        assert (sheet.name, sheet.stamina.now, sheet.silver) == ("Brenna", member.stamina, member.silver)
        assert {thing.id for thing in member.gear} | {"lantern"} <= {item.kind for item in sheet.gear}
        assert well.heroes[like].weapon in {item.kind for item in sheet.gear}
        assert sum(well.spells[id].cost for id in sheet.spells) == min(member.magic_points, 16)
        assert sheet.load.now - 1 == packing(well, member).load  # the adventure adds a rope


def test_an_unfinished_hero_is_refused_with_all_that_is_lacking(well):
    draft = HeroDraft(well)
    draft.spend("magic", 3)
    with pytest.raises(Refused, match=r"Name: .*Scores: 5 points left.*3 more to choose at 2.*Spells: More"):
        draft.finish()
    assert roster() == ([], [])


def test_points_spells_and_money_cannot_be_overspent(well):
    draft = drafted(well, like="elf")
    before = draft.member
    dear = next(spell for spell in town.spells_on_offer(well) if spell not in draft.spells)
    for deed in (
        lambda: draft.spend("magic", 7),
        lambda: draft.toggle_spell(dear),
        lambda: draft.buy(ware(well, "plate")),
    ):
        with pytest.raises(Refused):
            deed()
    assert draft.member == before
    draft.spend("magic", 1)
    assert draft.faults()["spells"] == "More than the magic points allow."


def test_raising_magic_brings_points_and_room_for_a_spell(well):
    member = made(well, experience=35)
    with pytest.raises(Refused, match="no use without MAGIC"):
        town.improve(member, "wizardry")
    member = town.improve(town.improve(member, "magic"), "wizardry")
    assert (member.magic, member.magic_points, member.experience) == (1, 4, 5)
    member = town.learn(well, town.learn(well, member, well.spells["sleep"]), well.spells["levitate"])
    with pytest.raises(Refused, match="too few magic points"):
        town.learn(well, member, well.spells["light"])
    with pytest.raises(Refused, match="Swords 3 needs 25 more experience"):
        town.improve(member, "swords")


def test_nothing_can_be_bought_and_sold_at_a_profit(well):
    rich = made(well, silver=10_000, gear=())
    for each in town.wares(well):
        bought = town.buy(well, rich, each)
        sold = town.sell(well, bought, bought.gear[0])
        assert sold.gear == () and bought.silver < sold.silver <= rich.silver - each.price / 2
    with pytest.raises(Refused, match="has no"):
        town.sell(well, sold, bought.gear[0])


def test_a_full_pack_takes_only_more_of_a_stack(well):
    member = made(well, silver=10_000)
    for _ in range(6):
        member = town.buy(well, member, ware(well, "rope"))
    with pytest.raises(Refused, match="no room"):
        town.buy(well, member, ware(well, "dagger"))
    assert packing(well, town.buy(well, member, ware(well, "meal"))).load == 10


def test_what_will_not_fit_waits_in_store(well):
    member = made(well, gear=(owned_item(well.gear("dagger"), 12),))
    assert in_store(well, member) == ["Dagger ×3 (no room for it)"]
    assert sum(item.kind == "dagger" for item in start_game(well, member).view().heroes[0].gear) == 9


def test_a_hero_sets_out_with_the_lantern_and_their_best_arms(well):
    kinds = ("candle", "battle_axe", "sword", "leather_cuirass", "plate")
    member = made(well, gear=tuple(owned_item(well.gear(kind)) for kind in kinds))
    (sheet,) = start_game(well, member).view().heroes
    assert {item.kind for item in sheet.gear if item.place != "pack"} == {"lantern", "sword", "plate"}


def test_a_mod_adds_a_people_and_wares(tmp_path):
    yaml = """
        weapons: {whip: {name: Whip, damage: 1 1 2 2 2 3, skill: lashes}}
        peoples: {gnome: {name: Gnome, bonus: {Locks: 2}, items: 5 gp}}
        outfitters: {fair: {stock: [{item: whip, price: 3}, {item: sword, price: 2}]}}
    """
    content = load("well", [write_mod(tmp_path, yaml)])
    draft = HeroDraft(content)
    draft.set_people(content.peoples["gnome"])
    draft.buy(ware(content, "whip"))
    draft.buy(ware(content, "sword"))
    assert (draft.member.silver, draft.member.special_skills) == (0, {"locks": 2})
    assert "lashes" in town.skills_on_offer(content)


def test_a_misspelt_bonus_is_a_fault_in_the_pack(tmp_path):
    with pytest.raises(ContentError, match=r"unknown score 'lukc'\. Did you mean 'luck'"):
        load("well", [write_mod(tmp_path, "peoples: {gnome: {name: Gnome, bonus: {lukc: 1}}}")])


def test_no_packs_hero_can_take_a_roster_heros_id(well, tmp_path):
    member = made(well, "dwarf")
    yaml = f"heroes: {{'roster:{member.id}': {{name: Pretender, skill: 1, stamina: 1, luck: 1}}}}"
    content = load("well", [write_mod(tmp_path, yaml)])
    assert not any(id.startswith("roster:") for id in content.heroes)
    assert [hero.name for hero in start_game(content, member, "dwarf").view().heroes] == ["dwarf", "Dwarf"]


@pytest.mark.parametrize(("ability", "highest"), [("swords", 4), ("locks", 4), ("skill", 12), ("magic", 12)])
def test_training_stops_at_a_limit(well, ability, highest):
    member = made(well, experience=5000)
    with pytest.raises(Refused, match="no higher"):
        while True:
            member = town.improve(member, ability)
    assert member.abilities[ability] == highest
    row = find(TownMenu(well, member, "improve"), "improve", ("raise", ability))
    assert row.label.endswith(f" {highest}") and row.cost == "Mastered" and row.barred


def test_the_trainer_saves_for_skill_once_a_weapon_is_mastered_and_takes_no_rank_away(well):
    member = made(well, experience=30 + 40 + 139)
    trained = advised(well, member)
    assert (trained.special_skills["swords"], trained.skill, trained.experience) == (4, 6, 139)
    veteran = advised(well, member.but(special_skills={"swords": 6}))
    assert (veteran.special_skills["swords"], veteran.skill) == (6, 7)


def test_where_oil_runs_out_spare_flasks_stay_in_store(well):
    mint = load("mint")
    member = drafted(well).finish().but(gear=(owned_item(well.items["oil_flask"], 20),))
    assert not packing(well, member).stored
    packed = packing(mint, member)
    assert packed.load == packed.most
    assert [thing.count for thing in (*packed.carried, *packed.stored)] == [8, 12]
