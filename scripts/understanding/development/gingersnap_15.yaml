# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> heyy can i get in on this => join
  Dev> ill play => join
  Dev> Please add me to the game. => join
  Dev> sorry im late, joining now => join
  lets get going => start
  everyones here start it => start
  We are ready to begin. => start
  Ben> so how does this work => (how)
  Priya> can you win this game => (how)
  Ben> a dating game lol ok => (chatter)
  Priya> wait for me 2 mins => (wait) / (chatter)
qualities: |
  gamer, vegan => quality = gamer + quality = vegan
  cat lover and gym rat => quality = cat lover + quality = gym rat
  Gardener, Birdwatcher. => quality = Gardener + quality = Birdwatcher
  how about tattooed and bookworm => quality = tattooed + quality = bookworm
  mine are foodie and early riser => quality = foodie + quality = early riser
  musician => quality = musician
  ill say cyclist & film buff => quality = cyclist + quality = film buff
  tall, funny => quality = tall + quality = funny
  good cook and loves travel => quality = good cook + quality = loves travel
  stock => stock
  just give me ready made ones => stock
  what sort of thing => (example) / (meaning) / idea
  whats a quality => (term) / (meaning)
  runner and smoker no not smoker, painter ~> quality = runner + quality = painter
last_quality: |
  knitter => quality = knitter
  and coffee snob => quality = coffee snob
  maybe plant parent => quality = plant parent
  second one is Swimmer => quality = Swimmer
  oh um karaoke queen => quality = karaoke queen
  you do the other one => stock
  i cant think => (unsure) / idea / (example)
  goth no punk ~> quality = punk
  chef >> change that to traveller ~> quality = traveller
deal: |
  deal => deal
  looks good deal us in => deal
  all fine by me lets go => deal
  ok deal the cards => deal
  We are all agreed. => deal
  Ben> yep happy with those, deal => deal
  what do we do now => (help) / (meaning)
  can you read the list again => (repeat) / (status)
  Priya> lol who put poet => (chatter)
  no objections deal ~> deal
maker: |
  poet => maker Poet
  2 => maker Night owl
  dog person obviously => maker Dog person
  im looking for a hiker => maker Hiker
  The poet, please. => maker Poet
  someone who likes dogs => maker Dog person
  ill take night owl => maker Night owl
  the last one => maker Dog person
  leave it to chance => quick
  whats a deal maker => (term) / (meaning)
  do the others see what i pick => (meaning)
  hiker no poet ~> maker Poet
  1 >> oops i meant 3 ~> maker Hiker
  night owl for me => maker Night owl
  number 3 => maker Hiker
  gotta be the poet => maker Poet
  why isnt baker on there => (meaning)
  ooh hard choice => (unsure) / (chatter) / (wait)
breaker: |
  night owl i need my sleep => breaker Night owl
  Hiker, I think. => breaker Hiker
  the dog one => breaker Dog person
  whats a deal breaker => (term) / (meaning)
  2 no 1 ~> breaker Night owl
  hiker => breaker Hiker
  ugh night owls => breaker Night owl
  3 => breaker Dog person
  dog person puts me off => breaker Dog person
  number one => breaker Night owl
  hiking is the worst so that => breaker Hiker
  quick => quick
  just randomise the rest => quick
  so this is the one i dont like? => (meaning)
  i cant stand hikers ~> breaker Hiker
  dog person no i love dogs, night owl ~> breaker Night owl
name: |
  Sam => name = Sam
  im gonna be Marisol => name = Marisol
  call me Teddy => name = Teddy
  Her name is Winifred. => name = Winifred
  kai => name = kai
  lets go with Noor => name = Noor
  theyre called Ash => name = Ash
  Bex i think => name = Bex
  give me a name => stock
  can i use my own name => (meaning)
  Lou no Louisa ~> name = Louisa
  Robni >> Robin* ~> name = Robin
profile: |
  she/her, 34, bus driver with too many cats => story
  they/them barista who is writing a novel => story
  He/him, a retired postman looking for company. => story
  just moved here and doesnt know anyone => story
  shy librarian, great at quizzes => story
  jo is a vet who cant keep a plant alive => story
  she is engineer from brazil and like to dance => story
  recently divorced and ready for chaos => story
  29 plumber will fix your sink => story
  write one for me => stock
  skip => pass
  should i mention my cards => (meaning)
  example pls => (example) / idea
  a dentist >> no wait a florist ~> say = a florist
