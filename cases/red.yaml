# The red Clue cards.
# Made by `clue-desktop cases build` from the seeds in briefs.yaml.
format: 1
cards:
- card: 1
  red-1:
    scene: 3
    text: The person who took a weapon from behind somebody's back neither killed nor was killed, and there is no corpse in the room where something came out thick and yellow.
    but:
    - {survivor: red-3-took-a-weapon-from-behind-somebodys-back}
    - {room: red-3-the-room-where-something-came-out-thick-and-yellow}
  red-2:
    scene: 2
    text: For a night free of murder, the place to be was the room where a wardrobe was mentioned.
    not: {room: red-2-the-room-where-a-wardrobe-was-mentioned}
  red-3:
    scene: 5
    text: Whoever found a weapon in the sink bumped off the suspect who said that two minutes were left, and chose to do so in the first room to be shown.
    is: {murderer: red-5-found-a-weapon-in-the-sink, victim: red-5-said-that-two-minutes-were-left, room: red-5-the-first-room-to-be-shown}
  red-4:
    scene: 3
    text: 'Put together the room where cricket was mentioned and the weapon sunk in the fountain: they belong to the same murder.'
    is: {weapon: red-3-the-weapon-sunk-in-the-fountain, room: red-3-the-room-where-cricket-was-mentioned}
  red-5:
    scene: 5
    text: In a murder with the weapon held by the suspect who wore medals, the person who had freckles was either the killer or the victim.
    is: {party: red-5-had-freckles, weapon: red-5-the-weapon-held-by-the-suspect-who-wore-medals}
  red-6:
    scene: 3
    text: 'The charge against the person who charged sixpence for a king: murder, in the room with the parrot, with the weapon cleared off the long table.'
    is: {murderer: red-3-charged-sixpence-for-a-king, weapon: red-3-the-weapon-cleared-off-the-long-table, room: red-3-the-room-with-the-parrot}
- card: 2
  red-1:
    scene: 2
    text: The chalk outline of the person who sat in the gold chair can be seen in the first room to be shown.
    is: {victim: red-2-sat-in-the-gold-chair, room: red-2-the-first-room-to-be-shown}
  red-2:
    scene: 5
    text: In the room where the last search was made, whoever found a weapon in the sink murdered the one who gave up hope in the green leather chair.
    is: {murderer: red-5-found-a-weapon-in-the-sink, victim: red-5-gave-up-hope-in-the-green-leather-chair, room: red-5-the-room-where-the-last-search-was-made}
  red-3:
    scene: 4
    text: The suspect who set a weapon on the little white table was killed, but not in the room where a costume party was remembered.
    but:
    - {victim: red-4-set-a-weapon-on-the-little-white-table}
    - {victim: red-4-set-a-weapon-on-the-little-white-table, room: red-4-the-room-where-a-costume-party-was-remembered}
  red-4:
    scene: 3
    text: 'Two people met in the room where the post arrived: whoever charged sixpence for a king did the killing, and the person who had freckles did the dying.'
    is: {murderer: red-3-charged-sixpence-for-a-king, victim: red-3-had-freckles, room: red-3-the-room-where-the-post-arrived}
  red-5:
    scene: 3
    text: 'Alas for the person who had been told off by a Roman: killed in the room where cricket was mentioned, and with the weapon nursed in the green leather chair.'
    is: {victim: red-3-had-been-told-off-by-a-roman, weapon: red-3-the-weapon-nursed-in-the-green-leather-chair, room: red-3-the-room-where-cricket-was-mentioned}
  red-6:
    scene: 5
    text: Whoever was given leave to decorate the windows was killed with the weapon that lay on the dining table; the body lay in the room where the last search was made.
    is: {victim: red-5-was-given-leave-to-decorate-the-windows, weapon: red-5-the-weapon-that-lay-on-the-dining-table, room: red-5-the-room-where-the-last-search-was-made}
- card: 3
  red-1:
    scene: 1
    text: Whoever stood a weapon near the cake had a fatal encounter with the weapon held by the suspect who had no money.
    is: {victim: red-1-stood-a-weapon-near-the-cake, weapon: red-1-the-weapon-held-by-the-suspect-who-had-no-money}
  red-2:
    scene: 4
    text: 'The doctor''s note on the person who wore a gold headband: died in the room with the paper lanterns; cause, the weapon that lay on the piano.'
    is: {victim: red-4-wore-a-gold-headband, weapon: red-4-the-weapon-that-lay-on-the-piano, room: red-4-the-room-with-the-paper-lanterns}
  red-3:
    scene: 5
    text: The weapon fished out of the stew pot took a life, and the person who had a pointed beard was at one end of it or the other.
    is: {party: red-5-had-a-pointed-beard, weapon: red-5-the-weapon-fished-out-of-the-stew-pot}
  red-4:
    scene: 4
    text: For a night free of murder, the place to be was the room where an actor was unmasked.
    not: {room: red-4-the-room-where-an-actor-was-unmasked}
  red-5:
    scene: 2
    text: The suspect who was accused of spying took a life, either in the room where a secret was said to be only gossip or in the room with the parrot.
    either:
    - {murderer: red-2-was-accused-of-spying, room: red-2-the-room-where-a-secret-was-said-to-be-only-gossip}
    - {murderer: red-2-was-accused-of-spying, room: red-2-the-room-with-the-parrot}
  red-6:
    scene: 5
    text: Using the weapon stood upright on the long table, whoever gave a ruling from the foot of the stairs killed the person who asked what the winner wanted.
    is: {murderer: red-5-gave-a-ruling-from-the-foot-of-the-stairs, victim: red-5-asked-what-the-winner-wanted, weapon: red-5-the-weapon-stood-upright-on-the-long-table}
