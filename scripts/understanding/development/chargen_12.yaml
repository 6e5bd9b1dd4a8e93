# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> ten minutes? ok im in => join
  Dev> Please include me in this game. => join
  Dev> shove over i wanna play => join
  Dev> can i join also => join
  thats the whole house, start => start
  We are ready for begin => start
  Ben> go go go before the pizza comes => start
  Priya> What must we do in this game? => (how)
  Ben> is this the dnd one => (how) / (chatter)
  Priya> wait for me i need my glasses => (wait) / (chatter)
  Ben> why is there a traffic cone in the hall => (chatter)
  not waiting any more, begin ~> start
  Dev> one more for the table, me => join
  okay enough chat lets do it => start
  Priya> do i need to know about rpgs => (how)
quality: |
  Very strong but only at night => story
  helps strangers without asking => story
  She can to speak with the dead => story
  has a sword that gives bad advice => story
  afraid of the number four => story
  passes for a duke at a distance => story
  Good memory for faces => story
  waits for nobody => story
  glows a bit => story
  how about shapeshifting => quality = shapeshifting
  My quality is patience => quality = patience
  ill go with fireproof => quality = fireproof
  I propose a silver tongue => quality = a silver tongue / quality = silver tongue
  lets give them a tail => quality = a tail / quality = tail
  erm juggling i guess => quality = juggling
  start us off with one of yours => stock
  Please choose for me the first => stock
  id rather not go first, pass => pass
  Quality means something good? => (meaning) / (term)
  literally anything?? => (meaning)
  what genre are we in => (meaning) / (how)
  Can you show an example for me => (example) / idea
  hmm hold on => (wait)
  Priya> ana has her thinking face on => (chatter)
  telepathy, no wait, telekinesis ~> quality = telekinesis
  not flying, swimming ~> quality = swimming
  corage >> sorry, courage ~> quality = courage
  big hands >> nah undo ~> nothing
  Knows the name of every dog => story
  never says no => story
  Is born under a bad star => story
  eats metal => story
  i reckon sword fighting => quality = sword fighting
  The first can be healing hands => quality = healing hands
  ok so, super hearing => quality = super hearing
  go ahead and pick the first one for us => stock
  What is a flaw? => (term) / (meaning)
  whos character is this, mine? => (meaning) / (how)
  strong, no thats dull, bendy ~> quality = bendy
  can see in the dark but not the light => story
  Speaks with rivers => story
  always wins at arm wrestling => story
  has no sense of smell => story
  Walks on the ceiling => story
  cant help telling the truth => story
  is it one word or can it be a phrase => (meaning)
  Ben> make it a weird one => (chatter)
