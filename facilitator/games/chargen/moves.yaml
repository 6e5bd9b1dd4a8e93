# What players can say.

moves:
  quality:
    label: Quality
    phrasings: ["(my|the) [next] quality is {text}", "next quality is {text}"]
  cost:
    label: Cost
    phrasings:
      - "[it] (cost|costs) {number}"
      - "[it] (cost|costs) {number} {text}"
      - "(its|it is|id say|i say|make it) {number} {text}"
      - "price [it] [at] {number} {text}"
  rename:
    label: Name the character
    spoken: name the character
    what: what is the character called
    phrasings: [name the character]
  object:
    label: Challenge
    spoken: objection
    phrasings: [objection, objects, challenge, challenges, challenge that]
  reprice:
    label: Change the cost
    spoken: change the cost to
    phrasings: ["change the cost [to] {number}"]
  cite:
    label: Cite fact
    spoken: cite fact
    phrasings: [cite fact, "(cite|cites|contradicts) [fact] {number}"]
