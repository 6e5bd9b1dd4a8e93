# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> me too me too dont leave me out => join
  Dev> May I join in? It is Uncle Dev. => join
  ok the gangs all here lets play => start
  Ben> everyones logged off work, fire it up => start
  Priya> Is it very complicated? How does one play? => (how)
  Ben> is this an all evening thing => (how)
  Priya> ive got wine and a blanket => (chatter)
  dont begin without nana ~> (wait) / (chatter)
  Dev> add your big brother in too => join
  Priya> thats three of us so go ahead and start => start
  Ben> do we need actual cards for this => (how) / (help)
order: |
  ben, hes still got a young persons railcard => youngest Ben
  i am by a mile => youngest Ana
  Priya is our youngest. => youngest Priya
  Ben> thats me im only 23 => youngest Ben
  Priya> has to be ana => youngest Ana
  rude to ask a lady lol => (chatter)
  ben. no hang on priya is ~> youngest Priya
  me >> oh sorry its actually ben ~> youngest Ben
  our priya is the baby => youngest Priya
  Ben> anas the youngest by 2 weeks => youngest Ana
  cant you just put us in any order => stock
  Priya> well its certainly not me 👵 ~> (chatter)
next_order: |
  after ben its priya => youngest Priya
  I am next, I believe. => youngest Ana
  Priya> me, anas ancient => youngest Priya
  priya how old are you again => (chatter)
  not me, priya ~> youngest Priya
  id be next in line => youngest Ana
  priya then me => youngest Priya
age: |
  id say ten => age 10
  About seven. We grew up quickly then. => age 7
  Ana> 13ish => age 13
  Priya> when i was 9 probably => age 9
  Priya> fourteen, then i got a paper round => age 14
  I do not follow the question. => (meaning)
  gosh thats going back a bit, let me think => (wait)
  8, no, 11 ~> age 11
  12 >> make that 10 ~> age 10
  ill say 6, i was a very serious child => age 6
  Ana> Eleven, the summer before we moved. => age 11
  Priya> somewhere round 12 => age 12
  can i say 35 => (meaning) / (chatter)
  Ana> seven, no i tell a lie, eight ~> age 8
relative: |
  my grandad => answer = grandad / answer = my grandad
  Ana> gotta be my godmother => answer = godmother / answer = my godmother
  Priya> I will say nephew. => answer = nephew
  stepdad for me => answer = stepdad
  Ana> cant pick between them, you choose => stock
  does the dog count => (meaning)
  Priya> careful ben mums reading this => (chatter)
  mum, no actually twin sister ~> answer = twin sister
  Ana> id have to say my nan => answer = nan / answer = my nan
  Priya> baby cousin 🥰 => answer = baby cousin
  Father-in-law, oddly enough. => answer = Father-in-law
  can two of us say the same one => (meaning)
problem: |
  Ana> Somebody read her diary. => secret = Somebody read her diary
  Priya> maybe a missed birthday => secret = a missed birthday
  the new baby gets all the attention => secret = the new baby gets all the attention
  Ana> yeah surprise me with one => stock
  will people know i wrote it => (meaning) / (term) / (how)
  money, no wait, always working late ~> secret = always working late
  always being told shes too young => secret = always being told shes too young
  Priya> They gave her dog away. => secret = They gave her dog away
loved_one: |
  the little brother surely => save little brother
  We have settled on the aunt. => save aunt
  granny obvs => save grandmother
  what happens to the one we pick => (meaning)
  aunt. no sorry the brother ~> save little brother
  we want to save the grandmother => save grandmother
  third one, the aunt => save aunt
  oh dont make us choose => (unsure) / (chatter)
trouble: |
  she hides her school reports so gran cant line them up with her sisters => story
  Neither will pass the salt without being asked twice. => story
  she wont let gran help with homework any more => story
  gran says why cant you be more like lucy and she just goes quiet => story
  make something up for this one ref => stock
  trouble like arguments you mean? => (meaning) / (example)
  she quit piano because gran kept saying her cousin was on grade 5 => story
  Sunday lunch has become a sort of exam. => story
  just do the rest of this part for us => quick this_part
response: |
  she tells everyone at school her gran is dead => story
  She unpicks the jumper that Grandmother spent all winter on. => story
  she says no to every visit until gran stops asking => story
  wow ok going dark early => (chatter)
  she runs off >> no take that out ive a better one ~> nothing
  She waits until Gran is asleep and lets the budgie go. => story
  how bad is it allowed to be => (meaning)
taken: |
  the stairlift just keeps going up => story
  A flock of starlings lifts her by the cardigan. => story
  shes waiting at the chemist and they call a number that doesnt exist => story
  ill have a ready made one here => stock
  what other world?? did i miss something => (meaning) / (term) / (how)
  the telly goes to static and she walks into it with her tea => story
  A very polite fog calls for her at four o'clock. => story
  a big bird >> no wait ive thought of better, undo ~> nothing
follow: |
  she can hear gran calling for help through the radiator => story
  Because she wished it, and it came true. => story
  who else is going to bring her her tablets => story
  can we quick fill just this section => quick this_part
  hold on rereading what ana put => (wait)
  grans slippers keep walking to the back door => story
  No one else is going to, are they? => story
  ill take your suggestion, pick for me => stock
hope: |
  kindness i hope => answer = kindness
  Ana> I should like to have more courage. => answer = courage / answer = more courage
  Priya> ill put wisdom => answer = wisdom
  Im 78, I have finished growing => (chatter)
  give us a few examples of qualities => (example) / idea
  honesty, no, calm ~> answer = calm
  Ana> gentleness would be nice => answer = gentleness
  i wanna grow into self belief => answer = self belief
