# The green Clue cards.
# Made by `clue-desktop cases build` from the seeds in briefs.yaml.
format: 1
cards:
- card: 1
  green-1:
    scene: 1
    text: The weapon held up at the end of the long table was not used in any murder, and whoever sat on the green sofa is an innocent survivor.
    but:
    - {survivor: green-1-sat-on-the-green-sofa}
    - {weapon: green-1-the-weapon-held-up-at-the-end-of-the-long-table}
  green-2:
    scene: 5
    text: With the help of the weapon that lay on the desk, whoever sat on the green sofa made a corpse of the suspect who claimed to have the only real fish.
    is: {murderer: green-5-sat-on-the-green-sofa, victim: green-5-claimed-to-have-the-only-real-fish, weapon: green-5-the-weapon-that-lay-on-the-desk}
  green-3:
    scene: 3
    text: Either the last suspect to speak or the one who sat in the green chair was killed with the weapon lifted off the piano.
    either:
    - {victim: green-3-was-the-last-suspect-to-speak, weapon: green-3-the-weapon-lifted-off-the-piano}
    - {victim: green-3-sat-in-the-green-chair, weapon: green-3-the-weapon-lifted-off-the-piano}
  green-4:
    scene: 2
    text: A wreath for the suspect who spoke from the three-legged stool, please, and a murder charge for the one who had blonde hair.
    both:
    - {murderer: green-2-had-blonde-hair}
    - {victim: green-2-spoke-from-the-three-legged-stool}
  green-5:
    scene: 1
    text: 'For your list of murderers: the person who said that some luggage wanted air. For your list of victims: whoever sat at the left end of the table.'
    both:
    - {murderer: green-1-said-that-some-luggage-wanted-air}
    - {victim: green-1-sat-at-the-left-end-of-the-table}
  green-6:
    scene: 5
    text: The person who read the will was in excellent health until fatally introduced to the weapon held by the suspect who sat in the red chair.
    is: {victim: green-5-read-the-will, weapon: green-5-the-weapon-held-by-the-suspect-who-sat-in-the-red-chair}
- card: 2
  green-1:
    scene: 4
    text: Who killed the person who sat in the wicker chair? Look no further than the one who cried "Stand back!" before an experiment.
    is: {murderer: green-4-cried-stand-back-before-an-experiment, victim: green-4-sat-in-the-wicker-chair}
  green-2:
    scene: 1
    text: What finished off the person who described the missing fish as small and wet? The weapon held up at the end of the long table.
    is: {victim: green-1-described-the-missing-fish-as-small-and-wet, weapon: green-1-the-weapon-held-up-at-the-end-of-the-long-table}
  green-3:
    scene: 1
    text: What killed the suspect who asked for a pan of hot water? The doctor has it down to the weapon held up while a short man was expected, or the weapon that lay on the desk.
    either:
    - {victim: green-1-asked-for-a-pan-of-hot-water, weapon: green-1-the-weapon-held-up-while-a-short-man-was-expected}
    - {victim: green-1-asked-for-a-pan-of-hot-water, weapon: green-1-the-weapon-that-lay-on-the-desk}
  green-4:
    scene: 1
    text: A murder was done with the weapon held by the suspect who questioned a vegetable, and it happened in the room where partners were chosen.
    is: {weapon: green-1-the-weapon-held-by-the-suspect-who-questioned-a-vegetable, room: green-1-the-room-where-partners-were-chosen}
  green-5:
    scene: 5
    text: Did the weapon found behind the books take a life? If so, whoever made excuses for a radish committed a murder with it.
    if:
    - {weapon: green-5-the-weapon-found-behind-the-books}
    - {murderer: green-5-made-excuses-for-a-radish, weapon: green-5-the-weapon-found-behind-the-books}
  green-6:
    scene: 3
    text: Either the suspect who made a bid after the sale was over or the one who dropped a magnifying glass was killed with the weapon lifted off the piano.
    either:
    - {victim: green-3-made-a-bid-after-the-sale-was-over, weapon: green-3-the-weapon-lifted-off-the-piano}
    - {victim: green-3-dropped-a-magnifying-glass, weapon: green-3-the-weapon-lifted-off-the-piano}
- card: 3
  green-1:
    scene: 2
    text: 'Cross off both the weapon found under the orange tree and the room where footprints were followed: neither figured in a murder.'
    neither:
    - {weapon: green-2-the-weapon-found-under-the-orange-tree}
    - {room: green-2-the-room-where-footprints-were-followed}
  green-2:
    scene: 3
    text: In the room where a little vest was promised, whoever told everybody to drop everything fell victim to the suspect who took a weapon out of the ice bucket.
    is: {murderer: green-3-took-a-weapon-out-of-the-ice-bucket, victim: green-3-told-everybody-to-drop-everything, room: green-3-the-room-where-a-little-vest-was-promised}
  green-3:
    scene: 2
    text: The room with the white piano was the scene of a murder with the weapon held up while somebody was on the roof.
    is: {weapon: green-2-the-weapon-held-up-while-somebody-was-on-the-roof, room: green-2-the-room-with-the-white-piano}
  green-4:
    scene: 3
    text: In the room where a fish was said to be lying down, whoever told everybody to drop everything committed murder with the weapon kept in the ice bucket.
    is: {murderer: green-3-told-everybody-to-drop-everything, weapon: green-3-the-weapon-kept-in-the-ice-bucket, room: green-3-the-room-where-a-fish-was-said-to-be-lying-down}
  green-5:
    scene: 5
    text: Whoever found a weapon behind the books died in the room with Mr. Boddy's portrait, at the hands of the suspect who discovered that the will had a back.
    is: {murderer: green-5-discovered-that-the-will-had-a-back, victim: green-5-found-a-weapon-behind-the-books, room: green-5-the-room-with-mr-boddys-portrait}
  green-6:
    scene: 4
    text: The second suspect seen entering by a door either killed with the weapon used in the experiment on the herring, or was killed with it.
    is: {party: green-4-was-the-second-suspect-seen-entering-by-a-door, weapon: green-4-the-weapon-used-in-the-experiment-on-the-herring}
