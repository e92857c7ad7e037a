format: 1
solutions:
  blue-2:
  - {murderer: plum, victim: green, weapon: rope, room: conservatory}
  - {murderer: scarlet, victim: peach, weapon: candlestick, room: library}
