# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> hi sorry im late can i still play => join
  Dev> go on then put my name down => join
  Dev> I'd like to join please. => join
  Dev> me too im playing => join
  ok thats everyone lets get going => start
  were all here you can start => start
  Ready when you are, start the game. => start
  lets play => start
  Ben> never done this before how does it work => (how)
  Priya> roughly how long is a game ive got work tomorrow => (how)
  Ben> anyone want a top up while im in the kitchen => (chatter)
  Priya> hiya everyone => (chatter)
  Ben> is there a winner in this => (how) / (term)
  no need to wait for dave just start ~> start

name: |
  ill go with Vivienne Cross => name = Vivienne Cross
  Marcus => name = Marcus
  her name is Tamsin Rooke => name = Tamsin Rooke
  erm Gloria => name = Gloria
  lets call him Big Tony => name = Big Tony
  Dr Julian Frost => name = Dr Julian Frost
  im gonna be Roxy => name = Roxy
  My character is called Edwina Platt. => name = Edwina Platt
  barry i think => name = barry
  can i be Esmeralda => name = Esmeralda
  Father Declan haha => name = Father Declan
  you choose one for me => stock
  just do the whole character for me => quick
  does it need a surname => (meaning) / (term)
  can i play a man => (meaning) / (term)
  hang on thinking => (wait)
  oh god im first => (chatter) / (unsure)
  what sort of name => (meaning) / (example)
  Sandra no wait Cassandra ~> name = Cassandra
  Vicotr >> sorry typo Victor ~> name = Victor
  Lance >> actually make it Lorenzo ~> name = Lorenzo
  not Rex, Rufus ~> name = Rufus

traits: |
  arrogant, handsome, dim => trait = arrogant + trait = handsome + trait = dim
  hes bossy stingy and jealous => trait = bossy + trait = stingy + trait = jealous
  charming sneaky ambitious => trait = charming + trait = sneaky + trait = ambitious
  Moody, generous and impulsive. => trait = Moody + trait = generous + trait = impulsive
  two faced, flirty, always late => trait = two faced + trait = flirty + trait = always late
  lets say stubborn and proud => trait = stubborn + trait = proud
  manipulative => trait = manipulative
  he is very kind => trait = very kind / trait = kind
  um loud, vain and bad with money => trait = loud + trait = vain + trait = bad with money
  cold & calculating & clever => trait = cold + trait = calculating + trait = clever
  pick them for me => stock
  ready made ones are fine => stock
  what do you mean by traits => (meaning) / (term)
  like personality or looks => (meaning)
  give us a few examples => (example) / idea
  minds gone blank => (unsure) / idea / (example)
  Ben> sounds like my old boss => (chatter)
  rude, lazy, no not lazy, greedy and smug ~> trait = rude + trait = greedy + trait = smug
  shy, rich, cruel >> change shy to sly ~> trait = sly + trait = rich + trait = cruel / trait = rich + trait = cruel + trait = sly

last_trait: |
  and short tempered => trait = short tempered
  superstitious => trait = superstitious
  last one can be dramatic => trait = dramatic
  maybe insecure => trait = insecure
  Lonely. => trait = Lonely
  you do the last one => stock
  what have i got so far => (status)
  one sec => (wait)
  cant think of a third => (unsure) / idea / (example) / stock
  brave no actually foolish ~> trait = foolish
  grumpy >> no i meant greedy ~> trait = greedy

goal: |
  to become mayor => goal = to become mayor / goal = become mayor
  he wants to win back his ex wife => goal = to win back his ex wife / goal = win back his ex wife
  revenge on his brother => goal = revenge on his brother
  buy the pub => goal = buy the pub
  He wants to inherit his aunt's fortune. => goal = to inherit his aunt's fortune / goal = inherit his aunt's fortune
  i think he wants his dads approval => goal = his dads approval
  get rich without working lol => goal = get rich without working
  wants to find his real mother => goal = to find his real mother / goal = find his real mother
  his goal is to open a casino => goal = to open a casino / goal = open a casino
  take control of the family business => goal = take control of the family business
  surprise me => stock
  just fill in the rest for me => quick
  does everyone get to see this => (meaning) / (term)
  how big should the goal be => (meaning) / (example)
  hmm not sure => (unsure)
  such as => (example) / (meaning) / idea
  to be famous, no wait, to own the hotel ~> goal = to own the hotel / goal = own the hotel
  sell the farm >> sorry i meant save the farm ~> goal = save the farm

