# Model-written and model-labelled, without trying any line on the referee.
lobby: |
  Dev> ooh a dating one im so in => join
  Dev> hi sorry im late can i still play => join
  Dev> priya dragged me here add me => join
  Dev> one more for the game pls => join
  everyones here lets do it => start
  Ben> ok start before i chicken out => start
  Priya> can we begin nowww => start
  yep good to go => start
  Ben> lets get this show on the road => start
  Priya> so whats the idea of this game => (how)
  Ben> roughly how long is it gonna take => (how)
  why is it called gingersnap now i want biscuits => (chatter) / (how) / (term)
  Priya> two secs plugging my phone in => (wait) / (chatter)
  no point waiting any longer start ~> start
  Ben> dont start without me im parking ~> (wait) / (chatter)

qualities: |
  umm gym rat and bookworm => quality = gym rat + quality = bookworm
  ill say cat person n foodie => quality = cat person + quality = foodie
  vegan gamer => quality = vegan + quality = gamer / quality = vegan gamer
  ooh ok wild swimmer and plant mum => quality = wild swimmer + quality = plant mum
  first one is early bird => quality = early bird
  how about tattooed and outdoorsy => quality = tattooed + quality = outdoorsy
  karaoke queen lol => quality = karaoke queen
  ive never been on the apps u pick => stock
  just give me two ready made ones => stock
  are these about me or the character => (meaning)
  what kind of thing goes on a dating profile => (example) / (meaning) / idea
  Ben> loves a sunday roast is on every single one => (chatter)
  hold on let me look at my hinge => (wait) / (chatter)
  runner and chef no not chef painter ~> quality = runner + quality = painter
  cyclits >> cyclist sorry ~> quality = cyclist
  mine are knitter and metalhead => quality = knitter + quality = metalhead
  coffee snob and beach bum haha => quality = coffee snob + quality = beach bum
  put down traveller => quality = traveller
  can we have sporty and spiritual => quality = sporty + quality = spiritual

last_quality: |
  oh and crossword addict => quality = crossword addict
  maybe skater => quality = skater
  add tea drinker pls => quality = tea drinker
  festival goer lol => quality = festival goer
  and film buff => quality = film buff
  other one can be surfer => quality = surfer
  ooh horoscope nerd => quality = horoscope nerd
  lets go with homebody => quality = homebody
  erm birdwatcher i guess haha => quality = birdwatcher
  hiker is fine => quality = hiker
  good with kids => quality = good with kids
  cant think of another u do it => stock
  surprise me for the 2nd => stock
  does it have to go with baker => (meaning)
  oh i need two => (meaning) / (chatter)
  hmmm dunno => (unsure) / (example) / idea
  not hiker i hate walking put gardener ~> quality = gardener
  singer >> actually change that to drummer ~> quality = drummer
  smoker >> ew no remove that ~> nothing

deal: |
  yeah they all make sense deal => deal
  looks good to me deal us in => deal
  Ben> happy with those lets have the cards => deal
  Priya> dish em out => deal
  ok were all agreed crack on => deal
  Ben> dael => deal
  go ahead and deal hun => deal
  Priya> all fine by me move on => deal
  Ben> whats deal gonna do => (meaning) / (term)
  Priya> can u list them again => (repeat) / (status)
  what dyou mean pin one down => (meaning)
  Ben> who put poet lmao => (chatter)
  no objections here deal ~> deal
  Priya> dont deal yet im still reading ~> (wait) / (chatter)
  deal >> oh wait undo i wasnt ready ~> nothing

maker: |
  oh dog person 100 percent => maker Dog person
  i do love a poet => maker Poet
  the night owl one => maker Night owl
  number 3 pls => maker Hiker
  somone who likes dogs => maker Dog person
  ill take the first one => maker Poet
  hikers are fit so hiker => maker Hiker
  just randomise it all => quick
  nite owl => maker Night owl
  whats a deal maker => (term) / (meaning)
  can the others see what i pick => (meaning)
  ooh theyre all good i cant decide => (unsure)
  poet no wait night owl ~> maker Night owl
  hiker >> sorry meant dog person ~> maker Dog person
  def not a poet gimme hiker ~> maker Hiker
  4 pls i want the dog => maker Dog person
  shes after a poet i reckon => maker Poet
  ooh the outdoorsy one => maker Hiker
  ill have option two => maker Night owl

