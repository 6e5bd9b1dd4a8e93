# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> ooh is there room for one more => join
  Dev> Good evening, I should like to take part if I may. => join
  Dev> i want participate also please => join
  Dev> kids are finally down, count me in => join
  ok thats all of us lets get this show going => start
  we can to start now => start
  bet lets run it => start
  so ben just added me to this chat, how do u play => (how)
  Roughly how long will this go on for? I have choir at eight. => (how)
  hiii sorry just got in from work => (chatter)
  dont start just yet im still making toast ~> (wait) / (chatter)
  Dev> my roommate said i have to play so sign me up => join
  nobody else is coming so might as well begin => start
  Ben> Do we need dice or anything of that sort? => (how) / (meaning)
name: |
  ok ima be Chad Wellington => name = Chad Wellington
  I think I shall be Marjorie Pym. => name = Marjorie Pym
  my personage is called Esteban => name = Esteban
  Dr Lance Fairbanks => name = Dr Lance Fairbanks
  ugh just put Linda => name = Linda
  lets go with Savannah Cross lol => name = Savannah Cross
  can i be Father Dominic => name = Father Dominic
  her name will be Ingrid => name = Ingrid
  bianca delacroix 👠 => name = bianca delacroix
  u can call me Trey => name = Trey
  too tired for this, just make me a whole character => quick
  Does it have to be a woman, as I am one? => (meaning)
  what kinda names do ppl usually use => (example) / idea
  one min the dog wants out => (wait) / (chatter)
  Gloria no wait Glenda ~> name = Glenda
  Not Harold, on reflection. Humphrey. ~> name = Humphrey
  Duck Ramsey >> omg autocorrect i meant Dirk Ramsey ~> name = Dirk Ramsey
  Paolo >> sorry is Pablo not Paolo ~> name = Pablo
  Mrs Prudence Oakley => name = Mrs Prudence Oakley
  i choose the name Katarzyna => name = Katarzyna
  dibs on Colt Maverick => name = Colt Maverick
  going with Big Tony tonight => name = Big Tony
  anything will do honestly, name him for me => stock
  so i invent a person, yes? => (meaning)
  oh god i always freeze on the name bit => (unsure) / (chatter) / (example) / idea
  Just fetching my other glasses. => (wait) / (chatter)
  Brenda >> ew no not Brenda, Bridget ~> name = Bridget
traits: |
  hes cocky flirty and broke => trait = cocky + trait = flirty + trait = broke
  I would say he is pompous, stingy and sentimental. => trait = pompous + trait = stingy + trait = sentimental
  jealous, stubborn, romantic => trait = jealous + trait = stubborn + trait = romantic
  umm petty and dramatic and clumsy i guess => trait = petty + trait = dramatic + trait = clumsy
  his character is proud, cold and ambitious => trait = proud + trait = cold + trait = ambitious
  sneaky / charming / paranoid => trait = sneaky + trait = charming + trait = paranoid
  tired grumpy forgetful => trait = tired + trait = grumpy + trait = forgetful
  lets start with ruthless and witty => trait = ruthless + trait = witty
  short tempered, two faced and good looking 😎 => trait = short tempered + trait = two faced + trait = good looking
  whatever u think is fine just fill them in => stock / quick
  sorry what is trait, i dont know this word => (term) / (meaning)
  can i get a couple examples => (example) / idea
  brave, loud and kind, no not kind, cruel ~> trait = brave + trait = loud + trait = cruel
  oops his name should be Max not Rex ~> rename = Max / change name + name = Max
  lets do spoiled, sarcastic and weirdly lucky => trait = spoiled + trait = sarcastic + trait = weirdly lucky
  Fussy, punctual and vindictive, I think. => trait = fussy + trait = punctual + trait = vindictive
  he is very simple man: lazy, hungry, sweet => trait = lazy + trait = hungry + trait = sweet
  bossy n insecure n loud => trait = bossy + trait = insecure + trait = loud
  first one is delusional => trait = delusional
  all three in one message or seperate => (meaning)
  Would tall count, or must it be his temperament? => (meaning) / (term)
  hes not shy at all, hes brash, vulgar and generous ~> trait = brash + trait = vulgar + trait = generous
