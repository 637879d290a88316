// Places N queens by backtracking, so that none attacks another.

#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

const int SIZE = $SIZE;
const int EMPTY = -1;
using Board = vector<int>; // the column of each row's queen

Board newBoard() {
    return Board(SIZE, EMPTY);
}

vector<int> options(const Board &board, int row) {
    vector<int> columns(SIZE);
    iota(columns.begin(), columns.end(), 0);
    return columns;
}

bool fits(const Board &board, int row, int col) {
    for (int r = 0; r < row; r++)
        if (board[r] == col || abs(board[r] - col) == row - r) return false;
    return true;
}
