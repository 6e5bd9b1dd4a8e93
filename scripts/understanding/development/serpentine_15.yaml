# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> can i join in => join
  Dev> me too please => join
  Dev> Grandad here, count me in. => join
  were all here lets play => start
  ok begin => start
  Ben> what is this game about => (how)
  Priya> how long does it take => (how)
  Ben> hi all => (chatter)
order: |
  me => youngest Ana
  ben is => youngest Ben
  thats priya shes the baby => youngest Priya
  I am the youngest => youngest Ana
  ben by like 2 months => youngest Ben
  just pick someone => stock
  why does it matter => (meaning)
  not me lol its priya ~> youngest Priya
  Ben >> oh wait no priya is ~> youngest Priya
next_order: |
  then me => youngest Ana
  priya => youngest Priya
  Priya comes next I believe => youngest Priya
  im younger than priya => youngest Ana
  me no sorry priya ~> youngest Priya
age: |
  10 => age 10
  about nine i think => age 9
  when i was 12 => age 12
  Eleven, I suppose. => age 11
  probs 13 => age 13
  i still do lol => (chatter) / age 14 / (unsure)
  what do you mean feel like a kid => (meaning)
  8 no more like 10 ~> age 10
relative: |
  my nan => answer = nan / answer = my nan
  grandpa => answer = grandpa
  id say my big sister => answer = big sister / answer = my big sister
  My uncle. => answer = uncle / answer = My uncle
  mum obviously => answer = mum
  you pick => stock
  does it have to be a real one => (meaning)
  dad no actually cousin ~> answer = cousin
problem: |
  they never listen to her => secret = they never listen to her
  moving house => secret = moving house
  maybe jealousy over the new baby => secret = jealousy over the new baby
  She was blamed for something she did not do. => secret = She was blamed for something she did not do.
  forgot her birthday => secret = forgot her birthday
  surprise me => stock
  can i have an example => (example) / idea
  is this anonymous => (meaning)
loved_one: |
  grandmother => save grandmother
  the little brother => save little brother
  we all think gran => save grandmother
  lets go with the aunt => save aunt
  brother for sure => save little brother
  guys which one => (chatter) / (unsure)
  not the aunt, grandmother ~> save grandmother
trouble: |
  gran keeps going on about her perfect cousin so she stops visiting => story
  they argue every sunday about school marks => story
  She feels she will never be good enough. => story
  they dont bake together anymore => story
  she hide her drawings from grandmother => story
  you choose => stock
  i dont get it => (meaning)
response: |
  she shouts i wish you werent my gran => story
  she smashes the best teapot on purpose => story
  runs away and doesnt leave a note => story
  She tells everyone at school that her grandmother is a witch. => story
  rips up the photo album => story
  surprise me => stock
taken: |
  a flock of crows lifts her armchair out the window => story
  she gets sucked into the telly => story
  The fog comes in at teatime and when it clears she is gone. => story
  by a ghost train => story
  she falls asleep and the bed sinks through the floor => story
  a tall man with umbrella take her => story
  any ideas => idea / (example)
  pick for me => stock
follow: |
  she feels like its all her fault => story
  nobody else even remembers gran existed => story
  Because she never said goodbye. => story
  gran left her pills behind => story
  she can hear her calling from the cupboard => story
  do the rest of this part for us => quick this_part
  one sec => (wait)
hope: |
  courage => answer = courage
  id like to be more confident => answer = confident / answer = more confident / answer = be more confident / answer = to be more confident
  kindness i guess => answer = kindness
  Wisdom. => answer = Wisdom
  me or the girl? => (meaning)
  honesty no generosity ~> answer = generosity
fear: |
  bitterness => answer = bitterness
  being selfish => answer = being selfish / answer = selfish
  oh definitely arrogance => answer = arrogance
  jealousy => answer = jealousy
  whats spite => (term) / (meaning)
  lazy >> i meant laziness ~> answer = laziness
use: |
  she has to knit scarves for all his soldiers => story
  he needs someone to tell him bedtime stories => story
  Polishing the moon every evening. => story
  shes the only one who can make proper gravy => story
  whos the monarch => (term) / (status)
  you decide => stock
gain: |
  he stays young as long as shes lost => story
  her memories power the lamps => story
  An heir to the throne. => story
  he is lonely and want a friend => story
  no clue => (unsure) / idea / (example)
  can we skip all the setup => quick everything
