# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> sorry im late, ring road was murder, count me in => join
  Dev> The staff said this table needs players. May I? => join
  Dev> ooh a maze one, sign me up => join
  Dev> shove over im joining => join
  were settled, take it away => start
  All three of us are here. Please begin. => start
  right hugs done, start the thing => start
  whats the gist, the box doesnt say much => (how)
  Ben> are we against each other or on the same side => (how)
  Ben> cant believe its been fifteen years => (chatter)
  not yet, dont begin till priya has her coat off ~> (wait) / (chatter)
  Dev> any chance of a late entry => join
  Dev> im in, whatever it is => join
  into the maze we go, start => start
  Ben> so is there a board or what, how does it go => (how)
  Priya> love your jumper ana => (chatter)
  Dev> is this a scary one or a gentle one => (how)
  Ben> nobody tell ana about the reunion photos => (chatter)
order: |
  thatd be priya, baby of the year group => youngest Priya
  im 24 and theyre both thirty something so me => youngest Ana
  Ben is, apparently. => youngest Ben
  august birthday so its always me => youngest Ana
  weve just checked ids and its ben => youngest Ben
  pick one at random, nobody wants to say => stock
  can you speed through all the setup for us => quick everything
  hang on we only just met, asking them => (wait)
  Ben> bit personal for a first question lol => (chatter)
  ben, no sorry, priya by a month ~> youngest Priya
  me >> oh turns out its ben ~> youngest Ben
  its priya, shes a 99 baby => youngest Priya
  youngest is yours truly => youngest Ana
  our ben => youngest Ben
  not me thats for sure, ben ~> youngest Ben
  Priya> do we really have to say our ages => (meaning) / (chatter)
next_order: |
  That would be me next. => youngest Ana
  priya comes after ben => youngest Priya
  youngest out of the two left you mean? => (meaning)
  not me im ancient, priya ~> youngest Priya
  id be second youngest => youngest Ana
  Priya, by a whisker. => youngest Priya
age: |
  probably about nine => age 9
  eleven, before big school => age 11
  Fourteen, I was a late bloomer. => age 14
  id say 8 or so => age 8
  the summer i was ten => age 10
  put whatever number you like => stock
  what if i still feel like one => (meaning) / (chatter)
  oof let me cast my mind back => (wait)
  twelve, no, more like thirteen ~> age 13
  7 >> meant to hit 6 ~> age 6
  around six id say => age 6
  was 13 i reckon => age 13
  can i say 35 => (meaning) / (chatter)
relative: |
  my nana, easily => answer = nana / answer = my nana
  ill say great uncle => answer = great uncle
  Cousin, please. => answer = cousin
  has to be baby sister => answer = baby sister
  id prefer you made one up => stock
  does a godparent count => (meaning)
  uncle, no wait, stepdad ~> answer = stepdad
  brother >> sorry i meant twin brother ~> answer = twin brother
  ill go with my niece => answer = niece / answer = my niece
  grandad without a doubt => answer = grandad
  mum, no, ill say auntie ~> answer = auntie
  hmm who to choose, hang on => (wait)
problem: |
  they read her diary => secret = they read her diary
  Nobody told her they were moving house. => secret = Nobody told her they were moving house
  always having to help with the baby => secret = always having to help with the baby
  maybe a forgotten birthday => secret = a forgotten birthday
  hand me one of the premade ones => stock
  should it be something from my real life => (meaning)
  what sort of difficulty, any examples => (example) / idea
  too many rules >> no delete that one ~> nothing
  never being believed => secret = never being believed
  He missed her recital for work. => secret = He missed her recital for work
  you can surprise me on this => stock
  is this anonymous => (meaning) / (term)
loved_one: |
  table says grandmother => save grandmother
  weve got to rescue the little brother => save little brother
  The aunt, by two votes to one. => save aunt
  granny all the way => save grandmother
  the last one you said => save aunt
  were split so you decide => stock
  give us a minute to argue => (wait)
  what happens to the one we choose => (meaning)
  gran, no hang on, theyre saying aunt ~> save aunt
  save the kid brother => save little brother
  we went for auntie => save aunt
  what were the three again => (repeat)
trouble: |
  she hides her school reports under the mattress => story
  They no longer do the crossword together. => story
  gran waits up for her and she pretends not to notice => story
  she says yes gran no gran and nothing else => story
  fill that one in for me => stock
  whos comparing who to what => (meaning)
  they shout a lot >> hmm no scrap that ~> nothing
  she stops bringing her drawings home => story
  Every visit ends with a slammed door. => story
  gran keeps her cousins photo on the fridge and not hers => story
  she wont pass the salt without being asked three times => story
  an example would help => (example) / idea
response: |
  she lets grans canary out on purpose => story
  She tells the whole school that her grandmother is a witch. => story
  she hears her call for help and turns the music up => story
  cuts herself out of every family photo => story
  ready made answer please => stock
  Ana> ben you literally did that in year 6 => (chatter)
  she says she cant wait till gran moves into a home => story
  runs off and leaves her at the market => story
  She says yes when gran asks if she'd rather live elsewhere. => story
  she pours the birthday perfume down the sink => story
