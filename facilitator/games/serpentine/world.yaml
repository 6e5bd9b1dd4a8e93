# Part 1, the table, and the end of the story.

lines:
  welcome: >-
    This is Serpentine: a girl crosses a maze of cards to bring back someone she loves. She is a
    child, so nothing about her is romantic or sexual. Anyone can {{ do('object') }} to take the
    last thing said out of the story. First we make her world
    {{- ', in %d questions' % questions if questions is defined }}. To leave one to me,
    {{ do('stock') }}; for all of them, {{ say('quick') }}.
  set_up_progress: "{{ 'Last question' if question == of else 'Question %d of %d' % (question, of) }}."
  read_back: >-
    So {{ name or 'the Girl' }} goes after her {{ loved }}.{% if taken %} {{ taken|brief|sentence }}{% endif %}
    The Maze is full of {{ motifs|listed|closed }} To alter any of it, {{ do('revise') }}.
    {%- if more and not spoken %} I will ask for the rest as the story needs it.{% endif %}
  said: "{{ seat }}: {{ text }}"
  teach_telling: >-
    Whenever I ask for story, {% if spoken %}{{ say('done') }} ends it, and {{ say('pass') }} moves on
    without it.{% else %}you can {{ do('pass') }} to move on without it.{% endif %}
  stocked: "{{ text[0]|upper }}{{ text[1:]|closed }}"
  struck: The last contribution is struck from the story. Carry on as if it was never said.
  idea: "{{ text }}"
  ideas: "Some ideas: {{ ideas|join('; ') }}."
  idea_stock: There is no wrong answer. To leave it to me, {{ do('stock') }}.

  # The family
  ask_order: >-
    {{ seat }}, who is {{ 'the youngest' if first else 'next youngest' }}
    {%- if not (spoken and first) %}: {{ among|either }}{% endif %}?
  age_order: >-
    {% if not (spoken and girl) %}From youngest to oldest: {{ order|listed }}.{% endif %}
    {%- if girl %} {{ girl }} plays the Girl.{% endif %}
  ask_age: "{{ seats|listed }}, at what age did you last feel like a kid, from 6 to 14?"
  girls_age: >-
    The Girl is {{ age }}.{% if open %} To agree on another age, {{ do('age', 10 if age != 10 else 9) }}.{% endif %}
  ask_relative: "{{ seats|listed }}, name a relative you love, by role, like aunt."
  brief_ask_relative: "{{ seat }}, a relative?"
  problems_are_secret: >-
    Now each of you secretly {{ 'gives' if spoken else 'writes' }} a problem, real or invented. I shuffle them and keep no
    authors, though a small group may guess.
  ask_problem: >-
    {{ seat }}, what difficulty could lie between the Girl and any of her relatives? A broken promise? Or {{ do('stock') }}.
  ask_stock_problems: >-
    {{ seat }}, the other problems can no longer be written in private. For ready-made ones,
    {{ do('stock') }}.
  problem_sealed: It is in the hat.
  family: >-
    Her family:{% for relative, problem in family.items() %}{{ '\n' }}Her {{ relative }}: {{ problem|closed }}{% endfor %}

  # The Archetypes
  teach_loved_one: >-
    She enters the Maze to save a relative, the Loved One.{{ '' if spoken else ' One of you answers for all.' }}
  ask_loved_one: "{{ seat }}, which relative matters most to you all: {{ among|either }}?"
  loved_one: "The Loved One is her {{ loved }}.{% if problem %} Between them lies this: {{ problem|closed }}{% endif %}"
  ask_trouble: "{{ seat }}, what trouble does this make for the Girl and her {{ loved }}: {{ problem|brief|quoted }}? Silent meals?"
  ask_response: "{{ seat }}, what is her worst possible response to the trouble with her {{ loved }}? A cruel lie?"
  ask_taken: "{{ seat }}, how is her {{ loved }} carried off to the other world? By a night bus?{% if spoken %} Then {{ say('done') }}.{% endif %}"
  ask_follow: "{{ seat }}, what makes her feel she must follow her {{ loved }}? An unsaid sorry?"
  teach_woman: The Woman is who the Girl may grow up to be.
  ask_hope: "{{ seats|listed }}, name a quality you hope to grow into, like patience."
  ask_fear: "{{ seats|listed }}, name a quality you hope never to have, like spite."
  teach_monarch: >-
    The Monarch rules the Maze and holds the Loved One, and wants to control the Girl so that she
    never grows up.
  ask_use: "{{ seat }}, what use does the Monarch have for her {{ loved }}? Winding the clocks?"
  ask_gain: "{{ seat }}, what does the Monarch gain by keeping her in the Maze? Her daydreams?"
  ask_motif: "{{ seats|listed }}, add a Motif: an image for the Maze, like moths or clocks."
  brief_ask_motif: "{{ seat }}, a Motif?"
  teach_boy: >-
    The Boy is a mischievous companion who comes and goes, and whose loyalty is in doubt. Draw on
    friends, rivals and people you have admired.
  ask_boy: >-
    {{ seats|listed }}, what makes the Boy {{ quality }}? {{ {'fun to have around': 'His games', 'risky to trust': 'His fibs',
    'a worthy rival': 'His speed', 'maddening': 'His lateness', 'easy to forgive': 'His grin',
    'worth looking up to': 'His nerve'}.get(quality, 'His whistling') }}, say?
  ask_boy_name: "{{ seat }}, what is the Boy called? For Jack, {{ do('stock') }}."
  teach_terrain: The Maze lies on a terrain, which colours all that you describe.
  ask_terrain: "{{ seat }}, is the Maze's terrain clouds and forest, lightning and ferns, or your own?"
  answered: >-
    {{ {'relative': 'A relative', 'trouble': 'The trouble', 'response': 'Her worst response',
    'taken': 'How they are taken', 'follow': 'Why she follows', 'hope': 'A hope', 'fear': 'A fear',
    'use': "The Monarch's use for them", 'gain': "The Monarch's gain", 'motif': 'A Motif',
    'boy': 'The Boy', 'boy_name': 'His name', 'terrain': 'The terrain'}[prompt] }}: {{ text|closed }}
  summary_loved_one: >-
    The Loved One is her {{ loved_one[0] }}.
    {%- for text in trouble + response + taken + follow %} {{ text|sentence }}{% endfor %}
  summary_woman: >-
    The Woman is who she may become. She hopes for {{ hope|listed }}, and fears {{ fear|listed }}.
  summary_monarch: >-
    The Monarch rules the Maze, holds the Loved One, and wants her never to grow up.
    {%- for text in use + gain %} {{ text|sentence }}{% endfor %} The Maze's Motifs are {{ motif|listed }}.
  summary_boy: >-
    The Boy, {{ boy_name[0] }}, is her unreliable companion.
    {%- for text in boy %} {{ text|sentence }}{% endfor %}

  # Who is who, and deciding together
  girl_passes: "{{ seat }} now plays the Girl."
  newcomer_waits: "{{ seat }} becomes a Denizen once this card is resolved."
  newcomer_seated: >-
    {{ seat }} is a Denizen, and counts as the oldest. To correct that before the Girl next moves,
    {{ do('younger', example, by=seat) }}.
  poll_called: >-
    {{ {'consent': 'That needs a yes from everyone. Otherwise it is played seated, at no cost.',
    'homeward': 'It is proposed that she leave the Maze now, for the ending. All must agree.'
    }.get(matter, 'The Denizens vote.') }}
  ask_vote: >-
    {{ seat }}, {% if matter == 'consent' %}are you happy with the original form
    {{- ' of ' ~ choice('try', challenge) if challenge|default(none) }}? Yes or no.
    {%- elif matter == 'homeward' %}go to the ending now? Yes or no.
    {%- else %}{{ {'verdict': 'did she succeed', 'opposition': 'what do the Denizens add against her rescue',
    'rematch': 'which Motif is destroyed, to force another round'}[matter] }}
    {{- ' in ' ~ choice('try', challenge) if matter == 'verdict' and challenge|default(none) }}?
    {%- for pick in among %} {{ loop.index }}, {{ choice('vote', pick) }}{{ '.' if loop.last else ';' }}{% endfor %}
    {%- endif %}
  decided: >-
    {% if matter == 'consent' %}{{ 'The original it is.' if result == 'yes' else 'We play it seated.' }}
    {%- elif matter == 'homeward' %}{{ 'Agreed.' if result == 'yes' else 'She stays in the Maze for now.' }}
    {%- else %}The Denizens decide: {{ choice('vote', result) }}.{% endif %}
  not_your_move: >-
    That move is for {{ seats|either }}{{ ', who is playing the Girl' if seats == [girl] }}.
  not_in_one_room: The original forms are only for players who share a room.
  homeward_asked: That can be proposed again at the next card.
  no_withdrawing: Each side may withdraw a signal once, and not after closing lines are called.
  too_dear: That costs {{ price }} points, and she has {{ points }}.

  # Part 3
  part_2_ends: >-
    {{ {'circles': 'That is the ninth circle.', 'deck': 'That was her last move.',
    'stranded': 'The deck is gone, and no way is left.', 'agreed': 'She turns for home.'}[reason] }}
    The journey is over, and now we learn how it ends.
  teach_ending: >-
    You all decide together from here. Each Archetype's ending depends on its place on the track:
    Nemesis, Foe, Neutral, Friend or Befriended. It starts at Foe. Each challenge of theirs that she
    won{{ '' if every_win|default(false) else ', after the first,' }} lifts it a step, and each that she failed drops it one.
  ask_improve: >-
    {% for who, step in track.items() %}{{ choice('slot', who) }}: {{ step }}
    {%- if failed[who] %}, about to drop {{ failed[who] }}{% endif %}. {% endfor %}{{ seat }}, she saved
    {{ saved|count('Archetype card') }}. Name an Archetype to raise, or {{ do('pass') }} to keep
    {{ 'it' if saved == 1 else 'them' }} for extra rounds.
  sorted: >-
    Drawn blind: the {{ cards|listed }}.
    {%- if rounds %} Archetypes among them give {{ rounds|count('extra round') }}.
    {%- elif lucky %} Each Archetype among them rises a step.{% endif %}
    {%- if turns %} Her Friends turn over {{ turns|count('Maze card') }}.{% endif %}
    {%- if not (lucky or turns) %} Only an Archetype or a Friend would have helped her.{% endif %}
  turned_over: >-
    The {{ card }}{% if who %}: the {{ choice('slot', who) }} rises a step.{% else %}, and no Archetype.{% endif %}
  track: >-
    {% for who, step in track.items() %}The {{ choice('slot', who) }}: {{ step }}. {% endfor %}
  ask_round: >-
    {{ seat }}, the {{ choice('slot', who) }} is at {{ step }}.
    {% if spoken %}Play a round, or pass?{% else %}{{ 'Try' if step == 'Nemesis' else 'Risk' }} a throw? {{ verb|capitalize }} {{ say('round') }} or {{ say('pass') }}.{% endif %}
  ask_extra_round: >-
    {{ seat }}, another round with the {{ choice('slot', who) }}, at {{ step }}?
    {% if cards %}{{ say('buy', 'archetype_card') }} spends a card{{ '; ' if friends }}{% endif %}
    {%- if friends %}{{ say('buy', friends[0]) }} sacrifices a Friend{% endif %}. Or {{ do('pass') }}.
  ask_rematch: >-
    {{ seat }}, to force another round, destroy {{ motifs|either }}? Or "nothing".
  outcome: >-
    The {{ choice('slot', who) }} ends at {{ step }}:
    {{ ['the worst', 'a bad', 'a mixed', 'a good', 'the best'][grade] }} outcome.
  tell_qualities: >-
    She hoped for {{ hopes|listed }}, and feared {{ fears|listed }}. {{ seat }}, which did she show,
    and how do they fit together?{% if spoken %} Then {{ say('done') }}.{% endif %}
  tell_refusals: >-
    {% if refusals %}She refused {{ refusals|count('challenge') }}. {{ seat }}, why, and what
    {%- else %}She never refused a challenge. {{ seat }}, what{% endif %} does that say about you,
    her and her future?
  tell_adult: >-
    {{ seat }}, given how it ended with the Woman, what kind of adult does she become?
  tell_mended: >-
    This lay between her and her {{ loved }}: {{ problem|closed }} {{ seat }}, is it mended? Are they
    freed, or still trapped?
  tell_quest: "{{ seat }}, did her quest succeed, and is life at home better?"
  tell_realm: >-
    {% if motifs %}{{ motifs|length }} of {{ all_motifs }} Motifs
    {{ 'survives' if motifs|length == 1 else 'survive' }}: {{ motifs|listed|closed }}
    {%- else %}No Motif survives.{% endif %}
    {{ seat }}, what is left of the realm, and does the Monarch still want to keep her?
  tell_freedom: >-
    {{ seat }}, does the Monarch let her go? If so, does she grow up to run her own life? If not, what becomes of her?
  tell_again: >-
    {{ seat }}, does she meet {{ boy }} in the everyday world: as friend, rival or stranger?
  tell_wary: "{{ seat }}, is she wary or at ease with people who are hard to predict?"
  tell_trust: "{{ seat }}, how did the Maze change the way she trusts, competes and makes friends?"
  tell_denizens: >-
    She has {{ friends|length|count('Friend') if friends else 'no Friends' }} left
    {{- ', ' ~ friends|listed if friends }}, and sacrificed {{ sacrifices or 'none' }}.
    {{ seat }}, what becomes of the Denizens?
  tell_meaning: >-
    Settle it together: did it really happen, was it growing up, or both? {{ seat }}, give the last word.
  epilogues_alone: >-
    {{ seat }}, you can still give the epilogues by yourself. To stop without them, {{ do('end') }} again.
  cut_short: >-
    For your own epilogue: {{ refusals|count('challenge') }} refused, {{ motifs|length }} of
    {{ all_motifs }} Motifs left, {{ friends|length|count('Friend') }} kept and {{ sacrifices }}
    sacrificed. Who does she become, and does her {{ loved }} come home?
  the_end: >-
    The end. Thank you all. If you like, stay and talk about what you learned of each other and
    yourselves.{% if not spoken %} For the whole story, {{ do('recap') }}.{% endif %}
