# What the referee answers when a player asks about the game. Plain text, which names no command.

length: 30 minutes

headings:
  characters: Making your character
  turns: What to do on your turn
  tokens: Earning Plot Tokens
  contests: Meddling with someone else
  dialogues: Playing out a dialogue
  secrets: Guessing a secret
  death: Killing off a character
  objections: When you disagree
  series: Playing a serial
  rulings: The fine print

overview: >-
  You tell a soap opera together, one sentence a turn, and each of you plays a character with a goal
  and a secret. You earn Plot Tokens by playing your character, and bid them to make things happen
  to the others. Guess someone's secret, and their character can be killed off. Whoever has the most
  tokens at the end wins, alive or dead.

meanings:
  ask_name: >-
    You play one larger-than-life character, and the others will use this name all game. Keep it
    short, such as Dolores or Rex Sterling.
  ask_traits: >-
    Traits are three words for what your character is like, and showing them in the story earns
    tokens. Narrow ones are the most fun, such as vain, nosy and broke.
  ask_goal: >-
    A goal is what your character is trying to get, and a sentence that brings it nearer can earn a
    token. It might be to take over the vineyard.
  ask_link: A link ties your character to another in the cast, such as twin, ex or lawyer.
  ask_secret: >-
    A secret is something that your character hides and the others try to guess; while it is safe,
    they cannot be killed for good. It might be that they forged the will.
  ask_opening: >-
    Your first sentence brings your character on: who they are, what state they are in, and where.
    For example: Rex wakes, badly hungover, on the deck of his yacht.
  ask_sentence: >-
    Add one sentence to the story, in which your character does something or something happens to
    someone else's. For example: Rich as he is, Rex buys the field next door.
  ask_more: >-
    Your sentence is told, and this is your last chance to follow it up with anything I listed, such
    as a token or a guess. If there is nothing, your turn ends.
  ask_opening_bid: >-
    Your sentence affects someone else's character, so you must offer tokens to make it stand. They
    need only match you, and you pay only if you win.
  ask_match: >-
    Someone has bid to make their sentence happen to your character. Match the bid to fight it, and
    if you win you pay and tell how it ends; yield, and it happens as told but costs you nothing.
  ask_raise: >-
    The defender has matched you, so your sentence stands only if you bid higher. If you yield, you
    pay nothing, and they tell how it ends.
  ask_rewording: >-
    You won the contest, so the event still happens but you decide how it turns out, without harming
    anyone else. For example: The car rolls off the pier, and lands on a barge of mattresses.
  ask_invitation: >-
    Another player wants your two characters to talk. Showing all three of your traits in it earns 3
    tokens, and declining costs nothing.
  ask_line: >-
    Say what your character says next, or finish the dialogue. Show your traits and slip in a clue
    to your secret, as in: Whose letters are those? I never forget a signature.
  ask_reply: >-
    Say what your character says next; showing all three of your traits in this dialogue earns 3
    tokens. A vain one might say: Do go on, I was only admiring my reflection.
  ask_dialogue_done: >-
    Act the dialogue out, and tell me each trait that you show, since all three earn 3 tokens.
    Whoever opened it also owes a clue to their secret, and says when it is over.
  ask_auction: >-
    Players are bidding tokens over whether this dialogue stops or goes on, and only the highest
    bidder pays. Passing is free.
  ask_verdict: >-
    Someone has guessed at your character's secret, and only you can judge it. If they have the
    essential fact they are right, and your character can be killed for good; your answer is final.
  ask_vote: >-
    Someone doubts what another player claimed, and the rest of you settle it. Uphold it if it seems
    fair, or overturn it if not; it takes a majority to overturn.
  ask_cliffhanger: >-
    The episode has run over, so end it on a tense moment whose outcome is open. For example: The
    door swings open, and there stands the man they buried.
  ask_next_episode: >-
    This episode is over, and the cast, tokens and secrets carry on. Start another whenever you
    like, or make it the finale, which ends the series.
  ask_revival: >-
    Your character died, so either start a new one with 2 tokens, or pay 3 to bring this one back.
    To do that, tell how they survived, as in: It was a waxwork in the car.

