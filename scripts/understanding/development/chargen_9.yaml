# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> wait for meee i wanna do this one => join
  Dev> Please add my name to the list of players. => join
  Dev> me too i will play => join
  alright everybodys on, fire it up => start
  Let us make a start, then. => start
  go go before the baby wakes up => start
  never done an rpg thing before how does this go => (how)
  is it a long one? => (how)
  hey hey 🙌 => (chatter)
quality: |
  can parallel park anything => story
  Speaks fluent Latin, but only when cross. => story
  very strong in the left arm => story
  cant say no to anyone => story
  can pass for a duke in dim light => story
  has a sword that complains => story
  never needs sleep => story
  good with horses => story
  Will wait any length of time for revenge => story
  I should like to propose perfect pitch. => quality = perfect pitch
  my quality is invisible on tuesdays => quality = invisible on tuesdays
  lets give them a prehensile tail lol => quality = prehensile tail / quality = a prehensile tail
  umm maybe lockpicking => quality = lockpicking
  just put down endless patience => quality = endless patience
  no brain left tonight, choose one for me => stock
  someone else go first pls => pass
  quality is like good or bad material? i dont understand => (meaning) / (term)
  Is this a fantasy character or an ordinary person? => (meaning) / (how)
  can u throw out an example or two => (example) / idea
  uhh gimme a min => (wait)
  Ben> so we all share one character? => (how) / (meaning)
  flying, no wait, teleporting ~> quality = teleporting
  breathes fir >> lol i meant breathes fire ~> quality = breathes fire
  Juggling >> No, please take that back, it is too dull. ~> nothing
  can fold a fitted sheet => story
  Trained as a bell ringer => story
  smells the rain two days before => story
  unreasonably good at darts => story
  first up is a mechanical jaw => quality = a mechanical jaw / quality = mechanical jaw
  i vote we start with ventriloquism => quality = ventriloquism
  does it need to be a power or can it be a bad thing => (meaning) / (term)
  I confess that nothing springs to mind. => (unsure) / (example) / idea
cost: |
  3 bc bees are basically the internet here => cost 3 = bees are basically the internet here
  I would charge two, because the bees carry all the post. => cost 2 = the bees carry all the post
  1 point, everybody learns it at school => cost 1 = everybody learns it at school
  it cost 2 because the bees are spies of the king => cost 2 = the bees are spies of the king
  gotta be a 3, honey is money in this world => cost 3 = honey is money in this world
  just 1 since they never listen anyway => cost 1 = they never listen anyway
  ummm 2 cause there are only six bees left => cost 2 = there are only six bees left
  bees guard every treasure so 3 => cost 3 = bees guard every treasure
  Three tokens. The queen bee is a god. => cost 3 = The queen bee is a god.
  ill say two becuase its illegal => cost 2 = its illegal
  1 - bees are terrible gossips 🐝 => cost 1 = bees are terrible gossips / cost 1 = bees are terrible gossips 🐝
  id price that at 2 as you cant farm without them => cost 2 = you cant farm without them
  the bees only say yes or no so its a 1 => cost 1 = the bees only say yes or no
  lets do 3, you need their help to cross the desert => cost 3 = you need their help to cross the desert
  cheap, 1, because its always winter => cost 1 = its always winter
  2 tokens and the reason is that bees remember the dead => cost 2 = bees remember the dead / cost 2 = that bees remember the dead
  ill let priya price this one => pass
  I must pass, I know nothing about bees. => pass
  i must say also a reason? => (meaning)
  Let me ponder that for a moment. => (wait)
  Priya> bees lmao ok ana => (chatter)
  sorry was wiping a nose, what am i pricing => (repeat) / (meaning) / (status)
  2, actually make it 3, because bees run the army ~> cost 3 = bees run the army
  not 3, only 1 because wasps have the real power ~> cost 1 = wasps have the real power
  1 because bees are shy >> sorry i meant 2 ~> cost 2 = bees are shy
  3 because honey is rare >> hmm no undo that ~> nothing
  solid 2, bees are the only doctors => cost 2 = bees are the only doctors
  I make it three, as the hives hold all the libraries. => cost 3 = the hives hold all the libraries
  price is 1 because bees speak very slow => cost 1 = bees speak very slow
  like 2 i guess bc you get stung a lot learning => cost 2 = you get stung a lot learning
  is this out of ten or what => (meaning) / (term) / (help)
  pricing it for which game tho => (meaning) / (how)
  3 because bees are kings >> too much, i meant to say 1 ~> cost 1 = bees are kings
