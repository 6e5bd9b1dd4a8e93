# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> ive just arrived can i join in => join
  Dev> include me please => join
  ok we are ready to start => start
  lets get this going => start
  Ben> can someone explain the game to me => (how)
  Priya> how late is this going to go on => (how)
  Ben> is this the one like labyrinth => (how) / (chatter)
  Priya> evening everyone => (chatter)

order: |
  me => youngest Ana
  ben is the baby => youngest Ben
  priya by about two years => youngest Priya
  That would be me. => youngest Ana
  i think its ben => youngest Ben
  can we skip all the setup => quick everything
  why does it matter => (meaning) / (term)
  Ben> rude to ask a mans age => (chatter)
  ben no wait priya is ~> youngest Priya
  not me thats for sure, ben ~> youngest Ben

next_order: |
  priya => youngest Priya
  im younger than priya => youngest Ana
  Priya is next. => youngest Priya
  hang on were comparing birthdays => (wait)
  me >> oh no its priya actually ~> youngest Priya

age: |
  11 => age 11
  about ten i think => age 10
  probably 9 => age 9
  when i was eight => age 8
  I would say 12. => age 12
  i still do lol => (chatter) / (unsure) / age 14
  me or the character => (meaning)
  10 no more like 11 ~> age 11

relative: |
  my nan => answer = nan / answer = my nan
  grandad => answer = grandad
  big sister => answer = big sister
  ill say my uncle => answer = uncle / answer = my uncle
  My mother. => answer = mother / answer = My mother
  you pick => stock
  does it have to be a real one => (meaning) / (term)
  does the dog count => (meaning) / (chatter)
  cousin no actually dad ~> answer = dad

problem: |
  they never listen to her => secret = they never listen to her
  a birthday that got forgotten => secret = a birthday that got forgotten
  Jealousy over the new baby. => secret = Jealousy over the new baby
  maybe moving house without asking her => secret = moving house without asking her
  surprise me => stock
  will people know i wrote it => (meaning) / (term)
  how serious should it be => (meaning) / (example)
  a lost toy >> no i meant a read diary ~> secret = a read diary

loved_one: |
  grandmother => save grandmother
  we all said the little brother => save little brother
  gran definitely => save grandmother
  lets go with the aunt => save aunt
  the brother => save little brother
  what happens to the one we choose => (meaning) / (term)
  give us a sec to agree => (wait)
  aunt no sorry grandmother ~> save grandmother

trouble: |
  gran keeps going on about how clever her cousin is => story
  She has stopped showing Grandma her drawings. => story
  they cant get through sunday lunch without a row => story
  she makes excuses not to visit any more => story
  she feels like shes never good enough => story
  you make something up => stock
  i dont get the question => (meaning)

response: |
  she shouts i wish you werent my gran => story
  She smashes the best teapot on purpose. => story
  she rips up the jumper gran knitted her => story
  tells everyone at school her gran is dead => story
  give me a ready made one => stock
  worst as in meanest? => (meaning)

taken: |
  her armchair grows legs and walks off with her => story
  A fog comes in through the letterbox and when it clears she is gone. => story
  she gets pulled into the telly during countdown => story
  a flock of crows lift her out of the garden => story
  the stairlift just keeps going up => story
  cant think you choose => stock
  Ben> poor granny => (chatter)

follow: |
  she knows its her fault => story
  Nobody else even remembers that Grandma existed. => story
  gran left her heart pills on the table => story
  the last thing she said to her was horrible => story
  just fill in the rest of this part => quick this_part
  sorry say again => (repeat)

hope: |
  confidence => answer = confidence
  id like to be braver => answer = braver / answer = to be braver / answer = bravery
  kindness i suppose => answer = kindness
  Wisdom. => answer = Wisdom
  me personally? => (meaning)
  calm no generosity ~> answer = generosity

fear: |
  bitterness => answer = bitterness
  being selfish => answer = being selfish / answer = selfish
  oh arrogance definitely => answer = arrogance
  pick one for me => stock
  this is getting deep => (chatter)
  envy >> change that to laziness ~> answer = laziness

use: |
  she has to knit him a new shadow every night => story
  He needs someone to tell him bedtime stories. => story
  shes the only one who can make proper gravy => story
  sorting all the lost buttons in the kingdom => story
  whos the monarch => (term) / (status) / (meaning)
  surprise me on this one => stock

gain: |
  the maze grows a new room every time she gets lost => story
  An heir to the throne. => story
  he stays young as long as shes there => story
  finally someone who can beat him at chess => story
  her as in the girl or the gran => (meaning)

motif: |
  mirrors => answer = mirrors
  lets have paper boats => answer = paper boats
  red wool => answer = red wool
  how about broken umbrellas => answer = broken umbrellas
  Teacups, please. => answer = Teacups
  whats a motif => (term) / (meaning)
  a few more examples? => (example) / idea
  owls no wait lanterns ~> answer = lanterns

