# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> Nana here, I would like to join in if there is room => join
  Dev> homeworks done so im in => join
  Dev> put me down too I've just parked the car => join
  thats all of us so lets begin before anyone wanders off => start
  Ben> Start the game please we are all sitting comfortably => start
  Priya> is this the one with the maze what do we actually do => (how)
  Ben> will it take all night => (how)
  who moved my blanket => (chatter)
  we're not waiting for your brother, start ~> start

order: |
  me obviously im 15 => youngest Ana
  That would be Priya she is the baby of the family => youngest Priya
  ben by about thirty years => youngest Ben
  I am the youngest and they never let me forget it => youngest Ana
  Pryia is => youngest Priya
  can you just set it all up for us we want to get to the maze => quick everything
  do you mean in real life => (meaning)
  A lady never tells her age => (chatter)
  well it's not me, its Ben ~> youngest Ben
  Ben >> sorry no Priya I read it as oldest ~> youngest Priya

next_order: |
  then me, by two months => youngest Ana
  Priya is next although she doesn't look it => youngest Priya
  its priya im the ancient one => youngest Priya
  why does it need to know this => (meaning)
  me no sorry Priya I forgot her birthday ~> youngest Priya

age: |
  about 10 I think, before big school => age 10
  Nine. That was the year we moved to Leeds. => age 9
  12 probs => age 12
  fourteen because thats when I got my paper round => age 14
  I'd say 11 it all went downhill after that => age 11
  what a funny question what do you mean => (meaning)
  Goodness let me think it was a long time ago => (wait) / (unsure)
  8 no more like 13 ~> age 13
  7 >> make it 9 actually ~> age 9

relative: |
  my nan cos shes sat right here => answer = nan / answer = my nan
  big sister => answer = big sister
  I will say my uncle, he taught me to fish => answer = uncle / answer = my uncle
  Grandad => answer = Grandad
  cousin i guess => answer = cousin
  It has to be my mother God rest her => answer = mother / answer = my mother
  you pick or I'll offend someone => stock
  does the dog count => (meaning)
  my aunt no my godfather ~> answer = godfather / answer = my godfather
  bother >> brother not bother ~> answer = brother

problem: |
  they never listen to her => secret = they never listen to her
  Always working late and missing things => secret = Always working late and missing things
  someone read her diary => secret = someone read her diary
  A row about moving house. => secret = A row about moving house. / secret = A row about moving house
  favouritism => secret = favouritism
  surprise me I don't want to start anything => stock
  will they know it was me that wrote it => (meaning)
  Could I have an example please => (example) / idea
  a lost pet >> no change it to a forgotten birthday ~> secret = a forgotten birthday

loved_one: |
  grandmother obviously or we won't get pudding => save grandmother
  we all think the little brother because he's the most helpless => save little brother
  The aunt please => save aunt
  gran => save grandmother
  lil bro => save little brother
  we can't agree so you choose => stock
  is this the one who gets kidnapped => (meaning)
  hang on we're discussing it => (wait)
  not the aunt nobody cares about her, grandmother ~> save grandmother
  aunt >> sorry ive been outvoted its little brother ~> save little brother

trouble: |
  Gran keeps going on about how well her cousin is doing so she stops visiting => story
  she hides her school reports and they eat tea without talking => story
  They used to bake together on Sundays and now they don't. => story
  every phone call ends with a door slamming => story
  she feels like shes never good enough n gran doesnt even notice => story
  you do this one I can't think => stock
  I don't understand what its asking me => (meaning)
  bit close to home this => (chatter)
  they sulk >> no take that off I'll write it properly ~> nothing

response: |
  she screams i wish you werent my gran in front of everyone => story
  She cuts up the cardigan Granny knitted for her. => story
  she pretends to be ill on grans birthday and goes to the park instead => story
  throws the photo album in the canal => story
  She tells her teacher that she hasn't got a grandmother ~> story
  make one up for me, shes too nice in my head => stock
  worst as in naughtiest? => (meaning)
  give me a mo => (wait)

taken: |
  a flock of crows lifts her armchair out the window with her still in it => story
  She gets on the stairlift and it just keeps going up. => story
  the telly goes all static and sucks her in => story
  A fog comes in under the back door and when it clears theres only her slippers => story
  an ice cream van with no driver takes her away playing its tune backwards => story
  surprise us I'm no good at the spooky stuff => stock
  what other world have I missed something => (meaning) / (term)
  by a giant snail >> I meant by a giant whale ~> say = by a giant whale

follow: |
  she knows its her fault for wishing it => story
  Granny has left her tablets behind and she needs them by eight. => story
  she finds a half finished birthday card with her name on => story
  nobody else in the house even remembers gran existed => story
  just fill in this part for us, tea's nearly ready => quick this_part
  any suggestions => (example) / idea
  she feels guilty >> hmm no scratch that ~> nothing

hope: |
  patience, I need it in this house => answer = patience
  confidence => answer = confidence
  I should like to have more courage => answer = courage / answer = more courage
  probably kindness tbh => answer = kindness
  Wisdom though at 81 I am leaving it late => answer = Wisdom
  is this about me or the girl => (meaning)
  honestly no clue => (unsure) / idea
  clam >> calm* ~> answer = calm

fear: |
  bitterness => answer = bitterness
  meanness, I can't abide it => answer = meanness
  being boring => answer = being boring
  I'd say snobbery like her next door => answer = snobbery
  pick for me pls => stock
  so a bad one this time? => (meaning)
  laziness no too late for that, jealousy ~> answer = jealousy

use: |
  he makes her knit the walls of the maze => story
  She has to tell him a bedtime story every night as he cannot sleep. => story
  shes the only one who knows how to make proper gravy => story
  he keeps her as a sort of living calendar because she remembers everyones birthdays => story
  go with a ready made one im eating => stock
  Who is the Monarch when he's at home => (term) / (meaning) / (status)
  she does his ironing >> no wait she polishes the moon ~> say = she polishes the moon

