# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> if its only ten minutes then im in => join
  Dev> Grandma would like to join please => join
  Dev> shove over and add me to the game => join
  right lets start, quick one before bed => start
  Ben> we're all in so kick it off => start
  Priya> What is the object of this one => (how)
  Ben> is it a long one => (how)
  whos nicked my charger => (chatter)
  no need to wait for mum shes only watching, start ~> start

quality: |
  Can smell a lie => story
  breathes fire when she sneezes => story
  Always finds a parking space => story
  Good with a sword. => story
  invisible but only when nobodys looking => story
  scared of the dark => story
  Makes a very light pastry => story
  can talk to pigeons => story
  has a robot arm => story
  Remembers every birthday => story
  lets say super strength because you always need that => quality = super strength
  how about can fly => quality = can fly
  My quality is second sight => quality = second sight
  you pick the first one so I can see how it goes => stock
  stock pls brain not working => stock
  pass let dad start => pass
  What sort of quality do you mean => (meaning) / (example)
  is this for me or for everyone's character => (meaning) / (how)
  give us an example => (example) / idea
  errr hang on => (wait)
  Why am I always first => (chatter) / (turn)
  telepathy no wait teleporting ~> quality = teleporting
  Expert with a bowl >> I meant Expert with a bow ~> quality = Expert with a bow
  fast >> no thats boring take it back ~> nothing
  Never needs to sleep ~> story

cost: |
  2 because the bees know everyones secrets => cost 2 = the bees know everyones secrets
  Three, because honey is the only money in this world => cost 3 = honey is the only money in this world
  1 cos bees are really boring to talk to => cost 1 = bees are really boring to talk to
  I would say two as the bees carry all the post => cost 2 = the bees carry all the post
  3 bc the queen bee is the actual queen => cost 3 = the queen bee is the actual queen
  only 1, everybody learns it at school => cost 1 = everybody learns it at school
  that's got to be a 3 because there are only six bees left => cost 3 = there are only six bees left
  it costs 2 since they can be used as spies => cost 2 = they can be used as spies
  One token. The bees rarely answer. => cost 1 = The bees rarely answer. / cost 1 = The bees rarely answer
  2 becuase the bees are the size of cows and you want them on your side => cost 2 = the bees are the size of cows and you want them on your side
  ill say 3, its illegal and you have to learn in secret => cost 3 = its illegal and you have to learn in secret
  make it 1 because its always winter and they're asleep => cost 1 = its always winter and they're asleep
  two because farmers pay a fortune for it => cost 2 = farmers pay a fortune for it
  pass I haven't the foggiest what bees go for => pass
  How do I know what it should cost => (meaning) / (example)
  is 3 good or bad => (meaning)
  do i just make the reason up => (meaning)
  how many tokens have we got altogether => (status)
  what was the quality again => (repeat) / (status)
  let me have a think => (wait)
  bees lol => (chatter)
  2 no 3 because the bees guard the border ~> cost 3 = the bees guard the border
  not 3 thats too dear, 1 because they only talk about flowers ~> cost 1 = they only talk about flowers
  1 because bees are everywhere >> sorry make that 2 ~> cost 2 = bees are everywhere
  3 because the beers are sacred >> I meant 3 because the bees are sacred ~> cost 3 = the bees are sacred
  1 because the bees don't listen ~> cost 1 = the bees don't listen

