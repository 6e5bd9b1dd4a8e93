# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> a dating game with you lot? obviously im in => join
  Dev> Excuse me, is this one open to anybody? I'd like to play. => join
  Dev> got my coffee, add me to it => join
  Dev> oi dont leave me out ~> join
  Dev> one more here please => join
  okay cupid do your thing, start => start
  We're all set, so let's start. => start
  nobody else is coming, begin ~> start
  lets crack on before the kitchen shuts => start
  what am i letting myself in for here => (how)
  Ben> how does one play this exactly => (how)
  Priya> can you lose at this => (how)
  Ben> priya is that a wedding ring?? => (chatter)
  Priya> the brownies here are unreal => (chatter)
  give ben a minute hes hanging his coat up => (wait) / (chatter)
  Dev> i wasnt going to but ok, deal me in ~> join
  Dev> im single and ready, let me in => join
  Dev> could you fit a fourth => join
  open the app of love, start => start
  Ben> is it embarrassing, what do you have to do => (how)
  Priya> so how do you all know each other => (chatter)
qualities: |
  potter and cat person => quality = potter + quality = cat person
  ill offer Birdwatcher and Gamer => quality = Birdwatcher + quality = Gamer
  My two are early riser and foodie. => quality = early riser + quality = foodie
  lets have wild swimmer, karaoke fiend => quality = wild swimmer + quality = karaoke fiend
  tattooed + shy => quality = tattooed + quality = shy
  um knitter and maybe boxer => quality = knitter + quality = boxer
  first one is astrology nerd => quality = astrology nerd
  put me down for DJ and Librarian => quality = DJ + quality = Librarian
  what about hopeless romantic => quality = hopeless romantic
  im going with skater and history buff => quality = skater + quality = history buff
  two off the shelf for me please => stock
  ive been married since 2009 you pick => stock
  like hobbies or personality? => (meaning) / (term)
  do they have to be attractive things => (meaning)
  throw some examples my way => (example) / idea
  hmm bear with me => (wait)
  my mind is a total void => (unsure) / (example) / idea
  Ben> remember your old tinder bio => (chatter)
  Priya> do we all type at once => (turn) / (meaning)
  runner and painter, no wait, runner and sculptor ~> quality = runner + quality = sculptor
  not gamer, thats taken, forager ~> quality = forager
  Sailer >> Sailor, typo ~> quality = Sailor
  smoker >> ugh no take that off ~> nothing
  climber and cheese lover => quality = climber + quality = cheese lover
  Mine will be Nurse and Biker. => quality = Nurse + quality = Biker
  ok so, introvert, and, um, surfer => quality = introvert + quality = surfer
  can i put trainspotter => quality = trainspotter
  for me its wine snob and bassist => quality = wine snob + quality = bassist
  good with kids, bad with money => quality = good with kids + quality = bad with money
  ill suggest polyglot => quality = polyglot
  ready made for me ta => stock
  ive never used a dating app whats normal => (example) / (meaning) / idea
  do i end up with the ones i say => (meaning) / (term)
  vegan and punk, sorry not punk, folkie ~> quality = vegan + quality = folkie
  Jogger >> actually swap that for Rower ~> quality = Rower
last_quality: |
  second is crossword addict => quality = crossword addict
  And also Cellist. => quality = Cellist
  oh, chatterbox => quality = chatterbox
  lets add bad at texting => quality = bad at texting
  round it off with camper => quality = camper
  make up my second one => stock
  does it need to go with baker => (meaning)
  one more, one more, hang on => (wait)
  golfer, no god no, juggler ~> quality = juggler
  rich >> make that thrifty instead ~> quality = thrifty
  other one is horror fan => quality = horror fan
  ill finish with tinkerer => quality = tinkerer
  Perhaps Swimmer? => quality = Swimmer
  cant think of another, stock ~> stock
  what was my first one => (status) / (repeat)
  not hiker, rambler ~> quality = rambler