boy: |
  he knows all the shortcuts => story
  He can talk his way out of anything. => story
  hes never lost a race and wont shut up about it => story
  hes been in the maze way longer than her => story
  you decide => stock
  what boy => (term) / (meaning) / (status)

boy_name: |
  Finch => answer = Finch
  call him Ozzie => answer = Ozzie
  hes called tam => answer = tam
  surprise me => stock
  Pip >> no i meant Kip ~> answer = Kip
  thinking => (wait)

terrain: |
  clouds and forest => answer = clouds and forest
  lets do sand dunes and staircases => answer = sand dunes and staircases
  an overgrown railway => answer = an overgrown railway / answer = overgrown railway
  what do you mean terrain => (meaning) / (term)

denizen_name: |
  Mr Crumble => answer = Mr Crumble
  call it Wobble => answer = Wobble
  her name is Old Nettle => answer = Old Nettle
  erm Gribble => answer = Gribble
  you name it => stock
  whats a denizen => (term) / (meaning)
  is it a person or an animal => (meaning) / (term)
  Bob no Bobbin ~> answer = Bobbin

denizen_job: |
  polishing the moon => answer = polishing the moon
  he collects tolls => answer = collects tolls / answer = he collects tolls
  the monarchs postman => answer = the monarchs postman
  His job is feeding the moths. => answer = feeding the moths
  anything you pick => stock
  what were our motifs => (status)
  gardener >> actually make him a lamplighter ~> answer = a lamplighter / answer = lamplighter

line: |
  halt who goes there => story
  You're not on my list, little girl. => story
  nobody crosses my bridge without paying => story
  snick looks her up and down and sniffs => story
  a grandmother you say we get a lot of those => story
  Have you brought anything to eat? => story
  mind the moths theyre sleeping => story
  i wouldnt go that way if i were you => story
  oh dear oh dear youre terribly late => story
  What's your name, and who said you could have it? => story
  the monarch will hear about this => story
  he shuffles out from behind a pile of clocks => story
  i might have seen her and i might not => story
  Priya> dont listen to him he tells everyone that => story
  Come in, come in, you must be frozen. => story
  ill help you but it will cost you one memory => story
  go home child theres nothing for you here => story
  Why you are walking alone in this place? => story
  ive been counting these doors for 400 years and you made me lose my place => story
  snick holds out a rusty key and then snatches it back => story
  Priya> a small voice from under the bridge says is she gone yet => story
  tickets please => story
  wipe your feet ive only just swept this bridge => story
  You're very small for a hero. => story
  what have you got in that pocket => story
  snick taps his clipboard and sighs => story
  the last girl who came through here is a hatstand now => story
  Shh! The clocks are listening. => story
  i dont make the rules i just enjoy them => story
  you can wait over there with the others => story
  Priya> oh let her through snick shes only little => story
  nobody has said please to me in years => story
  he blows his nose on a map and hands it to her => story
  Are you lost, or just badly found? => story
  come back yesterday => story
  follow me and dont touch the walls => story
  if anyone asks you never saw me => story
  im giving her a heart => heart
  snick is won over, heart => heart
  fist please => fist
  mine is a fist => fist
  hart => heart
  sorry can you repeat that => (repeat)
  Priya> can i talk too or just ben => (meaning) / (turn) / (term) / (help)
  Ana> hahaha => (chatter)
  hang on cats on the table => (wait) / (chatter)
  Priya> how do we actually win => (how) / (term)
  no idea what to say here => (unsure) / idea / (example)
  Priya> ive spilt my drink => (chatter) / (wait)
  heart => heart
  aw that gets a heart from me => heart
  im signalling heart => heart
  that warmed me => heart
  fist => fist
  ill go with fist => fist
  that stung so fist => fist
  Heart, I think. => heart
  whats heart and fist again => (term) / (meaning)
  who am i playing => (meaning) / (status) / (help)
  when do we stop talking => (term) / (meaning) / (help)
  Priya> lol the voice => (chatter)
  brb loo => (wait) / (chatter)
  what do we know about snick => (status) / (term)
  im stuck => idea / (unsure) / (example)
  whos go is it => (turn)
  heart no fist ~> fist
  fist >> sorry meant heart ~> heart
  get lost you brat >> too harsh take that back ~> nothing

