# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> count me in => join
  Dev> is there space for me => join
  Dev> i want play also => join
  right off we go => start
  start it up => start
  I think we're all here, so let's begin. => start
  Ben> so how does this one work => (how)
  Priya> how long is a game => (how)
  Ben> why is it called gingersnap lol => (chatter) / (how) / (term)
  Priya> heyyy => (chatter)
  hold on dont start im finding dice ~> (wait) / (chatter) / nothing
qualities: |
  gamer, foodie => quality = gamer + quality = foodie
  cat person and gym rat => quality = cat person + quality = gym rat
  Gardener and Bookworm, please. => quality = Gardener + quality = Bookworm
  ill go with vegan and surfer => quality = vegan + quality = surfer
  how about tall and funny => quality = tall + quality = funny
  mine are early bird, film buff => quality = early bird + quality = film buff
  knitter => quality = knitter
  musician & traveller => quality = musician + quality = traveller
  swimmer cyclist => quality = swimmer + quality = cyclist
  stock => stock
  just give me two => stock
  you pick for me => stock
  whats a quality => (term) / (meaning)
  about me or made up => (meaning)
  any more examples => (example) / idea
  thinking hang on => (wait)
  runner and chef no not chef, painter ~> quality = runner + quality = painter
  goth and nerd, sorry geek ~> quality = goth + quality = geek
last_quality: |
  plant parent => quality = plant parent
  and karaoke lover => quality = karaoke lover
  maybe birdwatcher => quality = birdwatcher
  The other is Optimist. => quality = Optimist
  oh um coffee snob => quality = coffee snob
  add tattooed => quality = tattooed
  surprise me => stock
  mind has gone blank => (unsure) / idea / (example)
  skater no wait climber ~> quality = climber
  dancer >> change that to singer ~> quality = singer
deal: |
  deal => deal
  looks good deal them => deal
  all fine by me lets go => deal
  We are agreed. Please deal. => deal
  ok deal us in => deal
  Ben> yep deal the cards => deal
  happy with those => deal
  what does night owl mean => (term) / (meaning)
  what do we do now => (help) / (meaning)
  Priya> lol who put poet => (chatter)
  no objections, deal ~> deal
  dont deal yet im reading ~> (wait) / nothing
maker: |
  poet => maker Poet
  dog person obviously => maker Dog person
  3 => maker Hiker
  im looking for a night owl => maker Night owl
  A hiker would be nice. => maker Hiker
  the dog one => maker Dog person
  number two => maker Night owl
  gotta be the poet => maker Poet
  leave it to chance => quick
  whats a deal maker => (term) / (meaning)
  can the others see what i pick => (meaning)
  ooh tough => (chatter) / (unsure) / (wait)
  hiker no poet ~> maker Poet
  poet >> actually dog person ~> maker Dog person
breaker: |
  hiker => breaker Hiker
  ugh night owls => breaker Night owl
  the last one => breaker Dog person
  1 => breaker Night owl
  Hikers put me off. => breaker Hiker
  dog person im allergic => breaker Dog person
  quick => quick
  so this is the one i dont like? => (meaning)
  what were my cards => (status)
  cant stand hikers ~> breaker Hiker
  not dogs i love dogs, night owl ~> breaker Night owl
name: |
  Marnie => name = Marnie
  call me ash => name = ash
  shes called Imogen => name = Imogen
  My character's name is Winifred. => name = Winifred
  ill be theo => name = theo
  hmm Kit i think => name = Kit
  lets go with Yasmin => name = Yasmin
  name is Paolo => name = Paolo
  give me a random one => stock
  stock => stock
  can i use my own name => (meaning)
  Sam no wait Sasha ~> name = Sasha
  Robbin >> Robin* ~> name = Robin
profile: |
  she/her 34 drives a bus and hates mornings => story
  They/them, a librarian with too many houseplants. => story
  he him, divorced plumber looking for a laugh => story
  jo is a vet who just moved to town => story
  retired headmistress, fond of gin and crosswords => story
  she is 40 years and work in a bakery => story
  29, barista, failed drummer => story
  shy postie with a big heart => story
  not looking for anything serious, loves chips => story
  im a firefighter who cant cook => story
  make one up for me => stock
  skip that => pass
  what should i put => (meaning) / (example) / (help) / idea
  do i mention my cards => (meaning)
