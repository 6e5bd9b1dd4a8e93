# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> Hello it is Grandad I have found my glasses and would like to play => join
  Dev> dishwashers on so im all yours now count me in => join
  Dev> fine ill play but only bc theres nothing on => join
  Dev> can you add me too love I was upstairs with the washing => join
  Dev> Please include me. Thank you. => join
  ok everyones on the sofa lets get going before dad falls asleep => start
  we're all here now so you can stat the game => start
  can we just start already i have school tmrw => start
  Ben> Right the tea is poured, off we go => start
  Priya> I have never played this before dear how does it work => (how)
  Ben> roughly how long is this because the bins need to go out => (how)
  Priya> Is this thing on => (chatter) / (help)
  mum ur screen is so bright => (chatter)
  Ben> what are we supposed to press => (help) / (how)
  hold on nans still looking for her charger => (wait) / (chatter)
  dont start yet dads in the loo ~> (wait) / (chatter) / nothing
  Dev> I was only going to watch but no go on then I'll join in ~> join
  lets wait for grandad oh no hes here, start ~> start

name: |
  I'll be Marjorie Plumtree after a woman I used to work with => name = Marjorie Plumtree
  call him Tarquin bc he sounds rich => name = Tarquin
  Destiny Starr => name = Destiny Starr
  ok mines gonna be Jaxon Wolfe dont laugh => name = Jaxon Wolfe
  I should like to be called Mrs Pemberton please => name = Mrs Pemberton
  my characters mane is Vivienne => name = Vivienne
  big keith => name = big keith
  Lets go with Roberto it's the only one I can think of => name = Roberto
  Her name is Gloria Fairfax. => name = Gloria Fairfax
  umm Sienna ig => name = Sienna
  Captain Nigel Frobisher reporting for duty => name = Captain Nigel Frobisher
  you choose a name for me love I'm hopeless at these => stock
  just do the whole character for me ive got to drain the pasta => quick
  stock please my mind has gone blank => stock
  Do I put my own name here => (meaning)
  does it need a surname as well => (meaning)
  one sec im thinking of a good one => (wait)
  what sort of names do people normally have => (example) / idea
  who's had the last biscuit => (chatter)
  Sorry what did it say the writing went off the top => (repeat)
  Brian no thats your uncle, Maximilian ~> name = Maximilian
  Carpet >> Carmen not carpet this phone honestly ~> name = Carmen
  Lexi >> wait no i wanna be Roxy instead ~> name = Roxy
  I don't want a ready made one I'll be Edwina ~> name = Edwina
  Dessert >> *Desmond ~> name = Desmond
  Sheila >> Oh dear I didn't mean to send that can you take it off ~> nothing
  i was gonna say Kai but actually Zane ~> name = Zane

traits: |
  bossy glamorous and tight with money => trait = bossy + trait = glamorous + trait = tight with money
  hes lazy, grumpy and forgetful so basically dad => trait = lazy + trait = grumpy + trait = forgetful
  He is handsome, cunning and rather vain. => trait = handsome + trait = cunning + trait = rather vain / trait = handsome + trait = cunning + trait = vain
  toxic dramatic fake => trait = toxic + trait = dramatic + trait = fake
  lets say stubborn and sneaky and I'll think of another in a minute => trait = stubborn + trait = sneaky
  arrogant => trait = arrogant
  two faced, greedy, always late => trait = two faced + trait = greedy + trait = always late
  make him kind, nervous and clumsy because someone has to be nice => trait = kind + trait = nervous + trait = clumsy
  Well he's a show off for a start => trait = show off / trait = a show off
  moody n loud n spoilt => trait = moody + trait = loud + trait = spoilt
  ambitious, sarcastic, unlucky that'll do => trait = ambitious + trait = sarcastic + trait = unlucky
  can u pick them i cba => stock
  Give me the ready made ones please I can't type all that => stock
  What is a trait is it like a hobby => (meaning) / (term)
  do i send them all in one go or separately => (meaning) / (help)
  give us a for instance => (example) / idea
  oh I don't know this is harder than it looks => (unsure) / idea
  the dogs got someones slipper => (chatter)
  proud, mean and shy no not shy, cheeky ~> trait = proud + trait = mean + trait = cheeky
  rude, rich, celery >> clever not celery lol ~> trait = rude + trait = rich + trait = clever
  jealous and brave >> actually change brave to cowardly its funnier ~> trait = jealous + trait = cowardly
  hes not evil just selfish ~> trait = selfish
  boring >> no take that off i can do better ~> nothing

