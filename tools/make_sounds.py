#!/usr/bin/env python3
"""Synthesises the game's sounds into resources/sounds. Needs only the standard library."""

import math
import random
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 11_025  # No note needs more, and the files are half the size.
FADE_SECONDS = 0.08


class Timbre(NamedTuple):
    partials: tuple[tuple[float, float, float], ...]  # Multiple of the pitch, loudness, decay a second.
    attack: float = 0.006  # In seconds.
    glide: float = 0  # The share by which the pitch rises in a second.


def nasal(loudest: int, decay: float) -> tuple[tuple[float, float, float], ...]:
    """A bird's throat: many overtones, strongest round one of them."""
    return tuple((n, 1 / (1 + (n - loudest) ** 2 / 3), decay) for n in range(1, 11))


CHIME = Timbre(((1, 1.0, 4), (2, 0.25, 7), (3, 0.08, 11)))
MARIMBA = Timbre(((1, 1.0, 8), (2, 0.2, 12), (4, 0.25, 28)))
MUSIC_BOX = Timbre(((1, 1.0, 1.8), (2, 0.12, 3), (4, 0.04, 9)))
BASS = Timbre(((1, 0.8, 4), (2, 0.5, 5), (3, 0.25, 7)), attack=0.012)
HUM = Timbre(((1, 0.45, 0.8), (2, 0.2, 1)), attack=0.5)
WOOD = Timbre(((1, 1.0, 45), (2.7, 0.4, 70)), attack=0.002)
DROP = Timbre(((1, 1.0, 24),), glide=7)
QUACK = Timbre(nasal(5, 13), attack=0.02, glide=-0.9)
HONK = Timbre(nasal(2, 8), attack=0.03, glide=0.25)


class Part(NamedTuple):
    """Notes such as "C4", `step` seconds apart. A dot is a rest, and "C4+E4" a chord."""

    timbre: Timbre
    step: float
    notes: str
    start: float = 0


class Sound(NamedTuple):
    seconds: float
    parts: list[Part]
    peak: float = 0.5  # The loudest sample, as a share of the range.


SOUNDS = {
    "dawn": Sound(1.2, [Part(CHIME, 0.14, "G4 D5 G5 B5")]),
    "tracks": Sound(2.8, [Part(DROP, 0.3, "A4 E4 A4 E4 B4 F4 C5 F#4"),
                          Part(BASS, 0.6, "A2 A#2 B2 C3 D#3+A3")], 0.35),
    "count": Sound(0.3, [Part(MARIMBA, 0, "E5")], 0.4),
    "point": Sound(0.7, [Part(MARIMBA, 0, "A4+E5+A5")]),
    "ballot": Sound(0.2, [Part(DROP, 0, "C5")], 0.3),
    "exile": Sound(0.9, [Part(MARIMBA, 0.16, "E4 C4 A3+A2")]),
    "duck": Sound(1.3, [Part(QUACK, 0.2, "C4 A#3"), Part(CHIME, 0.09, "G4 C5 E5+G5", 0.5)]),
    "not-a-duck": Sound(1.3, [Part(HONK, 0, "F4"), Part(BASS, 0.2, "D#3 D3 C#3+G3", 0.4)]),
    "geese-win": Sound(1.8, [Part(CHIME, 0.11, "C4 E4 G4 C5 . C5+E5+G5"),
                             Part(HONK, 0.22, "G4 C5", 0.9)]),
    "ducks-win": Sound(1.8, [Part(BASS, 0.15, "A2 C3 E3 D#3 E3+A3+C4"),
                             Part(QUACK, 0.16, "E4 D4 C4 A3", 0.9)]),
    "lone-win": Sound(1.6, [Part(MARIMBA, 0.09, "C5 D5 E5 F#5 G#5 A#5"),
                            Part(CHIME, 0.25, "C4+G#4 F#5", 0.6)]),
    "ten-seconds": Sound(0.9, [Part(WOOD, 0.25, "A5 E5 A5 E5")], 0.35),
    "time-up": Sound(1.1, [Part(CHIME, 0.18, "A5 A5 A5")]),
    # A waddle in six-eight, which stops to look over its shoulder.
    "title": Sound(10.5, [
        Part(MARIMBA, 0.19, """D5 . B4 G4 . B4   D5 . E5 D5 . .    C5 . A4 F#4 . A4  C5 . D5 B4 . .
                               D5 . B4 G4 . B4   E5 . G5 E5 . .    D#5 . . C5 . A#4  A4 . D5 . . F#4
                               G4+B4+G5"""),
        Part(BASS, 0.57, "G2 D3 G2 B2 D3 A2 D3 G2 G2 B2 C3 E3 C3 D#3 D3 . G2"),
        Part(QUACK, 0, "G3", 9.8),
    ], 0.2),
}

