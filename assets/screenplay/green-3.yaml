format: 1
title: Red Herring
beats:
  - room: kitchen
    cast: {plum: table-right, gray: table-left, peach: rocking-chair, didit: behind-table}
    props: {teapot: didit, magnifying-glass: plum, knife: flour-barrel hidden, apple: peach}
  - music: sneak
  - white enters: right
    to: range-right
    with: red-herring
    meanwhile: yes
  - white: I've found him! He was in the pantry, having a lie down.
    mood: happy
    camera: wide
    clue:
      who: came out of the pantry with good news
      room: the room where a fish was said to be having a lie down
  - white shows: red-herring
    camera: insert red-herring
  - plum: Madam, this fish has been smoked.
    to: white
    mood: puzzled
    clue: noticed that the fish had been smoked
  - white: At his age! I shall have a word with him.
    to: plum
    mood: angry
  - peach eats: apple
    meanwhile: yes
    camera: wide
    clue: munched an apple in the rocking chair
  - plum: It is a herring. And it is red. It is a red herring.
    to: gray
    camera: wide
  - gray: Then it must be important! Drop everything, and follow it!
    to: plum
    mood: happy
    gesture: point
    clue: told everybody to drop everything
  - plum drops: magnifying-glass
    meanwhile: yes
    clue: dropped a magnifying glass
  - peach: That tea must be stewed by now.
    to: didit
  - didit: I do hope not, miss.
    to: peach
    mood: afraid
  - peach takes: knife
    clue:
      who: found a weapon in the flour barrel
      weapon: the weapon found in the flour barrel

  - room: dining-room
    cast:
      {brunette: by-head, white: back-5, peacock: gold-chair, mustard: green-chair,
       scarlet: red-chair, green: pink-chair, rose: far-right, gray: by-cabinet, didit: by-gong}
    props: {red-herring: table-head, candlestick: brunette, banknotes: green, gun: scarlet,
            poison: ice-bucket hidden}
  - music: waltz
  - brunette shows: candlestick
    meanwhile: yes
    clue:
      weapon: the weapon held by the auctioneer
  - brunette: Lot one. An admiral, slightly flat. What am I bid?
    clue:
      who: ran the auction
      room: the room where the auction was held
  - camera: insert red-herring
    seconds: 2
  - peacock: He was much smaller at dinner.
    to: mustard
    mood: suspicious
  - mustard: They do grow, madam. I have often noticed it.
    to: peacock
    mood: smug
  - didit: I must warn you, sir. That is not the Admiral.
    to: green
  - green: That's just what he wants us to think. Ten pounds!
    to: didit
    mood: smug
    clue: opened the bidding at ten pounds
  - peacock: Twenty, and a nice plot with a sea view.
    to: brunette
    clue: bid a plot with a sea view
  - scarlet puts: gun
    on: table-red
    meanwhile: yes
    clue:
      who: laid a weapon on the table during the bidding
      weapon: the weapon laid on the table during the bidding
  - scarlet: Four hundred pesos. I found them in the garden.
    to: brunette
    mood: suspicious
  - mustard: I bid my word as a gentleman!
    to: brunette
    gesture: hand-on-heart
    clue: bid nothing but a word of honour
  - brunette: Please, the bids must go up.
    to: mustard
    mood: disgusted
  - rose takes: poison
    meanwhile: yes
    clue:
      who: took a weapon out of the ice bucket
      weapon: the weapon kept in the ice bucket
  - green: One hundred! Two hundred! Who said that? Three hundred!
    mood: angry
    gesture: fist
    camera: group green rose
  - brunette: Sold, to both of you.
    to: green
    sound: knock
    mood: happy
  - rose: Wait! The spirits say, offer eleven.
    mood: dreamy
    clue: made a bid after the sale was over
  - gray: Sold as seen. No refunds. Sale of Goods Act, section fourteen. Why does that keep happening?
    mood: puzzled
    clue: announced that there would be no refunds

  - room: conservatory
    cast: {green: centre, peach: by-oranges}
    props: {red-herring: green, rope: piano, knife: peach pocket, banknotes: green pocket}
  - music: tender
  - green: Who's a good boy, then? Are you cold? Daddy will knit you a little vest.
    to: red-herring
    mood: dreamy
    clue:
      who: promised to knit a vest
      room: the room where a little vest was promised
  - peach takes: rope
    meanwhile: yes
    clue:
      weapon: the weapon lifted off the piano
  - peach: Why isn't he moving?
    to: green
    mood: suspicious
    clue: asked why the fish was not moving
  - camera: insert red-herring
    seconds: 2
  - green: He's having a kip. Mind your own business.
    to: peach
    mood: angry

  - room: kitchen
    cast: {white: rocking-chair, didit: by-sink}
    props: {banknotes: white}
  - music: sneak
  - didit: Mrs. White, you knew that it was a herring.
    to: white
  - white shows: banknotes
    meanwhile: yes
    clue: showed off the auction money in the rocking chair
  - white: I'm bad at colours, dear. I'm very good at numbers.
    to: didit
    mood: smug
  - mustard enters: left
    to: centre
    meanwhile: yes
  - didit: Still, nobody could be so foolish twice.
    to: white
    camera: wide
  - mustard: I say. You haven't got another Admiral, have you?
    to: white
    gesture: whisper
    clue: came asking for a second fish
  - camera: close didit
    seconds: 1.5
  - white: There's eleven more in the box. Do you want him with butter?
    to: mustard
    mood: happy
  - stir: cat
    sound: meow
  - music: closing
  - camera: wide
    seconds: 2
