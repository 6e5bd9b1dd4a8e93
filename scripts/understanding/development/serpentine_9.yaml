lobby: |
  Dev> hey sorry just saw this, room for one more => join
  Dev> Hello, I would like also to participate => join
  ok kids are finally asleep lets get this going => start
  I believe we are all present, so do begin. => start
  never done one of these before how does it work => (how)
  is this gonna take all night i have an 8am => (how)
  Everyone has a cup of tea now, so you may start us off. => start
  do i need to download anything or know any rules => (how)
order: |
  lol me im the baby of the group => youngest Ana
  That would be Priya, by a good decade. => youngest Priya
  ben has less years than us => youngest Ben
  def priya she just turned 22 => youngest Priya
  well its certainly not me, its ben ~> youngest Ben
  wow straight in with the personal questions 😂 => (chatter)
next_order: |
  then me, by like two months => youngest Ana
  After him comes Priya. => youngest Priya
  me >> oh hang on priya is younger than me, its her ~> youngest Priya
age: |
  oof probably like 11 => age 11
  I should say nine, the year we moved house. => age 9
  when i had 12 years => age 12
  13 no thats too late more like 10 ~> age 10
  do you mean me in real life or the character => (meaning)
relative: |
  gotta be my nana ❤️ => answer = nana
  For me it is my cousin => answer = cousin
  ill say big brother => answer = big brother
  Oh, my godmother, without a doubt. => answer = godmother
  uncle >> sorry can i make that great uncle ~> answer = great uncle
  does it have to be an actual relative of mine => (meaning)
problem: |
  they never listen when she talks => secret = they never listen when she talks
  maybe a lie about money => secret = a lie about money
  brain is fried just give me one of yours => stock
  what sort of thing do people usually put here => (example) / idea
loved_one: |
  aw it has to be the little brother => save little brother
  I think we are all leaning towards the grandmother. => save grandmother
  lets go w the aunt => save aunt
  not the aunt, do grandmother ~> save grandmother
trouble: |
  gran keeps saying her cousin would never need help with fractions so she stopped visiting => story
  They pass each other on the stairs without a word. => story
  i dont understand what i must write here => (meaning)
response: |
  she tells her she wishes she had a different grandma and means it for about a minute => story
  She cuts up the quilt they were making together. => story
  oh this is getting dark already => (chatter)
taken: |
  a bus with no driver stops outside at 3am and gran just gets on in her slippers => story
  The fog enters by the kitchen and when it goes the chair is empty => story
  can you make this one up for me im holding a baby => stock
follow: |
  she heard her call for help and pretended to be asleep => story
  Because the last thing she said to her was no. => story
hope: |
  honestly just confidence => answer = confidence
  I should like to think generosity. => answer = generosity
  for me wisdom 🦉 => answer = wisdom
  ugh i never know what to say for these => (unsure)
fear: |
  bitterness i think => answer = bitterness
  ooh arrogance for sure => answer = arrogance
  laziness, or no, selfishness is worse ~> answer = selfishness
use: |
  he makes her wait on the throne room and count every candle each night => story
  sorry who is this monarch, did i miss something => (term)
gain: |
  As long as she stays, no time can pass in his kingdom. => story
motif: |
  Might I suggest teacups? => answer = teacups
  mine is red string => answer = red string
  mirrors >> wait no thats so basic, do jellyfish ~> answer = jellyfish
  what is motif, i dont know this word => (term) / (meaning)
  ooh rusty bicycles => answer = rusty bicycles
boy: |
  hes always exactly one step ahead and so smug about it => story
  He has never lost a race, and he never waits for anybody. => story
boy_name: |
  he feels like a Felix => answer = Felix
  Let us call him Barnaby. => answer = Barnaby
  whatever the default is is fine => stock / answer = Jack
terrain: |
  the clouds and forest one sounds nice => answer = clouds and forest
  could we do salt marshes => answer = salt marshes
