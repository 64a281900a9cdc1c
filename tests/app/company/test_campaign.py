"""A company goes through a campaign, by the menus that players use."""

from dataclasses import replace

import pytest

from game import Action, Refused, load
from game.app.content_loader import LoadRequest, available_adventures, load_with_mods
from game.app.menu import Text
from game.app.menus.company.companies import CompaniesMenu
from game.app.menus.company.town_square import open_town
from game.app.menus.main_menu import MainMenu
from game.app.menus.party import PartyMenu
from game.app.requests import LoadGame
from game.app.roster.descriptions import gear_summary
from game.app.roster.loadout import owned_item
from game.content.definitions.shops import Outfitter
from game.content.paths import ASSETS
from game.content.problems import ContentError
from game.storage.companies import companies
from game.storage.heroes import ROSTER, roster
from game.storage.mods import install
from game.storage.saves.reader import read_save
from tests.support import heroes
from tests.support.companies import founded, open_hoard, set_out, win_cellar, with_saga, write_saga
from tests.support.heroes import die, give_up, leave, played
from tests.support.packs import write_map, write_mod
from tools.campaign.driver import CampaignDriver, choose, find
from tools.campaign.shopping import wish_list


def words(items):
    return " ".join(item.words for item in items if isinstance(item, Text))


def test_bots_finish_a_campaign_with_a_death_a_defeat_and_a_quit_at_each_step(tmp_path):
    group = CampaignDriver(
        with_saga(write_saga(tmp_path, shaft=False)), 1, "saga", say=lambda _: None, stint=25
    )
    group.found()
    ending = group.play_on(most_tries=3)
    visit = group.town().visit
    first, lost, won = visit.company.chronicle
    assert [entry.result for entry in (first, lost, won)] == ["won", "lost", "won"]
    assert len({first.seed, lost.seed, won.seed}) == 3 and lost.chapter == won.chapter
    (dead,) = visit.ledger.fallen
    assert lost.fallen == (dead.name,) and len(won.survivors) == 3
    a, b, recruit = visit.ledger.living
    assert ending == [
        "They slew it.",
        f"Lychgate mourns {dead.name}.",
        "It took more than one try.",
        f"{a.name}, {b.name} and {recruit.name} of The Lantern Company go home.",
    ]
    assert (recruit.stamina, recruit.people) == (dead.stamina, dead.people) and recruit.sprite != dead.sprite
    assert group.launches > 20 and find(group.town(), ("chapter", "first")).label == "Again: The Cellar"


def test_a_win_fills_the_purse_changes_the_town_and_buys_each_survivor_a_lesson(saga):
    group = founded(saga)
    before = group.town()
    assert before.visit.company.purse == 350 and not find(before, ("chapter", "aside"))
    assert not find(choose(before, "outfitter"), before.visit.ledger.living[0].id, ("buy", "flail"))
    win_cellar(group)
    town = group.town()
    visit, (first, second, third) = town.visit, town.visit.ledger.living
    assert visit.company.purse == 350 + 900 + 100 + 250 + 30 + 70  # hoard, chest, ruby, idol and reward
    assert [hero.silver for hero in roster()[0]] == [0, 0, 0]
    assert (town.news, visit.progress.painting) == ("The cellar is empty.", "towns/dawn")
    assert find(town, ("chapter", "aside")) and find(town, "trainer").detail == "3 can improve"
    trainer = choose(town, "trainer")
    choose(trainer, first.id, ("lesson", "stamina")), choose(trainer, second.id, ("lesson", "luck"))
    choose(choose(trainer, third.id, ("lesson", "talent")), ("study", "rescue"))
    assert not find(trainer, first.id, ("lesson", "stamina"))
    choose(choose(town, "outfitter"), second.id, ("buy", "flail"))
    sheets = set_out(group).game.view().heroes
    assert (sheets[0].stamina.initial, sheets[1].luck.initial) == (first.stamina + 2, second.luck + 1)
    assert len(sheets[2].abilities) == 2 and "flail" in {item.kind for item in sheets[1].gear}
    assert [sheet.silver for sheet in sheets] == [100] * 3


