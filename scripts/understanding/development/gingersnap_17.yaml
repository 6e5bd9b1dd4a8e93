# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> go on then deal me in the ironing can wait => join
  Dev> This is Grandpa. I would like to play too. => join
  Dev> im joining but if it gets cringe im leaving => join
  Dev> add me please ive finally got on the wifi => join
  everyones got a drink so lets get started => start
  Ben> ok start it up before the football comes on => start
  Priya> Is it about biscuits, how do you play => (how)
  Ben> how long does a game usually last => (how)
  Priya> does somebody win at the end => (how)
  dad take ur feet off my side => (chatter)
  Ben> hang fire I'm just getting the dice out of the monopoly => (wait) / (chatter)
  don't start without Grandma she's doing her drops ~> (wait) / (chatter) / nothing
  five more mins, no forget it lets start ~> start

qualities: |
  Gardener and Good listener => quality = Gardener + quality = Good listener
  gamer, vegan => quality = gamer + quality = vegan
  I'll put forward Birdwatcher and Early riser since that's me all over => quality = Birdwatcher + quality = Early riser
  gym rat and swiftie lol => quality = gym rat + quality = swiftie
  Punctual, Tidy => quality = Punctual + quality = Tidy
  how about cyclist and foodie => quality = cyclist + quality = foodie
  Cat person for one, still thinking about the other => quality = Cat person
  my two are bookworm and wild swimmer => quality = bookworm + quality = wild swimmer
  Handy with a drill => quality = Handy with a drill
  camper and karaoke fan because thats how we met => quality = camper + quality = karaoke fan
  You choose dear I have never seen a dating profile => stock
  ready made ones pls im not doing this in front of my parents => stock
  What do you mean by qualities => (meaning) / (term)
  can they be bad things like snores => (meaning)
  give me a few more examples => (example) / idea
  oh gosh it's been twenty years I don't know => (unsure) / idea
  two secs the tumble dryers beeping => (wait)
  In my day we just went to a dance => (chatter)
  runner and chef no not chef, painter ~> quality = runner + quality = painter
  Knitter, Sailor >> change sailor to Tailor please ~> quality = Knitter + quality = Tailor
  kitten, golfer >> knitter not kitten ~> quality = knitter + quality = golfer
  not baker thats your example, surfer and film buff ~> quality = surfer + quality = film buff

last_quality: |
  and Motorbike owner to spice it up => quality = Motorbike owner
  plant mum => quality = plant mum
  My second one is Churchgoer => quality = Churchgoer
  lets say traveller everyone puts that => quality = traveller
  Crossword addict => quality = Crossword addict
  you do the other one im blank => stock
  do I really need two => (meaning)
  what have the others put => (status)
  jogger no wait drummer ~> quality = drummer
  Signer >> Singer, sorry fat fingers ~> quality = Singer

deal: |
  they all look fine to me so deal => deal
  Yes we are all happy, deal the cards please => deal
  deal us in we know what a baker is => deal
  ok dealll => deal
  Ben> no complaints here go ahead and deal => deal
  Ben> I object to Poet nobody actually puts that => object Poet
  Ben> objection to dog person, it's unfair on the cat => object Dog person
  Ben> Night owl means never in bed before two => define Night owl = never in bed before two
  Baker means always smells of bread => define Baker = always smells of bread
  what happens when we deal => (meaning) / (term)
  Priya> Read the list out again please => (repeat) / (status)
  Ben> who put dancer was that you mum => (chatter)
  dont deal yet nans still reading ~> (wait) / (chatter) / nothing
  I was going to object but no its fine, deal ~> deal

maker: |
  poet, I'm a sucker for a bit of Keats => maker Poet
  dog person obviously bc then u get a dog => maker Dog person
  I should like a Hiker as it shows they have stamina => maker Hiker
  night owl so we can stay up watching rubbish => maker Night owl
  Number 4 please => maker Dog person
  shes looking for a poet => maker Poet
  the hiking one => maker Hiker
  nite owl => maker Night owl
  leave it to chance thats how I got your father => quick
  What is a Deal Maker => (term) / (meaning)
  can the others see what i pick => (meaning)
  what were my own cards again => (status)
  none of them really appeal hmm => (unsure) / (chatter)
  hiker no too much walking, poet ~> maker Poet
  Poet >> actually can I have dog person ~> maker Dog person
  definitely not the poet, ill take night owl ~> maker Night owl
  2 >> sorry I meant 3 ~> maker Hiker

