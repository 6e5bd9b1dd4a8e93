# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> back from lab, got space for me? => join
  Dev> I would like to take part, please. => join
  Dev> maze game?? yes im playing => join
  Dev> put my name also => join
  ok sofas full lets get going => start
  Everybody is here, we can commence => start
  Ben> hit start already => start
  Priya> What is the aim of this game? => (how)
  Ben> never heard of it, quick rundown? => (how)
  Priya> who moved my laundry => (chatter)
  dont start, ben isnt down yet ~> (wait) / (chatter)
  Dev> ive put the dinner on, deal me in => join
  Nobody more will come, please start => start
  Ben> Do we need real cards for this? => (how)
order: |
  Ben is the most young => youngest Ben
  priya shes still a fresher => youngest Priya
  I am the youngest here. => youngest Ana
  we dont want to say our ages, pick anyone => stock
  skip all the setup and just fill it in => quick everything
  In real life or in the story? => (meaning)
  hang on were comparing birthdays => (wait)
  me, oh no wait, priya ~> youngest Priya
  ben >> sorry its actually me ~> youngest Ana
  thats ben, hes 19 => youngest Ben
  Priya is younger than us. => youngest Priya
  Ben> why does it always start with the youngest => (meaning) / (chatter)
next_order: |
  after ben its me => youngest Ana
  Next comes Priya. => youngest Priya
  priya by a week => youngest Priya
  Priya> wow thanks for making me feel old => (chatter)
  priya, no sorry, ana ~> youngest Ana
age: |
  probably about ten => age 10
  7, it was all downhill after => age 7
  id say 13 => age 13
  Until fourteen I think. => age 14
  like 9ish => age 9
  jokes on you i still feel like one => (chatter) / (unsure)
  I don't remember really => (unsure)
  does it have to be true => (meaning)
  8 no more like 11 ~> age 11
  6 >> typo, 9 ~> age 9
  eleven, before big school => age 11
  Maybe at 8 years old => age 8
  12, sorry no, 10 ~> age 10
relative: |
  my nan => answer = nan / answer = my nan
  I love my grandfather very much => answer = grandfather / answer = my grandfather
  big sister for sure => answer = big sister
  ill say dad => answer = dad
  It is my niece. => answer = niece / answer = my niece
  rather you picked one => stock
  What does by role mean? => (meaning) / (term)
  does my dog count => (meaning)
  mum, actually no, grandad ~> answer = grandad
  cousine >> sorry, cousin ~> answer = cousin
  gotta be my great aunt => answer = great aunt / answer = my great aunt
  My mother, of course. => answer = mother / answer = my mother
  so not their actual name? => (meaning)
problem: |
  they forgot her birthday => secret = they forgot her birthday
  He is always working and never at home => secret = He is always working and never at home
  maybe jealousy over the new baby => secret = jealousy over the new baby
  my one is they gave away her rabbit => secret = they gave away her rabbit
  nobody listens to her => secret = nobody listens to her
  surprise me i guess => stock
  Will the others know I wrote it? => (meaning)
  how heavy should this be => (meaning) / (example)
  a lie, no wait, a lost letter ~> secret = a lost letter
  I write: too many rules => secret = too many rules
loved_one: |
  we all want the little brother => save little brother
  For us the grandmother is most important. => save grandmother
  aunt wins 2 to 1 => save aunt
  granny obvs => save grandmother
  lets rescue the lil bro => save little brother
  we cant decide, flip for it => stock
  what happens to the one we pick => (meaning) / (term)
  aunt >> sorry we changed to grandmother ~> save grandmother
  I vote for the small brother => save little brother
  its the aunt for us => save aunt
  brother, no wait, gran ~> save grandmother
trouble: |
  they eat dinner with the radio on so nobody has to talk => story
  She does not want to visit on Sundays any more. => story
  she stopped showing gran her drawings => story
  gran always asks why cant you sit nicely like your cousin => story
  you fill this one in => stock
  Can you say the question more simple? => (meaning) / (repeat)
  She feels always second and so she stops to try. => story
response: |
  she shouts i wish you werent my gran => story
  She breaks the favourite cup on purpose. => story
  she refuses to help and pretends not to hear her fall => story
  she tells everyone at school her gran is dead => story
  Priya> oof thats dark => (chatter)
taken: |
  a lift opens in the pantry and she just steps in => story
  Big birds take her from the balcony. => story
  her knitting unravels and she goes with it => story
  while she waits for the bus the fog folds her up => story
  no idea, make something up for us => stock
  Ben> not the nan 😭 => (chatter)
  She follows a cat into the mirror. => story
  the stairlift just keeps going up => story
follow: |
  gran left without her heart pills => story
  Because it is her fault and she knows it. => story
  no one else even remembers gran existed => story
  she hears help very faintly from the teapot => story
  give me a hint what to put => (example) / idea
  who else is going to, mum is asleep => story
hope: |
  i hope to be more confident => answer = confident / answer = more confident / answer = confidence
  Wisdom, I think. => answer = wisdom
  kindness i spose => answer = kindness
  for me it is courage => answer = courage
  calm, no, curiosity ~> answer = curiosity
  Ana> how about doing your dishes => (chatter)
  id like to be more honest => answer = honest / answer = more honest / answer = honesty
