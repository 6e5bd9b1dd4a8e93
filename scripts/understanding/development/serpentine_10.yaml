# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> is this the maze one? put me in => join
  Dev> I'd be glad to join you, if I may. => join
  Dev> me too me too i wanna play => join
  were all sat down, start it up => start
  okey dokey lets begin the adventure => start
  can someone explain the game like im five => (how)
  will this take the whole evening => (how)
  Ben> i only know this from the bowie film => (chatter)
  just getting a blanket, dont begin without me ~> (wait) / (chatter)
  Dev> finished the washing up, can i have a seat at this one => join
  three of us is enough right? then begin => start
  Priya> do we need an actual pack of cards for this => (how)
  Ben> lamp on, cat on lap, feeling very cosy => (chatter)
order: |
  pretty sure its priya => youngest Priya
  Ben> thatd be me, 24 => youngest Ben
  I am the youngest, believe it or not. => youngest Ana
  just pick one of us at random => stock
  ben, no hang on, priya ~> youngest Priya
  Priya> a lady never tells => (chatter)
  priya, she still gets asked for id => youngest Priya
  Priya> ben is, he was born in 2003 => youngest Ben
  fill in this whole section for us, were impatient => quick this_part
  youngest in real life you mean? => (meaning)
next_order: |
  after ben its priya => youngest Priya
  that would be myself => youngest Ana
  Priya> me next, anas ancient => youngest Priya
  priya i think => youngest Priya
  priya >> oops no im younger, me ~> youngest Ana
  hang on were comparing birthdays => (wait)
  out of us two its me by a whisker => youngest Ana
age: |
  about ten id say => age 10
  thirteen, then i got a paper round => age 13
  Eight, I suppose. => age 8
  i was 7 => age 7
  right up to 14 => age 14
  9 or no, 12 ~> age 12
  11 >> make it ten actually ~> age 10
  what if i still feel like one => (meaning) / (chatter)
  oof thats a heavy question => (chatter) / (unsure)
  twelve, the summer before big school => age 12
  probably 6 tbh, grew up fast => age 6
relative: |
  my grandad for sure => answer = grandad
  stepmum => answer = stepmum
  I am very fond of my cousin. => answer = cousin
  lets put twin sister => answer = twin sister
  has to be my dad => answer = dad
  mum, no wait, godmother ~> answer = godmother
  neice >> niece i mean ~> answer = niece
  does a dog count => (meaning)
  ill nominate my great grandma => answer = great grandma
  my baby sister, annoying as she is => answer = baby sister
  let me run through the family tree in my head => (wait)
problem: |
  a move to a new town that nobody asked her about => secret = a move to a new town that nobody asked her about
  how about jealousy over the new baby => secret = jealousy over the new baby
  A missed school play. => secret = A missed school play
  always being told to wait => secret = always being told to wait
  ill take a surprise => stock
  a lost dog >> no change it to a read diary ~> secret = a read diary
  will people know i wrote it => (meaning) / (term)
  how dark can this get => (meaning)
  a pet given away while she was at camp => secret = a pet given away while she was at camp
  lets say too many rules => secret = too many rules
  i could use a sample or two before i commit => (example) / idea
loved_one: |
  we all want granny => save grandmother
  the kid brother => save little brother
  Our choice is the aunt. => save aunt
  grandma obviously => save grandmother
  third one => save aunt
  cant agree, you choose ~> stock
  aunt, no sorry, the brother ~> save little brother
  what happens to the one we pick => (meaning) / (term)
  give us a min to discuss => (wait)
  weve voted and its auntie => save aunt
  grandmother by two votes to one => save grandmother
trouble: |
  gran keeps calling her by her cousins name => story
  no matter what she does her mum did it better at that age => story
  sunday lunch always ends with a slammed door => story
  i dont follow the question => (meaning)
  the cousins trophies are on the mantelpiece and hers are in a box => story
  Every compliment comes with a "but" on the end. => story
  she waits in the car when they visit now => story
response: |
  she says i wish you would just disappear => story
  She pretends not to know her at the school gate. => story
  she wont help her up the stairs => story
  tips the button tin into the canal => story
  go on surprise me with this one => stock
  she posts grans hearing aid down the drain => story
  She announces at dinner that she likes her other grandmother better. => story
taken: |
  her armchair grows legs and walks out the back door => story
  A flock of paper cranes lifts her off the bus stop bench. => story
  she steps into the wardrobe to get a coat and doesnt come out => story
  the knitting unravels and pulls her along with it => story
  a passing ice cream van with no driver => story
  fill in the rest of this part for us => quick this_part
  by owls >> hmm undo, i can do better ~> nothing
  whats the other world => (term) / (meaning)
  the stairlift keeps going up and doesnt stop => story
  Two polite foxes in uniform help her into a sedan chair. => story
  the pattern on the carpet opens like a trapdoor => story
  does it have to be magical or could it be an ambulance => (meaning)
follow: |
  grans pills are still on the table => story
  Nobody else has even noticed that she is gone. => story
  she hears her calling for help from the plughole => story
  she promised to wait up for her => story
  one slipper is left on the lawn, still warm => story
  who else would know how she takes her tea? => story
hope: |
  id like to be more generous, so generosity => answer = generosity
  courage i think => answer = courage
  Level-headedness. => answer = Level-headedness
  lets say kindness => answer = kindness
  tact, no, honesty ~> answer = honesty
  im working on forgiveness => answer = forgiveness
fear: |
  bitterness definitely => answer = bitterness
  I should hate to have self-pity. => answer = self-pity
  being smug => answer = being smug / answer = smug
  whatever you suggest is fine => stock
  laziness >> actually cowardice is worse ~> answer = cowardice
  Ana> too late for most of them in my case => (chatter)
  god please never pettiness => answer = pettiness
