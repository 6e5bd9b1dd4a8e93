lobby: |
  right everyones here fire it up => start
  We're ready when you are! => start
  Dev> ooh can i get in on this => join
  so whats this game about then => (how)
  roughly how long is a game => (how)
qualities: |
  gym rat and bookworm => quality = gym rat + quality = bookworm
  plant parent, karaoke fiend => quality = plant parent + quality = karaoke fiend
  ill say hopeless romantic => quality = hopeless romantic
  Mine are Cyclist and Film buff. => quality = Cyclist + quality = Film buff
  vegan lol => quality = vegan
  Ben> put down gardener for me => quality = gardener
  Priya> homebody & thrill seeker => quality = homebody + quality = thrill seeker
  just give me two random ones => stock
  like hobbies or personality stuff? => (meaning) / (term) / (example)
  gimme a couple examples => (example) / idea
  hang on opening my hinge for inspo => (wait) / (chatter)
  knitter no wait potter ~> quality = potter
  surfer >> sorry i meant skater ~> quality = skater
  ok so beekeeper and chatterbox => quality = beekeeper + quality = chatterbox
  Ben> im thinking climber => quality = climber
  Priya> astrology nerd ✨ => quality = astrology nerd
  Priya> can they be bad things or only nice ones => (meaning) / (term)
last_quality: |
  and my other one is birdwatcher => quality = birdwatcher
  also tattooed => quality = tattooed
  oh and big reader => quality = big reader
  do i need another one => (meaning) / (help) / (status)
  not sporty, more like outdoorsy ~> quality = outdoorsy
  chef >> nah take that back ~> nothing
  second one can be amateur dj => quality = amateur dj
deal: |
  looks good deal em => deal
  all happy here go ahead and deal => deal
  yep those are fine => deal
  Ben> cards please 🃏 => deal
  what happens after this => (help) / (meaning) / (how)
  haha who put poet => (chatter)
  dont deal yet priyas still reading ~> (wait)
  no complaints from me, hand them out => deal
  Priya> think were good to go with that list => deal
maker: |
  a poet would do it for me => maker Poet
  she wants someone who hikes => maker Hiker
  ill go night owl => maker Night owl
  dont mind, randomise it => quick
  is deal maker the thing i like or the thing i am => (term) / (meaning)
  can the others see this => (meaning) / (term)
  hiker no actually poet ~> maker Poet
  poet please >> wait can i have dog person instead ~> maker Dog person
  jo has a weakness for poets lol => maker Poet
  looking for a hiker i reckon => maker Hiker
  why isnt baker on my list => (meaning)
breaker: |
  Dog person. She's allergic. => breaker Dog person
  cant stand dog people => breaker Dog person
  what does the breaker actually do => (term) / (meaning)
  whats the list again => (repeat) / (help)
  not hiker, night owl ~> breaker Night owl
  anyone who owns walking boots, so hiker => breaker Hiker
  the night owl thing would put her off => breaker Night owl
  dog person >> no that makes her sound evil, hiker instead ~> breaker Hiker
name: |
  im gonna be Bex => name = Bex
  her name is Noor => name = Noor
  call me dante => name = dante
  Imogen Park => name = Imogen Park
  uhh Kit i guess => name = Kit
  lets go with Teo 😎 => name = Teo
  name me, i cant decide => stock
  does it have to be a girls name => (meaning)
  Lou no Lucia ~> name = Lucia
  Maya >> typo sorry its Mara ~> name = Mara
  think ill be Saoirse => name = Saoirse
  my characters called Wendell => name = Wendell
profile: |
  she/they, 34, fixes bikes and cant keep a basil plant alive => story
  Recently divorced librarian, will judge your shelves. => story
  29 he him looking for someone to help me finish the crossword => story
  no drama no early mornings yes to snacks => story
  they/them, drummer, emotionally available on weekends => story
  45 and new in town, can parallel park anything => story
space: |
  we all have plots on the same allotment => story
  the launderette on the corner thats open all night => story
  u pick somewhere => stock
  like a pub or something? what do you mean by place => (meaning) / (example) / (term)