breaker: |
  hiker is my ick => breaker Hiker
  number one => breaker Night owl
  gonna say the dog one dont hate me => breaker Dog person
  just leave it to chance => quick
  ugh hikers => breaker Hiker
  night owl i need my sleep => breaker Night owl
  dog person sorry im allergic => breaker Dog person
  2 for sure => breaker Hiker
  anyone who makes me walk up a hill => breaker Hiker
  probs night owls => breaker Night owl
  do the rest for me quick => quick
  so this is like my ick => (meaning) / (term)
  what did i choose for the other one => (status)
  one sec => (wait)
  Ben> this is so revealing lol => (chatter)
  i cant stand hikers ~> breaker Hiker
  not the dog one obviously so night owl ~> breaker Night owl
  1 >> no hang on 3 ~> breaker Dog person

name: |
  ill be Marnie => name = Marnie
  her names Tess => name = Tess
  ooh can i be called Indigo => name = Indigo
  kit => name = kit
  lets go with Noor i think => name = Noor
  theyre called ash => name = ash
  Billie Rae haha => name = Billie Rae
  pick a name for me pls => stock
  im hopeless at this any name => stock
  can i use my own name => (meaning)
  throw some names at me => (example) / idea
  Priya> dont name her after ur ex again => (chatter)
  Sam no Sasha ~> name = Sasha
  Robni >> Robin omg ~> name = Robin
  not Jo thats my boss call her Edie ~> name = Edie
  im going with Luca => name = Luca
  umm Harriet => name = Harriet
  my one is called Dee Dee => name = Dee Dee
  just call me Mo => name = Mo

profile: |
  she her 29 teaches year 4 and needs a nap => story
  they them lighting tech owns one saucepan => story
  widowed beekeeper giving this another go => story
  ready made is fine => stock
  she her 34 drives a bin lorry and loves it => story
  they them barista who is writing a novel allegedly => story
  recently divorced vet with too many jumpers => story
  he him shy postman new in town => story
  jo is a 41 year old plumber who cries at adverts => story
  she they tattoo artist not a morning person => story
  retired pe teacher looking for someone to do crosswords with => story
  chaotic florist always ten mins late => story
  im a librarian with a motorbike => story
  write one for me would u => stock
  can i leave it blank pass => pass
  do i put my cards in this bit => (meaning)
  how long dose it need to be => (meaning)
  Ben> id swipe right already => (chatter)
  she her a dentist >> wait i meant she her a florist ~> say = she her a florist

space: |
  an allotment => story
  we all go to the same launderette => story
  a really bad five a side team => story
  tuesday night pottery class => story
  the whatsapp group for our block of flats => story
  a tiny gay bar above a chip shop => story
  the 7 42 train to leeds => story
  a discord for people who love bake off => story
  ooh how about a climbing gym => say = a climbing gym / story
  u choose somewhere => stock
  lets do the ring of ties thing => ring
  whats ring of ties => (term) / (meaning)
  does it have to be a real place => (meaning)
  a book club no wait a roller derby team ~> say = a roller derby team
  the lido >> actually scrap that ~> nothing
  the dog park behind the gasworks => story
  an am dram society that only does panto => story
  ooh ring of ties sounds fun => ring
  anywhere u like => stock

tie: |
  rowan taught her to drive => story
  they got stuck in a lift together once => story
  both bridesmaids at the same awful wedding => story
  make somthing up for us => stock
  they were flatmates at uni => story
  exes but like friendly ones => story
  rowan reversed into her car last year => story
  they work the same night shift => story
  jo is best mates with rowans sister => story
  met in a queue at glastonbury => story
  they share custody of a sourdough starter => story
  neighbours who keep getting each others parcels => story
  dunno u decide => stock
  stock one pls => stock
  can they be strangers => (meaning)
  Ben> careful what u say here lol => (chatter)
  not exes just old workmates ~> say = old workmates / say = just old workmates / story
  gym buddys >> no i meant pub quiz rivals ~> say = pub quiz rivals

