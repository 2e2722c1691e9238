"""A solver for the example, with a bug for `trickshot check` to find."""

for start_vx in range(1, 31):
    for start_vy in range(-10, 11):
        x, y, vx, vy = 0, 0, start_vx, start_vy
        while vx > 0 and y >= -10:
            x, y, vx, vy = x + vx, y + vy, vx - 1, vy - 1
            if 20 <= x <= 30 and -10 <= y <= -5:
                print(f"{start_vx},{start_vy}")
                break
