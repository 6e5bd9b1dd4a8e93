lobby: |
  right thats all three of us lets get cracking => start
  kids are finally asleep we can begin => start
  Dev> hiya priya sent me the link can i get in on this => Dev> join
  never done one of these what are we actually meant to do => (how) / (help)
  Priya> roughly how long is a game ive got work at 7 => (how)
  dont start yet my sister might want to play ~> (wait) / (chatter)
  Priya> ok snacks acquired, start the show => start
  Ben> do we need dice or anything for this => (how) / (term) / (help)
name: |
  ooh ill go with Marguerite => name = Marguerite
  shes called tiffany st clair => name = tiffany st clair
  Father Dominic => name = Father Dominic
  put me down as big sal => name = big sal
  erm lets say Quentin Ashby 😂 => name = Quentin Ashby
  My character's name is Imogen Thorne. => name = Imogen Thorne
  i wanna be nurse bev => name = nurse bev
  im thinking Lorenzo => name = Lorenzo
  cordelia i guess => name = cordelia
  can u just make the whole character for me => quick
  does it have to be a made up name or my own => (meaning)
  what sort of names do people usually go for => (example) / idea
  gimme a sec this is a big decision => (wait)
  Trevor no hang on Tristan ~> name = Tristan
  Vivain >> oops typo Vivian ~> name = Vivian
  Clive >> actually can i be Raoul instead ~> name = Raoul
  not Sandra thats my mum lol make it Simone ~> name = Simone
  go with Anastasia Blaze => name = Anastasia Blaze
  tonight i am Duke Fontaine => name = Duke Fontaine
  his names Ronnie Valentine i think => name = Ronnie Valentine
  Ben> mine is gonna be Auntie Pat => Ben> name = Auntie Pat
  cba with all this just deal me a ready made character => quick
traits: |
  bossy glamorous paranoid => trait = bossy + trait = glamorous + trait = paranoid
  hes arrogant and stingy and a bit thick => trait = arrogant + trait = stingy + trait = a bit thick / trait = arrogant + trait = stingy + trait = thick
  Ruthless, witty, and afraid of dogs. => trait = Ruthless + trait = witty + trait = afraid of dogs
  id say flirty, moody, two faced => trait = flirty + trait = moody + trait = two faced
  ok so hes spiteful for a start => trait = spiteful
  dramatic & needy => trait = dramatic + trait = needy
  handsome, dim, generous 😇 => trait = handsome + trait = dim + trait = generous
  um cowardly ambitious and sweaty lol => trait = cowardly + trait = ambitious + trait = sweaty
  just roll me some random ones => stock
  like personality stuff or what he looks like => (meaning) / (term)
  can i see a couple of examples first => (example) / idea
  how many of these do u need => (meaning) / (repeat) / (help)
  sly, brave, kind no not kind, bitter ~> trait = sly + trait = brave + trait = bitter
  loud, proud, shifty >> change proud to pompous ~> trait = loud + trait = pompous + trait = shifty
  sarcastic, thrifty and permanently tipsy => trait = sarcastic + trait = thrifty + trait = permanently tipsy
  make him brooding athletic and dishonest => trait = brooding + trait = athletic + trait = dishonest
  He is pious, fussy and cold. => trait = pious + trait = fussy + trait = cold
  first one is snobbish => trait = snobbish
  do they all have to be nasty ones => (meaning) / (term)
last_trait: |
  oh and superstitious => trait = superstitious
  last one can be hot tempered => trait = hot tempered
  hes also really gullible => trait = gullible / trait = really gullible
  Let's add vindictive. => trait = vindictive
  bad with money 💸 => trait = bad with money
  ive run out you do the third => stock
  which ones have i said so far => (status)
  lonely, or no, possessive ~> trait = possessive
  grumpy >> hmm no i meant sulky ~> trait = sulky
  and finally, smarmy => trait = smarmy
  thought id done three already => (status) / (meaning) / (chatter)