motif: |
  mirrors => answer = mirrors
  red string => answer = red string
  Ill add candles => answer = candles
  whats a motif => (term) / (meaning)
  random one pls => stock
  spiders no wait feathers ~> answer = feathers
  bels >> bells* ~> answer = bells
boy: |
  he knows every shortcut => story
  hes never lost a game of anything => story
  He can talk his way out of any trouble. => story
  he climbs better than her => story
  something else => swap
  surprise me => stock
boy_name: |
  Finn => answer = Finn
  call him Sparrow => answer = Sparrow
  his name is Mateo => answer = Mateo
  jack is fine => stock / answer = jack
  Tom no Tobias ~> answer = Tobias
terrain: |
  clouds and forest => answer = clouds and forest
  lets have lightning and ferns => answer = lightning and ferns
  my own, ice caves => answer = ice caves
  what does terrain mean => (term) / (meaning)
denizen_name: |
  Grumble => answer = Grumble
  mr buttons => answer = mr buttons
  lets call her Old Mossy => answer = Old Mossy
  Its name is Pip. => answer = Pip
  how about Wobblejaw => answer = Wobblejaw
  erm Nettle => answer = Nettle
  surprise me => stock
  you name it => stock
  whats a denizen => (term) / (meaning)
  Bob no thats boring, Quibble ~> answer = Quibble
  Twig >> make it Twiglet ~> answer = Twiglet
denizen_job: |
  collecting lost socks => answer = collecting lost socks
  he guards the bridge => answer = guards the bridge / answer = he guards the bridge
  the monarchs barber => answer = the monarchs barber
  maybe feeding the moths => answer = feeding the moths
  Lamplighter => answer = Lamplighter
  you pick => stock
  what were the motifs again => (status) / (term)
  cook no postman ~> answer = postman
line: |
  halt who goes there => story
  you cant come through here without a ticket => story
  Oh dear, another lost child. => story
  what have you got in your pockets => story
  i saw an old lady go past not an hour ago => story
  mind the moths they bite => story
  snick sniffs her shoes suspiciously => story
  go home little girl this is no place for you => story
  i might help you but it will cost a button => story
  Have you come about the clocks? => story
  shhh the monarch has ears everywhere => story
  nobody ever says please to me => story
  four hundred and six, four hundred and seven, oh now youve made me lose count => story
  you are very small for be a hero => story
  come in come in wipe your feet => story
  i dont know any grandmother => story
  why should i let you pass => story
  he peers over his glasses and sighs => story
  "Turn back while you still can." => story
  would you like some soup its mostly string => story
  thats the rudest thing ive heard all century => story
  whats your name then => story
  follow me and dont touch anything => story
  heart => heart
  aww heart => heart
  im giving her a heart => heart
  ❤️ => heart
  that warmed me, heart => heart
  fist => fist
  fist from me => fist
  I signal fist. => fist
  ouch that stung, fist => fist
  what do heart and fist mean => (term) / (meaning)
  who am i playing => (meaning) / (status) / (help) / (turn)
  im stuck => idea / (example)
  Priya> lol ben ur so good at this => (chatter)
  can we take a break => pause
  hold on phone ringing => (wait)
  heart no fist ~> fist
  fist >> oops meant heart ~> heart
  get lost >> sorry undo that ~> nothing
  youre standing on my tail => story
  we dont get many children down here => story
  State your business, and be quick about it. => story
  the last one who came this way is a coat stand now => story
  snick hides behind his ledger => story
  are you the new girl from the kitchens => story
  i can tell you the way but i always lie on thursdays => story
  oh you poor thing youre soaked => story
  wait here while i find the right form => story
  what is a grandmother is it for eating => story
  no refunds => story
  he shuffles over to make room on the bench => story
  Ill go with heart => heart
  yeah heart shes sweet => heart
  hart => heart
  definately a fist => fist
  snick is offended. fist => fist
  whos go is it => (turn)
  do i signal now or later => (meaning) / (help)
  what does snick do again => (term) / (status)
  how far through are we => (status) / (how)
  Priya> im getting a drink anyone want one => (chatter)
  i can do a voice if you want => (chatter)
  hello there >> i meant go away ~> say = go away
