# What the referee answers when a player asks about the game. Plain text, which names no command.
# No example is the answer to a puzzle.

length: An evening

headings:
  world: Making the Girl's world
  content: Keeping the story safe
  maze: Moving through the Maze
  wonders: Scenes of Wonder
  conversations: Meeting a Denizen
  challenges: Facing a challenge
  friendship: Making a friend
  rescues: Being rescued
  points: Spending Victory Points
  failure: When she fails
  ending: How the story ends
  rulings: The fine print

overview: >-
  A girl crosses a maze of playing cards to bring back someone she loves, and first you invent her
  world together. Then one of you plays the Girl, and the rest play everyone she meets. Each card
  that she turns is a scene or a small challenge for her player, and when she fails, someone else
  becomes the Girl. Nobody wins: how she fares decides the ending that you tell.

meanings:
  # Her world
  ask_order: >-
    I need the players' real order of age, though not the ages. The youngest plays the Girl first,
    and she passes to the next older after each failure.
  ask_age: >-
    Think of the last age at which you still felt like a child; the middle one of your answers
    becomes the Girl's age. Give a number, such as 10.
  ask_relative: >-
    The relatives that you name become the Girl's family, and she will set out to save one of them.
    Give a role and not a name, such as aunt or little brother.
  ask_problem: >-
    Give a difficulty, real or invented, which I hand to one of her relatives without saying who
    wrote it. For example: Never any time to play.
  ask_stock_problems: >-
    Problems are meant to have no known author, and I can no longer take them in private. I can fill
    in the missing ones from my own supply.
  ask_loved_one: >-
    Choose the relative whom the Girl enters the Maze to save. Talk it over, and take the one who
    moves you all most.
  ask_trouble: >-
    Say how their problem shows in everyday life, which is what the journey may mend. For example:
    They have not had a proper talk since spring.
  ask_response: >-
    Say the worst thing that the Girl does about this trouble, just before the story begins. For
    example: She shouts that she wishes they would disappear.
  ask_taken: >-
    Tell the moment when the Loved One is taken from our world into the Maze. For example: The
    wallpaper peels open and folds them in.
  ask_follow: >-
    Give the reason why she cannot just stay at home. For example: She is sure that it was her fault.
  ask_hope: >-
    Your hopes make up the Woman whom the Girl may become, and come back in the ending. Give one
    good quality, such as patience.
  ask_fear: >-
    Your fears are the other side of the Woman whom the Girl may become, and come back in the
    ending. Give one bad quality, such as greed.
  ask_use: >-
    The Monarch rules the Maze and keeps the Loved One there for a purpose. For example: To darn the
    holes in the sky.
  ask_gain: >-
    The Monarch wants the Girl to stay and never grow up, so say what is in it for them. For
    example: The Maze is built from her daydreams.
  ask_motif: >-
    A Motif is an image that keeps turning up in the Maze, and its scenes grow from them. Give a word
    or two, such as moths or lost gloves.
  ask_boy: >-
    The Boy is her unreliable companion, and each of you adds one side of him, perhaps borrowed from
    a friend or rival. For example: He cheats at cards, badly.
  ask_boy_name: The Boy is her unreliable companion, and he needs a name, such as Jack.
  ask_terrain: >-
    The terrain is the landscape and mood of the Maze, which colours all that you describe. Take one
    of mine or invent one, such as fog and salt flats.

  # The Maze
  places: >-
    Choose one of the places in the Maze that I listed, by its number or its direction. Nobody knows
    what a hidden card holds until it is seen, so a hunch is as good as a plan.
  ask_new_terrain: >-
    She has come far enough for the landscape to change, and it will colour the scenes here. Give a
    few words, such as frozen orchards.
  ask_ready: Take a moment to remember what I showed you. Once you go on, I will not show it again.
  ask_line: >-
    Once the scene is set, talk as the Girl or as whoever she meets, and signal when it has moved
    you: heart if it warmed you, or fist if it stung. A line might be: Nobody comes this way without
    an appointment.
  tell_feeling: >-
    Speak as the part that you played in this scene, and say what she made you feel. For example:
    Nobody had ever asked my name before.
  tell_result: >-
    You have heard how she affected them, so tell how the predicament ends. For example: They lower
    the bridge, and she crosses without looking back.
  tell_how: >-
    Turn the puzzle that she has just tried into a moment of the story. For example: She counts the
    steps under her breath, and there it is.
  ask_note: >-
    Sum up what this scene taught her, which becomes the name of this place in the Maze. For
    example: Even the moths queue.
  ask_trait: >-
    A Denizen is a creature of the Maze whom she may meet again, and it needs a name and then one
    thing to know it by. For example: Snick, and then, counts the doors.

  # Challenges
  ask_helper: >-
    This Denizen is her Friend, so one of the other players joins her side for this challenge. They
    share her guesses, and are told no answers.
  ask_challenge: >-
    To get past this card, you really do a small challenge, and all can be done seated. Success
    earns points, and after a failure or a refusal she can still be rescued.
  ask_verdict: >-
    The Denizens judge whether her player did what the challenge asked. One doubter cannot overrule
    the other Denizens: a doubt goes to a vote, and a tie goes her way.
  ask_vote: >-
    This is a choice that belongs to several of you, so each has a vote, and I announce only the
    result. An original form or an early ending needs everyone to agree.
  cue_original: >-
    You all agreed to this challenge's physical or personal form, so it happens in the room as I
    described it. Tell me when your part is finished.
  cue_aloud: >-
    Perform out loud, with the Denizens joining in, until I call time; then they judge it. A tale
    might start: Once there was a lighthouse that was afraid of the dark.
  cue_truth: >-
    A Denizen asks one question, and she succeeds if they believe that her answer is honest. It can
    be about the Girl or a matter of taste, such as: What do you miss most about home?
  cue_falling: >-
    She starts a sentence about the Girl, a Denizen finishes it, and she plays on as if it had always
    been true. A start might be: Under her bed she has always kept.
  cue_tale: >-
    The Denizens give her a word at a time, and she must work each into one tale. Given the word
    kettle, she might say: Once a kettle ran away to sea.
  cue_boy_hearts: >-
    Speak to a friend, who can be imagined, about why they matter to you. For example: You always
    save me a seat.
  cue_boy_spades: >-
    The Boy names something good in the Girl that she has not noticed, and her player says how she
    takes it. He might say: You never leave anyone behind.
  cue_boy_diamonds: >-
    She and the Boy trade tall claims, and she succeeds if he laughs or gives in. For example: I once
    outran my own shadow.
  cue_boy_clubs: >-
    She and a Denizen make up a team chant, a line each in turn. For example: Left, right, out of
    sight, we will find the door tonight.
  cue_woman_hearts: >-
    Give eleven reasons to be proud, one at a time, and start again if one is really a put-down. For
    example: She owns up when she is wrong.
  cue_woman_spades: >-
    Invent something small that the Girl has kept to herself; it need not be true of you. For
    example: She is still afraid of the cellar stairs.
  cue_woman_clubs: >-
    Speak as the adult that you would most like to be. For example: I take my time. I keep my word.
    I have a very large garden.
  cue_monarch_hearts: >-
    The Monarch sets a harmless task that takes only words, and she must do it, though she may veto
    one. For example: Praise my hat in five different ways.
  cue_monarch_spades: >-
    The Monarch gives her player a silly title or catchphrase, to be used for the rest of the game.
    For example: Keeper of the Damp Socks.
  cue_monarch_diamonds: >-
    She gives a small problem, hears each Denizen's solution without interrupting, and says what she
    will do first. A problem might be: I can never find my keys.
  cue_loved_one_hearts: >-
    Say what the Girl would tell the Loved One, if she could reach them now. For example: I did not
    mean it, and I am coming to get you.
  cue_loved_one_spades: >-
    A Denizen pretends to phone her family about her while she listens, and then her player says what
    she does. The call might start: She is braver than you think.
  cue_loved_one_diamonds: >-
    Each Denizen offers a solution to her family's problem, and she chooses one and tells her first
    step. A solution might be: Show them one thing that you got wrong.
  cue_loved_one_clubs: >-
    Think of someone worth learning from, real or invented, and give three good things about them.
    For example: She listens, she is fair, and she never hurries.
  ask_secret: >-
    The Denizens choose the answer that she must find, so keep it from her. Make it fair: something
    of the kind that I asked for, which her player is sure to know.
  tell_clue: >-
    Give her a hint without naming the answer: a machine's sound or motion, or a line that follows
    your rule of speech. For a machine, that might be: I hum, and then I shudder.
  ask_question: >-
    Find the Denizens' answer before your tries run out; each question or guess uses one. Where you
    may ask questions, a good one halves the field, such as: Is it bigger than a chair?
  ask_reply: >-
    Answer her truthfully, by the answer that the Denizens chose. Correct means that she has named
    it, and wins her the challenge.
  tell_her_part: >-
    She named the machine, so now she joins in as one of its parts. For example: She is the little
    light that blinks.
  ask_swamp: >-
    Each word that I gave you is a stepping stone. Give them back in the same order, and she gets
    across.
  ask_treasure: >-
    I have hidden a number from 1 to 20. After each guess I say higher or lower, and you must find
    it before your guesses run out.
  ask_climbing: >-
    She climbs by a chain of words, each starting with the last letter of the one before, with no
    repeats. So a word that ends in Z could be followed by zebra.
  ask_knot: >-
    These words are one sentence, shuffled. Put them back in order, and you have two tries.
  ask_monte: >-
    The prize started under one of three cards, and moved whenever its card was swapped. Say where it
    ended up: a first hit earns 2 points, and a second try 1.
  ask_changed_room: >-
    One thing in this list was not in the first list that I gave you. Name it, and she succeeds.
  ask_swapped_cards: >-
    Two of these cards have changed places since I first listed them. Name both, one at a time.
  ask_guidance: >-
    She must take your four turns in order, and you may not use the words left or right. Find another
    way to say it, such as: Turn towards the hand that you write with.
  ask_turn: >-
    Your guide has hinted at four turns. Give them one at a time, and get all four to succeed.
  ask_absurdity: >-
    Give her a line so silly that it is hard to repeat with a straight face. For example: My knees
    are full of marmalade.
  ask_echo: >-
    Give the Denizen's line back word for word, without laughing. She succeeds by getting through
    them all.

  # Friendship
  tell_their_line: >-
    Speak one line as whoever she faces; how friendly it sounds sets your style for the next throw.
    For example: Why should I trust you?
  tell_her_line: >-
    Answer with one line as the Girl; how friendly it sounds sets her style for the next throw. For
    example: Because I came back.
  ask_style: >-
    Say how the other side's last line came across, which becomes their style. A throw that matches
    a side's own style raises the stakes.
  ask_throw: >-
    This is like rock, paper, scissors: open hand beats fist, fist beats thumb, and thumb beats open
    hand. Her wins move the card towards Befriended, and throwing your own style doubles the stakes.

  # Rescues, rewards and failure
  ask_rescue: >-
    She has not passed the challenge, but still succeeds if her cards add up to its number. Drawing is
    free but runs down the deck, and a sacrificed Friend becomes a Foe.
  ask_opposition: >-
    The Denizens may make her rescue harder by raising the number that she needs, or let it be.
    Destroying a Motif adds one drawn card, and that Motif leaves the story for good.
  tell_ruin: >-
    The Denizens spent this Motif, so tell how it vanishes from the Maze for ever. For example: All
    at once, they crumble to dust.
  tell_rescue: >-
    Her cards saved her, so tell how, in the way that their suits suggest. By wit, that might be: She
    asks the gate a riddle that it cannot answer.
  ask_discard: >-
    She played more cards than the rescue needed, so choose which ones pay for it. She keeps the rest
    for later.
  ask_reward: >-
    Spend her points: 1 adds a card to the Maze, draws a card for later rescues, makes a Denizen
    friendlier or joins two cards by a door, and 2 shows a hidden card. Keep adding cards, or she
    will run out of places to go.
  ask_price: >-
    Failing costs her something: a card drawn unseen onto an Archetype's slot, which brings the end
    one circle nearer, or sometimes a Friend. Then the next player becomes the Girl.
  ask_crisis: >-
    She is stuck, so choose an Archetype to come to her in a bitter scene. That ticks one circle, and
    then the Maze grows by two cards.
  tell_crisis: >-
    Speak as the Archetype who finds her at her lowest, and give her no help. For example: You should
    have stayed at home, you know.
  tell_despair: >-
    Tell what she tries in this scene, and why it gets her nowhere. For example: She begs for a hint,
    and hears only her own echo.

  # The ending
  ask_improve: >-
    Each Archetype card that she saved can move one Archetype a step towards a better ending now. Or
    keep it, to buy an extra round of throws later.
  ask_round: >-
    You may play one round of throws with this Archetype, or leave things as they are. A win moves it
    towards a better ending, and a loss towards a worse.
  ask_extra_round: >-
    You may give up an Archetype card or a Friend to throw once more with this Archetype. If you do
    not, its ending is settled where it stands.
  ask_rematch: >-
    She won that round, but the Denizens may destroy a Motif to make her throw again, once for each
    Archetype. Or they can let her win stand.
  tell_qualities: >-
    Look back over her journey for the qualities that you hoped for and feared. For example: She
    showed nerve from the start, and patience only at the end.
  tell_refusals: >-
    Think about which challenges were taken on or turned down, and what that shows. For example: She
    hates to be told what to do.
  tell_adult: >-
    Tell who the Girl grows up to be, as happily or as sadly as the Woman's outcome suggests. For
    example: A locksmith who is always late.
  tell_mended: >-
    Tell what becomes of the Loved One and of their problem, to suit the outcome. For example: It is
    not mended, but they are both home.
  tell_quest: >-
    Tell what she has to show for the journey, to suit the Loved One's outcome. For example: They
    talk on Sundays now.
  tell_realm: >-
    The more Motifs survive, the more is left of the Monarch's realm, so tell what remains. For
    example: A few rooms, and a sulk.
  tell_freedom: >-
    Tell whether the Monarch gives her up, to suit the Monarch's outcome. For example: She is let go,
    grudgingly, and never asks permission again.
  tell_again: >-
    Tell whether the Boy turns up in her ordinary life, to suit his outcome. For example: As a rival,
    in the school chess club.
  tell_wary: >-
    The Boy was never reliable, so tell what that taught her about other people. For example: She is
    wary, but curious.
  tell_trust: >-
    Tell how she gets on with other children afterwards, to suit the Boy's outcome. For example: She
    asks for help before she runs.
  tell_denizens: >-
    Tell what happens to the creatures of the Maze, those she befriended and those she gave up. For
    example: They unlock every door, and wander off.
  tell_meaning: >-
    Decide together whether the Maze was real, a picture of growing up, or both; there is no wrong
    answer. For example: Both, and she still has the key.

