# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> Grandad here. Please include me. => join
  Dev> out of my meeting finally, deal me in => join
  Dev> ooh i wanna play toooo => join
  nans got her tea so we can start => start
  Right, that is the whole family. Shall we begin? => start
  ok enough faffing start the game => start
  Ben> ready when you are ref, off we go => start
  Ben> can someone explain this like im five => (how)
  Priya> Will we be finished before Strictly? => (how)
  how do u actually win this => (how) / (term)
  Ben> Hello everyone it is Auntie Jean on the new phone => (chatter)
  Priya> whos got the office biscuit tin => (chatter)
  give grandad a minute hes finding the charger => (wait) / (chatter)
  no we cant begin, mums not sat down ~> (wait) / (chatter)
  Dev> its dev from accounts, ill play if thats ok => join
  Ben> cousins are all on so hit start => start
  Priya> never done one of these, whats involved => (how)
  Ben> Is this thing on? Can you all read me? => (chatter)
name: |
  think ill be Rocco Valentine => name = Rocco Valentine
  I should like to be Mrs Hortense Bell. => name = Mrs Hortense Bell
  Ben> mines called Clive Fontaine => name = Clive Fontaine
  Priya> Tiffany Storm 💅 => name = Tiffany Storm
  Ben> erm Nigel i suppose => name = Nigel
  her names Roxanne => name = Roxanne
  Priya> can i be Countess Olga => name = Countess Olga
  Ben> go with Father Dominic for me => name = Father Dominic
  Saffron Blaze lol => name = Saffron Blaze
  Priya> You can call me Maureen, dear. => name = Maureen
  Ben> hes gonna be Jett => name = Jett
  im rubbish at names give me one of yours => stock
  Ben> any name will do ref => stock
  Priya> do the whole character for me im on the train => quick
  Is this my own name or a pretend one? => (meaning)
  Ben> does it have to be a bloke => (meaning) / (help)
  Priya> whats stock mean => (term) / (meaning)
  hang about im thinking of a good one => (wait)
  Ben> nobody name theirs after me => (chatter)
  Sandra, ooh no, Cassandra ~> name = Cassandra
  Ben> Duck >> DICK not duck. i meant Dick ~> name = Dick
  Priya> Vera >> can i have Verity instead ~> name = Verity
  Ben> Keith. wait no. Lorenzo ~> name = Lorenzo
  Ben> stick me down as Gordon Slate => name = Gordon Slate
  Priya> my one is Bianca => name = Bianca
  what about Dirk Maddox => name = Dirk Maddox
  Ben> name: Uncle Monty => name = Uncle Monty
  Priya> ill play as Mimi Laroche => name = Mimi Laroche
  Ben> He shall be known as Colonel Thwaite. => name = Colonel Thwaite
  Kendra with a K => name = Kendra
  Ben> right im Vince Dagger => name = Vince Dagger
  Priya> oh i know, Savannah => name = Savannah
  Ben> give us a name out the hat => stock
  i want the full ready made character thanks => quick
  Priya> can i change the name later on => (meaning) / (help)
  Ben> whats a good soap name, like what => (example) / idea
  Priya> Pat. no not Pat, Patrice ~> name = Patrice
  Ben> Roy >> make him Royston actually ~> name = Royston
traits: |
  hes petty, flirty and always late => trait = petty + trait = flirty + trait = always late
  Pompous, generous and short-sighted. => trait = Pompous + trait = generous + trait = short-sighted
  sly / moody / handsome => trait = sly + trait = moody + trait = handsome
  lets say cowardly and ambitious => trait = cowardly + trait = ambitious
  um dramatic for one => trait = dramatic
  make him bossy tight and paranoid => trait = bossy + trait = tight + trait = paranoid
  rex is arrogant, clumsy n loyal => trait = arrogant + trait = clumsy + trait = loyal
  1. sneaky 2. suave 3. needy => trait = sneaky + trait = suave + trait = needy
  definitely two faced => trait = two faced
  you fill these in i trust you => stock
  cba thinking, random traits pls => stock
  What is a trait, love? => (term) / (meaning)
  do i send them all in one message => (meaning) / (help)
  what did other people put, need an example => (example) / idea / (status)
  Ben> so basically our line manager => (chatter)
  kind, no hes not kind, cruel ~> trait = cruel
  shy >> scrub that i want to start over ~> nothing
  greedy, glamorous, deaf as a post => trait = greedy + trait = glamorous + trait = deaf as a post
  id go for cunning, lonely and loud => trait = cunning + trait = lonely + trait = loud
  He is proud. He is also mean and lazy. => trait = proud + trait = mean + trait = lazy
  lets have him sulky, brainy and vengeful => trait = sulky + trait = brainy + trait = vengeful
  oily + cheerful + dishonest => trait = oily + trait = cheerful + trait = dishonest
  Well, he is certainly extravagant. => trait = extravagant
  hes flashy and hes nervous => trait = flashy + trait = nervous
  ill have three off the shelf => stock
  do looks count as a trait => (meaning) / (term)
  im basically describing uncle pete here => (chatter)
  tidy, sorry i mean untidy ~> trait = untidy