breaker: |
  hiker, I am not going up a hill for anybody => breaker Hiker
  night owl because I need my eight hours => breaker Night owl
  Dog person, all that hair on the settee => breaker Dog person
  hikers give me the ick => breaker Hiker
  the first one would drive me mad => breaker Night owl
  3 sorry Buster => breaker Dog person
  just do the rest randomly i dont mind => quick
  so this is the one I DON'T want? => (meaning)
  what does a deal breaker do to the dice => (term) / (meaning)
  hang on let me think who id hate => (wait)
  I can't stand a night owl ~> breaker Night owl
  dog person no I couldn't, hiker ~> breaker Hiker
  hiker >> wait no night owl is worse ~> breaker Night owl

name: |
  Maureen => name = Maureen
  ill be Sasha it works for anyone => name = Sasha
  Call me Bernadette, Bernie for short => name = Bernadette / name = Bernie
  her names Juniper => name = Juniper
  I think I shall be Clifford after my old boss => name = Clifford
  lets go with Nico => name = Nico
  Dr Tamsin Okoro => name = Dr Tamsin Okoro
  ash i guess => name = ash
  give me any name I'll only forget it => stock
  is it a man or a woman I'm being => (meaning)
  can it be my real name => (meaning)
  one minute => (wait)
  Sam no theres a Sam at work, Lou ~> name = Lou
  Heater >> Heather!!! ~> name = Heather
  Pat >> I have changed my mind I would rather be Connie ~> name = Connie
  not Jo, Billie ~> name = Billie

profile: |
  She/her, 45, drives a bus and sings while she does it => story
  they/them, 26, tattoo artist whos scared of needles => story
  A retired headmistress with a twinkle in her eye. => story
  she her, divorced, two cats, one working radiator => story
  Jo is a plumber in her thirties who cries at adverts => story
  he/him barista, chronically online, owns too many hats => story
  Widowed, own teeth, likes a coach trip => story
  30 something vet new in town and already regretting it => story
  She is a librarian by day and nobody knows what by night => story
  write one for me I hate talking about myself => stock
  ill skip the profile you'll find out as we go => pass
  should i mention my cards in it => (meaning)
  What does the she/her part mean => (meaning) / (term)
  show me another example => (example) / idea
  she/her, a tired horse >> I meant she/her, a tired nurse ~> say = she/her, a tired nurse
  Not looking for anything serious, which is what she always says ~> story

space: |
  the allotments behind the railway => story
  We all go to the same pottery class on a Wednesday night. => story
  a discord server for people who cant sleep => story
  the launderette on the high street where the dryers never work => story
  A pub quiz team that always comes last => story
  we all work at the same garden centre => story
  you pick somewhere we can't agree => stock
  lets do the ring of ties thing that sounds more fun => ring
  do you mean us or the characters => (meaning)
  whats a ring of ties => (term) / (meaning)
  the gym >> no none of us would go there, scratch that ~> nothing
  not a place, do the ring of ties instead ~> ring

tie: |
  they shared a flat at uni and fell out over a saucepan => story
  Rowan reversed into her car at Sainsburys. => story
  exes but like the friendly kind => story
  They sit next to each other at chapel => story
  rowan cuts her hair and knows all her business => story
  you decide I've lost track of who's who => stock
  who is Rowan is that Ben => (status) / (term) / (meaning)
  neighbours >> no wait they work together ~> say = they work together

