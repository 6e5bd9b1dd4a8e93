lobby: |
  Dev> evening all, room for a little one? => join
  Dev> Just got off work, deal me in => join
  Dev> ooh whats this, sign me up => join
  right phones charged snacks out lets begin => start
  Three is plenty, fire away with the game => start
  Priya> so is this like cluedo or what, explain it to me => (how)
  Ben> who named this group chat => (chatter)
  i said 5 mins but nah lets start now ~> start
  Ben> will we be done by ten => (how)
name: |
  put me down as Octavia Blaine => name = Octavia Blaine
  Dr Chad Montague at your service => name = Dr Chad Montague
  hmmm how about Fenella => name = Fenella
  rocco => name = rocco
  shes called Paloma Vance i think => name = Paloma Vance
  Judge Hartley-Webb => name = Judge Hartley-Webb
  The names Dirk => name = Dirk
  surprise me with a name => stock
  ill just take a premade character, the whole thing => quick
  is this my name or a made up one => (meaning)
  show me a sample name or two => (example) / idea
  bear with, cat on keyboard => (wait) / (chatter)
  Cliff.. nah Thaddeus ~> name = Thaddeus
  not Ruby, everyones a Ruby. Saffron ~> name = Saffron
  Gerbil >> GERALD stupid autocorrect ~> name = GERALD
  Monty >> sorry can i make that Montgomery ~> name = Montgomery / name = Monty + change name + name = Montgomery
  ok ok Lady Araminta final answer => name = Lady Araminta
  Will Power lmao => name = Will Power
  Priya> missed that, come again? => (repeat)
traits: |
  petty, suave n ruthless => trait = petty + trait = suave + trait = ruthless
  Jealous charming broke => trait = Jealous + trait = charming + trait = broke
  id say hes pompous, clumsy and allergic to work => trait = pompous + trait = clumsy + trait = allergic to work
  cowardly for starters => trait = cowardly
  ok so hot headed and gullible => trait = hot headed + trait = gullible
  randomise them for me pls => stock
  ugh i really dunno => (unsure) / (example) / idea
  sly, bitter, honest, wait not honest lol, flashy ~> trait = sly + trait = bitter + trait = flashy
  do they have to be bad things => (meaning)
  whats a typical one look like => (example) / idea / (meaning)
  Smarmy, thats one => trait = Smarmy
last_trait: |
  chuck in paranoid as well => trait = paranoid
  third is obsessed with horses => trait = obsessed with horses
  Umm vindictive i spose => trait = vindictive
  how many more of these do you need => (meaning) / (status) / (help)
  polite >> swap polite for rude ~> trait = rude
  nosey haha like me => trait = nosey
  dealers choice for the last one => stock
goal: |
  his goal is to own the racecourse => goal = to own the racecourse / goal = own the racecourse
  Ruin the Ashworth family => goal = Ruin the Ashworth family
  probs get custody of the parrot => goal = get custody of the parrot
  end the feud with the dairy => goal = end the feud with the dairy
  help his mother escape from prison => goal = help his mother escape from prison
  no clue, give him any old goal => stock
  does he actually have to achieve it => (meaning) / (term)
  revenge, or no, a knighthood ~> goal = a knighthood
  Hes trying to clear his name => goal = clear his name / goal = to clear his name / goal = Hes trying to clear his name / goal = trying to clear his name
  lets go with marry a countess => goal = marry a countess
  could do with an example here => (example) / idea
  open a spa >> scrap the spa, i meant open a casino ~> goal = open a casino
secret: |
  he has a second family in tenerife => secret = he has a second family in tenerife
  Right, between us, he cant read => secret = he cant read
  the secret is that he faked his coma => secret = he faked his coma / secret = that he faked his coma
  he didnt write any of his novels => secret = he didnt write any of his novels
  ive got it on a post it, im ready => ready
  nobody else gets told this right? => (meaning)
  hes bald >> ugh thats rubbish, undo ~> nothing
  he poisoned the prize marrow lol => secret = he poisoned the prize marrow
  make one up for me would ya => stock
  gimme a minute i want a juicy one => (wait)
