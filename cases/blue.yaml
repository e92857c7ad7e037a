# The blue Clue cards.
# Made by `clue-desktop cases build` from the seeds in briefs.yaml.
format: 1
cards:
- card: 1
  blue-2:
    scene: 2
    text: With no thought for the servants, the suspect who offered a plant a drink murdered somebody in the room with the orange tree.
    is: {murderer: blue-2-offered-a-plant-a-drink, room: blue-2-the-room-with-the-orange-tree}
  blue-3:
    scene: 5
    text: The suspect who wore gold bangles committed a murder in the room with the suit of armour.
    is: {murderer: blue-5-wore-gold-bangles, room: blue-5-the-room-with-the-suit-of-armour}
  blue-4:
    scene: 2
    text: 'Two separate findings: somebody died in the room with the orange tree; the weapon that lay on the piano has taken a life.'
    both:
    - {weapon: blue-2-the-weapon-that-lay-on-the-piano}
    - {room: blue-2-the-room-with-the-orange-tree}
  blue-5:
    scene: 2
    text: If the person who sipped sherry on the sofa was murdered at all, it was with the weapon taken from the mantelpiece.
    if:
    - {victim: blue-2-sipped-sherry-on-the-sofa}
    - {victim: blue-2-sipped-sherry-on-the-sofa, weapon: blue-2-the-weapon-taken-from-the-mantelpiece}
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
    text: 'Exactly one of these two is a murderer: whoever noticed that a vegetable was missing, or the suspect who had a ginger moustache.'
    exactly-one:
    - {murderer: blue-3-noticed-that-a-vegetable-was-missing}
    - {murderer: blue-3-had-a-ginger-moustache}
  blue-4:
    scene: 3
    text: In the room where a carrot went missing, the weapon used to arrest a parrot put an end to the person who brought in the next course.
    is: {victim: blue-3-brought-in-the-next-course, weapon: blue-3-the-weapon-used-to-arrest-a-parrot, room: blue-3-the-room-where-a-carrot-went-missing}
  blue-5:
    scene: 4
    text: Of the weapon hidden on a shelf and the weapon used to guard the goldfish, one has killed and the other has not.
    exactly-one:
    - {weapon: blue-4-the-weapon-hidden-on-a-shelf}
    - {weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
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
    scene: 1
    text: The suspect who hid something in the umbrella stand killed nobody, and everybody returned the compliment.
    is: {survivor: blue-1-hid-something-in-the-umbrella-stand}
  blue-4:
    scene: 4
    text: With no thought for the servants, whoever crept about with an umbrella murdered somebody in the room with the stuffed owl.
    is: {murderer: blue-4-crept-about-with-an-umbrella, room: blue-4-the-room-with-the-stuffed-owl}
  blue-5:
    scene: 4
    text: Whoever wore gold bangles chose the weapon held by the suspect who sat on the piano stool, and killed with it in the room where a lullaby was offered.
    is: {murderer: blue-4-wore-gold-bangles, weapon: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool, room: blue-4-the-room-where-a-lullaby-was-offered}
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
    text: Whoever quoted section nine is a murderer, but did not use the weapon held by the suspect who smoked a cigar.
    but:
    - {murderer: blue-2-quoted-section-nine}
    - {murderer: blue-2-quoted-section-nine, weapon: blue-2-the-weapon-held-by-the-suspect-who-smoked-a-cigar}
  blue-4:
    scene: 3
    text: The suspect who held the soup tureen breathed their last in the room where a carrot went missing.
    is: {victim: blue-3-held-the-soup-tureen, room: blue-3-the-room-where-a-carrot-went-missing}
  blue-5:
    scene: 1
    text: Somebody was killed with the weapon that lay on the mantelpiece, though not in the room where the bridge was reported lost.
    but:
    - {weapon: blue-1-the-weapon-that-lay-on-the-mantelpiece}
    - {weapon: blue-1-the-weapon-that-lay-on-the-mantelpiece, room: blue-1-the-room-where-the-bridge-was-reported-lost}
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
    scene: 3
    text: Nobody died in the room where a bird was arrested.
    not: {room: blue-3-the-room-where-a-bird-was-arrested}
  blue-4:
    scene: 5
    text: 'The person who claimed to be engaged has done someone in: whoever sat at the right end of the table, or else the one who read the newspaper.'
    either:
    - {murderer: blue-5-claimed-to-be-engaged, victim: blue-5-sat-at-the-right-end-of-the-table}
    - {murderer: blue-5-claimed-to-be-engaged, victim: blue-5-read-the-newspaper}
  blue-5:
    scene: 3
    text: What killed the person who sat in the wicker chair? The doctor has it down to the weapon used to arrest a parrot, or the weapon brandished at a carrot.
    either:
    - {victim: blue-3-sat-in-the-wicker-chair, weapon: blue-3-the-weapon-used-to-arrest-a-parrot}
    - {victim: blue-3-sat-in-the-wicker-chair, weapon: blue-3-the-weapon-brandished-at-a-carrot}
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
    scene: 5
    text: A victim of the person who accused the fish of leaving the scene lies in either the room with the stag's head or the room where the patient was examined.
    either:
    - {murderer: blue-5-accused-the-fish-of-leaving-the-scene, room: blue-5-the-room-with-the-stags-head}
    - {murderer: blue-5-accused-the-fish-of-leaving-the-scene, room: blue-5-the-room-where-the-patient-was-examined}
  blue-4:
    scene: 1
    text: 'Neither killer nor victim: that goes for the person who had luggage that ticked, and for the one who warned everyone about the bridge.'
    both:
    - {survivor: blue-1-had-luggage-that-ticked}
    - {survivor: blue-1-warned-everyone-about-the-bridge}
  blue-5:
    scene: 5
    text: 'The suspect who was called Bert has done someone in: whoever sat in the white chair, or else the one who held up a magnifying glass.'
    either:
    - {murderer: blue-5-was-called-bert, victim: blue-5-sat-in-the-white-chair}
    - {murderer: blue-5-was-called-bert, victim: blue-5-held-up-a-magnifying-glass}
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
    text: The dead include the person who crept about with an umbrella; the killers include the one who jumped up from the red wing chair.
    both:
    - {murderer: blue-4-jumped-up-from-the-red-wing-chair}
    - {victim: blue-4-crept-about-with-an-umbrella}
  blue-4:
    scene: 3
    text: A search of the room where marriage was proposed has turned up some dust, but no corpse.
    not: {room: blue-3-the-room-where-marriage-was-proposed}
  blue-5:
    scene: 1
    text: We have lost the person who brought a flower, and the one who carried a notebook is just as dead.
    both:
    - {victim: blue-1-brought-a-flower}
    - {victim: blue-1-carried-a-notebook}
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
    scene: 4
    text: There is a body in the room where somebody was sleepwalking or in the room where the spirits were called, but not in both.
    exactly-one:
    - {room: blue-4-the-room-where-somebody-was-sleepwalking}
    - {room: blue-4-the-room-where-the-spirits-were-called}
  blue-4:
    scene: 4
    text: It is not a nice thing to say of anyone, but whoever sat in the red wing chair is a killer.
    is: {murderer: blue-4-sat-in-the-red-wing-chair}
  blue-5:
    scene: 5
    text: The person who sat in the pink chair owns up to murder, but says, truthfully, that it was not in the room where the fish was arrested.
    but:
    - {murderer: blue-5-sat-in-the-pink-chair}
    - {murderer: blue-5-sat-in-the-pink-chair, room: blue-5-the-room-where-the-fish-was-arrested}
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
    scene: 2
    text: The suspect who offered a plant a drink lies dead somewhere other than the room where the will was read.
    but:
    - {victim: blue-2-offered-a-plant-a-drink}
    - {victim: blue-2-offered-a-plant-a-drink, room: blue-2-the-room-where-the-will-was-read}
  blue-4:
    scene: 5
    text: 'The place: the room with the row of bells. The corpse: whoever sat on the three-legged stool. The culprit: the suspect who sat in the white chair.'
    is: {murderer: blue-5-sat-in-the-white-chair, victim: blue-5-sat-on-the-three-legged-stool, room: blue-5-the-room-with-the-row-of-bells}
  blue-5:
    scene: 2
    text: 'Cancel the wreaths: the suspect who took something from the mantelpiece and the one who grumbled about working for a fish are both breathing.'
    neither:
    - {victim: blue-2-took-something-from-the-mantelpiece}
    - {victim: blue-2-grumbled-about-working-for-a-fish}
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
    scene: 1
    text: It is not a nice thing to say of anyone, but the person who held the notebook is a killer.
    is: {murderer: blue-1-held-the-notebook}
  blue-4:
    scene: 5
    text: Armed with the weapon dropped on the floor, whoever left something beside the telephone took a life in the room where the fish looked pointy.
    is: {murderer: blue-5-left-something-beside-the-telephone, weapon: blue-5-the-weapon-dropped-on-the-floor, room: blue-5-the-room-where-the-fish-looked-pointy}
  blue-5:
    scene: 2
    text: Whoever quoted section nine came to a sudden end in the room where a plant was offered a drink.
    is: {victim: blue-2-quoted-section-nine, room: blue-2-the-room-where-a-plant-was-offered-a-drink}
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
    scene: 4
    text: The person who took something from the bear went into the room where the queen was unmasked, and there either killed or was killed.
    is: {party: blue-4-took-something-from-the-bear, room: blue-4-the-room-where-the-queen-was-unmasked}
  blue-4:
    scene: 3
    text: When it came to murder, the suspect who needed a cup of tea favoured the weapon hidden in the stew pot.
    is: {murderer: blue-3-needed-a-cup-of-tea, weapon: blue-3-the-weapon-hidden-in-the-stew-pot}
  blue-5:
    scene: 1
    text: A search of the room where vultures were mentioned has produced a corpse, the work of the suspect who hid something in the coal scuttle.
    is: {murderer: blue-1-hid-something-in-the-coal-scuttle, room: blue-1-the-room-where-vultures-were-mentioned}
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
    scene: 1
    text: The person who carried a notebook is a murderer, and did the deed with the weapon hidden in the coal scuttle.
    is: {murderer: blue-1-carried-a-notebook, weapon: blue-1-the-weapon-hidden-in-the-coal-scuttle}
  blue-4:
    scene: 2
    text: Whoever held the will died in the room where somebody fainted, killed with the weapon hidden in the fountain.
    is: {victim: blue-2-held-the-will, weapon: blue-2-the-weapon-hidden-in-the-fountain, room: blue-2-the-room-where-somebody-fainted}
  blue-5:
    scene: 1
    text: Something killed the suspect who held the notebook, but it was not the weapon hidden in the coal scuttle.
    but:
    - {victim: blue-1-held-the-notebook}
    - {victim: blue-1-held-the-notebook, weapon: blue-1-the-weapon-hidden-in-the-coal-scuttle}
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
    scene: 5
    text: 'Natural causes? Hardly: the person who sat on the red velvet bench was done in with the weapon left beside the telephone.'
    is: {victim: blue-5-sat-on-the-red-velvet-bench, weapon: blue-5-the-weapon-left-beside-the-telephone}
  blue-4:
    scene: 5
    text: Whoever kept watch from the three-legged stool was murdered in the first room to be shown, but not with the weapon hidden in the flour barrel.
    but:
    - {victim: blue-5-kept-watch-from-the-three-legged-stool, room: blue-5-the-first-room-to-be-shown}
    - {victim: blue-5-kept-watch-from-the-three-legged-stool, weapon: blue-5-the-weapon-hidden-in-the-flour-barrel}
  blue-5:
    scene: 3
    text: The suspect who brought in the next course committed murder with either the weapon brandished at a carrot or the weapon hidden in the stew pot.
    either:
    - {murderer: blue-3-brought-in-the-next-course, weapon: blue-3-the-weapon-brandished-at-a-carrot}
    - {murderer: blue-3-brought-in-the-next-course, weapon: blue-3-the-weapon-hidden-in-the-stew-pot}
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
    text: Whoever shouted at the parrot owns up to murder, but says, truthfully, that it was not in the room where worms were hunted.
    but:
    - {murderer: blue-3-shouted-at-the-parrot}
    - {murderer: blue-3-shouted-at-the-parrot, room: blue-3-the-room-where-worms-were-hunted}
  blue-4:
    scene: 3
    text: Somebody murdered the person who noticed that a vegetable was missing, using the weapon held by the suspect who shouted at the parrot.
    is: {victim: blue-3-noticed-that-a-vegetable-was-missing, weapon: blue-3-the-weapon-held-by-the-suspect-who-shouted-at-the-parrot}
  blue-5:
    scene: 5
    text: The person who walked off with the bowl after a swap was murdered, but not by the one who picked up a weapon from the long table.
    but:
    - {victim: blue-5-walked-off-with-the-bowl-after-a-swap}
    - {murderer: blue-5-picked-up-a-weapon-from-the-long-table, victim: blue-5-walked-off-with-the-bowl-after-a-swap}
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
    scene: 2
    text: That thud in the room where the table was laid? Somebody being murdered with the weapon taken from the mantelpiece.
    is: {weapon: blue-2-the-weapon-taken-from-the-mantelpiece, room: blue-2-the-room-where-the-table-was-laid}
  blue-4:
    scene: 4
    text: 'Someone was killed in the room where a lullaby was offered: whoever jumped up from the red wing chair did it, with the weapon on the bear''s tray.'
    is: {murderer: blue-4-jumped-up-from-the-red-wing-chair, weapon: blue-4-the-weapon-on-the-bears-tray, room: blue-4-the-room-where-a-lullaby-was-offered}
  blue-5:
    scene: 4
    text: Wanting somebody dead, whoever pretended to be a queen tried the weapon hidden on a shelf. It worked.
    is: {murderer: blue-4-pretended-to-be-a-queen, weapon: blue-4-the-weapon-hidden-on-a-shelf}
  blue-6:
    scene: 3
    text: The suspect who poured from the decanter left a body behind in the room where a bird was arrested.
    is: {murderer: blue-3-poured-from-the-decanter, room: blue-3-the-room-where-a-bird-was-arrested}
- card: 16
  blue-2:
    scene: 1
    text: Who killed the person who had blonde hair? Look no further than the one who sat on the red velvet bench.
    is: {murderer: blue-1-sat-on-the-red-velvet-bench, victim: blue-1-had-blonde-hair}
  blue-3:
    scene: 4
    text: Either the suspect who told everybody to look behind them or the one who sat in the red wing chair is a murderer.
    either:
    - {murderer: blue-4-told-everybody-to-look-behind-them}
    - {murderer: blue-4-sat-in-the-red-wing-chair}
  blue-4:
    scene: 5
    text: Whoever picked up a weapon from the long table was murdered, and so was the person who noticed no difference in the patient.
    both:
    - {victim: blue-5-picked-up-a-weapon-from-the-long-table}
    - {victim: blue-5-noticed-no-difference-in-the-patient}
  blue-5:
    scene: 2
    text: The weapon laid on the long table was used on the person who hid something in the fountain; the killer was whoever put down the silver spoon.
    is: {murderer: blue-2-put-down-the-silver-spoon, victim: blue-2-hid-something-in-the-fountain, weapon: blue-2-the-weapon-laid-on-the-long-table}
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
    scene: 3
    text: The weapon hidden in the stew pot was not used in any murder, and whoever sat in the red chair is an innocent survivor.
    but:
    - {survivor: blue-3-sat-in-the-red-chair}
    - {weapon: blue-3-the-weapon-hidden-in-the-stew-pot}
  blue-4:
    scene: 2
    text: The person who quoted section nine left a body behind in the room where a plant was offered a drink.
    is: {murderer: blue-2-quoted-section-nine, room: blue-2-the-room-where-a-plant-was-offered-a-drink}
  blue-5:
    scene: 2
    text: Somebody took the weapon held by the suspect who had freckles, went to the room where the will was read, and killed with it there.
    is: {weapon: blue-2-the-weapon-held-by-the-suspect-who-had-freckles, room: blue-2-the-room-where-the-will-was-read}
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
    text: Whoever dropped a weapon on the floor came to a sudden end in the room where the carrot was discovered.
    is: {victim: blue-5-dropped-a-weapon-on-the-floor, room: blue-5-the-room-where-the-carrot-was-discovered}
  blue-4:
    scene: 3
    text: That thud in the room where a bird was arrested? Somebody being murdered with the weapon snatched away at dinner.
    is: {weapon: blue-3-the-weapon-snatched-away-at-dinner, room: blue-3-the-room-where-a-bird-was-arrested}
  blue-5:
    scene: 4
    text: You will find no body in the room where somebody was sleepwalking.
    not: {room: blue-4-the-room-where-somebody-was-sleepwalking}
  blue-6:
    scene: 1
    text: Of the weapon put down beside the cake and the weapon held by the suspect who wore an apron, one has killed and the other has not.
    exactly-one:
    - {weapon: blue-1-the-weapon-put-down-beside-the-cake}
    - {weapon: blue-1-the-weapon-held-by-the-suspect-who-wore-an-apron}
- card: 19
  blue-2:
    scene: 1
    text: Somebody murdered the person who had freckles, using the weapon held by the suspect who wore an apron.
    is: {victim: blue-1-had-freckles, weapon: blue-1-the-weapon-held-by-the-suspect-who-wore-an-apron}
  blue-3:
    scene: 4
    text: The first suspect seen entering by a door sends apologies for absence, having been killed.
    is: {victim: blue-4-was-the-first-suspect-seen-entering-by-a-door}
  blue-4:
    scene: 4
    text: 'It happened in the room where the spirits were called: the person who held the umbrella did away with the one who hid something on a shelf.'
    is: {murderer: blue-4-held-the-umbrella, victim: blue-4-hid-something-on-a-shelf, room: blue-4-the-room-where-the-spirits-were-called}
  blue-5:
    scene: 5
    text: Whoever hid something in the flour barrel killed someone in the room where the fish looked pointy. The means? The weapon left beside the telephone.
    is: {murderer: blue-5-hid-something-in-the-flour-barrel, weapon: blue-5-the-weapon-left-beside-the-telephone, room: blue-5-the-room-where-the-fish-looked-pointy}
  blue-6:
    scene: 2
    text: The undertaker has been shown to the room where the table was laid, to collect the person who hid something in the fountain.
    is: {victim: blue-2-hid-something-in-the-fountain, room: blue-2-the-room-where-the-table-was-laid}
- card: 20
  blue-2:
    scene: 5
    text: 'Natural causes? Hardly: the suspect who was given a weapon in a swap was done in with the weapon dropped on the floor.'
    is: {victim: blue-5-was-given-a-weapon-in-a-swap, weapon: blue-5-the-weapon-dropped-on-the-floor}
  blue-3:
    scene: 2
    text: Neither the person who hid something in the fountain nor the one who sipped sherry on the sofa is a murderer.
    neither:
    - {murderer: blue-2-hid-something-in-the-fountain}
    - {murderer: blue-2-sipped-sherry-on-the-sofa}
  blue-4:
    scene: 1
    text: The suspect who fainted resolved to kill the one who ate the sandwich, and managed it with the weapon handed to the butler.
    is: {murderer: blue-1-fainted, victim: blue-1-ate-the-sandwich, weapon: blue-1-the-weapon-handed-to-the-butler}
  blue-5:
    scene: 4
    text: The person who jumped up from the red wing chair died in the room with the paper lanterns. The cause of death was the weapon that lay on the piano.
    is: {victim: blue-4-jumped-up-from-the-red-wing-chair, weapon: blue-4-the-weapon-that-lay-on-the-piano, room: blue-4-the-room-with-the-paper-lanterns}
  blue-6:
    scene: 4
    text: If the suspect who told everybody to look behind them is a murderer, then a victim of theirs lies in the room where a lullaby was offered.
    if:
    - {murderer: blue-4-told-everybody-to-look-behind-them}
    - {murderer: blue-4-told-everybody-to-look-behind-them, room: blue-4-the-room-where-a-lullaby-was-offered}
- card: 21
  blue-2:
    scene: 4
    text: The weapon used to guard the goldfish was put to deadly use by the suspect who was worried about the bear.
    is: {murderer: blue-4-was-worried-about-the-bear, weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
  blue-3:
    scene: 3
    text: Somebody was killed in the room where marriage was proposed, by whoever shouted at the parrot or else by the one who was nearly folded into a swan.
    either:
    - {murderer: blue-3-shouted-at-the-parrot, room: blue-3-the-room-where-marriage-was-proposed}
    - {murderer: blue-3-was-nearly-folded-into-a-swan, room: blue-3-the-room-where-marriage-was-proposed}
  blue-4:
    scene: 4
    text: Whoever told everybody to look behind them is dead, and the killer is the person who claimed to be sleepwalking.
    is: {murderer: blue-4-claimed-to-be-sleepwalking, victim: blue-4-told-everybody-to-look-behind-them}
  blue-5:
    scene: 5
    text: With the weapon swapped for the bowl, whoever spoke of a vegetable from the pink chair murdered the one who accused the fish of leaving the scene.
    is: {murderer: blue-5-spoke-of-a-vegetable-from-the-pink-chair, victim: blue-5-accused-the-fish-of-leaving-the-scene, weapon: blue-5-the-weapon-swapped-for-the-bowl}
  blue-6:
    scene: 2
    text: Whoever quoted section nine borrowed the weapon hidden in the fountain, and committed a murder with it.
    is: {murderer: blue-2-quoted-section-nine, weapon: blue-2-the-weapon-hidden-in-the-fountain}
- card: 22
  blue-2:
    scene: 2
    text: In the first room to be shown, the suspect who wore a gold headband killed someone.
    is: {murderer: blue-2-wore-a-gold-headband, room: blue-2-the-first-room-to-be-shown}
  blue-3:
    scene: 2
    text: Whatever killed the victims, it was not the weapon laid on the long table.
    not: {weapon: blue-2-the-weapon-laid-on-the-long-table}
  blue-4:
    scene: 1
    text: The person who fainted at a loud bang went into the room with the globe, and there either killed or was killed.
    is: {party: blue-1-fainted-at-a-loud-bang, room: blue-1-the-room-with-the-globe}
  blue-5:
    scene: 3
    text: The undertaker has been shown to the room where a carrot went missing, to collect the person who called the fish rich but silent.
    is: {victim: blue-3-called-the-fish-rich-but-silent, room: blue-3-the-room-where-a-carrot-went-missing}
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
    scene: 4
    text: Guilty or not, the suspect who could have done with some tea lived to see the morning, as did the one who hid something on a shelf.
    neither:
    - {victim: blue-4-could-have-done-with-some-tea}
    - {victim: blue-4-hid-something-on-a-shelf}
  blue-4:
    scene: 1
    text: Every one of the killers steered clear of the room where the bridge was reported lost.
    not: {room: blue-1-the-room-where-the-bridge-was-reported-lost}
  blue-5:
    scene: 3
    text: One of the victims is whoever held the apple.
    is: {victim: blue-3-held-the-apple}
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
    text: The weapon that lay on the dining table was used on the suspect who held up a magnifying glass; the killer was whoever spoke of a vegetable from the pink chair.
    is: {murderer: blue-5-spoke-of-a-vegetable-from-the-pink-chair, victim: blue-5-held-up-a-magnifying-glass, weapon: blue-5-the-weapon-that-lay-on-the-dining-table}
  blue-4:
    scene: 5
    text: How did the suspect who accused the fish of leaving the scene dispose of the one who sat in the red chair? With the weapon picked up from the long table.
    is: {murderer: blue-5-accused-the-fish-of-leaving-the-scene, victim: blue-5-sat-in-the-red-chair, weapon: blue-5-the-weapon-picked-up-from-the-long-table}
  blue-5:
    scene: 3
    text: Nobody died in the room where marriage was proposed, and whoever left something under the orange tree is an innocent survivor.
    but:
    - {survivor: blue-3-left-something-under-the-orange-tree}
    - {room: blue-3-the-room-where-marriage-was-proposed}
  blue-6:
    scene: 4
    text: Where did the weapon used to guard the goldfish prove fatal? In the last room to be shown.
    is: {weapon: blue-4-the-weapon-used-to-guard-the-goldfish, room: blue-4-the-last-room-to-be-shown}
- card: 25
  blue-2:
    scene: 2
    text: 'Put together the room with the safe and the weapon held by the suspect who wore medals: they belong to the same murder.'
    is: {weapon: blue-2-the-weapon-held-by-the-suspect-who-wore-medals, room: blue-2-the-room-with-the-safe}
  blue-3:
    scene: 5
    text: Armed with the weapon picked up from the long table, the suspect who sat in the pink chair took a life in the room where the fish was arrested.
    is: {murderer: blue-5-sat-in-the-pink-chair, weapon: blue-5-the-weapon-picked-up-from-the-long-table, room: blue-5-the-room-where-the-fish-was-arrested}
  blue-4:
    scene: 2
    text: Where did the weapon hidden in the fountain prove fatal? In the room where the will was read.
    is: {weapon: blue-2-the-weapon-hidden-in-the-fountain, room: blue-2-the-room-where-the-will-was-read}
  blue-5:
    scene: 5
    text: 'No jury could hang the suspect who told somebody to start running, nor the one who thought that the fish had lost weight: neither has taken a life.'
    neither:
    - {murderer: blue-5-told-somebody-to-start-running}
    - {murderer: blue-5-thought-that-the-fish-had-lost-weight}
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
    text: In the room where the bridge was reported lost, somebody killed the suspect who put a weapon down beside the cake.
    is: {victim: blue-1-put-a-weapon-down-beside-the-cake, room: blue-1-the-room-where-the-bridge-was-reported-lost}
  blue-4:
    scene: 1
    text: With the weapon taken from the round table, the person who handed a weapon to the butler claimed a victim in the room where vultures were mentioned.
    is: {murderer: blue-1-handed-a-weapon-to-the-butler, weapon: blue-1-the-weapon-taken-from-the-round-table, room: blue-1-the-room-where-vultures-were-mentioned}
  blue-5:
    scene: 3
    text: But for the weapon held by the suspect who smoked a cigar, the person who shouted at the parrot would be alive today.
    is: {victim: blue-3-shouted-at-the-parrot, weapon: blue-3-the-weapon-held-by-the-suspect-who-smoked-a-cigar}
  blue-6:
    scene: 4
    text: Every one of the killers steered clear of the room with Mr. Boddy's portrait.
    not: {room: blue-4-the-room-with-mr-boddys-portrait}
- card: 27
  blue-2:
    scene: 4
    text: Nobody was killed with the weapon held by the suspect who sat on the piano stool, and nobody died in the room where the queen was unmasked.
    neither:
    - {weapon: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool}
    - {room: blue-4-the-room-where-the-queen-was-unmasked}
  blue-3:
    scene: 1
    text: Somebody was killed with the weapon held by the suspect who wore an apron, though not in the room where vultures were mentioned.
    but:
    - {weapon: blue-1-the-weapon-held-by-the-suspect-who-wore-an-apron}
    - {weapon: blue-1-the-weapon-held-by-the-suspect-who-wore-an-apron, room: blue-1-the-room-where-vultures-were-mentioned}
  blue-4:
    scene: 2
    text: The dead include either the suspect who hid something in the fountain or the one who put a weapon on the long table.
    either:
    - {victim: blue-2-hid-something-in-the-fountain}
    - {victim: blue-2-put-a-weapon-on-the-long-table}
  blue-5:
    scene: 1
    text: Should the person who ate the sandwich prove to be a killer, it follows that the first suspect seen entering by a door is among the dead.
    if:
    - {murderer: blue-1-ate-the-sandwich}
    - {victim: blue-1-was-the-first-suspect-seen-entering-by-a-door}
  blue-6:
    scene: 1
    text: 'Put together the room where pyramids were mentioned and the weapon hidden in the coal scuttle: they belong to the same murder.'
    is: {weapon: blue-1-the-weapon-hidden-in-the-coal-scuttle, room: blue-1-the-room-where-pyramids-were-mentioned}
- card: 28
  blue-2:
    scene: 4
    text: Whoever took something from the bear chose the weapon held by the suspect who once won a prize, and killed with it in the room where a lullaby was offered.
    is: {murderer: blue-4-took-something-from-the-bear, weapon: blue-4-the-weapon-held-by-the-suspect-who-once-won-a-prize, room: blue-4-the-room-where-a-lullaby-was-offered}
  blue-3:
    scene: 2
    text: 'Nothing to see here: the room where a plant was offered a drink holds no body, and the last suspect to speak is alive and blameless.'
    but:
    - {survivor: blue-2-was-the-last-suspect-to-speak}
    - {room: blue-2-the-room-where-a-plant-was-offered-a-drink}
  blue-4:
    scene: 4
    text: The weapon used to guard the goldfish was the death of either the person who took something off the piano or the one who pretended to be a queen.
    either:
    - {victim: blue-4-took-something-off-the-piano, weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
    - {victim: blue-4-pretended-to-be-a-queen, weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
  blue-5:
    scene: 4
    text: If the person who crept about with a ladle is dead, then the killer was the one who took something off the piano.
    if:
    - {victim: blue-4-crept-about-with-a-ladle}
    - {murderer: blue-4-took-something-off-the-piano, victim: blue-4-crept-about-with-a-ladle}
  blue-6:
    scene: 4
    text: Either the suspect who once won a prize or the one who was worried about the bear was murdered, but not both.
    exactly-one:
    - {victim: blue-4-once-won-a-prize}
    - {victim: blue-4-was-worried-about-the-bear}