use: |
  he needs someone who remembers how the old songs end => story
  She is made to count the raindrops and start again when she is wrong. => story
  no one else can get the crown to fit => story
  she helps him fall asleep by telling stories => story
  leave that one to you => stock
  is the monarch a king or a queen => (term) / (meaning)
  she knits the walls of the maze and he unpicks them nightly => story
  Ben> poor granny honestly => (chatter)
gain: |
  every question she asks becomes a new corridor => story
  An heir who can't leave. => story
  someone to say no to him for once => story
  her baby teeth >> eek no too creepy, remove it ~> nothing
  gain how, like magic power? => (meaning)
  her homesickness is what keeps the lamps lit => story
  He finally has somebody to beat at draughts. => story
motif: |
  umbrellas please => answer = umbrellas
  ive always liked paper boats => answer = paper boats
  my motif is spiral staircases => answer = spiral staircases
  can we have snails => answer = snails
  broken china => answer = broken china
  random one for me => stock
  what have the others picked => (status)
  chalk drawings would be pretty => answer = chalk drawings
  im adding weathervanes => answer = weathervanes
  like an object or more of a colour => (meaning)
  feathers >> priya wanted that, ill do lanterns instead ~> answer = lanterns
boy: |
  he can talk his way past any guard => story
  He never asks for help and never seems to need it. => story
  knows all the shortcuts and lies about half => story
  could i get a different question => swap
  which boy are we on about => (term) / (meaning)
  he got to the centre once and wont say what he saw => story
boy_name: |
  hes called Fennel => answer = Fennel
  Tobias feels right => answer = Tobias
  go with Rook => answer = Rook
  Pip, wait no, Kit ~> answer = Kit
  names are hard, hang on => (wait)
  he looks like a Linus to me => answer = Linus
terrain: |
  the clouds and forest one => answer = clouds and forest
  lightning and ferns sounds cool => answer = lightning and ferns
  our own, flooded libraries => answer = flooded libraries
  How about chalk cliffs and fog? => answer = chalk cliffs and fog
  swamp >> no lets have rooftops ~> answer = rooftops
  does the terrain change anything => (meaning) / (term)
  neither of those, pine woods and snow ~> answer = pine woods and snow
denizen_name: |
  Mr Crumpet => answer = Mr Crumpet
  this ones name is Wobble => answer = Wobble
  I christen it Old Thimble. => answer = Old Thimble
  lets name her Nettle => answer = Nettle
  ehh you name it => stock
  Grub, no, Grubbins ~> answer = Grubbins
  Mudge >> sorry Smudge ~> answer = Smudge
  is it an animal or a person => (meaning) / (term)
  it goes by Dumpling => answer = Dumpling
denizen_job: |
  polishing the moths => answer = polishing the moths
  his job is sorting echoes => answer = sorting echoes
  the monarchs food taster => answer = the monarchs food taster
  maybe lamplighter => answer = lamplighter
  give him any old job => stock
  postman, no, toll collector ~> answer = toll collector
  what were our motifs => (status)
  snick is in charge of oiling the hinges => answer = oiling the hinges / answer = in charge of oiling the hinges
line: |
  Halt! Who goes there, and did you wipe your feet? => story
  wait there while i fetch the big stamp => story
  nobody passes my bridge on a wednesday => story
  are you lost or just badly organised => story
  i cant help you, its my lunch hour => story
  yes i saw him, no i wont say where => story
  snick peers at her through the wrong end of a telescope => story
  What is the password? It changed this morning. => story
  youve a good heart child but terrible shoes => story
  turn left at the weeping clock and dont thank me => story
  he opens his fist and theres a tiny key inside => story
  say that again, slower, im writing it down => story
  Go home. The Maze has had enough of children. => story
  oh dear oh dear another one => story
  do you know how long ive been guarding this plank => story
  Priya> a second head pops out of his collar and says be nice => story
  Priya> Is she the one from the prophecy, or the one with the sandwiches? => story
  the rules are the rules and i ate the only copy => story
  sorry, we're closed, try last week => story
  aww heart => heart
  she was polite so its a heart from snick => heart
  I am giving a heart. => heart
  that warmed me, signal heart => heart
  fist. she called me short => fist
  gonna have to be a fist => fist
  that stung so fist => fist
  ✊ from me => fist
  heart, no actually fist ~> fist
  no heart this time, fist ~> fist
  fist >> oops meant heart ~> heart
  begone brat >> sorry too harsh, undo ~> nothing
  can we pause, babys woken up => pause
  when am i supposed to signal => (meaning) / (term) / (help)
  who am i playing right now => (meaning) / (status) / (turn) / (help)
  what does the fist do again => (term) / (meaning)
  brb working on my goblin voice => (wait) / (chatter)
  Priya> ben is scarily good at this => (chatter)
  no clue what hed say, suggestions? => (example) / idea
  toll is one button or one good sneeze => story
  Have you been weighed? Everybody has to be weighed. => story
  an uncle you say. we had a batch of those in last week => story
  mind the third plank, it bites => story
  i would help, only ive just sat down => story
  No pass, no bridge. No bridge, no point in me. => story
  wait wait wait, youre not the plumber? => story
  hand on heart i have never heard of any monarch, he says loudly => story
  Priya> a frog in the ticket booth mouths RUN => story
  what time do you call this => story
  are you ready to fill in form nine => story
  she offered to fix my hat so snick signals heart => heart
  bit cheeky for my liking, fist it is => fist
  Snick is moved despite himself. Heart. => heart
  im ending on a fist, she trod on my plank => fist
  Priya> can i chip in as another creature or is it only ben => (meaning) / (help) / (turn)
  my autocorrect keeps changing snick to snack => (chatter)
  i dozed off, is the ref waiting for me => (turn)
  what was the last thing the girl said to me => (repeat)
  how many of these meetings are there before the end => (how) / (status) / (term)
  whats an archetype when its at home => (term)
  Priya> what can i be doing while those two talk => (help)
  stand by, inventing an accent => (wait)
  Ana> ben i can hear you giggling from the next room => (chatter)
