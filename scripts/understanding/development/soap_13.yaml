# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> found parking at last, squeeze me in => join
  Dev> Is there a spare chair? I'd love to play. => join
  Dev> waiter says you need a fourth, im game => join
  Dev> havent seen you lot in years, course im playing => join
  coats off drinks poured, begin => start
  Everybody has a seat now, so let's begin. => start
  enough catching up, fire it up => start
  go go go before the nachos come => start
  we just grabbed this off the shelf whats it about => (how)
  Ben> could someone give me the thirty second version of the rules => (how)
  Priya> is there a winner or is it just vibes => (how)
  Ben> priya you havent aged a day => (chatter)
  Priya> hi im priya, nice to meet you both => (chatter)
  dont start, ben's still at the counter ~> (wait) / (chatter)
  Dev> i said id only watch but no, add me ~> join
  Dev> my other table finished early, can i hop on => join
  Dev> pencil me in => join
  Dev> Hello all, Dev here, joining if that's alright. => join
  phones out everyone, were starting => start
  cue the theme tune, lets begin => start
  Ben> do i need to be good at acting for this => (how)
  Priya> sorry whats this game, i was parking => (how)
  Ben> you still owe me a fiver from 2011 => (chatter)
name: |
  ill play as Conrad Blaze => name = Conrad Blaze
  put Marguerite on the name tag => name = Marguerite
  hes called dr fabian cross => name = dr fabian cross
  Desmond Pike, i think => name = Desmond Pike
  oh go on, Roxanne => name = Roxanne
  For tonight I am Cordelia Vance. => name = Cordelia Vance
  lets call him thaddeus => name = thaddeus
  name is Lola Montrose pls => name = Lola Montrose
  how about Chip Delaney => name = Chip Delaney
  gona be Ingrid => name = Ingrid
  pull a name out of the hat for me => stock
  any old name will do, your choice => stock
  build me an entire character, ive got a mouthful of burger => quick
  can it be a man even though im not => (meaning)
  chuck a few soapy names at me for inspiration => (example) / idea
  bear with, cleaning my glasses => (wait)
  Ben> she took this long naming her hamster too => (chatter)
  Gordon, ugh no thats my boss, Raphael ~> name = Raphael
  not Rex, Id rather be Magnus ~> name = Magnus
  Serpahina >> Seraphina, sorry cant spell ~> name = Seraphina
  Clive >> i meant Clyde ~> name = Clyde
  stick me down as Victor Lazenby => name = Victor Lazenby
  I shall be known as Countess Mimi. => name = Countess Mimi
  Hugo Steele has a ring to it => name = Hugo Steele
  my lady is called Delphine => name = Delphine
  lets do Randy Fontaine => name = Randy Fontaine
  errr Jasper => name = Jasper
  im playing nurse babs => name = nurse babs
  ill take a ready made name thanks => stock
  do the quick thing, whole character => quick
  can i change it later => (meaning) / (term)
  Priya> are we all naming now or just ana => (turn)
  all i can think of is my own name => (unsure) / (chatter)
  Felix, or no, Felicity ~> name = Felicity
  Monty >> scratch that, call him Lucian ~> name = Lucian
traits: |
  petty, charming and broke => trait = petty + trait = charming + trait = broke
  hes jealous clumsy and proud => trait = jealous + trait = clumsy + trait = proud
  Make him ruthless, sentimental and tidy. => trait = ruthless + trait = sentimental + trait = tidy
  im thinking sly, gullible, loud => trait = sly + trait = gullible + trait = loud
  start with cowardly => trait = cowardly
  paranoid + generous + smug => trait = paranoid + trait = generous + trait = smug
  hot headed for one => trait = hot headed
  um flirty and bitter => trait = flirty + trait = bitter
  deal me three random ones => stock
  whats a trait for, does it do anything => (term) / (meaning)
  Priya> just describe our old maths teacher => (chatter)
  hang about, thinking of adjectives => (wait)
  cold, witty, lazy, sorry not lazy, greedy ~> trait = cold + trait = witty + trait = greedy
  honest >> ha as if, i meant dishonest ~> trait = dishonest
  oily, ambitious, tone deaf => trait = oily + trait = ambitious + trait = tone deaf
  He is suave, bitter and careless. => trait = suave + trait = bitter + trait = careless
  lets have fussy, secretive and brave => trait = fussy + trait = secretive + trait = brave
  deffo manipulative => trait = manipulative
  rex is naive and stingy => trait = naive + trait = stingy
  grumpy / loyal / competitive => trait = grumpy + trait = loyal + trait = competitive
  stock ones are fine by me => stock
  all three in one go or separately => (meaning)
  name some so i can nick them => (example) / idea
  sweet, no hes not, sour ~> trait = sour
