# The blue Clue cards.
# Made by `clue-desktop cases build` from the seeds in briefs.yaml.
format: 1
cards:
- card: 1
  blue-2:
    scene: 3
    text: Whoever had a pointed beard was murdered by either the suspect who held the soup tureen or the suspect who ate an apple.
    either:
    - {murderer: blue-3-held-the-soup-tureen, victim: blue-3-had-a-pointed-beard}
    - {murderer: blue-3-ate-an-apple, victim: blue-3-had-a-pointed-beard}
  blue-3:
    scene: 2
    text: In the room where the will was read, somebody was killed with the weapon taken from the mantelpiece.
    is: {weapon: blue-2-the-weapon-taken-from-the-mantelpiece, room: blue-2-the-room-where-the-will-was-read}
  blue-4:
    scene: 2
    text: The suspect who offered a plant a drink is to blame for the death of the suspect who asked whether the tea was ready.
    is: {murderer: blue-2-offered-a-plant-a-drink, victim: blue-2-asked-whether-the-tea-was-ready}
  blue-5:
    scene: 4
    text: The suspect who had dark brown hair was killed with the weapon held by the suspect who once won a prize, and whoever made a request from the sofa did it.
    is: {murderer: blue-4-made-a-request-from-the-sofa, victim: blue-4-had-dark-brown-hair, weapon: blue-4-the-weapon-held-by-the-suspect-who-once-won-a-prize}
  blue-6:
    scene: 3
    text: There is a body in the last room to be shown, and it belongs to the person who poured from the decanter.
    is: {victim: blue-3-poured-from-the-decanter, room: blue-3-the-last-room-to-be-shown}
- card: 2
  blue-2:
    scene: 5
    text: The suspect who picked up a weapon from the long table was murdered, but whoever left something beside the telephone is an innocent survivor.
    both:
    - {victim: blue-5-picked-up-a-weapon-from-the-long-table}
    - {survivor: blue-5-left-something-beside-the-telephone}
  blue-3:
    scene: 1
    text: In the room where pyramids were mentioned, either the suspect who ate a sandwich or the suspect who took a weapon from the round table committed murder.
    either:
    - {murderer: blue-1-ate-a-sandwich, room: blue-1-the-room-where-pyramids-were-mentioned}
    - {murderer: blue-1-took-a-weapon-from-the-round-table, room: blue-1-the-room-where-pyramids-were-mentioned}
  blue-4:
    scene: 1
    text: The killers include both the suspect who hid something in the umbrella stand and the suspect who put a weapon down beside the cake.
    both:
    - {murderer: blue-1-hid-something-in-the-umbrella-stand}
    - {murderer: blue-1-put-a-weapon-down-beside-the-cake}
  blue-5:
    scene: 4
    text: In the room where somebody was sleepwalking, whoever sat on the green sofa murdered the suspect who told everybody to look behind them.
    is: {murderer: blue-4-sat-on-the-green-sofa, victim: blue-4-told-everybody-to-look-behind-them, room: blue-4-the-room-where-somebody-was-sleepwalking}
  blue-6:
    scene: 1
    text: There was a murder with the weapon hidden in the umbrella stand, and a murder in the room with the suit of armour, though perhaps not the same one.
    both:
    - {weapon: blue-1-the-weapon-hidden-in-the-umbrella-stand}
    - {room: blue-1-the-room-with-the-suit-of-armour}
- card: 3
  blue-2:
    scene: 1
    text: Whoever called the guests vultures is one of the murderers, and the suspect who put a weapon down beside the cake is one of the victims.
    both:
    - {murderer: blue-1-called-the-guests-vultures}
    - {victim: blue-1-put-a-weapon-down-beside-the-cake}
  blue-3:
    scene: 2
    text: The suspect who offered a plant a drink was murdered, but not by whoever put down the silver spoon.
    but:
    - {victim: blue-2-offered-a-plant-a-drink}
    - {murderer: blue-2-put-down-the-silver-spoon, victim: blue-2-offered-a-plant-a-drink}
  blue-4:
    scene: 4
    text: The person who raised a weapon beside the crystal ball is an innocent survivor.
    is: {survivor: blue-4-raised-a-weapon-beside-the-crystal-ball}
  blue-5:
    scene: 3
    text: The person who snatched a weapon from another guest came through the night alive and blameless.
    is: {survivor: blue-3-snatched-a-weapon-from-another-guest}
  blue-6:
    scene: 2
    text: Whoever laid a spoon on the table is an innocent survivor, and nobody was killed with the weapon offered to a plant.
    but:
    - {survivor: blue-2-laid-a-spoon-on-the-table}
    - {weapon: blue-2-the-weapon-offered-to-a-plant}
