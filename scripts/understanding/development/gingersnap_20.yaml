# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> room for one more => join
  Dev> hello id like to play too => join
  Dev> add me please => join
  right off we go => start
  everyones in so lets begin => start
  Please start the game. => start
  Ben> so whats this one about => (how)
  Priya> will it take more than an hour => (how)
  Ben> my wife says hi => (chatter)
  Priya> i havent been on a date since 1998 => (chatter)
  were not waiting for anyone else, start ~> start

qualities: |
  gardener and cyclist => quality = gardener + quality = cyclist
  Cat lover, Foodie => quality = Cat lover + quality = Foodie
  ill say vegan and gamer => quality = vegan + quality = gamer
  early riser, bookworm => quality = early riser + quality = bookworm
  how about musician and gym rat => quality = musician + quality = gym rat
  mine are tidy and outdoorsy => quality = tidy + quality = outdoorsy
  Good listener => quality = Good listener
  um wild swimmer for one => quality = wild swimmer
  Film buff and karaoke fan please. => quality = Film buff + quality = karaoke fan
  tattooed & sarcastic => quality = tattooed + quality = sarcastic
  traveller, coffee snob lol => quality = traveller + quality = coffee snob
  you pick two for me => stock
  ill have the ready made ones => stock
  whats a quality => (term) / (meaning)
  can they be bad things => (meaning) / (term)
  any more examples => (example) / idea
  give me a mo => (wait)
  runner and painter, no not painter, knitter ~> quality = runner + quality = knitter
  smoker, chef >> swap smoker for surfer ~> quality = surfer + quality = chef / quality = chef + quality = surfer
  teacher no wait nurse and birdwatcher ~> quality = nurse + quality = birdwatcher

last_quality: |
  and homebody => quality = homebody
  football mad => quality = football mad
  second one is romantic => quality = romantic
  lets have plant parent => quality = plant parent
  Churchgoer. => quality = Churchgoer
  maybe workaholic => quality = workaholic
  whatever you like for the other => stock
  oh i need two => (meaning) / (chatter)
  no idea => (unsure) / idea / (example)
  what have the others put => (status)
  skier actually no sailor ~> quality = sailor
  punk >> i meant punctual ~> quality = punctual

deal: |
  deal => deal
  looks good deal us in => deal
  all happy here go ahead => deal
  Ben> yep deal the cards => deal
  We're agreed, please deal. => deal
  fine with all of those lets go => deal
  Ben> i object to poet => object Poet
  Priya> can i dispute baker => object Baker
  what do we do with this list => (meaning) / (help) / (how)
  Priya> read the list again => (repeat) / (status)
  Ben> im basically all of these => (chatter)
  hang on still reading => (wait)
  no objections, deal ~> deal

maker: |
  poet => maker Poet
  dog person obviously => maker Dog person
  2 => maker Night owl
  id like a hiker => maker Hiker
  number 4 please => maker Dog person
  shes looking for a night owl => maker Night owl
  the first one => maker Poet
  someone who likes dogs => maker Dog person
  I'll go for Hiker. => maker Hiker
  just randomise it all => quick
  whats a deal maker => (term) / (meaning)
  do the others see what i pick => (term) / (meaning)
  ooh hard one => (chatter) / (unsure) / (wait)
  why isnt baker on there => (meaning) / (term)
  hiker no poet ~> maker Poet
  poet >> sorry i meant night owl ~> maker Night owl
  not the poet god no, dog person ~> maker Dog person

breaker: |
  hiker => breaker Hiker
  night owl i need my sleep => breaker Night owl
  3 => breaker Dog person
  hikers put me right off => breaker Hiker
  the second => breaker Hiker
  Night owl, please. => breaker Night owl
  leave the rest to chance => quick
  so this is the one i dont want => (meaning) / (term)
  what does a breaker actually do => (term) / (meaning)
  what were the choices => (repeat) / (help)
  cant stand hikers ~> breaker Hiker
  1 >> no sorry 3 ~> breaker Dog person