last_trait: |
  and to top it off, vengeful => trait = vengeful
  hes also a hypochondriac => trait = a hypochondriac / trait = hypochondriac
  third is gullible => trait = gullible
  Add pompous, please. => trait = pompous
  finish with sneaky => trait = sneaky
  you supply the last one => stock
  which two have i said already => (status)
  cant come up with a third to save my life => (unsure) / (example) / idea
  kind, no wait, cruel ~> trait = cruel
  boring >> change that to brooding ~> trait = brooding
  he can be melodramatic too => trait = melodramatic
  chuck in unfaithful => trait = unfaithful
  Finally, thin-skinned. => trait = thin-skinned
  hmmm vindictive => trait = vindictive
  just the one more yeah? => (meaning)
  not nosy, jumpy ~> trait = jumpy
goal: |
  he wants to own the marina => goal = to own the marina / goal = own the marina / goal = he wants to own the marina
  revenge on the golf committee => goal = revenge on the golf committee
  to get his mothers approval => goal = to get his mothers approval / goal = get his mothers approval
  His goal is to clear his name. => goal = to clear his name / goal = clear his name
  basically a seat on the board => goal = a seat on the board
  help his brother escape prison => goal = help his brother escape prison
  oh id say eternal youth => goal = eternal youth
  give him one off the shelf => stock
  auto fill everything thats left pls => quick
  do i get points for reaching it => (meaning) / (term)
  no idea what this man wants => (unsure)
  a racehorse, no, the whole racecourse ~> goal = the whole racecourse
  marry the mayor >> sorry i meant blackmail the mayor ~> goal = blackmail the mayor
  to ruin his father in law => goal = to ruin his father in law / goal = ruin his father in law
  He dreams of opening a casino. => goal = opening a casino / goal = He dreams of opening a casino
  custody of the poodle => goal = custody of the poodle
  lets say to win the regatta => goal = to win the regatta / goal = win the regatta
  hes after the family diamonds => goal = the family diamonds / goal = hes after the family diamonds
  any goal, you choose it => stock
  public meaning everybody hears it? => (meaning)
  hang on a tick, conferring with my wine => (wait)
  love, nah, power ~> goal = power
secret: |
  he has a second family in lisbon => secret = he has a second family in lisbon
  My secret is that he sank the ferry. => secret = he sank the ferry
  between us, he faked his own kidnapping => secret = he faked his own kidnapping
  he didnt pass a single exam => secret = he didnt pass a single exam
  its on the napkin under my glass, ready => ready
  ive scribbled it on a beermat => ready
  invent a scandal for me => stock
  ben cant see this can he => (meaning) / (term)
  what happens if somebody works it out => (term) / (meaning)
  two ticks i want a juicy one => (wait)
  hes a ghost, no sorry, hes an arsonist ~> secret = hes an arsonist
  he stole a horse >> nah wipe that ~> nothing
  hes bald under there => secret = hes bald under there
  the vineyard wine is just ribena => secret = the vineyard wine is just ribena
  He helped his wife fake her death. => secret = He helped his wife fake her death
  ok the secret is he was in prison till march => secret = he was in prison till march
  got it written down here, all set => ready
  give him a secret from the pile => stock
  does it need to be guessable => (meaning)
  i need an example of a good secret => (example) / idea
  hes broke >> no thats boring, forget i said it ~> nothing
link: |
  ex wife, naturally => link = ex wife
  Let's make her his godmother. => link = godmother / link = his godmother
  long lost cousin maybe => link = long lost cousin
  dolores is rexs bookie => link = bookie / link = rexs bookie
  you decide how theyre connected => stock
  as in how are they related? => (meaning)
  remind me what rex is like => (status)
  nanny, no hang on, former nanny ~> link = former nanny
  boss >> whoops i meant secretary ~> link = secretary
  his former babysitter => link = former babysitter / link = his former babysitter
  She's his business partner. => link = business partner / link = his business partner
  how about mother in law => link = mother in law
  tennis coach lol => link = tennis coach
  random link please => stock
  do they have to like each other => (meaning)
  aunt, sorry no, niece ~> link = niece
