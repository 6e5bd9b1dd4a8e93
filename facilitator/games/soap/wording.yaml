title: Soap
blurb: a half-hour soap opera, told one sentence at a time

speech:
  typed_by_name: [join, claim]
  # At one keyboard, private news waits until these phases are over.
  screen_waits_in: [casting, opening]
  list_items:
    - '(?!very|really|secretly|extremely|totally|utterly)\w{2,}(?:ous|ful|ive|ish|less|ic|y|ent|ant|ble|al)'
    - vain|rich|poor|broke|cruel|kind|mean|rude|shy|sly|smug|bold|cold|brave|proud|loud|sad|tall|short
    - smart|clever|bitter|evil|sweet|old|young|handsome|charming|cunning|paranoid|stubborn|drunk
    - dumb|dim|stupid|nice|hot|wild|calm|tough|weak|strong|wise|fierce|shrewd|blunt|dull|fake|harsh
    - meek|shallow|posh|quiet|sharp|stern|strict|suave|warm|wicked|spoiled|spoilt|scheming|desperate|insecure
    - tired|bored|tanned|tight|jaded|conceited|talented|determined|loving|caring|boring|controlling

options:
  minutes: the length of an episode; off counts 8 rounds instead
  rounds: end after this many rounds, in place of the clock
  patience: multiplies the clocks in a dialogue; off counts lines instead
  serial: episodes end on a cliffhanger, and the cast carries on
  hidden_goals: a goal stays private until one of its tokens is disputed
  friendly_cameo: a defender may wave a friendly sentence through for free
  hard_cut: traits stop counting once a bid to stop wins
  guess_every_turn: no limit on guesses at the same secret
  fresh_purse: in a serial, everyone starts each episode on 2 tokens

rules:
  characters: >-
    Each of you plays one larger-than-life character, with a short name, three traits, a goal, a
    link to someone else in the cast, and a secret. A shared surname is an easy link.
    Narrow traits are the most fun. A goal that
    touches your secret makes it easier to guess. All of it can change until the first sentence.
  turns: >-
    A turn is one sentence. Your first says who your character is, how they are and where. After
    that, a sentence either shows your own character acting, or makes something happen to someone
    else's. It must fit where the story last left them, and covering up a secret earns nothing.
    Then, in this order, come any contest, goal token, dialogue and guess.
  tokens: >-
    Everyone starts with 2 Plot Tokens, and whoever holds most at the end wins, alive or dead. A
    sentence that advances your goal and shows one of your traits earns 1. Showing all three
    traits in a dialogue earns 3. A sentence against someone earns nothing.
  contests: >-
    A sentence that decides what another character does, or what happens to them, is a contest.
    Naming or phoning them is not. Its author bids at least 1. The defender need only match; the
    author must go higher. Only the winner pays. A winning defender keeps the event and rewords
    how it turns out, without harming or directing anyone else.
  dialogues: >-
    After a sentence about your own character you may play out a dialogue, with supporting cast
    or with another player who is nearby or on the phone. Whoever opens it owes one trait and a
    clue to their secret. Any speaker who shows all three traits earns 3 tokens at its end. Others
    may bid to stop it, and anyone may bid more to continue. Only the highest bidder pays. Once
    stopped, it has thirty seconds left, or one more line each when there is no clock.
  secrets: >-
    At the end of your turn you may guess one secret, once for each player in an episode. Its
    owner says only right or wrong, and the essential fact is enough. A right guess exposes the
    character, and from then on they can be killed for good.
  death: >-
    The author says before bidding that a sentence is lethal. If it stands, an exposed character
    dies, and an unexposed one survives but sits out two turns. While out you can vote, but not
    bid, guess, talk or be targeted. A dead character's tokens still count.
  objections: >-
    A claim stands unless someone objects before the next sentence. You can object to a goal
    token, a dialogue's reward, a rewording, a sentence that makes no sense, or its being called
    lethal. All but the claimant vote, and only a majority overturns it. Tokens claimed wrongly
    are lost, with 1 more.
  series: >-
    A serial episode ends when someone calls "to be continued" after time is up. An open contest
    is frozen until the next episode. Tokens and secrets carry over. A dead character can be
    replaced, or revived for 3 tokens. The finale ends by the clock, and most episodes won takes
    the series.
  rulings: >-
    Where the rulebook is silent, this table plays as follows. Goals are public. A sentence earns
    at most 1 token. Nobody goes into debt. A contest has one defender, and opens at 1 or more.
    Whoever cannot bid gives way. Dialogue rewards are paid at the end, and an opener who gave no
    clue earns none. A dialogue winds down by itself after 3 minutes or 12 lines. When time is up,
    the active player finishes their turn, but opens no dialogue. Ties share the win. Two rounds of
    passes end the episode, as does a cast of fewer than two. A newcomer sits last, with 2 tokens.
    A leaver's tokens still count.

