# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> is there space for one more => join
  Dev> Please count Auntie Dev in. => join
  Dev> sorry sorry standup ran over, im playing => join
  drinks poured, lets begin => start
  Ben> I think we may as well start now. => start
  Priya> nobody else is coming so crack on => start
  Ben> whats the aim of this one => (how)
  Priya> Is it a long game? I have a casserole in. => (how)
  a dating game with my own mother, great => (chatter)
  Ben> i thought this was about biscuits => (chatter)
  hold on dont start, priyas parking ~> (wait) / (chatter)
  Priya> ok ref were all yours, start it => start
  Ben> do we have to flirt with each other for real => (how) / (chatter)
  Priya> is there a winner at the end => (how)
qualities: |
  I propose Gardener and Good listener. => quality = Gardener + quality = Good listener
  Ben> ill have cyclist + tea snob => quality = cyclist + quality = tea snob
  Priya> plant mum, karaoke fiend => quality = plant mum + quality = karaoke fiend
  Ben> my two are chatterbox and homebody => quality = chatterbox + quality = homebody
  lets put down stargazer => quality = stargazer
  Priya> umm thrifty and sporty? => quality = thrifty + quality = sporty
  Ben> can i have motorbike owner => quality = motorbike owner
  history buff / bad dancer => quality = history buff + quality = bad dancer
  Priya> first one is workaholic => quality = workaholic
  Ben> ready made ones are fine for me => stock
  you come up with two for me => stock
  I have never seen a dating profile. What goes on one? => (meaning) / (example)
  Ben> can they be bad things => (meaning)
  Priya> need inspo, any ideas => idea / (example)
  Ben> hang on im opening hinge for research => (wait) / (chatter)
  Priya> 44 years married and now this => (chatter)
  runner, no i hate running, swimmer ~> quality = swimmer
  Ben> panter >> *painter ~> quality = painter
  Priya> chef >> actually can that be juggler ~> quality = juggler
  Priya> Beach lover and Board gamer from me => quality = Beach lover + quality = Board gamer
  Ben> going with tidy and loud => quality = tidy + quality = loud
  ill put forward potter and insomniac => quality = potter + quality = insomniac
  Ben> Fisherman, Big spender please => quality = Fisherman + quality = Big spender
  Priya> mine r festival goer and neat freak => quality = festival goer + quality = neat freak
  how about coffee addict for one => quality = coffee addict
  Priya> i suggest Traveller as well as Worrier => quality = Traveller + quality = Worrier
  Ben> lets have home brewer => quality = home brewer
  Priya> im stumped, hand me two => stock
  two each or two between us => (meaning)
  Ben> what does it mean by Qualities => (term) / (meaning)
  Priya> ben you cant just put tall => (chatter)
  Ben> golfer, ugh no, rock climber ~> quality = rock climber
  Priya> not vegan, i meant veggie ~> quality = veggie
last_quality: |
  other one can be camper => quality = camper
  Also, Opera lover. => quality = Opera lover
  add hopeless romantic => quality = hopeless romantic
  ok and tattooed => quality = tattooed
  just fill the second in for me => stock
  oh it needs two? => (meaning) / (help) / (chatter)
  what have the others put => (status)
  skier no wait sailor ~> quality = sailor
  my second is DIY fan => quality = DIY fan
  go with sleepyhead => quality = sleepyhead
  can it be similar to baker => (meaning)
  biker >> no wait boxer ~> quality = boxer
deal: |
  all fine by me, deal => deal
  Ben> cards please dealer => deal
  Priya> We are agreed. Go ahead and deal. => deal
  yep lets get our cards => deal
  Ben> hiker means owns proper boots => define Hiker = owns proper boots
  Priya> To be clear, Dancer means ballroom only => define Dancer = ballroom only
  Ben> im objecting to poet => object Poet
  Priya> I would like to dispute Hiker. => object Hiker
  read me the six again => (repeat) / (status)
  Ben> what does deal do => (term) / (meaning) / (help)
  Priya> id swipe left on all of these => (chatter)
  dont deal yet im reading ~> (wait) / (chatter)
  object to baker, no sorry to dancer ~> object Dancer
  Ben> nothing to argue about, deal away => deal
  we know what they all mean, deal us in => deal
  Baker means cakes not bread => define Baker = cakes not bread
  do we have to define every one => (meaning) / (help)
  Priya> one sec im still going through them => (wait)
