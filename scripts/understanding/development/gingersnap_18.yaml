# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> gay dating game?? say less im in => join
  Dev> me too pls => join
  Dev> late sorry can i join => join
  Dev> lemme get in on this => join
  Dev> said id skip but nah add me ~> join
  alright we good, start => start
  lets get it going => start
  shall we crack on => start
  Ben> ok explain like im 5 => (how)
  Priya> will this be done in an hour => (how)
  Ben> still better than hinge => (chatter)
  Priya> 2 secs getting wine => (wait) / (chatter)
  wait dont start priyas not here ~> (wait) / (chatter)

qualities: |
  gym rat, plant mom => quality = gym rat + quality = plant mom
  gamer and foodie => quality = gamer + quality = foodie
  uhh climber & astrology girl => quality = climber + quality = astrology girl
  ill do DJ and vegan => quality = DJ + quality = vegan
  tattooed, owns a van lol => quality = tattooed + quality = owns a van
  ok mine are homebody and swiftie => quality = homebody + quality = swiftie
  how about runner, cat person => quality = runner + quality = cat person
  chronically online and good cook i guess => quality = chronically online + quality = good cook
  Bookworm, Surfer => quality = Bookworm + quality = Surfer
  barista + wild swimmer => quality = barista + quality = wild swimmer
  def need theatre kid => quality = theatre kid
  tall for starters => quality = tall
  maybe thrifter and film snob idk => quality = thrifter + quality = film snob
  early riser, has a podcast (red flag) => quality = early riser + quality = has a podcast
  putting down potter and raver => quality = potter + quality = raver
  just gimme 2 random => stock
  u choose for me => stock
  whats a quality => (term) / (meaning)
  can they be red flags => (meaning)
  need inspo => (example) / idea
  hang on checking my actual hinge => (wait) / (chatter)
  Ben> if anyone says crypto im out => (chatter)
  skater and chef no wait skater and nurse ~> quality = skater + quality = nurse
  not hiker everyone says hiker, knitter and drummer ~> quality = knitter + quality = drummer
  non smoker, doesnt drive ~> quality = non smoker + quality = doesnt drive
  yogi, cyclist >> swap cyclist for boxer ~> quality = yogi + quality = boxer
  artist, lawyer >> not lawyer, florist ~> quality = artist + quality = florist
  nerd, jock >> ugh no scrap those ~> nothing

last_quality: |
  horse girl => quality = horse girl
  and karaoke queen => quality = karaoke queen
  oh um gardener then => quality = gardener
  second one is big spoon => quality = big spoon
  lets say bilingual => quality = bilingual
  coffee snob like ben => quality = coffee snob
  mechanic maybe?? => quality = mechanic
  hiker is fine => quality = Hiker
  fill in the other one for me => stock
  oh i need two? => (meaning)
  brain empty => (unsure) / (example) / idea / (chatter)
  singer no wait birdwatcher ~> quality = birdwatcher
  rubber >> RUNNER omg ~> quality = runner
  painter >> actually do sculptor instead ~> quality = sculptor

deal: |
  deal => deal
  yep all good deal us in => deal
  Ben> we all know what a dog person is just deal => deal
  Priya> cards pls => deal
  happy w those lets go => deal
  Ben> i object to baker => object Baker
  Priya> objection on poet lol => object Poet
  what does deal do => (meaning) / (term)
  Priya> this is just my ex in 6 words => (chatter)
  no objections, deal ~> deal
  dont deal yet im still reading ~> (wait) / (chatter)

maker: |
  poet => maker Poet
  dog person obviously => maker Dog person
  2 => maker Night owl
  ooh hiker i think => maker Hiker
  im a sucker for a poet => maker Poet
  gotta be the night owl => maker Night owl
  4 pls => maker Dog person
  the dog one => maker Dog person
  lets go number 3 => maker Hiker
  nite owl ig => maker Night owl
  first one lol => maker Poet
  just randomise it all => quick
  whats a deal maker => (term) / (meaning)
  do the others see this => (meaning) / (term)
  what cards did i get again => (status)
  ugh tough one => (unsure) / (chatter) / (wait)
  hiker no wait poet ~> maker Poet
  def not hiker, dog person ~> maker Dog person
  1 >> oops fat fingers 2 ~> maker Night owl
  poet >> changed my mind, hiker ~> maker Hiker

