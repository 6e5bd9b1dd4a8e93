lobby: |
  Dev> ten minutes? yeah go on ill play => join
  all three of us are here, get it started => start
  what on earth is char gen, how do we play => (how)
  Let's make a character then. Begin! => start
quality: |
  Can hold her breath for an hour => story
  afraid of doors => story
  raised by lighthouse keepers => story
  lets open with perfect pitch => quality = perfect pitch
  umm how about a cursed left hand => quality = a cursed left hand / quality = cursed left hand
  My quality is lockpicking. => quality = lockpicking
  deal me one of yours => stock
  can it literally be anything => (meaning)
  id get it better with an example or two => (example) / idea
  oh god why am i first => (chatter) / (unsure)
  Flight >> too obvious, change it to Burrowing ~> quality = Burrowing
  Knows a guy => story
cost: |
  3 because honey is the only currency => cost 3 = honey is the only currency
  just 1, everyone learns bee at school => cost 1 = everyone learns bee at school
  I'd say two, since bees carry all the post. => cost 2 = bees carry all the post
  bees are the secret police so thats a 3 => cost 3 = bees are the secret police
  1 token becuase the bees are nearly extinct => cost 1 = the bees are nearly extinct
  gonna charge 2 as hives are sacred here => cost 2 = hives are sacred here
  let priya price this one, ill pass => pass
  is higher better or worse => (meaning) / (term)
  how many tokens is there to spend in total => (status)
  not 1, 2, because the queen grants favours ~> cost 2 = the queen grants favours
  i really wouldnt know how to price that => (unsure)
  what would a good reason sound like => (example) / idea
  2, farmers pay well for it => cost 2 = farmers pay well for it
later_quality: |
  Remembers other people's dreams => story
  banned from every library => story
  cant tell left from right => story
  ok now give them a pet heron => quality = a pet heron / quality = pet heron
  mines gonna be fireproof => quality = fireproof
  im dry, pull one out of the hat => stock
  someone else take this go => pass / skip
  Ben> ana youll have to justify that price, challenge => object
  Priya> That price makes no sense, I object. ~> object
  can you show the character sheet => (status)
  Priya> who names the next one => (turn)
  Ben> i would genuinely buy this rpg => (chatter)
  Tall >> thats boring, rub it out ~> nothing
  i was thinking maybe sleepwalking => quality = sleepwalking
  thinking of a good one hold your horses => (wait)
later_cost: |
  minus 2 cos the whole world is desert => cost -2 = the whole world is desert
  -1 because fishermen get a bounty for you => cost -1 = fishermen get a bounty for you
  3, half the map is underwater => cost 3 = half the map is underwater
  its a flaw so negative 3, gills mark you as an outlaw => cost -3 = gills mark you as an outlaw
  One point, because it rains all the time. => cost 1 = it rains all the time
  -1 no make it -3 because the rivers are acid ~> cost -3 = the rivers are acid
  2 because of floods >> wait dont count that yet ~> nothing
  does negative mean we get tokens back => (term) / (meaning)
  which quality am i pricing again => (repeat) / (meaning)
  whats left in the pot => (status)
  tricky, let me mull it over => (wait)
  refund 1 because gills need oiling daily => cost -1 = gills need oiling daily
explanation: |
  the courts are inside the hives so no human can fit => story
  Wigs are rare because only judges own them, and judges hide. => story
  well nobody said the courts were public => story
  why do i have to explain, what happened => (meaning) / (repeat)
explained: |
  Ben> nope that still clashes with fact 1 => cite 1
  Ben> im pointing at the second fact => cite 2
  allergic to moonlight => story
vote: |
  ok shes convinced me, it stands => vote uphold
  Overturn. You can't have it both ways. ~> vote overturn
  ill sit on the fence => vote abstain
  i dont see a contradiction, leave it be ~> vote uphold
  if we overturn then what => (term) / (meaning)
  doesnt add up to me, throw it out ~> vote overturn
character: |
  Prince Haddock the Third => story
  lets call her Nettle Finn => say = Nettle Finn
  i think they should be named Gulliver Buzz => say = Gulliver Buzz
  Bob >> no we can do better than bob, undo ~> nothing
  cant name things to save my life, pass => pass
game: |
  Order in the Hive => story
  the game is called Wet Justice => say = Wet Justice
  no title comes to mind, pass => pass
  a title for the made up game you mean? => (meaning)
over: |
  someone needs to kickstart this => (chatter)
  can i see the finished sheet => (status)
