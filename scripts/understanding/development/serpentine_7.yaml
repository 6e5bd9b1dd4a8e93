lobby: |
  Dev> room for a little one? => join
  Dev> late as usual but count me in => join
  Right nobody else is coming, off we go => start
  is this like a board game or do we have to act => (how)
  roughly how long does it take ive got work at 7 => (how)
  Ben> evening all 👋 => (chatter)
order: |
  that'd be priya, baby of the group => youngest Priya
  Im 24 and theyre both ancient so me => youngest Ana
  its ben isnt it. yeah ben => youngest Ben
  priya >> whoops turns out bens younger ~> youngest Ben
  cba with all these questions can you do the entire setup => quick everything
  why do u need to know that lol => (meaning) / (chatter)
next_order: |
  Then priya => youngest Priya
  sadly that would be yours truly => youngest Ana
  not me, priyas next ~> youngest Priya
age: |
  shes 11 in my head => age 11
  Lets make her eight => age 8
  10 yrs old => age 10
  twelve. hm no thats too old, nine ~> age 9
  13 >> sry can i go 12 instead ~> age 12
  her age or mine?? => (meaning)
  nine and three quarters so 9 => age 9
relative: |
  im gonna say cousin => answer = cousin
  Stepdad i suppose => answer = stepdad
  uncle, no make it twin brother ~> answer = twin brother
  godmother for mine pls => answer = godmother
  would a family friend count => (meaning)
problem: |
  she read her diary out loud at dinner => secret = she read her diary out loud at dinner
  Mine is he never turns up on time => secret = he never turns up on time
  got nothing, roll one for me => stock
  what sort of problem are we talking => (meaning) / (example) / idea
  bear with, typing => (wait)
loved_one: |
  has to be the grandmother surely => save grandmother
  We've gone with auntie => save aunt
  the brother, poor kid => save little brother
  grandmother. wait no everyone wants the aunt ~> save aunt
  hold up we havent agreed yet => (wait)
trouble: |
  gran keeps a chart on the fridge of which grandkid got the best marks => story
  Every visit ends with why cant you be more like your sister => story
  i dont follow, trouble with who => (meaning)
response: |
  she says no to sunday lunch and locks herself in the shed => story
  could you make this one up for us => stock
taken: |
  the armchair swallows her halfway through the weather forecast => story
  any suggestions? im blank => idea / (example)
follow: |
  she cant just wait for the grown ups to notice => story
  because the last thing she said to her was i hate you => story
  Sorry who's following who => (meaning)
hope: |
  patience is a good one => answer = patience
  ill put generosity => answer = generosity
  wit, or no actually loyalty ~> answer = loyalty
  who is this woman meant to be => (term) / (meaning)
fear: |
  Bitterness probably => answer = bitterness
  gotta be vanity => answer = vanity
  pride >> change that to laziness would you ~> answer = laziness
  erm i really dont know => (unsure) / idea
use: |
  he makes her knit the fog that hides the castle => story
  hang on whats the monarch => (term) / (meaning)
gain: |
  a kid who cant go home never stops winding his clocks => story
  happy for you to decide this bit => stock
motif: |
  teacups!! => answer = teacups
  im thinking red string => answer = red string
  Can I have paper boats => answer = paper boats
  bells. ugh no, chess pieces ~> answer = chess pieces
  owls >> oh ana wanted owls, give me foxes ~> answer = foxes
  is a motif like a theme or an object => (term) / (meaning)
  lets chuck in some candles => answer = candles
  Stick me down for spiral staircases => answer = spiral staircases
boy: |
  he knows all the shortcuts but lies about where they go => story
  Shares his sandwiches then says you owe him => story
  can i see a sample answer => (example) / idea
boy_name: |
  he looks like a Fergus to me => answer = Fergus
  his names Pip => answer = Pip
  Rowan >> spelt it wrong its Rohan ~> answer = Rohan
terrain: |
  we like caves and honey => answer = caves and honey
  Go with bones and ivy => answer = bones and ivy
  none of us mind, you choose ~> stock
  is terrain just what the place looks like => (meaning) / (term)