last_trait: |
  and stingy because he never buys a round => trait = stingy
  delusional lol => trait = delusional
  I think superstitious would round him off nicely => trait = superstitious
  last one is scared of geese => trait = scared of geese
  Also impatient => trait = impatient
  put down big headed love => trait = big headed
  ive run out so you do the last one => stock
  which ones have I said already => (status) / (repeat)
  hang on its on the tip of my tongue => (wait) / (unsure)
  Does bald count as one => (meaning)
  gentle, hmm no hes not is he, spiteful ~> trait = spiteful
  toothless >> ruthless!! I typed ruthless ~> trait = ruthless
  messy >> on second thoughts make it flirty ~> trait = flirty

goal: |
  He wants to win back the family hotel => goal = win back the family hotel / goal = to win back the family hotel
  to get a million followers => goal = to get a million followers / goal = get a million followers
  revenge on his brother obvs => goal = revenge on his brother
  To win first prize for his marrows. => goal = To win first prize for his marrows / goal = win first prize for his marrows
  pay off the mortgage, dont we all => goal = pay off the mortgage
  he wants to be mayor thats it really => goal = be mayor / goal = to be mayor
  I think he would like to find his real mother => goal = find his real mother / goal = to find his real mother
  buy the golf club and ban everyone => goal = buy the golf club and ban everyone
  a quiet life by the sea => goal = a quiet life by the sea
  his goal is stop the wedding => goal = stop the wedding
  pick one for me the oven timers going => stock
  just fill in all the rest for me everyones waiting => quick
  Will the others be able to see this one => (meaning)
  wdym what does he want => (meaning)
  im stuck gimme ideas => idea / (example)
  Two ticks someone's at the door => (wait) / (chatter)
  Can somebody turn the big light on => (chatter)
  a yacht no wait he wants the whole marina ~> goal = the whole marina
  inherit the cattle >> castle, inherit the castle ~> goal = inherit the castle
  its not money he wants its fame ~> goal = fame
  open a restaurant >> sorry changed my mind he wants to run the hospital ~> goal = run the hospital / goal = to run the hospital

secret: |
  he burnt down the boathouse => secret = he burnt down the boathouse
  His secret is that he has a wife in Portugal => secret = he has a wife in Portugal / secret = that he has a wife in Portugal
  hes actually broke and lives in his car => secret = hes actually broke and lives in his car
  He was swapped at birth. => secret = He was swapped at birth. / secret = He was swapped at birth
  he cant read => secret = he cant read
  he ran over the vicars cat and blamed the postman => secret = he ran over the vicars cat and blamed the postman
  the hair is a wig => secret = the hair is a wig
  I've written it on the back of an envelope so I'm ready => ready
  its on paper already dont peek dad => ready
  give me a random one cos mum can guess anything i come up with => stock
  You had better choose dear I have no secrets => stock
  are you sure nobody else can see this => (meaning)
  how bad is it allowed to be => (meaning)
  What sort of thing do you mean by a secret => (meaning) / (example) / (term)
  stop looking at my phone => (chatter)
  ooh give me a minute I want a juicy one => (wait)
  he is a spa >> he is a spy, not a spa ~> secret = he is a spy
  he stole a horse >> actually no make it he faked his own death ~> secret = he faked his own death
  I haven't got any paper so you pick one ~> stock
  he has a son >> scrap that its too obvious ~> nothing

link: |
  shes his ex wife => link = ex wife / link = his ex wife
  His long suffering secretary => link = long suffering secretary / link = His long suffering secretary
  stepmum lol => link = stepmum
  She can be his dentist because then she knows everything => link = dentist / link = his dentist
  next door neighbour => link = next door neighbour
  I think she is his godmother dear => link = godmother / link = his godmother
  business partner i guess => link = business partner
  lets make her his big sister that way they can bicker => link = big sister / link = his big sister
  The cleaner. => link = The cleaner / link = cleaner
  whatever you think, I'm easy => stock
  do the rest of mine automatically please im miles behind => quick
  which one is Rex again => (status) / (term)
  do they have to be related => (meaning)
  I don't follow the question => (meaning)
  errr no idea => (unsure) / idea
  is anyone else cold or is it me => (chatter)
  his aunt no his mother in law thats worse ~> link = mother in law / link = his mother in law
  his nice >> niece I mean ~> link = niece / link = his niece
  not his twin thats been done, his boss ~> link = boss / link = his boss
  cousin >> can I have parole officer instead ~> link = parole officer

