format: 1
title: The Household
beats:
  - room: outside
  - thunder:

  - room: hall
    time: "7:45"
    cast: {didit: centre, mustard: table-left, gray: by-armour}
    props: {teapot: didit, gun: table-left, magnifying-glass: gray}
  - music: waltz
  - didit: Good evening. I am Didit, the butler. Mr. Boddy is dead, but he is still having people to stay.
    to: camera
    camera: close didit push
  - gray faces: bear
    meanwhile: yes
  - gray gestures: salute
    meanwhile: yes
  - plate: hall
  - didit: This is the Hall. Do not tip the bear.
    to: camera
    gesture: present
    camera: wide
  - mustard takes: gun
    meanwhile: yes
  - plate: mustard
  - didit: Colonel Mustard, who has brought the Gun.
    camera: close mustard
  - plate: gun
  - mustard shows: gun
    camera: insert gun
  - gray walks: by-chair
    meanwhile: yes
  - mustard: I once faced a tiger with this. Six feet long!
    to: didit
    mood: smug
  - plate: gray
  - didit: Sergeant Gray, of the police.
    camera: close gray
  - gray: Am I? Why does nobody tell me these things?
    to: didit
    mood: angry
    gesture: fist

  - room: library
    cast: {didit: centre, brunette: by-desk, scarlet: sofa-left}
    props: {candlestick: desk, map: scarlet}
  - scarlet reads: map
    meanwhile: yes
  - stir: portrait
    meanwhile: yes
  - plate: library
  - didit: The Library. Some of the books have been opened.
    to: camera
    camera: wide
  - brunette takes: candlestick
    meanwhile: yes
  - plate: brunette
  - didit: Monsieur Brunette, the lawyer, is valuing the Candlestick.
    camera: close brunette
  - plate: candlestick
  - brunette shows: candlestick
    camera: insert candlestick
  - brunette: It reminds me of Paris. How I miss the canals.
    to: didit
    mood: dreamy
  - plate: scarlet
  - didit: Miss Scarlet, the famous traveller.
    camera: close scarlet
  - scarlet pockets: map
    meanwhile: yes
  - scarlet: I have never been to Cairo. Who said Cairo?
    to: didit
    mood: suspicious

  - room: conservatory
    cast: {didit: centre, plum: by-wicker-chair, rose: piano-stool}
    props: {poison: tea-table-left, crystal-ball: rose}
  - stir: flytrap
    meanwhile: yes
  - plum reacts: afraid
    meanwhile: yes
  - plate: conservatory
  - didit: The Conservatory. Please count your fingers as you leave.
    to: camera
    camera: wide
  - plum takes: poison
    meanwhile: yes
  - plate: plum
  - didit: Professor Plum, who made the Poison himself.
    camera: close plum
  - plate: poison
  - plum shows: poison
    camera: insert poison
  - plum: It was meant to be cough mixture. It does stop the cough.
    to: didit
    mood: happy
  - plate: rose
  - didit: Madam Rose, the master's sister, who sees the future.
    camera: close rose
  - plum reacts: shocked
    meanwhile: yes
  - sound: crash
    camera: wide
  - rose: Beware! Something is about to fall over.
    to: didit
    mood: dreamy

  - room: dining-room
    cast: {didit: by-foot, peacock: pink-chair, green: gold-chair}
    props: {rope: table-gold, handkerchief: peacock}
  - green gestures: fist
    to: peacock
    meanwhile: yes
  - peacock gestures: wave
    to: green
    meanwhile: yes
  - plate: dining-room
  - didit: The Dining Room, where most of the fighting is done.
    to: camera
    camera: wide
  - plate: peacock
  - didit: Mrs. Peacock has lost fourteen husbands.
    camera: close peacock
  - peacock: Only fourteen so far. Are you married, dear?
    to: didit
    mood: happy
  - green takes: rope
    meanwhile: yes
  - plate: green
  - didit: Mr. Green, who needs the Rope for his work.
    camera: close green
  - plate: rope
  - green shows: rope
    camera: insert rope
  - green: What work? Mind your own business.
    to: didit
    mood: angry

  - room: kitchen
    cast: {didit: by-rocking-chair, white: range-right, peach: table-left}
    props: {knife: table-left, ladle: white, fishbowl: table}
  - stir: cat
    meanwhile: yes
  - plate: kitchen
  - didit: And the Kitchen, which I am told is for cooking.
    to: camera
    camera: wide
  - plate: white
  - didit: Mrs. White, our maid, cannot tell one colour from another.
    camera: close white
  - white: With this guest list, it's going to be a long night.
    to: didit
    mood: disgusted
  - peach takes: knife
    meanwhile: yes
  - plate: peach
  - didit: Miss Peach has found the Knife. Nobody invited her.
    camera: close peach
  - plate: knife
  - peach shows: knife
    camera: insert knife
  - peach: What lovely balance! We used to throw these at school.
    to: didit
    mood: happy
  - didit: Ten guests, five rooms, five weapons. And one goldfish.
    to: camera
  - camera: insert fishbowl
    seconds: 1.5
  - didit: Watch them closely. Before long, somebody is bound to ask.
    to: camera
    camera: close didit push
  - music: none
  - white gestures: facepalm
    meanwhile: yes
  - sound: crash
  - gray: All right! Who did it?
    off: yes
  - didit: That will be for me. Coming, sir.
    to: camera
  - didit exits: right
    camera: wide
