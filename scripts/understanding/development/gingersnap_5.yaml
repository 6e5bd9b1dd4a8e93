lobby: |
  Dev> ooh a dating game, save me a seat => join
  Dev> Hi all, I'd like to play too. => join
  think thats everybody, off we go => start
  whenever youre ready ref, begin => start
  never heard of this one whats it about => (how)
qualities: |
  Birdwatcher and Karaoke fiend => quality = Birdwatcher + quality = Karaoke fiend
  ill put tattooed, early riser => quality = tattooed + quality = early riser
  knitter for one => quality = knitter
  My two are Foodie and Gamer. => quality = Foodie + quality = Gamer
  ooh ooh wild swimmer => quality = wild swimmer
  happy with whatever youve got in stock => stock
  so like hobbies? or looks => (meaning)
  what sort of stuff works well here => (example) / idea
  ive never used a dating app so no idea => (unsure)
  gimme a min to come up with two => (wait)
  Runner, ew no, Potter ~> quality = Potter
  Astrolger >> typo! Astrologer ~> quality = Astrologer
  lets have Linguist and Thrifter => quality = Linguist + quality = Thrifter
last_quality: |
  second can be cat lover => quality = cat lover
  Motorbike owner to finish => quality = Motorbike owner
  Smoker >> hmm i dont like that one, remove it ~> nothing
  Ben> baker is so you ana => (chatter)
deal: |
  list looks great, dish them out => deal
  no complaints here, deal away ~> deal
  We're happy with those. Cards please! => deal
  dont deal till ben is back from the shop ~> (chatter) / (wait)
  are we meant to be doing something => (help) / (meaning)
maker: |
  gotta be someone with a dog => maker Dog person
  night owl all the way => maker Night owl
  she has a weakness for poets => maker Poet
  number 3 pls => maker Hiker
  dont mind, randomise the lot ~> quick
  is this the thing i like or the thing i am => (meaning) / (term)
  dog person.. wait no im allergic, hiker ~> maker Hiker
  Poet >> tapped the wrong one, i meant night owl ~> maker Night owl
  Hiker for me, thanks. => maker Hiker
breaker: |
  hikers, ugh, all that fleece => breaker Hiker
  could never date a dog person ~> breaker Dog person
  the last one on the list => breaker Dog person
  sorry which ones are left => (repeat) / (help)
  what does the breaker do later on => (term) / (meaning)
name: |
  theyre called Wren => name = Wren
  Imogen i think => name = Imogen
  lets go with Kofi Mensah => name = Kofi Mensah
  any old name, you choose => stock
  Sam >> theres a sam at my work, make it Sol ~> name = Sol
  ooh hold on, names are hard => (wait) / (unsure)
  Bex! => name = Bex
profile: |
  they/them, 34, fixes bikes and overshares => story
  She/her. Recently divorced librarian, looking for someone to split starters with. => story
  can you write the bio for me => stock
  is this like a tinder bio => (meaning) / (term)
space: |
  a laundrette that does open mic nights => story
  We all volunteer at the same donkey sanctuary. => story
  lets do the ring of ties thing instead => ring
  does it need to be a real place => (meaning)
tie: |
  they got stuck on a ferry together in 2019 => story
  Rowan is Jo's ex's ex. => story
  make something up for those two => stock
scene: |
  its the night before the concert and were all sewing costumes in jos kitchen => story
  The pub after rehearsal. It's somebody's birthday and nobody is sure whose. => story
  car boot sale, 7am, freezing, were raising money for new robes => story
  jo is moving flat and has bribed everyone with pizza => story
  a power cut at the church hall so we practise by phone torch => story
  jo plucks up the courage and asks frankie on a date => date Priya
  can my scene be a date with rowan instead => date Ben
  im out of ideas so ill pass this round => pass
  what does frame mean, like describe it? => (term) / (meaning)
  Priya> is it anas scene or bens => (turn)
  has anyone clicked with anyone yet => (status)
  just picturing it, give me a mo => (wait)
  suggest a setting? => (example) / idea
  We are at the zoo. >> scrap the zoo i have a better idea ~> nothing
  Priya> remind me how this game ends => (how) / (term)
whom: |
  the more the merrier, all of them => everyone
  just rowan this time => invite Ben
  I'd like Frankie there. => invite Priya
  ben and priya both => everyone / invite Ben + invite Priya
  not everyone, just frankie ~> invite Priya
  Ben >> sorry ben i meant to ask priya ~> invite Priya
  do i use their real names or character names => (meaning)
invitation: |
  rowan is there with a quiche => accept
  rowan never says no to free food, coming ~> accept
  yesss picnic => accept
  Rowan is busy that day, sorry. => decline
  gonna give this one a miss => decline
  cant make it im afraid ~> decline
  torn tbh => (unsure) / (wait)
  where is it again => (repeat)
