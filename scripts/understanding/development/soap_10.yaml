# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> my cousin sent me this link, id like to play too => join
  Dev> Would you mind dealing me in as well? => join
  Dev> add me pls, just got off the tram => join
  Dev> can i still get in on this => join
  right thats the lot of us, kick it off => start
  I believe we are all present. Shall we begin? => start
  ok referee start the show => start
  less chat more drama, lets play => start
  so is this like improv or what are the rules => (how)
  i have read absolutely nothing, how do we play => (how)
  roughly how long will it take, ive got a bus at ten => (how)
  evening all, hows the new flat priya => (chatter)
  dont start yet my sister is grabbing her charger ~> (wait) / (chatter)
  Ben> ive brought crisps, not that any of you can have them => (chatter)
  hang on a tick, finding my glasses => (wait)
  Dev> priya said i could tag along, put my name down => join
  Dev> late as usual but id love a part in this => join
  thats all four walls and a cast, get it going => start
  Ben> are there teams or is it every man for himself => (how)
  Priya> is it a problem that ive never watched a soap => (how) / (chatter)
  Ben> signal is patchy in this caravan just so you know => (chatter)
name: |
  im gonna be Valentina Cruz => name = Valentina Cruz
  put me down as Sir Reginald => name = Sir Reginald
  My character goes by Lucinda Frost. => name = Lucinda Frost
  hmm how about Dirk => name = Dirk
  lets say Marguerite => name = Marguerite
  Sister Agnes => name = Sister Agnes
  her names Crystal Devereux => name = Crystal Devereux
  i wanna play a guy called Brock => name = Brock
  Thaddeus will do nicely => name = Thaddeus
  ooh ooh Fabio => name = Fabio
  name is Oluwaseun => name = Oluwaseun
  just gimme whatever name you have => stock
  pick a name for me im blank => stock
  ill have the quick option thanks => quick
  Gordon, hm no, Gideon ~> name = Gideon
  Vivain >> typo, Vivian ~> name = Vivian
  Carl >> actually id rather be Carlos ~> name = Carlos
  show me a few sample names => (example) / idea
  two secs im consulting my flatmate => (wait)
  Ben> if anyone takes the name i want im leaving lol => (chatter)
  ill answer to Montgomery Vane => name = Montgomery Vane
  for tonight i am Esperanza => name = Esperanza
  something posh like Peregrine, yeah Peregrine => name = Peregrine
  Detective Rhonda Pike => name = Detective Rhonda Pike
  write down Kwabena for me => name = Kwabena
  im on my lunch break so just auto generate my whole person => quick
  was going to say Ridge but no, Thorne ~> name = Thorne
  can it be a famous persons name => (meaning)
  am i naming myself or somebody made up => (meaning)
  Roderick >> my dad is called that, change it to Lysander ~> name = Lysander
traits: |
  hes petty, glamorous and allergic to work => trait = petty + trait = glamorous + trait = allergic to work
  ruthless, suave, gullible => trait = ruthless + trait = suave + trait = gullible
  Rex is proud, secretive and generous. => trait = proud + trait = secretive + trait = generous
  um moody and clumsy and ambitious => trait = moody + trait = clumsy + trait = ambitious
  ill go with cunning, needy, tanned => trait = cunning + trait = needy + trait = tanned
  dramatic for starters => trait = dramatic
  cold & calculating => trait = cold + trait = calculating
  1. stingy 2. flirty 3. forgetful => trait = stingy + trait = flirty + trait = forgetful
  make him pompous, sly and soft hearted => trait = pompous + trait = sly + trait = soft hearted
  he should be brooding => trait = brooding
  u choose the traits => stock
  ready made ones are fine by me => stock
  kind, no scrap that, cruel, sly and handsome ~> trait = cruel + trait = sly + trait = handsome
  boring >> sorry i meant daring ~> trait = daring
  what are traits used for later => (term) / (meaning)
  what would be a typical one => (example) / idea
  three is a lot, let me think => (wait)
  id say hes oily, restless and musical => trait = oily + trait = restless + trait = musical
  possessive; witty; accident prone => trait = possessive + trait = witty + trait = accident prone
  Let him be gallant, dim and thirsty. => trait = gallant + trait = dim + trait = thirsty
  two for now, snobby and sleepless => trait = snobby + trait = sleepless
  manipulative obvs => trait = manipulative
  loud, cheap and, no not cheap, loud, flashy and rude ~> trait = loud + trait = flashy + trait = rude
  one message or three separate ones => (meaning)
  my mind has emptied, list some i could steal => (example) / idea
last_trait: |
  oh and vengeful => trait = vengeful
  lets add seasick => trait = seasick
  Finally, he is sentimental. => trait = sentimental
  hes also a gambler => trait = a gambler / trait = gambler
  hypochondriac lol => trait = hypochondriac
  greasy >> autocorrect!! greedy ~> trait = greedy
  which two have i got so far => (status)
  Priya> vain and rich, so basically my boss => (chatter)
  chuck in competitive => trait = competitive
  the third can be melancholy => trait = melancholy
  he is also very litigious => trait = very litigious / trait = litigious
  whatever goes with those two, your call => stock
