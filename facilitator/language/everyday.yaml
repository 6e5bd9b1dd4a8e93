# Everyday English, which is the same in every game. Each entry is a template, as a phrasing is.

speech:
  # Lines and examples are both compared in the full form, after the equals sign.
  short_forms:
    - im = i am
    - ive = i have
    - ill = i will
    - id = i would
    - its = it is
    - thats = that is
    - thatd = that would
    - thatll = that will
    - whats wats wuts = what is
    - whatd = what did
    - whos = who is
    - hows = how is
    - wheres = where is
    - theres = there is
    - heres = here is
    - hes = he is
    - shes = she is
    - youre ur = you are
    - youve = you have
    - weve = we have
    - theyre = they are
    - everyones everybodys = everyone is
    - everybody = everyone
    - lets = let us
    - lemme = let me
    - gimme = give me
    - wanna = want to
    - gonna = going to
    - imma ima = i am going to
    - gotta = got to
    - kinda = kind of
    - sorta = sort of
    - dont = do not
    - doesnt = does not
    - didnt = did not
    - isnt aint = is not
    - arent = are not
    - wasnt = was not
    - havent = have not
    - hasnt = has not
    - cant cannot = can not
    - couldnt = could not
    - wont = will not
    - wouldnt = would not
    - shouldnt = should not
    - dunno = do not know
    - idk = i do not know
    - idc = i do not care
    - nvm nevermind = never mind
    - wdym = what do you mean
    - u = you
    - em = them
    - acc = actually
    - def defo deffo = definitely
    - obv obvs = obviously
    - prob probs prolly = probably
    - ig = i guess
    - idm = i do not mind
    - abt = about
    - r = are
    - wat wut wot = what
    - pls plz = please
    - thx ty = thanks
    - k kk okay okey oki = ok
    - cuz coz cos becos becoz bc cause bcs becuase beacuse becasue becaus becouse = because
    - sry soz = sorry
    - rn = now
    - sec secs = second
    - min mins = minute
    - eg = example
    - yea ya yah yeh yeap yep yup yeah yas yh ye = yes
    - nah naw nope nop = no
  # These are known however long they are drawn out, as in "hmmmm" and "nooo".
  stretchable: [and, hmm, um, uh, er, erm, oh, ooh, ah, eh, mm, "yes", "no", so, ok, wow, ugh, oops, well,
                wait, what, go, yay, aw, nice, huh, omg, please, sure, damn, meh]

  # Moves that cannot be taken back, beside those that are grave or private. A game names its own.
  final: [limit]
  # Questions that ask for story, but for so little that it is cleaned as a name is. A number
  # after one picks out one of its variants.
  short_answers: []
  # Questions whose answer is a puzzle's, where odd words in an odd order are what is wanted.
  puzzles: []
  # Questions whose short answer is a thought, such as "being cold is ok", and is never cut down.
  whole_phrases: []
  # The answers that a question suggests, as in "ask_goal = a vineyard / revenge". A player may point
  # at one, or turn them down with a "no" before their own. A question alone has some that vary.
  suggested: []
  # Questions whose story is so unlike everyday life that talk of phones and tea is seldom part of it.
  otherworldly: []
  # Questions that ask for a question, so that one is no sign of a puzzled player.
  wanting_a_question: []
  # Questions that ask for story, but that a bare yes or no answers.
  taking_yes_or_no: []
  # Questions that ask for speech, such as a boast, that is seldom a question.
  wanting_a_statement: []
  # Questions for a name whose next question asks for what may follow the name, as in "Jo, she/her, 34".
  names_before_a_profile: []
  # Moves that the game offers after story that calls for them, so a line that sets a scene is kept.
  offered_after_story: []
  placing: ["(at|to|in|on|by) (the|his|her|their|my)", "(at|to|in) (a|an)"]
  # Moves that are asked about first, since "I want to go home" may be a character's wish.
  said_in_character: []
  # Sayings that one character might say to another, which are asked about too.
  ordering_a_character: [go back, "take (that|it) back", "forget (it|that)"]
  # Moves that lead to a bid, which may come in the same breath.
  before_a_bid: []
  # Moves that leave the turn as it was, so that another may come in the same breath.
  beside_another: []
  # Moves that "can I…?" asks for, and does not only ask about.
  requests: [stock, quick, change, undo, idea, swap, join, start, pause, resume, first, deal]

  # What a line may mean when the move that it is like, before the equals sign, is not open.
  stand_ins:
    - stock = quick
    - pass = done, yield, refuse, decline, vote abstain, reply pass, oppose let_it_stand, cancel
    - done = pass
    - cost = reprice
    - resist = object
    - accept = yes
    - decline = no
    - start = deal, ready
    - ready = deal

  # A recogniser that is held to a list of phrases is given these for talk about the game.
  spoken_talk: [what does that mean, give me an example, how do we play, whose turn is it, hang on,
                "I don't know", scratch that]

  # What comes before the name of a table's option.
  changing_an_option: ["(set|change|make|turn|switch|enable|disable) [on|off] [the|our|my]"]
  # What comes before "2 rounds" or "20 minutes", when that is how long the game should be.
  before_a_length:
    - (can|could|shall) we [just|only] (do|play|make it) [for] [just|only|like|about]
    - let us [just|only] (do|play|make it) [for] [just|only|like|about]
  # The same, except where story is wanted.
  perhaps_before_a_length: ["(just|only|we [have] only (have|got)) [like|about]"]
  shortening: ["(short|shorter|quick|quicker) (game|episode|version)", "(game|episode) (shorter|quicker)",
               "(keep|make) (it|this) (short|shorter)"]
  around_a_length: ["(tops|max|at most|only|play|say|maybe|about|total|have|got)"]

  # Padding
  fillers:
    - (oh god|oh gosh|hmm|hm|um|uh|er|erm|oh|ooo|ah|ok|alright|all right|lol|ha|hah|omg|ugh|oops|whoops|sorry|hey|oi)
    - (maybe|perhaps|actually|honestly|anyway|referee|ref|facilitator|i am sorry|excuse me)
  # These may also be the first word of an answer, as in "well read".
  weak_fillers:
    - (well|so|right|like|just|and|but|then|now|fine|sure|cool|great|wait|ooh|mm|eh|also|please)
    - (yes|no|hang on|hold on|ah well|oh well|in that case|screw it|why not|of course|go on|bot)
    - (probably|definitely|obviously|totally|basically|guys|folks|damn|aw|nice|quick question)
  intents:
    - (i|we|let us|let me|i will|we will|i would|i shall|i am going to|we are going to|going to)
    - (i think|i guess|i reckon|i suppose|i say|i would say|i believe|i feel like|guess)
    - (i|we) (want to|would like to|need to|have to|had better|would rather|choose to|should|can)
    - (want to|i would love to|time to|it is time to|i am happy to|better|got to)
    - (can|could|may) (i|we)
    - (can|could|would|will) you
    - (shall we|i need you to|i want you to|i would like you to|you can|how about we)
  tails:
    - (lol|please|thanks|thank you|then|now|maybe|sorry|though|tho|tbh|imo|btw|already|anyway|ok|ha)
    - (i guess|i think|i suppose|i reckon|or something|for now|right now|this time|for me|for us)
    - (guys|everyone|folks|referee|ref|here|real quick|obviously|of course|for sure|at last|i am afraid)
    - (so far|for starters|tonight|would you)
  hesitating_in_a_list: [like]
  laughs: ["(lol|ha|hah|xd|rofl)"]
  noises:
    - (brb|afk|bbl|gtg|omg|wow|whoa|woah|yay|woo|woohoo|aw|ooh|mm|meh|oof|yikes|ouch|rofl|xd|wtf|gg)
    - (nice|cool|awesome|brilliant|lovely|damn|dang|jeez|geez|phew|hi|hello|hiya|yo|thanks|thank you)
    - (cheers|bruh|dude|guys|all|everyone|oh my god|oh no|oh dear|oh man|my god|ffs|smh|rip|well|please)
  stepping_away: ["(brb|afk|bbl|be right back|sorry back|back in a (second|minute|bit|mo|tick)|back in (1|2|5|10|two|five))"]
  small_words: [a, about, all, am, an, and, any, are, as, at, be, been, but, by, can, could, did, do,
                does, for, from, get, go, going, got, had, has, have, he, her, here, him, his, i, if,
                in, is, it, just, let, me, myself, my, "no", of, "on", one, or, our, she, should, so,
                some, that, the, them, then, there, they, this, to, up, us, very, was, we, were, will,
                with, would, "yes", you, your, really, quite, pretty]
  negators: ["(not|never|hardly|neither|nor)"]
  excluding: ["(no way|except|but not|(anyone|anything|everyone|all) but|apart from|rather than|instead of|without|than)"]
  asking:
    - what (is|are|was|do|does|did|should|can|could|would|am|kind|sort|type|counts|happens|makes|if)
    - what (exactly|even|now|next|else|the heck|the hell|on earth|about if)
    - (what|which) (means|ones)
    - what (have|has|were|will) (i|we|you|the|our|my|they|everyone|all)
    - (why|where|when|who) (was|were|did) (i|we)
    - how (do|does|did|is|are|many|much|long|should|can|could|would|am|come|specific|detailed|short|big)
    - (why|where|when) (is|are|do|does|did|am|should|can|would)
    - who (is|are|am|do|does|should|can|will|sees|gets|goes|has)
    - (whose|which) (turn|go|is|one|ones|are|do|should|kind)
    - (do|does|did|can|could|should|would|will|shall|may|must) (i|we|you|it|this|that|they|anyone|everyone)
    - (does|can|should|will|must) (the|my|a|he|she|other|others|people)
    - (is|was) (it|this|that|there|anyone|anything)
    - (if i|if we) (pass|yield|refuse|uphold|overturn|abstain|decline|accept|vote|bid|guess|roll)
    - (am i|are we|are you|are there|are they|are these|any ideas|any tips|any examples)
  auxiliaries: ["(can|could|is|does|did|has|should)"]
  question_words: ["(what|why|how|who|whose|which|when|where|is there|are there)"]
  asking_permission:
    - is it (ok|alright|all right|fine|allowed) (to|if i|if we|if my)
    - (am i|are we) allowed [to]
    - can my (character|guy) (be|have)
  weighing_it_up: [is it worth, should i, "(is|would) that [be] (wise|enough|too much|it)"]
  giving_way: ["(can|should|could|may) (go (first|next)|do (this|it)|take (this|it|my))", "should (be called|do|pick|say|choose)"]
  to_the_referee: ["(you are|are you|(do|did|can|will) you|is (this|that|it)|am i|are we)"]
  reporting: ["(asks|says|whispers|shouts|wonders|replies|thinks|mutters|demands|cries)"]
  narrating: ["(she|he|they|the girl)"]
  asking_as_whom: [me as]
  asking_who: [who is (this|that)]
  wondering: ["(can|could|may|should|do|must) i", "(should|are|do) we", "(is|what if|am i|if i|if we)",
              "(would|does|will) (it|that|this)", "why (i|we)"]
  addressing: ["(i|me|my|you|your|we|us|our|please|sorry|someone|let)"]
  # With one of these, even a line that is written like dialogue may be for the referee.
  about_the_game:
    - (referee|facilitator|repeat|example|examples|tokens|clicks|scratch that|undo|brb|lol|lmao|irl)
    - (the|this) (question|prompt|game|score)
    - (me as|my character|in the story|omg)
    - (questions left|already (ask|asked)|(have|take|with) a break)
    - (whose turn|my turn|who is turn|how do we play|how do you play|supposed to|meant to)

  about_this_game: []

  # What a game calls the things that its players keep secret, and the words that may lead up to one.
  kinds_of_secret: []
  before_a_secret: ["(my|our|new|real|actual|hidden|private|secret|also|and|so|psst)"]
  # These give one away only in a short answer. In story, "her secret is safe" gives nothing away.
  stating_a_secret: ["(is|being|will be|can be|would be)"]
  confiding:
    - (he|she|they|i) [is|are|am|was] secretly
    - secretly (he|she|they|his|her|the|a|an|married|working|works|related)
    - (do not tell (anyone|the others)|(nobody|no one) knows (he|she|they|that)|between (us|you and me) (he|she|they))
  # After one of these, "her secret is" tells nothing.
  about_a_secret: ["(what|whatever|sure|ensure|until|before|if|whether)"]
  out_of_character: ["(btw|fyi)"]

  # These give a secret away wherever they come. Those of the second list need a label, such as a Quality.
  telling_a_secret: []
  telling_a_card: []
  # At these questions, a label with nothing else would too.
  straight_after_cards: []
  holding_cards: ["i (got|drew|have got|was given|ended up with)"]
  adding_to_a_secret: ["(and also|oh and|also|plus)"]

  # A reply to "Did you mean…?"
  agreeing_or_judging: ["(right|correct)"]
  # Moves that those words would contradict.
  judging_wrong: []
  keeping_my_words:
    - (keep|story|my (answer|line|sentence|words)|in character|talking|dialogue|roleplay|all of it|whole|full|everything|(as|what) i (wrote|said|typed)|meant it)
  dropping_my_words: ["(neither|never mind|forget it|leave it|do not (show|tell|send|keep|post)|scrap|scratch|cancel|ignore)"]
  about_my_words: ["that was", "i was [just|only] (joking|kidding|asking|thinking)"]

  # Second thoughts
  clear_second_thoughts:
    - (no wait|wait no|i mean|i meant|actually no|no actually|scratch that|make that|or rather|no sorry)
    - (sorry no|or actually [no]|wait actually|actually wait|on second thought|on second thoughts|jk)
  second_thoughts:
    - (no wait|wait no|i mean|i meant|actually no|no actually|scratch that|make that|or rather|no sorry)
    - (actually|wait|sorry|oops|on second thought|on second thoughts|just kidding|jk|i changed my mind)
    - (ok fine|ok no fine|but ok|but fine|i changed my mind|no i mean|no i meant|no make (it|that))
  # After an answer, and before another, these withdraw the first.
  turning_round: ["[hmm|oh|ew] (no|nah)", "oh (go on|alright|ok|fine) [then]"]
  after_all: ["(but|actually no|no actually)"]
  withdrawing: ["[ah|oh] (no wait|wait no|actually no|no actually|no sorry|sorry no|oops no|jk|[no] i changed my mind)"]
  regretting: ["(oops|whoops|my bad|argh) [sorry|no]"]
  # Any of these may mean that a line is about the move just made.
  thinking_again:
    - (wait|hang on|hold on|actually|oops|whoops|my bad|argh|ugh|sorry|typo|instead|after all|jk)
    - ([i] changed my mind|on second (thought|thoughts)|just kidding|i lied|turns out|apparently)
    - (oh go on then|scrub that)
    - ([i] (misread|misclicked|misheard) [it|that]|wrong (button|one)|[it|that] should be|i mean)
    - "[i] meant [to (put|say|type|pick)]"
  preferring: ["(rather|instead|changed my mind|turns out|apparently|it is actually|actually it is)"]
  realising: ["(oh|ah) (wait|hang on|hold on)"]
  taking_back:
    - i (do|did) not (want|mean) to (pass|yield)
    - (undo|unpass|do not skip me|[i] take (that|it|this) [line|bit|one] (back|out))
    - (ignore|scrap|scrub|scratch|bin|delete|erase|forget) (that|this|it|the|my)
    - (strike (that|it)|pretend i (did not|never) (say|said))
  a_typo: ["[sorry|oops] typo", "[stupid|damn|bloody|argh|ugh|oops] autocorrect", "[i] can not spell"]
  # New words that start like this are a wish to be rid of the old ones.
  striking: ["(scratch|scrap|forget|delete|bin|undo|remove|do not (keep|use)) (the|that|my|it)"]
  # Round a few words, these hint that they replace the last answer. The first list needs more to go on.
  before_an_amendment:
    - (or|no|nah|wait|hang on|actually|oops|whoops|sorry|hmm|oh|ah|maybe|well|ok)
    - ([i] changed my mind|can i have)
  laughing_at_a_slip: [omg]
  offering_another: ["[hmm|oh] or", "(oops|whoops)"]
  after_an_amendment: ["(sorry|my bad|oops|instead|rather|i meant|(is|sounds|would be) better)"]
  after_a_correction: ["(actually|instead|sorry|i mean)"]
  withdrawing_a_pick: ["(no|nah)"]
  ending_a_negation: ["(just|only|so|but|it is|lol|i want|i will)"]
  # Moves whose pick is a thing that the player does not want.
  negative_moves: [object]
  # A move that compares its maker with another player, and the words between their two names.
  comparing: []
  compared: []
  compared_in_reverse: []
  # A move that such a comparison settles, when the choice is between those two players.
  choosing_by_comparing: []
  # What a table says when it wants to go on to its next game.
  another_game:
    - (play|start|try|pick|choose|do) (a|another|a new|a different|some other|the next) game
    - (another game|new game|next game|a different game|different game|change [the] game|switch games)
    - (play|try) (something|something else|something different|a different one)
    - (what|which) [other] games (are there|do you have|have you got|do you know|can we play)
    - what [else] (can|shall|should) we play [next]
  same_again:
    - (play|go|do) [it|that|this] again
    - (same again|rematch|start (over|again)|one more (game|round|go)|another (one|round|go|episode)|play another)
  # Moves that turn something down. Any other is never made on a likeness if the line says "not".
  declining: [pass, yield, decline, cancel, refuse, wrong, done, stock, quick, undo, change, swap,
              allow, breaker, vote, reply, judge, idea, oppose, withdraw]
  still_thinking:
    - let me (think|see|think about it|think about that|think a bit|think a second|think for a second)
    - (i am thinking|still thinking|give me a second|give me a minute|one second|i need to think)
    - hold (your horses|that thought)
    - (hang|hold) on [a second|a minute]
  # Whatever follows these is the reason for the wait.
  stalling: ["(1|2|one|two|give me a|just a|half a) (second|mo|tick)", hold that thought, "bear with [me]"]
  # The fact of a vote's question that names the player whose move is disputed.
  challenged: []
  # These come before the name of a player whose side is taken or opposed, or else after it.
  before_an_ally: ["((am|side|siding|agree|go|going|vote|voting) with|team|back|backing)"]
  after_an_ally: ["[is] (right|correct)", "(has|has got|got) a point", wins]
  before_an_opponent: ["(against|disagree with)"]
  after_an_opponent: ["[is] (wrong|not right)"]
  correcting:
    - i (meant|mean) [to (say|type|write|put|pick|choose)]
    - (make that|change (that|it) to|that should (be|say|have been)|it should (be|say|have been)|typo is)
    - (meant|correction|that was (meant|supposed) to (be|say)|can (i|you) (change (that|it) to|make that))
  rethinking: ["[no|wait|actually|sorry|oops|hmm|ok] (make (it|that)|change (it|that) to)"]
  replacing: ["[can you|can we|can i|please] (replace|swap|switch|change)"]
  replacing_with: ["(with|for|to|by)"]
  before_a_correction: ["(no|wait|hang on|hold on|my bad|my mistake|typo|argh|damn|scratch that|ooh|ew)"]
  not_correcting: ["(to|it|that|what|every|no|well|nothing|so|you|him|her|them|for)"]

  # Naming a move without making it
  # Moves that give up or rule out their pick, and the words before or after a pick that is to be spared.
  moves_against_a_pick: []
  sparing: []
  sparing_after: []
  refusing_to:
    - (not|never) [going to|about to|want to|ready to]
    - (refuse to|too (early|soon) to|no (way|chance) (i am|am i|i will))
  # Moves that report what happened at the table, so that a question or another player's news is not one.
  reports: []
  not_yet_a_number:
    - i [only|still|just] have [got] [only|just|like] (1|2|3|4|5|6|one|two|three|four|five|six)
    - (give me a|need a|have to beat|last time i (got|rolled)|want a|please be)
    - ((hoping|praying|hope) (for|i|it)|fingers crossed|come on|i need|about to roll|rolling [one|a die|it] now)
  # These count only in a line's first clause. "Draw, I'll build later" does draw.
  putting_off:
    - (tomorrow|later|sometime|next (week|time|turn)|another (day|night)|in a (bit|minute|while)|see you next)
  on_a_condition:
    - after (this|that|my|the) (scene|round|turn|go|one|bit|episode)
    - (one|1) more (round|scene|turn|change|thing) (first|then)
    - if (i (could|had)|you do|(he|she|they) (does|do)|the (draw|roll) fails)
    - (do that again|worst case|as soon as)
    - (when|once|until|if) (he|she|they|everyone) (is|are|gets|get) (here|back)
    - gets here
  # A player's name may follow these, as in "once Ben's back".
  waiting_on: ["(if|once|when|until|unless)"]
  holding_back: ["((one|1) more|(take|have) a break|hang on|hold on|wait|to (go|play) on)"]
  # Moves that are made at once, whatever is planned for later.
  never_put_off: [join, pause, away, wait]
  advising: ["[you] (should|must|need to|needs to|ought to|had better)", "you (give|pass|bid|yield|accept|say)"]
  # A player's own words that start or end like this are still being thought about.
  unsettled: ["(up to you|what do you think|or not|i do not know|[secret] next (turn|time|round)|before we deal)"]
  # These show that a line was heard, and are not the game's own word.
  acknowledging: ["(oh|ah|yes) right"]
  letting_it_stand: ["no (objection|objections) [here|from me]", no challenge (here|from me)]
  # Dismay, unless one of the next list follows.
  exclaiming: ["oh (no|boy)"]
  declining_politely: ["(thanks|thank you|way|no|not me|not for me|not this time|i am (good|fine|ok))"]
  # With one of these, a choice is only talked about.
  asking_the_table:
    - (how old (is|are)|are you (younger|older|the)|do you want to|or (your|ur|my) (left|right)|what do you [all|guys|lot] (think|reckon))
  complaining:
    - (is|are|sounds|sound|looks|seems) [a bit|way|far|really|so] (too|scary|awful|horrible|terrifying)
    - (awful|terrible|rubbish|bad|hopeless|useless) at
    - (always (lose|fail)|can look after)
  before_a_remark: ["(thanks|thank you|take that|poor|ugh)"]
  ending_a_clause: ["(him|her|them)"]
  # The word after the last of these is what the player has settled on.
  settling_on: ["i (will|would better|had better|am going to)"]

  # Story
  before_story:
    - is it (me|my (turn|go)) [already|again]
    - (my (turn|go|sentence|line) [is]|here is (mine|my (sentence|line))|here goes|was away)
  # These need a player's name as well.
  after_story: ["(your (turn|go)|over to you|you are up)"]
  # Moves that a line of dialogue may end with, as a sentence of one word.
  after_a_line: []
  # After "I'll pass" or "I'll refuse", these show that the player means it.
  before_an_excuse: ["(this i|this one|because)"]
  # A short line that starts like this may be making sure of the question, and not answering it.
  checking_back: ["so i (just|only|am)", me or]
  before_a_long_answer: ["let us (say|go with|go for)"]
  # These need a pause before them, unless they follow what the question suggested.
  after_a_long_answer:
    - (works for me|sounds good|if (that is|everyone is) ok [with that])
    - what do you [all|guys|lot] (think|reckon)

  # Choices
  around_a_choice:
    - (pick|picks|choose|choice|take|takes|play|try|say|make|use|want|like|prefer|think|guess|reckon)
    - (vote|option|number|answer|way|sounds|seems|looks|feels|good|best|fun|nice|must|gotta|around)
    - (ill|definitely|how|what|rather|than|instead|except|only|both|too|who|believe|bet|feel|suppose)
    - (years|year|old|ish|tokens|token|points|point|card|put|give|please|us|course|head|heading|worth)
  the_most: ["(all in|everything|the lot|the most|[the] max|[the] maximum|(all|both) [of] my|(all|both) of them|all of it|both)"]
  the_least: ["([the] minimum|[the] lowest (i can|possible)|as little as possible)"]
  # After a choice, these mean that it is not the one.
  ruling_out: []
  familiar_names:
    - mum mom mummy mommy mam mama = mother
    - dad daddy papa = father
    - grandma granny gran nan nana grandmum = grandmother
    - grandpa grandad granddad gramps grampa = grandfather
    - auntie aunty = aunt
    - bro = brother
    - sis = sister
    - centre center = middle
    - northwards northern = north
    - southwards southern = south
    - eastwards eastern = east
    - westwards western = west
  # A number after one of these is no place in a list, as in "by two months".
  before_an_amount: ["(her|his|my|your|their|our|us|you|it at|than|by|by like|by about)"]
  naming_a_place: ["(number|option)"]
  # At these questions, a bare number is not one either.
  about_an_amount: []
  counted: ["(point|points|token|tokens)"]
  in_order: ["(first|second|third|last|then|and|next|finally|was|came)"]
  no_number: ["(another|new|different) one"]
  # In a game with bids, these make a number count from the last bid.
  raising_by: []
  refunding: ["(back|refund|refunds|refunded|return|returns|off)"]
  naming_a_number: ["(price|cost)"]
  before_a_number:
    - (so|therefore|hence|which makes it|that makes it|making it|make it|call it|i say|i would say)
    - (it|it is|that is|costs|cost|is|worth|a|only|just|maybe|like|about|and|should be|would be)
  # These end in s, and are nothing that a number could be counting.
  opening_a_reason: ["(this|his|its|hers|always|sometimes|perhaps|unless|less|plus|useless|thus)"]
  before_a_reason: ["[and] (reason being|[the|my] reason is) [that]", back (because|since|for)]
  after_a_number: ["(from me|mate|dear|easily|easy|off|tops|max|(on|for) (this|that) [one])"]
  after_a_reason: ["(is that (ok|fair)|your (turn|go)|what do you [all|guys|lot] (think|reckon))"]
  hedging_a_reason: ["(i reckon|i think|i guess|i would say)"]
  # Before a number, these suggest that it gives tokens back.
  hinting_at_a_refund: ["(gain|gains|earns|add|adds|drawback|flaw|weakness|mins|minis|minsu|neg)"]
  # In a game with bids: the questions at which the least bid only matches, and words that ask for more.
  matching: []
  outbidding: []
  weighing_a_number: ["(or|is|seems|sounds|feels|might|would|could)"]

  # Short answers
  before_an_answer:
    - (how about|what about|let us (say|go with|go for|do|try|have|use|add)|let me (say|go with|try))
    - (i will|i would|i am going to|i think i will|i guess i will) (say|go with|go for|pick|choose|take|do|put|add)
    - (obviously|we (like|want|choose|pick))
    - (i think|i guess|i reckon|i say|i choose|i pick|i suggest|i propose|i vote|going with|i am going with)
    - (i am thinking|probably|definitely|mine is|mines|mine are|my answer is|make it|something like|put down|go with)
    - (stick|pop|write|jot|note) down
    - "[i will] put forward"
    - (first|second|third|next|last) (quality|trait) [is]
    - (moving on|next up|give me|finally|lastly)
    - "[let us] (chuck|throw|bung|pop|stick) in [some]"
    - "[i will|let us] (finish|start|start off|kick off|open|begin) with"
    - (it is|it would be|that would be|it could be|it should be|it has to be|has to be|got to be) [called]
    - it is (obviously|definitely|clearly) [called]
  # Ways to take an answer that the question suggested.
  pointing: ["[like|take|use] ((that|this) one|(your|the) (example|suggestion))", yes that, what you said]
  pointing_by_place:
    - "[like|take|use] [the|your] (first|second|third|last|1st|2nd|3rd) (one|option|example|suggestion)"
    - the (first|second|third|last|1st|2nd|3rd|former|latter)
  agreeing_to_a_suggestion:
    - "[yes|sure] (that works|that will do|that is (fine|good|it)|sounds (good|great|fine)|works for me|why not|go with that)"
  ones_own_name: ["[use|keep] my [own|real] name"]
  wanting_none:
    - (none|neither|both) [of (those|them|these)]
    - "[none|neither] (my|our) own [one]"
    - something (else|different)
  # What follows one of these is more often a wish than an answer.
  ruling_one_out: ["(anything|anyone|anywhere) (but|except)"]
  # A later clause that starts like this answers another question.
  another_answer: ["(his|her|their|my) (goal|traits|link|name|profile|fear|hope|job) (is|are)", "the (game|title) is"]
  going_on_with_an_answer: ["(on|in|from|of|with|against|called)"]
  going_on_with_a_note: ["(for|because)"]
  one_more_item: ["(oh and|and also|plus)"]
  one_more_item_after: ["(too|as well)"]
  going_on_with_a_reason: ["(and|plus) (they|it|there|the|everyone|nobody)", "[and|also] because", plus]
  opening_a_note: ["(is|was|has|had) [a|an|the]"]
  reacting:
    - (yes|no|no way|not quite|not really|i know|got it|i have got it|i have one)
    - (one more|only one for now|(third|last) one)
  instead_of_a_reason: ["out of (3|three)", "let me think [why|of (a reason|why)]", "[is] my (price|cost|answer)", easily,
                        "[hang on|hold on] [still] thinking of (a reason|why)", "(no idea|not sure|i do not know) why",
                        "what do you [all|guys|lot] (think|reckon)", is that ok]
  hedging: ["(i guess|i think|i suppose|i reckon|maybe|perhaps|basically)"]
  before_a_note:
    - (how about|what about|let us (say|go with)|i (will|would) (say|go with)|mine is)
    - (ok|right|alright) so
    - (shh|shhh|psst|[just] between us|[just] between you and me|do not tell (anyone|the others)) [but]
  # In a secret, these may be part of what is meant.
  before_a_public_note: ["(probably|i guess|something like)"]
  still_to_come: ["(third|last|one|rest|other|others|more|thinking)"]
  before_a_guess: ["(i am going to|i will|i would|let us) (say|guess) [that]"]
  carrying_on:
    - (that|who|whose|which|where|with|without|of|in|on|at|by|from|under|full|except|before|after|as|to)
    - (like|when|whenever|while|unless|until|than|whether|or (a|an|the))
  # These may close the talk round an answer, as in "put moths in".
  closing_an_errand: ["(in|on) [there|the (list|end)]", to the list]
  after_an_answer:
    - (please|thanks|maybe|perhaps|probably|then|tbh|btw|i guess|i think|i suppose|or something)
    - (sounds good|sounds fun|if that is ok|is that ok|(is|would be) (fine|ok)|will do|works for me)
    - (that is (him|her|them)|basically|what do you [all|guys|lot] (think|reckon))
    - (from now on|to the list|for me|from me|for starters|to start with|is (one of mine|mine|my pick))
  # Whatever follows these is a remark on a name, or on a list of labels.
  after_a_label:
    - (because|since (that|it|i|he|she|we)|so basically|that will do|it (sounds|suits)|it is (funnier|better))
    - (and i will think of|that is my (two|three))
  # These need a comma before them, since "bruises easily" is whole.
  set_apart_after_an_answer:
    - (easily|obviously|definitely|for sure|of course|no question|hands down|100|no contest|oddly enough|naturally|done|bless (him|her))

  # Asking how things stand. The answer is narrowed by any word but these and the small ones.
  no_subject: [what, whats, who, whos, which, how, hows, many, much, where, again, now, far, left, still,
               wait, sorry, ok, please, tell, show, remind, see, other, others, not, playing]
  all_of_it: [whole, everything, everyone, sheet, status]
  ones_own: [my, mine]

  # Asking about someone in the story
  recalling:
    - what do we [even|already] know (about|of)
    - what (did|have) we (say|said|write|written) about
  recalling_who: ["who (is|was) [this]", "remind (me|us) (about|who)"]
  after_a_subject: ["[is|was] again", (is|was)]

  # Asking what a word means
  asking_about: ["(what|explain|meaning|define|definition|how|remind|tell|who|understand|huh)"]
  around_a_term:
    - (is|are|a|an|the|does|do|did|you|by|me|us|about|again|exactly|even|work|works|can|could|of|for)
    - (i|not|get|know|here|in|this|that|game|word|thing|things|rules|rule|heck|hell|they|mean|means)
    - (counts|count|as|supposed|to|be|please|still|really|it|these|those|earn|use|happens|now|tho)

  # Yes and no. A negator turns over what is `true` or `false`, and has no hold on the others.
  affirming:
    - (yes|y|aye|uh huh|mhm|mm hmm|ok|alright|bingo|guilty|busted|duh|you bet|why not|go on|go ahead|go for it)
    - (no doubt|without a doubt|no problem|no worries|no objection|no complaints|no reason not to|no question|can not deny it|fair enough)
    - i am good with (that|it|this)
    - ((fine|ok|good|alright) (by|with) me|works for me|suits me)
    - (no way (i am|am i) missing (that|this|it)|no risk no reward|no guts no glory|no pain no gain)
    - (can not argue|sure thing|afraid so|si|oui|ja|ding|amen|roger|ten four|10 4|by all means|sounds good)
    - (onward|onwards|i do not mind|i would not mind)
  denying:
    - (no|n|i am good|nay|nada|nein|non|uh uh|nuh uh|no way|no chance|nice try|good try|try again|guess again)
    - (you wish|far from it|way off|miles off|nowhere near|as if|in your dreams|negatory|not even close)
    - (no dice|no cigar|by no means|nothing like it|wide of the mark|cold|swing and a miss)
    - (good|great|nice|fair) (guess|one|idea|thought) but (no|wrong)
  objecting: ["(do not|please do not|let us not|i would rather|not yet|not now|wait no|oops)"]
  "true":
    - (true|truth|truthful|honest|right|correct|accurate|affirmative|positive|valid|factual|fact|agree|agreed)
    - (confirm|confirmed|concur|spot on|dead on|bang on|on the money|on the nose|the case|fine|good|legit)
    - ((got|nailed|guessed|caught|have got|found|called|figured) (it|me|her|him)|close enough|near enough)
    - (that is it|is it|how it is|think so|believe so|guess so|suppose so|say so|seems so|checks out|do it)
  "false":
    - (false|wrong|incorrect|untrue|inaccurate|erroneous|negative|invalid|mistaken|disagree|lie|lies)
    - (nonsense|rubbish|bogus|falsehood|fallacy|mistake|error|deny|denied|doubt it|cancel|fiction|miss)
    - (lying|fibbing|made up|dishonest)
  emphatic:
    - (sure|for sure|certainly|definitely|absolutely|exactly|precisely|indeed|of course|totally|obviously)
    - (surely|naturally|clearly|100|gladly|happily|love to|it is|she is|he is|she did|i do|it does|it was)
  hedges: ["(close|almost|nearly|probably|likely|i guess|i suppose|warm|warmer|mostly)"]
  unsure:
    - (maybe|perhaps|possibly|possibility|either|both|depends|unsure|uncertain|undecided|unclear|unaware|unknown|might)
    - (could be|may be|could go|kind of|sort of|partly|partially|half|ish|in a way|somewhat|torn|clueless)
    - no (idea|clue|knowledge|answer|opinion|comment|way of knowing|way to know|way to tell)
    - not [really|too|to|quite|so|very|that|entirely|totally|completely|exactly|at all|100] (sure|certain|positive|confident)
    - (can not|could not|unable to|hard to|tough to|difficult to) [really] (say|tell|answer|decide|choose|pick|confirm|be sure|make up)
    - ((not going to|will not|would not|how could i) say no|can not not)
    - (who knows|beats me|if i know|if i knew|wish i knew|search me|a blank|good question|tough one|toss up|fifty fifty|50 50)
    - (not have (the|an) answer|ask me later|have to think|need to think|your guess is as good|anyones guess|know later)
  knowing: ["(know|idea|clue|foggiest|faintest|slightest|remember|recall|decided|knowledge|information|aware|understand)"]
  in_a_bare_answer:
    - (i|it|that|he|she|they|you|is|am|are|was|do|does|did|at all|really|quite|even|so|seems|think|say|would)
    - (afraid|believe|guess|most|a bit|one bit|a chance|in the least|in the slightest|remotely|sadly|looks like)
  # Words that go with a verdict and add nothing to it.
  replies:
    - (answer|response|reply|statement|guess|verdict|vote|say|said|think|believe|feel|reckon|seems|appears)
    - (sounds|looks|what|sir|maam|madam|mate|friend|completely|entirely|definite|resounding|big|hard|most)
    - (hell|heck|damn|darn|dang|sadly|unfortunately|afraid|well|even|must|which|sorry|out|such|thing|too)
    - (turns|question|information|thinking|much|way|dead|flat|plain|simply|wow|aw|ooh|how|done|admit|must|hate|yet|lot|remotely|slightly|still|know)