space: |
  a climbing gym => story
  we all have allotments next to each other => story
  The Tuesday night book club. => story
  same laundrette => story
  a discord server for bad movies => story
  we all work at the garden centre => story
  you choose => stock
  ring of ties => ring
  lets do the ring thing => ring
  whats ring of ties => (term) / (meaning)
  a pub >> actually scrap that ~> nothing
tie: |
  they were flatmates at uni => story
  exes but still friends => story
  Rowan cuts Jo's hair. => story
  met in a&e at 3am => story
  they get the same train every morning => story
  neighbours => story
  stock => stock
  whos rowan => (status) / (term) / (meaning)
scene: |
  after rehearsal at the pub everyone is there for karens birthday => story
  jos flat, shes moving out and needs help with boxes => story
  The church hall, an hour before the Christmas concert. => story
  were all stuck on a coach to blackpool => story
  its raining and everyone is sheltering in the bus stop => story
  a car boot sale to raise money for new song books => story
  karaoke night and jo has put everyones name down => story
  at the beach for a sunrise swim nobody actually wanted to do => story
  jo is cooking dinner for the choir and its not going well => story
  Saturday market. Jo is minding a stall and the others come to browse. => story
  we are in the park for make a barbecue => story
  pride parade and were meant to be singing on a float => story
  camping trip first night putting the tents up => story
  the hospital canteen on jos break, the others brought her lunch => story
  a wedding where the choir has been booked by mistake => story
  ikea on a sunday because jo needs a sofa => story
  new years eve on the roof waiting for the fireworks => story
  pottery class we got a group discount => story
  board game night at mine => story
  The library is closing down and we have all come to protest. => story
  halloween party and everyone came as the same thing => story
  queue outside a gig, jo has the tickets => story
  i want to ask ben on a date => date Ben
  jo asks rowan out => date Ben
  can i do a date with priya => date Priya
  date with frankie please => date Priya
  pass => pass
  skip my turn i got nothing => pass
  can we pause => pause
  what does frame a scene mean => (meaning) / (term)
  need ideas => idea / (example)
  is it my turn => (turn)
  sec just feeding the dog => (wait)
  Ben> this choir sounds like my actual choir => (chatter)
  ask ben out no wait priya ~> date Priya
  at the zoo >> no forget that ~> nothing
  a cafe >> i meant a bowling alley ~> say = a bowling alley
  carol singing outside the station and its freezing => story
  jos hosting a eurovision party => story
  An escape room, booked as a team building exercise. => story
  were painting the rehearsal room because the landlord wont => story
  minibus broke down on the way to the regionals and were at a service station => story
  the dog park early morning we all just happen to be there => story
  ice rink, its frankies idea and nobody can skate => story
  charity fun run and jo signed us all up => story
  we go to museum because is free today => story
  brunch the morning after the concert everyone is fragile => story
  open mic night at the bookshop => story
  a ferry to the isle of wight for the choir weekend away => story
  id like a date with rowan => date Ben
  im asking priya out => date Priya
  Jo would like to take Frankie on a date. => date Priya
  ill pass this round => pass
  lets have a break => pause
  does it have to be at the choir => (meaning)
  how do i ask someone out => (help) / (term) / (how) / (meaning)
  what round are we on => (status)
  show me an example => (example) / idea
  Priya> make it somewhere with food => (chatter)
  Ben> whos go => (turn)
  say again? => (repeat)
  no scene from me, pass ~> pass
whom: |
  everybody => everyone
  invite all => everyone
  anyone who wants to come => everyone
  only ben => invite Ben
  Rowan, please. => invite Ben
  id like frankie there => invite Priya
  priya ur invited => invite Priya
  who is playing rowan => (status) / (term)
  hmm one sec => (wait)
  everyone actually no just priya ~> invite Priya
  everyone => everyone
  all of them => everyone
  both of you => everyone
  Everybody is welcome. => everyone
  the whole gang => everyone
  ben => invite Ben
  i invite priya => invite Priya
  frankie pls => invite Priya
  ben and priya => everyone
  not everyone just ben ~> invite Ben
  ben sorry i mean priya ~> invite Priya
  priya >> actually everyone ~> everyone
