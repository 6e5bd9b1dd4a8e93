# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> finished stacking chairs, deal me in => join
  Dev> yo can i hop in this lobby => join
  Dev> I'll take a part if there's one going. => join
  Dev> queue me up too => join
  Dev> +1 im in => join
  Dev> wardrobe can wait, im playing => join
  full cast present, curtain up => start
  k everyones readied up launch it => start
  Right, shall we make a start? => start
  gogogo => start
  hit play ref => start
  whats the tldr on this game => (how)
  How long does it run? I have pickup at nine. => (how)
  never done one of these, how does it all work => (how)
  evening all, sorry about the paint on me => (chatter)
  ben your mic is echoing => (chatter)
  hold off, marcus is still parking => (wait) / (chatter)
  dont launch yet im updating ~> (wait) / (chatter)
  Dev> is there a part for an ageing baritone? count me in => join
  Dev> ben sent me the link, id like in => join
  Dev> ok got my snacks, joining up => join
  thats all the usual suspects, begin please => start
  3 2 1 start => start
  we've faffed enough, get it rolling => start
  can somebody explain it like im five => (how)
  who brought the custard creams => (chatter)
  is there a tutorial or do we learn as we go => (how)
  Ben> priya did you get my email about the rota => (chatter)
name: |
  im gonna be Thaddeus Vale => name = Thaddeus Vale
  Cordelia Ashworth => name = Cordelia Ashworth
  call him Brock Hammer lol => name = Brock Hammer
  Put me down as Lavinia, please. => name = Lavinia
  her names Trixie Malone => name = Trixie Malone
  uhh Desmond => name = Desmond
  Father Aloysius => name = Father Aloysius
  going with Roz => name = Roz
  how does Monty Fairfax sound => name = Monty Fairfax
  I shall be Lady Pru. => name = Lady Pru
  Sterling Knox obviously => name = Sterling Knox
  rng me a name => stock
  Could you name them for me? => stock
  just autofill the entire character => quick
  give me a full premade, im lazy => quick
  do they need a surname => (meaning)
  can i use my gamertag => (meaning)
  what kind of names fit => (example) / idea
  sec, alt tabbed => (wait)
  naming is the hardest boss => (chatter) / (unsure)
  Hugo, no sorry, Hector ~> name = Hector
  Bianca.. scratch that, Verity ~> name = Verity
  Lucain >> *Lucian ~> name = Lucian
  Maud >> actually id prefer Maxine ~> name = Maxine
  Keith >> no undo that lol ~> nothing
  I rather fancy being Aubrey Finch. => name = Aubrey Finch
  my guy is Vinnie Slate => name = Vinnie Slate
  Contessa Mirabel => name = Contessa Mirabel
  ok ok Dirk Manley final answer => name = Dirk Manley
  can i be Nurse Gladys => name = Nurse Gladys
  all my names are taken, give me one of yours => stock
  is rex just an example or do i have to use it => (meaning)
  Ben> please not another elf name ana => (chatter)
  Clive >> on second thoughts, Jasper ~> name = Jasper
  Gwen, wait no thats our director, Greta ~> name = Greta
  Rupret >> autocorrect failed me, Rupert ~> name = Rupert
  are we all in the same family => (meaning) / (how)
  dont time me out im choosing => (wait)
traits: |
  bossy, dramatic, tight fisted => trait = bossy + trait = dramatic + trait = tight fisted
  hes salty, sneaky and loud => trait = salty + trait = sneaky + trait = loud
  Suave, forgetful and vengeful. => trait = Suave + trait = forgetful + trait = vengeful
  lets say moody / clever / spoilt => trait = moody + trait = clever + trait = spoilt
  arrogant for one => trait = arrogant
  needy and two faced => trait = needy + trait = two faced
  id go with shifty, handsome, dim => trait = shifty + trait = handsome + trait = dim
  make him brave, rude and unlucky => trait = brave + trait = rude + trait = unlucky
  roll random traits for me => stock
  Three off the shelf, please. => stock
  do they all have to be negative => (meaning)
  are traits like perks => (term) / (meaning)
  name a few so i get it => (example) / idea
  head empty => (unsure) / (example) / idea
  kind, no not kind, cruel ~> trait = cruel
  shy >> wait remove shy ~> nothing
  oh hes oily, jumpy and mean => trait = oily + trait = jumpy + trait = mean
  dashing + gloomy + cheap => trait = dashing + trait = gloomy + trait = cheap
  I see him as fussy, proud and lonely. => trait = fussy + trait = proud + trait = lonely
  toxic, sweaty, competitive => trait = toxic + trait = sweaty + trait = competitive
  start with manipulative => trait = manipulative
  all in one message or one at a time => (meaning)
  bear with, im picturing my ex => (wait) / (chatter)
  loyal >> actually not loyal, take it off ~> nothing
  hes not nice, hes smarmy ~> trait = smarmy
  what are these used for later => (term) / (meaning)
  Priya> just describe yourself ana => (chatter)
