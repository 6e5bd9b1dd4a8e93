# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> oh go on ill have a game => join
  Dev> Nana would like to play as well. => join
  all present, lets make this character => start
  Ben> we can start whenever => start
  Priya> Kindly begin, we are all here. => start
  Ben> so what do we actually do in this => (how)
  Priya> will it fit in a lunch break => (how)
  Ben> who ate my yoghurt => (chatter)
  dont start till ive got my coffee ~> (wait) / (chatter)
  Dev> got ten mins before my train, count me in => join
  Ben> lets get on with it then => start
  Priya> whats char gen short for => (how) / (term)
  Ben> Do I need a pencil? => (how) / (help) / (chatter)
quality: |
  can whistle up a storm => story
  is afraid of spoons => story
  always knows when someone needs help => story
  cant say no to a bet => story
  has a tail that tells the truth => story
  Can wait perfectly still for a week. => story
  turns invisible when embarrassed => story
  makes a really good cup of tea => story
  passes for a duke in dim light => story
  lets start with sword fighting => quality = sword fighting
  how bout x ray vision => quality = x ray vision
  I would like to suggest a green thumb. => quality = a green thumb / quality = green thumb
  my quality is fireproof => quality = fireproof
  put down telepathy => quality = telepathy
  ill go for bad knees => quality = bad knees
  erm maybe shapeshifting => quality = shapeshifting
  pick the first one for me => stock
  ready made please => stock
  let ben go, i pass => pass
  What do you mean by a quality, dear? => (meaning) / (term)
  need a nudge, got any ideas => idea / (example)
  why am i always first => (chatter) / (turn)
  hold on let me get my thinking cap => (wait)
  Ben> dont say good at excel => (chatter)
  flying, no wait, burrowing ~> quality = burrowing
  archary >> archery sorry ~> quality = archery
  has a voice like a foghorn => story
  Can mend anything with string. => story
  trips over absolutely everything => story
  is on first name terms with death => story
  gets stronger when it rains => story
  first quality: ambidextrous => quality = ambidextrous
  Priya> do we each get our own character => (how) / (meaning)
  can read upside down and underwater => story
  Is owed money by a king. => story
  never gets cold => story
  helps strangers whether they like it or not => story
  has a sword that gives advice => story
  can count any crowd at a glance => story
  ill open with fire breathing => quality = fire breathing
  shall we say good at climbing => quality = good at climbing
  My suggestion is a photographic memory. => quality = a photographic memory / quality = photographic memory
  lets do laser eyes lol => quality = laser eyes
  i pick bad temper => quality = bad temper
  ummm stealth => quality = stealth
  give me one off your list => stock
  id rather not go first, pass => pass
  one word or a whole sentence? => (meaning)
  what would be a typical one => (example) / idea
  who is this character meant to be => (meaning) / (how)
  Ben> come on slowcoach => (chatter)
  just a sec, pouring the tea => (wait)
  lucky, no wait, unlucky ~> quality = unlucky
  can swim >> boring, change it to can walk on water ~> quality = can walk on water
  can juggle anything except three things => story
  Has a pocket that leads somewhere else. => story
  is haunted by a very helpful aunt => story
  wins every staring contest => story
  can tell the time by taste => story
  has never been seen sitting down => story
  Speaks only in questions, doesn't she? => story
