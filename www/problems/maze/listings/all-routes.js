// Lists every route through a maze by backtracking. A square is a row and a column, counted from 0.

const MAZE = $MAZE;

// The squares to the right, below, to the left and above, if the maze has them.
function beside(row, col) {
  const squares = [
    [row, col + 1],
    [row + 1, col],
    [row, col - 1],
    [row - 1, col],
  ];
  return squares.filter(([r, c]) => MAZE[r]?.[c] !== undefined);
}

function isFree(r, c) {
  return MAZE[r][c] !== '#' && !route.some(([row, col]) => row === r && col === c);
}

function explore(row, col) {
  //: call
  if (MAZE[row][col] === 'E') {
    found.push([...route]); //: keep
    return;
  }
  for (const [r, c] of beside(row, col)) {
    if (isFree(r, c)) {
      //: check
      route.push([r, c]); // choose //: place
      explore(r, c); // explore //: recurse
      route.pop(); // un-choose //: undo
    }
  }
}

const startRow = MAZE.findIndex((line) => line.includes('S'));
const start = [startRow, MAZE[startRow].indexOf('S')];
const found = [];
const route = [start];
explore(...start);
console.log(found);
