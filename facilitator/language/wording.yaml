# What the referee says at every table. A game's own wording.yaml is laid over this one.
#
# Lines are Jinja templates; a list gives variants. A hint never spells out a command, since each
# outlet has its own form. say('start') gives "start", "Referee, start" or the button's name, and
# do('start') puts the verb in front: say or tap.

speech:
  to_say: [say]
  to_tap: [tap]
  own_words_typed: […]
  # Words that add nothing to a yes or a no when the table votes, and words that are a no.
  about_a_motion: [end, stop, finish, ending, stopping, finishing, quit, undo, take, back,
                   call, night, day, game, let, lets, us, play, playing, going, "on", yet, now, done,
                   want, to, prefer, rather, bit, more, longer]
  against_a_motion: [keep, continue, carry]
  list_items: []  # patterns for a word that could be a whole item of one of the game's lists
  typed_by_name: [join]  # moves whose spoken form would read oddly

options:
  deadline: how long before a silent player is nudged, and then skipped
  grace: how long between a nudge and a skip
  lessons: teach each rule when it first matters
  speed: how fast the referee speaks, in percent

rules:
  table: >-
    At any time you can ask for help, repeat, explain, status, recap, my secrets, settings or an
    idea. Undo takes back the last move, as far as the last thing revealed; another's needs their
    yes, or most of the table's. Object disputes a
    claim. Pause stops the game and its clock, with no name given; wait does so until you move.
    Players can join, go away and come back, and a silent one can be skipped. Ending needs most of
    the table, and the game is kept.

buttons:
  ask_motion.confirm: "Yes"
  ask_motion.cancel: "No"

phase_rules:
  lobby: table