name: |
  Sam => name = Sam
  call her Marnie => name = Marnie
  ill be Theo => name = Theo
  her names Bernadette => name = Bernadette
  lets go with kit => name = kit
  My character is Luis Ortega. => name = Luis Ortega
  hmm Nadia maybe => name = Nadia
  they're called Ash => name = Ash
  im Mo => name = Mo
  pick a name for me => stock
  can i use my own name => (meaning) / (term)
  names are hard => (chatter) / (unsure)
  does it matter if its a man or a woman => (meaning) / (term)
  Jess no Tess ~> name = Tess
  Robyn >> with an i sorry, Robin ~> name = Robin
  Carl >> actually call him Callum ~> name = Callum

profile: |
  she/her 34 bus driver with a soft heart => story
  He/him, recently divorced, learning to cook. => story
  they/them librarian who talks too much => story
  jo is a vet in her forties and always covered in fur => story
  new in town and looking for someone to share chips with => story
  she her, plumber, terrible at texting back => story
  Retired headteacher, 62, ready to try again. => story
  a shy accountant with a motorbike => story
  jo works nights at the airport and wants something serious => story
  She is from Porto and she is dentist, very friendly => story
  30ish, two cats, one sofa, no drama => story
  im a postie who knows everyones business => story
  he/him failed actor successful waiter => story
  tall, clumsy, will laugh at your jokes => story
  write one for me => stock
  ill skip the profile => pass
  am i allowed to mention my cards => (term) / (meaning)
  how long should it be => (meaning)
  show me another example => (example) / idea
  she/her, a dentist >> scrap that let me redo it ~> nothing

space: |
  a community allotment => story
  we all go to the same launderette => story
  The Tuesday night pottery class. => story
  a whatsapp group for the block of flats => story
  a little gay bar by the station called the anchor => story
  five a side team that never wins => story
  everyone volunteers at the food bank => story
  a book club where nobody reads the book => story
  the 7.42 train to manchester => story
  you choose somewhere => stock
  lets do the ring of ties instead => ring
  whats ring of ties => (term) / (meaning)
  do we all decide this or just me => (meaning) / (turn)
  Ben> anywhere but work please => (chatter)
  the gym >> no wait undo that ~> nothing

tie: |
  they used to be flatmates => story
  exes but still friendly => story
  Rowan cuts Jo's hair. => story
  they met in a&e at 2am => story
  jo reversed into rowans car last year => story
  went to uni together and lost touch => story
  rowan is her brothers best friend => story
  They work in same hospital => story
  you decide => stock
  let me ask ben a sec => (wait)
  neighbours >> actually no take that back ~> nothing

