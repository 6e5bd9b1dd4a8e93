lobby: |
  Dev> ana sent me the link, can i get in on this => join
  Dev> Am I too late? Count me in if not => join
  Dev> me 2 me 2 i wanna play => join
  k weve all got drinks lets do this => start
  Think that's the lot of us so kick it off => start
  ive never done one of these, what do we actually do => (how)
  Ben> is this thing on lol => (chatter)
  no point waiting for dev he's not coming, just start ~> start
  Priya> how longs this gonna take roughly => (how)
name: |
  Im gonna be Valentina Frost => name = Valentina Frost
  brock hardcastle obviously => name = brock hardcastle
  can i be called Sister Agnes => name = Sister Agnes
  ummm Lorenzo? => name = Lorenzo
  my guys name is Trent Von Trapp => name = Trent Von Trapp
  Tiffany St. Clair => name = Tiffany St. Clair
  she goes by Coco => name = Coco
  just give me whatever name => stock
  can u fill the whole character in for me im on the bus => quick
  do i need a surname as well => (meaning)
  what kinda names are we talking => (example) / idea
  2 secs googling posh names => (wait)
  Barry lol no. Maximilian ~> name = Maximilian
  i was gonna say Crystal but actually Jade ~> name = Jade
  Vivain >> Vivian* ~> name = Vivian
  Duke >> wait no thats my dog, call him Sterling ~> name = Sterling / name = Duke + change name + name = Sterling
  think ill be Father Dominic => name = Father Dominic
  Bunny Kensington hahaha => name = Bunny Kensington
  Ben> sorry what was the question => (repeat)
traits: |
  hes bossy, tight fisted and a bit dim => trait = bossy + trait = tight fisted + trait = a bit dim / trait = bossy + trait = tight fisted + trait = dim
  Arrogant handsome unlucky => trait = Arrogant + trait = handsome + trait = unlucky
  ill go w moody, dramatic, superstitious => trait = moody + trait = dramatic + trait = superstitious
  well hes definitely spiteful => trait = spiteful
  two faced and needy so far => trait = two faced + trait = needy
  you can pick these i cant be bothered => stock
  mind has gone completely blank => (unsure) / (example) / idea
  brave, kind, no not kind, devious, loud ~> trait = brave + trait = devious + trait = loud
  Hes greedy and vain and very very tired => trait = greedy + trait = vain + trait = very very tired
  give us a few to choose from => (example) / idea
last_trait: |
  oh and forgetful => trait = forgetful
  last one can be scared of commitment => trait = scared of commitment
  Lets say impulsive => trait = impulsive
  oh i thought id done three => (chatter) / (status) / (meaning)
  shy >> hes not shy what am i saying, sleazy ~> trait = sleazy
  stubborn, that'll do => trait = stubborn
  ran out of ideas, you finish it => stock
goal: |
  he wants to be mayor => goal = to be mayor / goal = be mayor / goal = he wants to be mayor
  Win back his ex wife => goal = Win back his ex wife
  i guess to find his real dad => goal = to find his real dad / goal = find his real dad
  stop the wedding => goal = stop the wedding
  to pass his medical exams => goal = to pass his medical exams / goal = pass his medical exams
  just do the rest of him for me => quick
  wait can the others see this one => (meaning)
  money. no actually fame ~> goal = fame
  all he cares about is getting his inheritance => goal = getting his inheritance
  Rex wants his brothers job => goal = his brothers job / goal = Rex wants his brothers job
  what sort of thing, like big or small => (meaning) / (example)
  buy the pub >> no wait make it burn down the pub ~> goal = burn down the pub
secret: |
  hes been living in the attic of the golf club => secret = hes been living in the attic of the golf club
  Ok so he swapped the babies => secret = he swapped the babies
  his secret is hes not a real doctor => secret = hes not a real doctor
  he never paid for the yacht => secret = he never paid for the yacht
  wrote mine on the back of my hand, good to go => ready
  how dark are we allowed to go with this => (meaning)
  hes a spy >> no everyone will guess that, take it off ~> nothing
  shh but he ran over the mayors cat => secret = he ran over the mayors cat
  ill take one of your secrets => stock
  ooh hang on this needs thought => (wait)
