# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> add me to the party => join
  Dev> I'd love a go, if you'll have me. => join
  Dev> lfg, im joining => join
  party's full, send us in => start
  Beginners to the stage. Let's begin. => start
  ok boot it up => start
  is this co op or what, how do you play => (how)
  anyone else still covered in glitter => (chatter)
  dont begin till ive got a chair ~> (wait) / (chatter)
  Dev> sorry, was locking up, id like to play => join
  Dev> got a spare slot? im in => join
  all here and accounted for, start it => start
  whats the goal in this game => (how)
  is it scary? what sort of game is it => (how)
  Ben> i have brought jaffa cakes => (chatter)
  dont start, dev might be coming ~> (wait) / (chatter)
order: |
  thats me, 22 => youngest Ana
  ben by a mile => youngest Ben
  Priya is, lucky thing. => youngest Priya
  pretty sure its priya => youngest Priya
  just pick one of us at random => stock
  skip the whole setup pls => quick everything
  me, oh wait no, ben ~> youngest Ben
  Priya >> sorry its actually me ~> youngest Ana
  youngest irl? => (meaning)
  I'm afraid it's me, at forty-one. => youngest Ana
  bens the zoomer => youngest Ben
  we worked it out and its priya => youngest Priya
  hold on were asking each other => (wait)
  Priya> rude to ask a lady lol => (chatter)
  ben, no hang on, priya is ~> youngest Priya
  what does the youngest have to do => (meaning) / (term)
next_order: |
  id be next => youngest Ana
  Priya comes after Ben. => youngest Priya
  priya i think => youngest Priya
  not me, priya ~> youngest Priya
  hang on comparing birthdays => (wait)
  after ben its me => youngest Ana
  priyas younger than me => youngest Priya
  Ana >> no sorry priya is next ~> youngest Priya
age: |
  about ten i reckon => age 10
  Twelve, the year of my first panto. => age 12
  like 8 => age 8
  13ish => age 13
  seven sadly => age 7
  9, no, 11 ~> age 11
  honestly cant remember => (unsure)
  id say 6, i grew up fast => age 6
  Probably when I was eleven. => age 11
  twelve or so => age 12
  not 7, more like 9 ~> age 9
  Ana> ben still is one => (chatter)
relative: |
  my grandad => answer = grandad
  big sister for sure => answer = big sister
  I'll go with my niece. => answer = niece
  choose a relative for me => stock
  does a dog count => (meaning)
  mum, actually no, stepmum ~> answer = stepmum
  has to be my dad => answer = dad
  My godfather, bless him. => answer = godfather
  little cousin => answer = little cousin
  by role meaning not their name? => (meaning)
  nana >> put grandma instead ~> answer = grandma
  can i make one up => (meaning)
  give me a sec, big family => (wait)
problem: |
  Someone read her diary. => secret = Someone read her diary.
  how about always working late => secret = always working late
  generate one for me => stock
  will they know i wrote it => (meaning)
  he gave her dog away => secret = he gave her dog away
  a new baby gets all the attention => secret = a new baby gets all the attention
  how heavy can this be => (meaning)
  jealousy >> no let me redo mine ~> nothing
  i cant think of a single one => (unsure) / (example) / idea
loved_one: |
  the aunt gets my vote => save aunt
  we gotta save lil bro => save little brother
  Grandmother, we all agree. => save grandmother
  aunt, no, the brother ~> save little brother
  grandmother >> sorry we changed to aunt ~> save aunt
  were still arguing, one min => (wait)
  gran, no question => save grandmother
  It's the little brother for us. => save little brother
  the third one => save aunt
  not the aunt, grandmother ~> save grandmother
  what happens to the one we pick => (meaning)
trouble: |
  she wont sing in front of gran any more => story
  They only talk through notes on the fridge. => story
  gran calls her by her cousins name and she stops answering => story
  fill that in for us => stock
  trouble how exactly => (meaning)
  She hides her report cards in the piano. => story
  every sunday lunch ends in tears => story
  they cant be in the kitchen together => story
  they argue >> too bland, scrap it ~> nothing
  sorry can you ask that again => (repeat)
response: |
  She tells the whole school her gran is dead. => story
  she unpicks the jumper gran knitted => story
  she says no to every visit => story
  got an example of a bad response => (example) / idea
  she wishes out loud that gran would vanish => story
  She sells Gran's medal at the school fair. => story
  she smashes it >> too much, undo that ~> nothing
  hold on ive nearly got it => (wait)
taken: |
  the trapdoor in the stage opens under her => story
  A flock of coats flies off with her. => story
  she gets sucked into the tv static => story
  you decide how => stock
  a taxi >> boring, scrap that ~> nothing
  the stairlift just keeps going up => story
  She steps into a painted backdrop and it's rolled away. => story
  a portal opens in the airing cupboard => story
  Ben> poor granny lol => (chatter)
  is it me answering or ben => (turn)
