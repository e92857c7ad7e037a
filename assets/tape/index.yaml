# Written by `clue-desktop studio` from the screenplay. Change that, not this.
format: 1
title: The Admiral's Fortune
media: [introduction.mp4, introductory-game.mp4, instructions-1.mp4, instructions-2.mp4, blue-1.mp4, blue-2.mp4, blue-3.mp4, blue-4.mp4, blue-5.mp4, green-1.mp4, green-2.mp4, green-3.mp4, green-4.mp4, green-5.mp4, red-1.mp4, red-2.mp4, red-3.mp4, red-4.mp4, red-5.mp4]
sections:
- {id: introduction, title: The Household, start: '0:00', end: '2:12'}
- {id: introductory-game, title: Clearly Labelled, start: '2:13', end: '4:18'}
- {id: instructions-1, title: Solving a Case, start: '4:19', end: '6:18'}
- {id: instructions-2, title: Secret Identities, start: '6:19', end: '7:53'}
chapters:
- colour: blue
  title: The Will
  scenes:
  - {number: 1, title: Nine Invitations, start: '7:54', end: '10:05'}
  - {number: 2, title: Sound Mind, start: '10:06', end: '11:58'}
  - {number: 3, title: The Fish Course, start: '11:59', end: '13:50'}
  - {number: 4, title: A Wrong Number, start: '13:51', end: '15:41'}
  - {number: 5, title: The Admiral Is Unwell, start: '15:42', end: '17:45'}
- colour: green
  title: The Search
  scenes:
  - {number: 1, title: Nobody Leave, start: '17:46', end: '19:42'}
  - {number: 2, title: Dragging the Fountain, start: '19:43', end: '21:34'}
  - {number: 3, title: Red Herring, start: '21:35', end: '23:25'}
  - {number: 4, title: A Fleet of Admirals, start: '23:26', end: '25:16'}
  - {number: 5, title: The Second Page, start: '25:17', end: '27:07'}
- colour: red
  title: The Secrets
  scenes:
  - {number: 1, title: Keyholes, start: '27:08', end: '28:59'}
  - {number: 2, title: Going Cheap, start: '29:00', end: '30:50'}
  - {number: 3, title: Fourteen Telegrams, start: '30:51', end: '32:39'}
  - {number: 4, title: The Long Arm of the Law, start: '32:40', end: '34:28'}
  - {number: 5, title: Tea, start: '34:29', end: '36:35'}