deal: |
  were agreed, deal away => deal
  That list works. Please deal. => deal
  Ben> shuffle up and deal => deal
  Priya> all makes sense, cards please => deal
  happy with those, crack on => deal
  Priya> I object to Night owl. => object Night owl
  do we really have to define all six => (meaning)
  Ben> will people see my cards => (meaning) / (term)
  Priya> ana wrote poetry at school, ask her => (chatter)
  dont deal yet were still arguing ~> (wait) / (chatter)
  no objections, deal ~> deal
  no complaints here, give out the cards ~> deal
  Ben> we all know what a baker is, just deal => deal
  lovely list, lets be dealt => deal
  Priya> ready for my cards => deal
  Ben> im disputing baker => object Baker
  dog person is too vague, i object to it => object Dog person
  what does define do => (term) / (meaning)
  Ben> give us a sec to go through them => (wait)
maker: |
  im a sucker for a poet => maker Poet
  has to love dogs => maker Dog person
  Number three, please. => maker Hiker
  somebody who stays up late => maker Night owl
  hiker, for the calves => maker Hiker
  the top one => maker Poet
  ill have night owl ta => maker Night owl
  let fate decide the lot => quick
  is this my type or my characters => (meaning)
  why isnt baker an option => (meaning)
  theyre all quite fit i cant choose => (unsure)
  ooh let me mull => (wait)
  hiker, no, too muddy, poet ~> maker Poet
  2 >> sorry meant 4 ~> maker Dog person
  ill take 3 => maker Hiker
  shes into night owls => maker Night owl
  the outdoorsy one => maker Hiker
  last one on the list => maker Dog person
  quick mode for me please => quick
  do the others see what i choose => (meaning) / (term)
  what were the four again => (repeat)
  anything but the poet, say hiker ~> maker Hiker
breaker: |
  hikers, all that gore tex => breaker Hiker
  Night owl would put me right off. => breaker Night owl
  first option => breaker Night owl
  ill say number 2 => breaker Hiker
  just randomise the rest => quick
  how bad is it if they have it => (meaning) / (term)
  what did i pick for the good one => (status)
  none of these bother me really hmm => (unsure) / (chatter)
  no hikers please ~> breaker Hiker
  dog person, no i cant do that, night owl ~> breaker Night owl
  Night owl >> wait swap that for hiker ~> breaker Hiker
  night owl, im in bed by nine => breaker Night owl
  walking uphill for fun is a red flag, hiker => breaker Hiker
  The dog person, sadly. => breaker Dog person
  leave the rest to luck => quick
  whats a deal breaker do => (term) / (meaning)
  1, oops no, 3 ~> breaker Dog person
name: |
  call her Imogen => name = Imogen
  ill be Teddy tonight => name = Teddy
  My character is Yasmin Okafor. => name = Yasmin Okafor
  going with Lou => name = Lou
  hmm Bernadette? => name = Bernadette
  hi im Mateo => name = Mateo
  assign me a name => stock
  whatever name you fancy => stock
  any gender? => (meaning)
  suggest me some names => (example) / idea
  wait i had a good one a second ago => (wait)
  Ben> if you say sandra im leaving => (chatter)
  Sam, no theres a real sam here, Saskia ~> name = Saskia
  Pheobe >> Phoebe, always get that wrong ~> name = Phoebe
  she can be Marnie => name = Marnie
  Let's call him Idris. => name = Idris
  names Bex => name = Bex
  i quite like Cosima => name = Cosima
  put Ravi => name = Ravi
  pick me something nice => stock
  just a first name? => (meaning)
  not Jo, Joanie ~> name = Joanie
  Ash >> sorry i want Asha ~> name = Asha
profile: |
  she/her, 34, locksmith who keeps losing her keys => story
  They/them, archivist, will not wait in a queue for brunch. => story
  he/him 45 divorced dad with a season pass to the zoo => story
  paramedic, 29, says yes to everything and regrets it => story
  shes a florist with hay fever => story
  no pets no plants no plans, 38, she/her => story
  30 something bus mechanic new in town => story
  write the bio for me => stock
  ill pass on the profile => pass
  do i mention my cards in it => (meaning)
  show us a sample bio => (example) / idea
  shes an accountant >> yawn, no, delete that ~> nothing
  52, she/her, beekeeper, no time wasters => story
  He/they, sound engineer, hears everything. => story
  driving examiner who has never let anyone pass first time => story
  tall shy postie looking for someone to help finish a jigsaw => story
  she/her, 27, between jobs and haircuts => story
  use a stock profile => stock
  what goes in a profile => (meaning) / (example)
  hang on, making her sound interesting => (wait)
  she/her, 60, ex lorry driver, wants someone to do nothing with => story
  Pastry chef, 33, he/him, asleep by eight. => story
  they/them, tattooist, cant help adopting things => story
  yes im the one from the garden centre, 44, she/her => story
  is one line really all i get => (meaning)