space: |
  we all go to the same climbing gym => story
  An allotment society. => story
  a discord server for bad poetry => story
  the laundrette on mill road => story
  a pub quiz team that always loses => story
  we live in the same block of flats => story
  evening pottery class => story
  you choose => stock
  lets do the ring of ties => ring
  whats ring of ties => (term) / (meaning)
  Ben> ooh good question => (chatter)
tie: |
  they used to be flatmates => story
  Rowan is Jo's ex, and they still share a cat. => story
  work together at the hospital => story
  met at a wedding last year => story
  jo ran over rowans bike => story
  old uni friends => story
  neighbours => story
  pick something => stock
  who is rowan => (status) / (term) / (meaning)
  cousins >> no wait undo that ~> nothing
scene: |
  its choir practice and the heating is broken so everyones huddled by the urn => story
  The village hall, Saturday morning. We are setting up for the jumble sale. => story
  jo is moving house and has bribed everyone with pizza => story
  karaoke night at the red lion => story
  were all stuck on a coach to blackpool => story
  a rainy bus stop after rehearsal nobody has an umbrella => story
  jos birthday bbq in the back garden => story
  We are in the supermarket for buy food for the party => story
  midnight at the 24 hour cafe after a terrible concert => story
  the dog show, jo is judging and the rest came to watch => story
  camping trip first night and its already dark => story
  carol singing outside the station to raise money for the roof => story
  at the beach, everyone came to see the eclipse => story
  Jo's kitchen, where she is trying to ice two hundred cupcakes. => story
  ikea on a sunday because jo needs a wardrobe => story
  the hospital canteen on jos break, the others brought lunch => story
  new years eve on the roof waiting for fireworks => story
  ok so were at a museum and its about to close => story
  an escape room the choir booked for team building => story
  pride parade and our float is running late => story
  i ask ben out => date Ben
  i want a date with frankie => date Priya
  can jo take rowan on a date => date Ben
  Id like to go on a date with Priya => date Priya
  pass => pass
  skip me this round => pass
  can we pause for ten mins => pause
  what does frame mean => (term) / (meaning)
  give me an idea => idea / (example)
  is it my turn => (turn)
  one moment please => (wait)
  what is true love => (term)
  what round is it => (status)
  date with ben no sorry priya ~> date Priya
  the zoo on a hot day >> hang on undo that ~> nothing
  the garden centre, everyones after the last lemon tree => story
  A charity fun run. Nobody has trained. => story
  backstage ten minutes before the christmas concert => story
  jo is painting her living room and needs hands => story
  bowling alley friday night its the tenors birthday => story
  we are on a ferry and the sea is not calm => story
  board game night at mine => story
  the choirmasters wedding and were all on table nine => story
  ice rink, jo got free tickets => story
  in the queue for a gig since 6am => story
  jo asks rowan on a date => date Ben
  can i do a date instead, with priya => date Priya
  date with rowan pls => date Ben
  ive got no scene, pass => pass
  does it have to be at the choir => (meaning)
  how do dates work => (term) / (meaning)
  Ben> make it somewhere warm lol => (chatter)
  what can i do on my turn => (help)
  hmm where where where => (wait) / (unsure) / (chatter)
  not a scene, i ask frankie out ~> date Priya
  at the gym >> sorry i meant at the pool ~> say = at the pool
whom: |
  all => everyone
  anyone who wants to come => everyone
  invite everybody => everyone
  ben => invite Ben
  Id like Rowan there => invite Ben
  frankie => invite Priya
  lets have priya => invite Priya
  can the others still come in => (meaning)
  everyone no wait just rowan ~> invite Ben
  everyone => everyone
  all of them => everyone
  everybodys welcome => everyone
  both => everyone / invite Ben + invite Priya
  The whole lot, please. => everyone
  ben and priya => everyone / invite Ben + invite Priya
  just ben => invite Ben
  rowan => invite Ben
  i invite frankie => invite Priya
  priya pls => invite Priya
  only Frankie this time => invite Priya
  whos who again => (status)
  ben no actually everyone ~> everyone
  not ben, priya ~> invite Priya