breaker: |
  hiker ew => breaker Hiker
  night owl i need my sleep => breaker Night owl
  3 => breaker Dog person
  hikers give me the ick => breaker Hiker
  dog person sorry not sorry => breaker Dog person
  prob 1 => breaker Night owl
  ill say the second one => breaker Hiker
  quick => quick
  so this is like my ick? => (meaning) / (term)
  sec => (wait)
  cant stand hikers ~> breaker Hiker
  dogs wait no i cant do that, night owl ~> breaker Night owl
  hiker >> sorry meant night owl ~> breaker Night owl
  2 >> hmm undo ~> nothing

name: |
  Juno => name = Juno
  ill be Marnie => name = Marnie
  uhh kit => name = kit
  her name is Saoirse good luck spelling it => name = Saoirse
  Theo i think => name = Theo
  lets go with Remy lol => name = Remy
  they go by Moss => name = Moss
  something like Imogen => name = Imogen
  Big Sue 😌 => name = Big Sue
  ok im Dani with an i => name = Dani
  feeling like a Jasper today => name = Jasper
  Noor if thats not taken => name = Noor
  pick one for me => stock
  can i use my own name => (meaning)
  names are so hard => (unsure) / (chatter) / (example) / idea
  Ben> how is everyone so fast => (chatter)
  Sam nah too boring, Indigo ~> name = Indigo
  Cleo or wait no Cass ~> name = Cass
  Billy >> Billie* ~> name = Billie
  Tess >> can i be Tamsin instead ~> name = Tamsin

profile: |
  she/her 29 tattoo artist with commitment issues => story
  they/them, barista, will fight u about oat milk => story
  he/him burnt out teacher looking for someone to split rent with => story
  31, vet nurse, covered in cat hair at all times => story
  She/her, a paramedic who cries at adverts. => story
  just moved here from ohio and knows nobody => story
  recently divorced and weirdly into pickleball => story
  she/they bike courier always 20 mins late => story
  hot librarian energy but works in IT => story
  not here for hookups, here for ur dog => story
  jo is 34 and runs a failing candle business => story
  butch plumber soft heart loud van => story
  write one for me => stock
  skip the bio => pass
  like a tinder bio? => (meaning)
  should i mention my cards => (meaning) / (term)
  Priya> id swipe right => (chatter)
  she/her accountant >> no wait she/her stunt double ~> say = she/her stunt double
  he/him loves crypto >> jk delete that ~> nothing

space: |
  a queer five a side team => story
  we all go to the same climbing gym => story
  a discord server for a show that got cancelled => story
  the only gay bar in a tiny town => story
  allotments => story
  a laundromat with really good wifi => story
  roller derby league => story
  Tuesday night pottery class. => story
  same awful apartment building => story
  ring of ties => ring
  lets do the ring thing => ring
  whats ring of ties => (term) / (meaning)
  Ben> pls not work => (chatter)
  a book club >> actually no a dive bar ~> say = a dive bar
  no shared place, do the ties ~> ring

tie: |
  exes obviously => story / say = exes
  they matched once and both ghosted => story
  roommates in college => story
  rowan cuts jos hair => story
  jo reversed into rowans car last spring => story
  met crying in a club toilet => story
  they share custody of a cat => story
  random one pls => stock
  coworkers >> wait no neighbours ~> say = neighbours