last_trait: |
  and stubborn to round it off => trait = stubborn
  last ones impatient => trait = impatient
  Oh, melodramatic, definitely. => trait = melodramatic
  add snobbish => trait = snobbish
  work shy => trait = work shy
  which two have i got so far => (status)
  one more? ok thinking => (wait)
  sly, or rather devious ~> trait = devious
  finish him off with spiteful => trait = spiteful
  hes a bit nervy too => trait = nervy / trait = a bit nervy
  third trait is theatrical => trait = theatrical
  i thought id done three already => (status) / (chatter) / (meaning)
  calm >> lol no, hes volatile ~> trait = volatile
  witty, no, make it sarcastic ~> trait = sarcastic
  cant think of a third at all => (unsure) / (example) / idea
goal: |
  he wants to buy the old playhouse => goal = buy the old playhouse / goal = to buy the old playhouse
  to get elected mayor => goal = get elected mayor / goal = to get elected mayor
  his fathers approval => goal = his fathers approval
  Rex wants to bankrupt his sister. => goal = bankrupt his sister / goal = to bankrupt his sister
  win back the racehorse => goal = win back the racehorse
  main quest is to steal the company => goal = steal the company / goal = to steal the company
  custody of the parrot => goal = custody of the parrot
  any goal, dealers choice => stock
  speedrun the rest of setup for me => quick
  so his motivation you mean => (meaning)
  does everybody get to see this one => (meaning)
  whats a typical goal => (example) / idea
  fame. no wait, a knighthood ~> goal = a knighthood
  own a pub >> sorry i meant own a brewery ~> goal = own a brewery
  all he wants is to headline in vegas => goal = headline in vegas / goal = to headline in vegas
  To inherit the biscuit factory. => goal = To inherit the biscuit factory. / goal = inherit the biscuit factory
  his goal is clearing his name => goal = clearing his name
  a seat on the board => goal = a seat on the board
  can't think what he wants, pick for me ~> stock
  money >> too vague, scrub that ~> nothing
  a castle, no, a private island ~> goal = a private island
  how ambitious should it be => (meaning)
  one mo, consulting my husband => (wait)
secret: |
  he sank the ferry for the insurance => secret = he sank the ferry for the insurance
  my secret is hes not a real doctor => secret = hes not a real doctor
  He has a second family in Hull. => secret = He has a second family in Hull.
  he swapped the babies => secret = he swapped the babies
  shh but he poisoned the judge => secret = he poisoned the judge
  rex is the anonymous blackmailer => secret = rex is the anonymous blackmailer
  wrote it on the back of my script => ready
  its in notepad, all set => ready
  hand me a random secret => stock
  is this a dm or can they all read it => (meaning)
  how dark are we allowed to go => (meaning)
  hang fire, plotting => (wait)
  he is a spy >> too basic, take it back ~> nothing
  he pushed the organist down the stairs => secret = he pushed the organist down the stairs
  Between us, he's completely bankrupt. => secret = he's completely bankrupt
  the secret is that he bought his degree => secret = he bought his degree
  hes been dead legally since 2004 => secret = hes been dead legally since 2004
  Mine's on a post-it, so I'm ready. => ready
  what happens if they guess it => (term) / (meaning)
  need a nudge, what sort of secrets => (example) / idea
  he is a thief >> sorry change that to he is an arsonist ~> secret = he is an arsonist
  does anyone else get told this => (meaning)
