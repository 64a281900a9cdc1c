"""YAML as a tree of text in which every value knows its line.

No scalar is given a type here: the field that it fills decides, so `name: No` stays a name.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import yaml

from game.content import limits
from game.content.field_types import Source
from game.content.problems import Fault
from game.content.text_normalisation import as_key

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BARE_COLOUR = re.compile(r"(?im)^( *colou?r *: +)(#(?:[0-9a-f]{2}){3,4})(?=\s|$)")
_PUNCTUATED = re.compile(
    r"""(?:\w: |^ *- )((?:\{\w+\}|\[[\w ]+\]|"[^"]*"|'[^']*') *[^\s,#\]}:].*"""
    r"""|\{\w+\}, [^:]*$|[@`%].*|\*\w+\*.*)"""
)
_CODE_FENCE = re.compile(r"(?m)^```\w* *$")


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """A YAML value: one of `text`, `items` or `pairs`. A repeated key stays, to be reported."""

    source: Source
    text: str | None = None
    items: "tuple[Node, ...] | None" = None
    pairs: "tuple[tuple[str, Node], ...] | None" = None
    quoted: bool = False
    anchored: bool = False

    @property
    def blank(self) -> bool:
        return self.text == "" and not self.quoted

    @property
    def null(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null", "Null", "NULL")

    def get(self, field: str) -> "Node | None":
        return next((node for key, node in self.pairs or () if as_key(key) == field and not node.null), None)

    def text_of(self, field: str) -> str:
        node = self.get(field)
        return (node.text or "") if node else ""

    def plain(self) -> Any:
        if self.pairs is not None:
            return {key: node.plain() for key, node in self.pairs}
        return self.text if self.items is None else [node.plain() for node in self.items]

    def __str__(self) -> str:
        if self.text is None:
            return "a set of fields" if self.items is None else "a list"
        return f"'{self.text[:60]}'"


def parse(text: str, file: str) -> tuple[Node, ...]:
    """Returns the documents of a YAML file, or raises `Fault`."""
    text = _CODE_FENCE.sub("", text.replace("\xa0", " "))  # both come with text pasted from a web page
    text = _BARE_COLOUR.sub(r'\1"\2"', text)  # YAML would take it for a comment
    try:
        return tuple(_Composer(text, file).documents())
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text.split("\n"), file) from None
    except yaml.YAMLError:
        odd = re.search(r"[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else 1
        raise Fault(Source(file, line), "this holds a control character. Save it as plain text") from None


def _explained(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Fault:
    problem = error.problem or "it cannot be read"
    unfinished = "expected ':'" in problem or "end of stream" in problem or "flow" in (error.context or "")
    mark = error.context_mark if unfinished and error.context_mark else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting depth" in problem:
        return _too_deep(Source(file, index + 1))
    if re.match(r"[ -]*\t", lines[index]):
        message = "there is a tab in the indentation. YAML is indented with spaces"
    elif text := _needing_quotes(lines[index]):
        quoted = json.dumps(text, ensure_ascii=False)
        message = f"text that starts with {text[0]} needs quotes round the whole of it: {quoted}"
    elif "mapping values" in problem:
        message = "a colon is out of place. Check the indentation, and put quotes round text that holds ': '"
    else:
        message = f"this is not YAML: {problem} {error.context or ''}".strip()
    return Fault(Source(file, index + 1), message)


class _Composer:
    """Composes nodes as PyYAML does, but stops at the limits, where PyYAML would overflow its stack."""

    def __init__(self, text: str, file: str) -> None:
        self._events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self._file = file
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and height
        self._values = self._aliased = self._deepest = 0

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, 1)

    def _node(self, event: Any, depth: int, source: Source | None = None) -> Node:
        source = source or Source(self._file, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth, source)
        values, deepest = self._values, self._deepest
        self._values += 1
        self._deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            node = Node(source, event.value, quoted=bool(event.style))
        elif depth > limits.NESTING:
            raise _too_deep(source)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(source, items=tuple(self._node(each, depth + 1) for each in self._children()))
        else:
            node = Node(source, pairs=self._pairs(depth + 1))
        if event.anchor:
            node = replace(node, anchored=True)
            self._anchors[event.anchor] = node, self._values - values, self._deepest - depth
        self._deepest = max(self._deepest, deepest)
        return node

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _pairs(self, depth: int) -> tuple[tuple[str, Node], ...]:
        own: list[tuple[str, Node]] = []
        merged: dict[str, tuple[str, Node]] = {}
        for event in self._children():
            key = self._node(event, depth)
            value = self._node(next(self._events), depth, key.source)
            if key.text is None:
                raise Fault(
                    key.source, f"{key} cannot be a key. Put quotes round text that starts with {{ or ["
                )
            if key.text != "<<":
                own.append((key.text, value))
                continue
            for base in value.items or (value,):
                if base.pairs is None:
                    raise Fault(key.source, f"'<<' merges a set of fields, not {base}")
                merged = {as_key(pair[0]): pair for pair in base.pairs} | merged
        given = {as_key(key) for key, _ in own} if merged else ()
        return (*(pair for key, pair in merged.items() if key not in given), *own)

    def _alias(self, anchor: str, depth: int, source: Source) -> Node:
        if anchor not in self._anchors:
            raise Fault(source, f"the alias '*{anchor}' has no finished '&{anchor}' above it")
        node, size, height = self._anchors[anchor]
        self._values += size
        self._aliased += size
        self._deepest = max(self._deepest, depth + height)
        if self._aliased > limits.ALIASED_VALUES:
            raise Fault(
                source, f"the aliases stand for more than the limit of {limits.ALIASED_VALUES:,} values"
            )
        if depth + height > limits.NESTING + 1:
            raise _too_deep(source)
        return Node(source, node.text, node.items, node.pairs, node.quoted)


def _needing_quotes(line: str) -> str:
    """Returns the text of a line such as `tell: {who} falls`, whose first character YAML took for its own."""
    found = _PUNCTUATED.search(line)
    if not found:
        return ""
    text, inside_braces = found[1].rstrip(), "{" in line[: found.start(1)]
    return text.removesuffix("]").removesuffix("}") if inside_braces else text


def _too_deep(source: Source) -> Fault:
    return Fault(source, f"this is nested deeper than the limit of {limits.NESTING} levels")
