# The page for phones and a TV. Lines that begin with page_ are its labels, and take no facts.

lines:
  phones_invitation: >-
    To play from your phone, scan the code on my screen and tap your name.
    {%- if warned %} If your phone shows a warning, my screen says how to pass it.{% endif %}
  phones_printed: |-
    Phones: scan this code, or open {{ url }} . For a TV, open {{ tv }}
    {%- if alone %} . I am on no network, so only this machine can open it.{% endif %}
    {%- if warned %}
    {{ script.lines.page_warning }}
    {{ script.lines.page_past_the_warning }}{% endif %}
  table_printed: |-
    The shared screen is at {{ host }}
    Keep that address to yourself, since it makes a browser the host.
    Players scan the code on the screen, or open {{ url }}
    To stop, press Ctrl-C. Every move is saved.
  page_warning: >-
    Your phone will warn that the connection is not private, because this machine made its own
    certificate. To go on:
  page_past_the_warning: |-
    Safari: tap “Show Details”, then “visit this website”.
    Chrome: tap “Advanced”, then “Proceed”.
    Firefox: tap “Advanced”, then accept the risk.
  page_past_the_warning_briefly: At the warning, tap “Advanced” or “Show Details”, and go on.

  ask_to_carry_on: >-
    {{ title }}, with {{ seats|listed }}, is not finished. Shall we carry on? Yes, or no for a new game.

  # Seats
  phone_device: a phone
  phone_claim_waiting: You have asked for {{ seat }}'s seat. Waiting for the table to agree.
  phone_claim_asks: >-
    {% if newcomer %}Someone asks to join as {{ seat }}, on {{ device }}.
    {%- else %}Someone asks for {{ 'your' if yours else seat ~ "'s" }} seat and its secrets, on
    {{ device }}.{% endif %} Check who it is before you agree.
  phone_consented: "{{ seat }} agrees."
  phone_moved: "{{ seat }}'s seat has moved to another device."
  phone_unlinked: "{{ seat }}'s seat is no longer on a phone."

  phone_player_count: "{{ fewest }} {{ 'to %d' % most if most else 'or more' }} players"
  phone_explain: What does this mean?

  # Refusals
  phone_needs_code: Type the code that is on the shared screen, or ask a player for it.
  phone_wrong_code: That is not this table's code. Type the one that is on the shared screen.
  phone_too_many_codes: That is too many wrong codes. Wait a minute, and try again.
  phone_not_the_host: Only the host's screen can do that.
  phone_no_seat: This link holds no seat at this table.
  phone_spent_link: This link holds no seat at this table. A seat's link works only once.
  phone_has_a_seat: This phone has a seat already.
  phone_claim_pending: Someone has just asked for that seat. Wait for the table's answer, or a minute.
  phone_own_claim: That was asked from this same device, so someone else must agree to it.
  phone_too_large: That is too large to send.
  phone_malformed: I could not read that request. Reload the page, and try again.
  phone_no_such_page: There is no such page.
  phone_foreign_host: Open this page by the address that Facilitator printed.
  phone_not_encrypted: A seat needs the encrypted page. Scan the code again.
  phone_cross_site: Another site cannot use this page.

  page_name: Facilitator
  page_needs_script: This page needs JavaScript.
  page_offline: Out of touch with the table. Trying again…
  page_not_sent: That may not have reached the table. Your words are kept.
  page_no_game: No game has been chosen yet. This page will follow once one is.
  page_seats: Seats
  page_asked: to play
  page_away: away
  page_you: you
  page_linked: linked
  page_captions: Captions
  page_to_you: To you
  page_taller: More lines
  page_board: Board
  page_keepsake: Read the story
  page_save_keepsake: Save the keepsake
  page_reply: The referee's reply
  page_dismiss: Dismiss
  page_close: Close
  page_scan_to_sit: Scan to take your seat
  page_code: QR code for joining this table
  page_or_open: "Or open:"
  page_table_code: Table code
  page_join_late: Join
  page_enter: Go in

  # The host's screen
  page_pick_a_game: What shall we play?
  page_games: Games
  page_back_to_game: Back to the table
  page_saved_games: Carry on a saved game
  page_carry_on: Carry on
  page_players: Who is playing
  page_empty_seat: Waiting for a player
  page_remove: Remove
  page_start: Start the game
  page_play_again: Play again
  page_another_game: Choose another game
  page_house_rules: House rules
  page_zero_is_off: A number that is 0 is off. Deadlines are in seconds.
  page_done: Done
  page_sound: Sound
  page_full_screen: Full screen
  page_microphone: Microphone
  page_microphone_loading: Getting ready to listen. The first time, this fetches a speech model.
  page_microphone_denied: >-
    The browser gave me no microphone. Check that there is one, and that this page may use it.
  page_microphone_lost: The microphone is off.
  page_add_speech: >-
    To talk to the referee, add speech. Stop Facilitator, and run this in its folder:
  page_add_speech_command: scripts/run models

  page_who: Who are you?
  page_new_name: Your name
  page_seat_back: Already playing? Ask for your seat back
  page_watch: Watch without a seat
  page_use_switch: Use one switch
  page_switch_tip: With one switch, hold it down for two seconds, or keep pressing it.
  page_switch_wait: Using a switch? Stop pressing, and wait a moment.
  page_switch_now: To use a switch, press it now.
  page_yes: "Yes"
  page_no: "No"
  page_withdraw: Never mind
  page_seated: You are seated as
  page_refused: The table did not agree, so you have no seat. You can ask again.
  page_lost: This phone no longer has its seat.
  page_claims: Requests for a seat
  page_agree: Agree
  page_refuse: Refuse

  page_your_turn: Your turn
  page_at_the_table: At the table
  page_asides: Other moves
  page_how_to_play: How to play
  page_send: Send
  page_your_words: Your words
  page_told: I told it aloud
  page_stock: Ready-made answers
  page_overtaken: "That question has closed, so this was not sent:"
  page_overtaken_in_private: That private question has closed, so your words were not sent.
  page_unseen: This is sent in private.
  page_private: For your eyes only
  page_show: Show
  page_hide: Hide
  page_secrets: Secrets
  page_secret_question: A private question is waiting for you.
  page_new_note: You have a new private note.
  page_no_secrets: You have no secrets.
  page_notes: Private notes
  page_new: New
  page_talk_label: Say something to the table
  page_talk: Say it
  page_line_label: Tell or ask the referee anything
  page_more: More
  page_commands: Table commands
  page_controls: Always open

  page_settings: Settings
  page_time: Time limits
  page_prompts: Prompts
  page_typing: Your story
  page_scan_seconds: Single switch
  page_large_text: Text size
  page_high_contrast: Contrast
  page_theme: Colours
  page_theme_auto: as this device
  page_theme_dark: dark
  page_theme_light: light
  page_this_seat: This seat
  page_link: Link to this seat
  page_link_warning: >-
    Open this on your other device. Whoever opens it first gets your seat and its secrets, and this
    phone loses them.
  page_leave: Take my seat off this phone

  page_scanning: Press to choose. Escape stops this.
  page_resting: "Resting: press to scan."
  page_sure: Are you sure?
  page_as_it_is: No, leave it as it is
  page_switch_off: The switch is off. To turn it on again, hold it down for two seconds, or keep pressing it.
  page_speller: Spell it out
  page_letters: a b c d e f|g h i j k l|m n o p q r|s t u v w x|y z . , ? '|0 1 2 3 4|5 6 7 8 9
  page_space: Space
  page_rub_out: Delete
  page_completions: Whole words
  page_finished: Finished
