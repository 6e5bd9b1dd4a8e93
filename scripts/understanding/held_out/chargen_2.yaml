lobby: |
  think were all in, kick it off => start
  Ben> Ready when you are, let's begin. => start
  Dev> ooh add me too => Dev> join
  so whats the idea of this one => (how)
  Priya> is it a long game => (how)
  Ben> got my tea got my biscuits => (chatter)
quality: |
  a sword that complains => story
  afraid of mirrors => story
  can pass through walls => story
  knows every bus timetable by heart => story
  third arm => story
  expert lockpicker => story
  lets go with telekinesis => quality = telekinesis
  how about juggling => quality = juggling
  ok first quality is iron stomach => quality = iron stomach
  umm maybe a photographic memory? => quality = a photographic memory / quality = photographic memory
  ill say horse whispering lol => quality = horse whispering
  Put down swordsmanship. => quality = swordsmanship
  give me a random one to get us going => stock
  can it be a bad thing or only powers => (meaning) / (term)
  throw me a few ideas => (example) / idea
  wait what setting is this in => (how) / (meaning) / (term)
  hmm thinking 🤔 => (wait)
  flying no too boring, burrowing ~> quality = burrowing
  invisable >> sorry invisible* ~> quality = invisible
  super strength >> actually change that to super hearing ~> quality = super hearing
  can sleep standing up => story
  allergic to gold => story
  a loyal but useless goat => story
  ill kick off with glassblowing => quality = glassblowing
cost: |
  thats a 3 the bees control the food supply => cost 3 = the bees control the food supply
  only 1, bees have nothing interesting to say => cost 1 = bees have nothing interesting to say
  Two tokens, because hives are the postal service. => cost 2 = hives are the postal service
  id say three since theres only one hive left => cost 3 = theres only one hive left
  1 bc they teach it in school => cost 1 = they teach it in school
  bees are the spies in this world so 3 => cost 3 = bees are the spies in this world
  hmm 2 i reckon because wax is sacred => cost 2 = wax is sacred
  gonna charge 2 as the army rides giant bees => cost 2 = the army rides giant bees
  3 - the gods speak through swarms => cost 3 = the gods speak through swarms
  cheap, one token, its always winter and theyre asleep => cost 1 = its always winter and theyre asleep
  costs 2 becuase you need a licence => cost 2 = you need a licence
  the dead come back as bees. 3 => cost 3 = the dead come back as bees
  make it 1 because wasps are in charge => cost 1 = wasps are in charge
  ill go with 2, flowers keep secrets => cost 2 = flowers keep secrets
  three tokens because the swarm owns the bank => cost 3 = the swarm owns the bank
  how high can i go => (meaning) / (term) / (help)
  do i just invent the reason => (meaning) / (term)
  show me how an answer should look => (example) / idea
  bees?? ana what 😂 => (chatter)
  no idea what thats worth => (unsure)
  whos paying for this, me? => (term) / (meaning) / (how)
  1 no 2 because bees hold grudges ~> cost 2 = bees hold grudges
  not 3, 2, because they only talk about flowers ~> cost 2 = they only talk about flowers
  1 because bees are dull >> hang on take that back ~> nothing
  2 from me because every village has a bee for a mayor => cost 2 = every village has a bee for a mayor
  gotta be 3, mead is the fuel for airships => cost 3 = mead is the fuel for airships
  1 token cos the bees never answer => cost 1 = the bees never answer
  is 3 a lot in this game => (meaning) / (term)