- card: 4
  blue-2:
    scene: 3
    text: Whoever was nearly folded into a swan was murdered in the room where worms were hunted, but not with the weapon snatched away at dinner.
    but:
    - {victim: blue-3-was-nearly-folded-into-a-swan, room: blue-3-the-room-where-worms-were-hunted}
    - {victim: blue-3-was-nearly-folded-into-a-swan, weapon: blue-3-the-weapon-snatched-away-at-dinner}
  blue-3:
    scene: 1
    text: In the first room to be shown, either the suspect who was called by the wrong name or the suspect who handed a weapon to the butler committed murder.
    either:
    - {murderer: blue-1-was-called-by-the-wrong-name, room: blue-1-the-first-room-to-be-shown}
    - {murderer: blue-1-handed-a-weapon-to-the-butler, room: blue-1-the-first-room-to-be-shown}
  blue-4:
    scene: 3
    text: The suspect who snatched a weapon from another guest lies dead in the room where worms were hunted; the killer was whoever thought that the fish looked damp.
    is: {murderer: blue-3-thought-that-the-fish-looked-damp, victim: blue-3-snatched-a-weapon-from-another-guest, room: blue-3-the-room-where-worms-were-hunted}
  blue-5:
    scene: 3
    text: The person who brought in the next course committed murder with the weapon left under the orange tree.
    is: {murderer: blue-3-brought-in-the-next-course, weapon: blue-3-the-weapon-left-under-the-orange-tree}
  blue-6:
    scene: 5
    text: For a quiet spot of murder, the suspect who sat in the green chair chose the room where the carrot was discovered.
    is: {murderer: blue-5-sat-in-the-green-chair, room: blue-5-the-room-where-the-carrot-was-discovered}
- card: 5
  blue-2:
    scene: 5
    text: In the room where the patient was examined, the person who sat in the pink chair committed murder with the weapon dropped on the floor.
    is: {murderer: blue-5-sat-in-the-pink-chair, weapon: blue-5-the-weapon-dropped-on-the-floor, room: blue-5-the-room-where-the-patient-was-examined}
  blue-3:
    scene: 4
    text: Whoever told everybody to look behind them is a murderer, but did not use the weapon raised beside the crystal ball.
    but:
    - {murderer: blue-4-told-everybody-to-look-behind-them}
    - {murderer: blue-4-told-everybody-to-look-behind-them, weapon: blue-4-the-weapon-raised-beside-the-crystal-ball}
  blue-4:
    scene: 4
    text: Someone went into the room where a lullaby was offered, armed with the weapon used to guard the goldfish, and murdered the suspect who once won a prize.
    is: {victim: blue-4-once-won-a-prize, weapon: blue-4-the-weapon-used-to-guard-the-goldfish, room: blue-4-the-room-where-a-lullaby-was-offered}
  blue-5:
    scene: 5
    text: The person who smoked a cigar was killed, but not in the room where the fish was arrested.
    but:
    - {victim: blue-5-smoked-a-cigar}
    - {victim: blue-5-smoked-a-cigar, room: blue-5-the-room-where-the-fish-was-arrested}
  blue-6:
    scene: 3
    text: In the room where marriage was proposed, somebody was killed with the weapon left under the orange tree.
    is: {weapon: blue-3-the-weapon-left-under-the-orange-tree, room: blue-3-the-room-where-marriage-was-proposed}
- card: 6
  blue-2:
    scene: 2
    text: Whoever smoked a pipe went into the room where a plant was offered a drink, and did not come out alive.
    is: {victim: blue-2-smoked-a-pipe, room: blue-2-the-room-where-a-plant-was-offered-a-drink}
  blue-3:
    scene: 5
    text: Someone went into the room with the blue plates, armed with the weapon hidden in the flour barrel, and murdered the person who held the magnifying glass.
    is: {victim: blue-5-held-the-magnifying-glass, weapon: blue-5-the-weapon-hidden-in-the-flour-barrel, room: blue-5-the-room-with-the-blue-plates}
  blue-4:
    scene: 3
    text: Looking for the person who had freckles? You will find the body in the room with the orange tree.
    is: {victim: blue-3-had-freckles, room: blue-3-the-room-with-the-orange-tree}
  blue-5:
    scene: 3
    text: There is no body in the room where a bird was arrested, and none in the first room to be shown.
    neither:
    - {room: blue-3-the-room-where-a-bird-was-arrested}
    - {room: blue-3-the-first-room-to-be-shown}
  blue-6:
    scene: 4
    text: If there was a murder in the room with the stag's head, then the weapon hidden on a shelf was used there.
    if:
    - {room: blue-4-the-room-with-the-stags-head}
    - {weapon: blue-4-the-weapon-hidden-on-a-shelf, room: blue-4-the-room-with-the-stags-head}
- card: 7
  blue-2:
    scene: 3
    text: For a quiet spot of murder, the suspect who brandished a weapon at a carrot chose the room with the orange tree.
    is: {murderer: blue-3-brandished-a-weapon-at-a-carrot, room: blue-3-the-room-with-the-orange-tree}
  blue-3:
    scene: 5
    text: Whoever sat in the white chair is dead, and the culprit is the person who dropped a weapon on the floor.
    is: {murderer: blue-5-dropped-a-weapon-on-the-floor, victim: blue-5-sat-in-the-white-chair}
  blue-4:
    scene: 4
    text: The weapon hidden on a shelf was the death of the suspect who jumped up from the red wing chair, and it happened in the room where the queen was unmasked.
    is: {victim: blue-4-jumped-up-from-the-red-wing-chair, weapon: blue-4-the-weapon-hidden-on-a-shelf, room: blue-4-the-room-where-the-queen-was-unmasked}
  blue-5:
    scene: 1
    text: Whoever fainted at a loud bang is a murderer, and did the deed with the weapon that changed hands.
    is: {murderer: blue-1-fainted-at-a-loud-bang, weapon: blue-1-the-weapon-that-changed-hands}
  blue-6:
    scene: 1
    text: Consider the person who was the first suspect seen entering by a door, and then the person who held the flower. One of the two killed the other.
    either:
    - {murderer: blue-1-was-the-first-suspect-seen-entering-by-a-door, victim: blue-1-held-the-flower}
    - {murderer: blue-1-held-the-flower, victim: blue-1-was-the-first-suspect-seen-entering-by-a-door}
