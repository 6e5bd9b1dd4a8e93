# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> save me a spot, im playing => join
  Dev> May I make a fourth? => join
  Dev> joining!! sorry im late => join
  were good to go, start the game => start
  Do begin whenever you like. => start
  whats the idea of this one then => (how)
  how do you win at dating lol => (how)
  Ben> cant be worse than my real love life => (chatter)
  two mins im just finding some dice => (wait) / (chatter)
  Dev> single and ready to roll dice, add me => join
  snacks are out and phones are charged, start us => start
  Priya> do we have to flirt for real in this or => (how) / (meaning)
  Priya> how many hours should i tell the babysitter => (how)
qualities: |
  cyclist and bookworm => quality = cyclist + quality = bookworm
  mine are karaoke fiend and early riser => quality = karaoke fiend + quality = early riser
  I suggest Potter and Wild swimmer. => quality = Potter + quality = Wild swimmer
  lets have gamer + foodie => quality = gamer + quality = foodie
  how about tattooed => quality = tattooed
  umm cat lover => quality = cat lover
  put down drummer and vegan => quality = drummer + quality = vegan
  first one is homebody => quality = homebody
  film buff & overthinker 😅 => quality = film buff + quality = overthinker
  ill go with climber, barista => quality = climber + quality = barista
  you pick mine => stock
  runner, no wait, skater ~> quality = skater
  goth >> sorry i meant golfer ~> quality = golfer
  tall >> scrap that one ~> nothing
  whats a quality exactly => (term) / (meaning)
  can they be red flags => (meaning)
  what kind of thing works well => (example) / idea
  hmm lemme have a think => (wait)
  Ben> flashbacks to writing my tinder bio => (chatter)
  ill contribute beekeeper and insomniac => quality = beekeeper + quality = insomniac
  Sailor. Also Gossip. => quality = Sailor + quality = Gossip
  can i have tarot reader as one => quality = tarot reader
  my two: minimalist, pub quizzer => quality = minimalist + quality = pub quizzer
  ooh ok motorbiker and big spoon => quality = motorbiker + quality = big spoon
  ive been married 30 years i have no idea, supply some => stock
  jogger and, no forget jogger, forager and cellist ~> quality = forager + quality = cellist
  hobbies or personality stuff, which do you want => (meaning)
last_quality: |
  and also surfer => quality = surfer
  other one is history nerd => quality = history nerd
  Chess player, please. => quality = Chess player
  ok add tea snob => quality = tea snob
  maybe volunteer => quality = volunteer
  campervan owner => quality = campervan owner
  you fill in the second => stock
  singer, actually no, DJ ~> quality = DJ
  knitor >> knitter* ~> quality = knitter
  i thought i gave you two => (meaning) / (status) / (chatter)
  Priya> baker is such a green flag => (chatter)
  to go with baker ill say roller skater => quality = roller skater
  Amateur astronomer completes my pair. => quality = Amateur astronomer
  stick punctual on there => quality = punctual
deal: |
  happy with those, hand out the cards => deal
  yep all agreed => deal
  Ben> deal away => deal
  We are content with the list. Please deal. => deal
  shuffle up and deal => deal
  no objections, lets go ~> deal
  i object to night owl => object Night owl
  poet means owns a notebook => define Poet = owns a notebook
  Ben> lets define hiker as has real boots => define Hiker = has real boots
  what does define do => (term) / (meaning)
  read the list out again => (repeat) / (status)
  wait im still going through them => (wait)
  Ben> this is just a list of my exes => (chatter)
  we all know what a baker is, cards please => deal
  Priya> thats a fine bunch, go ahead and dish them out => deal
  nothing to pin down, you can deal => deal
  Priya> hiker is too vague, i object to hiker => object Hiker
  Ben> does a cat count as a dog person lol => (chatter) / (meaning)
  do we each get our own ones back or are they mixed => (meaning) / (term)
maker: |
  give me a poet any day => maker Poet
  shes after a night owl => maker Night owl
  number 3 => maker Hiker
  someone with a dog => maker Dog person
  I am looking for the outdoorsy one, the hiker. => maker Hiker
  poet pls 📝 => maker Poet
  2 i guess => maker Night owl
  leave it to fate => quick
  randomise the lot => quick
  hiker, hmm no, dog person ~> maker Dog person
  anyone but the hiker, say poet ~> maker Poet
  poet >> wait i meant night owl ~> maker Night owl
  what cards did i get => (status)
  theyre all nice i cant pick => (unsure)
  she melts for anyone with a spaniel so 4 => maker Dog person
  a nurse on nights needs a night owl => maker Night owl
  someone wholl write her sonnets, poet => maker Poet
  hiker, for the calves => maker Hiker
  shuffle it all up for me i trust the universe => quick
  do i pick for me or for who my character fancies => (meaning)
  let me picture her for a second first => (wait)