her_line: |
  Please, I need help, I'm looking for my uncle. => story
  how do i get one of those => story
  no, and im not going back either => story
  she stands on tiptoe to read his list => story
  What happens if I just run past you? => story
  yes i do, its under my other name => story
  i can wait, ive brought a book => story
  you dont scare me, my headteacher is way worse => story
  is there a quicker way to the castle => story
  My heart is thumping but I hold out my library card. => story
  could you let me pass just this once => story
  im eleven, we dont have appointments => story
  she stamps her foot and the whole bridge wobbles => story
  what are you exactly, if its not rude => story
  she likes him really, heart => heart
  im signalling a heart => heart
  hes a jobsworth so fist => fist
  A fist from the Girl. => fist
  heart >> hm changed my mind, fist ~> fist
  i vote we leave the maze and do the ending => homeward
  lets name the girl Tilly => rename girl = Tilly
  do i have to signal straight away => (meaning) / (term) / (help)
  how many circles have we ticked => (status)
  one sec my tea is stewing => (wait) / (chatter)
  Priya> this is just my gp surgery => (chatter)
  i rang ahead, a moth took the message => story
  Who do I see about complaining? => story
  she digs in her pocket and finds two conkers and a hair bobble => story
  ill help you guard it if you let me over after => story
  yes well nobody steals my uncle without an appointment either => story
  how long is the wait, roughly => story
  she does her best curtsey, which is bad => story
  dont you ever get lonely out here => story
  poor old thing, she gives him a heart => heart
  he made her feel tiny so my signal is a fist => fist
  can the girl lie to him or is that against the rules => (meaning) / (help) / (term)
  how far into the maze have we got => (status)
  feed me a line, im no good at kids => (example) / idea
  Ben> my neighbour has started drilling, perfect ambience => (chatter)
homeward_vote: |
  Priya> aye, take us to the ending => vote yes
  sure im flagging => vote yes
  nah i want more maze => vote no
  Priya> not yet, we only just started ~> vote no
  yes, oh wait no, keep exploring ~> vote no
  how long does the ending take => (meaning) / (how) / (term)
  im on the fence => (unsure)
  my eyelids say yes => vote yes
  we havent even met the monarch, no ~> vote no
challenge: |
  truth please, ive nothing to hide => try truth
  number one => try truth
  go on then, the dare => try tale
  I should like to tell the tale. => try tale
  tale dare sounds fun => try tale
  truht => try truth
  she refuses point blank => refuse
  option three, im a coward => refuse
  neither thanks ~> refuse
  truth, no wait, tale ~> try tale
  tale >> sorry i want truth instead ~> try truth
  can we get a different challenge => swap
  how does the tale one work => (term) / (meaning)
  which is easier => (meaning) / (unsure) / (term)
  eeny meeny, gimme a sec => (wait)
  Ben> oh this is gonna be good => (chatter)
  ask me anything, ill go truth => try truth
  throw words at me, im doing the tale => try tale
  she folds her arms and turns the challenge down => refuse
  the honest question one seems quicker => try truth
  do i get more points for the harder one => (meaning) / (term)
  run those three choices by me again => (repeat)
  who decides whether i passed it => (meaning) / (term)
  both terrify me equally => (unsure) / (chatter)
truth: |
  whats the meanest thing you ever said to him => story
  Have you ever pretended to be ill to miss school? => story
  do you actually want to go home => story
  who is your best friend and why => story
  what are you most scared of in here => story
  cats or dogs, be honest => story
  pick a question for me => stock
  do you like cheese >> no thats rubbish, undo ~> nothing
  am i asking ana or the girl => (meaning)
  ooh let me think of a good one => (wait)
  if you could only bring one person home who would it be => story
  Whose fault was it, really? => story
  when did you last ask anyone for help => story
truth_answer: |
  the sound of his bike coming up the lane => story
  I don't know. Maybe just being picked up from school. => story
  honestly, my own bed => story
  no one asks me that. pancakes on saturday => story
  having someone help with my spellings => story
  im not answering that ~> refuse
  ouch right in the feelings => (chatter)
  the way he says wait for it before every bad joke => story
  Toast. I know I should say a person, but toast. => story
verdict: |
  100% => judge yes
  She was, beautifully so. => judge yes
  thats a pass from me, well done => judge yes
  nope she made that up => judge no
  liar liar => judge no
  no, i mean yes, she was honest ~> judge yes
  yes >> actually no, she dodged it ~> judge no
  partly? => (yes_and_no) / (unsure)
  how would i even know => (meaning) / (unsure)
  what did she answer again => (repeat)
  Ben> im not crying you are => (chatter)
  nobody could fake that, yes => judge yes
  the denizens are satisfied => judge yes
  too rehearsed, im saying no => judge no
  truthful as far as i can tell => judge yes
  i half believe her and half dont => (yes_and_no) / (unsure)
  what does it cost her if i say no => (meaning) / (term)
