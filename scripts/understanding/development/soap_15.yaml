# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> hiya can i play too => join
  Dev> im in => join
  Dev> Hello everybody, I would like to take part please. => join
  Dev> add me guys => join
  ok thats everyone lets go => start
  can we start now => start
  Ready when you are, off we go => start
  start the game pls => start
  Ben> how do u play this => (how)
  Priya> is it a long game ive got work tmrw => (how)
  Ben> evening everyone => (chatter)
  Priya> just putting the kettle on one sec => (wait) / (chatter)
  no point waiting for dev lets start ~> start
name: |
  Vivienne => name = Vivienne
  ill be Carlos Delgado => name = Carlos Delgado
  my character is called Brenda => name = Brenda
  um tiffany => name = tiffany
  I think I shall be Colonel Hargreaves. => name = Colonel Hargreaves
  call him Big Tony => name = Big Tony
  her name is Esperanza => name = Esperanza
  lets say Marcus => name = Marcus
  Sister Agnes lol => name = Sister Agnes
  can i be Jasper => name = Jasper
  you choose one for me => stock
  stock please => stock
  just do the whole character for me => quick
  does it need a surname => (meaning)
  im so bad at names => (chatter) / (unsure) / idea / (example)
  hang on thinking => (wait)
  Kevin no wait Sebastian ~> name = Sebastian
  Natlie >> Natalie sorry typo ~> name = Natalie
  Roy >> actually make it Royston ~> name = Royston
  im Chantelle => name = Chantelle
  ok ill go with Lorenzo => name = Lorenzo
  My name will be Mrs Pemberton. => name = Mrs Pemberton
  quick => quick
  whats stock mean => (term) / (meaning)
  can i be a man => (meaning)
traits: |
  glamorous, cold, clever => trait = glamorous + trait = cold + trait = clever
  lets do grumpy loyal and cheap => trait = grumpy + trait = loyal + trait = cheap
  flirty and unreliable => trait = flirty + trait = unreliable
  stock is fine => stock
  all three at once? => (meaning)
  still thinking => (wait)
  greedy vain lazy => trait = greedy + trait = vain + trait = lazy
  charming, sneaky and rich => trait = charming + trait = sneaky + trait = rich
  hes arrogant handsome and dim => trait = arrogant + trait = handsome + trait = dim
  Kind, forgetful, stubborn. => trait = Kind + trait = forgetful + trait = stubborn
  bossy => trait = bossy
  erm moody and dramatic => trait = moody + trait = dramatic
  He is brave, jealous and bad with money => trait = brave + trait = jealous + trait = bad with money
  two faced, loud, ambitious i guess => trait = two faced + trait = loud + trait = ambitious
  u pick => stock
  what is trait => (meaning) / (term)
  can you give me some examples => (example) / idea
  shy rude and clever no not shy, proud ~> trait = rude + trait = clever + trait = proud / trait = proud + trait = rude + trait = clever
  funny >> no i meant cunning ~> trait = cunning
last_trait: |
  selfish => trait = selfish
  and hes also impatient => trait = impatient
  last one is scared of dogs => trait = scared of dogs
  maybe lonely => trait = lonely
  give me a random one => stock
  what have i got so far => (status)
  mean, no, stingy ~> trait = stingy
goal: |
  to become mayor => goal = to become mayor / goal = become mayor
  he wants to win back his ex wife => goal = to win back his ex wife / goal = win back his ex wife
  revenge on his brother => goal = revenge on his brother
  money lol => goal = money
  Rex wants to inherit the hotel. => goal = to inherit the hotel / goal = inherit the hotel
  i think to find his real mum => goal = to find his real mum / goal = find his real mum
  open a nightclub => goal = open a nightclub
  you decide => stock
  just fill in the rest for me => quick
  hmm no idea => (unsure) / idea / (example)
  fame actually no a private island ~> goal = a private island
  buy the pub >> sorry i meant buy the golf club ~> goal = buy the golf club
secret: |
  he killed his business partner => secret = he killed his business partner
  my secret is he cant read => secret = he cant read
  hes actually bankrupt => secret = hes actually bankrupt / secret = bankrupt
  He has a second family in Portugal. => secret = He has a second family in Portugal.
  faked his own death in 2009 => secret = faked his own death in 2009
  he is not the real son => secret = he is not the real son
  ive written it down => ready
  got it on paper => ready
  pick one for me => stock
  will the others see what i type => (meaning)
  gimme a min => (wait)
  hes a spy no wait hes a jewel thief ~> secret = hes a jewel thief / secret = a jewel thief