her_line: |
  please im looking for my uncle => story
  Then I'd like to make an appointment, please. => story
  i dont need one im only passing through => story
  she folds her arms and says well im here now => story
  How do I get one? => story
  ive got one actually its for right now => story
  im not scared of you => story
  sorry i didnt know i only just got here => story
  Could you help me? I'm a bit lost. => story
  she digs in her pocket and offers him a toffee => story
  thats a stupid rule => story
  you look lonely do you ever get a day off => story
  Please sir, I must to find my family => story
  let me past or ill scream => story
  the girl tries to peek round him at the gate => story
  have you seen a man in a green coat come this way => story
  I promise I won't tell the Monarch. => story
  what if i help you with your counting => story
  its an emergency though => story
  Who are you to tell me where I can go? => story
  she stands on tiptoe to look more important => story
  check again it might be under my middle name => story
  ive been walking for hours and my feet hurt => story
  I like your hat. Did you make it yourself? => story
  which way is the castle => story
  i just want to take him home => story
  her lip wobbles but she doesnt cry => story
  you could come with me if you wanted => story
  is everyone here as grumpy as you => story
  Thank you anyway, you have been very kind. => story
  i curtsey as politely as i can => story
  ill send a heart => heart
  that hurt her feelings, fist => fist
  my signal is heart => heart
  going fist on this => fist
  is it my line => (turn)
  who is she trying to rescue again => (status)
  Ben> this is better than telly => (chatter)
  how much longer is there to go => (how) / (status)
  give me a second im thinking => (wait)
  i mean fist not heart ~> fist
  heart from me => heart
  she likes him so heart => heart
  ok heart => heart
  fist he was rude => fist
  I signal fist. => fist
  definitely a fist => fist
  can we leave the maze now => homeward
  am i the girl now => (turn) / (status) / (meaning)
  does it matter which signal i give => (term) / (meaning)
  where am i => (status)
  sorry just a sec phone => (wait)
  Priya> ben youre too good at this => (chatter)
  what am i meant to do => (help) / (meaning)
  not a heart, fist ~> fist
  shut up >> oops undo ~> nothing

homeward_vote: |
  yes its getting late => vote yes
  yeah lets wrap up => vote yes
  Priya> ok by me => vote yes
  no keep going => vote no
  a couple more cards first => vote no
  how long does the ending take => (how) / (term)
  im easy => (unsure) / vote yes
  not yet ~> vote no

challenge: |
  truth => try truth
  1 => try truth
  ask me a question then => try truth
  tale dare => try tale
  lets do the story one => try tale
  number 2 please => try tale
  dare => try tale
  i refuse => refuse
  3 => refuse
  what happens if i refuse => (term) / (meaning)
  how does the tale one work => (term) / (meaning)
  which is easier => (meaning) / (term) / (unsure)
  Ben> do the dare do the dare => (chatter)
  truth no actually the tale ~> try tale
  tale >> wait i want truth instead ~> try truth
  im not doing either ~> refuse

truth: |
  what are you most afraid of => story
  Do you really want him back? => story
  whats the worst lie youve ever told => story
  who do you like best in your family => story
  have you ever stolen anything => story
  Why did you come here alone? => story
  be honest do you like sprouts => story
  surprise me => stock
  you ask one i cant think => stock
  am i asking ana or the girl => (meaning)
  ooh ok let me think => (wait)

truth_answer: |
  the smell of toast in the morning => story
  I miss being tucked in, even though I said I was too old. => story
  my dog biscuit => story
  honestly just having someone to talk to => story
  when we all used to eat together => story
  His silly jokes. => story
  my own bed => story
  i refuse to answer => refuse
  what was the question => (repeat)
  oof thats a hard one => (chatter) / (wait) / (unsure)
  id rather not answer that ~> refuse

verdict: |
  yes => judge yes
  that was honest => judge yes
  Ben> she passes => judge yes
  Completely truthful. => judge yes
  no => judge no
  how am i supposed to know => (meaning) / (unsure)
  aww that was sweet => (chatter) / judge yes
  hmm kind of => (unsure) / (yes_and_no)
  i dont buy it ~> judge no
  she wasnt lying ~> judge yes

reward: |
  build => build
  lets add a card to the maze => build
  ill draw a card => draw
  take one for my hand => draw
  raise snick => raise twos
  make pickle friendlier => raise threes
  id like to raise bramble => raise fours
  can i have a peek => peek
  make a door => door
  done => done
  thats it move on => done
  what does raise do => (term) / (meaning)
  can i save the points for later => (term) / (meaning)
  whats the best thing to do => (help) / (meaning) / (unsure) / (example)
  Ben> well done ana => (chatter)
  how many points is a door => (term) / (meaning)
  draw no wait build ~> build
  raise snick >> sorry i meant tuppence ~> raise fives
  i dont want anything else ~> done

build: |
  north => place north
  put it to the west => place west
  3 => place east
  south west by the entrance => place south-west
  On the east side please. => place east
  the first one => place north
  go back => pass
  show me all of them => (status)
  does it matter where => (meaning) / (term)
  west no east ~> place east
  north >> actually west ~> place west

new_terrain: |
  a salt desert => answer = a salt desert / answer = salt desert
  giant mushrooms => answer = giant mushrooms
  it turns into a flooded library => answer = a flooded library / answer = flooded library
  lets say cliffs and waterfalls => answer = cliffs and waterfalls
  surprise me => stock
  what was it before => (status)
  swamp no wait snowy rooftops ~> answer = snowy rooftops

