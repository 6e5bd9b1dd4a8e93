# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> my actual date cancelled so im in => join
  Dev> Hello, is it possible to join you? => join
  Dev> one more player here => join
  Dev> i wanna play too wait for me => join
  Dev> Please write me in the list of players => join
  alright thats us, begin => start
  We can start when you want. => start
  Ben> can we just start im getting old => start
  Priya> How does this game work exactly? => (how)
  Ben> is there a winner in this => (how) / (term)
  Priya> do i have to be good at acting => (how) / (chatter)
  Ben> whose pan is soaking in the sink => (chatter)
  Priya> hang on im getting a blanket => (wait) / (chatter)
  start >> oh wait undo dev wants to play ~> nothing
  Priya> not yet please, I am not seated ~> (wait) / (chatter)
  Dev> go on then, ill play as well => join
  Dev> Is there a free place for me? => join
  candles lit, start the thing => start
  Let us begin, please. => start
  Ben> so what actually happens in gingersnap => (how)
  Priya> now i want a biscuit => (chatter)
  Ben> How many minutes it takes? => (how)
qualities: |
  I propose Gardener and Traveller. => quality = Gardener + quality = Traveller
  vegan, drummer => quality = vegan + quality = drummer
  ok mine are plant parent & skater => quality = plant parent + quality = skater
  My first quality is Good cook => quality = Good cook
  how about climber => quality = climber
  put cyclist and film snob => quality = cyclist + quality = film snob
  Shy and Generous => quality = Shy + quality = Generous
  afraid of commitment lol => quality = afraid of commitment
  i think chess player and also singer => quality = chess player + quality = singer
  coffee addict / bad dancer => quality = coffee addict + quality = bad dancer
  ill start with surfer => quality = surfer
  can u do both for me => stock
  I take the ready-made ones. => stock
  About me or about the character? => (meaning)
  can they be red flags => (meaning)
  What is a dating profile? => (term) / (meaning)
  gimme a few examples => (example) / idea
  one sec checking my hinge for research => (wait) / (chatter)
  Ben> nobody put tall => (chatter)
  painter and runner, no not runner, sailor ~> quality = painter + quality = sailor
  smoker, actually no, tea drinker ~> quality = tea drinker
  Cooker >> sorry I mean Cook ~> quality = Cook
  goth >> undo that pls ~> nothing
  my picks are tall and good listener => quality = tall + quality = good listener
  I say Volunteer and Footballer => quality = Volunteer + quality = Footballer
  sourdough bore, tarot reader => quality = sourdough bore + quality = tarot reader
  lets have podcaster => quality = podcaster
  Tidy. And also Romantic. => quality = Tidy + quality = Romantic
  ooh beekeeper n boxer => quality = beekeeper + quality = boxer
  can i do still lives with mum => quality = still lives with mum
  One is Optimist => quality = Optimist
  workaholic and loves camping => quality = workaholic + quality = loves camping
  too tired to think, autofill mine => stock
  Must it be one word only? => (meaning)
  do we all do this at once => (meaning) / (turn)
  Priya> ben is def gonna put rugby => (chatter)
  Wait a little, I am choosing => (wait)
  nerd and jock, no wait, nerd and skier ~> quality = nerd + quality = skier
  pianits >> pianist sorry ~> quality = pianist
  Will we use them for our own character? => (meaning) / (term)
  Ben> im just gonna describe myself => (chatter)
last_quality: |
  and cat lover => quality = cat lover
  The other one is Photographer. => quality = Photographer
  hmm gossip maybe => quality = gossip
  lets add always cold => quality = always cold
  oh and speaks three languages => quality = speaks three languages
  you do the second => stock
  i thought i already did two => (meaning) / (status)
  I cannot think of another => (unsure) / (example) / idea
  rich, no, thrifty ~> quality = thrifty
  swimer >> swimmer* ~> quality = swimmer
  number two is sleepwalker => quality = sleepwalker
  I add Motorcyclist => quality = Motorcyclist
  err thrift shopper => quality = thrift shopper
  go with hopeless romantic => quality = hopeless romantic
  Can it be similar to the first? => (meaning)
  chef, no too close to baker, diver ~> quality = diver
