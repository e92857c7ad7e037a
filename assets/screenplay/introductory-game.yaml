# Didit imagines this afternoon, so it is no part of the story. Each room has two suspects and one
# weapon, all named on screen. instructions-1.yaml quotes four of these clues.
format: 1
title: Clearly Labelled
beats:
  - room: library
    cast: {didit: centre}
    props: {teapot: didit}
    outside: afternoon
    time: "3:00"
  - music: lesson
  - didit: For practice, I have imagined a quiet afternoon. To keep it quiet, I have labelled each weapon as something harmless.
    to: camera
    camera: group didit
  - didit: Notice who does what, and where. There will be questions.
    to: camera
    camera: close didit

  - plate: hall
  - room: hall
    cast: {gray: centre, scarlet: by-chair}
    props: {rope: gray}
  - music: plod
  - gray faces: right
    meanwhile: yes
  - gray shows: rope
    meanwhile: yes
  - plate: gray
  - gray: It says telephone. Hello, operator? The line is in knots!
    to: scarlet
    mood: angry
    camera: group gray
    clue:
      who: shouted for the operator
      weapon: the weapon labelled as a telephone
      room: the room where somebody shouted for the operator
  - scarlet produces: baguette
    meanwhile: yes
  - plate: scarlet
  - scarlet: That is the Rope, Sergeant. Try this loaf of bread.
    to: gray
    mood: smug
    camera: close scarlet
    clue: recommended a loaf of bread
  - gray puts: rope
    on: telephone-table
    clue:
      who: left a weapon beside the real telephone
      weapon: the weapon left beside the real telephone
  - scarlet gives: baguette
    to: gray
  - scarlet walks: by-chair
    meanwhile: yes
  - sound: telephone
    camera: hold
  - gray shows: baguette
    meanwhile: yes
  - gray: The bread is ringing. It's for you, miss. From Cairo.
    to: scarlet
    mood: puzzled
    camera: two gray scarlet
    clue:
      who: took a call on a loaf
      to: was wanted on a long-distance call
      room: the room where a loaf of bread rang

  - plate: dining-room
  - room: dining-room
    cast: {peacock: front-right, plum: front-left}
    props: {gun: peacock, jelly: plum}
  - music: waltz
  - peacock faces: right
    meanwhile: yes
  - peacock shows: gun
    meanwhile: yes
  - plate: peacock
  - peacock: This pepper pot is stuck. I shall have to squeeze harder.
    to: ice-bucket
    mood: puzzled
    camera: group peacock
    clue:
      who: struggled with a pepper pot
      weapon: the weapon labelled as a pepper pot
      room: the room where a pepper pot got stuck
  - peacock shows: gun
    sound: gunshot
    camera: hold
  - plate: plum
  - plum: Achoo! What very strong pepper.
    gesture: sneeze
    camera: group plum
    clue:
      who: sneezed
      room: the room where somebody sneezed
  - plum: No, wait. That is the Gun! You have frightened my jelly.
    to: peacock
    mood: afraid
    camera: group plum
    clue: had a frightened jelly
  - peacock hides: gun
    in: ice-bucket
    clue:
      who: put a weapon on ice
      weapon: the weapon put on ice

  - plate: library
  - room: library
    cast: {mustard: centre, rose: wing-chair}
    props: {knife: mustard, book: mustard, cheese: rose}
  - music: hunt
  - mustard shows: knife
    meanwhile: yes
  - plate: mustard
  - mustard: I am writing a book, but this pen has cut six chapters.
    to: rose
    mood: puzzled
    camera: group mustard
    clue:
      who: was writing a book
      weapon: the weapon labelled as a pen
      room: the room where six chapters were cut
  - plate: rose
  - rose: That is the Knife, Colonel. I foresee a much better book.
    to: mustard
    mood: dreamy
    camera: close rose
    clue: spoke from the big red chair
  - mustard puts: knife
    on: mantel
    clue:
      who: left a weapon above the fire
      weapon: the weapon left above the fire
  - rose eats: cheese
    clue:
      who: ate a piece of cheese
      room: the room where cheese was eaten
  - rose: Beware! Somebody is going to eat your cheese.
    to: mustard
    mood: shocked
    clue: gave a warning about cheese

  - plate: kitchen
  - room: kitchen
    cast: {brunette: range-right, white: rocking-chair}
    props: {candlestick: brunette, newspaper: white}
  - music: waltz
  - brunette shows: candlestick
    meanwhile: yes
  - plate: brunette
  - brunette: What a fine sausage! In Paris, we boil them with the flame on.
    to: white
    mood: happy
    camera: group brunette
    clue:
      who: admired a sausage
      weapon: the weapon labelled as a sausage
      room: the room where a sausage was admired
  - brunette hides: candlestick
    in: stew-pot
    sound: splash
    clue:
      who: dropped a weapon into the stew
      weapon: the weapon dropped into the stew
  - white reads: newspaper
    clue:
      who: read the newspaper
      room: the room where somebody read the newspaper
  - plate: white
  - white: That's the Candlestick, dear. Never mind. We'll have a light lunch.
    to: brunette
    clue: settled for a light lunch

  - plate: conservatory
  - room: conservatory
    cast: {green: by-wicker-chair, peach: centre}
    props: {poison: green, watering-can: peach}
  - music: sneak
  - green shows: poison
    meanwhile: yes
  - plate: green
  - green: I want my money back. This telescope doesn't work.
    to: peach
    mood: angry
    camera: group green
    clue:
      who: complained about a telescope
      weapon: the weapon labelled as a telescope
      room: the room where a telescope did not work
  - plate: peach
  - peach: That is the Poison, silly. One sip, and you will see stars.
    to: green
    mood: happy
    clue:
      who: explained how to see stars
      room: the room where stars were promised
  - green hides: poison
    in: plant-pot
    mood: suspicious
    clue:
      who: buried a weapon in a flower pot
      weapon: the weapon buried in a flower pot
  - peach shows: watering-can
    meanwhile: yes
  - peach: Shall I water it? It might grow into a nice big bottle.
    to: green
    mood: dreamy
    camera: group peach
    clue: held up a watering can

  - room: hall
    cast: {didit: centre}
  - music: none
  - didit: So nobody was hurt. And that night, there were three murders.
    to: camera
    camera: group didit
  - sound: sting
    meanwhile: yes
  - didit: I do apologise. I have a very untidy imagination.
    to: camera
    camera: close didit
  - music: closing
  - camera: hold
    seconds: 1.2
