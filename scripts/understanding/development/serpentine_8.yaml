# Chatty lines, model-labelled. They were written without being tried on the referee.
lobby: |
  Dev> hiya sorry just saw this can i still get in => join
  thats all of us i think lets get cracking => start
  Everyone has a drink, so we can begin. => start
  ive not read a thing whats this game actually about => (how)
  roughly how long will it go on ive got work at 7 => (how)
order: |
  priya by like 4 years lol => youngest Priya
  that would be me, baby of the group 👶 => youngest Ana
  pretty sure its ben he was born in 99 => youngest Ben
  defo not me its priya ~> youngest Priya
  youngest in real life or in the story => (meaning)
  Ben is, he never lets us forget it => youngest Ben
next_order: |
  then its me i spose => youngest Ana
  Priya comes next, by about a month. => youngest Priya
  me oh hang on no priyas birthday is after mine so priya ~> youngest Priya
age: |
  prob around 11 when i started big school => age 11
  Ana> twelve i reckon => age 12
  9 or no more like 13 actually ~> age 13
  bold of you to assume i ever stopped 😂 => (chatter)
  Priya> honestly about 8 => age 8
relative: |
  Priya> ill say big sister ❤️ => answer = big sister
  uncle >> sorry can i make that cousin instead ~> answer = cousin
  do you want their actual name or just what they are to me => (meaning)
  Ana> My great aunt, definitely. => answer = great aunt
problem: |
  they keep treating her like a baby => secret = they keep treating her like a baby
  Ana> Moving away without telling her first => secret = Moving away without telling her first
  got nothing, just give me a random one => stock
  what sort of thing are you after like an argument? => (meaning) / (example)
loved_one: |
  aw it has to be the gran => save grandmother
  we all reckon the little bro => save little brother
  not the aunt, lets do grandmother ~> save grandmother
trouble: |
  gran keeps bringing up how well her cousin does at school so shes stopped going round => story
  They only talk about the weather now, and neither will ask for help. => story
  every time she shows gran a drawing gran says your mum was better at that age => story
response: |
  she screams i wish you werent my gran and slams the door => story
  she burns the photo album >> oof no too dark take that out ~> nothing
  She pretends not to be in when Grandma comes to the door. => story
taken: |
  the armchair grows legs and just walks off into the fog with her still asleep in it => story
  my brain is mush can you do this one for me => stock
  a ball of her own wool rolls under the stairs and reels her in after it => story
follow: |
  she never said sorry and it cant wait till morning => story
  wait who is she following again => (repeat) / (status) / (meaning)
  the kettle is still warm and nobody else even remembers she had a gran => story
hope: |
  id love to have more confidence => answer = confidence / answer = more confidence
  Priya> generosity i guess => answer = generosity
  is this about me or the girl => (meaning)
fear: |
  ugh arrogance for sure => answer = arrogance
  laziness no wait jealousy ~> answer = jealousy
use: |
  he needs someone to knit the maze back together every night => story
  sorry whos the monarch => (term)
gain: |
  as long as shes lost nobody in the kingdom gets any older => story
  can you just fill in all the rest so we can get to the maze => quick everything
motif: |
  ooh how about rusty birdcages => answer = rusty birdcages
  Ana> red umbrellas ☂️ => answer = red umbrellas
  mirrors >> actually change mine to spiral staircases ~> answer = spiral staircases
  no clue what a motif is tbh => (term) / (meaning)
  Priya> can we have melting candles => answer = melting candles
boy: |
  he knows every shortcut and he cheats at all of them => story
  could i see a couple of examples first => (example) / idea
  Priya> hes not scared of anything and it drives her mad => story
boy_name: |
  lets call him Tobin => answer = Tobin
  Finn, no, Magpie ~> answer = Magpie
terrain: |
  the clouds and forest one is pretty lets have that => answer = clouds and forest
  im thinking flooded libraries => answer = flooded libraries