taken: |
  the armchair grows legs and gallops off with her => story
  A fog passes through the kitchen, and then she's gone. => story
  she gets wound into her own ball of wool => story
  the stairlift just keeps going up => story
  surprise us with this one => stock
  any suggestions, im blanking => idea / (example)
  by a dragon >> nah too obvious, undo ~> nothing
  a ladder comes down from the clouds and she climbs it in her sleep => story
  crows in bowler hats carry off her bed => story
  the bath drains and takes her with it => story
  A man made of leaves asks her to dance, and off they go. => story
follow: |
  the last thing she said was go away => story
  Gran left without her heart pills. => story
  who else is going to do it => story / (turn)
  quick fill this section please => quick this_part
  read the question out once more => (repeat)
  she made the wish that caused it => story
  grans voice keeps saying wait for me in the pipes => story
  nobody else can see the door => story
  she promised to help with the jam on saturday => story
hope: |
  generosity would be nice => answer = generosity
  I'd hope for wisdom. => answer = wisdom
  mine is self belief => answer = self belief
  ooh, gentleness => answer = gentleness
  this got deep fast => (chatter)
  bravery, no actually, calm ~> answer = calm
  id like some grit => answer = grit
  lets say humility => answer = humility
  ooh i dunno, thats a big one => (unsure)
fear: |
  bitterness, definitely => answer = bitterness
  ill put snobbery => answer = snobbery
  Arrogance, I suppose. => answer = arrogance
  you can choose a bad one for me => stock
  so like a flaw? => (meaning)
  laziness >> too late for that lol, make it meanness ~> answer = meanness
  being cruel => answer = being cruel
  put smugness => answer = smugness
  envy, no, pettiness ~> answer = pettiness
use: |
  she knits the fog that hides the castle => story
  He needs someone to help him fall asleep. => story
  shes the only one who can say no to him => story
  tasting his soup for sadness => story
  sorry who is the monarch => (term) / (status) / (meaning)
  leave that one to you => stock
  she tells the bedtime story that keeps the dragon down => story
  she is the only one who remembers how to make it spring => story
  why would he want her, i dont follow => (meaning)
gain: |
  every wrong turn she takes adds a year to his reign => story
  Her footsteps keep the lights on. => story
  no one else has ever laughed at his jokes => story
  her meaning the girl or the gran => (meaning)
  her teeth >> urgh no, strike that ~> nothing
  he gets to keep all the birthdays she misses => story
  the maze only exists while a child believes in it => story
motif: |
  paper boats for me => answer = paper boats
  i fancy spiral staircases => answer = spiral staircases
  Teacups, please. => answer = teacups
  what about red thread => answer = red thread
  ill add foxes => answer = foxes
  gimme a random image => stock
  is it just a thing that keeps showing up => (term) / (meaning)
  list a few more so i get the idea => (example) / idea
  bells, no, wind chimes ~> answer = wind chimes
  beatles >> beetles! not the band ~> answer = beetles
  chess pieces maybe => answer = chess pieces
  ill say dandelion clocks => answer = dandelion clocks
  Empty birdcages. => answer = Empty birdcages
  ravens >> sorry, ribbons, not ravens ~> answer = ribbons
  Priya> is it me or ben giving one => (turn)
  ferns, no we have ferns, feathers ~> answer = feathers
boy: |
  he can climb anything and never lets her forget it => story
  He knows every shortcut but won't wait for anyone. => story
  hes just as stubborn as she is => story
  beats her at riddles without trying => story
  make something up for him => stock
  is he a goodie or a baddie => (meaning) / (term)
  he can pass any test without studying => story
  he laughs when he loses which is infuriating => story
boy_name: |
  he looks like a Finch => answer = Finch
  His name is Corvin. => answer = Corvin
  lets go with pip => answer = pip
  name him yourself => stock
  Robin, wait no, Rook ~> answer = Rook
  Ana> dont call him kevin ~> (chatter)
  id call him Tobin => answer = Tobin
terrain: |
  clouds and forest sounds lovely => answer = clouds and forest
  our own, salt flats and ruins => answer = salt flats and ruins
  We'd like canals and bookshelves. => answer = canals and bookshelves
  whichever, you pick for us => stock
  does the terrain change anything => (meaning) / (term)
  caves, no wait, caves and coral ~> answer = caves and coral
  we like lightning and ferns => answer = lightning and ferns
denizen_name: |
  this ones called Mumblecrust => answer = Mumblecrust
  How about Old Nettle? => answer = Old Nettle
  erm, bodkin => answer = bodkin
  think of a name for me pls => stock
  whats a denizen sorry => (term) / (meaning)
  Toad >> make that Sir Toad ~> answer = Sir Toad
  name it Gristle => answer = Gristle
  Puddock sounds right => answer = Puddock
denizen_job: |
  Let's say ferryman. => answer = ferryman
  give him any job => stock
  which motifs have we got again => (status)
  baker, no, clock winder ~> answer = clock winder
  he oils the hinges => answer = oils the hinges / answer = he oils the hinges
  make him a lamplighter => answer = a lamplighter / answer = lamplighter
