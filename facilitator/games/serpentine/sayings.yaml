# Sentences that mean one of Serpentine's moves. Those that end in `{text}` lead up to an answer.

speech:
  final: [vote, judge, reply, guess, throw]
  strikes_story: [object]
  comparing: [younger]
  choosing_by_comparing: [youngest]
  compared: ["[is|am] [actually|really|like] [a bit|way|much|a year|(two|three|a few) years] younger than"]
  compared_in_reverse: ["[is|am] [actually|really|like] [a bit|way|much|a year|(two|three|a few) years] older than"]
  ruling_out: ["(older|oldest|eldest)"]
  suggested:
    - ask_relative = aunt
    - ask_problem = a broken promise
    - ask_trouble = silent meals
    - ask_response = a cruel lie
    - ask_taken = by a night bus
    - ask_follow = an unsaid sorry
    - ask_hope = patience
    - ask_fear = spite
    - ask_use = winding the clocks
    - ask_gain = her daydreams
    - ask_motif = moths / clocks
    - ask_boy
    - ask_terrain = clouds and forest / lightning and ferns
    - ask_new_terrain = a frozen marsh
    - tell_again = friend / rival / stranger
    - tell_wary = wary / at ease
    - tell_meaning
  about_this_game: ["(signalling|signaling|(my|the nice|which) signal)"]
  after_a_line: [heart, fist]
  wanting_a_question: [ask_question]
  wanting_a_statement: [cue_boy_clubs, cue_boy_diamonds, cue_boy_hearts, cue_boy_spades, cue_falling,
                        cue_loved_one_clubs, cue_loved_one_diamonds, cue_monarch_diamonds,
                        cue_monarch_hearts, cue_monarch_spades, cue_woman_clubs, cue_woman_hearts,
                        cue_woman_spades, tell_clue, tell_her_part]
  short_answers: [cue_tale 0]
  taking_yes_or_no: [tell_mended, tell_quest, tell_freedom, cue_truth 1]
  moves_against_a_pick: [discard, sacrifice, oppose, use, lose, buy]
  sparing:
    - (keep|keeping|spare|save|saving|leave|protect|(hold|hang) on to) [the|my|her]
    - (i [really] (like|love)|(hate|shame) to (lose|waste)) [the|my|her]
  sparing_after: ["(stays|stay|can stay|(is|are) (safe|too (good|nice|precious)))"]
  telling_a_secret: [do not tell the girl]
  otherworldly: [ask_line]
  whole_phrases: [ask_note]
  puzzles: [ask_swamp, ask_knot, ask_climbing]
  said_in_character: [homeward]
  kinds_of_secret: [motive]
  negative_moves: [object, guess]

