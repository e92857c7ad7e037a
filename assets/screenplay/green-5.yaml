format: 1
title: The Second Page
beats:
  - room: dining-room
    cast:
      {mustard: red-chair, peacock: gold-chair, brunette: pink-chair, scarlet: foot, rose: head,
       green: white-chair, peach: front-centre, gray: left-door, didit: far-right}
    props: {teapot: didit, admiral-sock: table-red, admiral-teeth: table-gold,
            admiral-radish: table-pink, admiral-peel: table-foot, fishbowl-empty: rose,
            admiral-herring: table-white, knife: peach}
  - sound: fanfare
    meanwhile: yes
  - camera: wide
    seconds: 2
  - music: hunt
  - didit: I am asked to announce that the Admiral has been found. Six times.
    camera: wide
    clue:
      room: the room where six fish were presented
  - gray: And we only lost one! That's good police work.
    mood: happy
    clue: was delighted to have found five too many
  - peach shows: knife
    meanwhile: yes
    clue:
      weapon: the weapon carried by the inspector of fake fish
  - peach: This one has a hole in his heel.
    to: mustard
    mood: suspicious
    clue: found a hole in a fish's heel
  - mustard: Old war wound.
    to: peach
    camera: group mustard
  - peach: This one is grinning at me.
    to: peacock
    camera: insert admiral-teeth
  - peacock: He's pleased to see you. He comes out at night.
    to: peach
    mood: happy
    clue: owned a fish that came out at night
  - peach: This one is a radish.
    to: brunette
    mood: angry
  - brunette: He has been through a great deal.
    to: peach
    mood: sad
    clue: made excuses for a radish
  - peach: This one says, made in Spain.
    to: scarlet
    camera: insert admiral-peel
  - scarlet: He has never been to Spain. We met on the boat.
    to: peach
    mood: suspicious
    clue: met a fish on a boat
  - rose shows: fishbowl-empty
    meanwhile: yes
  - rose: Mine is with us in spirit.
    mood: dreamy
    clue: presented a bowl with no fish in it
  - green: Mine is the only one that's a fish! What does the will say about a tie?
    to: brunette
    camera: group green brunette
    mood: angry
    clue: claimed to have the only real fish

  - room: library
    cast:
      {brunette: centre, mustard: hearth-right, peacock: front-left, rose: sofa-left,
       scarlet: desk-chair, green: front-sofa, plum: by-shelves, white: far-right}
    props: {will: brunette, candlestick: mantel-right, poison: bookshelf hidden, gun: desk-middle,
            admiral-herring: green, fishbowl-empty: side-table}
  - music: suspense
  - brunette reads: will
    meanwhile: yes
  - brunette: Nothing. It just ends. Signed, P. T. O. A fine old French name.
    spoken: Nothing. It just ends. Signed, Pee, Tee, Oh. A fine old French name.
  - plum takes: poison
    meanwhile: yes
    clue:
      who: found a weapon behind the books
      weapon: the weapon found behind the books
  - plum: It means, please turn over. I say it to my patients, but they never do.
    to: brunette
    clue: explained what the three letters on the will meant
  - brunette: What, here? On the carpet?
    to: plum
    mood: puzzled
    clue: asked whether to turn over on the carpet
  - white: The paper, dear.
    to: brunette
  - sound: paper
  - brunette: It has a back! It says, well done. I expect it is about three o'clock.
    mood: shocked
    clue:
      who: discovered that the will had a back
      room: the room where the back of the will was read
  - sound: clock-chime
    meanwhile: yes
  - mustard takes: candlestick
    clue:
      who: took something from the mantelpiece as the clock struck
      weapon: the weapon taken as the clock struck
  - brunette: I will not tell you again, Colonel.
    camera: group brunette mustard
  - mustard puts: candlestick
    on: mantel-right
    mood: sad
    meanwhile: yes
  - brunette: One last rule. My fish has lived his whole life in a glass bowl. So must his guardian.
    camera: wide
  - brunette: No guardian may have a secret.
    mood: afraid
    camera: close brunette push
  - music: none
  - thunder:
  - mustard: Nothing to hide! Forty feet long, and I have never changed my story.
    mood: afraid
    clue: claimed never to have changed a story
  - scarlet takes: gun
    meanwhile: yes
    clue:
      who: took a weapon from the desk
      weapon: the weapon that lay on the desk
  - green: My life is an open book. Mind your own business.
    mood: afraid
    camera: wide
    clue: claimed to be an open book
  - scarlet: I have no past at all. I left it on a train.
    mood: afraid
    clue: claimed to have left something on a train
  - peacock: Besides, who could possibly know?
    mood: smug
  - camera: close white
    seconds: 1.5
  - white gestures: laugh
    meanwhile: yes
    clue: burst out laughing at the others
  - white: Don't mind me. I'm just off to polish the keyholes.
    mood: laughing
    camera: close white
  - white exits: right
    meanwhile: yes
  - brunette, mustard, green, plum react: afraid
    to: right
    camera: wide
  - rose: I foresee some writing on the back.
    mood: dreamy
    clue: got in the last word from the green sofa

  - room: kitchen
    cast: {white: rocking-chair, didit: centre}
    props: {rope: white}
  - music: sneak
  - white shows: rope
    meanwhile: yes
    clue:
      weapon: the weapon held up in the rocking chair
  - white: They'll be queuing by four. This will keep them in line. Any secrets yourself, Mr. Didit?
    to: didit
    mood: smug
    clue:
      who: expected a queue by four
      room: the room where the butler owned up to a secret
  - didit: Only a little one, Mrs. White.
    to: white
  - sound: teapot-blub
    meanwhile: yes
  - camera: insert teapot
    seconds: 1.5
  - didit: And it is trying to get out.
    to: camera
    camera: close didit
  - music: closing
  - camera: wide
    seconds: 2