scene: |
  its the night before the concert and were all in the church hall ironing robes => story
  jos having a flat warming and needs help building the sofa => story
  were at the pub after practise cos its someones birthday => story
  the coach has broken down on the way to the choir finals => story
  car boot sale on a freezing sunday to raise money for a new piano => story
  everyones round at mine for eurovision => story
  carol singing outside asda and its chucking it down => story
  jo is stuck in ikea and has texted the group for backup => story
  a camping weekend in wales nobody really wanted to go on => story
  i wanna ask rowan out => date Ben
  can jo go on a date with frankie => date Priya
  ive got nothing pass => pass
  what does frame a scene mean => (meaning) / (term)
  give me an example im lost => (example) / idea
  date with ben no sorry with priya ~> date Priya
  were at the zoo >> hmm no undo that ~> nothing

whom: |
  everyone obvs => everyone
  the more the merrier => everyone
  both of them => everyone / invite Ben + invite Priya
  just ben => invite Ben
  rowan can come => invite Ben
  frankie ur invited => invite Priya
  all of u get in here => everyone
  evryone => everyone
  do i say their real name or the character => (meaning)
  can the other one still turn up if i dont invite them => (meaning) / (term)
  Ben> pick me pick me => (chatter)
  ben no wait everyone ~> everyone
  not ben just priya ~> invite Priya
  priya >> oops i meant ben ~> invite Ben
  invite the whole gang => everyone
  only frankie this time => invite Priya
  ben do u wanna come => invite Ben
  ill take rowan => invite Ben

invitation: |
  yep on my way => accept
  ooh go on then => accept
  im gonna stay home this time => decline
  decline soz ana => decline
  yesss i love a picnic => accept
  ill be there with crisps => accept
  count me in => accept
  accpet => accept
  sorry im washing my hair => decline
  ill give this one a miss => decline
  nah rowans busy => decline
  do i miss out on anything if i say no => (meaning)
  whats the scene again => (repeat) / (status)
  umm maybe => (unsure)
  Ana> pls come i made a quiche => (chatter)
  wouldnt miss it for the world ~> accept
  cant make it soz ~> decline
  no >> oh go on then yes ~> accept

snag: |
  rowan turns up with one bag of ice and a big grin => story
  did u make these urself jo theyre amazing => story
  is anyone sitting here => story
  i brought hummus but i sat on it => story
  rowan flops on the blanket and steals a strawberry => story
  u look nice is that a new hat => story
  i didnt know we were meant to dress up => story
  the snag is nobody brought a corkscrew => snag = nobody brought a corkscrew
  ok snag a swan has got the sandwiches => snag = a swan has got the sandwiches
  ooh the problem is the sprinklers come on => snag = the sprinklers come on
  can u give us a snag => stock
  sorry whats a snag => (term) / (meaning)
  am i talking as rowan now => (meaning)
  snag its raining no wait its hailing ~> snag = its hailing
  the snag is ants >> i meant the snag is cows ~> snag = cows

roll: |
  jo to the rescue im rolling => roll
  go on ill help => roll
  gimme the dice => roll
  ill have a crack at it => roll
  rol => roll
  im staying well away from wasps pass => pass
  ill sit this out => pass
  someone else can deal with that => pass
  what do i get if i roll => (meaning) / (term)
  do i need an actual dice => (meaning) / (how)
  Ben> i got stung on the lip once it was awful => (chatter)
  im not rolling ~> pass
  roll >> wait no i wanna pass ~> pass
  im in lets roll => roll
  course ill help => roll
  passing im allergic => pass
  ugh fine roll => roll

dice: |
  four => die 4
  it landed on 2 => die 2
  got a 5 woo => die 5
  just roll for me pls => stock
  i got a 4 => die 4
  six get in => die 6
  ugh a one => die 1
  its a 3 => die 3
  5 i think it went under the sofa => die 5
  rolled a two lol => die 2
  omg 6 => die 6
  can u roll it for me => stock
  cant find a dice u do it => stock
  is it just a normal six sided one => (meaning)
  hang on raiding the monopoly box => (wait)
  is high good => (meaning) / (term)
  2 >> typo it was a 3 ~> die 3
  not a 6 sadly just a 4 ~> die 4

