/* A solution as one would submit it to a judge. */
#include <stdio.h>
#include <string.h>

static char grid[30][30][32];
static int minutes[30][30][30];
static struct cell { int z, y, x; } queue[27000];
static const int dz[] = {0, 0, 0, 0, -1, 1}, dy[] = {-1, 1, 0, 0, 0, 0}, dx[] = {0, 0, 1, -1, 0, 0};

int main(void) {
    int levels, rows, columns;
    while (scanf("%d %d %d", &levels, &rows, &columns) == 3 && levels) {
        int head = 0, tail = 0, answer = -1;
        memset(minutes, -1, sizeof minutes);
        for (int z = 0; z < levels; z++)
            for (int y = 0; y < rows; y++) {
                if (scanf("%31s", grid[z][y]) != 1) return 1;
                for (int x = 0; x < columns; x++)
                    if (grid[z][y][x] == 'S') {
                        queue[tail++] = (struct cell){z, y, x};
                        minutes[z][y][x] = 0;
                    }
            }
        while (head < tail) {
            struct cell at = queue[head++];
            if (grid[at.z][at.y][at.x] == 'E') {
                answer = minutes[at.z][at.y][at.x];
                break;
            }
            for (int move = 0; move < 6; move++) {
                int z = at.z + dz[move], y = at.y + dy[move], x = at.x + dx[move];
                if (z < 0 || y < 0 || x < 0 || z >= levels || y >= rows || x >= columns) continue;
                if (grid[z][y][x] == '#' || minutes[z][y][x] >= 0) continue;
                minutes[z][y][x] = minutes[at.z][at.y][at.x] + 1;
                queue[tail++] = (struct cell){z, y, x};
            }
        }
        if (answer < 0) puts("Trapped!");
        else printf("Escaped in %d minute(s).\n", answer);
    }
    return 0;
}