secret: |
  hes actually bankrupt => secret = hes actually bankrupt
  he has a second family in leeds => secret = he has a second family in leeds
  my secret is he burned down the old mill => secret = he burned down the old mill
  He was swapped at birth. => secret = He was swapped at birth
  he faked his own death in 2009 => secret = he faked his own death in 2009
  his secret is that he cant read => secret = he cant read / secret = that he cant read
  poisoned his first wife => secret = poisoned his first wife
  rex is an undercover cop => secret = rex is an undercover cop
  ive written it down => ready
  its on a bit of paper => ready
  give me a random one => stock
  you make one up => stock
  will the others see this => (meaning) / (term)
  what happens if someone guesses it => (term) / (meaning) / (how)
  ooh let me think => (wait)
  Ben> no peeking at my phone you => (chatter)
  he stole the ring >> no wait he stole the baby ~> secret = he stole the baby
  hes a spy >> scratch that ~> nothing

link: |
  his ex wife => link = his ex wife / link = ex wife
  shes his sister => link = his sister / link = sister
  housekeeper => link = housekeeper
  Dolores is his mother in law => link = his mother in law / link = mother in law
  business partner i reckon => link = business partner
  She's his accountant. => link = his accountant / link = accountant
  next door neighbour => link = next door neighbour
  lets make her his stepmum => link = his stepmum / link = stepmum
  secret lover obviously => link = secret lover
  old school friend => link = old school friend
  dont mind you pick => stock
  whos rex again => (status) / (term)
  do they have to be related => (meaning) / (term)
  sorry what was the question => (repeat)
  his aunt no his godmother ~> link = his godmother / link = godmother
  cousin >> actually make her his boss ~> link = his boss / link = boss

opening: |
  rex is a washed up playboy nursing a hangover by the pool => story
  Rex Sterling, heir to nothing, is pacing angrily outside the bank. => story
  rex is at the golf club feeling very pleased with himself => story
  we open on rex checking his hair in the window of his jag => story
  Rex is a rich man and he is sad in his big house => story
  its monday morning and rex is stuck in traffic fuming => story
  rex the local millionaire is in the dentists waiting room terrified => story
  hes a wine merchant hes furious and hes in the cellar => story
  Rex wakes up in a hedge, still wearing last night's tuxedo. => story
  rex is back in town after ten years and hes nervous standing at the gates of the vineyard => story
  im rex im gorgeous and im propping up the bar at the crown => story
  rex is at his fathers funeral trying not to smile => story
  Rex, tanned and bored, lies on a sunbed in Marbella => story
  rex is in hosptial with a broken leg flirting with the nurses => story
  the camera finds rex alone in the boardroom looking worried => story
  rex owns half the town and is currently sulking in the sauna => story
  Rex is a retired racing driver, restless as ever, tinkering in his garage. => story
  so rex is on the balcony in a silk dressing gown feeling smug => story
  rex just got off the plane and hes exhausted => story
  rex is hiding in the toilets at his own engagement party => story
  A very drunk Rex is losing at roulette. => story
  rex stands in the rain outside the court house soaked and livid => story
  pass for now => pass
  can i go later skip me => pass
  just one sentence? => (meaning)
  do i write it as i or he => (meaning) / (term)
  can you show me an example first => (example) / idea
  what were my traits again => (status)
  Priya> cue the theme tune => (chatter)
  Rex is in the bath. >> oops scrap that ~> nothing

