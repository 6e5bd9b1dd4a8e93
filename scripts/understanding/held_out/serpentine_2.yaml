lobby: |
  ok thats all of us lets get cracking => start
  Dev> room for one more? id like to play => join
  never heard of this one how does it work => (how)
  is this gonna take all night ive got work at 7 => (how)
order: |
  thats me im the baby of the group => youngest Ana
  priya by like 3 months => youngest Priya
  Pretty sure it's Ben. => youngest Ben
  not me sadly its ben ~> youngest Ben
  ben i think >> oh hang on no priya is younger ~> youngest Priya
next_order: |
  then me 🙋 => youngest Ana
  after him its priya => youngest Priya
age: |
  prob around 10 => age 10
  eleven, right before secondary school => age 11
  13 ish i was a late bloomer => age 13
  like my real age or hers => (meaning)
  8 actually no more like 9 ~> age 9
  id say 12 >> sorry make that 10 ~> age 10
relative: |
  she could have a stepdad => answer = stepdad / answer = a stepdad
  ill go with great uncle => answer = great uncle
  does it have to be someone from my actual family => (meaning)
  mum no wait grandad ~> answer = grandad
  her godmother maybe => answer = godmother / answer = her godmother
  cousin >> hmm make it half brother instead ~> answer = half brother
problem: |
  always on their phone at dinner => secret = always on their phone at dinner
  He never says sorry. => secret = He never says sorry.
  cant think of one just give me a random => stock
  will the others see that i wrote it => (meaning) / (term)
loved_one: |
  gotta be the gran => save grandmother
  lets rescue auntie => save aunt
  not the aunt, the brother ~> save little brother
  the aunt i guess >> no sorry we meant grandmother ~> save grandmother
trouble: |
  gran keeps going on about how cousin ellie got into the good school => story
  Every Sunday her report card is read out next to her sister's. => story
  sorry what am i supposed to be writing here => (meaning) / (help)
response: |
  she yells i wish you werent my gran and slams the door => story
  rips up the scarf nan knitted her and leaves it on the stairs => story
  you do this one ref => stock
taken: |
  the armchair just swallows her mid sentence and theres only slippers left => story
  gran calls for help from the pantry but when she opens it its all hedges => story
  can i get an example => (example) / idea
  the telly goes to static and she gets pulled in along with the rug => story
follow: |
  nobody else even remembers she had a grandmother so its her or no one => story
  she never got to say sorry => story
hope: |
  kindness i think => answer = kindness
  id want her to be curious => answer = curious / answer = to be curious / answer = be curious
  just one word? => (meaning)
fear: |
  ooh jealousy => answer = jealousy
  mine is selfishness => answer = selfishness
  laziness >> actually change that to vanity ~> answer = vanity
use: |
  to wind all the clocks so the sun comes up => story
  whos the monarch again => (term)
gain: |
  as long as she stays a kid he never gets any older either => story
motif: |
  teeth 🦷 => answer = teeth / answer = teeth 🦷
  how about paper boats => answer = paper boats
  lets have red string => answer = red string
  wots a motif => (term) / (meaning)
  ill add melting candles => answer = melting candles
  can it be a sound or does it have to be a thing => (meaning) / (term)
boy: |
  he always has to get to the top of the stairs first => story
  He beats her at everything and pretends he wasn't trying. => story
boy_name: |
  call him Fennel => answer = Fennel
  he feels like a tobias to me => answer = tobias
  im rubbish at names you choose => stock
  Alfie >> wait no Otto is better ~> answer = Otto
terrain: |
  a flooded library => answer = a flooded library / answer = flooded library
  im thinking abandoned funfair => answer = abandoned funfair
denizen_name: |
  its called Gribble => answer = Gribble
  Madame Thimble lol => answer = Madame Thimble
  sorry whats a denizen is that us => (term)
denizen_job: |
  collects other peoples sneezes => answer = collects other peoples sneezes
  umm afraid of spoons => answer = afraid of spoons