fear: |
  bitterness, seen what it does => answer = bitterness
  Ana> i never want to be selfish => answer = selfish / answer = selfishness
  Priya> Snobbery, without a doubt. => answer = Snobbery
  pick a bad one for me => stock
  vanity >> swap that for cowardice ~> answer = cowardice
  Priya> i hope i never have smugness => answer = smugness
  my one is pettiness => answer = pettiness
  Ana> bit late for ben on that one => (chatter)
use: |
  she has to taste all his soup for poison => story
  She is the only one who can help him remember his own name. => story
  he makes her sort the echoes by size => story
  is the monarch the baddie => (term) / (meaning)
  she reads to him because he cant sleep => story
  He needs her to pass the thread through the eye of the storm. => story
  i dont understand this question at all => (meaning)
gain: |
  Someone who will finally say no to him. => story
  this is a lot of questions, auto fill everything else => quick everything
  how many more of these before we play => (how) / (status)
  he bottles her wrong answers and drinks them => story
  While she stays, it never has to be bedtime. => story
motif: |
  lets have paper boats => answer = paper boats
  Ana> Thimbles, please. => answer = Thimbles
  Priya> ooo jellyfish => answer = jellyfish
  mine is broken swings => answer = broken swings
  Ana> i vote for traffic cones lol => answer = traffic cones
  Is a motif like on a jumper? => (term) / (meaning)
  owls no wait foxes ~> answer = foxes
  bells >> could i change mine to lanterns ~> answer = lanterns
  Priya> put dandelion clocks in => answer = dandelion clocks
  Ana> can mine be odd socks => answer = odd socks
  I would like teaspoons. => answer = teaspoons
  random image for me pls => stock
  Priya> like what kind of thing => (example) / (meaning)
boy: |
  he can climb anything and never waits for her => story
  He has not lost a game of marbles in a hundred years. => story
  Ana> he always knows the answer one second before she does => story
  surprise me on the boy => stock
  what boy => (term) / (meaning)
  he can talk his way past any guard => story
  Priya> He loses gracefully, which is maddening. => story
boy_name: |
  hes called Wick => answer = Wick
  I rather like Alfie. => answer = Alfie
  how bout Sparrow => answer = Sparrow
  you name him => stock
  Tom >> no make it Tam ~> answer = Tam
  his name should be Corin => answer = Corin
  is jack taken or can we use it => (meaning)
terrain: |
  lightning and ferns sounds cool => answer = lightning and ferns
  Our own please: salt flats and piers => answer = salt flats and piers
  can it be endless car parks => answer = endless car parks
  whats terrain for => (meaning) / (term)
  clouds, actually no, snow and brambles ~> answer = snow and brambles
  ill go clouds and forest => answer = clouds and forest
  lets invent one, canals and chimneys => answer = canals and chimneys
denizen_name: |
  call it Mumble => answer = Mumble
  I think she is Mrs Pennywhistle. => answer = Mrs Pennywhistle
  Gary. just Gary => answer = Gary
  lets go for Old Crumb => answer = Old Crumb
  name it yourself im stumped => stock
  What on earth is a Denizen? => (term)
  this ones called Fidget => answer = Fidget
  ooh Lord Snuffle => answer = Lord Snuffle
  maybe Nettle? => answer = Nettle
  let me think of something daft => (wait)
  Mr Pim >> no Mrs Pim ~> answer = Mrs Pim
denizen_job: |
  hes in charge of lost socks => answer = in charge of lost socks / answer = hes in charge of lost socks
  The Monarch's food taster => answer = The Monarch's food taster
  id say moth shepherd => answer = moth shepherd
  give him any job => stock
  Ben> make him work in compliance like me => (chatter)
  postman, wait no, clock winder ~> answer = clock winder
  his job is ironing the fog => answer = ironing the fog
  make him the royal dentist => answer = the royal dentist / answer = royal dentist
  what are the motifs he could link to => (status) / (meaning)
line: |
  who goes there and why are you so short => story
  Password, please. No, that was yesterday's. => story
  wait your turn like everybody else => story
  i cant help you im on my break => story
  yes? what is it? be quick im melting => story
  snick drops his clipboard in the river and blames her => story
  you may pass when the bridge has had its lunch => story
  Have you come about the drains? => story
  what do you call those things on the end of your legs => story
  oh good another one. wipe your feet => story
  he shakes a tiny fist at the sky => story
  I had a heart once, but I lent it to a heron. => story
  do you know where you are little girl => story
  Priya> dont listen to him he lies on weekdays => story
  Priya> a smaller snick climbs out of the big ones pocket => story
  Priya> Is that a real plait, or is it a rope? => story
  Priya> say that again but backwards => story
  Ana> excuse me which way is the palace => story
  Ana> im not scared of you so there => story
  Ana> Can you help me find my uncle? He has a beard. => story
  Ana> she offers him a slightly fluffy mint => story
  Ana> hang on, how do you know my name => story
  ok im warming to her, heart => heart
  A heart from Grandad. => heart
  Priya> hearting that => heart
  Ana> ill give him a heart bless him => heart
  Priya> 💖 from me => heart
  she was cheeky so its a fist => fist
  Priya> throwing up a fist here => fist
  Ana> I am signalling fist. => fist
  Ana> that hurt her feelings, fist 👊 => fist
  Priya> can we stop for ten mins, baby woke up => pause
  when am i supposed to signal => (meaning) / (term) / (help)
  Priya> are me and ben both the same creature => (meaning) / (help) / (how)
  Ana> whos meant to speak first => (turn)
  Priya> dad is doing the voice out loud btw => (chatter)
  Ana> im wheezing => (chatter)
  sorry one min, client on the other line => (wait)
  i need a prompt, what could he say => idea / (example)
  Priya> what are our motifs again => (status)
  heart no wait shes been rude, fist ~> fist
  Priya> no fist from me, its a heart ~> heart
  fist >> sorry fat thumbs that should be heart ~> heart
  go away >> hmm strike that, too mean ~> nothing
  im not signalling yet ~> (wait) / (chatter)
  Priya> big fat heart => heart
  that gets a fist im afraid => fist
  Ana> right heart, lets get to the challenge => heart
  Priya> Could we pause while I take my tablets? => pause
  Ana> can u repeat the last prompt => (repeat)
  Priya> my battery is on 4 percent => (chatter)
  halt, or at least slow down a bit => story
  Do you have anything to declare? Hopes, sweets, string? => story
  no children past this point unless accompanied by a moth => story
  snick measures her shadow and tuts => story
  what time do you call this => story
  i could help you but then id have to fill in a form => story
  Wait until the Monarch hears about your shoelaces. => story
  sorry were closed, try again last week => story
  Priya> he doesnt mean it hes just had a bad century => story
  Priya> The toll is one yawn, payable now. => story
  Ana> i only want to get across, i wont touch anything => story
  Ana> why is everybody here so rude => story
  Ana> yes sir no sir sorry sir => story
  Ana> she hides the map behind her back => story
  snick has gone soft on her, thats a heart => heart
  Priya> ill put my heart up now => heart
  Ana> heart from the girl => heart
  Priya> mines a fist, she trod on my tail => fist
  im giving the fist signal => fist
  Ana> Fist, I am sorry to say. => fist
  Priya> do we all have to signal or just one of us => (meaning) / (term) / (help) / (how)
  Ana> how many circles till its over => (status) / (how) / (term)
  Priya> ben sounds exactly like the guy on reception => (chatter)
  Ana> Sorry, I was looking for my other glasses. => (chatter)
  hold up ref im mid sentence => (wait) / (chatter)
  Ana> heart >> no hang on she'd be upset, fist ~> fist
  Priya> snick explodes >> ok no, strike it ~> nothing
  Ana> its not a fist, i meant heart ~> heart
  are you the replacement or the inspection => story
  Mind the third plank. It bites. => story
  Ana> my uncle says never give your name to a bridge => story
  Priya> say please and then say it in purple => story
  snick eats her map >> no wait that wrecks it, undo ~> nothing