fear: |
  arrogance 100% => answer = arrogance
  I never want to be selfish => answer = selfish / answer = selfishness
  ill go for cowardice => answer = cowardice
  What is spite? => (term) / (meaning)
  pick a nasty one for me => stock
  anger >> i mean envy ~> answer = envy
  being smug i think => answer = being smug / answer = smug
use: |
  she has to tell him a new story every night or the sun wont rise => story
  She must cook for one thousand guests. => story
  he needs her to help him remember his own name => story
  Monarch is like a king? => (term) / (meaning)
  can you do the rest of this part for us => quick this_part
  shes the only one who can darn his flag => story
gain: |
  every step she takes makes the maze bigger => story
  He takes her years and stays young. => story
  someone who will finally say no to him => story
  hmm tough one gimme a min => (wait)
  dunno, ref can answer that => stock
  Her laughing keeps the lamps on. => story
motif: |
  im adding mirrors => answer = mirrors
  My motif is pomegranates => answer = pomegranates
  what about lanterns => answer = lanterns
  I like snails, so snails => answer = snails
  odd socks lol => answer = odd socks
  any old image, u choose => stock
  Sorry, I don't know the word motif => (term) / (meaning)
  what have the others put => (status)
  crows no wait magpies ~> answer = magpies
  stares >> stairs!! not stares ~> answer = stairs
  jam jars pls => answer = jam jars
  I would like to add feathers. => answer = feathers
  does it need to be spooky => (meaning)
  kites, no, bridges ~> answer = bridges
boy: |
  he can climb anything and never gets muddy => story
  He is more clever than her in riddles. => story
  he never waits for anyone => story
  who is the boy, did i miss something => (term) / (meaning) / (status)
  go with a premade answer => stock
  he can talk his way past any dog => story
  Rival is like enemy? => (term) / (meaning)
boy_name: |
  lets call him Tobias => answer = Tobias
  The boy is called Emre. => answer = Emre
  alfie i reckon => answer = alfie
  surprise me then => stock
  Milo, no, Otto ~> answer = Otto
terrain: |
  the clouds and forest one => answer = clouds and forest
  our own, salt and glass => answer = salt and glass
  We prefer lightning and ferns. => answer = lightning and ferns
  can we do snow and chimneys => answer = snow and chimneys
  What are ferns? => (term) / (meaning)
  sand, no actually ice ~> answer = ice
  what were the two options => (repeat)
denizen_name: |
  hes called Grubbins => answer = Grubbins
  Her name will be Madame Fig => answer = Madame Fig
  umm Wobble => answer = Wobble
  i name it Thimble => answer = Thimble
  you name this one => stock
  is it a person or a creature => (meaning) / (term)
  Nib >> make that Nibbs ~> answer = Nibbs
  We can call him Mister Crumb => answer = Mister Crumb
  Gus, no, Gusset ~> answer = Gusset
denizen_job: |
  sweeps up the shadows => answer = sweeps up the shadows
  His job is postman => answer = postman
  hes the monarchs barber => answer = the monarchs barber / answer = monarchs barber / answer = hes the monarchs barber
  maybe feeding the moths => answer = feeding the moths
  cook, no, toll collector ~> answer = toll collector
  he collects lost teeth => answer = collects lost teeth / answer = he collects lost teeth
line: |
  halt, who goes there and why so small => story
  You cannot pass without a ticket, little girl. => story
  wait here while i fetch my other hat => story
  do you know what happens to people who knock => story
  i dont help strangers on thursdays => story
  Yes yes, everybody is looking for somebody. => story
  snick sniffs her sleeve and sneezes => story
  What is your name and what is your business? => story
  the bridge is closed for its nap => story
  go north if you like being eaten => story
  have you got anything shiny => story
  I am guarding this door since three hundred years. => story
  my heart is in a jar somewhere, have you seen it => story
  sorry we dont do directions => story
  he draws a card from his sleeve and eats it => story
  Are you lost, or only early? => story
  no refunds no exceptions no children => story
  Priya> a small voice from the bucket says let her through => story
  Priya> whose child is this => story
  say the password, and no it isnt please => story
  stop right there youre standing on my lunch => story
  ok snick likes her, heart => heart
  I give a heart. => heart
  ❤️ from me => heart
  Priya> that was sweet so heart => heart
  signalling fist => fist
  My signal is the fist => fist
  that stung, fist from me => fist
  Priya> can we pause my rice is burning => pause
  Priya> gotta ring home, carry on without me => away
  Dev> is it too late for me to join in => join
  Who am I in this scene? => (meaning) / (status) / (help)
  when are we meant to signal => (term) / (meaning)
  what does in character mean => (term) / (meaning)
  Priya> can i talk too or only ben => (turn) / (meaning)
  i need an idea for what snick says => idea / (example)
  Priya> ben do the voice => (chatter)
  Priya> hahaha this is so good => (chatter)
  fist, no i mean heart ~> heart
  not a fist, a heart ~> heart
  heart >> oops meant fist ~> fist
  go away smelly >> strike that, too rude ~> nothing
  youre the third one this week => story
  What do you give me if I open? => story
  pass friend, but leave the hat => story
  nobody told me there would be visitors => story
  Wait, wait, I know your face! => story
  can you count backwards, its important => story
  snick pretends to be a lamp post => story
  I don't understand your language of feet. => story
  the rules are simple, i win => story
  whose turn is it to be eaten he asks the other doors => story
  help is down the corridor and very expensive => story
  Priya> a crow lands and says hes lying => story
  Priya> Yes, she is the one from the prophecy. => story
  say that again but backwards => story
  are you ready to be weighed => story
  good place to stop, heart from me => heart
  Priya> Mine is a fist this time. => fist
  snicks warmed to her, ill signal heart => heart
  big fist from snick => fist
  Priya> Shall we have a break? I need water => pause
  can i make snick mean => (meaning)
  What do we know about this Snick? => (status)
  Priya> are we all denizens or just ben => (term) / (meaning)
  Priya> ben youve got sauce on your chin => (chatter)
  ref hold on, thinking of a line => (wait)
  heart no sorry i meant to do fist ~> fist
  who goes thier >> ugh typo, undo ~> nothing
  mind the step, it minds you => story
  Have you an invitation from the king? => story
  we dont get many with both eyes => story
  snick unrolls a very long list and sighs => story
  Stop! This is a private bridge. => story
  i only help on days with an r in them => story
  you again? no wait that was tomorrow => story
  how much do you weigh in teaspoons => story
  Priya> the toll is one true thing => story
  Priya> Don't believe him, he is not even a real guard. => story
  take a number and wait by the mushroom => story
  Priya> how long does this scene go on => (meaning) / (term)
  Is Snick a good or bad person? => (meaning) / (status)
  Priya> has anyone got a charger => (chatter)
  where are we in the maze rn => (status)
  Priya> heart >> no sorry make mine a fist ~> fist