scene: |
  its choir practice and the heating has broken so everyones in coats => story
  The pub after rehearsal, where we're all avoiding going home. => story
  jos flat on moving day and shes bribed people with pizza => story
  saturday morning at the farmers market everyone is hungover => story
  were on a coach to a singing competition in llandudno => story
  a birthday party on a roof terrace and nobody knows the host => story
  the church hall kitchen, washing up after the concert => story
  Carol singing outside Sainsbury's in the sleet. We're raising money for a new piano. => story
  its pride and the choir has a float that isnt finished => story
  jo is having a barbecue and has invited far too many people => story
  late night at the hospital canteen and the others have come to keep jo company => story
  a camping weekend in the lakes first night tents going up => story
  karaoke night at the anchor => story
  We are in the park for a picnic because it is first sunny day => story
  ikea on a sunday, jo needs a wardrobe and someone with a car => story
  the choir directors wedding and were all on the same table => story
  everyone is queueing for a gig in the rain => story
  new years eve at rowans place ten minutes to midnight => story
  A charity shop, sorting through donations for the costume box. => story
  theres a power cut so the whole street is out with candles => story
  the beach at sunrise for a sponsored swim we all regret signing up to => story
  jo is painting her kitchen yellow and people have come to help => story
  bowling alley friday night its frankies birthday => story
  an escape room that someone got vouchers for => story
  the launderette on a wet tuesday, all our machines broke the same week => story
  its the morning after the party and were clearing up => story
  A life drawing class. Nobody has been before. => story
  backstage five minutes before the spring concert => story
  at the garden centre cafe because the choir is picking a leaving present => story
  board game night at jos and its getting competitive => story
  jo asks frankie on a date => date Priya
  can i do a date with ben instead => date Ben
  Date with Frankie please => date Priya
  im going to take rowan on a date => date Ben
  pass i cant think of one => pass
  someone else can go this time => pass
  give me an idea for a scene => idea / (example)
  what does frame mean => (term) / (meaning)
  does it have to be at the choir => (meaning) / (term)
  whos clicked with who so far => (status)
  how do dates work => (term)
  oh is it my go => (turn)
  Ben> how do you win this => (how) / (term)
  Priya> what round are we on => (status)
  I don't understand what you want me to do. => (meaning) / (help)
  Ben> someone turn the telly down => (chatter)
  one more time please i missed it => (repeat)
  hmm no clue => (unsure) / idea / (example)
  Priya> im enjoying this more than i expected => (chatter)
  ok give me a second to think => (wait)
  Ben> is there any more wine => (chatter)
  Priya> whos turn is it => (turn)
  when do we get to the true love bit => (term) / (how)
  i ask rowan out no wait frankie ~> date Priya
  at the zoo >> hmm no scratch that ~> nothing
  i ask frankie out >> sorry meant rowan ~> date Ben
  no scene from me this round ~> pass

whom: |
  everyone => everyone
  all of them => everyone
  both of you => everyone
  the whole gang => everyone
  Everybody is welcome. => everyone
  rowan and frankie => everyone / invite Ben + invite Priya
  just ben => invite Ben
  rowan => invite Ben
  id like frankie there => invite Priya
  invite priya => invite Priya
  only rowan this time => invite Ben
  frankie please => invite Priya
  whos playing frankie => (status) / (term)
  Ben> pick me pick me => (chatter)
  umm => (unsure) / (wait) / (chatter)
  ben no sorry priya ~> invite Priya
  not everyone just rowan ~> invite Ben
  rowan >> actually make it everyone ~> everyone

invitation: |
  yes => accept
  ill be there => accept
  count me in => accept
  wouldnt miss it => accept
  I'd love to, thank you. => accept
  sure ill bring crisps => accept
  on my way => accept
  acept => accept
  ill give this one a miss => decline
  no thanks => decline
  rowans busy that day => decline
  decline => decline
  who else is going => (status)
  what happens if i say no => (meaning) / (term)
  possibly => (unsure)
  no >> wait yes i do want to come ~> accept
  dont see why not ~> accept