vote: |
  yeah keep the wasps => vote uphold
  fine it stands => vote uphold
  uphold i was only messing => vote uphold
  oh let him have it => vote uphold
  get rid i hate wasps => vote overturn
  overturn pls => vote overturn
  nah pick a diffrent snag => vote overturn
  im easy either way abstain => vote abstain
  ill stay neutral => vote abstain
  whats overturn do => (term) / (meaning)
  who else gets a vote => (meaning) / (status) / (turn)
  Ben> whats wrong with my wasps => (chatter)
  no it shouldnt stand ~> vote overturn
  uphold i mean overturn ~> vote overturn
  overturn >> ah no sorry uphold ~> vote uphold
  ill abstain thanks => vote abstain
  upohld => vote uphold

date: |
  its a date => accept
  yes pls eeek => accept
  rowan lets her down gently => decline
  ill pass sorry hun => decline
  omg yes => accept
  id love to => accept
  rowan blushes and says yes => accept
  go on then pick me up at 8 => accept
  thought ud never ask => accept
  i think were better as friends => decline
  gonna have to decline sorry jo => decline
  what happens on a date => (meaning) / (term)
  wdym declining is free => (meaning)
  Priya> oooooh get in there => (chatter)
  eek i dont know => (unsure)
  how could i say no ~> accept
  not tonight jo ~> decline
  decline >> no wait i panicked accept ~> accept

date_line: |
  sorry im late i changed my top four times => story
  so do u come here often oh god did i just say that => story
  jo knocks the candle over reaching for the bread => story
  ive wanted to ask u out since the christmas concert => story
  shall we share a pudding => story
  u have a bit of spinach just there => story
  whats the worst job youve ever had => story
  i dont normally do this but can i hold ur hand => story
  jo walks rowan the long way home by the canal => story
  aw ok lets end the date there => done
  i think were done => done
  date over time to roll => done
  how long does the date go on for => (meaning) / (how)
  Priya> u two are adorable => (chatter)
  i love ur shirt >> no wait delete that ~> nothing
  ill get these u got the last round => story
  u look different without the choir robe => story
  jo laughs so hard she snorts => story
  ok thats the date finished => done

love: |
  she wants frankie => love Priya
  1 all the way => love Ben
  im picking rowan dont tell => love Ben
  neither of them lol => pass
  frankie obviously => love Priya
  jo fancies rowan so bad => love Ben
  number 2 => love Priya
  gotta be bens one => love Ben
  my heart says frankie => love Priya
  rowen => love Ben
  nobody tbh shes happy single => pass
  ill pass on both => pass
  will they find out who i said => (meaning)
  who did i click with again => (status)
  argh dont make me choose => (unsure) / (chatter)
  rowan no frankie ~> love Priya
  not frankie its rowan ~> love Ben
  frankie >> omg no i meant rowan ~> love Ben

try: |
  yes yes a thousand times yes => reply try
  lets go for it => reply try
  yeah why not u only live once => reply try
  deep breath ok yes => reply try
  yeh => reply try
  no shes got cold feet => reply pass
  nah i dont think so => reply pass
  ill leave it thanks => reply pass
  what are the odds it works => (meaning) / (term) / (status)
  whats true love mean in this => (term) / (meaning)
  part of me wants to part of me doesnt => (yes_and_no) / (unsure)
  cant not try can i ~> reply try
  yes wait no shes not ready ~> reply pass
  no >> changed my mind yes ~> reply try
  absolutley => reply try
  ok lets try => reply try
  nope im chickening out => reply pass
  obviously yes look at them => reply try

try_again: |
  ill go for 2 => try Priya
  think ill just pass => pass
  worth a punt frankie => try Priya
  ok ill ask rowan => try Ben
  lets give frankie a shot => try Priya
  frankie if theyll have me => try Priya
  the first one => try Ben
  rowan pls fingers crossed => try Ben
  ill try with priya => try Priya
  im done with love pass => pass
  neither im getting a cat => pass
  no one this time => pass
  wait we get another go => (meaning)
  will it be awkward if they say no like does everyone see => (meaning)
  hmm let me think a sec => (wait)
  frankie actually no rowan ~> try Ben
  not rowan again so frankie ~> try Priya
  pass >> hang on no ill ask frankie ~> try Priya

