"""The terminal's lists tell no secret, and state each cost."""

from tests.support.game_driver import dungeon
from tests.support.riddles import ANSWERS, riddle
from tests.terminal.console_driver import choosing, transcript


def test_a_riddle_reads_the_same_wherever_its_right_answer_is():
    first, second = (
        transcript(riddle(answers, "fighter archer"), choosing("[Ss]phinx"), ["fighter", "archer"])
        for answers in (ANSWERS, ANSWERS[::-1])
    )
    assert "Answer 5" in first and first == second


def test_forcing_a_chest_is_listed_with_what_it_spoils():
    legend = {"F": {"class": "feature", "name": "Chest", "scene": "chest", "key": "ruby"}}
    yaml = "scenes: {chest: {do: [{if: {forced: true}, then: [{coins: 20}], else: [{coins: 30}]}]}}"
    told = transcript(
        dungeon("####\n#@F#\n####", legend=legend, yaml=yaml), choosing("[Cc]hest"), ["fighter"]
    )
    assert "the noise (it spoils about a third of what is inside; 3% chance)" in told
