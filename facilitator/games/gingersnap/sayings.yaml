# Sentences that mean one of Gingersnap's moves. Those that end in `{text}` lead up to an answer.

speech:
  final: [vote, love, reply, try, choose]
  names_before_a_profile: [ask_name]
  offered_after_story: [date]
  suggested: [ask_name = Jo, ask_space = a choir / a group chat, ask_tie = flatmates / exes]
  short_answers: [ask_space]
  negative_moves: [object, breaker]
  moves_against_a_pick: [breaker]
  sparing: ["i [really|quite|do] (like|love|adore) [a|an]", "i am (a|an)"]
  sparing_after: ["(is|are) (fine|ok|great|lovely) (by|with) me", "are (fine|ok|great|lovely)"]
  reports: [die]
  telling_a_card: ["my (card|cards)", "(card|cards) so", "i (was|got) dealt", "(as|make) my [deal] (maker|breaker)"]
  straight_after_cards: [ask_name, ask_profile]
  secrets_wait_in: [attempt, first_attempts, retries]

sayings:
  me:
    - what (is|was|are|were) my (secret|secrets|cards|deal maker|deal breaker) [again]
    - (remind me of|show me|tell me|see|forgot) my (secret|secrets|cards)
    - (which|what) cards (do i have|did i get)
  quality:
    - (add|also|and|plus) {text}
    - my (two|other|second|first|next) [one|quality|qualities] (is|are) {text}
  define:
    - "[a|by] {pick} (means|i mean) {text}"
  deal:
    - deal (them|us in|away|them out|it|us the cards)
    - (go|start|go ahead|move on|carry on|get going|hand out the cards|give us our cards|shuffle)
    - (we are|were|all|we are all|am) (ready|good|set|happy|agreed|done)
    - (looks|sounds|all|that is|the list is|those are|they look) (good|fine|great) [to me]
  open:
    - (play|go) with open hearts
  maker:
    - (am looking for|looking for|am into|want|am after|like|love|am attracted to|go for) [a|an|someone|someone who is] {pick}
  breaker:
    - (can not stand|hate|do not like|do not want|am put off by|could not date|would never date|no) [a|an] {pick}
    - "{pick} (puts me off|is a turn off|is my deal breaker|is a deal breaker)"
  ask_maker.quick:
    - (you (pick|choose|decide)|pick for me|surprise me|random|leave it to chance|whatever|anything|do not (care|mind))
  ask_breaker.quick:
    - (you (pick|choose|decide)|pick for me|surprise me|random|leave it to chance|whatever|anything|do not (care|mind))
  rename:
    - (call|name) my character {text}
    - rename ({pick}|my (guy|girl|person)) [to|as] {text}
    - change {pick} name to {text}
    - want ({pick}|my character) to be (called|named|renamed) {text}
    - (her|his|their|my|the) name is (just|only|actually|really) {text}
    - no (her|his|their|my|the) name is [just|only|actually|really] {text}
  name:
    - (i will|i am going to|i would like to|i would rather|i want to|let me|can i|i think i will|i guess i will) (be|play|be playing) [as|called] {text}
    - (i am|i am playing|i play|this is|meet|she is|he is|they are) [called|named] {text}
    - (call|name) (me|her|him|them|my character) {text}
    - (my|her|his|their|the|my characters) name (is|will be) {text}
    - (my character is|my character will be|[her|his|their|my] names|name is) [named] {text}
  ring:
    - (do|use|have|make) (the|a) ring [of ties]
    - tie (us|everyone|each character) (together|to the next)
  invite:
    - (bring|bring in|ask|want|add|take|include|am inviting|also invite) {pick} [along|there|too|in]
    - "{pick} (is|can come|should come|should be) [there|here|invited|too|along]"
  everyone:
    - (invite|bring|want|ask) (them all|you all|all of you|the whole (gang|group|cast)|the lot)
    - (all of you|you all|the whole (gang|group|cast)|everyone is (invited|there|welcome)|everyone can come|all of us|both of you)
  enter:
    - (walk|come|wander|drop|barge|burst) in [because|since|as|to|and|with] {text}
    - am (walking|coming) in {text}
    - >-
      my character ((walks|comes|wanders|strolls|drops|barges|bursts) in|(shows|turns) up|arrives|(enters|joins) [the scene])
      [too|anyway] (because|since) {text}
    - (show up|turn up|arrive|enter|join the scene|join them|drop by) [too|as well] [because|since|as] {text}
    - (walk in|come in|show up|turn up|join in|(join|enter|enter in|be in|come into) (the|this) scene) [too|as well]
  snag:
    - (the problem is|here is the snag|here is a snag|my snag is|our snag is|the snag is that|the snag could be) {text}
    - for the snag [how about|what about|let us (say|have)] {text}
    - let us say the snag is {text}
  ask_snag.stock:
    - (give us|give me|pick|make up|need|invent|throw in) a [random|stock] snag
    - you (pick|choose|make up) (a|the) snag
  roll:
    - (roll|help) (it|out|for it|the dice|a die|the die|to help|with that|too)
    - (am rolling|rolling|am helping|help|count me in|in|pitch in|chip in|give it a (go|shot|try)|try|go for it|me too)
  oppose:
    - (roll|am rolling|work|am) against [it|them]
    - (try to stop|stop|sabotage|oppose) (it|them|that)
  ask_roll.pass:
    - (am out|count me out|not me|stay out of (it|this)|watch|just watch|hang back|not this time)
    - no (roll|rolling) for me
    - (not|am not|will not|do not want to) (rolling|helping|roll|help)
  named: ["[just|only] [an|a] [ordinary|normal] scene", not a date]
  ask_scene.meaning: ["[want|do|have] (a scene|something) with {pick}"]
  ask_date_line.thinking: ["do not end it [yet]"]
  ask_whom.date: ["[it is|that is] a date"]
  date:
    - (ask|take|invite) {pick} (out|(on|to|for) a [romantic] date|out on a date|to dinner|out to dinner|for coffee)
    - >-
      my character [finally] (asks|invites|takes|(wants|would like|is going) to (ask|invite|take)) {pick}
      (out|[out] on a date)
    - "[no scene] (straight|skip|go straight) to a date [with {pick}]"
    - (go on|have|want) a date [with {pick}]
    - (go out with {pick}|ask someone out|am asking {pick} out)
  goodnight:
    - (end|leave) (it|this|the date) (at|with) (goodnight|good night|the door)
  die:
    - (rolled|got|threw|it is|that is|it came up|came up|it landed on|it says) [a] {pick}
  ask_dice.stock:
    - roll (them|it|the dice|for me|them for me|it for me)
    - (you roll|you do it|do not have (dice|any dice|a die)|have no dice|no dice here)
  declare:
    - (declare|call|start|begin|go for|do|move on to|go to|time for) (true love|the search|the ending|the search for true love|the finale)
    - (find|search for|look for|ready for) (true love|the ending)
  love:
    - (am in love with|have fallen for|fancy|like|go for|my heart belongs to|my heart says) {pick}
    - (she|he|they|my character) (wants|want|loves|love|picks|chooses) {pick}
  ask_love.pass:
    - (no one|none of them|neither|nobody at all|stay single|do not want anyone|name nobody)
  reply try:
    - (try|try it|go for it|do it|do this|give it a (go|shot|try)|am in|want to try|would love to)
  reply pass:
    - (rather not|not interested|am out|not this time|stay friends|just friends|do not want to [try]|turn (her|him|them) down)
  try:
    - (try again with|try it with|go for|ask out|give it a go with) {pick}
  ask_try_again.pass:
    - (no one|none of them|neither|stay single|am good|am happy as i am|am done)
  choose:
    - (say yes to|go with|take) {pick}
  ask_choose_again.pass:
    - (no one|none of them|neither|stay single|am good|turn (her|him|them) down)
  lookup:
    - who (is|was) {pick} [again|anyway]
    - (tell|remind) (me|us) about {pick}