- card: 8
  blue-2:
    scene: 1
    text: The person who hid something in the umbrella stand is neither a murderer nor a victim.
    is: {survivor: blue-1-hid-something-in-the-umbrella-stand}
  blue-3:
    scene: 3
    text: You will find no body in the room where marriage was proposed.
    not: {room: blue-3-the-room-where-marriage-was-proposed}
  blue-4:
    scene: 2
    text: With the weapon hidden in the fountain, whoever took something off the piano claimed a victim in the room where somebody fainted.
    is: {murderer: blue-2-took-something-off-the-piano, weapon: blue-2-the-weapon-hidden-in-the-fountain, room: blue-2-the-room-where-somebody-fainted}
  blue-5:
    scene: 5
    text: Consider the person who was given a weapon in a swap, and then the person who noticed no difference in the patient. One of the two killed the other.
    either:
    - {murderer: blue-5-was-given-a-weapon-in-a-swap, victim: blue-5-noticed-no-difference-in-the-patient}
    - {murderer: blue-5-noticed-no-difference-in-the-patient, victim: blue-5-was-given-a-weapon-in-a-swap}
  blue-6:
    scene: 5
    text: Whoever had dark brown hair lies dead somewhere other than the room where the fish looked pointy.
    but:
    - {victim: blue-5-had-dark-brown-hair}
    - {victim: blue-5-had-dark-brown-hair, room: blue-5-the-room-where-the-fish-looked-pointy}
- card: 9
  blue-2:
    scene: 4
    text: There was a murder with the weapon hidden on a shelf, and a murder in the room with the giant flytrap, though perhaps not the same one.
    both:
    - {weapon: blue-4-the-weapon-hidden-on-a-shelf}
    - {room: blue-4-the-room-with-the-giant-flytrap}
  blue-3:
    scene: 2
    text: Whoever took something from the mantelpiece committed a murder in the room with the globe.
    is: {murderer: blue-2-took-something-from-the-mantelpiece, room: blue-2-the-room-with-the-globe}
  blue-4:
    scene: 5
    text: The person who kept watch from the three-legged stool was slain by the person who thought that the fish had lost weight. The means? The weapon swapped for the bowl.
    is: {murderer: blue-5-thought-that-the-fish-had-lost-weight, victim: blue-5-kept-watch-from-the-three-legged-stool, weapon: blue-5-the-weapon-swapped-for-the-bowl}
  blue-5:
    scene: 2
    text: 'Someone was killed in the room with the china cabinet: the person who grumbled about working for a fish did it, with the weapon that lay on the mantelpiece.'
    is: {murderer: blue-2-grumbled-about-working-for-a-fish, weapon: blue-2-the-weapon-that-lay-on-the-mantelpiece, room: blue-2-the-room-with-the-china-cabinet}
  blue-6:
    scene: 2
    text: When whoever had ordered curtains killed the person who quoted section nine, it was in the room where somebody fainted.
    is: {murderer: blue-2-had-ordered-curtains, victim: blue-2-quoted-section-nine, room: blue-2-the-room-where-somebody-fainted}
- card: 10
  blue-2:
    scene: 3
    text: A murder was done with the weapon brandished at a carrot, and it happened in the room where a bird was arrested.
    is: {weapon: blue-3-the-weapon-brandished-at-a-carrot, room: blue-3-the-room-where-a-bird-was-arrested}
  blue-3:
    scene: 3
    text: The weapon left under the orange tree was used for murder, but not in the room with the copper pans.
    but:
    - {weapon: blue-3-the-weapon-left-under-the-orange-tree}
    - {weapon: blue-3-the-weapon-left-under-the-orange-tree, room: blue-3-the-room-with-the-copper-pans}
  blue-4:
    scene: 5
    text: Whoever accused the fish of leaving the scene was murdered by either the person who hid something in the flour barrel or the person who broke the news about the carrot.
    either:
    - {murderer: blue-5-hid-something-in-the-flour-barrel, victim: blue-5-accused-the-fish-of-leaving-the-scene}
    - {murderer: blue-5-broke-the-news-about-the-carrot, victim: blue-5-accused-the-fish-of-leaving-the-scene}
  blue-5:
    scene: 1
    text: The weapon hidden in the umbrella stand claimed a life in the room where somebody fainted.
    is: {weapon: blue-1-the-weapon-hidden-in-the-umbrella-stand, room: blue-1-the-room-where-somebody-fainted}
  blue-6:
    scene: 4
    text: If there is a body in the room where the spirits were called, then whoever raised a weapon beside the crystal ball has killed with the weapon used to guard the goldfish.
    if:
    - {room: blue-4-the-room-where-the-spirits-were-called}
    - {murderer: blue-4-raised-a-weapon-beside-the-crystal-ball, weapon: blue-4-the-weapon-used-to-guard-the-goldfish}
