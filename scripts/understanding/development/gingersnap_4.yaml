lobby: |
  Dev> is it too late for me to hop in => join
  Dev> priya sent me the link, sign me up => join
  Everybody's in. Off we go! => start
  explain it to me like im five, what happens in this game => (how)
  is it named after the biscuit lol now im hungry => (chatter)
qualities: |
  one min, checking my actual profile for ideas => (wait)
  Birdwatcher & Terrible cook => quality = Birdwatcher + quality = Terrible cook
  ill throw in gamer and early riser => quality = gamer + quality = early riser
  How about Knitter, Foodie? => quality = Knitter + quality = Foodie
  Ben> first one is wild swimmer => quality = wild swimmer
  never been on an app in my life so you choose => stock
  what counts as a quality => (term) / (meaning)
  surfer, no sorry, skater ~> quality = skater
last_quality: |
  and for my second, film snob => quality = film snob
  Owns a van => quality = Owns a van
  any old thing will do for the other one => stock
  Runner >> thats too like hiker, put Potter instead ~> quality = Potter
deal: |
  who are we still waiting for => (turn)
  no notes, deal em => deal
  Looks fine to me, go ahead and shuffle. => deal
  i have a problem with dancer, objection => object Dancer
  dont deal yet im still reading them ~> (wait)
maker: |
  too many decisions, do the lot at random => quick
  dog person, no contest => maker Dog person
  someone who'll go up a mountain with me, hiker => maker Hiker
  The poet, please. => maker Poet
  2nd one => maker Night owl
  can the others see what i pick => (meaning) / (term)
  poet.. nah who am i kidding, dog person ~> maker Dog person
breaker: |
  Hikers put me right off. => breaker Hiker
  cant be doing with night owls => breaker Night owl
  hiking is a hard no => breaker Hiker
  dog person, sorry everyone => breaker Dog person
  so breaker is like a red flag? => (term) / (meaning)
  Night owl >> misclick, that should be hiker ~> breaker Hiker
name: |
  lets say Bex => name = Bex
  they go by Kit => name = Kit
  Imogen Achebe => name = Imogen Achebe
  ill be playing Mateo tonight => name = Mateo
  random name is fine by me => stock
  Noor >> add a surname, Noor Haddad ~> name = Noor Haddad
profile: |
  no profile for jo, shes mysterious => pass
  he/him, 44, bus driver, looking for someone to do the crossword with => story
  She/they. New in town, owns too many mugs. => story
  38 and tired. will talk about ferns => story
  write the bio for me would you => stock
  how long should it be => (meaning)
space: |
  just pick us a place, anywhere => stock
  The allotments behind the gasworks => story
  a group chat for tenants fighting the same landlord => story
  lets do the ring thing where we each know the next person => ring
  like where we live or where we hang out? => (meaning)
tie: |
  you decide how they met => stock
  rowan was jos driving instructor, she failed four times => story
  They share a wall and a wifi password. => story
  hmm let me confer with ben a sec => (wait)
scene: |
  what else can i do besides a scene => (help)
  Carol singing outside the supermarket, in sleet, because Jo signed everyone up. => story
  the minibus has stopped at a service station on the way to regionals and were all starving => story
  jos 35th, bowling alley, she invited the whole choir by accident => story
  no group scene, jo wants a date with rowan => date Ben
  I'd like to take Frankie out for dinner. => date Priya
  havent got a scene in me, let ben go => pass
  could you show me what a scene sounds like => (example) / idea
  what round are we on => (status)
  a funeral >> wow no too dark, take it back ~> nothing
whom: |
  rowan pls, jo owes him a drink => invite Ben
  who is there to invite => (help) / (meaning) / (status)
  open invite, the entire choir can come => everyone
  Frankie, if she's free. => invite Priya
  bring bens guy along => invite Ben
  not everyone, only frankie ~> invite Priya
invitation: |
  Sorry, Rowan has other plans. => decline
  free food? rowans already there => accept
  Rowan will be there, with napkins. => accept
  rowans got hayfever so ill give it a miss => decline
  Priya> im gatecrashing because i live right by the park => enter = i live right by the park
  do i have to say yes => (meaning) / (term)
  no reason not to, im in ~> accept
snag: |
  lets make the snag that it starts hailing => snag = it starts hailing
  Rowan arrives late, carrying an entire watermelon and no knife. => story
  is anyone sitting here or is that blanket for the crisps => story
  Ana> jo shuffles over and offers him the good deckchair => story
  rowan tries to start a round of rounders and nobody stands up => story
  heres a snag, a swan has taken the sandwiches => snag = a swan has taken the sandwiches
  Ana> The snag is that the park gates lock at six. => snag = the park gates lock at six
  were just chatting lol give us a random snag => stock
  when do the dice come into it => (term) / (how)
  this is making me want a scotch egg irl => (chatter)
