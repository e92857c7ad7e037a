format: 1
cases:
  blue-2: {title: Two Fewer for Breakfast, seed: 4, brief: 'I regret to announce two murders, and after I had counted the kippers. Two murderers each did away with
      one victim, in two different rooms, with two different weapons. Neither murderer was murdered, which shows some restraint. That leaves six innocent survivors,
      all of them ringing for tea. Kindly tell me who killed whom, where, and with what.'}