invitation: |
  yes => accept
  ill be there => accept
  yeah im coming => accept
  Rowan would love to. => accept
  accept => accept
  sure ill bring crisps => accept
  omw => accept
  no thanks => decline
  ill sit this one out => decline
  rowans busy sorry => decline
  where is it again => (repeat)
  do i have to => (meaning)
  wouldnt miss it ~> accept
  no >> oh go on then yes ~> accept
  yes please => accept
  im there => accept
  count rowan in => accept
  ok i come => accept
  nah => decline
  I'll give it a miss, thanks. => decline
  who else is going => (status) / (meaning)
  yes, no wait, decline ~> decline
snag: |
  budge up a bit => story
  rowan arrives with a watermelon under each arm => story
  Did you make this chutney yourself? => story
  i lie back and look at the clouds => story
  anyone for frisbee => story
  you were really good on sunday => story
  rowan offers jo half a sausage roll => story
  is that a new haircut => story
  i only came for the cake => story
  my ex used to bring me here => story
  rowan tries to open the wine with a shoe => story
  can i borrow your suncream => story
  Ana> you remembered my favourite => story
  Ana> jo yawns, she came straight from work => story
  the snag is the bbq wont light => snag = the bbq wont light
  snag - weve got the wrong park => snag = weve got the wrong park
  lets say the snag is a swan attacks => snag = a swan attacks
  Snag: the blanket blows into the pond. => snag = the blanket blows into the pond
  Ana> my snag is someone forgot the plates => snag = someone forgot the plates
  you pick the snag => stock
  we need a snag, surprise us => stock
  when do we roll => (meaning) / (help) / (how)
  how big should the problem be => (meaning)
  whos turn => (turn)
  Priya> im hungry now => (chatter)
  sorry was afk => (chatter) / (repeat)
  snag is rain, no actually hail ~> snag = hail
  rowan leaves >> no wait undo ~> nothing
  i brought a quiche but i sat on it => story
  Is anybody sitting here? => story
  rowan spreads out the blanket and flops down => story
  jo you look lovely today => story
  who made these sandwiches theyre amazing => story
  i pour everyone some lemonade => story
  sorry im late the bus never came => story
  Rowan pretends not to notice Jo looking. => story
  so how was your night shift => story
  i have bring a cake from my country => story
  want to go feed the ducks => story
  rowan gets the guitar out and everyone groans => story
  ive never been good at picnics => story
  pass me the strawberries would you => story
  i didnt think youd come => story
  rowan blushes and stares at the grass => story
  What a glorious afternoon for it. => story
  youve got cream on your nose => story
  i wrote you a poem but its not finished => story
  we should do this more often => story
  Ana> i saved you the last scotch egg => story
  Ana> jo kicks off her shoes and lies in the sun => story
  the snag is it starts pouring with rain => snag = it starts pouring with rain
  snag: a dog steals the sausages => snag = a dog steals the sausages
  snag nobody brought a corkscrew => snag = nobody brought a corkscrew
  The snag is that the car keys are missing. => snag = the car keys are missing / snag = that the car keys are missing
  ok heres the snag, the sprinklers come on => snag = the sprinklers come on
  ive got a snag the gate is locked => snag = the gate is locked
  give us a snag => stock
  can you make up a problem for us => stock
  random snag pls => stock
  whats a snag => (term) / (meaning)
  do i just talk as rowan => (meaning) / (help)
  whos in this scene => (status)
  brb kettle => (wait) / (chatter)
  Priya> you two are killing me lol => (chatter)
  example of a snag? => (example) / idea
  the snag is ants no wait wasps ~> snag = wasps
  i hate picnics >> oops delete that ~> nothing