invitation: |
  accept => accept
  yes => accept
  ill be there => accept
  count me in => accept
  yeah im bringing crisps => accept
  I should love to come. => accept
  omw => accept
  decline => decline
  ill sit this one out => decline
  sorry rowans working => decline
  nah => decline
  do i have to => (meaning)
  whats the scene again => (repeat) / (status)
  wouldnt miss it ~> accept
  no >> oh go on then yes ~> accept
  sure thing => accept
  im in => accept
  rowan is coming => accept
  yes please i love a picnic => accept
  no thanks => decline
  I must decline, I am afraid. => decline
  maybe next one => decline
  who else is going => (status) / (meaning)
  maybe => (unsure)
  can i join later if i say no => (meaning)
  accept wait no decline ~> decline
snag: |
  who made the potato salad its amazing => story
  rowan kicks off their sandals and wades into the stream => story
  I have brought enough sandwiches for forty. => story
  you sounded great on tuesday by the way => story
  want to share my umbrella its for the sun => story
  i sit down next to jo and pretend its an accident => story
  is that your dog => story
  rowan is making daisy chains for everybody => story
  i was up til 3 writing so excuse the face => story
  try this and tell me honestly => story
  race you to that tree => story
  Ana> jo hands round paper cups => story
  Ana> you came! i saved you a scotch egg => story
  Ana> I baked these at five this morning. => story
  Ana> do you want to go for walk after => story
  snag is the cool box is locked => snag = the cool box is locked
  heres a snag, the blanket blows into the pond => snag = the blanket blows into the pond
  the snag is a cow has got in => snag = a cow has got in
  Snag - someone sat on the cake => snag = someone sat on the cake
  Ana> i think the snag is we double booked with a wedding => snag = we double booked with a wedding
  you pick the snag => stock
  when do we roll => (how) / (help) / (meaning) / (term)
  does the snag have to be big => (meaning) / (term)
  whos in this scene => (status)
  is it me talking => (turn)
  Priya> now im hungry => (chatter)
  let me think of something => (wait)
  can i get an example of a snag => (example) / idea / (term)
  hi jo >> i meant hello gorgeous ~> say = hello gorgeous
  i brought hummus and nothing to dip in it => story
  is this seat taken => story
  Rowan spreads out a tartan blanket and pats the space beside them. => story
  wow jo did you make these yourself => story
  rowan turns up late with a watermelon => story
  i love your dungarees => story
  anyone want a strawberry => story
  so how long have you been in the choir => story
  i open the prosecco and it goes everywhere => story
  What a glorious day for it. => story
  rowan is trying very hard not to stare at jo => story
  i didnt think youd come => story
  pass me the lemonade would you => story
  i am sorry my cake is little bit burned => story
  shall we go and feed the ducks => story
  rowan gets out a ukulele and everyone groans => story
  you have grass in your hair hold still => story
  dont tell anyone but these are shop bought => story
  Ana> jo lies back and shuts her eyes => story
  Ana> i just got off a night shift so be gentle => story
  Ana> Oh, you remembered that I like olives! => story
  Ana> budge up => story
  Ana> jo laughs so hard she spills her tea => story
  the snag is it starts pouring with rain => snag = it starts pouring with rain
  snag: a dog runs off with the sausages => snag = a dog runs off with the sausages
  snag the sprinklers come on => snag = the sprinklers come on
  My snag is that the park gates are locked. => snag = the park gates are locked / snag = that the park gates are locked
  Ana> the snag is jos ex shows up => snag = jos ex shows up
  give us a snag => stock
  can you make up a problem for us => stock
  random snag pls => stock
  whats a snag => (term) / (meaning)
  what am i supposed to say => (help) / (meaning) / (example)
  brb door => (wait)
  nice hat >> undo that ~> nothing
  the snag is ants no wait seagulls ~> snag = seagulls
