lobby: |
  Dev> kids are finally asleep so deal me in => join
  Dev> Hello, it's Dev from next door. May I play too? => join
  three is plenty, lights camera action => start
  we shoud just begin and learn as we go => start
  never watched a soap in my life, what do we actually do in this => (how)
  whoever brought the onion dip is a hero => (chatter)
  dont start, marcus is still parking ~> (wait) / (chatter)
name: |
  put me as Cordelia Fairfax => name = Cordelia Fairfax
  dr lance mcallister => name = dr lance mcallister
  My character will be Augustus Pemberton. => name = Augustus Pemberton
  Ben> ive always wanted to be a Ridge => name = Ridge
  Priya> hmmm Tallulah St Clair has a ring to it => name = Tallulah St Clair
  u name him, i named my cat Cat => stock
  got a baby on one arm so a premade character would be great => quick
  does it need a surname as well => (meaning)
  Brock >> ew thats my boss's name, use Dirk ~> name = Dirk
  Carmen or no hang on Carmela ~> name = Carmela
traits: |
  phone call, two ticks => (wait) / (chatter)
  petty paranoid charming => trait = petty + trait = paranoid + trait = charming
  Rex is cowardly, sentimental and always late. => trait = cowardly + trait = sentimental + trait = always late
  lets see... jealous + stubborn + vengeful => trait = jealous + trait = stubborn + trait = vengeful
  gullible for starters => trait = gullible
  whatd other people put for theirs, i need a sample => (example) / idea
  sneaky, kind, tidy. scratch tidy, messy ~> trait = sneaky + trait = kind + trait = messy
last_trait: |
  chuck in forgetful as well => trait = forgetful
  Terrified of horses => trait = Terrified of horses
  im out of adjectives, fill the last one in for me => stock
  nervy >> that was supposed to say nerdy ~> trait = nerdy
goal: |
  to get his face on a stamp => goal = to get his face on a stamp / goal = get his face on a stamp
  his big dream is opening a casino in the old church => goal = opening a casino in the old church
  Custody of the racehorse. => goal = Custody of the racehorse
  ummm outlive his brother i spose => goal = outlive his brother
  dealers choice on the goal => stock
  will the others be able to see this one => (meaning)
  find his mum >> change that to find his real dad ~> goal = find his real dad
secret: |
  he cant actually read => secret = he cant actually read
  dont tell the others but he swapped the babies => secret = he swapped the babies
  The family fortune came from a stolen lottery ticket. => secret = The family fortune came from a stolen lottery ticket
  its on the back of my receipt, all set => ready
  ill take whatever secret youve got lying around => stock
  bear with, ben is reading over my shoulder => (wait)
link: |
  Priya> whats everyone else called so far => (status)
  dolores is his parole officer => link = his parole officer / link = parole officer
  half sister lol => link = half sister
  Priya> my goal is to host the breakfast news => goal = host the breakfast news / goal = to host the breakfast news
  sorry whos rex => (status) / (meaning)
  his dentist >> actually funnier if its his therapist ~> link = his therapist / link = therapist
opening: |
  is it me that starts => (turn)
  Rex is a disgraced weatherman, sunburnt and sulking by the motel pool. => story
  rex owns half the town and is currently locked out of his own house in a towel => story
  fresh out of prison and feeling great, rex strolls into the bakery => story
  Its 4am and Rex, a sleepless wine baron, is shouting at his grapes => story
  Priya> ooh let me open, ive got a good one => first
  is it too late to give him a different goal => change goal
  how are they as in what mood hes in? => (meaning)