- card: 4
  green-1:
    scene: 2
    text: What finished off the person who tried to bribe the cat? The weapon pulled out of the water.
    is: {victim: green-2-tried-to-bribe-the-cat, weapon: green-2-the-weapon-pulled-out-of-the-water}
  green-2:
    scene: 5
    text: In the room where the butler owned up to a secret, the person who smoked a pipe was murdered with the weapon carried by the inspector of fake fish.
    is: {victim: green-5-smoked-a-pipe, weapon: green-5-the-weapon-carried-by-the-inspector-of-fake-fish, room: green-5-the-room-where-the-butler-owned-up-to-a-secret}
  green-3:
    scene: 4
    text: The suspect who sat in the chair behind the desk was in excellent health until fatally introduced to the weapon that went into a pocket.
    is: {victim: green-4-sat-in-the-chair-behind-the-desk, weapon: green-4-the-weapon-that-went-into-a-pocket}
  green-4:
    scene: 2
    text: Whoever tried to bribe the cat lies dead in the room with the row of bells, thanks to the one who followed a trail of footprints.
    is: {murderer: green-2-followed-a-trail-of-footprints, victim: green-2-tried-to-bribe-the-cat, room: green-2-the-room-with-the-row-of-bells}
  green-5:
    scene: 2
    text: The person who used a cigarette holder chose the weapon held by the suspect who smoked a pipe, and killed with it in the room where an animal was offered a bribe.
    is: {murderer: green-2-used-a-cigarette-holder, weapon: green-2-the-weapon-held-by-the-suspect-who-smoked-a-pipe, room: green-2-the-room-where-an-animal-was-offered-a-bribe}
  green-6:
    scene: 5
    text: The dead include either the suspect who had the last word from the red wing chair or the one who asked whether to turn over on the carpet.
    either:
    - {victim: green-5-had-the-last-word-from-the-red-wing-chair}
    - {victim: green-5-asked-whether-to-turn-over-on-the-carpet}
- card: 5
  green-1:
    scene: 4
    text: In the room where an experiment was tried, whoever recognised fish food fell victim to the person who rushed in and asked "In the what?".
    is: {murderer: green-4-rushed-in-and-asked-in-the-what, victim: green-4-recognised-fish-food, room: green-4-the-room-where-an-experiment-was-tried}
  green-2:
    scene: 3
    text: The undertaker has been shown to the room with the orange tree, to collect the person who announced that there would be no refunds.
    is: {victim: green-3-announced-that-there-would-be-no-refunds, room: green-3-the-room-with-the-orange-tree}
  green-3:
    scene: 4
    text: The suspect who sat on the piano stool is a murderer, but whoever cried "Stand back!" before an experiment is an innocent survivor.
    both:
    - {murderer: green-4-sat-on-the-piano-stool}
    - {survivor: green-4-cried-stand-back-before-an-experiment}
  green-4:
    scene: 4
    text: Either the person who wept over a herring or the one who ordered a sock to swim was murdered.
    either:
    - {victim: green-4-wept-over-a-herring}
    - {victim: green-4-ordered-a-sock-to-swim}
  green-5:
    scene: 1
    text: The dead include either the person who chose a partner from the green leather chair or the one who described the missing fish as small and wet.
    either:
    - {victim: green-1-chose-a-partner-from-the-green-leather-chair}
    - {victim: green-1-described-the-missing-fish-as-small-and-wet}
  green-6:
    scene: 4
    text: With the weapon taken off the desk, the person who sat in the green leather chair claimed a victim in the room where a sock was ordered to swim.
    is: {murderer: green-4-sat-in-the-green-leather-chair, weapon: green-4-the-weapon-taken-off-the-desk, room: green-4-the-room-where-a-sock-was-ordered-to-swim}
- card: 6
  green-1:
    scene: 2
    text: The suspect who pulled a weapon out of the water killed nobody, and everybody returned the compliment.
    is: {survivor: green-2-pulled-a-weapon-out-of-the-water}
  green-2:
    scene: 5
    text: The chalk outline of the suspect who wore a bowler hat can be seen in the room where we heard the suspect who smoked a pipe.
    is: {victim: green-5-wore-a-bowler-hat, room: green-5-the-room-where-we-heard-the-suspect-who-smoked-a-pipe}
  green-3:
    scene: 5
    text: One of the victims is the person who sat in the red wing chair.
    is: {victim: green-5-sat-in-the-red-wing-chair}
  green-4:
    scene: 3
    text: Either the weapon found in the flour barrel or the weapon kept in the ice bucket was the death of the person who opened the bidding at ten pounds.
    either:
    - {victim: green-3-opened-the-bidding-at-ten-pounds, weapon: green-3-the-weapon-found-in-the-flour-barrel}
    - {victim: green-3-opened-the-bidding-at-ten-pounds, weapon: green-3-the-weapon-kept-in-the-ice-bucket}
  green-5:
    scene: 3
    text: 'The late lamented: whoever bid nothing but a word of honour. Where: the room where a fish was said to be lying down. How: the weapon kept in the ice bucket.'
    is: {victim: green-3-bid-nothing-but-a-word-of-honour, weapon: green-3-the-weapon-kept-in-the-ice-bucket, room: green-3-the-room-where-a-fish-was-said-to-be-lying-down}
  green-6:
    scene: 2
    text: 'Someone was killed in the room with the row of bells: whoever wore a gold headband did it, with the weapon held up while somebody was on the roof.'
    is: {murderer: green-2-wore-a-gold-headband, weapon: green-2-the-weapon-held-up-while-somebody-was-on-the-roof, room: green-2-the-room-with-the-row-of-bells}
- card: 7
  green-1:
    scene: 3
    text: Whoever showed off the auction money in the rocking chair is an innocent survivor, and no murder was done in the room where a fish was said to be lying down.
    but:
    - {survivor: green-3-showed-off-the-auction-money-in-the-rocking-chair}
    - {room: green-3-the-room-where-a-fish-was-said-to-be-lying-down}
  green-2:
    scene: 2
    text: There was a murder in the room where we heard the suspect who went fishing with a rod, and the person who spoke from the three-legged stool did it.
    is: {murderer: green-2-spoke-from-the-three-legged-stool, room: green-2-the-room-where-we-heard-the-suspect-who-went-fishing-with-a-rod}
  green-3:
    scene: 4
    text: In the room where a sock was ordered to swim, the person who offered to turn a fish into a puppet murdered the one who claimed to smell cheating.
    is: {murderer: green-4-offered-to-turn-a-fish-into-a-puppet, victim: green-4-claimed-to-smell-cheating, room: green-4-the-room-where-a-sock-was-ordered-to-swim}
  green-4:
    scene: 3
    text: 'The weapon laid on the table during the bidding is a red herring, and so is the room where the auction was held: no murder involved either.'
    neither:
    - {weapon: green-3-the-weapon-laid-on-the-table-during-the-bidding}
    - {room: green-3-the-room-where-the-auction-was-held}
  green-5:
    scene: 5
    text: The suspect who was delighted to have found five too many either killed with the weapon carried by the inspector of fake fish, or was killed with it.
    is: {party: green-5-was-delighted-to-have-found-five-too-many, weapon: green-5-the-weapon-carried-by-the-inspector-of-fake-fish}
  green-6:
    scene: 3
    text: Somebody was killed with the weapon found in the flour barrel, and the suspect who sat in the gold chair did it.
    is: {murderer: green-3-sat-in-the-gold-chair, weapon: green-3-the-weapon-found-in-the-flour-barrel}