reward: |
  build please, we need room => build
  id like to extend the maze => build
  lay a new card down => build
  ill draw one => draw
  a card for my hand sounds useful => draw
  raise snick => raise twos
  make tuppence like us more => raise fives
  Bramble deserves a step up. => raise fours
  can i peek at a hidden card => peek
  ill have a look under one of them => peek
  thats all, keep the change => done
  nothing else thanks => done
  draw, no, build ~> build
  not snick, raise bramble ~> raise fours
  draw >> wait id rather do a door ~> door
  what does raising someone do => (term) / (meaning)
  do the points carry over => (term) / (meaning)
  explain these options pls => (meaning) / (help) / (term)
  whats in my hand at the moment => (status)
  decisions decisions, hang on => (wait)
  Priya> smashed it ana => (chatter)
  were running out of maze so build some => build
  top up my hand with a card => draw
  butter up tuppence a bit, raise him => raise fives
  join two cards with a door please => door
  ill blow both points on a peek => peek
  im finished shopping => done
  i was going to peek but no, raise snick ~> raise twos
  whats the smart thing to buy here => (help) / (example) / (meaning) / (unsure) / idea
  how friendly is each of them at the moment => (status)
  Ben> spend it wisely oh great one => (chatter)
build: |
  stick it to the east => place east
  number 2 => place west
  South-west, if you would. => place south-west
  put it at the top, north => place north
  actually go back, i dont want to build ~> pass
  east, sorry, west ~> place west
  west >> no wait north ~> place north
  list all eight for me => (status)
  tack it on the eastern side => place east
  northwards makes sense to me => place north
  fourth option, near the way in => place south-west
  let me squint at the map for a sec => (wait)
new_terrain: |
  a forest of coat stands => answer = a forest of coat stands / answer = forest of coat stands
  it turns into sunflower fields => answer = sunflower fields
  im thinking glass caves => answer = glass caves
  frozen marsh works => answer = frozen marsh / answer = a frozen marsh / stock
  desert, no, an empty fairground ~> answer = an empty fairground / answer = empty fairground
  what was the old terrain => (status)
  over the border its all orchards => answer = orchards
go: |
  yes keep going => go south
  past the entrance we go => go south
  walk on down to the south => go south
  I'll take the only way there is. => go south
  no choice really, south ~> go south
  lets quit the maze and go to the ending => homeward
  whats a crisis => (term)
  where is she on the map => (status)
  am i still the girl => (turn) / (status)
  Ben> we are so doomed => (chatter)
  hold on let me look at the picture => (wait)
  she hitches up her socks and goes south => go south
  take the one path thats left => go south
  off south with fingers crossed => go south
  Ben> which of us has the girl at this point => (turn) / (status)
  what are these circles you keep threatening us with => (term)
rescue: |
  ill risk a draw => draw
  top card of the deck please => draw
  draw and pray => draw
  use my eight => use Eight of Spades
  throw the 9 at it => use Nine of Spades
  Let us spend the Eight of Spades. => use Eight of Spades
  nine of spads => use Nine of Spades
  ill take the L => accept
  we accept the failure and move on => accept
  dont use my cards, draw ~> draw
  eight, no, the nine ~> use Nine of Spades
  accept failure >> wait no use the eight ~> use Eight of Spades
  what does failing cost me => (term) / (meaning)
  do i lose the card if i use it => (term) / (meaning)
  argh i dont know what to do => (unsure) / (help)
  Ben> this is tense => (chatter)
  the deck owes me one, draw => draw
  only need 2 so burn the eight => use Eight of Spades
  play my biggest spade => use Nine of Spades
  im hoarding my cards, ill take the failure => accept
  can the others stop my rescue => (term) / (meaning)
  what are picture cards worth if i draw one => (term) / (meaning)
  hush everyone, im counting => (wait)
opposition: |
  let her through => oppose let_it_stand
  first option, be kind => oppose let_it_stand
  The keys must go. => oppose keys
  number 4 => oppose keys
  dont destroy anything ~> oppose let_it_stand
  clocks, no wait, keys ~> oppose keys
  moths >> sorry no, leave it be ~> oppose let_it_stand
  why would we want to destroy one => (meaning) / (term)
  ben what do you reckon => (chatter) / (wait) / (unsure)
  shes earned it, we do nothing => oppose let_it_stand
  were feeling mean, melt the keys down => oppose keys
  ill trade the moths for a shot at stopping her => oppose moths
  time's up for the clocks, destroy them => oppose clocks
  are we meant to be on her side or not => (meaning) / (term) / (how)
ruin: |
  they all fly into one enormous lamp and it goes out => story
  One by one they fold themselves back into old letters. => story
  no one sees them go, the nights just get quieter => story
  the monarch passes a law against wings => story
  cant face it, pass ~> pass
  are they gone for good => (meaning) / (term)
  a single swallow gets in and has the best day of its life => story
  The lamps wait all night, and nothing comes to them. => story
rescued: |
  She hands him the only torch and waits. => story
  she says i believe you and the gate just opens => story
  she steps off the edge and a hundred hands catch her => story
  skip the telling => pass
  so i just narrate it? => (meaning)
  she tells him her real name and he lowers the rope => story
  She lets go of the rail because he said that she could. => story
price: |
  tick the loved one => slot loved_one
  the uncles slot => slot loved_one
  boy, no, monarch ~> slot monarch
  woman >> change that to boy ~> slot boy
  which ones have ticks already => (status)
  they all sound bad lol => (chatter) / (unsure)
  charge it to the monarchs account => slot monarch
  the woman hasnt got any yet so her ~> slot woman
  sorry uncle, loved one gets the tick => slot loved_one
  does it make any difference which i tick => (meaning) / (term)
tale: |
  lighthouse! => story
  hedgehog => story
  her first word is custard => say = custard
  you supply the word => stock
  spoon >> no wait, volcano ~> say = volcano
  any word at all? => (meaning)
  wheelie bin => story
  make her use the word dandruff => say = dandruff
falling: |
  When nobody is looking, the Girl likes to => story
  she has never told anyone that under her bed there is => story
  if she could ask for help she would... => story
  the reason she wont wait for the bus is => story
  no im backing out of this one ~> refuse
  stop halfway how => (meaning) / (example)
  on the night it happened she was hiding in the => story
