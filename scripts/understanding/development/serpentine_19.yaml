# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> hello everybody i can enter in the game too => join
  Dev> right ive put the kids to bed so im in => join
  okay were all here and weve got drinks so off you go => start
  please start the game we are waiting you => start
  Ben> so what is this one about then is it like a maze => (how)
  Priya> it will take all the evening or less => (how)
  Ben> shove up a bit i cant see => (chatter)
  we said wed wait but no lets just begin ~> start

order: |
  oh thats me by a long way => youngest Ana
  the more young is priya => youngest Priya
  um i think ben is the baby here => youngest Ben
  well priya was born in june so its her => youngest Priya
  i am the youngest i have twenty three years => youngest Ana
  wed rather not say you pick => stock
  why do you need to know that => (meaning)
  hang on were working it out => (wait)
  me no sorry ben is younger than me ~> youngest Ben
  ben >> oh no apparently its priya ~> youngest Priya

next_order: |
  after him it comes me => youngest Ana
  that would be priya i think => youngest Priya
  um me just about => youngest Ana
  who did we say was first => (status) / (repeat)
  its not me its priya ~> youngest Priya

age: |
  oh gosh i suppose about ten => age 10
  when i had eight years => age 8
  um probably eleven just before big school => age 11
  i would say nine more or less => age 9
  well we moved house when i was twelve so twelve => age 12
  i still feel like one what do you mean => (meaning)
  thats a deep question let me think => (wait)
  seven no a bit older nine ~> age 9
  thirteen >> actually no make it ten ~> age 10

relative: |
  oh my grandad definitely => answer = grandad / answer = my grandad
  i love very much my big sister => answer = big sister / answer = my big sister
  um lets say cousin => answer = cousin
  for me it is the godmother => answer = godmother / answer = the godmother
  well it would have to be my uncle => answer = uncle / answer = my uncle
  you choose one for me please => stock
  it must be a real person of my family => (meaning)
  what do you mean by role => (meaning)
  my mum no wait my nan ~> answer = nan / answer = my nan
  nephew >> sorry wrong word i mean niece ~> answer = niece

problem: |
  um they keep treating her like a baby => secret = they keep treating her like a baby
  somebody read her diary => secret = somebody read her diary
  well maybe they forgot her birthday => secret = they forgot her birthday
  she is jealous of the new baby => secret = she is jealous of the new baby
  i think always working and too tired to play => secret = always working and too tired to play
  go on surprise me i cant think => stock
  will the others know that it was me who wrote => (meaning) / (term)
  give me another example or two => (example) / idea
  they never listen to her ~> secret = they never listen to her

loved_one: |
  i think were all leaning towards the grandmother => save grandmother
  we want to save the little brother => save little brother
  um the aunt i suppose => save aunt
  oh its got to be granny => save grandmother
  the small brother is more important for us => save little brother
  we cant agree so you decide => stock
  hold on were just discussing it => (wait)
  what is going to happen to this person => (meaning)
  the aunt no sorry theyre saying the brother ~> save little brother
  grandmother >> wait we changed our mind the aunt ~> save aunt

trouble: |
  well gran keeps going on about how clever her cousin is so shes stopped visiting => story
  the girl hides her school notes because grandmother always compare => story
  um every sunday lunch ends with somebody slamming a door => story
  can you make something up for this one => stock
  i dont understand the question can you say it more simple => (meaning)
  they dont bake together any more ~> story

response: |
  okay so she shouts i wish you would just disappear => story
  she breaks the favourite cup of the grandmother on purpose => story
  um she tells everybody at school that her gran is a witch => story
  you pick something horrible => stock
  worst like the most bad thing she can do => (meaning)
  she runs away >> no wait she cuts up the photo album ~> say = she cuts up the photo album

taken: |
  so her armchair grows legs and just walks out of the door with her in it => story
  a big wind enters by the window and takes her with the curtains => story
  um she gets wound up into her own ball of wool => story
  many black birds come in the night and carry the bed => story
  could you just fill in this part for us => quick this_part / stock
  ooh wait ive nearly got something => (wait)
  she gets in the lift and it doesnt stop going down ~> story

follow: |
  well she knows its her fault because she wished it => story
  she finds the medicine of grandmother on the table and she must bring it => story
  um she can hear her humming from inside the wall => story
  ill take whatever youve got => stock
  sorry say that one again => (repeat)
  because she never said sorry ~> story

hope: |
  oh id like to be more courageous so courage => answer = courage / answer = courageous
  i hope to have wisdom => answer = wisdom
  um kindness i think => answer = kindness
  for me the generosity => answer = generosity / answer = the generosity
  confidence no actually calm ~> answer = calm

fear: |
  well id hate to end up with bitterness => answer = bitterness
  the arrogance => answer = arrogance / answer = the arrogance
  um lets say jealousy => answer = jealousy
  put any one you like => stock
  what is spite => (meaning) / (term)
  i dont want to be selfish ~> answer = selfish / answer = selfishness

use: |
  okay so he makes her knit scarves for all the statues => story
  the monarch needs her for tell stories because he cant sleep => story
  um she has to polish the moon every night => story
  who is the monarch sorry => (term) / (status) / (meaning)
  you can invent this one => stock

gain: |
  well as long as shes there the monarch stays young => story
  he takes her laugh and uses it for light the castle => story
  um finally somebody who can beat him at draughts => story
  oh can we speed this up and you do all the rest => quick everything
  hmm i really dont know => (unsure) / idea / (example)

