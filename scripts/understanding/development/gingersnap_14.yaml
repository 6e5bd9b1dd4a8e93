# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> dating sim? im so in => join
  Dev> slot me in if theres space => join
  Dev> done with the lighting rig, can i join you => join
  Dev> inv pls i wanna play => join
  lobby's ready, start the match => start
  I think we can get under way. => start
  kick it off whenever => start
  ok lets get this show on the road => start
  so how does this one work then => (how)
  Is there a winner, or is it just for fun? => (how)
  is it a long one, ive got dailies to do => (how)
  why is it called gingersnap, now im hungry => (chatter)
  hi hi sorry discord was updating => (chatter)
  dont start without me, getting a cuppa ~> (wait) / (chatter)
  Dev> Oh go on then, add me. => join
  Dev> one more single here, joining => join
  everyones in call so start => start
  Let's have the overture. Start, please. => start
  what do you actually do in this game => (how)
  my wife is laughing at me for playing this => (chatter)
  Dev> not sure what this is but im in ~> join
  do we need dice or anything, hows it played => (how)
  Ben> testing testing can you see this => (chatter)
qualities: |
  Cosplayer, Gym rat => quality = Cosplayer + quality = Gym rat
  mine are tap dancer and beekeeper => quality = tap dancer + quality = beekeeper
  I'll offer Gardener and Bookworm. => quality = Gardener + quality = Bookworm
  speedrunner & plant parent => quality = speedrunner + quality = plant parent
  how about vegan and drummer => quality = vegan + quality = drummer
  put down crossword addict => quality = crossword addict
  theatre kid obviously => quality = theatre kid
  Cyclist / Gossip => quality = Cyclist + quality = Gossip
  uhh streamer and cat dad => quality = streamer + quality = cat dad
  first one is hopeless romantic => quality = hopeless romantic
  Can I have Sailor and Punk? => quality = Sailor + quality = Punk
  two random ones pls => stock
  Could you supply mine? => stock
  do these describe me or anyone => (meaning)
  whats a quality in this game => (term) / (meaning)
  gimme some examples to riff on => (example) / idea
  I've been married thirty years, I haven't a clue. => (unsure)
  sec, thinking of funny ones => (wait)
  Golfer, no wait, Surfer ~> quality = Surfer
  not chef, make it barista ~> quality = barista
  Pianst >> Pianist* ~> quality = Pianist
  Juggler, Insomniac => quality = Juggler + quality = Insomniac
  ill do retro gamer and tea snob => quality = retro gamer + quality = tea snob
  For mine, Seamstress and Rambler. => quality = Seamstress + quality = Rambler
  anime fan + metalhead => quality = anime fan + quality = metalhead
  lets see, florist, boxer => quality = florist + quality = boxer
  add pub quizzer to the list => quality = pub quizzer
  oh, Ukulele player => quality = Ukulele player
  id like camper and shy => quality = camper + quality = shy
  give me whatever defaults you have => stock
  do they have to be attractive things => (meaning)
  Ben> if anyone says crypto im leaving => (chatter)
  Rower >> sorry, i meant Runner ~> quality = Runner
  Skater and Cheesemonger => quality = Skater + quality = Cheesemonger
  my picks: lifeguard, history buff => quality = lifeguard + quality = history buff
  Smoker, no, lets keep it nice, Painter ~> quality = Painter
  Flirt >> swap that for Wallflower ~> quality = Wallflower
  is it me first => (turn)
  can they be more than one word => (meaning)