breaker: |
  night owls are the worst => breaker Night owl
  hikers, ugh => breaker Hiker
  The second would put her off. => breaker Hiker
  3 sorry dogs => breaker Dog person
  my ick is night owl => breaker Night owl
  do the rest for me quick => quick
  cant stand hikers ~> breaker Hiker
  dog person, no that's monstrous, night owl ~> breaker Night owl
  hiker >> change it to dog person ~> breaker Dog person
  what happens if my crush has it => (meaning) / (term)
  hmm one sec => (wait)
  anyone who suggests a hill is out, so hiker => breaker Hiker
  dog hair on everything, no thanks, dog person ~> breaker Dog person
  option one gives her the ick => breaker Night owl
  can i change this later if i regret it => (meaning) / (term)
  none of these are that bad, im stumped => (unsure) / (chatter)
name: |
  im playing Saoirse => name = Saoirse
  call them Ash => name = Ash
  Her name will be Margot. => name = Margot
  lets do Dex => name = Dex
  Noor Haddad => name = Noor Haddad
  ill be Bea, short and sweet => name = Bea
  hes Tomasz => name = Tomasz
  ooh Clementine => name = Clementine
  any name, i dont mind ~> stock
  generate one for me => stock
  Sam, no, Sasha ~> name = Sasha
  Robun >> Robin sorry ~> name = Robin
  can i use my real name => (meaning)
  throw me some name ideas => (example) / idea
  mine answers to Philippa => name = Philippa
  going by Indigo for this => name = Indigo
  she can be Marisol => name = Marisol
  put Thandi on the badge => name = Thandi
profile: |
  She/her, 41, bus driver, looking for someone to share chips with. => story
  they/them, sound engineer, will judge your playlist => story
  he/him recovering lawyer now does pottery badly => story
  no drama, no camping, yes to dessert => story
  she/they, cant wait to tell you about my sourdough => story
  Thirty-six, newly out, needs help assembling furniture. => story
  is it too much to ask for a woman who can reverse a trailer? => story
  passed my bar exam, failed my driving test => story
  librarian by day asleep by night => story
  ready for something serious or at least lunch => story
  write the profile for me => stock
  she/her dentist >> no undo that i want a cooler job ~> nothing
  should i mention my cards in it => (meaning) / (term)
  give me a sec this is harder than my real one => (wait)
  she/her, postie, great legs, bad knees => story
  They/them. Florist. Will help you move, once. => story
  he/they, waiting for the right man and also a parcel => story
  38, widowed, funnier than that sounds => story
  she/her, swipe no if you clap when the plane lands => story
  vet nurse with three legged cat seeks fourth leg => story
  do a stock one, ill tweak it in my head => stock
  could i peek at a sample bio => (example) / idea
space: |
  an allotment with a very long waiting list => story
  A Discord server for people who hate their landlords. => story
  we all go to the same terrible life drawing class => story
  the 7:42 ferry => story
  a help desk at the town hall => story
  roller derby team => story
  the only gay bar for forty miles => story
  a book club where no one reads the book => story
  pick a place for us => stock
  lets do the ring of ties => ring
  id rather tie each character to the next one => ring
  a gym >> nah forget that ~> nothing
  can it be a workplace => (meaning)
  Ben> as long as its not my actual office => (chatter)
  the tuesday queue at the repair cafe => story
  An online forum for owners of one specific broken kettle. => story
  we all volunteer at a donkey sanctuary => story
  a rowing club with one boat => story
  go round the circle with the ties thing => ring
  Priya> anywhere with a bar works for me => (chatter)
tie: |
  jo stitched up rowans thumb once in a&e => story
  They were bridesmaids at the same disastrous wedding. => story
  neighbours who keep getting each others post => story
  rowan helped her move house and never gave the van back => story
  they waited tables together one summer => story
  no idea how, theyve just always been at the same parties => story
  does ben get a say in this => (meaning)
  rowan reversed into jos bins and left a very charming note => story
  They keep being seated together at other people's weddings. => story
  jo was rowans emergency contact by clerical error => story
  same ex, different years => story
  toss me a couple of ways people know each other => (example) / idea