link: |
  shes his old drama teacher => link = old drama teacher / link = his old drama teacher
  Dolores is his accountant. => link = accountant / link = his accountant
  lets say half sister => link = half sister
  parole officer lmao => link = parole officer
  whatever you reckon, pick one => stock
  which one is rex again => (status)
  do we have to be related => (meaning)
  cousin >> change that to neighbour ~> link = neighbour
  she used to be his agent => link = agent / link = his agent / link = ex agent / link = former agent
  mother in law from hell => link = mother in law from hell / link = mother in law
  Oh, his therapist. => link = therapist / link = his therapist
  theyre childhood rivals => link = childhood rivals / link = childhood rival
  does ana get a say in this => (meaning)
  his boss, i mean his secretary ~> link = secretary / link = his secretary
  what sort of connections are allowed => (meaning) / (example)
opening: |
  Rex, a fading matinee idol, is weeping in dressing room two. => story
  rex is a crypto bro having a meltdown at the golf club => story
  We find Rex, tanned and terrified, in the waiting room. => story
  rex stumbles out of a limo at dawn missing a shoe => story
  im rex, im rich, and im hiding in the wine cellar => story
  Lights up on Rex, bored stiff at his own engagement party. => story
  rex is doing fine thanks, he is in a hot tub in monaco => story
  its rex, smug as anything, outside the courthouse => story
  no intro from me yet, pass => pass
  show me how one of these looks => (example) / idea
  typing, dont skip me => (wait)
  Rex is in jail. >> hm no let me redo that ~> nothing
  Rex, shipping magnate, is seasick in his own swimming pool. => story
  rex is the towns only surgeon and hes shaking in the car park => story
  Enter Rex, sunburnt and suspicious, at the airport. => story
  so rex is at the casino, down bad, wearing last nights tux => story
  rex, not at all well, is waiting at the altar => story
  what does how are they mean, like his mood? => (meaning)
  Ben> no pressure ana => (chatter)
  Rex, newly widowed and delighted, is at the tailor's. => story
  rex is a disgraced weatherman sulking in a caravan => story
  heres rex, jetlagged, locked out of the penthouse => story
  rex is at teh >> ugh let me type that again ~> nothing
