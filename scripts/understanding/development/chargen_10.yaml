# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> ooh character making, im in => join
  Dev> got space for a latecomer? => join
  Dev> Kindly include me. => join
  Dev> sign me up for this one => join
  lets get cracking => start
  ready when you are ref, begin => start
  what do we actually do in this one => (how)
  is there a winner or is it just vibes => (how)
  Ben> never played dnd, will i be lost => (how) / (chatter)
  Priya> hello from the airport lounge => (chatter)
  hold your horses priya is still logging on => (wait) / (chatter)
  Dev> ten minutes i can do, deal me a seat => join
  pencils ready, set it off => start
  Priya> so we all share one character? how does that go => (how)
quality: |
  Afraid of staircases => story
  passes unnoticed in any crowd => story
  cant refuse a dare => story
  expert at waiting => story
  has a sword that gives bad advice => story
  speaks fluent seagull => story
  Can stop time for one sneeze => story
  lets start with juggling => quality = juggling
  my quality is terrible luck => quality = terrible luck
  I'll suggest a photographic nose. => quality = a photographic nose / quality = photographic nose
  ok first one, swordfighting => quality = swordfighting
  ummm telepathy i guess => quality = telepathy
  give them a prehensile tail => quality = a prehensile tail / quality = prehensile tail
  start us off with one of yours => stock
  ill take a ready made => stock
  you pick, my heads empty => stock
  id rather not go first, pass ~> pass
  let ben have this one => pass
  invisible, no sorry, invincible ~> quality = invincible
  Fire breathing >> actually make it ice breathing ~> quality = ice breathing
  good at maths >> nah scrap that ~> nothing
  archary >> *archery ~> quality = archery
  what do you mean by quality => (meaning) / (term)
  what genre is this meant to be => (meaning) / (how)
  literally anything?? => (meaning)
  like what for instance => (example) / idea
  is it me starting => (turn)
  thinking cap on, one mo => (wait)
  Ben> please dont say something normal => (chatter)
  can tell the age of any cheese => story
  Banned from every ferry => story
  sneezes when someone nearby is in love => story
  knows how to ask for help in forty languages => story
  hair grows an inch per lie => story
  Can wait out a glacier => story
  never wins at anything involving a ball => story
  born during an eclipse and wont shut up about it => story
  to kick off ill say falconry => quality = falconry
  could they have hollow bones => quality = hollow bones
  My opening offer is a magnetic skull. => quality = a magnetic skull / quality = magnetic skull
  deal me one from your list to warm up => stock
  does it need to be balanced or can i go wild => (meaning)
  one word or a whole phrase => (meaning)
  blank page panic, show me what others have put => (example) / idea
  Priya> no pressure ana but this sets the whole tone => (chatter)
  Walks on stilts >> hm boring, strike it ~> nothing
cost: |
  2 because bees know where everyone sleeps => cost 2 = bees know where everyone sleeps
  three, honey is the currency => cost 3 = honey is the currency
  only 1 since everybody learns it at school => cost 1 = everybody learns it at school
  I would charge two, because the bees deliver the post. => cost 2 = the bees deliver the post
  thats a 3 cos the queen bee is the actual queen => cost 3 = the queen bee is the actual queen
  1 pt, bees are terrible conversationalists => cost 1 = bees are terrible conversationalists
  gonna say 2, the hives guard the border => cost 2 = the hives guard the border
  bees witness every contract so 3 => cost 3 = bees witness every contract
  cheap, 1, because they never answer => cost 1 = they never answer
  two tokens as the bees are the size of horses => cost 2 = the bees are the size of horses
  make it 3 because no one else can ask them for help => cost 3 = no one else can ask them for help
  its worth one becuase winter lasts ten months => cost 1 = winter lasts ten months
  2 - they pass messages between prisons => cost 2 = they pass messages between prisons
  The priests are all beekeepers, so it costs two. => cost 2 = The priests are all beekeepers
  id price it at 3, wasps are the enemy and bees are our spies => cost 3 = wasps are the enemy and bees are our spies
  hmm 1 bc you get stung a lot => cost 1 = you get stung a lot
  3!! the bees are gods => cost 3 = the bees are gods
  a solid two since the crops depend on bribing them => cost 2 = the crops depend on bribing them
  costs 1, the bees only talk about work => cost 1 = the bees only talk about work
  Three points. Bees predict the weather. => cost 3 = Bees predict the weather
  priya can price this one, i pass => pass
  skip me im rubbish with numbers => pass
  2, no 3, because bees own the land ~> cost 3 = bees own the land
  not 3, just 1, because the bees are all asleep ~> cost 1 = the bees are all asleep
  3 because bees are rare >> too steep, make it 2 ~> cost 2 = bees are rare
  2 because honey is magic >> wait undo that ~> nothing
  is 3 good or bad => (meaning) / (term)
  ooh tricky, give me a mo => (wait)
  i honestly have no idea what thats worth => (unsure) / (example) / idea
  Priya> bees, straight out the gate, love it => (chatter)
  Ana> my grandad kept bees actually => (chatter)
  3 as every phone line is made of bees => cost 3 = every phone line is made of bees
  just a 1, they only discuss flowers => cost 1 = they only discuss flowers
  id go two because hives are where people hide their wills => cost 2 = hives are where people hide their wills
  Three, for the bees choose the next emperor. => cost 3 = the bees choose the next emperor
  a swarm counts as an army here so thats 3 => cost 3 = a swarm counts as an army here
  1 coin cos half the village can do it => cost 1 = half the village can do it
  ok 2, reason being bees are the only maps => cost 2 = bees are the only maps
  2 because they wont help without a bribe => cost 2 = they wont help without a bribe
  price is one because the last hive is on the moon => cost 1 = the last hive is on the moon
  i was thinking 1 but no, 3, because bees can vote ~> cost 3 = bees can vote
  does a higher number mean its more powerful => (meaning) / (term)
  Priya> cant wait to find out what game this is => (chatter)
  whose tokens am i spending here => (meaning) / (term)
  i looked away, what did ana come up with => (repeat) / (status)
  consulting my inner economist, hold please => (wait)
  why me and not priya => (turn) / (meaning)
  1 because honey is free >> no bump that to 2 ~> cost 2 = honey is free