- card: 4
  red-1:
    scene: 5
    text: The suspect who stood a weapon on the long table was found in the room where the butler sat down, slain with the weapon dug out of the flour barrel.
    is: {victim: red-5-stood-a-weapon-on-the-long-table, weapon: red-5-the-weapon-dug-out-of-the-flour-barrel, room: red-5-the-room-where-the-butler-sat-down}
  red-2:
    scene: 4
    text: With the weapon fetched from the piano, whoever had once been half of a horse murdered the person who asked to hear another language.
    is: {murderer: red-4-had-once-been-half-of-a-horse, victim: red-4-asked-to-hear-another-language, weapon: red-4-the-weapon-fetched-from-the-piano}
  red-3:
    scene: 2
    text: The undertaker need not trouble with the room where everybody was told to stand back, nor with the room where a secret was said to be only gossip.
    neither:
    - {room: red-2-the-room-where-everybody-was-told-to-stand-back}
    - {room: red-2-the-room-where-a-secret-was-said-to-be-only-gossip}
  red-4:
    scene: 1
    text: Whoever spoke of a queue from the velvet bench crept into the room where the bribes were paid, and made an end of the person who had dark brown hair.
    is: {murderer: red-1-spoke-of-a-queue-from-the-velvet-bench, victim: red-1-had-dark-brown-hair, room: red-1-the-room-where-the-bribes-were-paid}
  red-5:
    scene: 1
    text: The suspect who had paid to learn a name died in the room where a queue was announced, and the killer was whoever handed over some jewellery.
    is: {murderer: red-1-handed-over-some-jewellery, victim: red-1-had-paid-to-learn-a-name, room: red-1-the-room-where-a-queue-was-announced}
  red-6:
    scene: 4
    text: Armed with the weapon fetched from the piano, whoever asked to hear another language did away with the person who had not had a drop of tea.
    is: {murderer: red-4-asked-to-hear-another-language, victim: red-4-had-not-had-a-drop-of-tea, weapon: red-4-the-weapon-fetched-from-the-piano}
- card: 5
  red-1:
    scene: 2
    text: The person who asked for a name from the gold chair died in the room where a secret was said to be only gossip, killed with the weapon parked beside a sandwich.
    is: {victim: red-2-asked-for-a-name-from-the-gold-chair, weapon: red-2-the-weapon-parked-beside-a-sandwich, room: red-2-the-room-where-a-secret-was-said-to-be-only-gossip}
  red-2:
    scene: 5
    text: The weapon fished out of the stew pot was the death of the suspect who held the notebook.
    is: {victim: red-5-held-the-notebook, weapon: red-5-the-weapon-fished-out-of-the-stew-pot}
  red-3:
    scene: 4
    text: How did the suspect who cried out the name Fluffy dispose of the one who told somebody to stop doing a voice? With the weapon filed among the books.
    is: {murderer: red-4-cried-out-the-name-fluffy, victim: red-4-told-somebody-to-stop-doing-a-voice, weapon: red-4-the-weapon-filed-among-the-books}
  red-4:
    scene: 3
    text: 'Two separate findings: somebody died in the room where something came out thick and yellow; the weapon given to the bear has taken a life.'
    both:
    - {weapon: red-3-the-weapon-given-to-the-bear}
    - {room: red-3-the-room-where-something-came-out-thick-and-yellow}
  red-5:
    scene: 4
    text: In the room where a pan fell on a helmet, whoever ate the apple murdered the one who was put to the test while holding a long loaf.
    is: {murderer: red-4-ate-the-apple, victim: red-4-was-put-to-the-test-while-holding-a-long-loaf, room: red-4-the-room-where-a-pan-fell-on-a-helmet}
  red-6:
    scene: 5
    text: Whoever admitted to not seeing the good news coming was slain by the one who relieved the butler of his burden. The means? The weapon stood upright on the long table.
    is: {murderer: red-5-relieved-the-butler-of-his-burden, victim: red-5-admitted-to-not-seeing-the-good-news-coming, weapon: red-5-the-weapon-stood-upright-on-the-long-table}
- card: 6
  red-1:
    scene: 5
    text: The undertaker has been shown to the room with the stuffed bear, to collect the person who stood a weapon on the long table.
    is: {victim: red-5-stood-a-weapon-on-the-long-table, room: red-5-the-room-with-the-stuffed-bear}
  red-2:
    scene: 4
    text: The undertaker has been shown to the room with the white piano, to collect the person who asked to hear another language.
    is: {victim: red-4-asked-to-hear-another-language, room: red-4-the-room-with-the-white-piano}
  red-3:
    scene: 2
    text: Wanting somebody dead, the suspect who was accused of spying tried the weapon parked beside a sandwich. It worked.
    is: {murderer: red-2-was-accused-of-spying, weapon: red-2-the-weapon-parked-beside-a-sandwich}
  red-4:
    scene: 4
    text: The last suspect to speak killed someone, using the weapon that lay on the tea table.
    is: {murderer: red-4-was-the-last-suspect-to-speak, weapon: red-4-the-weapon-that-lay-on-the-tea-table}
  red-5:
    scene: 1
    text: The person who had dark brown hair was murdered in the room where the bribes were paid, unless it was in the room with the suit of armour.
    either:
    - {victim: red-1-had-dark-brown-hair, room: red-1-the-room-where-the-bribes-were-paid}
    - {victim: red-1-had-dark-brown-hair, room: red-1-the-room-with-the-suit-of-armour}
  red-6:
    scene: 4
    text: Whatever their other faults, the suspect who ate the apple and the one who set a weapon on the little white table have murdered no one.
    neither:
    - {murderer: red-4-ate-the-apple}
    - {murderer: red-4-set-a-weapon-on-the-little-white-table}
- card: 7
  red-1:
    scene: 1
    text: The weapon stood near the cake claimed a life in the room where three secrets were traded.
    is: {weapon: red-1-the-weapon-stood-near-the-cake, room: red-1-the-room-where-three-secrets-were-traded}
  red-2:
    scene: 1
    text: Somebody took the weapon held by the suspect who had no money, went to the room with the ginger cat, and killed with it there.
    is: {weapon: red-1-the-weapon-held-by-the-suspect-who-had-no-money, room: red-1-the-room-with-the-ginger-cat}
  red-3:
    scene: 4
    text: 'Just one of these two is dead: whoever finally thought of the word tongue, or the person who took a weapon down from the mantelpiece.'
    exactly-one:
    - {victim: red-4-finally-thought-of-the-word-tongue}
    - {victim: red-4-took-a-weapon-down-from-the-mantelpiece}
  red-4:
    scene: 3
    text: The suspect who sat in the red chair either killed with the weapon held by the suspect who asked what had been buried, or was killed with it.
    is: {party: red-3-sat-in-the-red-chair, weapon: red-3-the-weapon-held-by-the-suspect-who-asked-what-had-been-buried}
  red-5:
    scene: 4
    text: 'The verdict on the person who ate an apple on the three-legged stool: murderer. On the one who cried out the name Fluffy: innocent survivor.'
    both:
    - {murderer: red-4-ate-an-apple-on-the-three-legged-stool}
    - {survivor: red-4-cried-out-the-name-fluffy}
  red-6:
    scene: 3
    text: The suspect who gave the bear a weapon to hold and the one who wore a bunch of keys both deny being murderers. Just one of them is lying.
    exactly-one:
    - {murderer: red-3-gave-the-bear-a-weapon-to-hold}
    - {murderer: red-3-wore-a-bunch-of-keys}
