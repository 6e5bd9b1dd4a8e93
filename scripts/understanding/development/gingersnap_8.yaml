# Chatty lines, model-labelled. They were written without being tried on the referee.
lobby: |
  Dev> just got off the bus, add me in pls => join
  Dev> Hello all, I'd like to play too. => join
  right were all here kick it off => start
  ok go go go => start
  so is this like a dating sim or what how does it work => (how)
  how long does a game take my lifts at half ten => (how)
  evening gays 👋 => (chatter)
qualities: |
  ill go with birdwatcher and always late => quality = birdwatcher + quality = always late
  Ben> foodie, cat dad => quality = foodie + quality = cat dad
  Priya> Mine are Marathon runner and Film snob. => quality = Marathon runner + quality = Film snob
  ooh put down knitter for me => quality = knitter
  gamer & early riser 😅 => quality = gamer + quality = early riser
  Ben> how about wild swimmer => quality = wild swimmer
  no brain today just give me some => stock
  vegan no wait make that gardener ~> quality = gardener
  drummer >> sorry i meant DJ ~> quality = DJ
  like personality stuff or hobbies? => (meaning) / (example)
  are these about me irl => (meaning)
  can i get a few examples => (example) / idea
  Priya> tarot reader and terrible cook => quality = tarot reader + quality = terrible cook
  Ben> ok so 1) goth 2) morning person => quality = goth + quality = morning person
  id like to add roller skater => quality = roller skater
last_quality: |
  and crossword addict i guess => quality = crossword addict
  second one is overthinker lol => quality = overthinker
  you can choose the other one => stock
  surfer, actually no, climber ~> quality = climber
  hmm gimme a mo => (wait)
  didnt i already do this => (meaning) / (status) / (help) / (chatter)
  oh and also beekeeper 🐝 => quality = beekeeper
deal: |
  looks good to me hand em out => deal
  Ben> happy with those lets deal => deal
  Priya> No complaints here. Deal the cards, please. ~> deal
  for the record baker means smells of bread at all times => define Baker = smells of bread at all times
  i wanna object to dancer its too vague => object Dancer
  can we veto night owl => object Night owl
  whats the full list now => (repeat) / (status)
  ok so what do we do with these => (help) / (meaning) / (how)
  this is literally my ex's profile 💀 => (chatter)
  yep all good dish out the cards => deal
  by poet i mean owns a lot of empty notebooks => define Poet = owns a lot of empty notebooks
maker: |
  always been a sucker for a poet => maker Poet
  dog person obviously 🐶 => maker Dog person
  someone who stays up late so the owl => maker Night owl
  Number three, I think. => maker Hiker
  hikr => maker Hiker
  just randomise it all for me => quick
  poet hmm no dog person ~> maker Dog person
  not the hiker lol, night owl ~> maker Night owl
  hiker >> wait can i swap that to poet ~> maker Poet
  whats a deal maker again => (term) / (meaning)
  this stays secret from the other two right => (meaning) / (term) / (how)
  shes looking for a hiker, big calves energy => maker Hiker
  gotta be 4 => maker Dog person
  I think she would fall for a night owl. => maker Night owl
breaker: |
  hikers give me the ick => breaker Hiker
  shes allergic so dog person => breaker Dog person
  night owl, i need my sleep => breaker Night owl
  the last one => breaker Dog person
  i could never date a hiker ~> breaker Hiker
  dogs are fine its the night owl i cant stand ~> breaker Night owl
  breaker means like a turn off yeah? => (meaning) / (term)
  ugh theyre all fine i cant decide => (unsure)
  ugh hiking. that one => breaker Hiker
  My deal breaker is Night owl. => breaker Night owl
name: |
  ill be Noor => name = Noor
  her name is Bex Calloway => name = Bex Calloway
  call me Santi 😎 => name = Santi
  um lets go with Wren i guess => name = Wren
  Imogen please => name = Imogen
  can u just give her any old name => stock
  Kit no actually Kitty ~> name = Kitty
  Marge >> autocorrect!! Margo ~> name = Margo
  do i need a surname too => (meaning)
  bear with, scrolling baby name sites => (wait)
  im thinking Delphine => name = Delphine
  they go by Ash => name = Ash
