# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> hiya ana said i could play too => join
  Dev> omg wait for me i wanna be in it => join
  Dev> budge up im joining => join
  Dev> can u add me pls ive never done one of these => join
  Dev> kids are finally asleep so count me in => join
  ok thats all of us lets gooo => start
  Ben> can we get going im dying to see what happens => start
  yep were ready when u are => start
  Priya> go on then kick us off => start
  strat the game pls => start
  so how dose this work ive literally no idea => (how)
  Ben> is it a long one cos ive got work at 7 => (how)
  Priya> ana did u ever get ur coat back from mine => (chatter)
  Ben> gimme 2 secs just grabbing a cuppa => (wait) / (chatter)
  Priya> do i need to type somthing or what => (help) / (how)
  dont start yet bens not got his drink ~> (wait) / (chatter)
  nobody else is coming so just start ~> start
  Dev> wasnt gonna play but go on then im in ~> join

name: |
  ooh ok im gonna be Tallulah => name = Tallulah
  can i be Vince Carbone => name = Vince Carbone
  lets call her bernadette haha => name = bernadette
  erm Lorenzo i guess => name = Lorenzo
  my guys called big keith => name = big keith
  sabrina foxx => name = sabrina foxx
  ive always liked the name Cordelia so that => name = Cordelia
  im rubbish at names u do it => stock
  just gimme a whole ready made person im lazy => quick
  stock pls hun => stock
  does it need a surname aswell => (meaning)
  wat sort of names do ppl normally go for => (example) / idea
  oh god im first hang on hang on => (wait)
  Ben> lol ana always takes ages with names => (chatter)
  soz what did u ask => (repeat)
  trevor no wait thats my dads name Julian ~> name = Julian
  Bianac >> Bianca lol cant spell ~> name = Bianca
  Marco >> actually can he be Rafael instead ~> name = Rafael / name = Marco + change name + name = Rafael

traits: |
  hes moody spoilt and dramatic => trait = moody + trait = spoilt + trait = dramatic
  ooh sneaky stubborn flirty => trait = sneaky + trait = stubborn + trait = flirty
  umm tight fisted and loud and forgetful => trait = tight fisted + trait = loud + trait = forgetful
  well hes def arrogant => trait = arrogant
  lets say brave n stupid lol => trait = brave + trait = stupid
  bossy anxious genrous => trait = bossy + trait = anxious + trait = genrous
  make him two faced lazy and handsome => trait = two faced + trait = lazy + trait = handsome
  can u just pick 3 for me => stock
  scared of geese => trait = scared of geese
  i reckon shallow impatient and a bit needy => trait = shallow + trait = impatient + trait = a bit needy / trait = shallow + trait = impatient + trait = needy
  whats a trait like personality u mean => (term) / (meaning)
  do i send them all at once or one by one => (meaning) / (help)
  my minds gone totaly blank => (unsure) / (example) / idea
  Priya> just describe ur ex ana => (chatter)
  give us a few examples => (example) / idea
  kind no not kind cruel and posh and greedy ~> trait = cruel + trait = posh + trait = greedy
  shy >> oops i meant sly ~> trait = sly
  grumpy >> nah get rid of that one ~> nothing

last_trait: |
  oh and hes superstitious => trait = superstitious
  last one can be gullable => trait = gullable
  manipulative obvs => trait = manipulative
  stick clumsy on the end => trait = clumsy
  a massive hypochondriac => trait = a massive hypochondriac / trait = massive hypochondriac / trait = hypochondriac
  hmm maybe sentimental => trait = sentimental
  terrible at lying lol => trait = terrible at lying
  ive run out u choose the last one => stock
  go with nosy like u said => trait = nosy
  hes also realy competitive => trait = competitive / trait = realy competitive
  wait which ones have i said already => (status)
  can it be a nice one or dose it have to be nasty => (meaning)
  one sec thinking => (wait)
  Ben> vain and rich hes basically my landlord => (chatter)
  what are the traits even for => (term) / (meaning)
  jealous actually no spiteful ~> trait = spiteful
  bold >> that was meant to say bald ~> trait = bald
  not nosy thats boring do paranoid ~> trait = paranoid