roll: |
  roll => roll
  ill help => roll
  yeah im rolling => roll
  count me in => roll
  I shall have a go. => roll
  jo to the rescue, roll => roll
  lets roll => roll
  i want help => roll
  pass => pass
  ill stay out of it => pass
  you lot deal with it => pass
  what does rolling do => (meaning) / (term)
  what was the snag => (repeat) / (status)
  hmm maybe => (unsure)
  not rolling this time ~> pass
  pass no wait ill roll ~> roll
  roll >> actually no pass ~> pass
  i roll => roll
  yes ill try => roll
  go on ill give it a go => roll
  jo helps => roll
  rolling => roll
  🎲 => roll
  sure => roll
  Ben> me too, roll => roll
  ill pass thanks => pass
  sitting this one out => pass
  Jo would rather watch. => pass
  Ben> pass => pass
  is there a downside => (meaning)
  how do clicks work => (term)
  Priya> not the jam!! => (chatter)
  one sec => (wait)
  im not helping lol ~> pass
  why not, roll ~> roll
dice: |
  1 => die 1
  five => die 5
  its a 6 => die 6
  i got 3 => die 3
  two again => die 2
  I threw a four. => die 4
  rolled 5 => die 5
  lol 1 => die 1
  do it for me pls => stock
  wheres the die gone => (wait) / (chatter)
  four, sorry, two ~> die 2
  4 => die 4
  got a six => die 6
  i rolled a 2 => die 2
  one ugh => die 1
  It's a three. => die 3
  5!! => die 5
  came up 4 => die 4
  six baby => die 6
  a measly 2 => die 2
  roll for me => stock
  i havent got a dice can you do it => stock
  you roll => stock
  how many do i roll => (meaning) / (repeat)
  is high good => (meaning) / (term)
  3 no sorry 5 ~> die 5
  6 >> typo it was 3 ~> die 3
  not a 6 sadly, 1 ~> die 1
vote: |
  uphold => vote uphold
  its fine keep it => vote uphold
  let it stand => vote uphold
  overturn => vote overturn
  get rid of it => vote overturn
  I abstain. => vote abstain
  dont care either way => vote abstain / (unsure)
  what are we voting on => (meaning) / (repeat)
  what is abstain => (term) / (meaning)
  no it doesnt stand ~> vote overturn
  uphold i mean overturn ~> vote overturn
date: |
  yes => accept
  omg yes => accept
  id love to => accept
  Rowan accepts with pleasure. => accept
  its a date => accept
  go on then => accept
  decline => decline
  sorry jo no => decline
  lets just be friends => decline
  maybe another time => decline
  what happens on a date => (term) / (meaning)
  Priya> oooooh => (chatter)
  how could i say no ~> accept
  yes wait no sorry decline ~> decline
date_line: |
  you look really nice tonight => story
  I've never been here before. Is the fish any good? => story
  so what do you do when youre not singing badly => story
  jo knocks over the candle => story
  im a bit nervous tbh => story
  shall we share a pudding => story
  i reach across and take her hand => story
  tell me about your family => story
  I like very much your smile => story
  do you want to walk back along the river => story
  i nearly cancelled three times => story
  ill get this one you can pay next time => story
  jo laughs so hard she snorts => story
  is that really your dog in the photo => story
  I haven't been on a date since 1998. => story
  we stay until they start stacking the chairs => story
  i dont want tonight to end => story
  here have my coat youre shivering => story
  done => done
  ok end the date there => done
  i think were done => done
  Thats the end of the date. => done
  lets finish and roll => done
  how long does the date go on => (meaning) / (how) / (help)
  Priya> get a room lol => (chatter)
  sec phone ringing => (wait)
  not done yet ~> (wait) / (chatter) / nothing
  i love you >> omg too soon undo ~> nothing
  sorry i talk too much when im nervous => story
  what made you join the choir => story
  jo steals one of her chips => story
  Would you like to see the garden? => story
  this is the worst wine ive ever had => story
  can i tell you something stupid => story
  i walk her to the door => story
  same time next week? => story / (chatter)
  do you believe in ghosts => story
  Ben> i was hoping youd ask me => story
  Ben> rowan smiles into her soup => story
  ok done => done
  date over => done
  we can stop there => done
  what do i say => (example) / idea / (meaning) / (help)
  Priya> this is adorable => (chatter)
  nice shoes i guess >> take that back ~> nothing