her_line: |
  please sir i only need to get across => story
  Can you help me to find my uncle? => story
  how do i get an appointment then => story
  yes i have one, its at half past now => story
  I cannot wait, he is in danger! => story
  she curtsies and tries to look important => story
  who put you in charge => story
  What is this place? Why the trees are moving? => story
  ill trade you my hair clip => story
  no i dont and i dont care => story
  she clenches her fist in her pocket and smiles => story
  sorry i didnt know there were rules => story
  are you always this grumpy => story
  I am not a little girl, I am eleven. => story
  im happy with that scene, heart => heart
  For me it is a heart => heart
  he was horrible so im signalling fist => fist
  fist 👊 obviously => fist
  can we leave the maze and do the ending => homeward
  The library closes soon, let us go to the ending => homeward
  wait am i the girl => (meaning) / (status) / (turn)
  who are we rescuing again => (status)
  how many circles are ticked => (status)
  Ref, please repeat the last message => (repeat)
  how do we win this game => (how) / (term)
  one moment, I am translating => (wait)
  Priya> anyone seen the tv remote => (chatter)
  heart, hmm no, fist ~> fist
  i kick him >> no undo she wouldnt do that ~> nothing
  my uncle came through here, did you see him => story
  Excuse me, where is the exit? => story
  i can wait, i brought a book => story
  she tries to sneak round the side => story
  No one said me about appointment. => story
  Thank you, you are very kind for a goblin. => story
  i dont need your help anyway => story
  is it far to the castle => story
  ok im ready for my challenge mr bridge troll => story
  shes had enough, fist from her => fist
  I send a heart to finish => heart
  were all flagging, skip to the end part => homeward
  How far are we from the end? => (status) / (how)
  whats heart and fist for again => (term) / (meaning)
  Priya> go on ana tell him => (chatter)
  show me the map pls => (status)
  fist >> sorry I wanted the heart ~> heart
  i havent got any money but i can do a cartwheel => story
  Why everybody here is so strange? => story
  please, ill be really quick => story
  she holds up the photo and asks have you seen him => story
  Yes sir, I understand, but it is an emergency. => story
  what would you do if it was your uncle => story
  i wont tell anyone you let me pass => story
  Do I speak like a child? => (meaning)
  Priya> ana is way too good at being eleven => (chatter)
  do we have any friends yet => (status)
homeward_vote: |
  yeah lets see the ending => vote yes
  I agree, it is late. => vote yes
  sure wrap it up => vote yes
  noo one more card => vote no
  I want to continue in the maze => vote no
  nah we only just got here => vote no
  how long does the ending take => (meaning) / (how) / (term)
  dont mind really => (unsure)
  yes pls my eyes are closing => vote yes
  No, a little more please. => vote no
  yes, actually no, keep playing ~> vote no
challenge: |
  I choose the first one. => try truth
  ill answer a question => try truth
  tale dare sounds fun => try tale
  number 2 lets go => try tale
  I prefer to tell a story => try tale
  option three, no thanks => refuse
  What is a dare? => (term) / (meaning)
  ooh let me think => (wait)
  Ben> pick the tale pick the tale => (chatter)
  not the tale, truth ~> try truth
  truth, wait no, number two ~> try tale
  refuse >> actually ill do the truth ~> try truth
  ask me anything, truth => try truth
  The tale, I like stories => try tale
  go with option one => try truth
  I say no to both => refuse
  can i get a different challenge => swap / (meaning) / (help)
  too much text, what are my choices => (repeat) / (help) / (meaning)
  1, no 2 ~> try tale
  Is there a time limit? => (meaning) / (term)
  hmm i really cant pick => (unsure)