follow: |
  nobody else remembers gran existed => story
  She hears her calling for help from inside the wardrobe. => story
  its her fault and she knows it => story
  autofill this section => quick this_part
  gran left her pills behind => story
  The knitting is still unravelling, and the wool leads outside. => story
  no one else is going to => story
  guilt >> wait let me write a proper one, undo ~> nothing
  could you give me a for instance => (example) / idea
hope: |
  id like more tact => answer = tact
  Serenity, please. => answer = Serenity
  grit i guess => answer = grit
  wit, no, wisdom ~> answer = wisdom
  id love to be more decisive => answer = decisive / answer = more decisive
  Graciousness. => answer = Graciousness
  put empathy for me => answer = empathy
  courage >> ooh no, curiosity ~> answer = curiosity
  hmm thats a hard one => (unsure) / (wait) / (chatter)
fear: |
  Oh, smugness, without question. => answer = smugness
  probably envy => answer = envy
  rage >> swap that for coldness ~> answer = coldness
  i never want to be stingy => answer = stingy
  cynicism for sure => answer = cynicism
  is this about me personally => (meaning)
  not lazy, more like selfish ~> answer = selfish
use: |
  she has to prompt him when he forgets his lines => story
  He needs her to name all the stars again. => story
  gran is the only one who can fix his crown => story
  is the monarch the final boss => (term) / (meaning)
  she winds the moon every night => story
  He wants someone to tell him bedtime stories. => story
  you fill that one => stock
  i dont get the question => (meaning)
gain: |
  an audience that cant leave => story
  Her laugh keeps the lamps lit. => story
  he farms her nightmares => story
  brain is buffering => (wait) / (unsure)
  Someone who will argue back. => story
  her imagination powers the whole maze => story
  gain like what, example pls => (example) / idea / (meaning)
  power >> lame, delete that ~> nothing
motif: |
  velvet curtains => answer = velvet curtains
  lets add broken mirrors => answer = broken mirrors
  Mine is ravens. => answer = ravens
  ooh jellyfish => answer = jellyfish
  whats a motif in normal words => (term) / (meaning)
  masks, no wait, puppets ~> answer = puppets
  bells >> can i do candles instead ~> answer = candles
  stage lights for me => answer = stage lights
  could we have dice => answer = dice
  any image you like => stock
  owls >> priya wants owls, ill have foxes ~> answer = foxes
  what have the others picked => (status) / (example)
boy: |
  he knows every shortcut => story
  He never loses at cards and never cheats. => story
  he can climb anything => story
  hes been here longer and never lets her forget it => story
  He isn't afraid of anything except losing. => story
  who is the boy, have we met him => (term) / (status) / (meaning)
  Ana> make him insufferable ben => (chatter)
boy_name: |
  call him Puck => answer = Puck
  His name's Barnaby. => answer = Barnaby
  Tom, no, Tam ~> answer = Tam
  lets name him Sparrow => answer = Sparrow
  Max >> no, Felix suits him better ~> answer = Felix
terrain: |
  lightning and ferns is sick => answer = lightning and ferns
  can we do ice caves and orchards => answer = ice caves and orchards
  The clouds and forest one. => answer = clouds and forest
  terrain like a biome? => (meaning) / (term)
  ill take the clouds and forest => answer = clouds and forest
  rooftops and rivers => answer = rooftops and rivers
  you choose the landscape => stock
  ferns, no wait, dunes and caves ~> answer = dunes and caves
  what were the two choices => (repeat) / (help)
denizen_name: |
  Gubbins => answer = Gubbins
  shes called Madam Thimble => answer = Madam Thimble
  lets name it Grub => answer = Grub
  npc name generator go => stock
  are denizens the npcs => (term)
  Bob >> no make it Bobbin ~> answer = Bobbin
  He goes by Old Nettle. => answer = Old Nettle
  uhh Fizzwick => answer = Fizzwick
  Mop, no, Moppet ~> answer = Moppet
  one sec, need a goblin name => (wait)
denizen_job: |
  his job is herding moths => answer = herding moths
  assign him something => stock
  collects lost buttons => answer = collects lost buttons
  The Monarch's second cousin => answer = The Monarch's second cousin
  hes the night watchman => answer = night watchman / answer = the night watchman
  baker >> no, gravedigger ~> answer = gravedigger
  what were our motifs => (status)