her_line: |
  i walked a really long way to get here => story
  couldnt you make an exception just once => story
  Excuse me, but are you a goblin? => story
  she crosses her arms and sits down on the bridge => story
  ill help you count if you want => story
  i dont have any money only a conker => story
  is the monarch very scary => story
  youre just a big bully => story
  thank you that is very kind of you => story
  i want to go home => story
  she tries not to cry => story
  when is the next free slot then => story
  thats a heart => heart
  i give heart => heart
  Fist, I think. => fist
  fist he was horrible to me => fist
  whats the difference between heart and fist => (term) / (meaning)
  i dont know what to say => idea / (example) / (unsure) / (help)
  wait im typing => (wait)
  Priya> snick is my favourite => (chatter)
  what have i got in my hand => (status)
  fist no sorry heart ~> heart
  please im looking for my grandmother => story
  i dont have an appointment but its an emergency => story
  How do I make one, then? => story
  who are you => story
  im not scared of you => story
  she stands up tall and says i have one at three => story
  have you seen an old lady in a green cardigan => story
  i can give you my hair clip if you let me through => story
  sorry sir i am lost can you help me => story
  thats a stupid rule => story
  What a lovely hat you have. => story
  you look lonely do you want to come with me => story
  which way is the castle => story
  she tries to squeeze past him => story
  get out of my way => story
  i promise ill be quick => story
  my gran says manners cost nothing => story
  why is everything here so weird => story
  i offer him half my sandwich => story
  heart => heart
  ok heart i like him => heart
  heart from me => heart
  sending a heart => heart
  fist => fist
  hes mean so fist => fist
  👊 => fist
  ill go fist => fist
  am i the girl => (turn) / (status) / (meaning)
  where am i => (status)
  how do we finish the scene => (help) / (meaning) / (how)
  Ben> dinner in 10 btw => (chatter)
  say that again => (repeat)
  not a heart thats for sure, fist ~> fist
  heart >> no change it to fist ~> fist
homeward_vote: |
  yes => vote yes
  yeah im tired lets wrap up => vote yes
  ok go to the ending => vote yes
  no => vote no
  a bit longer please => vote no
  what happens in the ending => (meaning) / (term) / (how)
  not yet ~> vote no
challenge: |
  truth => try truth
  1 => try truth
  ill do the truth one => try truth
  The first one please. => try truth
  ill answer a question => try truth
  dare => try tale
  tale dare sounds fun => try tale
  number 2 => try tale
  the story one => try tale
  i refuse => refuse
  3 => refuse
  what happens if i refuse => (meaning) / (term)
  whats a tale dare => (term) / (meaning)
  ummm => (wait) / (unsure) / (chatter)
  i dont want to do either ~> refuse
  truth no dare ~> try tale
  2 >> sorry 1 ~> try truth
  truth i guess => try truth
  go on ill tell a tale => try tale
  I pick Truth. => try truth
  give me the dare => try tale
  can i get a different challenge => swap
  what are the choices again => (repeat) / (help)
  do i answer as me or her => (meaning)
  Ben> do the dare do the dare => (chatter)
  not the tale im rubbish at stories, truth ~> try truth
truth: |
  who is your best friend => story
  did you ever wish she would disappear => story
  What would you give up to get her back? => story
  is it my question => (turn)
  ooh let me think of a good one => (wait)
  what are you most afraid of => story
  Do you really love your grandmother? => story
  have you ever stolen anything => story
  whats the worst lie you ever told => story
  why did you come here alone => story
  pineapple on pizza yes or no => story
  surprise me => stock
  cant think of one you ask => stock
  can i ask anything => (meaning)
truth_answer: |
  i miss her cooking => story
  the way she brushed my hair before school => story
  My own bed, honestly. => story
  my dog biscuit => story
  when we was all together at christmas => story
  sunday mornings with nothing to do => story
  i refuse => refuse
  what was the question => (repeat)
  id rather not answer that ~> refuse
verdict: |
  yes => judge yes
  totally honest => judge yes
  She certainly was. => judge yes
  aww yes that was sweet => judge yes
  she passes => judge yes
  no => judge no
  hard to say => (unsure)
  kind of yes kind of no => (yes_and_no) / (unsure)
  i dont think she was lying ~> judge yes
  no >> sorry i meant yes ~> judge yes
  yep => judge yes
  sounded true to me => judge yes
  100% => judge yes
  im not buying it ~> judge no
  do i decide on my own => (meaning)
  what did she answer => (repeat)