choose_again: |
  ouch ok pass => pass
  pass i guess lol => pass
  story of my life pass => pass
  fine passing => pass
  pas => pass
  ok ill pass then => pass
  wow rude pass => pass
  sure skip me => pass
  why do i have to say pass => (meaning)
  can the others see this message => (meaning)
  so nobody picked me => (meaning) / (chatter) / (status)
  can i ask someone myself insted => (meaning) / (help)
  not bothered anyway pass ~> pass
  didnt want them either pass ~> pass

moment: |
  were on the last bus home and jo speaks first => story
  in the car park after the concert rowan says so => story
  on the roof with a flask of tea and neither of us knows how to start => story
  jos kitchen 2am and she just blurts it out => story
  under one umbrella outside the chippy => story
  at the train station rowan is about to leave and jo shouts wait => story
  stacking chairs in the hall when everyone else has gone => story
  end of the pier at sunset and i go first => story
  pass just roll im too nervous => pass
  skip to the dice pls => pass
  where am i in real life or in the game => (meaning)
  Priya> im not crying ur crying => (chatter)
  hang on i wanna get this right => (wait)
  in the park >> no i meant in the launderette ~> say = in the launderette
  outside the hospital at the end of her shift and rowan says hi => story
  were queuing for the cloakroom and jo clears her throat => story
  on the swings in the dark rowan goes first => story
  ill pass lets just see => pass

friends: |
  i saw jo practising how to say hello in the loos => story
  they always leave at the same time by total coincidence => story
  rowan drove 40 miles to bring her soup => story
  wait is it my go im not even in the couple => (turn) / (meaning)
  rowan always saves jo the seat by the radiator => story
  ive seen them sharing headphones on the coach => story
  jo goes bright red whenever rowan does a solo => story
  honestly everyone knew before they did => story
  they bicker like theyve been married 40 years => story
  frankie caught them doing the washing up very slowly => story
  rowan learnt how she takes her tea and never forgot => story
  they cant stop looking at each other its disgusting => story
  ill pass dont wanna jinx it => pass
  nothing to add go ahead and roll => pass
  me as in frankie or me me => (meaning)
  can i just make something up => (meaning)
  Ben> be kind priya => (chatter)
  they held hands at bingo >> oops no take that out ~> nothing

parting: |
  they hug for a bit too long and go for seperate buses => story
  rowan gets a job in glasgow and jo dosent ask them to stay => story
  they both burst out laughing cos its like kissing a cousin => story
  jo gives back the hoodie => story
  it just fizzles out but they still send each other memes => story
  we agree to be friends and almost mean it => story
  she cries in the car then gets a mcflurry => story
  no big row they just want different things => story
  too sad i cant pass => pass
  ill skip this bit => pass
  nooo i was so sure => (chatter)
  wait why didnt it work => (meaning) / (term) / (status)
  can we try again with each other => (meaning) / (help) / (term)
  jo moves to spain >> bit much actually undo ~> nothing

last_single: |
  jo adopts a three legged greyhound and has never been happier => story
  she finally gets a full nights sleep => story
  jo books a one way ticket to lisbon => story
  still single still singing flat => story
  she deletes the apps and buys a kayak => story
  maybe next year she thinks and turns off the light => story
  jo realises the choir was the love story all along => story
  a new alto walks in and jo drops her music => story
  ive got nothing left pass => pass
  leave hers a mystery ill skip => pass
  is this the very end => (meaning) / (how) / (status)
  like something she says or what happens to her => (meaning)
  Ben> justice for jo => (chatter)
  jo gets a cat >> no make it jo gets six cats ~> say = jo gets six cats
  she takes herself out for dinner and has a lovely time => story
  jo keeps the picnic blanket in the boot just in case => story

