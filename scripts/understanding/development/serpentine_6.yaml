lobby: |
  Dev> ana sent me the link, deal me in => join
  thats all of us i reckon lets get cracking => start
  never done one of these what actually happens in it => (how)
  Dev> Hiya can I play too => join
  dont kick off yet bens still making tea ~> (wait) / (chatter)
  so how do u win this => (how)
order: |
  ben by like three weeks => youngest Ben
  Pretty sure it's me => youngest Ana
  priya and she never lets us forget it => youngest Priya
  me, oh hang on no priya is ~> youngest Priya
  we only have an hour just fill the whole setup in for us => quick everything
next_order: |
  after him its me => youngest Ana
  im the oldest so priya => youngest Priya
  two secs were comparing birthdays => (wait)
age: |
  ummm 12 ish => age 12
  I wanna say thirteen => age 13
  bout 7 => age 7
  11 actually nah 10 ~> age 10
  9 >> oops fat fingers that was meant to be 8 ~> age 8
  dont really get the question tbh => (meaning)
relative: |
  put down grandpa => answer = grandpa
  Big sister for me => answer = big sister
  probs my mum => answer = mum / answer = my mum
  dad >> can i swap that for stepmum ~> answer = stepmum
  does it have to be someone real => (meaning)
problem: |
  he promised to come to her play and didnt => secret = he promised to come to her play and didnt
  They never stop arguing about money => secret = They never stop arguing about money
  go on then suprise me => stock
  will the others see what i put here => (meaning) / (term)
  gimme a minute this is a heavy one => (wait)
loved_one: |
  were all saying the aunt => save aunt
  Little bro obviously => save little brother
  not the aunt, the gran ~> save grandmother
  aunt >> sorry we changed our minds its the little brother ~> save little brother
  Grandma gets my vote => save grandmother
trouble: |
  she wont help with the baking any more because her cousin always does it better => story
  they pass each other on the stairs and dont say a word => story
  can u put that more simply => (meaning)
response: |
  she tells gran she wishes she had a different one => story
  She unpicks the whole quilt and nobody can undo it => story
  brain is empty you do it => stock
taken: |
  a tram pulls up at the bus stop with no driver and she just gets on => story
  The wallpaper birds lift her out the window => story
  throw me a couple of ideas => idea / (example)
follow: |
  she can hear her calling for help from inside the teapot => story
  no one else even remembers she had a gran => story
  not sure what its asking me => (meaning)
  if she doesnt go now the door will close for good => story
hope: |
  id go with courage => answer = courage
  Honesty I think => answer = honesty
  confidence no scrap that, kindness ~> answer = kindness
  is this one word or like a sentence => (meaning)
fear: |
  jealousy for sure => answer = jealousy
  mines cowardice => answer = cowardice
  ooh thats hard i dunno => (unsure) / idea
use: |
  she has to remember everything for him so he doesnt have to => story
  Only she knows how to stop the moon unravelling => story
gain: |
  as long as shes lost the walls keep growing => story
  whatever you think ref, make it up => stock
motif: |
  oooh umbrellas => answer = umbrellas
  Let's have broken mirrors => answer = broken mirrors
  could i do stop signs => answer = stop signs
  crows, wait no magpies ~> answer = magpies
  snails >> actually change mine to jellyfish ~> answer = jellyfish
  wats a motif => (term) / (meaning)
  lanterns would be pretty => answer = lanterns
boy: |
  he always gets there first and acts like hes been waiting ages => story
  he never asks for help and he never gives up => story
  which boy, have i missed something => (term) / (meaning)
boy_name: |
  call him Wick => answer = Wick
  Hmm how about Osric => answer = Osric
  Tom no too boring, Tam ~> answer = Tam
terrain: |
  ooh the lightning and ferns one => answer = lightning and ferns
  can it be rooftops and snow => answer = rooftops and snow
  what do u mean by terrain => (meaning) / (term)
  dealers choice => stock
