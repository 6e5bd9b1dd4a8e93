# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> room for me? => join
  Dev> i wanna play => join
  Dev> Hello, may I join you? => join
  go ahead and start => start
  alright lets do this => start
  Ben> what even is char gen => (how)
  Priya> is it a quick one => (how)
  Ben> yo => (chatter)
quality: |
  can breathe fire => story
  afraid of the dark => story
  Expert swordsman => story
  never gets lost => story
  has a pet crow => story
  invisible but only when nobody is looking => story
  Speaks seven languages. => story
  super strength => story
  she can see the future => story
  terrible liar => story
  how about night vision => quality = night vision
  lets say wooden leg => quality = wooden leg
  you pick => stock
  stock one please => stock
  pass => pass
  can it be anything => (meaning)
  give me an example => (example) / idea
  what kind of character are we making => (how) / (meaning)
  thinking hang on => (wait)
  flying no wait teleporting ~> quality = teleporting
  telepathy >> i meant telekinesis ~> quality = telekinesis
cost: |
  2 because bees know all the gossip => cost 2 = bees know all the gossip
  3 cos honey is the currency => cost 3 = honey is the currency
  1, everyone can do it here => cost 1 = everyone can do it here
  Two, because the bees are spies for the queen. => cost 2 = the bees are spies for the queen
  id say 3 because bees are gods in this world => cost 3 = bees are gods in this world
  one token bees are really boring => cost 1 = bees are really boring
  only 1 since theres hardly any bees left => cost 1 = theres hardly any bees left
  bees deliver the post so 2 => cost 2 = bees deliver the post
  it costs 3 because is very rare power => cost 3 = is very rare power
  2 they can warn you about storms => cost 2 = they can warn you about storms
  three, the bees are the size of horses => cost 3 = the bees are the size of horses
  1 because they never answer => cost 1 = they never answer
  thats a 2 bc farming is everything => cost 2 = farming is everything
  pass => pass
  someone else price it => pass
  what do you mean cost => (meaning) / (term)
  how many tokens do we have => (status)
  do i need a reason => (meaning)
  lol bees => (chatter)
  whats the quality again => (repeat) / (status)
  2 no 3 because bees guard the treasure ~> cost 3 = bees guard the treasure
  not 3, 1 because its common ~> cost 1 = its common
later_quality: |
  allergic to moonlight => story
  owns a haunted bicycle => story
  cant swim => story
  Wanted in three kingdoms. => story
  knows a good lawyer => story
  can smell lies => story
  has an evil twin => story
  doesnt need sleep => story
  very good at cooking => story
  third eye on the back of her head => story
  raised by wasps => story
  always late => story
  Plays the bagpipes => story
  he have a magic umbrella => story
  turns into a goat on tuesdays => story
  remembers every face => story
  no sense of direction => story
  next one is lock picking => quality = lock picking
  maybe a glass eye => quality = a glass eye / quality = glass eye
  ooh ok shapeshifter => quality = shapeshifter
  surprise me => stock
  give us a random one => stock
  skip me => pass
  ill pass this time => pass
  Ben> i challenge that cost => object
  Ben> 2 is way too much for a wig => object
  Priya> objection => object
  whats on the sheet so far => (status)
  how many points left => (status)
  me again? => (turn)
  im out of ideas => idea / (example) / (unsure)
  Priya> this character is a mess lmao => (chatter)
  when does it end => (how) / (status)
  can we pause a minute => pause
  tall >> sorry i meant very tall ~> quality = very tall
  claws actually no antlers ~> quality = antlers
  can hold her breath for an hour => story
  banned from every library => story
  Heir to a small swamp. => story
  has no shadow => story
  really good with children => story
  knows when its going to rain => story
  cursed to speak in rhyme => story
  black belt in karate => story
  made of wax => story
  owns half a boat => story
  cant resist a bet => story
  Reads minds, but only of cattle. => story
  photographic memory => story
  is 400 years old => story
  ticklish => story
  she can to fix any machine => story
  secretly works for the moon => story
  my quality is venomous bite => quality = venomous bite
  how about a tail => quality = a tail / quality = tail
  you do this one => stock
  pass => pass
  Ben> i want to challenge the wig => object
  can it be a bad thing => (meaning)
  Ben> whos up => (turn)
  what have we had already => (status)
  wait a sec => (wait)
  Ben> waterproof wig is sending me => (chatter)
  what does challenge do => (term)
  wings >> no get rid of that ~> nothing