denizen_name: |
  omg call it Gribble => answer = Gribble
  Her name is Mrs Pennywhistle. => answer = Mrs Pennywhistle
  im terrible at names you do it => stock
  Mopp >> typo its Moppet ~> answer = Moppet
  whats a denizen again is that us => (term)
  this one looks like a Wobbleton to me => answer = Wobbleton
denizen_job: |
  umm polishes the moon => answer = polishes the moon
  like what kind of job, give me a for instance => (example) / idea
  i guess sweeps up the echoes => answer = sweeps up the echoes
line: |
  oi you there with the muddy shoes this is my bridge => story
  You shall not pass without the proper paperwork, young lady. => story
  snick looks her up and down and writes something in a tiny notebook => story
  and why should i help you, nobody ever helps me => story
  Wait there. I must consult the moths. => story
  yes yes everyone is looking for somebody, take a ticket => story
  Do you know what happens to children who are late? => story
  your uncle? tall man, sad hat? he came through on tuesday => story
  I am guarding this door since three hundred years and never one visitor => story
  *shakes his fist at the clocks* be quiet all of you => story
  no no no you cant stand there thats where the puddle goes => story
  Bless your heart, you really think there is a way out. => story
  whats in your pocket then => story
  he sniffs and offers her half a very old biscuit 🍪 => story
  aw ok that got me, heart => heart
  im gonna go fist that was kinda rude => fist
  A heart from me, I think. => heart
  ❤️❤️ => heart
  i give the fist => fist
  put me down for a heart => heart
  hart => heart
  yeah thats a fist from me 👊 => fist
  Priya> same, heart for me too => heart
  my signal is fist => fist
  heart >> ugh sorry wrong one i wanted fist ~> fist
  not a fist, she was sweet, heart ~> heart
  Go home, brat. >> hm too mean, take that out pls ~> nothing
  so do i just type what the creature says => (meaning) / (help)
  how do we end this convo, whats the signal thing => (term) / (meaning) / (help)
  lmaooo snick is such a karen => (chatter)
  sorry toddler woke up back in 5 => (chatter) / (wait)
  is it me or priya thats supposed to go => (turn)
  im blanking, got any ideas for what he could say => idea / (example)
  ok she won me over with the bus ticket, heart => heart
  snick is offended so its a fist => fist
  For my part I make the signal of heart => heart
  Having thought it over, I must give a fist. => fist
  last girl who asked me that is a hatstand now => story
  Ready or not, the toll is one secret, payable in advance. => story
  shhh keep your voice down the monarch has ears in the hedges => story
  snick draws a line in the dirt with his umbrella and dares her to cross => story
  What do you mean, you have no ticket? => story
  go north if you like but dont come crying to me => story
  Priya> dont mind him dear he hasnt slept since the flood => story
  Priya> I second that. No children on the bridge after dusk. => story
  what do we know about snick so far => (term) / (status)
  Am I meant to be unkind to her, or is that up to me? => (meaning) / (help)
  my cat just walked across my phone sorry => (chatter)
  can you send the last bit again it scrolled away => (repeat)
her_line: |
  please sir i only want to find my uncle => story
  I haven't got an appointment, but I can wait. => story
  can you help me im a bit lost => story
  she crosses her arms and says well nobody told ME => story
  No, I will not go home. Not without him. => story
  Who put you in charge of a bridge anyway? => story
  i dig in my coat and hold up a bus ticket like its very official => story
  sorry mister i didnt know it was your puddle => story
  She is scared but she makes one step more near => story
  if i guess your name will you let me pass => story
  I shall signal heart; he means well. => heart
  ok heart from the girl 💛 => heart
  going with fist on this one => fist
  its getting really late can we jump to the last part => homeward
  fist no wait hes just lonely, heart ~> heart
  I kick him. >> no she wouldnt do that, undo ~> nothing
  wait am i the girl rn => (turn) / (status)
  What is the difference between signalling heart and fist? => (term) / (meaning)
  you two are way too good at this => (chatter)
  gimme a sec thinking what shed say => (wait)
  how many circles have we filled so far => (status)
  ouch ok snick hurt her feelings, signalling fist => fist
  im ready to signal and its a heart => heart
  she feels warm to him so i put heart => heart
  im eleven and three quarters actually => story
  Wait, you've seen him? Was he wearing a green scarf? => story
  i sit down right in the middle of the bridge and refuse to cry => story
  She takes out her last toffee and holds it where he can see it. => story
  ok fine but you have to promise not to laugh => story
  why is everyone here so grumpy all the time => story
  how long do we chat before something happens => (meaning) / (help) / (how)
  Ben, you are wasted in accountancy. => (chatter)
  can i get a hint for what she might say => idea / (example)
