# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> hi sorry im late can you squeeze me in => join
  Dev> i would like also to play please => join
  Dev> oh a dating one go on then add me => join
  okay thats all of us i think so lets make a start => start
  we are ready you can begin when you want => start
  right come on then lets play => start
  Ben> before we do anything can you tell me what the game is about => (how)
  Priya> how many time we need for one game => (how)
  Ben> i havent been on a date since nineteen ninety four => (chatter)
  Priya> hang on let me find a dice => (wait) / (chatter)
  please dont begin we wait one more person ~> nothing / (wait)

qualities: |
  um lets have gardener and bookworm => quality = gardener + quality = bookworm
  i propose vegetarian and traveller => quality = vegetarian + quality = traveller
  okay my two are cat person and early riser => quality = cat person + quality = early riser
  well one could be cyclist and the other one maybe gamer => quality = cyclist + quality = gamer
  can you put down foodie for a start => quality = foodie
  the first is romantic and the second is sporty => quality = romantic + quality = sporty
  oh i dont know swimmer and knitter => quality = swimmer + quality = knitter
  i was thinking film buff => quality = film buff
  for me musician and also good cook => quality = musician + quality = good cook
  ive never seen a dating profile in my life you choose => stock
  give me two from your list please => stock
  is this about me or about the person im playing => (meaning)
  what is a quality it is like a hobby => (meaning) / (term)
  tell me a few more examples would you => (example) / idea
  just a sec im thinking what people put => (wait)
  runner and painter no not painter singer ~> quality = runner + quality = singer
  cooker sorry i mean cook and dancer ~> quality = cook + quality = dancer
  biker >> no i didnt say biker i said hiker ~> quality = hiker
  right so id like beekeeper and chess player => quality = beekeeper + quality = chess player
  i say football fan and tea drinker => quality = football fan + quality = tea drinker
  um homebody and then maybe daredevil => quality = homebody + quality = daredevil
  one is artist the other is scientist => quality = artist + quality = scientist
  how about tattooed => quality = tattooed
  well you always see gym goer so that => quality = gym goer
  please write camper and reader => quality = camper + quality = reader
  lets try vegan and sailor => quality = vegan + quality = sailor
  ill take the ready made ones thanks => stock
  they must be positive things => (meaning)
  how many did you want from me => (repeat) / (meaning)
  Ben> put gsoh they always put that => (chatter)

last_quality: |
  and then um birdwatcher => quality = birdwatcher
  my other one is coffee snob => quality = coffee snob
  the second can be photographer => quality = photographer
  oh lets say hopeless romantic => quality = hopeless romantic
  i add karaoke lover => quality = karaoke lover
  you can find the other one for me => stock
  did you get baker all right => (status) / (meaning)
  hmm nothing comes to my mind => (unsure) / idea / (example)
  surfer or no actually climber ~> quality = climber
  tall >> thats not very good change it to chatty ~> quality = chatty

deal: |
  yes they all look fine to me go ahead and deal => deal
  we understand all the words you can give the cards => deal
  okay i think were happy deal them out => deal
  everybody agrees so lets have our cards => deal
  Ben> no complaints here deal away => deal
  what is night owl it is a bird no => (term) / (meaning)
  read me the list one more time => (repeat) / (status)
  so what are we meant to do at this point => (meaning) / (help)
  Priya> dog person thats me in real life => (chatter)
  dont deal yet im still reading ~> (wait) / nothing
  i was going to object but no its fine deal ~> deal