link: |
  his ex wife => link = his ex wife / link = ex wife
  sister => link = sister
  shes his secretary => link = his secretary / link = secretary
  Dolores is his stepmother => link = his stepmother / link = stepmother
  old school friend i think => link = old school friend
  lets make her the neighbour => link = the neighbour / link = neighbour
  whatever you like => stock
  who is rex again => (status) / (term) / (meaning)
  i dont understand the question => (meaning)
  cousin no aunt ~> link = aunt
  boss >> change that to dentist ~> link = dentist
opening: |
  rex is hungover in the back of a limo => story
  Rex Sterling, heir to a fortune, paces nervously outside the courtroom. => story
  rex is a rich idiot and hes at the casino losing everything => story
  we see rex at the gym admiring himself => story
  Rex is very angry and he is in the airport => story
  its 6am and rex is stood in the vineyard in his dressing gown => story
  im rex im fabulous and im in the hot tub => story
  rex just got out of prison and is waiting for a taxi in the rain => story
  Rex, who has not slept for days, sits in the hospital corridor. => story
  playboy rex is sulking at his fathers funeral => story
  so what do i write here => (meaning) / (help) / (example)
  can i see an example first => (example) / idea
  skip me for now => pass
  Ben> is it me or ana => (turn)
  rex is in the bath >> scratch that ~> nothing
sentence: |
  rex storms into the kitchen and demands to see the will => story
  Rex finds a lipstick in the glovebox. => story
  suddenly the lights go out => story
  rex pours himself a whisky and stares at the portrait of his dad => story
  a letter arrives from the bank marked urgent => story
  meanwhile blake is hiding in the wine cellar => story
  rex tells dolores the wedding is off => story
  he throws his phone in the sea => story
  The police arrive at the vineyard with a warrant. => story
  rex bribes the gardener to keep his mouth shut => story
  rex go to the bank and ask for big loan => story
  dolores walks in on rex trying on her fur coat => story
  rex cant find the key to the safe anywhere => story
  next morning theres a horse in the swimming pool => story
  Rex proposes to the first woman he sees => story
  rex slaps blake across the face lol => story
  a woman in a red hat gets out of a taxi and asks for rex => story
  i sneak into the office and swap the contracts => story
  rex pretends to faint so he doesnt have to pay => story
  the dna results come back and nobody wants to open them => story
  Rex, who never apologises, sends Dolores a single dead rose. => story
  rex challenges blake to a race round the harbour => story
  then the phone rings and its his mother => story
  rex sets fire to the barn for the insurence => story
  at the charity ball rex grabs the microphone => story
  rex waits til everyone is asleep and digs up the rose bed => story
  Rex decides that it is time to sell the yacht. => story
  blake gets a text from an unknown number => story
  rex crashes the tractor thru the marquee => story
  someone has been watching from the attic window => story
  rex hires a private detective to follow dolores => story
  there is a knock at the door => story
  rex wakes up in vegas with a ring on his finger => story
  he says nothing and slowly tears up the cheque => story
  Rex starts to cry in the middle of Waitrose => story
  rex buys every bottle in the shop just to show off => story
  the old butler finally tells rex what he saw that night => story
  rex is not happy about the new neighbours => story
  rex locks dolores in the greenhouse => story
  a storm cuts the village off from the mainland => story
  rex passes a brown envelope under the table to the mayor => story
  Rex rings his solicitor and asks how much a divorce would cost. => story
  turns out the vineyard is built on a gold mine => story
  rex posts the photos online and goes to bed => story
  pass => pass
  ill skip this go => pass
  got nothing, next person => pass
  I will pass this time thank you => pass
  can we pause for a bit => pause
  lets end the game here => end
  whos turn is it => (turn)
  how many tokens have i got => (status)
  whos winning => (status)
  what are tokens for => (term)
  what can i do now => (help)
  one sec doorbell => (wait)
  im stuck => idea / (example)
  Ben> hahaha this is so dumb i love it => (chatter)
  Priya> anyone want a biscuit => (chatter)
  Priya> how long is left => (status) / (how)
  sorry what did you say => (repeat)
  rex sells the boat >> no wait undo that ~> nothing
  rex kisses the maid >> i meant rex fires the maid ~> say = rex fires the maid
  rex leaves town >> delete that sorry ~> nothing
  rex orders a statue of himself for the town square => story
  his credit card gets declined in front of everyone => story
  Rex discovers a hidden door behind the bookcase. => story
  rex offers blake ten grand to lose the paperwork => story
  a baby is left on the doorstep => story
  rex announces hes running for mayor => story
  he climbs in thru the bathroom window and gets stuck => story
  rex tell to dolores that he never loved her mother => story
  the harvest fails and rex blames everyone but himself => story
  Three weeks later, Rex returns with a beard and a lawyer. => story
  rex bets the yacht on a hand of poker => story
  i follow blake to the motel and take pictures => story
  the ring turns out to be glass => story
  rex wont come out of the bathroom => story
  rex overhears the nurses talking about him => story
  just then the chandelier falls => story
  no sentence from me sorry ~> pass
  ben can go ill pass => pass
  skip => pass
  pause please someones at the door => pause
  I need to go, can we finish the game? => end
  can i write about other peoples characters => (meaning) / (help) / (how)
  what was my goal again => (status)
  does it have to be just one sentence => (meaning)
  Ben> ana its you => (chatter) / (turn)
  Priya> who are we waiting on => (turn)
  hold on im typing => (wait)
  can you repeat that => (repeat)
  give me an example sentence => (example) / idea
  Ben> my battery is on 4% => (chatter)
  how do you win => (how) / (term)
  help => (help)
  rex buys a horse >> sorry i meant rex buys a house ~> say = rex buys a house
  pass >> wait no undo i thought of one ~> nothing
