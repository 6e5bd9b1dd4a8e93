lobby: |
  Dev> heard theres a dating game, i want in => join
  Dev> Can u squeeze me in as well => join
  thats everybody, off we go => start
  Priya> never played, whats the gist => (how)
  Ben> dont start without me im parking ~> (wait) / (chatter)
  Okayyy lets get this show on the road => start
  Dev> budge up im joining => join
  Priya> is it a long one? ive got an early train => (how)
qualities: |
  birdwatcher + crossword addict => quality = birdwatcher + quality = crossword addict
  Im going with Potter and Early riser => quality = Potter + quality = Early riser
  ooh wild swimmer => quality = wild swimmer
  my two are gamer, big spender => quality = gamer + quality = big spender
  never on time => quality = never on time
  Could we add Knitter and Biker => quality = Knitter + quality = Biker
  just generate mine pls => stock
  is it like hobbies or personality => (meaning)
  what sort of stuff do people usually put => (example) / idea / (meaning)
  hang about, making a brew => (wait)
  dj and golfer, ew not golfer, juggler ~> quality = dj + quality = juggler
  Fodie >> *foodie ~> quality = foodie
  hmm maybe history buff and chatterbox => quality = history buff + quality = chatterbox
  Magician is one of mine => quality = Magician
  Ben> how many do we each write => (meaning) / (help)
  right so, cheese lover and amateur astronomer => quality = cheese lover + quality = amateur astronomer
  Tattooed, Punctual => quality = Tattooed + quality = Punctual
  Priya> what did it ask, i wasnt looking => (repeat)
  karaoke fiend for one => quality = karaoke fiend
last_quality: |
  second one is good with kids => quality = good with kids
  Oh also minimalist => quality = minimalist
  im out of juice, fill it in for me => stock
  runner, nah, stargazer ~> quality = stargazer
  uhh not a clue => (unsure) / (example) / idea
  owns a campervan lol => quality = owns a campervan
  finish with bad at texting => quality = bad at texting
deal: |
  no complaints here, deal => deal
  Great list, dish them out => deal
  can we veto hiker, i object to that one => object Hiker
  i was gonna object but nah deal them ~> deal
  what if i dont like one of them => (meaning) / (term) / (help)
  Ben> who put poet 😂 => (chatter)
  Priya> shuffle and deal then => deal
  hold ur horses im thinking => (wait)
  Ben> all gravy, deal away => deal
  Priya> Id like to object to Baker pls => object Baker
maker: |
  has to be dog person => maker Dog person
  Poet pls, swoon => maker Poet
  number 3 for me => maker Hiker
  ill have the first one => maker Poet
  the one who stays up late => maker Night owl
  can i get a whole ready made character instead => quick
  hiker, wait no i hate hills, poet ~> maker Poet
  Poet >> sorry switch that to night owl ~> maker Night owl
  is this what i am or what i fancy => (term) / (meaning)
  Hes a sucker for a hiker => maker Hiker
  what were the choices => (repeat) / (help)
  night owl 100% => maker Night owl
  ooh tricky, give us a sec => (wait)
breaker: |
  hiker, all that goretex => breaker Hiker
  Dog person is the red flag => breaker Dog person
  go with 1 => breaker Night owl
  could never date a night owl ~> breaker Night owl
  hiker no sorry dog person ~> breaker Dog person
  what does the breaker do later on => (meaning) / (term)
  the last one i spose => breaker Dog person
  Anyone who hikes is out => breaker Hiker
  Hiker >> no hang on i meant the dog one ~> breaker Dog person
name: |
  call me Imogen => name = Imogen
  Hes a Callum i reckon => name = Callum
  errr yusuf => name = yusuf
  their name is Wren => name = Wren
  any name will do, u choose => stock
  Bea, hmm no, Beatrix ~> name = Beatrix
  Shiobhan >> Siobhan, cant spell ~> name = Siobhan
  first name only? => (meaning)
  Going with Hope => name = Hope
  oh god i have no idea => (unsure) / (example) / idea
  i shall be Augustine => name = Augustine
  Mo, short n sweet => name = Mo