her_line: |
  yes i do its at half past now => story
  What sort of appointment? Will it hurt? => story
  please i cant wait, he needs me => story
  she pulls out a bus ticket and says here it is => story
  do YOU have an appointment => story
  no but my uncle does and im his lift => story
  couldnt you just let me pass this once => story
  i dont understand any of the rules in this place => story
  She stamps her foot, then remembers her manners. => story
  ok how long is the queue => story
  if you help me ill tell you a joke => story
  Ben> next free slot is in nine hundred years => story
  Ben> Name? Age? Number of elbows? => story
  Priya> the bridge clears its throat => story
  hes only doing his job, heart => heart
  thats a fist from her => fist
  I think I shall give a heart now. => heart
  Ben> fist on my side => fist
  can we head for the ending, ive an early start => homeward
  lets leave the maze now guys => homeward
  which one is the nice signal => (term) / (meaning)
  is it me talking now => (turn)
  ref what are my options here => (help)
  Priya> has anyone fed the actual cat => (chatter)
  give me a mo to think what shed say => (wait)
  fist, well no he was sort of sweet, heart ~> heart
  would a note from my mum do => story
  I can come back later, but I would rather not. => story
  who makes the appointments then => story
  she sits down on the path and says ill wait => story
  thats the silliest rule ive ever heard => story
  help me and ill count your doors for you => story
  Ben> appointments are made by appointment only => story
  Priya> Psst. Try the cat flap. => story
  she likes him really so heart => heart
  im cross now, im signalling a fist => fist
  Ben> and a heart back from snick => heart
  its nearly midnight can we jump to the end part => homeward
  what happens after we signal => (meaning) / (term) / (how) / (help)
  wait am i the girl => (turn) / (status) / (meaning)
  Ben> she has met her match in grandad => (chatter)
  i cry >> nah shes tougher than that, take it back ~> nothing
  i did ring ahead but a goose answered => story
  Is there somebody more important I could speak to? => story
  whats the ref waiting for from me => (help) / (meaning) / (repeat) / (turn)
homeward_vote: |
  yes lets finish up => vote yes
  Priya> im for it, eyes are closing => vote yes
  aye => vote yes
  I would like to carry on a little longer. => vote no
  Priya> nah more maze => vote no
  how long does the ending take => (how) / (meaning)
  yeah, oh wait no we havent met the boy ~> vote no
  yes please ive got the school run => vote yes
  Priya> no way i want to meet the monarch => vote no
  happy to go to the end => vote yes
  Priya> whatever you two want => (unsure) / (chatter) / vote yes
challenge: |
  ill do truth i think => try truth
  The first one, please. => try truth
  honest question, hit me => try truth
  i fancy telling a tale => try tale
  dare! => try tale
  number 2 sounds a laugh => try tale
  the one where they throw words at me => try tale
  she turns it down => refuse
  neither thanks => refuse
  ill take option 3 and refuse => refuse
  Priya> id like to offer the falling one => offer falling
  is the truth about me or about her => (meaning) / (term)
  Would you read the choices out again? => (repeat) / (help)
  argh cant make my mind up => (unsure)
  Ben> do the dare you coward => (chatter)
  truth. no. tale. yes tale ~> try tale
  not the dare, ill go truth ~> try truth
  truth >> sorry can i switch to the tale ~> try tale
  truth pls n thx => try truth
  Let us try the Tale Dare. => try tale
  go with the top one => try truth
  Priya> whats she choosing between => (repeat) / (help) / (status) / (meaning)
  ill answer a question honestly => try truth
  gonna be brave and do the tale => try tale
  lets have option one => try truth
  story dare for me => try tale
  im going to refuse this challenge => refuse
  Ben> can i offer blindfold dare => offer blindfold
  what do i win if i pass it => (meaning) / (term) / (how)
  one sec reading the options => (wait)
  refuse, oh no go on ill do truth ~> try truth