later_quality: |
  wanted in three counties => story
  can repeat any sound perfectly => story
  owns half a lighthouse => story
  says yes to everything => story
  turns into a heron when embarrassed => story
  never passes up a free meal => story
  hears what the furniture is thinking => story
  Has died twice already => story
  always gets the last word => story
  no sense of smell => story
  carries a jar of emergency fog => story
  Godchild of the tide => story
  too polite to ask for help => story
  cheats at cards and loses anyway => story
  extra thumb => story
  leaves wet footprints on dry days => story
  a law degree from a hive => story
  sings in her sleep, accurately, about the future => story
  waits tables at the courthouse => story
  Ready for anything except stairs => story
  can hold a grudge underwater => story
  remembers everyones birthday => story
  doesnt cast a reflection on tuesdays => story
  Knows when to quit => story
  next up, ventriloquism => quality = ventriloquism
  can we add a pet crab => quality = a pet crab / quality = pet crab
  ok heres one: bottomless pockets => quality = bottomless pockets
  I think they ought to have a glass eye. => quality = a glass eye / quality = glass eye
  lets go with sleepwalking => quality = sleepwalking
  ooh what about super hearing => quality = super hearing
  my next one is chronic hiccups => quality = chronic hiccups
  put down tightrope walking => quality = tightrope walking
  maybe a cursed banjo => quality = a cursed banjo / quality = cursed banjo
  ref you do this one => stock
  another stock one pls => stock
  im dry, passing => pass
  Somebody else may have my turn. => pass
  Ben> two for a wig?? i challenge that => object
  Priya> I dispute the cost of the wig. => object
  Ben> objection on that last price => object
  Priya> way too cheap for something waterproof => object
  Ben> can we pause while i move rooms => pause
  Priya> sorry folks i need to leave, keep going => away
  Dev> mind if i hop in => join
  strong, no, make that very strong ~> quality = very strong
  x ray vision, wait no, x ray hearing ~> quality = x ray hearing
  Has wings >> sorry i meant Has one wing ~> quality = Has one wing
  can yodle >> *can yodel ~> quality = can yodel
  good swimmer >> take that off, too dull ~> nothing
  Eats glass >> ignore that my son typed it ~> nothing
  read me the sheet so far => (status)
  how many points have we got left to spend => (status)
  can it be an object rather than a skill => (meaning) / (term)
  Ben> how do i challenge a price => (term) / (help)
  need inspiration, got any => (example) / idea
  Priya> what are my options while i wait => (help)
  sec, ive nearly got one => (wait)
  Ben> i would genuinely play this rpg => (chatter)
  Priya> the moon as a debt collector is sending me => (chatter)
  Ben> brb dog wants out => (chatter) / (wait)
  can sign any name but their own => story
  Followed by a small personal drizzle => story
  has a season pass to the underworld => story
  is legally a boat => story
  always one day early => story
  cannot be photographed from the left => story
  Speaks only in questions after dark => story
  former child prophet => story
  no fingerprints but very memorable elbows => story
  can pause a conversation and leave => story
  sheds glitter under stress => story
  Related to everyone, distantly => story
  good with ladders => story
  hums at the exact pitch of guilt => story
  keeps getting mistaken for the help => story
  id like to give them antlers => quality = antlers
  throw in a fear of Thursdays => quality = a fear of Thursdays / quality = fear of Thursdays
  oh i know, forgery => quality = forgery
  For balance, a weakness: seasickness. => quality = seasickness / quality = a weakness: seasickness
  my contribution is a talking boot => quality = a talking boot / quality = talking boot
  pull one out of the hat for me => stock
  nothing's coming, go to ben => pass
  Ben> hang on, i want to contest what ana charged for the wig => object
  Priya> 2 seems steep to me, challenging it => object
  poisonous >> or rather venomous, use that ~> quality = venomous
  Priya> how many qualities have we piled on so far => (status)
  Ben> im drawing them as we go and its upsetting => (chatter)
  are we going clockwise, whos after me => (turn)
  what have we established about the moon => (status)
  what happens when the pool hits zero => (term) / (how)
  is it ok if it contradicts an earlier one => (meaning) / (term)
  ive run out of weird, lend me some => (example) / idea
  just stirring a risotto, with you shortly => (wait)
  Priya> none of this would get past my old dm => (chatter)
  Ben> who needs a plot when you have a wig => (chatter)
  has a beak, no, has a snout ~> quality = has a snout / quality = a snout
