format: 1
cards:
- card: 1
  blue-2:
    scene: 2
    text: For a quiet spot of murder, whoever offered a plant a drink chose the room with the orange tree.
    is: {murderer: blue-2-offered-a-plant-a-drink, room: blue-2-the-room-with-the-orange-tree}
- card: 2
  blue-2:
    scene: 3
    text: What do the person who ate the apple and the one who was nearly folded into a swan have in common? Each has committed murder.
    both:
    - {murderer: blue-3-ate-the-apple}
    - {murderer: blue-3-was-nearly-folded-into-a-swan}
- card: 3
  blue-2:
    scene: 1
    text: In the room where vultures were mentioned, the weapon that lay on the mantelpiece put an end to the suspect who took a weapon from the round table.
    is: {victim: blue-1-took-a-weapon-from-the-round-table, weapon: blue-1-the-weapon-that-lay-on-the-mantelpiece, room: blue-1-the-room-where-vultures-were-mentioned}
- card: 4
  blue-2:
    scene: 2
    text: 'Someone was killed in the room where the will was read: whoever hid something in the fountain did it, with the weapon taken from the mantelpiece.'
    is: {murderer: blue-2-hid-something-in-the-fountain, weapon: blue-2-the-weapon-taken-from-the-mantelpiece, room: blue-2-the-room-where-the-will-was-read}
- card: 5
  blue-2:
    scene: 4
    text: Whoever could have done with some tea breathed their last in the room where the spirits were called.
    is: {victim: blue-4-could-have-done-with-some-tea, room: blue-4-the-room-where-the-spirits-were-called}
- card: 6
  blue-2:
    scene: 3
    text: The person who went digging for worms is neither killer nor victim; whoever sat in the wicker chair is one of the killers.
    both:
    - {murderer: blue-3-sat-in-the-wicker-chair}
    - {survivor: blue-3-went-digging-for-worms}
- card: 7
  blue-2:
    scene: 3
    text: The person who ate an apple is a murderer.
    is: {murderer: blue-3-ate-an-apple}
- card: 8
  blue-2:
    scene: 4
    text: One victim lies in the room with the white piano. The same one, or another, was killed with the weapon held by the suspect who once won a prize.
    both:
    - {weapon: blue-4-the-weapon-held-by-the-suspect-who-once-won-a-prize}
    - {room: blue-4-the-room-with-the-white-piano}
- card: 9
  blue-2:
    scene: 1
    text: Armed with the weapon hidden in the coal scuttle, the suspect who arrived with an umbrella did away with the last to arrive.
    is: {murderer: blue-1-arrived-with-an-umbrella, victim: blue-1-was-the-last-to-arrive, weapon: blue-1-the-weapon-hidden-in-the-coal-scuttle}
- card: 10
  blue-2:
    scene: 3
    text: 'You may cross off the weapon hidden in the stew pot: it killed nobody.'
    not: {weapon: blue-3-the-weapon-hidden-in-the-stew-pot}
- card: 11
  blue-2:
    scene: 2
    text: For the body of the suspect who asked whether the tea was ready, try the room where somebody fainted; failing that, it is in the room where a plant was
      offered a drink.
    either:
    - {victim: blue-2-asked-whether-the-tea-was-ready, room: blue-2-the-room-where-somebody-fainted}
    - {victim: blue-2-asked-whether-the-tea-was-ready, room: blue-2-the-room-where-a-plant-was-offered-a-drink}
- card: 12
  blue-2:
    scene: 2
    text: Either the weapon that lay on the piano or the weapon offered to a plant took a life, but not both.
    exactly-one:
    - {weapon: blue-2-the-weapon-that-lay-on-the-piano}
    - {weapon: blue-2-the-weapon-offered-to-a-plant}
- card: 13
  blue-2:
    scene: 5
    text: Whoever walked off with the bowl after a swap did not kill the one who got a weapon from the suspect who wore a gold headband. Somebody else did.
    but:
    - {victim: blue-5-got-a-weapon-from-the-suspect-who-wore-a-gold-headband}
    - {murderer: blue-5-walked-off-with-the-bowl-after-a-swap, victim: blue-5-got-a-weapon-from-the-suspect-who-wore-a-gold-headband}
