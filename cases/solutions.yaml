# THE SOLUTIONS: look away to play.
# Made by `clue-desktop cases build` from the seeds in briefs.yaml.
format: 1
solutions:
  blue-1:
  - {murderer: brunette, victim: green, weapon: candlestick, room: hall}
  - {murderer: peacock, victim: mustard, weapon: rope, room: conservatory}
  - {murderer: rose, victim: white, weapon: knife, room: library}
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
  - {murderer: mustard, victim: gray, weapon: poison, room: kitchen}
  - {murderer: peach, victim: peacock, weapon: candlestick, room: library}
  - {murderer: plum, victim: white, weapon: gun, room: conservatory}
  blue-6:
  - {murderer: brunette, victim: plum, weapon: rope, room: conservatory}
  - {murderer: gray, victim: scarlet, weapon: gun, room: dining-room}
  - {murderer: white, victim: green, weapon: candlestick, room: kitchen}
  green-1:
  - {murderer: peach, victim: gray, weapon: poison, room: conservatory}
  - {murderer: plum, victim: green, weapon: gun, room: library}
  green-2:
  - {murderer: mustard, victim: plum, weapon: knife, room: kitchen}
  - {murderer: peacock, victim: green, weapon: gun, room: library}
  - {murderer: rose, victim: gray, weapon: candlestick, room: conservatory}
  green-3:
  - {murderer: green, victim: gray, weapon: knife, room: dining-room}
  - {murderer: green, victim: white, weapon: rope, room: conservatory}
  - {murderer: peach, victim: rose, weapon: poison, room: library}
  green-4:
  - {murderer: gray, victim: green, weapon: poison, room: kitchen}
  - {murderer: mustard, victim: rose, weapon: knife, room: library}
  - {murderer: peach, victim: white, weapon: candlestick, room: hall}
  green-5:
  - {murderer: brunette, victim: plum, weapon: poison, room: library}
  - {murderer: green, victim: peach, weapon: gun, room: conservatory}
  - {murderer: scarlet, victim: gray, weapon: knife, room: hall}
  - {murderer: scarlet, victim: mustard, weapon: poison, room: kitchen}
  green-6:
  - {murderer: gray, victim: mustard, weapon: gun, room: library}
  - {murderer: green, victim: brunette, weapon: candlestick, room: conservatory}
  - {murderer: peacock, victim: white, weapon: knife, room: dining-room}
  - {murderer: rose, victim: peach, weapon: poison, room: hall}
  - {murderer: scarlet, victim: plum, weapon: rope, room: kitchen}
  red-1:
  - {murderer: brunette, victim: mustard, weapon: knife, room: hall}
  - {murderer: white, victim: plum, weapon: poison, room: library}
  red-2:
  - {murderer: brunette, victim: scarlet, weapon: rope, room: conservatory}
  - {murderer: peach, victim: gray, weapon: gun, room: dining-room}
  - {murderer: plum, victim: peacock, weapon: poison, room: kitchen}
  red-3:
  - {murderer: mustard, victim: plum, weapon: gun, room: hall}
  - {murderer: plum, victim: peach, weapon: candlestick, room: kitchen}
  - {murderer: scarlet, victim: peacock, weapon: poison, room: conservatory}
  red-4:
  - {murderer: mustard, victim: scarlet, weapon: rope, room: dining-room}
  - {murderer: peacock, victim: plum, weapon: knife, room: conservatory}
  - {murderer: rose, victim: brunette, weapon: candlestick, room: kitchen}
  - {murderer: white, victim: peach, weapon: poison, room: hall}
  red-5:
  - {murderer: gray, victim: rose, weapon: rope, room: hall}
  - {murderer: peach, victim: brunette, weapon: candlestick, room: kitchen}
  - {murderer: peacock, victim: gray, weapon: gun, room: hall}
  - {murderer: scarlet, victim: white, weapon: candlestick, room: library}
  red-6:
  - {murderer: brunette, victim: peacock, weapon: poison, room: library}
  - {murderer: gray, victim: peach, weapon: candlestick, room: dining-room}
  - {murderer: scarlet, victim: green, weapon: rope, room: hall}
  - {murderer: white, victim: mustard, weapon: knife, room: conservatory}
  - {murderer: white, victim: rose, weapon: candlestick, room: kitchen}
