"""The short forms of lists, loot, checks and effects, written out in full."""

import re
from collections.abc import Iterator

from game.content.checks import Check
from game.content.definitions.abilities import USUAL_TARGETS, Ability, AbilityCost
from game.content.definitions.defences import Defence
from game.content.definitions.loot import Loot
from game.content.definitions.phrases import Phrases
from game.content.definitions.shops import Stock
from game.content.definitions.tables import Drop, TableRow
from game.content.effects.base import VERBS
from game.content.field_types import Model
from game.content.packs.field_specs import FieldSpec, fields_of
from game.content.packs.yaml_nodes import Node
from game.content.text_normalisation import as_id, as_key

_MONEY = re.compile(r"(?i)\s*([\d.]+|\d+\s*d\d+(\s*[+-]\s*\d+)?)\s*([gs]p\b.*)?")
_LOOT = (Loot, Drop, TableRow)


def says_none(node: Node) -> bool:
    return node.null or (node.text or "").strip().lower() == "none"


def items_of(node: Node, spec: FieldSpec) -> list[Node]:
    """Returns a list's members. One thing is a list of one, and ids may be parted by commas."""
    items = [node] if node.items is None else list(node.items)
    if node.text is not None and (spec.kind in ("text", "choice") or spec.model in (*_LOOT, Defence)):
        items = [Node(node.source, part.strip()) for part in node.text.split(",")]
    items = [item for item in items if not says_none(item)]
    if spec.model and spec.model in _LOOT:
        return [loot for item in items for loot in _loot(item, spec.model)]
    return items


def in_full(node: Node, model: type[Model]) -> Node:
    """Expands the short forms of a model that has some, and returns any other node unchanged."""
    if model is Phrases and (line := node.get("say")) and line.text and node.pairs:
        # A lone sentence is a list of one, and is not parted at its commas.
        whole = Node(line.source, items=(line,))
        return Node(node.source, pairs=tuple((key, whole if old is line else old) for key, old in node.pairs))
    if model is Stock and node.text is not None:
        return _fields(node, item=node)
    if issubclass(model, Ability) and node.pairs and not node.get("target"):
        target = USUAL_TARGETS.get(as_id(node.text_of("shape")))
        return (
            Node(node.source, pairs=(*node.pairs, ("target", Node(node.source, target)))) if target else node
        )
    if model is AbilityCost and node.text is not None:
        return _fields(node, magic_points=node)
    if model is Defence and node.text is not None:
        return _fields(node, kind=node)
    if model is not Check or node.pairs is not None:
        return node
    if node.text is None:
        return _fields(node, all=node)
    denied = re.fullmatch(r"(?is)not\s+(.+)", node.text)
    return _fields(
        node, **{"not": _fields(node, flag=Node(node.source, denied[1]))} if denied else {"flag": node}
    )


def effect_in_full(node: Node) -> Node:
    """Expands a verb that stands alone: `close` is `close: true`."""
    verb = as_id(node.text or "")
    if verb in VERBS and fields_of(VERBS[verb])[verb].choices == (True,):
        return _fields(node, **{verb: Node(node.source, "true")})
    return node


def _loot(node: Node, model: type[Model]) -> Iterator[Node]:
    if node.text is not None:
        yield _fields(node, coins=node) if _MONEY.fullmatch(node.text) else _fields(node, item=node)
    elif node.pairs and not any(_is_field(as_key(key), value, model) for key, value in node.pairs):
        for item, count in node.pairs:
            yield _fields(count, item=Node(count.source, item), count=count)
    else:
        yield node


def _is_field(key: str, value: Node, model: type[Model]) -> bool:
    """Whether a key of loot is a field. `{table: 2}` is two of an item with that id."""
    return key in fields_of(model) and not (key == "table" and (value.text or "").isdigit())


def _fields(at: Node, /, **fields: Node) -> Node:
    return Node(at.source, pairs=tuple(fields.items()))