later_cost: |
  minus 2 since they dry out in court => cost -2 = they dry out in court
  -1, scarves are illegal => cost -1 = scarves are illegal
  negative two because fishermen get a bounty => cost -2 = fishermen get a bounty
  One, because it rains constantly. => cost 1 = it rains constantly
  2 cos the moon floods the town whenever you miss a payment => cost 2 = the moon floods the town whenever you miss a payment
  thats a flaw, minus 3, the sea is poison => cost -3 = the sea is poison
  give back 1 because they whistle when you lie => cost -1 = they whistle when you lie
  refund two, people with gills pay double tax => cost -2 = people with gills pay double tax
  plus 2 because the best jobs are underwater => cost 2 = the best jobs are underwater
  everyone has them so just 1 => cost 1 = everyone has them
  gills mark you as an exile so -3 => cost -3 = gills mark you as an exile
  I'd put it at minus one, as the bees distrust anything damp. => cost -1 = the bees distrust anything damp
  three bc no one can arrest you in the river => cost 3 = no one can arrest you in the river
  2 points, you have to wait years for the operation => cost 2 = you have to wait years for the operation
  neg 1, pollen clogs them => cost -1 = pollen clogs them
  ok 1 becuase the ocean is only knee deep => cost 1 = the ocean is only knee deep
  -2 the wig keeps getting caught in them => cost -2 = the wig keeps getting caught in them
  lets say three, the only pass through the mountains is flooded => cost 3 = the only pass through the mountains is flooded
  its a two since mermaids run the banks => cost 2 = mermaids run the banks
  Minus three. It is a desert planet. => cost -3 = It is a desert planet
  1 token cause they help with the pearl harvest => cost 1 = they help with the pearl harvest
  no opinion on gills, pass ~> pass
  hand this one to priya => pass
  2, sorry minus 2, because they itch ~> cost -2 = they itch
  -3 no thats harsh, -1 because they smell of kelp ~> cost -1 = they smell of kelp
  1 because ponds are sacred >> actually 3 ~> cost 3 = ponds are sacred
  2 because sharks are extinct >> i meant minus 2 ~> cost -2 = sharks are extinct
  3 because water is everywhere >> hm take that back ~> nothing
  what does a minus cost do => (meaning) / (term)
  remind me what weve said about the world => (status)
  is this one mine to price => (turn)
  could be good could be bad i dunno => (unsure) / (yes_and_no)
  Priya> so were a fish in a wig now => (chatter)
  Ana> youre welcome ben 🐟 => (chatter)
  minus 1 as they fog up your glasses => cost -1 = they fog up your glasses
  2 because the night shift is held in the harbour => cost 2 = the night shift is held in the harbour
  id refund 3, the moon can hear you breathing => cost -3 = the moon can hear you breathing
  Three, since the air is rented by the hour. => cost 3 = the air is rented by the hour
  honey gums them up so negative two => cost -2 = honey gums them up
  worth 1, you can hide from bailiffs in the bath => cost 1 = you can hide from bailiffs in the bath
  -3 because gills are how they spot witches => cost -3 = gills are how they spot witches
  a 2 from me because the libraries all sank => cost 2 = the libraries all sank
  take one off, collars are compulsory => cost -1 = collars are compulsory
  plus three bc you can skip the bridge tolls => cost 3 = you can skip the bridge tolls
  1 because frogs are, no make it 2, because frogs are nobility ~> cost 2 = frogs are nobility
  if i go negative does the game last longer => (meaning) / (term) / (how)
  Ana> careful, were nearly skint => (chatter)
  so minus is for bad stuff and plus for good? => (meaning) / (term)
  list the prices weve given so far => (status)
  give me a model answer and ill copy the shape => (example) / idea
  somewhere between brilliant and useless, cant say => (unsure)
  Priya> we have drifted a long way from bees => (chatter)
  2 because rivers are roads >> sorry that should be a 1 ~> cost 1 = rivers are roads
