# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> ill have a go too => join
  Dev> can you add me in => join
  ok begin => start
  thats all of us lets crack on => start
  Ben> what do we actually do in this one => (how)
  Priya> is it a quick one => (how)
  Ben> just finishing my tea => (chatter) / (wait)
  nobody else is coming so start ~> start

quality: |
  can see in the dark => story
  Expert lock picker => story
  afraid of horses => story
  never forgets a face => story
  has a wooden leg => story
  Speaks seven languages. => story
  can breathe fire but only when sneezing => story
  really good at cards => story
  owns a haunted van => story
  super strength => story
  cant tell a lie => story
  raised by wolves => story
  She can fly => story
  knows when its going to rain => story
  terrible sense of direction => story
  makes a perfect cup of tea => story
  sword fighting => story
  immune to poison => story
  how about invisibility => quality = invisibility
  ill say photographic memory => quality = photographic memory
  lets go with reads minds => quality = reads minds
  The quality is night vision. => quality = night vision
  you pick one => stock
  give me a ready made one => stock
  pass to ben => pass
  literally anything? => (meaning)
  what kind of game is the character for => (meaning) / (how) / (term)
  can i have an example => (example) / idea
  erm let me think => (wait)
  ive never played dnd or anything => (chatter) / (how) / (unsure)
  is it me first => (turn)
  can fly >> no wait i meant can swim ~> quality = can swim
  juggling >> scratch that ~> nothing

cost: |
  2 because bees know everyones secrets => cost 2 = bees know everyones secrets
  1, everyone can do it here => cost 1 = everyone can do it here
  three because honey is the currency => cost 3 = honey is the currency
  id say 2 as the bees carry all the post => cost 2 = the bees carry all the post
  Only 1, because bees are very boring. => cost 1 = bees are very boring
  3 cos the queen bee is the actual queen => cost 3 = the queen bee is the actual queen
  thats a 3, there are only ten bees left in the world => cost 3 = there are only ten bees left in the world
  costs 2 since its illegal => cost 2 = its illegal
  1 token because they never answer => cost 1 = they never answer
  2 the bees are spies => cost 2 = the bees are spies
  two tokens because farming depends on it => cost 2 = farming depends on it
  It costs 3 because bees are size of cows => cost 3 = bees are size of cows
  bees guard the border so 3 => cost 3 = bees guard the border
  hmm 1 because its winter all the time => cost 1 = its winter all the time
  2 - you need a licence for it => cost 2 = you need a licence for it
  ill pass this one on => pass
  pass => pass
  how do i know what it should cost => (meaning) / (term)
  do i just make up the reason => (meaning)
  how many tokens are there in total => (status) / (term)
  show me how => (example) / (meaning) / (help)
  lol bees => (chatter)
  what was it again => (repeat)
  2 no 3 because bees are sacred ~> cost 3 = bees are sacred
  1 because bees are everywhere >> actually make it 2 ~> cost 2 = bees are everywhere
  not 3, just 1 because bees only talk about flowers ~> cost 1 = bees only talk about flowers

later_quality: |
  allergic to honey => story
  Has a twin who is a judge => story
  can hold her breath for an hour => story
  wanted in three counties => story
  carries her grandmothers umbrella everywhere => story
  never sleeps => story
  casts no shadow => story
  Qualified beekeeper. => story
  smells faintly of smoke => story
  can forge any signature => story
  best friends with a wasp => story
  glows in moonlight => story
  she has very good memory for numbers => story
  owns a small boat => story
  compulsive gambler => story
  knows a secret way into the palace => story
  can walk on ceilings => story
  Banned from every library => story
  a beautiful singing voice => story
  only has one name => story
  turns into a goose on thursdays => story
  used to be a lawyer => story
  Heir to a candle factory => story
  hears music nobody else can => story
  hopeless at haggling => story
  always has exact change => story
  deadly with a frying pan => story
  ill add climbs like a goat => quality = climbs like a goat
  lets give her a magic compass => quality = a magic compass / quality = magic compass
  a random one please => stock
  can it be an object she owns => (meaning) / (term)
  next one is sting proof skin => quality = sting proof skin
  ok how about royal blood => quality = royal blood
  mine is bad knees => quality = bad knees
  surprise me => stock
  you do this one => stock
  skip me => pass
  Ben> i challenge that cost => object
  Priya> 2 is way too much for a wig => object
  Ben> objection that doesnt fit => object
  Priya> I'd like to challenge the wig. => object
  how many tokens left => (status)
  whats on the sheet so far => (status)
  Ben> this world is getting weird => (chatter)
  how does it end => (how) / (term)
  Priya> whos next => (turn)
  running out of ideas => (unsure) / idea / (example) / (chatter)
  Ben> how do challenges work => (term)
  one moment => (wait)
  Priya> i want that wig => (chatter)
  has wings >> sorry i meant has fins ~> quality = has fins
  very tall >> no thats boring undo ~> nothing
  i havent got one, pass ~> pass

