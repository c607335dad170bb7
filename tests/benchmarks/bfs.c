/* A plain BFS with its path, as a yardstick: a padded grid, an array for a queue, a loop over the moves. */
#include <stdlib.h>
#include <string.h>

/* Returns the minutes, or -1. `path` receives (level, row, column) from the start to the exit. */
int solve(const unsigned char *walls, const int *shape, const int *start, const int *exit, int *path) {
    int levels = shape[0], rows = shape[1], columns = shape[2];
    int row = columns + 2, level = (rows + 2) * row, size = (levels + 2) * level;
    int moves[6] = {-row, row, 1, -1, -level, level};
    unsigned char *came = malloc(size); /* 0 unseen, 1 wall, 2 + the move that reached it */
    int *queue = malloc(sizeof(int) * size);
    memset(came, 1, size);
    for (int z = 0; z < levels; z++)
        for (int y = 0; y < rows; y++)
            memcpy(came + (z + 1) * level + (y + 1) * row + 1, walls + (z * rows + y) * columns, columns);

    int origin = (start[0] + 1) * level + (start[1] + 1) * row + start[2] + 1;
    int goal = (exit[0] + 1) * level + (exit[1] + 1) * row + exit[2] + 1;
    int head = 0, tail = 0, minutes = -1;
    queue[tail++] = origin;
    came[origin] = 1;
    while (head < tail && !came[goal]) {
        int cell = queue[head++];
        for (int move = 0; move < 6; move++) {
            int near = cell + moves[move];
            if (!came[near]) {
                came[near] = 2 + move;
                queue[tail++] = near;
            }
        }
    }

    if (came[goal]) {
        minutes = 0;
        for (int cell = goal; cell != origin; cell -= moves[came[cell] - 2]) queue[minutes++] = cell;
        queue[minutes] = origin;
        for (int step = 0; step <= minutes; step++) {
            int cell = queue[minutes - step];
            path[3 * step] = cell / level - 1;
            path[3 * step + 1] = cell % level / row - 1;
            path[3 * step + 2] = cell % row - 1;
        }
    }
    free(came);
    free(queue);
    return minutes;
}