- card: 8
  red-1:
    scene: 2
    text: None of the murderers had any use for the weapon laid on the drinks table.
    not: {weapon: red-2-the-weapon-laid-on-the-drinks-table}
  red-2:
    scene: 1
    text: The weapon stood near the cake was put to deadly use in the room where the bribes were paid, and the culprit was the person who had no money.
    is: {murderer: red-1-had-no-money, weapon: red-1-the-weapon-stood-near-the-cake, room: red-1-the-room-where-the-bribes-were-paid}
  red-3:
    scene: 3
    text: Somebody did away with the person who was once allowed to lick a spoon, and did it with the weapon taken from the piano.
    is: {victim: red-3-was-once-allowed-to-lick-a-spoon, weapon: red-3-the-weapon-taken-from-the-piano}
  red-4:
    scene: 2
    text: The chalk outline of the person who produced the luggage labels can be seen in the room where everybody was told to stand back.
    is: {victim: red-2-produced-the-luggage-labels, room: red-2-the-room-where-everybody-was-told-to-stand-back}
  red-5:
    scene: 3
    text: The person who knew of a cricket team killed someone in the room where the post arrived. The means? The weapon taken from the piano.
    is: {murderer: red-3-knew-of-a-cricket-team, weapon: red-3-the-weapon-taken-from-the-piano, room: red-3-the-room-where-the-post-arrived}
  red-6:
    scene: 2
    text: A victim of the person who had a ginger moustache lies in either the room where a toy squeaked or the room where the labels were explained.
    either:
    - {murderer: red-2-had-a-ginger-moustache, room: red-2-the-room-where-a-toy-squeaked}
    - {murderer: red-2-had-a-ginger-moustache, room: red-2-the-room-where-the-labels-were-explained}
- card: 9
  red-1:
    scene: 4
    text: Nobody died in the room with the orange tree, and it was just as quiet in the room where a pan fell on a helmet.
    neither:
    - {room: red-4-the-room-with-the-orange-tree}
    - {room: red-4-the-room-where-a-pan-fell-on-a-helmet}
  red-2:
    scene: 2
    text: A search of the room with the painting of a ship has produced a corpse, the work of the suspect who asked what the medals were for.
    is: {murderer: red-2-asked-what-the-medals-were-for, room: red-2-the-room-with-the-painting-of-a-ship}
  red-3:
    scene: 1
    text: The person who had a pointed beard committed murder with either the weapon lifted off the desk or the weapon left beside the telephone.
    either:
    - {murderer: red-1-had-a-pointed-beard, weapon: red-1-the-weapon-lifted-off-the-desk}
    - {murderer: red-1-had-a-pointed-beard, weapon: red-1-the-weapon-left-beside-the-telephone}
  red-4:
    scene: 3
    text: That thud in the room where the house telephone was mentioned? Somebody being murdered with the weapon nursed in the green leather chair.
    is: {weapon: red-3-the-weapon-nursed-in-the-green-leather-chair, room: red-3-the-room-where-the-house-telephone-was-mentioned}
  red-5:
    scene: 3
    text: The person who took a weapon from behind somebody's back has done away with the one who sat in the blue chair.
    is: {murderer: red-3-took-a-weapon-from-behind-somebodys-back, victim: red-3-sat-in-the-blue-chair}
  red-6:
    scene: 1
    text: In the room where a queue was announced, whoever was promised silence about the seaside was murdered with the weapon left beside the telephone.
    is: {victim: red-1-was-promised-silence-about-the-seaside, weapon: red-1-the-weapon-left-beside-the-telephone, room: red-1-the-room-where-a-queue-was-announced}
- card: 10
  red-1:
    scene: 3
    text: The person who held the bowl of custard had business in the room where cricket was mentioned, and the business was murder.
    is: {murderer: red-3-held-the-bowl-of-custard, room: red-3-the-room-where-cricket-was-mentioned}
  red-2:
    scene: 5
    text: Using the weapon held by the suspect who served the butler, the person who had blonde hair killed the one who demanded an answer once and for all.
    is: {murderer: red-5-had-blonde-hair, victim: red-5-demanded-an-answer-once-and-for-all, weapon: red-5-the-weapon-held-by-the-suspect-who-served-the-butler}
  red-3:
    scene: 3
    text: 'Do not cross off the weapon given to the bear, nor the room where something came out thick and yellow: each had its part in some murder.'
    both:
    - {weapon: red-3-the-weapon-given-to-the-bear}
    - {room: red-3-the-room-where-something-came-out-thick-and-yellow}
  red-4:
    scene: 5
    text: But for the weapon held by the suspect who raised an objection, the person who had a pointed beard would be alive today.
    is: {victim: red-5-had-a-pointed-beard, weapon: red-5-the-weapon-held-by-the-suspect-who-raised-an-objection}
  red-5:
    scene: 3
    text: What became of the person who took a weapon from behind somebody's back? Murdered in the room where the post arrived, with the weapon that lay on the piano.
    is: {victim: red-3-took-a-weapon-from-behind-somebodys-back, weapon: red-3-the-weapon-that-lay-on-the-piano, room: red-3-the-room-where-the-post-arrived}
  red-6:
    scene: 4
    text: 'Natural causes? Hardly: the person who sat in the wicker chair was done in with the weapon set on the little white table.'
    is: {victim: red-4-sat-in-the-wicker-chair, weapon: red-4-the-weapon-set-on-the-little-white-table}