- card: 11
  blue-2:
    scene: 1
    text: Neither the weapon put down beside the cake nor the weapon that lay on the mantelpiece was used for murder.
    neither:
    - {weapon: blue-1-the-weapon-put-down-beside-the-cake}
    - {weapon: blue-1-the-weapon-that-lay-on-the-mantelpiece}
  blue-3:
    scene: 4
    text: One of the killers is the suspect who had dark brown hair.
    is: {murderer: blue-4-had-dark-brown-hair}
  blue-4:
    scene: 5
    text: One of the victims is the person who read the newspaper.
    is: {victim: blue-5-read-the-newspaper}
  blue-5:
    scene: 3
    text: 'Cross off both the weapon brandished at a carrot and the room with the copper pans: neither figured in a murder.'
    neither:
    - {weapon: blue-3-the-weapon-brandished-at-a-carrot}
    - {room: blue-3-the-room-with-the-copper-pans}
  blue-6:
    scene: 5
    text: Somebody did away with the person who was called Bert, and did it with the weapon left beside the telephone.
    is: {victim: blue-5-was-called-bert, weapon: blue-5-the-weapon-left-beside-the-telephone}
- card: 12
  blue-2:
    scene: 5
    text: Whoever noticed no difference in the patient did away with the person who broke the news about the carrot.
    is: {murderer: blue-5-noticed-no-difference-in-the-patient, victim: blue-5-broke-the-news-about-the-carrot}
  blue-3:
    scene: 4
    text: Neither the suspect who pretended to be a queen nor the suspect who hid something on a shelf was murdered.
    neither:
    - {victim: blue-4-pretended-to-be-a-queen}
    - {victim: blue-4-hid-something-on-a-shelf}
  blue-4:
    scene: 3
    text: Nobody was killed with the weapon that changed hands, and nobody died in the room where marriage was proposed.
    neither:
    - {weapon: blue-3-the-weapon-that-changed-hands}
    - {room: blue-3-the-room-where-marriage-was-proposed}
  blue-5:
    scene: 1
    text: 'You may cross off the weapon put down beside the cake: it killed nobody.'
    not: {weapon: blue-1-the-weapon-put-down-beside-the-cake}
  blue-6:
    scene: 3
    text: The person who sat in the red chair is a murderer.
    is: {murderer: blue-3-sat-in-the-red-chair}
- card: 13
  blue-2:
    scene: 2
    text: The suspect who offered a plant a drink was killed, but not in the room where somebody fainted.
    but:
    - {victim: blue-2-offered-a-plant-a-drink}
    - {victim: blue-2-offered-a-plant-a-drink, room: blue-2-the-room-where-somebody-fainted}
  blue-3:
    scene: 5
    text: The weapon hidden in the flour barrel was the death of either the person who broke the news about the carrot or the person who spoke of a vegetable from the pink chair.
    either:
    - {victim: blue-5-broke-the-news-about-the-carrot, weapon: blue-5-the-weapon-hidden-in-the-flour-barrel}
    - {victim: blue-5-spoke-of-a-vegetable-from-the-pink-chair, weapon: blue-5-the-weapon-hidden-in-the-flour-barrel}
  blue-4:
    scene: 2
    text: Nobody was killed with the weapon offered to a plant.
    not: {weapon: blue-2-the-weapon-offered-to-a-plant}
  blue-5:
    scene: 1
    text: In the room where vultures were mentioned, either the person who handed a weapon to the butler or the person who held the umbrella committed murder.
    either:
    - {murderer: blue-1-handed-a-weapon-to-the-butler, room: blue-1-the-room-where-vultures-were-mentioned}
    - {murderer: blue-1-held-the-umbrella, room: blue-1-the-room-where-vultures-were-mentioned}
  blue-6:
    scene: 2
    text: Somebody killed the suspect who quoted section nine, but it was not the suspect who drank from the sherry glass.
    but:
    - {victim: blue-2-quoted-section-nine}
    - {murderer: blue-2-drank-from-the-sherry-glass, victim: blue-2-quoted-section-nine}
- card: 14
  blue-2:
    scene: 5
    text: In the hands of the suspect who wore gold bangles, the weapon that fell to the floor proved fatal to the suspect who sat in the red chair.
    is: {murderer: blue-5-wore-gold-bangles, victim: blue-5-sat-in-the-red-chair, weapon: blue-5-the-weapon-that-fell-to-the-floor}
  blue-3:
    scene: 1
    text: 'Cross off both the weapon handed to the butler and the room where somebody fainted: neither figured in a murder.'
    neither:
    - {weapon: blue-1-the-weapon-handed-to-the-butler}
    - {room: blue-1-the-room-where-somebody-fainted}
  blue-4:
    scene: 3
    text: The weapon brandished at a carrot was used for murder, but not in the room with the china cabinet.
    but:
    - {weapon: blue-3-the-weapon-brandished-at-a-carrot}
    - {weapon: blue-3-the-weapon-brandished-at-a-carrot, room: blue-3-the-room-with-the-china-cabinet}
  blue-5:
    scene: 3
    text: The person who ate the apple is dead, and the coroner blames the weapon hidden in the stew pot.
    is: {victim: blue-3-ate-the-apple, weapon: blue-3-the-weapon-hidden-in-the-stew-pot}
  blue-6:
    scene: 3
    text: The person who shouted at the parrot was murdered by whoever sobbed at the dinner table.
    is: {murderer: blue-3-sobbed-at-the-dinner-table, victim: blue-3-shouted-at-the-parrot}