space: |
  a launderette that does open mic nights => story
  the waiting room at the vets => story
  a five a side team that has never won => story
  a group chat for a cancelled wedding => story
  this exact board game cafe => story
  pick a place for us would you => stock
  lets do the ring of ties instead => ring
  tie each of us to the next one => ring
  share as in we all live there? => (meaning)
  whats the ring thing => (term) / (meaning)
  hold on were taking suggestions => (wait)
  an office >> no we get enough of that, undo ~> nothing
  the lido, first thing in the morning => story
  An evening class in conversational Welsh. => story
  a discord for people who cant sleep => story
  we all rent desks in the same freezing warehouse => story
  community garden => story
  anywhere, you say => stock
  ring of ties sounds fun => ring
  could it be somewhere made up => (meaning)
  the late train home on fridays => story
  A rooftop where the whole block dries its washing. => story
  a helpline we all do night shifts on => story
  parkrun, the slow end => story
tie: |
  they met in a lift that was stuck for four hours => story
  Jo stitched up Rowan's hand after a bagel accident. => story
  rowan helps jo with her tax return every january => story
  exes, but the friendly kind => story
  they share a parking pass => story
  next door neighbours with a thin wall => story
  you work out how they met => stock
  is rowan bens one => (status)
  can they be strangers => (meaning)
  cousins >> oh wait its a dating game, NO, undo ~> nothing
  rowan is jos ex wifes plumber => story
  They were paired up on a first aid course. => story
  jo reversed into rowans bike and left a note => story
  went to school together and lost touch => story
  give us a ready made tie => stock
  how well are they meant to know each other => (meaning)
  jo sold rowan a sofa and keeps visiting it => story
  They both failed the same lifeguard test. => story
  rowan is her sisters best mate => story
scene: |
  the church hall has flooded and were all bailing it out => story
  A sponsored walk, in fog, and nobody has the map. => story
  everyones waiting for the last ferry after a disastrous concert => story
  jo is moving flat and has bribed the choir to help => story
  carol singing outside a supermarket in the sleet => story
  its the tenors wedding and were all on the odd table => story
  power cut at rehearsal so we pass round candles => story
  a car boot sale to raise money for new robes => story
  no one booked the hall so practice is in jos kitchen => story
  3am in the hospital canteen, the choir came to cheer jo up => story
  we are all in a pottery class because of a voucher => story
  the ten year reunion of the choir, name badges and warm wine => story
  jo plucks up the courage to ask rowan on a date => date Ben
  I'd like a date with Frankie instead. => date Priya
  can my scene be a date with bens character => date Ben
  no scene from me this round => pass
  ill pass, let ben set one up => pass
  lets take a breather, pause please => pause
  Ben> popping to the cashpoint, carry on without me => away
  Dev> is it too late to be dealt in => join
  rename my character to Josie please => rename = Josie
  how much detail do you want => (meaning)
  toss me a setting or two => (example) / idea
  Priya> is it anas scene or mine => (turn)
  has anybody clicked yet => (status)
  what were my secret cards again => (status)
  two secs, picturing it => (wait)
  Ben> we did actually meet in a choir you know => (chatter)
  Priya> shall i get another jug of water => (chatter)
  ask frankie out, wait no, rowan ~> date Ben
  a funeral >> hmm wrong mood, scratch that ~> nothing
  a ceilidh in a barn and nobody knows the steps => story
  We're queueing overnight for festival tickets. => story
  jos birthday at the bowling alley, she invited everyone by accident => story
  the coach has broken down and we wait for help in a layby => story
  sunday roast at the conductors house => story
  beach clean in november, attendance compulsory => story
  backstage five minutes before the big concert => story
  everyone is snowed in at the rehearsal room => story
  jo asks frankie to dinner, as a date => date Priya
  forget the group, i want a date with rowan => date Ben
  Date night with Ben, please. => date Ben
  not feeling a scene, pass ~> pass
  Priya> can we stop the clock, my foods here => pause
  i think its time we ended the game => end
  does everyone need a reason to be there => (meaning)
  what are my choices on my turn => (help) / (meaning)
  Ben> which round is this => (status)
  Priya> who frames after ana => (turn) / (status)
  no inspiration whatsoever => (unsure) / (example) / idea
  Priya> ana this is just your hen do => (chatter)
  pass >> wait no ive got one, undo ~> nothing
  at the zoo >> scrap the zoo ~> nothing
  a murder mystery dinner and the actor hasnt shown up => story
  We are all decorating a float at midnight for pride. => story
  jo has a spare pass to the aquarium late opening and drags everyone along => story
  the choir is recording a single in someones bathroom => story
  bonfire night on the common, jos in charge of sparklers => story
  no heating in the hall so we rehearse in the pub => story
  airport gate, flight to the choir contest is delayed six hours => story
  Ben> wait whos framing => (turn)
  whats my deal maker again => (status)
  Priya> what does true love actually involve => (term)
  didnt catch that, say it again => (repeat)
  Ben> this is the most ive dated since lockdown => (chatter)
  Priya> is the wifi password on the menu => (chatter)
  lets make it a date, me and frankie => date Priya
  a sauna >> um no, forget that one ~> nothing
