# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> finished my essay so im playing too => join
  Dev> Good evening, may I participate with you? => join
  Dev> oi dont leave me out => join
  Dev> add me pls im on the stairs => join
  Dev> I am new in the club and I want play also => join
  we are all in the kitchen now, start it up => start
  I think we can to begin => start
  ok ref do your thing lets goooo => start
  Ben> nobody else is awake so kick it off => start
  Priya> Please, how is this game played? => (how)
  Ben> i read none of the rules what do we do => (how)
  Priya> will this finish before the library closes => (how)
  Ben> whoever used my oat milk i know => (chatter)
  Priya> Hello everybody, nice to see you again => (chatter)
  dont begin yet ben is looking for his charger ~> (wait) / (chatter)
  no point waiting for dev, lets start ~> start
  Ben> two secs just draining the pasta => (wait) / (chatter)
  Dev> revision can wait, im joining => join
  Dev> My friend told me about this, I want to play => join
  weve faffed enough, begin the episode => start
  Priya> It is difficult, this game? How it works? => (how)
  Ben> im only here for the snacks => (chatter)
name: |
  im gonna be Cordelia Fox => name = Cordelia Fox
  My character is named Alejandro => name = Alejandro
  tarquin obviously => name = tarquin
  Her name it is Svetlana => name = Svetlana
  uhh Brandi i guess => name = Brandi
  I choose the name Farida. => name = Farida
  lets say Hugo St Clair => name = Hugo St Clair
  Nurse Valentine => name = Nurse Valentine
  everyone calls him Big Lenny => name = Big Lenny
  i would like to be called Mrs Okoro => name = Mrs Okoro
  go with Jasper for me => name = Jasper
  im rubbish at names u do it => stock
  Please choose a name for me => stock
  give me a readymade name => stock
  just make the entire character for me im eating => quick
  ill do the quick thing => quick
  Must it be an English name? => (meaning)
  can it be a man even tho im not => (meaning)
  what is stock => (term) / (meaning)
  lemme think of a good one => (wait)
  what kind of names do soap people have => (example) / idea / (meaning)
  Ben> dont name it after our landlord => (chatter)
  Victor, no sorry, Vincent ~> name = Vincent
  Bianca actually no Carmen is better ~> name = Carmen
  Lorenso >> sorry, it is written Lorenzo ~> name = Lorenzo
  Keith >> lol no i meant Kendrick ~> name = Kendrick
  Daphne >> undo that, thats my tutors name ~> nothing
  ok hear me out, Crispin Vale => name = Crispin Vale
  The name of my person is Ibrahim => name = Ibrahim
  im thinking Loretta => name = Loretta
  Contessa Mimi => name = Contessa Mimi
  she goes by Roxy => name = Roxy
  write down Detective Marsh => name = Detective Marsh
  whatever name comes up is fine => stock
  I want a complete ready character please => quick
  surname too or nah => (meaning)
  All the good names left my head => (unsure) / (example) / idea / (chatter)
  Gloria, hm too old, Gigi ~> name = Gigi
  Duck >> DUKE not duck ~> name = DUKE
  Does the name need to be serious? => (meaning)
  Priya> i already know mine hehe => (chatter)
traits: |
  arrogant, messy and superstitious => trait = arrogant + trait = messy + trait = superstitious
  He is proud, stubborn and generous. => trait = proud + trait = stubborn + trait = generous
  sneaky dramatic tanned => trait = sneaky + trait = dramatic + trait = tanned
  ok hes spoilt + moody + handsome => trait = spoilt + trait = moody + trait = handsome
  first one is impatient => trait = impatient
  i think he is very ambitious => trait = very ambitious / trait = ambitious
  make him two faced and stingy => trait = two faced + trait = stingy
  shallow, bad with money, loud => trait = shallow + trait = bad with money + trait = loud
  brave and also selfish => trait = brave + trait = selfish
  u can pick all three => stock
  Give me some ready ones please => stock
  Sorry, what does trait mean? => (term) / (meaning)
  all in one message or separate => (meaning)
  is it adjectives you want => (meaning)
  hang on im looking in the dictionary => (wait)
  Priya> just describe your ex => (chatter)
  cold, clever, shy, no not shy, bossy ~> trait = cold + trait = clever + trait = bossy
  kind, wait no, cruel ~> trait = cruel
  sensible >> sorry wrong word, i mean sensitive ~> trait = sensitive
  hes needy, slick and tight fisted => trait = needy + trait = slick + trait = tight fisted
  Rex is elegant, nervous, dishonest => trait = elegant + trait = nervous + trait = dishonest
  lets say fussy and competitive => trait = fussy + trait = competitive
  Only one for now: curious => trait = curious
  chaotic / flirty / dim => trait = chaotic + trait = flirty + trait = dim
  can i use the same ones as the example => (meaning)
  loud and rude, sorry not rude, blunt ~> trait = loud + trait = blunt
  I know the words only in Spanish, one moment => (wait)
  what did you want three of => (repeat) / (meaning)