sayings:
  cue_tale.say:
    - "[my|your|ur|her|the] [first|next|second|third|last] word [i am giving you] is {text}"
    - "[i] [will] give (her|you) the word {text}"
  ask_absurdity.say:
    - (repeat after me|she (has to|must) say|make her say) {text}
  ask_secret.secret: ["it is (a|an) {text}"]
  ask_order.chatter:
    - how old are (you|you all|we all)
  places.pass: ["[forget (it|building)] go back [i do not want to build]"]
  ask_relative.answer:
    - (my|her|our|a|an|i love my|i would say my) {text}
  ask_problem.meaning:
    - ([would] rather not (say|tell)|do not want to (say|tell)|[am] not telling|that is (private|personal)) [you]
  ask_note.answer:
    - "[she|i] (learned|learnt|learns) [that] {text}"
    - (the|her) lesson (is|was) [that] {text}
    - (basically|put down|write down) {text}
  ask_hope.answer:
    - (i hope|i want|i would like|she hopes) (to be|to have|to become|to grow into|for|i will be) {text}
    - to be {text}
  ask_fear.answer:
    - i (hope never|hope i never|never want|do not want|hope not|would hate) [to] (be|have|become|get) {text}
    - (i fear|i am afraid of|i am scared of) [being|becoming] {text}
    - (being|to be) {text}
  ask_boy_name.answer:
    - (call him|let us call him|name him|(he|the boy) is called|his name is|he is|we will call him) {text}
  ask_trait.answer:
    - (call|let us call|name|let us name|we will call) (it|him|her|them) {text}
    - (it is|he is|she is|they are) (called|named) {text}
    - (it is|his|her|their) name is {text}
  secret:
    - (my|the|our) (secret|problem|answer|thing|word) is [that] {text}
  lookup:
    - who (is|was|are) [the|her|this] {pick} [again|anyway]
    - (what|which) {pick}
    - (tell me|tell us) [more] about [the|her] {pick}
    - what (did|have) we (say|said|write|written|decide|decided) (about|for) [the|her] {pick}
    - what (is|was) [the|her] {pick} like [again]
    - (when|where) did (she|we) last (meet|see) [the|her] {pick}
  lookup girl: ["what is (the girls|her) name", "what is (the girl|she) called"]
  rename girl: ["the girls name is {text}", "[let us] (call|name) the girl {text}"]
  lookup map:
    - "[the|a] map"
    - (show|see|draw|read|give|describe|get|have|check) [me|us] (the|a) map
    - what does the (map|maze) look like
  quick:
    - (do|fill in|pick|choose|make up|randomise|randomize) (everything|it all|all of it|the rest|the whole thing)
    - you (do|pick|choose|fill in) (everything|it all|the rest)
    - (skip (the setup|the set up|setup|all this)|get to the maze|go straight to the maze)
  object:
    - (strike|cut|take out) (that|it|that bit|that line) [from the story|out]
    - (am not|not) (comfortable|ok) with that
    - (that is too much|that goes too far|that crosses a line|x card|take that out of the story)
  ask_vote.vote no: [not yet]
  ask_rescue.standing:
    - (what|which) cards (do i have|have i got|does she have)
    - what is in (my|her) hand
  youngest me:
    - (am|am the|i am|i am the|that is me i am the) (youngest|next youngest|next|younger|younger one|baby)
    - i am
  youngest:
    - "{pick} (is|am) [the] (younger|younger one|next youngest|youngest one|youngest of us|baby)"
    - (that is|that would be|it is) {pick}
    - "{pick} am"
  girl me:
    - "[can i|could i|may i|let me|i want to|i would like to] (be|play) the girl [first|instead]"
    - "(am|i am) [actually|really] [the] youngest [actually]"
  girl:
    - "{pick} is [actually|really] [the] youngest [actually]"
    - "{pick} (should|can|wants to|would like to) (be|play) the girl [first|instead]"
    - "(let|can|could) {pick} (be|play) the girl [first|instead]"
  age:
    - "[when] [i was|was] [about|around|like] {pick} [years old|or so|ish]"
  save:
    - (rescue|go after|care most about|love) [the|her|my] {pick} [most]
    - "[the|her|my] {pick} matters [the] most"
  go:
    - (go|goes|move|moves|head|heads|walk|walks|run|runs|turn|turns|explore|explores) [to the|off] {pick}
    - she (goes|heads|walks|runs|moves|turns|takes) [to the|the] {pick}
    - take the {pick} (path|way|exit|one|route)
  place:
    - (put|lay|place) (it|the card|one) [to the|in the|at|on] {pick}
  spend:
    - (spend|use) (my|her|the|our|some) points
  homeward:
    - (go|skip|jump|move on|get|head) to the (ending|end|last part|finale)
    - (go home|head home|get out of the maze|finish the journey|wrap up the maze)
  heart:
    - (signal|give|show|go with|choose|pick|send|that is|it is|am signalling|am signaling) [a] heart [from me]
    - (that (moved|warmed|touched) me|(mine is|mines) a heart [too]|heart from me [too]|a heart|❤|♥|💖|💜|💙|💚)
  fist:
    - (signal|give|show|go with|choose|pick|that is|it is|am signalling|am signaling) [a] fist [from me]
    - (that stung|(mine is|mines) a fist [too]|fist from me [too]|a fist|✊|👊)
  withdraw:
    - (take back|withdraw|retract|cancel) my (signal|heart|fist)
  motive:
    - (tell the denizens|denizens only|just for the denizens|to the denizens|between us denizens) [that] {text}
  helper:
    - "{pick} (can help|helps|joins|can join|will help|should help) [me|her]"
  try:
    - (do|take|attempt|accept|go for|have a go at|take on) (it|this|that|the challenge)
    - (give it a (go|shot|try)|bring it on|am in|am ready|am up for it|challenge accepted|go|yes)
    - (do|take|attempt|go for|go with|play) [the] {pick} [one|challenge]
  original:
    - (do|play|try|want) (the original|the real thing|the physical version|it for real)
  offer:
    - (how about|what about|give her) [the] {pick} instead
  refuse:
    - (refuse|decline|skip|pass on|turn down) (it|this|that|the challenge|both)
    - (not|am not|will not|do not want to) (doing|do) (it|this|that|either)
    - (she refuses|she gives up|neither|no way|[would] rather not|can not do (it|this))
  guess:
    - (it is|is it|the prize is|must be|has to be) [on|in|at|under] [the] {pick} [one|card]
  reply correct:
    - (that is|this is) (it|the one|the answer|the word|the thing|exactly it)
    - (she|you) (got|has got|have got|guessed|named|nailed|found) it
    - (bingo|spot on|got it|nailed it) [that is (it|what it is)]
  putdown:
    - (that was|that is|that sounded like|call) a (put down|putdown)
  veto:
    - veto (that|it|this|that one)
  judge yes:
    - she (did it|made it|passed|passes|succeeded|succeeds|nailed it|did great|did well|wins|managed it)
    - (that counts|it counts|good enough|that was honest|give it to her|success|well done)
  judge no:
    - she (failed|fails|did not|did not (do|make|manage) it|blew it|laughed|loses)
    - (that does not count|it does not count|not good enough|fail|failure)
  judge second_try:
    - (on the|on her|it took a) second (try|go|attempt)
  style friendly:
    - "[that was|it was|she was|they were|sounded|seemed] [pretty|very|really|quite] (kind|warm|nice|sweet)"
  style antagonistic:
    - "[that was|it was|she was|they were|sounded|seemed] [pretty|very|really|quite|kind of|a bit] (mean|rude|nasty|aggressive|unfriendly|cruel)"
  throw:
    - (play|show|go with|do|am throwing) [a|an|the|my] {pick}
  throw fist: ["(✊|👊|rock)"]
  throw hand: ["(✋|🖐|🤚|paper)"]
  throw thumb: ["(👍|thumbs up|scissors)"]
  place north: ["(up|above|at the top)"]
  place south: ["(down|below|at the bottom)"]
  place east: ["[on|to] the right"]
  place west: ["[on the|to the] left"]
  go north: [n, "[go|head] up"]
  go south: [s, "[go|head] down"]
  go east: [e, (go|head|turn) right]
  go west: [w, "[go|head|turn] left"]
  guess middle: ["[[it is] in] [the] (centre|center) [one|card|cup]"]
  draw:
    - (draw|take|pull|flip|get) (one|a card|another|another one|another card|one more|from the deck)
    - (hit me|give me (one|a) card|try my luck|try the deck|she draws|she draws a card)
  use:
    - (use|play|spend|put down) (my|her|the) {pick} [card]
  discard:
    - (throw away|get rid of|drop|lose|give up|ditch) [the|my|her] {pick}
  sacrifice:
    - (give up|let go of|lose) [the|my friend|her friend] {pick}
  accept:
    - (accept|take) (the failure|it|the loss|defeat|the fail|the hit)
    - (give up|fail|she fails|let her fail|no rescue|admit defeat|stop there|stop)
  oppose:
    - (destroy|burn|sacrifice|get rid of|use|call on) [the] {pick} [motif]
  oppose let_it_stand:
    - (let her (have it|through|go|win|pass)|add nothing|do nothing|leave it|none|do not oppose|not opposing|she can have it)
  poll:
    - (vote on (it|this|that)|put it to a vote|have a vote|take a vote|want a vote)
  build:
    - (add|build|lay|place) (a new|another|one more) card
    - (add a card to|build onto|extend|grow|expand) the maze
  raise:
    - (befriend|make friends with|improve|bump up|move up|win over) [the] {pick}
  door:
    - (make|add|build|open|buy|place|create) a [secret] door
  peek:
    - (peek|peek at|look at|check|see) (a|one) [hidden] card
    - (take|have|sneak) a (peek|look)
  ask_reward.done:
    - (pass|nothing|none|move on|carry on|keep going|am good|do not want anything)
  slot:
    - (put|draw|place) (it|the card|one) (on|onto|in|with) [the] {pick} [slot]
  lose:
    - (make a foe of|give up|drop) [the] {pick}
  improve:
    - (raise|boost|move up|bump up|use it on|spend it on) [the] {pick}
  face:
    - (start with|begin with|meet|take on) [the] {pick} [first]
  round:
    - (play|throw|risk it|try|try it|go for it|do it|give it a (go|shot)|take the risk|risk a throw|do a round|yes)
  ask_round.round: [another round, no risk no reward, go on]
  ask_round.pass:
    - (no|leave it|leave it there|stay|stick|keep it as it is|do not risk it|too risky|am good)
  buy:
    - (spend|use|pay with|sacrifice) [the|a] {pick}
    - (another round|one more round|go again|try again|buy another round)
  ask_extra_round.pass:
    - (no|leave it|leave it there|stop|stop there|no more|that is enough|am good|am done)
