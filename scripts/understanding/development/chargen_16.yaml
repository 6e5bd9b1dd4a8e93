# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> ill play => join
  Dev> put me in too => join
  lets get going => start
  ok start the game pls => start
  Ben> what do we do in this one => (how)
  Priya> is it a quick one => (how)
  Ben> yo => (chatter)
quality: |
  can breathe fire => story
  Speaks every language badly. => story
  afraid of stairs => story
  super strength => story
  has a pet crow => story
  she never sleeps => story
  good with swords => story
  he can to see in the dark => story
  invisible on tuesdays => story
  terrible liar => story
  photographic memory => story
  owns a haunted van => story
  how about can walk through walls => quality = can walk through walls
  ill say lockpicking => quality = lockpicking
  stock => stock
  you pick one => stock
  pass => pass
  what kind of quality => (meaning) / (example) / idea
  literally anything? => (meaning)
  give me an example => (example) / idea
  am i first => (turn)
  umm hold on => (wait)
  flying no wait teleporting ~> quality = teleporting
  xray vision >> i meant night vision ~> quality = night vision
cost: |
  2 because bees know all the gossip => cost 2 = bees know all the gossip
  3 cos honey is money here => cost 3 = honey is money here
  1, everyone can do it => cost 1 = everyone can do it
  Two, because the bees are spies for the Queen. => cost 2 = the bees are spies for the Queen
  id say 1 because bees are boring to talk to => cost 1 = bees are boring to talk to
  three tokens, bees control the weather => cost 3 = bees control the weather
  it costs 2 since only priests are allowed to => cost 2 = only priests are allowed to
  1 bees are nearly extinct => cost 1 = bees are nearly extinct
  bees guard the treasure so 3 => cost 3 = bees guard the treasure
  i think 2 because is very useful for farmers => cost 2 = is very useful for farmers
  gotta be 3, the bees are giant => cost 3 = the bees are giant
  2 coz the bees carry the post => cost 2 = the bees carry the post
  three because its illegal => cost 3 = its illegal
  just 1 because they only talk about flowers => cost 1 = they only talk about flowers
  I'll say two, as it takes years to learn. => cost 2 = it takes years to learn
  3 the bees remember everything => cost 3 = the bees remember everything
  cheap, 1, kids learn it at school => cost 1 = kids learn it at school
  what do you mean why => (meaning)
  is 3 good or bad => (meaning)
  3 wait no 2 because bees lie ~> cost 2 = bees lie
  pass => pass
  cost in what => (meaning) / (term)
  how many tokens do we have => (status)
  do i need a reason => (meaning)
  lol bees => (chatter)
  2 no 3 because bees are sacred ~> cost 3 = bees are sacred
  not 3, 1 because they never answer ~> cost 1 = they never answer
later_quality: |
  allergic to moonlight => story
  Has a wooden leg full of maps. => story
  can smell lies => story
  wanted in three countries => story
  really good at knitting => story
  cant swim => story
  has an evil twin => story
  turns into a goose when stressed => story
  knows kung fu => story
  She is a retired judge. => story
  never gets lost => story
  carries a cursed spoon => story
  no sense of direction => story
  very long arms => story
  friends with a ghost => story
  always late => story
  he have magic boots => story
  remembers the future => story
  next one is laser eyes => quality = laser eyes
  lets give her a jetpack => quality = a jetpack / quality = jetpack
  surprise me => stock
  skip me => pass
  Ben> thats way too expensive for a wig => object
  Ben> i challenge that => object
  Priya> objection, 2 is too much => object
  how many tokens left => (status)
  what have we got so far => (status)
  whose go => (turn)
  when does it end => (how)
  Ben> this character is a mess haha => (chatter)
  im out of ideas => idea / (example) / (unsure) / stock
  wings no actually a tail ~> quality = a tail
  bad breath >> scratch that ~> nothing
  can talk to furniture => story
  Plays a mean game of dominoes. => story
  one glass eye => story
  hates mondays => story
  lightning reflexes => story
  is three kids in a coat => story
  makes perfect tea => story
  cant tell a lie => story
  she can fly but only backwards => story
  banned from the library => story
  rides a giant snail => story
  sings in her sleep => story
  Heir to a small, damp kingdom. => story
  sticky fingers => story
  extremely lucky => story
  is very good cook => story
  what about shapeshifting => quality = shapeshifting
  ok my quality is webbed feet => quality = webbed feet
  umm maybe a magic compass => quality = a magic compass / quality = magic compass
  Id like to add perfect pitch => quality = perfect pitch
  give me a ready made one => stock
  stock please => stock
  you do this one => stock
  i pass => pass
  nothing from me this time => pass
  Ben> hang on i object to that price => object
  Priya> I would like to challenge that cost. => object
  Ben> too cheap => object
  can we pause a sec => pause
  can it be a bad thing => (meaning)
  whats the pool => (term) / (status)
  me again? => (turn)
  Priya> waterproof wig im dying => (chatter)
  wait a mo => (wait)
  what can i say here => (help) / (meaning) / (example)
  come again => (repeat)
  Ben> how do you win this => (how)
  not telepathy, mind control ~> quality = mind control
  tiny => story
  fast runer >> i meant fast runner ~> quality = fast runner
  ice powers no wait fire powers ~> quality = fire powers