last_trait: |
  oh and hes superstitious => trait = superstitious
  Finally, unfaithful. => trait = unfaithful
  chuck in hot headed => trait = hot headed
  third is spiteful i think => trait = spiteful
  also a bit gullible => trait = gullible / trait = a bit gullible
  run out of words, you do the last => stock
  which two have i said so far => (status)
  I thought I had done three already? => (status) / (meaning) / (help) / (chatter)
  hmmm one more, let me see => (wait) / (unsure)
  brave. no wait, boastful ~> trait = boastful
  viscous >> lol i meant vicious ~> trait = vicious
  and to finish, melodramatic => trait = melodramatic
  make the third one stingy => trait = stingy
  is two not enough => (meaning) / (help)
  loyal >> who am i kidding, disloyal ~> trait = disloyal
goal: |
  To win back his first wife. => goal = win back his first wife / goal = To win back his first wife
  revenge on his dentist => goal = revenge on his dentist
  i think he wants to buy the pub => goal = buy the pub / goal = to buy the pub
  rex is desperate to clear his name => goal = clear his name / goal = to clear his name
  a knighthood lol => goal = a knighthood
  goal is to pay off the loan sharks => goal = pay off the loan sharks / goal = to pay off the loan sharks
  ill take a ready made goal ta => stock
  just auto fill everything thats left => quick
  can everyone see this one => (meaning) / (help)
  how big a goal are we talking => (meaning) / (example)
  Ben> i just want a nap personally => (chatter)
  give me a couple of ideas to choose from => idea / (example)
  get married no actually get divorced ~> goal = get divorced
  own a horse >> change it to own the racecourse ~> goal = own the racecourse
  his big dream is to open a nightclub => goal = open a nightclub / goal = to open a nightclub
  He would like to ruin his brother. => goal = ruin his brother / goal = to ruin his brother
  mainly to stay out of jail => goal = stay out of jail / goal = to stay out of jail
  give him whatever goal, im easy => stock
  whats the goal actually for => (meaning) / (term)
  let me ask my husband hang on => (wait)
  fame. no actually a quiet life ~> goal = a quiet life
secret: |
  His secret is that he set fire to the old mill. => secret = he set fire to the old mill / secret = that he set fire to the old mill
  ok dont tell anyone but hes bankrupt => secret = hes bankrupt
  he was swapped at birth => secret = he was swapped at birth
  I have written it in my diary, so I am ready. => ready
  its on a post it under my keyboard => ready
  make up a juicy one for me => stock
  Are you sure Benjamin cannot see this? => (meaning) / (term) / (help) / (how)
  what do i need a secret for => (meaning) / (term) / (how)
  ooh gimme a minute this has to be good => (wait)
  hes a vampire no scrap that hes a bigamist ~> secret = hes a bigamist
  rex isnt his real name => secret = rex isnt his real name
  secretly he is the vicars son => secret = he is the vicars son / secret = secretly he is the vicars son
  He ran over the prize pig in 1994. => secret = He ran over the prize pig in 1994
  wrote mine on my hand, good to go => ready
  do i type it here or message you separately => (meaning) / (help)
  he has a twin >> too obvious, change it to he has a triplet ~> secret = he has a triplet
link: |
  shes his ex mother in law => link = his ex mother in law / link = ex mother in law / link = shes his ex mother in law
  His old headmistress, I think. => link = His old headmistress / link = old headmistress
  business partner => link = business partner
  lets make her his therapist => link = his therapist / link = therapist
  whatever link you like => stock
  do they have to be related => (meaning)
  Priya> please be his nan => (chatter)
  his wife, well no, his ex wife ~> link = his ex wife / link = ex wife
  shes the cleaner on his yacht => link = the cleaner on his yacht / link = cleaner on his yacht / link = shes the cleaner on his yacht
  Childhood sweetheart, I should think. => link = Childhood sweetheart
  id say his probation officer => link = his probation officer / link = probation officer
  what sort of connection, give me a for example => (example) / (meaning) / idea
  sister >> no make her his stepmother ~> link = his stepmother / link = stepmother
opening: |
  Rex Sterling, bronzed and bored, is having his portrait painted in the orangery. => story
  rex is in a&e with a corkscrew injury and hes livid => story
  rex, local millionaire, is waiting nervously outside the bank => story
  its 6am and rex is asleep face down on the roulette table => story
  so rex is this washed up racing driver sulking in a lay by => story
  Rex is very well, thank you, and is taking tea at the Ritz. => story
  fresh out of prison rex stands at the bus stop feeling fabulous => story
  rex is stuck in a lift pressing the help button => story
  meet rex, 52, heartbroken, in the big asda => story
  rex is in the barbers chair feeling smug as anything => story
  i am rex and i am lost in my own maze and not happy => story
  no opening from me yet ill pass => pass
  Priya> could i start us off instead => first
  Just the one sentence, is it? => (meaning) / (help)
  show me what an opening looks like => (example) / idea
  wheres this all set anyway => (meaning) / (how) / (help)
  Ben> no pressure ana => (chatter)
  rex is on the moon >> ok no thats silly undo ~> nothing
  rex the wine baron is pacing the terrace in a foul mood => story
  Rex, recently jilted, is eating the wedding cake alone in the marquee. => story
  rex is at passport control sweating buckets => story
  we find rex in the sauna waiting for a phone call => story
  rex is a disgraced surgeon feeling lucky at the dog track => story
  does it need all three things in it => (meaning) / (help)
  Priya> go on ana set the scene => (chatter)
  nearly there just fixing my spelling => (wait)