whom: |
  all of them, more the merrier => everyone
  Just Rowan, please. => invite Ben
  open invite => everyone
  ben youre coming => invite Ben
  the lot of you => everyone
  bring priyas character => invite Priya
  can the others still turn up if i dont ask them => (meaning) / (term)
  which character is whose => (status)
  Priya> pick me pick me => (chatter)
  rowan, actually no, everybody ~> everyone
  frankie >> sorry i meant rowan ~> invite Ben
  everybodys welcome => everyone
  only rowan this time => invite Ben
  Frankie, would you come? => invite Priya
  ask ben along => invite Ben
  whole choir => everyone
  do i say the player or the character => (meaning)
  invite the pair of them => everyone / invite Ben + invite Priya
  hang on deciding who i like => (wait)
invitation: |
  Yes, I'd be delighted. => accept
  free food? course => accept
  yeh go on => accept
  rowans washing his hair that day => decline
  Thanks, but I'll decline. => decline
  nah hates picnics => decline
  who else is going => (status) / (meaning)
  do i still get to play if i dont go => (meaning) / (term)
  ehh maybe, not sure => (unsure)
  accept >> actually no rowan is sulking, decline ~> decline
  be there in five => accept
  rowan rsvps yes => accept
  Of course I'm coming. => accept
  ill pop along => accept
  rowan stays home with the cat => decline
  ill give this one a swerve => decline
  hang on checking rowans imaginary diary => (wait)
  decline, no wait theres cake, accept ~> accept
  yup save me a sandwich => accept
  is it rude to decline => (meaning) / (chatter)
