# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> ayy is this the maze one im in => join
  Dev> save me a spot => join
  Dev> ok ill play too => join
  Dev> plans fell thru so actually yes add me ~> join
  everyones here fire it up => start
  ok begin pls => start
  Ben> tldr on the rules? => (how)
  Priya> is this an all night thing => (how)
  Ben> so its labyrinth without bowie => (chatter) / (how)
  hold off dont start im not home yet ~> (wait) / (chatter)

order: |
  me => youngest Ana
  im the baby => youngest Ana
  ben by like 2 months => youngest Ben
  priya shes 24 => youngest Priya
  pretty sure its priya => youngest Priya
  Ben> that would be me => youngest Ben
  just pick someone => stock
  why does it matter => (meaning)
  Ben> wow ageist => (chatter)
  ben wait no priya ~> youngest Priya
  def not me lol its ben ~> youngest Ben
  me >> oh wait priyas younger ~> youngest Priya

next_order: |
  priya i think => youngest Priya
  Priya> meee => youngest Priya
  priya when is ur bday => (chatter)
  not me im ancient, priya ~> youngest Priya

age: |
  10 => age 10
  like 12 maybe => age 12
  prob nine tbh => age 9
  11, secondary school ruined me => age 11
  oof 8 => age 8
  id say 13ish => age 13
  what if i still feel like one => (meaning) / (chatter)
  damn ok therapy bot => (chatter)
  12 no more like 10 ~> age 10

relative: |
  my nan => answer = nan / answer = my nan
  grandpa => answer = grandpa
  uhh big sister i guess => answer = big sister
  gotta be my mom => answer = mom / answer = my mom
  cousin lol => answer = cousin
  lets say stepdad => answer = stepdad
  my uncle hes a legend => answer = uncle / answer = my uncle
  ill go w baby brother => answer = baby brother
  u pick => stock
  does my dog count => (meaning)
  real or made up => (meaning)
  dad no wait grandma ~> answer = grandma
  not my sister lol, auntie ~> answer = auntie
  bother >> brother* ~> answer = brother

problem: |
  they always take her brothers side => secret = they always take her brothers side
  someone read her diary => secret = someone read her diary
  umm moving house without asking her => secret = moving house without asking her
  missed her school play i guess => secret = missed her school play
  always on their phone => secret = always on their phone
  maybe a lie about the dog => secret = a lie about the dog
  they never listen ~> secret = they never listen
  surprise me => stock
  is this one anonymous => (meaning) / (term)
  oof need a sec => (wait)
  money no wait being babied ~> secret = being babied
  too strict >> change it to too busy ~> secret = too busy

loved_one: |
  grandma => save grandmother
  the little bro => save little brother
  aunt i reckon => save aunt
  gotta save nan => save grandmother
  second one => save little brother
  were all saying grandmother => save grandmother
  you choose this is cruel => stock
  do we vote or do i pick => (meaning)
  aunt actually no little brother ~> save little brother
  not the aunt, granny ~> save grandmother
  aunt >> wait the others want grandmother ~> save grandmother

trouble: |
  gran keeps going on about her perfect cousin => story
  she stopped showing her her drawings => story
  every sunday dinner ends w a door slam => story
  they dont really talk anymore just about the weather => story
  she hides her report cards under the mattress => story
  surprise me => stock
  wdym trouble => (meaning)

response: |
  she screams i wish u werent my gran => story
  cuts up the quilt grandma made her => story
  she pretends not to know her at the school gate => story
  tells everyone nan is losing her marbles => story
  Runs away and leaves a really mean note. => story
  idk u do it => stock
  Priya> this is getting heavy => (chatter)
  she sulks >> no wait she smashes the teapot ~> say = she smashes the teapot

taken: |
  her armchair grows legs and walks out the door => story
  sucked into the tv during countdown => story
  a bunch of crows pick her up by the cardigan => story
  the stairlift just keeps going up => story
  an ice cream truck with no driver => story
  she gets folded up in the laundry and vanishes => story
  random pls => stock
  gimme some ideas => (example) / idea
  a tornado >> actually no a fog that smells like lavender ~> say = a fog that smells like lavender

follow: |
  guilt, pure guilt => story
  the last thing she said to her was i hate you => story
  gran left her pills on the table => story
  nobody else even remembers she existed => story
  she can still hear her humming thru the wall => story
  u pick => stock
  can u just fill in the rest of the setup => quick everything / quick this_part

hope: |
  confidence => answer = confidence
  honestly just kindness => answer = kindness
  umm courage ig => answer = courage
  being chill => answer = being chill / answer = chill
  discipline lol god knows i need it => answer = discipline
  id like to have more empathy => answer = empathy / answer = more empathy
  me irl or the girl => (meaning)
  wisdom no wait honesty ~> answer = honesty
  patients >> patience lol ~> answer = patience

