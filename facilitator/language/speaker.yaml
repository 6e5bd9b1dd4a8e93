# What only the speaker says and listens for.

speech:
  # Straight after one of these, the wake word is a character in the story.
  articles: [the, a, an, my, your, our, their, every]
  # Soon after one of these it may be, though they can also end a sentence: "I never loved her".
  determiners: [this, that, his, her, some, "no", another, as, to]
  # So it may be before one of these, or before a word that ends like "passes" or "passed".
  continuations: [who, whom, whose, and, or, but, of, in, at, "on", for, from, said, had, did, will,
                  would, could, can, went, left, took, gave, got, made, came, saw, told, blew]
  # With no wake word, an answer may still begin with one of these.
  deciding: ["(i think|i guess|i will|i am going to|let us|well|so)"]
  says: [says, said, say]
  call_signs: [Tiger, Falcon, Panda, Dolphin, Rabbit, Cobra, Walrus, Zebra, Penguin, Lion, Monkey,
               Spider]
  agreeing: [yeah, yep, yes please, sure, okay, right, correct, "that's right", confirm, perfect]
  disagreeing: [nope, no thanks, wrong, "that's wrong", cancel, none, "no we're fine",
                "no we're good"]
  own_commands: [dictate, change_the_rules, listening, change_my_choice, show_the_code,
                 let_them_in, put_away, start_writing, stop_writing]
  start_writing: [start writing, start writing it down, write our story down]
  stop_writing: [stop writing, stop writing it down, stop writing our story down]
  # The moves that take the last thing said out of the story. A game with one has a line, `struck`.
  strikes_story: []
  dictate: [dictate]
  change_the_rules: [change the rules]
  # Each is a regular expression, then what to say in its place.
  for_the_ear:
    - '\bJ(?=[♥♠♦♣]) => jack'
    - '\bQ(?=[♥♠♦♣]) => queen'
    - '\bK(?=[♥♠♦♣]) => king'
    - '\bA(?=[♥♠♦♣]) => ace'
    - '♥ =>  of hearts'
    - '♠ =>  of spades'
    - '♦ =>  of diamonds'
    - '♣ =>  of clubs'
    - '\b1d(\d+)\b => one \1-sided die'
    - '\b(\d+)d(\d+)\b => \1 \2-sided dice'
    - '(?<![\w-])[-−](?=\d) => minus '
    - '(?<![\w+])\+(?=\d) => plus '
    - '\b(\d)[-–](\d\d?)\b(?![-–]) => \1 to \2'
    - '#(?=\d) => number '
    - '(?m)^(\d+)\. => \1,'
    - '(\d)\. (\d+ left) => \1, with \2'  # Otherwise it sounds like 2.8.
    - '(?<![.!?:,;])\n => . '
    - '\s*[()]\s*(?=\w) => , '
    - '\) =>'
    - '; => .'
    - '(?:…|\.\.\.)(?= *[a-z]) => , '
    - '[_/*|@] =>  '
    - '\bChar\. Gen\b => Char Gen'
    - '\bDr\.(?= [A-Z]) => Doctor'
    - '\bMr\.(?= [A-Z]) => Mister'
    - '\bMrs\.(?= [A-Z]) => Missus'
    - '\bMs\.(?= [A-Z]) => Miz'
    # The voices take these verbs for the nouns that are spelt the same.
    - '(?<!their )(?<!our )(?<!nine )(?<!the )\b([Ll])ives\b => \1ivs'
    - '\bobjects(?= to\b| before\b) => ub-jects'
    - '(?<=, )use\b => yooz'

lines:
  said_back: >-
    {{ text|closed if text }}{% if teach %} If I mishear you, say no.{% endif %}
  # Before a game
  speaker_hello: >-
    Hello. Answer my questions straight away, or later by starting with "{{ wake }}".
  speaker_carry_on: Shall we carry on a saved game? Yes or no.
  ask_saved_game: "{{ title }}, with {{ seats|listed }}? Yes or no."
  ask_which_game: >-
    What shall we play?{% for title in titles %} {{ loop.index }}, {{ title|closed }}{% endfor %}
  speaker_player: >-
    {% if first %}First player, say just your name. Or say "call sign", and I will give you one.
    {%- else %}Next player?{% if may_start %} Or say "that's everyone".{% endif %}{% endif %}
  call_sign: call sign
  all_seated: that's everyone
  ask_house_rules: Any house rules? Yes or no.
  speaker_rule: >-
    {% if first %}Which rule?{% for name in names %} {{ loop.index }}, {{ name }}.{% endfor %}
    {%- else %}Another rule?{% endif %} Or say "no more".
  no_more_rules: no more
  speaker_switch: "{{ script.options[name]|capitalize }}? Yes or no."
  speaker_kind: "{{ script.options[name]|capitalize }}. {{ kinds|either|capitalize }}?"
  speaker_amount: "{{ script.options[name]|capitalize }}. Say a number from {{ least }} to {{ most }}."
  ask_transcribe: >-
    Shall I write down your story, for a keepsake? I keep no sound. Say yes if everyone agrees.
  not_writing: Then I will not. If you change your minds, say "{{ wake }}, start writing".
  writing: I am writing your story down, until anyone says "{{ wake }}, stop writing".
  stopped_writing: I have stopped writing your story down.
  speaker_another: Another game? Yes or no.

  # When it is not sure
  speaker_once_more: Sorry, once more?
  speaker_whether: "{{ choice }}? Yes or no."
  speaker_guess: "{{ seat }}, did you mean: {{ guess }}? Yes or no."

  # Dictation
  dictate: "{{ label(move) }}: go ahead."
  speaker_read_back: "I heard: {{ text|closed }} Is that right?"
  dictate_again: Say it again, or spell it. Or say {{ ways_out|either }}.
  nothing_to_dictate: I am not waiting for your words.

  # In play
  speaker_tip: >-
    Answer my questions straight away, in your own words. To ask me anything, start with "{{ wake }}".
  given_call_sign: "{{ seat }}, I could mishear your name. In commands, you are {{ sign }}."
  heard: "Heard {{ seat }}: {{ words }}"
  waiting_for_sound: Nothing is lost. I will carry on as soon as it works, or press Ctrl-C to stop.
  speaker_saved: >-
    The game is saved. To carry on by voice: facilitator speaker --table {{ table }}
