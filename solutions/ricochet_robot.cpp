#include <queue>
#include <string>
#include <vector>

using namespace std;

// Breadth-first search over the cells where the robot can rest.
int solution(vector<string> board) {
    const int rows = board.size(), columns = board[0].size();
    auto is_open = [&](int row, int column) {
        return 0 <= row && row < rows && 0 <= column && column < columns && board[row][column] != 'D';
    };
    vector<vector<int>> moves(rows, vector<int>(columns, -1));
    queue<pair<int, int>> waiting;
    for (int row = 0; row < rows; row++) {
        if (size_t column = board[row].find('R'); column != string::npos) {
            moves[row][column] = 0;
            waiting.push({row, column});
        }
    }
    for (; !waiting.empty(); waiting.pop()) {
        auto [row, column] = waiting.front();
        if (board[row][column] == 'G') return moves[row][column];
        for (auto [down, right] : {pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            int y = row, x = column;
            while (is_open(y + down, x + right)) y += down, x += right;
            if (moves[y][x] >= 0) continue;
            moves[y][x] = moves[row][column] + 1;
            waiting.push({y, x});
        }
    }
    return -1;
}
