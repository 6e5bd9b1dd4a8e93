# The words of Char. Gen.'s keepsake.

lines:
  sheet_heading: Character sheet
  sheet_quality: Quality
  sheet_cost: Cost
  sheet_reason: What it says of their game
  sheet_name: "{{ name or 'Named aloud by ' ~ namer }}"
  sheet_why: >-
    {{ (reason[0]|upper ~ reason[1:])|closed if reason else 'Told aloud.' }}
    {{ explanation|closed if explanation }} ({{ pricer }})
  sheet_spent: >-
    {% if left %}{{ left }} of {{ pool }} tokens unspent.{% else %}All {{ pool }} tokens are spent.{% endif %}
  sheet_game: So what game was this?