last_quality: |
  and goth => quality = goth
  My other one is Stargazer. => quality = Stargazer
  lets add board gamer => quality = board gamer
  terrible singer => quality = terrible singer
  oh and allotment owner => quality = allotment owner
  you fill in the second => stock
  does it have to go with baker => (meaning)
  one more hmm, hang on => (wait)
  jogger, or rather climber ~> quality = climber
  Nerd >> change nerd to Film buff ~> quality = Film buff
  then fossil hunter => quality = fossil hunter
  I'll round it off with Cellist. => quality = Cellist
  dungeon master as my second => quality = dungeon master
  out of ideas, surprise me => stock
  whats everyone else put => (status) / (example)
  Tall >> nah remove tall ~> nothing
  my last is morris dancer => quality = morris dancer
  drawing a blank on number two => (unsure) / (example) / idea
deal: |
  lgtm, deal => deal
  All agreed, hand out the cards. => deal
  yep were good, shuffle up => deal
  nothing to change, deal them ~> deal
  go ahead and deal em out => deal
  ready for our cards => deal
  can i hear the list again => (repeat) / (status)
  hold on, still reading them => (wait)
  Ben> im all six of these irl => (chatter)
  dont deal just yet ~> (wait) / (chatter)
  Splendid list. Do deal. => deal
  we all know what they mean, cards pls => deal
  no objections, lets have the cards ~> deal
  what happens when we deal => (term) / (meaning)
  Priya> dancer is a personal attack => (chatter)
  no need to define anything, deal ~> deal
maker: |
  poet, instant swoon => maker Poet
  I'm after a hiker. => maker Hiker
  someone who stays up late => maker Night owl
  4 for me => maker Dog person
  my type is poets => maker Poet
  let rng decide all of it => quick
  hiker, no, poet ~> maker Poet
  Hiker >> misclick, dog person ~> maker Dog person
  whats a deal maker exactly => (term) / (meaning)
  ooh tough, let me think => (wait)
  she melts for a night owl => maker Night owl
  Dog person. Must love dogs. => maker Dog person
  outdoorsy, so hiker => maker Hiker
  ill have option one => maker Poet
  Oh, the poet, I think. => maker Poet
  anything but hiker.. ok dog person ~> maker Dog person
  read the four again? => (repeat) / (help)
  Poet >> no wait can i have hiker ~> maker Hiker
  does this affect my dice later => (term) / (meaning)
  what cards did i get => (status)
breaker: |
  Hiker. I will not go up a hill. => breaker Hiker
  dog person is the ick => breaker Dog person
  cant stand hikers ~> breaker Hiker
  just randomise whats left => quick
  dog person, no thats mean, hiker ~> breaker Hiker
  Night owl >> sorry meant hiker ~> breaker Hiker
  so this is the red flag? => (meaning) / (term)
  i like all of them though => (unsure) / (chatter)
  no hikers thanks => breaker Hiker
  Night owls put her right off. => breaker Night owl
  3, shes a cat person => breaker Dog person
  hiking is an instant swipe left => breaker Hiker
  Leave the rest to chance, please. => quick
  hmm give me a sec to pick => (wait)
  not the dogs, night owl ~> breaker Night owl
  what did i pick as my maker => (status)
name: |
  shes called Odette => name = Odette
  ill be Kit => name = Kit
  Let's say Bernadette. => name = Bernadette
  name them Ash pls => name = Ash
  going by Juniper => name = Juniper
  how about Noor => name = Noor
  random name is fine => stock
  You name her, I'm hopeless. => stock
  any suggestions for names => (example) / idea
  Liz, no, Lottie ~> name = Lottie
  Robn >> Robin sorry ~> name = Robin
  Pat >> can i be Paz instead ~> name = Paz
  Her name is Philippa. => name = Philippa
  Zadie => name = Zadie
  call me Teddy => name = Teddy
  ok im Morgan Pike => name = Morgan Pike
  something like Delphine => name = Delphine
  does it need to be a girls name => (meaning)
  Eve >> no theres an eve in the cast, Edie ~> name = Edie
  Fran, no, Freya ~> name = Freya
  Jules >> spell it Jools ~> name = Jools
  hold on scrolling a baby name site => (wait)