reward: |
  build please => build
  gimme a card => draw
  i think ill draw => draw
  lets raise snick hes cute => raise twos
  I should like to peek. => peek
  a door would be handy => door
  im finished => done
  whats the door for => (term) / (meaning)
  what should i pick => (help) / (meaning) / (unsure) / idea
  can i save the points => (meaning)
  yay => (chatter)
  hang on reading => (wait)
  peek actually no build ~> build
  build => build
  lets add a card to the maze => build
  i want to build => build
  draw => draw
  ill take a card => draw
  draw a card please => draw
  raise snick => raise twos
  make pickle friendlier => raise threes
  raise bramble i think => raise fours
  Tuppence please => raise fives
  door => door
  make a door => door
  can i peek => peek
  ill have a look at a hidden card => peek
  done => done
  thats all move on => done
  what does raise do => (term) / (meaning)
  how many points have i got => (status)
  what are all these options => (meaning) / (help)
  Ben> well done ana => (chatter)
  build no draw ~> draw
  dont need anything im done ~> done
  raise snick >> no i meant pickle ~> raise threes
build: |
  north => place north
  put it to the west => place west
  3 => place east
  by the entrance => place south-west
  east side please => place east
  the first one => place north
  south east => place south-east
  go back => pass
  what are the other spots => (status) / (help)
  west => place west
  lets build north => place north
  number 4 => place south-west
  stick it on the east => place east
  does it matter where => (meaning)
  west no east ~> place east
  north >> actually west ~> place west
new_terrain: |
  a desert of sugar => answer = a desert of sugar / answer = desert of sugar
  giant mushrooms => answer = giant mushrooms
  its a foggy beach => answer = a foggy beach / answer = foggy beach
  how about rooftops => answer = rooftops
  surprise me => stock
  swamp no a junkyard ~> answer = a junkyard / answer = junkyard
go: |
  south => go south
  yes => go south
  go on then => go south
  she heads south => go south
  ok keep going => go south
  past the entrance => go south
  onwards! => go south
  Let us go south. => go south
  whats a crisis => (term)
  where are we => (status)
  how many circles are ticked => (status)
  not much choice is there, south ~> go south
  head south => go south
  yeah carry on => go south
  1 => go south
  down we go => go south
  i walk south => go south
  sure => go south
  is that the only way => (meaning) / (status) / (help)
  who has the girl now => (turn) / (status)
  Ben> uh oh => (chatter)
  can we pause i need the loo => pause
rescue: |
  lets try the deck => draw
  Draw one, please. => draw
  ill use the eight => use Eight of Spades
  play the nine of spades => use Nine of Spades
  fine i failed => accept
  accept => accept
  what happens if i accept => (meaning) / (term)
  what number do i need => (meaning) / (status) / (repeat)
  im confused => (meaning) / (help) / (unsure)
  argh => (chatter)
  accept no wait draw a card ~> draw
  draw a card => draw
  ill risk a draw => draw
  draw => draw
  take one from the deck => draw
  use the nine => use Nine of Spades
  play my 8 => use Eight of Spades
  eight of spades => use Eight of Spades
  9 of spades pls => use Nine of Spades
  accept failure => accept
  ill just take the fail => accept
  i give up => accept
  whats a rescue => (term) / (meaning)
  what cards do i have => (status)
  use the 9 no the 8 ~> use Eight of Spades
  dont want to waste my cards so draw ~> draw
opposition: |
  nothing => oppose let_it_stand
  let her have it => oppose let_it_stand
  1 => oppose let_it_stand
  we leave it => oppose let_it_stand
  destroy the moths => oppose moths
  smash the clocks => oppose clocks
  keys => oppose keys
  option 3 => oppose clocks
  why would we destroy stuff => (meaning) / (term)
  we dont add anything ~> oppose let_it_stand
  moths no keys ~> oppose keys
ruin: |
  they all fly into one huge candle => story
  The moths fall like grey snow and do not rise again. => story
  a cold wind blows them over the wall => story
  the monarch has them swept into jars => story
  bats eat them all => story
  pass => pass
rescued: |
  she shuts her eyes and takes snicks hand => story
  she steps off the edge and the bridge appears under her => story
  She gives him her only key and he gives it back. => story
  she just tells the truth and he lets her by => story
  she believe him and jump => story
  what do i have to say => (meaning) / (help) / (example)
price: |
  loved one => slot loved_one
  the boy => slot boy
  put it on the monarch => slot monarch
  woman i guess => slot woman
  Tick the Boy, please. => slot boy
  monarch => slot monarch
  what do the circles do => (term) / (meaning)
  does it matter which => (meaning)
  boy no woman ~> slot woman
  monarch >> wait i meant loved one ~> slot loved_one
tale: |
  banana => story
  trampoline => story
  Lighthouse => story
  your word is custard => story / say = custard
  penguin => story
  surprise me => stock
  any word? => (meaning)