sentence: |
  rex storms into the kitchen and demands to see the will => story
  Rex pours himself a large whisky and stares at the portrait of his father. => story
  rex phones the bank and asks for another loan => story
  a letter arrives with a lawyers stamp on it => story
  rex tells dolores the rent will be late again => story
  meanwhile the barn is on fire => story
  rex buys a new sports car he cant afford => story
  Rex finds a lipstick in the glovebox that isn't Dolores's colour. => story
  he sneaks out the back before anyone sees him => story
  rex offers blake ten grand to lose the paperwork => story
  suddenly all the lights go out => story
  rex turns up at the vineyard with a surveyor and a bottle of champagne => story
  i walk into the pub and everyone goes quiet => story
  Rex go to the police station and ask about his brother => story
  rex catches sight of himself in the mirror and winks => story
  theres a knock at the door and its the police => story
  rex throws his drink in blakes face => story
  Later that evening, Rex burns a bundle of old photographs. => story
  rex gets down on one knee in the middle of tescos => story
  rex overhears dolores on the phone to a solicitor => story
  the dna results come back and rex goes white => story
  rex bets the yacht on a horse called second chance => story
  rex pretends to faint so he doesnt have to pay the bill => story
  A woman in a red coat steps out of a taxi and asks for Rex. => story
  rex hires a private detective to follow blake => story
  he rips up the contract and walks out => story
  rex is digging in the garden at 3am => story
  rex passes the envelope under the table => story
  Rex announces at dinner that he's selling the house. => story
  rex crashes the speedboat into the harbour wall => story
  ok so rex breaks into the office and photographs the accounts => story
  the old man who owns the vineyard collapses at the harvest fair => story
  rex sends dolores two dozen roses with no card => story
  rex dosent come home that night => story
  "You'll regret this," says Rex, and slams the door. => story
  rex tries to chat up the new barmaid and gets nowhere => story
  next morning the safe is open and empty => story
  rex locks blake in the wine cellar => story
  Rex books a one way ticket to Rio => story
  rex swaps the labels on all the bottles => story
  rex sits in his car crying and eating a pasty => story
  his phone buzzes with a text that just says i know => story
  Rex invites the whole village to a party on the yacht. => story
  rex asks his mother for help and she laughs at him => story
  rex spots blake having lunch with the mayor and gets suspicious => story
  rex changes the locks while dolores is at bingo => story
  a storm rolls in and the yacht starts drifting out to sea => story
  Rex is very angry because nobody remember his birthday => story
  rex climbs the drainpipe in his best suit => story
  at the auction rex bids way more than he has => story
  ill pass this time => pass
  nothing from me this go => pass
  skip my turn => pass
  can we pause for ten mins pizzas here => pause
  i need an idea => idea / (example)
  i think we should end the game there => end
  is it me => (turn)
  sorry i was miles away what did you say => (repeat)
  Ben> my battery is on 4 percent => (chatter)
  Priya> what are the tokens for anyway => (term) / (how)
  remind me what rex is after => (status)
  Ben> are we waiting on ana => (turn)
  just a tick need my glasses => (wait)
  Priya> my mum would love this game => (chatter)
  Please can you repeat, my English is slow => (repeat)
  how many tokens have i got => (status)
  can i write about someone elses character => (term) / (meaning)
  how do i earn tokens => (term) / (how)
  gimme a minute => (wait)
  Ben> hahaha this is so stupid i love it => (chatter)
  Priya> whose go => (turn)
  what are my options => (help)
  dunno what to put => (unsure) / idea / (example)
  Priya> brb dog needs letting out => (chatter) / (wait)
  Ben> who had the last of the crisps => (chatter)
  rex sells the yacht >> no wait undo that ~> nothing
  rex kisses the vicar >> delete that sent it too early ~> nothing
  rex drives to london >> sorry i meant rex drives to the vineyard ~> say = rex drives to the vineyard
  no ive got nothing, pass ~> pass