goal: |
  he wants to win back his first wife => goal = win back his first wife / goal = to win back his first wife
  to own every hotel on the coast => goal = to own every hotel on the coast / goal = own every hotel on the coast
  his goal is to become mayor => goal = become mayor / goal = to become mayor
  i guess custody of the racehorse => goal = custody of the racehorse
  Rex wants his father's approval. => goal = his father's approval
  to stop the bypass being built => goal = to stop the bypass being built / goal = stop the bypass being built
  pass his driving test at last => goal = pass his driving test at last
  you decide what he wants => stock
  just autofill everything thats left => quick
  fame, no actually, a quiet divorce ~> goal = a quiet divorce
  a casino >> wait make that an airline ~> goal = an airline
  how big should the goal be => (meaning) / (example)
  any suggestions? drawing a blank => (example) / idea
  what does anyone want really, deep question => (chatter) / (unsure)
  all he wants is a seat in the lords => goal = a seat in the lords
  hes trying to bankrupt his brother => goal = bankrupt his brother / goal = to bankrupt his brother
  to help himself to the pension fund => goal = to help himself to the pension fund / goal = help himself to the pension fund
  win the regatta by any means => goal = win the regatta by any means
  He hopes to marry the harbour master. => goal = marry the harbour master / goal = to marry the harbour master
  can two of us want the same thing => (meaning)
  is he meant to achieve it tonight or is it just flavour => (meaning) / (term)
  a knighthood >> scrub that, he wants a pardon ~> goal = a pardon
secret: |
  he swapped the babies in 1994 => secret = he swapped the babies in 1994
  secretly he is completely bankrupt => secret = he is completely bankrupt / secret = secretly he is completely bankrupt
  His secret is that he sank the ferry. => secret = he sank the ferry
  hes been faking the amnesia => secret = hes been faking the amnesia
  he never went to oxford => secret = he never went to oxford
  my secret: he writes the gossip column => secret = he writes the gossip column
  wrote it on the back of a receipt => ready
  its on a post it, good to go => ready
  give him a random secret => stock
  he is a vampire >> no thats silly, he is an informant ~> secret = he is an informant
  he stole a horse >> delete that please ~> nothing
  are you sure the others cant read this => (meaning) / (term)
  why do i need a secret => (meaning) / (term)
  dont tell anyone but he cant swim => secret = he cant swim
  the truth is he was raised by the cook => secret = he was raised by the cook
  he waters down the vintage => secret = he waters down the vintage
  hes been passing off his sisters novels as his own => secret = hes been passing off his sisters novels as his own
  scribbled it on my hand, we can move on => ready
  should it be guessable or really obscure => (meaning)
  Ben> ana has gone suspiciously quiet => (chatter)
link: |
  shes his therapist => link = therapist / link = his therapist
  ex mother in law => link = ex mother in law
  Dolores is Rex's former nanny. => link = former nanny / link = Rex's former nanny
  half sister i reckon => link = half sister
  we're childhood sweethearts => link = childhood sweethearts
  dunno, you link us up => stock
  his aunt, sorry no, his dentist ~> link = dentist / link = his dentist
  wife >> hmm make it ex wife ~> link = ex wife
  does it have to be family => (meaning)
  Ana> please dont be my mum => (chatter)
  she was his driving instructor => link = driving instructor / link = his driving instructor
  sworn enemy since the flower show => link = sworn enemy since the flower show / link = sworn enemy
  im his stepdaughter => link = stepdaughter / link = his stepdaughter
  oh easy, accountant => link = accountant
  do i need anas permission for whatever i put => (meaning)
opening: |
  Rex, heir to nothing much, is hungover in the hotel fountain. => story
  rex is a playboy with a black eye hiding in the wine cave => story
  we open on rex at the tailors, furious about a lapel => story
  Rex stands on the balcony, bored, waiting for someone to notice him. => story
  rex is stuck in a lift with his own portrait and loving it => story
  im rex, im broke till friday and im at the races => story
  rex has passed out on the ninth green again => story
  No one at the funeral is better dressed than Rex, and he knows it. => story
  rex, millionaire, sunburnt, in a police cell in monaco => story
  Rex is ready for his close-up in the hospital car park. => story
  skip me for now ill come in later => pass
  rex is in paris >> oops scrap that sentence ~> nothing
  first person or third? => (meaning)
  could i see what an opening looks like => (example) / idea
  oh im first, great => (chatter) / (turn)
  typing, bear with => (wait)
  rex, freshly divorced and delighted, is buying a speedboat => story
  Rex is a wine baron with gout, propped up in the conservatory. => story
  in the dentists waiting room sits rex, sweating through linen => story
  rex is back from the dead and queueing at passport control => story
  meet rex, hes gorgeous, hes miserable, hes on a pedalo => story
  Help is on its way to Rex, who is smug and stuck up a vine trellis. => story
  should i mention his secret in this or no => (meaning)
  how he is as in his mood? => (meaning)
  Priya> lights camera etc => (chatter)
