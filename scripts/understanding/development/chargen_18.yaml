# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> ooh im in => join
  Dev> room for 1 more? => join
  Dev> yh count me in => join
  k lets do this => start
  go go go start it => start
  Ben> is this like dnd or => (how)
  Priya> is it a long one => (how)
  Ben> my phones on 9% fyi => (chatter)
  nvm not waiting for dev just start ~> start
  Dev> cant tonight soz ~> (chatter)

quality: |
  can talk to pigeons => quality = can talk to pigeons
  night vision => quality = night vision
  ok how about laser eyes => quality = laser eyes
  umm allergic to magic => quality = allergic to magic
  really good at parallel parking lol => quality = really good at parallel parking
  has a sword that screams => quality = has a sword that screams / quality = a sword that screams
  lets start w lockpicking => quality = lockpicking
  immortal but only on weekdays => quality = immortal but only on weekdays
  idk maybe telekinesis => quality = telekinesis
  crippling student debt 💀 => quality = crippling student debt
  Raised by wolves => quality = Raised by wolves
  gonna go with four arms => quality = four arms
  breathes fire i guess => quality = breathes fire
  cant lie ~> quality = cant lie
  u pick one => stock
  random pls => stock
  pass someone else go first => pass
  wdym quality => (meaning) / (term)
  whats the setting tho => (meaning) / (how) / (term)
  throw me an example => (example) / idea
  hol up => (wait)
  Ben> no pressure ana => (chatter)
  flight no wait teleportation ~> quality = teleportation
  not a power more a flaw, scared of stairs ~> quality = scared of stairs
  super strenght >> super strength* ~> quality = super strength
  invisible >> nah too basic scrap it ~> nothing

cost: |
  2 bc bees know all the gossip => cost 2 = bees know all the gossip
  3 cos bees control the economy => cost 3 = bees control the economy
  1, everyone can do that here => cost 1 = everyone can do that here
  thats a 3 easy, theres only one hive left => cost 3 = theres only one hive left
  id say 2 because honey is the currency => cost 2 = honey is the currency
  just 1 the bees are really boring => cost 1 = the bees are really boring
  three, the queen bee is the actual queen => cost 3 = the queen bee is the actual queen
  hmm like 2 since bees are the postal service => cost 2 = bees are the postal service
  bees are the cops so 3 => cost 3 = bees are the cops
  gotta be 3 bc its illegal => cost 3 = its illegal
  one token cuz they only talk about flowers => cost 1 = they only talk about flowers
  2 - you need a licence for it => cost 2 = you need a licence for it
  ok 2 because the bees are spies lol => cost 2 = the bees are spies / cost 2 = the bees are spies lol
  Costs 1. Bees are nearly extinct. => cost 1 = Bees are nearly extinct
  pass idk => pass
  cost in what => (meaning) / (term)
  how many tokens do we have => (status)
  so i just make up a reason? => (meaning)
  gimme an example of a reason => (example) / idea
  thinking => (wait)
  Priya> bee movie ass character => (chatter)
  not 3 thats mad, 1 bc bees lie ~> cost 1 = bees lie
  1 cos bees are dumb >> wait undo ~> nothing

