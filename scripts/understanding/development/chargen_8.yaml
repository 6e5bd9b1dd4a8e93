# Model-labelled chatty lines, written without trying them on the referee.
lobby: |
  Dev> hiya can i get in on this => join
  Dev> add me too pls 🙋 => join
  alright were ready, fire away => start
  I think that's all of us. Shall we begin? => start
  Ben> never heard of this one whats the idea => (how)
  Priya> sorry if im slow im on the tram => (chatter)
  hold off starting, dev isnt here ~> (wait) / (chatter)
quality: |
  ok how about night vision => quality = night vision
  lets give them a photographic memory => quality = a photographic memory / quality = photographic memory
  ill say lockpicking => quality = lockpicking
  ooh ooh shapeshifting => quality = shapeshifting
  first thing that came to mind is good with horses => quality = good with horses
  umm fireproof i guess => quality = fireproof
  no clue, you start us off with one => stock
  someone else go first => pass
  can smell lies => story
  Was raised by a retired assassin. => story
  can pass through walls but only on tuesdays => story
  has a tiny dragon living in their coat => story
  Speaks eleven languages, all of them badly => story
  will help literally anyone who asks => story
  knows kung fu => story
  is this fantasy or sci fi or what => (how) / (meaning) / (help)
  give us an example and ill get it => (example) / idea
  two ticks just parking => (wait)
  Ben> ana you always pick something weird => (chatter)
  flying, no wait, invisibility ~> quality = invisibility
  super strenght >> typo i meant super strength ~> quality = super strength
  good at maths >> nah scrap that its dull ~> nothing
  ill kick off with mind reading => quality = mind reading
  My contribution is falconry. => quality = falconry
  sleeps with both eyes open => story
  can fix any engine by swearing at it => story
  Owes a favour to every innkeeper in the land. => story
  so do i just say any skill or what => (meaning) / (help) / (example)
  Priya> what order are we going in => (turn)
cost: |
  2 cos bees see everything that goes on in town => cost 2 = bees see everything that goes on in town
  id say 3, honey is the only currency => cost 3 = honey is the only currency
  just 1 because the bees never listen => cost 1 = the bees never listen
  Two tokens, since the queen bee is the actual head of state. => cost 2 = the queen bee is the actual head of state
  bees are nearly extinct so only 1 => cost 1 = bees are nearly extinct
  thats a three for sure, the bees are the size of cows => cost 3 = the bees are the size of cows
  gonna go 2 bc swarms are used as weapons => cost 2 = swarms are used as weapons
  1, every kid learns it at school => cost 1 = every kid learns it at school
  the dead come back as bees so thats worth 3 => cost 3 = the dead come back as bees
  hmm ok 2 becuase nobody else can find the flowers => cost 2 = nobody else can find the flowers
  max price, bees guard the border => cost 3 = bees guard the border
  one token. they only ever complain => cost 1 = they only ever complain
  I'd charge 3 as the hives remember every crime. => cost 3 = the hives remember every crime
  lol 2 because wasps are the enemy nation => cost 2 = wasps are the enemy nation
  im gonna have to skip, no idea about bees => pass
  how am i supposed to know what it costs => (meaning) / (help) / (how) / (example)
  do i just make the reason up => (meaning) / (help) / (how)
  Priya> bees 😂 of course => (chatter)
  sorry what was the quality again => (repeat) / (status)
  3 no 2 because bees sleep all winter ~> cost 2 = bees sleep all winter
  not 1, its a 3, bees control the weather ~> cost 3 = bees control the weather
  1 because bees are spies >> sorry meant 3 ~> cost 3 = bees are spies
  2 because honey is magic >> hmm undo that ~> nothing
  i make that 2, bees deliver the news => cost 2 = bees deliver the news
  3 🐝 because its banned by the church => cost 3 = its banned by the church
  feels like a 1, theres only one bee left => cost 1 = theres only one bee left
  is 3 a lot or not really => (meaning) / (help) / (term)
  Ana> be nice to my bees ben => (chatter)
