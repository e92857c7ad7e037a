# Departures from each character's own face; the keys are described in puppets/expressions.py.
format: 1
expressions:
  neutral: {}
  happy: {brows: 0.4, frown: -0.15, lids: -0.1, squint: 0.3, smile: 1, gape: 0.35, stretch: 0.1}
  laughing: {brows: 0.6, frown: -0.35, lids: 1, squint: 1.4, smile: 1, gape: 0.95, stretch: 0.15}
  smug: {brows: 0.3, quirk: 0.55, lids: 0.4, squint: 0.15, smile: 0.65, smirk: 0.9}
  angry:
    {brows: -0.55, frown: 1.1, lids: 0.1, squint: 0.2, smile: -0.9, gape: 0.42, stretch: 0.15, clench: 1}
  shocked: {brows: 1.2, frown: -0.25, lids: -1, smile: -0.3, gape: 1, stretch: -0.32}
  afraid: {brows: 0.6, frown: -1.1, lids: -0.7, smile: -0.8, gape: 0.36, stretch: 0.2, clench: 1}
  sad: {frown: -1.2, lids: 0.28, look_up: -0.35, smile: -1, stretch: -0.12}
  suspicious:
    {brows: -0.4, frown: 0.45, quirk: 0.6, lids: 0.42, squint: 0.35, smile: -0.4, smirk: -0.6, stretch: -0.2}
  dreamy: {brows: 0.6, frown: -0.6, lids: 0.32, squint: 0.15, look_up: 0.9, smile: 0.75, stretch: -0.1}
  puzzled: {brows: 0.3, frown: -0.3, quirk: 1, look_up: 0.45, smile: -0.35, smirk: 0.6, stretch: -0.3}
  disgusted:
    {brows: -0.2, frown: 0.5, quirk: -0.5, lids: 0.3, squint: 0.5, smile: -1, smirk: 0.9, gape: 0.25}