snag: |
  i brought napkins, does that count => story
  Is anyone sitting on this bit of blanket? => story
  rowan passes jo a slightly squashed strawberry => story
  wait, you made this from scratch? => story
  no thanks ive seen what you put in a salad => story
  let me help you with that deckchair => story
  Ana> jo kicks off her shoes and sighs => story
  Ana> yes its shop bought, dont tell the sopranos => story
  Ana> how long have you had that freckle => story
  rowan rolls a scotch egg across the rug as a peace offering => story
  Ana> i cant wait to hear your solo => story
  you look different out of the robes => story
  Ana> whose dog is that and why does it love you => story
  i pour two cups of warm cava => story
  the snag is nobody brought a corkscrew => snag = nobody brought a corkscrew
  Ana> Here's a snag: a swan has taken the baguette. => snag = a swan has taken the baguette
  snag time, the park gates are locked => snag = the park gates are locked
  Ana> lets say the snag is a cricket ball in the trifle => snag = a cricket ball in the trifle
  Ana> you make up the problem for us => stock
  Priya> im gatecrashing this scene => enter
  Priya> i walk in because my kite landed in the hummus => enter = my kite landed in the hummus
  how big should the problem be => (meaning) / (term)
  Ana> when do the dice come in => (term) / (how) / (meaning)
  Priya> am i in this one or just watching => (status) / (meaning) / (turn) / (help)
  Priya> this is better than telly => (chatter)
  one sec thinking of something smooth => (wait)
  snag is ants, no wait, the snag is a goose ~> snag = a goose
  nice legs >> oh dear no, strike that ~> nothing
  i promised a quiche and i have brought a lemon => story
  Ana> Did you walk all the way here carrying that? => story
  rowan fights with a folding chair and loses => story
  Ana> help, ive got grass in my prosecco => story
  yes please, just a small slice => story
  Ana> no peeking in the hamper => story
  do you always alphabetise the dips => story
  Ana> jo waits till hes not looking and steals a crisp => story
  budge up, theres room for two => story
  Ana> you should come to the pub after => story
  The snag is that it starts to hail. => snag = it starts to hail
  Ana> got a snag, the gazebo blows away => snag = the gazebo blows away
  for the snag lets have a lost toddler => snag = a lost toddler
  cant think of a snag, give us one ~> stock
  Priya> frankie wanders over too => enter
  Priya> Frankie walks in because she's lost her dog. => enter = she's lost her dog
  who gets to name the snag => (meaning) / (term) / (turn)
  Ana> any ideas for what goes wrong => (example) / idea / stock
  Priya> you two never flirted this well in real life => (chatter)
  snag is a bull >> too much, take it back ~> nothing
  did you really knit a cosy for the melon => story
  Ana> Oh no, you've got jam on your collar, hold still. => story
  rowan lies down and names the clouds after the basses => story
  Ana> yes you can have the cushion, you old man => story
  i was hoping youd be here => story
  Ana> pass us a plate would you => story
  Ana> what did you bring in the end => story
  wait dont drink that, its the paint water => story
  Ana> jo does her impression of the conductor => story
  ill help if you promise not to watch me => story
  Ana> the snag is that the rug belongs to someone else => snag = the rug belongs to someone else
  Priya> let me in on this scene => enter
  Ana> do i just keep chatting till something goes wrong => (meaning)
  Priya> im just here eating crisps and watching => (chatter)
roll: |
  jo wades in, rolling => roll
  I'll roll to help. => roll
  Ben> gimme the die => roll
  Ben> yep rowan pitches in => roll
  sure ill help out => roll
  jo stays well back, pass => pass
  Ben> Not this time, thanks. => pass
  Ben> leave me out, i hate wasps => pass
  that snag is lame, i object => object
  umm torn => (unsure)
  Priya> theres an actual wasp in here btw => (chatter)
  roll, no actually pass ~> pass
  Ben> im not sitting this out, roll ~> roll
  jo has a go => roll
  Ben> rolling rolling rolling => roll
  yes ill chuck a die => roll
  Ben> Rowan will help. => roll
  ill watch from here, pass => pass
  Ben> nah you handle it => pass
  what does rolling get me => (meaning) / (term)
  Ben> has ana rolled yet => (status) / (turn)
  Ben> pass, no go on, ill roll ~> roll
  roll >> sorry i meant pass ~> pass
  Ben> go on, one die for rowan => roll
  jo hides, ill pass => pass
  Priya> do i roll too or not => (meaning) / (turn) / (help)
dice: |
  came up four => die 4
  I rolled a six! => die 6
  Ben> three for me => die 3
  it says 5 => die 5
  two, typical => die 2
  no dice on this table, do it for me => stock
  Ben> you can roll mine => stock
  5, no sorry its a 3 ~> die 3
  2 >> wait that was bens die, mine is 4 ~> die 4
  landed on 6 => die 6
  Ben> Mine is a four. => die 4
  Ben> 2 sadly => die 2
  cant find the die, roll for me ~> stock
  it fell on the floor does that count => (meaning) / (chatter)
  3, no thats a 5, its dark in here ~> die 5
  thats a 4 showing => die 4
  Ben> do i tell you the number => (meaning)
vote: |
  keep the wasps => vote uphold
  It can stand, I suppose. => vote uphold
  bin it, we can do better => vote overturn
  no strong feelings, abstain => vote abstain
  what do we get instead if it goes => (meaning) / (term)
  overturn, oh fine no, uphold ~> vote uphold
  yeah the snag stands => vote uphold
  scrap the wasps => vote overturn
  ill stay neutral => vote abstain
  which one keeps it => (meaning) / (term)