go: |
  south => go south
  yes go on => go south
  she heads south => go south
  past the entrance then => go south
  only one way so lets go => go south
  onwards => go south
  Go south, please. => go south
  ok keep walking => go south
  lets try south => go south
  take the south path => go south
  yep => go south
  well go past the entrance => go south
  south it is => go south
  1 => go south
  is there no other way => (meaning) / (status) / (help) / (term)
  which ways can i go => (status) / (help) / (repeat)
  Ben> who has the girl now => (turn) / (status)
  say the directions again => (repeat)
  wait let me look at the picture => (wait)
  Priya> i have no sense of direction => (chatter)
  what happens when the circles fill up => (term)
  Ben> how many cards are left => (status)
  hmm im not sure => (unsure)
  whats a crisis => (term)
  where are we now => (status)
  how many circles have we ticked => (status)
  Ben> well this looks bad => (chatter)
  Priya> anyone want tea => (chatter)
  north sorry i mean south ~> go south

rescue: |
  draw a card => draw
  ill chance the deck => draw
  draw => draw
  use the nine => use Nine of Spades
  play my 8 of spades => use Eight of Spades
  ill use the eight => use Eight of Spades
  9 of spades => use Nine of Spades
  accept failure => accept
  ill just take the fail => accept
  how does a rescue work => (term) / (meaning)
  what cards do i have => (status)
  what happens if i accept => (term) / (meaning)
  hmm hang on => (wait)
  dont want to waste my cards ill draw ~> draw
  no rescue i give up ~> accept

opposition: |
  nothing => oppose let_it_stand
  let her have it => oppose let_it_stand
  1 => oppose let_it_stand
  destroy the moths => oppose moths
  smash the clocks => oppose clocks
  keys => oppose keys
  why would we destroy one => (meaning) / (term)
  ben what do you reckon => (chatter) / (wait) / (unsure)
  Ana> please be nice => (chatter)
  were not adding anything ~> oppose let_it_stand
  moths no clocks ~> oppose clocks

ruin: |
  they all fly into one big lantern and are gone => story
  The moths fall like grey snow. => story
  a cold wind blows through and turns them to dust => story
  the monarch has every last one pinned in a case => story
  all the lights go out so they just leave => story
  pass => pass
  are they gone for good => (term) / (meaning)

rescued: |
  she shuts her eyes and lets snick lead her across => story
  She hands over her only torch, and he gives it back. => story
  she steps off the edge and the bridge appears under her feet => story
  i tell him the truth after all and he opens the gate => story
  she takes his hand even though its all claws => story
  ill pass on telling it => pass
  what do you mean by trust => (meaning) / (term)
  Ben> phew => (chatter)

price: |
  the boy => slot boy
  put it on the monarch => slot monarch
  woman => slot woman
  loved one i guess => slot loved_one
  Tick the Boy's circle. => slot boy
  what do the circles do => (term) / (meaning)
  which ones have room => (status)
  ugh => (chatter)
  monarch no the woman ~> slot woman
  not the loved one, do the boy ~> slot boy

tale: |
  banana => story
  Lighthouse => story
  wheelbarrow => story
  your word is custard => say = custard / story
  surprise me => stock
  any word at all? => (meaning)
  spoon >> no wait i meant trombone ~> say = trombone

falling: |
  the thing she wants most in the world is => story
  When nobody is looking, the Girl likes to => story
  she has never told anyone that she => story
  every night before bed she => story
  i refuse this one => refuse
  i dont understand what to do => (meaning) / (help)

guidance: |
  towards the kitchen, then the sofa, then the sofa again, then kitchen => story
  turn to your watch hand first then the other way twice then watch hand => story
  go the way you write then the opposite then opposite again then the way you write => story
  nine oclock three oclock three oclock nine oclock => story
  how can i do it without saying left or right => (meaning) / (example)
  ok wait let me work this out => (wait)

turn: |
  left => guess left
  i go right => guess right
  windows on my left so left => guess left
  Right, I think. => guess right
  turn left => guess left
  can i hear the directions again => (repeat)
  which window lol => (chatter) / (meaning)
  left no right ~> guess right

discard: |
  the three => discard Three of Hearts
  get rid of the 4 of hearts => discard Four of Hearts
  1 => discard Three of Hearts
  four of hearts => discard Four of Hearts
  why do i have to discard => (meaning) / (term)
  not the four, the three ~> discard Three of Hearts

helper: |
  ben => helper Ben
  ill have priya => helper Priya
  priya can be snick => helper Priya
  Ben, please. => helper Ben
  what does the helper do => (meaning) / (term)
  ben >> sorry ben i meant priya ~> helper Priya

