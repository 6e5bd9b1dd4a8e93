# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> ten minutes? yeah ive got time, im in => join
  Dev> Mind if I join your table? => join
  Dev> budge up, im playing as well => join
  thats the whole gang, start it => start
  Shall we begin, then? => start
  lets get going while the kettle boils => start
  so we make a character and thats the entire game? => (how)
  Ben> explain it like ive never played anything => (how)
  Priya> ben still has the same pencil case omg => (chatter)
  hold off starting, dev isnt back ~> (wait) / (chatter)
  Dev> saw the sign saying players wanted, im in => join
  Dev> stick my name down => join
  Dev> wasnt going to play but go on, add me ~> join
  ready steady start => start
  I think we can get under way. => start
  right then, first question please => start
  what is char gen short for, whats it about => (how)
  Ben> how do we know whos won => (how)
  Ben> i havent rolled a character since sixth form => (chatter)
  Priya> ooh they do milkshakes => (chatter)
quality: |
  Remembers being born. => story
  afraid of doorways => story
  always says yes to strangers => story
  can wait forever without blinking => story
  speaks fluent goose => story
  has a lifetime bus pass => story
  no fingerprints => story
  cant whistle => story
  first quality is lockpicking => quality = lockpicking
  how about night vision => quality = night vision
  I'd like to suggest perfect pitch. => quality = perfect pitch
  erm lets go with fireproof => quality = fireproof
  put down wooden leg => quality = wooden leg
  start us with a ready made one => stock
  you come up with it, im shy => stock
  id rather not go first, pass => pass
  literally anything? even something silly => (meaning)
  what kind of game is the character for => (meaning) / (how)
  got a sample or two => (example) / idea
  ooh um give us a tick => (wait)
  drawing a total blank here => (unsure) / (example) / idea
  Ben> dont say fencing you always say fencing ~> (chatter)
  flight, no thats obvious, burrowing ~> quality = burrowing
  archary >> archery i mean ~> quality = archery
  super strong >> nah scrub that ~> nothing
  can see five seconds into the past => story
  owes everyone a favour => story
  helps old ladies whether they like it or not => story
  turns to stone when embarrassed => story
  seventh child of a seventh child => story
  cant pass a mirror without arguing => story
  knows one true name => story
  very very tall => story
  is followed by crows => story
  ill kick off with knife throwing => quality = knife throwing
  My quality is iron stomach. => quality = iron stomach
  could we do beast taming => quality = beast taming
  lets try cartography => quality = cartography
  maybe sleepwalking? => quality = sleepwalking
  i vote we start with x ray vision => quality = x ray vision
  just hand me a stock one => stock
  dealer picks => stock
  can ben go first, i pass => pass
  can it be an object they own => (meaning)
  is a flaw ok for the first one => (meaning)
  whats a quality in this context => (term) / (meaning)
  Ben> am i supposed to be doing something => (turn) / (help)
  say that again, the blender was going => (repeat)
  thinking thinking => (wait)
  Priya> this is why we never finished that campaign => (chatter)
  swordplay, no wait, wordplay ~> quality = wordplay
  not magic, lets say plumbing ~> quality = plumbing
  telekenisis >> telekinesis, thats how you spell it ~> quality = telekinesis
  big hat >> no ignore that i was joking ~> nothing
  can fold anything in half => story
  Is owed a kingdom. => story
  no heartbeat to speak of => story
  always wins at cards but only on boats => story
  can pass unnoticed in any kitchen => story
  trained as a clown => story
  hears music nobody else does => story
  waits for no man => story