told: |
  Dolores notices a puddle under her car and narrows her eyes. => story
  dolores goes through rexs bins looking for receipts => story
  dolores bursts into tears in the post office => story
  she lends the car to the vicar => story
  dolores puts the rent up by five hundred quid => story
  Dolores saw everything from behind the net curtains. => story
  dolores rings blake and says she needs a lawyer fast => story
  meanwhile dolores is having tea with a very rich widower => story
  dolores slips something into rexs coffee => story
  dolores steams open a letter addressed to rex => story
  Dolores put on her best hat and goes to the bank => story
  i hide the silver in the washing machine => story
  dolores checks the cctv and smiles => story
  unaware of any of this dolores is getting her nails done => story
  dolores turns up at the yacht with two bailiffs => story
  Dolores tells the whole hairdresser's that Rex is broke. => story
  she finds a key taped under the drawer => story
  dolores takes out a massive life insurance policy on rex => story
  dolores flirts outrageously with the bank manager => story
  dolores throws all his suits out of the upstairs window => story
  That night Dolores cannot sleep, and creeps up to the attic. => story
  dolores pawns her mothers necklace => story
  dolores follows blake to a motel on the ring road => story
  the car rolls slowly down the drive with nobody in it => story
  dolores signs up for a millionaires dating site => story
  doloers listens at the door with a glass => story
  dolores demands fifty thousand to keep quiet => story
  Dolores arrives late to the christening, dressed in black. => story
  dolores slaps him in front of everyone => story
  her long lost son turns up with a suitcase => story
  Ana> thats against ben => against Ben
  Ana> that ones aimed at dolores => against Ben
  Ana> This is an attack on Dolores. => against Ben
  Ana> that shows reckless => claim reckless
  Ana> can i have a token for being reckless => claim reckless
  Ana> im claiming reckless for that => claim reckless
  Ana> token please thats my reckless trait => claim reckless
  Ana> i want to talk to dolores => talk Ben
  Ana> can i have a dialogue with ben => talk Ben
  Ana> id like a conversation with blake => talk Priya
  Ana> i want to do a dialogue => dialogue
  Ana> i want to guess bens secret => guess Ben
  Ana> can i have a guess at priyas secret => guess Priya
  Ana> my guess for ben is she killed her husband => guess Ben = she killed her husband
  Ana> i think dolores secret is that she has a child => guess Ben = she has a child
  pass im still in shock => pass
  ill sit this one out => pass
  Pass, thanks. => pass
  oi thats my car => (chatter)
  wow ana => (chatter)
  how does a contest work => (term)
  is it my turn now => (turn)
  Priya> omg brutal => (chatter)
  what can i do about that => (help) / (term) / (meaning)
  hold on im typing => (wait)
  Priya> whats the score => (status)
  Ana> when do i get to guess secrets => (term)
  Ana> sorry not sorry => (chatter)
  Ana> thats against priya no sorry ben ~> against Ben
  Ana> that shows vain i mean reckless ~> claim reckless
  Ana> talk to ben >> no i meant priya ~> talk Priya

opening_bid: |
  1 => bid 1
  ill bid one => bid 1
  two tokens => bid 2
  just the one => bid 1
  all in => bid 2
  I bid 1 token. => bid 1
  start low with 1 => bid 1
  both of them => bid 2
  put me down for two => bid 2
  its meant to kill her => lethal
  do i lose them if i dont win => (term) / (meaning)
  how many has ben got => (status)
  what am i bidding for => (meaning) / (term)
  hmm tricky => (unsure) / (chatter) / (wait)
  Ben> bring it on => (chatter)
  2 no 1 ~> bid 1
  1 >> actually make that 2 ~> bid 2
  not going all in, just one ~> bid 1

match: |
  match => bid 1
  ill match that => bid 1
  yeah i match => bid 1
  i see your one => bid 1
  matching obviously => bid 1
  ill pay the 1 => bid 1
  ill go 2 => bid 2
  I match her bid. => bid 1
  yield => yield
  i give up => yield
  she can have it => yield
  ill keep my tokens and back down => yield
  what does yield mean => (term) / (meaning)
  do i die if i give in => (term) / (meaning)
  how many tokens do i have left => (status)
  ugh i dont know => (unsure)
  let me think a sec => (wait)
  Priya> fight fight fight => (chatter)
  no way im giving in, match ~> bid 1
  not worth a token i yield ~> yield
  yield >> no wait ill match ~> bid 1
  im not matching that ~> yield