cost: |
  2 because honey is the only currency => cost 2 = honey is the only currency
  3, the queen bee is the actual queen => cost 3 = the queen bee is the actual queen
  1 cos everyone learns it at school => cost 1 = everyone learns it at school
  I should say two, because bees carry the post. => cost 2 = bees carry the post
  three tokens since the bees know where the gold is => cost 3 = the bees know where the gold is
  only a 1, they just talk about flowers => cost 1 = they just talk about flowers
  bees are spies so 3 => cost 3 = bees are spies
  its worth 2 as the hives are the internet => cost 2 = the hives are the internet
  id price it at 1 because its always winter => cost 1 = its always winter
  gotta be 3 coz the bees are the size of horses => cost 3 = the bees are the size of horses
  2 - you need a licence for it => cost 2 = you need a licence for it
  nobody else can hear them so id say 2 => cost 2 = nobody else can hear them
  Two. Wars are fought over meadows. => cost 2 = Wars are fought over meadows
  1 token bc bees lie => cost 1 = bees lie
  middle price, 2, farmers pay well for it => cost 2 = farmers pay well for it
  give this one to priya, pass => pass
  I shall pass on the pricing. => pass
  cost in what, pounds? => (meaning) / (term)
  how many tokens do we have altogether => (status)
  do i need a reason too => (meaning) / (help)
  can you show me a sample answer => (example) / idea
  am i doing this one or is priya => (turn)
  hmm let me weigh it up => (wait)
  Priya> grandad actually does talk to his bees => (chatter)
  Ana> dont be stingy ben => (chatter)
  what did ana say, i missed it => (repeat) / (status)
  3, actually make it 1, the bees are asleep ~> cost 1 = the bees are asleep
  3 because bees are gods >> no take that back ~> nothing
  not cheap, 3, bees run the banks ~> cost 3 = bees run the banks
  a solid 2 because wax is used for armour => cost 2 = wax is used for armour
  Just one, as it is considered rude. => cost 1 = it is considered rude
  3 obvs, bees can see the future => cost 3 = bees can see the future
  2 sorry 1 because the bees have emigrated ~> cost 1 = the bees have emigrated
  that will be 2 because bees witness all contracts => cost 2 = bees witness all contracts
  1, theres only one bee left => cost 1 = theres only one bee left
  im saying 3 because the hives pick the king => cost 3 = the hives pick the king
  Three, for the bees alone know the way home. => cost 3 = the bees alone know the way home
  two cos you get stung for bad grammar => cost 2 = you get stung for bad grammar
  the army is all bees so its a 3 => cost 3 = the army is all bees
  make it 1 since wasps are in charge => cost 1 = wasps are in charge
  cost is 2, reason is honey cures everything => cost 2 = honey cures everything
  id pay 2 for that because gossip is power => cost 2 = gossip is power
  dirt cheap 1 becuase bees are boring => cost 1 = bees are boring
  3!! bees are the police => cost 3 = bees are the police
  not a clue, someone else price it ~> pass
  why does it need a reason => (meaning) / (how)
  whose tokens am i spending => (meaning) / (term)
  what do i type, just a number? => (meaning) / (help)
  Priya> buzz buzz => (chatter)
  Give me a minute, this wants thinking about. => (wait)
  could be anything really, i dunno => (unsure)
  two, no three, because bees own the land ~> cost 3 = bees own the land
  1 because bees are shy >> hang on let me redo that, undo ~> nothing
  lets say 1 because the queen bee never answers => cost 1 = the queen bee never answers
  ok 2, flowers are sacred => cost 2 = flowers are sacred
  Ana> is it bens turn to price => (turn)
  2 because the bees remember the old kings => cost 2 = the bees remember the old kings
  its only worth one, parrots do it better => cost 1 = parrots do it better
  not 3, 2, because bees charge by the word ~> cost 2 = bees charge by the word
  Priya> is there a wrong answer to this => (meaning) / (how) / (help)
