"""A brute-force solver that makes any mistake on request. It imports nothing from trickshot."""


def flight(vx, vy, edges, bugs):
    """(x, y, height so far, velocity) for each step on which the solver sees this shot inside."""
    left, right, bottom, top = edges
    open_edges, early = bugs.get("open-edges", ""), bugs.get("update-first", "")
    at_top, restless = bugs.get("gives-up-at-top"), bugs.get("never-rests", "")
    flies_on = "flies on" in restless or bugs.get("drag-past-zero") == "flies on"
    x = y = height = steps = 0
    while (y >= bottom or vy > 0) and steps < bugs.get("step-cap", 10**9):
        if bugs.get("gives-up-at-rest") == "at 0" and vx == 0:
            return
        if at_top is not None and y < top + (at_top == "or on it") and vy <= 0:
            return
        was_at_rest, before = vx == 0, (vx, vy)
        if (x > right and vx >= 0 and not flies_on) or (
            x < left and vx <= 0 <= left and "never-rests" not in bugs
        ):
            return
        slowed = vx - 1 if "drag-past-zero" in bugs or vx > 0 else min(vx + 1, 0)
        if "to -1" in restless:
            slowed = vx + (1 if vx < 0 else -1)
        elif "never-rests" in bugs:
            slowed = vx + (-1 if vx > 0 else 1)
        x += slowed if "drag" in early else vx
        y += vy - 1 if "gravity" in early else vy
        vx, vy, steps, height = slowed, vy - 1, steps + 1, max(height, y)
        if bugs.get("gives-up-at-rest") == "before the test" and vx == 0:
            return
        if at_top == "before the test" and y < top and vy < 0:
            return
        on_edge = {"left": x == left, "right": x == right, "bottom": y == bottom, "top": y == top}
        if (
            left <= x <= right
            and bottom <= y <= top
            and not any(map(on_edge.get, open_edges.split()))
        ):
            if steps == 1 and bugs.get("no-direct-shots") == "tested from step 2":
                continue
            if steps == 1 and "no-direct-shots" in bugs:
                return
            yield x, y, height, before if bugs.get("current-velocity") == "before" else (vx, vy)
            if "counts-every-step" not in bugs:
                return
        if bugs.get("gives-up-at-rest") == "after the test" and was_at_rest:
            return


def solve(target, bugs):
    """(the pairs that it prints, its part 1). `bugs` is {name: setting}."""
    edges = tuple(target)
    if "lost-minus" in bugs:
        edges = (*sorted(map(abs, edges[:2])), *sorted(map(abs, edges[2:])))
    left, right, bottom, top = edges
    far = max(-bottom, top) + 2
    vxs = range(
        bugs.get("lowest-vx", min(left - 1, 0)), bugs.get("highest-vx", max(right + 1, 0)) + 1
    )
    vys = range(bugs.get("lowest-vy", min(bottom - 1, 0)), bugs.get("highest-vy", far) + 1)
    printed, heights = [], []
    for vx in vxs:
        has_hit = False
        for vy in vys:
            seen = list(flight(vx, vy, edges, bugs))
            if has_hit and not seen and "stops-at-first-gap" in bugs:
                break
            has_hit = has_hit or bool(seen)
            for x, y, height, current in seen:
                # Measured from step 1 on, a downward shot's height is negative, and so true.
                from_step_1 = vy < 0 and bugs.get("zero-height") == "from step 1"
                if height or from_step_1 or "zero-height" not in bugs:
                    velocity = current if "current-velocity" in bugs else (vx, vy)
                    printed.append((x, y) if "counts-places" in bugs else velocity)
                    heights.append(vy if "vy-for-height" in bugs else height)
    if "counts-places" in bugs:
        printed = sorted(set(printed))
    if "swapped" in bugs:
        printed = [(vy, vx) for vx, vy in printed]
    if "height-of-a-miss" in bugs:
        heights = [sum(range(bugs["height-of-a-miss"] + 1))]
    if "formula" in bugs:
        heights = [bottom * (bottom + 1) // 2]
    return printed, max(heights, default=0)