fear: |
  bitterness => answer = bitterness
  being stingy tbh => answer = being stingy / answer = stingy
  def arrogance => answer = arrogance
  jealousy prob => answer = jealousy
  dealers choice => stock
  Ana> too late for u ben => (chatter)
  i never wanna be cruel ~> answer = cruel / answer = cruelty
  laziness >> nah make it cowardice ~> answer = cowardice

use: |
  she has to knit the night sky => story
  he needs someone to tell him bedtime stories => story
  unpaid childcare for the goblins => story
  shes the only one who knows the soup recipe => story
  surprise me => stock
  whos the monarch => (term) / (status)

gain: |
  the maze grows every time she gets lost => story
  he stays young as long as shes stuck there => story
  an heir basically => story
  someone who actually argues back => story
  no clue pick for me => stock
  her as in the girl or the gran => (meaning)

motif: |
  mushrooms => answer = mushrooms
  ooh broken mirrors => answer = broken mirrors
  teeth lol => answer = teeth
  can we have jellyfish => answer = jellyfish
  im thinking red string => answer = red string
  traffic cones bc why not => answer = traffic cones
  maybe like paper lanterns or smth => answer = paper lanterns
  mine is odd socks => answer = odd socks
  random one => stock
  whats a motif => (term) / (meaning)
  candles wait no snails ~> answer = snails
  not clocks thats cliche, umbrellas ~> answer = umbrellas
  crowns >> crows not crowns ~> answer = crows

boy: |
  he knows every shortcut and wont shut up about it => story
  hes never lost a race => story
  he cheats but like really well => story
  can climb literally anything => story
  hes just as stubborn as she is => story
  u decide => stock
  wait what boy => (term) / (meaning) / (status)

boy_name: |
  Finch => answer = Finch
  kyle lmao => answer = kyle
  lets call him Pip => answer = Pip
  he feels like an Ollie => answer = Ollie
  Rook maybe? => answer = Rook
  surprise me => stock
  not jack, Wilf ~> answer = Wilf

terrain: |
  clouds and forest => answer = clouds and forest
  lightning and ferns sounds sick => answer = lightning and ferns
  own one, a flooded shopping mall => answer = a flooded shopping mall / answer = flooded shopping mall
  how about salt flats and fog => answer = salt flats and fog
  whatever u want => stock
  terrain like the landscape? => (meaning) / (term)
  neither, giant bookshelves ~> answer = giant bookshelves

denizen_name: |
  Grub => answer = Grub
  mr wobbles => answer = mr wobbles
  this ones called Nettle => answer = Nettle
  uhhh Crumpet => answer = Crumpet
  Steve. just Steve => answer = Steve
  im naming him Sir Dampington lol => answer = Sir Dampington
  Old Mags i think => answer = Old Mags
  lets go Fizzwick and see how it feels => answer = Fizzwick
  surprise me => stock
  whats a denizen again => (term) / (meaning)
  Ben> make it something stupid => (chatter)
  Bog no wait Boggle ~> answer = Boggle
  Tick >> can it be Tock instead ~> answer = Tock

denizen_job: |
  collects tolls => answer = collects tolls
  he polishes the moths => answer = polishes the moths / answer = he polishes the moths
  the monarchs intern lol => answer = the monarchs intern
  maybe sweeping up echoes => answer = sweeping up echoes
  job is repainting the signs wrong => answer = repainting the signs wrong
  health and safety officer i reckon => answer = health and safety officer
  u pick => stock
  what are the motifs again => (status) / (term)
  chef no actually food taster ~> answer = food taster

line: |
  oi no kids on the bridge => story
  halt who goes there and do u have snacks => story
  youre not on the list mate => story
  snick squints at her thru a keyhole he carries around => story
  thatll be three buttons and a secret => story
  oh great another one looking for their family => story
  I wouldn't go that way if I were you. => story
  have u got a permit for those shoes => story
  *sniffs her backpack* is that cheese => story
  everyone who crosses says theyll come back and visit and nobody does => story
  keep ur voice down the clocks are listening => story
  i saw someone go past last tuesday or maybe next tuesday => story
  sorry kid im on my break => story
  you shall not pass etc etc => story
  snick shakes his tiny fist at the sky => story
  bless ur heart you think theres an exit => story
  whats in it for me tho => story
  ur a long way from home arent u => story
  snick stamps a leaf and hands it to her like a ticket => story
  we dont get many with only two eyes round here => story
  answer me this and be quick about it => story
  the monarch said no visitors and i like having a head => story
  u remind me of someone i used to guard => story
  he pretends to be a statue but keeps blinking => story
  mind the third plank it screams => story
  come back when ur taller => story
  is that a real pocket?? can i see => story
  fine but if anyone asks u overpowered me => story
  no no no wipe ur feet first => story
  Priya> a second smaller goblin pops out of his hat and says boo => story
  Priya> dont listen to him he lies on weekdays => story
  ive been guarding this bridge 300 years and theres not even a river => story
  heart => heart
  ❤️ => heart
  aw ok heart from me => heart
  gonna go heart on that => heart
  fist => fist
  👊 => fist
  fist, snick is offended => fist
  thats a fist for sure => fist
  hart => heart
  whats heart and fist again => (term) / (meaning)
  who am i playing rn => (meaning) / (status) / (help) / (turn)
  what do we know about snick => (status) / (term)
  im stuck gimme smth => idea / (example)
  brb microwave => (wait) / (chatter)
  Priya> lmao ben ur so good at this => (chatter)
  can we pause for 10 => pause
  heart no wait fist ~> fist
  fist >> oops meant heart ~> heart
  heart >> wait take back my signal ~> nothing / heart + withdraw
  go away child >> too mean scratch that ~> nothing