guidance: |
  clock side, clock side, then the other way, then clock side again => story
  First towards your writing hand, then away from it twice, then back. => story
  go the way a book starts, wait, then the way it ends => story
  what were my four turns again => (repeat) / (status)
  this is evil, give me a moment => (wait)
  watch hand, other hand, watch hand, watch hand => story
turn: |
  window is on my right so right => guess right
  she goes left => guess left
  Left, I hope. => guess left
  ill try rihgt => guess right
  hang a right => guess right
  left, no, right ~> guess right
  i give up on this dare => refuse
  what window?? => (meaning) / (chatter)
  going by that id turn to the left => guess left
  Ben> worst satnav ever => (chatter)
discard: |
  four, no, three of hearts ~> discard Three of Hearts
  why am i discarding => (meaning) / (term)
  pay with the little one, the three => discard Three of Hearts
  off goes the four of hearts => discard Four of Hearts
helper: |
  ben, you're up => helper Ben
  I choose Priya as my partner. => helper Priya
  ill have ben on my team => helper Ben
  what does the helper do => (meaning) / (term)
  Ben> pick me pick me => (chatter)
  priyas good at puzzles so her => helper Priya
  bens been quiet, let him do it => helper Ben
wonder: |
  the path ends at a waterfall that is falling upwards => story
  A staircase made of sleeping cats winds into the clouds. => story
  the floor is a chessboard and the squares keep swapping => story
  Help, cries the smallest key, I've forgotten my door. => story
  hundreds of moths are waiting in a queue outside a lantern => story
  can you hear it, the trees whisper, can you hear it ticking => story
  theres no way across except a rope of plaited hair => story
  a train passes overhead with nobody in it but coats => story
  the water is up to her knees now and its made of ink => story
  Ana> i tie my shoelace to the railing and start climbing => story
  Ana> Hello? Is anybody in charge of this place? => story
  Ana> wait for me, she shouts, running after the lantern => story
  Priya> a heart shaped leaf lands on her sleeve and sighs => story
  Priya> the statues all turn round and say yes at once => story
  Priya> every door she opens has the same tuesday behind it => story
  the sun comes down on a string to have a look at her => story
  Priya> heart here as well => heart
  ill signal fist for this scene => fist
  Priya> mine is a fist => fist
  a dragon eats everything >> undo that was silly ~> nothing
  what is a scene of wonder => (term)
  what did priya just write => (repeat)
  Priya> you lot should write picture books => (chatter)
  still typing dont move on ~> (wait)
  the hedges lean in to read over her shoulder => story
  A river of lost gloves flows by, some of them waving. => story
  the ceiling is coming down very slowly and apologising => story
  shes in a giant pocket watch and its about to strike twelve => story
  which of you is the real door? asks a voice, and all the doors put their hands up => story
  a stone fist rises from the pond holding a dandelion => story
  the stepping stones are tortoises and theyve got places to be => story
  Ana> i hold my breath and count the ticks => story
  Ana> Can anyone up there throw me something? => story
  Ana> no no no, not the ink, these are my school shoes => story
  Priya> the wind passes her a note => story
  Priya> Far below, a brass band is waiting for its conductor. => story
  Priya> her shadow sits down and refuses to go any further => story
  goosebumps, thats a heart from ben => heart
  Priya> that scene stung a bit so fist => fist
  ive nothing to add so ill put my heart in ~> heart
  Priya> do we all need to signal or just one of us => (meaning) / (term) / (help)
  who hasnt signalled so far => (turn) / (status)
  which images are we meant to be working in => (status) / (meaning)
  Ana> this is giving me proper dream vibes => (chatter)
  a volcano of soup >> sorry thats off tone, take it out ~> nothing
feeling: |
  she made me miss my own sister => story
  Nobody has ever said thank you to me before. => story
  i wanted to help her and that annoyed me => story
  honestly she got on my nerves => story
  ill pass on the feelings => pass
  me as ben or me as the creature => (meaning)
  she reminded me that i used to be a door => story
  I felt ashamed of all my ticking. => story
  she waited for me to finish and nobody does that => story
result: |
  the clocks agree on a time and a gate swings open => story
  She leaves with wet socks and a moth in her pocket. => story
  nothing changes but she feels a bit braver => story
  the way is clear and she passes through => story
  no need, move on ~> pass
  she wins >> wait scrap that ~> nothing
  give me an idea for this => (example) / idea
  the tortoises give her a lift to the far bank => story
  From now on, the clocks here run a little kinder. => story
  she gets out but her shadow stays behind to think => story
note: |
  to ask before taking => answer = to ask before taking / answer = ask before taking
  she learned that slow is ok => answer = slow is ok / answer = that slow is ok
  help comes if you wait => answer = help comes if you wait
  grown ups get scared too => answer = grown ups get scared too
  you sum it up => stock
  bravery, no, listening ~> answer = listening
  what is this used for => (meaning)
  the lesson is look up sometimes => answer = look up sometimes
  not every door wants opening => answer = not every door wants opening
glimpse: |
  the south one obviously => place south
  show me number 1 => place south
  ill look at the card past the entrance => place south
  do the others see it too => (meaning) / (term)
  Ben> ooh a joker => (chatter)
  only one on offer so flash me the south card => place south
ready: |
  redy => ready
  yep seen it => ready
  am i allowed to write it down => (meaning) / (term)
  its burned into my brain, carry on => ready
  reciting it to myself one more time hold on => (wait)
crisis: |
  send in the boy => slot boy
  The Monarch appears, I think. => slot monarch
  lets have the woman turn up => slot woman
  loved one, no, the boy ~> slot boy
  who is the woman anyway => (term)
  how bad is this => (meaning) / (term) / (chatter) / (status)
  id like the boy to come strolling up => slot boy
  rock bottom calls for the monarch => slot monarch
  Priya> it was going so well too => (chatter)