line: |
  snick looks up from his ledger and sniffs at her => story
  Do you have a pass? Everyone needs a pass. => story
  i might help you if you give me one of your shoelaces => story
  wait here little one i must consult the beetle => story
  Yes, I saw your uncle. He was carrying a lot of clocks. => story
  who sent you child was it the moths => story
  he shakes his fist at the sky and goes back to sweeping => story
  a tiny man in a coat made of receipts blocks the bridge => story
  *hisses and hides behind the gatepost* => story
  Priya> another one pops out of the drain and says dont listen to him he lies on tuesdays => story
  Priya> bless your heart you really think theres a way out => story
  "Turn back. It's nearly teatime." => story
  giving that a heart => heart
  that warmed me tbh => heart
  fist from me she was so rude => fist
  Priya> heart from me too => heart
  heart no sorry fist ~> fist
  not a fist, heart ~> heart
  a fist i think >> oops i meant heart ~> heart
  am i snick or is priya => (turn) / (help) / (meaning) / (term)
  what do the heart and fist do again => (term) / (meaning)
  lmaooo ben => (chatter)
  im drawing a blank give me an idea => (example) / idea
  snick licks his pencil and asks how she spells her shoe size => story
  its three buttons to cross or one good secret => story
  You're late. Everybody is late. I blame the clocks. => story
  oh dear oh dear another one and ive only just mopped => story
  dont touch that its asleep => story
  he pretends not to hear and turns his sign round to closed => story
  are you the new inspector you look very short for it => story
  Priya> the gate itself clears its throat and says she can pass if she wipes her feet => story
  Priya> we dont get many children here not ones that leave anyway => story
  Priya> I could draw you a map, but it would only upset you. => story
  sorry love rules is rules => story
  snick goes quiet and says he had an uncle once too => story
  ok snick has melted, thats a heart => heart
  sending a big heart for that one => heart
  yeah no snick is offended so fist => fist
  Priya> ill signal heart, she was sweet => heart
  Priya> put me down for a fist => fist
  how long are we supposed to chat for before signalling => (meaning) / (help) / (how)
  remind me who snick is supposed to be => (term)
  sorry was putting the kids down whats going on => (status) / (repeat) / (help)
  Priya> im doing the voice out loud and my flatmate is concerned => (chatter)
  Priya> has ana signalled yet => (status) / (turn)
  snick bites her >> sorry take that out thats too much ~> nothing
her_line: |
  please sir i just need to find my uncle => story
  Can you help me? I think I'm lost. => story
  i dont need an appointment im eleven => story
  she crosses her arms and says well ill wait then => story
  yes i have one its in my other coat => story
  What kind of place makes you book to cross a bridge? => story
  i hold out half a biscuit as a peace offering => story
  let me pass or ill scream => story
  she tries really hard not to cry => story
  ok heart, i like him => heart
  hes horrible, fist => fist
  Heart for me. => heart
  its getting late can we leave the maze and do the ending => homeward
  do i talk as her or describe what she does => (meaning) / (help)
  whats on her sheet so far => (status)
  one sec typing => (wait) / (chatter)
  she kicks him in the shin >> no scrap that ~> nothing
  i dont think its a heart its a fist ~> fist
  have you seen a tall man in a green cardigan come through here => story
  im not lost im just not sure where everything else is => story
  she digs in her pocket and finds a bus ticket and shows him that => story
  Thank you, Mr Snick. You're the first one who's been kind. => story
  why is everyone here so rude => story
  okay but if i help you sweep will you open it => story
  she gives him a heart from me => heart
  that really hurt her feelings so im signalling fist => fist
  can she lie to them or is that not allowed => (meaning) / (how) / (help)
  ben why are you so good at being awful 😂 => (chatter)
homeward_vote: |
  yeah im knackered lets wrap up => vote yes
  nooo keep going => vote no
  id rather carry on a bit => vote no
  what happens if we say yes => (meaning)
  yes wait no i wanna keep playing ~> vote no
challenge: |
  truth pls => try truth
  ill do the story one => try tale
  The tale sounds fun. => try tale
  lets go w the dare => try tale
  she refuses => refuse
  Ben> can i offer the blindfold one instead => offer blindfold
  whats the difference between them => (meaning) / (term)
  what happens if i fail => (meaning) / (term)
  sorry missed that what were the options => (repeat) / (help)
  hmm lemme think => (wait)
  truth.. no actually tale ~> try tale
  ill take the tale >> wait no i want truth ~> try truth
  she'll answer honestly, truth => try truth
  im feeling brave gimme the tale => try tale
  ok ill tell a story with their words => try tale
  truth seems less embarrassing => try truth
  im gonna refuse this one sorry guys => refuse
  whats the physical version, id like to do the original => original
  how does the tale one work exactly => (term) / (meaning)
  oh god both of these sound terrifying => (chatter) / (unsure)
truth: |
  whats the meanest thing youve ever said to your uncle => story
  Are you scared you won't get home? => story
  do you even want to find him => story
  got nothing, pick a question for me => stock
  if you could swap your uncle for anyone else would you => story
truth_answer: |
  honestly i miss when he used to wait for me outside school => story
  the smell of toast on saturdays => story
  My dog. I know I should say my uncle but it's my dog. => story
  do i answer as me or the girl => (meaning)
  no i wasnt sorry then but i am now => story