goal: |
  he wants to be mayor => goal = to be mayor / goal = be mayor
  ooh to get his hands on grannys diamonds => goal = to get his hands on grannys diamonds / goal = get his hands on grannys diamonds
  win back his ex wife => goal = win back his ex wife
  basically he just wants his dads approval lol => goal = his dads approval
  umm open a casino i think => goal = open a casino
  revenge on the golf club => goal = revenge on the golf club
  find his real mum => goal = find his real mum
  no idea u think of somthing => stock
  can u just fill in all the rest for me => quick
  stop the bypass getting built => goal = stop the bypass getting built
  like want in life or want right now => (meaning)
  will the others see this bit => (meaning)
  what kinda thing did other people put => (example) / idea
  Priya> this is well harder than i thought => (chatter)
  to buy the pub no wait to burn down the pub ~> goal = to burn down the pub / goal = burn down the pub
  own a hose >> own a horse omg ~> goal = own a horse
  not money hes got that he wants fame ~> goal = fame

secret: |
  ok dont tell anyone but he cant read => secret = he cant read
  hes actually bankrupt => secret = hes actually bankrupt / secret = hes bankrupt
  his secret is he sank the ferry => secret = he sank the ferry
  omg ok he has a second family in leeds => secret = he has a second family in leeds
  he swapped the babys at the hospital => secret = he swapped the babys at the hospital
  used to be a circus clown lol => secret = used to be a circus clown
  ive wrote it on a post it => ready
  got it on paper here so were good => ready
  give me a juicy one i cant think => stock
  he poisoned his uncles racehorse => secret = he poisoned his uncles racehorse
  u sure ben cant see this => (meaning)
  what happens if sombody guesses it => (term) / (meaning) / (how)
  ooh hold on i want a really good one => (wait)
  how dark are we allowed to go => (meaning)
  got any examples => (example) / idea
  hes a spy no scrap that hes a runaway monk ~> secret = hes a runaway monk
  he stole the boat >> sorry i meant he stole the goat ~> secret = he stole the goat
  he wears a wig >> no wait undo that ive got a better one ~> nothing

link: |
  shes his stepmum => link = stepmum / link = his stepmum
  ooh ex wife definately => link = ex wife
  can she be his dentist => link = dentist / link = his dentist
  his old nanny lol => link = old nanny / link = his old nanny
  theyre cousins => link = cousins / link = cousin
  next door neighbour i spose => link = next door neighbour
  dolores is rexs business partner => link = business partner / link = rexs business partner
  whatever u think is funniest => stock
  im his parole officer haha => link = parole officer / link = his parole officer
  half sister => link = half sister
  wait whos rex again => (status) / (term)
  do they have to be related => (meaning)
  i dont get the question sorry => (meaning)
  Ana> be nice ben => (chatter)
  hmm dunno tbh => (unsure) / (example) / idea
  his mum no his aunt ~> link = aunt / link = his aunt
  gardener >> actually make that chauffeur ~> link = chauffeur
  not his ex just his accountant ~> link = accountant / link = his accountant

