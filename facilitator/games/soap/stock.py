"""Ready-made parts of a character, for players who ask."""

from facilitator.games.soap.state import Part

SHARES = 8
"""Private stock is split this many ways, one share for each seat at a full table."""


def _listed(text: str, separator: str = "\n") -> list[str]:
    return [item.strip() for item in text.strip().split(separator)]


STOCK = {
    Part.NAME: _listed(
        """
        Rex, Dolores, Blake, Vivian, Sterling, Crystal, Victor, Scarlett, Dexter, Ramona,
        Maxwell, Gloria, Conrad, Sabrina, Fabian, Lorraine, Preston, Marguerite, Duncan, Cordelia,
        Roland, Bianca, Sebastian, Hazel, Montgomery, Priya, Raphael, Ingrid, Hugo, Celeste
        """,
        ",",
    ),
    Part.TRAITS: _listed(
        """
        vain, greedy, jealous, reckless, charming, paranoid, snobbish, tearful, ruthless, gullible,
        superstitious, stingy, dramatic, forgetful, nosy, pompous, sarcastic, clumsy, vengeful,
        sentimental, boastful, cowardly, stubborn, impatient, generous, competitive, gloomy, bossy,
        flattering, suspicious, lazy, hungry, glamorous, fussy, loyal, smug, nervous, cheerful,
        devious, pious
        """,
        ",",
    ),
    Part.GOAL: _listed(
        """
        take over the family vineyard
        be elected mayor
        get the will rewritten
        open the grandest hotel on the coast
        win back an old flame
        become chief of surgery
        buy the town newspaper
        stop the wedding of the year
        throw the wedding of the year
        find the missing diamonds
        ruin the country club
        get into the country club
        star in a feature film
        clear the family name
        sell the mansion before it collapses
        win the annual regatta
        publish a scandalous memoir
        strike oil under the golf course
        launch a perfume empire
        pay off a dangerous debt
        take control of the bank
        be named sole heir
        save the failing theatre
        leave town rich
        """
    ),
    Part.SECRET: _listed(
        """
        is their own long-lost twin
        is completely bankrupt
        faked their own death once before
        has been married to three people at once
        forged the will
        is an undercover detective
        never went to medical school
        burned down the old boathouse
        is heir to a small kingdom
        has been faking amnesia for years
        writes the anonymous gossip column
        stole the family diamonds
        was swapped at birth
        is being blackmailed by the gardener
        keeps a relative hidden in the attic
        is a retired jewel thief
        cannot read
        won the lottery and told nobody
        rigged the last election
        is spying for a rival company
        was raised in a travelling circus
        sank a yacht for the insurance
        is in witness protection
        sold the mansion last year
        is thirty years older than they claim
        escaped from prison
        poisoned the prize racehorse
        pays an actor to pose as their mother
        gambled away the hospital fund
        is a famous masked wrestler
        paints forgeries in the cellar
        drove the car on the night of the crash
        """
    ),
    Part.LINK: _listed(
        """
        bitter ex, estranged twin, business partner, lawyer, oldest friend, sworn rival, landlord,
        cousin, doctor, next-door neighbour, former boss, bodyguard, accountant, biographer
        """,
        ",",
    ),
}
