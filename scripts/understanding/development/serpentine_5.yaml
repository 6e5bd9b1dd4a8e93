lobby: |
  Dev> is this the labyrinth one? im playing => join
  snacks acquired, start us off => start
  can someone give me the gist before we go => (how)
  Dev> Room for one more in the maze? => join
order: |
  im the baby of the group => youngest Ana
  priya, shes only 24 => youngest Priya
  That would be Ben. => youngest Ben
  not me lol, its ben ~> youngest Ben
  Ben >> turns out priya is younger, my bad ~> youngest Priya
  can we skip all these questions and get to the maze => quick everything
next_order: |
  then priya by a few months => youngest Priya
  why does our age matter => (meaning)
  im between the two of them so me => youngest Ana
age: |
  prob 11, before big school => age 11
  Nine, I'd say. => age 9
  14 if im honest => age 14
  ten, no earlier than that, eight ~> age 8
  12 >> make that 13 actually ~> age 13
  me in real life or a character => (meaning)
  oof deep question, let me think back => (wait)
relative: |
  gotta be my nan => answer = nan
  twin brother => answer = twin brother
  ill say my godmother => answer = godmother
  cousin, no wait, great uncle ~> answer = great uncle
  my stepdad, hes a legend => answer = stepdad
problem: |
  they moved house without asking her => secret = they moved house without asking her
  id rather you made one up => stock
  what kind of difficulty, show me one => (example) / idea / (meaning)
  Nobody ever believes her. => secret = Nobody ever believes her.
loved_one: |
  we talked and its the little brother => save little brother
  has to be granny => save grandmother
  list the three again for me => (repeat) / (help)
trouble: |
  gran keeps going on about her perfect cousin so she stops visiting => story
  im lost, what are you after here => (meaning)
  Every school report gets read out next to her mother's old ones. => story
response: |
  she cuts herself out of all the family photos => story
  you can fill this one in for me => stock
taken: |
  Her armchair grows legs and walks out of the back door with her in it. => story
  drawing a total blank => (unsure) / (example) / idea
follow: |
  the last thing she said to her was go away => story
  she finds one slipper on the stairs, still warm => story
hope: |
  generosity i suppose => answer = generosity
  something like forgiveness => answer = forgiveness
  what did other people put, any examples => (example) / idea
fear: |
  definitely bitterness => answer = bitterness
  lazy >> better word: apathy ~> answer = apathy
  being two faced => answer = being two faced / answer = two faced
use: |
  he needs someone to knit the fog => story
  sorry who is this monarch person => (term)
gain: |
  Every year she stays is a year he doesn't age. => story
  hold that thought, doorbell => (wait) / (chatter)
motif: |
  can we have paper boats => answer = paper boats
  cracked teacups ☕ => answer = cracked teacups
  is a motif like a theme => (term) / (meaning)
  im thinking red string => answer = red string
boy: |
  hes always one step ahead and walks backwards to prove it => story
  He can whistle any door open, and won't teach her how. => story
boy_name: |
  he looks like a Finch to me => answer = Finch
  your default is fine => stock / answer = Jack
  Tobias maybe? => answer = Tobias
terrain: |
  our own please: salt marsh and staircases => answer = salt marsh and staircases
  clouds and forest sounds nice => answer = clouds and forest
denizen_name: |
  this ones Mr Crumpet => answer = Mr Crumpet
  cant think of a name, give me one of yours => stock
  whats a denizen when its at home => (term)
denizen_job: |
  irons the monarchs shadow => answer = irons the monarchs shadow
  what sort of jobs do they have down here => (example) / idea / (meaning)
line: |
  Halt! Have you wiped your feet? => story
  the toll is one button and a good joke => story
  snick peers at her over a stack of forms and sighs => story
  You're the third one this week. The other two are hedges now. => story
  oh no no no this will never do => story
  aw that warmed me, heart => heart
  thats a fist from snick => fist
  sending a heart her way => heart
  not a heart, she was rude. fist ~> fist
  when am i supposed to do the fist thing => (term) / (meaning)
  Priya> am i in this scene or is it just ben talking => (turn)
  what can i actually do at this point => (help) / (meaning)
  Priya> why does snick sound like my landlord => (chatter)
  who sent you and why are you dripping on my bridge => story
  Priya> can we pause, my food just arrived => pause
  trying to work out his voice, one sec => (wait)