truth: |
  whats the meanest thing youve ever said => story
  Do you really want to go home? => story
  what are you most scared of => story
  Who is your best friend and why? => story
  have you ever pretended not to need help => story
  you ask her something, im blank => stock
  Can it be any question? => (meaning)
  Would you swap places with him? => story
  what do you do when you cant sleep => story
  is there anything you wish you hadnt said => story
  Priya> give me a sec to think of a mean one => (wait)
truth_answer: |
  the smell of his van => story
  I miss when we make pancakes together. => story
  honestly just being picked up from school => story
  waiting up for him on fridays => story
  nothing. ok fine, his stupid jokes => story
  I refuse to answer this => refuse
  as me or as her => (meaning)
  My bed, and I am ashamed it is not him. => story
  yes ok its the dog, i miss the dog most => story
verdict: |
  yeah that felt real => judge yes
  Yes, she was honest. => judge yes
  i believe her => judge yes
  aww yes definitely => judge yes
  she passes => judge yes
  I think she was lying => judge no
  thats a no from me => judge no
  How can I know if it is true? => (meaning) / (unsure)
  ehh fifty fifty => (unsure) / (yes_and_no)
  no wait sorry yes ~> judge yes
  yes >> hmm actually no ~> judge no
  It sounded sincere to me. => judge yes
  yeah ill allow it => judge yes
  fibbing, no => judge no
  For me it was not true => judge no
  Ben> that was really sweet actually => (chatter) / judge yes
  no reason to doubt her ~> judge yes
  what did she answer, i missed it => (repeat)
  honest, no actually i dont buy it ~> judge no
reward: |
  lets build a bit more maze => build
  I want to add a card to the maze => build
  ill draw one => draw
  I take a card in my hand => draw
  raise bramble pls => raise fours
  level up tuppence => raise fives
  Pickle, I raise Pickle => raise threes
  can i have a door => door
  i wanna look at a hidden card => peek
  use both on a peek => peek
  I need nothing, we go on => done
  thats a lot of options what do they all mean => (meaning) / (help) / (term)
  who is tuppence => (status) / (term)
  whats in my hand already => (status)
  hmm hang on weighing it up => (wait)
  Priya> well done ana!! => (chatter)
  peek, no too pricey, draw ~> draw
  dont build, just draw ~> draw
  raise pickle >> sorry i meant bramble ~> raise fours
  another card for my hand pls => draw
  We need more paths, I build. => build
  be nicer to bramble, raise him => raise fours
  I spend for a door => door
  ok thatll do, done => done
  Can I do two different things? => (meaning) / (term)
  whats the best thing to buy => (meaning) / (help) / (term) / idea
  door, no wait, build ~> build
  draw >> undo, i want to peek ~> peek
  Sorry, points for what? => (meaning) / (term)
  raise snick no wait tuppence ~> raise fives
build: |
  stick it on the west => place west
  In the north please => place north
  number 3 => place east
  south east corner => place south-east
  actually take me back, pass => pass
  what are the other spots => (status) / (help)
  I don't understand the directions => (meaning)
  north no east ~> place east
  east >> whoops meant west ~> place west
  pop it east => place east
  The second place => place west
  up top, north => place north
  not west, north ~> place north
new_terrain: |
  a desert of sugar => answer = a desert of sugar / answer = desert of sugar
  Now it is rice fields => answer = rice fields
  lets do rooftops => answer = rooftops
  surprise us ref => stock
  what was the old terrain => (status)
  swamp, no, orchard ~> answer = orchard
go: |
  yeah keep going south => go south
  She walks to the south. => go south
  past the entrance then => go south
  onwards => go south
  yes go on => go south
  whats a crisis, sounds bad => (term) / (meaning)
  Where is she now? => (status)
  Ben> we shouldve built more => (chatter)
  north, i mean south ~> go south
  south we go => go south
  Yes, continue this way => go south
  is there really no other way => (meaning) / (status) / (help)
rescue: |
  draw and hope => draw
  I take one card from the deck. => draw
  ill try my luck with a draw => draw
  use the 9 => use Nine of Spades
  I play the eight of spades => use Eight of Spades
  eight should do it => use Eight of Spades
  ill just take the L => accept
  let it fail, whatever => accept
  What is a rescue? => (term) / (meaning)
  how bad is failing => (term) / (meaning)
  wait wait let me look at my cards => (wait) / (status)
  Priya> no pressure => (chatter)
  dont draw, use the nine ~> use Nine of Spades
  accept, no hang on, draw ~> draw
  use the nine >> sorry the eight i meant ~> use Eight of Spades
  top of the deck please => draw
  nine of spades, easy => use Nine of Spades
  I will use my 8 => use Eight of Spades
  shes failed, so be it => accept
  Why I need 2? => (meaning) / (term)
  eight, no, ill draw instead ~> draw
  whats left in the deck => (status)
  Ben> You can do it Ana! => (chatter)
opposition: |
  let her through => oppose let_it_stand
  Number one, we are kind. => oppose let_it_stand
  We destroy the keys => oppose keys
  kill off the moths => oppose moths
  can we vote on it => poll
  why would we want to stop her => (meaning) / (term)
  Ana> guys please be nice => (chatter)
  moths, no, keys ~> oppose keys
  dont destroy anything ~> oppose let_it_stand
  were leaving it alone => oppose let_it_stand
  say goodbye to the keys => oppose keys
  Option 3 => oppose clocks
  destroy as in forever? => (meaning) / (term)
  clocks >> no wait we add nothing ~> oppose let_it_stand