goal: |
  get his fathers company back => goal = get his fathers company back
  To find the woman who left him at the altar. => goal = To find the woman who left him at the altar / goal = find the woman who left him at the altar
  basically to outlive his brother => goal = to outlive his brother / goal = outlive his brother
  his goal is opening a casino => goal = opening a casino
  i think he just wants to win the regatta => goal = win the regatta / goal = to win the regatta
  surprise me with this one => stock
  is this like his big life ambition or just for tonight => (meaning) / (term)
  ugh minds gone totally blank => (unsure) / (example) / idea
  buy the golf club no wait buy the whole town ~> goal = buy the whole town
  get famous >> no scrap that one ~> nothing
  rex is desperate to inherit the castle => goal = inherit the castle / goal = to inherit the castle
  hmm maybe clear his fathers name => goal = clear his fathers name
  wants to get custody of the parrot lol => goal = get custody of the parrot / goal = to get custody of the parrot
  whats a typical soap goal, give us a few => (example) / idea
secret: |
  ok so his secret is he has a wife in portugal => secret = he has a wife in portugal
  The yacht is rented. => secret = The yacht is rented
  hes allergic to wine 🤫 => secret = hes allergic to wine
  secretly he sold his mums ashes => secret = he sold his mums ashes / secret = secretly he sold his mums ashes
  ive written it on a bit of paper => ready
  pick one for me i cant think of anything juicy => stock
  will the other two be able to see this => (meaning) / (term) / (how)
  hold on im cooking up something good => (wait)
  he robbed a bank >> sorry i meant he robbed a church ~> secret = he robbed a church
  dont tell the others but hes 70 ~> secret = hes 70
  My secret is that he pushed the vicar. => secret = he pushed the vicar
  lets say he owes the mafia a fortune => secret = he owes the mafia a fortune
  how dark are we going with these => (meaning) / (example) / (chatter)
link: |
  im rexs old nanny => link = old nanny / link = rexs old nanny
  childhood sweethearts => link = childhood sweethearts
  She is his business partner. => link = business partner / link = his business partner
  his therapist lol => link = therapist / link = his therapist
  lets make her his parole officer => link = parole officer / link = his parole officer
  whatever you think is best you choose => stock
  link as in how they know each other? => (meaning) / (term)
  remind me who rex is again => (status)
  his aunt, no sorry his godmother ~> link = godmother / link = his godmother
  dolores is his next door neighbour => link = next door neighbour / link = his next door neighbour
  ooh his dentist => link = dentist / link = his dentist
  they were cellmates => link = cellmates / link = they were cellmates
  does it need to be family => (meaning) / (term)
opening: |
  rex is on the balcony in a silk robe shouting at a gardener => story
  Rex Calloway, hungover and magnificent, steps out of a helicopter. => story
  we open on rex checking his teeth in the back of a spoon => story
  im rex and im lying face down by the pool feeling sorry for myself => story
  rex pulls up outside the vineyard in a gold convertible 😎 => story
  its 6am and rex is still at the roulette table => story
  Rex can't wait for the funeral to end so he can check his hair. => story
  meet rex, hes rich hes bored and hes stuck in a lift => story
  rex is at the tailors in a foul mood => story
  a tanned man called rex stumbles out of the sea in a tuxedo => story
  Rex is in the hospital car park, rehearsing a sad face. => story
  rex sits alone at a table for twelve eating lobster => story
  so do i just describe where he is => (meaning) / (help)
  could you show me what an opening looks like => (example) / idea
  come back to me ill do mine after => pass / skip
  can i change my goal before we start => change goal
  rex is sunburnt and furious on the ninth hole => story
  Rex lounges in the tasting room, pretending to know about wine. => story
  is one sentence really all i get => (meaning) / (term) / (how)