profile: |
  she/they, 29, lighting tech, afraid of ladders => story
  He/him, a retired postman with opinions on Sondheim. => story
  31, night shift vet, will not share chips => story
  they/them, support main in games and in life => story
  She/her, 45, drama teacher, no time and no regrets. => story
  just moved here, needs help with flat pack => story
  auto generate the bio => stock
  ill leave the profile blank, pass => pass
  do i mention my cards in it => (meaning) / (term)
  she/her, spy >> no wait wrong genre, undo ~> nothing
  She/her, 52, wardrobe mistress, pockets full of pins. => story
  he/they, qa tester, finds the bug in everything => story
  Yes I'm tall, no I don't play netball. => story
  she/her, paramedic, looking for a quiet life and not finding it => story
  36, florist, hay fever => story
  one of your ready made bios is fine => stock
  She/her, sound engineer, hears everything. => story
  they/them, 40, ex goth, current gardener => story
  a nurse >> thats your example isnt it, undo ~> nothing
  hang on writing my bio => (wait)
space: |
  an amateur dramatics society => story
  a discord server for a dead mmo => story
  The same terrible climbing gym. => story
  were all on one pub quiz team => story
  the waiting room at the vets => story
  Let's try the ring of ties. => ring
  tie us to each other instead => ring
  whats a ring of ties => (term) / (meaning)
  were discussing, one min => (wait)
  a bank >> nah scrap that ~> nothing
  The costume store at the Corn Exchange. => story
  same raid group for six years => story
  a community allotment => story
  we all get the 7.42 train => story
  a book club that never reads the book => story
  we cant agree so you choose => stock
  lets link everyone up with the ring => ring
  can it be online only => (meaning)
  The Thursday life drawing class. => story
  a co op bakery we all work at => story
  what kind of place works best => (example) / idea / (meaning)
tie: |
  they were both ends of a pantomime horse => story
  Rowan is her downstairs neighbour. => story
  old guildmates who finally met up => story
  jo once stitched up rowans thumb => story
  Exes, but the friendly sort. => story
  whos rowan => (status)
  Jo taught Rowan to drive, badly. => story
  matched on an app once and never met up => story
  no clue, give me a stock one => stock
  flatmates >> hmm no, undo that ~> nothing
  They fell out over a parking ticket and made up over gin. => story
  rowan was jos first ever patient => story
  is it ok if theyre strangers => (meaning)
