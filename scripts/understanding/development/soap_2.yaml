lobby: |
  Dev> add me => join
  Dev> yo i wanna play => join
  Dev> ill join in => join
  Dev> im up for it ✋ => join
  right, shall we begin => start
  everyones here now so kick it off => start
  lets do thsi => start
  hold up what are the rules => (how)
  can you explain how it works first => (how)
  um what do i type => (help) / (how) / (meaning)
  evening all 👋 => (chatter)
  we shouldnt begin until dev gets here ~> (chatter)
name: |
  im gonna be Tiffany St Clair => name = Tiffany St Clair
  errr Brock Hammond i guess => name = Brock Hammond
  hes called Lorenzo => name = Lorenzo
  my name is nurse betty => name = nurse betty
  Contessa Valentina 💅 => name = Contessa Valentina
  Chance => name = Chance
  i think ill go wiht Maxine => name = Maxine
  what about Duke? => name = Duke
  just give me any name => stock
  can you do the entire character for me => quick
  name of what sorry => (meaning)
  can it be any name at all => (meaning)
  whats a typical one => (example) / idea
  hehe => (chatter)
  two secs => (wait)
  what did you just ask => (repeat)
  first name only or full name? => (meaning)
  my mind has gone blank => (unsure) / (example) / idea
  Sandra, or no, Cassandra ~> name = Cassandra
  Bill sorry I mean Phil ~> name = Phil
  Vicotr >> sorry, Victor ~> name = Victor
  Keith >> hang on i dont want that name ~> nothing / name = Keith + change name
  Keith >> is it too late to rename him ~> nothing / name = Keith + change name
  Keith >> change my name to Kit ~> name = Kit / name = Keith + rename = Kit
traits: |
  arrogant, handsome and dim => trait = arrogant + trait = handsome + trait = dim
  he is moody, generous and nosy => trait = moody + trait = generous + trait = nosy
  lets say bitter, loud, easily fooled => trait = bitter + trait = loud + trait = easily fooled
  helpful => trait = helpful
  you can choose thme => stock / quick
  what counts as a trait => (term) / (meaning)
  you mean like personality? => (meaning)
  honestly no idea => (unsure)
  afk a sec => (chatter) / (wait)
  what would be some good ones => (example) / idea
last_trait: |
  last one is superstitious => trait = superstitious
  oh and greedy lol => trait = greedy
  shy, wait no, shameless ~> trait = shameless
  bald >> no forget that one ~> nothing
goal: |
  rex wants to become mayor => goal = become mayor / goal = to become mayor
  i guess his goal is to ruin his brother => goal = ruin his brother / goal = to ruin his brother
  the family fortune => goal = the family fortune
  make one up for me => stock
  want in what sense => (meaning)
  any suggestions => (example) / idea
  thinking... => (wait)
  could you ask that again => (repeat)
secret: |
  his secret is he has a second family => secret = he has a second family
  umm my secret is that im bankrupt => secret = im bankrupt
  he never went to law school => secret = he never went to law school
  its on a bit of paper already => ready
  gimme a random secret => stock
  how big a secret does it need to be => (meaning) / (example)
  i cant think of one => (unsure) / (example) / idea
  ooooh => (chatter)
link: |
  his stepmother => link = stepmother
  im his therapist => link = therapist
  lets say his old flame 🔥 => link = old flame
  aunt, no make it niece ~> link = niece
  not sure what youre asking => (meaning)
  again please => (repeat)
opening: |
  Rex, newly divorced and loving it, is poolside at the country club. => story
  im rex, im broke, and im hiding in the wine cellar => story
  rex is ready to start a new life in the penthouse => story
  ill pass for now => pass
  what do you want me to say exactly => (meaning) / (help)
  show me how one might look => (example) / idea
  sory can you say it again => (repeat)
  ive never played, how does it all work => (how)
sentence: |
  Rex tears up the contract and throws it in the fountain. => story
  blake finally says no to his mother => story
  "Help me with this zip," Dolores purrs. => story
  I pour myself a drink and wait for the phone to ring. => story
  Whose lipstick is that on the collar? => story
  pass after pass the helicopter finds no sign of the yacht => story
  rex joins the board and immediately fires everyone => story
  Yes, the twins were swapped at birth. => story
  Blake's note just says "undo what you did or else" => story
  dolores has no idea that the room is bugged => story
  the wedding ends with a long pause and a scream => story
  sudenly all the lights go out 😱 => story
  Blake whispers «pass» and slides the envelope across. => story
  rex asks the waiter to repeat that => story
  i wonder whose turn it is to visit father in prison, says rex => story
  im going to pass => pass
  pass 😅 => pass
  skip my go => pass / skip
  pause please, pizza is here => pause
  i think we should stop the game for good => end
  Dev> sorry im late, can i get in on this => join
  Priya> im leaving, you lot keep playing => away
  who goes now => (turn)
  Ben> am i up => (turn)
  how many tokens has priya got => (status)
  can we see the scores => (status)
  hows blake doing for tokens => (status)
  whats a plot token => (term)
  what moves do i have => (help)
  remind me how the game works => (how)
  wait a sec im thinking => (wait)
  ive got nothing, im stuck => (unsure) / (example) / idea / pass
  lolll => (chatter)
  🍿 => (chatter)
  what was that last bit => (repeat)
  im confused, what am i supposed to be doing => (help) / (meaning)
  whos in the lead => (status)
  let me have a thnik => (wait)
  sorry guys my wifi dropped => (chatter)
  Rex shaves his head. >> hmm no, cancel that ~> nothing
  Rex shaves his head. >> i didnt mean to send that ~> nothing
  pass >> wait i take it back ~> nothing
