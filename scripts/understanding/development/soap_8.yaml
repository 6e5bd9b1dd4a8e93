# Model-labelled chatty lines, written without trying them on the referee.
lobby: |
  Dev> kids are finally asleep so im in => join
  Dev> Hello, it's Dev. I'd like to play too, please. => join
  thats everyone, lets get this show on the road => start
  ok go go go before ben wanders off again => start
  We're all set, you can begin. => start
  so is this like dnd or what, how does it work => (how)
  Priya> roughly how long does it take, im up at 6 => (how)
  Ben> who changed the group pic 😂 => (chatter)
  dont start yet im still on the stairs ~> (wait) / (chatter)
name: |
  ill go with Chad Montgomery => name = Chad Montgomery
  Crystal Devereaux 💅 => name = Crystal Devereaux
  My character is called Lady Philippa Crane. => name = Lady Philippa Crane
  ummm how about Rocco => name = Rocco
  Ben> put me down as Dr Lance Harding => name = Dr Lance Harding
  Priya> her names Jacinta => name = Jacinta
  big tony => name = big tony
  haha ok i wanna be Savannah St Clair => name = Savannah St Clair
  Ben> lets call him Duncan, after my old boss => name = Duncan
  im rubbish at names you choose one => stock
  Priya> just make me a whole character im feeding the baby => quick
  Ben> can i see an example first => (example) / idea
  one sec finding my glasses => (wait)
  Priya> why is my phone on 4% already => (chatter)
  Brenda no actually Brandi ~> name = Brandi
  Margot >> oops autocorrect, i meant Marco ~> name = Marco
  Ben> not Steve thats boring, Esteban ~> name = Esteban
  i shall be known as Octavia Blaze => name = Octavia Blaze
  Priya> Desmond Pike will do => name = Desmond Pike
  Ben> are we all answering this at once or one by one => (turn) / (meaning) / (help) / (how)
  Priya> im gonna play a nun called Sister Agnes => name = Sister Agnes
traits: |
  jealous charming and broke => trait = jealous + trait = charming + trait = broke
  hes sneaky, petty and really handsome => trait = sneaky + trait = petty + trait = really handsome / trait = sneaky + trait = petty + trait = handsome
  I would say ruthless, witty, and sentimental. => trait = ruthless + trait = witty + trait = sentimental
  paranoid bossy dramatic => trait = paranoid + trait = bossy + trait = dramatic
  ok so hes stubborn for starters => trait = stubborn
  lets do cowardly + generous + rude => trait = cowardly + trait = generous + trait = rude
  smooth talking, impatient, gulible lol => trait = smooth talking + trait = impatient + trait = gulible
  shy and vengeful, still thinking about the third => trait = shy + trait = vengeful
  surprise me with these => stock
  traits as in personality or looks => (meaning) / (term)
  what kinda thing are you after, gimme a for instance => (example) / idea / (meaning)
  brave, sly and kind, no not kind, cruel ~> trait = brave + trait = sly + trait = cruel
  Ben> Gary >> sorry make that Garrett ~> name = Garrett
  well hes definitely possessive, also tacky and lucky => trait = possessive + trait = tacky + trait = lucky
  grumpy, secretive, romantic 🌹 => trait = grumpy + trait = secretive + trait = romantic
  Ben> lol ana youre just describing your ex => (chatter)
  can they all be horrible ones => (meaning) / (help)
  not clever, more like cunning, plus loud and needy ~> trait = cunning + trait = loud + trait = needy
last_trait: |
  oh and hes a sore loser => trait = a sore loser / trait = sore loser / trait = hes a sore loser
  last one can be forgetful => trait = forgetful
  clingy 😭 => trait = clingy
  Let's add "competitive". => trait = competitive
  out of ideas, fill the last one in for me => stock
  how many more do u need => (help) / (meaning) / (repeat) / (status)
  messy, wait no, obsessive ~> trait = obsessive
  boring >> actually change that to devious ~> trait = devious
