# Written by `clue-desktop studio` from the screenplay. Change that, not this.
format: 1
title: The Admiral's Fortune
media: [introduction.mp4, blue-1.mp4, blue-2.mp4, blue-3.mp4, blue-4.mp4, blue-5.mp4]
sections:
- {id: introduction, title: The Household, start: '0:00', end: '2:12'}
chapters:
- colour: blue
  title: The Will
  scenes:
  - {number: 1, title: Nine Invitations, start: '2:13', end: '4:25'}
  - {number: 2, title: Sound Mind, start: '4:26', end: '6:18'}
  - {number: 3, title: The Fish Course, start: '6:19', end: '8:11'}
  - {number: 4, title: A Wrong Number, start: '8:12', end: '10:02'}
  - {number: 5, title: The Admiral Is Unwell, start: '10:03', end: '12:07'}
