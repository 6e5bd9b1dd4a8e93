# Sentences that mean one of Soap's moves. Those that end in `{text}` lead up to an answer.

speech:
  suggested:
    - ask_name = Rex
    - ask_goal = a vineyard / revenge
    - ask_secret = a twin / a crime
    - ask_link = twin / ex / lawyer
  kinds_of_secret: [secret]
  final: [right, wrong, vote]
  beside_another: [show, clue, claim]
  before_a_bid: [against, with]
  raising_by: ["(raise|up|increase) [it|you|that|the bid] by", "(one|1|two|2) (better|higher)"]
  matching: [ask_match]
  outbidding: ["(raise you|and raise|outbid|one better)"]
  challenged: [claimant]
  about_this_game: ["my (traits|clue)"]
  judging_wrong: [wrong]

sayings:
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
    - (mine is|mines) (called|named) {text}
    - (my|her|his|their|the|my characters) name (is|will be) {text}
    - (my character is|my character will be|[her|his|their|my] names|name is) [named] {text}
  trait:
    - (she is|he is|they are|i am|my character is|make (her|him|them|me)) [also] {text}
    - (her|his|their|the) (trait is|traits are) {text}
    - i (see|picture|imagine) (her|him|them) as {text}
    - (also|and|plus) {text}
  ask_goal.goal:
    - (she|he|my character) (wants|want|would like|hopes|is trying|is tryna|needs) [to] {text}
    - (they|i) want [to] {text}
    - (wants|(her|his|their|the) [big] (goal|dream|aim|plan) is) [to] {text}
  goal:
    - (change my goal to|my new goal is|new goal) {text}
  link:
    - (his|her|their|my) {text}
    - (i think|i guess|let us say) (she is|he is|they are) [his|her|their|the|a|an] {text}
    - (she is|he is|they are|she was|he was|i am|i will be|we are|make (her|him|me)) [his|her|their|the|a|an] {text}
    - (the|a|an) {text}
  secret:
    - (my|her|his|their|the) secret is [that] {text}
  ask_secret.meaning:
    - ([would] rather not (say|tell)|do not want to (say|tell)|[am] not telling|tell) [you] [later|yet]
    - "[he|she|they] (does|do) not have (one|any|a secret) [yet]"
    - ([he|she] has no|no) (secret|secrets)
    - (it|that) is (a secret|private)
  ask_line.meaning:
    - who am i [even] (talking|speaking) to
    - how long (can i|do i have to) keep (going|talking|this up)
  ask_verdict.meaning:
    - "[do i] (must|have to) (say|tell) the truth [here]"
  ask_rewording.meaning:
    - (keep|leave) it [as it is|as is|the same|like that]
    - (no (change|changes)|[never mind] let it (happen|stand)|same ending)
  change:
    - (change|redo|fix|edit|rewrite|swap|rethink) (my|her|his|the|my characters) {pick}
    - (change|switch) (my|her|his|the) {pick} to {text}
    - (that is|this is|it is) (not my|the wrong) {pick}
    - (pick|choose|have|want|get|need|use) (a different|a new|another|different|new) {pick}
    - (do not like|hate|misspelled|misspelt|mistyped|messed up) my {pick}
    - (wrong {pick}|my {pick} is wrong)
  change name:
    - rename (me|myself|her|him|my character)
  change goal:
    - (my|her|his) goal (is|should be) {text}
  recast:
    - (make|play|start|create|want) (a new character|someone new|someone else|afresh|over)
  claim:
    - (claim|take|get|want|earn) (a|my|the) [goal] token [for [being] {pick}]
    - (that|this|it) (shows|showed|was|is) [me being|her being|him being|she is|he is|i am] {pick} [so i get a token]
    - (token for [being] {pick}|claiming {pick}|claim (that|it) (for|as) {pick}|give me a token)
    - that (advances|helps|serves) my goal
  against:
    - (that|this|it|that one|my sentence) (is|was|goes) (against|aimed at|an attack on|meant to hurt) {pick}
    - (attack|target|go after|hurt|sabotage|am attacking|am targeting|am going after) {pick}
    - (that|this|it) (hurts|harms|targets) {pick}
  with:
    - (that|this|it) (involves|includes|is with|was with|affects) {pick}
    - (involve|include) {pick}
  kill:
    - (murder|kill off|finish off|am killing|try to kill) {pick}
    - (that|this|it) (kills|is lethal (for|to)) {pick}
    - ([mean to|meant to] kill (her|him|them)|(that|it) kills (her|him|them)|(that|it) is lethal)
  resist:
    - (fight|resist|defend against|bid against|stop|block|contest) (that|this|it)
    - (fight back|defend myself|not so fast|that (hurts|harms|affects|is against) (me|my character))
    - "[hey] [no way] [i] do not want that [to happen]"
  guess:
    - (guess|guess at|have a guess at|take a guess at|try to guess|am guessing) {pick} [secret]
    - (guess|make a guess|guess a secret|guess someones secret|have a guess)
    - (know|know what|have worked out|have figured out) {pick} secret [is]
    - "[bet|am guessing|my guess is] [that] {pick} secret is [that] {text}"
    - my guess (for|about|at) {pick} is [that] {text}
  ask_text.guess:
    - (my guess is|my money is on|is it|could it be|i think|i bet|i guess|i reckon|(her|his|their|the) secret is) [that] {text}
  bid:
    - (bid|go|offer|put in|put up|spend|pay|do|raise you|raise it to|up it to|make it|am bidding|defend with|go up to) {pick} [token|tokens]
    - (match|call|see|equal) (it|that|you|him|her|them|the bid|your bid)
    - (raise|outbid) (it|you|him|her|them)
    - (fight it|fight back|defend|defend myself|go higher|call)
  yield:
    - (give in|back down|back off|concede|surrender|drop out|am out|stop there|take the hit|accept it|fold it)
    - (let (it|that) (happen|go|stand|slide)|let (him|her|them) (have it|win)|(you|he|she|they) (win|wins|can have it))
    - (not bidding|am not bidding|do not want to bid|will not bid|no bid|no more bids|too rich for me|not worth it)
    - (save|keep) my tokens
  allow:
    - (allow that|that is fine|fine by me|happy with that|no contest|let it through|go ahead)
  dialogue:
    - (have|do|start|open|play out|want) a (dialogue|dialog|conversation|monologue|scene)
  talk:
    - (speak|chat|have a word|have a chat|have a conversation|have a dialogue|start a dialogue|open a dialogue) (to|with) {pick}
    - (call|phone|ring|confront) {pick}
  show:
    - (that|this|it|that line) (shows|showed|was|counts as|is) [me being|her being|him being|she is|he is|i am] {pick}
    - (that|this|that one|that last line) (shows|counts as) [she is|he is] {pick} [do not you|would not you]
    - "[am] (showed|show|showing|was being|claiming|mark) {pick} [there]"
  clue:
    - (that was|there is|that is|gave|dropped|have given|have dropped|already gave) (my|a|the) (clue|hint)
    - the clue is out
  stop:
    - (stop|end|cut|cut off) (it|this|them|the dialogue) [for {pick}]
    - (pay|spend|bid) {pick} [token|tokens] to (stop|end) [it|this|them|the dialogue]
    - "{pick} to stop [it]"
  continue:
    - keep (it going|going|talking) [for {pick}]
    - (pay|spend|bid) {pick} [token|tokens] to (continue|keep going|keep it going|carry on)
    - "{pick} to (continue|keep going)"
  ask_auction.pass:
    - (no|not bidding|am not bidding|am good|am fine|am out|not me|let (them|it) (talk|go on|continue|run|stop|end)|save my tokens)
  ask_more.done:
    - (no|nothing|am good|next)
  next:
    - (play|start|do|have|want) (another|the next|one more) [episode]
  finale:
    - (play|start|do|make it|make this) the (finale|last episode|last one)
  lookup:
    - who (is|was) {pick} [again|anyway]
    - (tell|remind) (me|us) about {pick}
