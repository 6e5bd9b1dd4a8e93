# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> character creator is the best bit of any game, im in => join
  Dev> May I join in? => join
  Dev> add me as well ta => join
  Dev> joining, sorry was in a match => join
  Dev> ive ten mins before the kids come out, ill play => join
  ok thats the lot of us, start => start
  new game, lets go => start
  We're all sitting comfortably, so begin. => start
  fire away ref were ready => start
  whats the idea of this one => (how)
  Do I need to know D&D for this? How is it played? => (how)
  how long will it take roughly => (how)
  hello from the green room => (chatter)
  my ping is awful tonight => (chatter)
  wait for priya before we start => (wait) / (chatter)
  dont start, im not sat down ~> (wait) / (chatter)
  Dev> yep im up for this one => join
  Dev> Put my name on the call sheet, I'm playing. => join
  no more stragglers, lets get cracking => start
  press start somebody => start
  so were making one character between us? how => (how)
  i always spend 3 hours on the eyebrows => (chatter)
  Dev> wasnt going to but ok im joining ~> join
  Dev> make it four, im playing => join
  is it competitive or what => (how)
  Priya> sorry if i go quiet, im on the bus => (chatter)
quality: |
  Can cry on cue => story
  double jump => story
  never forgets a line => story
  Sees in the dark => story
  owns a haunted accordion => story
  Cannot say no => story
  Can pass for anyone's cousin => story
  terrible with horses => story
  respawns at dawn => story
  A voice that shatters glass => story
  seventh child of a seventh child => story
  lets go with sword swallowing => quality = sword swallowing
  ill say night vision => quality = night vision
  How about perfect balance? => quality = perfect balance
  first quality is stage fright => quality = stage fright
  give them a grappling hook => quality = a grappling hook / quality = grappling hook
  maybe telekinesis => quality = telekinesis
  ok put down ventriloquism => quality = ventriloquism
  random perk pls => stock
  Would you choose one for me? => stock
  ill take a premade => stock
  let ben go first, i pass => pass
  like a stat or a perk? => (meaning) / (term)
  what genre are we in => (meaning) / (how)
  throw me a couple of ideas => (example) / idea
  um um um no idea => (unsure)
  give us a second to think => (wait)
  Ben> dont say fireball ana => (chatter)
  Priya> is ana first? => (turn)
  stealth, no wait, juggling ~> quality = juggling
  not magic, lets do carpentry ~> quality = carpentry
  Invisable >> *Invisible ~> quality = Invisible
  Strong >> boring, scrap it ~> nothing
  Fencing >> sorry i meant Archery ~> quality = Archery
  Can mimic any voice => story
  knows the way out of anywhere => story
  Has a twin in every town => story
  never needs to reload => story
  Reads minds, but only of geese => story
  Trained in stage combat => story
  cant be photographed => story
  Always passes unnoticed => story
  Let's begin with tap dancing. => quality = tap dancing
  my pick is fire breathing => quality = fire breathing
  they should have a photographic memory => quality = a photographic memory / quality = photographic memory
  erm, beekeeping? => quality = beekeeping
  ill throw in bad knees => quality = bad knees
  pull one from your list => stock
  does it need to be one word => (meaning)
  who is this character though => (meaning) / (how) / (status)
  Bear with me, I'm new to this. => (wait) / (chatter)
  Lucky >> no, Unlucky is funnier ~> quality = Unlucky
  swimming, sorry, i mean diving ~> quality = diving
  Can walk on ceilings => story
  heir to a cheese fortune => story
  Never loses a staring contest => story
  Knows every shanty => story
  has an imaginary lawyer => story
  Ill start us with knife throwing => quality = knife throwing
  how about x ray vision => quality = x ray vision
  magic, no too vague, necromancy ~> quality = necromancy
  Fast >> scrub that, its dull ~> nothing
  Sings >> make that Sings bass ~> quality = Sings bass
  say that again? i missed the start => (repeat)
  whats the point of the qualities => (term) / (how) / (meaning)
  Priya> keep it clean ana => (chatter)
