# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> hiya can i play too => join
  Dev> im in => join
  Dev> Hello, I would like to join please. => join
  Dev> add me pls => join
  ok thats all of us lets go => start
  can we start now => start
  Shall we make a start then? => start
  we are ready for begin => start
  Ben> how do u play this => (how)
  Priya> does it take long ive got school tmrw => (how)
  Ben> hi everyone => (chatter)
  Priya> hang on getting my charger => (wait) / (chatter)
  dont start yet mums still in the kitchen ~> (wait) / (chatter) / nothing
name: |
  Veronica Steele => name = Veronica Steele
  ill go with marco => name = marco
  can i be called Tiffany => name = Tiffany
  My character is named Sir Humphrey Pike. => name = Sir Humphrey Pike
  umm brenda => name = brenda
  her name is Lucia => name = Lucia
  lets call him big tony => name = big tony
  im gonna be Savannah lol => name = Savannah
  Nurse Pauline please => name = Nurse Pauline
  you choose one im rubbish at names => stock
  stock pls => stock
  just do the whole character for me => quick
  does it need a surname => (meaning)
  one sec thinking => (wait)
  what sort of name => (meaning) / (example) / idea
  Kevin no wait Keith ~> name = Keith
  Marjory >> sorry its spelt Marjorie ~> name = Marjorie
  not rex, ill be Hugo ~> name = Hugo
  Desmond => name = Desmond
  im Crystal => name = Crystal
  i think Father Benedict => name = Father Benedict
  go with Jade => name = Jade
  My name will be Anneliese. => name = Anneliese
  can he be called Vince => name = Vince
  ok Maureen then => name = Maureen
  any name is fine => stock
  quick => quick
  can it be anything => (meaning)
  Stella, no, Bella ~> name = Bella
  Gary >> change it to Barry ~> name = Barry
traits: |
  rude, posh, unlucky => trait = rude + trait = posh + trait = unlucky
  flirty and sly and cheap => trait = flirty + trait = sly + trait = cheap
  He is proud, cunning and lonely. => trait = proud + trait = cunning + trait = lonely
  um nervous => trait = nervous
  grumpy old paranoid => trait = grumpy + trait = old + trait = paranoid
  make him ambitious, cold, witty => trait = ambitious + trait = cold + trait = witty
  stock ones are fine => stock
  like personality? => (meaning)
  all in one message? => (meaning)
  loud, sweet, sorry i mean sweaty, dim ~> trait = loud + trait = sweaty + trait = dim
  bossy sneaky and loud => trait = bossy + trait = sneaky + trait = loud
  hes arrogant, handsome, stupid => trait = arrogant + trait = handsome + trait = stupid
  Stubborn, generous and rather forgetful. => trait = Stubborn + trait = generous + trait = rather forgetful / trait = Stubborn + trait = generous + trait = forgetful
  moody clever mean => trait = moody + trait = clever + trait = mean
  he is brave and jealous and tall => trait = brave + trait = jealous + trait = tall
  lets say dramatic, tight fisted, scared of dogs => trait = dramatic + trait = tight fisted + trait = scared of dogs
  selfish => trait = selfish
  two faced and lazy => trait = two faced + trait = lazy
  u pick => stock
  what is traits => (meaning) / (term)
  give me some examples => (example) / idea
  oh god three => (chatter) / (unsure)
  kind, shy, greedy no not greedy, messy ~> trait = kind + trait = shy + trait = messy
last_trait: |
  and grumpy => trait = grumpy
  oh and hes a liar => trait = a liar / trait = liar
  impatient i guess => trait = impatient
  Last one is superstitious => trait = superstitious
  bad tempered => trait = bad tempered
  cant think of another you do it => stock
  what have i got so far => (status)
  funny >> actually make that cruel ~> trait = cruel
