# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> can i join in => join
  Dev> me too please => join
  ok lets play => start
  Everyone is here, please begin. => start
  Ben> whats this game about => (how)
  Priya> do we need actual cards => (how)
  Ben> evening => (chatter)
order: |
  me => youngest Ana
  ben is => youngest Ben
  priyas the baby => youngest Priya
  That would be Priya. => youngest Priya
  i am the most young => youngest Ana
  Ben> thats me => youngest Ben
  why does it matter => (meaning)
  not me lol its ben ~> youngest Ben
  ben no wait priya ~> youngest Priya
next_order: |
  then me => youngest Ana
  priya by 2 months => youngest Priya
  Priya> i am => youngest Priya
  Priya I believe => youngest Priya
  rude question lol => (chatter)
  me >> oh no its priya actually ~> youngest Priya
age: |
  10 => age 10
  about nine i think => age 9
  when i was 12 => age 12
  Eleven, I should say. => age 11
  probs 13 => age 13
  thats deep => (chatter)
  i dont understand the question => (meaning)
  8 no 7 ~> age 7
relative: |
  my nan => answer = nan / answer = my nan
  grandad => answer = grandad
  big sister => answer = big sister
  ill say my uncle => answer = uncle / answer = my uncle
  My cousin, definitely. => answer = cousin / answer = My cousin
  you pick => stock
  does it have to be a real one => (meaning)
  mum no actually dad ~> answer = dad
problem: |
  they never listen to her => secret = they never listen to her
  she got blamed for something she didnt do => secret = she got blamed for something she didnt do
  Jealousy over a new baby. => secret = Jealousy over a new baby
  always working => secret = always working
  they forgot her birthday => secret = they forgot her birthday
  suprise me => stock
  will people know i wrote it => (meaning)
  can i have an example => (example) / idea
loved_one: |
  grandmother => save grandmother
  the little brother => save little brother
  we all say granny => save grandmother
  lets go with the aunt => save aunt
  brother => save little brother
  what do you two think => (chatter) / (unsure)
  not the aunt, grandma ~> save grandmother
trouble: |
  gran keeps going on about her perfect cousin so she stops visiting => story
  They argue about school reports every Sunday. => story
  she feels shes never good enough => story
  they dont talk at breakfast any more => story
  slammed doors mostly => story
  you decide => stock
  what do you mean trouble => (meaning)
response: |
  she says i wish you werent my gran => story
  She cuts up the jumper that was knitted for her. => story
  runs away and hides in the shed all night => story
  she tell a big lie to the neighbours => story
  she smashes the best teapot on purpose => story
  cant think, pick for me => stock
  hmm hang on => (wait)
taken: |
  a flock of crows lifts her out of the garden => story
  She steps into the wardrobe and does not come out. => story
  by an ice cream van with no driver => story
  the telly sucks her in => story
  a fog comes under the door and when it clears shes gone => story
  surprise me => stock
  Ben> ooh creepy => (chatter)
follow: |
  she knows its her fault => story
  She never got to say sorry. => story
  because nobody else even remembers gran existed => story
  she can hear her calling from the drain => story
  gran left her tablets behind => story
  im stuck => idea / (example) / (unsure)
hope: |
  kindness => answer = kindness
  id like to be brave => answer = brave / answer = to be brave / answer = be brave
  confidence i guess => answer = confidence
  Wisdom, at my age. => answer = Wisdom
  me or the girl => (meaning)
  honesty no wait courage ~> answer = courage
fear: |
  selfishness => answer = selfishness
  being bitter => answer = being bitter / answer = bitter
  probably arrogance => answer = arrogance
  i never want to be cruel => answer = cruel / answer = to be cruel / answer = be cruel
  what does spite mean => (meaning) / (term)
  greed >> change that to envy ~> answer = envy
use: |
  she has to knit the night every evening => story
  He needs somebody to tell him bedtime stories. => story
  making soup for the whole army => story
  shes the only one who can read the old maps => story
  whos the monarch => (term) / (status) / (meaning)
  dealers choice => stock
gain: |
  he stays young as long as shes lost => story
  Her footsteps keep the walls growing. => story
  someone to finally beat at chess => story
  all her good memories => story
  no idea you choose => stock
  say that again => (repeat)
motif: |
  mirrors => answer = mirrors
  Broken umbrellas, please. => answer = Broken umbrellas
  ooh lanterns => answer = lanterns
  ill add red string => answer = red string
  whats a motif => (term) / (meaning)
  anything you like => stock
  spiders no not spiders, feathers ~> answer = feathers
