format: 1
name: Outside
layers: {room: 0, dressing: 10}
live:
  - {kind: bolt, baseline: 5, box: [820, 60, 420, 860]}
  - {kind: steam, baseline: 5, box: [2090, 90, 120, 260]}
  - {kind: rain, baseline: 1500, box: [0, 0, 2560, 1440]}
features:
  house: {phrase: the house, box: [1240, 130, 1240, 1060]}
  front-door: {phrase: the front door, box: [1680, 860, 360, 320]}
  tower: {phrase: the tower, box: [1700, 130, 320, 520]}
  motor-car: {phrase: the motor car, box: [1240, 1130, 400, 190]}
  sky: {phrase: the sky, box: [60, 100, 1160, 800]}
skies:
  storm: {layers: {headlamps: 20}}
  afternoon: {light: [2.6, 2.9, 2.0], layers: {afternoon: 2}}
  dawn: {light: [4.6, 2.9, 1.25], layers: {dawn: 2}}