terms:
  plot token:
    means: >-
      Plot Tokens are both your score and what you bid with. Everyone starts with 2, and whoever
      holds most at the end wins.
    also: [token, point]
  goal token:
    means: >-
      A goal token is the 1 token that you may claim when your sentence both advances your goal and
      shows one of your traits.
    also: [claim]
  character:
    means: >-
      A character is the one person in the soap whom you play. They have a name, three traits, a
      goal, a secret and a link to the cast.
  trait:
    means: >-
      A trait is one of three words for what your character is like, such as vain. Showing traits
      in the story earns tokens.
  goal:
    means: >-
      A goal is what your character is trying to get. A sentence that advances it and shows a trait
      earns 1 token.
  link:
    means: A link ties your character to another in the cast, such as twin, ex or lawyer.
    also: [connection]
  secret:
    means: >-
      A secret is something that your character hides. Until someone guesses it, they cannot be
      killed for good.
  sentence:
    means: >-
      A sentence is your whole turn. It shows your own character acting, or makes something happen
      to someone else's.
    also: [turn]
  round:
    means: A round is one turn for each player.
  contest:
    means: >-
      A contest is the bidding over a sentence that affects someone else's character. The author
      bids first, the defender need only match, and only the winner pays.
  against:
    means: >-
      Against marks your sentence as harming another player's character. It starts a contest, and
      earns no token.
    also: [negative sentence, attack]
  cameo:
    means: >-
      A cameo is a sentence that decides what another player's character does, without harming them.
      It still starts a contest.
    also: [friendly sentence]
  author:
    means: >-
      The author is the player who told the sentence. To win a contest, they must bid more than the
      defender.
  defender:
    means: >-
      The defender is the player whose character a sentence affects. They need only match the
      author's bid.
  bid:
    means: A bid is the total of tokens that you offer to pay. You pay it only if you win.
  match:
    means: To match is to bid the same as the author, which is enough to put a defender ahead.
  raise:
    means: To raise is to bid more than the defender, as an author must to stay in the contest.
  yield:
    means: To yield is to give up a contest. You pay nothing, and the other player wins it.
    also: [give way, fold]
  maximum bid:
    means: >-
      A maximum bid is a private limit. I bid for you only as needed, up to that, and then yield.
    also: [max]
  rewording:
    means: >-
      A rewording is how a winning defender retells the sentence. The event stays and its outcome
      changes, without harming anyone else.
    also: [reword]
  dialogue:
    means: >-
      A dialogue is a conversation that you act out after a sentence about your own character.
      Showing all three traits in it earns 3 tokens.
    also: [dialog]
  opener:
    means: The opener is whoever starts a dialogue. They owe one trait and a clue to their secret.
  clue:
    means: >-
      A clue is a hint at your secret, as faint as you like, which you owe when you open a dialogue.
      Without one you earn nothing from it.
  reward:
    means: The reward is the 3 tokens for showing all three of your traits in one dialogue.
  stop bid:
    means: >-
      A stop bid offers tokens to cut a dialogue short before it pays. Anyone may bid more to
      continue, and only the highest bidder pays.
    also: [continue bid, auction]
  supporting cast:
    means: >-
      The supporting cast are people who belong to no player, such as a butler. You voice them
      yourself.
  guess:
    means: >-
      A guess is your try at another character's secret, at the end of your turn. It is free, and
      you usually get one at each player in an episode.
  exposed:
    means: >-
      Exposed means that a character's secret has been guessed, so they can now be killed for good.
    also: [expose, exposure]
  lethal:
    means: >-
      Lethal means that a sentence would kill. If it stands, an exposed character dies, and any
      other survives but sits out two turns.
    also: [kill]
  sitting out:
    means: >-
      Sitting out is missing two turns after surviving something lethal. You can vote, but not bid,
      guess, talk or be targeted.
    also: [sit out]
  dead:
    means: >-
      Dead characters are out of the episode, but their tokens still count, so their players can
      still win.
    also: [death]
  objection:
    means: >-
      An objection disputes another player's claim before the next sentence, and the others vote.
      Tokens claimed wrongly are lost, with 1 more.
    also: [object, dispute]
  episode:
    means: An episode is one whole game, usually 30 minutes long.
  serial:
    means: >-
      A serial is a run of episodes with the same cast. Whoever wins most episodes takes the series.
    also: [series]
  cliffhanger:
    means: >-
      A cliffhanger is a tense moment whose outcome is open. In a serial, calling one after time is
      up ends the episode.
    also: [to be continued]
  finale:
    means: The finale is the last episode of a serial. It ends by the clock, with no cliffhanger.
  revive:
    means: >-
      To revive is to bring your dead character back for the next episode. It costs 3 tokens, and
      they need a new secret.
    also: [revival]