her_line: |
  i dont have an appointment but its kind of an emergency => story
  can i make one for like right now => story
  please im just looking for my uncle => story
  she crosses her arms and says im not leaving => story
  ur not the boss of me => story
  I've got half a granola bar, will that do? => story
  says who => story
  she tries to look taller => story
  actually i do have one its under smith => story
  do u ever get lonely out here => story
  thats a really cool hat btw => story
  im eleven i dont even have a calendar => story
  she holds out a marble as a bribe => story
  ok so who do i see about getting one => story
  my feet hurt and ive had a really long day mister => story
  she sits down right in the middle of the bridge => story
  what if i help u with ur job first => story
  he has a beard and a green coat have u seen him => story
  grown ups always say that when they dont know => story
  she peeks over his shoulder at the clipboard => story
  ill be super quick i swear => story
  thats the dumbest rule ive ever heard and i go to school => story
  are u a frog or is that rude to ask => story
  im not crying its just windy => story
  Priya> ana is way too convincing as an 11 yr old => (chatter)
  Ben> soz train went in a tunnel => (chatter)
  hang about my charger fell out => (wait) / (chatter)
  which way did they take him => story
  move or ill tell the monarch u were asleep => story
  no i came too far to turn round => story
  heart hes kinda sweet => heart
  ok heart => heart
  fist that was rude => fist
  big fist energy from me => fist
  signalling fist => fist
  i vote we leave the maze now => homeward
  where am i on the map => (status)
  when do i signal => (meaning) / (term)
  is it my turn to talk => (turn)
  Ben> snick is literally my gp receptionist => (chatter)
  fist actually nah heart ~> heart
  didnt sting at all so heart ~> heart
  heart >> hm no fist ~> fist
  she kicks him >> wait no she wouldnt, undo ~> nothing

homeward_vote: |
  yeah im shattered => vote yes
  yep wrap it up => vote yes
  ending pls its 1am => vote yes
  nooo => vote no
  one more card first => vote no
  does that end the whole game => (meaning) / (term)
  im easy either way => (unsure) / vote yes
  not yet ~> vote no
  no actually yeah lets finish ~> vote yes

challenge: |
  truth => try truth
  1 => try truth
  ill take truth i guess => try truth
  ask me anything => try truth
  dare obvs => try tale
  the tale one sounds fun => try tale
  option 2 pls => try tale
  lets do the story thing => try tale
  refuse => refuse
  3 lol => refuse
  what happens if i refuse => (term) / (meaning)
  whats a tale dare => (term) / (meaning)
  ugh both sound hard => (unsure) / (chatter)
  Ben> do the dare coward => (chatter)
  say the options again => (repeat) / (help)
  truth no wait dare ~> try tale
  not doing either of those ~> refuse
  anything but truth, tale ~> try tale
  2 >> sorry 1 ~> try truth
  refuse >> jk ill do truth ~> try truth

truth: |
  whats the meanest thing u ever said to him => story
  are you actually scared rn => story
  do u even want to go home => story
  pineapple on pizza yes or no => story
  who do you miss the most => story
  have u ever blamed someone else for something you broke => story
  surprise me => stock
  cant think of one u ask ~> stock
  do i ask ana or the girl => (meaning)
  whats ur fave colour >> no thats too easy scrap it ~> nothing

truth_answer: |
  his terrible jokes honestly => story
  pancakes on saturday mornings => story
  my bed lol => story
  the way the house sounded when everyone was home => story
  not having to be brave all the time => story
  my dog, sorry uncle => story
  i refuse => refuse
  whats the question again => (repeat)
  nah not answering that ~> refuse
  school >> ok thats a lie, my best friend ~> say = my best friend

verdict: |
  yeah => judge yes
  100% => judge yes
  i believe her => judge yes
  aw that was legit => judge yes
  no cap she was honest ~> judge yes
  nah => judge no
  cap => judge no
  shes lying lol => judge no
  how am i meant to know => (meaning) / (unsure)
  ehh half and half => (unsure) / (yes_and_no)
  no wait yes she was ~> judge yes