scene: |
  Dress rehearsal, and everyone's been called two hours early. => story
  lan party at jos place, everyone brought the wrong cable => story
  were all stuck on a coach to a choir competition in leeds => story
  The interval bar, where we've all been roped in to help. => story
  saturday market, its pouring, everyone shelters under one awning => story
  a ceilidh in the village hall and nobody knows the steps => story
  karaoke night for the conductors birthday => story
  We are waiting in the queue for returns at the opera. => story
  midnight launch at the game shop, were all in line => story
  jo needs help painting her kitchen so everyone comes round => story
  A mountain pass, a minibus, and the annual choir outing. => story
  new years eve on a rooftop, we all know the host => story
  the garden centre cafe on a wet sunday => story
  escape room, team bonding, forty minutes left => story
  Carol singing outside the station, for charity. => story
  jo asks frankie out for coffee => date Priya
  Date with Frankie, please. => date Priya
  going for the rowan route, date time => date Ben
  no scene from me this time, pass => pass
  I'll pass and let Ben frame one. => pass
  date with rowan, no wait, frankie ~> date Priya
  At the tip. >> actually no, take that back ~> nothing
  what do you mean by frame => (term) / (meaning)
  Ben> whos scene is this => (turn)
  need some inspo => (example) / idea
  what can i do besides a scene => (help)
  hang on, setting it up in my head => (wait)
  can we pause for ten mins => pause
  Ben> when do we get to the true love bit => (how) / (term)
  The get-out after the last show, and nobody can go home till the van's packed. => story
  board game cafe, its the only table left so we share => story
  jos housewarming, there is no furniture yet => story
  A wedding we've been hired to sing at, running an hour late. => story
  were at the beach in november because someone lost a bet => story
  the choir is doing a sponsored walk and its uphill => story
  ikea on a bank holiday, we all need one thing => story
  Auditions for the solo, and everyone is pretending not to care. => story
  bonfire night in the park, everyone came for the hot dogs => story
  comic con queue, were all in the same costume by accident => story
  A first aid course. Attendance is compulsory. => story
  snowed in at the rehearsal room => story
  the launderette at midnight, all our machines broke the same week => story
  Jo would like to ask Rowan to dinner. => date Ben
  can i skip the group thing and date frankie => date Priya
  asking priya out this round => date Priya
  nothing comes to mind so pass => pass
  Rowan and Jo go on a date, no sorry, Frankie and Jo ~> date Priya
  a funeral >> too bleak, let me start over ~> nothing
  Priya> am i after ben => (turn)
  how much detail do you want => (meaning)
  My mind's a blank, any suggestions? => (example) / idea / (unsure)
  Ben> brb feeding the dog => (chatter) / (wait) / away
  Dev> Is there room for a latecomer? => join
  A jumble sale, and we're all manning the same stall. => story
  retro arcade, its tournament night and we all entered => story
  the conductor has locked us out so we rehearse in the bus shelter => story
  Sunday lunch at Frankie's aunt's, because nobody could say no. => story
  not a date, just a normal scene, give me a sec ~> (wait)
  at the pool >> no we did water already, scrap it ~> nothing
  pass >> oh hang on i have an idea, undo ~> nothing
  whats the difference between a date and a scene => (term)
  Priya> im so invested in these idiots => (chatter)
  can you repeat that last bit => (repeat)
whom: |
  whole squad => everyone
  Everybody's welcome. => everyone
  all of them pls => everyone
  only frankie => invite Priya
  ill ask ben along => invite Ben
  Rowan, naturally. => invite Ben
  get priya in here => invite Priya
  everyone, no actually just rowan ~> invite Ben
  not ben, priya ~> invite Priya
  Priya >> oops i meant everyone ~> everyone
  hmm who do i want, sec => (wait) / (unsure)
  open invite, anyone => everyone
  the full company please => everyone
  Just Frankie, I think. => invite Priya
  rowan only this time round => invite Ben
  i want ben in it => invite Ben
  both of them obviously => everyone / invite Ben + invite Priya
  frankie, no, make it everyone ~> everyone
  everyone >> hmm no, only ben ~> invite Ben
  dont invite ben, just priya ~> invite Priya
  Ben> pick me pick me => (chatter)
invitation: |
  yeah rowan turns up => accept
  ill be there with crisps => accept
  rowan stays home => decline
  Sadly I must decline. => decline
  sitting this scene out => decline
  not coming soz ~> decline
  decline >> wait no i do want to come ~> accept
  do i miss anything if i say no => (meaning) / (term)
  whats the scene, i was afk => (repeat)
  accepting the invite => accept
  free food? yes => accept
  course im coming => accept
  rowan has a shift, cant come ~> decline
  nah ill watch this one => decline
  Thank you, but I'll stay away. => decline
  let me check rowans diary lol, one sec => (wait)
  yes, wait, no i cant ~> decline
  who else is going => (status) / (meaning)
  rowan cant resist a picnic ~> accept