opening: |
  Rex is a millionaire with a hangover lying face down by the pool => story
  Rex Sterling, heir to nothing, is sulking in the first class lounge. => story
  rex is in the gym taking selfies and hes fuming bc the lighting is bad => story
  Rex is a retired racing driver and he is feeling poorly in the conservatory => story
  we find Rex in the vineyard at dawn looking very pleased with himself => story
  Rex the local playboy is stuck in a lift and starting to panic => story
  its raining and rex is stood outside the bank in his best suit feeling sick => story
  Rex is a widower. He is lonely. He is at the garden centre. => story
  Rex is at his fathers funeral trying not to look to happy => story
  so rex is this rich guy whos mad at everyone and hes on a jet ski => story
  Tanned and furious Rex paces the hotel lobby waiting for his lugage => story
  Rex has just come out of prison and is having a full English at the cafe on the front => story
  Rex is in the barbers admiring himself from both sides => story
  rex is hiding in the wine cellar w a black eye => story
  Rex, a wine merchant, is in a foul temper on the M25 => story
  Our Rex is in hospital with his leg in plaster and bored stiff => story
  Rex is the owners son and hes tipsy at the harvest dance => story
  Rex sits in his sports car outside the gates nervous for once in his life => story
  come back to me I'll pass for now => pass
  Is it just the one sentence => (meaning)
  do i write it as I or he => (meaning)
  could you show me what a first sentence looks like => (example) / idea
  oh is it me first => (turn)
  wait wait im still typing => (wait)
  remind me what his traits were => (status)
  Budge up you're on my cardigan => (chatter)
  Rex is on his yak feeling smug >> no I meant Rex is on his yacht feeling smug ~> say = Rex is on his yacht feeling smug
  Rex is in the >> oops sent it too early delete that ~> nothing
  Rex is not a happy man and he is not leaving the casino until he wins ~> story

