// Lists every subset by backtracking: each item is first taken, and then left out.

function subsets(items) {
  const found = [];
  const chosen = [];

  function explore(i) {
    //: call
    if (i === items.length) {
      found.push([...chosen]); //: keep
      return;
    }
    chosen.push(items[i]); // choose //: place-1
    explore(i + 1); // explore
    chosen.pop(); // un-choose //: undo-1
    explore(i + 1); // leave it //: branch-0
  }

  explore(0);
  return found;
}

console.log(subsets($ITEMS));