cost: |
  2 because honey is the currency => cost 2 = honey is the currency
  three, the bees own all the land => cost 3 = the bees own all the land
  just 1 as they only talk about flowers => cost 1 = they only talk about flowers
  I'd charge 3, because bees carry the royal mail. => cost 3 = bees carry the royal mail
  gotta be a 2 since every spy is a bee => cost 2 = every spy is a bee
  its taught in primary school so 1 => cost 1 = its taught in primary school
  call it two cos the hives remember everything => cost 2 = the hives remember everything
  3 bc there are only nine bees left => cost 3 = there are only nine bees left
  cheap, 1, the bees never answer => cost 1 = the bees never answer
  im thinking 2, bees are the only doctors => cost 2 = bees are the only doctors
  one token because wasps are in charge now => cost 1 = wasps are in charge now
  full 3 because you cant cross the border without a bee => cost 3 = you cant cross the border without a bee
  let priya price it, i pass => pass
  is 3 the expensive end => (meaning)
  whose tokens am i spending => (meaning) / (term)
  show me what a good answer looks like => (example) / idea
  no clue what bees go for these days => (unsure) / (chatter)
  wait im building a whole economy in my head => (wait)
  Priya> ana kept bees at uni remember => (chatter)
  Priya> is it ben or me pricing => (turn)
  1, no make that 3, because the queen grants wishes ~> cost 3 = the queen grants wishes
  not 3, only 2, because bees sleep all winter ~> cost 2 = bees sleep all winter
  1 because bees are rude >> sorry i meant 2 ~> cost 2 = bees are rude
  thatll be 3 because bees decide who gets married => cost 3 = bees decide who gets married
  One, because the bees speak English anyway. => cost 1 = the bees speak English anyway
  2 since the war is against the bees => cost 2 = the war is against the bees
  i reckon 1 cos its a city and there arent any => cost 1 = its a city and there arent any
  3, dead people come back as bees => cost 3 = dead people come back as bees
  two tokens, the spaceship runs on honey => cost 2 = the spaceship runs on honey
  bees are the size of horses so definitely 3 => cost 3 = bees are the size of horses
  lets make it 1 because nobody believes you => cost 1 = nobody believes you
  2 becuase bees sell secrets => cost 2 = bees sell secrets
  pricey, 3, because its a priests job => cost 3 = its a priests job
  a mere 1 as bees will talk to anyone => cost 1 = bees will talk to anyone
  Cost is 2. The bees help solve murders. => cost 2 = The bees help solve murders
  since winter lasts ten years its only 1 => cost 1 = winter lasts ten years
  id put it at two because all maps are made by bees => cost 2 = all maps are made by bees
  no idea how to price it so pass ~> pass
  I'll pass on the pricing. => pass
  what are we comparing it to => (meaning)
  does the reason become true => (meaning) / (term)
  can i go higher than three => (meaning) / (term)
  how many tokens do we start with => (status) / (term) / (how)
  what did ana say, talks to what => (repeat)
  erm erm hold on => (wait)
  im really not sure => (unsure)
  Priya> ben has his accountant face on => (chatter)
  2, sorry, 3, because bees are lawyers ~> cost 3 = bees are lawyers
  i was going to say 3 but no, 1, because bees are everywhere ~> cost 1 = bees are everywhere
  3 because bees are rare >> hmm drop that to 2 ~> cost 2 = bees are rare
  2 because honey >> that made no sense, undo ~> nothing
  3 because the bees saw who did it => cost 3 = the bees saw who did it
  one cos theyre all on strike => cost 1 = theyre all on strike
  does the why have to make sense => (meaning)