maker: |
  poet for sure => maker Poet
  She would like somebody with a dog. => maker Dog person
  give me the outdoorsy one => maker Hiker
  ill take number 1 => maker Poet
  2 i think => maker Night owl
  oh the hiker, no contest => maker Hiker
  leave it all up to fate => quick
  Is this what I like or what I am? => (meaning) / (term)
  can i only have one => (meaning)
  ooh spoilt for choice, one sec => (wait) / (unsure)
  owl. no. poet ~> maker Poet
  poet >> changed my mind, dog person ~> maker Dog person
  anything but a poet, lets say hiker ~> maker Hiker
  a poet would be dreamy => maker Poet
  shes after a dog person => maker Dog person
  she wants someone to climb hills with so hiker => maker Hiker
  The poet, please. I do like a rhyme. => maker Poet
  must love dogs => maker Dog person
  the second option for me => maker Night owl
  im going night owl 🦉 => maker Night owl
  let chance decide the lot => quick
  what good does a deal maker do me => (term) / (meaning)
  list them again for me => (repeat)
  none of these are my type lol => (chatter) / (unsure)
  4, no 3, the hiker ~> maker Hiker
breaker: |
  dog people are a bit much for her => breaker Dog person
  The night owl would put me right off. => breaker Night owl
  hiker, too much fleece => breaker Hiker
  red flag is hiker 🚩 => breaker Hiker
  three please => breaker Dog person
  randomise the rest of it => quick
  what if someone has my breaker => (meaning) / (term)
  what did i pick for the maker => (status)
  hiker no wait dog person ~> breaker Dog person
  dog person >> no i love dogs, put hiker ~> breaker Hiker
  hiking is her idea of hell => breaker Hiker
  She is a cat woman, so Dog person. => breaker Dog person
  ill say the owl one => breaker Night owl
  middle one puts me off => breaker Hiker
  do i have to have one => (meaning)
  night owl, no actually hiker is worse ~> breaker Hiker
name: |
  shes called Marnie => name = Marnie
  I will be Dorothy. => name = Dorothy
  lets try Zadie => name = Zadie
  Lou Okafor i think => name = Lou Okafor
  put Tamsin => name = Tamsin
  my guy is Mateo => name = Mateo
  everyone calls her Pidge => name = Pidge
  names are hard, you do it => stock
  can i just use my real name => (meaning)
  Ben> not the name of your ex please => (chatter)
  Sam, no, Samira ~> name = Samira
  Nice >> ugh autocorrect, Nic ~> name = Nic
  im calling her Ines => name = Ines
  Her name will be Winifred. => name = Winifred
  Robyn with a y => name = Robyn
  oh go with Cleo => name = Cleo
  can i be Yasmin => name = Yasmin
  ill take whatever name you give me => stock
  what names have the others got => (status)
  hmm give me a moment on this => (wait)
  Bea, wait no, Beatrix ~> name = Beatrix
profile: |
  she/her, 38, drives the mobile library and knows everyones business => story
  Retired headmistress, widowed, would like someone to argue with. => story
  they/them, sound engineer, cant pass a charity shop => story
  45 and back on the apps god help me => story
  she/her. vet. yes i will look at your cats rash => story
  tall, shy, waiting for someone to explain wine to her => story
  Do you like long walks? Jo does not. => story
  he/him 31 wedding dj whos never been in love => story
  use a stock bio => stock
  ill skip the profile => pass
  what are the she/her bits for => (meaning)
  jo is a dentist >> no scrap that ill rewrite ~> nothing
  she/her, lifeguard, secretly scared of fish => story
  They/them, 52, keeps bees and grudges. => story
  jo is a night shift baker who passes out at parties by nine => story
  just moved back home at 36 and making the best of it => story
  she/they tattooist, says yes first and panics later => story
  Tax inspector seeks someone with nothing to declare. => story
  you write the bio im no good at selling myself => stock
  is this the bit everyone sees => (meaning)
  Ben> this is harder than my real profile => (chatter)
  she/her, piano tuner, hums when nervous => story
  Sixty, newly out, and making up for lost time. => story
space: |
  a lido thats only open in winter => story
  Ben> The Thursday evening Spanish class at the library. => story
  Priya> a discord for people who help rescue hedgehogs => story
  the same terrible coworking space => story
  lets do the ring of ties thing => ring
  Ben> pick a place for us => stock
  can it be somewhere online => (meaning)
  Priya> anywhere but the office pls => (chatter)
  Priya> a book club where nobody reads the book => story
  The dog park by the gasworks. => story
  Ben> a volunteer lifeboat station => story
  Ben> id prefer we tie each character to the next => ring
  Priya> like a pub or something? => (meaning) / (example)
  a gym >> no scrap the gym ~> nothing
  a night bus route they all take home => story