scene: |
  The choir's minibus has stopped at a service station and everyone wants different snacks. => story
  its karaoke night and weve all come to support the alto whos just been dumped => story
  jos kitchen, midnight, were icing 200 cupcakes for the fundraiser => story
  we're all waiting outside the hall because nobody has the key => story
  A mountain pass in the fog, on what was sold as a gentle walk. => story
  everyone has come to help jo paint her new flat => story
  pride float building day in a borrowed barn 🌈 => story
  the launderette, sunday, all our machines broke the same week => story
  Who booked a carol concert in July? We are at the lido, in robes. => story
  ikea on a bank holiday, we need one shelf => story
  the end of term party and the conductor has made punch => story
  a board game cafe where the rules are taking longer than the game => story
  no power in the whole street so were rehearsing by candlelight => story
  ok picture it, a wedding gig on a boat and were all seasick => story
  Jo is giving blood and has talked the others into it. => story
  beach clean up, its drizzling, there was a promise of doughnuts => story
  were at the vets with the choirs shared tortoise => story
  a speed dating night that the choir is only there to cater => story
  dress rehearsal, the robes have come back from the cleaners pink => story
  New Year's Eve on the roof, with ten minutes to go. => story
  the museum is open late and weve snuck in a flask => story
  i wanna take rowan out on a date => date Ben
  can my scene be a date with frankie => date Priya
  date night with priyas character please => date Priya
  I should like to ask Rowan to dinner, as a date. => date Ben
  pass the framing to ben => pass
  im blanking so ill skip my turn => pass
  can we pause for a bit, dinners ready => pause
  Priya> i have to go sorry, play on without me => away
  Dev> oh can i still join => join
  rename my character to Josie pls => rename = Josie
  i think we should end the game now => end
  i ask rowan on a date >> sorry wrong name, frankie ~> date Priya
  a car park >> hm no let me start over ~> nothing
  At the zoo. >> Sorry, please ignore that. ~> nothing
  got any scene ideas => (example) / idea
  who has clicked with who so far => (status)
  Ben> whose scene is it => (turn)
  when do we get to the true love bit => (term) / (how)
  what are my two cards again => (status)
  bear with, setting it up in my head => (wait)
  Ben> please put us somewhere with food => (chatter)
  Priya> i was in a choir exactly like this => (chatter)
  were busking outside the station to pay for new sheet music => story
  The choir has been hired for a dog's birthday, and the dog is late. => story
  jo's 40th, a surprise party she has known about for weeks => story
  an escape room, team building, nobody will ask for help => story
  we're sharing one tent at a folk festival because of a booking error => story
  saturday at the tip, clearing out the old rehearsal room => story
  Is there anything worse than a 6am flight? We are all at gate twelve. => story
  the alto section has challenged everyone else to bowling => story
  its snowing and the last bus has just gone past full => story
  a pottery taster session, aprons on, the voucher expires today => story
  the hospital christmas show, jo roped everyone in => story
  we are saving the date for the conductors wedding by addressing 300 envelopes => story
  late night supermarket run after the gig, still in bow ties => story
  Pumpkin picking in the mud, because somebody saw it online. => story
  no ones been told why, but the conductor has summoned us to a car park => story
  everybody is round at jos to watch the eurovision final => story
  instead of a scene jo is taking rowan out, just the two of them, a date => date Ben
  id like to use my turn asking frankie out => date Priya
  jo slides into rowans dms and asks for a date => date Ben
  mouth full of lasagne, give the scene to the next person => pass
  hold the game, smoke alarms going off => pause
  a haunted house >> ugh we did that last time, bin it ~> nothing
  does it have to involve the choir every time => (meaning)
  Priya> how many more rounds before the big finish => (status) / (how)
  Ben> ana has been typing for a full minute im scared => (chatter)
  sorry was on a call, am i holding things up => (turn)
  whats everyones character called again => (status)
  what exactly is true love in game terms => (term)
  Ben> is there something i should be doing meanwhile => (help)
  didnt catch that, once more please ~> (repeat)
  Priya> my flatmate wants to know why im grinning at my phone => (chatter)
whom: |
  Everyone is welcome. => everyone
  both of you get over here => everyone / invite Ben + invite Priya
  evryone => everyone
  only frankie this time => invite Priya
  id like ben there => invite Ben
  bring frankie along => invite Priya
  priya please => invite Priya
  frankie >> actually invite everybody ~> everyone
  what happens to whoever i leave out => (meaning) / (term)
  hmm who who who => (wait) / (unsure)
  Priya> *stares hopefully* => (chatter)
  its a picnic, the entire cast obviously => everyone
  anyone who fancies it, so all => everyone
  jo only texts frankie => invite Priya
  rowan gets the invite => invite Ben
  I'd like just Ben's character for this. => invite Ben
  nobody gets left out, everybody ~> everyone