deal: |
  We agree, please give the cards. => deal
  Ben> yep happy, deal => deal
  Priya> all clear, lets have our cards => deal
  we know what they mean just deal => deal
  Ben> objection to dancer => object Dancer
  Priya> I don't like Poet, I object => object Poet
  Priya> Night owl is a bird? => (term) / (meaning)
  what are we supposed to do with this list => (meaning) / (help)
  Ben> this is just a list of my exes => (chatter)
  wait let me read them all => (wait)
  Ben> dont deal yet im reading ~> (wait) / (chatter)
  Ben> object to hiker, no i mean baker ~> object Baker
  sorted, hand them out => deal
  Priya> Everything is clear for me, deal. => deal
  Ben> cards please dealer => deal
  i wanna dispute dog person => object Dog person
  Deal means to give cards? => (meaning) / (term)
  Priya> read the list out again => (repeat) / (status)
  no objections, deal ~> deal
maker: |
  she wants a poet => maker Poet
  I am looking for a dog person. => maker Dog person
  2 please => maker Night owl
  hiker i think, nice calves => maker Hiker
  The third option => maker Hiker
  gimme the night owl => maker Night owl
  ill go four => maker Dog person
  leave it all to chance => quick
  why isnt baker on here => (meaning)
  hmm theyre all kinda good => (unsure) / (chatter) / (wait)
  not the poet, the hiker ~> maker Hiker
  1 no wait 4 ~> maker Dog person
  hiker >> sorry i wanted poet ~> maker Poet
  a poet would melt her => maker Poet
  I like the Night owl. => maker Night owl
  last one, dogs => maker Dog person
  3 i suppose => maker Hiker
  someone outdoorsy so hiker => maker Hiker
  Only one I can choose? => (meaning)
  ooh hang on let me think who she is => (wait)
  poet, ew no, dog person ~> maker Dog person
  say the four again => (repeat)
breaker: |
  night owls are the worst => breaker Night owl
  Dog person, because I have allergy => breaker Dog person
  hiking is an instant ick => breaker Hiker
  number two => breaker Hiker
  I choose the first. => breaker Night owl
  ugh dog people => breaker Dog person
  do the rest randomly => quick
  Puts off means I don't like? => (meaning) / (term)
  what did i pick for the maker => (status)
  cant stand hikers ~> breaker Hiker
  3, no sorry 1 ~> breaker Night owl
  dog person >> no i love dogs, hiker instead ~> breaker Hiker
  hikers give her the ick => breaker Hiker
  For me the bad one is Night owl => breaker Night owl
  third one => breaker Dog person
  no night owls thanks ~> breaker Night owl
  do i have to have one => (meaning)
  2 >> oops i meant 3 ~> breaker Dog person
name: |
  theo => name = theo
  lets go with Kit => name = Kit
  My character she is called Yuki => name = Yuki
  maybe Dani? => name = Dani
  im playing a guy called Lucas => name = Lucas
  Joy is a nice name, so Joy => name = Joy
  just gimme a name => stock
  Can I use my own name? => (meaning)
  thinking of one hold on => (wait)
  Ben> if u say my name i swear => (chatter)
  Sam no wait Sasha ~> name = Sasha
  Elenor >> its spelt Eleanor ~> name = Eleanor
  shes a Philippa => name = Philippa
  I name him Mateo. => name = Mateo
  Ash, they them => name = Ash
  how bout Remy => name = Remy
  You may call me Oksana => name = Oksana
  Any name from the list is ok => stock
  not Tom, Tomasz ~> name = Tomasz
  what sort of name, like modern? => (meaning) / (example)
profile: |
  she/her, 31, bus driver, loud laugh => story
  He is 40 years old, a dentist and a little shy. => story
  they/them, phd student whos never finishing => story
  27, works on a help desk, hates phones => story
  Jo is a teacher who cant say no to anyone => story
  she/her florist waiting for a sign => story
  new in town, 35, fixes bikes => story
  A quiet woman of fifty who loves trains => story
  do me a random bio => stock
  ill leave the profile blank, pass => pass
  should i mention my cards in it => (meaning) / (term)
  What is she/her? => (meaning) / (term)
  he/him accountant >> no wait scrap that ~> nothing
  38, she/her, vet, allergic to rabbits => story
  Jo, 29, came from Brazil, works in a bakery and miss the sun. => story
  he/him driving instructor who failed to pass four times => story
  retired early, bored, owns too many maps => story
  they/them, 33, no small talk please => story
  She is a lawyer of 45 and she wants a calm life. => story
  30, barista, will help you move house => story
  he/him, 41, widower, grows leeks => story
  can i see a sample one => (example) / idea