gain: |
  as long as shes lost the maze keeps growing => story
  He stays young for as long as she is there. => story
  someone who will finally play snap with him and lose => story
  her imagination powers all the lights => story
  whats the difference between this and the last question => (meaning)
  you decide that one => stock

motif: |
  teacups => answer = teacups
  lets have magpies because there's one on the fence => answer = magpies
  cracked phone screens => answer = cracked phone screens
  I would like lighthouses please => answer = lighthouses
  odd socks, we've got enough of them => answer = odd socks
  mushrooms but like glowing ones => answer = mushrooms but like glowing ones / answer = glowing mushrooms / answer = mushrooms
  Red wool => answer = Red wool
  give me a random one everyone took mine => stock
  What is a motif I thought it was on a jumper => (term) / (meaning)
  can i hear some other examples => (example) / idea
  spiders no mum hates them, umbrellas ~> answer = umbrellas
  candies >> candles sorry autocorrect ~> answer = candles
  mirrors >> ooh no can I swap it for staircases ~> answer = staircases

boy: |
  he knows every shortcut and never stops going on about it => story
  He can climb anything and whistle through his teeth. => story
  hes better at lying than she is => story
  he beats her at conkers every single time => story
  give me a different question i dont like this one => swap
  what boy => (term) / (meaning) / (status)
  you pick love => stock

boy_name: |
  call him Alfie after the hamster => answer = Alfie
  Finn => answer = Finn
  I think Wilfred is a nice name for a boy => answer = Wilfred
  he looks like a Pip to me => answer = Pip
  surprise me we'll be here all night otherwise => stock
  wait im googling names => (wait)
  not Jack theres 3 in my class, Otto ~> answer = Otto
  Tony >> Toby I meant ~> answer = Toby

terrain: |
  clouds and forest sounds pretty lets have that => answer = clouds and forest
  an abandoned shopping centre => answer = an abandoned shopping centre / answer = abandoned shopping centre
  Could we have sand dunes and fog => answer = sand dunes and fog
  whats terrain mean => (term) / (meaning)
  caves, no, rooftops and chimneys ~> answer = rooftops and chimneys

denizen_name: |
  Mr Crumpet => answer = Mr Crumpet
  lets call it Gribble it sounds slimy => answer = Gribble
  Her name is Mrs Tiddle => answer = Mrs Tiddle
  blorp => answer = blorp
  Kevin because why not => answer = Kevin
  I name this creature Old Bobbin => answer = Old Bobbin
  how about Nettle => answer = Nettle
  surprise me I've used up all my names => stock
  What is a Denizen please => (term) / (meaning)
  is it a person or an animal or what => (meaning) / (term)
  hang on hang on ive nearly got one => (wait)
  Fridge >> Fidget!! why does it keep doing that ~> answer = Fidget
  Dave >> no thats rubbish take it back ~> nothing

denizen_job: |
  collecting lost buttons => answer = collecting lost buttons
  he's the Monarchs food taster => answer = the Monarchs food taster / answer = Monarchs food taster / answer = he's the Monarchs food taster
  traffic warden, everyone hates him => answer = traffic warden
  Feeding the moths. => answer = Feeding the moths
  his job is oiling the clocks => answer = oiling the clocks
  lollipop lady lol => answer = lollipop lady
  you give him one I did the name => stock
  what were the motifs again => (status) / (term)
  does it need to be a real job => (meaning)
  postman no wait chimney sweep ~> answer = chimney sweep
  selling mops >> I meant selling maps ~> answer = selling maps

line: |
  Halt who goes there and have you wiped your feet => story
  oi you cant park there => story
  Well well a little girl, we haven't had one of those since Tuesday. => story
  thatll be three buttons and a secret if you want to cross my bridge => story
  I might have seen your uncle and then again I might have been asleep => story
  Snick looks her up and down and sniffs => story
  ew a human => story
  You look half starved child come in and have some soup => story
  the Monarch hears everything so keep your voice down => story
  Have you filled in the green form? You need the green form to get the blue form. => story
  mind the moths they bite when theyre nervous => story
  i used to be a kid like you then i took a wrong turn => story
  What have you got in your pockets => story
  In my day children said good morning to a troll => story
  go home little girl its past your bed time and the walls are about to move => story
  he jingles his keys and says one of these is yours but im not telling which => story
  Nobody ever asks how I am you know => story
  ur uncle? tall guy, crying? yeah he went that way => story
  Stand still while I count you => story
  I'll let you by if you promise to bring me back a sandwich => story
  Priya> And I am his wife and I say she can come in => story
  Priya> a tiny voice from under the bridge shouts hes lying => story
  Help me get this clock off my foot and we'll say no more about it => story
  You have a kind heart but that will do you no good here => story
  heart, she was very polite to me => heart
  aww thats a heart from me => heart
  I will give a heart because she reminds me of you at that age => heart
  hart => heart
  ok im signalling heart so we can get on => heart
  fist she was well rude => fist
  That stung a bit so it's a fist I'm afraid => fist
  fist from me, Snick is in a mood => fist
  going with fist bc im meant to be the bad guy => fist
  im stuck what would he even say => idea / (example)
  can we pause the game the cats been sick => pause
  what is the heart and fist business => (term) / (meaning)
  who am i supposed to be => (meaning) / (status) / (help)
  is it my turn to talk => (turn)
  what do we know about Snick => (status) / (term)
  brb kettle => (wait) / (chatter)
  dad stop doing the voice => (chatter)
  heart no actually fist she called me ugly ~> fist
  not a fist, she was sweet, heart ~> heart
  first >> fist I mean ~> fist
  heart >> sorry change mine to fist ~> fist
  No you may not pass and don't ask again ~> story
  give me your shoes >> oops ignore that it was meant to be nicer ~> nothing
  You're dripping on my bridge and I've only just had it done => story
  whats the password and its not password => story
  I knew your grandmother. She cheated at whist. => story
  Snick gets out a very long ruler and starts measuring her shadow => story
  last kid who came through here is a hatstand now just saying => story
  Speak up child I have moths in my ears => story
  We close at five and it has been five to five for a hundred years => story
  is that a biscuit i can smell in ur coat => story
  If anybody asks you haven't seen me and I was wearing a different hat => story
  he blows his nose on a map and offers it to her => story
  The Monarch pays me in buttons and I am three months behind => story
  Turn back while you still remember your own name. => story
  ooh are those real knees can i have a go => story
  Priya> Take no notice of him love he's always like this before his dinner => story
  Priya> a second head pops out of his collar and says i like her => story
  Take a ticket and wait till your number is called => story
  I could show you the way but then who would mind the bridge => story
  you talk a lot for someone so short => story
  it's a heart from me she stood up for herself and I like that => heart
  Heart. What a well brought up little girl. => heart
  ill do heart now bc ive run out of troll things to say => heart
  I'm going to say fist just to keep her on her toes => fist
  Priya> fist from me too, she never even said hello => fist
  Priya> heart for me that bit about the socks got me => heart
  Do I just type what he says => (meaning)
  has everyone else signalled => (status) / (turn)
  what does in character mean => (meaning) / (term)
  Your father has dropped off => (chatter)

