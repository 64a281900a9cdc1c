"""Turns nodes into models, from the leaves up, so that each fault is reported on its own line."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Final, TypeVar
from unicodedata import normalize

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.amounts import SCORES, Reading
from game.content.checks import Check
from game.content.definitions.defences import Defence
from game.content.definitions.scenes import Choice
from game.content.effects.base import VERBS, Effect, effect_class
from game.content.field_types import AMOUNTS_THAT_DO, Coinage, Duration, Model, Source
from game.content.packs.field_specs import FieldSpec, fields_of
from game.content.packs.reference_index import ReferenceIndex
from game.content.packs.shorthand import effect_in_full, in_full, items_of, says_none
from game.content.packs.yaml_nodes import Node
from game.content.problems import Fault, ProblemReport, spelling_hint
from game.content.text_normalisation import as_id, as_key

M = TypeVar("M", bound=Model)

_FAILED: Final = object()
_TRUE = ("true", "yes", "on", "y", "1")
# Text in these fields is compared, not read, so it is spelled as ids are.
_WORDS = {"id", "requires", "skill", "trait", "traits", "flag", "set", "unset", "people"}
_WORDS |= {"ignored_by", "foiled_by", "fooled_by", "kind", "except", "ended_by"}
_WORDS |= {"conducts", "expose"}
# Fields that name something though their type does not say so.
_NAMES = {"ruleset": ("rulesets",)}
_KEY_NAMES = {
    "modifiers": ("modifiers",),
    "worn": ("modifiers",),
    "bonus": ("bonuses",),
    "moves": ("monsters",),
    "kits": ("rulesets",),
}
_KEYS_AS_TYPED = {"roll", "rooms"}
_QUOTE_HINT = ". Put quotes round text that holds ': ' or starts with { or ["
# Words that come to mind from other games, which no likeness of spelling would lead away from.
_EFFECTS_MEANT = {
    word: meant
    for words, meant in {
        "heal healing health hp stamina": "restore: {stamina: VALUE}",
        "luck": "restore: {luck: VALUE}",
        "hurt harm wound hit": "damage: VALUE",
        "say text message print narrate": "tell: VALUE",
        "gold money": "coins: VALUE",
        "pay": "take_coins: VALUE",
        "teleport": "move: VALUE",
        "goto open_scene": "scene: VALUE",
        "summon": "spawn: VALUE",
        "flag set_flag": "set: VALUE",
        "item get add_item": "give: VALUE",
        "kill delete": "remove: VALUE",
        "status afflict": "condition: VALUE",
        "play": "sound: VALUE",
        "open": "unlock: VALUE",
    }.items()
    for word in words.split()
}
_FIELDS_MEANT = {
    word: meant.split()
    for words, meant in {
        "hp health hit_points life": "stamina",
        "mana mp": "magic_points",
        "image picture icon": "sprite painting",
        "drops": "loot",
        "effects effect actions": "do",
        "options": "choices",
        "text label": "say description",
        "description": "text",
        "duration": "for",
        "target": "who",
        "price cost": "value price",
        "amount quantity": "count",
    }.items()
    for word in words.split()
}
_WOULD_DO = {
    "int_parsing": "A whole number",
    "int_parsing_size": "A smaller number",
    "float_parsing": "A number",
    "bool_parsing": "true or false",
    "greater_than_equal": "A number from {ge} up",
    "greater_than": "A number above {gt}",
    "less_than_equal": "A number up to {le}",
    "less_than": "A number below {lt}",
}


@dataclass
class NodeValidator:
    """Builds one entry or map object from its nodes, and notes what it mentions."""

    subject: str
    section: str
    index: ReferenceIndex
    report: ProblemReport
    mentions: list[tuple[str, str]] = field(default_factory=list)  # section and id
    parts: list[tuple[Model, Source]] = field(default_factory=list)  # its effects, choices and checks
    asked: list[tuple[str, tuple[str, ...], Source, str]] = field(default_factory=list)  # for each mention

    def build(self, model: type[M], node: Node, **filled: object) -> M | None:
        """Returns the model, or None after reporting its faults. Loading supplies the `filled` fields."""
        node = in_full(node, model)
        specs = {name: spec for name, spec in fields_of(model).items() if name not in filled}
        if node.pairs is None and not node.null:
            self._fail(node, f"{node} is out of place. Fields would do, such as {', '.join(list(specs)[:4])}")
            return None
        nodes: dict[str, Node] = {}
        values = dict(filled)
        meant = ""
        for key, typed, child in self._distinct(node):
            if key not in specs:
                hint = _cut_at_comma(child, node) or _misplaced(key, model) or _other_word(key, specs)
                hint = hint or spelling_hint(key, specs)
                self._fail(child, f"unknown field '{typed}'{hint}")
                meant += hint
                values[key] = _FAILED
            elif not child.blank and (specs[key].optional or not child.null):
                nodes[key], values[key] = child, self._value(child, specs[key], key)
        sound = {key: value for key, value in values.items() if value is not _FAILED}
        # A faulty word fails again here, so that no other field is judged against its default.
        words = {key: None for key in nodes if key not in sound and specs[key].choices}
        try:
            built = model.model_validate(sound | words)
        except ValidationError as errors:
            explained = values.keys() - sound.keys() | {key for key in specs if f"'{key}'?" in meant}
            self._report_errors(errors, node, nodes, explained)
            return None
        if len(sound) < len(values) or not self._check_readings(built, nodes):
            return None
        if isinstance(built, Effect | Choice | Check | Defence):
            self.parts.append((built, node.source))
        return built

    def _check_readings(self, built: Model, nodes: dict[str, Node]) -> bool:
        """Resolves the counters that the model's own amounts name, and returns whether all are sound."""
        sound = True
        for name, value in vars(built).items():
            reading = value.amount if type(value) in (Duration, Coinage) else value
            if type(reading) is not Reading:
                continue
            key = name.rstrip("_")
            node, fault = nodes[key], ""
            if not built.reads_the_game:
                fault = f". {AMOUNTS_THAT_DO}"
            elif reading.is_counter and not self.index.has("counters", reading.name):
                hint = spelling_hint(reading.name, (*self.index.ids("counters"), *SCORES))
                fault = hint if hint.endswith("?") else f". {AMOUNTS_THAT_DO}, or a counter or a score"
            elif reading.is_counter:
                sound &= self._reference(reading.name, node.source, ("counters",), key) is not _FAILED
            if fault:
                what = "money" if isinstance(value, Coinage) else "an amount"
                self._fail(node, f"{key}: {node} is not {what}{fault}")
                sound = False
        return sound

    def _report_errors(
        self, errors: ValidationError, whole: Node, nodes: dict[str, Node], explained: set[str]
    ) -> None:
        # A union fails once for each arm. The last is the one that says what would do.
        found: dict[Node, dict[str, str]] = {}
        for error in errors.errors():
            key, *deeper = [str(part) for part in error["loc"]] or [""]
            node = nodes.get(key, whole)
            node = (node.get(deeper[0]) if deeper else None) or node
            if key not in explained:
                found.setdefault(node, {})[key] = _error_message(error, key, node)
        for node, messages in found.items():
            for message in messages.values():
                self._fail(node, message)

    def _distinct(self, node: Node) -> Iterator[tuple[str, str, Node]]:
        seen: dict[str, Node] = {}
        for typed, child in node.pairs or ():
            key = as_key(typed)
            if key in seen:
                self._fail(
                    child, f"'{typed}' is given twice: here and at {self.report.place(seen[key].source)}"
                )
            else:
                seen[key] = child
                yield key, typed, child

    def _value(self, node: Node, spec: FieldSpec, key: str) -> Any:
        if spec.optional and says_none(node):
            return None
        if spec.model:
            return self.build(spec.model, node) or _FAILED
        if spec.kind == "effect":
            return self._effect(effect_in_full(node))
        if spec.inner and spec.kind == "list":
            items = [self._value(item, spec.inner, key) for item in items_of(node, spec.inner)]
            return _FAILED if any(item is _FAILED for item in items) else items
        if spec.inner:
            return self._table(node, spec.inner, key)
        for choice in spec.choices:
            if as_id(node.text or "") in (_TRUE if choice is True else (as_id(str(choice)),)):
                return choice
        return node.plain() if spec.kind == "custom" else self._scalar(node, spec, key)

    def _scalar(self, node: Node, spec: FieldSpec, key: str) -> object:
        if node.text is None:
            quotes = _QUOTE_HINT if spec.kind == "text" else ""
            return self._fail(node, f"{key} takes one value, not {node}{quotes}")
        text = node.text.strip()
        if spec.kind == "choice":
            return self._fail(
                node, f"{key} cannot be {node}{spelling_hint(text, [str(c).lower() for c in spec.choices])}"
            )
        if sections := spec.sections or _NAMES.get(key):
            return self._reference(text, node.source, sections, key)
        if spec.kind == "number":
            return text.replace("−", "-").replace("–", "-")
        return as_id(text) if key in _WORDS else normalize("NFC", text)

    def _reference(self, text: str, source: Source, sections: tuple[str, ...], key: str) -> object:
        asked = text, sections, source, "portraits" if key == "portrait" else self.section
        try:
            found = self.index.find(*asked)
        except Fault as fault:
            self.report.error(fault.source, f"{self.subject}: {fault.message}")
            return _FAILED
        self.mentions.append(found)
        self.asked.append(asked)
        return found[1]

    def _table(self, node: Node, spec: FieldSpec, key: str) -> object:
        if node.items and all(item.pairs for item in node.items):
            node = Node(node.source, pairs=tuple(pair for item in node.items for pair in item.pairs or ()))
        if node.pairs is None and not says_none(node) and node.items != ():
            return self._fail(node, f"{key} takes 'name: value' pairs, not {node}")
        table: dict[object, object] = {}
        for _, typed, child in self._distinct(node):
            name: object = typed if key in _KEYS_AS_TYPED else as_id(typed)
            if key in _KEY_NAMES:
                name = self._reference(typed, child.source, _KEY_NAMES[key], key)
            table[name] = self._value(child, spec, f"{key} '{typed}'")
        return _FAILED if _FAILED in table or any(value is _FAILED for value in table.values()) else table

    def _effect(self, node: Node) -> object:
        keys = [as_key(key) for key, _ in node.pairs or ()]
        if not (kind := effect_class(keys)):
            verb = next((key for key in keys if key not in fields_of(Effect)), None)
            if verb is None:
                return self._fail(node, f"{node} is not an effect. One such as 'tell: Some words' would do")
            hint = f". Did you mean '{_EFFECTS_MEANT[verb]}'?" if verb in _EFFECTS_MEANT else ""
            value = node.text_of(verb) or "..."
            hint = hint.replace("VALUE", value) or spelling_hint(verb, VERBS)
            return self._fail(node, f"unknown effect '{verb}'{hint}")
        return self.build(kind, node) or _FAILED

    def _fail(self, node: Node, message: str) -> object:
        self.report.error(node.source, f"{self.subject}: {message}")
        return _FAILED


