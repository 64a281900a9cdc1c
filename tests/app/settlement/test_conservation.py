"""Gold and gear are conserved by any order of games, trades, bookmarks, town, a company and two copies."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from game import Refused
from game.app import autosave as keeper_module
from game.app.autosave import Autosaver
from game.app.company import membership, trading
from game.app.company.expeditions import Expedition
from game.app.company.ledger import Ledger, changing
from game.app.roster import town
from game.app.roster.hero_definitions import PREFIX, member_id
from game.app.settlement import recovery, settling
from game.app.settlement.departure import REOPENED
from game.app.table_storage import stored_table
from game.content.definitions.campaigns import Campaign
from game.engine.setup import Setup, Table
from game.storage.companies import companies
from game.storage.company_files import export_company, import_company
from game.storage.heroes import ROSTER, roster, update_hero
from game.storage.heroes_in_saved_games import absences
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import list_saves
from tests.support import heroes

STEPS = 60
COUNTED = ("plate", "sword", "small_shield", "flail", "stamina_potion")
TREASURE = {"ruby": 250, "idol": 30}


def wealth(member):
    return Counter({"silver": member.silver} | {t.id: t.count for t in member.gear if t.id in COUNTED})


def holdings(company):
    return Counter({"silver": company.purse} | {t.id: t.count for t in company.chest if t.id in COUNTED})


def carried(sheet):
    goods = Counter(silver=sheet.silver + sum(TREASURE.get(i.kind, 0) * i.count for i in sheet.gear))
    for item in sheet.gear:
        goods[item.kind] += item.count * (item.kind in COUNTED)
    return goods


def packed(hero):
    goods = Counter(kind for kind in (hero.weapon, hero.armour) if kind in COUNTED)
    for part in hero.items:
        goods.update({"silver": part.coins} | ({part.item: part.count} if part.item in COUNTED else {}))
    return goods


class Household:
    """Two running copies on one home, and books kept apart from the game's own."""

    def __init__(self, content, seed, first_release):
        self.content, self.chance, self.first_release = content, Random(seed), first_release
        self.copies = [None, None]
        self.outside_games = Counter()  # what new heroes and the outfitter have brought in or taken out
        self.games = {}  # what each game has
        self.paid, self.done = set(), Counter()
        for _ in range(3):
            self.make_a_hero()

    def settle(self, game, id, **how):
        members = {member.id: member for member in ROSTER.everything()[0]}
        settlement = settling.settle(game, id, **how)
        assert not settlement.trouble
        if settlement.fresh:
            assert id not in self.paid
            self.paid |= {id} if game.outcome.leavers else set()
            self.games[id] = change = Counter()
            for sheet in game.view().heroes:
                member = members.get(member_id(sheet.kind))
                if sheet.id in game.outcome.leavers:
                    change.update(carried(sheet))
                    change.subtract(packed(game.content.heroes[sheet.kind]) if member else {})
                elif member and sheet.state != "able":
                    change.subtract(wealth(member))
        return settlement

    def audit(self):
        difference = Counter(self.outside_games)
        for change in self.games.values():
            difference.update(change)
        for member in roster()[0]:
            difference.subtract(wealth(member))
        for company in companies()[0]:
            difference.subtract(holdings(company))
        assert not any(difference.values()), difference

    def step(self):
        copy = self.chance.randrange(2)
        keeper = self.copies[copy]
        if keeper and keeper.game.question:
            moves = [self.trade] * 4 + [self.loot, self.bookmark, self.go_back, self.leave, self.leave]
            moves += [self.give_up, self.be_killed, self.close] + (
                [] if self.first_release else [self.die] * 2
            )
        else:
            moves = self.moves_at_home()
        move = self.chance.choice(moves)
        with suppress(Refused):
            self.copies[copy] = keeper = move(keeper)
            self.done[move.__name__] += 1
            if keeper and keeper.notice == REOPENED and move in (self.load, self.go_back):
                self.games.pop(keeper.recording.id, None)

    def moves_at_home(self):
        return [self.set_out] * 4 + [self.load, self.load, self.shop, self.shop, self.call_home, self.launch]

    def make_a_hero(self):
        name = f"Hero {len(ROSTER.everything()[0]):02}"  # so that their order is the seed's alone
        self.outside_games.update(wealth(heroes.with_plate(self.content, name)))

    def set_out(self, _):
        if len(roster()[0]) < 3:
            self.make_a_hero()
        party = self.chance.sample(roster()[0][-3:], 2) + self.chance.choice([[], ["elf"]])
        if not self.first_release:
            return heroes.begun(self.content, *party)
        trades = self.chance.getstate()
        for _ in range(2):  # The same things change hands in two games, and the first is left saved.
            self.chance.setstate(trades)
            keeper = self.trade(self.trade(heroes.begun_by_release_1(self.content, *party)))
        return keeper

    def load(self, _):
        saves = list_saves()[0]
        saves = saves[:3] + [save for save in saves if save.game_id not in self.games][:3] * 2
        return heroes.loaded(self.chance.choice(saves).path) if saves else None

    def shop(self, _):
        if not roster()[0]:
            self.make_a_hero()
        before, wares = self.chance.choice(roster()[0]), town.wares(self.content)
        if self.chance.random() < 0.6 and before.gear:
            after = update_hero(
                before.id, lambda hero: town.sell(self.content, hero, self.chance.choice(hero.gear))
            )
        else:
            after = update_hero(
                before.id, lambda hero: town.buy(self.content, hero, self.chance.choice(wares))
            )
        self.outside_games.update(wealth(after))
        self.outside_games.subtract(wealth(before))

    def call_home(self, _):
        away = absences()
        if out := [member for member in roster()[0] if member.id in away]:
            recovery.HeroRecall.plan(away[self.chance.choice(out).id]).carry_out()

    def launch(self, _):
        recovery.settle_missed_endings()

    def trade(self, keeper):
        verb = self.chance.choice(["give", "give", "pay", "share"])
        offers = [option for option in keeper.game.question.options if option.action.verb == verb]
        prized = [option for option in offers if "plate" in option.label.lower()]
        return heroes.played(
            keeper, lambda game: offers and game.apply(self.chance.choice(offers + prized * 9))
        )

    def loot(self, keeper):
        return self._if_offered(keeper, "chest", heroes.loot)

    def die(self, keeper):
        return self._if_offered(keeper, "shaft", heroes.die)

    def leave(self, keeper):
        return self._if_offered(keeper, "way out", heroes.leave)

    def give_up(self, keeper):
        return heroes.played(keeper, heroes.give_up)

    def be_killed(self, keeper):
        self._if_offered(keeper, "way out", heroes.leave, heroes.killed_at_the_end)

    def bookmark(self, keeper):
        keeper.save("", "bookmark")
        return keeper

    def go_back(self, keeper):
        if not keeper.bookmarks():
            raise Refused("There is no bookmark.")
        return keeper.go_back(read_save(self.chance.choice(keeper.bookmarks()).path))

    def close(self, keeper):
        keeper.flush()

    def _if_offered(self, keeper, name, move, play=heroes.played):
        if not any(o.action.verb == "use" and name in o.label.lower() for o in keeper.game.question.options):
            raise Refused("It is out of reach.")
        return play(keeper, move)


