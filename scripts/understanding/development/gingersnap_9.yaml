lobby: |
  Dev> ooh wait add me too => join
  Dev> I should like to play, if there is a seat going. => join
  Dev> hi i can play with you? => join
  alright everyones here fire it up => start
  lets get started before the baby wakes => start
  so what is this game actually about => (how)
  Roughly how long does a game last? => (how)
  got my wine im so ready for this 🍷 => (chatter) / start
  Dev> late as always, put me in pls => join
qualities: |
  ok gamer and foodie => quality = gamer + quality = foodie
  I'll offer Birdwatcher and Crossword addict. => quality = Birdwatcher + quality = Crossword addict
  put down cat person => quality = cat person
  lol astrology nerd => quality = astrology nerd
  my two are runner and homebody => quality = runner + quality = homebody
  I propose Traveller => quality = Traveller
  how about early bird, coffee snob => quality = early bird + quality = coffee snob
  single parent i guess => quality = single parent
  ooh tattooed 😏 => quality = tattooed
  lets have Knitter for one => quality = Knitter
  too tired to think can you pick mine => stock
  Please choose two on my behalf. => stock
  skater, wait no, drummer ~> quality = drummer
  vegetrian >> sorry *vegetarian ~> quality = vegetarian
  like personality traits or hobbies or what => (meaning) / (term)
  can u give a couple examples => (example) / idea
  I have never seen a dating profile in my life, you know. => (chatter) / (unsure)
  sec let me open hinge for inspo => (wait) / (chatter)
  how many do we each need => (meaning) / (repeat) / (help)
  thrifter and marathoner for me => quality = thrifter + quality = marathoner
  May I put forward Beekeeper? => quality = Beekeeper
  i was thinking wine lover => quality = wine lover
  can they be bad qualities too => (meaning) / (term)
last_quality: |
  and then karaoke fiend => quality = karaoke fiend
  For my second, Gardener. => quality = Gardener
  oh and introvert => quality = introvert
  one more ok, football fan => quality = football fan
  Sailor >> no sorry make it Swimmer ~> quality = Swimmer
  painter or no better photographer ~> quality = photographer
  i cant think of a second one => (unsure) / idea
  second ones gonna be sleepyhead => quality = sleepyhead
  eh autofill my last one => stock
deal: |
  looks good to me deal em => deal
  That all seems in order. Do deal. => deal
  yep were happy give us our cards => deal
  we are agree, you can give the cards => deal
  ship it, deal 🃏 => deal
  dont deal yet im still reading ~> (wait) / (chatter)
  whats on the list again => (repeat) / (status)
  who put poet lmao => (chatter)
  are we waiting for something => (turn) / (help) / (status)
  no complaints here go ahead and deal ~> deal
  great list, cards please => deal
maker: |
  dog person duh => maker Dog person
  She would be drawn to a poet, I think. => maker Poet
  night owl is my type => maker Night owl
  i search somebody who is hiker => maker Hiker
  anyone with a dog 🐶 => maker Dog person
  nite owl => maker Night owl
  just randomize it all for me => quick
  not the poet god no, the hiker ~> maker Hiker
  poet >> can i switch to night owl ~> maker Night owl
  Will the others see what I choose? => (meaning) / (term)
  give me someone outdoorsy so hiker => maker Hiker
  I'll plump for the first on the list. => maker Poet
  could you show the four options one more time => (repeat) / (help)
breaker: |
  hikers are an instant ick => breaker Hiker
  The night owl; I am in bed by nine. => breaker Night owl
  dog person sorry im allergic => breaker Dog person
  could never date a hiker ~> breaker Hiker
  dog person no wait thats evil, night owl ~> breaker Night owl
  what is meaning of deal breaker => (term) / (meaning)
  hmm gimme a min => (wait)
  the hiking would put her right off => breaker Hiker
  for the breaker i choose night owl => breaker Night owl
