# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> hiya is this the maze one can i join => join
  Dev> room for me ive brought crisps => join
  ok thats everyone off we go => start
  Ben> lets start im intrigued => start
  Priya> begin pls => start
  Priya> what is this game even about => (how)
  Ben> is it gonna take all night => (how)
  were not waiting for dev just start ~> start

order: |
  thats me im the baby => youngest Ana
  ben by like 3 months => youngest Ben
  pretty sure its priya => youngest Priya
  Priya> meee => youngest Priya
  we dont wanna say just pick one => stock
  why do u need to know lol => (meaning)
  Ben> rude to ask tbh => (chatter)
  ben no wait priya is ~> youngest Priya
  me >> oh hang on its ben actually ~> youngest Ben

next_order: |
  priya i think shes 29 => youngest Priya
  Priya> im next => youngest Priya
  its priya im ancient => youngest Priya
  toss a coin for us => stock
  priya whens ur birthday again => (chatter)
  does it really matter => (meaning)
  not me so priya ~> youngest Priya

age: |
  probs about 10 => age 10
  id say eleven before big school => age 11
  oof 8 maybe => age 8
  like 13 => age 13
  cant remember u choose => stock
  wow deep question => (chatter)
  me in real life u mean => (meaning)
  9 no more like 12 ~> age 12
  7 >> sorry meant 9 ~> age 9

relative: |
  my nan => answer = nan / answer = my nan
  aw gotta be my big sister => answer = big sister / answer = my big sister
  grandad for sure => answer = grandad
  ill say cousin => answer = cousin
  pick one for me => stock
  does my dog count => (meaning)
  do u want their actual name => (meaning)
  mum no actually stepdad ~> answer = stepdad
  unlce >> uncle lol ~> answer = uncle

problem: |
  they always take her brothers side => secret = they always take her brothers side
  ooh maybe they missed her school play => secret = they missed her school play
  she broke somthing precious and lied about it => secret = she broke somthing precious and lied about it
  always on their phone => secret = always on their phone
  go on surprise me => stock
  will people know i wrote it => (meaning)
  how serious should it be => (meaning)
  moving house no wait a read diary ~> secret = a read diary

loved_one: |
  we all think the grandma => save grandmother
  aww the little brother => save little brother
  auntie => save aunt
  lets save granny => save grandmother
  we cant agree u pick => stock
  what happens to the one we choose => (meaning)
  Ben> this feels mean to the other two => (chatter)
  aunt >> no sorry we said grandmother ~> save grandmother

trouble: |
  gran keeps going on about how clever her cousin is => story
  shes stopped showing gran her drawings => story
  every sunday lunch ends with a slammed door => story
  they only talk about the weather now => story
  can u make one up for me => stock
  i dont really get what ur asking => (meaning)
  hang on thinking => (wait)
  she hides upstairs >> nah undo that ~> nothing
  gran has her sisters photo on the telly and not hers => story
  she lies about her marks so gran will be pleased => story
  fill this one in for me => stock

response: |
  she pulls up all grans tomato plants => story
  she stops visiting and says shes got homework => story
  ready made one pls => stock
  she screams i wish u werent my gran => story
  she cuts up the cardigan gran knitted her => story
  tells everyone at school her nan is dead => story
  she pretends not to know her in the shop => story
  surprise me i feel bad => stock
  worst as in meanest => (meaning)
  Ana> oh this is gonna hurt => (chatter)
  she runs a way >> i meant she runs away ~> say = she runs away

taken: |
  her armchair grows legs and walks out the back door => story
  a flock of crows lifts her off by the apron strings => story
  she gets in the stairlift and it just keeps going up => story
  the fog comes in thru the letterbox and when it clears shes gone => story
  u decide this one => stock
  just quick this part pls => quick this_part
  whats the other world => (meaning) / (term)
  by a train no wait by a hot air balloon ~> say = by a hot air balloon
  the telly sucks her in halfway thru countdown => story
  an ice cream van with no driver takes her at midnight => story
  her knitting unravels and pulls her under the floor => story

follow: |
  she can hear gran humming inside the wardrobe => story
  she promised grandad shed look after her => story
  u come up with it => stock
  gran left her pills on the table and she needs them by 8 => story
  cos she wished for it and it came true => story
  nobody else even remembers gran existed => story
  ill take a ready made one => stock
  can we skip all the setup and just play => quick everything
  how many more questions are there => (how) / (status) / (meaning)
  guilt >> actually scratch that ~> nothing

hope: |
  id love to be more confident => answer = confident / answer = more confident / answer = confidence
  kindness i suppose => answer = kindness
  umm being brave => answer = being brave / answer = brave
  wisdom lol => answer = wisdom
  anything u pick => stock
  is this me or the girl => (meaning)
  give us some examples => (example) / idea
  not patience more like honesty ~> answer = honesty

fear: |
  bitterness => answer = bitterness
  ooh being stingy => answer = being stingy / answer = stingy
  def arrogance => answer = arrogance
  i never want to be boring => answer = boring / answer = being boring / answer = to be boring
  stock one is fine => stock
  so a bad one this time => (meaning)
  Priya> too late ben => (chatter)
  envy no laziness ~> answer = laziness
  cowerdice >> cowardice i mean ~> answer = cowardice