falling: |
  the girl opened the box and found => story
  When she is frightened she always => story
  the thing she wants more than anything is => story
  she never told anyone that => story
  i refuse => refuse
  what do you mean halfway => (meaning)
guidance: |
  towards your watch hand twice then the other way twice => story
  go to the side you write with then away then away again then back => story
  window side, door side, door side, window side => story
  how am i meant to do that => (meaning) / (example) / (help)
turn: |
  left => guess left
  right => guess right
  i go left => guess left
  um right i think => guess right
  windows on my left so left => guess left
  what did she say again => (repeat)
  left no right ~> guess right
discard: |
  the three => discard Three of Hearts
  four of hearts => discard Four of Hearts
  get rid of the 4 => discard Four of Hearts
  first one => discard Three of Hearts
  not the four, the three ~> discard Three of Hearts
helper: |
  ben => helper Ben
  ill have priya => helper Priya
  Priya come help me => helper Priya
  what does the helper do => (meaning) / (term)
  I choose Ben. => helper Ben
  who wants to => (chatter) / (unsure)
  ben no priya sorry ben ~> helper Priya
wonder: |
  the floor turns to water and starts rising => story
  a thousand clocks all strike thirteen => story
  The trees lean in and begin to whisper her name. => story
  give us your shadow and we will let you go => story
  theres a staircase made of sleeping cats => story
  a huge moth lands in front of her and bows => story
  the walls are closing in => story
  dont step on the blue tiles => story
  im a talking gate and i wont open for anyone => story
  keys are hanging from every branch like apples => story
  it start to rain but the rain go up => story
  help help im stuck in the chimney => story
  Ana> i grab the rope and swing across => story
  Ana> hello is anybody there => story
  Ana> She holds her breath and tiptoes past. => story
  Priya> the statues turn their heads to watch => story
  heart => heart
  heart that was lovely => heart
  ill say heart => heart
  fist => fist
  big fist => fist
  the path folds up behind her like paper => story
  a river of ink blocks the way => story
  Every door she opens leads back into the same room. => story
  we are the hedges and we are hungry => story
  something big is breathing under the bridge => story
  all the lanterns go out one by one => story
  tick tock little girl youre running out of time => story
  a glove crawls over and points north => story
  Ana> i take off my shoes and wade in => story
  Ana> she asks the moth for a ride => story
  Ana> let go of me => story
  Priya> the ground starts to tilt => story
  Priya> You may take one key, but only one. => story
  ok fist => fist
  my signal is heart => heart
  Priya> gonna say fist => fist
  Heart. => heart
  do we all have to signal => (meaning) / (help) / (turn)
  Ana> what can i do here => (help) / (meaning)
  sorry was afk what happened => (repeat) / (status)
  two secs => (wait)
  Priya> fist wait no heart ~> heart
  whats a scene of wonder => (term)
  who are we waiting for => (turn)
  give me an idea => idea / (example)
  Priya> this is getting creepy haha => (chatter)
  fist actually no heart ~> heart
  a dragon appears >> nah scratch that ~> nothing
feeling: |
  she made me feel brave for once => story
  i was annoyed she didnt listen => story
  She reminded me of my own daughter. => story
  kind of sad because she has to leave => story
  she scared me a bit tbh => story
  nobody has been kind to me before => story
  pass => pass
  as my character? => (meaning)
  i felt bad for trying to trick her => story
  she made me laugh for the first time in years => story
  I was jealous that she has a home to go to. => story
  i wanted to protect her => story
  she make me proud => story
  honestly i just wanted her gone => story
  skip me this time => pass
  does it have to be one sentence => (meaning)
  um give me a sec => (wait)
result: |
  she climbs out covered in soot but ok => story
  the hedges part and let her through => story
  She leaves with a tiny brass key in her pocket. => story
  the clocks all stop and its finally quiet => story
  she promises to come back one day => story
  now the monarch knows shes here => story
  pass => pass
  what do you mean what comes of it => (meaning)
  is this me => (turn)
  she gets out but loses a shoe => story
  the water drains away and theres a door => story
  She walks on, a little wiser than before. => story
  the moths decide to follow her from now on => story
  she finds grans glasses in the mud => story
  everyone falls asleep and she sneaks off => story
  she wins >> no take that out ~> nothing
note: |
  ask for help => answer = ask for help
  she learned that clocks lie => answer = clocks lie / answer = that clocks lie
  patience => answer = patience
  dont trust statues => answer = dont trust statues
  To look before she leaps. => answer = To look before she leaps / answer = look before she leaps
  surprise me => stock
  hmm let me think => (wait)