invitation: |
  I would be delighted to come. => accept
  yeah go on then => accept
  ill bring the hummus, yes => accept
  rowan has work that day => decline
  ill give this one a miss => decline
  Regretfully, I must decline. => decline
  nah picnics arent my thing ~> decline
  yes, oh wait no, decline ~> decline
  decline >> oops i meant accept ~> accept
  Priya> frankie turns up anyway because she was walking the dog => enter = she was walking the dog
  Priya> can frankie wander in too => enter
  what do i miss if i say no => (meaning) / (term)
  hmm possibly => (unsure)
  checking rowans diary, one sec => (wait)
  rowans already there setting up chairs so yes => accept
  free food? say no more ~> accept
  put rowan down plus a potato salad => accept
  yep coming, fashionably late => accept
  hayfever says no => decline
  rowan sends apologies and a pie => decline
  ill bow out and let you two have it => decline
  is rowan obliged to bring something if i accept => (meaning) / (chatter)
  who else has said theyre going => (status) / (turn)
snag: |
  Is this seat taken, or is it just your cardigan? => story
  i made a quiche, dont ask whats in it => story
  rowan flops onto the blanket and steals a strawberry => story
  wait is that your dog or just a dog => story
  here let me help you with that corkscrew => story
  yes i know im late, i was choosing a hat => story
  no thanks, ive had four already => story
  who brought an entire raw cabbage => story
  I unroll the picnic rug with a flourish. => story
  you look different out of the choir robes => story
  how do you know everyones birthday => story
  rowan pretends to read but is watching jo over the top of the book => story
  sausage roll? theyre still warm => story
  sorry, what did you say your job was? => story
  whose turn is it to hold the parasol => story
  i never know what to do with my hands at these things => story
  Ana> jo kicks off her shoes and falls asleep mid sentence => story
  Ana> Do you want the last scone, or shall we fight for it? => story
  Ana> no problem, i brought spare forks => story
  Ana> im so ready for a day off => story
  Ana> hold on, youve got grass in your hair => story
  Ana> what are you writing in that little notebook => story
  Ana> i pour two cups without asking => story
  Ana> stop it, youll make me snort => story
  the snag is that nobody brought plates => snag = nobody brought plates / snag = that nobody brought plates
  ok heres the snag, a swan wants the sandwiches => snag = a swan wants the sandwiches
  lets make the snag a lost car key => snag = a lost car key
  I have a Snag. The gazebo is blowing away. => snag = The gazebo is blowing away
  Ana> my snag is jos ex has just arrived => snag = jos ex has just arrived
  Ana> how about for a snag the ice has all melted => snag = the ice has all melted
  you come up with the problem ref => stock
  Ana> we need a snag, give us one => stock
  Priya> frankie strolls in because she spotted the bunting => enter = she spotted the bunting
  Priya> im walking into this scene => enter
  the snag is bees, no, the snag is a flat tyre ~> snag = a flat tyre
  snag is a fire >> too much, the snag is burnt sausages ~> snag = burnt sausages
  rowan proposes >> LOL no undo ~> nothing
  i hate this park >> take that line back pls ~> nothing
  how big a problem should the snag be => (meaning) / (term) / (example)
  can anyone name the snag or only me => (meaning) / (term)
  when do we roll dice => (term) / (help) / (how)
  what was the scene again => (repeat) / (status)
  lemme think of something witty => (wait)
  Priya> i ship it already => (chatter)
  Ana> now i actually want a scone irl => (chatter)
  Priya> am i in this scene or not => (status) / (turn) / (help) / (meaning)
  these arent homemade, i just scuffed them up a bit => story
  Do you mind if I take my shoes off? => story
  rowan arrives carrying a watermelon like a newborn => story
  no really, you have the deckchair => story
  i promised to bring something and i brought enthusiasm => story
  wait till you taste this, then tell me what you think it is => story
  so how long have you been an alto => story
  Rowan passes round a flask and won't say what is in it. => story
  can i help with anything or am i better off decorative => story
  i lie down with a paper plate over my face => story
  yes thats my real laugh, sorry => story
  whats the rule about double dipping among friends => story
  Ana> ive been awake for 26 hours and this is the best egg ive ever had => story
  Ana> Budge up, you are on my coat. => story
  Ana> jo rolls down the hill for no reason and comes back grassy => story
  Ana> did you just make a daisy chain for the thermos => story
  Ana> i pretend not to notice our elbows touching => story
  Ana> give me a second, im having a moment with this pork pie => story
  right, the snag is weve set up on a cricket pitch => snag = weve set up on a cricket pitch
  snag time: the cool box is locked => snag = the cool box is locked
  Ana> could the snag be that the tide is coming in => snag = the tide is coming in / snag = that the tide is coming in
  im calling the snag, a toddler has taken the cake knife => snag = a toddler has taken the cake knife
  For the Snag, let us say the park gates are locked. => snag = the park gates are locked
  were too cosy, ref throw a snag at us => stock
  Priya> frankie joins the scene because her kite landed in the salad => enter = her kite landed in the salad
  Priya> you two are making my teeth hurt => (chatter)
  is it bad if we never get round to a snag => (meaning) / (term) / (help)
  am i supposed to be acting out my cards right now => (meaning) / (term) / (help)
  id take a suggestion for what rowan does => (example) / idea
  brb kettle, dont snag without me ~> (wait) / (chatter)
  Ana> ben you are disturbingly good at small talk => (chatter)
  the snag is a goose >> no weve had birds, the snag is a power cut ~> snag = a power cut