tie: |
  rowan taught jo to drive, badly => story
  They were both bridesmaids at a wedding that never happened. => story
  they wait at the same bus stop every day and have never swapped names => story
  ex flatmates, still sharing a netflix => story
  is rowan ben => (status)
  rowan is jos dentist which makes chatting hard => story
  They met on jury service and were both found annoying. => story
  jo helped rowan push a car once => story
  ready made tie is fine => stock
  same tattoo artist, same spelling mistake => story
scene: |
  its the village show and jo needs help carrying a giant leek => story
  Saturday at the garden centre, where the choir has been booked by mistake. => story
  were painting jos spare room and theres one roller => story
  fire alarm at the hotel, everyones in the car park in dressing gowns => story
  new years eve, ten to midnight, someones kitchen => story
  the queue for returns outside the theatre, weve been waiting since 6 => story
  camping trip day one and the rain has started => story
  jo is hosting a murder mystery dinner and has lost the script => story
  A ferry crossing, rather rough, on the way to a singing competition. => story
  bowling alley, works do, free bar till nine => story
  everyones at the hospital to visit the conductor whos broken his toe => story
  ok picture it, a roller disco, nobody can skate => story
  who left the church hall in this state? we all have to clean it before the vicar comes => story
  pride float building in a freezing garage 🌈 => story
  jo asks rowan to dinner => date Ben
  I would like to ask Frankie on a date. => date Priya
  date night with bens character pls => date Ben
  gonna be brave and ask priya out => date Priya
  pass me by this round => pass
  I have no scene to offer, so I will pass. => pass
  Priya> let me frame first => first
  can we take five, my food just came => pause
  what sort of scene, give me an example => (example) / idea
  is it my turn to set it up => (turn)
  when do we get to the true love bit => (how) / (term) / (help)
  what are my cards again => (status)
  thinking thinking => (wait)
  Ben> anyone else still in the office => (chatter)
  ask frankie out, no wait rowan ~> date Ben
  a zoo at night >> nah forget that one ~> nothing
  date with ben >> sorry i meant priya ~> date Priya
  take frankie to the aquarium as a date => date Priya
  jo wants a one on one date with rowan => date Ben
  Ben> can we pause, fire drill at work => pause
  skip, ill do one next time round => pass
  Priya> what round is it => (status)
  say the question again? => (repeat)
  dress rehearsal and the costumes have come in childrens sizes => story
  Boxing Day swim at the harbour. Jo has talked everybody into it. => story
  were in the laundrette at midnight because the flats flooded => story
  its a housewarming and jo has no furniture yet => story
  waiting room at the vets, everyones brought something in a box => story
  sponsored walk, mile nine, morale is low => story
  jo needs help picking an outfit for her exs wedding so were all in john lewis => story
  A wine tasting that none of us can afford. => story
  the coach has dropped us at the wrong festival => story
  escape room for rowans birthday, 5 mins left on the clock => story
  jo texts frankie to ask her out => date Priya
  Might Jo take Rowan out for the evening? => date Ben
  instead of a scene can i have a date with priya => date Priya
  no scene from me, move along => pass
  Ben> could i have the first scene => first
  does everyone have to be in it => (meaning)
  Priya> who goes after ana => (turn)
  whats a click, you keep saying it => (term)
  Ben> remind me of everyones names => (status)
  what can i do on my turn besides a scene => (help)
  throw me an idea for a setting => idea / (example)
  Priya> sorry all, toddler had my phone => (chatter)
  pass, no wait, i want a date with rowan ~> date Ben
  a sauna >> hmm no not that, undo ~> nothing
  the choir is snowed in at a youth hostel with one jigsaw => story
  It is the raffle, and Jo has won her own donation. => story
  pancake day at frankies, smoke alarm already going => story
  were all on a narrowboat and nobody read the bit about locks => story
  jumble sale set up, 7am, jo has the only kettle => story
whom: |
  open invite => everyone
  everyone obvs its a picnic => everyone
  Frankie, if she is free. => invite Priya
  ill ask ben along => invite Ben
  lets have priya => invite Priya
  can people still turn up if i dont invite them => (meaning) / (term)
  whos playing who again => (status)
  Ben> ahem 👋 => (chatter)
  rowan. no, everyone ~> everyone
  everyone >> actually just ben ~> invite Ben
  anyone who wants to come => everyone
  im inviting the lot of you => everyone
  rowan and only rowan => invite Ben
  send frankie an invite => invite Priya
  I should like Ben to come. => invite Ben
  do i say their real name or the character => (meaning)
  umm who to ask => (unsure) / (wait)
  frankie, sorry i mean rowan ~> invite Ben
  both, wait no, leave frankie out, just rowan ~> invite Ben