snag: |
  I brought hummus. I think everyone brought hummus. => story
  rowan flops down on the blanket and steals a strawberry => story
  is this seat taken or is it just for your bag => story
  You never told me you could juggle! => story
  i offer jo half my sandwich without making eye contact => story
  the snag could be that a goose has the car keys => snag = a goose has the car keys
  heres a snag: nobody brought a corkscrew => snag = nobody brought a corkscrew
  can you throw a random problem at us => stock
  Priya> frankie wants to gatecrash this scene => enter
  does a snag have to be something big => (term) / (meaning)
  Priya> i ship these two already => (chatter)
  do we just keep chatting or is there a next step => (help) / (meaning)
  Careful, that chair only has three good legs. => story
roll: |
  jo grabs a tea towel and helps, rolling => roll
  go on ill chuck a die => roll
  I'll help! => roll
  jo is staying well clear, pass => pass
  leaving this to rowan => pass
  wasps? no rolling for me ~> pass
  was gonna pass but no ill roll ~> roll
  i want to dispute the wasp snag => object
  whats the point of rolling, do i want high => (term) / (meaning)
  Ben> WASPS 😭 => (chatter)
dice: |
  ugh a 1 => die 1
  get in, thats a 6 => die 6
  It landed on four. => die 4
  havent got any dice here can you do it ~> stock
  5 no thats a 3, need my glasses ~> die 3
  2 >> fat fingers, it was 3 ~> die 3
  it went under the sofa hang on => (wait) / (chatter)
  just a two sadly => die 2
vote: |
  wasps are fine by me, keep it => vote uphold
  bin it, lets have a different snag => vote overturn
  dont care either way ~> vote abstain
date: |
  rowan thought youd never ask, yes => accept
  Pick me up at eight. => accept
  flattered but rowan says no => decline
  not tonight jo ~> decline
  if i say yes what does a date involve => (term) / (meaning)
date_line: |
  So, um, how long have you been singing tenor? => story
  i changed my outfit four times for this you know => story
  jo knocks over the candle reaching for the bread => story
  Shall we get pudding? I don't want to go home yet. => story
  think we can end the date on that note => done
  ok were done, dice time => done
  Priya> im dying this is so awkward => (chatter)
  is it me talking or ben => (turn)
love: |
  After all that, it has to be Frankie. => love Priya
  2 pls => love Priya
  jo is happier single tbh => pass
  not rowan, sorry ben. frankie ~> love Priya
  will they find out who i picked => (meaning) / (term)
  agh dont rush me => (wait)
try: |
  deep breath... yes => reply try
  go for it, nothing to lose => reply try
  jo gets cold feet, no => reply pass
  i dont think shes ready for that ~> reply pass
  yeah but also kinda no => (yes_and_no)
try_again: |
  might as well ask frankie => try Priya
  give rowan a go then => try Ben
  jo has had enough heartbreak, passing => pass
choose_again: |
  left on the shelf again, typing pass as instructed => pass
  Ben> rowan accepts jo => choose Ana
moment: |
  on the church steps after the concert, jo speaks first => story
  We're at the bus stop in the rain, and Rowan says "Well?" => story
  skip the build up just roll => pass
friends: |
  they always save each other a chair and pretend its an accident => story
  frankie hasnt noticed a thing, ill pass => pass
parting: |
  They hug at the station and promise to stay friends, and mostly do. => story
  Priya> nooo my heart 💔 => (chatter)
last_single: |
  jo moves to lisbon and finally learns to hold a tune => story
over: |
  cutest thing ive played in ages => (chatter)
outcome: |
  jo traps them under a salad bowl and we eat around it => story
  turn out as in what we do about the wasps? => (meaning)
wonder: |
  They build the wasps a tiny picnic of their own, ten feet away. => story
unsolved: |
  the wasps win. the jam is theirs now => story
  nothing to add, someone else can go => pass
quiet_date: |
  bit stilted, they mostly talked about parking => story
good_date: |
  jo keeps humming the song from the taxi => story
romance: |
  Slowly, with a borrowed scarf that never gets returned. => story
  rowan turns up with soup when jo has flu and sort of never leaves => story
last_couple: |
  forty years on they still sing flat, together => story
  too emotional, i pass => pass
opposed: |
  im here to sabotage, oppose => oppose
  ill roll on the helping side => roll
  not helping, im rolling against it ~> oppose
  what would opposing do => (term) / (meaning)
split: |
  the speech happens but the mic is off for the whole thing => story
click: |
  they find out theyre both terrified of public speaking => story
  whats a click mean for us => (term) / (meaning)