use: |
  she has to knit the night sky fresh every evening => story
  he needs someone to tell him bedtime storys => story
  shes the only one who can make proper gravy => story
  the monarch is using her memories as wallpaper => story
  no idea fill it in for me => stock
  whos the monarch => (term) / (status) / (meaning)
  sorry can u say that again => (repeat)
  polishing spoons >> no make that polishing the moon ~> say = polishing the moon

gain: |
  as long as shes there he never gets older => story
  someone who isnt scared to tell him the truth => story
  her laugh powers all the lamps => story
  an heir to take over the maze => story
  dealers choice => stock
  keeping the girl or the gran => (meaning)
  hmm not a clue => (unsure) / (example) / idea
  her dreams no wait her shadow ~> say = her shadow
  every time she gets lost the maze grows a new room => story
  hes lonely and she knows good card games => story

motif: |
  lets add paper boats => answer = paper boats
  crows pls => answer = crows
  i like the idea of lanterns => answer = lanterns
  ooh jellyfish => answer = jellyfish
  can we have broken umbrellas => answer = broken umbrellas
  mine is red wool => answer = red wool
  teacups i reckon => answer = teacups
  random one pls => stock
  wats a motif => (term) / (meaning)
  can it be a smell => (meaning)
  mirrors no thats obvious ladders ~> answer = ladders
  candels >> candles* ~> answer = candles

boy: |
  he knows every shortcut in the maze => story
  hes never lost a game of anything => story
  he can talk his way past any guard => story
  hes just as stubborn as she is => story
  u tell me lol => stock
  wait what boy => (term) / (meaning) / (status)
  brb kettle => (wait)
  hes tall >> thats rubbish undo it ~> nothing

boy_name: |
  lets call him Fennel => answer = Fennel
  tobias => answer = tobias
  he feels like a Wick => answer = Wick
  ooh Magpie => answer = Magpie
  yeah surprise me => stock
  normal name or a fantasy one => (meaning)
  Ana> pls not kevin => (chatter)
  Alfie no Rook ~> answer = Rook
  Corwin >> can i change it to Colin ~> answer = Colin

terrain: |
  clouds and forest sounds nice => answer = clouds and forest
  ooh the lightning and ferns one => answer = lightning and ferns
  can we do sand dunes and old piers => answer = sand dunes and old piers
  a giant overgrown garden centre => answer = a giant overgrown garden centre / answer = giant overgrown garden centre
  whichever u like => stock
  terrain like the scenery => (meaning) / (term)
  ooh i cant choose => (unsure)
  neither i want caves and ice ~> answer = caves and ice

denizen_name: |
  mr crumpet => answer = mr crumpet
  call it Gribble => answer = Gribble
  her names Old Nettle => answer = Old Nettle
  how about Wobbles haha => answer = Wobbles
  u name it => stock
  sorry whats a denizen => (term) / (meaning)
  is it a person or an animal or what => (meaning) / (term)
  Fig no wait Figgis ~> answer = Figgis
  Mugwort >> actually i prefer Mungo ~> answer = Mungo

denizen_job: |
  he sweeps up the echoes => answer = he sweeps up the echoes / answer = sweeps up the echoes
  ooh the monarchs food taster => answer = the monarchs food taster / answer = monarchs food taster
  feeding the moths => answer = feeding the moths
  snick is a toll collector i think => answer = toll collector / answer = a toll collector
  give him any job => stock
  what were the motifs again => (status)
  Ben> snick is such a good name => (chatter)
  postman no lamplighter ~> answer = lamplighter

line: |
  oi who said u could walk on my bridge => story
  snick sniffs her shoes and says u smell of outside => story
  are you lost little one everybody here is => story
  thatll be two buttons to cross => story
  heart from me => heart
  ok im gonna signal fist => fist
  what do heart and fist mean => (term) / (meaning)
  who am i playing rn => (meaning) / (status)
  fist no sorry heart ~> heart

her_line: |
  please i just need to find my uncle => story
  well how do i get an appointment then => story
  i do have one actually its under smith => story
  she folds her arms and says im not moving => story
  that was mean so fist => fist
  aw ill give him a heart => heart
  do i need speech marks => (meaning)
  heart >> oops i meant fist ~> fist
  have u seen a tall man in a green coat come past => story
  im eleven i dont do appointments => story
  signalling heart => heart

homeward_vote: |
  yep ending pls => vote yes
  Priya> nah one more card => vote no
  im good with that => vote yes
  yeah lets wrap up im sleepy => vote yes
  sure take us to the ending => vote yes
  nooo weve barely started => vote no
  Priya> id rather keep exploring => vote no
  Priya> yep fine with me => vote yes
  how long is the ending => (how) / (meaning)
  ehh on the fence => (unsure) / (yes_and_no)
  not just yet ~> vote no
  no >> oh go on then yes ~> vote yes

challenge: |
  ooh the tale one sounds fun => try tale
  dare obviously => try tale
  ill go number 1 => try truth
  nope not doing either => refuse
  what happens if i refuse => (meaning) / (term)
  which is easier => (meaning)
  truth no wait dare ~> try tale
  2 >> sorry i meant 1 ~> try truth