- card: 8
  green-1:
    scene: 4
    text: From a body in the room with the paper lanterns, the killer's footprints lead straight to the suspect who offered to turn a fish into a puppet.
    is: {murderer: green-4-offered-to-turn-a-fish-into-a-puppet, room: green-4-the-room-with-the-paper-lanterns}
  green-2:
    scene: 3
    text: Take the suspect who bid nothing but a word of honour, add the weapon found in the flour barrel, and you have a murder in the first room to be shown.
    is: {murderer: green-3-bid-nothing-but-a-word-of-honour, weapon: green-3-the-weapon-found-in-the-flour-barrel, room: green-3-the-first-room-to-be-shown}
  green-3:
    scene: 5
    text: There was a murder in the room with the painting of a ship, and the first suspect to speak was either its culprit or its victim.
    is: {party: green-5-was-the-first-suspect-to-speak, room: green-5-the-room-with-the-painting-of-a-ship}
  green-4:
    scene: 4
    text: How did the first suspect to speak dispose of the one who claimed to smell cheating? With the weapon held by whoever had the radish.
    is: {murderer: green-4-was-the-first-suspect-to-speak, victim: green-4-claimed-to-smell-cheating, weapon: green-4-the-weapon-held-by-whoever-had-the-radish}
  green-5:
    scene: 5
    text: With the weapon found behind the books, the suspect who read the will claimed a victim in the room with the stuffed owl.
    is: {murderer: green-5-read-the-will, weapon: green-5-the-weapon-found-behind-the-books, room: green-5-the-room-with-the-stuffed-owl}
  green-6:
    scene: 2
    text: For a death in the room with the suit of armour, the coroner blames the weapon held by the suspect who smoked a pipe.
    is: {weapon: green-2-the-weapon-held-by-the-suspect-who-smoked-a-pipe, room: green-2-the-room-with-the-suit-of-armour}
- card: 9
  green-1:
    scene: 1
    text: The weapon that lay on the desk is one of the murder weapons, and the room with the tiger-skin rug is one of the murder rooms.
    both:
    - {weapon: green-1-the-weapon-that-lay-on-the-desk}
    - {room: green-1-the-room-with-the-tiger-skin-rug}
  green-2:
    scene: 2
    text: Armed with the weapon laid on the same table as the cheese, whoever held the butterfly net did away with the person who hid something in the pot on the stove.
    is: {murderer: green-2-held-the-butterfly-net, victim: green-2-hid-something-in-the-pot-on-the-stove, weapon: green-2-the-weapon-laid-on-the-same-table-as-the-cheese}
  green-3:
    scene: 2
    text: Somebody was killed in the room where the hunt began, by the suspect who tried to bribe the cat or else by whoever followed a trail of footprints.
    either:
    - {murderer: green-2-tried-to-bribe-the-cat, room: green-2-the-room-where-the-hunt-began}
    - {murderer: green-2-followed-a-trail-of-footprints, room: green-2-the-room-where-the-hunt-began}
  green-4:
    scene: 1
    text: Somebody was killed with the weapon used to frighten a witness, though not in the room where everyone was told not to move.
    but:
    - {weapon: green-1-the-weapon-used-to-frighten-a-witness}
    - {weapon: green-1-the-weapon-used-to-frighten-a-witness, room: green-1-the-room-where-everyone-was-told-not-to-move}
  green-5:
    scene: 3
    text: One of the killers is the suspect who promised to knit a vest.
    is: {murderer: green-3-promised-to-knit-a-vest}
  green-6:
    scene: 2
    text: The suspect who spoke from the three-legged stool borrowed the weapon hidden in the pot on the stove, and committed a murder with it.
    is: {murderer: green-2-spoke-from-the-three-legged-stool, weapon: green-2-the-weapon-hidden-in-the-pot-on-the-stove}
- card: 10
  green-1:
    scene: 1
    text: 'The charge against the person who would be missed by the fire brigade: murder, in the room with the stuffed owl, with the weapon that lay on the desk.'
    is: {murderer: green-1-would-be-missed-by-the-fire-brigade, weapon: green-1-the-weapon-that-lay-on-the-desk, room: green-1-the-room-with-the-stuffed-owl}
  green-2:
    scene: 4
    text: The weapon taken off the desk was put to deadly use by whoever carried in some false teeth.
    is: {murderer: green-4-carried-in-some-false-teeth, weapon: green-4-the-weapon-taken-off-the-desk}
  green-3:
    scene: 2
    text: Neither the suspect who had lost a cardigan to a wild beast nor the one who ordered tea from the wicker chair was murdered.
    neither:
    - {victim: green-2-had-lost-a-cardigan-to-a-wild-beast}
    - {victim: green-2-ordered-tea-from-the-wicker-chair}
  green-4:
    scene: 2
    text: The person who smoked a cigar is dead, and the coroner blames the weapon hidden in the pot on the stove.
    is: {victim: green-2-smoked-a-cigar, weapon: green-2-the-weapon-hidden-in-the-pot-on-the-stove}
  green-5:
    scene: 2
    text: 'Someone died in the room where we heard the suspect who tried to bribe the cat, and not by accident: whoever ordered tea from the wicker chair arranged it.'
    is: {murderer: green-2-ordered-tea-from-the-wicker-chair, room: green-2-the-room-where-we-heard-the-suspect-who-tried-to-bribe-the-cat}
  green-6:
    scene: 4
    text: Who killed the person who rushed in and asked "In the what?"? Look no further than the one who sat in the chair behind the desk.
    is: {murderer: green-4-sat-in-the-chair-behind-the-desk, victim: green-4-rushed-in-and-asked-in-the-what}
