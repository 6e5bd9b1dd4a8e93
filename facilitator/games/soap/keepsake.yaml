# The words of Soap's keepsake.

lines:
  script_cast: The cast
  script_traits: "{% if traits %}Traits: {{ traits|listed|closed }}{% endif %}"
  script_link: "{% if link %}{{ link.how|relation(link.name or link.seat)|closed }}{% endif %}"
  script_goal: "{% if goal %}Goal: {{ goal|closed }}{% endif %}"

  script_title: "{{ names|listed }}"
  script_episode: >-
    {% if number %}Episode {{ number }}{{ ', the finale' if finale }}{{ ': ' ~ title if title }}
    {%- else %}{{ title or 'The episode' }}{% endif %}
  script_enter: Enter {{ name|closed }}
  script_aimed: "{{ actor }} {{ 'makes trouble for' if negative else 'has plans for' }} {{ name|closed }}"
  script_defended: But {{ actor }} has other ideas.
  script_harmless: No harm comes of it.
  script_aim_dropped: "{{ name }} is untouched."
  script_struck_down: "{{ name }} is left for dead."
  script_renamed: "{{ was }} now goes by {{ name|closed }}"
  script_killed: "{{ name }} is dead."
  script_spared: "{{ name }} is unharmed after all."
  script_revived: "{{ name }} lives!"
  script_dialogue_opens: "{{ names|listed }} {{ 'talk' if names|length > 1 else 'speaks' }}."
  script_dialogue_stopped: "{{ actor }} cuts the scene short."
  script_guessed: >-
    {{ actor }} guesses {{ name }}'s secret{{ ': ' ~ text|closed if text else '.' }}
  script_exposed: It is true. {{ name }} is exposed!
  script_secret_safe: Not so. The secret is safe.
  script_guess_withdrawn: No answer comes.
  script_new_goal: "{{ name }} has a new goal: {{ goal|closed }}"
  script_to_be_continued: To be continued…

  script_secrets: Secrets, told at last
  script_chart: "{{ 'Series chart' if serial else 'Final tokens' }}"
  script_player: Player
  script_score: "{{ 'Episode %d' % number if number else 'Plot Tokens' }}"
  script_wins: Episodes won
  script_winners: >-
    {{ winners|listed }} {{ 'takes' if winners|length == 1 else 'share' }} the
    {{ 'series' if serial else 'episode' }}.