line: |
  halt, state your business and your shoe size => story
  Who said you could walk on my moss? => story
  no children past this point, its on the sign => story
  wait your turn like the other beetles => story
  snick sniffs her sleeve and sneezes out a moth => story
  i might help, for a button => story
  have you got a pass? everybody needs a pass => story
  oh dear oh dear youre not on the list => story
  Yes, I saw him go by, and no, I won't say where. => story
  you have a kind heart and thats no use here => story
  snick shakes his tiny fist at the sky => story
  Priya> a voice under the bridge says dont trust him => story
  Priya> are you lost or just badly parked => story
  what time do you call this => story
  go back the way you came if its still there => story
  aw she melted me, thats a heart => heart
  I'm signalling heart. => heart
  snick is offended so fist => fist
  Priya> its a fist from this side of the table => fist
  Priya> throwing up a heart => heart
  Ana> can we pause while i get another round in => pause
  Priya> got to take this call, play on without me => away
  am i snick right now => (meaning) / (turn) / (status)
  what do heart and fist actually do => (term) / (meaning)
  feed me a line, ive dried => idea / (example)
  Priya> is it bens line => (turn)
  Priya> you sound exactly like mr henderson => (chatter)
  one moment, finding snicks voice => (wait)
  heart, no hang on, hes grumpy, fist ~> fist
  not a fist, a heart ~> heart
  ill eat you >> too scary, strike that ~> nothing
  toll is one secret or two buttons => story
  Didn't your mother teach you to knock? => story
  no no no you cant stand there thats my lunch => story
  i can help but youll have to carry me => story
  snick consults an enormous diary upside down => story
  whats the password then => story
  Priya> the gate coughs and says she seems nice => story
  wait, are you the one everyones on about => story
  come back last tuesday => story
  hes warming to her so heart => heart
  snick gives her the fist => fist
  Priya> ill signal a heart as well => heart
  ok ending it there with a fist => fist
  Priya> how do i signal, just type it? => (meaning) / (term) / (help)
  Priya> anyone mind if i finish the olives => (chatter)
  Priya> fist >> no sorry heart ~> heart
  mind the third plank, it bites => story
  Are you animal, vegetable or visitor? => story
  yes you may pass, no you may not pass, it depends on the wind => story
  snick waits with his hand out => story
  i dont make the rules, i only lick the stamps => story
  Priya> two beetles stop to watch and one places a bet => story
  what did you say your name was, speak up => story
  thats the wrong sort of please => story
  help is on the second floor and there is no second floor => story
  nobody has ever asked me how i am => story
  Priya> am i allowed to chip in as someone else => (meaning) / (help) / (term)
  what was her last line => (repeat)
  Ana> ben you missed your calling => (chatter)
  Priya> how far through the game are we => (status) / (how)
  hold on, mouth full => (wait)
  Priya> whats an archetype => (term)
  im siding with her, heart => heart
  not feeling it, fist ~> fist
  shoo you horrid child >> bit much, take it out ~> nothing
her_line: |
  could i make an appointment for right now => story
  I'm not scared of you, you're the size of a kettle. => story
  please let me pass, its getting dark => story
  have you seen a tall man in slippers => story
  she curtsies and nearly falls off the bridge => story
  wait dont go i only want to ask one thing => story
  yes i have one, its under the name of nobody => story
  if you help me ill mend your hat => story
  why is everybody here so rude => story
  i empty my pockets onto his desk => story
  no thank you i dont take sweets from goblins => story
  she quite likes him, heart => heart
  That stung, so it's a fist from me. => fist
  im done chatting, fist => fist
  its nearly closing time, can we leave the maze => homeward
  i propose we jump to the last part => homeward
  show me the map would you => (status)
  what cards is she holding => (status)
  how long do i have to keep talking for => (meaning) / (help) / (term)
  what did ben just say, it was loud => (repeat)
  Ben> these chips are for everyone btw => (chatter)
  hang on im thinking what shed say => (wait)
  she kicks him >> no she wouldnt, take that back ~> nothing
  i dont need an appointment, im on a quest => story
  How long would I have to wait? => story
  she stands on tiptoe to read his book => story
  yes sir, sorry sir, but its urgent => story
  cant you make one tiny exception => story
  help me and ill tell everyone you were kind => story
  he made her smile, heart => heart
  shes fuming, fist => fist
  can we head for the ending now => homeward
  Ben> pause please, spilt my pint => pause
  whereabouts in the maze am i => (status)
  do i talk as her or describe her => (meaning)
  Priya> who has the girl at the moment => (turn) / (status)
  heart, hmm no, he was rude, fist ~> fist
  im looking for someone and im not leaving without him => story
  Is there a manager I could speak to? => story
  she offers him half a cheese sandwich => story
  no i wont go back, theres nothing behind me but hedge => story
  what happens if i just walk round you => story
  i can wait, i brought a book => story
  she tries very hard not to cry => story
  you remind me of my headteacher => story
  thank you anyway, she says, and sits down on the step => story
  what does signal mean here => (term) / (meaning)
  who am i trying to rescue again => (status)
  give me something she could say => idea / (example)
  Ben> im getting cake, anyone => (chatter)
  Ben> is ana still typing => (turn)
  a heart from the girl => heart
  go boil your head >> haha no strike that ~> nothing
homeward_vote: |
  yeah my bus is in twenty => vote yes
  Yes, let's see how it ends. => vote yes
  nah a few more cards first => vote no
  Priya> im for finishing => vote yes
  Priya> too soon for me => vote no
  do we miss much if we go now => (meaning) / (term)
  yes, well, no, one more scene ~> vote no
  aye, finish it => vote yes
  no way weve barely started ~> vote no
  Priya> go for it, ending => vote yes
  how long is the ending => (meaning) / (how) / (term)
