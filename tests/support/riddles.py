"""A riddle whose answers differ only in what they turn out to do."""

from tests.support.game_driver import dungeon

ANSWERS = (
    "[{set: solved}, {coins: 5}, close]",
    "[{stance: hostile, who: room}, close]",
    "[{damage: 3}]",
    "[vanish]",
    "[{restore: {stamina: 4}}]",
)


def riddle(answers, party="fighter"):
    choices = ", ".join(f"{{say: Answer {n}, do: {effects}}}" for n, effects in enumerate(answers, 1))
    legend = {"F": {"class": "feature", "name": "Sphinx", "scene": "riddle"}}
    yaml = f"scenes: {{riddle: {{text: Speak., choices: [{choices}]}}}}"
    return dungeon("#####\n#@F.#\n#...#\n#####", party, legend, yaml, "[{damage: 1}]")
