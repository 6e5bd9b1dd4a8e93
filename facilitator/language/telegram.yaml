# What only the Telegram bot says.

moves:
  play:
    label: Start a game

buttons:
  play_again: Play again
  play_another: Another game

# What can be asked of the bot itself. Padding such as "ok, let's" needs no mention.
speech:
  # These go with a game's name, which is left out.
  bot_this_game:
    - (play|try|do|start) [some|a game of|a round of] [again|next|instead]
    - (switch to|change to|move on to|instead|next|again|another (round|game) of|one more (round|game) of)
  bot_forget: ["(delete|erase|forget|wipe) [this|that|the|our] [last|whole] (game|story)"]
  bot_voice_on:
    - "[send me|give me|turn on|switch on|want] voice notes [on]"
    - (turn|switch) voice notes on
    - (read|send) my (prompts|questions) (aloud|as voice notes)
  bot_voice_off:
    - (stop|stop sending|turn off|switch off|no|no more) [the] voice notes
    - "[turn|switch] voice notes off"

options:
  slow: play over days, with counted rounds and a nudge after twelve hours
  quiet_from: the hour, 1 to 24, from which clocks stop and nobody is notified
  quiet_until: the hour at which quiet hours end
  time_zone: whose clock the quiet hours go by, such as Berlin

lines:
  bad_time_zone: >-
    I know no such time zone. Name its main city, as in Berlin or America/New_York, or give its
    hours, as in UTC+2.
  bot_welcome: >-
    I referee story games. Add me to a group, and I will ask there what you would like to play.
  bot_hello: Hello. I referee story games, and there is nothing to read first.
  bot_no_game: There is no game here yet.
  bot_choose_game: >-
    What shall we play?{% for game in games %}{{ '\n' }}{{ game.title }}: {{ game.blurb }}.{% endfor %}
    {{- '\n' }}Tap one, or reply to this message.
  bot_about_a_game: "{{ title }}: {{ overview }}"
  bot_button_play: Play {{ title }}
  bot_not_allowed: This bot plays only in chats that its operator has listed. This one is {{ chat }}.
  bot_game_in_progress: >-
    A game is in progress here. To stop it, a player can {{ do('end') }}. After {{ days }} days
    without a move, anyone can start another.
  bot_too_many_tables: This group has {{ most }} games going, which is the limit. End one first.
  bot_lobby_open: "{{ title }} is already waiting for its players."
  bot_lobby_tip: >-
    {% if rules_kept|default(false) %}The settings are as they were. To see them, {{ do('settings') }}.{% endif %}
    {% if seated|default(false) %}I have kept your seats. To sit this one out, say "count me out".
    Anyone else can tap Join. When all are here, {{ do('start') }}.
    {%- else %}Tap Join, then Start in the private chat that opens: that is where secrets go. When all
    are here, {{ do('start') }}. Talk to me in your own words, as a reply to any of my messages.
    Whoever runs this bot could read stored secrets.{% endif %}

  # Joining and leaving
  bot_join_here: Tap Join, then Start in the private chat that opens.
  bot_already_in: You are in, {{ seat }}. When all are here, {{ do('start') }}.
  bot_joined: You are seated. Questions for you alone will come here; the story is in the group.
  bot_no_such_table: That game is no longer open to join.
  bot_not_a_member: >-
    Only members of the game's group can join it. If you are one, reply "join" to any of my messages
    there.
  bot_cannot_check: >-
    Telegram will not tell me whether you are in the game's group. To show that you are, tap I'm in
    there, or reply "join" to any of my messages there.
  bot_prove_membership: Telegram will not tell me who is in this group. To join the game, tap below.
  bot_button_in: I'm in
  bot_departed: You have left this game's group. Go back to it, and tap Join on the board.
  bot_anonymous: I cannot tell who you are while you post anonymously. Use the buttons, or write to me.

  # Delivery
  bot_unreachable: >-
    I cannot write to {{ seat }} privately yet, and that is where secrets go. {{ seat }}, tap Join
    below, then Start in the chat that opens.
  bot_shut_out: >-
    I can no longer write in this game's group, so the game waits. Add me back, or reopen its
    topic, and {{ do('resume') }} there.
  bot_back: I was out of reach for a while. If you tapped a button then, tap again.
  bot_which_game: >-
    More than one of your games could be meant. For this one, send that again as a reply to this
    message.
  bot_game_gone: That game has ended, so I have not passed that on.
  bot_cannot_delete: I am not allowed to delete messages here. Please delete that one yourself.
  bot_too_fast: That is more than {{ most }} moves in a minute. I will take no more until it is up.
  bot_ask_overheard: >-
    {{ seat }}, was this for the game? "{{ words }}" If you reply to my message, I need not ask.
  bot_button_meant: Yes, use it
  bot_asked_in_private: "{{ seats|listed }}, I have a question for you in our private chat."
  bot_reply_tip: (Reply to this message.)
  bot_typed: "Tap, or type: {{ forms|join('; ') }}"

  # Messages that are not plain text
  bot_not_own_words: >-
    I take nothing from a message that is forwarded or holds a quotation. Send your own words by
    themselves.
  bot_caption_taken: I cannot use pictures or files, so I am reading only the caption.
  bot_caption_left: I am listening to the voice note. If its caption matters, send that by itself.

  # Voice
  bot_menu_voice: Prompts as voice notes, on or off
  bot_needs_text: I need that as text.
  bot_no_speech: I need that as text, since this bot was installed without speech.
  bot_heard: "Heard {{ seat }}: {{ words }}"
  bot_unheard: I could not make out that voice note. Try again, or type it.
  bot_voice_too_long: >-
    That voice note is too long. The limit is {{ seconds }} seconds and {{ megabytes }} MB.
  bot_voice_usage: Say "voice notes on", or "voice notes off".
  bot_voice_set: >-
    {{ seat }}, your prompts will {{ 'also' if on else 'no longer' }} come as voice notes in our
    private chat.

  # Forgetting
  bot_menu_forget: Delete a finished game for good
  bot_nothing_to_forget: I know of no such game here.
  bot_not_your_game: Only someone who played in a game can delete it.
  bot_not_finished: >-
    That game is not finished. To stop it, {{ do('end') }}. For an earlier one, say "delete game"
    and the code from the top of its board.
  bot_ask_forget: >-
    Delete game {{ table }} of {{ title }} for good, with its story and its secrets? There is no
    undo, so more than half of its players must agree.
  bot_forget_waits: >-
    {{ seats|listed }} would like to delete game {{ table }} of {{ title }} for good. That needs
    {{ wanting|count('more player') }}.
    {%- if days %} If nobody taps Keep within {{ days }} days, one more tap on Delete will do it.{% endif %}
  bot_button_delete: Delete
  bot_button_keep: Keep
  bot_kept: "{{ seat }} would like to keep game {{ table }}."
  bot_forgotten: Game {{ table }} is deleted, with its story and its secrets.