over: |
  Ben> u can show them what i had => reveal
  reveal my cards pls => reveal
  Priya> who clicked the most in the end => (status)
  Priya> can i show everyone my cards now => reveal
  go on tell them my secrets => reveal
  aww that was so wholesome => (chatter)
  Ben> so who ended up with who => (status)
  Priya> even my fictional love life is a disaster => (chatter)
  is there a winner or => (how) / (status)
  Ben> thanks for having me guys => (chatter)
  Priya> is it finished now => (status) / (help) / (how)
  Ben> no dont reveal mine lol ~> (chatter)

outcome: |
  jo puts a pint glass over the jam and everyone cheers => story
  i lob the jar in the lake and the wasps follow it => story
  we give them their own little plate of jam at a safe distance => story
  jo stays dead calm while rowan runs round screaming => story
  everyone picks up a corner of the blanket and shuffles to another tree => story
  she gets stung once but saves the scones => story
  turns out they were hoverflies lol => story
  the choir starts warming up and the wasps leave imediately => story
  u tell it ben i pass => pass
  pass cant think => pass
  does it have to go well => (meaning)
  why is it me that says => (meaning) / (turn)
  Ben> a 2 typical => (chatter)
  jo eats the wasp >> LOL no undo ~> nothing
  jo traps them in a tupperware like a pro => story
  a toddler runs off with the jam and thats that => story
  what was the snag again => (repeat) / (status)
  ill skip the telling => pass

wonder: |
  they rig up a little tent for the jam out of sheet music => story
  rowan gives jo a piggyback and she puts the jar up a tree => story
  how wonderful does it have to be lol => (meaning)
  they sing no wait they whistle the wasps away ~> say = they whistle the wasps away
  they build a decoy picnic out of napkins and lemonade => story
  jo and rowan waltz the jam jar across the park with the wasps following => story
  they hum in perfect harmony and the wasps fall asleep => story
  rowan holds the lid jo does the jar and their hands touch => story
  we both have the same idea at once and grab the cake tin => story
  they make beekeeper suits out of a net curtain => story
  together they lead the whole swarm to the rival choirs picnic => story
  they buy everyone ice creams and let the wasps have it => story
  ill pass on this one => pass
  im stuck any ideas => idea / (example)
  ooh we got the same number is that good => (meaning) / (term)
  do me and ben both answer => (meaning) / (turn)
  Priya> snap haha => (chatter)
  they light a candel >> i mean they light a candle ~> say = they light a candle

unsolved: |
  the wasps win and we eat in the car => story
  everyone just stares at the jam waiting for someone else to move => story
  more wasps turn up and they bring friends => story
  we abandon the blanket and its probly still there => story
  jo pretends she never wanted jam anyway => story
  nobody does anything and the conductor gets stung on the nose => story
  dry scones all round => story
  the picnic ends early and we go to spoons => story
  meh pass => pass
  skip it next scene => pass
  is it cos nobody rolled => (meaning)
  can i still roll or is it too late => (meaning) / (help)
  Ben> we are useless lol => (chatter)
  we all run away >> no wait i meant we all hide in the loos ~> say = we all hide in the loos
  the wasps basically own the park now => story
  someone puts the lid on with them still inside and we never speak of it => story
  one sec someones at the door => (wait)
  cant be bothered pass => pass

quiet_date: |
  they split the bill to the penny and waved => story
  pleasant but they ran out of things to say by the starter => story
  does this mean they cant get together => (meaning)
  boring no thats mean just quiet ~> say = quiet / say = just quiet
  it was nice but they mostly talked about parking => story
  bit awkward tbh rowan kept checking the football => story
  lovely food no spark => story
  they went for a hug and a handshake at the same time => story
  jo talked about her ex for an hour oops => story
  fine just fine home by half nine => story
  the film was so loud they never really spoke => story
  we had a laugh but it felt like mates => story
  rather not say pass => pass
  ill skip that one => pass
  whats a click again => (term)
  so was that bad => (meaning)
  Priya> oof 1 and 6 => (chatter)
  it was awful >> no thats harsh take it back ~> nothing