roll: |
  roll => roll
  ill help => roll
  yeah im rolling => roll
  jo will have a go => roll
  lets roll => roll
  I will roll to help. => roll
  go on then => roll
  pass => pass
  im staying well away from wasps => pass
  ill leave it to rowan => pass
  what does rolling do => (meaning) / (term)
  do i need a real dice => (meaning) / (how)
  ugh i hate wasps irl => (chatter)
  not this time ~> pass
  roll >> wait no pass ~> pass
  i roll => roll
  count me in => roll
  yes ill help out => roll
  jo to the rescue, roll => roll
  nah pass => pass
  ill sit out => pass
  I shall pass on this one. => pass
  is there a downside to rolling => (meaning)
  what was the snag => (repeat) / (status)
  is ben rolling => (status) / (turn) / (chatter)
  hmm maybe => (unsure)
  im not rolling ~> pass
dice: |
  2 => die 2
  rolled 5 => die 5
  three => die 3
  i got 1 lol => die 1
  thats a six => die 6
  A four for me. => die 4
  only a 2 => die 2
  boom 6 => die 6
  you roll => stock
  cant find the dice do it for me => stock
  just one dice? => (meaning)
  let me go find one => (wait)
  come on lucky dice => (chatter)
  6 wait no its a 4 ~> die 4
  4 => die 4
  got a 6 => die 6
  six!! => die 6
  i rolled a two => die 2
  ugh 1 => die 1
  its a 3 => die 3
  Five. => die 5
  5 lets gooo => die 5
  a measly one => die 1
  it landed on 4 => die 4
  roll for me => stock
  can you do it i have no dice => stock
  is high good => (meaning) / (term)
  3 no sorry 5 ~> die 5
  2 >> typo it was 3 ~> die 3
  not a 6 sadly its a 2 ~> die 2
vote: |
  uphold => vote uphold
  keep it => vote uphold
  yeah the wasps can stay => vote uphold
  overturn => vote overturn
  get rid of it => vote overturn
  abstain => vote abstain
  no opinion either way => vote abstain
  what does overturn mean => (term) / (meaning)
  it shouldnt stand ~> vote overturn
  uphold no overturn ~> vote overturn
date: |
  accept => accept
  yes!! => accept
  id love to => accept
  omg yes finally => accept
  sure pick me up at 7 => accept
  Rowan would be delighted. => accept
  decline => decline
  sorry jo i only see you as a friend => decline
  no thank you => decline
  what happens on a date => (meaning) / (term)
  Priya> oooooh => (chatter)
  hmm not sure => (unsure)
  why not ~> accept
  not tonight ~> decline
  decline >> jk accept ~> accept
  its a date => accept
  go on then => accept
  thought youd never ask => accept
  gonna have to say no => decline
  aw sorry no => decline
  is it bad if i decline => (meaning)
  let me think about it => (wait) / (unsure)
date_line: |
  i changed outfits four times => story
  what made you say yes => story
  This is my favourite spot in the whole city. => story
  jo offers rowan the last dumpling => story
  are you cold take my coat => story
  my ex hated this place which is why i love it => story
  ok worst date youve ever had go => story
  i talk too much when im nervous => story
  they walk the long way round so it lasts longer => story
  can i kiss you => story
  Ben> Only if you promise not to sing. => story
  Ben> i brought you flowers but i sat on them => story
  Ben> rowan cant stop grinning => story
  date over => done
  im done => done
  We can end it here. => done
  do we take turns => (turn) / (meaning) / (help)
  where are we meant to be => (meaning) / (status)
  i have no idea how to flirt help => idea / (example) / (help) / (chatter)
  brb kettle => (wait)
  Priya> third wheeling so hard rn => (chatter)
  nothing more to say, done ~> done
  you look really nice tonight => story
  so do you come here often => story
  Jo fiddles with the menu, too nervous to read it. => story
  i havent been on a date in three years => story
  shall we share a pudding => story
  tell me something nobody knows about you => story
  jo knocks the candle over reaching for the bread => story
  i only joined the choir because of you => story
  sorry im late the ward was mad => story
  Would you like to walk home along the river? => story
  i like very much your smile => story
  no no im paying put your card away => story
  she takes rowans hand under the table => story
  cats or dogs and think carefully => story
  i wrote you a poem but its terrible => story
  i dont want tonight to end => story
  we miss the last bus and neither of us minds => story
  is it too soon to ask about next week => story
  Ben> i was hoping youd ask => story
  Ben> rowan blushes and orders more wine => story
  Ben> Do you always steal other people's chips? => story
  Ben> im having a really good time => story
  done => done
  ok end the date there => done
  i think were done => done
  thats a good place to stop => done
  lets finish the date and roll => done
  how long does the date go on for => (meaning) / (how) / (help)
  Priya> awww you guys => (chatter)
  whats a click => (term)
  i love you >> omg no delete that ~> nothing