snag: |
  rowan turns up with a bag of ice and nothing else => story
  I made a quiche, but I wouldn't risk it. => story
  is this seat taken => story
  rowan spreads the blanket out a bit closer to jo => story
  you look nice today jo is that a new jacket => story
  Who brought the potato salad? It's incredible. => story
  i open the prosecco and it goes everywhere => story
  sorry im late the bus went the wrong way => story
  rowan is trying very hard not to stare => story
  Pass the strawberries, would you? => story
  Ana> jo kicks her shoes off and lies back in the grass => story
  Ana> i was up at five making these so you had better eat them => story
  so how long have you been in the choir => story
  rowan gets out a guitar and everybody groans => story
  I have bring a cake from my country, you must try => story
  ive never been much good at picnics => story
  Ana> Jo laughs so hard she snorts. => story
  i offer jo the last sausage roll => story
  do you want to go for a walk round the lake later => story
  rowan reads out something scribbled on a napkin => story
  Ana> youve got a bit of cream on your nose => story
  i didnt think youd come => story
  Rowan quietly makes a daisy chain and leaves it by Jo's plate. => story
  honestly i only joined for the biscuits => story
  Ana> jo hands round paper cups and pretends not to be nervous => story
  rowan stops to say hello to every dog in the park => story
  anyone fancy a game of frisbee => story
  i lend her my jumper => story
  the snag is it starts chucking it down => snag = it starts chucking it down
  snag: nobody brought a corkscrew => snag = nobody brought a corkscrew
  ok the snag is a dog runs off with the chicken => snag = a dog runs off with the chicken
  The snag is that Jo's ex has just arrived. => snag = Jo's ex has just arrived / snag = that Jo's ex has just arrived
  Ana> heres a snag, the sprinklers come on => snag = the sprinklers come on
  my snag is rowan has lost the car keys => snag = rowan has lost the car keys
  snag the park keeper wants us to leave => snag = the park keeper wants us to leave
  give us a snag => stock
  can you come up with the problem for us => stock
  random snag please => stock
  whats a snag => (term) / (meaning)
  whos actually in this scene => (status)
  Priya> can i still walk in on this => (term) / (help)
  sorry say that again => (repeat)
  Ana> haha ben => (chatter)
  im not sure what to say => (unsure) / idea / (example)
  Ana> is it bens turn => (turn)
  what can i do here => (help)
  Priya> my train is about to go in a tunnel => (chatter) / (wait)
  bear with me slow typer => (wait)
  how long do we chat before the snag => (term) / (meaning)
  do i talk as rowan or describe it => (meaning)
  what kind of problem do you mean => (meaning) / (example) / (term)
  Priya> this is making me hungry irl => (chatter)
  the snag is ants no wait seagulls ~> snag = seagulls
  the snag is the cake melted >> no i meant the snag is the cake is missing ~> snag = the cake is missing
  rowan kisses jo >> whoa too soon undo that ~> nothing

roll: |
  roll => roll
  ill roll => roll
  yeah ill help => roll
  im in => roll
  jo has a go => roll
  go on then give me the dice => roll
  I will roll, please. => roll
  Ben> ill give it a shot => roll
  pass => pass
  ill sit this out i hate wasps => pass
  Ben> leave it to the others => pass
  jo stays well out of it => pass
  i object to that snag => object
  is there any downside to rolling => (term) / (meaning)
  what do i need to get => (term) / (meaning)
  how do you click with someone => (term)
  Ben> i got stung by one last week => (chatter)
  who are we waiting for => (turn)
  not rolling this time ~> pass
  roll >> sorry changed my mind pass ~> pass

dice: |
  4 => die 4
  got a six => die 6
  i rolled a 2 => die 2
  ugh one => die 1
  its a five => die 5
  three => die 3
  6!! => die 6
  I got 3. => die 3
  a measly 2 => die 2
  came up 5 => die 5
  roll for me => stock
  can you do it ive lost the dice => stock
  just one dice? => (meaning)
  is high good => (term) / (meaning)
  Ben> come on big numbers => (chatter)
  5 no sorry its a 3 ~> die 3
  6 >> oops misread it was a 4 ~> die 4
  2 >> typo 1 ~> die 1

vote: |
  uphold => vote uphold
  keep the wasps => vote uphold
  yeah its fine let it stand => vote uphold
  overturn => vote overturn
  get rid of it => vote overturn
  I vote against the snag. => vote overturn
  abstain => vote abstain
  ill stay neutral => vote abstain
  what does uphold mean => (meaning) / (term)
  do we get a new one if its overturned => (term) / (meaning)
  hmm torn => (unsure) / (yes_and_no)
  no i dont think it should stand ~> vote overturn

date: |
  yes please => accept
  id love to => accept
  its a date => accept
  ok go on => accept
  I accept. => accept
  pick me up at 8 => accept
  decline sorry jo => decline
  lets just be friends => decline
  im washing my hair => decline
  no thank you => decline
  what happens on a date => (term) / (meaning)
  Priya> oooooh => (chatter)
  oh gosh i dont know => (unsure)
  have we clicked yet => (status)
  not tonight ~> decline
  decline >> no sorry wrong one accept ~> accept
  how could i say no ~> accept