name: |
  ill be Marisol => name = Marisol
  Her name is Winifred. => name = Winifred
  lets go with Kai => name = Kai
  my character he is called Mateo => name = Mateo
  uhh Bex lol => name = Bex
  cba thinking of a name you pick => stock
  Sam, no theres already a sam at work, Noor ~> name = Noor
  Tesa >> ugh autocorrect its Tessa ~> name = Tessa
  my real name or a made up one => (meaning)
  shes gonna be called Imogen => name = Imogen
  Put me down as Clem. => name = Clem
  i think Yuki is nice name => name = Yuki
profile: |
  she/her 34 divorced, here for the snacks => story
  Retired librarian, she/her, seeks someone to help with the cryptic. => story
  they/them, will say yes to any road trip, cannot drive => story
  She is architect, 41, new in the city and a little shy => story
  hard pass on mornings, soft spot for bad puns => story
  ill skip the bio => pass
  what should it look like => (example) / (meaning) / idea
  he/him, line cook, will feed you and then fall asleep => story
  can you generate a bio im useless at these => stock
space: |
  a laundromat that does trivia on thursdays => story
  We all volunteer at the same second-hand bookshop. => story
  the waiting room of a very slow vet => story
  dont mind, pick one for us => stock
  can we do the ring thing instead => ring
  do we all have to agree on this => (meaning)
  a queer five a side team that has never won => story
tie: |
  they were roommates in college and still share a netflix => story
  Rowan once helped Jo carry a wardrobe up five flights. => story
  exes but like the friendly kind => story
  wait which one is rowan => (status) / (term)
scene: |
  its karaoke night and the machine only has christmas songs => story
  A wet Sunday at the garden centre, where the choir is to sing by the compost. => story
  jo is moving apartments and bribed everyone with pizza to come help => story
  We are in the night train to Lisbon and nobody can sleep => story
  everyones stuck waiting in line for a ferry that may or may not exist => story
  ok so its 2am at a diner after the worst concert weve ever given => story
  The minibus has stopped at the top of a mountain pass so that the altos can be sick. => story
  farmers market, saturday morning, way too many dogs 🐕 => story
  someones 40th in a bowling alley and no one knows whose => story
  Backstage, ten minutes before the curtain, and nobody is ready. => story
  pottery class, jo has clay in her hair already => story
  a clothes swap in the church hall where half the food is out of date => story
  im gonna ask rowan out 😳 => date Ben
  Jo would like to take Frankie on a date. => date Priya
  can mine be a date with ben => date Ben
  i want to make a date with Frankie => date Priya
  shooting my shot, date with priya => date Priya
  skip me this round im doing bedtime => pass
  I'll pass my turn, thank you. => pass
  date with rowan >> oops i meant frankie ~> date Priya
  not a normal scene, i want a date with rowan ~> date Ben
  A funeral. >> hm no too grim scratch that ~> nothing
  what do you mean set a scene => (meaning) / (term)
  oh is it my go => (turn)
  im blanking give me an idea => idea / (example)
  Just a moment, I am composing. => (wait)
  whos clicked with who so far => (status)
  how do dates work in this => (term)
  sorry back, kid wanted water => (chatter)
  what else can i do on my turn => (help)
  the power goes out halfway through rehearsal and we all get our phone lights out => story
  It is the morning of the jumble sale and Jo has priced everything wrongly. => story
  beach day except its march and freezing => story
  A cooking class where the teacher did not come, so we start alone => story
  game night at jos, the dice are already under the fridge => story
  jo finally works up the nerve, im asking frankie on a date => date Priya
  I should like to use my turn for a date with Rowan. => date Ben
  got nothing this round, go to the next person => pass
  does it have to be at the choir or can it be anywhere => (meaning)
  what round are we even on => (status)
whom: |
  everybody come => everyone
  All are welcome. => everyone
  i invite to Frankie => invite Priya
  yall are all invited => everyone
  ben and priya => everyone / invite Ben + invite Priya
  lets get priya in here => invite Priya
  the more the merrier => everyone
  Only Ben, I think. => invite Ben
  ben, actually no, all of them ~> everyone
  rowan >> sorry wrong person i meant frankie ~> invite Priya
  remind me who plays frankie => (status) / (term)
  hmm idk who => (unsure)
  rowan can tag along => invite Ben
  frankie pls, i have plans for them => invite Priya
  open invite, whole group => everyone
  I'd like the entire company there. => everyone
  leave rowan out this time, only frankie ~> invite Priya
