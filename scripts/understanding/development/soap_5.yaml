lobby: |
  Dev> got room for a fourth? id love to play => join
  Dev> heyy its dev, sign me up pls => join
  Dev> ive got my tea now so include me => join
  alright nobody else is coming, fire it up => start
  Roll the opening credits, we're all set. => start
  can we get goin already => start
  priya dragged me here, what kind of game is this => (how)
  so do we win somehow or is it just making stuff up => (how)
  hiya ben long time no see => (chatter)
  dont start it yet my sister might want to play ~> (chatter) / (wait)
name: |
  ok shes gonna be called Savannah Cross => name = Savannah Cross
  Dr. Julian Thorne => name = Dr. Julian Thorne
  put Big Tony for mine haha => name = Big Tony
  marguerite => name = marguerite
  I'd like to play as Octavia Crane, please. => name = Octavia Crane
  somthing like Chad Beaumont => name = Chad Beaumont
  Hope Delacroix sounds soapy enough => name = Hope Delacroix
  im rubbish at names, you do it => stock
  cba with all this just generate me a whole person => quick
  is this my real name or a made up one => (meaning)
  does it have to be a man => (meaning)
  throw a few names at me so i get the vibe => (example) / idea
  bear with me the dog is barking => (wait) / (chatter)
  missed that, the message scrolled off => (repeat)
  Gloria.. nah too old, Roxy ~> name = Roxy
  not Rex, i want Ignatius ~> name = Ignatius
  Dimitry >> spelt it wrong its Dimitri ~> name = Dimitri
  Carol >> ugh thats my boss's name, get rid of it ~> nothing / name = Carol + change name
  Wade >> can he be Preston instead ~> name = Preston / name = Wade + change name + name = Preston
traits: |
  sneaky, broke & charming => trait = sneaky + trait = broke + trait = charming
  Rex is pompous, paranoid, and sentimental. => trait = pompous + trait = paranoid + trait = sentimental
  hmm how about petty, hot tempered and bad with money => trait = petty + trait = hot tempered + trait = bad with money
  jealous for starters => trait = jealous
  hes cowardly and flirty => trait = cowardly + trait = flirty
  whatever three you like is fine => stock
  would tall count or is that not the sort of thing => (meaning) / (term)
  are traits just adjectives or what => (term) / (meaning)
  gosh i dunno really => (unsure)
  what do people normally put here => (example) / idea
last_trait: |
  and hes also a hypochondriac => trait = a hypochondriac / trait = hypochondriac
  chuck in gullible => trait = gullible
  clumsy. no, ruthless is better ~> trait = ruthless
  boring >> nah delete boring ill think of a better one ~> nothing
goal: |
  his big dream is to open a casino => goal = open a casino / goal = to open a casino
  revenge on the yacht club => goal = revenge on the yacht club
  basically to own the hospital => goal = own the hospital / goal = to own the hospital
  one of your premade goals will do => stock
  like a life goal or just for tonights episode => (meaning)
  brain loading, one tick => (wait)
secret: |
  he burned down the old mill => secret = he burned down the old mill
  ok so the secret is he faked his own kidnapping => secret = he faked his own kidnapping
  Rex can't actually read. => secret = Rex can't actually read.
  ive scribbled it on a napkin so im set => ready
  surprise me with something juicy => stock
  ben cant see what i type here right => (meaning)
  omg this is gonna be so good => (chatter)
link: |
  shes his dentist => link = dentist / link = his dentist
  Probably his business partner. => link = business partner / link = his business partner
  his nanny, sorry no his EX nanny ~> link = ex nanny / link = his ex nanny
  as in how they know each other? => (meaning)
opening: |
  Rex, heir to a mattress empire, is hungover in the back pew of a funeral. => story
  rex is a washed up tennis coach feeling sorry for himself at the marina => story
  meet rex, furious, stuck in the hotel lift => story
  come back to me, im passing this one => pass
  do i write it as i or as he => (meaning)
  got a sample sentence i could copy => (example) / idea
  whats the actual aim of all this => (how)
