"""The proof follows the values of counters, and agrees with real play."""

import random

import pytest

from game import Game, load
from game.validation.check import check
from tests.support.packs import write_pack

PLAN = "#####\n#ABC#\n#.@>#\n#####"
OPEN = "{set: open}"
ONCE = "{choices: [{say: Pull, once: true, do: {increase: n}}]}"
IDLE = "{text: Nothing.}"


def pack(folder, counter, *scenes, names="abc", more=""):
    legend = {key: {"class": "feature", "scene": name} for key, name in zip("ABC", names, strict=True)}
    written = ", ".join(f"{name}: {scene}" for name, scene in zip("abc", scenes, strict=False))
    text = f"counters: {{n: {counter}}}\nscenes: {{{written}}}\n{more}"
    return write_pack(folder, PLAN, legend, text, adventure={"goal": {"open": "Open it"}})


def verdict(path):
    found = check(path)
    doubted = any("cannot tell" in problem.message for problem in found.problems)
    return "never" if found.errors else "unsure" if doubted else "always"


def in_order(value):
    return f"{{do: {{if: {{counter: n, equals: {value}}}, then: {{increase: n}}, else: {{reset: n}}}}}}"


THREE = f"{{most: 3, on_most: {OPEN}}}"
FLAGGED = "{choices: [{say: Pull, if: not pulled, do: [{increase: n}, {set: pulled}]}]}"
ASKS = f"{{choices: [{{say: Turn, if: {{counter: n, at_least: 2}}, do: {OPEN}}}]}}"
TOO_SOON = (
    "{choices: [{say: Pull, once: true, do: [{set: open, if: {counter: n, at_least: 3}}, {increase: n}]}]}"
)
CAPPED = "{choices: [{say: Pull, if: {counter: n, at_most: 1}, do: {increase: n}}]}"
SPENDS = "{choices: [{say: Spill, do: {decrease: n}}]}"


@pytest.mark.parametrize(
    ("counter", "scenes", "expected"),
    [
        (THREE, (ONCE, ONCE, ONCE), "always"),
        (THREE, (ONCE, ONCE, IDLE), "never"),
        (THREE, ("{do: {increase: n}}", IDLE, IDLE), "always"),
        (THREE, (CAPPED, IDLE, IDLE), "never"),
        (THREE, (in_order(0), in_order(1), in_order(2)), "always"),
        (THREE, (in_order(0), in_order(2), in_order(2)), "never"),
        (THREE, (FLAGGED, IDLE, IDLE), "unsure"),
        ("{}", (ONCE, ONCE, ASKS), "always"),
        ("{}", (ONCE, IDLE, ASKS), "never"),
        ("{}", (TOO_SOON, TOO_SOON, TOO_SOON), "never"),
        (f"{{most: 2, on_most: {OPEN}}}", (ONCE, ONCE, SPENDS), "unsure"),
        (f"{{most: 2, each: true, on_most: {OPEN}}}", (ONCE, ONCE, IDLE), "unsure"),
        (THREE, ("{do: {increase: n, by: half stamina}}", IDLE, IDLE), "unsure"),
    ],
)
def test_the_verdict(tmp_path, counter, scenes, expected):
    assert verdict(pack(tmp_path, counter, *scenes)) == expected


def test_each_feature_that_shares_a_scene_counts(tmp_path):
    assert not check(pack(tmp_path, THREE, ONCE, names="aaa")).problems


def test_the_error_names_the_value_that_is_out_of_reach(tmp_path):
    (error,) = check(pack(tmp_path, "{}", ONCE, IDLE, ASKS)).problems
    assert "nothing gets the counter 'n' to be at least 2" in error.message
    assert error.line


def random_scene(chance):
    def compare():
        return f"{{counter: n, {chance.choice(['at_least', 'at_most', 'equals'])}: {chance.randint(0, 3)}}}"

    change = chance.choice(["{increase: n}", "{increase: n, by: 2}", "{decrease: n}", "{increase: n}"])
    effects = [change, *([f"{{set: open, if: {compare()}}}"] if chance.random() < 0.25 else [])]
    chance.shuffle(effects)
    limit = chance.choice(["once: true, ", "once: true, ", "times: 2, ", ""])
    gate = chance.choice(["", "", f"if: {compare()}, "])
    return f"{{choices: [{{say: Pull, {limit}{gate}do: [{', '.join(effects)}]}}]}}"


def can_be_won(content):
    """Searches every order of pulls through the real engine."""
    waiting, seen = [Game.start(content, ["mercenary"]).record()], set()
    for record in waiting:
        for number in range(3):
            game = Game.resume(content, record)
            game.apply([option for option in game.question.options if option.action.verb == "use"][number])
            for verb in ("choose", "leave"):
                if option := next((o for o in game.question.options if o.action.verb == verb), None):
                    game.apply(option)
            if game.view().goal[0].met:
                return True
            state = game._world.state
            key = state.counters.get("n", 0), frozenset((name, min(n, 2)) for name, n in state.chosen.items())
            if key not in seen:
                seen.add(key)
                waiting.append(game.record())
    return False


@pytest.mark.parametrize("seed", range(12))
def test_a_verdict_that_is_given_is_true_of_real_play(tmp_path, seed):
    chance = random.Random(seed)
    path = pack(tmp_path, f"{{most: 4, on_most: {OPEN}}}", *(random_scene(chance) for _ in range(3)))
    assert verdict(path) in ("unsure", "always" if can_be_won(load(path)) else "never")