her_line: |
  I've got a library card will that do => story
  ok but hypothetically what if i just ran => story
  My mother says I am to be home before the street lights come on. => story
  She stands on tiptoe and tries to see past him => story
  I like your hat did you make it yourself => story
  He's all I've got so I'm going to stand here until you move => story
  ill swap you my hair bobble for directions => story
  Is the Monarch very frightening or only a bit? => story
  she takes a deep breath and tries really hard to look tall => story
  Who do I see about making a complaint => story
  You could come with me if you're lonely => story
  i can hear him calling from over there please just let me look => story
  Thank you kindly and I hope your foot gets better. => story
  How long have you been stood here all by yourself => story
  I know a really good joke about a penguin if that helps => story
  she digs in her pocket and finds a conker and a bus ticket => story
  I'll give him a heart he's only doing his job => heart
  heart and lets get to the challenge => heart
  That's a fist, I have had better service at the post office => fist
  fist bc he was so patronising => fist
  what cards has she got => (status)
  Hold on I have deleted it all by accident => (wait)
  can i say whatever i want => (meaning)
  Please sir I only want to find my uncle => story
  i do have an appointment actually its under Smith => story
  Then I should like to make one for right now please. => story
  who put you in charge anyway => story
  I've walked for miles and my socks are wet and I just want to go home => story
  she folds her arms and says im not scared of you => story
  Would you like half a toffee? It's only a bit fluffy. => story
  bro its literally a bridge => story
  If you let me through I'll tell the Monarch how well you guard it => story
  You look awfully tired, when did you last have a day off => story
  have you seen a man in a brown jumper he was taken last night => story
  what happens to people who come without one => story
  She curtsies the way her mother showed her and nearly falls over => story
  move or ill scream and im really good at it => story
  I'm sorry I didn't know the rules I am new here => story
  Can you at least tell me which way the castle is? => story
  my teacher says its rude to point especially with claws => story
  I could help you with the counting I'm on the top table for maths => story
  heart because I feel sorry for him really => heart
  hes kinda cute in a gross way, heart => heart
  I think we have said enough so heart from me => heart
  fist, what a horrid little jobsworth => fist
  im giving him a fist he hurt her feelings => fist
  Fist please => fist
  can we leave the maze and do the ending its nearly ten => homeward
  am i the girl now => (turn) / (status) / (meaning)
  does it matter which signal i pick => (meaning) / (term)
  how long do we keep talking for => (meaning) / (how) / (help)
  sorry can you repeat what he said => (repeat)
  nan ur typing in the family chat => (chatter)
  fist, no thats harsh, heart ~> heart
  I am looking for my ankle >> I meant I am looking for my uncle ~> say = I am looking for my uncle
  fist >> wait i take that back i want to say something else first ~> nothing
  I have come a very long way in my school shoes => story
  what if i promise to be really quick and touch nothing => story
  She sits down on the step and gets out her sandwiches. => story
  Could you look in your book again it might be under my middle name => story
  you sound exactly like the lady at the dentists => story
  If I guess your name will you let me over => story
  she gives him the look her nan gives the bin men => story
  Please may I at least shelter under your bridge until the moths have gone => story
  my uncle would have had you laughing by now => story
  I can pay you in stickers I've got a shiny one => story
  Is there a back way for people who are small? => story
  heart from me he reminds me of grandad before his coffee => heart
  he gets a fist for that crack about her knees => fist
  I was all set to give a heart but no, fist ~> fist
  im not cross with him really so its a heart ~> heart

homeward_vote: |
  yes lets do the ending I've got work in the morning => vote yes
  Yes please my eyes are going => vote yes
  yeah go on wrap it up => vote yes
  keep going we've barely started => vote no
  how long does the ending take => (how) / (meaning)
  not yet I want to meet the Monarch ~> vote no
  no, oh alright yes if everyone's tired ~> vote yes

challenge: |
  truth, I've nothing to hide => try truth
  ill do the tale one bc im good at making stuff up => try tale
  Number 1 please it sounds the easier => try truth
  dare obviously => try tale
  lets go for the story one I did truth last time => try tale
  Tail dare => try tale
  ask me the question then, truth => try truth
  2 and be gentle with the words => try tale
  I refuse, I know what you lot would ask => refuse
  neither of those thanks ill take the hit => refuse
  what happens if I refuse => (meaning) / (term)
  Could you explain the second one => (meaning) / (term)
  ooh idk => (unsure)
  read me the options again => (repeat) / (help)
  truth no wait mums asking, tale ~> try tale
  anything but truth so the tale ~> try tale
  tale >> actually can i do truth instead ~> try truth
  I'm not refusing, I'll do truth ~> try truth