sentence: |
  rex finds a baby on the doorstep with a note pinned to it => story
  meanwhile at the vineyard the barn is on fire => story
  Rex pours two glasses of champagne and drinks them both. => story
  suddenly the lights go out and somebody screams => story
  rex screams for help but the marina is empty => story
  the doctor says yes the test is positive => story
  rex tries to pass himself off as a french count => story
  Rex waits outside the chapel with the engine running. => story
  rex slips somthing into blakes coffee => story
  dolores opens the wardrobe and there is rex wearing her fur coat 😱 => story
  a letter arrives from argentina => story
  Who left the muddy boots by the cellar door, Rex wonders? => story
  rex gets down on one knee and the waitress says no => story
  so rex goes to the bank right and the manager tells him every single account has been emptied and he just faints => story
  i storm into the boardroom and throw the contract on the table => story
  rex bids two million on a painting of himself => story
  "You'll regret this, Blake," Rex hisses. => story
  three weeks later rex wakes from the coma speaking only italian => story
  rex cant stop thinking about the woman in the green hat => story
  the police turn up asking about the missing gardener => story
  Rex pauses at the top of the stairs, listening. => story
  he rips up the will and eats it => story
  rex gives up on the safe and takes the whole desk => story
  at the wedding rex stands up and shouts i object => story
  rex hires a private detective to folow dolores => story
  thunder rolls over the bay as the yacht starts taking on water ⛈️ => story
  rex tells the press that blake is his long lost son => story
  Nobody notices the stranger photographing the vines. => story
  rex takes a wrong turn and ends up at the convent => story
  rex has no idea that the phone is bugged => story
  and then his mother walks in, alive => story
  rex sells the yacht to pay off a man called knuckles => story
  Rex skips the board meeting to get his eyebrows done. => story
  cut to rex crying in the shower fully dressed => story
  rex asks the barman whats the quickest way to the border => story
  rex changes the locks on the winery while everyones at church => story
  the grapes have all been poisoned 🍇💀 => story
  Sorry is not a word Rex knows, so he sends a pony instead. => story
  rex challenges blake to a duel at dawn => story
  rex starts digging under the old oak tree => story
  blake and rex get locked in the sauna together => story
  rex whispers its over and drops the ring in the soup => story
  The vote at the town hall ends in a fistfight. => story
  rex helps himself to the petty cash => story
  got nothing this round move on to ben => pass
  im gonna pass i think => pass
  can we pause for 5 the takeaways here => pause
  guys im falling asleep can we call it a night => end
  Priya> gotta go put the baby down carry on without me => Priya> away
  my new goal is to get elected sheriff => goal = to get elected sheriff / goal = get elected sheriff
  hows everyone doing for tokens => (status)
  forgot what my goal was lol => (status)
  typing hang on => (wait)
  i honestly have no clue what should happen next => (unsure) / (example) / idea
  sorry was in the kitchen what did you ask => (repeat)
  how does anyone win this => (how) / (term)
  how much time is left => (status) / (how)
  rex burns the letter >> wait no delete that ~> nothing
  rex moves to spain >> ignore that i sent it too early ~> nothing
  pass >> actually no i dont want to pass ive thought of one ~> nothing
  rex buys a tiger >> sorry i meant rex buys a zoo ~> say = rex buys a zoo
  rex reverses the tractor into the wedding cake => story
  a woman from the tax office is waiting in the conservatory => story
  rex swears on his mothers grave, she is standing next to him => story
  Rex turns the portrait to face the wall. => story
  rex pawns the family tiara for forty quid => story
  rex orders another round and puts it on blakes tab => story
  drawing a blank so pass for now => pass
  ben can go, ive got nothing good => pass
  Ben> can we put the game on hold, dog needs out => pause
  Lets stop the game here, it's nearly midnight. => end
  Dev> late to the party but deal me in pls => Dev> join
  Ben> im off for a bit play on without me => Ben> away
  what were rexs three traits again i forgot => (status)
  how do i earn more of these tokens => (term) / (how)
  Ben> anyone else picturing rex as hugh grant => (chatter)
  bear with, on the bus and signals awful => (wait) / (chatter)
  could use a nudge, any plot suggestions => (example) / idea
  Priya> whats dolores trying to achieve again => (status)
  does it have to follow on from priyas bit => (meaning) / (term) / (how) / (help)
