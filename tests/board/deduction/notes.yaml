players: [{name: Ann, cards: 6}, {name: Bo, cards: 6}, {name: Cy, cards: 6}]
me: Ann
hand: [Plum, Green, Rope, Dagger, Hall, Study]
face_up: []
suggestions:
  - {by: Ann, cards: [White, Wrench, Lounge], passed: [Bo], shown_by: Cy, card: Lounge}
  - {by: Bo, cards: [Scarlett, Lead Pipe, Dining Room], passed: [], shown_by: Cy}