# A lullaby that never comes to rest. It plays over crickets, and its end leads into its beginning.
NIGHT = Sound(16, [
    Part(MUSIC_BOX, 0.5, """E5 . C5 . A4 . . B4   C5 . A4 . F4 . . .
                            D5 . F5 . E5 . D5 .   B4 . . G#4 . . . ."""),
    Part(HUM, 4, "A3+E4 F3+C4 D3+A3 E3+B3"),
], 0.12)
# Each is (pitch, pulses in a chirp, chirps in the loop, seconds ahead, loudness).
CRICKETS = ((4_100, 3, 17, 0.3, 0.12), (3_500, 4, 9, 0.9, 0.07))


def pitch_of(note: str) -> float:
    key = "C.D.EF.G.A.B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return 440 * math.pow(2, (key - 57) / 12)


def strike(timbre: Timbre, pitch: float) -> list[float]:
    """One note, until it has died away."""
    partials = [partial for partial in timbre.partials if partial[0] * pitch < RATE / 2]
    samples = []
    for index in range(round(7 / partials[0][2] * RATE)):
        age = index / RATE
        phase = math.tau * pitch * age * (1 + timbre.glide * age / 2)
        samples.append(min(1.0, age / timbre.attack) * sum(
            loudness * math.exp(-decay * age) * math.sin(multiple * phase)
            for multiple, loudness, decay in partials))
    return samples


def mix(sound: Sound, loops: bool) -> list[float]:
    """What rings on past the end is cut off, or in a loop heard at the beginning."""
    samples = [0.0] * round(sound.seconds * RATE)
    for part in sound.parts:
        for beat, chord in enumerate(part.notes.split()):
            first = round((part.start + beat * part.step) * RATE)
            for note in chord.split("+") if chord != "." else []:
                for index, sample in enumerate(strike(part.timbre, pitch_of(note)), first):
                    if loops or index < len(samples):
                        samples[index % len(samples)] += sample
    return samples


def render(sound: Sound) -> list[float]:
    """Samples that begin and end in silence, so that nothing clicks."""
    return [sample * min(1.0, (sound.seconds - index / RATE) / FADE_SECONDS)
            for index, sample in enumerate(mix(sound, loops=False))]


def chirp(pitch: float, pulses: int, age: float) -> float:
    """A cricket's sample: a few short pulses of one high note."""
    beat = age * 24
    if not 0 <= beat < pulses:
        return 0
    return math.sin(math.pi * beat) ** 2 * math.sin(math.tau * pitch * age)


def render_night() -> list[float]:
    """The lullaby, with crickets and a breeze that repeat as it does, so it loops without a seam."""
    samples = mix(NIGHT, loops=True)
    chance = random.Random(1)
    hiss = [chance.uniform(-1, 1) for _ in samples]
    breeze, level = [], 0.0
    for sample in hiss + hiss:  # The first pass leaves the filter as the loop's end will.
        level += (sample - level) * 0.06
        breeze.append(level)
    for index, wind in enumerate(breeze[len(samples):]):
        samples[index] += 0.3 * wind + sum(
            loudness * chirp(pitch, pulses, (index / RATE + lead) % (NIGHT.seconds / chirps))
            for pitch, pulses, chirps, lead, loudness in CRICKETS)
    return samples


def pack(samples: list[float], peak: float) -> bytes:
    """16-bit samples, with the loudest at this share of the range."""
    gain = peak * 32_767 / max(map(abs, samples))
    return struct.pack(f"<{len(samples)}h", *(round(gain * sample) for sample in samples))


def main() -> None:
    folder = Path(__file__).resolve().parent.parent / "resources" / "sounds"
    waves = {name: pack(render(sound), sound.peak) for name, sound in SOUNDS.items()}
    waves["night"] = pack(render_night(), NIGHT.peak)
    for name, frames in waves.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(frames)


if __name__ == "__main__":
    main()