opening: |
  rex is a washed up playboy and hes hungover in the hotel fountain => story
  so rex is lying on a sunbed at the country club feeling very pleased with himself => story
  im rex im furious and im stuck in a lift => story
  rex the richest man in town is crying in a car wash => story
  we open on rex checking his teeth in a spoon at his dads funeral => story
  rex is at the airport with no luggage and a black eye => story
  its 6am and rex is sneaking home thru the vines in last nights tux => story
  rex sterling heir to a wine fortune is bored stiff at the opera => story
  hes a millionaire hes got the flu and hes in the bath => story
  rex is nervusly waiting outside the bank managers office => story
  fresh out of prison rex stands at the gates looking for his limo => story
  rex is doing 90 down the coast road singing abba => story
  meet rex hes tanned hes smug and hes at the tailors again => story
  rex isnt happy cos hes been sat in a and e for five hours => story
  rex wakes up in a barn with no idea how he got there => story
  a very sunburnt rex is shouting at a waiter on the terrace => story
  can i skip this one ive got nothing => pass
  pass for now soz => pass
  ugh im stuck give me an idea => idea / (example)
  can we pause the game my pizzas here => pause
  do i write it as i or as he => (meaning)
  what do u mean how are they => (meaning)
  Ben> ooh here we go => (chatter)
  rex is sulking in the celler >> hang on delete that i wanna redo it ~> nothing
  rex is asleep on the beech >> i meant rex is asleep on the beach ~> say = rex is asleep on the beach

sentence: |
  rex finds a letter under the doormat and goes white as a sheet => story
  then a helicopter lands on the lawn and out steps his dead brother => story
  rex bets the yacht on a single hand of poker lol => story
  meanwhile the grapes are all going a funny colour => story
  rex turns up at dolores house with flowers he nicked off a grave => story
  he calls his lawyer but a woman he dosent know picks up => story
  rex tells blake the deal is off => story
  suddenly all the lights go out at the wine tasting => story
  rex hides in the wardrobe when he hears the key in the door => story
  the dna results arrive and rex cant bring himself to open them => story
  rex passes a brown envelope to the planning officer => story
  a stranger in a red hat has been watching the house all week => story
  rex gets down on one knee in the middle of tesco => story
  nobody notices rex slipping out the back with the deeds => story
  rex waits in the rain for an hour but she never shows => story
  he sells his mums piano to pay for a new chin => story
  nah ive got nothing skip me => pass
  ill sit this one out => pass
  someone else go ill pass => pass
  can we end the game im shattered => end
  how many tokens have i got again => (status)
  can i make stuff happen to other peoples characters => (meaning) / (how) / (help) / (term)
  rex buys a tiger >> lol no take that back ~> nothing
  rex flys to paris >> sorry that should be rex flys to rome ~> say = rex flys to rome

told: |
  dolores decides its a lovely day to take the bus => story
  dolores lends her car to the vicar => story
  she spots a puddle under the car and narrows her eyes => story
  dolores is upstairs steaming open everyones post => story
  luckily the car hasnt started since 1998 => story
  dolores watches the whole thing on her doorbell cam and smiles => story
  dolores bursts into tears at the hairdressers for no reason => story
  the mechanic finds a gold cufflink next to the brake pipe => story
  dolores doubles his rent => story
  meanwhile dolores is on a date with a 94 year old duke => story
  she rings blake and says get over here now => story
  dolores dosent suspect a thing and goes off to bingo => story
  a police car pulls slowly up the drive => story
  dolores stuffs the silver in her handbag and legs it => story
  that night dolores changes all the locks => story
  dolores faints dramaticly onto the nearest millionaire => story
  Ana> thats aimed at ben btw => against Ben
  Ana> ooh that shows hes reckless do i get a token => claim reckless
  Ana> i wanna have a chat with bens character => talk Ben
  Ana> my guess about ben is she killed her husband => guess Ben = she killed her husband
  omg ana what did i ever do to u => (chatter)
  wait is she allowed to do that to my character => (meaning) / (term) / (help) / (how)
  Priya> whos go is it now => (turn)
  Ana> that shows vain >> no sorry i meant reckless ~> claim reckless
  dolores gets a taxi >> ignore that ive thought of something better ~> nothing

