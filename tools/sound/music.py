"""The pieces of music: in D, and all made from one tune."""

from collections.abc import Callable

from tools.sound.delves import DELVES
from tools.sound.instruments import bell, drum, flute, harp, lute, viol
from tools.sound.score import MusicScore, broken
from tools.sound.waves import Chance, Wave

TUNE = (
    "A4:2 D5:1 | F5:1.5 E5:.5 D5:1 | E5:2 C5:1 | G4:3 |"
    "Bb4:1 D5:1 F5:1 | C5:1.5 Bb4:.5 A4:1 | G4:1 Bb4:1 D5:1 | A4:2.5 -:.5 |"
    "A4:2 D5:1 | F5:1.5 G5:.5 A5:1 | G5:2 E5:1 | D5:2.5 -:.5 |"
    "F5:1.5 E5:.5 D5:1 | E5:1 C5:1 E5:1 | D5:3 | -:3"
)
HARMONY = "Dm Dm C C Bb F Gm Am Dm F C Gm Bb C Dm Dm"
RIPPLE = "0:.5 1:.5 2:.5 3:.5 2:.5 1:.5"


def title(chance: Chance) -> Wave:
    """Plays the tune on the harp, then on the flute over a fuller lute."""
    score = MusicScore(chance, tempo=90, beats=3, bars=32)
    score.play(harp, TUNE, 0.8, pan=0.25)
    score.play(lute, broken(HARMONY, "0:1 1:1 3:1"), 0.55, pan=-0.35, hold=1)
    score.play(flute, TUNE, 0.3, bar=16, pan=0.15)
    score.play(lute, broken(HARMONY, RIPPLE), 0.5, bar=16, pan=-0.35, hold=0.8)
    score.play(viol, broken(f"{HARMONY} {HARMONY}", "0:3"), 0.2)
    score.play(viol, broken(HARMONY, "3:3"), 0.11, bar=16, pan=0.5)
    return score.performed(wet=0.9)


def explore(chance: Chance) -> Wave:
    """Plays scraps of the tune, with long silences for the dungeon to be heard in."""
    score = MusicScore(chance, tempo=60, beats=8, bars=13)
    harmony = "Dm Dm Bb C Dm"
    score.play(viol, broken(harmony, "0:8"), 0.13, hold=2, pan=-0.2)
    score.play(viol, broken(harmony, "1:8"), 0.07, hold=2, pan=0.4)
    score.play(lute, broken(harmony, "0:1 1:1 2:6"), 0.4, pan=-0.35, hold=1)
    scraps = "-:8 | -:3 A4:2 D5:1 F5:1.5 E5:.5 | D5:4 -:2 F4:1 Bb4:1 | G4:4 -:1 E4:1 G4:1 E4:1 | -:2 D4:6"
    score.play(harp, scraps, 0.55, pan=0.3)
    harmony = "Gm Dm Bb Am Dm"
    score.play(viol, broken(harmony, "0:8"), 0.13, bar=7, hold=2, pan=-0.2)
    score.play(harp, broken(harmony, "0:.5 1:.5 3:1 4:6"), 0.38, bar=7, pan=0.3)
    answer = "-:4 G4:1 Bb4:1 D5:2 | A4:4 -:4 | -:3 F4:1.5 E4:.5 D4:3 | E4:3 -:2 C4:1 E4:2 | D4:4 -:4"
    score.play(flute, answer, 0.14, bar=7, pan=-0.1)
    score.play(bell, "-:4 A5:4", 0.14, bar=5, pan=0.6)
    score.play(bell, "-:5 E5:3", 0.14, bar=12, pan=-0.6)
    return score.performed(wet=1.4)