line: |
  Tickets, please. No ticket, no bridge. => story
  Wait your turn like everybody else. => story
  you shall not pass without a riddle => story
  Help? We stopped doing help years ago. => story
  snick sniffs her sleeve and sneezes => story
  Yes, yes, they all say that. => story
  are you the new inspector => story
  Mind my tail! => story
  what do you want, im on my break => story
  My heart is in a jar somewhere, I forget which. => story
  snick shakes his fist at the clouds => story
  Have you brought the correct form? => story
  turn back little one its nearly closing time => story
  Do you know the rules of this bridge? => story
  snick is charmed, heart => heart
  big fist energy, signalling fist => fist
  heart, no, fist ~> fist
  fist >> wrong button, heart ~> heart
  what do heart and fist do => (term) / (meaning)
  am i playing snick => (meaning) / (turn)
  Priya> pause the game a sec, delivery => pause
  getting into character, bear with => (wait)
  snick blocks the path with a very small ladder => story
  I wouldn't go north if I were you. => story
  Ready or not, the bridge opens at noon. => story
  whats a child doing out at this hour => story
  No refunds, no exceptions, no whistling. => story
  i can help you but itll cost a memory => story
  Stop! You're standing on my lunch. => story
  he stamps her hand and the stamp crawls away => story
  Whose turn is it to feed the gate? Not mine. => story
  sorry, did you say uncle => story
  The map? Oh, I ate the map. => story
  greetings traveller, i have a quest for you => story
  Say that again, slower, I'm writing it down. => story
  snick draws a chalk line and dares her to cross => story
  ok she won me over, heart => heart
  I'll give her a heart for that. => heart
  that was rude so fist => fist
  snick is not impressed, fist ~> fist
  got any ideas for what he says => (example) / idea
  Priya> this is giving dark crystal => (chatter)
  Begone! >> bit harsh, strike it ~> nothing
  Priya> whos playing the girl right now => (turn) / (status)
  sorry i tabbed out, whats the prompt => (repeat)
  how long do we talk for => (term) / (meaning) / (help) / (how)
  not fist, i meant heart ~> heart
  Hello there. >> let me do a better entrance, take that back ~> nothing
  Priya> give that man an olivier => (chatter)
  Nobody crosses on a Thursday. => story
  snick counts her fingers twice and frowns => story
her_line: |
  I haven't got an appointment, but I have a biscuit. => story
  have you seen a tall man in slippers => story
  no, i wont go back => story
  she curtsies badly => story
  please let me pass, its important => story
  Wait, how do you know my name? => story
  Sorry, I didn't see the sign. => story
  why is everyone here so cross => story
  she warms to him, heart => heart
  That hurt her feelings. Fist. => fist
  ill signal heart => heart
  can we leave the maze and do the ending => homeward
  Go away. >> she wouldnt say that, undo ~> nothing
  Then how do I get an appointment? => story
  im eleven, i dont have a diary => story
  She holds out a conker as payment. => story
  Yes I do, it's under Smith. => story
  I don't understand any of your rules. => story
  she takes a deep breath and steps forward => story
  Are you a goblin or just tired? => story
  ill wait here all night if i have to => story
  Thank you, you're the first one who's been kind. => story
  heart, shes fond of him now => heart
  shes fuming, signal fist => fist
  fist, no wait, heart ~> heart
  Time's getting on, shall we skip to the ending? => homeward
  Ben> is it ana talking now => (turn)
  sec, thinking what shed say => (wait)
  heart >> no actually fist ~> fist
  what does signalling do => (term) / (meaning)
  Priya> you tell him ana => (chatter)
  im totally stuck for a line => (unsure) / (example) / idea
  Who do I see about that? => story
  she sits down on the bridge and refuses to budge => story
homeward_vote: |
  yep wrap it up => vote yes
  Yes, I think it's time. => vote yes
  how long does the ending take => (how) / (meaning) / (term)
  im for it, im shattered => vote yes
  go to the ending, sure => vote yes
  no way we have side quests left => vote no
  no >> ok fine yes ~> vote yes
  i could go either way => (unsure)
challenge: |
  I'll take the dare. => try tale
  first option => try truth
  improv is my thing, tale => try tale
  hit me with the question => try truth
  neither, she refuses => refuse
  tale, hmm no, truth ~> try truth
  truth >> wait i want the tale one ~> try tale
  whats the penalty for refusing => (term) / (meaning)
  can you list them again => (repeat) / (help)
  lets do the honest question => try truth
  Tale Dare, and do your worst. => try tale
  ill spin a story => try tale
  1 pls => try truth
  She declines the challenge. => refuse
  how does the tale one work => (term) / (meaning)
  dont want truth, give me the tale ~> try tale
  Ben> pick the dare coward => (chatter)
  what do i win if i do it => (term) / (meaning)
