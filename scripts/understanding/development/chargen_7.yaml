lobby: |
  Dev> ooh a game, sign me up => join
  Dev> Is there still a spot? id like to play => join
  everyones here so fire away => start
  can someone explain what were actually doing => (how)
  hold off a min dev might be coming => (wait) / (chatter)
  Lets begin then shall we => start
  Dev> me too pls => join
  How long is this gonna take roughly => (how)
quality: |
  breathes fire when embarrassed => story
  Will help anyone for a sandwich => story
  has a map tattooed on both feet => story
  cannot wait in a queue => story
  raised by librarians => story
  first one is lockpicking => quality = lockpicking
  Hmm lets go with night vision => quality = night vision
  can they have a pet heron => quality = a pet heron / quality = pet heron / quality = has a pet heron
  my suggestion is perfect pitch => quality = perfect pitch
  no ideas here, deal me one => stock
  does it have to be a good thing or can it be bad => (meaning) / (term)
  one moment im thinking => (wait)
  flight. no boring. echolocation ~> quality = echolocation
  Archrey >> archery i mean ~> quality = archery
  got any examples => (example) / idea
  Ben> no pressure ana lol => (chatter)
  sees five seconds into the past => story
  Owns the last umbrella => story
  wont take no for an answer => story
  lets kick off with iron stomach => quality = iron stomach
  Put down horse whisperer => quality = horse whisperer
  are we all making one character or one each => (how) / (meaning)
  invisible >> no bin that, let me rethink ~> nothing
cost: |
  2 because bees carry all the post => cost 2 = bees carry all the post
  Easily a 3 since honey is the only medicine => cost 3 = honey is the only medicine
  just 1, there are only four bees left => cost 1 = there are only four bees left
  im pricing it at two cos the hives spy for the queen => cost 2 = the hives spy for the queen
  the army is mostly bees so id charge 3 => cost 3 = the army is mostly bees
  1 token bc they only talk about flowers => cost 1 = they only talk about flowers
  Three. nobody else can tell when a swarm is coming => cost 3 = nobody else can tell when a swarm is coming
  cheap, 1, because they never shut up => cost 1 = they never shut up
  umm lets say 2 as farmers pay well for a translator => cost 2 = farmers pay well for a translator
  skip me i cant price that => pass
  1, wait no 3, because bees can see the future ~> cost 3 = bees can see the future
  1 because bees own the banks >> hmm bump that up to 3 ~> cost 3 = bees own the banks
  whats the highest i can go => (meaning) / (term) / (help)
  so i just make the reason up? => (meaning)
  Ana> i stand by the bees => (chatter)
  sorry was afk what am i pricing => (repeat) / (meaning)
  Priya> is this one me or ben => (turn)
  Id say 1 cause bees are asleep half the year => cost 1 = bees are asleep half the year
  its a 2 for me, hives remember everything => cost 2 = hives remember everything
  every lock is made of wax so thats 3 => cost 3 = every lock is made of wax
  2 points becuase the bees vote => cost 2 = the bees vote
  going with three since wasps are invading => cost 3 = wasps are invading
  two, scratch that, one because bees mumble ~> cost 1 = bees mumble
  can u show me how one of these is done => (example) / idea / (meaning)
  god i dunno => (unsure)
later_quality: |
  says yes to every duel => story
  Can pass through walls on wednesdays => story
  allergic to moonlight => story
  wanted in three kingdoms for the same goose => story
  No sense of direction => story
  always knows whose turn it is to pay => story
  speaks fluent goat => story
  cries at any object made of brass => story
  Cant help correcting people => story
  ok adding wooden teeth => quality = wooden teeth
  I'd like them to have a cursed accordion => quality = a cursed accordion / quality = cursed accordion
  mine is tightrope walking => quality = tightrope walking
  maybe afraid of stairs? => quality = afraid of stairs
  let the bot come up with this one => stock
  Ill sit this turn out => pass
  Ben> objection that wig price makes no sense => object
  Priya> nah i want to challenge that last cost => object
  Ben> gotta run, carry on and skip my turns => away
  Priya> no objection from me, the wig is fair ~> (chatter)
  very tall >> forget that one its rubbish ~> nothing
  fencing, hmm no, beekeeping ~> quality = beekeeping
  snores >> swap that for sleepwalks ~> quality = sleepwalks
  can u list the qualities so far => (status)
  Priya> whos up => (turn)
  what happens when the tokens run out => (how) / (term)
  how do challenges work again => (term)
  has to pause before every doorway => story
  Banned from all libraries => story
  can tell when a yes means no => story
  left handed on weekdays => story
  right my one is retired assassin => quality = retired assassin
  Could we do webbed feet => quality = webbed feet
  oh oh i know, magnetic hair => quality = magnetic hair
  nothing from me this time, pass => pass
  Priya> Im not having that, challenge => object
  Ben> this character is a disaster i love them => (chatter)
  can we pause, need to take a call => pause
  am i naming one or pricing one now => (meaning) / (turn) / (repeat) / (help)
  tiny wings >> sorry that should say tin wings ~> quality = tin wings
