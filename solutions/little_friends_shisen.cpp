#include <algorithm>
#include <map>
#include <string>
#include <vector>

using namespace std;

// Removing a pair never blocks another, so always take the first letter that can go.
string solution(int m, int n, vector<string> board) {
    map<char, vector<pair<int, int>>> places;
    for (int row = 0; row < m; row++) {
        for (int column = 0; column < n; column++) {
            char cell = board[row][column];
            if (cell != '.' && cell != '*') places[cell].push_back({row, column});
        }
    }
    auto is_clear = [&](char tile, int row, int column) {
        auto [top, first] = places[tile][0];
        auto [bottom, second] = places[tile][1];
        string path = board[row].substr(min(first, second), max(first, second) - min(first, second) + 1);
        for (int line = top; line <= bottom; line++) path += board[line][column];
        return path.find_first_not_of({'.', tile}) == string::npos;
    };
    string order;
    while (!places.empty()) {
        auto next = find_if(places.begin(), places.end(), [&](auto& entry) {
            auto& [tile, ends] = entry;
            return is_clear(tile, ends[0].first, ends[1].second) || is_clear(tile, ends[1].first, ends[0].second);
        });
        if (next == places.end()) return "IMPOSSIBLE";
        order += next->first;
        for (auto [row, column] : next->second) board[row][column] = '.';
        places.erase(next);
    }
    return order;
}