reward: |
  build => build
  lets add a card to the maze => build
  ill draw => draw
  gimme a card for my hand => draw
  raise snick hes my boy => raise twos
  make pickle friendlier => raise threes
  umm raise bramble i think => raise fours
  tuppence up one pls => raise fives
  door => door
  i wanna peek => peek
  sneaky peek pls => peek
  im good, done => done
  what does raise do => (term) / (meaning)
  whats the best option here => (help) / (meaning) / (example) / idea / (unsure)
  how many points do i have => (status)
  Ben> build or we get stuck => (chatter)
  hmm sec looking at the map => (wait)
  draw no wait build ~> build
  raise pickle not snick ~> raise threes
  dont want anything just move on ~> done
  build >> actually door instead ~> door
  raise snick >> oops meant bramble ~> raise fours

build: |
  north => place north
  stick it west => place west
  3 => place east
  east i guess => place east
  the one by the entrance => place south-west
  put it up top, north => place north
  south east pls => place south-east
  go back => pass
  show me all the spots => (status)
  does it matter where => (meaning) / (term)
  west no east ~> place east
  nvm i dont wanna build ~> pass
  north >> my bad west ~> place west

new_terrain: |
  a forest of coat hangers => answer = a forest of coat hangers
  ball pit lol => answer = ball pit
  ooh glass dunes => answer = glass dunes
  it turns into an abandoned water park => answer = an abandoned water park / answer = abandoned water park
  lets say endless wheat fields => answer = endless wheat fields
  frozen marsh is good => answer = a frozen marsh / answer = frozen marsh
  surprise me => stock
  what was the old one => (status) / (meaning)
  caves wait no rooftops ~> answer = rooftops
  dessert >> desert* lol ~> answer = desert

go: |
  south => go south
  yep keep going => go south
  south it is => go south
  guess we go past the entrance => go south
  onwards => go south
  she heads south => go south
  ok go => go south
  whats a crisis => (term)
  can i see the map => (status)
  how many circles are ticked => (status)
  Ben> we are so cooked => (chatter)
  told u we shoulda built => (chatter)
  not like i have a choice, south ~> go south
  north no wait south ~> go south
  dont move yet ~> (wait) / (chatter)

rescue: |
  draw => draw
  ill risk the deck => draw
  draw a card and pray => draw
  use the nine => use Nine of Spades
  play my 8 => use Eight of Spades
  8 of spades should do it => use Eight of Spades
  slap down the 9 => use Nine of Spades
  ill take the L => accept
  accept failure story of my life => accept
  whats a rescue => (term) / (meaning)
  what happens if i just fail => (term) / (meaning)
  whats in my hand => (status)
  Priya> save the nine!! => (chatter)
  nine no wait the eight ~> use Eight of Spades
  not wasting my cards, draw ~> draw
  dont wanna rescue just fail me ~> accept
  use the nine >> sorry meant the eight ~> use Eight of Spades

opposition: |
  nothing => oppose let_it_stand
  let her have it => oppose let_it_stand
  1 were feeling nice => oppose let_it_stand
  kill the moths => oppose moths
  smash the clocks lol => oppose clocks
  4 => oppose keys
  bye bye keys => oppose keys
  what does destroying do => (term) / (meaning)
  ben what do u think => (chatter) / (unsure)
  moths no wait clocks ~> oppose clocks
  not the moths i love them, keys ~> oppose keys

ruin: |
  they all fly into one giant lamp and thats that => story
  every moth turns to dust mid air => story
  the monarch bans them and they leave with tiny suitcases => story
  it snows grey wings for an hour => story
  someone opens a massive box of mothballs => story
  the lights go out so theres nothing left for them to circle => story
  pass => pass
  Ana> rip moths => (chatter)
  a bat eats them >> no wait a giant sweater eats them ~> say = a giant sweater eats them

rescued: |
  she shuts her eyes and steps off and the bridge is there => story
  she hands snick her only torch and he lets her by => story
  she just tells him the truth and he goes quiet and opens the gate => story
  trust fall into a pile of goblins => story
  she follows his voice thru the fog without peeking => story
  She lets go of the rope. => story
  pass => pass
  so i succeeded? => (meaning) / (status)

price: |
  boy => slot boy
  put it on the monarch => slot monarch
  loved one i guess => slot loved_one
  the woman pls => slot woman
  ugh the boy can take it => slot boy
  monarch screw that guy => slot monarch
  what do the circles do => (term) / (meaning)
  which has the most room => (status)
  woman no wait monarch ~> slot monarch
  not the loved one, boy ~> slot boy

tale: |
  spatula => story
  penguin => story
  trampoline => story
  ur word is custard => story / say = custard
  moist lol => story / say = moist
  surprise me => stock
  any word at all? => (meaning)
  banana >> no wait bagpipes ~> say = bagpipes

falling: |
  the thing she never told anyone is => story
  she opened the box and found => story
  more than anything she wants to... => story
  nope refuse => refuse
  halfway like mid sentence? => (meaning)

guidance: |
  towards the hand u write with, then the other way twice, then writing hand again => story
  go to the side ur watch is on then away from it => story
  clockwise twice then anticlockwise then clockwise => story
  think west, east, east, west => story
  wait what are the turns => (repeat) / (meaning) / (status) / (help)
  this is impossible lol => (chatter) / (unsure)

