format: 1
title: The Admiral's Fortune
sections: [introduction, introductory-game, instructions-1, instructions-2]
chapters:
  - {colour: blue, title: The Will, scenes: 5}
  - {colour: green, title: The Search, scenes: 5}
  - {colour: red, title: The Secrets, scenes: 5}
