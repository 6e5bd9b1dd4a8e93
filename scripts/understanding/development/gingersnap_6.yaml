lobby: |
  Dev> priya said theres space, can i play => join
  Dev> Hiii put me down too => join
  ok were all here and nosy, get it going => start
  is this like actual dating or pretend, how does it work => (how)
  Ben> hang on dont begin im finding my charger ~> (wait) / (chatter)
  Ready when you are, start us up => start
qualities: |
  gym rat and plant parent => quality = gym rat + quality = plant parent
  Ill do Vegan, Drummer => quality = Vegan + quality = Drummer
  how bout beekeeper => quality = beekeeper
  mine r bookworm & terrible cook => quality = bookworm + quality = terrible cook
  always late => quality = always late
  Can I have Goth and Cyclist => quality = Goth + quality = Cyclist
  pick two for me im useless at this => stock
  are these about me or the person im playing => (meaning)
  can i see a couple more examples first => (example) / idea
  sec, checking my actual hinge => (wait)
  surfer and chef, no wait not chef, florist ~> quality = surfer + quality = florist
  Climer >> climber sorry ~> quality = climber
  erm, tea snob and marathon runner => quality = tea snob + quality = marathon runner
  stick down Gardener for me => quality = Gardener
  Ben> what do you mean by qualities => (meaning) / (term)
last_quality: |
  and then film snob => quality = film snob
  Maybe homebody? => quality = homebody
  you do the other one => stock
  not hiker thats boring, roller skater ~> quality = roller skater
  erm i honestly dont know => (unsure)
  my other one is sings in the shower => quality = sings in the shower
deal: |
  yep all good deal em => deal
  Looks fine to me lets have the cards => deal
  i wanna object to dancer => object Dancer
  nothing i want to change, go ahead and deal ~> deal
  what are we dealing, are there real cards => (meaning) / (term)
  Ben> night owl is just me irl => (chatter)
  Priya> im happy, hand them out => deal
  one sec still reading the list => (wait)
maker: |
  ooh the poet => maker Poet
  Give me a hiker any day => maker Hiker
  4 i think => maker Dog person
  the second one pls => maker Night owl
  someone who likes dogs => maker Dog person
  just roll the dice on all of it for me => quick
  poet, actually no theyre exhausting, night owl ~> maker Night owl
  Hiker >> wait i changed my mind, dog person ~> maker Dog person
  whats a deal maker when its at home => (term) / (meaning)
  Shes looking for a night owl => maker Night owl
  can you list them again => (repeat) / (help)
breaker: |
  night owls, i need my sleep => breaker Night owl
  Hiker is the ick => breaker Hiker
  ermm 3 => breaker Dog person
  cant stand hiking ~> breaker Hiker
  not the dog one, put night owl ~> breaker Night owl
  so this is the one i DONT want? => (meaning) / (term)
  dog people are a dealbreaker sorry => breaker Dog person
name: |
  im gonna be Marisol => name = Marisol
  Her names Tamsin => name = Tamsin
  oh um, dee => name = dee
  everyone calls him Ozzy => name = Ozzy
  name them for me would you => stock
  Kit or no wait Kitty ~> name = Kitty
  Noor >> actually can she be Nadia ~> name = Nadia
  can i just use my own name => (meaning)
  Lets say Priscilla => name = Priscilla
  i dunno names are the worst => (unsure)
profile: |
  she/her 41 drives the night bus and has opinions about soup => story
  He/him, vet, will stop the car for any hedgehog => story
  31, they/them, cant say no to a pub quiz => story
  help desk by day drag king by night => story
  just slap a ready made one on => stock
  how long does it need to be => (meaning)
  Retired stuntwoman, 58, looking for a quiet life and failing => story
space: |
  the allotments behind the gasworks => story
  Were all in the same beginners salsa class => story
  a self help book club where nobody reads the book => story
  you choose somewhere for us => stock
  can we do the thing where we each know the next person => ring
  a gym >> ew no not a gym, scrap that ~> nothing
  what kind of place works => (example) / (meaning) / idea
tie: |
  rowan helped jo push her car out of a ditch => story
  They wait at the same bus stop every morning => story
  used to be flatmates, long story => story
  sorry which one is rowan => (status)
  jo was rowans driving instructor and rowan didnt pass => story