homeward_vote: |
  yes please im falling asleep => vote yes
  Fine by me, it is past my bedtime. => vote yes
  nooo we just got to the good part ~> vote no
  I prefer to not finish yet ~> vote no
challenge: |
  ill do truth im not feeling creative => try truth
  The tale, if you please. => try tale
  ooh the story one => try tale
  truth i guess 😬 => try truth
  i choose the second option => try tale
  go on then ask me the honest question => try truth
  lets try teh tale => try tale
  she refuses, flat out => refuse
  yeah im not doing either of those ~> refuse
  tale. no sorry truth, its quicker ~> try truth
  anything but truth, give me the tale ~> try tale
  Could you list the two choices once more? => (repeat) / (help)
  uhh hold on theyre both scary => (wait) / (unsure)
  what is tale dare exactly => (term) / (meaning)
  alright hit me with the truth one => try truth
  I used to read aloud to Year Four, so the tale for me. => try tale
  for me is more easy the truth => try truth
  she shakes her head, im gonna refuse this one => refuse
  sorry i zoned out what am i picking between => (repeat) / (help) / (meaning)
  Ben> do it do it do it 😂 => (chatter)
truth: |
  Have you ever pretended not to hear someone ask for help? => story
  cant think of one, you ask her something => stock
  If you could go home this minute without him, would you? => story
  what kind of question is ok to ask => (meaning) / (example)
truth_answer: |
  yes i broke it and i let the dog take the blame => story
  I miss how he used to wait for me at the school gate. => story
  do i answer as me or as the girl => (meaning)
  honestly no, i was kind of glad when he left and i feel awful => story
verdict: |
  oh that was 100% honest => judge yes
  Yes, I thought that rang true. => judge yes
  she nailed it => judge yes
  for me she said the truth => judge yes
  ya give it to her 😭 => judge yes
  total fib, she fails => judge no
  I'm afraid I don't believe a word. ~> judge no
  cant argue with that, she passes ~> judge yes
  i really cant tell => (unsure)
  wait im the one judging? => (turn) / (meaning)
  yeah that counts, good answer => judge yes
  Full marks for honesty. => judge yes
  she was totally dodging so im saying no => judge no
  i think she is lying to us => judge no
  what did she say again i missed it => (repeat)
reward: |
  ill grab a card => draw
  lets build out the maze a bit => build
  I should like to have a peek at one of the hidden cards. => peek
  can we make bramble friendlier => raise fours
  put a door in => door
  i want take one card for my hand => draw
  raise snick he deserves it => raise twos
  biuld => build
  spend it on raising Tuppence => raise fives
  sneaky peek 👀 => peek
  thats all im good move on => done
  add another card to the maze pls => build
  door, actually nah just draw ~> draw
  I don't need a card, I would rather build. ~> build
  raise pickle >> oops i meant bramble ~> raise fours
  what does a door even do => (term) / (meaning)
  how many points do i have left => (status)
  yesss go us 🎉 => (chatter)
  ok so what can i do now => (help) / (meaning)
  Bear with me while I weigh these up. => (wait)
  gonna spend a point on a door => door
  Let us be kinder to Pickle and raise him. => raise threes
  might as well draw a card for later => draw
  we need more paths so build => build
  im nosy i wanna peek => peek
  That will do, I have finished spending. => done
  no peeking for me, put in a door ~> door
  what is the use of these points => (term) / (meaning) / (help)
  is building the same as a door or different => (term) / (meaning)