scene: |
  choir practice but the heating is broken so everyones huddled round the piano => story
  karaoke night at the dive bar and jo has put everyones name down => story
  its jos birthday and shes dragged the whole choir bowling => story
  pride float building in someones garage at 1am => story
  were all stuck on a replacement bus back from a competition => story
  ikea on a saturday, jo needs help carrying a wardrobe => story
  rooftop bbq for the fourth of july everyone brought the same chips => story
  the pub after rehearsal and its quiz night => story
  jo is moving house and promised pizza to anyone who helps => story
  Christmas market. The choir is busking for a new piano. => story
  a camping trip nobody actually wanted to go on => story
  bottomless brunch, hour three => story
  farmers market in the pouring rain and jo is running the choirs cake stall => story
  ok so its the altos wedding and were all at the singles table => story
  a&e waiting room cos the conductor fell off the stage => story
  halloween party at jos and the theme is ur worst ex => story
  late night diner after the gig everyones starving => story
  beach cleanup at 7am and only the hungover ones showed => story
  power cut during rehearsal so were singing by phone torch => story
  thrift store run to find matching outfits for regionals => story
  jo is dogsitting a great dane in the park and texted everyone SOS => story
  eurovision watch party in a flat thats way too small => story
  the church hall got double booked with a zumba class => story
  drag bingo fundraiser and the choir is the half time act => story
  escape room for team bonding, conductors orders => story
  new years eve on someones roof ten mins to midnight => story
  road trip to a gig in leeds five people one corsa => story
  jo is painting her kitchen and bribed everyone w beer => story
  carol singing at a care home and the residents are heckling => story
  open mic at the coffee shop, everyone came to support the bass section => story
  snowed in at the rehearsal hall with only communion wafers => story
  car boot sale at dawn to pay for new sheet music => story
  pool party at the one rich sopranos house => story
  were queueing overnight for chappell roan tickets => story
  The lido, first hot day of the year, and everyone has skipped work. => story
  jo hosts board game night and takes it way too seriously => story
  backstage five mins before the spring concert => story
  pumpkin patch bc someone needed pics for their profile => story
  sunday roast at the pub everyone is hanging from last night => story
  a life drawing class that someone thought was a pottery class => story
  airport gate 14 the choir tour is delayed 6 hrs => story
  community garden work day and its about 95 degrees => story
  ok im doing it, asking rowan out => date Ben
  does everyone have to be in it => (meaning)
  Ben> make it gay => (chatter)
  what round are we on => (status)
  friendsgiving and the oven has been on for six hours => story
  i wanna ask ben out => date Ben
  jo asks rowan on a date => date Ben
  date with priya pls => date Priya
  shooting my shot w frankie, date => date Priya
  can i just take rowan on a date => date Ben
  pass i got no ideas => pass
  skip my scene => pass
  what does frame mean => (term) / (meaning)
  how do dates work => (term)
  gimme a scene idea => idea / (example)
  wait its me? => (turn)
  Ben> has anyone clicked yet => (status)
  what can i do rn => (help)
  ok gimme a min to think of smth => (wait)
  Priya> why is the choir bad lmao => (chatter)
  Ben> my flatmate is reading this over my shoulder => (chatter)
  can we take 5 my foods here => pause / (wait)
  date with ben no wait priya ~> date Priya
  not doing a scene, i ask frankie out ~> date Priya
  i ask ben out >> omg i meant priya ~> date Priya
  a funeral >> ok no too dark scratch that ~> nothing
  pass >> wait no i have one ~> nothing
  mini golf after practice >> actually make it laser tag after practice ~> say = laser tag after practice

whom: |
  everyone => everyone
  all of yall => everyone
  the whole gang obvs => everyone
  both of them => everyone
  everyones invited its a picnic => everyone
  just ben => invite Ben
  rowan pls => invite Ben
  priya get in here => invite Priya
  umm frankie i think => invite Priya
  only rowan 👀 => invite Ben
  ben and priya => everyone / invite Ben + invite Priya
  who plays frankie again => (status) / (term)
  Ben> pick me pick me => (chatter)
  ben no actually everyone ~> everyone
  priya but not ben lol ~> invite Priya
  not everyone just rowan ~> invite Ben
  ben >> sry meant priya ~> invite Priya

invitation: |
  yep => accept
  omw => accept
  rowan is so there => accept
  yeah ill bring hummus => accept
  if theres food im in => accept
  go on then => accept
  obvs => accept
  wouldnt miss it ~> accept
  nah => decline
  rowans busy soz => decline
  gonna sit this one out => decline
  who else is going => (status) / (meaning)
  what happens if i say no => (meaning) / (term)
  hmm maybe => (unsure)
  decline >> wait no im coming ~> accept
  yes >> actually no rowan stays home ~> decline