opening: |
  rex is a failed magician sweating in the lobby of the grand hotel => story
  Rex, heir to a pickle fortune, is hungover in church. => story
  im rex, im furious, and im locked in the sauna => story
  rex stands at his own school reunion pretending to be a pilot => story
  our man rex is ready for anything except the tax inspector at his door => story
  rex the wine merchant waits nervously outside the courthouse => story
  Meet Rex, tanned and terrified on a ski lift. => story
  rex cant help grinning at his uncles graveside => story
  rex is seasick on a pedalo => story
  come back to me, ill pass => pass
  does it have to be just the one sentence => (meaning)
  could i see how an opening might go => (example) / idea
  Priya> ooh here we go => (chatter)
  rex is asleep in a skip >> no take that back, too grim ~> nothing
  rex is a soap star past his best, sulking in a caravan => story
  Rex, newly widowed and suspiciously cheerful, is at the tailor's. => story
  its raining and rex the bookmaker is hiding in a phone box => story
  rex has no money no shoes and a table booked at the ritz => story
  here comes rex, smug as a cat, down the hospital steps => story
  rex is jetlagged at passport control with the wrong passport => story
  what do you mean how are they => (meaning)
  Ben> am i after ana => (turn)
  rex is an undertaker with hiccups, working late in the chapel => story
  Rex, out on bail and delighted, strolls into the bank he robbed. => story
  we find rex heartbroken in a hot air balloon => story
  rex is a surgeon who cant stand blood and hes scrubbing in => story
  rex sits in the dentists waiting room plotting => story