- card: 11
  red-1:
    scene: 2
    text: The person who sat in the wicker chair was murdered.
    is: {victim: red-2-sat-in-the-wicker-chair}
  red-2:
    scene: 3
    text: Who killed the person who had a reputation to think of? The one who was once allowed to lick a spoon, with the weapon sunk in the fountain.
    is: {murderer: red-3-was-once-allowed-to-lick-a-spoon, victim: red-3-had-a-reputation-to-think-of, weapon: red-3-the-weapon-sunk-in-the-fountain}
  red-3:
    scene: 4
    text: There is a corpse in the room where a pan fell on a helmet; whoever told somebody to stop doing a voice saw to that, with the weapon taken down from the mantelpiece.
    is: {murderer: red-4-told-somebody-to-stop-doing-a-voice, weapon: red-4-the-weapon-taken-down-from-the-mantelpiece, room: red-4-the-room-where-a-pan-fell-on-a-helmet}
  red-4:
    scene: 1
    text: Whoever sat on the red velvet bench chose the weapon held by the suspect who handed over the banknotes, and killed with it in the room with the blue plates.
    is: {murderer: red-1-sat-on-the-red-velvet-bench, weapon: red-1-the-weapon-held-by-the-suspect-who-handed-over-the-banknotes, room: red-1-the-room-with-the-blue-plates}
  red-5:
    scene: 5
    text: When the last suspect to speak murdered the person who sat in the gold chair, it was with the weapon held while the minutes were counted.
    is: {murderer: red-5-was-the-last-suspect-to-speak, victim: red-5-sat-in-the-gold-chair, weapon: red-5-the-weapon-held-while-the-minutes-were-counted}
  red-6:
    scene: 3
    text: Whoever sat in the red chair died in the room where something came out thick and yellow, killed with the weapon cleared off the long table.
    is: {victim: red-3-sat-in-the-red-chair, weapon: red-3-the-weapon-cleared-off-the-long-table, room: red-3-the-room-where-something-came-out-thick-and-yellow}
- card: 12
  red-1:
    scene: 1
    text: Whoever had no money was killed with the weapon stood near the cake, but not in the room where the bribes were paid.
    but:
    - {victim: red-1-had-no-money, weapon: red-1-the-weapon-stood-near-the-cake}
    - {victim: red-1-had-no-money, room: red-1-the-room-where-the-bribes-were-paid}
  red-2:
    scene: 4
    text: In the room where a pan fell on a helmet, something other than the weapon filed among the books put an end to the suspect who sat in the wicker chair.
    but:
    - {victim: red-4-sat-in-the-wicker-chair, room: red-4-the-room-where-a-pan-fell-on-a-helmet}
    - {victim: red-4-sat-in-the-wicker-chair, weapon: red-4-the-weapon-filed-among-the-books}
  red-3:
    scene: 2
    text: You will find no body in the room where a toy squeaked.
    not: {room: red-2-the-room-where-a-toy-squeaked}
  red-4:
    scene: 4
    text: In the room with the white piano, whoever told somebody to stop doing a voice was murdered with the weapon held on the three-legged stool.
    is: {victim: red-4-told-somebody-to-stop-doing-a-voice, weapon: red-4-the-weapon-held-on-the-three-legged-stool, room: red-4-the-room-with-the-white-piano}
  red-5:
    scene: 2
    text: Whoever wanted a wire cut killed either the suspect who sat in the chair behind the desk or the one who produced the luggage labels.
    either:
    - {murderer: red-2-wanted-a-wire-cut, victim: red-2-sat-in-the-chair-behind-the-desk}
    - {murderer: red-2-wanted-a-wire-cut, victim: red-2-produced-the-luggage-labels}
  red-6:
    scene: 4
    text: Asked to name their murderer, the ghost of the suspect who wore a monocle points to the one who announced that the cat had gone.
    is: {murderer: red-4-announced-that-the-cat-had-gone, victim: red-4-wore-a-monocle}
- card: 13
  red-1:
    scene: 4
    text: One of the killers is the suspect who announced that the cat had gone.
    is: {murderer: red-4-announced-that-the-cat-had-gone}
  red-2:
    scene: 2
    text: Not to put too fine a point on it, the suspect who wanted a wire cut bumped off the one who asked about the night of the ninth.
    is: {murderer: red-2-wanted-a-wire-cut, victim: red-2-asked-about-the-night-of-the-ninth}
  red-3:
    scene: 3
    text: 'Two separate findings: somebody died in the room where the post arrived; the weapon sunk in the fountain has taken a life.'
    both:
    - {weapon: red-3-the-weapon-sunk-in-the-fountain}
    - {room: red-3-the-room-where-the-post-arrived}
  red-4:
    scene: 2
    text: It is not a nice thing to say of anyone, but whoever once spent three days on a wardrobe is a killer.
    is: {murderer: red-2-once-spent-three-days-on-a-wardrobe}
  red-5:
    scene: 4
    text: 'The weapon set on the little white table is a red herring, and so is the room with the paper lanterns: no murder involved either.'
    neither:
    - {weapon: red-4-the-weapon-set-on-the-little-white-table}
    - {room: red-4-the-room-with-the-paper-lanterns}
  red-6:
    scene: 1
    text: The person who sat on the red velvet bench lies dead in the room where the bribes were paid, thanks to the one who was handed the necklace.
    is: {murderer: red-1-was-handed-the-necklace, victim: red-1-sat-on-the-red-velvet-bench, room: red-1-the-room-where-the-bribes-were-paid}
- card: 14
  red-1:
    scene: 1
    text: In the room where a queue was announced, the suspect who had dark brown hair committed murder with the weapon served on the bear's tray.
    is: {murderer: red-1-had-dark-brown-hair, weapon: red-1-the-weapon-served-on-the-bears-tray, room: red-1-the-room-where-a-queue-was-announced}
  red-2:
    scene: 1
    text: 'Alas for the person who started the accusations from the sofa: killed in the room where drains were mentioned, and with the weapon stood near the cake.'
    is: {victim: red-1-started-the-accusations-from-the-sofa, weapon: red-1-the-weapon-stood-near-the-cake, room: red-1-the-room-where-drains-were-mentioned}
  red-3:
    scene: 2
    text: With no thought for the servants, the person who lived across the road murdered somebody in the room where we heard the suspect who wore a whistle.
    is: {murderer: red-2-lived-across-the-road, room: red-2-the-room-where-we-heard-the-suspect-who-wore-a-whistle}
  red-4:
    scene: 3
    text: When the person who wore a monocle murdered the one who sipped a drink at the end of the table, it was with the weapon nursed in the green leather chair.
    is: {murderer: red-3-wore-a-monocle, victim: red-3-sipped-a-drink-at-the-end-of-the-table, weapon: red-3-the-weapon-nursed-in-the-green-leather-chair}
  red-5:
    scene: 2
    text: Something killed the suspect who had an idea behind the desk, but it was not the weapon held by the suspect who was invited to go first.
    but:
    - {victim: red-2-had-an-idea-behind-the-desk}
    - {victim: red-2-had-an-idea-behind-the-desk, weapon: red-2-the-weapon-held-by-the-suspect-who-was-invited-to-go-first}
  red-6:
    scene: 2
    text: The suspect who had an idea behind the desk chose the weapon parked beside a sandwich, and killed with it in the room where a wardrobe was mentioned.
    is: {murderer: red-2-had-an-idea-behind-the-desk, weapon: red-2-the-weapon-parked-beside-a-sandwich, room: red-2-the-room-where-a-wardrobe-was-mentioned}