boy: |
  he knows every shortcut => story
  He can climb anything and never gets tired. => story
  hes better at riddles than her and he knows it => story
  he cheats but really well => story
  what boy => (term) / (meaning) / (status)
  pick for me => stock
boy_name: |
  Finn => answer = Finn
  call him sparrow => answer = sparrow
  his name is Tomas => answer = Tomas
  surprise me => stock
  Olly >> sorry Ollie ~> answer = Ollie
terrain: |
  clouds and forest => answer = clouds and forest
  lets do snow and pine trees => answer = snow and pine trees
  lightning and ferns sounds cool => answer = lightning and ferns
  what is terrain => (term) / (meaning)
  you choose => stock
denizen_name: |
  Grubbins => answer = Grubbins
  lets call it mr wobble => answer = mr wobble
  shes called Old Peg => answer = Old Peg
  umm pip => answer = pip
  How about Thistlewick? => answer = Thistlewick
  his name is bobo => answer = bobo
  surprise me => stock
  u name it => stock
  whats a denizen => (term) / (meaning)
  Nib no Nibbles ~> answer = Nibbles
denizen_job: |
  polishing the moon => answer = polishing the moon
  toll collector => answer = toll collector
  he feeds the moths => answer = he feeds the moths / answer = feeds the moths
  The Monarch's postman. => answer = The Monarch's postman
  sweeping up lost hours maybe => answer = sweeping up lost hours
  give him any job => stock
  what were the motifs again => (status)
  baker >> no make him a locksmith ~> answer = a locksmith / answer = locksmith
line: |
  halt who goes there => story
  You can't cross my bridge without a ticket, young lady. => story
  and what do you think youre doing here => story
  oh no not another one => story
  snick peers at her over his glasses => story
  have you got any biscuits => story
  i might have seen an old lady but my memory costs extra => story
  go away im counting => story
  mind the third plank it bites => story
  The Monarch will hear about this! => story
  you are very small for be a hero => story
  nobody has said please to me in 100 years => story
  whats your name little one => story
  come in come in wipe your feet => story
  *sniffs her coat* you smell like outside => story
  turn back while you still can => story
  i dont make the rules i just shout them => story
  they took him north three nights ago => story
  shh the moths are listening => story
  give me your shoelace and ill let you past => story
  Are you lost, my dear? Everybody is. => story
  he folds his arms and blocks the gate => story
  heart => heart
  heart from me => heart
  ❤️ => heart
  aww ok heart => heart
  I'll signal a heart. => heart
  fist => fist
  im going fist => fist
  that stung, fist => fist
  👊 => fist
  what does heart or fist mean => (meaning) / (term)
  am i snick => (meaning) / (status) / (turn) / (help)
  whose go is it => (turn)
  brb => (wait) / (chatter)
  Priya> hahaha love snick => (chatter)
  need a break can we pause => pause
  heart no wait fist ~> fist
  you stink >> strike that ~> nothing
  state your business => story
  I've been guarding this bridge since before you were born. => story
  what have you got in your pockets => story
  snick sneezes and a moth flies out => story
  youll never get there in those shoes => story
  fill in this form in triplicate => story
  oh you poor thing youre frozen => story
  left is right and right is wrong down here => story
  why i should let you pass => story
  dont touch that its my lunch => story
  i had an uncle once => story
  he hops down off the wall and bows => story
  ok im giving a heart => heart
  heart for sure => heart
  she won me over, heart => heart
  i choose heart => heart
  <3 => heart
  signal fist => fist
  fist shes so cheeky => fist
  It has to be a fist. => fist
  when do we signal => (meaning) / (help)
  what do we know about snick => (status) / (term)
  what should i say => (example) / idea / (meaning) / (help)
  Priya> im doing the voice in my head => (chatter)
  just a tick => (wait)
  heart >> no sorry fist ~> fist
  no heart from me, fist ~> fist
  clear off >> can you delete that ~> nothing