- card: 11
  green-1:
    scene: 4
    text: The person who wept over a herring died in the room where we heard the suspect who took the vase.
    is: {victim: green-4-wept-over-a-herring, room: green-4-the-room-where-we-heard-the-suspect-who-took-the-vase}
  green-2:
    scene: 2
    text: 'Put together the room where somebody fainted and the weapon held by the suspect who went fishing with a rod: they belong to the same murder.'
    is: {weapon: green-2-the-weapon-held-by-the-suspect-who-went-fishing-with-a-rod, room: green-2-the-room-where-somebody-fainted}
  green-3:
    scene: 5
    text: That thud in the room where we heard the suspect who had freckles? Somebody being murdered with the weapon carried by the inspector of fake fish.
    is: {weapon: green-5-the-weapon-carried-by-the-inspector-of-fake-fish, room: green-5-the-room-where-we-heard-the-suspect-who-had-freckles}
  green-4:
    scene: 2
    text: 'The charge against the person who had freckles: murder, in the room where footprints were followed, with the weapon found under the orange tree.'
    is: {murderer: green-2-had-freckles, weapon: green-2-the-weapon-found-under-the-orange-tree, room: green-2-the-room-where-footprints-were-followed}
  green-5:
    scene: 4
    text: The second suspect seen entering by a door appears to be dozing in the room with the orange tree, but is in fact dead.
    is: {victim: green-4-was-the-second-suspect-seen-entering-by-a-door, room: green-4-the-room-with-the-orange-tree}
  green-6:
    scene: 4
    text: Suppose the suspect who offered to turn a fish into a puppet is dead. Then the one who took a weapon off the desk has murdered somebody or other.
    if:
    - {victim: green-4-offered-to-turn-a-fish-into-a-puppet}
    - {murderer: green-4-took-a-weapon-off-the-desk}
- card: 12
  green-1:
    scene: 1
    text: There was a murder in the room where a vegetable was questioned, and the person who took something from the bear's tray did it.
    is: {murderer: green-1-took-something-from-the-bears-tray, room: green-1-the-room-where-a-vegetable-was-questioned}
  green-2:
    scene: 1
    text: The person who sat in the green leather chair chose the weapon held by the suspect who smoked a cigar, and killed with it in the room where a vegetable was questioned.
    is: {murderer: green-1-sat-in-the-green-leather-chair, weapon: green-1-the-weapon-held-by-the-suspect-who-smoked-a-cigar, room: green-1-the-room-where-a-vegetable-was-questioned}
  green-3:
    scene: 1
    text: The person who sat on the red velvet bench either killed with the weapon served by the bear, or was killed with it.
    is: {party: green-1-sat-on-the-red-velvet-bench, weapon: green-1-the-weapon-served-by-the-bear}
  green-4:
    scene: 1
    text: None of the murderers had any use for the weapon held by the suspect who smoked a cigar.
    not: {weapon: green-1-the-weapon-held-by-the-suspect-who-smoked-a-cigar}
  green-5:
    scene: 4
    text: With the weapon taken off the desk, whoever wept over a herring brought about the untimely end of the person who offered to turn a fish into a puppet.
    is: {murderer: green-4-wept-over-a-herring, victim: green-4-offered-to-turn-a-fish-into-a-puppet, weapon: green-4-the-weapon-taken-off-the-desk}
  green-6:
    scene: 2
    text: Using the weapon pulled out of the water, whoever followed a trail of footprints killed the one who explained what to do if the fish charged.
    is: {murderer: green-2-followed-a-trail-of-footprints, victim: green-2-explained-what-to-do-if-the-fish-charged, weapon: green-2-the-weapon-pulled-out-of-the-water}
- card: 13
  green-1:
    scene: 5
    text: The weapon found behind the books took a life, and whoever had freckles was at one end of it or the other.
    is: {party: green-5-had-freckles, weapon: green-5-the-weapon-found-behind-the-books}
  green-2:
    scene: 5
    text: The weapon that lay on the desk was the death of the suspect who held the pickle crock.
    is: {victim: green-5-held-the-pickle-crock, weapon: green-5-the-weapon-that-lay-on-the-desk}
  green-3:
    scene: 1
    text: Wanting somebody dead, whoever claimed to have been in the house since six tried the weapon held by the suspect who had freckles. It worked.
    is: {murderer: green-1-claimed-to-have-been-in-the-house-since-six, weapon: green-1-the-weapon-held-by-the-suspect-who-had-freckles}
  green-4:
    scene: 3
    text: The suspect who took a weapon out of the ice bucket was murdered, but not by the one who noticed that the fish had been smoked.
    but:
    - {victim: green-3-took-a-weapon-out-of-the-ice-bucket}
    - {murderer: green-3-noticed-that-the-fish-had-been-smoked, victim: green-3-took-a-weapon-out-of-the-ice-bucket}
  green-5:
    scene: 4
    text: Wanting somebody dead, whoever asked for a fish to be brought to life tried the weapon held by the suspect who claimed to smell cheating. It worked.
    is: {murderer: green-4-asked-for-a-fish-to-be-brought-to-life, weapon: green-4-the-weapon-held-by-the-suspect-who-claimed-to-smell-cheating}
  green-6:
    scene: 1
    text: The suspect who chose a partner from the green leather chair and the one who asked for a pan of hot water cannot both be innocent of murder.
    either:
    - {murderer: green-1-chose-a-partner-from-the-green-leather-chair}
    - {murderer: green-1-asked-for-a-pan-of-hot-water}
- card: 14
  green-1:
    scene: 4
    text: One of the victims is whoever sat in the green leather chair.
    is: {victim: green-4-sat-in-the-green-leather-chair}
  green-2:
    scene: 5
    text: Whoever sat in the white chair was found in the room with Mr. Boddy's portrait, slain with the weapon held by the suspect who met a fish on a boat.
    is: {victim: green-5-sat-in-the-white-chair, weapon: green-5-the-weapon-held-by-the-suspect-who-met-a-fish-on-a-boat, room: green-5-the-room-with-mr-boddys-portrait}
  green-3:
    scene: 5
    text: How did the person who had freckles dispose of the one who had the last word from the red wing chair? With the weapon found behind the books.
    is: {murderer: green-5-had-freckles, victim: green-5-had-the-last-word-from-the-red-wing-chair, weapon: green-5-the-weapon-found-behind-the-books}
  green-4:
    scene: 5
    text: Not to put too fine a point on it, whoever was delighted to have found five too many bumped off the person who claimed to be an open book.
    is: {murderer: green-5-was-delighted-to-have-found-five-too-many, victim: green-5-claimed-to-be-an-open-book}
  green-5:
    scene: 1
    text: In the room with the ladder, somebody with the weapon served by the bear made short work of the suspect who would be missed by the fire brigade.
    is: {victim: green-1-would-be-missed-by-the-fire-brigade, weapon: green-1-the-weapon-served-by-the-bear, room: green-1-the-room-with-the-ladder}
  green-6:
    scene: 3
    text: The person who took a weapon out of the ice bucket is a murderer.
    is: {murderer: green-3-took-a-weapon-out-of-the-ice-bucket}
