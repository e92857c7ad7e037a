format: 1
title: The Long Arm of the Law
beats:
  - room: conservatory
    time: "6:30"
    cast: {brunette: centre, peacock: wicker-chair, green: by-piano, scarlet: by-parrot}
    props: {rope: piano, poison: peacock, baguette: brunette}
  - music: sneak
  - peacock puts: poison
    on: tea-table-left
    meanwhile: yes
    clue:
      who: set a weapon on the little white table
      weapon: the weapon set on the little white table
  - peacock: Half past six, and we have all confessed. Except our lawyer.
    to: brunette
    mood: suspicious
    clue:
      room: the room where it was said to be half past six
  - green takes: rope
    meanwhile: yes
    clue:
      who: fetched a weapon from the piano
      weapon: the weapon fetched from the piano
  - scarlet: Say something in French, darling.
    to: brunette
    mood: smug
    clue:
      who: asked to hear another language
      to: was put to the test while holding a long loaf
  - brunette: Certainly. Spaghetti.
    to: scarlet
    mood: afraid
    camera: close brunette

  - room: kitchen
    cast: {gray: under-pans, white: table-left, mustard: by-icebox, peach: stool}
    props: {knife: peach, apple: peach}
  - music: plod
  - gray: I would confess, if I knew what to. It's on the tip of my, what's it called?
    to: peach
    mood: angry
  - stir: cat
    sound: meow
  - mustard: Fluffy! She has found me!
    to: cat
    mood: afraid
    gesture: hands-up
    clue: cried out the name Fluffy
  - music: none
  - mustard exits: right
  - stir: copper-pans
    sound: door-slam
  - fall: frying-pan
    on: gray
    sound: bonk
  - sound: harp
    meanwhile: yes
  - gray: Tongue. Good heavens. I have just finished a sentence.
    mood: happy
    camera: close gray push
    clue:
      who: finally thought of the word tongue
      room: the room where a pan fell on a helmet

  - room: library
    cast:
      {gray: by-wing-chair, brunette: front-right, rose: sofa-left, plum: hearth-left,
       scarlet: by-shelves}
    props: {will: brunette, candlestick: mantel, gun: scarlet, cake: rose,
            baguette: desk}
  - music: suspense
  - gray: I am no policeman. I bumped my head after a costume party. I am Mr. Boddy's lawyer!
    mood: smug
    clue:
      who: had been to a costume party
      room: the room where a costume party was remembered
  - scarlet: But you have made eleven arrests.
    to: gray
    mood: puzzled
    clue: had counted eleven arrests
  - gray: Nine were of myself. I shall sue.
    to: scarlet
    mood: smug
  - plum takes: candlestick
    meanwhile: yes
    clue:
      who: took a weapon down from the mantelpiece
      weapon: the weapon taken down from the mantelpiece
  - rose: Then who has been charging us by the hour?
    to: brunette
    mood: shocked
    gesture: point
    clue: complained of being charged by the hour
  - brunette removes: eyepatch
    mood: sad
    camera: close brunette
  - music: lament
  - scarlet hides: gun
    in: bookshelf
    meanwhile: yes
    clue:
      who: filed a weapon among the books
      weapon: the weapon filed among the books
  - brunette: Bert Brown, actor. I was cheaper. My last job was the back of a horse.
    to: gray
    mood: sad
    clue:
      who: had once been half of a horse
      room: the room where an actor was unmasked
  - rose eats: cake
    meanwhile: yes
    clue: got through a whole cake
  - plum: You can stop doing the voice now.
    to: brunette
    clue: told somebody to stop doing a voice
  - brunette: I can't. It's stuck.
    to: plum
    mood: afraid
    camera: close brunette
  - scarlet: Then you have never seen Paris?
    to: brunette
    mood: happy
  - brunette wears: eyepatch
    meanwhile: yes
  - brunette: No. But I make it sound wonderful.
    to: scarlet
    mood: dreamy
    camera: close brunette
  - wait: 0.6

  - room: kitchen
    cast:
      {gray: table-right, white: by-rocking-chair, didit: table-left, peach: stool,
       green: behind-table}
    props: {teapot: didit}
  - music: countdown
  - gray: Now, the fish. He needs water, and a lid. Has anybody here had any tea?
    mood: smug
    gesture: point-up
  - peach eats: apple
    meanwhile: yes
    clue: ate an apple on the three-legged stool
  - green: Not a drop. What's that got to do with it?
    to: gray
    mood: puzzled
    clue: had not had a drop of tea
  - didit gestures: tremble
    camera: group didit
  - white reacts: suspicious
    to: didit
    camera: close white
  - gray: Everything! I know exactly where he is.
    mood: smug
  - white: Step back a bit, dear, so that we can all see you.
    to: gray
    mood: happy
    clue: asked somebody to step back
  - gray walks: under-pans
    camera: wide
  - gray: Thank you. And this time, I shall finish the sentence.
    to: didit
    mood: smug
  - music: none
  - white: You can come out, Colonel! The cat's gone!
    to: right
    mood: happy
    clue: announced that the cat had gone
  - mustard enters: right
    to: right-keyhole
  - stir: cat
    sound: meow
  - mustard exits: right
    mood: afraid
  - stir: copper-pans
    sound: door-slam
  - fall: frying-pan#2
    on: gray
    sound: bonk
  - peach: Well? Where is he?
    to: gray
    mood: happy
    clue:
      who: sat on a stool and asked where the fish was
      weapon: the weapon held on the three-legged stool
  - gray: Where is who? And what are you all doing in my bedroom?
    mood: angry
    camera: close gray
  - white: Silly me. I thought that cat was a loaf.
    to: camera
    mood: smug
    camera: close white
  - music: closing
  - camera: wide
    seconds: 2
