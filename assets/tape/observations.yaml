# Written by `clue-desktop studio` from the screenplay. Change that, not this.
format: 1
descriptions:
- {id: blue-1-the-first-room-to-be-shown, chapter: blue, scene: 1, subject: room, kind: order, text: the first room to be shown, answer: library, at: 3.0}
- {id: blue-1-the-room-with-mr-boddys-portrait, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with Mr. Boddy's portrait, answer: library, at: 3.1}
- {id: blue-1-the-room-with-the-fireplace, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the fireplace, answer: library, at: 3.1}
- {id: blue-1-the-room-with-the-globe, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the globe, answer: library, at: 3.1}
- {id: blue-1-the-room-with-the-ladder, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the ladder, answer: library, at: 3.1}
- {id: blue-1-the-room-with-the-safe, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the safe, answer: library, at: 3.1}
- {id: blue-1-the-room-with-the-stuffed-owl, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the stuffed owl, answer: library, at: 3.1}
- {id: blue-1-the-room-with-the-tiger-skin-rug, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the tiger-skin rug, answer: library, at: 3.1}
- {id: blue-1-the-weapon-that-lay-on-the-mantelpiece, chapter: blue, scene: 1, subject: weapon, kind: looks, text: the weapon that lay on the mantelpiece, answer: candlestick, at: 3.1}
- {id: blue-1-wore-a-bunch-of-keys, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore a bunch of keys, answer: white, at: 3.1}
- {id: blue-1-wore-an-apron, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore an apron, answer: white, at: 3.1}
- {id: blue-1-called-the-guests-vultures, chapter: blue, scene: 1, subject: suspect, kind: said, text: called the guests vultures, answer: white, at: 8.0}
- {id: blue-1-the-room-where-vultures-were-mentioned, chapter: blue, scene: 1, subject: room, kind: said, text: the room where vultures were mentioned, answer: library, at: 8.0}
- {id: blue-1-was-the-first-suspect-to-speak, chapter: blue, scene: 1, subject: suspect, kind: order, text: was the first suspect to speak, answer: white, at: 8.0}
- {id: blue-1-the-weapon-held-by-the-suspect-who-wore-an-apron, chapter: blue, scene: 1, subject: weapon, kind: nested, text: the weapon held by the suspect who wore an apron, answer: candlestick, at: 13.1}
- {id: blue-1-hid-something-in-the-coal-scuttle, chapter: blue, scene: 1, subject: suspect, kind: did, text: hid something in the coal scuttle, answer: white, at: 16.5}
- {id: blue-1-the-weapon-hidden-in-the-coal-scuttle, chapter: blue, scene: 1, subject: weapon, kind: did, text: the weapon hidden in the coal scuttle, answer: candlestick, at: 16.5}
- {id: blue-1-held-the-briefcase, chapter: blue, scene: 1, subject: suspect, kind: held, text: held the briefcase, answer: green, at: 29.1}
- {id: blue-1-held-the-flower, chapter: blue, scene: 1, subject: suspect, kind: held, text: held the flower, answer: peacock, at: 29.1}
- {id: blue-1-smoked-a-cigar, chapter: blue, scene: 1, subject: suspect, kind: looks, text: smoked a cigar, answer: green, at: 29.1}
- {id: blue-1-the-room-with-the-grandfather-clock, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the grandfather clock, answer: hall, at: 29.1}
- {id: blue-1-the-room-with-the-stags-head, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the stag's head, answer: hall, at: 29.1}
- {id: blue-1-the-room-with-the-stained-glass-window, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the stained-glass window, answer: hall, at: 29.1}
- {id: blue-1-the-room-with-the-stuffed-bear, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the stuffed bear, answer: hall, at: 29.1}
- {id: blue-1-the-room-with-the-suit-of-armour, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the suit of armour, answer: hall, at: 29.1}
- {id: blue-1-the-weapon-held-by-the-suspect-who-fainted, chapter: blue, scene: 1, subject: weapon, kind: nested, text: the weapon held by the suspect who fainted, answer: gun, at: 29.1}
- {id: blue-1-the-weapon-held-by-the-suspect-who-had-luggage-that-ticked, chapter: blue, scene: 1, subject: weapon, kind: nested, text: the weapon held by the suspect who had luggage that ticked, answer: rope, at: 29.1}
- {id: blue-1-wore-a-bowler-hat, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore a bowler hat, answer: green, at: 29.1}
- {id: blue-1-wore-a-fur-stole, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore a fur stole, answer: peacock, at: 29.1}
- {id: blue-1-wore-a-monocle, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore a monocle, answer: mustard, at: 29.1}
- {id: blue-1-wore-medals, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore medals, answer: mustard, at: 29.1}
- {id: blue-1-wore-white-pearls, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore white pearls, answer: peacock, at: 29.1}
- {id: blue-1-handed-a-weapon-to-the-butler, chapter: blue, scene: 1, subject: suspect, kind: did, text: handed a weapon to the butler, answer: mustard, at: 33.5}
- {id: blue-1-handed-over-a-weapon, chapter: blue, scene: 1, subject: suspect, kind: did, text: handed over a weapon, answer: mustard, at: 33.5}
- {id: blue-1-the-weapon-handed-to-the-butler, chapter: blue, scene: 1, subject: weapon, kind: did, text: the weapon handed to the butler, answer: gun, at: 33.5}
- {id: blue-1-the-weapon-that-changed-hands, chapter: blue, scene: 1, subject: weapon, kind: did, text: the weapon that changed hands, answer: gun, at: 33.5}
- {id: blue-1-the-room-where-the-suspect-who-fainted-spoke, chapter: blue, scene: 1, subject: room, kind: nested, text: the room where the suspect who fainted spoke, answer: hall, at: 36.1}
- {id: blue-1-the-weapon-that-lay-on-the-round-table, chapter: blue, scene: 1, subject: weapon, kind: looks, text: the weapon that lay on the round table, answer: gun, at: 40.5}
- {id: blue-1-brought-a-flower, chapter: blue, scene: 1, subject: suspect, kind: said, text: brought a flower, answer: peacock, at: 41.2}
- {id: blue-1-the-room-where-the-suspect-who-asked-for-tea-spoke, chapter: blue, scene: 1, subject: room, kind: nested, text: the room where the suspect who asked for tea spoke, answer: hall, at: 41.2}
- {id: blue-1-the-room-with-the-telephone, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the telephone, answer: hall, at: 44.9}
- {id: blue-1-sat-in-the-green-leather-chair, chapter: blue, scene: 1, subject: suspect, kind: sat, text: sat in the green leather chair, answer: peacock, at: 45.5}
- {id: blue-1-hid-something-in-the-umbrella-stand, chapter: blue, scene: 1, subject: suspect, kind: did, text: hid something in the umbrella stand, answer: green, at: 50.3}
- {id: blue-1-the-weapon-hidden-in-the-umbrella-stand, chapter: blue, scene: 1, subject: weapon, kind: did, text: the weapon hidden in the umbrella stand, answer: rope, at: 50.3}
- {id: blue-1-had-luggage-that-ticked, chapter: blue, scene: 1, subject: suspect, kind: said, text: had luggage that ticked, answer: green, at: 55.8}
- {id: blue-1-the-room-where-the-suspect-who-had-luggage-that-ticked-spoke, chapter: blue, scene: 1, subject: room, kind: nested, text: the room where the suspect who had luggage that ticked spoke, answer: hall, at: 55.8}
- {id: blue-1-arrived-with-an-umbrella, chapter: blue, scene: 1, subject: suspect, kind: did, text: arrived with an umbrella, answer: scarlet, at: 59.2}
- {id: blue-1-was-the-first-suspect-seen-entering-by-a-door, chapter: blue, scene: 1, subject: suspect, kind: order, text: was the first suspect seen entering by a door, answer: scarlet, at: 59.2}
- {id: blue-1-held-the-umbrella, chapter: blue, scene: 1, subject: suspect, kind: held, text: held the umbrella, answer: scarlet, at: 59.7}
- {id: blue-1-used-a-cigarette-holder, chapter: blue, scene: 1, subject: suspect, kind: looks, text: used a cigarette holder, answer: scarlet, at: 59.9}
- {id: blue-1-wore-a-gold-headband, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore a gold headband, answer: scarlet, at: 59.9}
- {id: blue-1-the-room-where-the-suspect-who-arrived-with-an-umbrella-spoke, chapter: blue, scene: 1, subject: room, kind: nested, text: the room where the suspect who arrived with an umbrella spoke, answer: hall, at: 65.0}
- {id: blue-1-sat-on-the-red-velvet-bench, chapter: blue, scene: 1, subject: suspect, kind: sat, text: sat on the red velvet bench, answer: scarlet, at: 68.4}
- {id: blue-1-had-a-pointed-beard, chapter: blue, scene: 1, subject: suspect, kind: looks, text: had a pointed beard, answer: plum, at: 71.5}
- {id: blue-1-had-dark-brown-hair, chapter: blue, scene: 1, subject: suspect, kind: looks, text: had dark brown hair, answer: brunette, at: 71.5}
- {id: blue-1-held-the-sandwich, chapter: blue, scene: 1, subject: suspect, kind: held, text: held the sandwich, answer: brunette, at: 71.5}
- {id: blue-1-smoked-a-pipe, chapter: blue, scene: 1, subject: suspect, kind: looks, text: smoked a pipe, answer: plum, at: 71.5}
- {id: blue-1-the-room-with-the-big-black-stove, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the big black stove, answer: kitchen, at: 71.5}
- {id: blue-1-the-room-with-the-blue-plates, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the blue plates, answer: kitchen, at: 71.5}
- {id: blue-1-the-room-with-the-copper-pans, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the copper pans, answer: kitchen, at: 71.5}
- {id: blue-1-the-room-with-the-ginger-cat, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the ginger cat, answer: kitchen, at: 71.5}
- {id: blue-1-the-room-with-the-hanging-hams, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the hanging hams, answer: kitchen, at: 71.5}
- {id: blue-1-the-room-with-the-row-of-bells, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the row of bells, answer: kitchen, at: 71.5}
- {id: blue-1-the-room-with-the-sink, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the sink, answer: kitchen, at: 71.5}
- {id: blue-1-the-weapon-held-by-the-suspect-who-smoked-a-pipe, chapter: blue, scene: 1, subject: weapon, kind: nested, text: the weapon held by the suspect who smoked a pipe, answer: poison, at: 71.5}
- {id: blue-1-wore-an-eyepatch, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore an eyepatch, answer: brunette, at: 71.5}
- {id: blue-1-the-room-where-pyramids-were-mentioned, chapter: blue, scene: 1, subject: room, kind: said, text: the room where pyramids were mentioned, answer: kitchen, at: 72.7}
- {id: blue-1-the-room-where-the-suspect-who-ate-a-sandwich-spoke, chapter: blue, scene: 1, subject: room, kind: nested, text: the room where the suspect who ate a sandwich spoke, answer: kitchen, at: 72.7}
- {id: blue-1-sat-in-the-rocking-chair, chapter: blue, scene: 1, subject: suspect, kind: sat, text: sat in the rocking chair, answer: brunette, at: 73.5}
- {id: blue-1-the-room-where-the-suspect-who-smoked-a-pipe-spoke, chapter: blue, scene: 1, subject: room, kind: nested, text: the room where the suspect who smoked a pipe spoke, answer: kitchen, at: 76.9}
- {id: blue-1-was-called-by-the-wrong-name, chapter: blue, scene: 1, subject: suspect, kind: said, text: was called by the wrong name, answer: plum, at: 80.3}
- {id: blue-1-put-a-weapon-down-beside-the-cake, chapter: blue, scene: 1, subject: suspect, kind: did, text: put a weapon down beside the cake, answer: plum, at: 83.6}
- {id: blue-1-the-weapon-put-down-beside-the-cake, chapter: blue, scene: 1, subject: weapon, kind: did, text: the weapon put down beside the cake, answer: poison, at: 83.6}
- {id: blue-1-ate-a-sandwich, chapter: blue, scene: 1, subject: suspect, kind: did, text: ate a sandwich, answer: brunette, at: 89.5}
- {id: blue-1-ate-the-sandwich, chapter: blue, scene: 1, subject: suspect, kind: did, text: ate the sandwich, answer: brunette, at: 89.5}
- {id: blue-1-the-last-room-to-be-shown, chapter: blue, scene: 1, subject: room, kind: order, text: the last room to be shown, answer: hall, at: 92.4}
- {id: blue-1-had-a-ginger-moustache, chapter: blue, scene: 1, subject: suspect, kind: looks, text: had a ginger moustache, answer: gray, at: 92.5}
- {id: blue-1-held-the-notebook, chapter: blue, scene: 1, subject: suspect, kind: held, text: held the notebook, answer: gray, at: 92.5}
- {id: blue-1-wore-a-turban, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore a turban, answer: rose, at: 92.5}
- {id: blue-1-wore-a-whistle, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore a whistle, answer: gray, at: 92.5}
- {id: blue-1-wore-gold-bangles, chapter: blue, scene: 1, subject: suspect, kind: wore, text: wore gold bangles, answer: rose, at: 92.5}
- {id: blue-1-carried-a-notebook, chapter: blue, scene: 1, subject: suspect, kind: said, text: carried a notebook, answer: gray, at: 93.8}
- {id: blue-1-the-room-where-the-suspect-who-carried-a-notebook-spoke, chapter: blue, scene: 1, subject: room, kind: nested, text: the room where the suspect who carried a notebook spoke, answer: hall, at: 93.8}
- {id: blue-1-was-the-last-suspect-seen-entering-by-a-door, chapter: blue, scene: 1, subject: suspect, kind: order, text: was the last suspect seen entering by a door, answer: peach, at: 98.3}
- {id: blue-1-was-the-last-to-arrive, chapter: blue, scene: 1, subject: suspect, kind: did, text: was the last to arrive, answer: peach, at: 98.3}
- {id: blue-1-the-room-with-the-grand-staircase, chapter: blue, scene: 1, subject: room, kind: looks, text: the room with the grand staircase, answer: hall, at: 98.5}
- {id: blue-1-had-blonde-hair, chapter: blue, scene: 1, subject: suspect, kind: looks, text: had blonde hair, answer: peach, at: 99.1}
- {id: blue-1-had-freckles, chapter: blue, scene: 1, subject: suspect, kind: looks, text: had freckles, answer: peach, at: 99.1}
- {id: blue-1-the-weapon-taken-from-the-round-table, chapter: blue, scene: 1, subject: weapon, kind: did, text: the weapon taken from the round table, answer: gun, at: 101.4}
- {id: blue-1-took-a-weapon-from-the-round-table, chapter: blue, scene: 1, subject: suspect, kind: did, text: took a weapon from the round table, answer: peach, at: 101.4}
- {id: blue-1-the-weapon-held-by-the-suspect-who-was-the-last-to-arrive, chapter: blue, scene: 1, subject: weapon, kind: nested, text: the weapon held by the suspect who was the last to arrive, answer: gun, at: 102.1}
- {id: blue-1-the-room-where-the-suspect-who-was-the-last-to-arrive-spoke, chapter: blue, scene: 1, subject: room, kind: nested, text: the room where the suspect who was the last to arrive spoke, answer: hall, at: 104.0}
- {id: blue-1-fainted, chapter: blue, scene: 1, subject: suspect, kind: did, text: fainted, answer: mustard, at: 111.6}
- {id: blue-1-fainted-at-a-loud-bang, chapter: blue, scene: 1, subject: suspect, kind: did, text: fainted at a loud bang, answer: mustard, at: 111.6}
- {id: blue-1-the-room-where-somebody-fainted, chapter: blue, scene: 1, subject: room, kind: did, text: the room where somebody fainted, answer: hall, at: 111.6}
- {id: blue-1-the-room-where-the-bridge-was-reported-lost, chapter: blue, scene: 1, subject: room, kind: said, text: the room where the bridge was reported lost, answer: hall, at: 116.8}
- {id: blue-1-the-room-where-the-suspect-who-wore-a-turban-spoke, chapter: blue, scene: 1, subject: room, kind: nested, text: the room where the suspect who wore a turban spoke, answer: hall, at: 120.6}
- {id: blue-1-warned-everyone-about-the-bridge, chapter: blue, scene: 1, subject: suspect, kind: said, text: warned everyone about the bridge, answer: rose, at: 120.6}
- {id: blue-1-asked-for-tea, chapter: blue, scene: 1, subject: suspect, kind: said, text: asked for tea, answer: peacock, at: 123.2}
- {id: blue-1-was-the-last-suspect-to-speak, chapter: blue, scene: 1, subject: suspect, kind: order, text: was the last suspect to speak, answer: peacock, at: 123.2}
- {id: blue-2-the-first-room-to-be-shown, chapter: blue, scene: 2, subject: room, kind: order, text: the first room to be shown, answer: library, at: 3.0}
- {id: blue-2-had-a-ginger-moustache, chapter: blue, scene: 2, subject: suspect, kind: looks, text: had a ginger moustache, answer: gray, at: 3.1}
- {id: blue-2-had-dark-brown-hair, chapter: blue, scene: 2, subject: suspect, kind: looks, text: had dark brown hair, answer: brunette, at: 3.1}
- {id: blue-2-held-the-sherry-glass, chapter: blue, scene: 2, subject: suspect, kind: held, text: held the sherry glass, answer: peacock, at: 3.1}
- {id: blue-2-held-the-will, chapter: blue, scene: 2, subject: suspect, kind: held, text: held the will, answer: brunette, at: 3.1}
- {id: blue-2-smoked-a-cigar, chapter: blue, scene: 2, subject: suspect, kind: looks, text: smoked a cigar, answer: green, at: 3.1}
- {id: blue-2-the-room-with-mr-boddys-portrait, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with Mr. Boddy's portrait, answer: library, at: 3.1}
- {id: blue-2-the-room-with-the-fireplace, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the fireplace, answer: library, at: 3.1}
- {id: blue-2-the-room-with-the-globe, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the globe, answer: library, at: 3.1}
- {id: blue-2-the-room-with-the-stuffed-owl, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the stuffed owl, answer: library, at: 3.1}
- {id: blue-2-the-room-with-the-tiger-skin-rug, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the tiger-skin rug, answer: library, at: 3.1}
- {id: blue-2-the-weapon-that-lay-on-the-mantelpiece, chapter: blue, scene: 2, subject: weapon, kind: looks, text: the weapon that lay on the mantelpiece, answer: candlestick, at: 3.1}
- {id: blue-2-wore-a-bowler-hat, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore a bowler hat, answer: green, at: 3.1}
- {id: blue-2-wore-a-fur-stole, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore a fur stole, answer: peacock, at: 3.1}
- {id: blue-2-wore-a-monocle, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore a monocle, answer: mustard, at: 3.1}
- {id: blue-2-wore-a-turban, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore a turban, answer: rose, at: 3.1}
- {id: blue-2-wore-a-whistle, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore a whistle, answer: gray, at: 3.1}
- {id: blue-2-wore-an-eyepatch, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore an eyepatch, answer: brunette, at: 3.1}
- {id: blue-2-wore-gold-bangles, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore gold bangles, answer: rose, at: 3.1}
- {id: blue-2-wore-medals, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore medals, answer: mustard, at: 3.1}
- {id: blue-2-wore-white-pearls, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore white pearls, answer: peacock, at: 3.1}
- {id: blue-2-read-the-will, chapter: blue, scene: 2, subject: suspect, kind: did, text: read the will, answer: brunette, at: 4.4}
- {id: blue-2-the-room-where-the-suspect-who-read-the-will-spoke, chapter: blue, scene: 2, subject: room, kind: nested, text: the room where the suspect who read the will spoke, answer: library, at: 4.4}
- {id: blue-2-the-room-where-the-will-was-read, chapter: blue, scene: 2, subject: room, kind: said, text: the room where the will was read, answer: library, at: 4.4}
- {id: blue-2-was-the-first-suspect-to-speak, chapter: blue, scene: 2, subject: suspect, kind: order, text: was the first suspect to speak, answer: brunette, at: 4.4}
- {id: blue-2-quoted-section-nine, chapter: blue, scene: 2, subject: suspect, kind: said, text: quoted section nine, answer: gray, at: 7.9}
- {id: blue-2-the-room-where-the-suspect-who-quoted-section-nine-spoke, chapter: blue, scene: 2, subject: room, kind: nested, text: the room where the suspect who quoted section nine spoke, answer: library, at: 7.9}
- {id: blue-2-had-ordered-curtains, chapter: blue, scene: 2, subject: suspect, kind: said, text: had ordered curtains, answer: rose, at: 16.3}
- {id: blue-2-the-room-where-the-suspect-who-fainted-spoke, chapter: blue, scene: 2, subject: room, kind: nested, text: the room where the suspect who fainted spoke, answer: library, at: 16.3}
- {id: blue-2-the-weapon-taken-from-the-mantelpiece, chapter: blue, scene: 2, subject: weapon, kind: did, text: the weapon taken from the mantelpiece, answer: candlestick, at: 18.9}
- {id: blue-2-took-something-from-the-mantelpiece, chapter: blue, scene: 2, subject: suspect, kind: did, text: took something from the mantelpiece, answer: mustard, at: 18.9}
- {id: blue-2-the-weapon-held-by-the-suspect-who-wore-medals, chapter: blue, scene: 2, subject: weapon, kind: nested, text: the weapon held by the suspect who wore medals, answer: candlestick, at: 19.5}
- {id: blue-2-was-told-to-put-something-back, chapter: blue, scene: 2, subject: suspect, kind: said, text: was told to put something back, answer: mustard, at: 21.5}
- {id: blue-2-drank-from-the-sherry-glass, chapter: blue, scene: 2, subject: suspect, kind: did, text: drank from the sherry glass, answer: peacock, at: 27.5}
- {id: blue-2-sipped-sherry-on-the-sofa, chapter: blue, scene: 2, subject: suspect, kind: did, text: sipped sherry on the sofa, answer: peacock, at: 27.5}
- {id: blue-2-the-room-where-the-suspect-who-sipped-sherry-on-the-sofa-spoke, chapter: blue, scene: 2, subject: room, kind: nested, text: the room where the suspect who sipped sherry on the sofa spoke, answer: library, at: 34.5}
- {id: blue-2-shook-a-fist-beside-the-globe, chapter: blue, scene: 2, subject: suspect, kind: said, text: shook a fist beside the globe, answer: green, at: 42.1}
- {id: blue-2-the-room-with-the-safe, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the safe, answer: library, at: 42.1}
- {id: blue-2-read-out-three-initials, chapter: blue, scene: 2, subject: suspect, kind: said, text: read out three initials, answer: brunette, at: 44.7}
- {id: blue-2-fainted, chapter: blue, scene: 2, subject: suspect, kind: did, text: fainted, answer: rose, at: 49.7}
- {id: blue-2-fainted-at-the-news, chapter: blue, scene: 2, subject: suspect, kind: did, text: fainted at the news, answer: rose, at: 49.7}
- {id: blue-2-the-room-where-somebody-fainted, chapter: blue, scene: 2, subject: room, kind: did, text: the room where somebody fainted, answer: library, at: 49.7}
- {id: blue-2-had-a-pointed-beard, chapter: blue, scene: 2, subject: suspect, kind: looks, text: had a pointed beard, answer: plum, at: 52.7}
- {id: blue-2-smoked-a-pipe, chapter: blue, scene: 2, subject: suspect, kind: looks, text: smoked a pipe, answer: plum, at: 52.7}
- {id: blue-2-the-room-with-the-fountain, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the fountain, answer: conservatory, at: 52.7}
- {id: blue-2-the-room-with-the-giant-flytrap, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the giant flytrap, answer: conservatory, at: 52.7}
- {id: blue-2-the-room-with-the-orange-tree, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the orange tree, answer: conservatory, at: 52.7}
- {id: blue-2-the-room-with-the-palm-tree, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the palm tree, answer: conservatory, at: 52.7}
- {id: blue-2-the-room-with-the-paper-lanterns, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the paper lanterns, answer: conservatory, at: 52.7}
- {id: blue-2-the-room-with-the-parrot, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the parrot, answer: conservatory, at: 52.7}
- {id: blue-2-the-room-with-the-white-piano, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the white piano, answer: conservatory, at: 52.7}
- {id: blue-2-the-weapon-held-by-the-suspect-who-hid-a-weapon, chapter: blue, scene: 2, subject: weapon, kind: nested, text: the weapon held by the suspect who hid a weapon, answer: gun, at: 52.7}
- {id: blue-2-the-weapon-held-by-the-suspect-who-offered-a-plant-a-drink, chapter: blue, scene: 2, subject: weapon, kind: nested, text: the weapon held by the suspect who offered a plant a drink, answer: poison, at: 52.7}
- {id: blue-2-the-weapon-that-lay-on-the-piano, chapter: blue, scene: 2, subject: weapon, kind: looks, text: the weapon that lay on the piano, answer: rope, at: 52.7}
- {id: blue-2-used-a-cigarette-holder, chapter: blue, scene: 2, subject: suspect, kind: looks, text: used a cigarette holder, answer: scarlet, at: 52.7}
- {id: blue-2-wore-a-gold-headband, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore a gold headband, answer: scarlet, at: 52.7}
- {id: blue-2-the-room-where-the-suspect-who-hid-a-weapon-spoke, chapter: blue, scene: 2, subject: room, kind: nested, text: the room where the suspect who hid a weapon spoke, answer: conservatory, at: 54.0}
- {id: blue-2-offered-a-plant-a-drink, chapter: blue, scene: 2, subject: suspect, kind: said, text: offered a plant a drink, answer: plum, at: 56.8}
- {id: blue-2-the-room-where-a-plant-was-offered-a-drink, chapter: blue, scene: 2, subject: room, kind: said, text: the room where a plant was offered a drink, answer: conservatory, at: 56.8}
- {id: blue-2-the-room-where-the-suspect-who-offered-a-plant-a-drink-spoke, chapter: blue, scene: 2, subject: room, kind: nested, text: the room where the suspect who offered a plant a drink spoke, answer: conservatory, at: 56.8}
- {id: blue-2-the-weapon-offered-to-a-plant, chapter: blue, scene: 2, subject: weapon, kind: held, text: the weapon offered to a plant, answer: poison, at: 60.8}
- {id: blue-2-hid-a-weapon, chapter: blue, scene: 2, subject: suspect, kind: did, text: hid a weapon, answer: scarlet, at: 68.2}
- {id: blue-2-hid-something-in-the-fountain, chapter: blue, scene: 2, subject: suspect, kind: did, text: hid something in the fountain, answer: scarlet, at: 68.2}
- {id: blue-2-the-weapon-hidden-in-the-fountain, chapter: blue, scene: 2, subject: weapon, kind: did, text: the weapon hidden in the fountain, answer: gun, at: 68.2}
- {id: blue-2-the-weapon-that-somebody-hid, chapter: blue, scene: 2, subject: weapon, kind: did, text: the weapon that somebody hid, answer: gun, at: 68.2}
- {id: blue-2-took-something-off-the-piano, chapter: blue, scene: 2, subject: suspect, kind: did, text: took something off the piano, answer: green, at: 72.0}
- {id: blue-2-the-weapon-held-by-the-suspect-who-smoked-a-cigar, chapter: blue, scene: 2, subject: weapon, kind: nested, text: the weapon held by the suspect who smoked a cigar, answer: rope, at: 72.7}
- {id: blue-2-planned-to-take-the-fish-for-a-walk, chapter: blue, scene: 2, subject: suspect, kind: said, text: planned to take the fish for a walk, answer: green, at: 76.2}
- {id: blue-2-the-last-room-to-be-shown, chapter: blue, scene: 2, subject: room, kind: order, text: the last room to be shown, answer: dining-room, at: 82.4}
- {id: blue-2-had-blonde-hair, chapter: blue, scene: 2, subject: suspect, kind: looks, text: had blonde hair, answer: peach, at: 82.5}
- {id: blue-2-had-freckles, chapter: blue, scene: 2, subject: suspect, kind: looks, text: had freckles, answer: peach, at: 82.5}
- {id: blue-2-held-the-silver-spoon, chapter: blue, scene: 2, subject: suspect, kind: held, text: held the silver spoon, answer: white, at: 82.5}
- {id: blue-2-the-room-with-the-chandelier, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the chandelier, answer: dining-room, at: 82.5}
- {id: blue-2-the-room-with-the-china-cabinet, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the china cabinet, answer: dining-room, at: 82.5}
- {id: blue-2-the-room-with-the-gong, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the gong, answer: dining-room, at: 82.5}
- {id: blue-2-the-room-with-the-long-table, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the long table, answer: dining-room, at: 82.5}
- {id: blue-2-the-room-with-the-painting-of-a-ship, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the painting of a ship, answer: dining-room, at: 82.5}
- {id: blue-2-the-room-with-the-pineapple, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the pineapple, answer: dining-room, at: 82.5}
- {id: blue-2-the-room-with-the-swordfish, chapter: blue, scene: 2, subject: room, kind: looks, text: the room with the swordfish, answer: dining-room, at: 82.5}
- {id: blue-2-the-weapon-held-by-the-suspect-who-had-freckles, chapter: blue, scene: 2, subject: weapon, kind: nested, text: the weapon held by the suspect who had freckles, answer: knife, at: 82.5}
- {id: blue-2-wore-a-bunch-of-keys, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore a bunch of keys, answer: white, at: 82.5}
- {id: blue-2-wore-an-apron, chapter: blue, scene: 2, subject: suspect, kind: wore, text: wore an apron, answer: white, at: 82.5}
- {id: blue-2-laid-a-spoon-on-the-table, chapter: blue, scene: 2, subject: suspect, kind: did, text: laid a spoon on the table, answer: white, at: 84.4}
- {id: blue-2-put-down-the-silver-spoon, chapter: blue, scene: 2, subject: suspect, kind: did, text: put down the silver spoon, answer: white, at: 84.4}
- {id: blue-2-asked-how-far-back-to-stand, chapter: blue, scene: 2, subject: suspect, kind: said, text: asked how far back to stand, answer: peach, at: 87.0}
- {id: blue-2-the-room-where-the-suspect-who-had-freckles-spoke, chapter: blue, scene: 2, subject: room, kind: nested, text: the room where the suspect who had freckles spoke, answer: dining-room, at: 87.0}
- {id: blue-2-the-room-where-the-table-was-laid, chapter: blue, scene: 2, subject: room, kind: said, text: the room where the table was laid, answer: dining-room, at: 87.0}
- {id: blue-2-the-room-where-the-suspect-who-laid-a-spoon-on-the-table-spoke, chapter: blue, scene: 2, subject: room, kind: nested, text: the room where the suspect who laid a spoon on the table spoke, answer: dining-room, at: 90.5}
- {id: blue-2-put-a-weapon-on-the-long-table, chapter: blue, scene: 2, subject: suspect, kind: did, text: put a weapon on the long table, answer: peach, at: 93.0}
- {id: blue-2-the-weapon-laid-on-the-long-table, chapter: blue, scene: 2, subject: weapon, kind: did, text: the weapon laid on the long table, answer: knife, at: 93.0}
- {id: blue-2-the-weapon-that-lay-on-the-dining-table, chapter: blue, scene: 2, subject: weapon, kind: looks, text: the weapon that lay on the dining table, answer: knife, at: 93.7}
- {id: blue-2-grumbled-about-working-for-a-fish, chapter: blue, scene: 2, subject: suspect, kind: said, text: grumbled about working for a fish, answer: white, at: 100.4}
- {id: blue-2-asked-whether-the-tea-was-ready, chapter: blue, scene: 2, subject: suspect, kind: said, text: asked whether the tea was ready, answer: peach, at: 104.1}
- {id: blue-2-was-the-last-suspect-to-speak, chapter: blue, scene: 2, subject: suspect, kind: order, text: was the last suspect to speak, answer: peach, at: 104.1}
- {id: blue-3-the-first-room-to-be-shown, chapter: blue, scene: 3, subject: room, kind: order, text: the first room to be shown, answer: kitchen, at: 3.0}
- {id: blue-3-smoked-a-cigar, chapter: blue, scene: 3, subject: suspect, kind: looks, text: smoked a cigar, answer: green, at: 3.1}
- {id: blue-3-the-room-with-the-big-black-stove, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the big black stove, answer: kitchen, at: 3.1}
- {id: blue-3-the-room-with-the-blue-plates, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the blue plates, answer: kitchen, at: 3.1}
- {id: blue-3-the-room-with-the-copper-pans, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the copper pans, answer: kitchen, at: 3.1}
- {id: blue-3-the-room-with-the-ginger-cat, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the ginger cat, answer: kitchen, at: 3.1}
- {id: blue-3-the-room-with-the-hanging-hams, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the hanging hams, answer: kitchen, at: 3.1}
- {id: blue-3-the-room-with-the-row-of-bells, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the row of bells, answer: kitchen, at: 3.1}
- {id: blue-3-the-room-with-the-sink, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the sink, answer: kitchen, at: 3.1}
- {id: blue-3-the-weapon-held-by-the-suspect-who-smoked-a-cigar, chapter: blue, scene: 3, subject: weapon, kind: nested, text: the weapon held by the suspect who smoked a cigar, answer: gun, at: 3.1}
- {id: blue-3-the-weapon-held-by-the-suspect-who-wore-an-apron, chapter: blue, scene: 3, subject: weapon, kind: nested, text: the weapon held by the suspect who wore an apron, answer: knife, at: 3.1}
- {id: blue-3-wore-a-bowler-hat, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore a bowler hat, answer: green, at: 3.1}
- {id: blue-3-wore-a-bunch-of-keys, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore a bunch of keys, answer: white, at: 3.1}
- {id: blue-3-wore-an-apron, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore an apron, answer: white, at: 3.1}
- {id: blue-3-brandished-a-weapon-at-a-carrot, chapter: blue, scene: 3, subject: suspect, kind: held, text: brandished a weapon at a carrot, answer: white, at: 4.4}
- {id: blue-3-the-weapon-brandished-at-a-carrot, chapter: blue, scene: 3, subject: weapon, kind: held, text: the weapon brandished at a carrot, answer: knife, at: 4.4}
- {id: blue-3-noticed-that-a-vegetable-was-missing, chapter: blue, scene: 3, subject: suspect, kind: said, text: noticed that a vegetable was missing, answer: white, at: 7.0}
- {id: blue-3-the-room-where-a-carrot-went-missing, chapter: blue, scene: 3, subject: room, kind: said, text: the room where a carrot went missing, answer: kitchen, at: 7.0}
- {id: blue-3-was-the-first-suspect-to-speak, chapter: blue, scene: 3, subject: suspect, kind: order, text: was the first suspect to speak, answer: white, at: 7.0}
- {id: blue-3-hid-something-in-the-stew-pot, chapter: blue, scene: 3, subject: suspect, kind: did, text: hid something in the stew pot, answer: green, at: 19.9}
- {id: blue-3-the-weapon-hidden-in-the-stew-pot, chapter: blue, scene: 3, subject: weapon, kind: did, text: the weapon hidden in the stew pot, answer: gun, at: 19.9}
- {id: blue-3-was-called-by-the-wrong-name, chapter: blue, scene: 3, subject: suspect, kind: said, text: was called by the wrong name, answer: green, at: 23.1}
- {id: blue-3-the-room-where-the-suspect-who-smoked-a-cigar-spoke, chapter: blue, scene: 3, subject: room, kind: nested, text: the room where the suspect who smoked a cigar spoke, answer: kitchen, at: 25.7}
- {id: blue-3-had-a-ginger-moustache, chapter: blue, scene: 3, subject: suspect, kind: looks, text: had a ginger moustache, answer: gray, at: 31.3}
- {id: blue-3-held-the-apple, chapter: blue, scene: 3, subject: suspect, kind: held, text: held the apple, answer: scarlet, at: 31.3}
- {id: blue-3-sat-in-the-wicker-chair, chapter: blue, scene: 3, subject: suspect, kind: sat, text: sat in the wicker chair, answer: scarlet, at: 31.3}
- {id: blue-3-the-room-with-the-giant-flytrap, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the giant flytrap, answer: conservatory, at: 31.3}
- {id: blue-3-the-room-with-the-orange-tree, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the orange tree, answer: conservatory, at: 31.3}
- {id: blue-3-the-room-with-the-palm-tree, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the palm tree, answer: conservatory, at: 31.3}
- {id: blue-3-the-room-with-the-paper-lanterns, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the paper lanterns, answer: conservatory, at: 31.3}
- {id: blue-3-the-room-with-the-parrot, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the parrot, answer: conservatory, at: 31.3}
- {id: blue-3-the-room-with-the-white-piano, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the white piano, answer: conservatory, at: 31.3}
- {id: blue-3-the-weapon-held-by-the-suspect-who-needed-a-cup-of-tea, chapter: blue, scene: 3, subject: weapon, kind: nested, text: the weapon held by the suspect who needed a cup of tea, answer: candlestick, at: 31.3}
- {id: blue-3-the-weapon-held-by-the-suspect-who-shouted-at-the-parrot, chapter: blue, scene: 3, subject: weapon, kind: nested, text: the weapon held by the suspect who shouted at the parrot, answer: rope, at: 31.3}
- {id: blue-3-used-a-cigarette-holder, chapter: blue, scene: 3, subject: suspect, kind: looks, text: used a cigarette holder, answer: scarlet, at: 31.3}
- {id: blue-3-wore-a-gold-headband, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore a gold headband, answer: scarlet, at: 31.3}
- {id: blue-3-wore-a-monocle, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore a monocle, answer: mustard, at: 31.3}
- {id: blue-3-wore-a-whistle, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore a whistle, answer: gray, at: 31.3}
- {id: blue-3-wore-medals, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore medals, answer: mustard, at: 31.3}
- {id: blue-3-the-room-where-worms-were-hunted, chapter: blue, scene: 3, subject: room, kind: said, text: the room where worms were hunted, answer: conservatory, at: 32.6}
- {id: blue-3-went-digging-for-worms, chapter: blue, scene: 3, subject: suspect, kind: said, text: went digging for worms, answer: mustard, at: 32.6}
- {id: blue-3-the-room-with-the-fountain, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the fountain, answer: conservatory, at: 32.9}
- {id: blue-3-left-something-under-the-orange-tree, chapter: blue, scene: 3, subject: suspect, kind: did, text: left something under the orange tree, answer: mustard, at: 39.7}
- {id: blue-3-the-weapon-left-under-the-orange-tree, chapter: blue, scene: 3, subject: weapon, kind: did, text: the weapon left under the orange tree, answer: candlestick, at: 39.7}
- {id: blue-3-spoke-from-the-wicker-chair, chapter: blue, scene: 3, subject: suspect, kind: said, text: spoke from the wicker chair, answer: scarlet, at: 42.8}
- {id: blue-3-the-room-where-the-suspect-who-ate-an-apple-spoke, chapter: blue, scene: 3, subject: room, kind: nested, text: the room where the suspect who ate an apple spoke, answer: conservatory, at: 42.8}
- {id: blue-3-ate-an-apple, chapter: blue, scene: 3, subject: suspect, kind: did, text: ate an apple, answer: scarlet, at: 46.1}
- {id: blue-3-ate-the-apple, chapter: blue, scene: 3, subject: suspect, kind: did, text: ate the apple, answer: scarlet, at: 46.1}
- {id: blue-3-the-weapon-used-to-arrest-a-parrot, chapter: blue, scene: 3, subject: weapon, kind: held, text: the weapon used to arrest a parrot, answer: rope, at: 49.4}
- {id: blue-3-shouted-at-the-parrot, chapter: blue, scene: 3, subject: suspect, kind: said, text: shouted at the parrot, answer: gray, at: 52.0}
- {id: blue-3-the-room-where-a-bird-was-arrested, chapter: blue, scene: 3, subject: room, kind: said, text: the room where a bird was arrested, answer: conservatory, at: 52.0}
- {id: blue-3-the-room-where-the-suspect-who-shouted-at-the-parrot-spoke, chapter: blue, scene: 3, subject: room, kind: nested, text: the room where the suspect who shouted at the parrot spoke, answer: conservatory, at: 52.0}
- {id: blue-3-the-last-room-to-be-shown, chapter: blue, scene: 3, subject: room, kind: order, text: the last room to be shown, answer: dining-room, at: 60.8}
- {id: blue-3-had-a-pointed-beard, chapter: blue, scene: 3, subject: suspect, kind: looks, text: had a pointed beard, answer: plum, at: 60.9}
- {id: blue-3-had-blonde-hair, chapter: blue, scene: 3, subject: suspect, kind: looks, text: had blonde hair, answer: peach, at: 60.9}
- {id: blue-3-had-dark-brown-hair, chapter: blue, scene: 3, subject: suspect, kind: looks, text: had dark brown hair, answer: brunette, at: 60.9}
- {id: blue-3-had-freckles, chapter: blue, scene: 3, subject: suspect, kind: looks, text: had freckles, answer: peach, at: 60.9}
- {id: blue-3-smoked-a-pipe, chapter: blue, scene: 3, subject: suspect, kind: looks, text: smoked a pipe, answer: plum, at: 60.9}
- {id: blue-3-the-room-with-the-chandelier, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the chandelier, answer: dining-room, at: 60.9}
- {id: blue-3-the-room-with-the-china-cabinet, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the china cabinet, answer: dining-room, at: 60.9}
- {id: blue-3-the-room-with-the-long-table, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the long table, answer: dining-room, at: 60.9}
- {id: blue-3-the-room-with-the-painting-of-a-ship, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the painting of a ship, answer: dining-room, at: 60.9}
- {id: blue-3-the-room-with-the-swordfish, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the swordfish, answer: dining-room, at: 60.9}
- {id: blue-3-the-weapon-held-by-the-suspect-who-smoked-a-pipe, chapter: blue, scene: 3, subject: weapon, kind: nested, text: the weapon held by the suspect who smoked a pipe, answer: poison, at: 60.9}
- {id: blue-3-wore-a-fur-stole, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore a fur stole, answer: peacock, at: 60.9}
- {id: blue-3-wore-a-turban, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore a turban, answer: rose, at: 60.9}
- {id: blue-3-wore-an-eyepatch, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore an eyepatch, answer: brunette, at: 60.9}
- {id: blue-3-wore-gold-bangles, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore gold bangles, answer: rose, at: 60.9}
- {id: blue-3-wore-white-pearls, chapter: blue, scene: 3, subject: suspect, kind: wore, text: wore white pearls, answer: peacock, at: 60.9}
- {id: blue-3-the-room-with-the-gong, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the gong, answer: dining-room, at: 63.5}
- {id: blue-3-held-the-decanter, chapter: blue, scene: 3, subject: suspect, kind: held, text: held the decanter, answer: brunette, at: 64.1}
- {id: blue-3-the-room-with-the-pineapple, chapter: blue, scene: 3, subject: room, kind: looks, text: the room with the pineapple, answer: dining-room, at: 64.3}
- {id: blue-3-sat-in-the-red-chair, chapter: blue, scene: 3, subject: suspect, kind: sat, text: sat in the red chair, answer: peacock, at: 65.1}
- {id: blue-3-sat-in-the-pink-chair, chapter: blue, scene: 3, subject: suspect, kind: sat, text: sat in the pink chair, answer: mustard, at: 65.7}
- {id: blue-3-sat-in-the-gold-chair, chapter: blue, scene: 3, subject: suspect, kind: sat, text: sat in the gold chair, answer: rose, at: 66.1}
- {id: blue-3-sat-in-the-green-chair, chapter: blue, scene: 3, subject: suspect, kind: sat, text: sat in the green chair, answer: brunette, at: 67.1}
- {id: blue-3-called-the-fish-rich-but-silent, chapter: blue, scene: 3, subject: suspect, kind: said, text: called the fish rich but silent, answer: peacock, at: 68.0}
- {id: blue-3-the-room-where-marriage-was-proposed, chapter: blue, scene: 3, subject: room, kind: said, text: the room where marriage was proposed, answer: dining-room, at: 68.0}
- {id: blue-3-the-room-where-the-suspect-who-sat-in-the-red-chair-spoke, chapter: blue, scene: 3, subject: room, kind: nested, text: the room where the suspect who sat in the red chair spoke, answer: dining-room, at: 68.0}
- {id: blue-3-advised-the-fish-to-swim, chapter: blue, scene: 3, subject: suspect, kind: said, text: advised the fish to swim, answer: brunette, at: 73.4}
- {id: blue-3-the-room-where-the-suspect-who-sat-in-the-green-chair-spoke, chapter: blue, scene: 3, subject: room, kind: nested, text: the room where the suspect who sat in the green chair spoke, answer: dining-room, at: 73.4}
- {id: blue-3-poured-from-the-decanter, chapter: blue, scene: 3, subject: suspect, kind: did, text: poured from the decanter, answer: brunette, at: 76.1}
- {id: blue-3-sobbed-at-the-dinner-table, chapter: blue, scene: 3, subject: suspect, kind: said, text: sobbed at the dinner table, answer: rose, at: 78.7}
- {id: blue-3-the-room-where-the-suspect-who-sat-in-the-gold-chair-spoke, chapter: blue, scene: 3, subject: room, kind: nested, text: the room where the suspect who sat in the gold chair spoke, answer: dining-room, at: 78.7}
- {id: blue-3-the-room-where-the-suspect-who-smoked-a-pipe-spoke, chapter: blue, scene: 3, subject: room, kind: nested, text: the room where the suspect who smoked a pipe spoke, answer: dining-room, at: 82.5}
- {id: blue-3-thought-that-the-fish-looked-damp, chapter: blue, scene: 3, subject: suspect, kind: said, text: thought that the fish looked damp, answer: plum, at: 82.5}
- {id: blue-3-got-a-weapon-from-the-suspect-who-smoked-a-pipe, chapter: blue, scene: 3, subject: suspect, kind: nested, text: got a weapon from the suspect who smoked a pipe, answer: peach, at: 85.8}
- {id: blue-3-snatched-a-weapon-from-another-guest, chapter: blue, scene: 3, subject: suspect, kind: did, text: snatched a weapon from another guest, answer: peach, at: 85.8}
- {id: blue-3-the-weapon-snatched-away-at-dinner, chapter: blue, scene: 3, subject: weapon, kind: did, text: the weapon snatched away at dinner, answer: poison, at: 85.8}
- {id: blue-3-the-weapon-that-changed-hands, chapter: blue, scene: 3, subject: weapon, kind: did, text: the weapon that changed hands, answer: poison, at: 85.8}
- {id: blue-3-took-a-weapon, chapter: blue, scene: 3, subject: suspect, kind: did, text: took a weapon, answer: peach, at: 85.8}
- {id: blue-3-the-weapon-held-by-the-suspect-who-took-a-weapon, chapter: blue, scene: 3, subject: weapon, kind: nested, text: the weapon held by the suspect who took a weapon, answer: poison, at: 86.9}
- {id: blue-3-the-room-where-the-suspect-who-took-a-weapon-spoke, chapter: blue, scene: 3, subject: room, kind: nested, text: the room where the suspect who took a weapon spoke, answer: dining-room, at: 88.4}
- {id: blue-3-was-nearly-folded-into-a-swan, chapter: blue, scene: 3, subject: suspect, kind: said, text: was nearly folded into a swan, answer: plum, at: 88.4}
- {id: blue-3-held-the-soup-tureen, chapter: blue, scene: 3, subject: suspect, kind: held, text: held the soup tureen, answer: white, at: 92.7}
- {id: blue-3-brought-in-the-next-course, chapter: blue, scene: 3, subject: suspect, kind: said, text: brought in the next course, answer: white, at: 94.1}
- {id: blue-3-needed-a-cup-of-tea, chapter: blue, scene: 3, subject: suspect, kind: said, text: needed a cup of tea, answer: mustard, at: 103.9}
- {id: blue-3-was-the-last-suspect-to-speak, chapter: blue, scene: 3, subject: suspect, kind: order, text: was the last suspect to speak, answer: mustard, at: 103.9}
- {id: blue-4-the-first-room-to-be-shown, chapter: blue, scene: 4, subject: room, kind: order, text: the first room to be shown, answer: library, at: 3.0}
- {id: blue-4-had-a-ginger-moustache, chapter: blue, scene: 4, subject: suspect, kind: looks, text: had a ginger moustache, answer: gray, at: 3.1}
- {id: blue-4-had-dark-brown-hair, chapter: blue, scene: 4, subject: suspect, kind: looks, text: had dark brown hair, answer: brunette, at: 3.1}
- {id: blue-4-sat-in-the-red-wing-chair, chapter: blue, scene: 4, subject: suspect, kind: sat, text: sat in the red wing chair, answer: gray, at: 3.1}
- {id: blue-4-sat-on-the-green-sofa, chapter: blue, scene: 4, subject: suspect, kind: sat, text: sat on the green sofa, answer: peacock, at: 3.1}
- {id: blue-4-the-room-with-mr-boddys-portrait, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with Mr. Boddy's portrait, answer: library, at: 3.1}
- {id: blue-4-the-room-with-the-globe, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the globe, answer: library, at: 3.1}
- {id: blue-4-the-room-with-the-ladder, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the ladder, answer: library, at: 3.1}
- {id: blue-4-the-room-with-the-safe, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the safe, answer: library, at: 3.1}
- {id: blue-4-the-room-with-the-stuffed-owl, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the stuffed owl, answer: library, at: 3.1}
- {id: blue-4-the-room-with-the-tiger-skin-rug, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the tiger-skin rug, answer: library, at: 3.1}
- {id: blue-4-the-weapon-held-by-the-suspect-who-hid-a-weapon, chapter: blue, scene: 4, subject: weapon, kind: nested, text: the weapon held by the suspect who hid a weapon, answer: knife, at: 3.1}
- {id: blue-4-the-weapon-held-by-the-suspect-who-wore-a-turban, chapter: blue, scene: 4, subject: weapon, kind: nested, text: the weapon held by the suspect who wore a turban, answer: candlestick, at: 3.1}
- {id: blue-4-wore-a-fur-stole, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore a fur stole, answer: peacock, at: 3.1}
- {id: blue-4-wore-a-turban, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore a turban, answer: rose, at: 3.1}
- {id: blue-4-wore-a-whistle, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore a whistle, answer: gray, at: 3.1}
- {id: blue-4-wore-an-eyepatch, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore an eyepatch, answer: brunette, at: 3.1}
- {id: blue-4-wore-gold-bangles, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore gold bangles, answer: rose, at: 3.1}
- {id: blue-4-wore-white-pearls, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore white pearls, answer: peacock, at: 3.1}
- {id: blue-4-raised-a-weapon-beside-the-crystal-ball, chapter: blue, scene: 4, subject: suspect, kind: held, text: raised a weapon beside the crystal ball, answer: rose, at: 4.4}
- {id: blue-4-the-weapon-raised-beside-the-crystal-ball, chapter: blue, scene: 4, subject: weapon, kind: held, text: the weapon raised beside the crystal ball, answer: candlestick, at: 4.4}
- {id: blue-4-the-room-where-the-spirits-were-called, chapter: blue, scene: 4, subject: room, kind: said, text: the room where the spirits were called, answer: library, at: 7.0}
- {id: blue-4-the-room-where-the-suspect-who-wore-a-turban-spoke, chapter: blue, scene: 4, subject: room, kind: nested, text: the room where the suspect who wore a turban spoke, answer: library, at: 7.0}
- {id: blue-4-was-the-first-suspect-to-speak, chapter: blue, scene: 4, subject: suspect, kind: order, text: was the first suspect to speak, answer: rose, at: 7.0}
- {id: blue-4-made-a-request-from-the-sofa, chapter: blue, scene: 4, subject: suspect, kind: said, text: made a request from the sofa, answer: peacock, at: 14.1}
- {id: blue-4-the-room-where-the-suspect-who-sat-on-the-green-sofa-spoke, chapter: blue, scene: 4, subject: room, kind: nested, text: the room where the suspect who sat on the green sofa spoke, answer: library, at: 14.1}
- {id: blue-4-hid-a-weapon, chapter: blue, scene: 4, subject: suspect, kind: did, text: hid a weapon, answer: brunette, at: 20.0}
- {id: blue-4-hid-something-on-a-shelf, chapter: blue, scene: 4, subject: suspect, kind: did, text: hid something on a shelf, answer: brunette, at: 20.0}
- {id: blue-4-the-weapon-hidden-on-a-shelf, chapter: blue, scene: 4, subject: weapon, kind: did, text: the weapon hidden on a shelf, answer: knife, at: 20.0}
- {id: blue-4-the-weapon-that-somebody-hid, chapter: blue, scene: 4, subject: weapon, kind: did, text: the weapon that somebody hid, answer: knife, at: 20.0}
- {id: blue-4-jumped-up-from-the-red-wing-chair, chapter: blue, scene: 4, subject: suspect, kind: said, text: jumped up from the red wing chair, answer: gray, at: 31.0}
- {id: blue-4-the-room-where-the-suspect-who-sat-in-the-red-wing-chair-spoke, chapter: blue, scene: 4, subject: room, kind: nested, text: the room where the suspect who sat in the red wing chair spoke, answer: library, at: 31.0}
- {id: blue-4-held-the-ladle, chapter: blue, scene: 4, subject: suspect, kind: held, text: held the ladle, answer: green, at: 34.1}
- {id: blue-4-held-the-umbrella, chapter: blue, scene: 4, subject: suspect, kind: held, text: held the umbrella, answer: mustard, at: 34.1}
- {id: blue-4-smoked-a-cigar, chapter: blue, scene: 4, subject: suspect, kind: looks, text: smoked a cigar, answer: green, at: 34.1}
- {id: blue-4-the-room-with-the-grand-staircase, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the grand staircase, answer: hall, at: 34.1}
- {id: blue-4-the-room-with-the-grandfather-clock, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the grandfather clock, answer: hall, at: 34.1}
- {id: blue-4-the-room-with-the-stags-head, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the stag's head, answer: hall, at: 34.1}
- {id: blue-4-the-room-with-the-stained-glass-window, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the stained-glass window, answer: hall, at: 34.1}
- {id: blue-4-the-room-with-the-stuffed-bear, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the stuffed bear, answer: hall, at: 34.1}
- {id: blue-4-the-room-with-the-suit-of-armour, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the suit of armour, answer: hall, at: 34.1}
- {id: blue-4-the-room-with-the-telephone, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the telephone, answer: hall, at: 34.1}
- {id: blue-4-wore-a-bowler-hat, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore a bowler hat, answer: green, at: 34.1}
- {id: blue-4-wore-a-bunch-of-keys, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore a bunch of keys, answer: white, at: 34.1}
- {id: blue-4-wore-a-monocle, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore a monocle, answer: mustard, at: 34.1}
- {id: blue-4-wore-an-apron, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore an apron, answer: white, at: 34.1}
- {id: blue-4-wore-medals, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore medals, answer: mustard, at: 34.1}
- {id: blue-4-pretended-to-be-a-queen, chapter: blue, scene: 4, subject: suspect, kind: said, text: pretended to be a queen, answer: white, at: 35.5}
- {id: blue-4-the-room-where-the-queen-was-unmasked, chapter: blue, scene: 4, subject: room, kind: said, text: the room where the queen was unmasked, answer: hall, at: 35.5}
- {id: blue-4-the-weapon-that-lay-on-the-bears-tray, chapter: blue, scene: 4, subject: weapon, kind: looks, text: the weapon that lay on the bear's tray, answer: poison, at: 38.7}
- {id: blue-4-crept-about-with-an-umbrella, chapter: blue, scene: 4, subject: suspect, kind: said, text: crept about with an umbrella, answer: mustard, at: 39.1}
- {id: blue-4-claimed-to-be-sleepwalking, chapter: blue, scene: 4, subject: suspect, kind: said, text: claimed to be sleepwalking, answer: mustard, at: 41.7}
- {id: blue-4-crept-about-with-a-ladle, chapter: blue, scene: 4, subject: suspect, kind: said, text: crept about with a ladle, answer: green, at: 41.7}
- {id: blue-4-the-room-where-somebody-was-sleepwalking, chapter: blue, scene: 4, subject: room, kind: said, text: the room where somebody was sleepwalking, answer: hall, at: 41.7}
- {id: blue-4-was-the-first-suspect-seen-entering-by-a-door, chapter: blue, scene: 4, subject: suspect, kind: order, text: was the first suspect seen entering by a door, answer: plum, at: 47.3}
- {id: blue-4-had-a-pointed-beard, chapter: blue, scene: 4, subject: suspect, kind: looks, text: had a pointed beard, answer: plum, at: 47.9}
- {id: blue-4-smoked-a-pipe, chapter: blue, scene: 4, subject: suspect, kind: looks, text: smoked a pipe, answer: plum, at: 47.9}
- {id: blue-4-was-the-first-suspect-seen-leaving-by-a-door, chapter: blue, scene: 4, subject: suspect, kind: order, text: was the first suspect seen leaving by a door, answer: green, at: 48.5}
- {id: blue-4-was-the-second-suspect-seen-leaving-by-a-door, chapter: blue, scene: 4, subject: suspect, kind: order, text: was the second suspect seen leaving by a door, answer: mustard, at: 49.1}
- {id: blue-4-the-weapon-on-the-bears-tray, chapter: blue, scene: 4, subject: weapon, kind: did, text: the weapon on the bear's tray, answer: poison, at: 52.3}
- {id: blue-4-took-something-from-the-bear, chapter: blue, scene: 4, subject: suspect, kind: did, text: took something from the bear, answer: plum, at: 52.3}
- {id: blue-4-the-weapon-held-by-the-suspect-who-smoked-a-pipe, chapter: blue, scene: 4, subject: weapon, kind: nested, text: the weapon held by the suspect who smoked a pipe, answer: poison, at: 52.9}
- {id: blue-4-the-room-where-the-suspect-who-smoked-a-pipe-spoke, chapter: blue, scene: 4, subject: room, kind: nested, text: the room where the suspect who smoked a pipe spoke, answer: hall, at: 54.9}
- {id: blue-4-was-worried-about-the-bear, chapter: blue, scene: 4, subject: suspect, kind: said, text: was worried about the bear, answer: plum, at: 54.9}
- {id: blue-4-the-last-room-to-be-shown, chapter: blue, scene: 4, subject: room, kind: order, text: the last room to be shown, answer: conservatory, at: 58.8}
- {id: blue-4-had-blonde-hair, chapter: blue, scene: 4, subject: suspect, kind: looks, text: had blonde hair, answer: peach, at: 58.9}
- {id: blue-4-had-freckles, chapter: blue, scene: 4, subject: suspect, kind: looks, text: had freckles, answer: peach, at: 58.9}
- {id: blue-4-sat-on-the-piano-stool, chapter: blue, scene: 4, subject: suspect, kind: sat, text: sat on the piano stool, answer: scarlet, at: 58.9}
- {id: blue-4-the-room-with-the-fountain, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the fountain, answer: conservatory, at: 58.9}
- {id: blue-4-the-room-with-the-giant-flytrap, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the giant flytrap, answer: conservatory, at: 58.9}
- {id: blue-4-the-room-with-the-orange-tree, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the orange tree, answer: conservatory, at: 58.9}
- {id: blue-4-the-room-with-the-palm-tree, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the palm tree, answer: conservatory, at: 58.9}
- {id: blue-4-the-room-with-the-paper-lanterns, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the paper lanterns, answer: conservatory, at: 58.9}
- {id: blue-4-the-room-with-the-parrot, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the parrot, answer: conservatory, at: 58.9}
- {id: blue-4-the-room-with-the-white-piano, chapter: blue, scene: 4, subject: room, kind: looks, text: the room with the white piano, answer: conservatory, at: 58.9}
- {id: blue-4-the-weapon-held-by-the-suspect-who-once-won-a-prize, chapter: blue, scene: 4, subject: weapon, kind: nested, text: the weapon held by the suspect who once won a prize, answer: rope, at: 58.9}
- {id: blue-4-the-weapon-that-lay-on-the-piano, chapter: blue, scene: 4, subject: weapon, kind: looks, text: the weapon that lay on the piano, answer: gun, at: 58.9}
- {id: blue-4-used-a-cigarette-holder, chapter: blue, scene: 4, subject: suspect, kind: looks, text: used a cigarette holder, answer: scarlet, at: 58.9}
- {id: blue-4-wore-a-gold-headband, chapter: blue, scene: 4, subject: suspect, kind: wore, text: wore a gold headband, answer: scarlet, at: 58.9}
- {id: blue-4-offered-to-play-a-lullaby, chapter: blue, scene: 4, subject: suspect, kind: said, text: offered to play a lullaby, answer: scarlet, at: 61.8}
- {id: blue-4-the-room-where-a-lullaby-was-offered, chapter: blue, scene: 4, subject: room, kind: said, text: the room where a lullaby was offered, answer: conservatory, at: 61.8}
- {id: blue-4-the-room-where-the-suspect-who-sat-on-the-piano-stool-spoke, chapter: blue, scene: 4, subject: room, kind: nested, text: the room where the suspect who sat on the piano stool spoke, answer: conservatory, at: 61.8}
- {id: blue-4-stood-guard-over-the-goldfish, chapter: blue, scene: 4, subject: suspect, kind: held, text: stood guard over the goldfish, answer: peach, at: 64.7}
- {id: blue-4-the-weapon-used-to-guard-the-goldfish, chapter: blue, scene: 4, subject: weapon, kind: held, text: the weapon used to guard the goldfish, answer: rope, at: 64.7}
- {id: blue-4-once-won-a-prize, chapter: blue, scene: 4, subject: suspect, kind: said, text: once won a prize, answer: peach, at: 67.3}
- {id: blue-4-the-room-where-the-suspect-who-once-won-a-prize-spoke, chapter: blue, scene: 4, subject: room, kind: nested, text: the room where the suspect who once won a prize spoke, answer: conservatory, at: 67.3}
- {id: blue-4-took-something-off-the-piano, chapter: blue, scene: 4, subject: suspect, kind: did, text: took something off the piano, answer: scarlet, at: 73.1}
- {id: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool, chapter: blue, scene: 4, subject: weapon, kind: nested, text: the weapon held by the suspect who sat on the piano stool, answer: gun, at: 73.7}
- {id: blue-4-told-everybody-to-look-behind-them, chapter: blue, scene: 4, subject: suspect, kind: said, text: told everybody to look behind them, answer: brunette, at: 77.9}
- {id: blue-4-could-have-done-with-some-tea, chapter: blue, scene: 4, subject: suspect, kind: said, text: could have done with some tea, answer: peach, at: 99.5}
- {id: blue-4-was-the-last-suspect-to-speak, chapter: blue, scene: 4, subject: suspect, kind: order, text: was the last suspect to speak, answer: peach, at: 99.5}
- {id: blue-5-the-first-room-to-be-shown, chapter: blue, scene: 5, subject: room, kind: order, text: the first room to be shown, answer: kitchen, at: 3.0}
- {id: blue-5-had-dark-brown-hair, chapter: blue, scene: 5, subject: suspect, kind: looks, text: had dark brown hair, answer: brunette, at: 3.1}
- {id: blue-5-held-the-newspaper, chapter: blue, scene: 5, subject: suspect, kind: held, text: held the newspaper, answer: white, at: 3.1}
- {id: blue-5-sat-on-the-three-legged-stool, chapter: blue, scene: 5, subject: suspect, kind: sat, text: sat on the three-legged stool, answer: white, at: 3.1}
- {id: blue-5-smoked-a-cigar, chapter: blue, scene: 5, subject: suspect, kind: looks, text: smoked a cigar, answer: green, at: 3.1}
- {id: blue-5-the-room-with-the-big-black-stove, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the big black stove, answer: kitchen, at: 3.1}
- {id: blue-5-the-room-with-the-blue-plates, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the blue plates, answer: kitchen, at: 3.1}
- {id: blue-5-the-room-with-the-copper-pans, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the copper pans, answer: kitchen, at: 3.1}
- {id: blue-5-the-room-with-the-ginger-cat, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the ginger cat, answer: kitchen, at: 3.1}
- {id: blue-5-the-room-with-the-hanging-hams, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the hanging hams, answer: kitchen, at: 3.1}
- {id: blue-5-the-room-with-the-row-of-bells, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the row of bells, answer: kitchen, at: 3.1}
- {id: blue-5-the-weapon-held-by-the-suspect-who-handed-over-a-weapon, chapter: blue, scene: 5, subject: weapon, kind: nested, text: the weapon held by the suspect who handed over a weapon, answer: gun, at: 3.1}
- {id: blue-5-the-weapon-held-by-the-suspect-who-hid-a-weapon, chapter: blue, scene: 5, subject: weapon, kind: nested, text: the weapon held by the suspect who hid a weapon, answer: knife, at: 3.1}
- {id: blue-5-used-a-cigarette-holder, chapter: blue, scene: 5, subject: suspect, kind: looks, text: used a cigarette holder, answer: scarlet, at: 3.1}
- {id: blue-5-wore-a-bowler-hat, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore a bowler hat, answer: green, at: 3.1}
- {id: blue-5-wore-a-bunch-of-keys, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore a bunch of keys, answer: white, at: 3.1}
- {id: blue-5-wore-a-gold-headband, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore a gold headband, answer: scarlet, at: 3.1}
- {id: blue-5-wore-an-apron, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore an apron, answer: white, at: 3.1}
- {id: blue-5-wore-an-eyepatch, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore an eyepatch, answer: brunette, at: 3.1}
- {id: blue-5-read-the-newspaper, chapter: blue, scene: 5, subject: suspect, kind: did, text: read the newspaper, answer: white, at: 4.4}
- {id: blue-5-the-room-where-the-fish-looked-pointy, chapter: blue, scene: 5, subject: room, kind: said, text: the room where the fish looked pointy, answer: kitchen, at: 4.4}
- {id: blue-5-the-room-where-the-suspect-who-was-handed-a-weapon-spoke, chapter: blue, scene: 5, subject: room, kind: nested, text: the room where the suspect who was handed a weapon spoke, answer: kitchen, at: 4.4}
- {id: blue-5-thought-that-the-fish-had-lost-weight, chapter: blue, scene: 5, subject: suspect, kind: said, text: thought that the fish had lost weight, answer: green, at: 4.4}
- {id: blue-5-was-the-first-suspect-to-speak, chapter: blue, scene: 5, subject: suspect, kind: order, text: was the first suspect to speak, answer: green, at: 4.4}
- {id: blue-5-the-room-with-the-sink, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the sink, answer: kitchen, at: 5.5}
- {id: blue-5-the-room-where-the-suspect-who-handed-over-a-weapon-spoke, chapter: blue, scene: 5, subject: room, kind: nested, text: the room where the suspect who handed over a weapon spoke, answer: kitchen, at: 10.6}
- {id: blue-5-handed-over-a-weapon, chapter: blue, scene: 5, subject: suspect, kind: did, text: handed over a weapon, answer: scarlet, at: 15.2}
- {id: blue-5-the-weapon-swapped-for-the-bowl, chapter: blue, scene: 5, subject: weapon, kind: did, text: the weapon swapped for the bowl, answer: gun, at: 15.2}
- {id: blue-5-the-weapon-that-changed-hands, chapter: blue, scene: 5, subject: weapon, kind: did, text: the weapon that changed hands, answer: gun, at: 15.2}
- {id: blue-5-walked-off-with-the-bowl-after-a-swap, chapter: blue, scene: 5, subject: suspect, kind: did, text: walked off with the bowl after a swap, answer: scarlet, at: 15.2}
- {id: blue-5-was-given-a-weapon-in-a-swap, chapter: blue, scene: 5, subject: suspect, kind: did, text: was given a weapon in a swap, answer: green, at: 15.2}
- {id: blue-5-was-handed-a-weapon, chapter: blue, scene: 5, subject: suspect, kind: did, text: was handed a weapon, answer: green, at: 15.2}
- {id: blue-5-the-weapon-held-by-the-suspect-who-was-handed-a-weapon, chapter: blue, scene: 5, subject: weapon, kind: nested, text: the weapon held by the suspect who was handed a weapon, answer: gun, at: 16.3}
- {id: blue-5-got-the-goldfish-bowl-from-the-suspect-who-was-handed-a-weapon, chapter: blue, scene: 5, subject: suspect, kind: nested, text: got the goldfish bowl from the suspect who was handed a weapon, answer: scarlet, at: 18.0}
- {id: blue-5-hid-a-weapon, chapter: blue, scene: 5, subject: suspect, kind: did, text: hid a weapon, answer: brunette, at: 24.3}
- {id: blue-5-hid-something-in-the-flour-barrel, chapter: blue, scene: 5, subject: suspect, kind: did, text: hid something in the flour barrel, answer: brunette, at: 24.3}
- {id: blue-5-the-weapon-hidden-in-the-flour-barrel, chapter: blue, scene: 5, subject: weapon, kind: did, text: the weapon hidden in the flour barrel, answer: knife, at: 24.3}
- {id: blue-5-the-weapon-that-somebody-hid, chapter: blue, scene: 5, subject: weapon, kind: did, text: the weapon that somebody hid, answer: knife, at: 24.3}
- {id: blue-5-kept-watch-from-the-three-legged-stool, chapter: blue, scene: 5, subject: suspect, kind: said, text: kept watch from the three-legged stool, answer: white, at: 27.4}
- {id: blue-5-was-called-bert, chapter: blue, scene: 5, subject: suspect, kind: said, text: was called Bert, answer: brunette, at: 27.4}
- {id: blue-5-the-room-where-the-suspect-who-hid-a-weapon-spoke, chapter: blue, scene: 5, subject: room, kind: nested, text: the room where the suspect who hid a weapon spoke, answer: kitchen, at: 30.0}
- {id: blue-5-had-a-ginger-moustache, chapter: blue, scene: 5, subject: suspect, kind: looks, text: had a ginger moustache, answer: gray, at: 34.1}
- {id: blue-5-sat-on-the-red-velvet-bench, chapter: blue, scene: 5, subject: suspect, kind: sat, text: sat on the red velvet bench, answer: mustard, at: 34.1}
- {id: blue-5-the-room-with-the-grandfather-clock, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the grandfather clock, answer: hall, at: 34.1}
- {id: blue-5-the-room-with-the-stags-head, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the stag's head, answer: hall, at: 34.1}
- {id: blue-5-the-room-with-the-stained-glass-window, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the stained-glass window, answer: hall, at: 34.1}
- {id: blue-5-the-room-with-the-stuffed-bear, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the stuffed bear, answer: hall, at: 34.1}
- {id: blue-5-the-room-with-the-suit-of-armour, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the suit of armour, answer: hall, at: 34.1}
- {id: blue-5-the-room-with-the-telephone, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the telephone, answer: hall, at: 34.1}
- {id: blue-5-the-weapon-held-by-the-suspect-who-dropped-a-weapon, chapter: blue, scene: 5, subject: weapon, kind: nested, text: the weapon held by the suspect who dropped a weapon, answer: rope, at: 34.1}
- {id: blue-5-wore-a-fur-stole, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore a fur stole, answer: peacock, at: 34.1}
- {id: blue-5-wore-a-monocle, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore a monocle, answer: mustard, at: 34.1}
- {id: blue-5-wore-a-whistle, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore a whistle, answer: gray, at: 34.1}
- {id: blue-5-wore-medals, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore medals, answer: mustard, at: 34.1}
- {id: blue-5-wore-white-pearls, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore white pearls, answer: peacock, at: 34.1}
- {id: blue-5-left-something-beside-the-telephone, chapter: blue, scene: 5, subject: suspect, kind: did, text: left something beside the telephone, answer: peacock, at: 35.3}
- {id: blue-5-put-down-a-weapon, chapter: blue, scene: 5, subject: suspect, kind: did, text: put down a weapon, answer: peacock, at: 35.3}
- {id: blue-5-the-weapon-left-beside-the-telephone, chapter: blue, scene: 5, subject: weapon, kind: did, text: the weapon left beside the telephone, answer: candlestick, at: 35.3}
- {id: blue-5-the-weapon-that-lay-on-the-telephone-table, chapter: blue, scene: 5, subject: weapon, kind: looks, text: the weapon that lay on the telephone table, answer: candlestick, at: 35.9}
- {id: blue-5-accused-the-fish-of-leaving-the-scene, chapter: blue, scene: 5, subject: suspect, kind: said, text: accused the fish of leaving the scene, answer: gray, at: 39.0}
- {id: blue-5-the-room-where-the-fish-was-arrested, chapter: blue, scene: 5, subject: room, kind: said, text: the room where the fish was arrested, answer: hall, at: 39.0}
- {id: blue-5-got-the-goldfish-bowl-from-the-suspect-who-handed-over-a-weapon, chapter: blue, scene: 5, subject: suspect, kind: nested, text: got the goldfish bowl from the suspect who handed over a weapon, answer: gray, at: 42.8}
- {id: blue-5-claimed-to-be-engaged, chapter: blue, scene: 5, subject: suspect, kind: said, text: claimed to be engaged, answer: peacock, at: 47.4}
- {id: blue-5-the-room-where-the-suspect-who-put-down-a-weapon-spoke, chapter: blue, scene: 5, subject: room, kind: nested, text: the room where the suspect who put down a weapon spoke, answer: hall, at: 47.4}
- {id: blue-5-gave-the-bowl-away-near-the-stairs, chapter: blue, scene: 5, subject: suspect, kind: did, text: gave the bowl away near the stairs, answer: gray, at: 50.2}
- {id: blue-5-got-the-goldfish-bowl-from-the-suspect-who-wore-a-whistle, chapter: blue, scene: 5, subject: suspect, kind: nested, text: got the goldfish bowl from the suspect who wore a whistle, answer: peacock, at: 50.2}
- {id: blue-5-dropped-a-weapon, chapter: blue, scene: 5, subject: suspect, kind: did, text: dropped a weapon, answer: mustard, at: 52.8}
- {id: blue-5-dropped-a-weapon-on-the-floor, chapter: blue, scene: 5, subject: suspect, kind: did, text: dropped a weapon on the floor, answer: mustard, at: 52.8}
- {id: blue-5-the-weapon-dropped-on-the-floor, chapter: blue, scene: 5, subject: weapon, kind: did, text: the weapon dropped on the floor, answer: rope, at: 52.8}
- {id: blue-5-the-weapon-that-fell-to-the-floor, chapter: blue, scene: 5, subject: weapon, kind: did, text: the weapon that fell to the floor, answer: rope, at: 52.8}
- {id: blue-5-had-a-pointed-beard, chapter: blue, scene: 5, subject: suspect, kind: looks, text: had a pointed beard, answer: plum, at: 64.9}
- {id: blue-5-had-blonde-hair, chapter: blue, scene: 5, subject: suspect, kind: looks, text: had blonde hair, answer: peach, at: 64.9}
- {id: blue-5-had-freckles, chapter: blue, scene: 5, subject: suspect, kind: looks, text: had freckles, answer: peach, at: 64.9}
- {id: blue-5-held-the-magnifying-glass, chapter: blue, scene: 5, subject: suspect, kind: held, text: held the magnifying glass, answer: plum, at: 64.9}
- {id: blue-5-sat-at-the-left-end-of-the-table, chapter: blue, scene: 5, subject: suspect, kind: sat, text: sat at the left end of the table, answer: mustard, at: 64.9}
- {id: blue-5-sat-at-the-right-end-of-the-table, chapter: blue, scene: 5, subject: suspect, kind: sat, text: sat at the right end of the table, answer: scarlet, at: 64.9}
- {id: blue-5-smoked-a-pipe, chapter: blue, scene: 5, subject: suspect, kind: looks, text: smoked a pipe, answer: plum, at: 64.9}
- {id: blue-5-the-room-with-the-chandelier, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the chandelier, answer: dining-room, at: 64.9}
- {id: blue-5-the-room-with-the-long-table, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the long table, answer: dining-room, at: 64.9}
- {id: blue-5-the-room-with-the-painting-of-a-ship, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the painting of a ship, answer: dining-room, at: 64.9}
- {id: blue-5-the-weapon-that-lay-on-the-dining-table, chapter: blue, scene: 5, subject: weapon, kind: looks, text: the weapon that lay on the dining table, answer: poison, at: 64.9}
- {id: blue-5-wore-a-turban, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore a turban, answer: rose, at: 64.9}
- {id: blue-5-wore-gold-bangles, chapter: blue, scene: 5, subject: suspect, kind: wore, text: wore gold bangles, answer: rose, at: 64.9}
- {id: blue-5-the-room-with-the-pineapple, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the pineapple, answer: dining-room, at: 68.1}
- {id: blue-5-the-room-with-the-swordfish, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the swordfish, answer: dining-room, at: 68.3}
- {id: blue-5-sat-in-the-white-chair, chapter: blue, scene: 5, subject: suspect, kind: sat, text: sat in the white chair, answer: peacock, at: 68.9}
- {id: blue-5-sat-in-the-red-chair, chapter: blue, scene: 5, subject: suspect, kind: sat, text: sat in the red chair, answer: peach, at: 69.1}
- {id: blue-5-sat-in-the-pink-chair, chapter: blue, scene: 5, subject: suspect, kind: sat, text: sat in the pink chair, answer: rose, at: 69.9}
- {id: blue-5-sat-in-the-green-chair, chapter: blue, scene: 5, subject: suspect, kind: sat, text: sat in the green chair, answer: plum, at: 70.9}
- {id: blue-5-held-up-a-magnifying-glass, chapter: blue, scene: 5, subject: suspect, kind: said, text: held up a magnifying glass, answer: plum, at: 75.0}
- {id: blue-5-the-room-where-the-patient-was-examined, chapter: blue, scene: 5, subject: room, kind: said, text: the room where the patient was examined, answer: dining-room, at: 75.0}
- {id: blue-5-the-room-where-the-suspect-who-sat-in-the-green-chair-spoke, chapter: blue, scene: 5, subject: room, kind: nested, text: the room where the suspect who sat in the green chair spoke, answer: dining-room, at: 75.0}
- {id: blue-5-picked-up-a-weapon-from-the-long-table, chapter: blue, scene: 5, subject: suspect, kind: did, text: picked up a weapon from the long table, answer: peach, at: 78.2}
- {id: blue-5-the-weapon-picked-up-from-the-long-table, chapter: blue, scene: 5, subject: weapon, kind: did, text: the weapon picked up from the long table, answer: poison, at: 78.2}
- {id: blue-5-the-weapon-held-by-the-suspect-who-sat-in-the-red-chair, chapter: blue, scene: 5, subject: weapon, kind: nested, text: the weapon held by the suspect who sat in the red chair, answer: poison, at: 78.9}
- {id: blue-5-the-room-where-the-suspect-who-sat-in-the-red-chair-spoke, chapter: blue, scene: 5, subject: room, kind: nested, text: the room where the suspect who sat in the red chair spoke, answer: dining-room, at: 80.8}
- {id: blue-5-told-somebody-to-start-running, chapter: blue, scene: 5, subject: suspect, kind: said, text: told somebody to start running, answer: peach, at: 80.8}
- {id: blue-5-broke-the-news-about-the-carrot, chapter: blue, scene: 5, subject: suspect, kind: said, text: broke the news about the carrot, answer: plum, at: 84.0}
- {id: blue-5-the-room-where-the-carrot-was-discovered, chapter: blue, scene: 5, subject: room, kind: said, text: the room where the carrot was discovered, answer: dining-room, at: 84.0}
- {id: blue-5-asked-whether-the-patient-would-get-better, chapter: blue, scene: 5, subject: suspect, kind: said, text: asked whether the patient would get better, answer: mustard, at: 92.5}
- {id: blue-5-noticed-no-difference-in-the-patient, chapter: blue, scene: 5, subject: suspect, kind: said, text: noticed no difference in the patient, answer: white, at: 95.1}
- {id: blue-5-spoke-of-a-vegetable-from-the-pink-chair, chapter: blue, scene: 5, subject: suspect, kind: said, text: spoke of a vegetable from the pink chair, answer: rose, at: 98.1}
- {id: blue-5-the-room-where-the-suspect-who-sat-in-the-pink-chair-spoke, chapter: blue, scene: 5, subject: room, kind: nested, text: the room where the suspect who sat in the pink chair spoke, answer: dining-room, at: 98.1}
- {id: blue-5-was-the-last-suspect-to-speak, chapter: blue, scene: 5, subject: suspect, kind: order, text: was the last suspect to speak, answer: gray, at: 105.8}
- {id: blue-5-the-last-room-to-be-shown, chapter: blue, scene: 5, subject: room, kind: order, text: the last room to be shown, answer: hall, at: 110.5}
- {id: blue-5-the-room-with-the-grand-staircase, chapter: blue, scene: 5, subject: room, kind: looks, text: the room with the grand staircase, answer: hall, at: 110.7}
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
- id: looks-helmet
  text: I wear a helmet.
  true_of: [mustard, gray]
  chapter: null
  scene: null
- id: looks-eyewear
  text: I wear something over one or both eyes.
  true_of: [mustard, plum, brunette, peacock, white]
  chapter: null
  scene: null
- id: looks-spectacles
  text: I wear a pair of spectacles.
  true_of: [plum, peacock, white]
  chapter: null
  scene: null
- id: looks-smoking
  text: I have something to smoke.
  true_of: [plum, green, scarlet]
  chapter: null
  scene: null
- id: looks-necklace
  text: I wear a necklace.
  true_of: [rose, peacock, peach, scarlet]
  chapter: null
  scene: null
- id: looks-earrings
  text: I wear earrings.
  true_of: [rose, peacock, scarlet]
  chapter: null
  scene: null
- id: looks-bow
  text: I wear a bow or a bow tie.
  true_of: [plum, brunette, peach, white]
  chapter: null
  scene: null
- id: looks-necktie
  text: I wear a long necktie.
  true_of: [mustard, green]
  chapter: null
  scene: null
- id: looks-ring
  text: I wear a ring.
  true_of: [rose, green, peacock]
  chapter: null
  scene: null
- id: looks-watch
  text: I wear a wristwatch or a watch chain.
  true_of: [plum, green, peach, white]
  chapter: null
  scene: null
- id: looks-wrist
  text: I wear bangles or a watch on my wrist.
  true_of: [rose, peach, white]
  chapter: null
  scene: null
- id: looks-gloves
  text: I wear gloves.
  true_of: [gray, peacock, scarlet]
  chapter: null
  scene: null
- id: looks-facial-hair
  text: I have a moustache or a beard.
  true_of: [mustard, plum, brunette, gray]
  chapter: null
  scene: null
- id: looks-grey-hair
  text: My hair is grey or white.
  true_of: [mustard, plum, rose, peacock, white]
  chapter: null
  scene: null
- id: looks-black-hair
  text: My hair is black.
  true_of: [green, scarlet]
  chapter: null
  scene: null
- id: looks-feather
  text: I wear at least one feather.
  true_of: [peacock, scarlet]
  chapter: null
  scene: null
- id: looks-flower
  text: I wear a flower.
  true_of: [brunette, peach]
  chapter: null
  scene: null
- id: looks-brass-buttons
  text: My jacket has a row of brass buttons.
  true_of: [mustard, gray]
  chapter: null
  scene: null
- id: looks-belt
  text: I wear a belt with a buckle.
  true_of: [mustard, gray, peach, white]
  chapter: null
  scene: null
- id: looks-waistcoat
  text: I wear a waistcoat.
  true_of: [plum, green, brunette]
  chapter: null
  scene: null
- id: looks-handkerchief
  text: I have a handkerchief in my breast pocket.
  true_of: [green, brunette]
  chapter: null
  scene: null
- id: looks-stripes
  text: My trousers are striped.
  true_of: [green, brunette]
  chapter: null
  scene: null
- id: looks-long-dress
  text: My dress reaches the floor.
  true_of: [rose, peacock, scarlet]
  chapter: null
  scene: null
- id: looks-wrap
  text: I wear a shawl or a stole.
  true_of: [rose, peacock]
  chapter: null
  scene: null
- id: looks-monocle
  text: I wear a monocle.
  true_of: [mustard]
  chapter: null
  scene: null
- id: looks-medals
  text: I wear medals.
  true_of: [mustard]
  chapter: null
  scene: null
- id: looks-pipe
  text: I smoke a pipe.
  true_of: [plum]
  chapter: null
  scene: null
- id: looks-beard
  text: I have a beard on my chin.
  true_of: [plum]
  chapter: null
  scene: null
- id: looks-turban
  text: I wear a turban.
  true_of: [rose]
  chapter: null
  scene: null
- id: looks-bangles
  text: I wear bangles.
  true_of: [rose]
  chapter: null
  scene: null
- id: looks-bowler
  text: I wear a bowler hat.
  true_of: [green]
  chapter: null
  scene: null
- id: looks-cigar
  text: I smoke a cigar.
  true_of: [green]
  chapter: null
  scene: null
- id: looks-eyepatch
  text: I wear an eyepatch.
  true_of: [brunette]
  chapter: null
  scene: null
- id: looks-brown-hair
  text: My hair is dark brown.
  true_of: [brunette]
  chapter: null
  scene: null
- id: looks-whistle
  text: I wear a whistle.
  true_of: [gray]
  chapter: null
  scene: null
- id: looks-ginger-hair
  text: My hair is ginger.
  true_of: [gray]
  chapter: null
  scene: null
- id: looks-pearls
  text: I wear white pearls.
  true_of: [peacock]
  chapter: null
  scene: null
- id: looks-fur
  text: I wear fur.
  true_of: [peacock]
  chapter: null
  scene: null
- id: looks-freckles
  text: I have freckles.
  true_of: [peach]
  chapter: null
  scene: null
- id: looks-blonde-hair
  text: My hair is blonde.
  true_of: [peach]
  chapter: null
  scene: null
- id: looks-cigarette-holder
  text: I use a cigarette holder.
  true_of: [scarlet]
  chapter: null
  scene: null
- id: looks-headband
  text: I wear a gold headband.
  true_of: [scarlet]
  chapter: null
  scene: null
- id: looks-apron
  text: I wear an apron.
  true_of: [white]
  chapter: null
  scene: null
- id: looks-keys
  text: I have keys at my waist.
  true_of: [white]
  chapter: null
  scene: null
- id: blue-1-i-was-seated-at-some-point
  text: In scene 1, I was seated at some point.
  true_of: [brunette, peacock, scarlet]
  chapter: blue
  scene: 1
- id: blue-1-i-walked-into-a-room
  text: In scene 1, I walked into a room.
  true_of: [peach, scarlet]
  chapter: blue
  scene: 1
- id: blue-1-i-ate-or-drank-something
  text: In scene 1, I ate or drank something.
  true_of: [brunette]
  chapter: blue
  scene: 1
- id: blue-1-i-fainted
  text: In scene 1, I fainted.
  true_of: [mustard]
  chapter: blue
  scene: 1
- id: blue-1-i-held-a-weapon
  text: In scene 1, I held a weapon.
  true_of: [mustard, plum, green, peach, white]
  chapter: blue
  scene: 1
- id: blue-1-i-held-the-candlestick
  text: In scene 1, I held the Candlestick.
  true_of: [white]
  chapter: blue
  scene: 1
- id: blue-1-i-held-the-gun
  text: In scene 1, I held the Gun.
  true_of: [mustard, peach]
  chapter: blue
  scene: 1
- id: blue-1-i-held-the-rope
  text: In scene 1, I held the Rope.
  true_of: [green]
  chapter: blue
  scene: 1
- id: blue-1-i-held-the-poison
  text: In scene 1, I held the Poison.
  true_of: [plum]
  chapter: blue
  scene: 1
- id: blue-1-i-was-in-the-hall
  text: In scene 1, I was in the Hall.
  true_of: [mustard, rose, green, gray, peacock, peach, scarlet]
  chapter: blue
  scene: 1
- id: blue-1-i-was-in-the-kitchen
  text: In scene 1, I was in the Kitchen.
  true_of: [plum, brunette, white]
  chapter: blue
  scene: 1
- id: blue-1-i-was-in-the-room-shown-when-it-thundered
  text: In scene 1, I was in the room shown when it thundered.
  true_of: [mustard, rose, gray, peacock, peach, scarlet]
  chapter: blue
  scene: 1
- id: blue-2-i-was-seated-at-some-point
  text: In scene 2, I was seated at some point.
  true_of: [rose, peacock]
  chapter: blue
  scene: 2
- id: blue-2-i-ate-or-drank-something
  text: In scene 2, I ate or drank something.
  true_of: [peacock]
  chapter: blue
  scene: 2
- id: blue-2-i-fainted
  text: In scene 2, I fainted.
  true_of: [rose]
  chapter: blue
  scene: 2
- id: blue-2-i-walked-out-of-a-room
  text: In scene 2, I walked out of a room.
  true_of: [green]
  chapter: blue
  scene: 2
- id: blue-2-i-held-a-weapon
  text: In scene 2, I held a weapon.
  true_of: [mustard, plum, green, peach, scarlet]
  chapter: blue
  scene: 2
- id: blue-2-i-held-the-candlestick
  text: In scene 2, I held the Candlestick.
  true_of: [mustard]
  chapter: blue
  scene: 2
- id: blue-2-i-held-the-poison
  text: In scene 2, I held the Poison.
  true_of: [plum]
  chapter: blue
  scene: 2
- id: blue-2-i-held-the-gun
  text: In scene 2, I held the Gun.
  true_of: [scarlet]
  chapter: blue
  scene: 2
- id: blue-2-i-held-the-knife
  text: In scene 2, I held the Knife.
  true_of: [peach]
  chapter: blue
  scene: 2
- id: blue-2-i-was-in-the-library
  text: In scene 2, I was in the Library.
  true_of: [mustard, rose, green, brunette, gray, peacock]
  chapter: blue
  scene: 2
- id: blue-2-i-was-in-the-conservatory
  text: In scene 2, I was in the Conservatory.
  true_of: [plum, green, scarlet]
  chapter: blue
  scene: 2
- id: blue-2-i-was-in-the-dining-room
  text: In scene 2, I was in the Dining Room.
  true_of: [peach, white]
  chapter: blue
  scene: 2
- id: blue-3-i-was-seated-at-some-point
  text: In scene 3, I was seated at some point.
  true_of: [mustard, rose, brunette, peacock, scarlet]
  chapter: blue
  scene: 3
- id: blue-3-i-ate-or-drank-something
  text: In scene 3, I ate or drank something.
  true_of: [scarlet]
  chapter: blue
  scene: 3
- id: blue-3-i-walked-into-a-room
  text: In scene 3, I walked into a room.
  true_of: [white]
  chapter: blue
  scene: 3
- id: blue-3-i-held-a-weapon
  text: In scene 3, I held a weapon.
  true_of: [mustard, plum, green, gray, peach, white]
  chapter: blue
  scene: 3
- id: blue-3-i-held-the-gun
  text: In scene 3, I held the Gun.
  true_of: [green]
  chapter: blue
  scene: 3
- id: blue-3-i-held-the-candlestick
  text: In scene 3, I held the Candlestick.
  true_of: [mustard]
  chapter: blue
  scene: 3
- id: blue-3-i-held-the-rope
  text: In scene 3, I held the Rope.
  true_of: [gray]
  chapter: blue
  scene: 3
- id: blue-3-i-held-the-poison
  text: In scene 3, I held the Poison.
  true_of: [plum, peach]
  chapter: blue
  scene: 3
- id: blue-3-i-was-in-the-kitchen
  text: In scene 3, I was in the Kitchen.
  true_of: [green, white]
  chapter: blue
  scene: 3
- id: blue-3-i-was-in-the-conservatory
  text: In scene 3, I was in the Conservatory.
  true_of: [mustard, gray, scarlet]
  chapter: blue
  scene: 3
- id: blue-3-i-was-in-the-dining-room
  text: In scene 3, I was in the Dining Room.
  true_of: [mustard, plum, rose, brunette, peacock, peach, white]
  chapter: blue
  scene: 3
- id: blue-4-i-was-seated-at-some-point
  text: In scene 4, I was seated at some point.
  true_of: [gray, peacock, scarlet]
  chapter: blue
  scene: 4
- id: blue-4-i-held-a-weapon
  text: In scene 4, I held a weapon.
  true_of: [plum, rose, brunette, peach, scarlet]
  chapter: blue
  scene: 4
- id: blue-4-i-held-the-candlestick
  text: In scene 4, I held the Candlestick.
  true_of: [rose]
  chapter: blue
  scene: 4
- id: blue-4-i-held-the-knife
  text: In scene 4, I held the Knife.
  true_of: [brunette]
  chapter: blue
  scene: 4
- id: blue-4-i-held-the-poison
  text: In scene 4, I held the Poison.
  true_of: [plum]
  chapter: blue
  scene: 4
- id: blue-4-i-held-the-rope
  text: In scene 4, I held the Rope.
  true_of: [peach]
  chapter: blue
  scene: 4
- id: blue-4-i-held-the-gun
  text: In scene 4, I held the Gun.
  true_of: [scarlet]
  chapter: blue
  scene: 4
- id: blue-4-i-was-in-the-library
  text: In scene 4, I was in the Library.
  true_of: [rose, brunette, gray, peacock]
  chapter: blue
  scene: 4
- id: blue-4-i-was-in-the-hall
  text: In scene 4, I was in the Hall.
  true_of: [mustard, plum, green, white]
  chapter: blue
  scene: 4
- id: blue-4-i-was-in-the-conservatory
  text: In scene 4, I was in the Conservatory.
  true_of: [mustard, green, brunette, peach, scarlet]
  chapter: blue
  scene: 4
- id: blue-5-i-was-seated-at-some-point
  text: In scene 5, I was seated at some point.
  true_of: [mustard, plum, rose, peacock, peach, scarlet, white]
  chapter: blue
  scene: 5
- id: blue-5-i-held-the-gun
  text: In scene 5, I held the Gun.
  true_of: [green, scarlet]
  chapter: blue
  scene: 5
- id: blue-5-i-held-the-knife
  text: In scene 5, I held the Knife.
  true_of: [brunette]
  chapter: blue
  scene: 5
- id: blue-5-i-held-the-rope
  text: In scene 5, I held the Rope.
  true_of: [mustard]
  chapter: blue
  scene: 5
- id: blue-5-i-held-the-poison
  text: In scene 5, I held the Poison.
  true_of: [peach]
  chapter: blue
  scene: 5
- id: blue-5-i-was-in-the-kitchen
  text: In scene 5, I was in the Kitchen.
  true_of: [green, brunette, scarlet, white]
  chapter: blue
  scene: 5
- id: blue-5-i-was-in-the-hall
  text: In scene 5, I was in the Hall.
  true_of: [mustard, gray, peacock, scarlet]
  chapter: blue
  scene: 5
