# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> yooo lemme in => join
  Dev> im down => join
  Dev> go on then ill play => join
  Dev> just saw this can i still hop in => join
  Dev> add me pls im on the bus but whatever => join
  Dev> wasnt gonna play but fomo won, im in ~> join
  Dev> not playing tonight just lurking ~> (chatter)
  ok thats everyone lets gooo => start
  aight run it => start
  can we start already => start
  right kick it off bot => start
  dont start yet dev is still parking ~> (wait) / (chatter)
  Ben> wait how does this even work => (how)
  Priya> how long is this gonna take i have work at 7 => (how)
  Ben> who added a bot lmaooo => (chatter)
  Priya> ben you still owe me for the uber btw => (chatter)
  Ben> gimme 2 mins making toast => (wait) / (chatter)

name: |
  Chase Remington => name = Chase Remington
  brandi => name = brandi
  uhhh lets go w Sienna Cross => name = Sienna Cross
  im gonna be Tripp lol => name = Tripp
  Big Keith obviously => name = Big Keith
  ok hear me out Velvet Malone => name = Velvet Malone
  idk maybe Carmen => name = Carmen
  his names Gaz => name = Gaz
  lowkey feeling Anastasia => name = Anastasia
  Dr Luca Moretti dont judge me => name = Dr Luca Moretti
  call her Tanya i guess => name = Tanya
  sod it, Barry => name = Barry
  can i be Scarlett Devereaux => name = Scarlett Devereaux
  Colt Maverick 😎 => name = Colt Maverick
  gonna say Denise bc thats my boss => name = Denise
  ill go with preston if thats allowed => name = preston
  Chardonnay or smth => name = Chardonnay
  u pick => stock
  cant think just gimme a random name => stock
  cba do the whole character for me => quick
  does it need a last name => (meaning)
  got any suggestions => (example) / idea
  one sec thinking => (wait)
  Ben> ana if u pick my exs name im leaving => (chatter)
  Priya> whos up => (turn)
  Brad wait no Bryce ~> name = Bryce
  Lexi actually nah Roxy ~> name = Roxy
  not using my real name lol, Monique ~> name = Monique
  Vivain >> Vivian* ~> name = Vivian
  Hunter >> wait no make it Gunner ~> name = Gunner
  Shaz >> ew no scrap that ~> nothing
  Duck Valentine >> lmao i meant Dick Valentine ~> name = Dick Valentine

traits: |
  toxic hot delusional => trait = toxic + trait = hot + trait = delusional
  messy, bougie and fake => trait = messy + trait = bougie + trait = fake
  hes cocky tight and paranoid lol => trait = cocky + trait = tight + trait = paranoid
  umm shady, clingy, dramatic i think => trait = shady + trait = clingy + trait = dramatic
  arrogant & thick & gorgeous => trait = arrogant + trait = thick + trait = gorgeous
  lets do two faced, horny, bad with money => trait = two faced + trait = horny + trait = bad with money
  ok so basically manipulative charming and unemployed => trait = manipulative + trait = charming + trait = unemployed
  gym obsessed, petty, scared of his mum => trait = gym obsessed + trait = petty + trait = scared of his mum
  defo stubborn => trait = stubborn
  smug for one => trait = smug
  sneaky and bitter so far => trait = sneaky + trait = bitter
  jelous, loud, impulsive thats him => trait = jelous + trait = loud + trait = impulsive
  gotta be flirty, ruthless, dumb tbh => trait = flirty + trait = ruthless + trait = dumb
  moody, posh, always late (aka ben) => trait = moody + trait = posh + trait = always late
  just roll some random traits for me => stock
  stock pls => stock
  traits like personality or looks => (meaning) / (term)
  what do the traits even do => (term) / (meaning)
  my brain is so empty rn => (unsure) / (example) / idea / (chatter)
  hit me w some examples => (example) / idea
  Ben> rex is such a dog name => (chatter)
  brb door => (wait) / (chatter)
  rude, cheap, sweet no wait not sweet, sleazy ~> trait = rude + trait = cheap + trait = sleazy
  hes not evil hes just lazy, needy and vain ~> trait = lazy + trait = needy + trait = vain
  loyal, brave, thick >> swap brave for cowardly ~> trait = loyal + trait = cowardly + trait = thick / trait = loyal + trait = thick + trait = cowardly
  cold, sly, rich >> not rich, broke ~> trait = cold + trait = sly + trait = broke
  nice, kind, chill >> nah thats boring undo ~> nothing