last_trait: |
  and hes a coward => trait = coward / trait = a coward
  For the third, let us have gullible. => trait = gullible
  uhhh competitive => trait = competitive
  also he is impatient => trait = impatient
  stick down needy => trait = needy
  im out of words u pick the last one => stock
  wait i need another one?? => (meaning) / (help) / (status)
  honest. lol no, dishonest ~> trait = dishonest
  boring >> actually make that mysterious ~> trait = mysterious
  ill round it off with spiteful => trait = spiteful
  third can be overconfident => trait = overconfident
  which two did i say already => (status)
goal: |
  His great ambition is to own the golf club. => goal = own the golf club / goal = to own the golf club
  basically hes tryna get famous => goal = get famous / goal = to get famous
  he want find his real mother => goal = find his real mother
  to get eight hours of sleep => goal = to get eight hours of sleep / goal = get eight hours of sleep
  revenge on the whole town 😈 => goal = revenge on the whole town / goal = revenge on the whole town 😈
  probably inherit the hotel => goal = inherit the hotel
  help his sister escape from prison => goal = help his sister escape from prison
  eh surprise me with this one => stock
  like a life goal or just for this episode => (meaning)
  Bear with me, I am having a think. => (wait)
  i really dont know what hed want => (unsure) / (example) / idea
  buy the hospital, no wait, sell the hospital ~> goal = sell the hospital
  become a judge >> hm no delete that i have a better one ~> nothing / goal = become a judge + change goal
  all he wants is to beat his dad at golf => goal = beat his dad at golf / goal = to beat his dad at golf
  To be elected to the parish council. => goal = To be elected to the parish council / goal = be elected to the parish council
  his objective is marry with a princess => goal = marry with a princess
  goal is get the casino back => goal = get the casino back
  does everyone get to know my goal => (meaning) / (term)
  throw me some ideas for goals => (example) / idea
secret: |
  ok so his secret is he cant read => secret = he cant read
  He set fire to the old boathouse. => secret = He set fire to the old boathouse.
  dont tell anyone but he poisoned his uncle => secret = he poisoned his uncle
  the secret is that he is not real doctor => secret = he is not real doctor
  hes been stealing from the church fund => secret = hes been stealing from the church fund
  he faked his own death in 2009 🤫 => secret = he faked his own death in 2009 / secret = he faked his own death in 2009 🤫
  I have jotted it down on my notepad, thank you. => ready
  can u just come up w one for me => stock
  will the others see what i type here => (meaning)
  what sort of thing makes a good secret => (example) / idea / (meaning)
  ooh this is the fun bit => (chatter)
  he has a son, sorry i mean he has a daughter ~> secret = he has a daughter
  he is a thief >> no wait his secret is he is a bigamist ~> secret = he is a bigamist
  secretly hes terrified of grapes => secret = hes terrified of grapes / secret = secretly hes terrified of grapes
  My secret is that he was never legally divorced. => secret = he was never legally divorced
  all his money is from lottery ticket he stole => secret = all his money is from lottery ticket he stole
  wrote it on the back of an envelope, good to go => ready
  hold on i want this to be juicy => (wait)
  what happens if somebody figures it out => (meaning) / (term) / (how)
link: |
  Dolores is his former piano teacher. => link = former piano teacher / link = his former piano teacher
  i am the neighbour of him => link = neighbour
  lets make her his boss lol => link = boss / link = his boss
  half sister maybe => link = half sister
  theyre business partners => link = business partners
  dont mind, you decide how they know each other => stock
  link like how theyre related? => (meaning) / (term)
  his cousin or no his godmother ~> link = godmother / link = his godmother
  his nurse >> sorry not nurse, his dentist ~> link = dentist / link = his dentist
  shes his parole officer 😂 => link = parole officer / link = his parole officer
  I shall be his housekeeper. => link = housekeeper / link = his housekeeper
  uh college roommate => link = college roommate
  must be family or can be friend also => (meaning)
