// A 1 of the matrix, or the head of a column. It is in a ring across and a ring down.
function newNode(cell, digit) {
  const node = { cell, digit, length: 0 };
  return Object.assign(node, { left: node, right: node, up: node, down: node, head: node });
}

// The other nodes of a ring, going one way round.
function ring(start, way) {
  const nodes = [];
  for (let node = start[way]; node !== start; node = node[way]) nodes.push(node);
  return nodes;
}

function linkAcross(nodes) {
  for (const [index, node] of nodes.entries()) {
    node.left = nodes.at(index - 1);
    node.left.right = node;
  }
}

function coverColumn(head) {
  [head.left.right, head.right.left] = [head.right, head.left];
  for (const rival of ring(head, 'down')) {
    for (const node of ring(rival, 'right')) {
      [node.up.down, node.down.up] = [node.down, node.up];
      node.head.length -= 1;
    }
  }
}

function uncoverColumn(head) {
  for (const rival of ring(head, 'up')) {
    for (const node of ring(rival, 'left')) {
      node.head.length += 1;
      [node.up.down, node.down.up] = [node, node];
    }
  }
  [head.left.right, head.right.left] = [head, head];
}

function cover(board, option) {
  board[option.cell] = option.digit;
  for (const node of [option, ...ring(option, 'right')]) coverColumn(node.head);
}

function uncover(board, option) {
  board[option.cell] = EMPTY;
  for (const node of [...ring(option, 'left'), option]) uncoverColumn(node.head);
}

// A column for each cell and each digit of each unit; a row for each placement.
function buildMatrix() {
  const [root, heads] = [newNode(), range(4 * SIZE * SIZE).map(() => newNode())];
  linkAcross([root, ...heads]);
  const [board, givens] = [newBoard(), []];
  for (const cell of CELLS) {
    for (const digit of DIGITS) {
      const columns = [cell, ...unitsOf(cell).map((unit) => (SIZE + unit) * SIZE + digit - 1)];
      const row = columns.map((column) => {
        const head = heads[column];
        const node = Object.assign(newNode(cell, digit), { head, up: head.up, down: head });
        [node.up.down, node.down.up] = [node, node];
        head.length += 1;
        return node;
      });
      linkAcross(row);
      if (board[cell] === digit) givens.push(row[0]);
    }
  }
  for (const option of givens) cover(board, option);
  return root;
}

const ROOT = buildMatrix();

function fewestOptions() {
  const heads = ring(ROOT, 'right');
  const fewest = Math.min(...heads.map((head) => head.length));
  return heads.find((head) => head.length === fewest) ?? null;
}

function solve(board) {
  //: call
  const column = fewestOptions(); //: choose
  if (column === null) return true; //: full
  for (const option of ring(column, 'down')) {
    //: loop
    cover(board, option); //: place
    if (solve(board)) return true; //: recurse
    uncover(board, option); //: undo
  }
  return false; //: dead-end
}