sentence: |
  Rex slips the sommelier fifty pounds to lose the guest list. => story
  a telegram arrives and rex eats it => story
  rex waits in the barn with a shovel and a bottle of champagne => story
  Where has the family Bible gone, and why is there mud on the piano? => story
  rex says yes to the first offer without reading it => story
  the twins come home from boarding school with a lawyer => story
  rex passes the church twice before he dares go in => story
  With the help of a hairpin, Rex opens the bishop's desk. => story
  suddenly every light in the manor goes out => story
  rex bids on a painting of himself at the charity auction => story
  Rex cannot remember where he buried the deeds. => story
  the dna results are in and the nurse has gone very pale => story
  rex pauses at the door then turns back for the ring => story
  blake orders a lobster and puts it on rexs tab => story
  dolores finds a baby shoe in the attic => story
  "Is that the best you can do?" Rex asks the mirror. => story
  rex quits the board in a huff and takes the chair with him => story
  ok so rex rents a hot air balloon to spy on the neighbours => story
  Nobody has told Rex that the wedding was moved to Tuesday. => story
  rex starts a rumour that the grapes are haunted => story
  its the end of the road for the old foreman and he knows it => story
  rex takes a break from scheming to get a facial => story
  the priest repeats the question and still nobody answers => story
  Rex makes a wrong turn and ends up at his old orphanage. => story
  rex undoes his tie and jumps in the pool fully dressed => story
  time is running out for the harvest and the pickers are on strike => story
  rex votes himself chairman while the others are at lunch => story
  who should walk in but the supposedly dead uncle gerald => story
  Rex accepts the award on behalf of a man he has locked in a shed. => story
  rex definately did not expect the coffin to be empty => story
  the parrot starts reciting the combination to the safe 🦜 => story
  Rex leaves the game of poker with another man's watch. => story
  meanwhile at the clinic somebody is shredding files => story
  rex is sorry, truly sorry, for about four minutes => story
  A storm cuts the island off, and there is only one dry bedroom. => story
  rex gives up drinking and takes up blackmail => story
  rex asks the maid what she saw and how much it will cost => story
  nah nothing from me, bens go => pass
  Please move on to the next player, I have no sentence. => pass
  gonna pass, eating noodles => pass
  can we pause, the takeaway is here => pause
  put the game on hold for ten mins please => pause
  i think we should call it a night and finish the game => end
  Ben> gotta head off guys, carry on without me => away
  Priya> i have to drop out, early shift tomorrow => away
  Dev> hiya can i jump in halfway => join
  can you rename my character to Rexford => rename = Rexford
  Rex shoots the postman. >> Sorry, I did not mean to send that. ~> nothing
  rex goes to teh >> ugh hit enter too soon, undo ~> nothing
  is everybody waiting for me => (turn)
  Ben> who goes after ana => (turn)
  whats the score at the mo => (status)
  what did i put as my goal => (status)
  Priya> catch me up, whats happened so far => (status) / (repeat)
  how do i earn more tokens => (term) / (how) / (help)
  can i write about other peoples characters => (meaning) / (help) / (how) / (term)
  im stumped, throw me a prompt => (example) / idea
  say that again i scrolled past it => (repeat)
  one moment, this is going to be a masterpiece => (wait)
  Ben> this is already worse than eastenders => (chatter)
  Priya> does anyone else hear an ice cream van => (chatter)
  Ben> ana types so slowly omg => (chatter)
  sorry my train went in a tunnel => (chatter)
  rex hides the auditors car keys in a trifle => story
  The solicitor clears his throat and turns to page two. => story
  rex has the gardener followed by another gardener => story
  why is there a second toothbrush in the boathouse? => story
  rex shouts stop the wedding, at the wrong wedding => story
  the status of the vineyard is suddenly very much in doubt => story
  Rex skips dinner to rummage through the chapel crypt. => story
  an anonymous note says wait by the sundial at nine => story
  rex tries to explain the lipstick and makes it worse => story
  yes, thinks rex, arson => story
  the vines yield nothing for the third year running => story
  rex joins a monastery for the weekend, for the alibi => story
  Blake resumes his affair with the weather presenter. => story
  dolores cancels the caterers out of spite => story
  rex gets a tattoo of the estate boundaries => story
  nobody answers at the lodge, but the kettle is warm => story
  rex forwards the email to the entire county by accident => story
  Rex lights a cigar with the planning notice. => story
  the old dog digs up a briefcase => story
  rex confirms his worst fears with a magnifying glass => story
  down in the village the bells start ringing on their own => story
  rex is one signature away and the pen runs out => story
  lol ok rex challenges the bank manager to a duel => story
  Rex needs a minute alone with the urn. => story
  three nuns arrive with a court order => story
  rex practises his surprised face for the police => story
  How long has the portrait had eyeholes? => story
  rex sells the same field to two different brothers => story
  a tremor cracks the cellar wall and theres a room behind it => story
  rex wakes up married => story
  the help have unionised and rex must boil his own egg => story
  Rex, not for the first time, climbs out of a bathroom window. => story
  hands full with the baby, jump over me this round => pass
  let ben take it, ive no plot left in me => pass
  freeze the game a sec, delivery guy cant find us => pause
  Priya> my stop is coming up so im leaving the game, have fun => away
  hes got the vineyard now so his new goal is to buy the moon => goal = to buy the moon / goal = buy the moon
  rex marries the vet >> agh wrong character, wipe that ~> nothing
  rex burns the barn >> on second thoughts pretend i never typed that ~> nothing
  is anyone exposed yet or are we all safe => (status)
  Ben> my wife is reading over my shoulder and is appalled => (chatter)
  does the clock keep running while i dither => (how) / (term) / (meaning)
  Priya> remind me what blakes three traits were => (status)
  nearly there, just fixing my spelling => (wait)
  Ben> is the ref waiting on me or on ana => (turn)
  what sort of sentence gets things moving => (example) / idea
  i went to let the cat in, whose move are we on => (turn)
  Priya> has it got round to me yet => (turn)
  Ben> where do we all stand token wise => (status)
  who is related to who again, im lost => (status)
  could you put that last message up once more => (repeat)
  i missed what you asked, the blender was on => (repeat)
  what does it mean to claim a trait => (term)
  Ben> how does somebody actually die in this => (term)
  is there a list of things i can type => (help)
  Priya> whats the overall point, like what am i aiming for => (how)
  give me thirty seconds to park => (wait)
  id love a nudge, what might rex do next => (example) / idea
  Ben> we need a theme tune for this => (chatter)
  Priya> just spilled wine on my keyboard, very on brand => (chatter)
  Ben> anyone else watching the match on mute => (chatter)
  rex elopes with the au pair >> no thats for later, remove it ~> nothing