sentence: |
  i zoned out at the start, give me the short version of the rules => (how)
  Rex bribes the lab to lose the paternity results. => story
  rex wakes up with amnesia again, third time this year => story
  a helicopter lands on the lawn and out steps rexs first wife => story
  Rex tells the board he will never give in, then cries in the stationery cupboard. => story
  rex puts in a secret bid for the lighthouse => story
  so rex is at the spa right and he overhears two nuns talking about the deeds => story
  after a long pause rex signs the papers => story
  mouth full of noodles, someone else go => pass
  Nothing from Rex for now, thank you. => pass
  can we freeze everything for ten mins, gotta walk the dog => pause
  my last train is in 20 so we need to finish the game => end
  did priya go already or is she next => (turn)
  am i broke or do i still have tokens => (status)
  people keep saying exposed, what is that => (term)
  im a bit lost, what can i type here => (help)
  is anyone elses wifi being rubbish tonight => (chatter)
  my head is completely empty rn => (unsure) / idea
  was in the loo, where do the scores stand => (status)
  Rex joins a monastery. >> oh that ruins my plan, pretend i never said it ~> nothing
  rex eats teh >> sent too early sorry, delete ~> nothing
told: |
  Dolores lends the car to the bishop with a sweet smile. => story
  dolores smells brake fluid and calls her lawyer => story
  little does he know dolores has cameras all over the garage => story
  Dolores changes her will for the ninth time and leaves it all to the parrot => story
  Ana> to be clear thats an attack on bens character => against Ben
  Ana> i want that to actually kill dolores btw => kill Ben
  Ana> do i get a token for that, its textbook reckless => claim reckless
  Ana> rex rings her up after, ben you up for a chat => talk Ben
  Ana> i want a little dialogue with his butler now => dialogue
  Ana> calling it now, dolores's secret is that she burned down the winery => guess Ben = she burned down the winery
  Ana> think ive worked out priyas secret, can i guess => guess Priya
  Priya> Objection! Rex was on a yacht a minute ago. => object
  Priya> i just spat out my wine => (chatter)
  Priya> does it go to me after this or ben => (turn)
  what happens if someone guesses my secret => (term)
  Ana> claiming rich, sorry no, claiming reckless ~> claim reckless
opening_bid: |
  a single token should do it => bid 1
  chucking in everything i have, 2 => bid 2
  I shall open at one. => bid 1
  do i lose the tokens even if he wins => (term) / (meaning)
  hm lemme count my pennies a sec => (wait)
  bid 2 >> eek too much, only 1 ~> bid 1
match: |
  can i get that sentence one more time => (repeat)
  same as her, one => bid 1
  over my dead body, i match => bid 1
  eh it makes a better story if she crashes, i yield => yield
  u can have this one ana => yield
  match what, what am i matching => (meaning) / (term)
  whats ana got left if i do => (status)
  i wont fight it ~> yield
raise: |
  two then, you stubborn goat => bid 2
  I'll up it. => bid 2
  backing down, i need those for later => yield
  white flag 🏳️ => yield
  argh i cant make my mind up => (unsure)
  no raise from me ~> yield
rewording: |
  the car coasts to a stop right outside the police station => story
  Dolores, who has never once used her brakes, does not notice. => story
  it goes thru the fence but she lands in the pool without a scratch => story
  ok so the brakes go but shes still in the driveway so nothing happens => story
  so do i rewrite the whole sentence or only the end => (meaning)
verdict: |
  bang on, damn you => right
  Yes, that's exactly it. => right
  ice cold my friend => wrong
  lol she wishes, thats not it => wrong
  half of it is true and half isnt => (yes_and_no) / (unsure)
  what did she guess, i was looking away => (repeat)
  wrong, oh wait no, shes right actually ~> right
invitation: |
  oh this should be good, put him through => accept
  Dolores would be delighted. => accept
  after what he did to my car? no chance => decline
  shes washing her hair, so thats a no => decline
  does it cost me anything to accept => (term) / (meaning)
  i dont mind, lets talk ~> accept
line: |
  Going for a drive, Dolores? Do take the cliff road. => story
  you were never part of this family and you know it => story
  Name your price. I have three chequebooks on me. => story
  sometimes i look in the mirror and feel like theres two of me => story
  rex hangs up, thats me done => done
  Priya> yawn, one token to cut them off => stop 1
  how long do these chats go on for => (term) / (meaning)
  typing, hold your horses => (wait)