invitation: |
  yeah im down => accept
  yes i come with pleasure => accept
  you had me at picnic 🧺 => accept
  count rowan in => accept
  yesss => accept
  Regretfully, Rowan has another engagement. => decline
  maybe next time => decline
  nah rowans not feeling it ~> decline
  no wait yes ill come ~> accept
  do i have to come or is it optional => (meaning) / (help) / (term)
  one sec doorbell => (wait) / (chatter)
  obviously im coming theres food => accept
  Yes, Rowan will attend. => accept
  bet, see you there => accept
  sounds fun im in 🙋 => accept
  of course, thank you for invite me => accept
  rowans staying home for this one => decline
  ill give this one a miss, gotta fold laundry => decline
  Priya> frankie gatecrashes because she lives next to the park => enter = she lives next to the park
  wouldnt say no to a picnic ~> accept
  i cannot come to this one sorry ~> decline
  sorry whats the scene i was driving => (repeat)
  is that question for me or priya => (turn)
snag: |
  rowan shows up with one bag of ice and acts like thats a dish => story
  Would you pass the lemonade, Jo? => story
  wait you made these yourself?? theyre amazing => story
  yes i know its a lot of hummus i panicked => story
  I spread out my coat so that Jo needn't sit on the wet grass. => story
  so how long have you been in the choir => story
  do you need help with the basket, it looks heavy => story
  he tries to open the wine with a shoe => story
  i roll up my sleeves and start on the watermelon => story
  In my country we bring always too much food, so I have three cakes => story
  dont look now but the conductor is wearing shorts => story
  Ana> jo pretends she wasnt staring and eats an entire deviled egg => story
  Ana> Are you always this late, or is it just for me? => story
  Ana> hang on youve got a ladybug in your hair => story
  Ana> im done with night shifts after this month i swear => story
  what even is in this salad => story
  Rowan lies back and names the clouds after the tenors. => story
  sorry is this seat taken 😅 => story
  Ana> ok ok you win, ill sing but only the chorus => story
  snag is a goose steals the car keys => snag = a goose steals the car keys
  I think the Snag should be that it begins to hail. => snag = it begins to hail / snag = that it begins to hail
  ok heres the snag, nobody brought a corkscrew => snag = nobody brought a corkscrew
  for the snag how about the park is closing early => snag = the park is closing early
  Ana> the snag: jos ex is at the next blanket => snag = jos ex is at the next blanket
  our snag is the dog has eaten the cake => snag = the dog has eaten the cake
  hit us with a random snag => stock
  Could you supply a Snag for us? => stock
  we need a snag and im out of brain, you pick => stock
  Priya> frankie walks in because she heard there was free food => enter = she heard there was free food
  Priya> i wanna join this scene too => enter
  Priya> May I come in as well? => enter
  Ana> lets invite frankie too => invite Priya / everyone
  the snag is rain >> no wait the snag is ants ~> snag = ants
  Rowan storms off. >> actually delete that, too dramatic ~> nothing
  i eat all the cake >> sorry undo that ~> nothing
  when do we get to roll dice => (help) / (meaning) / (term) / (how)
  I'm sorry, what exactly is a Snag? => (term)
  hahaha stoppp you two => (chatter)
  do we just keep talking or => (help) / (meaning)
  whats a good snag, like an example => (example) / idea
  my phones on 4% brb => (chatter) / (wait)
  Priya> am i in this scene or no => (status) / (turn) / (help)
  Priya> this is better than netflix 🍿 => (chatter)
  is it me who writes now => (turn)
  i brought napkins. thats it. thats my contribution => story
  Is that your own jam, Jo, or have you steamed off the label? => story
  rowan tries to catch a grape in their mouth and misses three times => story
  no way you were in a ska band => story
  Help yourself, there is plenty more in the cool box. => story
  whose turn is it to hold the umbrella, my arm is dying => story
  I sit more close to Jo and pretend it is for the shade => story
  Ana> jo kicks off her shoes and says she is never standing up again => story
  Ana> Yes, please, but only a small slice. => story
  Ana> you remembered i dont like olives 🥺 => story
  Ana> the frisbee lands right in the trifle and everyone cheers => story
  lets say the snag is the cooler is locked => snag = the cooler is locked
  Here is a Snag: the vicar has sat on the sandwiches. => snag = the vicar has sat on the sandwiches
  Ana> ooh snag idea, a wedding has booked the same spot => snag = a wedding has booked the same spot
  time for a snag i think, surprise us => stock
  Priya> ok frankie wants in on this scene => enter
  the snag is wind >> sorry i meant the snag is a thunderstorm ~> snag = a thunderstorm
  can anyone say the snag or only ana => (term) / (meaning) / (help)
  Ana> ben im wheezing => (chatter)
  I have rather lost the thread. What am I to do? => (help) / (meaning) / (repeat)
