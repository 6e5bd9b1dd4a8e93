# What only the Telegram bot says.

moves:
  play:
    label: Start a game

options:
  slow: play over days, with counted rounds and a nudge after twelve hours
  quiet_from: the hour, 1 to 24, from which clocks stop and nobody is notified
  quiet_until: the hour at which quiet hours end
  utc_offset: how many hours the table is ahead of UTC, for quiet hours

lines:
  bot_welcome: >-
    I referee story games. Add me to a group, and send /play there.
  bot_choose_game: >-
    What shall we play?{% for game in games %}{{ '\n' }}/play {{ game.name }}: {{ game.blurb }}.{% endfor %}
  bot_no_game: There is no game here yet. Send /play to start one.
  bot_game_in_progress: A game is in progress here. /status shows it, and /end stops it.
  bot_lobby_tip: >-
    Tap Join, then Start in the private chat that opens: that is where secrets go. Reply to my
    messages to tell your story; I ignore other chat. Whoever runs this bot could read stored secrets.
  bot_join_here: Tap Join, then Start in the private chat that opens.
  bot_joined: You are seated. Questions for you alone will come here; the story is in the group.
  bot_no_such_table: That game is no longer open to join.
  bot_not_a_member: Only members of the game's group can join it.
  bot_which_game: >-
    More than one of your games is waiting for you. Send that again as a reply to the game's message.
  bot_anonymous: I cannot tell who you are while you post anonymously. Use the buttons, or write to me.
  bot_unreachable: >-
    I cannot write to {{ seat }} privately, so I am holding a message. {{ seat }}, tap Join and Start.
  bot_needs_text: I need that as text.
  bot_reply_tip: (Reply to this message.)
