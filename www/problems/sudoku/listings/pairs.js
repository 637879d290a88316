function neighbours(at) {
  return [...new Set(PEERS[at])];
}

// Whether two neighbours cannot have these two values.
function clash(_one, x, _other, y) {
  return x === y;
}
