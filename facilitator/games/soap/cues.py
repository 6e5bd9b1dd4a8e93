"""The words by which a sentence is seen to meddle, to open a talk or to show a trait."""

from facilitator.engine.prose import stem, stem_set, word_set

HARM = stem_set(
    """ambush arrest attack bankrupt bash beat betray bite blackmail blame blow break broke burn
    bury cheat choke collapse crash crush demolish denounce destroy disinherit divorce drown
    drug dump evict explode expose fall fell fire flood foreclose frame hit humiliate hurl hurt
    impound injure jail jilt kick kidnap kill knock lock lose lost murder poison punch push rob
    ruin sabotage sack sank scald seize shatter shoot shot shove shred sink slap slash smash
    smother snatch stab steal stole strangle strike struck sue swindle tackle threw throw torch
    trap trip vandalise vandalize wreck"""
)
"""Done to a character or to what is theirs, or befalling them."""

DEATH = stem_set("dead death die dies drown kill murder strangle")

MISHAPS = stem_set("choke collapse drown fall fell trip")
"""These harm whoever does them."""

ACCIDENTS = HARM | stem_set("capsize disappear fail plunge roll skid vanish")
"""Befalling what is a character's."""

DIRECTING = stem_set(
    """bribe bundle carry coax con convince drag drive drove force hire hypnotise hypnotize kiss
    lead lure make made marry persuade pull seduce send sent trick"""
)
"""Done to a character, these decide what that character does."""

CALLING = stem_set("call confront corner dial interrogate phone question quiz ring rang telephone")
"""These take whoever is spoken to as their object."""

SPEAKING = stem_set(
    "argue chat confess confide gossip haggle negotiate plead speak spoke talk whisper word"
)
"""These are followed by "to" or "with"."""

ASKING = stem_set("ask beg tell told")
"""These have too many other objects to count unless a character follows."""

NOT_SPOKEN_TO = word_set(
    """bell doorbell alarm shots bluff meeting taxi cab vote truce halt election strike market
    number motives sanity judgement story hands time truth lie"""
)

UNREAL = stem_set(
    """almost consider could dream fantasise fantasize fear hope if imagine might nearly plan plot
    pretend refuse should swear threaten unless vow want whether wish wonder would"""
)
"""What follows one of these has not happened."""

CLAUSE_OPENERS = word_set(", ; : . ! ? — and but so then while when as until meanwhile suddenly")

NO_VERB = word_set(", ; : . ! ? ( ) — 's or in on at to of for with from by about too")
"""A name that is followed by one of these is not doing anything."""

_TRAIT_SIGNS = {
    "boastful": "boast brag",
    "charming": "charm",
    "clumsy": "fumble stumble",
    "cowardly": "coward cowardice cower",
    "devious": "scheme",
    "dramatic": "dramatically swoon",
    "flattering": "flatter flattery compliment",
    "forgetful": "forget forgot",
    "generous": "generosity donate",
    "gloomy": "mope brood",
    "impatient": "impatience",
    "jealous": "jealousy envy envious",
    "lazy": "nap doze",
    "loyal": "loyalty",
    "nervous": "tremble fidget",
    "nosy": "nosey snoop eavesdrop pry pries spies peek rummage",
    "paranoid": "paranoia",
    "pious": "piety pray prayer",
    "sarcastic": "sarcasm sarcastically",
    "smug": "smirk gloat",
    "snobbish": "snob snobbery sneer",
    "superstitious": "superstition horoscope omen",
    "tearful": "sob weep wept cry cries",
    "vain": "vanity preen mirror reflection",
    "vengeful": "revenge vengeance",
}
"""For common traits, what shows them without the word itself."""


def signs_of(trait: str) -> frozenset[str]:
    return stem_set(_TRAIT_SIGNS.get(trait, "")) | {stem(trait)}