later_quality: |
  can smell rain three days off => story
  Is the seventh child of a seventh bailiff. => story
  has a ghost who helps with the paperwork => story
  never has to wait in a queue => story
  keeps a spare shadow in a tin => story
  cant pass a mirror without apologising => story
  knows what the tide is thinking => story
  Was once briefly a swan. => story
  owns a very small dragon with asthma => story
  no sense of direction whatsoever => story
  has 3 thumbs => story
  Always asks "why?" one time too many. => story
  banned from every ferry => story
  glows when lying 😳 => story
  remembers next week => story
  is secretly two otters => story
  carries her grandmothers frying pan into battle => story
  next up, perfect pitch => quality = perfect pitch
  lets give them a wooden leg => quality = a wooden leg / quality = wooden leg
  I think we should add beekeeping. => quality = beekeeping
  what about poison resistance => quality = poison resistance
  ok mine is ventriloquism => quality = ventriloquism
  can we have a pet crab => quality = a pet crab / quality = pet crab
  ill say colour blind => quality = colour blind
  lucky dip please => stock
  Ben> im challenging the wig price => object
  Priya> Two seems far too dear for a wig. I object. => object
  Ben> nah thats way overpriced => object
  can we pause, my stop is coming up => pause
  Ben> how many tokens before we finish => (status) / (how)
  can i repeat one weve had => (meaning) / (help)
  does it have to fit with the bee stuff => (meaning)
  Priya> whos naming this one => (turn)
  Ben> what even is this world 😂 => (chatter)
  Priya> I would not want to meet this person. => (chatter)
  one tick, dishwasher beeping => (wait)
  running out of ideas here help => idea / (example) / (help)
  sorry what do you want from me now => (repeat) / (help) / (meaning)
  can fly, no, can hover ~> quality = can hover
  not strong, i meant stubborn ~> quality = stubborn
  webbed feat >> feet lol webbed feet ~> quality = webbed feet
  immortal >> actually forget that one ~> nothing
  Ben> im not challenging it, just saying its a lot ~> (chatter)
  can talk anyone out of anything => story
  Bakes bread that makes people confess. => story
  hears every word said about them within a mile => story
  is heir to a swamp => story
  sings in two voices at once => story
  only sleeps in boats => story
  has a map tattoo that keeps changing => story
  cries real pearls => story
  add night blindness to the list => quality = night blindness
  For my turn, fencing. => quality = fencing
  Priya> challenge! no wig is worth 2 => object
  Ben> what does the pool do again => (term) / (how) / (meaning)
  Ben> mum stop sending minion gifs => (chatter)
  rich, hmm no, in debt ~> quality = in debt
  can hear a lie land like a coin => story
  Has been struck by lightning on every birthday. => story
  waits for no man but will wait for a bus => story
  cant be photographed => story
  is legally a boat => story
  has a twin on the jury => story
  always has exact change => story
  passes through keyholes when tired => story
  knows one really good card trick => story
  Needs help with buttons. => story
  was raised by the tide => story
  smells faintly of toast before danger => story
  ok then, hypnotism => quality = hypnotism
  give them a jetpack => quality = a jetpack / quality = jetpack
  id like to add stage fright => quality = stage fright
  next quality is iron stomach => quality = iron stomach
  Perhaps a loyal donkey? => quality = a loyal donkey / quality = loyal donkey
  im going with sleepwalking => quality = sleepwalking
  tank is empty, you choose one => stock
  nothing from me, bens go => pass
  Ben> hold on i want to challenge that cost => object
  Priya> 2 for a wig is daylight robbery, objection => object
  Ben> Can we stop for five minutes? The gas man is here. => pause
  Priya> read out the facts so far => (status)
  are flaws allowed too => (meaning)
  Ben> how do we know when its finished => (how) / (term)
  is it back round to me already => (turn)
  Priya> poor thing owes the moon and wears a wig => (chatter)
  Ben> this is the most productive ive been all week => (chatter)
  wait wait ive nearly thought of one => (wait)
  ask me that again => (repeat)
  sings, no, yodels ~> quality = yodels
  invisible >> sorry i meant invincible ~> quality = invincible
  im not passing, give me a sec ~> (wait)
  can make any dog sit => story
  Never loses at dominoes, and nobody knows why. => story
  has a key to a door that hasnt been built => story
  tastes colours => story
  ill throw in a fear of heights => quality = a fear of heights / quality = fear of heights
  how about expert forger => quality = expert forger
  Priya> Im disputing what ana charged for the wig => object
  Priya> what did the moon one cost => (status)
  leaves a trail of moss => story
  Can repeat any conversation word for word. => story
  ages backwards on sundays => story
  is engaged to a lighthouse keeper who doesnt know yet => story
  has a coat made of unpaid bills => story
  never passes up a free meal => story
  can borrow other peoples luck => story
  sneezes whenever someone says yes => story
  keeps the wind in a sock => story
  is the only one who knows the rules => story
  bounces when dropped => story
  Cannot be woken before noon by any force. => story
  bald, no hang on theyve got a wig, hairy ~> quality = hairy
  psychic >> take that off i want a rethink ~> nothing
  Ben> is there a limit to how many we add => (how) / (meaning) / (term)
  Priya> grandma is winning and theres no winner => (chatter)