later_quality: |
  never passes up a free meal => story
  Can help ghosts move house. => story
  knows what the dog is thinking => story
  can pause the rain => story
  always last to get the joke => story
  heir to a haunted laundrette => story
  cannot be photographed => story
  ages backwards on sundays => story
  repeats everything twice when scared => story
  keeps a spare heart in a jar => story
  sworn enemy of the postman => story
  mine is retractable claws => quality = retractable claws
  lets also give her stage fright => quality = stage fright
  For the next one, a pet crocodile. => quality = a pet crocodile / quality = pet crocodile
  ooh ooh, hollow bones => quality = hollow bones
  can we add tap dancing => quality = tap dancing
  draw one from your list => stock
  im dry, hand it on to ben => pass
  Ben> two tokens for a wig is robbery, challenge => object
  Priya> I want to question that last price. => object
  Priya> my table is being called, count me out for a bit => away
  Ben> pause it a sec, drinks are coming => pause
  Dev> this looks fun, room for one more? => join
  how much is left in the pot => (status)
  Ben> read out the facts so far would you => (status)
  Priya> am i next => (turn)
  can i use one weve had before => (meaning) / (term)
  Priya> this poor person has had such a life => (chatter)
  Ben> id honestly play this rpg => (chatter)
  its on the tip of my tongue hang on => (wait)
  horns, no wait, antlers ~> quality = antlers
  invisible >> actually make that inaudible ~> quality = inaudible
  eats glass >> ew no, remove that ~> nothing
  Priya> no objection here, the wig is worth it ~> (chatter)
  can talk anyone out of anything => story
  Has never been rained on. => story
  cries real pearls => story
  cant wait for anything => story
  has a yes man who follows her about => story
  passes through hedges unharmed => story
  one hand is always cold => story
  understands tax law => story
  secretly two people => story
  no reflection on weekdays => story
  Knows when to quit. => story
  once beat death at darts => story
  needs help with stairs => story
  glows a bit => story
  can start a fire with a look => story
  married to the sea => story
  always knows whose turn it is => story
  owns the last bicycle => story
  faints at the sight of jam => story
  next one is second sight => quality = second sight
  how about we add seasickness => quality = seasickness
  I'll go with diplomatic immunity. => quality = diplomatic immunity
  give them a prehensile tail => quality = a prehensile tail / quality = prehensile tail
  ok my quality is yodelling => quality = yodelling
  erm, bad knees => quality = bad knees / story
  lets chuck in necromancy => quality = necromancy
  was thinking gambling habit => quality = gambling habit
  surprise me with the next one => stock
  another off your list please => stock
  ive run dry, pass => pass
  Ben> no way is a wig worth 2, i challenge ~> object
  Priya> objection to the wig cost => object
  Ben> im calling that price into question => object
  Priya> can we put it on hold for five => pause
  Ben> need to move my car, keep going without me => away
  we have to give the table back, end the game => end
  whats this character got so far => (status)
  Priya> how many tokens are we on => (status)
  Ben> who prices this one => (turn)
  Priya> is it still anas go => (turn)
  do we get tokens back ever => (term) / (meaning) / (how)
  Ben> whats the pool => (term) / (status)
  what can i say at this point => (help)
  should it fit with the bees stuff => (meaning)
  inspire me => (example) / idea
  gimme half a minute => (wait)
  Ben> owes the moon money is my whole twenties => (chatter)
  Priya> who ordered the halloumi => (chatter)
  Ben> you two are weirder than you look => (chatter)
  wings, no, one wing ~> quality = one wing
  i said no more animals so, chess ~> quality = chess
  lucky >> sorry i meant unlucky ~> quality = unlucky
  can fly >> we had that last game, take it back ~> nothing
  Ben> dont pause, im back already ~> (chatter)
  can read any handwriting => story
  Terrified of the colour yellow. => story
  only helps when nobody asks => story
  has a map tattooed inside one eyelid => story
  never the same height twice => story
  good in a crisis, useless otherwise => story
  says no to kings => story
  carries a door everywhere => story
  smells of rain => story
  can skip a stone across an ocean => story
  godmother to a volcano => story
  doesnt cast an echo => story
  won a staring contest with the sun => story
  can end any argument by sneezing => story
  former child emperor => story
  cant count past nine => story
  friends with every goat => story
  loses a memory every full moon => story
  Ben> how many qualities have we done => (status)
  Priya> this cafe is freezing => (chatter)