later_quality: |
  Owns a haunted caravan => story
  can pause time but only for 3 seconds => story
  Has a wooden leg with a drawer in it. => story
  allergic to moonlight => story
  Wanted in four counties => story
  knows a guy => story
  Can fold a fitted sheet => story
  has an evil twin who is actually nicer => story
  Plays the accordion => story
  glows in the dark when embarrassed => story
  Raised by otters => story
  has a map that shows where things will be tomorrow => story
  Terrible sense of direction => story
  can eat anything including metal => story
  Was once a judge and still has the hammer => story
  shadow has a mind of its own => story
  A very loud voice => story
  turns into a goose on thursdays => story
  Seventh child of a seventh child => story
  always has a spare sandwich => story
  Can read minds but only of sheep => story
  owes her life to a wasp => story
  Carries her grandmothers umbrella everywhere => story
  next one is night vision => quality = night vision
  ok give them a pet dragon because we need something cool => quality = a pet dragon / quality = pet dragon
  I would like to add Green fingers please => quality = Green fingers
  you choose one I've peaked => stock
  give me a ready made one im texting someone => stock
  pass I'm just taking the washing out => pass
  Ben> I challenge that, 2 for a wig is daylight robbery => object
  Priya> objection that cost makes no sense => object
  Ben> thats way too expensive for a wig im challenging it => object
  im stuck => idea / (example)
  how many tokens are left in the pot => (status)
  what have we got on the sheet so far => (status)
  Is it me again already => (turn)
  can it be a bad thing this time => (meaning)
  when does the game finish => (how)
  two secs => (wait)
  this character is a mess and I love it => (chatter)
  Priya> Has anyone seen my other hearing aid => (chatter)
  lucky no unlucky ~> quality = unlucky
  Can walk through wales >> no I meant Can walk through walls ~> quality = Can walk through walls
  has a tail >> actually change it to has wings ~> quality = has wings
  Cannot tell a lie ~> story
  doesnt cast a shadow ~> story
  pass >> no wait ive thought of one undo that ~> nothing
  Can tell the time by smell => story
  has a sword that gives unwanted advice => story
  Excellent at darts. => story
  banned from every library => story
  Hair grows a foot a day => story
  can shrink to the size of a pea => story
  Married to a lighthouse keeper => story
  cries actual lemonade => story
  Knows the Highway Code by heart => story
  has nine lives but has used seven => story
  A bad back => story
  can jump really really high => story
  Followed everywhere by a small cloud => story
  speaks only in questions => story
  Keeps ferrets => story
  has a cloak made of receipts => story
  Can mend anything with string. => story
  best friends with a ghost => story
  Gets seasick in the bath => story
  can copy anyones voice => story
  Heir to a pickle fortune => story
  Can't whistle and won't be told ~> story

later_cost: |
  2 because the best jobs are all on the sea bed => cost 2 = the best jobs are all on the sea bed
  ok so 3 because the air is only free on sundays => cost 3 = the air is only free on sundays
  Minus 1 because polo necks are compulsory. => cost -1 = polo necks are compulsory. / cost -1 = polo necks are compulsory
  im saying 1 bc theres only one pond => cost 1 = theres only one pond
  lets have minus 3 because the fishermen here are very short sighted => cost -3 = the fishermen here are very short sighted
  It should be two because the Moon cannot find you under water => cost 2 = the Moon cannot find you under water
  -2 cos you have to sleep in the bath => cost -2 = you have to sleep in the bath
  three, the smugglers would pay anything for them => cost 3 = the smugglers would pay anything for them
  pass it to Priya she knows about fish => pass
  do I put the number first or the reason => (meaning)
  Whose idea was gills => (chatter) / (status)
  3 because half the kingdom is under water => cost 3 = half the kingdom is under water
  2 cos its the only way to get away from the bees => cost 2 = its the only way to get away from the bees
  One, as most people are born with them => cost 1 = most people are born with them
  minus 2 because fish people get taxed double => cost -2 = fish people get taxed double
  -1 they whistle when you sleep => cost -1 = they whistle when you sleep
  -3 bc the sea dried up years ago => cost -3 = the sea dried up years ago
  I think minus one because you have to wear a wet scarf all day => cost -1 = you have to wear a wet scarf all day
  thats worth 2 since the Moon controls the tides and shes angry => cost 2 = the Moon controls the tides and shes angry
  Three tokens because only royalty may swim. => cost 3 = only royalty may swim. / cost 3 = only royalty may swim
  give 2 back because everyone thinks youre a haddock => cost -2 = everyone thinks youre a haddock
  just 1, you can get them done at the chemist => cost 1 = you can get them done at the chemist
  negative 3 because gills are a delicacy here => cost -3 = gills are a delicacy here
  2 because it rains so hard you can drown on the way to the shops => cost 2 = it rains so hard you can drown on the way to the shops
  id charge 3, all the treasure is at the bottom of the lake => cost 3 = all the treasure is at the bottom of the lake
  Minus two dear because they smell dreadful in summer => cost -2 = they smell dreadful in summer
  1 becasue the rivers are only knee deep => cost 1 = the rivers are only knee deep
  I'll pass this one on, I priced the last fishy thing => pass
  What does a minus number do => (meaning) / (term)
  can it be zero => (meaning)
  how much have we got left to spend => (status)
  gills like a fish? => (meaning) / (chatter)
  read me the facts so far => (status)
  oh I really don't know => (unsure) / idea
  wait im doing sums => (wait)
  2, no minus 2, because the water is poisonous ~> cost -2 = the water is poisonous
  1 because they itch >> sorry I meant minus 1 ~> cost -1 = they itch
  not a minus, 3 because the capital is a submarine ~> cost 3 = the capital is a submarine
  -1 because nobody trusts a swimmer ~> cost -1 = nobody trusts a swimmer
  3 because fish >> no hang on scrap that ~> nothing