motif: |
  ooh lets have lanterns => answer = lanterns
  i like the idea of broken umbrellas => answer = broken umbrellas
  um teacups maybe => answer = teacups
  my image is paper boats => answer = paper boats
  can you add red thread please => answer = red thread
  surprise me with something => stock
  whats a motif when its at home => (term) / (meaning)
  what did the others say => (status)
  spiders no priya hates them feathers ~> answer = feathers
  bills >> no not bills bells like in a church ~> answer = bells

boy: |
  well he knows every short cut in the maze => story
  he can climb more fast than a cat => story
  um hes brilliant at riddles and he knows it => story
  ill leave him to you => stock
  what means worthy rival => (meaning)

boy_name: |
  oh he sounds like a Finn => answer = Finn
  we can call him Mateo => answer = Mateo
  um Sparrow => answer = Sparrow
  jack is fine surprise me => stock / answer = jack
  Tom no Tobias ~> answer = Tobias

terrain: |
  i like the clouds and forest one => answer = clouds and forest
  um could we have ice and chimneys => answer = ice and chimneys
  i prefer my own it is desert and mirrors => answer = desert and mirrors
  whichever you think => stock
  what is terrain please => (meaning) / (term)

denizen_name: |
  um lets call this one Mister Crumb => answer = Mister Crumb
  his name is Pepito => answer = Pepito
  oh she looks like a Thimble to me => answer = Thimble
  i think Grubbins => answer = Grubbins
  you name it ive used all mine up => stock
  sorry what is a denizen => (term) / (meaning)
  Bob no thats dull Bobbin ~> answer = Bobbin
  Wobble >> can you change that to Wibble ~> answer = Wibble

denizen_job: |
  well he sweeps up the echoes => answer = sweeps up the echoes / answer = he sweeps up the echoes
  his work is feeding the moths => answer = feeding the moths
  um lets say royal sock finder => answer = royal sock finder
  he is the cook of the monarch => answer = the cook of the monarch / answer = cook of the monarch / answer = he is the cook of the monarch
  give him any job you want => stock
  postman no wait toll collector ~> answer = toll collector

line: |
  well well what have we here a child with muddy boots on my bridge => story
  who are you and why you make so much noise => story
  um snick looks her up and down and sniffs => story
  if you want to pass you must pay me three buttons => story
  oh dear oh dear youre the fourth one this week => story
  i have seen your uncle he was going to the castle with two guards => story
  so snick gets out this enormous book and starts looking for her name => story
  mind the third plank it bites => story
  come come little one sit and eat some soup => story
  i count the doors since two hundred years and always one is missing => story
  and what exactly do you think youre going to do when you find him => story
  Priya> a small voice from under the bridge says let her through snick => story
  Priya> be careful the clocks are listening everything => story
  Ana> please sir im only looking for my uncle => story
  okay that warmed me so ill do a heart => heart
  i give the heart => heart
  um i think its a fist from me that stung a bit => fist
  my signal is fist => fist
  oh bless her heart from me => heart
  i think weve talked enough ill signal fist => fist
  so am i being snick now => (meaning) / (turn) / (status)
  what is the difference of heart and fist => (term) / (meaning)
  hang on im trying to find his voice => (wait)
  im stuck what could he say => idea / (example)
  Priya> do the squeaky voice again ben => (chatter)
  Ana> where are we on the map now => (status)
  no no no nobody crosses after teatime ~> story
  i dont talk with strangers specially small ones ~> story
  heart no actually she was rude fist ~> fist
  fist >> sorry i mixed them up i meant heart ~> heart
  go away you horrid thing >> oh thats too harsh take it back ~> nothing
  halt who goes there and have you wiped your feet => story
  ah you are the girl that everybody speaks about => story
  um he peers at her over his spectacles and sighs => story
  i might know the way but then again i might have forgotten => story
  what you have in the pocket show me => story
  you do realise the monarch has ears in every hedge => story
  snick jumps on the wall and begins to laugh => story
  well youre very polite ill say that for you => story
  go back to your home this place is dangerous for children => story
  so he holds out a form and says sign here here and here => story
  hold this ladder for me a minute would you => story
  Priya> oh leave her alone snick shes only little => story
  well i think snick likes her so heart => heart
  i want to make the signal of heart => heart
  go on then heart => heart
  im signalling a heart for that => heart
  that hurt his feelings so fist => fist
  i show the fist => fist
  um its going to have to be a fist => fist
  Priya> and a heart from me as well => heart
  Ana> id like to signal heart please => heart
  what does in character mean => (meaning) / (term)
  tell me what we know about snick => (status) / (term)
  does a fist hurt her in the game => (term) / (meaning)
  Priya> can i speak also or only ben => (turn) / (meaning) / (help)
  sorry i was getting a drink what did i miss => (repeat) / (status)
  Ana> you sound exactly like our old headmaster => (chatter)

