format: 1
title: Sound Mind
beats:
  - room: library
    time: "9:00"
    cast:
      {brunette: by-window, rose: sofa-left, peacock: sofa-right, mustard: hearth-left,
       gray: wing-chair, green: far-right, didit: by-safe}
    props: {teapot: didit, will: brunette, fishbowl: desk-middle, candlestick: mantel,
            sherry-glass: peacock, chocolates: gray}
  - brunette reads: will
    meanwhile: yes
  - stir: portrait
    meanwhile: yes
  - brunette: I, Mr. Boddy, being of sound mind, unlike the rest of you.
    camera: wide
    clue:
      room: the room where the will was read
  - gray: A will needs two witnesses, under section nine. How do I know that?
    to: brunette
    mood: puzzled
    clue: quoted section nine
  - brunette: To my sister, who sees the future, nothing. She will have been expecting it.
    to: rose
  - mustard takes: candlestick
    meanwhile: yes
    clue:
      who: took something from the mantelpiece
      weapon: the weapon taken from the mantelpiece
  - rose: But I have ordered curtains!
    to: brunette
    mood: shocked
    clue: had ordered curtains
  - brunette: To the Colonel, I say, put that back.
    to: mustard
    gesture: point
    clue:
      to: was told to put something back
  - mustard puts: candlestick
    on: mantel
    mood: sad
    meanwhile: yes
  - brunette: To Mrs. Peacock. Thank you, but the answer is still no.
    to: peacock
  - gray eats: chocolates
    meanwhile: yes
    clue: ate a box of chocolates
  - peacock drinks: sherry-glass
    mood: disgusted
    clue: sipped sherry on the sofa
  - brunette: My house, my custard works, and nine million pounds, I leave to the Admiral.
    camera: close brunette push
  - peacock stands:
    meanwhile: yes
  - peacock: An admiral! Is he single? Is he poorly?
    to: didit
    mood: happy
  - didit: He is on the desk, madam.
    to: peacock
    gesture: present
  - rose, mustard, gray react: shocked
    to: fishbowl
    meanwhile: yes
  - sound: sting
    meanwhile: yes
  - camera: insert fishbowl push
  - green: I have been cut out by a goldfish?
    to: brunette
    mood: angry
    gesture: fist
    clue: shook a fist beside the globe
  - brunette: Whoever is holding him, alive, at seven tomorrow, may spend it. Signed, P. T. O.
    spoken: Whoever is holding him, alive, at seven tomorrow, may spend it. Signed, Pee, Tee, Oh.
    clue: read out three initials
  - rose faints:
    clue:
      who: fainted at the news
      room: the room where somebody fainted

  - room: conservatory
    cast: {scarlet: by-fountain, plum: by-flytrap, green: by-piano}
    props: {poison: plum, gun: scarlet, rope: piano}
  - music: sneak
  - scarlet: So we must keep something alive. All night.
    to: green
    mood: disgusted
  - green produces: teddy-bear
    mood: dreamy
    meanwhile: yes
    clue: took a secret look at a teddy bear
  - green pockets: teddy-bear
    mood: suspicious
    meanwhile: yes
  - plum: I have never tried. It can't be hard. Here, little plant, drink up.
    to: flytrap
    mood: happy
    clue:
      who: offered a plant a drink
      room: the room where a plant was offered a drink
  - plum shows: poison
    camera: group plum scarlet
    clue:
      weapon: the weapon offered to a plant
  - stir: flytrap
    sound: burp
  - plum: Well, it has stopped coughing.
    to: scarlet
    mood: puzzled
  - scarlet shows: gun
    mood: suspicious
  - scarlet hides: gun
    in: fountain
    sound: splash
    clue:
      who: hid something in the fountain
      weapon: the weapon hidden in the fountain
  - green takes: rope
    clue:
      who: took something off the piano
      weapon: the weapon that lay on the piano
  - scarlet: What is that for, darling?
    to: green
  - green: I am taking him for a walk. Mind your own business.
    to: scarlet
    mood: suspicious
    clue: planned to take the fish for a walk
  - green exits: right
    meanwhile: yes
  - scarlet gestures: shrug
    to: plum
    meanwhile: yes
  - wait: 1.5

  - room: dining-room
    cast: {white: front-left, peach: front-right, didit: far-right}
    props: {knife: peach, silver-spoon: white}
  - music: waltz
  - white puts: silver-spoon
    on: table-head
    clue: laid a spoon on the table
  - peach: I do love laying the table. How far back do I stand?
    to: white
    mood: happy
    clue:
      who: asked how far back to stand
      room: the room where the table was laid
  - white: We just put them down, dear.
    to: peach
  - peach puts: knife
    on: table-white
    mood: sad
    clue:
      who: put a weapon on the long table
      weapon: the weapon laid on the long table
  - didit: One more for dinner, Mrs. White. The new master will take the head of the table.
    to: white
  - white: Twenty-five years without a day off, and now I work for a fish.
    to: didit
    mood: disgusted
    gesture: hands-on-hips
    clue: grumbled about working for a fish
  - peach: Is that tea ready yet?
    to: didit
    gesture: point
    clue: asked whether the tea was ready
  - didit: It is resting, miss.
    to: peach
  - music: closing
  - white gestures: shake-head
    meanwhile: yes
  - didit exits: right
    camera: wide
