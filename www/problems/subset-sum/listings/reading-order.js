// Lists the subsets that add up to a target, by backtracking with pruning.

const [NUMBERS, TARGET] = [$NUMBERS, $TARGET];
const found = [];
const chosen = [];

// Whether the numbers from the ith on might still bring the total to the target.
function inReach(total, i) {
  const least = NUMBERS.slice(i).reduce((sum, number) => sum + Math.min(number, 0), total);
  const most = NUMBERS.slice(i).reduce((sum, number) => sum + Math.max(number, 0), total);
  return least <= TARGET && TARGET <= most;
}

function explore(i, total) {
  //: call
  if (i === NUMBERS.length) {
    found.push([...chosen]); //: keep
    return;
  }
  const more = total + NUMBERS[i];
  if (inReach(more, i + 1)) {
    //: check-1
    chosen.push(NUMBERS[i]); // choose //: place-1
    explore(i + 1, more); // explore
    chosen.pop(); // un-choose //: undo-1
  }
  if (inReach(total, i + 1)) {
    //: check-0
    explore(i + 1, total); // leave it //: branch-0
  }
}

explore(0, 0);
console.log(found);