denizen_name: |
  lets call her Mrs Thimble => answer = Mrs Thimble
  Grub lol => answer = Grub
  im awful at names just pick one => stock
denizen_job: |
  sweeps up the lost hours => answer = sweeps up the lost hours
  Maybe toll collector => answer = toll collector
  like what kind of thing, gimme a for instance => (example) / idea
line: |
  none shall pass without a ticket => story
  stop right there young lady => story
  and what do you think youre doing on my bridge => story
  yes yes everyone has lost an uncle take a number => story
  Help you? Why would I help you => story
  snick takes off his hat and theres a smaller hat under it => story
  do you know what happens to people who skip the queue => story
  Priya> a frog in a waistcoat shouts wait for me from the ditch => story
  Whose turn is it to feed the bridge, Gerald? => story
  ok snick is won over, heart => heart
  Gonna give that a fist => fist
  Priya> big heart from me ❤️ => heart
  fist, ah no go on then heart ~> heart
  Go away, brat. >> hmm pretend i didnt say that ~> nothing
  so do we just keep talking or how does this bit end => (meaning) / (help) / (term)
  Priya> who are we waiting on rn => (turn)
  Priya> hahaha ben that voice => (chatter)
  Priya> need to put the baby down can we take a break => pause
her_line: |
  please can you help me ive lost my uncle => story
  no i havent got an appointment im eleven => story
  what is this place and why is the river going uphill => story
  she holds out a toffee and asks if she can pass => story
  I won't stop until I find him => story
  sorry i didnt mean to step on your tail => story
  Where am I supposed to get an appointment from, sir? => story
  he was horrible to her so thats a fist => fist
  im happy to leave it there, heart => heart
  were all flagging shall we skip to the ending => homeward
  how many circles have we ticked so far => (status)
  sorry phone died what did snick say => (repeat)
  Out of my way. >> undo that pls i sent it too early ~> nothing
  is it me now => (turn)
  what are my options here => (help) / (meaning)
  Can you repeat that, Mr Snick? You've got a moth in your mouth => story
homeward_vote: |
  yep lets wrap it up => vote yes
  Fine by me => vote yes
  noo i wanna keep exploring ~> vote no
  eh could go either way => (unsure) / (yes_and_no)
challenge: |
  go on ill do the truth one => try truth
  Tale dare pls => try tale
  first one => try truth
  shes having none of it, refuse => refuse
  truth, wait actually no the dare ~> try tale
  what happens if i refuse => (meaning) / (term)
  how does the tale thing work => (term) / (meaning)
  Ben> go on ana you got this => (chatter)
  could i do the original version => original
truth: |
  whats the worst lie you ever told => story
  If you could undo one thing what would it be => story
  do you actually want to find him or do you just feel guilty => story
  can you do the question for me => stock
truth_answer: |
  yes i miss my own bed more than i miss him and i feel awful => story
  honestly the smell of toast on saturdays => story
  nope not answering that one ~> refuse
verdict: |
  Totally, full marks => judge yes
  ha no that was a porky => judge no
  ill allow it => judge yes
  she wasnt lying ~> judge yes
  no wait yes she was honest ~> judge yes
  hmm hard to say really => (unsure)
  well yes and no => (yes_and_no)
  Sounded made up to me => judge no
reward: |
  gimme a card => draw
  I'd like to build pls => build
  butter up pickle a bit => raise threes
  can i have a sneaky peek at one => peek
  lets put a door in => door
  thats me finished spending => done
  peek, no thats too pricey, draw ~> draw
  draw >> wait i wanted to build instead ~> build
  what does raise do => (term) / (meaning)
  what can i get with these => (help) / (meaning) / (repeat)
  wooo nailed it => (chatter)
  make snick like her more => raise twos
build: |
  pop it on the west side => place west
  3 i guess => place east
  Up north => place north
  changed my mind dont wanna build ~> pass
  north >> argh no i meant east ~> place east
  can i see the layout first => (status)
