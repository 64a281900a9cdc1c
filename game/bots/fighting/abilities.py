"""Tactics for abilities, which are judged by their previews, and for keeping off marked cells."""

from game.bots.decision_context import Situation, chance
from game.engine.actions import Action, Option
from game.engine.previews import Preview, Touch
from game.rules.grid import Pos, steps_between

# What each is worth, in STAMINA.
DISABLING, HINDERING, HELP, KILL = 3, 1.5, 1, 2
MAGIC_POINT, LUCK_POINT, LAST_USES = 0.6, 2, 1
FRIENDLY_FIRE = 2


def use_ability(now: Situation) -> Action | None:
    """Uses the ability that promises most, if that is more than a blow does."""
    aims = [(option, preview) for option in now.previewed for preview in option.previews]
    if not aims:
        return None
    option, preview = max(aims, key=lambda aim: _value(now, *aim))
    blows = (chance(blow) * blow.forecast.harm for blow in now.options("attack", "shoot"))
    if _value(now, option, preview) <= max(blows, default=0):
        return None
    return option.at(preview.aim) if option.takes and preview.aim else option.action


def _value(now: Situation, option: Option, preview: Preview) -> float:
    cost = option.cost
    if cost.stamina * 2 >= now.hero.stamina.now or preview.moves_to in _marked(now) | now.chart.hazards():
        return 0
    if any(touch.kills or touch.side == "neutral" for touch in preview.friendly_fire):
        return 0
    price = (
        MAGIC_POINT * cost.magic_points + LUCK_POINT * cost.luck + cost.stamina + LAST_USES * bool(cost.other)
    )
    gain = sum(_gain(now, touch) for touch in preview.touched)
    return chance(option) * gain / (1 + preview.wind_up) - price


def _gain(now: Situation, touch: Touch) -> float:
    figure = now.figures.get(touch.who)
    loss = min(touch.harm, figure.stamina.now if figure else 0) + KILL * (touch.kills == "surely")
    loss += DISABLING if touch.disables else HINDERING * touch.hinders
    good = touch.heal + HELP * touch.helps
    return loss - good if touch.side == "foe" else good - FRIENDLY_FIRE * loss


def leave_marks(now: Situation) -> Action | None:
    """Moves off marked cells, by choice to somewhere that gives no foe a parting blow."""
    marked, move = _marked(now), now.first("move")
    if now.here not in marked or not (move and move.cells):
        return None
    engaged, unsafe = now.foes_beside(now.here), marked | now.chart.hazards()

    def drawback(cell: Pos) -> tuple[int, int, Pos]:
        return (
            sum(not now.chart.touches(cell, foe.pos) for foe in engaged),
            steps_between(now.here, cell),
            cell,
        )

    cell = min(move.cells - unsafe, key=drawback, default=None)
    return (
        move.at(cell) if cell and now.memory.attempt(("sidestep", now.hero.id, now.view.clock), 2) else None
    )


def keep_off_marks(now: Situation) -> Option | None:
    """Stands, rather than charge a foe who can be reached only from marked cells."""
    marked = _marked(now)
    if not marked or now.foes_beside(now.here) or now.options("shoot") or now.here in marked:
        return None
    move = now.first("move")
    beside = {cell for cell in (move and move.cells) or () if now.foes_beside(cell)}
    return now.first("stand") if beside and beside <= marked else None


def wait_out_marks(now: Situation) -> Action | Option | None:
    """Outside a fight, steps off marked cells, and waits for what is about to land."""
    marked = _marked(now)
    if now.here not in marked:
        return now.first("wait") if marked and now.memory.attempt(("let it land", now.here), 3) else None
    clear = (cell for cell, _, _ in now.survey(now.here) if cell not in now.chart.hazards())
    travel, cell = now.first("travel"), next(clear, None)
    way = now.chart.route(now.here, cell) if travel and cell else None
    return (
        Action("step", to=way[0])
        if way and now.memory.attempt(("sidestep", now.here, now.view.clock), 2)
        else None
    )


def _marked(now: Situation) -> set[Pos]:
    return {cell for mark in now.view.marks if not mark.harmless for cell in mark.cells}