later_quality: |
  owns a haunted vape => quality = owns a haunted vape
  can smell lies => quality = can smell lies
  ok next one is black belt in karate => quality = black belt in karate
  wanted in 3 kingdoms => quality = wanted in 3 kingdoms
  ooh ooh retractable wings => quality = retractable wings
  banned from every tavern lmao => quality = banned from every tavern
  lets give them a pet crab => quality = a pet crab / quality = pet crab
  terrible credit score => quality = terrible credit score
  maybe glows in the dark or smth => quality = glows in the dark
  shes got a law degree => quality = a law degree / quality = law degree / quality = shes got a law degree
  what about hay fever => quality = hay fever
  fluent in sarcasm like me => quality = fluent in sarcasm
  used to date the sun => quality = used to date the sun
  passes for human => quality = passes for human
  hear me out, detachable head => quality = detachable head
  always knows what time it is => quality = always knows what time it is
  i reckon poison immunity => quality = poison immunity
  knife hands obvs => quality = knife hands
  can hold a grudge for 900 years => quality = can hold a grudge for 900 years
  made entirely of wax => quality = made entirely of wax
  sees 4 seconds into the future => quality = sees 4 seconds into the future
  forklift certified => quality = forklift certified
  alright try this, bottomless pockets => quality = bottomless pockets
  afraid of tuesdays => quality = afraid of tuesdays
  mind reading if nobodys said that yet => quality = mind reading
  heir to a jam empire => quality = heir to a jam empire
  ooo can walk on ceilings => quality = can walk on ceilings
  sneezes sparks haha => quality = sneezes sparks
  Knows one really good card trick => quality = Knows one really good card trick
  adding prehensile beard => quality = prehensile beard
  followed everywhere by a small cloud => quality = followed everywhere by a small cloud
  ex pirate i think => quality = ex pirate
  how bout perfect pitch => quality = perfect pitch
  cursed to always rhyme => quality = cursed to always rhyme
  Priya> what even is this game => (chatter) / (how)
  stuck, ideas? => (example) / idea
  never sleeps ~> quality = never sleeps
  has no shadow ~> quality = has no shadow / quality = no shadow
  out of ideas u do it => stock
  skip me => pass
  Ben> 2 for a wig?? objection => object
  Priya> im challenging that cost => object
  Ben> nah thats way too expensive => object
  how many points left => (status)
  whats on the sheet so far => (status)
  me again? => (turn)
  can it be a bad thing => (meaning)
  Ben> this character is a disaster => (chatter)
  Priya> the moon is such a loan shark => (chatter)
  one sec boss is calling => (wait) / (chatter)
  horns, wait no, antlers ~> quality = antlers
  can juggle actually nah can hypnotise people ~> quality = can hypnotise people
  webbed feat >> webbed feet sorry ~> quality = webbed feet
  plays banjo >> change that to plays bagpipes ~> quality = plays bagpipes
  is a vampire >> nvm forget that one ~> nothing
  Ben> not gonna challenge it but wow ~> (chatter) / nothing

later_cost: |
  3 bc the whole world is flooded => cost 3 = the whole world is flooded
  1 everyone has them => cost 1 = everyone has them
  -2 because fish people get taxed extra => cost -2 = fish people get taxed extra
  minus 1 cos they whistle when ur nervous => cost -1 = they whistle when ur nervous
  negative 3, its a desert planet => cost -3 = its a desert planet
  2 i reckon, the best pubs are underwater => cost 2 = the best pubs are underwater
  lol -1 they smell awful => cost -1 = they smell awful
  the moon controls the tides so thats a 3 => cost 3 = the moon controls the tides
  give us 2 back because gills mark u as a criminal => cost -2 = gills mark u as a criminal
  prob 2 since its the only way to hide from bees => cost 2 = its the only way to hide from bees
  two bc surgery is expensive => cost 2 = surgery is expensive
  eh 1, the sea is mostly soup now => cost 1 = the sea is mostly soup now
  solid 3 because only royals have them => cost 3 = only royals have them
  going -2 on this, sushi is the national dish => cost -2 = sushi is the national dish
  1 cause theres not much water around => cost 1 = theres not much water around
  Minus three. The ocean is cursed. => cost -3 = The ocean is cursed
  2 bc the subway is flooded => cost 2 = the subway is flooded
  -1 scarves are banned so everyone can see them => cost -1 = scarves are banned so everyone can see them
  ooh 3 because air is a subscription => cost 3 = air is a subscription
  like 1 tops, theyre sold at the corner shop => cost 1 = theyre sold at the corner shop
  minus two bc u get drafted into the navy => cost -2 = u get drafted into the navy
  all the treasure is in lakes so 2 => cost 2 = all the treasure is in lakes
  im saying 3 cos the final boss is a squid => cost 3 = the final boss is a squid
  tbh -1 because cats follow u around => cost -1 = cats follow u around
  2 tokens, prison is at the bottom of the sea => cost 2 = prison is at the bottom of the sea
  mmm 1 bc every baby is born in a pond => cost 1 = every baby is born in a pond
  thats a -3 mate, the water is all poison => cost -3 = the water is all poison
  ill go 2 as mermaids only trade with their own => cost 2 = mermaids only trade with their own
  three because it rains upwards half the year => cost 3 = it rains upwards half the year
  call it 1, swimming is considered tacky => cost 1 = swimming is considered tacky
  neg 2 bc pollen gets in them => cost -2 = pollen gets in them
  2 obviously, the wig has to be washed while worn => cost 2 = the wig has to be washed while worn
  is higher better or worse => (meaning) / (term)
  Ana> be nice to my gills => (chatter)
  2 secs on the phone => (wait)
  oh am i pricing => (turn) / (meaning)
  ill pass on this one => pass
  priya can price it i pass => pass
  wait what does negative do => (meaning) / (term)
  can i say 0 => (meaning) / (term)
  whats the pool at => (status)
  what was the quality again => (repeat) / (status)
  Priya> gills AND a wig im crying => (chatter)
  2 no wait -2 because they get infected ~> cost -2 = they get infected
  3 actually nah 1 bc u can rent them ~> cost 1 = u can rent them
  its not a perk its -1, they dry out ~> cost -1 = they dry out
  2 because fishermen hunt you >> sorry meant minus 2 ~> cost -2 = fishermen hunt you
  3 bc atlantis is real >> hm make that 2 ~> cost 2 = atlantis is real

