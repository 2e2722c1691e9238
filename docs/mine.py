"""A solver for inputs/puzzle-sized.txt, with a bug for trickshot to find."""

left, right, bottom, top = 150, 190, -130, -80


def height_of_hit(vx, vy):
    x = y = height = 0
    while x <= right and y >= bottom and (vx or x >= left):
        x, y, vx, vy = x + vx, y + vy, max(vx - 1, 0), vy - 1
        height = max(height, y)
        if left <= x <= right and bottom <= y <= top:
            return height
    return None


print("--- Day 17 ---")
heights = []
for vx in range(right + 1):
    for vy in range(-100, 200):
        if (height := height_of_hit(vx, vy)) is not None:
            # One string, flushed, so that the line stays whole in a parallel search too.
            print(f"trickshot {vx} {vy}", flush=True)
            heights.append(height)
count = len(heights)
print("Part 1:", max(heights))
print("Part 2:", count, flush=True)