her_line: |
  but i do have one its under the name of trouble => story
  please it is urgent my uncle is in danger => story
  um she looks at her shoes and says who do i ask then => story
  well whens the next free slot => story
  if i help you with your work you will open the gate => story
  she tries to sneak round him while hes talking => story
  youre not very good at being scary are you => story
  i come from very far and i am so hungry => story
  oh what a lovely bridge did you build it yourself => story
  she takes a deep breath and says im going through anyway => story
  okay im ready to signal and its a heart => heart
  he was nice in the end so i give heart => heart
  lets say heart => heart
  well that stung so fist => fist
  i choose the fist => fist
  im afraid its a fist from her => fist
  what happens after we both signal => (meaning) / (term) / (help)
  how old is she again => (status)
  one moment i think what she answers => (wait)
  give me an idea what to say to him => idea / (example)
  well then id like to make an appointment for right now please => story
  excuse me mister i am searching my uncle he is tall with a beard => story
  um she stands up very straight and says i am expected => story
  how can i get an appointment if the office is on the other side => story
  i can give you my sandwich if you let me to pass => story
  oh please ive been walking for hours and my feet hurt => story
  so she pulls a bus ticket out of her pocket and waves it at him => story
  you look very sad do you live here alone => story
  thats the silliest rule i ever heard => story
  the girl says good morning and makes a little reverence => story
  i quite like him actually so heart => heart
  for me it is a heart => heart
  right im giving him the fist => fist
  um fist please he was mean => fist
  do i have to signal now or can we keep talking => (meaning) / (help)
  sorry what did he say to me => (repeat)
  who is playing the girl is it still me => (turn) / (status)
  what do i have in my hand => (status)
  i dont have an appointment but im not going home ~> story
  not a fist a heart ~> heart
  heart >> hmm no on reflection fist ~> fist

homeward_vote: |
  yes i think its time im getting sleepy => vote yes
  okay we go to the end => vote yes
  oh no lets explore a bit more => vote no
  i want to continue in the maze => vote no
  how long does the ending take => (how) / (meaning) / (term)
  no well actually yes look at the time ~> vote yes
  go on then lets take her home => vote yes
  i am agree => vote yes
  id like one more card first so no => vote no

challenge: |
  well ive got nothing to hide so truth => try truth
  lets have the question one => try truth
  i prefer truth please => try truth
  um the dare i think => try tale
  ill tell a tale go on => try tale
  the story with the words => try tale
  i take option three => refuse
  i think she would refuse => refuse
  what do i win if i do it => (term) / (meaning)
  is it me who chooses or them => (turn) / (meaning)
  Ben> pick the dare pick the dare => (chatter)
  um ill go for the truth i think => try truth
  i choose to answer the question => try truth
  oh the tale sounds fun lets do that => try tale
  i take the number two => try tale
  the first one seems easier so that => try truth
  i like to tell stories so give me the dare => try tale
  im going to refuse if thats all right => refuse
  neither thank you very much => refuse
  can you explain me the second one => (meaning) / (term)
  what happens if i refuse => (term) / (meaning)
  that was a lot can you say the options again => (repeat) / (help)
  ooh decisions decisions => (wait) / (unsure) / (chatter)
  truth no wait ill do the tale ~> try tale
  not the tale my english is not enough the truth ~> try truth
  tale dare >> sorry can i have truth instead ~> try truth
  i dont want to do any of them ~> refuse

truth: |
  okay so what is the meanest thing you ever said to your uncle => story
  of what you have more fear in the night => story
  um if you could go home right now without him would you => story
  tell me little girl who is your best friend and why => story
  which do you really like better cats or dogs => story
  i cant think of one you ask her something => stock
  can it be any question at all => (meaning)
  why didnt you say goodbye to him ~> story

truth_answer: |
  well honestly i miss the smell of toast in the morning => story
  i miss when my uncle take me to fish on sundays => story
  um my own bed and the cat sleeping on my feet => story
  the truth is i miss being little => story
  id rather keep that to myself so i refuse => refuse
  i answer as me or as the girl => (meaning)
  oh thats a hard one give me a moment => (wait)
  i dont miss the school but i miss my friends ~> story

verdict: |
  oh yes that came from the heart => judge yes
  i believe her => judge yes
  um yeah that sounded honest to me => judge yes
  she said the truth => judge yes
  no i think she was fibbing => judge no
  for me it was a lie => judge no
  well half and half really => (yes_and_no) / (unsure)
  how am i supposed to know => (meaning) / (unsure)
  i dont believe a word of it ~> judge no
  she wasnt lying ~> judge yes
  no >> sorry i misunderstood the question yes she was ~> judge yes
  well it convinced me => judge yes
  yes she was sincere => judge yes
  oh i think we can give her that => judge yes
  we all say yes => judge yes
  hmm no she was holding something back => judge no
  sorry ana i have to say no => judge no
  let me just check with ben => (wait)
  what happens to her if i say no => (meaning) / (term)

reward: |
  well we need more maze so build => build
  i would like to construct => build
  okay lets build a bit => build
  ill draw one i think => draw
  um can i have a card for my hand => draw
  i spend one point to draw => draw
  lets raise snick hes nearly a friend => raise twos
  i want that tuppence is more friendly => raise fives
  go on raise bramble => raise fours
  could i put a door in => door
  im nosy so ill peek => peek
  i want to look one hidden card => peek
  i think ill leave it there thanks => done
  it is enough i finish => done
  can i save the points for later => (meaning) / (term)
  who is pickle have we met him => (status) / (term)
  what is the door for => (term) / (meaning)
  say the list again but slower => (repeat) / (help)
  Ben> well done you => (chatter)
  um i think id like to build => build
  i want to add one card to the maze => build
  lets draw a card for my hand => draw
  give me one card please => draw
  can i make snick a bit friendlier => raise twos
  i would like to raise pickle => raise threes
  oh lets be nice to bramble raise him => raise fours
  ill put a point on tuppence => raise fives
  id love a little peek at a hidden card => peek
  i make a door => door
  thats all i want thank you im done => done
  what would you do in my place what are all these => (meaning) / (help) / (example) / idea
  what does raise mean => (term) / (meaning)
  how many points i have => (status) / (repeat)
  hang on let me look at the map => (wait) / (status)
  build no sorry draw ~> draw
  i dont need a door ill just build ~> build
  raise snick >> no wait i meant pickle ~> raise threes

