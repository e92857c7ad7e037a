format: 1
title: Keyholes
beats:
  - room: hall
    time: "4:00"
    cast:
      {didit: front-centre, peacock: by-chair, rose: bench, scarlet: by-telephone, peach: by-umbrellas,
       brunette: right-keyhole}
    props: {teapot: didit, knife: bears-tray, rope: scarlet}
  - music: sneak
  - camera: insert clock
    seconds: 1.5
  - didit: Four in the morning. Whoever holds the late master's goldfish at seven gets nine million pounds.
    to: camera
    camera: close didit push
  - peach takes: knife
    meanwhile: yes
    clue:
      who: took a weapon from the bear's tray
      weapon: the weapon served on the bear's tray
  - didit: But the guests cannot find him. And the will says that the winner must have no secrets.
    to: camera
  - scarlet puts: rope
    on: telephone-table
    meanwhile: yes
    clue:
      who: left a weapon beside the telephone
      weapon: the weapon left beside the telephone
  - peacock: Then it is lucky that nobody knows mine.
    to: didit
    mood: smug
    clue: felt lucky to have a secret that nobody knew
  - didit: Have you ever wondered, madam, why our keyholes are so clean?
    to: peacock
  - peacock, scarlet, brunette react: shocked
    camera: group peacock scarlet brunette
  - peacock: I must go and be nice to the maid.
    mood: afraid
    camera: close peacock
  - peacock, scarlet, brunette exit: right
    meanwhile: yes
  - rose: I see a queue forming in the kitchen.
    mood: dreamy
    gesture: seance
    camera: wide
    clue:
      who: spoke of a queue from the velvet bench
      room: the room where a queue was announced

  - room: kitchen
    cast:
      {white: stool, mustard: centre, green: by-rocking-chair, peacock: by-range,
       plum: table-left}
    props: {gun: mustard, banknotes: green, necklace: peacock, poison: plum, cake: table-middle}
  - music: tango
  - mustard: A small gift, dear lady. Not a word about India.
    to: white
    camera: two mustard white
    clue:
      who: wanted nothing said about a faraway country
      room: the room where the bribes were paid
  - mustard gives: gun
    to: white
    clue:
      who: paid a bribe with a weapon
      weapon: the weapon handed over as a bribe
  - white: Thank you, Mr. Green. Nobody shall hear about the tiny trousers.
    to: mustard
    mood: happy
    clue:
      to: paid up, and was told about some tiny trousers
  - white pockets: gun
    meanwhile: yes
  - mustard: What tiny trousers?
    mood: puzzled
    camera: two mustard white
  - mustard exits: left
    mood: puzzled
    meanwhile: yes
  - green: Here's ten pounds. You never saw my workshop.
    to: white
    mood: suspicious
    clue: wanted a workshop forgotten
  - green gives: banknotes
    to: white
  - white: Of course not, Mrs. Peacock. And I won't mention the seaside.
    to: green
    mood: happy
    clue:
      to: paid up, and was told about the seaside
  - white pockets: banknotes
    meanwhile: yes
  - green: The seaside? Now that's worth ten pounds.
    mood: smug
    camera: close green
  - green exits: right
    mood: puzzled
    meanwhile: yes
  - peacock gives: necklace
    to: white
    clue: handed over some jewellery
  - white: Say no more, Colonel. I've forgotten all about the saucer of milk.
    to: peacock
    mood: happy
    clue: took three bribes without getting up
  - peacock exits: right
    meanwhile: yes
  - plum: I have no money, so I've brought you something for your chest.
    to: white
    mood: happy
    clue: had no money
  - plum puts: poison
    on: table-left
    meanwhile: yes
    clue:
      who: placed a weapon near the cake
      weapon: the weapon placed near the cake
  - white: Lovely, dear. I've been meaning to do the drains.
    to: plum
    clue:
      who: had been meaning to do the drains
      room: the room where drains were mentioned
  - wait: 0.7

  - room: library
    cast:
      {mustard: hearth-left, peacock: sofa-left, green: by-desk, scarlet: by-globe,
       didit: by-window}
    props: {candlestick: desk, sherry-glass: peacock, apple: scarlet}
  - music: suspense
  - peacock: I have learned something. One of us is afraid of a saucer of milk.
    mood: smug
    clue:
      who: started the accusations from the sofa
      room: the room where the guests accused one another
  - mustard reacts: afraid
    sound: sting
    camera: close mustard
  - green takes: candlestick
    meanwhile: yes
    clue:
      who: lifted a weapon off the desk
      weapon: the weapon lifted off the desk
  - mustard: Never met the fellow. But who keeps tiny trousers, I wonder?
    to: green
    gesture: accuse
  - scarlet eats: apple
    meanwhile: yes
    clue: munched an apple during a quarrel
  - green: Nobody! And they're overalls. Who's got something hidden at the seaside?
    mood: angry
    clue: insisted on the word overalls
  - peacock drops: sherry-glass
    mood: shocked
    sound: clink
    clue:
      who: let a glass fall
      room: the room where a glass was dropped
  - gray enters: left
    to: front-centre
    with: notebook
    meanwhile: yes
    clue: walked in on the quarrel
  - scarlet: What a lot of guilty faces. Do pour the tea, darling.
    to: didit
    mood: smug
    clue: noticed a lot of guilty faces
  - didit: I would rather not, miss. There is something in it.
    to: scarlet
  - music: none
  - gray: I paid that maid five pounds to tell me who I am!
    to: didit
    mood: angry
    clue: had paid to learn a name
  - didit: And who are you, sir?
    to: gray
  - gray reads: notebook
  - gray: It seems that I am a very dangerous young lady.
    mood: happy
    camera: close gray
  - wait: 0.6
  - music: closing
  - gray gestures: bow
    camera: wide
