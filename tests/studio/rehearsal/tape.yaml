format: 1
title: The Toys Rehearse
sections: [introduction]
chapters:
  - {colour: blue, title: Wound Up, scenes: 1}