later_quality: |
  sleeps with one eye open => story
  has a twin on the sun => story
  cant cross running water => story
  a map that is always one day out of date => story
  Married to the tide => story
  makes incredible soup => story
  has a free pass to the underworld => story
  terrible at card games => story
  teeth grow back overnight => story
  Holds a law degree from a beehive => story
  two left feet => story
  can turn into a heron but not back => story
  immune to stings => story
  next one is retractable claws => quality = retractable claws
  ooh ok what about a wooden leg => quality = a wooden leg / quality = wooden leg
  lets give them echolocation => quality = echolocation
  I'd like to add beekeeping. => quality = beekeeping
  mine is ventriloquism 😂 => quality = ventriloquism
  im thinking chronic hiccups => quality = chronic hiccups
  im out of ideas you do one => stock
  skip me this time round => pass / skip
  Priya> thats way too expensive explain yourself => Priya> object
  Ben> I'd like to query that price. => Ben> object
  Priya> hold on that doesnt fit with the bee courts, challenge => Priya> object
  Priya> sorry gotta dash carry on you two => Priya> away
  how many tokens left in the pot => (status)
  read me what weve got so far => (status)
  oh is it me again => (turn)
  when does this end => (how) / (term) / (status)
  two secs someones ringing me => (wait)
  fireproof, no wait, frostproof ~> quality = frostproof
  has a tail >> nah scrap that i can do better ~> nothing
  plays the harp >> no i meant plays the tuba ~> quality = plays the tuba
  Ben> not challenging just saying its a weird wig ~> (chatter)
  sneezes sparks => story
  can stop any clock by looking at it => story
  hasnt aged since tuesday => story
  doesnt know how to whisper => story
  one eye sees yesterday => story
  carries a jar of their own fog => story
  always wins a coin toss => story
  really good with toddlers => story
  for my go lets have antlers => quality = antlers
  Priya> nah 2 is daft for a wig, i challenge => Priya> object
  Ben> ana youre gonna have to justify that cost => Ben> object
  does mine have to be about bees as well => (meaning) / (term)
later_cost: |
  3 because the land sank years ago => cost 3 = the land sank years ago
  minus 2 cos its all desert => cost -2 = its all desert
  -1 people stare => cost -1 = people stare
  give one back because they itch constantly => cost -1 = they itch constantly
  thats a flaw so minus three, fishermen hunt you => cost -3 = fishermen hunt you
  One token, since half the population has them. => cost 1 = half the population has them
  2 the moon floods the streets every night => cost 2 = the moon floods the streets every night
  refund 2 because the water is poisonous => cost -2 = the water is poisonous
  negative 1 as scarves are compulsory => cost -1 = scarves are compulsory
  all the best jobs are underwater so thats 3 => cost 3 = all the best jobs are underwater
  id put it at 2 because bees cant follow you into the sea => cost 2 = bees cant follow you into the sea
  ok so 1 becuase you can buy them at any chemist => cost 1 = you can buy them at any chemist
  they mark you as a traitor, -2 => cost -2 = they mark you as a traitor
  worth 3 easily, pearls are the only currency => cost 3 = pearls are the only currency
  Minus one: they freeze shut in winter. => cost -1 = they freeze shut in winter
  lol 2 cause it never stops raining => cost 2 = it never stops raining
  put 3 back in the pool because swimming is illegal => cost -3 = swimming is illegal
  minus two i think because pollen clogs them => cost -2 = pollen clogs them
  just a 1 as the sea is knee deep => cost 1 = the sea is knee deep
  ill pass on pricing this => pass
  can i make it free => (term) / (meaning)
  what does a minus number do again => (term) / (meaning)
  whats the pool on => (status)
  sorry which thing am i pricing => (repeat) / (meaning)
  Priya> so thats what the waterproof wig was for 😂 => (chatter)
  ooh tricky give me a minute => (wait)
  not a minus, 1, because rivers are the roads ~> cost 1 = rivers are the roads
  -1 because they rust >> actually make it -3 ~> cost -3 = they rust
  3 no hang on 2 since the sea is far away ~> cost 2 = the sea is far away
  2 because of the floods >> no undo that ~> nothing
  minus 1 since the moon can track you by them => cost -1 = the moon can track you by them
  im saying 3 because the prisons are all at the bottom of lakes => cost 3 = the prisons are all at the bottom of lakes
  2 tokens, air is taxed => cost 2 = air is taxed
  we get two back cos chefs keep chasing you => cost -2 = chefs keep chasing you
  how many have we spent altogether => (status)
  1 because of the canals, no make that 2 ~> cost 2 = of the canals / cost 2 = the canals