opening: |
  rex is hungover in the back of a limo wearing someone elses shoes => story
  Rex Sterling, tanned and untroubled, surveys the vines from his balcony. => story
  rex is in the airport and he is very angry because nobody came for him => story
  so rex is at the gym checking himself out in every mirror => story
  we meet rex stuck in traffic and late for his own engagement party => story
  Rex is waiting, not at all patiently, outside the solicitor's office. => story
  hi im rex and im feeling fantastic here at the casino 🎰 => story
  rex wakes up in hospital with no idea how he got there => story
  its raining and rex is stood at his fathers grave smiling => story
  can someone else kick off, ill pass => pass
  before we get going can i redo my goal => change goal
  do i just describe where he is => (meaning)
  Might I see a sample sentence first? => (example) / idea
  omg blake sounds like my actual lawyer => (chatter)
  Rex is in the bath. >> no hang on take that off ill do a better one ~> nothing
  rex is on a sunbed yelling at his accountant => story
  Here is Rex, fifty and furious, locked out of his own house. => story
  rex feels nervous, he is sitting in the office of the notary => story
  rex rolls up to the vineyard in a gold convertible feeling himself => story
  oh we're starting? is it me first => (turn)
  just one sentence?? => (meaning)
sentence: |
  rex sneaks into the study and swaps the will for a takeaway menu => story
  Rex, having passed a sleepless night, resolves to sell the Bentley. => story
  a woman in a red coat gets out of a taxi and asks for rex by his old name => story
  rex go to the bank but the manager say him there is no more money => story
  meanwhile blake is live streaming from the funeral 💀 => story
  dolores finds a baby on the doorstep with a note that says help => story
  The vicar waits at the altar, but nobody comes. => story
  rex lowkey starts flirting with the wine inspector => story
  then the phone rings and its the hospital => story
  rex cant remember where he parked the horse => story
  Who could have left the cellar door open, Rex wonders? => story
  i storm into the boardroom and throw my keys on the table => story
  rex bids half a million on a painting of himself => story
  turns out the gardener has been recording everything => story
  Rex passes Dolores on the stairs and pretends not to know her. => story
  rex trys to bribe the judge with a crate of bad merlot => story
  no one notices when rex slips the ring in his pocket => story
  in the night somebody put fire to the vineyard and rex only watches => story
  the dna results come back and rex faints into the buffet => story
  rex begs blake for help but blake is having a nap => story
  "Wait for me," Rex cries, as the ferry pulls away. => story
  rex gives up drinking for almost an entire afternoon => story
  plot twist the butler owns the whole estate => story
  a storm knocks out the power and when it comes back the necklace is gone => story
  rex tells the reporters that he has no comment and then talks for an hour => story
  It is Rex's turn to make a speech, and he has been at the sherry. => story
  rex crashes his jetski into the charity regatta 😭 => story
  the police arrive and want to know who owns the yacht => story
  rex makes a dinner very romantic for the daughter of the mayor => story
  after three days of silence rex finally opens the letter from argentina => story
  rex skips the meeting and goes to get his teeth whitened => story
  blake guesses the safe code on the first try => story
  Sorry is not a word that Rex has ever had occasion to use. => story
  rex hides in the wardrobe and holds his breath => story
  everyone stops dancing when the ex wife walks in => story
  rex doesnt sign the papers, he eats them => story
  cut to rex digging a hole behind the barn at 3am => story
  i got nothing this round go ahead ben => pass
  I shall sit this turn out, thank you. => pass
  babys crying just pass me => pass
  this time i dont write, next person => pass
  can we put the game on hold for ten mins, bath time => pause
  Ben> Could we pause, please? There is somebody at the door. => pause
  guys im falling asleep can we end the game here => end
  Priya> gotta bounce yall, keep going without me => away
  Dev> hey just saw this is it too late to jump in => join
  rex got the vineyard so my new goal is to run for senate => goal = run for senate / goal = to run for senate
  can u rename my guy to Rexford => rename = Rexford
  Priya> can we keep car crashes out of it please => limit = car crashes
  oh is it me now => (turn)
  Priya> Have I missed my turn? => (turn)
  how many coins i have => (status)
  what were my traits again lol => (status)
  Ben> so whos winning at this point => (status)
  what are the tokens actually for => (term) / (how)
  how does anyone win this thing => (how) / (term)
  ok what am i allowed to do on my go => (help) / (meaning)
  hold on typing w one hand => (wait)
  brain is mush, give me an idea => (example) / idea
  Priya> this is better than anything on netflix => (chatter)
  Ben> My granddaughter has just shown me how to do these 🙂 => (chatter)
  sorry i was away from phone, please say again the last => (repeat)
  Rex buys a racehorse. >> wait no scrap that i thought of something better ~> nothing
  rex walks in to the >> oops hit send too early, undo ~> nothing
  Rex leaves town. >> Please disregard that last sentence. ~> nothing
  pass >> no wait i dont wanna pass ~> nothing
  rex hires an actor to pretend to be his therapist => story
  The bank manager, a patient man, has finally had enough. => story
  rex finds out the vineyard is built on an old cemetery => story
  rex buy all the newspapers so nobody can read the scandal => story
  somebody has left a wet footprint in the locked library => story
  rex ghosts his fiancee and flies to vegas => story
  rex pauses at the mirror and forgets why he came upstairs => story
  Help arrives in the unlikely shape of Aunt Mildred. => story
  rex offers the foreman double to go on strike => story
  at the school play rex sees a kid with his exact nose => story
  the harvest fails and the whole village blames rex => story
  rex asks the fortune teller what happens next and she just laughs => story
  i sell my watch to pay the private detective => story
  No sooner has Rex sat down than the chandelier begins to sway. => story
  rex wakes up married and doesnt know to who => story
  rex gets a text that says i know what u did 📱 => story
  a helicopter lands on teh lawn and out steps his mother => story
  rex promise to stop the lies but he cross the fingers => story
  honestly just move on to ben i cant think => pass
  Nothing to add on this occasion. I pass. => pass
  gonna take a pass on this one chief => pass
  Priya> freeze the game a sec my ubers calling => pause
  Ben> I am afraid I must leave you all. Do play on. => away
  Dev> hello i am friend of priya, can i enter to the game => join
  Ben> off limits: anything with sick kids => limit = anything with sick kids / limit = sick kids
  I think it is time that we ended the game. => end
  Priya> lost track, is it ana or ben now => (turn)
  Ben> what was anas guy trying to do again => (status)
  Priya> How many tokens has each of us got? => (status)
  can i write about other peoples characters or just mine => (meaning) / (how) / (help)
  what does it mean exposed => (term)
  Ben> how much longer is this, i have a lab report due => (how) / (status)
  Do not rush me, I type with one finger. => (wait)
  Priya> anyone else eating cereal for dinner => (chatter)
  Ben> phone at 4% if i vanish thats why => (chatter)
  hmm i have no clue where to take this => (unsure) / (example) / idea
  Rex joins a cult. >> ok no thats dumb, take it out ~> nothing
  rex kiss the nun >> sorry is mistake, please remove ~> nothing
