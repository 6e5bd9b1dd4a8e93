# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> hello there i would like to play with you if it is possible => join
  Dev> oh is this the game yes put me in as well please => join
  Dev> good evening i am dev the cousin of priya can i participate => join
  Dev> go on then ive finished the washing up ill play => join
  okay i think everybody is sitting down now so you can start => start
  right then my friend were all yours lets get going => start
  we are three persons and we are ready to begin => start
  um shall we just start then yeah lets start => start
  Ben> so tell me because ive never done this how does it all work => (how)
  Priya> excuse me how much time it takes this game => (how)
  Ben> is it listening to us now thats so funny => (chatter)
  Priya> one little moment please i bring my glasses => (wait) / (chatter)
  no dont start yet ben is still on the stairs ~> nothing / (wait)
  Dev> i was only going to watch but no actually i want to play ~> join

name: |
  um let me think i suppose ill call him Bernard Crouch => name = Bernard Crouch
  my personage is called Isabela => name = Isabela
  okay so her name is going to be Marjorie Flint => name = Marjorie Flint
  you can write down Victor for me please => name = Victor
  i would like to be Doctor Salazar => name = Doctor Salazar
  the name of him is Kenji => name = Kenji
  oh i dont know lets say Trudy => name = Trudy
  well ive always liked the name Clarissa so ill go with that => name = Clarissa
  er Desmond => name = Desmond
  he calls himself Maurizio => name = Maurizio
  would Bunty be all right => name = Bunty
  im hopeless with names you choose one for me love => stock
  please give to me one name already made => stock
  do you know what just make the whole character for me => quick
  sorry do you want my real name or am i inventing somebody => (meaning)
  what kind of names do people normally give you => (example) / idea
  give me a second im thinking => (wait)
  sorry dear i didnt catch what you said => (repeat)
  ill be Sandra no hang on thats my sister in law ill be Yvette ~> name = Yvette
  his name is Pablo no sorry Pedro ~> name = Pedro
  Carry >> no you heard me wrong i said Harry ~> name = Harry
  call her Nina >> actually can you make it Natasha instead ~> name = Natasha
  i dont want Rex i want Lorenzo ~> name = Lorenzo
  right well im going to be Gloria Pemberton => name = Gloria Pemberton
  my name in the game is Esteban => name = Esteban
  oh call me Hilary => name = Hilary
  i think Father Dominic => name = Father Dominic
  maybe Svetlana yes Svetlana => name = Svetlana
  lets have a Nigel => name = Nigel
  i will play a woman who is called Amparo => name = Amparo
  Lionel Grubb if you please => name = Lionel Grubb
  any name is okay for me you decide => stock
  ill have the quick one please the whole lot => quick
  can i be a man even though im a woman => (meaning)
  Ben> we do it one by one or all together => (turn) / (meaning) / (how)

traits: |
  so hes sarcastic hes clever and hes always late => trait = sarcastic + trait = clever + trait = always late
  i think he is elegant cold and dangerous => trait = elegant + trait = cold + trait = dangerous
  um spoilt for one => trait = spoilt
  lets go with nervous and tidy and secretive => trait = nervous + trait = tidy + trait = secretive
  his character is funny and lazy => trait = funny + trait = lazy
  well grumpy like my husband => trait = grumpy
  write please curious greedy and polite => trait = curious + trait = greedy + trait = polite
  oh just give him three of yours => stock
  vain means what exactly => (meaning) / (term)
  do i say all three in one go => (meaning)
  not nosy but vain yes and bitter and loud ~> trait = vain + trait = bitter + trait = loud
  well hes arrogant and hes lazy and hes charming => trait = arrogant + trait = lazy + trait = charming
  he is jealous ambitious and stubborn => trait = jealous + trait = ambitious + trait = stubborn
  um lets see greedy i think and sneaky and um handsome => trait = greedy + trait = sneaky + trait = handsome
  okay first one is bossy => trait = bossy
  i imagine him proud and also romantic => trait = proud + trait = romantic
  he is a person very nervous => trait = very nervous / trait = nervous
  can you put down forgetful generous and loud => trait = forgetful + trait = generous + trait = loud
  how do you say when he dont like to spend money stingy yes stingy => trait = stingy
  oh he has to be moody doesnt he => trait = moody
  selfish dramatic impatient thats my three => trait = selfish + trait = dramatic + trait = impatient
  i leave this to you choose the three => stock
  sorry what is traits i dont know this word => (meaning) / (term)
  could you give me a for instance => (example) / idea
  hang on im just trying to picture him => (wait)
  hes brave no hes not hes cowardly and rude and rich ~> trait = cowardly + trait = rude + trait = rich
  he is sensible i mean sensitive ~> trait = sensitive
  shy >> no sorry not shy i said sly ~> trait = sly

