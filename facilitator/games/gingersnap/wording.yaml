title: Gingersnap
blurb: a light game of queer dating, with secret hearts and a roll for True Love

speech:
  list_items:
    # These two kinds are mostly half of one Quality, as in "Poker player".
    - '(?!(?:soccer|poker|horror|flower|water|beer|computer|outdoor|roller|player|lover|maker)$)\w{2,}(?:er|or|ist|ian)'
    - poet|vet|chef|cook|nerd|geek|goth|vegan|foodie|bookworm|homebody|athlete|mechanic|daredevil|mystic

options:
  rounds: the search for True Love is declared after this many rounds; off waits for a player
  opposed: players may roll to stop a Snag being solved
  tight_decks: only half the Qualities are dealt, so overlaps are common
  open_hearts: cards, Deal Makers, Deal Breakers and pools are public
  single_pool: a date is one roll, in which doubles click
  one_spark: a date gives at most one new click
  quartering: on a retry, two Deal Breakers halve the pool twice instead of emptying it
  open_pools: everyone sees a couple's pool and dice
  own_dice: the table rolls real dice, and calls them out

rules:
  qualities: >-
    A Quality is an appealing dating-profile label for a lifestyle, temperament or interest. Each
    player proposes two, and the group agrees what they mean. Each goes on two cards, and everyone is
    secretly dealt two different ones. You may portray your cards, but not say what they are.
  characters: >-
    Build an adult around your two cards, adding whatever else you like. Then secretly pick a Deal
    Maker, which they look for, and a Deal Breaker, which puts them off. Both come from the list, and
    neither can be your own card. By default the whole cast shares a gender and orientation; any mix
    will do if everyone could fall for everyone.
  scenes: >-
    Take turns to frame a scene: where it is, what is going on, and why at least one other character
    is there. Others may walk in with a reason. Play until someone names a Snag, a problem small
    enough to tackle on the spot. Most of the others can dismiss it, twice at most.
  clicks: >-
    Anyone in the scene may roll one die to help with the Snag, and the highest tells how it turns
    out. Any two who roll the same number click, and show what brings them closer. A click on the
    highest number is something wonderful that settles the Snag. A pair clicks once on each number.
  dates: >-
    Your scene can be a date, if the other player agrees. At its end you each roll one die, plus one
    for each click you share, and any new number in both hands is a click. Intimacy stays offstage,
    and either of you can say that this one ends at goodnight.
  love: >-
    Anyone who was in the last scene may declare the search for True Love, and the round is then
    finished. Everyone secretly names whom they want. A couple who both agree to try see each other's
    secrets and roll a pool: one die for each click, one if they named each other, and one for each
    Deal Maker met. One Deal Breaker halves it, and two empty it. The highest pair rolled rates the
    romance from 1 to 6; with no pair, it fails. Then anyone may try with someone new.
  dice: >-
    Roll your own dice and call them, singly or all at once. Undo takes back a miscall, and the
    referee will roll for anyone who asks. For True Love, a couple rolls the most dice that their
    pool could hold, out of sight, and calls them from left to right. Only as many as it really
    holds are counted, from the first, so nobody else learns its size.
  rulings: >-
    Where the rules are silent, this table plays as follows. Half the cards are never dealt. Everyone
    commits before any die is shown, and there are no rerolls. If nobody joins a scene, it can be
    framed once more. The search is declared after round 8, or after a round of passes. Offers,
    refusals and pools are private, and only an agreed attempt is announced. Each pair tries only
    once, and a new attempt ends any old romance first. Silence is never consent. Nobody wins.

phase_rules:
  qualities: qualities
  profiles: characters
  connecting: characters
  framing: scenes
  inviting: scenes
  scene: scenes
  rolling: clicks
  asking_out: dates
  date: dates
  telling: clicks
  calling: dice
  dispute: scenes
  naming: love
  first_attempts: love
  retries: love
  attempt: love
  closing: love
  over: love