tie: |
  jo reversed into rowans car and they stayed in touch => story
  They went on one terrible date in 2019. => story
  rowan used to help jo with her tax return => story
  no idea make one up for us => stock
  which one is rowan => (term) / (status) / (meaning)
scene: |
  its pouring and were all stuck in the church hall after rehearsal => story
  jo is moving flat and needs help getting a sofa up four floors => story
  Saturday morning at the flea market, just as the stalls are opening. => story
  karaoke night at the dog and duck and nobody wants to go first => story
  were all waiting for the last train and its been delayed twice => story
  ok so its jos birthday and shes booked a pottery class for way too many people => story
  a rooftop bbq, someones brought a guitar unfortunately => story
  the choir is carol singing outside tesco in the sleet => story
  Jo has a spare pass for the aquarium's late opening. => story
  camping trip day two, no signal and no milk => story
  3am in the hospital canteen at the end of jos shift => story
  i want to ask rowan out => date Ben
  jo takes frankie on a date => date Priya
  Date with Priya please 💘 => date Priya
  ill pass, someone else go => pass
  date with rowan no sorry frankie ~> date Priya
  what does framing a scene mean => (term) / (meaning)
  who has clicked so far => (status)
  give me a min to think => (wait)
  how many rounds are there => (how) / (status)
  Ben> this wine is going down too easy => (chatter)
  pub garden after the concert and everyones still in their matching waistcoats => story
  theres a power cut so weve all ended up round jos with candles => story
  The choir's minibus is on its way to a competition in Whitby. => story
  ikea on a bank holiday, jo needs a wardrobe and moral support => story
  its pride and were meant to be decorating the float => story
  life drawing class but were all terrible => story
  new years eve about twenty to midnight on someones balcony => story
  jo is dogsitting and has dragged everyone to the beach in february => story
  im gonna be brave and ask frankie on a date => date Priya
  date night, me and rowan => date Ben
  Priya> whos setting the scene this time => (turn)
  when do we get to the true love part => (how) / (term) / (meaning)
whom: |
  everyones invited obvs => everyone
  just rowan => invite Ben
  bring ben along => invite Ben
  Rowan and Frankie, please. => invite Ben + invite Priya / everyone
  priya u in? inviting priya => invite Priya
  not rowan just frankie ~> invite Priya
  frankie no wait everyone ~> everyone
  only rowan >> sorry i meant frankie ~> invite Priya
  can i invite more than one => (meaning) / (help)
  whos playing frankie again => (term) / (status)
  anyone who wants to come, all of you => everyone
  both of them pls => everyone / invite Ben + invite Priya
  only asking frankie this time => invite Priya
  jo texts rowan to come => invite Ben
  get the lot of them in => everyone
  does it matter who i ask => (meaning)
invitation: |
  yeah im there => accept
  Rowan would love to come. => accept
  ofc => accept
  nah rowans working => decline
  cant make it sorry => decline
  no wait yes im coming ~> accept
  i dont think rowan would go ~> decline
  sure thing >> actually no count me out ~> decline
  sorry where is it again => (repeat) / (meaning)
  hmm dunno => (unsure)
  rowans already got their shoes on => accept
  yep ill be there with crisps => accept
  defo coming => accept
  think ill give the picnic a miss => decline
  ooh a picnic yes pls => accept
  not for me this round ta => decline
  wait is that invite for me or priya => (turn) / (meaning)
  cant come.. oh wait no i can, im in ~> accept