denizen_name: |
  Ok this one is called Bodkin => answer = Bodkin
  erm Captain Mildew? => answer = Captain Mildew
  whats a denizen when its at home => (term) / (meaning)
denizen_job: |
  lamplighter i reckon => answer = lamplighter
  polishes the echoes => answer = polishes the echoes
  just assign him whatever => stock
line: |
  wait your turn like the rest of the vegetables => story
  have you brought the form the blue one not the other blue one => story
  No no no, visitors go UNDER the gate => story
  who told you my name => story
  snick licks his pencil and writes down trespasser => story
  i might help for a button or two => story
  Priya> the signpost coughs and says dont listen to him dearie => story
  Is that a yes or a sniffle? Speak up, child. => story
  he raises one fist and shakes it at the pigeons => story
  thats the scene for me, giving a heart => heart
  he cant stand her so fist => fist
  Priya> ill throw in a fist here 👊 => fist
  heart. hm actually she was cheeky, fist ~> fist
  Tickets please. >> can you delete that last one ~> nothing
  am i supposed to talk as snick or describe him => (meaning) / (help)
  Priya> is it ben thats meant to be typing => (turn)
  Priya> lol i love snick already => (chatter)
  Priya> foods here can we pause the game for ten => pause
  what do the fist and heart actually do => (term) / (meaning)
  Priya> sorry is a heart good or bad for her => (term) / (meaning)
  think weve done enough here, heart => heart
  oh dear oh dear another one with shoes on => story
her_line: |
  then id like to make one for right now please => story
  have you seen a tall man in a green cardigan => story
  she stands on tiptoe to see whats in his big book => story
  Yes I have, it's in my other coat => story
  wait come back i only want directions => story
  im not scared of you youre smaller than my cat => story
  which way do i go if i dont want to be eaten => story
  aw i liked that, heart from me => heart
  Fist. shes fuming => fist
  its nearly midnight can we jump to the finale => homeward
  what cards am i holding atm => (status)
  missed that can u post it again => (repeat)
  You smell. >> no thats mean, take it back ~> nothing
  r u lot waiting for me => (turn)
  im lost what am i allowed to type => (help) / (meaning)
  one sec my dogs got a sock => (wait) / (chatter)
  fist no sorry wrong one, heart ~> heart
homeward_vote: |
  ya im knackered lets finish => vote yes
  Go for it 👍 => vote yes
  not yet its just getting good ~> vote no
  yes >> wait no i vote against ~> vote no
  im torn honestly => (unsure) / (yes_and_no)
challenge: |
  ill take truth, how bad can it be => try truth
  Give me the story dare => try tale
  the second option => try tale
  im not doing either of those ~> refuse
  tale.. nope chickening out, truth ~> try truth
  which of these is easier => (meaning) / (term) / (help)
  whats truth involve => (term) / (meaning)
  Priya> oh no here we go 😬 => (chatter)
  truth >> hang on can i switch to the tale ~> try tale
  Dare me, the tale one => try tale
  list them again pls => (repeat) / (help)
truth: |
  when did you last let someone else take the blame => story
  Who would you call for help if it couldnt be family => story
  cant come up with one, use one of yours => stock
  do i ask ana or the girl => (meaning)
truth_answer: |
  the way he does all the voices when he reads to me => story
  No one has ever asked me that. My dog I think => story
  yeah im gonna refuse this => refuse
verdict: |
  Not buying it sorry ~> judge no
  that counts for sure => judge yes
  nahhh she dodged it => judge no
  cant fault that ~> judge yes
  yes.. actually no that was a cop out ~> judge no
  no >> ok that was harsh, yes ~> judge yes
  i genuinely cant tell => (unsure)
  kinda but also not => (yes_and_no) / (unsure)
  good enough for me => judge yes
reward: |
  ill grab another card ta => draw
  Time to do some building => build
  bump snick up a level => raise twos
  spend it on raising pickle => raise threes
  quick peek please => peek
  one door pls => door
  nothing else for me, moving on => done
  build, hmm no id rather draw ~> draw
  build >> scrap that gimme a card instead ~> draw
  do the points carry over if i dont use them => (term) / (meaning)
  whats the point of a door => (term) / (meaning)
  Ben> get in!! => (chatter)
  how many points have i got again => (status) / (repeat)
  might as well draw => draw
  not pickle, raise snick ~> raise twos
