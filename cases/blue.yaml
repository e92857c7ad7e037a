# The blue Clue cards.
# Made by `clue-desktop cases build` from the seeds in briefs.yaml.
format: 1
cards:
- card: 1
  blue-2:
    scene: 2
    text: In the room with the orange tree, whoever offered a plant a drink killed someone.
    is: {murderer: blue-2-offered-a-plant-a-drink, room: blue-2-the-room-with-the-orange-tree}
  blue-3:
    scene: 2
    text: The suspect who had a ginger moustache had business in the room where the table was laid, and the business was murder.
    is: {murderer: blue-2-had-a-ginger-moustache, room: blue-2-the-room-where-the-table-was-laid}
  blue-4:
    scene: 2
    text: 'Two separate findings: somebody died in the room with the orange tree; the weapon that lay on the piano has taken a life.'
    both:
    - {weapon: blue-2-the-weapon-that-lay-on-the-piano}
    - {room: blue-2-the-room-with-the-orange-tree}
  blue-5:
    scene: 1
    text: For a quiet spot of murder, the last suspect seen entering by a door chose the room where the bridge was reported lost.
    is: {murderer: blue-1-was-the-last-suspect-seen-entering-by-a-door, room: blue-1-the-room-where-the-bridge-was-reported-lost}
  blue-6:
    scene: 2
    text: Whoever had a ginger moustache dithered between the weapon hidden in the fountain and the weapon taken from the mantelpiece, then killed with one of them.
    either:
    - {murderer: blue-2-had-a-ginger-moustache, weapon: blue-2-the-weapon-hidden-in-the-fountain}
    - {murderer: blue-2-had-a-ginger-moustache, weapon: blue-2-the-weapon-taken-from-the-mantelpiece}
- card: 2
  blue-2:
    scene: 3
    text: What do the person who ate the apple and the one who was nearly folded into a swan have in common? Each has committed murder.
    both:
    - {murderer: blue-3-ate-the-apple}
    - {murderer: blue-3-was-nearly-folded-into-a-swan}
  blue-3:
    scene: 3
    text: 'Tick the weapon left under the orange tree, and tick the room where marriage was proposed: each figured in some murder or other.'
    both:
    - {weapon: blue-3-the-weapon-left-under-the-orange-tree}
    - {room: blue-3-the-room-where-marriage-was-proposed}
  blue-4:
    scene: 3
    text: In the room where a carrot went missing, the weapon used to arrest a parrot put an end to the person who brought in the next course.
    is: {victim: blue-3-brought-in-the-next-course, weapon: blue-3-the-weapon-used-to-arrest-a-parrot, room: blue-3-the-room-where-a-carrot-went-missing}
  blue-5:
    scene: 2
    text: Either the weapon that lay on the piano or the weapon hidden in the fountain was put to deadly use by the suspect who asked how far back to stand.
    either:
    - {murderer: blue-2-asked-how-far-back-to-stand, weapon: blue-2-the-weapon-that-lay-on-the-piano}
    - {murderer: blue-2-asked-how-far-back-to-stand, weapon: blue-2-the-weapon-hidden-in-the-fountain}
  blue-6:
    scene: 3
    text: The person who sat in the red chair is alive and has killed no one; as for the weapon snatched away at dinner, it was never used.
    but:
    - {survivor: blue-3-sat-in-the-red-chair}
    - {weapon: blue-3-the-weapon-snatched-away-at-dinner}
- card: 3
  blue-2:
    scene: 1
    text: Who was killed with the weapon that lay on the mantelpiece? The person who took a weapon from the round table, in the room where vultures were mentioned.
    is: {victim: blue-1-took-a-weapon-from-the-round-table, weapon: blue-1-the-weapon-that-lay-on-the-mantelpiece, room: blue-1-the-room-where-vultures-were-mentioned}
  blue-3:
    scene: 3
    text: 'The weapon used to arrest a parrot is a red herring, and so is the room where worms were hunted: no murder involved either.'
    neither:
    - {weapon: blue-3-the-weapon-used-to-arrest-a-parrot}
    - {room: blue-3-the-room-where-worms-were-hunted}
  blue-4:
    scene: 4
    text: The suspect who crept about with an umbrella lay in wait in the room with the stuffed owl, and killed the first comer.
    is: {murderer: blue-4-crept-about-with-an-umbrella, room: blue-4-the-room-with-the-stuffed-owl}
  blue-5:
    scene: 4
    text: The person who sat in the red wing chair was slain by whoever wore white pearls. Where? In the room with the parrot.
    is: {murderer: blue-4-wore-white-pearls, victim: blue-4-sat-in-the-red-wing-chair, room: blue-4-the-room-with-the-parrot}
  blue-6:
    scene: 4
    text: Nobody died in the room where the spirits were called, and it was just as quiet in the room where somebody was sleepwalking.
    neither:
    - {room: blue-4-the-room-where-the-spirits-were-called}
    - {room: blue-4-the-room-where-somebody-was-sleepwalking}