told: |
  Ana> and yeah thats aimed at dolores obviously => against Ben
  Ana> That is intended as an attack on Ben's character. => against Ben
  Ana> this is contra dolores => against Ben
  Ana> i wanna start a contest with ben over that => against Ben
  Ana> going after dolores with 2 tokens => against Ben + bid 2
  Ana> thats agaisnt ben, ill put 1 on it => against Ben + bid 1
  Ana> this is meant to kill her btw => kill Ben
  Ana> i want dolores dead from that 🔪 => kill Ben
  Ana> that just involves dolores, no harm done => with Ben
  Ana> that was pretty reckless so gimme my token => claim reckless
  Ana> I believe that demonstrates his recklessness. => claim reckless
  Ana> i take the point for reckless => claim reckless
  Ana> counting that as vain => claim vain
  Ana> i wanna do a scene with dolores now => talk Ben
  Ana> May Rex have a word with Blake? => talk Priya
  Ana> id like a dialogue with some side character like the mechanic => dialogue
  Ana> i bet dolores secret is that she killed her husband => guess Ben = she killed her husband
  Ana> My guess about Blake is that he is not a real lawyer. => guess Priya = he is not a real lawyer
  Ana> ooh i think i know bens secret can i guess => guess Ben
  hey thats my character i wanna fight that => resist
  um excuse me i am contesting this => resist / object
  Priya> i object to that sentence, hes meant to be on a yacht => object
  dolores takes the bus that day because she had a funny feeling => story
  Dolores, who misses nothing, has watched it all from the pantry window. => story
  dolores cry very much and calls to her lawyer => story
  dolores screams for help all the way down the hill => story
  the mechanic finds a cufflink with an R on it under the car => story
  dolores decides two can play at that game and buys rat poison => story
  Dolores cannot stop, so she aims for Rex's conservatory. => story
  next morning dolores doubles his rent => story
  dolores turns blake against rex with one phone call => story
  little does he know she sold that car on tuesday => story
  dolores claims the insurance and books a cruise => story
  Priya> BRO not the brakes 😭😭 => (chatter)
  wow ana i thought we were friends => (chatter)
  Ana> how does guessing someones secret work => (term) / (how)
  Ana> do i need to do anything else or is that it => (help) / (turn)
  Priya> What exactly is a contest? => (term)
  Ana> claim rich, sorry no, reckless ~> claim reckless
  Ana> im not trying to kill her its just against her ~> against Ben
  Ana> i want to talk with dolores, no sorry, with blake ~> talk Priya
  Ana> against priya >> whoops wrong person i meant ben ~> against Ben
  Ana> actually no thats too mean, take my sentence back ~> undo
  Ana> yes this is a hit on dolores, open the bidding => against Ben
  Ana> Dolores is the target, naturally. => against Ben
  Ana> ben thats against you sorry not sorry => against Ben
  Ana> im going for the kill on bens character => kill Ben
  Ana> reckless af, token pls => claim reckless
  Ana> May I claim a token for recklessness? => claim reckless
  Ana> this show that he is reckless => claim reckless
  Ana> ill take a token for rich => claim rich
  Ana> put me in a convo with blake => talk Priya
  Ana> i invite dolores for a dialogue => talk Ben
  Ana> guessing priya, blake is secretly a prince => guess Priya = blake is secretly a prince
  Ana> I should like to hazard a guess at the secret of Dolores. => guess Ben
  im not letting that happen to dolores, i want a contest ~> resist
  I wish to defend Dolores against that. => resist
  skip me, someones having a nightmare upstairs => pass / skip
  dolores survives and shows up to brunch in a neck brace => story
  Dolores telephones the police and asks, sweetly, for Inspector Budd. => story
  dolores goes through rexs bins and finds two passports => story
  dolores dont say nothing but she prepare her revenge => story
  the car wont stop and dolores is still doing her lipstick => story
  dolores waits behind the curtain with a frying pan => story
  dolores posts the doorbell footage and it goes viral => story
  Was it an accident? Dolores thinks not. => story
  dolores fakes amnesia to get a private room => story
  through her tears dolores asks how much the car was insured for => story
  wait can she just do that to me => (meaning) / (help) / (term) / (how)
  so is it my sentence now or is ana still going => (turn)
  Priya> Good heavens, that escalated quickly. => (chatter)
  Ana> hehe sorry ben => (chatter)
  Ana> how do i earn a token off this => (term) / (help) / (how)
  give me moment, i am translating => (wait)
  Ana> kill dolores, well no, just against her ~> against Ben
  Ana> claim vain >> ugh no i meant reckless ~> claim reckless