explanation: |
  A wig is the only proof that the law exists. => story
  you get your verdict by post so nobody ever attends => story
  because it rains honey during trials => story
  yes bees run them but they do it at night => story
  no human is allowed past the wax gates => story
  anyone in a wig can pass for a judge => story
  people wait their whole lives for a hearing and the wig has to last => story
  its fashion, they copy what they imagine lawyers wear => story
  How would you see a court that is smaller than a teacup? => story
  it helps you get served first at the bakery => story
  well the witnesses are all put to sleep beforehand => story
  the moon only negotiates with people in formal hair => story
  Wigs are inherited, and a dry one shows good breeding. => story
  alright alright make it 1 => reprice 1
  good point, ill lower it to one => reprice 1
  Very well, I shall raise it to three. => reprice 3
  fine call it a 3 => reprice 3
  ok not 2 then, 1 ~> reprice 1
  wigs are holy >> wait thats not my answer, undo ~> nothing
  what reason did i give before => (status) / (repeat)
  ok ok let me get my story straight => (wait)
  wow ben, betrayed => (chatter)
  Priya> order in the bee court => (chatter)
  the wig is worn just in case you are summoned => story
  Summonses arrive by flood, so you want your hair to be ready. => story
  people think a court is a kind of weather => story
  you only meet the bees one at a time so it never looks like a court => story
  no contradiction, they run them, we just arent invited => story
  its an antique from before the bees took over => story
  Who needs to see a court to be frightened of one? => story
  you cant get help from a clerk unless youre wearing one => story
  ben has shamed me, price it at 1 => reprice 1
  if anything its low, put it up to 3 => reprice 3
  does my explanation become a fact too => (meaning) / (term)
  who challenged me and what was their problem => (status) / (meaning) / (repeat)
  preparing my defence, one minute your honour => (wait)
  Ben> i await your answer with interest ana => (chatter)
explained: |
  Ben> that contradicts the first fact though => cite 1
  Ben> im citing number 1 => cite 1
  Ben> I point to fact two. => cite 2
  Ben> but we said bees run the courts, that clashes => cite 1
  Ben> it conflicts with she collects in person => cite 2
  Ben> cite 2, no sorry, cite 1 ~> cite 1
  Can walk through hedges => story
  never loses an argument => story
  has a key to something => story
  honorary drone => story
  cries ink => story
  cant keep a secret for more than a day => story
  Objects loudly at weddings => story
  knows the facts of every case => story
  smells faintly of thunderstorms => story
  right, next quality is beekeeping => quality = beekeeping
  moving swiftly on, webbed feet => quality = webbed feet
  give us a random one this time => stock
  tall >> no, enormous ~> quality = enormous
  Ben> which fact is which number => (status)
  Ben> what can i do if im still unconvinced => (help) / (term) / (meaning)
  so is the challenge over, do i carry on => (turn) / (meaning) / (status) / (help)
  Priya> secret bee courts, sure, why not => (chatter)
  Ben> secret or not it breaks fact number one => cite 1
  Ben> ill use the moon fact against it, number 2 => cite 2
  can read wax seals by taste => story
  Has never been on time for a verdict => story
  passes for a statue when still => story
  owns a very small gavel => story
  twin of a famous traitor => story
  anyway lets give them a limp => quality = a limp / quality = limp
  ill follow that with perfect balance => quality = perfect balance
  Ben> fine ill drop it, for now => (chatter)
  Ben> how do i force a vote on this => (term) / (help)
  Priya> is the floor anas or bens right now => (turn)
