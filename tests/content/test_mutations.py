"""Whatever is done to a pack's files, it loads or gives a located message."""

import random
import re

import pytest

from game.content.loading import load
from game.content.problems import ContentError
from tests.support.editing import copy_of

ODD = [
    "",
    "-1",
    "0",
    "1e99",
    "nan",
    "9" * 30,
    "[]",
    "{}",
    "~",
    "[[a]]",
    "{a: b}",
    "é",
    "\t",
    '"',
    "<",
    "..",
    "/",
]
TARGETS = {
    "crypt": [(name, "") for name in ("pack.yaml", "monsters.yaml", "crypt.tmx", "stone.tsx")],
    "tiled": [
        *(
            (name, name)
            for name in ("infinite.tmx", "zstd.tmx", "tile-objects.tmx", "groups.tmx", "rooms.world")
        ),
        ("monster.tx", "template.tmx"),
    ],
}


def mutated(text, chance):
    pieces = list(re.finditer(chance.choice([r"[\w.]+", r"(?<=: ).+", r'(?<==")[^"]*', r".*\n"]), text))
    start, end = chance.choice(pieces).span() if pieces else (0, 1)
    other = chance.choice(re.findall(r"[\w.]+|.*\n", text) + re.findall(r"\w+", text))
    return text[:start] + chance.choice([other, chance.choice(ODD)]) + text[end:]


def outcomes(folder, targets, seeds):
    for seed in seeds:
        chance = random.Random(seed)
        file, adventure = chance.choice(targets)
        clean = (folder / file).read_text("utf-8")
        (folder / file).write_text(mutated(clean, chance), "utf-8")
        try:
            yield load(folder / adventure)
        except ContentError as error:
            assert all(problem.file and problem.line for problem in error.problems), seed
            yield None
        (folder / file).write_text(clean, "utf-8")


@pytest.mark.parametrize("case", TARGETS)
def test_seeded_mutations(tmp_path, case):
    loaded = [content is not None for content in outcomes(copy_of(case, tmp_path), TARGETS[case], range(120))]
    assert set(loaded) == {True, False}