crisis_scene: |
  not now pet, im on the phone => story
  Can't it wait until the football is over? => story
  he keeps sanding the same chair leg and doesnt turn round => story
  who let you in here? do i know you => story
  go and help your mother => story
  i cant do the uncle, pass ~> pass
  so i should just ignore her? => (meaning)
  ask me later, im looking for my niece => story
  Yes, very nice, dear. Mind the wet paint. => story
despair: |
  she tugs his sleeve and it comes away as sand => story
  She writes SORRY on the window, but he wipes it off without reading it. => story
  she yells help and he turns the radio up => story
  she repeats his name until it stops sounding like a word => story
  pass, too bleak => pass
  Priya> well thats devastating => (chatter)
  she draws him a map home and he uses it as a coaster => story
  She sings their song, but he only asks her to keep it down. => story
style: |
  warm, definitely friendly => style friendly
  pretty neutral tbh => style neutral
  that was aggressive => style antagonistic
  hostile little madam => style antagonistic
  Neither warm nor cold, so neutral. ~> style neutral
  not hostile, friendly ~> style friendly
  friendly >> hmm no more like neutral ~> style neutral
  does my answer change the throw => (meaning) / (term)
  hard to tell honestly => (unsure)
  she basically hugged him with words, friendly => style friendly
  businesslike, put neutral => style neutral
  that had teeth, hostile => style antagonistic
  came across as kind to me => style friendly
  judging her tone or her actual words? => (meaning)
throw: |
  palm ✋ => throw hand
  thumbs it is => throw thumb
  ill stick with my own style => throw thumb
  I throw the fist. => throw fist
  clenched fist => throw fist
  hand, no, fist ~> throw fist
  thumb >> wait switch to open hand ~> throw hand
  what beats what => (term) / (meaning)
  Priya> mind games time => (chatter)
  snick sticks out a thumb => throw thumb
  ill offer the open palm => throw hand
  feeling punchy so fist => throw fist
  will ana see my throw before she does hers => (meaning) / (term)
  remind me what thumb is good against => (term) / (meaning)
  overthinking this, two ticks => (wait)
their_round: |
  you humans always leave in the end => story
  Why did you come back for me? => story
  fine, you can sit there, but no humming => story
  wait, is that biscuit for me => story
  i dont need your help and i never did => story
  go away >> no undo, wrong tone ~> nothing
  should it match the throw => (meaning)
  last time i trusted someone they took my good ladder => story
  Do you mean it, or is that just something girls say? => story
  you can carry the lantern but im holding the matches => story
her_round: |
  Because I've got nobody else to ask. => story
  why shouldnt you => story
  i helped you with the gate remember => story
  yes well why should i trust YOU => story
  no answer from me, skip ~> pass
  hmm good question, one sec => (wait)
  ive had loads of chances to run off and im still here => story
  Try me for five minutes and see. => story
  wait and find out => story
movement: |
  stepping stones please => try swamp
  the swampy one => try swamp
  1, climbing => try climbing
  The memory game, I think. => try swamp
  swamp, no, climb ~> try climbing
  climbing >> actually the swamp ~> try swamp
  do i have to actually stand up => (meaning) / (term)
  how does climbing go => (term) / (meaning)
  ive a decent memory so swampy ground => try swamp
  last letter game for me => try climbing
  shes too tired for either, refuse => refuse
climbing: |
  eggplant => answer = eggplant
  ok e... eagle => answer = eagle
  My word is eclipse. => answer = eclipse
  umm earwig => answer = earwig
  does elbow work => answer = elbow
  tiger, no sorry, emu ~> answer = emu
  i give up, she lets go => refuse
  which letter am i on => (repeat) / (meaning) / (status)
  next hold is espresso => answer = espresso
  ends in e so, escalator => answer = escalator
  are names allowed or only normal words => (meaning) / (term)
swamp: |
  violin came first => guess violin
  it started with hammer => guess hammer
  parrot, no, violin first ~> guess violin
  can i see the stones once more => (repeat)
  im fairly sure it opened with peanut => guess peanut
  she hops onto the ladder stone first => guess ladder
treasure: |
  ten, split the difference => guess 10
  try step 15 => guess 15
  I'll look under the fourth step. => guess 4
  eighteen? => guess 18
  very top, 20 => guess 20
  5, no, 9 ~> guess 9
  12 >> i meant 2 ~> guess 2
  do you tell me higher or lower => (meaning) / (term)
  what have i tried so far => (status) / (repeat)
  my birthdays the 17th so 17 => guess 17
  she checks step number eleven => guess 11
  Priya> binary search ana, we talked about this => (chatter)
knot: |
  first word is do => guess do
  cant untangle it, i quit this challenge ~> refuse
  do i use every word => (meaning)
  it should begin with the word do => guess do
  my brain wont do anagrams tonight, i refuse ~> refuse
clue: |
  tick tick tick POP => story
  two slots glow orange => story
  it swallows something flat and waits => story
  A lever goes down with a clunk. => story
  pass, priya do one => pass
  am i allowed to say what its for => (meaning)
  a smell of burning and somebody swears => story
  hummmmm, then a small leap => story
her_part: |
  i am the spring that goes boing => story
  She is the crumb tray, sliding in and out. => story
  im the dial nobody understands => story
  skip that bit => pass
  what do you mean what part => (meaning)
  shes the cord, trailing behind and tripping people => story
wits: |
  monte for me => try monte
  spot the difference please => try changed_room
  ill take the room => try changed_room
  second => try changed_room
  She declines the challenge. => refuse
  not monte i always lose, the room ~> try changed_room
  room >> no wait monte ~> try monte
  ill follow the prize, option one => try monte
  im good at noticing things so the room one => try changed_room