goal: |
  to be mayor => goal = to be mayor / goal = be mayor
  he wants his wife back => goal = his wife back / goal = he wants his wife back
  revenge on his brother => goal = revenge on his brother
  Rex wants to buy the pub => goal = to buy the pub / goal = buy the pub / goal = Rex wants to buy the pub
  money obviously => goal = money / goal = money obviously
  To inherit the family hotel. => goal = To inherit the family hotel / goal = inherit the family hotel
  find his real dad => goal = find his real dad
  he want become famous singer => goal = become famous singer / goal = he want become famous singer
  surprise me => stock
  can everyone see this one => (meaning)
  a yacht no actually a football club ~> goal = a football club
secret: |
  he poisoned his uncle => secret = he poisoned his uncle
  my secret is hes bankrupt => secret = hes bankrupt
  He has a second family in Leeds. => secret = He has a second family in Leeds
  he cant read => secret = he cant read
  hes not really a lord => secret = hes not really a lord
  ok so he burned down the old mill => secret = he burned down the old mill
  ive written it down => ready
  its on a bit of paper => ready
  pick one for me => stock
  will the others see this => (meaning)
  give me a minute => (wait)
  hes a spy >> no change that to hes a jewel thief ~> secret = hes a jewel thief
link: |
  his ex wife => link = his ex wife / link = ex wife
  shes his sister => link = his sister / link = sister
  cleaner => link = cleaner
  Dolores is his mother in law => link = his mother in law / link = mother in law
  Next door neighbour, I think. => link = Next door neighbour
  business partner maybe => link = business partner
  whatever you like => stock
  whos rex again => (status) / (term) / (meaning)
  i dont get the question => (meaning)
  his aunt no his godmother ~> link = his godmother / link = godmother
opening: |
  rex is hungover in the back of a limo => story
  Rex, the heir to the vineyard, is pacing nervously in the library. => story
  rex is a millionaire and hes fuming at the golf club => story
  Rex is rich man, he is sad, he is in the airport => story
  we open on rex doing his hair in the hospital car park => story
  its raining and rex is locked out of his own mansion => story
  rex stands on the balcony feeling very pleased with himself => story
  im rex im stressed and im at the bank => story
  Rex is lying by the pool with a broken leg => story
  a very tired rex sits alone in the wine bar => story
  what do i write here => (meaning) / (help)
  can you show me an example => (example) / idea
  skip me for now => pass
  hold on typing => (wait)
