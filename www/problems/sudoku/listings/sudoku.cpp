// Solves a Sudoku by backtracking.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const string PUZZLE = "$PUZZLE";
const int SIZE = $SIZE, BOX_ROWS = $BOX_ROWS, BOX_COLS = $BOX_COLS;

const string SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
const int EMPTY = 0;
using Board = vector<int>; // row after row

Board newBoard() {
    Board board;
    for (char symbol : PUZZLE) board.push_back(int(SYMBOLS.find(symbol)));
    return board;
}

string show(const Board &board) {
    string text;
    for (int digit : board) text += SYMBOLS[digit];
    return text;
}