snag: |
  Who made these? They're extraordinary. => story
  rowan lays out napkins in order of colour => story
  pass the lemonade would you => story
  Yes, it's shop bought, don't tell anyone. => story
  can you help me with this deckchair => story
  Wait, you've got grass in your hair. => story
  i brought sausage rolls and a kite => story
  no thanks ive had four already => story
  rowan rolls up their sleeves and carves the melon => story
  You sang beautifully on Tuesday, by the way. => story
  do you come to these every year => story
  I pretend to read and watch Jo over the top of the book. => story
  sorry im late, the bus went to the wrong park => story
  snag: the sprinklers come on => snag = the sprinklers come on
  The snag is that it's started to hail. => snag = it's started to hail
  ok our snag is the cake is melting => snag = the cake is melting
  for the snag lets say a dog steals the ham => snag = a dog steals the ham
  spawn a snag for us => stock
  Could we have a ready-made snag? => stock
  Priya> frankie wanders in too => enter
  Priya> can i walk into this scene => enter
  am i talking as rowan now => (meaning) / (turn)
  thinking of a line hang on => (wait)
  Nice hat. >> ugh no, delete that ~> nothing
  I've made a trifle. It's mostly sherry. => story
  rowan shakes out the blanket and crumbs go everywhere => story
  Does anybody want the last egg? => story
  budge up jo => story
  No, no, you sit, I'll stand. => story
  who invited the altos => story
  I'll have a cheese roll if there's one going. => story
  rowan waits until jo looks and then does a cartwheel => story
  Have you done something to your hair? => story
  ok but why did you bring a fondue set => story
  It's your turn to pour. => story
  i didnt know you had a dog => story
  the snag is somebody has sat in the pavlova => snag = somebody has sat in the pavlova
  Snag: the park keeper wants us gone. => snag = the park keeper wants us gone
  i have a snag, the gazebo blows away => snag = the gazebo blows away
  lets make the snag that the tide is coming in => snag = the tide is coming in
  you invent the snag ref => stock
  Priya> Frankie strolls over to join them. => enter
  when do we roll dice => (term) / (help) / (meaning) / (how)
  give me an example of a snag => (example) / idea
  Priya> now i want a scotch egg => (chatter)
  Ana> is it bens line => (turn)
  the snag is ants >> no wait, undo, i have a better one ~> nothing
  Is this the vegan one or the other one? => story
  rowan holds the umbrella over the sandwiches, not jo => story
  I promised salad and I have brought crisps. => story
  shove over, youre on my coat => story
  snag is rain, no wait, the snag is a swan ~> snag = a swan
  who gets to name the snag => (turn) / (term) / (meaning)
  no idea what rowan would say => (unsure) / (example) / idea
roll: |
  Jo pitches in. I'll roll. => roll
  yeah gimme the dice => roll
  im on wasp duty, roll => roll
  sure ill have a go => roll
  jo hides behind a tree, pass => pass
  sitting this roll out => pass
  not rolling, jo hates wasps ~> pass
  roll, no wait, pass ~> pass
  roll >> actually no i pass ~> pass
  what die is it, a d6? => (meaning) / (term)
  Ben> not the jam!! => (chatter)
  Jo rolls up a newspaper. I'm helping. => roll
  ill try my luck => roll
  dice me => roll
  of course ill help, roll it => roll
  not my problem, pass ~> pass
  Jo is allergic, so I'll pass. => pass
  pass, oh alright, roll ~> roll
  wasps is a rubbish snag, objection => object
  pass >> no wait i want to roll ~> roll
  cant not help, rolling ~> roll
  hang on deciding => (wait)
  how do we get a click => (term)
dice: |
  nat 1 lol => die 1
  I got a five. => die 5
  three => die 3
  rolled a 4 => die 4
  its showing two => die 2
  you roll it, my dice are in the car => stock
  do it digitally for me => stock
  4, sorry, 5 ~> die 5
  not a six, a three ~> die 3
  6 >> ok it was really a 2 ~> die 2
  one sec, raiding the monopoly box => (wait)
  normal six sided? => (meaning)
  boom, six => die 6
  got 2 => die 2
  dice says 5 => die 5
  four on the nose => die 4
  oof just a 1 => die 1
  1 >> sorry it was cocked, its a 4 ~> die 4
  the cat has the die hang on => (wait) / (chatter)
  two, no wait its upside down, five ~> die 5
  3 >> typo, 6 ~> die 6
  how many do i roll => (meaning) / (repeat)
  Ben> come on big number => (chatter)