build: |
  stick it up north => place north
  To the west, please. => place west
  lets put it southeast => place south-east
  i put the card in the east => place east
  south works => place south
  north >> no sorry west is better ~> place west
  not east, put it south ~> place south
  can i see the map first => (status)
  what were the spots again => (repeat) / (help) / (status)
  pop it on the west side for me => place west
  down in the southwest corner i think => place south-west
new_terrain: |
  ooh what about a flooded library => answer = a flooded library / answer = flooded library
  Let's have sand dunes. => answer = sand dunes
go: |
  guess were going south then => go south
  south pls => go south
  only one way so yeah south => go south
  we go to the south => go south
  onward to the hidden card => go south
  ok take me sotuh => go south
  lets try option 1 => go south
  north, sorry i mean south ~> go south
  im so lost where even are we => (status)
  Which ways are open to me? => (help) / (status) / (repeat) / (meaning)
  one min pasta is boiling over => (wait) / (chatter)
  Ben> whos moving her now => (turn)
  Priya> i have a bad feeling about this lol => (chatter)
  lets see whats down south => go south
  Southward, then, and hope for the best. => go south
  she takes the south path => go south
  can somebody show the map pls => (status)
  how much of the maze is left => (status) / (how)
rescue: |
  ok lets try our luck and draw => draw
  I'll play the nine of spades. => use Nine of Spades
  burn the 8 => use Eight of Spades
  hit me with a card from the deck => draw
  eh just take the L => accept
  I accept that she fails => accept
  can i use my eight for this => use Eight of Spades
  flip one 🤞 => draw
  dont wanna waste my cards, ill draw ~> draw
  the nine no wait the eight is enough ~> use Eight of Spades
  no rescue, just let her fail ~> accept
  i dont get how rescuing works => (term) / (meaning)
  which cards am i holding => (status)
  nooooo 😩 => (chatter)
  throw my nine of spades at it => use Nine of Spades
  I shall take my chances with the deck. => draw
  its fine she fails, im too tired to fight it => accept
  what number do i need to hit => (status) / (repeat) / (meaning)
  Give me a moment to do the arithmetic. => (wait)
opposition: |
  let her have it shes been through enough, let it stand => oppose let_it_stand
  We shall sacrifice the clocks. => oppose clocks
  kill the moths 😈 => oppose moths
  destroy keys i never liked them anyway => oppose keys
  nah were not gonna fight it ~> oppose let_it_stand
  keys, hmm no, get rid of the moths ~> oppose moths
  Why would we destroy a Motif? I don't follow. => (meaning) / (term)
  were feeling generous so it stands => oppose let_it_stand
  leave the moths alone, take the keys ~> oppose keys
ruin: |
  they all fly into one lamp at once and then the lamp goes out => story
  A cold wind passes through, and there is only grey dust on the sills. => story
  ill skip telling this one => pass
rescued: |
  she shuts her eyes and says ok i trust you and snick actually catches her => story
  At the last moment she asks for help, which she has never done before. => story
  so i just describe how she gets out of it? => (meaning)
price: |
  tick the boys circle => slot boy
  i take the woman slot => slot woman
  boy, no hang on, monarch ~> slot monarch
  what do the circles do => (term) / (meaning)
  ugh fine stick it on the woman => slot woman
  I'll let the Monarch have that circle. => slot monarch
  so do i stop being the girl now => (meaning) / (turn) / (term)
tale: |
  walrus => story
  just give her a random word => stock
falling: |
  the thing she wants most in the whole world is => story
  Whenever the telephone rings at night, she => story
guidance: |
  go toward the hand you write with then the other one twice then writing hand again => story
  how am i meant to do this without saying the directions => (meaning) / (example) / (term)
turn: |
  i think that means left => guess left
  I turn to the right. => guess right
  can you repeat what the guide said => (repeat)
  pretty sure thats a right turn => guess right
discard: |
  toss the three => discard Three of Hearts
  I can part with the four of hearts. => discard Four of Hearts
  get rid of my three of hearts i guess => discard Three of Hearts
helper: |
  priya come be my buddy => helper Priya
  I would like Ben to join me. => helper Ben
  ben, oh hes eating, priya then ~> helper Priya