sentence: |
  rex pours the good champagne into a pot plant => story
  The butler says no for the first time in thirty years. => story
  rex waits by the lighthouse with a suitcase full of cash => story
  a fax comes through that just says yes => story
  rex flashes a stolen press pass at the gate => story
  who left the safe open, rex demands of the empty room => story
  rex hires a lookalike to sit through the opera => story
  nobody will help rex carry the rolled up carpet => story
  meanwhile the vineyard catches fire again => story
  rex starts the engine and doesnt look back => story
  i sneak into the study and photograph the deeds => story
  rex strikes a match and holds it under the contract => story
  the harvest yields nothing but one enormous grape => story
  Rex pauses at the door, listening to the nurses whisper. => story
  the parrot begins to repeat everything it heard on the night of the fire => story
  rex raises a glass to absent enemies => story
  he accepts the award on behalf of a man he has locked in the shed => story
  the town votes to knock down rexs statue => story
  rex has no clue the maid is recording him => story
  Could it be that the old count is still alive? => story
  rex leaves the game of poker without his trousers => story
  sorry says rex to the portrait and slashes it => story
  then a coffin gets delivered to the wrong house => story
  rex buys every copy of the morning paper => story
  a woman in a veil asks the way to the vineyard => story
  rex is stuck in the dumbwaiter and the guests are arriving => story
  wait for my signal rex whispers to the choirboy => story
  at the end of the pier rex drops a key into the sea => story
  rex changes his name at the hotel desk to mr smith => story
  rex dyes his hair and denies it => story
  the bank calls in the loan at midnight => story
  turns out the vicar has a tattoo of rexs mother => story
  rex passes out face first in the trifle => story
  It is not the first time Rex has woken up in a hearse. => story
  rex thanks the jury one by one with envelopes => story
  so rex climbs the drainpipe in his dressing gown => story
  the doctor says theres good news and then gets shot => story
  rex forgets whose wedding this is => story
  ill let this turn go by => pass
  nothing from rex this time, pass => pass
  Pass, please, I'm eating. => pass
  move on to ben ive got nowt => pass
  foods arrived, freeze the game for ten => pause
  Ben> can we take five, i need to feed the meter => pause
  Priya> nipping out to ring the sitter, carry on without me => away
  Dev> just got off the train, can i still jump in => join
  cafes closing, we need to end the game => end
  please rename my character to Rexington => rename = Rexington
  Priya> who goes after ana => (turn) / (status)
  Ben> are you all waiting for me => (turn)
  whos in the lead at the mo => (status)
  what were rexs traits, ive forgotten => (status)
  Priya> how much time is left in the episode => (status)
  what are plot tokens even for => (term)
  how would i go about killing somebody => (term) / (help)
  what can i actually do on my go => (help) / (meaning)
  can the sentence be about anything => (meaning)
  couldnt hear over the coffee machine, once more? => (repeat)
  dont rush me its brewing => (wait)
  just a mo, refilling glasses => (wait)
  i need a nudge, what could happen next => (example) / idea
  Ben> this is exactly like our second year house => (chatter)
  Priya> anyone want the last dumpling => (chatter)
  Ben> is that your coat on the floor => (chatter)
  Priya> my nan would have loved this => (chatter)
  rex shoots the piano >> ooh no, strike that ~> nothing
  rex goes to the >> sent too soon, ignore that ~> nothing
  ill pass >> hold on no, undo, i have one ~> nothing
  rex moves to peru >> can i unsay that ~> nothing
  Ben> no need to pause, im only stretching ~> (chatter)
  pause, no dont bother, ill just pass ~> pass
  rex bribes the organist to play the wrong hymn => story
  A helicopter lands on the croquet lawn. => story
  rex finds a tooth in the safe => story
  the lawyer asks everyone to please wait in the conservatory => story
  rex offers to help the widow with her paperwork => story
  yes, rex thinks, tonight is the night => story
  no sooner has he sat down than the chandelier drops => story
  rex tries to pass the forgery off as a rembrandt => story
  somebody has been sleeping in the wine vats => story
  rex takes a break from scheming to get a spray tan => story
  the new chauffeur is clearly a woman in a false beard => story
  rex whispers whats in the box to the undertaker => story
  i tip the sleeping pills into the punch => story
  he signs the cheque with his left hand => story
  rex declines the call from the clinic for the third time => story
  Rex is done being nice to the neighbours. => story
  word gets round that the mine is not empty after all => story
  rex turns left at the crossroads instead of going home => story
  the twins swap places again => story
  how was rex to know the urn was occupied => story
  rex orders oysters on someone elses room number => story
  an old flame checks in under a false name => story
  rex confesses everything to a horse => story
  and thats when the ambulance reverses into the fountain => story
  rex gets down on one knee and cant get back up => story
  brains buffering, pass for me => pass
  I'll skip this one, thanks. => pass / skip
  rex does nothing, i pass => pass
  can you hold the game while we order => pause
  Priya> time out everyone, pause it => pause
  Ben> i have to run for a bit, dont wait for me => away
  Dev> been watching from the next table, may i join => join
  lets call it there and end it => end
  i want rex to be called Rory from now on => rename = Rory
  Priya> sorry whose sentence is it => (turn)
  Ben> did it skip me => (turn)
  give us the scores => (status)
  Ben> whats blake trying to get again => (status)
  what was my secret, ive had wine => (status)
  Priya> whats a goal token => (term)
  when am i allowed to guess => (term) / (help)
  Ben> so how does somebody actually win => (how)
  help i dont know what to press => (help)
  am i allowed to write about bens character => (meaning) / (term)
  nearly there, keep your hair on => (wait)
  honestly im stumped => (unsure) / (example) / idea
  Ben> whatever happened to big steve => (chatter)
  Priya> the table next to us is listening lol => (chatter)
  Ben> ok that made me snort => (chatter)
  Priya> do you two come here a lot => (chatter)
  rex burns the deeds >> wait i need those, undo ~> nothing
  rex kisses the ducj >> ugh typo, delete ~> nothing
  rex retires >> no no no take it back ~> nothing
  end the game, no sorry i mean pause it ~> pause
  Priya> im not leaving, just getting a fork ~> (chatter) / (wait)
  rex plants a bug in the christening cake => story
  The inspector would like to know who ordered the cement. => story
  rex cant decide which wife to ring first => story
  a goat eats the only copy of the prenup => story
  rex ends the call and throws the phone in the lake => story
  dont wait up, says the note on the pillow => story
  rex gets a boarding pass for rio under the name gary => story
  the maid knows too much and wants a raise => story
  rex sends himself flowers to make the town talk => story
  no vacancies says the sign but every room is dark => story
  rex helps himself to the collection plate => story
  its the night of the masked ball and two men came as rex => story
  rex agrees to everything with his fingers crossed => story
  lights flicker on in the abandoned east wing => story
  rex learns the wine has been vinegar since june => story
  what rex doesnt know is the microphone is still on => story
  rex makes a new will on the back of a menu => story
  He leaves the table before the toast and never says why. => story
  rex breaks the rules of the yacht club one by one => story
  the coma patient opens one eye => story
  rex repeats his alibi to the bathroom mirror => story
  okay so then the boathouse explodes => story
  rex loses the vineyard keys in a game of snap => story
  is that lipstick on the deeds, gasps the notary => story
  rex resumes digging as soon as the dog walker has gone => story
  Ben> whos meant to be typing => (turn)
  is anybody exposed yet => (status)
  Priya> what does it mean to claim a trait => (term)
  do i have to follow on from the last bit => (meaning)
  i missed that, somebody dropped a tray => (repeat)
  hang fire, rewriting it => (wait)
  Ben> i need another cider for this => (chatter)
  Priya> we are all going to hell => (chatter)
  Ben> hey remember the minibus to newquay => (chatter)
  what would a good sentence look like => (example) / idea
  no sentence in me, im passing => pass
  ill wave this one through, pass => pass
  Priya> babysitters ringing, pause pls => pause
  rex adopts a wolf >> lets pretend i never wrote that ~> nothing
  rex sets fire to the gazebo >> oh wait thats too much, undo it ~> nothing
