"""Counts how many hints fit their sentence. Exits with 1 if that is under the target.

python -m scripts.benchmark_hints
"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from facilitator.games.chargen import noticing as chargen
from facilitator.games.gingersnap import noticing as gingersnap
from facilitator.games.serpentine import noticing as serpentine
from facilitator.games.soap import noticing as soap

TARGET = 0.9
SENTENCES = Path(__file__).with_suffix(".txt")
OTHER_FACTS = 5
TITLES = ("Dr", "Lady", "Sister")


@dataclass(frozen=True)
class Case:
    kind: str
    author: str
    traits: list[str]
    others: list[str]
    text: str
    fitting: list[str]


def cases() -> Iterator[Case]:
    for block in SENTENCES.read_text("utf-8").split("\n[")[1:]:
        heading, *rows = block.strip().splitlines()
        kind, cast = heading.split("] ")
        author, traits, others = (part.strip() for part in cast.split("|"))
        if kind == "reason":
            yield from challenged_reasons(rows)
            continue
        for row in rows:
            text, labels = row.split(" | ")
            fitting = [] if labels == "-" else labels.split(", ")
            yield Case(kind, author, traits.split(", "), others.split(", "), text, fitting)


def challenged_reasons(rows: list[str]) -> Iterator[Case]:
    """Each is on a sheet with the fact that it contradicts, and the facts of the next few rows."""
    pairs = [row.split(" | ") for row in rows]
    for at, (reason, fact) in enumerate(pairs):
        others = [each for _, each in pairs[at + 1 :] + pairs[:at]]
        yield Case("reason", "Ana", [], others[:OTHER_FACTS], reason, [fact])


def hint_for(case: Case) -> str | None:
    """In the words of the labels, where a character goes by their first name."""
    names = {_first_name(name): name for name in (case.author, *case.others) if name}
    author = _first_name(case.author)
    if case.kind == "reason":
        facts = [*case.others, *case.fitting]
        number = chargen.fact_in_question(case.text, facts)
        return facts[number - 1] if number else None
    if case.kind in ("denizen", "girl"):
        name = serpentine.own_name(case.text)
        return f"name {name}" if name else serpentine.own_detail(case.text) and "detail"
    if case.kind == "scene":
        return "snag" if gingersnap.states_a_problem(case.text) else None
    if case.kind == "framing":
        guests = [seat for seat in gingersnap.in_framing(case.text, names) if seat != author]
        return " ".join(["invite", *guests]) if guests else None
    if case.kind == "line":
        trait = soap.in_line(case.text, case.traits)
        return trait and f"show {trait}"
    seen = soap.in_sentence(case.text, author, names, case.traits)
    if seen is None:
        return None
    move = seen.move if seen.move != "contest" else "harm" if seen.harmful else "direct"
    return f"{move} {seen.pick}" if seen.pick else move


def _first_name(name: str) -> str:
    return next(word for word in name.split() if word not in TITLES)


def main() -> int:
    counts: dict[str, Counter[str]] = {}
    for case in cases():
        hint = hint_for(case)
        fits = hint in case.fitting
        if hint and not fits:
            print(f"Does not fit: {hint}: {case.text}")
        # The reasons are all contradictions, so they would flatter the total.
        for kind in (case.kind,) if case.kind == "reason" else (case.kind, "all"):
            counts.setdefault(kind, Counter()).update(
                sentences=1, due=bool(case.fitting), hints=bool(hint), fit=fits
            )
    counts["all"] = counts.pop("all")
    for kind, count in counts.items():
        print(
            f"{kind}: {count['sentences']} sentences, {count['fit']} of {count['hints']} hints fit"
            f" ({count['fit'] / count['hints']:.0%}), and {count['fit']} of the {count['due']}"
            f" that call for one get one that fits ({count['fit'] / count['due']:.0%})"
        )
    return int(counts["all"]["fit"] < TARGET * counts["all"]["hints"])


if __name__ == "__main__":
    sys.exit(main())