space: |
  a climbing gym under the railway arches => story
  We are all in the same English evening class. => story
  the allotments behind the station => story
  a group chat for people who missed the same flight => story
  the cafe where we all wait for the 7.15 => story
  A small library with a broken heater => story
  same block of flats, one washing machine => story
  can we do the ring of ties thing => ring
  whats a ring of ties => (term) / (meaning)
  Our characters or we in real life? => (meaning)
  Ben> just not this house pls => (chatter)
  a prison >> lol no take that back ~> nothing
  a board game cafe thats about to close down => story
  The swimming pool on Sunday mornings => story
  an online help forum for dying houseplants => story
  we all walk dogs in the same park => story
  Any place is good, decide for us => stock
  the night shift at a big supermarket => story
  A conversation club on Tuesdays => story
tie: |
  they shared a flat in their twenties and still share a netflix => story
  Rowan was the patient of Jo last year. => story
  jo reversed into rowans bike => story
  exes but the friendly kind => story
  they pass each other every morning walking to work => story
  Old colleagues => story
  make up how they know each other => stock
  which one of us is rowan => (status)
  neighbours >> hm no delete that ~> nothing
  rowan taught jo to drive, badly => story
  They met in a queue and waited six hours together. => story
  jo is rowans emergency contact for no good reason => story
  Do I decide alone or with Ben? => (meaning)
  they were each others plus one at a terrible wedding => story
  Jo is the landlady of Rowan's brother. => story
scene: |
  the church hall is double booked with a karate class => story
  Jo makes a dinner in her flat and everyone comes because it is free. => story
  on the coach to the regional finals, stuck in traffic => story
  its 2am at the kebab van after the concert => story
  We are at the market to buy a present for the conductor. => story
  jo needs help getting a piano up three floors => story
  everyone is waiting backstage and the curtain is jammed => story
  a beach clean in november that nobody wanted to do => story
  karaoke night, because they clearly havent sung enough => story
  Jo's birthday in the park, it starts to rain => story
  the hospital canteen, the choir is here to cheer up patients => story
  no heating at rehearsal so were all in one corner => story
  ok so were at ikea and jo has lost the list => story
  a ferry trip, jo won a group pass in a raffle => story
  Who ate the raffle prize? Emergency meeting in the vestry. => story
  jo wants to take rowan on a date => date Ben
  I would like to invite Frankie to a date. => date Priya
  date night with priyas character => date Priya
  im asking ben out => date Ben
  cant think of a scene, pass => pass
  I pass my turn this time. => pass
  can we pause the deliverys outside => pause
  Ben> A short pause please, I must take my medicine => pause
  Priya> off for a shower, skip me for a bit => away
  Dev> can i still get in on this => join
  we should end the game, the library is closing => end
  change my characters name to Joanna => rename = Joanna
  What does frame mean here? => (term) / (meaning)
  Ben> whos scene is it => (turn)
  Priya> When is my turn? => (turn)
  Ben> when do we get to the true love bit => (term) / (how)
  any ideas for a scene? => idea / (example)
  Just a moment, I am writing => (wait)
  Ben> can someone let the cat in => (chatter)
  Priya> I am enjoying this very much => (chatter)
  date with rowan, no, with frankie ~> date Priya
  at the zoo >> wait no i wanna redo that ~> nothing
  not passing, just thinking ~> (wait)
  the tenors are throwing a fondue night => story
  It is the last rehearsal before Christmas and the pianist is late. => story
  jos bike is in the canal and people have come to look => story
  a sponsored walk, mile nine, morale is low => story
  we are painting the hall and nobody brought old clothes => story
  At the airport, the choir waits for a delayed plane. => story
  fire drill in the middle of the big solo => story
  jo hosts a clothes swap to get rid of her exs stuff => story
  the after party, someone said yes to tequila => story
  In the museum, because the choir will sing there tonight => story
  a murder mystery game at the vicars house => story
  sunrise on the hill, jo promised it would be worth it => story
  jo takes frankie out, as a date => date Priya
  Can I have a date with Rowan now? => date Ben
  no scene, straight to a date with ben => date Ben
  ill let ben go, passing => pass
  time out pls i spilt my drink => pause
  Ben> I have a phone call, continue without me for now => away
  Priya> are we on ana now => (turn)
  Ben> what round is this => (status)
  whats the difference between a scene and a date => (term) / (meaning)
  Priya> How do I make a click with somebody? => (term) / (how)
  im blanking, give me a setting => idea / (example)
  Ben> Sorry, what was the last message? => (repeat)
  Priya> this sofa is eating me => (chatter)
  Ben> ana takes longer than my dissertation => (chatter)
  pass, no wait, date with frankie ~> date Priya
  a funeral >> bit dark, bin that ~> nothing
  the minibus has left without us at a service station => story
  A winter market, the choir sells hot wine. => story
  jo is cat sitting in a mansion and invites people round => story
  were all stuck in the porch waiting for someone with a key => story
  open mic at the dog and duck, jo signed everyone up => story
  In the garden of the conductor, to help with the apples. => story
  recording a charity single in somebodys garage => story
  new years eve, ten to midnight, wrong party => story
  a salsa taster class that the altos booked by mistake => story
  Ben> does everyone get a scene => (how) / (term) / (meaning)
  Priya> What is my Deal Breaker? I forgot => (status)
  how long should the description be => (meaning)
  Ben> the neighbours are drilling again => (chatter)
  the moon >> no be serious ana, undo ~> nothing