truth: |
  whats the worst thing youve ever said to him => story
  Are you frightened? => story
  if you could go home right now without him would you => story
  why didnt you ask for help sooner => story
  you ask her something ref => stock
  ref can my question be about anything => (meaning)
  what do you do when nobodys looking => story
  Have you ever wished you had a different family? => story
  who would you call first if you got home => story
  any ready made question will do => stock
truth_answer: |
  the way he whistles when hes lost => story
  No one thing. Just everybody being in the same room. => story
  my own bed and the landing light => story
  yes ok i miss my brother, dont tell him => story
  im refusing that question => refuse
  oops what did she ask me => (repeat)
  i miss being told to go to bed => story
  My uncle's terrible singing, if you must know. => story
  i dont know. everything. the noise => story
  does this get saved anywhere => (meaning) / (term) / (how)
verdict: |
  Honest as the day is long. => judge yes
  she passes => judge yes
  Ben> aw course she was => judge yes
  rang true to me => judge yes
  porkies => judge no
  No, I think she was holding back. => judge no
  Ben> nah that was a cop out => judge no
  what happens if i say she wasnt => (meaning) / (term)
  Ana> be nice priya => (chatter)
  no i mean yes, she was honest ~> judge yes
  thumbs up from me => judge yes
  didnt believe a word ~> judge no
  yes >> hm no on reflection she fibbed ~> judge no
  yes that came from the heart => judge yes
  Ben> id say she was truthful => judge yes
  we believe her => judge yes
  she dodged it so no => judge no
  Ben> I have my doubts, so no. => judge no
  fail. no thats mean, pass her ~> judge yes
reward: |
  lets build some more => build
  I would like to extend the maze. => build
  lay another card down => build
  ill draw one ta => draw
  extra card in my hand pls => draw
  make snick friendlier => raise twos
  raise pickle hes my fave => raise threes
  Be nicer to Bramble, raise him please => raise fours
  a point on tuppence => raise fives
  gimme a door => door
  id like a quick peek => peek
  have a nosy at a face down card => peek
  thats all im spending => done
  Nothing more, thank you. => done
  what does build do => (term) / (meaning)
  do the points carry over => (meaning) / (term)
  im lost what am i choosing between => (help) / (meaning) / (repeat)
  Ben> go on our ana => (chatter)
  let me look at the map a sec => (wait) / (status)
  draw. hmm no, peek ~> peek
  raise snick sorry i mean pickle ~> raise threes
  no door, ill draw instead ~> draw
  raise bramble >> oops i meant tuppence ~> raise fives
  ooh a door please => door
  spend on building => build
  ill up snick a level => raise twos
  one card off the pile for me => draw
  Ben> whos got the girl at the mo => (turn) / (status)
  put a point into building => build
  more maze please => build
  ill pick up a card => draw
  I would like to raise Tuppence. => raise fives
  get bramble on side => raise fours
  link two cards with a door => door
  let me peek at whats coming => peek
  im good, done spending => done
  which is the sensible one to pick => (meaning) / (help) / (term)
  whos pickle => (status) / (term)
  Priya> smashed it ana => (chatter)
  door no build, sorry ~> build
  draw >> actually id rather raise pickle ~> raise threes
  is it worth making friends with them => (meaning) / (term) / (help)
  peek, wait thats both points, just draw ~> draw
  Priya> anyone else starving => (chatter)
build: |
  stick it on the east side => place east
  To the north, I think. => place north
  down by the entrance, south west => place south-west
  west is best => place west
  go back i dont wanna build after all => pass
  can i see all eight spots => (status)
  east no west, i always mix them up ~> place west
  west >> sorry north ~> place north
  lay it to the north => place north
  the east space looks good => place east
  Number four, by the entrance. => place south-west
  left side, west => place west
  i cant picture it, wheres she standing => (status)
  not north, put it east ~> place east
new_terrain: |
  a beach made of broken plates => answer = a beach made of broken plates / answer = beach made of broken plates
  How about an orchard in fog? => answer = an orchard in fog / answer = orchard in fog
  lets say rooftops => answer = rooftops
  what was the old terrain => (status)
  now its all giant cabbages => answer = giant cabbages / answer = all giant cabbages
  A drowned fairground, perhaps. => answer = A drowned fairground / answer = drowned fairground
  what border, whats happened => (meaning) / (status) / (term)
go: |
  On she goes. => go south
  yeah keep walking => go south
  take the south path i guess => go south
  head down past the entrance => go south
  can u show the map => (status)
  what does ticks a circle mean => (term) / (meaning)
  Ben> we are so doomed => (chatter)
  before i move gimme a minute => (wait)
  north, oh theres no north, south then ~> go south
  Ben> remind me how the game ends => (how) / (term)
  we go south, nothing else for it => go south
  Priya> is it anas move => (turn)
  carry on southwards => go south
  yes go on, past the entrance => go south
  She had better go south. => go south
  is there really no other way => (meaning) / (status) / (help)
  Priya> famous last words => (chatter)
rescue: |
  Draw me a card, please. => draw
  play the 9 => use Nine of Spades
  the eight will do it => use Eight of Spades
  I shall use my nine of spades. => use Nine of Spades
  just take the L => accept
  she fails, so be it => accept
  whats the cost if i accept failing => (meaning) / (term)
  do i get the card back after => (meaning) / (term)
  Priya> come on come on 🤞 => (chatter)
  umm not sure whats best => (unsure)
  draw, no wait ive got the eight, use that ~> use Eight of Spades
  im not accepting failure, draw ~> draw
  burn the eight => use Eight of Spades
  i give up, accept it => accept
  use the nine >> no wait i meant the eight ~> use Eight of Spades
  top card of the deck please => draw
  lets gamble and draw => draw
  throw the nine at it => use Nine of Spades
  eight of spades to the rescue => use Eight of Spades
  I will accept the failure with dignity. => accept
  let her lose this one => accept
  needs 2 what? => (meaning) / (term)
  hang on whats in my hand => (status)
  accept, no wait, ill draw first ~> draw