sentence: |
  Rex slips the understudy fifty pounds and a key. => story
  rex finds a second phone taped under the piano => story
  A letter arrives, thirty years late. => story
  blake burns the contract in the barbecue => story
  Dolores says yes before he has finished asking. => story
  rex passes the envelope under the table => story
  "Help me," whispers the woman in the portrait. => story
  rex waits outside the clinic with the engine running => story
  no one notices the gardener taking notes => story
  Who left the cellar door unlocked? => story
  the dna results come back and theyre blank => story
  rex bids a million for the ugly vase => story
  i sneak out through the kitchen dressed as a waiter => story
  There is a long pause, and then the chandelier falls. => story
  rex is ready to confess but the priest is drunk => story
  suddenly the lights go out at the regatta => story
  dolores starts a rumour about the mayor => story
  Blake objects loudly and is removed from the wedding. => story
  rex skips town with the charity money => story
  Meanwhile, in Geneva, somebody wakes from a coma. => story
  the vineyard catches fire, again => story
  rex cant remember where he buried it => story
  Sorry is not a word Rex knows, so he sends a horse. => story
  a helicopter lands on the croquet lawn => story
  its blakes turn to cry at the graveside => story
  rex gives up drinking for nearly an hour => story
  The board votes to sack the founder. => story
  he checks the safe and its full of sand => story
  plot twist the butler owns the house => story
  Rex guesses the password on the third go. => story
  the twins come home from switzerland with a lawyer => story
  rex quits the firm by skywriter => story
  Dolores repeats the rumour to anyone who will listen. => story
  back at the manor the phone wont stop ringing => story
  rex rage quits the family dinner => story
  "Wait!" cries Rex, but the train is already moving. => story
  blake helps himself to the good brandy => story
  The nurse takes off her wig. => story
  rex joins a cult for the networking => story
  everyone at the funeral gets the same text => story
  Rex stops the car and tells the chauffeur to walk. => story
  an old sailor recognises the tattoo => story
  got nothing, ill pass the mic => pass
  skip my go this round => pass / skip
  Rex sits this one out. Pass. => pass
  pass from me folks => pass
  can we pause, a parent is at the door => pause
  pause pls raid boss => pause
  Shall we call it a night and end the game? => end
  i vote we stop the game for good => end
  Dev> late again sorry, can i still get in => join
  Priya> afk for a while, play on without me => away
  Ben> who we waiting on rn => (turn)
  whats the scoreboard looking like => (status)
  How many tokens have I got to my name? => (status)
  remind me of rexs traits => (status)
  whats a goal token for => (term)
  what are my options rn => (help)
  Two ticks, finding my glasses. => (wait)
  ive dried, someone prompt me => (unsure) / (example) / idea
  lagged out, what did it say => (repeat)
  Ben> lmaooo this family => (chatter)
  Priya> Did anyone lock the props cupboard? => (chatter)
  Ben> clip that => (chatter)
  Priya> we should do this as the summer show => (chatter)
  Rex eats a bee. >> cat on keyboard, delete that ~> nothing
  rex sells the boat >> wait no can i have that back ~> nothing
  Blake faints. >> Sorry, ignore that last one. ~> nothing
  Rex has the locks changed while the family is at church. => story
  dolores finds a wet footprint in the nursery => story
  The solicitor clears his throat and asks everyone to sit. => story
  rex offers the detective a job he cant refuse => story
  blake gets a postcard from someone he buried => story
  What could be in the crate marked bananas? => story
  rex says no to the ransom and goes back to lunch => story
  Years pass, or at least it feels that way in the hospital corridor. => story
  the maid wont help unless she gets the villa => story
  Rex can't wait any longer and opens the urn. => story
  its raining and theres a baby on the doorstep => story
  rex changes his name at the bank => story
  The mayor calls a vote on demolishing the pier. => story
  rex takes back the ring while she sleeps => story
  Nobody is ready for what comes out of the cake. => story
  i hire an actor to play my dying uncle => story
  Dolores leaves the room, and the parrot starts talking. => story
  an ambulance goes past with rexs dog driving => story
  Rex accepts the award meant for his brother. => story
  the lawyer reveals theres a second will lol => story
  hang on a minute, says rex, thats not my wife => story
  Rex wonders aloud whose turn it is to die. => story
  blake matches the handwriting to the threatening note => story
  At the end of the pier, a cigarette glows. => story
  rex doesnt know what to do so he buys a zoo => story
  The bishop declines to comment. => story
  somebody has replaced all the wine with ribena => story
  rex scores a table next to the senator => story
  OK, so the yacht explodes. => story
  the secret passage is blocked by a fresh brick wall => story
  Rex is sure he has been here before. => story
  dolores undoes the bandages and gasps => story
  no inspiration here so im passing => pass
  I yield the stage this turn, pass. => pass
  rex is idle this round, move on to ben => pass / skip
  Could we hold the game for five minutes? => pause / (wait)
  bio break, pause it => pause
  servers going down soon, end the game pls => end
  Dev> Hello! Is it too late for me to play? => join
  Priya> did i miss my go => (turn)
  Ben> ana is it you or are we stuck => (turn)
  who has the most tokens atm => (status)
  Could I have the cast list? => (status)
  what was my goal, ive forgotten => (status)
  how do i guess someones secret => (term) / (help)
  what does lethal mean in this => (term)
  are there commands or something => (help)
  How much longer does the episode run? => (status) / (how)
  nearly there, just fixing a typo => (wait)
  any prompts? im blanking hard => (example) / idea / (unsure)
  Sorry, could you say that once more? => (repeat)
  Ben> my cat just walked across the desk => (chatter)
  Priya> Ben, you've still got my staple gun. => (chatter)
  Priya> 😂😂😂 stop => (chatter)
  Rex marries the cook. >> hmm no, strike that one ~> nothing
  rex leaves teh >> sent too soon sorry, remove it ~> nothing
  is pizza here yet >> oops wrong chat, delete ~> nothing
  Blake is arrested. >> Can I take that sentence back? ~> nothing
  The auditor asks why the orphanage owns a speedboat. => story
  rex shreds the wrong file => story
  Dolores hides the key inside a trout. => story
  a woman in a veil buys the house next door => story
  Blake rehearses his alibi in the lift. => story
  rex wakes up with a tattoo of a safe combination => story
  Is it a coincidence that both wives drive the same car? => story
  the dog digs up a briefcase => story
  Rex begs the bank manager for one more week. => story
  turns out nobody ever filed the divorce => story
  rex challenges the chef to a duel => story
  The phone rings twice and stops. => story
  Rex is nice to somebody. >> out of character, get rid ~> nothing
  pass >> oh wait ive thought of one, undo my pass ~> nothing
  the yacht sinks >> no no too early for that, rewind ~> nothing
  I won't pass, I just need a minute ~> (wait)
  Priya> what round are we on => (status)
  Ben> Who follows Ana? => (turn)
  can i write about other peoples characters => (meaning) / (term) / (help)
  what does exposed do to you => (term)
  Ben> someone turn the heating on in here => (chatter)
  Priya> best tuesday in ages this => (chatter)
  Ben> sry my keyboard is dying => (chatter)