opening_bid: |
  ill start low with 1 => bid 1
  A single token, please. => bid 1
  i put two => bid 2
  uh lets do one for now => bid 1
  smallest i can get away with => bid 1
  do i get them back if i lose => (term) / (meaning) / (how)
  how many does ben have tho => (status)
  1 no screw it 2 ~> bid 2
  bid 2 >> sorry fat fingers i meant 1 ~> bid 1
  not both, just the one ~> bid 1
  im putting up both my tokens => bid 2
  Let us begin modestly, with one. => bid 1
  one coin only => bid 1
  ill risk 2 why not => bid 2
  is 1 the least i can do => (meaning) / (term)
match: |
  oh im matching that for sure => bid 1
  I will see her one token. => bid 1
  i pay the same => bid 1
  one from me too => bid 1
  ill do 2 just to be annoying => bid 2
  mtach => bid 1
  yep ill match, dolores is going nowhere => bid 1
  I surrender, with as much grace as I can muster. => yield
  saving my tokens, go ahead and crash the car => yield
  ok you win ana 🏳️ => yield
  what happens to dolores if i give in => (meaning) / (term)
  do i have to go higher or is the same enough => (meaning) / (term)
  hmmm lemme think abt this => (wait)
  nah not worth a token ~> yield
  i give in. actually no i dont, match ~> bid 1
  i dont want to pay nothing, she can win ~> yield
  match >> wait no i meant to give in ~> yield
  same as ana => bid 1
  heck yeah i match => bid 1
  I shall defend her with one token. => bid 1
  take both, shes worth it => bid 2
  cba fighting it, ana wins => yield
  ok i give up, is too expensive => yield
  Priya> oooh its getting spicy 🌶️ => (chatter)
  sorry how much did she bid => (repeat) / (status)
  2, no hang on i only need 1 ~> bid 1