last_trait: |
  unhinged => trait = unhinged
  oh and gullible => trait = gullible
  last one can be commitment phobic => trait = commitment phobic
  hmm spiteful ig => trait = spiteful
  hes also super competitive => trait = super competitive / trait = competitive
  lets say cowardly and be done w it => trait = cowardly
  sweaty lmaooo => trait = sweaty
  prob just bossy => trait = bossy
  u do the last one => stock
  wait what have i got so far => (status)
  ugh idk => (unsure) / (example) / idea
  shy, no actually shameless ~> trait = shameless
  was gonna say kind but nah, cruel ~> trait = cruel
  pretty >> petty** ~> trait = petty

goal: |
  to get his dads company back => goal = to get his dads company back / goal = get his dads company back
  he wants to be mayor => goal = to be mayor / goal = be mayor / goal = he wants to be mayor
  revenge obvs => goal = revenge
  open a nightclub in marbella => goal = open a nightclub in marbella
  uhh marry a billionaire i guess => goal = marry a billionaire
  honestly just his mothers approval => goal = his mothers approval / goal = just his mothers approval
  burn down the country club lol => goal = burn down the country club
  mans wants a private island => goal = a private island
  lets say win back his ex wife => goal = win back his ex wife
  ok goal is to inherit the hotel => goal = to inherit the hotel / goal = inherit the hotel
  a million followers, relatable => goal = a million followers
  pass the bar exam => goal = pass the bar exam
  maybe like buy the pub => goal = buy the pub
  stop his sisters wedding or whatever => goal = stop his sisters wedding
  ooh revenge sounds good => goal = revenge
  dunno you choose => stock
  just autofill the rest of him => quick
  can everyone see this one => (meaning) / (term)
  wdym want => (meaning)
  hold up lemme think => (wait)
  Priya> rex needs therapy is what he needs => (chatter)
  fame wait no the family ranch ~> goal = the family ranch
  not money hes got that, a seat in the senate ~> goal = a seat in the senate
  to never work again ~> goal = to never work again / goal = never work again
  own a casino >> actually make it own a football club ~> goal = own a football club
  find his real dad >> hm no take that back ~> nothing

secret: |
  he killed his business partner => secret = he killed his business partner
  hes actually broke => secret = hes actually broke
  ok so he has a second family in tampa => secret = he has a second family in tampa
  faked his own death in 2019 => secret = faked his own death in 2019
  my secret is he ran over the vicar => secret = he ran over the vicar
  lmao ok he bought his degree online => secret = he bought his degree online
  hes an undercover cop shhh => secret = hes an undercover cop / secret = hes an undercover cop shhh
  umm he set fire to the old barn i think => secret = he set fire to the old barn
  between us hes sleeping with the mayors wife => secret = hes sleeping with the mayors wife
  he cant read ~> secret = he cant read
  hes not the real rex ~> secret = hes not the real rex
  wrote it on a post it => ready
  got it in my notes app, ready => ready
  gimme a random one => stock
  wait can the others see this => (meaning) / (term)
  what happens if someone guesses it => (term) / (meaning)
  i got nothing lol => (unsure) / (example) / idea / stock
  sec => (wait)
  hes a spy no wait hes a jewel thief ~> secret = hes a jewel thief
  he has a love child >> actually change it to he poisoned his dad ~> secret = he poisoned his dad
  he robbed a bnak >> *he robbed a bank ~> secret = he robbed a bank