turn: |
  left => guess left
  right i think => guess right
  uhh left?? => guess left
  going right yolo => guess right
  hang a left => guess left
  what window priya => (chatter) / (meaning)
  left no right ~> guess right
  not right so left ~> guess left

discard: |
  the three => discard Three of Hearts
  ditch the 4 => discard Four of Hearts
  3 of hearts can go => discard Three of Hearts
  first one => discard Three of Hearts
  why do i have to discard => (meaning) / (term)
  four no wait three ~> discard Three of Hearts
  not the three, bin the four ~> discard Four of Hearts

helper: |
  ben => helper Ben
  priya ur with me => helper Priya
  ill take priya shes smarter => helper Priya
  ben i choose u => helper Ben
  what does the helper do => (meaning) / (term)
  ben actually no priya ~> helper Priya
  priya >> sorry meant ben ~> helper Ben

wonder: |
  the floor starts tilting and all the furniture slides toward her => story
  a whale made of lanterns swims overhead => story
  mind the stairs they bite => story
  the trees lean in and start whispering her name => story
  im a talking puddle and id rather u didnt step on me => story
  all the clocks melt into a river and its rising fast => story
  quick climb on before the tide comes back => story
  a thousand keys hang from the sky on bits of string => story
  Welcome to the library of things you forgot. => story
  the door gets smaller every time she looks at it => story
  Ana> she grabs a vine and swings for it => story
  Ana> whoa is any of this real => story
  Ana> i put one toe on the ice => story
  Ana> she yells for help but it comes out as bubbles => story
  Priya> a moth the size of a bus lands and offers her a lift => story
  Priya> dont touch that its my tuesday => story
  theres no way down except the slide => story
  heart that was gorgeous => heart
  fist i guess => fist
  Priya> im going fist => fist
  ok im done here, heart => heart
  whats a scene of wonder => (term)
  how does this scene end => (term) / (meaning) / (help)
  who hasnt signalled => (turn) / (status)
  Priya> this is so ghibli => (chatter)
  sorry back, cat threw up => (chatter)
  fist wait no i meant heart ~> heart
  heart >> actually fist ~> fist
  a dragon shows up >> nah strike that ~> nothing

feeling: |
  she made me feel bad for being so grumpy => story
  ngl she reminded me of my little sister => story
  i was annoyed she didnt even say thanks => story
  kinda proud of her tbh => story
  she stung me when she laughed at my hat => story
  Nobody has ever asked my name before. => story
  made me wanna leave the maze too => story
  pass => pass
  me or my character => (meaning)
  nothing to add skip me => pass
  she scared me >> no i meant she surprised me ~> say = she surprised me

result: |
  she gets out soaked but with a new key => story
  the whale drops her at the next gate => story
  she loses a shoe and keeps going => story
  the room folds up behind her like it was never there => story
  now the moths follow her everywhere => story
  she doesnt find him but she finds his scarf => story
  everyone has tea and she leaves feeling a bit braver => story
  pass => pass
  like what happens after? => (meaning)
  hang on => (wait)

note: |
  ask for help => answer = ask for help
  she learned that doors lie => answer = doors lie / answer = that doors lie
  um patience i guess => answer = patience
  its ok to be scared => answer = its ok to be scared
  basically look before u leap => answer = look before u leap
  read the signs lol => answer = read the signs
  never trust a puddle ~> answer = never trust a puddle
  surprise me => stock
  does this matter later => (meaning) / (term)
  be brave no wait be kind ~> answer = be kind
  slow down >> change it to listen first ~> answer = listen first

glimpse: |
  south => place south
  1 => place south
  the only one there is lol => place south
  lemme see the south one => place south
  whats a glimpse => (term) / (meaning)

ready: |
  ready => ready
  got it => ready
  k memorised => ready
  rdy => ready
  locked in => ready
  one sec => (wait)
  not ready ~> (wait) / (chatter)

crisis: |
  the boy => slot boy
  monarch lets get dramatic => slot monarch
  her uncle, loved one => slot loved_one
  woman i think => slot woman
  bring on the monarch => slot monarch
  who is the woman again => (term) / (status)
  is this bad => (meaning) / (term)
  boy no wait loved one ~> slot loved_one
  not the monarch again, woman ~> slot woman

crisis_scene: |
  not now kiddo im busy => story
  he doesnt look up from his newspaper => story
  do i know you => story
  go home youre only making it worse => story
  uncle just keeps winding the same clock over and over => story
  You always were so dramatic. => story
  pass => pass
  so i just ignore her? => (meaning)

despair: |
  she screams his name but no sound comes out => story
  she shows him their photo and he uses it as a coaster => story
  tries their secret handshake and he just stares => story
  she says sorry finally but hes already walked off => story
  she grabs his sleeve and it comes apart into moths => story
  pass too sad => pass
  Priya> who is cutting onions => (chatter)
  she cries >> no wait she sings their song and he talks over it ~> say = she sings their song and he talks over it

