#include <algorithm>
#include <string>
#include <vector>

using namespace std;

// The (cell, direction) states split into cycles. Walk each once: O(rows * columns).
vector<int> solution(vector<string> grid) {
    const int rows = grid.size(), columns = grid[0].size();
    const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    vector<bool> seen(rows * columns * 4);
    vector<int> lengths;
    for (int start = 0; start < rows * columns * 4; start++) {
        int length = 0;
        for (int state = start; !seen[state]; length++) {
            seen[state] = true;
            int row = state / 4 / columns, column = state / 4 % columns;
            int direction = (state + string("SR L").find(grid[row][column])) % 4;
            row = (row + down[direction] + rows) % rows;
            column = (column + right[direction] + columns) % columns;
            state = (row * columns + column) * 4 + direction;
        }
        if (length > 0) lengths.push_back(length);
    }
    sort(lengths.begin(), lengths.end());
    return lengths;
}