opposition: |
  let her through => oppose let_it_stand
  bye bye keys => oppose keys
  number 2, never liked moths => oppose moths
  why would we want to destroy stuff => (meaning) / (term)
  Ana> dont you dare => (chatter)
  keys, no leave the keys, clocks ~> oppose clocks
  leave her be, option 1 => oppose let_it_stand
  Destroy the keys, I think. => oppose keys
  we sacrifice the moths => oppose moths
  8 against 2 meaning shes winning? => (meaning) / (term) / (status)
  moths, actually no, add nothing ~> oppose let_it_stand
ruin: |
  they all fly into the moon and dont come back => story
  One by one they fold themselves up and turn into receipts. => story
  no one notices until the jumpers stop getting holes => story
  cant face it, skip => pass
  poor moths 😢 => (chatter)
  a big wind comes and theyre just dust on the sill => story
  The Monarch has them all pinned and labelled. => story
rescued: |
  she lets go of the rail and waits and the wind holds her up => story
  She asks for help, for the first time, and a ladder appears. => story
  she tells snick her real name and he lifts the barrier => story
  ill pass on the telling => pass
  by trust meaning what => (meaning) / (term)
  she passes snick the rope and doesnt look down => story
  She falls backwards, and a hundred small hands are there. => story
  bear with im making it good => (wait)
price: |
  tick the woman => slot woman
  The Boy can have it. => slot boy
  monarch i spose => slot monarch
  put it against her uncle, the loved one => slot loved_one
  last one on the list => slot boy
  how many circles have we used => (status)
  woman no sorry boy ~> slot boy
  monarch >> wait make it the woman ~> slot woman
  ill tick one for the boy => slot boy
  goes on the woman i think => slot woman
  The Loved One, with regret. => slot loved_one
  whats drawn blind mean => (term) / (meaning)
  not the loved one, monarch ~> slot monarch
tale: |
  throw in a random word for me => stock
  any word at all? => (meaning)
  Pilchard! => story
  you supply the word => stock
falling: |
  What the Girl wants more than anything is => story
  she would never ask for help unless => story
  not doing this one, refuse ~> refuse
  show me how with an example => (example) / idea
  The last time she ran away she only got as far as => story
  under her bed she keeps a => story
guidance: |
  towards the kettle, towards the telly, telly again, then kettle => story
  go to the hand you write with then the other one three times => story
  can i say clockwise => (meaning)
  ring finger side, other side, other side, ring finger side => story
  Turn to the fireplace twice, then to the piano twice. => story
  which turns am i meant to be describing => (meaning) / (repeat) / (status)
turn: |
  window is left i think so left => guess left
  hang a left => guess left
  whats the guide say again => (repeat)
  left. no my other left, right ~> guess right
  ill risk right => guess right
  Left, at a guess. => guess left
  ive no idea where your window is priya => (chatter) / (unsure)
discard: |
  bin the four => discard Four of Hearts
  The three of hearts, please. => discard Three of Hearts
  lose the lower one => discard Three of Hearts
  why am i discarding => (meaning) / (term)
  three, actually no the four ~> discard Four of Hearts
  chuck the three away => discard Three of Hearts
  second card can go => discard Four of Hearts
helper: |
  Ben, if he would be so kind. => helper Ben
  Ben> pick me pick me => (chatter)
  ben no sorry priya ~> helper Priya
  i pick priya for my team => helper Priya
  what does the helper do => (meaning) / (term)
wonder: |
  the floor is a giant piano and somebody underneath is playing it => story
  An enormous snail passes by with a lit village on its back. => story
  help us, sing the lampposts, we have forgotten how to go out => story
  every door here opens onto the same wet tuesday => story
  wait, says the river, youve dropped your reflection => story
  snow starts falling and each flake is a tiny letter => story
  Would you like to be a tree? It only takes a moment. => story
  the hedges lean in and start plaiting themselves shut => story
  Priya> a choir of teapots asks if shes seen their lids => story
  Priya> Yes, this is the way out. So is that. So am I. => story
  Priya> the stairs are asleep so tread softly => story
  Priya> whose footprints are those going up the wall => story
  Ana> she pokes it with a stick => story
  Ana> where am i, she whispers => story
  Ana> no thank you i dont want to be smaller => story
  Ana> She ties her scarf to the gate so that she can find it again. => story
  Ana> i climb on the snail and hold on tight => story
  gorgeous, heart => heart
  Priya> Im done here, have a heart => heart
  Priya> My signal would be fist. => fist
  the hedges are cross, signalling fist => fist
  my motive is to make her stay for tea => motive = to make her stay for tea / motive = make her stay for tea
  Priya> motive: get her shoes => motive = get her shoes
  ref do i just describe anything weird => (meaning) / (help)
  Priya> what is a motive for => (term) / (meaning)
  Ana> what did you two have for lunch 😂 => (chatter)
  Priya> Grandma you should write books => (chatter)
  stuck, chuck me a scene idea => idea / (example)
  Ana> who hasnt signalled => (turn) / (status)
  typing, its a long one => (wait)
  Priya> fist oops no heart ~> heart
  everything catches fire >> actually scratch that bit ~> nothing
  a lake stands up on its end and asks her the time => story
  All the signposts are waiting for someone to tell them where they are. => story
  the grass is made of whispering ribbon => story
  no running, says the mountain => story
  a procession of umbrellas passes with nobody under them => story
  Priya> help yourself to a cloud, theyre going off => story
  Priya> the moon comes down on a string to get a better look => story
  Priya> Have you brought the ladder? We were promised a ladder. => story
  Ana> is it meant to be doing that => story
  Ana> she fills her pockets with the warm pebbles => story
  Ana> yes please id love a ride => story
  im happy with the scene, heart => heart
  Priya> thats a fist from the umbrellas => fist
  Priya> my motive is getting her to swap names => motive = getting her to swap names
  Ana> where has this imagination been hiding dad => (chatter)
  Priya> is there a challenge in this one => (meaning) / (term) / (how) / (help)
  not a heart yet, still describing ~> (wait) / (chatter)
  the path ahead is being knitted as she walks on it => story
  Priya> Every puddle shows a different kitchen. => story
  Ana> she waits to see if the statue blinks first => story
  Priya> heart, sorry no, the umbrellas say fist ~> fist
  Priya> my tea has gone cold im so gripped => (chatter)