style: |
  friendly => style friendly
  pretty nice tbh => style friendly
  neutral ig => style neutral
  kinda in the middle => style neutral
  hostile af => style antagonistic
  she was well rude => style antagonistic
  id say friendly ish => style friendly
  what did she say again => (repeat)
  why does this matter => (meaning) / (term)
  not hostile just neutral ~> style neutral
  friendly no wait hostile ~> style antagonistic
  neutral >> eh actually friendly ~> style friendly

throw: |
  👍 => throw thumb
  open hand => throw hand
  going w the hand => throw hand
  ✋ => throw hand
  fist lets go => throw fist
  ill stick with thumb => throw thumb
  fist sorry kid => throw fist
  what beats what => (term) / (meaning)
  is this just rock paper scissors => (meaning) / (term)
  thumb no fist ~> throw fist
  not thumb thats what she expects, hand ~> throw hand
  fist >> wait thumb ~> throw thumb

their_round: |
  why would i help someone who stepped on my house => story
  ok ur less annoying than the last kid => story
  u can sit with me if u want => story
  friends just leave eventually => story
  Prove it. => story
  he mutters fine and shoves half a sandwich at her => story
  i dont do hugs => story
  pass => pass
  whos they => (meaning) / (status)
  i hate u >> no wait i dont trust u ~> say = i dont trust u

her_round: |
  because im the only one who asked how u are => story
  u shouldnt but im all youve got => story
  pinky promise => story
  cos i came back for you didnt i => story
  she shrugs and gives him her last sweet => story
  I don't know. Why should I trust you? => story
  fine dont then => story
  pass => pass
  am i winning this => (status)

movement: |
  climbing => try climbing
  1 i guess => try climbing
  swamp time => try swamp
  ill try the stepping stones => try swamp
  refuse cba => refuse
  how does climbing work => (term) / (meaning)
  not the memory one im 3 wines in, climbing ~> try climbing
  climbing wait no swampy ~> try swamp
  swamp >> actually climbing ~> try climbing

climbing: |
  egg => answer = egg
  elephant => answer = elephant
  uhh envelope => answer = envelope
  eel!! => answer = eel
  easy, espresso => answer = espresso
  eyebrow i guess => answer = eyebrow
  i give up => refuse
  so it starts with e? => (meaning)
  tiger no wait eagle ~> answer = eagle

swamp: |
  parrot violin => answer = parrot violin
  hammer then peanut => answer = hammer peanut
  i think it was ladder, parrot => answer = ladder parrot
  peanut and ladder?? => answer = peanut ladder
  omg i already forgot => (unsure) / (chatter)
  can u show them again => (repeat) / (meaning)
  violin hammer no wait violin ladder ~> answer = violin ladder

treasure: |
  10 => guess 10
  try 15 => guess 15
  lucky number 7 => guess 7
  is it step 4 => guess 4
  twelve maybe => guess 12
  do u tell me higher or lower => (meaning) / (term)
  Ben> binary search it nerd => (chatter)

knot: |
  do not wake the giant => answer = do not wake the giant
  easy, do not wake the giant => answer = do not wake the giant
  is it do not wake the giant => answer = do not wake the giant
  do not wake the giant lol => answer = do not wake the giant
  do i use all the words => (meaning)
  do wake not wait no do not wake the giant ~> answer = do not wake the giant

clue: |
  tick tick tick POP => story
  it glows orange inside and hums => story
  kachunk => story
  a lever goes down and then stuff jumps out => story
  pass => pass
  what was the machine again => (repeat) / (status) / (meaning)

her_part: |
  shes the spring that goes boing => story
  im the little dial nobody understands => story
  the crumb tray lol => story
  she crouches down and pops up yelling ping => story
  pass => pass
  wdym what part => (meaning)

wits: |
  monte => try monte
  the 3 card one => try monte
  spot the difference sounds easier => try changed_room
  2 => try changed_room
  im refusing => refuse
  which is easier => (meaning) / (term) / (help)
  not monte i always lose, the room ~> try changed_room

monte: |
  middle => guess middle
  its on the left => guess left
  right, final answer => guess right
  total guess but centre => guess middle
  left im like 60% sure => guess left
  i lost track lmao => (unsure) / (chatter)
  left no middle ~> guess middle
  its not middle its right ~> guess right

changed_room: |
  candle => guess candle
  the curtain? => guess curtain
  pretty sure its violin => guess violin
  peanut wasnt there before ~> guess peanut
  gonna say ladder => guess ladder
  no idea man => (unsure)
  hammer wait no candle ~> guess candle

secret: |
  a cactus => secret = a cactus / secret = cactus
  air fryer lol => secret = air fryer
  ok its a lighthouse => secret = a lighthouse / secret = lighthouse
  lets do rubber duck => secret = rubber duck
  surprise me => stock
  weve got one in our heads => ready
  ana cant see this right => (meaning)
  spoon no wait a kite ~> secret = a kite / secret = kite