snag: |
  rowan turns up with a single bag of crisps and no shame => story
  Did you make this yourself? It's incredible. => story
  can you pass the hummus jo => story
  i flop down on the blanket and steal a strawberry => story
  wait is that my tupperware => story
  yes i brought a salad no i didnt make it => story
  rowan offers to help with the gazebo mostly to stand near jo => story
  *pretends to know how to open prosecco* => story
  oh my god you remembered i hate olives => story
  i roll up my sleeves and start slicing the bread => story
  Ana> jo laughs way too loud and then goes bright red => story
  Ana> So how long have you been singing? => story
  Ana> no honestly sit here theres loads of room => story
  Ana> im done with dating apps she says stabbing a sausage roll => story
  Ana> jo has brought three kinds of cake because she couldnt sleep => story
  "I only came for the dog." => story
  snag is the sprinklers come on => snag = the sprinklers come on
  ok the snag: nobody brought a corkscrew => snag = nobody brought a corkscrew
  for the snag how about a swan takes over the blanket => snag = a swan takes over the blanket
  The snag is that Jo's ex is at the next picnic. => snag = Jo's ex is at the next picnic. / snag = that Jo's ex is at the next picnic.
  Ana> ive got a snag, the cool box is locked => snag = the cool box is locked
  Ana> heres the snag the bbq wont light => snag = the bbq wont light
  throw us a snag ref => stock
  we cant think of a problem you pick one => stock
  Priya> can frankie show up too => enter
  Priya> i walk in because i heard there was free food => enter = i heard there was free food
  Priya> im gatecrashing => enter
  Ana> lets get frankie in here too => invite Priya / everyone
  the snag is ants no wait the snag is a hailstorm ~> snag = a hailstorm
  snag is the tent falls down >> no i meant the snag is the cake melts ~> snag = the cake melts
  rowan starts juggling >> actually delete that ~> nothing
  remind me what a snag is => (term) / (meaning)
  when do we get to roll => (help) / (meaning) / (term) / (how)
  do we take turns or just talk => (turn) / (meaning) / (help) / (how)
  sorry cat on keyboard => (chatter)
  Priya> am i in this scene => (status) / (turn) / (help)
  rowan lies back in the grass and names the clouds after altos => story
  who brought the quiche because i want to marry them => story
  hold on youve got a ladybird in your hair => story
  i sit down next to jo like its totally an accident => story
  Is this seat taken, or is it just for the baguette? => story
  no thanks im driving says rowan eyeing the pimms => story
  Ana> jo hands round paper cups and forgets to keep one => story
  Ana> could you help me with this lid its stuck on like glue => story
  Ana> I didn't think you'd actually come. => story
  Ana> she tries to look busy rearranging the scotch eggs => story
  rowan gets the frisbee out and immediately hits a tree => story
  ok ok one song but youre doing the high bit => story
  right the snag is jo has lost her car keys => snag = jo has lost her car keys
  snag time, a kids football lands in the trifle => snag = a kids football lands in the trifle
  Ana> our snag is the park shuts in ten minutes => snag = the park shuts in ten minutes
  Ana> snag - everyone brought hummus => snag = everyone brought hummus
  can you come up with the snag for us => stock
  Priya> id like to join this scene pls => enter
  Priya> frankie walks in because shes walking her dog there => enter = shes walking her dog there
  does the snag have to be something big => (meaning) / (term)
  Priya> rowan is such a menace i love them => (chatter)
  Ana> what were my cards again => (status) / (help)
roll: |
  yeah ill roll => roll
  jo helps, rolling => roll
  im in lets go => roll
  Ben> rolling for rowan => roll
  Ben> I'd like to help, please. => roll
  nah i hate wasps => pass
  Ben> ill leave it to jo => pass
  pass no actually ill roll ~> roll
  Ben> cant not help, roll ~> roll
  ill roll for it >> wait no i pass ~> pass
  Jo backs slowly away from the jam with a paper plate held like a shield. => story
  jo is on wasp duty, roll for me => roll
  yep chuck the dice => roll
  sure ill pitch in => roll
  Ben> go on ill try my luck => roll
  Ben> rowan is hiding so thats a pass => pass
  ill skip the roll thanks => pass
  Ben> deffo rolling i need the clicks => roll
  can we both roll or only one of us => (meaning) / (term)
  Ben> come onnn sixes 🙏 im rolling => roll
  Ben> i wasnt going to but fine ill roll ~> roll
dice: |
  its a two => die 2
  I rolled a three. => die 3
  Ben> four for me => die 4
  cant find a dice can u roll mine => stock
  3 no sorry its a 5 ~> die 5
  rolled a 2 >> misread it its a 3 ~> die 3
  hang on it went under the sofa => (wait) / (chatter)
  just the one die? => (meaning) / (repeat)
  landed on four => die 4
  Ben> mine says 6 => die 6
  Ben> thats a 3 from me => die 3
  Ben> not a 4 a 2 my bad ~> die 2
