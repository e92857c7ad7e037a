format: 1
title: Nobody Leave
beats:
  - room: dining-room
    cast: {didit: front-right, scarlet: back-4, peach: head, gray: back-2, plum: green-chair}
    props: {teapot: didit, fishbowl-carrot: table-pink, suitcase: scarlet, knife: peach}
  - music: waltz
  - didit: It is just past midnight. Mr. Boddy has left nine million pounds to his goldfish, the Admiral.
    to: camera
    camera: close didit
  - didit: Whoever is holding him at seven may spend it. But his bowl now contains a carrot.
    to: camera
    camera: wide
  - camera: insert fishbowl-carrot
    seconds: 1.5
  - scarlet walks: right-door
    meanwhile: yes
    camera: wide
  - gray: Nobody leave! Nobody move! Nobody, what's the other one?
    mood: angry
    camera: wide
    clue:
      room: the room where everyone was told not to move
  - peach shows: knife
    meanwhile: yes
    clue:
      weapon: the weapon held up at the end of the long table
  - peach: Breathe? I can help with that.
    to: gray
    mood: happy
    clue: offered to help people stop breathing
  - scarlet: I wasn't leaving. My suitcase wanted some air.
    to: gray
    mood: smug
    clue: said that some luggage wanted air
  - gray: I want a description of the missing person.
    to: plum
  - plum: Small, orange and wet. Last seen going round and round.
    to: gray
    clue: described the missing fish as small and wet
  - gray: Then he can't have got far.
    to: plum
    mood: smug

  - room: library
    cast:
      {gray: by-wing-chair, brunette: sofa-right, white: by-globe, mustard: hearth-left,
       green: desk-chair}
    props: {carrot: side-table, candlestick: gray, gun: desk-middle}
  - music: plod
  - gray shows: candlestick
    meanwhile: yes
    clue:
      weapon: the weapon used to frighten a witness
  - gray: Now then. You were found in his bowl, wearing his hat. Talk!
    to: carrot
    mood: angry
    clue:
      who: questioned a vegetable
      room: the room where a vegetable was questioned
  - camera: insert carrot
    seconds: 1.5
  - brunette: My client is innocent. He was planted.
    to: gray
    gesture: hand-on-heart
    clue: said that a carrot had been planted
  - green takes: gun
    meanwhile: yes
    clue:
      who: helped themselves to a weapon from the desk
      weapon: the weapon that lay on the desk
  - white: Give me ten minutes with him, and a pan of hot water. They all go soft in the end.
    to: gray
    mood: smug
    camera: group white green
    clue: asked for a pan of hot water
  - green pockets: gun
    meanwhile: yes
  - gray walks: front-right
    meanwhile: yes
  - mustard takes: carrot
    meanwhile: yes
    camera: wide
  - gray: No! We do this by the book. That carrot is my only witness, and I shall guard him with my life.
    to: white
    camera: wide
  - mustard eats: carrot
    clue: ate the only witness
  - mustard: Always peckish before a hunt. What is everybody looking at?
    to: gray
    mood: puzzled
  - gray: He's been silenced! Who did it?
    to: mustard
    mood: shocked
  - didit: Coming, sir.
    off: yes

  - room: hall
    cast:
      {gray: stairs, didit: by-armour, mustard: front-left, peach: bench, plum: by-bear,
       peacock: porters-chair, green: by-telephone, rose: right}
    props: {poison: bears-tray, rope: rose, notebook: gray, knife: peach pocket}
    time: "12:20"
  - music: sneak
  - gray: We search in pairs. Take the person you trust the least.
    camera: wide
    clue:
      room: the room where partners were chosen
  - peach: I'll have the Colonel. He looks easy to carry.
    to: mustard
    mood: happy
    clue:
      to: was said to look easy to carry
  - plum takes: poison
    clue:
      who: took something from the bear's tray
      weapon: the weapon served by the bear
  - peacock: I'll take the Professor. Have you anyone who would miss you, dear?
    to: plum
    mood: dreamy
    clue: chose a partner from the green leather chair
  - plum: Only the fire brigade.
    to: peacock
    mood: sad
    clue: would be missed by the fire brigade
  - rose shows: rope
    meanwhile: yes
    clue:
      weapon: the weapon held up while a short man was expected
  - rose: I see a short, rude man coming into my life.
    mood: dreamy
    clue: expected somebody short and rude
  - green: I have been here since six.
    to: rose
    mood: disgusted
    clue: claimed to have been in the house since six
  - mustard, peach exit: left
    meanwhile: yes
  - rose, green exit: right
    meanwhile: yes
  - gray: And I'll take the shifty one. No name, no past, and he turns up at every crime I go to.
    to: didit
    mood: suspicious
    camera: wide
  - didit: That is you, sir.
    to: gray
  - gray: I know. And I'm not letting him out of my sight.
    to: didit
    mood: smug
  - gray exits: left
    camera: wide
  - peacock: Is there any hope of tea?
    to: didit
    clue: asked if there was any hope of tea
  - didit: The pot is wanted by the police, madam.
    to: peacock
  - music: none
  - gray enters: left
    to: table-right
  - gray: He's given me the slip!
    to: didit
    mood: shocked
    gesture: fist
    clue: complained of being given the slip
  - music: closing
  - didit gestures: point
    to: gray
    meanwhile: yes
  - gray faces: left
    meanwhile: yes
  - camera: wide
    seconds: 2
