lobby: {lobby: [own_dice=on]}
qualities: start
last_quality: quality = Baker
deal: >-
  quality = Poet + quality = Night owl + quality = Hiker + quality = Dog person + quality = Dancer
maker: deal
breaker: maker Poet
name: breaker Hiker
profile: name = Jo
space: >-
  say = She/her, a tired nurse. + Ben> quick + Priya> quick + place
tie: ring
scene: {after: space, moves: say = A choir that is not very good}
whom: say = The summer picnic, and everyone promised to bring something.
invitation: invite Ben
snag: accept
roll: Ben> snag = Wasps have found the jam.
dice: roll + roll
vote: {after: roll, moves: Ana> object}
date: {after: scene, moves: date Ben}
date_line: accept
love: {after: scene, moves: pass + pass + pass}
try: love Ben + love Ana + pass
try_again: {after: love, moves: pass + pass + pass}
choose_again: try Ben + pass + pass
moment: {after: try, moves: reply try + reply try}
friends: pass
parting: {after: try, moves: reply try + reply try + pass + pass + die 1 + die 6 + die 3}
last_single: {after: try_again, moves: pass + pass + pass}
over: pass + pass + pass
outcome: {after: dice, moves: die 5 + die 2}
wonder: {after: dice, moves: die 4 + die 4}
unsolved: {after: roll, moves: pass + pass}
quiet_date: {after: date_line, moves: done + die 1 + die 6}
good_date: {after: date_line, moves: done + die 6 + die 6}
romance: >-
  pass + pass + pass + pass + pass + pass + love Ben + love Ana + pass + reply try + reply try +
  pass + pass + die 6 + die 6 + die 6 + die 6
last_couple: pass + pass + pass + pass
opposed:
  lobby: [own_dice=on, opposed=on]
  moves: >-
    start + stock + stock + stock + deal + quick + quick + quick + stock + say = A pub quiz. +
    everyone + accept + accept + stock
split: roll + oppose + pass + die 4 + die 4
click: {after: opposed, moves: roll + roll + roll + die 6 + die 3 + die 3 + pass}