vote: |
  snag stays => vote uphold
  I'm happy for it to stand. => vote uphold
  keep the wasps => vote uphold
  get rid, i hate wasps => vote overturn
  Overturn it, please. => vote overturn
  ill stay neutral => vote abstain
  it shouldnt stand ~> vote overturn
  overturn, no, uphold ~> vote uphold
  its a good snag, uphold => vote uphold
  leave it in => vote uphold
  vote to kick the wasps => vote overturn
  I'd prefer a different one. => vote overturn
  no strong feelings, abstain => vote abstain
  what does uphold mean again => (term) / (meaning)
  uphold >> no sorry, overturn ~> vote overturn
  dont overturn it, its fine ~> vote uphold
date: |
  sure why not => accept
  rowan friendzones her, sorry => decline
  That's kind, but no. => decline
  rowan is washing their hair that night => decline
  id rather not ~> decline
  yes >> wait no, rowan declines ~> decline
  aaa idk => (unsure)
  does declining cost me => (meaning) / (term)
  Priya> SAY YES BEN => (chatter)
  Yes please, I'd like that very much. => accept
  go on then, where are we going => accept
  rowan lets her down gently => decline
  no, well, actually yes ~> accept
  hold on rowan is panicking => (wait) / (chatter)
  decline >> jk jk accept ~> accept
  cant say no to jo ~> accept
date_line: |
  You look nice. Is that a new anorak? => story
  jo orders for both of them and regrets it => story
  Yes, I'd love to try yours. => story
  wait, you grew up in whitby too? => story
  I'm not done with those chips. => story
  i havent been on a date since 2016 => story
  No, you choose, I can't read this menu. => story
  jo laughs so hard the waiter checks on her => story
  Do you believe in second chances? => story
  help, ive forgotten how to use chopsticks => story
  Shall we split the bill? => story
  fade to black, date over => done
  That's the end of the date, I think. => done
  ok wrap the date up => done
  were finished, lets roll => done
  Priya> this is so wholesome => (chatter)
  how long does a date go on for => (term) / (meaning) / (how)
  I love you. >> WAY too soon, undo ~> nothing
  I've never been anywhere with two forks. => story
  so are you a morning person => story
  jo slides the last dumpling across => story
  Is it my turn to ask a question? => story
  wait wait, tell me the goat story again => story
  Could you pass the salt? And possibly your number? => story
  jo pretends to understand the wine list => story
  im having a really nice time => story
  Are you cold? Have my coat. => story
  ive got a confession, i hate olives => story
  And that's where we leave them. Done. => done
  i think thats enough date, end it => done
  what should jo say, im stuck => (example) / idea / (unsure)
  You're late. >> no thats mean, strike that ~> nothing
  Do you always read the menu aloud? => story
  jo folds her napkin into a swan, sort of => story
  I had a speech, and it's gone. => story
  you have very kind eyebrows => story
  done >> no wait one more line, undo ~> nothing
  im not done yet, just thinking ~> (wait)
  what happens after i say done => (term) / (meaning)
love: |
  rowan, always has been => love Ben
  Her heart belongs to Frankie. => love Priya
  locking in rowan => love Ben
  number one => love Ben
  nobody, shes good on her own => pass
  I'll pass on love. => pass
  rowan, no, frankie ~> love Priya
  not frankie, rowan ~> love Ben
  i cant choose 😭 => (unsure)
  team frankie => love Priya
  It was always going to be Rowan. => love Ben
  she picks bens character => love Ben
  the second, frankie => love Priya
  neither of them tbh => pass
  Rowan >> wait i clicked wrong, frankie ~> love Priya
  give me a minute this is big => (wait)
  pass, no, ok fine rowan ~> love Ben
  can i pick both => (meaning)
  which one is rowan again => (status) / (meaning)
