format: 1
name: Hall
card: [705, 0, 1150, 1380]
layers: {room: 0, dressing: 10, left-post: 1100, right-post: 1100, table: 1210, porters-chair: 1235, bench: 1255, fern: 1500, trunk: 1500}
live:
  - {kind: rain, baseline: 5, box: [70, 300, 180, 700]}
  - {kind: hands, baseline: 20, box: [774, 316, 112, 112]}
  - {kind: pendulum, baseline: 20, box: [800, 500, 60, 270]}
marks:
  front-door: [330, 1085, right]
  by-bear: [720, 1035, left]
  by-umbrellas: [530, 1045, right]
  by-clock: [970, 1030, left]
  stairs: [1280, 1025, right]
  by-telephone: [1590, 1035, right]
  by-armour: [1950, 1040, right]
  back-right: [2230, 1080, left]
  table-left: [690, 1230, right]
  table-right: [1110, 1225, left]
  centre: [1430, 1220, left]
  right: [1770, 1200, left]
  by-chair: [2020, 1300, left]
  by-bench: [520, 1345, right]
  front-left: [850, 1385, right]
  front-centre: [1270, 1390, right]
  front-right: [1620, 1375, left]
  by-fern: [2270, 1390, right]
  left-keyhole: [330, 1045, left]
  right-keyhole: [2230, 1045, right]
  by-trunk: [330, 1395, left]
seats:
  bench: {at: [370, 1270, right], mark: by-bench, phrase: the red velvet bench}
  porters-chair: {at: [2190, 1250, left], mark: by-chair, phrase: the green leather chair}
places:
  table: {at: [960, 922], baseline: 1211, mark: table-right, phrase: the round table}
  table-left: {at: [840, 922], baseline: 1211, mark: table-left, phrase: the round table}
  telephone-table: {at: [1700, 742], baseline: 1000, mark: by-telephone, phrase: the telephone table}
  bears-tray: {at: [600, 668], baseline: 1000, mark: by-bear, phrase: the bear's tray}
  umbrella-stand: {at: [670, 810], baseline: 1000, mark: by-umbrellas, phrase: the umbrella stand, hides: yes}
  fern-pot: {at: [2450, 1130], baseline: 1501, mark: by-fern, phrase: the fern pot, hides: yes}
  stair: {at: [1150, 925], baseline: 1000, mark: stairs, phrase: the staircase}
  trunk: {at: [125, 1250], baseline: 1501, mark: by-trunk, phrase: the open trunk, hides: yes}
  clock-case: {at: [830, 794], baseline: 1000, mark: by-clock, phrase: the grandfather clock, hides: yes}
exits:
  left: {door: [190, 1065], beyond: [-220, 1065], phrase: the front door}
  right: {door: [2370, 1065], beyond: [2780, 1065], phrase: the passage}
footprints:
  table: [790, 1170, 220, 70]
  bench: [200, 1200, 300, 62]
  porters-chair: [2090, 1170, 230, 72]
features:
  bear: {phrase: the room with the stuffed bear, box: [300, 300, 380, 700]}
  clock: {phrase: the room with the grandfather clock, box: [730, 230, 200, 760]}
  staircase: {phrase: the room with the grand staircase, box: [960, 480, 640, 520]}
  stained-glass: {phrase: the room with the stained-glass window, box: [1040, 50, 480, 510]}
  stag: {phrase: the room with the stag's head, box: [1620, 130, 340, 400]}
  telephone: {phrase: the room with the telephone, box: [1720, 560, 240, 220]}
  armour: {phrase: the room with the suit of armour, box: [1980, 250, 280, 750]}
skies:
  afternoon: {light: [1.4, 1.5, 1.55], layers: {afternoon: 2}}
  dawn: {light: [2.0, 1.65, 1.2], layers: {dawn: 2, sunbeams: 40}}
creatures:
  armour:
    baseline: 20
    limbs:
      visor: {rise: {start: 40, shake: 3}}