truth: |
  whats the meanest thing u ever said to ur uncle => story
  are you scared right now => story
  do u actually want to go home => story
  who do you miss when u cant sleep => story
  cant think of one surprise me => stock
  do i ask ana or the girl => (meaning)
  ooh hang on ive got a good one => (wait)
  whats ur fave colour >> no thats lame undo ~> nothing

truth_answer: |
  the way he does all the voices when he reads => story
  honestly my own bed => story
  i miss when nobody was cross with me => story
  toast with too much butter on saturdays => story
  im not answering that i refuse => refuse
  what was the question again => (repeat)
  Ben> aw priya thats a sad one => (chatter)
  my hamster >> no i meant my rabbit ~> say = my rabbit
  the smell of his shed => story
  walking to school with my best friend => story
  i miss not having to be brave => story

verdict: |
  yep she passes => judge yes
  100 percent => judge yes
  hmm no that was a cop out => judge no
  yeah that felt real => judge yes
  aww yes i believe her => judge yes
  totaly honest => judge yes
  im not buying it => judge no
  how am i meant to know => (meaning) / (unsure)
  sort of half and half => (yes_and_no) / (unsure)
  she wasnt lying ~> judge yes
  no >> wait sorry i meant yes ~> judge yes

reward: |
  lets build => build
  ill draw a card pls => draw
  can i make snick like me more => raise twos
  raise bramble => raise fours
  ooh i wanna have a peek => peek
  im good thanks done => done
  what can i spend them on again => (help) / (repeat) / (meaning)
  build no actually draw ~> draw
  raise pickle >> oops i meant tuppence ~> raise fives

build: |
  stick it up north => place north
  west pls => place west
  the one by the entrance => place south-west
  3 i guess => place east
  actually go back => pass
  does it matter where => (meaning)
  show me all 8 => (status)
  east no west ~> place west
  north >> sorry meant east ~> place east

new_terrain: |
  a desert made of sugar => answer = a desert made of sugar / answer = desert made of sugar
  ooh a flooded library => answer = a flooded library / answer = flooded library
  its all giant mushrooms now => answer = giant mushrooms / answer = all giant mushrooms / answer = its all giant mushrooms now
  rooftops and chimneys => answer = rooftops and chimneys
  suprise me => stock
  what was the old one => (status)
  wdym a border => (meaning) / (term)
  a swamp no a salt flat ~> answer = a salt flat / answer = salt flat

go: |
  south it is then => go south
  yeah keep going => go south
  onwards => go south
  she heads past the entrance => go south
  well theres only one way so that way => go south
  whats a crisis that sounds bad => (term) / (meaning)
  no choice really go south ~> go south

rescue: |
  ill chance it and draw => draw
  use my 8 => use Eight of Spades
  play the nine of spades => use Nine of Spades
  oh well ill take the fail => accept
  gimme a card off the deck => draw
  im confused whats a rescue => (term) / (meaning)
  what cards have i got => (status)
  not the nine use the eight ~> use Eight of Spades
  use the nine >> wait no the eight ~> use Eight of Spades

opposition: |
  nah let her have it => oppose let_it_stand
  nothing were feeling nice => oppose let_it_stand
  kill the moths => oppose moths
  smash the clocks mwahaha => oppose clocks
  bye bye keys => oppose keys
  why would we destroy our own stuff => (meaning) / (term)
  Ana> pls be nice guys => (chatter)
  dont destroy anything ~> oppose let_it_stand
  moths no wait keys ~> oppose keys
  just 1 we add nothing => oppose let_it_stand
  ill sacrifice the clocks => oppose clocks
  option 4 => oppose keys

ruin: |
  it starts raining and their wings wash off like paint => story
  someone opens a window and they all just leave => story
  ben can describe it i pass => pass
  they all fly into one big lamp and thats the end of them => story
  a cold wind comes and they turn to dust mid air => story
  the monarch has them swept up and stuffed in pillows => story
  one by one they fold up into bits of old paper => story
  i feel too guilty pass => pass
  are they gone for good => (meaning) / (term)
  Ben> rip moths => (chatter)
  bats eat them >> no undo that too grim ~> nothing

rescued: |
  she shuts her eyes and lets snick lead her over => story
  she hands him her only torch and he gives it back => story
  i step off the edge and the bridge is there after all => story
  she tells him her real name and the gate swings open => story
  skip the telling pls => pass
  what do u mean by trust => (meaning) / (term)
  phew that was close => (chatter)
  she jumps >> hang on i meant she holds his paw and jumps ~> say = she holds his paw and jumps
  she lets go of the rope cos he promised to catch her => story
  she follows his voice thru the dark without peeking => story
  ill pass on that => pass

price: |
  tick the boys one => slot boy
  go on then woman => slot woman
  her uncle can take it => slot loved_one
  ugh monarch i guess => slot monarch
  the woman one => slot woman
  loved one pls => slot loved_one
  the king can have it => slot monarch
  what do the circles do => (term) / (meaning)
  which ones are already ticked => (status)
  not the loved one do the boy ~> slot boy
  woman >> no sorry monarch ~> slot monarch

tale: |
  custard => story
  trampoline => story
  walrus => story
  ok ur word is pickle => say = pickle / story
  u give her one => stock
  any word at all => (meaning)
  Ana> go easy on me => (chatter)
  banana no wait volcano ~> say = volcano
  spaghetti => story
  hedgehog => story
  surprise me lol => stock

