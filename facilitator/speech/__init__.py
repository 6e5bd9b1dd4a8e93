"""Sound in, words out, and back again. Nothing here knows of games, tables or wake words.

The modules need the `speech` extra, so this file imports none of them.
"""