challenge: |
  ask me anything, truth => try truth
  ill tell a tale => try tale
  Number two, please. => try tale
  the honest question one => try truth
  dare obviously => try tale
  she folds her arms and refuses => refuse
  ill take option 3 => refuse
  which is easier => (meaning) / (term)
  is the truth about me or about her => (meaning) / (term)
  ooh decisions, one sec => (wait)
  Priya> just like spin the bottle minus the bottle => (chatter)
  no dares for me, truth ~> try truth
  truth >> actually ill be brave, tale dare ~> try tale
  truth please, ive nothing to hide => try truth
  lets do the story with the words => try tale
  no thanks to both ~> refuse
  run the options by me again => (repeat) / (help)
  tale, no, i freeze up, truth ~> try truth
  whats a challenge of trust => (term) / (meaning)
  ill risk the tale dare => try tale
truth: |
  what are you most ashamed of => story
  Who do you trust least at home? => story
  have you ever let someone else take the blame => story
  would you help him if nobody was watching => story
  whats your favourite smell and why => story
  ive got no question, use one of yours => stock
  how nosy am i allowed to be => (meaning)
  are you scared >> no thats weak, scrap it ~> nothing
  when did you last cry and why => story
  is there anyone you wish youd said sorry to => story
  what do you pretend to like to keep people happy => story
  Did you ever wish he would disappear? => story
truth_answer: |
  the way he burns the toast and pretends he likes it => story
  I miss having someone wait for me at the gate. => story
  no one thing, just the noise of the house => story
  my dog, if im honest => story
  she wont answer that, i refuse ~> refuse
  sunday mornings when nobody had to be anywhere => story
  yes, every day, and i never told him => story
  being carried in from the car when i was pretending to sleep => story
verdict: |
  that came from the heart, yes => judge yes
  I believe her. => judge yes
  100 percent => judge yes
  yeah she passes => judge yes
  total fib => judge no
  ive known her twenty years and thats her lying face => judge no
  No, she dodged it. => judge no
  partly yes partly no => (yes_and_no) / (unsure)
  how am i supposed to know => (meaning) / (unsure)
  what happens to her if i say no => (meaning) / (term)
  no reason to doubt her ~> judge yes
  yes >> hmm actually i dont buy it, no ~> judge no
  yep rang true => judge yes
  honest as the day is long => judge yes
  nah she was bluffing => judge no
  i dont think she was ~> judge no
  Ben> id say yes => judge yes
  what was her answer again => (repeat)
  she meant every word => judge yes
reward: |
  lets extend the maze => build
  ill spend one on building => build
  Draw a card, please. => draw
  add one to my hand => draw
  raise bramble => raise fours
  get tuppence on our side a bit more => raise fives
  id like to make pickle friendlier => raise threes
  a door sounds handy => door
  blow both on a peek => peek
  thatll do, done => done
  do the points carry over => (meaning) / (term)
  whats a door do => (term) / (meaning)
  too many choices i dont know => (unsure)
  Ben> told you shed smash it => (chatter)
  build, no wait, draw ~> draw
  raise snick, sorry, i meant bramble ~> raise fours
  new card for the maze please => build
  ill draw one => draw
  win snick over a bit => raise twos
  peek at a hidden one => peek
  join two cards with a door => door
  nothing else, move on => done
  how many points have i got => (status) / (repeat)
  door >> no wait, draw instead ~> draw
  whos tuppence => (status)
  lets do some building => build
  hang on weighing it up => (wait)
build: |
  lay it to the east => place east
  the first spot is fine => place north
  Down by the entrance, south-west. => place south-west
  west looks good => place west
  go back, ill spend it on something else => pass
  what are all eight spots => (status)
  east, no, my other east, west ~> place west
  shove it north => place north
  number 2 => place west
  forget building, go back => pass
  Ben> put it anywhere but near me => (chatter)
new_terrain: |
  a field of giant dandelions => answer = a field of giant dandelions
  now its a flooded library => answer = a flooded library / answer = flooded library
  How about glass dunes? => answer = glass dunes
  you dream one up => stock
  what was the old terrain => (status)
  jungle, no, paper jungle ~> answer = paper jungle
  mushroom forest next => answer = mushroom forest
go: |
  onward, south => go south
  well theres no choice so go south ~> go south
  She heads past the entrance. => go south
  yep keep walking => go south
  whats this crisis its threatening us with => (term) / (meaning)
  can i get a look at the maze => (status)
  yes go on, south => go south
rescue: |
  flip one off the top => draw
  Play my Nine of Spades. => use Nine of Spades
  chuck the 8 at it => use Eight of Spades
  use up the nine => use Nine of Spades
  I accept the failure, sadly. => accept
  needs 2 what? => (meaning) / (term)
  what do i lose if i just fail => (meaning) / (term)
  hold on, doing sums => (wait)
  the nine, no keep that, the eight ~> use Eight of Spades
  im not failing, draw a card ~> draw
  top of the deck please => draw
  eight of spades, go => use Eight of Spades
  just take the fail => accept
  is it better to draw or use one => (meaning) / (term) / (help)
  draw me one and pray => draw
  the eight >> no wait the nine ~> use Nine of Spades
opposition: |
  we add nothing, let her through => oppose let_it_stand
  option one, were softies => oppose let_it_stand
  say goodbye to the keys => oppose keys
  the moths have to go => oppose moths
  why would we destroy our own stuff => (meaning) / (term)
  Ana> dont you dare priya => (chatter)
  keys, no actually leave it, nothing ~> oppose let_it_stand
  let it stand, shes been through enough => oppose let_it_stand
  smash up the clocks => oppose clocks
  not the moths! keys ~> oppose keys
  what does destroying one do to her => (meaning) / (term)
  were letting her off => oppose let_it_stand