build: |
  east side looks good => place east
  Put it to the north of her => place north
  west, sorry other way, east ~> place east
  west >> can i move that to north ~> place north
  does it matter where it goes => (meaning) / (term)
  show us the map a sec => (status)
new_terrain: |
  how bout a forest of coats => answer = a forest of coats / answer = forest of coats
  Flooded library maybe => answer = flooded library
  ill let the bot choose => stock
go: |
  she heads south => go south
  only one way to go so south lol => go south
  Down south pls => go south
  what places are next to her => (status) / (help) / (repeat)
  can she go back the way she came => (meaning) / (term)
rescue: |
  ill chance the deck => draw
  Play my nine => use Nine of Spades
  chuck the 8 of spades at it => use Eight of Spades
  let her fail its more interesting => accept
  no rescue, ill live with it ~> accept
  nine, wait thats overkill, eight ~> use Eight of Spades
  flip one and pray 🙏 => draw
  what number do i have to beat => (status) / (repeat) / (meaning)
  if i play a card do i lose it => (term) / (meaning)
  Ben> rip => (chatter)
  Ok fine I accept the fail => accept
  deck please, saving my spades => draw
opposition: |
  were not gonna fight it ~> oppose let_it_stand
  Sacrifice the clocks => oppose clocks
  bye bye moths => oppose moths
  keys. no wait just let it stand ~> oppose let_it_stand
  we cant agree lets have a vote => poll
  what happens to a motif if we ruin it => (term) / (meaning)
  give us a min to argue about it => (wait)
ruin: |
  they all fly into the one candle and the ash wont stop falling => story
  Pass, somebody else describe it => pass
rescued: |
  a rope of knotted scarves drops down just as she yells help => story
  snick sneezes and she slips past while his eyes are shut => story
price: |
  the monarch can have it => slot monarch
  Put that one under loved one => slot loved_one
  woman, er no, boy ~> slot boy
  boy >> i meant to say the woman ~> slot woman
  what am i even choosing here => (meaning) / (term) / (help)
  typical, just my luck => (chatter)
tale: |
  trombone => story
  the word im giving you is custard => say = custard
  any word will do you pick it => stock
falling: |
  if she could start the day again she would => story
  What she never told her uncle is that => story
guidance: |
  turn toward your watch hand and keep doing that until you pass four doors => story
  wait so i cant use the word left? => (meaning)
turn: |
  im going left => guess left
  Right. no! left ~> guess left
  gut says right => guess right
  what did priya say after window => (repeat)
discard: |
  ditch the three => discard Three of Hearts
  Ill lose the 4 of hearts => discard Four of Hearts
  why do i have to throw one away => (meaning) / (term)
helper: |
  ben youre with me => helper Ben
  I choose priya => helper Priya
  priya, oh shes eating, ben then ~> helper Ben
wonder: |
  a staircase grows out of the pond one wet step at a time => story
  are you the new gardener asks the biggest rose => story
  Hundreds of coats wait in line with nobody inside them => story
  Priya> the stars come down to drink and the grass goes quiet => story
  Ana> excuse me is this the way out => story
  Ana> she draws a door in the dust and knocks on it => story
  mind the gap little miss it bites => story
  Lovely. thats a heart off me => heart
  Priya> im going fist on this => fist
  set my motive to keep her here till dark => motive = keep her here till dark / motive = to keep her here till dark
  is there a challenge in this one or do we just describe stuff => (meaning) / (term)
  need some inspo pls => idea / (example)
  Priya> ben how do you come up with this stuff => (chatter)
  Priya> every puddle she steps in says thank you => story
  Priya> whos meant to go first here => (turn) / (meaning)
feeling: |
  jealous mostly, she gets to leave and i dont => story
  Like someone had opened a window in me => story
result: |
  the lake lets her pass but keeps her reflection => story
  nothing to add from me, skip => pass
note: |
  grown ups get lost too => answer = grown ups get lost too
  Write down never trust a staircase => answer = never trust a staircase
  whats the note for => (meaning) / (term)