sentence: |
  Rex storms into the dining room and throws the will on the table => story
  rex finds a burner phone in the fruit bowl and it starts ringing => story
  Rex pours himself a large sherry and telephones the bank manager. => story
  Rex orders 400 bottles of champagne on his dads card and tells nobody => story
  meanwhile a helicopter lands on the lawn and flattens the gazebo => story
  Rex goes live on insta and announces hes buying the whole village => story
  Rex creeps down to the cellar with a torch and changes all the labels round => story
  A letter arrives from Australia with no stamp on it => story
  rex crashes the tractor into the fountain and just walks off like nothing happened => story
  Rex tells Dolores the rent will be late again and gives her his best smile => story
  Rex has his teeth whitened ready for the shareholders meeting => story
  The lights go out and when they come back on the portrait has gone => story
  Rex bets the deeds to the house on a horse called Tuesday => story
  rex sees blake talking to a cop and gets well paranoid => story
  Rex takes the vicar out to lunch in the hope of a favour. => story
  Then Rex notices muddy footprints going up the stairs and they are exactly his size => story
  Rex hires a privet detective to follow the gardener => story
  rex is like im done with this family and drives off but he forgot his keys so he comes back => story
  Rex puts laxative in the judges tea at the wine tasting => story
  Rex passes a brown envelope to the man from the council => story
  At midnight Rex is seen digging behind the greenhouse => story
  Rex proposes to the richest widow in the county with a ring out of a cracker => story
  rex gets a tattoo of his own face => story
  It is the morning of the fete and Rex has lost his trousers => story
  Rex waits in the car park until everyone has gone home then lets himself into the office => story
  Rex begs Blake for help with the contract and offers him ten percent => story
  a woman in a red coat turns up with a baby and asks for rex => story
  Rex sells the grand piano while Dolores is at bingo => story
  Rex looks in the mirror and for a second the reflection doesnt move => story
  The grapes have got blight and Rex sees his chance to buy cheap => story
  rex jumps off the balcony into the pool to impress the investors and misses => story
  Rex makes a long speech about his late mother and there isn't a dry eye in the house => story
  Rex opens the safe but all thats in there is a sausage roll => story
  Suddenly the police are at the door asking who owns the silver Jag => story
  Rex books two tickets to Rio and hides them in his sock draw => story
  Rex reads Dolores diary in the bath and drops it in => story
  Rex signs the papers without reading them as usual => story
  next day rex rocks up to court in sunglasses => story
  Rex has had enough and he marches up to the big house to have it out with them once and for all => story
  Rex whispers "you never saw me" to the waiter and slips him a fifty => story
  Old Mr Crabtree dies and leaves everything to his spaniel => story
  rex starts a rumour that the wine is just ribena => story
  I'll pass this go I've got the cat on my arm => pass
  pass, brain empty => pass
  Nothing from me this time dear let the next person have a turn => pass
  can we pause the game the takeaways here => pause
  im out of ideas help me out => idea / (example) / (help)
  whats happened so far I was making the tea => (status)
  can you rename my character to Rexford it sounds posher => rename = Rexford
  Is it my go => (turn)
  whos next after me => (turn)
  how many tokens have i got => (status)
  who's winning at the moment => (status)
  What are the tokens for again => (term)
  how much longer is there bc i need a shower => (how) / (status)
  am I allowed to kill people off => (meaning) / (term) / (how)
  Just a moment I am a slow typist => (wait)
  what do i do now => (help) / (meaning)
  this is better than eastenders => (chatter)
  hahaha nan that was savage => (chatter)
  does anyone want a cuppa while im up => (chatter)
  my batterys on 4 percent => (chatter)
  Say that again please I pressed something => (repeat)
  Rex buys a goat >> no wait Rex buys a boat ~> say = Rex buys a boat
  Rex goes to bed >> ugh thats so boring undo it ~> nothing
  Rex sets fire to the barn >> Sorry please ignore that, it was too much ~> nothing
  pass >> no hang on i didnt mean to pass ive got one ~> nothing
  I was going to write something but no I'll pass ~> pass
  Rex doesn't say a word he just picks up his hat and leaves ~> story
  no one sees rex swap the briefcases ~> story
  Rex kisses the ground >> I meant to put Rex kicks the door down ~> say = Rex kicks the door down
  dont skip me im thinking ~> (wait)
  Rex turns up at the christening uninvited with a six foot teddy bear => story
  rex pays a kid a fiver to let blakes tyres down => story
  Rex has the boundary fence moved three feet in the night. => story
  Rex gets a text from an unknown number that just says i know => story
  Rex challenges the head gardener to a dual at dawn => story
  The bank rings to say somebody with Rex's face has emptied the account => story
  rex throws a massive party and puts it all on expenses => story
  Rex visits his aunt in the nursing home and brings her grapes and a pen => story
  Rex lands a hot air balloon in the middle of the board meeting => story
  Rex finds an old photograph behind the clock and goes as white as a sheet. => story
  rex fakes a heart attack to get out of paying for dinner => story
  Rex dyes his hair and checks into the Grand under the name of Smith => story
  A coach load of tourists arrives and Rex charges them ten pounds each to look at a barrel => story
  Rex asks Dolores to dance and treads on her bad toe => story
  rex buys the local paper so they have to say nice things about him => story
  Rex is up on the roof in a thunderstorm shouting at the sky => story
  Rex sacks the butler and then has to ring him to ask where the kettle is => story
  There is a knock at the door and it is his first wife. => story
  rex wakes up in a field with a wedding ring on => story
  Rex makes a bid for the top field and the whole room gasps => story
  Rex drops his phone in the vat and has to climb in after it => story
  Blake hands Rex a summons in front of the entire bowls club => story
  Rex feeds the evidence to the neighbours goat page by page => story
  rex practises his evil laugh in the car but the windows down => story
  Rex promises the workers a pay rise with his fingers crossed behind his back => story
  Rex spends the night in the cells and rather enjoys the breakfast. => story
  Rex follows the nun down the high street because he recognises her shoes => story
  just then the chandelier starts creaking => story
  Rex puts on a hard hat and tells the surveyor the whole place is sinking => story
  rex slides into the mayors dms about planning permission => story
  I'm going to pass because I want to see what Dolores does first => pass
  pass for me im halfway through a yoghurt => pass
  pause the game a minute please that's the landline going => pause
  I shall pass thank you, I am enjoying just reading it => pass
  what round are we on => (status)
  Can my sentence be about somebody else's character => (meaning) / (term)
  how do i guess someones secret => (term) / (help) / (how) / (meaning)
  Who has been sitting on the remote => (chatter)