cost: |
  3 cos bees are op in this game => cost 3 = bees are op in this game
  Two, because the bees know everyone's business. => cost 2 = the bees know everyone's business
  1, bees never say anything useful => cost 1 = bees never say anything useful
  id charge 3 since the king is a bee => cost 3 = the king is a bee
  thats a 2 because all maps are made by bees => cost 2 = all maps are made by bees
  one token, most people can do it => cost 1 = most people can do it
  2 bc wax is used for spells => cost 2 = wax is used for spells
  bees guard every dungeon so 3 => cost 3 = bees guard every dungeon
  Three tokens, as it's forbidden by the church. => cost 3 = it's forbidden by the church
  make it 2 because swarms are fast travel => cost 2 = swarms are fast travel
  it costs 1 because bees lie => cost 1 = bees lie
  2 - the hives hold the archives => cost 2 = the hives hold the archives
  gotta be 3, mead runs the economy => cost 3 = mead runs the economy
  I'll say 1 because there is only one bee left. => cost 1 = there is only one bee left
  the bees are gossips, so two => cost 2 = the bees are gossips
  3 coz they carry messages from the dead => cost 3 = they carry messages from the dead
  cant price that, passing => pass
  2, no 3, because bees control the weather ~> cost 3 = bees control the weather
  not 3, just 1 because bees are shy ~> cost 1 = bees are shy
  3 because bees vote >> sorry make that 2 ~> cost 2 = bees vote
  cost in what, gold? => (meaning) / (term)
  whats our budget => (status)
  Can I say nought? => (meaning) / (term)
  show me how youd answer => (example) / idea
  balancing this, one sec => (wait)
  what did ana put => (repeat) / (status)
  Priya> bee build lets go => (chatter)
  Priya> is it ben pricing or me => (turn)
  2 because bees sell secrets => cost 2 = bees sell secrets
  top tier, 3, because bees are gods here => cost 3 = bees are gods here
  Only one, since they just talk about flowers. => cost 1 = they just talk about flowers
  lets say 2, every ship carries a hive => cost 2 = every ship carries a hive
  three because it takes ten years to learn => cost 3 = it takes ten years to learn
  1 cuz wasps are the ones in charge => cost 1 = wasps are the ones in charge
  I price it at 3 because bees pick the queen. => cost 3 = bees pick the queen
  there are no phones so its worth 2 => cost 2 = there are no phones
  2 points as the bees are the size of cows => cost 2 = the bees are the size of cows
  a single token because its a starter skill => cost 1 = its a starter skill
  1, no, 2 because honey heals ~> cost 2 = honey heals
  2 because bees spy >> actually 3 ~> cost 3 = bees spy
  im no good at numbers, pass ~> pass
  is 3 the expensive end => (meaning) / (term)
  why am i pricing anas thing => (meaning) / (how) / (term)
  what are tokens for in this => (term)
  Just a moment, I'm considering. => (wait)
  3 because the hives run the banks => cost 3 = the hives run the banks
  One, as any child can do it. => cost 1 = any child can do it
  id go 2 since bees find water => cost 2 = bees find water
  swarms are weapons here so thats 3 => cost 3 = swarms are weapons here
  2 bcs the crops depend on it => cost 2 = the crops depend on it
  It's worth 1 because bees only speak in dance. => cost 1 = bees only speak in dance
  3, wait no, 1, because bees are boring ~> cost 1 = bees are boring
  2 because bees gossip >> undo that, wrong reason ~> nothing
  can i go higher than 3 => (meaning) / (term)
  does the reason have to make sense => (meaning)
  hang on im overthinking it => (wait)
  Priya> bees?? already?? => (chatter)