told: |
  Ana> and yes thats aimed at dolores => against Ben
  Ana> I'd like to contest that with Ben. => against Ben
  Ana> this ones an attack on bens lady => against Ben
  Ana> that is meant to kill dolores stone dead => kill Ben
  Ana> going for the kill on ben => kill Ben
  Ana> if that isnt reckless what is, token please => claim reckless
  Ana> I think that shows his reckless side. => claim reckless
  Ana> im cashing in vain for that => claim vain
  Ana> i want a scene talking with dolores => talk Ben
  Ana> get blake on the phone, i want a dialogue with him => talk Priya
  Ana> i reckon bens secret is that she poisoned her husband => guess Ben = she poisoned her husband
  Ana> time to guess priyas secret => guess Priya
  Ana> talk to ben, er no, to priya ~> talk Priya
  Ana> that shows rich, no sorry, reckless ~> claim reckless
  Ana> thats against priya >> wrong person, against ben ~> against Ben
  Ana> not lethal, only against dolores ~> against Ben
  dolores decides its a lovely day to cycle => story
  Dolores notices a puddle under the car and smiles. => story
  dolores lends the car to the bishop => story
  no brakes, no problem, dolores never uses them => story
  she passes three police cars at ninety => story
  dolores checks the cctv over breakfast => story
  why is rex covered in oil, wonders dolores => story
  dolores doubles the rent out of pure instinct => story
  im speechless, ill pass => pass
  Priya> twenty years of friendship and she cuts your brakes => (chatter)
  is there any way i can defend myself => (help) / (term) / (meaning)
  Priya> whos up now, ben? => (turn)
  wow ok give me a moment to plot => (wait)
  dolores explodes >> nope, rub that out ~> nothing
  Ana> open a contest against dolores for that => against Ben
  Ana> obviously that one hurts ben => against Ben
  Ana> i mean for dolores to die there => kill Ben
  Ana> that earns me a token for being reckless => claim reckless
  Ana> Could Rex speak with Dolores, please? => talk Ben
  Ana> i want to do a dialogue with a side character => dialogue
  Ana> guessing priya: blake is a woman in disguise => guess Priya = blake is a woman in disguise
  Ana> let me have a go at guessing dolores => guess Ben
  Ana> can i do anything else before ben goes => (help) / (meaning)
  Ana> guess ben, no wait, i want to guess priya ~> guess Priya
  dolores sells the car to rexs mother that same morning => story
  Dolores waits in the garage with the lights off. => story
  dolores says yes to the detectives dinner invitation => story
  the tow truck driver recognises dolores from somewhere => story
  dolores adds another name to her little black book => story
  i steam open rexs bank statement => story
  Priya> brutal ana => (chatter)
  so is my character dead now or what => (meaning) / (status) / (term)
  dolores takes the tractor instead => story
  Dolores says no to the lift and walks home in the rain. => story
  the car starts rolling with nobody in it => story
  dolores pretends to be dead to see who sends flowers => story
  dolores phones the garage and asks a lot of questions => story
  wait a minute, thinks dolores, that pedal was firmer yesterday => story
  Ana> thats a hit on dolores, lets bid for it => against Ben
  Ana> give me the reckless token for that one => claim reckless
  Ana> invite ben to a dialogue => talk Ben
  Ana> dont want a contest, i want the token for reckless ~> claim reckless
  Priya> ben your face right now => (chatter)
  Ana> how do i make that count as an attack => (term) / (help) / (meaning)
opening_bid: |
  ill open with one => bid 1
  two tokens, i mean business => bid 2
  A single token should do. => bid 1
  all ive got, so 2 => bid 2
  lowest i can get away with => bid 1
  stick a couple on it => bid 2
  how many does ben have to play with => (status)
  hmm let me count my pennies => (wait)
  one, no lets do two ~> bid 2
  2 >> eek i only meant 1 ~> bid 1
  one coin => bid 1
  lets go max, two => bid 2
  I bid just one, to test the water. => bid 1
  throw 2 in => bid 2
  can i bid nothing => (meaning) / (term)
  not two, one ~> bid 1
  start it at 1 => bid 1
  whats the most i can put => (meaning) / (status) / (repeat)
match: |
  matching that, she loves that car => bid 1
  I'll meet your bid. => bid 1
  ill go one better, 2 => bid 2
  let her have it, i fold => yield
  take the win ana => yield
  im saving my tokens, yield => yield
  yield means give up yeah? => (meaning) / (term)
  does dolores die if i back off => (meaning) / (term)
  torn on this one => (unsure)
  no way im giving in, match ~> bid 1
  match, actually no its not worth it, yield ~> yield
  match >> sorry i meant to yield ~> yield
  ill see that => bid 1
  yep match, nobody touches my car => bid 1
  one from me as well => bid 1
  go on then i concede => yield
  I give way. => yield
  what am i matching => (meaning) / (repeat)
  give me a sec to weigh it up => (wait)
  yield, no hang on, i match ~> bid 1
  level with her please => bid 1
  im not paying for that, she can have it ~> yield
  whats the catch if i yield => (meaning) / (term)