told: |
  dolores walks to the shops for once => story
  dolores finds the wire cutters in rexs jacket => story
  She drives straight through the front of the post office. => story
  dolores writes a new will and leaves it all to the cat => story
  dolores asks rex sweetly if he would move her car => story
  the cctv tape goes missing => story
  dolores books a cruise with his money => story
  in hospital dolores pretends to have amnesia => story
  dolores meets blake in secret behind the bandstand => story
  she dont stop at the red light => story
  Ana> that was aimed at dolores btw => against Ben
  Ana> contest with ben => against Ben
  Ana> id like to claim reckless => claim reckless
  Ana> that shows hes reckless => claim reckless
  Ana> rex wants a word with ben can we do a dialogue => talk Ben
  Ana> talk to priya => talk Priya
  Ana> can i guess priyas secret => guess Priya
  Ana> i guess that dolores is a bigamist => guess Ben = dolores is a bigamist / guess Ben = is a bigamist / guess Ben = a bigamist
  skip my turn => pass
  Pass, thank you. => pass
  can she just do that to me => (meaning) / (help) / (term) / (chatter)
  what did ana write => (repeat) / (status)
  Priya> well that escalated => (chatter)
  Ana> sorry not sorry ben => (chatter)
  Priya> when is it my turn => (turn)
  what does exposed mean => (term)
  need a minute => (wait)
  got any ideas for me => idea / (example)
  how many tokens has ana got => (status)
  Ana> talk to ben no actually priya ~> talk Priya
  dolores dies >> no no take that back ~> nothing
  dolores takes the bus instead => story
  Dolores notices a puddle under her car and smiles. => story
  dolores lends her car to blake => story
  she screams as the car speeds down the hill => story
  dolores saw the whole thing on her doorbell camera => story
  Dolores goes through Rex's pockets while he sleeps. => story
  dolores calls the police in floods of tears => story
  the mechanic finds a gold cufflink under the bonnet => story
  dolores puts laxatives in rexs coffee => story
  Dolores is driving to the church and she dont know nothing => story
  meanwhile dolores is at the bank emptying the joint account => story
  dolores doubles the rent => story
  dolores turns up at dinner without a scratch on her => story
  not knowing any of this dolores offers the vicar a lift => story
  Dolores changes the locks and puts his suits out on the lawn. => story
  dolores swears she will get even => story
  the car wont even start => story
  an ambulance races past the vineyard => story
  she hides the silver in the piano => story
  dolores listens at the door with a glass => story
  dolores invites everyone to a surprise party => story
  Years of resentment boil over and Dolores throws the trifle. => story
  Ana> thats against ben => against Ben
  Ana> this one is an attack on dolores => against Ben
  Ana> that shows reckless => claim reckless
  Ana> can i get a token for being reckless => claim reckless
  Ana> thats me being reckless so token please => claim reckless
  Ana> i want to talk to dolores => talk Ben
  Ana> can i have a dialogue with blake => talk Priya
  Ana> i want to guess bens secret => guess Ben
  Ana> my guess about ben is that she poisoned her husband => guess Ben = she poisoned her husband
  Ana> i think priyas secret is hes an undercover cop => guess Priya = hes an undercover cop
  i pass => pass
  nothing from me this round => pass
  omg ana => (chatter)
  Priya> lmaooo poor dolores => (chatter)
  whats a contest => (term)
  is it my go now => (turn)
  what are my options => (help)
  let me think => (wait)
  Priya> whats the score => (status)
  Ana> that shows vain i mean reckless ~> claim reckless
  Ana> thats against priya no sorry ben ~> against Ben
  dolores faints >> oops ignore that ~> nothing