opening_bid: |
  just the 1 for now => bid 1
  go big or go home 2 => bid 2
  ill put one on it => bid 1
  both my tokens lets do this => bid 2
  erm one i think => bid 1
  all in babyyy => bid 2
  lowest i can get away with => bid 1
  2 tokens pls sorry ben => bid 2
  ill start with a single token => bid 1
  oh and its meant to kill her btw => lethal
  do i get them back if i lose => (meaning) / (term)
  whats a bid => (term) / (meaning)
  how many has ben got => (status)
  Ben> bring it on then => (chatter)
  hang on let me do the maths => (wait)
  2 no wait 1 im not made of money ~> bid 1
  1 >> argh i meant 2 ~> bid 2
  not wasting both so 1 ~> bid 1

match: |
  oh im matching that => bid 1
  yeah ill see ur 1 => bid 1
  course i match its my car => bid 1
  mtach => bid 1
  same as her pls => bid 1
  fine let her have it => yield
  i give up rip dolores => yield
  ill yeild i need my tokens => yield
  meh she can win this one => yield
  ill go 2 just to be annoying => bid 2
  what does yield mean => (term) / (meaning)
  if i match do i win or what => (meaning) / (term)
  ooh i dunno => (unsure)
  Priya> fight fight fight => (chatter)
  how many tokens do i have left => (status)
  no way am i giving in match ~> bid 1
  not worth it she can have it ~> yield
  yield >> wait no i wanna match ~> bid 1

raise: |
  oh its on raise => bid 2
  yep ill go up to two => bid 2
  take my last token i want this => bid 2
  im raising sorry not sorry => bid 2
  ugh fine u win ben => yield
  too rich for me im out => yield
  i fold lol => yield
  ok ill back down => yield
  yeild => yield
  would that leave me with nothing => (meaning) / (status)
  what happens to my sentence if i give in => (meaning) / (term)
  Ben> hahaha didnt expect that did u => (chatter)
  argh gimme a sec => (wait)
  sorry say that again i was in the kitchen => (repeat)
  im not raising ~> yield
  yield no actually stuff it 2 ~> bid 2
  raise >> oops no i meant to give in ~> yield

rewording: |
  he cuts them but she just rolls gently into a hedge => story
  the brakes go and dolores lands in a lorry full of mattresses => story
  rex cuts the brakes but the car runs out of petrol on the drive => story
  she coasts all the way down the hill and parks perfectly outside greggs => story
  turns out he only snipped the wire for the radio => story
  dolores jumps out at the last second without spilling her gin => story
  the car gets towed before she can even get in it => story
  it fails its mot that afternoon and she gets a lovely courtesy car => story
  brakes fail but she yanks the handbrake like a rally driver => story
  she ends up in the duck pond wet but totaly fine => story
  he does it but dolores never drives on a tuesday => story
  the car trundles into a haystack and she claims on the insurance => story
  a handsome farmer stops it with his tractor => story
  dolores notices the warning light and walks insted => story
  the brakes are cut but shes stuck in traffic doing 2mph so nothing happens => story
  she crashes thru the gates of a spa and stays for the weekend => story
  im stuck got any ideas => idea / (example)
  can we pause for a bit my mums ringing => pause / (wait)
  so can i just say it never happened => (meaning)
  what do u mean keep the event => (meaning)
  Ana> cant believe i lost that => (chatter)
  she hits a bin >> no scrap that lemme try again ~> nothing
  she rolls into a filed >> i mean she rolls into a field ~> say = she rolls into a field

verdict: |
  omg yes how did u know => right
  ugh yeah she got me => right
  spot on damn it => right
  busted lol => right
  corect => right
  haha nope => wrong
  miles off mate => wrong
  wrong wrong wrong => wrong
  nice try but no => wrong
  i mean kind of but also kind of not => (yes_and_no) / (unsure)
  does it have to be word for word => (meaning)
  what happens to me if shes right => (meaning) / (term)
  Priya> ooooh the tension => (chatter)
  hang on let me check what i wrote => (wait)
  well shes not wrong ~> right
  wrong >> ok ok i lied its right ~> right
  yes wait no misread it thats wrong ~> wrong