last_trait: |
  and hes a bit manipulative => trait = manipulative / trait = a bit manipulative
  The last is forgetful => trait = forgetful
  also scared of geese => trait = scared of geese
  oh and unlucky => trait = unlucky
  lets finish him off with smug => trait = smug
  maybe romantic? => trait = romantic
  ive run out, fill in the last one => stock
  i cant think of a third => (unsure) / (example) / idea
  lazy, hmm no, restless ~> trait = restless
  greddy >> greedy* ~> trait = greedy
  stick sarcastic on the end => trait = sarcastic
  He is also talkative. => trait = talkative
  one more?? ok, sweaty => trait = sweaty
  Is two not enough? => (meaning)
  jealous, no i had that last game, sentimental ~> trait = sentimental
goal: |
  he wants to become mayor => goal = to become mayor / goal = become mayor
  Rex want to find his real father => goal = to find his real father / goal = find his real father
  win back the hotel => goal = win back the hotel
  basically to inherit everything => goal = to inherit everything / goal = inherit everything
  His dream is to open a restaurant in Paris. => goal = to open a restaurant in Paris / goal = open a restaurant in Paris
  pass his medical exams at last => goal = pass his medical exams at last
  i think revenge on the golf club => goal = revenge on the golf club
  a seat on the board => goal = a seat on the board
  whatever you think, choose one => stock
  do all the rest for me pls => quick
  Can the others see this answer? => (meaning)
  like a life goal or just for today => (meaning)
  Could you give one example please => (example) / idea
  Ben> mine would be passing second year => (chatter)
  buy the pier, no wait, buy the whole town ~> goal = buy the whole town
  get famous >> actually change it to get elected ~> goal = get elected
  To be the richest man of the island => goal = To be the richest man of the island
  hes after the lighthouse => goal = the lighthouse
  get his job back at the bank => goal = get his job back at the bank
  Invent a goal for him please => stock
  Vineyard is what? => (term) / (meaning)
  fame, no wait, forgiveness ~> goal = forgiveness
  what sort of thing would a soap person want => (example) / idea / (meaning)
secret: |
  he swapped the babies at the hospital => secret = he swapped the babies at the hospital
  My secret is he is not a real doctor => secret = he is not a real doctor
  ok so he burned down the boathouse => secret = he burned down the boathouse
  He have a wife in Canada => secret = He have a wife in Canada
  dont tell anyone but hes bankrupt => secret = hes bankrupt
  secretly he works for the police => secret = he works for the police / secret = secretly he works for the police
  he never went to oxford => secret = he never went to oxford
  I wrote it in my notebook already => ready
  its on the back of a receipt, ready => ready
  pick me something scandalous => stock
  wait is this going in the group chat => (meaning)
  How big should the secret be? => (meaning) / (example)
  one minute please, I am thinking => (wait)
  hes a thief, no, hes a prince ~> secret = hes a prince
  he stole a car >> i meant he stole a plane ~> secret = he stole a plane
  his accent is fake => secret = his accent is fake
  The secret: he sold his brother's kidney => secret = he sold his brother's kidney
  right dont judge, he runs a cult => secret = he runs a cult
  scribbled it on my hand, good to go => ready
  what happens if someone works it out => (term) / (meaning)
  hes adopted >> too boring, i meant hes a clone ~> secret = hes a clone
  Can I change it later? => (meaning) / (term)
link: |
  She is the sister of his wife => link = the sister of his wife / link = sister of his wife
  old school rivals => link = old school rivals
  lets make them neighbours => link = neighbours
  I think she can be his boss => link = his boss / link = boss
  dolores is rexs housekeeper => link = housekeeper / link = rexs housekeeper
  dont care, randomise it => stock
  who is rex again => (status)
  do they have to be related => (meaning)
  I do not understand this question => (meaning)
  Ana> please not my mum => (chatter)
  wife, no, ex wife ~> link = ex wife
  nephew >> oh sorry, niece is the word ~> link = niece
  theyre half siblings => link = half siblings
  Dolores is his secretary. => link = his secretary / link = secretary
  parole officer haha => link = parole officer
  It can be an enemy? => (meaning) / link = enemy / link = an enemy
  boss, no, blackmailer ~> link = blackmailer
