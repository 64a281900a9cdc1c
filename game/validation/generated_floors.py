"""Gives a generated adventure the floors for a seed, once the proof has passed them."""

from dataclasses import replace
from functools import lru_cache

from game.content.catalogue import Content
from game.content.dungeon_builder import DungeonBuilder
from game.content.light_sprites import with_flames
from game.content.load_result import LoadResult
from game.content.loaded_recipe import LoadedRecipe
from game.content.problems import ContentError, Fault, Problem, ProblemReport
from game.content.themes.theme_loading import USUAL_THEME
from game.generation.floors import plan_floors, rooms_of
from game.generation.plan import FloorPlan
from game.generation.rng import Rng
from game.validation.proof.completability import Proof

TRIES = 6


def for_seed(content: Content, seed: int) -> Content:
    """Returns the content that a game with this seed is played on. Raises `ContentError` if there is none."""
    return _generated(content, content.recipe, seed) if content.recipe else content


@lru_cache(maxsize=8)
def _generated(content: Content, recipe: LoadedRecipe, seed: int) -> Content:
    return generate(content, recipe, seed)[0]


def generate(content: Content, recipe: LoadedRecipe, seed: int) -> tuple[Content, list[FloorPlan]]:
    """Returns ordinary content, with the plans of its floors."""
    rng, problems = Rng(seed), tuple[Problem, ...]()
    for _ in range(TRIES):
        report = ProblemReport()
        try:
            plans = list(plan_floors(recipe, rng))
            dungeon = _built(plans, recipe, report)
        except Fault as fault:
            report.error(fault.source, fault.message)
            raise ContentError(report.problems()) from None
        made = replace(content, floors=tuple(map(with_flames, dungeon.floors)), recipe=None)
        proof = Proof(LoadResult(made.adventure, recipe.entries, dungeon, (), report, made))
        proof.report_errors()
        proof.report_doubts()
        proof.report_lost_areas()
        if not (problems := report.problems()):
            return made, plans
    raise ContentError(replace(each, severity="error") for each in problems)


def _built(plans: list[FloorPlan], recipe: LoadedRecipe, report: ProblemReport) -> DungeonBuilder:
    dungeon = DungeonBuilder(
        recipe.entry.source, recipe.entries.index, recipe.themes, recipe.reshaped, report
    )
    for number, plan in enumerate(plans):
        dungeon.add(number, rooms_of(plan, recipe), recipe.adventure.theme_of(number) or USUAL_THEME)
    return dungeon
