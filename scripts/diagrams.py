"""Writes each game's phase diagram, from its phase table, into its page in docs/."""

import re
from pathlib import Path

from facilitator.engine import PhaseTable
from facilitator.games import GAMES

DOCS = Path(__file__).parent.parent / "docs"
_DIAGRAM = re.compile(r"```mermaid\n.*?```", re.DOTALL)
_MOST_ARROWS = 4


def diagram(phases: PhaseTable) -> str:
    """A trigger with many sources is drawn once, from a box that lists them."""
    lines = ["stateDiagram-v2", f"[*] --> {phases.first}"]
    for trigger, sources, dest in phases.rows:
        if len(sources) <= _MOST_ARROWS:
            lines += [f"{source} --> {dest}: {trigger}" for source in sources]
            continue
        others = [phase for phase in type(dest) if phase not in sources]
        which = f"any but {', '.join(others)}" if len(others) < len(sources) else ", ".join(sources)
        box = f"{trigger}_to_{dest}"
        lines += [f'state "{which}" as {box}', f"{box} --> {dest}: {trigger}"]
    return "```mermaid\n" + "\n    ".join([*lines, f"{phases.last} --> [*]"]) + "\n```"


def main() -> None:
    for name, game in GAMES.items():
        page = DOCS / f"{name}.md"
        page.write_text(_DIAGRAM.sub(diagram(game.phases), page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