date_line: |
  i hope you like thai food => story
  Jo arrives ten minutes early and pretends she has only just got there. => story
  so tell me something nobody at choir knows about you => story
  im really nervous is it obvious => story
  jo knocks the candle over reaching for the bread => story
  You have a lovely laugh. => story
  shall we get a bottle or is that dangerous => story
  we walk along the canal sharing a bag of chips => story
  i havent done this in about six years => story
  Ben> rowan orders for both of them in terrible french => story
  Ben> i nearly cancelled but im glad i didnt => story
  What did you want to be when you were little? => story
  jo shows rowan about forty photos of her sourdough => story
  ill get this you can get the next one => story
  their hands touch in the popcorn => story
  I am happy you said yes, I was think about it all week => story
  do you always stand at the back so nobody hears you sing => story
  Ben> Do you want to share a pudding? => story
  jo yawns and apologises shes just off a double shift => story
  we miss the last bus and neither of us minds => story
  my mum would love you => story
  Ben> rowan walks her home the long way round => story
  can i see you again => story
  Jo loses badly at crazy golf and demands a rematch. => story
  i got you these theyre only from the garage => story
  it starts to rain and we squeeze under one umbrella => story
  done => done
  ok lets end the date there => done
  thats the date over => done
  i think were done, time to roll => done
  Ben> date finished => done
  We can finish here. => done
  how do we end the date => (help) / (term) / (meaning)
  Priya> i feel like such a third wheel => (chatter)
  is there a snag on dates too => (term)
  is it me or ben now => (turn)
  two secs kids are shouting => (wait) / (chatter)
  i love you >> omg no delete that ~> nothing
  nothing more to add, done ~> done

love: |
  rowan => love Ben
  its got to be frankie => love Priya
  2 => love Priya
  jo wants rowan => love Ben
  frankie all the way => love Priya
  I choose Rowan. => love Ben
  bens character => love Ben
  her heart belongs to frankie => love Priya
  number one => love Ben
  pass => pass
  shes happy single => pass
  who did i click with again => (status)
  rowan no frankie ~> love Priya
  neither of them ~> pass
  frankie >> wait i meant rowan ~> love Ben

try: |
  yes => reply try
  lets go for it => reply try
  absolutely => reply try
  yeah ill try => reply try
  Yes, with all my heart. => reply try
  here goes nothing => reply try
  no => reply pass
  jo bottles it => reply pass
  ill pass thanks => reply pass
  what are our chances => (term) / (status) / (meaning)
  what if it fails => (term) / (meaning)
  eek => (chatter) / (unsure)
  i dont think so ~> reply pass
  no wait yes ~> reply try

try_again: |
  ill ask frankie => try Priya
  rowan => try Ben
  lets try with rowan => try Ben
  2 please => try Priya
  give frankie a go => try Priya
  pass => pass
  im done with love => pass
  so we get another chance? => (meaning) / (term)
  whos still single => (status)
  not rowan, frankie ~> try Priya
  no one thanks ~> pass

choose_again: |
  pass => pass
  ok pass then => pass
  aw fine passing => pass
  Understood, I pass. => pass
  story of my life => (chatter) / pass
  why do i have to say pass => (meaning) / (term)

moment: |
  on the steps outside the hall and jo speaks first => story
  At the bus stop in the rain. Rowan says, "Wait." => story
  were stacking chairs after everyone has gone and i just blurt it out => story
  in jos kitchen at 4am, rowan breaks the silence => story
  top of the big wheel and neither of us wants to go first => story
  the hospital car park after her shift jo says ive been thinking => story
  We are on the bridge and I speak first => story
  back at the picnic spot, jo clears her throat => story
  on the night bus home rowan takes out one earphone => story
  pass just roll => pass
  lets skip to the dice => pass
  do i make this up with ben => (meaning)
  my hearts actually racing => (chatter)