roll: |
  yeah ill help => roll
  gimme the die => roll
  I will roll, thank you. => roll
  Ben> rowan pitches in => roll
  Ben> im in for a roll => roll
  jo stays out of it => pass
  ill leave it to rowan => pass
  Ben> sitting this roll out => pass
  Pass, if nobody minds. => pass
  Ben> no way, not helping ~> pass
  cant not roll really ~> roll
  objection, wasps again is boring => object
  what do i need to get => (meaning) / (term)
  how do clicks happen => (term)
  is it one die or two => (meaning) / (term)
  should i? i dunno => (unsure)
  hang about, dice are in the other room => (wait)
  Priya> wasps are just spicy bees => (chatter)
  jo grabs a tea towel and rolls => roll
  nurses dont run, im rolling ~> roll
  Ben> chuck me a die as well => roll
  ill try my luck against the wasps => roll
  Ben> rowan hides behind a tree, pass => pass
  jo has done enough helping this week, pass => pass
  I should like to assist, so a roll, please. => roll
  Ben> if we both roll the same what happens => (term) / (meaning)
  has rowan decided yet or is it just me left => (turn) / (status)
  what does helping actually get me => (meaning) / (term)
dice: |
  its a six!! => die 6
  The die shows a two. => die 2
  boom 6 => die 6
  thats a 5 for jo => die 5
  snake eye, just the 1 => die 1
  havent got a die, roll it for me ~> stock
  you do the rolling => stock
  4, no its a 6, bad lighting ~> die 6
  rolled 5 >> sorry that was bens die, mine is 1 ~> die 1
  its gone under the sofa hold on => (wait)
  Ben> come on big number => (chatter)
  it wobbled and settled on 3 => die 3
  the cat batted it but its showing four => die 4
  a glorious five => die 5
  top marks, six => die 6
  oh dear, only a one => die 1
  two dots => die 2
  only got a d20 here so you roll it => stock
  it landed cocked against a mug, hold on => (wait)
  Priya> blow on it for luck => (chatter)
vote: |
  get rid of the wasps => vote overturn
  i vote overturn, we can do better => vote overturn
  ok fine it can stand => vote uphold
  On reflection, I uphold it. => vote uphold
  keep the snag => vote uphold
  i abstain on this => vote abstain
  no strong feelings, abstain ~> vote abstain
  it shouldnt stand ~> vote overturn
  overturn, nah, uphold ~> vote uphold
  uphold >> i meant the other one, overturn ~> vote overturn
  Ben> whats wrong with my wasps => (chatter)
  wasps out, i want a different snag => vote overturn
  theyve grown on me, let the wasps be => vote uphold
  as the objector i feel i should abstain => vote abstain
  how many votes does it take to bin it => (meaning) / (term)
date: |
  its a date => accept
  oh go on, one drink => accept
  rowan lets her down gently => decline
  sorry jo, no => decline
  I think I will decline for now. => decline
  rain check => decline
  not feeling it ~> decline
  no, wait, yes!! ~> accept
  yes >> actually rowan would say no ~> decline
  what happens on a date => (term) / (meaning)
  does saying yes lock me in with jo => (meaning) / (term)
  part of me wants to and part doesnt => (yes_and_no) / (unsure)
  omg give me a second => (wait)
  rowan drops their phone, picks it up, types yes => accept
  name the place and im there => accept
  been hoping for this since round one, accept => accept
  rowans heart is elsewhere im afraid => decline
  sweet of her but its a decline => decline
  only if shes paying. kidding, yes => accept
  Priya> frankie is going to be devastated lmao => (chatter)
  do we get to roll for clicks if i go => (meaning) / (term)
  ooh i genuinely couldnt tell you => (unsure)
