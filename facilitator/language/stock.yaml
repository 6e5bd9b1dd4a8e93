# What buttons say, where a move's label would not read well as one.
# A key is a move, or a question and a move.

buttons:
  help: What can I do?
  repeat: Say that again
  why: Explain a rule
  status: Show the board
  recap: The story so far
  settings: Show the settings
  access: Change my settings
  set: Change a table option
  undo: Undo the last move
  wait: Wait for me
  pause: Pause the game
  idea: Give me an idea
  swap: Something else
  start: Start the game
  away: Mark someone away
  back: Bring someone back
  skip: Skip someone
  slower: Speak slower
  faster: Speak faster
  end: End the game