told: |
  dolores takes the bus that day => story
  Dolores sails through a red light, screaming. => story
  dolores sees the whole thing from the upstairs window and smiles => story
  dolores lends her car to blake 😬 => story
  dolores rings the police and puts on her best crying voice => story
  the mechanic finds a monogrammed cufflink under the bonnet => story
  dolores yells help me as the car rolls toward the duck pond => story
  Dolores doubles the rent, effective immediately. => story
  unbeknownst to rex the cctv was on the entire time => story
  dolores goes thru rexs bins and finds a pair of wire cutters => story
  i put on my driving gloves and head for the mountain pass => story
  dolores says yes to the elderly duke => story
  Why, Dolores asks herself, is there a puddle under the Bentley? => story
  that evening dolores invites everyone to dinner and serves mushrooms => story
  dolores cant wait to read the new will out loud => story
  back at the house dolores hides the silver in the piano => story
  dolores decides two can play at that game => story
  dolores fakes a neck injury and calls her lawyer => story
  Ana> and yes that is an attack on dolores => Ana> against Ben
  Ana> im going after bens character with that one => Ana> against Ben
  Ana> i want to start a contest with ben => Ana> against Ben / Ana> with Ben
  Ana> thats meant to kill her btw => Ana> kill Ben
  Ana> im trying to bump dolores off 💀 => Ana> kill Ben
  Ana> pretty reckless of him so token please => Ana> claim reckless
  Ana> do i get a token for that, it shows hes reckless => Ana> claim reckless
  Ana> I'd like to claim a token for reckless. => Ana> claim reckless
  Ana> can rex have a word with blake => Ana> talk Priya
  Ana> i want to do a scene with dolores now => Ana> talk Ben
  Ana> lets do a dialogue with his butler => Ana> dialogue
  Ana> i reckon bens secret is that she killed her husband => Ana> guess Ben = she killed her husband
  Ana> can i have a go at priyas secret => Ana> guess Priya
  Ana> my guess for blake is hes not a real lawyer => Ana> guess Priya = hes not a real lawyer
  oi thats my character i want to fight that => resist
  hang on can i contest that => resist
  Priya> REX NO 😭😭 => (chatter)
  what happens if my character dies => (term) / (how)
  Ana> how does the guessing thing work => (term) / (how)
  Ana> its against dolores not blake ~> Ana> against Ben
  Ana> not trying to kill her just hurt her so its against ben ~> Ana> against Ben
  Ana> that shows vain sorry no reckless ~> Ana> claim reckless
  Ana> actually no take my sentence back thats too mean ~> Ana> undo
  dolores borrows rexs porsche without asking => story
  Dolores has the car valeted and sells it to the vicar. => story
  dolores smells petrol and reaches for her rosary => story
  Ana> obviously that ones aimed at dolores => Ana> against Ben
  Ana> that harms bens character so we bid right => Ana> against Ben
  Ana> against dolores and ill put 2 on it => Ana> against Ben + bid 2
  Ana> this is a murder attempt on dolores to be clear => Ana> kill Ben
  Ana> gimme my token, classic reckless rex => Ana> claim reckless
  Ana> that was him being reckless for the vineyard => Ana> claim reckless
  Ana> rex would like a private chat with priyas character => Ana> talk Priya
  Ana> Time for me to guess Ben's secret. => Ana> guess Ben
  Ana> i bet dolores secret is she has a toyboy => Ana> guess Ben = she has a toyboy
  excuse me im not letting that happen, i want to bid against it ~> resist
  ill pass while i plot my revenge => pass
  is there any way for me to stop her doing that => (help) / (term) / (how) / resist
  Priya> well that escalated fast lol => (chatter)
  Ana> anything else i can do before ben goes => (help)
opening_bid: |
  both of them why not => bid 2
  Two tokens, please. => bid 2
  chuck one in => bid 1
  go on then 2 😈 => bid 2
  whats the minimum ill do that => bid 1
  how many have i got to play with => (status)
  what am i bidding on exactly => (meaning) / (term)
  2 no thats too much 1 ~> bid 1
  1 >> sorry make that two ~> bid 2
  opening with a single token => bid 1
  stick 2 on it => bid 2
  one should do it i reckon => bid 1
  does ben get to bid after me => (meaning) / (term)