wonder: |
  the floor starts tilting and all the furniture slides towards the dark => story
  A thousand clocks strike thirteen at once. => story
  water is coming in under the door => story
  the hedges lean in and whisper her name => story
  you shouldnt have touched that says the statue => story
  Priya> a huge moth lands in front of her and folds its wings => story
  Ana> she grabs a branch and hangs on => story
  Ana> Hello? Is anybody there? => story
  every key on the tree starts jangling => story
  jump little one well catch you probably => story
  The path behind her has been rolled up like a carpet. => story
  Ana> i take off my shoes and wade in => story
  Priya> we only want to keep you for a hundred years or so => story
  there is a big door and behind it somebody is crying => story
  the stairs go down forever and smell of oranges => story
  it starts snowing upwards => story
  A long table is laid for tea, and every chair is facing away. => story
  her reflection climbs out of the pond and runs off => story
  Ana> she ties her scarf to the railing and climbs down => story
  the walls are getting closer every time she blinks => story
  Priya> hundreds of tiny doors open along the skirting board => story
  choose a key any key but only one => story
  Ana> put me down right now => story
  somewhere far off a kettle is whistling => story
  The bridge is made of sleeping geese. => story
  a train with no driver pulls up beside her => story
  Ana> i hold my breath and creep past => story
  Priya> the trees are all wearing her school uniform => story
  sand pours out of the clocks and its up to her knees already => story
  we have been expecting you says the fog => story
  a big heart from me => heart
  ok im ready to signal, heart => heart
  fist that was scary => fist
  heart again => heart
  can i just make anything up => (meaning) / (term)
  Ana> where do you get this stuff ben => (chatter)
  how does this scene finish => (term) / (meaning) / (help)
  Priya> back now what did i miss => (status) / (repeat)
  could you give me an example => (example) / idea
  Priya> two mins putting the kids to bed => (wait) / (chatter)
  heart for that => heart
  Priya> heart => heart
  fist from me => fist
  Priya> im giving a fist => fist
  is there a challenge in this one => (term) / (meaning)
  whats a scene of wonder => (term)
  Priya> ooh creepy => (chatter)
  who still needs to signal => (turn) / (status)
  fist actually no heart ~> heart

feeling: |
  she made me feel guilty for scaring her => story
  I was impressed that she didn't cry. => story
  she reminded me of my own daughter => story
  annoyed mostly she wouldnt do as she was told => story
  i felt sorry for her => story
  She gave me a little hope. => story
  pass on this one => pass
  me or my character => (meaning)

result: |
  she gets out soaked but holding a tiny silver key => story
  The hedges part and let her through. => story
  she loses a shoe and carries on without it => story
  the moths decide to follow her from now on => story
  she climbs out the top and can see the castle for the first time => story
  nothing much changes but she feels braver => story
  like what happens next? => (meaning)
  she falls asleep >> no scratch that ~> nothing

note: |
  ask for help => answer = ask for help
  she learned that clocks can lie => answer = clocks can lie / answer = that clocks can lie
  Things aren't what they seem. => answer = Things aren't what they seem
  patience i guess => answer = patience
  to look before she leaps => answer = to look before she leaps / answer = look before she leaps
  you pick => stock
  dunno really => (unsure)
  be quiet >> i meant be brave ~> answer = be brave

glimpse: |
  south => place south
  the only one there is => place south
  ill look at number 1 => place south
  whats a glimpse => (term) / (meaning)
  Ben> ooh a joker => (chatter)

ready: |
  ready => ready
  got it => ready
  ok memorised => ready
  Yes, I'm ready. => ready
  hang on still looking => (wait)
  my memory is awful => (chatter)

crisis: |
  the woman => slot woman
  her uncle comes => slot loved_one
  lets have the monarch => slot monarch
  boy => slot boy
  what does blind mean => (term) / (meaning)
  who is the woman again => (term) / (status)
  boy no wait loved one ~> slot loved_one

crisis_scene: |
  not now love im busy => story
  I don't know any little girl. You must be mistaken. => story
  her uncle doesnt look up from winding the clock => story
  you shouldnt have come i like it here => story
  Oh, it's you. Still doing those silly drawings? => story
  go and bother someone else => story
  ill pass => pass
  so im the uncle now => (meaning) / (turn)
  how mean should i be => (meaning) / (example)

despair: |
  she shouts but no sound comes out => story
  She shows him their photo and he doesn't recognise it. => story
  i tug at his sleeve and it comes away in my hand => story
  she says sorry over and over but hes already walking off => story
  she sings their song and he tells her to hush => story
  pass please => pass
  does it have to fail => (meaning) / (term)
  Priya> this is so sad => (chatter)