goal: |
  he wants to inherit the casino => goal = inherit the casino / goal = to inherit the casino / goal = he wants to inherit the casino
  get his brother sent to prison => goal = get his brother sent to prison
  His goal is to find his birth mother. => goal = find his birth mother / goal = to find his birth mother
  probably to win the regatta => goal = win the regatta / goal = to win the regatta
  world domination obvs => goal = world domination
  hmm lets say open a nightclub => goal = open a nightclub
  whatever you think, pick one for me => stock
  can everyone see this bit or is it private => (meaning) / (term) / (how) / (help)
  throw me some suggestions => idea / (example)
  hang on doorbell => (wait)
  buy the farm no wait sell the farm ~> goal = sell the farm
  get rich >> hes already rich lol i meant get elected ~> goal = get elected
  all he wants is to own the local paper => goal = own the local paper / goal = to own the local paper
  stop his sisters wedding => goal = stop his sisters wedding
secret: |
  ok dont tell anyone but he cant actually swim => secret = he cant actually swim / secret = cant actually swim
  he has a second family in portugal => secret = he has a second family in portugal
  My secret is that he started the warehouse fire. => secret = he started the warehouse fire
  hes an undercover cop 🤫 => secret = hes an undercover cop / secret = hes an undercover cop 🤫
  oh i know, he was swapped at birth => secret = he was swapped at birth
  ive scribbled it on the back of an envelope => ready
  you give me one, make it juicy => stock
  will the others be able to read this => (meaning) / (term) / (help) / (how)
  Ben> ana is taking this so seriously => (chatter)
  he killed his uncle, sorry no, he killed his butler ~> secret = he killed his butler
  between us he rents the yacht by the hour => secret = he rents the yacht by the hour
link: |
  they went to school together => link = they went to school together / link = went to school together
  i reckon his housekeeper => link = his housekeeper / link = housekeeper
  She is his godmother. => link = his godmother / link = godmother / link = She is his godmother
  dunno you decide how they know each other => stock
  Priya> blake wants to become a judge => goal = become a judge / goal = to become a judge / goal = blake wants to become a judge
  link?? like a url => (meaning) / (term)
  remind me who rex is => (status) / (meaning)
  his aunt, no hang on, his cousin ~> link = his cousin / link = cousin
  make her his therapist => link = his therapist / link = therapist
  next door neighbours who hate each other => link = next door neighbours who hate each other
opening: |
  rex is at the golf club hungover and wearing last nights tux => story
  Rex Sterling, heir to nothing, is admiring himself in the window of the bank. => story
  we open on rex in a hot tub feeling very pleased with himself => story
  rex cant wait to get off this plane and hes letting everyone know it => story
  its raining and rex is stood outside the vineyard gates fuming => story
  Rex is stuck on a mountain pass with a flat tyre and no signal. => story
  im rex, im gorgeous and im lying by the pool 😎 => story
  rex is in the dentists chair, terified => story
  Ben> ooh can i be the one to go first => first
  can i redo my traits before we get going => change traits
  do i write as him or about him => (meaning) / (help) / (example) / (how)
  Priya> whos starting => (turn)
  Rex is at the gym. >> ignore that one ~> nothing
  Sunburnt and furious, Rex is arguing with a waiter in Monaco. => story
  rex wakes up in a hedge feeling surprisingly ok => story