invitation: |
  yeah go on then => accept
  ooh yes lets have it out => accept
  sure ill pick up => accept
  acept => accept
  im up for that => accept
  oh dolores has plenty to say so yes => accept
  nah im good thanks => decline
  let it go to voicemail lol => decline
  after what he did to my car absolutely not => decline
  maybe next time hun => decline
  whats a dialogue do we just talk => (term) / (meaning)
  does it cost me anything => (meaning) / (term)
  hmmm not sure => (unsure)
  Priya> this is better than eastenders => (chatter)
  2 ticks just letting the dog out => (wait)
  dont see why not ~> accept
  no >> actually yeah go on ill talk to her ~> accept
  yes hmm no actually i dont trust him decline ~> decline

line: |
  dolores darling you look tired have u been sleeping => story
  i know what u did last christmas => story
  lovely day for a drive dont u think => story
  name ur price i can afford it => story
  why were u in my study last night => story
  sometimes i look in the mirror and its like theres two of me => story
  listen we havent got long so just tell me where the deeds are => story
  im sorry ok i never meant for any of this to happen => story
  do u have any idea who i am => story
  put the candlestick down and we can talk like adults => story
  that vineyard was promised to me and u know it => story
  oh dont start crying again => story
  wait dont hang up theres somthing i need to tell you => story
  rex leans on the door and says miss me => story
  ill have the rent by friday i swear on my hair => story
  you always did love my brother more => story
  ok thats me done with the convo => done
  we can end the dialogue there => done
  done i think => done
  that was my clue btw => clue
  do i just type what he says => (meaning)
  what was the clue thing about again => (term) / (meaning)
  Priya> getting my popcorn out => (chatter)
  get out of my horse >> i meant get out of my house ~> say = get out of my house
  i hate you dolores >> oops undo that too much ~> nothing

reply: |
  what will i dont know anything about a will => story
  oh here we go again => story
  your father left it all to me fair and square => story
  not here rex the walls have ears => story
  how dare u bring that up on my birthday => story
  talk to my lawyer sweetie => story
  who told you => story
  i was with him at the end where were you => story
  fine but ur buying the drinks => story
  dolores dabs her eyes and says its too soon => story
  theres nothing to talk about its signed and thats that => story
  is that a threat young man => story
  yes we do and ur not going to like it => story
  give me one good reason i shouldnt call the police => story
  keep ur voice down blake is in the next room => story
  you get the spoons and be greatful => story
  Priya> stop 2 this has gone on long enough => stop 2
  Ana> that line was my clue => clue
  help im stuck what could she say => idea / (example)
  is it me now or still ana => (turn)
  sorry what did rex say => (repeat)
  one sec phones on 2 percent => (wait) / (chatter)
  i burned it >> no no take that back ~> nothing
  ask your bother >> lol i meant ask your brother ~> say = ask your brother

auction: |
  oi im not finished 2 to carry on => continue 2
  yeah ill pay the 2 => continue 2
  keep it going pls => continue 2
  contiune => continue 2
  go on then two tokens => continue 2
  nah let it end => pass
  ill pass id said it all anyway => pass
  fine ben wins ill shut up => pass
  im saving my tokens thanks => pass
  pass i guess => pass
  wait why do i have to pay to talk => (meaning) / (term)
  how many tokens am i on => (status)
  Ben> sorry ana it had to be done => (chatter)
  what are my options here => (help)
  ooh tough one i dunno => (unsure)
  im not paying 2 for that ~> pass
  pass no wait ill bid 2 ~> continue 2
  continue 2 >> actually no i pass ~> pass