snag: |
  rowan shows up with one single bag of ice => story
  omg jo did u make these yourself => story
  i brought crisps and a bad attitude => story
  rowan lies down on the blanket and pretends not to stare at jo => story
  is anyone sitting here => story
  u look nice btw is that a new jacket => story
  rowan tries to open the prosecco with a key => story
  so hows the night shift treating you => story
  I made a quiche and I need everyone to be nice about it. => story
  rowan offers jo the last strawberry => story
  not me forgetting sunscreen again => story
  pass the lemonade would you => story
  Ana> jo is asleep face down in the grass => story
  Ana> you actually came i owe frankie a fiver => story
  Ana> jo scoots over to make room and knocks over the dip => story
  Ana> its store bought dont tell anyone => story
  Ana> jo laughs way too hard at that => story
  Ana> wanna go see the ducks => story
  rowan gets the ukulele out and everyone groans => story
  *hands u a warm beer* => story
  rowan is guarding the sausage rolls like a dragon => story
  who brought a whole watermelon and no shame => story
  i like ur dungarees => story
  rowan makes a daisy chain and acts like its no big deal => story
  do u wanna share my blanket its kinda huge => story
  rowan throws the frisbee directly into a tree on purpose => story
  sorry im late i met a dog => story
  so are u seeing anyone or => story
  Rowan quietly moves the umbrella so Jo is in the shade. => story
  try this and tell me if its too much garlic => story
  the tenors start a very serious game of rounders => story
  rowan goes bright red and blames the sun => story
  Ana> jo steals a chip off rowans plate => story
  Ana> ive been awake for 26 hours so anything i say doesnt count => story
  Ana> jo takes a pic of rowan when theyre not looking => story
  Ana> that cloud looks like our conductor => story
  Ana> hold still theres grass in ur hair => story
  Ana> jo pulls a full trifle out of her tote bag => story
  Ana> i was hoping youd be here ngl => story
  Ana> jo rolls up her sleeves and starts on the sandwiches => story
  alright snag time, the ice cream van blocks everyone in => snag = the ice cream van blocks everyone in
  i think the snag is someone sat on the pavlova => snag = someone sat on the pavlova
  Priya> the tension omg => (chatter)
  do i just talk as rowan => (meaning)
  the snag is nobody brought a corkscrew => snag = nobody brought a corkscrew
  snag: a seagull steals the whole chicken => snag = a seagull steals the whole chicken
  ok snag is the sprinklers come on => snag = the sprinklers come on
  snag jos ex is at the next blanket => snag = jos ex is at the next blanket
  Ana> got a snag, the cake is melting => snag = the cake is melting
  Ana> for the snag how about a dog runs off with the keys => snag = a dog runs off with the keys
  the snag is it starts hailing lol => snag = it starts hailing / snag = it starts hailing lol
  give us a random snag => stock
  bot u pick the problem => stock
  Priya> i walk in bc i heard there was cake => enter = i heard there was cake
  whats a snag => (term) / (meaning)
  when do we roll => (term) / (meaning) / (how) / (help)
  Priya> just kiss already jfc => (chatter)
  brb laundry => (wait) / (chatter)
  who are we waiting on => (turn)
  the snag is ants no wait a swan ~> snag = a swan
  snag is nobody brought plates >> actually make it nobody brought food ~> snag = nobody brought food
  the snag is rain >> nah boring undo ~> nothing
  rowan winks >> ew no take that back ~> nothing
  no snag yet i wanna flirt more ~> (chatter) / (wait)

roll: |
  roll => roll
  yeah ill help => roll
  jo to the rescue, roll => roll
  gimme the dice => roll
  ill have a go => roll
  lets roll baby 🎲 => roll
  Ben> im in => roll
  Ben> rol => roll
  Ben> guess ill roll then => roll
  pass => pass
  ur on ur own w the wasps => pass
  Ben> ill sit this out => pass
  Ben> nope rowans allergic => pass
  objection thats a rubbish snag => object
  whats the point of rolling => (term) / (meaning)
  do i need a high number => (term) / (meaning)
  what was the snag again => (repeat) / (status)
  Priya> wasps are the worst fr => (chatter)
  eh not sure => (unsure)
  not rolling i hate wasps ~> pass
  pass wait no roll ~> roll
  im not just gonna stand there, roll ~> roll
  pass >> actually ill roll ~> roll
  roll >> hm nah changed my mind pass ~> pass