truth: |
  What's the worst thing you ever said to him? => story
  who do you trust least => story
  Do you really want to go home? => story
  ask one for me ref => stock
  can i ask anything at all => (meaning)
  Have you ever broken a promise? => story
  what would you trade to get him back => story
  why did you really come here => story
  I can't think of one, surprise me. => stock
  Do you like cheese? >> no thats a waste, undo ~> nothing
  let me think of a mean one => (wait)
truth_answer: |
  being carried in from the car => story
  nothing, and i feel bad about that => story
  my own bed honestly => story
  shes refusing to answer that => refuse
  oof, let me think on that => (wait)
  Knowing where everything is. => story
  my cat, more than the people => story
  When he used to help with my homework. => story
  do i answer as me or her => (meaning)
verdict: |
  Completely honest. => judge yes
  checks out => judge yes
  cap, she lied => judge no
  No, she dodged it. => judge no
  i dont think she was lying ~> judge yes
  that rang true => judge yes
  100% legit => judge yes
  sus, im saying no => judge no
  She wasn't being straight with us. ~> judge no
  how am i supposed to know if its honest => (meaning)
  yes, hmm, no actually no ~> judge no
reward: |
  extend the map => build
  level up pickle => raise threes
  rep with snick pls, raise him => raise twos
  Let's be nicer to Tuppence. => raise fives
  raise bramble i think => raise fours
  sneak a look at a hidden card => peek
  thats all, finished spending => done
  draw, no, peek ~> peek
  draw >> actually id rather build ~> build
  do points carry over => (term) / (meaning)
  ill draw with one of them => draw
  Let's lay another bit of maze. => build
  befriend pickle a bit more => raise threes
  upgrade bramble => raise fours
  i want a shortcut, door => door
  I'd like a little peek. => peek
  im good, done => done
  raise pickle, no, tuppence ~> raise fives
  not a door, build ~> build
  hang on looking at the map => (wait) / (status)
  peek >> no wait thats both points, draw instead ~> draw
  Ben> loot time => (chatter)
build: |
  3rd one => place east
  south west please => place south-west
  never mind, go back => pass
  north, no, east ~> place east
  show me all the spots => (status)
  east side pls => place east
  First option, north. => place north
  down by the entrance => place south-west
  lay it to the west => place west
  north >> no i meant west ~> place west
  does direction matter => (meaning)
  not east, north ~> place north
  i have no sense of direction, hang on => (wait)
new_terrain: |
  a desert of sawdust => answer = a desert of sawdust
  lets have mushroom forest => answer = mushroom forest
  random biome => stock
  Cliffs made of books => answer = Cliffs made of books
  its a glass swamp now => answer = a glass swamp / answer = glass swamp
  whats the old terrain => (status)
  lava >> no, snowfields ~> answer = snowfields
  what sort of thing, any examples => (example) / idea
go: |
  yep keep moving => go south
  She carries on past the entrance. => go south
  pull up the minimap => (status)
  is a crisis bad => (term)
  head south => go south
  Off she goes, southwards. => go south
  fine, the only way there is => go south
  where is she exactly => (status)
  Priya> we are so lost => (chatter)
rescue: |
  topdeck it => draw
  I'll try my luck and draw. => draw
  burn the eight => use Eight of Spades
  take the L => accept
  We'll accept that she fails. => accept
  eight, sorry, the nine ~> use Nine of Spades
  dont draw, just let her fail ~> accept
  gamble on a draw => draw
  Turn one over from the deck, please. => draw
  spend the 8 of spades => use Eight of Spades
  she fails, thats ok => accept
  no rescue, ill take the fail ~> accept
  what happens if i accept => (term) / (meaning)
  accept, no wait, draw ~> draw
  what are my choices again => (help) / (repeat)
  Ben> heart of the cards ana => (chatter)
opposition: |
  The keys can go. => oppose keys
  dont destroy anything ~> oppose let_it_stand
  moths, no wait, keys ~> oppose keys
  we need to confer => (wait)
  Nothing from us, she's earned it. => oppose let_it_stand
  option 3, clocks => oppose clocks
  delete the keys => oppose keys
  we sacrifice the moths => oppose moths
  is destroying permanent => (term) / (meaning)
  keys >> no we changed our minds, nothing ~> oppose let_it_stand
  why would we want to stop her => (meaning) / (term)
ruin: |
  They fold themselves up like programmes and drop. => story
  a frost comes and they all turn to dust => story
  too sad, ill pass => pass
  the monarch has them all pinned in a case => story
  One by one they turn into plain dust. => story
  they just stop coming => story
  Ana> not the moths 😭 => (chatter)
rescued: |
  She hands over her only coin and doesn't ask for it back. => story
  she lets go of the rope and snick catches her => story
  She tells Snick the truth, and the gate sighs open. => story
  she falls backwards and the hedge catches her => story
  by trust meaning what => (meaning) / (term)