- card: 15
  red-1:
    scene: 5
    text: The suspect who wore a monocle was lured into the room with the stag's head, and there murdered by the one who dug a weapon out of the flour barrel.
    is: {murderer: red-5-dug-a-weapon-out-of-the-flour-barrel, victim: red-5-wore-a-monocle, room: red-5-the-room-with-the-stags-head}
  red-2:
    scene: 5
    text: Whoever gave a ruling from the foot of the stairs was killed with the weapon fished out of the stew pot; the body lay in the room where toast was eaten.
    is: {victim: red-5-gave-a-ruling-from-the-foot-of-the-stairs, weapon: red-5-the-weapon-fished-out-of-the-stew-pot, room: red-5-the-room-where-toast-was-eaten}
  red-3:
    scene: 5
    text: 'The victim: whoever asked what the winner wanted. The killer: the one who found a weapon in the sink. The means: the weapon stood upright on the long table.'
    is: {murderer: red-5-found-a-weapon-in-the-sink, victim: red-5-asked-what-the-winner-wanted, weapon: red-5-the-weapon-stood-upright-on-the-long-table}
  red-4:
    scene: 1
    text: There is a corpse in the first room to be shown; whoever was handed the necklace saw to that, with the weapon stood near the cake.
    is: {murderer: red-1-was-handed-the-necklace, weapon: red-1-the-weapon-stood-near-the-cake, room: red-1-the-first-room-to-be-shown}
  red-5:
    scene: 2
    text: Whoever asked about the night of the ninth was killed with the weapon laid on the drinks table, but not in the room where the labels were explained.
    but:
    - {victim: red-2-asked-about-the-night-of-the-ninth, weapon: red-2-the-weapon-laid-on-the-drinks-table}
    - {victim: red-2-asked-about-the-night-of-the-ninth, room: red-2-the-room-where-the-labels-were-explained}
  red-6:
    scene: 2
    text: The suspect who sat on the green sofa is dead, and the killer is whoever slipped a weapon into the piano.
    is: {murderer: red-2-slipped-a-weapon-into-the-piano, victim: red-2-sat-on-the-green-sofa}
- card: 16
  red-1:
    scene: 4
    text: The last suspect to speak has discovered a gift for murder with the weapon set on the little white table.
    is: {murderer: red-4-was-the-last-suspect-to-speak, weapon: red-4-the-weapon-set-on-the-little-white-table}
  red-2:
    scene: 1
    text: 'The fingerprints prove it: the suspect who had dark brown hair has killed with the weapon left beside the telephone.'
    is: {murderer: red-1-had-dark-brown-hair, weapon: red-1-the-weapon-left-beside-the-telephone}
  red-3:
    scene: 5
    text: Whoever smoked a pipe died in the room where the butler sat down, at the hands of the person who said that the guests still had each other.
    is: {murderer: red-5-said-that-the-guests-still-had-each-other, victim: red-5-smoked-a-pipe, room: red-5-the-room-where-the-butler-sat-down}
  red-4:
    scene: 1
    text: Whoever had dark brown hair was found in the room where drains were mentioned, slain with the weapon lifted off the desk.
    is: {victim: red-1-had-dark-brown-hair, weapon: red-1-the-weapon-lifted-off-the-desk, room: red-1-the-room-where-drains-were-mentioned}
  red-5:
    scene: 1
    text: The suspect who held the notebook is a murderer, and did the deed with the weapon that lay on the telephone table.
    is: {murderer: red-1-held-the-notebook, weapon: red-1-the-weapon-that-lay-on-the-telephone-table}
  red-6:
    scene: 5
    text: The room with the blue plates was the scene of a murder with the weapon that lay on the dining table.
    is: {weapon: red-5-the-weapon-that-lay-on-the-dining-table, room: red-5-the-room-with-the-blue-plates}
- card: 17
  red-1:
    scene: 3
    text: The person who read out somebody else's message killed nobody, and everybody returned the compliment.
    is: {survivor: red-3-read-out-somebody-elses-message}
  red-2:
    scene: 2
    text: 'Someone died in the room where the labels were explained, and not by accident: whoever had an idea behind the desk arranged it.'
    is: {murderer: red-2-had-an-idea-behind-the-desk, room: red-2-the-room-where-the-labels-were-explained}
  red-3:
    scene: 5
    text: Whoever smoked a pipe made the fatal mistake of being alone with the suspect who stood a weapon on the long table.
    is: {murderer: red-5-stood-a-weapon-on-the-long-table, victim: red-5-smoked-a-pipe}
  red-4:
    scene: 5
    text: The weapon dug out of the flour barrel was put to deadly use by the person who sat in the pink chair.
    is: {murderer: red-5-sat-in-the-pink-chair, weapon: red-5-the-weapon-dug-out-of-the-flour-barrel}
  red-5:
    scene: 1
    text: Unless the person who walked in on the quarrel is still alive, the one who left a weapon beside the telephone is a murderer.
    if:
    - {victim: red-1-walked-in-on-the-quarrel}
    - {murderer: red-1-left-a-weapon-beside-the-telephone}
  red-6:
    scene: 1
    text: Among the dead are both the suspect who took a weapon from the bear's tray and the one who wore a turban.
    both:
    - {victim: red-1-took-a-weapon-from-the-bears-tray}
    - {victim: red-1-wore-a-turban}
- card: 18
  red-1:
    scene: 3
    text: The weapon cleared off the long table was put to deadly use by the person who had a bowl of pudding in the wicker chair.
    is: {murderer: red-3-had-a-bowl-of-pudding-in-the-wicker-chair, weapon: red-3-the-weapon-cleared-off-the-long-table}
  red-2:
    scene: 5
    text: For one of the murders, the place was the room with the chandelier, and the means was the weapon held by the suspect who served the butler.
    is: {weapon: red-5-the-weapon-held-by-the-suspect-who-served-the-butler, room: red-5-the-room-with-the-chandelier}
  red-3:
    scene: 2
    text: The suspect who was shocked on the sofa appears to be dozing in the room where the labels were explained, but is in fact dead.
    is: {victim: red-2-was-shocked-on-the-sofa, room: red-2-the-room-where-the-labels-were-explained}
  red-4:
    scene: 4
    text: The suspect who ate the apple was killed, but not in the room with the fountain.
    but:
    - {victim: red-4-ate-the-apple}
    - {victim: red-4-ate-the-apple, room: red-4-the-room-with-the-fountain}
  red-5:
    scene: 5
    text: The weapon that lay on the dining table was used to kill the suspect who was sorry for somebody's arm.
    is: {victim: red-5-was-sorry-for-somebodys-arm, weapon: red-5-the-weapon-that-lay-on-the-dining-table}
  red-6:
    scene: 1
    text: If the weapon handed over as a bribe was used for murder, then the suspect who had been meaning to do the drains used it.
    if:
    - {weapon: red-1-the-weapon-handed-over-as-a-bribe}
    - {murderer: red-1-had-been-meaning-to-do-the-drains, weapon: red-1-the-weapon-handed-over-as-a-bribe}
