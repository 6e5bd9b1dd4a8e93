# Where a line could be read in two ways.

speech:
  colon: [is]  # the word that a colon stands for, as in "my secret: a murder"
  # Commands that cost something if they were meant as a name, a trait or a riddle's answer.
  costly: [skip, away, back, slower, faster, shorter]
  # What comes between "Baker: bread" and "Hiker: walks".
  next_definition: ['(?:[,;.]\s+(?i:and\s+)?|[,;]|\n\s*|\s+(?i:and)\s+(?=[A-Z]))']

lines:
  command_or_answer: >-
    That could be your answer or a command. To keep it as your answer, put {{ say(wanted) }} before
    it. For the command, write {{ say(move) }}.