style: |
  friendly => style friendly
  she was pretty nice => style friendly
  neutral id say => style neutral
  somewhere in the middle => style neutral
  hostile => style antagonistic
  that was downright rude => style antagonistic
  Friendly, on the whole. => style friendly
  what did she say again => (repeat) / (status)
  what difference does it make => (meaning) / (term)
  hard to say => (unsure)
  not hostile just neutral ~> style neutral
  friendly >> hmm no neutral ~> style neutral

throw: |
  open hand => throw hand
  fist => throw fist
  ill throw the thumb => throw thumb
  going with hand => throw hand
  Ana> fist for me => throw fist
  thumbs up => throw thumb
  I'll stick with my own style. => throw thumb
  what beats what => (term) / (meaning)
  is this like rock paper scissors => (term) / (meaning)
  can ana see what i pick => (term) / (meaning)
  fist no open hand ~> throw hand
  not thumb this time, fist ~> throw fist

their_round: |
  youre not like the others who come through here => story
  I had a friend once. It didn't end well. => story
  what do you want from me => story
  you can share my sandwich if you like => story
  dont think this makes us pals => story
  snick mutters that her coat is quite nice actually => story
  You will leave too, everybody leaves. => story
  prove it then => story
  pass => pass
  who is they => (meaning) / (status)
  are we friends yet => (status) / story

her_round: |
  because i came back for you => story
  You don't have to, but I trust you. => story
  i havent lied to you once => story
  who else have you got => story
  she shrugs and holds out her little finger => story
  Because I know how it is to be alone => story
  fine dont then see if i care => story
  ill give you my lucky stone to hold => story
  ill pass this round => pass
  how many rounds of this are there => (term) / (how) / (status)
  good question lol => (chatter)

movement: |
  climbing => try climbing
  swampy ground => try swamp
  ill try the swamp => try swamp
  2 => try swamp
  refuse => refuse
  do i have to actually move => (meaning) / (term)
  explain climbing => (term) / (meaning)
  not the memory one, climbing ~> try climbing
  swamp >> no hang on climbing ~> try climbing

climbing: |
  elephant => answer = elephant
  egg => answer = egg
  umm envelope => answer = envelope
  ill say eagle => answer = eagle
  i give up => refuse
  so it starts with e? => (meaning)
  tiger no sorry engine ~> answer = engine

swamp: |
  ladder parrot => answer = ladder parrot
  violin then hammer => answer = violin hammer
  i think it was peanut and ladder => answer = peanut ladder / guess peanut + guess ladder
  Hammer, violin. => answer = Hammer, violin
  oh no ive forgotten => (unsure) / (chatter)
  can you show them again => (repeat) / (term)

treasure: |
  10 => guess 10
  is it step 5 => guess 5
  ill try fifteen => guess 15
  lucky 7 => guess 7
  Number 12. => guess 12
  do you tell me higher or lower => (meaning) / (term)
  Ben> start in the middle => (chatter)
  4 no 14 ~> guess 14

knot: |
  do not wake the giant => answer = do not wake the giant
  Do not wake the giant! => answer = Do not wake the giant
  its do not wake the giant => answer = do not wake the giant
  easy, do not wake the giant => answer = do not wake the giant
  give me the words again => (repeat)
  hold on => (wait)

clue: |
  whirr whirr clunk => story
  It glows red and then something jumps out. => story
  tick tick tick POP => story
  a lever goes down and stays down => story
  pass => pass
  am i allowed to say what it does => (meaning) / (term)

her_part: |
  shes the spring that pops the toast up => story
  I'm the little dial on the side. => story
  she is the plug => story
  i crouch down and go ping => story
  pass on that => pass
  what do you mean join the machine => (meaning)

wits: |
  three card monte => try monte
  the first one => try monte
  changed room please => try changed_room
  ill do spot the change => try changed_room
  monte => try monte
  im refusing => refuse
  whats monte => (term) / (meaning)
  im bad at both of these => (chatter) / (unsure)
  1 no 2 ~> try changed_room

monte: |
  middle => guess middle
  its on the left => guess left
  right one i think => guess right
  The centre. => guess middle
  total guess but left => guess left
  i completely lost track => (unsure) / (chatter)
  do i get a second go => (term) / (meaning)
  left no wait middle ~> guess middle

changed_room: |
  the candle => guess candle
  curtain is new => guess curtain
  is it the violin => guess violin
  peanut i think => guess peanut
  read them out again => (repeat)
  um um um => (wait) / (unsure) / (chatter)
  ladder no candle ~> guess candle

secret: |
  a bicycle => secret = a bicycle / secret = bicycle
  lets do a snowman => secret = a snowman / secret = snowman
  the thing is a toothbrush => secret = a toothbrush / secret = toothbrush
  weve got one in our heads => ready
  pick one for us => stock
  can it be an animal => (meaning) / (term)
  a cat no a kettle ~> secret = a kettle / secret = kettle

