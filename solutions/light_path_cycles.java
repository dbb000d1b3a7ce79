import java.util.Arrays;

class Solution {
    private static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, 1, 0, -1};

    // The (cell, direction) states split into cycles. Walk each once: O(rows * columns).
    public int[] solution(String[] grid) {
        int rows = grid.length, columns = grid[0].length(), cycles = 0;
        boolean[] seen = new boolean[rows * columns * 4];
        int[] lengths = new int[seen.length];
        for (int start = 0; start < seen.length; start++) {
            if (seen[start]) continue;
            for (int state = start; !seen[state]; lengths[cycles]++) {
                seen[state] = true;
                int row = state / 4 / columns, column = state / 4 % columns;
                int direction = (state + "SR L".indexOf(grid[row].charAt(column))) % 4;
                row = (row + DOWN[direction] + rows) % rows;
                column = (column + RIGHT[direction] + columns) % columns;
                state = (row * columns + column) * 4 + direction;
            }
            cycles++;
        }
        Arrays.sort(lengths, 0, cycles);
        return Arrays.copyOf(lengths, cycles);
    }
}