sentence: |
  rex bribes the judge at the village marrow contest => story
  Rex discovers a second will taped beneath the piano stool. => story
  rex waits till everyones asleep then digs up the rose bed => story
  Rex passes out at the sight of the wine bill. => story
  rex begs his old nanny for help => story
  who left this lipstick on my boat, rex wonders => story
  rex checks his balance and has to sit down => story
  later that night the east wing goes up in flames 🔥 => story
  he dyes his hair and books in to the hotel as mr smith => story
  Rex pauses at the door, then pockets the key. => story
  no one at the regatta will speak to rex => story
  rex stops the wedding => story
  suddenly all the grapes die => story
  i sneak into the office and photocopy the deeds => story
  rex texts the wrong woman by mistake lol => story
  "Wait for me in Monaco," Rex tells the stewardess. => story
  rex votes himself chairman while the board is at lunch => story
  next morning theres a goat in the swimming pool => story
  rex gets a letter that just says i know => story
  Rex has never been sorry for anything, until today. => story
  rex joins a gym purely to spy on the bank manager => story
  rex quits drinking for almost an hour => story
  the parrot starts repeating rexs pin number => story
  rex gose to the solicter in a false moustach => story
  What is that ticking noise coming from the hamper? => story
  rex is ready to do whatever it takes => story
  ok so rex hires a lookalike to go to court for him => story
  rex skips town with the church roof fund => story
  back at the marina a stranger is measuring the yacht => story
  Rex accepts the award with tears in his eyes and a stolen watch on his wrist. => story
  rex learns that the vineyard is built on an old minefield => story
  come back to me next round => pass
  I shall miss this turn, thank you. => pass
  nothing from rex this time => pass
  driving, skip my go => pass
  ugh pass, boss is hovering => pass
  can we pause for ten, dinners on the table => pause
  lets freeze the game while i put nan in her taxi => pause
  i think we should call it a night and end the game => end
  can you rename my guy to Rex Junior => rename = Rex Junior
  Ben> whos up now => (turn)
  Is it me, dear? => (turn)
  Priya> are we still on ana => (turn)
  how many tokens has everybody got => (status)
  Priya> which one is blake again is that me => (status)
  how do i earn more tokens => (term) / (how) / (help)
  whats exposed mean => (term)
  Ben> whats a contest when its at home => (term)
  Could you say that once more? => (repeat)
  hang fire ive nearly got it => (wait)
  Just a moment, I type with one finger. => (wait)
  2 ticks, dog wants out => (wait)
  Ben> this is better than corrie => (chatter)
  Priya> did anyone else get that email about the car park => (chatter)
  Ben> mum your caps lock is on => (chatter)
  Priya> 🤣🤣🤣🤣 => (chatter)
  mind has gone totally blank, any suggestions => idea / (example)
  Priya> how much longer have we got => (status) / (how)
  rex buys a tiger >> actually no pretend i never said that ~> nothing
  rex proposes to the >> oops sent too soon, undo ~> nothing
  pass >> hang on dont skip me i thought of something ~> nothing
  Ben> dont end the game, i only went to the loo ~> (chatter)
  Rex joins the navy. >> Please delete that, I have changed my mind. ~> nothing
  rex puts the yacht on ebay => story
  Rex wakes to find his shoes full of concrete samples and a polite note. => story
  rex has a go at crying in the mirror before the funeral => story
  the bailiffs take everything except the sunbed => story
  rex calls it a night and leaves by the window => story
  rex cant remember where he buried it => story
  im gonna have to pass sorry guys => pass
  next person, ive got nowt => pass
  Ben> pause it a mo the takeaways here => pause
  Priya> Could we have a short interval? => pause
  Ben> can we go over the rules quickly => (how)
  what does rex want again => (status)
  Priya> is ana asleep => (chatter) / (turn)
  Ben> sorry that was meant for the other chat => (chatter)
  i really dont know what to put => (unsure) / idea
  rex plants a bug in the fruit bowl => story
  Rex answers the door to a boy who calls him Dad. => story
  rex cancels the cheque and switches off his phone => story
  theres no way rex is going back to prison => story
  rex agrees to help the police and lies about all of it => story
  time is running out and rex knows it => story
  rex raises a glass to absent enemies => story
  How did the anchor end up in the conservatory? Rex is not telling. => story
  rex turns the stables into a casino overnight => story
  sorry, says rex, and pushes the piano down the stairs => story
  rex waits for the auction to end then steals the painting anyway => story
  rex repeats his alibi in the shower => story
  a woman in a red hat has been following rex since tuesday => story
  rex passes the blame to the intern => story
  rex finally opens the box from his dad and its empty 😱 => story
  leave me out this round im doing bathtime => pass
  ill give my turn a miss => pass
  go to ben, i cant think => pass
  Please may we pause until after the news? => pause
  shall we knock it on the head, end the game => end
  hes given up on the vineyard, my new goal is to win the regatta => goal = win the regatta / goal = to win the regatta
  Ben> whose sentence is it meant to be => (turn)
  Priya> has anyone been exposed yet => (status)
  can i write about other peoples characters => (meaning) / (help) / (how) / (term)
  what are tokens even for => (term) / (how)
  i dont know what buttons to press => (help)
  eh? come again => (repeat)
  dont rush me => (wait)
  Ben> happy birthday for tomorrow priya btw => (chatter)
  Priya> im reading these out to the whole carriage => (chatter)
  rex shaves his head >> oh no i dont like that, rub it out ~> nothing
  no break needed, carry on without pausing ~> (chatter)
  rex trains a seagull to fetch the neighbours post => story
  Rex tells the bank that the cheque is in the other yacht. => story
  rex leaves the party early with someone elses wife and coat => story
  wait, cries rex, thats my kidney => story
  the harbour master hands rex a bill and a summons => story
  rex has help from an unlikely source, his ex wifes lawyer => story
  rex starts a rumour and by teatime believes it => story
  rex gets a tattoo >> nope nope get rid of that ~> nothing
