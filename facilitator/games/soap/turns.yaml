lines:
  hint_contest: >-
    {{ seat }}, does that {{ 'harm' if harmful else 'decide for' }} {{ name }}?
    {{ verb|capitalize }} {{ say('contest', pick if tapped else none) }}{{ ' to bid 1' if not tapped }}
    {%- if lethal|default(false) %}, or {{ say('kill', pick) }} if it is lethal{% endif %}.
  resisted: >-
    {{ seat }} wants to contest that for {{ name }}. {{ author }}, if it harms {{ name }},
    {{ do('against', seat, by=author) }}; if it only decides what they do, {{ say('with', seat, by=author) }}.
    If neither, {{ seat }} can {{ do('object', by=seat) }} to have a vote.
  hint_claim: >-
    {{ seat }}, is that {{ pick }}, and towards your goal?
    {{ verb|capitalize }} {{ say('claim', pick if tapped else none) }}{{ ' for a token' if not (tapped or spoken) }}.
  hint_talk: "{{ seat }}, play out that talk with {{ name }}? {{ verb|capitalize }} {{ say('talk', pick) }}."
  hint_dialogue: "{{ seat }}, play out that talk? {{ verb|capitalize }} {{ say('dialogue') }}."
  hint_show: >-
    {{ seat }}, did that show {{ pick }}? {{ verb|capitalize }} {{ say('show', pick if tapped else none) }}.
  no_contest_offered: >-
    A contest follows a sentence of your own. To start one, {{ do('against') }} or {{ say('with') }}.
  taken_back: >-
    {{ seat }} has no tokens to bid, so cannot decide what happens to {{ name }}. That sentence is
    taken out of the story.
