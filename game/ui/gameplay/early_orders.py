"""Lets players with devices of their own choose a fight's orders while another has the full controls."""

from dataclasses import dataclass, replace

from game.engine.actions import Option
from game.engine.seat_lookup import human_seats
from game.ui.gameplay.presenter import Presenter
from game.ui.input.devices import Press

# In the order that they are offered. Whatever has to be aimed on the map needs the full controls.
QUICK = ("repeat", "attack", "shoot", "cast", "ability", "use_item", "defend", "guard", "stand", "flee")
TURNS = {"left": -1, "up": -1, "right": 1, "down": 1}


@dataclass(frozen=True)
class EarlyOrder:
    """The order that a seat has under its thumb."""

    seat: int
    option: Option
    warning: str


class EarlyOrders:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._picked: dict[int, tuple[int, str]] = {}  # by seat, the round and the label of its choice

    @property
    def in_use(self) -> bool:
        presenter = self._presenter
        return bool(presenter.session.pads and presenter.seats.shared and presenter.shown.round)

    def shown(self) -> list[EarlyOrder]:
        """Returns one order for each device, but for the asked player's, unless they began choosing here."""
        presenter, pads = self._presenter, self._presenter.session.pads
        if not (self.in_use and presenter.fighting) or presenter.renderer.busy:
            return []
        first: dict[int | None, int] = {}
        for seat in sorted(human_seats(presenter.view.table), key=lambda seat: seat != presenter.seats.asked):
            if presenter.game.question_for(seat):
                first.setdefault(pads.get(seat), seat)
        seats = (seat for seat in first.values() if seat != presenter.seats.asked or self._label(seat))
        return [order for seat in sorted(seats) if (order := self._order(seat))]

    def takes(self, press: Press) -> bool:
        """Handles a press that is for an early order. Returns whether it was."""
        presenter, held = self._presenter, self._presenter.seats.held_by(press.pad)
        order = next((order for order in self.shown() if order.seat in held), None)
        if order is None or press.device == "mouse" or presenter.narration.overflow:
            return False
        if press.command in TURNS:
            labels = [option.label for option in self._options(order.seat)]
            turned = labels[(labels.index(order.option.label) + TURNS[press.command]) % len(labels)]
            self._picked[order.seat] = presenter.view.round, turned
            return True
        picked = self._picked.pop(order.seat, None)
        if press.command == "confirm":
            action = order.option.action
            presenter.act(replace(action, seat=order.seat, paced=action.verb == "repeat"))
        return press.command == "confirm" or (press.command == "back" and picked is not None)

    def _label(self, seat: int) -> str:
        round, label = self._picked.get(seat, (0, ""))
        return label if round == self._presenter.view.round else ""

    def _order(self, seat: int) -> EarlyOrder | None:
        options, question = self._options(seat), self._presenter.game.question_for(seat)
        if not (options and question):
            return None
        option = next((option for option in options if option.label == self._label(seat)), options[0])
        return EarlyOrder(seat, option, next((o.warning for o in question.options if o.warning), ""))

    def _options(self, seat: int) -> list[Option]:
        """Returns a seat's quick orders. A safe one stands in for a "same again" that is in doubt."""
        question = self._presenter.game.question_for(seat)
        quick = [o for o in (question.options if question else ()) if o.action.verb in QUICK and not o.takes]
        quick.sort(key=lambda option: QUICK.index(option.action.verb))
        by_label: dict[str, Option] = {}
        for option in filter(None, (option.instead if option.warning else option for option in quick)):
            if not any(preview.friendly_fire for preview in option.previews):
                by_label.setdefault(option.label, option)
        return list(by_label.values())