build: |
  um put it to the north please => place north
  on the west side i think => place west
  i want it in the east => place east
  lets have number four => place south-west
  the one by the entrance => place south-west
  the second option is good => place west
  oh ive changed my mind go back => pass
  does it matter where it goes => (meaning) / (term)
  tell me all eight would you => (status) / (help)
  east no i always mix them up west ~> place west
  north >> sorry put it east instead ~> place east
  oh up at the top north => place north
  i think the first place is good => place north
  lets pop it over to the east => place east
  the card goes in the south west => place south-west
  um west will do => place west
  number three for me => place east
  which way is north on this picture => (meaning) / (status)

new_terrain: |
  ooh a field of giant dandelions => answer = a field of giant dandelions
  um lets say a flooded library => answer = a flooded library
  now it is mountains of salt => answer = mountains of salt
  you surprise me this time => stock
  what was the terrain before => (status)
  a beach no a frozen beach ~> answer = a frozen beach

go: |
  well theres only one way so south it is => go south
  yes she goes on => go south
  okay we walk to the south => go south
  um past the entrance then => go south
  right onwards lets keep going => go south
  take me down that way please => go south
  whats this crisis you keep mentioning => (term)
  sorry where is she now => (status) / (repeat)
  how many circles have we ticked => (status)
  Ben> were going round in circles here => (chatter)
  north no i mean south ~> go south
  i suppose we head south then => go south
  she continues by the south way => go south
  yes please go on => go south
  well i havent much choice have i south => go south
  lets see whats past the entrance => go south
  i take the only road => go south
  um down we go south => go south
  okay off she goes => go south
  can you show me the map please => (status)
  is there no other way we can go => (meaning) / (help) / (status)
  who has the girl now => (turn) / (status)
  hang on before we move let me think => (wait)

rescue: |
  oh go on turn one over from the deck => draw
  i will try to draw => draw
  lets risk a card => draw
  ill play the nine of spades please => use Nine of Spades
  i use my nine => use Nine of Spades
  well the eight is plenty so use that => use Eight of Spades
  um the eight of spades => use Eight of Spades
  i think ill just take the failure => accept
  she loses it is okay i accept => accept
  needs two what two cards or two points => (meaning) / (term)
  oh i dont know whats best => (unsure) / (help)
  Priya> come on ana you can still save her => (chatter)
  um lets try our luck and draw a card => draw
  i take one card from the deck => draw
  well ive got the nine so ill use that => use Nine of Spades
  i want to play my eight of spades => use Eight of Spades
  use the smaller one the eight => use Eight of Spades
  oh just let her fail i accept it => accept
  okay i accept the failure => accept
  what is a rescue i dont follow => (term) / (meaning)
  what do i lose if i accept => (term) / (meaning)
  which cards have i got again => (status) / (repeat)
  wait i am calculating => (wait)
  the nine no save that use the eight ~> use Eight of Spades
  i dont want to spend my cards i will draw ~> draw
  use the eight >> sorry i meant the nine ~> use Nine of Spades

opposition: |
  oh let her have it we add nothing => oppose let_it_stand
  we leave it like this => oppose let_it_stand
  um number one i think => oppose let_it_stand
  were going to destroy the moths sorry ana => oppose moths
  we break the clocks => oppose clocks
  lets get rid of the keys => oppose keys
  if we destroy it is it gone for good => (term) / (meaning)
  one second i ask to ben => (wait)
  we dont want to destroy anything ~> oppose let_it_stand
  moths no i like the moths the clocks ~> oppose clocks
  destroy the keys >> no wait ben says leave it add nothing ~> oppose let_it_stand

ruin: |
  so all the lamps go out at once and the moths just fall like snow => story
  the moths fly to the moon and they stay there => story
  um a great big wind comes and blows them over the wall => story
  ben can do this one i pass => pass
  so i just describe them disappearing => (meaning)
  one morning there is not even one moth in all the maze ~> story

rescued: |
  well she shuts her eyes and holds out her hand and snick leads her over => story
  she gives her only coin to snick and he opens the gate => story
  um she just steps off the edge and the bridge builds itself under her => story
  the girl believes in the old rope and it holds => story
  can we skip the telling => pass
  what do you mean by trust here => (meaning)
  she doesnt look down she just follows his voice ~> story

price: |
  um put it on the monarch => slot monarch
  i choose the woman => slot woman
  the boy can have it => slot boy
  well i suppose the loved one => slot loved_one
  tick the one of the uncle => slot loved_one
  what are these circles for => (term) / (meaning)
  which of them has the fewest so far => (status)
  boy no hang on woman ~> slot woman
  not the loved one lets say the monarch ~> slot monarch
  oh stick it on the boy => slot boy
  i think the woman this time => slot woman
  the circle of the monarch please => slot monarch
  lets go with loved one => slot loved_one
  um the last one you said => slot boy
  what does drawn blind mean => (term) / (meaning)

tale: |
  um your first word is pineapple => story / say = pineapple
  wheelbarrow => story
  i give her the word dragon => story / say = dragon
  oh you give her one => stock
  any word or it must be a thing => (meaning)
  sausage no wait trombone ~> say = trombone

falling: |
  okay so the thing she has always wanted is => story
  when the girl is alone in her room she likes to => story
  um every time it thunders she => story
  i think i will refuse this one => refuse
  why do i stop halfway => (meaning)