profile: |
  he/him, 36, locksmith who keeps losing his own keys => story
  She/her, midwife, swears like a docker, soft as butter => story
  they/them 29 waits tables and writes sea shanties => story
  44, divorced, trying to say yes to more things => story
  write the profile for me i hate bios => stock
  what do i put, age and job? => (meaning) / (example)
  Museum guard, 52, has a season pass to everything => story
  hes 33, a postman, and stops to chat at every single door => story
space: |
  a launderette that does coffee => story
  We all volunteer at the donkey sanctuary => story
  the waiting list for a very slow pottery course => story
  happy with any place, pick for us => stock
  lets do the ring option instead => ring
  an office >> no god not work, undo ~> nothing
  what does it mean by a space => (meaning) / (term) / (example)
  tuesday night badminton at the leisure centre => story
  Ben> anywhere but a gym im begging => (chatter)
tie: |
  jo stitched up rowans thumb after a bagel incident => story
  Their parcels keep going to each others flats => story
  both got left at the same wedding table with no plus one => story
  remind me what rowans like => (status)
  rowan helps jos dad with his tomatoes => story
  they fought over the last trolley at aldi and called it a draw => story
scene: |
  power cut in the middle of rehearsal and jo has one candle => story
  Sunday car boot sale to raise money for new robes => story
  jo is waiting in the chip shop queue in full concert dress => story
  the lift stops between floors on the way up to practice => story
  carol singing round the estate and no one is answering the door => story
  jos moving house and has asked the altos to help => story
  id like to use my turn for a date with frankie => date Priya
  Jo finally asks Rowan out => date Ben
  no scene from me this round, pass => pass / skip
  pause pls my takeaways here => pause
  date frankie, actually no, date rowan ~> date Ben
  bowling alley on a tuesday >> nah undo that ive got a better one ~> nothing
  do i just say where we are? => (meaning)
  Ben> is it anas go or mine => (turn)
  thinking thinking one moment => (wait)
  Priya> how do people end up together in this => (how) / (term)
  the conductors leaving party, on a narrowboat => story
  Priya> my batterys dying, set me to away => away
  throw me a suggestion => (example) / idea
  jo has a spare ticket for the dog show and no idea who to give it to => story
  Can jo go on a date with ben instead of a scene => date Ben
  Dev> hiya is it too late to be added => join
  Ben> whats a spark and how do i get one => (term)
  Priya> wheres everyone up to, score wise => (status)
  its gone midnight, shall we end the game here => end
whom: |
  all of them why not => everyone
  Just me and Frankie => invite Priya
  bring ben in => invite Ben
  open invite, everybody => everyone
  not frankie this time, rowan ~> invite Ben
  Rowan >> oh wait no lets have everyone ~> everyone / invite Ben + invite Priya
  can i have more than one person => (meaning) / (help)
  rowan and frankie both => everyone / invite Ben + invite Priya
  id like rowan there => invite Ben
  Frankie for sure => invite Priya
  more the merrier, invite the lot => everyone
invitation: |
  yesss picnic => accept
  Rowan will be there with bells on => accept
  try and stop me => accept
  cant make it soz => decline
  think rowan stays home for this => decline
  yeah ok, actually no leave me out ~> decline
  do i have to go => (meaning) / (term)
  Aye go on => accept
  invited to what sorry => (repeat) / (meaning)
  i mean theres food so yes => accept
  Not this one thanks => decline
  cant see why not ~> accept