maker: |
  oh id love a poet => maker Poet
  i am searching for a dog person => maker Dog person
  um i think the hiker sounds nice => maker Hiker
  ill have number two please => maker Night owl
  well somebody who likes dogs obviously => maker Dog person
  the first one is good for me => maker Poet
  lets go for night owl she stays up late herself => maker Night owl
  i choose the three => maker Hiker
  oh leave it all to chance like real life => quick
  deal maker means the thing i like yes => (meaning) / (term)
  what were the choices again dear => (repeat) / (help)
  ooh i like all of them i cant decide => (unsure)
  poet no theyre hard work hiker ~> maker Hiker
  not the poet please the dog person ~> maker Dog person
  hiker >> sorry can i have night owl instead ~> maker Night owl
  i think shed fall for a night owl => maker Night owl
  i like very much the poetry so poet => maker Poet
  go on give me number four => maker Dog person
  um the one who goes walking => maker Hiker
  my deal maker is poet => maker Poet
  choose all by luck please => quick
  let me read them again one moment => (wait)

breaker: |
  well she couldnt live with a night owl => breaker Night owl
  i take the second => breaker Hiker
  im more of a cat woman so dog person => breaker Dog person
  oh hiker without a doubt => breaker Hiker
  lets say number three => breaker Dog person
  what did i pick for the other one => (status)
  hmm they are all okay for me i dont know => (unsure)
  dog person no i cant do that to dogs hiker ~> breaker Hiker
  oh hikers all that mud => breaker Hiker
  the night owl because i sleep at ten => breaker Night owl
  um dog person im afraid shes allergic => breaker Dog person
  i suppose the last one => breaker Dog person
  number one would put me right off => breaker Night owl
  for me the worst is hiker => breaker Hiker
  you can do the rest of it for me => quick
  what means puts you off => (meaning) / (term)
  will the others know which one i picked => (meaning) / (term)
  i dont like the people who walk in mountains ~> breaker Hiker
  i dont mind dogs so night owl ~> breaker Night owl
  night owl >> no wait i meant the hiker ~> breaker Hiker

name: |
  um i think ill call her Maggie => name = Maggie
  my character she is called Lucia => name = Lucia
  lets go with Theo => name = Theo
  you can put Samira => name = Samira
  well he looks like a Colin to me => name = Colin
  the name is Min please => name = Min
  oh Robin thatll do => name = Robin
  find me a nice name would you => stock
  only first name or also the surname => (meaning)
  wait wait i had one a second ago => (wait)
  Kate no weve got a Kate at work Imogen ~> name = Imogen
  Alice >> no its Alex not Alice ~> name = Alex
  okay im going to be Denise => name = Denise
  i want the name Yuki => name = Yuki
  um how does Marcus sound => name = Marcus
  she will call herself Ines => name = Ines
  oh just Pat => name = Pat
  i think their name is Ash => name = Ash
  you choose i am bad with english names => stock
  can you suggest a few => (example) / idea

profile: |
  okay so she her forty two drives a bus and loves crosswords => story
  she is a teacher of mathematics and she has thirty five years => story
  um they them a librarian whos just moved back home => story
  well jo is a retired postwoman with too many houseplants => story
  he him works in a pharmacy and is little bit shy => story
  shes a vet recently divorced and ready for a laugh => story
  jo comes from portugal and she repairs the old furnitures => story
  i see her as a plumber in her fifties very dry sense of humour => story
  can you write one for me im no good at these => stock
  ill leave that blank for now pass => pass
  what do i put in a profile => (meaning) / (example)
  why it says she her what is this => (meaning) / (term)
  she her a chef who never cooks at home ~> story
  she is a pilot >> no sorry she is a dentist ~> say = she is a dentist

space: |
  um how about we all have allotments on the same site => story / say = we all have allotments on the same site
  we go all to the same class of english on monday => story
  a launderette that stays open all night => story
  well theres this little cafe by the station where everyone ends up => story
  a group of whatsapp for the neighbours of the building => story
  you think of somewhere for us => stock
  lets do the ring of ties thing => ring
  i prefer that we connect each person to the next => ring
  sorry whats a ring of ties => (term) / (meaning)
  you mean us really or the characters => (meaning)
  a gym no not a gym a book club ~> say = a book club

tie: |
  oh they used to work together at the garden centre => story
  jo is the ex girlfriend of the sister of rowan => story
  um they met when rowan reversed into her car => story
  they live in same building and share the washing machine => story
  well they were at university together years ago => story
  i dont mind you decide how => stock
  which one of us is rowan => (status)
  theyre not friends exactly they just get the same train ~> story