whom: |
  everyones invited => everyone
  All of them, please. => everyone
  only rowan => invite Ben
  I invite Frankie. => invite Priya
  priya can come => invite Priya
  lets have ben along => invite Ben
  both of u => everyone / invite Ben + invite Priya
  Player name or character name? => (meaning)
  who is frankie again => (status)
  Ben> pick me pick me => (chatter)
  everyone, no actually just frankie ~> invite Priya
  ben, sorry, priya ~> invite Priya
  not everyone, just rowan ~> invite Ben
  the lot of you => everyone
  I want that everybody comes => everyone
  frankie and no one else => invite Priya
  get rowan over here => invite Ben
  What if they say no? => (meaning) / (term)
  frankie >> oh sorry i meant rowan ~> invite Ben / invite Priya + invite Ben
invitation: |
  Yes, I will come with pleasure. => accept
  omw with crisps => accept
  Of course! => accept
  nah rowans got work => decline
  Sorry, I cannot come. => decline
  ill give this one a miss => decline
  can i turn up later instead => (meaning) / (term)
  hmm undecided => (unsure)
  no, oh wait its a picnic, yes ~> accept
  accept >> sorry actually decline ~> decline
  free food? obviously => accept
  Rowan accepts the invitation. => accept
  yeah why not im in => accept
  see u there => accept
  rowan has other plans => decline
  No, thank you for inviting. => decline
  Ana> pleeease come => (chatter)
  What must I bring? => (meaning) / (chatter) / accept
  decline, no sorry, accept ~> accept
  Who else is invited? => (status) / (meaning)
  yes, oh wait no, not coming ~> decline