raise: |
  up to 2 then you stubborn man => bid 2
  I raise. => bid 2
  in for a penny, two => bid 2
  i surrender, he wins => yield
  nope im out, ben can have it => yield
  would that leave me with nothing => (status) / (meaning)
  Ben> you were always a sore loser => (chatter)
  not backing down, 2 ~> bid 2
  raise, hmm no, yield ~> yield
  double it => bid 2
  two and thats my last => bid 2
  yeah raise him => bid 2
  forget it, i give up => yield
  ill yield gracefully => yield
  what if he matches again => (meaning) / (term)
  2 >> no wait i need that token, yield ~> yield
  sod it, two tokens => bid 2
  ill let it go => yield
rewording: |
  the car coasts gently into a haystack => story
  Dolores jumps clear and lands in the arms of a fireman. => story
  it never even starts because the battery is flat => story
  she waits for the hill to run out and steps off unharmed => story
  yes the brakes go but shes in a car wash at the time => story
  a flock of sheep slows her to a halt => story
  the mechanic spots it and charges rex for the repair => story
  so the brakes still get cut but i pick the ending? => (meaning)
  what was anas sentence exactly => (repeat)
  she flies off a cliff >> wait thats worse, delete it ~> nothing
  she notices in the driveway and calls a cab => story
  The car glides into a mattress warehouse. => story
  he cuts the wrong cable and now the radio doesnt work => story
  dolores passes the cliff edge by an inch and stops in a hedge => story
  help comes in the shape of a very slow tractor => story
  she wasnt in it, the car goes off the quay alone => story
  Dolores steers into the carnival and wins best float. => story
  no crash, just a very long embarrassing roll through town => story
  how different does it have to be => (meaning)
verdict: |
  damn it, spot on => right
  Yes, I'm afraid she did. => right
  youve rumbled me => right
  argh correct => right
  nailed it first try, i hate you => right
  No, nothing like that. => wrong
  barking up the wrong tree mate => wrong
  ha you wish => wrong
  swing and a miss => wrong
  nah shes innocent of that one => wrong
  kind of but also kind of not => (yes_and_no) / (unsure)
  am i allowed to fib here => (meaning) / (term)
  hang on let me check what i wrote => (wait)
  what did she guess, i was ordering => (repeat)
  right, i mean no, wrong ~> wrong
  no >> actually reread it and yes shes right ~> right
  thats exactly it => right
  got me => right
  did you read my napkin?? yes => right
  she did indeed => right
  way off => wrong
  Sorry, that's incorrect. => wrong
  nice try sunshine => wrong
  nooope => wrong
  not even warm ~> wrong
  ha! never ~> wrong
  its close but is close enough? => (meaning) / (unsure) / (yes_and_no)
  Priya> look at his face!! => (chatter)
  yes >> no sorry i misread, wrong ~> wrong
  yeah yeah you got it => right
  on the money => right
  colder than my chips => wrong
  um its sort of in the area i dont know => (unsure) / (yes_and_no)
invitation: |
  dolores picks up on the first ring => accept
  Happy to talk. => accept
  yeh bring it on => accept
  fine he gets five minutes => accept
  straight to voicemail => decline
  after the brakes? absolutely not => decline
  I'd rather not, thank you. => decline
  umm cant make my mind up => (unsure)
  decline, oh alright no, accept ~> accept
  sure >> on reflection no, decline ~> decline
  come on in rex => accept
  sure, by phone => accept
  ok im up for a chat => accept
  shes not at home to him ~> decline
  nah skip the chat => decline
  what does she want to talk about => (meaning) / (chatter)
  dolores will see him now => accept
  not today rex ~> decline
line: |
  youre looking remarkably alive dolores => story
  Is that my mother's necklace? => story
  wait, put the poker down and let me explain => story
  yes i sold the piano and id do it again => story
  i cant help being the handsome one => story
  no, after you, i insist => story
  where were you on the night of the regatta => story
  let me pass dolores, i have a plane to catch => story
  do you ever feel like theres two of you => story
  we could rule this valley you and i => story
  what are you implying madam => story
  ive said my piece so end the dialogue => done
  ok out of character, thats us finished => done
  that line was my clue by the way => clue
  Priya> ill pay one to cut this short => stop 1
  how long do these conversations go on for => (meaning) / (term)
  Priya> oscars for both of you => (chatter)
  marry me dolores >> god no, take that line back ~> nothing
  i hear youve been having car trouble => story
  Don't walk away from me, Dolores. => story
  can you keep a secret or do i have to pay you => story
  sorry, is this a bad time => story
  you know the rules, family first => story
  wait there, i brought you grapes => story
  i never said i was a good man => story
  whats that supposed to mean => story
  ok cut, conversation over => done
  Priya> im bidding 2 to stop this => stop 2
  does ben reply now or do i keep going => (turn) / (meaning)
  Yes, I came alone. Did you? => story
  you and i are finished, do you hear => story
  please dolores im begging you, help me => story
  who else has seen this letter => story
  thats all from rex, end scene => done
  Priya> the tension in this cafe rn => (chatter)
