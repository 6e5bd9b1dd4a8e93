# For players who point instead of typing: what buttons say, and ready-made words.

buttons:
  open: Play with open hearts
  quality: Propose a Quality
  define: Define a Quality
  deal: Deal the cards
  maker: Choose your Deal Maker
  breaker: Choose your Deal Breaker
  name: Name your character
  stock: Choose for me
  ready: I have fixed a name
  ask_profile.say: Give the profile
  ask_space.say: Name the place
  ask_tie.say: Give the tie
  ask_scene.say: Frame a scene
  ask_scene.stock: Choose a place for me
  place: Agree a shared place first
  ask_snag.say: Say a line
  ask_date_line.say: Say a line
  ask_date_line.done: End the date
  ask_snag.stock: Choose a Snag for me
  ask_dice.stock: Roll for me
  die: Call a die
  say: Tell it
  snag: Name the Snag
  date: Ask someone on a date
  roll: Roll to help
  love: Name the one you want
  try: Ask someone to try

# In these, `any` picks one of a list.
stock:
  meaning:
    - lives for it, and wants to share it
    - does it every weekend, rain or shine
    - more enthusiasm than talent
    - quietly very good at it
    - will talk about it for hours
    - has built a whole life around it
  ask_scene:
    - "{{ name }} is moving flat, and has promised pizza to anyone who helps."
    - "{{ name }} is hosting a birthday picnic in the park, and everyone is asked."
    - It is quiz night, and {{ name }}'s team is short of players.
    - "{{ name }} has a stall at the street market, and needs more hands."
    - "{{ name }} has borrowed a van for a day at the sea, and has seats to fill."
    - It is a friend's wedding, and {{ name }} is at the table of spare guests.
    - "{{ name }} is painting a banner for the parade, and it is far too big."
    - The launderette is the only warm place open, and {{ name }} has brought cards.
    - "{{ name }} is cooking for eight, from a recipe for two."
    - It is karaoke night, and {{ name }} has put everyone's names down.
    - "{{ name }} has spare tickets for a very odd exhibition."
    - Snow has closed the roads, and {{ name }} has the only sledge.
  enter:
    - "{{ name }} was just passing, with an armful of shopping."
    - "{{ name }} works here on Saturdays."
    - "{{ name }} has come to return something borrowed."
    - "{{ name }} is chasing a runaway dog."
    - "{{ name }} got the wrong day for something else."
    - "{{ name }} heard that there would be cake."
  scene_line:
    - '"I did not expect to see you here, {{ any(others) }}."'
    - "{{ name }} saves a seat for {{ any(others) }}."
    - '"Here, let me carry that."'
    - '"Tell me honestly: was this a terrible idea?"'
    - "{{ name }} laughs rather too loudly at {{ any(others) }}'s joke."
    - '"I brought snacks. I always bring snacks."'
    - '"What do you do when you are not doing this?"'
    - "{{ name }} takes charge, with more confidence than skill."
    - '"I have never done this before. Will you show me?"'
    - "{{ name }} catches {{ any(others) }}'s eye, and looks away."
    - '"This reminds me of where I grew up."'
    - "{{ name }} goes quiet, and listens."
  date_line:
    - '"I changed my outfit three times."'
    - '"Tell me something that nobody here knows about you."'
    - "{{ name }} suggests walking the long way back."
    - '"Shall we split a dessert?"'
    - "{{ name }} knocks over a glass, and they both laugh."
    - '"I am having a really good time."'
    - '"What would your perfect Sunday be?"'
    - "{{ name }} lends {{ any(others) }} a jacket."
  ask_outcome:
    - "{{ name }} fixes it with string and sheer nerve."
    - "{{ name }} knows somebody who knows somebody, and one call does it."
    - It goes wrong in a new way, which turns out better.
    - "{{ name }} talks everyone round, and it blows over."
    - It takes all afternoon, but they manage it together.
    - "{{ name }} finds what was needed in a coat pocket."
  ask_wonder:
    - "{{ names|listed }} have the same idea at the same moment, and it works."
    - "{{ names|listed }} turn the disaster into a party."
    - "{{ names|listed }} improvise so well that strangers applaud."
    - "{{ names|listed }} work side by side without needing a word."
  ask_unsolved:
    - Nobody can fix it, so they give up and go for chips.
    - Every attempt makes it a little worse.
    - They agree never to speak of it again.
    - It becomes somebody else's problem.
  ask_split:
    - It is half solved, and everyone claims to have won.
    - They argue until it sorts itself out.
    - It is solved, but at a price that nobody likes.
    - They toss a coin, and it rolls down a drain.
  ask_click:
    - "{{ names|listed }} get the giggles at the worst moment."
    - "{{ names|listed }} find that they love the same dreadful song."
    - "{{ names|listed }} stay behind to clear up, and talk for hours."
    - "{{ names|listed }} reach for the same thing, and neither lets go."
    - "{{ names|listed }} each admit to having been nervous."
    - "{{ names|listed }} now have a joke that nobody else gets."
  ask_good_date:
    - "{{ name }} cannot stop smiling on the bus."
    - "{{ name }} keeps the receipt as a bookmark."
    - They both send a message at the same moment.
    - "{{ name }} still has {{ any(others) }}'s scarf, and is in no hurry to return it."
  ask_quiet_date:
    - It was pleasant, and they were both home by ten.
    - They talked about work, mostly.
    - The food was the best part, and the food was very good.
    - They were both too shy to say what they meant.
  ask_moment:
    - On the last bus home, {{ name }} finally says it.
    - "{{ name }} turns up at {{ any(others) }}'s door, with a speech and no umbrella."
    - They are washing up after a party, and both start talking at once.
    - "{{ name }} runs the length of the platform to catch {{ any(others) }}."
  ask_friends:
    - "{{ names|listed }} always seem to leave at the same time."
    - "{{ name }} has been betting on this for weeks."
    - Each of them has been asking {{ name }} about the other.
    - "{{ name }} saw them share an umbrella when it was not raining."
  ask_second_try:
    - They are the last two left to stack the chairs.
    - "{{ name }} needs someone to talk to, and {{ any(others) }} picks up."
    - It was there all along, and neither had looked.
    - They have nothing left to lose, and it makes them brave.
  ask_romance:
    - It begins with a spare key, handed over without a speech.
    - It begins in the rain, at the wrong bus stop.
    - "{{ name }} says it first, and {{ any(others) }} says, \"Finally.\""
    - It begins slowly, one Sunday breakfast at a time.
  ask_parting:
    - They try, and find that they make better friends.
    - It is a lovely evening, and they both know it is the last.
    - The timing is wrong, and neither is to blame.
    - They shake hands, then laugh at themselves for it.
  ask_last_couple:
    - A year on, {{ names|listed }} are arguing happily about curtains.
    - "{{ names|listed }} adopt an elderly cat."
    - "{{ names|listed }} still tell the story of how they met, differently."
    - "{{ names|listed }} take the night train, with no plans."
  ask_last_single:
    - "{{ name }} books a long trip, and feels wonderful."
    - "{{ name }} has the best friends anyone could want."
    - "{{ name }} smiles at a stranger in the queue."
    - "{{ name }} gets a dog, and is adored."