date: |
  Yes, Rowan would like that very much. => accept
  ooh go on then => accept
  flattered but no => decline
  rowan lets her down gently => decline
  I'll have to say no, sorry. => decline
  what does declining is free mean => (meaning) / (term)
  oh gosh i dont know => (unsure)
  Priya> say yes say yes => (chatter)
  no >> kidding! yes ~> accept
  rowan says yes a bit too fast => accept
  its a yes from me => accept
  Gladly. => accept
  sorry jo, hes got his eye on someone else => decline
  what happens on a date => (term) / (meaning)
  accept, no wait, he panics, decline ~> decline
  ooh Ana you dark horse, yes => accept
  give me a second to play it cool => (wait)
date_line: |
  i got here forty minutes early, is that weird => story
  Ben> Would you like to try some of mine? => story
  jo knocks the candle over and pretends she didnt => story
  Ben> yes ive been here before, with my mum => story
  wait till you taste the dumplings => story
  Ben> i cant help noticing youre wearing my scarf => story
  so what made you join the choir => story
  Ben> no way, i grew up two streets from there => story
  could you pass the chilli oil => story
  Ben> rowan laughs so hard the waiter comes over => story
  ive never done this on a tuesday => story
  Ben> shall we get pudding or walk along the river => story
  i dont want tonight to end => story
  Ben> whats your worst habit, be honest => story
  ok fade out there, date over => done
  Ben> I think we're done with the date. => done
  lets wrap the date and roll => done
  Priya> im third wheeling so hard rn => (chatter)
  do we roll anything at the end of this => (meaning) / (term)
  Ben> is it my line or yours ana => (turn)
  hang on im blushing irl give me a sec => (wait) / (chatter)
  move in with me >> hahaha no take it back ~> nothing
  i nearly cancelled three times => story
  Ben> I'm glad you didn't. => story
  is it just me or is that waiter judging us => story
  Ben> wait here, ill get our coats => story
  jo slides the last prawn across the table => story
  Ben> yes, i did iron this specially => story
  no one has ever asked me that before => story
  Ben> help me eat this, its enormous => story
  can i walk you to your bus => story
  and they stroll off, thats the date done => done
  Ben> lets end it on that line => done
  Priya> i could watch this all night => (chatter)
  how many lines is a date meant to be => (meaning)
  Ben> you remind me of my ex >> abort abort, undo ~> nothing
  what would you be doing if you werent here => story
  Ben> Probably waiting for you to ask. => story
  jo reaches for the bill at the same moment he does => story
  Ben> no i love olives, give them here => story
  sorry i talk a lot when im nervous => story
  Ben> do you want to get out of here and find chips => story
  yes, lets do this again => story
  Ben> ive had a crush on you since the requiem => story
  is it my turn to ask a question or are you still going, she grins => story
  thats a wrap on the date => done
  Priya> shall i go to the bar while you two do this => (chatter)
love: |
  heart says priyas character => love Priya
  rowan obviously, have you been listening => love Ben
  jo is happier single, pass => pass
  nobody for me thanks => pass
  agonising, one moment => (wait)
  frankie >> no no i meant rowan ~> love Ben
  jo pines for frankie => love Priya
  It has to be Rowan. => love Ben
  ben, well, bens character => love Ben
  put frankie down => love Priya
  ill pass, shes married to the job => pass
  who did i roll the same as => (status)
  i like them both argh => (unsure)
  rowan, no, pass, nobody ~> pass
  no contest, its frankie => love Priya
  can you remind me of the options => (repeat) / (help)
try: |
  Absolutely, let's try. => reply try
  go for it jo => reply try
  weve come this far so yeah => reply try
  cold feet, no => reply pass
  I think Jo walks away. => reply pass
  can i try someone else if it flops => (meaning) / (term)
  part of me says yes part says no => (yes_and_no) / (unsure)
  no, wait, yes, yes ~> reply try
  yeah were doing this => reply try
  roll those dice of love => reply try
  Yes, with all my heart. => reply try
  nah jo bottles it => reply pass
  id rather not risk it ~> reply pass
  does rowan know i said yes => (meaning) / (term)
  yes >> no sorry, changed my mind, no ~> reply pass
  what do i lose if it fails => (meaning) / (term)
try_again: |
  lets see if frankie is interested => try Priya
  Rowan, if he'll have me. => try Ben
  number one please => try Ben
  jos had enough heartbreak, pass => pass
  is this a second chance round => (meaning) / (term)
  frankie >> hmm no, rowan ~> try Ben
  ill try my luck with rowan => try Ben
  frankie, why not => try Priya
  shell stay single thanks => pass
  whos still available => (status) / (meaning)
