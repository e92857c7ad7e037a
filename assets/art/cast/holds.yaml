# Where either hand holds a prop. The keys are those of gestures.yaml.
format: 1
holds:
  carry:
    near: {at: shoulder, by: [0.5, 0.58], shape: grip}
    far: {at: shoulder, by: [0.55, 0.52], shape: grip}
  hug:
    near: {at: belly, by: [-0.2, -0.14], shape: grip, angle: -4}
    far: {at: belly, by: [0.16, -0.16], shape: grip, angle: -4, elbow: 0.5}
  steady:
    near: {at: belly, by: [0.34, 0.1], shape: flat, angle: -4}
    far: {at: belly, by: [0.3, 0.12], shape: flat, angle: 170, elbow: -0.6}
  turn-full:
    near: {at: belly, by: [-0.08, -0.1], shape: grip}
    far: {at: belly, by: [-0.02, -0.1], shape: grip, elbow: -0.6}
  turn-empty:
    near: {at: shoulder, by: [-0.1, 1.0], angle: 88, elbow: 0.6}
    far: {at: shoulder, by: [0.1, 1.0], angle: 92, elbow: -0.6}
  show:
    near: {at: shoulder, by: [0.95, 0.2], shape: grip, angle: -10}
    far: {at: shoulder, by: [0.62, 0.02], shape: grip, angle: -12}
  offer:
    near: {at: shoulder, by: [1.02, 0.36], shape: grip}
    far: {at: shoulder, by: [0.95, 0.36], shape: grip}
  aim:
    near: {at: shoulder, by: [1.1, 0.1], shape: grip}
    far: {at: shoulder, by: [1.08, 0.05], shape: grip}
  sip:
    near: {at: mouth, by: [0.2, 0.17], shape: grip, angle: -42}
    far: {at: mouth, by: [0.22, 0.17], shape: grip, angle: -42}
  inspect:
    near: {at: mouth, by: [0.42, 0.24], shape: grip, angle: -15}
    far: {at: mouth, by: [0.55, 0.16], shape: grip, angle: -15}
  eye:
    near: {at: eyes, by: [-0.1, -0.04], shape: grip, angle: -25}
    far: {at: eyes, by: [0.06, -0.04], shape: grip, angle: -40}
  pocket:
    near: {at: hip, by: [0.12, 0.16], shape: grip, angle: 60}
    far: {at: hip, by: [-0.04, 0.16], shape: grip, angle: 100, elbow: -0.6}
  brandish:
    near: {at: shoulder, by: [-0.35, -0.62], shape: grip, angle: -60, elbow: -1}
    far: {at: shoulder, by: [0.62, -0.6], shape: grip, angle: -25}
  low:
    near: {at: shoulder, by: [0.14, 1.0], shape: grip, angle: 50}
    far: {at: shoulder, by: [0.36, 0.95], shape: grip, angle: 45}
