"""A round in the terminal is a short story, with its arithmetic on request."""

import re
from statistics import mean

from tests.support.game_driver import dungeon
from tests.terminal.console_driver import choosing, transcript
from tests.terminal.test_menus import TO_THE_GOBLINS

PARTY = ["mercenary", "dwarf", "wizard"]
ROUNDS = ["^Fight on"] * 4


def test_a_round_of_three_heroes_takes_under_eighty_words(well):
    told = transcript(well, choosing(*TO_THE_GOBLINS, *ROUNDS), PARTY)
    rounds = re.findall(r"(?ms)^Round \d\.$.*?(?=^Round \d\. )", told)
    assert len(rounds) == len(ROUNDS)
    assert mean(len(words.split()) for words in rounds) < 80
    assert not re.search(r"rolled|\d+ against \d+", "".join(rounds[1:]))


def test_the_last_round_is_told_in_full_on_request(well):
    told = transcript(well, choosing(*TO_THE_GOBLINS, *ROUNDS[:2], "^Last round in full"), PARTY)
    page = told.rpartition("\nRound 2.\n")[2]
    assert re.search(r"\d+ against \d+: .* Attack: rolled \d and \d", page)


def test_look_tells_where_each_foe_stands_and_what_it_means_to_do(well):
    page = transcript(well, choosing(*TO_THE_GOBLINS, *ROUNDS[:2], "^Look"), PARTY).split("Choice: ")[-2]
    assert re.search(r"goblin \(\d metres? \S+; STAMINA", page) and "goblin: means to strike" in page


def test_a_trick_is_told_with_its_monsters_name_and_no_choice_is_listed_twice():
    yaml = "monsters: {biter: {extends: brute, name: Biter, trick: It bites.}}"
    legend = {"b": {"class": "monster", "monster": "biter"}}
    content = dungeon("#########\n####....#\n#@.....b#\n####...b#\n#########", legend=legend, yaml=yaml)
    text = transcript(content, choosing(), ["fighter"])
    assert "Biter: It bites." in text
    assert "would leave the doorway" in text and text.count("Hold this ground") == 1