scene: |
  okay so its saturday morning at the farmers market and were all sheltering from the rain => story
  we are in the house of jo because she makes a dinner for her birthday => story
  um its the choirs christmas party and everybody has come for the free wine => story
  right so picture a village hall and were all there painting the scenery => story
  the scene is in a train to the beach and all the choir is going for a concert => story
  well jo is moving flat and shes roped people in to carry boxes => story
  it is night in the hospital and the friends bring food to jo who is working => story
  i think were at a car boot sale trying to raise money for new robes => story
  so theres a power cut and the whole street has gone to the pub => story
  in the park there is a festival of food and everybody want to try the dumplings => story
  lets say its the morning after the wedding and were all hunting for a lost shoe => story
  were in the queue for the ferry and its been delayed three hours => story
  jo organises a class of salsa in her garage and the neighbours come for curiosity => story
  er a pottery evening that somebody won in a raffle => story
  its bonfire night on the common and the choir is running the soup stall => story
  we make camping near to a lake and it starts to be dark => story
  id like jo to ask rowan out on a date please => date Ben
  i want to make a date with frankie => date Priya
  ooh can i take bens character out for dinner just the two of us => date Ben
  i cant think of a scene skip me this round => pass
  i give my turn to the next person => pass
  could you suggest me something i am blocked => idea / (example)
  what do you mean by frame => (meaning) / (term)
  oh am i up => (turn)
  who has clicked with who so far => (status)
  give me a minute to set it up in my head => (wait)
  Ben> make it somewhere warm for once => (chatter)
  can i do something else or only a scene => (help) / (meaning)
  its the rehearsal but the conductor hasnt come so nobody knows what to sing ~> story
  were at the zoo >> no scrap that ive got a better one ~> nothing
  i ask frankie out no sorry i mean rowan ~> date Ben
  we are in the library >> sorry i mean we are in the bookshop ~> say = we are in the bookshop
  so its the interval at the pantomime and were all fighting to get to the bar => story
  we are in a museum because it rains and the entrance is free => story
  um were decorating the float for pride in somebodys uncles barn => story
  it is sunday and all the friends help to paint the kitchen of jo => story
  well its the sponsored walk and weve all been put in the same team => story
  okay a coach trip to the seaside and we got the back seats => story
  in the airport we wait the conductor who comes back from his holidays => story
  i thought maybe an ice rink on new years eve with everyone clinging to the side => story
  theres a wine tasting at the deli and we all had the same voucher => story
  the choir sings in a home for old people and after there is tea => story
  instead of a scene can i go on a date with rowan => date Ben
  i invite frankie to a romantic date => date Priya
  um i think its time jo asked frankie out => date Priya
  my scene will be a date with ben => date Ben
  oh let ben go ill pass => pass
  this round i dont have idea so pass => pass
  can we stop for ten minutes pause the game please => pause
  how many rounds have we done now => (status)
  Priya> it is the turn of who => (turn)
  give me an example of a scene so i get the idea => (example) / idea
  Ben> is there any of that cake left => (chatter)

whom: |
  well i cant leave anybody out so everyone => everyone
  all of them can come => everyone
  um lets get the whole gang there => everyone
  i want to invite rowan => invite Ben
  oh frankie please => invite Priya
  i think ill ask rowan and frankie => everyone / invite Ben + invite Priya
  my guest is priya => invite Priya
  make it just me and ben => invite Ben
  whom is same as who => (meaning)
  everyone >> actually no only frankie ~> invite Priya
  oh everybody the more the merrier => everyone
  i invite all the people => everyone
  um both of them i think => everyone / invite Ben + invite Priya
  well its a picnic so the whole lot => everyone
  just rowan this time i think => invite Ben
  i would like that frankie comes => invite Priya
  lets have ben along => invite Ben
  can you ask priya for me => invite Priya
  only ben please => invite Ben
  do i say the real name or the name in the game => (meaning)
  who is there to choose from => (help) / (status) / (meaning)
  hmm who do i want let me see => (wait) / (unsure)
  rowan no actually everyone ~> everyone
  not ben this time just priya ~> invite Priya
  invite frankie >> oh sorry i got the names mixed up i meant rowan ~> invite Ben