ruin: |
  one by one they turn back into bits of paper => story
  A cold wind comes and all moths fall down like snow. => story
  the last lamp goes out and they have no reason to stay => story
  cant think, pass => pass
  do i just describe it => (meaning)
  the coats they lived in are all put away => story
rescued: |
  she shuts her eyes and lets snick lead her over => story
  She gives him her shoes and he keeps his promise. => story
  she asks for help for the first time ever => story
  she says yes and steps off the edge and the air holds => story
  skip the telling pls => pass
  she lets go of the rail and he catches her => story
price: |
  tick the boy => slot boy
  I choose the Woman. => slot woman
  loved one i guess => slot loved_one
  stick it on the monarch => slot monarch
  What does blind mean here? => (term) / (meaning)
  which has the most room left => (status)
  monarch no wait loved one ~> slot loved_one
  woman >> can i change to monarch ~> slot monarch
  boy can take the hit => slot boy
  Put the circle for the Monarch => slot monarch
  ugh i hate this game => (chatter)
tale: |
  Submarine => story
  first word is penguin => say = penguin
  I give her the word library => say = library
  throw in a random word for me => stock
  any word at all? => (meaning)
  spoon, no, cactus ~> say = cactus
falling: |
  The girl is waiting for the day when => story
  she cant help thinking that => story
  Where should I stop the sentence? => (meaning)
  nope refusing this one => refuse
guidance: |
  go to the side you write with, then the other side twice, then writing side again => story
  First turn to the heart side, after that away from it. => story
  what were the four turns again => (repeat) / (status)
  oh this is hard hang on => (wait)
turn: |
  the windows on my left so left => guess left
  uhh right? => guess right
  she goes left => guess left
  which window tho => (meaning) / (chatter)
  left no the other one, right ~> guess right
  not right, left ~> guess left
  window side so im saying right => guess right
  To the left I think => guess left
discard: |
  get rid of the 4 => discard Four of Hearts
  I give the three of hearts. => discard Three of Hearts
  the smaller one => discard Three of Hearts
  What is discard? => (term) / (meaning)
  three, no keep that, four ~> discard Four of Hearts
helper: |
  priya come be snick => helper Priya
  I would like Ben to help me. => helper Ben
  ill have ben on my team => helper Ben
  what does the helper do => (meaning) / (term)
  ben >> sorry priya actually ~> helper Priya
wonder: |
  the path turns into a river of buttons => story
  There is a big tree and on every branch hangs a clock. => story
  its raining upwards here => story
  a whale passes slowly overhead with its lights on => story
  help us say the statues, our feet have gone to sleep => story
  Would you like some tea? asks the wall. => story
  the floor starts tilting towards a huge open mouth => story
  all the doors are waiting for someone to knock first => story
  Priya> tiny ladders lead into every flower => story
  Priya> The moon is sitting on a bench and it looks tired. => story
  Priya> no sound comes out when she steps, only colours => story
  Ana> hello? is anybody in there => story
  Ana> she takes off her shoes and wades in => story
  Ana> How can I get down from here? => story
  Ana> yes please, two sugars, she tells the wall => story
  Ana> i grab the nearest rope and swing => story
  beautiful scene, heart => heart
  Priya> I finish with a heart => heart
  this place is hostile so fist => fist
  What is a scene of wonder? => (term) / (meaning)
  how do we finish this scene => (meaning) / (term) / (help)
  im stuck, suggest something => idea / (example)
  Ana> do i wait for ben to describe it => (turn) / (meaning)
  Priya> this is giving studio ghibli => (chatter)
  Ana> Sorry, my phone is very slow today => (chatter) / (wait)
  theres a dragon >> nah remove that, boring ~> nothing
  Priya> fist, sorry, heart ~> heart
  the hedge is made of sleeping green cats => story
  A fountain is speaking with the voice of her teacher. => story
  do not pass the yellow line, sing the daisies => story
  Priya> every step she takes plays a piano note => story
  Priya> what time do you call this says the sundial => story
  Ana> she waits until the giant blinks and runs => story
  Ana> Help, the floor is melting! => story
  Ana> can i keep this one, she asks, holding a small cloud => story
  snow falls and each flake is a tiny letter => story
  Ana> no thank you im not thirsty => story
  Priya> nice, im good to end it, heart => heart
  I signal with the fist => fist
  Do I describe a place or a person? => (meaning)
  Priya> Ben you should write books => (chatter)
  Ana> is there anything i need to beat here => (meaning) / (term)
  a lake of milk >> Sorry, erase it, I start again ~> nothing
  the road is a ribbon and someone is winding it in => story
  In the middle there is a well full of morning. => story
  a thousand spoons turn to look at her => story
  Priya> wait your turn little one, says a queue of snails => story
  Priya> The sky is so low that she can touch it. => story
  Ana> is it safe to drink => story
  Ana> she follows the smell of toast => story
  Ana> who lives in all these tiny houses => story
  the bridge asks her for help crossing itself => story
  Priya> Can I add something also? => (meaning) / (turn)
  Ana> omg i love this place => (chatter) / story
  Priya> what are our motifs => (status)
  hold on im picturing it => (wait)
