import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // Breadth-first search over the cells where the robot can rest.
    public int solution(String[] board) {
        int columns = board[0].length(), start = String.join("", board).indexOf('R');
        boolean[][] seen = new boolean[board.length][columns];
        Queue<int[]> waiting = new ArrayDeque<>();
        waiting.add(new int[] {start / columns, start % columns, 0});
        while (!waiting.isEmpty()) {
            int[] rest = waiting.remove();
            if (board[rest[0]].charAt(rest[1]) == 'G') return rest[2];
            for (int[] step : STEPS) {
                int row = rest[0], column = rest[1];
                while (isOpen(board, row + step[0], column + step[1])) {
                    row += step[0];
                    column += step[1];
                }
                if (!seen[row][column]) waiting.add(new int[] {row, column, rest[2] + 1});
                seen[row][column] = true;
            }
        }
        return -1;
    }

    private boolean isOpen(String[] board, int row, int column) {
        return 0 <= row && row < board.length && 0 <= column && column < board[0].length()
                && board[row].charAt(column) != 'D';
    }
}