invitation: |
  oh yes i love a picnic ill be there => accept
  of course i come => accept
  um yeah go on rowan turns up => accept
  thank you for the invitation i accept => accept
  if theres food then definitely => accept
  yes why not => accept
  i think rowan will give this one a miss => decline
  sorry i am busy this day => decline
  ill stay at home thanks => decline
  where is it again i wasnt listening => (repeat)
  what happens if i say no => (meaning) / (term)
  maybe i dont know yet => (unsure)
  i wouldnt miss it for the world ~> accept
  no i cant come this time ~> decline
  no thanks >> oh wait its a picnic yes im coming ~> accept
  yes well no actually id better not ~> decline
  ooh lovely yes count me in => accept
  i will be there with pleasure => accept
  well i havent got anything else on so yes => accept
  rowan is coming sure => accept
  okay i go to the picnic => accept
  im on my way => accept
  thanks but ill sit this one out => decline
  i think i decline this time => decline
  sorry rowans working that day => decline
  who else is going => (status)
  you are asking to me => (turn) / (repeat) / (meaning)
  im not coming sorry ana ~> decline

snag: |
  is this seat taken or is it just your cardigan => story
  rowan cut the bread and offers the first piece to jo => story
  well i have to say you look different out of uniform => story
  um he lies back on the grass and points out a cloud shaped like a teapot => story
  in my country we eat this with lemon do you want to try => story
  oh go on have another one theyll only go to waste => story
  rowan takes out his guitar and everybody groans => story
  what a beautiful day i am happy that you invited me => story
  so are you seeing anybody at the moment just out of interest => story
  he sort of hovers by the cool box trying to think of something to say => story
  Ana> you have a bit of cream on your nose => story
  Ana> jo kicks off her shoes and asks who wants to paddle => story
  Ana> i worked all the night but i wanted to see you => story
  right heres the snag the cake has melted => snag = the cake has melted
  the snag is that a cow enters in the field => snag = a cow enters in the field
  i think our problem is the gazebo is blowing away => snag = the gazebo is blowing away
  okay snag rowans ex has just turned up => snag = rowans ex has just turned up
  my snag is the park closes in ten minutes => snag = the park closes in ten minutes
  lets say the snag is the barbecue is on fire => snag = the barbecue is on fire
  Ana> so the snag is we are sitting on an ants nest => snag = we are sitting on an ants nest
  oh throw us one of your snags => stock
  we need a problem you choose it => stock
  when should we bring in the snag => (meaning) / (term)
  who is in this scene with me => (status)
  anybody can say the snag or only me => (meaning) / (term)
  um what would rowan say let me think => (wait)
  Priya> im getting hungry listening to this => (chatter)
  the snag is the tide is coming in >> no i meant the snag is the boat has gone ~> snag = the boat has gone
  oh jo did you make these yourself theyre amazing => story
  i bring a tortilla it is the recipe of my grandmother => story
  um rowan spreads out the blanket and sits a bit too close => story
  so how long have you been singing with this lot => story
  rowan arrives late with a big watermelon in the arms => story
  well i brought crisps which i think counts as cooking => story
  you have a very nice hat where you bought it => story
  rowan tries to open the lemonade and sort of sprays it everywhere => story
  shall we move into the shade before i go pink => story
  can i sit here near to you => story
  i say to jo that i saved her the last strawberry => story
  honestly i only joined the choir for days like this => story
  Ana> jo laughs and passes him a paper plate => story
  Ana> thank you it is the first time that i make a cake => story
  Ana> so tell me rowan what do you do when youre off duty => story
  okay so the snag is that a dog has run off with the sausages => snag = a dog has run off with the sausages
  the problem is it starts to rain very strong => snag = it starts to rain very strong
  um ive got a snag the sprinklers come on => snag = the sprinklers come on
  for the snag lets say jo has lost her car keys => snag = jo has lost her car keys
  i think the snag should be that everyone brought potato salad => snag = everyone brought potato salad
  can you give us a snag we cant think of one => stock
  please invent you the problem => stock
  what is snag i never heard this word => (term) / (meaning)
  so do i just chat or what => (meaning) / (help)
  what kind of problem are you after give me an example => (example) / idea
  sorry one second the kettles boiling => (wait) / (chatter)
  Priya> you two are so awkward i love it => (chatter)
  i dont usually eat outdoors but for you ill make an exception ~> story
  the snag is ants no wait the snag is a swan ~> snag = a swan
  the snag is nobody brought a corkscrew ~> snag = nobody brought a corkscrew
  the snag is the wind >> no forget that lets talk a bit more first ~> nothing