ruin: |
  they all fly into the moon and dont come back => story
  A cold wind passes and the moths fall like ash. => story
  someone switches off the last lamp and they have no reason to stay => story
  too sad, ill pass => pass
  are they gone for good? => (meaning) / (term)
  the lamps eat them, one gulp each => story
rescued: |
  She asks for help, and for once somebody comes. => story
  she hands over her only torch and waits => story
  skip the telling, pass => pass
  so i did make it? => (meaning) / (status)
  she steps off the edge because he said there was a stair => story
price: |
  tick the monarch => slot monarch
  The Loved One, I'm afraid. => slot loved_one
  boy can take the hit => slot boy
  pop it under woman => slot woman
  which ones have the most circles free => (status)
  i dont understand what im choosing => (meaning)
  woman, no sorry, boy ~> slot boy
  monarch gets it => slot monarch
  ill tick the boys circle => slot boy
  does it matter which i pick => (meaning) / (term)
tale: |
  custard => story
  Porcupine! => story
  my word is chimney => say = chimney
  lets give her wheelbarrow => say = wheelbarrow
  you throw one in for me => stock
  any word? it can be silly? => (meaning)
  turnip, no, parsnip ~> say = parsnip
  lighthouse => story
  pyjamas => story
falling: |
  the thing she keeps under her bed is => story
  She would never say yes to => story
  every night she waits until => story
  nope shes not doing this one, refuse => refuse
  stop halfway and then what => (meaning)
  if she could ask for one thing it would be => story
guidance: |
  first toward the bar, then the toilets, bar again, then toilets => story
  Turn to the hand you write with, twice, then the other one twice. => story
  pass the tree on your watch side then go the other way three times => story
  wait which four turns => (meaning) / (repeat) / (status)
  towards me, towards ben, towards me, towards me => story
turn: |
  the window is that way so left => guess left
  I'll turn right. => guess right
  hang a left => guess left
  whose window, mine or hers => (meaning) / (chatter)
  left, no, right! ~> guess right
  she goes left => guess left
discard: |
  Take the Four of Hearts. => discard Four of Hearts
  the lower one => discard Three of Hearts
  why am i throwing cards away => (meaning) / (term)
  three >> no i meant the four ~> discard Four of Hearts
  lose the four => discard Four of Hearts
helper: |
  I choose Ben. => helper Ben
  ben for old times sake => helper Ben
  what does the helper do => (meaning) / (term)
  come on then ben => helper Ben
wonder: |
  the path tips up and pours her into a giant teacup => story
  All the trees are holding their breath. => story
  a thousand clocks say wait wait wait instead of ticking => story
  Priya> the river asks her politely to get out of it => story
  Ana> she grabs a passing kite and hangs on => story
  Ana> help, the stairs are melting => story
  no door here opens the same way twice => story
  what have you brought us, sing the mushrooms => story
  Priya> her shadow gets up and walks off on its own => story
  Ana> is there any way down from here, she calls => story
  at the heart of the room a candle burns upside down => story
  im happy with that scene, heart => heart
  Priya> fist, my mushrooms are cross => fist
  secretly my motive is to keep her here till dark => motive = to keep her here till dark / motive = keep her here till dark
  what is a scene of wonder exactly => (term) / (meaning)
  could do with a prompt here => idea / (example)
  Ana> can anybody speak or is there an order => (turn) / (meaning)
  Priya> whose phone is buzzing => (chatter)
  a shark appears >> ok no, remove the shark ~> nothing
  snow falls upward out of the flowerbeds => story
  Priya> a whale passes overhead trailing washing lines => story
  Ana> she waits for the floor to stop breathing => story
  Yes, this way, say all the signposts at once. => story
  Ana> who turned the sky off => story
  the bridge will only hold people who are humming => story
  lovely, heart from ben => heart
  Priya> im giving it a heart => heart
  how do we know when the scenes over => (meaning) / (term) / (help)
  the hedges lean in to read over her shoulder => story
  A staircase goes by, carrying its own banister. => story
  Priya> every key on the tree starts ringing at once => story
  Ana> she puts one foot on the cloud to see if it holds => story
  no sound comes out of the waterfall, only feathers => story
  Priya> wait for the third bell, croaks the well => story
  Ana> i follow the moths because they seem to know the way => story
  the lake is frozen mid wave with a tea party inside => story
  Ana> can anyone tell me what this place is called => story
  time passes sideways here and her plaits grow a foot => story
  whats a predicament meant to be => (meaning) / (term) / (example)
  Priya> ok thats properly creepy ben => (chatter)
  Ana> who hasnt signalled yet => (turn) / (status)
  just a sec, painting a picture in my head => (wait)
  Priya> that stung, fist => fist
  it rains frogs >> no weve had frogs, undo ~> nothing
feeling: |
  she reminded me that i used to have a name => story
  I couldn't help liking her. => story
  she annoyed me but i hope she makes it => story
  no comment from me, pass => pass
  me as ben or me as the mushroom => (meaning)
  i wanted to follow her out of there => story
  she was the first one who said thank you => story
  It made me wish I could help, but I'm a wall. => story