sentence: |
  rex turns up at the funeral in a white suit => story
  Rex pours a second whisky and rereads the letter from the clinic. => story
  meanwhile rex is in the cellar swapping all the labels on the wine => story
  rex says yes to the loan without reading a word of it => story
  rex screams for help but the marina is deserted => story
  Rex decides to wait in the car until the lights go out upstairs. => story
  rex makes a pass at the new tennis coach => story
  a helicopter lands on the lawn and out steps rexs mother 😱 => story
  rex finds a baby on the doorstep with a note that just says sorry => story
  so rex has had like six martinis and he gets up on the table and announces hes engaged even tho he hasnt asked anyone yet => story
  "Who moved my portrait?" Rex demands of the empty hall. => story
  i sneak into the office and start shredding everything => story
  the phone rings at 3am and nobody is on the other end => story
  rex bids ten grand on a painting of himself => story
  Rex has no idea that the gardener saw everything. => story
  rex doesnt go home that night => story
  he throws the ring in teh harbour and instantly regrets it => story
  rex pauses at the door, then kicks it in => story
  cut to the hospital where rex is faking amnesia => story
  Rex wonders whose turn it is to pay off the harbourmaster. => story
  rex sells the yacht to a man he met ten mins ago => story
  suddenly all the power goes out at the gala => story
  rex gives up on sleep and drives to the vineyard => story
  rex tells blake the deal is off => story
  the dna results arrive and rex hides them in the freezer => story
  ive got nothing this round, next person => pass
  skip me im mid nappy change => pass
  I think I'll sit this turn out, thanks. => pass
  gonna pass, brain empty => pass
  can we freeze the game for ten, foods here => pause
  lets all take a quick break => pause
  im shattered can we call it a night => end
  rex has the vineyard now so my new goal is to run for senate => goal = run for senate / goal = to run for senate
  can you rename my guy to Rexford => rename = Rexford
  Ben> who we waiting on => (turn)
  how many tokens has everyone got => (status)
  what were my traits again => (status)
  how do you actually win this => (how) / (term)
  bear with, typing a long one => (wait)
  i honestly have no idea what to write => (unsure) / idea
  sorry was in the loo what did you ask => (repeat)
  Ben> anyone else getting thunder where they are => (chatter)
  Rex burns the deeds. >> no wait take that back ~> nothing
  pass >> actually no i dont wanna pass ive thought of something ~> nothing
  no dont pause it, im still here ~> (chatter) / (wait)
  rex bribes the wine inspector with a racehorse => story
  theres a knock at the door and its the tax man => story
  Rex ends the call and drops the phone into the punch bowl. => story
  rex books two tickets to rio under a fake name ✈️ => story
  at breakfast rex realises hes wearing somone elses wedding ring => story
  rex takes a break from scheming to get his teeth whitened => story
  not for the first time, rex wakes up in a cell => story
  rex climbs the fence, rips his trousers and carries on anyway => story
  ahh come back to me next round => pass
  cant top that, passing 😅 => pass
  put it on hold a few mins i need to walk the dog => pause
  Could we stop the game here for good? It's getting late. => end
  does it have to follow on from what priya wrote => (meaning) / (help) / (how)
  Ben> whats my goal again i forgot already => (status)
  am i allowed to mess with other peoples characters => (how) / (term) / (help) / (meaning)
  Priya> just spat my tea out => (chatter)
  Ben> what does exposed mean in this => (term)
  hold up my mum is ringing => (wait)
  Rex shaves his head. >> oops that wasnt finished, undo pls ~> nothing
  i dont need ideas im nearly there ~> (wait) / (chatter)
  Ben> is it still ana or did i miss something => (turn)
  what round are we up to now => (status)
  Priya> my flatmate wants to know why im cackling => (chatter)
  rex moves to peru >> hmm no i hate that, remove it ~> nothing
  happy to be skipped this once => pass