feeling: |
  she made me miss having a name => story
  I felt sorry for her because she is so far from home. => story
  annoyed that i wanted to help => story
  no one has ever thanked me before => story
  me as ben or me as the creature => (meaning)
  ill pass on the feelings => pass
  she reminded me of someone i used to wait for => story
result: |
  she gets out soaked but with a map => story
  The trees open and let her pass. => story
  she loses a shoe and gains a bit of nerve => story
  What does comes of mean? => (meaning) / (term)
  pass, it speaks for itself => pass
  she leaves with wet socks and a new song => story
note: |
  she learned that asking is free => answer = asking is free / answer = that asking is free / answer = she learned that asking is free
  Not every door is locked => answer = Not every door is locked
  put slow is ok => answer = slow is ok
  think of a lesson for me => stock
  how short does it need to be => (meaning)
  be brave >> change it to be patient ~> answer = be patient
glimpse: |
  theres only one so south => place south
  I want to see the south card => place south
  number 1 then => place south
  What is glimpse? => (term) / (meaning)
ready: |
  yep got it in my head => ready
  I have memorized it. => ready
  k good to go => ready
  wait im still looking => (wait)
crisis: |
  The Woman comes to her. => slot woman
  lets have the boy => slot boy
  Ben> well this is going great => (chatter)
  boy, no, the monarch ~> slot monarch
  I think the Loved One appears => slot loved_one
  bring on the woman => slot woman
crisis_scene: |
  do i know you, little girl => story
  Go home, I am happy here. => story
  wait outside, the grown ups are talking => story
  he keeps polishing the same spoon and doesnt look up => story
  so im the uncle now? => (meaning)
  too sad, i pass => pass
  I have no niece, you are mistaken. => story
  what time is it, im late for the king => story
despair: |
  she sings their song but he gets the words wrong => story
  She pulls his sleeve but her hand passes through. => story
  why wont you look at me she yells and the wind takes it => story
  she says sorry and it comes out as moths => story
  Priya> im actually tearing up => (chatter)
  she holds up his glasses and he says theyre not his => story
style: |
  that was friendly id say => style friendly
  She was kind, so friendly. => style friendly
  pretty neutral tbh => style neutral
  She was rude => style antagonistic
  What means hostile? => (term) / (meaning)
  what did she say again => (repeat)
  friendly, hm no, neutral ~> style neutral
  hostile >> too harsh, make it neutral ~> style neutral
  she was lovely, friendly => style friendly
  Not good, not bad, neutral. ~> style neutral
  bit aggro, hostile => style antagonistic
  im not sure it was a bit of both => (unsure) / (yes_and_no)
throw: |
  open hand it is => throw hand
  I throw the thumb. => throw thumb
  fist, sorry ana => throw fist
  ill stick with my own style => throw thumb
  I show the open hand => throw hand
  what beats what => (term) / (meaning)
  hmm mind games, one sec => (wait)
  thumb no wait fist ~> throw fist
  not fist, hand ~> throw hand
  paper, i mean open hand ~> throw hand
  My choice is thumb => throw thumb
  Do I do it with my real hand? => (meaning)
their_round: |
  why should i share my bridge with you => story
  You are the first who did not run away. => story
  wait, you brought that for me? => story
  friends are just people who want something => story
  nothing to say, pass => pass
  who is they => (meaning)
  Will you come back after, or forget me? => story
  pass me that stone and maybe we can talk => story
  you talk a lot for someone so short => story
  do i have to be nice now => (meaning)
her_round: |
  because i came back when i could have left => story
  I will help you first, then you decide. => story
  who else have you got => story
  no reason. i just hoped you would => story
  she hands over her only torch => story
  im gonna skip my answer => pass
  Because I am lost too. => story
  yes its a risk, so is everything => story
  try me and see => story
  What did they say? I lost it => (repeat)
movement: |
  I will try the swampy ground. => try swamp
  2, ive got a good memory => try swamp
  climbing for me => try climbing
  neither, she refuses => refuse
  Which is easier for a learner of English? => (meaning) / (help) / (term)
  swamp >> no climbing sorry ~> try climbing
  stepping stones pls => try swamp
  I take number one => try climbing
climbing: |
  elephant obviously => answer = elephant
  My word is evening => answer = evening
  e... eagle => answer = eagle
  ok egg => answer = egg
  tiger no sorry earth ~> answer = earth
  easy, eleven => answer = eleven
  Is it ok exam => answer = exam
swamp: |
  first was parrot => guess parrot
  I think hammer => guess hammer
  peanut then violin => guess peanut + guess violin / answer = peanut then violin / answer = peanut violin
  ive totally forgotten => (unsure)
  Can you show the stones again? => (repeat)
  ladder, no, parrot ~> guess parrot
treasure: |
  I think it is on the fifth step. => guess 5
  halfway, ten => guess 10
  is it 3 => guess 3
  maybe eighteen => guess 18
  do you tell me higher or lower => (meaning) / (term)
  How many tries I have? => (status) / (meaning) / (repeat)
  15 no 14 ~> guess 14
  2 >> i meant 20 ~> guess 20
  she checks step 9 => guess 9
  Number fourteen please => guess 14
  go low, 4 => guess 4
  seven, no, seventeen ~> guess 17