- card: 15
  blue-2:
    scene: 4
    text: The suspect who claimed to be sleepwalking is an innocent survivor, and nobody was killed with the weapon raised beside the crystal ball.
    but:
    - {survivor: blue-4-claimed-to-be-sleepwalking}
    - {weapon: blue-4-the-weapon-raised-beside-the-crystal-ball}
  blue-3:
    scene: 2
    text: 'Just one of these two is dead: whoever held the sherry glass, or the person who hid something in the fountain.'
    exactly-one:
    - {victim: blue-2-held-the-sherry-glass}
    - {victim: blue-2-hid-something-in-the-fountain}
  blue-4:
    scene: 2
    text: The person who held the will is a murderer, and did the deed with the weapon laid on the long table.
    is: {murderer: blue-2-held-the-will, weapon: blue-2-the-weapon-laid-on-the-long-table}
  blue-5:
    scene: 1
    text: If the suspect who carried a notebook is an innocent survivor, the weapon hidden in the umbrella stand took a life in the room where the bridge was reported lost.
    if:
    - {survivor: blue-1-carried-a-notebook}
    - {weapon: blue-1-the-weapon-hidden-in-the-umbrella-stand, room: blue-1-the-room-where-the-bridge-was-reported-lost}
  blue-6:
    scene: 1
    text: 'Exactly one of these saw a murder: the room where vultures were mentioned, or the room with the blue plates.'
    exactly-one:
    - {room: blue-1-the-room-where-vultures-were-mentioned}
    - {room: blue-1-the-room-with-the-blue-plates}
- card: 16
  blue-2:
    scene: 3
    text: 'There will be no breakfast for the person who got a weapon from the suspect who smoked a pipe: the poor soul was murdered.'
    is: {victim: blue-3-got-a-weapon-from-the-suspect-who-smoked-a-pipe}
  blue-3:
    scene: 3
    text: There was a murder in the room with the hanging hams, and the suspect who poured from the decanter was either its culprit or its victim.
    is: {party: blue-3-poured-from-the-decanter, room: blue-3-the-room-with-the-hanging-hams}
  blue-4:
    scene: 1
    text: In the first room to be shown, somebody was killed with the weapon handed to the butler.
    is: {weapon: blue-1-the-weapon-handed-to-the-butler, room: blue-1-the-first-room-to-be-shown}
  blue-5:
    scene: 5
    text: There is a body in the room where the patient was examined, and it belongs to the suspect who thought that the fish had lost weight.
    is: {victim: blue-5-thought-that-the-fish-had-lost-weight, room: blue-5-the-room-where-the-patient-was-examined}
  blue-6:
    scene: 1
    text: The person who wore gold bangles is a killer, yet left no body in the room where pyramids were mentioned.
    but:
    - {murderer: blue-1-wore-gold-bangles}
    - {murderer: blue-1-wore-gold-bangles, room: blue-1-the-room-where-pyramids-were-mentioned}
- card: 17
  blue-2:
    scene: 4
    text: The weapon hidden on a shelf was put to deadly use in the room where a lullaby was offered, and the culprit was the suspect who pretended to be a queen.
    is: {murderer: blue-4-pretended-to-be-a-queen, weapon: blue-4-the-weapon-hidden-on-a-shelf, room: blue-4-the-room-where-a-lullaby-was-offered}
  blue-3:
    scene: 5
    text: Whoever was called Bert committed murder with the weapon hidden in the flour barrel.
    is: {murderer: blue-5-was-called-bert, weapon: blue-5-the-weapon-hidden-in-the-flour-barrel}
  blue-4:
    scene: 2
    text: Whoever put a weapon on the long table is dead, and the coroner blames the weapon that lay on the piano.
    is: {victim: blue-2-put-a-weapon-on-the-long-table, weapon: blue-2-the-weapon-that-lay-on-the-piano}
  blue-5:
    scene: 5
    text: 'Exactly one of these two is an innocent survivor: whoever asked whether the patient would get better, or the person who sat in the pink chair.'
    exactly-one:
    - {survivor: blue-5-asked-whether-the-patient-would-get-better}
    - {survivor: blue-5-sat-in-the-pink-chair}
  blue-6:
    scene: 4
    text: The person who took something off the piano lies dead in either the room where somebody was sleepwalking or the room with the globe.
    either:
    - {victim: blue-4-took-something-off-the-piano, room: blue-4-the-room-where-somebody-was-sleepwalking}
    - {victim: blue-4-took-something-off-the-piano, room: blue-4-the-room-with-the-globe}
- card: 18
  blue-2:
    scene: 5
    text: The person who held up a magnifying glass was killed with the weapon hidden in the flour barrel.
    is: {victim: blue-5-held-up-a-magnifying-glass, weapon: blue-5-the-weapon-hidden-in-the-flour-barrel}
  blue-3:
    scene: 3
    text: One of the victims is whoever had a pointed beard.
    is: {victim: blue-3-had-a-pointed-beard}
  blue-4:
    scene: 4
    text: Whoever told everybody to look behind them took a life, either in the room with the grandfather clock or in the room with the white piano.
    either:
    - {murderer: blue-4-told-everybody-to-look-behind-them, room: blue-4-the-room-with-the-grandfather-clock}
    - {murderer: blue-4-told-everybody-to-look-behind-them, room: blue-4-the-room-with-the-white-piano}
  blue-5:
    scene: 5
    text: Somebody was killed with the weapon dropped on the floor, though not in the room where the carrot was discovered.
    but:
    - {weapon: blue-5-the-weapon-dropped-on-the-floor}
    - {weapon: blue-5-the-weapon-dropped-on-the-floor, room: blue-5-the-room-where-the-carrot-was-discovered}
  blue-6:
    scene: 4
    text: The suspect who offered to play a lullaby was killed with the weapon hidden on a shelf; the body lay in the room where the queen was unmasked.
    is: {victim: blue-4-offered-to-play-a-lullaby, weapon: blue-4-the-weapon-hidden-on-a-shelf, room: blue-4-the-room-where-the-queen-was-unmasked}
