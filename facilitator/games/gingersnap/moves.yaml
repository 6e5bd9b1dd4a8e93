# What players can say.

moves:
  # Set-up
  open:
    label: Open hearts
    spoken: open hearts
    phrasings: [open hearts, "yes"]
  quality:
    label: Quality
    spoken: my quality is
    listed: true
    phrasings: ["my (quality is|qualities are) {text}"]
  define:
    label: Define
    which: which Quality
    what: what does it mean
    phrasings: ["define {pick}", "define {pick} [as] {text}"]
  deal:
    label: Deal
    phrasings: ["deal [the] cards", ready, "yes"]
  maker:
    label: Deal Maker
    phrasings: ["[change] [my] [deal] maker [is|to] {pick}", "[change] [my] [deal] maker [is|to] {text}"]
    secret: true
  breaker:
    label: Deal Breaker
    phrasings: ["[change] [my] [deal] breaker [is|to] {pick}", "[change] [my] [deal] breaker [is|to] {text}"]
    secret: true
  quick:
    label: Choose for me
    phrasings: [choose for me]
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
    phrasings: ["my name is {text}"]
  place:
    label: A shared place
    spoken: shared place
    phrasings: ["[agree] [a|our] shared place"]
  ring:
    label: A ring of ties
    spoken: ring of ties
    phrasings: ["[a] ring of ties"]

  # Scenes
  invite:
    label: Invite
    listed: true
    phrasings: ["(invite|with|just|only) {pick}"]
  everyone:
    label: Invite everyone
    phrasings: ["[invite] (everyone|everybody|all|both|all of them|both of them)"]
  named:
    label: Invite those named
    word: invite them
    phrasings: ["yes", "[just] (them|those)", "invite (her|him|those)"]
  enter:
    label: Walk in
    what: what brings your character there
    spoken: walk in
    phrasings: ["walk[s] in", enters]
  snag:
    label: Snag
    what: what is the Snag
    phrasings: ["[thats] the snag", "[the] snag is {text}"]
  problem:
    label: That is the Snag
    word: snag
    phrasings: ["[thats|that is] the snag"]
  that:
    label: The last line is the Snag
    word: that is the snag
    unmistakable: true
    phrasings: ["(thats|theres|that was|this is) (the|our) snag", "make that the snag", "isnt that (the|our) snag"]
  roll:
    label: Roll
    phrasings: [rolls, "yes", im in, ill help, i help]
  oppose:
    label: Roll against
    phrasings: [opposes, roll against]
  pass:
    label: Pass
    phrasings: [passes, "no", no thanks, abstain, nobody]
  date:
    label: Date
    phrasings: ["date [with] {pick}", "ask {pick} out"]
  goodnight:
    label: Just goodnight
    phrasings: ["[just] (goodnight|good night)", not tonight]
    unmistakable: true
  die:
    label: Die
    word: rolled
    phrasings: ["(rolled|rolls|got|die|dice) [a] {number}"]
    listed: true
  stock:
    label: Stock choice
    phrasings: [you (choose|pick), surprise me, roll for me, you roll]
  declare:
    label: Search for True Love
    confirming: declare the search for True Love
    spoken: true love
    phrasings: ["[declare|declares] [[a|the] search for] true love", declares]

  # True Love
  love:
    label: True Love
    confirming: your True Love is
    phrasings: ["(love|want|name|choose) {pick}"]
    secret: true
  reply:
    label: Answer
    spoken: answer
    phrasings: ["(reply|answer) {pick}"]
    choices:
      try: [try, "yes", lets try, accept]
      pass: [pass, "no", no thanks, decline]
  try:
    label: Ask
    phrasings: ["(try|ask) [with] {pick}"]
  choose:
    label: Accept
    phrasings: ["(choose|accept|try) [with] {pick}", accept, "yes"]

  # Asking about a character
  lookup:
    label: Look up
    spoken: what do we know about
    phrasings: ["what do we know (about|of) {pick}", "remind (me|us) who {pick} is", "look up {pick}"]