- card: 15
  green-1:
    scene: 2
    text: 'Two separate findings: somebody died in the room where the hunt began; the weapon pulled out of the water has taken a life.'
    both:
    - {weapon: green-2-the-weapon-pulled-out-of-the-water}
    - {room: green-2-the-room-where-the-hunt-began}
  green-2:
    scene: 3
    text: 'For your list of murderers: the suspect who bid a plot with a sea view. For your list of victims: whoever dropped the magnifying glass.'
    both:
    - {murderer: green-3-bid-a-plot-with-a-sea-view}
    - {victim: green-3-dropped-the-magnifying-glass}
  green-3:
    scene: 4
    text: Whoever tidied a weapon away from beside the telephone has killed nobody, and nor has the person who held the marmalade.
    neither:
    - {murderer: green-4-tidied-a-weapon-away-from-beside-the-telephone}
    - {murderer: green-4-held-the-marmalade}
  green-4:
    scene: 5
    text: In the room where the back of the will was read, something other than the weapon that lay on the desk put an end to the person who held the goldfish bowl.
    but:
    - {victim: green-5-held-the-goldfish-bowl, room: green-5-the-room-where-the-back-of-the-will-was-read}
    - {victim: green-5-held-the-goldfish-bowl, weapon: green-5-the-weapon-that-lay-on-the-desk}
  green-5:
    scene: 3
    text: When the suspect who sat in the red chair murdered the one who announced that there would be no refunds, it was with the weapon found in the flour barrel.
    is: {murderer: green-3-sat-in-the-red-chair, victim: green-3-announced-that-there-would-be-no-refunds, weapon: green-3-the-weapon-found-in-the-flour-barrel}
  green-6:
    scene: 3
    text: 'The charge against the person who bid a plot with a sea view: murder, in the room where the auction was held, with the weapon found in the flour barrel.'
    is: {murderer: green-3-bid-a-plot-with-a-sea-view, weapon: green-3-the-weapon-found-in-the-flour-barrel, room: green-3-the-room-where-the-auction-was-held}
- card: 16
  green-1:
    scene: 5
    text: Somebody has died of the weapon held by the suspect who smoked a pipe, and whoever found a hole in a fish's heel saw to it.
    is: {murderer: green-5-found-a-hole-in-a-fishs-heel, weapon: green-5-the-weapon-held-by-the-suspect-who-smoked-a-pipe}
  green-2:
    scene: 1
    text: But for the weapon held by the suspect who questioned a vegetable, whoever complained of being given the slip would be alive today.
    is: {victim: green-1-complained-of-being-given-the-slip, weapon: green-1-the-weapon-held-by-the-suspect-who-questioned-a-vegetable}
  green-3:
    scene: 2
    text: When the person who tried to bribe the cat killed the one who gave the cat an alibi, it was in the room where somebody was stuck on the roof.
    is: {murderer: green-2-tried-to-bribe-the-cat, victim: green-2-gave-the-cat-an-alibi, room: green-2-the-room-where-somebody-was-stuck-on-the-roof}
  green-4:
    scene: 5
    text: When the person who found a hole in a fish's heel murdered the one who expected a queue by four, it was with the weapon taken as the clock struck.
    is: {murderer: green-5-found-a-hole-in-a-fishs-heel, victim: green-5-expected-a-queue-by-four, weapon: green-5-the-weapon-taken-as-the-clock-struck}
  green-5:
    scene: 3
    text: Not to put too fine a point on it, whoever laid a weapon on the table during the bidding bumped off the suspect who had a ginger moustache.
    is: {murderer: green-3-laid-a-weapon-on-the-table-during-the-bidding, victim: green-3-had-a-ginger-moustache}
  green-6:
    scene: 1
    text: Whoever took the carrot was killed with the weapon held by the suspect who smoked a cigar; the body lay in the room where a vegetable was questioned.
    is: {victim: green-1-took-the-carrot, weapon: green-1-the-weapon-held-by-the-suspect-who-smoked-a-cigar, room: green-1-the-room-where-a-vegetable-was-questioned}
- card: 17
  green-1:
    scene: 3
    text: The weapon laid on the table during the bidding was the death of either the person who sat in the pink chair or the one who bid a plot with a sea view.
    either:
    - {victim: green-3-sat-in-the-pink-chair, weapon: green-3-the-weapon-laid-on-the-table-during-the-bidding}
    - {victim: green-3-bid-a-plot-with-a-sea-view, weapon: green-3-the-weapon-laid-on-the-table-during-the-bidding}
  green-2:
    scene: 1
    text: The person who took something from the bear's tray was killed, but not in the room where everyone was told not to move.
    but:
    - {victim: green-1-took-something-from-the-bears-tray}
    - {victim: green-1-took-something-from-the-bears-tray, room: green-1-the-room-where-everyone-was-told-not-to-move}
  green-3:
    scene: 1
    text: Death came for the suspect who wore a bunch of keys, though not in the room where everyone was told not to move.
    but:
    - {victim: green-1-wore-a-bunch-of-keys}
    - {victim: green-1-wore-a-bunch-of-keys, room: green-1-the-room-where-everyone-was-told-not-to-move}
  green-4:
    scene: 3
    text: Whoever promised to knit a vest was murdered in the room where we heard the suspect who wore an apron.
    is: {victim: green-3-promised-to-knit-a-vest, room: green-3-the-room-where-we-heard-the-suspect-who-wore-an-apron}
  green-5:
    scene: 1
    text: 'The person who wore a gold headband has done someone in: whoever asked if there was any hope of tea, or else the one who complained of being given the slip.'
    either:
    - {murderer: green-1-wore-a-gold-headband, victim: green-1-asked-if-there-was-any-hope-of-tea}
    - {murderer: green-1-wore-a-gold-headband, victim: green-1-complained-of-being-given-the-slip}
  green-6:
    scene: 3
    text: If the suspect who wore a fur stole has killed, then whoever found a weapon in the flour barrel has been murdered.
    if:
    - {murderer: green-3-wore-a-fur-stole}
    - {victim: green-3-found-a-weapon-in-the-flour-barrel}
