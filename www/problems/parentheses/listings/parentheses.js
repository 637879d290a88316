// Lists every balanced string of parentheses by backtracking.

function explore(pairs, opened, closed, chosen, found) {
  //: call
  if (closed === pairs) {
    found.push(chosen.join('')); //: keep
    return;
  }
  if (opened < pairs) {
    //: check-0
    chosen.push('('); // choose //: place-0
    explore(pairs, opened + 1, closed, chosen, found);
    chosen.pop(); // un-choose //: undo-0
  }
  if (closed < opened) {
    //: check-1
    chosen.push(')'); // choose //: place-1
    explore(pairs, opened, closed + 1, chosen, found);
    chosen.pop(); // un-choose //: undo-1
  }
}

function generateParenthesis(pairs) {
  const found = [];
  explore(pairs, 0, 0, [], found);
  return found;
}

console.log(generateParenthesis($PAIRS));
