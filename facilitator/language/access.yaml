# Each player's own settings.

speech:
  # For spelling by switch: rows of letters, commonest first, and words that any story may need.
  letter_rows: [etaoi, nshrd, lucmw, fygpb, vkxjqz]
  marks: [".,?!'-", "01234", "56789"]
  common_words: [the, and, she, he, they, her, his, their, is, was, has, with, to, of, in, "on", at,
                 that, this, but, not, you, for, from, into, out, because, says, asks, finds, goes,
                 takes, wants, knows, sees, tells, what, who, where, why, never, nobody, everyone,
                 something, suddenly, about, again, before, behind, door, house, night, people]
  # What a shorter prompt leaves out: last sentences that only say which command to use.
  closing_hints:
    - '(?<=[.?!])(?: (?:Or|Then|End with|Start with|Say|Tap|Agree, then) [^.?!]*["“][^.?!]*\.)+$'

moves:
  access:
    label: My settings
    confirming: change your settings to
    spoken: I need
    phrasings: ["(access|need|needs) {pick}", my settings]
    choices:
      more_time: [more time]
      no_limits: [no time limits, no limits]
      usual_time: [usual time]
      short_prompts: [short prompts, shorter prompts]
      full_prompts: [full prompts, fuller prompts]
      usual_prompts: [usual prompts]
      typing: [typed story, to type]
      speaking: [spoken story, to speak]
      switch: [one switch, switch]
      slow_switch: [slow switch]
      fast_switch: [fast switch]
      no_switch: [no switch]
      large_text: [large text]
      usual_text: [usual text]
      high_contrast: [high contrast]
      usual_contrast: [usual contrast]
      screen_reader: [screen reader, a screen reader]

lines:
  access_set: "{{ seat }} now has {{ choice('access', change) }}."
  without_sight: >-
    For all that the board shows, {{ do('status') }}.
    {%- if not spoken %} A screen reader says your secrets too, so wear headphones.{% endif %}
  own_settings: >-
    {{ seat }} has {% for change in changes %}{{ choice('access', change) }}
    {{- '' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% else %}the usual
    settings{% endfor %}.
  access_changes: >-
    Ask for one like this: {{ say('access', 'more_time') }}. There are:
    {{ script.moves.access.choices.values()|map('first')|listed }}.
  briefing: >-
    {% set topic = script.phase_rules[phase] %}
    {%- if not earlier|select('in', script.phase_rules|items|selectattr(1, 'eq', topic)|map('first')|list)|list -%}
    {{ seat }}, here is the rule. {{ script.rules[topic] }}{% endif %}
  scan_tip: >-
    {{ seat }} plays by switch: any key takes the choice last shown, and Enter cuts in on someone
    else's turn. To type during a scan, just start.
  scan_entry: "- {{ label }}"
  scan_asides: Other moves
  scan_commands: Table commands
  scan_back: Go back
  scan_leave: Save and leave
  scan_spell: Spell my own words
  scan_spelt: "{{ 'So far: ' ~ text if text else 'Choose a word, or a row of letters.' }}"
  scan_space: Space
  scan_delete: Delete
  scan_delete_word: Delete the word
  scan_marks: Marks and numbers
  scan_send: Send it
  scan_resting: "{{ seat }}, press to go through those again."
  scan_hand_over: This is for {{ seat }} alone. Turn the screen to {{ seat }}, who then presses.
  scan_hand_back: Press to hide this.
  never_timed: >-
    {{ seat }} has no time limit, so cannot be skipped from afar. If they have gone,
    {{ do('away', seat) }}.