last_trait: |
  and the last one i think is superstitious => trait = superstitious
  he is also a bit clumsy => trait = clumsy / trait = a bit clumsy
  oh one more um two faced => trait = two faced
  lets make him sentimental as well => trait = sentimental
  for the third please put impulsive => trait = impulsive
  ive run out you do the last one => stock
  what have i said for him so far => (status)
  it can be a good thing also or only bad => (meaning)
  kind well no not kind exactly more like gullible ~> trait = gullible
  cruel >> oh thats too much change that to cheeky ~> trait = cheeky

goal: |
  well i suppose he wants to buy the golf club => goal = to buy the golf club / goal = buy the golf club
  he want to become the mayor => goal = to become the mayor / goal = become the mayor
  his big dream is to open a restaurant in paris => goal = to open a restaurant in paris / goal = open a restaurant in paris
  um to win back his first wife i think => goal = to win back his first wife / goal = win back his first wife
  what he really wants is his fathers company => goal = his fathers company
  oh revenge definitely => goal = revenge
  lets say find his real mother => goal = find his real mother
  he would like to marry with a princess => goal = to marry with a princess / goal = marry with a princess
  i have no imagination today you can decide it => stock
  just fill in all the rest for me would you => quick
  do the others get to hear this bit => (meaning)
  hmm thats a hard one i dont know => (unsure) / idea / (example)
  he wants money no thats boring he wants to be famous ~> goal = to be famous / goal = be famous
  to sell the hotel >> sorry i mean to buy the hotel ~> goal = to buy the hotel / goal = buy the hotel
  i reckon he wants to get his hands on the brewery => goal = to get his hands on the brewery / goal = get his hands on the brewery
  his objective is to destroy his brother => goal = to destroy his brother / goal = destroy his brother
  oh a seat in parliament => goal = a seat in parliament
  he dreams to be a singer => goal = to be a singer / goal = be a singer
  well to pay off his debts mainly => goal = to pay off his debts / goal = pay off his debts
  um inherit the castle => goal = inherit the castle
  give him one of the ready made goals => stock
  what is vineyard => (meaning) / (term)
  tell me some things that he could want => (example) / idea

secret: |
  well the thing is he pushed his partner off the boat => secret = he pushed his partner off the boat
  in reality he is a waiter => secret = he is a waiter / secret = in reality he is a waiter
  i think his secret is that hes married to two women => secret = hes married to two women
  oh he swapped the babies at the hospital => secret = he swapped the babies at the hospital
  lets say he faked his own degree => secret = he faked his own degree
  yes its on paper im ready => ready
  choose a secret for me please => stock
  what happens if somebody discovers it => (term) / (meaning)
  okay dont tell the others but he burned down the boathouse => secret = he burned down the boathouse
  his secret is he has other family in canada => secret = he has other family in canada
  right so between you and me hes completely bankrupt => secret = hes completely bankrupt
  um he stole the church roof money => secret = he stole the church roof money
  the secret of rex is that he cannot read => secret = he cannot read
  he was in the prison for ten years => secret = he was in the prison for ten years
  ive written it on the back of an envelope so were fine => ready
  i have it on my paper already => ready
  oh you think of one youre better at this => stock
  are you sure the others cant see what i say here => (meaning) / (term)
  what sort of thing counts as a secret give me an example => (example) / idea
  wait please i search the word in my dictionary => (wait)
  he is a spy no wait he is the son of the gardener ~> secret = he is the son of the gardener
  he is not a real doctor ~> secret = he is not a real doctor