verdict: |
  that was lovely she passes => judge yes
  100% honest => judge yes
  Yes, I think that counts. => judge yes
  nah shes fibbing => judge no
  sorry thats a fail from me => judge no
  not buying it ~> judge no
  she wasnt lying so yes ~> judge yes
  ehh kind of yes kind of no => (yes_and_no) / (unsure)
  is it just me deciding => (meaning) / (turn)
  aw yeah thats obviously true => judge yes
  ill give it to her => judge yes
  she totally dodged the question so no => judge no
  good enough for snick 👍 => judge yes
  can u show her answer again i missed it => (repeat)
  how strict am i meant to be => (meaning)
  i was gonna say no but yeah she passes ~> judge yes
reward: |
  add a card to the maze pls => build
  lets build some more path => build
  draw one i guess => draw
  can i make pickle friendlier => raise threes
  i wanna peek at a hidden one 👀 => peek
  thats it im finished spending => done
  dont want to draw, build instead ~> build
  door no wait peek ~> peek
  what does a door do => (term) / (meaning)
  what can i even buy => (help) / (meaning) / (term)
  She curtsies to Snick and skips off across the bridge. => story
  we need more places to go so build => build
  spend one on drawing a card => draw
  butter up bramble a bit => raise fours
  lets blow both points on a peek => peek
  ill connect two cards with a door => door
  leave the rest, moving on => done
  whats the smart thing to get here => (meaning) / (help) / (example) / (unsure)
  ill draw a card >> ah no i meant to build ~> build
build: |
  west side pls => place west
  put it east of me => place east
  the south west one => place south-west
  east no sorry west ~> place west
  north i think >> oops meant east ~> place east
  up north seems good => place north
  pop it down south east => place south-east
  lay it on the east side ta => place east
  cant picture it wheres everything => (status)
new_terrain: |
  now its all snowy rooftops => answer = snowy rooftops / answer = all snowy rooftops
  giant mushroom forest => answer = giant mushroom forest
go: |
  head south then => go south
  back past the entrance => go south
  lets try the hidden card => go south
  South, please. => go south
  where even am i => (status)
  is it still me being the girl => (turn) / (status)
  hold on the pizzas here => (wait) / (chatter)
  she trudges off south => go south
  guess were going south lads => go south
  take me to the face down one => go south
  onwards! south => go south
  how much of the game is left roughly => (how) / (status)
  not north sorry i mean south ~> go south
rescue: |
  ill risk a card off the deck => draw
  hit me => draw
  play my 9 => use Nine of Spades
  use the eight => use Eight of Spades
  ill chuck in the 8 of spades => use Eight of Spades
  fine she fails => accept
  not the nine the eight ~> use Eight of Spades
  i dont want to use my cards ill draw ~> draw
  wait what number do i need => (status) / (meaning) / (repeat)
  lets see what the deck gives me => draw
  nine of spades should cover it => use Nine of Spades
  not worth it, ill accept failing => accept
  flip one over for me => draw
  do i lose the card if i play it => (meaning) / (term)
  hang about im counting => (wait)
  ill draw no hang on use the nine ~> use Nine of Spades
opposition: |
  we'll let it stand => oppose let_it_stand
  get rid of the keys => oppose keys
  no we wont oppose her ~> oppose let_it_stand
  what does destroying one do => (meaning) / (term)
  be nice, leave it as it is => oppose let_it_stand
  we're destroying the clocks sorry ana => oppose clocks
  ben what do u reckon => (chatter) / (unsure)
ruin: |
  every moth flies into the one big lantern and thats the end of them => story
  they all drop at once like grey snow => story
rescued: |
  she grabs a root at the last second and hauls herself up => story
  She yells "wait!" so loudly that Snick forgets what he asked. => story
  skip this bit => pass
price: |
  monarch i suppose => slot monarch
  the woman can have it => slot woman
  on the loved one slot => slot loved_one
  boy, no, woman ~> slot woman
  what are these slots i dont understand => (meaning) / (term)
  stick it under the monarch => slot monarch
  ill give the card to jack => slot boy
  does this mean im not the girl any more => (meaning) / (turn)
tale: |
  wellington boot => story
  Periscope => story
  any word at all or does it have to be a noun => (meaning)
falling: |
  when the lights go out she always => story
  The one thing she would never tell her uncle is => story
guidance: |
  first go to the side your watch is on then the other then the other again then watch side => story
  Port, starboard, starboard, port. => story
discard: |
  ditch the 3 => discard Three of Hearts