told: |
  Ana> thats a hit on dolores btw => against Ben
  Ana> im going after ben with that one => against Ben
  Ana> pvp time, contesting ben => against Ben
  Ana> That's against Dolores, and I bid one. => against Ben + bid 1
  Ana> i want that to kill bens character => kill Ben
  Ana> its a kill shot on dolores => kill Ben
  Ana> pretty reckless no? ill take my token => claim reckless
  Ana> claiming for reckless there => claim reckless
  Ana> That counts as rich, I think. => claim rich
  Ana> id like a two hander with dolores => talk Ben
  Ana> my guess for priya is hes a fake lawyer => guess Priya = hes a fake lawyer
  Ana> i want a crack at bens secret => guess Ben
  Ana> talk to ben, sorry i mean priya ~> talk Priya
  Ana> that shows vain, no, reckless rather ~> claim reckless
  Dolores takes the tractor instead. => story
  dolores smiles, she sold that car to rex's mother this morning => story
  no brakes, no problem, dolores aims for the lake => story
  Dolores calls for help in three languages. => story
  dolores changes her will one more time => story
  Priya> ana woke up and chose violence => (chatter)
  wow ok rude ana => (chatter)
  ill pass, still in shock => pass
  Ana> obviously that harms dolores so lets bid => against Ben
  Ana> I'd like to open a contest with Ben. => against Ben
  Ana> targeting dolores, 1 token => against Ben + bid 1
  Ana> yes she is meant to die from that => kill Ben
  Ana> gimme a token, that was reckless af => claim reckless
  Ana> Might I claim that as vain? => claim vain
  Ana> rex phones blake, dialogue please => talk Priya
  Ana> can me and ben do a dialogue => talk Ben
  Ana> I guess Ben's secret is she burned the letters => guess Ben = she burned the letters
  Ana> time to guess what blakes hiding => guess Priya
  Ana> against priya, no sorry, against ben ~> against Ben
  Dolores, who cannot drive, is untroubled. => story
  dolores waves at rex from the passenger seat of a police car => story
  the car is stolen that very night => story
  Dolores has a funny feeling and walks. => story
  why is there a puddle under the car, thinks dolores => story
  blake borrows the keys without asking => story
  let me think how to get out of this => (wait)
  how do i defend myself here => (help) / (term) / (meaning)
  Dolores dies. >> wait no i dont want that, undo ~> nothing
  Dolores hitches a lift with a handsome farmer. => story
  the car makes it as far as the bandstand => story
  dolores checks her dashcam and smiles => story
  Ana> reckless >> oops i meant to claim vain ~> claim vain
  Ana> its not lethal, just against ben ~> against Ben
  Ana> do i get a token for that or not => (term) / (help) / (meaning)
  Priya> reported for griefing => (chatter)
opening_bid: |
  max bid, 2 => bid 2
  I'll put up two. => bid 2
  opening with a single => bid 1
  yolo both of them => bid 2
  1 for now => bid 1
  two, actually no, one ~> bid 1
  1 >> oops meant 2 ~> bid 2
  what am i bidding with => (meaning) / (term)
  is it blind or does he see my bid => (meaning) / (term)
  one should be enough => bid 1
  Two tokens, and may she rest in peace. => bid 2
  going all in on this => bid 2
  minimum bid => bid 1
  1, no you know what, 2 ~> bid 2
  Ben> bring it ana => (chatter)
  what if we bid the same => (term) / (meaning)
match: |
  matched, come at me => bid 1
  I'll match that, thank you. => bid 1
  ff, she can have it => yield
  fine the brakes are cut, i fold => yield
  I concede gracefully. => yield
  take the win ana => yield
  not gonna fight it ~> yield
  yield.. no wait match ~> bid 1
  match >> actually no i yield ~> yield
  does matching mean i win => (term) / (meaning)
  how many have i got in the bank => (status)
  one from me as well => bid 1
  dolores isnt going quietly, match ~> bid 1
  ill go one better, two => bid 2
  nah i surrender => yield
  Let it happen, it's good drama. => yield
  i give up, brakes it is => yield
  Priya> dont let her ben => (chatter)
  im not matching that ~> yield
  yield >> no wait ill match ~> bid 1
  how much did she bid => (repeat) / (status)