invitation: |
  Yes, I shall bring a flask. => accept
  rowans there already => accept
  ooh go on then => accept
  course i am => accept
  rowan has other plans => decline
  Sadly I must send my apologies. => decline
  ill stay home for this => decline
  Priya> frankie wanders in because shes lost her frisbee => enter = shes lost her frisbee
  what scene is this sorry => (repeat) / (status)
  can i turn up late instead => (meaning) / (help) / (term)
  maybe, depends who else is going => (unsure) / (yes_and_no)
  Priya> wheres my invite then => (chatter)
  cant come. oh wait yes i can ~> accept
  accept >> sorry no rowan stays home ~> decline
  yh sure => accept
  put rowan down as a yes => accept
  rowan is a no this time => decline
  no thanks, oh go on then yes ~> accept
  rowan is coming and bringing crisps => accept
  yes please i love a picnic => accept
  be there in five => accept
  I accept with pleasure. => accept
  rowan cant be bothered ~> decline
  ill skip this scene thanks => decline
  not this one, next time maybe => decline
  Priya> frankie shows up anyway because she lives opposite => enter = she lives opposite
  is this a date or just a group thing => (meaning)
  let me check my imaginary diary => (wait) / (chatter)
  decline, actually wait ill come ~> accept
snag: |
  rowan arrives with one baguette and no explanation => story
  Is anybody sitting on this bit of rug? => story
  pass the pork pies would you => story
  yes its shop bought, dont look at me like that => story
  wait is that a thermos of gravy => story
  can i help with anything or shall i just hover => story
  i love your hat, is it meant to do that => story
  rowan tries to open the prosecco quietly => story
  what do you mean you dont like scotch eggs => story
  No, really, I could not eat another thing. => story
  rowan rolls a melon across the grass to jo => story
  so how do you know everyone here => story
  oh look at that dog, hes got a little coat => story
  Ana> jo has brought labelled tupperware for every course => story
  Ana> you came! i saved you the good cushion => story
  Ana> Would you like tea, or something that looks like tea? => story
  Ana> jo goes pink and offers round the grapes again => story
  Ana> sorry say that again i was looking at your earrings => story
  Ana> ok whose idea was the kite => story
  Ana> im not crying its the pickled onions => story
  Ana> She kicks off her sandals and shuts her eyes. => story
  Ana> The snag is that nobody has a corkscrew. => snag = nobody has a corkscrew / snag = that nobody has a corkscrew
  heres a snag: were on the cricket pitch => snag = were on the cricket pitch
  Ana> time for a snag, cows have got into the field => snag = cows have got into the field
  how about the snag is the cake has melted => snag = the cake has melted
  my snag would be a wedding has booked this lawn => snag = a wedding has booked this lawn
  ref you invent the snag => stock
  Ana> just give us any old snag => stock
  Priya> im walking in because frankie was jogging past => enter = frankie was jogging past
  Priya> Frankie turns up because she has the plates => enter = she has the plates
  whos supposed to come up with the snag => (meaning) / (turn) / (term)
  Ana> ref what do we do next => (help) / (meaning) / (how)
  Priya> am i allowed to join in this scene => (help) / (meaning) / (term) / (how)
  Ana> dad you are such a flirt 😂 => (chatter)
  Priya> i actually need a scotch egg now => (chatter)
  back in 2, parcel at the door => (wait) / (chatter)
  any ideas for a snag => idea / (example) / stock
  snag is rain, no actually the snag is a lost dog ~> snag = a lost dog
  the snag is bees >> make that the snag is seagulls ~> snag = seagulls
  thats not the snag btw im just chatting ~> (chatter)
  i made a quiche but it had an accident on the way => story
  Does anyone know whose child this is? => story
  rowan lies down and puts a napkin over her face => story
  no plates? we can use the frisbee => story
  wait till you try my coleslaw => story
  Yes, I am wearing wellingtons. I checked the forecast. => story
  whats in the flask jo => story
  shall i be mother => story
  rowan passes round a bag of warm cherries => story
  i never know what to do with my legs at picnics => story
  Ana> help me get this lid off => story
  Ana> jo fans herself with the sheet music => story
  Ana> You have caught the sun a little, just there. => story
  Ana> i said bring something and you brought a trombone => story
  Ana> are you done with the mustard => story
  Ana> jo starts a daisy chain so she has something to look at => story
  ok snag time: the ice cream van has blocked us in => snag = the ice cream van has blocked us in
  Ana> i think the snag is jo has sat in the trifle => snag = jo has sat in the trifle
  Our snag is a brass band sets up next to us => snag = a brass band sets up next to us
  Ana> snag - the gazebo blows away => snag = the gazebo blows away
  for a snag lets say the tide is coming in => snag = the tide is coming in
  surprise us with the snag => stock
  Priya> can frankie walk in because she saw the balloons => enter = she saw the balloons
  is a snag like a sausage => (term) / (meaning) / (chatter)
  Ana> when do the dice come in => (how) / (term) / (meaning) / (help)
  Priya> whos in this scene again => (status)
  Ana> ref is it bens line or mine => (turn)
  Priya> Your father never spoke to me like that. => (chatter)
  Ana> lol im blushing in real life => (chatter)
  one mo, thinking of a snag => (wait)
  Ana> the snag is hail, no, the snag is fog ~> snag = fog
  rowan leaves >> no she doesnt, cancel that line ~> nothing
  rowan has been carrying a watermelon since the station => story
  Is it too early for the trifle? => story
  Ana> jo tucks a fiver under the hamper for the deckchair man => story
  no dont get up, ill climb over you => story
  Ana> whats that tune youre always humming => story
  sorry is this your foot => story
  Ana> Yes, all right, I did iron the picnic blanket. => story
  rowan waits for a gap in the conversation and then just says cheese => story
