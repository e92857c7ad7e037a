format: 1
title: A Wrong Number
beats:
  - room: library
    time: "11:00"
    cast: {rose: centre, peacock: sofa-left, gray: wing-chair, brunette: by-shelves}
    props: {crystal-ball: side-table, candlestick: rose, knife: brunette}
  - music: suspense
  - rose shows: candlestick
    clue:
      who: raised a weapon beside the crystal ball
      weapon: the weapon raised beside the crystal ball
  - gray gestures: yawn
    meanwhile: yes
    clue: yawned while the spirits were called
  - rose: Brother! Speak to me! It's about the fish.
    to: portrait
    mood: dreamy
    clue:
      room: the room where the spirits were called
  - stir: portrait
    sound: ghost
  - peacock, brunette react: afraid
    meanwhile: yes
  - white: You have the wrong number. This is Queen Victoria.
    off: yes
  - peacock: While you're through, ask for my husbands. Any of them will do.
    to: rose
    clue: made a request from the sofa
  - brunette shows: knife
    mood: suspicious
  - brunette hides: knife
    in: bookshelf
    clue:
      who: hid something on a shelf
      weapon: the weapon hidden on a shelf
  - white: They're not here, dear. Not one.
    off: yes
  - peacock: How odd. I sent them all the same way.
    mood: puzzled
  - brunette: Is there anybody there from France? If so, I am out.
    to: rose
    mood: afraid
  - gray stands:
    meanwhile: yes
  - gray: Ask if anybody there knows who I am!
    to: rose
    mood: angry
    clue: jumped up from the red wing chair

  - room: hall
    cast: {white: by-telephone, mustard: by-bench, green: back-right, didit: stairs}
    props: {teapot: didit, umbrella: mustard, ladle: green, poison: bears-tray}
  - music: sneak
  - white: Your three minutes are up. We are not amused.
    to: telephone
    camera: close white
    mood: smug
    clue:
      who: pretended to be a queen
      room: the room where the queen was unmasked
  - green walks: front-right
    meanwhile: yes
  - stir: armour
    meanwhile: yes
  - white gestures: listen
    to: green
    meanwhile: yes
  - mustard walks: front-left
    camera: wide
  - green: Where are you going with that umbrella?
    to: mustard
    mood: suspicious
    clue:
      to: crept about with an umbrella
  - mustard: I am walking in my sleep. Where are you going with that ladle?
    to: green
    clue:
      who: claimed to be sleepwalking
      to: crept about with a ladle
      room: the room where somebody was sleepwalking
  - green: Soup. Mind your own business.
    to: mustard
    mood: angry
  - plum enters: left
    to: by-bear
    meanwhile: yes
  - mustard, green exit: right
    meanwhile: yes
  - didit: They are all going fishing, Mrs. White. I believe I shall look in on the Admiral.
    to: white
    camera: wide
  - plum takes: poison
    clue:
      who: took something from the bear
      weapon: the weapon on the bear's tray
  - plum: There it is! Has this bear been drinking it? He looks very stiff.
    to: didit
    mood: puzzled
    clue: was worried about the bear

  - room: conservatory
    cast: {peach: by-tea-table, scarlet: piano-stool}
    props: {fishbowl: tea-table, rope: peach, gun: piano}
  - music: tango
  - sound: piano-chord
  - scarlet: Go to bed, darling. I'll play him a lullaby.
    to: peach
    mood: smug
    clue:
      who: offered to play a lullaby
      room: the room where a lullaby was offered
  - peach shows: rope
    clue:
      who: stood guard over the goldfish
      weapon: the weapon used to guard the goldfish
  - peach: Nobody touches the fish. I won the school prize for knots. They are still looking for the judge.
    to: scarlet
    mood: happy
    clue: once won a prize
  - scarlet takes: gun
    clue:
      who: took something off the piano
      weapon: the weapon that lay on the piano
  - mustard, green enter: left
    to: [by-parrot, by-wicker-chair]
    meanwhile: yes
  - brunette, didit enter: right
    to: [far-right, right-door]
    camera: wide
  - brunette: Look, everybody! Behind you! It is the Eiffel Tower!
    gesture: point
    to: left
    mood: shocked
    clue: told everybody to look behind them
  - peach, scarlet, mustard, green face: left
    camera: wide
  - music: none
  - thunder:
  - lights: off
  - scarlet: Who put out the lights?
    camera: wide
  - music: chase
  - didit walks: by-piano
    meanwhile: yes
  - sound: crash
  - green: I've got him! He's all hairy!
    camera: wide
  - mustard: That is my moustache, sir!
    camera: wide
  - sound: splash
  - swap: fishbowl
    for: fishbowl-carrot
  - green takes: fishbowl-carrot
    meanwhile: yes
  - sound: gunshot
    camera: wide
  - sound: parrot
    meanwhile: yes
  - green, mustard exit: left
    meanwhile: yes
  - scarlet, brunette exit: right
    camera: wide
  - music: none
  - lights: on
  - camera: insert tea-table
    seconds: 1.5
  - peach: Oh, bother. They've taken the bowl. I could do with some tea.
    to: didit
    mood: sad
    clue: could have done with some tea
  - didit: I am afraid the pot is in use, miss.
    to: peach
  - music: closing
  - camera: close didit push
    seconds: 1.5
