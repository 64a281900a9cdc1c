import pytest

from game import Refused, load
from game.app.roster import town
from game.app.roster.descriptions import rarity_notice
from game.content.house_rule_selection import with_house_rules
from game.rules.skill_descriptions import USES
from game.storage.hall_of_fame import adventure_of, hall_entries
from game.storage.heroes import ROSTER, update_hero
from tests.support.heroes import drafted, leave, made, owned, settle_game, start_game, use
from tests.support.packs import write_pack


def shown(content, member):
    return {ware.item: ware for ware in town.wares(content, member)}


def test_a_new_hero_is_sold_only_what_their_peoples_die_allows(vault):
    content = with_house_rules(vault, ["starting-acquisitions"])
    human, dwarf, elf = (made(content, people=people, silver=9000) for people in ("human", "dwarf", "elf"))
    assert "chain_cuirass" in shown(content, dwarf).keys() - shown(content, human).keys()
    assert "die is d10" in rarity_notice(content, human) and not rarity_notice(content, elf)
    cuirass = shown(content, dwarf)["chain_cuirass"]
    with pytest.raises(Refused, match="will not sell that to Brenna"):
        town.buy(content, human, cuirass)
    assert not rarity_notice(vault, human)
    settle_game(leave(start_game(vault, human)))
    update_hero(human.id, lambda hero: town.buy(content, hero, cuirass))
    assert "chain_cuirass" in owned(human) and not rarity_notice(content, ROSTER.get(human.id))


def test_a_boomerang_is_sold_under_its_rule_and_kept_without_it(vault):
    content, member = with_house_rules(vault, ["boomerangs"]), made(vault, silver=40)
    assert "hunting_boomerang" not in shown(vault, member)
    update_hero(member.id, lambda hero: town.buy(content, hero, shown(content, hero)["hunting_boomerang"]))
    settle_game(leave(start_game(vault, member)))
    assert owned(member)["hunting_boomerang"] == 1 and ROSTER.get(member.id).silver == 0


def test_the_skills_of_rules_in_force_are_chosen_raised_and_taken_underground(vault):
    content = with_house_rules(vault, ["fantasy-hero"])
    taught = set(town.skills_on_offer(content)) - set(town.skills_on_offer(vault))
    assert taught == {"sweep", "magic_perception"} and taught <= USES.keys()
    draft = drafted(content)
    with pytest.raises(Refused, match="Magic Perception is no use without MAGIC"):
        draft.train("magic_perception", 1)
    draft.train(next(skill for skill, level in draft.build.skills.items() if level == 1), 0)
    draft.train("sweep", 1)
    member = update_hero(draft.finish().id, lambda hero: town.improve(hero.but(experience=20), "sweep"))
    assert start_game(content, member).view().heroes[0].special_skills["Sweep"] == 2


def test_a_recruit_keeps_the_skill_that_a_house_rule_gave_them(vault):
    (account,) = settle_game(leave(start_game(with_house_rules(vault, ["sweep"]), "mercenary")))
    assert ROSTER.get(account.member).special_skills["sweep"] == 1


def test_experience_from_runes_goes_home_on_top_of_the_endings(tmp_path):
    legend = {"c": {"class": "feature", "scene": "stone"}}
    pack = write_pack(
        tmp_path, "#####\n#>@c#\n#####", legend, "scenes: {stone: {do: [{inscription: [Mind the gap]}]}}"
    )
    content = load(pack, rules=["translation"])
    scholar, idler = made(content), made(content, "Idler")
    game = use(start_game(content, scholar), "stone")
    game.apply(next(o for o in game.question.options if o.takes).saying("mind the gap"))
    settle_game(leave(game))
    settle_game(leave(start_game(content, idler)))
    assert ROSTER.get(scholar.id).experience == ROSTER.get(idler.id).experience + 10


def test_the_hall_deals_a_game_again_under_its_own_house_rules(vault):
    content = with_house_rules(vault, ["lucky-weapon", "fear"])
    settle_game(leave(start_game(content, "thief", seed=1)))
    settle_game(leave(start_game(vault, "thief", seed=2)))
    housed, plain = sorted(hall_entries()[0], key=lambda tale: tale.seed)
    assert housed.house_words(vault) == "House rules: Lucky weapon, Fear." and not plain.house_words(vault)
    assert housed.flags == "--ruleset aff --seed 1 --rule lucky-weapon,fear"
    assert adventure_of(housed, vault).house == content.house and adventure_of(plain, content).house == ()