her_line: |
  i dont have time for this => story
  Is this the way to the castle? => story
  my names wren and im eleven and three quarters => story
  why is everything here so strange => story
  she takes a deep breath and steps forward => story
  please ill do anything => story
  do you live here all by yourself => story
  well youre not very polite => story
  i can wait if you like => story
  i think heart => heart
  heart he's sweet really => heart
  sending a heart => heart
  im gonna say fist => fist
  fist!! => fist
  who is talking to me => (status) / (meaning) / (turn)
  Ben> go on ana => (chatter)
  is it my go => (turn)
  fist no actually heart ~> heart
  shut up >> oops undo ~> nothing
  please sir im looking for my uncle => story
  I haven't got an appointment, but it's an emergency. => story
  how do i get an appointment then => story
  im not scared of you => story
  who are you => story
  she curtsies and holds out a toffee => story
  get out of my way => story
  sorry i didnt know this was your bridge => story
  have you seen a man with a green scarf => story
  i only want to go home => story
  Thats a stupid rule => story
  can you help me please i am lost => story
  i do have one actually its for right now => story
  you look lonely out here => story
  What happens if I just walk past? => story
  i stamp my foot and glare at him => story
  ill trade you my hair clip => story
  thank you youre the first nice person ive met => story
  heart => heart
  i give a heart => heart
  ok hart => heart
  fist he was rude => fist
  Fist, I think. => fist
  big fist from me => fist
  can we leave the maze now => homeward
  so im the girl right => (meaning) / (status) / (turn) / (help)
  how many circles have we got => (status)
  what am i meant to do => (help) / (meaning)
  hang on the dog wants out => (wait)
  fist >> sorry meant heart ~> heart
homeward_vote: |
  yes => vote yes
  yeah its getting late => vote yes
  Let's wrap it up. => vote yes
  no => vote no
  nah keep exploring => vote no
  what happens in the ending => (meaning) / (term) / (how)
  not yet ~> vote no
challenge: |
  truth => try truth
  1 => try truth
  ill do the truth one => try truth
  ask me a question then => try truth
  The first, please. => try truth
  dare => try tale
  number 2 => try tale
  the story one sounds fun => try tale
  tale dare pls => try tale
  i refuse => refuse
  3 => refuse
  what happens if i refuse => (meaning) / (term)
  whats a tale dare => (term) / (meaning)
  read the options again => (repeat) / (help)
  not truth, the other one ~> try tale
  2 no 1 ~> try truth
  im not doing either ~> refuse
truth: |
  what are you most afraid of => story
  Do you really want your uncle back? => story
  whats the worst thing you ever said to him => story
  have you ever stolen anything => story
  cats or dogs => story
  who is your best friend and why => story
  surprise me => stock
  cant think of one you ask => stock
  can it be any question => (meaning)
truth_answer: |
  i miss his terrible jokes => story
  My own bed, and toast on Sundays. => story
  honestly the dog => story
  when we used to go fishing together => story
  i miss when nobody was angry => story
  the smell of my house => story
  id rather not answer that => refuse
  what was the question => (repeat)
  oof => (chatter)
verdict: |
  yes => judge yes
  That sounded honest to me. => judge yes
  def => judge yes
  she passed => judge yes
  no => judge no
  kind of => (yes_and_no) / (unsure)
  how would i know => (unsure) / (meaning)
  i dont think she was lying ~> judge yes
  no >> jk yes she was ~> judge yes
reward: |
  build => build
  lets add a card to the maze => build
  i want to build please => build
  draw => draw
  ill take a card => draw
  draw one for my hand => draw
  raise snick => raise twos
  make pickle friendlier => raise threes
  Raise Bramble, please. => raise fours
  tuppence => raise fives
  a door => door
  can i peek => peek
  done => done
  thats all thanks => done
  what does raise do => (term) / (meaning)
  what can i spend them on => (help) / (meaning) / (repeat)
  whats in my hand => (status)
  Ben> yesss well done => (chatter)
  build no actually draw ~> draw
  not snick, raise bramble ~> raise fours
  raise snick >> i meant pickle ~> raise threes
  lets build => build
  we need more paths so build => build
  gimme a card => draw
  I think I'll draw. => draw
  raise pickle pls => raise threes
  id like to raise tuppence => raise fives
  spend one on snick => raise twos
  make a door => door
  peek at a card => peek
  im done => done
  how many points do i have => (status)
  whats a door for => (term) / (meaning)
  what should i pick guys => (chatter) / (unsure) / (help)
  do the points carry over => (meaning) / (term)
  hmm hang on => (wait)
  draw >> no wait build ~> build
  dont build, just draw ~> draw
build: |
  west => place west
  2 => place west
  up north => place north
  stick it east => place east
  south west => place south-west
  option 4 => place south-west
  lets put it north => place north
  whats the difference => (meaning)
  say them again => (repeat)
  not north, east ~> place east
  north => place north
  put it to the west => place west
  3 => place east
  by the entrance => place south-west
  East, please. => place east
  the first one => place north
  go back => pass
  show me all of them => (status) / (help)
  does it matter where => (meaning)
  west no east ~> place east
  north >> sorry west ~> place west
