# What players can say.

moves:
  # Words
  answer:
    label: Answer
    spoken: my answer is
    phrasings: ["(my|the) answer is {text}"]
  secret:
    label: Secret answer
    secret: true
  stock:
    label: Choose for me
    spoken: surprise me
    phrasings: [you (choose|pick), surprise me, choose for me]
  ready:
    label: Ready
    phrasings: ["(im|were|we are) ready", got it]
  object:
    label: Strike that
    word: strike
    spoken: strike that
    phrasings: [strike that, objection, object, "strike [the|her] {pick}"]

  pass:
    label: Pass
    phrasings: [passes, "(lets|can we|shall we) move on", "[lets|can we|shall we] (skip|end) (this|the) scene"]

  # What the table has written
  lookup:
    label: Look up
    spoken: what do we know about
    unmistakable: true
    phrasings: ["what do we know (about|of) [the|her] {pick}", "remind (me|us) (about|of) [the|her] {pick}",
                "remind (me|us) who [the|her] {pick} (is|was)", "(who is|whos|who was) [the|her] {pick} again",
                "look up [the|her] {pick}"]
    choices: &subjects
      girl: [Girl]
      loved_one: [Loved One]
      woman: [Woman]
      monarch: [Monarch]
      boy: [Boy]
      maze: [Maze]
      map: [map]
  note:
    label: Add a note
    which: what is the note about
    what: what shall I note
    confirming: add a note on
    phrasings: ["note [on|about|for] [the|her] {pick}", "note [on|about|for|that] [the|her] {pick} {text}",
                "(add|make) a note", "(add|make) a note (on|about|for|to|that) [the|her] {pick} {text}"]
    choices: *subjects
  rename:
    label: Give a name
    which: whom are you naming
    what: what is the name
    confirming: name
    spoken: name
    phrasings: [give a name, "(name|rename) [the|her] {pick}", "(name|rename) [the|her] {pick} [to|as|is|is called] {text}",
                "lets call [the|her] {pick} {text}", "[the|her] {pick} is (called|named) {text}"]
    choices: *subjects
  revise:
    label: Change an answer
    which: which answer
    what: what should it be instead
    confirming: change
    spoken: change an answer
    phrasings: ["change (an|my|one|our) [earlier] answer [{pick}]", "change [the|her] {pick}",
                "change [the|her] {pick} (to|into) {text}"]
    choices:
      trouble: [the trouble, trouble]
      response: [her worst response, worst response]
      taken: [how they are taken, taking]
      follow: [why she follows]
      use: [the Monarch's use, Monarch's use]
      gain: [the Monarch's gain, Monarch's gain]
      terrain: [the terrain, terrain]

  # Part 1
  quick:
    label: Quick start
    spoken: quick start
    phrasings: [quick start, "quick [start] {pick}"]
    choices:
      everything: [everything, all]
      this_part: [this part, part, this section, section]
  youngest:
    label: Youngest
    phrasings: ["youngest [is] {pick}", "{pick} is [the] (youngest|next)"]
  younger:
    label: Younger than
    spoken: younger than
    phrasings: ["[im] younger [than] {pick}"]
  girl:
    label: Who plays the Girl
    phrasings: ["girl {pick}", "{pick} plays the girl"]
  age:
    label: Age
    phrasings: ["age {number}", "she is {number}"]
  save:
    label: Save
    phrasings: ["save [the|her] {pick}"]

  # The Maze
  go:
    label: Go
    phrasings: ["(go|head|walk|exit) [to] [the] {pick}", "[go|head|walk] (past|beyond|towards) [the] {pick}"]
    choices: &compass
      north-east: [north-east, northeast]
      north-west: [north-west, northwest]
      south-east: [south-east, southeast]
      south-west: [south-west, southwest]
  place:
    label: Place
    phrasings: ["place {pick}", "[place] [it] (by|beside|next to) [the] {pick}"]
    choices: *compass
  foreshadow:
    label: Foreshadow
    phrasings: ["foreshadow {pick}", "foreshadow {pick} {text}"]
    choices: *compass
  spend:
    label: Spend points
    spoken: spend points
    phrasings: ["spend [my] points"]
  homeward:
    label: Leave the Maze
    spoken: leave the maze
    phrasings: [leave the maze, go to part three]

  # Scenes
  heart:
    label: Heart
    spoken: signal heart
    phrasings: ["(signal|signals|girl|denizen) heart"]
  fist:
    label: Fist
    spoken: signal fist
    phrasings: ["(signal|signals|girl|denizen) fist"]
  withdraw:
    label: Withdraw signal
    phrasings: ["withdraw[s] [my|the] signal", reopen]
  heckle:
    label: Call out to her
    what: what do you call out
    phrasings: [heckles, call out]
  motive:
    label: Tell the Denizens
    what: what do you tell the other Denizens
    phrasings: [confer, "(my|our) [secret|real] motive is {text}", "(secret|hidden|real) motive is {text}"]
    secret: true
  trait:
    label: Trait
    what: what is the trait
    spoken: new trait
    phrasings: ["new trait {text}"]
  remember:
    label: Remember that
    phrasings: ["(note|remember) that please", note that]

  # Challenges
  helper:
    label: Helper
    phrasings: ["helper [is] {pick}"]
  try:
    label: Try
    phrasings: ["try [the|a] {pick}", try it]
    choices: &challenges
      truth: [Truth]
      blindfold: [Blindfold Dare, dare, blindfold]
      falling: [Falling Dare, dare, falling]
      tale: [Tale Dare, dare, tale]
      swamp: [Swampy Ground, swamp]
      treasure: [Treasure Hunt, treasure]
      machine: [Mysterious Machine, machine]
      climbing: [Climbing, climb]
      knot: [Human Knot, knot]
      twenty_questions: [Twenty Questions, 20 questions, questions]
      botticelli: [Botticelli]
      monte: [Three-card Monte, monte, three card monty]
      changed_room: [Changed Room, room]
      swapped_cards: [Swapped Cards, cards]
      boy_hearts: [Friendly Message, message]
      boy_spades: [Hidden Strength, strength]
      boy_diamonds: [Boasting Match, boasting]
      boy_clubs: [Team Chant, chant]
      woman_hearts: [Eleven Reasons, reasons]
      woman_spades: [Untold Thing, untold]
      woman_diamonds: [Unspoken Rule, rule]
      woman_clubs: [Grown-up Self, grown up]
      monarch_hearts: [Royal Command, command]
      monarch_spades: [Royal Title, title]
      monarch_diamonds: [Royal Advice, advice]
      monarch_clubs: [Straight Face]
      loved_one_hearts: [Calling Home]
      loved_one_spades: [Overheard Call]
      loved_one_diamonds: [Family Advice, advice]
      loved_one_clubs: [Good Example, example]
  original:
    label: Original form
    phrasings: ["[the] original [form] [of] {pick}", "[the] original form"]
    choices: *challenges
  offer:
    label: Offer instead
    which: which challenge do you offer
    phrasings: ["offer [her] {pick}"]
    choices: *challenges
  refuse:
    label: Refuse
    phrasings: [refuses, give up]
  guess:
    label: Guess
    phrasings: ["(guess|turn) [the] {pick}"]
  reply:
    label: Reply
    confirming: the answer is
    phrasings: ["reply {pick}"]
    choices:
      "yes": ["yes", yeah]
      "no": ["no", nope, wrong]
      correct: [correct, thats it, she has it]
  putdown:
    label: Put-down
    spoken: put down
    phrasings: ["[thats a] put down"]
  veto:
    label: Veto
  judge:
    label: Verdict
    word: verdict
    confirming: the answer is
    phrasings: ["verdict {pick}"]
    choices:
      "yes": ["yes", yeah, she did]
      "no": ["no", nope]
      second_try: [second try]

  # Friendship
  style:
    label: Style
    confirming: it came across as
    phrasings: ["style {pick}"]
    choices:
      antagonistic: [hostile, antagonistic]
  throw:
    label: Throw
    phrasings: ["throw [a|an] {pick}"]
    secret: true
    choices:
      hand: [open hand, hand]

  # Rescues
  draw:
    label: Draw a card
    spoken: draw a card
    phrasings: ["draw [a|another] card", draw again]
  use:
    label: Use
    phrasings: ["(use|play) [the] {pick}"]
  discard:
    label: Discard
    phrasings: ["discard [the] {pick}"]
  sacrifice:
    label: Sacrifice
    phrasings: ["sacrifice [the] {pick}"]
  accept:
    label: Accept failure
    spoken: accept failure
    phrasings: [accept failure]
  oppose:
    label: Oppose
    phrasings: ["oppose [with] [the] {pick}"]
    choices:
      let_it_stand: [nothing, "no", pass, let it stand]
      free_draw: [free draw]
  poll:
    label: Call a vote
    spoken: call a vote
    phrasings: [call a vote]
  vote:
    label: Vote
    phrasings: ["vote[s] [for] {pick}"]
    choices:
      "yes": ["yes", yeah]
      "no": ["no", nope]
      second_try: [second try]
      let_it_stand: [nothing, "no", let it stand]
      free_draw: [free draw]

  # Rewards and the price
  build:
    label: Build
    phrasings: ["(add|lay) a card"]
  raise:
    label: Raise
    phrasings: ["raise [the] {pick}"]
  door:
    label: Secret door
    spoken: secret door
    phrasings: ["[a] secret door"]
  peek:
    label: Peek
    spoken: look at a card
    phrasings: [look at a card]
  slot:
    label: Slot
    phrasings: ["slot [the] {pick}"]
    choices: &archetypes
      loved_one: [Loved One, the loved one]
      woman: [Woman, the woman]
      monarch: [Monarch, the monarch]
      boy: [Boy, the boy]
  lose:
    label: Lose
    confirming: make a Foe of
    phrasings: ["lose [the] {pick}"]

  # Part 3
  improve:
    label: Improve
    phrasings: ["improve {pick}"]
    choices: *archetypes
  face:
    label: Face first
    which: whom does she face first
    phrasings: ["face {pick}"]
    choices: *archetypes
  round:
    label: Play a round
    spoken: play a round
    phrasings: ["play (a|the) round"]
  buy:
    label: Another round
    confirming: pay for another round with
    spoken: buy with
    phrasings: ["buy [with] [the|a] {pick}"]
    choices:
      archetype_card: [card]