link: |
  ex wife => link = ex wife
  shes his stepmom lol => link = stepmom / link = his stepmom
  his therapist => link = his therapist / link = therapist
  situationship 💀 => link = situationship
  uhh half sister maybe => link = half sister
  theyre business partners => link = business partners
  sugar mama obviously => link = sugar mama
  im his cleaner => link = cleaner / link = his cleaner
  probs just a neighbour => link = neighbour / link = a neighbour
  mother in law sorry ana => link = mother in law
  childhood nanny i reckon => link = childhood nanny
  ooh lawyer works => link = lawyer
  whatever u pick => stock
  who tf is rex again => (status) / (term)
  like how they know each other? => (meaning)
  does it have to be family => (meaning)
  Ana> pls dont say wife => (chatter)
  Priya> this is already so messy => (chatter)
  cousin no wait fiancee ~> link = fiancee
  not his ex thats too obvious, his dentist ~> link = his dentist / link = dentist
  boss >> sorry i meant assistant ~> link = assistant
  aunt >> nvm make her his twin ~> link = his twin / link = twin

opening: |
  rex is hungover on a sun lounger at the vineyard => story
  Rex, heir to a fortune, is sobbing in his lambo outside a wendys => story
  rex is a rich idiot and hes furious in the first class lounge => story
  we open on rex shirtless and smug at the golf club => story
  rex is at his dads funeral checking his hair in the coffin lid => story
  local menace rex wakes up in a fountain feeling amazing => story
  Rex is pacing the hospital corridor in a tux. => story
  im rex, im loaded and im currently stuck in a lift => story
  rex the wine guy is absolutley steaming at a christening => story
  ok so rex is in the tanning bed plotting => story
  its 4am and rex is losing badly at a casino in reno => story
  rex rolls up to the will reading 2 hours late w an iced coffee => story
  trust fund baby rex is stressed af in the bank managers office => story
  rex is in the hot tub ignoring 14 missed calls => story
  rex is buzzing cos hes just landed his helicopter on the village green => story
  rex is not ok and hes hiding in the wine cellar => story
  skip me for now => pass
  can u show me what one looks like => (example) / idea
  hang on typing => (wait)
  Ben> is it me after ana => (turn)
  Priya> cue the theme tune => (chatter)
  rex is at the gym >> wait delete that i can do better ~> nothing
  rex is bored at the spa >> no i meant rex is bored at the races ~> say = rex is bored at the races