helper: |
  ben come be on my team => helper Ben
  ill have priya pls => helper Priya
wonder: |
  the path opens into a hall where it rains upwards => story
  hundreds of keys are hanging from the trees and all of them are whispering => story
  the floor starts tilting and the furniture slides past her one chair at a time => story
  A voice from the well calls, "Help! Is anybody up there?" => story
  theres a queue of moths waiting to get into a lamp and the bouncer wont let her pass => story
  all the clocks stop and turn round to look at her => story
  Ana> i take my shoes off and wade in => story
  Ana> Hello? Is someone there? => story
  Ana> she hangs on to the bannister and shuts her eyes => story
  Priya> the water is up to her knees now and its warm like tea => story
  Priya> no way back says the door and it folds itself flat => story
  thats a fist for me that was grim => fist
  do we just make anything up => (meaning) / (how)
  this is so creepy i love it => (chatter)
  a giant crab turns up >> actually ignore that ~> nothing
  a staircase made of piano keys goes down into the fog => story
  the lake is frozen mid splash and there are fish hanging in the air => story
  Ana> i poke the nearest one with a stick => story
  Ana> she whispers please dont wake up please dont wake up => story
  Priya> something huge turns over underneath the floorboards => story
  Priya> Every lamp in the street bends down to ask her the time. => story
  the walls start breathing in and the corridor gets narrower each time => story
  think thats a good place to stop, heart from me => heart
  Priya> poor kid, im signalling fist => fist
  what were our motifs again => (status) / (term)
  Priya> gimme a mo im writing a long one => (wait) / (chatter)
feeling: |
  she made me feel small and i didnt like it => story
  Nobody has ever said please to me before. => story
  nothing to add => pass
  honestly a bit guilty for scaring her => story
result: |
  she gets out soaked through but with one of the keys in her sock => story
  the doors give up and let her pass => story
  snick stamps her hand and the bridge unrolls like a tongue => story
  is this where i say what happened after => (meaning)
note: |
  never trust a staircase => answer = never trust a staircase
  she learned that asking nicely works => answer = asking nicely works / answer = that asking nicely works / answer = she learned that asking nicely works
glimpse: |
  ill look at the one by the entrance => place south
ready: |
  yep go on => ready
  not yet still looking ~> (wait)
crisis: |
  lets have the monarch show up => slot monarch
  her uncle, the loved one => slot loved_one
  wait whats a crisis is that bad => (term) / (meaning)
crisis_scene: |
  i didnt ask you to come after me go home => story
  Why would I wait for you? You never waited for me. => story
despair: |
  she sits down in the mud and says fine stay here then => story
  no please dont go i didnt mean it => story
style: |
  that was pretty friendly => style friendly
  hostile for sure 😂 => style antagonistic
  bit mean tbh => style antagonistic
  id call it neutral => style neutral
  Ana> they seemed friendly to me => style friendly
  friendly i guess >> hmm no actually hostile ~> style antagonistic
  she was kinda cold but not nasty so neutral => style neutral
  def friendly she gave him a biscuit => style friendly
  Ana> they were well hostile => style antagonistic
  what counts as neutral => (term) / (meaning)
throw: |
  thumb it is => throw thumb
  I'll throw fist. => throw fist
  Ana> open palm for me => throw hand
  fist wait no thumb ~> throw thumb
  what beats what again => (term) / (meaning)
  ill chuck a fist this time => throw fist
  sticking with the thumb => throw thumb
  Ana> hand, nice and open => throw hand
  can she see what i throw => (meaning)
their_round: |
  you humans always want something => story
  Why should I help a girl who treads on my flowers? => story
  alright you can sit but dont touch anything => story
  last girl who said that stole my good ladle => story
  Go on then, tell me one thing you like about this place. => story
  he sniffs and shuffles over about an inch on the bench => story
her_round: |
  because im the only one whos asked your name => story
  You shouldn't. But I'd trust you. => story
  i dont know but i brought sandwiches => story
  i could have run off when you dropped your keys and i didnt => story
  she shrugs and says you dont have to but its lonely otherwise => story
  No reason. Do you want the other half of my apple? => story
  do i reply in character here => (meaning)
movement: |
  climbing sounds easier => try climbing
  into the swamp we go => try swamp
  ill try the second one => try swamp
  not the swamp my memory is awful, climbing ~> try climbing
  do i actually have to stand up for this => (meaning) / (how) / (term)
climbing: |
  ummm envelope => answer = envelope
  e... ok engine => answer = engine
swamp: |
  first was violin i think => guess violin