result: |
  she comes out soaked but holding a silver key => story
  The wall lets her pass in exchange for a song. => story
  nothing changes except she walks a bit taller => story
  somebody else sum it up, i pass => pass
  what do you mean comes of it => (meaning)
  she escapes but the clocks now know her name => story
  the moths agree to guide her as far as the gate => story
  she loses her way but finds her nerve => story
note: |
  she learned to ask twice => answer = to ask twice / answer = ask twice / answer = she learned to ask twice
  Waiting is not the same as giving up. => answer = Waiting is not the same as giving up
  give her a moral for me => stock
  how few is a few words => (meaning)
  be brave >> bit cheesy, take it off ~> nothing
  even walls get lonely => answer = even walls get lonely
  whats this note for => (meaning) / (term)
glimpse: |
  the south one then => place south
  Show me number 1. => place south
  ill have a look past the entrance => place south
  do the others see it too => (meaning) / (term)
ready: |
  its in my head, go => ready
  Memorised. => ready
  ok ready as ill ever be => ready
  not ready not ready ~> (wait)
  shush everyone im memorising => (wait) / (chatter)
  yep locked in => ready
  can you show it once more => (repeat)
crisis: |
  lets have the boy turn up => slot boy
  Her loved one comes. => slot loved_one
  bring on the woman => slot woman
  boy, no wait, the monarch ~> slot monarch
  the uncle please => slot loved_one
  what does blind onto a slot mean => (term) / (meaning)
crisis_scene: |
  not now poppet im very busy being a statue => story
  Do I know you? You look like someone I used to have. => story
  go home, i dont need any help => story
  wait outside until youre older => story
  i cant be mean to her, pass ~> pass
  so im the uncle and i just stonewall her? => (meaning)
  run along, im waiting for my niece => story
  he keeps winding the same clock and wont turn round => story
despair: |
  she sings their car song but he has forgotten the words => story
  She shouts, but it comes out as bubbles. => story
  i show him the photo and he asks who those people are => story
  pass, this is too sad => pass
  Priya> has anyone got a tissue => (chatter)
  she says please in every way she knows and he only yawns => story
style: |
  she was sweet, friendly => style friendly
  Neither here nor there, so neutral. => style neutral
  oh that was hostile => style antagonistic
  pretty warm id say => style friendly
  middle one => style neutral
  hostile, no thats harsh, neutral ~> style neutral
  thats friendly in my book => style friendly
  bit snappy, hostile => style antagonistic
  Priya> that was just ana being ana => (chatter)
throw: |
  going with the open hand => throw hand
  fist baby => throw fist
  ill stick to my own style => throw thumb
  is this rock paper scissors => (meaning) / (term)
  hand, wait no, thumb ~> throw thumb
  flat hand => throw hand
  ill go fist this time => throw fist
their_round: |
  everybody who crosses here forgets me by teatime => story
  What's in it for me, little one? => story
  yes well youre not so bad for a human => story
  wait, you really mean that? => story
  no line from me, pass => pass
  who is they in this => (meaning) / (status)
  you talk a lot for someone so short => story
  the last girl said that too => story
  Will you still like me when you know what I did? => story
her_round: |
  because i came back for your hat => story
  You don't have to, but I'll trust you anyway. => story
  have i lied to you yet => story
  help me and find out => story
  she just shrugs so ill pass => pass
  because i said so >> no thats bratty, undo ~> nothing
  you can keep my shoe until i come back => story
  no reason, i just hope you will => story
  yes im a stranger but so are you => story
movement: |
  I'll brave the swampy ground. => try swamp
  climbing sounds doable => try climbing
  do i have to actually get up => (meaning) / (term)
  swamp, no my memorys shot, climbing ~> try climbing
  stepping stones for me => try swamp
  whats swampy ground involve => (term) / (meaning)
climbing: |
  easy, engine => answer = engine
  I'll say emerald. => answer = emerald
  e e e... egg => answer = egg
  what letter is it => (repeat) / (meaning)
  igloo, no sorry, eskimo ~> answer = eskimo
  how about eyebrow => answer = eyebrow
swamp: |
  parrot came first => guess parrot
  i think it was peanut then ladder => answer = peanut ladder / guess peanut
  Violin, hammer. => answer = violin hammer / guess violin
  its gone, i give up => refuse
  argh hold on nearly got it => (wait)
  what were the five words => (repeat)
treasure: |
  check under the fourth step => guess 4
  ill try 16 next => guess 16
  do you tell me higher or lower => (meaning) / (term)
  6, no wait, 8 ~> guess 8
  11 >> sorry that should be 12 ~> guess 12
  step 3 please => guess 3
  maybe eighteen => guess 18
  which ones have i tried => (status) / (repeat)
knot: |
  pretty sure its do not wake the giant => answer = do not wake the giant
  do i use every word => (meaning)
  one sec shuffling them round => (wait)
clue: |
  whirr whirr clonk => story
  It waits quietly, then spits something out. => story
  a lever goes down and theres a low hum => story
  cant do noises, pass => pass
  am i allowed to say what its made of => (meaning)
  ping, and then a smell of breakfast => story
her_part: |
  shes the spring that goes boing => story
  I'm the little dial nobody understands. => story
  she lies flat and is the crumb tray => story
  i dont get it, she becomes a part? => (meaning)
  shes the wire that glows => story
wits: |
  follow the prize one please => try monte
  I'm good at spot the difference, so Changed Room. => try changed_room
  ill take the second => try changed_room
  not playing his games, refuse ~> refuse
  talk me through the room one => (term) / (meaning)
  changed room, no actually monte ~> try monte
  monte, ive got sharp eyes => try monte