sentence: |
  rex throws his drink in blakes face => story
  rex finds a positive pregnancy test in the glovebox => story
  meanwhile the vineyard is literally on fire => story
  Rex slides into the mayors dms => story
  a woman in a massive hat walks in and says shes rexs mother => story
  rex bets the yacht on a horse called gravy => story
  dolores catches rex going thru her handbag => story
  he takes off his sunglasses to reveal smaller sunglasses => story
  rex gets absolutely battered and proposes to the waitress => story
  the dna results arrive and rex eats them => story
  plot twist the butler has been recording everything => story
  rex venmos the judge 10k with a wink emoji => story
  cut to rex burying a suitcase behind the tennis court => story
  rex tells everyone at brunch that dolores is skint => story
  suddenly the lights go out and someone screams => story
  rex passes out face first in the wedding cake => story
  blake wakes up handcuffed to a jet ski => story
  Rex changes the locks on the winery and pours himself a glass. => story
  rex legs it out the back before the cops show up => story
  the next morning theres a dead swan on the porch => story
  rex calls his banker and starts ugly crying => story
  rex is like fine ill buy the whole damn town then => story
  dolores gets a text that just says i know what u did => story
  rex pushes blake in the pool lmao => story
  rex helps himself to the silver while dolores isnt looking => story
  a storm rolls in and the only road out floods => story
  rex forges his grandads signiture on the deed => story
  he stares at the sea for like a full minute => story
  rex hires a hitman off craigslist => story
  turns out the grapes have been plastic this whole time => story
  rex rocks up to the pub and buys everyone a round except blake => story
  someone has keyed LIAR into the side of the yacht => story
  rex gets botox and can no longer look guilty => story
  "you'll regret this" rex whispers to the waiter => story
  rex ghosts his lawyer and books a flight to cabo => story
  dolores and blake get caught snogging in the pantry => story
  rex waits outside the church with the engine running => story
  then his ex shows up with twins => story
  rex stops the wedding => story
  rex does a backflip off the balcony to impress the investors => story
  the cops find a shovel in blakes trunk => story
  rex swaps the labels on all the expensive wine => story
  rex doesnt even flinch when the chandelier falls => story
  nobody notices rex pocket the key => story
  rex says no and slams the door so hard the portrait falls off => story
  rex quits the family business on instagram live => story
  flashback to rex age 19 crashing a golf cart into a bishop => story
  rex gets served divorce papers mid massage => story
  an envelope full of teeth arrives at the tasting room => story
  rex bribes the health inspector w a rolex => story
  blake walks in on rex practising his own eulogy => story
  rex tries to sell the vineyard to two different people on the same day => story
  ok so the nanny comes back from the dead => story
  rex necks the 1947 bordeaux straight from the bottle => story
  he finds a burner phone taped under the piano => story
  rex fires the entire staff by voice note => story
  dolores faints very slowly onto the good sofa => story
  rex challenges the sommelier to a duel => story
  the irs would like a word with rex => story
  rex comes to in hospital and pretends to have amnesia => story
  Across town, a man with Rex's face buys a one-way ticket. => story
  rex hard launches a new girlfriend at his nans 90th => story
  rex hides in the wardrobe as the door handle turns => story
  the bank calls and rex does a fake accent => story
  rex gives blake a briefcase and says u never saw me => story
  a drone films the whole thing from above the hedge => story
  rex drunk texts the entire board of directors => story
  rex raises a toast to his enemies and names them one by one => story
  his card gets declined in front of evryone => story
  rex nicks the mayors speedboat => story
  blake is outside in the rain holding a baby => story
  rex starts a rumour that the wine is cursed so the price drops => story
  rex is fuming and takes it out on a topiary => story
  at midnight the old well starts ringing => story
  rex turns up to court in a mesh shirt => story
  rex asks dolores where she was on the night of the fire => story
  and thats when the goat gets into the gala => story
  rex lowkey starts falling for the detective => story
  rex tears the contract in half then tapes it back together when theyre gone => story
  rex wins the deed in a poker game by cheating badly => story
  three weeks later rex has a beard and a plan => story
  rex pays a kid 20 bucks to pull the fire alarm => story
  nah im good pass => pass
  Priya> how long left => (status) / (how)
  Ben> ana ur up => (chatter) / (turn)
  does it have to be about my guy => (meaning)
  Priya> netflix needs to hire us => (chatter)
  pass => pass
  yeah i got nothing skip me => pass
  gonna sit this one out => pass
  ill pass this go => pass
  Ben> whos go is it => (turn)
  how many tokens do i have => (status)
  Priya> whos winning rn => (status)
  can i mess with other ppls characters => (meaning) / (term) / (how) / (help)
  what r my options => (help)
  sorry was afk whats happened so far => (status) / (repeat)
  im blanking gimme an idea => idea / (example)
  hold on im cooking => (wait) / (chatter)
  Ben> LMAOOO => (chatter)
  Priya> this is better than love island => (chatter)
  Ben> my deliveroo guy is going the wrong way => (chatter)
  can we pause i need to walk the dog => pause
  guys im knackered can we end the game => end
  rex sells the yacht >> wait no scratch that ~> nothing
  rex kisses the chef >> oops meant rex kisses the chauffeur ~> say = rex kisses the chauffeur
  pass >> wait no i dont wanna pass ~> nothing
  im not passing im just slow ~> (wait) / (chatter)
  had one but nah, pass ~> pass
  dont skip me im typing ~> (wait) / (chatter)

