class Solution {
    // Removing a pair never blocks another, so always take the first letter that can go.
    public String solution(int m, int n, String[] board) {
        String cells = String.join("", board);
        StringBuilder order = new StringBuilder();
        for (char tile = 'A'; tile <= 'Z'; tile++) {
            int first = cells.indexOf(tile), last = cells.lastIndexOf(tile);
            if (first < 0) continue;
            int upper = first / n * n + last % n, lower = last / n * n + first % n;
            if (isClear(cells, first, upper, 1, tile) && isClear(cells, upper, last, n, tile)
                    || isClear(cells, first, lower, n, tile) && isClear(cells, lower, last, 1, tile)) {
                cells = cells.replace(tile, '.');
                order.append(tile);
                tile = 'A' - 1;
            }
        }
        return cells.replace(".", "").replace("*", "").isEmpty() ? order.toString() : "IMPOSSIBLE";
    }

    private boolean isClear(String cells, int one, int other, int step, char tile) {
        for (int at = Math.min(one, other); at <= Math.max(one, other); at += step) {
            if (cells.charAt(at) != '.' && cells.charAt(at) != tile) return false;
        }
        return true;
    }
}