question: |
  is it bigger than a microwave => story
  can u eat it => story
  would i have one in my house => story
  is it an animal => story
  does it need batteries => story
  is it a kettle => story
  metal? => story
  ok i give up => refuse
  how many qs do i have left => (status) / (repeat) / (meaning)
  is it red >> wait no dont count that ~> nothing

reply: |
  no => reply no
  lol nope => reply no
  god i hope not => reply no
  nah not alive ~> reply no
  yep => reply yes
  technically yes => reply yes
  sort of?? => (unsure) / (yes_and_no)
  yes wait no its not ~> reply no

swapped_cards: |
  eight of spades => guess Eight of Spades
  the 7 moved i think => guess Seven of Spades
  ten of hearts?? => guess Ten of Hearts
  the diamond one => guess Two of Diamonds
  wasnt looking tbh => (unsure) / (chatter)
  the 8 no the 10 ~> guess Ten of Hearts

absurdity: |
  my knees are legally a sandwich => story
  i am the mayor of soup and i will not be silenced => story
  all hail the damp pigeon => story
  theres a tiny horse in my sock and he pays rent => story
  surprise me => stock
  so she has to say it back? => (meaning)

echo: |
  My elbows are full of jam. => story
  my elbows are full of jam => story
  i cant do this i refuse ~> refuse
  Ben> dont laugh dont laugh => (chatter)
  does punctuation count => (meaning)

boy_hearts: |
  u always text back even at 3am => story
  you never make me feel stupid for asking stuff => story
  thanks for sitting with me at lunch when nobody else did => story
  i love that we can just do nothing together => story
  too cringe i refuse => refuse
  does it have to be a real friend => (meaning)

boy_spades: |
  u never give up even when its embarrassing => story
  you notice stuff everyone else walks past => story
  ur actually well brave for someone so small => story
  People tell you things. That's a power. => story
  do i say it as jack => (meaning)
  ur fast >> no wait ur a good listener ~> say = ur a good listener

boy_diamonds: |
  i can fit 14 marshmallows in my mouth => story
  i once beat my own shadow in a race => story
  im so good at hide and seek theyre still looking => story
  ive never lost at uno ever => story
  example? => (example) / idea
  nah not doing it ~> refuse

boy_clubs: |
  we are the maze rats hear us squeak => story
  2 4 6 8 who is gonna find the gate => story
  left right left right we dont run from any fight => story
  OGGY OGGY OGGY => story
  does it have to rhyme => (meaning)
  absolutely not, refuse ~> refuse

woman_hearts: |
  she came in here all by herself => story
  shes kind to weird little creatures => story
  she can do a cartwheel => story
  she didnt give up at the bridge => story
  ELEVEN?? => (chatter) / (meaning)
  shes ok at maths >> no wait shes great at maths ~> say = shes great at maths

woman_spades: |
  she still sleeps with the hall light on => story
  it was her who let the hamster out => story
  shes scared nobody would come looking for her => story
  she cant actually ride a bike => story
  id rather not, refuse ~> refuse
  can i make it up => (meaning)

woman_clubs: |
  i have a house by the sea. i say what i mean. i call my family every sunday => story
  i dont apologise for everything anymore, i own a boat and i sleep great => story
  im a vet and im not scared of anything and i have six dogs => story
  i pay my bills on time i drink water i am at peace => story
  me or her grown up => (meaning)
  refuse lol => refuse

monarch_hearts: |
  name ten animals without using the letter a => story
  compliment my crown in five different ways peasant => story
  i command u to sell me this rock => story
  Describe the colour blue to a worm. => story
  surprise me => stock

monarch_spades: |
  i dub thee duchess of wet socks => story
  henceforth u are lady crumbs the unready => story
  you must end every sentence with and thats showbiz => story
  arise sir snacksalot => story
  u pick one => stock

monarch_diamonds: |
  my sock keeps sliding down inside my shoe => story
  i waved at someone who wasnt waving at me => story
  my goldfish is giving me the silent treatment => story
  i can never get the duvet in the cover => story
  like how trivial => (meaning) / (example)
  im gonna refuse this one => refuse

loved_one_hearts: |
  im coming to get you just stay where u are => story
  sorry i said ur band was rubbish => story
  that she kept his stupid hat safe => story
  hi its me, i didnt mean it, please come home => story
  oof right in the feels => (chatter)
  i cant, refuse ~> refuse

loved_one_spades: |
  hi yeah its about ur daughter shes been so brave honestly => story
  ring ring hello no shes fine she just misses you all => story
  i dont think she knows how proud we are of her => story
  Mrs Hall? She's been very quiet in class lately. => story
  who am i meant to be calling as => (meaning)

loved_one_diamonds: |
  write him a letter and leave it in his shoe => story
  show him why u love it so much => story
  dont stop doing the thing just cos he laughed => story
  whats her problem again => (repeat) / (meaning) / (status)
  laugh at him back >> ok bad advice scratch that ~> nothing