roll: |
  ya ill help => roll
  I shall have a go at rolling. => roll
  🎲 => roll
  i throw the die => roll
  jo is on it, rolling => roll
  rollin => roll
  im in lets do it => roll
  Ben> me too ill roll => roll
  ill let someone else handle the wasps, pass => pass
  I will abstain from this one. => pass
  jo is staying out of it => pass
  Ben> pass im scared of wasps irl => pass
  i object, we did wasps last time => object
  not rolling for this ~> pass
  pass, wait no i do want to roll ~> roll
  no dice for me thanks ~> pass
  roll >> hm actually ill pass ~> pass
  is there a downside to rolling => (term) / (meaning)
  do i want high or low => (term) / (meaning)
  what was the snag again sorry => (repeat) / (status)
  not the wasps 😭 => (chatter)
  who still needs to roll => (turn) / (status)
  heck yeah roll for jo => roll
  Jo will lend a hand, so I'll roll. => roll
  ok i try my luck with the dice => roll
  lemme roll on this => roll
  Ben> rowan helps too => roll
  Ben> ill skip the roll this time => pass
  yall got this, passing => pass
  I must object to that Snag. => object
  cant let the jam die, i roll ~> roll
  Ben> im not going near those things, pass ~> pass
  do i need real dice for this => (meaning) / (term)
  wait lemme read back first => (wait)
dice: |
  got a 4 => die 4
  It's a three, I'm afraid. => die 3
  ugh 1 => die 1
  my dice says five => die 5
  fell off the table but its a 2 => die 2
  6 🎲 => die 6
  kids lost all our dice can you do it => stock
  Would you roll on my behalf? => stock
  3 no sorry 5 i dont have my glasses on ~> die 5
  2 >> typo, it was a 3 ~> die 3
  not a six sadly, a four ~> die 4
  just one normal die? => (meaning) / (repeat)
  landed on 5 => die 5
  I have thrown a two. => die 2
  lol a 1 of course => die 1
  it came out the four => die 4
  solid 3 => die 3
  the dog has my die hang on => (wait) / (chatter)
vote: |
  keep it its funny => vote uphold
  overturn pls => vote overturn
  im staying neutral, abstain => vote abstain
  i have no problem with the wasps, leave it ~> vote uphold
  what means uphold => (meaning) / (term)
  The wasps should stay, in my opinion. => vote uphold
  yeah toss that snag out => vote overturn
date: |
  Rowan accepts, with some blushing. => accept
  uh YES => accept
  yes i would like very much => accept
  ok pick me up at 7 => accept
  aw im gonna have to decline => decline
  rowan just wants to be friends => decline
  not this time sorry jo ~> decline
  That's very kind, but no. ~> decline
  do i lose anything if i say no => (term) / (meaning)
  ahh i dont know => (unsure)
  rowan says yes way too fast => accept
  Dinner sounds lovely, I accept. => accept
  sure why the heck not ~> accept
  flattered but ill pass => decline
  oh wow ok give me a second => (wait)
