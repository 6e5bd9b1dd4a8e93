# For players who point instead of typing: what buttons say, and ready-made words.

buttons:
  quality: Name a quality
  stock: Choose a quality for me
  cost: Set the cost
  object: Challenge the cost
  cite: Cite a fact against it
  ask_explanation.say: Explain it
  ask_character.say: Name the character
  ask_character.stock: Choose a name for me
  ask_game.say: Name the game
  ask_game.stock: Choose a title for me

stock:
  # Each suits a refund as well as a cost, and none decides the genre.
  reason:
    - In this game, it comes up in every single session.
    - In this game, it is against the law.
    - In this game, it decides who leads the party.
    - In this game, it attracts the attention of the authorities.
    - In this game, it matters only at night.
    - In this game, it marks you as one of the old families.
    - In this game, every journey depends on it.
    - In this game, it changes the price of everything you buy.
    - In this game, your enemies can sense it from afar.
    - In this game, it passes to your next character.
    - In this game, it settles who goes first in a quarrel.
    - In this game, a whole guild is devoted to it.
    - In this game, it is the sign named in the prophecy.
    - In this game, it counts double in winter.
    - In this game, it must be declared at every border.
    - In this game, it can be stolen.
    - In this game, animals react to it strongly.
    - In this game, it is rolled whenever anyone makes a promise.
  numbered_quality:
    - Graduate of School Number {{ number }}
    - Owner of {{ number }} hats
    - Survivor of {{ number }} close calls
    - Has {{ number }} cousins
  explanation:
    - It matters far more in long campaigns than it looks.
    - There is a whole chapter of rules about it.
    - It combines with what is already on the sheet.
    - The second edition changed the price, after complaints.
    - It only works some of the time, and the price allows for that.
    - Everyone else in this world has to plan around it.