new_terrain: |
  a desert of sugar => answer = a desert of sugar / answer = desert of sugar
  giant mushrooms => answer = giant mushrooms
  its a ruined fairground => answer = a ruined fairground / answer = ruined fairground
  Salt flats, perhaps. => answer = Salt flats
  surprise me => stock
  caves no wait rooftops ~> answer = rooftops
go: |
  south => go south
  yes go on => go south
  lets go south then => go south
  ok keep walking => go south
  past the entrance => go south
  Onward! => go south
  she heads south => go south
  only one way so yeah => go south
  where am i => (status)
  whats a crisis => (term)
  can i see the map => (status)
  Ben> uh oh => (chatter)
  wait dont go yet ~> (wait) / nothing
  go south => go south
  yep => go south
  1 => go south
  down south we go => go south
  I shall go south, please. => go south
  lets move on => go south
  i go to the south => go south
  sure carry on => go south
  soth => go south
  which ways can i go => (help) / (status) / (repeat) / (meaning)
  how many circles are ticked => (status)
  why is there only one way => (meaning) / (status)
  Priya> im so lost lol => (chatter)
  north no sorry south ~> go south
rescue: |
  ill draw one => draw
  take one from the deck => draw
  use the 8 => use Eight of Spades
  nine of spades pls => use Nine of Spades
  ill accept it => accept
  ok she fails => accept
  how much do i need => (status) / (meaning) / (repeat)
  do i lose the card if i use it => (meaning)
  Ben> use the nine!! => (chatter)
  accept no wait draw ~> draw
  no rescue ill take the failure ~> accept
  draw a card => draw
  ill risk the deck => draw
  draw => draw
  use the nine => use Nine of Spades
  play my 8 => use Eight of Spades
  I'll use the eight of spades. => use Eight of Spades
  9 of spades => use Nine of Spades
  accept failure => accept
  just take the fail => accept
  i give up => accept
  whats a rescue => (term) / (meaning)
  the nine no the eight ~> use Eight of Spades
  dont use my cards just draw ~> draw
opposition: |
  nothing => oppose let_it_stand
  let her have it => oppose let_it_stand
  1 => oppose let_it_stand
  We add nothing. => oppose let_it_stand
  destroy the moths => oppose moths
  smash the clocks => oppose clocks
  4 => oppose keys
  why would we destroy stuff => (meaning) / (term)
  Ana> please be nice guys => (chatter)
  we dont want to destroy anything ~> oppose let_it_stand
  moths no keys ~> oppose keys
ruin: |
  they all fly into the sun at once => story
  One by one the moths turn to ash and blow away. => story
  a huge bat eats every last one => story
  the lamps go out and they never come back => story
  skip => pass
  Ben> nooo the moths => (chatter)
rescued: |
  she shuts her eyes and lets snick lead her over => story
  She hands him her only torch, and he steps aside. => story
  she just tells him the truth and he softens => story
  i jump and the bridge catches me => story
  she hold his hand and they cross together => story
  pass => pass
  what do you mean by trust => (meaning) / (term)
price: |
  the boy => slot boy
  monarch => slot monarch
  put it on the woman => slot woman
  Loved One, I suppose. => slot loved_one
  tick the king one => slot monarch
  what do the circles do => (term) / (meaning)
  which has the least => (status)
  not the loved one, boy ~> slot boy
  woman no monarch ~> slot monarch
tale: |
  banana => story
  submarine => story
  Trombone => story
  pickled egg => story
  surprise me => stock
  any word at all? => (meaning)
falling: |
  when she is alone she likes to => story
  The thing she has never told anyone is... => story
  she keeps under her bed a => story
  i refuse this one => refuse
  how do you mean halfway => (meaning) / (example)
guidance: |
  go toward the sofa then the window then window again then sofa => story
  Your writing hand, then the other one, twice, then writing hand. => story
  port starboard starboard port => story
  follow the sunrise then turn to your watch side => story
  how am i supposed to do that => (meaning) / (example) / (help)
turn: |
  left => guess left
  i go right => guess right
  umm left i think => guess left
  Turn to the right. => guess right
  what did she say again => (repeat)
  left no right ~> guess right