love: |
  Rowan, of course. => love Ben
  i pick frankie => love Priya
  number 1 => love Ben
  priya => love Priya
  ill pass => pass
  what if they dont pick me => (meaning)
  not frankie, rowan ~> love Ben
  rowan => love Ben
  frankie => love Priya
  2 => love Priya
  Jo wants Frankie. => love Priya
  bens character => love Ben
  i choose rowan obvs => love Ben
  nobody => pass
  jo is happy single => pass
  will they see who i picked => (meaning)
  who did i click with => (status)
  rowan no frankie ~> love Priya
  frankie >> wait i meant rowan ~> love Ben
try: |
  yes => reply try
  lets do it => reply try
  yes yes yes => reply try
  Absolutely. => reply try
  worth a shot => reply try
  no => reply pass
  nah cold feet => reply pass
  what are our chances => (meaning) / (status) / (term)
  what if it fails => (meaning) / (term)
  i dont think so ~> reply pass
  no wait yes ~> reply try
try_again: |
  frankie => try Priya
  ill ask rowan => try Ben
  1 => try Ben
  Let's try Frankie then. => try Priya
  pass => pass
  no one thanks => pass
  whos still single => (status)
  not rowan, frankie ~> try Priya
choose_again: |
  pass => pass
  ok pass => pass
  ouch. pass => pass
  fine => pass
  why do i have to say pass => (meaning)
  story of my life => (chatter)
moment: |
  on the pier at sunset and jo speaks first => story
  We are in the vestry after practice. Rowan clears her throat. => story
  outside the chip shop in the rain, me => story
  in jos car with the engine off, rowan goes first => story
  at the train station and i say wait dont go => story
  top of the ferris wheel nobody speaks for ages => story
  in the kitchen washing up and jo blurts it out => story
  pass => pass
  just get to the dice => pass
  what do you mean speaks first => (meaning)
  Priya> here we gooo => (chatter)
friends: |
  they always leave practice together => story
  I have seen Jo keep the last biscuit for Rowan every week. => story
  rowan goes bright red whenever jo walks in => story
  they think nobody notices the hand holding => story
  lots of staring tbh => story
  they are laughing always at same things => story
  jo knows her coffee order by heart => story
  pass => pass
  ive got nothing => pass
  me as frankie? => (meaning)
parting: |
  they hug and agree to stay friends => story
  Rowan takes a job in Canada, and Jo waves her off. => story
  jo says the wrong name and thats that => story
  it just fizzles out => story
  they realise they want different things => story
  no hard feelings they still sit together at choir => story
  one awkward kiss and they both burst out laughing => story
  too sad pass => pass
  noooo => (chatter)
  why did it fail => (meaning) / (term) / (status)
last_single: |
  jo adopts a greyhound and is perfectly happy => story
  Jo finally gets a full night's sleep. => story
  she deletes the app and books a flight => story
  maybe next year she thinks => story
  jo sings the solo and doesnt miss a note => story
  still single still fabulous => story
  jo is alone but not lonely => story
  pass => pass
  is this the end => (how) / (status) / (meaning)
over: |
  that was cute => (chatter)
  Ben> gg everyone => (chatter)
  Priya> who ended up together => (status)
  Ben> Thank you, I enjoyed that very much. => (chatter)
  Priya> bed time for me byeee => (chatter)
outcome: |
  jo lures them away with a can of coke => story
  Jo calmly puts the lid back on, and the wasps lose interest. => story
  i throw the jam in the lake => story
  we move the whole picnic up the hill => story
  jo gets stung but saves the scones => story
  she traps them under a bowl like a pro => story
  the wasps go away because start the wind => story
  it works and everyone cheers => story
  i flap a tea towel until they leave => story
  turns out they were hoverflies => story
  pass => pass
  someone else can tell it => pass
  did i win the roll => (status) / (meaning) / (turn)
  can i make up anything => (meaning)
  jo lights a citronella candle and that does it => story
  A passing beekeeper takes pity on us. => story
  i bravely carry the jar to the bin => story
  nobody gets stung and we have the scones plain => story
  jo hides it in the cool box => story
  a dog runs off with the jar wasps and all => story
  badly at first but she gets there => story
  we put a cup on top and is ok => story
  skip it => pass
  what was the problem again => (repeat) / (status)
  does it have to go well => (meaning)
  any ideas => idea / (example)
  Ben> nice roll => (chatter)
  gimme a min => (wait)
  jo eats the wasps >> lol no undo ~> nothing