scene: |
  were all stuck at the services because the minibus died => story
  Karaoke night at the legion and jo has signed everyone up => story
  jo needs help painting her hallway before the landlord visits => story
  last stop on the night bus, everyone fell asleep after the gig => story
  its raining and the whole choir is crammed in one gazebo => story
  a mountain pass in wales, choir retreat, no signal => story
  jo wants to take rowan out on a date => date Ben
  Im asking Frankie out => date Priya
  skip my scene this time im blank => pass / skip
  can we pause, someones at the door => pause
  date with rowan, no sorry, with frankie ~> date Priya
  at the ice rink >> hm no forget the ice rink ~> nothing
  frame a scene?? in english please => (meaning) / (term)
  Ben> who are we waiting for => (turn)
  need a sec to think where => (wait)
  Priya> whats the end goal here, do we all pair off => (how) / (term)
  the choirs christmas do, everyone has to bring a secret santa => story
  Priya> sorry gotta go, play on without me => away
  im stuck, got any ideas => (example) / idea
whom: |
  everyone can come => everyone
  Rowan pls => invite Ben
  ill have priya along => invite Priya
  the whole gang => everyone
  only frankie, rowan isnt invited ~> invite Priya
  everyone >> actually no just rowan ~> invite Ben
  who is there to pick from => (help) / (status) / (meaning) / (repeat)
  get both of them in => everyone / invite Ben + invite Priya
  frankie can tag along => invite Priya
invitation: |
  wouldnt miss it => accept
  Yep rowans bringing crisps => accept
  omw => accept
  rowan has a shift, next time => decline
  ill sit this one out => decline
  no.. oh go on then yes ~> accept
  what happens if i say no => (meaning) / (term)
  Sounds lush im in => accept
  sorry whats the scene, i missed it => (repeat)
snag: |
  can you pass the lemonade => story
  rowan helps jo get the blanket straight => story
  Yes i made them myself, why do you look scared => story
  stop it youre making me blush => story
  who brought a whole raw cabbage => story
  Ana> jo rolls up her sleeves and starts on the watermelon => story
  Ana> no you have the last one, i insist => story
  Ana> wait is that my cardigan => story
  i lie back and pretend im not watching jo => story
  ok snag, the sprinklers come on => snag = the sprinklers come on
  Ana> Our snag is that jos ex is at the next blanket => snag = jos ex is at the next blanket
  we need a snag, you think of one => stock
  Priya> can frankie turn up too => enter
  Priya> frankie walks in because she smelled sausage rolls => enter = she smelled sausage rolls
  the snag is rain >> no thats dull take it back ~> nothing
  it keeps saying snag what is that => (term) / (meaning)
  Priya> you two are so cute i cant => (chatter)
  Ana> what are you laughing at => story
  rowan asks if anyone knows how to open this => story
  i know, the snag is the cake is still frozen => snag = the cake is still frozen
  Ana> are we meant to take turns in this bit => (turn) / (meaning)
roll: |
  yeah im rolling => roll
  Jo to the rescue, roll => roll
  Ben> ill have a go => roll
  im hiding behind the cooler, pass => pass
  Ben> rowan will just watch thanks => pass
  Ben> not rolling im allergic ~> pass
  pass >> no wait i do want to roll ~> roll
  wasps again? i object to that snag => object
  do i need a real dice for this => (meaning) / (term)
  count jo in, shes got a newspaper => roll
  Ben> sorry what was the snag again => (repeat)
dice: |
  got a 3 => die 3
  SIX baby => die 6
  Ben> its a five => die 5
  one 😩 => die 1
  u roll it for me => stock
  4, oh no wait its a 2 ~> die 2
  6 >> sorry misread it, was a 5 ~> die 5
  hold on raiding the monopoly box => (wait) / (chatter)
  Rolled a 2 boo => die 2
vote: |
  ah go on the wasps can stay => vote uphold
  Get rid of it => vote overturn
  ill abstain on this => vote abstain
  no i dont want wasps, overturn ~> vote overturn
  whats abstain mean => (term) / (meaning)
date: |
  omg yes finally => accept
  Id love to => accept
  rowan goes bright red and nods => accept
  aw lets just stay friends => decline
  its not you its me, no ~> decline
  yes and no, rowans conflicted => (yes_and_no) / (unsure)
  Go on then its a date => accept