sentence: |
  rex bursts into the kitchen waving a letter => story
  Rex pours himself a large brandy and stares at the portrait of his father. => story
  suddenly all the lights go out => story
  rex finds a baby on the doorstep => story
  meanwhile at the hospital someone wakes up from a coma => story
  rex tells dolores the rent will be late again => story
  Rex go to the bank and ask for many money => story
  the phone rings and its the police => story
  rex hides the papers under the matress => story
  he sees blake and pretends to be asleep => story
  rex doesnt know that the vineyard has already been sold => story
  a woman in a red hat gets out of a taxi => story
  Rex slaps Blake in front of the whole wedding => story
  rex checks his reflection in a spoon => story
  "Get out of my house!" shouts Rex. => story
  later that night rex digs a hole behind the barn => story
  rex bets the yacht on a horse called Biscuit => story
  theres a knock at the door => story
  rex starts crying bc nobody came to his party => story
  Rex waits outside the solicitor's office for three hours. => story
  rex pushes dolores into the fountain => story
  the dna results arrive in a brown envelope => story
  rex decides its time to end things with his fiancee => story
  and then rex crashes the tractor into the marquee => story
  Rex offers Blake ten grand to lose the case => story
  nobody notices rex slipping out the back => story
  rex gets a text from an unknown number => story
  Unfortunately the grapes have all gone mouldy overnight. => story
  rex proposes to the gardener => story
  rex cant find his passport anywhere => story
  rex says hes never been to paris in his life => story
  the next morning the safe is empty => story
  rex passes dolores on the stairs without a word => story
  Rex swaps the labels on all the bottles => story
  rex turns up at the funeral in a white suit => story
  he opens the box and screams => story
  rex follows blake to the docks => story
  Rex is very angry because his car is stolen => story
  a storm rolls in and the yacht starts drifting => story
  rex rings his mum to borrow 50 quid => story
  rex reads dolores diary while shes in the bath => story
  Rex orders champagne for everybody, knowing full well he cannot pay. => story
  out of nowhere a helicopter lands on the lawn => story
  rex fakes a heart attack to get out of dinner => story
  rex stops the car and walks the rest of the way => story
  pass => pass
  ive got nothing skip me => pass
  I'll sit this turn out, thank you. => pass
  pass this time => pass
  can we pause dinners ready => pause
  i have to go can we end the game => end
  whose turn is it => (turn)
  wait is it my go => (turn)
  how many tokens have i got => (status)
  whos winning => (status)
  what can i do now => (help)
  what are tokens for => (term)
  im stuck => idea / (example) / (unsure)
  brb loo => (wait) / (chatter)
  let me think => (wait)
  Ben> lmaooo => (chatter)
  Priya> this is better than eastenders => (chatter)
  Sorry, could you say that again? => (repeat)
  how long is left => (status) / (how)
  Ben> anyone want a tea => (chatter)
  rex sells the yacht >> oops undo that ~> nothing
  rex buys a gun >> sorry i meant rex buys a bun ~> say = rex buys a bun
  dont skip me im still typing ~> (wait) / nothing
  rex sneaks into the cellar with a torch => story
  Rex announces that he is standing for parliament. => story
  the butler hands in his notice => story
  rex throws his phone in the sea => story
  rex wont answer the door to the bailiffs => story
  someone has been sleeping in the boathouse => story
  rex kisses the bride => story
  Rex he is waiting in the restaurant but she not come => story
  rex puts on a fake moustache and goes to the auction => story
  an old photo falls out of the book => story
  rex accuses blake of stealing his watch => story
  back at the house the fire alarm is going off => story
  rex signs the contract without reading it => story
  Rex finds lipstick on his own collar and cannot explain it. => story
  rex gives up and goes to bed => story
  rex needs help moving a very heavy carpet => story
  not this round, pass => pass
  next person can go => pass
  i pas => pass
  just skip my go => pass
  Could we pause for a moment, please? => pause
  pause pls => pause
  lets stop the game here => end
  who goes next => (turn)
  can i write about someone elses character => (meaning) / (help) / (how)
  what does exposed mean => (term)
  how do you win => (how) / (term)
  remind me what my goal is => (status)
  Priya> my battery is on 4 percent => (chatter)
  Ben> hurry up ana lol => (chatter)
  two secs someones at the door => (wait)
  any suggestions => idea / (example)
  i missed that => (repeat)
  help => (help)
  rex robs the bank >> wait no i take that back ~> nothing
  rex hugs blake >> i meant rex mugs blake ~> say = rex mugs blake
  rex gos hom >> ignore that sent too early ~> nothing
  actually no ill just pass ~> pass
