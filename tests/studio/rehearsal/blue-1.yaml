# Uses every kind of beat.
format: 1
title: The Missing Winder
beats:
  - room: library
    cast: {cog: centre, bobbin: sofa-right, dial: by-window}
    props: {rope: desk, decanter: side-table, sherry-glass: bobbin, key: cog pocket, book: mantel}
  - music: sneak
  - cog: Somebody has been winding me up, and I should like to know who it was before I run down altogether.
    to: bobbin
    mood: angry
    clue: complained of being wound up
  - rivet, tack enter: left
    to: [hearth-left, front-left]
  - bobbin: Have you looked in the Kitchen?
    to: cog
    mood: smug
    clue:
      named: the room suggested from the sofa
  - rivet takes: book
    meanwhile: yes
  - cog takes: decanter
  - cog pours: decanter
    into: sherry-glass
    clue: filled a glass
  - bobbin drinks: sherry-glass
  - cog puts: decanter
    on: side-table
  - rivet reads: book
    meanwhile: yes
  - cog takes: rope
    clue:
      weapon: the weapon lifted off the desk
  - cog gives: rope
    to: tack
    clue:
      to: was trusted by {who}
  - tack drops: rope
  - thunder:
  - all react: shocked
  - tack takes: rope
  - cog produces: key
  - camera: insert key
  - cog pockets: key
  - rivet hides: book
    in: coal-scuttle
  - rivet sits: wing-chair
  - tack exits: left
  - cog faints:
  - lights: off
  - winch: Oops. Wrong switch.
    off: yes
  - lights: on
  - room: dining-room
    cast: {winch: gold-chair, bobbin: blue-chair, rivet: foot, tack: front-left, dial: back-3}
    props: {apple: table-gold, gun: table-blue}
  - winch takes: apple
  - winch eats: apple
  - bobbin takes: gun
  - bobbin shows: gun
  - swap: gun
    for: fish
  - sound: gong
  - rivet: That is not on the menu.
    to: bobbin
    gesture: point
  - tack gestures: shrug
  - rivet stands:
  - rivet walks: tack
  - tack faces: camera
  - wait: 1
  - camera: close winch push
