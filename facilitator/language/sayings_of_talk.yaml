# Sentences that mean a kind of talk, or a question that the table can always be asked.
#
# Each is a template, as a phrasing is. A line that is one of them, but for padding such as "ok",
# "can you" or "please", is sure. Any other line is ranked by what was learnt from the examples.

sayings:
  repeat:
    - (say|read|ask|type|send|run) (that|it|this|the question|all that) (again|once more|one more time|over)
    - repeat [that|it|this|yourself|the question|the prompt|all that] [again]
    - repeat (what you [just] said|the last (bit|part|thing|line|one)|that last (bit|part|thing|line))
    - (come again|pardon|pardon me|beg your pardon|say what|what|huh|eh|you what|again|once more)
    - one more time
    - what did you [just] (say|ask|tell me) [again]
    - what was (that|the question|the prompt|that last (bit|part|thing)|the last thing you said) [again]
    - what is the question [again]
    - what were you (saying|asking)
    - (did not|could not|can not) [quite] (hear|catch|make out) (that|it|you|the question|what you said)
    - (missed|forgot) (that|it|the question|what you said|the last part)
    - (was not listening|was not paying attention|zoned out)
    - (run that by me|go over that|tell me|tell me that|give me that|let me hear that) (again|once more)
    - (restate|reiterate|reread|replay|rephrase) (that|it|the question|your last statement|what you said)
    - (need|would like|want) (to hear (that|it) again|that said again|a repeat)
    - (need|would like|want|have|get) (that|it|the question|what you said) repeated
    - i did not get that, could you say it over
    - i could not understand you, go through it another time
    - would you mind repeating (that|it|yourself|the question)
    - it was too (quiet|fast|noisy), say it again (louder|slower|more slowly|more clearly)
    - (speak up|a little louder), i can not hear what you are saying
    - you cut out, what were your last words
    - i must ask you to say that phrase a second time
    - can i have your previous (message|answer|sentence|response) once again
    - remind me (of the question|what you asked|what the question was)
    - what you just told me, i need it repeated back
    - i am having trouble hearing, what was it that you said before

  meaning:
    - (can|will|do|does) (the others|everyone|anyone|anyone else|they|the other players) (see|hear|read) (this|it|that|my answer)
    - (is|will) (this|it|that|my answer) [be] (private|secret|hidden|public)
    - "[as] (me|myself) or [as] (my character|the character|in character)"
    - (is|will|does) (this|it|my answer) [be|get] (saved|recorded|kept) [anywhere]
    - (she|he|they|the others) (can not|will not) see this [right|can she|can they]
    - who is they [here|in this]
    - (can|may) i (make one up|make it up|invent one)
    - who (sees|can see|will see) (this|it|that|my answer)
    - what (does|do) (that|this|it|the question|this question|you) [even] mean [by that]
    - (what is|what was) (that|this) [supposed to mean|for|about|asking]
    - what (are you asking|do you want|do you need) [for|me|from me]
    - what (am i|are we) (supposed|meant) to (do|say|write|type|put|answer|be doing)
    - what (do|should) (i|we) (say|write|type|put|answer)
    - what (goes|is wanted|is needed|counts)
    - what (goes|should go|do i put|should i put) in (it|there|here|the profile|a profile|my profile)
    - (do not|still do not) (understand|get|follow) (it|that|this|the question|what you mean|what you want)
    - (do not understand|do not follow|am confused|am lost|confused|makes no sense|meaning what|how so)
    - (put|say|explain) (that|it) (more simply|another way|in plain english|differently)
    - (explain|clarify) (that|this|the question|it|what you mean|what you want)
    - what (kind|sort|type) of (thing|things|answer|name|word|words|sentence|stuff|question|secret|goal)
    - how (long|short|detailed|specific) (should it be|does it have to be|can it be|do i need to be)
    - does it (have|need) to be (real|true|long|one word|one sentence|a full name|funny|serious)
    - can (it be|i (say|write|put|pick)) (anything|whatever i want|more than one|something silly|made up)
    - (is|are) there (a right answer|any limits|any rules for this)
    - how (do|should) i (answer|do) [this|that]
    - how does (this|that) (part|bit|step|question) work
    - (will|can|do) (anyone|everyone|the others|other people) see (this|it|my answer)
    - is this (private|public|secret|out loud|in character)
    - who (sees|can see|will see|gets to see) (this|it)
    - (why|what for|why do you need that|why are you asking|does it matter|what is the point of this)
    - what (happens|will happen) if i (say no|say yes|pass|do|do not|lose|get it wrong)
    - what is the difference [between them]
    - do i have to [answer|do this]
    - do you mean (me|my character|my real name|my own)

  example:
    - (give|show) (me|us) (an|some|a few|another) (example|examples)
    - (give|need|have|get|see|want) (an|some) (example|examples)
    - "[any|an|for] (example|examples)"
    - (like what|such as|such as what|for instance|like what for example)
    - what (is|would be) (an example|a good one|a good answer|a typical answer) [of that]
    - (got|have you got|do you have) (an|any|some) (example|examples)
    - (show me|tell me) what (one looks like|it should look like|you are after)
    - what do (people|others|other players) usually (say|put|pick|write)
    - (give|show) (me|us) (a few|some) to (choose|pick) from
    - what do i even (say|ask) [to him|to her|to them]
    - (give me|can i see) a sample [answer]
    - (any|some|got any|give me some|need some) suggestions
    - what (would you|do you) (suggest|recommend|say|put)

  overview:
    - how (do|does) (we|i|you|one) [even] play [this|this game|it|the game]
    - how does (this|it|this game|the game|all this|this thing) [even|all] work
    - how (to play|is it played|is this played)
    - what (is|are) (the rules|this game|the game|this game about|the game about|we playing|we doing)
    - what is the (point|goal|aim|object|idea) [of (the|this) game]
    - how (do|does) (i|we|you|someone|anyone) win [this|the game]
    - (explain|teach me|teach us|tell me|tell us|go over|run through) (the rules|the game|how to play|how it works)
    - (have never|never|have not) played [this] [before]
    - (am new|new) [to this]
    - (do not know|no idea|no clue) (how to play|the rules|how this works|what this game is)
    - (how|when) does (the game|it|this) end

  length:
    - how long (does (this|it|the game) (take|last)|will (this|it) take|is (a|the|this) (game|episode))
    - how much longer (is (this|the) game|does (this|the game) (take|last))
    - how many rounds (are there|is it|do we play)

  whose_turn:
    - do we (take turns|go in order|go round)
    - (whose|who is) (turn|go|move|line) [is it|it is]
    - who is (next|up|up next|going|playing now|it on|supposed to go|left)
    - who (goes|plays) [next|first]
    - who (are we|are you|am i|is it) waiting (for|on)
    - (what|who) are we (waiting|still waiting) (for|on)
    - is it (me|my turn|my go|on me|me next|up to me) [yet|again]
    - is it {pick} (turn|go)
    - (am i (up|next)|my turn|my go|do i go|are you waiting (for|on) me|when is my turn|when do i go)
    - who (has not|still has to|still needs to) (answered|gone|answer|go)

  standing:
    - how far (through|in|along|(into|through) the (game|maze|story)) (are we|have we got|am i)
    - (what is|what have i got) in (my|her) hand
    - how many (tokens|points|clicks|cards) (has|does|have|do) {pick} [have|got|have left]
    - how many (tokens|points|clicks|cards|circles) (do|have) (i|we) [have|got] [left]
    - how many (tokens|points|clicks|cards|circles|rounds|minutes) [are|are there] [left]
    - how (many|much) (does|has) {pick} (have|got)
    - how (many|much) (do i have|have i got|is left|is in the pool|time is left|time do we have|longer)
    - what (is|are) the (score|scores|standings|tally|token count|pool|status|situation)
    - what (is|are) {pick} (tokens|score|traits|goal|character|name)
    - what (is|are|was|were) my (tokens|score|traits|goal|name|character|link) [again]
    - who (won|wins|has won)
    - (am i|are we) winning [this] [or not]
    - who is (winning|ahead|in the lead|losing|who|playing who)
    - who (has|has got) the most [tokens|points|clicks]
    - (who is {pick} playing|who does {pick} play|who plays {pick}|how is {pick} doing|who am i [playing])
    - (show|see|check) [me] the (score|scores|board|sheet|standings|map|list)
    - (what have we got|what do we have|what is) (on the sheet|written down) [so far]
    - read [me|us] the [whole] (sheet|character) [back]
    - (where do we stand|where are we|how are we doing|what round is it|what do we have so far)

  thinking:
    - (hang on|hold on|hold up|hol up|wait up|wait a (second|minute|moment|bit)) [a (second|minute|moment|bit)]
    - (one|a|just a|half a|two|give me a|give me one|give us a|need a) (second|minute|moment|mo|tick|seconds|minutes)
    - (think|let me think|let me see|let me have a think) [about (it|that|this)] [a bit|a second|for a (second|minute|moment)]
    - (thinking|still thinking|am thinking|am still thinking|still deciding|am still deciding|still typing)
    - (bear with me|not yet|not ready|am not ready|not ready yet|am not ready yet|almost there|not so fast)
    - (need|give me) (a bit|some|a little) (more time|longer|time) [to think]
    - am [not passing i am] just (slow|thinking|typing)
    - (do not rush me|working on it|am working on it|let me check|let me read that|let me look)
    - do not start [yet|without me]
    - "[am|are|have] not (done|finished) yet [hold on|give me a (moment|second|minute)]"
    - (wait for|we are waiting for|still waiting for) (the others|one more|everyone|my friend)

  unsure:
    - "[really|honestly] do not [really] know [yet]"
    - (do not know|not sure|am not sure|no idea|no clue) what to (say|write|put|do|pick|choose|type|answer)
    - "[have|have got|got] no (idea|ideas|clue)"
    - "[am] (not sure|not really sure|unsure|not certain|undecided|torn|stumped|blanking) [yet|about (this|that)]"
    - (can not|could not) (decide|choose|think|think (how|what|why)|think of (anything|one|any|a thing|a name)|come up with anything)
    - (my mind is blank|mind has gone blank|nothing comes to mind|have got nothing|got nothing|drawing a total blank)
    - (this is|that is|it is|too) (hard|tough|difficult|tricky|a hard one|a tough one|so hard)
    - (am [so] (bad|terrible|not good) at (this|names|these)|am not creative|beats me|who knows)
    - it is hard for me to say one way or the other
    - i wish i could tell you but i have not got the faintest idea
    - that is beyond me, i lack the information to answer

  chatter:
    - (be right back|back in a (second|minute|bit)|someone is at the door|phone is ringing)
    - (getting|grabbing|going to get|going to grab|need) (a drink|a snack|snacks|some water|coffee|tea|the door|the bathroom)
    - (that is|this is|that was|so) (hilarious|so funny|funny|fun|so good|amazing|great|awesome|ridiculous|wild)
    - (love|am loving) (it|this|that|this game)
    - (good one|nice one|well played|good game|good luck|great job|good job|well done|too funny|am dying)
    - (does anyone want|who wants|anyone want) (pizza|a drink|tea|more snacks|anything)
    - (wrong chat|ignore that|ignore me|that was not for you|was not talking to you|my cat is on the keyboard)

  help:
    - what (now|next|do i do|do we do|can i do|can we do|should i do|should we do|can i say|happens now|happens next)
    - what (are|is) (my|the|our) (options|choices|moves|commands)
    - (help me|help me out|need help|need some help|get some help|a little help|now what)
    - what (else can i do|am i allowed to do|moves can i make)
    - how do (i|we) (start|join|begin|go on|continue)
  recap:
    - what (has happened|happened|did i miss|have i missed|is the story) [so far]
    - (catch me up|fill me in|give me a recap|give us a recap|summarise the story|summarize the story)
    - (read|tell|show) [me|us] the [whole] story [so far|back]
    - where were we
  me:
    - what (is|was|are|were) my (secret|secrets) [again]
    - (remind me of|show me|tell me|see|forgot) my (secret|secrets)
  export:
    - (save|export|download|print|keep|send me|send us) (the|this|our) (story|keepsake|transcript)
    - (get|have) a (copy|keepsake|transcript) [of (this|the story)]
  settings:
    - (what are|show me|show|see) the (settings|house rules)