raise: |
  raise => bid 2
  2 then => bid 2
  ill go up to two => bid 2
  yep raise it => bid 2
  in for a penny, 2 => bid 2
  ok you win => yield
  too rich for me i yield => yield
  ill leave it there ben can have it => yield
  would that leave me with nothing => (status) / (term) / (meaning)
  what happens if he matches again => (term) / (meaning)
  say that again => (repeat)
  Ben> dont you dare => (chatter)
  nah not raising ~> yield
  yield, no sod it, raise to 2 ~> bid 2
  raise >> sorry no i give in ~> yield

rewording: |
  rex cuts the brakes but the car wont start anyway => story
  He cuts the wrong wire and the horn goes off. => story
  dolores spots the leak and calls a taxi => story
  rex cuts the brakes but its her old car that shes scrapping tomorrow => story
  she coasts to a stop outside the garage without a scratch => story
  the brakes fail and she ends up in the duck pond soaked but fine => story
  Dolores pulls the handbrake just in time. => story
  he does it but the car gets towed before she can drive it => story
  she jumps out at the last second and lands in a flower bed => story
  luckily she has no petrol => story
  the car is stolen that night by a very unlucky thief => story
  Rex cuts the brakes, but Dolores decides to walk. => story
  it goes in for its mot that morning and they fix it => story
  she only ever drives at 5 miles an hour so nothing much happens => story
  dolores crash in the hedge but she is ok => story
  so i cant just say it didnt happen => (meaning) / (term)
  like what => (example) / (meaning) / idea
  what was the sentence again => (repeat)
  she hits a tree >> no scrap that ive got a better one ~> nothing

verdict: |
  wrong => wrong
  nope => wrong
  haha not even close => wrong
  Sorry, that's incorrect. => wrong
  way off => wrong
  nice try but no => wrong
  right => right
  yes damn it => right
  how did you know yes thats it => right
  she got me => right
  spot on => right
  Correct, I'm afraid. => right
  well sort of => (unsure) / (yes_and_no)
  does it have to be exact => (meaning) / (term)
  what happens to me if its right => (term) / (meaning)
  hang on let me check what i wrote => (wait)
  Priya> ooooh => (chatter)
  wrong >> ok no actually shes right ~> right
  shes not wrong ~> right

invitation: |
  accept => accept
  yeah go on => accept
  sure lets talk => accept
  ok ill pick up => accept
  Yes, I'd be delighted. => accept
  why not => accept
  lets hear what hes got to say => accept
  decline => decline
  no thanks => decline
  let it go to voicemail => decline
  maybe another time => decline
  does it cost me anything => (term) / (meaning)
  whats a dialogue => (term) / (meaning)
  hmm maybe => (unsure)
  im not talking to him after that ~> decline
  no >> oh go on then yes ~> accept

line: |
  dolores we need to talk about the rent => story
  you look dreadful have you been crying again => story
  ive got more money than this whole town put together => story
  Drive carefully tonight, won't you? => story
  listen i can explain everything => story
  Where were you on Friday night? => story
  sometimes i look in the mirror and its like theres someone else there => story
  name your price dolores => story
  that vineyard should have been mine and you know it => story
  Don't walk away from me! => story
  i never meant for any of this to happen => story
  do you like the suit its italian => story
  Hello Dolores, it's Rex. Have you got a minute? => story
  my mother always said she had her hands full with us i mean me => story
  you tell anyone and youll be sorry => story
  who have you been talking to => story
  i would bet the house on it in fact i already have => story
  Please, I need only one more week for pay you => story
  rex leans in and says i think we can help each other => story
  oh come off it you never loved him => story
  I was nowhere near your car. => story
  put the kettle on this is going to take a while => story
  marry me and we can split it fifty fifty => story
  done => done
  ok thats the end of the conversation => done
  i think were finished here ref => done
  end the dialogue => done
  that was my clue => clue
  ive dropped my clue btw => clue
  that counts as my hint about the secret => clue
  how obvious does the clue have to be => (term) / (meaning)
  do i just type what rex says => (meaning)
  Priya> getting the popcorn => (chatter)
  remind me of my traits => (status)
  sec phone ringing => (wait) / (chatter)
  i hate you dolores >> oops undo that ~> nothing
  no more lines from me im done ~> done