later_cost: |
  3 because the whole city is flooded => cost 3 = the whole city is flooded
  minus 1 cos people stare => cost -1 = people stare
  -2, fishermen get a bounty for you => cost -2 = fishermen get a bounty for you
  Minus three, because water is forbidden. => cost -3 = water is forbidden
  refund 1, they dry out indoors => cost -1 = they dry out indoors
  2 as the bees cant follow you underwater => cost 2 = the bees cant follow you underwater
  everyone has them so just 1 => cost 1 = everyone has them
  we get 2 back because the moon owns the sea => cost -2 = the moon owns the sea
  negative one, the rivers are full of treacle => cost -1 = the rivers are full of treacle
  I make it three, since the prisons are under the lake. => cost 3 = the prisons are under the lake
  pearls are the only medicine so thats a 2 => cost 2 = pearls are the only medicine
  its a curse really, -3, only traitors grow them => cost -3 = only traitors grow them
  one token, it rains nonstop => cost 1 = it rains nonstop
  charge 2 bc smugglers need them => cost 2 = smugglers need them
  cant price that, pass => pass
  over to the next person => pass
  How can something cost minus? => (meaning) / (term)
  what facts have we got so far => (status)
  gills like a fish? => (meaning) / (chatter)
  Priya> ana what is wrong with you => (chatter)
  two mins on a call => (wait)
  honestly no clue what thats worth => (unsure)
  minus 1 no plus 1 because swimming is a sport of kings ~> cost 1 = swimming is a sport of kings
  2, wait 3, the air is poison ~> cost 3 = the air is poison
  -1 because they smell >> undo that i can do better ~> nothing
  not a bonus, minus 2, sharks can hear them ~> cost -2 = sharks can hear them
  1 because the puddles are very deep => cost 1 = the puddles are very deep
  Two tokens, because the moon cannot see underwater. => cost 2 = the moon cannot see underwater
  3 since the best schools are in the sea => cost 3 = the best schools are in the sea
  minus two cos fish cant own property => cost -2 = fish cant own property
  -1 because collars are compulsory => cost -1 = collars are compulsory
  thats a flaw so -3, the oceans dried up => cost -3 = the oceans dried up
  take 2, divers are treated like royalty => cost 2 = divers are treated like royalty
  give one back because they whistle when you lie => cost -1 = they whistle when you lie
  the ferries are all on strike so 3 => cost 3 = the ferries are all on strike
  id say minus 1 as cats follow you everywhere => cost -1 = cats follow you everywhere
  worth a 1, baths are a religion here => cost 1 = baths are a religion here
  ill duck this one, pass => pass
  does my reason have to agree with the others => (meaning) / (term)
  whats the thing im pricing => (repeat) / (status)
  Ana> you try thinking of one then => (chatter)
  hang on doing sums => (wait)
  3 no sorry minus 3 because nets are everywhere ~> cost -3 = nets are everywhere
  1, hmm no 2, the wells go down forever ~> cost 2 = the wells go down forever
  2 because mermaids >> no bin that reason ~> nothing
  Just the one, because the canals are shallow. => cost 1 = the canals are shallow
  minus 2 bc you have to sleep in a bucket => cost -2 = you have to sleep in a bucket
  Priya> how many qualities have we done => (status)
  3 tokens because the land belongs to the bees => cost 3 = the land belongs to the bees
  minus one since soup becomes dangerous => cost -1 = soup becomes dangerous
  2, no make that 1, the sea is only knee deep ~> cost 1 = the sea is only knee deep
  Ana> take your time ben its only gills => (chatter)
explanation: |
  the bees meet at night so nobody sees them => story
  You are tried in your absence, always. => story
  because you have to wear the wig over your eyes => story
  yes they run the courts but the courts are tiny => story
  its passed down from judge to judge and smells like it => story
  everyone waits their whole life for a summons that never comes => story
  Why would you need to see a court to be afraid of one? => story
  no human is allowed past the gate => story
  the wig helps you hear the verdict through the rain => story
  well its the only one left innit => story
  people have heard the buzzing, they just havent seen it => story
  witnesses are blindfolded on the way in => story
  ok you win make it 1 => reprice 1
  Fair enough, I will change it to three. => reprice 3
  why is ben allowed to question it => (term) / (meaning) / (how)
  what reason did i give => (status) / (repeat)
  Priya> order order 👨‍⚖️ => (chatter)
  its magic >> no ignore that ill explain properly ~> nothing
  lower it to 2, i mean to 1 ~> reprice 1
  the courts move every night like a swarm => story
  Justice is blind and so is everyone who attends. => story
  you only ever get a letter, sealed in wax => story
  no, see, the bees ARE the court, theres no building => story
  a wig is how you pass for a lawyer => story
  it rains indoors in this world, keep up => story
  Would you go looking for a room full of bees? => story
  the hives are up in the clouds so you cant get to them => story
  alright alright ill knock it down to 1 => reprice 1
  do i have to defend it or can i change it => (meaning) / (help)
  Ben> im waiting 🧐 => (chatter)
  the trials happen while youre asleep => story
  Only the guilty see it, and they are not available for comment. => story
  people wear them in hope, like a lottery ticket => story
  the court is somewhere under the waterfall hence waterproof => story
  its all done by smell => story
  i never said they were real courts with walls => story