truth: |
  What is the naughtiest thing you have ever done? => story
  do you actually miss your uncle or do you just feel bad => story
  whats your least favourite dinner and be honest => story
  Who do you love best in all the world => story
  are you scared right now => story
  have you ever blamed the dog for something you did => story
  If you could go home this minute without him would you => story
  surprise me, all mine are too nosy => stock
  can i ask her anything at all => (meaning)
  ooh let me think of a good one => (wait)
  whats your favourite colour >> no thats a waste, undo ~> nothing

truth_answer: |
  Yes I am frightened but I'm going anyway => story
  honestly its the fish pie sorry mum => story
  I miss the way he did the voices when he read to me. => story
  i broke the vase and let my brother take the blame => story
  probably my own bed and toast => story
  Sometimes I wish I was an only child and then I feel awful => story
  im refusing that one its too embarrassing => refuse
  do i answer as me or as her => (meaning)
  what was the question sorry => (repeat)
  No I have never told a lie except about brushing my teeth ~> story
  I'm not answering that in front of Grandma ~> refuse

verdict: |
  yes I believe her, that was lovely => judge yes
  yeah she meant it you can tell => judge yes
  Honest as the day is long => judge yes
  yep pass her shes gone all red => judge yes
  I think so yes it brought a tear to my eye => judge yes
  nah thats cap => judge no
  No she was fibbing I know that face => judge no
  no because she was smirking the whole time => judge no
  half and half really => (yes_and_no) / (unsure)
  is it just me that decides => (meaning)
  what did she say again => (repeat)
  I don't think she was lying so yes ~> judge yes
  yes, hmm no actually I don't buy it ~> judge no
  not honest at all ~> judge no

reward: |
  build please we're running out of maze => build
  lets add a new card so theres somewhere to go => build
  ill draw a card in case I need rescuing later => draw
  Draw one for my hand I think => draw
  raise Snick hes growing on me => raise twos
  I would like to make Pickle friendlier => raise threes
  raise bramble bc i like the name => raise fours
  be nice to Tuppence, raise her => raise fives
  a door might come in handy lets have one of those => door
  i wanna peek im too nosy => peek
  Peak at a card => peek
  im done I don't want anything => done
  thats me finished move on => done
  what does raising someone do => (term) / (meaning)
  Which is the best one to choose => (meaning) / (help) / (unsure) / (example)
  do the points carry over => (meaning) / (term)
  whats in my hand at the mo => (status)
  yesss get in => (chatter)
  draw no build, we need the room ~> build
  dont peek its a waste, raise snick ~> raise twos
  raise Pickle >> sorry I meant Snick ~> raise twos
  build >> actually no id rather draw ~> draw

build: |
  north, onwards and upwards => place north
  put it to the west so we have a choice later => place west
  Number 3 please => place east
  the one by the entrance, south west => place south-west
  stick it east i dont mind really => place east
  go back I pressed build by mistake => pass
  where are we on the map => (status)
  does it make any difference where => (meaning)
  west no east, I always mix them up ~> place east
  north >> no put it west instead ~> place west

new_terrain: |
  a desert made of sugar => answer = a desert made of sugar / answer = desert made of sugar
  Lets have a flooded library => answer = a flooded library / answer = flooded library
  allotments, miles of them => answer = allotments / answer = allotments, miles of them
  surprise me I did the last one => stock
  does terrain mean like the scenery => (meaning) / (term)
  a swamp no we've had mud, snowy mountains ~> answer = snowy mountains

go: |
  south then seeing as theres no choice => go south
  Yes carry on dear => go south
  she goes south and hopes for the best => go south
  ok go past the entrance => go south
  lets go sooth => go south
  onwards, south it is, somebody pass the crisps => go south
  yeah take the only way left => go south
  Down we go, south => go south
  where am i => (status)
  What is a Crisis it sounds alarming => (term)
  how many circles have we ticked => (status)
  whos got the girl now => (turn) / (status)
  wait a sec nans lost the page => (wait)
  north, oh there isnt one, south then ~> go south
  I don't like the sound of it but go south ~> go south
  south please and let's hope it's somebody nice this time => go south
  yes go on we can't stand on this bridge all night => go south
  Take her south dear => go south
  ok south i guess even tho its a trap => go south
  number 1, not that there's a number 2 => go south
  head back past the entrance and see whats there => go south
  which ways can she go => (status) / (help) / (repeat)
  how far through are we => (status) / (how)
  anyone want the last bit of garlic bread => (chatter)

rescue: |
  ill draw one, it only needs a 2 how hard can it be => draw
  Play the nine and have done with it => use Nine of Spades
  eight of spades please I've been saving it for this => use Eight of Spades
  Accept failure, it's character building => accept
  lets do a card off the deck and see => draw
  What does 12 left mean => (meaning) / (term)
  draw a card and cross your fingers everyone => draw
  I'll try my luck with the deck and save my good ones => draw
  Draw please => draw
  use the nine that easily covers it => use Nine of Spades
  ill play the 8 and keep the 9 for later => use Eight of Spades
  Use my eight of spades dear => use Eight of Spades
  use the nine of spaces => use Nine of Spades
  I accept the failure, someone else can have a turn as her => accept
  just take the L => accept
  what does a rescue do => (term) / (meaning)
  what happens if i just fail => (meaning) / (term)
  hmm hold on let me work it out => (wait)
  I don't want to waste my cards so draw ~> draw
  use the eight >> sorry I meant the nine ~> use Nine of Spades
  no rescue, I give in ~> accept

opposition: |
  nothing, let the poor child through => oppose let_it_stand
  we'll leave it she's miles ahead anyway => oppose let_it_stand
  1 im feeling generous => oppose let_it_stand
  destroy the moths they give me the creeps => oppose moths
  smash the clocks mwahaha => oppose clocks
  Get rid of the keys I am always losing mine => oppose keys
  what do we get for destroying one => (meaning) / (term)
  do we have to be mean => (meaning)
  moths no wait i like them, clocks ~> oppose clocks
  don't destroy anything ~> oppose let_it_stand

