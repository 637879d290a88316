// A cell and the digits to try there: just one, if the move is forced.
function nextMove(board) {
  const options = CELLS.map((cell) => (board[cell] === EMPTY ? candidates(board, cell) : []));
  const tightest = fewestCandidates(board);
  if (options[tightest].length === 1) return [tightest, options[tightest]]; // a naked single
  if (options[tightest].length > 0) {
    for (const unit of UNITS) {
      for (const digit of DIGITS) {
        const homes = unit.filter((cell) => options[cell].includes(digit));
        if (homes.length === 1) return [homes[0], [digit]]; // a hidden single
      }
    }
  }
  return [tightest, DIGITS];
}

function solve(board) {
  //: call
  if (!board.includes(EMPTY)) return true; //: full
  const [cell, digits] = nextMove(board); //: loop
  for (const digit of digits) {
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