explained: |
  can pick any lock with a hairpin => story
  Has never once been on time. => story
  waits on tables for the moon to pay off the debt => story
  is immune to flattery => story
  sheds glitter under stress => story
  knows the way to the bottom of the sea => story
  moving on, lets add tap dancing => quality = tap dancing
  ill take a stock one after that => stock
  Ben> not convinced, it contradicts fact one => cite 1
  Ben> im citing number 1 => cite 1
  Ben> But that conflicts with bees run the courts. => cite 1
  Ben> ok fair enough that makes sense => (chatter)
  Ben> how do i overturn it => (term) / (how) / (help)
  is it still me => (turn)
  Ben> cite 3, no sorry cite 1 ~> cite 1
  can fold up small enough to post => story
  Is followed everywhere by one loyal wave. => story
  has no reflection on weekdays => story
  cant resist a sale => story
  right next one, knife throwing => quality = knife throwing
  Ben> sorry but that goes against fact number 1 => cite 1
  Ben> im still not having it, see fact 1 => cite 1
  Priya> are you two finished => (chatter) / (turn)
  Ben> whats citing => (term)
  hums in a key that curdles milk => story
  Is trusted by absolutely all horses. => story
  owes their life to a heron => story
  can nap standing up => story
vote: |
  Overturn it, I say. => vote overturn
  Priya> bens right, it doesnt add up => vote overturn
  Priya> the price is fine leave it => vote uphold
  Priya> im with ana => vote uphold
  ok she convinced me, uphold => vote uphold
  Priya> I abstain, I love you both. => vote abstain
  Priya> what happens if its a tie => (meaning) / (term)
  Priya> sorry what are we arguing about => (repeat) / (meaning) / (status)
  Ana> this is a witch hunt => (chatter)
  Priya> can see both sides tbh => (unsure) / (yes_and_no)
  Priya> overturn, no wait, let it stand ~> vote uphold
  uphold >> wrong one! overturn ~> vote overturn
  throw the price out => vote overturn
  Priya> It does contradict, so overturn. => vote overturn
  Priya> let her have her 2 => vote uphold
  Priya> no contradiction that i can see, uphold => vote uphold
  Priya> im keeping out of it => vote abstain
  Priya> does uphold mean ana wins => (meaning) / (term)
  Priya> dont uphold it ~> vote overturn
character: |
  Judge Haddock => story
  Ben> Marina Honeywell the Third => story
  Priya> Old Soggy => story
  Ben> Bea Waters => story
  Priya> Her Dampness Queen Ottoline => story
  lets call her Nerys => say = Nerys
  Ben> I think he is a Cuthbert. => say = Cuthbert
  Priya> what about Finn McWig => say = Finn McWig
  their name is Drizzle => say = Drizzle
  generate a name for us => stock
  Ben> is it a he or a she => (meaning) / (chatter)
  Priya> remind me of all their qualities => (status)
  Ben> who gets to name them => (turn) / (meaning)
  Priya> not wiggy mcwigface => (chatter)
  Ned, no, Neddy ~> say = Neddy
  Gil >> make it Gilda ~> say = Gilda
  Barrister Bubbles => story
  Ben> Sir Reginald Tench => story
  Priya> Moonbeam O'Gill => story
  Ben> Little Miss Mistrial => story
  she should be called Undine => say = Undine
  Priya> my vote is Horace => say = Horace
  Ben> Let us name him Percy Pike. => say = Percy Pike
  Priya> let the ref name them => stock
  Ben> ooh hang on ive got one coming => (wait)
  Priya> Mo, no, Morwenna ~> say = Morwenna
  Auntie Undertow => story
  Ben> Captain Periwig => story
game: |
  Law and Otter => story
  Ben> The Moon Always Collects => story
  Priya> Wait Till the Tide Turns => story
  Ben> Yes, Your Buzziness => story
  Priya> Help, My Barrister Is a Bee => story
  wigs and waves => story
  id call it Deep Justice => say = Deep Justice
  Ben> The title should be Court of Stings. => say = Court of Stings
  Priya> maybe Trial by Water => say = Trial by Water
  you title it, were out of puns => stock
  Ben> a real game or do we invent one => (meaning)
  Bee Court no wait Sea Court ~> say = Sea Court
  Sting and Tide => story
  Priya> Who Judges the Bees? => story
  Ben> Pass the Gavel => story
  lets name it Order in the Hive => say = Order in the Hive
  Priya> it has to be Moon Debt => say = Moon Debt
  Ben> use a ready made title => stock
  Priya> what were all the facts, might help => (status)
  Ben> kickstarter when => (chatter)
  Wet Law >> no wait Wet Justice ~> say = Wet Justice
  Priya> Habeas Porpoise => story
over: |
  ha that was quick, good one => (chatter)
  Ben> can we see the finished sheet => (status)
  Priya> Thank you, that was very silly. x => (chatter)
  Ben> i want to actually play that now => (chatter)