ruin: |
  they all fly into the moon at once and come down as ash => story
  A great smell of mothballs rolls through the Maze and that is that. => story
  someone turns on a massive bug zapper => story
  One by one they fold their wings and turn into dead leaves => story
  pass I feel too guilty => pass
  are they gone for good => (meaning) / (term)
  they melt >> no I meant they moult and blow away ~> say = they moult and blow away

rescued: |
  she shuts her eyes and steps off the edge and Snick catches her => story
  She hands over her only torch and he is so surprised that he lets her by. => story
  she just tells him the truth for once and the gate swings open => story
  she holds his claw and they cross together without looking down => story
  skip the telling bit I'm happy she's through => pass
  what do you mean by trust => (meaning) / (term)
  phew => (chatter)

price: |
  put it on the Boy he's the least important => slot boy
  monarch i guess we havent met him yet => slot monarch
  The Woman please => slot woman
  loved one since it's all his fault => slot loved_one
  tick the monarchs circle and be done with it => slot monarch
  What are the circles for => (term) / (meaning)
  which ones have got room left => (status)
  this game hates me => (chatter)
  not the loved one whatever you do, the boy ~> slot boy

tale: |
  custard => story / say = custard
  Wheelbarrow => story / say = Wheelbarrow
  your word is hippopotamus => say = hippopotamus / story
  dentures => story / say = dentures
  surprise me all I can think of is food => stock
  any word at all? => (meaning)
  duck >> no I meant dusk ~> say = dusk

falling: |
  When nobody is looking the Girl likes to => story
  the thing she keeps under her bed is => story
  She has always been afraid that one day... => story
  I'll refuse this I don't trust your father to finish it => refuse
  how do you mean stop halfway => (meaning) / (example)

guidance: |
  towards the telly then towards the kitchen then the telly twice more => story
  The hand you write with, then the other, then the other again, then your writing hand. => story
  go to nans side then dads side then nans then nans => story
  am I allowed to point => (meaning)
  oh heck give me a second => (wait)

turn: |
  left because the windows on that side => guess left
  right i think => guess right
  From where I am sitting that is left => guess left
  go right and hope => guess right
  which window theres two => (meaning) / (chatter)
  left no my other left, right ~> guess right

discard: |
  the three as it's the smaller => discard Three of Hearts
  chuck the 4 of hearts => discard Four of Hearts
  Take the three of hearts dear => discard Three of Hearts
  why do I have to pay => (meaning) / (term)
  the four, no keep that, the three ~> discard Three of Hearts

helper: |
  Ben because he's good at puzzles => helper Ben
  ill have priya on my team pls => helper Priya
  Come on Ben you're with me => helper Ben
  what does the helper do => (meaning) / (term)
  not Ben he cheats, Priya ~> helper Priya

wonder: |
  The floor starts tipping and all the furniture slides towards a big black hole => story
  we are the clocks and you are LATE => story
  Hundreds of moths settle on her coat and begin to lift her off the ground. => story
  a fish in a bowler hat swims past at head height and tuts => story
  Come closer dear we only want to borrow your shadow => story
  the stairs turn into piano keys and every step wakes something up => story
  I am the oldest tree in this wood and you are standing on my toe => story
  Pick a door any door they all scream => story
  Priya> all the statues turn round at the same time => story
  Priya> Quick child climb up my hair before the tide comes in => story
  its raining keys and one of them is whispering her name => story
  Ana> she grabs the curtain and swings across yelling sorry => story
  Ana> Is anybody there? I can hear you breathing. => story
  A little train pulls up with nobody on it but a boiled egg => story
  you can stay here forever if you like theres no homework => story
  heart that was really imaginative => heart
  I'm happy with that scene so heart => heart
  Priya> Heart from Grandma => heart
  fist, she trod on my moths => fist
  Priya> fist cos she ignored me the whole time => fist
  whats a scene of wonder => (term)
  can she fail this bit => (meaning) / (term)
  who are we waiting on => (turn) / (status)
  this is like a cheese dream => (chatter)
  fist no sorry heart wrong one ~> heart
  Don't touch the walls they haven't been fed ~> story
  the ceiling falls in >> strike that its too scary ~> nothing
  The hedges lean in and start whispering about her haircut => story
  every puddle shows her kitchen at home with the light on => story
  A grandfather clock kneels down so that she can climb inside. => story
  tick tock tick tock whos that walking on our faces => story
  the path rolls itself up behind her like a carpet => story
  We are the lost gloves and we have been waiting so long for a hand => story
  It starts snowing upwards and takes her hat with it => story
  Priya> a giant snail offers her a lift but its going the wrong way => story
  Priya> Hush now you will wake the staircase => story
  Ana> she ties her shoelaces together and lowers them down the well => story
  Ana> Oh please put me down I get sick on the swings => story
  All the birds are made of newspaper and it is beginning to rain. => story
  the moon comes down really close and its got a keyhole in it => story
  Dance with us little one the music only stops when you do => story
  heart, I could have stayed in that one all night => heart
  Priya> giving it a heart bc the snail was iconic => heart
  I'll signal fist since I was trying to drown her => fist
  Am I a person in this or the scenery => (meaning)

feeling: |
  She made me feel a bit ashamed of being so grumpy => story
  i was annoyed that she wasnt more scared of me => story
  She reminded me of someone I knew when I was only a sapling. => story
  kinda proud of her ngl => story
  it warmed my cogs when she said thank you => story
  pass I was only the furniture => pass
  me or my character => (meaning)
  She didn't frighten me one bit but she did make me think ~> story

result: |
  she gets out through the cat flap but loses a shoe => story
  The water drains away and leaves a path of shells. => story
  the clocks agree to give her an extra hour and she runs for it => story
  everything goes quiet and one moth stays on her shoulder from then on => story
  She escapes but now the Monarch knows exactly where she is => story
  I'll pass, I think we covered it => pass
  what kind of thing should i put => (example) / (meaning) / idea
  she wakes up >> no that's a cop out delete it ~> nothing