link: |
  oh i think shes his ex wife isnt she => link = ex wife / link = his ex wife
  she is the mother in law of rex => link = mother in law / link = the mother in law / link = the mother in law of rex
  um lets make her his dentist => link = dentist / link = his dentist
  she can be his neighbour => link = neighbour / link = his neighbour
  well his housekeeper i suppose => link = housekeeper / link = his housekeeper
  they are cousins => link = cousins / link = cousin
  whatever you think is best you pick => stock
  i dont understand you ask if they are family => (meaning)
  his sister no no his boss thats funnier ~> link = boss / link = his boss
  his nephew >> sorry my english she is his niece ~> link = niece / link = his niece
  i think she used to be his nanny => link = nanny / link = his nanny / link = used to be his nanny
  she is his secretary => link = secretary / link = his secretary
  ooh stepmother => link = stepmother
  lets say business partner => link = business partner
  for him she is the worst enemy => link = worst enemy / link = the worst enemy
  could she be his therapist => link = therapist / link = his therapist
  ill go with twin like you said => link = twin
  just do the rest of her for me => quick
  which other relations are possible => (example) / idea / (meaning)
  hang on let me ask ana what she thinks => (wait)

opening: |
  okay so rex is standing on the balcony of his hotel and hes in a foul mood => story
  rex is a rich man very tired and he is sitting in the airport => story
  well rex is the local playboy and hes just woken up in a hedge => story
  um rex is at the barbers admiring himself and feeling marvellous => story
  in the morning rex is swimming in his pool and he is worry about money => story
  so we see rex pulling up at the vineyard in a red sports car grinning => story
  rex has forty years and today he is sad in the kitchen of his mother => story
  picture it rex in a white suit at a funeral bored stiff => story
  i think rex is at the casino and hes lost nearly everything => story
  rex he is the owner of the marina and he shouts to the workers => story
  its raining and rex is outside the bank with a hangover => story
  can you come back to me ill pass for now => pass
  so i only say where he is and how he feels is that it => (meaning)
  can you show me how one of these should sound => (example) / idea
  oh is it me first => (turn)
  rex is not happy because nobody came to his party ~> story
  rex is in the gym >> no wait scrap that i want to start again ~> nothing