link: |
  Shes his stepmum => link = stepmum / link = his stepmum
  old school rivals i reckon => link = old school rivals
  parole officer 😂 => link = parole officer
  idc choose one for me => stock
  hang on whos rex => (status)
  not his wife, his mistress ~> link = mistress / link = his mistress
  i think shes his therapist => link = therapist / link = his therapist
  sister >> hmm no, half sister ~> link = half sister
opening: |
  rex is a bankrupt jeweller having a little cry in the car wash => story
  Rex Sterling, local legend, is sunburnt and smug on the ninth hole => story
  im rex and im pacing outside the maternity ward in a tux => story
  we open on rex who cant stop checking his hair in the hearse mirror => story
  rex, drunk, casino => story
  so i just describe him? thats it? => (meaning)
  Ben> go on ana no pressure => (chatter)
  rex the disgraced weatherman is waiting for a bus in the snow, livid => story
  Rex is a nervous pilot and right now hes in the wrong cockpit => story
  not ready, pass for now ~> pass
sentence: |
  rex slips the waiter a fifty to swap the place cards => story
  a letter arrives from argentina with no stamp on it => story
  Rex makes a pass at the new gardener => story
  rex screams for help but the wine cellar is soundproof => story
  the duchess says yes before he has even finished asking => story
  he tries to undo the knot with his teeth => story
  the train doesnt stop at willow creek anymore so rex jumps => story
  three weeks pass and still no ransom note => story
  Rex wonders whose turn it is to feed the tiger => story
  why is there a second toothbrush in the boathouse rex asks himself => story
  i hide behind the curtains when the maid comes in => story
  suddenly all the lights go out at the country club => story
  rex bids on a hideous vase at the auction just to be seen => story
  Theres a long pause and then the priest takes off his moustache => story
  no one has seen the twins since tuesday => story
  rex gives up drinking for almost an hour => story
  the dna results are back and they are NOT good => story
  rex skips the funeral to get his teeth whitened => story
  help arrives in the form of a nun on a jetski => story
  Rex quits his job by fax. => story
  i got nothing, pass me by this round => pass
  gonna have to pass sry => pass
  pizzas here can we pause for a bit => pause
  Priya> need to put the baby down, mark me as away => away
  Dev> oi you started without me, add me => join
  ok i have work at 6 can we finish the game now => end
  can i rename my guy to Rexford => rename = Rexford
  Ben> wait is it me => (turn)
  Priya> whos holding us up => (turn)
  how many coins have i got left => (status)
  whats dolores deal again => (status)
  how do u get more tokens => (term) / (how)
  ben keeps saying contest whats that => (term)
  im lost what am i supposed to type => (help) / (meaning)
  hold on typing a long one => (wait)
  Priya> lmaooo not the silver => (chatter)
  soz what did it just say => (repeat)
  rex eats the evidence >> hmm no can i have that back ~> nothing
  Rex sells the yacht to teh >> oops didnt mean to send that ~> nothing
  pass >> wait no dont skip me ive thought of something ~> nothing
  im not passing im just slow ~> (wait) / (chatter)
  Ben> dont end the game i was joking ~> (chatter)
  rex tells the board he will never resign => story
  the will is read again, slower this time, and rex still gets nothing => story
  Somebody has left a baby in the golf buggy => story
  rex takes back the ring while shes asleep => story
  wait staff at the gala all turn out to be police => story
  guess who steps out of the helicopter, its rexs first wife => story
  rex cancels the wedding and keeps the presents => story
  ok so rex goes to the hospital dressed as a surgeon => story
  the fortune teller turns over one card and asks him to leave => story
  actually the body in the pool was a mannequin => story
  rex joins a monastery for tax reasons => story
  think ill sit this round out => pass
  Ben> Can we pause my dinners burning => pause
  can someone explain how guessing secrets works => (term)
  Ben> i am SO invested in this => (chatter)
  nope no ideas at all => (unsure) / (example) / idea
  rex marries the maid >> Actually no undo that pls ~> nothing