raise: |
  fine 2 then => bid 2
  I shall go one better. => bid 2
  i go up to two tokens => bid 2
  throw my other one in too => bid 2
  too rich for me im out => yield
  ok ok she lives, i fold => yield
  Very well, Ben may have this one. => yield
  wait we tied so why is it asking me again => (meaning) / (term)
  how much do i have left to bid with => (status)
  raise, hmm no, i give up ~> yield
  ugh ben. ok two => bid 2
  raising to 2 and thats everything i own => bid 2
  ill leave it there, he can win => yield
  hmm is it worth it, one sec => (wait)
  no more from me, i cant justify it ~> yield
rewording: |
  Dolores notices the puddle of brake fluid and calls a taxi instead. => story
  he cuts the wrong wire and now her radio only plays jazz => story
  the car dont start so nothing happen to her => story
  yes the brakes go but she was only doing 4mph in the car park => story
  dolores yanks the handbrake and drifts into a perfect parking spot 😎 => story
  a passing farmer helps her out of the ditch without a scratch => story
  she waits till the last second and jumps into the lake => story
  can you show how it should look like => (example) / idea
  She hits a hedge. >> no let me redo that ~> nothing
  the brakes go but the car runs out of gas at the top of the hill => story
  It is the gardener's old van that Rex has tampered with, and it has no engine. => story
  she crash in a shop of mattresses and is fine => story
  dolores coasts to a stop right outside the police station => story
  does the brake thing still have to happen => (meaning)
verdict: |
  omg HOW yes => right
  I am afraid that is quite correct. => right
  yes she has guessed it => right
  damn u got me => right
  yeahh busted 🙈 => right
  spot on annoyingly => right
  thats literally word for word what i wrote => right
  lol nope nice try => wrong
  Quite mistaken, I am happy to say. => wrong
  is false => wrong
  ice cold ana => wrong
  wrnog => wrong
  well yes and no really => (yes_and_no) / (unsure)
  hmm hard to say if that counts => (unsure)
  hang on let me check what i put => (wait)
  Sorry, what was it that Ana guessed? => (repeat)
  no. ok fine yes shes right ~> right
  thats not her secret at all ~> wrong
  cant deny it ~> right
  right, oops i mean wrong ~> wrong
  Guilty as charged. Well done, Ana. => right
  unfortunately yes is true => right
  correct and im furious => right
  ding ding ding we have a winner => right
  nahhh keep guessing => wrong
  No, dear, nothing of the kind. => wrong
  u wish lol, wrong => wrong
  negative ghost rider => wrong
  shes sort of right and sort of not => (yes_and_no) / (unsure)
  how close does it need to be to count => (meaning) / (term)
  Priya> 👀👀 moment of truth => (chatter)
  i wish i could say no but yes ~> right
  she didnt get it, not remotely ~> wrong
invitation: |
  oh yeah lets hear what he has to say => accept
  ok i accept the conversation => accept
  im down 👍 => accept
  after he cut my brakes?? no thanks => decline
  Another time, perhaps. => decline
  gonna leave him on read => decline
  sure, actually no i cant be bothered ~> decline
  i dont mind talking to him ~> accept
  By all means, show him in. => accept
  yeah ok ill chat w rex => accept
  yes with pleasure => accept
  hard pass on talking to that man => decline
  what am i signing up for if i accept => (meaning) / (term)
  no dialogue for me tonight sorry ~> decline
line: |
  dolores darling you look terrible have you been driving => story
  I suppose you think you have been very clever. => story
  listen i can explain about the car => story
  please dolores i need your help, i have nobody else => story
  Do you ever feel as if there were two of you? => story
  name your price, i could buy this whole street => story
  where were you last night and dont lie to me => story
  Wait, don't hang up, it's about your late husband. => story
  why you always look at me like i am a criminal => story
  be honest does my hair look good from this side => story
  Pass me that decanter and sit down, woman. => story
  ur gonna sign the vineyard over to me tonight or else => story
  i know what you keep in the attic dolores 👀 => story
  sorry about the rent, my money is all tied up in yachts => story
  We are finished, you and I, do you hear me? => story
  mother always said she could never tell us apart => story
  hello dolores its rex, have you got a minute => story
  ok thats the end of our convo => done
  I think we can finish the dialogue there. => done
  Priya> two tokens for stop this conversation => stop 2
  am i typing as rex now or as me => (meaning) / (help)
  what do they mean by drop a clue => (term) / (meaning)
  Priya> grabbing snacks for this one => (chatter)
  Priya> stop 2, no sorry just 1 ~> stop 1
  Give me the keys. >> oops ignore that line ~> nothing
  so about your car, funny story => story
  I have always admired you, Dolores, from a safe distance. => story
  say yes and ill make you the richest woman in the valley => story
  you think you know me but you only know half => story
  how much you want for keep the silence => story
  No, don't get up, I shan't be staying. => story
  ive jumped out of planes dolores you dont scare me => story
  ok end scene, thats all i had => done
  Priya> A token from me to bring this chat to an end. => stop 1
  how do we get out of the dialogue when were finished => (help) / (meaning) / (term)
  Ben> lol rex is such a creep => (chatter)