snag: |
  rowan turns up with one bag of ice and nothing else => story
  Did you make this cake yourself? => story
  wait is this the same blanket from last year => story
  Yes, I brought the salad, do you like it? => story
  i lie on the grass and look at the clouds => story
  let me help you with that deckchair => story
  nice hat jo => story
  Rowan sits near to Jo and offers an apple. => story
  why does everyone always bring hummus => story
  no thanks im full => story
  Ana> jo is trying to open a bottle with her keys => story
  Ana> how was your week, you look tired => story
  Ana> I am so happy that you came. => story
  Ana> sorry im late, double shift => story
  Ana> try a sausage roll, theyre only slightly burnt => story
  Ana> do you want to go and see the ducks => story
  Ana> jo starts humming and rowan joins in => story
  the snag is the sprinklers come on => snag = the sprinklers come on
  Ana> The problem is that a goat eats the sandwiches => snag = a goat eats the sandwiches
  ok snag, jos car keys are in the pond => snag = jos car keys are in the pond
  Ana> my snag is a wedding has booked the same spot => snag = a wedding has booked the same spot
  i have a snag: the barbecue wont light => snag = the barbecue wont light
  ref throw a snag at us => stock
  Ana> Please give a ready-made snag => stock
  Priya> can frankie gatecrash => enter
  Priya> I want to enter in the scene too => enter
  Priya> i walk in because im jogging past => enter = im jogging past
  Snag? What is this word? => (term) / (meaning)
  how long do we chat before the snag => (meaning) / (term)
  Ana> when do we roll => (term) / (meaning) / (how)
  Priya> am i in this scene or not => (status) / (meaning) / (turn)
  hang on ref my noodles are done => (wait) / (chatter)
  Priya> lol you two are so awkward => (chatter)
  the snag is rain, no wait, hail ~> snag = hail
  whose dog is that => story
  I made these dumplings this morning, take one. => story
  rowan is losing a fight with a windbreak => story
  Ana> budge up, youre on my cardigan => story
  Ana> Wait, you have something in your hair. => story
  yes i burn in about four minutes => story
  Ana> jo passes him the suncream without a word => story
  anyone want the last strawberry => story
  Ana> i didnt know you played frisbee => story
  Can I help with the plates? => story
  Ana> no, you go first => story
  what a view eh => story
  Ana> Jo takes a photo of everybody. => story
  heres the snag, the tide is coming in => snag = the tide is coming in
  Ana> For the snag I propose a child steals the cake => snag = a child steals the cake
  snag time: the ice cream van blocks us in => snag = the ice cream van blocks us in
  Ana> lets make the snag a swan attack => snag = a swan attack
  we need a problem, ref pick one => stock
  Priya> frankie wants in on this picnic => enter
  Ana> does the snag have to be serious => (meaning) / (term)
  do i talk as rowan or narrate => (meaning)
  Priya> I have never been to a picnic in England => (chatter)
  Ana> snag is a storm >> no undo, too big ~> nothing
  is this seat taken, well, this grass => story
  I forgot to bring anything, don't tell. => story
  rowan tries a cartwheel and regrets it => story
  Ana> you remembered i dont like egg => story
  Ana> What are you reading these days? => story
  Ana> jo lends rowan her sunglasses => story
  hold this a second would you => story
  Yes please, a small piece. => story
  Ana> wait for me, i cant run in these => story
  i start a game of rounders with a cucumber => story
  Ana> nobody warned me there would be singing => story
  Ana> Is it my turn to speak or Ben? => (turn)
  could use an idea for a line => idea / (example)
  Priya> this is painfully british => (chatter)
roll: |
  yeah ill help, roll => roll
  I want to roll the dice. => roll
  jo to the rescue, rolling => roll
  Ben> I help also => roll
  Ben> dice me => roll
  jo is staying well out of it => pass
  I do not roll this time. => pass
  Ben> nah ill watch => pass
  Ben> pass, rowans allergic => pass
  What happens if nobody rolls? => (term) / (meaning)
  is high good => (meaning) / (term)
  what was the snag => (repeat) / (status)
  Priya> wasps are the worst honestly => (chatter)
  pass, no wait, ill roll ~> roll
  Ben> not rolling ~> pass
  pass >> actually i do wanna roll ~> roll
  jo grabs a tea towel, ill roll => roll
  Yes, I try to help. => roll
  Ben> chuck me the dice => roll
  Ben> im in for the roll => roll
  ill skip the roll => pass
  Ben> Rowan only watches, I pass => pass
  hang on where are the dice => (wait) / (chatter)
  Ben> roll, no, pass, im scared of wasps ~> pass
  Do I add something to the dice? => (meaning) / (term)
  Ben> hmm not sure if rowan would => (unsure)
  roll, hang on no, i pass ~> pass
dice: |
  I have five. => die 5
  its a six lets gooo => die 6
  1 😭 => die 1
  The dice shows four => die 4
  Ben> rolled a two => die 2
  Ben> My number is 1 => die 1
  we lost the dice, u roll => stock
  Please roll instead of me => stock
  hang on borrowing one from monopoly => (wait)
  How many dice I throw? => (meaning) / (repeat)
  it fell on the floor does that count => (meaning) / (chatter)
  6, no wait its a 4 ~> die 4
  not 2, 5 ~> die 5
  3 >> sorry misread it, its 5 ~> die 5
  ooh a five => die 5
  It is number 2. => die 2
  snake eye, just the 1 => die 1
  Ben> I obtained three => die 3
  4 again => die 4
  cba to get up, roll it for me => stock
  five, sorry, four ~> die 4
  Ben> 1 >> i typed wrong it was 2 ~> die 2
  Priya> blow on it for luck => (chatter)