glimpse: |
  ill look south => place south
  The south one I suppose => place south
  do the others get to see it too => (term) / (meaning)
ready: |
  ok memorised => ready
  All set go on => ready
crisis: |
  lets do the loved one, might as well suffer => slot loved_one
  Boy for this one => slot boy
  monarch, nah, woman ~> slot woman
  how did we end up in a crisis => (term) / (meaning)
crisis_scene: |
  not now pet cant you see im busy => story
  He looks straight at her and asks if she's here to help with the dishes => story
despair: |
  i do listen i do please dont go => story
  she sits down on the cold floor and gives up calling => story
style: |
  id say she was pretty friendly => style friendly
  Antagonistic 100% => style antagonistic
  neither nice nor nasty so neutral ~> style neutral
  neutral, hm no she did snap, antagonistic ~> style antagonistic
  neutral >> change mine to friendly ~> style friendly
  is this about how she acted or how i did => (meaning) / (term)
  Very friendly bless her => style friendly
throw: |
  going with fist => throw fist
  Hand for me => throw hand
  thumbs up one => throw thumb
  ✋ => throw hand
  fist no hand no ok thumb ~> throw thumb
  so is this basically rock paper scissors => (term) / (meaning)
  can ana see what i pick => (meaning) / (term)
  lets try thumb this time => throw thumb
their_round: |
  the last child who said please stole my ladder => story
  And if I say yes, what's in it for me? => story
  ill skip my line => pass
her_round: |
  you dont have to, just walk with me a bit => story
  would a liar give you her last biscuit => story
  She holds out her hand and waits => story
movement: |
  lets have a go at climbing => try climbing
  climbing, actually no the swamp sounds fun ~> try swamp
  do i have to physically get up for these => (meaning) / (term)
climbing: |
  envelope => answer = envelope
  Uhh engine => answer = engine
  eel!! quick => answer = eel
  what letter am i on => (repeat) / (meaning) / (status)
swamp: |
  i remember violin => guess violin
  There was a ladder i think => guess ladder
  argh hang on its coming to me => (wait)
treasure: |
  ill dig at 10 => guess 10
  How about seven => guess 7
  16?? => guess 16
  4 no wait 6 ~> guess 6
  11 >> ugh meant to put 17 ~> guess 17
  step 2 then => guess 2
  was that warmer or colder i missed it => (repeat) / (status)
  ok ok 8 => guess 8
knot: |
  is it do not wake the giant => answer = do not wake the giant
  am i just putting them in order => (meaning)
clue: |
  two mouths side by side and it spits out your breakfast => story
  You push me down and wait and then BANG => story
her_part: |
  shes the little dial that nobody understands => story
  I'm the crumb tray and I rattle => story
wits: |
  changed room sounds doable => try changed_room
  The card trick one please => try monte
  room, no, monte, im good at that ~> try monte
  explain the room one first => (term) / (meaning)
monte: |
  far right => guess right
  I reckon its in the middle => guess middle
  not the middle thats a trap. left ~> guess left
  i completely lost track => (unsure) / (repeat)
changed_room: |
  the ladders new => guess ladder
  Im gonna say violin => guess violin
  violin, no hang on, peanut ~> guess peanut
secret: |
  im thinking of a wheelbarrow => secret = a wheelbarrow / secret = wheelbarrow
  Pineapple => secret = pineapple
  can it be a person or only objects => (meaning)
question: |
  is it bigger than my head => story
  Would I have one in my bag => story
  do you have to wait for it to heat up => story
  is it made of metal yes or no => story
  does it have a handle => story
  im never getting this, i quit => refuse
  how longs left on the timer => (status)
reply: |
  Lol no => reply no
  yup => reply yes
  YES you got it thats the answer => reply correct
  no. oh wait technically yes ~> reply yes
  not even close ~> reply no
  hmm it is and it isnt => (yes_and_no) / (unsure)
  Afraid not => reply no
  mhm thats a yes => reply yes
swapped_cards: |
  its the eight of spades => guess Eight of Spades
  Two of diamonds has moved i think => guess Two of Diamonds
  8, sorry no, 7 ~> guess Seven of Spades
