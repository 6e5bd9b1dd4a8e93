# Where a line could be read in two ways.

speech:
  colon: [is]  # the word that a colon stands for, as in "my secret: a murder"
  # Commands that cost something if they were meant as a name, a trait or a riddle's answer.
  costly: [skip, away, back, slower, faster, shorter]
  likewise: ["(me too|me as well|same|same here|same for me|ditto|likewise|so do i|and me)"]
  same_as: [same as, the same as]
  # What comes between "Baker: bread" and "Hiker: walks".
  next_definition: ['(?:[,;.]\s+(?i:and\s+)?|[,;]|\n\s*|\s+(?i:and)\s+(?=[A-Z]))']

lines:
  command_or_answer: >-
    That could be your answer or a command. To keep it as your answer, put it in quotes. For the
    command, write {{ script.moves[move].word or move }} alone, in lower case.
  not_understood: >-
    {% if story is defined %}That sounds like story, which I can't keep just now.
    {%- elif asked %}I didn't understand that.
    {%- else %}I'm not sure what you would like to do.{% endif %}
  your_own_then: Then give me one in words of your own.
  now_or_not: A yes would take effect at once. Say "yes" for that, or "no" to carry on for now.
  yes_or_no: That could mean either. Is it "yes" or "no"?
  one_figure: That is more than one number. Which is it?
  own_answer_wanted: Give it in words of your own, even if it is the same.
  theirs_to_say: "{{ seat }}, if that is right, {{ do(move, pick, by=seat) }}."
  slip: Did you mean {{ say(move) }}? If those were your own words, put them in quotes.
  looks_like_a_command: That reads as a command. To keep it as your own words, put it in quotes.
  ask_confirm: >-
    {% if quote and not spoken %}About {{ quote|quoted }}: {% endif -%}
    {{ seat }}, {{ render('move', move=move, pick=pick, called=called|default(none), words=words|default(none)) }}?
    {%- if move == 'end' %} For a break, {{ do('pause') }} instead.{% endif %} Confirm or cancel.