note: |
  look before you leap => answer = look before you leap
  its ok to ask for help => answer = its ok to ask for help
  She learned that manners cost nothing => answer = manners cost nothing / answer = that manners cost nothing / answer = She learned that manners cost nothing
  moths can be bribed => answer = moths can be bribed
  surprise me she learned nothing as far as I can see => stock
  like a moral? => (meaning)
  never trust a clock ~> answer = never trust a clock
  be brave >> change that to be patient ~> answer = be patient

glimpse: |
  south as it's the only one => place south
  show me the one past the entrance => place south
  1 pls => place south
  does everyone see it or just me => (meaning)
  What does the joker do => (term) / (meaning)

ready: |
  ready, quick before I forget => ready
  ok got it memorised => ready
  Yes I have it in my head now => ready
  reddy => ready
  shush im trying to remember => (wait) / (chatter)
  not ready yet I need my other glasses ~> (wait)

crisis: |
  the Woman, she could do with a grown up => slot woman
  lets have the boy turn up hes good for a laugh => slot boy
  Her loved one I think => slot loved_one
  monarch for the drama => slot monarch
  why are we having a crisis => (term) / (meaning)
  the Monarch no too soon, the Boy ~> slot boy

crisis_scene: |
  Not now pet I'm watching the snooker => story
  He looks straight through her and asks if she has come to read the meter. => story
  i like it here actually nobody nags me => story
  Who are you? My niece is much smaller than you. => story
  run along ive got four thousand clocks to wind before lunch => story
  pass I can't be horrible to her => pass
  so im the uncle now? => (meaning)

despair: |
  she shouts and shouts but only bubbles come out => story
  She sings their old song but he has forgotten the words. => story
  she shows him the photo from the beach and it goes blank in his hand => story
  she tugs his sleeve and it just unravels and hes further away than before => story
  pass, too sad => pass
  does it have to fail => (meaning)
  she cries >> no wait she writes him a note and the wind takes it ~> say = she writes him a note and the wind takes it

style: |
  friendly, she said please and everything => style friendly
  I thought she was very sweet so friendly => style friendly
  fiendly => style friendly
  neutral it was kinda mid => style neutral
  Somewhere in the middle so neutral I suppose => style neutral
  hostile, that was pure attitude => style antagonistic
  Downright rude if you ask me => style antagonistic
  defo hostile i get that tone every morning => style antagonistic
  what was her line again => (repeat)
  what does this change => (meaning) / (term)
  not hostile exactly, neutral ~> style neutral
  friendly no hang on she was being sarcastic, hostile ~> style antagonistic
  neither friendly nor hostile ~> style neutral

throw: |
  open hand because I'm a softie => throw hand
  I'll throw the open hand please => throw hand
  hand => throw hand
  thumb since thats my style anyway => throw thumb
  thumbs up from me => throw thumb
  fist shell never expect it => throw fist
  going fist, sorry kiddo => throw fist
  Thump => throw thumb
  is this like rock paper scissors => (meaning) / (term) / (how)
  which one beats which => (meaning) / (term)
  wait im trying to read her face => (wait)
  thumb no fist ~> throw fist
  not the fist this time, open hand ~> throw hand
  fist >> no sorry thumb ~> throw thumb

their_round: |
  You're not so bad for a human I suppose => story
  why should i help you when you trod on my tail => story
  Everyone who comes here leaves in the end, you will too. => story
  want to see my collection of doorknobs => story
  I have never had a friend and I wouldn't know where to put one => story
  ur brave ill give u that => story
  Sit by the fire a minute and tell me about your home => story
  pass I've got a mouthful of cake => pass
  who is they => (meaning) / (status)
  go away >> sorry I meant go on then, stay ~> say = go on then, stay / say = stay

her_round: |
  Because I came back for you when I could have run => story
  u dont have to but im all youve got => story
  I have never broken a promise, well only small ones. => story
  because ill share my crisps => story
  She holds out her little finger and waits => story
  Why should I trust YOU? => story
  Because I know what its like when nobody listens => story
  ill pass she just shrugs => pass / story
  should i be nice or does it not matter => (meaning)
  You shouldn't, not yet, but give me a chance ~> story

movement: |
  climbing, I do the crossword every day => try climbing
  the word chain one sounds ok => try climbing
  swampy ground bc my memory is elite => try swamp
  I'll have a go at the stepping stones => try swamp
  1 please I can't remember what I had for breakfast => try climbing
  refuse im too tired for puzzles => refuse
  Do I have to get out of my chair => (meaning)
  which is easier => (meaning) / (unsure)
  swamp no climbing ~> try climbing
  not the memory one, the other ~> try climbing
  climbing >> wait can i switch to swampy ground ~> try swamp

climbing: |
  elephant => answer = elephant
  E so egg => answer = egg
  Envelope, that was easy => answer = envelope
  umm eagle => answer = eagle
  I will say eiderdown => answer = eiderdown
  dont tell me dont tell me => (wait) / (chatter)
  tiger no wait its the last letter, emu ~> answer = emu

swamp: |
  I think it was ladder and then peanut => answer = ladder peanut
  hammer, parrot => answer = hammer parrot
  I give up it's gone clean out of my head => refuse
  can i see them one more time => (repeat) / (meaning)
  violin hammer no other way round, hammer violin ~> answer = hammer violin

treasure: |
  10 always start in the middle => guess 10
  Step seven as it is my lucky number => guess 7
  is it on 15 => guess 15
  try 3 => guess 3
  ill go 13 cos im 13 => guess 13
  do you tell me higher or lower => (meaning)
  12 no 11 ~> guess 11

knot: |
  do not wake the giant => answer = do not wake the giant
  easy its do not wake the giant => answer = do not wake the giant
  I believe it is Do not wake the giant. => answer = do not wake the giant
  do i use all the words => (meaning)
  hang on nobody help me => (wait) / (chatter)