opening: |
  Rex is a tired millionaire and he is eating alone in his big garden. => story
  rex staggers out of the casino with one shoe => story
  We find Rex, hungover, in the front pew of the wrong funeral => story
  rex is waiting for his lawyer at the airport and he is very nervous => story
  im rex and im furious in a jacuzzi => story
  fresh out of prison rex steps into the rain grinning => story
  Rex, who never asks for help, is stuck in his own wine cellar => story
  rex is on the tennis court pretending his knee is fine => story
  Today Rex feel happy because he is in his new helicopter => story
  No one at the marina is richer or sadder than Rex => story
  do i write it as i or he => (meaning)
  Only one sentence? => (meaning)
  show me how one looks first => (example) / idea
  Ben> cue the theme tune => (chatter)
  can i pass, i wanna see yours first => pass
  can i change my goal real quick => change goal
  rex is in the bath >> no wait delete that i have a better one ~> nothing
  rex the disgraced weatherman is sobbing in a car wash => story
  Rex is owner of a hotel, he is angry, he is in the lift. => story
  sunburnt and smug, rex passes through customs => story
  Where else would Rex be but asleep in the boardroom => story
  rex cant wait to be seen in his new coat at the races => story
  how are they as in mood? => (meaning)
  Priya> Good luck Ana, you are the first => (chatter)
  rex, bankrupt since breakfast, is ordering lobster => story
  Rex is a famous singer who hides in a small village and is bored. => story
  behind the bins of his own nightclub rex is having a think => story
  Ben> is ana starting or am i => (turn)