told: |
  Ana> that ones aimed at dolores => against Ben
  Ana> yep im attacking bens character there => against Ben
  Ana> I would like to open a contest with Ben over that. => against Ben
  Ana> thats against dolores and ill put 1 on it => against Ben + bid 1
  Ana> to be clear thats meant to kill her => kill Ben
  Ana> this is a murder attempt on dolores btw => kill Ben
  Ana> token please, that was reckless => claim reckless
  Ana> cutting brakes is pretty reckless so im claiming it => claim reckless
  Ana> that counts for my vain trait surely => claim vain
  Ana> can rex have a word with dolores => talk Ben
  Ana> id like a phone call with blake => talk Priya
  Ana> lets do a dialogue between me and ben => talk Ben
  Ana> i want a dialogue with some side character => dialogue
  Ana> my guess for ben is that dolores is rexs real mother => guess Ben = dolores is rexs real mother
  Ana> I think Blake's secret is that he is an actor. => guess Priya = he is an actor
  Ana> time to guess what blake is hiding => guess Priya
  excuse me?? i am contesting that => resist
  oi i want to fight back on the brakes thing => resist
  Surely I get to defend Dolores against that. => resist
  Priya> objection, that sentence makes zero sense => object
  Ana> thats against blake, oops no, against dolores ~> against Ben
  Ana> that shows rich >> i meant reckless ~> claim reckless
  Ana> talk to priya >> sorry wrong person, talk to ben ~> talk Ben
  Dolores, who never learned to drive, wonders what the fuss is about. => story
  the mechanic rings dolores with some very interesting news => story
  dolores yells wait as the valet drives off in it => story
  dolores finds rexs cufflink under the bonnet and smiles => story
  "Who would do such a thing?" sobs Dolores, looking straight at Rex. => story
  dolores passes the cliff road and takes the motorway => story
  no brakes, no fear, dolores does the school run in record time => story
  Dolores helps herself to Rex's Jaguar. => story
  dolores talks to the insurance man for three hours => story
  a traffic warden clamps the car before anyone can move it => story
  dolores fights back tears and rings the newspaper => story
  Dolores has her own guess about who did it, and she buys a crowbar. => story
  dolores raises the rent on everybody => story
  dolores changes her will that very afternoon => story
  the cctv was running the whole time => story
  Dolores objects to the smell of petrol and opens a window. => story
  too shocked to write, pass => pass
  ill skip this go thanks => pass
  dolores moves to spain >> nah undo, too early for that ~> nothing
  Priya> round two and were already at attempted murder => (chatter)
  what did ana write, it vanished off my screen => (repeat)
  let me have a think about how to get out of this => (wait)
  Priya> how many have i got in the bank => (status)
  Ana> sorry ben nothing personal 😇 => (chatter)
  Ana> mark that down as hostile to dolores => against Ben
  Ana> im picking a fight with ben over that one, 2 tokens => against Ben + bid 2
  Ana> she isnt supposed to survive that, its lethal for dolores ~> kill Ben
  Ana> rex was being reckless there and it helps his goal so pay up => claim reckless
  Ana> get dolores on the phone for me, i want a dialogue => talk Ben
  Ana> could rex and blake have a little chat now => talk Priya
  Ana> ill open a dialogue with his butler => dialogue
  Ana> guessing ben now: she burned the first will => guess Ben = she burned the first will
  Ana> i bet blake is secretly married => guess Priya = blake is secretly married / guess Priya = secretly married / guess Priya = is secretly married
  whoa whoa thats my car, i demand a contest => resist
  dolores notices oil on rexs sleeve at breakfast => story
  Dolores has the gardener test drive it first. => story
  dolores waits by the phone with a smile and a dashcam => story
  dolores calls for help from a phone box in perfect lipstick => story
  was it luck that made dolores take the train? => story
  dolores accepts a lift from blake and pumps him for gossip => story
  against all advice dolores enters the hill climb rally => story
  Dolores bids farewell to the Volvo and orders a tank. => story
  dolores kills time in the library reading about poisons => story
  the local paper runs the headline WIDOW IN HEDGE => story
  dolores passes out the sherry as if nothing happened => story
  Priya> remind me never to lend ana my car => (chatter)
  do i have to react to the brakes or can i do my own thing => (meaning) / (help)
  Priya> ben your face right now => (chatter)
  Ana> how do i get a token out of that sentence => (term) / (help)
  whats the difference between against and lethal => (term)
  need a minute to plot my revenge => (wait)
  Ana> that kills dolores >> too far, its only against dolores ~> against Ben