told: |
  dolores rolls slowly into the greengrocers => story
  Dolores swears on her mother's grave that she will make him pay. => story
  dolores sells the story to the papers => story
  she pretends to be dead to see who cries => story
  dolores goes through the bins => story
  blake offers her a lift and she says no => story
  dolores puts salt in rexs petrol tank => story
  Dolores is crying because nobody love her => story
  the garage rings with some bad news => story
  dolores marries the surgeon => story
  dolores doesnt even own a car => story
  at midnight dolores meets a man under the pier => story
  Ana> that goes against dolores => against Ben
  Ana> contest ben => against Ben
  Ana> this one is aimed at Ben => against Ben
  Ana> that was reckless so token please => claim reckless
  Ana> I would like to claim a token for reckless. => claim reckless
  Ana> claim rich => claim rich
  Ana> that showed hes vain => claim vain
  Ana> let me talk to dolores => talk Ben
  Ana> rex wants a word with blake, dialogue pls => talk Priya
  Ana> can i start a dialogue with priya => talk Priya
  Ana> i want a dialogue => dialogue
  Ana> can i guess priyas secret => guess Priya
  Ana> im guessing ben, dolores is a bigamist => guess Ben = dolores is a bigamist
  Ana> My guess for Ben is that she stole the silver. => guess Ben = she stole the silver
  no ideas, pass => pass
  skip me => pass
  can she just do that => (meaning) / (help) / (term) / (chatter)
  Priya> poor dolores => (chatter)
  how many tokens has ana got => (status)
  Priya> whos up => (turn)
  bear with me im a slow typer => (wait)
  Ana> talk to ben no wait priya ~> talk Priya
  Ana> not vain, i claim reckless ~> claim reckless
  Ana> oops undo my sentence ~> undo
  dolores leaves rex >> sorry i meant dolores loves rex ~> say = dolores loves rex
  dolores takes the bus instead => story
  Dolores sails through the red light, screaming. => story
  dolores finds a spanner on the driveway with an R on it => story
  she bursts into tears and calls her sister => story
  dolores lends the car to the vicar => story
  Dolores steams open another of Rex's letters => story
  the mechanic gives dolores a funny look => story
  dolores puts the rent up by double => story
  Dolores dont know nothing and she drive to the market => story
  meanwhile dolores is upstairs trying on the dead womans pearls => story
  dolores saw the whole thing from the window => story
  Dolores invites everyone to dinner to make an announcement. => story
  dolores hires a private detective => story
  at the last second she swerves into a haystack => story
  dolores changes the locks => story
  a police car pulls up outside => story
  dolores asks blake what he knows about the will => story
  Dolores has never trusted that car anyway => story
  dolores listens at the door with a glass => story
  she hides the silver in the freezer => story
  dolores wakes up in hospital with no memory => story
  Ana> thats against ben => against Ben
  Ana> thats an attack on dolores => against Ben
  Ana> i want to contest with Ben => against Ben
  Ana> that shows reckless => claim reckless
  Ana> can i get a token for being reckless => claim reckless
  Ana> i claim vain => claim vain
  Ana> i wanna talk to ben => talk Ben
  Ana> can i have a dialogue with blake => talk Priya
  Ana> id like to guess bens secret => guess Ben
  Ana> my guess about priya is that blake is a cop => guess Priya = blake is a cop
  Ana> i think bens secret is she killed her husband => guess Ben = she killed her husband
  ill pass => pass
  omg not my car => (chatter)
  Priya> hahaha savage => (chatter)
  is it me now => (turn)
  whats a contest => (term)
  what are my options => (help)
  what were my traits again => (status)
  gimme a sec => (wait)
  Ana> that shows vain sorry i mean reckless ~> claim reckless
  Ana> against priya no against ben ~> against Ben
  dolores faints >> take that back ~> nothing
opening_bid: |
  1 => bid 1
  ill bid two => bid 2
  just the one => bid 1
  all in => bid 2
  One token, please. => bid 1
  go on then 2 => bid 2
  i put 1 => bid 1
  its meant to kill her => lethal
  do i lose them if i bid => (meaning) / (term)
  how many do i have => (status)
  what does bid mean => (term) / (meaning)
  2 no 1 ~> bid 1
  1 >> actually make it 2 ~> bid 2
  bid 1 => bid 1
  2 tokens => bid 2
  ill start with one => bid 1
  both of them => bid 2
  lets say 1 => bid 1
  I bid two. => bid 2
  one for now => bid 1
  the minimum => bid 1
  2 shes going down => bid 2
  can i bid nothing => (meaning)
  hmm let me see => (wait)
  Ben> bring it on => (chatter)
  not 2 just 1 ~> bid 1
  one, no, two ~> bid 2
