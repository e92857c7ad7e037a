# A hand is `at` a landmark, moved `by` so many arm's lengths (ahead, down).
# `angle` is where the fingers point: 0 ahead, 90 down, -90 up.
format: 1
gestures:
  shrug:
    near: {at: shoulder, by: [-0.6, 0.22], shape: open, angle: -160, elbow: -1}
    far: {at: shoulder, by: [0.62, 0.2], shape: open, angle: -20}
    shrug: 1
    tilt: -6
  point:
    far: {at: shoulder, by: [1.0, 0.12], shape: point, angle: -6}
  point-up:
    far: {at: shoulder, by: [0.48, -0.2], shape: point, angle: -80}
    tilt: -4
  accuse:
    near: &near-hip {at: hip, by: [0.02, 0], shape: fist, angle: 40}
    far: {at: shoulder, by: [1.1, -0.1], shape: point, angle: -6}
    lean: 7
    tilt: -4
  hand-on-hip:
    near: *near-hip
  hands-on-hips:
    near: *near-hip
    far: {at: hip, by: [0.02, 0], shape: fist, angle: 135, elbow: -1}
    lean: -2
  arms-folded:
    near: {at: chest, by: [0.2, 0.17], shape: flat, angle: -16}
    far: {at: chest, by: [-0.17, 0.22], shape: fist, angle: 185, elbow: -1}
    lean: -2
  hand-to-chest:
    near: {at: chest, by: [0, 0], shape: flat, angle: -35}
  hands-up:
    near: {at: shoulder, by: [-0.42, -0.5], shape: open, angle: -98, elbow: -1}
    far: {at: shoulder, by: [0.48, -0.5], shape: open, angle: -82}
    shrug: 0.6
    lean: -4
  think:
    near: {at: chest, by: [0.18, 0.3], shape: relaxed, angle: -5}
    far: {at: mouth, by: [0.1, 0.24], shape: point, angle: -112, elbow: -0.6}
    tilt: -5
  salute:
    near: {at: eyes, by: [-0.36, -0.1], shape: flat, angle: -35, elbow: -1}
    lean: -3
  toast:
    far: {at: shoulder, by: [0.66, -0.25], shape: grip, angle: -15}
    tilt: -5
  wring-hands:
    near: {at: chest, by: [0.02, 0.3], shape: relaxed, angle: -20}
    far: {at: chest, by: [0.08, 0.3], shape: fist, angle: -170, elbow: -0.55}
    shrug: 0.5
  wave:
    far: {at: shoulder, by: [0.55, -0.42], shape: open, angle: -75}
  hands-behind-back:
    near: {at: hip, by: [0.24, 0.12], shape: fist, angle: 40, behind: true}
    far: {at: hip, by: [-0.28, 0.12], shape: fist, angle: 140, elbow: -1, behind: true}
  present:
    far: {at: shoulder, by: [0.88, 0.4], shape: open, angle: -5}
  fist:
    far: {at: shoulder, by: [0.5, -0.15], shape: fist, angle: -75}
    lean: 5
  facepalm:
    near: {at: eyes, by: [-0.05, 0.04], shape: flat, angle: -60}
    tilt: 12
  gasp:
    near: {at: mouth, by: [-0.08, 0.1], shape: flat, angle: -55}
    shrug: 0.6
    lean: -5
  swoon:
    near: {at: eyes, by: [-0.16, -0.2], shape: relaxed, angle: -25, elbow: -1}
    far: {at: shoulder, by: [0.7, 0.65], shape: open, angle: 25}
    lean: -8
    tilt: -12
  seance:
    near: {at: shoulder, by: [-0.65, -0.15], shape: open, angle: -130, elbow: -1}
    far: {at: shoulder, by: [0.7, -0.15], shape: open, angle: -50}
    tilt: -10
  stop:
    far: {at: shoulder, by: [0.8, 0], shape: open, angle: -75}
    lean: -3
  whisper:
    far: {at: mouth, by: [0.3, 0.04], shape: flat, angle: -95}
    lean: 9
  listen:
    near: {at: eyes, by: [-0.42, 0.08], shape: open, angle: -80, elbow: -0.4}
    lean: 12
    tilt: 5
  clap:
    near: {at: chest, by: [0.36, 0.08], shape: flat, angle: -40}
    far: {at: chest, by: [0.43, 0.03], shape: flat, angle: -65}
  bow:
    near: {at: belly, by: [0, -0.1], shape: flat, angle: 10}
    lean: 26
    tilt: 8
  talk-1:
    far: {at: shoulder, by: [0.62, 0.42], shape: open, angle: -18}
  talk-2:
    near: {at: shoulder, by: [0.55, 0.45], shape: open, angle: -18}
    tilt: 2
  talk-3:
    near: {at: shoulder, by: [-0.5, 0.55], shape: open, angle: 175, elbow: -1}
    far: {at: shoulder, by: [0.62, 0.52], shape: open, angle: -2}
    shrug: 0.25
  talk-4:
    far: {at: shoulder, by: [0.55, 0.18], shape: point, angle: -50}
    lean: 2