link: |
  oh shes def his ex fiancee => link = ex fiancee / link = his ex fiancee
  Business partners => link = Business partners
  how about godmother => link = godmother
  anything, ref can decide => stock
  link meaning like how we know each other? => (meaning) / (term)
  cousin, hmm no make it aunt ~> link = aunt
  she used to be his nanny => link = she used to be his nanny / link = used to be his nanny / link = his nanny / link = nanny
  dentist >> sorry meant accountant ~> link = accountant
opening: |
  rex, heir to a biscuit empire, is sulking in a hot tub => story
  Meet Rex, a plastic surgeon with shaky hands and a full waiting room => story
  its dawn and rex is climbing out of somebody elses window => story
  rex is on the courthouse steps looking far too pleased => story
  so theres rex in a silk robe shouting at a peacock => story
  what goes in an opening sentence => (meaning) / (example) / (term)
  Priya> this is gonna be carnage => (chatter)
  rex needs no introduction but he has hired a trumpeter anyway => story
  Rex the bored millionaire is helping himself to the church collection => story
  oh i pass, someone else kick off => pass
sentence: |
  rex has the locks changed while his wife is at pilates => story
  a goat is delivered to the mansion with a note saying you know why => story
  Rex forges a backstage pass to the opera => story
  with a little help from the butler rex gets into the safe => story
  the jury foreman mouths yes at rex across the courtroom => story
  nothing can undo what rex saw in the sauna => story
  rex orders the chauffeur to stop outside the orphanage => story
  the bishop passes out face first in the trifle => story
  Now its the housekeepers turn to lie to the inspector => story
  where did all the money go, rex whispers to the empty vault => story
  i pour my champagne into the fern when nobodys looking => story
  meanwhile the stables are on fire => story
  rex claims he was in zurich the whole time => story
  Rex pauses the security tape and recognises the shoes => story
  not one person turns up to rexs birthday => story
  the vines yield nothing this year and the bank is circling => story
  turns out the au pair speaks perfect english => story
  rex waits in the car park with a bag of unmarked notes => story
  sorry says the surgeon, we operated on the wrong brother => story
  Rex ends the engagement over brunch. => story
  brain empty, passing => pass
  Ill pass this go, carry on => pass
  can we take five, need the loo => pause / (wait)
  Priya> driving for the next half hour so count me as away => away
  Dev> only just seen this!! can i still hop in => join
  im falling asleep guys, lets end the game => end
  change my characters name to Rex Junior pls => rename = Rex Junior
  Ben> whos meant to be going rn => (turn)
  Priya> have i missed my go => (turn)
  whats everyone on tokens wise => (status)
  i forgot what traits i picked => (status)
  what are the tokens even for => (term) / (how)
  Ben> whats a monologue in this => (term)
  halp what can i do here => (help) / (meaning)
  nearly there dont rush me => (wait) / (chatter)
  Priya> of course he has a yacht 🙄 => (chatter)
  can u post that last bit again => (repeat)
  rex adopts a wolf >> ok no thats too silly, delete ~> nothing
  Rex opens the dor and fin >> argh thumb slipped, ignore that ~> nothing
  pass >> oh hang on unpass me i have one ~> nothing
  no need to pause im still here ~> (chatter) / (wait)
  Ben> im not leaving btw just moving to the sofa ~> (chatter)
  rex swears on his fathers grave, which is empty => story
  the doctor repeats the diagnosis and rex offers him more money => story
  A woman in a red veil checks in under rexs surname => story
  rex starts a rumour about himself to see who spreads it => story
  wait until midnight says the note in his soup => story
  who should be behind the bar but his dead uncle => story
  rex leaves the game of poker owing a castle => story
  right so rex bribes the lifeguard to look the other way => story
  the town council votes to knock down his statue => story
  and then the portrait blinks => story
  rex accepts an award meant for someone else => story
  nah skip me, next person => pass
  Ben> Pause it a mo the baby woke up => pause
  how does someone actually win this => (term) / (how)
  Ben> my wife is reading over my shoulder and judging us => (chatter)
  honestly dont know what to put => (unsure) / (example) / idea / (meaning)
  rex moves to peru >> Wait i take that back ~> nothing
  Priya> wait which ones blake again, is that me => (status)
  Ben> Gotta nip out, skip my turns till im back => away
