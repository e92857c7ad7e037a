format: 1
title: Nine Invitations
beats:
  - room: library
    time: "8:00"
    cast: {white: hearth, didit: by-desk}
    props: {teapot: didit, fishbowl: desk-middle, candlestick: mantel}
  - music: waltz
  - didit: Nine guests, Mrs. White, to hear the master's will.
    to: white
  - white: Nine vultures. You'll get a bad arm, carrying that teapot about.
    to: didit
    clue:
      who: called the guests vultures
      room: the room where vultures were mentioned
  - white takes: candlestick
  - white shows: candlestick
  - white hides: candlestick
    in: coal-scuttle
    clue:
      who: hid something in the coal scuttle
      weapon: the weapon hidden in the coal scuttle
  - didit: I see that you are putting out the good silver.
    to: white
    camera: group white didit
  - white: Look sharp, Admiral. Best hat on. We've got company.
    to: fishbowl
  - camera: insert fishbowl
    seconds: 1.5
  - sound: doorbell

  - room: hall
    cast: {didit: table-right, mustard: centre, peacock: right, green: by-umbrellas}
    props: {gun: mustard, rope: green, briefcase: green, flower: peacock}
  - didit: May I take your coats, hats and weapons?
    to: mustard
  - mustard gives: gun
    to: didit
    clue:
      who: handed a weapon to the butler
      weapon: the weapon handed to the butler
  - mustard: Careful with that. It stopped a tiger. Eight feet long!
    to: didit
    mood: smug
  - didit puts: gun
    on: table
  - peacock: I brought a flower. I always keep some in the car.
    to: mustard
    mood: happy
    clue: brought a flower
  - peacock sits: porters-chair
    clue: sat in the green leather chair
  - green shows: rope
    mood: suspicious
    camera: group green
  - green hides: rope
    in: umbrella-stand
    mood: suspicious
    clue:
      who: hid something in the umbrella stand
      weapon: the weapon hidden in the umbrella stand
  - sound: ticking
    meanwhile: yes
  - mustard walks: by-armour
    meanwhile: yes
  - didit: Your briefcase is ticking, sir.
    to: green
  - green: It's only a bear. I mean, a bomb. Mind your own business.
    to: didit
    mood: suspicious
    clue: had luggage that ticked
  - green walks: by-telephone
    meanwhile: yes
  - scarlet enters: left
    to: by-bench
    with: umbrella
    clue: arrived with an umbrella
  - mustard gestures: salute
    to: armour
    meanwhile: yes
    clue: saluted the suit of armour
  - stir: armour
    meanwhile: yes
  - didit: A pleasant journey, Miss Scarlet?
    to: scarlet
  - scarlet: What journey? I have always been in this room.
    to: didit
    mood: smug
  - scarlet sits: bench
    meanwhile: yes
    clue: sat on the red velvet bench

  - room: kitchen
    cast: {plum: centre, brunette: by-rocking-chair, white: behind-table}
    props: {poison: plum, cake: table-middle, sandwich: brunette}
  - music: sneak
  - brunette sits: rocking-chair
    meanwhile: yes
    clue: sat in the rocking chair
  - brunette: We came in the back way. It is the custom in Paris, near the pyramids.
    to: white
    clue:
      room: the room where pyramids were mentioned
  - plum: Where can I put my cough mixture? It is eating my pocket.
    to: white
    mood: puzzled
  - white: Next to the cake, Mr. Green.
    to: plum
    clue:
      to: was called by the wrong name
  - plum puts: poison
    on: table
    clue:
      who: put a weapon down beside the cake
      weapon: the weapon put down beside the cake
  - brunette eats: sandwich
    meanwhile: yes
    clue: ate a sandwich
  - plum: My name is Plum.
    to: white
    mood: sad
  - white: If you say so, dear.
    to: plum

  - room: hall
    cast:
      {didit: stairs, mustard: front-right, peacock: porters-chair, scarlet: table-right,
       rose: by-armour, gray: by-clock}
    props: {notebook: gray, gun: table-left}
    time: "8:15"
  - music: plod
  - gray: Nobody move! I have come here for a very good reason. Does anyone know it?
    to: didit
    mood: angry
    clue: carried a notebook
  - peach enters: left
    to: table-left
    meanwhile: yes
    clue: was the last to arrive
  - didit: That makes ten. Have you an invitation, miss?
    to: peach
  - peach takes: gun
    clue:
      who: took a weapon from the round table
      weapon: the weapon taken from the round table
  - peach: Oh, I was only passing. Is this yours? I bet I can hit the bridge from here.
    to: mustard
    mood: happy
  - music: none
  - scarlet, gray, peacock react: afraid
    to: peach
    meanwhile: yes
  - peach faces: left
  - peach shows: gun
    sound: gunshot
  - mustard faints:
    clue:
      who: fainted at a loud bang
      room: the room where somebody fainted
  - thunder:
  - sound: splash
  - didit: And that was the bridge. Nobody can leave until morning.
    to: camera
    clue:
      room: the room where the bridge was reported lost
  - gray reads: notebook
    meanwhile: yes
  - rose: Wait! I foresee trouble with the bridge.
    mood: dreamy
    gesture: hands-up
    clue: warned everyone about the bridge
  - mustard stands:
    meanwhile: yes
  - peacock: Might we have some of that tea?
    to: didit
    clue: asked for tea
  - didit: It is still brewing, madam.
    to: peacock
  - rose, peacock gesture: facepalm
    meanwhile: yes
  - music: closing
  - camera: wide