guidance: |
  okay so turn towards the hand you write with then the other way twice and then back again => story
  first go to the side of the window and after two times to the side of the kitchen => story
  um think port starboard starboard port => story
  go where your watch is and then where your ring is => story
  how on earth do i do that without saying them => (meaning) / (example)
  what were the four turns again => (repeat) / (status)

turn: |
  well the windows on my left so left => guess left
  i go to the right => guess right
  um im going to say left => guess left
  she turns right i think => guess right
  can you repeat what she told => (repeat)
  hang on which window => (meaning) / (chatter) / (wait)
  left no my other left right ~> guess right
  right >> sorry i meant left ~> guess left

discard: |
  oh get rid of the three => discard Three of Hearts
  i throw the four of hearts => discard Four of Hearts
  um the first one => discard Three of Hearts
  why do i have to lose a card => (meaning) / (term)
  the four no the three i want to keep the four ~> discard Three of Hearts

helper: |
  id like ben on my side please => helper Ben
  priya comes with me => helper Priya
  um priya shes good at puzzles => helper Priya
  what does the helper actually do => (meaning) / (term)
  ben no sorry ben i want priya ~> helper Priya

wonder: |
  okay so the floor turns into piano keys and every step plays a note => story
  there is a big lake and the fishes are flying over the water => story
  um the hedges start closing in ever so slowly => story
  a very old turtle asks her what time is it => story
  so im one of the clocks and i say hurry up hurry up youre late => story
  all the keys hang from the trees like apples and they ring in the wind => story
  watch your step miss the stairs go sideways after dark => story
  it begins to rain but from down to up => story
  and then a moth the size of a horse lands right in front of her => story
  Ana> she grabs hold of a root and pulls herself up => story
  Ana> hello is there somebody who can help me i am stuck in the honey => story
  Priya> the statues all turn round and shush her => story
  Priya> i am the door and i open only if you sing => story
  that was lovely ill give it a heart => heart
  i am ready to finish so heart => heart
  um im going to signal fist => fist
  Priya> from me also a heart => heart
  who am i meant to be in this bit => (meaning) / (status)
  what is a scene of wonder => (term)
  how do we know when the scene is over => (meaning) / (help) / (term)
  Priya> oh thats creepy i love it => (chatter)
  could we take a break please pause it => pause
  there is no floor here only a lot of ladders ~> story
  the roof falls on her >> no thats too much scratch that ~> nothing
  fist sorry no heart ~> heart
  so she comes out into a ballroom full of sleeping sheep => story
  the road becomes soft like a cake and her feet go down => story
  um theres a tree growing upside down with lamps for fruit => story
  a little boat arrives alone and waits for her => story
  tickets please tickets please all aboard for yesterday => story
  well the water is up to her knees now and still rising => story
  i am a flower and i sneeze when she passes => story
  every clock in the place strikes thirteen => story
  and behind the curtain theres another curtain and behind that a forest => story
  the moths make a circle and they draw her name in the air => story
  i think the wind should start stealing her buttons one by one => story
  somebody is singing under the ground very sweet => story
  Ana> she tiptoes across holding her shoes in one hand => story
  Ana> oh how beautiful can i touch it => story
  Ana> um she tries the smallest key in the biggest lock => story
  Ana> the girl climbs on the table for see better => story
  Priya> a voice from the well says throw me a secret and ill throw you a rope => story
  Priya> then all the books open their wings and fly away => story
  okay i think thats the scene heart from me => heart
  i put my heart => heart
  oh thats a heart definitely => heart
  im happy to move on so heart => heart
  for me this one is fist => fist
  that was a bit scary so ill say fist => fist
  Priya> um fist from me => fist
  can i invent anything i want here => (meaning)
  who hasnt signalled yet => (turn) / (status)
  im out of ideas help me out => idea / (example)
  Ana> this is like a dream that i had one time => (chatter)
  give me a sec im picturing it => (wait)

feeling: |
  well she made me feel a bit ashamed of being so grumpy => story
  she remembered me my own daughter => story
  um i was impressed that she kept going => story
  i felt warm inside for first time in hundred years => story
  nothing to say really pass => pass
  affect me as ben or as the creature => (meaning)
  i didnt expect to like her but i do ~> story

result: |
  so she gets out the other side soaking wet but with a silver key => story
  at the end the turtle shows her a secret road => story
  um the hedges let her go and shes a bit braver than before => story
  she loses one shoe but she finds the footprints of her uncle => story
  ill pass on that thanks => pass
  what do you mean what comes of it => (meaning)
  she doesnt find the way out but she makes a friend ~> story

note: |
  um i think she learned to ask for help => answer = to ask for help / answer = ask for help
  she learned that slow is also good => answer = slow is also good / answer = that slow is also good
  well look before you leap i suppose => answer = look before you leap
  patience basically => answer = patience
  you can write something for me => stock
  it must be a moral like in a fable => (meaning)
  never trust a clock ~> answer = never trust a clock
  be brave >> no change that to be kind ~> answer = be kind

glimpse: |
  well the south one seeing as its the only one => place south
  i want to look the card in the south => place south
  yes show me that one => place south
  what is glimpse => (term) / (meaning)

ready: |
  okay ive got it in my head => ready
  yes i memorised it => ready
  um right i think im ready go on => ready
  you can hide it now => ready
  hold on im still looking => (wait)
  by heart what does it mean => (meaning)
  no not ready yet ~> (wait) / nothing

crisis: |
  um lets have the boy turn up => slot boy
  i want that the woman comes => slot woman
  oh it should be her uncle shouldnt it => slot loved_one
  the monarch for a bit of drama => slot monarch
  is this bad have we lost => (meaning) / (term) / (status)
  the monarch no the boy ~> slot boy
  woman >> sorry i want the loved one instead ~> slot loved_one

