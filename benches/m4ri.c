// Prints the seconds that M4RI takes to solve a classic board: m4ri-solve SIDE "all lit"|random

#include <m4ri/m4ri.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

int main(int count, char **arguments) {
    if (count != 3) return 2;
    int side = atoi(arguments[1]), cells = side * side;
    mzd_t *matrix = mzd_init(cells, cells), *presses = mzd_init(cells, 1);
    for (int cell = 0; cell < cells; cell++) {
        mzd_write_bit(matrix, cell, cell, 1);
        if (cell % side > 0) mzd_write_bit(matrix, cell, cell - 1, 1), mzd_write_bit(matrix, cell - 1, cell, 1);
        if (cell >= side) mzd_write_bit(matrix, cell, cell - side, 1), mzd_write_bit(matrix, cell - side, cell, 1);
    }
    mzd_randomize(presses);
    mzd_t *board = mzd_mul_naive(NULL, matrix, presses);
    if (strcmp(arguments[2], "all lit") == 0)
        for (int cell = 0; cell < cells; cell++) mzd_write_bit(board, cell, 0, 1);

    // Solving overwrites both of its arguments.
    mzd_t *factored = mzd_copy(NULL, matrix), *solution = mzd_copy(NULL, board);
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    mzd_solve_left(factored, solution, 0, 0);
    clock_gettime(CLOCK_MONOTONIC, &end);
    printf("%f\n", end.tv_sec - start.tv_sec + (end.tv_nsec - start.tv_nsec) / 1e9);
    return !mzd_equal(mzd_mul_naive(NULL, matrix, solution), board);
}
