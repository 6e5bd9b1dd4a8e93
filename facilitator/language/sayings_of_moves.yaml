# Sentences that mean a move, for the moves that every table has or that several games share.
#
# A key is a move, a move and its pick, or a question's line, a dot and a move. `{pick}` stands for
# whatever the move picks, and a last `{text}` for the player's own words.

sayings:
  join:
    - (am in|am in too|in|count me in|deal me in|sign me up|add me|add me in|put me in|me too|am here|me)
    - (join|join in|play|play too|join the game|am playing|am joining|take a seat|get in on this)
    - (am game|am up for it|am down|room for one more|is there room for me|include me|joining)
    - (same|same here|ditto|me as well|and me|me three|so am i|am too|plus one)
  start:
    - (go|start|begin|play|roll|do (it|this)|get (going|started|on with it)|kick (it|things) off|crack on)
    - (start|begin) (the game|playing|it|us off)
    - "[we are|am|are|all|we are all|were|were all|everyone is] (ready|set|good to go|ready to (go|play|start))"
    - (we are all|were all|everyone is|all|the gang is all) (here|in)
    - (that is|this is) (everyone|all of us|us|it)
    - (here we go|off we go|away we go|game on|go go go|go ahead|bring it on|get this show on the road)
  undo:
    - (scratch|undo|delete|remove|erase|forget|scrap|revert|cancel) (that|it|that one|the last one|my last (move|answer|one)|what i [just] said)
    - take (that|it|my (move|answer|bid|sentence|last move)) back
    - take back (that|my (move|answer|bid|sentence|last move)|what i [just] said)
    - (did not mean (that|to|it|to (say|do|send|type) that)|that was (a mistake|an accident|a typo)|made a mistake)
    - (changed my mind|have changed my mind|that is not what i (meant|said|wanted))
    - (redo|change|fix|retype) (that|my (last|previous) (answer|one|move)|my answer)
    - (go back|go back one|go back a step|back up|rewind|do over|do that over|try that again|start that again)
  pause:
    - (take|have|need) a [short|quick|little] break
    - (pause|stop) (for a (bit|minute|moment|while)|the clock|it|things)
    - (time out|timeout|break time)
  resume:
    - (carry on|continue|keep going|keep playing|go on|resume|get back to it|pick it up again|play|go)
    - (we are back|we are all back|break is over|ready|ready again|we are ready|am ready)
  away:
    - (have to|got to|need to|must) (go|leave|head out|run|head off) [home|to bed]
    - (am leaving|am off|am heading out|count me out|play without me|carry on without me|go on without me)
    - "{pick} (has left|left|has gone|had to (go|leave)|went home|is not here|is gone)"
  back:
    - (am back|back again|am here again|have returned|am here)
  skip:
    - skip (them|him|her|{pick} turn|over {pick})
    - (move on|go on|carry on) without {pick}
  end:
    - (end|stop|quit|finish|abandon) (the game|this game|playing|the whole thing)
    - (end|stop|finish) [it] (here|there) for (tonight|today)
    - (can we|shall we|let us) (finish|end) [it] (here|there)
    - (call it a (night|day)|wrap it up|we are done playing|quit)
  reveal:
    - (reveal|show|share|tell) (everyone|them|the table) my (secret|cards)
    - (reveal|share) my (secret|cards)
  idea:
    - (am stuck|am so stuck|am totally stuck|stuck|any ideas|got any ideas|need ideas|am out of ideas)
    - (give me|need|get|have|want) (a hint|a prompt|a nudge|some ideas|an idea|some inspiration|a suggestion)
    - (inspire me|help me think of something|help me come up with something|hint)
  swap:
    - (give me|get|have|want|try) (another one|a different one|a new one|something else|something different)
    - (do not like|not keen on) (that|this|that one|this one|those|these)
    - (got|have you got|is there|do you have) (anything|something) (else|different|easier)
    - (swap|reroll) (it|that|this|them)
  slower:
    - (slow down|speak (slower|more slowly)|talk (slower|more slowly)|too fast|you are (talking|going) too fast)
  faster:
    - (speed up|speak faster|talk faster|too slow|you are (talking|going) too slow)

  stock:
    - "[you] (pick|choose|decide) [one|something|it|them|some] for (me|us)"
    - you (pick|choose|decide|do it|tell me) [one|something|some]
    - (pick|choose|give me|make up|invent|generate|suggest) (one|something|anything|some|any)
    - make (something|one|it|some|them) up
    - (give me|pick|choose|use|take|have|do) (a|the|some) (random|stock|ready made|default) (one|ones|name|answer|thing)
    - (random|random one|randomise it|randomize it|something random|dealers choice|your choice|your call|up to you)
    - (whatever|anything|anything is fine|anything will do|whatever you (like|want|think)|do not (care|mind))
    - (leave it to you|fill it in|give me a name|pick a name|use stock|do it for me)
  access:
    - (need|turn on|switch to|go back to) [the] {pick}
  access more_time: ["[give me] more time"]
  access short_prompts:
    - i [already] know (the rules|how to play|how this works) [already]
    - i have played (this|it|this game) before
    - (stop explaining|no need to explain|do not explain) [things|everything|the rules]
    - you talk too much
  access no_limits: [no time limits]
  access usual_time: [usual time]
  access screen_reader:
    - i am [totally|legally|registered] (blind|visually impaired)
    - "[i] (use|am using|am on|have|play with) (a screen reader|a screenreader|voiceover|talkback|nvda|jaws)"
    - i can not see the (screen|board|buttons)
  access typing: [typed story]
  quick:
    - (make|make me|give me|create|build|generate|pick) (a|my|the) [whole|random|ready made|premade] character
    - (do|fill in|pick|choose|make up|randomise|randomize) (everything|it all|all of it|the rest|the whole thing)
    - you (do|pick|choose|fill in) (everything|it all|the rest)
    - skip (the setup|the set up|setup|all this|character creation)
  ready:
    - (have|have got|got) (it|one|mine) [written down|on paper|in my head|memorised|memorized]
    - (wrote|have written|written|write|keep) (it|mine) (down|on paper|in my head|to myself)
    - (it is|mine is) (on paper|written down|in my head)
    - (am|we are|all) (ready|set|done)
  pass:
    - pass (this|that|on (this|that|it)) [one|turn|round]
    - (skip|pass) (me|my turn|my go|this|this one|that one|it|this turn|this round|this question)
    - (sit|am sitting) (this|this one|it) out
    - "[have] nothing (to add|to say|from me|this turn|this round)"
    - (am passing|passing|rather not|rather not say|move on|next question|someone else can go|let someone else go)
  done:
    - (am|we are|all|am all|were) (done|finished|through)
    - that is (it|all|everything|me done|enough) [from me]
    - (nothing (else|more)|no more|end (my turn|it|it there|the scene|the dialogue|the date)|wrap (it|this) up|end scene|and scene)
  first:
    - (go|be) first
    - (me first|start us off|open the story)
  accept:
    - (am in|count me in|am coming|come|come along|be there|am there|would love to|love to|talk|do it|am up for it|with pleasure)
  decline:
    - (am out|count me out|not coming|am not coming|stay home|stay away|am busy|not interested|rather not|not now|not this time)
    - (do not want to|can not make it|another time|sit this one out|turn (it|them|her|him) down) [talk|come|go]
  object:
    - (object to|dispute|challenge|contest|disagree with|do not agree with|do not buy|protest) (that|this|it)
    - (that|this|it) (does not count|should not count|is not fair|makes no sense to me|is cheating|is a stretch|is not allowed)
    - (no fair|not fair|call (a foul|foul|nonsense)|disagree|raise an objection|have an objection)
  vote uphold:
    - (let it stand|it should stand|that stands|keep it|leave it|allow it|it counts|that counts|uphold it)
    - (it is|that is|seems|sounds|looks) (fine|fair|ok|good) [to me|by me]
  vote overturn:
    - (overturn|strike|scrap|reject|remove|drop|overrule) (it|that)
    - (throw it out|get rid of it|it should go|it does not (count|stand)|it should not (count|stand))
  vote abstain:
    - (no opinion|no vote|not voting|am not voting|stay out of (it|this)|sit this one out|do not (care|mind)|am neutral|abstaining)
