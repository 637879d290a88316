// Solves a Sudoku by backtracking. A board is its cells, row after row.

public class Main {
    static final String PUZZLE = "$PUZZLE";
    static final int SIZE = $SIZE, BOX_ROWS = $BOX_ROWS, BOX_COLS = $BOX_COLS;

    static final String SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
    static final int EMPTY = 0;

    static int[] newBoard() {
        return PUZZLE.chars().map(SYMBOLS::indexOf).toArray();
    }

    static String show(int[] board) {
        String text = "";
        for (int digit : board) text += SYMBOLS.charAt(digit);
        return text;
    }