denizen_name: |
  he looks like a Grubbins to me => answer = Grubbins
  Madame Thistle 😌 => answer = Madame Thistle
  every name i think of is a pokemon so you choose => stock
  Bodkin >> oops typo meant Bodkins ~> answer = Bodkins
  is a denizen like a monster or => (term)
  ok hear me out, Sir Dampington => answer = Sir Dampington
denizen_job: |
  umm polishing the puddles => answer = polishing the puddles
  toll collector lol => answer = toll collector
  does it need to be a real job => (meaning)
line: |
  none shall pass without a ticket and i ate all the tickets => story
  snick looks her up and down and writes something on his sleeve => story
  Wait there, child. Who gave you permission to have shoes? => story
  Priya> oh yes the last one who came through here is a hatstand now => story
  Ana> please sir i just need some help finding my uncle => story
  *sniffs her satchel* you have biscuits dont lie to me => story
  "whose turn is it to feed the moths" => story
  Ana> What do you mean, the bridge is asleep? => story
  Priya> a second head pops out of his hat and says ignore him hes new => story
  aww ok thats a heart from me => heart
  Priya> yeah that stung, fist => fist
  Ana> big ❤️ for snick => heart
  im gonna go with fist on this one => fist
  fist. no sorry heart i pressed the wrong thing ~> heart
  Priya> heart >> hang on take my signal back im not finished ~> nothing
  what do heart and fist even do => (term) / (meaning)
  lmaooo priya 💀 => (chatter)
  two secs doorbell => (wait) / (chatter)
  am i meant to be playing snick rn => (meaning) / (help) / (turn) / (status)
  you there, small person, state your business and your favourite soup => story
  Priya> the gate yawns and snick has to hold it shut with his foot => story
  Ana> have you seen a tall man in a green cardigan come past here => story
  we dont do directions here we only do rumours => story
  Priya> Stop! That is a listed puddle. => story
  Ana> she curtsies badly and nearly falls in the ditch 😬 => story
  im not sure i like your tone young lady => story
  Snick lowers his voice. "The Monarch hears everything you say near a clock." => story
  Priya> hold on let me check my list. no. no girls today => story
  Ana> thats not fair you just changed the rules => story
  shes won me over heart => heart
  Priya> sending a heart 💛 => heart
  Ana> ouch. fist for that => fist
  My signal is a fist. => fist
  is there a time limit on this chat or do we just go => (meaning) / (how) / (help)
  Priya> who is snick again ive lost track => (status) / (term)
  Ana> ben ur way too good at this => (chatter)
  wifi keeps dropping sorry if i vanish => (chatter)
  no idea what hed say tbh => (unsure) / idea
her_line: |
  i dont have an appointment but i do have half a sandwich => story
  Could you help me? I think I've gone round in a circle. => story
  she stands on tiptoe and tries to look like someone with an appointment => story
  no i wont go home not without him => story
  fine then id like to make one for right now please => story
  Ben> snick sighs and opens an enormous diary => story
  he was well rude so fist 👊 => fist
  i kinda like him ngl, heart => heart
  ok signalling heart => heart
  not a heart thats for sure. fist ~> fist
  its getting late shall we skip to the ending => homeward
  how do we finish this convo and move on => (help) / (meaning) / (how)
  sorry cat walked on my phone => (chatter)
  its gone quiet who are we waiting for => (turn)
  who do i see about getting one then => story
  I'm eleven. I have never had an appointment, except the dentist. => story
  she counts to ten like her uncle taught her and asks again nicely => story
  sorry i didnt know, nobody put up a sign => story
  Priya> a tiny bell rings and all the moths form a queue => story
  if i help you with your counting will you let me through => story
  yeah shes upset by that, signal fist => fist
  Ben> alright heart from my end too => heart
  heart >> oh no wait i wanted fist ~> fist
  do i type as her or describe what she does => (meaning) / (help) / (how)
  how are we doing overall like how many circles => (status)
  just plugging my phone in hang on => (wait) / (chatter)
homeward_vote: |
  yeah go on im knackered => vote yes
  Priya> Fine by me, let's wrap it up. => vote yes
  nooo we only just got going ~> vote no
  ehh could go either way honestly => (unsure) / (yes_and_no)
