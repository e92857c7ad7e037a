format: 1
name: Library
card: [640, 60, 1130, 1356]
layers: {room: 0, dressing: 10, left-post: 1100, right-post: 1100, desk-chair: 1105, wing-chair: 1135, sofa: 1195, desk: 1215, side-table: 1225, globe: 1500, waste-basket: 1500}
live:
  - {kind: rain, baseline: 5, box: [1700, 170, 300, 560], arched: yes}
  - {kind: fire, baseline: 20, box: [1180, 745, 200, 180]}
marks:
  left-door: [330, 1080, right]
  by-ladder: [560, 1035, right]
  by-shelves: [790, 1030, left]
  hearth-left: [1000, 1030, right]
  hearth: [1230, 1045, right]
  hearth-right: [1590, 1030, left]
  by-window: [1800, 1030, right]
  by-safe: [2200, 1050, left]
  centre: [1170, 1240, left]
  by-wing-chair: [1370, 1215, left]
  by-desk: [1640, 1235, right]
  by-sofa: [620, 1300, right]
  front-left: [330, 1370, right]
  front-sofa: [890, 1380, right]
  front-centre: [1290, 1390, right]
  front-right: [1760, 1385, left]
  by-globe: [2170, 1365, right]
  far-right: [2340, 1190, left]
  left-keyhole: [330, 1045, left]
  right-keyhole: [2230, 1045, right]
  by-waste-basket: [320, 1395, left]
seats:
  sofa-left: {at: [500, 1210, right], mark: by-sofa, phrase: the green sofa}
  sofa-right: {at: [730, 1210, right], mark: by-sofa, phrase: the green sofa}
  wing-chair: {at: [1480, 1150, left], mark: by-wing-chair, phrase: the red wing chair}
  desk-chair: {at: [2000, 1120, left], mark: by-window, phrase: the chair behind the desk}
places:
  desk: {at: [1810, 908], baseline: 1216, mark: by-desk, phrase: the desk}
  desk-middle: {at: [1895, 908], baseline: 1216, mark: by-desk, phrase: the desk}
  side-table: {at: [990, 935], baseline: 1226, mark: centre, phrase: the little table beside the sofa}
  mantel: {at: [1130, 612], baseline: 1000, mark: hearth-left, phrase: the mantelpiece}
  mantel-right: {at: [1440, 612], baseline: 1000, mark: hearth-right, phrase: the mantelpiece}
  bookshelf: {at: [670, 640], baseline: 1000, mark: by-shelves, phrase: the bookshelf, hides: yes}
  coal-scuttle: {at: [1085, 880], baseline: 1000, mark: hearth-left, phrase: the coal scuttle, hides: yes}
  sofa-cushions: {at: [615, 1026], baseline: 1196, mark: by-sofa, phrase: the sofa cushions, hides: yes}
  waste-basket: {at: [125, 1215], baseline: 1501, mark: by-waste-basket, phrase: the waste-paper basket, hides: yes}
exits:
  left: {door: [190, 1065], beyond: [-220, 1065], phrase: the left-hand door}
  right: {door: [2370, 1065], beyond: [2780, 1065], phrase: the right-hand door}
footprints:
  sofa: [330, 1130, 560, 72]
  side-table: [930, 1195, 120, 50]
  wing-chair: [1400, 1085, 210, 57]
  desk: [1730, 1140, 500, 85]
features:
  portrait: {phrase: the room with Mr. Boddy's portrait, box: [1090, 110, 380, 470]}
  fireplace: {phrase: the room with the fireplace, box: [1030, 590, 500, 400]}
  ladder: {phrase: the room with the ladder, box: [320, 130, 420, 860]}
  owl: {phrase: the room with the stuffed owl, box: [2060, 190, 180, 250]}
  safe: {phrase: the room with the safe, box: [2060, 450, 190, 220]}
  globe: {phrase: the room with the globe, box: [2260, 930, 300, 500]}
  tiger-rug: {phrase: the room with the tiger-skin rug, box: [900, 1210, 860, 220]}
skies:
  afternoon: {light: [1.4, 1.5, 1.55], layers: {afternoon: 2}}
  dawn: {light: [2.0, 1.65, 1.2], layers: {dawn: 2, sunbeams: 40}}
creatures:
  portrait:
    baseline: 20
    limbs:
      wink: {shown: [start]}
