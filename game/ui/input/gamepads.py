"""Gamepads, plugged in at any time, as named buttons that go down and up."""

from contextlib import suppress

import pygame as pg
from pygame._sdl2 import controller

BUTTONS = {
    pg.CONTROLLER_BUTTON_A: "A",
    pg.CONTROLLER_BUTTON_B: "B",
    pg.CONTROLLER_BUTTON_X: "X",
    pg.CONTROLLER_BUTTON_Y: "Y",
    pg.CONTROLLER_BUTTON_BACK: "View",
    pg.CONTROLLER_BUTTON_START: "Start",
    pg.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pg.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pg.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pg.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pg.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pg.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pg.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pg.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
AXES = {
    pg.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pg.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
    pg.CONTROLLER_AXIS_TRIGGERLEFT: ("", "LT"),
    pg.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "RT"),
}
# A stick lets go later than it takes hold, so that a tremor at the threshold is not many presses.
PUSHED, RELEASED = 19000, 12000


class Gamepads:
    def __init__(self) -> None:
        with suppress(pg.error):  # with no joystick driver there are still keys and mouse
            controller.init()
        self._open: list[controller.Controller] = []
        self._pushed: dict[tuple[int, int], str] = {}

    def read(self, event: pg.Event) -> list[tuple[str, bool]]:
        """Returns each button that the event moved, and whether it is now down."""
        match event.type:
            case pg.CONTROLLERDEVICEADDED:
                with suppress(pg.error):  # pulled out again already
                    self._open.append(controller.Controller(event.device_index))
            case pg.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._pushed.clear()
                return [(name, False) for name in (*BUTTONS.values(), "LT", "RT")]
            case pg.CONTROLLERBUTTONDOWN | pg.CONTROLLERBUTTONUP if event.button in BUTTONS:
                return [(BUTTONS[event.button], event.type == pg.CONTROLLERBUTTONDOWN)]
            case pg.CONTROLLERAXISMOTION if event.axis in AXES:
                return self._tilt(event.instance_id, event.axis, event.value)
        return []

    def _tilt(self, pad: int, axis: int, value: int) -> list[tuple[str, bool]]:
        was, towards = self._pushed.get((pad, axis), ""), AXES[axis][value > 0]
        now = towards if abs(value) > (RELEASED if towards == was else PUSHED) else ""
        self._pushed[pad, axis] = now
        return [(name, down) for name, down in ((was, False), (now, True)) if name and was != now]