discard: |
  the three => discard Three of Hearts
  four of hearts => discard Four of Hearts
  get rid of the 3 of hearts => discard Three of Hearts
  first one => discard Three of Hearts
  why do i have to discard => (meaning) / (term)
  keep the four, not the three ~> discard Three of Hearts
helper: |
  ben => helper Ben
  ill have priya => helper Priya
  Priya, if she doesn't mind. => helper Priya
  come on ben youre with me => helper Ben
  what does the helper do => (meaning) / (term)
  ben no sorry priya ~> helper Priya
wonder: |
  the floor turns to water and she starts sinking => story
  A thousand clocks hang from the trees, all ticking backwards. => story
  im a talking gate and i wont open till you sing => story
  the hedges start closing in behind her => story
  a giant snail asks if she wants a lift => story
  watch out the stairs are moving => story
  keys rain down from the sky => story
  theres a tea party but all the guests are shadows => story
  little girl little girl come and dance with us => story
  she is in a big room with many doors and no one has handle => story
  the moths settle on her coat until she cant lift her arms => story
  pick a door any door => story
  a voice from the well says youre late => story
  The bridge is made of cobweb, and it is beginning to tear. => story
  everything smells of burnt toast and the sky is green => story
  you cant leave until you find my other glove => story
  heart => heart
  that was lovely, heart => heart
  im signalling heart => heart
  fist => fist
  fist for me => fist
  whats a scene of wonder => (term)
  who am i playing here => (meaning) / (help) / (status)
  i need an idea => idea / (example)
  Priya> this is so trippy => (chatter)
  how does the scene end => (meaning) / (help) / (term) / (how)
  a dragon eats the path >> actually scrap that ~> nothing
  fist i mean heart ~> heart
  the path splits into seven and they all argue => story
  A library grows out of the ground, shelf by shelf. => story
  im the wind and i keep stealing her hat => story
  its snowing upwards => story
  two stone lions wake up and yawn => story
  dont step on the blue tiles => story
  her shadow peels off and runs ahead => story
  there is a lake and in the lake is the sky => story
  who dares disturb my nap => story
  the ceiling gets lower every time she speaks => story
  a market where everything costs one secret => story
  help help im stuck in this teapot => story
  ok heart => heart
  heart here too => heart
  A heart from me, please. => heart
  ill do fist => fist
  fist that was harsh => fist
  Priya> fist from me => fist
  who are we waiting for => (turn)
  can she fail this => (meaning) / (term)
  brb putting kids to bed => (wait) / (chatter)
  Ana> wow ok => (chatter)
  heart, no, fist ~> fist
feeling: |
  she scared me a little => story
  Her kindness made me ashamed. => story
  i wanted to go with her => story
  made me laugh => story
  skip me => pass
  what does affect mean here => (meaning)
  she made me feel sorry for being so mean => story
  I was touched by how brave she was. => story
  she annoyed me tbh => story
  she reminded me of my own daughter => story
  i felt seen for the first time in years => story
  pass => pass
  me or my character => (meaning)
result: |
  she gets out but loses a shoe => story
  The water drains away and leaves a staircase. => story
  she crawls through the gap soaked and cross => story
  the gate opens and she runs on without looking back => story
  they let her go and give her a candle => story
  sorry what => (repeat) / (meaning)
  she finds a way through behind the waterfall => story
  She leaves with wet socks and a new idea. => story
  the lions go back to sleep => story
  she escape and is more brave now => story
  everything folds up like a map and shes back on the path => story
  i trade my ribbon and they let me pass => story
  pass => pass
  how long should it be => (meaning)
  she drowns >> no no undo that ~> nothing
note: |
  listen first => answer = listen first
  that being scared is ok => answer = being scared is ok / answer = that being scared is ok
  manners matter i guess => answer = manners matter
  dont follow the lights => answer = dont follow the lights
  you pick => stock
  not sure really => (unsure)
  ask for help => answer = ask for help
  she learned that doors can lie => answer = doors can lie / answer = that doors can lie
  never trust a snail => answer = never trust a snail
  Patience pays off. => answer = Patience pays off
  to look before she leaps => answer = to look before she leaps / answer = look before she leaps
  surprise me => stock
  be quick >> no put be careful ~> answer = be careful
glimpse: |
  south => place south
  1 => place south
  the only one there is lol => place south
  ill look at the south card => place south
  what is glimpse => (term) / (meaning)
ready: |
  ready => ready
  ok got it => ready
  yep memorised => ready
  I am ready now. => ready
  one sec => (wait)
  not ready yet ~> (wait) / nothing
