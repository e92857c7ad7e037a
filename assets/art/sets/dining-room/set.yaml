format: 1
name: Dining Room
card: [755, 0, 1050, 1260]
layers: {room: 0, dressing: 10, left-post: 1100, right-post: 1100, chairs: 1135, end-chairs: 1205, table: 1270, ice-bucket: 1500, vase: 1500}
live:
  - {kind: rain, baseline: 5, box: [690, 170, 220, 560], arched: yes}
  - {kind: rain, baseline: 5, box: [1650, 170, 220, 560], arched: yes}
  - {kind: candle, baseline: 20, box: [1102, 92, 16, 36]}
  - {kind: candle, baseline: 20, box: [1182, 104, 16, 36]}
  - {kind: candle, baseline: 20, box: [1362, 104, 16, 36]}
  - {kind: candle, baseline: 20, box: [1442, 92, 16, 36]}
marks:
  left-door: [320, 1085, right]
  by-cabinet: [610, 1030, left]
  back-1: [840, 1035, right]
  back-2: [1060, 1030, right]
  back-3: [1280, 1045, left]
  back-4: [1500, 1030, left]
  back-5: [1720, 1035, left]
  by-gong: [1950, 1030, right]
  right-door: [2250, 1085, left]
  by-head: [300, 1310, right]
  by-foot: [2260, 1310, left]
  far-left: [140, 1230, right]
  far-right: [2420, 1230, left]
  front-left: [620, 1375, right]
  front-centre: [1280, 1390, right]
  front-right: [1940, 1375, left]
  left-keyhole: [330, 1045, left]
  right-keyhole: [2230, 1045, right]
  by-vase: [310, 1395, left]
seats:
  head: {at: [490, 1220, right], mark: by-head, phrase: the left end of the table}
  red-chair: {at: [730, 1150, right], mark: back-1, phrase: the red dining chair}
  gold-chair: {at: [950, 1150, right], mark: back-2, phrase: the gold chair}
  green-chair: {at: [1170, 1150, right], mark: back-3, phrase: the green dining chair}
  blue-chair: {at: [1390, 1150, left], mark: back-3, phrase: the blue chair}
  pink-chair: {at: [1610, 1150, left], mark: back-4, phrase: the pink chair}
  white-chair: {at: [1830, 1150, left], mark: back-5, phrase: the white chair}
  foot: {at: [2070, 1220, left], mark: by-foot, phrase: the right end of the table}
places:
  table-head: {at: [680, 945], baseline: 1271, mark: front-left, phrase: the dining table}
  table-red: {at: [830, 925], baseline: 1271, mark: front-left, phrase: the dining table}
  table-gold: {at: [1050, 925], baseline: 1271, mark: front-centre, phrase: the dining table}
  table-green: {at: [1190, 945], baseline: 1271, mark: front-centre, phrase: the dining table}
  table-blue: {at: [1400, 945], baseline: 1271, mark: front-centre, phrase: the dining table}
  table-pink: {at: [1510, 925], baseline: 1271, mark: front-centre, phrase: the dining table}
  table-white: {at: [1730, 925], baseline: 1271, mark: front-right, phrase: the dining table}
  table-foot: {at: [1880, 945], baseline: 1271, mark: front-right, phrase: the dining table}
  sideboard: {at: [1150, 690], baseline: 1000, mark: back-2, phrase: the sideboard}
  sideboard-right: {at: [1410, 690], baseline: 1000, mark: back-4, phrase: the sideboard}
  ice-bucket: {at: [2420, 1090], baseline: 1501, mark: by-foot, phrase: the ice bucket, hides: yes}
  vase: {at: [100, 1207], baseline: 1501, mark: by-vase, phrase: the vase of flowers, hides: yes}
  bread-basket: {at: [1285, 908], baseline: 1271, mark: back-3, phrase: the bread basket, hides: yes}
exits:
  left: {door: [190, 1065], beyond: [-220, 1065], phrase: the left-hand door}
  right: {door: [2370, 1065], beyond: [2780, 1065], phrase: the serving door}
footprints:
  table: [600, 1165, 1360, 115]
  chairs: [650, 1105, 1260, 37]
  head: [390, 1160, 170, 52]
  foot: [2000, 1160, 170, 52]
features:
  chandelier: {phrase: the room with the chandelier, box: [1060, 0, 440, 320]}
  swordfish: {phrase: the room with the swordfish, box: [980, 310, 600, 240]}
  china-cabinet: {phrase: the room with the china cabinet, box: [310, 300, 300, 690]}
  gong: {phrase: the room with the gong, box: [1950, 470, 310, 400]}
  ship: {phrase: the room with the painting of a ship, box: [1960, 166, 296, 280]}
  long-table: {phrase: the room with the long table, box: [580, 760, 1400, 520]}
  pineapple: {phrase: the room with the pineapple, box: [1200, 515, 160, 190]}
skies:
  afternoon: {light: [1.4, 1.5, 1.55], layers: {afternoon: 2}}
  dawn: {light: [2.0, 1.65, 1.2], layers: {dawn: 2, sunbeams: 40}}
creatures:
  gong:
    baseline: 20
    limbs:
      disc: {pivot: [2105, 524], turn: {shake: 4}}