told: |
  dolores takes the bus instead like a queen => story
  dolores sees the whole thing on her ring doorbell => story
  Dolores lends the car to blake => story
  she bursts into tears and calls her psychic => story
  dolores doubles rexs rent effective immediately => story
  dolores goes flying down the hill still doing her lipstick => story
  meanwhile dolores is steaming open everyones mail => story
  the mechanic finds a monogrammed cufflink under the car => story
  dolores fakes a neck injury and sues => story
  dolores puts laxatives in rexs protein shake => story
  a detective with a sick moustache arrives from the city => story
  dolores flogs the silver on ebay => story
  dolores smiles bc she took out life insurance on herself yesterday => story
  later that night dolores sneaks onto the yacht with a drill => story
  dolores isnt stupid and she can smell brake fluid => story
  dolores has a little cry then orders a chinese => story
  Dolores invites everyone to dinner to make an announcement. => story
  blake finds the wire cutters and says nothing => story
  dolores posts a very pointed quote on facebook => story
  she fights off a goose in the driveway => story
  dolores screenshots everything and sends it to the local paper => story
  dolores climbs out of the wreck w her hair still perfect => story
  dolores starts a gofundme before the car has even stopped => story
  she rings blake from a ditch and says its time => story
  dolores goes thru rexs bins in a ballgown => story
  dolores blackmails the mechanic into keeping quiet => story
  next day dolores shows up in a brand new range rover => story
  dolores changes her will and makes sure everyone hears about it => story
  the priest borrows the car for a supermarket run => story
  dolores sets her sights on the widower next door => story
  dolores lets herself into rexs flat and sits in the dark => story
  Dolores hires a private eye and pays him in spoons. => story
  she puts a glass to the wall and hears everything => story
  dolores tells the whole salon that rex wears lifts => story
  dolores is straight on the phone to her insurance => story
  a note on the windshield says check ur brakes love a friend => story
  dolores bakes rex a very suspicious pie => story
  dolores pawns her third wedding ring => story
  dolores weeps so hard the cop rips up the ticket => story
  blake gets a job offer from dolores he cant refuse => story
  dolores spends the night googling untraceable poisons => story
  Ana> ok so thats a contest vs ben => against Ben / against Ben + bid 1
  Ana> token for reckless pls n thank u => claim reckless
  Ana> ringing dolores, talk to ben => talk Ben
  Priya> rex is going to prison for sure => (chatter)
  sry typing one handed => (wait) / (chatter)
  who has the most tokens => (status)
  Priya> am i after ben => (turn)
  Ana> thats against ben btw => against Ben
  Ana> yeah im coming for dolores, contest => against Ben / against Ben + bid 1
  Ana> that ones aimed at dolores => against Ben
  Ana> against ben and i bid 2 => against Ben + bid 2
  Ana> thats meant to kill dolores => against Ben + lethal / kill Ben
  Ana> that shows reckless => claim reckless
  Ana> gimme my token thats reckless af => claim reckless
  Ana> claiming reckless for that => claim reckless
  Ana> i wanna talk to ben => talk Ben
  Ana> can rex have a convo with blake => talk Priya
  Ana> lemme do a dialogue => dialogue
  Ana> i wanna guess bens secret => guess Ben
  Ana> my guess for ben is she killed her husband => guess Ben = she killed her husband
  Ana> guessing priya, blake is a fake lawyer => guess Priya = blake is a fake lawyer
  oi i wanna fight that => object
  objection thats bs => object
  pass im in shock => pass
  nothing from me next => pass
  BRO => (chatter)
  wow ana i thought we were friends => (chatter)
  Priya> not the brakes 😭 => (chatter)
  Priya> im screaming => (chatter)
  wait can she just do that => (meaning) / (term) / (how) / (help)
  how do contests work => (term)
  is it my go now => (turn)
  what did ana say i missed it => (repeat)
  tokens check pls => (status)
  gimme a min to plan my revenge => (wait)
  Ana> claim vain no wait reckless ~> claim reckless
  Ana> talk to priya, sorry no, ben ~> talk Ben
  Ana> thats against ben not priya ~> against Ben
  Ana> that shows rich >> oops i meant reckless ~> claim reckless
  Ana> talk to ben >> actually nvm ~> nothing
  Ana> not claiming anything for that one ~> (chatter) / nothing
  im not gonna object its too funny ~> (chatter) / nothing

