format: 1
title: Going Cheap
beats:
  - room: library
    time: "5:00"
    cast:
      {brunette: desk-chair, peach: front-sofa, mustard: centre, peacock: sofa-left,
       rose: hearth-right}
    props: {book: brunette, gun: mustard, candlestick: mantel-right}
  - music: sneak
  - brunette: I have it! If you tell everybody a secret, it is only gossip.
    mood: happy
    clue:
      who: had an idea behind the desk
      room: the room where a secret was said to be only gossip
  - peach: So we just confess? Oh, do go first, Colonel. How long was that tiger?
    to: mustard
    mood: happy
    clue:
      to: was invited to go first
  - mustard reacts: afraid
    camera: close mustard
  - music: lament
  - rose takes: candlestick
    meanwhile: yes
    clue:
      who: took a weapon from the mantelpiece
      weapon: the weapon taken from the mantelpiece
  - mustard: Forty feet. Well, twenty. Well, six.
    to: peach
    mood: afraid
    clue: tried three different numbers
  - peacock: Now, Colonel.
    to: mustard
    mood: suspicious
    camera: close peacock
  - mustard: Eighteen inches, with the tail. Her name was Fluffy.
    mood: sad
    camera: close mustard push
  - stir: portrait
  - peacock: You shot a cat?
    to: mustard
    mood: shocked
    clue: was shocked on the sofa
  - mustard puts: gun
    on: side-table
    meanwhile: yes
    clue:
      who: laid a weapon on the little table beside the sofa
      weapon: the weapon laid on the little table beside the sofa
  - mustard: Shot her? Madam, she won. I was on top of that wardrobe for three days.
    to: peacock
    mood: sad
    clue:
      who: once spent three days on a wardrobe
      room: the room where a wardrobe was mentioned
  - rose sits: wing-chair
    meanwhile: yes
    clue: settled into the red wing chair
  - peach: Then what are the medals for?
    to: mustard
    mood: puzzled
    clue: asked what the medals were for
  - mustard: The high jump.
    to: peach
    mood: smug
    gesture: salute
    camera: close mustard
  - wait: 0.8

  - room: conservatory
    cast: {scarlet: centre, gray: front-right, plum: wicker-chair, brunette: by-parrot}
    props: {suitcase: scarlet, poison: plum, sandwich: tea-table, rope: brunette,
            book: brunette pocket}
  - music: tango
  - scarlet: My turn. I have never been to Cairo.
    to: gray
    mood: sad
    clue: confessed with a suitcase in hand
  - plum puts: poison
    on: tea-table-left
    meanwhile: yes
    clue:
      who: parked a weapon beside a sandwich
      weapon: the weapon parked beside a sandwich
  - gray: Yes, yes. We all know what that means.
    to: scarlet
    mood: suspicious
  - scarlet produces: luggage-labels
    meanwhile: yes
  - scarlet: No, darling. I have never been anywhere. I buy the labels. I live across the road.
    to: gray
    mood: sad
    clue:
      who: lived across the road
      room: the room where the labels were explained
  - brunette hides: rope
    in: flower-trough
    meanwhile: yes
    clue:
      who: planted a weapon in the flower trough
      weapon: the weapon planted in the flower trough
  - plum: But you speak twelve languages!
    to: scarlet
    mood: shocked
    clue: spoke up from the wicker chair
  - scarlet: I can ask for the station. I have never needed the answer.
    to: plum
    mood: sad
  - gray: Then where were you on the night of the ninth?
    to: scarlet
    gesture: accuse
    clue: asked about the night of the ninth
  - wait: 0.6
  - scarlet: In bed, with a jigsaw. Of Cairo.
    to: gray
    mood: sad
    camera: close scarlet
  - gray: I don't believe a word. You are an international spy!
    to: scarlet
    mood: angry
    clue:
      to: was accused of spying
  - scarlet: Oh, you sweet man.
    to: gray
    mood: dreamy
    camera: close scarlet
  - wait: 0.8

  - room: dining-room
    cast:
      {green: right-door, peach: front-left, white: front-right, plum: gold-chair, rose: pink-chair,
       didit: back-5}
    props: {teapot: didit, briefcase: green, knife: peach, cheese: rose, feather-duster: white,
            candlestick: rose pocket}
  - white: They're giving them away! I was saving that cat for my old age.
    to: didit
    mood: angry
    clue: had been saving something for old age
  - green walks: front-centre
    meanwhile: yes
  - didit: It is a falling market, Mrs. White.
    to: white
    camera: wide
  - music: countdown
  - sound: ticking
    meanwhile: yes
  - green: All right! Everybody stand back. I am opening the case.
    mood: angry
    clue:
      who: told everybody to stand back
      room: the room where everybody was told to stand back
  - green puts: briefcase
    on: table-blue
    meanwhile: yes
  - peach: It's the bomb! Quick, cut the red wire!
    to: white
    mood: shocked
    clue:
      who: wanted a wire cut
      weapon: the weapon held ready to cut a wire
  - white: You're asking me?
    to: peach
    mood: disgusted
    camera: close white
  - music: none
  - sound: drumroll
    camera: wide
  - green produces: teddy-bear
    sound: squeak
    clue:
      who: brought out a toy
      room: the room where a toy squeaked
  - music: tender
  - rose eats: cheese
    meanwhile: yes
    clue: nibbled some cheese
  - green: I make teddy bears. I do the little noses myself. Laugh, and I'll sue.
    mood: sad
  - peach: Then why are you so horrid?
    to: green
    mood: puzzled
  - green: You try collecting a debt, once they've seen you do the voices.
    to: peach
    mood: sad
    clue: found it hard to collect a debt
  - plum: But he is lovely. What is his name?
    to: green
    mood: happy
    clue: asked for a name from the gold chair
  - green: Mind your own business.
    to: plum
  - wait: 0.5
  - plum: I only asked.
    to: green
    mood: sad
    camera: two plum green
  - wait: 0.5
  - green: That's his name. I've been trying to introduce him all night.
    to: plum
    mood: happy
    clue: had been trying to make an introduction
  - music: closing
  - green shows: teddy-bear
    sound: squeak
    camera: insert teddy-bear