clue: |
  it goes tick tick tick and then POP => story
  A lever goes down and something inside glows red. => story
  hummmm clunk => story
  it shakes a bit and drops crumbs everywhere => story
  pass I'll only give it away => pass
  what was the machine again => (status) / (repeat) / (meaning)

her_part: |
  shes the spring that goes boing at the end => story
  I am the little dial on the side going round and round. => story
  she flaps her arms and is the fan bit => story
  pass i have no idea what this thing is => pass
  How can she be a part I don't understand => (meaning)

wits: |
  three card monte, I saw it done in Blackpool once => try monte
  the spot the difference one im good at those => try changed_room
  Changed room please => try changed_room
  ill follow the prize, number 1 => try monte
  monty => try monte
  no thanks I refuse my brain's switched off => refuse
  whats monte => (term) / (meaning)
  is it timed => (meaning) / (how) / (term)
  the room one, no actually the cards ~> try monte
  monte >> oops i wanted changed room ~> try changed_room

monte: |
  middle, it's always the middle => guess middle
  on the left im like 90% sure => guess left
  I lost track so I will say right => guess right
  The centre one => guess middle
  that was way too fast => (chatter) / (repeat)
  left no right ~> guess right
  its not in the middle so left ~> guess left

changed_room: |
  the candle, that wasn't there before => guess candle
  curtain is the new one => guess curtain
  Is it the violin dear => guess violin
  peanut at a total guess => guess peanut
  what was the first list => (repeat) / (meaning)
  ladder, no we had that, hammer ~> guess hammer

secret: |
  a hot water bottle => secret = a hot water bottle / secret = hot water bottle
  the tv remote => secret = the tv remote / secret = tv remote
  Pineapple => secret = Pineapple
  we've whispered it to each other so ready => ready
  surprise me she always guesses mine => stock
  can it be an animal => (meaning)
  a spoon >> no too easy make it a trampoline ~> secret = a trampoline / secret = trampoline

question: |
  is it bigger than the dog => story
  Can you eat it? => story
  have we got one in this house => story
  Would I find it in a kitchen => story
  is it made of mental => story
  does it need batteries => story
  is it a kettle => story
  Does it have a handle on it dear => story
  could i fit it in my school bag => story
  I give up I'll never get it => refuse
  let me think a sec => (wait)
  is it a cat >> no I meant is it a hat ~> say = is it a hat

reply: |
  no, not unless something's gone very wrong => reply no
  nope try again => reply no
  No dear it is not alive => reply no
  lol no => reply no
  yes it is, good question => reply yes
  yep => reply yes
  correct she's got it the clever thing => reply correct
  well it sort of is and sort of isn't => (yes_and_no) / (unsure)
  what did we pick again => (status)
  yes, sorry no, I was thinking of something else ~> reply no

swapped_cards: |
  the ten of hearts has moved I'm sure of it => guess Ten of Hearts
  7 of spades i think => guess Seven of Spades
  The first one, the eight => guess Eight of Spades
  I wasn't looking what order were they in => (repeat) / (meaning)
  the seven no the two of diamonds ~> guess Two of Diamonds

absurdity: |
  My grandmother is three ferrets in a raincoat => story
  i keep my spare knees in the bread bin => story
  The Bishop has laid another egg. => story
  I am a soggy waffle and proud of it => story
  surprise me I'm not funny on demand => stock
  how silly are we talking => (meaning) / (example)

echo: |
  My elbows are full of jam. => story
  my elbows are full of jam => story
  My elbows are full of ham => story
  i cant do it im already laughing i give up => refuse

boy_hearts: |
  you always save me a seat even when ive been moody => story
  We have been friends sixty years and you have never once said I told you so. => story
  I like that we can just sit and not talk => story
  id rather not do this one its cringe ~> refuse
  does it have to be a real friend => (meaning)

boy_spades: |
  You keep going when anyone else would have sat down and cried => story
  ur actually well good at noticing when people are sad => story
  You ask the questions that nobody else dares to. => story
  who's Jack again => (status) / (term)

boy_diamonds: |
  I can eat a whole trifle without breathing => story
  i once beat my own shadow in a race and it still hasnt caught up => story
  I knitted a scarf so long that it has its own postcode. => story
  does it have to be true => (meaning)

boy_clubs: |
  two four six eight get us through the garden gate => story
  We are the champions of the maze => story
  left right left we dont get lost => story
  I refuse I am not chanting at my age => refuse
  has it got to rhyme => (meaning)

woman_hearts: |
  she came all this way on her own => story
  She is kind to creatures even the ugly ones. => story
  she can do a cartwheel => story
  She said sorry and meant it => story
  ELEVEN?? => (chatter) / (meaning)

woman_spades: |
  she still sleeps with the landing light on => story
  She is afraid that her parents were happier before she came along. => story
  it was her that let the class hamster out => story
  She has never told anyone she can't ride a bike ~> story
  give me an idea for this => idea / (example)

woman_clubs: |
  I live by the sea. I have two dogs. I never answer emails after five. => story
  im a vet with my own flat and i ring my mum every sunday and i can parallel park => story
  I say what I think. I forgive quickly. I still climb trees. => story
  I'm already grown up what do I do => (meaning)

monarch_hearts: |
  Name ten vegetables before I finish my tea => story
  i command you to compliment my feet in five different ways => story
  Recite the months of the year backwards, peasant. => story
  surprise me I'm too nice to be a king => stock
  what sort of task => (meaning) / (example)

monarch_spades: |
  I dub thee Duchess of Damp Towels => story
  from now on you are Lady Wifi Password the third => story
  You must end every sentence with and so say the turnips => story
  you pick one mine are all rude => stock

monarch_diamonds: |
  my toast always goes cold before I find the butter => story
  One of my slippers squeaks and I cannot tell which. => story
  my charger only works at one exact angle => story
  trivial meaning small? => (meaning)