vote: |
  fine the wasps can stay => vote uphold
  I vote to keep the Snag. => vote uphold
  let it stand i guess => vote uphold
  I want a different problem, overturn => vote overturn
  ill abstain actually => vote abstain
  dont keep it ~> vote overturn
  overturn, nah, uphold ~> vote uphold
  ok ok it stands => vote uphold
  No wasps please, I vote it down => vote overturn
  am i allowed to vote on my own objection => (meaning) / (term)
date: |
  I would love to. => accept
  its a date => accept
  sure, where are we going => accept
  Yes, I accept the date => accept
  its a no from rowan sorry => decline
  Thank you, but I prefer to stay friends. => decline
  im washing my hair that night => decline
  what happens on a date => (term) / (meaning)
  Free means I lose nothing? => (meaning) / (term)
  eek give me a sec => (wait)
  not gonna say no to that ~> accept
  decline >> jk jk i accept ~> accept
  yes. no. sorry, decline ~> decline
  yeah go on, could be nice => accept
  Rowan is very happy and accepts. => accept
  abso-lutely => accept
  yes but youre paying => accept
  rowans not feeling it => decline
  I must say no. => decline
  me? jo asked me? => (meaning) / (repeat) / (chatter)
  i dont know what to say => (unsure)
  no way, i mean YES way ~> accept
date_line: |
  so do you come here a lot => story
  I hope you like spicy food. => story
  jo spills water down her front straight away => story
  can you help me read this menu => story
  yes ive been nervous since monday => story
  What did you want to be when you were small? => story
  im done with dating apps honestly => story
  wait you have a twin?? => story
  i got you these, theyre from the petrol station => story
  Why you joined the choir? => story
  Ben> you have a lovely laugh => story
  Ben> Shall we share the bill? => story
  Ben> rowan pretends to know about wine => story
  Ben> no ive never been ice skating, is it obvious => story
  Ben> could you pass the salt => story
  Ben> I don't want this evening to finish. => story
  Ben> tell me something nobody knows about you => story
  Ben> they miss the last bus on purpose => story
  ok end the date there => done
  The date is finished now. => done
  Ben> i think were done, dice time => done
  thats enough cringe, done => done
  Priya> stop im blushing for you => (chatter)
  Priya> You two are very cute haha => (chatter)
  i love you >> TOO SOON undo ~> nothing
  ive walked past this place a hundred times => story
  Is it ok if I take off my shoes? => story
  jo tries to order in french and gets two soups => story
  what are you looking for, like really => story
  I waited all the week for this. => story
  help, i cant work chopsticks => story
  no ones ever brought me to an aquarium before => story
  can we start again, hi im jo => story
  Ben> yes, i googled you, sorry => story
  Ben> Do you have brothers or sisters? => story
  Ben> rowan goes pink and studies the menu => story
  Ben> i dont know, what do you fancy => story
  Ben> wait till you see the view from the top => story
  Ben> It is late, I walk you to the station. => story
  and scene. date over => done
  Ben> We can finish the date here, ref => done
  Ben> where is this date supposed to be => (meaning) / (status)
  Ben> ur so boring >> sorry that was for another chat, delete ~> nothing
  i changed my shirt three times for this => story
  Do you believe in horoscopes? => story
  jo laughs so hard she snorts => story
  can i try a bit of yours => story
  Sorry, my English goes away when I am nervous, says Jo. => story
  so what happened with your last one => story
  Ben> i thought youd say no => story
  Ben> Let me help with your coat. => story
  Ben> rowan wins her a hideous toy giraffe => story
  Ben> one more drink or is that a bad idea => story
  Ben> whats your go to karaoke song => story
  Ben> ref who is supposed to talk now => (turn)
  Do we roll after this? => (meaning) / (term)
  Priya> im making toast while they flirt => (chatter)