monte: |
  its on the left => guess left
  middle cup => guess middle
  Far right, I am certain. => guess right
  lost track but ill say left => guess left
  right, no, the middle ~> guess middle
  left >> sorry right ~> guess right
  can you run the swaps again => (repeat)
  no earthly idea => (unsure)
  i never took my eyes off it, its in the middle ~> guess middle
  she taps the right hand card => guess right
  my eyes crossed, could be any of them => (unsure)
changed_room: |
  gotta be violin => guess violin
  I believe the ladder has been added. => guess ladder
  candle, no, curtain ~> guess curtain
  what was the first list => (repeat)
  shh im concentrating => (wait)
  somebody snuck a violin in => guess violin
  that hammer is a newcomer => guess hammer
secret: |
  a wheelbarrow => secret = a wheelbarrow / secret = wheelbarrow
  our thing is a snow globe => secret = a snow globe / secret = snow globe
  make her guess a cactus => secret = a cactus / secret = cactus
  weve got one in our heads => ready
  you think of the object => stock
  a kite, no, a canoe ~> secret = a canoe / secret = canoe
  can ana see what i type here => (meaning) / (term)
  well go for a garden gnome => secret = a garden gnome / secret = garden gnome
  ben and i whispered it already, were set => ready
question: |
  can it help you cook => story
  is it a kettle => story
  do i own one => story
  im giving up on guessing => refuse
  is it red >> wait dont count that one ~> nothing
  Ben> shes never getting this => (chatter)
  would it survive the dishwasher => story
  Is it something a grandmother would have? => story
  does it get hot when you use it => story
  could it help me get out of this maze => story
  has it got a lid or a spout => story
  do you have to wait for it to do its thing => story
  recap the answers ive had so far pls => (status) / (repeat)
reply: |
  very much dead => reply no
  That would be a no. => reply no
  technically yes => reply yes
  she got it, thats correct => reply correct
  yes >> whoops i mean no ~> reply no
  what was our thing again => (status) / (repeat)
  hang on conferring with ben => (wait)
  not unless somethings gone very wrong ~> reply no
  tell her no => reply no
  alive and kicking, yes => reply yes
  depends how you look at it really => (unsure) / (yes_and_no)
swapped_cards: |
  the ten moved => guess Ten of Hearts
  number one, the eight => guess Eight of Spades
  It was the Two of Diamonds. => guess Two of Diamonds
  ten, no, the seven ~> guess Seven of Spades
  do i need to name both => (meaning)
  that red ten has wandered => guess Ten of Hearts
  ill point at the diamond => guess Two of Diamonds
absurdity: |
  Wait, the sausages have not finished voting. => story
  who put the bishop in my sock => story
  yes your majesty i am mostly gravy => story
  got nothing silly, you do it => stock
  i have been promoted to assistant puddle => story
  Help! My eyebrows have eloped with the doormat! => story
echo: |
  nope i refuse to say that ~> refuse
  does it need the full stop too => (meaning)
  my elbos are full of jamm => story
  im already giggling give me a second => (wait) / (chatter)
boy_hearts: |
  you always wait for me when my laces come undone => story
  I like that we can be quiet together. => story
  you help without making a fuss about it => story
  too personal, ill refuse => refuse
  you swap your good crisps for my bad ones every single day => story
boy_spades: |
  you notice who's been left out => story
  You ask for help, which is more than I can do. => story
  nobody else wouldve come this far, you know that right => story
  wait who is jack => (term) / (meaning)
  you read the signs, everyone else just kicks them => story
boy_diamonds: |
  i once beat a cheetah at hopscotch => story
  I can hold my breath for an entire maths lesson. => story
  no one has ever passed me on a bike => story
  bragging isnt my thing, i refuse ~> refuse
  how silly can it be => (meaning) / (example)
  echoes ask ME to repeat myself => story
boy_clubs: |
  two four six eight we dont like to sit and wait => story
  Who goes through the Maze? We do! => story
  does it have to rhyme => (meaning)
  stomp the hedge and ring the bell => story
  what would a first line even sound like => (example) / idea
woman_hearts: |
  she came all this way on her own => story
  She can whistle with two fingers. => story
  she helped snick when she didnt have to => story
  she never gives up => story
  what counts as a put down => (term) / (meaning)
  im gonna decline this challenge => refuse
  she taught herself to ride a bike in the car park => story
woman_spades: |
  she still checks behind the shower curtain => story
  It was she who left the rabbit hutch open. => story
  shes scared nobody will wait for her after school => story
  does this get saved anywhere => (meaning) / (term)
  she doesnt know how to tell the time on a real clock => story
woman_clubs: |
  I live by the sea. I answer my letters. I am not afraid of the phone. => story
  i say no when i mean no. i own a ladder. people come to me for help => story
  id like to refuse that one => refuse
  three sentences ok give me a minute => (wait)
  I mend things. I have a spare room. Nobody waits outside my door. => story
monarch_hearts: |
  Recite the days of the week backwards, and bow after each. => story
  describe a banana to someone who has never seen yellow => story
  tell me why i should let you pass, in rhyme => story
  you set the task => stock
  what sort of task works => (example) / (meaning) / idea
  apologise to my carpet for one full minute => story
monarch_spades: |
  i dub thee Baroness of Odd Socks => story
  Henceforth you shall end every sentence with "and a pickle". => story
  cant think, surprise me ~> stock
  you are now Lord High Warden of the Crusts => story
  hang fire, i want it to be properly ridiculous => (wait)
monarch_diamonds: |
  Help, my goldfish has stopped speaking to me. => story
  how do i tell my neighbour his gnome is ugly => story
  it doesnt have to be real right => (meaning)
  my duvet is always somehow sideways => story
loved_one_hearts: |
  im sorry i said your jokes were stupid => story
  are they feeding you? do you have a coat => story
  i cant do this one, refusing ~> refuse
  oh no im gonna cry => (chatter)
  i fed your pigeons, even the horrible one => story
