import re
from pathlib import Path

import pytest

from facilitator.engine import Options
from facilitator.games import GAMES
from scripts.diagrams import diagram

CHECKOUT = Path(__file__).parent.parent
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_games_page_has_its_current_diagram_and_every_option(game):
    page = (CHECKOUT / "docs" / f"{game.name}.md").read_text("utf-8")
    assert diagram(game.phases) in page, "run scripts/diagrams.py"
    own = game.options_type.model_fields.keys() - Options.model_fields.keys()
    assert {name for name in own if f"`{name}`" not in page} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
