"""A small campaign for tests, and the steps that players take in it."""

from game.app.content_loader import LoadRequest, load_with_mods
from game.app.requests import StartGame
from tests.support.heroes import VAULT, leave, loot, played
from tests.support.packs import write_map, write_mod
from tools.campaign.driver import CampaignDriver, choose

SAGA = """
adventures:
  cellar:
    name: The Cellar
    map: cellar.tmx
    ruleset: classic
    goal: {found: Open the hoard}
  lair:
    name: The Lair
    map: lair.tmx
    scale_monsters: false
    goal: {slain: Slay the brute}
monsters:
  brute: {name: Brute, skill: 9, stamina: 44, weapon: club, on_death: [{set: slain}]}
scenes:
  hoard:
    do: [{set: found}, {coins: 90}]
campaigns:
  saga:
    name: The Saga
    town: Lychgate
    news: Nothing has happened yet.
    purse: 20 gp
    provisions: [{meal: 3}]
    ending:
      - {when: deaths, text: "{town} mourns {fallen}."}
      - {when: no_deaths, text: No one died.}
      - {when: setbacks, text: It took more than one try.}
      - {text: "{heroes} of {company} go home."}
chapters:
  second:
    campaign: saga
    adventure: lair
    name: The Lair
    order: 2
    rumours: [It is big., It is cross., It is slow.]
    memories: [{flag: never_set, text: They spared it.}, {flag: slain, text: They slew it.}, {text: It went.}]
  first:
    campaign: saga
    adventure: cellar
    name: The Cellar
    order: 1
    reward: 7 gp
    news: The cellar is empty.
    painting: towns/dawn
    scenery: [{sprite: props/barrel, x: 200, y: 200}]
    stock: [{item: flail, price: 12}]
  aside: {campaign: saga, adventure: cellar, name: The Other Cellar, order: 2, errand: true}
"""


def write_saga(folder, shaft=True):
    """Writes a cellar (hoard south, chest east, shaft north, way out west) and a lair with a brute in it."""
    legend = {
        key: {"class": "feature", "scene": scene}
        for key, scene in zip("csh", ("chest", "shaft", "hoard"), strict=True)
    }
    write_map(folder / "cellar.tmx", f"#####\n#.{'s' if shaft else '.'}.#\n#>@c#\n#.h.#\n#####", legend)
    write_map(
        folder / "lair.tmx",
        "########\n#......#\n#>@..b.#\n#......#\n########",
        {"b": {"class": "monster", "monster": "brute"}},
    )
    write_mod(folder, SAGA, id="saga")
    (folder / "vault.yaml").write_text(VAULT, "utf-8")
    return folder


def with_saga(folder):
    return load_with_mods(LoadRequest(mods=(folder,)))


def founded(loaded, campaign="saga"):
    group = CampaignDriver(loaded, 1, campaign, say=lambda _: None)
    group.found()
    return group


def set_out(group, way="go"):
    """Begins the company's next game, and returns its autosaver."""
    town = group.town()
    start = choose(town, way)
    assert isinstance(start, StartGame), start
    return played(town.visit.state.start(start).autosaver)


def open_hoard(game):
    game.apply(
        next(o for o in game.question.options if o.action.verb == "use" and "hoard" in o.label.lower())
    )


def win_cellar(group, *moves):
    return played(set_out(group), open_hoard, loot, *moves, leave)