cost: |
  3 because bees know where the gold is => cost 3 = bees know where the gold is
  It costs two because the bees are the police. => cost 2 = the bees are the police
  1 cos everyone learns it at school => cost 1 = everyone learns it at school
  id say 2, honey is money here => cost 2 = honey is money here
  I think 3 because the king is a bee => cost 3 = the king is a bee
  one token since bees lie constantly => cost 1 = bees lie constantly
  bees guard the border so 2 => cost 2 = bees guard the border
  def 3 bc theres no phones only bees => cost 3 = theres no phones only bees
  The price is 1, because it is always winter. => cost 1 = it is always winter
  two as the bees are the size of cows => cost 2 = the bees are the size of cows
  gonna charge 3, witches pay for that => cost 3 = witches pay for that
  For me 2 because without bees no food => cost 2 = without bees no food
  only 1, bees dont know anything => cost 1 = bees dont know anything
  all the maps are drawn by bees so its worth three => cost 3 = all the maps are drawn by bees
  2 coz they hear every secret => cost 2 = they hear every secret
  like 1 because wasps are in charge => cost 1 = wasps are in charge
  3 tokens. The bees choose the next queen => cost 3 = The bees choose the next queen
  I give it 2 because the doctors use stings => cost 2 = the doctors use stings
  give this one to priya, pass => pass
  I pass, it is too difficult => pass
  cost in what, pounds? => (meaning) / (term)
  Is 3 expensive or cheap? => (meaning) / (term)
  can it be free => (meaning) / (term)
  do i have to say why => (meaning)
  how many tokens we got in total => (status)
  Please repeat the quality => (repeat)
  wait im thinking about bee economics => (wait)
  honestly no clue what thats worth => (unsure)
  Priya> why is it always bees with you => (chatter)
  I need an example of a reason => (example) / idea
  3, no 2, because bees are gossips ~> cost 2 = bees are gossips
  not 1, 3 because hives are temples ~> cost 3 = hives are temples
  2 because bees run the trains >> sorry make it 1 ~> cost 1 = bees run the trains
  1 because bees are boring >> no wait take that back ~> nothing
  two sorry three because the forest is endless ~> cost 3 = the forest is endless
  2 cuz the bees control the weather => cost 2 = the bees control the weather
  One, because the bees speak only of work. => cost 1 = the bees speak only of work
  thats a 3 mate, bees are gods here => cost 3 = bees are gods here
  the war is fought with swarms so three => cost 3 = the war is fought with swarms
  I put 2 since it takes years to learn => cost 2 = it takes years to learn
  ill say 1 because you still get stung => cost 1 = you still get stung
  make it 3, bees deliver the news => cost 3 = bees deliver the news
  2 tokens cos its illegal => cost 2 = its illegal
  cant price bees, skip me => pass
  how am i meant to know what it costs => (meaning)
  The reason must be about the world? => (meaning) / (term)
  Ana> be generous ben => (chatter)
  just a tick, writing my reason => (wait)
  1 sorry 2 because honey cures everything ~> cost 2 = honey cures everything
  3 because bees are rare >> too much, say 2 ~> cost 2 = bees are rare
  Who pays this cost? => (meaning) / (term)
  Priya> bens doing economics so this should be good => (chatter)
  2, wait, 1 because bees are deaf ~> cost 1 = bees are deaf
  reckon 3, the bees own all the land => cost 3 = the bees own all the land
  It is 1 because flowers talk also => cost 1 = flowers talk also
