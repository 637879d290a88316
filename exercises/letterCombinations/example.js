const KEYS = ['', '', 'abc', 'def', 'ghi', 'jkl', 'mno', 'pqrs', 'tuv', 'wxyz'];

function letterCombinations(digits) {
  const results = [];
  const letters = [];

  function press(at) {
    if (at === digits.length) {
      results.push(letters.join(''));
      return;
    }
    for (const letter of KEYS[digits[at]]) {
      letters.push(letter);
      press(at + 1);
      letters.pop();
    }
  }

  if (digits) press(0);
  return results;
}