opening_bid: |
  1 => bid 1
  ill bid one => bid 1
  two tokens => bid 2
  all in => bid 2
  just the 1 for now => bid 1
  go on then 2 => bid 2
  I bid two, please. => bid 2
  start low, one => bid 1
  i want it to kill her => lethal
  do i lose them if i bid => (meaning) / (term)
  how many do i have => (status)
  what does bid mean => (term) / (meaning)
  1 no 2 ~> bid 2
  2 >> sorry meant 1 ~> bid 1
  one token => bid 1
  both of them => bid 2
  lets say 1 => bid 1
  put me down for 2 => bid 2
  minimum => bid 1
  can i bid nothing => (meaning)
  how many has ben got => (status)
  hmm wait => (wait)
match: |
  matching => bid 1
  I will match the bid. => bid 1
  one from me as well => bid 1
  ok i yield => yield
  let her have it => yield
  yeild => yield
  go ahead ill keep my tokens => yield
  do i die if i yield => (meaning) / (term)
  how much did she bid => (repeat) / (status) / (meaning)
  Priya> fight fight fight => (chatter)
  i dunno => (unsure)
  match no actually yield ~> yield
  match => bid 1
  ill match that => bid 1
  yeah i match her => bid 1
  i put 1 too => bid 1
  2 => bid 2
  im fighting it, match => bid 1
  yield => yield
  i give up => yield
  she can have it => yield
  I shall yield, dear. => yield
  whats yield mean => (term) / (meaning)
  what happens if i match => (meaning) / (term)
  ooh tough one => (chatter) / (unsure) / (wait)
  not worth a token i yield ~> yield
  im not giving in, match ~> bid 1
  yield >> wait no i match ~> bid 1
raise: |
  raise => bid 2
  2 then => bid 2
  yep going up to two => bid 2
  raise it shes going down => bid 2
  ok you win ben => yield
  ill back down => yield
  too expensive i yield => yield
  will that leave me with nothing => (meaning) / (status)
  hmm hold on => (wait)
  not raising ~> yield
  raise actually no yield ~> yield
  two => bid 2
  Up to 2, please. => bid 2
  yield => yield
  fine keep your brakes => yield
  can he match again => (meaning)
  Ben> dont you dare => (chatter)
rewording: |
  the brakes go but shes only doing 5mph => story
  it rolls backwards into a pile of mattresses => story
  Rex cuts the brakes, but the car is already on its way to the scrapyard. => story
  dolores uses the handbrake and parks perfectly => story
  can i change all of it => (meaning)
  ha i won => (chatter)
  rex cuts the brakes but the car rolls gently into a hedge => story
  he cuts the wrong wire and only the radio stops working => story
  The brakes fail, but Dolores coasts safely into a haystack. => story
  but she sold the car yesterday => story
  dolores jumps out just in time => story
  the car has no petrol so nothing happen => story
  she spots it and gets them fixed => story
  it ends up in the duck pond and dolores wades out fine => story
  luckily it gets towed before she can drive it => story
  so i rewrite it? => (meaning)
  give me an example => (example) / idea
  she walks >> hang on scrap that ~> nothing
verdict: |
  wrong => wrong
  nope => wrong
  haha not even close => wrong
  way off => wrong
  No, I am afraid that is incorrect. => wrong
  nice try but no => wrong
  yes => right
  omg how did you know => right
  ugh yeah she got me => right
  thats correct => right
  spot on => right
  well sort of yes and no => (yes_and_no) / (unsure)
  what happens if shes right => (meaning) / (term)
  what was the guess again => (repeat)
  wrong.. ok no its right ~> right
  right >> sorry misread it, wrong ~> wrong
  nah => wrong
  completely wrong lol => wrong
  guess again => wrong
  Quite right. => right
  damn it yes => right
  busted => right
  do i have to be honest => (meaning)
  its half right => (yes_and_no) / (unsure)
  let me check my secret => (wait) / (status)