later_cost: |
  2 because the prisons are underwater => cost 2 = the prisons are underwater
  3, you can escape your debts at sea => cost 3 = you can escape your debts at sea
  one because you can buy them at the market => cost 1 = you can buy them at the market
  -1 cos you cant wear a scarf => cost -1 = you cant wear a scarf
  minus three because the air hurts => cost -3 = the air hurts
  I would say 2, because half the city has sunk. => cost 2 = half the city has sunk
  its a flaw so -2, everyone stares => cost -2 = everyone stares / cost -2 = its a flaw, everyone stares
  pearls are money here so 3 => cost 3 = pearls are money here
  1 bc the lakes are all shallow => cost 1 = the lakes are all shallow
  gotta be 3 because mermaids run the banks => cost 3 = mermaids run the banks
  -1 the moon can track you through water => cost -1 = the moon can track you through water
  2 because is dangerous to cross the bridges => cost 2 = is dangerous to cross the bridges
  make it 1 because frogs have them too => cost 1 = frogs have them too
  minus 1, you have to sleep in a bath => cost -1 = you have to sleep in a bath
  3 tokens as it is the mark of a prophet => cost 3 = it is the mark of a prophet
  2 cause the floods come every spring => cost 2 = the floods come every spring
  ill skip this one => pass
  priya can do it, pass => pass
  how does the negative thing work => (meaning) / (term)
  what happens when we run out => (how) / (term) / (meaning)
  give me an example reason => (example) / idea
  is it me pricing => (turn)
  sorry which quality => (repeat) / (status) / (meaning)
  Priya> gills lol => (chatter)
  hmm i really dont know => (unsure)
  what facts have we got => (status)
  hold on => (wait)
  Ana> this world is getting weird => (chatter)
  what can i say here => (help) / (meaning)
  why do they cost anything => (meaning) / (how) / (term)
  -2 sorry 2 because swimming is prized ~> cost 2 = swimming is prized
  not a flaw at all, 3 because the sea is full of gold ~> cost 3 = the sea is full of gold
  1 no make it 2 because boats are banned ~> cost 2 = boats are banned
  -1 because they leak >> undo that pls ~> nothing
  3 because the whole world is flooded => cost 3 = the whole world is flooded
  2, the best jobs are underwater => cost 2 = the best jobs are underwater
  1 cos most people have them => cost 1 = most people have them
  -1 because they dry out => cost -1 = they dry out
  minus 2 fish people are outlawed => cost -2 = fish people are outlawed
  -3 theres no water anywhere => cost -3 = theres no water anywhere
  Minus one, as they are considered vulgar. => cost -1 = they are considered vulgar
  negative two because the bees hate fish => cost -2 = the bees hate fish
  the moon controls the tides so 3 => cost 3 = the moon controls the tides
  id give it 2 since you can hide from the bees in the river => cost 2 = you can hide from the bees in the river
  give back 1 because they smell => cost -1 = they smell
  two tokens because smuggling is by canal => cost 2 = smuggling is by canal
  1 it rains a lot => cost 1 = it rains a lot
  Three, because only nobles have them. => cost 3 = only nobles have them
  -2 because people want to eat you => cost -2 = people want to eat you
  pass => pass
  no idea skip me => pass
  what does a minus cost do => (meaning) / (term)
  can i say 0 => (meaning)
  whats left in the pool => (status)
  what is gills => (meaning) / (term)
  1 i mean -1 because they itch ~> cost -1 = they itch
  3 no 2 because the sea is poison ~> cost 2 = the sea is poison
  2 because its useful >> scratch that ~> nothing
explanation: |
  the courts are secret so a wig is the only way in => story
  because it rains all the time => story
  Wigs are a sign of rank, and a wet one is a disgrace. => story
  its really hard to make one => story
  you need it to pass as a judge => story
  the bees blindfold everyone on the way in => story
  nobody knows what a court looks like so they believe anyone in a wig => story
  is expensive because made from otter => story
  well the trials all happen at night => story
  what did i say before => (repeat) / (status)
  why do i have to explain => (meaning)
  ugh ben => (chatter)
  its shiny >> no wait take that back ~> nothing
explained: |
  can walk through walls => story
  scared of honey => story
  Former judge => story
  carries a sword that talks => story
  never forgets a debt => story
  glows in the dark => story
  friends with the tide => story
  only has one shoe => story
  ok then, perfect pitch => quality = perfect pitch
  Ben> that contradicts fact 1 => cite 1
  Ben> but that goes against the first fact => cite 1
  you choose => stock
  pass => pass
  Ben> ok fair enough => (chatter)
  what are the facts so far => (status)
  whose go => (turn)
vote: |
  uphold => vote uphold
  it stands => vote uphold
  yeah 2 is fine => vote uphold
  ok she convinced me keep it => vote uphold
  overturn => vote overturn
  overturn it makes no sense => vote overturn
  I vote against. => vote overturn
  abstain => vote abstain
  ill sit this vote out => vote abstain
  whats abstain => (term) / (meaning)
  im torn => (unsure)
  it doesnt stand ~> vote overturn
  uphold wait no overturn ~> vote overturn
  dont overturn it ~> vote uphold
character: |
  Bartholomew Finn => story
  Lady Buzzwick => story
  gilly => story
  Princess Marina the Damp => story
  Old Wiggins => story
  call her Beatrix => say = Beatrix
  how about Captain Drone => say = Captain Drone
  his name is Neville => say = Neville
  you name them => stock
  pass => pass
  can you read the sheet back => (status) / (repeat)
  any suggestions guys => (chatter) / idea / (example)
  Bob no Barnaby ~> say = Barnaby
  Melisa >> Melissa sorry ~> say = Melissa
game: |
  Bees and Barristers => story
  Law and Water => story
  The Drowned Court => story
  honey i sued the moon => story
  Order in the Hive => story
  lets call it Sting Operation => say = Sting Operation
  its called Moon Debt => say = Moon Debt
  you pick a title => stock
  pass => pass
  like a real game or made up => (meaning)
  Wigs no wait Wet Wigs ~> say = Wet Wigs
over: |
  haha id actually play that => (chatter)
  Ben> well that was weird => (chatter)
  Priya> show the final sheet => (status)
  Thanks all, good fun. => (chatter)
