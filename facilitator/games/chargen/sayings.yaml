# Sentences that mean one of Char. Gen.'s moves. Those that end in `{text}` lead up to an answer.

speech:
  final: [vote]
  challenged: [pricer]
  about_an_amount: [ask_vote]
  suggested: [ask_character = Mab / Unit Nine, ask_game = Hive Law]
  short_answers: [ask_quality, ask_character, ask_game]

sayings:
  quality:
    - (the next|my next|next) quality is {text}
    - (let us give|give|i give|i will give) (them|her|him|the character) {text}
  ask_quality.chatter:
    - (1|2|3|one|two|three) (is|was|seems) [way|far] too (cheap|expensive|much|high|low|dear)
  rename:
    - "[let us|we could] (call|name|rename) (our|the|this) character [to] {text}"
    - (our|the|this) characters name is {text}
  ask_character.say:
    - (let us call|call|name|let us name|we call|we will call|i would call) (them|her|him|it|the character) {text}
    - (their|her|his|the) name is {text}
    - (they are|she is|he is) (called|named) {text}
  ask_game.say:
    - (the game is|the game was|it was|it is|this was|this is) [called] {text}
    - "[let us|i would|we could] (call|name|title) it {text}"
  cost:
    - (it|that|this) (costs|should cost|would cost|is worth|should be|has to be|is|is a) {pick} [{text}]
    - (charge|price it at|give it|give it a|call it|make it|worth) {pick} [{text}]
  object:
    - (challenge|object to|dispute|question) (that|this|the) (cost|price)
    - (that is|this is|it is|way|seems) [way|far] too (cheap|expensive|much|high|low|dear)
    - (1|2|3|one|two|three) (is|was|seems) [way|far] too (cheap|expensive|much|high|low|dear)
    - (object to|dispute|challenge|disagree with|do not agree with|do not buy) (that|this|it)
    - (disagree|that is not fair|not fair|that makes no sense|justify that|defend that price)
  reprice:
    - >-
      [fair|fair enough|fair point|good point|true|you are right|you win|you got me|fine]
      [make it|call it|let us make it|let us say|change it to|drop it to|lower it to|raise it to|(bump|put) it up to|(knock|bring) it down to|let us call it|i will make it|i will change it to|change the price to|change the cost to|it can be|cost]
      [a] {pick} [instead]
  cite:
    - (that|this|it) (contradicts|conflicts with|goes against|clashes with) [fact|number] {pick}
    - (what about|see|look at) fact {pick}
