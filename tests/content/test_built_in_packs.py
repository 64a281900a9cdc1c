"""The built-in packs are all loaded together, so one must not replace another's entry by accident."""

from collections import Counter

from game.content.packs.folders import GEAR
from game.content.packs.load_order import PackResolver
from game.content.problems import ProblemReport


def test_no_id_is_defined_twice():
    ids = Counter(
        ("gear" if section in GEAR else section, id)
        for folder in PackResolver(ProblemReport()).in_order()
        for section, entries in folder.entries.items()
        for id, node in entries.items()
        if node.text_of("extends") != id
    )
    assert [id for id, times in ids.items() if times > 1] == []
