# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> hello is there still a place for me i want to play => join
  Dev> oh go on if its only ten minutes count me in => join
  okay i think thats everyone so whenever youre ready start us off => start
  we can begin now please => start
  Ben> so explain it to me like im five what are we doing => (how)
  Priya> it is a long game or short => (how)
  Ben> i like its voice already => (chatter)
  lets wait for dev no hes not coming lets start ~> start

quality: |
  um okay she can breathe fire => quality = she can breathe fire / quality = can breathe fire / quality = breathe fire
  lets say afraid of horses => quality = afraid of horses
  he speaks with the dead people => quality = he speaks with the dead people / quality = speaks with the dead people
  well the first thing that comes to mind is a wooden leg => quality = a wooden leg / quality = wooden leg
  my quality is very good memory => quality = very good memory
  how about always knows the time => quality = always knows the time
  can you write down expert in knots => quality = expert in knots
  invisible in the rain => quality = invisible in the rain
  i think sings like an angel => quality = sings like an angel
  carries her grandfathers sword everywhere => quality = carries her grandfathers sword everywhere
  oh i dont know you start us off with one => stock
  please choose one for me => stock
  somebody else go first ill pass => pass
  quality like good quality or what do you mean => (meaning) / (term)
  could you give me an idea of the sort of thing => (example) / idea
  who is this character is it me => (meaning) / (how)
  hang on im having a think => (wait)
  can fly no everybody says that can smell lies ~> quality = can smell lies
  very strong >> sorry i want to change it to very fast ~> quality = very fast
  cannot swim ~> quality = cannot swim

cost: |
  um id say two because bees carry all the post => cost 2 = bees carry all the post
  it costs three because the honey is the money of this country => cost 3 = the honey is the money of this country
  well only one because everybody talks to bees round here => cost 1 = everybody talks to bees round here
  i think two tokens because the bees know all the secrets => cost 2 = the bees know all the secrets
  oh thats got to be a three because the queen is an actual bee => cost 3 = the queen is an actual bee
  for me one because bees are boring to talk with => cost 1 = bees are boring to talk with
  lets call it two since you need a licence for it => cost 2 = you need a licence for it
  three i reckon the army is mostly bees => cost 3 = the army is mostly bees
  the price is one because it is winter all the year => cost 1 = it is winter all the year
  put two please because they can spy for you => cost 2 = they can spy for you
  ill give it a three because there are only six bees left in the world => cost 3 = there are only six bees left in the world
  i have no opinion let priya do it => pass
  cost in what sorry pounds => (meaning) / (term)
  i must invent the reason myself => (meaning)
  how many tokens have we got to spend altogether => (status)
  say the quality again for me => (repeat)
  show me how somebody would answer this => (example) / idea
  Priya> bees honestly ana where do you get it from => (chatter)
  one no make it two because bees guard the border ~> cost 2 = bees guard the border
  not three only one because the bees never answer ~> cost 1 = the bees never answer
  two because bees are sacred >> sorry i meant three ~> cost 3 = bees are sacred

later_quality: |
  um lets have brilliant at darts => quality = brilliant at darts
  my next quality is a heart of glass => quality = a heart of glass / quality = heart of glass
  understands the language of the rivers => quality = understands the language of the rivers
  oh how about raised by geese => quality = raised by geese
  i propose a map of the moon => quality = a map of the moon / quality = map of the moon
  okay so sneezes when somebody lies => quality = sneezes when somebody lies
  well i think she should have a famous mother => quality = a famous mother / quality = famous mother / quality = have a famous mother
  put please very cold hands => quality = very cold hands
  can hold her breath for an hour => quality = can hold her breath for an hour
  maybe banned from every library => quality = banned from every library
  this time i want that you choose => stock
  skip me and ask ben => pass
  Ben> sorry but id like her to justify that cost => object
  it can be an object also or only a skill => (meaning)
  could i have a hint for this one => (example) / idea
  Priya> who is next after ana => (turn)
  bear with me ive nearly got it => (wait)
  left handed no thats dull six fingers ~> quality = six fingers
  doesnt feel the cold ~> quality = doesnt feel the cold
  a long bird >> no i said a long beard ~> quality = a long beard / quality = long beard
  okay next one is she has a pet crocodile => quality = she has a pet crocodile / quality = has a pet crocodile / quality = a pet crocodile
  um allergic to moonlight => quality = allergic to moonlight
  she knows to cook for hundred persons => quality = she knows to cook for hundred persons / quality = knows to cook for hundred persons
  i was thinking maybe a twin in prison => quality = a twin in prison
  lets give her a magic umbrella => quality = a magic umbrella / quality = magic umbrella
  walks in her sleep => quality = walks in her sleep
  i would like to add fear of the mirrors => quality = fear of the mirrors
  oh i know terrible at lying => quality = terrible at lying
  used to be a judge => quality = used to be a judge
  has three hearts => quality = has three hearts
  right so wanted in four countries => quality = wanted in four countries
  can open any door with a spoon => quality = can open any door with a spoon
  friend of the king since the school => quality = friend of the king since the school
  what about glows in the dark => quality = glows in the dark
  loses her shadow on tuesdays => quality = loses her shadow on tuesdays
  plays very well the violin => quality = plays very well the violin
  my brains gone give us one of yours => stock
  you can put a ready made one => stock
  im going to pass on this one if thats okay => pass
  Ben> hang on i want to challenge that two for a wig is ridiculous => object
  Priya> i am not agree with this price => object
  can you read me what weve got so far => (status)
  how many tokens are remaining in the pool => (status)
  oh its me again is it => (turn)
  when does this game finish exactly => (how) / (term)
  just a moment i have it on the tongue => (wait)
  Ben> this woman gets stranger by the minute => (chatter)
  Priya> what can i do if i dont like a price => (help) / (term)
  has wings no wait has a tail ~> quality = has a tail
  never gets lost ~> quality = never gets lost
  good with nights >> no not nights i said good with knives ~> quality = good with knives
  eats metal >> oh forget that one its silly ~> nothing
  dont pick for me ive got one reads minds ~> quality = reads minds