reply: |
  what will, i have no idea what youre talking about => story
  There is nothing to discuss, Rex. Your father was of perfectly sound mind. => story
  oh so NOW you want to talk => story
  no rex i will not give you one cent => story
  How dare you come here after what you did to my car? => story
  you are same like your father, only money money money => story
  fine but keep your voice down the maid is listening => story
  Yes, I was there when he signed it. What of it? => story
  boy you owe me six months rent dont even start => story
  wait till the police hear about this => story
  i cant do this right now rex im too upset 😢 => story
  Who told you there was a will? => story
  go on then, say what you came to say => story
  God help me, I only did it for the children. => story
  its in the safe and thats where its staying => story
  Ana> btw that was me being rich => show rich
  Ana> the will thing was my clue => clue
  Ana> That line was meant to show his vanity. => show vain
  Priya> this is dragging, i bid one to end it => stop 1
  Ana> ok were done talking, next player => done
  brb someone spilled juice everywhere => (wait) / (chatter)
  Priya> do i get to do anything while they talk => (help)
  the will says what it says sweetheart => story
  Take your feet off my table and we shall see. => story
  help yourself to a drink, youre going to need it => story
  are you calling me a liar in my own kitchen => story
  i dont know nothing about this paper i swear => story
  Stop shouting, you'll wake the lodgers. => story
  girl bye, talk to my lawyer => story
  Ana> mark that as my secret clue pls => clue
  Ana> i was being reckless there, count it => show reckless
  do i just answer in character => (meaning) / (help)
  what did rex say, it scrolled off => (repeat)
auction: |
  Two tokens to carry on, please. => continue 2
  i want continue, i give two => continue 2
  Priya> i wanna hear the rest, 2 from me => continue 2
  whatever he can stop it => pass
  wait ben can just pay to cut me off?? => (meaning) / (term)
  im not spending 2 on that ~> pass
  pass, no wait, continue for 2 ~> continue 2
  im not finished, 2 to keep going ~> continue 2
  outbidding him with 2 => continue 2
  Priya> I am happy to let it finish. => pass
  Priya> do i have to bid as well => (meaning) / (help)
monologue: |
  if they ever find the other birth certificate im ruined => story
  Look at that face, Jenkins. Have you ever seen a finer one? => story
  just put it on my card, all of it, i dont care what it costs => story
  no time to wait for the parachute, im jumping => story
  tell to my brother that he must stay hidden => story
  What have I done? What have I become? => story
  that bit counts as reckless => show reckless
  there was a hint about my secret in there => clue
  That concludes my little speech. => done
  k im all done here => done
  which traits do i still need to show => (status) / (help)
  that wasnt vain it was rich ~> show rich
  jenkins burn the photographs, the ones with both of us => story
  Nobody says no to Rex Sterling. => story
  that line was him being vain obvs => show vain
  how long have i got before it cuts me off => (status) / (meaning) / (help) / (how)
claimed: |
  no way does that get a token, objection => object
  Priya> I must protest. How does that get him the vineyard? => object
  Priya> i am not agree with this token => object
  calling bs on that claim => object
  Ana> and now i wanna guess priyas secret => guess Priya
  Ana> also rex wants a chat with dolores => talk Ben
  nothing from dolores this round => pass
  dolores has the car towed and sends rex the bill => story
  Dolores raises no objection, but she writes it all in her little book. => story
  dolores puts on her best black dress and goes to see the bishop => story
  that evening dolores changes all the locks => story
  how come she got a token for that => (term) / (how) / (meaning)
  Priya> ok fair that was p reckless => (chatter)
  Priya> nuh uh that has nothing to do with her goal, i object => object
  I challenge that token. => object
  dolores invites the whole town to dinner except rex => story
  dolores hire a detective with big moustache => story
  Priya> so ana has 3 now? => (status)
