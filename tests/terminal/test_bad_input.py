import os
import random
import subprocess
import sys

import pytest

from game.engine.seat_lookup import playable_heroes
from game.terminal.application import SAVED
from tests.terminal.console_driver import choosing, transcript
from tests.terminal.menu_bot import reaching

NONSENSE = ["xyzzy", "0", "99", "-1", "1.5", "1 2", "²", "٣", "9" * 5000, "\x1b[2J", "\x00", "go go"]
TO_THE_FIGHT = ("^Begin", "^Go through", "^Go through", "^Open the door")
# The choices that lead to each kind of question, and something that it says.
QUESTIONS = {
    "party": ((), "Who sets out?"),
    "heroes": (("^Choose",), "of 6 chosen"),
    "difficulty": (("^Difficulty",), "Deadly"),
    "explore": (TO_THE_FIGHT[:1], "What now?"),
    "item": ((*TO_THE_FIGHT[:1], "^Packs", ".", "^Lantern"), "Shutter"),
    "scene": (TO_THE_FIGHT[:3], "what do you do?"),
    "declare": (TO_THE_FIGHT, "Fight on"),
    "position": ((*TO_THE_FIGHT, "^Move"), "Move first"),
    "giving up": ((*TO_THE_FIGHT[:1], "^Journal", "^Give up"), "Give up?"),
    "ending": ((*TO_THE_FIGHT[:1], "^Journal", "^Give up", "^Give up"), "adventure is over"),
}


def typing(*lines):
    left = iter(lines)
    return lambda menu: next(left, None)


def last_question(told):
    return told.split("Choice: ")[-2]


def test_nonsense_is_asked_again_and_changes_nothing(well):
    plain = transcript(well, typing("1"), ["dwarf"])
    muddled = transcript(well, typing(*NONSENSE, "1"), ["dwarf"])
    assert muddled.count("Type a number from 1 to") == len(NONSENSE)
    assert last_question(muddled) == last_question(plain)
    assert "\x1b" not in muddled


def test_enter_repeats_the_choices_and_words_pick_them(well):
    told = transcript(well, typing("", " LOOK ", "help", "quit", "1"), ["dwarf"])
    assert told.count("What now?") == 3
    assert told.count("Type quit to stop playing.") == 2
    assert told.endswith(f"Choice: quit\n{SAVED}\nFarewell.\n")


@pytest.mark.parametrize("kind", QUESTIONS)
def test_the_end_of_input_quits(well, kind):
    choices, words = QUESTIONS[kind]
    told = transcript(well, choosing(*choices))
    assert words in last_question(told)
    saved = "" if kind in ("party", "heroes", "difficulty", "ending") else f"{SAVED}\n"
    assert told.endswith(f"Choice: \n{saved}Farewell.\n")


def test_the_end_of_input_at_a_test_of_luck(well):
    told = reaching(well, "^Test your LUCK", typing())
    assert "% chance" in last_question(told)
    assert told.endswith(f"Choice: \n{SAVED}\nFarewell.\n")


def test_control_c_quits(well):
    def interrupt(menu):
        raise KeyboardInterrupt

    assert transcript(well, interrupt, ["elf"]).endswith("\nFarewell.\n")


@pytest.mark.parametrize("seed", range(3))
def test_any_numbered_choice_can_be_taken(well, seed):
    chance, left = random.Random(seed), iter(range(250, 0, -1))

    def player(menu):
        if menu.title.startswith("Give up?"):
            return "1"
        return next(left, None) and str(chance.choice([0, 1, 1, chance.randint(1, len(menu.labels))]))

    told = transcript(well, player, chance.sample(playable_heroes(well), 2 * seed + 1), seed)
    assert "A fight begins." in told
    assert told.endswith("Farewell.\n")


def test_a_real_process_on_an_ascii_terminal_with_no_pygame():
    script = (  # pytmx imports pygame if it can, so the test is that the game plays when it cannot.
        "import sys; sys.modules['pygame'] = None; from game.cli import main;"
        "sys.exit(main('play well --text --party elf --seed 1'.split()))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script],
        input=b"\xff\xfe\ncaf\xc3\xa9\nlook\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii:strict"},
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.decode("ascii").count("Type a number") == 2
    assert done.stdout.endswith(b"Farewell." + os.linesep.encode())
