from trickshot import Target, check
from trickshot.debugger.report import report

TARGET = Target(34, 35, -8, -6)


def test_the_whole_report():
    assert list(report(check([(8, 2), (10, 0), (8, 2), (9, 1)], TARGET))) == [
        "2 right, 7 missing, 1 extra, 1 duplicated",
        "",
        "Right:",
        "  8,2  10,0",
        "",
        "Missing:",
        "  18,-3  hits on step 2 at 35,-7",
        "  34,-8  hits on step 1 at 34,-8",
        "  34,-7  hits on step 1 at 34,-7",
        "  34,-6  hits on step 1 at 34,-6",
        "  35,-8  hits on step 1 at 35,-8",
        "  ... and 2 more",
        "",
        "Extra:",
        "  9,1  it fell from y=-5 to y=-9 in one step, past the target at y=-8..-6",
        "",
        "Duplicated:",
        "  8,2",
        "",
        "All the missing shots have vy < 0.",
        "All the missing shots first hit on an edge of the target (but so does every hit).",
        "All the missing shots lie outside the range of vx that the list covers, 8..10.",
        "All the missing shots lie outside the range of vy that the list covers, 0..2.",
    ]