explanation: |
  The courts are held in the dark so nobody has actually seen one => story
  its 2 because only judges are allowed wigs and they go for loads => story
  Well it rains all the time and a dry head is a sign of rank. => story
  the bees do it all inside the hive and people just get a letter => story
  if you wear one everyone assumes youre important and lets you in => story
  Because wigs are rare and waterproof ones are rarer still => story
  you get blindfolded on the way in thats why => story
  People have heard the buzzing but that is as close as they get => story
  the wig is made of mermaid hair and thats not cheap => story
  It keeps the bees out of your real hair which is worth 2 of anyones money => story
  what is there to explain => (meaning)
  what reason did I give again => (repeat) / (status)
  hang on I'm making something up => (wait)
  trust you to argue => (chatter)
  It isn't the wig you pay for it's the glue ~> story
  because i said so >> ok fine delete that ill do it properly ~> nothing

explained: |
  Can hold her breath for an hour => story
  has a key to every door but they're not labelled => story
  Speaks fluent Latin. => story
  sleepwalks into other peoples dreams => story
  Champion jam maker => story
  magnetic feet => story
  Has friends in low places => story
  can summon one duck => story
  anyway moving on, x ray vision => quality = x ray vision
  Ben> that contradicts fact 1, the bees run the courts => cite 1
  Ben> im citing the first fact because you can't have it both ways => cite 1
  you pick the next one after all that => stock
  Ben> ok fair enough I'll let it go => (chatter) / nothing
  Ben> how do I get it overturned => (help) / (term) / (meaning) / (how)
  so is it still my turn => (turn)
  Ben> fact 2 no sorry it contradicts fact 1 ~> cite 1
  sings opera >> no make that sings sea shanties ~> quality = sings sea shanties

vote: |
  uphold, the secret thing explains it well enough => vote uphold
  Let it stand she has argued it beautifully => vote uphold
  yeah it can stay i just wanted a fight => vote uphold
  Priya> I vote to keep it as it is => vote uphold
  overturn because you can't have courts nobody's seen => vote overturn
  Priya> overturn soz => vote overturn
  It contradicts so throw it out => vote overturn
  Priya> I shall abstain as I did not follow any of that => vote abstain
  what happens if its overturned => (meaning) / (term)
  Priya> Which one is yes => (meaning)
  hmm I can see both sides => (unsure) / (yes_and_no)
  it doesn't stand in my book ~> vote overturn
  uphold no sorry overturn I get them muddled ~> vote overturn
  Priya> dont overturn it its fine ~> vote uphold

character: |
  Barnaby Finn => say = Barnaby Finn
  lets call her Princess Haddock => say = Princess Haddock
  I think Beatrice because of the bees => say = Beatrice
  Gill obviously => say = Gill
  His name is Sir Whistling Reginald => say = Sir Whistling Reginald
  wiggy mcwigface => say = wiggy mcwigface
  Marina Honeywell. => say = Marina Honeywell. / say = Marina Honeywell
  we've all agreed on Old Mother Trout => say = Old Mother Trout
  you name it we'll only argue => stock
  pass let nan name them => pass
  is it a he or a she => (meaning) / (chatter)
  read the sheet out again first => (status) / (repeat)
  hold on we're voting in the room => (wait)
  Bubbles no Duchess Bubbles ~> say = Duchess Bubbles
  Nepture >> Neptune* ~> say = Neptune
  not Mab, Coral ~> say = Coral

game: |
  Wigs and Wings => say = Wigs and Wings
  call it Law and Otter => say = Law and Otter
  The Drowned Assizes => say = The Drowned Assizes
  its got to be Bee Court hasnt it => say = Bee Court
  I suggest Trial by Water => say = Trial by Water
  moon debt simulator => say = moon debt simulator
  how about Order in the Hive => say = Order in the Hive
  you choose a title I'm all out of puns => stock
  Do you mean a real game or a made up one => (meaning)
  give me some ideas => idea / (example)
  wait dads got a pun coming => (wait) / (chatter)
  Sting no wait The Big Sting ~> say = The Big Sting
  Honey Trial >> sorry I meant Honey Trap ~> say = Honey Trap

over: |
  id actually play that => (chatter)
  Ben> can we see the finished sheet => (status)
  Priya> Is that the end then => (status) / (how) / (help)
  Ben> well that was ten minutes of my life => (chatter)
  Priya> Goodnight all, God bless => (chatter)
