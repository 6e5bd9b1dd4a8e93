"""A natural voice, from the optional `piper` extra."""

from pathlib import Path
from typing import Self

from facilitator.faults import Fault
from facilitator.speech.audio import Samples, join, resample
from facilitator.speech.models import PIPER


class NaturalVoice:
    def __init__(self) -> None:
        try:
            import piper
        except ModuleNotFoundError:
            raise Fault("The Piper voice needs its extra. Run: pip install '.[piper]'") from None
        folder: Path = PIPER.ensure()
        try:
            self._voice = piper.PiperVoice.load(folder / PIPER.files[0])
        except Exception as error:  # ONNX Runtime raises nothing narrower.
            raise Fault(
                f"The Piper voice in {folder} is damaged. Delete that folder, then try again."
            ) from error
        self._manner = piper.SynthesisConfig

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Unlike the system's voice, it has no worker to stop."""

    def render(self, text: str, speed: float = 1.0) -> Samples:
        sentences = self._voice.synthesize(text, self._manner(length_scale=1 / speed))
        sound = join(sentence.audio_float_array for sentence in sentences)
        return resample(sound, self._voice.config.sample_rate)
