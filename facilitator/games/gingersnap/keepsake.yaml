# The words of Gingersnap's keepsake.

lines:
  album_cast: The characters
  album_qualities: >-
    {% if qualities %}The Qualities in play:{% for each in qualities %} {{ each.label }}
    {{- ' (' ~ each.meaning ~ ')' if each.meaning }}{{ '.' if loop.last else ',' }}{% endfor %}{% endif %}
  album_scene: "Scene {{ number }}{{ ': ' ~ title if title }}"
  album_renamed: "{{ was }} now goes by {{ name|closed }}"
  album_asked: >-
    {{ {'click': 'What brings them closer?', 'good_date': 'What stays with them the next day?',
    'quiet_date': 'How did the date go?', 'second_try': 'What makes them try?',
    'friends': 'What have their friends seen?'}.get(about, '') }}
  album_entrance: "{{ name }} walks in."
  album_date_begins: "{{ names|listed }} go on a date"
  album_click: "{{ names|listed }} click{{ ' again' if total > numbers|length }}."
  album_overturned: >-
    {% if about == 'snag' %}It comes to nothing.
    {%- elif about == 'entry' %}{{ subject }}'s character is not there after all.{% endif %}

  album_clicks: Who clicked
  album_pair: Pair
  album_count: Clicks
  album_numbers: On the numbers
  album_list: "{{ items|listed }}"

  album_search: The search for True Love
  album_trying: "{{ names|listed }}"
  album_ending: Couples and singles
  album_hearts: Open hearts
