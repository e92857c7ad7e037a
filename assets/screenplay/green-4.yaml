format: 1
title: A Fleet of Admirals
beats:
  - room: library
    cast: {didit: by-sofa, mustard: centre, rose: desk-chair}
    props: {teapot: didit, admiral-sock: side-table, candlestick: mantel, gun: desk-middle}
  - music: workshop
  - didit: Two o'clock. The guests have tried honest work for two hours, and it has not agreed with them.
    to: camera
    camera: close didit
  - didit exits: left
    meanwhile: yes
  - mustard takes: admiral-sock
    meanwhile: yes
  - mustard: Swim, sir! That's an order. A forged fish! Nobody else would think of it.
    to: admiral-sock
    mood: smug
    clue:
      who: ordered a sock to swim
      room: the room where a sock was ordered to swim
  - camera: insert admiral-sock
    seconds: 1.5
  - peacock enters: left
    to: by-sofa
    with: admiral-teeth
    clue: carried in some false teeth
  - rose takes: gun
    meanwhile: yes
    clue:
      who: took a weapon off the desk
      weapon: the weapon taken off the desk
  - peacock: Colonel, why have you only one sock?
    to: mustard
    mood: suspicious
    camera: wide
  - mustard: The tiger took it. Thirty feet, madam. He needed all the socks he could get. Whose are those?
    to: peacock
  - peacock: Number nine's. He left in such a hurry.
    to: mustard
    mood: dreamy
  - camera: insert admiral-teeth
    seconds: 1.5
  - mustard: I have not seen your teeth, and you have not seen my sock.
    to: peacock
    gesture: whisper
    clue: proposed that two cheats keep quiet
  - rose: Somebody is going to cheat. I can smell it.
    mood: disgusted
    clue: claimed to smell cheating

  - room: hall
    cast: {brunette: table-right, scarlet: bench, white: by-telephone}
    props: {knife: brunette, radish: brunette, marmalade: scarlet, candlestick: telephone-table}
    time: "2:10"
  - brunette shows: knife
    meanwhile: yes
    clue:
      weapon: the weapon held by whoever had the radish
  - brunette: A little fin here, a little smile there. Nobody else would think of it.
    to: radish
    mood: smug
    clue:
      who: carved a radish
      room: the room where a radish was carved
  - scarlet shows: marmalade
    meanwhile: yes
    clue: held up a jar of marmalade
  - scarlet: Mine is orange, and he comes with his own jar.
    to: brunette
    mood: smug
  - brunette: But there are forty of him in there.
    to: scarlet
    mood: puzzled
  - scarlet: He has had a family. It was very sudden.
    to: brunette
    clue: said that a fish had started a family
  - white takes: candlestick
    meanwhile: yes
    clue:
      who: tidied a weapon away from beside the telephone
      weapon: the weapon that stood beside the telephone
  - brunette: I shall say nothing. In Paris, we are as silent as our volcano.
    to: scarlet
    camera: group brunette white
  - white: Whoever's been borrowing my jam jars, I want them back. Without the wildlife.
    to: brunette
    mood: angry
    clue: wanted some jam jars back

  - room: conservatory
    cast: {plum: by-tea-table, green: wicker-chair, peach: piano-stool}
    props: {admiral-herring: tea-table, poison: plum, rope: peach}
  - music: suspense
  - green: The will says alive. Can you do alive?
    to: plum
    mood: afraid
    clue:
      who: asked for a fish to be brought to life
      room: the room where an experiment was tried
  - plum: I have only ever done it the other way. Stand back!
    to: green
    mood: happy
    clue: told somebody to stand back before an experiment
  - plum pours: poison
    into: admiral-herring
    clue:
      weapon: the weapon used in the experiment on the herring
  - thunder:
  - plum pockets: poison
    meanwhile: yes
  - plum: Live! Live, my beauty!
    to: admiral-herring
    mood: laughing
    gesture: hands-up
  - music: none
  - camera: insert admiral-herring
    seconds: 2
  - plum: Remarkable. He has got worse.
    to: green
    mood: puzzled
  - green gestures: sob
    meanwhile: yes
    clue: hid their face at the state of a herring
  - peach shows: rope
    meanwhile: yes
    clue:
      weapon: the weapon held up at the piano
  - peach: I could work him with string. We did that with the head mistress for a whole term.
    to: green
    mood: happy
    clue: offered to turn a fish into a puppet

  - room: hall
    cast: {didit: centre, gray: porters-chair}
    props: {silver-spoon: didit}
    time: "2:30"
  - music: plod
  - didit shows: silver-spoon
    meanwhile: yes
  - didit: One for the pot.
  - sound: teapot-blub
  - gray walks: right
    meanwhile: yes
  - gray: That's not tea. That's fish food. Why would a man put fish food in a cold teapot?
    to: didit
    mood: suspicious
    clue:
      who: recognised fish food
      room: the room where the teapot was fed
  - music: suspense
  - gray: Unless. Of course! I've solved it! Everybody, come quickly! The Admiral is in the
    mood: happy
    gesture: point-up
    camera: close gray push
  - music: none
  - sound: clock-chime
    meanwhile: yes
  - peach, scarlet enter: left
    to: [table-left, by-bench]
    camera: wide
  - peach: Yes? In the what?
    to: gray
    mood: shocked
    clue: came in by the front door to ask where the fish was
  - gray: The navy, I should think. Why do you ask?
    to: peach
    mood: puzzled
  - music: closing
  - camera: close didit
    seconds: 2