crisis_scene: |
  oh its you im rather busy just now run along => story
  sorry little girl do i know you => story
  um he keeps winding the clocks and says in a minute in a minute => story
  why you came here go back to your homework => story
  i cant do his voice ill pass => pass
  so i have to be horrible to her => (meaning)
  i dont want to go home i like it here ~> story

despair: |
  well she sings their song but the clocks drown her out => story
  she pulls his arm and shouts but he becomes smoke => story
  um she shows him the photo and he just uses it as a bookmark => story
  its too sad for me pass => pass
  does it have to fail => (meaning)
  she says sorry but he doesnt hear it ~> story

style: |
  oh i thought she was quite friendly => style friendly
  she was very kind with me => style friendly
  um somewhere in the middle so neutral => style neutral
  it was normal nothing special => style neutral
  well that was downright hostile => style antagonistic
  she was a bit aggressive i think => style antagonistic
  what did she say again => (repeat)
  what is hostile => (term) / (meaning)
  not friendly not hostile just neutral ~> style neutral
  friendly well no hostile really ~> style antagonistic
  neutral >> actually no be fair it was friendly ~> style friendly
  id call that friendly => style friendly
  it seemed to me sweet and friendly => style friendly
  oh friendly bless her => style friendly
  well fairly neutral i suppose => style neutral
  i would say neutral => style neutral
  um ill go with the middle one => style neutral
  ooh that was hostile wasnt it => style antagonistic
  she was rude so the third => style antagonistic
  its hard to say really => (unsure)
  why does it matter which i say => (meaning) / (term)

throw: |
  okay open hand from me => throw hand
  i show the hand open => throw hand
  oh lets be nice hand => throw hand
  thumbs up for me => throw thumb
  well ill do the thumb like you said => throw thumb
  i choose thumb please => throw thumb
  im going to throw a fist => throw fist
  um fist i think => throw fist
  this time i try with the fist => throw fist
  do i actually do it with my hand or just tell you => (meaning)
  what is the score between us => (status)
  which one is the thumb => (meaning) / (term)
  um ill go with the open hand => throw hand
  i throw the thumb => throw thumb
  right fist it is => throw fist
  i will stay with my own style => throw thumb
  lets try the hand this time => throw hand
  i close my fist => throw fist
  so its like rock paper scissors what beats what => (term) / (meaning)
  can she see what i choose => (meaning) / (term)
  ooh let me think what shell do => (wait)
  thumb no shell expect that fist ~> throw fist
  not the fist the open hand ~> throw hand
  fist >> wait change mine to thumb ~> throw thumb

their_round: |
  well youre braver than you look ill give you that => story
  everybody who comes here wants something from me what do you want => story
  um he folds his arms and says prove it => story
  maybe we can be friends if you carry my bag => story
  i had a friend once and she went off with my ladder => story
  ive got no line for this pass => pass
  who is they is it me => (meaning) / (turn)
  i dont need any friends thank you very much ~> story

her_round: |
  because im the only one who ever asked your name => story
  you can trust me because i am lost same as you => story
  um she holds out half her biscuit and says thats why => story
  well you could try it just for five minutes and see => story
  i promise on my uncle that i will come back => story
  she just shrugs ill pass => pass / story
  wait i think a good answer => (wait)
  you dont have to but i trust you ~> story

movement: |
  oh im good at word games ill do the climbing => try climbing
  i choose the swamp => try swamp
  um the stepping stones one => try swamp
  number one please => try climbing
  i think ill refuse this time => refuse
  do i actually have to get up and move => (meaning) / (term)
  which is more easy for a foreigner => (meaning) / (term) / (chatter)
  the swamp no my memorys awful climbing ~> try climbing
  climbing >> oh wait no id rather do swampy ground ~> try swamp

climbing: |
  um turtle ends in e so elephant => answer = elephant
  i say egg => answer = egg
  oh easy envelope => answer = envelope
  my word is eleven => answer = eleven
  e e e engine => answer = engine
  i give up on this => refuse
  it must be an animal also => (meaning)
  what was the word again => (repeat)
  igloo no thats an i eagle ~> answer = eagle

swamp: |
  um i think it was parrot and then violin => answer = parrot violin
  first hammer second peanut => answer = hammer peanut
  ladder then parrot im fairly sure => answer = ladder parrot
  the first one was violin => guess violin / answer = violin
  oh its gone completely i give up => refuse
  wait wait i almost remember => (wait)
  peanut and ladder no the other way ladder and peanut ~> answer = ladder peanut

treasure: |
  ill have a stab at eight => guess 8
  maybe the step number two => guess 2
  oh lets go right to the top twenty => guess 20
  i say thirteen => guess 13
  well lets start in the middle ten => guess 10
  i think it is in the step five => guess 5
  um is it on fifteen => guess 15
  try three for me => guess 3
  my lucky number seven => guess 7
  will you tell me higher or lower => (meaning) / (term)
  how many tries i have still => (status) / (repeat)
  twelve no make it six ~> guess 6
  fourteen no sorry i mean four ~> guess 4

knot: |
  oh thats do not wake the giant => answer = do not wake the giant
  i think the sentence is do not wake the giant => answer = do not wake the giant
  um wake not the giant do => answer = wake not the giant do
  it is too difficult i refuse => refuse
  give me the words again slowly => (repeat)
  i must use all the words => (meaning)