falling: |
  every night before bed she => story
  her proudest moment was when she => story
  im gonna give up on this one => refuse
  when nobody is looking she likes to => story
  the thing she hates most about school is => story
  she keeps a box under her bed full of => story
  if she could take back one thing it would be => story
  dont fancy this one i refuse => refuse
  so i just stop in the middle => (meaning)
  show me how it goes => (example) / (meaning) / idea
  she always forgets to >> oops undo let me do another ~> nothing

guidance: |
  go towards the hand u write with then the other way twice then back => story
  port then starboard then starboard then port me hearty => story
  first the side ur watch is on then away from it then same again then watch side => story
  think 9 oclock 3 oclock 3 oclock 9 oclock => story
  fork side knife side knife side fork side => story
  how am i supposed to do that without saying them => (meaning) / (example)
  what were the turns again => (repeat) / (status)
  west east west west >> no wait thats wrong undo ~> nothing

turn: |
  erm left => guess left
  i think she means right => guess right
  windows on my left so left => guess left
  ill go rihgt => guess right
  i give up this is impossible => refuse
  whose window priya => (chatter) / (meaning)
  no idea lol => (unsure)
  left no right ~> guess right
  not right the other one ~> guess left

discard: |
  bin the three => discard Three of Hearts
  the 4 of hearts can go => discard Four of Hearts
  lose the smaller one => discard Three of Hearts
  first one pls => discard Three of Hearts
  ill chuck the four => discard Four of Hearts
  why do i have to get rid of one => (meaning)
  do i get to keep the other => (meaning)
  four no three ~> discard Three of Hearts
  dont take the three take the four ~> discard Four of Hearts

helper: |
  ben ur with me => helper Ben
  ill have priya shes good at puzzles => helper Priya
  priya pls => helper Priya
  come on then ben => helper Ben
  what does the helper do => (meaning) / (term)
  Ben> choose wisely => (chatter)
  ben no sorry priya ~> helper Priya
  priya >> actually ben hasnt had a go so ben ~> helper Ben

wonder: |
  the floor turns to water and the stairs start floating off => story
  a huge clock leans down and asks her what time it is => story
  mind the keys they bite => story
  all the doors slam at once and the ceiling starts coming down => story
  im giving a heart => heart
  fist for me => fist
  whats a scene of wonder => (term) / (meaning)
  heart >> no hang on fist ~> fist
  the hedges start whispering her name => story
  quick grab my tail before the tide comes in => story
  aww heart => heart

feeling: |
  she made me want to leave the maze too => story
  i felt noticed for the first time in ages => story
  skip me pls => pass
  she made me feel a bit ashamed of being so grumpy => story
  honestly i wanted to wrap her in a blanket => story
  she reminded me of my little sister => story
  i was annoyed she wasnt more scared => story
  nothing to say really pass => pass
  me ben or me the creature => (meaning)
  give me a mo => (wait)
  she made me cross >> no i meant she made me proud ~> say = she made me proud

result: |
  she gets out soaked but holding a little brass key => story
  the clock lets her past if she promises to come back and wind it => story
  she loses a shoe but finds her uncles scarf => story
  everything goes quiet and a path opens in the hedge => story
  pass lets move on => pass
  do i just make it up => (meaning)
  Priya> that scene was so good => (chatter)

note: |
  that its ok to ask for help => answer = its ok to ask for help / answer = that its ok to ask for help
  never trust a clock lol => answer = never trust a clock
  she learnt to slow down => answer = to slow down / answer = slow down / answer = she learnt to slow down
  grown ups get scared too => answer = grown ups get scared too
  dunno surprise me => stock
  like a moral => (meaning)
  whats an example => (example) / idea
  patience no wait courage ~> answer = courage

glimpse: |
  the south one => place south
  well theres only one so 1 => place south
  yeah show me that one => place south
  lemme see past the entrance => place south
  whats glimpse mean here => (term) / (meaning)
  Ben> ooh a joker => (chatter)
  do the others get to see it => (meaning)
  north oh wait no south ~> place south
  south pls => place south
  ill look at number one => place south

ready: |
  k im ready => ready
  yeah ive got it now => ready
  all set => ready
  ok got it => ready
  yep memorised => ready
  redy => ready
  its in my brain lets go => ready
  hang on still looking => (wait)
  can i write it down or is that cheating => (meaning)
  im not ready yet ~> (wait)
  wont remember it but ready ~> ready

crisis: |
  her uncle => slot loved_one
  lets have the boy turn up => slot boy
  ooh the monarch => slot monarch
  the woman i think => slot woman
  loved one => slot loved_one
  whos the woman again => (term) / (status)
  oh no what did i do wrong => (meaning) / (chatter) / (term)
  boy no the woman ~> slot woman
  monarch >> wait i meant loved one ~> slot loved_one

crisis_scene: |
  not now love im busy => story
  he dosent even look up from his paper => story
  sorry do i know you => story
  go home ur only making it worse => story
  i cant be mean to her pass => pass
  so im the uncle now => (meaning)
  what does gets nowhere mean => (meaning)
  go away >> too harsh undo that ~> nothing
  ur too little to understand => story
  i like it here nobody nags me => story
  ill pass priya can be him => pass

