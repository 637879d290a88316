function solve(board) {
  //: call
  const cell = nextEmpty(board); //: choose
  if (cell === null) return true; //: full
  for (const digit of DIGITS) {
    //: loop
    if (fits(board, cell, digit)) {
      //: check
      board[cell] = digit; //: place
      if (solve(board)) return true; //: recurse
      board[cell] = EMPTY; //: undo
    }
  }
  return false; //: dead-end
}