reply: |
  theres nothing to discuss, its all legal => story
  And which will would that be, Rex? => story
  not here, the walls have ears => story
  yes we do, sit down => story
  help yourself to sherry, youll need it => story
  can it wait, my programme is on => story
  are you accusing me of something => story
  i beg your pardon young man => story
  your father left you a ladle, get over it => story
  do i answer as dolores or as me => (meaning)
  sec, getting into character => (wait)
  i forged it >> AH no undo that ~> nothing
  oh do we now => story
  You'll have to speak to my solicitor. => story
  no, you need to talk, i need a gin => story
  hold on while i turn the hoover off => story
  what makes you think there is a will => story
  i was wondering when youd come crawling => story
  yes dear and about the rent => story
  sorry whatd rex say => (repeat)
  i suppose you think youre clever => story
  Pass me my glasses and I'll read it to you. => story
  no comment rex => story
  why, whats wrong with it => story
  you have five minutes and then i set the dog on you => story
  do i need to drop a clue as well => (meaning) / (term)
monologue: |
  Does this mirror make me look like my brother? => story
  no officer i was nowhere near the garage => story
  just buy the hospital then, i can afford it => story
  operator, get me zurich and dont make me wait => story
  that was him being vain, count it => show vain
  tick off reckless for that line => show reckless
  i just dropped my clue there => clue
  and thats the end of my dialogue => done
  who am i meant to be talking to => (meaning)
  that shows vain, oops, rich i mean ~> show rich
  tell the bishop ill double it => story
  Help me with these cufflinks, Hobbs. => story
  what do you mean the body has moved => story
  i drove here with my eyes shut for a dare => story
  that counts as rich surely => show rich
  there, clue given => clue
  nothing more to say, done => done
  wait till they see whats in the cellar => story
  Yes, put it on my account. All of it. => story
  how dare you, do you know who i am => story
auction: |
  im not finished, 2 to continue => continue 2
  ill pay the two and keep talking => continue 2
  meh he can have his silence, pass => pass
  why are we bidding all of a sudden => (meaning) / (term)
  continue, no wait im skint, pass ~> pass
  continue for two, im on a roll => continue 2
  he can shut me up, whatever, pass => pass
  Priya> passing on the bid => pass
  who pays if i win this => (meaning) / (term)
claimed: |
  objection, thats got nothing to do with his goal => object
  Priya> she shouldnt get a token for that, i challenge it => object
  dolores slips a sardine into rexs curtain rail => story
  Dolores claims the insurance before anything has happened. => story
  dolores waits up all night with a shotgun and a sudoku => story
  ill pass this go round => pass
  can i argue with that token somehow => (term) / (help) / (meaning) / object
  Priya> fair play that was cheeky => (chatter)
  im not objecting, just impressed ~> (chatter)
  hang on no, i object to that token => object
  dolores has the locks changed by lunchtime => story
  dolores asks the vicar how one reports a murder in advance => story
  what did ana just claim => (repeat) / (status) / (meaning)
  dolores invites the whole village to a reading of rexs diary => story
  dolores helps the police with great enthusiasm => story
  im contesting that token, objection => object
vote: |
  it stands as far as im concerned => vote uphold
  Priya> she earned it, let it be => vote uphold
  Priya> I vote to overturn. => vote overturn
  Priya> ive only just met you both so ill abstain => vote abstain
  token goes back in the bank i say => vote overturn
  will ana see how i voted => (meaning) / (term)
  Priya> uphold is the one where she keeps it right => (meaning) / (term)
  Priya> dont take it off her ~> vote uphold
  abstain, no actually uphold ~> vote uphold
  fine she can have it, uphold => vote uphold
  Priya> seems legit to me => vote uphold
  strip her of it => vote overturn
  Priya> nah that token shouldnt count ~> vote overturn
  I abstain. Too close to call. => vote abstain
  Priya> whats the argument about, i zoned out => (repeat) / (meaning)
  overturn >> oh go on, change mine to uphold ~> vote uphold
  Priya> thumbs up from me, uphold => vote uphold
  what happens on a tie => (meaning) / (term)
guess_words: |
  i bet she burned down the orphanage => guess = she burned down the orphanage
  She is an undercover detective. => guess = She is an undercover detective
  my hunch is shes already married => guess = shes already married
  she isnt really a landlady => guess = she isnt really a landlady
  forget the guess, cancel it => cancel
  how close do i have to get => (meaning) / (term)
  let me scroll back for clues a sec => (wait)
  shes a spy, no, shes a smuggler ~> guess = shes a smuggler
  shes stealing from the church roof fund => guess = shes stealing from the church roof fund
  I think she has a son nobody knows about. => guess = she has a son nobody knows about
  gonna say she faked her accent => guess = she faked her accent
  actually never mind, back out => cancel
  i havent the foggiest => (unsure) / cancel
  she was the one who pushed the old count => guess = she was the one who pushed the old count
  she cant swim, no, she cant drive ~> guess = she cant drive