opening_bid: |
  just the one => bid 1
  both of them, all in => bid 2
  ill open with a single token => bid 1
  Two, and I shall enjoy it. => bid 2
  go big, 2 => bid 2
  1 for now => bid 1
  stick two on it => bid 2
  the minimum => bid 1
  max bid pls => bid 2
  lets try uno => bid 1
  actually i want this to be lethal => lethal
  make it a killing blow => lethal
  two, hmm no, one ~> bid 1
  not 1, hell just match it. 2 ~> bid 2
  1 >> change that to two ~> bid 2
  what am i bidding with exactly => (meaning) / (term)
  does the loser pay as well => (term) / (meaning)
  doing some maths hang on => (wait)
  ugh no clue how much => (unsure)
  one measly token to test the water => bid 1
  everything ive got, so 2 => bid 2
  I'll venture a couple. => bid 2
  start it at 1 and see if he blinks => bid 1
  was gonna do 1 but no, two ~> bid 2
  can ben outbid me after this => (meaning) / (term)
  what happens if i bid everything and he still matches => (meaning) / (term)
match: |
  matched => bid 1
  i call => bid 1
  Of course I match; it is my car. => bid 1
  ill pay the token => bid 1
  im going straight to two => bid 2
  equal it => bid 1
  i fold lol => yield
  dolores can take the hit, saving my tokens => yield
  I concede the point. => yield
  im not giving in, match ~> bid 1
  wont match, she wins ~> yield
  yield, wait no, i match ~> bid 1
  i yield >> hang on no i want to match it ~> bid 1
  whats yield mean => (term) / (meaning)
  if i match do i win => (meaning) / (term)
  how much did she put down => (repeat) / (status) / (meaning)
  argh torn => (unsure)
  give us a minute => (wait)
  Priya> dont let her get away with it ben => (chatter)
  one from me as well, she loves that car => bid 1
  level with her please => bid 1
  ill meet that bid => bid 1
  let the brakes fail, im curious => yield
  ana can have this round, i give way => yield
  over the top with 2 => bid 2
  is matching enough or must i beat it => (meaning) / (term)
  remind me how many ive got to play with => (status)
  Ana> go on, let it happen, you know you want to => (chatter)
  two >> overkill, just match her 1 ~> bid 1
raise: |
  raising to two obviously => bid 2
  yep go up => bid 2
  take my last token, 2 => bid 2
  I will raise. => bid 2
  in for a penny, raise it => bid 2
  ok ben you win this one => yield
  ill back down => yield
  leave it, im keeping my money => yield
  I withdraw gracefully. => yield
  raise, actually nah, yield ~> yield
  raise >> no sorry i give in ~> yield
  would that leave me with zero => (status) / (meaning) / (term)
  why cant i just match him back => (meaning) / (term)
  honestly cant decide => (unsure)
  he wants a war, 2 it is => bid 2
  up it goes to two, sorry ben => bid 2
  rex loses his nerve, i yield => yield
  ill cut my losses here => yield
  im not backing down now, raise ~> bid 2
  Priya> this is like watching an auction for a murder => (chatter)
  let me stare at ben for a moment first => (wait) / (chatter)
rewording: |
  The brakes fail, and Dolores glides gently into a haystack. => story
  he cuts the wrong cable and now the radio only plays polka => story
  she rolls to a halt in the duck pond without a scratch => story
  Rex cuts them, yes, but the car is towed away that night. => story
  no harm done, the battery was flat anyway => story
  a passing shepherd helps her steer into a hedge => story
  she uses the handbrake like a normal person => story
  the car waits in the garage all winter because she prefers her bike => story
  it ends with dolores stepping out of the wreck, hair perfect => story
  she spots the wire cutters on the drive and walks => story
  she hits a bouncy castle >> wait let me redo that ~> nothing
  so the brakes still get cut? => (meaning)
  what was the original wording => (repeat)
  give me an example of a rewording => (example) / idea
  ha i won, ok thinking => (wait) / (chatter)
  the brakes are cut but the uphill driveway does the job for her => story
  She drifts into a mattress lorry and exchanges numbers with the driver. => story
  a warning light comes on and for once she pays attention => story
  the car is stolen that night by a very unlucky thief => story
  help arrives in the form of deep gravel => story
  she stalls at the gate like she does every morning => story
  Does it matter? She only ever sits in it to cry. => story
  how much of it am i allowed to change => (meaning) / (term)
  am i writing a whole new sentence or editing hers => (meaning)