- card: 19
  red-1:
    scene: 4
    text: Take the suspect who asked somebody to step back, add the weapon that lay on the tea table, and you have a murder in the room where a costume party was remembered.
    is: {murderer: red-4-asked-somebody-to-step-back, weapon: red-4-the-weapon-that-lay-on-the-tea-table, room: red-4-the-room-where-a-costume-party-was-remembered}
  red-2:
    scene: 1
    text: The suspect who insisted on the word overalls is alive and blameless, and shocked to hear that the one who stood a weapon near the cake is a killer.
    both:
    - {murderer: red-1-stood-a-weapon-near-the-cake}
    - {survivor: red-1-insisted-on-the-word-overalls}
  red-3:
    scene: 3
    text: Nobody was killed with the weapon nursed in the green leather chair, and nobody died in the room where the house telephone was mentioned.
    neither:
    - {weapon: red-3-the-weapon-nursed-in-the-green-leather-chair}
    - {room: red-3-the-room-where-the-house-telephone-was-mentioned}
  red-4:
    scene: 2
    text: What finished off the person who had an idea behind the desk? The weapon taken from the mantelpiece.
    is: {victim: red-2-had-an-idea-behind-the-desk, weapon: red-2-the-weapon-taken-from-the-mantelpiece}
  red-5:
    scene: 5
    text: With the weapon stood upright on the long table, whoever wore a gold headband murdered the suspect who relieved the butler of his burden.
    is: {murderer: red-5-wore-a-gold-headband, victim: red-5-relieved-the-butler-of-his-burden, weapon: red-5-the-weapon-stood-upright-on-the-long-table}
  red-6:
    scene: 5
    text: In the room where the butler sat down, whoever counted up the losses from the end of the table murdered the person who complained that nobody kept food.
    is: {murderer: red-5-counted-up-the-losses-from-the-end-of-the-table, victim: red-5-complained-that-nobody-kept-food, room: red-5-the-room-where-the-butler-sat-down}
- card: 20
  red-1:
    scene: 4
    text: Not to put too fine a point on it, the person who wore a bunch of keys bumped off the one who took a weapon down from the mantelpiece.
    is: {murderer: red-4-wore-a-bunch-of-keys, victim: red-4-took-a-weapon-down-from-the-mantelpiece}
  red-2:
    scene: 5
    text: 'The charge against the person who had freckles: murder, in the room with the long table, with the weapon fished out of the stew pot.'
    is: {murderer: red-5-had-freckles, weapon: red-5-the-weapon-fished-out-of-the-stew-pot, room: red-5-the-room-with-the-long-table}
  red-3:
    scene: 5
    text: The dead include either the person who had freckles or the one who raised an objection.
    either:
    - {victim: red-5-had-freckles}
    - {victim: red-5-raised-an-objection}
  red-4:
    scene: 1
    text: For the body of the person who took a weapon from the bear's tray, try the room where a glass was dropped; failing that, it is in the room where a queue was announced.
    either:
    - {victim: red-1-took-a-weapon-from-the-bears-tray, room: red-1-the-room-where-a-glass-was-dropped}
    - {victim: red-1-took-a-weapon-from-the-bears-tray, room: red-1-the-room-where-a-queue-was-announced}
  red-5:
    scene: 5
    text: If there is a body in the room where toast was eaten, then whoever counted up the losses from the end of the table has killed with the weapon found in the sink.
    if:
    - {room: red-5-the-room-where-toast-was-eaten}
    - {murderer: red-5-counted-up-the-losses-from-the-end-of-the-table, weapon: red-5-the-weapon-found-in-the-sink}
  red-6:
    scene: 4
    text: 'Please keep out of the room with the white piano: the suspect who cried out the name Fluffy has been murdered in there.'
    is: {victim: red-4-cried-out-the-name-fluffy, room: red-4-the-room-with-the-white-piano}
- card: 21
  red-1:
    scene: 1
    text: The suspect who had been meaning to do the drains is still alive, and so is whoever had dark brown hair.
    neither:
    - {victim: red-1-had-been-meaning-to-do-the-drains}
    - {victim: red-1-had-dark-brown-hair}
  red-2:
    scene: 3
    text: The suspect who was sent by an insurance company lay in wait in the last room to be shown, and murdered the one who had a ginger moustache.
    is: {murderer: red-3-was-sent-by-an-insurance-company, victim: red-3-had-a-ginger-moustache, room: red-3-the-last-room-to-be-shown}
  red-3:
    scene: 3
    text: The person who had post delivered by rowing boat was found in the room where somebody claimed to be highly trained, slain with the weapon sunk in the fountain.
    is: {victim: red-3-had-post-delivered-by-rowing-boat, weapon: red-3-the-weapon-sunk-in-the-fountain, room: red-3-the-room-where-somebody-claimed-to-be-highly-trained}
  red-4:
    scene: 5
    text: 'The doctor''s note on the suspect who asked whether abroad was far: died in the room where toast was eaten; cause, the weapon held while the minutes were counted.'
    is: {victim: red-5-asked-whether-abroad-was-far, weapon: red-5-the-weapon-held-while-the-minutes-were-counted, room: red-5-the-room-where-toast-was-eaten}
  red-5:
    scene: 1
    text: Somebody came off worst against the weapon left beside the telephone, and lies dead in the room with the stag's head.
    is: {weapon: red-1-the-weapon-left-beside-the-telephone, room: red-1-the-room-with-the-stags-head}
  red-6:
    scene: 3
    text: The person who held the bowl of custard has killed, though never with the weapon given to the bear.
    but:
    - {murderer: red-3-held-the-bowl-of-custard}
    - {murderer: red-3-held-the-bowl-of-custard, weapon: red-3-the-weapon-given-to-the-bear}