new_terrain: |
  lets say a desert of sugar => answer = a desert of sugar / answer = desert of sugar
  Frozen marsh works for me => answer = frozen marsh / answer = a frozen marsh / stock
go: |
  south it is then => go south
  Guess we're going past the entrance => go south
  off she trots southwards => go south
  where even is she right now => (status)
  wait whats a circle => (term)
rescue: |
  hit me with a card off the deck => draw
  ill spend the eight => use Eight of Spades
  Nine of spades should do it => use Nine of Spades
  eh ill just take the L => accept
  dont wanna waste my cards so ill draw ~> draw
  use the 8 sorry the 9 ~> use Nine of Spades
  whats a rescue => (term) / (meaning)
  remind me whats in my hand => (status)
  Lets see what the deck says => draw
  draw no forget it she just fails ~> accept
opposition: |
  nah leave her be => oppose let_it_stand
  Burn the moths => oppose moths
  lets be mean and wreck the keys => oppose keys
  clocks, no i like the clocks, moths ~> oppose moths
  can we put it to a vote => poll
  hold on were discussing => (wait)
ruin: |
  one by one they stop flapping and turn into old receipts => story
  cant think how, skip me => pass
rescued: |
  she says yes before she knows the question and the gate swings open => story
  She lets go of the rail and snick catches her by the hood => story
price: |
  stick it on the boy => slot boy
  Woman I guess => slot woman
  anyone but the loved one, do monarch ~> slot monarch
  what does drawn blind mean => (term) / (meaning)
  well that went badly lol => (chatter)
  give it to the loved one => slot loved_one
tale: |
  marmalade => story
  ok your word is walrus => say = walrus
  give her a random one => stock
falling: |
  when nobody is looking she likes to => story
  The only time she ever asked for help was => story
guidance: |
  go to the kettle side then the sofa side then kettle again then stop after one more sofa => story
  how am i meant to do this without saying them => (meaning) / (example) / idea
turn: |
  windows on my right so right => guess right
  Umm left?? => guess left
  say the directions again => (repeat)
discard: |
  the 4 can go => discard Four of Hearts
  four, no keep that, bin the three ~> discard Three of Hearts
helper: |
  ill have ben => helper Ben
  Priya pls shes good at these => helper Priya
  not ben hes useless, priya ~> helper Priya
wonder: |
  the floor turns to piano keys and every step plays a wrong note => story
  who goes there whispers the wall => story
  theres a long pause and then all the statues sneeze => story
  Priya> the mountain pass folds shut behind her like a book => story
  Ana> hello is anybody there i cant get down => story
  Turn back little one, the tide is coming up the stairs => story
  that was gorgeous, heart => heart
  fist from me she kicked my statue => fist
  my motive is to steal her shoelaces => motive = to steal her shoelaces / motive = steal her shoelaces
  who am i playing in this bit => (meaning) / (turn) / (term)
  im stuck whats a thing that could happen => idea / (example)
  Priya> this is giving spirited away => (chatter)
  a door in the sky opens and it starts raining keys => story
feeling: |
  she made me want to stop guarding things for a bit => story
  I felt sorry for her and I hated that => story
result: |
  she gets out but leaves one shoe behind => story
  the statues agree to help as long as she never looks back => story
  ill pass on this one => pass
note: |
  shortcuts always cost something => answer = shortcuts always cost something
  umm that its ok to say no => answer = its ok to say no / answer = that its ok to say no
  you write it => stock
glimpse: |
  lemme see the one past the entrance => place south
  theres only one so that one => place south
  what does glimpsing do => (term) / (meaning)
ready: |
  yep got it => ready
  k im good => ready
  one sec writing it on my hand => (wait)
crisis: |
  Send in the monarch => slot monarch
  the woman i think => slot woman
  monarch >> no sorry make it the boy ~> slot boy
  uh oh is a crisis bad => (term) / (meaning)
