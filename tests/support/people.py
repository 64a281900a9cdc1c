"""One small dungeon with a shopkeeper, a hound, a captive and a door that asks for a word."""

PLAN = """
    #########
    #.K.C...#
    #H@S...>#
    #.W.....#
    #########
"""
LEGEND = {
    "K": {"class": "monster", "monster": "pedlar"},
    "H": {"class": "monster", "monster": "hound"},
    "C": {"class": "feature", "name": "Cage", "scene": "cage"},
    "S": {"class": "feature", "name": "Sphinx", "scene": "sphinx"},
    "W": {"class": "feature", "name": "Writing", "scene": "writing"},
}
YAML = """
    items:
      opal: {name: Opal, value: 40}
      iron_key: {name: Iron key, key: true, value: 2}
    shops:
      stall:
        text: "'All honestly come by,' says {self}."
        stock: [meal, sword, {item: iron_key, price: 5, limit: 1}, {item: plate, price: 900}]
        buys: [weapons, items]
    monsters:
      pedlar: {extends: dwarf_cook, name: Pedlar, behaviour: peaceful, scene: none, shop: stall}
      hound:
        name: Hound
        skill: 7
        stamina: 12
        behaviour: peaceful
        traits: [dark_seeing]
        scene: hound
        remarks: [{tell: "{self} growls at the cage.", if: {present: Cage}}]
    heroes:
      mira: {extends: mercenary, name: Mira, proper: true, selectable: false}
    scenes:
      hound:
        choices:
          - {say: Whistle, if: {who: self, companion: false}, do: [{befriend: self}, close]}
          - {say: Send it home, if: {who: self, companion: true}, intent: leave, do: [{dismiss: self}, close]}
      cage: {do: [{join: mira, joined: [{remove: self}], full: [{tell: She waits.}]}]}
      writing: {do: [{word: Écho}, {word: moon}]}
      sphinx:
        text: What answers, and never asks?
        choices:
          - {say: Answer, answers: [an echo, none], times: 3, do: [{give: opal}], wrong: [{damage: 1}]}
"""