match: |
  matching => bid 1
  1 => bid 1
  oh im matching that => bid 1
  I will match her bid. => bid 1
  ill see your one => bid 1
  macth => bid 1
  ill go 2 => bid 2
  i yield => yield
  whatever cut them => yield
  ok i fold => yield
  ill let that one go => yield
  you win => yield
  does she die if i yield => (meaning) / (term)
  how much did she bid => (repeat) / (status)
  how many tokens do i have left => (status)
  Priya> fight fight fight => (chatter)
  yield no hang on match ~> bid 1
  i wont match ~> yield
  no way, i match ~> bid 1
  match => bid 1
  ill match that => bid 1
  yeah i match => bid 1
  i bid 2 => bid 2
  same as her => bid 1
  yield => yield
  I give in. => yield
  she can have it => yield
  what is yield => (term) / (meaning)
  what happens if i match => (meaning) / (term)
  ugh hard one => (chatter) / (unsure) / (wait)
  im not giving in, match ~> bid 1
  not worth a token i yield ~> yield
raise: |
  raise => bid 2
  ok 2 => bid 2
  Yes, I'll go up to two. => bid 2
  raise it => bid 2
  i give up => yield
  ok you win ben => yield
  yeild => yield
  hmm not sure => (unsure)
  nah im not raising ~> yield
  yield no wait raise ~> bid 2
rewording: |
  rex cuts the brakes but the car wont even start => story
  The car rolls gently into a hedge and Dolores is unhurt. => story
  he cuts the wrong wire and just breaks the radio => story
  but dolores notices the puddle and walks => story
  she jumps out just in time => story
  the car gets towed before she can drive it => story
  Rex cut the brakes but Dolores she stop with handbrake => story
  it lands in the duck pond and she claims the insurance => story
  luckily she sold it that morning => story
  what do you mean keep the event => (meaning)
  like what => (example) / (meaning) / idea
  what was the sentence again => (repeat)
verdict: |
  right => right
  yep she got me => right
  omg yes how did you know => right
  That is correct. => right
  spot on => right
  wrong => wrong
  nope => wrong
  haha not even close => wrong
  No, I'm afraid not. => wrong
  well sort of => (yes_and_no) / (unsure)
  do i have to tell the truth => (meaning)
  what did she guess => (repeat)
  wrong >> sorry no shes right actually ~> right
  shes not wrong ~> right
  yes => right
  damn it yes => right
  bingo => right
  she guessed it => right
  ugh right => right
  thats the one => right
  no => wrong
  way off => wrong
  nice try but no => wrong
  is not correct => wrong
  nah => wrong
  half right => (yes_and_no) / (unsure)
  what if its close => (meaning)
  i forgot my own secret lol => (status) / (unsure) / (chatter)
  right, i mean wrong ~> wrong
invitation: |
  yes lets talk => accept
  by phone is fine => accept
  ok => accept
  i accept but shes not happy about it => accept
  bring it => accept
  I must decline. => decline
  let it go to voicemail => decline
  maybe later => decline
  what do i get out of it => (meaning) / (term)
  decline >> no go on i accept ~> accept
  accept => accept
  yeah go on => accept
  ok ill pick up => accept
  Yes, I'd be delighted. => accept
  sure why not => accept
  no thanks => decline
  nah not now => decline
  decline lol => decline
  does it cost me anything => (meaning) / (term)
  whats a dialogue => (term) / (meaning)
  no actually yes ok ~> accept
  i dont want to talk to him ~> decline