later_cost: |
  3 because the only shops are on the seabed => cost 3 = the only shops are on the seabed
  minus 2 since fish pay double tax => cost -2 = fish pay double tax
  -1, scarves are illegal => cost -1 = scarves are illegal
  Two, because it has rained for a century. => cost 2 = it has rained for a century
  refund of 1 because they get clogged with pollen => cost -1 = they get clogged with pollen
  thats a flaw so -3 because the oceans are soup => cost -3 = the oceans are soup
  the prisons are all aquariums so id say 2 => cost 2 = the prisons are all aquariums
  1 cos you can rent them anywhere => cost 1 = you can rent them anywhere
  negative one as the moon controls anything with gills => cost -1 = the moon controls anything with gills
  put 2 back, cats are the police => cost -2 = cats are the police
  a solid three because bees cant follow you underwater => cost 3 = bees cant follow you underwater
  cant price that, passing it along => pass
  how can something cost minus => (meaning) / (term)
  whats the pool down to now => (status)
  are halves allowed => (meaning) / (term)
  could be good could be bad i really cant tell => (unsure)
  Priya> gills AND a wig, what a look => (chatter)
  -1, no, -2, because they squeak ~> cost -2 = they squeak
  3 because rivers are roads >> oops, 2 not 3 ~> cost 2 = rivers are roads
  plus 1 not minus, because baths are sacred ~> cost 1 = baths are sacred
  minus three because the bees drown anyone who has them => cost -3 = the bees drown anyone who has them
  2 as the best jobs are in the sewers => cost 2 = the best jobs are in the sewers
  Minus one. They're considered very rude. => cost -1 = They're considered very rude
  1 because the whole game is set in a desert => cost 1 = the whole game is set in a desert
  three cos the moon cant collect debts underwater => cost 3 = the moon cant collect debts underwater
  -2 bc you have to sleep in a bucket => cost -2 = you have to sleep in a bucket
  we get one back because anglers are everywhere => cost -1 = anglers are everywhere
  air is taxed so thats worth 3 => cost 3 = air is taxed
  id say minus two, mermaids lost the war => cost -2 = mermaids lost the war
  gills mark you as a criminal so -1 => cost -1 = gills mark you as a criminal
  two please because the trains run along the riverbed => cost 2 = the trains run along the riverbed
  just the 1 since they only work in soup => cost 1 = they only work in soup
  neg 2 because collars are compulsory => cost -2 = collars are compulsory
  someone else do gills, pass => pass
  so negative means its a bad thing to have? => (meaning) / (term)
  can it be free => (meaning) / (term)
  what facts have we made so far => (status)
  give me a for example => (example) / idea
  hold up let me think about fish => (wait)
  Ana> i knew youd hate that one => (chatter)
  3, no thats too much, 1, because its always foggy ~> cost 1 = its always foggy
  minus 1, wait no plus 1, because pearls are food ~> cost 1 = pearls are food
  -1 because they itch >> make it minus 2 actually ~> cost -2 = they itch
  2 because fish >> hang on delete that ~> nothing
  2 because the bees pay for pearl diving => cost 2 = the bees pay for pearl diving
  minus 3, the sea is lava => cost -3 = the sea is lava
  whats the lowest i can go => (meaning) / (repeat) / (term)
explanation: |
  Witnesses have to wait outside in the meadow. => story
  no human has ever been allowed past the door => story
  yes bees run them, thats why theyre too small to see => story
  who would dare look at a judge with a sting => story
  the wig helps you pass as a lawyer => story
  they wipe your memory after the verdict => story
  its all done by post => story
  alright you win, drop it to 1 => reprice 1
  fine ill change it to 3 => reprice 3
  do i have to defend it or can i back down => (meaning) / (help)
  let me get my story straight, one min => (wait)
  Priya> ben was like this in debate club too => (chatter)
  the courts are invisible >> no thats rubbish, take it back ~> nothing
  trials happen while youre asleep and you dream the verdict => story
  Nobody who has seen one has come back. => story
  you wait in a dark room and hear buzzing, thats it => story
  the court is a swarm so theres nothing to see => story
  no no the bees run them but people arent invited => story
  a wig is the only way to look like you belong there => story
  they only pass sentence underground => story
  because seeing a court is itself a crime => story
  everyone here is too poor to get sued => story
  ok ok ill come down to 1 => reprice 1
  You have a point. Let's make it 1. => reprice 1
  whats ben actually objecting to => (meaning) / (status) / (repeat)
  how long an explanation do you need => (meaning)
  they hold court on the far side of the moon => story
  The verdict just turns up written in honey. => story
  you can hear the court but you never see it => story
  wait outside is the first law they ever passed => story
  the bees dont need help from witnesses => story
  it moves every day so no one can find it => story
  im from out of town and so is everybody else in the game => story
explained: |
  Ben> that clashes with fact one => cite 1
  Ben> still not having it, see fact 1 => cite 1
  Ben> cite 2, sorry, 1 ~> cite 1
  hums when danger is near => story
  Can borrow other people's dreams. => story
  waits tables for the dead => story
  moving on, next is webbed feet => quality = webbed feet
  Ben> what number was the bee fact => (status)
  Ben> what does citing do => (term)
  Ben> nope, fact 1 says otherwise => cite 1
  Ben> it contradicts the bees running the courts => cite 1
  Ben> ill point to number 2 => cite 2
  can hear through walls => story
  Has a twin in every town. => story
  never says no to a wager => story
  anyway next quality, bagpipes => quality = bagpipes
  you pick the next, im worn out => stock
  Ben> hm ok thats actually clever => (chatter)
  Priya> so is that settled or do we vote => (meaning) / (term) / (status) / (help)
  bleeds ink => story
  can help anyone fall asleep => story
  Born during an eclipse. => story
  always packs the wrong thing => story