told: |
  dolores takes the bus for once => story
  Dolores lends the car to the vicar with a sweet smile. => story
  dolores screams help all the way down the high street => story
  "No brakes? No matter," says Dolores, and accelerates. => story
  dolores waits in the dark with a rolling pin => story
  she ups her life insurance and says nothing => story
  why is there oil on your cuffs rex, asks dolores => story
  dolores changes the locks and the wifi password => story
  the mechanic rings dolores with some very odd news => story
  Dolores guesses at once who is behind it. => story
  dolores passes the turning for the cliff road and goes to bingo => story
  meanwhile dolores is selling rexs suits on vinted => story
  dolores says yes to dinner with the chief inspector => story
  i hide the silver in the compost bin => story
  dolores puts on her neck brace and calls the papers => story
  its dolores birthday and nobody has remembered => story
  dolores claims it all on the insurance => story
  a nun arrives asking for dolores by her real name => story
  Dolores has a little cry and then a large sherry. => story
  Ana> that ones aimed at dolores obviously => against Ben
  Ana> I believe that goes against Ben's character. => against Ben
  Ana> open a contest with ben pls => against Ben
  Ana> yeah im targeting ben there => against Ben
  Ana> sorry bro thats meant to hurt dolores => against Ben
  Ana> thats meant to be fatal for bens character => kill Ben
  Ana> do i get a token, that was so reckless => claim reckless
  Ana> claiming for reckless ta => claim reckless
  Ana> That demonstrates how reckless he is. => claim reckless
  Ana> ill have a token for vain, he checked his hair in the wing mirror => claim vain
  Ana> id like a word with dolores => talk Ben
  Ana> lets have a dialogue, me and ben => talk Ben
  Ana> can rex ring blake for a chat => talk Priya
  Ana> i want to do a dialogue with a side character => dialogue
  Ana> gonna have a stab at priyas secret => guess Priya
  Ana> my guess for priya is blake is in debt => guess Priya = blake is in debt
  Ana> I think Ben's secret is that she poisoned her husband. => guess Ben = she poisoned her husband
  Ana> time to guess bens secret 🕵️ => guess Ben
  objection!! he doesnt even know where she parks => object
  Priya> I must object to that sentence. => object
  im too shocked to write, pass => pass
  dolores does nothing this go, skip me => pass
  ANA thats your own grandmother you are murdering => (chatter)
  Priya> hr would like a word => (chatter)
  Oh I say! => (chatter)
  what can i do about that => (help) / (how) / (term)
  Ana> is there anything else i can do before ben goes => (help)
  Ana> how does guessing work => (term) / (how)
  am i next or priya => (turn)
  let me plot for a sec => (wait)
  how many tokens have i got to fight with => (status)
  Priya> missed that, whats the question => (repeat)
  Ana> claim rich no no claim reckless ~> claim reckless
  Ana> not trying to kill her, its just against ben ~> against Ben
  Ana> talk to ben, actually no make it priya ~> talk Priya
  Ana> that shows vain >> sorry wrong trait, reckless ~> claim reckless
  Ana> thats against priya >> oops i meant against ben ~> against Ben
  dolores dies of fright >> no no no take that back ~> nothing
  Ana> im not guessing anything yet ~> (chatter)
  Ana> that counts as an attack on ben right, open it => against Ben
  Ana> token for reckless please and thank you => claim reckless
  Ana> rex and dolores need to talk, can we => talk Ben
  Ana> guessing priya: hes not a real lawyer => guess Priya = hes not a real lawyer
  Ana> Put that down as being against Dolores. => against Ben
  Ana> i want a phone call scene with priya => talk Priya
  Priya> nah im objecting to that => object
  Priya> whats lethal mean in this => (term)
  Ana> sorry not sorry => (chatter)
  dolores swaps cars with her sister just in case => story
  Dolores sails through three red lights, waving like the Queen. => story
  wait a minute, thinks dolores, why is the pedal so soft => story
  dolores has the whole thing on her doorbell camera => story
  no one has ever got the better of dolores and lived => story
  dolores bakes a pie with a very special ingredient => story
  she gets a lift home from a handsome paramedic => story
  Dolores helps herself to the contents of the safe. => story
  is that a siren, dolores wonders, or just her tinnitus => story
  dolores walks to town in her slippers plotting => story
  Ana> just so were clear thats against dolores => against Ben
  Ana> id like to start a contest against ben over that => against Ben
  Ana> Yes, I do mean for that to kill Dolores. => kill Ben
  Ana> cutting brakes = reckless, gimme my token => claim reckless
  Ana> ill claim my goal token, trait is reckless => claim reckless
  Ana> may i have a conversation with blake now => talk Priya
  Ana> dialogue with dolores if shes free => talk Ben
  Ana> i wanna guess what priyas hiding => guess Priya
  Ana> i reckon bens secret is she sold the dog => guess Ben = she sold the dog
  Ana> My guess about Priya is that Blake is an impostor. => guess Priya = Blake is an impostor
  oh come off it, i object to that => object
  ill have to pass, on a call => pass
  i only just bought that car 😭 => (chatter)
  Priya> christmas is going to be awkward => (chatter)
  so is dolores dead now or what => (status) / (help) / (meaning) / (term) / (how)
  Ana> when am i allowed to claim a token => (term) / (how) / (help)
  oh is it down to me now => (turn)
  right give me two minutes for my revenge => (wait)
  Ana> guess ben, no i mean guess priya ~> guess Priya
  Ana> that shows rich >> hm no it shows reckless doesnt it ~> claim reckless
  dolores emigrates >> wait no i need her here, undo ~> nothing
  dolores ends up in the front row of a drive in cinema => story
  Dolores takes careful note of who looks disappointed to see her. => story
  she pauses only to reapply her lipstick before impact => story
  dolores gives the car to charity that very morning => story
  the lodger borrows the car without asking, oh dear => story
  dolores faints >> she would never, scratch that ~> nothing