phase_rules:
  casting: characters
  opening: turns
  sentence: turns
  scene: turns
  contest: contests
  rewording: contests
  invitation: dialogues
  dialogue: dialogues
  auction: dialogues
  wind_down: dialogues
  guess: secrets
  dispute: objections
  cliffhanger: series
  intermission: series
  over: tokens

lines:
  # Making a character
  welcome: >-
    This is Soap: you tell a soap opera together, one sentence each. You earn Plot Tokens by
    playing your character, spend them to meddle with the others, and win by keeping the most.
    First, everyone makes a character{{ '; it plays best with three or more' if few }}.
  ask_name: >-
    {{ seat }}, name your character, like Rex. Or {{ 'say "stock"' if spoken else do('stock') }}
    {%- if renaming is not defined %} for a ready-made name, or
    {{ '"quick"' if spoken else say('quick') }} for a whole character{% endif %}.
  # A line that starts with brief_ is how a speaker puts the same question to the next seat.
  brief_ask_name: "{{ seat }}, name your character."
  brief_ask_traits: "{{ seat }}, {{ count|count('trait') }} for {{ name }}."
  brief_ask_goal: "{% if not hidden %}{{ seat }}, what does {{ name }} want?{% endif %}"
  ask_traits: >-
    {% if count == 3 %}{{ seat }}, give {{ name }} three traits, like: vain, nosy, broke.
    {%- else %}{{ seat }}, {{ count }} more {{ 'trait' if count == 1 else 'traits' }} for
    {{ name }}, like: nosy{{ ', broke' if count > 1 }}.{% endif %}
    Or {{ 'say "stock"' if spoken else do('stock') }}.
  ask_goal: >-
    {% set rest = ', or %s for all the rest' % ('"quick"' if spoken else say('quick')) if more|default(false) else '' -%}
    {% if on_paper %}{{ seat }}, write down what {{ name }} wants, like a vineyard, unseen. Then {{ 'say "ready"' if spoken else do('ready') }}.
    {%- elif unwritten|default(false) %}{{ seat }}, write down what {{ name }} wants, like a vineyard, unseen, and say
    "ready". Or say "stock", and I will give you a goal in private.
    {%- elif spoken and not hidden %}{{ seat }}, what does {{ name }} want? A vineyard, revenge? Leave your secret out.
    Or say "stock"{{ rest }}.
    {%- elif hidden %}{{ seat }}, what does {{ name }} want? A vineyard, revenge? It stays hidden unless disputed.
    Or {{ do('stock') }}.
    {%- else %}{{ seat }}, what does {{ name }} want? A vineyard, revenge? It is public, so leave your secret
    out. Or {{ do('stock') }}{{ rest }}.{% endif %}
  link_is_a_name: A link says what {{ name }} is to {{ other }}, such as twin, ex or lawyer.
  ask_link: >-
    {{ seat }}, what is {{ name }} to {{ other.name or other.seat ~ "'s character" }}?
    Twin, ex, lawyer? Or {{ 'say "stock"' if spoken else do('stock') }}.
  ask_secret: >-
    {% if on_paper %}{{ seat }}, invent {{ name }}'s secret, like a twin. Don't say it; I never need it. Then
    say "ready".{% elif unwritten|default(false) %}{{ seat }}, invent {{ name }}'s secret, like a twin. Keep it to
    yourself and say "ready". Or say "stock", and I will give you one in
    private.{% else %}{{ seat }}, what is {{ name }}'s secret? A twin, a crime? Nobody else will see it. Or
    {{ do('stock') }}, or {{ say('ready') }} if it is on paper.{% endif %}
  supplied: >-
    {% if not spoken or parts|length == 1 %}
    {%- for part, words in parts.items() %}{{ part|capitalize }}: {{ words|listed }}. {% endfor %}{% endif %}
  your_secret: "{{ name }}'s secret: {{ text|closed }}"
  secrets_wait: >-
    I will show each of you your secret after the opening sentences. To see or change yours sooner,
    {{ do('me', by=seat) }}.
  your_goal: "{{ name }}'s goal: {{ text|closed }}"
  renamed: From now on, {{ was }} is called {{ name|closed }}
  cast: >-
    {{ seat }} plays {{ name }}: {{ traits|listed }}.
    {%- if link %} {{ link.how|relation(link.name or link.seat)|closed }}{% endif %}
    {%- if goal %} Goal: {{ goal|closed }}{% endif %}
  goes_first: "{{ seat }} goes first."
  trait_repeated: The three traits must differ.
  no_changes: >-
    {{ 'Characters are fixed once the story has begun.' if begun else
    'To replace part of a finished character, ask for it first, as in ' ~ say('change', 'secret') ~ '. Each part can change once.' }}

  # Turns
  length: >-
    An episode lasts {{ rounds|count('round') if rounds else minutes|count('minute') if minutes else '8 rounds' }}.
    For a shorter one, say "let's play 15 minutes" or "let's play 4 rounds".
  teach_episode: >-
    Everyone has 2 Plot Tokens. The episode lasts
    {{ rounds|count('round') if rounds else minutes|count('minute') ~ ' from the first sentence' }}.
  ask_opening: >-
    {{ seat }}, in one sentence: who is {{ name }}, how are they, and where?
    {%- if spoken %} End with {{ say('done') }}.{% endif %}
  brief_ask_opening: "{{ seat }}, one sentence to bring on {{ name }}."
  teach_sentence: >-
    {% set author = none if spoken else seat|default(none) -%}
    From now on, a sentence may earn or cost. If it advances your goal and shows a trait,
    {{ do('claim', trait, by=author) }}{{ ' straight after it,' if not spoken }} for a token. If it
    harms another character, {{ do('against', rival, by=author) }}; if it only directs them,
    {{ say('with', rival, by=author) }}.
  teach_talking: >-
    A sentence about your own character can lead to a dialogue, worth 3 tokens.
    {% if shared_input and not spoken and not asked|default(false) %}{{ seat }} can still {{ do('dialogue', by=seat) }},
    or {{ say('talk', rival, by=seat) }}.
    {%- else %}{{ seat }} can {{ do('dialogue') }}, or
    {{ say('talk', rival) }}.{% endif %}
  teach_guessing: >-
    {{ seat }}, after your sentence you may guess a secret, once for each player, as in
    {{ say('guess', rival, text=none if spoken else 'they are a spy') }}. To make a sentence
    lethal, {{ do('kill', rival) }}; only the exposed stay dead.
  teach_brevity: "A tip: keep scenery to a few words. The rest can come in later sentences."
  ask_sentence:
    - >-
      {% if skipped %}{{ skipped|listed }} {{ 'sits' if skipped|length == 1 else 'sit' }} out.
      {% endif %}{% if back %}{{ name }} is back. {% endif %}{{ seat }}, your
      {{ 'last ' if last_round }}sentence.
    - >-
      {% if skipped %}{{ skipped|listed }} {{ 'sits' if skipped|length == 1 else 'sit' }} out.
      {% endif %}{% if back %}{{ name }} is back. {% endif %}{{ seat }}, what happens
      {{ 'in your last scene' if last_round else 'next' }}?
  ask_more: >-
    {{ seat }}, anything more for that sentence?
    {%- if moves %} {% for move in moves if move in ('claim', 'against', 'dialogue', 'guess') %}
    {{- label(move) if loop.first else label(move)|lower }}, {% endfor %}or {{ say('done') }}.
    {%- else %} If not, {{ do('done') }}.{% endif %}
  sentence: "{% if text %}{{ seat }}: {{ text }}{% endif %}"
  turn_passed: "{{ seat }} passes."
  goal_token:
    - "{{ seat }} earns a token for {{ trait }}, and has {{ has }}."
    - "A goal token for {{ seat }}, who showed {{ trait }}. That makes {{ has }}."
  new_goal: "{{ name }} has a new goal: {{ goal|closed }}"
  no_moves_yet: An opening sentence has no tokens, contests, dialogues or guesses.
  no_sentence: >-
    That follows a sentence of your own.
    {%- if author and shared_input and not spoken %} If this is {{ author }},
    {{ do(move, pick, by=author) }}.
    {%- elif mine and not spoken %} Send the sentence first, and then {{ do(move, pick) }}.{% endif %}
  too_late: >-
    It is too late for that. A turn goes: sentence, contest, goal token, dialogue, guess, with one
    of each.
  no_reward_for_harm: A sentence against someone earns no token and opens no dialogue.
  not_yourself: That needs another player's character.
  out_of_play: >-
    {{ seat }} {{ 'is away' if away else 'is out of this episode' if dead else 'is sitting out'
    if down else 'has not entered the story yet' }}.

  # Contests
  aimed: "{{ seat }}'s sentence {{ 'is against' if negative else 'involves' }} {{ name }}."
  lethal: >-
    It is lethal: if it stands, {{ name }} {{ 'dies' if exposed else 'is out for two turns' }}.
  teach_contest: >-
    That starts a contest. The author bids first, the defender need only match, and only the
    winner pays.{% if apart %} {{ verb|capitalize }} {{ say('max', 2) }} in private, and I will bid up to that for you.{% endif %}
  ceiling_set: I will bid for you, only as needed, up to {{ amount }}, and then yield.
  ask_opening_bid: >-
    {% if quote and not spoken %}At stake: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seat }}, your bid{{ ' against ' ~ name if name is defined }}?
    {{ 'You have 1.' if most == 1 else '1 to %d.' % most }}
  bid: "{{ seat }} bids {{ amount }}."
  ask_match: >-
    {% if author is defined and not spoken %}At stake, for {{ author }}'s {{ 'lethal ' if lethal }}bid of {{ least }}:
    {{ quote|brief|quoted_sentence if quote else 'what happens to ' ~ name|closed }} {% endif -%}
    {% if least <= most %}{{ seat }}, match or yield?{% else %}{{ seat }}, you cannot match.
    Yield?{% endif %}{% if cameo %} Or {{ do('allow') }}, which is free.{% endif %}
  ask_raise: >-
    {% if quote and not spoken %}At stake: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seat }}, raise to {{ least }}{{ ' or more' if most > least }}
    {{- ' against ' ~ name if name is defined }}, or yield?
  cannot_bid: "{{ seat }} cannot afford to go on."
  sentence_stands:
    - It happens as told. {{ seat }} pays {{ price }}, and has {{ has }}.
    - The sentence stands. {{ seat }} pays {{ price }}, and has {{ has }}.
  defended: "{{ seat }} wins, pays {{ price }}, and has {{ has }}."
  waved_through: "{{ seat }} waves it through, and nobody pays."
  aim_dropped: The contest lapses. Nobody pays, and {{ name }} is untouched.
  ask_rewording: >-
    {% if quote and not spoken %}The sentence was: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seat }}, keep the event, but tell how it ends instead.
    {%- if spoken %} Then {{ say('done') }}.{% endif %}
  reworded: "{% if text %}{{ seat }}: {{ text }}{% endif %}"
  harmless: It happens, but harmlessly.
  struck_down: >-
    {{ name }} survives, as anyone with a secret does, but {{ seat }} sits out
    {{ turns|count('turn') }}.
  killed: >-
    {{ name }} is dead. {{ seat }} takes no more turns in this episode, but still votes, and their tokens
    still count.
  spared: "{{ name }} is unharmed after all."
  no_tokens: >-
    {{ seat }} has no tokens to bid, so cannot start a contest or harm anyone. To take back a
    sentence already told, {{ do('undo') }}.
  nothing_to_bid_on: >-
    There is nothing to bid on. A contest starts with a sentence and {{ say('against') }}.
  bad_bid: >-
    {% if has < least %}A bid must be at least {{ least }}, and {{ seat }} has {{ has }}.
    {%- elif has == least %}The only bid open to {{ seat }} is {{ least }}.
    {%- else %}A bid must be a whole number from {{ least }} to {{ has }}.{% endif %}

  # Dialogues
  ask_invitation: "{{ seat }}, {{ host }} wants a dialogue, in person or by phone. Accept or decline?"
  declined: "{{ seat }} declines. {{ host }} may still talk to supporting cast."
  dialogue_opens: "{{ names|listed }}{{ ' talk' if names|length > 1 else ' talks' }}."
  teach_dialogue: >-
    The opener owes a trait and a clue to their secret. When a line shows a trait,
    {{ do('show', trait, by=none if spoken else seat|default(none)) }}{{ ' straight after it' if not spoken }}; all three earn 3 tokens.
    Once your clue is out, {{ do('clue') }}. Others can bid to stop you, as in
    {{ say('stop', 1, by=rival) }}.
  ask_line: "{{ seat }}, your line in the dialogue, or {{ do('done') }}."
  ask_reply: "{{ seat }}, your line in the dialogue."
  ask_dialogue_done: >-
    {{ seat }}, {{ 'claim what you showed' if silent else 'play out the dialogue' }}, then {{ say('done') }}.
  dialogue_line: "{{ seat }}: {{ text }}"
  trait_shown: >-
    {{ seat }} shows {{ trait }}.{% if left %} Left:
    {{ left|numbered }}.
    {%- else %} That is all three.{% endif %}
  clue_noted: Noted.
  dialogue_duties: >-
    {{ seat }}, you still owe {{ 'a trait and a clue' if trait and clue else 'a trait' if trait
    else 'a clue' }}.{% if clue %} If the clue is out, {{ do('clue') }}: there is no reward
    without one.{% endif %}
  auction_bid: "{{ seat }} bids {{ amount }} to {{ 'stop' if stop else 'continue' }}."
  teach_auction: Each bid must be higher, and on the other side. Only the last bidder pays.
  ask_auction: >-
    {% if third_trait_of and least == 1 %}Last chance to stop {{ third_trait_of }}. {% endif -%}
    {{ seats|listed }}, bid {{ least }} to {{ move }} the dialogue, or pass?
  bid_passed: "{{ seat }} passes."
  done_after_bidding: The dialogue will close once the bidding does.
  no_bids: No bids.
  dialogue_stopped: "{{ seat }} stops the dialogue, pays {{ price }}, and has {{ has }}."
  dialogue_kept: "{{ seat }} keeps it going, pays {{ price }}, and has {{ has }}."
  trait_cut: "{{ seat }}'s third trait came too late."
  winding_down: >-
    {{ speakers|listed }}, {% if seconds %}{{ seconds }} seconds to finish.
    {%- else %}one more line{{ ' each' if speakers|length > 1 }}.{% endif %}
  last_claims: Time. No more lines.
  dialogue_over: "The dialogue ends{{ '' if paid else ', with no reward' }}."
  reward: "{{ seat }} earns {{ reward }} for all three traits, and has {{ has }}."
  no_bids_now: >-
    {{ 'The dialogue is already closing.' if for_good else 'A bid to continue has just won, so let it run a little.' }}
  no_more_traits: Traits stopped counting when the dialogue was cut.
  trait_counted: That trait has already counted.
  line_first: Write the line first. Each line can show one trait.
  no_time: Time is up, so no new dialogue can start.

  # Guesses
  guessed: >-
    {{ seat }} guesses {{ name }}'s secret{% if text %}: {{ text|closed }}{% else %}, aloud.{% endif %}
  teach_judging: The owner judges. The essential fact is enough, and no hints are owed.
  ask_verdict: >-
    {% if quote %}{{ seat }}, is {{ guesser }}'s guess right or wrong: {{ quote|quoted }}?
    {%- elif spoken %}{{ guesser }}, say your guess. {{ seat }}, then answer {{ say('right') }} or
    {{ say('wrong') }}.
    {%- else %}{{ seat }}, is {{ guesser }}'s spoken guess at your secret right or wrong?{% endif %}
  exposed: Right! {{ name }} is exposed, and can now be killed for good.
  secret_safe:
    - Wrong. {{ name }}'s secret is safe.
    - Wrong. {{ name }} keeps the secret.
  guess_withdrawn: The guess is withdrawn, and can be made again.
  already_exposed: "{{ name }} is already exposed."
  already_guessed: "{{ seat }} has had their one guess at {{ name }} this episode."

  # Disputes
  teach_objecting: Anyone who doubts a claim can {{ do('object') }} before the next sentence.
  objection: >-
    {{ seat }} objects to {{ claimant }}'s
    {{ {'lethal': 'calling it lethal', 'token': 'goal token', 'partner_reward': 'reward'}.get(grounds, grounds) }}.
  goal_checked: >-
    {% if goal %}The goal is: {{ goal|closed }}{% else %}{{ seat }}, read out your goal.{% endif %}
  teach_voting: The others vote, and it takes a majority to overturn.
  ask_vote: >-
    {% if quote %}In dispute: {{ quote|brief|quoted_sentence }} {% endif -%}
    {{ seat }}, {% if grounds == 'lethal' %}is {{ claimant }}'s sentence really lethal
    {%- else %}does {{ claimant }}'s {{ {'token': 'goal token', 'reward': 'reward for the dialogue',
    'partner_reward': 'reward for the dialogue'}.get(grounds, grounds) }}
    {{- ' for ' ~ trait if trait|default(none) }} stand{% endif %}?
    Uphold, overturn or abstain.
  upheld: It stands.
  overturned: >-
    Overturned.{% if grounds == 'sentence' %} {{ seat }}'s sentence is struck from the story.
    {%- elif grounds == 'rewording' %} {{ seat }}'s rewording is struck; the next is final.
    {%- elif grounds == 'lethal' %} It is not lethal.{% endif %}
  forfeit: "{{ seat }} loses what was claimed and 1 more, and has {{ has }}."
  no_objection: >-
    {{ 'Objections wait until this is over.' if later else
    "There is nothing of another player's to object to. Each claim can be disputed once, before the next sentence." }}

  # Endings
  minutes_left: "{{ minutes|count('minute') }} left."
  time_up: Time is up. {{ seat }}'s turn is the last.
  cast_too_small: Fewer than two characters are left, so the episode ends.
  all_passed: Everyone has passed twice, so the episode ends.
  scores: >-
    {{ 'Episode %d' % episode if episode else 'Final tokens' }}:
    {%- for seat, tokens in scores.items() %} {{ seat }} {{ tokens }}{{ '.' if loop.last else ',' }}{% endfor %}
    {{ winners|listed }} {{ 'wins' if winners|length == 1 else 'share the win' }}.
  chart: >-
    Episodes won:
    {%- for seat, count in wins.items() %} {{ seat }} {{ count }}{{ '.' if loop.last else ',' }}{% endfor %}
  series_won: >-
    {{ winners|listed }} {{ 'takes' if winners|length == 1 else 'share' }} the series, with
    {{ wins[winners[0]]|count('episode') }}.
  the_end: >-
    The end.{% if not spoken %} For the whole story, {{ do('recap') }}. If you would like to tell
    your secret, {{ do('reveal') }}.{% endif %}

  # Series
  cliffhangers_open: >-
    Time is up, but a serial ends on a cliffhanger. Whoever spots one,
    {{ do('cliffhanger') }}.
  no_cliffhanger: >-
    {{ 'It is too early: a cliffhanger can be called once time is up.' if serial else
    'Only a serial episode ends on a cliffhanger, and never the finale.' }}
  ask_cliffhanger: >-
    {{ seat }}, we have overrun. Give one closing line that leaves us hanging.
    {%- if spoken %} Then {{ say('done') }}.{% endif %}
  to_be_continued: "To be continued!{{ ' The contest is frozen until next time.' if frozen }}"
  ask_next_episode: >-
    The series is saved. When you are ready, {{ do('next') }} for another episode, or
    {{ say('finale') }} for the last.
  episode_begins: "Episode {{ number }}{{ ', the finale' if finale }}."
  finale: This episode is the finale, so it ends by the clock.
  ask_revival: >-
    {{ seat }}, {{ name }} is dead. {% if affordable %}For {{ price }} tokens,
    {{ 'tell us how they survived, then say' if spoken else 'write how they survived' }}
    {{- ' ' ~ say('revive') if spoken }}. Or{% else %}Reviving costs {{ price }} tokens, so{% endif %}
    {{ do('recast') }} to start afresh on 2.
  revived: "{{ name }} lives! {{ seat }} has {{ has|count('token') }}, and needs a new secret."
  no_revival: Reviving costs {{ price }} tokens, and you have {{ has }}.
  contest_thaws: >-
    The frozen contest resumes. {{ author }} has bid {{ bid }}, and {{ defender }} {{ defence }}.
  contest_dropped: The frozen contest is dropped, at no cost, since one side is away.

  # Status
  status_clock: >-
    {{ 'Episode %d, round' % episode if episode else 'Round' }} {{ round }}
    {{- ' of %d' % rounds if rounds }}{% if minutes is not none %},
    {{ minutes|count('minute') }} left{% endif %}.
  status_seat: >-
    {{ seat }} has {{ tokens|count('token') }}
    {%- if not ready %} and is making a character.{% else %} and plays {{ name }}:
    {{ traits|listed }}.
    {%- if link %} {{ link.how|relation(link.name or link.seat)|closed }}{% endif %}
    {%- if goal %} Goal: {{ goal|closed }}{% endif %}{% endif %}
    {%- if dead %} Dead.{% elif exposed %} Exposed.{% endif %}{{ ' Sitting out.' if sitting_out }}
    {{- ' Away.' if away }}{% if guessed %} Has guessed at {{ guessed|listed }}.{% endif %}
  link_to_them: "{{ name }}: {{ link.how|relation(link.name or link.seat)|closed }}"
  status_contest: >-
    {{ 'Lethal contest' if lethal else 'Contest' }}: {{ author }} has bid {{ bid }}, and
    {{ defender }} {{ defence }}.
  status_dialogue: >-
    Traits shown in this dialogue:
    {%- for seat, count in counts.items() %} {{ seat }} {{ count }}{{ '.' if loop.last else ',' }}{% endfor %}
  status_winners: "{{ winners|listed }} won."

  # Ideas: questions, never story
  idea_part: "Some ideas: {{ ideas|join('; ') }}."
  no_stock_on_paper: >-
    Everyone would hear what I chose. {{ render('idea_on_paper', part=part) }}
  idea_on_paper: >-
    {{ 'Think of something they would hate the family to learn: a crime, a debt, a false name.'
    if part == 'secret' else 'Think of something they could win, buy, ruin or inherit.' }}
  idea_opening:
    - Where would {{ name }} least like to be seen this morning?
    - What is {{ name }} holding when the camera finds them?
    - What has kept {{ name }} awake all night?
  idea_sentence:
    - How could being {{ trait }} bring {{ name }} a step nearer their goal?
    - What is the worst thing that could happen to {{ rival }} right now?
    - Who has just arrived at {{ name }}'s door, and what do they want?
    - What does {{ name }} find that {{ rival }} meant to hide?
    - Whom would {{ name }} phone at a moment like this?
    - What does {{ name }} need to destroy before tonight?
  idea_sequel:
    - "Last we heard: {{ told|brief|quoted_sentence }} How could {{ name }} profit from that?"
    - "Last we heard: {{ told|brief|quoted_sentence }} What would someone {{ trait }} do about it?"
    - "Last we heard: {{ told|brief|quoted_sentence }} Whom does {{ name }} tell first?"
  idea_goal:
    - "{{ name }}'s goal: {{ goal|brief|closed }} How is {{ rival }} in the way?"
    - "{{ name }}'s goal: {{ goal|brief|closed }} What would someone {{ trait }} try first?"
    - "{{ name }}'s goal: {{ goal|brief|closed }} What does {{ rival }} have that would help?"
  idea_dialogue:
    - What would someone {{ trait }} say here?
    - What does the other speaker want that {{ name }} will not give?
    - What does {{ name }} start to say, and then think better of?