clue: |
  okay it goes whirr whirr and then something pops up => story
  it becomes hot and makes tick tick tick => story
  um a lever goes down with a clunk => story
  ill let priya do the next noise pass => pass
  am i allowed to say what it is => (meaning)

her_part: |
  well shes the spring that goes boing at the end => story
  she is the small button that you press => story
  um she crouches down and pretends to be the plug => story
  i pass this one => pass
  how do you mean join the machine => (meaning)

wits: |
  um the three card one please => try monte
  i want to follow the prize => try monte
  ill try spotting the change => try changed_room
  the room is better for me => try changed_room
  my brains too tired im refusing => refuse
  what is monte => (term) / (meaning)
  hmm i dont know which => (unsure)
  monte no i always lose those the changed room ~> try changed_room
  number two >> sorry i meant number one ~> try monte

monte: |
  oh i lost track but ill say the middle => guess middle
  it is in the left => guess left
  um i reckon its ended up on the right => guess right
  in the centre => guess middle
  could you do the swaps again => (repeat)
  sh everybody im concentrating => (wait) / (chatter)
  right no wait left ~> guess left
  its not in the middle so right ~> guess right

changed_room: |
  um i think the candle is new => guess candle
  the new thing is the curtain => guess curtain
  oh is it the violin => guess violin
  im going to say peanut => guess peanut
  read them to me once more => (repeat)
  the ladder wasnt there before ~> guess ladder
  hammer no that was there candle ~> guess candle

secret: |
  okay the thing is a bicycle => secret = a bicycle / secret = bicycle
  um lets make it a snowman => secret = a snowman / secret = snowman
  we choose an umbrella => secret = an umbrella / secret = umbrella
  weve whispered it to each other so were ready => ready
  she cant see this right => (meaning)
  a spoon no too easy a lighthouse ~> secret = a lighthouse / secret = lighthouse

question: |
  um is it bigger than a loaf of bread => story
  it is something that you can eat => story
  okay would i find it in a kitchen => story
  is it made from metal => story
  can i put it in my pocket => story
  oh oh is it a kettle => story
  the people use it every day => story
  ill never get it i give up => refuse
  hang on let me think what i know => (wait)
  is it red >> no wait dont count that one ~> nothing
  right does it have a handle => story
  it makes some noise => story
  um have i got one in my house => story
  would it break if i dropped it => story
  is it a thing for drink => story
  Ben> youre getting warmer => (chatter)

reply: |
  no im afraid not => reply no
  the answer is no => reply no
  oh goodness no => reply no
  nope try again => reply no
  um yes i think it is => reply yes
  yes good question => reply yes
  you can tell her yes => reply yes
  bravo she has found it => reply correct
  yes thats the very thing correct => reply correct
  what did she ask sorry => (repeat)
  hmm i am not sure about this => (unsure)
  no it is a thing => reply no
  um no definitely not => reply no
  ha no i should hope not => reply no
  yes it is => reply yes
  well yes i suppose you could say so => reply yes
  thats it shes named it => reply correct
  well sort of in a way yes and no => (yes_and_no) / (unsure)
  what was our thing i forgot => (status)
  it is not alive ~> reply no
  yes >> oh sorry no i was thinking of something else ~> reply no

swapped_cards: |
  um i think the seven has moved => guess Seven of Spades
  the ten of hearts is in a different place => guess Ten of Hearts
  ill say the eight of spades => guess Eight of Spades
  i need to say both or only one => (meaning)
  the seven no the ten ~> guess Ten of Hearts

absurdity: |
  okay say my knees have gone to live in belgium => story / say = my knees have gone to live in belgium
  i am a very important potato => story
  my goldfish does my tax returns on thursdays => story
  you give her one youre funnier => stock
  what is absurd => (meaning) / (term)

echo: |
  my elbows are full of jam => story
  um my elbows are full of jam => story / say = my elbows are full of jam
  i cant do it i refuse => refuse
  hang on let me get a straight face => (wait)
  say it again for me please => (repeat)

boy_hearts: |
  well you always save me a seat even when im late => story
  thank you because you helped me when i was new in this country => story
  you make me laugh on the worst days => story
  thats a bit personal ill refuse => refuse
  it can be an invented friend => (meaning)

boy_spades: |
  you know you notice things that everybody else walks past => story
  you are more brave than me you came here alone => story
  um jack kicks a stone and says youre good at getting people to talk => story
  what is overlooked => (meaning)
  you never give up and you dont even know it ~> story

boy_diamonds: |
  well i can whistle so loud that it rains => story
  i run more fast than the train of tokyo => story
  i once beat my own shadow at hide and seek => story
  whats a boast give me an example => (example) / (meaning) / idea
  no im not doing this one ~> refuse

boy_clubs: |
  we are the moths and we own the night => story
  one two three we are strong and free => story
  um left right left right through the maze we go => story
  does it have to rhyme => (meaning)
  oh i hate chanting i refuse => refuse

woman_hearts: |
  well she came all this way on her own => story
  she is always kind with the animals => story
  um she taught herself to ride a bike => story
  eleven reasons did you say eleven => (repeat) / (meaning) / (chatter)
  she didnt cry when the bridge fell ~> story

woman_spades: |
  um she still sleeps with the landing light on => story
  it was her who broke the radio and she blamed the cat => story
  i prefer to refuse this => refuse
  let me think for a bit => (wait)
  shes scared that her uncle doesnt like her any more ~> story

woman_clubs: |
  well i live by the sea and i mend boats and i say what i think => story
  i am a doctor i have a big garden and i listen to the children => story
  i keep my promises i travel a lot and i always have biscuits in => story
  grown up me or grown up her => (meaning)