question: |
  is it bigger than a loaf of bread => story
  Can you eat it? => story
  is it alive => story
  would i find it in a kitchen => story
  is it made of metal => story
  does it use electricity => story
  Is it a teapot? => story
  do you have one in your house => story
  it is something for wear? => story
  i give up => refuse
  Ben> youll never get it => (chatter)
  is it red >> wait dont count that ~> nothing

reply: |
  no => reply no
  nope => reply no
  No, it isn't. => reply no
  haha no => reply no
  yes => reply yes
  yep it is => reply yes
  correct shes got it => reply correct
  well sort of => (unsure) / (yes_and_no)
  whats the difference between yes and correct => (meaning) / (term)
  its not alive ~> reply no
  yes sorry no ~> reply no

swapped_cards: |
  the eight of spades => guess Eight of Spades
  ten of hearts moved => guess Ten of Hearts
  i think the seven => guess Seven of Spades
  2 of diamonds => guess Two of Diamonds
  do i need to name both => (meaning)
  seven no the eight ~> guess Eight of Spades

absurdity: |
  my knees are on holiday in belgium => story
  I am the Duchess of Wet Toast. => story
  theres a badger in my trousers and hes doing his taxes => story
  all hail the mighty sausage => story
  surprise me => stock
  does she have to say it exactly => (meaning) / (term)

echo: |
  My elbows are full of jam. => story
  my elbows are full of jam => story
  i refuse => refuse
  whats the line again => (repeat)
  Priya> im crying => (chatter)

boy_hearts: |
  you always wait for me at the school gate => story
  I love that I can ring you at any hour. => story
  you make me laugh when everything is rubbish => story
  thanks for never telling anyone about the hamster => story
  does it have to be a real friend => (meaning)
  no id rather not do this one ~> refuse

boy_spades: |
  you never give up even when you should => story
  You notice things that nobody else does. => story
  people tell you stuff because you actually listen => story
  youre braver than me and dont you dare repeat that => story
  who is jack again => (status) / (term)

boy_diamonds: |
  i once outran my own shadow => story
  I can eat eleven pancakes without blinking. => story
  im so clever the teachers ask me for help => story
  i can whistle so loud it turns the tide => story
  give me an example => (example) / idea
  refuse => refuse

boy_clubs: |
  we are the moths and we own the night => story
  left right left were on our way => story
  whos gonna win we are => story
  does it need to rhyme => (meaning) / (term)

woman_hearts: |
  she came all this way on her own => story
  She is kind to animals. => story
  she can do a cartwheel => story
  i always share my sweets => story
  she owns up when shes wrong => story
  eleven?! => (chatter) / (meaning)
  whats a put down => (term) / (meaning)

woman_spades: |
  she still sleeps with the landing light on => story
  It was her who broke the greenhouse window. => story
  shes scared everyone would be happier without her => story
  i cant actually ride a bike => story
  im going to refuse this => refuse
  let me have a think => (wait)

woman_clubs: |
  I live by the sea. I say what I mean. I am never in a hurry. => story
  im a vet i have a big messy house and i dont care what people think => story
  i am calm now. i call my family every week. i finish what i start => story
  I have travelled everywhere and I am not afraid of anything => story
  as me or as the girl grown up => (meaning)

monarch_hearts: |
  name five things that are blue and be quick about it => story
  Compose a poem in praise of my nose. => story
  you will list ten animals without using the letter e => story
  convince me that tuesday should be abolished => story
  surprise me => stock
  what sort of task => (meaning) / (example)

monarch_spades: |
  i name you lady soggybottom of the puddles => story
  Arise, Keeper of the Royal Socks. => story
  from now on you must end every sentence with pickles => story
  grand high inspector of crumbs => story
  you think of one => stock
  Ana> oh no here we go => (chatter)

monarch_diamonds: |
  my socks keep going missing in the wash => story
  The neighbour's cat stares at me while I eat. => story
  i can never get the duvet in the cover => story
  my toast always goes cold before i find the butter => story
  how trivial are we talking => (meaning) / (example)

loved_one_hearts: |
  im sorry i slammed the door and im coming to get you => story
  I miss you. Please hold on a bit longer. => story
  it really hurt when you laughed but i still love you => story
  she would tell him shes kept his chair free => story
  i cant do this one, refuse ~> refuse
  oh this is going to make me cry => (chatter)

loved_one_spades: |
  hello yes its about your daughter shes been ever so brave => story
  I'm worried about her. She hardly says a word these days. => story
  hi its mrs patel from school she isnt in trouble i just wanted a word => story
  she tries so hard you know i dont think we tell her enough => story
  who am i meant to be calling as => (meaning)

loved_one_diamonds: |
  Write him a letter and leave it under his mug. => story
  show him why it matters to you => story
  laugh at his trainspotting and see how he likes it => story
  what was her problem again => (repeat) / (status)

