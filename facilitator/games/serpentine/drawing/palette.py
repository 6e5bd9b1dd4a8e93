"""The picture's colours."""

NIGHT, PANEL, LINE = "#141226", "#1f1c38", "#3a3560"
FOREST, DUSK, PATH = "#1d3a38", "#3a2545", "#8c7a54"
PAPER, INK, RED, BACK = "#f7f0de", "#23203a", "#c2374a", "#34307a"
GOLD, DIM, DOOR, JADE = "#f2c45a", "#a39fc4", "#6fd6e8", "#6fcf97"