dice: |
  4 => die 4
  got a 6 lets gooo => die 6
  a one ffs => die 1
  rolled 3 => die 3
  five => die 5
  ugh 2 => die 2
  nat 1 lol => die 1
  its a 5 i swear => die 5
  Ben> mines a 4 => die 4
  Ben> 6 baby => die 6
  roll for me => stock
  dont have dice can u do it ~> stock
  just a normal d6? => (meaning)
  3 no wait its a 5 ~> die 5
  not a 6 sadly, 2 ~> die 2
  4 >> typo it was 5 ~> die 5
  6 >> ok i lied it was a 2 ~> die 2

vote: |
  overturn => vote overturn
  get rid of it => vote overturn
  fine keep the wasps => vote uphold
  yeah it stands whatever => vote uphold
  uphold i guess => vote uphold
  abstain idc => vote abstain
  uphold means keep right => (meaning) / (term)
  Ben> justice for my wasps => (chatter)
  no it shouldnt stand ~> vote overturn
  overturn actually nah uphold ~> vote uphold

date: |
  omg yes => accept
  its a date => accept
  yeah alright but jos paying => accept
  YESSS => accept
  rowan says yes obvs => accept
  id love to => accept
  lets just be friends => decline
  oof no sorry => decline
  im washing my hair => decline
  not feeling it tbh ~> decline
  do i lose anything if i decline => (meaning) / (term)
  ahhh idk => (unsure)
  Priya> SAY YES => (chatter)
  no.. jk yes ~> accept
  cant say no to that ~> accept
  accept >> wait no rowan plays hard to get, decline ~> decline

date_line: |
  so do u come to this taco truck often => story
  jo is so nervous she butters her napkin => story
  i nearly cancelled like four times ngl => story
  you have a bit of foam on ur nose => story
  ok be honest how bad is my singing => story
  jo reaches for the check and they touch hands => story
  I haven't been on a date since 2021, so be gentle. => story
  wanna split a dessert or are u normal => story
  they walk along the canal sharing one earbud => story
  whats ur most controversial opinion go => story
  i dont usually do this but can i hold your hand => story
  jo spills red wine all down herself and just commits to it => story
  i only joined the choir cos of you => story
  i changed outfits 5 times and landed on this somehow => story
  jo pretends to understand the wine list => story
  so whats ur big three and dont lie => story
  if i fall asleep its the night shifts not u => story
  jo wins a tiny shark from the claw machine and hands it over => story
  u have really nice hands is that weird to say => story
  we miss the last bus on purpose => story
  my sister is tracking my location so behave => story
  Can I steal an olive? => story
  Ben> rowan orders for both of them in awful french => story
  Ben> i told my therapist about u lol => story
  Ben> walk u home? its only 4 miles => story
  Ben> rowan draws jo on a napkin and its terrible => story
  Ben> honestly i thought u hated me til last month => story
  Priya> why is ur fake date better than my real ones => (chatter)
  Priya> frankie is fully watching from a bush btw lmao i love this game => (chatter)
  my last gf left me for her pilates instructor => story
  im not done with those fries => story
  Ben> rowan has been smiling like an idiot for ten minutes => story
  Ben> i ironed a shirt for this i hope u know => story
  Ben> tell me something nobody at choir knows => story
  Ben> rowan gives jo their jacket and immediately regrets it => story
  Ben> same time next week? => story
  Ben> no way i love that band too => story
  we get kicked out bc the place is closing and neither of us noticed => story
  done => done
  ok end the date there => done
  think were done, dice time => done
  Ben> thats a wrap on the date => done
  aaand done that was cute => done
  Priya> im third wheeling so hard rn => (chatter)
  Priya> stoppp this is adorable => (chatter)
  brb 1 min => (wait) / (chatter)
  dont end it yet ~> (wait) / (chatter)
  i love you >> TOO SOON delete ~> nothing
  done >> wait no not done ~> nothing
  jo orders the lobster >> i meant jo orders the cheapest thing ~> say = jo orders the cheapest thing

love: |
  rowan => love Ben
  frankie obvs => love Priya
  2 => love Priya
  jo is down bad for frankie => love Priya
  gonna go w ben => love Ben
  1 i think 🙈 => love Ben
  has to be frankie tbh => love Priya
  pass jo is focusing on herself => pass
  neither lol => pass
  will they see who i picked => (meaning) / (term)
  who did i click with again => (status)
  omg i cant choose => (unsure)
  rowan no wait frankie ~> love Priya
  not frankie, rowan ~> love Ben
  jo doesnt want anyone ~> pass
  frankie >> no no i meant rowan ~> love Ben

