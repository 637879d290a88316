// Lists every order of some items by backtracking: each unused item has its turn in the next place.

function explore(items, chosen, found) {
  //: call
  if (chosen.length === items.length) {
    found.push([...chosen]); //: keep
    return;
  }
  for (const item of items) {
    if (!chosen.includes(item)) {
      //: check
      chosen.push(item); // choose //: place
      explore(items, chosen, found); // explore //: recurse
      chosen.pop(); // un-choose //: undo
    }
  }
}

function permute(items) {
  const found = [];
  explore(items, [], found);
  return found;
}

console.log(permute($ITEMS));