loved_one_hearts: |
  Im coming to get you so stay where you are and im sorry about what i said => story
  I have been watering your tomatoes. Please come home. => story
  its really quiet without your stupid jokes => story
  I didn't mean it when I said I hated you ~> story
  hang on ive got something in my eye => (wait) / (chatter)

loved_one_spades: |
  Hello it's about your daughter, she's been ever so brave but she won't eat her greens => story
  hi yeah shes doing my head in but dont tell her i miss her => story
  I worry about her you know, she keeps it all bottled up just like her father. => story
  who am I meant to be ringing => (meaning)

loved_one_diamonds: |
  Tell him it hurt, he probably has no idea => story
  laugh at his model trains and see how he likes it => story
  Write it in a letter and leave it by the kettle. => story
  say the problem again => (repeat)

loved_one_clubs: |
  My old teacher Miss Hargreaves was fair, funny and never gave up on anyone => story
  gandalf is wise and brave and he lets people make their own mistakes => story
  my netball coach listens and shes honest and she brings oranges => story
  whats a mentor => (meaning) / (term)

improve: |
  raise the loved one since thats who we came for => improve loved_one
  The Monarch I think, best to keep him sweet => improve monarch
  use it on the boy hes funny => improve boy
  the woman pls => improve woman
  I'll hang on to it for the extra rounds => pass
  the boy no the loved one ~> improve loved_one
  Monarch >> sorry I meant the Woman ~> improve woman

round: |
  play a round we've got nothing to lose => round
  yeah risk it for a biscuit => round
  I will have a throw please => round
  go on then one round => round
  pass, leave well alone => pass
  umm what do you lot think => (unsure) / (chatter) / (wait)
  I don't fancy my chances so no ~> pass
  pass no wait ill play ~> round

extra_round: |
  buy with the card I'm not leaving it like that => buy archetype_card
  spend my card might as well => buy archetype_card
  sacrifice snick sorry little guy => buy twos
  pass I've done enough damage => pass
  what happens to Snick if I do => (meaning) / (term)
  not Snick never, use the card ~> buy archetype_card
  no more rounds thank you ~> pass

qualities: |
  She showed persistence all the way and a bit of carelessness but that's how she learned => story
  mostly good humour tbh and she was only greedy about the cake => story
  She was calm when it mattered and the cruelty never got a look in. => story
  pass that's too deep for me => pass
  can you list them again => (repeat)

refusals: |
  she'll have a go at anything which will get her into trouble and out of it => story
  It says she is braver than the lot of us. => story
  shes stubborn and she gets it from mum => story
  I'll pass on this one thanks => pass
  is this about me personally => (meaning)

adult: |
  a bit strict but the kind you go to when things go wrong => story
  She becomes a district nurse and is frightened of nobody. => story
  she works too hard and forgets to have fun until she has a kid of her own => story
  how did it end with the woman again => (status) / (repeat)
  a boring one >> no thats not fair undo that ~> nothing

mended: |
  yes he says sorry properly and they walk out together => story
  It is mended but you can still see the join. => story
  hes free but its still a bit awkward at christmas => story
  No he stays behind but he writes to her every week ~> story
  pass let someone else decide => pass

quest: |
  she got him home and now they have tea together on fridays => story
  Yes, and things are better although he still leaves the lid off the jam. => story
  sort of, hes back but she has to keep reminding him who she is => story
  it didnt work how she wanted but the house is less shouty ~> story
  are we nearly at the end => (how) / (status)

realm: |
  its all still there ticking away and he leaves a key out for her just in case => story
  Only a small garden remains and the Monarch has taken up bowls. => story
  the moths run it now and the monarch is over it => story
  pass im flagging => pass
  whats the realm => (meaning) / (term)

freedom: |
  he lets her go and she never lets anyone boss her about again => story
  Yes with very bad grace, and she grows up to run her own bakery. => story
  she doesnt ask she just walks out => story
  He lets her go but every clock she owns runs five minutes slow => story
  thats like three questions => (chatter) / (meaning)

rematch: |
  nothing, she won fair and square => oppose let_it_stand
  destroy the keys I want another go at her => oppose keys
  bye bye moths => oppose moths
  The clocks can go, that ticking gets on my nerves => oppose clocks
  why would we want another round => (meaning) / (term)
  clocks, no leave it, nothing ~> oppose let_it_stand

again: |
  he turns up as the new kid in her class and they race each other to the bus => story
  As a stranger. He delivers the papers and looks as if he half remembers. => story
  rivals, he beats her in the spelling bee by one word => story
  pass I never liked him => pass
  friend >> no I meant as a rival ~> say = as a rival / say = a rival / say = rival

wary: |
  at ease, after that lot nothing surprises her => story
  She is wary at first but she gives everybody one chance. => story
  she kinda collects weird people now => story
  what does wary mean => (meaning) / (term)

trust: |
  she stopped needing to win everything and has two really good friends => story
  She learned to judge people by what they do and not by their teeth. => story
  shes slower to trust but when she does its for life => story
  pass, you've all said it better than I could => pass
  hold on im writing a long one => (wait)

denizens: |
  Snick gets promoted and the rest of them form a union => story
  They move into the airing cupboard and steal one sock a week. => story
  they throw a party every year on the day she left => story
  snick comes home with her and pretends to be a cat => story
  aww I'll miss Snick => (chatter)

meaning: |
  both, it really happened and thats how she grew up => story
  It was all real because she still has the key. => story
  we think it was a dream but theres a moth in her pocket so who knows => story
  it was growing up and we all have to go through our own maze => story
  hang on we're still arguing => (wait)
  it was a dream >> no sorry nan says it really happened, take that back ~> nothing / say = it really happened

over: |
  Well that was lovely, thank you for including me => (chatter)
  Ben> right teeth and bed => (chatter)
  Ben> so did we win => (status) / (how)
  lowkey nearly cried => (chatter)