lines:
  # Attendance
  joined: "{{ seat }} joins."
  left: "{{ seat }} {{ 'is away, and keeps the seat' if begun else 'leaves' }}.{{ ' To return, %s.' % do('back', by=seat) if begun and not said_before }}"
  returned: "{{ seat }} is back."
  lobby: >-
    {% if seats %}Seated: {{ seats|listed }}.{% else %}Nobody is seated yet.{% endif %}
    {{ script.title }} takes {{ fewest }} {{ 'to %d' % most if most else 'or more' }} players.
    {% if seats|length >= fewest %}When all are here, {{ do('start') }}.{% endif %}
  short_handed: >-
    Too few players are here, so the game waits. Someone can {{ do('back') }} or
    {{ say('join') }}. It stays saved meanwhile. To finish now, {{ do('end') }}.
  nudge: "{{ seat }}, the table is waiting for you."
  nudged: >-
    I have nudged {{ seat }}. If nothing comes in {{ grace|duration }}, skip again.
  skipped: "{{ seat }} is skipped."
  unskippable: >-
    I cannot answer that for {{ seat }}. If they have gone, {{ do('away', seat) }}.

  # Pausing, undoing and setting
  paused: Paused. The game is saved, and its clock is stopped until someone {{ verb }}s {{ say('resume') }}.
  floor_held: "{{ seat }} has the floor, and the clock is stopped."
  resumed: Playing on.
  undone: >-
    {% if move == 'end' %}The game is open again, where it stopped.
    {%- else %}Undone: {{ render('step', seat=seat, move=move, pick=pick, called=called|default(none)) }}.{% endif %}
  step: >-
    {% if move in ('skip', 'away', 'back') and pick %}{{ pick }}
    {{ {'skip': 'being skipped', 'away': 'leaving', 'back': 'coming back'}[move] }}
    {%- elif move == 'end' %}the end of the game
    {%- elif move == 'object' %}{{ seat }}'s objection
    {%- else %}{{ seat }}'s {{ label(move)|lower if move else 'private answer' }}{% if pick is not none %},
    {{ called|default(none) or choice(move, pick) }}{% endif %}{% endif %}
  dropped: >-
    {{ seat }}, play moved on before you finished this, so it was not done:
    {{ render('move', move=move, pick=pick, called=called, words=words) }}.
  move: >-
    {{ script.moves[move].confirming or label(move)|lower }}
    {%- if pick is not none %} {{ called or choice(move, pick) }}{% endif %}
    {%- if words %}, {{ words|quoted }}{% endif %}
  not_kept: I did not keep your line before that. To have it kept, send it again in quotes.
  cancelled: Cancelled.
  option_set: >-
    {{ name|replace('_', ' ')|capitalize }}:
    {{ 'on' if value is true else value|duration if value and name in ('deadline', 'grace') else value or 'off' }}.
  answer_taken: Got it.
  vote_sealed: Vote sealed.
  held: >-
    I have something private for {{ seats|listed }}, and no private way to give it. It will keep.

  # What needs the table
  ask_motion: >-
    {{ by }} asks to {{ 'undo ' ~ render('step', **undoing) if undoing else 'end the game for everyone' }}.
    {{ seats|listed }}, do you agree? Yes or no.
  motion_waits: >-
    {{ 'Ending needs most of the table' if move == 'end' else 'The last move is not yours' }}, so I am asking
    {{ seats|listed }}. If no answer comes{{ ' in ' ~ seconds|duration if seconds }}, {{ do(move) }} again.
  motion_vote: "{{ seat }} {{ 'agrees' if agrees else 'does not agree' }}. Waiting for {{ seats|listed }}."
  motion_unanswered: "{{ seats|listed }} did not answer, so the rest decide."
  motion_lost: "The table does not agree, so {{ 'the game goes on' if move == 'end' else 'nothing is undone' }}."
  motion_lapsed: "Play has moved on, so {{ seat }}'s request to {{ move }} is dropped."
  motion_withdrawn: "{{ seat }} no longer asks to {{ move }}."
  can_resume: The game is kept. To carry on from where it stopped, {{ do('resume') }}.

  # Following up a move
  ask_pick: >-
    {{ 'Your words are kept. ' if kept }}{{ seat }},
    {% if among[0] is number %}{{ label(move)|lower }}:
    {{ among|sort|either if among|length < 3 or among|min < 0 else '%d to %d' % (among[0], among[-1]) }}?
    {%- else %}{{ script.moves[move].which or label(move)|lower ~ ': which' }}?
    {%- for value in among %} {{ loop.index }}, {{ choice(move, value) }}{{ '.' if loop.last else ';' }}
    {%- endfor %}{% endif %}
  ask_text: >-
    {{ seat }}, {% if script.moves[move].what %}{{ script.moves[move].what }}
    {%- else %}{{ label(move)|lower }}{% if pick is not none %}
    {{ choice(move, pick) }}{% endif %}: in what words{% endif %}? Or {{ do('cancel') }}.

  # At a shared keyboard
  prompt: >-
    {% if over %}Say "play again" or "another game". Press Enter to leave.
    {%- else %}{{ seat or '' }}{{ ' (unseen)' if unseen }}>{% endif %}
  keyboard_tip: >-
    A line belongs to whoever was asked. To cut in, start it with your name, as in
    "{{ seat }}: status". Type help at any time.
  hand_over: This is for {{ seat }} alone. Pass the screen over; {{ seat }}, press Enter.
  put_off: Kept for later. To see it, {{ do('me', by=seat) }}.
  hand_back: Press Enter to hide this.
  saved: >-
    The game is saved. To {{ 'look at it again' if over else 'carry on' }}: facilitator resume {{ table }}
  name_required: 'Start each line with the name of whoever says it, as in "Ana: bid 2".'

  # Enquiries
  waiting_for: Waiting for {{ seats|listed }}.
  your_answers: >-
    {{ seat }}, {{ verb if spoken or tapped else 'answer with' }}
    {%- for offer in offers %}{{ ' or' if loop.last and not loop.first }}
    {% if offer.bare and not spoken %}your own words
    {%- elif offer.by_pick|default(false) and not (spoken or tapped) %}
    {{- 'a number from ' if offer.among[2:] and offer.among[0] is number }}{{ picks(offer) }}
    {{- ' and then your own words' if offer.words }}
    {%- elif offer.move == 'say' %}your story, then {{ say('done') }}
    {%- else %}{{ usage(offer) }}{% endif %}{{ '.' if loop.last else ',' }}
    {%- endfor %}
  your_private_answer: "{{ seat }}, answer the question that I asked you in private."
  your_menu: >-
    {{ seat }}, your options:
    {%- for option in options %} {{ loop.index }}, {{ say(option.move, option.pick) }}
    {{- '.' if loop.last else ';' }}{% endfor %}
  also_open: >-
    {{ seat }} may{{ ' also' if asker }} {{ verb }}:
    {%- for offer in offers %} {{ usage(offer, by=none if asker else seat) }}
    {{- '.' if loop.last else ';' }}{% endfor %}
  story_so_far: "Lately in the story:{% for text in told %} {{ text|brief|quoted_sentence }}{% endfor %}"
  last_told: "Last we heard: {{ text|brief|quoted_sentence }}"
  heard_of: >-
    {% if not told %}I can find no line of the story about {{ subject|quoted }}.
    {%- elif told[1:] %}First we heard: {{ told[0]|brief|quoted_sentence }} Last we heard: {{ told[1]|brief|quoted_sentence }}
    {%- else %}All that we have heard: {{ told[0]|brief|quoted_sentence }}{% endif %}
  subjects: >-
    You can ask me about:
    {%- for pick in among %} {{ called.get(pick) or choice('lookup', pick) }}{{ '.' if loop.last else ',' }}{% endfor %}
  explanation: "{{ script.rules[topic] }}"
  topics: "I can also explain: {{ topics|listed }}. For one, {{ do('why', topics[0]) }}."
  setting: >-
    {{ name|replace('_', ' ')|capitalize }} is {{ 'on' if value is true else value|duration if value and name in ('deadline', 'grace') else value or 'off' }}:
    {{ script.options[name] }}.
  how_to_set: >-
    {% if spoken %}You can ask me to be slower, faster or shorter, or to change the rules. For
    yourself, try {{ say('access', 'more_time') }}.
    {%- else %}To change one for the table, {{ do('set', 'lessons off') }} or the like. For
    your own, say "my settings".{% endif %}
  no_story_yet: There is no story yet.
  nothing_said: I have said nothing yet.
  no_secrets: I hold no secret of {{ seat }}'s.

  # Refusals. None repeats the player's words, which might have been a secret.
  secret_within: That has a private answer inside a public one, so I took neither. Give one at a time.
  not_now: That move is not open to {{ seat }} now.
  not_begun: The game has not begun. When all are here, {{ do('start') }}.
  join_yourself: Each player joins for themselves, with the Join button.
  not_seated: You have no seat at this table. To take one, {{ do('join') }}.
  game_over: The game is over. For its story, {{ do('recap') }}.
  you_are_away: "{{ seat }} is away. To return, {{ do('back', by=seat) }}."
  is_paused: >-
    {{ floor ~ ' has the floor' if floor else 'The game is paused' }}. To play on,
    {{ do('resume') }}.
  not_paused: The game is not paused.
  nothing_to_confirm: I did not ask a yes-or-no question.
  nothing_to_undo: There is nothing to undo. Undo stops at anything revealed, and at an arrival.
  would_end: >-
    Without {{ seat }} the game cannot go on, and ending it needs the table. To ask for that,
    {{ do('end') }}.
  undo_alone: To undo, send that on its own.
  no_such_option: I have no such choice for you just now.
  bad_pick: >-
    {{ label(move) }} takes {% if among[0] is number and among|length > 2 %}a number from
    {{ among|min }} to {{ among|max }}{% else %}
    {%- for value in among %}{{ choice(move, value) }}
    {{- '' if loop.last else ' or ' if loop.revindex == 2 else ', ' }}{% endfor %}{% endif %}.
  takes_no_pick: "{{ label(move) }} takes no number or choice."
  takes_nothing: "{{ say(move) }} takes nothing more than that."
  number_kept: I have the number.
  blank_text: That needs your own words with it.
  too_long: That is too long. The limit is {{ most }} characters.
  too_many: >-
    That is a list of {{ given }}, and I need only {{ most }}, so I have taken none of it.
    {{- ' If it is all one answer, put it in quotes.' if most == 1 and not spoken }}
  one_or_several: >-
    That could be one answer or a list.
    {{ 'I need only one more.' if most == 1 else 'For a list, put commas between them.' }}
  none_taken: I have taken none of that message.
  unfinished_first: >-
    I need to ask you more about {{ say(move) }}, so it has to come last.
  late_words: >-
    Your private question was closed without you, so I have not passed that on. If it is meant for
    the whole table, send it again.
  said_in_public: That answer is private, so I take it only in private. I have not kept it.
  bug: Something went wrong on my side, so that move was not made. The game is safe.
  stale: That button is out of date.
  not_yours: That button is for someone else.
  bad_name: >-
    A name needs 1 to {{ most }} characters, with a letter among them and no colon, comma or slash.
  name_taken: "{{ seat }} is already seated. Another player needs a different name."
  table_full: The table is full, at {{ most }} players.
  too_few: "{{ script.title }} needs at least {{ fewest }} players, and has {{ seated }}."
  already_away: "{{ seat }} is already away."
  already_here: "{{ seat }} is already here."
  not_awaited: I am not waiting for {{ seat }}.
  grace_left: "{{ seat }} has been nudged, and has {{ seconds|duration }} left to answer."
  bad_setting: Name an option and its value, as in {{ say('set', 'lessons off') }}.
  unknown_option: There is no such option. The options are {{ names|listed }}.
  bad_option: >-
    {{ name }} takes {% if most is none %}on or off{% else %}a whole number from {{ least }} to
    {{ most }}{% endif %}.
  option_fixed: "{{ name }} can be changed only before the game begins."