date_line: |
  So, do you come to this car wash often? => story
  i changed outfits three times, can you tell => story
  wait, you play the bassoon too? => story
  could you pass the soy sauce => story
  help me choose, i always order wrong => story
  yes to the cheese board, always => story
  I'm not done with you yet; there is a gelato place round the corner. => story
  no one has ever asked me that before => story
  we split the bill and argue about the tip => story
  i dont want tonight to end => story
  tell me something you havent told the choir => story
  sorry im rambling, its been a long shift => story
  Ben> I like my steak well done and my poems short. => story
  Ben> rowan reaches over and fixes her collar => story
  Ben> can i walk you to your bus => story
  Ben> is it my turn to ask a question now, nurse? => story
  Ben> yes, id like that very much => story
  Ben> i wrote you a limerick on the napkin => story
  Ben> they share an umbrella that is far too small => story
  ok thats the date over => done
  Ben> i think were finished, cut => done
  done, that was adorable => done
  We have said all we need to. End the date, please. => done
  i love you >> WAY too soon, undo ~> nothing
  jo orders oysters >> no scratch that shes veggie ~> nothing
  how long are we meant to go on for => (meaning) / (help) / (term)
  how many dice do we get after => (term) / (status) / (meaning)
  Priya> can i do anything while theyre on the date => (help)
  flirting is hard, one min => (wait)
  i googled you and all i found was a prize marrow => story
  Is it all right that I've already eaten the bread? => story
  we get the table by the toilets and dont even care => story
  wait here, im going to win you that giraffe => story
  i cant help it, i take peoples pulse when im nervous => story
  so whats your deal breaker, mine is whistling => story
  jo steals a chip and maintains eye contact => story
  are we done pretending this is a rehearsal => story
  Ben> ive never been to a planetarium with someone who heckles => story
  Ben> Yes, it's a new shirt. The label is still in it. => story
  Ben> how do you stay so calm about everything => story
  Ben> we pass my stop and i dont mention it => story
  Ben> no you hang up first, rowan says, in person => story
  Ben> one more song and then ill let you go => story
  thats a perfect note to finish the date on => done
  Ben> fade out there, were ready for the dice => done
  Ben> why am i actually blushing at my desk => (chatter)
  what did rowan say just before, it scrolled off => (repeat)
  Priya> im making toast, shout when theyre finished => (chatter)
love: |
  frankie has her heart => love Priya
  Jo wants Rowan. => love Ben
  number 1 => love Ben
  franky => love Priya
  jos happy single => pass
  I shall name no one. => pass
  frankie, no, who am i kidding, rowan ~> love Ben
  frankie >> switch me to rowan ~> love Ben
  this is agony hang on => (wait)
  jo has been writing rowans name on her charts => love Ben
  plot twist, its frankie => love Priya
  lock in rowan for me => love Ben
  the one priya plays => love Priya
  she chooses sleep, so pass => pass
  what if they dont name me back => (meaning) / (term)
  show me the click tally before i commit => (status)
  Ben> everyone avoid eye contact => (chatter)
try: |
  lets go for it => reply try
  shoot my shot => reply try
  no, she chickens out => reply pass
  I think not. ~> reply pass
  ill pass on rowan => reply pass
  ummm maybe?? => (unsure)
  she didnt come this far to chicken out, yes ~> reply try
  roll those love dice => reply try
  jo gets cold feet, its a no => reply pass
  with all her tired heart => reply try
  heart says yes head says no => (yes_and_no) / (unsure)
try_again: |
  give rowan a shot => try Ben
  second one please => try Priya
  Jo turns to Frankie. => try Priya
  im done with love, pass => pass
  nobody this round => pass
  rowan, no, frankie ~> try Priya
  pass >> hang on ill ask rowan ~> try Ben
  will they know if i ask => (meaning) / (term)
  why are we choosing again => (meaning) / (term)
  worth asking frankie, nothing to lose => try Priya
  jo knocks on rowans door => try Ben
  shes getting a cat instead, pass => pass
  how many more chances do we get after this => (meaning) / (term) / (how)