roll: |
  oh yes ill have a go at the wasps => roll
  i want to help so i roll => roll
  um go on then ill roll for it => roll
  jo is brave she will try => roll
  yes i throw the dice => roll
  well somebody has to so count me in => roll
  im terrified of wasps ill pass => pass
  i let the others do it => pass
  i think ill just watch this one => pass
  is there any reason not to roll => (meaning) / (term)
  what happens when we have the same number => (term)
  sorry what was the problem again => (repeat)
  Ben> i got stung on the lip once it was awful => (chatter)
  no im not going near them ~> pass
  pass no hang on i might get a click ill roll ~> roll
  i roll >> sorry no i prefer to pass ~> pass
  i dont want to roll this time ~> pass
  right sleeves up im rolling => roll
  of course i help => roll
  oh ill give it a try => roll
  i think jo would pitch in so roll => roll
  yes please let me roll => roll
  i want to try my luck with the dice => roll
  well shes a nurse so shes helping => roll
  okay i participate => roll
  um ill pass i think => pass
  leave me out of this one => pass
  jo stays sitting i pass => pass
  you lot can deal with it => pass
  what number do i need to get => (meaning) / (term)
  is ben rolling => (status) / (turn) / (chatter)
  oh i dont know should i => (unsure)
  what is roll it is the dice => (meaning) / (term)
  im not passing im rolling ~> roll

dice: |
  and its a five => die 5
  i rolled a two im afraid => die 2
  for me it is one => die 1
  ooh six get in => die 6
  let me see thats four => die 4
  my result is three => die 3
  well that was rubbish a one => die 1
  it shows four points => die 4
  ive got a five here => die 5
  um two => die 2
  you roll it for me my hands are full => stock
  we have only cards at home so roll for me please => stock
  it fell on the floor does that count => (meaning) / (chatter)
  wait i am looking for the dice => (wait)
  what did ben get => (status)
  six >> no sorry that was bens dice mine is a one ~> die 1
  okay here goes its a four => die 4
  i got the number six => die 6
  oh dear just a one => die 1
  um thats a three i think yes three => die 3
  it came out five => die 5
  i have made two => die 2
  would you believe it another six => die 6
  the dice says three => die 3
  ive lost the dice can you do it for me => stock
  please roll you => stock
  hang on its gone under the sofa => (wait)
  how many dice i must throw => (meaning) / (repeat)
  is high good or bad => (meaning) / (term)
  five no sorry thats a four i need my glasses ~> die 4
  two >> no wait i read it wrong its three ~> die 3
  not a six sadly a two ~> die 2

vote: |
  oh its fine really let the wasps stay => vote uphold
  yes for me it is a good problem => vote uphold
  um keep it => vote uphold
  i want a different one so overturn => vote overturn
  lets get rid of it => vote overturn
  it is the same for me i abstain => vote abstain
  what are we voting on exactly => (meaning) / (repeat)
  what is overturn => (term) / (meaning)
  no i dont think it should stand ~> vote overturn
  overturn >> oh go on then i changed my mind uphold ~> vote uphold