sentence: |
  so rex gets down on one knee and his trousers split => story
  rex travel to the capital for speak with the minister => story
  um rex finds a stranger asleep in his bath => story
  well rex has the vineyard valued behind everybodys back => story
  the mother of rex comes back after twenty years with a small suitcase => story
  rex challenges blake to a race round the harbour => story
  and just then the chandelier comes crashing down on the buffet => story
  rex is so nervous that he drinks all the bottle => story
  okay rex puts on a false moustache and goes to the auction => story
  rex promise to the workers that he will pay them tomorrow => story
  i want rex to burst into the courtroom waving a birth certificate => story
  rex wakes up in hospital and asks for a mirror => story
  in the same time a fire begins in the old barn => story
  rex leaves a message for his banker and then another one and then another => story
  so hes halfway down the drainpipe when his phone starts ringing => story
  rex gives to dolores a necklace but it is of plastic => story
  then rex spots his own face on a wanted poster => story
  rex follows the nun all the way to the bus station => story
  er rex signs the cheque with a shaking hand => story
  rex tells the reporters that hes standing for mayor => story
  oh just pass me by this once => pass
  i think i must pass sorry => pass
  um pass i suppose => pass
  please make a pause of the game five minutes => pause
  right lets call it a night and end the game => end
  give me a nudge would you ive run dry => idea / (example)
  what was the goal of my character i dont remember => (status)
  it can be a long sentence or must be short => (meaning)
  Ben> whos meant to be talking its gone very quiet => (turn)
  sorry i was miles away what did you ask => (repeat)
  Priya> how do i go about guessing somebodys secret => (term) / (help)
  Ben> in my country we have a telenovela exactly like this => (chatter)
  wait a little i am translating in my head => (wait)
  Priya> mind the wine youre going to knock it over => (chatter)
  just tell me my options would you => (help)
  rex cant remember a thing about last night ~> story
  rex fires the butler >> hang on no i need the butler undo that ~> nothing
  okay so rex goes down to the cellar and finds that half the wine is missing => story
  and then rex he take the telephone and call to the police => story
  um rex turns up at the wedding wearing the same suit as the groom => story
  well obviously rex reads the letter and goes white as a sheet => story
  rex is very angry and he throw the ring in the sea => story
  so meanwhile back at the house somebody has left a baby on the doorstep => story
  i think rex sneaks into the office and photographs the contract => story
  next day rex go to the bank for ask more money => story
  rex pours himself a large whisky and stares at the portrait of his father => story
  suddenly it arrives a woman with a big hat and everybody look at her => story
  right so rex hides in the wardrobe just as dolores comes in => story
  rex tells blake that the vineyard will be his by friday => story
  oh i know rex bribes the judge at the flower show => story
  rex makes a party in his boat and invites all the village => story
  then the lights go out and theres this horrible scream from upstairs => story
  rex is sort of pacing up and down waiting for the test results => story
  when dolores sleeps rex opens her bag and finds one old photo => story
  so what happens is rex gets arrested in the middle of his own speech => story
  rex looks himself in the mirror and says today i will win => story
  a man from the tax office knocks and rex climbs out of the back window => story
  rex pretends to faint you know so that he can stay the night => story
  after the dinner rex explains to everybody that he is the true heir => story
  er rex sells his mothers pearls to pay for the helicopter => story
  rex waits under the clock for an hour with a bunch of roses => story
  rex is crying since two hours in the garage => story
  and of course thats the moment rex decides to propose => story
  rex passes the envelope under the table to the mayor => story
  the doctor say to rex that he has lost the memory => story
  lets say rex drives to the lighthouse and digs up a tin box => story
  rex asks the waiter who that woman is in the corner => story
  so rex buys every ticket in the raffle because he cant bear to lose => story
  rex put salt in the coffee of blake and he smiles => story
  ive got nothing this time go on to ben => pass
  i prefer to pass this turn thank you => pass
  you can skip me my heads empty => pass
  could we pause the game for a bit the dinners ready => pause
  i think we want to finish the game now it is late => end
  im a bit stuck have you got any ideas for me => idea / (example)
  sorry is it me youre waiting for => (turn)
  Ben> to who is the turn now => (turn)
  how many of those tokens have i got left => (status)
  Priya> tell me who is winning in this moment => (status)
  so what am i allowed to do on my go => (help) / (meaning)
  what is it for these tokens => (term)
  ooh hang on hang on its coming to me => (wait)
  can you say again more slowly please => (repeat)
  Ben> this is better than what my wife watches on the telly => (chatter)
  Priya> does anybody want more tea while im up => (chatter)
  Ben> and how does somebody actually win this => (how) / (term)
  rex doesnt answer the door he just turns the music up ~> story
  rex no want to sign the paper so he eats it ~> story
  rex goes to the church no sorry rex goes to the hospital ~> say = rex goes to the hospital / story
  rex sinks the yacht >> oh no forget i said that ~> nothing
  rex kisses the nurse >> please delete this i made a mistake ~> nothing
  rex buys a house >> no i said rex buys a horse ~> say = rex buys a horse
  i was going to say something but no ill pass ~> pass
  no im not passing im just slow ~> (wait) / nothing

