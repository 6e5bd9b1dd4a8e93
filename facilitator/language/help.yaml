# What the referee answers when a player asks about the table. Each game has a help.yaml too.
#
# All of it is plain text, fit to be read or heard, and none of it names a command.
# A meaning is keyed by its question's line, and a term by its lower-case singular.

overview: >-
  You tell a story together, and I keep the rules, the turns and the secrets. I ask one thing at a
  time, and you answer in your own words. There is nothing to read first, since I teach each rule
  when it matters.

headings:
  table: Pausing, undoing and asking for help

meanings:
  ask_pick: >-
    That move needs one more thing from you: which player, number or choice it is for. Nothing
    happens until you give it, and you can still back out.
  ask_text: >-
    That move needs some words of your own to go with it. Nothing happens until you give them, and
    you can still back out.
  ask_confirm: >-
    I am checking that you meant it before I go ahead. If you did not, nothing changes.
  ask_correction: >-
    It sounded as if you were putting your last answer right. It stays as it is unless you say yes.
  ask_is_it_the_answer: >-
    I could not tell whether that was your answer or a remark. Nothing is kept unless you say yes.
  ask_meant: >-
    I am not sure that I understood you, so I am checking. Nothing happens unless you say yes.
  ask_to_carry_on: >-
    This game was left unfinished, and I can carry on where it stopped. It stays saved either way.
  ask_motion: >-
    Nobody can end the game or take back another's move alone, so I am asking the table. You can
    also just play on, which counts as a no.
  ask_saved_game: >-
    You left this game unfinished, and I can carry on exactly where it stopped. It stays saved
    either way.
  ask_which_game: I can referee any of these story games. Choose one by its name or its number.
  ask_game_in_terminal: I can referee any of these story games. Choose one by its name or its number.
  ask_way: The games are the same however you play. Choose how you would like to reach me.
  ask_players: I need only what to call each of you. Your characters come later.
  ask_own_name: I need only what to call you. Your character comes later.
  ask_more_players: This game needs more players than you have named so far.
  ask_house_rules: >-
    House rules are small changes to a game, such as its length. For a first game you need none.
  ask_transcribe: >-
    I can write down what you tell aloud, so that you can read it afterwards. That includes
    chatter in the middle of a story. The game plays the same without it.

terms:
  referee:
    means: The referee is me. I keep the rules, the turns and the secrets, and you tell the story.
    also: [facilitator]
  seat:
    means: A seat is one player's place at the table. It is kept for you if you step away.
  stock:
    means: >-
      Stock is my supply of ready-made answers. If you take one, it counts just as your own would.
    also: [stock answer, stock choice, ready-made, ready-made answer]
  quick:
    means: >-
      Quick has me fill in the rest of your set-up with ready-made answers, so that play starts
      sooner.
    also: [quick start]
  idea:
    means: An idea is a suggestion from me for when you are stuck. You are free to ignore it.
  pass:
    means: To pass is to let this chance go by, and play moves on.
  done:
    means: Done tells me that you have finished your part, so that play can move on.
  objection:
    means: >-
      An objection says that you doubt what another player has just put forward. It costs you
      nothing.
    also: [object, dispute]
  uphold:
    means: To uphold is to vote that the disputed thing stands.
  overturn:
    means: >-
      To overturn is to vote against the disputed thing. It takes a majority, so a tie lets it
      stand.
  abstain:
    means: To abstain is to take neither side in a vote.
  sealed:
    means: Sealed means that I have your answer, and am keeping it from the others.
    also: [seal]
  undo:
    means: Undo takes back the last move. It cannot go back past anything that has been revealed.
  pause:
    means: A pause stops the game and its clock until someone resumes. I never say who asked for it.
  floor:
    means: The floor is yours when you ask me to wait. The clock stops, and the others hold back.
  skip:
    means: >-
      To skip someone is to play on without their answer when they have gone quiet. They keep their
      seat.
  away:
    means: >-
      Away means that a player has stepped out. Play goes on without them, and they can come back.
  status:
    means: The status is how the game stands now, and whom I am waiting for.
    also: [board]
  recap:
    means: A recap is the story so far, as the whole table knows it.
  keepsake:
    means: >-
      A keepsake is your story as a page to keep or print. It holds no secret that was not told.
    also: [export]
  house rule:
    means: A house rule is a small change to the game that your table chooses, such as its length.
    also: [option, setting]
  lesson:
    means: >-
      A lesson is the line in which I teach a rule when it first matters. The table can turn them
      off.
