"""Sets its answer only when it finds E."""

from right import main, minutes

answer = None


def solve(grid):
    global answer
    if found := minutes(grid):
        answer = found
    return answer


main(solve)
