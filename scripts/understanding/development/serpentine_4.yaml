lobby: |
  Dev> budge up, im playing too => join
  Phones charged, snacks out. Let's begin. => start
  all i know is theres a maze, can you give me the gist => (how)
  love what youve done with the living room btw => (chatter)
order: |
  ben, he was born in 2001 the infant => youngest Ben
  That would be Priya. => youngest Priya
  why does it matter how old we are => (meaning)
  me >> oh apparently priya is younger ~> youngest Priya
next_order: |
  then its priya and im the granny => youngest Priya
  me by a fortnight => youngest Ana
age: |
  age of what sorry, me or the girl => (meaning)
  id say around 11 => age 11
  twelve, first year of big school => age 12
  9 or no, more like 7 ~> age 7
relative: |
  my uncle, easily => answer = uncle
  can i have great uncle => answer = great uncle
  Twin sister. => answer = Twin sister
  does it have to be someone from my real family => (meaning)
  cousin >> ben wants cousin so make mine grandpa ~> answer = grandpa
problem: |
  they read her diary out at dinner => secret = they read her diary out at dinner
  something like moving away without telling her => secret = moving away without telling her
  bit heavy for me, just use one of yours => stock
loved_one: |
  after much arguing, the aunt => save aunt
  lets rescue the little brother hes only small => save little brother
  give us a minute were still debating => (wait)
trouble: |
  She has stopped showing her grandmother her drawings. => story
  every sunday lunch ends with someone leaving the table => story
response: |
  she unpicks the whole jumper gran knitted her and leaves the wool on the step => story
  worst as in meanest? => (meaning)
taken: |
  whos answering this, me? => (turn)
  a milk float pulled by hares stops outside and she just gets on => story
  youre better at this than me, you say how => stock
follow: |
  Nobody else in the house remembers that there ever was a grandmother. => story
  guilt, shes the one who wished it => story
hope: |
  for me its kindness => answer = kindness
  Standing up for myself => answer = Standing up for myself
  calm >> hmm swap mine to curiosity ~> answer = curiosity
fear: |
  turning into a bully => answer = turning into a bully
  oof, probably jealousy => answer = jealousy
  can i hear an example of one => (example) / idea
use: |
  shes the only one who knows how to make his soup right => story
  The Monarch cannot sleep and needs her lullabies. => story
gain: |
  every wrong turn she takes adds a room to his palace => story
  hm thats a hard one, i dont know really => (unsure) / idea
motif: |
  ill add rusty bicycles => answer = rusty bicycles
  umbrellas!! => answer = umbrellas
  is a motif just like a thing that keeps showing up => (term) / (meaning)
  crows, no, magpies ~> answer = magpies
boy: |
  He solves every riddle one second before she does. => story
  this is a lot of questions, can you fill in all the rest for us => quick everything
boy_name: |
  we dont mind, any name => stock
  how about Tam => answer = Tam
  we like Corvin for him => answer = Corvin
terrain: |
  clouds and forest sounds cosy => answer = clouds and forest
  our own pls, a flooded library => answer = a flooded library / answer = flooded library
denizen_name: |
  this ones called Old Nettle => answer = Old Nettle
  grubbins => answer = grubbins
  Pib >> make it Pibble actually ~> answer = Pibble
denizen_job: |
  what kind of jobs do they have, give me a for instance => (example) / idea
  polishes the puddles => answer = polishes the puddles
  i reckon snick delivers the monarchs post => answer = delivers the monarchs post / answer = snick delivers the monarchs post
line: |
  Wipe your feet! I have only just swept that bridge. => story
  youre late, we were expecting you last thursday => story
  *snick peers over a huge ledger and sniffs* => story
  snick has decided shes alright, heart => heart
  thats enough talking, its a fist from snick => fist
  who am i playing in this bit => (meaning) / (help)
her_line: |
  Priya> back in 2, tumble dryer is beeping => (chatter) / (wait)
  Then I'd like to make an appointment for right now. => story
  i dont have one but i do have half a biscuit => story
  ok i liked him, sending a heart => heart
  what a jobsworth. fist 👊 => fist
  babysitter leaves at ten, can we head out of the maze now => homeward
  heart, er no, fist ~> fist
homeward_vote: |
  Yes, I think we've had a good run. => vote yes
  id like a couple more cards first so no => vote no
  Priya> no complaints, go to the ending ~> vote yes
challenge: |
  Ben> could we offer the falling one => offer falling
  go on ask me anything, truth => try truth
  ill do number 2 => try tale
  Neither, thanks. She refuses. => refuse
  what happens if i fail one of these => (term) / (meaning)
  tale dare, wait no im too tired, truth ~> try truth
truth: |
  you ask her something, mine are all too mean => stock
  Do you really want him back, or do you just feel guilty? => story
  have you ever pretended to be ill to get out of school => story
truth_answer: |
  no, i was scared the whole time and i still am => story
  The smell of his workshop, mostly. => story