def valley(chance: Chance) -> Wave:
    """Plays the tune as a shepherd might pipe it, with nobody left to answer."""
    score = MusicScore(chance, tempo=54, beats=6, bars=9)
    harmony = "Dm C G Dm F C Am Dm"
    score.play(harp, broken(harmony, "0:.5 1:.5 2:.5 3:.5 4:4"), 0.36, pan=-0.3)
    score.play(viol, broken(harmony, "0:6"), 0.09, hold=1.5, pan=0.3)
    pipe = (
        "-:3 A4:2 D5:1 | E5:2 C5:1 G4:3 | -:2 B4:1 D5:1.5 B4:.5 G4:1 | A4:3 -:3 |"
        "-:3 F5:1.5 G5:.5 A5:1 | G5:2 E5:3 -:1 | -:3 E5:1 C5:1 E5:1 | D5:4 -:2"
    )
    score.play(flute, pipe, 0.15, pan=0.15)
    score.play(harp, "-:1 A5:1 E5:4", 0.2, bar=8, pan=0.6)
    return score.performed(wet=1.2)


def keep(chance: Chance) -> Wave:
    """Plays the tune as a slow march, heard through a wall."""
    score = MusicScore(chance, tempo=66, beats=4, bars=16)
    harmony = "Dm Dm Eb Dm Gm Dm Eb A Dm F C Gm Bb A Dm"
    score.play(drum, " | ".join(["D2:2 D2:1.5 A2:.5", "D2:2 -:1 A2:.25 A2:.25 A2:.5"] * 7), 0.26)
    score.play(lute, broken(harmony, "0:1 -:.75 0:.25 1:1 -:1"), 0.4, pan=-0.35)
    score.play(viol, broken(harmony, "0:4"), 0.09, hold=1, pan=-0.1)
    orders = "A3:3 D4:1 | Eb4:1.5 D4:.5 Bb3:2 | A3:4 | -:4 | F4:1.5 E4:.5 D4:2 | Eb4:3 Bb3:1 | C#4:4"
    score.play(viol, orders, 0.2, bar=1, pan=0.3)
    charm = "A4:3 D5:1 | F5:1.5 G5:.5 A5:2 | G5:3 E5:1 | D5:4 | F5:1.5 E5:.5 D5:2 | C#5:4"
    score.play(harp, charm, 0.42, bar=8, pan=0.3)
    return score.performed(wet=1)


def crypts(chance: Chance) -> Wave:
    """Plays the tune as a lullaby gone flat, over a pulse."""
    score = MusicScore(chance, tempo=48, beats=6, bars=8)
    score.play(viol, "D2:6 | D2:6 | Eb2:6 | D2:6 | Bb2:6 | Ab2:6 | D2:6", 0.2, hold=2, pan=-0.2)
    score.play(viol, "A3:6 | Ab3:6 | G3:6 | A3:6 | F3:6 | Eb3:6 | D3:6", 0.08, hold=2, pan=0.4)
    score.play(drum, " | ".join(["D2:.375 A1:2.625 D2:.375 A1:2.625"] * 8), 0.16)
    lullaby = (
        "-:3 Ab4:2 D5:1 | F5:1.5 Eb5:.5 D5:4 | -:2 Eb5:2 C5:1 G4:1 | -:6 |"
        "Bb4:1 Db5:1 F5:4 | C5:1.5 Bb4:.5 Ab4:4 | -:2 Eb4:1 D4:3"
    )
    score.play(harp, lullaby, 0.3, pan=0.25)
    score.play(bell, "-:2 Ab5:4", 0.1, bar=3, pan=-0.6)
    score.play(bell, "D4:6", 0.16, bar=7, pan=-0.4)
    return score.performed(wet=1.6)


