KEYS = {
    "2": "abc",
    "3": "def",
    "4": "ghi",
    "5": "jkl",
    "6": "mno",
    "7": "pqrs",
    "8": "tuv",
    "9": "wxyz",
}


def letter_combinations(digits: str) -> list[str]:
    results, letters = [], []

    def press(at: int) -> None:
        if at == len(digits):
            results.append("".join(letters))
            return
        for letter in KEYS[digits[at]]:
            letters.append(letter)
            press(at + 1)
            letters.pop()

    if digits:
        press(0)
    return results
