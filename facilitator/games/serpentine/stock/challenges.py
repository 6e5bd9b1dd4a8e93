"""Material for the challenges."""

TRUTHS = (
    "What does the Girl secretly think about {motif}?",
    "When did the Girl last tell a lie, and what had it to do with {motif}?",
    "Which would you rather do without for ever: {motif}, or pudding?",
    "What would the Girl wish for, if {motif} could grant it?",
    "Whom at home would the Girl most like to tell about {motif}?",
    "What frightens the Girl more than {motif}?",
    "What is the most overrated thing about {motif}?",
    "What would the Girl take back, if it cost her {motif}?",
    "Which Denizen would the Girl trust to look after {motif}, and which not?",
    "What does the Girl pretend to understand about {motif}?",
    "What did you like as a small child that was as odd as {motif}?",
    "If the Girl could stay here and rule over {motif}, would she be tempted?",
)
DARES = (
    "Make up a lullaby about {motif}, and perform it.",
    "Apologise to {motif}, sincerely and at length.",
    "Sell us {motif} without saying a single true thing.",
    "Praise {motif} in three lines that rhyme.",
    "Give the weather forecast for a land of {motif}.",
    "Explain {motif} in words of one syllable.",
    "Announce a new law about {motif}, and its punishment.",
    "Argue both sides of a quarrel about {motif}.",
    "Give a recipe whose main ingredient is {motif}.",
    "Tell the worst joke you can invent about {motif}.",
    "Give a farewell speech to {motif}.",
    "Describe {motif} to someone from the moon, using only questions.",
)
TITLES = (
    *("Deputy Duster of {motif}", "Least Admiral of {motif}", "Grand Muddler of {motif}"),
    *("Royal Sniffer of {motif}", "Keeper of the Second-Best Spoon", "Baron Wobble the Unready"),
)
SPOKEN_TITLE = "the title that the Monarch gave"
ABSURDITIES = (
    "My other turnip is a bishop.",
    "Never lend a trombone to a damp badger.",
    "I demand that the custard apologise.",
    "These trousers have been to the moon twice.",
    "Kindly remove your walrus from my sandwich.",
    "The royal goose is late for her tuba lesson.",
    "All my elbows are on holiday.",
    "Beware the polite but furious pancake.",
    "I was raised by a committee of slippers.",
    "Tuesday has been cancelled for lack of jam.",
    "My moustache would like a word with you.",
    "Nobody tickles the emergency cabbage.",
    "Please fold the thunder and put it away.",
    "That puddle owes me eleven biscuits.",
)

OBJECTS = (
    *("an umbrella", "a lighthouse", "a toothbrush", "a penguin", "a bicycle", "a snowman"),
    *("a piano", "a volcano", "a pillow", "a cactus", "a postbox", "an octopus", "a pumpkin"),
    *("a telescope", "a hammock", "a rainbow"),
)
FIGURES = (
    *("Cinderella", "Robin Hood", "Sherlock Holmes", "Cleopatra", "Pinocchio", "Albert Einstein"),
    *("the Tooth Fairy", "Merlin", "Mozart", "Peter Pan", "the Monarch of this Maze"),
    *("Little Red Riding Hood", "William Shakespeare", "the Big Bad Wolf"),
)
MACHINES = (
    *("a washing machine", "a toaster", "a vacuum cleaner", "a kettle", "a sewing machine"),
    *("a lawnmower", "a blender", "a printer", "an alarm clock", "a hair dryer"),
    *("a dishwasher", "a microwave"),
)
SPEECH_RULES = (
    *("always end on a question", "always mention a colour", "always begin with an apology"),
    *("always include a number", "always speak of yourself by name", "always mention food"),
    *("always say exactly five words", "always repeat your last word"),
    *("always mention an animal", "always pay a compliment"),
)

TURNS = ("left", "right")
MONTE_PLACES = ("left", "middle", "right")
THINGS = (
    *("acorn", "anchor", "apple", "balloon", "banana", "barrel", "basket", "blanket", "bottle"),
    *("bucket", "button", "cabbage", "camel", "candle", "carpet", "carrot", "castle", "cherry"),
    *("chimney", "coconut", "compass", "cradle", "crayon", "curtain", "daisy", "dolphin"),
    *("donkey", "dragon", "eagle", "elephant", "envelope", "feather", "fountain", "giraffe"),
    *("guitar", "hammer", "helmet", "honey", "jacket", "kettle", "kitten", "ladder", "lantern"),
    *("lemon", "lizard", "magnet", "marble", "mirror", "monkey", "mushroom", "napkin", "needle"),
    *("onion", "orange", "parrot", "peanut", "pebble", "pencil", "pepper", "pillow", "pocket"),
    *("potato", "pumpkin", "puppet", "rabbit", "ribbon", "rocket", "saddle", "sandwich"),
    *("shovel", "slipper", "spider", "teapot", "ticket", "tomato", "trumpet", "turtle"),
    *("violin", "wagon", "whistle", "window", "zebra"),
)
# Every word ends on a letter that starts seven others, so no chain can run out.
HOLDS = (
    *("eleven", "elephant", "emerald", "elder", "eel", "errand", "exit"),
    *("needle", "nest", "nickel", "number", "noodle", "napkin", "nugget"),
    *("rabbit", "ribbon", "riddle", "road", "rocket", "rose", "raven"),
    *("table", "tower", "tunnel", "train", "toad", "turtle", "thunder"),
    *("ladder", "lemon", "lizard", "lake", "letter", "lantern", "light"),
    *("dragon", "desert", "dinner", "doll", "dance", "dolphin", "daffodil"),
)
# Each has five different words, and only one sensible order.
KNOTS = (
    *("nobody knows where she went", "the owl has lost weight", "my boots are too tight"),
    *("somebody has eaten my map", "this gate will not open", "we should have brought sandwiches"),
    *("who has stolen the moon", "do not wake the giant", "how deep is this well"),
    *("why are the trees whispering", "it is getting very dark", "never argue with a goose"),
    *("she must have been dreaming", "there is no way out"),
)