later_quality: |
  can hold their breath for a week => story
  Owns a very small dragon => story
  knows how to cook for two hundred persons => story
  cries whenever anyone says help => story
  Never forgets a face or a slight. => story
  has an evil twin who is actually nicer => story
  can pause time for one second => story
  insane at karaoke => story
  always the last to know => story
  Holds a lifetime pass to the royal baths => story
  walks on the water but only backwards => story
  followed everywhere by a goose => story
  says yes to every dare => story
  third eye on the back of the neck => story
  can find any lost shoe => story
  Cannot tell a lie before noon => story
  turns into a chair when nervous => story
  glows in teh dark => story
  objects float when they sneeze => story
  ex pirate => story
  Heir to a bankrupt circus => story
  doesnt cast a shadow => story
  ok next one is magnetic hands => quality = magnetic hands
  For my next, I offer a wooden leg. => quality = a wooden leg / quality = wooden leg
  i add the quality fear of heights => quality = fear of heights
  ooh ooh what about laser eyes => quality = laser eyes
  im thinking photographic memory => quality = photographic memory
  can we give them antlers => quality = antlers
  ima say cursed bloodline => quality = cursed bloodline
  hit me with a random quality => stock
  Would you be so kind as to choose for me? => stock
  drawing a blank, next person can go => pass
  Priya> I should like to query that price. => object
  Ben> hang on we said bees run the courts, objection => object
  Priya> i am not agree with this cost => object
  Ben> thats way too expensive for a wig => object
  Priya> sorry all i have to go do bedtime, carry on without me => away
  Dev> this looks fun can i hop in => join
  can we take five, doorbell => pause / (wait)
  Could you read out the sheet so far? => (status)
  Priya> whos meant to be typing rn => (turn)
  wait me again? i just did the price => (turn) / (meaning)
  Ben> what does challenging do => (term)
  when does the game finish => (how) / (term)
  Ben> this poor character 😭 => (chatter)
  ugh idk im so bad at this => (unsure) / (example) / idea
  webbed feet, no sorry, webbed hands ~> quality = webbed hands
  Can fly >> actually change that to Can hover ~> quality = Can hover
  tiny hat >> nah forget i said that ~> nothing
  Priya> i wasnt going to object but actually yes i object ~> object
  oops i didnt mean to put 2 for the wig, undo ~> undo
  sneezes when someone is lying nearby => story
  can sleep standing in the bus => story
  keeps a spare skeleton => story
  cant wait more than five minutes for anything => story
  has a map tattoo that changes => story
  Fluent in thunder => story
  alright gimme extendable arms => quality = extendable arms
  My contribution is a splendid singing voice. => quality = a splendid singing voice / quality = splendid singing voice
  Ben> nope that price is wack, challenge => object
  Priya> can ana justify that cost please => object
  where are we at with the pool => (status)
  Priya> I am rather enjoying this world of ours. => (chatter)
  sec, the toddler has my charger => (wait) / (chatter)
  Ben> am i allowed to argue with a price => (term) / (help) / (how) / (meaning)
  not a power this time, a flaw: stage fright ~> quality = stage fright / quality = a flaw: stage fright
