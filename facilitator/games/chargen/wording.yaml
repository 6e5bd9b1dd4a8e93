title: Char. Gen.
blurb: build one character together, and find out what game they are from

options:
  last_splurge: any cost up to 3 is allowed, even if the pool holds less
  no_limit: refunds go on after 20 qualities

rules:
  qualities: >-
    You are building one character together, for a role-playing game that nobody has chosen. A
    quality is anything found on a character sheet: a statistic, skill, power, bond, advantage or
    flaw. The next player prices it, then names the next one. The character is complete when the
    pool of 10 tokens is empty. Nobody wins.
  costs: >-
    A cost is 1, 2 or 3 tokens from the pool. A drawback costs minus 1 to minus 3, and returns
    tokens that were already spent. Every cost needs a reason that says something about the
    imagined game, and what it says is then true. It may not overturn anything established.
  challenges: >-
    Anyone may object to a cost once, before the next quality is named, and the pricer then
    explains. The cost stands unless the challenger cites a fact that it contradicts and most of
    the others vote to overturn it. The pricer then gives a new cost or reason, which is final.
  rulings: >-
    Where the rules are silent, this table plays as follows. Play goes round in joining order, and
    nobody prices their own quality. A cost is never 0, never more than the pool, and never fills
    the pool past 10. After 20 qualities there are no more refunds. An exact repeat is refused. A
    pass hands the move to the next player, and if all pass the sheet closes unfinished.

phase_rules:
  naming: qualities
  pricing: costs
  challenge: challenges
  vote: challenges
  closing: qualities
  over: qualities