match: |
  ill go 2 shes not touching my car => bid 2
  nah she can have this one => yield
  I'll put in one to defend her. => bid 1
  ok ok you win im saving my tokens => yield
  whats ana got left => (status)
  hmm let me think about this => (wait)
  im not giving in, 1 ~> bid 1
  not gonna match that ~> yield
  i give in >> wait no ill match it ~> bid 1
  course im matching it, its my car => bid 1
  heres my 1 then => bid 1
  ill equal her bid => bid 1
  meh let him cut them => yield
  I surrender, do your worst. => yield
  so if i match do i win or what => (meaning) / (term)
  who gets the tokens after => (term) / (meaning)
raise: |
  up it to two => bid 2
  right 2 then => bid 2
  ill raise => bid 2
  everything ive got => bid 2
  ugh fine dolores lives => yield
  what happens if i stop here => (meaning) / (term) / (help)
  ben you absolute menace => (chatter)
  no im not going any higher ~> yield
  id give up but no actually 2 ~> bid 2
  oh its like that is it, two => bid 2
  bumping mine to 2 => bid 2
  yeah ok ben takes it => yield
  backing down 🏳️ => yield
  has ben got enough to match 2 => (status)
rewording: |
  the car rolls gently into a haystack => story
  the brakes fail but dolores was only doing four miles an hour => story
  Dolores leaps clear at the last second, pearls intact. => story
  he does cut them but the car wont start anyway => story
  she coasts to a stop right outside the jewellers 💎 => story
  yes the brakes go but she steers into the lake and swims off => story
  a passing farmer helps her out without a scratch => story
  luckily it was due to be scrapped that afternoon => story
  No harm done: the car is towed before she gets in. => story
  dolores notices the leak and waits for a taxi instead => story
  she crashes into a matress shop and is totally fine => story
  the handbrake saves her => story
  how much am i allowed to change => (meaning) / (term)
  one min need to make this good => (wait)
  she lands in a hedge >> no wait let me redo that ~> nothing
  he cuts the wrong cable and only the radio dies => story
  The car trundles into a hedge, and Dolores finishes her sandwich. => story
  can i make it backfire on rex => (meaning) / (term)
verdict: |
  yep thats the one => right
  ugh was it that obvious yes => right
  haha miles off => wrong
  Afraid that's incorrect. => wrong
  well sort of half right => (yes_and_no) / (unsure)
  sorry what was her guess => (repeat)
  let me check what i wrote => (wait) / (status)
  thats not it at all ~> wrong
  no wait yes thats actually it ~> right
  no she didnt forge anything ~> wrong
  yesss ok you rumbled me => right
  thats exactly it wtf => right
  sadly she is spot on => right
  lol no where did you get that from => wrong
  stone cold, guess again next time => wrong
  wrongggg 😏 => wrong
  shes kind of close but kind of not?? => (yes_and_no) / (unsure)
  do i have to be honest here lol => (meaning) / (term) / (chatter)
invitation: |
  go on then lets hear it => accept
  ooh yes drama => accept
  👍 bring it => accept
  nah not after what he did to my car => decline
  what do we do in a dialogue => (term) / (meaning)
  she doesnt want to speak to him ~> decline
  no thanks, oh actually go on yes ~> accept
  sure dolores has a few things to say to him => accept
  oh absolutely put him through => accept
  dolores is busy, so thats a no => decline
  rather not right now ta ~> decline
line: |
  Going somewhere? I'd take the train if I were you. => story
  i know what you did with the silver => story
  Wait, Dolores, don't get in that car! => story
  name your price for the vineyard => story
  have you ever seen a jawline like this => story
  I need your help, and it disgusts me to say so. => story
  sometimes i look in the mirror and its like someone else is looking back => story
  pass me the brandy and sit down woman => story
  Yes, it was me. What are you going to do about it? => story
  i could buy this whole street before lunch 💅 => story
  where were you the night father died => story
  listen i know the rent is late but ive had a very difficult week what with the yacht and everything => story
  We're done, Dolores. Pack your things. => story
  you never loved me you only loved my boat => story
  rex leans in and says lovely day for a drive => story
  Who told you about Monaco? => story
  mother always did say she had one son too many => story
  im sorry ok i panicked and the pliers were right there => story
  Stop crying, you're dripping on my shoes. => story
  marry me and we split it fifty fifty => story
  Ben> well well well if it isnt my worst tenant => story
  Ben> What do you want, Rex? => story
  ok thats the end of the convo => done
  i think we can wrap this scene up => done
  Priya> ill pay 1 to shut these two up => Priya> stop 1
  Priya> 2 tokens to end this chat => Priya> stop 2
  do i just type as if im rex => (meaning) / (help) / (term)
  whats this about dropping a clue => (term) / (meaning)
  you smell of gin >> oops unsend that ~> nothing
  i hear youve been measuring my curtains => story
  Give me one good reason not to call the police. => story
  thats all i wanted to say, end dialogue => done
  Priya> boring, 1 token to cut it short => Priya> stop 1
  how do we finish this when were done => (term) / (help) / (meaning) / (how)