later_quality: |
  can open any jar => story
  Always says yes to a bet => story
  cant pass a mirror without bowing => story
  Has a twin in every city => story
  knows what time it is underground => story
  He is afraid from horses => story
  needs help with buttons => story
  can wait a hundred years without blinking => story
  haunted by a polite ghost => story
  Cooks very good soup => story
  repeats the last word of every sentence => story
  failed wizard school twice => story
  Plays the violin with the feet => story
  never loses at cards => story
  asks why about everything => story
  Cannot read or write => story
  challenges geese to duels => story
  hears what cats think => story
  engaged to a lighthouse keeper => story
  quick with a needle => story
  leaves no footprints => story
  Understands every language except one => story
  always ready for a funeral => story
  Sings when in danger => story
  immune to poison and compliments => story
  next up, laser eyes => quality = laser eyes
  I want to add a magic carpet => quality = a magic carpet / quality = magic carpet
  ok what about hollow bones => quality = hollow bones
  For my turn I say honesty => quality = honesty
  give em a metal arm => quality = a metal arm / quality = metal arm
  im thinking stage fright => quality = stage fright
  The next quality is climbing => quality = climbing
  can we have x ray vision => quality = x ray vision
  oo put bad knees => quality = bad knees
  brains gone, you do one => stock
  A ready made quality please => stock
  hit me with a random => stock
  I have no more, I pass => pass
  Ben> 2 for a wig?? challenging that => object
  Priya> I disagree with the last price. => object
  Ben> hang on that contradicts the bee courts, objection => object
  Ben> my washings done, skip me till im back => away
  Priya> Can we make a pause please => pause
  lets end the game here foods ready => end
  Ben> How many tokens remain? => (status)
  Priya> read me the facts again => (status)
  is it me again already => (turn)
  Ben> Who is next? => (turn)
  Priya> how does this game end => (how) / (term)
  what is the pool => (term) / (status)
  can i do a flaw this time => (meaning)
  what can i type here => (help) / (meaning)
  A moment, I search the English word => (wait)
  i need inspiration => idea / (example)
  Ben> the moon as a debt collector is so good => (chatter)
  Priya> This person is very strange haha => (chatter)
  Ben> is someone in the shower => (chatter)
  horns, actually no, antlers ~> quality = antlers
  invisible, no sorry, invincible ~> quality = invincible
  good at chess >> change that to good at darts ~> quality = good at darts
  three legs >> Please delete this ~> nothing
  bold >> i meant bald lol ~> quality = bald
  Ben> objection >> never mind i withdraw that ~> nothing
  can pass as furniture => story
  Waits tables in a ghost restaurant => story
  only helps people called dave => story
  Has two hearts => story
  knows where everything was last seen => story
  She never forget a face => story
  gets seasick on land => story
  will not stop whistling => story
  born on a moving train => story
  can explain anything to a child => story
  sworn enemy of the postman => story
  Very lucky with dice => story
  hates being told to wait => story
  unbeatable at hide and seek => story
  Friend of all the spiders => story
  doesnt understand doors => story
  takes turns being alive => story
  cursed to rhyme => story
  answers yes to all questions => story
  my turn ok, detachable thumbs => quality = detachable thumbs
  I choose bravery => quality = bravery
  chuck in a pet crab => quality = a pet crab / quality = pet crab
  Maybe we add bad temper => quality = bad temper
  lets say colour blind => quality = colour blind
  how bout a glass leg => quality = a glass leg / quality = glass leg
  Take one from your list for me => stock
  im empty, pass it on => pass
  Ben> nope, calling that wig cost out => object
  Priya> I want to challenge Ana's price => object
  Priya> brb bus stop, mark me away => away
  Ben> quick break? pause it => pause
  Priya> what have we spent so far => (status)
  why is it me twice in a row => (turn) / (meaning)
  Ben> what does challenge do => (term)
  Can I repeat a quality? => (meaning) / (term)
  Priya> Say again please, I did not read => (repeat)
  Ben> id date this character ngl => (chatter)
  Priya> the library cat is on my notes => (chatter)
  claws, hmm no, hooves ~> quality = hooves
  can fly >> scrap it, too obvious ~> nothing
  desert chef >> dessert chef i mean ~> quality = dessert chef
  grows an inch every lie => story
  Can call the rain => story
  has a key to everywhere but home => story
  followed by one specific pigeon => story
  Is very old but looks young => story
  asks permission from objects => story
  can wait in any queue without ageing => story
  no fingerprints => story
  terrible at goodbyes => story
  Makes friends with enemies => story
  third cousin of the devil => story
  needs eleven hours sleep => story
  Reads minds but only of babies => story
  cant be photographed => story
  knows the rules of every card game => story
  ready to fight at all times => story
  Helps lost travellers => story
  wears a living scarf => story
  banned from the sea => story
  throws anything accurately except parties => story
  Has a voice like thunder => story
  thinks theyre a horse => story
  ok ive got one, rubber bones => quality = rubber bones
  I would like to propose long hair => quality = long hair
  Ben> are we nearly out of tokens => (status)
  Priya> After Ana it is me? => (turn)
  does it have to fit with the bees => (meaning)
  bear with me its on the tip of my tongue => (wait)
  Priya> i need this as a netflix show => (chatter)
  fangs >> make it tusks instead ~> quality = tusks