despair: |
  she holds up their photo but its gone blank => story
  she bangs on the glass and he thinks its rain => story
  skip it pls => pass
  she sings their song but he just turns the radio up => story
  she tugs his sleeve and it comes off in her hand like paper => story
  i shout as loud as i can but only moths come out => story
  she says sorry and he says for what and walks off => story
  ill pass this is too sad => pass
  does it have to fail => (meaning)
  Priya> who is cutting onions => (chatter)
  she writes a not >> i meant she writes a note ~> say = she writes a note

style: |
  she was pretty friendly => style friendly
  oh that was well hostile => style antagonistic
  kinda neutral id say => style neutral
  rude tbh => style antagonistic
  she was being nice => style friendly
  what did she say again => (repeat) / (status)
  why does this matter => (meaning) / (term)
  not hostile just neutral ~> style neutral
  friendly >> hmm no make it neutral ~> style neutral

throw: |
  open hand => throw hand
  ill stick with thumb => throw thumb
  fist lets gooo => throw fist
  thumbs up => throw thumb
  im going hand => throw hand
  is this like rock paper scissors => (meaning) / (term)
  what beats what => (meaning) / (term)
  fist no thumb ~> throw thumb
  not thumb too obvious fist ~> throw fist

their_round: |
  ur not like the other ones who come thru here => story
  i had a friend once and she left too => story
  dont touch that its mine => story
  why should i help u whats in it for me => story
  he mutters i suppose u can share my sandwich => story
  pass he just glares => pass / story
  whos they => (meaning)
  clear off >> no wait undo hes nicer than that ~> nothing

her_round: |
  because im the only one who asked ur name => story
  u dont have to but im going anyway => story
  i never break a pinky promise => story
  she shrugs and gives him half her biscuit => story
  got no comeback pass => pass
  are we winning this or not => (status)
  ooh one sec => (wait)
  cos im nice >> i mean cos im honest ~> say = cos im honest
  cos i could of run off and i didnt => story
  well who else have u got => story
  ill skip my line => pass

movement: |
  lets have a go at climbing => try climbing
  2 pls => try swamp
  swampy one sounds funny => try swamp
  climbing sounds easy => try climbing
  ill do the swamp => try swamp
  the stepping stones one => try swamp
  word chain pls => try climbing
  gonna refuse this one => refuse
  do i have to actually get up and move => (meaning)
  can u explain the second one => (meaning) / (term)
  not the memory one im useless climbing ~> try climbing
  climbing >> no wait swampy ground ~> try swamp

climbing: |
  elephant => answer = elephant
  ooh easy egg => answer = egg
  umm envelope => answer = envelope
  e for eagle => answer = eagle
  i give up => refuse
  so it starts with e => (meaning)
  does it have to be an animal => (meaning)
  tiger no wait its e earwig ~> answer = earwig

swamp: |
  i think it was ladder and peanut => answer = ladder peanut
  hammer parrot => answer = hammer parrot
  first was violin second was hammer => answer = violin hammer
  umm violin n ladder => answer = violin ladder
  totally forgot i give up => refuse
  can u show me them again => (repeat) / (meaning)
  oh no my minds gone blank => (unsure) / (chatter)
  peanut ladder no wait peanut violin ~> answer = peanut violin / guess peanut + guess violin

treasure: |
  ill start in the middle 10 => guess 10
  lucky thirteen => guess 13
  try step 4 => guess 4
  the very top one 20 => guess 20
  do u tell me higher or lower => (meaning)
  how many goes do i get => (meaning) / (status)
  5 no 15 ~> guess 15
  not 10 everyone says 10 ill go 11 ~> guess 11

knot: |
  do not wake the giant => answer = do not wake the giant
  easy its do not wake the giant => answer = do not wake the giant
  is it do not wake the giant => answer = do not wake the giant
  wake not the giant do lol => answer = wake not the giant do
  cant do anagrams i refuse => refuse
  do i use all the words => (meaning)
  wait wait ive nearly got it => (wait)
  do the giant no hang on do not wake the giant ~> answer = do not wake the giant

clue: |
  it goes tick tick tick and then pops => story
  glows orange inside => story
  a lever goes down with a clunk => story
  kerchunk => story
  ill pass priya do one => pass
  am i allowed to say what it does => (meaning)
  Priya> shes never getting this => (chatter)
  it hums >> no i meant it rattles ~> say = it rattles

her_part: |
  shes the spring that goes boing => story
  im the little dial on the side => story
  she lies flat and catches all the crumbs => story
  she jumps up every time it pings => story
  pass i already guessed it => pass
  wdym join the machine => (meaning)
  yesss knew it was a toaster => (chatter)
  the plug no wait the lever ~> say = the lever

wits: |
  three card monte pls => try monte
  ooh spot the difference => try changed_room
  the room one => try changed_room
  ill try the first => try monte
  my brains off i refuse => refuse
  whats monte => (term) / (meaning)
  is it timed => (meaning)
  monte actually no the room ~> try changed_room
  changed room >> sorry can i do monte instead ~> try monte

monte: |
  gotta be left => guess left
  total guess right => guess right
  centre one => guess middle
  the one on the rite => guess right
  i lost it after the second swap => (unsure) / (chatter)
  my left or ur left => (meaning)
  middle no left ~> guess left
  its not left so ill say right ~> guess right