try: |
  yes => reply try
  hell yeah => reply try
  lets do it yolo => reply try
  go on then lets try => reply try
  1000% => reply try
  nah => reply pass
  jo chickens out => reply pass
  what r the odds => (term) / (meaning) / (status)
  ahh maybe => (unsure)
  not ready for that sorry ~> reply pass
  no wait yes yes ~> reply try
  yes >> actually no cold feet ~> reply pass

try_again: |
  frankie then => try Priya
  ill ask rowan => try Ben
  rebound w number 2 => try Priya
  rowan i guess lol => try Ben
  pass => pass
  staying single thx => pass
  wait we get another go? => (meaning) / (term)
  rowan actually no frankie ~> try Priya
  not asking anyone ~> pass
  pass >> hm actually rowan ~> try Ben

choose_again: |
  pass => pass
  ouch ok pass => pass
  wow rude. pass => pass
  pass 🥲 => pass
  why do i have to say pass => (meaning)
  story of my life => (chatter)

moment: |
  the car park after the concert and jo speaks first => story
  on the fire escape at 2am, rowan breaks the silence => story
  last train home and jo just blurts it out => story
  in the rain outside rowans flat obviously => story
  were stacking chairs after practice and neither of us wants to leave => story
  frozen aisle of trader joes, jo goes first => story
  Top of the ferris wheel. Jo clears her throat. => story
  pass just roll => pass
  skip to the dice im too nervous => pass
  do we both answer this => (meaning) / (turn)
  Priya> im so invested => (chatter)

friends: |
  they always save each other a seat => story
  jo literally forgets the words whenever rowan walks in => story
  ive seen them share a scarf like its nothing => story
  rowan knows jos coffee order and still doesnt know my name => story
  so much eye contact its disgusting => story
  frankie caught them slow dancing in the store cupboard => story
  nothing but bickering which is how u know => story
  pass => pass
  no comment ill pass ~> pass
  as me or as frankie => (meaning)
  they hold hands >> wait i meant they nearly hold hands ~> say = they nearly hold hands

parting: |
  they hug for too long and rowan moves to portland => story
  they kiss and both go yeah no and get chips => story
  jo gets the ick when rowan claps on a plane => story
  it just fizzles and they still send each other memes => story
  rowan says its not you its me and for once its true => story
  They stay friends, and it only hurts at Christmas. => story
  jo cries in the uber and gives him 5 stars => story
  pass im too sad => pass
  Ben> these dice are homophobic => (chatter)
  can we reroll => (meaning) / (term) / (help)

last_single: |
  jo adopts a three legged greyhound and has never been happier => story
  she deletes the apps and finally gets 8 hours sleep => story
  jo redownloads hinge on the bus home => story
  who needs love when u have the solo => story
  Jo books one ticket to Lisbon. => story
  no regrets just vibes => story
  pass => pass
  is this the end => (meaning) / (status) / (how)
  jo gets a cat >> make that jo gets four cats ~> say = jo gets four cats

over: |
  that was so wholesome => (chatter)
  Ben> cant believe im single in the game too => (chatter)
  Priya> who ended up w who => (status)
  Ben> gn yall => (chatter)

outcome: |
  jo yeets the jam into the lake and the wasps follow it => story
  she traps them under a pint glass one by one like a pro => story
  we sacrifice one scone as a decoy and it works => story
  everyone just moves the blanket ten feet and pretends its fine => story
  jo gets stung twice but saves the jam => story
  the choir hits a high note so bad the wasps leave => story
  Jo calmly puts the lid back on. => story
  rowan screams and jo handles it with a flip flop => story
  turns out they were hoverflies lol => story
  nobody gets stung and jo is unbearable about it => story
  jo vapes at them til they go away => story
  a passing beekeeper sorts it and gives jo her number => story
  pass => pass
  someone else tell it i pass => pass
  so did we succeed or => (meaning) / (status)
  why me => (meaning) / (turn)
  ok thinking hold on => (wait)
  Ben> my 2 was so embarrassing => (chatter)
  jo eats a wasp >> lmao no scratch that ~> nothing
  we all run to the car >> no wait we all run to the pub ~> say = we all run to the pub

