# The challenges. Under a "cue_" key, a list holds the cue for each turn of that challenge.

lines:
  ask_helper: "{{ seat }}, who joins you as {{ name }}: {{ among|either }}?"
  helper_joins: "{{ seat }} is on her side, shares her guesses and is told no answers."
  friends_already: She and {{ name }} are Friends already, so the challenge is won.
  teach_challenges: >-
    The Girl's player really does the challenge, and every one can be done seated. To change it for
    free, {{ do('swap') }}. Denizens can {{ do('offer') }} to put up another.
    {%- if not remote %} For its physical or personal form, {{ do('original') }}.{% endif %}
    {%- if spoken %} End each spoken turn with {{ say('done') }}.{% endif %}
  ask_challenge: >-
    {% set what = {
    'truth': 'answer one question honestly, as the Girl or on a matter of taste',
    'blindfold': 'follow a guide who cannot say left or right',
    'falling': 'let a Denizen finish your sentence',
    'tale': 'tell a tale with words that they throw in',
    'swamp': 'remember stepping-stone words in order',
    'treasure': 'find a key on a stair, by higher and lower',
    'machine': 'name a machine from its noises',
    'climbing': 'chain words by their last letters',
    'knot': 'untangle a sentence',
    'twenty_questions': 'find a thing by yes and no',
    'botticelli': 'find a person by yes and no',
    'monte': 'follow a prize through five swaps',
    'changed_room': 'spot the change in a list',
    'swapped_cards': 'spot two cards that change places',
    'boy_hearts': 'tell an imagined friend what you value in them',
    'boy_spades': 'hear of a strength that the Girl has overlooked',
    'boy_diamonds': 'trade boasts until you win a laugh or a concession',
    'boy_clubs': 'invent a chant with a Denizen',
    'woman_hearts': 'give 11 reasons the Girl can be proud',
    'woman_spades': 'invent a fear or small secret that she has never told',
    'woman_diamonds': "work out the Denizens' rule of speech",
    'woman_clubs': 'speak as your ideal grown-up self',
    'monarch_hearts': 'obey a one-minute task in words, with one veto',
    'monarch_spades': 'bear a silly title until play ends',
    'monarch_diamonds': 'hear out advice on a small problem',
    'monarch_clubs': 'repeat absurd lines exactly, without laughing',
    'loved_one_hearts': 'say what she would tell them if she could call',
    'loved_one_spades': 'listen to a call to her family about her',
    'loved_one_diamonds': 'hear out advice on her family problem',
    'loved_one_clubs': 'describe the good in a mentor, real or invented'} -%}
    {% if options|length == 1 %}{{ seat }}, {{ choice('try', options[0]) }}: {{ what[options[0]] }}.
    {{ verb|capitalize ~ ' ' if not spoken }}{{ say('try') }} or {{ say('refuse') }}.
    {%- else %}A challenge of {{ {'spades': 'Trust', 'clubs': 'Movement', 'diamonds': 'Wits'}[suit] }}. {{ seat }}, choose:
    {%- for option in options %}{{ ' ' if spoken else '\n' }}{{ loop.index }}, {{ choice('try', option) }}: {{ what[option] }}.{% endfor %}
    {{- ' ' if spoken else '\n' }}3, refuse.{% endif %}
  challenge_set: >-
    {% set them = render('called', who=who, name=name, loved=loved) %}{% set motif = motif or 'shadows' -%}
    {{ them[0]|upper }}{{ them[1:] }} {{ {
    'truth': 'will hear nothing from her but the truth',
    'blindfold': 'covers her eyes, and she must trust a voice to lead her on',
    'falling': 'holds the only way on, which is to let herself fall and be caught',
    'tale': 'demands a tale as a toll, and will not stop interrupting',
    'swamp': 'lets her see a path of stones across the swamp, and then sinks it',
    'treasure': 'has hidden the key at one of twenty steps on a stair, among ' ~ motif,
    'machine': 'has built a machine across the path, and only its name will stop it',
    'climbing': 'leaves her no way on but up a wall, where every hold is a word',
    'knot': 'has tied the password in a knot',
    'twenty_questions': 'has hidden something among ' ~ motif ~ ', and she must name it to pass',
    'botticelli': 'puts on the face of someone else, and she must say whose',
    'monte': 'hides the key under one of three cards, and starts to shuffle',
    'changed_room': 'shuts her in a room full of ' ~ motif ~ ', where the way out is the one thing that changes',
    'swapped_cards': 'moves two places that she has been to, and dares her to say which',
    'boy_hearts': 'says that she would not know a friend if she had one',
    'boy_spades': 'has noticed something in her that she has not',
    'boy_diamonds': 'says that he is better than she is at everything',
    'boy_clubs': 'will go no further until they have a marching chant',
    'woman_hearts': 'asks what she has to be proud of',
    'woman_spades': 'asks for the one thing that she has never told',
    'woman_diamonds': 'brings her among grown-ups, who talk by a rule that nobody explains',
    'woman_clubs': 'steps aside, to see what kind of grown-up she would make',
    'monarch_hearts': 'gives a command, and expects to be obeyed',
    'monarch_spades': 'has a title for her, and she will not like it',
    'monarch_diamonds': 'calls the whole court to tell her how to live',
    'monarch_clubs': 'holds court, where it is treason to laugh',
    'loved_one_hearts': 'can hear her, but only for a moment',
    'loved_one_spades': 'is being told all about her, and she can only listen',
    'loved_one_diamonds': 'waits while the Maze tells her how to mend things',
    'loved_one_clubs': 'asks who it was that taught her to be good'}[challenge] }}.
  teach_unrecorded: What is said in this challenge may be personal, so it is left out of the keepsake.
  swapped: Something else, then.
  succeeded: [She succeeds., She has done it., She is through.]
  failed: [She fails., It is too much for her.]
  tell_how: >-
    {{ seat }}, tell us how she {{ 'got past' if won else 'was stopped by' }} {{ render('called', who=who, name=name, loved=loved) }}.
    {%- if spoken %} Then {{ say('done') }}.{% endif %}
  refused: She refuses the challenge.
  clock_starts: >-
    You have {{ (seconds // 60)|count('minute') if seconds % 60 == 0 else seconds|count('second') }}.
  teach_clocks: >-
    {% if spoken %}{{ say('wait') }} stops the clock.{% else %}To stop the clock, {{ do('wait') }}.
    To do away with it, {{ do('set', 'patience off') }}.{% endif %}
  time_up: Time is up.
  ask_verdict: >-
    {{ seat }}, {{ {'truth': 'was she honest', 'boy_diamonds': 'did she win a laugh or a concession',
    'monarch_clubs': 'did she get every word, with a straight face,'}.get(challenge, 'did she succeed') }} in {{ choice('try', challenge) }}?
    Yes{{ ', second try' if challenge == 'monte' }} or no.
  answer_was: "The answer was: {{ answer|join(' ' if challenge == 'knot' else ', ')|closed }}"

  # The original forms
  original: >-
    The original {{ choice('try', challenge) }}: {{ {
    'truth': 'the Denizens ask the player one real question, to be answered honestly',
    'blindfold': 'a partner she picks guides her, eyes covered, past obstacles',
    'falling': 'she falls back and is caught, with others standing by',
    'tale': 'the Denizens devise a safe task that takes trust in them',
    'swamp': 'cross the room on %d pieces of furniture, with others standing by to catch her' % rank,
    'treasure': 'the Denizens hide something she values, and she finds it from hot and cold hints',
    'machine': 'the Denizens mime a household machine, joining in one by one; she has 3 guesses, then joins it',
    'climbing': 'walk two fingers from the floor to a spot that the Denizens choose, with no jumps and no drop over twice their height',
    'knot': 'everyone takes the hands of two different people across a circle, then untangles without letting go',
    'monte': 'a Denizen shuffles three real cards, and she has two tries to find the prize',
    'changed_room': 'while she is out, the Denizens alter one thing that can be seen from her seat; she has one guess',
    'swapped_cards': 'lay out six cards from a real pack; while she looks away the Denizens exchange two, and she has one guess',
    'boy_hearts': 'write a message telling a real friend what you value in them; sending it is optional',
    'boy_spades': 'a player of your choice offers one kind, honest observation about you, and you hear it out',
    'woman_hearts': 'give 11 reasons you are proud of who you are now',
    'woman_spades': 'share a secret of your own that is untold or frightens you',
    'woman_diamonds': 'while you are away, the Denizens change one social rule; knock, return and find it in 3 guesses',
    'woman_clubs': 'act out your ideal grown-up self, in speech, movement and manner',
    'monarch_hearts': 'the player you are closest to sets a task that can be done in a minute',
    'monarch_spades': 'the Denizens make one harmless change to your appearance, which stays until play ends',
    'monarch_diamonds': 'describe your biggest problem, hear a solution from each Denizen without interrupting, and take one step now',
    'monarch_clubs': "copy the Denizens' voices and postures as they talk; whoever laughs is out, and you must be last in",
    'loved_one_hearts': 'phone a relative or friend to say that you love them',
    'loved_one_spades': 'let a Denizen phone one of your relatives and say one thing about you',
    'loved_one_diamonds': 'describe what keeps you from closeness with your family, hear a solution from each Denizen, and take one step now',
    'loved_one_clubs': 'portray the best qualities of a parent or guardian, voice and bearing included'}[challenge] }}.
  cue_original:
    - "{{ seat }}, when the Denizens have it ready, {{ do('done') }}."
    - "{{ seat }}, go ahead. Afterwards, {{ do('done') }}."

  # Performances
  cue_aloud: >-
    {{ seat }}, {{ 'tell a tale, working in three words that the Denizens call out' if challenge == 'tale'
    else 'start a team chant, and keep it going with a Denizen' }}. I will call time, or {{ do('done') }}.
  cue_truth:
    - "{{ seat }}, ask her one question, or {{ do('stock') }}."
    - "{% if quote and not spoken %}The question: {{ quote|brief|quoted_sentence }} {% endif %}{{ seat }}, your honest answer to their question?{% if spoken %} Then {{ say('done') }}.{% endif %}"
  cue_falling:
    - "{{ seat }}, begin a sentence about the Girl, and stop halfway.{% if spoken %} Then {{ say('done') }}.{% endif %}"
    - "{{ seat }}, catch her: finish her sentence{{ ', ' ~ quote|brief|quoted if quote and not spoken }}."
    - "{% if quote and not spoken %}Her sentence ends: {{ quote|brief|quoted_sentence }} {% endif %}{{ seat }}, that is now true. Play on with it."
  cue_tale:
    - "{{ seat }}, give her word {{ round }} of {{ rounds }}, or {{ do('stock') }}."
    - "{{ seat }}, {{ 'begin' if round == 1 else 'finish' if round == rounds else 'continue' }} the tale, using {{ quote|brief|quoted if quote else 'their word' }}."
  cue_boy_hearts:
    - "{{ seat }}, tell an unnamed or imagined friend what you value in their friendship."
  cue_boy_spades:
    - "{{ seat }}, as {{ boy }}, name a strength that the Girl has overlooked."
    - "{% if quote and not spoken %}He says: {{ quote|brief|quoted_sentence }} {% endif %}{{ seat }}, how does she take what {{ boy }} says of her?"
  cue_boy_diamonds:
    - "{% if quote and not spoken %}His boast: {{ quote|brief|quoted_sentence }} {% endif %}{{ seat }}, {{ 'make a playful boast' if round == 1 else 'top his boast' }}."
    - "{% if quote and not spoken %}Her boast: {{ quote|brief|quoted_sentence }} {% endif %}{{ seat }}, as {{ boy }}, boast back{{ ', or give in' if round == rounds }}."
  cue_boy_clubs:
    - "{% if quote and not spoken %}The last line: {{ quote|brief|quoted_sentence }} {% endif %}{{ seat }}, line {{ 2 * round - 1 }} of your team's six-line chant."
    - "{% if quote and not spoken %}The last line: {{ quote|brief|quoted_sentence }} {% endif %}{{ seat }}, line {{ 2 * round }} of the chant."
  cue_woman_hearts:
    - >-
      {{ seat }}, reason {{ round }} of {{ rounds }} that {{ 'you are' if own else 'the Girl can be' }}
      proud{% if round == 1 %}.{% if spoken %} After each, {{ say('done') }}.{% endif %} A Denizen who hears a put-down {{ verb }}s
      {{ say('putdown') }}{% endif %}.
  put_down: That was a put-down, so the count starts again.
  cue_woman_spades:
    - "{{ seat }}, what fear or small secret has the Girl never told?"
  cue_woman_clubs:
    - "{{ seat }}, speak three sentences as your ideal grown-up self."
  cue_monarch_hearts:
    - "{{ seat }}, as the Monarch, set a one-minute task in words only, or {{ do('stock') }}."
    - "{% if quote and not spoken %}The task: {{ quote|brief|quoted_sentence }} {% endif %}{{ seat }}, obey the Monarch. Or {{ do('veto') }}, which is free once."
  vetoed: That task is vetoed.
  cue_monarch_spades:
    - "{{ seat }}, as the Monarch, bestow a silly title or catchphrase, or {{ do('stock') }}."
    - "{{ seat }}, {{ quote|brief|quoted if quote else 'that title' }} is yours until play ends. Introduce yourself with it."
  cue_monarch_diamonds:
    - "{{ seat }}, describe a trivial or invented problem."
    - "{{ seat }}, give one solution to her problem. She may not interrupt."
    - "{{ seat }}, choose a solution, and state your first step."
  cue_loved_one_hearts:
    - "{{ seat }}, what would she tell her {{ loved }}, if she could call?"
  cue_loved_one_spades:
    - "{{ seat }}, act out a call to the Girl's family about her. She may not interrupt."
    - "{% if quote and not spoken %}The call: {{ quote|brief|quoted_sentence }} {% endif %}{{ seat }}, she heard the whole call. What does she do?"
  cue_loved_one_diamonds:
    - >-
      {% if later is defined and later %}{{ seat }}, another solution to her problem: {{ problem|closed }}
      {%- else %}Her problem: {{ problem|closed }} {{ seat }}, give one solution. She may not interrupt.{% endif %}
    - "{{ seat }}, choose a solution, and tell her first step."
  cue_loved_one_clubs:
    - "{{ seat }}, describe or voice three good qualities of a mentor, real or fictional."

  # Guessing games
  ask_secret: >-
    {{ seat }}, {{ 'secretly write' if private else 'out of her hearing, agree on' }}
    {{ {'twenty_questions': 'a thing for her to guess', 'botticelli': 'a figure, from life or the story',
    'machine': 'a household machine', 'woman_diamonds': 'a rule of speech, like always ending on a question'}[challenge] }}.
    {% if private %}Or {{ do('stock') }}, or {{ say('ready') }} to keep it in your heads.{% else %}Then {{ do('ready') }}.
    {%- if stocked|default(false) %} Or {{ do('stock') }}, and I will give you one in private.{% endif %}{% endif %}
  the_answer: "Keep this from the Girl: {{ answer|join(', ')|closed }}"
  answer_set: >-
    The Denizens have their answer.{% if spoken %} She just asks aloud. Each time, tell me
    {{ say('reply', 'no') }}{{ '' if clued|default(false) else ', "yes"' }} or "correct".{% endif %}
  tell_clue: >-
    {{ seat }}, {{ "give one of the machine's sounds or motions, in words" if challenge == 'machine' else
    'say something to her, keeping the rule' }}.{% if spoken %} Then {{ say('done') }}.{% endif %}
  ask_question: >-
    {{ seat }}, {% if clued %}{{ 'which machine is it?' if challenge == 'machine' else 'what is their rule of speech?' }}
    {%- else %}ask a yes-or-no question about their {{ 'figure' if challenge == 'botticelli' else 'thing' }}, or guess.{% endif %}
    {{ left }} left.
  ask_reply: >-
    {% if quote %}She {{ 'guesses' if clued else 'asks' }}: {{ quote|quoted_sentence }} {% endif -%}
    {% if spoken %}{{ left }} left. {{ seat }}, your reply to her {{ 'guess' if clued else 'question' }}?
    {%- else %}{{ seat }}, {{ 'is her guess correct, or no?' if clued else 'answer her: yes, no, or correct if she has named it?' }}{% endif %}
  replied: "{{ reply|capitalize }}."
  tell_her_part: "{{ seat }}, join the machine: what part is she?"

  # Puzzles
  onlookers_parts: >-
    {{ lead }}, as {{ render('called', who=who, name=name, loved=loved) }}, {{ {
    'swamp': 'tell her what lurks under each stone',
    'treasure': 'gloat over each wrong step',
    'climbing': 'tell her how far she has to fall',
    'knot': 'give her bad advice',
    'monte': 'talk her towards the wrong card',
    'changed_room': 'swear that nothing has changed',
    'swapped_cards': 'swear that nothing has moved'}[challenge] }}.
    {%- if rest %} {{ rest|listed }}, be the {{ motif or 'shadows' }}, and cheer her on.{% endif %}
    {%- if not (said_before or spoken) %} For the story to keep it, {{ do('heckle', text=none if tapped else 'Wrong again!', by=lead) }}.{% endif %}
  show_swamp: "The stepping stones, in order: {{ words|join(', ') }}."
  ask_swamp: >-
    {{ seat }}, {% if spoken or given %}stone {{ given|length + 1 }} of {{ rank }}?{% else %}give the {{ rank }} stones in order.{% endif %}
    {%- if not (given and spoken) %} They are among: {{ choices|join(', ') }}.{% endif %}
  not_among_the_words: Use only the words listed. That did not count.
  ask_treasure: "{{ seat }}, on which step is the key, from 1 to 20? Guesses left: {{ left }}."
  treasure_hint: "{{ 'Higher' if higher else 'Lower' }} than {{ guess }}."
  ask_climbing: >-
    {{ seat }}, hold {{ given|length }} of {{ rank }}:
    {% if choices %}which begins with the last letter of {{ given[-1] }}: {{ choices|either }}?
    {%- else %}a new word that begins with the last letter of "{{ given[-1] }}".{% endif %}
  not_a_chain: Give one word, or a chain of them. That did not count.
  slipped: That is no hold. She falls after {{ left|count('more slip') }}.
  ask_knot: >-
    {{ seat }}, {% if given %}so far: {{ given|join(' ') }}. Next:{% else %}put this sentence in
    order{{ ', a word at a time' if spoken }}:{% endif %} {{ choices|join(', ') }}.
  try_again: No. She has one more try.
  show_monte: >-
    Three cards: left, middle and right. The prize starts {{ 'in the' if start == 'middle' else 'on the' }} {{ start }}.
    {%- for one, other in swaps %} Swap {{ one }} and {{ other }}.{% endfor %}
  ask_monte: >-
    {{ seat }}, where is the prize: left, middle or right?{{ ' A hit now earns 1 point.' if left == 1 }}
  show_changed_room: "She sees six things: {{ words|join(', ') }}."
  ask_changed_room: "She looks again: {{ choices|join(', ') }}. {{ seat }}, which is new?"
  show_swapped_cards: "The cards lie in this order: {{ cards|join(', ') }}."
  ask_swapped_cards: >-
    {% if given %}{{ seat }}, which changed places with the {{ given[0] }}?{% else %}Two have changed places. {{ seat }}, name one:{% endif %}
    {{ choices|numbered }}.
  ask_guidance: >-
    {{ seat }}, guide her through your four turns without saying left or right.
    {%- if spoken %} Then {{ say('done') }}.{% endif %}
  route_given_away: That used a forbidden word, so the guide has a new route.
  ask_turn: "{% if quote and not spoken %}Her guide says: {{ quote|quoted_sentence }} {% endif %}{{ seat }}, turn {{ turn }} of 4: left or right?"
  ask_absurdity: "{{ seat }}, give her an absurd line to repeat, or {{ do('stock') }}."
  ask_echo: >-
    {{ seat }}, repeat line {{ line }} exactly, without laughing{{ ': ' ~ quote|quoted_sentence if quote and not spoken else '.' }}
    {%- if spoken %} Then {{ say('done') }}.{% endif %}
  not_the_line: "That is not the line, so it did not count.{{ ' Whatever comes next will.' if last }}"

  # Friendship
  friendship_begins: A challenge of Friendship. The card starts at {{ step }}.
  teach_friendship: >-
    The track runs Nemesis, Foe, Neutral, Friend, Befriended. She pulls up and the Denizens pull
    down. Each side names the style of the other's last line, then both throw.
  tell_their_line: >-
    {{ seat }}, what {{ 'does the %s' % choice('slot', who) if who else 'do they' }} say to her?{% if spoken %} Then {{ say('done') }}.{% endif %}
  tell_her_line: "{% if quote and not spoken %}They say: {{ quote|brief|quoted_sentence }} {% endif %}{{ seat }}, what does she answer them?"
  ask_style: >-
    {{ seat }}, was {{ "the Girl's" if side == 'girl' else "the Denizens'" }} line friendly, neutral or hostile
    {{- '? ' ~ quote|brief|quoted_sentence if quote and not spoken else '?' }}
  styles: She is {{ choice('style', hers) }}, and they are {{ choice('style', theirs) }}.
  teach_throws: >-
    Open hand beats fist, fist beats thumb, and thumb beats open hand. Throwing your own style
    doubles the stakes, and loses a step if it is matched.
  ask_throw: >-
    {{ seat }}, throw open hand, thumb or fist. Your own style would be {{ choice('throw', gesture) }}.
  throw_sealed_for_them: >-
    {% if not said_before %}The Denizens cannot throw unheard, so each round I seal a throw for them.{% endif %}
  throw_ready: "{{ seat }} is ready."
  thrown: >-
    Her {{ choice('throw', hers) }} against their {{ choice('throw', theirs) }}:
    {% if steps %}{{ steps|abs|count('step') }} {{ 'up' if steps > 0 else 'down' }}, to{% else %}no move from{% endif %}
    {{ step }}.{% if steps|abs == 2 %} A style doubled it.
    {%- elif steps and hers == theirs %} {{ 'She was' if steps < 0 else 'They were' }} blocked in
    {{ 'her' if steps < 0 else 'their' }} own style.{% endif %}