verdict: |
  sounded genuine to me => judge yes
  Not convinced, I'm afraid. No. => judge no
  cant fault that answer ~> judge yes
reward: |
  im good, dont need to spend them => done
  gimme a card i guess => draw
  spend it on making bramble friendlier => raise fours
  lets build, were running out of maze => build
  ill use both on a peek => peek
  what are victory points good for => (term) / (meaning)
  draw >> hang on id rather build ~> build
build: |
  pop it to the east => place east
  first option is fine => place north
  changed my mind, go back => pass
new_terrain: |
  a desert made of sugar => answer = a desert made of sugar / answer = desert made of sugar
  im thinking rooftops in the rain => answer = rooftops in the rain
go: |
  i still dont really understand how this game works => (how)
  back down past the entrance then => go south
  Southwards, I suppose. => go south
  how close are we to the end => (status)
rescue: |
  before i decide, how full is her sheet => (status)
  play the nine from my hand => use Nine of Spades
  flip one off the deck for me => draw
  she fails, its fine, moving on => accept
  im confused what are my options here => (help) / (meaning)
  use the 9, no the 8 is enough ~> use Eight of Spades
opposition: |
  lets put it to a vote between us => poll
  we'll be nice and add nothing => oppose let_it_stand
  say goodbye to the moths => oppose moths
  why would we want to destroy a motif => (term) / (meaning)
  leave the clocks alone, wreck the keys ~> oppose keys
ruin: |
  One by one they fold their wings and turn into dead leaves. => story
  someone finally switches the big lamp off and they all go home => story
rescued: |
  she hands snick her only torch and follows his voice thru the dark => story
  cant picture it, skip the telling => pass
price: |
  tick one on the woman => slot woman
  ugh ok the boy slot => slot boy
  does it make any difference which i choose => (meaning) / (term)
  monarch >> sorry wrong one, loved one ~> slot loved_one
tale: |
  trombone => story
  Wheelbarrow! => story
falling: |
  When nobody is watching, she likes to... => story
  halfway? so i just dont finish it? => (meaning)
guidance: |
  Head for the side your watch is on, and keep doing that at every corner. => story
  port, port, port and port again sailor => story
turn: |
  total guess but right => guess right
  i shuffle to the left => guess left
  can i get the directions again => (repeat)
discard: |
  i can spare the 3 => discard Three of Hearts
  keep the 3, lose the 4 ~> discard Four of Hearts
helper: |
  I'd like Priya on my side. => helper Priya
  cmon ben youre with me => helper Ben
wonder: |
  are we waiting for me or someone else => (turn)
  the path turns into piano keys and each step plays a wrong note => story
  A staircase of sleeping cats rises into the fog. => story
  water starts coming in under the door and the only way out is up => story
  secretly my motive is to steal her shoelaces => motive = to steal her shoelaces / motive = steal her shoelaces
  lovely scene, heart from me and im done => heart
  whats a scene of wonder when its at home => (term)
  Priya> ok thats properly creepy ben well done => (chatter)
feeling: |
  Nobody had ever thanked me before, and I didn't know where to look. => story
  she annoyed me but i sort of hope she makes it => story
result: |
  the water drains away and theres a little green door where it was => story
  nothing much to tell, carry on => pass
note: |
  she learned that shouting doesnt open doors => answer = shouting doesnt open doors / answer = that shouting doesnt open doors
  ask before you touch things => answer = ask before you touch things
glimpse: |
  theres only the one lol so that one => place south
  whats the joker do => (term) / (meaning)
ready: |
  yep its in my head => ready
  few more seconds pls => (wait)
crisis: |
  her uncle comes, so loved one => slot loved_one
  Let's have the Monarch turn up. => slot monarch
crisis_scene: |
  oh come on it was only a joke, youre not still sulking are you => story
  He keeps sanding the same chair leg and does not look up. => story
despair: |
  she writes it all down in a letter and he uses it as a coaster => story
  She shouts, but it comes out as moths. => story
style: |
  bit of a brat tbh so hostile => style antagonistic
  she had lovely manners, put friendly => style friendly
  somewhere in the middle => style neutral
  friendly >> on reflection it was neutral ~> style neutral
throw: |
  open hand, we come in peace => throw hand
  thumbs up from us 👍 => throw thumb
  we go fist => throw fist
  is this basically rock paper scissors => (term) / (meaning)
  fist no wait open hand ~> throw hand
their_round: |
  Go home, child. We have enough trouble here. => story
  the last kid who came thru here nicked my hat => story
her_round: |
  you dont have to, just walk with me as far as the corner => story
  I don't know. But I haven't lied to you yet. => story
movement: |
  stepping stones one please => try swamp
  im good at word games, climbing => try climbing
  Ben> what about giving her the treasure hunt => offer treasure
  which is easier, can you explain swampy ground => (term) / (meaning)
climbing: |
  e... envelope => answer = envelope
  ill say engine => answer = engine
