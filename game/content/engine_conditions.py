"""The conditions that the engine gives of its own accord, which every game must therefore have."""

from dataclasses import replace

from yaml import safe_load

from game.content.catalogue import Content
from game.content.definitions.conditions import Condition
from game.content.paths import ASSETS

ENGINE_CONDITIONS = ("staggered", "floundering")


def with_engine_conditions(content: Content) -> Content:
    """Returns content with the core pack's entry for each that it lacks, as an older save's does."""
    missing = [id for id in ENGINE_CONDITIONS if id not in content.conditions]
    if not missing:
        return content
    core = safe_load((ASSETS / "core" / "conditions.yaml").read_text("utf-8"))["conditions"]
    added = {
        id: Condition.model_validate({"id": id, "pack": "core", "sprite": f"conditions/{id}", **core[id]})
        for id in missing
    }
    return replace(content, conditions={**content.conditions, **added})