glimpse: |
  south => place south
  the only one there is lol => place south
  1 => place south
  whats glimpse => (term) / (meaning)
ready: |
  ready => ready
  got it => ready
  ok memorised => ready
  yep im good => ready
  hang on => (wait)
  not ready yet ~> (wait) / nothing
crisis: |
  the woman => slot woman
  boy => slot boy
  her loved one comes => slot loved_one
  lets have the monarch => slot monarch
  who is the woman => (term) / (status)
  oh no => (chatter)
  not the monarch again, the boy ~> slot boy
crisis_scene: |
  not now im busy => story
  I have no idea who you are, young lady. => story
  you should never have come here => story
  he doesnt even look up from his newspaper => story
  go and play im trying to work => story
  i like it here why would i leave => story
  pass => pass
  so im the uncle? => (meaning) / (turn)
despair: |
  she shouts but no sound comes out => story
  she shows him the old photo and he just shrugs => story
  She tugs at his sleeve, but it comes away like smoke. => story
  she says sorry but hes already walking off => story
  she sing their song but he forgot it => story
  ill pass on this => pass
style: |
  friendly => style friendly
  she was nice => style friendly
  pretty friendly id say => style friendly
  neutral => style neutral
  somewhere in the middle => style neutral
  hostile => style antagonistic
  that was well rude => style antagonistic
  Rather hostile, I thought. => style antagonistic
  which line => (meaning) / (repeat)
  not hostile just neutral ~> style neutral
  friendly >> hmm no neutral ~> style neutral
  very friendly => style friendly
  id call that neutral => style neutral
  meh neutral => style neutral
  bit hostile tbh => style antagonistic
  she was being kind => style friendly
  what does hostile mean => (term) / (meaning)
  hard to tell => (unsure)
  hostile no friendly ~> style friendly
throw: |
  i throw open hand => throw hand
  Thumb, please. => throw thumb
  👍 => throw thumb
  going fist this time => throw fist
  open palm => throw hand
  can she see my throw => (meaning)
  whats the score => (status)
  thumb >> no fist ~> throw fist
  open hand => throw hand
  hand => throw hand
  ✋ => throw hand
  thumb => throw thumb
  ill stick with thumb => throw thumb
  thumbs up => throw thumb
  fist => throw fist
  im throwing fist => throw fist
  what beats what => (meaning) / (term)
  is this like rock paper scissors => (meaning) / (how) / (term)
  fist no open hand ~> throw hand
their_round: |
  youre not like the others are you => story
  i suppose you can sit by my fire => story
  Friends always leave in the end. => story
  prove it => story
  what do you want from me => story
  i never asked for your help => story
  you can have my last biscuit => story
  pass => pass
  you talk a lot for someone so lost => story
  will you remember me when you get home => story
  Keep your pity, child. => story
  maybe i was wrong about you => story
  come on then ill show you my den => story
  im the denizen right => (meaning) / (turn)
  help me out with an example => (example) / idea
her_round: |
  because i could have run and i didnt => story
  i know what its like to be left out => story
  You will just have to take a chance. => story
  here keep my scarf til i come back => story
  why should i trust YOU => story
  what did they say => (repeat)
  Ben> ooh good question => (chatter)
  because i came back for you => story
  you dont have to but im all youve got => story
  I have never broken a promise. => story
  cos im lost too => story
  she holds out her hand and waits => story
  fine dont then => story
  i will trust you first => story
  skip => pass
  thinking => (wait)
movement: |
  climbing => try climbing
  ill try 1 => try climbing
  swampy ground => try swamp
  stepping stones => try swamp
  second one => try swamp
  refuse => refuse
  how does climbing work => (term) / (meaning)
  my memorys awful so not the swamp, climbing ~> try climbing
climbing: |
  elephant => answer = elephant
  egg => answer = egg
  umm envelope => answer = envelope
  e for engine => answer = engine
  Eagle! => answer = Eagle
  i give up => refuse
  so it starts with e? => (meaning)
  tiger no wait eel ~> answer = eel
swamp: |
  parrot violin => answer = parrot violin
  hammer then ladder => answer = hammer ladder
  i think it was peanut and parrot => answer = peanut parrot / guess peanut + guess parrot
  ladder, violin => answer = ladder violin
  ive totally forgotten => (unsure) / (chatter) / refuse