knot: |
  I think the sentence is do not wake the giant => answer = do not wake the giant
  This is like our grammar homework haha => (chatter)
  what were the words again => (repeat)
clue: |
  click, hummm, then pop => story
  It becomes hot and red inside. => story
  tick tick tick wait for it ding => story
  i jump up suddenly and drop crumbs => story
  can i say what its for => (meaning)
  pass, priya do a noise => pass
  whirrr and then a smell of burning => story
her_part: |
  shes the spring that goes boing => story
  She is the handle which goes down. => story
  im the plug => story
  I don't understand, she is inside the machine? => (meaning)
wits: |
  monte lets go => try monte
  I choose the room which changes => try changed_room
  spot the difference one => try changed_room
  the first, follow the prize => try monte
  im too tired for puzzles, refuse => refuse
  What is Monte? => (term) / (meaning)
  not monte, the room ~> try changed_room
monte: |
  its on the left => guess left
  In the centre. => guess middle
  right hand one => guess right
  that was way too fast no idea => (unsure) / (repeat)
  left, wait, middle ~> guess middle
  left one pls => guess left
  It finished on the right. => guess right
  right no left no MIDDLE ~> guess middle
changed_room: |
  candle wasnt there before => guess candle
  The new thing is the curtain. => guess curtain
  hammer i think?? => guess hammer
  read the list once more => (repeat)
  peanut no curtain ~> guess curtain
  there was no violin before => guess violin
secret: |
  lets do a stapler => secret = a stapler / secret = stapler
  The thing is a bicycle. => secret = a bicycle / secret = bicycle
  rice cooker => secret = rice cooker
  weve whispered it, ready => ready
  you think of the thing => stock
  ana cant see this right => (meaning)
  a lamp, no, a kettle ~> secret = a kettle / secret = kettle
question: |
  Is it in the kitchen? => story
  does it help you cook => story
  do we have one in this house => story
  It is bigger than a cat? => story
  would it break if i dropped it => story
  is it a kettle => story
  can you pass it round a table => story
  Does it need electricity? => story
  I give up, too difficult => refuse
  hang on let me think what i know => (wait)
  is it something you wear => story
  Can I buy it in the supermarket? => story
  has it got a lid => story
  does ben own one => story
  am i close if i say its round => story
  stuff it i give in => refuse
  Is it made from wood? => story
  do you need two hands for it => story
  would my nan have one => story
  what have i asked already => (status)
reply: |
  haha definitely not => reply no
  Yes, of course. => reply yes
  thats it, she named it => reply correct
  Correct, well done! => reply correct
  depends how you look at it => (yes_and_no) / (unsure)
  what was our thing again => (status)
  yes i mean no ~> reply no
  yes >> sorry misread, no ~> reply no
  nah its not => reply no
  Yes, that is true => reply yes
  errr sometimes? => (yes_and_no) / (unsure)
  correct, no wait just yes ~> reply yes
swapped_cards: |
  seven of spades moved => guess Seven of Spades
  I think the ten of hearts. => guess Ten of Hearts
  the diamond one => guess Two of Diamonds
  i wasnt paying attention no clue => (unsure)
  the ten, no, the eight ~> guess Eight of Spades
absurdity: |
  my knees have applied for a mortgage => story
  I am married with a potato. => story
  help, my soup is learning french => story
  who ironed the goldfish => story
  give her one of yours => stock
  What is absurd? => (term) / (meaning)
  wait for me, i left my eyebrows in the oven => story
  Yes doctor, the banana is my lawyer. => story
echo: |
  My elbows is full of jam. => story
  hang on i need to stop laughing => (wait) / (chatter)
  no way am i saying that, refuse => refuse
boy_hearts: |
  you always save me a seat => story
  You helped me when I was new and had no friends. => story
  i like that we can say nothing for ages => story
  Can it be a real friend? => (meaning)
boy_spades: |
  you keep going even when youre scared => story
  You are good in listening, did you know? => story
  you notice who gets left out => story
  what does overlooked mean => (term) / (meaning)
boy_diamonds: |
  i once beat an echo in an argument => story
  I can eat forty dumplings in one minute. => story
  im so fast my shadow has to wait for the next bus => story
  What is a boast? => (term) / (meaning)
  ive never lost a staring contest, ask the sun => story
boy_clubs: |
  who are we, the maze brigade => story
  One two three, we are free! => story
  yes we can and yes we will => story
  i am not chanting, i refuse => refuse
woman_hearts: |
  she came all this way by herself => story
  She helps her neighbour with the shopping. => story
  she passed grade two piano => story
  ELEVEN?? do i do them one at a time => (meaning)
  what number am i on => (status) / (repeat) / (meaning)
woman_spades: |
  she still sleeps with the landing light on => story
  It was she who lost the keys, not the dog. => story
  shes scared no one would come looking for her => story
  She keeps it private, I refuse => refuse
woman_clubs: |
  I am a pilot. I have a small garden. I call my family every day. => story
  i dont rush. i say no when i mean no. i own a boat => story
  my grown up self or hers => (meaning)
monarch_hearts: |
  name five things bluer than me => story
  Describe my crown without the letter e. => story
  make me laugh, you have one minute => story
  ref set the task pls => stock
  flatter my left ear in rhyme => story