later_cost: |
  3 cos the whole world flooded => cost 3 = the whole world flooded
  Minus one because people will laugh at you. => cost -1 = people will laugh at you
  -2, its a desert planet => cost -2 = its a desert planet
  2 because the prisons are under the lake => cost 2 = the prisons are under the lake
  everyone has gills here so 1 => cost 1 = everyone has gills here
  negative 3 since the king eats fish people => cost -3 = the king eats fish people
  give back 2 because they freeze in winter => cost -2 = they freeze in winter
  I say one because the rivers are dirty => cost 1 = the rivers are dirty
  worth 3 easily, pearls are the currency => cost 3 = pearls are the currency
  its a flaw, -1, you whistle when you run => cost -1 = you whistle when you run
  two bc smugglers use the canals => cost 2 = smugglers use the canals
  The cost is minus 2 because swimming is forbidden => cost -2 = swimming is forbidden
  you cant wear a collar at court so -1 => cost -1 = you cant wear a collar at court
  hmm 2 since the school is in a well => cost 2 = the school is in a well
  minus three lol the sea is lava => cost -3 = the sea is lava
  1 token as it only works in soup => cost 1 = it only works in soup
  I would put 3 because nobody has boats => cost 3 = nobody has boats
  -1 becos cats follow you => cost -1 = cats follow you
  not my area, passing => pass
  What are gills? => (term) / (meaning)
  wait we can go minus now? => (meaning) / (term)
  why would something cost negative => (meaning) / (term)
  what facts have we got so far => (status)
  sorry what was the thing => (repeat)
  gimme a sec im googling fish => (wait)
  Hmm, I am not sure about the price. => (unsure)
  Priya> ben does marine bio he should know => (chatter)
  Ana> am i pricing or is ben => (turn)
  2, i mean minus 2, because they itch ~> cost -2 = they itch
  -3 no -1 because the baths are public ~> cost -1 = the baths are public
  1 because wells connect every town >> no its worth 3 ~> cost 3 = wells connect every town
  2 because the air is poison >> sorry i meant -2 ~> cost -2 = the air is poison
  3 because fish >> hang on undo, bad reason ~> nothing
  2 because the capital sank => cost 2 = the capital sank
  minus 1 cos you smell of pond => cost -1 = you smell of pond
  Three, because the land belongs to the bees. => cost 3 = the land belongs to the bees
  theyre a sign of bad luck so -2 => cost -2 = theyre a sign of bad luck
  id go 1, the water is too cold anyway => cost 1 = the water is too cold anyway
  I return 3 tokens because doctors hunt you => cost -3 = doctors hunt you
  -2 since the moon controls the tides => cost -2 = the moon controls the tides
  solid 3 bc you can hide from taxes => cost 3 = you can hide from taxes
  two because all the jobs are in the harbour => cost 2 = all the jobs are in the harbour
  For me minus one, the wig blocks them => cost -1 = the wig blocks them
  priya knows fish, i pass => pass
  is zero allowed => (meaning) / (term)
  Minus is good or bad for us? => (meaning) / (term)
  how many left to spend => (status)
  ugh cant decide if its good or bad => (unsure) / (yes_and_no)
  Priya> so its a mermaid now => (chatter)
  not minus, plus 2 because the sea is warm ~> cost 2 = the sea is warm
  -1 because they leak >> make that minus 2 actually ~> cost -2 = they leak
  1 as theres a tax on breathing => cost 1 = theres a tax on breathing
  minus 2 because the chefs are watching => cost -2 = the chefs are watching
  Can you explain the negative numbers? => (meaning) / (term)
  3, no that empties us, 1 because ponds are small ~> cost 1 = ponds are small
explanation: |
  the trials happen at night when people are asleep => story
  Because the court is very small, only bees can enter. => story
  you just get the verdict in the post => story
  yes bees run them but nobody is invited => story
  how would you see it, its up a tree => story
  people wait outside and a bee comes out with the answer => story
  The accused must close the eyes all the time. => story
  its a travelling court and its always just left => story
  no contradiction, hearing a court isnt seeing one => story
  the wig helps you pass as a judge => story
  the bees keep it hidden behind a waterfall hence the wig => story
  They exist but they are invisible => story
  ok fair, make it 1 then => reprice 1
  You are right, I change to 3 => reprice 3
  fine knock it down to one => reprice 1
  what reason did i give again => (repeat) / (status)
  Why must I explain? => (meaning) / (term)
  hold on let me get my story straight => (wait)
  Priya> ooh shes in trouble => (chatter)
  change it to 3, no, to 1 ~> reprice 1
  its magic >> no let me try that again, undo ~> nothing
  they hold court inside the walls => story
  Nobody saw it because nobody returns. => story
  its all done by buzzing down a pipe => story
  why would bees let us watch => story
  you dont attend, you just get stung if youre guilty => story
  yeah ok ill put it up to 3 => reprice 3
  What did Ben not like? => (meaning) / (repeat) / (status)
  The court is in the sky, too high for us. => story
  theyve heard it buzzing, theyve just never seen it => story
  everyone is blindfolded with wax on the way in => story
  no one needs to see it, the bees come to you => story
  It is forbidden to look at a judge. => story
  do i lose anything if my explanation is bad => (meaning) / (term)