told: |
  dolores takes the bus that day for the first time in her life => story
  Dolores notices a puddle under the car and narrows her eyes. => story
  dolores is upstairs steaming open everyones post => story
  "Yes, officer, I'll hold," says Dolores, filing her nails. => story
  dolores sobs so loudly that the neighbours come round to help => story
  little does he know the garage has cctv => story
  dolores cant wait any longer and prises open the safe => story
  Dolores passes the collection plate along, twenty pounds lighter. => story
  next morning dolores doubles the rent 💸 => story
  dolores has never trusted mechanics and shes not about to start => story
  at the reading of the will dolores faints right on cue => story
  i put on my best fur and march down to the police station => story
  Ana> and yeah thats aimed at ben => against Ben
  Ana> im going after dolores with that one => against Ben
  Ana> That harms Dolores, so I suppose we bid for it. => against Ben
  Ana> to be clear im trying to kill dolores off 💀 => kill Ben
  Ana> that ones meant to be fatal for bens character => kill Ben
  Ana> thats pretty reckless of him, token pls => claim reckless
  Ana> do i get a token for being reckless there => claim reckless
  Ana> I'd like to claim that as showing his reckless side. => claim reckless
  Ana> i wanna have a convo with dolores now => talk Ben
  Ana> can me and priya do a scene together => talk Priya
  Ana> id like a dialogue with just some side character => dialogue
  Ana> i think i know bens secret => guess Ben
  Ana> my guess for priya is blake is on the run => guess Priya = blake is on the run
  Ana> i bet dolores secret is that she robbed a bank => guess Ben = she robbed a bank
  Ana> that drags blake into it too, doesnt hurt him tho => with Priya
  Priya> i object to that sentence, way too far => object
  Priya> ANA 😂😂 => (chatter)
  wow remind me never to lend you my car irl => (chatter)
  whats a contest => (term)
  so is it my go now or is ana still going => (turn)
  Priya> whos in the lead atm => (status)
  Ana> thats against priya, sorry no, against ben ~> against Ben
  Ana> not trying to kill her, its just against her ~> against Ben
  Ana> that shows vain, i mean reckless ~> claim reckless
  Ana> talk to Priya >> oops wrong person i meant ben ~> talk Ben
  Priya> im not objecting i just think its evil ~> (chatter)
  dolores changes all the locks and swallows the key => story
  With a sigh, Dolores adds another name to her little black book. => story
  dolores listens at the wall with a wine glass => story
  halfway down the hill dolores starts to pray => story
  dolores guesses the combination on her third try => story
  a man in a grey coat hands dolores an envelope and leaves => story
  Ana> lets do the bidding thing, me vs ben => against Ben
  Ana> thats an attack on dolores in case it wasnt obvious => against Ben
  Ana> cutting brakes = reckless, ill take my point => claim reckless
  Ana> rex would like a chat with blake if priyas up for it => talk Priya
  Ana> time to have a stab at priyas secret => guess Priya
  Ana> Ben, is your secret that Dolores has a twin? => guess Ben = Dolores has a twin
  im just gonna let this round go by => pass
  can she just do that to my character?? => (help) / (how) / (term)
  Priya> how does guessing secrets work => (term) / (how)
  Ana> no dialogue, i just wanna claim reckless ~> claim reckless
  Priya> ana woke up and chose brake cables => (chatter)
  one min im on the school run => (wait)
  Ana> contest please, target is dolores => against Ben
  dolores has the car crushed into a cube and posts it to the yacht => story
opening_bid: |
  both of them, go big or go home => bid 2
  just a single token for now => bid 1
  2 tokens 😈 => bid 2
  I shall open with one, please. => bid 1
  chuck 1 on it => bid 1
  oh and this is meant to kill her btw => lethal
  two, no, one ~> bid 1
  1 >> wait no make it 2 ~> bid 2
  lets say one and see what he does => bid 1
  im putting down two => bid 2
  a measly 1 => bid 1
  first time bidding, what do i do => (help) / (meaning) / (term)
  whats the most im able to put in => (meaning) / (help) / (status)
match: |
  same as her => bid 1
  oh its on, one from me too => bid 1
  I'll see your one token. => bid 1
  fine have a token, i like that car => bid 1
  matchh => bid 1
  eh let her have it => yield
  ill keep my tokens, crash away => yield
  I concede. Poor Dolores. => yield
  what happens to dolores if i give up => (term) / (meaning) / (help) / (how)
  how much did she bid again => (repeat) / (status)
  im not backing down, 1 ~> bid 1
  nah not gonna match it ~> yield
  i give in >> no wait i do want to match ~> bid 1
  course im matching, thats my car => bid 1
  ok equal it => bid 1
  take the win, im saving up => yield
  meh it can happen => yield
  ooh hang about im doing the maths => (wait) / (unsure)
  Priya> my moneys on dolores => (chatter)
  sorry im lost, what are my choices here => (help) / (meaning)
  match, hmm no actually she can have it ~> yield
  putting my one in as well => bid 1