opening_bid: |
  ill start with one => bid 1
  One token, please. => bid 1
  just the 1 for now => bid 1
  slap 2 down => bid 2
  going in with two => bid 2
  lowest i can => bid 1
  a couple => bid 2
  do i lose them even if i dont win => (meaning) / (term) / (how)
  hmm 1 or 2, cant decide => (unsure)
  1. no sod it 2 ~> bid 2
  2 >> wait i only meant to put 1 ~> bid 1
  not both, only one ~> bid 1
  ill open on a single token => bid 1
  Put me down for both tokens. => bid 2
  2 and not a penny less ~> bid 2
  im bidding two cos i mean it => bid 2
  how many have i actually got => (status)
  can ben outbid me => (meaning) / (term) / (how)
match: |
  I will match her, thank you. => bid 1
  one from me as well => bid 1
  ill go one better, 2 => bid 2
  yep ill cover that => bid 1
  match it, dolores lives => bid 1
  fine let the car crash => yield
  she wins this one => yield
  ill fold => yield
  yeild i guess => yield
  whats yield mean sorry => (term) / (meaning)
  how much did she put in => (repeat) / (status)
  hold your horses im counting => (wait)
  not worth a token, i yield ~> yield
  yield. wait no! match ~> bid 1
  ill put the same in => bid 1
  matching that, nobody touches my car => bid 1
  1 token to defend her => bid 1
  oh let her have her fun, i yield => yield
  Dolores gives way. => yield
  ill save my money and take the crash => yield
  if i match do i win => (meaning) / (term) / (how)
  ugh tough call => (unsure)
  match >> actually no i give in ~> yield
raise: |
  ill raise, why not => bid 2
  I shall go up to two. => bid 2
  you win ben => yield
  ok im out, keep your brakes => yield
  ill leave it there and give way => yield
  would that leave me with nothing => (meaning) / (status) / (term)
  ooh i dunno => (unsure)
  Priya> this is so tense => (chatter)
  not raising, he can have it ~> yield
  i yield, no hang on, raise ~> bid 2
  yep raising it to two => bid 2
  second token going in => bid 2
  nah ill drop out here => yield
  I withdraw gracefully. => yield
  what did ben put in => (status) / (repeat)
  raise. no. no i yield ~> yield
