# The words of Serpentine's keepsake.

lines:
  tale_world: The Girl and her world
  tale_title: >-
    {{ name or 'The Girl' }} {% if motif %}and the Maze of
    {%- for word in motif.rstrip('.').split() %} {{ word if word in ('a', 'an', 'the', 'of', 'and', 'in') else word[0]|upper ~ word[1:] }}{% endfor %}
    {%- else %}in the Maze{% endif %}
  tale_portrait: >-
    {% set role = ('the ' ~ choice('lookup', who) if who in script.moves.lookup.choices else 'her ' ~ who) -%}
    {{ name ~ ', ' ~ role if name else role[0]|upper ~ role[1:] }}
  tale_note: "{{ text[0]|upper }}{{ text[1:]|closed }}"
  tale_girl: >-
    {{ name or 'The Girl' }} is {{ age }}. Her family includes her {{ relatives|listed|closed }}
  tale_archetype: The {{ choice('slot', who) }}
  tale_answer: >-
    {% if prompt in ('trouble', 'response', 'taken', 'follow', 'use', 'gain', 'boy', 'note') %}
    {{ {'trouble': 'The trouble:', 'response': 'Her worst response:', 'taken': 'Taken:',
    'follow': 'Why she follows:', 'use': 'A use for the Loved One:',
    'gain': 'Why she is kept:', 'note': 'Noted:'}.get(prompt, '') }} {% for text in answers %}
    {{- (text[0]|upper ~ text[1:] if prompt == 'boy' else text)|closed }} {% endfor %}
    {%- else %}{{ {'loved_one': 'Her', 'hope': 'She hopes for', 'fear': 'She fears',
    'motif': 'The Maze is full of', 'boy_name': 'He is called'}[prompt] }} {{ answers|listed|closed }}{% endif %}

  tale_maze: The Maze
  # A place is so many cards north or south, and east or west, of the entrance.
  tale_place: >-
    {% set x, y = at %}{% if y %}{{ y|abs }} {{ 'north' if y > 0 else 'south' }}{{ ', ' if x }}{% endif %}
    {%- if x %}{{ x|abs }} {{ 'east' if x > 0 else 'west' }}{% endif %}
    {{- ' of the entrance' if x or y else 'The entrance' }}:
    {{ haunt if haunt else 'the ' ~ card if card else {'hidden': 'a card unturned', 'sideways': 'a card turned sideways',
    'blank': 'a way through', 'gap': 'a gap'}.get(face, 'a way through') }}
    {{- ', marked “%s”' % note if note }}.{{ ' She is here.' if here }}
  tale_unturned: "{% if cells %}{{ cells|length|count('other card') }} unturned.{% endif %}"
  tale_door: >-
    A secret door joins{% for x, y in ends %}
    {% if y %}{{ y|abs }} {{ 'north' if y > 0 else 'south' }}{{ ', ' if x }}{% endif %}
    {%- if x %}{{ x|abs }} {{ 'east' if x > 0 else 'west' }}{% endif %}
    {{- 'the entrance' if not (x or y) }}{{ '.' if loop.last else ' to' }}{% endfor %}
  tale_sheet: >-
    Circles:{% for slot, count in circles.items() %} {{ choice('slot', slot) }} {{ count }}
    {{- '.' if loop.last else ',' }}{% endfor %} Hand: {{ hand|listed or 'empty' }}. Motifs left:
    {{ (motifs|listed or 'none')|closed }}

  tale_denizens: The Denizens
  tale_traits: "{% if traits %}Traits: {{ traits|join('; ')|closed }}{% endif %}"
  tale_standing: "{{ '' if standing == 'Neutral' else 'Her ' }}{{ standing }}."

  tale_journey: The journey
  tale_maze_begins: She enters the Maze, {{ terrain|amid|closed }} {{ girl }} plays the Girl.
  tale_speaker: >-
    {% set them = render('called', who=who, name=name, loved=loved) %}{{ them[0]|upper }}{{ them[1:] }}
  tale_voice: >-
    {{ ['A voice', 'A second voice', 'A third voice', 'A fourth voice'][place] if place < 4 else 'Another voice' }}
  tale_chapter: >-
    {% if note %}{{ note[0]|upper }}{{ note[1:].rstrip('.') }}
    {%- elif kind == 'wonder' and words %}{{ words|quoted }}
    {%- elif kind == 'wonder' and times > 1 %}Another wonder
    {%- else %}{{ {'wonder': 'A wonder', 'crisis': 'A Crisis'}.get(kind) or render('tale_speaker', who=who, name=name, loved=loved) }}
    {{- ': ' ~ words|quoted if words else ' again' if times == 2 else ', once more' if times > 2 }}{% endif %}
  tale_opening: >-
    {% set them = render('called', who=who, name=name, loved=loved) -%}
    {% if kind == 'wonder' %}{{ ['The path opens on a wonder.', 'She comes to a strange place.', 'Round a corner, the Maze has changed.'][(times - 1) % 3] }}
    {%- elif kind == 'crisis' %}There is no way on, and she despairs.
    {%- elif kind == 'maze_itself' %}The Maze itself stands in her way.
    {%- elif kind == 'new_denizen' %}{{ them }} bars her way.
    {%- elif who == 'loved_one' %}She sees {{ them }}{{ ' again' if times > 1 }}, just out of reach.
    {%- else %}She meets {{ them }}{{ ' again' if times > 1 }}.{% endif %}
  tale_succeeded: >-
    {% set them = render('called', who=who, name=name, loved=loved) -%}
    {{ {'truth': 'She tells the truth, and is believed', 'blindfold': 'She trusts the voice, and it brings her through',
    'falling': 'She falls, and is caught', 'tale': 'Her tale pays the toll',
    'swamp': 'She remembers every stone, and crosses dry', 'treasure': 'She finds the key',
    'machine': 'She names the machine, and it stops', 'climbing': 'Word by word, she reaches the top',
    'knot': 'She picks the knot apart, and the password works', 'twenty_questions': 'She asks the right questions, and names it',
    'botticelli': 'She sees through the disguise', 'monte': 'She keeps her eye on the key, and takes it',
    'changed_room': 'She spots the change, and walks out through it', 'swapped_cards': 'She puts both places back',
    'boy_hearts': 'She shows him that she would', 'boy_spades': 'She hears him out, and believes it',
    'boy_diamonds': 'She out-boasts him', 'boy_clubs': 'They march on in step',
    'woman_hearts': 'She finds that there is plenty', 'woman_spades': 'She tells it at last',
    'woman_diamonds': 'She works the rule out for herself', 'woman_clubs': 'For a moment, she is grown',
    'monarch_hearts': 'She does as she is told, this once', 'monarch_spades': 'She wears it with her chin up',
    'monarch_diamonds': 'She hears them all, and chooses for herself', 'monarch_clubs': 'She keeps a straight face',
    'loved_one_hearts': 'Her words get through', 'loved_one_spades': 'She bears it to the end',
    'loved_one_diamonds': 'She sees where she might begin', 'loved_one_clubs': 'She remembers, and does them justice',
    'friendship': 'Little by little, she wins ' ~ them ~ ' over'}.get(challenge, 'She wins her way past ' ~ them)|closed }}
  tale_failed: >-
    {% set them = render('called', who=who, name=name, loved=loved) -%}
    {{ {'truth': 'Her answer is not believed', 'blindfold': 'She loses the voice, and the way',
    'falling': 'She cannot make herself let go', 'tale': 'Her tale falls apart',
    'swamp': 'She steps where there is no stone', 'treasure': 'She searches in all the wrong places',
    'machine': 'She cannot name it, and it grinds on', 'climbing': 'She runs out of words, and slides down',
    'knot': 'The knot only tightens', 'twenty_questions': 'Her questions get her nowhere',
    'botticelli': 'The disguise fools her', 'monte': 'There is nothing under the card that she picks',
    'changed_room': 'The room looks just the same to her', 'swapped_cards': 'She no longer knows where she has been',
    'boy_hearts': 'She cannot find the words', 'boy_spades': 'She will not believe it',
    'boy_diamonds': 'He has the last word', 'boy_clubs': 'They cannot keep in step',
    'woman_hearts': 'She cannot think of enough', 'woman_spades': 'It stays untold',
    'woman_diamonds': 'The rule stays a mystery', 'woman_clubs': 'The part does not fit her yet',
    'monarch_hearts': 'It is not done to royal satisfaction', 'monarch_spades': 'She cannot carry it off',
    'monarch_diamonds': 'She cannot bear to listen', 'monarch_clubs': 'She slips, in front of the whole court',
    'loved_one_hearts': 'The moment passes', 'loved_one_spades': 'It is more than she can bear',
    'loved_one_diamonds': 'None of it seems any use', 'loved_one_clubs': 'She cannot do them justice',
    'friendship': 'Nothing that she says can win ' ~ them ~ ' over'}.get(challenge, 'She cannot get past ' ~ them)|closed }}
  tale_refused: She will not do what {{ render('called', who=who, name=name, loved=loved) }} asks.
  tale_rescued: Yet she gets through.
  tale_stands: >-
    {{ name }} {{ {'Nemesis': 'will never forgive her', 'Foe': 'turns against her',
    'Neutral': 'begins to thaw'}.get(standing, 'is now her friend') }}.
  tale_renamed: "{{ was }} now goes by {{ name|closed }}"
  tale_ruin: The Maze loses {{ motif|closed }}
  tale_part_2_ends: "{{ 'She turns for home.' if reason == 'agreed' else 'The journey is over.' }}"

  tale_epilogues: Epilogues
  tale_outcome: >-
    {% if who == 'loved_one' %}They are {{ ['further apart than ever', 'still at odds', 'halfway to making it up', 'closer than before', 'closer than ever'][grade] }}.
    {%- elif who == 'woman' %}She is {{ ['at war with', 'at odds with', 'unsure of', 'at ease with', 'wholly at peace with'][grade] }} who she will become.
    {%- else %}They part {{ ['as bitter enemies', 'as foes', 'as neither friends nor foes', 'as friends', 'as the best of friends'][grade] }}.{% endif %}
  tale_afterwards: Afterwards
  tale_asked: >-
    {{ {'tell_feeling': 'Those whom she met here say how she moved them.',
    'tell_qualities': 'Which of her hopes and fears did she show?',
    'tell_refusals': 'What does it say of her, to have refused or dared as she did?',
    'tell_adult': 'What kind of adult does she become?',
    'tell_mended': 'Is the trouble mended, and the Loved One freed?',
    'tell_quest': 'Did her quest succeed, and is life at home better?',
    'tell_realm': 'What is left of the realm?',
    'tell_freedom': 'Is she let go?',
    'tell_again': 'Does she meet him in the everyday world?',
    'tell_wary': 'Is she wary of people who are hard to predict?',
    'tell_trust': 'How did the Maze change the way she trusts?',
    'tell_denizens': 'What becomes of the Denizens?',
    'tell_meaning': 'Did it really happen, was it growing up, or both?'}.get(asked, '') }}
  tale_secrets: Cards glimpsed, and told at last
