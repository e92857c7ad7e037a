format: 1
title: The Fish Course
beats:
  - room: kitchen
    time: "9:45"
    cast: {white: table-left, green: by-range, didit: by-icebox}
    props: {teapot: didit, knife: white, carrot: table-left, jelly: table-middle, gun: green}
  - music: sneak
  - white shows: knife
    clue:
      who: brandished a weapon at a carrot
      weapon: the weapon brandished at a carrot
  - white: I had two carrots on this table, and now there's one. Who did it?
    mood: angry
    clue:
      who: noticed that a vegetable was missing
      room: the room where a carrot went missing
  - didit walks: front-right
    meanwhile: yes
  - didit: That's me, Mrs. White.
    to: white
  - white: I wasn't calling you. I was asking a question.
    to: didit
  - didit: And I was answering it.
    to: camera
  - green shows: gun
    mood: suspicious
  - green hides: gun
    in: stew-pot
    sound: splash
    clue:
      who: hid something in the stew pot
      weapon: the weapon hidden in the stew pot
  - white: What have you put in my stew, Miss Scarlet?
    to: green
    mood: suspicious
    clue:
      to: was called by the wrong name
  - green: Iron. It's good for you.
    to: white
    mood: smug
  - green gestures: laugh
    meanwhile: yes
    clue: had a good laugh by the stove
  - white: Well, don't touch the strawberry jelly. It might be the pea soup.
    to: green

  - room: conservatory
    cast: {mustard: by-piano, scarlet: wicker-chair, gray: by-fountain}
    props: {candlestick: mustard, rope: gray, apple: scarlet}
  - music: hunt
  - mustard walks: by-oranges
    meanwhile: yes
  - mustard: I am digging for worms. That's how I won over the tiger. Ten feet long!
    to: scarlet
    mood: smug
    clue:
      who: went digging for worms
      room: the room where worms were hunted
  - mustard shows: candlestick
    mood: suspicious
  - mustard hides: candlestick
    in: orange-tub
    clue:
      who: left something under the orange tree
      weapon: the weapon left under the orange tree
  - scarlet: They fry them in Shanghai. So I hear. From nobody.
    to: mustard
    clue: spoke from the wicker chair
  - scarlet eats: apple
    meanwhile: yes
    clue: ate an apple
  - music: plod
  - gray walks: by-parrot
  - stir: parrot
    sound: parrot
    meanwhile: yes
  - gray shows: rope
    clue:
      weapon: the weapon used to arrest a parrot
  - gray: I arrest this parrot, for repeating everything I say! What did I say?
    to: parrot
    mood: angry
    clue:
      who: shouted at the parrot
      room: the room where a bird was arrested
  - stir: parrot
    meanwhile: yes
  - scarlet: I can't remember, Sergeant. Ask the parrot.
    to: gray
    mood: smug
  - sound: gong

  - room: dining-room
    cast:
      {peacock: back-1, rose: back-2, brunette: back-3, mustard: back-4,
       plum: left-door, peach: front-right, didit: by-gong}
    props: {fishbowl: table-head, poison: plum, decanter: brunette,
            sherry-glass: table-blue, silver-spoon: table-pink}
  - music: waltz
  # A sitter hides the colour of a chair, so they take their places in view.
  - camera: wide
    seconds: 1.5
  - peacock sits: red-chair
    meanwhile: yes
    camera: wide
  - rose sits: gold-chair
    meanwhile: yes
    camera: wide
  - brunette sits: green-chair
    meanwhile: yes
    camera: wide
  - mustard sits: pink-chair
    meanwhile: yes
    camera: wide
  - didit: Dinner is served. The Admiral asks you not to tap on the glass.
    camera: wide
  - music: tango
  - peacock: Admiral, you are rich, you are silent, and you won't last. Marry me.
    to: fishbowl
    mood: dreamy
    clue:
      who: called the fish rich but silent
      room: the room where marriage was proposed
  - camera: insert fishbowl
    seconds: 1.5
  - mustard takes: silver-spoon
    meanwhile: yes
  - brunette: As his lawyer, I advise him to swim.
    to: peacock
    camera: close brunette
    clue: advised the fish to swim
  - mustard shows: silver-spoon
    mood: suspicious
    meanwhile: yes
    clue: held up a silver spoon at dinner
  - mustard pockets: silver-spoon
    meanwhile: yes
  - brunette pours: decanter
    into: sherry-glass
    clue: poured from the decanter
  - plum walks: by-head
    meanwhile: yes
  - rose: He belongs with his auntie. Look, he has my brother's mouth.
    to: peacock
    camera: close rose
    mood: sad
    gesture: sob
    clue: sobbed at the dinner table
  - peach walks: front-left
    meanwhile: yes
  - plum: He looks a little damp. One spoonful should do it.
    to: fishbowl
    mood: happy
    clue: thought that the fish looked damp
  - peach takes: poison
    clue:
      who: snatched a weapon from another guest
      weapon: the weapon snatched away at dinner
  - peach: One more step, Professor, and I shall fold you into a swan.
    to: plum
    mood: happy
    clue:
      to: was nearly folded into a swan
  - plum reacts: afraid
    meanwhile: yes
  - music: none
  - white enters: right
    to: by-foot
    with: soup-tureen
  - white: Here we are, everybody. The fish course!
    mood: happy
    clue: brought in the next course
  - sound: sting
    meanwhile: yes
  - peacock, rose, brunette, mustard, plum, peach react: shocked
    to: white
    camera: wide
  - camera: insert fishbowl push
    seconds: 2
  - didit: Nobody he knew, I trust?
    to: white
  - white: Only a cousin.
    to: didit
  - mustard: I need a cup of tea.
    to: didit
    mood: afraid
    clue: needed a cup of tea
  - didit: Never with fish, sir.
    to: mustard
  - rose gestures: sob
    meanwhile: yes
  - plum gestures: shrug
    meanwhile: yes
  - music: closing
  - camera: wide
    seconds: 2
