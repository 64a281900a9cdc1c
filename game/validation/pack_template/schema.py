"""A JSON Schema of a pack's files, made from the models that read them."""

from inspect import cleandoc
from typing import Any

from game.content import answer_matching, field_types
from game.content.catalogue import Content
from game.content.checks import Check
from game.content.definitions.abilities import AbilityCost
from game.content.definitions.base import Definition, Pack
from game.content.definitions.defences import Defence
from game.content.definitions.loot import Loot
from game.content.definitions.shops import Stock
from game.content.definitions.tables import Drop
from game.content.effects.base import VERBS
from game.content.field_types import Model
from game.content.packs.field_specs import FieldSpec, fields_of
from game.content.packs.folders import SECTIONS
from game.validation.pack_template.known_ids import known_ids

Schema = dict[str, Any]

_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_DICE = r"\s*\d*\s*[dD]\s*\d+\s*([+-]\s*\d+\s*)?|\s*\d+\s*"
_READING = r"(\d+/\d+ )?[A-Za-z_][\w -]*"
_FACE: Schema = {"type": "integer", "minimum": 0}
_VALUES: dict[object, Schema] = {
    answer_matching.read_answers: {"description": "Words, or a list", "type": ["array", "string", "number"]},
    field_types.read_amount: {
        "description": "A number, dice, a counter or a share of a score, such as 2, 2d6+1 or half stamina",
        "type": ["integer", "string"],
        "minimum": 0,
        "pattern": f"^({_DICE}|{_READING})$",
    },
    field_types.read_bound: {"description": "A number, a counter or a score", "type": ["integer", "string"]},
    field_types.read_coinage: {"description": "Such as 3, 6 sp or 2d6 gp", "type": ["number", "string"]},
    field_types.read_duration: {
        "description": "A time, such as 5 minutes or 1d6 rounds",
        "type": "string",
        "pattern": f"^({_DICE}|{_READING} )({'|'.join(field_types.UNIT_SECONDS)})s?$",
    },
    field_types.read_money: {"description": "Gold, or such as 14 gp 9 sp", "type": ["number", "string"]},
    field_types.read_chart: {
        "description": "Six numbers, one for each face of the die",
        "type": ["array", "string", "object"],
        "items": _FACE,
        "minItems": 6,
        "maxItems": 6,
    },
    field_types.read_colour: {
        "description": 'Such as "#ffb060"',
        "type": "string",
        "pattern": "^#?[0-9a-fA-F]{6,8}$",
    },
}


def pack_schema(content: Content) -> Schema:
    """Returns the schema, with the usual spelling of each field and the ids of `content`."""
    writer = _Writer(content)
    sections = {
        name: {"type": ["object", "null"], "additionalProperties": writer.entry(name, model)}
        for name, model in SECTIONS.items()
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A file of a Lanternfall pack",
        "type": ["object", "null"],
        "properties": {"pack": writer.fields(Pack), **sections},
        "patternProperties": {"^([._]|x-)": {}},
        "additionalProperties": False,
        "definitions": writer.definitions,
    }


class _Writer:
    def __init__(self, content: Content) -> None:
        self._content = content
        self.definitions: dict[str, Schema] = {}
        alone = [verb for verb, model in VERBS.items() if fields_of(model)[verb].choices == (True,)]
        self.definitions["Effect"] = {"anyOf": [*map(self._model, VERBS.values()), {"enum": alone}]}

    def entry(self, section: str, model: type[Model]) -> Schema:
        """Returns the schema of a section's entry. One that `extends` another needs no field of its own."""
        schema = self.fields(model)
        schema["properties"]["extends"] = self._ids((section,))
        return schema | {
            "if": {"required": ["extends"]},
            "else": {"required": schema.pop("required")},
            "required": [],
        }

    def fields(self, model: type[Model]) -> Schema:
        filled = Definition.model_fields if issubclass(model, Definition) else ()
        facts = {
            field.alias or name: field for name, field in model.model_fields.items() if name not in filled
        }
        return {
            "type": "object",
            "description": cleandoc(model.__doc__ or "") if "Loading" not in (model.__doc__ or "") else "",
            "properties": {name: self._spec(fields_of(model)[name]) for name in facts},
            "required": [name for name, field in facts.items() if field.is_required()],
            "additionalProperties": False,
        }

    def _model(self, model: type[Model]) -> Schema:
        name = model.__name__
        if name not in self.definitions:
            self.definitions[name] = {}  # it may hold itself
            self.definitions[name] = {"anyOf": [self.fields(model), *self._short_forms(model)]}
        return {"$ref": f"#/definitions/{name}"}

    def _short_forms(self, model: type[Model]) -> list[Schema]:
        if model is AbilityCost:
            return [_FACE]
        if model is Stock:
            return [self._spec(fields_of(Stock)["item"])]
        if model is Defence:
            return [{"type": "string"}]
        if issubclass(model, Drop):
            counts = {"type": "object", "additionalProperties": _VALUES[field_types.read_amount]}
            return [self._spec(fields_of(Drop)["item"]), counts]
        if model is Loot:
            return [self._spec(fields_of(Loot)["item"]), {"type": "object", "additionalProperties": _FACE}]
        return [{"type": "string"}, {"type": "array", "items": self._model(Check)}] if model is Check else []

    def _spec(self, spec: FieldSpec) -> Schema:
        schema = self._bare(spec)
        return {"anyOf": [schema, {"enum": [None, "none"]}]} if spec.optional else schema

    def _bare(self, spec: FieldSpec) -> Schema:
        if spec.model:
            return self._model(spec.model)
        if spec.inner:
            inner = self._spec(spec.inner)
            if spec.kind == "table":
                return {"type": ["object", "null"], "additionalProperties": inner}
            return {"anyOf": [{"type": ["array", "null"], "items": inner}, inner]}
        if spec.kind == "effect":
            return {"$ref": "#/definitions/Effect"}
        if spec.kind == "number":
            limits = {"minimum": spec.least, "maximum": spec.most}
            return {"type": "integer"} | {key: limit for key, limit in limits.items() if limit is not None}
        if spec.kind == "truth":
            return {"type": "boolean"}
        if spec.choices:
            choices = {"enum": list(spec.choices)}
            return {"anyOf": [choices, _VALUES[spec.reader]]} if spec.reader else choices
        return _VALUES.get(spec.reader) or (self._ids(spec.sections) if spec.sections else _SCALAR)

    def _ids(self, sections: tuple[str, ...]) -> Schema:
        """Returns a schema that suggests known ids but allows any text, since the pack has its own."""
        name = "_or_".join(sections)
        if name not in self.definitions:
            known = known_ids(self._content, sections)
            self.definitions[name] = {"anyOf": [{"enum": known}, _SCALAR]} if known else _SCALAR
        return {"$ref": f"#/definitions/{name}"}