wonder: |
  theres a lake hanging upside down above her and fish keep dripping out of it => story
  A thousand clocks stand in a wheat field, all waiting for someone to wind them. => story
  help help my shadow is stuck in the gate => story
  It is a big garden where the flowers are speaking very low => story
  have you come to wake us little one => story
  the moths make a bridge but it only holds if she keeps humming => story
  Mind the third step, it bites. => story
  an old key at the heart of the tree is crying really quietly => story
  Is it morning yet? We have been ready for so long. => story
  Ana> i kneel down and ask the smallest one whats wrong => story
  that was lovely, heart => heart
  Fist, I'm afraid. => fist
  im signaling fist => fist
  i send a heart => heart
  fist >> actually changed my mind, heart ~> heart
  could i get a suggestion im out of ideas => idea / (example)
  ok this is weirdly beautiful guys => (chatter)
  who are we waiting on => (turn) / (status)
  sorry was putting laundry in what was the question => (repeat)
  it starts snowing but the snow is tiny envelopes addressed to her => story
  Would you hold this star a moment? My arms are tired. => story
  a whale made of curtains floats past and says excuse me => story
  we cant get down, the ladder grew up and left => story
  Priya> The smallest clock begins to strike, and the others tell it to wait its turn. => story
  Ana> hello is anyone in there, i heard crying => story
  ok im good to wrap up, heart from my side => heart
  that one creeped me out so fist => fist
  Priya> A heart, most certainly. => heart
  am i describing the place or being someone in it => (meaning)
  hold up writing a long one => (wait)
  priya where do you come up with this stuff => (chatter)
feeling: |
  she made me feel like somebody finally noticed me => story
  I was cross at first, but I could not help liking her. => story
  affect me like my character or me => (meaning)
  she was so gentle i forgot to be scary => story
result: |
  the lake drains back into the sky and leaves a path of wet stones => story
  They let her pass, and one of the moths follows at a distance. => story
  Nothing to add from me, carry on. => pass
  the clocks all start again and she gets a little brass hand to keep => story
note: |
  um, asking is not weakness => answer = asking is not weakness
  I'd say patience. => answer = patience
  idk you fill it in => stock
glimpse: |
  I'll have a look at the card to the south. => place south
  what does the joker do => (term) / (meaning)
  ooh let me see whats under south => place south
ready: |
  k got it => ready
  I have committed it to memory. => ready
  all set 👍 => ready
  wait wait still looking => (wait)
  not yet i didnt read it ~> (wait) / (chatter)
crisis: |
  the boy shows up obviously => slot boy
  Let it be the Woman who comes. => slot woman
  bring in the loved one => slot loved_one
  not the monarch again, the woman ~> slot woman
  uh oh whats a crisis => (term) / (meaning)
crisis_scene: |
  not now kiddo cant you see im busy => story
  Her uncle is reading the paper and says "yes, yes" without looking up. => story
despair: |
  she shouts wait its me but it comes out as moths => story
  She shows him the drawing she made, and he uses it as a coaster. => story
style: |
  that was pretty friendly imo => style friendly
  Decidedly hostile. => style antagonistic
  meh neutral => style neutral
  she was being nice => style friendly
  kinda mean tbh => style antagonistic
  it seems to me nuetral => style neutral
  friendly, well no, it was quite hostile really ~> style antagonistic
  which line are we rating => (meaning) / (repeat)
  Hard to say, really. => (unsure)
  super sweet so friendly => style friendly
  Neutral, on balance. => style neutral
  oh that was straight up hostile lol => style antagonistic
  i wouldnt call that mean, it was friendly ~> style friendly
  what counts as neutral here => (meaning) / (term) / (example)
throw: |
  going fist => throw fist
  An open hand from me. => throw hand
  ill do the thumb one => throw thumb
  i show my open palm => throw hand
  fist lets gooo ✊ => throw fist
  thumb no wait open hand ~> throw hand
  not fist this time, thumb ~> throw thumb
  so is this like rock paper scissors => (meaning) / (term)
  thumb i guess, total coin flip => throw thumb
  I shall chance the fist. => throw fist
  ok open hand, be nice => throw hand
  can ana see what i throw => (meaning) / (term)