verdict: |
  ugh yes she did => right
  spot on unfortunately => right
  Correct, I am sorry to say. => right
  yeah busted => right
  close enough ill give it to her => right
  guilty as charged => right
  thats the one 😭 => right
  did you look at my phone?? yes => right
  way off => wrong
  Quite mistaken, I'm afraid. => wrong
  nice try but no => wrong
  incorect => wrong
  miles away mate => wrong
  swing and a miss => wrong
  thats not her secret ~> wrong
  right, i mean no, wrong ~> wrong
  wrong >> ok fine i lied, its right ~> right
  kind of? half of it is => (yes_and_no) / (unsure)
  do i have to be honest here => (meaning) / (term)
  what happens to me if its right => (meaning) / (term)
  Priya> the suspense is killing me => (chatter)
  annoyingly thats exactly it => right
  yeah the will is a fake, well done => right
  She has found me out. => right
  rumbled, its true => right
  haha you wish, its wrong => wrong
  the will is genuine thank you very much => wrong
  barking up the wrong tree there => wrong
  good theory, sadly false => wrong
  i wish id thought of that but no => wrong
  cant pretend otherwise, shes right ~> right
  right idea wrong document so im not sure => (unsure) / (yes_and_no)
  does it have to match my wording exactly => (meaning) / (term)
  sorry could i hear her guess one more time => (repeat)
  well it is and it isnt => (yes_and_no) / (unsure)
invitation: |
  sure put him through => accept
  Dolores will take the call. => accept
  oh id love a chat => accept
  yep bring it => accept
  dolores is busy sorry => decline
  I think I shall decline. => decline
  not after the brakes thing ~> decline
  decline, oh go on then, accept ~> accept
  accept >> actually no i dont want to ~> decline
  does it cost me anything to say no => (meaning) / (term)
  erm maybe => (unsure)
  sec, someone at the door => (wait) / (chatter)
  dolores picks up on the first ring => accept
  oh he wants to talk does he, fine => accept
  send him up, ill put the kettle on => accept
  she lets it ring out => decline
  tell him shes washing her hair => decline
  no thank you, ive seen what he does to cars ~> decline
  can i earn tokens from it too => (meaning) / (term)
  who is it that wants to speak to me => (repeat) / (meaning)
line: |
  Dolores, darling, you look as if you'd seen a ghost. => story
  how was the drive => story
  i need your help and i hate that i do => story
  wait, dont hang up, i have an offer => story
  Do you know how much this jacket cost? => story
  pass me the brandy and sit down => story
  sometimes i feel like im two different people => story
  im done being nice to you => story
  whose side are you on anyway => story
  stop crying, youll ruin my carpet => story
  can you keep a secret, old girl? => story
  lets make a deal, half the grapes each => story
  I have no clue what you're accusing me of. => story
  mother always said one of us would end up in prison => story
  thats enough dialogue, im done => done
  We can close the conversation there. => done
  ok wrap this chat up => done
  Priya> bidding two to end this dialogue => stop 2
  hello you old bat >> oops too rude, take it back ~> nothing
  what am i supposed to get across in this => (meaning) / (help)
  how obvious does the clue have to be => (term) / (meaning)
  hang on getting into character => (wait)
  lovely weather for a drive, wouldnt you say => story
  Give me one good reason not to evict you. => story
  youve got until friday, then i start selling the furniture => story
  is it true what the cook says about you => story
  sorry, is this a bad time? i can hear sirens => story
  dont play the grieving landlady with me => story
  i was at the club all night, ask either of me => story
  Hold on, who else is in the room with you? => story
  lets stop pretending, we both want the grapes => story
  what would it take for you to leave town => story
  rex examines his reflection in her teapot => story
  you win dolores, i give up, take the keys => story
  ive said my bit so lets close the dialogue => done
  Priya> theyre dragging, one token says stop => stop 1
  Priya> can i pay to interrupt them or something => (help) / (term) / (meaning)
  whats a good opening line for this kind of thing => (example) / idea
  Priya> the tension, i cant breathe => (chatter)
reply: |
  What will? I don't know what you mean. => story
  oh do we now => story
  keep your voice down, the staff are listening => story
  you have five minutes and then im calling the dogs => story
  sorry, could you say that again into my brooch => story
  dolores bursts into tears and drops the teapot => story
  yes and you wont like page four => story
  I accept your apology, though you haven't made it yet. => story
  wait till you hear who gets the boat => story
  its not my fault he liked me more => story
  help me up first, my knees are bad => story
  are you threatening me young man => story
  talk to the hand rex, the one with your mothers ring on it => story
  Ana> by the way that line had my clue in it => clue
  Ana> that was me being vain => show vain
  Priya> 1 token to stop the conversation => stop 1
  get out of my house >> hm no scratch that line ~> nothing
  do i need to drop a clue as well => (meaning) / (term)
  what did rex just say => (repeat)
  oh its my line? => (turn)
  the will? i use it as a coaster => story
  Then talk, and wipe your feet while you do it. => story
  which will, dear, there were several => story
  i cant help it if your father adored me => story
  hang on, let me turn my hearing aid down => story
  oh rex, must we, on a sunday => story
  whats in it for me => story
  No comment, and you may quote me. => story
  dolores slowly pushes a drawer shut with her hip => story
  im done talking to men who smell of brake fluid => story
  Ana> for the record my clue is already in there => clue
  how many lines do we each get => (meaning) / (term) / (status) / (help)
  gimme a beat, finding her voice => (wait)
