// Places N queens by backtracking, so that none attacks another. A board has the column of each row's queen.

import java.util.Arrays;
import java.util.stream.IntStream;

public class Main {
    static final int SIZE = $SIZE;
    static final int EMPTY = -1;

    static int[] newBoard() {
        int[] board = new int[SIZE];
        Arrays.fill(board, EMPTY);
        return board;
    }

    static int[] options(int[] board, int row) {
        return IntStream.range(0, SIZE).toArray();
    }

    static boolean fits(int[] board, int row, int col) {
        for (int r = 0; r < row; r++)
            if (board[r] == col || Math.abs(board[r] - col) == row - r) return false;
        return true;
    }