monarch_spades: |
  arise, keeper of the damp towels => story
  From today you are Princess of Wrong Answers. => story
  Bestow? I don't know this verb => (term) / (meaning)
  surprise me with a title => stock
monarch_diamonds: |
  someone keeps leaving one spoon of milk in the bottle => story
  My socks are always losing their partner. => story
  i cant decide which side of the pillow is best => story
  how trivial are we talking => (meaning) / (example)
loved_one_hearts: |
  im coming, dont move => story
  Uncle, I am sorry for what I said. => story
  can you hear me? i fed your fish => story
  oof give me a moment => (wait)
  Are you cold there? I will bring your scarf. => story
loved_one_spades: |
  hello is that her mum, shes been ever so brave => story
  Good afternoon, I am calling from the school about your daughter. => story
  yes ill hold. no shes not in trouble => story
  who am i pretending to be => (meaning)
loved_one_diamonds: |
  tell him it hurt, he probably doesnt know => story
  She should write him a letter. => story
  wait till hes alone and show him again => story
  whats her problem again => (repeat) / (status)
loved_one_clubs: |
  gandalf, patient, funny, turns up when it counts => story
  My first teacher was fair, warm and never shouted. => story
  What is a mentor please => (term) / (meaning)
improve: |
  raise the loved one obviously => improve loved_one
  I use it for the Boy. => improve boy
  bump up the monarch => improve monarch
  Foe is bad, yes? => (term) / (meaning)
  woman >> wait do loved one instead ~> improve loved_one
  Give it to the Woman please => improve woman
  keeping the card thanks => pass
round: |
  yeah risk it => round
  I want to play one round. => round
  go on then throw => round
  leave her at foe => pass
  No, it is too dangerous => pass
  what do i stand to lose => (meaning) / (term)
  pass, no wait, play a round ~> round
  yolo one round => round
  ill leave it there thanks => pass
  Risk a throw means what? => (meaning) / (term)
extra_round: |
  I buy with my card. => buy archetype_card
  sacrifice snick, forgive me => buy twos
  enough, ill stop => pass
  Ben> dont you dare hurt snick => (chatter)
  What is Nemesis? => (term) / (meaning)
  one more, pay with the card => buy archetype_card
  I let it be, pass => pass
qualities: |
  persistence mostly, and a bit of carelessness that got her moving => story
  She showed calm, but she was cruel one time to the Boy. => story
  all of them, shes eleven => story
  big question, let me think => (wait)
  priya can take this, pass => pass
  Good humour won, the greed was only hunger. => story
refusals: |
  she says yes to everything and will have to learn not to => story
  It means she is brave and we were too gentle. => story
  what is this even asking => (meaning)
  no thoughts, passing => pass
adult: |
  the kind who keeps snacks in her bag for other peoples kids => story
  She becomes a strict judge but a fair one. => story
  someone who cant wait to leave every party => story
  how did it end with the woman again => (status)
  A nurse who always says yes to night shifts => story
mended: |
  yes, he says sorry and means it => story
  Not completely, but he is free and they are trying. => story
  still trapped but he writes => story
  Mended means repaired? => (term) / (meaning)
  hes free, and he asks to see her drawings => story
quest: |
  yes she gets him home in time for tea => story
  She succeeded, but the house is more quiet now. => story
  sort of, hes back but he still hums maze songs => story
  you lot decide, i pass => pass
  Yes and no, he is home but different. => story
realm: |
  the clocks keep going and he still sets a place for her => story
  Only a small garden is left and the Monarch is tired. => story
  no hes bored of her and the moths take over => story
  Ben> justice for the moths => (chatter)
  just the keys, with nothing left to open => story
freedom: |
  he lets her go and she never takes orders again => story
  No, she stays and one day she becomes the queen. => story
  thats three questions, which do i answer => (meaning)
  yes, grudgingly, and she ends up running a ferry => story
rematch: |
  nothing, she earned it => oppose let_it_stand
  We destroy the clocks for one more round. => oppose clocks
  keys can go => oppose keys
  do we have to => (meaning)
  clocks, nah, nothing ~> oppose let_it_stand
again: |
  he turns up as the new kid and beats her at maths => story
  As a stranger, they pass on the street and both look back. => story
  friend, but they argue about everything => story
  who was jack again => (status)
wary: |
  at ease, she finds normal people dull now => story
  She is careful at first and waits to see. => story
  pass from me on this one => pass
trust: |
  she lets people help now => story
  She does not need to win every game any more. => story
  she makes friends with whoever is sitting alone => story
  Priya> my tea has gone completely cold => (chatter)
  She trusts slowly but she forgives quickly. => story
denizens: |
  snick gets promoted to two bridges => story
  They tell stories about her to their children. => story
  they wait by the gate every year on the same day => story
  they all vanish >> no too bleak, undo ~> nothing
  they unionise => story
meaning: |
  both, obviously both => story
  It really happened, but only she remembers. => story
  does it matter, she came home taller => story
  hang on were still arguing about it => (wait)
  Ana> That was a beautiful ending. => (chatter)
  it was growing up but the moths were real => story
over: |
  omg its 1am => (chatter)
  Ben> Thank you all, see you next Thursday => (chatter)
  Priya> whats the final state of everything => (status)
  Ben> i miss snick already => (chatter)