roll: |
  jo rolls up her sleeves, im rolling => roll
  Yes, I will help. => roll
  Ben> im in, roll it => roll
  Ben> rowan to the rescue => roll
  ill give it a shot => roll
  Ben> lending a hand 🎲 => roll
  jo hides behind the hamper, pass => pass
  I shall leave it to the young people. => pass
  Ben> ill just watch => pass
  Ben> count me out => pass
  what number do i need to get => (meaning) / (term)
  Ben> what happens if we both pass => (meaning) / (term)
  hmm should i or shouldnt i => (unsure)
  Priya> wasps are the worst honestly => (chatter)
  roll, no, pass ~> pass
  Ben> not passing, im rolling ~> roll
  roll >> wait no jo stays out of it ~> pass
  yes pls roll => roll
  Ben> rowan keeps well clear, passing => pass
  Ben> whos go is it to roll => (turn)
  course ill help, roll => roll
  jo grabs a tea towel and has a go => roll
  Ben> ill roll for it too => roll
  Ben> Rowan will do what she can. => roll
  lets see what the dice say => roll
  im giving this one a miss => pass
  Ben> rowan runs away so pass => pass
  no roll for me thanks => pass
  does highest number win => (meaning) / (term)
  Ben> tell me the snag again => (repeat) / (status)
  Ben> hang on getting my lucky dice => (wait)
  Ben> pass. ah no go on ill help ~> roll
  im not helping with wasps ~> pass
dice: |
  I have thrown a three. => die 3
  sixxx => die 6
  Ben> two for me => die 2
  Ben> its showing five => die 5
  Ben> lovely, a 6 => die 6
  nicked one from the monopoly, its a 5 => die 5
  that would be a two => die 2
  you roll it, im on the bus => stock
  Ben> Please roll on my behalf. => stock
  it fell on the floor does that count => (meaning)
  Ben> how many do i roll => (meaning) / (repeat)
  hang on looking for the yahtzee box => (wait)
  Priya> no cheating you two => (chatter)
  3 no wait 5 ~> die 5
  6 >> ok i lied it was a 1 ~> die 1
  Ben> not 4, its a 2 ~> die 2
  a nice round 4 => die 4
  Ben> One, I regret to say. => die 1
  five, sorry six, theres a crumb on it ~> die 6
  and its a... 3 => die 3
  rolled it, one 🙄 => die 1
  Ben> The die says four. => die 4
  Ben> boom six => die 6
  only a two im afraid => die 2
  i got five on my phone app => die 5
  Ben> havent got one, you do mine => stock
  can i use an online dice => (meaning)
  Ben> the cat has taken it => (chatter) / (wait)
  4 >> oops misread, 5 ~> die 5
  Ben> one, no thats a two ~> die 2
  its a six, no its upside down hang on, its a 1 ~> die 1
vote: |
  keep the wasps => vote uphold
  It may stand. => vote uphold
  get rid, new snag => vote overturn
  what does abstain do => (term) / (meaning)
  uphold, sorry no, overturn ~> vote overturn
  i say the snag stays => vote uphold
  scrap the wasps => vote overturn
  no vote from me either way => vote abstain
  why is there a vote => (meaning) / (term)
  keep it >> no actually overturn ~> vote overturn