date: |
  oh i thought shed never ask yes => accept
  yes i would like very much => accept
  um okay rowan says yes => accept
  well all right as long as shes paying => accept
  with pleasure tell her yes => accept
  thats sweet but ill say no thank you => decline
  i think rowan would turn her down => decline
  sorry i prefer we stay friends => decline
  what happens on a date do we roll => (term) / (meaning)
  ooh i dont know its a bit soon => (unsure)
  Priya> say yes say yes => (chatter)
  i cant say no to that ~> accept
  not tonight im afraid ~> decline
  i decline >> no that was mean i accept ~> accept
  oh go on then its a date => accept
  yes i am free tonight => accept
  rowan would be delighted => accept
  i accept of course => accept
  um im flattered but no => decline
  ill have to decline im afraid => decline
  maybe another day thank you => decline
  declining is free what does it mean => (meaning) / (term)
  which one is jo => (status)

date_line: |
  i booked us the table by the window i hope thats all right => story
  jo try to eat the spaghetti with elegance but it is impossible => story
  so what made you join a choir when you hate singing => story
  um she offers him her coat because its started to drizzle => story
  your eyes have the same colour of the sea in my town => story
  i havent laughed like this in ages => story
  do you want to walk a little or you are tired => story
  well this is my stop so um thank you for tonight => story
  jo wins a giant panda at the fair and hands it over => story
  Ben> go on then tell me your worst ever date => story
  and thats the end of the date i think => done
  we are done you can continue the game => done
  lets wrap it up there => done
  okay referee weve finished => done
  how many dice do we get after this => (term) / (status)
  who speaks now me or him => (turn)
  i am blocked give me some idea => idea / (example)
  we havent finished yet hold on ~> (wait) / nothing
  so um do you come here often sorry thats a terrible line => story
  you are very elegant tonight i like your jacket => story
  jo fiddles with her napkin and orders the second cheapest wine => story
  i have to admit i changed my outfit three times => story
  tell me about your family you have brothers or sisters => story
  shall we share a pudding or are you one of those people => story
  after the film we walk near the river and i take your hand => story
  well this is nicer than the hospital canteen => story
  i am little nervous it is my first date since five years => story
  so jo leans over and wipes a bit of sauce off his chin => story
  what would you do if you won the lottery => story
  i really like the way you sing even the wrong notes => story
  let me pay this time and you pay the next => story
  Ben> i was hoping youd ask me ever since the picnic => story
  Ben> rowan smiles and give to her one small flower => story
  okay i think thats a good place to end the date => done
  the date is finished we can roll now => done
  right thats us done thank you => done
  we can stop here i think => done
  how long are we supposed to keep this up => (meaning) / (how) / (help)
  i speak like jo or i describe => (meaning)
  oh im blushing now give me a second => (wait) / (chatter)
  i dont want this evening to end ~> story
  no no you have the last olive i insist ~> story
  i love you >> oh no too soon take that back ~> nothing

love: |
  oh its rowan its always been rowan => love Ben
  my heart is for frankie => love Priya
  um i think shed go for frankie actually => love Priya
  i choose the number one => love Ben
  well between you and me bens character => love Ben
  jo is in love of rowan => love Ben
  the second one please => love Priya
  i think shes happy on her own so pass => pass
  nobody for me thank you => pass
  will they find out what i said => (meaning) / (term)
  remind me who i clicked with => (status)
  oh this is difficult i like the two => (unsure)
  frankie no who am i kidding rowan ~> love Ben
  not rowan the other one ~> love Priya
  rowan >> wait i change my mind frankie ~> love Priya
  i dont want either of them ~> pass
  well after that picnic it has to be rowan => love Ben
  she wants frankie => love Priya
  um put me down for number two => love Priya
  i have chosen rowan => love Ben
  priyas one i forget the name => love Priya
  ill pass and see what happens => pass
  what if he doesnt pick me back => (meaning) / (term)
  give me a moment this is important => (wait)