try: |
  yeah lets try => reply try
  nah she bottles it => reply pass
  No, better as friends. => reply pass
  not this time ~> reply pass
  yes and no tbh => (yes_and_no)
  heck yes roll for love => reply try
  Jo is willing. => reply try
  we've come this far, yes => reply try
  nope she runs for the bus => reply pass
  yes, no, argh, no ~> reply pass
  give me a second, nervous => (wait)
try_again: |
  second one pls => try Priya
  nobody, im out => pass
  frankie, sorry no, rowan ~> try Ben
  ok rowan, last chance => try Ben
  Frankie, if they'll have me. => try Priya
  jo is done with dating, pass => pass
  not rowan again, frankie ~> try Priya
  Rowan >> sorry, frankie ~> try Priya
  who is still single => (status)
choose_again: |
  ouch. pass => pass
  forever alone, passing => pass
  lol ok pass then => pass
  Nobody? Charming. Pass. => pass
  i pass, no hard feelings => pass
  does everyone get this message => (meaning)
moment: |
  In the wings, just before curtain, and Jo speaks first. => story
  last train home, rowan breaks the silence => story
  theyre washing up and jo says so are we doing this => story
  on the pier at dusk, nobody speaks for ages => story
  skip the cutscene, pass => pass
  do i write what they say too => (meaning)
  Under the fire escape, and it's Rowan who speaks. => story
  at the chip shop, jo blurts it out => story
  we're in the lift and its stuck, jo goes first => story
  Straight to the dice, please. Pass. => pass
  On the ferry deck, and Jo goes first for once. => story
  in a cupboard >> lol no, take that back ~> nothing
friends: |
  Rowan only ever sings in tune next to Jo. => story
  they share one pair of gloves => story
  frankie saw them waiting for each other in the car park => story
  no gossip from me, pass => pass
  is this as frankie or as me => (meaning)
  I've seen them share a score when there were spares. => story
  jo laughs at rowans jokes and theyre not funny => story
  Nothing but longing looks, for months. => story
  what kind of thing do you mean => (meaning) / (example)
  rowan learned to make jos tea exactly right => story
  oh is it my turn => (turn)
parting: |
  they give each other their books back => story
  Rowan takes the job in Glasgow, and Jo helps pack. => story
  it just fizzles, no hard feelings => story
  cant bear it, pass => pass
  Ben> rng hates love => (chatter)
  They agree it's no, and order another pot of tea. => story
  jo waits at the bandstand and rowan doesnt come => story
  they stay duo partners and thats enough => story
  wait so it failed? => (meaning) / (status) / (chatter)
  They laugh about it, eventually. => story
  give me a minute, im gutted => (wait)
last_single: |
  Jo adopts a greyhound and has never been happier. => story
  she finally gets a full nights sleep => story
  jo deletes the app and joins the band => story
  ive got no closer, pass => pass
  jo dies >> jk, undo that ~> nothing
  Jo takes the solo at last. => story
  single, thriving, moisturised => story
  Who needs love when you have a shed? => story
  She gets a window seat, and doesn't mind at all. => story
over: |
  gg wp, very cute => (chatter)
  Oh, that was charming. Thank you all. => (chatter)
  rematch next week? => (chatter)
  that was weirdly emotional => (chatter)
  Right, I must go and find my car keys. => (chatter)
  can we see all the clicks => (status)
  Ben> rowan deserved better => (chatter)
outcome: |
  jo lures them off with a can of cider => story
  We move the picnic and leave them to it. => story
  rowan puts the lid on, problem solved => story
  with some help from a passing beekeeper it all ends well => story
  did we succeed or not => (meaning) / (status)
  we all get stung >> no thats grim, take it back ~> nothing
  Jo sacrifices one jar and saves the rest. => story
  the wasps get drunk and fall asleep => story
  it works, but jo gets stung on the ear => story
  No harm done, apart from the tablecloth. => story
  why is it me telling it => (meaning) / (term)
  Jo waves a baguette until they leave. => story
  hold on, thinking how => (wait)