lines:
  welcome: >-
    This is Char. Gen. You build one character together, with {{ pool }} tokens, for a game that
    nobody has chosen. The prices will tell you what game it is.
  ask_quality: >-
    {{ seat }}, {{ 'name any quality: a skill, a power, a flaw' if first else 'next quality' }}.
    {%- if first and spoken %} Then say {{ say('done') }}. Or {{ say('stock') }}.
    {%- elif first %} Or {{ do('stock') }}.{% endif %}
  quality: "{% if name %}{{ seat }} names: {{ name|closed }}{% endif %}"
  stock_quality: "From stock, for {{ seat }}: {{ name|closed }}"
  quality_repeated: The character has that quality already. An upgrade of it would do.
  passed: "{{ seat }} passes."

  teach_pricing: >-
    The next player prices it, with a reason that says something about the imagined game
    {%- if spoken %}.{% else %}, like: 2 because duels settle everything.{% endif %}
  teach_refunds: A drawback can cost minus 1 to minus 3, which gives spent tokens back.
  ask_cost: >-
    {% set it = quote|brief|quoted if quote else namer ~ "'s quality" if namer is defined else 'it' -%}
    {{ seat }}, {% if spoken %}tell us why, then the cost of {{ it }}
    {{- ', as in ' ~ say('cost', 1) if least > 0 else ', up to %d' % most if most < 3 }}.
    {%- else %}what does {{ it }} cost,
    {{ least if least == most else '%d to %d' % (least, most) }}, and why?{% endif %}
  reason: "{% if reason %}{{ seat }}: {{ reason }}{% endif %}"
  priced: >-
    {{ 'It costs %d' % cost if cost > 0 else 'It gives back %d' % -cost }}.
    {%- if pool %} {{ pool }} left.{% endif %}
  ask_text: >-
    {{ seat }}, {% if move == 'cost' %}why does {{ quote|brief|quoted if quote else 'it' }} cost {{ pick }}
    {%- else %}{{ label(move)|lower }}: in what words{% endif %}?
    Or {{ do('cancel') }}.
  own_quality: Nobody prices their own quality.
  bad_cost: A cost is 1, 2 or 3, or minus 1, 2 or 3.
  too_dear: Only {{ pool }} {{ 'remains' if pool == 1 else 'remain' }}.
  too_cheap: >-
    Only spent tokens can come back, and {{ spent or 'none' }} {{ 'has' if spent < 2 else 'have' }}
    been spent.
  refunds_over: After {{ count }} qualities, there are no more refunds.
  price_repeated: That is the price that was overturned. Change the cost, the reason or both.

  teach_challenging: Anyone who doubts a cost can {{ do('object') }} before the next quality.
  challenged: "{{ seat }} challenges {{ pricer }}'s cost."
  ask_explanation: >-
    {{ seat }}, explain your cost{{ ' of %d' % cost if cost is defined }}
    {{- ' for ' ~ quote|brief|quoted if quote }}.{% if spoken %} Then {{ say('done') }}.{% endif %}
  explained: >-
    The cost stands{% if hinted|default(false) %} for now{% elif facts %}, unless {{ seat }} cites a fact that it contradicts
    {%- if not said_before %}, by its number in the status, as in {{ say('cite', 1, by=seat) }}{% endif %}{% endif %}.
  hint_cite: >-
    {{ seat }}, the sheet also says {{ fact|brief|quoted_sentence }} If that is contradicted,
    {{ do('cite', pick if tapped or spoken else none) }}.
  cited: >-
    {{ seat }} says that it contradicts fact {{ number }}{% if fact %}: {{ fact|closed }}{% else %}.{% endif %}
  ask_vote: >-
    {% if not spoken and reason|default(none) %}The reason: {{ reason|brief|quoted_sentence }} {% endif -%}
    {% if not spoken and fact|default(none) %}The fact cited: {{ fact|brief|quoted_sentence }} {% endif -%}
    {{ seat }}, does {{ pricer }}'s cost{{ ' of %d' % cost if cost is defined }}
    {{- ' for ' ~ quote|brief|quoted if quote }} stand? Uphold, overturn or abstain.
  upheld: The cost stands.
  overturned: The cost is undone, and the pool is back to {{ pool }}. The next price is final.
  no_challenge: Another player's cost can be challenged once, before the next quality is named.

  entry: >-
    {{ number }}. {{ name.rstrip('.') if name else namer ~ "'s quality" }}, {{ 'cost %d' % cost if cost > 0 else 'refund %d' % -cost }}
    {%- if reason %}: {{ reason|closed }}{% else %}.{% endif %}
    {%- if explanation %} {{ explanation|closed }}{% endif %}
  unpriced: "Not yet priced: {{ (name or 'a quality named aloud')|closed }}"
  pool: "{% if pool %}{{ pool|count('token') }} left.{% endif %}"
  complete: >-
    The character is complete! {% if aloud|default(false) %}Go back over their qualities together.
    {%- else %}Here is the sheet, with what you learned of their game.{% endif %}
  unfinished: The sheet is closed, unfinished.
  ask_character: >-
    What is this character called? Mab, Unit Nine?
    {% if spoken %}Agree, then {{ say('done') }}. Or {{ say('stock') }}.{% else %}Or {{ do('stock') }}.{% endif %}
  ask_game: >-
    So what game was this? Give it a title, like Hive Law.
    {% if spoken %}Agree, then {{ say('done') }}. Or {{ say('stock') }}.{% else %}Or {{ do('stock') }}.{% endif %}
  titled: >-
    {% if character %}Character: {{ character|closed }} {% endif %}{% if game %}Game: {{ game|closed }}{% endif %}
  the_end: >-
    {% if character %}Character: {{ character|closed }} {% endif %}{% if game %}Game: {{ game|closed }} {% endif %}The
    end.{% if not spoken %} To see the sheet, {{ do('status') }}.{% endif %}

  idea_quality:
    - What can this character do that their neighbours cannot?
    - What do they carry everywhere?
    - Whom do they know, or owe?
    - What would their rivals say is wrong with them?
    - What number on their sheet is unusually high?
  idea_cost:
    - In what kind of game would this matter every session?
    - What would make this more trouble than it is worth?
    - How common is this, where the character comes from?
    - Which rule of the game does this let them bend?
  idea_quality_after:
    - The sheet has {{ earlier|brief|quoted_sentence }} What did it cost them to come by that?
    - The sheet has {{ earlier|brief|quoted_sentence }} What trouble does that bring?
    - The sheet has {{ earlier|brief|quoted_sentence }} What would nobody expect beside it?
    - The sheet has {{ earlier|brief|quoted_sentence }} What do they carry because of it?
  idea_cost_beside:
    - Would this matter more or less often than {{ earlier|brief|quoted }}?
    - In a game where {{ earlier|brief|quoted }} counts, which rule does this bend?
    - Is this rarer than {{ earlier|brief|quoted }}, where the character comes from?