explanation: |
  the courts are secret so a wig is the only proof they exist => story
  bc it rains literally all the time there => story
  the bees run them but humans arent allowed in => story
  its a status thing like a rolex => story
  u cant testify without one and the hive is really damp => story
  Wigs are handmade by monks and take ten years. => story
  look the courts are inside the hives nobody fits => story
  supply and demand mate theres like four wigs => story
  ppl think wigs are magic cos theyve only heard rumours => story
  the bees only respect u if ur hair is dry => story
  its basically a fake id in this world => story
  all the trials happen at night while everyones asleep => story
  theres a wig tax to pay for the hive => story
  anyone who sees a court gets their memory wiped innit => story
  u can also use it as a boat => story
  everyone gets tried by post so wigs are collectors items => story
  its woven from moon hair which is why shes in debt => story
  they blindfold you on the way in so technically nobodys seen one => story
  because bald people get arrested on sight => story
  what do i have to explain exactly => (meaning)
  what did i even say => (repeat) / (status)
  hang on let me cook => (wait)
  Priya> get her ben => (chatter)
  wigs are holy >> no wait wigs are armour ~> say = wigs are armour
  its just expensive ok >> delete that ill do a proper one ~> nothing

explained: |
  double jointed => quality = double jointed
  anyway next is can turn into a goose => quality = can turn into a goose
  moving on, photographic memory => quality = photographic memory
  has a twin in prison lol => quality = has a twin in prison / quality = a twin in prison
  umm expert forger? => quality = expert forger
  gimme a stock one => stock
  Ben> that contradicts fact 1 tho => cite 1
  Ben> citing number 1 => cite 1
  Ben> ok fair enough => (chatter) / nothing
  Ben> what are the facts again => (status)
  Priya> whose go now => (turn)
  Ben> cite 2 no sorry 1 ~> cite 1
  tail, no, two tails ~> quality = two tails

vote: |
  overturn => vote overturn
  overturn it makes zero sense => vote overturn
  ok fine it stands => vote uphold
  Priya> uphold i buy it => vote uphold
  Priya> im w ana on this keep it => vote uphold
  Priya> abstain dont drag me into this => vote abstain
  Priya> no opinion tbh => vote abstain
  Priya> what r we voting on => (meaning) / (repeat)
  what happens if its a tie => (term) / (meaning)
  Ana> its a WIG guys => (chatter)
  it doesnt stand sorry ~> vote overturn
  Priya> overturn, no wait, uphold ~> vote uphold

character: |
  Barnaby Fins => say = Barnaby Fins
  lets call her Marina => say = Marina
  Judge Judy lmao => say = Judge Judy
  gil obviously => say = gil
  uhh Princess Bubbles? => say = Princess Bubbles
  they look like a Kevin to me => say = Kevin
  has to be Beeyonce => say = Beeyonce
  im thinking Lord Haddock or smth => say = Lord Haddock
  their name is Wiggy Stardust => say = Wiggy Stardust
  unit nine is good => say = Unit Nine
  u name them => stock
  pass im bad at names => pass
  can u read the sheet back => (status) / (repeat)
  is it a boy or a girl => (meaning) / (chatter)
  Ben> i would die for this fish => (chatter)
  Nemo no wait Finnegan ~> say = Finnegan
  not mab, Coral ~> say = Coral
  Gary >> no i meant Gerry ~> say = Gerry

game: |
  Law and Otter => say = Law and Otter
  Bee Court => say = Bee Court
  call it Wet Justice => say = Wet Justice
  ok ok Dungeons and Drones => say = Dungeons and Drones
  moon debt 2 lol => say = moon debt 2
  maybe Sting Operation => say = Sting Operation
  its gotta be Order in the Hive => say = Order in the Hive
  Gills and Wills, id buy that => say = Gills and Wills
  No Country for Old Bees ~> say = No Country for Old Bees
  like a made up title? => (meaning)
  hmm lemme think of a pun => (wait)
  Priya> kickstarter when => (chatter)
  Buzzkill actually no Deep Court ~> say = Deep Court
  Hive Mind >> wait change it to Hive Crimes ~> say = Hive Crimes

over: |
  10/10 no notes => (chatter)
  Ben> someone draw her pls => (chatter)
  Priya> can we see the final sheet => (status)
  Ben> did anyone win => (status) / (how)
  ty bot => (chatter)