later_quality: |
  Knows where all the trapdoors are => story
  takes double damage from soup => story
  Sworn to a retired dragon => story
  No sense of smell => story
  wanted in three counties => story
  has a very loud shadow => story
  can only tell the truth on tuesdays => story
  Inventory full of cheese => story
  understudy to the king => story
  one wooden ear => story
  Can pause time for one sneeze => story
  good with ropes => story
  next up, wall running => quality = wall running
  I'd like to add a magic kettle. => quality = a magic kettle / quality = magic kettle
  what about seasickness => quality = seasickness
  lets give her antlers => quality = antlers
  my next one is forgery => quality = forgery
  ooh ok, lucky dice => quality = lucky dice
  surprise me this time => stock
  loot box me a quality => stock
  im tapped out, pass => pass
  Pass me by this round. => pass
  Ben> that wig price is busted, challenge => object
  Priya> I'd like to query that last cost. => object
  Ben> 2 for a wig?? i object => object
  Priya> challenging the wig => object
  read out the facts pls => (status)
  Ben> whose go now => (turn)
  what else can i do here => (help)
  hold on its on the tip of my tongue => (wait)
  Ben> We've a wig like that in wardrobe. => (chatter)
  can we pause, phone call => pause
  Dev> can i jump in late => join
  Priya> gotta go, carry on without me => away
  wings, no, hooves ~> quality = hooves
  Rich >> nah undo, ill think of another ~> nothing
  Telapathy >> Telepathy, sorry ~> quality = Telepathy
  Brave >> change it to Foolhardy ~> quality = Foolhardy
  Carries a spare moon => story
  afraid of applause => story
  can hold a grudge for a century => story
  Helps strangers whether they like it or not => story
  Never ready on time => story
  has a key to everything but home => story
  can unlock doors by apologising => story
  No heartbeat => story
  raised in a prompt box => story
  Now I'd like her to have webbed feet. => quality = webbed feet
  next quality is pickpocketing => quality = pickpocketing
  how about a rival => quality = a rival / quality = rival
  stick in insomnia => quality = insomnia
  another stock one ta => stock
  ben can name this one, i pass => pass
  Ben> nah that cost is way off, challenging => object
  Priya> Ana, I must challenge that price. => object
  recap the build so far => (status)
  Are we nearly out of tokens? => (status)
  can i repeat one weve had => (meaning) / (term)
  Priya> wait is it ana again => (turn)
  running dry, got any prompts => (example) / idea
  Ben> the worldbuilding here is unhinged => (chatter)
  Horns >> ignore that, my kid typed it ~> nothing
  not a sword, a trombone ~> quality = a trombone / quality = trombone
  Can fold herself flat => story
  on first name terms with the tide => story
  Always finds the last biscuit => story
  cursed to narrate everything => story
  Stops clocks by looking at them => story
  banned from the moon => story
  Wins every coin toss => story
  ill add sleight of hand => quality = sleight of hand
  Could we have a loyal goat? => quality = a loyal goat / quality = loyal goat
  claws, no wait, tusks ~> quality = tusks
  Psycic >> psychic* ~> quality = psychic
  Flies >> no take it back, too strong ~> nothing
  Ben> im not happy with that cost, challenge ~> object
  what did the bees one cost => (status)
  dont skip me, still thinking ~> (wait)
  Priya> I can see the poster already. => (chatter)
