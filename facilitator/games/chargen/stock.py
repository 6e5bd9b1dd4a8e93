"""Ready-made qualities and titles, for players who ask. None implies a genre."""

QUALITIES = (
    "Never forgets a face",
    "Left-handed",
    "Owes a large favour",
    "Excellent posture",
    "Afraid of deep water",
    "Has an identical twin",
    "Light sleeper",
    "Can whistle very loudly",
    "Owns a good coat",
    "Terrible liar",
    "Knows everyone's cousin",
    "Cannot tell the time",
    "Good with animals",
    "Always early",
    "Has a famous grandmother",
    "Eats anything",
    "Unusually tall",
    "Carries a key to something",
    "Beautiful handwriting",
    "Has a sworn enemy",
    "Never gets lost",
    "Sings when nervous",
    "Cannot refuse a bet",
    "Speaks one extra language",
    "Easily overlooked",
    "Keeps a diary",
    "Strong swimmer",
    "Was once in the news",
    "Mends things",
    "Has no sense of smell",
)

TITLES = {
    "character": (
        *("Pim Farthing", "Old Marrow", "Juniper Vale"),
        *("The Understudy", "Captain Sorrel", "Nobody Jones"),
    ),
    "game": (
        *("Favours and Forfeits", "The Long Way Round", "Small Print"),
        *("Heirs and Errands", "After the Bell", "Borrowed Time, Second Edition"),
    ),
}