raise: |
  up to two then => bid 2
  Go on, I'll raise. => bid 2
  double down => bid 2
  too rich for me, folding => yield
  gg ben you take it => yield
  I'll back down. => yield
  im not backing off, 2 ~> bid 2
  if i raise am i broke => (meaning) / (status) / (term)
  yep 2, no mercy => bid 2
  In for a penny. Two. => bid 2
  ok ok i give way => yield
  keeping my last token, he wins => yield
  raise, no actually yield ~> yield
  hmm is it worth it, thinking => (wait) / (unsure)
  raise >> sorry no, i yield ~> yield
  how many have i left => (status)
rewording: |
  the car rolls two feet and bumps a wheelie bin => story
  He cuts them, but it's the vicar's identical car. => story
  she jumps clear and lands in a bouncy castle => story
  the brakes fail but so does the engine => story
  Dolores stops it with the handbrake and a filthy look. => story
  no harm done, it was out of petrol anyway => story
  ok gimme a moment to save her => (wait)
  she flies away >> nah thats silly, let me retry ~> nothing
  Rex cuts the wire to the radio by mistake. => story
  she rolls slowly into the duck pond and is only embarrassed => story
  the brakes are cut but the garage spots it at the mot => story
  Yes, the brakes go, but the hill goes up. => story
  can i make it hurt rex instead => (meaning) / (term)
  what was the original line => (repeat)
  The brakes fail at two miles an hour in a car wash. => story
  she steers into a mattress lorry and is fine => story
  any ideas how she survives => (example) / idea
verdict: |
  Spot on, darling. => right
  bingo, she did => right
  yeah thats the one => right
  headshot, correct => right
  lol not remotely ~> wrong
  nah thats not it ~> wrong
  wrong >> ok i lied, its right ~> right
  its half right? => (unsure) / (yes_and_no) / (meaning)
  let me find my bit of paper => (wait)
  are you stream sniping?? yes => right
  shes got it, dammit => right
  yeah ok thats my secret => right
  Not even warm, dear. => wrong
  lmao no where did you get that => wrong
  negative, try again next time => wrong
  thats a big fat wrong => wrong
  right, no sorry, i mean wrong ~> wrong
  right >> hang on i misread, its wrong ~> wrong
  say the guess again pls => (repeat)
invitation: |
  sure hop in vc rex => accept
  Dolores will see him now. => accept
  go on then lets talk => accept
  yeah im down => accept
  oh id love a scene => accept
  No thank you, not now. => decline
  hard pass on the chat => decline
  dont fancy it ~> decline
  whats in it for me => (meaning) / (term)
  who wants to talk to me? => (repeat) / (meaning)
  put him through => accept
  yeah ive got things to say to him => accept
  Accepted, with a raised eyebrow. => accept
  dolores blocks his number => decline
  maybe later, declining for now => decline
  accept >> no wait i dont want to ~> decline
  is a dialogue just us chatting in character => (term) / (meaning)
  dolores isnt home ~> decline
  hmm not sure i want to => (unsure)
line: |
  You've had that look since the regatta, Dolores. => story
  i know about the money => story
  Where were you on the night of the fire? => story
  yes i cut them and id do it again => story
  help me and ill make you very rich => story
  Do you ever feel there are two of you? => story
  Pass the decanter, this is going to hurt. => story
  I'm done being the family joke. => story
  no no no you dont get to cry => story
  Is that my mother's brooch? => story
  name your price dolores => story
  Sorry, did I wake you? Good. => story
  you think you know me but youve only met half => story
  thats me finished with the dialogue => done
  lets wrap this convo up => done
  Priya> 1 token to shut them up => stop 1
  Priya> I'll pay two to stop this. => stop 2
  how do i drop a clue => (term) / (help) / (meaning)
  I hate you. >> too much, strike that ~> nothing
  I hear you've been having car trouble. => story
  dont play innocent with me => story
  Right. Cards on the table. => story
  would i lie to you => story
  You have until midnight to decide. => story
  stop. just stop. i saw the photos => story
  I guess you think you've won. => story
  can we start again, you and me => story
  Are you alone in the house? => story
  this conversation never happened ok => story
  rex has said his piece, done => done
  Let's end the scene on that. => done
  Priya> ill bid one to cut this short => stop 1
  is it me first or ben => (turn)
  one sec getting my villain voice on => (wait)
  Hello mother. >> wrong character lol, take it back ~> nothing
  i kept every letter you know => story
  Let me finish, for once in your life. => story
  you were never supposed to find that => story
  how do we finish the dialogue => (help) / (term) / (meaning)