love: |
  its rowan, always has been => love Ben
  number 1 => love Ben
  frankie tbh => love Priya
  jos happy on her own => pass
  I choose nobody => pass
  Can I choose two? => (meaning)
  who did i click with most => (status)
  argh i cant choose => (unsure)
  rowan >> no wait frankie ~> love Priya
  rowan no contest => love Ben
  She is in love with Frankie => love Priya
  going for 2 => love Priya
  neither of them honestly => pass
  frankie, wait, no, rowan ~> love Ben
  one sec this is a big decision => (wait)
  pass, no actually, rowan ~> love Ben
try: |
  yes yes a thousand times => reply try
  I want to try. => reply try
  no, jo bottles it => reply pass
  I think no, sorry Rowan. => reply pass
  not this time => reply pass
  What are our chances? => (meaning) / (term) / (status)
  maybe?? idk => (unsure) / (yes_and_no)
  no, oh who am i kidding, yes ~> reply try
  nothing to lose, try ~> reply try
  Yes, Jo is ready for love. => reply try
  hell yeah => reply try
  nah ill pass on rowan => reply pass
  True Love is the end of the game? => (term) / (meaning)
  yes >> wait no i chicken out, pass ~> reply pass
  does rowan find out if i say no => (meaning) / (term)
try_again: |
  ill ask frankie then => try Priya
  I ask Rowan to try. => try Ben
  rowan if theyll have me => try Ben
  jos done with love, pass => pass
  Why does it ask me again? => (meaning)
  whos still single => (status)
  pass >> hmm actually ask rowan ~> try Ben
  frankie, fingers crossed => try Priya
  I will ask number one => try Ben
  no more heartbreak, pass => pass
choose_again: |
  I understand, I pass. => pass
  fine passing => pass
  wow nobody?? rude => (chatter)
  Why I must say pass? => (meaning)
  Okay then, I say pass => pass
moment: |
  on the roof of the multistorey, jo speaks first => story
  They are at the bus stop and Rowan says wait, don't go. => story
  stacking chairs after everyone has left => story
  in jos kitchen, she says can i ask you something => story
  Ben> under one umbrella, rowan cracks first => story
  skip to the dice pls => pass
  Who speaks first, it means in the story? => (meaning)
  in a cave >> no thats weird, undo ~> nothing
  outside the chippy, jo blurts it out => story
  In the empty church, Rowan asks do you feel it also? => story
  on the night bus, neither of them can wait any longer => story
  nah no speech, pass => pass
  by the bins behind the hall, rowan goes first => story
  At the door of her flat, Jo says stay for tea. => story
friends: |
  rowan always saves jo the good biscuit => story
  I saw that they look at each other during the slow songs. => story
  jo waits by the door every week pretending to tie her lace => story
  who else would drive forty miles to return a scarf => story
  frankie saw nothing, pass => pass
  why am i being asked this => (meaning)
  Ben> be nice priya => (chatter)
  they share earbuds and pretend its about the harmonies => story
  Rowan always helps Jo with her coat. => story
  ive seen them pass one cough sweet back and forth for a month => story
  They always arrive separately at the same minute. => story
parting: |
  jo gets a job in glasgow and neither says stay => story
  They understand that they are better as friends. => story
  they hug for too long and thats it => story
  Ben> rowan helps her pack and keeps one mug => story
  i cant, too sad, pass => pass
  Can they try another time? => (meaning) / (term)
  Priya> im devastated => (chatter)
  yes they love each other, no its not enough => story
  Jo returns the books and they shake hands. => story
  rowan moves to the other choir, the good one => story
  so thats it? no second roll? => (meaning) / (term)
last_single: |
  jo gets a greyhound and sleeps brilliantly => story
  Jo is alone but she is not lonely. => story
  she stops waiting for the phone to ring => story
  she finally gets the solo => story
  no closing line from me, pass => pass
  jo adopts the choirs worst alto as a best friend => story
  She buys a ticket for one and enjoys the film. => story
  jo says yes to the job in orkney => story
over: |
  cant believe i got rejected in a game too => (chatter)
  Priya> It was a lovely evening, thank you. => (chatter)
  Ben> right bed => (chatter)
  Priya> again next week but i get rowan => (chatter)