sentence: |
  rex finds a baby monitor hidden in the piano => story
  The doctor say to Rex that the test is wrong. => story
  a letter arrives thirty years late => story
  rex passes the envelope under the table to the judge => story
  Yes, says the bride, but she is looking at the gardener. => story
  help is written in lipstick on the bathroom mirror => story
  the lawyers wait in the hall while rex shreds everything => story
  who left this ring in my car rex demands => story
  rex starts the engine and drives into the fog => story
  suddenly all lights in the hotel go off => story
  Rex bids a million for a painting of his own mother => story
  i sneak into the office and photograph the contract => story
  rex quits the family firm by text => story
  No one notices the second coffin. => story
  the twins arent twins at all => story
  rex cancels the wedding and keeps the cake => story
  Rex go to the bank but his account is empty => story
  at the gala a waiter slips him a key => story
  rex cant remember anything before tuesday => story
  Is it possible that the old captain is still alive? => story
  rex joins a monastery to dodge the taxman => story
  ok so the maid has been recording everything => story
  rex takes back the necklace while his aunt is asleep => story
  after a long pause the nurse admits she lied => story
  rex guesses the safe code on the first try => story
  It is raining and Rex is crying near to the grave. => story
  the police stop him at the border with nine passports => story
  rex rolls the barrel into the lake and hopes => story
  his mother objects to the engagement very loudly => story
  lol rex gets his tie caught in the shredder => story
  rex is ready to confess but the priest has gone to lunch => story
  the dna results come back and rex eats them => story
  Meanwhile in Milan somebody is spending his money. => story
  rex skips the hearing to get a facial => story
  what a shame, says rex, pocketing the will => story
  rex turns the photo over and theres a date on it => story
  the horse he bet the house on refuses to leave the stall => story
  Rex explains the rules of the house to his new stepson. => story
  rex doesnt know the microphone is still on => story
  then a helicopter land in the garden => story
  got nothing this round, go ben => pass
  I will pass this time, thank you. => pass
  skip mine im mid toastie => pass
  Please jump my turn => pass
  ill sit this one out lads => pass
  can we pause the smoke alarms going => pause
  Priya> Could we have a short break for tea? => pause
  Ben> pause the game pls mums ringing => pause
  Priya> going to the shop, play without me for a bit => away
  Ben> I must go out for twenty minutes, continue without me => away
  Dev> what are u lot playing, let me in => join
  Dev> Sorry I am late, can I still join? => join
  ive got a 9am can we end the game => end
  I think we should finish the game now => end
  rename my guy to Rex Diamond => rename = Rex Diamond
  Priya> do i go after ben or before => (turn)
  How many tokens I have? => (status)
  what was my goal again i forgot => (status)
  What is a plot token? => (term)
  Ben> what does exposed mean => (term)
  Priya> how do you guess someones secret => (term) / (help) / (how)
  what are my options rn => (help)
  I am lost, help me please => (help) / (meaning)
  Can my sentence be about other peoples characters? => (meaning) / (term)
  my mind is blank gimme a prompt => idea / (example)
  Please wait, I write slowly => (wait)
  Sorry, can you say it one more time? => (repeat)
  Ben> is the heating on its freezing in here => (chatter)
  Priya> hahaha im crying => (chatter)
  Ben> This is like the telenovelas of my grandmother => (chatter)
  Ben> whos turn is it for the bins btw => (chatter)
  rex buys a zoo >> nah scrap that ~> nothing
  Rex sell the house >> Sorry, please remove my sentence ~> nothing
  rex faints >> oops didnt mean to send that ~> nothing
  Ben> dont end the game i wanna see what happens ~> (chatter)
  pass >> no wait i do have one, undo ~> nothing
  rex hides in the wardrobe and finds the postman already there => story
  The old lady change her testament again. => story
  a parrot repeats exactly what was said that night => story
  rex says no to the ransom and asks for a discount => story
  time is running out for the vineyard => story
  How could Rex know that the nurse was his daughter? => story
  the butler hands in his notice and a memory stick => story
  rex needs help but his phone is at the bottom of the pool => story
  three days pass and the safe is still ticking => story
  Rex wait in the church but the bride never come. => story
  i tell the press that the fire was an accident => story
  the board votes yes while rex is in the toilet => story
  rex gives up on sleep and digs up the rose bed => story
  plot twist the dog inherits everything => story
  somebody has been sleeping in the east wing => story
  Rex is sorry for nothing. => story
  rex challenges the mayor to a boat race => story
  a stranger at the door asks is this the sterling house => story
  the deal is off, the buyer has seen the cellar => story
  rex breaks into tears and then into the pharmacy => story
  In the night a woman without shoes arrives to the gate. => story
  rex confirms the booking under a false name => story
  next morning the yacht is gone => story
  stop the wedding screams a nun on a moped => story
  rex talks his way into the morgue => story
  the secret passage leads to the neighbours fridge => story
  rex doesnt understand why the portrait has his face => story
  um rex proposes to the wrong twin => story
  The judge gives him one last chance. => story
  rex is done with lies, he tells himself, lying => story
  back at the clinic the bandages come off => story
  everyone at the table goes quiet when the soup arrives => story
  im gonna have to pass, brain fried => pass
  No sentence from me, next please => pass
  come back to me next round => pass
  freeze the game a min, landlords at the door => pause
  Ben> Can we stop for five minutes and continue after? => pause
  Priya> afk for a bit dont wait for me => away
  lets call it a night and end it => end
  Dev> heard the screaming from upstairs, can i play => join
  Ben> did ana go yet => (turn)
  Priya> Somebody is writing or it is my turn? => (turn)
  remind me who everyones playing => (status)
  Ben> has anyone been exposed yet => (status)
  What is a contest in this game? => (term)
  Priya> can characters actually die => (term) / (how)
  is there a list of commands => (help)
  does it have to follow on from the last one => (meaning)
  Ben> sorry zoned out, what did the ref say => (repeat)
  two ticks, rewording it => (wait)
  Priya> The lady at the desk is looking at us => (chatter)
  Priya> did anyone pay the wifi bill => (chatter)
  rex shoots the vicar >> ok no can we pretend i didnt write that ~> nothing
  Rex is pregnant >> wrong word sorry, cancel it ~> nothing
  Ben> we dont need a break keep going ~> (chatter)
  rex swaps the urns when nobody is looking => story
  The chauffeur knows more than he says. => story
  a bill arrives for a wedding rex doesnt remember => story
  Why is there a second toothbrush, wonders Rex. => story
  rex lets the call go to voicemail for the ninth time => story
  with no warning the ceiling falls into the soup => story
  Rex ask help to his old enemy. => story
  the will says wait ten years or marry by friday => story
  rex buys the newspaper just to fire one journalist => story
  she said yes but she had her fingers crossed => story
  the security pass in his pocket belongs to a dead man => story
  rex joins the search party for the man he buried => story
  Somebody puts poison in the wrong glass. => story
  his alibi is on the front page kissing someone else => story
  i climb the trellis and it comes off the wall => story
  rex undoes his top button and lies to the jury => story
  At last the bank manager lose his patience. => story
  the cleaner finds a wig and a train ticket => story
  rex makes a speech and nobody claps => story
  its the anniversary of the fire and the bell rings by itself => story
  Rex does not accept the result of the election. => story
  rex takes a break in monaco with the pension fund => story
  anyway the vicar turns out to be armed => story
  Ben> What is my secret? I forgot it => (status)
  whats a goal token => (term)
  Ben> are u waiting on me or => (turn)
  Priya> my sister wants to know what were laughing at => (chatter)
  Ben> I think Rex is the worst person => (chatter)
  not sure where to take this tbh => (unsure) / idea / (example)
  Patience please, almost finished => (wait)
  rex joins the army >> hmm no, take it out ~> nothing