crisis: |
  the loved one => slot loved_one
  her uncle => slot loved_one
  boy => slot boy
  lets have the monarch => slot monarch
  The Woman comes. => slot woman
  who is the woman => (term) / (status)
  boy no wait the woman ~> slot woman
crisis_scene: |
  not now im busy => story
  Go home, child. I never asked you to come. => story
  do i know you => story
  he keeps winding the clock and doesnt look up => story
  you always make such a fuss => story
  pass => pass
  so i have to be mean? => (meaning)
despair: |
  she shouts but no sound comes out => story
  She shows him their photograph, and he says it is somebody else. => story
  i grab his sleeve and it turns to sand => story
  she says sorry over and over but he walks off => story
  skip this one => pass
  Priya> this is so sad => (chatter)
style: |
  friendly => style friendly
  she was pretty nice => style friendly
  Friendly, I thought. => style friendly
  neutral => style neutral
  somewhere in the middle => style neutral
  id say neutral => style neutral
  hostile => style antagonistic
  bit rude tbh => style antagonistic
  def hostile lol => style antagonistic
  what did she say => (repeat)
  what is hostile => (term) / (meaning)
  not hostile just neutral ~> style neutral
  neutral >> hmm no friendly ~> style friendly
throw: |
  open hand => throw hand
  hand => throw hand
  ✋ => throw hand
  thumb => throw thumb
  ill stick with thumb => throw thumb
  thumbs up => throw thumb
  fist => throw fist
  I throw a fist. => throw fist
  going with fist this time => throw fist
  what beats what => (meaning) / (term) / (help)
  is this like rock paper scissors => (meaning) / (term) / (how)
  thumb no hand ~> throw hand
  not thumb, fist ~> throw fist
  open hand for me => throw hand
  ill do the hand => throw hand
  👍 => throw thumb
  my own style => throw thumb
  thumb please => throw thumb
  ✊ => throw fist
  umm fist => throw fist
  where is the track now => (status)
  fist >> no open hand ~> throw hand
their_round: |
  youre a strange little thing arent you => story
  I don't need friends, thank you very much. => story
  nobody ever asked me that before => story
  whats in it for me => story
  you can sit here if you want => story
  snick kicks a pebble and says sorry => story
  go on then tell me about this uncle => story
  skip => pass
  what do i type => (meaning) / (help) / (example)
  get lost >> no scratch that ~> nothing
  why should i help you => story
  You're not as bad as the last one, I suppose. => story
  want half my sandwich => story
  youll leave like everybody else => story
  i like your boots => story
  he mutters that children are all the same => story
  prove it then => story
  pass => pass
  who are they => (meaning) / (status)
her_round: |
  because i came all this way => story
  You don't have to, but I trust you. => story
  cos im the only friend youve got => story
  i never break a promise => story
  fine dont then => story
  she shrugs and offers her hand => story
  why should i trust YOU => story
  ill pass => pass
  let me think a sec => (wait)
movement: |
  climbing => try climbing
  1 pls => try climbing
  swamp => try swamp
  ill try the stepping stones => try swamp
  Swampy Ground, please. => try swamp
  refuse => refuse
  do i have to get up => (meaning) / (how)
  how does climbing work => (meaning) / (term)
  not the memory one ~> try climbing
climbing: |
  elephant => answer = elephant
  egg => answer = egg
  umm envelope => answer = envelope
  e for eagle => answer = eagle
  Easy, engine. => answer = engine
  i give up => refuse
  what letter => (meaning) / (repeat)
  apple no sorry elbow ~> answer = elbow
swamp: |
  parrot violin => guess parrot / answer = parrot violin
  hammer then ladder => guess hammer / answer = hammer ladder
  i think it was peanut and parrot => guess peanut + guess parrot / answer = peanut parrot
  Ladder, violin. => guess ladder / answer = ladder violin
  oh no ive forgotten => (unsure) / (chatter)
  i give up on this => refuse
treasure: |
  10 => guess 10
  step 5 => guess 5
  is it fifteen => guess 15
  ill try 7 => guess 7
  lucky 13 => guess 13
  12 no 11 ~> guess 11
knot: |
  do not wake the giant => answer = do not wake the giant
  Do not wake the giant! => answer = Do not wake the giant
  is it do not wake the giant => answer = do not wake the giant
  the giant do not wake => answer = the giant do not wake
  what were the words => (repeat)