vote: |
  she earned it let her keep it => vote uphold
  Priya> I vote that the token should stand. => vote uphold
  Priya> for me is ok, uphold => vote uphold
  Priya> overturn that ish => vote overturn
  Priya> My vote is to overturn, sorry Ana. => vote overturn
  Priya> wasnt paying attention so ill sit this vote out => vote abstain
  Priya> can ana see how i voted => (meaning) / (term)
  Priya> uphold no wait overturn ~> vote overturn
  Priya> dont take it away, it was fair ~> vote uphold
  she shouldnt get a token for that ~> vote overturn
  Priya> it was reckless so yeah it counts => vote uphold
  my vote is she gives it back => vote overturn
  Priya> I would rather abstain, as they are both friends of mine. => vote abstain
  Priya> hang on rereading the sentence => (wait)
guess_words: |
  i think she burned down the old winery => guess = she burned down the old winery / guess = i think she burned down the old winery
  She was once married to the bishop. => guess = She was once married to the bishop.
  she have a child in secret => guess = she have a child in secret
  my guess is shes an undercover cop => guess = shes an undercover cop
  nvm ill save my guess for later => cancel
  actually i dont want to guess after all ~> cancel
  im gonna say she has a husband in the attic => guess = she has a husband in the attic
  shes a nun, no wait, shes an ex nun ~> guess = shes an ex nun
paused: |
  ok hes asleep, we can carry on => resume
  I am back with my tea. Shall we resume? => resume
  unpause pls => resume
  Ben> everybody is returned, continue the game => resume
  Priya> need like 2 more mins sry => (wait) / (chatter)
  dont unpause yet ben isnt back ~> (wait) / (chatter)
  crisis over lets get back to it => resume
  Ben> why did everything stop => (status) / (help) / (meaning) / (turn)
confirm_end: |
  yeah im sure, im wrecked => confirm
  Yes, please bring it to a close. => confirm
  eh on second thought lets play a bit more => cancel
  no no i only wanted a break not to end it ~> cancel
motion: |
  Ben> fine by me i have class at 8 => confirm
  Priya> I agree, it is getting rather late. => confirm
  Priya> nooo we just got started => cancel
  Ben> i prefer we continue to play => cancel
  Ben> wait what are we agreeing to => (meaning) / (repeat)
  Priya> i dont want to stop yet ~> cancel
over: |
  ok can i tell everyone my secret now => reveal
  Ben> go on show them what dolores was hiding => reveal
  Priya> so who actually won => (status)
  Thank you all, I have not laughed so much in years. => (chatter)
  Ben> gg night everyone 😴 => (chatter)
serial: |
  blake recognises the stranger and drops the wedding cake => story
  The stranger asks whether anyone here remembers the summer of 1998. => story
  the storm traps all the guests in the church til morning => story
  blake object to the marriage in front of everybody => story
  lets make this episode the last one => finale
  ill let this one go by, pass => pass
  how many episodes are there gonna be => (how) / (status) / (term)
  blake catches the bouquet and immediately sells it => story
death: |
  sebastian throws a single rose into the harbour => story
  At the funeral, Sebastian cannot help noticing that the coffin is empty. => story
  the coastguard calls off the search and sebastian orders champagne => story
  too sad to write anything, i pass 😭 => pass
  Ben> so im dead, what can i even do now => (help)
  Ana> rip celeste gone too soon => (chatter)
  sebastian moves into celestes house before the flowers have wilted => story
cliffhanger: |
  the phone rings and its celestes voice saying did you miss me => story
  Sebastian lifts the veil and gasps, for it is not the bride at all. => story
  somebody knock on the door and he has a gun => story
  the judge opens the envelope and says wait this cant be right => story
  what is meaning cliffhanger => (term) / (meaning)
  ooh pressure, gimme a sec => (wait)
  and on the security tape, very much alive, is celeste 😱 => story
next_episode: |
  one more ep lets gooo => next
  Ben> On to the next instalment, please. => next
  do we keep our tokens for the next one => (meaning) / (term) / (how)
revival: |
  guess ill make a new person then => recast
  I should like a fresh character, please. => recast
  why cant i bring her back => (meaning) / (term) / (help)
  dont revive her, ill be somebody else ~> recast