later_cost: |
  well three because half the kingdom is under water => cost 3 = half the kingdom is under water
  i say minus two because people hunt the fish people => cost -2 = people hunt the fish people
  um minus one because you have to keep them wet => cost -1 = you have to keep them wet
  it is one because the sea is very far => cost 1 = the sea is very far
  oh thats a drawback minus three because its all desert => cost -3 = its all desert
  two i suppose because the best jobs are in the canals => cost 2 = the best jobs are in the canals
  negative one because the bees distrust swimmers => cost -1 = the bees distrust swimmers
  i would put two because the moon controls the floods => cost 2 = the moon controls the floods
  give us one back because gills are considered rude => cost -1 = gills are considered rude
  lets go with one since most babies are born with them => cost 1 = most babies are born with them
  it must cost three because only the nobles have it => cost 3 = only the nobles have it
  id make that minus two the water is poisonous => cost -2 = the water is poisonous
  honestly no idea pass it on => pass
  what is gills i dont know this word => (meaning) / (term)
  how can something cost minus i dont follow => (meaning) / (term)
  whats left in the kitty => (status)
  ooh tricky let me think about that => (wait)
  hmm i am really not sure => (unsure)
  two no sorry minus two because fishermen keep catching you ~> cost -2 = fishermen keep catching you
  one because nobody goes in the water anyway ~> cost 1 = nobody goes in the water anyway
  three because it rains always >> no that is too much make it two ~> cost 2 = it rains always
  okay so two because the treasure is all at the bottom of lakes => cost 2 = the treasure is all at the bottom of lakes
  i think three because the air is running out => cost 3 = the air is running out
  it gives back two because the priests hate them => cost -2 = the priests hate them
  just one because you can buy them at the chemist => cost 1 = you can buy them at the chemist
  um lets say minus three because you have to sleep in a bath => cost -3 = you have to sleep in a bath
  my price is two because the school is inside the river => cost 2 = the school is inside the river
  well thats a one because its only ever ankle deep => cost 1 = its only ever ankle deep
  minus one i think because the cats follow you => cost -1 = the cats follow you
  id charge three because its the only way to escape the bees => cost 3 = its the only way to escape the bees
  for this i ask two because the ships pay well for divers => cost 2 = the ships pay well for divers
  oh two because every door in the palace is under the moat => cost 2 = every door in the palace is under the moat
  let somebody else price this one => pass
  can i say zero => (meaning) / (term)
  sorry which quality am i pricing => (repeat) / (status)
  Ana> i knew that one would stump you => (chatter)
  three no wait one because the rivers are frozen ~> cost 1 = the rivers are frozen
  minus two because you cant wear a scarf ~> cost -2 = you cant wear a scarf

