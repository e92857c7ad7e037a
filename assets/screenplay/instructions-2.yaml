# Ann's facts are looks from assets/art/cast/looks.yaml, and the grid must agree with them.
format: 1
title: Secret Identities
beats:
  - room: hall
    cast: {didit: by-bench, gray: right, scarlet: porters-chair}
    props: {teapot: didit}
  - music: lesson
  - didit: Congratulations. Until now, you were only detectives. From now on, you are also suspects.
    to: camera
    camera: group didit
  - exhibit: {cards: [suspect], title: Your secret identity}
  - didit: Each of you is dealt a secret Suspect card. That is who you are. It has nothing to do with who is guilty.
    to: camera
  - exhibit: none
  - gray: There's a card that tells you who you are? Give me two!
    to: didit
    mood: shocked
    camera: group gray
  - gray exits: right
    meanwhile: yes

  - exhibit:
      notice: An identity fact
      lines:
        - do: I wear a helmet.
        - do: I held a weapon in scene 2.
  - didit: Every round, tell the table one fact about your suspect. I shall offer you a list.
    to: camera
  - exhibit:
      notice: It must be
      lines:
        - do: "True"
        - do: New for you
        - do: Positive
        - never: “I am not…”
  - didit: It must be true. It must be new. And it must be positive, so never say what you are not.
    to: camera
  - wait: 0.5
  - exhibit: none
  - scarlet: I am not a spy.
    to: didit
    mood: suspicious
    camera: close scarlet
  - didit: Thank you, miss. That is how not to do it.
    to: scarlet
    camera: close didit

  - exhibit: {grid: {ann: , bo: , cy: }, title: "Ann: I wear spectacles."}
  - didit: Suppose that Ann says, "I wear spectacles."
    to: camera
  - exhibit:
      grid: {ann: {not: [mustard, rose, green, brunette, gray, peach, scarlet]}, bo: , cy: }
      title: "Ann: I wear spectacles."
  - didit: On your factsheet, cross out everyone who does not. That leaves three.
    to: camera
    spoken: On your fact sheet, cross out everyone who does not. That leaves three.
  - exhibit:
      grid: {ann: {not: [mustard, rose, green, brunette, gray, peach, scarlet, peacock]}, bo: , cy: }
      title: "Ann: I wear a bow."
  - didit: Next round, she admits to wearing a bow. Goodbye, Mrs. Peacock.
    to: camera
    spoken: Next round, she admits to wearing a beau. Goodbye, Mrs. Peacock.
  - wait: 0.5
  - plum enters: right
    to: right
    meanwhile: yes
  - exhibit: {cards: [suspect, white], title: Nobody at the table is Mrs. White}
  - didit: The spare Suspect cards are in the deck. If you get one, nobody is playing that suspect.
    to: camera
  - exhibit:
      grid:
        ann: {not: [mustard, rose, green, brunette, gray, peach, scarlet, peacock, white], is: plum}
        bo: {not: white}
        cy: {not: white}
  - didit: Out goes Mrs. White. So Ann must be Professor Plum.
    to: camera
    mood: smug
  - wait: 0.6
  - exhibit: none
  - plum: Is she? Oh, good. Then I can go home.
    to: didit
    mood: happy
    camera: close plum

  - exhibit:
      notice: To win
      lines:
        - do: Solve every murder
        - do: Then name every opponent
  - didit: To win, first solve the murders. Then name the secret identity of every opponent.
    to: camera
  - music: suspense
  - exhibit:
      notice: The Suspense Round
      lines:
        - do: The others get one turn each
        - do: Name every opponent
        - do: Then solve every murder
  - didit: Miss one, and the Suspense Round begins. Everyone else who is still in gets one turn to steal the win.
    to: camera
  - didit: They must name all their opponents first, and then solve the murders. If nobody can, you win after all.
    to: camera
  - music: lesson
  - exhibit: {clue: Whoever tap-danced on the roof was an innocent survivor., scene: 4}
  - didit: Lastly, a full case has five scenes. The number on a Clue card says which one to watch.
    to: camera
  - exhibit: none
  - music: none
  - didit: So tell the truth, and give nothing away. I have done it for years.
    to: camera
    camera: close didit
  - music: closing
  - didit gestures: bow
    to: camera
    camera: group didit