- card: 18
  green-1:
    scene: 5
    text: The suspect who had blonde hair resolved to kill the one who had a ginger moustache, and managed it with the weapon found behind the books.
    is: {murderer: green-5-had-blonde-hair, victim: green-5-had-a-ginger-moustache, weapon: green-5-the-weapon-found-behind-the-books}
  green-2:
    scene: 4
    text: 'Cancel the wreaths: the suspect who sat in the chair behind the desk and the one who carved a radish are both breathing.'
    neither:
    - {victim: green-4-sat-in-the-chair-behind-the-desk}
    - {victim: green-4-carved-a-radish}
  green-3:
    scene: 2
    text: Nobody died in the room where footprints were followed, and it was just as quiet in the room where an animal was offered a bribe.
    neither:
    - {room: green-2-the-room-where-footprints-were-followed}
    - {room: green-2-the-room-where-an-animal-was-offered-a-bribe}
  green-4:
    scene: 1
    text: 'Two separate findings: somebody died in the room where a vegetable was questioned; the weapon held up at the end of the long table has taken a life.'
    both:
    - {weapon: green-1-the-weapon-held-up-at-the-end-of-the-long-table}
    - {room: green-1-the-room-where-a-vegetable-was-questioned}
  green-5:
    scene: 5
    text: Nobody died in the room where six fish were presented.
    not: {room: green-5-the-room-where-six-fish-were-presented}
  green-6:
    scene: 3
    text: For a quiet spot of murder, the person who laid a weapon on the table during the bidding chose the room where a fish was said to be lying down.
    is: {murderer: green-3-laid-a-weapon-on-the-table-during-the-bidding, room: green-3-the-room-where-a-fish-was-said-to-be-lying-down}
- card: 19
  green-1:
    scene: 3
    text: The undertaker has been shown to the room where a little vest was promised, to collect the person who announced that there would be no refunds.
    is: {victim: green-3-announced-that-there-would-be-no-refunds, room: green-3-the-room-where-a-little-vest-was-promised}
  green-2:
    scene: 1
    text: Nobody died in the room where partners were chosen.
    not: {room: green-1-the-room-where-partners-were-chosen}
  green-3:
    scene: 3
    text: It is not a nice thing to say of anyone, but the suspect who sat in the pink chair is a killer.
    is: {murderer: green-3-sat-in-the-pink-chair}
  green-4:
    scene: 2
    text: The victims do not include the person who pointed out that the fish was two inches long, nor yet the one who ordered tea from the wicker chair.
    neither:
    - {victim: green-2-pointed-out-that-the-fish-was-two-inches-long}
    - {victim: green-2-ordered-tea-from-the-wicker-chair}
  green-5:
    scene: 3
    text: The person who told everybody to drop everything was killed with the weapon found in the flour barrel.
    is: {victim: green-3-told-everybody-to-drop-everything, weapon: green-3-the-weapon-found-in-the-flour-barrel}
  green-6:
    scene: 5
    text: The weapon found behind the books was used to kill the person who had freckles.
    is: {victim: green-5-had-freckles, weapon: green-5-the-weapon-found-behind-the-books}
- card: 20
  green-1:
    scene: 2
    text: The dead include either the person who gave the cat an alibi or the one who wore a bowler hat.
    either:
    - {victim: green-2-gave-the-cat-an-alibi}
    - {victim: green-2-wore-a-bowler-hat}
  green-2:
    scene: 3
    text: Not to put too fine a point on it, whoever made a bid after the sale was over bumped off the one who told everybody to drop everything.
    is: {murderer: green-3-made-a-bid-after-the-sale-was-over, victim: green-3-told-everybody-to-drop-everything}
  green-3:
    scene: 1
    text: The suspect who wore a bowler hat killed someone with the weapon held up at the end of the long table. It happened in the first room to be shown.
    is: {murderer: green-1-wore-a-bowler-hat, weapon: green-1-the-weapon-held-up-at-the-end-of-the-long-table, room: green-1-the-first-room-to-be-shown}
  green-4:
    scene: 4
    text: There was a murder in the room where the teapot was fed, and whoever offered to turn a fish into a puppet did it.
    is: {murderer: green-4-offered-to-turn-a-fish-into-a-puppet, room: green-4-the-room-where-the-teapot-was-fed}
  green-5:
    scene: 5
    text: If the suspect who sat in the gold chair was murdered at all, it was with the weapon taken as the clock struck.
    if:
    - {victim: green-5-sat-in-the-gold-chair}
    - {victim: green-5-sat-in-the-gold-chair, weapon: green-5-the-weapon-taken-as-the-clock-struck}
  green-6:
    scene: 1
    text: There was a murder in the room with Mr. Boddy's portrait, and the person who complained of being given the slip did it.
    is: {murderer: green-1-complained-of-being-given-the-slip, room: green-1-the-room-with-mr-boddys-portrait}
- card: 21
  green-1:
    scene: 3
    text: Whoever came out of the pantry with good news is neither killer nor victim; the suspect who dropped a magnifying glass is one of the killers.
    both:
    - {murderer: green-3-dropped-a-magnifying-glass}
    - {survivor: green-3-came-out-of-the-pantry-with-good-news}
  green-2:
    scene: 2
    text: How did the suspect who wore a turban dispose of the one who had a ginger moustache? With the weapon found under the orange tree.
    is: {murderer: green-2-wore-a-turban, victim: green-2-had-a-ginger-moustache, weapon: green-2-the-weapon-found-under-the-orange-tree}
  green-3:
    scene: 4
    text: The undertaker has been shown to the room with the tiger-skin rug, to collect the suspect who took a weapon off the desk.
    is: {victim: green-4-took-a-weapon-off-the-desk, room: green-4-the-room-with-the-tiger-skin-rug}
  green-4:
    scene: 5
    text: We have lost the person who sat in the rocking chair, and the one who sat at the left end of the table is just as dead.
    both:
    - {victim: green-5-sat-in-the-rocking-chair}
    - {victim: green-5-sat-at-the-left-end-of-the-table}
  green-5:
    scene: 2
    text: With the weapon hidden in the pot on the stove, whoever ordered tea from the wicker chair murdered the one who had lost a cardigan to a wild beast.
    is: {murderer: green-2-ordered-tea-from-the-wicker-chair, victim: green-2-had-lost-a-cardigan-to-a-wild-beast, weapon: green-2-the-weapon-hidden-in-the-pot-on-the-stove}
  green-6:
    scene: 4
    text: Whoever wore gold bangles polished off the one who sat on the piano stool, and the weapon that went into a pocket was just the thing for it.
    is: {murderer: green-4-wore-gold-bangles, victim: green-4-sat-on-the-piano-stool, weapon: green-4-the-weapon-that-went-into-a-pocket}