told: |
  Ana> This sentence is against Ben. => against Ben
  Ana> i wanna contest ben with that => against Ben
  Ana> yeah that ones meant to kill dolores => kill Ben
  Ana> I try to kill the character of Ben => kill Ben
  Ana> pretty reckless of him so gimme my token => claim reckless
  Ana> My sentence shows that he is reckless => claim reckless
  Ana> claiming rich for that one => claim rich
  Ana> I would like a dialogue with Dolores please => talk Ben
  Ana> can i take a guess at bens secret => guess Ben
  Ana> my guess for priya is blake has a secret son => guess Priya = blake has a secret son
  Ana> I guess that Ben's secret is she poisoned her husband => guess Ben = she poisoned her husband
  Ana> not trying to kill her, its only against ben ~> against Ben
  Ana> talk to ben >> sorry i meant priya ~> talk Priya
  Ana> actually take that back its too mean ~> nothing / undo
  Dolores call the police and cries very much. => story
  dolores cant stop and goes through the farmers market => story
  why wont this thing slow down dolores screams => story
  dolores waits till dark and puts sugar in his yacht => story
  Luckily Dolores is a former rally driver. => story
  a passing shepherd helps her out of the hedge => story
  dolores finds his cufflink under the bonnet => story
  no words. passing => pass
  wow ana. wow => (chatter)
  Priya> Oh no, poor Dolores! => (chatter)
  is she allowed to do that to my character => (term) / (meaning) / (help)
  Priya> What are brakes? => (term) / (meaning) / (chatter)
  so is it my go now or what => (turn)
  Ana> can i do anything else after my sentence => (help) / (meaning) / (term)
  Ana> obviously thats targeting ben => against Ben
  Ana> i want to fight dolores over this => against Ben
  Ana> and yes i want her dead, lethal on ben => kill Ben
  Ana> do i get a token, thats so reckless => claim reckless
  Ana> I ask a token for the trait vain => claim vain
  Ana> id like a chat scene with priyas character => talk Priya
  Ana> Now I want to guess the secret of Priya => guess Priya
  Ana> guess ben, no sorry, guess priya ~> guess Priya
  Ana> against ben >> wait no undo i cant afford it ~> nothing
  dolores swerves into the lake and swims home => story
  help, my brakes, dolores texts calmly => story
  dolores matches the fingerprints to a wine glass => story
  The car pass the red light very fast. => story
  yes thinks dolores, now i can sue => story
  Priya> remind me never to lend ana my car => (chatter)
  am i dead now => (status) / (meaning) / (term)
  dolores survives and sends him the repair bill => story
  Dolores suspects the gardener. => story
  whistling, dolores gets in and adjusts the mirror => story
  she cant wait to try the coast road => story
  Priya> Ana you are so evil haha => (chatter)
  Ana> whats the difference between against and kill => (term) / (meaning)
  Ana> kill priya, oops wrong person, kill ben ~> kill Ben
opening_bid: |
  I offer two tokens. => bid 2
  all in baby, 2 => bid 2
  ill open with one => bid 1
  put 2 down => bid 2
  lowest possible pls => bid 1
  everything i have => bid 2
  I pay 1 => bid 1
  actually make it lethal => lethal
  What means bid? => (term) / (meaning)
  if i lose do i still pay => (meaning) / (term)
  how many has ben got => (status)
  hmmm hang on doing maths => (wait)
  two, no, only one ~> bid 1
  1 >> wait put 2 instead ~> bid 2
  ill risk one coin => bid 1
  My bid is the maximum => bid 2
  stick both on it => bid 2
  1 to test the water => bid 1
  Can I bid zero? => (meaning) / (term)
  not 2, just 1 ~> bid 1
match: |
  i match that easy => bid 1
  Yes I will match her. => bid 1
  I put the same => bid 1
  two tokens, come at me => bid 2
  let it happen, i want the drama => yield
  I surrender => yield
  she can have this one => yield
  What is yield? I don't know this word => (term) / (meaning)
  does dolores die if i give in => (meaning) / (term)
  argh i dunno => (unsure)
  Priya> go on ben stand up for yourself => (chatter)
  im not yielding, match ~> bid 1
  yield, no wait, i match ~> bid 1
  i yield >> no no i meant match ~> bid 1
  One token also from me. => bid 1
  dolores fights back, match => bid 1
  take it, i concede => yield
  I give up this fight => yield
  match means pay the same? => (meaning) / (term)
  match, hmm no, have it, yield ~> yield
  if i match what happens next => (meaning) / (term)
  Ana> give up ben u know u want to => (chatter)
