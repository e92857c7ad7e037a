"""The cast as cut-out puppets: a `Pose` goes in, a drawing and its anchors come out."""