changed_room: |
  the candle => guess candle
  ooh was it the curtain => guess curtain
  violin is new im sure => guess violin
  peanut i think => guess peanut
  no clue i give up => refuse
  what was the first list again => (repeat) / (meaning)
  hang on hang on => (wait)
  i dont remember a ladder so that ~> guess ladder
  hammer no wait candle ~> guess candle

secret: |
  a wheelbarrow => secret = a wheelbarrow / secret = wheelbarrow
  ok lets do a pineapple => secret = a pineapple / secret = pineapple
  hehe my thing is a toothbrush => secret = a toothbrush / secret = toothbrush
  u think of one => stock
  weve got one in our heads ready => ready
  ana cant see this right => (meaning)
  a sock no a lighthouse ~> secret = a lighthouse / secret = lighthouse
  a kettel >> a kettle sorry ~> secret = a kettle

question: |
  is it bigger than a cat => story
  can u eat it => story
  would i find one in my kitchen => story
  is it made of metal => story
  is it a teapot => story
  ill never get it i give up => refuse
  is it red >> no wait i meant is it round ~> say = is it round

reply: |
  lol no => reply no
  nope very much not alive => reply no
  nah => reply no
  yeah it is => reply yes
  she got it correct => reply correct
  well sort of yes sort of no => (yes_and_no)
  when do i say correct => (meaning)
  yes wait no its not ~> reply no
  yes >> oops i meant no ~> reply no

swapped_cards: |
  8 of spades i think => guess Eight of Spades
  ten of hearts => guess Ten of Hearts
  the diamond one => guess Two of Diamonds
  wasnt looking i give up => refuse
  do i only need one of them => (meaning)
  ugh they all look the same => (unsure) / (chatter)
  the eight no the ten ~> guess Ten of Hearts
  ill say number 2 => guess Seven of Spades
  pretty sure the heart moved => guess Ten of Hearts
  two of dimonds => guess Two of Diamonds

absurdity: |
  i was raised by a very strict lasagne => story
  beware the tuesday badger => story
  go on surprise me => stock
  my nan is three ferrets in a raincoat => story
  i keep my spare knees in the fridge => story
  all hail the mighty cheese goblin => story
  excuse me ur trousers are singing => story
  im not funny u do one => stock
  is the idea to make her laugh => (meaning)
  Ben> shes already giggling => (chatter)
  i am a potato >> wait undo ive got a better one ~> nothing

echo: |
  my elbows are full of jam => story
  My elbows are full of jam => story
  nope cant do it i refuse => refuse
  do i type it or say it out loud => (meaning)
  hang on let me compose myself => (wait)
  whats the line again => (repeat)
  im not saying that ~> refuse

boy_hearts: |
  u always save me a seat even when im late => story
  i love that u never make me feel stupid => story
  thanks for sticking up for me when no one else did => story
  you laugh at my jokes before i finish them => story
  bit too soppy for me ill refuse => refuse
  can it be a made up friend => (meaning)
  aw ok give me a minute => (wait)
  ur funny >> hang on delete that i wasnt finished ~> nothing

boy_spades: |
  u never give up even when u should => story
  you notice things everyone else walks past => story
  jack kicks a stone and says ur braver than me i spose => story
  people tell u stuff cos u actually listen => story
  im stuck give me an idea => idea / (example)
  remind me who jack is => (status) / (term)
  so i have to be nice to her => (meaning)
  ur quick >> i meant ur quick at puzzles ~> say = ur quick at puzzles

boy_diamonds: |
  i can run so fast i get there yesterday => story
  i once beat a fish at holding my breath => story
  i could do this maze backwards in wellies => story
  im so clever my teacher asks me for help => story
  nah i refuse i hate showing off => refuse
  does it have to be true => (meaning)
  whats a boast sorry english is not my first => (meaning) / (term)
  i can eat ten pies >> no make it i can eat a hundred pies ~> say = i can eat a hundred pies

boy_clubs: |
  we are the mighty maze rats => story
  two four six eight who is gonna find the gate => story
  left right left right we dont run from any fight => story
  give us an M => story
  im not chanting lol refuse => refuse
  does it need to rhyme => (meaning)
  Ben> six lines good luck => (chatter)
  go team go >> ugh no undo ~> nothing
  who are we we are the moths => story
  stomp stomp clap we dont need a map => story
  i give up on this one => refuse

woman_hearts: |
  she always shares her crisps => story
  she stood up to snick => story
  ill have to refuse my heads empty => refuse
  she came all this way on her own => story
  she taught herself to ride a bike => story
  shes kind to woodlice => story
  she didnt cry when the bridge broke => story
  eleven is too many i refuse => refuse
  do i send them one at a time => (meaning)
  whats a put down => (term) / (meaning)
  shes good at maths >> sorry i meant shes good at maps ~> say = shes good at maps

woman_spades: |
  she still sleeps with the landing light on => story
  it was her who let the budgie out => story
  shes scared everyone likes her brother better => story
  she cant actually tell the time and just guesses => story
  id rather not do this one => refuse
  it dosent have to be my real secret right => (meaning)
  spiders no wait deep water ~> say = deep water