line: |
  dolores darling you look tired => story
  We need to talk about what happened at the lake. => story
  where were you last night => story
  i could buy this whole street if i wanted => story
  dont you dare walk away from me => story
  sometimes i look in the mirror and see someone else => story
  how much do you want for the vineyard => story
  listen i can explain => story
  Have you been going through my things? => story
  i never touched your car => story
  please you must to believe me => story
  sit down and pour us both a drink => story
  you always did hate my mother => story
  nobody says no to a face like this => story
  Good evening Dolores, I trust I am not interrupting. => story
  ill have your money by friday i swear => story
  there were two cots in that nursery you know => story
  done => done
  ok im done talking => done
  thats the end of the dialogue => done
  do i type as rex => (meaning)
  how do i drop a clue => (term) / (meaning) / (help)
  Priya> ooooh drama => (chatter)
  i hate you >> delete that ~> nothing
  why is there a suitcase in the hall => story
  stop crying its embarrassing => story
  I came to apologise, believe it or not. => story
  do you know who i am => story
  give me the key dolores => story
  it wasnt me you saw that night => story
  name your price => story
  ok fine i lied about monaco => story
  done talking => done
  end the convo => done
  thats it im finished => done
  what am i supposed to say => (meaning) / (help) / (example) / idea
  how do i end this => (help) / (meaning)
  wait im thinking => (wait)
  you old bat >> sorry undo that ~> nothing
reply: |
  its all perfectly legal => story
  Not another word until you take your feet off my table. => story
  why now rex => story
  i dont know what you mean => story
  you sound just like your father => story
  oh please spare me => story
  have you been drinking => story
  she starts sobbing down the phone => story
  Priya> stop 2 => stop 2
  Priya> ill pay one to end this => stop 1
  Ana> that was the clue => clue
  do i have to give a clue too => (meaning) / (term)
  Priya> popcorn time => (chatter)
  what about the will => story
  i have nothing to say to you rex => story
  Your father left it all to me, and you know it. => story
  oh here we go again with your accusations => story
  who told you about that => story
  not here someone might hear us => story
  pay your rent first then we talk => story
  how could you after everything ive done for you => story
  im calling my lawyer => story
  I was only dusting that drawer! => story
  you are too late, i burned it => story
  make it quick ive got a pie in the oven => story
  is that a threat => story
  Ana> that was my clue => clue
  Priya> i bid 1 to stop this => stop 1
  is it my line => (turn)
  sorry doorbell one sec => (wait)
  what did ana say => (repeat)
auction: |
  continue => continue 2
  yeah ill pay 2 => continue 2
  keep it going => continue 2
  I bid two to carry on. => continue 2
  pass => pass
  nah let it end => pass
  ill keep my tokens thanks => pass
  why do i have to pay => (meaning) / (term)
  ben you rat => (chatter)
  im not paying 2 for that ~> pass
  pass no wait continue ~> continue 2
monologue: |
  if they ever find the other birth certificate im finished => story
  Mother, I told you never to ring this number. => story
  god im handsome => story
  bring the car round jenkins and dont spare the petrol => story
  i dont care what it costs just buy it => story
  what have i done => story
  one of us has to disappear and it wont be me => story
  doctor is there any way to tell us apart => story
  tomorrow the vineyard will be mine => story
  that shows vain => show vain
  that was me being reckless => show reckless
  that line counts for rich => show rich
  that was the clue btw => clue
  theres my clue => clue
  finished => done
  ok thats all from me => done
  which traits have i shown => (status)
  who am i talking to => (meaning) / (status) / (help)
  that shows rich no sorry vain ~> show vain
claimed: |
  dolores smells petrol and gets suspicious => story
  Dolores decides to cycle to church for once. => story
  dolores checks the cctv => story
  she writes rex out of the will => story
  dolores sobs into blakes shoulder => story
  the dog drags a cut cable into the kitchen => story
  dolores books a one way flight to malaga => story
  Dolores counts her money twice and smiles => story
  objection => object
  i object that has nothing to do with his goal => object
  Priya> i want to challenge that token => object
  pass from me => pass
  why did she get a token => (term) / (meaning) / (status)
  whats the score => (status)
  fair play => (chatter)