- card: 4
  blue-2:
    scene: 2
    text: 'Someone was killed in the room where the will was read: whoever hid something in the fountain did it, with the weapon taken from the mantelpiece.'
    is: {murderer: blue-2-hid-something-in-the-fountain, weapon: blue-2-the-weapon-taken-from-the-mantelpiece, room: blue-2-the-room-where-the-will-was-read}
  blue-3:
    scene: 2
    text: The person who quoted section nine has a murder to hide, but it was not done with the weapon laid on the long table.
    but:
    - {murderer: blue-2-quoted-section-nine}
    - {murderer: blue-2-quoted-section-nine, weapon: blue-2-the-weapon-laid-on-the-long-table}
  blue-4:
    scene: 3
    text: The person who held the soup tureen died in the room where a carrot went missing.
    is: {victim: blue-3-held-the-soup-tureen, room: blue-3-the-room-where-a-carrot-went-missing}
  blue-5:
    scene: 5
    text: The person who hid something in the flour barrel owns up to murder, but says, truthfully, that it was not in the room where the fish looked pointy.
    but:
    - {murderer: blue-5-hid-something-in-the-flour-barrel}
    - {murderer: blue-5-hid-something-in-the-flour-barrel, room: blue-5-the-room-where-the-fish-looked-pointy}
  blue-6:
    scene: 1
    text: The suspect who sat in the rocking chair either killed with the weapon hidden in the umbrella stand, or was killed with it.
    is: {party: blue-1-sat-in-the-rocking-chair, weapon: blue-1-the-weapon-hidden-in-the-umbrella-stand}
- card: 5
  blue-2:
    scene: 4
    text: In the room where the spirits were called, somebody killed the person who could have done with some tea.
    is: {victim: blue-4-could-have-done-with-some-tea, room: blue-4-the-room-where-the-spirits-were-called}
  blue-3:
    scene: 5
    text: The weapon that lay on the dining table was used on the suspect who held up a magnifying glass; the killer was whoever spoke of a vegetable from the pink chair.
    is: {murderer: blue-5-spoke-of-a-vegetable-from-the-pink-chair, victim: blue-5-held-up-a-magnifying-glass, weapon: blue-5-the-weapon-that-lay-on-the-dining-table}
  blue-4:
    scene: 5
    text: 'The person who claimed to be engaged has done someone in: whoever sat at the right end of the table, or else the one who read the newspaper.'
    either:
    - {murderer: blue-5-claimed-to-be-engaged, victim: blue-5-sat-at-the-right-end-of-the-table}
    - {murderer: blue-5-claimed-to-be-engaged, victim: blue-5-read-the-newspaper}
  blue-5:
    scene: 4
    text: With the weapon hidden on a shelf, the suspect who made a request from the sofa claimed a victim in the room where a lullaby was offered.
    is: {murderer: blue-4-made-a-request-from-the-sofa, weapon: blue-4-the-weapon-hidden-on-a-shelf, room: blue-4-the-room-where-a-lullaby-was-offered}
  blue-6:
    scene: 5
    text: One of the victims is the person who sat in the green chair.
    is: {victim: blue-5-sat-in-the-green-chair}
- card: 6
  blue-2:
    scene: 3
    text: The person who went digging for worms is neither killer nor victim; whoever sat in the wicker chair is one of the killers.
    both:
    - {murderer: blue-3-sat-in-the-wicker-chair}
    - {survivor: blue-3-went-digging-for-worms}
  blue-3:
    scene: 1
    text: It was not the soup that killed the person who was called by the wrong name, but the weapon put down beside the cake.
    is: {victim: blue-1-was-called-by-the-wrong-name, weapon: blue-1-the-weapon-put-down-beside-the-cake}
  blue-4:
    scene: 1
    text: 'Neither killer nor victim: that goes for the person who had luggage that ticked, and for the one who warned everyone about the bridge.'
    both:
    - {survivor: blue-1-had-luggage-that-ticked}
    - {survivor: blue-1-warned-everyone-about-the-bridge}
  blue-5:
    scene: 2
    text: There is a corpse in the room where somebody fainted; whoever read the will saw to that, with the weapon offered to a plant.
    is: {murderer: blue-2-read-the-will, weapon: blue-2-the-weapon-offered-to-a-plant, room: blue-2-the-room-where-somebody-fainted}
  blue-6:
    scene: 1
    text: 'Exactly one of these saw a murder: the room where the bridge was reported lost, or the room with the blue plates.'
    exactly-one:
    - {room: blue-1-the-room-where-the-bridge-was-reported-lost}
    - {room: blue-1-the-room-with-the-blue-plates}
