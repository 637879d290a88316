// Lists the subsets that add up to a target, by backtracking with pruning.

const [NUMBERS, TARGET] = [$NUMBERS, $TARGET];

// Whether the numbers from index on might still bring the total to the target.
function inReach(total, index) {
  const least = NUMBERS.slice(index).reduce((sum, number) => sum + Math.min(number, 0), total);
  const most = NUMBERS.slice(index).reduce((sum, number) => sum + Math.max(number, 0), total);
  return least <= TARGET && TARGET <= most;
}

function explore(index, total, chosen, found) {
  //: call
  if (index === NUMBERS.length) {
    found.push([...chosen]); //: keep
    return;
  }
  const more = total + NUMBERS[index];
  if (inReach(more, index + 1)) {
    //: check-1
    chosen.push(NUMBERS[index]); // choose //: place-1
    explore(index + 1, more, chosen, found); // explore
    chosen.pop(); // un-choose //: undo-1
  }
  if (inReach(total, index + 1)) {
    //: check-0
    explore(index + 1, total, chosen, found); // leave it //: branch-0
  }
}

function subsetSums() {
  const found = [];
  explore(0, 0, [], found);
  return found;
}

console.log(subsetSums());