lines:
  # Set-up
  welcome: >-
    This is Gingersnap, a game of queer dating. Your characters, all adults, grow close over a few
    scenes, and then try for True Love. Nobody wins or loses.
    {%- if players is odd %} With {{ players }} of you, someone will almost surely end up single.{% endif %}
    {%- if players < 4 %} It plays best with four or more, and others can still join.{% endif %}
  length: >-
    Each of you frames one scene a round, {{ 'for up to ' ~ rounds|count('round') if rounds else 'until someone calls the ending' }}.
    For a shorter game, say "let's play 2 rounds". After any scene, you can also {{ do('declare') }}.
  ask_open_hearts: >-
    I cannot keep cards secret here. With open hearts, everyone hears all cards, Deal Makers, Deal
    Breakers and dice. {{ (seats|listed ~ ', if you each agree,') if dealt else 'If that suits you,' }}
    {{ 'say "open hearts"' if spoken else do('open') }}. If not, everyone needs a private route: a phone, Telegram or an earbud to pass
    round. I will carry on as soon as you all have one.
  hearts_open: Hearts are open.
  hearts_closed: Everyone has a private route now, so the cards will be secret after all.
  ask_qualities: >-
    {% set besides = ' besides ' ~ has[0] if has|default(none) else '' -%}
    {% if spoken %}{{ seat }}, name {{ 'two dating-profile Qualities, like Baker and Hiker' if count == 2 else 'one more Quality%s, like Hiker' % besides }}. Or say "stock".
    {%- elif count == 2 %}{{ seat }}, propose two dating-profile Qualities, like: Baker, Hiker.
    Or {{ do('stock') }} for ready-made ones.
    {%- else %}{{ seat }}, one more Quality{{ besides }}, like Hiker. Or {{ do('stock') }}.{% endif %}
  brief_ask_qualities: "{% if count == 2 %}{{ seat }}, your two Qualities.{% endif %}"
  proposed_both: >-
    {{ seat }} proposes {% for label, meaning in qualities %}{{ label }}
    {{- ' (%s)' % meaning.rstrip('.') if meaning }}{{ '.' if loop.last else ' and ' }}{% endfor %}
  # Saved games hold this line.
  proposed: "{{ seat }} proposes {{ label }}{% if meaning %}: {{ meaning|closed }}{% else %}.{% endif %}"
  defined: "{{ label }}: {{ meaning|closed }}"
  quality_repeated: "{{ taken|default('That Quality') }} is on the list already."
  # All are asked at once. A phone has a Define button of its own, if it has anything to define.
  ask_deal: >-
    The list: {{ labels|listed }}. Agree what each means.
    {%- if spoken %}
    {%- elif all_defined|default(false) or tapped %} To dispute one, {{ do('object') }}.
    {%- else %} To pin one down, {{ do('define') }}; to dispute one, {{ say('object') }}.{% endif %}
    Then {{ do('deal') }}.
  dealt: >-
    {% if not spoken %}Everyone gets one card from each deck. Deck A: {{ decks[0]|listed }}. Deck B: {{ decks[1]|listed }}.{% endif %}
    {%- if players == 2 %} With two players, your Deal Maker and Deal Breaker will be the only two
    Qualities you lack.{% endif %}
  teach_cards: >-
    Play someone who fits your two cards{{ '' if open else ', but never name them' }}.
    Any love story will do: anyone may fall for anyone.
  your_cards: "{{ seat }}'s cards: {{ cards|listed }}."
  # At one keyboard these name what "quick" would take, so that the screen can then close at once.
  ask_maker: >-
    {{ seat }}, your Deal Maker: which are you looking for?
    {{ among|numbered }}.
    Or {{ '"quick"' if spoken else do('quick') }}
    {{ 'for a ready-made character (Deal Maker: %s; Deal Breaker: %s)' % (maker, breaker) if maker is defined and shared_input and not spoken else 'to leave it all to chance' }}.
  ask_breaker: >-
    {{ seat }}, your Deal Breaker: which puts you off?
    {{ among|numbered }}.
    Or {{ '"quick"' if spoken else do('quick') }}
    for {{ breaker ~ ' and a ready-made name' if breaker is defined and shared_input and not spoken else 'all the rest' }}.
  # An earbud asks for both at once, from one list.
  earbud_maker: Which attracts you, and which puts you off? Say only two numbers.
  earbud_breaker: And which puts you off?
  your_choices: >-
    {% if spoken %}{{ seat }}'s Deal Maker: {{ maker }}. Breaker: {{ breaker }}.
    {%- else %}{{ seat }}'s Deal Maker is {{ maker }}, and Deal Breaker {{ breaker }}.{% endif %}
  teach_changing: If I misheard, say "{{ wake }}, {{ seat }} says change my choice".
  choices_rule: >-
    A Deal Maker and a Deal Breaker must be two different Qualities from the list, and not your own
    cards.
  choices_locked: A Deal Maker or Deal Breaker can change once, and not after the first scene opens.
  ask_name: >-
    {{ seat }}, name your character, like Jo. Or {{ 'say "stock"' if spoken else do('stock') }}.
  brief_ask_name: "{{ seat }}, name your character."
  ask_profile: >-
    {{ seat }}, {{ name }}'s profile in a line, like: {{ 'She is' if spoken else 'She/her,' }} a tired nurse.
    {% if spoken %}Then {{ say('done') }}. Or {{ say('stock') }}.{% else %}Or {{ do('stock') }}.{% endif %}
  renamed: From now on, {{ was }} is called {{ name|closed }}
  cast: "{{ seat }} plays {{ name }}{% if profile %}: {{ profile|closed }}{% else %}.{% endif %}"
  ask_space: >-
    What place, real or online, do you all share? A choir, a group chat?
    {% if spoken %}Agree, then {{ say('done') }}. Or {{ say('stock') }}.
    {%- else %}Or {{ do('stock') }}, or {{ say('ring') }} to tie each character to the next.{% endif %}
  space: "{% if space %}Everyone shares: {{ space|closed }}{% endif %}"
  ask_tie: >-
    {{ seat }}, how does {{ names[0] }} know {{ names[1] }}? Flatmates, exes?
    {% if spoken %}Then {{ say('done') }}. Or {{ say('stock') }}.{% else %}Or {{ do('stock') }}.{% endif %}
  tie: "{% if how %}{{ names|listed }}: {{ how|closed }}{% endif %}"
  goes_first: "{{ seat }} goes first."
  too_late_to_join: It is too late to join, since the ending has been declared.
  no_cards_left: There are no cards left for a newcomer.

  # Scenes
  teach_scenes: >-
    You take turns to frame scenes. To ask someone out instead, {{ do('date') }}.
  ask_scene: >-
    {% if connects|default(false) %}{{ seat }}, set the first scene, somewhere you all go, like a choir.
    {% if spoken %}Then {{ say('done') }}.{% else %}What is going on? Or {{ do('stock') }}{{ '' if tapped else ' for a place' }}.{% endif %}
    {%- else %}{{ seat }}, frame {{ 'your last' if last else 'a' }} scene
    {%- if round == 1 %}: where, what is going on, and why others are there{% endif %}.
    {%- if spoken and round == 1 %} Then {{ say('done') }}.{% endif %}{% endif %}
  story: "{% if text %}{{ seat }}: {{ text }}{% endif %}"
  passed: "{{ seat }} passes."
  ask_whom: >-
    {% if date|default(false) %}{{ seat }}, a date with {{ named[0] }}, or an ordinary scene?
    {%- if not tapped %} Say {{ say('date') }} or {{ say('named') }}.{% endif %}
    {%- elif named|default(none) %}{{ seat }}, invite {{ named|listed }}?
    {{- '' if tapped else ' Yes, or another name, or everyone.' }}
    {%- else %}{{ seat }}, whom do you invite to your scene? A name, or everyone.{% endif %}
  invited: "{{ names|listed }} {{ 'is' if names|length == 1 else 'are' }} invited."
  teach_entering: >-
    Anyone else can walk in with a reason, as in {{ say('enter', text=none if spoken else 'I heard the music', by=seat) }}.
  ask_invitation: >-
    {% if quote and not spoken %}The scene: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seats|listed }}, are you coming{% if spoken and familiar|default(false) %}?
    {%- else %}{{ ' to %s\'s scene' % framer if framer is defined }}? Accept or decline.{% endif %}
  comes: "{{ name }} is there."
  stays_away: "{{ name }} is not coming."
  nobody_came: "Nobody else is there{{ ', so ' ~ seat ~ ' may frame one more' if again }}."
  no_entering: Characters can enter until someone commits to the roll, unless they were turned away.
  teach_snags: >-
    Play the scene until one of you names a Snag: a problem small enough to tackle on the spot.
    {% if spoken %}Tell it, then {{ say('snag') }}.
    {%- else %}To name it, {{ do('snag', text='the oven is on fire') }}{{ '' if tapped else ' or the like' }}.
    For a ready-made one, {{ do('stock') }}.{% endif %}
  ask_snag: >-
    {% if spoken %}{{ seats|listed }}, play on until {{ say('snag') }}.
    {%- else %}{{ seats|listed }}, your line, or {{ do('snag') }}{{ '' if tapped else ' to name the problem' }}.{% endif %}
  hint_problem: "{{ seat }}, is that the Snag? If so, {{ do('problem') }}."
  snag: "{% if text %}The Snag: {{ text|closed }}{% endif %}"
  teach_rolling: >-
    Rolling means helping. The highest die tells how it turns out, and matching dice click. If the
    Snag is too slight, {{ do('object') }}.
  ask_roll: >-
    {% if quote and not spoken %}The Snag: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seats|listed }}, roll{{ '' if spoken and familiar|default(false) else ' to help with the Snag' }}{{ ', oppose' if opposed }} or pass?
  no_sides: Opposed sides are off. The option is called opposed.
  rolled: >-
    {% for seat, die in rolls.items() %}{{ seat }} {{ 'rolls ' if loop.first }}{{ die }}{{ '.' if loop.last else ', ' }}{% endfor %}
  click: >-
    {{ names|listed }} click on {{ numbers|listed }}{{ ', making %d' % total if total > numbers|length }}.
  teach_no_click: No dice match, so nobody clicks this time.
  teach_clicks: Each click is a die for that pair's True Love roll. With few, love is unlikely.
  ask_outcome: >-
    {% if quote and not spoken %}The Snag: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seat }}, how does the Snag turn out?
  ask_wonder: >-
    {% if quote and not spoken %}The Snag: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seats|listed }}, what wonderful thing do {{ names|listed }} do to settle the Snag?
  ask_unsolved: >-
    {% if quote and not spoken %}The Snag: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seats|listed }}, tell how the Snag goes unsolved.
  ask_split: >-
    {% if quote and not spoken %}The Snag: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seats|listed }}, you tied across sides. Agree how the Snag turns out, or {{ decider }} decides.
  ask_click: "{{ seats|listed }}, what brings {{ names|listed }} closer?"

  objection: >-
    {{ seat }} objects to {{ 'the Snag' if about == 'snag' else subject ~ ' walking in' if about == 'entry' else subject }}.
  ask_vote: >-
    {% if quote %}In dispute: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seat }}, does {{ 'the Snag' if about == 'snag' else subject ~ "'s reason for walking in" if about == 'entry' else subject }}
    stand? Uphold, overturn or abstain.
  upheld: It stands.
  overturned: >-
    {% if about == 'snag' %}Too slight. Narrate it away, and play on.
    {%- elif about == 'entry' %}{{ subject }}'s character is not in this scene after all.
    {%- else %}{{ subject }} is off the list.{% endif %}

  # The table's own dice
  teach_own_dice: >-
    Call your dice singly or all at once, as in {{ say('die', 4) }}. For a miscall, {{ do('undo') }}.
  ask_dice: >-
    {% set purpose = {'snag': ' for the Snag', 'date': ' for the date', 'love': ' for True Love'}.get(throw|default(none), '') -%}
    {% if left < count %}{{ seat }}, {{ 'the last die' if left == 1 else '%d more dice' % left }}{{ purpose }}?
    {%- elif secret %}{{ seat }}, roll {{ count }} dice{{ purpose }} out of sight, and give them from left to
    right. I will count only as many as your pool holds.
    {%- else %}{{ seat }}, roll {{ 'one die' if count == 1 else '%d dice' % count }}{{ purpose }}. What did you get?
    {%- endif %}{% if left == count %} Or {{ do('stock') if tapped else 'say "roll for me"' }}.{% endif %}
  die_called: "{{ seat }}: {{ die }}."

  # Dates
  ask_date: "{{ seat }}, {{ name }} asks you on a date. Accept or decline? Declining is free."
  date_declined: No date, then.
  no_second_date: After a declined date, this turn is an ordinary scene.
  date_begins: "{{ names|listed }} go on a date."
  teach_dates: >-
    Tell as much of it as the whole group is happy with; anything intimate stays offstage. Either of
    you can {{ do('goodnight') }} to have it end at the door.
  ask_date_line: >-
    {{ seats|listed }}, {{ 'play it out, then' if spoken else 'your line, or ' ~ verb }} {{ say('done') }} to end the date.
  chaste: This one ends at goodnight.
  veil: We draw a veil over the rest of the evening.
  goodnight: They say goodnight.
  date_rolled: >-
    {% if hands|length == 1 %}They roll {{ hands[0]|listed }}.
    {%- else %}{{ seats[0] }} rolls {{ hands[0]|listed }}; {{ seats[1] }} {{ hands[1]|listed }}.{% endif %}
  ask_good_date: "{{ seats|listed }}, the date went well. What stays with them the next day?"
  ask_quiet_date: "{{ seats|listed }}, no new click, and nothing lost. How did the date go?"

  # True Love
  ready_to_search: Ready for the ending? Anyone from that scene can {{ do('declare') }} to call it.
  declared: >-
    {{ seat }} declares the search for True Love.{{ '' if at_once else ' First we finish the round.' }}
  no_clicks_to_declare: >-
    Nobody has clicked yet, so True Love is unlikely. More scenes and dates would add dice.
  no_declaring: >-
    {{ 'The search has been declared already.' if already else
    'Only someone who was in the last scene can declare, before the next is framed.' }}
  search_begins: It is time for True Love. Each of you names one character, and all are revealed together.
  ask_lock: Everyone fix in silence whom your character wants, and keep to it on your honour. Then {{ 'say "ready"' if spoken else do('ready') }}.
  ask_love: >-
    {{ seat }}, whom does your character want?
    {{ names|numbered }}; or pass.
  sealed: Sealed.
  sealed_count: "{{ count }} of {{ total }} sealed."
  seal_again: Someone has left, so everyone chooses again.
  named: "{{ names[0] }} {{ 'wants ' ~ names[1] if names|length > 1 else 'names nobody' }}."
  teach_trying: >-
    A couple who both agree show each other their hearts, and roll for a pair. They get a die for each
    click, each Deal Maker met and a mutual choice. One Deal Breaker halves that, and two leave none.
    {{- ' A refusal is never announced.' if private }}
  ask_try: "{{ seat }}, try for True Love with {{ name }}? Yes or no."
  try_again: Anyone may now try with someone new. If you all pass, the story ends.
  ask_try_again: >-
    {{ seat }}, whom do you ask to try{{ ', even if it ends your romance' if attached }}?
    {{ names|numbered }}; or pass.
  ask_choose_again: >-
    {% if names %}{{ seat }}, you are asked to try{{ ', which would end your romance' if attached }}. Accept whom?
    {{ names|numbered }}; or pass.
    {%- else %}{{ seat }}, nobody has asked you this time. Say pass, so that the others cannot tell.{% endif %}
  advance_try: Once the names are out, with whom will you try for True Love?
  advance_choose: >-
    If you are asked to try{{ ', which would end your romance' if attached }}, whom will you accept?
  will_try_only: "{{ 'Only ' ~ names[0] if names else 'Nobody' }}"
  will_try_anyone: "{{ names[0] ~ ' or anyone' if names else 'Anyone' }} who wants me"
  break_up: "{{ names|listed }} break up."
  trying: "{{ names|listed }} try for True Love."
  attempt_so_far: "{% if clicks %}They have clicked {{ {1: 'once', 2: 'twice'}.get(clicks, '%d times' % clicks) }}.{% endif %}"
  ask_moment: >-
    {{ seats|listed }}, before the dice: where are you, and who speaks first?
    {%- if spoken %} Then {{ say('done') }}.{% else %} Or {{ do('pass') }}.{% endif %}
  ask_friends: >-
    {{ seats|listed }}, what have you seen between {{ names|listed }}?
    {%- if spoken %} Then {{ say('done') }}.{% else %} Or {{ do('pass') }}.{% endif %}
  ask_second_try: >-
    {{ seats|listed }}, what makes {{ names|listed }} try, after all that?
    {%- if spoken %} Then {{ say('done') }}.{% else %} Or {{ do('pass') }}.{% endif %}
  # Saved games hold this line.
  teach_retrying: Give this one more room in the story.
  heart: >-
    {{ name }}'s cards: {{ cards|listed }}.{% if maker %} Deal Maker: {{ maker }}.{% endif %}
    {%- if breaker %} Deal Breaker: {{ breaker }}.{% endif %}
  pool: >-
    {% set dice_for = [clicks and clicks|count('click'), mutual and 'a mutual choice',
    makers and makers|count('Deal Maker')]|select|list -%}
    They have {{ dice_for|listed or 'nothing in their favour' }}
    {{- (', halved by a Deal Breaker' if breakers == 1 else ', against 2 Deal Breakers') if breakers and dice_for }}:
    {{ '%d dice' % size if size > 1 else 'one die' if size else 'no dice' }}
    {%- if dice %}. They roll {{ dice|listed }}{% elif size %}, which cannot pair{% endif %}.
  true_love: >-
    True Love! It is {{ rating }} out of 6: {{ ['uneasy and troubled', 'rocky', 'workable', 'happy',
    'deeply fulfilling', 'perfect for life'][rating - 1] }}.
  not_this_time: It is not True Love this time.
  ask_romance: "{{ seats|listed }}, how does the romance of {{ names|listed }} begin?"
  ask_parting: "{{ seats|listed }}, it is not to be for {{ names|listed }}. What happens?"
  ask_last_couple: "{{ seats|listed }}, one closing line for {{ names|listed }}."
  ask_last_single: "{{ seat }}, one closing line for {{ names[0] }}."
  together: "{{ names|listed }} are together, at {{ rating }} out of 6."
  single: "{{ names|listed }} {{ 'is' if names|length == 1 else 'are' }} single."
  the_end: >-
    The end.{% if not spoken %} For the whole story, {{ do('recap') }}.
    {%- if not open %} If you would like to show your cards, {{ do('reveal') }}.{% endif %}{% endif %}

  # Status
  status_round: >-
    Round {{ round }}{{ ', the last' if last }}.{% if here %} In this scene: {{ here|listed }}.{% endif %}
  status_qualities: >-
    Qualities:{% for label, meaning in qualities %} {{ label }}
    {{- ' (' ~ meaning ~ ')' if meaning and not spoken }}{{ '.' if loop.last else ',' }}{% endfor %}
  status_clicks: "{{ names|listed }} have {{ numbers|length|count('click') }}, on {{ numbers|listed }}."
  status_no_clicks: "{{ 'No other pair has' if any else 'Nobody has' }} clicked yet."

  # Ideas: questions, never story
  idea_qualities: "Some ideas: {{ ideas|listed }}."
  idea_names: "Some ideas: {{ ideas|listed }}."
  idea_setting: "{% if setting %}Think of {{ setting|brief|quoted_sentence }}{% endif %}"
  idea_scene:
    - "{{ render('idea_setting', setting=setting|default(none)) }} What has {{ names[0] }} agreed to organise, and regretted?"
    - "{{ render('idea_setting', setting=setting|default(none)) }} Where would {{ names[0] }} and {{ names[1] }} be surprised to meet?"
    - "{{ render('idea_setting', setting=setting|default(none)) }} What does {{ names[1] }} have to celebrate this week?"
    - "{{ render('idea_setting', setting=setting|default(none)) }} What does {{ names[0] }} need several pairs of hands for?"
  idea_snag:
    - "{{ render('idea_setting', setting=setting|default(none)) }} What has {{ names[1] }} mislaid?"
    - "{{ render('idea_setting', setting=setting|default(none)) }} Who would {{ names[0] }} least like to turn up?"
    - "{{ render('idea_setting', setting=setting|default(none)) }} What is about to break, spill or start early?"
  idea_story:
    - "{{ render('idea_setting', setting=setting|default(none)) }} What does {{ names[0] }} notice about {{ names[1] }} for the first time?"
    - "{{ render('idea_setting', setting=setting|default(none)) }} What would {{ names[0] }} be embarrassed to admit here?"
    - "{{ render('idea_setting', setting=setting|default(none)) }} What small kindness does {{ names[1] }} do without being asked?"