loved_one_clubs: |
  my old english teacher was patient funny and fair => story
  Gandalf is wise, brave and good with fireworks. => story
  she listened she never rushed me and she always had biscuits => story
  my first boss, honest, calm and always stuck up for us => story
  can it be someone off the telly => (meaning) / (term)

improve: |
  the loved one => improve loved_one
  raise the monarch => improve monarch
  use it on the boy => improve boy
  Woman, please. => improve woman
  ill keep it for later => pass
  why is everyone a foe => (term) / (meaning) / (status)
  whats an archetype => (term)
  boy no the loved one ~> improve loved_one

round: |
  play a round => round
  yeah ill risk it => round
  lets throw => round
  go for it => round
  pass => pass
  ill leave her as she is => pass
  can it get worse => (term) / (meaning)
  hmm i dunno => (unsure)
  not risking it ~> pass
  pass >> no actually play a round ~> round

extra_round: |
  buy with card => buy archetype_card
  spend the card => buy archetype_card
  sorry snick im sacrificing you => buy twos
  use snick => buy twos
  pass ill stop there => pass
  what happens to snick if i do => (term) / (meaning)
  Ben> nemesis ouch => (chatter)
  not snick, use the card ~> buy archetype_card

qualities: |
  she showed persistence mostly but she was a bit careless with her friends => story
  Good humour, and it kept the cruelty in check. => story
  she was calm when it counted and only greedy about cake => story
  a bit of all of them like anyone => story
  pass => pass
  can you list them again => (repeat)

refusals: |
  shell have a go at anything and that will take her far => story
  It says she doesn't know how to say no yet. => story
  were all too stubborn for our own good => story
  she is brave and she will be ok in the future => story
  thats a big question => (chatter) / (unsure) / (wait)

adult: |
  a prickly one who works too hard => story
  She becomes a teacher who never laughs at anyone's ideas. => story
  she spends years trying not to turn into that woman => story
  kind but a bit guarded => story
  how did it end with the woman again => (status) / (meaning)
  ill pass on this => pass

mended: |
  mostly, he says sorry and they walk out together => story
  It isn't mended, and he stays behind among the clocks. => story
  hes free but things are still a bit stiff between them => story
  yes he asks to see her drawings and this time he really looks => story
  do i get to decide that => (meaning) / (turn)
  hes trapped forever >> no thats too bleak undo ~> nothing

quest: |
  yes she got him home and they have pancakes on sundays now => story
  Not really, but she understands him better. => story
  she did it though home is as noisy as ever => story
  it half worked and things are slowly getting better => story
  pass to someone else => pass
  Ben> nearly bedtime for me => (chatter)

realm: |
  its all still there ticking away and he leaves a door open just in case => story
  The Maze shrinks to the size of a garden, and the Monarch has lost interest. => story
  just moths and dust and yes he still wants her to stay => story
  the keys unlock everything and everyone wanders off => story
  whats the realm => (meaning) / (term)

freedom: |
  he lets her go and she never lets anyone boss her about again => story
  No. She escapes anyway, but always checks behind her. => story
  grudgingly yes and she ends up running her own business => story
  she goes home but has to come back one night every winter => story
  pass => pass
  thats a lot of questions at once => (chatter) / (meaning)

rematch: |
  nothing => oppose let_it_stand
  let her keep the win => oppose let_it_stand
  destroy the keys => oppose keys
  clocks can go => oppose clocks
  what does another round do => (meaning) / (term)
  no were not destroying anything ~> oppose let_it_stand

again: |
  he turns up as the new kid in her class and theyre rivals at everything => story
  As a stranger on a bus, who winks and gets off. => story
  friends, he moves in next door => story
  she never sees him again but someone keeps leaving keys on the wall => story
  hmm give me a moment => (wait)

wary: |
  at ease, she finds normal people boring now => story
  Wary at first, but she gives them a chance. => story
  she always keeps one eye on the door => story
  totally at ease after that lot => story
  skip me on this => pass
  sorry who is this for => (turn)

trust: |
  she takes longer to make friends but keeps them => story
  She doesn't need to win all the time any more. => story
  she learned to ask for help => story
  now she talks to the odd kids at the edge of the playground => story
  are we nearly at the end => (how) / (status)

denizens: |
  snick becomes king and gives everyone fridays off => story
  They go on as before, but they tell stories about her. => story
  they move into the back of her wardrobe => story
  snick sends a postcard every year and the rest fade away => story
  pass i think => pass
  Ana> i love snick so much => (chatter)

meaning: |
  both, it was real and it was growing up => story
  It really happened. She still has the key. => story
  we think it was all a dream but it changed her anyway => story
  it was just growing up which is strange enough => story
  hang on were still arguing => (wait)
  it was a dream >> no wait they disagree take that back ~> nothing

over: |
  well that was unexpectedly moving => (chatter)
  Ben> good game all => (chatter)
  Priya> how did we do in the end => (status)
  Thank you, referee. => (chatter)