outcome: |
  jo lobs the jar into a hedge and they all follow it => story
  Jo puts a little jam far away and the wasps go there. => story
  with rowans help she moves the whole picnic uphill => story
  no one gets stung except the conductor => story
  a passing beekeeper takes pity on us => story
  someone else narrate, pass => pass
  so did we succeed or not => (meaning) / (status)
  Ben> my hero => (chatter)
  they eat the wasps >> sorry ignore that lol ~> nothing
  rowan waves a baguette till they leave => story
  We wait ten minutes and they are too fat to fly. => story
  jo talks to them in her nurse voice => story
  Jo covers the jam with her hat, problem solved. => story
  the wasps move on to a better picnic => story
  do i say how we fixed it => (meaning)
wonder: |
  they build the wasps their own tiny picnic => story
  Together they sing so softly that the wasps fall asleep. => story
  Ben> jo holds the jar and rowan waltzes it to the river => story
  Priya> ok thats adorable => (chatter)
  they pass the jar back and forth like a rugby ball all the way to the bin => story
  they lead the wasps away in a conga => story
unsolved: |
  we leg it and leave the jam to its fate => story
  Nobody helps, so everyone eats in the cars. => story
  the wasps invite their friends => story
  why didnt anything happen => (meaning)
  pass, wasps speak for themselves => pass
  everyone says someone should do something => story
  The jam is lost and so is the afternoon. => story
quiet_date: |
  it was fine, they mostly talked about parking => story
  It was pleasant but there was no magic. => story
  Ben> rowan kept calling her jess => story
  they waited an hour for the food and split the bill exactly => story
  What is a click, please? => (term) / (meaning)
  rather not say, pass => pass
  nice enough, home by nine => story
  both of them checked the time, kindly => story
good_date: |
  jo keeps finding the cinema ticket in her pocket => story
  She smiles all the day at work and nobody knows why. => story
  Ben> rowan cant get that stupid song out of their head => story
  Ben> the way she said yes before he finished asking => story
  Priya> get in, double six => (chatter)
  stays with them like a memory? => (meaning)
  The smell of oranges on her scarf. => story
  a sunburn in the shape of his hand on her shoulder => story
  jo cant wait to tell the whole ward => story
romance: |
  it starts with a borrowed jumper that never goes back => story
  Slowly, with many walks and many soups. => story
  Ben> rowan turns up at the end of her shift with toast => story
  they cant help telling the whole choir by tuesday => story
  pass, leave it to the imagination => pass
  with a text that just says yes => story
  First they only share a taxi, then everything. => story
last_couple: |
  they still argue about who asked who => story
  They live near the sea and sing badly together forever. => story
  Ben> every summer they leave out jam for the wasps => story
  reader, she said yes => story
  one sec i want to get this right => (wait)
  they break up >> no no undo i was joking ~> nothing
  two mugs, one teabag, every morning => story
  still no idea who the second toothbrush holder belongs to => story
  They grow old and never learn the harmony. => story
opposed: |
  im helping => roll
  I roll to solve it. => roll
  Ben> gonna sabotage this => oppose
  Priya> I am against, I oppose => oppose
  Ben> ill roll to make it worse => oppose
  Priya> sitting this roll out => pass
  What does oppose do? => (term) / (meaning)
  oppose, no sorry, help ~> roll
  Priya> not opposing, just passing ~> pass
  Ben> team chaos, opposing => oppose
  Priya> I stay neutral, pass => pass
  Ben> roll, actually no, oppose ~> oppose
split: |
  the speech happens but its about the wrong person => story
  She begins the speech and the microphone dies. => story
  we agree nobody speaks and everyone claps anyway => story
  hold on me and ben are negotiating => (wait)
  cant be bothered to settle it, pass => pass
  half the speech gets given and the rest is mimed => story
  someone stands up, says cheers, and sits down => story
click: |
  they both know the capital of burkina faso => story
  They discover that they grew up in the same street. => story
  alex helps frankie out of a stuck coat => story
  Priya> you hate coriander too?? says frankie => story
  they pass notes on a beer mat all night => story
  which one am i, frankie or alex => (status)
  no idea, ill pass => pass
  Ana> i ship it => (chatter)
  Both of them cry at the same advert. => story
  they were both about to leave early => story
  Alex remembers how Frankie takes coffee. => story
  closer like friends or like romance => (meaning)