date: |
  Yes, that would be very nice. => accept
  omg finally yes => accept
  go on then, where are we going => accept
  its a yes from rowan => accept
  rowan lets her down gently => decline
  No thank you, Jo. => decline
  washing my hair that night => decline
  ill decline, nothing personal => decline
  do i lose anything by saying no => (meaning)
  wait which one is jo => (status)
  Priya> SAY YES => (chatter)
  eek give me a second => (wait)
  no. oh who am i kidding yes ~> accept
  decline >> no wait i want to go ~> accept
  Rowan accepts, rather too quickly. => accept
  yeah why not could be fun => accept
  id like that a lot => accept
  rowan says shes busy forever => decline
  its a no from me sorry ana => decline
  maybe another round, declining for now => decline
  is it just the two of us then => (meaning) / (term)
  Priya> im telling grandma => (chatter)
  sure, hmm no actually ill decline ~> decline
date_line: |
  you found it ok then => story
  I have not been on a date since 1998. => story
  shall we share a starter or are you one of those => story
  jo waits by the fountain holding slightly too many tulips => story
  can you help me with this menu its all in italian => story
  yes i really do own a canoe => story
  whats your most unpopular opinion => story
  she laughs so hard the next table looks over => story
  i nearly cancelled. im glad i didnt => story
  pass me your glass => story
  are we done with the small talk now => story
  Jo walks her to the tram and misses her own. => story
  Ben> sorry im late i was circling the block being nervous => story
  Ben> Wait here. I am going to win you that giraffe. => story
  Ben> rowan orders the hottest thing on the menu and regrets it => story
  Ben> no way, thats my favourite film too => story
  Ben> so what happens now => story
  Ben> tell me something nobody at choir knows => story
  Ben> they both reach for the bill and knock the mints over => story
  Ben> Could we do this again on Thursday? => story
  and thats the date over => done
  I think we can end the date now. => done
  Ben> ok done, lets roll => done
  Ben> finish the date there, its perfect => done
  Ben> we say goodnight at the door and thats it => goodnight
  ref how long is a date meant to last => (meaning) / (how) / (term)
  Ben> do we roll at the end of this => (meaning) / (term) / (how)
  Priya> This is better than my programmes. => (chatter)
  Ben> brb boss just rang => (wait) / (chatter)
  dont end the date yet ive got one more line ~> (wait) / (chatter)
  is it weird that i booked two restaurants => story
  You look different without your choir folder. => story
  jo has written conversation topics on her hand => story
  no you choose, i chose last time in my head => story
  we end up sharing an umbrella that covers neither of us => story
  i should warn you im very competitive at crazy golf => story
  what would you do with a free year => story
  Ben> yes to pudding, always => story
  Ben> Help me out here. Is this going well? => story
  Ben> rowan pretends to understand the modern art => story
  Ben> i told my sister to ring at nine with an emergency. ive turned my phone off => story
  Ben> how do you say that, is it gnocchi => story
  Ben> They stay until the chairs are on the tables. => story
  right lets call the date done => done
  Ben> thats a wrap on the date => done
  i think thats enough, time to roll => done
  can priya join in on our date => (meaning) / (term) / (help) / (how)
  Ben> ref whose line is it => (turn)
  Priya> im going to be sick this is too cute => (chatter)
  Ben> rowan proposes >> lmao no take that back ~> nothing
  i practised a joke on the bus, do you want it => story
  Ben> Only if I can stop you halfway. => story
  jo steals the olive and maintains eye contact => story
  Ben> ive walked past this place for years waiting for a reason => story
  can we start again, hello im jo => story
  Ben> rowan folds the receipt into a little boat => story
  jo spills the wine >> actually no leave that out ~> nothing
love: |
  Jo chooses Frankie. => love Priya
  number one pls => love Ben
  frankie stole her heart at the picnic => love Priya
  Ben> rowan wants jo => love Ana
  Priya> has to be jo for me => love Ana
  Ben> priyas character => love Priya
  shell stay on her own thanks => pass
  Priya> nobody for frankie => pass
  can i pick both => (meaning)
  show me the clicks first => (status)
  oh this is agony => (chatter) / (unsure)
  frankie, no, rowan. final answer ~> love Ben
  rowan >> sorry wrong one, frankie ~> love Priya
  Ben> im going for frankie => love Priya
  Priya> Rowan, please. => love Ben
  she wants rowan and everyone knows it => love Ben
  im picking frankie => love Priya
  Ben> My heart belongs to Jo. => love Ana
  Priya> ill go with anas character => love Ana
  the second one, frankie => love Priya
  neither of them really, pass => pass
  is this one secret => (meaning) / (term)
  hold on this is a big decision => (wait) / (unsure)
  Ben> frankie. no. jo ~> love Ana
  pass >> wait no i do want rowan ~> love Ben
