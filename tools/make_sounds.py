#!/usr/bin/env python3
"""Synthesises the game's sounds into resources/sounds. Needs only the standard library."""

import math
import random
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22_050
PEAK = 0.5
FADE_SECONDS = 0.15

NIGHT_SECONDS = 6
NIGHT_PEAK = 0.08
# Each is (pitch, pulses in a chirp, chirps in the loop, seconds ahead, loudness).
CRICKETS = ((4_100, 3, 7, 0.3, 0.3), (3_500, 4, 4, 0.9, 0.16), (4_600, 2, 5, 0.5, 0.08))

# A timbre is its partials: (multiple of the pitch, loudness, decay per second).
Timbre = tuple[tuple[float, float, float], ...]
CHIME: Timbre = ((1, 1.0, 4), (2, 0.25, 7), (3, 0.08, 11))
MARIMBA: Timbre = ((1, 1.0, 8), (2, 0.2, 12), (4, 0.25, 28))


class Note(NamedTuple):
    start: float  # In seconds.
    key: int  # As in MIDI: 69 is 440 Hz.


class Sound(NamedTuple):
    seconds: float
    timbre: Timbre
    notes: list[Note]


def run(step: float, *keys: int, start: float = 0) -> list[Note]:
    """The keys one after another, `step` seconds apart."""
    return [Note(start + index * step, key) for index, key in enumerate(keys)]


SOUNDS = {
    "dawn": Sound(1.2, CHIME, run(0.14, 67, 74, 79, 83)),
    "time-up": Sound(1.1, CHIME, run(0.18, 81, 81, 81)),
    "exile": Sound(0.9, MARIMBA, run(0.16, 64, 60, 57) + run(0, 45, start=0.32)),
    "victory": Sound(1.5, CHIME, run(0.11, 60, 64, 67, 72) + run(0.02, 72, 76, 79, start=0.55)),
}


def strike(timbre: Timbre, key: int, age: float) -> float:
    """One note's sample, `age` seconds after it was struck."""
    if age < 0:
        return 0
    phase = math.tau * 440 * math.pow(2, (key - 69) / 12) * age
    attack = min(1.0, age / 0.006)
    return attack * sum(
        loudness * math.exp(-decay * age) * math.sin(multiple * phase)
        for multiple, loudness, decay in timbre
    )


def render(sound: Sound) -> list[float]:
    """Samples that begin and end in silence, so that nothing clicks."""
    samples = []
    for index in range(round(sound.seconds * RATE)):
        time = index / RATE
        fade = min(1.0, (sound.seconds - time) / FADE_SECONDS)
        samples.append(fade * sum(strike(sound.timbre, key, time - at) for at, key in sound.notes))
    return samples


def chirp(pitch: float, pulses: int, age: float) -> float:
    """A cricket's sample: a few short pulses of one high note."""
    beat = age * 24
    if not 0 <= beat < pulses:
        return 0
    return math.sin(math.pi * beat) ** 2 * math.sin(math.tau * pitch * age)


def render_night() -> list[float]:
    """Crickets over a breeze. All of it repeats within NIGHT_SECONDS, so it loops without a seam."""
    count = NIGHT_SECONDS * RATE
    chance = random.Random(1)
    hiss = [chance.uniform(-1, 1) for _ in range(count)]
    breeze, level = [], 0.0
    for sample in hiss + hiss:  # The first pass leaves the filter as the loop's end will.
        level += (sample - level) * 0.03
        breeze.append(level)
    samples = []
    for index, wind in enumerate(breeze[count:]):
        time = index / RATE
        swell = 1 + 0.4 * math.sin(math.tau * time / NIGHT_SECONDS)
        crickets = sum(
            loudness * chirp(pitch, pulses, (time + lead) % (NIGHT_SECONDS / chirps))
            for pitch, pulses, chirps, lead, loudness in CRICKETS
        )
        samples.append(swell * wind + crickets)
    return samples


def pack(samples: list[float], peak: float) -> bytes:
    """16-bit samples, with the loudest at this share of the range."""
    gain = peak * 32_767 / max(map(abs, samples))
    return struct.pack(f"<{len(samples)}h", *(round(gain * sample) for sample in samples))


def main() -> None:
    folder = Path(__file__).resolve().parent.parent / "resources" / "sounds"
    waves = {name: pack(render(sound), PEAK) for name, sound in SOUNDS.items()}
    waves["night"] = pack(render_night(), NIGHT_PEAK)
    for name, frames in waves.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(frames)


if __name__ == "__main__":
    main()