scene: |
  Its the choirs jumble sale and everyone has been roped in to run a stall => story
  jo is moving flat and has bribed everyone with pizza to carry a sofa up 4 floors => story
  A coach trip to Whitby. We have all stopped at the services. => story
  karaoke night at the pub and its somebodys 40th so everyone had to come => story
  The church hall on a wet Tuesday, we are rehearsing for the carol concert => story
  were all at ikea bc jo needs a wardrobe and cant be trusted alone => story
  Jo is having a barbecue to show off her new patio and the whole street is invited => story
  its 2am in A&E and everyone came along because the tenor fell off the stage => story
  A sponsored walk along the canal in aid of the church roof. => story
  escape room for team bonding and the hour has just started => story
  New years eve on the roof of the multi storey waiting for the fireworks => story
  We are at the village show and the judging of the sponges is about to begin => story
  a camping weekend in wales and everyones putting tents up in the dark => story
  Saturday morning at the lido, the choir has dared each other to go in => story
  the conductors wedding and were all on the table nearest the toilets => story
  Jo's kitchen, she has made far too much soup and rung round everyone => story
  theres a power cut during practice so everyone ends up round one candle in the vestry => story
  The last train home after a concert and we have the carriage to ourselves => story
  Bingo night at the Legion, they are all there because the jackpot has rolled over. => story
  its a dog show and jo has borrowed a dog => story
  A ceilidh in a barn where nobody knows the steps => story
  everyones painting the community centre and theres only one ladder => story
  I'd like to ask Rowan on a date, life's too short => date Ben
  jo asks frankie out bc someone has to make a move => date Priya
  Can I have a date with Ben instead of a scene => date Ben
  im gonna ask Priya out this turn => date Priya
  pass, I'll do one next time round when I've woken up => pass
  Somebody else go I can't think of anywhere => pass
  im stuck give me a place => idea / (example)
  can we pause the game while I put the little one to bed => pause
  What does frame a scene mean => (meaning) / (term)
  who has clicked with who so far => (status)
  when do we get to the true love bit => (how) / (term) / (meaning)
  bear with im typing an essay => (wait)
  is there any of that crumble left => (chatter)
  this is so awkward with my parents lol => (chatter)
  I ask Rowan out, no sorry Frankie ~> date Priya
  A panic in the park >> I meant A picnic in the park ~> say = A picnic in the park
  at the shops >> hang on delete that ive got a better idea ~> nothing
  date with Ben >> oops no I meant Priya ~> date Priya
  Nobody wanted to come to the AGM but there is free wine so here we all are ~> story
  Its the morning after the concert and we're all in the greasy spoon feeling fragile => story
  pumpkin picking and everyone came for the photos => story
  The garden centre cafe, where we have met to plan the conductor's retirement present. => story
  were on a narrowboat for the weekend and frankie says she knows how to steer => story
  Jo has got a flat tyre outside the hall and everybody is standing round giving advice => story
  bowling alley friday night altos vs tenors => story
  A murder mystery evening at the library and we have all come in costume => story
  The airport at 5am, the choir is off to sing in Belgium => story
  its pride and were decorating the float in someones garage => story
  We are snowed in at the youth hostel with one pack of cards. => story
  car boot sale at the rugby club and jo is selling all her exs stuff => story
  Everyone is at the beach for a litter pick because it looked good on the poster => story
  first aid course and we have to practise bandages on each other => story
  I'll ask Frankie out, she did say she liked my flan => date Priya
  make mine a date with rowan i need the clicks => date Ben
  ill pass my scene bc mine are all just food places => pass
  does it have to be at the choir => (meaning)

whom: |
  invite everybody, it would be rude to leave one out => everyone
  I'll have Rowan along as he promised to bring chairs => invite Ben
  frankie pls we have unfinished business => invite Priya
  everyone, the more the merrier => everyone
  all of them i dont want anyone sulking => everyone
  Both of you please => everyone
  the whole lot its a picnic => everyone
  every one => everyone
  just Rowan because I want to get him on his own => invite Ben
  Ben please he has the car => invite Ben
  ill invite frankie she hasnt had much of a go => invite Priya
  Priya can come => invite Priya
  only priya this time => invite Priya
  Rowan and Frankie => everyone
  can I ask more than one => (meaning)
  which one is Frankie again => (status) / (term)
  umm hang on => (wait)
  not everyone, just Ben ~> invite Ben
  Ben no actually everyone ~> everyone
  Priya >> sorry I meant Ben ~> invite Ben
  frankie but not rowan ~> invite Priya

invitation: |
  yes I'll come, I'll bring a quiche => accept
  wouldnt miss it => accept
  I accept with pleasure => accept
  yeah ok if theres food => accept
  count me in I love a picnic => accept
  Rowan will be there with bells on => accept
  go on then seeing as you asked nicely => accept
  acept => accept
  I'll sit this one out I need to ring your auntie => decline
  nah rowans got hayfever => decline
  Decline, sorry love, my tea's going cold => decline
  what's the scene again => (repeat)
  do I miss out on anything if I say no => (meaning)
  maybe, who else is going => (unsure) / (status)
  just a tick => (wait)
  can't make it I'm afraid ~> decline
  no, oh wait its a picnic, yes ~> accept
  decline >> whoops I meant to accept ~> accept
  yes >> actually no ill stay out of this one ~> decline