crisis_scene: |
  whose little girl are you then => story
  Yes dear very nice, he says, not looking up from the paper => story
despair: |
  she begs him to stop and look at her but he walks right through => story
  i tug his sleeve and it just keeps unravelling => story
style: |
  aw that was friendly => style friendly
  Kinda neutral tbh => style neutral
  she was well rude => style antagonistic
  i wouldnt call that friendly, hostile ~> style antagonistic
  friendly >> on second thoughts neutral ~> style neutral
  what counts as hostile => (term) / (meaning)
throw: |
  ill chuck a thumb => throw thumb
  ✊ => throw fist
  Open palm => throw hand
  not thumb thats too obvious, fist ~> throw fist
  do i have to throw my own style => (meaning) / (term)
  thumb again why not => throw thumb
  remind me which one beats fist => (term) / (meaning)
their_round: |
  why should i help someone who trod on my lunch => story
  You can pass but I'm coming with you => story
  hes got nothing to say, pass => pass
her_round: |
  because im the only one who asked your name => story
  i dont know maybe you shouldnt => story
  what else have you got to lose => story
movement: |
  Swamp me => try swamp
  def not the memory one, climbing ~> try climbing
  sorry what were the choices => (repeat) / (help)
climbing: |
  elephant => answer = elephant
  ok umm eagle => answer = eagle
  apple no wait it needs an e, elbow ~> answer = elbow
  can it be any word at all => (meaning)
swamp: |
  first one was hammer => guess hammer
  ladder then violin => answer = ladder violin / guess ladder
  shh let me think => (wait)
treasure: |
  try 12 => guess 12
  Gonna go with step five => guess 5
  is it 14 => guess 14
  15 >> typo i meant 13 ~> guess 13
  how many goes have i got left => (status) / (repeat)
  all the way up at 19 => guess 19
  3, no higher, 9 ~> guess 9
knot: |
  Do not wake the giant => answer = do not wake the giant
  give me those words again => (repeat)
clue: |
  tick tick tick pause and then it jumps => story
  It glows orange and smells a bit burnt => story
her_part: |
  im the lever that goes down with a clunk => story
  she is the stop button => story
wits: |
  ill have a crack at the monte => try monte
  The room one => try changed_room
  monte >> actually can i do changed room instead ~> try changed_room
  whats three card monte never heard of it => (term) / (meaning)
monte: |
  its gotta be the left one => guess left
  Middle final answer => guess middle
  middle no no its on the right ~> guess right
  honestly not a clue => (unsure)
changed_room: |
  was it the peanut => guess peanut
  Violin wasn't there before ~> guess violin
  ladder i reckon => guess ladder
secret: |
  a lighthouse => secret = a lighthouse / secret = lighthouse
  ok the thing is a snowman => secret = a snowman / secret = snowman
  we know what it is, ready => ready
question: |
  can you eat it => story
  does it help with cleaning => story
  Is it something you'd find in a kitchen => story
  could i pass it through a letterbox => story
  ugh i give up => refuse
  whats the score how many have i used => (status)
  does it stop working if it gets wet => story
reply: |
  nope => reply no
  yeah it is => reply yes
  Bingo that's the one => reply correct
  yes, sorry misread, no ~> reply no
  sort of yes sort of no => (yes_and_no) / (unsure)
  whatd she ask => (repeat)
swapped_cards: |
  pretty sure the 7 moved => guess Seven of Spades
  The diamond => guess Two of Diamonds
  not the seven the eight ~> guess Eight of Spades
absurdity: |
  help my knees have joined the navy => story
  I am the proud mother of nine spoons => story
  hit her with one of yours => stock
echo: |
  my elbows are full of jam => story
  sorry what was the line => (repeat)
boy_hearts: |
  you never make me explain why im sad => story
  Thanks for always saving me a seat => story