told: |
  Dolores sells the car to Blake that very afternoon for cash => story
  dolores hides in the wardrobe and hears literally everything => story
  Dolores has her fortune told and is warned about hills. => story
  Dolores lets herself into Rex's room with the spare key and has a good rummage => story
  Dolores orders the lobster and slips out before the bill comes => story
  dolores posts a crying video and gets 2 million views => story
  Dolores finds a second toothbrush in the bathroom and starts asking questions => story
  The parrot repeats every word to Dolores over breakfast => story
  Dolores practices the old mans signature on the back of a gas bill => story
  Dolores joins the golf club purely to look at the widowers. => story
  dolores turns up at the yacht with two bailiffs and a van => story
  Dolores pops a sleeping tablet in the cocoa and waits => story
  Dolores rings her sister and says it's time for plan B => story
  Dolores is halfway down the hill singing along to Abba when she tries to slow down => story
  dolores puts a tracker in his gym bag => story
  Dolores pawns the tiara and buys a very convincing plastic one => story
  At the flower show Dolores catches the eye of Lord Ashby => story
  Dolores counts the spoons again and there is one too many. => story
  Dolores tells the whole hairdressers that Rex wears lifts in his shoes => story
  dolores gets the cctv footage and makes popcorn => story
  Dolores writes an anonymous letter using words cut out of the Radio Times => story
  Dolores goes to church and sits right behind the bank manager => story
  Dolores answers the door in her dressing gown and its the fraud squad => story
  dolores adopts a massive guard dog called princess => story
  Ana> make that a contest with Ben because he's bound to complain anyway => against Ben
  Ana> ill take a token for reckless seeing as he could go to jail for that => claim reckless
  Ana> I'd like a dialogue with Blake while I've still got the floor => talk Priya
  Ana> let me have a guess at Priya she's been looking shifty all night => guess Priya
  Ana> that one's against Dolores dear, nothing personal => against Ben
  Ana> claiming reckless before anyone says anything => claim reckless
  pass, dolores is having a lie down and so am i => pass
  go on to Priya I'll pass while I find my glasses => pass
  So is my lady hurt or not => (meaning) / (status) / (term)
  what was her sentence again it scrolled off => (repeat)
  Dolores decides to take the bus today for no particular reason => story
  Dolores finds a pair of pliers on the drive with an R on the handle => story
  dolores lends her car to the vicar lol => story
  Dolores bursts into tears in the post office and tells everyone her business. => story
  Dolores puts the rent up and changes the locks while shes at it => story
  meanwhile dolores is watching the whole thing on the ring doorbell => story
  Dolores steams open a letter addressed to Blake => story
  Dolores puts on her good coat and goes to see the solicitor about the will => story
  The mechanic rings Dolores and says you'd better sit down => story
  dolores matches with a duke on a dating app and he's 97 => story
  Dolores bakes a shepherds pie with something extra in it => story
  Dolores hides the silver in the chest freezer under the peas => story
  Dolores smells petrol and gets out again very slowly => story
  Dolores faints into the arms of a passing millionare => story
  dolores screenshots everything and sends it to the newspaper => story
  That evening Dolores listens at the door with a glass => story
  Dolores takes out a huge life insurance policy and has a little smile to herself => story
  Dolores goes to the auction and bids on a painting she knows is a fake => story
  Ana> thats against Dolores obviously i just cut her brakes => against Ben
  Ana> I'm aiming that one at Ben because he pinched my seat => against Ben
  Ana> yeah thats meant to kill dolores sorry not sorry => against Ben + lethal
  Ana> that shows reckless so can i have my token please => claim reckless
  Ana> I think that was pretty reckless of him so I'm claiming a token => claim reckless
  Ana> I would like to have a conversation with Dolores now please => talk Ben
  Ana> can rex talk to blake i need a lawyer after that => talk Priya
  Ana> my guess about Ben is that she poisoned her husband => guess Ben = she poisoned her husband
  Ana> i wanna guess bens secret i think ive got it => guess Ben
  Ana> I reckon Blakes secret is he isn't a real lawyer => guess Priya = he isn't a real lawyer
  I'll pass, I'm still in shock about the brakes => pass
  Priya> I object to that sentence it's far too nasty => object
  oi thats my car => (chatter)
  Charming, after I cooked your dinner => (chatter)
  can she do that to my character => (meaning) / (term) / (help)
  whats a contest => (term)
  Priya> Is it me now or Ben => (turn)
  hang about let me read what she put => (wait)
  whats my goal again ive forgot => (status)
  Ana> its not against Priya its against Ben ~> against Ben
  Ana> that shows vain no sorry reckless ~> claim reckless
  Ana> talk to Priya >> no i meant talk to Ben wrong person ~> talk Ben
  Ana> that shows rich >> oops I meant reckless ~> claim reckless
  Dolores rings the polite >> no I meant Dolores rings the police ~> say = Dolores rings the police
  Dolores never drives on a Sunday so she doesn't notice a thing ~> story
  Ana> actually take my sentence back nan looks upset ~> undo
  Dolores gets a lift to the chiropodist with the milkman => story
  dolores sews the real will into the lining of the curtains => story
  Dolores has the bonnet up and a funny look on her face. => story
  Dolores tells the lodger he can stay for free if he keeps an eye on Rex => story
  I had a sentence but no it's gone, I'll pass ~> pass
  Dolores isn't daft and she hasn't driven that car since Easter ~> story

opening_bid: |
  just the one I'm saving up => bid 1
  2 bc she deserves it => bid 2
  I will bid one token please => bid 1
  ill start with 1 and see what he does => bid 1
  Put both of them on, in for a penny => bid 2
  I bud 2 => bid 2
  go on then two, you only live once => bid 2
  this one is meant to be lethal btw => lethal
  do I get them back if I lose => (meaning) / (term)
  how many has Ben got => (status)
  What am I bidding for exactly => (meaning) / (term)
  hmm let me do the maths => (wait)
  dont look at me like that dad => (chatter)
  2 no 1 i need to keep one ~> bid 1
  1 >> sorry make that two my thumb slipped ~> bid 2
  not both, only one ~> bid 1
  bid 2 >> wait no just 1 ~> bid 1