invitation: |
  yep => accept
  ok by phone => accept
  bring it on => accept
  Yes, all right. => accept
  no => decline
  dolores lets it go to voicemail => decline
  ill pass on that => decline
  what happens if i say no => (meaning)
  not right now ~> decline
  accept >> actually no decline ~> decline
  accept => accept
  sure => accept
  yeah go on then => accept
  ok lets talk => accept
  dolores picks up => accept
  I would be delighted. => accept
  decline => decline
  no thanks => decline
  nah not after what he did => decline
  maybe later => decline
  whats a dialogue => (term) / (meaning)
  does it cost me anything => (meaning) / (term)
  i dont want to talk to him ~> decline
  no wait yes ok ~> accept
line: |
  dolores darling you look awful => story
  I know what you did with the silver. => story
  have you driven anywhere nice lately => story
  listen i need that vineyard and you are going to help me => story
  do you ever feel like theres two of you => story
  how much do you want => story
  dont you dare hang up on me => story
  i could buy this whole town twice over => story
  "You were never good enough for this family." => story
  why you are looking at me like this => story
  it wasnt me i was on the yacht all night => story
  oh come on it was only a little prank => story
  sit down we need to have a chat about the rent => story
  my mother could never tell us apart => story
  im sorry ok i panicked => story
  who told you that => story
  Is that a threat, Dolores? => story
  meet me at the pier at midnight and come alone => story
  look at this face does this look like a liar => story
  you have til friday => story
  done => done
  im done talking => done
  I think we have finished. => done
  that was my clue => clue
  btw that was the clue to my secret => clue
  do i just type what he says => (meaning)
  whats a clue => (term)
  Priya> this is better than eastenders => (chatter)
  i hate you >> sorry take that back ~> nothing
  name your price => story
  where were you on friday night => story
  I suppose you think that you have won. => story
  we could be good for each other you and me => story
  ive never seen that woman in my life => story
  keep your voice down => story
  that wasnt me you saw at the station => story
  rules are for ugly people => story
  can we start again => story
  ok done => done
  end the dialogue => done
  thats it for this scene => done
  that line was my clue => clue
  how do i end this => (help) / (meaning)
  is it my line or bens => (turn)
  have i given my clue yet => (status) / (help) / (meaning)
  one mo => (wait)
  Priya> 🍿🍿 => (chatter)
  marry me >> i meant pay me ~> say = pay me
reply: |
  oh do we now => story
  i was wondering when youd bring that up => story
  It is all perfectly legal, I assure you. => story
  you wont see a penny => story
  dolores goes pale and sits down => story
  is that why you came here at this hour => story
  i nursed that man for eleven years => story
  sorry the line is very bad => story
  what did rex say => (repeat)
  what do i do here => (help) / (meaning)
  Priya> ooooh drama => (chatter)
  how long do dialogues last => (term) / (how) / (meaning)
  theres nothing to talk about => story
  what will => story
  Your father left everything to me, Rex. => story
  how dare you speak to me like that => story
  i have no idea what you mean => story
  oh rex *bursts into tears* => story
  talk to my lawyer => story
  and whats in it for me => story
  you tried to kill me and now you want a chat => story
  not here someone might hear us => story
  i burned it => story
  Very well, but make it quick, I have a cake in the oven. => story
  yes we do and you wont like it => story
  please i am just poor old woman => story
  you still owe me three months rent => story
  who else knows => story
  get out of my house => story
  am i talking as dolores now => (meaning) / (turn)
  brb => (wait)
  go away >> i meant come in ~> say = come in
auction: |
  pass => pass
  ok ill stop => pass
  let it end => pass
  2 to continue => continue 2
  i wanna keep going => continue 2
  yes bid 2 => continue 2
  carry on ill pay => continue 2
  why do i have to pay => (meaning) / (term)
  pass no actually continue ~> continue 2
monologue: |
  mirror mirror whos the best looking man in the county => story
  get me my banker now => story
  i dont care what it costs just do it => story
  If my brother ever comes back, I am finished. => story
  drive faster jenkins red lights are for poor people => story
  nobody can ever find out about the other birth certificate => story
  put it all on black => story
  hello is that the hospital => story
  one day all these grapes will be mine => story
  that shows vain => show vain
  that was me being rich => show rich
  count that as reckless => show reckless
  thats my clue => clue
  finished => done
  ok all done => done
  which traits do i still need => (status) / (help)
  that shows rich no vain ~> show vain
