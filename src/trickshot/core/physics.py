"""The rules, one step at a time. Every shortcut is tested against these."""

from trickshot.core.model import LAUNCHER, Position, Probe, Target, Velocity


def launch(velocity: Velocity) -> Probe:
    """A probe at the launcher, about to fly."""
    return Probe(LAUNCHER, velocity)


def step(probe: Probe) -> Probe:
    """The probe one step later: it moves, and then drag and gravity act."""
    (x, y), (vx, vy) = probe
    drag = (vx > 0) - (vx < 0)
    return Probe(Position(x + vx, y + vy), Velocity(vx - drag, vy - 1))


def collides(probe: Probe, target: Target) -> bool:
    """Whether the probe is inside the target, edges included."""
    x, y = probe.position
    return target.left <= x <= target.right and target.bottom <= y <= target.top


def beyond(probe: Probe, target: Target) -> bool:
    """Whether the probe is outside the target on a side from which it cannot come back."""
    (x, y), (vx, vy) = probe
    return (
        (x > target.right and vx >= 0)
        or (x < target.left and vx <= 0)
        or (y < target.bottom and vy <= 0)
    )


def simulate(probe: Probe, target: Target) -> int | None:
    """The highest y of the flight up to its hit, or None for a miss."""
    height = probe.position.y
    while not beyond(probe, target):
        probe = step(probe)
        height = max(height, probe.position.y)
        if collides(probe, target):
            return height
    return None
