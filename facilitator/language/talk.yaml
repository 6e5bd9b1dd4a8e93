# What the referee answers to talk about the game, and says when it is not sure.

buttons:
  ask_meant.confirm: "Yes"
  ask_meant.cancel: "No"
  ask_correction.confirm: "Yes"
  ask_correction.cancel: "No"
  ask_is_it_the_answer.confirm: "Yes"
  ask_is_it_the_answer.cancel: "No"

lines:
  overview: "{{ script.overview or script.title ~ ' is ' ~ script.blurb ~ '.' }}"
  meaning: "{{ script.meanings[question] }}"
  length: It takes about {{ script.length|lower }}. To stop early, {{ do('end') }}.
  term: "{{ script.terms[topic].means }}"
  anything_goes: What goes into the story is up to you and the table.
  unseen: Nobody else sees you answer this.
  example: "For example: {{ examples|map('trim', '.')|join('; ')|closed }}"
  whose_turn: >-
    {% if seats == [asker] %}It is your turn, {{ asker }}.
    {%- elif seats %}I am waiting for {{ seats|listed }}.
    {%- else %}It is nobody's turn just now.{% endif %}
  take_your_time: "Take your time.{% if timed %} To stop the clock, say {{ say('wait') }}.{% endif %}"
  unsure: That's all right.
  way_out: >-
    {{ 'To move on without it' if move == 'pass' else 'To leave it to me' }}, say {{ say(move) }}.
  yes_and_no: I heard both yes and no, so I have done nothing yet.
  only_chatter: No hurry.
  or_story: If that was for the story, send it again in quotes.
  talk_is_open: >-
    You can also ask me what a word means, whose turn it is, or for an example.
    "Scratch that" takes a move back.
  ask_meant: >-
    {% if quote and not spoken %}About {{ quote|brief|quoted }}: {% endif -%}
    {{ seat }}, {% if move == 'say' and words %}shall I add {{ words|brief|quoted }} to the story
    {%- else %}did you mean: {{ render('move', move=move, pick=pick, called=called, words=words) }}{% endif %}? Yes{{ ', or no to keep your words as your answer' if or_kept else ' or no' }}.
  ask_correction: >-
    {{ seat }}, shall I change the last answer{{ ', which everyone sees,' if in_public is defined }} to
    {{ words|quoted if pick is none and words else render('move', move=move, pick=pick, called=called, words=words) }}?
    Yes{{ ', or no to keep your words as your next answer' if or_kept else ' or no' }}.
  ask_is_it_the_answer: >-
    {{ seat }}, is {{ 'just ' if or_kept }}"{{ words }}" your answer?
    Yes{{ ', or no to keep all that you wrote' if or_kept else ' or no' }}.
  corrected_to: "In its place: {{ words|quoted }}."
  correct_which: >-
    Which of those is wrong? Give the whole list again, or put it like this:
    "not {{ answers[-1] }}, {{ words }}".
  may_be_a_secret: >-
    That may give a secret away, so I have kept none of it. Send anything secret in private.
    If it was story, send it again in quotes.
  nothing_to_correct: >-
    There is no answer that I can still take back. Undo stops at anything revealed.
  others_have_moved: >-
    Someone has moved since your last answer, so I have changed nothing.
    {%- if 'change' in script.moves %} Until the story starts you can still say, for instance,
    {{ say('change', 'name') }}.
    {%- elif 'revise' in script.moves %} To change one earlier answer, {{ do('revise') }}.{% endif %}
  not_in_the_last_answer: >-
    I can correct only the last answer, and those words are not in it. To go further back, {{ do('undo') }}.
  corrected_already: That is the last answer already. To go further back, {{ do('undo') }}.
  correct_it_whole: >-
    I have changed nothing. To correct a sentence, give the whole of it after "I meant".
  set_phrases_only: >-
    My language model could not be fetched, so for now I understand set phrases only.