profile: |
  she/her 34 fixes bikes and cant say no to anyone => story
  They/them. Librarian by day, terrible at karaoke by night. => story
  recently divorced postie looking for someone to help finish the crossword => story
  29, new in town, owns too many mugs ☕ => story
  write one for me pls => stock
  am i allowed to mention my cards in it => (meaning) / (term) / (how)
  what kind of thing should i put => (example) / (meaning) / idea
  she/they, paramedic, will help you move house but wont text back => story
  jo is 41 and runs a failing bookshop very cheerfully => story
space: |
  a community allotment with a really passive aggressive whatsapp => story
  Ben> The launderette on Mill Road, where we all wait on Sundays. => story
  any place is fine you decide => stock
  what does ring of ties mean => (term) / (meaning)
  Priya> a queer five a side team that has never won a match => story
tie: |
  they dated for like 3 weeks at uni and never talk about it => story
  Rowan lives upstairs and keeps getting Jo's parcels. => story
  no idea, roll me something => stock
  hang on which one of you is rowan => (status)
  jo reversed into rowans bike once and has been apologising ever since => story
scene: |
  its pub quiz night and were one person short of a team => story
  sunday morning at the car boot sale everyones come to help jo flog her old records => story
  A power cut in the building. Everybody has drifted up to the roof with candles. => story
  were all stuck at the station waiting for the last train after the concert 🚂 => story
  ok so its moving day and jo has bribed people with pizza => story
  pottery class, first week, nobody knows what theyre doing => story
  id like to take rowan on a date => date Ben
  jo is gonna ask frankie out 😳 => date Priya
  can i use my turn for a date with ben => date Ben
  skip my go this round => pass
  Ben> mind if i go first ive got a good one => first
  date with rowan no sorry i mean frankie ~> date Priya
  a funeral for a goldfish >> actually bin that ill think of a better one ~> nothing
  frame it?? sorry never done one of these whats that mean => (term) / (meaning)
  oops is everyone waiting on me => (turn)
  im drawing a total blank help => idea / (example) / (help)
  one sec putting the kid to bed => (wait) / (chatter)
  the choir minibus has stopped at a service station at 2am and everyones starving => story
  It's Frankie's fortieth, and we are all hiding behind the sofa, waiting. => story
  ikea on a saturday. jo needs a wardrobe and moral support => story
  open mic at the back of the cafe, jo signed everyone up without asking 🎤 => story
  christmas carols outside the big tesco and its freezing => story
  beach clean up day, we get free chips if we fill ten bags => story
  im asking rowan out for a drink => date Ben
  Jo would like a date with Frankie, please. => date Priya
  got no scene in me someone else go => pass
  does it have to be at the choir => (meaning)
whom: |
  everybodys welcome the more the merrier => everyone
  all of you come along 🧺 => everyone
  both of them obvs => everyone
  think ill only ask rowan along => invite Ben
  I'd like Frankie to be there. => invite Priya
  priya youre invited bring snacks => invite Priya
  everyone, hm no only ben ~> invite Ben
  not rowan this time just frankie ~> invite Priya
  invite ben >> sorry meant to say everyone ~> everyone
  bring both rowan and frankie => everyone / invite Ben + invite Priya
  ben pls => invite Ben
  only frankie i wanna get to know her => invite Priya
  Everyone is invited, naturally. => everyone
invitation: |
  ya ill be there => accept
  omw with a quiche => accept
  Rowan would be delighted. => accept
  go on then why not => accept
  👍👍 => accept
  gonna sit this one out => decline
  rowans working that day sorry => decline
  not gonna turn down free scones am i, im coming ~> accept
  rowan isnt coming, hayfever ~> decline
  nah.. oh wait theres food? yes ~> accept
  Priya> i turn up too because im walking my neighbours dog => enter = im walking my neighbours dog
  sorry where is this happening => (repeat) / (status)
  does anything bad happen if i say no => (meaning)
  yesss picnic count rowan in => accept
  okie dokie => accept
  sounds lovely see u there => accept
  Thank you, but I'll give this one a miss. => decline
  think ill skip the picnic => decline