price: |
  The Woman, please. => slot woman
  monarch can take the hit => slot monarch
  tick the loved one => slot loved_one
  not the boy, monarch ~> slot monarch
  ill tick the woman => slot woman
  Let the Boy pay for it. => slot boy
  uncle, so loved one => slot loved_one
  which has the fewest ticks => (status)
  woman, sorry i mean boy ~> slot boy
tale: |
  your word is goblin => say = goblin
  chandelier => story
  pick a word for me => stock
  spatula => story
  Let's give her porcupine. => say = porcupine
  any word at all? => (meaning)
  banana >> no, kumquat ~> say = kumquat
falling: |
  When nobody is looking, the Girl likes to => story
  the one thing she would never admit is => story
  stop halfway how => (meaning)
  If she had one wish it would be => story
  she knew she was in trouble when => story
  nope, refusing this dare => refuse
  can i have an example of one => (example) / idea
guidance: |
  towards the wings, then the piano, then piano again, then wings => story
  wasd style: a, d, d, a => story
  how am i meant to do that without the words => (meaning) / (example)
  Stage door, fire exit, fire exit, stage door. => story
  go nine oclock then three oclock twice then nine => story
  wait what are the four turns => (repeat) / (meaning) / (help)
turn: |
  ill go left => guess left
  window is on my right so right => guess right
  what did priya say again => (repeat)
  uhh left i guess => guess left
  She turns to the right. => guess right
  no idea which way that is => (unsure)
discard: |
  The three can go. => discard Three of Hearts
  second one => discard Four of Hearts
  not the four, three ~> discard Three of Hearts
  bin the 3 of hearts => discard Three of Hearts
  I'll lose the four. => discard Four of Hearts
  why am i discarding => (meaning) / (term)
  three, no, the four ~> discard Four of Hearts
helper: |
  Priya, would you? => helper Priya
  duo with ben => helper Ben
  ben, sorry no, priya ~> helper Priya
  I choose Ben. => helper Ben
  priya carry me pls => helper Priya
  what does the helper do => (term) / (meaning)
  Priya >> oops meant ben ~> helper Ben
wonder: |
  The floor tilts and all the furniture slides towards her. => story
  it starts raining upwards => story
  A choir of teapots asks if she's the soloist. => story
  dont step on the blue ones => story
  the trees pass her from branch to branch => story
  Is anybody down there? => story
  a door opens in the moon => story
  Hush, you'll wake the river. => story
  thats a heart for this scene => heart
  fist from my guy => fist
  Priya> this is so ghibli => (chatter)
  The path turns into a piano and plays as she walks. => story
  a giant snail asks her for directions => story
  Wait for the tide, little one, it brings the stairs. => story
  all the statues turn to look => story
  No shadows allowed past this point. => story
  the fog is made of whispers and one of them is her name => story
  Would you like to try on some weather? => story
  im happy with that scene, heart => heart
  Fist from this Denizen. => fist
  any ideas for the scene => (example) / idea
  A dragon. >> nah too generic, undo ~> nothing
  heart, no, fist actually ~> fist
  Priya> who is meant to go first => (turn)
feeling: |
  she reminded me i used to be brave => story
  I was annoyed at how kind she was. => story
  no feelings here, pass => pass
  I felt less like a monster. => story
  me or my character => (meaning)
  give me a moment to put it into words => (wait)
result: |
  the teapots agree to show her the way => story
  nothing to add there => pass
  She leaves with wet socks and a new song. => story
  the way opens but the lanterns follow her => story
  she gets through, just about => story
  what do you mean comes of it => (meaning)
note: |
  loud doesnt mean right => answer = loud doesnt mean right
  She learned to look up => answer = to look up / answer = look up
  patience opens doors => answer = patience opens doors
  not every monster bites => answer = not every monster bites
  you write the moral => stock
  be brave >> change that to be curious ~> answer = be curious
glimpse: |
  the south card => place south
  only one option so that one => place south
  what does glimpse mean here => (term) / (meaning)
  lets see whats past the entrance => place south
  Number one, south. => place south
  will the others see it too => (meaning) / (term)
ready: |
  ok locked in => ready
  Yes, I'm off book. => ready
  few more secs => (wait)
  im not ready!! ~> (wait) / (chatter)
  yep got it memorised => ready
  seen it, carry on => ready
  hang on, writing it on my hand => (wait)
crisis: |
  The Woman comes to her. => slot woman
  lets have the loved one => slot loved_one
  boy, no, the woman ~> slot woman
  wait what just happened => (meaning) / (repeat) / (term)
  The Boy, I think. => slot boy
  monarch boss fight pls => slot monarch
  bring in the woman => slot woman
  Monarch >> no sorry, the boy ~> slot boy
  who are these four again => (term) / (meaning) / (status)