friends: |
  they always save each other a seat => story
  I've seen Jo blush every time Rowan sings flat. => story
  frankie noticed they keep turning up in each others scarves => story
  honestly everyone knew before they did => story
  rowan remembers how jo takes her tea => story
  they bicker like an old married couple => story
  i saw them sharing an umbrella when it wasnt even raining => story
  Jo smiles more when Rowan is in the room. => story
  lots of long looks across the altos => story
  ill pass on this => pass
  as me or as frankie => (meaning)
  oh me? hang on => (wait) / (turn)
  nothing really, pass ~> pass

parting: |
  they hug and agree to stay friends => story
  Rowan takes a job in Glasgow and the texts slowly stop. => story
  jo laughs it off then cries in the car => story
  they try for a month but shes always asleep when rowans awake => story
  it just fizzles out nobodys fault => story
  they give each other their keys back over a very polite coffee => story
  Choir is awkward for a while, and then it isn't. => story
  jo realises shes not over her ex => story
  one kiss and they both know its not right => story
  too sad pass => pass
  nooooo => (chatter)
  why did it fail => (term) / (meaning) / (status)
  can i try with someone else after => (term)

last_single: |
  jo gets a greyhound and has never been happier => story
  Jo books a solo trip to Japan. => story
  she deletes the apps and finally gets some sleep => story
  jo still goes every tuesday and still cant hit the high note => story
  maybe next year she thinks and puts the kettle on => story
  jo opens her own bakery by the sea => story
  She is alone but she is not lonely. => story
  a new soprano walks in and jo looks up => story
  ill leave it blank => pass
  is this the end then => (meaning) / (status) / (how)
  jo moves away >> no dont like that undo ~> nothing

over: |
  aww that was lovely => (chatter)
  Ben> so who ended up with who => (status)
  Priya> same time next week? => (chatter)
  Ben> better than my actual love life => (chatter)
  Thank you, I enjoyed that very much. => (chatter)

outcome: |
  jo puts the jam on a bench far away and the wasps follow it => story
  I trap them under a pint glass one by one. => story
  jo calmly screws the lid back on and everyone cheers => story
  we move the whole picnic up the hill => story
  she gets stung twice but saves the scones => story
  jo lobs the jar into the lake problem solved => story
  Being a nurse, Jo has antihistamines for everybody. => story
  i make a trap out of a lemonade bottle => story
  the wasps get drunk on the cider and fall asleep => story
  jo waves a tea towel about until they give up => story
  Jo take the jam and run, the wasps go after her => story
  we end up eating in the car with the windows shut => story
  a toddler drops an ice cream nearby and they all go for that instead => story
  it works out fine and rowan is very impressed => story
  pass someone else tell it => pass
  does it have to go well => (meaning) / (term)
  what was the snag again => (repeat) / (status)
  Ben> my hero => (chatter)
  why is it me telling it => (meaning) / (term) / (turn)
  jo eats a wasp >> lol no scratch that ~> nothing

wonder: |
  they lay out a tiny picnic just for the wasps => story
  Jo and Rowan sing in harmony and the wasps drift away. => story
  they both grab the jar at once and run off laughing => story
  rowan holds the blanket up like a matador while jo rescues the food => story
  together they build a tent out of everyones cardigans => story
  we carry the jam to the orchard and watch the sunset from there => story
  they find a beekeeper who swaps it for a jar of honey => story
  Without a word they each take one end of the table and walk it into the shade. => story
  jo lures them off with a spoon and rowan writes a poem about it => story
  ill let that go pass => pass
  does that mean we clicked => (term) / (status) / (meaning)
  Ben> snap! => (chatter)
  i need an example => (example) / idea

unsolved: |
  the wasps win and we all go to the pub => story
  Nobody moves, and the jam is lost. => story
  everyone just sits there flapping => story
  we abandon the picnic and eat dry scones on the bus => story
  more wasps arrive and bring their friends => story
  jo gets stung on the lip and goes home early => story
  they all wait for someone else to deal with it => story
  The picnic is finish very quickly. => story
  pass => pass
  so nobody rolled? => (status) / (meaning)
  Ben> were useless => (chatter)