told: |
  Ana> in case it wasnt obvious thats aimed at dolores => against Ben
  Ana> Making that a contest against ben => against Ben
  Ana> this is a murder attempt, im going for the kill on ben => kill Ben
  Ana> id like to claim that as reckless ta => claim reckless
  Ana> that counts for vain surely, token please => claim vain
  Ana> start a dialogue between me and blake => talk Priya
  Ana> guessing bens secret, dolores is an undercover cop => guess Ben = dolores is an undercover cop
  Ana> i reckon i know priyas secret, let me guess => guess Priya
  Ana> kill ben, no too soon, just against ben ~> against Ben
  Ana> dialogue with blake, no wait with dolores ~> talk Ben
  Ana> claim rich >> oops should be reckless ~> claim reckless
  dolores lends the car to the vicar => story
  Dolores yells for help all the way down the hill => story
  she passes the post office doing ninety => story
  Priya> well THAT escalated => (chatter)
  ana i thought we were friends 😭 => (chatter)
  Ana> against dolores and im putting 2 on it => against Ben + bid 2
  Ana> Token for being reckless pls and thank u => claim reckless
  Ana> i wanna do a scene talking to ben => talk Ben
  Ana> how does claiming a trait work again => (term) / (meaning) / (help)
  whats that puddle under my car dolores asks the postman => story
  Dolores saw the whole thing on her doorbell camera => story
  cant follow that lol i pass => pass
opening_bid: |
  start me off at 1 => bid 1
  Two tokens thank you very much => bid 2
  a single coin => bid 1
  go on 2 why not => bid 2
  one, no wait, two ~> bid 2
  do i get these back after => (meaning) / (term)
  eh 1 is enough => bid 1
  2 >> eek thats all my money, just 1 ~> bid 1
match: |
  course im matching => bid 1
  ill put in 1 as well => bid 1
  Let her have it, i give in => yield
  same as ana, one token => bid 1
  not worth a token, she wins ~> yield
  match >> hm actually no ill yield ~> yield
  how many tokens do i have atm => (status)
  Oh its ON. match => bid 1
  what can i even say to this => (help) / (meaning)
  Matched, your move ana => bid 1
raise: |
  bump it to 2 => bid 2
  Two then, take that ben => bid 2
  alright i fold => yield
  no more from me, he can have it ~> yield
  hmm let me think a mo => (wait)
  yeah ill raise => bid 2
  Saving my coins, i concede => yield
rewording: |
  rex snips the wrong wire and only the radio stops working => story
  The mechanic spots it during her MOT => story
  dolores had sold that car on monday => story
  she lands in a haystack without a scratch => story
  am i rewriting anas sentence or what => (meaning)
  rex cant get the bonnet open and gives up => story
  no brakes, no problem, dolores only ever drives uphill => story
verdict: |
  oh for gods sake yes => right
  Nailed it => right
  yup busted => right
  correct annoyingly => right
  thats literally what i wrote => right
  noooope => wrong
  not even close mate => wrong
  Ha you wish, wrong => wrong
  afraid not => wrong
  yeah no thats not it ~> wrong
  cant deny it, shes right ~> right
  yes >> wait misread it, no thats wrong ~> wrong
  ehh sort of but also not => (yes_and_no) / (unsure)
  what happens to me if shes right => (meaning) / (term)
  Spot on, was it that obvious => right
  incorrect!! => wrong
  what did she guess i scrolled past it => (repeat)
  yes 😤 => right
  Way off, try harder => wrong
invitation: |
  yeah im up for a chat => accept
  Bring it on rex => accept
  okie doke => accept
  no ta => decline
  dolores refuses to speak to him => decline
  nah.. ok fine yes ill talk ~> accept
  am i allowed to turn it down => (term) / (meaning) / (help)
  dont mind if i do ~> accept
  Not now rex, declining => decline
line: |
  youre looking very alive this morning dolores => story
  Nobody is coming to help you => story
  wait, before you slap me, theres something you should know => story
  how long have you been standing there => story
  yes it was me and id do it again => story
  i will not pass up a chance like this => story
  Is that my mothers brooch youre wearing => story
  name your price woman => story
  we are finished when i say we are finished => story
  ok end of dialogue => done
  think weve milked this convo, im done => done
  Priya> ill pay 1 to cut this short => stop 1
  Priya> how long do these two get to go on for => (meaning) / (term) / (help)
  who else knows about the lake => story
  sit down and stop snivelling => story
  Why did you come back to this town => story
  fine keep the silver but the horse is mine => story
  do i need speech marks for this => (meaning)