treasure: |
  10 => guess 10
  step fifteen => guess 15
  try 3 => guess 3
  ill go for 12 => guess 12
  how many guesses left => (status) / (meaning) / (repeat)
knot: |
  do not wake the giant => answer = do not wake the giant
  Do not wake the giant! => answer = Do not wake the giant
  is it do not wake the giant => answer = do not wake the giant
  easy, do not wake the giant => answer = do not wake the giant
  what were the words => (repeat)
clue: |
  click whirr pop => story
  it glows red and then something jumps up => story
  Tick, tick, tick, ding! => story
  a lever goes down => story
  pass => pass
her_part: |
  shes the spring that goes boing => story
  im the little dial on the side => story
  She is the plug. => story
  the crumb tray lol => story
  what does this mean => (meaning)
wits: |
  monte => try monte
  three card monte => try monte
  the one with the swaps => try monte
  changed room => try changed_room
  spot the difference one => try changed_room
  2 please => try changed_room
  im refusing this one => refuse
  which is easier => (meaning) / (chatter) / (help)
  1 no 2 ~> try changed_room
monte: |
  middle => guess middle
  its on the left => guess left
  right one => guess right
  centre i think => guess middle
  lost track completely => (unsure) / (chatter)
  left >> no middle ~> guess middle
changed_room: |
  candle => guess candle
  the curtain is new => guess curtain
  was it the violin => guess violin
  peanut?? => guess peanut
  there wasnt a ladder before ~> guess ladder
  hammer no candle ~> guess candle
secret: |
  a bicycle => secret = a bicycle / secret = bicycle
  lets do toothbrush => secret = toothbrush
  my thing is a snowman => secret = a snowman / secret = snowman
  surprise me => stock
  weve got one in our heads => ready
  can she see this => (meaning)
question: |
  is it an animal => story
  can you eat it => story
  Is it bigger than a loaf of bread? => story
  do you find it in a kitchen => story
  is it made of metal => story
  it is a kettle? => story
  does it make a noise => story
  have i got one in my house => story
  i give up => refuse
reply: |
  no => reply no
  nope => reply no
  lol no => reply no
  It is not. => reply no
  yes => reply yes
  yeah it is => reply yes
  correct she got it => reply correct
  well yes and no => (yes_and_no)
  yes i mean no ~> reply no
swapped_cards: |
  eight of spades => guess Eight of Spades
  the 7 => guess Seven of Spades
  i think the ten moved => guess Ten of Hearts
  the diamond => guess Two of Diamonds
  seven no eight ~> guess Eight of Spades
absurdity: |
  my knees are made of cheese => story
  I am the Duchess of Wet Socks. => story
  a goose does my taxes => story
  never lick a wednesday => story
  surprise me => stock
echo: |
  my elbows are full of jam => story
  My elbows are full of jam. => story
  my elbows are full of jam hahaha => story
  i refuse => refuse
boy_hearts: |
  you always save me a seat => story
  I love that you never judge me. => story
  thanks for making me laugh when everything is rubbish => story
  can it be made up => (meaning)
boy_spades: |
  you never give up even when you should => story
  You notice things that nobody else does. => story
  ur actually really good at making people feel safe => story
  give me a hint => idea / (example)
boy_diamonds: |
  i can run faster than a rumour => story
  I once ate eleven crumpets in one sitting. => story
  im so clever the teacher asks me => story
  whats boast => (term) / (meaning)
boy_clubs: |
  we are the moths and we own the night => story
  Two, four, six, eight, open up the garden gate! => story
  left right left right were not scared => story
  no way im not chanting ~> refuse
woman_hearts: |
  she came all this way by herself => story
  shes kind to animals => story
  She can whistle with two fingers. => story
  she said sorry first => story
  eleven?! => (chatter) / (meaning)
woman_spades: |
  she still sleeps with the light on => story
  it was her who broke the vase => story
  She is afraid that nobody would come looking for her. => story
  refuse => refuse
woman_clubs: |
  i am a vet. i live by the sea. i call my gran every day => story
  I know my own mind. I keep my word. I am not afraid. => story
  i have my own flat and three dogs and nobody tells me when to go to bed => story
  like what => (example) / idea / (meaning)
monarch_hearts: |
  name five things that are blue => story
  Compose a poem in praise of my beard. => story
  i command you to count backwards from twenty => story
  surprise me => stock
monarch_spades: |
  i name you lady of the lost socks => story
  Arise, Baroness Picklebottom. => story
  you must end every sentence with toodle pip => story
  you pick one => stock
