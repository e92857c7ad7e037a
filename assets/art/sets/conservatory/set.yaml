format: 1
name: Conservatory
card: [660, 40, 1050, 1260]
layers: {room: 0, dressing: 10, trees: 35, left-post: 1100, right-post: 1100, piano: 1150, piano-stool: 1155, wicker-chair: 1215, tea-table: 1240, plant-pot: 1500, cactus: 1500}
live:
  - {kind: rain, baseline: 5, box: [0, 0, 2560, 780]}
  - {kind: rain, baseline: 15, box: [2310, 300, 180, 690]}
  - {kind: spray, baseline: 20, box: [1130, 470, 300, 390]}
marks:
  left-door: [330, 1080, right]
  by-flytrap: [680, 1035, left]
  by-parrot: [960, 1030, left]
  by-fountain: [1090, 1090, right]
  fountain-right: [1500, 1060, left]
  by-oranges: [1620, 1025, right]
  right-door: [2240, 1075, left]
  by-tea-table: [960, 1250, left]
  centre: [1250, 1240, right]
  by-piano: [1560, 1260, right]
  by-keyboard: [1740, 1215, right]
  by-wicker-chair: [600, 1330, right]
  by-plant-pot: [310, 1390, left]
  front-centre: [1100, 1390, right]
  front-right: [1820, 1380, left]
  far-right: [2130, 1340, left]
  left-keyhole: [330, 1045, left]
  right-keyhole: [2230, 1045, right]
  by-palm: [2050, 1030, right]
seats:
  wicker-chair: {at: [480, 1230, right], mark: by-wicker-chair, phrase: the wicker chair}
  piano-stool: {at: [1670, 1170, right], mark: by-piano, phrase: the piano stool}
places:
  tea-table: {at: [790, 945], baseline: 1241, mark: by-tea-table, phrase: the tea table}
  tea-table-left: {at: [700, 945], baseline: 1241, mark: by-wicker-chair, phrase: the tea table}
  piano: {at: [1880, 822], baseline: 1151, mark: by-keyboard, phrase: the piano}
  fountain: {at: [1200, 870], baseline: 1000, mark: by-fountain, phrase: the fountain, hides: yes}
  orange-tub: {at: [1760, 790], baseline: 1000, mark: by-oranges, phrase: the orange tree's tub, hides: yes}
  plant-pot: {at: [130, 1150], baseline: 1501, mark: by-plant-pot, phrase: the big plant pot, hides: yes}
  flower-trough: {at: [830, 882], baseline: 1000, mark: by-parrot, phrase: the flower trough, hides: yes}
  inside-piano: {at: [2080, 815], baseline: 1151, mark: right-door, phrase: the open piano, hides: yes}
exits:
  left: {door: [190, 1065], beyond: [-220, 1065], phrase: the door to the house}
  right: {door: [2370, 1065], beyond: [2780, 1065], phrase: the garden door}
footprints:
  wicker-chair: [350, 1150, 230, 72]
  tea-table: [670, 1205, 160, 55]
  piano: [1760, 1100, 440, 70]
features:
  fountain: {phrase: the room with the fountain, box: [1040, 450, 480, 560]}
  parrot: {phrase: the room with the parrot, box: [720, 220, 220, 380]}
  flytrap: {phrase: the room with the giant flytrap, box: [310, 360, 360, 630]}
  orange-tree: {phrase: the room with the orange tree, box: [1580, 290, 360, 690]}
  piano: {phrase: the room with the white piano, box: [1740, 580, 480, 590]}
  palm: {phrase: the room with the palm tree, box: [1880, 40, 520, 700]}
  lanterns: {phrase: the room with the paper lanterns, box: [900, 90, 760, 260]}
skies:
  afternoon: {light: [1.4, 1.5, 1.55], layers: {afternoon: 2, garden-afternoon: 12}}
  dawn: {light: [2.0, 1.65, 1.2], layers: {dawn: 2, garden-dawn: 12, sunbeams: 40}}
creatures:
  parrot:
    baseline: 20
    limbs:
      tail: {pivot: [826, 440], turn: {flick: 7, start: 16}, rise: {start: 16}}
      far-wing: {pivot: [848, 366], turn: {start: -100, shake: -30}, rise: {start: 16}, shown: [start]}
      body: {rise: {start: 16}}
      wing: {of: body, pivot: [808, 366], turn: {start: 90, shake: 30}}
      head: {of: body, pivot: [834, 346], turn: {glance: 20, start: -20}, rise: {start: 6}}
      jaw: {of: head, pivot: [860, 333], turn: {start: 30, shake: 10}}
      beak: {of: head, pivot: [863, 322], turn: {start: -24}}
      lid: {of: head, shown: [blink]}
  flytrap:
    baseline: 20
    limbs:
      throat: {}
      lower-jaw: {pivot: [456, 462], turn: {start: -10, shake: -11}}
      upper-jaw: {pivot: [456, 462], turn: {glance: 6, start: 10, shake: 11}}