sentence: |
  Rex finds a positive pregnancy test in the glovebox of his Bentley. => story
  rex sneaks into the study and photographs every page of the ledger => story
  meanwhile a man with an eyepatch checks in to the motel => story
  dolores gets a call from the hospital, her husband has woken up => story
  "You were never meant to see that," says Rex, closing the laptop. => story
  i throw my martini at the portrait of grandfather => story
  rex decides its time to leave town for good => story
  the bank gives him until friday lol => story
  Blake turns up at the gala wearing the missing necklace. => story
  he trys to bribe the coroner with a fruit basket => story
  But who is that watching from the boathouse? => story
  nobody knows where the nanny went => story
  Cut to the courtroom, where the judge is late again. => story
  rex waits till everyones asleep then starts digging => story
  turns out the horse was a different horse => story
  nothing from rex this round, next person => pass / skip
  I'll pass this time, thanks. => pass
  can we take five, need the loo => pause / (wait)
  its nearly midnight guys lets end the game here => end
  Dev> just got home, any chance of joining midway => join
  Priya> gotta run my taxi is outside, carry on without me => away
  Priya> are we waiting on me or ana => (turn)
  Ben> lost track, whos writing now => (turn)
  am i richer than ben token wise => (status)
  where does everyone stand on points => (status)
  what do the tokens actually do => (term)
  what happens if someone gets exposed => (term)
  apart from writing a sentence what else am i allowed to do => (help)
  i zoned out during the rules can i get the short version => (how)
  dont rush me im cooking something up => (wait)
  writers block, totally => (unsure) / (example) / idea
  Ben> this is better than actual eastenders => (chatter)
  Priya> anyone want the last slice => (chatter)
  my phone locked, resend that? => (repeat)
  Rex buys a llama. >> ok that was dumb can you remove it ~> nothing
  Rex opens the saf >> argh hit enter too early, take that back ~> nothing
  pass >> no hang on i do have one, unpass me ~> nothing
  Priya> who is blake again, ive lost the plot => (status)
told: |
  Ana> and yes thats an attack on dolores => against Ben
  Ana> i wanna contest ben over it => against Ben
  Ana> thats aimed at dolores, 2 tokens on it => against Ben + bid 2
  Ana> to be clear this is meant to kill dolores => kill Ben
  Ana> that was rex being reckless so token please => claim reckless
  Ana> I think that shows his vain side. => claim vain
  Ana> rex rings up dolores for a chat, can we do a dialogue => talk Ben
  Ana> i bet bens secret is that she poisoned her husband => guess Ben = she poisoned her husband
  Ana> ive worked out priyas secret, let me guess => guess Priya
  Ana> claiming rich, er no, reckless ~> claim reckless
  Priya> ana you absolute menace => (chatter)
  Priya> is it ben now or me => (turn)
  Ana> ive sent my sentence, anything else i should do => (help)
  luckily dolores took the bus that morning => story
  Dolores lends her car to the vicar. => story
opening_bid: |
  all in, both tokens => bid 2
  ill start low with one => bid 1
  2 and i regret nothing => bid 2
  not risking both, 1 ~> bid 1
  do i lose these even if he wins => (meaning) / (term)
  how many does ben have to spend => (status)
match: |
  oh im matching that, dolores fights back => bid 1
  have 2 then => bid 2
  let her have it, saving my tokens => yield
  you win this one ana => yield
  Yield, reluctantly. => yield
  not worth a token to me ~> yield
  no way am i yielding, match ~> bid 1
  what happens to dolores if i yield => (term) / (meaning)
  hmmm lemme weigh this up => (wait)
raise: |
  she wants a war? second token going in => bid 2
  raise!! 😤 => bid 2
  ben called my bluff, im out => yield
  cant justify a second token, he can have it ~> yield
  so my choices are what exactly => (help) / (meaning)