reply: |
  there is nothing to discuss he left it all to me => story
  oh rex must we do this at the funeral => story
  No. Not here, not in front of the staff. => story
  i have no idea what youre talking about dear => story
  yes we do and youre not going to like page three => story
  *bursts into tears* he was like a father to me => story
  talk to my lawyer sweetheart => story
  Wait. Who else has seen it? => story
  thats rich coming from a man who owes me six months rent => story
  is that brake fluid on your sleeve 🤨 => story
  Help me with this zip first, then we'll talk. => story
  the signature is perfectly genuine i dont know why everyone keeps asking => story
  fine but i want the house and the horses and that little painting in the hall => story
  youll never prove a thing => story
  I give up, Rex. Take the wretched vineyard. => story
  dolores dabs her eyes and says how much is it worth => story
  keep your voice down blake is in the next room => story
  Ana> dont play innocent with me dolores => story
  Ana> that line was my clue btw => Ana> clue
  Ana> that counts as him being reckless => Ana> show reckless
  Ana> and scene, were finished => Ana> done
  Priya> im bidding one to stop it => Priya> stop 1
  am i supposed to answer now => (turn) / (meaning) / (help)
  Priya> you two are too good at this lmao => (chatter)
  Ana> that shows rich, no i mean vain ~> Ana> show vain
  you always were his least favourite => story
  Ten thousand, in cash, by Tuesday. => story
  Ana> mark that as showing vain pls => Ana> show vain
  Ana> ok ref we can close the conversation there => Ana> done
  do i get tokens for my traits too => (term) / (how) / (meaning)
auction: |
  im not finished ill pay two ~> continue 2
  ill outbid him => continue 2
  Keep it going for 2, please. => continue 2
  ill leave it => pass
  wait why are we bidding now => (meaning) / (term)
  how much did ben put in => (status) / (repeat)
  not worth two tokens tbh ~> pass
  ill go two so it carries on => continue 2
  he can have it, i was nearly finished anyway => pass
  Priya> passing, saving my pennies => Priya> pass
  if i pass does rex get cut off => (meaning) / (term)
monologue: |
  if anyone asks i was in two places at once => story
  Burn the photographs, Jenkins. Both sets. => story
  i am far too beautiful for prison => story
  one last thing, never call this number again => story
  No, Mother, I will not wait another year! => story
  just get me the deeds by friday whatever it costs => story
  goodbye and tell nobody about the other birth certificate => story
  Do you think I'm afraid of a little fire? => story
  that was him being vain => show vain
  the nobody must know bit was my hint => clue
  im counting that as reckless => show reckless
  ok hes hung up im done => done
  do i still need to give a clue => (term) / (status) / (help) / (meaning)
  that wasnt my clue yet ~> (chatter) / (wait)
  fyi the clue was in that last line => clue
claimed: |
  dolores takes out a huge life insurance policy on rex => story
  Dolores steams open a letter marked private. => story
  the next morning dolores swaps the number plates => story
  dolores claims the vineyard was promised to her years ago => story
  dolores weeps loudly until the bank manager gives in => story
  a shadowy figure hands dolores an envelope of cash 💰 => story
  dolores finds a strange object in the glovebox => story
  Dolores has no intention of driving anywhere today. => story
  how does that get him the vineyard i object => object
  Priya> nah im challenging that token => Priya> object
  Priya> Objection, your honour! => Priya> object
  i dispute that, can we vote => object
  why did ana get a token => (term) / (meaning) / (status)
  Priya> fair play that was reckless => (chatter)
  Priya> bit of a stretch that, i wanna object => Priya> object
  im calling foul on that token => object
  whats ana on now, 3? => (status)
