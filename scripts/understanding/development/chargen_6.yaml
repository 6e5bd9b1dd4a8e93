lobby: |
  Dev> whats this? actually dont care im in => join
  Dev> Can you add me as well => join
  go on then lets get cracking => start
  do i need to know dnd for this, whats the idea => (how)
quality: |
  never gets lost => story
  Can stop time but only while sneezing => story
  can pass for a duke => story
  owns half a boat => story
  ill start us off with sword swallowing => quality = sword swallowing
  ooh what about photographic memory => quality = photographic memory
  Lets give them a glass eye => quality = a glass eye / quality = glass eye
  you go first ref, pick one => stock
  quality as in like a stat? => (meaning) / (term)
  hmm hang on let me have a think => (wait)
  telepathy, no thats overdone, ventriloquism ~> quality = ventriloquism
  Jugling >> juggling* ~> quality = juggling
  knows the way home from anywhere => story
  show me the kind of thing you mean => (example) / idea
cost: |
  2 cos bees know where everyone is buried => cost 2 = bees know where everyone is buried
  Thats a 3, the king is a bee => cost 3 = the king is a bee
  only 1 bc bees never tell the truth => cost 1 = bees never tell the truth
  ill say two because theres no phones in this world => cost 2 = theres no phones in this world
  bees control the weather here so 3 => cost 3 = bees control the weather here
  one. most people can do it => cost 1 = most people can do it
  3 tokens cuz you need a licence => cost 3 = you need a licence
  hmm 2 i guess, since wax is worth more than gold => cost 2 = wax is worth more than gold
  ill pass on this one someone else price it => pass
  3, no 2, because the bees mostly gossip ~> cost 2 = the bees mostly gossip
  3 because bees are gods >> too much, make it 1 ~> cost 1 = bees are gods
  cost in what, like money? => (meaning) / (term)
  how am i meant to know why => (meaning) / (unsure) / (example)
  Priya> bees lmao ok => (chatter)
  wait whats the quality again => (repeat) / (meaning)
later_quality: |
  cant say no to a dare => story
  Always asks for help too late => story
  can undo any knot => story
  haunted by a very polite ghost => story
  no shadow => story
  Has a backstage pass to hell => story
  never knows when to stop => story
  next up, extra thumbs => quality = extra thumbs
  i wanna add immune to poison => quality = immune to poison
  Ok how about ex pirate => quality = ex pirate
  gimme a random one => stock
  passing, brain empty => pass
  Ben> 2 for a wig?? im challenging that => object
  Priya> hang on i dispute the wig price => object
  Priya> ive got to head off, go on without me => away
  Ben> im not challenging it i just think its funny ~> (chatter)
  good at maths >> nah take that off, ill do a different one ~> nothing
  not a power this time, a flaw: hiccups ~> quality = hiccups
  what have we got on the sheet so far => (status)
  Ben> my go or anas => (turn)
  when does this actually end => (how) / (term)
  gives terrible advice => story
  Undefeated at arm wrestling => story
later_cost: |
  minus one because people keep trying to cook you => cost -1 = people keep trying to cook you
  2 because the cities all sank => cost 2 = the cities all sank
  Id go -2, theres no water left anywhere => cost -2 = theres no water left anywhere
  only nobles are allowed to swim so its 3 => cost 3 = only nobles are allowed to swim
  give 2 back because gills whistle when you lie => cost -2 = gills whistle when you lie
  1 coz everyones a bit fish => cost 1 = everyones a bit fish
  Negative three since the sea is haunted => cost -3 = the sea is haunted
  worth 2 because the moon floods the town nightly => cost 2 = the moon floods the town nightly
  2, sorry MINUS 2, because they dry out ~> cost -2 = they dry out
  1 because canals are toxic >> i meant minus 1 ~> cost -1 = canals are toxic
  its not a perk its a curse, -3 because the bees hate fish ~> cost -3 = the bees hate fish
  can i say zero => (meaning) / (term)
  how many tokens we got left => (status)
  ugh no clue => (unsure)
  gimme a sec doing maths => (wait)
explanation: |
  the bees do all the trials at night when everyones asleep => story
  You get blindfolded before they take you in => story
  no one sees the court, you just get a letter => story
  yes they run them but from very far away => story
  you need a special pass to get in and nobody has one => story
  ok fair point make it 1 => reprice 1
  what did i even say for the reason => (repeat) / (status) / (meaning)
  Why would you see a court if youve done nothing wrong => story
  Priya> ooh drama => (chatter)
explained: |
  Ben> sorry but that goes against the first fact => cite 1
  Ben> Im citing number 1, the bee courts => cite 1
  Ben> fact 2, no i mean fact 1, it contradicts that ~> cite 1
  sleeps standing up => story
  Smells faintly of toast => story
  can stop a clock by glaring => story
vote: |
  yeah alright it can stand => vote uphold
  Priya> im with ben, overturn => vote overturn
  Priya> Happy with anas price => vote uphold
  Priya> no opinion, abstain => vote abstain
  overturn.. actually nah secret courts works, uphold ~> vote uphold
  what are we voting on sorry => (repeat) / (meaning)
  i dont buy it, overturn ~> vote overturn
character: |
  Lady Buzzington => story
  old wet margaret => story
  Finnegan No Hair => story
  shes gotta be called Beatrix Trout => say = Beatrix Trout
  Ben> how about Moss => say = Moss
  you name them => stock
  Gil, no, Gilda ~> say = Gilda
  do we all answer or just one of us => (meaning) / (turn)
game: |
  Sting of the Tide => story
  bees and barristers => story
  Help The Moon Wants Her Money => story
  id call it Deep Court => say = Deep Court
  cant think, you choose a title => stock
  we're naming the whole rpg now? => (meaning)
  No Court For Old Bees => story
over: |
  ok that was weirdly good => (chatter)
  read us the whole character back => (status)