told: |
  Ana> thats a go at bens character btw => against Ben
  Ana> Yeah im coming for dolores with that one, contest => against Ben
  Ana> i want that to actually kill her off, dolores i mean => kill Ben
  Ana> pretty reckless no? gimme my token => claim reckless
  Ana> can i get a token for rich => claim rich
  Ana> id like a word with blake now, dialogue with priya pls => talk Priya
  Ana> my guess for priya is blake is secretly married => guess Priya = blake is secretly married
  Ana> ooh can i have a stab at bens secret => guess Ben
  Ana> thats against priya, sorry i mean ben ~> against Ben
  Ana> im not trying to kill her its just against ben ~> against Ben
  Ana> claim vain >> no wrong one, it was reckless ~> claim reckless
  dolores sails straight past the stop sign doing her lipstick => story
  Dolores asks the mechanic who else has had the keys => story
  she cant stop so she aims for rexs greenhouse => story
  Priya> omg rex is a psycho => (chatter)
  hang on is she allowed to just do that to my car => (meaning) / (term) / (help) / object
  Ana> thats gonna hurt dolores so ill bid 1 against her => against Ben + bid 1
  Ana> classic reckless rex, claiming that => claim reckless
  Ana> can rex have a chat with dolores now => talk Ben
  Ana> do i get a token for that or what => (meaning) / (term) / (help) / claim reckless
  dolores finds a monogrammed cufflink under the bonnet => story
  Dolores has no idea and offers blake a lift => story
  pass, im too shocked => pass
opening_bid: |
  just the one for now => bid 1
  Go big or go home, 2 => bid 2
  ill put a token on it => bid 1
  both of em => bid 2
  2.. hmm no 1 ~> bid 1
  what am i bidding for exactly => (meaning) / (term)
  lets say 1 and see what he does => bid 1
  1 >> no sod it make it 2 ~> bid 2
match: |
  yeah ill match her => bid 1
  i see your one => bid 1
  Fine whatever crash the car => yield
  match it obvs => bid 1
  nah not gonna fight it ~> yield
  yield >> WAIT no i meant match ~> bid 1
  if i match do i have to pay => (meaning) / (term)
  how many has ana got left => (status)
  Over my dead body, matching => bid 1
  uh what are my options here => (help) / (meaning)
raise: |
  ugh fine 2 => bid 2
  Yep going up to two => bid 2
  ok ok dolores can live, i back down => yield
  im not raising ~> yield
  oof tough one gimme a sec => (wait)
  raising, she has to go => bid 2
  Too rich for me, yield => yield
rewording: |
  she rolls to a stop outside the bakery and buys a bun => story
  The brakes fail but the car was out of petrol anyway => story
  no harm done, it was the chauffeurs day off and she walked => story
  a passing farmer helps her steer into a duck pond => story
  i won so why am i writing something => (meaning)
  dolores pulls the handbrake and does a perfect park => story
  the car wont stop so she just drives round the roundabout till it does => story
verdict: |
  HOW did you know => right
  ugh yes => right
  Bang on => right
  guilty as charged lol => right
  yeh thats the one => right
  nah => wrong
  lol miles off => wrong
  Good guess but no => wrong
  wrongg => wrong
  she did no such thing ~> wrong
  well shes not wrong ~> right
  wrong >> ok i lied she got it ~> right
  half right half wrong really => (yes_and_no) / (unsure)
  does it have to be word for word => (meaning) / (term)
  yes ok well done sherlock => right
  nope nope nope => wrong
  sorry can you read the guess out again => (repeat)
invitation: |
  go on then put him through => accept
  Yeah ok lets talk => accept
  oh she has PLENTY to say to him, accept => accept
  ill give it a miss thanks => decline
  dolores lets it ring out => decline
  yes. actually no, shes too cross ~> decline
  whats a dialogue, do we have to act => (term) / (meaning)
  sure why not ~> accept
line: |
  dolores darling how was the drive => story
  I need your help and you know how i hate asking => story
  stop looking at me like that => story
  what do you want from me dolores => story
  yes i was in the garage, so what => story
  you cant undo twenty years with a fruit basket => story
  Do you have any idea what this jacket cost => story
  pass the brandy would you => story
  im not done with you yet woman => story
  right thats the scene, done => done
  lets wrap this chat up there ref => done
  Priya> boring, 1 token to make them stop => stop 1
  Priya> can i talk in this bit or only them => (meaning) / (help) / (term) / (turn)
  are you threatening me => story
  lets not do this in front of the staff => story
  Whose side are you on dolores => story
  i give up, you win, take the vineyard => story
  what do i say, am i being rex now => (meaning)
