format: 1
title: Places, Please
beats:
  - room: hall
    cast: {dial: centre, cog: table-right}
  - plate: cog
    note: runs a little fast
  - dial: This is Cog.
    to: camera
    gesture: present
    camera: two dial cog push