vote: |
  uphold => vote uphold
  yeah it stands => vote uphold
  let her keep it => vote uphold
  overturn => vote overturn
  take it off her => vote overturn
  I vote to overturn. => vote overturn
  abstain => vote abstain
  im staying out of this => vote abstain
  what does uphold mean => (term) / (meaning)
  is the vote secret => (meaning) / (term)
  no it shouldnt count ~> vote overturn
  overturn wait no uphold ~> vote uphold
guess_words: |
  she killed her husband => guess = she killed her husband
  i think shes rexs real mum => guess = shes rexs real mum / guess = i think shes rexs real mum
  Dolores has been stealing from the church. => guess = Dolores has been stealing from the church
  that she faked the will => guess = she faked the will / guess = that she faked the will
  shes an undercover cop => guess = shes an undercover cop
  cancel => cancel
  never mind forget it => cancel
  do i lose anything if im wrong => (meaning) / (term)
  i dont want to guess after all ~> cancel
paused: |
  ok were back => resume
  unpause => resume
  Shall we carry on? => resume
  Ben> lets keep playing => resume
  Priya> 2 more mins => (wait) / (chatter)
  Ben> that pizza was so good => (chatter)
  where were we => (status) / (turn) / (repeat)
  back now carry on => resume
  Priya> ready when you are, resume => resume
  Ben> is it still paused => (status) / (turn) / (help)
  Ben> just feeding the cat => (wait) / (chatter)
  ok continue the game => resume
  not yet bens still gone ~> (wait) / (chatter) / nothing
confirm_end: |
  yes end it => confirm
  confirm => confirm
  yeah its bedtime => confirm
  cancel => cancel
  oops no => cancel
  can we come back to it later => (meaning) / (how) / pause
  no dont end it ~> cancel
motion: |
  yeah im knackered => confirm
  Agreed. => confirm
  fine by me => confirm
  no => cancel
  nooo keep playing => cancel
  i dont mind either way => (unsure)
  yes wait no one more round ~> cancel
over: |
  gg => (chatter)
  Ben> that was so fun => (chatter)
  who won => (status)
  Priya> Thank you all, goodnight. => (chatter)
  Ben> what were the final scores => (status)
serial: |
  the bride is nowhere to be found => story
  The stranger takes off his hat and everyone gasps. => story
  lightning hits the church tower => story
  i grab the ring and run for the car park => story
  someone has put a note inside the cake => story
  the vicar says he cant go on with the ceremony => story
  all the guests is trapped in the hotel because of flood => story
  my character hides behind the curtains => story
  an old woman stands up and says thats my son => story
  the best man quietly deletes the photos => story
  skip => pass
  who is everyone playing => (status)
  the cake explodes >> no wait undo ~> nothing
death: |
  the coastguard finds one shoe on the beach => story
  Everyone wears black, but nobody cries. => story
  i go through her handbag before the police come => story
  at the funeral a phone starts ringing inside the coffin => story
  the will is read and the cat gets everything => story
  a body washes up but its not hers => story
  the detective wants to know who was on the boat => story
  Ana> rip => (chatter)
  Ben> so am i out now => (status) / (term) / (help) / (meaning) / (turn)
  nothing from me pass => pass
cliffhanger: |
  the door opens and its her dead husband => story
  And then a single shot rang out. => story
  the test is positive but whose is it => story
  little do they know the brakes are gone => story
  im your mother she whispers => story
  a hand reaches out of the water => story
  whats a cliffhanger => (term) / (meaning)
  ooh pressure => (chatter)
next_episode: |
  next episode => next
  another one pls => next
  lets do one more => next / finale
  finale => finale
  Let's make this the last one. => finale
  five min break first => (wait) / pause
  do we keep our tokens => (meaning) / (term)
  not the finale yet just next ep ~> next
revival: |
  new character => recast
  ok ill make someone new => recast
  start afresh please => recast
  how many tokens do i have => (status)
  poor celeste => (chatter)
  cant afford it so new character ~> recast
