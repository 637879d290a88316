// Lists the subsets that add up to a target, by backtracking, with no pruning.

const [NUMBERS, TARGET] = [$NUMBERS, $TARGET];

function explore(index, total, chosen, found) {
  //: call
  if (index === NUMBERS.length) {
    if (total === TARGET) {
      //: sum
      found.push([...chosen]); //: keep
    }
    return;
  }
  const more = total + NUMBERS[index];
  chosen.push(NUMBERS[index]); // choose //: place-1
  explore(index + 1, more, chosen, found); // explore
  chosen.pop(); // un-choose //: undo-1
  explore(index + 1, total, chosen, found); // leave it //: branch-0
}

function subsetSums() {
  const found = [];
  explore(0, 0, [], found);
  return found;
}

console.log(subsetSums());
