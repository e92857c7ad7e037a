"""What cards and identity facts may say about a scene, worked out from its staging."""
