"""A small notation for music, and the code that plays it."""

import numpy as np

from tools.sound.instruments import Instrument, hertz
from tools.sound.mixing import Loop
from tools.sound.waves import Chance, Wave, faded, samples

# Each chord's notes from the bass up: root, fifth, octave, tenth and twelfth.
CHORDS = {
    "Dm": "D3 A3 D4 F4 A4",
    "D": "D3 A3 D4 F#4 A4",
    "Eb": "Eb3 Bb3 Eb4 G4 Bb4",
    "F": "F2 C3 F3 A3 C4",
    "Gm": "G2 D3 G3 Bb3 D4",
    "G": "G2 D3 G3 B3 D4",
    "Am": "A2 E3 A3 C4 E4",
    "A": "A2 E3 A3 C#4 E4",
    "Bb": "Bb2 F3 Bb3 D4 F4",
    "C": "C3 G3 C4 E4 G4",
}
HALL_SECONDS = 3.2
LEAD_IN = 0.1


def broken(chords: str, pattern: str) -> str:
    """Writes a bar for each chord. In `pattern`, the digit before each colon picks a chord note."""
    return " | ".join(
        " ".join(
            step if step[0] == "-" else CHORDS[chord].split()[int(step[0])] + step[1:]
            for step in pattern.split()
        )
        for chord in chords.split()
    )


class MusicScore:
    """A piece of music. A line is bars between `|`, of notes such as `A4:1.5`: a pitch or `-`, and beats."""

    def __init__(self, chance: Chance, *, tempo: int, beats: int, bars: int, ring_out: float = 3) -> None:
        self._chance, self._beat, self._beats = chance, 60 / tempo, beats
        self._seconds = round(bars * beats * self._beat + ring_out, 1)
        self._mix = Loop(self._seconds + 2 * HALL_SECONDS)  # Long enough that no echo comes round.

    def play(
        self, instrument: Instrument, line: str, gain: float, *, bar: int = 0, pan: float = 0, hold: float = 0
    ) -> None:
        """Adds a line. Each note is left to ring for `hold` beats more than its own."""
        for number, written in enumerate(line.split("|"), bar):
            beat = 0.0
            for note in written.split():
                name, _, beats = note.partition(":")
                if name != "-":
                    wave = instrument(self._chance, hertz(name), (float(beats) + hold) * self._beat)
                    # No player is exactly on time, and every one leans on the first beat.
                    at = (number * self._beats + beat) * self._beat + self._chance.uniform(0.005, 0.022)
                    stress = (1 if beat == 0 else 0.8) * self._chance.uniform(0.85, 1)
                    self._mix.add(wave, at, gain * stress, pan)
                beat += float(beats)
            if beat != self._beats:
                raise ValueError(f"'{written.strip()}' has {beat:g} beats, not {self._beats}")

    def performed(self, wet: float) -> Wave:
        """Returns the piece from silence to silence, so that it can be repeated without a tick."""
        wave = self._mix.in_room(self._chance, HALL_SECONDS, wet)[:, : samples(self._seconds - LEAD_IN)]
        return np.pad(faded(wave, 0.005, 1.5), ((0, 0), (samples(LEAD_IN), 0)))