def _cut_at_comma(value: Node, whole: Node) -> str:
    """Returns advice if a field with no value is the end of the text before it, as in {tell: Hi, you}."""
    for (key, before), (rest, after) in pairwise(whole.pairs or ()):
        if after is value and value.blank and before.text is not None and not before.quoted:
            mended = "" if before.blank else f': {key}: "{before.text}, {rest}"'
            if before.source == value.source:
                return f". Inside {{ }}, put quotes round text that holds a comma{mended}"
    return ""


def _other_word(key: str, fields: Collection[str]) -> str:
    return next((f". Did you mean '{meant}'?" for meant in _FIELDS_MEANT.get(key, ()) if meant in fields), "")


def _misplaced(key: str, model: type[Model]) -> str:
    if issubclass(model, Effect) and key in VERBS:
        return ". It is another effect, and needs its own place in the list"
    return ""


def _error_message(error: ErrorDetails, field: str, node: Node) -> str:
    """Rewords one pydantic error. `field` is empty when the fault is in the whole set of fields."""
    details = error.get("ctx", {})
    if error["type"] == "missing":
        return f"'{field}' is missing"
    if error["type"] in _WOULD_DO:
        return f"{field} cannot be {node}. {_WOULD_DO[error['type']].format(**details)} would do"
    reason = str(details["error"]) if error["type"] == "value_error" else error["msg"]
    return f"{field}: {reason}" if field else reason