match: |
  I'll match that, nobody touches my car => bid 1
  match it obviously im not dying in round 2 => bid 1
  Yes I will pay the one token => bid 1
  march => bid 1
  same as her, 1 => bid 1
  im fighting this so match => bid 1
  oh let her have it I can't be bothered arguing => yield
  I give in dear it will make a better story => yield
  yeild => yield
  ill yield cos i want my tokens for later => yield
  fine you win crash the car => yield
  What does yield mean in this => (term) / (meaning)
  what happens to me if i dont match => (meaning) / (term)
  how many have I got left => (status)
  ooh I can't decide => (unsure)
  you little monster => (chatter)
  sorry what were the choices => (repeat) / (help) / (meaning)
  I'm not giving in to a fourteen year old, match ~> bid 1
  match, actually no its not worth it i yield ~> yield
  yield >> no no I meant match I pressed the wrong thing ~> bid 1
  im not paying for that she can have it ~> yield
  match >> hmm actually I'll give in ~> yield

raise: |
  raise to 2 im not losing to dad => bid 2
  Two then and that's my last penny => bid 2
  go on up it goes => bid 2
  yes raise it ive come this far => bid 2
  I'll go to two because I want to see the crash => bid 2
  too rich for me I fold => yield
  ugh fine keep ur stupid brakes i give up => yield
  I shall back down gracefully => yield
  yield, id be skint otherwise => yield
  if I raise can he match again => (meaning) / (term)
  whats the score => (status)
  gimme a sec => (wait)
  why do you always do this => (chatter)
  no I won't raise, let him have it ~> yield
  yield no wait raise raise ~> bid 2
  raise >> actually dont, i yield ~> yield

rewording: |
  The brakes fail but she rolls gently into a haystack => story
  she coasts all the way down the hill and stops right outside the hairdressers => story
  The car ends up in the duck pond and Dolores wades out with her handbag on her head. => story
  he cuts them but its getting scrapped that afternoon anyway => story
  dolores does a sick handbrake turn and parks perfectly => story
  Luckily she runs out of petrol at the end of the drive => story
  it crashes into a mattress lorry and she gets a big payout off the insurance => story
  The AA man spots it in time and they get chatting => story
  she jumps out at the last second and only ladders her tights => story
  Dolores only ever does five miles an hour so she puts her foot out and stops it => story
  the car goes through the wall of the barn and she finds a chest of gold coins => story
  The brakes go and she sails through the car wash and comes out sparkling => story
  so do the brakes still have to be cut => (meaning)
  I thought I won why am I writing something => (meaning)
  can i have an example of how to do it => (example) / idea
  Let me think dear => (wait)
  ha serves you right => (chatter)
  she lands in a hedgehog >> I meant she lands in a hedge ~> say = she lands in a hedge
  she is fine >> no scrub that I've thought of a better one ~> nothing
  the car wont start so she never finds out ~> story

verdict: |
  yes how on earth did you know that => right
  Quite right, clever girl => right
  omg yes did u look at my phone => right
  thats it im afraid, rumbled => right
  correct and I thought I was being so subtle => right
  yeah she got it => right
  Bang on unfortunately => right
  wrong, nice try though => wrong
  nope miles off => wrong
  Wring => wrong
  Cold dear, stone cold => wrong
  lol no where did u get that from => wrong
  well sort of yes and no => (yes_and_no) / (unsure)
  hang on what was my secret again => (status)
  does it have to be word for word => (meaning)
  what happens if she's right => (meaning) / (term)
  What did she guess I missed it => (repeat)
  thats not it sorry love ~> wrong
  no, oh wait yes it is, she's right ~> right
  I can't deny it, she is correct ~> right
  not even close haha ~> wrong

invitation: |
  yes go on I've a few things to say to him => accept
  I accept, put the kettle on Rex => accept
  sure why not could be funny => accept
  Yes dear I would love a chat => accept
  ok but make it quick => accept
  except => accept
  go on then ring me => accept
  decline, he just cut my brakes => decline
  nah im leaving him on read => decline
  Another time perhaps I am eating a sandwich => decline
  does it cost me anything => (meaning) / (term)
  whats a dialogue do we say it out loud => (term) / (meaning)
  hmm not sure I trust her => (unsure)
  hold on just letting the dog out => (wait)
  I don't want to talk to that man thank you ~> decline
  no, oh go on then yes ~> accept
  decline >> sorry I meant accept the buttons are tiny ~> accept
  accept >> actually no i dont wanna ~> decline