later_cost: |
  3 because every level is a water level => cost 3 = every level is a water level
  Minus one, because scarves are illegal. => cost -1 = scarves are illegal
  -2, they dry out in sunlight => cost -2 = they dry out in sunlight
  2 since the moon floods the town nightly => cost 2 = the moon floods the town nightly
  its a debuff, -3 because the sea is poison => cost -3 = the sea is poison
  1 cos everyone has them => cost 1 = everyone has them
  negative two because bees hate fish => cost -2 = bees hate fish
  give back 1, people stare => cost -1 = people stare
  I'd put that at two, as the prisons are in lakes. => cost 2 = the prisons are in lakes
  the only safe place is the river so 3 => cost 3 = the only safe place is the river
  minus 3 becuase you get sold to aquariums => cost -3 = you get sold to aquariums
  just one, the ponds are shallow => cost 1 = the ponds are shallow
  -1 bc they whistle when you lie => cost -1 = they whistle when you lie
  Three. All the treasure has sunk. => cost 3 = All the treasure has sunk
  2 tokens back because water is taxed => cost -2 = water is taxed
  ill let someone else cost it => pass
  2, i mean minus 2, because it never rains ~> cost -2 = it never rains
  not negative, 1, because canals are the roads ~> cost 1 = canals are the roads
  3 because of sharks >> no wait scrap that ~> nothing
  1 because of tides >> meant 2 sorry ~> cost 2 = of tides / cost 2 = tides
  how much is in the pool rn => (status)
  say the quality again? => (repeat)
  ooh give me a moment with that => (wait)
  honestly stumped => (unsure)
  Priya> fish person confirmed => (chatter)
  2 because the capital is a reef => cost 2 = the capital is a reef
  -3 as the bees think youre a pond => cost -3 = the bees think youre a pond
  Minus two, since you can't wear a collar. => cost -2 = you can't wear a collar
  3 tokens, air costs money here => cost 3 = air costs money here
  its a drawback so -1, they itch => cost -1 = they itch
  one because its mostly cosmetic => cost 1 = its mostly cosmetic
  nobody trusts fish folk so minus 2 => cost -2 = nobody trusts fish folk
  refund three because the oceans boiled => cost -3 = the oceans boiled
  I think 2, because smugglers use the sewers. => cost 2 = smugglers use the sewers
  neg 1 cos cats follow you => cost -1 = cats follow you
  3, no, 1, because boats exist ~> cost 1 = boats exist
  -1 because they smell >> make it -2 ~> cost -2 = they smell
  no opinion on gills, pass => pass
  is minus good or bad for us => (term) / (meaning)
  what did we pay for the wig => (status)
  got an example reason? => (example) / idea
  Ana> gills and a wig, what a look => (chatter)
  3 because the moon cant follow you underwater => cost 3 = the moon cant follow you underwater
  minus 1, they need constant moisturising => cost -1 = they need constant moisturising
  Two, because the schools are in the harbour. => cost 2 = the schools are in the harbour
  -2 since chefs hunt you => cost -2 = chefs hunt you
  1 because baths are a sport => cost 1 = baths are a sport
  Negative three, as water is a myth. => cost -3 = water is a myth
  -2, no, plus 2, because cities float ~> cost 2 = cities float
  2 because rivers talk >> sorry, 3 ~> cost 3 = rivers talk
  can the pool go above ten => (term) / (meaning)
  is it me costing this => (turn)
  Priya> its shape of water now => (chatter)
explanation: |
  The trials happen at night, when everyone's asleep. => story
  bees are tiny so the courts are tiny => story
  no one has seen one because you get blindfolded => story
  its lore, the courts are up in the clouds => story
  Yes, there are courts, but they're all by post. => story
  because a wig lets you pass as a judge => story
  you wait outside and a bee brings the verdict => story
  The wig is the only way in, so it's worth two. => story
  people have heard them, just never seen them => story
  explain what sorry => (meaning) / (repeat)
  who challenged me => (status) / (meaning) / (repeat)
  ok let me get my story straight => (wait)
  Ben> this should be good => (chatter)
  its magic >> no let me explain properly, undo ~> nothing
  The bees hold court while you're at work. => story
  you dont see a court, you just feel a sting and thats the ruling => story
  Nobody has seen one and lived. => story
  its not a contradiction, the courts are invisible => story
  Well, it rains in court, so you need the wig. => story
  wigs are mysterious so people pay more => story
  How could you see a court that's inside a hive? => story
  do i have to defend it or can i change it => (meaning) / (help) / (term)
  Court is held in the dark, out of respect. => story
  only bees attend, humans get a letter => story
  everyone who sees one forgets => story
  dunno >> sorry thats not my answer, take it back ~> nothing
  what was the objection => (repeat) / (status) / (meaning)
explained: |
  Ben> doesnt fit with fact one though => cite 1
  Ben> I cite the first fact. => cite 1
  owes everyone a favour => story
  glows when embarrassed => story
  moving on, tightrope walking => quality = tightrope walking
  you pick the next => stock
  Ben> how do i cite something => (term) / (help)
  Ben> not buying it, see fact 1 ~> cite 1
  Ben> Fact number one says otherwise. => cite 1
  Ben> it goes against the second fact => cite 2
  Keeps a diary in code => story
  cannot whistle => story
  half ghost on her mothers side => story
  ok next is yodelling => quality = yodelling
  Ben> ok fair, good answer => (chatter)
  can outrun gossip => story
  Ben> not fact 2, its fact 1 it breaks ~> cite 1
  Ben> so does that settle it or do we vote => (term) / (help) / (meaning)
