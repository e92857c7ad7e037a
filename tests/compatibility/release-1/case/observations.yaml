format: 1
descriptions:
- {id: blue-1-the-room-with-the-stuffed-owl, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the stuffed owl, answer: library, at: 3.1}
- {id: blue-1-the-weapon-that-lay-on-the-mantelpiece, chapter: blue, scene: 1, subject: weapon, kind: looks, text: the weapon that lay on the mantelpiece, answer: candlestick,
  at: 3.1}
- {id: blue-1-the-room-where-vultures-were-mentioned, chapter: blue, scene: 1, subject: room, kind: said, text: the room where vultures were mentioned, answer: library,
  at: 8.0}
- {id: blue-1-the-weapon-held-by-the-suspect-who-wore-an-apron, chapter: blue, scene: 1, subject: weapon, kind: nested, text: the weapon held by the suspect who wore
    an apron, answer: candlestick, at: 13.1}
- {id: blue-1-the-weapon-hidden-in-the-coal-scuttle, chapter: blue, scene: 1, subject: weapon, kind: did, text: the weapon hidden in the coal scuttle, answer: candlestick,
  at: 15.9}
- {id: blue-1-arrived-with-an-umbrella, chapter: blue, scene: 1, subject: suspect, kind: did, text: arrived with an umbrella, answer: scarlet, at: 60.7}
- {id: blue-1-held-the-umbrella, chapter: blue, scene: 1, subject: suspect, kind: held, text: held the umbrella, answer: scarlet, at: 61.3}
- {id: blue-1-sat-on-the-red-velvet-bench, chapter: blue, scene: 1, subject: suspect, kind: sat, text: sat on the red velvet bench, answer: scarlet, at: 69.9}
- {id: blue-1-was-the-last-suspect-seen-entering-by-a-door, chapter: blue, scene: 1, subject: suspect, kind: order, text: was the last suspect seen entering by a
    door, answer: peach, at: 97.2}
- {id: blue-1-was-the-last-to-arrive, chapter: blue, scene: 1, subject: suspect, kind: did, text: was the last to arrive, answer: peach, at: 97.2}
- {id: blue-1-had-blonde-hair, chapter: blue, scene: 1, subject: suspect, kind: looks, text: had blonde hair, answer: peach, at: 97.9}
- {id: blue-1-had-freckles, chapter: blue, scene: 1, subject: suspect, kind: looks, text: had freckles, answer: peach, at: 97.9}
- {id: blue-1-took-a-weapon-from-the-round-table, chapter: blue, scene: 1, subject: suspect, kind: did, text: took a weapon from the round table, answer: peach, at: 100.3}
- {id: blue-2-the-first-room-to-be-shown, chapter: blue, scene: 2, subject: room, kind: order, text: the first room to be shown, answer: library, at: 3.0}
- {id: blue-2-the-room-with-the-ladder, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the ladder, answer: library, at: 3.1}
- {id: blue-2-the-room-where-the-will-was-read, chapter: blue, scene: 2, subject: room, kind: said, text: the room where the will was read, answer: library, at: 4.4}
- {id: blue-2-the-weapon-taken-from-the-mantelpiece, chapter: blue, scene: 2, subject: weapon, kind: did, text: the weapon taken from the mantelpiece, answer: candlestick,
  at: 16.3}
- {id: blue-2-the-weapon-held-by-the-suspect-who-wore-medals, chapter: blue, scene: 2, subject: weapon, kind: nested, text: the weapon held by the suspect who wore
    medals, answer: candlestick, at: 16.9}