their_round: |
  you can sit with us but dont touch the soup => story
  We had a friend once. She said she would wait, and she didn't. => story
  why are you being nice, what do you want => story
  got nothing, skip me => pass
  you talk a lot for someone so small => story
  Very well, you may help, but you are to touch nothing. => story
her_round: |
  because im the only one who came back for you => story
  You needn't. But I could use the help. => story
  i dont know but i shared my sandwich didnt i => story
  you dont have to trust me just walk next to me => story
  No reason. I just thought you looked lonely. => story
movement: |
  I'll attempt the climbing. => try climbing
  lets do the swampy ground thing => try swamp
  not the swamp my memory is shot, climbing ~> try climbing
  how does the climbing one work => (term) / (meaning)
  ill climb, word games are my thing => try climbing
  which of these is easier lol => (meaning) / (term) / (chatter)
climbing: |
  uhh elephant => answer = elephant
  I'll say envelope. => answer = envelope
  egg 🥚 => answer = egg
  apple oh wait it needs an e, engine ~> answer = engine
swamp: |
  first was parrot i think => guess parrot
  I believe it began with hammer. => guess hammer
  peanut, no, ladder was first ~> guess ladder
  oh god i have no memory of this => (unsure) / (chatter)
treasure: |
  start in the middle, 10 => guess 10
  is it on step seven => guess 7
  I shall try fifteen. => guess 15
  lucky 13 🍀 => guess 13
  8 no make it 9 ~> guess 9
  ok gonna guess 6 => guess 6
  seventeen, oh sorry i meant to type eleven ~> guess 11
knot: |
  I think it is "Do not wake the giant." => answer = do not wake the giant
  can you show the words again => (repeat)
  got it, its do not wake the giant lol => answer = do not wake the giant
clue: |
  tick tick tick tick CHUNK => story
  It waits, grows warm, and then jumps. => story
her_part: |
  shes the little lever you push down => story
  She is the tray where the crumbs are falling => story
wits: |
  three card monte baby => try monte
  The changed room sounds more my sort of thing. => try changed_room
  the one where you spot whats different => try changed_room
  no thanks she wont play his games ~> refuse
  whats monte => (term) / (meaning)
monte: |
  its gotta be the right one => guess right
  The one in the centre. => guess middle
  my gut says left => guess left
  middle wait no right ~> guess right
changed_room: |
  the candle is new => guess candle
  was it the curtain => guess curtain
  I don't recall seeing a hammer before. ~> guess hammer
secret: |
  lets do a trampoline => secret = a trampoline / secret = trampoline
  Our object is an umbrella. => secret = an umbrella / secret = umbrella
  pick something for us => stock
question: |
  Can one eat it? => story
  does it help you with cleaning => story
  it is made from metal? => story
  i give up im never getting this ~> refuse
  would i have one in my dorm room => story
  Does it make a noise when it is used? => story
  whats my question count at => (status) / (repeat)
reply: |
  not even a little bit ~> reply no
  she got it!! thats the answer => reply correct
  yes, sorry no, i misread ~> reply no
  i mean sort of yes and sort of no => (yes_and_no)
  Indeed it is, yes. => reply yes
  bingo thats exactly what we wrote => reply correct
  It is not alive, no. ~> reply no
  what do i say if its only half true => (meaning) / (help) / (yes_and_no)
swapped_cards: |
  Was one of them the two of diamonds? => guess Two of Diamonds
  seven, no the eight of spades ~> guess Eight of Spades
  im fairly sure the 10 of hearts was somewhere else => guess Ten of Hearts
absurdity: |
  my grandmother is a licensed trampoline => story
  Please pass the octopus, I have a wedding at four. => story
  gimme one of the premade ones => stock
echo: |
  im crying i cant breathe 😂😂 => (chatter)
boy_hearts: |
  you always wait for me when my shoelace comes undone => story
  Thank you for never asking why I was crying. => story