monte: |
  The centre one. => guess middle
  total guess, left => guess left
  i lost it after swap two => (unsure) / (chatter)
  left >> no wait i meant middle ~> guess middle
  under the middle card => guess middle
changed_room: |
  I don't remember a curtain. ~> guess curtain
  gotta be hammer => guess hammer
  read me that list one more time => (repeat)
  peanut, no that was there, violin ~> guess violin
  that ladder is new => guess ladder
secret: |
  lets do an umbrella => secret = an umbrella / secret = umbrella
  Our thing is a bicycle. => secret = a bicycle / secret = bicycle
  weve whispered it to each other, ready => ready
  you think of the object => stock
  ana cant read this right? => (meaning)
  a kettle, no too easy, a compass ~> secret = a compass / secret = compass
question: |
  is it bigger than this table => story
  would i own one => story
  do you have to wait for it to work => story
  is it made of metal => story
  can it help you get somewhere => story
  is it a sandwich => story
  ill never get it, i give in => refuse
  does a guess use up a question => (meaning) / (term)
  is it red >> wait dont count that one ~> nothing
  do you wear it => story
  can you pour things out of it => story
  is it older than me => story
  Would it float? => story
  do people keep it outside => story
  umm let me think what to ask => (wait)
reply: |
  not alive no ~> reply no
  thats it, shes named it => reply correct
  well it depends, yes and no => (yes_and_no) / (unsure)
  let me confer with ben => (wait)
  yep => reply yes
  nah its not ~> reply no
  ding ding ding correct => reply correct
  Ben> shes never getting this => (chatter)
swapped_cards: |
  the ten has shifted => guess Ten of Hearts
  Eight of spades, I think. => guess Eight of Spades
  ill say the two of diamonds => guess Two of Diamonds
  i wasnt even looking, no idea => (unsure)
  the ten, no, the seven ~> guess Seven of Spades
absurdity: |
  my grandmother is three ferrets in a raincoat => story
  Please pass the trombone, I am moulting. => story
  yes your honour i did lick the lighthouse => story
  got nothing daft enough, you do one => stock
  she has to say it with a straight face yeah? => (meaning)
  wait for me, i have left my eyebrows on the bus => story
echo: |
  no way, i refuse => refuse
  give me a second to stop laughing => (wait)
boy_hearts: |
  you wait for me when my laces come undone => story
  I like that we can go years and pick up mid-sentence. => story
  you help without making a fuss about it => story
  does it have to be a real friend => (meaning)
  too soppy for me, refusing => refuse
  you laugh at my jokes even the second time => story
boy_spades: |
  you notice the small things everyone else walks past => story
  Don't you know how brave you are? => story
  you ask for help and thats harder than it looks => story
  whos jack again => (status) / (term) / (meaning)
  youre kind when it costs you something => story
boy_diamonds: |
  i can hold my breath for a whole winter => story
  Mountains move aside to let me pass. => story
  no one has ever beaten me at hopscotch, not even frogs => story
  boast about what though => (meaning) / (example) / idea
  i taught the fish to swim => story
boy_clubs: |
  left right left right we will find the way tonight => story
  Two, four, six, eight, we're the ones who never wait! => story
  yes we can and yes we will => story
  i am not chanting in a cafe, refuse ~> refuse
  hedge and hollow, we lead you follow => story
woman_hearts: |
  She said no to the bully in the lunch queue. => story
  she helps her brother with his reading => story
  eleven?? i have to do eleven of these? => (meaning) / (chatter)
  shes tidy >> no shes not, scratch that ~> nothing
  she can whistle through a blade of grass => story
  she owned up about the window => story
woman_spades: |
  it was her who broke the blue vase => story
  She's afraid no one would come looking for her. => story
  she cant tell the time and has been faking => story
  id like to refuse this one => refuse
  let me think of a good one => (wait)
  she still sleeps with the landing light on => story
woman_clubs: |
  i run a bakery. i pay my own way. nobody tells me to wait => story
  I keep my promises. I travel light. I ring home on Sundays. => story
  im a vet and im never late and i can reach the top shelf => story
  three whole sentences in one message? => (meaning)
  I finish what I start. I dance badly. I am not afraid of phones. => story
monarch_hearts: |
  name ten things that are blue before i finish yawning => story
  Compose an ode to my left slipper. => story
  help me decide what to call my new cloud => story
  the monarch delegates, you pick a task => stock
  what counts as a task => (meaning) / (example)
  say no to me in five different languages => story
monarch_spades: |
  henceforth you are baroness of mild inconvenience => story
  You must end every sentence with yes indeedy. => story
  i dub thee sir waits a lot => story
  pluck a title out of the air for me => stock
  i name you duchess of almost => story
monarch_diamonds: |
  my toast always lands on the cat => story
  I can never find the end of the sticky tape. => story
  help, my fringe wont lie flat => story
  it can be totally made up? => (meaning)
  theres always one spoon left in the sink => story
loved_one_hearts: |
  i didnt mean it when i said i hated you => story
  Wait for me, I'm only a few hedges away. => story
  are they feeding you properly => story
  i cant do this one, refuse ~> refuse
  Ben> oh no im welling up => (chatter)
  i kept your seat at the table => story