good_date: |
  jo can still smell rowans shampoo on her scarf => story
  the song from the taxi is stuck in both their heads => story
  she keeps grinning at patients for no reason => story
  a photo booth strip on the fridge => story
  sore cheeks from laughing => story
  rowan finds a doodle jo did on the receipt => story
  they both keep typing and deleting good morning => story
  how easy it was to not say anything for a bit => story
  ill keep that private pass => pass
  pass let ben say => pass
  stays with them like a memory u mean => (meaning)
  how many clicks have we got now => (status)
  Ben> double six get innn => (chatter)
  the smell of chips >> actually change it to the smell of rain ~> say = the smell of rain

romance: |
  with a toothbrush left at jos on purpose => story
  rowan turns up after her night shift with bacon rolls => story
  they kiss in the middle of the hallelujah chorus => story
  slowly and then all at once => story
  jo says do u wanna come to the tip with me and thats that => story
  they miss the last train and walk home talking till its light => story
  it starts with a borrowed umbrella that never gets given back => story
  they try to keep it secret from the choir and last one day => story
  im too emotional pass => pass
  give me an idea im stuck => idea / (example)
  so is 6 the best u can get => (meaning) / (term)
  Priya> I KNEW IT => (chatter)
  sorry what was the question => (repeat)
  with a wet kiss >> ew no i meant with a wet dog ~> say = with a wet dog

last_couple: |
  forty years on they still argue about who asked who => story
  they get married and the choir is terrible and its perfect => story
  two mugs on the draining board => story
  jo and rowan buy a narrowboat and call it the wasp => story
  and they never ate jam outdoors again => story
  rowan still waits up when shes on lates => story
  happily ever after mostly => story
  they grow old and deaf and keep singing anyway => story
  ben can have the last word i pass => pass
  pass nothing can top that => pass
  just one line yeah => (meaning)
  gimme a sec i want it to be cute => (wait)
  Priya> frankie better be bridesmaid => (chatter)
  they get a dog >> wait undo i can do better ~> nothing

opposed: |
  ill roll to help => roll
  yeah im helping with the speech => roll
  rolling for the good guys => roll
  ooh i wanna sabotage it => oppose
  oppose mwahaha => oppose
  im gonna roll against => oppose
  opose => oppose
  ill just watch => pass
  pass public speaking is my nightmare => pass
  what does oppose do => (term) / (meaning)
  why would i wanna oppose => (meaning) / (term)
  what were the choices again => (repeat) / (help)
  im not helping im opposing ~> oppose
  oppose nah only joking ill help ~> roll
  roll >> actually no oppose ~> oppose
  put me down to help => roll
  im being the villain oppose => oppose
  ill keep out of it => pass
  yeah roll => roll

split: |
  she gets thru it but forgets the one name she had to say => story
  it runs so long the bar shuts => story
  hang on me and ben are sorting it => (wait)
  just skip it => pass
  nobody claps >> no undo ben hates that ~> nothing
  the speech happens but the mic is off the whole time => story
  we agreed she starts it and the fire alarm finishes it => story
  half the pub claps and half boos => story
  its a great speech but for the wrong person => story
  they both grab the mic and end up doing it as a double act => story
  he reads the quiz answers out by mistake => story
  it gets cut down to just cheers everyone => story
  nobody gives the speech but the landlord dosent notice => story
  we cant agree so pass => pass
  ill pass on deciding => pass
  what does tied across sides mean => (meaning) / (term)
  so do i get final say => (meaning)
  Ben> i demand a rematch lol => (chatter)
  it goes badly >> no i meant it goes brilliantly ~> say = it goes brilliantly

click: |
  they both know all the words to the same awful song => story
  alex lends frankie a pen and they get chatting about their nans => story
  hiding in the same corridor to get out of the speech => story
  they get the giggles and cant stop => story
  frankie notices alex shaking and squeezes their arm => story
  a shared hatred of the quizmaster => story
  splitting the last bag of scampi fries => story
  dunno pass => pass
  priya can do this one ill pass => pass
  which one am i again => (status)
  does this mean theyre together now => (meaning) / (term)
  Ana> i ship it => (chatter)
  they both love cats >> sorry i meant they both love bats ~> say = they both love bats