treasure: |
  try step 12 => guess 12
  is it 7 => guess 7
  ten, straight down the middle => guess 10
  5 no 6 ~> guess 6
  how many guesses do i get => (status) / (meaning) / (repeat)
  lets have a look on fourteen => guess 14
clue: |
  tick tick tick tick POP => story
  it glows orange inside and then jumps => story
her_part: |
  i be the spring and go boing => story
wits: |
  the three card thing => try monte
  changed room pls => try changed_room
monte: |
  its in the middle => guess middle
  gonna say left => guess left
  not the middle.. left ~> guess left
changed_room: |
  pretty sure its the candle => guess candle
secret: |
  lets do a wheelbarrow => secret = a wheelbarrow / secret = wheelbarrow
  you think of one for us => stock
question: |
  is it something youd take on holiday => story
reply: |
  thats it she got it => reply correct
  nah cold, its not => reply no
  what do i say if its only sort of true => (meaning) / (yes_and_no) / (unsure)
swapped_cards: |
  the seven moved => guess Seven of Spades
  2 of diamonds i think => guess Two of Diamonds
absurdity: |
  i am the lord mayor of wet socks => story
  My goose has passed its driving test. => story
echo: |
  my elbows are ful of jam => story
  i cant im already laughing, i give up => refuse
  what was the sentence it scrolled off => (repeat)
boy_hearts: |
  you always save me a seat even when were not talking => story
  Thank you for waiting for me when everyone else ran ahead. => story
boy_spades: |
  you never give up even when its really really annoying => story
boy_diamonds: |
  i once beat a cheetah in a race and i was carrying the shopping => story
  I can hold my breath for a whole Tuesday. => story
boy_clubs: |
  two four six eight open up the garden gate => story
  we dont stop and we dont wait => story
woman_hearts: |
  i help my brother with his reading => story
  ELEVEN?? do i really have to do eleven => (meaning) / (chatter)
woman_spades: |
  she broke the blue vase and let the cat take the blame => story
  she doesnt want to do this one, i refuse ~> refuse
woman_clubs: |
  I am a vet. I live by the sea. I say no when I mean no. => story
monarch_hearts: |
  name five vegetables in the voice of a sad king => story
  cant think, use one of yours => stock
monarch_spades: |
  i hereby name you duchess of damp biscuits => story
monarch_diamonds: |
  i can never find two socks that match => story
loved_one_hearts: |
  id tell him hold on im coming and im not cross any more => story
  Are you warm enough? Please wait for me. => story
loved_one_spades: |
  hi yes its about your daughter no shes not in trouble shes just been very quiet => story
loved_one_diamonds: |
  she could just tell him it hurt when he laughed => story
loved_one_clubs: |
  my old swim coach was patient and funny and never let me quit => story
improve: |
  use it on my uncle the loved one => improve loved_one
  bump the boy up => improve boy
  ill hang on to it for now => pass
  not the monarch, the woman ~> improve woman
  what does foe mean here => (term) / (meaning)
round: |
  yeah lets throw for it => round
  go on one round => round
  nah leave her where she is => pass
  could it get worse if i lose => (meaning)
  may as well play it => round
extra_round: |
  sorry snick ur getting traded => buy twos
  no more im done => pass
qualities: |
  she kept her temper the whole way which is not like her => story
refusals: |
  she never once backed down and it makes her a bit of a nightmare as a teenager => story
adult: |
  she ends up running a lost property office and is weirdly good at it => story
  She grows up careful, and never quite learns to ask for help. => story
  she becomes a night shift baker who always leaves the back door open => story
  is this the girl grown up or the woman from before => (meaning) / (term)
mended: |
  not really but he stops laughing at her drawings and thats a start => story
quest: |
  yes she gets him home but he doesnt remember any of it => story
realm: |
  the hedges go brown and the monarch sits there winding one last clock => story
  no ideas here next => pass
freedom: |
  shes free but she still counts doors wherever she goes => story
rematch: |
  nah she earned it let it be => oppose let_it_stand
  smash the clocks make her throw again => oppose clocks
again: |
  years later he serves her in a chip shop and gives her the wrong change on purpose => story
wary: |
  a bit, she always checks the deck before she plays cards with anyone => story
trust: |
  she has two friends and would walk into a maze for either => story
denizens: |
  snick gets promoted and is unbearable about it => story
  Pass, I'm happy with what we have. => pass
meaning: |
  was it real? she finds a moth in her pocket so yes => story
  it was about forgiving someone who didnt know theyd hurt you => story
over: |
  omg that ending 😭 => (chatter)
  thanks all that was class night night => (chatter)