snag: |
  Who made these egg sandwiches they're lovely => story
  rowan turns up late with one bag of crisps and no shame => story
  Is anybody sitting on this bit of rug? => story
  I brought my famous potato salad, well the deli's famous potato salad => story
  omg jo i love your dungarees => story
  Rowan spreads out a tartan blanket and pretends not to look at Jo. => story
  Pass the lemonade would you I'm parched => story
  I haven't been on a picnic since my divorce => story
  does anyone want to play frisbee or are we all too old => story
  Rowan offers Jo the last strawberry and goes a bit pink => story
  You've got a ladybird in your hair, hold still => story
  so are you coming to choir on thursday or what => story
  I grew these tomatoes myself you know => story
  he gets his guitar out and everyone groans => story
  What a glorious day for it. I said it would brighten up. => story
  Ana> I was up till three making this flan so you'd better like it => story
  Ana> jo lies back on the grass and says that cloud looks like you => story
  Ana> Budge up Rowan you're on the sausage rolls => story
  i wrote a little poem about today if anyone wants to hear it => story
  Rowan takes his shoes off and paddles in the stream with his trousers rolled up => story
  the snag is nobody brought a corkscrew => snag = nobody brought a corkscrew
  Snag: a swan has taken the cool bag => snag = a swan has taken the cool bag
  ok the snag is it starts chucking it down => snag = it starts chucking it down
  I think the snag should be that the car keys are locked in the boot => snag = the car keys are locked in the boot / snag = that the car keys are locked in the boot
  the snag is everyone brought hummus => snag = everyone brought hummus
  Ana> The snag is there is a bull in the field. => snag = there is a bull in the field / snag = there is a bull in the field.
  give us a snag I can't think of anything going wrong => stock
  you pick the snag we've been chatting for ages => stock
  what is a snag exactly => (term) / (meaning)
  do i talk as rowan or describe him => (meaning)
  whose line is it => (turn)
  how do we get to the dice part => (help) / (how) / (meaning)
  mum why are u so good at this => (chatter)
  the snag is ants, no wait, a runaway dog ~> snag = a runaway dog
  the snag is the cake has melted >> no I meant the snag is the ice has melted ~> snag = the ice has melted
  I don't usually eat outdoors but for you I'll make an exception ~> story
  nice buns >> oh no that sounds wrong delete it ~> nothing
  No thanks I'm allergic to celery ~> story
  I've brought three kinds of chutney and I want honest opinions => story
  rowan tries to open a deckchair and it takes him ten minutes => story
  You were in very good voice on Sunday if I may say so. => story
  wait is that a real picnic basket who even are you => story
  Shall I be mother and pour => story
  Rowan rubs sun cream on his nose and misses most of it => story
  i only came bc i heard you were coming => story
  My nan used to bring us to this exact spot => story
  Anyone fancy a walk up to the folly after => story
  he makes a daisy chain and acts like its for nobody => story
  Have a scotch egg, go on, you're wasting away. => story
  so jo how come youre still single => story
  Rowan takes a photo of everyone but its mostly of Jo => story
  Ana> I came straight off a night shift so wake me if I snore => story
  Ana> jo pulls an entire trifle out of her rucksack => story
  Ana> That's my cup but you can keep it => story
  Is it me or is that cow getting closer to have a listen => story
  I always think food tastes better outside => story
  rowan does his impression of the conductor and jo snorts => story
  Lovely rug is it Welsh => story
  the snag is the park keeper wants to lock the gates => snag = the park keeper wants to lock the gates
  right here's the snag, Jo's ex has just turned up => snag = Jo's ex has just turned up
  snag is the blanket is on an ants nest => snag = the blanket is on an ants nest
  just give us a ready made snag so we can roll something => stock
  Priya> I walk in because I was out with the dog and smelled sausages => enter = I was out with the dog and smelled sausages
  Priya> can I still join in this scene => (meaning) / (help) / (term)