later_cost: |
  3 cuz the whole map is ocean => cost 3 = the whole map is ocean
  Minus two, because fish are not allowed to vote. => cost -2 = fish are not allowed to vote
  thats a flaw so -1, they dry out => cost -1 = they dry out
  i give 2 because the cities are under the water => cost 2 = the cities are under the water
  negative 3 bc the moon controls the tides and shes mad at you => cost -3 = the moon controls the tides and shes mad at you
  1, pretty much everyone has them => cost 1 = pretty much everyone has them
  give 2 back because people keep trying to cook you => cost -2 = people keep trying to cook you
  bees cant follow you underwater so thats worth 3 => cost 3 = bees cant follow you underwater
  -1 you cant wear scarves => cost -1 = you cant wear scarves
  Two, I think, since it floods every Thursday. => cost 2 = it floods every Thursday
  minus 3 there is no water in this world => cost -3 = there is no water in this world
  eh 1 cos the rivers are only knee deep => cost 1 = the rivers are only knee deep
  refund one token because they whistle when you lie => cost -1 = they whistle when you lie
  full 3 points, only royals are born with them => cost 3 = only royals are born with them
  im gonna go -2 since it marks you as a criminal => cost -2 = it marks you as a criminal
  2 becasue the only pass through the mountains is flooded => cost 2 = the only pass through the mountains is flooded
  the smell is very bad, so minus one => cost -1 = the smell is very bad
  +2 because the best shops are in the lake => cost 2 = the best shops are in the lake
  mins 2 because fishermen get a bounty => cost -2 = fishermen get a bounty
  one token, they come free with the wig 😂 => cost 1 = they come free with the wig / cost 1 = they come free with the wig 😂
  no clue what gills are worth, passing => pass
  give this one to somebody else => pass
  Priya> its late, can we wrap the whole game up => end
  so minus means we get tokens back? => (meaning) / (term)
  How many have we left to spend? => (status)
  what facts do we have already => (status)
  hold up im cooking something => (wait)
  Ana> i was watching nemo with the kids can you tell => (chatter)
  please repeat, i lost the message => (repeat)
  3 no minus 3 because sharks hunt by sound ~> cost -3 = sharks hunt by sound
  Minus one, or rather minus two, because they rust. ~> cost -2 = they rust
  its not a flaw its a 2 because the roads are canals ~> cost 2 = the roads are canals
  2 because they get infected >> oops that should be minus 2 ~> cost -2 = they get infected
  1 because fish are nice >> wait scrap that i have a better reason ~> nothing
  dont skip me im still thinking ~> (wait)
  worth 2 imo, the air is toxic after dark => cost 2 = the air is toxic after dark
  A refund of three, because the law treats you as a haddock. => cost -3 = the law treats you as a haddock
  minus 1 because is difficult to find shirts => cost -1 = is difficult to find shirts
  easy 3 since all the treasure sank => cost 3 = all the treasure sank
  -2 bc bees think ur a fish and wont talk to u => cost -2 = bees think ur a fish and wont talk to u
  what did the wig cost again => (status)
  Must a drawback always be a minus? => (meaning) / (term)
  honestly could go either way idk => (unsure)
  minus 1, no plus 1, because swimming is the national sport ~> cost 1 = swimming is the national sport
explanation: |
  the courts are inside the hives so nobody can see in => story
  Defendants are always blindfolded, so the wig is all that they feel. => story
  because it rains all the time and a wet wig is a big shame => story
  ok so the bees do the trials by mail => story
  no one has seen a court because no one ever comes back from one => story
  yes bees run them but theyre really really tiny => story
  You wait outside, and a bee brings you the verdict. => story
  wigs are rare so people think its a magic hat => story
  the wig helps you pass as a judge since nobody knows what one looks like => story
  its 2 whole tokens of pure status, only nobles have dry hair => story
  the court is in the sky, too high for the people => story
  Who would dare to look? The bailiffs sting. => story
  think about it, if youve never seen a court a wig is terrifying => story
  yeah ok fair, drop it to 1 => reprice 1
  You are quite right, Ben. Let us call it one. => reprice 1
  fine i change the price to minus one => reprice -1
  lol ok bump it up to 3 then => reprice 3
  do i have to defend it or can i just change it => (meaning) / (help)
  ugh ben 🙄 => (chatter)
  one sec i do have a reason => (wait)
  ok make it 3, no i mean 1 ~> reprice 1
  The bees are invisible. >> no wait let me explain it differently ~> nothing
  trials happen in the dark so you only ever hear the buzzing => story
  A court is not a building here, it is a swarm. => story
  they pass sentence from inside a cloud of smoke => story
  u got me, knock it down to one => reprice 1
  which part doesnt make sense to him => (meaning) / (repeat) / (chatter)
