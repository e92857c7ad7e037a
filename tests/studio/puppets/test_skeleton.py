import math
from itertools import pairwise

import pytest

from clue_desktop.studio.puppets.ink import heading
from clue_desktop.studio.puppets.pose import SIDES, Pose
from clue_desktop.studio.puppets.skeleton import ANKLE, SEAT, Skeleton


@pytest.mark.parametrize("side", SIDES)
def test_a_foot_that_is_flat_on_the_floor_does_not_slide(puppet, side):
    start = 0.13 if side == "near" else 0.63
    phases = [start + step / 100 for step in range(20)]
    ankles = [
        Skeleton(puppet.rig, Pose(walk=1, walk_phase=phase)).leg(side).end + phase * puppet.stride
        for phase in phases
    ]
    assert max(abs(ankle - ankles[0]) for ankle in ankles) < 0.01


def test_one_foot_is_always_down(puppet):
    for step in range(50):
        skeleton = Skeleton(puppet.rig, Pose(walk=1, walk_phase=step / 50))
        soles = [
            (leg.end + complex(along, ANKLE) * heading(leg.angle)).imag
            for leg in map(skeleton.leg, SIDES)
            for along in (-14, 44)
        ]
        assert -5.1 < max(soles) < 2.1


@pytest.mark.parametrize(
    "motion", [lambda t: Pose(sit=t), lambda t: Pose(walk=1, walk_phase=t + 0.3)]
)
def test_no_joint_jumps(puppet, motion):
    def joints(pose):
        skeleton, hands = Skeleton(puppet.rig, pose), puppet.rest(pose)
        chains = [*map(skeleton.leg, SIDES), *(skeleton.arm(side, hands[side]) for side in SIDES)]
        return [joint for chain in chains for joint in (chain.joint, chain.end)]

    frames = [joints(motion(step / 100)) for step in range(101)]
    moves = [abs(a - b) for pair in pairwise(frames) for a, b in zip(*pair, strict=True)]
    assert max(moves) < 20


def test_sitting_puts_the_hips_on_the_seat_and_the_knees_ahead(puppet):
    skeleton = Skeleton(puppet.rig, Pose(sit=1))
    assert SEAT < -skeleton.pelvis.imag < SEAT + 40
    assert all(leg.joint.real > leg.root.real + 60 for leg in map(skeleton.leg, SIDES))


@pytest.mark.parametrize("pose", [Pose(), Pose(facing=-1, lean=20), Pose(sit=1, shrug=1)])
def test_a_hand_goes_to_a_point_within_reach_and_falls_short_of_others(puppet, pose):
    x, y = puppet.anchors(pose).shoulders["far"]

    def grip_for(target):
        hand = puppet.hand_at(pose, target)
        posed = Pose(facing=pose.facing, lean=pose.lean, sit=pose.sit, shrug=pose.shrug, far=hand)
        return puppet.anchors(posed).hands["far"]

    close = (x + 110 * pose.facing, y + 70)
    assert grip_for(close) == pytest.approx(close)
    assert math.dist(grip_for((x + 900 * pose.facing, y)), (x, y)) == pytest.approx(
        puppet.reach, abs=1
    )
