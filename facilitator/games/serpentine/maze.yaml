# Part 2: the Maze, its scenes, and what follows a challenge.

lines:
  maze_begins: >-
    She enters the Maze, {{ terrain|amid }}. {{ girl }}, think, talk and react as you did when you
    were small. The rest of you are the Denizens, and play all whom she meets.
  length: >-
    The whole Maze takes an evening. For a shorter game, {{ do('homeward') }} between two cards, and
    we go straight to the ending.
  teach_map: If you are lost, ask for the map. If you are stuck, {{ do('idea') }}.
  places: >-
    {% set asks = {'go': 'she is at ' ~ ('the place marked ' if here is defined and here[0] == '"') ~ here ~ ('. Which way?' if count > 1 else '. Go on?'),
    'free': 'no way is left, so lay a card free. Where?',
    'glimpse': 'which card will you glimpse?', 'build': 'where does the new card go?',
    'peek': 'which card will you look at?', 'door_from': 'where does the door start?',
    'door_to': 'where does the door lead?', 'turn': 'which card does a Friend turn over?',
    'crisis_first': 'the Maze grows by two cards. Where is the first?',
    'crisis_second': 'where does the second new card go?'} -%}
    {% if dead_end is defined and dead_end %}One way is left. Unless she wins points there to build with, a Crisis follows and ticks a circle. {% endif -%}
    {% if purpose in asks %}{{ seat }}, {{ asks[purpose] }}
    {%- elif places %}{{ {'exits': 'Unexplored ways', 'hidden': 'Hidden cards', 'choices': 'All the choices'}[purpose] }}:
    {%- elif purpose == 'exits' %}She can reach no hidden card.{% endif %}
    {%- for place in places %}{{ ' ' if spoken else '\n' }}
    {{- 'The way is' if purpose == 'go' and count == 1 else '%d,' % loop.index }} {{ place.way }}
    {%- if place.door %}, by a secret door{% endif %}
    {%- if place.landmark and (not place.hidden or purpose[:4] == 'door') %}, {{ place.landmark }}
    {%- elif place.near and not place.door %}, {{ 'past' if place.hidden else 'by' }} {{ place.near }}
    {%- elif place.steps > 1 and not (place.door or place.cut_off) %}, farther off{% endif %}
    {%- if place.omen %}, marked "{{ place.omen }}"{% endif %}
    {%- if remembered is defined and place.way in remembered %}, glimpsed as the {{ remembered[place.way] }}{% endif %}
    {%- if place.cut_off %}, out of reach for now{% endif %}
    {%- if place.cost %}, {{ place.cost|count('point') }}{% endif %}.
    {%- endfor %}
    {%- if count > places|length %}{{ ' ' if spoken else '\n' }}For all {{ count }}, {{ do('status') }}.{% endif %}
    {%- if purpose in ('build', 'peek', 'door_from') %} To go back, {{ do('pass') }}.{% endif %}
  teach_homeward: >-
    If the evening is running out, anyone may {{ do('homeward') }} to propose going to the ending.
  aftermath: >-
    She passes {{ places|listed }}. Anyone may say what has changed there.
  ask_new_terrain: >-
    {{ seat }}, she crosses a border. What is the new terrain? A frozen marsh?
    {%- if spoken %} Start with {{ say('answer') }}.{% endif %} Or {{ do('stock') }}.
  new_terrain: She comes into {{ terrain|closed }}
  as_foreshadowed: "This place was foretold: {{ text|closed }}"
  foreshadowed: "A sign points {{ way }}: {{ text|closed }}"
  wanderer: "She sets off {{ way }}, but something is on the path: a Wandering Challenge."
  laid: A new hidden card lies to the {{ way.split()[-1] }}.
  door_made: A secret door opens.
  deck_empty: That was the last card in the deck. She has one more move.
  joker_discarded: A joker, which is discarded.
  slotted: >-
    {{ {'face_up': 'The card goes face up', 'failed': 'The card goes face down',
    'blind': 'A card goes unseen'}[how] }} to the {{ choice('slot', slot) }}. Circles: {{ circles }} of {{ last }}.
  teach_slots: >-
    Each card in an Archetype's slot ticks a circle. At {{ last }}, the journey ends.
  teach_blind: >-
    The Archetypes are the four main figures of her story, and each has three circles. A blind card does
    no harm to the one you choose, but leaves it less room for wins.

  # Jokers
  joker: >-
    A joker! {{ 'Each of you in turn glimpses a hidden card, while any are left.' if any else 'But no card is left to glimpse.' }}
  teach_memory_aid: >-
    To have me remember them for you, {{ 'change the rules and turn on the memory aid' if spoken else do('set', 'memory aid on') }}.
  joker_shows: >-
    {{ 'Listen; I say this once' if spoken else 'Look well' }}
    {{- ', for %d seconds' % seconds if seconds and not spoken }}.
    {%- for way, card in seen.items() %} {{ way|capitalize }}: the {{ card }}.{% endfor %}
  ask_ready: "{{ seat }}, when you have what I showed by heart, {{ do('ready') }}."
  glimpse_over: "{{ '' if spoken else 'It is hidden again.' }}"

  # Scenes of Wonder
  wonder: >-
    The {{ card }}: a Scene of Wonder, {{ 'a place to explore' if red else 'a predicament' }},
    {{ terrain|amid }}.{% if motif %} Its Motif is {{ motif|closed }}{% endif %}
    {%- if friends %} With her: {{ friends|listed }}.{% endif %}
  teach_wonder: >-
    Denizens, invent something mysterious, promising and perhaps dangerous. Each take a part, or
    play her Friends. What do you really want, are you friendly, and do you serve the Monarch?
    {% if private %}To tell each other, and not her, {{ do('motive') }}.
    {%- else %}Keep it from her.{% endif %}
  teach_black: >-
    Give her a decision to make. When she has swayed you, signal heart or fist, and go quiet.
  teach_red: Each of you, the Girl too, signals heart once something here has moved you.
  ask_line: >-
    {% if describing is defined %}{{ seat }}, set the scene: {{ 'what does she see and hear' if red else 'what trouble does she come upon' }}, and who is there?
    {% if spoken %}Then {{ say('done') }}{% else %}Or {{ do('pass') }}{% endif %}
    {%- else %}{{ seats|listed }}, {{ 'one closing line' if closing else 'speak in character' }}
    {%- if signals %}, or {% if spoken %}{{ say('heart') }}{{ ' or "fist"' if 'fist' in signals }}
    {%- else %}signal {{ signals|either }}{% endif %}{% elif spoken %}, then {{ say('done') }}{% endif %}{% endif %}.
  signal_to_pass: When you have nothing more to say in this scene, signal {{ signals|either }}.
  signalled: "{{ seat }} signals {{ signal }}."
  signal_withdrawn: >-
    {{ seat }} takes back the signal.{% if side %}
    {{ 'The Denizens gain' if side == 'girl' else 'The Girl gains' }} an extra draw in any rescue.{% endif %}
  closing_lines: It is time for closing lines.
  motive: "{{ seat }}, to the Denizens only: {{ text }}"
  motive_shared: Only the Denizens will see that.
  tell_feeling: >-
    {{ seat }}, in one sentence, how did she affect you in this scene?{% if spoken %} Then {{ say('done') }}.{% endif %}
  tell_result: "{{ seat }}, tell us what comes of this scene."
  ask_note: >-
    {{ seat }}, {% if spoken %}what did she learn here? Start with {{ say('answer') }}.
    {%- else %}in a few words, what did she learn here?{% endif %} Or {{ do('stock') }}.
  noted: "This place is marked: {{ text|closed }}"
  teach_foreshadowing: >-
    Anyone may now put a hint on a hidden card, as in
    {{ say('foreshadow', 1, text='a smell of smoke') }}.

  # Conversations
  new_denizen: "The {{ card }}: a new Denizen bars her way{{ '' if said_before else ', as a Foe' }}."
  teach_denizens: Every card of one rank is the same Denizen.
  ask_trait: >-
    {{ seat }}, {% if name %}give {{ name }} a job, like counting doors, or a link to the Monarch or a Motif.
    {%- else %}name the new Denizen, like Snick. Or {{ do('stock') }}.{% endif %}
  trait: "{{ name ~ (' ' if stocked else ': ') ~ text|closed if text else 'It is called ' ~ name|closed }}"
  teach_traits: Denizens may add to it as you talk, as in {{ say('trait', text='hates rain') }}.
  denizen: >-
    The {{ card }}: {{ name }} again, {{ 'who is ' if standing == 'Neutral' else 'her ' }}{{ standing }}.
    {%- if traits %} Traits: {{ traits|join('; ')|closed }}{% endif %}
    {%- if taken %} She takes the card into her hand.{% endif %}
  archetype: >-
    {% set named = ', ' ~ name if name is defined and name else '' -%}
    The {{ card }}: she meets {{ {'loved_one': 'the Loved One, her ' ~ loved ~ named ~ ', out of reach',
    'woman': 'the Woman she may become' ~ named, 'monarch': 'the Monarch' ~ named,
    'boy': 'the Boy' ~ (named if name is defined else ', ' ~ boy)}[who] }}.
  maze_itself: "The {{ card }}: the Maze itself tests her."
  title_reminder: "{{ seat }} still answers to {{ title|closed }}"
  cast_as: >-
    {{ seats|listed }} {{ 'play' if seats[1:] else 'plays' }} {{ render('called', who=who, name=name, loved=loved)|closed }}
  teach_conversation: >-
    Talk until a line lands, then signal heart if it
    warmed you or fist if it stung. One Denizen signals for all. When both sides have, the
    challenge begins.

  # Rescues
  teach_rescue: >-
    She can still be rescued, by cards that add up to the challenge's number. Drawing is free, but
    runs down the deck. A Friend whom she sacrifices becomes a Foe.
  stakes: >-
    {% if circles %}Failing now would tick {{ circles|count('circle') }}, making {{ making }} of {{ last }}
    {{- ', which ends the journey' if making == last }}.{{ ' That includes a Crisis.' if crisis }}
    {{- ' She could give up a Friend in place of one.' if friend and circles }}
    {%- elif friend %}Failing now would cost her a Friend.{% endif %}
    {%- if heir and making < last %} If she fails, {{ heir }} takes the Girl.{% endif %}
  ask_rescue: >-
    {{ seat }}, a rescue needs {{ number }}{{ ', and she has %d' % total if total }}.
    {%- if spoken %} She can
    {%- if draws %} draw a card{{ ' (%d left)' % draws if draws < 4 }},{% endif %}
    {%- if cards %} use the {{ cards|either }},{% endif %}
    {%- for friend in friends %} sacrifice {{ friend.name }} for {{ friend.worth }},{% endfor %}
    or accept failure
    {%- else %} {{ verb|capitalize }}
    {%- if draws %} {{ say('draw') }} ({{ draws }} left),{% endif %}
    {%- if cards %} {{ say('use', cards[0]) }}{{ ' or the ' ~ cards[1:]|either if cards[1:] }},{% endif %}
    {%- for friend in friends %} {{ say('sacrifice', friend.name) }} for {{ friend.worth }},{% endfor %}
    or {{ say('accept') }}{% endif %}
    {%- if total and cost is defined and cost.circles %} ({{ cost.circles|count('circle') }}
    {{- ', ending the journey' if cost.making == cost.last else ', with a Crisis' if cost.crisis }}){% endif %}.
  card_played: The {{ card }}, worth {{ value }}.
  teach_opposition: >-
    The Denizens may raise the number. Destroying a Motif draws them one card, and that Motif leaves
    the story for good. To disagree with whoever is asked, {{ do('poll') }}.
  ask_opposition: >-
    She has {{ total }} against {{ number }}. {{ seat }}, what do the Denizens add?
    {%- for pick in among %} {{ loop.index }},
    {% if pick in foes %}{{ foes[pick].name }}, for {{ foes[pick].worth }}
    {%- elif pick in ('let_it_stand', 'free_draw') %}{{ choice('oppose', pick) }}
    {%- else %}destroy {{ pick }}{% endif %}{{ '.' if loop.last else ';' }}{% endfor %}
  motif_destroyed: "A Motif is gone for good: {{ motif|closed }} {{ '%d left' % left if left else 'It was the last' }}."
  tell_ruin: >-
    {{ seat }}, tell us how the Maze loses {{ motif|closed }}{% if spoken %} Then {{ say('done') }}.{% endif %}
  number_raised: "{{ 'The ' if drawn is defined and drawn }}{{ by }} adds {{ value }}. She now needs {{ number }}."
  rescued: Rescued, with {{ total }} against {{ number }}.
  tell_rescue: >-
    {% set ways = {'spades': 'trust', 'clubs': 'movement', 'diamonds': 'wit', 'hearts': 'friendship'} -%}
    {{ seat }}, tell how she gets through
    {%- for suit in suits %}{{ ' by' if loop.first else ' and' if loop.last else ',' }} {{ ways[suit] }}{% endfor %}
    {%- if lost %}, at the cost of {{ lost|listed }}{% endif %}.{% if spoken %} Then {{ say('done') }}.{% endif %}
  ask_discard: >-
    {{ seat }}, {{ short }} is still to pay for the rescue. Discard which?
    {{ cards|numbered }}.
  cards_kept: She keeps the {{ cards|listed }}.
  now_stands: >-
    {{ name }} is now {{ '' if standing == 'Neutral' else 'her ' }}{{ standing }}{{ ', for good' if standing == 'Nemesis' }}.

  # Rewards
  points_won: >-
    {% if not points %}She earns no points this time.
    {%- elif points == 1 or not said_before %}She earns {{ points|count('Victory Point') }}.{% endif %}
  teach_points: >-
    For 1 point: build adds a card to the Maze so that she has a way on, draw takes a card for later rescues, raise brings a
    Denizen a step nearer Friend, and door joins two cards. For 2, peek shows a hidden card.
    {{ 'Points keep.' if banked else 'Unspent points are lost.' }}
  ask_reward: >-
    {% if stuck %}Unless she makes a way on, a Crisis follows and ticks a circle. {% endif %}{{ seat }},
    {{ points|count('point') }}:
    {%- for move in moves %} {{ script.moves[move].spoken or move if spoken else move }}
    {{- ' ' ~ names|either if move == 'raise' }},{% endfor %} or done.
  peeked: "{{ seat }} looks at a card: {{ way }}."
  seen: "{{ way|capitalize }} lies the {{ card }}."

  # Failure
  gap_opens: The ground falls away, leaving a gap, and she steps back.
  ask_price: >-
    {{ seat }}, {{ 'as the oldest you must' if oldest else 'failure has a price:' }}
    {%- if slots %} tick a circle, with a card drawn blind. Choose
    {%- for slot in slots %}{{ ' or' if loop.last and not loop.first else ',' if not loop.first }} {{ choice('slot', slot) }}{% endfor %}.
    {%- endif %}
    {%- if friends %} {{ 'Or make' if slots else 'make' }} a Foe of {{ friends|either }}, as in {{ say('lose', friends[0]) }}.{% endif %}
  crisis: "{{ 'She is turned back at the very entrance' if entrance else 'She has nowhere to go' }}: a Crisis."
  ask_crisis: >-
    {{ seat }}, a card goes blind onto a slot. Who comes to her now:
    {%- for slot in slots %}{{ ' or' if loop.last and not loop.first else ',' if not loop.first }} {{ choice('slot', slot) }}{% endfor %}?
  tell_crisis: >-
    {{ seat }}, open a scene as {{ {'loved_one': 'her ' ~ loved, 'boy': boy,
    'monarch': 'the Monarch, who wants her never to grow up', 'woman': 'the Woman she may become'}[who] }},
    in which she gets nowhere with you.{% if spoken %} Then {{ say('done') }}.{% endif %}
  tell_despair: "{{ seat }}, how does she try to get through to them, and how does it fail?"

  # Status
  status_place: "{{ girl }} plays the Girl. She is at {{ landmark }}, {{ terrain|amid|closed }}"
  status_glimpsed: >-
    Glimpsed:{% for way, card in seen.items() %} {{ way }}, the {{ card }}{{ '.' if loop.last else ';' }}{% endfor %}
  status_signals: Still to signal{{ ':' }} {{ seats|listed or 'nobody' }}.
  status_bout: Friendship, round {{ round }}. The card is at {{ step }}.
  status_rescue: "Rescue: she has {{ total }} of {{ number }}."
  status_sheet: >-
    Circles: {{ circles.values()|sum }} of {{ last }}
    {%- for slot, count in circles.items() if count %}{{ ';' if loop.first else ',' }} {{ choice('slot', slot) }} {{ count }}{% endfor %}.
    {%- if won %} Won: {{ won|listed }}.{% endif %}{% if failed %} Failed: {{ failed|listed }}.{% endif %}
    Hand: {{ hand|listed or 'empty' }}. Deck: {{ deck }}.{% if points %} Points: {{ points }}.{% endif %}
  status_denizen: >-
    {{ name }}, the {{ rank }}s: {{ standing }}.{% if traits %} Traits: {{ traits|join('; ')|closed }}{% endif %}
    {%- if seized %} The Denizens hold its {{ seized|listed }}.{% endif %}
    {%- if middle %} In the middle: {{ middle|listed }}.{% endif %}
  status_world: >-
    Motifs: {{ motifs|listed or 'none left' }}.
    {%- for seat, title in titles.items() %} {{ seat }} answers to {{ title|closed }}{% endfor %}

  # The map
  map_in_words: >-
    {% for place in places %}{{ '' if loop.first else ' ' if spoken else '\n' }}
    {{- '' if spoken or tapped else place.mark ~ ': ' }}
    {%- if place.of %}{{ place.landmark[0]|upper }}{{ place.landmark[1:] }} is {{ 'some way ' if place.far }}{{ place.way }} of {{ place.of }}.
    {%- else %}She is at {{ place.landmark }}.{% endif %}{% endfor %}
    {%- for one, other in doors %}{{ ' ' if spoken else '\n' }}A secret door joins {{ one }} to {{ other }}.{% endfor %}
    {%- if gaps %}{{ ' ' if spoken else '\n' }}The ground has fallen away in {{ gaps|count('place') }}.{% endif %}
  map_in_text: >-
    {% if not (spoken or tapped) %}North is up. A number is a choice, ? is a hidden card, and # is a gap.
    {%- for row in rows %}{{ '\n' }}{{ row }}{% endfor %}{% endif %}

  # The picture
  picture_caption: >-
    The Maze. She is at {{ landmark }}. {{ count|count('unexplored way') }}
    {%- for place in places %}{{ ':' if loop.first else ';' }} {{ loop.index }}, {{ place.way }}{% endfor %}.
  picture_title: S E R P E N T I N E
  picture_key: Numbers mark her ways on. Dotted lines are secret doors, and black rifts are gaps.
  picture_key_to_choices: Numbers mark the choices. Dotted lines are secret doors, and black rifts are gaps.
  picture_of_choices: >-
    The Maze. She is at {{ landmark }}. {{ count|count('choice') }}
    {%- for place in places %}{{ ':' if loop.first else ';' }} {{ loop.index }}, {{ place.way }}{% endfor %}.
  picture_north: "N"
  picture_entrance: entrance
  picture_circles: "Circles: {{ circles }} of {{ last }}"
  picture_slot: "{{ choice('slot', slot) }}{{ ': ' ~ step if step }}"
  picture_denizens: Denizens
  picture_denizen: "{{ rank }}s, {{ standing }}: {{ name }}"
  picture_motifs: Motifs
  picture_list: "{{ items|join(', ') or 'none left' }}"
  picture_cards: "Hand: {{ hand }}. Deck: {{ deck }}."
