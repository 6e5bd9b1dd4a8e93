title: Postcards
blurb: write home from a secret holiday

moves:
  go:
    label: Go
    phrasings: ["go [to] [the] {pick}"]

rules:
  postcards: Choose a place in secret. Write home without naming it. Then all is told.

phase_rules:
  packing: postcards
  writing: postcards
  over: postcards

stock:
  postcard: [Wish you were here., The food is odd and the bed is worse., I may never come back.]

lines:
  welcome: Everyone is going away, and nobody is saying where.
  ask_place: "{{ seat }}, where to? 1, coast; 2, mountains; 3, city."
  ticket: Your ticket is for the {{ place }}.
  ask_postcard: "{{ seat }}, your postcard."
  postcard: "{{ seat }} writes: {{ text }}"
  whereabouts: "{{ seat }} went to the {{ place }}."
  postbag: "{{ count|count('postcard') }} so far."
  idea: What can you see from your window?