try: |
  With all my heart. => reply try
  Ben> absolutely lets try => reply try
  jo takes the plunge => reply try
  she gets cold feet => reply pass
  No, I think they are better as friends. => reply pass
  Ben> ill pass sorry jo => reply pass
  how many dice would we get => (meaning) / (term) / (status)
  i want to but im scared lol => (unsure) / (yes_and_no)
  no, wait, yes! ~> reply try
  yes >> actually no she cant ~> reply pass
  yes a thousand times => reply try
  Ben> rowan says lets give it a go => reply try
  may as well, yes => reply try
  jo isnt ready for that ~> reply pass
  Ben> Not this time, I think. => reply pass
  does rowan see what i answer => (meaning) / (term)
try_again: |
  frankie, worth a punt => try Priya
  I shall ask Rowan. => try Ben
  jo gives up on love, pass => pass
  is this a second chance or what => (meaning) / (term)
  not rowan again, frankie ~> try Priya
  back to rowan i think => try Ben
  jo turns to frankie => try Priya
  im done with love, passing => pass
  who is still single => (status)
choose_again: |
  ok pass then 😔 => pass
  story of my life => (chatter)
  why do i have to say that => (meaning)
  fine, pass, whatever => pass
  passing so nobody knows 🤫 => pass
  ouch thanks for telling me => (chatter)
moment: |
  end of the pier, jo speaks first because rowan has a mouthful of chips => story
  In the vestry, among the hymn books. Rowan clears her throat. => story
  Ben> waiting for the AA on the hard shoulder and rowan says so => story
  outside jos flat, she says can i ask you something => story
  no speech, pass => pass
  im actually nervous => (chatter)
  halfway up the big wheel when it stops. jo speaks first => story
  Ben> At the sink, washing up. Rowan says, "Pass me that, and also I love you." => story
  in the queue for chips and jo just blurts it => story
  straight to the roll please => pass
  what do you mean who speaks first => (meaning)
  on the fire escape at the christmas do, rowan says dont go in yet => story
friends: |
  they keep turning up in each others jumpers => story
  Rowan waits for her after every rehearsal and calls it a coincidence. => story
  jo helps with the chairs only when rowans on chairs => story
  frankie saw nothing, pass => pass
  do i answer as frankie => (meaning)
  rowan learned to make jos weird tea exactly right => story
  They have been finishing each other's harmonies since March. => story
  honestly its been like watching two pigeons => story
  ill keep my mouth shut, pass => pass
  i saw one toothbrush become two, thats all im saying => story
parting: |
  they hug at the station and both say ill text => story
  Jo says yes to the job in Aberdeen. => story
  Ben> no big row, it just fizzles out by easter => story
  id rather skip it => pass
  the dice are homophobic => (chatter)
  cant we roll again => (meaning) / (term) / (help)
  rowan moves to leeds and they send each other terrible postcards => story
  Ben> They wait for the spark, and it simply does not come. => story
  jo says its not you and for once its true => story
  well thats ruined my evening => (chatter)
  they have a screaming row >> no they wouldnt, undo ~> nothing
last_single: |
  jo adopts a greyhound and has never been happier => story
  Who needs romance when you have an allotment? => story
  shes not waiting for anyone any more => story
  no closing line from me => pass
  jo dies alone >> joking!! delete that ~> nothing
  jo takes the solo at last and nails it => story
  She books a table for one and orders both puddings. => story
  is it meant to be happy or sad => (meaning)
over: |
  awww good game everyone => (chatter)
  Ben> Well, that was an education. Goodnight. => (chatter)
  Ben> that was weirdly wholesome => (chatter)
  right back to the spreadsheets => (chatter)
outcome: |
  jo puts the jam on someone elses blanket and walks away => story
  She waits until they are all in the jar and pops the lid on. => story
  a toddler with an ice cream goes past and the wasps upgrade => story
  jo sings her top note and they leave => story
  no more wasps, but no more jam either => story
  ill pass on narrating => pass
  does it have to end well => (meaning)
  jo sets fire to the rug >> no no undo that ~> nothing
  jo wafts them off with the sheet music like a conductor => story
  The park keeper comes to help and stays for a scone. => story
  she trades the jam for peace and the wasps accept => story
  we move six feet to the left, problem solved => story
  can someone else tell it, pass => pass
  why is it me telling it => (meaning) / (turn)
  jo offers them the cheap jam and they take the deal => story
  A gust of wind does what nobody else could. => story