wonder: |
  They hum a low note together and the wasps drift off. => story
  jo and rowan carry the jar away like a holy relic => story
  they waltz the jam to the far hedge => story
  cant think, pass => pass
  how wonderful are we talking => (meaning) / (example)
  They catch every wasp in one hat and get a round of applause. => story
  perfect combo, jo distracts and rowan swaps the jars => story
  one sec this has to be good => (wait)
  They build a decoy scone, and it's a triumph. => story
  they sing >> no i can do better, undo ~> nothing
unsolved: |
  Nobody moves, and the scones are eaten dry. => story
  we all just wait in the car => story
  no one helps and the jam is lost => story
  Ben> we are useless lol => (chatter)
  The picnic is abandoned at ten past one. => story
  everyone assumes someone else will deal with it => story
  ill skip the telling, pass => pass
  The jam is left behind as a warning to others. => story
  so nobody rolled? => (status) / (meaning) / (chatter)
quiet_date: |
  It was fine. They were home by nine. => story
  nice enough but no spark => story
  they both kept checking the time => story
  rather not say, pass => pass
  Pleasant, like a dentist's waiting room. => story
  ok i guess, the food was good => story
  Polite, and a little too long. => story
  did we fail the date => (meaning) / (term) / (status)
good_date: |
  The smell of chips on Rowan's scarf. => story
  a really bad pun that jo cant stop laughing at => story
  they both kept the ticket stub => story
  Ben> lets gooo double sixes => (chatter)
  Jo finds sand in her coat pocket and grins. => story
  the way rowan said see you tuesday => story
  Ben can say, I'll pass. => pass
  a blurry photo neither of them will delete => story
  what do you mean stays with them => (meaning)
romance: |
  it starts with a text that just says yes => story
  they keep finding reasons to stay after rehearsal => story
  ill let ben imagine it, pass => pass
  It begins with an argument about a key change. => story
  jo leaves a toothbrush and neither mentions it => story
  they start a farm in stardew and then a real one => story
  With a note left on a music stand. => story
  Priya> called it from round one => (chatter)
last_couple: |
  They take their bows hand in hand. => story
  two mugs, one kettle, happy ever after => story
  player two has joined, for good => story
  Reader, they got a mortgage. => story
  still waiting for each other after every rehearsal => story
  No regrets, and two cats. => story
  the end >> wait i can do better, undo ~> nothing
  They never do learn the second verse. => story
  one sec, want to get this right => (wait)
opposed: |
  ill help out, rolling => roll
  I'm opposing, for the drama. => oppose
  griefing this one, oppose => oppose
  rolling against them => oppose
  oppose, no, help ~> roll
  im not opposing, ill pass ~> pass
  Helping, naturally. => roll
  team speech, ill roll => roll
  i want it to go wrong so oppose => oppose
  I'll sit on my hands. Pass. => pass
  roll >> sorry i meant oppose ~> oppose
  dont want to oppose, ill help ~> roll
  whats the snag this time => (repeat) / (status)
split: |
  The speech is given, but by the wrong person. => story
  we agree it goes ok until the toast => story
  half a speech, then the fire alarm => story
  what does tied across sides mean => (meaning) / (term)
  Everyone gives one sentence each. => story
  the speech is great but its for the wrong event => story
  hang on were negotiating => (wait)
  It's short, it's wobbly, and everybody cries. => story
click: |
  frankie holds the cue cards and alex notices => story
  a shared hatred of microphones => story
  ill pass on that bit => pass
  which one am i again => (status) / (meaning)
  they both get the giggles at the worst moment => story
  Alex lends Frankie a handkerchief with initials on. => story
  turns out they main the same character => story
  closer as in romantically? => (meaning) / (term)
  They hide in the same cloakroom. => story