raise: |
  raise it, two => bid 2
  I go up to 2 => bid 2
  oh im raising => bid 2
  both my tokens then => bid 2
  too rich for me, im out of this bid => yield
  Okay, Ben wins this. => yield
  fine ill back down => yield
  would that leave me with zero => (meaning) / (status) / (term)
  Ben> do it i dare u => (chatter)
  not raising, i give up ~> yield
  raise >> hmm no ill yield actually ~> yield
  Yes, I raise my offer. => bid 2
  nah hes called my bluff, yield => yield
  I stop here and yield => yield
  What did Ben bid? => (status) / (repeat)
  yield, no sod it, 2 ~> bid 2
rewording: |
  the car rolls gently into a duck pond => story
  He cuts the brakes but the car have no petrol. => story
  dolores notices the leak and calls a taxi => story
  yes he cuts them but its the gardeners day to drive => story
  a tractor helps her stop just before the cliff => story
  the handbrake still works thank god => story
  she waits for the hill to run out and steps off unharmed => story
  Nothing happens because she never learned to drive. => story
  so the brakes still get cut? => (meaning)
  How much can I change? => (meaning) / (term)
  Ana> cant believe i lost that => (chatter)
  she flies away >> no thats dumb let me redo it ~> nothing
  the car is towed before she gets in => story
  She stops the car with the help of a big bush. => story
  it rolls two feet and taps the bins => story
  who needs brakes, she was out of fuel anyway => story
  I won so why must I write? => (meaning)
  the brakes fail at two miles an hour in the car wash => story
  Dolores jumps out and falls on soft flowers. => story
  turns out he cut the windscreen washer => story
verdict: |
  yeah she got me => right
  Yes, it is correct. => right
  damn it. right => right
  bingo unfortunately => right
  It is true => right
  guilty as charged => right
  she guessed it => right
  nah miles off => wrong
  No, this is not my secret. => wrong
  lmao no => wrong
  cold, very cold => wrong
  nice try but wrong => wrong
  It is false => wrong
  nope guess again => wrong
  Sorry Ana, you are mistaken => wrong
  well half of it is => (yes_and_no) / (unsure)
  im not sure if that counts => (unsure)
  Do I have to tell the truth? => (meaning) / (term)
  whats my secret again lol => (status)
  Priya> look at his face hahaha => (chatter)
  wrong >> sorry i checked my note, she is right ~> right
  right >> wait no i meant wrong ~> wrong
  ugh yes exactly that => right
  She found it, bravo => right
  ding ding ding => right
  yeah yeah well done sherlock => right
  Unfortunately for me, yes. => right
  absolutely not => wrong
  swing and a miss => wrong
  No no, it is another thing. => wrong
  kind of? not exactly? => (yes_and_no) / (unsure)
  right, i mean no, wrong ~> wrong
  i wont lie, thats it ~> right
  Please show her guess again => (repeat)
  hang on im checking what i put => (wait)
  yeah, no, shes wrong ~> wrong
invitation: |
  sure lets talk => accept
  dolores picks up the phone => accept
  go on then rex => accept
  I accept the dialog => accept
  oh we are SO having this conversation => accept
  straight to voicemail => decline
  No thank you, maybe later. => decline
  hard pass after the brakes thing => decline
  I prefer not => decline
  does it cost me anything => (meaning) / (term)
  What happens in a dialogue? => (term) / (meaning)
  one sec kettle => (wait)
  why not, could be fun ~> accept
  yes, actually no, decline ~> decline
  decline >> oh go on then i accept ~> accept
  yeah put him through => accept
  Okay, we can speak. => accept
  nah dolores is busy => decline
  I don't want this dialogue => decline
  who wants to talk to me? => (repeat) / (meaning)
  no wait yes, accept ~> accept