challenge: |
  truth obviously im not a dare person => try truth
  ill have a go at the story one => try tale
  umm the 2nd option ta => try tale
  go on then ask me a question => try truth
  she folds her arms, im refusing => refuse
  tale dare actually no truth ~> try truth
  nope not doing either of those ~> refuse
  Ben> can we offer her the blindfold one instead => offer blindfold
  how does the tale dare work => (term) / (meaning)
  what were the choices again it scrolled off => (repeat) / (help)
  Truth, please. It seems the safer of the two. => try truth
  tale dare bring it onnn => try tale
  ill take the honest question one => try truth
  what happens to her if i refuse => (meaning) / (term)
  oof both sound scary let me think => (wait) / (unsure)
truth: |
  have you ever let someone else take the blame for you => story
  Would you still have come if nobody knew he was missing? => story
  cant think of one, pick a question for me => stock
  who do you like better, your mum or your uncle => story
truth_answer: |
  sunday pancakes even tho he always burns the first one => story
  Honestly? I don't know. Maybe just the smell of toast in the morning. => story
  id rather not answer that one i refuse ~> refuse
  no one else lets me stay up for the shipping forecast => story
verdict: |
  totally that was so sweet 🥺 => judge yes
  That sounded honest to me. => judge yes
  shes fibbing => judge no
  Ben> yep give it to her => judge yes
  nah not buying it ~> judge no
  wasnt sure at first but yes ~> judge yes
  hmm sort of but also not really => (yes_and_no) / (unsure)
  what did she say again sorry => (repeat)
  100% honest no notes => judge yes
  yh that counts => judge yes
  sorry ana thats a fail from me => judge no
  no >> ugh thats harsh, change it to yes ~> judge yes
  how am i meant to know if shes being honest => (meaning)
reward: |
  ill take a card for my hand => draw
  lets add a bit more maze => build
  can i make pickle like me more => raise threes
  spend one on raising bramble => raise fours
  i wanna sneak a look at a hidden card 👀 => peek
  put a door in i think => door
  thats me finished move on => done
  build, no actually draw ~> draw
  dont need to peek ill just build ~> build
  raise?? like from the dead or what => (term) / (meaning)
  how many points have i got left => (status)
  yesss get in 🎉 => (chatter)
  grab me another card i might need it => draw
  gonna build so we dont get stuck => build
  butter up tuppence a bit => raise fives
  I'll spend both on a peek. => peek
  dont want anything else thanks ~> done
  sorry what can i buy with these => (help) / (meaning) / (repeat)
  what would a door even get me => (term) / (meaning)
build: |
  pop it over to the west => place west
  up north please => place north
  ill have option three => place east
  north >> oh wait i meant east ~> place east
  is one spot better than another or => (meaning) / (help)
  east looks emptier go there => place east
  lets do south west by the entrance => place south-west
new_terrain: |
  maybe a desert of buttons => answer = a desert of buttons / answer = desert of buttons
  im out of landscapes, surprise me => stock
go: |
  welp off south we trot => go south
  not much choice is there lol head south => go south
  ok she goes back past the entrance => go south
  yep onwards => go south
  im so lost where are we => (status)
  whats a crisis that sounds bad => (term)
  anyone want a tea while im up => (chatter)
  She takes the path south. => go south
  only one way so that way i guess => go south
  which ways can i go from here => (status) / (help) / (repeat)
rescue: |
  my 8 of spades should cover that => use Eight of Spades
  feeling lucky gimme one off the deck => draw
  meh she fails its fine ill take it => accept
  I think we should let her fail this one. => accept
  use the nine no the eight save the nine ~> use Eight of Spades
  not wasting my cards ill draw ~> draw
  i dont get what a rescue is => (term) / (meaning)
  hold on let me do the maths => (wait)
  try my luck with a draw 🤞 => draw
  ok spending the nine of spades on this => use Nine of Spades
  what cards am i holding => (status)