- card: 14
  blue-2:
    scene: 3
    text: The suspect who snatched a weapon from another guest either killed with the weapon left under the orange tree, or was killed with it.
    is: {party: blue-3-snatched-a-weapon-from-another-guest, weapon: blue-3-the-weapon-left-under-the-orange-tree}
- card: 15
  blue-2:
    scene: 4
    text: Nobody was killed with the weapon hidden on a shelf, nor with the weapon that lay on the piano.
    neither:
    - {weapon: blue-4-the-weapon-hidden-on-a-shelf}
    - {weapon: blue-4-the-weapon-that-lay-on-the-piano}
- card: 16
  blue-2:
    scene: 1
    text: The murder of the person who had blonde hair was the work of the one who sat on the red velvet bench.
    is: {murderer: blue-1-sat-on-the-red-velvet-bench, victim: blue-1-had-blonde-hair}
- card: 17
  blue-2:
    scene: 5
    text: Nobody died in the room where the fish was arrested.
    not: {room: blue-5-the-room-where-the-fish-was-arrested}
- card: 18
  blue-2:
    scene: 1
    text: The last suspect seen entering by a door was lured into the room with the stuffed owl, and there murdered by whoever held the umbrella.
    is: {murderer: blue-1-held-the-umbrella, victim: blue-1-was-the-last-suspect-seen-entering-by-a-door, room: blue-1-the-room-with-the-stuffed-owl}
- card: 19
  blue-2:
    scene: 1
    text: 'Natural causes? Hardly: the person who had freckles was done in with the weapon held by the suspect who wore an apron.'
    is: {victim: blue-1-had-freckles, weapon: blue-1-the-weapon-held-by-the-suspect-who-wore-an-apron}
- card: 20
  blue-2:
    scene: 5
    text: Using the weapon dropped on the floor, somebody murdered the person who was given a weapon in a swap.
    is: {victim: blue-5-was-given-a-weapon-in-a-swap, weapon: blue-5-the-weapon-dropped-on-the-floor}
- card: 21
  blue-2:
    scene: 4
    text: The suspect who was worried about the bear made fatal use of the weapon used to guard the goldfish.
    is: {murderer: blue-4-was-worried-about-the-bear, weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
- card: 22
  blue-2:
    scene: 2
    text: In the first room to be shown, the suspect who wore a gold headband killed someone.
    is: {murderer: blue-2-wore-a-gold-headband, room: blue-2-the-first-room-to-be-shown}
- card: 23
  blue-2:
    scene: 5
    text: Who killed the first suspect to speak? Look no further than the one who broke the news about the carrot.
    is: {murderer: blue-5-broke-the-news-about-the-carrot, victim: blue-5-was-the-first-suspect-to-speak}
- card: 24
  blue-2:
    scene: 5
    text: The person who dropped a weapon on the floor is an innocent survivor; the one who smoked a cigar is dead.
    both:
    - {victim: blue-5-smoked-a-cigar}
    - {survivor: blue-5-dropped-a-weapon-on-the-floor}
- card: 25
  blue-2:
    scene: 2
    text: That thud in the room with the ladder? Somebody being murdered with the weapon held by the suspect who wore medals.
    is: {weapon: blue-2-the-weapon-held-by-the-suspect-who-wore-medals, room: blue-2-the-room-with-the-ladder}
- card: 26
  blue-2:
    scene: 5
    text: 'The victim: whoever thought that the fish had lost weight. The killer: the one who sat in the green dining chair. The means: the weapon that fell to the
      floor.'
    is: {murderer: blue-5-sat-in-the-green-dining-chair, victim: blue-5-thought-that-the-fish-had-lost-weight, weapon: blue-5-the-weapon-that-fell-to-the-floor}
- card: 27
  blue-2:
    scene: 4
    text: Nobody was killed with the weapon held by the suspect who sat on the piano stool, and nobody died in the room where the queen was unmasked.
    neither:
    - {weapon: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool}
    - {room: blue-4-the-room-where-the-queen-was-unmasked}
- card: 28
  blue-2:
    scene: 4
    text: Whoever took something from the bear chose the weapon used to guard the goldfish, and killed with it in the room where a lullaby was offered.
    is: {murderer: blue-4-took-something-from-the-bear, weapon: blue-4-the-weapon-used-to-guard-the-goldfish, room: blue-4-the-room-where-a-lullaby-was-offered}