feeling: |
  she made me want to tidy up and be a better hedge => story
  nobody ever said thank you to me before => story
  no strong feelings, skip => pass
  one sentence about what sorry => (meaning) / (repeat)
  she annoyed me but in a way i might miss => story
  She reminded me of somebody I used to wait for. => story
  leave me out of this bit => pass
result: |
  she gets out with wet socks and a new key => story
  The snail drops her at the next gate and will not take payment. => story
  they wait till shes gone and then all start singing again => story
  move on, nothing to add => pass
  she wins >> no undo, thats boring ~> nothing
  the umbrellas adopt her and walk her to the next gate => story
  Nothing is solved, but she is less afraid of the dark. => story
  comes of it how do you mean => (meaning)
note: |
  dont trust stairs => answer = dont trust stairs
  That slow is still forwards. => answer = That slow is still forwards / answer = slow is still forwards
  she learnt to listen first => answer = to listen first / answer = listen first / answer = she learnt to listen first
  think of a lesson for me => stock
  like a moral? => (meaning)
  id say always read the small signs => answer = always read the small signs
  be brave >> change it to be patient ~> answer = be patient
glimpse: |
  the south one, its all there is => place south
  Show me number one. => place south
  do the others get to see it => (meaning) / (term)
  ill look at the one past the entrance => place south
  how long do i get to look => (meaning) / (term)
ready: |
  yep thats gone in => ready
  k ready when u are => ready
  slow down im still looking => (wait)
  my memory is shocking lol => (chatter)
  right ive learnt it, carry on => ready
  all stored, im ready => ready
  can you show it one more time => (repeat)
crisis: |
  send in the boy => slot boy
  Let it be the Woman. => slot woman
  her loved one comes => slot loved_one
  is a crisis game over => (term) / (meaning)
  the boy, no, the monarch ~> slot monarch
  have the monarch come to her => slot monarch
  ill choose the woman this time => slot woman
  what did we do wrong to get a crisis => (term) / (meaning)
crisis_scene: |
  can it wait love im watching the snooker => story
  What are you doing here? Who let you in? => story
  yes yes very nice now run along => story
  uncle keeps his back to her and carries on winding clocks => story
  id rather skip this scene => pass
  ref so im meant to be horrible to her? => (meaning)
  youre too late, i live here now => story
  Go home, child. I never asked for your help. => story
despair: |
  she sings their song but he corrects the words and walks off => story
  She shouts "wait" until she is hoarse, and he only turns up the wireless. => story
  she shows him the photo and he asks who the kid is => story
  who put onions in this game => (chatter)
  she writes sorry on the window but he wipes it off => story
  She holds his hand, and it turns out to be a glove. => story
  too sad, im skipping => pass
style: |
  that was friendly id say => style friendly
  She was perfectly pleasant. => style friendly
  sweet as pie => style friendly
  pretty neutral really => style neutral
  neither here nor there => style neutral
  Ana> he was properly rude => style antagonistic
  Ana> going with neutral for him => style neutral
  what difference does the style make => (meaning) / (term)
  hmm tricky i cant tell => (unsure)
  not friendly at all, hostile ~> style antagonistic
  neutral no friendly ~> style friendly
  came across as friendly => style friendly
  Ana> his was warm, so friendly => style friendly
  i make that neutral => style neutral
  she was being a right madam, hostile => style antagonistic
  what did the girl say again => (repeat) / (status)
  hostile >> no thats unfair, neutral ~> style neutral
throw: |
  open hand from me => throw hand
  ✋ this one => throw hand
  Ill stick with my thumb => throw thumb
  Ana> thumbs up it is => throw thumb
  Ana> I choose the fist. => throw fist
  fist, lets be having you => throw fist
  Ana> palm out => throw hand
  Ana> i know you ben you always go rock => (chatter)
  fist no thumb ~> throw thumb
  thumb >> ah wait i want open hand ~> throw hand
  Ana> ill go hand this time => throw hand
  closed fist => throw fist
  Ana> not fist, thumb ~> throw thumb
  ill throw the thumb like you said => throw thumb
  Ana> showing an open hand => throw hand
  big angry fist => throw fist
  Ana> thumb for me this go => throw thumb
  whats my own style got to do with it => (meaning) / (term)
  Ana> open hand, no no, fist ~> throw fist
their_round: |
  i suppose you can sit there if you dont touch anything => story
  Why are you being nice to me? => story
  no one has ever waited for me before => story
  help me carry these and we will see => story
  they say nothing, i pass => pass
  ref who is they => (meaning) / (status)
  you walk very loudly for someone so small => story
  Will you still like me when I am not useful? => story
her_round: |
  because im all youve got => story
  Have I taken anything of yours yet? => story
  you dont have to, just walk next to me => story
  yes well i was about to ask you the same => story
  skip my answer => pass
  ooh good question gimme a tick => (wait)
  because i gave you my gloves => story
  Wait and see. => story
  no reason. i just hoped you would => story