boy_spades: |
  you dont give up even when its really obvious you should => story
  You ask for help. I never could do that. => story
boy_diamonds: |
  i can hold my breath so long the fish ask me for tips => story
  what is boast, like to show off? => (meaning) / (term)
boy_clubs: |
  left right left right we dont go to bed at night => story
  Ready, steady, here we come! => story
woman_hearts: |
  she kept going when she was scared => story
  ELEVEN reasons omg => (chatter)
woman_spades: |
  id rather not do this one ~> refuse
  she thinks its her fault he stopped coming to sunday lunch => story
woman_clubs: |
  I have a house with a yellow door. I say no when I mean no. I call home on Sundays. => story
  Could you give me an example of what you're after? => (example) / idea
monarch_hearts: |
  name five things that are blue and be quick about it => story
  you come up with the task => stock
monarch_spades: |
  i hereby name you duchess of damp socks => story
  Arise, Grand Inspector of Puddles! => story
monarch_diamonds: |
  i can never decide what to have for breakfast => story
  does it need to be a real problem => (meaning)
loved_one_hearts: |
  im sorry i yelled, please dont go anywhere im coming => story
  Hello? Can you hear me? It's me, I'm all right. => story
loved_one_spades: |
  hi yeah its about your niece, no shes not in trouble shes actually been really brave => story
  who am i supposed to be on this call => (meaning)
loved_one_diamonds: |
  just tell him it hurt when he laughed => story
  Wait until supper is over, and then speak to him alone. => story
loved_one_clubs: |
  my old swim coach, patient, funny, never gave up on anyone => story
  let me think who to pick => (wait)
improve: |
  I'd like to spend it on the Woman. => improve woman
  use it for monarch => improve monarch
  the boy, no actually the loved one matters more ~> improve loved_one
  give the boost to the boy => improve boy
  sorry what am i improving exactly => (meaning) / (term)
round: |
  yolo lets risk it => round
  Yes, I'll play a round with her. => round
  ill leave it where it is => pass
  better not push my luck ~> pass
  what happens if i lose the throw => (term) / (meaning)
  sure one round cant hurt ~> round
extra_round: |
  No, I couldn't do that to Snick. I'll stop here. ~> pass
  ill cash in my archetype card for another try => buy archetype_card
  would snick be gone for good => (meaning) / (term)
qualities: |
  mostly calm but she got a bit cruel when she was tired, same => story
  She showed persistence, and it kept her carelessness in check. => story
refusals: |
  she says yes to everything and thats gonna be a problem someday => story
  someone else can take this, i pass => pass
adult: |
  a vet who is always late and never says sorry for it => story
  She becomes a teacher, the sort who waits for the slow ones. => story
mended: |
  not completely but hes home and theyre talking => story
  Yes, he is free, and he asks pardon for laughing => story
quest: |
  yeah sort of, dinner is still quiet but its a nicer quiet => story
  She did not get what she went for, but home is gentler. => story
realm: |
  just a ring of keys at the bottom of the garden that dont fit anything => story
  which motifs survived again => (repeat) / (status)
freedom: |
  no but she leaves anyway and he cant stop her => story
  He lets her pass, on condition that she never winds a clock. => story
rematch: |
  we blow up the clocks, rematch => oppose clocks
  Nothing, let her keep her friend. => oppose let_it_stand
  we dont want to destroy anything ~> oppose let_it_stand
again: |
  he turns up at her school as the new kid and beats her at spelling => story
  As a stranger on a railway platform, who waves. => story
wary: |
  still a bit wary but she gives them a chance => story
  sorry what means wary => (meaning) / (term)
trust: |
  she stops keeping score and lets people help => story
  I have said my piece, so I'll pass. => pass
denizens: |
  they unionize and snick gets weekends off => story
  They wait by the bridge for the next lost child. => story
meaning: |
  it really happened, theres still a moth in her coat pocket => story
  I think it was growing up, which is no less real. => story
over: |
  that was so much better than i expected gn all => (chatter)
  Thank you, everyone. What a lovely evening. => (chatter)