opening_bid: |
  1 => bid 1
  2 lets go => bid 2
  ill do one => bid 1
  just the 1 for now => bid 1
  eh chuck 2 on it => bid 2
  both my tokens => bid 2
  start low i guess, 1 => bid 1
  oh its lethal btw => lethal
  do i lose them if i lose => (term) / (meaning)
  how many has ben got => (status)
  hmmmm hang on => (wait)
  Priya> fight fight fight => (chatter)
  1 no wait 2 ~> bid 2
  not wasting both, one ~> bid 1
  2 >> shit i meant 1 ~> bid 1
  1 >> actually make it two ~> bid 2

match: |
  match => bid 1
  oh im matching => bid 1
  yeah ill match that easy => bid 1
  call => bid 1
  i see ur 1 => bid 1
  2 come at me => bid 2
  yield => yield
  ugh fine she can have it => yield
  i fold lol => yield
  let it happen i want the drama => yield
  yeild => yield
  what does yield mean here => (term) / (meaning)
  do i die if i dont match => (term) / (meaning)
  ooh idk => (unsure)
  Priya> ben dont be a coward => (chatter)
  no way im yielding, match ~> bid 1
  not worth a token tbh ~> yield
  match.. actually nah yield ~> yield
  im not matching that ~> yield
  yield >> WAIT no match ~> bid 1
  match >> hm actually i yield ~> yield

raise: |
  raise => bid 2
  2 obviously => bid 2
  screw it going to two => bid 2
  yep raising sorry ben => bid 2
  send it, 2 => bid 2
  ok ok u win => yield
  im out too rich for me => yield
  ill back down => yield
  wait whats the bid at => (status) / (repeat) / (meaning)
  what happens if he matches again => (term) / (meaning)
  Ben> do it i dare u => (chatter)
  nah not raising ~> yield
  i aint backing down, 2 ~> bid 2
  yield no wait raise ~> bid 2
  raise >> nvm i yield ~> yield

rewording: |
  the car rolls gently into a hedge and dolores is fine => story
  he cuts the brakes but its his own car lol => story
  dolores coasts into a mattress delivery truck => story
  the brakes are cut but the battery is dead anyway => story
  Rex cuts the brakes, but the car gets towed before she can drive it. => story
  she jumps out last second and lands on a hot fireman => story
  rex snips the wrong wire and just kills the radio => story
  she does a sick handbrake turn into a parking spot => story
  the car wont even start so she gets an uber => story
  it drifts into the duck pond at 3mph => story
  her mechanic spots it and charges rex 400 quid => story
  so the brakes still get cut? => (meaning)
  wait what am i meant to do => (meaning) / (help)
  example pls => (example) / idea
  Ana> so salty rn => (chatter)
  she hits a tree >> no wait she hits a bouncy castle ~> say = she hits a bouncy castle

verdict: |
  wrong => wrong
  lol nope => wrong
  not even close mate ~> wrong
  ice cold => wrong
  nah try again => wrong
  HOW DID U KNOW => right
  ffs yes => right
  yeah u got me => right
  ugh correct => right
  bang on annoyingly => right
  shes not wrong ~> right
  i mean kinda? => (unsure) / (yes_and_no) / (meaning)
  does it have to be exact => (meaning) / (term)
  what was the guess again => (repeat)
  Priya> oooooh => (chatter)
  wrong.. jk its right ~> right
  right wait no sorry misread, wrong ~> wrong

invitation: |
  yeah go on => accept
  bet => accept
  dolores picks up => accept
  sure why not => accept
  oh we are SO talking => accept
  accpet => accept
  hard pass => decline
  straight to voicemail => decline
  nah im good => decline
  after the brakes?? absolutely not ~> decline
  does it cost me anything => (meaning) / (term)
  whats a dialogue => (term)
  mmm maybe => (unsure)
  no wait actually yes ~> accept
  accept >> actually no decline ~> decline
  decline >> ok fine changed my mind ill talk ~> accept