choose_again: |
  ouch, passing then => pass
  Fine, I pass. => pass
  so nobody picked me? => (meaning) / (status) / (chatter)
  alright pass, rub it in => pass
  passing with dignity => pass
  do the others see this message => (meaning) / (term)
moment: |
  the hospital car park at dawn and jo speaks first => story
  Ben> Under the railway arch, waiting for the rain to pass. => story
  in the vestry, rowan blurts out wait dont go => story
  on the top deck of the last bus and neither of them can start => story
  Ben> jos doorstep, i say i couldnt sleep => story
  straight to the dice please, pass => pass
  is this like the big airport scene => (meaning)
  in a bin >> sorry autocorrect, undo that ~> nothing
  outside the chip shop, jo goes first and gets it all wrong => story
  Ben> At the end of the pier. Rowan says, well? => story
  in the empty hall after everyone has gone home => story
  well skip the build up, pass => pass
  Ben> which of us answers this => (turn) / (meaning)
  by the bins behind the hall, of all places, and rowan starts => story
  Ben> on a stalled ferris wheel, jo says well this is awkward => story
friends: |
  jo always saves him the chair by the radiator => story
  I saw them share one umbrella when they had two. => story
  rowan cant help looking over whenever she sings => story
  no two people need that long to stack chairs => story
  frankie saw nothing, pass => pass
  do i make it up or stick to what happened => (meaning)
  rowan learned to make her coffee exactly right => story
  They always leave five minutes apart and fool no one. => story
  i caught jo waiting in the rain just to bump into him => story
  ill keep my mouth shut, pass => pass
  why am i being asked, im not in the couple => (meaning)
  he laughs half a second before her jokes land => story
  She wore his gloves all winter and he never asked for them back. => story
parting: |
  they hug at the station and take different trains => story
  Ben> Rowan says yes to a job in Oslo. => story
  jo waits for a text that never comes => story
  they laugh about it and go back to being altos => story
  too painful, i pass => pass
  Priya> nooo i was rooting for them => (chatter)
  was that just bad dice => (meaning) / (term) / (chatter)
  they try one kiss and both say no at the same time => story
  Ben> He returns her casserole dish, washed. => story
  jo switches to the tuesday choir => story
  Ben> gutted => (chatter)
  Ben> they stay friends and he does a reading at her wedding => story
last_single: |
  jo books one ticket to lisbon and a window seat => story
  She is in no hurry; love can wait. => story
  jo passes her motorbike test and rides off => story
  finally gets eight hours of sleep => story
  nothing to add for jo, pass => pass
  jo dies alone >> too dark, scrub it ~> nothing
  jo adopts the wasps => story
  She sings alone in the car, and it is enough. => story
  someone new joins the altos and jo looks up => story
  one sec i want to get this right => (wait)
  jo says yes to a job by the sea => story
  no ring, no regrets, one very good sofa => story
over: |
  that was more romance than ive had all year => (chatter)
  Ben> give us the final couples => (status)
  Priya> Great to meet you two, that was fun. => (chatter)
  Ben> pub? => (chatter)
  my cheeks hurt from smiling => (chatter)
  Priya> can we see how it all turned out => (status)
  Ben> how are we only playing this now => (chatter)
outcome: |
  jo sacrifices one scone as a decoy => story
  We wait very still until they get bored. => story
  she traps them under a pint glass one at a time => story
  no one gets stung but the jam is a write off => story
  rowan helps by screaming which oddly works => story
  cant think, pass it on => pass
  does it have to go well since i rolled high => (meaning)
  we burn the park down >> ok no, undo ~> nothing
  jo walks the jar slowly to the far side of the park => story
  A gust of wind does the job for us. => story
  we pass the problem on to the next family => story
  how much do i need to say => (meaning)
  jo puts the jam in the conductors bag => story
  It rains, and the wasps call it a day. => story
  Ben> is ana telling this one => (turn)
wonder: |
  they hum a chord so pure the wasps fall asleep => story
  Ben> We build the wasps their own tiny picnic. => story
  they pass the jar back and forth all the way to the hedge => story
  Ben> ill pass, ana tell it => pass
  they waltz the jam away and the wasps follow like a veil => story
  Ben> One holds the jar, one holds the lid, and nobody breathes. => story
  Priya> of course you two matched => (chatter)
  they sing the wasps out of the park in two part harmony => story
