format: 1
players: [{name: Ann, cards: 4}, {name: Bo, cards: 4}, {name: Cy, cards: 4}, {name: Zoë, cards: 4}]
me: Ann
hand: [Plum, Rope, Hall, Study]
face_up: [Green]
unseen: 1
suggestions:
  - {by: Ann, cards: [White, Wrench, Lounge], passed: [Bo], shown_by: Cy, card: Lounge}
  - {by: Bo, cards: [Scarlett, Lead Pipe, Dining Room], shown_by: Zoë}
  - {by: Cy, cards: [Mustard, Dagger, Kitchen], shown_by: nobody}
wrong_accusations: [[Mustard, Dagger, Library]]