explained: |
  Ben> not convinced, fact 1 says otherwise => cite 1
  Ben> It is against the first fact. => cite 1
  Ben> goes against the one about bees running the courts => cite 1
  Ben> fact two, sorry, fact one ~> cite 1
  Ben> which number was the bee fact => (status)
  Priya> secret bee court is canon now => (chatter)
  can balance anything on their chin => story
  Remembers being born => story
  cant say no to a dog => story
  carries a ladder everywhere => story
  moving on, my next is poison breath => quality = poison breath
  you pick the next one im spent => stock
  so do i carry on now => (turn) / (meaning)
  Ben> nah see fact number 1 => cite 1
  Ben> I use the second fact against it => cite 2
  Can repair any clock => story
  next ill do snake charming => quality = snake charming
  Priya> is the argument over now => (meaning) / (status) / (turn) / (chatter)
  can smell tomorrows weather => story
  Never gets lost in a forest => story
  keeps receipts for everything => story
vote: |
  Priya> the cost is fine leave it => vote uphold
  Priya> I support Ana. => vote uphold
  ok it can stand => vote uphold
  Priya> uphold, secret courts make sense => vote uphold
  it contradicts so overturn => vote overturn
  Priya> I vote to cancel this price => vote overturn
  Priya> dont mind either way, abstain => vote abstain
  Priya> What is abstain? => (term) / (meaning)
  what happens if its a tie => (meaning) / (term)
  Ana> this is a witch hunt => (chatter)
  Priya> overturn, no, uphold sorry ~> vote uphold
  no it doesnt stand ~> vote overturn
  Priya> shes right, it stands => vote uphold
  Priya> I have no opinion on this => vote abstain
  Priya> read both of them again pls => (repeat)
  uphold, ugh no, overturn ~> vote overturn
character: |
  Gilbert Honeywell => story
  lady puddle => story
  Captain No => story
  Old Mother Whistle => story
  prince bubbles of the deep => story
  Zizi => story
  call them Finnegan Wax => say = Finnegan Wax
  I think her name is Marina => say = Marina
  how about Lord Soggy => say = Lord Soggy
  shes definitely a Beatrice => say = Beatrice
  We name him Omar => say = Omar
  cant agree, you name them => stock
  A random name please => stock
  Is it a man or a woman? => (meaning)
  hang on were discussing => (wait)
  Ben> if you say bee mcbeeface im leaving => (chatter)
  Nemo, no too obvious, Percival ~> say = Percival
  Gilda >> sorry i meant Gilda Marsh ~> say = Gilda Marsh
  Wendeline Brine => story
  king trout => story
  gotta be called Moss => say = Moss
  The name should be Amina Bell => say = Amina Bell
  ref you christen them => stock
  Dame Philomena Splash => story
  two lungs tony => story
  Little Whistler => story
  Priya> they sound like a nightmare to live with => (chatter)
game: |
  Law and Water => story
  the sting of justice => story
  Wait for the Tide => story
  Debts of the Moon => story
  Who Stole the Honey? => story
  no country for dry men => story
  call it Bees and Barristers => say = Bees and Barristers
  The title can be Under the Lake => say = Under the Lake
  its gotta be Wet Court => say = Wet Court
  I suggest The Honey Kingdom => say = The Honey Kingdom
  you title it ref => stock
  A real game or we invent? => (meaning)
  throw us some example titles => (example) / idea
  Priya> id back this on kickstarter => (chatter)
  Moon Law, no wait, Moon Court ~> say = Moon Court
  Honey and Salt => story
  pass the gavel => story
  name it Deep Verdict => say = Deep Verdict
  we cant think of a title, you do it => stock
  Title like a book? => (meaning)
  The Queen Will See You Now => story
  bees v the people => story
  wet wigs => story
  hang on weve nearly got a pun => (wait)
over: |
  That was short but very funny. => (chatter)
  Ben> someone draw them pls => (chatter)
  Priya> show us the final character => (status)