terms:
  girl:
    means: >-
      The Girl is the child whose story this is. The youngest of you plays her first, and she passes to
      the next older player after a failure.
  denizen:
    means: >-
      Denizens are the creatures of the Maze, and also the players who voice them, which is everyone
      but the Girl. Each card rank from two to five is one recurring Denizen.
  maze:
    means: >-
      The Maze is the other world, laid out as face-down cards. She turns one each time she moves.
  hidden card:
    means: >-
      A hidden card is a part of the Maze that she has not explored. She turns it over by going
      there.
  terrain:
    means: >-
      The terrain is the landscape and mood of the Maze. It colours what you describe, and changes
      at a border.
    also: [border]
  motif:
    means: >-
      A Motif is an image that keeps turning up in the Maze, such as moths. Scenes grow from them, and
      the Denizens can destroy one to hinder her.
  archetype:
    means: >-
      An Archetype is one of the four figures who shape her journey: the Loved One, the Woman, the
      Monarch and the Boy. Each has its own part of the ending.
  loved one:
    means: The Loved One is the relative whom she enters the Maze to save. She meets them on an ace.
    also: [ace]
  woman:
    means: The Woman is who the Girl may grow up to be. She meets her on a queen.
    also: [queen]
  monarch:
    means: >-
      The Monarch rules the Maze, holds the Loved One, and wants the Girl never to grow up. She meets
      them on a king.
    also: [king]
  boy:
    means: The Boy is her mischievous companion, whose loyalty is in doubt. She meets him on a jack.
    also: [jack]
  problem:
    means: A problem is a difficulty between the Girl and a relative. I never say who wrote it.
    also: [hat]
  trait:
    means: >-
      A trait is one thing to know a Denizen by, such as its name or job. It only guides how you
      play it.
  rank:
    means: >-
      A rank is a card's number or picture. Two to five are Denizens, six to ten are Scenes of Wonder,
      and picture cards and aces are Archetypes.
  suit:
    means: >-
      A suit sets the kind of challenge: Spades test Trust, Clubs Movement, Diamonds Wits and Hearts
      Friendship. Archetypes have challenges of their own.
    also: [spade, club, diamond, trust, movement, wits]
  joker:
    means: A joker lets each player glimpse one hidden card.
    also: [glimpse]
  scene of wonder:
    means: >-
      A Scene of Wonder is a strange place or predicament that the Denizens invent from a Motif. It
      cannot be failed, and earns nothing.
    also: [wonder]
  predicament:
    means: >-
      A predicament is a Scene of Wonder that gives her a decision to make. It ends when every
      Denizen has signalled.
  motive:
    means: >-
      A motive is what a Denizen's part really wants in a scene. The Denizens tell each other, and
      not her.
  foreshadow:
    means: >-
      To foreshadow is to put a hint on a hidden card after a Scene of Wonder. I bring it up when
      she gets there.
    also: [foreshadowing]
  signal:
    means: >-
      A signal says that the talk has moved you, and that you have finished speaking. It is heart if
      it warmed you, or fist if it stung.
  heart:
    means: >-
      Heart is the signal that a line warmed you. Like fist, it only ends your side of the talk. As a
      suit, Hearts test Friendship.
  fist:
    means: >-
      Fist is the signal that a line stung. In a throw it is the hostile gesture, and beats thumb.
  withdraw:
    means: >-
      To withdraw is to take back your signal and talk on. Before a challenge, that gives the other
      side an extra draw in any rescue.
  challenge:
    means: >-
      A challenge is a small task or puzzle that the Girl's player really does, to get past a card.
      Every one can be done seated.
    also: [dare]
  original form:
    means: >-
      The original form is a challenge's physical or personal version. It needs a yes from everyone,
      and counts no more than the seated one.
    also: [original]
  wandering challenge:
    means: >-
      A Wandering Challenge is a card from the deck that blocks her path after a failure. She faces
      it at once.
  refuse:
    means: >-
      To refuse is to turn a challenge down, which is always allowed. She can still be rescued, and
      the ending asks about it.
    also: [refusal]
  veto:
    means: A veto turns down the Monarch's task and gets her another. It is free, once.
  put-down:
    means: A put-down is a reason for pride that really runs her down. It starts the count again.
  strike:
    means: >-
      To strike is to take the last thing said out of the story. Anyone may, and is never named or
      asked why.
  objection:
    means: >-
      An objection takes the last thing said out of the story, with no vote. Nobody is named or
      asked why.
    also: [object]
  friendship:
    means: >-
      Friendship is a challenge of talk and throws. She tries to pull a card up the track to
      Befriended, and the Denizens pull it down.
  track:
    means: >-
      The track is how someone stands with her: Nemesis, Foe, Neutral, Friend or Befriended. Each
      Archetype's last step on it sets its ending.
    also: [step, standing]
  nemesis:
    means: >-
      Nemesis is the lowest step of the track. A Denizen who lands there is against her for good.
  foe:
    means: A Foe bars her way, however pleasant it may be. Every Denizen starts as one.
  neutral:
    means: >-
      Neutral is the step between Foe and Friend. As a style, it is a line that is neither friendly
      nor hostile.
  friend:
    means: >-
      A Friend is a Denizen on her side. She collects its cards, it helps in their challenges, and
      she can sacrifice it in a rescue.
  befriended:
    means: >-
      Befriended is the top of the track. It wins a challenge of Friendship, or gives an Archetype
      its best ending.
  style:
    means: >-
      A style is how a side's last line came across: friendly, neutral or hostile. Throwing the
      gesture of your own style doubles the stakes.
    also: [hostile, friendly]
  throw:
    means: >-
      A throw is a gesture that both sides choose at once. Open hand beats fist, fist beats thumb, and
      thumb beats open hand.
    also: [open hand, thumb, gesture]
  rescue:
    means: >-
      A rescue turns a failure into a success, with cards that add up to the challenge's number. She
      can draw them, use her hand, or sacrifice a Friend.
  hand:
    means: Her hand is the cards that she has kept for later rescues. Everyone may see it.
  deck:
    means: >-
      The deck is the cards not yet used. It is never reshuffled, and once it runs out she has one
      more move.
  sacrifice:
    means: >-
      To sacrifice a Friend is to play all its cards in a rescue. It becomes a Foe, whatever the
      result.
  victory point:
    means: >-
      Victory Points are the 2 points that a success earns. She spends them on the Maze, on cards and
      on making Friends.
    also: [point]
  build:
    means: >-
      To build is to add a hidden card to the Maze. It costs 1 point, and 1 more for each hidden
      card beside it.
  raise:
    means: To raise a Denizen is to move it one step nearer Friend, for 1 point.
  secret door:
    means: >-
      A secret door joins two cards, so that she can step straight between them. It costs 1 point.
    also: [door]
  peek:
    means: A peek shows her one hidden card, for 2 points.
  slot:
    means: >-
      A slot is where cards are collected for one Archetype. Each card in a slot ticks one of its
      three circles. Only that Archetype's own challenges, won or failed, move its ending.
  circle:
    means: >-
      A circle is ticked for each card that goes into an Archetype's slot. At nine, the journey
      ends.
  blind:
    means: >-
      Blind means drawn unseen. The card stays face down in a slot until the ending, when it may
      help her.
  price:
    means: >-
      The price is what a failure costs: a Friend, or a card drawn blind onto a slot. The oldest
      player must draw.
  gap:
    means: A gap is left in the Maze where she failed an Archetype. It cannot be crossed.
  crisis:
    means: >-
      A Crisis comes when she has nowhere to go, or fails at the entrance. It ticks a circle, brings a
      bitter scene, and adds two cards to the Maze.
  round:
    means: >-
      A round is one exchange of lines and one throw. In the ending, she may play one with each
      Archetype.