snag: |
  is anyone sitting here => story
  rowan passes round a tub of slightly grey hummus => story
  Help yourself, theres loads => story
  wait you can actually whistle with grass? => story
  yes its a tablecloth, i dont own a blanket => story
  Ana> jo kicks off her clogs and falls asleep sitting up => story
  Ana> no way, thats my favourite cheese too => story
  Ana> how do you know all the words to this => story
  i offer jo my hat cos her nose is burning => story
  snag idea, a dog runs off with the chicken => snag = a dog runs off with the chicken
  Ana> For the snag lets have the park keeper locks the gates => snag = the park keeper locks the gates
  give us a random snag => stock
  Priya> i wanna bring frankie into this scene => enter
  Priya> frankie enters because she left her bike here => enter = she left her bike here
  snag is ants >> wait no scratch the ants ~> nothing
  is a snag just something going wrong => (term) / (meaning)
  Priya> im actually hungry now thanks guys => (chatter)
  Ana> dont move, theres a ladybird on your ear => story
  rowan cant stop sneezing and blames the daisies => story
  right the snag is nobody brought any plates => snag = nobody brought any plates
  Ana> who comes up with the snag, me or ben => (turn) / (meaning) / (term)
  did you really carry that all the way up the hill => story
  Ana> jo rolls over and steals a strawberry => story
  Ana> cant think of a snag, ref can do it => stock
  Priya> Mind if i join the scene => enter
  Snag: the gazebo blows into the lake => snag = the gazebo blows into the lake
roll: |
  go on ill roll for it => roll
  Jos gonna try and fix it, rolling => roll
  Ben> me too, roll => roll
  nope not near wasps, i pass => pass
  Ben> leaving this one to jo => pass
  Ben> ill roll, nah actually pass ~> pass
  roll >> changed my mind im passing ~> pass
  can i object, wasps genuinely freak me out => object
  what number do we need => (meaning) / (term)
  yep im in, gimme the dice => roll
  Ben> repeat that pls my screen went off => (repeat)
  Ben> Rolling, wish me luck => roll
  ill let someone else handle it, pass => pass
  Ben> whats the downside if i roll => (meaning) / (term)
dice: |
  came up 4 => die 4
  A big fat one => die 1
  Ben> 6!!! get in => die 6
  ugh two => die 2
  no dice in this house, can you do it => stock
  5 sorry no 3 ~> die 3
  2 >> typo, i rolled 3 ~> die 3
  sec it went under the sofa => (wait) / (chatter)
  Mine says 5 => die 5
  Ben> three, meh => die 3
  landed on 6 yesss => die 6
  is it just a normal six sided one => (meaning) / (term)
vote: |
  keep it, its a good snag => vote uphold
  Bin the wasps => vote overturn
  no opinion, abstain => vote abstain
  uphold, no sorry i mean overturn ~> vote overturn
  does uphold mean it stays => (term) / (meaning)
  Overturn pls, ive been stung enough => vote overturn
  yeah im upholding it => vote uphold
date: |
  thought youd never ask => accept
  Yes please!! => accept
  rowans well up for it => accept
  flattered but no thanks => decline
  id say yes but no, not yet ~> decline
  hmm maybe? not sure => (unsure) / (yes_and_no)
  Oh alright then, pick me up at 7 => accept
  ha yes ok => accept
  Rowan politely declines => decline
  how could i say no ~> accept
date_line: |
  you look different without the sheet music => story
  Ben> have you been waiting long => story
  Yes to the garlic bread, always => story
  jo knocks the candle over and pretends it was on purpose => story
  i nearly didnt come you know => story
  Ben> i cant help it, i hum when im nervous => story
  whats the worst thing youve ever cooked => story
  Ben> Ill pass on the oysters but you go ahead => story
  ok ref thats our date finished => done
  cute, im done, lets roll for it => done
  Priya> third wheeling so hard rn => (chatter)
  is there a limit on how many lines we get => (help) / (meaning) / (term)
  so about my ex >> nope take that back ~> nothing
  Ben> shall we walk the long way home => story
  wait dont look now but thats our conductor at the bar => story
  Priya> am i just watching for this part => (help) / (meaning) / (turn)
  Ben> sorry, i talk too much, your turn => story
  do you want to split a pudding => story
  Ben> think we can wrap the date up now => done
love: |
  Priyas one => love Priya
  nobody for me ta ~> pass
  rowan, ugh no, its frankie ~> love Priya
  Frankie >> wait can i switch to rowan ~> love Ben
  will they see who i picked => (meaning)
  im so torn => (unsure) / (wait)
  jo has fallen for frankie => love Priya
  how are my sparks looking with everyone => (status)
  gotta be ben => love Ben
  Passing, jo isnt there yet => pass