line: |
  so how was the drive => story
  I know what you did with that will and I can prove it. => story
  listen i need 10 grand by friday no questions => story
  Have you ever felt like you were two different people => story
  You can keep your poky little room I shall own this whole valley by Christmas => story
  babe it wasnt me it was someone who looks exactly like me => story
  Sit down Dolores this may come as a shock => story
  I'd stay off the coast road if I were you => story
  do you like my new jacket it cost more than your house => story
  Mother always said she could never tell us apart, I mean tell me anything => story
  Who told you about Monte Carlo? => story
  lets make a deal you keep quiet and i get you a seat on the board => story
  I have always been very fond of you in my way => story
  ur literally the worst landlady ive ever had => story
  Put the poker down and we can discuss this like adults => story
  ok im done thats all he has to say => done
  That's the end of the conversation thank you => done
  done, my thumbs hurt => done
  lets wrap the dialogue up there nans waiting for her go => done
  am i meant to be talking as rex now => (meaning)
  what does it mean about a clue => (term) / (meaning)
  how do i finish this bit => (help) / (meaning)
  brb getting crisps => (wait) / (chatter)
  I never touched your car and you can't prove I did ~> story
  I love you Dolores >> NO i meant I loathe you Dolores ~> say = I loathe you Dolores
  hi >> wait delete that i wasnt ready ~> nothing
  done >> oh no im not done yet sorry ~> nothing

reply: |
  What will? I don't know anything about a will. => story
  theres nothing to talk about it was all signed and witnessed => story
  Oh Rex how could you bring that up today of all days => story
  you owe me three months rent so id pipe down => story
  Your father wanted me to have the house he told me so on his death bed => story
  talk to my lawyer bestie => story
  Keep your voice down the maid is listening => story
  I happen to have very neat handwriting is that a crime => story
  and we need to talk about why you had oil on your cuffs => story
  How much do you want? => story
  You had better come in and wipe your feet => story
  im gonna cry if you keep shouting at me => story
  Fine but I get the paintings and the good china => story
  I was at my sisters in Rhyl that whole weekend ask anybody => story
  go on then say it to my face => story
  Priya> I bid 1 to stop this they've been at it for ages => stop 1
  Priya> stop 2 because i want my turn tonight => stop 2
  is it me that answers => (turn) / (meaning)
  do i get tokens for this as well => (meaning) / (term)
  Priya> you two should be on the telly => (chatter)
  No Rex I will not be bullied in my own kitchen ~> story
  get out of my horse >> i meant get out of my house ~> say = get out of my house
  Priya> stop 2 no actually stop 1 ~> stop 1

auction: |
  2 to continue I haven't got to the good bit => continue 2
  yes keep it going ill pay => continue 2
  I will bid two as I was in the middle of a sentence => continue 2
  carry on, its worth it => continue 2
  pass id run out of things to say anyway => pass
  Let it stop then I shall keep my tokens => pass
  why has it stopped whats going on => (meaning) / (help) / (status)
  would that leave me with none => (status) / (meaning)
  rude => (chatter)
  im not paying 2 for that ~> pass
  pass, no hang on, continue ~> continue 2

monologue: |
  Nobody in this town has cheekbones like mine => story
  Jenkins bring the Bentley round and buy me another one while youre out => story
  i drove here blindfolded just to feel something => story
  If they ever look at the birth certificates I am finished. => story
  Hello is that the bank I'd like to speak to whoever is in charge => story
  one day all these grapes will be mine and then theyll be sorry => story
  Doctor you must promise me this goes no further => story
  that shows vain hes literally talking about himself => show vain
  I think that one counts as reckless don't you => show reckless
  that was my clue by the way in case anyone was listening => clue
  Right I've finished, somebody else have a go => done
  which traits have i still got to show => (status)
  who am i even talking to => (meaning)
  that shows rich, no sorry vain ~> show vain
  that shows vain >> i mean reckless ~> show reckless
  I don't need anybody and I never have ~> story

claimed: |
  Dolores notices a puddle under the car and calls a taxi => story
  Dolores invites the inspector round for scones and lets a few things slip. => story
  dolores goes thru the bins and finds a receipt for wire cutters => story
  Dolores has her eye on the new doctor who has a villa in Spain => story
  Dolores weeps so loudly at the bank that they give her the loan => story
  a storm knocks the power out and dolores nicks the candlesticks => story
  Dolores moves her mother into the spare room next to Rex => story
  Dolores tries on a wedding dress just in case => story
  objection how does that get him a vineyard => object
  I object to that token, it was sneaky rather than reckless => object
  Priya> Im challenging that she gets a token for everything => object
  ill pass this round the phones ringing => pass
  how come she got a token => (term) / (meaning)
  how do I get one of those => (term) / (help) / (how) / (meaning)
  so what are the scores now => (status)
  well played to be fair => (chatter)
  I wasn't going to say anything but no, I object ~> object
  objection >> oh never mind I take it back let her have it ~> nothing