love: |
  rowan => love Ben
  1 => love Ben
  frankie => love Priya
  jo wants frankie => love Priya
  I choose Frankie. => love Priya
  bens character => love Ben
  pass => pass
  nobody jo is happy single => pass
  will they know i picked them => (meaning)
  who did i click with => (status)
  argh i cant choose => (unsure)
  neither ~> pass
  rowan no frankie ~> love Priya
  not frankie, rowan ~> love Ben
try: |
  yes => reply try
  lets do it => reply try
  absolutely => reply try
  here goes nothing yes => reply try
  Yes, I will try. => reply try
  no => reply pass
  ill pass => reply pass
  what if it fails => (meaning) / (term)
  whats true love do => (term) / (meaning)
  i dont think so ~> reply pass
  no wait yes ~> reply try
try_again: |
  frankie then => try Priya
  ill ask rowan => try Ben
  2 => try Priya
  lets try with Rowan => try Ben
  pass => pass
  im good on my own => pass
  is this a second chance => (meaning)
  no one ~> pass
  frankie i mean rowan ~> try Ben
choose_again: |
  pass => pass
  ouch ok pass => pass
  fine pass lol => pass
  Pass, then. => pass
  why do i have to say pass => (meaning)
moment: |
  on the church steps after the concert and jo speaks first => story
  in the car park in the rain, rowan goes first => story
  We are at the end of the pier, and Jo clears her throat. => story
  jos kitchen at 2am she just blurts it out => story
  on the night bus and nobody speaks for ages => story
  back at the picnic spot, me first => story
  pass => pass
  just roll the dice => pass
  ooh give me a moment => (wait)
friends: |
  they always share a song sheet even when theres spares => story
  ive seen how rowan looks at her => story
  Jo laughs at all of Rowan's jokes, even the bad ones. => story
  rowan keeps her favourite biscuits in the glovebox => story
  they bicker like an old married couple => story
  everybody knows except them => story
  pass => pass
  nothing to add from me => pass
  as frankie or as me => (meaning)
parting: |
  they hug and agree to stay friends => story
  rowan takes a job in glasgow => story
  They both laugh, a little sadly, and split the bill. => story
  jo cries in the car then gets chips => story
  it just fizzles out => story
  they are too different and they know => story
  choir is awkward for about a month => story
  too sad pass => pass
  Ben> nooooo => (chatter)
last_single: |
  jo adopts a greyhound and has never been happier => story
  Jo deletes the app and finally gets some sleep. => story
  theres always next year => story
  she books a ticket to lisbon for one => story
  jo gets the solo at last => story
  who needs love when you have cake => story
  pass => pass
  is this the end => (meaning) / (status) / (how)
over: |
  that was so cute => (chatter)
  Ben> good game everyone => (chatter)
  Thank you, I enjoyed that. => (chatter)
outcome: |
  jo puts the jam on a far away bench and the wasps follow => story
  she traps them under a pint glass one by one => story
  Jo calmly screws the lid back on and saves the day. => story
  we all run into the lake => story
  jo gets stung but the scones survive => story
  i throw the jar as far as i can => story
  the wasps go away because start to rain => story
  everyone moves the picnic into jos car => story
  turns out they were hoverflies => story
  they prefer rowans cider so problem solved => story
  pass => pass
  so i won the roll? => (meaning) / (status)
  do i just make it up => (meaning)
  they leave >> hold on undo ~> nothing
  jo lures them off with a can of fanta => story
  a passing beekeeper sorts it out => story
  She sings her highest note, and the wasps flee. => story
  we give up on the jam and have cream instead => story
  jo goes full nurse mode and gets everyone to stay still => story
  it works but the blanket is ruined => story
  someone else can tell it => pass
  does it have to go well => (meaning)
  why me => (meaning) / (turn) / (chatter)
  Ben> go jo => (chatter)
  an example would help => (example) / idea
