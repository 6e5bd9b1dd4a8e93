lobby: |
  Dev> ten minutes? go on then ill join => join
  Right, no more stragglers. Start the game. => start
  ive never done any rpg stuff, how does this one work => (how)
  sorry if i go quiet im also making dinner => (chatter)
quality: |
  um. um. i got nothing => (unsure) / idea
  maybe something like breathes fire => quality = breathes fire
  Can pick any lock with a fishbone => story
  immune to poison => story
  lets open with perfect memory => quality = perfect memory
  they should have a pet crow => quality = a pet crow / quality = pet crow / quality = have a pet crow
  i hate going first, use a ready made one => stock
  can it be literally anything => (meaning)
  whats a typical one look like => (example) / idea
  good with swords, no, good with axes ~> quality = good with axes
cost: |
  Two, because bees witness every contract. => cost 2 = bees witness every contract
  one token, its just a party trick here => cost 1 = its just a party trick here
  2, honey is the only currency => cost 2 = honey is the only currency
  I'd charge 3, because the queen bee is the actual queen. => cost 3 = the queen bee is the actual queen
  cheap, 1, cos they never talk back => cost 1 = they never talk back
  every army uses bee scouts so thats a 2 => cost 2 = every army uses bee scouts
  three tokens as theres only one hive left => cost 3 = theres only one hive left
  cant price that, hand it to priya => pass
  am i just making the reason up => (meaning)
  how big is the pool to start with => (status) / (term)
  1 because bees are everywhere >> bump that to 2 actually ~> cost 2 = bees are everywhere
later_quality: |
  Ben> when does the game end => (term) / (how)
  id like to add very loud sneeze => quality = very loud sneeze
  Knows where the king is buried => story
  Has a twin on the other side of the war => story
  never needs to sleep => story
  ok my one is afraid of doors => quality = afraid of doors
  give them a licence to duel => quality = a licence to duel / quality = licence to duel
  Ben> nah ana you need to justify that price => object
  Priya> I challenge the wig. => object
  Priya> what have we got on the character so far => (status)
  Ben> i want to live in this world tbh => (chatter)
  Priya> am i after ana or after ben => (turn)
  ive run dry, one off your list please => stock
  juggles >> boring, forget i said that ~> nothing
later_cost: |
  -1 because they itch >> make it -2 not -1 ~> cost -2 = they itch
  no idea what gills are worth, im passing => pass
  negative 2 since nobody will rent you a room => cost -2 = nobody will rent you a room
  3 because all the good jobs are underwater => cost 3 = all the good jobs are underwater
  Minus one, since the nearest sea dried up years ago. => cost -1 = the nearest sea dried up years ago
  -3 the church says theyre a curse => cost -3 = the church says theyre a curse
  just a 1 bc you can buy them at the market => cost 1 = you can buy them at the market
  refund 2 because they whistle when you lie => cost -2 = they whistle when you lie
  so minus gives us tokens back? => (term) / (meaning)
  hold on i had a good reason and lost it => (wait)
  plus 2, sorry minus 2, because the water is poison ~> cost -2 = the water is poison
explanation: |
  Judges sit outdoors, and a trial can last the whole monsoon. => story
  because the wig is how the bees recognise a lawyer => story
  theyre made from otter hair and theres like six otters => story
  what did i say it cost again => (repeat) / (status)
  wow ok ben put me on the spot why dont you => (chatter)
explained: |
  Priya> fair enough, that does make sense => (chatter)
  Ben> hang on we said bees run the courts, that contradicts it => cite 1
  Ben> I'm citing fact number one. => cite 1
  Reads the future in candle wax => story
  next ones gonna be ex pirate => quality = ex pirate
  Ben> how do i get a cost thrown out => (term) / (help)
vote: |
  fine, the 2 can stay => vote uphold
  im voting it down => vote overturn
  Priya> Ana's explanation was good enough. Uphold. => vote uphold
  Priya> not getting between you two, abstain => vote abstain
  Priya> i can see both sides honestly => (unsure) / (yes_and_no)
  Priya> uphold, hm no bens right, overturn ~> vote overturn
character: |
  Lady Apiaria Finn => story
  Ben> he looks like a Gilbert to me => say = Gilbert
  Priya> i vote we name them Moss Underhive => say = Moss Underhive
  Priya> read me the sheet first so i can get a feel => (status) / (repeat)
  names arent my thing, someone else do it => pass
  Wendel >> two Ls sorry, Wendell ~> say = Wendell
game: |
  Hive Mind >> hm thats taken, Hive Crimes ~> say = Hive Crimes
  Sting of Justice => story
  Ben> gotta call it Law and Otter => say = Law and Otter
  Priya> The title should be Deep Court. => say = Deep Court
  gimme a sec theres a pun in here somewhere => (wait)
over: |
  Someone please put this on Kickstarter. => (chatter)
  Priya> what did we end up spending it all on => (status)
