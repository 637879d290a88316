// Lists the subsets that add up to a target, by backtracking, with no pruning.

const [NUMBERS, TARGET] = [$NUMBERS, $TARGET];
const found = [];
const chosen = [];

function explore(i, total) {
  //: call
  if (i === NUMBERS.length) {
    if (total === TARGET) {
      //: sum
      found.push([...chosen]); //: keep
    }
    return;
  }
  const more = total + NUMBERS[i];
  chosen.push(NUMBERS[i]); // choose //: place-1
  explore(i + 1, more); // explore
  chosen.pop(); // un-choose //: undo-1
  explore(i + 1, total); // leave it //: branch-0
}

explore(0, 0);
console.log(found);