- card: 7
  blue-2:
    scene: 3
    text: Among the accomplishments of the suspect who ate an apple, we must now count murder.
    is: {murderer: blue-3-ate-an-apple}
  blue-3:
    scene: 4
    text: The killers passed over both the weapon that lay on the piano and the weapon used to guard the goldfish.
    neither:
    - {weapon: blue-4-the-weapon-that-lay-on-the-piano}
    - {weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
  blue-4:
    scene: 3
    text: You will find no body in the room where marriage was proposed.
    not: {room: blue-3-the-room-where-marriage-was-proposed}
  blue-5:
    scene: 1
    text: Not to put too fine a point on it, whoever took a weapon from the round table bumped off the person who fainted.
    is: {murderer: blue-1-took-a-weapon-from-the-round-table, victim: blue-1-fainted}
  blue-6:
    scene: 3
    text: Suppose the suspect who was nearly folded into a swan is dead. Then the one who held the decanter has murdered somebody or other.
    if:
    - {victim: blue-3-was-nearly-folded-into-a-swan}
    - {murderer: blue-3-held-the-decanter}
- card: 8
  blue-2:
    scene: 4
    text: 'Two separate findings: somebody died in the room with the white piano; the weapon used to guard the goldfish has taken a life.'
    both:
    - {weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
    - {room: blue-4-the-room-with-the-white-piano}
  blue-3:
    scene: 5
    text: Neither the person who picked up a weapon from the long table nor the one who walked off with the bowl after a swap is a murderer.
    neither:
    - {murderer: blue-5-picked-up-a-weapon-from-the-long-table}
    - {murderer: blue-5-walked-off-with-the-bowl-after-a-swap}
  blue-4:
    scene: 4
    text: It is not a nice thing to say of anyone, but whoever sat in the red wing chair is a killer.
    is: {murderer: blue-4-sat-in-the-red-wing-chair}
  blue-5:
    scene: 4
    text: Whoever crept about with an umbrella was murdered in the room where the spirits were called, unless it was in the room where the queen was unmasked.
    either:
    - {victim: blue-4-crept-about-with-an-umbrella, room: blue-4-the-room-where-the-spirits-were-called}
    - {victim: blue-4-crept-about-with-an-umbrella, room: blue-4-the-room-where-the-queen-was-unmasked}
  blue-6:
    scene: 5
    text: The person who kept watch from the three-legged stool went into the room with the row of bells, and there either killed or was killed.
    is: {party: blue-5-kept-watch-from-the-three-legged-stool, room: blue-5-the-room-with-the-row-of-bells}
- card: 9
  blue-2:
    scene: 1
    text: Armed with the weapon hidden in the coal scuttle, the suspect who arrived with an umbrella did away with the last to arrive.
    is: {murderer: blue-1-arrived-with-an-umbrella, victim: blue-1-was-the-last-to-arrive, weapon: blue-1-the-weapon-hidden-in-the-coal-scuttle}
  blue-3:
    scene: 1
    text: Whoever was called by the wrong name lies dead in the room where somebody fainted; the cause was not the weapon hidden in the umbrella stand.
    but:
    - {victim: blue-1-was-called-by-the-wrong-name, room: blue-1-the-room-where-somebody-fainted}
    - {victim: blue-1-was-called-by-the-wrong-name, weapon: blue-1-the-weapon-hidden-in-the-umbrella-stand}
  blue-4:
    scene: 5
    text: 'The place: the room with the row of bells. The corpse: whoever sat on the three-legged stool. The culprit: the suspect who sat in the white chair.'
    is: {murderer: blue-5-sat-in-the-white-chair, victim: blue-5-sat-on-the-three-legged-stool, room: blue-5-the-room-with-the-row-of-bells}
  blue-5:
    scene: 2
    text: Whoever quoted section nine lies dead in the room where a plant was offered a drink; the cause was not the weapon hidden in the fountain.
    but:
    - {victim: blue-2-quoted-section-nine, room: blue-2-the-room-where-a-plant-was-offered-a-drink}
    - {victim: blue-2-quoted-section-nine, weapon: blue-2-the-weapon-hidden-in-the-fountain}
  blue-6:
    scene: 2
    text: The weapon hidden in the fountain was used on the suspect who wore a gold headband; the killer was whoever quoted section nine.
    is: {murderer: blue-2-quoted-section-nine, victim: blue-2-wore-a-gold-headband, weapon: blue-2-the-weapon-hidden-in-the-fountain}
- card: 10
  blue-2:
    scene: 3
    text: 'You may cross off the weapon hidden in the stew pot: it killed nobody.'
    not: {weapon: blue-3-the-weapon-hidden-in-the-stew-pot}
  blue-3:
    scene: 4
    text: Whoever jumped up from the red wing chair killed either the one who crept about with an umbrella or the person who could have done with some tea.
    either:
    - {murderer: blue-4-jumped-up-from-the-red-wing-chair, victim: blue-4-crept-about-with-an-umbrella}
    - {murderer: blue-4-jumped-up-from-the-red-wing-chair, victim: blue-4-could-have-done-with-some-tea}
  blue-4:
    scene: 5
    text: Armed with the weapon dropped on the floor, whoever left something beside the telephone took a life in the room where the fish looked pointy.
    is: {murderer: blue-5-left-something-beside-the-telephone, weapon: blue-5-the-weapon-dropped-on-the-floor, room: blue-5-the-room-where-the-fish-looked-pointy}
  blue-5:
    scene: 3
    text: If the suspect who was called by the wrong name was murdered, then whoever shouted at the parrot is one of the killers.
    if:
    - {victim: blue-3-was-called-by-the-wrong-name}
    - {murderer: blue-3-shouted-at-the-parrot}
  blue-6:
    scene: 5
    text: 'The charge against the person who noticed no difference in the patient: murder, in the first room to be shown, with the weapon that lay on the telephone table.'
    is: {murderer: blue-5-noticed-no-difference-in-the-patient, weapon: blue-5-the-weapon-that-lay-on-the-telephone-table, room: blue-5-the-first-room-to-be-shown}
- card: 11
  blue-2:
    scene: 2
    text: For the body of the suspect who asked whether the tea was ready, try the room where somebody fainted; failing that, it is in the room where a plant was offered a drink.
    either:
    - {victim: blue-2-asked-whether-the-tea-was-ready, room: blue-2-the-room-where-somebody-fainted}
    - {victim: blue-2-asked-whether-the-tea-was-ready, room: blue-2-the-room-where-a-plant-was-offered-a-drink}
  blue-3:
    scene: 2
    text: The person who smoked a pipe was killed with the weapon held by the suspect who offered a plant a drink, but not in the room with the parrot.
    but:
    - {victim: blue-2-smoked-a-pipe, weapon: blue-2-the-weapon-held-by-the-suspect-who-offered-a-plant-a-drink}
    - {victim: blue-2-smoked-a-pipe, room: blue-2-the-room-with-the-parrot}
  blue-4:
    scene: 3
    text: The suspect who needed a cup of tea killed someone, using the weapon hidden in the stew pot.
    is: {murderer: blue-3-needed-a-cup-of-tea, weapon: blue-3-the-weapon-hidden-in-the-stew-pot}
  blue-5:
    scene: 5
    text: But for the weapon held by the suspect who sat in the red chair, whoever read the newspaper would be alive today.
    is: {victim: blue-5-read-the-newspaper, weapon: blue-5-the-weapon-held-by-the-suspect-who-sat-in-the-red-chair}
  blue-6:
    scene: 3
    text: If the suspect who ate an apple is an innocent survivor, the weapon snatched away at dinner took a life in the room where marriage was proposed.
    if:
    - {survivor: blue-3-ate-an-apple}
    - {weapon: blue-3-the-weapon-snatched-away-at-dinner, room: blue-3-the-room-where-marriage-was-proposed}
- card: 12
  blue-2:
    scene: 2
    text: Of the weapon that lay on the piano and the weapon held by the suspect who offered a plant a drink, one has killed and the other has not.
    exactly-one:
    - {weapon: blue-2-the-weapon-that-lay-on-the-piano}
    - {weapon: blue-2-the-weapon-held-by-the-suspect-who-offered-a-plant-a-drink}
  blue-3:
    scene: 2
    text: One of the victims is whoever offered a plant a drink.
    is: {victim: blue-2-offered-a-plant-a-drink}
  blue-4:
    scene: 2
    text: Whoever held the will died in the room where somebody fainted, killed with the weapon hidden in the fountain.
    is: {victim: blue-2-held-the-will, weapon: blue-2-the-weapon-hidden-in-the-fountain, room: blue-2-the-room-where-somebody-fainted}
  blue-5:
    scene: 2
    text: As murderer or as corpse, whoever had a ginger moustache took part in a killing in the room where a plant was offered a drink.
    is: {party: blue-2-had-a-ginger-moustache, room: blue-2-the-room-where-a-plant-was-offered-a-drink}
  blue-6:
    scene: 3
    text: If anybody has killed with the weapon held by the suspect who smoked a pipe, the person who sat in the gold chair has.
    if:
    - {weapon: blue-3-the-weapon-held-by-the-suspect-who-smoked-a-pipe}
    - {murderer: blue-3-sat-in-the-gold-chair, weapon: blue-3-the-weapon-held-by-the-suspect-who-smoked-a-pipe}
- card: 13
  blue-2:
    scene: 5
    text: The suspect who walked off with the bowl after a swap did not kill the one who smoked a cigar. Somebody else did.
    but:
    - {victim: blue-5-smoked-a-cigar}
    - {murderer: blue-5-walked-off-with-the-bowl-after-a-swap, victim: blue-5-smoked-a-cigar}
  blue-3:
    scene: 4
    text: Of the weapon raised beside the crystal ball and the weapon held by the suspect who sat on the piano stool, one has killed and the other has not.
    exactly-one:
    - {weapon: blue-4-the-weapon-raised-beside-the-crystal-ball}
    - {weapon: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool}
  blue-4:
    scene: 5
    text: Whoever kept watch from the three-legged stool was murdered in the first room to be shown, but not with the weapon hidden in the flour barrel.
    but:
    - {victim: blue-5-kept-watch-from-the-three-legged-stool, room: blue-5-the-first-room-to-be-shown}
    - {victim: blue-5-kept-watch-from-the-three-legged-stool, weapon: blue-5-the-weapon-hidden-in-the-flour-barrel}
  blue-5:
    scene: 3
    text: The suspect who shouted at the parrot was killed with either the weapon hidden in the stew pot or the weapon brandished at a carrot.
    either:
    - {victim: blue-3-shouted-at-the-parrot, weapon: blue-3-the-weapon-hidden-in-the-stew-pot}
    - {victim: blue-3-shouted-at-the-parrot, weapon: blue-3-the-weapon-brandished-at-a-carrot}
  blue-6:
    scene: 5
    text: Thanks to the weapon left beside the telephone, the first suspect to speak is now a corpse in the room where the fish looked pointy.
    is: {victim: blue-5-was-the-first-suspect-to-speak, weapon: blue-5-the-weapon-left-beside-the-telephone, room: blue-5-the-room-where-the-fish-looked-pointy}
- card: 14
  blue-2:
    scene: 3
    text: The suspect who snatched a weapon from another guest either killed with the weapon left under the orange tree, or was killed with it.
    is: {party: blue-3-snatched-a-weapon-from-another-guest, weapon: blue-3-the-weapon-left-under-the-orange-tree}
  blue-3:
    scene: 3
    text: The suspect who was nearly folded into a swan has been murdered, but it is no use looking for that body in the room where a carrot went missing.
    but:
    - {victim: blue-3-was-nearly-folded-into-a-swan}
    - {victim: blue-3-was-nearly-folded-into-a-swan, room: blue-3-the-room-where-a-carrot-went-missing}
  blue-4:
    scene: 3
    text: What finished off the person who noticed that a vegetable was missing? The weapon held by the suspect who shouted at the parrot.
    is: {victim: blue-3-noticed-that-a-vegetable-was-missing, weapon: blue-3-the-weapon-held-by-the-suspect-who-shouted-at-the-parrot}
  blue-5:
    scene: 5
    text: Death came for the person who dropped a weapon on the floor, though not in the first room to be shown.
    but:
    - {victim: blue-5-dropped-a-weapon-on-the-floor}
    - {victim: blue-5-dropped-a-weapon-on-the-floor, room: blue-5-the-first-room-to-be-shown}
  blue-6:
    scene: 5
    text: The suspect who broke the news about the carrot was murdered, but not with the weapon left beside the telephone.
    but:
    - {victim: blue-5-broke-the-news-about-the-carrot}
    - {victim: blue-5-broke-the-news-about-the-carrot, weapon: blue-5-the-weapon-left-beside-the-telephone}
- card: 15
  blue-2:
    scene: 4
    text: Nobody was killed with the weapon hidden on a shelf, nor with the weapon held by the suspect who sat on the piano stool.
    neither:
    - {weapon: blue-4-the-weapon-hidden-on-a-shelf}
    - {weapon: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool}
  blue-3:
    scene: 3
    text: That thud in the room with the china cabinet? Somebody being murdered with the weapon held by the suspect who needed a cup of tea.
    is: {weapon: blue-3-the-weapon-held-by-the-suspect-who-needed-a-cup-of-tea, room: blue-3-the-room-with-the-china-cabinet}
  blue-4:
    scene: 4
    text: 'Someone was killed in the room where a lullaby was offered: whoever jumped up from the red wing chair did it, with the weapon on the bear''s tray.'
    is: {murderer: blue-4-jumped-up-from-the-red-wing-chair, weapon: blue-4-the-weapon-on-the-bears-tray, room: blue-4-the-room-where-a-lullaby-was-offered}
  blue-5:
    scene: 1
    text: The last to arrive is a murderer, and did the deed with the weapon hidden in the umbrella stand.
    is: {murderer: blue-1-was-the-last-to-arrive, weapon: blue-1-the-weapon-hidden-in-the-umbrella-stand}
  blue-6:
    scene: 3
    text: 'Someone died in the room where a bird was arrested, and not by accident: whoever poured from the decanter arranged it.'
    is: {murderer: blue-3-poured-from-the-decanter, room: blue-3-the-room-where-a-bird-was-arrested}
- card: 16
  blue-2:
    scene: 1
    text: The murder of the person who had blonde hair was the work of the one who sat on the red velvet bench.
    is: {murderer: blue-1-sat-on-the-red-velvet-bench, victim: blue-1-had-blonde-hair}
  blue-3:
    scene: 4
    text: The weapon on the bear's tray was the death of either the person who claimed to be sleepwalking or the first suspect seen entering by a door.
    either:
    - {victim: blue-4-claimed-to-be-sleepwalking, weapon: blue-4-the-weapon-on-the-bears-tray}
    - {victim: blue-4-was-the-first-suspect-seen-entering-by-a-door, weapon: blue-4-the-weapon-on-the-bears-tray}
  blue-4:
    scene: 5
    text: Whoever picked up a weapon from the long table was murdered, and so was the person who noticed no difference in the patient.
    both:
    - {victim: blue-5-picked-up-a-weapon-from-the-long-table}
    - {victim: blue-5-noticed-no-difference-in-the-patient}
  blue-5:
    scene: 1
    text: The weapon put down beside the cake was used for a murder in the room where vultures were mentioned.
    is: {weapon: blue-1-the-weapon-put-down-beside-the-cake, room: blue-1-the-room-where-vultures-were-mentioned}
  blue-6:
    scene: 3
    text: Nothing but the weapon brandished at a carrot could have killed the person who noticed that a vegetable was missing, if anything did.
    if:
    - {victim: blue-3-noticed-that-a-vegetable-was-missing}
    - {victim: blue-3-noticed-that-a-vegetable-was-missing, weapon: blue-3-the-weapon-brandished-at-a-carrot}
- card: 17
  blue-2:
    scene: 5
    text: Nobody died in the room where the fish was arrested.
    not: {room: blue-5-the-room-where-the-fish-was-arrested}
  blue-3:
    scene: 1
    text: Between them, the person who warned everyone about the bridge and the one who put a weapon down beside the cake will need exactly one coffin.
    exactly-one:
    - {victim: blue-1-warned-everyone-about-the-bridge}
    - {victim: blue-1-put-a-weapon-down-beside-the-cake}
  blue-4:
    scene: 2
    text: 'Someone died in the room where a plant was offered a drink, and not by accident: whoever quoted section nine arranged it.'
    is: {murderer: blue-2-quoted-section-nine, room: blue-2-the-room-where-a-plant-was-offered-a-drink}
  blue-5:
    scene: 3
    text: If anybody died in the room where a carrot went missing, then the suspect who sat in the red chair died there.
    if:
    - {room: blue-3-the-room-where-a-carrot-went-missing}
    - {victim: blue-3-sat-in-the-red-chair, room: blue-3-the-room-where-a-carrot-went-missing}
  blue-6:
    scene: 2
    text: The suspect who took something from the mantelpiece killed nobody, and everybody returned the compliment.
    is: {survivor: blue-2-took-something-from-the-mantelpiece}
- card: 18
  blue-2:
    scene: 1
    text: The last suspect seen entering by a door was lured into the room with the stuffed owl, and there murdered by whoever held the umbrella.
    is: {murderer: blue-1-held-the-umbrella, victim: blue-1-was-the-last-suspect-seen-entering-by-a-door, room: blue-1-the-room-with-the-stuffed-owl}
  blue-3:
    scene: 5
    text: Armed with the weapon picked up from the long table, the suspect who sat in the pink chair took a life in the room where the fish was arrested.
    is: {murderer: blue-5-sat-in-the-pink-chair, weapon: blue-5-the-weapon-picked-up-from-the-long-table, room: blue-5-the-room-where-the-fish-was-arrested}
  blue-4:
    scene: 3
    text: That thud in the room where a bird was arrested? Somebody being murdered with the weapon snatched away at dinner.
    is: {weapon: blue-3-the-weapon-snatched-away-at-dinner, room: blue-3-the-room-where-a-bird-was-arrested}
  blue-5:
    scene: 4
    text: Somebody was killed in the last room to be shown, by the person who sat on the green sofa or else by whoever hid something on a shelf.
    either:
    - {murderer: blue-4-sat-on-the-green-sofa, room: blue-4-the-last-room-to-be-shown}
    - {murderer: blue-4-hid-something-on-a-shelf, room: blue-4-the-last-room-to-be-shown}
  blue-6:
    scene: 1
    text: Of the weapon put down beside the cake and the weapon held by the suspect who wore an apron, one has killed and the other has not.
    exactly-one:
    - {weapon: blue-1-the-weapon-put-down-beside-the-cake}
    - {weapon: blue-1-the-weapon-held-by-the-suspect-who-wore-an-apron}
- card: 19
  blue-2:
    scene: 1
    text: 'Natural causes? Hardly: the person who had freckles was done in with the weapon held by the suspect who wore an apron.'
    is: {victim: blue-1-had-freckles, weapon: blue-1-the-weapon-held-by-the-suspect-who-wore-an-apron}
  blue-3:
    scene: 1
    text: The person who hid something in the umbrella stand is an innocent survivor.
    is: {survivor: blue-1-hid-something-in-the-umbrella-stand}
  blue-4:
    scene: 4
    text: 'It happened in the room where the spirits were called: the person who held the umbrella did away with the one who hid something on a shelf.'
    is: {murderer: blue-4-held-the-umbrella, victim: blue-4-hid-something-on-a-shelf, room: blue-4-the-room-where-the-spirits-were-called}
  blue-5:
    scene: 3
    text: Nobody died in the room where marriage was proposed.
    not: {room: blue-3-the-room-where-marriage-was-proposed}
  blue-6:
    scene: 2
    text: The undertaker has been shown to the room where the table was laid, to collect the person who hid something in the fountain.
    is: {victim: blue-2-hid-something-in-the-fountain, room: blue-2-the-room-where-the-table-was-laid}
- card: 20
  blue-2:
    scene: 5
    text: Using the weapon dropped on the floor, somebody murdered the person who was given a weapon in a swap.
    is: {victim: blue-5-was-given-a-weapon-in-a-swap, weapon: blue-5-the-weapon-dropped-on-the-floor}
  blue-3:
    scene: 4
    text: The suspect who was worried about the bear came to a sudden end in the room where the queen was unmasked.
    is: {victim: blue-4-was-worried-about-the-bear, room: blue-4-the-room-where-the-queen-was-unmasked}
  blue-4:
    scene: 1
    text: When the suspect who handed a weapon to the butler murdered the one who ate the sandwich, it was with the weapon taken from the round table.
    is: {murderer: blue-1-handed-a-weapon-to-the-butler, victim: blue-1-ate-the-sandwich, weapon: blue-1-the-weapon-taken-from-the-round-table}
  blue-5:
    scene: 5
    text: Armed with the weapon dropped on the floor, whoever told somebody to start running did away with the one who asked whether the patient would get better.
    is: {murderer: blue-5-told-somebody-to-start-running, victim: blue-5-asked-whether-the-patient-would-get-better, weapon: blue-5-the-weapon-dropped-on-the-floor}
  blue-6:
    scene: 4
    text: If the suspect who hid something on a shelf is a murderer, then a victim of theirs lies in the room where a lullaby was offered.
    if:
    - {murderer: blue-4-hid-something-on-a-shelf}
    - {murderer: blue-4-hid-something-on-a-shelf, room: blue-4-the-room-where-a-lullaby-was-offered}
- card: 21
  blue-2:
    scene: 4
    text: The weapon used to guard the goldfish was put to deadly use by the suspect who was worried about the bear.
    is: {murderer: blue-4-was-worried-about-the-bear, weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
  blue-3:
    scene: 2
    text: Somebody has died of the weapon taken from the mantelpiece, and the person who quoted section nine saw to it.
    is: {murderer: blue-2-quoted-section-nine, weapon: blue-2-the-weapon-taken-from-the-mantelpiece}
  blue-4:
    scene: 4
    text: The suspect who had dark brown hair is dead, and the killer is the one who claimed to be sleepwalking.
    is: {murderer: blue-4-claimed-to-be-sleepwalking, victim: blue-4-had-dark-brown-hair}
  blue-5:
    scene: 2
    text: 'Exactly one of these two is a murderer: whoever put a weapon on the long table, or the one who had ordered curtains.'
    exactly-one:
    - {murderer: blue-2-put-a-weapon-on-the-long-table}
    - {murderer: blue-2-had-ordered-curtains}
  blue-6:
    scene: 2
    text: Whoever quoted section nine borrowed the weapon hidden in the fountain, and committed a murder with it.
    is: {murderer: blue-2-quoted-section-nine, weapon: blue-2-the-weapon-hidden-in-the-fountain}
- card: 22
  blue-2:
    scene: 2
    text: Whoever wore a gold headband lay in wait in the room with the safe, and killed the first comer.
    is: {murderer: blue-2-wore-a-gold-headband, room: blue-2-the-room-with-the-safe}
  blue-3:
    scene: 5
    text: In the room where the patient was examined, whoever accused the fish of leaving the scene murdered the person who dropped a weapon on the floor.
    is: {murderer: blue-5-accused-the-fish-of-leaving-the-scene, victim: blue-5-dropped-a-weapon-on-the-floor, room: blue-5-the-room-where-the-patient-was-examined}
  blue-4:
    scene: 1
    text: The person who fainted at a loud bang went into the room with the globe, and there either killed or was killed.
    is: {party: blue-1-fainted-at-a-loud-bang, room: blue-1-the-room-with-the-globe}
  blue-5:
    scene: 1
    text: Neither the person who ate the sandwich nor the one who put a weapon down beside the cake was murdered.
    neither:
    - {victim: blue-1-ate-the-sandwich}
    - {victim: blue-1-put-a-weapon-down-beside-the-cake}
  blue-6:
    scene: 5
    text: Whoever spoke of a vegetable from the pink chair neither killed nor was killed, and there is no corpse in the room where the fish was arrested.
    but:
    - {survivor: blue-5-spoke-of-a-vegetable-from-the-pink-chair}
    - {room: blue-5-the-room-where-the-fish-was-arrested}
- card: 23
  blue-2:
    scene: 5
    text: Not to put too fine a point on it, the suspect who broke the news about the carrot bumped off the one who was given a weapon in a swap.
    is: {murderer: blue-5-broke-the-news-about-the-carrot, victim: blue-5-was-given-a-weapon-in-a-swap}
  blue-3:
    scene: 3
    text: It is not a nice thing to say of anyone, but the person who shouted at the parrot is a killer.
    is: {murderer: blue-3-shouted-at-the-parrot}
  blue-4:
    scene: 1
    text: Every one of the killers steered clear of the room where the bridge was reported lost.
    not: {room: blue-1-the-room-where-the-bridge-was-reported-lost}
  blue-5:
    scene: 4
    text: Whatever their other faults, the person who took something from the bear and the first suspect to speak have murdered no one.
    neither:
    - {murderer: blue-4-took-something-from-the-bear}
    - {murderer: blue-4-was-the-first-suspect-to-speak}
  blue-6:
    scene: 4
    text: Somebody killed the suspect who crept about with a ladle, but it was not the one who claimed to be sleepwalking.
    but:
    - {victim: blue-4-crept-about-with-a-ladle}
    - {murderer: blue-4-claimed-to-be-sleepwalking, victim: blue-4-crept-about-with-a-ladle}
- card: 24
  blue-2:
    scene: 5
    text: The person who dropped a weapon on the floor is an innocent survivor; the first suspect to speak is dead.
    both:
    - {victim: blue-5-was-the-first-suspect-to-speak}
    - {survivor: blue-5-dropped-a-weapon-on-the-floor}
  blue-3:
    scene: 5
    text: Either the suspect who told somebody to start running or the one who wore gold bangles is a murderer.
    either:
    - {murderer: blue-5-told-somebody-to-start-running}
    - {murderer: blue-5-wore-gold-bangles}
  blue-4:
    scene: 5
    text: How did the suspect who accused the fish of leaving the scene dispose of the one who sat in the red chair? With the weapon picked up from the long table.
    is: {murderer: blue-5-accused-the-fish-of-leaving-the-scene, victim: blue-5-sat-in-the-red-chair, weapon: blue-5-the-weapon-picked-up-from-the-long-table}
  blue-5:
    scene: 3
    text: 'Cancel the wreaths: the person who sat in the gold chair and the one who advised the fish to swim are both breathing.'
    neither:
    - {victim: blue-3-sat-in-the-gold-chair}
    - {victim: blue-3-advised-the-fish-to-swim}
  blue-6:
    scene: 4
    text: Where did the weapon used to guard the goldfish prove fatal? In the last room to be shown.
    is: {weapon: blue-4-the-weapon-used-to-guard-the-goldfish, room: blue-4-the-last-room-to-be-shown}
- card: 25
  blue-2:
    scene: 2
    text: 'Put together the first room to be shown and the weapon held by the suspect who wore medals: they belong to the same murder.'
    is: {weapon: blue-2-the-weapon-held-by-the-suspect-who-wore-medals, room: blue-2-the-first-room-to-be-shown}
  blue-3:
    scene: 5
    text: But for the weapon left beside the telephone, the suspect who sat on the red velvet bench would be alive today.
    is: {victim: blue-5-sat-on-the-red-velvet-bench, weapon: blue-5-the-weapon-left-beside-the-telephone}
  blue-4:
    scene: 2
    text: Where did the weapon hidden in the fountain prove fatal? In the room where the will was read.
    is: {weapon: blue-2-the-weapon-hidden-in-the-fountain, room: blue-2-the-room-where-the-will-was-read}
  blue-5:
    scene: 1
    text: One of the victims is the suspect who handed a weapon to the butler.
    is: {victim: blue-1-handed-a-weapon-to-the-butler}
  blue-6:
    scene: 5
    text: The person who held up a magnifying glass was killed with either the weapon swapped for the bowl or the weapon that fell to the floor.
    either:
    - {victim: blue-5-held-up-a-magnifying-glass, weapon: blue-5-the-weapon-swapped-for-the-bowl}
    - {victim: blue-5-held-up-a-magnifying-glass, weapon: blue-5-the-weapon-that-fell-to-the-floor}
- card: 26
  blue-2:
    scene: 5
    text: Whoever sat in the green chair killed the one who thought that the fish had lost weight, and did it with the weapon that fell to the floor.
    is: {murderer: blue-5-sat-in-the-green-chair, victim: blue-5-thought-that-the-fish-had-lost-weight, weapon: blue-5-the-weapon-that-fell-to-the-floor}
  blue-3:
    scene: 1
    text: Guilty or not, whoever carried a notebook lived to see the morning, as did the person who sat in the green leather chair.
    neither:
    - {victim: blue-1-carried-a-notebook}
    - {victim: blue-1-sat-in-the-green-leather-chair}
  blue-4:
    scene: 1
    text: Whoever fainted has confessed to a murder with the weapon handed to the butler, and says, truly, that it was in the room where vultures were mentioned.
    is: {murderer: blue-1-fainted, weapon: blue-1-the-weapon-handed-to-the-butler, room: blue-1-the-room-where-vultures-were-mentioned}
  blue-5:
    scene: 2
    text: Among the accomplishments of the person who asked whether the tea was ready, we must now count murder.
    is: {murderer: blue-2-asked-whether-the-tea-was-ready}
  blue-6:
    scene: 4
    text: You will find no body in the room with Mr. Boddy's portrait.
    not: {room: blue-4-the-room-with-mr-boddys-portrait}
- card: 27
  blue-2:
    scene: 4
    text: Nobody was killed with the weapon held by the suspect who sat on the piano stool, and nobody died in the room where the queen was unmasked.
    neither:
    - {weapon: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool}
    - {room: blue-4-the-room-where-the-queen-was-unmasked}
  blue-3:
    scene: 3
    text: Whatever killed the victims, it was not the weapon hidden in the stew pot.
    not: {weapon: blue-3-the-weapon-hidden-in-the-stew-pot}
  blue-4:
    scene: 2
    text: The dead include either the suspect who hid something in the fountain or the one who put a weapon on the long table.
    either:
    - {victim: blue-2-hid-something-in-the-fountain}
    - {victim: blue-2-put-a-weapon-on-the-long-table}
  blue-5:
    scene: 4
    text: If anybody has killed with the weapon held by the suspect who sat on the piano stool, whoever jumped up from the red wing chair has.
    if:
    - {weapon: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool}
    - {murderer: blue-4-jumped-up-from-the-red-wing-chair, weapon: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool}
  blue-6:
    scene: 1
    text: For a death in the room where pyramids were mentioned, the coroner blames the weapon hidden in the coal scuttle.
    is: {weapon: blue-1-the-weapon-hidden-in-the-coal-scuttle, room: blue-1-the-room-where-pyramids-were-mentioned}
- card: 28
  blue-2:
    scene: 4
    text: Whoever took something from the bear chose the weapon held by the suspect who once won a prize, and killed with it in the room where a lullaby was offered.
    is: {murderer: blue-4-took-something-from-the-bear, weapon: blue-4-the-weapon-held-by-the-suspect-who-once-won-a-prize, room: blue-4-the-room-where-a-lullaby-was-offered}
  blue-3:
    scene: 4
    text: Whoever took something from the bear went into the room where somebody was sleepwalking, and there either killed or was killed.
    is: {party: blue-4-took-something-from-the-bear, room: blue-4-the-room-where-somebody-was-sleepwalking}
  blue-4:
    scene: 4
    text: The weapon used to guard the goldfish was the death of either the person who took something off the piano or the one who pretended to be a queen.
    either:
    - {victim: blue-4-took-something-off-the-piano, weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
    - {victim: blue-4-pretended-to-be-a-queen, weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
  blue-5:
    scene: 5
    text: Who killed the person who noticed no difference in the patient? The one who was called Bert, with the weapon picked up from the long table.
    is: {murderer: blue-5-was-called-bert, victim: blue-5-noticed-no-difference-in-the-patient, weapon: blue-5-the-weapon-picked-up-from-the-long-table}
  blue-6:
    scene: 4
    text: Either the suspect who once won a prize or the one who was worried about the bear was murdered, but not both.
    exactly-one:
    - {victim: blue-4-once-won-a-prize}
    - {victim: blue-4-was-worried-about-the-bear}