reply: |
  Which will? There have been several. => story
  talk to my solicitor => story
  Yes, I thought you might say that. => story
  i have nothing to say to a man in that cravat => story
  What have you heard? => story
  hold on let me put the knife down => story
  You weren't even in it, dear. => story
  can it wait, im in the bath => story
  Priya> ooooh shes rattled => (chatter)
  do i answer as dolores => (meaning)
  You've got a nerve, ringing here. => story
  I don't know what you mean, I'm sure. => story
  fine, talk, you have two minutes => story
  Say that again and I'll scream. => story
  not now rex ive got the bishop in the lounge => story
  what did rex just say, i missed it => (repeat)
  Go on, then. I'm listening. => story
  i burned it, next question => story
  Over my dead body, Rex. => story
  Get out. >> no wait i want to keep talking, undo ~> nothing
auction: |
  two to keep going => continue 2
  Yes, I'll pay to carry on. => continue 2
  im outbidding that => continue 2
  ill keep my tokens thanks => pass
  Fine, I'll pass. => pass
  not worth 2 ~> pass
  pass, no wait, continue ~> continue 2
  what happens if i dont bid => (meaning) / (term)
  ben you troll => (chatter)
  not done yet, 2 tokens says we go on ~> continue 2
  ill pay up, keep it running => continue 2
  ok ben wins, no bid => pass
  Let him bring the curtain down. => pass
  can ben just interrupt like that => (term) / (meaning)
  continue >> actually no, pass ~> pass
  how many tokens would that leave me => (status) / (meaning)
monologue: |
  Look at this face. Could this face lie? => story
  i could buy this town twice and still have change => story
  Why does the mirror always blink first? => story
  ive never once read a warning label => story
  that one shows rich => show rich
  count that as reckless pls => show reckless
  There, that was the clue. => clue
  hint dropped btw thats my clue => clue
  ok monologue over => done
  shows rich, i mean vain ~> show vain
  which traits have i still to show => (status)
  Money? I use it to light the stove. => story
  they say ive a double in lisbon, poor man => story
  Fetch my mirror, Jenkins. The big one. => story
  thats the vain trait right there => show vain
  I believe that demonstrates rich. => show rich
  my clue was the mirror bit => clue
  Nothing further, I'm done. => done
  I shall jump from the balcony, it's quicker than the stairs. => story
  does the clue have to be obvious => (meaning) / (term)
claimed: |
  Dolores has the garage cameras checked. => story
  dolores pawns the candlesticks => story
  A tow truck pulls up with Blake at the wheel. => story
  no way does that earn a token, i object ~> object
  Priya> I dispute that token. => object
  Priya> ana farming tokens already => (chatter)
  Dolores rings her nephew in the police. => story
  dolores buys a bicycle => story
  that token is cheese, im objecting => object
  Priya> Hold on, I don't think that deserves a token. ~> object
  whats ana on now tokenwise => (status)
  dolores slips a tracker into rexs coat => story
  The garage door opens by itself. => story
vote: |
  its legit, uphold => vote uphold
  I think it should stand. => vote uphold
  overturn, total exploit => vote overturn
  That token has to go. => vote overturn
  no opinion really ~> vote abstain
  it doesnt count imo ~> vote overturn
  uphold, er, i mean overturn ~> vote overturn
  whats abstain do => (term) / (meaning)
  seems fair to me, she keeps it => vote uphold
  no problem with it, stands ~> vote uphold
  nerf her, overturn => vote overturn
  I vote against the token. => vote overturn
  uphold >> wait wrong one, overturn ~> vote overturn
  abstain, no, overturn ~> vote overturn
  give me a sec to reread it => (wait)