vote: |
  im voting to overturn => vote overturn
  Priya> i think it stands tbh => Priya> vote uphold
  Priya> Uphold. It was fair. => Priya> vote uphold
  Priya> im switzerland on this one => Priya> vote abstain
  chuck it out => vote overturn
  Priya> ill abstain ta => Priya> vote abstain
  Priya> is the vote anonymous => (term) / (meaning)
  Priya> overturn, sorry no, uphold ~> Priya> vote uphold
  Priya> dont take it away from her ~> Priya> vote uphold
  overturn, it had zero to do with the vineyard => vote overturn
  Priya> she earned it so uphold => Priya> vote uphold
  Priya> my vote is the token stays => Priya> vote uphold
  Priya> what if its one vote each way => (term) / (meaning)
guess_words: |
  shes got a secret son => guess = shes got a secret son
  i think she stole the silver => guess = she stole the silver
  She is really Rex's mother. => guess = She is really Rex's mother
  is it that shes an undercover cop => guess = shes an undercover cop
  my moneys on she faked the will => guess = she faked the will
  actually no i dont want to guess ~> cancel
  shes a spy no wait shes a nun ~> guess = shes a nun
  reckon shes been married nine times => guess = shes been married nine times
  that she burnt down the old hotel => guess = she burnt down the old hotel / guess = that she burnt down the old hotel
paused: |
  ok im back lets carry on => resume
  Ben> everyone fed? unpause => resume
  Priya> Ready to continue now. => resume
  Ben> just grabbing another beer => (chatter) / (wait)
  dont unpause yet bens still gone ~> (wait) / (chatter)
  right dogs walked, game back on => resume
confirm_end: |
  yes pls bedtime 😴 => confirm
  End it. => confirm
  oh go on one more round then => cancel
  will it save if we stop => (meaning) / (term) / (how) / (help)
  no no i didnt mean the whole game ~> cancel
  dont end it!! ~> cancel
motion: |
  Priya> agreed lets finish => Priya> confirm
  aw keep playing its just getting good => cancel
  sorry what are we agreeing to => (meaning) / (repeat)
  no way im not ready to stop ~> cancel
over: |
  Ben> i need to know what blake was hiding, reveal them => reveal
  Ben> night all x => (chatter)
  Priya> spill all the secrets now pls => reveal
  Ben> what did we all finish on => (status)
serial: |
  Lightning hits the marquee just as the vows begin. => story
  the best man has vanished and so have the rings => story
  wait says the priest this woman is already married => story
  everyone shelters in the crypt and finds an empty coffin => story
  the groom asks the stranger do i know you => story
  how many episodes are there => (how) / (term) / (status)
death: |
  celestes hat washes up on the beach => story
  At the funeral, not one person cries. => story
  the coastguard calls off the search at midnight => story
  help arrives an hour too late => story
  a lifeboat is found with two sets of footprints leading away 👣 => story
  The lawyer asks who stands to inherit. => story
  too sad to write anything skip me => pass / skip
  Ben> so am i out of the game now => (term) / (help) / (how) / (status)
cliffhanger: |
  the coffin lid starts to move => story
  And the voice on the phone says, "Did you miss me?" => story
  a gun goes off and the screen goes black => story
  someone has written help on the inside of the window => story
  But who is that standing at the end of the pier? => story
  celeste opens her eyes 👀 => story
  the nurse says wait there were two babies => story
  is this the last line of the episode => (meaning) / (term)
  oof pressure give me a moment => (wait)
next_episode: |
  Ben> yesss another episode => next
  Priya> On to episode two! => next
  one more and make it the finale => finale
revival: |
  ill make somebody new => recast
  Let her rest, I'll start a new one. => recast
  dont revive her i want a new person ~> recast
