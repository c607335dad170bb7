/* Right, but it reads by getchar and so expects LF. Its syntax is C++ too. */
#include <stdio.h>
#include <string.h>

char grid[32 * 32 * 32];
int queue[32 * 32 * 32], minutes[32 * 32 * 32];
int moves[6] = {1, -1, 32, -32, 1024, -1024};

int main(void) {
    int levels, rows, columns;
    while (scanf("%d %d %d", &levels, &rows, &columns) == 3 && levels) {
        int head = 0, tail = 0, answer = 0;
        memset(grid, '#', sizeof grid);
        for (int z = 1; z <= levels; z++) {
            getchar();
            for (int y = 1; y <= rows; y++, getchar())
                for (int x = 1, at = z * 1024 + y * 32; x <= columns; x++)
                    if ((grid[at + x] = getchar()) == 'S') minutes[queue[tail++] = at + x] = 0;
        }
        for (; head < tail && !answer; head++)
            for (int i = 0; i < 6; i++) {
                int near = queue[head] + moves[i];
                if (grid[near] == 'E') answer = minutes[queue[head]] + 1;
                if (grid[near] != '.') continue;
                grid[near] = '#';
                minutes[queue[tail++] = near] = minutes[queue[head]] + 1;
            }
        printf(answer ? "Escaped in %d minute(s).\n" : "Trapped!\n", answer);
    }
    return 0;
}