loved_one_spades: |
  Good evening, is that the Girl's mother? You ought to be very proud. => story
  yes hello, shes been ever so helpful, no she hasnt broken anything => story
  hi its the school, just ringing to say she stuck up for someone today => story
  who am i meant to be on the call => (meaning)
  Is now a good time? It's about your girl. She has been carrying a lot. => story
loved_one_diamonds: |
  Why not write it in a note and leave it in his boot? => story
  ask your aunt to help you bring it up => story
  show him again, and this time say first that it matters => story
loved_one_clubs: |
  gandalf is wise, loyal and turns up eventually => story
  Mrs Okafor listened, waited for you to finish, and never laughed. => story
  gonna refuse, mind's blank => refuse
  can it be someone off the telly => (meaning)
  my first boss: fair, calm in a flood, remembered names => story
improve: |
  raise the woman please => improve woman
  the boy needs it most => improve boy
  Spend it on the Monarch. => improve monarch
  ill hang on to the card => pass
  monarch, no, loved one ~> improve loved_one
  yikes everyone hates us => (chatter)
  we came for the uncle so raise the loved one => improve loved_one
  saving it for the extra rounds => pass
  what do extra rounds get me compared to raising => (meaning) / (term)
round: |
  lets throw => round
  yeah play one => round
  Too risky. I pass. => pass
  pass, no wait, play a round ~> round
  can it get worse if i lose => (meaning) / (term)
  cant get much worse, ill play ~> round
  foe is survivable, moving on => pass
  where does everyone sit on the track right now => (status)
extra_round: |
  yes again, pay with my card => buy archetype_card
  thats enough, ill stop => pass
  buy with snick >> no i cant, pass ~> pass
  Ben> dont you dare touch snick => (chatter)
  one more go and ill pay by card lol => buy archetype_card
  snick would want this, buy with him => buy twos
  i know when im beaten, pass => pass
qualities: |
  persistence mainly, and it sometimes tipped into greed => story
  She was careless with things but never with people. => story
  all of them really, the humour kept the cruelty small => story
  ill hand this one on => pass
  the calm was real but she used it to be cruel once => story
refusals: |
  she says yes to everything and one day shell have to learn not to => story
  It means that we are stubborn and so is she. => story
  she wont wait to be rescued, ever => story
  is that a good thing or a bad thing => (meaning)
  were all people pleasers and shell be running a committee by twenty => story
adult: |
  a prickly one who keeps very good plants => story
  She becomes a teacher who helps the quiet ones. => story
  not a happy one at first, but she gets there => story
  someone else answer, i pass => pass
  how did it end with the woman again => (status) / (repeat)
  the sort who argues with traffic wardens and wins => story
  Ben> cant believe shes all grown up => (chatter)
mended: |
  yes, he asks to see her comic and doesnt laugh => story
  No. He is home, but they never speak of it. => story
  half mended, hes free but keeps one moth in his hat => story
  still trapped, though he writes => story
  do i get to just decide => (meaning)
  hes free, and the laugh has turned into a family joke she tells herself => story
quest: |
  yes, and they have chips on fridays now => story
  She brought him back, but home is much the same. => story
  not really, but she stops blaming herself => story
  it all went fine >> no wait i want to say more, undo ~> nothing
  pass it along => pass
  Yes to the first and give it time to the second. => story
realm: |
  the clocks tick on and he leaves a key under the mat for her => story
  Everything is left, and yes, he wants her more than ever. => story
  no, hes found a hobby => story
  its shrunk to fit a biscuit tin and he rules that => story
freedom: |
  he lets her go and she ends up running a bookshop => story
  Yes, grudgingly, and she never takes orders again. => story
  he says wait one more day, every day, until she just walks out => story
  this is a big one, let me think => (wait)
  he holds the gate himself, and she never waits for permission again => story
rematch: |
  we wont force it ~> oppose let_it_stand
  leave the motifs alone => oppose let_it_stand
  kill the clocks, we want a rematch => oppose clocks
  moths, no, the keys ~> oppose keys
  what do we get out of another round => (meaning) / (term)
  weve done enough damage, nothing => oppose let_it_stand
  throw away the keys and go again => oppose keys
again: |
  as a rival, he beats her in the spelling bee => story
  He is the new boy in her class, and they are friends by lunchtime. => story
  they pass on the street and neither remembers => story
  no idea, ill pass ~> pass
  he delivers their paper and always folds it into a moth => story
wary: |
  at ease, she finds predictable people scarier now => story
  Wary. She always checks where the door is. => story
  she waits and watches before she decides => story
  can you put that more simply => (meaning)
  she collects them, her whole lunch table is unpredictable => story
trust: |
  she lets people help her now => story
  She still hates losing, but she shakes hands. => story
  she picks the odd ones first for her team => story
  im all talked out, pass => pass
  she counts to three now before deciding someones an enemy => story
denizens: |
  snick gets promoted to a bigger bridge => story
  They wait by the entrance every year on the same day. => story
  nobody guards anything any more and they take up bowls => story
  Priya> snick deserves the world => (chatter)
  they pass her story round until shes nine feet tall in it => story
  all of them or just the ones we met => (meaning)
meaning: |
  both, and she has the key to prove it => story
  It really happened. There is still moth dust in her coat. => story
  yes it was real, no one will ever believe her => story
  ill leave the last word to someone else => pass
  hold on we're still arguing => (wait)
  Does it matter? She came back taller. => story
over: |
  well im emotionally ruined, thanks all => (chatter)
  Ben> What a lovely evening that was. => (chatter)
  Priya> can we get a recap of the whole story => (status)
  Ben> i need to go and phone my uncle now => (chatter)