wonder: |
  they lead the wasps away with a trail of sugar => story
  Rowan holds the jar steady while Jo coaxes each one out with a spoon. => story
  they dance about with napkins until the whole park joins in => story
  do we both write it => (meaning) / (turn)
  so we clicked? => (status) / (meaning) / (term)
  they build the wasps their own tiny picnic => story
  jo and rowan sing in harmony and the wasps drift off => story
  Together they carry the jam away on a tray like royalty. => story
  rowan wafts while jo grabs the jar and they end up in a heap laughing => story
  they make a tent out of the tablecloth => story
  we both have the same idea at once and swap it for marmite => story
  ben you tell it => pass / (chatter)
  pass => pass
  Ben> double fours!! => (chatter)
unsolved: |
  the wasps win and we all go home => story
  nobody moves and the jam is lost => story
  We eat dry scones in silence at a safe distance. => story
  more wasps turn up => story
  everyone pretends not to notice til someone gets stung => story
  the picnic is abandoned for the pub => story
  skip it => pass
quiet_date: |
  it was nice but no spark => story
  fine i guess they talked about work a lot => story
  Pleasant enough, and they were both home by ten. => story
  a bit awkward but the pizza was good => story
  they laughed loads but more like mates => story
  jo fell asleep in the film => story
  pass => pass
  what does no new click mean => (term) / (meaning)
good_date: |
  jo cant stop smiling at work => story
  the song that was playing in the taxi => story
  Rowan's scarf, which still smells of woodsmoke. => story
  they keep rereading each others texts => story
  she remember how rowan was laughing => story
  a photo booth strip on the fridge => story
  ill pass => pass
  Priya> i ship it => (chatter)
romance: |
  with a kiss at the bus stop => story
  rowan leaves a poem in jos lunchbox => story
  It begins slowly, with Sunday walks and borrowed books. => story
  jo turns up with soup when rowan has flu and never really leaves => story
  they both say it at the same time => story
  one toothbrush left at the flat and then a drawer => story
  pass => pass
  Ben> YESSS => (chatter)
last_couple: |
  they get a cottage and a three legged dog => story
  Forty years on, they still sing out of tune together. => story
  and they never had jam at a picnic again => story
  happily ever after mostly => story
  the choir sings at their wedding badly => story
  home is wherever you are => story
  pass => pass
  they marry >> i meant they elope ~> say = they elope
opposed: |
  ill roll to help => roll
  help => roll
  im helping => roll
  oppose => oppose
  i want to sabotage it => oppose
  rolling against hehe => oppose
  pass => pass
  leave me out of it => pass
  what does oppose do => (term) / (meaning)
  im not helping im opposing ~> oppose
  oppose no help ~> roll
split: |
  the speech happens but the mic cuts out halfway => story
  we both give it and talk over each other => story
  It is a dreadful speech, but everyone claps. => story
  the fire alarm goes off so nobody has to => story
  we agreed the barman does it => story
  pass => pass
  what happens in a tie => (meaning) / (term)
click: |
  they both know all the words to the same awful song => story
  they hide in the cloakroom together and get talking => story
  Alex lends Frankie a jacket without being asked. => story
  turns out they grew up on the same street => story
  a shared hatred of public speaking => story
  they catch each others eye and get the giggles => story
  frankie help alex with the notes => story
  their hands touch reaching for the pen => story
  pass => pass
  which one am i again => (status) / (meaning) / (turn)
  what does click mean => (term) / (meaning)
  they split a taxi and talk the whole way => story
  alex is the only one who laughs at frankies joke => story
  They discover that they both hate coriander. => story
  frankie admits being terrified and alex just gets it => story
  they both sneak out for air at the same time => story
  cant think of one skip => pass
  is it romantic or just friendly => (meaning)
  Ana> ooh i see you two => (chatter)
  gimme a sec => (wait)
  how many clicks do we have now => (status)
