# What the referee answers when a player asks about the game. Plain text, which names no command.
# No example suggests a genre, since that is for the table to find.

length: 10 minutes

headings:
  qualities: Naming a quality
  costs: Setting its cost
  challenges: When you disagree
  rulings: The fine print

overview: >-
  You build one character together, for a role-playing game that nobody has chosen. One player names
  a quality, such as a skill or a flaw, and the next says what it costs from your 10 tokens, and
  why. Each reason becomes a fact about the imagined game. When the tokens run out the character is
  complete, and nobody wins or loses.

meanings:
  ask_quality: >-
    Name one thing for the character sheet, which the next player will price. It can be any skill,
    power, bond or flaw, such as: Never forgets a face.
  ask_cost: >-
    Say how many tokens this quality is worth, with a reason that becomes true of the imagined game.
    For example: 2, because everyone here wears a disguise.
  ask_text: >-
    I still need your words: the quality itself, or the reason for your cost. A reason becomes true
    of the imagined game, as in: Everyone here wears a disguise.
  ask_explanation: >-
    Someone doubts your cost, so say more about why it is right in this game; it stands unless it
    contradicts an earlier fact. For example: Anything that rare is worth a fortune. If they are
    right, you can change the cost instead.
  ask_vote: >-
    A player says that this cost contradicts an earlier fact. Uphold it if both can be true, or
    overturn it to have it priced again; it takes a majority to overturn.
  ask_character: >-
    The sheet is finished, so agree on a name that suits it, and one of you give it. For example:
    Mab Quillfeather.
  ask_game: >-
    Your reasons have described a role-playing game, so agree on what it is, and one of you give it
    a title. For example: Debts and Disguises.

terms:
  quality:
    means: >-
      A quality is anything found on a character sheet: a statistic, skill, power, bond, advantage
      or flaw.
  cost:
    means: >-
      A cost is the 1, 2 or 3 tokens that a quality takes from the pool. The more it matters in the
      imagined game, the more it costs.
    also: [price]
  pricer:
    means: >-
      The pricer is the player after whoever named a quality. They set its cost, and then name the
      next.
  reason:
    means: >-
      A reason says why a quality costs what it does, and becomes a fact about the imagined game.
    also: [justification]
  fact:
    means: A fact is a reason that someone has already given. No later reason may contradict it.
  refund:
    means: >-
      A refund is a cost of minus 1 to minus 3, for a drawback. It puts spent tokens back in the
      pool.
    also: [negative cost, minus]
  drawback:
    means: >-
      A drawback is a quality that does the character more harm than good. Its pricer may give it a
      refund.
    also: [flaw]
  token:
    means: >-
      Tokens are what you all spend on qualities. You share 10, and nobody has any of their own.
    also: [point]
  pool:
    means: >-
      The pool is the tokens that are left, of the 10 that you share. When it is empty, the
      character is complete.
  sheet:
    means: The sheet is the list of the character's qualities, with their costs and reasons.
    also: [character sheet]
  imagined game:
    means: >-
      The imagined game is the role-playing game that this character is from. Nobody chooses it:
      your reasons reveal it.
    also: [role-playing game]
  objection:
    means: >-
      An objection asks a pricer to explain their cost. The cost stands, unless it contradicts an
      earlier fact and the others vote it down.
    also: [object, challenge, dispute]
  cite:
    means: >-
      To cite is to name, by its number, an earlier fact that a cost contradicts. That starts a
      vote.
  upgrade:
    means: >-
      An upgrade is a stronger form of a quality that the character has. It is allowed, though an
      exact repeat is not.