reply: |
  which one, there were three => story
  no. not without my solicitor => story
  How dare you bring that up at a christening => story
  cant it wait rex ive got a souffle in => story
  i have no idea what youre implying => story
  god help me i should have burnt it => story
  yes i suppose we do => story
  i forged it >> OMG no undo i just gave it away ~> nothing
  what exactly are you accusing me of => story
  Your father left you what you deserved => story
  keep your voice down the lodgers will hear => story
  Priya> the tension in this chat lol => (chatter)
monologue: |
  one more week and the whole valley is mine => story
  Oh papa what have i become => story
  that speech was him being vain btw => show vain
  ok count that as my clue => clue
  monologue over thanks => done
  who am i supposed to be talking to in this => (term) / (meaning)
  why does no one ever suspect the handsome one => story
auction: |
  oh no you dont, 2 to continue => continue 2
  Ill pay two to keep talking => continue 2
  meh not bidding, id finished anyway => pass
  Priya> pass from me, keeping my coins => pass
  why is there an auction all of a sudden => (meaning) / (term)
  Priya> how many tokens has ben got => (status)
claimed: |
  nah thats a stretch, objection => object
  Priya> I challenge that claim => object
  dolores puts the rent up by four hundred percent => story
  Dolores files a claim with her insurers before the crash has even happened => story
  what does it mean she claimed it => (term) / (meaning)
vote: |
  fair enough she earned it => vote uphold
  Priya> token stands imo => vote uphold
  no token for ana, overturn it => vote overturn
  I vote overturn obvs => vote overturn
  Priya> im switzerland, abstaining => vote abstain
  overturn.. ah no im being petty, uphold ~> vote uphold
  what r we voting on => (meaning) / (repeat) / (status)
  uphold i guess => vote uphold
  genuinely not sure => (unsure) / vote abstain
guess_words: |
  my guess is she stole the crown jewels => guess = she stole the crown jewels
  Shes already married to blake => guess = Shes already married to blake
  i bet she buried someone under the patio => guess = she buried someone under the patio
  actually forget it, no guess ~> cancel
  how close do i need to get => (meaning) / (term)
  shes a ghost, no sorry, shes an heiress ~> guess = shes an heiress
paused: |
  ok everyones here again, carry on => resume
  Ben> Break over lets play => resume
  not back yet give me 2 more mins ~> (wait) / (chatter)
  Priya> anyone else hear that thunder => (chatter)
  Ben> are we still paused or => (status) / (help) / (meaning) / (turn)
confirm_end: |
  yes im sure, shut it down => confirm
  nooo i didnt mean the whole game ~> cancel
  does that finish it for everybody or just me => (meaning) / (term)
motion: |
  agreed, good place to stop => confirm
  Priya> What no, keep going => cancel
  im not ready to finish, vote no ~> cancel
over: |
  same time next week?? => (chatter)
  whats the final score then => (status)
  Priya> my face hurts from laughing => (chatter)
serial: |
  the best man recognises the stranger and drops the rings => story
  Blake waits out the storm in the honeymoon suite => story
  the flood cuts off the only pass out of the valley => story
  blake tells the bride this is the end of the line => story
  how do episodes work in this => (term) / (how)
  does anyone here know first aid blake shouts => story
death: |
  sebastian practises crying in the hall mirror => story
  Who was steering, the inspector wants to know => story
  only celestes hat washes up => story
  Ben> im dead?? what do i do now => (help) / (term) / (status) / (meaning)
  sebastian cant wait to ring the life insurance people => story
cliffhanger: |
  the phone rings and its celestes number => story
  Then whose baby is THIS => story
  wait, says the coroner, this one has a pulse => story
  whats a cliffhanger meant to be here => (meaning) / (term) / (example)
  sebastian turns round and the gun is gone => story
next_episode: |
  yes next ep pls im hooked => next
  Ben> Lets do the finale now => finale
  finale, no wait theres loads left, next episode ~> next
revival: |
  she can stay dead, i want a new character => recast
  Recast me => recast
  whats the difference between those options => (term) / (meaning) / (help)