monologue: |
  and if anyone asks i was at the gym => story
  just get rid of the van jenkins => story
  i didnt get this face by worrying about consequences => story
  mother always mixed us up even as babies => story
  ill double whatever shes paying you => story
  do u understand me not a word to anyone => story
  is my hair ok tell me honestly => story
  so what if its dangerous thats half the fun => story
  ive come too far to stop now => story
  book me the first flight to monaco => story
  he whispers the key is under the gnome => story
  no you listen to me for once => story
  god i need a drink => story
  by this time tomorow the vineyard will be mine => story
  thank you doreen that will be all => story
  i have three yachts and not one friend => story
  that one shows hes reckless => show reckless
  can that count as vain => show vain
  ok im done talking now => done
  btw that was the clue => clue
  which traits have i still got to do => (status) / (help)
  who am i even talking to lol => (meaning) / (status) / (chatter)
  Ben> ana ur scarily good at this => (chatter)
  that shows rich no sorry vain ~> show vain
  that shows vain >> whoops meant reckless ~> show reckless

claimed: |
  dolores hires a private detective with a limp => story
  dolores goes thru rexs bins with a torch => story
  she puts on her best black veil and heads to the yacht club => story
  dolores claims she was at church the whole time => story
  the next morning dolores finds a spanner on her driveway => story
  dolores wins the raffle and demands a recount for the other prizes => story
  she pops a sleeping pill in the dukes cocoa => story
  dolores practises the signature one more time => story
  out of nowhere her first husband walks in soaking wet => story
  dolores tells the whole post office about rexs hair transplant => story
  she cant sleep so she counts her money again => story
  dolores and blake meet in secret behind the garden centre => story
  a fortune teller warns dolores to stay off the roads => story
  dolores sobs so loud the wedding has to stop => story
  she sticks a for sale sign on the vineyard gate => story
  dolores isnt fooled for one minute => story
  objection that had nothing to do with the vineyard => object
  Priya> hang on i object she shouldnt get a token for that => object
  i cant think of anything pass => pass
  skip my go im eating => pass
  how come she got a token => (term) / (meaning) / (how)
  Priya> lol reckless is one word for it => (chatter)
  no objection from me fair play ~> (chatter)
  dolores buys a gnu >> dolores buys a gun i mean ~> say = dolores buys a gun

vote: |
  yeah fair enough let her keep it => vote uphold
  it stands i suppose => vote uphold
  uphold its def reckless => vote uphold
  Priya> she earned it imo => vote uphold
  take it off her => vote overturn
  Priya> nah that tokens gotta go => vote overturn
  Priya> im staying out of this one => vote abstain
  ill abstane => vote abstain
  Priya> im switzerland leave me out of it => vote abstain
  whats abstain => (term) / (meaning)
  will ana see how i voted => (meaning) / (term)
  Ana> u lot are so petty => (chatter)
  i can see both sides tbh => (unsure) / (yes_and_no) / vote abstain
  overturn no wait uphold i got them mixed up ~> vote uphold
  uphold >> sorry wrong one i meant overturn ~> vote overturn

guess_words: |
  i reckon she killed her husband => guess = she killed her husband / story
  shes secretly his mother => guess = shes secretly his mother
  is it that she forged the will => guess = she forged the will / story
  ooh i bet shes an undercover cop => guess = shes an undercover cop / story
  she nicked the church roof money => guess = she nicked the church roof money
  dolores isnt her real name => guess = dolores isnt her real name
  somthing to do with a secret baby => guess = somthing to do with a secret baby
  my guess is shes already married => guess = shes already married
  oh forget it ive no clue cancel => cancel
  nvm ill guess later => cancel
  do i lose anything if im wrong => (meaning) / (term)
  hold on its on the tip of my tongue => (wait)
  Ben> ull never get it => (chatter)
  wait whos secret am i guessing => (meaning) / (status)
  shes a witch no wait shes a jewel thief ~> guess = shes a jewel thief
  actually i dont wanna guess ~> cancel
  she has a twin >> no i meant she has a son ~> guess = she has a son

