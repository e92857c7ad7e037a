# THE SOLUTIONS: look away to play.
# Made by `clue-desktop cases build` from the seeds in briefs.yaml.
format: 1
solutions:
  blue-2:
  - {murderer: rose, victim: peach, weapon: rope, room: dining-room}
  - {murderer: white, victim: plum, weapon: knife, room: conservatory}
  blue-3:
  - {murderer: brunette, victim: plum, weapon: knife, room: kitchen}
  - {murderer: mustard, victim: peacock, weapon: candlestick, room: library}
  blue-4:
  - {murderer: brunette, victim: gray, weapon: knife, room: hall}
  - {murderer: green, victim: white, weapon: gun, room: library}
  - {murderer: plum, victim: peach, weapon: rope, room: conservatory}
  blue-5:
  - {murderer: mustard, victim: scarlet, weapon: gun, room: library}
  - {murderer: peacock, victim: brunette, weapon: rope, room: hall}
  - {murderer: white, victim: green, weapon: candlestick, room: dining-room}
  blue-6:
  - {murderer: peacock, victim: scarlet, weapon: knife, room: hall}
  - {murderer: plum, victim: brunette, weapon: candlestick, room: dining-room}
  - {murderer: rose, victim: gray, weapon: rope, room: library}