def test_gear_passes_between_heroes_and_the_chest_which_outlasts_them(saga):
    group = founded(saga)
    town = group.town()
    mercenary, dwarf, _ = town.visit.ledger.living
    chest = choose(town, "chest")
    choose(choose(chest, mercenary.id, ("thing", "core", "sword")), ("pass", dwarf.id, 1))
    stale = choose(chest, mercenary.id, ("thing", "core", "meal"))
    choose(stale, ("pass", None, 2))
    with pytest.raises(Refused, match="no longer there"):
        choose(stale, ("pass", dwarf.id, 2))
    assert "sword" in heroes.owned(dwarf) and "sword" not in heroes.owned(mercenary)
    played(set_out(group), die, die, die)
    town = group.town()
    assert [str(thing) for thing in town.visit.company.chest] == [
        "Meal ×2"
    ] and town.visit.company.purse == 50
    assert "There is a stone on the hill" in town.news and find(town, "go").label == "Find a hero"
    choose(choose(town, "go"), "recruits", ("hire", "ranger"))
    (ranger,) = town.visit.ledger.living
    assert town.visit.company.purse == 30
    choose(choose(town, "outfitter"), ranger.id, "restock")
    assert heroes.owned(ranger)["meal"] == 3 and town.visit.company.purse == 30  # from the chest
    assert len(set_out(group).game.view().heroes) == 1


def test_a_recruit_knows_and_wields_the_magic_sword_that_is_handed_on(saga):
    group = founded(saga)
    town, sword = group.town(), owned_item(saga.content.gear("conger"))
    heir = town.visit.ledger.living[0]
    town.visit.change(lambda ledger: ledger.update(chest=(sword,)))
    choose(choose(choose(town, "chest"), "the chest", ("thing", *sword.key)), ("pass", heir.id, 1))
    keeper = set_out(group)
    assert saga.content.gear("conger").unidentified and keeper.game.view().heroes[0].gear[0].kind == "conger"
    played(keeper, leave)
    assert heroes.owned(heir)["conger"] == 1


def test_a_failed_try_loosens_tongues_and_a_defeat_can_be_taken_back_until_the_next(saga):
    group = founded(saga)
    win_cellar(group)
    assert "It is slow." not in words(find(choose(group.town(), "inn"), "talk").items())
    keeper = set_out(group)
    bookmark = keeper.save("", "bookmark")
    played(keeper, give_up)
    assert "It is slow." in words(find(choose(group.town(), "inn"), "talk").items())
    again = heroes.loaded(bookmark)
    assert isinstance(group.launch()[1], LoadGame)
    played(again, give_up)
    assert len(group.town().visit.company.chronicle) == 2
    played(set_out(group), give_up)
    assert "that ending stands" in heroes.loaded(bookmark).notice


def test_roster_heroes_found_and_join_and_are_caught_up_only_once(saga):
    founder, joiner = heroes.made(saga.content, "Founder"), heroes.made(saga.content, "Joiner")
    group = CampaignDriver(saga, 1, "saga")
    founding = choose(CompaniesMenu(group.launch()[0]), "found")
    choose(founding, "company", ("campaign", "saga")), choose(founding, 0, ("hero", f"roster:{founder.id}"))
    choose(founding, "begin")
    assert f"roster:{founder.id}" not in PartyMenu(group.launch()[0]).content.heroes
    with pytest.raises(Refused, match="goes only with them"):
        heroes.begun(saga.content, founder)
    win_cellar(group)
    inn = choose(group.town(), "inn")
    for _ in range(2):
        choose(inn, "recruits", ("join", joiner.id))
        assert (ROSTER.get(joiner.id).lessons, ROSTER.get(joiner.id).experience) == (1, 40)
        share = inn.visit.company.purse // 5
        choose(choose(inn, joiner.id, "part"), "yes")
        assert ROSTER.get(joiner.id).silver == share
        inn.refresh()


def test_players_and_options_are_kept_and_the_last_company_heads_the_title(saga):
    group = founded(saga)
    table = choose(group.town(), "table")
    choose(table, "add"), choose(table, 1, "name").done("Ben")
    find(table, "how", "real_dice").choose(1), find(table, "how", "difficulty").choose(0)
    choose(table, "begin")
    start = choose(group.town(), "go")
    assert [player.name for player in start.table.players] == ["", "Ben"] and start.table.seats == (0, 0, 1)
    assert start.table.real_dice and start.difficulty == "gentle" and start.content.adventure.ruleset == "aff"
    group.found()
    assert [company.name for company in companies()[0]] == ["The Long Rope", "The Lantern Company"]
    assert next(iter(MainMenu().items())).label == "The Long Rope"


def test_a_newcomer_who_comes_in_mid_game_and_survives_is_of_the_company(saga):
    group = founded(saga)
    win_cellar(group)
    table = choose(group.town(), "table")
    choose(table, "add"), choose(table, "begin")
    keeper = set_out(group, ("chapter", "aside"))
    assert keeper.game.setup.table.lead_by_turns
    played(keeper, lambda game: game.apply(Action("join", text="Cleo")))
    played(keeper, lambda game: game.apply(Action("recruit", what="thief", seat=2)), open_hoard, leave)
    while keeper.game.question:
        played(keeper, lambda game: game.apply(game.question.options[0]))
    ledger = group.town().visit.ledger
    thief = ledger.party[-1]
    assert ledger.company.table.players[2].name == "Cleo"
    assert (thief.people, ledger.seat_of(thief.id), thief.lessons) == ("Thief", 2, 2)