- card: 22
  green-1:
    scene: 3
    text: Whatever killed the victims, it was not the weapon found in the flour barrel.
    not: {weapon: green-3-the-weapon-found-in-the-flour-barrel}
  green-2:
    scene: 4
    text: The suspect who ordered a sock to swim has killed. Not to be outdone, so has the one who held the tumbler.
    both:
    - {murderer: green-4-ordered-a-sock-to-swim}
    - {murderer: green-4-held-the-tumbler}
  green-3:
    scene: 3
    text: 'Murder most foul in the room with the orange tree: whoever opened the bidding at ten pounds did it, armed with the weapon lifted off the piano.'
    is: {murderer: green-3-opened-the-bidding-at-ten-pounds, weapon: green-3-the-weapon-lifted-off-the-piano, room: green-3-the-room-with-the-orange-tree}
  green-4:
    scene: 4
    text: The person who took the vase and the one who sat in the wicker chair cannot both be innocent of murder.
    either:
    - {murderer: green-4-took-the-vase}
    - {murderer: green-4-sat-in-the-wicker-chair}
  green-5:
    scene: 1
    text: The weapon that lay on the desk has taken a life, but it did no harm in the room where partners were chosen.
    but:
    - {weapon: green-1-the-weapon-that-lay-on-the-desk}
    - {weapon: green-1-the-weapon-that-lay-on-the-desk, room: green-1-the-room-where-partners-were-chosen}
  green-6:
    scene: 4
    text: Either the person who cried "Stand back!" before an experiment or the one who recognised fish food was murdered, but not both.
    exactly-one:
    - {victim: green-4-cried-stand-back-before-an-experiment}
    - {victim: green-4-recognised-fish-food}
- card: 23
  green-1:
    scene: 5
    text: One killer settled on the room where the back of the will was read, and on the weapon held by the suspect who met a fish on a boat.
    is: {weapon: green-5-the-weapon-held-by-the-suspect-who-met-a-fish-on-a-boat, room: green-5-the-room-where-the-back-of-the-will-was-read}
  green-2:
    scene: 2
    text: 'Someone died in the room where an animal was offered a bribe, and not by accident: whoever came back in through the garden door arranged it.'
    is: {murderer: green-2-came-back-in-through-the-garden-door, room: green-2-the-room-where-an-animal-was-offered-a-bribe}
  green-3:
    scene: 5
    text: Whoever was delighted to have found five too many breathed their last in the room where we heard the suspect who wore a whistle.
    is: {victim: green-5-was-delighted-to-have-found-five-too-many, room: green-5-the-room-where-we-heard-the-suspect-who-wore-a-whistle}
  green-4:
    scene: 1
    text: Somebody died in the room with the fireplace, killed with the weapon held by the suspect who had freckles.
    is: {weapon: green-1-the-weapon-held-by-the-suspect-who-had-freckles, room: green-1-the-room-with-the-fireplace}
  green-5:
    scene: 4
    text: As murderer or as corpse, the person who held up a jar of marmalade took part in a killing in the room where the teapot was fed.
    is: {party: green-4-held-up-a-jar-of-marmalade, room: green-4-the-room-where-the-teapot-was-fed}
  green-6:
    scene: 1
    text: In the room where we heard the suspect who ate the carrot, whoever questioned a vegetable murdered the person who was said to look easy to carry.
    is: {murderer: green-1-questioned-a-vegetable, victim: green-1-was-said-to-look-easy-to-carry, room: green-1-the-room-where-we-heard-the-suspect-who-ate-the-carrot}
- card: 24
  green-1:
    scene: 5
    text: But for the weapon held by the suspect who smoked a pipe, the person who was delighted to have found five too many would be alive today.
    is: {victim: green-5-was-delighted-to-have-found-five-too-many, weapon: green-5-the-weapon-held-by-the-suspect-who-smoked-a-pipe}
  green-2:
    scene: 2
    text: In the room where somebody was stuck on the roof, the weapon found under the orange tree put an end to the person who held the magnifying glass.
    is: {victim: green-2-held-the-magnifying-glass, weapon: green-2-the-weapon-found-under-the-orange-tree, room: green-2-the-room-where-somebody-was-stuck-on-the-roof}
  green-3:
    scene: 4
    text: With the help of the weapon held up at the piano, whoever wept over a herring made a corpse of the person who wanted some jam jars back.
    is: {murderer: green-4-wept-over-a-herring, victim: green-4-wanted-some-jam-jars-back, weapon: green-4-the-weapon-held-up-at-the-piano}
  green-4:
    scene: 4
    text: The suspect who asked for a fish to be brought to life was killed, but not in the room where a radish was carved.
    but:
    - {victim: green-4-asked-for-a-fish-to-be-brought-to-life}
    - {victim: green-4-asked-for-a-fish-to-be-brought-to-life, room: green-4-the-room-where-a-radish-was-carved}
  green-5:
    scene: 2
    text: Whoever came back in through the garden door was murdered by either the one who gave the cat an alibi or the person who pulled a weapon out of the water.
    either:
    - {murderer: green-2-gave-the-cat-an-alibi, victim: green-2-came-back-in-through-the-garden-door}
    - {murderer: green-2-pulled-a-weapon-out-of-the-water, victim: green-2-came-back-in-through-the-garden-door}
  green-6:
    scene: 1
    text: The suspect who sat on the red velvet bench has killed nobody, and nor has the one who said that a carrot had been planted.
    neither:
    - {murderer: green-1-sat-on-the-red-velvet-bench}
    - {murderer: green-1-said-that-a-carrot-had-been-planted}
- card: 25
  green-1:
    scene: 5
    text: The first suspect to speak was murdered by the one who found a hole in a fish's heel.
    is: {murderer: green-5-found-a-hole-in-a-fishs-heel, victim: green-5-was-the-first-suspect-to-speak}
  green-2:
    scene: 4
    text: 'The charge against the suspect who claimed to smell cheating: murder, in the room where an experiment was tried, with the weapon that stood beside the telephone.'
    is: {murderer: green-4-claimed-to-smell-cheating, weapon: green-4-the-weapon-that-stood-beside-the-telephone, room: green-4-the-room-where-an-experiment-was-tried}
  green-3:
    scene: 3
    text: Whoever promised to knit a vest never cared for the suspect who came out of the pantry with good news, and has now gone so far as to murder them.
    is: {murderer: green-3-promised-to-knit-a-vest, victim: green-3-came-out-of-the-pantry-with-good-news}
  green-4:
    scene: 5
    text: In the room where the butler owned up to a secret, the weapon found behind the books put an end to the person who sat in the white chair.
    is: {victim: green-5-sat-in-the-white-chair, weapon: green-5-the-weapon-found-behind-the-books, room: green-5-the-room-where-the-butler-owned-up-to-a-secret}
  green-5:
    scene: 4
    text: The undertaker has been shown to the room where a radish was carved, to collect the person who recognised fish food.
    is: {victim: green-4-recognised-fish-food, room: green-4-the-room-where-a-radish-was-carved}
  green-6:
    scene: 2
    text: As murderer or as corpse, the person who sat on the three-legged stool took part in a killing in the room where footprints were followed.
    is: {party: green-2-sat-on-the-three-legged-stool, room: green-2-the-room-where-footprints-were-followed}