def fight(chance: Chance) -> Wave:
    """Plays drum and lute in threes against twos: urgent, but steady enough to think over."""
    score = MusicScore(chance, tempo=120, beats=4, bars=24, ring_out=2)
    harmony = "Dm Dm Eb Dm Dm Dm Bb A " + "Dm Dm C C Bb Gm Eb A " + "Gm Gm Dm Dm Bb Gm A A"
    score.play(lute, broken(harmony, "0:.5 0:.5 1:.5 0:.5 0:.5 2:.5 0:.5 1:.5"), 0.55, pan=-0.35)
    score.play(viol, broken(harmony, "0:4"), 0.2, pan=0.1)
    score.play(drum, " | ".join(["D2:1.5 D2:1.5 A2:1", "D2:1.5 D2:1.5 A2:.5 A2:.5"] * 12), 0.55)
    score.play(drum, " | ".join(["-:1 D3:1.5 D3:1 D3:.5"] * 16), 0.18, bar=8, pan=0.5)
    tune = (
        "A3:3 D4:1 | F4:1.5 E4:1.5 D4:1 | E4:3 C4:1 | G3:4 |"
        "Bb3:1.5 D4:1.5 F4:1 | G4:1.5 F4:1.5 D4:1 | Eb4:3 G4:1 | E4:4"
    )
    score.play(viol, tune, 0.32, bar=8, pan=0.3)
    reply = "D5:1.5 Bb4:1.5 G4:1 | D5:4 | F5:1.5 E5:1.5 D5:1 | A4:4 | F5:1.5 D5:1.5 Bb4:1 | G4:3 Bb4:1 | A4:4"
    score.play(harp, reply, 0.55, bar=16, pan=0.3)
    score.play(lute, "D3:.02 A3:.02 D4:1.96 -:2", 0.5, bar=24, pan=-0.35)
    score.play(drum, "D2:1 -:3", 0.7, bar=24)
    return score.performed(wet=0.55)


def won(chance: Chance) -> Wave:
    """Plays the tune in the major."""
    score = MusicScore(chance, tempo=100, beats=3, bars=8)
    harmony = "D D G A Bb C"
    tune = (
        "A4:2 D5:1 | F#5:1.5 E5:.5 D5:1 | B4:1 D5:1 G5:1 | E5:3 | F5:1.5 E5:.5 D5:1 | E5:1 G5:1 E5:1 | D5:3"
    )
    score.play(flute, tune, 0.3, pan=0.15)
    score.play(harp, tune, 0.4, pan=0.35)
    score.play(lute, broken(harmony, RIPPLE), 0.55, pan=-0.35, hold=0.8)
    score.play(viol, broken(f"{harmony} D", "0:3"), 0.22, hold=0.5)
    score.play(harp, "D3:.25 A3:.25 D4:.25 F#4:.25 A4:.5 D5:.5 F#5:1 | A5:3", 0.5, bar=6, pan=-0.2)
    return score.performed(wet=0.9)


def retreat(chance: Chance) -> Wave:
    """Plays the tune as far as the dominant, and leaves it unfinished."""
    score = MusicScore(chance, tempo=76, beats=3, bars=5)
    score.play(harp, "A4:2 D5:1 | E5:2 C5:1 | D5:1.5 C5:.5 Bb4:1 | G4:2 Bb4:1 | A4:3", 0.8, pan=0.25)
    score.play(lute, broken("Dm C Bb Gm A", "0:1 1:1 3:1"), 0.55, pan=-0.35, hold=1)
    score.play(viol, broken("Dm C Bb Gm A", "0:3"), 0.18)
    return score.performed(wet=1)


def lost(chance: Chance) -> Wave:
    """Plays the tune sinking, under a tolling bell."""
    score = MusicScore(chance, tempo=58, beats=3, bars=4)
    score.play(viol, "A3:2 D4:1 | Bb3:1.5 A3:.5 G3:1 | G3:2 E3:1 | F3:3", 0.4, pan=0.25)
    score.play(viol, "D3:3 | G2:3 | A2:3 | D2:3", 0.3, pan=-0.25, hold=0.5)
    score.play(bell, "D4:3 | D4:3 | A3:3 | D4:3", 0.6, hold=2)
    return score.performed(wet=1.2)


# Each with its loudness in LUFS.
PIECES: dict[str, tuple[Callable[[Chance], Wave], int]] = {
    "title": (title, -25),
    "explore": (explore, -32),
    "valley": (valley, -32),
    "keep": (keep, -32),
    "crypts": (crypts, -32),
    "fight": (fight, -29),
    "won": (won, -25),
    "retreat": (retreat, -26),
    "lost": (lost, -26),
}
for delve in DELVES:
    PIECES |= delve.PIECES