vote: |
  I'm satisfied. Uphold. => vote uphold
  keep the price => vote uphold
  ana's fine, let it be => vote uphold
  plot hole, overturn => vote overturn
  It contradicts, so it goes. => vote overturn
  not voting on this ~> vote abstain
  I'll abstain, thanks. => vote abstain
  it cant stand ~> vote overturn
  overturn.. no ok uphold ~> vote uphold
  which one means no => (meaning) / (term)
  what was the fact again => (repeat) / (status)
  let me reread both => (wait)
  i see both sides => (unsure) / vote abstain
  her explanation works, uphold => vote uphold
  Let the cost stand. => vote uphold
  thats canon now, keep it => vote uphold
  retcon it, overturn => vote overturn
  No, I vote it down. => vote overturn
  im too confused to vote, abstain => vote abstain
  uphold >> sorry meant overturn ~> vote overturn
  who else gets a vote => (meaning) / (term) / (turn)
  no clash that i can see, stands ~> vote uphold
  uphold, no wait, overturn ~> vote overturn
  that cost is wrong, strike it down => vote overturn
  Ana> vote wisely ben => (chatter)
character: |
  Sir Dampington => story
  Marina Buzzwell => story
  xX_WigLord_Xx => story
  Dame Kipper => story
  her name is Ondine => say = Ondine
  call them Bubbles => say = Bubbles
  I think he's a Percival. => say = Percival
  how about Finnegan Wax => say = Finnegan Wax
  randomise the name => stock
  You'd better name them. => stock
  someone else name it, pass => pass
  read the sheet first pls => (status)
  are they a he or a she => (meaning) / (chatter)
  Steve >> lol no undo ~> nothing
  Barrister Bream => story
  Lord Soggy of Hive End => story
  wiggins => story
  She should be called Coral Drone. => say = Coral Drone
  name him Admiral Honey => say = Admiral Honey
  lets go for Pike => say = Pike
  hit the random name button => stock
  thinking of a pun, hold on => (wait)
  Nemo >> no, make it Nerissa ~> say = Nerissa
  Queen Haddock => story
  Old Mother Brine => story
  they go by Sprat => say = Sprat
  Finn, no, Minnow ~> say = Minnow
  any name ideas? => (example) / idea
game: |
  Wigs and Stingers => story
  bee court online => story
  Twelve Angry Drones => story
  lets call it Moon Debt => say = Moon Debt
  The title is A Sting in the Tail. => say = A Sting in the Tail
  its gotta be Law and Pollen => say = Law and Pollen
  wait we name the game too? => (meaning)
  hmm titles, hang on => (wait)
  Bees >> no we can do better, take it back ~> nothing
  Gills and Gavels => story
  Honey, I Sued the Moon => story
  elder hives 6 => story
  No Bees, No Justice => story
  I'd call it The Wet Bench. => say = The Wet Bench
  title it Swarm Court => say = Swarm Court
  you title it ref => stock
  what sort of title do you want => (meaning) / (example)
  Buzz >> change the title to Buzz Off ~> say = Buzz Off
  Tides of Justice => story
  moon court chronicles => story
  its called Hive Mind Your Manners => say = Hive Mind Your Manners
  Sting >> no wait, undo, ben has a better one ~> nothing
  can we hear the facts before naming it => (status)
over: |
  id wishlist that => (chatter)
  Well, that was very silly. Thank you! => (chatter)
  post the final build => (status)
  gg short and sweet => (chatter)
  can you read the whole character back => (status)
  ok who wants to actually run this => (chatter)
  That was quicker than the raffle. => (chatter)
  What were all the facts in the end? => (status)
  Priya> worst build ever, love it => (chatter)