opposition: |
  she can have this one we add nothing => oppose let_it_stand
  were wrecking the clocks sorry ana 😈 => oppose clocks
  the moths have got to go => oppose moths
  me and ben disagree so lets call a vote => poll
  we wont destroy anything shes earned it ~> oppose let_it_stand
  what happens if we destroy one => (meaning) / (term)
  were feeling nice leave it as is => oppose let_it_stand
ruin: |
  every lamp goes out at once and the moths drop like grey snow => story
  someone else can tell it ill pass => pass
rescued: |
  she shuts her eyes says yes and steps onto the bridge that isnt there => story
  phew that was close 😅 => (chatter)
  She hands Snick her only torch, and he leads her across in the dark. => story
price: |
  ugh put it on the boy => slot boy
  the woman i suppose => slot woman
  Let's tick the Monarch's circle. => slot monarch
  loved one 😭 => slot loved_one
  boy >> no wait monarch ~> slot monarch
  what are the circles for => (term) / (meaning)
  stick it under monarch he hates her anyway => slot monarch
  noooo 😭😭 this game is brutal => (chatter)
tale: |
  gooseberry => story
  u choose one => stock
falling: |
  the thing she has never told anyone at school is => story
  so i just write half a sentence?? => (meaning)
guidance: |
  first towards your watch hand then the other way twice then watch hand again => story
  how am i supposed to do that without saying them 😩 => (meaning) / (example) / idea
turn: |
  ok trusting you, going left => guess left
  she edges to the right => guess right
  right ah no other way, left ~> guess left
discard: |
  get rid of the 3 => discard Three of Hearts
  four of hearts can go => discard Four of Hearts
  keep the four, lose the three ~> discard Three of Hearts
helper: |
  ben ur with me => helper Ben
  I'd like Priya on my side, please. => helper Priya
wonder: |
  the path turns into a staircase of teacups and theyre all slowly filling up => story
  A hundred paper herons turn their heads. "Are you the new teacher?" => story
  Ana> help my boots are stuck in the treacle => story
  Priya> the trees whisper wait wait wait as she goes past => story
  Ana> she picks up the smallest clock and puts it to her ear => story
  Priya> Is it Tuesday yet? We have been waiting ever so long. => story
  its raining upwards and the fish are really smug about it => story
  my motive is to steal her shadow => motive = to steal her shadow / motive = steal her shadow
  that was lovely, heart from me => heart
  Priya> giving this a fist => fist
  Priya> ok im ready to signal. heart => heart
  heart hmm no make it fist ~> fist
  im blanking someone give me an idea => idea / (example)
  whats a scene of wonder => (term) / (meaning)
  omg this is so trippy i love it => (chatter)
  a whale made of laundry swims slowly over the hedge => story
  Priya> all the statues are playing musical chairs and theres one chair left => story
  Ana> hello? is anybody in charge here => story
  Ana> she takes off her socks and wades in => story
  yes yes come closer we hardly ever bite say the tulips => story
  Priya> The ground tilts, and everything she has ever lost comes rolling towards her. => story
  Ana> i want to go home now please => story
  the door only opens if you tell it something sad => story
  Priya> im good, heart 💚 => heart
  my guy is annoyed with her so fist => fist
  Priya> secret motive: keep her here till the tide comes in => motive = keep her here till the tide comes in
  who am i in this bit can i be anything => (meaning) / (help) / (how)
  Ana> how does this scene end => (help) / (meaning) / (how) / (term)
  Priya> this is giving alice in wonderland => (chatter)
feeling: |
  she made me remember what it was like to want to go home => story
  nothing to add skip me => pass
  affect me as in my character? => (meaning)
  I wanted to eat her hat, and now I feel rather guilty about it. => story
result: |
  the herons let her pass but keep one of her shoelaces => story
  She climbs out soaked, and a little less sure of herself. => story
  ill pass on this bit => pass
  the tide goes out and leaves a line of keys pointing north => story