movement: |
  climbing for me => try climbing
  the last letter game => try climbing
  I will attempt the swampy ground. => try swamp
  memory one pls => try swamp
  she refuses, her legs hurt => refuse
  Priya> lets offer her human knot => offer knot
  With my hip? Is this real climbing? => (meaning) / (term) / (how)
  explain swampy ground first => (term) / (meaning)
  swamp, hmm no climbing ~> try climbing
  ill try the climb => try climbing
  stepping stones sounds easier => try swamp
  Ben> how about we offer the machine => offer machine
  read those out again slowly => (repeat)
climbing: |
  elbow! => answer = elbow
  ok e... engine => answer = engine
  I will say eiderdown. => answer = eiderdown
  does it have to be an animal => (meaning)
  apple no sorry eagle ~> answer = eagle
  ends in e so eggplant => answer = eggplant
  my word is echo => answer = echo
swamp: |
  ladder then peanut => answer = ladder peanut
  Hammer first, violin second. => answer = hammer violin
  nope gone, i give in => refuse
  wait i was meant to remember those?? => (chatter) / (meaning) / (repeat)
  pretty sure its violin, ladder => answer = violin ladder
  were there only two => (meaning) / (repeat)
treasure: |
  ill try 15 => guess 15
  Step number three? => guess 3
  go for twelve => guess 12
  do you tell me higher or lower => (meaning) / (term)
  5, no make it 6 ~> guess 6
  is the key on 18 => guess 18
  I will plump for nine. => guess 9
  4 sorry 14 ~> guess 14
knot: |
  what were the words again => (repeat)
  i make it do not wake the giant => answer = do not wake the giant
clue: |
  whirr whirr clonk => story
  It glows orange and makes you wait. => story
  tick tick tick POP => story
  cant think of a noise pass => pass
  a low hum and then a ding => story
  It swallows two things and spits them out browner. => story
her_part: |
  she is the spring and she goes boing => story
  I am the crumb tray. => story
  i dont get what im meant to do here => (meaning) / (help)
  shes the dial that nobody understands => story
wits: |
  three card monte lets go => try monte
  ill follow the prize => try monte
  The changed room, if I may. => try changed_room
  the list one => try changed_room
  too tired for puzzles, refusing => refuse
  Ben> offer her 20 questions instead => offer twenty_questions
  are these timed => (meaning) / (term) / (how)
  room, no actually the monte ~> try monte
  lets do spot the change => try changed_room
  first one, the card trick => try monte
  im useless at both of these => (chatter) / (unsure)
monte: |
  on the right i reckon => guess right
  It finished in the middle. => guess middle
  lefty => guess left
  totally lost track 😵 => (unsure) / (chatter)
  i followed it to the left => guess left
  centre one => guess middle
  can you do the swaps again => (repeat)
changed_room: |
  the violin wasnt there before => guess violin
  I believe it is the ladder. => guess ladder
  peanut? => guess peanut
  shh let me concentrate => (wait)
  hammer no wait curtain ~> guess curtain
  candle is the odd one out => guess candle
  was it the hammer => guess hammer
secret: |
  the thing is a colander => secret = a colander / secret = colander
  How about a lighthouse => secret = a lighthouse / secret = lighthouse
  you think of an object for us => stock
  we both know what it is, ready to go => ready
  can ana see this => (meaning) / (term)
  a spoon no a ladle ~> secret = a ladle / secret = ladle
  our thing is a trampoline => secret = a trampoline / secret = trampoline
  how hard should we make it => (meaning)
question: |
  Is there one in this house? => story
  does it help you cook => story
  is it made of metal or wood, sorry just metal => story
  would nan own one => story
  is it a kettle?? => story
  i surrender, no more questions => refuse
  ref does a guess use up a question => (meaning) / (term)
  does it have wheels => story
  Would I be pleased to get one for Christmas? => story
  can you pass it through a letterbox => story
reply: |
  Certainly not. => reply no
  Ben> lol no its very dead => reply no
  yup it is => reply yes
  she got it, correct! => reply correct
  errr depends how you look at it => (unsure) / (yes_and_no)
  what did we pick again => (status)
  yes >> sorry i meant no ~> reply no
  god i hope not, no => reply no
  Ben> yes very much so => reply yes
  spot on thats what it is => reply correct
  no. wait. yes technically ~> reply yes
swapped_cards: |
  ten of hearts has moved => guess Ten of Hearts
  I think the eight. => guess Eight of Spades
  do i need to name both => (meaning)
  the seven no the ten ~> guess Ten of Hearts
  number 2 swapped i think => guess Seven of Spades
absurdity: |
  my knees have been elected to parliament => story
  Please help, there is a bishop in my sandwich. => story
  yes i am a wardrobe and i vote => story
  give her one of yours => stock
  i left my eyebrows on the number nine bus => story
echo: |
  my elbows r full of jam => story
  i refuse to say that => refuse
  Ben> shes gone, shes laughing => (chatter)
  MY ELBOWS ARE FULL OF JAAAM => story
boy_hearts: |
  Thank you for waiting at the gate every single morning. => story
  too soppy for me im refusing => refuse
  you help me without making a thing of it => story
boy_spades: |
  you notice when people need help before they say => story
  Do you know you have not turned back once? => story
  who am i being now => (meaning) / (status)
  you ask questions when everyone else just nods => story
boy_diamonds: |
  i can hold my breath till thursday => story
  I taught the owls to read. => story
  whats a boast, like showing off? => (meaning) / (term)
  yes well i can whistle in french => story
boy_clubs: |
  who are we, we are the lost sock crew => story
  we wont wait and we wont stop => story
woman_hearts: |
  she shared her last biscuit => story
  She passed her swimming badge on the fourth go. => story
  she says sorry when shes wrong => story
  this is gonna take all night lol => (chatter)
  she stood up for the new boy at school => story
  do i really need all eleven => (meaning)
