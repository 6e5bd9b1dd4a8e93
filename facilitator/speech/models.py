"""Finds the speech models, and fetches the ones that are missing."""

import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pooch
from filelock import FileLock
from requests import RequestException

from facilitator.faults import Fault
from facilitator.home import home

CHECKOUT = Path(__file__).resolve().parents[2]

VOSK_NAME = "vosk-model-small-en-us-0.15"
VOSK_URL = f"https://alphacephei.com/vosk/models/{VOSK_NAME}.zip"
VOSK_SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"

WHISPER_PATH = "openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb"
WHISPER_SHA256 = {
    "config.json": "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
    "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
    "model.safetensors": "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
}

PIPER_PATH = (
    "rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413"
    "/en/en_US/ljspeech/medium/en_US-ljspeech-medium"
)
PIPER_SHA256 = {
    ".onnx": "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    ".onnx.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
}


@dataclass(frozen=True)
class Model:
    name: str
    """The name of its folder."""
    variable: str
    """The environment variable in which a user may name another folder."""
    files: tuple[str, ...]
    """A folder that holds these is taken to be the model."""
    build: Callable[[Path], Path]
    """Makes the model's folder somewhere inside an empty one, and returns it."""

    def find(self) -> Path | None:
        """The model's folder, if it is on this machine. Never uses the network."""
        if named := os.environ.get(self.variable):
            folder = Path(named).expanduser()
            if not self._is_in(folder):
                raise Fault(
                    f"{self.variable} names {folder}, which is not a model's folder. "
                    f"Name one that holds {' and '.join(self.files)}, or unset it."
                )
            return folder
        folders = (root / "models" / self.name for root in (CHECKOUT, home()))
        return next(filter(self._is_in, folders), None)

    def ensure(self) -> Path:
        """The model's folder, fetched first if need be."""
        return self.find() or self.fetch(home() / "models")

    def fetch(self, parent: Path) -> Path:
        """Puts the model in `parent`, unless it is there. It appears whole or not at all."""
        folder = parent / self.name
        try:
            parent.mkdir(parents=True, exist_ok=True)
            with FileLock(parent / f".{self.name}.lock"):
                if not self._is_in(folder):
                    self._install(folder)
        except OSError as error:
            raise Fault(
                f"Cannot save {self.name} in {parent}: {error.strerror}. "
                "Make room there, or set FACILITATOR_HOME to a folder that you can write to."
            ) from error
        return folder

    def _install(self, folder: Path) -> None:
        print(f"Fetching the speech model {self.name}. This happens once.", file=sys.stderr)
        # The name is fixed so that the next attempt clears what a killed one left.
        scratch = folder.with_name(f".{self.name}.partial")
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir()
        try:
            built = self.build(scratch)
            shutil.rmtree(folder, ignore_errors=True)
            built.rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)

    def _is_in(self, folder: Path) -> bool:
        return all((folder / file).is_file() for file in self.files)


def download(url: str, sha256: str, target: Path) -> None:
    """Fetches a file, with a progress bar on standard error, unless `target` already matches."""
    pooch.get_logger().setLevel("WARNING")
    # Those behind a slow mirror have already set this for other Hugging Face downloads.
    patience = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 30))
    downloader = pooch.HTTPDownloader(progressbar=True, chunk_size=2**16, timeout=(10, patience))
    try:
        pooch.retrieve(url, f"sha256:{sha256}", target.name, target.parent, downloader=downloader)
    except RequestException as error:
        raise Fault(f"Cannot download {url}. Check the network, then try again.") from error
    except ValueError as error:
        raise Fault(f"{url} arrived with the wrong checksum. Try again later.") from error


def _build_vosk(scratch: Path) -> Path:
    archive = scratch / "model.zip"
    download(os.environ.get("FACILITATOR_VOSK_URL") or VOSK_URL, VOSK_SHA256, archive)
    shutil.unpack_archive(archive, scratch)
    return scratch / VOSK_NAME


def _build_whisper(scratch: Path) -> Path:
    from facilitator.speech.whisper_conversion import convert  # Slow to import, and needed once.

    for file, sha256 in WHISPER_SHA256.items():
        download(f"{_hub()}/{WHISPER_PATH}/{file}", sha256, scratch / file)
    convert(scratch, scratch / "converted")
    return scratch / "converted"


def _build_piper(scratch: Path) -> Path:
    for suffix, sha256 in PIPER_SHA256.items():
        download(f"{_hub()}/{PIPER_PATH}{suffix}", sha256, scratch / "piper" / f"voice{suffix}")
    return scratch / "piper"


def _hub() -> str:
    return (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")


VOSK = Model(VOSK_NAME, "FACILITATOR_VOSK_MODEL", ("am/final.mdl",), _build_vosk)
WHISPER = Model(
    "whisper-base-int8",
    "FACILITATOR_WHISPER_MODEL",
    ("model.bin", "tokenizer.json"),
    _build_whisper,
)
PIPER = Model(
    "piper-ljspeech-medium",
    "FACILITATOR_PIPER_MODEL",
    ("voice.onnx", "voice.onnx.json"),
    _build_piper,
)
MODELS = {"vosk": VOSK, "whisper": WHISPER, "piper": PIPER}