reply: |
  what will i dont know about any will => story
  I have nothing to say to you, Rex. => story
  your father left it all to me fair and square => story
  oh so now you want to talk => story
  How dare you! => story
  keep your voice down the neighbours will hear => story
  its with my solicitor and thats where its staying => story
  dolores starts sobbing i looked after that man for twenty years => story
  And what's in it for me? => story
  you owe me three months rent so you can talk about that first => story
  ive been expecting this come in and wipe your feet => story
  who told you there was a will => story
  Not here. Meet me at the boathouse at nine. => story
  youre just like your father => story
  is that oil on your sleeve => story
  i signed nothing and you cant prove otherwise => story
  I am only a poor widow, why you are so cruel with me => story
  get out of my house => story
  half the vineyard and ill forget what i saw => story
  funny you should say that i was reading it last night => story
  Sit down, dear, you've gone quite pale. => story
  youll not get a penny => story
  make it quick ive got a cake in the oven => story
  i heard you through the wall rex every word => story
  am i meant to answer as dolores => (meaning)
  do i get tokens for this too => (term)
  Priya> you two should be on telly => (chatter)

auction: |
  2 to keep going => continue 2
  continue => continue 2
  ill pay the two => continue 2
  im still talking so bid 2 => continue 2
  pass => pass
  fine let it end => pass
  ok ill wrap it up => pass
  wait why am i bidding => (meaning) / (term)
  can ben really just stop me => (term) / (meaning)
  Priya> lol savage ben => (chatter)
  not paying for that ~> pass
  pass no wait continue 2 ~> continue 2

monologue: |
  just move the money before friday and dont ask questions => story
  Mother, I told you never to ring this number. => story
  of course i look good i always look good => story
  buy the lot i dont care what it costs => story
  no doctor nobody else has seen the birth certificate => story
  Is he still in the cottage? Good. Keep him there. => story
  i drove here at 120 with the roof down => story
  tell the bank ill call them back from the yacht => story
  we shared everything once even a pram => story
  You're paid to drive, Higgins, not to think. => story
  if this gets out im finished => story
  waiter another bottle of your most expensive => story
  i want that vineyard by christmas do you hear me => story
  Do you think I need a little more botox? => story
  that shows vain => show vain
  thats me being rich => show rich
  that line was reckless count it => show reckless
  im showing my vain trait there => show vain
  my clue was in that => clue
  ok im done => done
  Thats all, finished => done
  who am i supposed to be talking to => (meaning) / (help)
  do i need all three traits to get the tokens => (term)
  Ben> this is going on a bit => (chatter)
  that shows rich sorry i mean vain ~> show vain

claimed: |
  dolores marches round to the police station => story
  Dolores helps herself to the church roof fund. => story
  dolores finds the wire cutters in the shed => story
  she cries all over the nice young constable => story
  dolores rents rexs room out to a stranger => story
  the next day dolores is seen trying on wedding dresses => story
  dolores counts her money twice and hides it in the freezer => story
  Dolores peers through the keyhole of Blake's office. => story
  dolores decides its time to visit the old man in the care home => story
  a solicitor rings with some surprising news => story
  dolores borrows rexs car instead => story
  i invite lord ashby round for sherry => story
  dolores writes a anonymous letter to the newspaper => story
  Dolores smiles sweetly and says nothing at all. => story
  objection => object
  i object to that token => object
  Priya> i want to challenge that claim => object
  can we vote on that token i dispute it => object
  ill pass => pass
  whos winning => (status)
  Priya> fair enough that was pretty reckless => (chatter)
  how do i object => (term) / (help)
  no she shouldnt get a token for that i object ~> object

vote: |
  uphold => vote uphold
  yeah it stands => vote uphold
  let her keep it => vote uphold
  Priya> seems fair to me uphold => vote uphold
  overturn => vote overturn
  take it off her => vote overturn
  I vote to overturn it. => vote overturn
  abstain => vote abstain
  Priya> im staying out of this => vote abstain
  Priya> she earned it => vote uphold
  Priya> sorry what are we voting on => (meaning) / (repeat)
  Priya> i can see both sides => (unsure) / (yes_and_no) / vote abstain
  Ana> i cant believe you lot => (chatter)
  no it doesnt stand ~> vote overturn
  uphold sorry i mean overturn ~> vote overturn