paused: |
  plates cleared, on with the show => resume
  Ben> We're all back, please resume. => resume
  Priya> ok unfreeze it => resume
  Ben> so are you still living in leeds => (chatter)
  Priya> wheres the loo in this place => (chatter)
  where had we got to in the story => (status)
  dont unpause, im still in the queue ~> (wait) / (chatter)
  right everyones fed, carry on => resume
  Priya> press play again => resume
  Ben> how are the kids doing => (chatter)
  Priya> is the clock stopped while were paused => (meaning) / (term) / (status)
  Ben> ok im sat down again, resume => resume
  Ben> anyone got a charger => (chatter)
confirm_end: |
  Confirmed, the taxi is here. => confirm
  on second thoughts lets play on => cancel
  does that finish it for the others too => (meaning)
  no no i only wanted a break ~> cancel / pause / cancel + pause
  whoops, cancel that => cancel
motion: |
  agreed, last train and all that => confirm
  Priya> yeah im happy to stop here => confirm
  no chance, its just getting good => cancel
  Priya> i dont mind either way honestly => (unsure)
  yes, wait, no, one more round ~> cancel
  sure, good place to stop => confirm
  Priya> Yes, I agree. => confirm
  absolutely not, im winning ~> cancel
  why does she want to stop => (meaning) / (chatter)
over: |
  we should not leave it ten years next time => (chatter)
  Priya> Lovely playing with you both. => (chatter)
  Ben> right whos splitting the bill => (chatter)
  Priya> best soap since neighbours => (chatter)
  who had the most tokens then => (status)
serial: |
  the best man is found in the belfry with no memory => story
  Blake tears up the seating plan and declares war. => story
  the bride says yes to the wrong man => story
  the storm passes and leaves a boat on the lawn => story
  the stranger asks whether anyone here remembers 1998 => story
  ill give this turn a miss, pass => pass
  how many episodes are we doing => (how) / (status) / (term) / (meaning)
  the cake is a bomb >> hmm no, withdraw that ~> nothing
  blake recognises the strangers limp => story
  The registrar asks them all to wait while she rings the police. => story
  a second bride gets out of the taxi => story
  Ben> remind me who everyone is playing => (status)
  the groom is arrested during the first dance => story
  no one notices the stranger pocket the rings => story
  Blake waits for the thunder before he smashes the window. => story
  help, cries someone from inside the cake => story
death: |
  a single glove washes up at sebastians feet => story
  Sebastian cancels the search party to save on petrol. => story
  no one cries at the funeral except the accountant => story
  sebastian cant wait to read the will => story
  who tampered with the lifeboat, asks the coroner => story
  Ben> can dead people still do anything => (term) / (help) / (meaning)
  sebastian wears celestes pearls to the inquest => story
  The divers come up with nothing but a wig. => story
  pass, im in mourning => pass
  sebastian is seen buying one ticket to panama => story
  the lifeboat comes back with wet footprints in it => story
  Yes, says Sebastian, I was the last to see her. => story
  Ana> is it priya now => (turn)
cliffhanger: |
  the phone rings and its celestes voice => story
  Wait, says the nurse, there's a second baby. => story
  and the name on the birth certificate is => story
  who is that standing at the foot of the bed => story
  someone has written help on the inside of the coffin lid => story
  so this is the very last line? => (meaning)
  oh the pressure, one moment => (wait)
  the dental records dont match => story
  Hello, mother, says the man in the mask. => story
  and then the will starts ticking => story
  any ideas for a twist => (example) / idea
  no, whispers sebastian, it cant be you => story
  the lights come back on and the body is gone => story
  one of you, says the inspector, is not who they claim => story
  whats overrun mean, are we out of time => (meaning) / (term) / (status)
next_episode: |
  roll the next episode => next
  yes netflix we are still watching, next one => next
  Let's make this one the finale. => finale
  Ben> whats the difference if we pick finale => (meaning) / (term)
  next episode, no wait its late, finale ~> finale
  were ready, on to the next episode => next
  last one then, finale => finale
  Priya> quick loo break first => (wait) / (chatter) / pause
  Priya> cue up another episode => next
  does everything carry over => (meaning) / (term)
revival: |
  let her rest, ill start a new character => recast
  ok roll me somebody new => recast
  have i got enough to bring her back => (status) / (meaning)
  cant afford reviving so new character ~> recast
  new character it is => recast
  I'll start afresh with someone else. => recast
  how do i get 3 tokens => (term) / (meaning) / (how)