her_line: |
  Please, I'm only looking for my uncle. => story
  then id like to make an appointment for right now => story
  she stands on tiptoe and rings the little bell => story
  ouch that stung, fist => fist
  its getting late can we jump to the end part => homeward
  what cards has she got atm => (status)
  You smell. >> too mean, take that line out ~> nothing
  I'm not scared of you, you know. => story
  she likes him so heart => heart
  what do i even say to him => (example) / idea / (unsure) / (meaning)
homeward_vote: |
  yeah ive got work tomorrow => vote yes
  not yet we barely started ~> vote no
challenge: |
  ill answer a question, truth => try truth
  telling a tale sounds more fun => try tale
  number two for me => try tale
  she crosses her arms and refuses both => refuse
  not the tale im rubbish at those, truth ~> try truth
  is one of these harder than the other => (meaning) / (term)
  read the two out once more => (repeat) / (help)
  ooh decisions, gimme a sec => (wait)
  Truth, I'm feeling brave. => try truth
truth: |
  if you could go home right now alone would you => story
  got nothing, you ask her one => stock
truth_answer: |
  the way he does all the voices at story time => story
  I don't know if I miss home at all, and that scares me. => story
verdict: |
  that felt really honest to me => judge yes
  Yes, she passes. => judge yes
  nah she was fibbing => judge no
  dont buy it for a second ~> judge no
  yes ish, but no not totally => (yes_and_no) / (unsure)
  yeah that one got me, totally honest => judge yes
  what was her answer i missed it => (repeat)
reward: |
  one point on drawing, might need it later => draw
  lets add on to the maze => build
  make bramble friendlier => raise fours
  spend both on a peek => peek
  a door would be handy => door
  dont need anything, move on ~> done
  build.. no actually raise snick ~> raise twos
  whats the difference between build and door => (term) / (meaning) / (help)
  lets get tuppence on our side => raise fives
  how many points did i win => (status)
build: |
  stick it to the north => place north
  the one by the entrance => place south-west
  option 2 is good => place west
  west sorry other way, east ~> place east
  east looks good to me => place east
new_terrain: |
  maybe a flooded library => answer = a flooded library / answer = flooded library
go: |
  only one way so south i guess => go south
  she heads back past the entrance => go south
  im lost can i see the map => (status)
  whats this crisis its warning me about => (term)
  Onwards, to the south. => go south
rescue: |
  ill chance it with the deck => draw
  play the 9 from my hand => use Nine of Spades
  let her fail, its more dramatic => accept
  not the nine, use the eight ~> use Eight of Spades
  needs 2 what? i dont follow => (meaning) / (term)
  flip one and pray => draw
  hang on im counting my cards => (wait)
opposition: |
  we let her have it => oppose let_it_stand
  say goodbye to the clocks 😈 => oppose clocks
  what does destroying one get us => (term) / (meaning)
ruin: |
  they all fly into the last lamp and it goes out => story
rescued: |
  she shuts her eyes and lets snick lead her over the bridge => story
price: |
  the monarch hates her anyway so him => slot monarch
  Loved One, I suppose. => slot loved_one
  boy, hmm no, woman ~> slot woman
  does it matter which i choose => (meaning) / (term)
  ugh this maze hates me => (chatter)
tale: |
  hovercraft => story
  my word is trombone => say = trombone
falling: |
  The thing she has always kept under her bed is => story
guidance: |
  first toward your watch hand, then your writing hand twice, then watch hand => story
turn: |
  terrible directions priya, going left => guess left
  right, no no, left ~> guess left
discard: |
  chuck the three => discard Three of Hearts
helper: |
  priya come be on my team => helper Priya
wonder: |
  the lanterns drift down to have a look at her => story
  Mind the stairs, dear, they bite. => story
  lovely scene, heart from ben => heart
  i was getting a drink whats the prompt => (repeat)
  a whale swims slowly through the treetops humming => story
feeling: |
  She made me wish I had a home to go back to. => story
result: |
  the stairs flatten out and let her by => story
  nothing really comes of it, pass => pass
note: |
  asking for help is allowed => answer = asking for help is allowed
  that grown ups get lost too => answer = grown ups get lost too / answer = that grown ups get lost too
glimpse: |
  show me the south one then => place south
ready: |
  got it in my head, go => ready
  All memorised, thanks. => ready
  not yet still staring at it ~> (wait) / (chatter)
crisis: |
  i want the boy to show up => slot boy
  her uncle comes => slot loved_one
crisis_scene: |
  not now kiddo im on the phone => story
despair: |
  She shouts his name but it comes out as moths. => story
style: |
  she was pretty sweet, friendly => style friendly
  hostile 100% => style antagonistic
  somewhere in the middle id say => style neutral
  not hostile exactly, just neutral ~> style neutral
  Bit frosty, I'd call it hostile. => style antagonistic