line: |
  where were you on the night of the regatta => story
  Dolores, I need your help with a small problem. => story
  dont play innocent with me => story
  wait, is that my fathers watch => story
  Yes, I sold the horses. So what? => story
  how much do you want for the photos => story
  pass me the brandy and listen carefully => story
  You know very well what I am speaking about. => story
  im done being polite dolores => story
  do you ever feel like theres two of you => story
  Why you never answer my letters? => story
  this house was never yours => story
  i suppose you think youre clever => story
  Can you keep a secret, my dear? => story
  rex leans in and says i know about the silver => story
  no one walks out on me => story
  whose side are you on exactly => story
  thats the convo over i think => done
  We have finished the dialogue. => done
  ok done talking, next persons go => done
  lets wrap this chat up => done
  that bit was my clue btw => clue
  Priya> boring, 1 token to stop them => stop 1
  Priya> I bid two to end this dialogue => stop 2
  what is the clue thing i have to do => (term) / (meaning)
  Priya> getting the popcorn => (chatter)
  Ben> is it me or ana who speaks first => (turn)
  hello my enemy >> ew no delete that ~> nothing
  i saw you at the docks last night => story
  Please sit, this will not take long. => story
  what did you do with the key => story
  you cant prove a thing => story
  Help me and I will make you rich. => story
  is it true about you and the vet => story
  i can wait all night dolores => story
  No, let me finish! => story
  tell me the rules of this little game of yours => story
  right thats all rex has to say, done => done
  I want to close the dialogue now => done
  Priya> one token to make them hang up => stop 1
  how many lines do we get => (meaning) / (term) / (help)
  you owe me eleven years => story
  Do you think I am stupid? => story
  dont hang up, its about the baby => story
  I have waited long for this moment. => story
  whats in the suitcase dolores => story
  lets make a deal, you and me => story
  Is a clue obligatory? => (meaning) / (term)
reply: |
  what will, i dont know about any will => story
  There is nothing to talk about, Rex. => story
  not here, the walls have ears => story
  Who told you about this? => story
  yes darling but first a drink => story
  youll get nothing and youll like it => story
  I cannot help you, I only clean the rooms. => story
  are you threatening me in my own kitchen => story
  dolores laughs and lights a cigarette => story
  Sorry, but your uncle loved me more. => story
  do i answer as dolores => (meaning)
  hang on ref i need a good comeback => (wait)
  Priya> you two should do am dram => (chatter)
  Priya> paying 1 to shut this down => stop 1
  go away >> scratch that ill say something better ~> nothing
  talk to my lawyer => story
  Why now, after so many years? => story
  i dont know what you mean => story
  Yes, and I have the only copy. => story
  give me one good reason => story
  youre too late rex its been read => story
  No. Leave my house. => story
  Priya> oooh shes rattled => (chatter)
  over my dead body, which i gather you tried => story
  What do you want, money? => story
  oh do shut up rex => story
  I can explain everything. => story
  is it my line now => (turn)
auction: |
  yeah 2 to keep going => continue 2
  I want to continue, I pay 2. => continue 2
  ill outbid him, two => continue 2
  let it end then => pass
  I keep my tokens, pass => pass
  nah not worth it => pass
  Who gets the tokens if I pay? => (meaning) / (term)
  ben u snake => (chatter)
  continue, hmm no, pass ~> pass
  pass >> wait no ill bid the 2 ~> continue 2
  im not finished, pay 2 => continue 2
  keep it going for two tokens => continue 2
  ok he can stop us, pass => pass
  What is this bid for? => (meaning) / (term)
monologue: |
  look at that face, who could say no to it => story
  Nobody can stop me now, not even my brother. => story
  what have i done, what have i done => story
  I must wait only three more days. => story
  i could buy this hospital twice => story
  yes mother, i will make them pay => story
  that line shows hes rich => show rich
  There was my clue in that line => clue
  ok hes finished ranting, done => done
  shows rich, no sorry vain ~> show vain
  who needs friends when you have a helipad => story
  Tomorrow they will all know my name. => story
  no turning back now old boy => story
  that was him being reckless, count it => show reckless
  The speech is finished => done
  they laughed at me in the yacht club, well whos laughing now => story
  Am I a monster? Maybe. => story
  who is listening to this in the story => (meaning)
claimed: |
  how is that helping his goal, i object => object
  Priya> I do not agree with this token. => object
  nah she doesnt get a token for that, challenge => object
  dolores changes her will out of spite => story
  Dolores hires a detective from the city. => story
  the mechanic asks dolores who her enemies are => story
  dolores passes the bill to rexs accountant => story
  Why did Ana receive a token? => (term) / (meaning) / (status)
  Priya> tbf that was very reckless => (chatter)
  ill pass on my sentence => pass
  Priya> im not objecting, just laughing ~> (chatter)
  Priya> oi thats cheeky, i object => object
  dolores moves the silver to a lockup => story
  Dolores ask the priest for advice. => story
  Priya> can we all get tokens like that => (term) / (meaning)
  dolores sells her story to a magazine => story
  how many has ana got now => (status)