woman_clubs: |
  i live by the sea i fix boats and i dont say sorry when its not my fault => story
  im a vet now i have a big messy house everyone is welcome in it => story
  i keep my promises i listen to kids i eat cake for breakfast => story
  i am not scared any more i know the way i can show you => story
  gonna refuse sorry => refuse
  grown up me or grown up her => (meaning)
  can i have an example => (example) / idea
  i am rich >> oops sent too early undo ~> nothing

monarch_hearts: |
  name five things that are blue and be quick about it => story
  compliment my crown without using the letter e => story
  i command u to invent a new national anthem => story
  explain to me what a tuesday is for => story
  surprise me im out of ideas => stock
  what kind of task => (meaning) / (example) / idea
  Ben> priya was born for this role => (chatter)
  count to ten >> too easy scrap that ~> nothing
  sell me this puddle => story
  tell me three reasons i am magnificent => story
  u set one for me => stock

monarch_spades: |
  henceforth u are admiral of the airing cupboard => story
  ur catchphrase is oh my giddy turnips => story
  just give her a random one => stock
  i name thee duchess of damp socks => story
  arise lady wobblebottom => story
  from now on u must end every sentence with toodle pip => story
  grand keeper of the royal crumbs => story
  u pick a silly one => stock
  whats bestow mean => (meaning) / (term)
  lol ok hold on => (wait)
  baroness of beans no wait baroness of bins ~> say = baroness of bins

monarch_diamonds: |
  my socks keep sliding down inside my wellies => story
  i can never find the end of the sellotape => story
  theres a pigeon that follows me to school => story
  my toast always goes cold before the egg is ready => story
  no thanks i refuse => refuse
  how trivial are we talking => (meaning)
  Priya> tell him about ur wifi => (chatter)
  i lost my pen >> actually undo that ~> nothing

loved_one_hearts: |
  im coming to get u so dont move => story
  im sorry i said ur jokes were rubbish => story
  shed tell him it really hurt when he laughed => story
  hi its me i fed ur fish and i miss you => story
  cant do this one ill cry refuse => refuse
  like a voicemail => (meaning)
  what did they fall out about again => (status)
  come home >> i meant please come home ~> say = please come home

loved_one_spades: |
  hello yes its about ur daughter shes been very quiet in class lately => story
  hi its me no shes fine she just tries so hard and i never tell her => story
  im ringing cos i found her drawings and theyre realy good => story
  honestly i dont know what to do with her she wont talk to me => story
  im stuck can i get a prompt => idea / (example)
  who am i meant to be on the phone => (meaning)
  Ana> this is torture not being able to butt in => (chatter)
  shes been naughty >> no strike that ~> nothing
  hiya sorry to ring so late but she left her coat here again => story
  yes shes here she hasnt touched her tea => story
  dont tell her i said but im so proud of that kid => story

loved_one_diamonds: |
  get ur mum to have a word with him => story
  go for a walk together its easier side by side => story
  ask him what he loved when he was ur age => story
  just tell him it hurt he probly has no idea => story
  write him a letter and leave it in his coat => story
  have u tried laughing at his hat see how he likes it => story
  show him again and ask him to really look this time => story
  help i need an idea => idea / (example)
  does it have to be good advice => (meaning)
  sorry whats her problem again => (repeat) / (status)
  ignore him no wait talk to him ~> say = talk to him

loved_one_clubs: |
  gandalf cos hes wise hes loyal and he turns up when it counts => story
  my first boss she listened she was fair and she owned her mistakes => story
  mary poppins firm kind and always prepared => story
  never had one so i refuse => refuse
  can it be someone off the telly => (meaning)
  ooh let me think who => (wait)
  yoda is short >> lol no undo that ~> nothing

improve: |
  use it on the monarch => improve monarch
  the boy pls => improve boy
  raise the woman => improve woman
  ill hang on to it => pass
  whats an archetype => (term)
  omg everyone hates her => (chatter)
  boy no the uncle ~> improve loved_one
  woman >> actually i meant monarch ~> improve monarch

round: |
  go on play a round => round
  nothing to lose ill throw => round
  nah leave it => pass
  pass im scared => pass
  can it get worse than foe => (meaning) / (term)
  hmm i dunno guys => (unsure)
  not risking it ~> pass
  pass >> no wait ill play a round ~> round

extra_round: |
  spend the card => buy archetype_card
  yeah buy one with my card => buy archetype_card
  sorry snick ur being sacrificed => buy twos
  use snick => buy twos
  ill quit while im behind => pass
  what happens to snick if i do => (meaning) / (term)
  Ben> dont u dare hurt snick => (chatter)
  not snick never snick use the card ~> buy archetype_card
  no more rounds ~> pass

qualities: |
  she was so persistent but it made her careless with her friends => story
  mostly good humour she joked her way out of everything => story
  calm on the outside and a tiny bit cruel when she got scared => story
  i think she showed all of them and thats just being a person => story
  too deep for me pass => pass
  can u list them again => (repeat)
  what do u mean fit together => (meaning)
  greed >> no i meant calm ~> say = calm

refusals: |
  shes gonna be the kind of person who says yes to everything => story
  it says we were too soft on her lol => story
  shes brave but she needs to learn its ok to say no => story
  nothing is ever going to stop that girl => story
  ill pass that one => pass
  about me as in priya => (meaning)
  Ana> never refused once im so proud => (chatter)
  shes stubborn >> hmm undo ill word it better ~> nothing

