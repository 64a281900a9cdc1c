"""Steps that pass time, make heroes ready, and end a turn or the game."""

from typing import Literal

from game.engine.model.steps.base import Step


class PassTime(Step, stored_as="Pass", quiet=True):
    seconds: int
    long: bool = False  # whether uneventful ticks may be skipped


class Series(Step, stored_as="Series", quiet=True):
    steps: tuple[Step, ...] = ()


class EndTurn(Step, stored_as="Settle", quiet=True):
    """Ends a turn, moving the game on until some hero has something to decide."""

    waited: int = 0


class EndGame(Step, stored_as="Finish"):
    how: Literal["left", "lost"]
    leavers: tuple[int, ...] = ()


class RollHero(Step, stored_as="RollUp", quiet=True):
    hero: int
    late: bool = False


class ReadyHero(Step, stored_as="Equip"):
    """Readies a hero to set out, once their scores are settled."""

    hero: int
    late: bool = False


class RollScore(Step, stored_as="RollScore", quiet=True):
    hero: int
    score: str


class Sleep(Step, stored_as="Rest"):
    since: int | None = None  # set on waking


class TendWounds(Step, stored_as="Tend"):
    healer: int
    patient: int


class StartDay(Step, stored_as="Dawn"):
    pass


class AskDice(Step, stored_as="TypeDice", quiet=True):
    """Waits for real dice, and then holds their faces."""

    count: int
    sides: int
    faces: tuple[int, ...] = ()
    roller: int | None = None
    label: str = ""
    need: str = ""  # what the roller is told to hope for
    ahead: int = 0  # dice to be rolled at the same time, and kept for the blows of this round
    for_a_blow: bool = False  # one of those will do
