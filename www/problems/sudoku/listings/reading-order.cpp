bool solve(Board &board) { //: call
    int cell = nextEmpty(board); //: choose
    if (cell < 0) return true; //: full
    for (int digit = 1; digit <= SIZE; digit++) { //: loop
        if (fits(board, cell, digit)) { //: check
            board[cell] = digit; //: place
            if (solve(board)) return true; //: recurse
            board[cell] = EMPTY; //: undo
        }
    }
    return false; //: dead-end
}