- card: 22
  red-1:
    scene: 2
    text: The weapon parked beside a sandwich is one of the murder weapons, and the room with the tiger-skin rug is one of the murder rooms.
    both:
    - {weapon: red-2-the-weapon-parked-beside-a-sandwich}
    - {room: red-2-the-room-with-the-tiger-skin-rug}
  red-2:
    scene: 4
    text: The person who filed a weapon among the books was killed with the weapon held by the suspect who had not had a drop of tea.
    is: {victim: red-4-filed-a-weapon-among-the-books, weapon: red-4-the-weapon-held-by-the-suspect-who-had-not-had-a-drop-of-tea}
  red-3:
    scene: 5
    text: The first suspect to speak was killed with the weapon stood upright on the long table. It happened in the room where the last search was made.
    is: {victim: red-5-was-the-first-suspect-to-speak, weapon: red-5-the-weapon-stood-upright-on-the-long-table, room: red-5-the-room-where-the-last-search-was-made}
  red-4:
    scene: 1
    text: With no thought for the servants, whoever spoke of a queue from the velvet bench murdered somebody in the room where we heard the suspect who had no money.
    is: {murderer: red-1-spoke-of-a-queue-from-the-velvet-bench, room: red-1-the-room-where-we-heard-the-suspect-who-had-no-money}
  red-5:
    scene: 4
    text: 'The charge against the person who had counted eleven arrests: murder, in the room with the safe, with the weapon taken down from the mantelpiece.'
    is: {murderer: red-4-had-counted-eleven-arrests, weapon: red-4-the-weapon-taken-down-from-the-mantelpiece, room: red-4-the-room-with-the-safe}
  red-6:
    scene: 3
    text: Whoever had post delivered by rowing boat was murdered by either the one who had a bowl of pudding in the wicker chair or the one who cleared a weapon off the long table.
    either:
    - {murderer: red-3-had-a-bowl-of-pudding-in-the-wicker-chair, victim: red-3-had-post-delivered-by-rowing-boat}
    - {murderer: red-3-cleared-a-weapon-off-the-long-table, victim: red-3-had-post-delivered-by-rowing-boat}
- card: 23
  red-1:
    scene: 4
    text: Who killed the suspect who told somebody to stop doing a voice? The one who announced that the cat had gone, with the weapon set on the little white table.
    is: {murderer: red-4-announced-that-the-cat-had-gone, victim: red-4-told-somebody-to-stop-doing-a-voice, weapon: red-4-the-weapon-set-on-the-little-white-table}
  red-2:
    scene: 2
    text: The person who parked a weapon beside a sandwich will not be welcome at the funeral, having killed the one who was shocked on the sofa.
    is: {murderer: red-2-parked-a-weapon-beside-a-sandwich, victim: red-2-was-shocked-on-the-sofa}
  red-3:
    scene: 1
    text: In the room where a queue was announced, whoever stood a weapon near the cake was either a killer or a victim.
    is: {party: red-1-stood-a-weapon-near-the-cake, room: red-1-the-room-where-a-queue-was-announced}
  red-4:
    scene: 5
    text: The person who found a weapon in the sink died at the hands of the one who held the toast.
    is: {murderer: red-5-held-the-toast, victim: red-5-found-a-weapon-in-the-sink}
  red-5:
    scene: 2
    text: In the hands of the person who was shocked on the sofa, the weapon that lay on the drinks table proved fatal to the one who had a ginger moustache.
    is: {murderer: red-2-was-shocked-on-the-sofa, victim: red-2-had-a-ginger-moustache, weapon: red-2-the-weapon-that-lay-on-the-drinks-table}
  red-6:
    scene: 1
    text: The person who sat on the three-legged stool took a life in the room where drains were mentioned, and did not even tidy up.
    is: {murderer: red-1-sat-on-the-three-legged-stool, room: red-1-the-room-where-drains-were-mentioned}
- card: 24
  red-1:
    scene: 5
    text: The weapon dug out of the flour barrel was used on the suspect who said that the guests still had each other; the killer was whoever raised an objection.
    is: {murderer: red-5-raised-an-objection, victim: red-5-said-that-the-guests-still-had-each-other, weapon: red-5-the-weapon-dug-out-of-the-flour-barrel}
  red-2:
    scene: 3
    text: 'For your list of murderers: whoever had a bowl of pudding in the wicker chair. For your list of victims: the person who knew of a cricket team.'
    both:
    - {murderer: red-3-had-a-bowl-of-pudding-in-the-wicker-chair}
    - {victim: red-3-knew-of-a-cricket-team}
  red-3:
    scene: 4
    text: 'The charge against the person who had counted eleven arrests: murder, in the room with the parrot, with the weapon set on the little white table.'
    is: {murderer: red-4-had-counted-eleven-arrests, weapon: red-4-the-weapon-set-on-the-little-white-table, room: red-4-the-room-with-the-parrot}
  red-4:
    scene: 5
    text: How did the person who sat in the gold chair dispose of the one who raised an objection? With the weapon stood upright on the long table.
    is: {murderer: red-5-sat-in-the-gold-chair, victim: red-5-raised-an-objection, weapon: red-5-the-weapon-stood-upright-on-the-long-table}
  red-5:
    scene: 4
    text: With no thought for the servants, whoever asked to hear another language murdered somebody in the room where a costume party was remembered.
    is: {murderer: red-4-asked-to-hear-another-language, room: red-4-the-room-where-a-costume-party-was-remembered}
  red-6:
    scene: 5
    text: For a death in the room where toast was eaten, the coroner blames the weapon held by the suspect who wore medals.
    is: {weapon: red-5-the-weapon-held-by-the-suspect-who-wore-medals, room: red-5-the-room-where-toast-was-eaten}
