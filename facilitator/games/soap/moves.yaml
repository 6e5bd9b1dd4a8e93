# What players can say.

moves:
  # Making a character
  rename:
    label: Rename your character
    what: what is the new name
    confirming: rename your character
    spoken: change my name
    phrasings:
      - "[can i] rename my character"
      - "[can i] rename (me|my character) [to|as] {text}"
      - "[can i|i want to] change my [characters] name"
      - "[can i|i want to] change my [characters] name to {text}"
      - "my [characters] name should be {text}"
  name:
    label: Name
    spoken: my name is
    phrasings: ["my name is {text}", "(my character is|im) called {text}"]
  trait:
    label: Trait
    spoken: my traits are
    listed: true
    phrasings: ["my (trait is|traits are) {text}", "traits {text}"]
  goal:
    label: Goal
    what: what is the new goal
    spoken: my goal is
    phrasings: ["my [new] goal is [to] {text}"]
  link:
    label: Link
    spoken: my link is
    phrasings: ["my link is {text}"]
  secret:
    label: Secret
    phrasings: ["[change] my secret (is|to) {text}"]
    secret: true
  change:
    label: Change
    which: what would you like to change
    phrasings: ["change [my] {pick}", "(can i|i want to) change my {pick}"]
    choices:
      traits: [traits, trait]
  recast:
    label: New character
    spoken: new character
    phrasings: ["[a] new character"]
  revive:
    label: Revive
    phrasings: [revive them]

  # A turn
  claim:
    label: Goal token
    which: which trait did it show
    spoken: goal token
    phrasings: ["claim[s] {pick}", "[claim] [a|my] goal token", "goal token [for] {pick}"]
  against:
    label: Against
    which: whom is it against
    confirming: aim it against
    phrasings: ["[aim] against {pick}", "aim [it] at {pick}"]
  with:
    label: With
    which: whom does it involve
    phrasings: ["(with|involving) {pick}"]
  contest:
    label: Contest
    phrasings: ["contest (it|that)", "contest {pick}"]
  resist:
    label: That affects me
  kill:
    label: Kill
    which: whom does it kill
    phrasings: ["kill {pick}"]
  perish:
    label: My own end
    confirming: strike down your own character
    phrasings: [i die, my character dies]
  guess:
    label: Guess
    which: whose secret are you guessing
    what: what do you think the secret is
    phrasings: ["guess {pick}", "guess {pick} {text}", "guess {pick} secret is {text}"]
  right:
    label: Right
    confirming: the guess is right
    phrasings: ["yes", correct, thats right]
  wrong:
    label: Wrong
    phrasings: ["no", nope, incorrect, thats wrong]

  # Contests
  bid:
    label: Bid
    phrasings: ["bid[s] {number}", "(raise|match) [to|with] {number}", match, matches, match it, match that, raise]
  max:
    label: Maximum bid
    phrasings: ["(max|maximum) [bid] {number}", "bid up to {number}"]
    secret: true
  yield:
    label: Yield
    phrasings: [yields, give way, give up, pass, fold]
  allow:
    label: Wave it through
    phrasings: [allow it, wave it through]
  lethal:
    label: Lethal
    confirming: make it lethal
    phrasings: [its lethal]

  # Dialogues
  dialogue:
    label: Dialogue
    phrasings: [dialog, "(open|start) [a] (dialogue|dialog)"]
  talk:
    label: Talk to
    which: whom do you talk to
    spoken: talk to
    phrasings: ["talk [to|with] {pick}", "(dialogue|dialog) [with] {pick}"]
  show:
    label: Trait
    word: trait
    phrasings: ["(trait|claim) {pick}"]
  clue:
    label: Clue given
    phrasings: [clue given, gave a clue]
  pass:
    label: Pass
    phrasings: [passes, no bid]
  stop:
    label: Stop bid
    spoken: bid {pick} to stop
    phrasings: ["stop [for] {number}", "bid[s] {number} [to stop]", "bid[s] to stop"]
  continue:
    label: Continue bid
    spoken: bid {pick} to continue
    phrasings: ["continue [for] {number}", "bid[s] {number} [to (continue|go on)]", "bid[s] to continue"]

  # Disputes and series
  object:
    label: Object
    spoken: objection
    phrasings: [objection, objects, dispute, "(object|objection|objects) [to] [the] {pick}"]
    choices:
      sentence: [sentence, logic]
      lethal: [lethal]
      rewording: [rewording]
      token: [token, goal token, goal]
      reward: [reward]
      partner_reward: [second reward]
  cliffhanger:
    label: To be continued
    spoken: to be continued
    phrasings: [to be continued]
  next:
    label: Next episode
    spoken: next episode
    phrasings: [next episode]
  finale:
    label: Finale
    confirming: make this the finale
    phrasings: [this is the finale]

  # Asking about a character
  lookup:
    label: Look up
    spoken: what do we know about
    phrasings: ["what do we know (about|of) {pick}", "remind (me|us) who {pick} is", "look up {pick}"]
