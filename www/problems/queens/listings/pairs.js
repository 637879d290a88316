function neighbours(at) {
  return options().filter((other) => other !== at);
}

// Whether two neighbours cannot have these two values.
function clash(one, x, other, y) {
  return x === y || Math.abs(x - y) === Math.abs(one - other);
}