crisis_scene: |
  Do I know you, young lady? => story
  go home, i like it here => story
  Can't this wait until after the football? => story
  ill pass on the uncle => pass
  Run along, the grown-ups are talking. => story
  i dont need rescuing thank you => story
  am i the uncle now? => (meaning) / (turn)
despair: |
  she bangs on the glass but he just draws the curtain => story
  She sings their song, and he asks her to keep it down. => story
  she says sorry and it comes out backwards => story
  She tugs his sleeve and it comes away empty. => story
  she shows him the photo but he doesnt recognise it => story
  too sad, passing on this => pass
  Ben> oh thats bleak => (chatter)
style: |
  friendly id say => style friendly
  she was lovely => style friendly
  Fairly neutral. => style neutral
  kinda toxic ngl, hostile => style antagonistic
  neither nice nor nasty => style neutral
  that wasnt friendly, it was hostile ~> style antagonistic
  neutral >> no friendly actually ~> style friendly
  what was her line again => (repeat)
  Warm and friendly, I thought. => style friendly
  pretty meh, neutral => style neutral
  she was aggro => style antagonistic
  downright rude, so hostile => style antagonistic
  friendly, well no, neutral ~> style neutral
  does my answer change anything => (meaning) / (term)
  hostile >> too harsh, neutral ~> style neutral
  cant really tell => (unsure)
throw: |
  I'll show an open hand. => throw hand
  locking in fist => throw fist
  palm open => throw hand
  thumb, no, fist ~> throw fist
  whats the meta here, which beats which => (term) / (meaning)
  ill stick with my style, thumb => throw thumb
  Fist, and no apologies. => throw fist
  not thumb, hand ~> throw hand
  fist >> no wait thumb ~> throw thumb
  mind games, give me a sec => (wait)
their_round: |
  You may sit, but not on that. => story
  what have you brought us => story
  Yes, well, we were friends with the last one too. => story
  they stay silent, pass => pass
  you remind me of someone i used to be => story
  Why do you keep being nice to us? => story
  who is they here => (meaning)
her_round: |
  You don't have to. Just walk with me. => story
  because i havent lied to you yet => story
  Why shouldn't you? => story
  Because I'm all you've got. => story
  trust me or dont, im going anyway => story
  Wait and see. => story
  Please. >> wait ive got a better answer, undo ~> nothing
movement: |
  Stepping stones, please. => try swamp
  nope refusing this => refuse
  which is easier => (meaning) / (term)
  swamp pls, i learn lines for fun => try swamp
  Climbing sounds doable. => try climbing
  she wont do it, refuse ~> refuse
  explain swampy ground? => (term) / (meaning)
  climbing >> actually swamp ~> try swamp
climbing: |
  encore => answer = encore
  ummm eagle => answer = eagle
  I'll say elbow. => answer = elbow
  tiger, oops, egg ~> answer = egg
  easy, eggplant => answer = eggplant
  Epilogue! => answer = Epilogue
  does it have to be an animal => (meaning)
  e e e hang on => (wait)
swamp: |
  violin first => guess violin
  starts with ladder i think => guess ladder
  mind has gone totally blank => (unsure)
  peanut was the first => guess peanut
  It began with hammer. => guess hammer
  violin, no, parrot ~> guess parrot
  can you show them again => (repeat)
treasure: |
  binary search baby, 10 => guess 10
  Step four? => guess 4
  gonna say 19 => guess 19
  i give up on this one => refuse
  lets try step 12 => guess 12
  Is it the eighth? => guess 8
  top step, 20 => guess 20
  how many guesses left => (status)
  11, sorry i mean 12 ~> guess 12
  do you tell me higher or lower => (meaning) / (term)
knot: |
  its gotta be do not wake the giant => answer = do not wake the giant
  hold on unscrambling => (wait)
  I make it do not wake the giant => answer = do not wake the giant
  the giant do not wake => answer = the giant do not wake
  do i type the whole sentence => (meaning)
clue: |
  whirr whirr ding => story
  Something springs up, smelling warm. => story
  no more clues from me => pass
  It glows orange and ticks. => story
  you push it down and it stays down => story
  what was our machine again => (status) / (repeat) / (meaning)
her_part: |
  she is the lever and goes boing => story
  She's the crumb tray. => story
  She's the spring, going sproing. => story
  im the plug, bzzzt => story
  i dont understand what you want here => (meaning)
wits: |
  the card shuffle one => try monte
  Changed Room for me. => try changed_room
  not monte, the room ~> try changed_room
  follow the prize one => try monte
  I'm good at spotting things, so the room. => try changed_room
  refusing, my brain is fried => refuse
monte: |
  Left, surely. => guess left
  left, no middle ~> guess middle
  gotta be the left one => guess left
  right >> no no middle ~> guess middle