- {id: blue-2-the-room-where-somebody-fainted, chapter: blue, scene: 2, subject: room, kind: did, text: the room where somebody fainted, answer: library, at: 47.1}
- {id: blue-2-the-room-with-the-orange-tree, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the orange tree, answer: conservatory, at: 50.1}
- {id: blue-2-the-weapon-that-lay-on-the-piano, chapter: blue, scene: 2, subject: weapon, kind: looks, text: the weapon that lay on the piano, answer: rope, at: 50.1}
- {id: blue-2-wore-a-gold-headband, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore a gold headband, answer: scarlet, at: 50.1}
- {id: blue-2-offered-a-plant-a-drink, chapter: blue, scene: 2, subject: suspect, kind: said, text: offered a plant a drink, answer: plum, at: 54.2}
- {id: blue-2-the-room-where-a-plant-was-offered-a-drink, chapter: blue, scene: 2, subject: room, kind: said, text: the room where a plant was offered a drink, answer: conservatory,
  at: 54.2}
- {id: blue-2-the-weapon-offered-to-a-plant, chapter: blue, scene: 2, subject: weapon, kind: held, text: the weapon offered to a plant, answer: poison, at: 58.2}
- {id: blue-2-hid-something-in-the-fountain, chapter: blue, scene: 2, subject: suspect, kind: did, text: hid something in the fountain, answer: scarlet, at: 67.5}
- {id: blue-2-asked-whether-the-tea-was-ready, chapter: blue, scene: 2, subject: suspect, kind: said, text: asked whether the tea was ready, answer: peach, at: 104.2}
- {id: blue-3-the-weapon-hidden-in-the-stew-pot, chapter: blue, scene: 3, subject: weapon, kind: did, text: the weapon hidden in the stew pot, answer: gun, at: 19.9}
- {id: blue-3-sat-in-the-wicker-chair, chapter: blue, scene: 3, subject: suspect, kind: sat, text: sat in the wicker chair, answer: scarlet, at: 32.1}
- {id: blue-3-went-digging-for-worms, chapter: blue, scene: 3, subject: suspect, kind: said, text: went digging for worms, answer: mustard, at: 33.4}
- {id: blue-3-the-weapon-left-under-the-orange-tree, chapter: blue, scene: 3, subject: weapon, kind: did, text: the weapon left under the orange tree, answer: candlestick,
  at: 41.0}
- {id: blue-3-ate-an-apple, chapter: blue, scene: 3, subject: suspect, kind: did, text: ate an apple, answer: scarlet, at: 48.2}
- {id: blue-3-ate-the-apple, chapter: blue, scene: 3, subject: suspect, kind: did, text: ate the apple, answer: scarlet, at: 48.2}
- {id: blue-3-snatched-a-weapon-from-another-guest, chapter: blue, scene: 3, subject: suspect, kind: did, text: snatched a weapon from another guest, answer: peach,
  at: 85.3}
- {id: blue-3-was-nearly-folded-into-a-swan, chapter: blue, scene: 3, subject: suspect, kind: said, text: was nearly folded into a swan, answer: plum, at: 87.9}
- {id: blue-4-the-room-where-the-spirits-were-called, chapter: blue, scene: 4, subject: room, kind: said, text: the room where the spirits were called, answer: library,
  at: 7.0}
- {id: blue-4-the-weapon-hidden-on-a-shelf, chapter: blue, scene: 4, subject: weapon, kind: did, text: the weapon hidden on a shelf, answer: knife, at: 20.3}
- {id: blue-4-the-room-where-the-queen-was-unmasked, chapter: blue, scene: 4, subject: room, kind: said, text: the room where the queen was unmasked, answer: hall,
  at: 36.5}
- {id: blue-4-took-something-from-the-bear, chapter: blue, scene: 4, subject: suspect, kind: did, text: took something from the bear, answer: plum, at: 53.4}
- {id: blue-4-was-worried-about-the-bear, chapter: blue, scene: 4, subject: suspect, kind: said, text: was worried about the bear, answer: plum, at: 56.0}
- {id: blue-4-the-room-with-the-white-piano, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the white piano, answer: conservatory, at: 59.9}
- {id: blue-4-the-weapon-held-by-the-suspect-who-once-won-a-prize, chapter: blue, scene: 4, subject: weapon, kind: nested, text: the weapon held by the suspect who
    once won a prize, answer: rope, at: 59.9}