vote: |
  the wasps can stay => vote uphold
  bin it => vote overturn
  yeah get rid, pick a different snag => vote overturn
  i abstain => vote abstain
  dont drop it ~> vote uphold
  which one means we keep it => (meaning) / (term)
  i withdraw my moaning, let it stand => vote uphold
date: |
  yes!! thought youd never ask => accept
  rowan says yes => accept
  aw no thanks => decline
  gonna have to turn you down => decline
  no i mean yes sorry ~> accept
  rowan blushes and says pick me up at eight => accept
  omg yes obviously => accept
  flattered but its a no from rowan => decline
  does saying yes lock me in for the ending => (meaning) / (term)
date_line: |
  jo is ten minutes early and has already shredded the napkin => story
  So what made you say yes? => story
  i havent done this in a while so be nice => story
  do you want to split the tiramisu => story
  wait you were at that gig too?? => story
  she reaches over and fixes rowans collar without thinking => story
  help i cant read this menu its all in french => story
  we walk the long way back along the canal => story
  Ben> rowan orders for both of them and instantly regrets it => story
  Ben> no way youre scared of geese => story
  Ben> I nearly cancelled, you know. I'm glad I didn't. => story
  Ben> i pass her my jacket and pretend im not freezing => story
  Ben> whats the worst date youve ever been on => story
  ok i think thats the date done => done
  lets end it there and roll => done
  Ben> and scene => done
  Ben> We're finished, dice please. => done
  lets say goodnight at the door => goodnight
  how do we finish the date => (help) / (meaning)
  were not done yet hang on ~> (wait)
  i booked the table under a fake name i dont know why => story
  jo loses at mini golf on purpose and then for real => story
  Can I tell you something embarrassing? => story
  yes ok i did look you up first => story
  they share one umbrella and both get half wet => story
  Ben> rowan has not stopped talking about eels for ten minutes => story
  Ben> so is this a date date or a choir date => story
  Ben> You look lovely. Sorry, I had a better sentence ready. => story
  Ben> i cant wait any longer and just hold her hand => story
  Ben> one more drink and then i really do have to get my bus => story
  thats a cute place to stop lets wrap the date up => done
  Ben> right date over time for dice => done
  Ben> sorry phone died im back => (chatter)
  is there a snag on a date too => (meaning) / (term)
love: |
  jo picks ben => love Ben
  Going with Frankie. => love Priya
  my heart says rowan => love Ben
  Priya> gotta be rowan for me => love Ben
  nobody tbh jo is happy single => pass
  frankie i think >> no wait change it to rowan ~> love Ben
  is this secret => (meaning) / (term)
  argh i cant decide => (unsure)
  after that picnic it has to be rowan => love Ben
  im choosing priyas character => love Priya
  Ben> rowans fallen for frankie => love Priya
  Priya> frankie wants jo 🥺 => love Ana
  who did i click with i forget => (status)
  Ben> frankie, no, who am i kidding its jo ~> love Ana
try: |
  yes lets go for it => reply try
  jo wants to try => reply try
  Better as friends, I think. => reply pass
  nah.. oh go on then yes ~> reply try
  i dont want to try ~> reply pass
  yes and no lol => (yes_and_no) / (unsure)
  what are our odds => (meaning) / (term) / (status)
  jo is all in => reply try
  Ben> rowan gets cold feet, its a no => reply pass
  Ben> yeah lets see if it works out => reply try
  if it fails can i try with someone else => (meaning) / (term)
try_again: |
  ill give frankie a shot => try Priya
  ask rowan for me => try Ben
  maybe jo and frankie could work, try frankie => try Priya
  no more im done with love => pass
  jo stays single thanks => pass
  rebound time, frankie => try Priya
  think jo has had enough for one year => pass
choose_again: |
  Ben> yeah ill accept jo => choose Ana
  Ben> yes to ana => choose Ana
  Ben> no thanks not feeling it => pass
  why is it asking me => (meaning)
moment: |
  theyre stacking chairs after choir and jo just blurts it out => story
  On the night bus, sharing one pair of earphones. => story
  jo runs after the taxi shouting wait => story
  Ben> rowan turns up at the ward at 6am with two coffees => story
  just roll it we have nothing to add => pass
  what do we have to say here => (meaning) / (help)