quiet_date: |
  it was nice but there was no spark => story
  They talked about work all night and split the bill. => story
  bit awkward, the restaurant was too loud to hear anything => story
  fine really they were both just tired => story
  rowan talked about their ex for an hour => story
  good film bad conversation => story
  they had a laugh and went for a hug and a handshake at the same time => story
  Pleasant enough. Jo was home by ten. => story
  rather not say, pass => pass
  can we go on another one later => (term)
  Ben> stupid dice => (chatter)

good_date: |
  jo can still smell rowans perfume on her scarf => story
  The song from the taxi is stuck in both their heads. => story
  she keeps grinning at patients for no reason => story
  the way rowan said her name => story
  a strip of photo booth pictures on the fridge => story
  they both keep rereading the goodnight text => story
  sore feet from all the dancing => story
  Jo finds the cinema ticket in her pocket and keeps it. => story
  that stupid joke about the lobster => story
  ill keep that private, pass => pass
  what do you mean stays with them => (meaning)
  Priya> get in you two => (chatter)

romance: |
  slowly, with a toothbrush left at jos flat => story
  They kiss in the car park and the whole choir applauds. => story
  rowan starts meeting her after every night shift with breakfast => story
  with a burnt dinner and a takeaway on the floor => story
  they go away for a weekend and stay for two weeks => story
  it begins with a poem pushed through the letterbox => story
  They try to keep it secret and last about a day. => story
  jo just takes rowans hand halfway through a hymn => story
  long phone calls every night until one falls asleep => story
  pass ill let you imagine it => pass
  is 6 the best you can get => (term)
  Priya> im not crying youre crying => (chatter)
  they elope >> actually no take that back ~> nothing

last_couple: |
  they grow old together and never do learn to sing => story
  Ten years on, they still argue about the wasps. => story
  two dogs one mortgage no regrets => story
  jo bakes the wedding cake herself => story
  and they lived happily ever after in hebden bridge => story
  rowan leaves the light on and jo always comes home => story
  Every summer they go back to the same park. => story
  they are still together and very happy => story
  i pass => pass
  let me think of a good one => (wait)
  Ben> make it soppy => (chatter)

opposed: |
  ill help => roll
  roll to help => roll
  Ben> im rolling for it => roll
  oppose => oppose
  im going to sabotage it => oppose
  Priya> ill roll against => oppose
  I'd like to oppose, please. => oppose
  pass => pass
  ill just watch => pass
  what does oppose do => (term) / (meaning)
  why would anyone oppose => (term) / (meaning)
  Ben> public speaking is my worst nightmare => (chatter)
  help no wait oppose ~> oppose
  neither im staying out of it ~> pass

split: |
  the speech gets made but the mic is off the whole time => story
  They both stand up and talk over each other. => story
  she gets halfway through before the fire alarm goes => story
  its a terrible speech but everyone claps anyway => story
  we agree to do it together reading off a beer mat => story
  the quizmaster gives up and does it himself => story
  the notes go missing so its just a toast in the end => story
  pass on that => pass
  so who gets the final say => (meaning) / (term) / (turn)
  give us a minute to discuss => (wait)

click: |
  they both know every word of the same awful song => story
  Alex lends Frankie a coat and never asks for it back. => story
  they discover they grew up two streets apart => story
  they get the giggles during the speech and have to go outside => story
  both of them shout the same wrong answer => story
  frankie admits to being scared and alex says me too => story
  a shared hatred of the quizmaster => story
  They stay behind to help clear the glasses and talk until closing. => story
  they split the last packet of crisps => story
  alex walks frankie to the taxi rank => story
  cant think, pass => pass
  whats a click => (term)
  which one am i again => (status)
  Ana> i ship it => (chatter)
  they both like jazz >> no wait scrap that ~> nothing