def test_a_company_that_is_out_can_only_go_on_or_be_called_home(saga):
    group = founded(saga)
    earlier = group.town()
    keeper = played(set_out(group), open_hoard)
    state, request = group.launch()
    assert read_save(request.path).resume().digest() == keeper.game.digest()
    with pytest.raises(Refused, match="is out in The Cellar"):
        choose(choose(earlier, "outfitter"), earlier.visit.ledger.living[0].id, ("buy", "rope"))
    town = open_town(state, earlier.visit.id)
    assert find(town, "outfitter").barred
    choose(choose(town, "call home"), "yes")
    assert group.town().visit.company.purse == 350


def test_an_installed_mod_adds_a_chapter_to_the_built_in_campaign(tmp_path):
    write_map(tmp_path / "extra" / "room.tmx", "#>@#")
    chapter = {"campaign": "deeps", "adventure": "porch", "name": "The Porch", "order": 5}
    install(
        write_mod(
            tmp_path / "extra",
            id="extra",
            adventures={"porch": {"name": "Porch", "map": "room.tmx"}},
            chapters={"porch": chapter},
        )
    )
    group = founded(load_with_mods(LoadRequest()), "deeps")
    town = group.town()
    assert [each.id for each in town.visit.progress.path][:3] == ["porch", "well", "mint"]
    played(town.visit.state.start(choose(town, "go")).autosaver, leave)
    town.refresh()
    assert town.visit.progress.next.id == "well"


def test_a_company_whose_campaign_is_not_loaded_says_so(saga, well):
    id = founded(saga).town().visit.id
    state = CampaignDriver(load_with_mods(LoadRequest()), 1, "deeps").launch()[0]
    assert "“saga”, which is not loaded" in open_town(state, id).text


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("adventure: lair", "adventure: liar", "unknown adventure 'liar'"),
        ("{when: deaths, text", "{text", "Add 'when: deaths'"),
        ("{company}", "{firm}", "'{firm}' cannot be filled in"),
    ],
)
def test_a_faulty_campaign_is_reported_at_its_line(tmp_path, old, new, fault):
    file = write_saga(tmp_path) / "content.yaml"
    file.write_text(text := file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(ContentError) as raised:
        load(tmp_path)
    (problem,) = raised.value.problems
    assert fault in problem.message and new in text.splitlines()[problem.line - 1]


def test_the_built_in_campaign_has_every_delve_and_remembers_only_flags_that_are_set(well):
    chapters = sorted(well.chapters.values(), key=lambda chapter: chapter.order)
    assert [each.adventure for each in chapters if not each.errand] == [
        "well",
        "mint",
        "garden",
        "court",
        "unlit",
    ]
    assert [each.id for each in available_adventures(LoadRequest())] == [each.adventure for each in chapters]
    for chapter in chapters:
        written = "".join(path.read_text("utf-8") for path in (ASSETS / chapter.adventure).rglob("*.yaml"))
        assert all(f"set: {each.flag}" in written for each in chapter.memories if each.flag)
        assert chapter.memories[-1].when == "always" and not chapter.memories[-1].flag


def test_the_built_in_chapters_sell_what_can_be_kept_and_never_below_its_value(well):
    wares = [ware for chapter in well.chapters.values() for ware in chapter.stock]
    assert wares and not [
        w.item for w in wares if well.gear(w.item).is_local or well.gear(w.item).value > w.price
    ]


def test_before_each_delve_the_outfitter_has_more_that_is_wanted_than_all_the_treasure_so_far_would_buy():
    group = founded(load_with_mods(LoadRequest()), "deeps")
    visit = group.town().visit
    content, earned, stock = visit.content, visit.company.purse, ()
    for chapter in visit.progress.path[:-1]:
        earned += load(chapter.adventure).adventure.treasure + chapter.reward
        stock += chapter.stock
        market = replace(content, outfitters={**content.outfitters, "": Outfitter(stock=stock)})
        assert sum(ware.price for _, ware in wish_list(market, visit.ledger.party)) > 1.5 * earned


def test_the_outfitter_says_what_a_magic_weapon_does(saga):
    content = saga.content
    assert gear_summary(content, "conger").endswith(content.gear("conger").description)
    assert gear_summary(content, "sword") == "Damage 2/3/3/3/3/4 · Swords"