snag: |
  rowan puts down a tupperware of something grey and says nothing => story
  can you pass me the lemonade jo => story
  Wait, you made these yourself? => story
  Ana> yes i did and i will not be taking questions about the icing => story
  Ana> jo shuffles over on the blanket to make room => story
  i brought napkins. thats a thing. people need napkins => story
  Ana> Do you need any help with that deckchair? => story
  *rolls up sleeves and starts on the sausage rolls* => story
  no no after you i insist => story
  Ana> she laughs way too loud and then pretends it was a cough 🙈 => story
  "whose turn is it to guard the cool box" => story
  So how long have you been in the choir? I never see you at the back. => story
  Ana> i lie back on the grass and point out a cloud that looks like our conductor => story
  ok the snag is that it starts chucking it down => snag = it starts chucking it down / snag = that it starts chucking it down
  Ana> snag: a swan has taken the picnic basket => snag = a swan has taken the picnic basket
  ive got a snag, everyone brought hummus => snag = everyone brought hummus
  Ana> For the snag, the car keys are locked in the boot => snag = the car keys are locked in the boot
  ref hit us with a random snag => stock
  Ana> we need a snag and i cant think of one you pick => stock
  Priya> frankie joins because she heard a cork pop => enter = she heard a cork pop
  the snag is ants >> no wait the snag is a runaway kite ~> snag = a runaway kite
  rowan falls in the pond >> eh ignore that last bit ~> nothing
  how big does the snag have to be => (term) / (meaning)
  Ana> do we just keep chatting or => (help) / (meaning) / (how)
  hahaha ana stop => (chatter)
  brb pizzas here => (chatter) / (wait)
  Priya> you two are killing me 😂 => (chatter)
  is this seat taken or is that blanket just for the crisps => story
  Ana> jo pretends to be very interested in a scotch egg => story
  oh my god is that a whole trifle did you carry that on the bus => story
  Ana> Hang on, you've got grass in your hair. There. => story
  rowan gets the ukulele out and everyone groans => story
  Ana> sure ill try one but if theres raisins in it were enemies => story
  I was going to bake, I swear. Then I remembered I can't. => story
  Ana> she rolls over onto her front and steals a strawberry 🍓 => story
  help yourself i made way too many samosas => story
  Ana> so is it true you used to be in a ska band => story
  the sun comes out and for a minute nobody says anything => story
  Ana> thanks for coming btw i didnt think you would => story
  right heres the snag, the park closes in ten minutes => snag = the park closes in ten minutes
  Ana> lets make the snag a dog runs off with the cheese => snag = a dog runs off with the cheese
  our snag is jos ex just turned up => snag = jos ex just turned up
  give us one of your ready made snags => stock
  Ana> sorry whats a snag i wasnt listening => (term) / (meaning)
  is frankie in this scene or not => (status)
  this is making me hungry irl => (chatter)
roll: |
  yeah ill have a go => roll
  somebody has to save that jam so ill roll => roll
  Ben> yep ill chuck a die too 🎲 => roll
  Ben> Happy to help with this one. => roll
  lets roll baby => roll
  put me down for a roll => roll
  ill stay out of it => pass
  Ben> wasps?? youre on your own mate => pass
  leaving this one to rowan => pass
  not rolling im terrified of wasps ~> pass
  pass actually no ill roll ~> roll
  Ben> cant let jo do it alone, roll ~> roll
  pass >> wait i do want to roll ~> roll
  objection we had wasps last time => object snag
  is there any downside to rolling => (meaning) / (term)
  what was the problem again => (repeat) / (status)
  Ben> i actually got stung last week lol => (chatter)
  ah why not, one roll from jo => roll
  Ben> rowan wants to help so yes => roll
  rollll => roll
  Ben> ok ill pitch in => roll
  Jo will sit this roll out. => pass
  Ben> pass from me lads => pass
  Ben> do we both roll or just one of us => (meaning) / (turn) / (term)
dice: |
  meh came up 3 => die 3
  SIX lets gooo => die 6
  a flipping one 😩 => die 1
  Ben> mine landed on 5 => die 5
  It's a four. => die 4
  Ben> measly 2 => die 2
  cant find a dice can u do it => stock
  6 no sorry its a 4 i need my glasses ~> die 4
  2 >> typo that was a 3 ~> die 3
  not a six sadly just a five ~> die 5
  hold on it went under the sofa => (wait)
  just a normal six sided one? => (meaning)
  five!! => die 5
  Ben> rolled a big fat 6 => die 6
  it says 2 🙃 => die 2
  Ben> three i think yeah three => die 3
  no dice in this house roll it for me => stock
  Ben> this die hates me => (chatter)