vote: |
  secret courts make sense, keep the price => vote uphold
  Priya> Ana's cost is fine by me. => vote uphold
  its a flat contradiction, throw it out => vote overturn
  Priya> sorry ana, overturning => vote overturn
  Priya> im switzerland on this => vote abstain
  Priya> ill sit the vote out => vote abstain
  Priya> what happens if its overturned => (meaning) / (term)
  Priya> read both bits again for me => (repeat)
  Priya> hmm they both have a point => (unsure) / (yes_and_no) / vote abstain
  it shouldnt stand ~> vote overturn
  Priya> overturn, sorry i mean uphold ~> vote uphold
  ok ok i uphold => vote uphold
  Priya> leave it at 2 => vote uphold
  Priya> yes it stands => vote uphold
  Priya> bens right, it doesnt add up ~> vote overturn
  I'm voting to overturn it. => vote overturn
  Priya> not taking sides ~> vote abstain
  Priya> put me as abstaining => vote abstain
  Priya> does ana get a vote => (meaning) / (term)
  uphold means what again => (meaning) / (term)
  Priya> let me reread it a sec => (wait)
  overturn >> no shes convinced me, uphold ~> vote uphold
character: |
  Dame Octavia Sprat => story
  soggy pete => story
  Wigbert the Damp => story
  Princess Halibut III => story
  she feels like a Nerissa to me => say = Nerissa
  lets name him Barnaby Finn => say = Barnaby Finn
  I think the name should be Coral. => say = Coral
  generate a name for us => stock
  remind us what theyre like first => (status)
  Ben> we are not naming it after your ex ~> (chatter)
  Marina, no wait, Marnie ~> say = Marnie
  Duchess Minnow => story
  Brother Haddock => story
  gilly mcwigface => story
  Unit Eleven => story
  No Name Nancy => story
  lets call them Pike => say = Pike
  her name should be Ondine => say = Ondine
  what about Lord Sturgeon => say = Lord Sturgeon
  Ben> im voting for Kipper => say = Kipper
  we cant agree, you name her => stock
  ill pass the naming to ben => pass
  is it a he or a she, do we decide => (meaning)
  suggest a couple of names => (example) / idea
  hold on were brainstorming => (wait)
  Cod, no, Codrick ~> say = Codrick
  Bubbles >> no we can do better, undo ~> nothing
  Captain Drizzle => story
  Madame Anchovy => story
  little jim trout => story
  Sir Reginald Damp => story
game: |
  No Pass For The Drowned => story
  wigs and waves => story
  Wait Until High Tide => story
  Who Stung The Judge? => story
  it has to be called Habeas Porpoise => say = Habeas Porpoise
  the title is Lunar Debt => say = Lunar Debt
  slap any title on it => stock
  like what would be on the box? => (meaning)
  hold on theres a pun in here somewhere => (wait)
  Bee Law, no, Sea Law ~> say = Sea Law
  Honey and Brine => story
  Yes Your Buzziness => story
  Dungeons & Drones => story
  moon wants paying => story
  id name it Royal Jelly => say = Royal Jelly
  Let's call the game Wet Justice. => say = Wet Justice
  Ben> how about Hive and Seek => say = Hive and Seek
  you title it, were spent => stock
  titles arent my thing, pass ~> pass
  does it have to be a real game => (meaning)
  read the facts back so we can think => (status)
  Priya> i would back this on day one => (chatter)
  Gill Wars, no wait, Guild of Gills ~> say = Guild of Gills
  The Sunken Bench => story
  buzz of the law => story
  No Wigs Underwater => story
  Twelve Angry Bees => story
  tide and prejudice => story
over: |
  someone should kickstart that => (chatter)
  Ben> can we see the finished sheet => (status)
  Priya> That was quicker than I expected, thanks! => (chatter)
  im getting that on a tshirt => (chatter)
  Ben> what did we end up calling it => (status)
  Priya> right what shall we get off the shelf next => (chatter)