roll: |
  I'll roll seeing as nobody else is moving => roll
  yeah im helping i need to impress rowan => roll
  I will roll, I have dealt with worse than wasps => roll
  Ben> rolling too, it was my jam after all => roll
  I'm going to pass and guard the sandwiches => pass
  Ben> ill pass on this one bc i made the snag => pass
  who else is rolling => (status) / (turn)
  I'll roll, I'm not scared of a few wasps => roll
  rolling bc i want a click => roll
  Yes I will help, somebody has to save the jam => roll
  go on give me the dice => roll
  role => roll
  jo rolls up a newspaper so yeah im rolling => roll
  count me in on this one => roll
  Ben> I'll have a roll as well if that's alright => roll
  ill help out since it was my picnic => roll
  roll please and make it a six => roll
  pass, I got stung last summer => pass
  ill sit this one out and watch u lot suffer => pass
  I shall leave it to the young ones => pass
  Ben> pass from me I'm hiding in the car => pass
  I object to that snag we had wasps last time => object
  what do I need to get => (meaning) / (term)
  is there any downside to rolling => (meaning) / (term)
  What is a click again => (term)
  wait im finding a dice => (wait)
  I hate wasps in real life too => (chatter)
  im not going near them, pass ~> pass
  pass >> sorry I do want to roll after all ~> roll
  I won't roll this time ~> pass

dice: |
  4 => die 4
  I got a six get in => die 6
  its a 1 typical => die 1
  Three dear => die 3
  it went under the sofa but it was a 5 => die 5
  two, these dice hate me => die 2
  I have thrown a four => die 4
  rolled a 3 meh => die 3
  fiv => die 5
  a big fat 6 thank you very much => die 6
  only a 2 im afraid => die 2
  roll for me the dog's got the dice => stock
  can you do it I can't reach the table => stock
  is it just the one die => (meaning)
  hang on its rolled under the piano => (wait)
  does it count if it lands on the floor => (meaning)
  6 no sorry 5 I haven't got my glasses on ~> die 5
  3 >> oops typo it was a 4 ~> die 4
  not a six sadly, a one ~> die 1
  2 >> I misread it, it is a three ~> die 3

vote: |
  uphold, wasps are a perfectly good problem => vote uphold
  let it stand I was only being awkward => vote uphold
  yeah keep the wasps => vote uphold
  overturn it we can do better than wasps => vote overturn
  Get rid of it please I have a phobia => vote overturn
  abstain i really dont care => vote abstain
  what does uphold mean => (term) / (meaning)
  what are we voting on sorry => (repeat) / (meaning)
  no it shouldn't stand ~> vote overturn
  overturn, oh no go on, uphold ~> vote uphold
  I'm not taking sides ~> vote abstain

date: |
  yes I thought you'd never ask => accept
  Rowan would be delighted => accept
  ok but ur paying => accept
  I accept, pick me up at seven => accept
  go on then it's been a while => accept
  omg yes => accept
  Yes please as long as I am home by ten => accept
  sorry Jo I'm washing my hair => decline
  decline, rowan only has eyes for frankie => decline
  That is very kind but no thank you => decline
  what happens on a date do we roll => (meaning) / (term)
  ooh er I don't know => (unsure)
  which one's Jo => (status) / (term)
  Priya> oooooh => (chatter)
  I can't say no to that ~> accept
  yes, no wait, playing hard to get, decline ~> decline
  not tonight thanks ~> decline
  no >> only joking yes of course ~> accept
  yes alright but nowhere with small plates => accept
  accept bc i feel bad about last time => accept
  I'll decline, it's a bit soon after the picnic => decline

