    static int nextEmpty(int[] board) {
        for (int cell = 0; cell < board.length; cell++)
            if (board[cell] == EMPTY) return cell;
        return -1;
    }
