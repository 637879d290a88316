function isValid(board) {
  return UNITS.every((unit) => new Set(unit.map((cell) => board[cell])).size === SIZE);
}

function solve(board) {
  //: call
  const cell = nextEmpty(board); //: choose
  if (cell === null) {
    //: choose
    return isValid(board); //: judge
  }
  for (const digit of DIGITS) {
    //: loop
    board[cell] = digit; //: place
    if (solve(board)) return true; //: recurse
    board[cell] = EMPTY; //: undo
  }
  return false; //: dead-end
}