- card: 25
  red-1:
    scene: 3
    text: Whoever was ashamed beside the fountain was murdered, but the suspect who took a weapon from behind somebody's back is an innocent survivor.
    both:
    - {victim: red-3-was-ashamed-beside-the-fountain}
    - {survivor: red-3-took-a-weapon-from-behind-somebodys-back}
  red-2:
    scene: 3
    text: The chalk outline of the suspect who took a weapon from behind somebody's back can be seen in the room where the house telephone was mentioned.
    is: {victim: red-3-took-a-weapon-from-behind-somebodys-back, room: red-3-the-room-where-the-house-telephone-was-mentioned}
  red-3:
    scene: 1
    text: The weapon handed over as a bribe was the death of either the person who had no money or the one who was promised silence about some trousers.
    either:
    - {victim: red-1-had-no-money, weapon: red-1-the-weapon-handed-over-as-a-bribe}
    - {victim: red-1-was-promised-silence-about-some-trousers, weapon: red-1-the-weapon-handed-over-as-a-bribe}
  red-4:
    scene: 5
    text: Armed with the weapon dug out of the flour barrel, whoever gave up hope in the green leather chair did away with the one who smoked a pipe.
    is: {murderer: red-5-gave-up-hope-in-the-green-leather-chair, victim: red-5-smoked-a-pipe, weapon: red-5-the-weapon-dug-out-of-the-flour-barrel}
  red-5:
    scene: 3
    text: It is not a nice thing to say of anyone, but the person who drank from the sherry glass is a killer.
    is: {murderer: red-3-drank-from-the-sherry-glass}
  red-6:
    scene: 2
    text: The person who wanted a wire cut died in the room where everybody was told to stand back, at the hands of the one who asked about the night of the ninth.
    is: {murderer: red-2-asked-about-the-night-of-the-ninth, victim: red-2-wanted-a-wire-cut, room: red-2-the-room-where-everybody-was-told-to-stand-back}
- card: 26
  red-1:
    scene: 3
    text: Of the weapon taken from the piano and the weapon held by the suspect who wore an apron, one has killed and the other has not.
    exactly-one:
    - {weapon: red-3-the-weapon-taken-from-the-piano}
    - {weapon: red-3-the-weapon-held-by-the-suspect-who-wore-an-apron}
  red-2:
    scene: 3
    text: Whoever held the bowl of custard chose the weapon nursed in the green leather chair, and killed with it in the room where somebody claimed to be highly trained.
    is: {murderer: red-3-held-the-bowl-of-custard, weapon: red-3-the-weapon-nursed-in-the-green-leather-chair, room: red-3-the-room-where-somebody-claimed-to-be-highly-trained}
  red-3:
    scene: 3
    text: The person who pocketed the telegram has a murder to answer for.
    is: {murderer: red-3-pocketed-the-telegram}
  red-4:
    scene: 4
    text: The suspect who asked somebody to step back killed the one who sat on the three-legged stool, and did it with the weapon set on the little white table.
    is: {murderer: red-4-asked-somebody-to-step-back, victim: red-4-sat-on-the-three-legged-stool, weapon: red-4-the-weapon-set-on-the-little-white-table}
  red-5:
    scene: 3
    text: The chalk outline of the person who owned up from the blue chair can be seen in the room with the stained-glass window.
    is: {victim: red-3-owned-up-from-the-blue-chair, room: red-3-the-room-with-the-stained-glass-window}
  red-6:
    scene: 2
    text: Something killed the person who ate the cheese, but it was not the weapon held by the suspect who sat in the gold chair.
    but:
    - {victim: red-2-ate-the-cheese}
    - {victim: red-2-ate-the-cheese, weapon: red-2-the-weapon-held-by-the-suspect-who-sat-in-the-gold-chair}
- card: 27
  red-1:
    scene: 5
    text: For one of the murders, the place was the room with the grandfather clock, and the means was the weapon held by the suspect who raised an objection.
    is: {weapon: red-5-the-weapon-held-by-the-suspect-who-raised-an-objection, room: red-5-the-room-with-the-grandfather-clock}
  red-2:
    scene: 4
    text: 'It happened in the first room to be shown: the person who held the will did away with the one who had counted eleven arrests.'
    is: {murderer: red-4-held-the-will, victim: red-4-had-counted-eleven-arrests, room: red-4-the-first-room-to-be-shown}
  red-3:
    scene: 1
    text: The weapon that lay on the desk was used for a murder in the room where the bribes were paid.
    is: {weapon: red-1-the-weapon-that-lay-on-the-desk, room: red-1-the-room-where-the-bribes-were-paid}
  red-4:
    scene: 2
    text: Whoever nibbled some cheese is to blame for the death of the one who held the book.
    is: {murderer: red-2-nibbled-some-cheese, victim: red-2-held-the-book}
  red-5:
    scene: 5
    text: Who killed the person who took the teapot? Look no further than the one who asked whether abroad was far.
    is: {murderer: red-5-asked-whether-abroad-was-far, victim: red-5-took-the-teapot}
  red-6:
    scene: 1
    text: If there was a murder in the room where a glass was dropped, then the weapon stood near the cake was used there.
    if:
    - {room: red-1-the-room-where-a-glass-was-dropped}
    - {weapon: red-1-the-weapon-stood-near-the-cake, room: red-1-the-room-where-a-glass-was-dropped}
- card: 28
  red-1:
    scene: 5
    text: Whoever dug a weapon out of the flour barrel never cared for the one who said that the guests still had each other, and has now gone so far as to murder them.
    is: {murderer: red-5-dug-a-weapon-out-of-the-flour-barrel, victim: red-5-said-that-the-guests-still-had-each-other}
  red-2:
    scene: 1
    text: 'Two separate findings: somebody died in the room where we heard the suspect who was handed the necklace; the weapon that lay on the telephone table has taken a life.'
    both:
    - {weapon: red-1-the-weapon-that-lay-on-the-telephone-table}
    - {room: red-1-the-room-where-we-heard-the-suspect-who-was-handed-the-necklace}
  red-3:
    scene: 1
    text: The murder of the person who started the accusations from the sofa was the work of the one who munched an apple during a quarrel.
    is: {murderer: red-1-munched-an-apple-during-a-quarrel, victim: red-1-started-the-accusations-from-the-sofa}
  red-4:
    scene: 2
    text: The person who was accused of spying lies dead in the room where a toy squeaked, thanks to the one who laid a weapon on the drinks table.
    is: {murderer: red-2-laid-a-weapon-on-the-drinks-table, victim: red-2-was-accused-of-spying, room: red-2-the-room-where-a-toy-squeaked}
  red-5:
    scene: 4
    text: For a death in the last room to be shown, the coroner blames the weapon that lay on the mantelpiece.
    is: {weapon: red-4-the-weapon-that-lay-on-the-mantelpiece, room: red-4-the-last-room-to-be-shown}
  red-6:
    scene: 4
    text: 'The fingerprints prove it: the suspect who asked somebody to step back has killed with the weapon held on the three-legged stool.'
    is: {murderer: red-4-asked-somebody-to-step-back, weapon: red-4-the-weapon-held-on-the-three-legged-stool}
