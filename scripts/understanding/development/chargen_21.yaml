# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> heyy is there space for me => join
  Dev> ben sent me the link im in => join
  Dev> ill have a go why not => join
  Dev> put my name down too pls => join
  Dev> me aswell i wanna play => join
  right were all here start it up => start
  Ben> lets crack on shall we => start
  Priya> ready ready lets begin => start
  ok go ahead and strat => start
  Ben> yeah fire it up => start
  so what do we actualy do in this one => (how)
  Priya> is it quick ive got a lasagne in => (how)
  Ben> do i need to know dnd stuff => (how) / (meaning)
  Priya> hiii everyone long time no see => (chatter)
  wait a sec finding my glasses => (wait) / (chatter)
  devs not coming so lets just go ~> start
  Ben> no dont begin yet ~> (wait) / (chatter)
  Dev> just gonna watch actually no let me in ~> join

quality: |
  can smell lies => story
  never needs to sleep => story
  really good at darts => story
  has a tiny dragon living in her sleeve => story
  turns invisible when embarassed => story
  scared of the number nine => story
  one arm is made of glass => story
  raised by librarians => story
  cant say no to a dare => story
  speaks fluent pigeon => story
  ooh how about lock picking => quality = lock picking
  lets say they can breathe fire => quality = they can breathe fire / quality = can breathe fire / quality = breathe fire
  umm x ray vision lol => quality = x ray vision
  u pick one to get us going => stock
  ill pass let ben start => pass
  stock i guess => stock
  whats a quality like a superpower => (term) / (meaning)
  give me a for instance => (example) / idea
  Ben> no pressure ana => (chatter)
  flying no wait teleporting ~> quality = teleporting
  sword fihgting >> sword fighting sorry ~> quality = sword fighting
  super strong >> nah thats boring undo ~> nothing

cost: |
  2 cos the bees know everyones gossip => cost 2 = the bees know everyones gossip / cost 2 = cos the bees know everyones gossip
  id say 3 because honey is the only money => cost 3 = honey is the only money
  just 1 everyone can do it there => cost 1 = everyone can do it there
  ooh thats a 3 the queen bee is the actual queen => cost 3 = the queen bee is the actual queen
  one token coz bees are really boring to talk to => cost 1 = bees are really boring to talk to
  hmm two because they only answer in summer => cost 2 = they only answer in summer
  gotta be 3 bees are spies => cost 3 = bees are spies
  theres hardly any bees left so 1 => cost 1 = theres hardly any bees left
  its a 2 since u need a licence for it => cost 2 = u need a licence for it
  bees deliver all the post so im saying 3 => cost 3 = bees deliver all the post
  2 becuase it takes years to learn the dance => cost 2 = it takes years to learn the dance
  no clue pass it to priya => pass
  ill skip this one => pass
  cost in what like pounds => (meaning) / (term)
  is 3 good or bad => (meaning)
  how many tokens have we got to spend => (status)
  Priya> bees lmao ana why => (chatter)
  lemme have a think => (wait)
  not 3 just 1 because they never listen ~> cost 1 = they never listen

later_quality: |
  owns a haunted bicycle => story
  can hold her breath for a week => story
  allergic to moonlight => story
  makes an amazing cup of tea => story
  has a twin who is a ghost => story
  always knows which way is north => story
  dosent cast a shadow => story
  used to be a judge => story
  bad knees => story
  remembers tomorrow but not yesterday => story
  next one is webbed feet => quality = webbed feet
  ok what about a magic umbrella => quality = a magic umbrella / quality = magic umbrella
  im out of ideas give us a random one => stock
  Ben> hang on i object to that wig price => object
  Priya> 2 for a wig is way too much im challenging that => object
  skip me this time => pass
  how much is left in the pot => (status)
  what have we got so far => (status)
  ooh put down fire juggling => quality = fire juggling
  can we give them a wooden leg => quality = a wooden leg / quality = wooden leg
  sheds her skin every spring => story
  oh me again => (turn)
  Ben> this character is a mess i love it => (chatter)
  plays the harp no the bagpipes ~> quality = plays the bagpipes / quality = the bagpipes / quality = bagpipes
  night vison >> i meant night vision ~> quality = night vision
  has a pet crab >> wait no take that off ~> nothing