guess_words: |
  she murdered her last husband => story
  Dolores is really Rex's mother. => story
  shes been stealing from the lodgers => story
  she has a son in prison => story
  i think she forged the will => guess Ben = she forged the will / story
  my guess is shes already married => guess Ben = shes already married
  i reckon she used to be a nun => guess Ben = she used to be a nun / story
  cancel => cancel
  forget it ill guess later => cancel
  do i lose anything if im wrong => (term) / (meaning)
  erm hold on => (wait)
  actually no i dont want to guess yet ~> cancel

paused: |
  ok were back => resume
  Ben> carry on => resume
  unpause => resume
  Priya> Shall we resume? => resume
  Ben> is it still paused => (status) / (turn) / (help)
  Priya> just getting a drink => (chatter) / (wait)
  where were we => (status) / (turn) / (repeat)
  Priya> how do we get it going again => (help) / (term) / (meaning)
  Ben> this pizza is amazing => (chatter)

confirm_end: |
  yes end it => confirm
  confirm => confirm
  yep im sure => confirm
  cancel => cancel
  oops keep playing => cancel
  can we come back to it tomorrow if i do => (term) / (meaning)
  hang on let me ask the others => (wait)
  no no i only wanted a break ~> cancel / cancel + pause / pause

motion: |
  yes im shattered => confirm
  agreed => confirm
  no => cancel
  one more round first => cancel
  whos ahead at the moment => (status)
  i dont mind either way => (unsure) / (yes_and_no)
  not yet its just getting good ~> cancel

over: |
  that was brilliant => (chatter)
  Ben> so who won => (status)
  Priya> thanks all night night => (chatter)
  Ben> i was robbed => (chatter)
  final scores please => (status)

serial: |
  the stranger takes off his hat and the bride screams => story
  Lightning strikes the marquee just as the speeches begin. => story
  celeste is seen leaving the church by the side door => story
  everyone runs inside and the cake is left in the rain => story
  i corner the stranger and ask who sent him => story
  the road floods so nobody can leave the hotel => story
  The vicar quietly admits that he isn't really a vicar. => story
  someone has slashed the tyres on the wedding car => story
  the groom gets a phone call and goes very quiet => story
  pass me by this round => pass
  Ben> very eastenders => (chatter)

death: |
  blake identifies the body and asks about the insurance => story
  A single shoe washes up on the beach. => story
  the whole town turns out for celestes funeral => story
  i stand on the quay and throw a rose in the water => story
  the coastguard finds a hole drilled in the hull => story
  Nobody notices the briefcase floating towards the shore. => story
  the police want a word with everyone who was on board => story
  at the wake two different husbands show up => story
  Ben> rip me => (chatter)
  can dead people come back => (term)

cliffhanger: |
  the coffin is opened and its empty => story
  And there in the doorway stands Celeste, dripping wet. => story
  a gunshot rings out and the screen goes black => story
  im pregnant she whispers and its not yours => story
  the phone rings and a voice says i saw what you did => story
  slowly the hand on the hospital bed begins to move => story
  "That's not my husband," she says. => story
  under the table something is ticking => story
  the detective says one of you is lying and i know which => story
  the headlights are coming straight at them => story
  what do you mean overrun => (meaning) / (term)
  ooh pressure give me a sec => (wait)
  Ana> duf duf duf => (chatter)

next_episode: |
  next episode => next
  lets do another one => next
  Ben> roll the next ep => next
  make this the last one => finale
  Finale please, it's getting late. => finale
  do we keep our tokens => (term)
  Priya> loo break first => (chatter) / (wait) / pause
  next episode no actually lets do the finale ~> finale

revival: |
  new character => recast
  ok ill make someone new => recast
  start afresh then => recast
  why cant i bring her back => (term) / (meaning)
  aw i liked celeste => (chatter)
  cant afford it so new character please ~> recast