auction: |
  im outbidding him, two => continue 2
  I am not finished. I bid two. ~> continue 2
  continue pls => continue 2
  ok let it end => pass
  too pricey, pass => pass
  ill leave it there then => pass
  not spending two on a phone call ~> pass
  what do i lose if it stops => (meaning) / (term)
  who bid to stop me => (status) / (repeat) / (meaning)
  rude, ben => (chatter)
  umm let me see => (wait) / (unsure)
  rex has more to say, heres 2 => continue 2
  ill top that and keep talking => continue 2
  hes right its run its course, pass => pass
  Priya> my tokens stay in my pocket => pass
  who gets the tokens i bid => (meaning) / (term)
  why are we suddenly bidding mid conversation => (meaning) / (term)
monologue: |
  Look at these cheekbones, Jenkins. Have you ever seen the like? => story
  buy the airline then, i dont care what it costs => story
  hello is that the bank? put me through to someone important => story
  no i will not wear a helmet => story
  Wait until they find out there were two cradles. => story
  help me move this rug and ask no questions => story
  yes doctor, both of us have the same scar => story
  whats the point of money if you cant set fire to it => story
  i bet the house on red and id do it again => story
  the deal is done, tell the pilot => story
  that line was showing im rich => show rich
  count that as vain please => show vain
  That was Rex being reckless. => show reckless
  there, thats my hint about the secret => clue
  i slipped my clue in just now => clue
  finished talking => done
  thats me done with the dialogue ta => done
  that shows rich, sorry i mean vain ~> show vain
  who am i even talking to here => (meaning) / (status) / (help)
  Ben> is there anything i can do during this => (help)
  jenkins, is my left side or my right side more tragic => story
  Tell the casino I'll be there in ten minutes, by the cliff road. => story
  mother never could tell us apart => story
  what do you mean the card was declined, try the gold one => story
  hold the line, im overtaking a tractor => story
  pass me the other mirror => story
  the gold card thing shows hes rich => show rich
  tick off vain for that line => show vain
  that bit about mother was the clue => clue
  rex hangs up and im finished with the dialogue => done
  Priya> rex talking to himself is the most rex thing => (chatter)
claimed: |
  hang on i object to that token => object
  Priya> im challenging that claim => object
  Priya> no way does she deserve a token, lets vote on it ~> object
  Ana> also i want to guess bens => guess Ben
  Ana> now can i ring dolores => talk Ben
  dolores has the locksmith round and pays him in gossip => story
  Dolores claims the insurance before the car has even moved. => story
  dolores sends rex a wreath with his name spelt wrong => story
  is that a police siren in the distance? => story
  dolores waits up all night with the shotgun on her knees => story
  As a token of forgiveness, Dolores bakes Rex a very odd pie. => story
  dolores passes a note to the judge => story
  got nothing, next => pass
  dolores faints >> cancel that i have a better one ~> nothing
  wait why did she get a token => (term) / (meaning) / (status)
  Priya> so whos in the lead now => (status)
  fair play that was reckless tbf => (chatter)
  Ana> ka ching 💰 => (chatter)
  sorry but im disputing that token, hows it get him a vineyard => object
  Priya> id like the table to vote on that claim => object
  dolores installs a guard goose => story
  Dolores marries the tow truck driver, who turns out to own the firm. => story
  dolores shows the cut cable to everyone at bingo => story
  no sooner is the car fixed than dolores drives it through rexs gate => story
  can i still contest after shes claimed => (term) / (meaning) / (help)
vote: |
  overturn, obviously, i objected => vote overturn
  Priya> seems legit to me, uphold => vote uphold
  Priya> Ana may keep it, as far as I am concerned. => vote uphold
  Priya> yes it stands => vote uphold
  it doesnt stand ~> vote overturn
  overturn >> oh wait i meant uphold ~> vote uphold
  Priya> uphold means she keeps it right? => (meaning) / (term)
  Priya> whos left to vote => (turn) / (status)
  Ana> remember who drove you home last week priya => (chatter)
  Priya> brakes are reckless by definition, she keeps it => vote uphold
  Priya> ben has a point, token goes back => vote overturn
  my ballot says overturn => vote overturn
  ok i was being petty, uphold => vote uphold
  Priya> wasnt paying attention so ill abstain ~> vote abstain
  Priya> what was the sentence were arguing over => (repeat) / (meaning)
  Priya> does it need all of us to overturn it => (meaning) / (term)
  Priya> abstain >> no ill be brave, uphold ~> vote uphold