later_cost: |
  3 because half the world is flooded => cost 3 = half the world is flooded
  minus 1 cos people stare at u on the bus => cost -1 = people stare at u on the bus
  id go 2 the best shops are underwater => cost 2 = the best shops are underwater
  -2 they dry out and its agony => cost -2 = they dry out and its agony
  only 1 most babies are born with them => cost 1 = most babies are born with them
  negative 3 because fish people get hunted => cost -3 = fish people get hunted
  give us 2 back because the sea is poison => cost -2 = the sea is poison
  the moon cant reach u down there so 3 => cost 3 = the moon cant reach u down there
  umm 1 since it rains all the time anyway => cost 1 = it rains all the time anyway
  thats a minus two bees hate the smell => cost -2 = bees hate the smell
  two coz smugglers pay well for them => cost 2 = smugglers pay well for them
  pass my brains fried => pass
  someone else price this one => pass
  wait how can it cost minus => (meaning) / (term)
  whats the pool on now => (status)
  do i have to give a reason every time => (meaning)
  ugh i really dont know => (unsure)
  Ana> goes with the wig tbf => (chatter)
  2 no sorry minus 2 because they whistle ~> cost -2 = they whistle
  1 because they itch >> oops that should be minus 1 ~> cost -1 = they itch
  ill say minus 3 cos ur banned from dry land => cost -3 = ur banned from dry land
  2 tokens becuase the schools are in the lake => cost 2 = the schools are in the lake
  cheap 1 cos u can buy them at the market => cost 1 = u can buy them at the market
  its worth 3 only royals have them => cost 3 = only royals have them

explanation: |
  nobodys seen a court so nobody knows the wig is fake => story
  u have to swim to the hearing thats why => story
  well the courts are inside the hives so no human fits => story
  cos it rains nonstop and a soggy wig is a disgrace => story
  everyone gets tried by post => story
  the bees blindfold u before u go in => story
  wigs are the only way to show ur rank => story
  its made of otter and otters are sacred => story
  look nobody has seen one but everyone dresses for it just in case => story
  the trials happen at night while ur asleep => story
  because theres only one wig maker left and shes 104 => story
  its handy but it wont save ur life so its a middle price => story
  u cant get into any party without dry hair => story
  the courts move every day so no one ever finds them => story
  people who see a court dont come back => story
  basicly its also a helmet => story
  it keeps the bees from nesting in ur real hair => story
  the moon controls the tides and shes got it in for us => story
  half the town is underwater ben keep up => story
  im stuck help me out with an idea => idea / (example)
  what did i say the first time => (repeat) / (status)
  hang on im typing => (wait)
  Priya> ooh drama => (chatter)
  wigs are scared >> i meant wigs are sacred ~> say = wigs are sacred
  it just is >> ok no scrap that ill do it properly ~> nothing

explained: |
  can pick any lock with a feather => story
  banned from every library => story
  has a map tattooed on her back that keeps changing => story
  sings so badly it stops clocks => story
  best friends with a heron => story
  heals really fast but only on sundays => story
  carrys her grandads sword => story
  looks exactly like the prime minister => story
  sleepwalks for miles => story
  ok moving on shes a champion knitter => quality = champion knitter / quality = a champion knitter / quality = shes a champion knitter
  Ben> that goes against fact 1 tho => cite 1
  Ben> im citing the first fact => cite 1
  just do a stock one => stock
  pass ive done enough talking => pass
  Ben> ok fair that makes sense => (chatter)
  Priya> what are the facts so far => (status)
  so did my price stand or not => (status) / (meaning)
  Priya> whos next => (turn)
  iron teeth actually no gold teeth ~> quality = gold teeth
  reads mines >> reads minds lol ~> quality = reads minds
  my next one is perfect pitch => quality = perfect pitch
  u choose this time => stock