roll: |
  yeah chuck me a die => roll
  what was the snag again i forgot => (repeat) / (status)
  jo grabs a tea towel, im rolling => roll
  Ben> Yes, I'll help. => roll
  rowan can deal with it, i pass => pass
  is high good or low => (term) / (meaning)
  pass, oh go on no ill roll ~> roll
dice: |
  i got two, typical => die 2
  came up 3 => die 3
  A five! => die 5
  Ben> big fat one => die 1
  the dog ate our only die, roll for me pls => stock
  normal six sided one yeah? => (meaning)
  its a 6, no sorry thats a 4 ~> die 4
vote: |
  bin it, i hate wasps => vote overturn
  On second thoughts the snag can stay. => vote uphold
  no opinion, ill abstain => vote abstain
  i dont want that snag ~> vote overturn
date: |
  thought youd never ask => accept
  pick me up at 8 => accept
  Rowan is flattered, but declines. => decline
  how is a date different from a normal scene => (term) / (meaning)
  not this time jo, sorry ~> decline
date_line: |
  how do we finish the date when were ready => (help) / (term) / (meaning)
  they get the bill and thats the end of our date => done
  I should warn you, I'm very competitive about mini golf. => story
  jo knocks the candle over reaching for the bread => story
  Ben> you can have my last dumpling if you tell me your middle name => story
  honestly i nearly cancelled, im glad i didnt => story
  Ben> Shall we walk the long way back? => story
  ok date over, lets see the dice => done
  Priya> third wheeling so hard over here => (chatter)
love: |
  oh this is agony, give me a moment => (wait)
  Jo's heart belongs to Frankie. => love Priya
  rowan, ever since the picnic => love Ben
  neither of them if im honest => pass
  will they find out who i said => (meaning) / (term)
  frankie >> aaa no change it to rowan ~> love Ben
try: |
  honestly no idea what jo would do => (unsure)
  a thousand times yes => reply try
  Ben> deep breath. yeah => reply try
  No, I think they're better as friends. => reply pass
  remind me have we clicked at all => (status)
  cant not, can i. yes ~> reply try
try_again: |
  ok rowan, one last chance => try Ben
  see if frankie is interested => try Priya
  jo is staying single thanks => pass
choose_again: |
  story of my life. pass => pass
  why do i have to say it if nobody asked me => (meaning)
moment: |
  Last bus home, top deck, everyone else asleep. => story
  its raining after the concert and theres one umbrella => story
  Ben> whats meant by set the moment => (meaning) / (term)
friends: |
  frankie has seen them both pretend to need a lift => story
  ive seen nothing, pass lol => pass
parting: |
  Jo returns the casserole dish, washed, with a kind note. => story
  Ben> rowan takes the job in leeds and they promise to write => story
  the dice are so cruel omg => (chatter)
last_single: |
  jo finally gets the solo and sings it for nobody but herself => story
  She books the trip to Lisbon, one ticket, window seat. => story
over: |
  I am far too invested in these people => (chatter)
  Priya> can i see everyones clicks one last time => (status)
outcome: |
  jo pours lemonade on a bin lid and the wasps all relocate => story
  It works, but Jo has to sacrifice her hat. => story
wonder: |
  they both grab the blanket and flip it over the jar at the exact same time => story
  Ben> Between them they walk the jam to the far hedge, giggling. => story
unsolved: |
  the jam is abandoned and we eat dry scones in silence => story
  Someone's aunt gets stung and the picnic ends early. => story
  ill leave it to the imagination, pass => pass
quiet_date: |
  lovely food, zero spark, home by nine => story
  Ben> Rowan talked about his ex for an hour and knows it. => story
good_date: |
  the way rowan laughed with a mouth full of chips => story
  Ben> Jo keeps the ticket stub in her phone case. => story
  they kept the menu >> oh wait bens got a better one, undo mine ~> nothing
romance: |
  it starts with jo leaving her bike at his and never picking it up => story
  Ben> They hold hands through the whole of a dreadful Messiah. => story
  is 6 the best rating you can get => (term)
last_couple: |
  they get married in the church hall and the choir is banned from singing => story
  Two chairs on a porch, one blanket, no regrets. => story
opposed: |
  somebody has to save this speech, rolling => roll
  im on team chaos, opposing => oppose
  Ben> ill roll to help with the speech => roll
  Priya> Leave me out of this roll. => pass
  what does it mean to oppose => (term) / (meaning)
split: |
  The speech gets made, but to the wrong table. => story
  rowan gets as far as dear friends and then the fire alarm goes => story
click: |
  alex mouths the words from the back so frankie doesnt lose her place => story
  Priya> They discover that they hid in the same cloakroom last year. => story
  does clicking mean theyre together now => (term) / (meaning)