vote: |
  Priya> I think the token is fair. => vote uphold
  yes it stands => vote uphold
  Priya> I vote against the token => vote overturn
  overturn overturn overturn => vote overturn
  Priya> i live with both of you so abstain => vote abstain
  Priya> I prefer to not vote => vote abstain
  Priya> What does uphold mean, please? => (term) / (meaning)
  Ana> remember who cooked tonight => (chatter)
  Priya> abstain, no actually overturn ~> vote overturn
  it shouldnt stand ~> vote overturn
  Priya> yeah give her the token => vote uphold
  she doesnt deserve it, overturn => vote overturn
  Priya> leave me out of this vote => vote abstain
  Priya> They are both right a little => (yes_and_no) / (unsure)
  uphold no wait overturn it ~> vote overturn
guess_words: |
  i think shes his real mother => guess = shes his real mother
  She killed her first husband. => guess = She killed her first husband
  is it that she faked her own death => guess = she faked her own death
  Maybe she is a spy => guess = she is a spy
  gotta be that shes stealing the silver => guess = shes stealing the silver
  never mind i dont wanna guess => cancel
  Cancel please, it was a mistake => cancel
  wait let me scroll up for clues => (wait)
  shes broke, no wait, shes a nun ~> guess = shes a nun
  i reckon shes not even called dolores => guess = shes not even called dolores
  My idea is that she has a hidden child => guess = she has a hidden child
  forget it ill guess later => cancel
paused: |
  right were back unpause => resume
  Priya> We can continue now. => resume
  Ben> toast rescued, lets get back to it => resume
  resume pls everyone has tea => resume
  Ben> who took the last biscuit => (chatter)
  Priya> five more minutes please => (wait) / (chatter)
  how do we get it going again => (help) / (meaning) / (term)
  Priya> dont resume yet im still upstairs ~> (wait) / (chatter)
  aaand were back, play on => resume
  Ben> how long is this break => (meaning) / (status) / (chatter)
confirm_end: |
  yeah end it => confirm
  Yes, I am certain. => confirm
  confirm, bedtime => confirm
  I pressed by mistake, cancel => cancel
  can we come back to it tomorrow if i do => (meaning) / (term)
  yes, wait no dont ~> cancel
  yep were done here => confirm
  No, I only wanted a break => cancel / cancel + pause / pause
motion: |
  yeah im shattered too => confirm
  I agree to finish. => confirm
  no way i was about to win => cancel
  Priya> I would like to play more => cancel
  one more round first, so no => cancel
  eh i could go either way => (unsure) / (yes_and_no)
  no >> ok fine yes end it ~> confirm
  yeah go on, bed calls => confirm
over: |
  gg that was unhinged => (chatter)
  Priya> Thank you, I learned many new words today. => (chatter)
  Ben> right whos washing up => (chatter)
  Priya> can we see everyones secrets now => (status) / (meaning)
serial: |
  The stranger says he is the true groom. => story
  the bride cant say yes because she has lost her voice => story
  everyone waits in the cellar with the wedding cake => story
  does anybody object asks the vicar and four hands go up => story
  the bridge is washed away so nobody can leave => story
  whats my characters name i did the quick one => (status)
  When does this episode finish? => (status) / (term) / (how)
  pass for now, need to read my sheet => pass
  the cake explodes >> ignore that one sorry ~> nothing
  the stranger asks the band for a song only the dead wife knew => story
  Water enters in the church during the vows. => story
  the priest pauses and asks for id => story
  the groom and the stranger have the same tattoo => story
  No boat will come before morning. => story
death: |
  the coastguard calls off the search at dawn => story
  Sebastian wears a white suit to the funeral. => story
  no body is ever found => story
  was it really an accident the widow asks => story
  sebastian helps himself to her jewellery => story
  Ben> Can I still play if my character died? => (term) / (meaning) / (help)
  too sad to write, i pass => pass
  a lifejacket is found, neatly folded => story
  Who will inherit now? => story
  sebastian orders the flowers a day too early => story
cliffhanger: |
  a wet hand knocks on the window => story
  And the coffin is empty! => story
  but if youre here then who is upstairs => story
  Help me, whispers the voice on the answering machine. => story
  the door opens and it is his mother with a gun => story
  What does overrun mean? => (term) / (meaning)
  ooh ok give me a sec to make it good => (wait)
  they all wake up >> no cancel that, terrible ~> nothing
  wait, thats not my blood => story
  The baby opens its eyes and they are green like the gardener's. => story
  the lights come back on and theres one guest too many => story
next_episode: |
  another one another one => next
  Let us play the next episode. => next
  Priya> make this the last episode => finale
  time for the grand finale => finale
  next >> sorry i meant finale ~> finale
  autoplay the next one lol => next
  We do the last one, finale => finale
revival: |
  ill start fresh with someone new => recast
  I make a new person then => recast
  new character pls, bye celeste => recast
  Why can I not revive her? => (meaning) / (term)
  cant afford her so new character ~> recast
  ok roll me up a new person => recast