reply: |
  Priya> can i do anything while those two talk => (help)
  There is nothing to discuss. It was signed and witnessed. => story
  get your feet off my sofa first => story
  how dare you bring that up at my birthday => story
  Sorry, who is this? The line is terrible. => story
  Ana> count that as showing vain pls => show vain
  Ana> fyi there was a clue in that => clue
  Priya> im bidding 2 to end the call => stop 2
  Priya> you two should be on telly honestly => (chatter)
auction: |
  nice try ben, 2 to carry on => continue 2
  ill outbid that, i wasnt finished => continue 2
  fair enough he can stop it => pass
  Priya> keeping my money thanks => pass
  why is there an auction all of a sudden => (term) / (meaning)
  dont want it enough to pay 2 ~> pass
monologue: |
  what happens if i dont give a clue => (term)
  Burn the files, Jenkins. All of them. => story
  and tell the pilot i dont care about the storm we leave tonight => story
  that one was for the rich trait => show rich
  the nobody must know bit was the clue => clue
  thats all he has to say, wrapping up => done
claimed: |
  Dolores invites the whole town to a memorial for herself. => story
  dolores hires a private eye with a limp and a grudge => story
  she swaps number plates with rexs jag while hes asleep => story
  oi that token is a stretch, i object => object
  Priya> I'd like to challenge Ana's token please => object
  dolores is having a lie down so ill pass => pass
  Priya> how come ana got a token, how do you earn them => (term)
  Priya> whats ana up to now, 3? => (status)
  Priya> im not gonna object, that was earned ~> (chatter)
vote: |
  overturn obviously, im the one who objected => vote overturn
  Priya> sorry ben im siding with ana, token stays => vote uphold
  Priya> i live with both of you so im switzerland => vote abstain
  Priya> Uphold, reluctantly. => vote uphold
  Priya> what are we voting on exactly => (meaning) / (repeat)
  Priya> she shouldnt get to keep that ~> vote overturn
guess_words: |
  my money is on she used to be a nun => guess Ben = she used to be a nun
  Dolores has been stealing from the orphanage. => guess Ben = Dolores has been stealing from the orphanage
  lost my nerve, never mind the guess => cancel
  does it have to be word for word => (meaning)
paused: |
  dog walked, on with the show => resume
  Priya> Ready to continue when you are. => resume
  Ben> anyone want anything from the fridge => (chatter)
  Priya> keep it paused, im not back yet ~> (wait) / (chatter)
confirm_end: |
  yep roll the credits => confirm
  I do mean it, end the game. => confirm
  oh i only wanted a break, cancel that => cancel
  dont end it!! fat fingers ~> cancel
motion: |
  agreed, my batterys on 3% anyway => confirm
  Priya> happy to finish here => confirm
  weve barely started, i vote we carry on => cancel
  Priya> im torn tbh => (unsure) / (yes_and_no)
  Priya> not before i get my revenge, no ~> cancel
over: |
  Thanks for having me, that was a hoot. => (chatter)
  Priya> wait did anybody win => (status)
  Ben> im dying to share what dolores was hiding, show them => reveal
serial: |
  dont rush me, genius takes time => (wait)
  Blake catches the bouquet and finds a ransom note inside. => story
  the stranger turns out to be blakes old cellmate => story
  lightning hits the marquee just as blake stands up to object => story
  Priya> i can only do this ep so lets call it the finale => finale
  Ben> do we keep our tokens between episodes => (term)
death: |
  Sebastian has the locks changed before the divers are out of the water. => story
  sebastian starts wearing celestes ring and wont say where he got it => story
  i cant follow that, pass => pass
  Ana> cant believe you sank her ben => (chatter)
  Ben> who goes now that im gone => (turn)
cliffhanger: |
  Sebastian lifts the veil and gasps, "Mother?" => story
  and in the cellar something starts ticking => story
  give me an example of a closing line, im rubbish at these => (example) / idea
next_episode: |
  drinks topped up, bring on episode 2 => next
  Priya> Next episode, please! => next
  Ben> lets do the big finale and then bed => finale
  Ben> who took that episode => (status)
  finale. hm no, ive time for more, next episode ~> next
revival: |
  rip celeste, ill start over with somebody else => recast
  new charcter then => recast
  how many tokens do i even have => (status)
  no resurrection for her, give me a new one ~> recast
