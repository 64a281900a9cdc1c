"""A full pack in the terminal."""

from tests.support.game_driver import dungeon
from tests.terminal.console_driver import choosing, transcript

ITEMS = """
items:
  iron_key: {name: Iron key, key: true}
  gem: {name: Gem, value: 9}
  bead: {name: Bead, value: 1}
"""


def test_a_full_pack_offers_to_put_down_its_cheapest_thing():
    hoard = "[{give: bead}, " + "{give: gem}, " * 10 + "]"
    key = {"k": {"class": "item", "item": "iron_key"}}
    content = dungeon("####\n#@k#\n####", legend=key, yaml=ITEMS, first=hoard)
    player = choosing("^Put down the bead and take the iron key")
    text = " ".join(transcript(content, player, ["fighter"]).split())
    assert "puts down the bead" in text
    assert "takes the iron key" in text
