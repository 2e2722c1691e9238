"""The rules, one step at a time. Every shortcut is tested against these."""

from trickshot.core.model import (
    LAUNCHER,
    Integers,
    Position,
    Probe,
    Target,
    Velocity,
    as_coordinates,
    as_pair,
    as_target,
)


def launch(velocity: Integers) -> Probe:
    """A probe at the launcher, about to fly."""
    return Probe(LAUNCHER, Velocity(*as_pair(velocity)))


def step(probe: Probe) -> Probe:
    """The probe one step later: it moves, and then drag and gravity act."""
    x, y, vx, vy = as_coordinates(probe)
    drag = (vx > 0) - (vx < 0)
    return Probe(Position(x + vx, y + vy), Velocity(vx - drag, vy - 1))


def collides(probe: Probe, target: Target) -> bool:
    """Whether the probe is inside the target, edges included."""
    x, y, _, _ = as_coordinates(probe)
    return as_target(target).holds(x, y)


def beyond(probe: Probe, target: Target) -> bool:
    """Whether the probe is outside the target on a side from which it cannot come back."""
    x, y, vx, vy = as_coordinates(probe)
    left, right, bottom, _ = as_target(target)
    return (x > right and vx >= 0) or (x < left and vx <= 0) or (y < bottom and vy <= 0)


def simulate(probe: Probe, target: Target) -> int | None:
    """The highest y of the flight up to its hit, or None for a miss."""
    _, height, vx, vy = as_coordinates(probe)
    as_pair((vx, vy))  # Refuses a speed past the limit, whose flight would never end.
    while not beyond(probe, target):
        probe = step(probe)
        height = max(height, probe.position.y)
        if collides(probe, target):
            return height
    return None