rewording: |
  the brakes go but she coasts gently into a haystack => story
  Dolores notices the puddle of brake fluid and calls a cab. => story
  so do i rewrite her whole sentence or just the end => (meaning)
verdict: |
  damn it you got me => right
  yup she forged it => right
  Correct, annoyingly. => right
  nailed it first try wtf => right
  thats rihgt => right
  haha nope nice try => wrong
  ice cold => wrong
  Wrong, I'm afraid. => wrong
  way off mate => wrong
  not even in the right postcode ~> wrong
  cant deny it, shes right ~> right
  wrong.. ok no fine its right ~> right
  well sort of yes sort of no => (yes_and_no) / (unsure)
  ummm i cant tell if that counts => (unsure)
  hang about, checking what i wrote => (wait)
  what was anas guess, i looked away => (repeat)
invitation: |
  dolores picks up, lets hear it => accept
  Happy to chat. => accept
  ooh yes bring it on => accept
  send him to voicemail => decline
  shes not speaking to rex after that ~> decline
  does it cost me anything to do a dialogue => (term) / (meaning)
line: |
  I saw you at the docks last night, Dolores. => story
  you look well for someone who just drove off a cliff => story
  How much do you want for the negatives? => story
  listen darling we both know mother liked me best => story
  Sit down. This won't take long. => story
  ok thats all i had, end of convo => done
  we can finish the dialogue there => done
  Priya> theyve gone on long enough, i bid 2 to stop it => stop 2
  Priya> the tension omg => (chatter)
reply: |
  There is no will, Rex. There never was. => story
  oh please you only ever come round when youre broke => story
  And what if I refuse? => story
  is rex still talking or is it me => (turn)
monologue: |
  that line was him being vain btw => show vain
  fyi my clue was in there => clue
auction: |
  im not finished, ill pay 2 to keep talking ~> continue 2
  outbid him, two => continue 2
  meh ben can cut me off => pass
  not paying for that ~> pass
  wait why has everything stopped, what is this bid for => (meaning) / (term)
claimed: |
  Priya> oi that token is a stretch, objection => object
  I'd like to challenge Ana's claim. => object
  dolores hires a private detective named gus => story
vote: |
  yeah fair enough she earned it => vote uphold
  Uphold, it was pretty reckless. => vote uphold
  cutting brakes gets him no vineyard, overturn => vote overturn
  im biased so ill abstain => vote abstain
  she shouldnt get it ~> vote overturn
  is uphold the one where she keeps it => (term) / (meaning)
guess_words: |
  dolores has a son in prison => guess = dolores has a son in prison
  i reckon she stole the diamonds => guess = she stole the diamonds
  actually ill save my guess for later => cancel
paused: |
  everyones back, unpause => resume
  ok kids are in bed we can carry on => resume
  still in the kitchen sorry => (chatter) / (wait)
confirm_end: |
  Yes, I'm sure, we're all tired. => confirm
  nooo i only wanted a break ~> cancel / cancel + pause
motion: |
  Ben> agreed im knackered => confirm
  Ben> what no it was just getting good => cancel
over: |
  that was unhinged, same time next week? => (chatter)
  go on show everyone what my secret was => reveal
  so who ended up with most tokens => (status)
serial: |
  blake stands up in the middle of the vows and clears his throat => story
  Ben> which of us is next => (turn)
death: |
  Sebastian fishes a single red shoe out of the harbour. => story
  Ben> rip me i guess 💀 => (chatter)
cliffhanger: |
  the coffin is opened and its empty => story
  And then the phone rings, and the caller ID says Celeste. => story
next_episode: |
  another ep! another ep! => next
  lets make this next one the last episode => finale
revival: |
  cant afford her so ill roll up a new character ~> recast
  how many tokens am i on => (status)
