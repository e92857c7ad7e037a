format: 1
title: The Admiral Is Unwell
beats:
  - room: kitchen
    time: "11:45"
    cast: {green: front-centre, scarlet: by-dresser, brunette: by-flour, white: stool}
    props: {fishbowl-carrot: green, gun: scarlet, knife: brunette, newspaper: white}
  - music: sneak
  - white reads: newspaper
    meanwhile: yes
  - green: Nine million pounds, and all mine. You've lost weight. You've gone pointy.
    to: fishbowl-carrot
    mood: smug
    clue:
      who: thought that the fish had lost weight
      room: the room where the fish looked pointy
  - music: tango
  - scarlet walks: front-left
    meanwhile: yes
  - scarlet: I'll swap you, darling. It's been fired, but only once.
    to: green
    mood: smug
  - scarlet gives: gun
    to: green
    clue:
      who: walked off with the bowl after a swap
      to: was given a weapon in a swap
      weapon: the weapon swapped for the bowl
  - scarlet takes: fishbowl-carrot
  - scarlet exits: left
    meanwhile: yes
  - music: none
  - green: Ha! Wait a minute.
    mood: puzzled
  - brunette shows: knife
    mood: suspicious
  - brunette hides: knife
    in: flour-barrel
    clue:
      who: hid something in the flour barrel
      weapon: the weapon hidden in the flour barrel
  - green gestures: facepalm
    meanwhile: yes
  - white: I saw that, Bert.
    to: brunette
    clue:
      who: kept watch from the three-legged stool
      to: was called Bert
  - brunette: In France, madam, it is pronounced Bear. How much do you want?
    to: white
    mood: afraid

  - room: hall
    cast: {scarlet: table-right, gray: stairs, peacock: by-telephone, mustard: bench}
    props: {fishbowl-carrot: scarlet, rope: mustard, candlestick: peacock}
    time: "11:59"
  - music: plod
  - peacock puts: candlestick
    on: telephone-table
    clue:
      who: left something beside the telephone
      weapon: the weapon left beside the telephone
  - peacock walks: right
    meanwhile: yes
  - gray walks: centre
    meanwhile: yes
  - sound: whistle
    camera: wide
  - gray: Stop! I arrest that fish, for leaving the scene of a crime!
    to: scarlet
    mood: angry
    clue:
      who: accused the fish of leaving the scene
      room: the room where the fish was arrested
  - gray takes: fishbowl-carrot
  - gray: Why am I holding this? Is it yours, madam?
    to: peacock
    mood: puzzled
  - scarlet gestures: fist
    to: gray
    mood: angry
    meanwhile: yes
    clue: shook a fist beside the round table
  - peacock: We are engaged.
    to: gray
    mood: happy
    clue: claimed to be engaged
  - gray gives: fishbowl-carrot
    to: peacock
    clue: confiscated the bowl and then gave it away
  - mustard drops: rope
    clue:
      who: dropped a weapon on the floor
      weapon: the weapon dropped on the floor
  - mustard: Madam, he isn't moving. I've seen it before, in a tiger. Twenty feet long.
    to: peacock
    mood: afraid
  - peacock: Already? We haven't even had the cake.
    mood: shocked
  - time: "12:00"
  - music: none
  - sound: clock-chime
    camera: insert clock

  - room: dining-room
    cast:
      {plum: back-3, rose: back-4, peacock: back-5, peach: back-1,
       brunette: back-2, scarlet: foot, mustard: head, green: far-right,
       white: far-left, gray: by-cabinet, didit: by-gong}
    props: {teapot: didit, fishbowl-carrot: table-green, magnifying-glass: plum,
            poison: table-red, newspaper: white pocket, gun: green pocket}
  - music: suspense
  # A sitter hides the colour of a chair, so they take their places in view.
  - camera: wide
    seconds: 1.5
  - peach sits: red-chair
    meanwhile: yes
    camera: wide
  - plum sits: green-chair
    meanwhile: yes
    camera: wide
  - rose sits: pink-chair
    meanwhile: yes
    camera: wide
  - peacock sits: white-chair
    meanwhile: yes
    camera: wide
  - scarlet gestures: yawn
    meanwhile: yes
  - green gestures: wring-hands
    meanwhile: yes
  - didit: It is midnight, and the Admiral has not touched his supper. Professor, if you would?
    to: plum
    camera: wide
  - plum shows: magnifying-glass
    camera: close plum
  - plum: No pulse. No fins. Rather a lot of leaves.
    mood: puzzled
    clue:
      who: held up a magnifying glass
      room: the room where the patient was examined
  - peach takes: poison
    clue:
      who: picked up a weapon from the long table
      weapon: the weapon picked up from the long table
  - peach: Professor, if you have been giving him this, start running.
    to: plum
    mood: angry
    clue: told somebody to start running
  - plum: It is worse than that. Ladies and gentlemen, the Admiral is a carrot.
    camera: close plum push
    clue:
      who: broke the news about the carrot
      room: the room where the carrot was discovered
  - music: none
  - sound: sting
    meanwhile: yes
  - camera: insert fishbowl-carrot push
  - all react: shocked
    camera: wide
  - mustard: Good heavens. Will he get better?
    to: plum
    camera: close mustard
    mood: afraid
    clue: asked whether the patient would get better
  - white: He looks the same to me. A nice healthy green.
    mood: puzzled
    camera: close white
    clue: noticed no difference in the patient
  - rose: Hush! I see a vegetable in our future.
    mood: dreamy
    gesture: hands-up
    camera: close rose
    clue: spoke of a vegetable from the pink chair
  - gray walks: front-centre
    meanwhile: yes
  - gray: Somebody has stolen nine million pounds of fish! Who did it?
    mood: angry
    gesture: fist
  - didit: Yes, sir.
    to: gray
  - gray: Not you! Nobody leaves until he is found!
    to: didit
    mood: angry
  - thunder:

  - room: hall
    cast: {didit: right}
    time: "12:10"
  - didit walks: centre
  - didit: Do not be alarmed. I am sure that he is in good hands.
    to: camera
    camera: close didit push
  - sound: teapot-blub
    meanwhile: yes
  - camera: insert teapot
    seconds: 1.5
  - didit: Pardon me.
    to: camera
    camera: close didit
  - music: closing
  - didit exits: right
    camera: wide