throw: |
  going with the fist => throw fist
  thumbs up => throw thumb
  fist, wait, no, open hand ~> throw hand
  is this like rock paper scissors, what beats what => (term) / (meaning)
  open hand, lets be nice => throw hand
their_round: |
  we dont get many visitors who say please => story
her_round: |
  Because I came back for you when I didn't have to. => story
movement: |
  my memory is decent so swampy ground => try swamp
climbing: |
  e... envelope! => answer = envelope
swamp: |
  parrot was first i think => guess parrot
  oh no ive completely forgotten => (unsure)
treasure: |
  split the difference, 10 => guess 10
  is it on step seventeen => guess 17
  6 no 16 ~> guess 16
  lucky 7 => guess 7
knot: |
  easy, do not wake the giant => answer = do not wake the giant
clue: |
  it hums for a bit and then goes KACHUNK => story
her_part: |
  shes the little dial nobody understands => story
wits: |
  three card monte, im feeling lucky => try monte
  spot the difference one pls => try changed_room
monte: |
  it ended up on the right => guess right
  centre card => guess middle
  lost it after the second swap lol => (unsure) / (chatter)
changed_room: |
  the curtain is new isnt it => guess curtain
  dont remember a candle so that ~> guess candle
secret: |
  lets make it a wheelbarrow => secret = a wheelbarrow / secret = wheelbarrow
  weve whispered it to each other, good to go => ready
question: |
  is it bigger than a shoebox => story
  Does it make a noise? => story
  how many questions do i have left => (status)
  would my nan own one => story
reply: |
  lol no, never has been ~> reply no
  Yes it is. => reply yes
  she got it!! => reply correct
  afraid not => reply no
swapped_cards: |
  the ten of hearts has moved => guess Ten of Hearts
absurdity: |
  my other trousers are a licensed dentist => story
  need a silly one from you ref => stock
echo: |
  "My elbows are full of jam." => story
boy_hearts: |
  You always walk the long way home with me. => story
boy_spades: |
  youre braver when youre cross, did you know that => story
boy_diamonds: |
  i can run so fast my shadow has to take the bus => story
boy_clubs: |
  left foot right foot through the maze => story
woman_hearts: |
  She taught herself to ride a bike. => story
woman_spades: |
  it was her who let the hamster out => story
  id rather not do this one, i refuse ~> refuse
woman_clubs: |
  i have my own boat. i say what i think. i ring my uncle on sundays => story
monarch_hearts: |
  Name five birds, each more disappointing than the last. => story
monarch_spades: |
  i dub thee baroness of damp socks => story
monarch_diamonds: |
  theres a pigeon that judges me every morning => story
loved_one_hearts: |
  im not cross anymore, please leave the porch light on => story
loved_one_spades: |
  Hi, it's her teacher. She stood up for the new boy today. => story
loved_one_clubs: |
  she listens, she admits when shes wrong and she never rushes you => story
improve: |
  bump the loved one up => improve loved_one
  keeping the card for later => pass
  the woman needs it most => improve woman
round: |
  fortune favours the bold, lets play it => round
  dont want to make it worse, leave it ~> pass
  what do i risk by throwing => (meaning) / (term)
extra_round: |
  one more go, pay with the card => buy archetype_card
  sorry snick, im sacrificing you => buy twos
  im not giving up snick for her, pass ~> pass
qualities: |
  mostly calm, with a flash of greed when the cake came out => story
refusals: |
  shell say yes to everything and be very tired at thirty => story
adult: |
  A prickly one, who keeps a spare bed made up just in case. => story
  she ends up a vet who talks too much => story
mended: |
  not completely but he apologises and they both get out => story
quest: |
  yeah she got him home and dinners are less quiet now => story
realm: |
  Most of it stands, but he has lost interest in keeping anyone. => story
freedom: |
  he lets her go but sends a moth every birthday => story
  ill leave that one a mystery, pass => pass
rematch: |
  melt down the keys, we want another round => oppose keys
  no more, let them be friends ~> oppose let_it_stand
again: |
  as a rival, he beats her at the school spelling bee => story
wary: |
  Wary at first, then she's the one who gets the joke. => story
trust: |
  she stops keeping score with her friends => story
denizens: |
  they form a union and open the maze to tourists => story
meaning: |
  it really happened, theres still a key in her coat => story
  Just growing up, though she'd never admit it. => story
over: |
  thanks for hosting ana that was magic => (chatter)
  how did we end up with each of the four => (status)