friends: |
  frankie has noticed rowan only comes to choir when jos not on shift => story
  They have been finishing each other's chips for months. => story
  everyone knew except them honestly => story
  ive seen nothing, pass => pass
parting: |
  they kiss once and both start laughing because no => story
  It fizzles out kindly, and Jo keeps the hoodie. => story
  they agree to be each others plus one forever instead => story
  too sad skip it => pass
last_single: |
  jo gets a greyhound and finally sleeps eight hours => story
  She deletes the apps and books a month in Lisbon. => story
  no girlfriend yet but she got the solo => story
  nothing from me => pass
over: |
  that was so cute gg => (chatter)
  Thanks everyone, same time next week? => (chatter)
outcome: |
  jo lobs the jam jar into the hedge and the wasps go with it => story
  she traps them all under a pint glass like its nothing => story
  With Rowan's help she builds a decoy out of melon and it works perfectly. => story
  we just wait them out under the blanket and eventually they get bored => story
  jo yells everybody freeze and somehow the wasps obey too => story
  you can skip my narration => pass
  so did we fix it or not => (meaning) / (status)
  do i get to decide what happens => (meaning) / (turn)
  jo eats a wasp >> lol no strike that ~> nothing
  jo puts a blob of jam on a far off bench and the whole swarm relocates => story
  turns out the nurse has antihistamines and zero fear => story
  She asks them nicely to leave. Astonishingly, they do. => story
  we move the entire picnic by picking up the blanket at the corners => story
  is it me telling it cos i got the 5 => (turn) / (meaning)
wonder: |
  they both grab the lid at the same time and slam it on => story
  Jo wafts, Rowan runs, and the whole park applauds. => story
  Ben> we do a tea towel matador routine and the wasps just leave => story
  we both got 4 what does that mean => (meaning) / (term)
  without a word jo holds the jar and rowan does the lid => story
unsolved: |
  nobody helps so the wasps own the picnic now => story
  everyone legs it to the pub and leaves the jam to its fate => story
  They eat standing up, fifty yards away. => story
  meh move on => pass
quiet_date: |
  Ben> no spark really but rowan got a good dentist recommendation => story
  They hug at the bus stop and both go the wrong way. => story
  ill pass on describing it => pass
  wait why didnt we click => (meaning) / (term)
good_date: |
  jo grins the whole way home and misses her stop => story
  Ben> rowan texts did you get home ok before shes even round the corner => story
  they talk till the staff start putting chairs on tables => story
  She can't wait to see them again. => story
  SIXES 🎉🎉 => (chatter)
  she wakes up still humming the song from the restaurant => story
romance: |
  it starts with a toothbrush left there by accident on purpose => story
  Ben> rowan says is this a thing and jo says yes its a thing => story
  Slowly, then all at once, over a winter of shared lifts home. => story
  lets leave it to the imagination, pass => pass
last_couple: |
  five years on they have a narrowboat and a very stupid cat => story
  Ben> they get married and the choir sings, badly => story
  Jo still can't pass a jar of jam without smiling. => story
  is this the last bit => (how) / (meaning) / (status)
opposed: |
  im rolling against => oppose
  i want to sabotage the speech 😈 => oppose
  ill help with it => roll
  Ben> rolling to help => roll
  Priya> sitting out => pass
  roll no wait oppose ~> oppose
  what does oppose mean here => (term) / (meaning)
  jo would rather it all went wrong so im on the other side => oppose
  Priya> alex is on team speech, ill roll to help => roll
split: |
  rowan gives half the speech before frankie unplugs the mic => story
  The speech happens, but it is mostly an apology. => story
  they argue so long the quizmaster just does it himself => story
  i got nothing pass => pass
click: |
  they both mouth the same wrong answer and cant stop giggling => story
  frankie notices alex has been saving her the good chair => story
  Priya> Alex asks, "Can I help?" and for once Frankie says yes. => story
  turns out they grew up two streets apart => story
  whats a click again sorry => (term) / (meaning)
  skip it we'll do the next one => pass
  they end up sharing a stool and neither of them moves => story
  alex laughs at frankies worst joke and means it => story
  Priya> our hands touch on the answer sheet and we both say sorry => story
  Priya> do we both write something or just one of us => (meaning) / (turn)