date_line: |
  i changed my outfit four times and still ended up in scrubs => story
  Shall we share a pudding, or are you the sort who wants their own? => story
  jo knocks over the candle and tries to pass it off as a magic trick => story
  wait youve never seen the ocean?? => story
  yes i googled you, obviously => story
  I am a little nervous, it is my first date since long time => story
  can you help me with this menu i dont speak french => story
  We walk the long way round so that it needn't end just yet. => story
  so whats your worst habit => story
  are you done with those fries => story
  Ben> rowan laughs so hard the waiter comes to check on them => story
  Ben> No, I like it. Nobody has brought me a cactus before. => story
  Ben> i dont usually talk this much sorry => story
  Ben> What do you mean, you own a tuba? => story
  ok i think we can wrap the date there => done
  That seems a good place to end the scene. => done
  we are finished with the date => done
  Ben> were done, lets roll for it => done
  I love you. >> omg too soon take that back ~> nothing
  how do we end the date when were ready => (help) / (meaning) / (term)
  Priya> you guys are so cute im gonna scream => (chatter)
  hold that thought, someones crying upstairs => (wait) / (chatter)
  i was gonna play it cool but i got here 40 minutes early => story
  May I try a little of yours? It looks far better than mine. => story
  jo slides the last dumpling across the table like its a ring box => story
  no youre the one who has to pick the movie => story
  Tell me something that nobody in the choir knows. => story
  Ben> i pass her my jacket without saying anything => story
  Ben> ok honest answer? i only joined for the biscuits => story
  Ben> In my family we dance after dinner, you want to learn? => story
  cute, lets call that the end of the date => done
  Ben> I think we can finish there. => done
  are we typing as the characters now => (meaning) / (help)
love: |
  rowan obvs 💘 => love Ben
  she is wanting Frankie => love Priya
  gotta go with ben => love Ben
  the second one => love Priya
  jo stays single, pass => pass
  nobody tbh => pass
  not rowan, its frankie she wants ~> love Priya
  rowan >> wait no change mine to frankie ~> love Priya
  is this secret or does everyone see => (meaning) / (term)
  oh no i cant choose => (unsure)
  Remind me how many clicks I have with each? => (status)
  after that picnic its rowan no contest => love Ben
  I name Frankie. => love Priya
  frankie all the way ❤️ => love Priya
  jo isnt into either of them ~> pass
try: |
  yes lets do this => reply try
  Nothing ventured, nothing gained. Yes. => reply try
  ok we try => reply try
  im gonna pass actually => reply pass
  no jo got cold feet ~> reply pass
  no reason not to, go for it ~> reply try
  what happens if it fails => (term) / (meaning)
  heck yes go for true love => reply try
  Jo is willing to try. => reply try
  i want to, i dont want to, aaa => (yes_and_no) / (unsure)
  I think not, on reflection. ~> reply pass
try_again: |
  ok ill ask frankie => try Priya
  Jo will try her luck with Rowan. => try Ben
  frankie u up 👀 => try Priya
  jo has had enough heartbreak, pass => pass
  rowan no sorry frankie ~> try Priya
  I don't wish to ask anyone. ~> pass
  wait we get another go? => (meaning) / (term)
  round two lets ask rowan => try Ben
  im done with love for tonight, passing => pass
choose_again: |
  Very well, I pass. => pass
  Ben> yeah ill take jo => choose Ana
  Ben> I accept Jo, gladly. => choose Ana
  Ben> sorry jo its a no ~> pass
  why do i have to pass if nobody asked => (meaning) / (term)
  story of my life lol pass => pass
moment: |
  on the roof of the parking garage and jo talks first because she cant stand the quiet => story
  At the bus stop after rehearsal. Rowan says, "Wait, don't get this one." => story
  We are in the kitchen washing the cups and I speak first => story
  Ben> rowans doorstep, its raining, neither of us is ready => story
  skip this bit just roll => pass
  the 24 hour laundromat, jo says so um and then nothing for ages => story
  We'll pass on this and go to the dice. => pass
friends: |
  rowan always saves her the good chair and thinks nobody notices => story
  I have seen them pass notes during the Requiem like a pair of fools. => story
  they argue like theyve been married 30 years => story
  ill pass i wasnt paying attention => pass
  Ana> im so nervous lol => (chatter)
  they keep leaving rehearsal at exactly the same time by accident => story
parting: |
  they hug a bit too long and then jo gets her bus => story
  Rowan says no, very gently, and they finish the washing-up. => story
  they stay friends and it only hurts at weddings => story
  too sad to narrate, pass => pass
  NOOO the dice are so cruel => (chatter)
  They promise to write, and for a year or so they do. => story