try: |
  absolutely ive been waiting all night => reply try
  yes we try => reply try
  oh all right whats the worst that can happen => reply try
  i say yes to rowan => reply try
  um no i think theyre better as friends => reply pass
  id rather not thank you => reply pass
  can you repeat the question please => (repeat)
  yes >> no wait ive got cold feet ~> reply pass
  oh yes lets go for it => reply try
  yes i want to try with all my heart => reply try
  well you only live once => reply try
  um okay yes fingers crossed => reply try
  i think ill leave it thanks => reply pass
  no i am sorry => reply pass
  what are my chances do you think => (term) / (status) / (meaning)
  part of me says yes and part of me says no => (yes_and_no) / (unsure)
  what is true love in the rules => (term)
  i dont think shes ready ~> reply pass
  no oh what the heck yes ~> reply try

try_again: |
  well lets see if frankie will have me => try Priya
  i ask to rowan => try Ben
  um ill try my luck with number two => try Priya
  could you ask rowan for me => try Ben
  ive had enough heartbreak ill pass => pass
  i stay single it is more calm => pass
  so we get a second go is that it => (meaning) / (term)
  rowan sorry no i mean frankie ~> try Priya
  im not asking anybody ~> pass

choose_again: |
  oh charming all right pass => pass
  okay i say pass => pass
  story of my life pass then => pass
  why i must say pass => (meaning)

moment: |
  okay so were on the last bus home and jo speaks first => story
  we are in the roof of the building and rowan says look the stars => story
  um its the church porch after rehearsal and i say can i ask you something => story
  well theyre washing up together and jo just blurts it out => story
  in the station five minutes before the train and jo is the first who talks => story
  on the pier in the drizzle and rowan clears his throat => story
  oh just roll the dice i cant bear it pass => pass
  you mean where are the characters => (meaning)
  theyre in the car and neither of them wants to speak first ~> story

friends: |
  well ive seen jo save him a seat every single week => story
  frankie saw that they look each other all the time in the choir => story
  um i noticed rowan has started wearing her scarf => story
  oh everybody knows they always leave at the same time => story
  one day i found them dancing in the kitchen without music => story
  ive got nothing to add ill pass => pass
  is this me or frankie talking => (meaning)
  they think nobody has noticed but they cant stop smiling ~> story

parting: |
  oh well they have a long hug and agree to stay friends => story
  jo takes a job in another city and they write sometimes => story
  um they both start laughing because the kiss is so bad => story
  rowan gives back the key and jo cries little bit in the bus => story
  so it just fizzles out really and they nod at each other in the shop => story
  its too sad i pass => pass
  why it didnt work => (term) / (meaning) / (status)
  Ben> oh thats heartbreaking => (chatter)
  they dont argue they just stop ringing each other ~> story

last_single: |
  well jo gets a greyhound and has honestly never been happier => story
  jo travels alone to japan and sends postcards to everybody => story
  um she finally sings the solo and brings the house down => story
  jo closes the application and goes to sleep with a smile => story
  i think she ends up running the choir => story
  nothing more from me thanks => pass
  closing line means the end of her story => (meaning)
  jo isnt lonely she just likes the whole bed ~> story

over: |
  aw that was really sweet thank you => (chatter)
  Ben> i learned many new words tonight => (chatter)
  Priya> so who ended up with who => (status)
  Ben> right whos driving me home => (chatter)

outcome: |
  okay so jo puts the jam jar on a far away bench and the wasps all follow it => story
  jo covers the jam with her hat and everybody claps => story
  um she makes a trap out of a lemonade bottle like her dad used to => story
  well we just give up and let them have it and eat the cheese => story
  jo take the jam and run until the river and the wasps go behind her => story
  so she lights one of those smelly candles and off they go => story
  it turns out they prefer the vicars trifle => story
  finally we move all the picnic under another tree => story
  somebody else can tell it ill pass => pass
  so i won and now i say what happens => (meaning)
  let me think how shed do it => (wait)
  nobody gets stung but the jam doesnt survive ~> story
  jo kills them all >> oh no thats horrible take it back ~> nothing