explanation: |
  right so the bees can smell wet hair and it makes them furious => story
  because only the rich families can buy it from the north => story
  well think about it if it rains all day a dry head is a luxury => story
  the judges live very far in the mountains and send only letters => story
  um the courts are so small that youd walk straight past one => story
  i was thinking that the wig is like a passport in this country => story
  its two because it doubles as a boat => story
  so the moon collects her debts at high tide and you need a disguise => story
  the normal people is sleeping when the bees make the justice => story
  oh thats easy the wax for waterproofing is taxed => story
  in this village everybody has fear of the water => story
  you have to remember its a very remote island => story
  what i meant was they get sentenced in their dreams => story
  it takes seven years to make one so it is expensive => story
  well the last person who saw a court was turned into a candle => story
  all the fashion there comes from stories about lawyers => story
  i just felt that in a world of floods its worth more than a hat => story
  the bees go to the house of the criminal so the court is everywhere => story
  okay hear me out the wig is the court => story
  because when the wig is dry you can keep messages inside => story
  its handy for smuggling honey across the river => story
  the queen forbids to look at the judges => story
  so everyone has heard of the courts the way weve heard of the north pole => story
  um wigs are holy there and a wet one brings bad luck => story
  my idea is that the hair shows your rank => story
  well a thief with a dry wig can swear she was indoors all night => story
  half the adventures happen behind waterfalls => story
  there is only one shop and the owner is very greedy => story
  the bees make their nests in it during the winter => story
  why do i have to explain what did i do wrong => (meaning) / (term)
  Ben> this had better be good => (chatter)
  it isnt cheap because nobody knows how to make them any more ~> story
  well the courts are secret you see so ordinary people only hear rumours => story
  because in this world it rains every day and the hair is very important => story
  okay so my thinking was that a wig is the only way to get into a trial => story
  the bees make the court inside the hive and humans are too big for enter => story
  um its a status thing only the rich can stay dry => story
  i put two because with this wig you can pretend to be a lawyer => story
  look if youve never seen a judge then anyone in a wig could be one => story
  it is made from the hair of a mermaid and this is difficult to find => story
  so basically the moon sends floods when you owe her and the wig floats => story
  the trials all happen at night behind a waterfall => story
  you see everybody there is bald so its worth a fortune => story
  the people is blindfolded when they go to the court => story
  well its useful but its hardly going to save your life so two felt right => story
  my reason is the wig protects from the stings also => story
  wigs are handed down from mother to daughter and there are only twelve => story
  i was imagining that the verdicts just arrive by post => story
  in my head the whole city is built under a leaking dam => story
  because the law say you must cover the head in front of a bee => story
  what exactly do you want me to explain => (meaning)
  what did i say the first time => (repeat) / (status)
  wait i try to find the words => (wait)
  its not that the courts dont exist its that nobody is allowed in ~> story
  the wig is not for beauty it is for hiding the bees ~> story

explained: |
  Ben> sorry but that goes against fact one => cite 1
  Ben> this is a contradiction with the fact number one => cite 1
  right moving on she can juggle knives => quality = she can juggle knives / quality = can juggle knives / quality = juggle knives
  so the next is a very long neck => quality = a very long neck / quality = very long neck
  um owns a haunted bicycle => quality = owns a haunted bicycle
  remembers her past lives => quality = remembers her past lives
  is married with a ghost => quality = is married with a ghost / quality = married with a ghost
  you do the next one im worn out after that => stock
  Ben> can you read out the facts for me => (status)
  Priya> well that told you ben => (chatter)
  so we continue it is my turn => (turn)
  Ben> it contradicts fact two no sorry fact one ~> cite 1
  blue skin or no better green skin ~> quality = green skin

vote: |
  oh all right shes convinced me it can stand => vote uphold
  i think the price is correct => vote uphold
  um leave it as it is => vote uphold
  sorry ana im voting to overturn => vote overturn
  it makes no sense she has to change it => vote overturn
  throw it out i say => vote overturn
  ill sit on the fence for this one => vote abstain
  uphold means yes or no => (meaning) / (term)
  can you read the two things again => (repeat)
  well it does and it doesnt => (yes_and_no) / (unsure)
  no it cannot stay like this ~> vote overturn
  i dont want to vote ~> vote abstain
  overturn >> actually no shes right uphold ~> vote uphold

character: |
  um i think shes called Beatrix Finn => say = Beatrix Finn
  her name will be Marina => say = Marina
  she sounds like an Agatha to me => say = Agatha
  lets call her Lady Drizzle => say = Lady Drizzle
  Old Mother Minnow => story
  Captain Honeycomb => story
  Ondina of the Hive => story
  oh you name her weve done all the work => stock
  i let the name to another person => pass
  it is a man or a woman this character => (meaning)
  read it all back first would you => (status) / (repeat)
  Doris no no Dorothea ~> say = Dorothea
  Melisa >> sorry i want Melisandra ~> say = Melisandra

game: |
  well it has to be called Sting and Sentence => say = Sting and Sentence
  the title is The Kingdom of the Wet Bees => say = The Kingdom of the Wet Bees
  um how about Moon Debt => say = Moon Debt
  Wigs Under Water => story
  The Honey Trials => story
  Order in the Hive => story
  Justice of the Deep => story
  go on you give it a title => stock
  you want a real game that exists or i invent => (meaning)
  oh titles are hard give me a minute => (wait)
  Bee Court no wait Drowned Justice ~> say = Drowned Justice

over: |
  well that was lovely thank you very much => (chatter)
  Ben> i would really play this game if it exists => (chatter)
  Priya> can you show us the whole sheet one more time => (status) / (repeat)
  Ben> so did anybody win => (how) / (status) / (term)