- card: 19
  blue-2:
    scene: 1
    text: Whoever took a weapon from the round table has killed nobody, and nor has the suspect who brought a flower.
    neither:
    - {murderer: blue-1-took-a-weapon-from-the-round-table}
    - {murderer: blue-1-brought-a-flower}
  blue-3:
    scene: 4
    text: There was a murder with the weapon hidden on a shelf, and a murder in the room where the spirits were called, though perhaps not the same one.
    both:
    - {weapon: blue-4-the-weapon-hidden-on-a-shelf}
    - {room: blue-4-the-room-where-the-spirits-were-called}
  blue-4:
    scene: 1
    text: The person who ate the sandwich left a body behind in the room where the bridge was reported lost.
    is: {murderer: blue-1-ate-the-sandwich, room: blue-1-the-room-where-the-bridge-was-reported-lost}
  blue-5:
    scene: 5
    text: If anybody died in the room where the fish looked pointy, then whoever hid something in the flour barrel died there.
    if:
    - {room: blue-5-the-room-where-the-fish-looked-pointy}
    - {victim: blue-5-hid-something-in-the-flour-barrel, room: blue-5-the-room-where-the-fish-looked-pointy}
  blue-6:
    scene: 4
    text: Whoever claimed to be sleepwalking is an innocent survivor, and nobody was killed with the weapon held by the suspect who sat on the piano stool.
    but:
    - {survivor: blue-4-claimed-to-be-sleepwalking}
    - {weapon: blue-4-the-weapon-held-by-the-suspect-who-sat-on-the-piano-stool}
- card: 20
  blue-2:
    scene: 2
    text: In the room with the painting of a ship, the weapon that lay on the piano put an end to the suspect who put a weapon on the long table.
    is: {victim: blue-2-put-a-weapon-on-the-long-table, weapon: blue-2-the-weapon-that-lay-on-the-piano, room: blue-2-the-room-with-the-painting-of-a-ship}
  blue-3:
    scene: 3
    text: 'It happened in the room where a carrot went missing: whoever advised the fish to swim did away with the suspect who thought that the fish looked damp.'
    is: {murderer: blue-3-advised-the-fish-to-swim, victim: blue-3-thought-that-the-fish-looked-damp, room: blue-3-the-room-where-a-carrot-went-missing}
  blue-4:
    scene: 5
    text: The suspect who walked off with the bowl after a swap is an innocent survivor, and so is the suspect who left something beside the telephone.
    both:
    - {survivor: blue-5-walked-off-with-the-bowl-after-a-swap}
    - {survivor: blue-5-left-something-beside-the-telephone}
  blue-5:
    scene: 3
    text: Whoever called the fish rich but silent has killed, though not with the weapon held by the suspect who wore an apron.
    but:
    - {murderer: blue-3-called-the-fish-rich-but-silent}
    - {murderer: blue-3-called-the-fish-rich-but-silent, weapon: blue-3-the-weapon-held-by-the-suspect-who-wore-an-apron}
  blue-6:
    scene: 2
    text: If the weapon laid on the long table was used for murder, then the suspect who sipped sherry on the sofa used it.
    if:
    - {weapon: blue-2-the-weapon-laid-on-the-long-table}
    - {murderer: blue-2-sipped-sherry-on-the-sofa, weapon: blue-2-the-weapon-laid-on-the-long-table}
- card: 21
  blue-2:
    scene: 2
    text: You will find a killer in either the person who laid a spoon on the table or the person who hid something in the fountain.
    either:
    - {murderer: blue-2-laid-a-spoon-on-the-table}
    - {murderer: blue-2-hid-something-in-the-fountain}
  blue-3:
    scene: 1
    text: The person who smoked a pipe went into the room with the row of bells, and did not come out alive.
    is: {victim: blue-1-smoked-a-pipe, room: blue-1-the-room-with-the-row-of-bells}
  blue-4:
    scene: 5
    text: 'It happened in the room where the fish was arrested: whoever had dark brown hair did away with the person who was the last suspect to speak.'
    is: {murderer: blue-5-had-dark-brown-hair, victim: blue-5-was-the-last-suspect-to-speak, room: blue-5-the-room-where-the-fish-was-arrested}
  blue-5:
    scene: 2
    text: If whoever hid something in the fountain is dead, then the killer was the person who was told to put something back.
    if:
    - {victim: blue-2-hid-something-in-the-fountain}
    - {murderer: blue-2-was-told-to-put-something-back, victim: blue-2-hid-something-in-the-fountain}
  blue-6:
    scene: 2
    text: If anyone murdered the person who had a ginger moustache, it was whoever fainted at the news.
    if:
    - {victim: blue-2-had-a-ginger-moustache}
    - {murderer: blue-2-fainted-at-the-news, victim: blue-2-had-a-ginger-moustache}
