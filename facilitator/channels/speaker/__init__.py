"""The speaker: microphone, recogniser, move, voice, loudspeaker."""