claimed: |
  dolores smells petrol and calls a cab => story
  Dolores steams open a letter addressed to Rex. => story
  dolores sells the story to the papers => story
  she drives off singing with no idea => story
  dolores pawns rexs watch => story
  blake finds dolores sobbing in the garage => story
  the next day dolores buys a guard dog => story
  dolores adds another name to her little black book => story
  Dolores asks the neighbours what they saw. => story
  dolores fakes a neck injury for the compensation => story
  objection => object
  i object thats nothing to do with his goal => object
  Priya> i want to challenge that token => object
  pass for me => pass
  Priya> nice one ana => (chatter)
  no way she shouldnt get a token for that ~> object
vote: |
  uphold => vote uphold
  yeah it stands => vote uphold
  let her keep it => vote uphold
  seems fair to me => vote uphold
  overturn => vote overturn
  take it off her => vote overturn
  I vote to overturn. => vote overturn
  abstain => vote abstain
  im staying out of it => vote abstain
  what does uphold mean => (term) / (meaning)
  what are we voting on => (meaning) / (repeat)
  no it doesnt count ~> vote overturn
  overturn sorry i mean uphold ~> vote uphold
guess_words: |
  she murdered her husband => story / guess = she murdered her husband
  i think shes his real mother => guess = shes his real mother / story
  Dolores is secretly a millionaire => story
  she stole the silver => story
  is it that she has a love child => guess = she has a love child / story
  cancel => cancel
  never mind => cancel
  actually i dont want to guess ~> cancel
paused: |
  resume => resume
  Ben> unpause => resume
  Priya> Shall we continue? => resume
  Ben> just nipping to the loo => (chatter) / (wait)
  where were we => (status) / (turn)
  Priya> dont start yet im not back ~> (wait) / (chatter) / nothing
confirm_end: |
  confirm => confirm
  yes end it => confirm
  yep im off to bed => confirm
  cancel => cancel
  oops no => cancel
  will it save => (meaning)
  no dont end it ~> cancel
motion: |
  yes => confirm
  agreed its late => confirm
  fine by me => confirm
  no => cancel
  nooo one more round => cancel
  i want to keep playing => cancel
  dunno what does everyone else think => (unsure)
  i dont mind stopping ~> confirm
over: |
  gg => (chatter)
  Ben> that was brilliant thanks all => (chatter)
  who won => (status)
  Priya> Goodnight everyone x => (chatter)
  Ben> final scores? => (status)
serial: |
  the bride is nowhere to be found => story
  the stranger takes off his hat and everyone gasps => story
  Lightning strikes the church tower. => story
  i object to the wedding because the groom is already married => story
  the best man has lost the rings and blames the dog => story
  a helicopter lands on the lawn => story
  she runs down the aisle the wrong way => story
  all the guests are trapped in the hotel over night => story
  somebody has poisoned the champagne => story
  pass me => pass
  Ben> whos next => (turn)
  the vicar faints >> actually forget that one ~> nothing
death: |
  a single shoe washes up on the beach => story
  Everyone wears red to the funeral. => story
  the coastguard calls off the search => story
  i go through her things looking for the deeds => story
  at the wake a fight breaks out over the sandwiches => story
  nobody noticed the lifeboat was missing => story
  he cry all night and then call the insurance => story
  ill pass => pass
  Ben> rip me => (chatter)
  wait is ben out now => (status) / (meaning) / (term) / (turn)
cliffhanger: |
  the coffin is empty => story
  And then a voice behind her says, "Miss me?" => story
  a shot rings out and the screen goes black => story
  the baby isnt yours => story
  she opens the door and its her dead husband => story
  but who was driving the boat => story
  whats a cliffhanger => (term) / (meaning)
  ooh ok give me a sec => (wait)
next_episode: |
  next episode => next
  another one! => next
  lets do one more ep => next / finale
  finale => finale
  make this the last one => finale
  Ben> need a wee first => (wait) / (chatter)
  next episode no wait finale ~> finale
revival: |
  new character => recast
  ok ill make someone new => recast
  start afresh then => recast
  how many tokens do i have left => (status)
  aw i liked celeste => (chatter)
  cant afford it so new character ~> recast