rewording: |
  the car was on bricks anyway so it goes nowhere => story
  The brakes are cut, but Dolores coasts to a stop outside the wool shop. => story
  no harm done, she runs out of petrol first => story
  she yells for help and a rugby team catches the car => story
  it fails its mot that afternoon and she gets a courtesy car => story
  she ploughs into a bouncy castle => story
  he does cut them but the handbrake holds => story
  wait for it... she lands in a mattress lorry => story
  Can I make it so that it never happened? => (meaning) / (help) / (term)
  i won so why am i writing => (meaning) / (help) / (term)
  gimme an example of a new ending => (example) / idea
  she flies >> no ignore that ill redo it ~> nothing
  she rolls backwards very slowly into the mayor => story
  The snow is so deep that the car stops by itself. => story
  he cuts them but she passes her keys to the valet => story
  dolores just uses a hedge like she always does => story
  the car goes in the lake but shes at the shops => story
  how much of it am i allowed to change => (meaning) / (help) / (term)
  the car trundles into the car wash and comes out lovely => story
verdict: |
  how did you know!! yes => right
  Quite correct, I am afraid. => right
  bang on unfortunately => right
  yeah thats it, were you looking at my screen => right
  argh shes got it => right
  close enough ill give you that => right
  ding ding ding => right
  No dear, that is not it. => wrong
  stone cold 🥶 => wrong
  ha wrongggg => wrong
  nice try but no => wrong
  afraid not kiddo => wrong
  i cant remember what my secret was => (status)
  what was her guess, it scrolled away => (repeat)
  Priya> ooooh look at his face => (chatter)
  wrong. ok fine no its right ~> right
  yes >> sorry misread it, shes wrong ~> wrong
  oh for goodness sake yes => right
  shes rumbled me => right
  thats word for word what i wrote => right
  Yes. However did you work it out? => right
  incorrect my friend => wrong
  half right? sort of? => (yes_and_no) / (unsure)
  does it have to be exact => (meaning) / (term) / (help)
  right, oh hang on no, its wrong ~> wrong
invitation: |
  yeah ok put her through => accept
  Dolores will see him now. => accept
  sure lets have it out => accept
  happy to => accept
  ooh yes a showdown => accept
  dolores lets it go to voicemail => decline
  Not just now, thank you. => decline
  after the brakes?? no chance => decline
  ill give it a miss => decline
  does it cost me anything => (meaning) / (term)
  one sec let me finish this email => (wait)
  decline, oh go on then accept ~> accept
  sure >> actually no i dont want to talk ~> decline
  yes dolores picks up => accept
  ok but make it quick => accept
  im up for a natter => accept
  shes not at home to rex => decline
  no ta, nothing to say to him => decline
  is this me talking or dolores => (meaning)
  yes, no, sorry, decline ~> decline
line: |
  Sit down, Dolores. This will not take long. => story
  i need your help and i hate it => story
  how much do you know => story
  is that a new hat or did something land on you => story
  wait till the lawyers hear about this => story
  pass me that decanter and listen carefully => story
  rex slams the door and says we need to talk => story
  where were you on the night of the harvest ball => story
  im done being nice to you => story
  do you have any idea what this tan cost => story
  sorry, did i interrupt your thieving => story
  Tell me the truth. Whose child is it? => story
  sometimes i look in the mirror and its like theres someone else => story
  stop crying youre getting it on the suede => story
  ok heres the deal you sign and i forget what i saw => story
  Ben> get off my property => story
  Ben> And what do you propose to do about it? => story
  right im finished with this dialogue => done
  Thats all from me, close the conversation => done
  lets end the chat there => done
  we can wrap this scene up => done
  Priya> 1 token to make it stop => stop 1
  Priya> I bid two to end this conversation. => stop 2
  am i supposed to drop a hint about my secret here => (meaning) / (help) / (term) / (how)
  ref how long do dialogues go on for => (term) / (how) / (meaning)
  Priya> someone get these two a bafta => (chatter)
  marry me >> haha no delete that line ~> nothing
  im not done, just typing ~> (wait) / (chatter)
  youve been in my study havent you => story
  I shall ask you once more. Where is the key? => story
  dont walk away from me when im gloating => story
  help me and theres a case of champagne in it for you => story
  no one can ever know about lisbon => story
  i can wait all night => story
  rex takes off his sunglasses to reveal smaller sunglasses => story
  thats me done talking ref => done
  We have finished our dialogue, thank you. => done
  Priya> get on with it, i bid 1 to stop => stop 1
  how do i get out of this dialogue => (help) / (meaning) / (how)
  Priya> you can cut the atmosphere with a knife => (chatter)
  i hate you >> bit much, remove that ~> nothing
  was it you who sent the lilies => story
  You have until noon, and not a minute more. => story
  ok ok i admit the yacht is a bit much => story
  why are you wearing my fathers watch => story