- card: 22
  blue-2:
    scene: 2
    text: The suspect who offered a plant a drink lies dead in either the room where the will was read or the room with the fountain.
    either:
    - {victim: blue-2-offered-a-plant-a-drink, room: blue-2-the-room-where-the-will-was-read}
    - {victim: blue-2-offered-a-plant-a-drink, room: blue-2-the-room-with-the-fountain}
  blue-3:
    scene: 3
    text: Whoever held the decanter is one of the murderers, and the person who was nearly folded into a swan is one of the victims.
    both:
    - {murderer: blue-3-held-the-decanter}
    - {victim: blue-3-was-nearly-folded-into-a-swan}
  blue-4:
    scene: 3
    text: Armed with the weapon held by the suspect who shouted at the parrot, the person who was nearly folded into a swan took a life in the room where a bird was arrested.
    is: {murderer: blue-3-was-nearly-folded-into-a-swan, weapon: blue-3-the-weapon-held-by-the-suspect-who-shouted-at-the-parrot, room: blue-3-the-room-where-a-bird-was-arrested}
  blue-5:
    scene: 4
    text: The suspect who claimed to be sleepwalking is a killer, yet left no body in the room where a lullaby was offered.
    but:
    - {murderer: blue-4-claimed-to-be-sleepwalking}
    - {murderer: blue-4-claimed-to-be-sleepwalking, room: blue-4-the-room-where-a-lullaby-was-offered}
  blue-6:
    scene: 5
    text: 'Exactly one of these two is a murderer: whoever noticed no difference in the patient, or the person who claimed to be engaged.'
    exactly-one:
    - {murderer: blue-5-noticed-no-difference-in-the-patient}
    - {murderer: blue-5-claimed-to-be-engaged}
- card: 23
  blue-2:
    scene: 2
    text: In the room where the table was laid, somebody was killed with the weapon held by the suspect who smoked a cigar.
    is: {weapon: blue-2-the-weapon-held-by-the-suspect-who-smoked-a-cigar, room: blue-2-the-room-where-the-table-was-laid}
  blue-3:
    scene: 5
    text: Armed with the weapon hidden in the flour barrel, whoever hid something in the flour barrel took a life in the room where the fish looked pointy.
    is: {murderer: blue-5-hid-something-in-the-flour-barrel, weapon: blue-5-the-weapon-hidden-in-the-flour-barrel, room: blue-5-the-room-where-the-fish-looked-pointy}
  blue-4:
    scene: 2
    text: The room where a plant was offered a drink was the scene of a murder with the weapon held by the suspect who smoked a cigar.
    is: {weapon: blue-2-the-weapon-held-by-the-suspect-who-smoked-a-cigar, room: blue-2-the-room-where-a-plant-was-offered-a-drink}
  blue-5:
    scene: 2
    text: Whoever sipped sherry on the sofa is a murderer, but the person who offered a plant a drink is an innocent survivor.
    both:
    - {murderer: blue-2-sipped-sherry-on-the-sofa}
    - {survivor: blue-2-offered-a-plant-a-drink}
  blue-6:
    scene: 1
    text: If whoever held the notebook was murdered, then the person who warned everyone about the bridge is one of the killers.
    if:
    - {victim: blue-1-held-the-notebook}
    - {murderer: blue-1-warned-everyone-about-the-bridge}
- card: 24
  blue-2:
    scene: 5
    text: 'It happened in the room where the carrot was discovered: whoever spoke of a vegetable from the pink chair did away with the person who told somebody to start running.'
    is: {murderer: blue-5-spoke-of-a-vegetable-from-the-pink-chair, victim: blue-5-told-somebody-to-start-running, room: blue-5-the-room-where-the-carrot-was-discovered}
  blue-3:
    scene: 4
    text: Nobody died in the room where a lullaby was offered.
    not: {room: blue-4-the-room-where-a-lullaby-was-offered}
  blue-4:
    scene: 1
    text: In the room where vultures were mentioned, either the person who carried a notebook or the person who held the briefcase committed murder.
    either:
    - {murderer: blue-1-carried-a-notebook, room: blue-1-the-room-where-vultures-were-mentioned}
    - {murderer: blue-1-held-the-briefcase, room: blue-1-the-room-where-vultures-were-mentioned}
  blue-5:
    scene: 4
    text: The person who hid something on a shelf was killed with the weapon used to guard the goldfish; the body lay in the room where the queen was unmasked.
    is: {victim: blue-4-hid-something-on-a-shelf, weapon: blue-4-the-weapon-used-to-guard-the-goldfish, room: blue-4-the-room-where-the-queen-was-unmasked}
  blue-6:
    scene: 3
    text: Nobody died in the room where a carrot went missing, and whoever brought in the next course is an innocent survivor.
    but:
    - {survivor: blue-3-brought-in-the-next-course}
    - {room: blue-3-the-room-where-a-carrot-went-missing}