date_line: |
  Sorry I'm late a patient wanted to show me his holiday photos => story
  jo has changed outfit four times and ended up in the first one => story
  I thought we might see the penguins first and then have a bun. => story
  so whats your most controversial opinion about crisps => story
  You've got a bit of foam just there, other side => story
  They hire a rowing boat and go round in circles for an hour => story
  can i steal one of your chips => story
  I bought you these, they're only from the garage => story
  Do you ever think about just packing it all in and moving to the coast => story
  jo wins him a massive banana on the hook a duck => story
  It is a long time since anybody asked me what I wanted. => story
  Ben> I'll get this one and you can get the next => story
  Ben> rowan walks on the outside of the pavement like an old fashioned gent => story
  same time next week? => story
  Look you can see the hospital from up here => story
  she lets him have the last dough ball which is huge for her => story
  lets end the date here while it's still going well => done
  ok done, grandads pulling faces => done
  Is it my line or his => (turn)
  how do I make the date stop => (help) / (meaning)
  You look nice, is that a new jumper => story
  i booked us a table but its at the chip shop => story
  Jo has brought a flask and two cups and they sit on the sea wall. => story
  so tell me something nobody at choir knows about you => story
  I'm a bit nervous I haven't done this since 1998 => story
  jo knocks the candle over and sets fire to the menu => story
  Shall we share a pudding or are you the sort who wants their own? => story
  ive liked you since you sang the wrong verse at christmas => story
  They walk the long way home so that it lasts a bit longer => story
  is it weird that i already googled you => story
  Here have my coat you're shivering => story
  I must warn you I am very competitive at crazy golf => story
  Ben> I nearly didn't come but I'm glad I did => story
  Ben> rowan laughs so hard lemonade comes out his nose => story
  My late wife would have liked you. She liked anyone who could whistle. => story
  jo goes to hold his hand and gets the umbrella instead => story
  Do you come here often or only when it's two for one => story
  ok thats the date done before it gets soppy => done
  I think we can end the date there, it went well => done
  done, lets see the dice => done
  That will do, they have a bus to catch. Done. => done
  how long does the date go on for => (meaning) / (how) / (help)
  how many clicks have we got => (status)
  what do people even say on dates => (example) / idea / (chatter)
  Priya> get a room you two => (chatter)
  hold on im blushing give me a sec => (wait)
  I don't want tonight to end ~> story
  you have lovely eels >> I meant you have lovely eyes ~> say = you have lovely eyes
  done >> wait not done i had one more line ~> nothing
  one more line, no actually we're done ~> done

love: |
  Rowan, it was always going to be Rowan => love Ben
  frankie bc she actually laughs at my jokes => love Priya
  I think Jo has fallen for Frankie => love Priya
  number 1 please and don't tell him => love Ben
  she wants rowan even tho hes useless => love Ben
  It has to be Frankie after that business with the wasps => love Priya
  Rowen => love Ben
  Priya's one => love Priya
  pass, Jo is happy with her cats => pass
  neither tbh => pass
  will they find out who I picked => (meaning)
  who did I click with most => (status)
  oh I can't choose between them => (unsure)
  give me a moment this is important => (wait)
  not Frankie, Rowan ~> love Ben
  Frankie >> sorry wrong one I meant Rowan ~> love Ben
  I don't fancy either of them ~> pass

try: |
  yes lets go for it what's the worst that can happen => reply try
  Yes. Faint heart never won fair lady. => reply try
  yesss shoot your shot jo => reply try
  I'll try, we've come this far => reply try
  absolutely he had me at the scones => reply try
  no I've got cold feet => reply pass
  nah theyre better as mates => reply pass
  what are our chances => (meaning) / (status) / (term)
  How does True Love work => (term) / (meaning)
  eek maybe => (unsure)
  I don't see why not ~> reply try
  yes, no, sorry, no she isn't ready ~> reply pass
  no wait yes I do want to ~> reply try

try_again: |
  ill ask frankie this time nothing to lose => try Priya
  Rowan please if he will have me => try Ben
  lets give Frankie a go she's been very patient => try Priya
  1 second time lucky => try Ben
  pass ive had enough heartbreak for one night => pass
  Jo will stay single thank you => pass
  who's still available => (status) / (help) / (meaning)
  can I ask the same person twice => (meaning) / (term)
  Frankie no Rowan ~> try Ben
  nobody, I'm not asking again ~> pass
  Rowan >> actually make it Frankie ~> try Priya

choose_again: |
  pass, story of my life => pass
  ok pass then wow => pass
  Never mind. Pass. => pass
  fine ill pass and act natural => pass
  why do I have to say pass => (meaning)
  well that's charming => (chatter)

moment: |
  On the pier in the drizzle and Jo speaks first for once => story
  theyre stacking chairs after choir and rowan just blurts it out => story
  In the frozen aisle at Tesco. Jo says we need to talk and it isn't about peas. => story
  top deck of the night bus and jo takes one earbud out and offers it => story
  we're in the greenhouse and neither of us knows how to start so I do => story
  At the bus stop where they first met, Rowan clears his throat => story
  outside her front door and shes been looking for her keys for 10 mins on purpose => story
  pass just roll it I can't take the suspense => pass
  do we both write this or just me => (meaning)
  ooh wait I need to make this good => (wait)
  in the car park >> no thats not romantic, undo ~> nothing
  They are on the beach and nobody says anything for ages ~> story