later_cost: |
  3 because the only road is a river => cost 3 = the only road is a river
  -1 cos you have to sleep in the bath => cost -1 = you have to sleep in the bath
  Minus two, fishermen get a bounty for you => cost -2 = fishermen get a bounty for you
  all the treasure is at the bottom of lakes so 2 => cost 2 = all the treasure is at the bottom of lakes
  refund 1 because scarves are illegal => cost -1 = scarves are illegal
  id put it at 1 since it rains all year => cost 1 = it rains all year
  thats gotta be -3 bc the water is full of wasps => cost -3 = the water is full of wasps
  two tokens, the moon cant find you underwater => cost 2 = the moon cant find you underwater
  costs 3 coz only priests may breathe water => cost 3 = only priests may breathe water
  -1 no make it -2 because pollen clogs them ~> cost -2 = pollen clogs them
  3 because the markets are on the seabed >> actually 2 is fairer ~> cost 2 = the markets are on the seabed
  not 3, just 1 because the sea is knee deep ~> cost 1 = the sea is knee deep
  does negative mean we get tokens back => (meaning) / (term)
  whats the pool at now => (status)
  i have no idea what gills are worth => (unsure) / idea
  hang about, making a brew => (wait)
  Ana> gills was a stroke of genius if i say so myself => (chatter)
  Gonna say -2 since the air is too dusty => cost -2 = the air is too dusty
  people think fish are unlucky so minus 1 => cost -1 = people think fish are unlucky
  a solid 2 cuz bees cant follow you into the pond => cost 2 = bees cant follow you into the pond
  one because you can rent them anywhere => cost 1 = you can rent them anywhere
  someone else do this one, i pass => pass
  -3 because cats rule the docks >> bit much, make that -1 ~> cost -1 = cats rule the docks
  does my reason have to match the other facts => (meaning) / (term)
explanation: |
  the courts are inside the hives and people dont fit => story
  Witnesses have to wait outside with a bag on their head => story
  its all done by smell so theres nothing to look at => story
  they pass sentence by dancing on your windowsill => story
  no human has ever been called, the bees only try each other => story
  Have you ever seen the inside of a hive? Exactly => story
  yeah you got me, drop it to 1 => reprice 1
  Fine ill change the price to 3 => reprice 3
  what do i have to do now hes challenged => (meaning) / (help) / (term)
  Priya> fight fight fight => (chatter)
  the judges are so small you would walk right past => story
  Anyone who sees one gets stung and forgets => story
  they moved underground after the smoke wars => story
  ok give me a minute to think of something => (wait)
  can i just change the price instead => (meaning) / (term) / (help)
explained: |
  Ben> still doesnt fit with fact 1 => cite 1
  Ben> That clashes with number one imo => cite 1
  Ben> im pointing at the second fact => cite 2
  Ben> cite 1, oops no, 2 ~> cite 2
  Ben> what does citing mean => (term) / (meaning)
  keeps a spare nose => story
  Never forgets a debt => story
  can start a fire with a stern look => story
  Ben> nope, the bee courts fact rules that out, number 1 => cite 1
  hums when someone is lying => story
vote: |
  Priya> keep it, makes sense to me => vote uphold
  Throw it out => vote overturn
  Priya> sorry ana im voting overturn => vote overturn
  Priya> staying out of this one => vote abstain
  uphold. wait no i meant overturn ~> vote overturn
  shes convinced me, uphold => vote uphold
  Priya> dont overturn it its fine ~> vote uphold
  Priya> which one means ana wins => (meaning) / (term)
  Priya> Let the price stand => vote uphold
  overturn obviously its my challenge => vote overturn
  Priya> ugh theyve both got a point => (unsure) / (yes_and_no)
character: |
  Barnaby Drizzle => story
  duchess haddock the third => story
  Wait-a-bit Wilkins => story
  lets name them Ondine Crumb => say = Ondine Crumb
  Priya> i vote we call him Kipper => say = Kipper
  names are hard, generate one => stock
  Marlow. no wait Marlowe Finn ~> say = Marlowe Finn
  first name only or the full thing => (meaning)
  Sir Dampington Buzz => story
  little nell of the weir => story
  Their name should be Tansy Pike => say = Tansy Pike
  Priya> remind me what qualities they ended up with => (status)
game: |
  Wigs and Waggles => story
  the drowned assizes => story
  Who Pays The Moon => story
  yes your honey => story
  Ok the title is Swarm Justice => say = Swarm Justice
  how about Gills and Gavels => say = Gills and Gavels
  surprise us with a name => stock
  is this a name for the game or the world => (meaning)
  Order in the Hive => story
  lets go with Moon Debt => say = Moon Debt
  Hive Mind, no thats taken, Hive Tide ~> say = Hive Tide
over: |
  haha i would honestly play that => (chatter)
  Priya> can i see the finished sheet => (status)