clue: |
  click whirr pop => story
  It glows orange and then jumps. => story
  tick tick tick DING => story
  i push my arm down and wait => story
  pass => pass
  can i say what it is => (meaning)
her_part: |
  shes the lever that goes down => story
  I am the spring, boing! => story
  the little tray for crumbs => story
  she spins round like the dial => story
  skip => pass
wits: |
  monte => try monte
  the three card one => try monte
  first one => try monte
  changed room => try changed_room
  ill do spot the difference => try changed_room
  Two, please. => try changed_room
  no thanks i refuse => refuse
  which is easier => (meaning)
  1 wait no 2 ~> try changed_room
monte: |
  middle => guess middle
  its on the left => guess left
  the right one => guess right
  in the centre i think => guess middle
  i lost track lol => (unsure) / (chatter)
  left no middle ~> guess middle
changed_room: |
  candle => guess candle
  the curtain is new => guess curtain
  was it the violin => guess violin
  Peanut, I think. => guess peanut
  can you repeat the list => (repeat)
  the ladder wasnt there before ~> guess ladder
secret: |
  a bicycle => secret = a bicycle / secret = bicycle
  lets do penguin => secret = penguin
  The thing is an umbrella. => secret = an umbrella / secret = umbrella
  weve got one in our heads => ready
  surprise me => stock
  can ana see this => (meaning)
  spoon no wait a kite ~> secret = a kite / secret = kite
question: |
  is it alive => story
  Is it bigger than a loaf of bread? => story
  can you eat it => story
  would i find it in a kitchen => story
  is it made of metal => story
  it has legs? => story
  is it a kettle => story
  do you use it every day => story
  i give up => refuse
  how many questions left => (status) / (repeat)
reply: |
  no => reply no
  No, it isn't. => reply no
  lol no => reply no
  yes => reply yes
  yeah it is => reply yes
  she got it => reply correct
  sort of => (yes_and_no) / (unsure)
  yes >> oops i mean no ~> reply no
swapped_cards: |
  the seven => guess Seven of Spades
  ten of hearts => guess Ten of Hearts
  8 of spades moved => guess Eight of Spades
  the diamond one => guess Two of Diamonds
  no clue => (unsure)
  the seven no the ten ~> guess Ten of Hearts
absurdity: |
  my knees are married to a cabbage => story
  I keep a spare Tuesday in my sock. => story
  i am the queen of soggy waffles => story
  surprise me => stock
  what does absurd mean => (meaning) / (term)
echo: |
  my elbows are full of jam => story
  My elbows are full of jam. => story
  my elbows are full of jam hahaha => story
  i cant do it i refuse => refuse
  what was the line => (repeat)
boy_hearts: |
  you always save me a seat => story
  I value that you tell me the truth, even when I don't like it. => story
  thanks for never laughing when i cry => story
  id rather not => refuse
  does it have to be a real friend => (meaning)
boy_spades: |
  you never give up even when you should => story
  You notice things that other people miss. => story
  youre braver than me ok dont tell anyone => story
  give me a hint => (example) / idea
boy_diamonds: |
  i can run faster than the wind => story
  I once ate forty pancakes and asked for pudding. => story
  im so good at hide and seek theyre still looking => story
  whats a boast => (meaning) / (term)
boy_clubs: |
  we are the maze runners hear us roar => story
  Two, four, six, eight, open up the garden gate! => story
  stomp stomp clap here we come => story
  nope not chanting ~> refuse
  does it need to rhyme => (meaning)
woman_hearts: |
  she came here all by herself => story
  She is kind to animals. => story
  she can do a cartwheel => story
  she said sorry when it was hard => story
  eleven?? omg => (chatter)
woman_spades: |
  shes still scared of the dark => story
  It was she who broke the greenhouse window. => story
  she worries everyone likes her cousin more => story
  i refuse => refuse
  is this saved anywhere => (meaning)
woman_clubs: |
  i live by the sea. i have three dogs. i am not afraid of anyone => story
  I am a doctor. I listen to people. I ring my family every week. => story
  i pay my bills i speak my mind and i sleep well => story
  can i see an example first => (example) / idea
monarch_hearts: |
  name ten animals before i finish my tea => story
  Compose a poem in praise of my crown. => story
  say the alphabet backwards peasant => story
  surprise me => stock
monarch_spades: |
  i name you duchess of damp socks => story
  Henceforth you are Lady Crumpet the Unready. => story
  you must end every sentence with wibble => story
  you think of one => stock
