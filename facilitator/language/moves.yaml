# What players can say at every table. A game's own moves.yaml is laid over this one.
#
# Phrasings are hassil templates: (a|b) is a choice and [a] is optional. Write them without
# capitals, accents or apostrophes.

speech:
  lead_in: [i, ill, i will, id like to, i want to, i would like to, let me, lets, please,
            ok, okay, ok i, okay i, then i, says]
  "yes": ["y", yeah, yep, yup, ok, okay, sure, yes please, of course, go on then, sure thing]
  "no": ["n", nope, nah, no thanks]
  units: [token, tokens, point, points, pt, pts, coin, coins]
  because: [because, since, as]
  joiners: [and, then]
  courtesies: [please, thanks, token, tokens]
  myself: [me, myself]
  own_words: [and your words]
  # The "and" of a set phrase, such as "rock and roll", parts nothing.
  list_separator:
    - '\s*[,;，、\n]\s*(?:and\s+)?|(?<!\brock)(?<!\bfish)(?<!\barts)(?<!\bdungeons)(?<!\bdrum)\s+(?:and|&|n|as well as)\s+'

moves:
  help:
    label: Help
    spoken: what now
    phrasings: [what now, "what (can|do|should) i do [now]"]
  repeat:
    label: Repeat
    spoken: say again
    phrasings: ["say [that] again", repeat that]
  why:
    label: Why?
    spoken: explain
    phrasings: [explain, "explain [the] {pick}", rules]
  status:
    label: Board
    phrasings: [board, score, scores, where am i]
  recap:
    label: Recap
    phrasings: ["[the] story so far"]
  lookup:
    label: Look up
  me:
    label: My secrets
    spoken: my secrets
    phrasings: ["[show] my (secret|secrets)"]
  settings:
    label: Settings
    phrasings: [options, house rules]
  pick:
    label: Choose
    spoken: option
    phrasings: ["(pick|option|number|choose) {number}"]
  done:
    label: Done
    phrasings: [im done, finished, thats it, thats all]
  pass:
    label: Pass
    phrasings: [passes]
  confirm:
    label: Confirm
    phrasings: ["yes", yeah, confirmed]
  cancel:
    label: Cancel
    phrasings: ["no", nope, never mind]
  undo:
    label: Undo
    phrasings: [undo that, take that back]
  object:
    label: Object
    spoken: objection
    phrasings: [objection, objects, dispute, "(object|objection|objects) [to] [the] {pick}"]
  vote:
    label: Vote
    phrasings: ["vote[s] [to] {pick}"]
    secret: true
    choices:
      uphold: [uphold, "yes", stands, it stands, keep]
      overturn: [overturn, "no", strike, strike it]
      abstain: [abstain, pass]
  wait:
    label: Wait
  pause:
    label: Pause
    spoken: pause the game
    phrasings: [pause the game]
  resume:
    label: Resume
    phrasings: [resume the game, unpause, play on]
  swap:
    label: Swap
    spoken: something else
    phrasings: [something else]
  idea:
    label: Idea
    spoken: I'm stuck
    phrasings: [im stuck, ideas, "(give me|need) an idea"]
  join:
    label: Join
    spoken: add player
    phrasings: ["add [a] player {text}", joins]
  start:
    label: Start
    phrasings: [start the game, begin]
  away:
    label: Away
    phrasings: [leave, leaves, im away, is away, "away {pick}", "{pick} [is] away"]
  back:
    label: Back
    phrasings: [im back, is back, "back {pick}", "{pick} [is] back"]
  skip:
    label: Skip
    phrasings: ["skip {pick}"]
  set:
    label: Set an option
    phrasings: ["set {text}"]
  slower:
    label: Slower
  faster:
    label: Faster
  shorter:
    label: Shorter
  end:
    label: End
    confirming: end the game for everyone
    spoken: end the game
    phrasings: ["end [the] (game|series)"]
  reveal:
    label: Tell my secret
    confirming: tell the whole table your secret
    phrasings: ["(reveal|tell) my (secret|secrets)"]

  # Moves that several games make
  say:
    label: Words
  stock:
    label: Stock choice
    phrasings: [you (choose|pick), surprise me]
  quick:
    label: Stock character
    phrasings: [quick start, stock character]
  ready:
    label: Kept on paper
    phrasings: [im ready, is ready, "[on] paper", got one]
  first:
    label: Go first
    spoken: go first
    phrasings: ["go[es] first"]
  accept:
    label: Accept
    phrasings: ["yes", yeah, sure, accepts]
  decline:
    label: Decline
    phrasings: ["no", nope, no thanks, pass, declines]