absurdity: |
  yes officer that is my emotional support volcano => story
  Please pass the Tuesday, mine has gone cold => story
  im not funny enough, you supply one => stock
echo: |
  My elbows are full of jam, your majesty => story
  what am i meant to be saying back => (repeat) / (meaning)
boy_hearts: |
  youre a good friend because you wait when i fall behind => story
  does this have to be sincere => (meaning)
boy_spades: |
  you talked back to a king and didnt even blink => story
  sorry whos answering this => (turn)
boy_diamonds: |
  i can whistle so loud the rain goes back up => story
  Nobody has ever caught me at tag, not even a horse => story
boy_clubs: |
  left right left right we dont need a night light => story
  does it need to rhyme => (meaning)
woman_hearts: |
  she owned up about the window when she couldve kept quiet => story
  I learned to swim without any help => story
woman_spades: |
  she pretends to be ill so she can skip parties => story
  Id rather not do this one if thats ok ~> refuse
woman_clubs: |
  im thirty and i drive an ambulance and i still have the toffee tin => story
  give me an idea of what to write => (example) / idea
monarch_hearts: |
  count every grain of sugar in my palace before i finish this yawn => story
  pull one from your list => stock
monarch_spades: |
  i name you duchess of not quite ready => story
  Kneel, Baroness Muddyboots the Uninvited => story
monarch_diamonds: |
  the bus always leaves just as i get to the stop => story
  Why does my toast go cold so fast => story
loved_one_hearts: |
  wait for me ok dont eat anything they give you => story
  Do you remember the kite? I kept it => story
loved_one_spades: |
  just calling to say your daughter stayed behind to help tidy up => story
  someones at the door 2 mins => (wait) / (chatter)
loved_one_diamonds: |
  start with sorry and then let him do the talking => story
  advice to who, the girl? => (meaning)
loved_one_clubs: |
  mr okafor from the library was calm kind and a bit stubborn => story
  can i have an example of this => (example) / idea
improve: |
  woman needs it most => improve woman
  Put the king on the monarch => improve monarch
  not spending it, pass ~> pass
  monarch >> no wait give it to the boy ~> improve boy
  what does improving them get me => (term) / (meaning)
round: |
  yes lets throw => round
  Im up for a round => round
  no ill leave it as it is ~> pass
  id like to start with the boy instead => face boy
  can a round make it worse => (term) / (meaning)
  wont risk it thanks ~> pass
extra_round: |
  burn the archetype card, one more go => buy archetype_card
  Sorry snick, im trading you in => buy twos
  no more, ill stop there ~> pass
  whats another go cost me => (meaning) / (term) / (help) / (repeat)
qualities: |
  her nerve came through but so did the spite when she was tired => story
  which qualities did we pick at the start => (repeat) / (status)
refusals: |
  she wont ask for help and it makes her lonely => story
  dont understand this question at all => (meaning)
adult: |
  a vet who is lovely to animals and short with people => story
  im gonna pass this to someone else => pass
mended: |
  not really but they can sit in the same room now => story
  Yes, over a very long jigsaw => story
quest: |
  no she comes home alone with his hat => story
  he makes it out but cant remember her birthday => story
realm: |
  the hedges go brown and the throne gets used as a bird bath => story
  Ive talked loads, skip me => pass
freedom: |
  yes but her shadow has to stay and work off the debt => story
  She doesn't wait for permission, she just walks out => story
rematch: |
  let her keep the win => oppose let_it_stand
  Ruin the moths, i want a redo => oppose moths
again: |
  years later he sells her a train ticket and winks => story
  only in dreams and hes always still ten => story
wary: |
  wary for ages, she checks behind every new friend for strings => story
  whats wary mean here => (meaning)
trust: |
  slowly, but once she says yes to someone its for life => story
  Ben> are we nearly done my batterys on 4% => (status) / (chatter) / (how)
denizens: |
  pickle opens a cafe and snick complains about it daily => story
  They leave a lamp on for her just in case => story
meaning: |
  who says a dream cant leave mud on your shoes => story
  it was real, the spectacles prove it => story
  Ben> oof right in the feels => (chatter)
over: |
  Thanks all, same time next week? => (chatter)
  Priya> can we get a summary of how it all ended up => (status)