last_single: |
  jo finally takes that trip to iceland and doesnt miss anyone => story
  She is in no hurry; love can wait until the tomatoes are in. => story
  Jo deletes the app and sleeps very good => story
  like an epilogue? => (meaning)
  jo gets promoted and buys the good mattress => story
over: |
  ok that was cute, same time next week? => (chatter)
  Most enjoyable. Good night, all! => (chatter)
  lol i got way too invested in this => (chatter)
outcome: |
  jo traps them under a salad bowl and now we live like this => story
  With a little help from a passing beekeeper, the jam is saved. => story
  she just yeets the jar into the pond => story
  Jo puts one spoon of jam far away and all the wasps go there => story
  no one gets stung except the conductor who deserved it => story
  we wait it out in the car and eat chips => story
  can someone else tell it, i pass => pass
  Jo gets stung. >> no wait dont keep that ~> nothing
  so do i get to decide if it works => (meaning)
  give me a sec to think of something good => (wait)
  jo walks the jar across the park like a bomb disposal expert => story
  It turns out well, although the scones must be eaten plain. => story
  the wasps win but we get ice cream so who cares => story
  what was the problem i need to solve => (repeat) / (meaning) / (status)
wonder: |
  they build the wasps their own tiny picnic with a napkin blanket => story
  Jo hums, Rowan takes the harmony, and the whole swarm drifts away. => story
  Ben> without a word we both grab a corner of the blanket and run => story
  ill let ben tell it, pass => pass
  what counts as wonderful => (meaning) / (example)
  They lay a trail of sugar to the rival choir's picnic. => story
unsolved: |
  nobody helps and the wasps now own the jam => story
  We all wait for somebody else to do something, and then it rains. => story
  meh skip it => pass
  lol we are useless => (chatter)
  we just move the blanket every five minutes until its dark => story
quiet_date: |
  nice enough but they mostly talked about parking => story
  No fireworks, though Rowan did walk her to the tram. => story
  it was ok, both were checking the time a little => story
  not much to say, pass ~> pass
  does that mean we failed => (meaning) / (term)
good_date: |
  jo cant stop humming the song from the taxi => story
  Rowan's scarf, which she has no intention of returning. => story
  Ben> the way she said wait and ran back for one more hug => story
  I'll leave that to the imagination and pass. => pass
  both of them wake up still smelling like bonfire and grinning => story
romance: |
  slowly, with a toothbrush left behind on purpose => story
  Rowan asks, and Jo says yes before the question is finished. => story
  it starts with help moving a sofa and rowan just never goes home => story
  I KNEW IT => (chatter)
  is 6 the best you can get => (term) / (meaning)
  With a shared umbrella and a missed last train. => story
last_couple: |
  forty years later theyre still flat on the high notes together => story
  They buy a small house and fight only about the thermostat => story
  Reader, they got a dog. => story
  jo still says wait for me and rowan always does => story
opposed: |
  im team chaos, opposing => oppose
  I shall roll to help. => roll
  rolling against you guys sorry 😈 => oppose
  i want this speech to fail so oppose => oppose
  ill stay out of this one => pass
  im not helping im opposing ~> oppose
  oppose, no wait, ill help ~> roll
  whats the difference between roll and oppose => (term) / (meaning)
  put me on the helping side => roll
  I shall be contrary and oppose. => oppose
split: |
  the speech happens but rowan unplugs the mic halfway => story
  Frankie gets through two lines before time is called, and both claim victory. => story
  we cant agree so pass => pass
  who gets the final say here => (meaning) / (turn) / (term) / (repeat)
click: |
  they both mouth the same wrong answer and lose it laughing => story
  Alex passes Frankie a note that just says "breathe". => story
  turns out they grew up on the same street => story
  Frankie helps with the tie and their eyes are meeting => story
  pass for now => pass
  what does it mean that we clicked => (term) / (meaning)
  oooh its happening 👀 => (chatter)
  alex squeezes frankies hand under the table right before the speech => story
  They discover that both are afraid of microphones. => story
  do we write this one together or separately => (meaning)