paused: |
  ok back lets carry on => resume
  Ben> right im here unpause => resume
  Priya> all good now we can keep going => resume
  resume pls => resume
  Ben> tea made wine poured lets get back to it => resume
  can we start again from where we were => resume
  Priya> unpuase => resume
  Ben> everyones back so play on => resume
  tbh lets just end the game here => end
  Ben> why has it stopped => (status) / (help) / (meaning) / (turn)
  Priya> how do we get it going again => (help) / (meaning)
  5 more mins the babys still up => (wait) / (chatter)
  Ben> anyone else starving => (chatter)
  Priya> whos turn will it be when were back => (turn)
  dont unpause yet im still on the phone ~> (wait) / (chatter)
  Ben> no need to wait for me anymore resume ~> resume
  resume >> oh no wait not yet undo that ~> nothing

confirm_end: |
  yeah end it im knackered => confirm
  yep im sure => confirm
  confrim => confirm
  do it its bedtime => confirm
  yes pls that was fun tho => confirm
  mhm wrap it up => confirm
  omg no i pressed it by accident => cancel
  cancel cancel cancel => cancel
  nah lets keep playing => cancel
  oh i only wanted a break pause the game => pause / cancel + pause / cancel
  does that end it for all of us or just me => (meaning)
  can we come back to it tomorow => (meaning) / (how)
  hmm i dunno now => (unsure)
  Ben> aww already => (chatter)
  who would win if we stopped now => (status)
  no dont end it ~> cancel
  yes wait no one more round ~> cancel
  cancel >> sorry no i did want to end it ~> confirm

motion: |
  yeah im happy to call it a night => confirm
  agreed my eyes are closing => confirm
  Priya> yep lets stop there => confirm
  go on then if anas tired => confirm
  Priya> ya same => confirm
  noooo it was just getting good => cancel
  nope i wanna keep going => cancel
  Priya> i vote we carry on => cancel
  absolutely not dolores needs her revenge => cancel
  what if i say no and priya says yes => (meaning)
  whats the scores first => (status)
  ehh im torn => (unsure) / (yes_and_no)
  Ana> sorry guys early start => (chatter)
  wait what are we voting on => (meaning) / (repeat)
  i dont mind stopping ~> confirm
  not yet pls ~> cancel
  no oh actually its gone 11 yes ~> confirm

over: |
  ooh can i tell everyone my secret now => reveal
  Ben> go on show them my secret => reveal
  Priya> i wanna reveal mine => reveal
  actually can we resume i got a second wind => resume
  Ben> lets reopen it and carry on => resume
  Priya> ok spill my secret to everyone => reveal
  wait start it back up i wanna finish my plot => resume
  Ben> u can tell them what dolores was hiding => reveal
  so who won => (status)
  Ben> that was hilarious thanks guys => (chatter)
  Priya> same time next week yeah => (chatter)
  night night everyone xx => (chatter)
  Ben> what were the final scores => (status)
  Priya> is that it then what now => (help) / (status)
  Ben> not gonna lie i thought id hate that ~> (chatter)
  dont tell them my secret im saving it ~> (chatter)

serial: |
  the bride runs off with the caterer => story
  lightning hits the marquee just as the speeches start => story
  the stranger takes off his hat and everyone gasps => story
  my character sneaks upstairs to go thru the wedding presents => story
  somebody has swapped the rings for hula hoops => story
  celeste is seen leaving the vestry with muddy shoes => story
  the road floods so nobody can leave till morning => story
  i grab the mic and tell everyone the groom is already married => story
  theres a body in the cake van => story
  grandma stands up and says i object => story
  a baby is left on the hotel steps with a note => story
  the best man wont stop looking at his watch => story
  next day the photos come back and theres an extra guest in every one => story
  she throws her drink over the vicar by mistake => story
  the phone rings and its the prison => story
  everyone ends up sheltering in the boathouse not speaking => story
  pass im still catching up => pass
  nothing from me this round => pass
  ive lost the plot lol skip me => pass
  gimme an idea im blanking => idea / (example)
  whats my character called again => (status)
  Priya> a wedding and a storm classic => (chatter)
  the groom faints >> hmm no bin that ~> nothing
  the cake explodes >> wait change that to the cake collapses ~> say = the cake collapses