wonder: |
  they waltz the jam jar down to the river like a bomb squad => story
  Ben> Rowan holds the umbrella while Jo passes the scones underneath. => story
  together they build a tent out of cardigans => story
  Ben> snap!! we matched => (chatter)
  which of us tells this => (turn) / (meaning)
  they draw a trail of jam all the way to the bowls club => story
  Ben> Back to back, with a baguette each, they hold the line. => story
  how wonderful does it need to be => (meaning)
unsolved: |
  we all just eat round them => story
  Everybody shouts for help and nobody gives any. => story
  the wasps win and we go to greggs => story
  nothing to say, next => pass
  so we failed? => (meaning) / (status) / (chatter)
  no one moves and the jam is declared a loss => story
  we pass the jar around until its somebody elses problem => story
  serves us right for not rolling => (chatter)
quiet_date: |
  fine, just fine, they were both home by nine => story
  Ben> Pleasant enough, though Rowan would keep checking the cricket. => story
  no fireworks but they swapped a soup recipe => story
  pass, less said the better => pass
  can we go on another one later => (meaning) / (term) / (how)
  nice enough but jo called her by the dogs name => story
  Ben> They had a good walk and ran out of things to say at the bridge. => story
  nothing to report, skip it => pass
good_date: |
  the photo booth strip is on jos fridge already => story
  Ben> Rowan still has the cinema stub and cannot think why. => story
  she cant wait to tell her sister => story
  Priya> i ship it => (chatter)
  gimme a sec to make it cute => (wait)
  the smell of chip shop vinegar on her sleeve => story
  Ben> rowan keeps rereading the got home safe text => story
  Ben> you tell it ana im passing => pass
  a blister from all the walking and she doesnt even mind => story
romance: |
  with a toothbrush left behind on purpose => story
  Ben> Rowan offers to help with a shelf and stays eleven years. => story
  jo says is this a thing and rowan says yes its a thing => story
  let ben tell it, i pass => pass
  Priya> buying a hat 👒 => (chatter)
  what rating did we get => (status) / (repeat)
  It begins with a lift home that takes the long way every week. => story
  Ben> one of them finally says stay for tea and she does => story
  Priya> i knew it from the picnic => (chatter)
  over a flat tyre and a shared twix => story
last_couple: |
  they still sing flat, but now in the same key => story
  Ben> And Rowan always waits up. => story
  two deckchairs, one blanket, no wasps => story
  is this the very end => (meaning) / (how) / (status)
  they never did learn the alto part => story
  Ben> Reader, they got an allotment. => story
  nothing to add its perfect, pass => pass
  Ben> they argue about the thermostat happily ever after => story
opposed: |
  im helping => roll
  Ben> I will roll to help. => roll
  Priya> sabotage time, opposing => oppose
  Ben> im against it, i want the speech to flop => oppose
  I wish to oppose. => oppose
  whats oppose do exactly => (term) / (meaning)
  Ben> flashbacks to my best man speech => (chatter)
  help, no actually oppose ~> oppose
  Priya> im not opposing, ill roll to help ~> roll
  jo will roll to help out => roll
  Priya> im on team speech, rolling => roll
  Ben> frankie heckles so thats oppose => oppose
  Priya> ill roll against them => oppose
  Ben> I will pass and finish my pint. => pass
  Priya> can i see what the others chose first => (meaning) / (status)
  Ben> oppose >> no sorry i meant to help ~> roll
split: |
  the speech goes ahead but its about the wrong couple => story
  Ben> She gets as far as "ladies and" before the quiz resumes. => story
  half the room claps and half asks for a refund => story
  whats tied across sides mean => (meaning) / (term)
  the speech gets given but as a limerick => story
  Ben> yes theres a speech but the mic is off the whole time => story
  Priya> oh just let ana decide => (chatter)
click: |
  they both write the same wrong answer and defend it to the death => story
  Priya> Alex helps Frankie find a contact lens under the table. => story
  frankie shares her crisps without being asked => story
  Priya> they get locked in the beer garden and dont really mind => story
  Ben> drawing a blank so pass => pass
  what does clicking get us => (term) / (meaning)
  Ana> get in you two => (chatter)
  they kiss >> too fast, scratch that ~> nothing
  alex remembers how frankie takes her coffee => story
  Priya> Neither of them can pass a piano without touching it. => story
  they get the giggles during the minutes silence for the landlords parrot => story
  Priya> which one of us writes this => (turn) / (meaning)
  ill let it go unsaid, pass => pass
  both of them know all the words to the wrong national anthem => story
  Priya> alex lends frankie her reading glasses and doesnt ask for them back => story