loved_one_clubs: |
  uncle iroh, patient funny and makes good tea => story
  my old art teacher was honest kind and never rushed us => story
  gandalf is wise, brave and shows up when it counts => story
  she listens she doesnt judge and she always has biscuits => story
  does a cartoon count => (meaning)
  refuse sorry brain dead => refuse

improve: |
  loved one => improve loved_one
  bump the monarch => improve monarch
  use it on the woman i think => improve woman
  raise the boy pls => improve boy
  ill keep it => pass
  save it for later => pass
  what does foe mean => (term) / (meaning)
  boy no wait loved one ~> improve loved_one
  not raising anyone ~> pass
  monarch >> actually woman ~> improve woman

round: |
  play a round => round
  yeah risk it => round
  yolo lets throw => round
  go on then => round
  pass => pass
  leave it there => pass
  can it get worse => (meaning) / (term)
  not risking it ~> pass
  pass no wait play ~> round

extra_round: |
  buy with card => buy archetype_card
  spend the card => buy archetype_card
  sorry snick ur getting sacrificed => buy twos
  use snick => buy twos
  pass ive done enough damage => pass
  Ben> dont u DARE touch snick => (chatter)
  what happens to snick if i do => (meaning) / (term)
  not snick!! the card ~> buy archetype_card
  no more rounds ~> pass

qualities: |
  persistence for sure but she got a bit careless with her friends => story
  she kept joking so she wouldnt panic => story
  mostly calm, one cruel moment and she hated it => story
  all of them tbh thats kinda the point => story
  she was never greedy she gave everything away => story
  pass => pass
  can u list them again => (repeat)

refusals: |
  shes stubborn as hell and itll take her far => story
  she doesnt know how to say no yet => story
  we went too easy on her lol => story
  gonna be the kind of adult who signs up for everything => story
  pass => pass
  this is a big question for midnight => (chatter)

adult: |
  a bit guarded but really loyal => story
  she becomes a marine biologist who never calls home => story
  the cool aunt with a messy car => story
  exactly the kind she swore she wouldnt be => story
  A teacher who notices the quiet kids. => story
  skip => pass

mended: |
  yeah he says sorry and they walk out together => story
  not fully but hes free and theyre trying => story
  hes still trapped but he keeps her drawing on the wall => story
  mended, he asks to see her comics and doesnt laugh => story
  pass => pass
  what was the problem again => (repeat) / (meaning) / (status)
  hes stuck forever >> no thats too bleak undo ~> nothing

quest: |
  yes and home is louder but better => story
  she got him back but nobody believes her => story
  kinda, they still argue but they make up quicker => story
  no but she stops blaming herself => story
  they have pancakes the next morning like nothing happened => story
  ill pass => pass

realm: |
  its all still there just smaller and the monarch has moved on => story
  the clocks keep ticking and he leaves one door unlocked for her => story
  mostly moths now and yeah he still wants her to stay and run the place => story
  it shrinks down into a snow globe => story
  pass => pass
  Ben> cant believe the moths made it => (chatter)

freedom: |
  he lets her go and she never lets anyone boss her again => story
  yeah but he keeps her shadow as a deposit => story
  no so she overthrows him and installs a proper exit => story
  she doesnt ask she just walks out => story
  pass => pass
  he keeps her >> wait no he lets her go ~> say = he lets her go

rematch: |
  nothing => oppose let_it_stand
  nah leave it she earned it => oppose let_it_stand
  destroy the clocks => oppose clocks
  keys, one more round => oppose keys
  moths sorry lads => oppose moths
  why would we do that => (meaning) / (term)
  clocks actually no nothing ~> oppose let_it_stand
  dont destroy anything ~> oppose let_it_stand

again: |
  hes the new kid at school and they instantly argue about who won => story
  rival, he beats her at the spelling bee => story
  as a stranger on a bus who nods like he knows => story
  friends, he moves in next door and steals her bike => story
  no she never sees him again => story
  pass => pass

wary: |
  at ease, normal people bore her now => story
  wary but she hides it well => story
  bit of both she always checks where the exits are => story
  she collects weirdos for the rest of her life => story
  pass from me => pass

trust: |
  she trusts slower but means it more => story
  she stops needing to win everything => story
  now she talks to the kid sitting alone => story
  she doesnt keep score anymore => story
  pass => pass
  one sec this needs thought => (wait)

denizens: |
  snick gets promoted and the rest unionise => story
  they all move into her attic => story
  snick finally takes a holiday => story
  they tell stories about her and get all the details wrong => story
  pass => pass
  Ana> protect snick at all costs => (chatter)

meaning: |
  both obviously => story
  it really happened, she still has the key => story
  it was growing up but that doesnt make it not real => story
  we all say both and theres a moth in her coat to prove it => story
  pass => pass
  what do u guys reckon => (chatter) / (unsure)
  all a dream >> ew no, it was real ~> say = it was real

over: |
  ok that got me emotional => (chatter)
  Ben> ggs same time next week => (chatter)
  Ben> wait so did we win => (status) / (how)
  Priya> how is it 2am => (chatter)
