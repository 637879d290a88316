// Lists every subset by backtracking: each item is first taken, and then left out.

function explore(items, index, chosen, found) {
  //: call
  if (index === items.length) {
    found.push([...chosen]); //: keep
    return;
  }
  chosen.push(items[index]); // choose //: place-1
  explore(items, index + 1, chosen, found); // explore
  chosen.pop(); // un-choose //: undo-1
  explore(items, index + 1, chosen, found); // leave it //: branch-0
}

function subsets(items) {
  const found = [];
  explore(items, 0, [], found);
  return found;
}

console.log(subsets($ITEMS));