later_quality: |
  next up, a wooden leg => quality = a wooden leg / quality = wooden leg
  lets add terrified of geese => quality = terrified of geese
  ok my one is ventriloquism => quality = ventriloquism
  How about a law degree? => quality = a law degree / quality = law degree
  they should also have retractable claws => quality = retractable claws / quality = have retractable claws
  im thinking immune to stings => quality = immune to stings
  we need a flaw so, compulsive liar => quality = compulsive liar
  ive run dry, deal me a random one => stock
  hand it to ben ive got nothing => pass
  Ben> hang on 2 for a wig?? i challenge that => object
  Priya> that wig is way overpriced => object
  Ben> I'd like to dispute the last cost. => object
  Priya> can we call the character Juniper => rename = Juniper
  is wanted in three kingdoms => story
  glows faintly when embarrassed => story
  Has a sister who is a lighthouse. => story
  can wait perfectly still for days => story
  owns a map of a place that doesnt exist yet => story
  was once married to the tide and it ended badly => story
  can call on the crows for help once a day => story
  sneezes whenever someone says their name 🤧 => story
  Holds a lifetime pass to the underworld ferry => story
  doesnt feel the cold => story
  has 2 hearts => story
  remembers things that havent happend => story
  Cannot cross running water without asking permission. => story
  really really good at soup => story
  how many tokens are left in the pot => (status)
  can u list what weve got so far => (status)
  me again? => (turn)
  can it be something bad => (meaning) / (term) / (help) / (how)
  Priya> this character is an absolute mess i love them => (chatter)
  a pet wolf no actually a pet eel ~> quality = a pet eel / quality = pet eel
  juggles >> change that to juggles knives ~> quality = juggles knives
  Ben> not challenging it i just think its funny ~> (chatter)
  pass >> oh wait no ive got one, undo ~> nothing
  go on then, a magnificent moustache => quality = a magnificent moustache / quality = magnificent moustache
  for the next one ill put tightrope walking => quality = tightrope walking
  Ben> oi that last price makes no sense, explain yourself => object
  leaves wet footprints everywhere even in summer => story
  is legally dead in two counties => story
  Can only tell the truth in rhyme. => story
  gets lost in their own house => story
  Ben> how does challenging work => (term) / (how) / (help)
  Priya> my boss just walked past and saw this chat => (chatter)
  good at chess no sorry bad at chess ~> quality = bad at chess
  cries actual pearls => story
  nothing is coming to me at all lol => (unsure) / idea
  Has never once been seen to blink. => story
later_cost: |
  3 because the capital is at the bottom of a lake => cost 3 = the capital is at the bottom of a lake
  minus 2, its a desert planet => cost -2 = its a desert planet
  -1 cos they whistle when you run => cost -1 = they whistle when you run
  give 2 back, anyone with gills gets drafted into the navy => cost -2 = anyone with gills gets drafted into the navy
  Negative three, because the water is poisonous. => cost -3 = the water is poisonous
  only 1 since you can buy them at any market => cost 1 = you can buy them at any market
  it rains all year round so 2 => cost 2 = it rains all year round
  thats a drawback, minus one, scarves are illegal => cost -1 = scarves are illegal
  ooh 3, swimming is the only way to escape the bees => cost 3 = swimming is the only way to escape the bees
  ill go with two, the moon controls who can use boats => cost 2 = the moon controls who can use boats
  refund 1 because you smell of haddock => cost -1 = you smell of haddock
  2 tokens as all the treasure is in shipwrecks => cost 2 = all the treasure is in shipwrecks
  people think gills are a curse so -2 => cost -2 = people think gills are a curse
  One, I think. There is only one pond. => cost 1 = There is only one pond
  def a 3 bc air is taxed => cost 3 = air is taxed
  cheap, 1, the rivers are frozen most of the year => cost 1 = the rivers are frozen most of the year
  -3 lol gills are a delicacy => cost -3 = gills are a delicacy
  someone else do this one pls => pass
  wait you can do minus numbers? => (meaning) / (term) / (help)
  Priya> is it ben or me => (turn)
  hmm dunno what id even charge for that => (unsure) / idea
  brb pasta boiling over => (wait)
  Ana> i was eating fish fingers thats why => (chatter)
  2, sorry minus 2, the sea is haunted ~> cost -2 = the sea is haunted
  -1 no make it -3 because fishermen shoot on sight ~> cost -3 = fishermen shoot on sight
  its not a flaw, 2 because the roads are all canals ~> cost 2 = the roads are all canals
  3 because the sea is holy >> actually thats too much, 2 ~> cost 2 = the sea is holy
  1 because fish are rude >> no forget i said that ~> nothing
  im saying 2 coz the schools are underwater => cost 2 = the schools are underwater
  put one back, they itch constantly => cost -1 = they itch constantly
  Three. The old gods live in the trench. => cost 3 = The old gods live in the trench
  how much have we got left to spend on them => (status)
  does the reason have to fit with the bee stuff => (meaning) / (help) / (how)
  one mo, someones at the door => (wait)
