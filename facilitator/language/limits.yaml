# Topics to keep out of the story. No line here names who asked.

moves:
  limit:
    label: Keep a topic out
    spoken: off limits
    phrasings: [off limits, "(off limits|topic to avoid|topics to avoid|avoid the topic [of]) {text}"]
    unmistakable: true

speech:
  # What ends a topic, as in "can we leave out fire stuff please, my house burned down".
  after_a_topic: ['(?i)(?:\s+(?:stuff|things))?,?\s+please\b.*|\s+(?:stuff|things)\W*$']

sayings:
  limit:
    - (can we|could we|can we please|could we please) (avoid|not talk about|stay away from|steer clear of|leave out) {text}
    - would rather (we|we all) (avoid|avoided|did not talk about) {text}

stock:
  limit: [death, illness, violence, drink and drugs, spiders, money]

lines:
  offer_limits: >-
    To keep a topic out, {% if unseen %}send me "off limits: spiders" in private
    {%- else %}say {{ render('a_limit') }}{% endif %}. I never say who asked.
  limits: "Off limits: {{ topics|listed|closed }}"
  limit_touched: "The table is keeping clear of {{ topic|quoted }}. To take that back, {{ do('undo') }}."
  which_limit: Name the topic too, as in {{ render('a_limit') }}.
  meant_a_limit: >-
    To keep a topic out, put it like this: {{ render('a_limit') }}.
    {%- if not spoken %} If that was for the story, send it again in quotes.{% endif %}
  a_limit: "{{ '\"off limits: spiders\"' if tapped else say('limit', text='spiders') }}"
  too_many_limits: I can keep {{ most }} topics, and that would be more. I have added none.
  heard_unnamed: "Heard a voice: {{ words }}"
