# What the table has written about its people: bringing it back, and adding to it.

lines:
  called: >-
    {{ name or ('her ' ~ loved if who == 'loved_one' else 'the ' ~ choice('lookup', who)
    if who in script.moves.lookup.choices else 'her ' ~ who) }}
  recalled: >-
    {% for each in details %}{{ render('tale_answer', prompt=each.prompt,
    answers=each.answers if whole is defined else each.answers|map('brief')|list) }} {% endfor %}
    {%- if last %}{{ 'They have met %d times. ' % last.count if whole is defined and last.count > 1 }}Last time, she
    {{ {'won': 'got through', 'rescued': 'only just got through', 'lost': 'was turned back'}[last.outcome] }}.
    {{- ' They had said ' ~ last.parting|brief|quoted_sentence if last.parting }}{% endif %}
  looked_up: >-
    {% if denizen %}{{ name }} is every {{ denizen.rank }} in the deck, and
    {{ '' if denizen.standing == 'Neutral' else 'her ' }}{{ denizen.standing }}.
    {%- if denizen.traits %} Traits: {{ denizen.traits|join('; ')|closed }}{% endif %}
    {%- elif who == 'maze' %}The Maze is the other world{{ ', a place of ' ~ terrains|join(', and then ') if terrains }}.
    {%- if motifs %} Its Motifs are {{ motifs|listed|closed }}{% endif %}
    {%- elif who in script.moves.lookup.choices %}The {{ choice('lookup', who) }}{{ ', %s,' % name if name }}
    {{ {'girl': 'is %d, and %s plays her' % (age, player), 'loved_one': 'is her %s, whom she has come to save' % loved,
    'woman': 'is who she may become', 'boy': 'is her unreliable companion',
    'monarch': 'rules the Maze, holds the Loved One, and wants her never to grow up'}[who] }}.
    {%- if who == 'girl' and relatives %} Her family includes her {{ relatives|listed|closed }}{% endif %}
    {%- else %}Her {{ who }}{{ ', %s,' % name if name }} is at home.{% endif %}
    {%- if problem %} Between them lies this: {{ problem|closed }}{% endif %}
  teach_memory: >-
    Ask me about anyone, as in {{ say('lookup', 'the Monarch') }}. You can also add a note, give a name
    or change an answer, whenever you like.
  remarked: "A note on {{ render('called', who=who, name=name, loved=loved) }}: {{ text|closed }}"
  renamed: "From now on, {{ render('called', who=who, name=name, loved=loved) }} is called {{ text|closed }}"
  revised: "In place of {{ was|brief|quoted }}: {{ text|closed }}"
  hint_remember: >-
    {% set them = render('called', who=who, name=name, loved=loved) -%}
    {{ seat }}, shall I {{ 'call %s %s' % (them, text) if naming else 'note that about ' ~ them }}?
    If so, {{ do('remember') }}.
  amended: "I will remember {{ 'the name ' ~ name|closed if name|default(none) else 'that.' }}"
  already_in_the_story: "{{ text|brief|quoted }} is in the story already. Choose other words."