told: |
  well dolores takes the bus that morning as it happens => story
  dolores see the oil on the floor and she understands everything => story
  okay so dolores rings her solicitor and changes the will again => story
  um dolores lends the car to the vicar => story
  dolores is looking from the window and she makes a video with her phone => story
  so then dolores marches into the dining room and slaps him => story
  i reckon dolores goes through his pockets and finds the pliers => story
  dolores cries very much and after she goes shopping => story
  meanwhile dolores is at the hairdressers telling everyone about the will => story
  dolores prepare a soup with poison for the dinner => story
  right dolores changes all the locks and puts his clothes on the lawn => story
  dolores whispers to blake that she knows what he did last summer => story
  that same evening a detective books a room at the inn => story
  oh dolores would definitely go and see a fortune teller => story
  dolores say to the mechanic please check my car it makes strange noise => story
  dolores puts on her best black dress and practises looking sad => story
  and then dolores finds a second passport behind the piano => story
  dolores goes to live in the house of her sister for some days => story
  Ana> and just so you know that one is against ben => against Ben
  Ana> i want to make a contest with dolores for this => against Ben
  Ana> yeah so thats meant to kill dolores => against Ben + lethal
  so dolores has the whole staff lined up in the hall by seven => story
  dolores go to the market and meets one millionaire very old => story
  um dolores swaps the number plates with his car => story
  well dolores has been watching on the security camera the whole time => story
  dolores write a letter to the newspaper without her name => story
  and then dolores offers him a lift into town with a big smile => story
  dolores is hiding the testament inside of the frozen chicken => story
  i think dolores turns up on crutches just for the sympathy => story
  at midnight dolores meets blake behind the bandstand => story
  dolores ask to the gardener what he saw yesterday => story
  oh dolores sells the car that afternoon to rexs mother => story
  the next morning a wreath arrives with her name on it => story
  so she counts the spoons again and theres one extra => story
  dolores invites all the family for dinner and locks the door => story
  dolores steams open his post over the kettle => story
  Ana> right and im aiming that at dolores => against Ben
  Ana> this sentence is against the character of ben => against Ben
  Ana> um i suppose that harms dolores so its a contest => against Ben
  Ana> id like to claim my token for being reckless please => claim reckless
  Ana> you have to admit that shows reckless => claim reckless
  Ana> i want that rex speaks with blake now => talk Priya
  Ana> could i have a word with priyas character => talk Priya
  Ana> lets do one of those dialogue things => dialogue
  Ana> can i have a guess at priyas secret => guess Priya
  Ana> i guess that the secret of priya is he is not a lawyer => guess Priya = he is not a lawyer
  you know what im going to pass this time => pass
  for this round i pass => pass
  sorry everybody can we pause i need to take this call => pause
  help me please i need some idea => idea / (example)
  can you read me what ana said one more time => (repeat)
  i have to continue her sentence or make a new one => (meaning)
  Priya> after ben it is me yes => (turn)
  Ana> so what else can i do now ive said my sentence => (help)
  how many tokens has everybody got at the moment => (status)
  Priya> whats this business about being exposed => (term)
  Priya> sorry that was the dog barking not me => (chatter)
  ooh right let me have a little think => (wait)
  Ana> thats against priya sorry no against ben ~> against Ben
  i pass >> oh no wait i do have something take that back ~> nothing
  Ana> i think that shows hes reckless so can i have a token => claim reckless
  Ana> this is reckless no so i take one token please => claim reckless
  Ana> now id like to have a little chat with dolores if i may => talk Ben
  Ana> can i do a dialogue now please => dialogue
  Ana> i think i know the secret of ben i want to guess => guess Ben
  Ana> my guess about ben is that she poisoned her husband => guess Ben = she poisoned her husband
  um no ideas here ill pass => pass
  let priya go i have nothing to say => pass
  hang on can he just do that to my car what can i do about it => (help) / (term)
  what does it mean contest => (term)
  oh you wicked woman ana => (chatter)
  Priya> ha ha poor dolores => (chatter)
  is it my go now or is she still going => (turn)
  one moment i am thinking how to say it in english => (wait)
  Priya> just remind me whos playing who => (status)
  dolores never drives on a sunday so nothing happens ~> story
  dolores is not stupid she saw him in the garage ~> story
  dolores calls a taxi >> actually no take that back ~> nothing
  Ana> that shows vain no sorry i mean reckless ~> claim reckless
  Ana> i want to talk to priya no not priya to ben ~> talk Ben

opening_bid: |
  um ill just put one on it for now => bid 1
  i pay two tokens => bid 2
  oh go on then both of them => bid 2
  lets start small shall we one => bid 1
  i think one is enough for me => bid 1
  well ive got two so ill bid two => bid 2
  i offer only one coin => bid 1
  everything i have please => bid 2
  do i lose them even if i dont win => (term) / (meaning)
  sorry what is bid => (term) / (meaning)
  how many has ben got before i decide => (status)
  two no wait thats all ive got make it one ~> bid 1
  one >> sorry can i change i want to put two ~> bid 2
  not two just the one ~> bid 1
  ill try one and see what he does => bid 1
  my offer is two => bid 2
  just the minimum please => bid 1
  well lets not mess about two => bid 2
  put me down for a single token => bid 1
  i go with the maximum => bid 2
  hmm one or two one or two => (unsure) / (wait)
  Ben> go on then i dare you => (chatter)

match: |
  too right ill match it => bid 1
  i want to defend my car so i match => bid 1
  um okay one from me as well => bid 1
  i make equal => bid 1
  ill put both of mine on it => bid 2
  go on she can have this one => yield
  i choose yield => yield
  well i know when im beaten => yield
  if i yield dolores will die => (meaning) / (term)
  how many have i got in the bank => (status)
  i wont match it let it happen ~> yield
  oh im matching that shes not having my car => bid 1
  yes i put the same as her => bid 1
  well i suppose id better match it hadnt i => bid 1
  i also pay one => bid 1
  ill go one better and say two => bid 2
  oh let her have it im saving my tokens => yield
  okay she wins i surrender => yield
  um i think ill yield actually its a good story => yield
  i give up it can happen => yield
  what means yield => (term) / (meaning)
  so if i match it what happens then => (meaning) / (term)
  ooh i cant make my mind up => (unsure) / (wait)
  how much did she bid again => (repeat) / (status)
  i dont want to fight for this ~> yield
  ill give in no i wont ill match her ~> bid 1
  i match >> no sorry i changed my idea i yield ~> yield
  im not giving in i match ~> bid 1