monarch_hearts: |
  i command you to name ten vegetables in a royal voice => story
  you must to say five nice things about my crown => story
  um describe a giraffe to me as if i had just been born => story
  oh you set the task => stock
  what sort of task have you got an example => (example) / idea

monarch_spades: |
  i hereby name you duchess of damp socks => story
  from today you are the great minister of the spoons => story
  go on surprise us => stock
  what is bestow => (meaning)

monarch_diamonds: |
  well your majesty my toast always lands butter side down => story
  my neighbour plays the trumpet at six of the morning => story
  trivial means small yes => (meaning)
  i can never find a matching pair of socks ~> story

loved_one_hearts: |
  um hello its me im coming to get you so just hang on => story
  uncle i am sorry for what i said i miss you a lot => story
  she would tell him that she kept his seat warm => story
  ill get upset so im going to refuse => refuse
  i wasnt really angry i was just embarrassed ~> story

loved_one_spades: |
  hello yes its about your daughter shes been ever so quiet lately => story
  good afternoon i call from the school she is a good girl but she dreams too much => story
  who am i supposed to be ringing => (meaning)
  no no shes not in trouble i just think she misses him ~> story

loved_one_diamonds: |
  well she could just tell him that it hurt => story
  she can write him a letter and put under his door => story
  um maybe show him why it matters to her => story
  what was her problem again => (repeat)

loved_one_clubs: |
  well my old piano teacher was patient and funny and she always told the truth => story
  my grandfather he listens he works hard and he forgives => story
  what is a mentor => (meaning) / (term)
  i cant think of anybody ill refuse => refuse

improve: |
  um lets raise the loved one thats who we came for => improve loved_one
  i use it for the monarch => improve monarch
  give it to the boy => improve boy
  i think the woman please => improve woman
  ill hang on to it for later => pass
  is foe bad => (term) / (meaning)
  the boy no the woman ~> improve woman
  i dont want to use it now ~> pass

round: |
  oh go on lets risk it => round
  yes i want to play one round => round
  well it cant get much worse so ill throw => round
  um ill leave her as she is => pass
  i pass it is too dangerous => pass
  what could i lose => (meaning) / (term)
  pass no actually lets play a round ~> round
  i dont want to risk ~> pass

extra_round: |
  yes spend the card => buy archetype_card
  i buy another with my card => buy archetype_card
  oh sorry snick im going to sacrifice you => buy twos
  thats enough ill stop there => pass
  what happens to snick if i do that => (term) / (meaning)
  not snick never use the card ~> buy archetype_card
  buy with snick >> no i cant do it to him pass ~> pass

qualities: |
  well she showed loads of persistence and a bit of carelessness and really theyre the same thing => story
  she was calm in the bridge but little greedy with the keys => story
  ill pass thats too deep for me => pass
  can you say the list again => (repeat)
  she was never cruel even when she could have been ~> story

refusals: |
  i think it says shell have a go at anything for the rest of her life => story
  it means we were too soft and she is very stubborn => story
  pass from me => pass
  i am not sure i understand this question => (meaning)

adult: |
  um she becomes a teacher a bit strict but fair => story
  she will be a woman who travels much and calls home every sunday => story
  well she grows up prickly and it takes her years to soften => story
  how did it end with the woman again => (status) / (repeat)
  she becomes a lawyer >> no i think she becomes a gardener ~> say = she becomes a gardener

mended: |
  he is free but between them it stays a small crack => story
  somebody else take this one => pass
  no hes still trapped but he waves to her from the tower ~> story

quest: |
  well yes she got him back and now they have pancakes on fridays => story
  she succeeded and at home they speak more than before => story
  um mostly its better though they still row about bedtime => story
  give me a second to think about it => (wait)
  not really but she understands him now ~> story

realm: |
  so its all still there ticking away and the monarch has found a new hobby => story
  the moths are governing now and the monarch is tired of her => story
  what is realm => (meaning) / (term)
  i pass to the next question => pass

freedom: |
  yes he opens the gate himself and she grows up to run a bookshop => story
  he lets her go but she must visit every winter => story
  thats three questions at once say it again => (repeat) / (meaning)
  he doesnt let her go so she climbs out by herself ~> story

rematch: |
  oh nothing shes earned it => oppose let_it_stand
  we destroy the keys for one more round => oppose keys
  um smash the clocks => oppose clocks
  why would we want another round => (meaning) / (term)
  the moths no no leave it nothing ~> oppose let_it_stand

again: |
  well he turns up as the new boy in her class and theyre rivals at everything => story
  she sees him one time in the bus but like a stranger => story
  as a friend i think he moves in next door => story
  no opinion pass => pass

wary: |
  oh shes quite at ease after that lot anybody seems normal => story
  she is careful at first but after she enjoys them => story
  what is wary => (meaning) / (term)
  shes not scared of them any more ~> story

trust: |
  um she gives people a second chance now and she loses more gracefully => story
  now she speaks first to the children who are alone in the playground => story
  ive talked enough ill pass => pass
  she doesnt need to win all the time ~> story

denizens: |
  well snick gets promoted and the rest of them open a tea shop => story
  they make a statue of her and every year there is a party => story
  who were the other ones again => (status)
  they never forget her ~> story

meaning: |
  i think it was both it really happened and it was growing up => story
  it was a dream but in her pocket there is one small key => story
  well we all reckon it really happened => story
  hang on were still arguing about it => (wait)

over: |
  oh that was beautiful thank you referee => (chatter)
  Ben> i have a little tear in the eye => (chatter)
  Priya> so how did we do overall => (status)