vote: |
  uphold, cutting brakes is about as reckless as it gets => vote uphold
  Let her keep it she has done very well => vote uphold
  yeah it stands i was only winding her up => vote uphold
  Priya> I think it's fair so uphold from me => vote uphold
  overturn bc it had nothing to do with the vineyard => vote overturn
  take the token off her => vote overturn
  Priya> Over turn sorry sweetheart => vote overturn
  Priya> I'm staying out of this one I have to live with you both => vote abstain
  abstain i wasnt listening => vote abstain
  Which one means she keeps it => (meaning) / (term)
  can she see how i vote => (meaning)
  oh thats a tough one => (unsure) / (chatter) / (wait)
  it shouldn't stand, no ~> vote overturn
  overturn no wait thats mean, uphold ~> vote uphold
  Priya> I don't want to vote on this ~> vote abstain
  dont overturn it she earned it ~> vote uphold

guess_words: |
  she killed her first husband => guess = she killed her first husband
  I think she is really Rex's mother => guess = she is really Rex's mother / guess = I think she is really Rex's mother
  shes an undercover cop => guess = shes an undercover cop
  She has been stealing the silver. => guess = She has been stealing the silver. / guess = She has been stealing the silver
  my guess is she forged the will => guess = she forged the will
  she won the lottery and told nobody => guess = she won the lottery and told nobody
  cancel that ive lost my nerve => cancel
  do I lose anything if I'm wrong => (meaning) / (term)
  hang on let me scroll back up => (wait)
  shes a witch no wait shes a bigamist ~> guess = shes a bigamist
  actually I don't want to guess yet ~> cancel

paused: |
  ok were back plates are in the sink carry on => resume
  Ben> unpause it everyone's sat down again => resume
  Priya> I am back from the lavatory we can continue now => resume
  resume pls => resume
  Priya> Why has it all stopped => (status) / (help) / (meaning)
  Ben> who ordered the korma => (chatter)
  Ben> dont resume yet shes still on the phone ~> (wait) / (chatter) / nothing

confirm_end: |
  yes end it nans nodding off => confirm
  Confirm. It is past my bedtime. => confirm
  yep were finished its a school night => confirm
  cancel i pressed it by accident => cancel
  will it save where we got to => (meaning)
  no no don't end it I only wanted a break ~> cancel / pause / cancel + pause
  yes, wait no, one more round ~> cancel

motion: |
  yes I agree I'm up at six => confirm
  Fine by me it has been a lovely evening => confirm
  yeah lets call it a night => confirm
  keep playing I'm about to win => cancel
  who wins if we stop now => (status) / (meaning)
  no way it was just getting good ~> cancel
  I don't agree, shes only quitting because shes ahead ~> cancel

over: |
  That was great fun thank you all => (chatter)
  Priya> ok that was actually kinda good => (chatter)
  night night everyone xx => (chatter)
  oh no we didnt mean to finish can we resume ~> resume

serial: |
  The stranger takes off his hat and the bride screams => story
  lightning hits the marquee and the cake catches fire => story
  everyone runs into the church and the doors lock behind them => story
  pass im saving my idea for the end => pass

death: |
  A single shoe washes up on the beach the next morning => story
  at the funeral someone in a veil is laughing => story
  The coastguard calls off the search and the will is read that same afternoon. => story
  wait is he actually dead => (status) / (meaning) / (term)
  rip dad lol => (chatter)

cliffhanger: |
  The coffin lid slowly lifts and a voice says did you miss me => story
  and then the dna results come and its none of them => story
  A shot rings out across the harbour. => story
  she opens the boot and theres the real bride => story
  what do you mean leaves us hanging => (meaning) / (example)
  The phone rings >> no wait let me do a better one ~> nothing

next_episode: |
  next episode please I need to know who it was => next
  one more and then bed so make it the finale => finale
  yesss put the next one on => next
  whats the difference between the two => (meaning) / (term)
  next episode, no actually finale its getting late ~> finale

revival: |
  new character then seeing as you lot drowned me => recast
  I shall start afresh with somebody new => recast
  how many tokens have I got, is it enough => (status) / (meaning)
  cant afford to revive her so not that, new character ~> recast