vote: |
  ok ok the wasps can stay i guess => vote uphold
  On reflection, I vote to uphold it. => vote uphold
  yeah chuck it out => vote overturn
  im staying neutral => vote abstain
  dont think it should stand tbh ~> vote overturn
  overturn wait no uphold ~> vote uphold
  which one means get rid of it => (meaning) / (term)
date: |
  eee yes please id love that 🥰 => accept
  took you long enough, its a date => accept
  sure pick me up at 8 => accept
  Rowan blushes and accepts. => accept
  aw thats sweet but ill pass => decline
  lets just be friends => decline
  not tonight jo sorry ~> decline
  rowans not gonna say no to that, accept ~> accept
  yes >> argh no changed my mind decline ~> decline
  hmmm maybe idk => (unsure) / (yes_and_no)
  what happens on a date in this => (term) / (meaning)
  Priya> oooooh 👀 => (chatter)
  rowan says yeah alright trying to be cool => accept
  Flattered, but I'm going to decline. => decline
date_line: |
  jo has been outside the restaurant for 20 mins pretending to read the menu => story
  so um do you come here a lot => story
  Ben> Are you done with those chips, or can I have one? => story
  Ben> rowan knocks over the candle and says that was on purpose => story
  i have to confess i googled you and only found a parkrun time => story
  Wait. You have never seen the sea? => story
  Ben> yes ok fine i was nervous i changed my shirt three times => story
  we split a tiramisu and argue about who had more 🍰 => story
  Ben> i cant help it you make me laugh => story
  They take the long way home along the canal, not quite holding hands. => story
  Ben> no ones ever asked me that before => story
  ok i think thats a good place to end the date => done
  Ben> aaand scene. were done => done
  can we wrap up and roll now => done
  lets say goodnight and have it end at the door => goodnight
  jo orders the lobster >> scrap that shes veggie ~> nothing
  how do we end this bit => (help) / (meaning)
  have we got any clicks yet => (status)
  Priya> im just here with popcorn 🍿 => (chatter)
  Ben> sorry phone died one min => (wait) / (chatter)
  you look really nice. sorry. i said that already => story
  Ben> What did you want to be when you were little? => story
  jo insists on paying and then realises her card is in her other coat => story
  Ben> ok your turn, worst job you ever had => story
  i dont want tonight to be over yet => story
  Ben> rowan lends her a scarf and acts like its not freezing 🥶 => story
  Shall we get another bottle, or is that a terrible idea? => story
  Ben> can you explain the offside rule again i like it when you do the hands => story
  thats the date finished i reckon => done
  Ben> I'm happy to end the date there. => done
  Priya> get a room you two 😂 => (chatter)
love: |
  frankie 100% => love Priya
  Jo has quietly fallen for Frankie. => love Priya
  gonna go for bens character => love Ben
  Ben> jo obviously 💕 => love Ana
  shes happy single tbh => pass
  honestly she doesnt fancy either one ~> pass
  rowan no wait frankie sorry ~> love Priya
  not frankie, its rowan ~> love Ben
  frankie >> omg no i meant rowan ~> love Ben
  will they know i picked them => (meaning) / (term)
  who did i click with again => (status)
  aaa i cant choose => (unsure)
  rowan pls and thank u => love Ben
  Priya> frankie wants rowan badly => love Ben
  option 2 🙈 => love Priya
try: |
  YES been waiting all night for this => reply try
  yeah jo wants to give it a whirl => reply try
  Ben> deep breath. ok im in => reply try
  jo bottles it so thats a no => reply pass
  I don't think so, sorry Rowan. ~> reply pass
  nothing to lose lets do it ~> reply try
  what if the roll fails => (meaning) / (term)
  ughh yes and also no im so torn => (yes_and_no) / (unsure)
  Ben> Rowan is up for it. => reply try
  gonna say no to this one => reply pass
try_again: |
  ok ill ask frankie this time => try Priya
  might as well try rowan => try Ben
  rowan, hmm no, frankie ~> try Priya
  why are we picking again => (meaning)
  round two lets go frankie => try Priya
choose_again: |
  well thats humbling. pass 🥲 => pass
  Passing, as instructed. => pass
  wow nobody lol => (chatter)