vote: |
  overturn it, it makes no sense => vote overturn
  my vote is to chuck it => vote overturn
  the price has to go => vote overturn
  ok she convinced me, uphold => vote uphold
  Priya> The cost is perfectly fair. => vote uphold
  Priya> uphld => vote uphold
  Priya> sitting on the fence, abstain => vote abstain
  Priya> ill sit this vote out => vote abstain
  no it does not stand ~> vote overturn
  Priya> i wouldnt change it ~> vote uphold
  Priya> overturn, wait no, keep it ~> vote uphold
  uphold >> wrong word sorry, overturn ~> vote overturn
  Priya> what does abstain do => (term) / (meaning)
  what happens if its overturned => (term) / (meaning)
  Priya> read out the two facts again => (repeat) / (status)
  Priya> one sec rereading => (wait)
  Ana> all this over a wig => (chatter)
  Priya> secret courts covers it, the 2 stays => vote uphold
  you cant have both facts, overturn ~> vote overturn
  Priya> sorry ana, its got to be repriced => vote overturn
  Priya> i love you both so abstaining => vote abstain
  Priya> thumbs up for the wig price => vote uphold
  Priya> does ana get a vote on her own price => (meaning) / (term)
  Priya> say the reason once more, slower => (repeat)
  Priya> ugh why do i have to be the tiebreaker => (chatter) / (unsure)
character: |
  Barnacle Jones => story
  Lady Wetwig the Third => story
  Ben> Finnegan Buzzard => story
  Priya> Her Dampness => story
  Princess Bubbles of the Lower Court => story
  Nobody Much => story
  Ben> Unit Trout => story
  Ondine => story
  Priya> Will Pass => story
  Duke Halibut => story
  lets call her Perpetua => say = Perpetua
  i think their name is Moss => say = Moss
  Ben> how about Captain Drizzle => say = Captain Drizzle
  Priya> She should be known as Coralie Hum. => say = Coralie Hum
  feels like a Nigel to me => say = Nigel
  you come up with the name => stock
  any name will do, pick one => stock
  pass, someone else name them => pass
  Wanda, no wait, Wilhelmina ~> say = Wilhelmina
  Sir Splash >> make that Dame Splash ~> say = Dame Splash
  Bob >> no we can do better, undo ~> nothing
  are they a he or a she => (meaning) / (chatter)
  what did we end up with on the sheet => (status) / (repeat)
  can anyone answer this or just me => (turn) / (meaning)
  hang on its on the tip of my tongue => (wait)
  Ben> i love our horrible fish child => (chatter)
  Admiral Periwinkle => story
  Ben> Queen Soggy the Unready => story
  Priya> Bream Stoker => story
  Little Lord Lagoon => story
  shall we name them Isolde Finn => say = Isolde Finn
  Ben> they strike me as a Gwendolyn => say = Gwendolyn
  Priya> christen them for us referee => stock
  first name only or the full works => (meaning)
  Priya> a few name ideas would help us along => (example) / idea
  Ben> they sound exhausting to live with => (chatter)
game: |
  Sting Operation => story
  Ben> Habeas Porpoise => story
  Wigs and Water => story
  Priya> Who Judges the Bees? => story
  Twelve Angry Drones => story
  Ben> Help, I Owe the Moon => story
  tides and tribunals second edition => story
  Priya> The Waiting Room Under the Sea => story
  call it Deep Justice => say = Deep Justice
  Ben> the title should be Wax and Wane => say = Wax and Wane
  Priya> I propose we name it Contempt of Hive. => say = Contempt of Hive
  its obviously called Buzz Court => say = Buzz Court
  you title it for us => stock
  stock title is fine => stock
  no title from me, pass ~> pass
  Bee Law, no, Bee Crimes ~> say = Bee Crimes
  Moon Dept >> lol i meant Moon Debt ~> say = Moon Debt
  what do you mean what game, this one? => (meaning)
  Ben> give us a sample title => (example) / idea
  Priya> recap the facts first pls => (status)
  brainstorming, stand by => (wait)
  Priya> Last Breath Before the Verdict => story
  Pass the Gavel => story
  on the box it would say Lunar Arrears => say = Lunar Arrears
  Ben> lets title it Sunken Assizes => say = Sunken Assizes
  Priya> do we all have to agree on the title => (meaning)
  Ben> id back this on kickstarter => (chatter)
  Hive Mind >> taken, go with Brine and Punishment ~> say = Brine and Punishment
over: |
  someone needs to publish this => (chatter)
  Ben> ten minutes well spent => (chatter)
  Priya> can we see the finished sheet => (status) / (repeat)
  Priya> Thank you, referee, that was great fun. => (chatter)
  Ben> wait is that it => (status) / (chatter) / (turn) / (how)
  Ben> im stealing this for my next campaign => (chatter)
  Priya> weirdest ten minutes of my week, cheers => (chatter)
