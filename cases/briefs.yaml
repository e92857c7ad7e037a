# What Didit reads out before each case, and the seed from which its facts and solution are made.
# After changing a seed, run `clue-desktop cases build`.
format: 1
cases:
  blue-2:
    title: Two Fewer for Breakfast
    seed: 4
    brief: >-
      I regret to announce two murders, and after I had counted the kippers. Two murderers each did
      away with one victim, in two different rooms, with two different weapons. Neither murderer
      was murdered, which shows some restraint. That leaves six innocent survivors, all of them
      ringing for tea. Kindly tell me who killed whom, where, and with what.
  blue-3:
    title: A Matching Pair
    seed: 1
    brief: >-
      Mr. Boddy liked things in pairs, and his guests have paid their respects. We have two
      murderers and two victims, four different people, with two rooms to scrub and two weapons to
      polish: one of everything to each murder. The six innocent survivors have given statements.
      I have never met six people so fond of the word "either".
  blue-4:
    title: Three Places to Clear
    seed: 2
    brief: >-
      A good butler notices when a guest stops complaining. By dawn I had noticed three. Three
      murderers took one victim apiece, in three separate rooms, with three separate weapons, and
      not one put anything back. No murderer is among the dead. Four innocent survivors remain, so
      we can still make up a table for bridge.
  blue-5:
    title: Where There's a Will
    seed: 1
    brief: >-
      It occurred to three of our guests that a fortune goes further among seven. Each of these
      three murderers subtracted one victim, using three different weapons in three different
      rooms, and all three lived to check the arithmetic. Four innocent survivors never thought of
      it, and are kicking themselves. The Admiral saw everything, but he only opens and shuts his
      mouth.
  blue-6:
    title: The Butler Didn't
    seed: 3
    brief: >-
      Three victims, three rooms, three weapons, and everybody shouting "Who did it?" I have
      answered the call eleven times. For the record, there are three murderers, all still
      breathing, with one murder each and nothing shared, and four innocent survivors. The
      evidence is all ifs and buts, and I should be obliged if you would clear my name.
