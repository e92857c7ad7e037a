# THE SOLUTIONS: look away to play.
# Made by `clue-desktop cases build` from the seeds in briefs.yaml.
format: 1
solutions:
  blue-2:
  - {murderer: plum, victim: green, weapon: rope, room: conservatory}
  - {murderer: scarlet, victim: peach, weapon: candlestick, room: library}
  blue-3:
  - {murderer: gray, victim: mustard, weapon: candlestick, room: dining-room}
  - {murderer: rose, victim: plum, weapon: poison, room: hall}
  blue-4:
  - {murderer: gray, victim: peach, weapon: poison, room: conservatory}
  - {murderer: mustard, victim: brunette, weapon: gun, room: library}
  - {murderer: peacock, victim: white, weapon: rope, room: kitchen}
  blue-5:
  - {murderer: brunette, victim: white, weapon: poison, room: library}
  - {murderer: peach, victim: mustard, weapon: rope, room: hall}
  - {murderer: peacock, victim: gray, weapon: knife, room: conservatory}
  blue-6:
  - {murderer: brunette, victim: plum, weapon: rope, room: conservatory}
  - {murderer: gray, victim: scarlet, weapon: gun, room: dining-room}
  - {murderer: white, victim: green, weapon: candlestick, room: kitchen}