explained: |
  Ben> nah that goes against the bees running the courts => cite 1
  Ben> I refer you to fact number one. => cite 1
  Ben> it is contradiction with fact 1 => cite 1
  Ben> still clashes with the second one imo => cite 2
  Ben> what about the fact that she collects in person, i cite that => cite 2
  can smell fear => story
  Keeps a diary in a secret code => story
  owes a favor to every bee => story
  hears through walls => story
  anyway moving on, iron stomach => quality = iron stomach
  Ben> ok ill buy that => (chatter)
  Ben> which facts can i pick from => (status) / (help)
  Ben> what does cite mean here => (term) / (meaning)
  Ben> fact 2, sorry no, fact 1 ~> cite 1
vote: |
  Priya> anas explanation works for me, keep it => vote uphold
  Priya> I am content for the cost to stand. => vote uphold
  Priya> uphodl => vote uphold
  obviously im voting overturn => vote overturn
  it has to go, makes zero sense => vote overturn
  Priya> i vote for cancel this price => vote overturn
  Priya> ben is right, throw it out => vote overturn
  Priya> not picking sides lol abstain => vote abstain
  Priya> what happens if it gets overturned => (meaning) / (term)
  Priya> Sorry, what are we voting on, dear? => (meaning) / (repeat)
  Priya> ooh tough one i cant decide => (unsure)
  Priya> overturn, hmm no, uphold ~> vote uphold
  Priya> i dont see any contradiction so leave it ~> vote uphold
  that price cant stay ~> vote overturn
  Priya> the wig price can stay => vote uphold
  Priya> does a tie mean it stays => (meaning) / (term)
character: |
  Sir Reginald Drip => story
  Gilly McBuzz => story
  Princess Marisol of the Deep => story
  Ben> wet kevin => story
  Priya> Old Mother Honeywig => story
  Bubbles the Third => story
  I think he looks like an Algernon. => say = Algernon
  Priya> the name can be Marina => say = Marina
  Ben> omg they have to be called Wiggy Stardust => say = Wiggy Stardust
  how bout Duke Soggy => say = Duke Soggy
  you name them im done thinking => stock
  Ben> before we name them i challenge that last price => object
  Priya> can any of us answer this or just ana => (turn) / (meaning) / (help)
  show me the full character again first => (status) / (repeat)
  Ben> wait were out of tokens already lol => (chatter) / (status)
  Nerissa, no, Nerida ~> say = Nerida
  Prince Gil >> sorry i meant Prince Gill ~> say = Prince Gill
  Admiral Tuppence Moss => story
  Priya> shes giving Coralie => say = Coralie
  name them Juniper Wetherby pls => say = Juniper Wetherby
  Ben> naming is the hardest part ugh => (chatter) / (unsure)
game: |
  Ben> Debts of the Drowned Moon => story
  Priya> No Help Below the Waterline => story
  Who Stings the Judges? => story
  Ben> law and order underwater bee unit => story
  the game should be called Hive Court => say = Hive Court
  Priya> I suggest we call it The Honeyed Bench. => say = The Honeyed Bench
  Ben> for title i propose Moon Tax => say = Moon Tax
  def gotta be Sting Operation 😂 => say = Sting Operation
  just generate a title for us => stock
  Priya> hmm hold on theres a pun in here somewhere => (wait)
  Deep Law, wait no, Deep Justice ~> say = Deep Justice
  not Bee Court, call it Wig World ~> say = Wig World
  Guilty Until Proven Damp => story
  Ben> the wig and the tide => story
  Priya> im thinking Buzz of Justice for the title => say = Buzz of Justice
  oh this is the name of the game not the person? => (meaning)
over: |
  id honestly play that game => (chatter)
  Ben> What a peculiar and delightful exercise. => (chatter)
  Priya> can i see the finished sheet one more time => (status) / (repeat)