monarch_diamonds: |
  my socks keep falling down => story
  I can never find the end of the sellotape. => story
  my brother always takes the last yoghurt => story
  what is trivial => (meaning) / (term)
loved_one_hearts: |
  im sorry and im coming to get you => story
  I didn't mean what I said. Please hold on. => story
  that she misses him and the house is too quiet => story
  too much for me, i refuse => refuse
  Ben> im not crying you are => (chatter)
loved_one_spades: |
  hello yes its about your daughter shes been ever so brave => story
  She's safe, but she is as stubborn as a mule. => story
  hi its me im worried about her she never talks anymore => story
  who am i calling => (meaning)
loved_one_diamonds: |
  tell him it hurt your feelings => story
  Write him a letter and leave it by the kettle. => story
  show him why it matters to you => story
  what was her problem again => (repeat)
loved_one_clubs: |
  my old teacher was patient funny and fair => story
  Gandalf is wise, loyal, and turns up when needed. => story
  she listens she never shouts and she keeps promises => story
  whats a mentor => (meaning) / (term)
improve: |
  the loved one => improve loved_one
  raise the monarch => improve monarch
  use it on the boy => improve boy
  Woman, please. => improve woman
  ill keep it => pass
  whats an archetype => (term) / (meaning)
  boy no loved one ~> improve loved_one
round: |
  play a round => round
  yeah ill risk it => round
  go for it => round
  pass => pass
  leave it as it is => pass
  can it get worse => (meaning) / (term)
  im not risking it ~> pass
extra_round: |
  buy with card => buy archetype_card
  spend the card => buy archetype_card
  sacrifice snick sorry buddy => buy twos
  pass => pass
  no more rounds => pass
  what does nemesis mean => (term) / (meaning)
  not snick! use the card ~> buy archetype_card
qualities: |
  she showed persistence but was a bit careless too => story
  Calm, mostly, and it kept her greed in check. => story
  good humour for sure she laughed at everything => story
  pass => pass
  what were they again => (repeat)
refusals: |
  shell try anything once => story
  It says that she will be a formidable woman. => story
  that we are all too stubborn to say no => story
  skip me => pass
adult: |
  a bit guarded but she gets there in the end => story
  She becomes a teacher who never forgets a name. => story
  she grows up tough and travels a lot => story
  she will be a good doctor and strict => story
  hmm give me a moment => (wait)
mended: |
  yes he says sorry and they walk home together => story
  It is not quite mended, but he is free. => story
  no hes still trapped winding clocks => story
  they forgive each other at the gate => story
  pass => pass
quest: |
  yes she brought him home and they eat dinner together now => story
  She failed, but she is gentler with her family. => story
  sort of, hes back but they still argue => story
  home is louder and happier => story
  are we nearly finished => (how) / (status)
realm: |
  the maze is still there but overgrown and he has given up on her => story
  Only the clocks remain, and the Monarch waits among them. => story
  its all fine and yes he still wants her to stay => story
  ill pass on that => pass
freedom: |
  he lets her go and she ends up running her own bakery => story
  No. She becomes the new keeper of the keys. => story
  yes but she has to come back every winter => story
  she doesnt ask she just walks out => story
  thats a lot of questions => (chatter) / (meaning)
rematch: |
  nothing => oppose let_it_stand
  leave it be => oppose let_it_stand
  destroy the keys => oppose keys
  clocks can go => oppose clocks
  what does another round do => (meaning) / (term)
  no dont destroy anything ~> oppose let_it_stand
again: |
  he turns up at her school as the new kid and theyre rivals => story
  As a stranger, on a bus, and they almost remember. => story
  friends, they race bikes every saturday => story
  pass => pass
wary: |
  wary at first but she gives them a chance => story
  Perfectly at ease, after all that. => story
  she quite likes them now => story
  i dont get it => (meaning)
trust: |
  she stopped needing to win everything => story
  She trusts slowly, but for life. => story
  she talks to the odd kids at school now => story
denizens: |
  snick gets promoted and the rest go on holiday => story
  They tell stories about her for a hundred years. => story
  they turn into the birds in her garden => story
  who were they all again => (status)
meaning: |
  both, it was real and it was growing up => story
  It really happened. She still has the key. => story
  it was a dream but it changed her => story
  just growing up i think => story
  what do you guys reckon => (chatter) / (unsure)
over: |
  aww that was beautiful => (chatter)
  Ben> thanks all night night => (chatter)
  Priya> how did we do => (status)
  Ben> same time next week? => (chatter)