date_line: |
  so what do you do when youre not singing => story
  Ben> i dont know, what are you having => story
  Yes ok i did rehearse that in the mirror => story
  jo tries to undo her coat and the zip is stuck => story
  help me out here i cant read this menu without my glasses => story
  Ben> i could stay here till they stop serving => story
  are you done with those chips => story
  Ben> Can you say that again, the band is so loud => story
  ben i think thats a good place to end the date => done
  and scene. were done => done
  Priya> just kiss already => (chatter)
  how do we finish the date when were ready => (help) / (meaning) / (term)
  i love you >> TOO SOON undo undo ~> nothing
  Ben> is this a date date or just a date => story
  no no let me get this one => story
  Priya> do i get to do anything during their date => (help) / (meaning)
love: |
  Frankie ❤️ => love Priya
  bens character => love Ben
  neither of them really ~> pass
  frankie. no. rowan. yes rowan ~> love Ben
  Rowan >> agh no i meant frankie ~> love Priya
  can i pick both lol => (meaning)
  oh this is hard i cant decide => (unsure) / (wait)
  ill go with number 1 => love Ben
  remind me who ive clicked with => (status)
try: |
  yes yes a thousand times yes => reply try
  Lets give it a shot => reply try
  jo chickens out => reply pass
  why not ~> reply try
  whats the odds of it working, how does true love go => (term) / (meaning)
  Sorry rowan its a no => reply pass
  eek give me a minute => (wait)
try_again: |
  ok frankie then, worth a punt => try Priya
  Ill ask rowan => try Ben
  im good on my own thanks => pass
  not asking anyone ~> pass
  rowan, no hang on, frankie ~> try Priya
choose_again: |
  wow ok. pass => pass
  Ben> yes ill take jo up on it => choose Ana
  why do i have to say pass => (meaning)
moment: |
  up on the roof of the church hall with a flask of tea => story
  Jo runs after the bus yelling stop => story
  Ben> rowan says ask me again and this time ill say yes => story
  cant top that, pass ~> pass
  what moment, what do i write => (meaning) / (example)
friends: |
  frankie has seen them pass notes in the alto section for months => story
  Rowan only laughs like that when jo is around => story
  honestly everyone knew except them => story
  nothing from me, go to the dice => pass
parting: |
  no hard feelings, they still split a taxi on thursdays => story
  Ben> rowan says i cant help how i feel and gives the scarf back => story
  It just sort of stops one day => story
  wait so it didnt work?? => (meaning) / (status) / (chatter)
last_single: |
  jo gets a greyhound and has never been happier => story
  She finally says yes to the solo => story
  you can skip mine => pass / skip
over: |
  im not crying youre crying => (chatter)
  who ended up with who again => (status)
outcome: |
  jo lobs the jam in the pond and the wasps follow it => story
  A passing beekeeper stops to help => story
  we give up and eat in the car => story
  jo eats a wasp >> lol no dont keep that ~> nothing
  is it me that says or ben => (turn)
  jo politely asks the wasps to leave and weirdly they do => story
wonder: |
  they both grab the lid at once and slam it on => story
  Ben> Rowan yells now and jo drops the bucket over the lot => story
  we both got 4 is that good => (meaning) / (term) / (chatter)
unsolved: |
  nobody helps and the vicar gets stung twice => story
  Everyone just slowly moves the blanket further away => story
  meh ill pass on telling it => pass
quiet_date: |
  nice enough but they were both home by nine => story
  Ben> No spark, good lasagne though => story
  aww thats a shame => (chatter)
good_date: |
  they miss their stop because neither wants to stop talking => story
  Ben> turns out they both cry at the same advert => story
  Ben> you tell it ana, i pass => pass
romance: |
  jo says yes before rowan has got the question out => story
  Ben> Two toothbrushes then one mortgage => story
  the years pass and it never gets boring => story
  Priya> YESSS called it => (chatter)
last_couple: |
  they run a b and b in whitby and argue about eggs => story
  Ben> Still not done falling for each other => story
  got nothing better than that so pass => pass
opposed: |
  im on team chaos, opposing => oppose
  Ben> ill pitch in and help => roll
  Priya> Staying out of it => pass
  oppose, nah thats mean, ill help ~> roll
  theres sides now? => (meaning) / (term)
  Priya> frankie wants it to go wrong so im against => oppose
split: |
  frankie gets halfway through before rowan pulls the fire alarm => story
  The quizmaster begs them both to stop => story
  so who gets the final say => (meaning) / (turn) / (term)
click: |
  frankie passes alex a napkin with the speech written on it => story
  They cant stop giggling under the table => story
  Priya> alex asks do you always shake this much and holds her hand => story
  sorry say that one more time i was in the kitchen => (repeat)
  what do we write here, how they bonded? => (meaning)