choose_again: |
  ok passing then => pass
  ouch. pass => pass
  Ben> rowan accepts jos offer => choose Ana
  Ben> ill pass thanks => pass
  forever alone 🥲 => (chatter)
  rub it in why dont you. pass => pass
  passing, with dignity => pass
moment: |
  at the bus stop after rehearsal, and rowan speaks first => story
  In the hospital canteen at dawn. Jo says, "Wait, don't go yet." => story
  on the ferry, neither of us speaks for ages, then i do => story
  were stuck at the top of the ferris wheel and jo blurts it out => story
  rowans doorstep in the rain, jo asks can i come in? => story
  halfway through helping stack the chairs, me first => story
  straight to the dice please => pass
  pass, the suspense is too much => pass
  in a lift >> no undo, somewhere nicer ~> nothing
  do we act it out or just describe => (meaning)
  ben and i are deciding, sec => (wait)
  in the stationery cupboard of the church hall, rowan goes first => story
  On the sea wall with chips. Jo starts, and gets it wrong twice. => story
  were waiting for the rac and i turn the radio off => story
  we dont need a speech, pass ~> pass
friends: |
  jo laughs at rowans jokes before the punchline => story
  I have seen them share one hymn book when there were plenty spare. => story
  rowan waits outside the hospital with coffee every thursday => story
  they pass notes like teenagers, and theyre both forty => story
  nothing at all, which is how i knew => story
  who else gets a lift home to the wrong side of town? => story
  frankie saw nothing, i pass => pass
  ill skip, just roll => pass
  can i make it up => (meaning)
  Ben> be nice priya => (chatter)
  rowan learned to make her weird sandwich => story
  They arrive separately and smell of the same bonfire. => story
  jo says no to everyone except rowan => story
  i once watched them take twenty minutes to say bye => story
  thinking back over the scenes, one moment => (wait)
parting: |
  they hug too long at the station and that is that => story
  Rowan takes the job in Leeds, and Jo helps with the boxes. => story
  no hard feelings, they still share a music stand => story
  jo waits for a text that never comes => story
  they both say its fine and it nearly is => story
  cant bear it, pass ~> pass
  they never speak again >> too harsh, take it back ~> nothing
  wait why did it fail => (meaning) / (term)
  Priya> nooo my ship => (chatter)
  they try one weekend away and come back as excellent friends => story
  Jo gives back the spare key inside a birthday card. => story
  it just passes, like a cold => story
  Ben> i blame the dice entirely => (chatter)
last_single: |
  Jo adopts a greyhound and gives it the good side of the bed. => story
  jo finally gets the solo => story
  who needs love when you have a day off and a bath => story
  she says yes to the next thing, whatever it is => story
  no regrets, jo books one ticket to lisbon => story
  leave it unsaid, pass => pass
  is this the very end => (meaning) / (status) / (how)
  jo sleeps for eleven hours and wakes up complete => story
  She keeps the second ticket and takes her mum. => story
  jo can wait, shes good at it => story
over: |
  my heart cant take another one of those => (chatter)
  Ben> thanks for hosting ana => (chatter)
  Priya> That was sweeter than I expected. => (chatter)
  Ben> brb texting my actual crush => (chatter)
outcome: |
  jo lures them off with a capri sun => story
  She puts the lid back on. Nobody else had thought of it. => story
  with rowans help she gets the jar into a bin bag => story
  we wait them out in the car => story
  one sting, one epipen, one very calm nurse => story
  the wasps pass out from the sugar => story
  it doesnt work but everyone admires the effort => story
  ben can narrate, i pass => pass
  jo eats the wasps >> no sorry ignore that ~> nothing
  why is it me telling it => (meaning) / (turn) / (term)
  need a suggestion here => (example) / idea
  jo talks to them in her ward voice and they disperse => story
  The jam is sacrificed, but the scones are saved. => story
  a passing beekeeper says not my department but helps anyway => story
  yes it works, mostly, apart from the screaming => story
wonder: |
  they build the wasps their own tiny picnic ten yards away => story
  Without a word, one lifts the jar and the other opens the umbrella. => story
  rowan recites a poem so dull the wasps leave and jo applauds => story
  they waltz the jam out of the park => story
  Ben> we both yell wait and grab the same lid => story
  no ideas, pass ~> pass
  Priya> matching fours, its fate => (chatter)
  they tie the jar to a balloon and salute as it goes => story
  Rowan makes a paper cone, Jo adds one drop of cider, and it works first time. => story
  back to back with two badminton rackets => story