- card: 26
  green-1:
    scene: 4
    text: Thanks to the weapon taken off the desk, whoever asked for a fish to be brought to life is now a corpse in the room where a sock was ordered to swim.
    is: {victim: green-4-asked-for-a-fish-to-be-brought-to-life, weapon: green-4-the-weapon-taken-off-the-desk, room: green-4-the-room-where-a-sock-was-ordered-to-swim}
  green-2:
    scene: 3
    text: Whoever sat in the green chair killed the suspect who dropped a magnifying glass. It happened in the room where a fish was said to be lying down.
    is: {murderer: green-3-sat-in-the-green-chair, victim: green-3-dropped-a-magnifying-glass, room: green-3-the-room-where-a-fish-was-said-to-be-lying-down}
  green-3:
    scene: 1
    text: The person who offered to help people stop breathing took a life in the room where a vegetable was questioned, and did not even tidy up.
    is: {murderer: green-1-offered-to-help-people-stop-breathing, room: green-1-the-room-where-a-vegetable-was-questioned}
  green-4:
    scene: 5
    text: The person who burst out laughing at the others was killed with the weapon held by the suspect who sat in the red chair.
    is: {victim: green-5-burst-out-laughing-at-the-others, weapon: green-5-the-weapon-held-by-the-suspect-who-sat-in-the-red-chair}
  green-5:
    scene: 3
    text: That thud in the room where a little vest was promised? Somebody being murdered with the weapon laid on the table during the bidding.
    is: {weapon: green-3-the-weapon-laid-on-the-table-during-the-bidding, room: green-3-the-room-where-a-little-vest-was-promised}
  green-6:
    scene: 5
    text: The person who burst out laughing at the others died in the room where six fish were presented, and the killer was whoever sat on the green sofa.
    is: {murderer: green-5-sat-on-the-green-sofa, victim: green-5-burst-out-laughing-at-the-others, room: green-5-the-room-where-six-fish-were-presented}
- card: 27
  green-1:
    scene: 1
    text: When the suspect who took something from the bear's tray killed the one who sat in the chair behind the desk, it was in the room with the ladder.
    is: {murderer: green-1-took-something-from-the-bears-tray, victim: green-1-sat-in-the-chair-behind-the-desk, room: green-1-the-room-with-the-ladder}
  green-2:
    scene: 4
    text: For a murder of some distinction, the suspect who took the vase turned to the weapon held by whoever had the radish.
    is: {murderer: green-4-took-the-vase, weapon: green-4-the-weapon-held-by-whoever-had-the-radish}
  green-3:
    scene: 5
    text: The person who was delighted to have found five too many died in the room where six fish were presented, and the killer was whoever claimed to be an open book.
    is: {murderer: green-5-claimed-to-be-an-open-book, victim: green-5-was-delighted-to-have-found-five-too-many, room: green-5-the-room-where-six-fish-were-presented}
  green-4:
    scene: 4
    text: That scream from the room where a sock was ordered to swim? The person who wore gold bangles, being murdered by the one who held the vase.
    is: {murderer: green-4-held-the-vase, victim: green-4-wore-gold-bangles, room: green-4-the-room-where-a-sock-was-ordered-to-swim}
  green-5:
    scene: 4
    text: Whoever sat on the piano stool was lured into the room where an experiment was tried, and there murdered by the suspect who sat in the wicker chair.
    is: {murderer: green-4-sat-in-the-wicker-chair, victim: green-4-sat-on-the-piano-stool, room: green-4-the-room-where-an-experiment-was-tried}
  green-6:
    scene: 2
    text: In the room where an animal was offered a bribe, whoever hid something in the pot on the stove was murdered with the weapon held by the suspect who had freckles.
    is: {victim: green-2-hid-something-in-the-pot-on-the-stove, weapon: green-2-the-weapon-held-by-the-suspect-who-had-freckles, room: green-2-the-room-where-an-animal-was-offered-a-bribe}
- card: 28
  green-1:
    scene: 1
    text: Whoever claimed to have been in the house since six was slain by the one who sat in the green chair. The means? The weapon held by the suspect who smoked a cigar.
    is: {murderer: green-1-sat-in-the-green-chair, victim: green-1-claimed-to-have-been-in-the-house-since-six, weapon: green-1-the-weapon-held-by-the-suspect-who-smoked-a-cigar}
  green-2:
    scene: 5
    text: In the room where the back of the will was read, whoever sat in the gold chair murdered the person who claimed to be an open book.
    is: {murderer: green-5-sat-in-the-gold-chair, victim: green-5-claimed-to-be-an-open-book, room: green-5-the-room-where-the-back-of-the-will-was-read}
  green-3:
    scene: 3
    text: Whoever showed off the auction money in the rocking chair was killed with the weapon that lay on the piano; the body lay in the room where a little vest was promised.
    is: {victim: green-3-showed-off-the-auction-money-in-the-rocking-chair, weapon: green-3-the-weapon-that-lay-on-the-piano, room: green-3-the-room-where-a-little-vest-was-promised}
  green-4:
    scene: 3
    text: Somebody was killed with the weapon held by the suspect who wore a turban, and whoever had a ginger moustache did it.
    is: {murderer: green-3-had-a-ginger-moustache, weapon: green-3-the-weapon-held-by-the-suspect-who-wore-a-turban}
  green-5:
    scene: 2
    text: Guilty or not, whoever pulled a weapon out of the water lived to see the morning, as did the one who sat on the three-legged stool.
    neither:
    - {victim: green-2-pulled-a-weapon-out-of-the-water}
    - {victim: green-2-sat-on-the-three-legged-stool}
  green-6:
    scene: 5
    text: Armed with the weapon taken as the clock struck, the person who held the pickle crock did away with the one who made excuses for a radish.
    is: {murderer: green-5-held-the-pickle-crock, victim: green-5-made-excuses-for-a-radish, weapon: green-5-the-weapon-taken-as-the-clock-struck}