try: |
  obviously yes => reply try
  Jo is going for it => reply try
  gonna pass, cold feet => reply pass
  no doubt about it, lets try ~> reply try
  what happens if we try and it fails => (term) / (meaning)
  Nah better as mates => reply pass
  omg hold on i need a sec => (wait)
  yep all in => reply try
  yes, wait no, i cant, pass ~> reply pass
try_again: |
  might as well try with rowan => try Ben
  Shooting my shot with Frankie => try Priya
  staying single cheers => pass
  dont fancy either tbh ~> pass
  frankie, hm no go with rowan ~> try Ben
  so i get a second go? => (meaning)
choose_again: |
  guess i pass then lol => pass
  Ben> aw go on, i choose jo => choose Ana
  what am i choosing now => (meaning) / (help)
moment: |
  in the hospital car park at 6am, both holding the wrong coffee => story
  Jo stops singing mid verse and just looks at rowan => story
  Ben> will you wait for me after practice, rowan asks => story
  too soppy for me, ill pass => pass
  is this the bit where we confess => (meaning) / (term)
friends: |
  frankie says they even breathe in the same wrong places => story
  Jo would help rowan hide a body and bring sandwiches => story
  the tenors have had a bet on since easter => story
  ive nothing to add, pass => pass
  anyone can see it, they share one pair of gloves => story
parting: |
  their shifts never line up and the texts get shorter => story
  Ben> rowan waits at the station a while then goes home => story
  No row, just a spare key through the letterbox => story
  noooo stupid dice => (chatter)
last_single: |
  jo swaps to day shifts and learns to sail => story
  She passes her motorbike test and rides to portugal => story
  ill pass, leave her a mystery => pass / skip
over: |
  well that went better than my real love life => (chatter)
  can we get a summary of the couples => (status)
  Ben> lovely stuff, cheers for hosting => (chatter)
outcome: |
  jo traps them under a pint glass one by one => story
  Rowan sacrifices a scone and it works => story
  yes we lose the jam but we save the cake => story
  jo sets fire to the nest >> ok too far, undo ~> nothing
  whos telling this part => (turn)
  jo tells everyone to stop flapping and the wasps get bored => story
  Ben> wasps 0 jo 1 lol => (chatter)
wonder: |
  they hit the same awful note and every wasp leaves => story
  Ben> Without a word they each take a corner of the blanket and run => story
  ooh does rolling the same do something => (meaning) / (term)
unsolved: |
  the wasps win and the picnic ends at ten past one => story
  We all wait in the bandstand till they finish the jam => story
  dont wanna narrate this one, pass => pass
quiet_date: |
  they run out of things to say before the starters => story
  Ben> It ends with a handshake of all things => story
  robbed by the dice honestly => (chatter)
good_date: |
  the waiters are stacking chairs and they havent noticed => story
  Ben> rowan says yes to a second date before pudding => story
  Ben> passing, all yours => pass
romance: |
  jo leaves notes in rowans hymn book every week => story
  Ben> They cant wait till spring so they marry in the sleet => story
  rowan learns to cook breakfast at 8pm for jos night shifts => story
  Priya> im buying a hat => (chatter)
last_couple: |
  forty years on they are still flat and still in the back row => story
  Ben> No kids, five cats, very happy => story
  happy to pass on this bit => pass
opposed: |
  sorry lads im opposing => oppose
  Ben> im rolling to fix it => roll
  Priya> Neither, ill pass => pass
  help, no wait, oppose is funnier ~> oppose
  Priya> put me on the against side => oppose
  Ben> Count me as helping => roll
  Priya> not taking a side ~> pass
split: |
  they get it half sorted and then the buzzer goes => story
  Rowan helps with one hand and sabotages with the other => story
  its a draw? what happens now => (meaning) / (term) / (help)
click: |
  frankie and alex reach for the same pencil => story
  Neither of them can wait to tell the other the answer => story
  Priya> where have you been all season frankie asks => story
  huh? send that again => (repeat)
  whats a click => (meaning) / (term)