friends: |
  I've seen Rowan save her the good chair every single week => story
  they literally finish each others sandwiches => story
  Jo goes quite pink whenever he comes in late. I noticed in March. => story
  he learned the alto part just so he could stand next to her => story
  they bicker like an old married couple and everyone knows but them => story
  I saw them sharing an umbrella and it wasn't even raining => story
  pass I mind my own business => pass
  am I answering as Frankie => (meaning)
  remind me whats happened with them => (status)
  nothing much >> no wait scrap that I did see something ~> nothing

parting: |
  they have a cry and a bag of chips and agree to stay friends => story
  Rowan takes a job in Aberdeen and sends a card at Christmas. => story
  jo gets the ick when he claps on the plane => story
  It fizzles out by bonfire night but they still share a lift to choir => story
  she gives him his casserole dish back and thats that => story
  They both start laughing halfway through the kiss and realise it's no good => story
  pass im too gutted => pass
  why didn't it work => (meaning) / (term) / (status)
  nooooo => (chatter)
  It isn't anybodys fault they just want different things ~> story
  he moves to spam >> I meant he moves to Spain ~> say = he moves to Spain

last_single: |
  Jo adopts a greyhound and has never been happier => story
  jo deletes the app and books a flight to lisbon => story
  She takes up the trombone and the neighbours move away. => story
  Jo gets the solo at last and sings it to nobody in particular => story
  shes single and thriving and has the whole duvet => story
  The new soprano smiles at Jo across the hall and who knows => story
  I'll pass, let her ride off into the sunset => pass
  is this the very last thing => (how) / (meaning) / (status)
  like an ending for her? => (meaning)
  Jo doesn't need anyone to be complete ~> story
  jo dies alone >> ok ok mum says take that back ~> nothing

over: |
  Aww that was sweet => (chatter)
  Ben> who ended up with who then => (status)
  Priya> Thank you everybody I did enjoy that => (chatter)
  Ben> right whose turn is it to wash up => (chatter)
  we never speak of this again => (chatter)

outcome: |
  Jo puts the jam on a far away tree stump and the wasps all follow it => story
  she traps them under a pint glass one at a time like a ninja => story
  Jo wafts them off with the parish magazine and gets a round of applause. => story
  we chuck the jar in the river and have the scones with just cream => story
  A beekeeper happens to be passing and sorts it out in exchange for a pork pie => story
  jo legs it across the field with the jam and comes back wasp free but muddy => story
  She makes a trap out of a pop bottle like her dad used to => story
  everyone moves into the minibus and its actually cosier => story
  Jo lights a citronella candle she has had in her handbag since 2009 => story
  the wasps get drunk on the cider and fall asleep => story
  Jo puts the lid back on, which nobody else had thought of. => story
  pass, someone else tell it I'm peeling a satsuma => pass
  does it have to go well => (meaning)
  why is it me telling it => (meaning) / (turn)
  any ideas anyone => idea / (example) / (chatter) / (unsure)
  what was the snag again => (repeat) / (status)
  Nobody gets stung and the jam is saved ~> story
  she eats the wasps >> NO i meant she beats the wasps ~> say = she beats the wasps
  they go home >> hmm no let me redo that ~> nothing
  Jo stands the jar on the bandstand and the brass section gets them instead => story
  she googles it and apparently they hate cucumber and it works => story
  Jo puts on her rubber gloves from work and removes them like splinters. => story
  the wind changes and they all go off to bother a hen party => story
  Jo floats the jam down the stream on a paper plate => story
  jo sacrifices her own doughnut as a decoy what a hero => story
  She pops a sun hat over the lot and we all shuffle ten yards to the left => story
  I did have an ending but no, I'll pass ~> pass

wonder: |
  they build the wasps their own tiny picnic on a leaf and everyone goes aww => story
  Jo and Rowan hum the same low note and the wasps drift off as if charmed. => story
  they both grab the jar at the same time and run into the lake holding hands => story
  Rowan holds the blanket like a bullfighter while Jo whisks the jam away => story
  they waltz the jam all the way to the far hedge => story
  together they rig up a tent out of a net curtain and eat inside it like royalty => story
  They discover they both carry antihistamines and it is like fate => story
  pass I can't top the last one => pass
  does this mean we clicked => (meaning) / (term) / (status)
  snap we both got fours => (chatter)
  they sing >> wait undo i want to add more ~> nothing