changed_room: |
  candle wasnt there before ~> guess candle
  It's the violin. => guess violin
  peanut is sus => guess peanut
  ladder is the new one => guess ladder
  Was it the hammer? => guess hammer
  curtain, no, candle ~> guess candle
  read the list once more => (repeat)
secret: |
  a fog machine => secret = a fog machine
  our thing is a cactus => secret = a cactus / secret = cactus
  we've agreed one between us => ready
  you think of the thing => stock
  go with a trampoline => secret = a trampoline / secret = trampoline
  she cant see this right => (meaning)
  a spoon >> too easy, make it a canoe ~> secret = a canoe / secret = canoe
question: |
  would i find it backstage => story
  is it a kettle => story
  i give up, no idea what it is => refuse
  is it something you wear => story
  do you pour things out of it => story
  Is it older than me? => story
  whats been asked so far => (status)
  Is it red? >> no dont count that one ~> nothing
  give me a sec, narrowing it down => (wait)
reply: |
  Yes, very much so. => reply yes
  thats a negative => reply no
  thats it, she named it => reply correct
  yes, sorry i mean no ~> reply no
  no its an object => reply no
  yeah it is actually => reply yes
  ding ding ding correct => reply correct
  no >> wait, yes ~> reply yes
  depends what you mean by alive => (unsure) / (chatter) / (meaning)
swapped_cards: |
  seven of spades moved => guess Seven of Spades
  I think the eight. => guess Eight of Spades
  pretty sure the ten swapped => guess Ten of Hearts
  number 2 => guess Seven of Spades
  eight, no, the seven ~> guess Seven of Spades
  i wasnt looking, no idea ~> (unsure)
absurdity: |
  I am the mayor of wet toast. => story
  my knees have filed a complaint => story
  give her one of yours => stock
  Yes, your honour, I married the lasagne. => story
  help, my hat is full of tuesday => story
  how silly should it be => (meaning) / (example)
echo: |
  i cant im already laughing 😂 => (chatter) / refuse
  My elbows are full of ham. => story
  nope cant do it, i refuse ~> refuse
  what was the line, say it again => (repeat)
boy_hearts: |
  you never make me explain myself => story
  Thank you for always waiting for me. => story
  You laugh at my jokes before I finish them. => story
  you always revive me first => story
  does it have to be a real friend => (meaning)
boy_spades: |
  You notice things nobody else does. => story
  you dont quit, its really annoying => story
  You ask good questions. => story
  you can make anyone talk, even me => story
  as jack meaning in his voice? => (meaning)
boy_diamonds: |
  I once beat an echo in an argument. => story
  i can hold a note till tuesday => story
  I'm so clever that libraries borrow me. => story
  i beat the tutorial before it loaded => story
  im too british to boast => (chatter) / (unsure)
boy_clubs: |
  We're not lost, we're on our way! => story
  who are we, the maze brigade => story
  Two, four, six, eight, open up the goblin gate! => story
  no retreat no surrender no bedtime => story
woman_hearts: |
  she owns up when shes wrong => story
  She came all this way by herself. => story
  she helps the little ones with their laces => story
  she never leaves anyone out => story
  eleven?? thats loads => (chatter) / (meaning)
  she is tall >> thats not a reason, undo ~> nothing
woman_spades: |
  She still sleeps with the landing light on. => story
  shes scared he left because of her => story
  She pretended to lose the part so her friend could have it. => story
  she cant actually swim => story
  She isn't going to tell. I refuse. ~> refuse
  let me think, this ones delicate => (wait)
woman_clubs: |
  I run a theatre. I pay my bills. I am afraid of nothing. => story
  i say no when i mean no. i have a dog. i sleep fine => story
  I take my time. I keep my word. I own a very good coat. => story
  i ask for help. i sleep eight hours. i finish things => story
  all three in one message? => (meaning)
monarch_hearts: |
  Compliment my crown without the letter e. => story
  list ten things smaller than my patience => story
  you set the task => stock
  Describe a sandwich as if it were a tragedy. => story
  explain the rules of cricket to my throne => story
  what kind of task, example? => (example) / idea
monarch_spades: |
  Arise, Keeper of the Lesser Spoons. => story
  you are now lord high noob of the hedges => story
  Henceforth you are the Duchess of Nearly. => story
  you must end every sentence with by my turnips => story
  i got nothing, generate one => stock
monarch_diamonds: |
  my left sock keeps sliding down => story
  I can never find the end of the sellotape. => story
  My kettle whistles off key. => story
  i have too many games and nothing to play => story
  so not a real problem right => (meaning)
loved_one_hearts: |
  I'm coming, just wait for me. => story
  sorry i slammed the door => story
  I didn't mean what I said at breakfast. => story
  Are you warm enough there? => story
  Ben> im not ready for this emotionally => (chatter)
