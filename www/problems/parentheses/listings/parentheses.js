// Lists every balanced string of parentheses by backtracking.

function generateParenthesis(pairs) {
  const found = [];
  const chosen = [];

  function explore(opened, closed) {
    //: call
    if (closed === pairs) {
      found.push(chosen.join('')); //: keep
      return;
    }
    if (opened < pairs) {
      //: check-0
      chosen.push('('); // choose //: place-0
      explore(opened + 1, closed);
      chosen.pop(); // un-choose //: undo-0
    }
    if (closed < opened) {
      //: check-1
      chosen.push(')'); // choose //: place-1
      explore(opened, closed + 1);
      chosen.pop(); // un-choose //: undo-1
    }
  }

  explore(0, 0);
  return found;
}

console.log(generateParenthesis($PAIRS));