raise: |
  ok two then => bid 2
  up it by one => bid 2
  im going higher, everything ive got => bid 2
  Raise to 2, please. => bid 2
  ugh fine he can have it => yield
  too rich for my blood => yield
  do i have to beat it or just equal it => (meaning) / (term) / (help)
  Ben> go on i dare you => (chatter)
  not going any higher ~> yield
  2 actually no forget it i give in ~> yield
  right youve asked for it, 2 => bid 2
  ok ok i back off => yield
rewording: |
  the brakes fail but she rolls gently into a haystack => story
  Rex cuts the brakes, but the car has not started since 1994. => story
  he cuts the wire for the radio by mistake => story
  dolores coasts to a stop right outside the bingo hall => story
  yes the brakes go but she only ever drives at 5mph so shes fine => story
  a passing farmer stops to help and she walks away without a scratch => story
  she jumps out just in time, not a hair out of place 💁 => story
  The car is towed for unpaid tickets before anyone can drive it. => story
  so do i rewrite the whole thing or just the ending => (meaning) / (help) / (term)
  ooh gimme a minute this needs to be good => (wait)
  what was the original sentence => (repeat) / (status)
  the brakes are cut but its actually her sisters car and its already scrap => story
  Dolores glides into a duck pond and is merely damp. => story
verdict: |
  ugh yeah you got me => right
  That is correct, I'm afraid. => right
  yep busted => right
  bang on, was it that obvious => right
  lol nope => wrong
  Good try, but that isn't it. => wrong
  haha nah guess again next time => wrong
  well sort of, half of it is => (yes_and_no) / (unsure)
  do i have to tell the truth here => (meaning) / (term) / (help) / (how)
  hold on need to check what i wrote => (wait)
  no, oh wait yes she did ~> right
  yes >> sorry misread it, thats wrong ~> wrong
  dammit yes => right
  shes nailed it, im fuming => right
  guilty as charged your honour 🙈 => right
  not even the right postcode => wrong
  nope but i wish id thought of that => wrong
  sorry ana thats a miss => wrong
  cant deny it, thats the one ~> right
  wait what did she guess i scrolled past it => (repeat)
  yeahhh thats exactly what i put => right
invitation: |
  go on then lets chat => accept
  yesss ive been waiting for this => accept
  I'd be delighted. => accept
  nah im good thanks => decline
  maybe another time => decline
  does it cost me anything to say yes => (meaning) / (term) / (help)
  what am i being invited to exactly => (meaning) / (term) / (repeat)
  id rather not tbh ~> decline
  no.. oh alright yes ~> accept
  ok yeah put her on the phone => accept
  oh absolutely, i have things to say => accept
  Thanks, but I'll give this one a miss. => decline
  hard no from me 😂 => decline
line: |
  dolores darling you look dreadful => story
  Do you ever feel as though you're living someone else's life? => story
  wait dont go, i can explain => story
  i need your help and im prepared to pay for it => story
  been driving much lately 😏 => story
  I own three yachts, Dolores. I do not queue. => story
  what do you want from me woman => story
  pass me that bottle and sit down => story
  look im only gonna say this once, that vineyard was promised to me and i dont care who i have to step on => story
  sometimes i look in the mirror and its like theres two of us => story
  no no no you werent supposed to see that => story
  How much to make this go away? => story
  rex leans in and whispers i know about the silver => story
  stop crying youll ruin the carpet => story
  Ben> youve got some nerve showing your face here => story
  Ben> Is that oil on your cuff, Rex? => story
  ok i think thats the end of our scene => done
  we can wrap the dialogue up there => done
  Priya> ill pay a token to shut these two up => stop 1
  Priya> bidding 2 to end this convo => stop 2
  do i just type what rex says => (meaning) / (help) / (example)
  what does it mean by dropping a clue => (term) / (meaning)
  Priya> you two should be on the telly honestly => (chatter)
  brb cat is being sick => (wait) / (chatter)
  I love you. >> argh no scrap that line ~> nothing
  i didnt come here to apologise if thats what youre thinking => story
  Name your price. Everybody has one. => story
  ok fine i admit it i hate your cooking => story
  hold on, is that my mothers necklace => story
  Ben> get off my property before i set the peacocks on you => story
  aaand cut, were finished => done
  Priya> can i spend 1 to make them stop => stop 1
  which traits have i still got to show => (status) / (help)
  does your solicitor know youre here => story
  Priya> how do these dialogue bits work then => (term) / (how)