adult: |
  a bit prickly but really loyal => story
  she becomes a teacher who never laughs at kids ideas => story
  the sort who works too hard and forgets to ring home => story
  she ends up nothing like the woman and shes glad => story
  someone else answer i pass => pass
  how did it end with the woman again => (status)
  ooh good question gimme a sec => (wait)
  a lawyer no wait a lighthouse keeper ~> say = a lighthouse keeper

mended: |
  yes he says sorry properly and they walk out together => story
  not completely but hes free and hes trying => story
  hes still stuck there but they talk thru the mirror => story
  its mended he puts her painting up in his van => story
  pass i cant decide => pass
  do i get to choose or do the cards => (meaning)
  Ben> pls give us a happy ending => (chatter)
  hes trapped forever >> no i cant do that to her undo ~> nothing
  theyre both free and he never laughs at her stuff again => story
  mostly mended but it still stings sometimes => story
  ill leave that to ana pass => pass

quest: |
  she did it and now he picks her up from school on fridays => story
  home is still noisy but she feels like she belongs there => story
  pass im too tired to think => pass
  she got him back and they have pancakes every sunday now => story
  sort of home is the same but she isnt => story
  yeah it worked and theres a lot less shouting => story
  no she came back alone but mum finally listens => story
  skip this one => pass
  what was the quest again lol => (status) / (meaning) / (term)
  how much is left of the game => (how) / (status)
  it failed >> wait i meant it nearly failed ~> say = it nearly failed

realm: |
  its all still there but the clocks run backwards now => story
  just moths and one locked door and he still leaves a light on for her => story
  the maze shrinks to fit in a snow globe and the monarch is over it => story
  everything survived and yes he wants her to stay and run the place => story
  pass to ben => pass
  is realm the same as the maze => (meaning) / (term)
  Priya> yay we didnt wreck anything => (chatter)
  its all ruins >> oh no they survived undo that ~> nothing

freedom: |
  he lets her go and she never lets anyone boss her about again => story
  yes but she has to come back one day every winter => story
  no so she takes his crown and changes all the rules => story
  he opens the gate without a word and she grows up to run her own bakery => story
  ill pass thanks => pass
  thats like three questions which do i answer => (meaning)
  hang on dogs barking => (wait)
  he keeps her >> no sorry i meant he frees her ~> say = he frees her

rematch: |
  nothing let it be => oppose let_it_stand
  were happy with that leave it => oppose let_it_stand
  wreck the clocks i want another round => oppose clocks
  moths can go => oppose moths
  keys pls => oppose keys
  what does forcing a round do => (meaning) / (term)
  Ana> priya dont u dare => (chatter)
  i dont wanna destroy any of them ~> oppose let_it_stand
  clocks >> no wait the keys ~> oppose keys

again: |
  hes the new kid in her class and they race at every break => story
  she sees him on a bus once and he dosent know her => story
  as a rival he beats her at the spelling bee => story
  friends he moves in next door with a jar of moths => story
  dunno pass => pass
  everyday world meaning back home => (meaning)
  Priya> i miss jack already => (chatter)
  stranger no wait friend ~> say = friend
  he turns up in goal for the other team and winks like he remembers => story
  never in person but she gets postcards with no stamp => story
  ill skip this => pass

wary: |
  totally at ease she just rolls with it now => story
  careful at first then she warms up => story
  someone else take this one => pass
  at ease she actually finds normal people boring now => story
  a bit wary she always checks where the door is => story
  she likes them but she dosent lend them anything => story
  after jack nobody can surprise her => story
  pass from me => pass
  i dont understand this one sorry => (meaning)
  say it again pls => (repeat)
  wary >> actually no at ease ~> say = at ease

trust: |
  she gives people a second chance but not a third => story
  she dosent need to win everything anymore => story
  now she sits with whoever is on their own at lunch => story
  it takes her longer to trust but she means it => story
  brain is mush pass => pass
  do i have to do all three => (meaning)
  Ben> this is turning into therapy => (chatter)
  it didnt >> no thats lazy undo ~> nothing

denizens: |
  snick gets promoted and the rest go on strike => story
  they turn the maze into a tea room => story
  snick follows her home and lives in the airing cupboard => story
  they carry on as normal but tell storys about her => story
  ill let u guys decide pass => pass
  which ones are the denizens again => (term) / (status)
  Ana> snick forever => (chatter)
  they vanish >> no i meant they hibernate ~> say = they hibernate

meaning: |
  both it was real and it was growing up => story
  it really happened theres still a key in her pocket => story
  we reckon it was a dream but it counted anyway => story
  she never finds out and she dosent mind => story
  i dont want the last word pass => pass
  hang on were still discussing => (wait)
  what do u two think => (chatter)
  just growing up no actually both ~> say = both
  it was all real she just remembers it smaller => story
  the maze was her growing up but the moths were real => story
  her uncle remembers it too so it must of happened => story

over: |
  how did we end up with everyone => (status)
  Ben> thanks for organising ana => (chatter)
  omg that was beautiful => (chatter)
  Priya> so did we win => (status) / (how)
  Ben> cant believe its midnight => (chatter)
  Priya> is there anything else we need to do => (help) / (status)
  didnt expect to cry at a card game ~> (chatter)