wonder: |
  they build the wasps their own tiny picnic => story
  jo and rowan carry the jar away together like its a bomb => story
  they harmonise for the first time ever and the wasps just drift off => story
  rowan holds the umbrella while jo does the swatting, total power couple => story
  they leg it into the fountain holding hands => story
  Together they lay a trail of lemonade to the hedge. => story
  we both grab the lid at the same time and dont let go => story
  pass => pass
  wait did we click => (status) / (meaning) / (term)
  Ben> twinsss => (chatter)

unsolved: |
  the wasps win and we eat in the car => story
  everyone just watches the jam get taken over => story
  nobody moves and the conductor gets stung on the lip => story
  its their picnic now => story
  we abandon the blanket and go to mcdonalds => story
  jo says someone should do something and nobody does => story
  pass => pass
  so we just fail? => (meaning)
  Ben> teamwork lol => (chatter)

quiet_date: |
  it was fine, like aggressively fine => story
  they talked about parking for 40 mins => story
  nice food no spark awkward side hug => story
  jo fell asleep in the movie and rowan let her => story
  bit mid but theyd do it again => story
  not bad not great they split the bill to the penny => story
  Pleasant enough, and both were home by nine. => story
  pass => pass
  whats a click again => (term)
  Ben> robbed => (chatter)
  total disaster >> hm no it was just a bit awkward ~> say = it was just a bit awkward / say = just a bit awkward

good_date: |
  jo still has rowans hoodie and is not giving it back => story
  the stupid song from the taxi => story
  they both keep rereading the goodnight text => story
  her face hurts from smiling all shift => story
  a photobooth strip in jos phone case => story
  the way rowan said her name => story
  Glitter. Everywhere. => story
  ill pass => pass
  like a memory or an object => (meaning)
  Priya> double sixes get a room => (chatter)
  a hangover >> wait no a pressed flower ~> say = a pressed flower

romance: |
  they uhaul within a week obviously => story
  rowan turns up at the hospital with soup at the end of her shift => story
  with a kiss in the middle of the worst hallelujah ever sung => story
  slowly and then jo just never goes home => story
  it starts with a shared spotify playlist => story
  Jo leaves a toothbrush and neither of them mentions it. => story
  they hard launch on insta the next day => story
  pass ben can tell it => pass
  is 6 the best one => (term) / (meaning)
  Priya> MY SHIP => (chatter)

last_couple: |
  they get married and the choir is not invited to sing => story
  two kids one van zero regrets => story
  still arguing about the wasps 40 years later => story
  and they were roommates => story
  They never did learn the harmony. => story
  rowan still saves her the last scone => story
  pass => pass
  Ben> im actually tearing up => (chatter)
  happily ever after >> no wait happily ever after, mostly ~> say = happily ever after, mostly

opposed: |
  ill help => roll
  roll to help => roll
  yeah rolling for the speech => roll
  oppose hehe => oppose
  Ben> rolling against, i choose chaos => oppose
  Priya> oppose obvs => oppose
  pass => pass
  Priya> staying out of it => pass
  what does oppose do => (term) / (meaning)
  help no wait oppose ~> oppose
  not opposing ill roll to help ~> roll
  oppose >> ok i feel bad ill help instead ~> roll

split: |
  the speech happens but the mic is off the whole time => story
  we both grab the mic and it turns into a rap battle => story
  half a speech then the fire alarm goes => story
  she reads it off chatgpt and gets a standing ovation => story
  the quizmaster does it and gets everyones name wrong => story
  pass => pass
  so who decides => (meaning) / (turn)
  Ben> ana just pick idc => (chatter)

click: |
  they both get the giggles during the speech and have to leave => story
  turns out they have the same terrible tattoo => story
  frankie writes the notes on alexs hand => story
  bonding over how much they hate public speaking => story
  they share a cig outside and talk about their dads => story
  alex knows the answer frankie was too shy to say => story
  They reach for the same pen. => story
  knees touching under the table and neither moves => story
  trauma bonding basically => story
  pass => pass
  which one am i again => (status) / (term)
  what do clicks do => (term)
  Ana> i see u two 👀 => (chatter)
  they both love cats >> no wait they both hate cats ~> say = they both hate cats