wonder: |
  they share one umbrella as a wasp shield => story
  Without a word, they each take a corner of the blanket and lift. => story
  rowan distracts them while jo saves the cake => story
  they hum the same note and the wasps fall asleep => story
  we make new jam from the hedge blackberries => story
  ben you tell it, pass => pass
  who writes this one => (turn) / (meaning)
  wonderful how => (meaning) / (example)
  they run >> wait scrap that ~> nothing
  they build the wasps their own tiny picnic => story
  Jo and Rowan sing in harmony until the wasps drift off. => story
  they both grab the jar and run laughing into the woods => story
  rowan holds the glass and jo slides the card under, perfect team => story
  we make a trail of sugar all the way to the next field => story
  they waltz the jam out of the park => story
  together they invent a trap from a bottle => story
  pass => pass
  does that mean we clicked => (meaning) / (term) / (status)
  Ben> snap haha => (chatter)
unsolved: |
  the wasps win and we eat in the car => story
  Nobody moves, and the jam is lost for good. => story
  everyone runs off screaming => story
  we just sit there watching them eat it => story
  more wasps turn up and the picnic is cancelled => story
  jo gets stung twice and goes home => story
  skip => pass
  so nobody rolled? => (status) / (meaning)
quiet_date: |
  it was nice but no spark => story
  They talked about parking for two hours. => story
  bit awkward, rowan kept checking her phone => story
  good food, polite hug, home by nine => story
  fine i guess they had a laugh => story
  the film was too loud to talk => story
  not bad not great => story
  pass => pass
  whats a click => (term)
good_date: |
  jo still has rowans scarf => story
  The song from the taxi is stuck in both their heads. => story
  she cant stop smiling at work => story
  the smell of chips and sea air => story
  a blurry photo booth strip on the fridge => story
  they text each other all day long => story
  sore feet from dancing => story
  ill pass => pass
  Priya> awwww => (chatter)
romance: |
  with a kiss at the bus stop => story
  Slowly, with Sunday walks and borrowed books. => story
  rowan turns up with soup when jo is ill and never leaves => story
  they get a dog within a week => story
  jo leaves a note in her hymn book => story
  it begin with a coffee and then every day a coffee => story
  they miss the last train on purpose => story
  pass => pass
  Ben> yesss finally => (chatter)
  is 6 the best => (meaning) / (term)
last_couple: |
  they grow old together arguing about the thermostat => story
  Reader, they bought a narrowboat. => story
  and the choir sang terribly at their wedding => story
  happily ever after mostly => story
  ten years on they still go to that picnic => story
  jo and rowan never buy jam again => story
  ben can do it i pass => pass
  give me a sec i want it to be good => (wait)
opposed: |
  roll to help => roll
  ill help out => roll
  i roll => roll
  oppose => oppose
  im gonna sabotage it => oppose
  I'll roll against. => oppose
  i want to make it worse lol => oppose
  pass => pass
  staying out of this one => pass
  what does oppose do => (term) / (meaning)
  help no oppose ~> oppose
  im not opposing, ill help ~> roll
split: |
  the speech happens but its a disaster => story
  We agree that it is short, and nobody can hear it anyway. => story
  i start the speech and the fire alarm goes off => story
  they both talk at once and people think its a double act => story
  half the room claps half boos => story
  pass => pass
  so who won => (meaning) / (status)
  what do you think ben => (chatter)
click: |
  they both reach for the same pen => story
  Frankie notices that Alex's hands are shaking, and holds them. => story
  they find out they grew up on the same street => story
  a shared hatred of the quizmaster => story
  alex lends frankie a jumper => story
  they get the giggles and cant stop => story
  both of them know all the words to the same awful song => story
  they stay behind to stack chairs => story
  pass => pass
  which one am i => (status) / (meaning)
  i need a suggestion => idea / (example)