told: |
  Ana> that one is against dolores => against Ben
  Ana> im targeting Ben with that => against Ben
  Ana> against ben and i bid one => against Ben + bid 1
  Ana> im trying to kill off dolores => kill Ben
  Ana> can i have a token for being reckless => claim reckless
  Ana> i cliam reckless => claim reckless
  Ana> can rex talk to blake => talk Priya
  Ana> my guess for dolores: she is a spy => guess Ben = she is a spy
  Ana> id like to take a guess at blakes secret => guess Priya
  Ana> undo my sentence pls => undo
  Ana> against blake, no i mean dolores ~> against Ben
  Priya> noooo poor dolores => (chatter)
  Priya> whose go => (turn)
  Priya> is there anything i can do right now => (help)
  Dolores objects loudly as the car sails through the fence. => story
  with a shriek dolores bids the world goodbye => story
opening_bid: |
  put me down for 2 => bid 2
  only 1 => bid 1
  im bidding two tokens => bid 2
  two, actually no just one ~> bid 1
  whats a bid => (term) / (meaning)
  1 or 2 hmm give me a second => (wait)
match: |
  match it => bid 1
  ok im matching => bid 1
  ill go to 2 => bid 2
  ugh fine, i yield => yield
  i concede => yield
  i yeld => yield
  i wont match that ~> yield
  not giving in, i match ~> bid 1
  what does match mean here => (term) / (meaning)
  how many have i got left => (status)
  uh one moment => (wait)
raise: |
  im raising => bid 2
  make it two => bid 2
  ok i back down => yield
  no i dont want to raise ~> yield
  what can i say here => (help)
rewording: |
  The car does crash, but only into Rex's own greenhouse. => story
  no brakes, no problem, she jumps clear => story
  i dont understand what im being asked => (meaning)
verdict: |
  ugh yes how did you know => right
  ✅ => right
  yeah thats it => right
  exatcly => right
  bingo => right
  nuh uh => wrong
  miles off => wrong
  ❌ => wrong
  sorry, incorrect 😏 => wrong
  yes, sorry, i mean no ~> wrong
  that isnt it ~> wrong
  shes not wrong ~> right
  i honestly couldnt say => (unsure)
  no but also yes => (yes_and_no)
  half right half wrong => (yes_and_no) / (unsure)
  gimme a moment to reread it => (wait)
  what did she say => (repeat)
  not sure tbh => (unsure)
  can you repeat the guess => (repeat)
invitation: |
  go on then => accept
  ok ill take the call => accept
  yess => accept
  nah not now => decline
  i dont want to talk to him ~> decline
  how do dialogues work => (term) / (meaning)
line: |
  Who is the father, Dolores? => story
  Stop! Put down that vase! => story
  what do you want from me => story
  I can't say yes and I can't say no, my darling. => story
  i am done being your fool dolores => story
  thats me finished => done
  lets wrap up the dialogue => done
  Priya> i want to stop them, 1 token => stop 1
  lmaooo => (chatter)
reply: |
  No, Rex, you listen to me for once. => story
  you wouldnt dare => story
  Hang on to your hat, Rex, because I'm pregnant. => story
  is it my turn => (turn)
monologue: |
  im showing rich there => show rich
  i dropped a clue => clue
auction: |
  2 to continue => continue 2
  ill leave it, pass => pass
  fine let it end => pass
  i dont want to bid ~> pass
  why am i bidding, what does this mean => (meaning) / (term)
claimed: |
  Priya> i object!! => object
  Priya> hey i dispute that token => object
vote: |
  let it stand => vote uphold
  i vote to uphold => vote uphold
  nope overturn => vote overturn
  ill abstain thanks => vote abstain
  i dont think it stands ~> vote overturn
  whats this vote about => (meaning) / (repeat)
  what is overturn => (term) / (meaning)
guess_words: |
  she is secretly his mother => guess = she is secretly his mother
  oh forget it => cancel
paused: |
  right lets keep going => resume
  we can contine now => resume
confirm_end: |
  yep end it => confirm
  oh no dont end it ~> cancel
over: |
  well played all 👏 => (chatter)
  i want to reveal my secret => reveal
  what were the final scores => (status)
cliffhanger: |
  The test results are in, and the doctor asks everyone to sit down. => story
next_episode: |
  yes lets play the next one => next
  time for the finale => finale
revival: |
  fine, start me over with someone new => recast
motion: |
  Ben> sure lets call it there => confirm
  Ben> id rather keep going tbh => cancel