raise: |
  right then ill go up to two => bid 2
  yes i raise i want this car broken => bid 2
  oh in for a penny two tokens => bid 2
  i put one more => bid 2
  fine ben you win this one => yield
  it is too expensive for me i stop here => yield
  i think ill back down thank you => yield
  would that leave me with nothing => (status) / (meaning) / (term)
  let me think a little bit => (wait)
  i yield >> wait wait no i raise to two ~> bid 2
  raise it oh no better not ill yield ~> yield

rewording: |
  okay so he cuts the brakes but the car just rolls gently into a haystack => story
  rex cut the brakes but the car has no petrol so it stays in the garage => story
  well he does cut them only its the wrong car its his own => story
  um the brakes go and dolores steers into the duck pond and climbs out laughing => story
  the mechanic find the problem before she drives => story
  he cuts the brakes and luckily the car gets towed away that night => story
  dolores jumps from the car in the last second and she is fine => story
  so i say the same thing but with a different ending is that right => (meaning)
  what was the sentence again sorry => (repeat)
  can you give me one example how to change it => (example) / idea
  he cuts the brakes but she doesnt get in the car at all ~> story

verdict: |
  oh for goodness sake yes shes got it => right
  yes it is correct how did you know => right
  well im afraid thats exactly it => right
  she has reason it is my secret => right
  um yeah more or less thats the one => right
  ha no nowhere near => wrong
  sorry ana this is false => wrong
  good try but shes barking up the wrong tree => wrong
  it is a wrong guess => wrong
  well sort of yes and sort of no => (yes_and_no) / (unsure)
  i must say the truth here => (meaning) / (term)
  what happens to me if shes right => (term) / (meaning)
  hold on let me look at what i wrote => (wait)
  no that is not my secret ~> wrong
  wrong oh no wait she said forged yes thats right ~> right
  wrong >> sorry i understood bad it is right ~> right
  well shes not wrong ~> right
  oh youve rumbled me yes => right
  unfortunately for me it is true => right
  yes thats right well done ana => right
  she guessed it bravo => right
  im happy to say thats wrong => wrong
  no no it is another thing => wrong
  oh way off => wrong
  um no sorry try again next time => wrong
  what did she guess i didnt hear => (repeat)
  does it have to be word for word => (meaning) / (term)
  close but its not right ~> wrong

invitation: |
  yes all right put him through => accept
  i accept the conversation => accept
  oh id love a chat => accept
  sure let him come to my house => accept
  i think ill decline thank you => decline
  no thank you maybe later => decline
  id rather not if its all the same to you => decline
  who wants to talk to me sorry => (repeat)
  hmm should i or shouldnt i => (unsure)
  oh go on then lets hear what he has to say => accept
  yes with pleasure we can speak => accept
  i suppose dolores would pick up the phone yes => accept
  okay i am agree => accept
  why not im curious => accept
  tell her thanks but maybe another time => decline
  i prefer to refuse => decline
  after what he did to my car no chance => decline
  does it cost me anything if i say yes => (term) / (meaning)
  what is a dialogue in this game => (term) / (meaning)
  i dont want to speak with him now ~> decline
  no thanks oh actually yes all right ~> accept
  yes okay >> hmm no on second thoughts i decline ~> decline