reply: |
  Which will? He made eleven. => story
  no we do not => story
  yes i thought you might say that => story
  i cant help you rex the solicitor has it => story
  wait, who told you there was a will => story
  dolores drops her teacup => story
  can it wait, im at the hairdressers => story
  what are you implying => story
  You will not see a penny, you dreadful boy. => story
  go on then im listening => story
  say that again and ill set the corgis on you => story
  oh THAT will. the dog ate it => story
  i dont understand, he promised me everything => story
  fine. half each and we never speak again => story
  Ana> i saw the signature dolores and it was in biro => story
  Ana> that line was me showing rich => show rich
  Ana> ref mark that as reckless => show reckless
  Ana> btw that was the clue => clue
  Ana> ive dropped my clue now => clue
  Priya> ill spend 1 to cut this short => stop 1
  Do I answer as Dolores or as myself? => (meaning) / (help)
  Priya> when do i get a go => (turn)
  Priya> nan is scarily good at this => (chatter)
  two secs thinking of a comeback => (wait)
  Priya> stop 2, actually just 1 ~> stop 1
  oh do we now => story
  I have nothing to hide, unlike some people. => story
  what do you mean WE => story
  yes and you can start by apologising => story
  dolores pretends her hearing aid is off => story
  give me one good reason why i should => story
  Ana> id like to count that as showing vain => show vain
  Priya> two tokens to end this please => stop 2
  do i have to drop a clue as well => (meaning) / (help) / (term)
  Priya> oooh shots fired => (chatter)
  not in front of the caterers => story
  Is that what you dragged me out of the bath for? => story
  hang on ive got it in my handbag somewhere => story
  i agree, shall we start with page nine => story
auction: |
  yes 2 to carry on => continue 2
  Im not finished talking, two tokens => continue 2
  ill outbid him, keep it going => continue 2
  I will pay the two to continue. => continue 2
  let it end => pass
  ill save my tokens thanks => pass
  fine hang up on me then, pass => pass
  what if i dont bid => (meaning) / (term) / (help)
  ben you spoilsport => (chatter)
  continue.. no actually ill pass ~> pass
  no dont stop it, i bid 2 ~> continue 2
  take my 2, were not finished here => continue 2
  keep it rolling for two => continue 2
  nah let it wind down => pass
  No further bid from me. => pass
  who bid to stop us => (status) / (meaning) / (repeat)
monologue: |
  Burn the files, Hodges. All of them. => story
  can i count on you or not => story
  yes yes i know the risks, just fuel the plane => story
  wait, is this line secure => story
  money is no object, it never has been => story
  if anyone asks i was at the opera => story
  rex hangs his head and mutters what have i become => story
  help yourself to a cigar on the way out => story
  That last line shows he is vain. => show vain
  tick off rich for me => show rich
  thats my hint about the secret by the way => clue
  and he hangs up, im done => done
  ok finished with the dialogue ta => done
  who am i even talking to here => (meaning) / (help) / (status)
  what counts as a clue => (term) / (meaning)
  that was rich, i mean that shows reckless ~> show reckless
  get me the ambassador and a sandwich => story
  Have I ever let you down, Mother? Apart from then. => story
  i dont care what it costs just make it go away => story
  that bit there shows reckless => show reckless
  hes said his piece so im done => done
  how many traits do i need for the bonus => (term) / (how) / (meaning) / (help) / (status)
  cancel my two o clock and my marriage => story
  what would daddy have done => story
claimed: |
  dolores steams open the post => story
  Dolores waits for the bank to open, clutching a large empty bag. => story
  dolores gets engaged to a duke she met that morning => story
  dolores asks the window cleaner to help her move a trunk => story
  who needs brakes when you have a chauffeur thinks dolores => story
  dolores overturns the card table in a rage => story
  she sobs at the wrong grave for an hour => story
  dolores passes herself off as a widow at the golf club => story
  yes, dolores tells the reporter, there is more => story
  oi i object, that token is cheeky => object
  Priya> im challenging that claim => object
  I dispute that she has earned a token. => object
  Ana> and can i guess priyas secret too => guess Priya
  Ana> now a dialogue with blake please => talk Priya
  ill sit this round out => pass
  whats the score now then => (status)
  can i get tokens like that too => (term) / (how) / (help)
  Priya> teachers pet => (chatter)
  is ana finished, shall i go => (turn)
  i object >> nah withdraw that, let her have it ~> nothing
  i wont object, it was fair enough ~> (chatter)
  dolores finds a trapdoor under the hall rug => story
  Dolores votes against the new car park out of pure spite. => story
  dolores cant stop laughing at the reading of the will => story
  how is that helping his goal, i object => object
  Priya> id like that token put to a vote => object
  Ana> one more thing i want to guess bens secret => guess Ben
  whats a goal token => (term)
  Priya> ana is taking this very seriously => (chatter)
vote: |
  I think it should stand. => vote uphold
  Priya> upholding, cutting brakes is pretty reckless => vote uphold
  Priya> yeah its legit => vote uphold
  Priya> nope no token for that => vote overturn
  Priya> I would rather not take sides between my children. => vote abstain
  Priya> no opinion, abstaining => vote abstain
  which way round is uphold => (meaning) / (term)
  Ana> remember who does the rota => (chatter)
  Priya> hmm could argue it both ways => (unsure) / (yes_and_no)
  uphold, no wait the other one, overturn ~> vote overturn
  Priya> overturn >> sorry change my vote to uphold ~> vote uphold
  Priya> she can have her token => vote uphold
  alright it stands i was only being awkward => vote uphold
  im voting against the token => vote overturn
  Priya> ill sit on the fence ta => vote abstain
  does she lose more if we overturn => (meaning) / (term) / (how)
  Priya> abstain, actually no uphold ~> vote uphold
