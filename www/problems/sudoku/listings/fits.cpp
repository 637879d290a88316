bool fits(const Board &board, int cell, int digit) {
    int row = cell / SIZE, col = cell % SIZE;
    int top = row - row % BOX_ROWS, left = col - col % BOX_COLS;
    for (int i = 0; i < SIZE; i++) {
        if (board[row * SIZE + i] == digit || board[i * SIZE + col] == digit) return false;
        if (board[(top + i / BOX_COLS) * SIZE + left + i % BOX_COLS] == digit) return false;
    }
    return true;
}
