# Follows the introductory game's scene. The murder solved here is the one that Blue 1 gives.
format: 1
title: Solving a Case
beats:
  - room: library
    cast: {didit: by-shelves, peacock: far-right}
    props: {teapot: didit}
  - music: lesson
  - didit faces: right
    meanwhile: yes
  - didit: Three murders, and I have only just done the carpets. Allow me to clear one up.
    to: camera
    camera: group didit
  - exhibit:
      cards: [unknown, unknown, unknown, unknown]
      labels: [Murderer, Victim, Weapon, Room]
      title: Every murder has four parts
  - didit: For each murder you need the murderer, the victim, the weapon and the room.
    to: camera

  - exhibit:
      clue: &first Whoever struggled with a pepper pot killed the suspect who was writing a book.
      scene: 1
  - didit: Clue cards will tell you. But they are well brought up, and never mention names.
    to: camera
    gesture: present
  - didit: Whoever struggled with a pepper pot killed the suspect who was writing a book.
    to: camera
  - exhibit: {clue: *first, scene: 1, stress: struggled with a pepper pot}
  - didit: Now, who had the pepper pot?
    to: camera
    gesture: think
  - wait: 0.8
  - exhibit: {flashback: struggled with a pepper pot, in: introductory-game, answer: peacock}
  - sound: sting-idea
    meanwhile: yes
  - didit: Mrs. Peacock, of course.
    to: camera
  - wait: 0.7
  - exhibit: {flashback: was writing a book, in: introductory-game, answer: mustard}
  - didit: And the author was Colonel Mustard. Somebody had to stop him.
    to: camera
  - exhibit:
      factsheet:
        peacock: {murderer: yes}
        mustard: {victim: yes}
  - didit: Mark that on your factsheet, while the others look away. A check means yes.
    to: camera
    spoken: Mark that on your fact sheet, while the others look away. A check means yes.
  - exhibit:
      factsheet:
        peacock: {murderer: yes, victim: no}
        mustard: {murderer: no, victim: yes}
  - didit: A cross means no. In this case, nobody is both.
    to: camera

  - exhibit:
      clue: >-
        The suspect who was writing a book was killed with the weapon labelled as a telephone,
        in the room where stars were promised.
      scene: 1
      stress: [labelled as a telephone, stars were promised]
  - didit: Another card says that he was killed with the telephone, in the room where stars were promised.
    to: camera
  - wait: 0.8
  - exhibit: {flashback: the weapon labelled as a telephone, in: introductory-game, answer: rope}
  - didit: The telephone was really the Rope.
    to: camera
  - wait: 0.7
  - exhibit: {flashback: the room where stars were promised, in: introductory-game, answer: conservatory}
  - didit: And we heard about stars in the Conservatory.
    to: camera
  - exhibit:
      factsheet:
        peacock: {murderer: yes, victim: no, weapon: rope, room: conservatory}
        mustard: {murderer: no, victim: yes, weapon: rope, room: conservatory}
  - didit: Write those in, and there we have it.
    to: camera
  - wait: 0.5
  - exhibit:
      cards: [peacock, mustard, rope, conservatory]
      labels: [Murderer, Victim, Weapon, Room]
      title: One murder solved
  - didit: Mrs. Peacock killed Colonel Mustard, with the Rope, in the Conservatory.
    to: camera
    mood: smug
  - exhibit: none
  - peacock: Nonsense! We are not even married.
    to: didit
    mood: shocked
    camera: close peacock
  - didit: It is only practice, madam. The other two murders, I leave to our detectives.
    to: peacock
    camera: close didit

  # This card is about the host, so that it clears none of the suspects.
  - exhibit:
      clue: Whoever carried a teapot was an innocent survivor.
      scene: 1
      stress: innocent survivor
  - didit: Some cards rule things out. An innocent survivor is neither a murderer nor a victim.
    to: camera
  - didit: That one is about me. I wrote it myself.
    to: camera
    mood: smug

  - exhibit:
      cards: [investigation, clue]
      labels: [Play one, or else draw]
      title: On your turn
  - didit: On your turn, if you hold a grey Investigation card, you must play one. If not, draw a card.
    to: camera
  - exhibit:
      investigation: &options [Read one of your cards aloud, Steal a card, Replay scene]
      stress: Steal a card
  - didit: A grey card offers a choice. You might steal a clue. In this house, it is expected.
    to: camera
  - exhibit: {investigation: *options, stress: Replay scene}
  - didit: Or replay the scene, and everyone watches it again.
    to: camera
  - exhibit: {deck: [rewind, play, stop, forward, pause], without: pause}
  - didit: Do pay attention. There is no pause button. The master sold it.
    to: camera
    gesture: wag-finger

  - exhibit: {filter: For your eyes alone}
  - didit: When you know all three murders, use your turn to accuse. Only you may look through the red filter.
    to: camera
  - exhibit: {filter: You are right!}
  - didit: Get every part right, and you win.
    to: camera
    mood: happy
  - exhibit: {filter: That is not what happened.}
  - didit: Get one part wrong, and you are out. You may help me with the dishes.
    to: camera
  - exhibit: none
  - music: none
  - didit: Now it is your turn. I shall be close by, looking disappointed.
    to: camera
    camera: group didit
  - music: closing
  - didit gestures: bow
    to: camera
    camera: hold