guess_words: |
  i reckon shes already married => guess Ben = shes already married
  She is Rex's real mother. => guess Ben = She is Rex's real mother
  is it that she stole the silver => guess Ben = she stole the silver / guess Ben = is it that she stole the silver
  she buried someone under the patio => guess Ben = she buried someone under the patio
  forget it i dont want to guess => cancel
  cancel that ive no idea really => cancel
  how close do i have to get => (meaning) / (term) / (help)
  hang on let me scroll up for clues => (wait)
  shes rich, no i mean shes broke ~> guess Ben = shes broke
  she used to be a getaway driver => guess Ben = she used to be a getaway driver
  my guess is shes been dead for years => guess Ben = shes been dead for years
  oh never mind ill guess another time => cancel
  do i only get one go at this => (meaning) / (term) / (help) / (how)
paused: |
  back! unpause pls => resume
  Ben> We have all had our pudding and can continue. => resume
  Priya> right where were we, lets get going again => resume
  Ben> anyone want anything from the shop => (chatter)
  Priya> need five more mins => (wait) / (chatter)
  Priya> whats the scores while we wait => (status)
  dont resume, grandads still outside ~> (wait) / (chatter)
  Ben> kids are down, play on => resume
  Priya> is the game still paused => (status) / (help) / (turn) / (meaning)
  Ben> look at this rain => (chatter)
confirm_end: |
  yep end it im shattered => confirm
  I am sure, thank you. => confirm
  yeah pull the plug => confirm
  oh god no i pressed the wrong thing => cancel
  never mind keep playing => cancel
  will we be able to come back to it => (meaning) / (help) / (term) / (how)
  yes, wait no dont end it ~> cancel
  yes thats enough for one night => confirm
  whoops no cancel that => cancel
  is there a way to just take a break => (help) / (meaning) / (term) / pause
motion: |
  yeah im happy to stop => confirm
  Agreed, it is past my bedtime. => confirm
  Priya> fine with me ive a train to get => confirm
  nooo im winning => cancel
  Priya> i vote we play on => cancel
  who wants to end it? => (repeat) / (meaning) / (status)
  no. oh fine yes ~> confirm
  go on then call it => confirm
  not yet i havent had my revenge => cancel
over: |
  ok spill, what were all the secrets => reveal
  Priya> best team social weve had tbh => (chatter)
  Ben> Lovely to hear from you all. Love Grandad => (chatter)
serial: |
  the stranger turns out to be the brides first husband => story
  The storm takes the roof off and reveals a room nobody knew about. => story
  everyone waits in the church but the groom never shows => story
  does anyone here object, asks the vicar, and six hands go up => story
  the best man passes a note to the wrong bridesmaid => story
  a body washes up next to the cake => story
  the lights go out and someone shouts help => story
  ill let someone else take this one, pass => pass
  Ben> i missed last week is that a problem => (chatter) / (how) / (help)
  the cake explodes >> hm no scrap it ~> nothing
  the vicar faints and the stranger offers to take over => story
  Nobody can leave until the flood goes down. => story
  the bride says wait and takes off her wig => story
  whats a serial game mean => (term) / (how)
  the bouquet is caught by a police officer => story
  By morning the stranger knows everybody's name. => story
death: |
  Only a single deck shoe is ever found. => story
  sebastian turns up to the wake with a tape measure => story
  was it really an accident, the coastguard asks => story
  no one cries harder than the man who sold her the boat => story
  sebastian waits a respectful two days then moves into her house => story
  skipping my turn out of respect => pass
  Ana> can dead people come back => (term) / (how)
  sebastian gives a moving speech and gets her name wrong => story
  A lifejacket is found, neatly folded, on the quay. => story
  Ana> i cant believe you actually did it ben => (chatter)
cliffhanger: |
  and in the doorway, dripping wet, stands celeste => story
  "Wait," says the doctor. "There are two heartbeats." => story
  but then whose body is in the coffin?? => story
  a gunshot, a scream, duff duff duff => story
  yes, she whispers, i am your mother => story
  we overran? what do i do now => (help) / (meaning)
  ooh the pressure, give me a second => (wait)
  it was all a dream >> no thats lame take it back ~> nothing
  the coffin is opened and its full of grapes => story
  Then the phone rings, and it is her number. => story
  does it have to be about my character => (meaning) / (help)
next_episode: |
  Another episode, please! => next
  go on one more ep then bed => next
  lets make this the last one => finale
  time for the grand finale i think => finale
  whats the difference between the two => (meaning) / (term) / (help)
  Priya> loo break first => (wait) / (chatter) / pause
  next episode, actually no do the finale ~> finale
  straight into the next episode pls => next
  We had better have the finale now. => finale
  can we do the next one tomorrow instead => (meaning) / (help) / (how) / pause
revival: |
  ill make somebody new then => recast
  Very well, I shall start afresh. => recast
  ok give me a brand new person => recast
  i miss her already => (chatter)
  cant afford it so new character ~> recast
  new character it is then => recast
  how many tokens short am i => (status) / (meaning)