loved_one_spades: |
  hi its her teacher, no shes not in trouble, quite the opposite => story
  Did you know she stays behind to help stack the chairs? => story
  hello, your daughter returned my purse today => story
  who am i pretending to be on the phone => (meaning)
  yes hello, i just thought you should know shes been a marvel => story
loved_one_diamonds: |
  write him a letter and leave it in his shoe => story
  Wait until you're both calm, then bring it up. => story
  ask if anyone ever laughed at something he loved => story
  laugh along once and then tell him the truth => story
loved_one_clubs: |
  gandalf, hes wise, hes loyal and he turns up eventually => story
  My piano teacher listened, never rushed me and always had biscuits. => story
  she was fair and funny and helped me pass maths => story
  can it be someone off the telly => (meaning)
  miss honey, gentle, brave and she really listens => story
improve: |
  bump the woman up => improve woman
  Spend it on the Loved One. => improve loved_one
  monarch needs it most => improve monarch
  ill save it for extra rounds => pass
  what does raising one get me => (term) / (meaning)
  woman, no wait, the boy ~> improve boy
  give the boy a boost => improve boy
  whats foe mean for the ending => (term) / (meaning)
round: |
  lets throw, nothing to lose => round
  I'll play a round with her. => round
  too risky, leave it at foe => pass
  id rather start with the boy => face boy
  can it get worse than foe => (term) / (meaning)
  pass, no go on, play a round ~> round
  sure lets risk a throw => round
  ill leave her be, pass => pass
  how does a round work again => (term) / (meaning)
extra_round: |
  another go, pay with the card => buy archetype_card
  ill cut my losses => pass
  is snick gone forever if i do that => (meaning) / (term)
  snick, no i cant, the card ~> buy archetype_card
  use my card for one more => buy archetype_card
qualities: |
  she kept her good humour even when she was being greedy with the keys => story
  Calm, mostly, though it tipped into cruelty once. => story
  no cruelty at all, just a lot of stubbornness => story
  ill leave that to the others, pass => pass
  thats a big question, simpler please? => (meaning)
  she showed calm when it counted and greed only for answers => story
refusals: |
  shell say yes to everything and have a ridiculous life => story
  It says we didn't frighten her nearly enough. => story
  she never passes up a chance to prove herself => story
  pass from me on that => pass
  we kept asking because she kept saying yes => story
adult: |
  a prickly one who is secretly great with kids => story
  She becomes a mapmaker and never waits for permission. => story
  someone who finds it hard to ask for help => story
  how did it end with the woman again => (status)
  a judge, fair but a bit frightening => story
mended: |
  mostly, he still teases but he checks her face first => story
  Yes. He walks out beside her, holding her drawing. => story
  not yet but the door is unlocked now => story
  no, he stays, and she has to forgive him from far away => story
  do i get to decide that myself => (meaning)
  yes, it takes a while but he learns to listen => story
quest: |
  she got him back and home is louder but kinder => story
  No, but she's stopped blaming herself. => story
  yes though nobody believes where shes been => story
  ill pass that to someone else => pass
  it failed >> no too bleak, take it back ~> nothing
  it did, and no one argues at dinner for nearly a week => story
realm: |
  the moths inherit everything and the monarch keeps bees => story
  It's all still there, waiting, and yes he does. => story
  just one corridor and a lot of keys with no doors => story
  whats a motif surviving mean => (term) / (meaning)
  the keys rust, the clocks tick on and he has stopped waiting => story
freedom: |
  he opens the gate himself and pretends it was the wind => story
  No, so she digs her own way out and becomes an engineer. => story
  yes and she never asks permission again => story
  im out of words, pass => pass
  he lets her go and she grows up to run a ferry => story
rematch: |
  were not done, destroy the keys ~> oppose keys
  sacrifice the moths for one more throw => oppose moths
  what do we gain from another round => (meaning) / (term)
  clocks, no, leave it, nothing ~> oppose let_it_stand
  nah we add nothing => oppose let_it_stand
again: |
  as a rival at the county spelling bee => story
  They pass each other in the library and both frown. => story
  yes hes the new kid and he owes her a sandwich => story
  no idea, ill pass => pass
  a friend, though neither ever mentions the maze => story
wary: |
  wary, she always sits facing the door => story
  Completely at ease. She finds normal people harder. => story
  she waits to see what they do before she decides => story
  Ana> how many more, the staff are stacking chairs => (status) / (chatter)
  a little wary but she always gives them one chance => story
trust: |
  she picks the odd ones out first now => story
  She still hates losing, but she shakes hands. => story
  she learned that no can be a friendly word => story
  gonna pass, my brains fried => pass
  could you ask that one again => (repeat)
  she asks for help sooner and gloats less => story
denizens: |
  they form a union and get weekends off => story
  Snick waits at the bridge every year on her birthday. => story
  they help themselves to the palace => story
  what friends did she make in the end => (status)
  snick gets a day off at last and doesnt know what to do with it => story
meaning: |
  it happened, theres still a moth in her coat => story
  It was growing up, and that is real enough. => story
  yes to both and she never tells anyone => story
  give us a minute to talk it over => (wait)
  it was all a dream >> everyones booing, undo that ~> nothing
  no one can prove it but her shoes were full of sand => story
  Ben> what a way to finish => (chatter)
over: |
  well that wrecked me => (chatter)
  Ben> same time next decade? => (chatter)
  Priya> how did she end up with each of them => (status)
  Priya> Thanks for letting me sit in. => (chatter)