unsolved: |
  the wasps win and we eat dry scones in the car => story
  Everyone waits for someone else to deal with it and the jam is lost. => story
  they invite all their wasp friends and its their picnic now => story
  We abandon the lot and go to the pub => story
  jo gets stung on the lip and talks funny for the rest of the day => story
  pass its too tragic => pass
  what if nobody rolled does it just fail => (meaning) / (term)
  well done team => (chatter)
  No one lifts a finger and the afternoon is ruined ~> story

quiet_date: |
  it was nice enough but he talked about his boiler for an hour => story
  Pleasant. They split the bill and shook hands. => story
  kinda awkward they both went for a hug and bumped heads => story
  The film was good and they were home by half nine => story
  they had a laugh but it felt like going out with your cousin => story
  pass, least said soonest mended => pass
  what does no new click mean => (term) / (meaning)
  can we go on another one later => (meaning) / (term)
  No sparks but the chips were excellent ~> story
  it was awful >> thats too harsh, I meant it was fine ~> say = it was fine

good_date: |
  she keeps finding sand in her pockets and smiling => story
  Rowan still has her scarf and is in no hurry to return it. => story
  the song from the taxi is stuck in both their heads => story
  Jo burns the toast because she's rereading his text => story
  their faces hurt from laughing => story
  The smell of vinegar will always remind them of it now => story
  I'll pass and leave it to the imagination => pass
  stays with them as in a memory? => (meaning)
  double six get in there => (chatter)
  Neither of them can stop grinning and they don't care who sees ~> story

romance: |
  with a toothbrush left behind accidentally on purpose => story
  It begins slowly, with Sunday lunches and a shared library card. => story
  they hard launch on insta with a pic of two mugs => story
  Rowan turns up to fix her shelf and somehow never goes home => story
  they kiss in the middle of the hallelujah chorus and the whole choir loses its place => story
  He leaves a loaf on her step every morning until she asks him in => story
  pass, give them some privacy => pass
  is six the best you can get => (meaning) / (term)
  I knew it I said so from the start => (chatter)
  with a weeding >> I meant with a wedding ~> say = with a wedding

last_couple: |
  Forty years on they are still arguing about the thermostat => story
  they get a dog and call it Wasp => story
  They retire to Filey and sing badly together every evening. => story
  and they lived happily ever after apart from the snoring => story
  jo and rowan open a cafe and the jam is always kept indoors => story
  pass you do it Ben you're the romantic => pass
  just one line for both? => (meaning)
  They never did learn the harmony and they never minded ~> story

opposed: |
  I'll roll to help, I've done a best man speech before => roll
  helping bc im nice => roll
  Roll for the good side please => roll
  oppose, I want to watch them squirm => oppose
  im rolling against it for the chaos => oppose
  I shall oppose just to be difficult => oppose
  pass I hate public speaking => pass
  what does oppose do => (term) / (meaning)
  why would anyone want it to go wrong => (meaning) / (term)
  help, no actually oppose its funnier ~> oppose
  I'm not opposing I'm helping ~> roll
  oppose >> sorry I meant roll to help ~> roll

split: |
  the speech gets made but its to the wrong room => story
  We have agreed that she starts well and then gets the hiccups. => story
  half of it is brilliant and then the mic cuts out => story
  she reads the menu out with feeling and people cry anyway => story
  pass we'll never agree => pass
  so who gets the final say => (meaning) / (turn)
  hang on we're negotiating => (wait)
  it goes fine >> no Ben doesn't agree take it off ~> nothing

click: |
  they both know all the words to the same terrible song => story
  Frankie lends Alex a hanky and it has been ironed. => story
  they get the giggles at the worst moment and have to hide under the table => story
  It turns out they grew up two streets apart and had the same piano teacher => story
  alex remembers how frankie takes her tea without asking => story
  they both hate coriander and thats enough => story
  Their hands meet in the peanuts => story
  they stay behind to stack the glasses and end up talking till the landlord throws them out => story
  pass, can't think, they just do => pass
  which one am I again => (status) / (meaning)
  what do clicks get you => (term)
  one sec => (wait)
  Neither of them knows a single answer and they don't care ~> story
  they both love cars >> cats, I meant they both love cats ~> say = they both love cats