wonder: |
  well they start singing in harmony and the wasps just drift away => story
  jo and rowan build together a small restaurant for the wasps => story
  um they waltz the jam across the field on a tea tray => story
  so rowan holds the lid and jo does the spoon and its like theyve rehearsed it => story
  they have the same idea in the same moment and throw the jam in the lake => story
  ill let that one go pass => pass
  why is it wonderful is it because we both got four => (meaning) / (term)
  without saying a word they swap the jam for mustard ~> story

unsolved: |
  well everybody just sits there and the wasps eat the lot => story
  the wasps call their friends and we escape to the cars => story
  um we end up eating dry scones in the bus shelter => story
  so the jam is still there on monday and so are the wasps => story
  i have no idea for this pass => pass
  what does unsolved mean => (meaning) / (term)
  nobody wants to touch the jar so the picnic is finished ~> story

quiet_date: |
  oh it was pleasant enough they mostly talked about parking => story
  the food was good but they were both very tired => story
  um it was a bit awkward and she was home by nine => story
  well they had a nice walk and shook hands at the end => story
  lets just move on pass => pass
  what is a click again => (term)
  it was not bad but there was no magic ~> story

good_date: |
  well she keeps finding sand in her coat pocket and grinning => story
  rowan remembers the song of the restaurant all the day => story
  um that silly joke about the lobster => story
  jo has still his umbrella and she is happy to have an excuse => story
  the way they both went quiet when the lights came on over the bridge => story
  i will keep it private so pass => pass
  stays with them like a memory you mean => (meaning)
  neither of them can stop checking their phone ~> story

romance: |
  okay so it starts with rowan leaving soup on her doorstep after every night shift => story
  they begin to walk together every morning with the dog => story
  um she misses her train on purpose => story
  well he comes round to fix a shelf and sort of stays for eleven years => story
  it begins slowly with messages and after with long telephone calls => story
  ben you tell it im passing => pass
  Priya> i knew it i said so from the start => (chatter)
  is six the best you can get => (term) / (meaning)
  it doesnt begin with fireworks just two mugs of tea ~> story

last_couple: |
  and theyre still arguing about the jam thirty years later => story
  they buy a small house near the sea and are happy for always => story
  um the choir sings at their wedding very badly => story
  well every summer they go back to the same spot with the same blanket => story
  i think weve said it all pass => pass
  give me a moment i want it to be beautiful => (wait)
  they move to spain >> no make that they move to scotland ~> say = they move to scotland

opposed: |
  oh ill help with the speech => roll
  i roll for helping => roll
  um yes im in give me a roll => roll
  im feeling naughty ill oppose => oppose
  i want to go against them => oppose
  id like to sabotage it actually => oppose
  i hate speeches leave me out => pass
  what does oppose do => (term) / (meaning)
  why somebody would want to be against => (term) / (meaning)
  ill help no i wont ill oppose ~> oppose
  i dont want to oppose i want to help ~> roll
  oppose >> no sorry i feel bad ill just pass ~> pass

split: |
  okay so the speech gets made but the microphone cuts out halfway => story
  we decide that the two give the speech together and it is a disaster but funny => story
  um the fire alarm goes and saves everybody => story
  well she starts it and he heckles and somehow it works => story
  we cant agree so ill pass => pass
  so who gets to decide me or ben => (meaning) / (turn)
  in the end nobody gives a speech they just sing ~> story

click: |
  well they both get the giggles at exactly the wrong moment => story
  frankie and alex discover that they come from the same small town => story
  um alex lends frankie a pen and their hands touch => story
  they hide together in the cloakroom and share one bag of peanuts => story
  so it turns out they both know every word of the same awful song => story
  cant think of anything pass => pass
  which one am i again => (status)
  closer means they are in love now => (meaning) / (term)
  they both admit they dont know any of the answers ~> story