- card: 25
  blue-2:
    scene: 4
    text: Whoever took something from the bear was killed with the weapon hidden on a shelf, and the suspect who wore a bunch of keys did it.
    is: {murderer: blue-4-wore-a-bunch-of-keys, victim: blue-4-took-something-from-the-bear, weapon: blue-4-the-weapon-hidden-on-a-shelf}
  blue-3:
    scene: 5
    text: What finished off the suspect who left something beside the telephone? The weapon that lay on the telephone table.
    is: {victim: blue-5-left-something-beside-the-telephone, weapon: blue-5-the-weapon-that-lay-on-the-telephone-table}
  blue-4:
    scene: 4
    text: Whoever hid something on a shelf has killed, though not with the weapon raised beside the crystal ball.
    but:
    - {murderer: blue-4-hid-something-on-a-shelf}
    - {murderer: blue-4-hid-something-on-a-shelf, weapon: blue-4-the-weapon-raised-beside-the-crystal-ball}
  blue-5:
    scene: 2
    text: The person who put down the silver spoon took a life, either in the room with the long table or in the room where the will was read.
    either:
    - {murderer: blue-2-put-down-the-silver-spoon, room: blue-2-the-room-with-the-long-table}
    - {murderer: blue-2-put-down-the-silver-spoon, room: blue-2-the-room-where-the-will-was-read}
  blue-6:
    scene: 3
    text: If whoever was nearly folded into a swan is a murderer, then the person who wore a whistle is one of the victims.
    if:
    - {murderer: blue-3-was-nearly-folded-into-a-swan}
    - {victim: blue-3-wore-a-whistle}
- card: 26
  blue-2:
    scene: 1
    text: There is no body in the room where vultures were mentioned, and none in the room with the copper pans.
    neither:
    - {room: blue-1-the-room-where-vultures-were-mentioned}
    - {room: blue-1-the-room-with-the-copper-pans}
  blue-3:
    scene: 4
    text: Whoever took something from the bear was killed, but not in the room with the stuffed owl.
    but:
    - {victim: blue-4-took-something-from-the-bear}
    - {victim: blue-4-took-something-from-the-bear, room: blue-4-the-room-with-the-stuffed-owl}
  blue-4:
    scene: 1
    text: There was a murder in the room with the stuffed owl, and the suspect who smoked a cigar did it.
    is: {murderer: blue-1-smoked-a-cigar, room: blue-1-the-room-with-the-stuffed-owl}
  blue-5:
    scene: 1
    text: The weapon taken from the round table was used on the person who was the first suspect seen entering by a door; the killer was the person who fainted.
    is: {murderer: blue-1-fainted, victim: blue-1-was-the-first-suspect-seen-entering-by-a-door, weapon: blue-1-the-weapon-taken-from-the-round-table}
  blue-6:
    scene: 4
    text: The suspect who sat on the piano stool was murdered, but not with the weapon that lay on the piano.
    but:
    - {victim: blue-4-sat-on-the-piano-stool}
    - {victim: blue-4-sat-on-the-piano-stool, weapon: blue-4-the-weapon-that-lay-on-the-piano}
- card: 27
  blue-2:
    scene: 3
    text: Whoever snatched a weapon from another guest came to a sudden end in the room where marriage was proposed.
    is: {victim: blue-3-snatched-a-weapon-from-another-guest, room: blue-3-the-room-where-marriage-was-proposed}
  blue-3:
    scene: 2
    text: Nobody died in the room where the table was laid, and whoever shook a fist beside the globe is an innocent survivor.
    but:
    - {survivor: blue-2-shook-a-fist-beside-the-globe}
    - {room: blue-2-the-room-where-the-table-was-laid}
  blue-4:
    scene: 4
    text: 'Someone was killed in the room where somebody was sleepwalking: the suspect who hid something on a shelf did it, with the weapon hidden on a shelf.'
    is: {murderer: blue-4-hid-something-on-a-shelf, weapon: blue-4-the-weapon-hidden-on-a-shelf, room: blue-4-the-room-where-somebody-was-sleepwalking}
  blue-5:
    scene: 2
    text: If the weapon laid on the long table took a life, then the person who took something from the mantelpiece died in the last room to be shown.
    if:
    - {weapon: blue-2-the-weapon-laid-on-the-long-table}
    - {victim: blue-2-took-something-from-the-mantelpiece, room: blue-2-the-last-room-to-be-shown}
  blue-6:
    scene: 5
    text: Either the suspect who broke the news about the carrot or the suspect who hid something in the flour barrel is a murderer.
    either:
    - {murderer: blue-5-broke-the-news-about-the-carrot}
    - {murderer: blue-5-hid-something-in-the-flour-barrel}
- card: 28
  blue-2:
    scene: 4
    text: The suspect who pretended to be a queen is a murderer, and did the deed with the weapon that somebody hid.
    is: {murderer: blue-4-pretended-to-be-a-queen, weapon: blue-4-the-weapon-that-somebody-hid}
  blue-3:
    scene: 1
    text: Either the suspect who was the last to arrive or the suspect who put a weapon down beside the cake was murdered.
    either:
    - {victim: blue-1-was-the-last-to-arrive}
    - {victim: blue-1-put-a-weapon-down-beside-the-cake}
  blue-4:
    scene: 1
    text: When whoever was called by the wrong name murdered the person who took a weapon from the round table, it was with the weapon hidden in the umbrella stand.
    is: {murderer: blue-1-was-called-by-the-wrong-name, victim: blue-1-took-a-weapon-from-the-round-table, weapon: blue-1-the-weapon-hidden-in-the-umbrella-stand}
  blue-5:
    scene: 4
    text: The person who wore a fur stole committed a murder in the room with the grandfather clock.
    is: {murderer: blue-4-wore-a-fur-stole, room: blue-4-the-room-with-the-grandfather-clock}
  blue-6:
    scene: 1
    text: Whoever arrived with an umbrella lies dead in the room where the bridge was reported lost; the killer was the suspect who brought a flower.
    is: {murderer: blue-1-brought-a-flower, victim: blue-1-arrived-with-an-umbrella, room: blue-1-the-room-where-the-bridge-was-reported-lost}