moment: |
  on the steps after rehearsal, jo goes first and says ive been meaning to tell you something => story
  Ben> It's raining at the bus stop. "Wait," says Rowan, "let this one go." => story
  top deck of the night bus and neither of them wants to start => story
  skip this just get to the dice => pass
  do we both answer this => (meaning) / (turn)
  in the kitchen at a party, rowan starts with so this is awkward => story
friends: |
  rowan always saves jo the corner piece and thinks nobody notices => story
  I've watched those two pass notes like teenagers for months. => story
  havent seen anything tbh ill pass ~> pass
  me? im not even in this couple => (meaning) / (turn)
  jo goes bright red whenever rowan gets a solo => story
parting: |
  they laugh about it and agree theyre much better as quiz partners => story
  Ben> Rowan says no hard feelings, and very nearly means it. => story
  too sad cant do it pass ~> pass
  noooo i was rooting for them 😭 => (chatter)
  jo gives back the hoodie and they both cry a bit in the car park => story
last_single: |
  jo buys a narrowboat and waves at everyone she passes => story
  She renews the dating app for one more month, just in case. => story
  ive got nothing, skip => pass
over: |
  that was so cute we have to play again => (chatter)
  can i see how everyone finished up => (status)
  Night all, thanks for having me x => (chatter)
outcome: |
  jo lobs the jar into the hedge and the wasps all follow it => story
  She sets out a saucer of cider as a decoy, and it works beautifully. => story
  i trap them under the cake tin so no cake but no wasps either => story
  with a bit of help from a passing beekeeper its all fine 🐝 => story
  someone else narrate im passing => pass
  jo eats a wasp >> lol no undo that ~> nothing
  so do i just make up what happens => (meaning)
  did i win the roll? => (status) / (meaning) / (turn)
  jo yells everybody run and we finish the picnic in the bandstand => story
  turns out wasps hate her perfume so thats that sorted => story
wonder: |
  they hum the alto line together and the wasps just drift off like theyve been dismissed => story
  Ben> We build the wasps their own tiny picnic three trees away. => story
  wait we both got 4 is that good => (meaning) / (term) / (status)
  without a word one grabs the lid and the other grabs the jar, flawless => story
unsolved: |
  nobody does anything and the wasps now own the picnic => story
  We all wait in the car and watch them eat the scones. => story
  rather not, move on ~> pass
quiet_date: |
  it was nice but they mostly talked about parking => story
  Ben> no sparks really but the noodles were great => story
  whats a click and why didnt we get one => (term) / (meaning)
  lets leave it there, pass => pass
good_date: |
  jo keeps finding glitter from the mini golf in her coat and grinning => story
  Ben> Rowan can't wait until a decent hour and texts at six. => story
  double sixes are u kidding me 🔥 => (chatter)
  she cant stop humming the song from the taxi => story
romance: |
  it starts with a borrowed umbrella that neither of them ever gives back => story
  Ben> jo asks and rowan says yes before shes even finished the sentence => story
  awwww you guys => (chatter)
  Slowly, with a great many unnecessary extra rehearsals. => story
last_couple: |
  forty years on theyre still arguing about who brought the jam => story
  Ben> Two mugs on the draining board, every morning. => story
  ben said it all, nothing from me => pass
opposed: |
  ill help write the speech, rolling => roll
  Ben> rolling against => oppose
  Priya> just watching this time => pass
  Ben> im on the helping side => roll
  not helping, i oppose ~> oppose
  oppose no jk ill help ~> roll
  why would anyone oppose => (meaning) / (term)
  Priya> alex is rooting for disaster so oppose => oppose
split: |
  rowan gives the speech but frankie has swapped the cards so its mostly a lasagne recipe => story
  Ben> The speech happens, only nobody can hear it over the fruit machine. => story
  so who gets to decide if we tied => (meaning) / (turn)
click: |
  they both mouth the same simpsons quote at the same time => story
  Priya> Alex notices Frankie's hands shaking and quietly takes the tray. => story
  turns out they both failed their driving test on the same roundabout => story
  Priya> they hide in the cloakroom and wait for the clapping to stop => story
  we'll skip this one => pass
  closer as in romantically or just mates => (meaning) / (term)
  Ana> called it 😏 => (chatter)
  frankie admits to hating public speaking and alex says me too => story