unsolved: |
  everyone assumes someone else will deal with it => story
  We abandon the jam and eat dry scones in silence. => story
  no one volunteers and the picnic moves indoors => story
  jo calls for help but the park keeper is on his break => story
  just move on, pass => pass
  is there a penalty for that => (meaning) / (term)
  well that went great lol => (chatter)
  the wasps invite friends => story
  We all wait politely for autumn. => story
  by three oclock its their picnic and we're the pests => story
quiet_date: |
  pleasant, like a good dentist appointment => story
  They were home by nine and neither minded. => story
  no spark but excellent dumplings => story
  jo kept waiting for it to get going => story
  fine i guess, they talked about boilers => story
  nothing to tell, pass => pass
  Ben> the dice hate us => (chatter)
  the film was long and they both liked the dog in it => story
  It was perfectly nice, which was the trouble. => story
  they shook hands at the end, shook HANDS => story
good_date: |
  a cinema ticket she cant bring herself to throw out => story
  Rowan's scarf, which Jo has no plans to return. => story
  sore cheeks from laughing => story
  Ben> how she said yes before id finished asking => story
  the smell of vinegar on their coats => story
  keeping that private, pass => pass
  a hangover >> no thats not romantic, undo ~> nothing
  stays with them as in a memory? => (meaning)
  Priya> double six get a room => (chatter)
  a strip of photo booth pictures, blinking in all four => story
  Jo keeps saying "wait, no, listen" in Rowan's voice. => story
  sand in both their beds, separate beds, for now => story
romance: |
  with a text at 3am that just says are you up too => story
  It begins in the back row, a half-beat behind everyone else. => story
  rowan waits at the end of her shift with toast => story
  no big speech, jo just takes their hand => story
  Ben> i ask and she says yes yes obviously yes => story
  they miss the last train on purpose => story
  ill let the dice speak for themselves, pass => pass
  Priya> i am WEEPING => (chatter)
  give me a mo i want to get this right => (wait)
  with a shared calendar invite titled us? => story
  Rowan asks for help with a crossword that is already finished. => story
  it starts the day jo stops saying shes fine => story
  how much detail are you after here => (meaning)
last_couple: |
  Forty years on, they are still both singing flat. => story
  two mugs, one teabag, every morning => story
  they get a dog and name it Snag => story
  Ben> is there any more jam, love? => story
  and nobody ever had to ask for help twice => story
  nothing could top that so i pass => pass
  they get divorced >> kidding!! undo ~> nothing
  just one sentence for both? => (meaning)
  they still bring too much to every picnic => story
  "Ready?" says Rowan, and for once Jo is. => story
  no wasp ever came between them again => story
opposed: |
  im helping with the speech => roll
  rolling for the good guys => roll
  Ben> ill roll to help out => roll
  i want to sabotage it => oppose
  I shall oppose, purely for the drama. => oppose
  Priya> put me against => oppose
  Ben> opose => oppose
  neither side for me ~> pass
  roll >> wait i meant oppose ~> oppose
  whos on which side so far => (status)
  Ben> public speaking is my real nightmare => (chatter)
  ill hold the cue cards, so thats a helping roll => roll
  im rolling to make the speech go badly => oppose
  Ben> chaos demands that i oppose => oppose
  Priya> at the bar for this one, pass => pass
  can i still click with someone if im on the other side => (meaning) / (term)
split: |
  the speech happens but the mic is off the whole time => story
  We agree that it is short, tearful and about the wrong person. => story
  nobody gives it, the quizmaster just reads the menu => story
  half the pub cheers and half asks for their money back => story
  what does tied across sides mean => (meaning) / (term)
  hang on were negotiating => (wait)
  the speech gets given but by the wrong person to the wrong table => story
  It's brilliant for a minute and then the fire alarm goes. => story
click: |
  they both reach for the pencil and neither lets go => story
  Alex knows every answer that Frankie doesn't. => story
  frankie helps alex with their cufflinks => story
  waiting at the bar they find out they had the same awful boss => story
  a shared hatred of the picture round => story
  alex whispers are you ok? and means it => story
  no words, just a look over the crisps => story
  ill pass, let priya tell it => pass
  they both like cheese >> hmm no scratch that ~> nothing
  which one am i again => (status) / (meaning) / (term)
  what does clicking get us => (term) / (meaning)
  alex finishes frankies sentence and gets it right => story
  They are the only two who laugh at the quizmaster's joke. => story
  frankie passes alex the last crisp without looking => story
  both admit theyve been miming in the choir for a year => story
  Priya> of all the pairs, these two => (chatter)
