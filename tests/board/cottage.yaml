format: 1
title: Rose Cottage
grid: |
  AAA..BBB..CCC
  AAA..BBB..CCC
  .............
  .....###.....
  .............
  DDD..EEE..FFF
  DDD..EEE..FFF
rooms:
  - {id: attic, name: Attic, letter: A}
  - {id: boot-room, name: Boot Room, letter: B}
  - {id: cellar, name: Cellar, letter: C}
  - {id: dairy, name: Dairy, letter: D}
  - {id: entry, name: Entry, letter: E}
  - {id: forge, name: Forge, letter: F}
doors:
  - {room: attic, outside: [2, 1], way_in: up}
  - {room: boot-room, outside: [2, 6], way_in: up}
  - {room: cellar, outside: [1, 9], way_in: right}
  - {room: dairy, outside: [5, 3], way_in: left}
  - {room: entry, outside: [4, 6], way_in: down}
  - {room: forge, outside: [4, 11], way_in: down}
passages:
  - [attic, forge]
corner_rooms: [attic, cellar, dairy, forge]
starts:
  scarlett: [6, 4]
  mustard: [3, 0]
  white: [0, 3]
  green: [0, 8]
  peacock: [3, 12]
  plum: [6, 9]
stairs: {from: [3, 5], to: [3, 7]}