later_cost: |
  3 because the whole world is flooded => cost 3 = the whole world is flooded
  1 cos its all desert anyway => cost 1 = its all desert anyway
  minus 2 because fish people are outlawed => cost -2 = fish people are outlawed
  -1 they dry out => cost -1 = they dry out
  Two. The prisons are under water. => cost 2 = The prisons are under water
  -3, the moon controls anything with gills => cost -3 = the moon controls anything with gills
  negative one because they smell => cost -1 = they smell
  2 tokens as bees cant follow you underwater => cost 2 = bees cant follow you underwater
  give 2 back because its a curse => cost -2 = its a curse
  everyone has them so 1 => cost 1 = everyone has them
  Minus one, because scarves are compulsory. => cost -1 = scarves are compulsory
  maybe 2 because the surgery is expensive => cost 2 = the surgery is expensive
  minus 1 because people stare => cost -1 = people stare
  1 because the sea is poison => cost 1 = the sea is poison
  3 cuz only royals are born with them => cost 3 = only royals are born with them
  -2 you have to sleep in a bath => cost -2 = you have to sleep in a bath
  ill go 2, it rains all year => cost 2 = it rains all year
  Three, because the best jobs are on the sea bed. => cost 3 = the best jobs are on the sea bed
  minus three since fishermen hunt you => cost -3 = fishermen hunt you
  thats a flaw so -1 because air hurts => cost -1 = air hurts
  one token because is normal there => cost 1 = is normal there
  2 bc the roads are canals => cost 2 = the roads are canals
  its worth 3 because nobody else can reach the old city => cost 3 = nobody else can reach the old city
  the wig gets wet so minus 2 => cost -2 = the wig gets wet
  someone else price it => pass
  do we get tokens back for bad things => (meaning) / (term)
  what did the wig cost => (status)
  Priya> gills lmao => (chatter)
  is it me pricing => (turn)
  not 1, 2 because the courts are sunk ~> cost 2 = the courts are sunk
  -2 no -3 because its contagious ~> cost -3 = its contagious
  2 because they leak >> i meant minus 2 ~> cost -2 = they leak
  ill pass this one => pass
  what does minus mean => (meaning) / (term)
  can it be zero => (meaning)
  whats left in the pool => (status)
  what are gills => (meaning) / (term)
  sorry what was the quality => (repeat)
  let me think about that => (wait)
  1 no minus 1 because they itch ~> cost -1 = they itch
  3 because its rare >> sorry make that 2 ~> cost 2 = its rare
explanation: |
  you need a wig to get into court and it always rains => story
  Because wigs are a mark of rank. => story
  its made of real mermaid hair => story
  well the bees only respect people with dry hair => story
  nobody knows how to make them anymore => story
  it doubles as a boat => story
  because is very difficult to find in this world => story
  the judges wear them so people think youre one => story
  Waterproofing is a lost art, you see. => story
  cos the moon drags the tide through town twice a day => story
  it never comes off => story
  what did i say before => (repeat) / (status)
  why do i have to explain => (meaning)
  hang on let me think => (wait)
explained: |
  can hold her breath for an hour => story
  Has a key to every door but her own. => story
  secretly a bee => story
  plays the bagpipes => story
  scared of flowers => story
  doesnt cast a shadow => story
  expert forger => story
  has 9 lives => story
  can stop time for one second => story
  raised by lawyers => story
  glows in the dark => story
  Ben> that contradicts fact 1 => cite 1
  Ben> but that goes against the first fact => cite 1
  pick one for me => stock
  Ben> ok fair enough => (chatter)
  what are the facts so far => (status)
  is it still me => (turn)
  telepathy, no, telekinesis ~> quality = telekinesis
vote: |
  uphold => vote uphold
  yeah it can stay => vote uphold
  I think it stands. => vote uphold
  overturn => vote overturn
  overturn it makes no sense => vote overturn
  throw it out => vote overturn
  abstain => vote abstain
  im sitting on the fence => vote abstain / (unsure)
  what happens if we overturn => (meaning) / (term)
  can you read that again => (repeat)
  it shouldnt stand ~> vote overturn
  uphold no sorry overturn ~> vote overturn
character: |
  Beatrix Drizzle => story
  Captain Buzz => story
  gilly => story
  Lord Wigglesworth the Third => story
  moonbeam mcgee => story
  call her Marina => say = Marina
  how about Finnegan => say = Finnegan
  His name is Barnaby. => say = Barnaby
  you name them => stock
  pass => pass
  is it a boy or a girl => (meaning)
  read the sheet again => (status) / (repeat)
  Bob no wait Bubbles ~> say = Bubbles
game: |
  Bees and Barristers => story
  wigs of the deep => story
  The Drowned Court => story
  law and honey => story
  Moon Debt 2 => story
  lets call it Sting Operation => say = Sting Operation
  i reckon its called Tide and Trial => say = Tide and Trial
  stock => stock
  you choose a title => stock
  what do you mean what game => (meaning)
  Ben> id actually play this => (chatter)
  Buzzkill >> no make it Buzz Court ~> say = Buzz Court
over: |
  haha brilliant => (chatter)
  Ben> can we see the final sheet => (status)
  Priya> thanks that was fun => (chatter)
  Ben> what a weirdo we made => (chatter)