- {id: blue-4-the-weapon-that-lay-on-the-piano, chapter: blue, scene: 4, subject: weapon, kind: looks, text: the weapon that lay on the piano, answer: gun, at: 59.9}
- {id: blue-4-the-room-where-a-lullaby-was-offered, chapter: blue, scene: 4, subject: room, kind: said, text: the room where a lullaby was offered, answer: conservatory,
  at: 62.8}
- {id: blue-4-the-weapon-used-to-guard-the-goldfish, chapter: blue, scene: 4, subject: weapon, kind: held, text: the weapon used to guard the goldfish, answer: rope,
  at: 65.8}
- {id: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool, chapter: blue, scene: 4, subject: weapon, kind: nested, text: the weapon held by the suspect
    who sat on the piano stool, answer: gun, at: 74.9}
- {id: blue-4-could-have-done-with-some-tea, chapter: blue, scene: 4, subject: suspect, kind: said, text: could have done with some tea, answer: peach, at: 100.6}
- {id: blue-5-smoked-a-cigar, chapter: blue, scene: 5, subject: suspect, kind: looks, text: smoked a cigar, answer: green, at: 3.1}
- {id: blue-5-thought-that-the-fish-had-lost-weight, chapter: blue, scene: 5, subject: suspect, kind: said, text: thought that the fish had lost weight, answer: green,
  at: 4.4}
- {id: blue-5-was-the-first-suspect-to-speak, chapter: blue, scene: 5, subject: suspect, kind: order, text: was the first suspect to speak, answer: green, at: 4.4}
- {id: blue-5-got-a-weapon-from-the-suspect-who-wore-a-gold-headband, chapter: blue, scene: 5, subject: suspect, kind: nested, text: got a weapon from the suspect
    who wore a gold headband, answer: green, at: 13.5}
- {id: blue-5-walked-off-with-the-bowl-after-a-swap, chapter: blue, scene: 5, subject: suspect, kind: did, text: walked off with the bowl after a swap, answer: scarlet,
  at: 13.5}
- {id: blue-5-was-given-a-weapon-in-a-swap, chapter: blue, scene: 5, subject: suspect, kind: did, text: was given a weapon in a swap, answer: green, at: 13.5}
- {id: blue-5-the-room-where-the-fish-was-arrested, chapter: blue, scene: 5, subject: room, kind: said, text: the room where the fish was arrested, answer: hall,
  at: 37.5}
- {id: blue-5-dropped-a-weapon-on-the-floor, chapter: blue, scene: 5, subject: suspect, kind: did, text: dropped a weapon on the floor, answer: mustard, at: 51.3}
- {id: blue-5-the-weapon-dropped-on-the-floor, chapter: blue, scene: 5, subject: weapon, kind: did, text: the weapon dropped on the floor, answer: rope, at: 51.3}
- {id: blue-5-the-weapon-that-fell-to-the-floor, chapter: blue, scene: 5, subject: weapon, kind: did, text: the weapon that fell to the floor, answer: rope, at: 51.3}
- {id: blue-5-sat-in-the-green-dining-chair, chapter: blue, scene: 5, subject: suspect, kind: sat, text: sat in the green dining chair, answer: plum, at: 69.9}
- {id: blue-5-broke-the-news-about-the-carrot, chapter: blue, scene: 5, subject: suspect, kind: said, text: broke the news about the carrot, answer: plum, at: 82.6}
traits:
- id: looks-man
  text: I am a man.
  true_of: [mustard, plum, green, brunette, gray]
  chapter: null
  scene: null
- id: looks-woman
  text: I am a woman.
  true_of: [rose, peacock, peach, scarlet, white]
  chapter: null
  scene: null
- id: looks-headgear
  text: I wear something on my head.
  true_of: [mustard, rose, green, gray, peacock, peach, scarlet, white]
  chapter: null
  scene: null
