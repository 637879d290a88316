function options() {
  return DIGITS;
}