boy_spades: |
  you never stop even when your legs are shaking => story
  wait is it me doing this one => (turn)
boy_diamonds: |
  i can undo any knot just by glaring at it => story
  I once beat the wind at hide and seek => story
boy_clubs: |
  we wont stop and we wont go home => story
  who are we we are the hedge hoppers => story
  how should a chant go, show me => (example) / idea / (meaning)
woman_hearts: |
  she always stops to help worms off the pavement => story
  She came in here all on her own => story
  proud of what sort of stuff, got an example => (example) / idea
woman_spades: |
  she still checks the wardrobe every night => story
  shes scared she wont pass her exams and everyone will know => story
  bit too close to home im not doing it ~> refuse
woman_clubs: |
  i live by the sea and i say no when i mean no and i have three dogs => story
  I fix bridges. I sleep fine. I ask for help. => story
monarch_hearts: |
  explain the rules of my kingdom backwards and do not pause => story
  no idea what to set, you choose ~> stock
monarch_spades: |
  you shall be known as lady wrong way of the puddles => story
  Arise, Grand Keeper of the Royal Crumbs => story
monarch_diamonds: |
  my socks keep sliding down inside my wellies => story
  i cant stop losing pens => story
loved_one_hearts: |
  hang on uncle im nearly there => story
  Can you hear me? I'm sorry about what I said => story
loved_one_spades: |
  hello yes is that her mum im just ringing to say how kind shes been => story
  brb cat just threw up => (wait) / (chatter)
loved_one_diamonds: |
  tell him it hurt and give him a chance to say sorry => story
  Maybe show him why it matters to you => story
loved_one_clubs: |
  my old swimming coach was patient funny and never let anyone quit => story
  whats it mean by mentor => (meaning) / (term)
improve: |
  use it on the boy => improve boy
  Raise the monarch pls => improve monarch
  ill hang on to it => pass
  boy, hmm actually no her uncle ~> improve loved_one
  is foe worse than nemesis => (term) / (meaning)
round: |
  yeah go on ill risk it => round
  One round why not => round
  nah im good => pass
  can we do the monarch first => face monarch
  where are we at with all four of them => (status)
extra_round: |
  spend the card i cant leave it like that => buy archetype_card
  Snick takes one for the team => buy twos
  quit while im behind lol pass => pass
  not snick!! use the card ~> buy archetype_card
qualities: |
  persistence mostly she just would not stop and sometimes that made her careless => story
  whats that list again => (repeat)
refusals: |
  she cant say no and one day thats going to cost her => story
  I think we all wanted her to be braver than we were => story
adult: |
  the kind who stops to help strangers and forgets her own birthday => story
  A lighthouse keeper with too many cats => story
mended: |
  yes he says sorry on the walk home and hes free => story
  no hes still stuck there but they write to each other => story
quest: |
  sort of, hes back but he hums tunes from the maze in his sleep => story
  Yes and they have pancakes every sunday now => story
realm: |
  the clocks all stop and the monarch finally gets some sleep => story
  someone else can have this one, pass => pass
freedom: |
  he lets her pass the last gate and she never takes orders again => story
  Only if she promises to come back every winter => story
rematch: |
  smash the clocks we go again => oppose clocks
  Nothing, she's earned it => oppose let_it_stand
again: |
  a stranger at the bus stop who somehow knows her name => story
  Friend, he moves in next door => story
wary: |
  at ease, nothing surprises her after snick => story
  bit of both she likes them but counts her change => story
trust: |
  she lets people help now and doesnt mind losing as much => story
  how many more of these questions are there => (status) / (chatter)
denizens: |
  snick takes over the bridge and lets everyone pass for free => story
  They all go back to sleep until the next kid comes => story
meaning: |
  both, it was real and she grew out of it anyway => story
  Does it matter? She came home. => story
  stop im actually tearing up => (chatter)
over: |
  gg everyone that was lovely => (chatter)
  Ben> so what was the final tally => (status)