class HouseholdWithACompany(Household):
    """Its heroes come and go between a company and games of their own."""

    def __init__(self, content, seed):
        super().__init__(content, seed, first_release=False)
        table, founders = stored_table(Table(), "as written"), {PREFIX + hero.id: 0 for hero in roster()[0]}
        self.id = membership.found(content, "Us", Campaign(id="any", name="Any"), table, founders, seed).id

    def moves_at_home(self):
        own = [self.go_down] * 4 + [self.pass_gear] * 4 + [self.deal, self.part, self.join, self.move_house]
        return [*own, self.set_out, self.load, self.load, self.call_home, self.launch]

    def someone(self, ledger):
        if not ledger.living:
            raise Refused("No one is left.")
        return self.chance.choice(ledger.living)

    def go_down(self, _):
        while len(Ledger.read(self.id).party) < 2:
            self.make_a_hero()
            with changing(self.id) as ledger:
                membership.join(ledger, roster()[0][-1].id)
        party = [PREFIX + hero.id for hero in Ledger.read(self.id).party][:3] + self.chance.choice(
            [[], ["elf"]]
        )
        expedition = Expedition(self.id, "vault")
        return heroes.played(
            Autosaver.setting_out(self.content, Setup(tuple(party), 1), expedition=expedition)
        )

    def pass_gear(self, _):
        with changing(self.id) as ledger:
            giver, taker = self.chance.sample([None, self.someone(ledger).id, self.someone(ledger).id], 2)
            if things := ledger.hero(giver).gear if giver else ledger.company.chest:
                trading.pass_on(self.content, ledger, self.chance.choice(things), giver, taker)

    def deal(self, _):
        with changing(self.id) as ledger:
            buyer, ware = self.someone(ledger), self.chance.choice(town.wares(self.content))
            trading.buy(self.content, ledger, buyer.id, ware)
        self.outside_games.update({"silver": -ware.price, ware.item: ware.count * (ware.item in COUNTED)})

    def part(self, _):
        with changing(self.id) as ledger:
            membership.part_with(ledger, self.someone(ledger).id)

    def join(self, _):
        with changing(self.id) as ledger:
            for hero in membership.free_heroes()[:1]:
                membership.join(ledger, hero.id)

    def move_house(self, _):
        import_company(export_company(self.id), replace=True)


@pytest.mark.parametrize("seed", range(2))
def test_a_companys_purse_and_chest_are_conserved(vault, monkeypatch, seed):
    household = HouseholdWithACompany(vault, seed)
    monkeypatch.setattr(keeper_module, "settle", household.settle)
    monkeypatch.setattr(recovery, "settle", household.settle)
    for _ in range(STEPS):
        household.step()
        household.audit()
    assert household.paid and household.done["go_down"] and household.done["pass_gear"]
    for absence in set(absences().values()):
        recovery.HeroRecall.plan(absence).carry_out()
    if Ledger.read(household.id).living:
        membership.disband(household.id)
    household.audit()


@pytest.mark.parametrize("first_release", [False, True], ids=["new games", "games of release 0.1"])
@pytest.mark.parametrize("seed", range(3))
def test_gold_and_gear_are_conserved(vault, monkeypatch, seed, first_release):
    """Release 0.1 let heroes shop and set out again while a game lay saved."""
    household = Household(vault, seed, first_release)
    monkeypatch.setattr(keeper_module, "settle", household.settle)
    monkeypatch.setattr(recovery, "settle", household.settle)
    for _ in range(STEPS):
        household.step()
        household.audit()
    assert household.paid and household.done["trade"]
