"""What was learnt helps with the game's own words, and leaves all others alone."""

import shutil

import numpy as np
import onnx
import pytest

from facilitator.speech.audio import join, silence
from facilitator.speech.moonshine_engine import MoonshineRecogniser
from facilitator.speech.transcript import letters
from scripts.speech_trials import in_a_room
from tests.voices import moonshine_folder, speak

ANSWERS = ["pass", "yield", "stock", "roll", "done", "build", "wrong", "six", "eight", "fist"]


@pytest.fixture(scope="module")
def tuned():
    return MoonshineRecogniser(moonshine_folder())


@pytest.fixture(scope="module")
def another(tmp_path_factory):
    """The same weights in files that differ, so that they pass for a model of the user's own."""
    folder = shutil.copytree(moonshine_folder(), tmp_path_factory.mktemp("own") / "moonshine")
    for file in folder.glob("*.onnx"):
        model = onnx.load(file)
        model.doc_string = "Another model"
        onnx.save(model, file)
    return MoonshineRecogniser(folder)


def test_more_lone_answers_are_heard_in_a_noisy_room(tuned, another):
    chance = np.random.default_rng(0)
    hiss = chance.normal(size=100_000)
    said = [(word, speak(word.capitalize(), "bryce")) for word in ANSWERS] * 2
    noisy = [(w, in_a_room(join([silence(0.3), sound]), hiss, chance)) for w, sound in said]

    def right(recogniser):
        return sum(letters(recogniser.hear(sound, ANSWERS).text) == word for word, sound in noisy)

    assert right(tuned) > right(another)


@pytest.mark.parametrize("words", ["Marguerite.", "A triple shot of espresso."])
def test_a_players_own_words_are_heard_as_the_published_model_hears_them(tuned, another, words):
    sound = join([silence(0.3), speak(words)])
    assert tuned.hear(sound, ANSWERS).text == another.hear(sound, ANSWERS).text != ""


def clatter(seed):
    """Something knocked twice on a worktop."""
    chance, knock = np.random.default_rng(seed), np.arange(6000)
    ring = np.sin(knock * chance.uniform(0.1, 0.6)) + chance.normal(0, 0.5, len(knock))
    return join([silence(0.3), *[(0.2 * ring * np.exp(-knock / 1200)).astype(np.float32)] * 2])


def test_it_does_not_lean_towards_an_answer_in_a_noise(tuned):
    heard = [tuned.hear(clatter(seed), ANSWERS) for seed in range(8, 12)]
    assert any(each.text for each in heard), "some are enough like speech to be recognised"
    assert not any(each.alternatives for each in heard)