vote: |
  Priya> yep 2 is fair leave it => vote uphold
  im voting against it obvs => vote overturn
  yeah ok it can stay => vote uphold
  uphold she talked me round => vote uphold
  Priya> seems fine to me keep it => vote uphold
  Priya> im with ana on this it stands => vote uphold
  let her have her wig => vote uphold
  overturn it makes zero sense => vote overturn
  nope chuck it out => vote overturn
  Priya> sorry ana overturn => vote overturn
  make her change it => vote overturn
  Priya> ovreturn => vote overturn
  Priya> im sitting on the fence abstain => vote abstain
  Priya> leave me out of the wig wars => vote abstain
  ill abstain since i started it => vote abstain
  Priya> does uphold mean yes => (meaning) / (term)
  what happens if its a tie => (meaning) / (term)
  Ana> cant believe were voting on a wig => (chatter)
  Priya> can u repeat that i got lost => (repeat)
  Priya> hmm yes and no => (yes_and_no) / (unsure)
  it doesnt stand ~> vote overturn
  Priya> i dont see a problem with it ~> vote uphold
  overturn >> wait no i meant uphold ~> vote uphold

character: |
  Marina Buzzworth => story
  old mother haddock => story
  lady wiggington the third => story
  finn => story
  captain drizzle => story
  princess gilly of the deep => story
  Barnaby Moonbroke => story
  ooh lets call her Nerissa => say = Nerissa
  she looks like a Maureen to me => say = Maureen
  how about Pip Honeywell => say = Pip Honeywell
  his names Otto => say = Otto
  gotta be Beeatrice lol => say = Beeatrice
  u name them i cant => stock
  any old name will do => stock
  pass let ben name it => pass
  is it a boy or a girl => (meaning)
  can u read out everything they have again => (status) / (repeat)
  im thinking Duchess Minnow => say = Duchess Minnow
  lets just go with Gus => say = Gus
  wet sally => story
  ooh gimme a min this is important => (wait)
  Ben> pls not another pun => (chatter)
  Coral no wait Pearl ~> say = Pearl
  Wanda >> sorry i meant Wilma ~> say = Wilma
  not Mab something like Isolde ~> say = Isolde

game: |
  law and otter => story
  the drowned assizes => story
  debt to the moon => story
  no dry land => story
  order in the hive => story
  twelve angry bees => story
  sunken crowns => story
  omg call it Bee Court => say = Bee Court
  i think its gotta be Honey and Brine => say = Honey and Brine
  how bout Moon Tax => say = Moon Tax
  the games called Deep Justice => say = Deep Justice
  u come up with a title => stock
  ill let someone else have this one pass => pass
  stock is fine => stock
  like a real game or do i make one up => (meaning)
  what sort of title => (meaning) / (example) / idea
  Priya> id honestly buy this => (chatter)
  is this the last question => (how) / (meaning) / (status)
  Wet Wigs no no Tidal Law ~> say = Tidal Law
  Hive Mined >> Hive Mind i mean ~> say = Hive Mind
  id name it Sting Operation => say = Sting Operation
  gotta go with Salt and Wax => say = Salt and Wax
  the moon wants her money => story
  contempt of hive => story

over: |
  can we see the finished sheet again => (status)
  Ben> im sending this to my brother hell love it => (chatter)
  oh can u undo my title i hate it now => undo
  Ben> undo that i had a better title => undo
  aww i love her => (chatter)
  Ben> so did anyone win => (status) / (how)
  Priya> that was so random haha thanks => (chatter)
  is that the end => (status) / (help) / (how)
  Ben> someone needs to draw mab => (chatter)
  Priya> what do we do now => (help)
  Ben> show me the sheet => (status)
  right im off to bed ttyl => (chatter)
  Priya> didnt think id get it but that wasnt bad at all ~> (chatter)