monarch_diamonds: |
  my toast always lands butter side down => story
  I can never find the end of the sellotape. => story
  my cat wont talk to me => story
  what is trivial => (term) / (meaning)
loved_one_hearts: |
  im sorry i shouted and im coming to get you => story
  It hurt when you laughed, but I still love you. => story
  please come home its too quiet => story
  this is making me emotional lol => (chatter)
loved_one_spades: |
  hello yes its about your daughter shes been ever so brave => story
  I am worried about her, she hardly speaks at dinner. => story
  hi just ringing to say she misses you all => story
  who am i calling => (meaning)
loved_one_diamonds: |
  tell him how it made you feel => story
  Write him a letter and leave it by the kettle. => story
  show him why it matters to you => story
  just ignore him he didnt mean it => story
loved_one_clubs: |
  my old teacher was patient funny and fair => story
  Gandalf is wise, brave and never late. => story
  she listens she never shouts and she always has time => story
  whats a mentor => (term) / (meaning)
improve: |
  the woman => improve woman
  raise the loved one => improve loved_one
  use it on the monarch => improve monarch
  boy please => improve boy
  ill keep it => pass
  whats an archetype => (term)
  boy no loved one ~> improve loved_one
round: |
  play a round => round
  yeah risk it => round
  lets throw => round
  go for it => round
  pass => pass
  leave it as it is => pass
  what happens if i lose => (meaning) / (term)
  not risking it ~> pass
extra_round: |
  buy with card => buy archetype_card
  spend the card => buy archetype_card
  sacrifice snick sorry mate => buy twos
  pass => pass
  thats enough => pass
  whats nemesis => (term)
  i cant do that to snick use the card ~> buy archetype_card
qualities: |
  she showed persistence mostly and a bit of carelessness => story
  She stayed calm, and that kept her from being cruel. => story
  good humour all the way it got her through => story
  she was greedy at first but grew out of it => story
  pass => pass
refusals: |
  shes braver than me => story
  It says she will face whatever comes. => story
  she doesnt know how to say no and thatll wear her out => story
  were all too stubborn => story
  thats deep => (chatter)
adult: |
  she becomes a teacher who never shouts => story
  a bit guarded but kind underneath => story
  She travels the world and forgets to write home. => story
  she will be doctor and help the children => story
  someone else answer => pass
mended: |
  yes he says sorry and they walk out together => story
  not completely but theyre talking again => story
  He is freed, though it is never quite the same. => story
  still trapped sadly => story
  what was the problem again => (repeat) / (status) / (meaning)
quest: |
  yes and they have pancakes every sunday now => story
  she got him back but home is still hard => story
  It did, and the house is full of noise again. => story
  no but she tried and that counts => story
  pass => pass
realm: |
  the clocks keep ticking and the monarch waits for her => story
  its all still there just smaller => story
  Only the moths remain awake, and he has lost interest. => story
  yes he still wants her to stay and wind the clocks => story
freedom: |
  he lets her go and she grows up to run a bakery => story
  Yes, and nobody ever tells her what to do again. => story
  no she has to come back every winter => story
  she doesnt ask she just walks out => story
  ill pass thanks => pass
rematch: |
  nothing => oppose let_it_stand
  let her win => oppose let_it_stand
  destroy clocks => oppose clocks
  bye bye moths => oppose moths
  the keys => oppose keys
  dont destroy anything ~> oppose let_it_stand
again: |
  he turns up as the new kid in her class and theyre friends => story
  as a rival at the swimming gala => story
  A stranger on a bus, who seems oddly familiar. => story
  no she never sees him again => story
wary: |
  at ease she finds them fun now => story
  a bit wary but she gives them a chance => story
  She is wary, and always checks her pockets. => story
  dunno => (unsure) / pass
trust: |
  she lets people help her now => story
  she doesnt need to win everything anymore => story
  She makes friends slowly but keeps them for life. => story
  she talks to the kids who sit on their own => story
  how many more questions => (status) / (how)
denizens: |
  snick becomes king and gives everyone a holiday => story
  they go back to counting doors => story
  They tell stories about her for a hundred years. => story
  snick moves into her wardrobe => story
  pass => pass
meaning: |
  both => story
  it really happened she still has the key => story
  It was growing up, but that does not make it less real. => story
  we think it was a dream but gran remembers it too => story
  what do you guys reckon => (chatter) / (unsure)
over: |
  aw that was lovely => (chatter)
  Ben> thanks everyone night night => (chatter)
  Priya> im not crying you are => (chatter)