unsolved: |
  the wasps win and we eat crisps in the bus shelter => story
  Everybody waits for somebody else to deal with it. => story
  no one moves and the jam is carried off => story
  nothing to tell, pass => pass
  is that because none of us rolled => (meaning) / (term)
  the picnic is abandoned to its new owners => story
  We call for help but the park keeper runs too. => story
  we all agree we never liked jam => story
quiet_date: |
  pleasant, but they mostly talked about parking => story
  Ben> They shook hands at the end, which says it all. => story
  no fireworks but no food poisoning either => story
  least said the better, pass => pass
  so did we fail? => (meaning) / (term) / (status)
  they had a nice time and forgot it by friday => story
  Ben> both kept waiting for the other to say something => story
  Ben> ill pass, nothing happened => pass
  fine, in the way that a dentist can be fine => story
good_date: |
  jo finds the cinema stub in her pocket and grins all shift => story
  Ben> Rowan can't wait to text and lasts until seven. => story
  the smell of woodsmoke on a borrowed jumper => story
  Ben> the way she said yes to a second pudding => story
  well keep that private, pass => pass
  Priya> aww look at your faces => (chatter)
  a song from the taxi radio that wont leave her head => story
  Ben> Sore feet from walking the long way home. => story
  what does stays with them mean => (meaning)
  the doodle he left on the receipt => story
romance: |
  with a spare key and a very bad omelette => story
  Ben> Rowan offers to help with a shelf and never leaves. => story
  slowly, one lift home at a time => story
  Ben> no big speech, they just start holding hands => story
  words fail me, pass => pass
  is six the best you can get => (term) / (meaning)
  over a shared allotment and too many courgettes => story
  Ben> It starts with a yes on the back of a hymn sheet. => story
  they cant wait so they tell the whole choir that night => story
  with a toothbrush bought in a panic at a garage => story
  Priya> im so happy for two people who dont exist => (chatter)
last_couple: |
  Ben> He still waits up for her after night shifts. => story
  they said yes in a registry office with wasps => story
  ben can have the last word, pass => pass
  they get a ferret >> no make it nothing, delete that ~> nothing
  two chairs on a balcony and no plans => story
  Ben> They never did agree about the jam. => story
  Priya> stoppp thats adorable => (chatter)
  they still hold hands on the night bus => story
opposed: |
  Ben> im sabotaging it, oppose => oppose
  Priya> I'll oppose, just for fun. => oppose
  Priya> helping, obviously => roll
  Ben> im at the bar for this one, pass => pass
  rolling against it => oppose
  Ben> which side is ana on => (status) / (meaning)
  Priya> not helping and not opposing, pass ~> pass
  Ben> help, no wait, oppose ~> oppose
  jo helps write it => roll
  Ben> rowan heckles, so oppose => oppose
  Priya> ill sit back and pass => pass
  Priya> whats the difference between oppose and pass => (meaning) / (term)
  oppose >> no i meant help ~> roll
split: |
  the speech happens but the mic is off => story
  They both talk at once and it passes for a double act. => story
  half the pub claps and the other half has left => story
  we cant agree so ill pass => pass
  hang on were negotiating => (wait)
  the speech is given but to the wrong table => story
  It ends in a draw and a round of drinks. => story
  what does tied across sides mean => (meaning) / (term)
  the speech gets done but everyone cries for the wrong reason => story
click: |
  they both reach for the same pen and neither lets go => story
  Alex helps Frankie breathe through the stage fright. => story
  Priya> turns out we were both sick before every school play => story
  frankie waits outside with alexs coat => story
  Priya> no words, just a look over the answer sheet => story
  ill let priya tell it, pass => pass
  did we match numbers, is that why => (meaning) / (term)
  they both hate olives >> meh, take that back ~> nothing
  they find out they grew up in the same tiny town => story
  Priya> Alex says yes, I'll stand up there with you. => story
  frankie lends alex her lucky pen => story
  whos alex again => (status)
  they share one pair of earphones in the car park => story
  Priya> Neither of us can wink, and we find out together. => story
  hold on i want it to be cute => (wait)