explanation: |
  the courts are inside the hives so no human fits => story
  Trials happen at night, and everyone is blindfolded. => story
  well the bees do run them but they send the verdict by post => story
  wigs are the only proof the law exists so theyre priceless => story
  yes there are courts but theyre up in the clouds => story
  its a status thing like owning a ferrari => story
  you wait forty years for a hearing so nobody lives to see one => story
  because it rains all the time and wet hair is a crime => story
  think about it if youve never seen a judge then anyone in a wig could be one => story
  the wig lets you pass as a barrister => story
  people hear the buzzing but theyve never seen where it comes from 🐝 => story
  Only the moon is allowed in the public gallery. => story
  a good wig helps you get past the guards => story
  theyre handmade by monks and take 3 years each => story
  justice is invisible here thats the whole point => story
  How would you see a court the size of a teacup? => story
  the courtrooms were sealed with wax after the war => story
  ok fair point drop it to 1 => reprice 1
  youre right lets say 3 instead => reprice 3
  Fine, I'll change it to minus one. => reprice -1
  what am i meant to be explaining => (meaning) / (repeat)
  do i have to change the price now => (meaning) / (term) / (help)
  ben why are you like this => (chatter)
  hang on let me get my story straight => (wait)
  ok not 2 then, make it 1 ~> reprice 1
  the courts are tiny >> wait scratch that ~> nothing
  the bees meet underground and only wig wearers get summoned => story
  Courts move every day, following the flowers. => story
  its like the tooth fairy, everyone believes in them but nobodys met one => story
  hair is how they tell your rank so keeping it dry matters => story
explained: |
  breathes out fog => story
  Secretly a juror => story
  can hear through wax => story
  owes nobody an explanation => story
  a coat with infinite pockets => story
  moving on, next quality is sticky fingers => quality = sticky fingers
  ok then ill add tightrope walking => quality = tightrope walking
  Ben> still clashes with the first fact => Ben> cite 1
  Ben> but we said bees run the courts, that contradicts it => Ben> cite 1
  Ben> im citing number 2 => Ben> cite 2
  Ben> It goes against fact one. => Ben> cite 1
  Ben> ok yeah that makes sense => (chatter)
  Ben> fact 2, no sorry fact 1 ~> Ben> cite 1
  Ben> i wont push it any further ~> (chatter)
vote: |
  overturn obviously => vote overturn
  it has to go => vote overturn
  make her redo the price => vote overturn
  Priya> im happy with it as it is => Priya> vote uphold
  Priya> siding with ana here => Priya> vote uphold
  Priya> im with ben on this => Priya> vote overturn
  Priya> Leave me out of it, I abstain. => Priya> vote abstain
  Priya> whats uphold mean here => (meaning) / (term)
  Ana> do i get a vote => (term) / (help) / (meaning) / (turn)
  that price cant stand ~> vote overturn
character: |
  Barnaby Finch => story
  princess bubbles => story
  Ottoline the Damp => story
  sir reginald buzzworth III => story
  Gill => story
  Old Mother Wigless => story
  marina honeycutt => story
  lets call her Nerissa => say = Nerissa
  he looks like a Desmond to me => say = Desmond
  how about Lady Drone 😂 => say = Lady Drone
  Their name is Pike Waxley. => say = Pike Waxley
  Ben> i vote we name them Kevin => Ben> say = Kevin
  you name them i cant decide => stock
  can i see the full sheet first => (status)
  is it a boy or a girl do we think => (chatter) / (meaning)
  Wendell no wait Wilhelmina ~> say = Wilhelmina
  Bertie >> sorry i meant Bernie ~> say = Bernie
  Thessaly Brine => story
  captain moist => story
  she should be called Coral Hum => say = Coral Hum
game: |
  Wigs and Stings => story
  moon debt => story
  No Appeal => story
  Gills & Gavels => story
  its got to be Law and Honey => say = Law and Honey
  ooh what about Habeas Porpoise => say = Habeas Porpoise
  The game is called Deep Justice. => say = Deep Justice
  just pick a title for us => stock
  you mean a title for the made up rpg? => (meaning)
  Priya> id genuinely buy this => (chatter)
  not Bee Court, Wet Court ~> say = Wet Court
  Swarm Testimony => story
  wet wigs of the high court => story
  id name it Beyond Reasonable Trout => say = Beyond Reasonable Trout
  titles are hard give me a sec => (wait)
over: |
  that was weirdly brilliant => (chatter)
  Ben> long live mab 🐝👑 => (chatter)
  Priya> can we see the finished character => (status)
  Thanks everyone, good fun. => (chatter)