line: |
  dolores babe hows the car running => story
  we need to talk about the vineyard and ur not gonna like it => story
  look at this face does this look like the face of a criminal => story
  name ur price i can buy you twice => story
  sometimes i look in the mirror and its like someone else is there => story
  u have 24 hours to get off my property => story
  Oh don't cry Dolores, it's so ageing. => story
  i was nowhere near your garage last night => story
  sign the papers and nobody gets hurt => story
  alright love fancy a drive => story
  i could have this whole street knocked down by friday => story
  dont play innocent w me ive seen the receipts => story
  we both know that wasnt ur first husband => story
  be honest is this tan too much for a funeral => story
  ive got a helicopter waiting so talk fast => story
  who else have u told about the cellar => story
  funny how the spoons go missing whenever u pop round => story
  if u ever see me in two places at once just ignore it => story
  im offering u a way out here dolores take it => story
  Is that my mother's necklace? => story
  u think i care about consequences babe i own a jetpack => story
  meet me at the marina at midnight and come alone => story
  blake told me everything so u can drop the act => story
  Priya> these two need a podcast => (chatter)
  Priya> i cant breathe at the tan line => (chatter)
  mother always said there was enough of me for two => story
  why is there a suitcase in the hall dolores => story
  listen i may have done something slightly illegal => story
  put the gun down its not even loaded => story
  you were never part of this family => story
  ngl dolores u look rough => story
  done => done
  ok im done w the dialogue => done
  thats it end convo => done
  do i have to drop a clue => (term) / (meaning)
  what are my traits again => (status)
  Priya> 🍿🍿 => (chatter)
  brb kettle => (wait) / (chatter)
  not done yet gimme a sec ~> (wait) / (chatter)
  i love you dolores >> omg no delete that ~> nothing
  sell me the horse >> i meant sell me the house ~> say = sell me the house

reply: |
  what will i dont know anything about a will => story
  ur father left it all to me sweetie cope => story
  How dare you bring that up at bingo => story
  speak to my lawyer => story
  oh NOW you wanna talk => story
  its perfectly legal and the ink is nearly dry => story
  i am a grieving woman rex => story
  fifty grand and ill think about it => story
  not here the walls have ears => story
  who told you, was it blake => story
  you smell like brake fluid => story
  *starts sobbing* he wanted me to have it => story
  Get out of my kitchen. => story
  make it quick ive got pilates at 6 => story
  no rex we need to talk about the rent => story
  babes theres nothing left i spent it => story
  do i reply as dolores => (meaning)
  Priya> how do i stop them talking => (term) / (help) / (how)
  Priya> 1 token to shut this down => stop 1
  Ana> that was my clue btw => clue
  Priya> oscar worthy tbh => (chatter)
  Priya> stop 2 no wait stop 1 ~> stop 1

auction: |
  2 keep it going => continue 2
  yeah ill pay the 2 => continue 2
  continue im on a roll => continue 2
  fine 2 ben ur so annoying => continue 2
  pass => pass
  meh let it end => pass
  keeping my tokens thx => pass
  wait why do i have to pay => (meaning) / (term)
  how many do i have left => (status)
  not paying 2 for that ~> pass
  pass no actually bid 2 ~> continue 2
  im not finished talking, 2 ~> continue 2

monologue: |
  if this gets out im finished and im too pretty for prison => story
  just wire the money gerald i have loads => story
  tell my brother i mean my barber ill call him back => story
  I'll drive there myself, blindfolded if I have to => story
  shred everything and feed it to the horses => story
  that shows reckless => show reckless
  counting that as vain => show vain
  that was the clue lol => clue
  k done => done
  how long can i keep going => (term) / (meaning) / (how) / (status)
  Ben> man is talking to himself => (chatter)
  that shows rich no sorry vain ~> show vain
  that shows vain >> meant reckless my bad ~> show reckless