guess_words: |
  she poisoned the old man => guess = she poisoned the old man
  that shes actually a nun => guess = shes actually a nun / guess = that shes actually a nun
  I suspect she has been selling the silver. => guess = she has been selling the silver / guess = I suspect she has been selling the silver
  i reckon shes blakes mum => guess = shes blakes mum / guess = i reckon shes blakes mum
  she never really owned the house => guess = she never really owned the house
  she helped her brother escape from jail => guess = she helped her brother escape from jail
  changed my mind, back out of this => cancel
  shes a spy, no wait, shes a smuggler ~> guess = shes a smuggler
  do i lose anything for a bad guess => (meaning) / (term)
  i had it a second ago hold on => (wait)
  my money's on her being the arsonist => guess = her being the arsonist
  shes got a son in the navy nobody knows about => guess = shes got a son in the navy nobody knows about
  Dolores is not her real name. => guess = Dolores is not her real name
  ive lost my nerve, cancel the guess => cancel
paused: |
  back! unpause => resume
  Priya> right, kettle boiled, lets keep playing => resume
  Ben> Shall we pick up where we left off? => resume
  ok game back on => resume
  Ben> need five more mins => (wait) / (chatter)
  Priya> why has everything stopped => (status) / (turn) / (help) / (meaning)
  Ben> anyone want anything from the shop => (chatter)
  pizza acquired, start the clock again => resume
  Priya> were all back at our phones, unfreeze it => resume
  Priya> using the break to hang the washing out => (chatter)
confirm_end: |
  yes finish it => confirm
  I do confirm, thank you. => confirm
  yup were all knackered => confirm
  never mind carry on => cancel
  oh i just meant pause the game => pause / cancel
  can we come back to it tomorrow if i do => (meaning) / (term)
  yes shut it down, the pubs closing => confirm
  whoops that was my thumb, cancel => cancel
motion: |
  yeah im ready to stop too => confirm
  fine with me => confirm
  Priya> agreed, bedtime => confirm
  Priya> I would prefer to play on. => cancel
  yes, hmm no, one more round ~> cancel
  Priya> who would win if we stop now => (status) / (meaning)
  eh either way, dunno => (unsure)
  go on then, ive got work at six => confirm
  over my dead body, dolores isnt finished ~> cancel
over: |
  gg everyone that was unhinged => (chatter)
  Ben> justice for dolores => (chatter)
  Priya> go on show them what blakes secret was => reveal
  Ben> i will be thinking about those brakes all week => (chatter)
  put rexs secret up for everyone to see => reveal
  Priya> what were the final token counts => (status)
serial: |
  Lightning strikes the marquee just as the vicar asks for objections. => story
  blake helps the stranger out of his wet coat and finds a gun => story
  the best man cant find the rings or the groom => story
  Will the bridge hold until the guests are across? => story
  the bride says yes but to the wrong brother => story
  the band continues to play as the water rises => story
  pass, i wanna see where this goes => pass
  the cake explodes >> nope undo that ~> nothing
  how is serial different from normal => (term) / (how)
  how long is left in this episode => (status)
  the stranger asks for a towel and the brides hand in marriage => story
  Blake passes the collection plate and pockets half. => story
  the generator dies halfway through the vows => story
  somebody has swapped the place cards and war is inevitable => story
death: |
  they drag the bay for three days and find only a hat => story
  Sebastian reads the eulogy and gets her name wrong twice. => story
  no body is ever found => story
  sebastian waits a decent interval, about an hour, then sells her piano => story
  Who drilled the hole in the hull, the inspector wants to know. => story
  a minutes silence from me, i pass => pass
  Ben> so what do i do now that im dead => (help) / (term) / (meaning)
  Ana> rip celeste you were iconic => (chatter)
  a lifebelt washes up with a message scratched in it => story
  Sebastian cannot stop checking the tide tables. => story
  at the wake everybody claims to have been her best friend => story
  Ben> can i be brought back later somehow => (term) / (help) / (meaning)
  give me a second to mourn => (wait) / (chatter)
cliffhanger: |
  the phone rings and its celestes voice => story
  And then, from inside the coffin, somebody knocks. => story
  but if hes here then who is flying the plane? => story
  wait, says the doctor, theres a second heartbeat => story
  sebastian opens the envelope and whispers oh no => story
  it was all a dream >> no thats awful let me try again ~> nothing
  just one line to finish on? => (meaning)
  no pressure then lol give me a sec => (wait)
  sebastian turns round and the passenger seat isnt empty => story
  "Yes," says the voice on the tape, "I know who did it, and it was" => story
  the last lifeboat drifts in with its lamp still lit => story
next_episode: |
  yes another episode please => next
  We are ready for the next instalment. => next
  next episode, actually no, finale ~> finale
  loo break first => (wait) / (chatter) / pause
  cue the theme tune, next one please => next
  ive got one more in me so make it the finale => finale
  Ben> whos ahead in the series so far => (status)
revival: |
  ok ill make somebody new => recast
  fresh start then => recast
  let her rest, new character for me => recast
  cant afford her so new one i guess ~> recast
  gone too soon 😔 => (chatter)
  bury her, ill roll up someone else => recast
  would the new person keep celestes secret => (meaning) / (term)