woman_spades: |
  shes scared nobody would come looking for her => story
  She still sleeps with the wardrobe tied shut. => story
  She will keep that to herself. I refuse. => refuse
  she broke the blue jug and let the cat take the blame => story
woman_clubs: |
  i have a workshop. i pay my own way. i help whoever knocks => story
  I am calm. I keep bees. I am not afraid of the telephone. => story
  me as in ana or the girl => (meaning)
  I own a boat. I finish what I start. I let people help. => story
monarch_hearts: |
  list everything in your pockets as if it were treasure => story
  Explain Wednesday to me. You have one minute. => story
  set the task for me pls => stock
  praise my crown without using the letter e => story
monarch_spades: |
  you are now Grand Warden of the Soggy Biscuit => story
  From today you must end each sentence with "yes indeedy". => story
  go on surprise me with a title => stock
  i dub thee Baroness of Leftovers => story
monarch_diamonds: |
  my left sock keeps falling down but only in maths => story
  The neighbour's cat will not stop judging me. => story
  how trivial are we talking => (meaning) / (example)
  i can never find the end of the sellotape => story
loved_one_hearts: |
  wait for me, dont eat anything they give you => story
  Are you warm enough? I have got your scarf. => story
  i didnt mean it, i do like your jokes => story
  oh this ones gonna make me cry => (chatter)
  its me, im ok, please dont forget me => story
loved_one_spades: |
  hi its mrs patel from school, is everything ok at home => story
  Yes, she is here. No, she has not touched her tea. => story
  ref do i do both sides of the call => (meaning)
  hello is that the house, shes safe but shes very tired => story
loved_one_diamonds: |
  write him a letter and leave it in his boot => story
  Wait until you are calm, then show him why it matters. => story
  what was her problem again => (repeat) / (status)
  ask him what he used to love at your age => story
loved_one_clubs: |
  my first boss was fair, blunt and always bought the chips => story
  Gandalf is wise, he is kind and he turns up. => story
  no mentor comes to mind, ill refuse => refuse
  my nan listened, never fussed and always had time => story
improve: |
  Raise the Monarch, please. => improve monarch
  spend it on the woman => improve woman
  ill hang on to the card => pass
  whats an archetype again sorry => (term)
  everyone hates her lol great => (chatter)
  boy, no wait loved one ~> improve loved_one
  move the boy up one => improve boy
  save it for later rounds => pass
round: |
  yeah lets risk a throw => round
  one round, go on => round
  I shall leave well alone. => pass
  too risky, pass => pass
  can it get worse than foe => (meaning) / (term)
  ooh i really dont know => (unsure)
  pass no actually ill play ~> round
  yes lets play her => round
  ill quit while im behind, pass => pass
extra_round: |
  use the card for another => buy archetype_card
  Enough is enough, I will stop there. => pass
  what happens to snick if i do => (meaning) / (term)
  not snick! buy it with the card ~> buy archetype_card
  no more, leave it at nemesis => pass
qualities: |
  she was calm when it counted and only a bit greedy about the cake => story
  Good humour, chiefly, which stopped the carelessness from mattering. => story
  skip me on this question => pass
  thats a lot of words, what do you want from me => (meaning) / (help)
  persistence all the way, and a careless streak that got her into it => story
refusals: |
  shell have a go at anything and so will we apparently => story
  She has yet to learn that she is allowed to say no. => story
  bit deep for a tuesday => (chatter)
  we never gave her a reason to say no => story
adult: |
  the kind who always has plasters and never asks for help => story
  She becomes a lighthouse engineer, and rather stern. => story
  a ghost >> no delete that ~> nothing
  a headteacher who remembers what it was like => story
mended: |
  no not fully but theyre both out and hes trying => story
  Yes. He asks to see her drawings, and this time he looks properly. => story
  someone else answer, i pass => pass
  theyre free but it takes till christmas to talk about it => story
quest: |
  yes hes home and sunday dinners are loud again => story
  It half succeeded, for he came back with no memory of it. => story
  what was the quest again lol => (status) / (meaning) / (term)
  no, but home is kinder anyway => story
realm: |
  its all still there ticking away and he waits by the gate => story
  The keys have rusted, and the Monarch has taken up bowls. => story
  its shrunk to the size of a shed and he doesnt mind => story
freedom: |
  yes he lets her go and she ends up running her own bakery => story
  No, but she leaves anyway. => story
  thats three questions in one => (chatter) / (meaning)
  he opens the gate himself and she never needs permission again => story
rematch: |
  let it be => oppose let_it_stand
  We will destroy nothing, thank you. => oppose let_it_stand
  kill off the moths, rematch => oppose moths
  why would i force another round => (meaning) / (term)
  clocks.. no, nothing, shes suffered enough ~> oppose let_it_stand
  take out the clocks and go again => oppose clocks
again: |
  as a rival, he beats her at the county spelling bee => story
  He is a stranger who passes her on the stairs and nods. => story
  which one was jack => (status) / (term)
  friend, he moves in next door with the same muddy boots => story
wary: |
  wary at first but she gives everyone one chance => story
  Quite at ease. After Snick, nobody surprises her. => story
  pass on that one im flagging => pass
  she quite likes not knowing what people will do => story
trust: |
  she picks the odd kid for her team now => story
  She waits a little longer before deciding about people. => story
  let me have a proper think => (wait)
  she stopped keeping score => story
denizens: |
  snick gets promoted and the rest form a union => story
  They leave a lamp on, in case she ever needs help again. => story
  justice for pickle => (chatter)
  they go back to counting doors but lose count on purpose => story
meaning: |
  Does it matter? She came home taller. => story
  you two have the last word, i pass => pass
  a bit of both and shes never telling which => story
over: |
  well im emotionally ruined thanks all => (chatter)
  Ben> That was a treat. God bless, night night. => (chatter)
  Priya> how did it all end up, whats the tally => (status)
  Ben> same again at easter? => (chatter)