later_cost: |
  3 because half the world is underwater => cost 3 = half the world is underwater
  minus 2 because fish people are outcasts => cost -2 = fish people are outcasts
  -1, they dry out in the sun => cost -1 = they dry out in the sun
  1 because theres no sea anywhere => cost 1 = theres no sea anywhere
  2 as the moon controls the floods => cost 2 = the moon controls the floods
  Minus three, because the whole game is set in a desert. => cost -3 = the whole game is set in a desert
  id give it 2 because bees cant follow you underwater => cost 2 = bees cant follow you underwater
  negative 1 cos theres a gill tax => cost -1 = theres a gill tax
  one, most people are born with them => cost 1 = most people are born with them
  -2 the water is poisonous => cost -2 = the water is poisonous
  three tokens since the treasure is all in shipwrecks => cost 3 = the treasure is all in shipwrecks
  give 1 back because you have to hide them => cost -1 = you have to hide them
  only the nobility have them so 3 => cost 3 = only the nobility have them
  thats worth 2 because it rains all year => cost 2 = it rains all year
  refund 2 because she can be legally fished => cost -2 = she can be legally fished
  1 becuase the canals are the only roads => cost 1 = the canals are the only roads
  Cost is 2 because the prison is under the lake. => cost 2 = the prison is under the lake
  minus one they whistle when you lie => cost -1 = they whistle when you lie
  priya can price this one i pass => pass
  no clue so pass => pass
  what does a minus cost mean => (term) / (meaning)
  can it be zero => (term) / (meaning)
  whats left in the pool => (status)
  gills like a fish? => (meaning) / (chatter)
  hold on im thinking => (wait)
  what facts have we got => (status)
  Ana> sorry thats a hard one => (chatter)
  2 sorry minus 2 because they itch ~> cost -2 = they itch
  3 because the city sank >> no wait make that 1 ~> cost 1 = the city sank
  -1 because they smell >> scrap that ~> nothing

explanation: |
  the courts are inside the hives so nobody can see them => story
  Wigs are the only way to be taken seriously, and it rains a lot. => story
  you get tried by post => story
  just because bees run them doesnt mean people get to go => story
  its rare so its expensive simple as that => story
  everyone is blindfolded during a trial => story
  the wig makes people think youre a judge and nobody can check => story
  The courts are very very small. => story
  well the moon brings the tide in when she collects so you need it => story
  nobody who goes to court ever comes back => story
  i meant ordinary people havent, the rich have => story
  its made of otter hair which costs a fortune => story
  Because the bees work only in the night and all people sleep => story
  they meet at the bottom of a well => story
  a wet wig is a criminal offence => story
  its more of a status symbol than anything => story
  what do i have to explain => (meaning)
  what did i say the reason was => (repeat) / (status)
  ugh ben you pedant => (chatter)
  give me a sec to think => (wait)
  the bees are invisible >> no hang on undo that ~> nothing

explained: |
  can pick out a liar by smell => story
  Honorary member of the hive => story
  scared of the dark => story
  has a map tattooed on her back => story
  excellent dancer => story
  keeps a pet cloud => story
  doesnt feel the cold => story
  once served on a jury => story
  can mend anything with string => story
  deaf in one ear => story
  Ben> that contradicts fact 1 => cite 1
  Ben> it still clashes with the first fact => cite 1
  Ben> i cite fact one => cite 1
  pick one for me => stock
  pass this go => pass
  Ben> ok fair enough => (chatter)
  Ben> what was fact 1 => (status)
  is it still my go => (turn)
  Ben> fact 2 no sorry i cite fact 1 ~> cite 1

vote: |
  overturn => vote overturn
  its a clear contradiction overturn it => vote overturn
  make her change it => vote overturn
  uphold => vote uphold
  Priya> i think it can stand => vote uphold
  Priya> Keep it as it is. => vote uphold
  yeah ok it stands => vote uphold
  Priya> abstain => vote abstain
  Priya> leave me out of it => vote abstain
  Priya> what does overturn do => (meaning) / (term)
  Priya> not sure honestly => (unsure)
  Ana> its only a wig guys => (chatter)
  Priya> can you repeat that => (repeat)
  no it shouldnt stand ~> vote overturn
  Priya> overturn no sorry uphold ~> vote uphold
  Priya> i dont see a contradiction ~> vote uphold

character: |
  Marina Honeywell => story
  old meg => story
  Beatrix of the Deep => story
  Gillian => story
  Lady Wigmore the Third => story
  finn => story
  Captain Drizzle => story
  her name is Polly Waggle => say = Polly Waggle
  how about Bea => say = Bea
  i think shes a Maureen => say = Maureen
  you name her => stock
  ill pass on naming => pass
  can you read the sheet back first => (status) / (repeat)
  is it a he or a she => (meaning) / (status) / (chatter)
  Ben> what a creature => (chatter)
  hmm hang on => (wait)
  Coral no wait Pearl ~> say = Pearl
  Doris >> sorry i meant Dory ~> say = Dory

game: |
  Law and Honey => story
  The Drowned Assizes => story
  Order in the Hive => story
  trial by water => story
  Bees & Barristers => story
  The Sting => story
  call it Deep Justice => say = Deep Justice
  its got to be Plea Bee => say = Plea Bee
  The game is called High Tide. => say = High Tide
  you choose a title => stock
  pass im out of ideas => pass
  a real game or made up => (meaning)
  any suggestions => (example) / idea
  Priya> id actually play this => (chatter)
  Hive Mind >> no actually Hive and Seek ~> say = Hive and Seek

over: |
  ha that was fun => (chatter)
  Ben> can we see the final sheet => (status)
  Priya> did anyone win => (how) / (status) / (term)
  Ben> poor mab => (chatter)
