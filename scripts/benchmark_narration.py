"""Counts how often a keepsake tells a scene's narration from its speech.

python -m scripts.benchmark_narration
"""

from collections import Counter
from pathlib import Path

from facilitator.engine.narration import is_narration

LINES = Path(__file__).with_suffix(".txt")


def main() -> None:
    rows = [row for row in LINES.read_text("utf-8").splitlines() if not row.startswith("#")]
    counts = Counter(
        (label == "narration", is_narration(text, character))
        for label, character, text in (row.split(" | ", 2) for row in rows)
    )
    for narration, measure in ((True, "Narration printed as prose"), (False, "Others credited")):
        right, wrong = counts[narration, narration], counts[narration, not narration]
        print(f"{measure}: {right} of {right + wrong}")


if __name__ == "__main__":
    main()
