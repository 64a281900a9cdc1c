"""Bot games in which every figure that is acted on is noted, and then what came of it."""

from dataclasses import dataclass, field
from random import Random

from game import Action, Event, Game, Option, Question, View
from game.bots import BOTS
from game.bots.game_runner import LONGEST_RANDOM_GAME, play
from game.bots.players import Bot
from tools.calibration.duels import whole_fights
from tools.calibration.outcomes import Claim, claims
from tools.calibration.statistics import ShownChance
from tools.soak.games import SoakGame, deal

WHIM = 0.15  # how often it takes any option with a figure, so that those which bots avoid are tried too
SPECIAL_WHIM = 0.6  # and a house rule's way of fighting, which is seldom on offer


@dataclass
class PendingClaim:
    """A claim whose roll is yet to come, with what has happened since it was made."""

    claim: Claim
    in_a_round: bool
    events: list[Event] = field(default_factory=list)


class Recorder:
    """Plays as its bot does, and records each figure's outcome. It knows only what players are shown."""

    def __init__(self, bot: Bot, game: Game) -> None:
        self.trials: list[ShownChance] = []
        self._bot, self._game, self._hand = bot, game, Random(game.seed)
        self._waiting: list[PendingClaim] = []
        self._fought: set[tuple[str, int]] = set()
        self._read = len(game.events())

    def choose(self, question: Question, view: View) -> Action:
        self.catch_up()
        self.trials += whole_fights(self._game, question, view, self._fought)
        action = self._action(question, view)
        if chosen := next((option for option in question.options if option.action == action), None):
            self._drop_overtaken(chosen, question)
            opens_a_round = question.kind == "explore" and chosen.intent == "hostile"
            in_a_round = question.kind == "declare" or opens_a_round
            self._waiting += [PendingClaim(claim, in_a_round) for claim in claims(question, chosen)]
        return action

    def catch_up(self) -> None:
        """Settles each claim whose time is past."""
        news, question = self._game.events(since=self._read), self._game.question
        self._read += len(news)
        if question and question.throws:
            # A roll that may be made again is told only in the question.
            news = [*news, Event("test", who=question.hero, throws=question.throws)]
        mid_round = question is not None and question.kind in ("luck", "scene")
        for waiting in list(self._waiting):
            waiting.events += news
            rounds = [n for n, event in enumerate(waiting.events) if event.kind == "round"]
            if waiting.in_a_round:
                declaring = question is not None and question.kind == "declare" and not rounds
                over = not (declaring or mid_round)
            else:
                over = not (question and question.kind == "luck") or waiting.claim.read(news) is not None
            if over:
                self._settle(waiting, waiting.claim.read(waiting.events[: rounds[1] if rounds[1:] else None]))

    def _action(self, question: Question, view: View) -> Action:
        if question.throws and question.throws[0].roll.form == "total":
            return Action("leave", question.hero)  # a second roll of an attack is not what its figure was for
        tempting = [o for o in question.options if o.odds is not None and not o.forecast.deadly]
        special = [o for o in question.options if o.rule and o.fight]
        for options, whim in (
            (special, SPECIAL_WHIM),
            (tempting, WHIM / 10 if question.kind == "explore" else WHIM),
        ):
            options = [o for o in options if o.previews or not o.takes]
            if options and self._hand.random() < whim:
                chosen = self._hand.choice(options)
                aim = chosen.previews[0].aim if chosen.takes else None
                return chosen.at(aim) if aim else chosen.action
        return self._bot.choose(question, view)

    def _drop_overtaken(self, chosen: Option, question: Question) -> None:
        """Drops the claims that a later order has changed or taken back."""
        for waiting in list(self._waiting):
            order, later = waiting.claim.order, chosen.action
            if waiting.in_a_round:
                overtaken = question.kind == "declare" and _bears_on(chosen, order)
            else:
                overtaken = later.verb == "decline"
            if overtaken:
                self._settle(waiting, None)

    def _settle(self, waiting: PendingClaim, happened: bool | None) -> None:
        self._waiting.remove(waiting)
        claim, game = waiting.claim, self._game
        where = f"{claim.order.label}, before action {len(game.actions)} of seed {game.seed}"
        self.trials.append(ShownChance(claim.kind, claim.chance, happened, where))


def _bears_on(later: Option, order: Option) -> bool:
    verb, target, earlier = later.action.verb, later.action.target, order.action
    if verb == "revise" or verb == earlier.verb == "trust_luck":
        return later.action.hero == earlier.hero
    if verb == "house" and later.fight and later.odds is None and not later.fight.proviso:
        return True  # a challenge to a duel sets every order aside
    if not order.fight:
        return False
    if verb in ("move", "swap", "flee"):
        return True  # it may take away the light, or leave the foe with another to swing at
    if verb == "repeat":
        return later.means is None or later.label != later.means.label or _bears_on(later.means, order)
    if verb == "assist":
        return target == earlier.hero
    changes_it = later.forecast.disables or later.forecast.hinders or order.fight.win == 1
    return verb in ("cast", "shoot") and target == earlier.target and changes_it


def trials(draw: SoakGame) -> list[ShownChance]:
    """Plays one game, and returns each figure that was acted on with its outcome."""
    content, party, bot = deal(draw)
    game = Game.start(content, party, draw.seed)
    recorder = Recorder(BOTS[bot](draw.seed), game)
    play(game, recorder, draw.most_actions or LONGEST_RANDOM_GAME)
    recorder.catch_up()
    terms = f"{draw.adventure}, {draw.size} heroes, house {draw.house}"
    return [trial._replace(where=f"{trial.where}; {terms}") for trial in recorder.trials]