reply: |
  what will? i dont know anything about a will => story
  Yes, I rather thought we might. => story
  theres nothing to talk about, your father left it all to me => story
  wait who told you about that => story
  oh god help me not this again => story
  No. Not here, the maid is listening. => story
  are you threatening me rex => story
  *bursts into tears* how could you bring that up today => story
  i think ill pass on the lecture thanks dear, pour me a gin => story
  you can have it when you pay me the 6 months rent you owe => story
  What exactly do you mean by that, young man? => story
  its perfectly legal and ive got the paperwork 😤 => story
  sorry love i cant hear you over all this money => story
  fine. but shut the door first => story
  Ana> and dont pretend you havent read it => story
  Ana> that line was me showing rich btw => show rich
  Ana> count that one as vain => show vain
  Ana> psst ref that was my hint about the secret => clue
  Ana> My clue was in that last line. => clue
  Priya> one token says this ends now => stop 1
  Priya> boring, i bid two to stop it => stop 2
  am i meant to answer as dolores => (meaning) / (help)
  Priya> can i butt in or is it just them two => (help) / (term) / (how) / (meaning)
  Ana> that shows vain no sorry rich ~> show rich
  Ana> that shows rich >> my bad i meant reckless ~> show reckless
  Priya> stop 2, hmm no just 1 ~> stop 1
  over my dead body sunshine => story
  Say that again, I dare you. => story
  i was there when he signed it, where were you => story
  oh rex. sweet stupid rex => story
  Ana> dont play innocent with me, the ink was still wet => story
  Ana> ive dropped my clue now by the way => clue
  Priya> the tension in this chat 😬 => (chatter)
auction: |
  ill pay 2 to keep talking => continue 2
  oi im on a roll, two to carry on => continue 2
  Priya> i wanna hear this, 2 to keep it going => continue 2
  No bid from me. => pass
  hang on why are we bidding now => (meaning) / (term) / (help)
  Priya> whats the bid at => (status) / (repeat) / (meaning)
  im not paying to carry on ~> pass
  pass, no actually 2 to continue ~> continue 2
  meh i was nearly finished anyway, no bid => pass
  Priya> keeping my coins thanks => pass
monologue: |
  and if anyone asks i was at the club all night => story
  Help me, Jenkins. You're the only one I trust. => story
  yes mother i know what i promised => story
  why does nobody ever ask how I feel => story
  wait, is someone behind that curtain => story
  the butler nods and backs slowly out of the room => story
  im done being the good son => story
  right thats all he has to say, end scene => done
  finished with the dialogue ta => done
  id say that counts as reckless => show reckless
  how long do i have to keep this up => (meaning) / (help) / (term) / (how) / (status)
  that wasnt my clue btw ~> (chatter)
  burn the files and cancel my lunch => story
  ref, when i said nobody must know that was my clue => clue
claimed: |
  dolores hires a private detective with a limp => story
  Dolores slips the last of the teaspoons into her handbag. => story
  dolores objects loudly at a strangers wedding => story
  across town dolores is trying on veils => story
  dolores says no to the first offer and waits for a better one => story
  she finds rexs cufflink on the driveway 👀 => story
  oh come on that does nothing for his goal, objection => object
  Priya> im challenging that token => object
  Priya> I don't think she deserves a token for that. Can we vote? => object
  ill skip my go => pass
  Ana> also guessing ben, she used to be a nun => guess Ben = she used to be a nun
  Ana> now i want a word with blake => talk Priya
  how come she got a token => (term) / (how) / (meaning) / (status)
  Priya> scores on the doors pls => (status)
  no objection here, fair play ~> (chatter)
  Priya> object >> nvm i take it back ~> nothing
  dolores pawns the candlesticks and buys a speedboat => story
  Priya> nah thats a cheeky token, im disputing it => object
  is it too late to argue about that token => (help) / (term) / (how) / object
  Priya> do we all get tokens for doing that => (term) / (how)
  Priya> You lot are a terrible influence on me. => (chatter)