death: |
  a single high heel washes up on the beach => story
  at the funeral nobody cries except the dog => story
  the coastguard calls off the search at dawn => story
  i quietly move into celestes penthouse => story
  turns out the life jackets had all been sold on ebay => story
  the will is read and its all gone to a parrot => story
  my character throws a rose off the pier and smirks => story
  a detective arrives and says this was no accident => story
  then everyones phone buzzes with a text from celeste => story
  the insurance man starts asking awkward questions => story
  divers find a locked briefcase in the wreck => story
  she wasnt even cold before they started fighting over the jewellery => story
  the whole town turns out in black for the free buffet => story
  he burns the passenger list in the sink => story
  a fisherman swears he saw two people on deck that night => story
  weeks pass and the harbour goes back to normal => story
  im too shocked to go pass => pass
  ill skip out of respect lol => pass
  could do with a hint im stuck => idea / (example)
  wait is ben actually out now => (status) / (meaning) / (term)
  Ben> rip me i guess => (chatter)
  so is it my go => (turn)
  the captain swims ashore >> no undo that it makes no sense ~> nothing
  pass >> oh wait no i do have one undo ~> nothing

cliffhanger: |
  and then the coffin lid starts to move => story
  the doctor looks up and says theres been a mix up => story
  a gunshot rings out and the screen goes black => story
  hello mother says a voice from the stairs => story
  she opens the boot and screams => story
  the test shows two blue lines => story
  but the man in the photo is the vicar => story
  somewhere under the floor a phone starts ringing => story
  little do they know the gas is still on => story
  u didnt really think i was dead did you => story
  the lift doors open and its celeste => story
  he turns the envelope over and sees his own handwriting => story
  and thats when the police knock => story
  the rope is down to its last thread dun dun dunnn => story
  who is that standing at the window => story
  the timer on the box ticks down to 3 => story
  ahh pressure give me an idea => idea / (example)
  pause the game a min i need the loo => pause / (wait)
  what dyou mean overrun => (meaning) / (term)
  like the eastenders drum bit u mean => (meaning)
  Ana> make it a good one priya => (chatter)
  the safe is emtpy >> typo i meant the safe is empty ~> say = the safe is empty
  a dog barks >> no thats rubbish take it back ~> nothing
  the wedding video is still playing and someone is behind the curtain => story
  she takes one sip and drops the glass => story
  then the baby monitor says her name => story

next_episode: |
  im ready hit us with another ep => next
  Ben> grand finale pls => finale
  ooh next episode pls => next
  one more one more => next
  yeah roll the next one => next
  Ben> i need to know whats behind that door next ep => next
  nxt episode => next
  lets do another were on a roll => next
  lets make this the last one => finale
  finale time => finale
  Priya> go for the big finale its getting late => finale
  ok final episode then bed => finale
  whats the diffrence between them => (meaning) / (term)
  do we keep our tokens => (meaning) / (term) / (status)
  give us ten mins to get snacks => (wait)
  Ben> that cliffhanger tho => (chatter)
  who won that episode => (status)
  not the finale yet just a normal one ~> next
  next episode no actually finale ~> finale
  finale >> oops i meant next episode ~> next

revival: |
  ok new character then => recast
  ill start fresh => recast
  rip celeste gimme someone new => recast
  yeah lets make a new one => recast
  new charcter pls => recast
  can i come back as somebody else => recast
  fine ill be a different person => recast
  start afresh it is => recast
  she had a good run time for a new face => recast
  go on then make me a newbie => recast
  why cant i just bring her back => (meaning) / (term)
  how many tokens have i actualy got => (status)
  Ana> we will miss u celeste => (chatter)
  hang on im still grieving => (wait) / (chatter)
  so what do i type => (help) / (meaning)
  cant afford to revive her so new character ~> recast
  revive oh wait i cant ok new one ~> recast
  new character >> hold on undo that ~> nothing