loved_one_spades: |
  hello yes its about your niece, shes been marvellous => story
  Did you know she gives half her lunch away? => story
  Good evening, I'm ringing to say how proud you should be. => story
  hi its the neighbour, she carried my shopping again => story
  who am i supposed to be on the call => (meaning)
loved_one_diamonds: |
  Tell him it hurt, and why. => story
  she could write him a letter => story
  ask him what he loved at her age => story
  Wait until he's alone and explain. => story
  show him the thing again and make him really look => story
  what was her problem again => (repeat) / (status)
loved_one_clubs: |
  gandalf: wise, loyal, good at fireworks => story
  My old director: calm, honest, never gave up on anyone. => story
  hes kind, he explains things twice, he shares the loot => story
improve: |
  buff the monarch => improve monarch
  Raise the Boy, please. => improve boy
  what does foe mean for us => (term) / (meaning)
  use it on the woman => improve woman
  Loved One, naturally. => improve loved_one
  saving it for extra rounds => pass
  where does everyone stand on the track => (status)
  not the boy, raise the monarch ~> improve monarch
round: |
  One round, then. => round
  no throw for me ~> pass
  im feeling lucky, play it => round
  We'll chance a throw. => round
  too risky, pass => pass
  pass, no actually play ~> round
  how do rounds work => (term) / (meaning)
extra_round: |
  Buy it with the card, please. => buy archetype_card
  trade in snick => buy twos
  shes a lost cause, pass => pass
  snick, no no, the card ~> buy archetype_card
qualities: |
  Persistence, mostly, and it made her careless. => story
  she was funny even when she was being cruel => story
  Calm on the bridge, cruel to the Boy, and both came from fear. => story
  all of them tbh, shes eleven => story
  could you list those again => (repeat)
refusals: |
  she doesnt know how to say no yet => story
  We pushed her hard, and she'll be fine. => story
  It says we were too soft on her. => story
  shes gonna be a completionist => story
  ill pass on that question => pass
adult: |
  a stage manager, terrifying and adored => story
  The kind who checks on people. => story
  A teacher who remembers what it was like. => story
  stubborn, loyal, always late => story
  how did it end with the woman again => (status) / (repeat) / (meaning)
mended: |
  Yes, slowly, and they both walk free. => story
  no, hes still in there but he waves => story
  Not yet, but they've started talking. => story
  yep he says sorry and the cage just opens => story
  no >> wait i want a happy ending, undo ~> nothing
quest: |
  It did, and he comes to every show now. => story
  sort of, home is quieter but kinder => story
  No, but she stopped blaming herself. => story
  quest complete and they have pancakes => story
realm: |
  its all still there and he keeps her room ready => story
  The clocks run on, but he's given up on her. => story
  Only the gatehouse is left, and he waits in it. => story
  everything survives but he wants a new kid now => story
  one moment, thinking => (wait)
freedom: |
  Yes, and she never takes orders again. => story
  he opens the gate himself and she grows up bossy => story
  No. She stays, and in time she takes the throne. => story
  yes and she moves to the seaside at eighteen => story
rematch: |
  sacrifice the clocks for a rematch => oppose clocks
  We'll leave it there. => oppose let_it_stand
  moths go, run it back => oppose moths
  Break the keys and make her do it again. => oppose keys
  clocks, no, leave it, nothing ~> oppose let_it_stand
again: |
  hes the new kid at school and doesnt know her => story
  As a friend, on the number 9 bus. => story
  A stranger, who winks at her once on a train. => story
  rival obviously, same swimming club => story
  who was jack again => (status) / (term)
wary: |
  at ease, she collects weirdos now => story
  Wary, but polite about it. => story
  Perfectly at ease. Nothing surprises her now. => story
  bit of both, she checks the exits => story
trust: |
  She asks for help sooner. => story
  she learns to lose without flipping the table => story
  she picks her friends slower and keeps them longer => story
  She no longer needs to win. => story
  big question, gimme a minute => (wait)
denizens: |
  Snick gets promoted and is unbearable. => story
  they put on a play about her every year => story
  snick keeps the bridge open in case she comes back => story
  They go to sleep until the next child. => story
  Ana> justice for snick => (chatter)
meaning: |
  both, and it doesnt matter which => story
  It happened. Ask the moths. => story
  It was a dream, but the scar is real. => story
  yes it happened and yes it was growing up => story
  were still debating, hang on => (wait)
over: |
  gg that got me in the feels => (chatter)
  Lovely stuff. See you all Thursday. => (chatter)
  show the final sheet => (status)
  10/10 would get lost again => (chatter)
  I may steal that for the spring production. => (chatter)
  is that the time! night all => (chatter)
