// Gives each exam a slot by backtracking. A board holds the slot of each exam.

const SLOTS = $SLOTS;
const ROOMS = $ROOMS;
// For each exam, those that share a student with it, and the slots that it cannot take.
const CLASHES = $CLASHES;
const BARRED = $BARRED;

const EMPTY = -1;

function newBoard() {
  return CLASHES.map(() => EMPTY);
}

function options() {
  return [...Array(SLOTS).keys()];
}

function fits(board, exam, slot) {
  const areFree = CLASHES[exam].every((other) => board[other] !== slot);
  const roomsTaken = board.filter((other) => other === slot).length;
  return !BARRED[exam].includes(slot) && areFree && roomsTaken < ROOMS;
}