explanation: |
  the courts are inside the hives so no human has ever been in one => story
  Everyone is blindfolded before the trial begins. => story
  well you get your verdict by post dont you => story
  yes bees run them but that doesnt mean anyone gets to watch => story
  you wait outside in the rain for your sentence, hence the wig => story
  its a status thing, people wear them to look like theyve been to court => story
  no one who goes in ever comes back out => story
  the wig lets you pass for a judge since nobody knows what one looks like => story
  Have you ever tried fitting inside a beehive? => story
  ok so basically the courts are way up in the clouds and its really damp up there and only the wigs come back down => story
  lawyers arent allowed to help you unless your head is dry => story
  theyre tiny courts 🐝 => story
  Wigs are handed down through families, and nobody remembers why. => story
  because the bees only meet at night => story
  yeah fair point, drop it to 1 => reprice 1
  ok ok you win make it one token => reprice 1
  what do i have to explain exactly => (meaning) / (help) / (repeat)
  give me a sec to think of an excuse => (wait)
  make it 3, no sorry, make it 1 ~> reprice 1
  the judges are too small to see => story
  look nobody said the trials were public => story
  Priya> ana getting cross examined lol => (chatter)
  the courtroom is a legend, like atlantis => story
explained: |
  Ben> nope that goes against the first fact => cite 1
  Ben> but we already said bees run the courts, it contradicts that => cite 1
  Ben> I still think it clashes with fact 1. => cite 1
  moving on, i pick echolocation => quality = echolocation
  after all that ill pass => pass
  keeps a diary in a code even they cant read => story
  Is the last surviving member of a jury. => story
  can hold their breath for an hour => story
  hears the moon humming at night => story
  never forgets a face => story
  Ben> what were the facts again => (status)
  Ben> how do i get it overturned => (help) / (term) / (how)
  Ben> it contradicts fact 2, oops no fact 1 ~> cite 1
vote: |
  yeah it contradicts, throw it out => vote overturn
  make her redo it => vote overturn
  Priya> siding with ben here => vote overturn
  Priya> her explanation works for me, keep it => vote uphold
  Priya> I think the cost should stand. => vote uphold
  ok shes convinced me leave it as is => vote uphold
  Priya> sitting this vote out => vote abstain
  Priya> i can see both sides tbh => (unsure) / (yes_and_no)
  Ana> its a WIG people => (chatter)
  Priya> i wouldnt overturn it ~> vote uphold
  Priya> keep it, hmm no, overturn ~> vote overturn
  Priya> i zoned out, whats the vote about => (repeat) / (meaning)
character: |
  lets call her Beatrix Finn => say = Beatrix Finn
  Ben> he feels like a Barnaby to me => say = Barnaby
  Priya> gotta be Gilly Honeywell 😂 => say = Gilly Honeywell
  I propose Lord Percival Drone. => say = Lord Percival Drone
  Ben> their name is Moss => say = Moss
  you name them, were useless => stock
  Priya> wait 1 for whistling is too cheap, challenge => object
  Princess Wilhelmina of the Shallows => story
  Ben> old mother pondweed => story
  Priya> Sir Buzzalot III => story
  Nobody Jones => story
  Ben> read the whole sheet back first => (status) / (repeat)
  can any of us answer this => (turn) / (meaning) / (help)
  Coral no wait Coralie ~> say = Coralie
  Ben> Finnegan >> sorry i meant Finnian ~> say = Finnian
  Ben> naming things is the hardest part honestly => (chatter) / (unsure)
game: |
  call it Sting Operation => say = Sting Operation
  Ben> the game is obviously Law and Otter => say = Law and Otter
  Priya> how about Wigs of the Deep => say = Wigs of the Deep
  Ben> We could name it The Drowned Assizes. => say = The Drowned Assizes
  Priya> referee can choose the title => stock
  To Bee or Not to Bee => story
  Ben> no honey no justice => story
  Ben> Help, My Judge Is a Bee => story
  tides and tribunals => story
  didnt we just name it => (meaning) / (repeat) / (help) / (status)
  Ben> not Hive Mind thats taken, Hive Court ~> say = Hive Court
  Ben> id name it Apiary Justice => say = Apiary Justice
  Objection, Your Honey => story
  Priya> wet wigs and moon debts => story
over: |
  id genuinely play that => (chatter)
  Priya> Lovely, thanks everyone 🐝 => (chatter)
  Ben> send the final character again i wanna screenshot it => (status) / (repeat)
