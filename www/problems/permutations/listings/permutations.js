// Lists every order of some items by backtracking: each unused item has its turn in the next place.

function permute(items) {
  const found = [];

  function explore(chosen) {
    //: call
    if (chosen.length === items.length) {
      found.push([...chosen]); //: keep
      return;
    }
    for (const item of items) {
      if (!chosen.includes(item)) {
        //: check
        chosen.push(item); // choose //: place
        explore(chosen); // explore //: recurse
        chosen.pop(); // un-choose //: undo
      }
    }
  }

  explore([]);
  return found;
}

console.log(permute($ITEMS));