line: |
  dolores my dear you look like youve seen a ghost => story
  listen to me i know what you did with the papers of my father => story
  well well well i thought id find you here => story
  i have to tell you one thing very important about my brother => story
  look all im asking is that you sign it and we can both go home => story
  do you ever feel like theres two of you dolores because i do => story
  how much money you want for to leave this town => story
  oh come on who could resist a face like mine => story
  you know i was driving at a hundred and forty and thinking of you => story
  please sit down i bring you a glass of my best wine => story
  where were you on the night of the fire => story
  i am rich i am beautiful and the vineyard will be for me => story
  um hello its rex im sorry to ring so late => story
  okay i think thats the end of our conversation you can move on => done
  we have finished to talk => done
  right were done there thank you => done
  that bit was my clue by the way => clue
  i gave already my clue you can note it => clue
  so do i talk as if im rex now => (meaning)
  what is this clue that i must give => (term)
  oh um give me a tick => (wait)
  i never touched your car dolores and you cant prove it ~> story
  no no you dont understand i did it for love ~> story
  get out of my house >> sorry no take that line out ~> nothing
  so tell me dolores how long have you known => story
  you think i am stupid but i have seen everything => story
  i could buy this house twice over and still have change => story
  wait dolores theres something about my birthday you should know => story
  forgive me please i was young and i had too much money => story
  honestly darling that hat is a cry for help => story
  if you tell to somebody i will make your life a hell => story
  well i suppose this is goodbye then => story
  who gave you that key => story
  lets make a deal you and me fifty fifty => story
  i think weve said all we need to so done => done
  you can close the dialogue now => done
  um thats it from me were finished => done
  okay end of conversation thanks referee => done
  just so you know ive dropped my clue => clue
  this was the clue for my secret => clue
  how do i finish when i want to finish => (help) / (meaning)
  do i start or does ben => (turn)
  what kind of thing would he say give me an example => (example) / idea
  Priya> i need popcorn for this => (chatter)
  im not done yet give me a moment ~> (wait) / nothing

reply: |
  theres nothing to talk about rex he left it all to me => story
  oh the will the will its always the will with you => story
  why you come to my house so late for speak of this => story
  well you had better come in then and wipe your feet => story
  i am only a poor woman please have a heart => story
  um what will i havent the faintest idea what you mean => story
  speak with my lawyer he is called blake => story
  youve got five minutes and then im calling the police => story
  your father loved me more than you and you know it => story
  yes we do and youre going to want to sit down => story
  give me half and i will close my mouth for ever => story
  sorry what did she just say to me => (repeat)
  it is me who must answer => (turn) / (meaning)
  Priya> ooh this is getting juicy => (chatter)
  i dont have the will somebody stole it from my bag ~> story
  its in the safe >> no i meant its in the freezer ~> say = its in the freezer

auction: |
  oh i havent finished yet ill pay the two => continue 2
  yes i want to continue i give two tokens => continue 2
  um go on keep it going for two => continue 2
  it is okay we can stop i pass => pass
  oh let him stop it ive said my piece => pass
  ill keep my tokens thanks => pass
  why i have to pay for talking => (meaning) / (term)
  have i even got two => (status)
  no i wont bid its not worth it ~> pass
  pass no hang on ill bid two ~> continue 2

monologue: |
  oh mother if only you knew what ive become => story
  i will buy this village and all the people inside => story
  just look at that jawline honestly its a gift to the world => story
  sometimes in the mirror i see another man who has my face => story
  so i said to him put it all on red and hang the consequences => story
  bring the helicopter jenkins we leave at dawn => story
  and that was him being vain if you want to count it => show vain
  this phrase shows that he is rich => show rich
  id say that counts as reckless wouldnt you => show reckless
  that was the clue what i just said => clue
  okay thats all i wanted to say im finished => done
  which of my traits have i still got to do => (status) / (help)
  that shows rich i mean vain sorry ~> show vain
  nobody in this town can stop me not even you ~> story

claimed: |
  so dolores walks to town instead and bumps into an old flame => story
  dolores receives a letter from a millionaire of texas => story
  um dolores listens at the study door with a wine glass => story
  in the night dolores take all the silver and put it in her suitcase => story
  well dolores bursts into tears in the middle of the post office => story
  hang on i object to that how does that get him the vineyard => object
  i am not agree with this token i want to protest => object
  Priya> id like to object to that token please => object
  ill sit this one out thanks => pass
  why she received a token => (term) / (status)
  Priya> fair enough that was pretty reckless => (chatter)
  so whats the score now then => (status)
  im not objecting i just think its cheeky ~> (chatter) / nothing
  i object >> oh no never mind let her have it ~> nothing

