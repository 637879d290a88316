function neighbours(at) {
  // With only one room, no two exams can share a slot.
  return ROOMS === 1 ? [...CLASHES.keys()].filter((other) => other !== at) : CLASHES[at];
}

// Whether two neighbours cannot have these two values.
function clash(_one, x, _other, y) {
  return x === y;
}