claimed: |
  dolores sells her story to the daily mail => story
  dolores hides a tracker in rexs hair gel => story
  she turns up at the vineyard with a bailiff => story
  dolores gets engaged to a 94 year old oil baron => story
  the neighbours dog digs up the real will => story
  objection how does that help his goal => object
  Priya> i object that is such a reach => object
  skip => pass
  wait why did ana get a token => (term) / (meaning) / (status)
  Priya> fair play tbf => (chatter)
  i object >> eh nvm let her have it ~> nothing

vote: |
  overturn => vote overturn
  take it off her => vote overturn
  overturn obvs im the one who objected => vote overturn
  yeah it stands => vote uphold
  Priya> uphold it was pretty reckless tbf => vote uphold
  Priya> let her keep it => vote uphold
  Priya> im staying out of this => vote abstain
  Priya> abstain lol => vote abstain
  is this anonymous => (meaning) / (term)
  Ana> u guys are so petty => (chatter)
  nope doesnt stand ~> vote overturn
  uphold wait no overturn ~> vote overturn
  Priya> dont overturn it its fine ~> vote uphold

guess_words: |
  she killed her husband => guess = she killed her husband
  i reckon she faked the will => guess = she faked the will / guess = i reckon she faked the will
  shes rexs real mum => guess = shes rexs real mum
  is it that shes been stealing the silver => guess = shes been stealing the silver / guess = is it that shes been stealing the silver
  gonna say shes in witness protection lol => guess = shes in witness protection / guess = gonna say shes in witness protection lol
  cancel => cancel
  do i lose anything if im wrong => (term) / (meaning)
  hmm gimme a sec => (wait)
  actually nvm i dont wanna guess ~> cancel
  shes a cop no wait shes a nun ~> guess = shes a nun
  forget it no clue ~> cancel

paused: |
  ok back lets go => resume
  unpause => resume
  Ben> we're all here carry on => resume
  Priya> still in the queue at tesco => (chatter) / (wait)
  Ben> where were we => (status) / (turn) / (repeat)
  dont resume yet bens not back ~> (wait) / (chatter)

confirm_end: |
  yep end it => confirm
  confirm im falling asleep => confirm
  cancel cancel => cancel
  does it save => (meaning) / (term) / (how)
  omg no didnt mean to ~> cancel
  nah dont end it ~> cancel

motion: |
  yeah im done too => confirm
  ya bedtime => confirm
  noooo its just getting good => cancel
  eh idk => (unsure)
  yes wait no one more round ~> cancel
  i dont wanna stop ~> cancel

over: |
  gg => (chatter)
  Ben> that was so dumb i loved it => (chatter)
  Priya> so who won => (status)
  Ben> night losers => (chatter)

serial: |
  the stranger objects to the wedding and the groom faints => story
  lightning hits the marquee mid speech => story
  the bride does a runner on a quad bike => story
  everyone gets food poisoning from the shrimp => story
  the best man is secretly livestreaming all of it => story
  pass for now => pass

death: |
  at the funeral someones phone starts ringing inside the coffin => story
  a single shoe washes up on the beach => story
  i turn up to the wake in white and start measuring the curtains => story
  the coastguard calls off the search at dawn => story
  rip ben lmao => (chatter)
  Ben> so am i just out now => (term) / (meaning) / (help) / (status) / (how)

cliffhanger: |
  and then the body bag sits up => story
  the test comes back and the father is... => story
  a voice behind them says miss me? => story
  someone cocks a gun in the dark => story
  like a cliffhanger? => (meaning)
  the phone rings >> no wait the dead mans phone rings ~> say = the dead mans phone rings

next_episode: |
  next ep lets gooo => next
  one more episode => next
  lets do the finale => finale
  Ben> need a wee first => (wait) / (chatter)
  whats the difference => (meaning) / (term)
  next episode actually no make it the finale ~> finale

revival: |
  new character => recast
  fine ill make someone new => recast
  rip celeste, fresh start pls => recast
  why cant i revive her => (meaning) / (term)
  cant afford it so new char ~> recast