note: |
  i guess that its ok to ask for help => answer = its ok to ask for help / answer = that its ok to ask for help
  Even herons get lonely => answer = Even herons get lonely
  dunno you make one up => stock
  she learned being polite isnt the same as being kind => answer = being polite isnt the same as being kind / answer = she learned being polite isnt the same as being kind
glimpse: |
  guess ill have a look at the card down south => place south
  whats glimpse mean here => (term) / (meaning)
ready: |
  ok got it memorised => ready
  yep all in my head go => ready
  not yet gimme a sec ~> (wait)
crisis: |
  the monarch shows up => slot monarch
  id like it to be the loved one => slot loved_one
  anyone but the boy, um the woman ~> slot woman
crisis_scene: |
  not now pet im busy go and wait in the car => story
  Do I know you? You look a bit like my niece. => story
despair: |
  she tugs his sleeve and shouts but it comes out as moths => story
  god this is bleak lol => (chatter)
style: |
  seemed pretty friendly to me => style friendly
  bit hostile tbh => style antagonistic
  Ana> kinda in the middle so neutral => style neutral
  oh that was downright nasty => style antagonistic
  wouldnt call it hostile, more neutral ~> style neutral
  friendly >> actually on second thoughts hostile ~> style antagonistic
  which line are we judging => (meaning) / (repeat)
  Ana> id say he was being friendly in his own way => style friendly
  neutral i think 🤷 => style neutral
throw: |
  fist again ✊ => throw fist
  going open hand => throw hand
  Ana> sticking my thumb out 👍 => throw thumb
  Ana> ill chuck a fist and hope => throw fist
  thumb wait no open hand ~> throw hand
  is this just rock paper scissors => (meaning) / (term)
  does thumb beat fist i keep forgetting => (meaning) / (term)
  I shall offer an open hand. => throw hand
  thumbb => throw thumb
their_round: |
  you can share my umbrella but dont tell the others => story
  And what will you give me if I say yes? => story
  hang on typing => (wait)
  last time i trusted a child i ended up in a jam jar => story
her_round: |
  because i came all this way and i havent lied once => story
  You shouldn't. But I'm the only one who stopped to help. => story
  she holds out her last toffee => story
  sorry was afk what did they say => (repeat)
  dunno, why should i trust YOU => story
movement: |
  my memorys awful so climbing => try climbing
  lets do the stepping stones => try swamp
  swampy ground sounds fun 🐸 => try swamp
  not the swamp, the other one ~> try climbing
  Ben> id like to offer treasure hunt => offer treasure
  do i have to actually get up for this => (meaning) / (how) / (term)
  ill do the word chain => try climbing
  which ones easier lol => (meaning) / (term) / (help)
climbing: |
  uhh envelope => answer = envelope
  easy, eskalator => answer = eskalator / answer = escalator
  tiger oh wait its e, emerald ~> answer = emerald
swamp: |
  i think it was parrot and then violin => answer = parrot violin
  totally forgot them i give up => refuse
treasure: |
  lets try step 14 => guess 14
  is it on seven => guess 7
  10 no 11 ~> guess 11
  how many guesses do i have => (status) / (repeat) / (meaning)
  straight down the middle, ten => guess 10
knot: |
  gimme a min im slow at these => (wait)
clue: |
  it hums for a bit then goes CHUNK and something flies out => story
  lol how do you even spell that noise => (chatter)
her_part: |
  shes the little lever that goes down and stays down => story
wits: |
  the card shuffling one => try monte
  spot the difference pls im good at those => try changed_room
  monte.. nah changed room ~> try changed_room
  Priya> what if we gave her twenty questions => offer twenty_questions
  whats three card monte => (term) / (meaning)
monte: |
  its under the middle one im sure of it => guess middle
  total guess but left => guess left
  middle, no it moved, right ~> guess right
changed_room: |
  ooh curtain, thats the new one => guess curtain
  i dont remember any candle so candle ~> guess candle
  can i see the list one more time => (repeat)
secret: |
  ok lets do a wheelbarrow => secret = a wheelbarrow / secret = wheelbarrow
  weve agreed one between us, ready => ready