vote: |
  yeah it was reckless tbf, token stands => vote uphold
  Priya> im with ana on this => vote uphold
  Priya> I vote to overturn. Sorry, Ana! => vote overturn
  Priya> bens right, no token => vote overturn
  Priya> leave me out of it im switzerland => vote abstain
  which one means she loses the token => (meaning) / (term) / (help)
  Priya> ooh tough one i really cant decide => (unsure)
  Ana> traitors the lot of you => (chatter)
  Priya> she earned it fair and square => vote uphold
  my vote is it gets cancelled => vote overturn
  Priya> thumbs down on the token from me => vote overturn
  Priya> i dont think she should lose it ~> vote uphold
  Priya> is this vote anonymous => (meaning) / (term) / (help) / (how)
  oh just give her the token => vote uphold
guess_words: |
  i reckon she faked her own death => guess Ben = she faked her own death
  shes got a son nobody knows about => guess Ben = shes got a son nobody knows about
  Is it that she stole the inheritance? => guess Ben = she stole the inheritance
  that she isnt really a widow => guess Ben = she isnt really a widow / guess Ben = that she isnt really a widow
  eh forget it ill guess later => cancel
  shes a spy no wait shes a jewel thief ~> guess Ben = shes a jewel thief
  actually i dont want to guess ~> cancel
  is there a penalty for a bad guess => (meaning) / (term) / (help) / (how)
paused: |
  ok everyones back lets carry on => resume
  Ben> unpause us pls => resume
  Ben> this curry is unreal => (chatter)
  Priya> where had we got to => (status) / (turn) / (repeat)
  Ben> dont restart yet im still eating ~> (wait) / (chatter)
  Priya> back! wheres my soap, press play => resume
confirm_end: |
  yeah im sure, bedtime => confirm
  Yes please, finish it there. => confirm
  oh god no keep playing => cancel
  does that end it for everybody => (meaning) / (help) / (term)
  didnt mean to send that, dont end it ~> cancel
motion: |
  yeah happy to stop here => confirm
  Priya> agreed im falling asleep => confirm
  noo it was just getting good => cancel
  Priya> I'd prefer to keep going. => cancel
  Priya> i dont mind either way really => (unsure) / (yes_and_no) / (chatter)
  ok yes, actually no one more round ~> cancel
over: |
  go on show us everyones secrets => reveal
  Priya> that was so stupid i loved it ❤️ => (chatter)
  Thank you all, good night! => (chatter)
  Ben> did i come last again => (status)
serial: |
  blake interrupts the wedding soaking wet and holding a goose => story
  The stranger removes his hat, and Blake goes white. => story
  blake begs the priest to wait five more minutes => story
  lightning hits the marquee just as the bride says yes => story
  nothing for me, move along => pass
  Priya> how long is left in this ep => (status) / (how)
death: |
  sebastian stands on the shore and lays a single rose on the water => story
  Sebastian calls the coastguard, but help comes far too late. => story
  sebastian is already on the phone to the insurers lol => story
  only a hat washes up => story
  too sad to go on, im passing => pass
  Ben> can i still do anything now im dead => (help) / (term) / (how)
cliffhanger: |
  Sebastian turns, gun in hand, and whispers, "Mother?" => story
  a voice on the answerphone says wait for me, im coming home => story
  and then the test comes back positive 😳 => story
  what do you mean by cliffhanger, just one line? => (meaning) / (term)
  no pressure then, gimme a sec => (wait)
  the lifeboat drifts ashore with two sets of footprints leading away => story
next_episode: |
  Ben> yes another ep i need to know whos at the door => next
  Priya> One more, but let's make it the finale. => finale
  Ben> do we keep our tokens => (term) / (how) / (meaning)
  not yet i need a wee ~> (wait) / (chatter)
revival: |
  ill just make someone new => recast
  fresh character please, celeste had a good run => recast
  how much is it to bring her back => (meaning) / (term) / (help) / (repeat)
  dont revive her, new character ~> recast
