# How hands rest. The keys are those of gestures.yaml.
format: 1
stances:
  seated:
    near: {at: hip, by: [0.5, 0.14], angle: 28}
    far: {at: hip, by: [0.2, 0.12], angle: 32}
  easy:
    near: &near-down {at: shoulder, by: [-0.04, 1.08], angle: 80}
    far: &far-down {at: shoulder, by: [0.24, 1.05], angle: 72}
  hand-on-hip:
    near: {at: hip, by: [0.02, 0], shape: fist, angle: 40}
    far: *far-down
  lapel:
    near: {at: chest, by: [-0.14, 0.1], shape: fist, angle: -35}
    far: *far-down
  burly:
    near: {at: shoulder, by: [-0.12, 1.05], shape: fist, angle: 78}
    far: {at: shoulder, by: [0.22, 1.03], shape: fist, angle: 85, elbow: -0.5}
  clasped:
    near: {at: belly, by: [-0.05, 0.1], angle: 20}
    far: {at: belly, by: [0.07, 0.08], angle: 155, elbow: -1}
  mystic:
    near: {at: chest, by: [-0.06, 0.24], angle: -15}
    far: {at: shoulder, by: [0.52, 0.4], shape: open, angle: -30}
  dandy:
    near: *near-down
    far: {at: hip, by: [0.02, 0], shape: fist, angle: 135, elbow: -1}
  grand:
    near: {at: belly, by: [-0.02, -0.02], angle: 10}
    far: {at: shoulder, by: [0.42, 0.14], angle: -50}
  dainty:
    near: {at: shoulder, by: [-0.3, 1.04], angle: 125, elbow: -0.5}
    far: {at: shoulder, by: [0.36, 1.02], angle: 52}
  vamp:
    near: {at: hip, by: [0.03, 0.04], shape: flat, angle: 50}
    far: {at: shoulder, by: [0.24, 1.04], angle: 55}
  waiting:
    near: {at: belly, by: [-0.04, -0.08], shape: flat, angle: 0}
    far: {at: shoulder, by: [0.2, 1.08], angle: 80}