question: |
  would it fit in my pocket => story
  Do you find it in a kitchen? => story
  is it smth you could buy in tesco => story
  ugh i give up ill never get it => refuse
  is it bigger than a microwave => story
  how many questions do i still get => (status) / (repeat) / (meaning)
reply: |
  haha no not remotely => reply no
  it is yeah => reply yes
  thats the one shes guessed it!! => reply correct
  yes oh wait alive? no ~> reply no
  well kind of yes kind of no => (yes_and_no) / (unsure)
  Yes, I suppose it is. => reply yes
swapped_cards: |
  the seven moved i think => guess Seven of Spades
  2 of diamonds?? => guess Two of Diamonds
absurdity: |
  i am the duchess of gravy and i demand a smaller horse => story
  you do one im not funny => stock
echo: |
  my elbows are full off jam => story
  im actually crying 🤣🤣 => (chatter)
boy_hearts: |
  you always wait for me after class even when im being a pain => story
boy_spades: |
  you never give up even when its really annoying for everyone else => story
boy_diamonds: |
  i once beat the wind in a race and i was carrying shopping => story
boy_clubs: |
  left right left right we dont need no bed tonight => story
woman_hearts: |
  she went in after him when no grown up would => story
  ELEVEN?? 😭 => (chatter)
woman_spades: |
  she was the one who left the gate open when the dog got out => story
  this ones a bit much for me im gonna refuse => refuse
woman_clubs: |
  I live by the sea. I say no when I mean no. I always ring people back. => story
monarch_hearts: |
  name five things that are better than me and be wrong about all of them => story
  go ahead and surprise us => stock
monarch_spades: |
  arise Lady Crumpet keeper of the damp socks => story
monarch_diamonds: |
  my toast always lands butter side down and i dont know what to do => story
loved_one_hearts: |
  im sorry i shouted, hang on a bit longer im nearly there => story
loved_one_spades: |
  hello yes its about your daughter shes been awfully quiet in class lately => story
loved_one_diamonds: |
  tell him it hurt, he probably has no idea => story
loved_one_clubs: |
  my old piano teacher was patient and funny and never pretended it was good when it wasnt => story
  can it be someone made up => (meaning)
improve: |
  use it on the boy i liked him => improve boy
  think ill keep the card for extra rounds => pass
  not the monarch, raise the woman ~> improve woman
  what does foe actually mean for her => (term) / (meaning)
round: |
  sod it ill play a round => round
  Yes, I'll risk it. => round
  leave her where she is => pass
  no more rounds for me ~> pass
  what do i lose if it goes wrong => (meaning) / (term)
  sorry say that again i missed it => (repeat)
extra_round: |
  spend the card lets go again => buy archetype_card
  ill trade snick for one more go 😢 => buy twos
  im not giving up snick, pass ~> pass
qualities: |
  mostly persistence but it tipped into cruelty when she was scared => story
refusals: |
  she says yes to everything which is brave but its gonna wear her out => story
adult: |
  a vet who is lovely to animals and a bit short with people => story
mended: |
  yes mostly, he apologises in the car and they get chips => story
quest: |
  She got him back. Home is no easier, but now she speaks up. => story
  they all move to spain >> lol thats daft delete it ~> nothing
realm: |
  just one corridor of ticking clocks and he still lays a place for her at dinner => story
freedom: |
  he lets her go but only cos she stops asking permission => story
  i got nothing for this one, next => pass
rematch: |
  burn the keys i want another go => oppose keys
  nah let her have her win ~> oppose let_it_stand
again: |
  he turns up as the new kid in year 8 and pretends not to know her => story
wary: |
  at ease mostly, she just keeps a hand on her wallet => story
trust: |
  she learned you can lose a game and still keep the friend => story
  oof big question let me think => (wait)
denizens: |
  they open a tea room in the gatehouse and snick does the washing up => story
  how much more is there => (how) / (status)
meaning: |
  both, she grew up but theres still a moth in her coat pocket => story
over: |
  gg everyone that got me right in the feels => (chatter)
  Thank you all. Same time next week? => (chatter)