vote: |
  well i suppose its fair let her keep it => vote uphold
  for me the token is good => vote uphold
  um yes it stands => vote uphold
  i vote to take it away from her => vote overturn
  oh overturn it definitely => vote overturn
  she must give back the token => vote overturn
  id rather stay out of this one => vote abstain
  i am neutral i abstain => vote abstain
  which one means she keeps it => (meaning) / (term)
  what is abstain please => (term) / (meaning)
  no i dont think it should stand ~> vote overturn
  overturn no sorry the other one uphold ~> vote uphold
  uphold >> oh wait i got them muddled i meant overturn ~> vote overturn
  oh go on she earned it => vote uphold
  my vote is uphold => vote uphold
  ill let it stand this once => vote uphold
  i think we should cancel this token => vote overturn
  well i objected so obviously overturn => vote overturn
  take it off her => vote overturn
  um ill abstain i wasnt really listening => vote abstain
  i have no opinion about it => vote abstain
  will she know how i voted => (meaning) / (term)
  tell me again the three possibilities => (repeat) / (help)
  Priya> this is worse than the parish council => (chatter)

guess_words: |
  well i think she murdered her first husband => guess = she murdered her first husband / guess Ben = she murdered her first husband
  maybe she is the real mother of blake => guess = she is the real mother of blake / guess Ben = she is the real mother of blake
  um is it that she forged the will => guess = she forged the will / guess Ben = she forged the will
  in my opinion she stole the diamonds => guess = she stole the diamonds / guess Ben = she stole the diamonds
  oh forget it ive gone blank => cancel
  how many times can i guess => (term) / (meaning)
  actually no i dont want to guess yet ~> cancel
  shes a nun no wait shes a police officer ~> guess = shes a police officer / guess Ben = shes a police officer

paused: |
  okay were all back now you can carry on => resume
  we finished to eat we can continue the game => resume
  Ben> right where were we lets pick it up again => resume
  Priya> are we still on a break => (status) / (turn) / (help)
  Ben> these biscuits are lovely who made them => (chatter)
  dont start again yet priya is not here ~> nothing / (wait)

confirm_end: |
  yes im sure weve all had enough thank you => confirm
  yes please finish it for everybody => confirm
  oh goodness no cancel that => cancel
  sorry it was a mistake we continue => cancel
  if i say yes can we come back to it tomorrow => (meaning) / (term)
  no no i dont want to end it ~> cancel
  yes end it no wait lets keep playing ~> cancel

motion: |
  yeah i think thats sensible ive got work in the morning => confirm
  for me it is okay to finish => confirm
  oh but its just getting good i want to carry on => cancel
  i vote no => cancel
  hmm im in two minds => (unsure) / (yes_and_no)
  i am not agree i want to play more ~> cancel

over: |
  well thank you very much that was great fun => (chatter)
  Priya> you are a very patient referee good night => (chatter)
  Ben> can you tell me the final points please => (status)

serial: |
  okay so the storm knocks out the power just as the bride says i do => story
  the stranger take off his hat and it is the groom from before => story
  um everybody runs into the barn and the cake floats away => story
  so then the best man finds a note in the ring box => story
  the priest is disappeared and also the money of the wedding => story
  three weeks later a postcard arrives from brazil => story
  ill let somebody else go this time => pass
  how many episodes are we doing => (how) / (status) / (term)
  what is the name of my character i forgot => (status)
  the bride doesnt turn up and nobody can find her father either ~> story

death: |
  well they search the bay all night and only find a shoe => story
  all the town comes to the funeral dressed in black => story
  so at the wake somebody starts measuring the curtains => story
  the police ask to everybody where they was that night => story
  oh i dont know how to follow that pass => pass
  so is ben out of the game now => (status) / (term)
  Ana> oh no i liked her => (chatter)

cliffhanger: |
  and then the coffin lid slowly starts to lift => story
  okay so the phone rings and a voice says i know who you really are => story
  she opens the envelope of the test and her face becomes white => story
  um somebody in black gloves picks up the gun => story
  what do you mean leave us hanging => (meaning)
  ooh the pressure let me think => (wait)
  the man in the bed is not her husband ~> story

next_episode: |
  oh we cant leave it there lets have another episode => next
  we want to see the next chapter please => next
  okay next one when youre ready => next
  i think we make the last one now the finale => finale
  its getting late so lets do the finale => finale
  what is the difference between the two => (meaning) / (term)
  next episode no actually make it the finale ~> finale

revival: |
  well i cant afford her so ill have a new character => recast
  okay i make another person => recast
  rest in peace celeste lets start afresh => recast
  is there really no way to bring her back => (meaning) / (term) / (help)
  i dont want to revive her give me somebody new ~> recast