guess_words: |
  she faked her own death => guess = she faked her own death
  I think she is his real mother => guess = she is his real mother
  my moneys on she rigged the raffle => guess = she rigged the raffle
  Dolores is an undercover cop. => guess = Dolores is an undercover cop.
  nvm not guessing ~> cancel
  Forget it, I've no evidence. => cancel
  hold on scrolling up for clues => (wait)
  shes secretly married to blake => guess = shes secretly married to blake
  my guess is she drowned the gardener => guess = she drowned the gardener
  She isn't really a widow. => guess = She isn't really a widow.
  eh cancel that, too early => cancel
  how close does it need to be => (meaning) / (term)
  she is a nun, no wait, she is a spy ~> guess = she is a spy
  whose secret am i guessing again => (meaning) / (repeat)
paused: |
  back, lets go again => resume
  Interval's over, places please. => resume
  unpause it ref => resume
  right where were we, carry on => resume
  kettles still going => (chatter) / (wait)
  dont resume yet bens afk ~> (wait) / (chatter)
  im back at keyboard, resume => resume
  Tea's made. Shall we carry on? => resume
  ok play on everyone => resume
  did ben fall asleep lol => (chatter)
  are we still on a break => (status) / (turn) / (chatter)
  im not back yet ~> (wait) / (chatter)
confirm_end: |
  yep shut it down => confirm
  Yes please, the caretaker wants to lock up. => confirm
  confirmed, gg => confirm
  misclick!! keep playing => cancel
  no dont end it ~> cancel
  will it be saved => (meaning) / (term)
  yes really end it => confirm
  thats a wrap, confirm => confirm
  Oh no, I didn't mean that. Cancel. ~> cancel
  nah changed my mind => cancel
  yes, no wait, cancel ~> cancel
motion: |
  yeah im good to stop => confirm
  aye, bed time => confirm
  I'd rather keep going. => cancel
  im not done with rex yet, no ~> cancel
  what did ana ask => (repeat) / (meaning)
  sure, ive got an early shift => confirm
  no chance, im winning => cancel
  I object, let's play on. => cancel
  yes, wait, no ~> cancel
  dont mind stopping, yes ~> confirm
over: |
  ggs all => (chatter)
  Bravo everyone, what a cast. => (chatter)
  who won in the end => (status)
  you can tell them my secret now => reveal
  best episode yet, im crying => (chatter)
  night all, drive safe => (chatter)
  Who came out on top? => (status)
  happy to reveal mine => reveal
  Ben> im uninstalling, that was robbery => (chatter)
serial: |
  The stranger drips all over the wedding cake. => story
  lightning hits the marquee => story
  The bride recognises him and drops the ring. => story
  he says he has come about the inheritance => story
  how many episodes are we doing => (how) / (status) / (term)
  The vicar asks if anyone knows a reason, and six hands go up. => story
  the stranger has the grooms face => story
  the power goes and someone screams => story
  A tree comes down across the only road out. => story
  wheres everyone at on tokens => (status)
  The best man locks the church door. => story
death: |
  A lifebelt washes up with a note tied to it. => story
  Nobody at the memorial is wearing black. => story
  i turn up at the wake with an estate agent => story
  Ben> F in chat for me => (chatter)
  is ben out of the game now => (term) / (status)
  out of respect i pass => pass
  Divers find the safe, but no body. => story
  her diary turns up in the lost property => story
  Who will tell her mother? => story
  Ben> do i respawn => (term) / (meaning) / (help)
  the insurers send a man called mr grim => story
cliffhanger: |
  A gloved hand reaches for the life support plug. => story
  and the baby has rexs eyes => story
  "Hello, brother," says the man in the doorway. => story
  but then who is in the coffin?? => story
  the timer under the table hits three => story
  oh the pressure, one sec => (wait)
  She turns the photograph over, and screams. => story
  the will has one more page => story
  Wait, says the doctor, this isn't her blood. => story
  whats a cliffhanger meant to look like => (example) / idea / (term) / (meaning)
  The lift doors open on nobody, and one wet glove. => story
next_episode: |
  queue the next one => next
  On to episode two, please. => next
  autoplay next ep => next
  time for the grand finale => finale
  one last one to finish the series => finale
  next, no actually make it the finale ~> finale
  whats different about a finale => (term) / (meaning)
  we're ready for the next instalment => next
  binge mode, keep going => next
  Let's do the final episode. => finale
  give us five mins first => (wait) / pause
revival: |
  ok reroll me => recast
  I'll come back as somebody new. => recast
  fresh character pls => recast
  rip celeste you were a real one => (chatter)
  start me over with a new one => recast
  Very well, a new character it is. => recast
  do i keep my tokens => (meaning) / (term) / (status)
