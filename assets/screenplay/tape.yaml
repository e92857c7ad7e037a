format: 1
title: The Admiral's Fortune
sections: [introduction]
chapters:
  - {colour: blue, title: The Will, scenes: 5}