reply: |
  what will => story
  no rex we really dont => story
  Who told you about that? => story
  wait till your mother hears about this => story
  i dont know what you mean im just the landlady => story
  oh so NOW you want my help => story
  sorry rex but the answer is no => story
  its all yours rex >> no delete that she would never say that ~> nothing
  go on then, explain yourself => story
  Say that again and ill call the police => story
  i never touched it and you cant prove i did => story
  Priya> 🍿🍿 => (chatter)
monologue: |
  if anyone asks i was at the dentist => story
  Mother please stop crying and fetch the shovel => story
  that bit shows hes rich => show rich
  that was the hint about my secret there => clue
  k he hangs up, im done => done
  do i have to give a clue, whats that about => (term) / (meaning)
  hello? is anyone there? i can hear you breathing => story
auction: |
  2 to carry on, rex has more to say => continue 2
  Keep it going for 2 => continue 2
  fine let it stop => pass
  Priya> im staying out of this => pass
  can ben just shut me up like that?? => (meaning) / (term)
  Priya> wait whos winning the bid => (status) / (meaning) / (turn)
claimed: |
  oi how does that get him a vineyard, i object => object
  Priya> Im disputing that token => object
  dolores takes the bus and sits next to a man who looks just like rex => story
  Dolores objects loudly at a strangers wedding for practice => story
  how come ana got a token => (term) / (meaning)
vote: |
  let her keep it => vote uphold
  Priya> i mean it was reckless tbf, uphold => vote uphold
  take it off her => vote overturn
  Overturn!!! => vote overturn
  Priya> leave me out of this one => vote abstain
  uphold, wait no, the other one, overturn ~> vote overturn
  which word means she loses it => (meaning) / (term)
  im fine with it tbh => vote uphold
  hmm i could go either way => (unsure) / vote abstain
guess_words: |
  i think shes rexs real mother => guess = shes rexs real mother
  She killed the last tenant => guess = She killed the last tenant
  is it that she has a gambling problem => guess = she has a gambling problem
  nvm i dont wanna guess yet ~> cancel
  do i lose anything if im wrong => (meaning) / (term)
  shes a nun, no wait, shes a jewel thief ~> guess = shes a jewel thief
paused: |
  back! lets keep going => resume
  Ben> Right where were we, unpause it => resume
  dont resume yet priyas still on the phone ~> (chatter) / (wait)
  Priya> who wants tea => (chatter)
  Ben> why has it stopped => (status) / (help) / (meaning) / (turn)
confirm_end: |
  yeah call it a night => confirm
  oh god no wrong button ~> cancel
  will we lose everything if i say yes => (meaning) / (term)
motion: |
  yep im ready for bed => confirm
  Priya> Id rather keep playing => cancel
  no dont end it i havent had my revenge ~> cancel
over: |
  gg that was so stupid i loved it => (chatter)
  wait so who won => (status)
  Priya> thanks all, night x => (chatter)
serial: |
  the stranger takes off his hat and the bride faints => story
  Blake begs the captain to stop the ferry => story
  lightning hits the marquee and blake just keeps eating cake => story
  next episode of blakes podcast names the killer => story
  whats different about serial mode => (term) / (how)
  blake asks the vicar if its too late to swap brides => story
death: |
  sebastian starts measuring celestes house for curtains => story
  Is that celestes ring on the coastguards finger? => story
  sebastian vows to help the police with absolutely nothing => story
  Ben> so am i just out now or what => (help) / (term) / (status) / (meaning)
  at the wake sebastian is the only one who brought a date => story
cliffhanger: |
  a wet hand reaches up and grabs the jetty => story
  But if youre here then who did we bury => story
  stop the funeral shouts a voice from the back => story
  like a dun dun dunnn kind of thing? => (meaning) / (example)
  the test says yes, and its not sebastians => story
next_episode: |
  go on stick the next one on => next
  Ben> One more and thats it, make it the finale => finale
  not the finale yet, just a normal next episode ~> next
revival: |
  rip celeste, ill make someone new => recast
  Fresh character please => recast
  what does reviving even do => (term) / (meaning)
