format: 1
title: Zoë's tape
aspect: 4:3
media:
  - part 1.mp4
  - {file: part 2.mp4, aspect: 16:9, interlaced: yes}
sections:
  - {id: introduction, start: "0:00", counter: "0000"}
chapters:
  - colour: blue
    title: The Will
    scenes:
      - {number: 1, start: "0:01", end: "0:02.5", counter: "1412", title: Arrivals}
      - {number: 2, start: "0:03", doubt: The title screen is faint.}
