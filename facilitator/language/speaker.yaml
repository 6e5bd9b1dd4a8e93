# What only the speaker says.

lines:
  speaker_tip: >-
    Answer my questions straight away. At any other time, start with "{{ wake }}". If you are
    lost, say {{ say('help') }}.
  names_unknown: >-
    I cannot make out {{ names|listed }} when spoken. Leave the name out of a command, and I will
    ask you to choose by number.
  heard: "Heard {{ seat }}: {{ words }}"
  speaker_saved: >-
    The game is saved. To carry on by voice: facilitator speaker --table {{ table }}