swamp: |
  pretty sure it was ladder, peanut => answer = ladder peanut
  oh no i wasnt paying attention, no idea => (unsure)
treasure: |
  try step 18 => guess 18
  is it on step 14 => guess 14
  lucky number seven => guess 7
  3, no, 13 ~> guess 13
knot: |
  Got it, it says do not wake the giant. => answer = do not wake the giant
  hang on im working it out on a napkin => (wait)
clue: |
  click... tick tick tick... CHUNK => story
  It glows orange inside and drops crumbs. => story
her_part: |
  she curls up and becomes the dial that nobody understands => story
wits: |
  three card monte, i never lose at that => try monte
  The changed room, please. => try changed_room
  i dont fancy either, ill refuse ~> refuse
monte: |
  i lost it after the second swap, not a clue => (unsure)
  ended up on the left i think => guess left
  centre cup => guess middle
changed_room: |
  the violin wasnt there => guess violin
  gotta be the peanut => guess peanut
secret: |
  ok were going with a lighthouse => secret = a lighthouse / secret = lighthouse
  pick something for us, not too hard => stock
question: |
  Would you find it in a kitchen? => story
  is it bigger than a dog => story
reply: |
  Yes, in a manner of speaking. => reply yes
  correct!! how did she do that in one => reply correct
  yes. sorry no, i misread, its a no ~> reply no
swapped_cards: |
  was it the 8 of spades => guess Eight of Spades
  seven of spades was somewhere else before => guess Seven of Spades
  umm the diamond => guess Two of Diamonds
absurdity: |
  My grandmother was a sandwich and I am proud of her. => story
  do one for me im not funny => stock
echo: |
  my elbows. are full. of jam. => story
  oh god ive got the giggles already => (chatter)
boy_hearts: |
  You drove two hours with soup when I had flu. I think about that a lot. => story
  can the friend be made up => (meaning)
boy_spades: |
  you notice stuff everyone else walks straight past => story
boy_diamonds: |
  I can whistle so well that kettles ask me for lessons. => story
  im so fast my shadow has to get the bus => story
boy_clubs: |
  left right left right we dont need no candlelight => story
  absolutely not chanting, i refuse => refuse
woman_hearts: |
  She said sorry first. => story
  she didnt cry when the bridge went => story
woman_spades: |
  shes scared that if she stops being funny nobody will want her around => story
woman_clubs: |
  i have a garden. i pay my bills on time. i dont apologise for taking up room => story
  need a sec for this one its making me think => (wait)
monarch_hearts: |
  Describe a banana to me without using the letter A. => story
monarch_spades: |
  i dub thee grand keeper of the damp towels => story
  whats the kind of title youre after, example? => (example) / idea
monarch_diamonds: |
  All my socks have lost their partners and I can't choose which to keep. => story
loved_one_hearts: |
  it really hurt when you laughed at my poem but i still want you home => story
loved_one_spades: |
  hi its mrs okoro from school, nothings wrong i just wanted to say how kind shes been => story
loved_one_diamonds: |
  Show it to him again, and ask him to listen right to the end. => story
  what was her problem again sorry => (repeat) / (status)
loved_one_clubs: |
  uncle iroh. calm, forgiving, makes good tea => story
  i cant think of anyone, im going to decline this one => refuse
improve: |
  use it on the monarch, he scares me => improve monarch
  boy goes up one => improve boy
  dont spend it yet ~> pass
round: |
  nothing to lose, ill play a round => round
  Foe will do. I'll stop there. => pass
  id prefer to start with the boy => face boy
extra_round: |
  cash in the card => buy archetype_card
  i could never do that to snick, leave it ~> pass
  whats it mean to sacrifice a friend => (term) / (meaning)
qualities: |
  She was calm when it counted and cruel once, and she remembers both. => story
refusals: |
  she says yes to everything and one day thats going to wear her out => story
adult: |
  the kind who works too late and never rings back => story
  A ferry captain, respected and a little lonely. => story
mended: |
  not really, hes free but they still talk about the weather => story
quest: |
  sort of. hes home and he knocks before coming in now => story
  is this one mine to answer => (turn)
realm: |
  Only the clocks are left, all stopped, and he has lost interest in her. => story
freedom: |
  yes but only because he gets bored, and she never lets anyone boss her again => story
  no thoughts on this one, next question => pass
rematch: |
  we'll let her keep the win => oppose let_it_stand
  one more round, clocks can go => oppose clocks
again: |
  sorry could you ask that again => (repeat)
  rival, he turns up at the county spelling bee and beats her by one word => story
wary: |
  At ease. After Jack, nobody surprises her. => story
trust: |
  she stopped keeping score and she asks for help now => story
denizens: |
  they take the walls down and use the bricks to build a school => story
  they all vanish >> no thats too bleak, scrub it ~> nothing
meaning: |
  We think it really happened, and that nobody will ever believe her. => story
over: |
  im not crying youre crying => (chatter)
  Lovely evening, everyone. Safe home. => (chatter)
