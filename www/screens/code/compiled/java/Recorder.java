// Turnback's recorder. Your code, above, tells it of each step, and it prints those in lines that start with ~tb.
// It only looks: it changes none of your values, and sends nothing anywhere.
final class Turnback_ {
    static final int SECONDS = $SECONDS, MOST_RECORDED = $MOST_RECORDED, MOST_PRINTED = $MOST_PRINTED;
    static final int DEEPEST = $DEEPEST, LONGEST_VALUE = 5000, LONGEST_LIST = 64, MOST_STRAY_CHANGES = 50;
    static final boolean IS_SUDOKU = $IS_SUDOKU;
    static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

    static final java.io.PrintStream screen = System.out;
    static final StringBuilder unsent = new StringBuilder(), printed = new StringBuilder();
    static final java.util.Map<String, Integer> numbers = new java.util.HashMap<>();
    static final String[] values = new String[$VARIABLES];
    static final boolean[] isGrid = new boolean[$VARIABLES];
    static final int[] hashes = new int[$VARIABLES], strayChanges = new int[$VARIABLES];
    static String change = "";
    static Throwable thrown;
    static int depth, askedAt = -1, lastSite, lines, recorded;
    static long calls, ticks, movedAt, printedInAll, spent, clock = System.nanoTime();
    static boolean isCut, isOver, hasGrid, isMidLine, hasExited;

    static {
        java.util.Arrays.fill(values, "");
        event("H$STAMP");
        System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
            @Override public void write(int letter) { print(letter & 255); }
            @Override public void flush() { screen.flush(); }
        }, true));
        Runtime.getRuntime().addShutdownHook(new Thread(
            () -> end(thrown != null ? "error" : depth == 0 || hasExited ? "finished" : "stopped")));
    }

    // ---- What your code calls. A site is a place in it, and each variable has a number.

    /** Notes how a variable's text differs from the last time. It returns null only so that calls can be chained. */
    static synchronized Turnback_ see(int variable, Object value) {
        if (isCut || strayChanges[variable] > MOST_STRAY_CHANGES) return null;
        String now = shown(value, LONGEST_VALUE), was = values[variable];
        if (IS_SUDOKU && variable > 0) {
            if (isYours(value)) now = gridIn(value, now);
            isGrid[variable] = isGrid[variable] || looksLikeSudoku(now);
            if (isGrid[variable] && !hasGrid) event("G");
            hasGrid |= isGrid[variable];
            if (hasGrid && !isGrid[variable]) {
                // What keeps changing and is still no grid never will be, and looking at it slows the search.
                if (hashes[variable] != now.hashCode()) strayChanges[variable]++;
                hashes[variable] = now.hashCode();
                return null;
            }
        }
        if (now.equals(was)) return null;
        int most = Math.min(now.length(), was.length()), head = 0, tail = 0;
        while (head < most && now.charAt(head) == was.charAt(head)) head++;
        while (head + tail < most && now.charAt(now.length() - 1 - tail) == was.charAt(was.length() - 1 - tail)) tail++;
        if (!change.isEmpty()) event(change);
        change = "=" + variable + "," + head + "," + tail + "," + now.substring(head, now.length() - tail);
        values[variable] = now;
        return null;
    }

    static int enter(int site, boolean recurses) {
        if (recurses) calls++;
        movedAt = ticks;
        visit(site, true);
        if (depth == DEEPEST) cut();
        return ++depth;
    }

    static void before(int site) { visit(site, !hasGrid); }

    static void after(int site) { visit(site, false); }

    static void back(int site) {
        visit(site, true);
        depth--;
    }

    /** A call that has not come `back` has thrown, or has run to its last brace. */
    static synchronized void leave(int frame, Throwable error) {
        if (depth < frame) return;
        depth = frame - 1;
        thrown = error;
        if (!isCut) event(error == null ? "E" : "T");
    }

    static void tick(int site) {
        lastSite = site;
        if (++ticks % 256 != 0) return;
        // A long gap is a wait for the keyboard, which does not count.
        long now = System.nanoTime(), before = spent;
        spent += Math.min(now - clock, 250_000_000L);
        clock = now;
        if (spent > SECONDS * 700_000_000L && !hasGrid) cut();
        if (spent > SECONDS * 1_000_000_000L) stop("time");
        if (spent / 500_000_000L > before / 500_000_000L) send();
    }

    static boolean isAsked() {
        if (askedAt >= 0) return false;
        askedAt = depth;
        return true;
    }

    static boolean isAnswering() {
        if (askedAt != depth) return false;
        askedAt = Integer.MAX_VALUE;
        return true;
    }

    static void note(String kind, Object value) { event(kind + shown(value, MOST_RECORDED)); }

    static void exit(int status) {
        hasExited = true;
        System.exit(status);
    }

    // ---- The recording.

    static synchronized void visit(int site, boolean isStep) {
        tick(site);
        thrown = null;
        if (isCut || !(isStep || !change.isEmpty() || printed.length() > 0)) return;
        notePrinted();
        event("S" + site + change);
        change = "";
        movedAt = ticks;
        if (recorded > MOST_RECORDED && hasGrid) stop("full");
        if (recorded > MOST_RECORDED) cut();
    }

    static synchronized void print(int letter) {
        screen.write(letter);
        isMidLine = letter != '\n';
        // A solver that prints every board would leave no room for its own steps.
        if (!isCut && (!hasGrid || printedInAll < 20_000) && letter != '\r') printed.append((char) letter);
        if (++printedInAll > MOST_PRINTED) stop("full");
    }

    static void notePrinted() {
        if (printed.length() > 0) event("P" + printed.substring(0, Math.min(printed.length(), 20_000)));
        printed.setLength(0);
    }

    /** An event is spelled out the first time. After that it is two letters, which are its number. */
    static synchronized void event(String text) {
        int before = unsent.length();
        Integer number = numbers.get(text);
        if (number != null) unsent.append(DIGITS.charAt(number / 64)).append(DIGITS.charAt(number % 64));
        else {
            numbers.put(text, numbers.size());
            if (numbers.size() == 4096) numbers.clear();
            unsent.append('(');
            for (char letter : text.toCharArray()) {
                if (letter == ' ') unsent.append('+');
                else if (letter > ' ' && letter < '~' && "%+()<>&".indexOf(letter) < 0) unsent.append(letter);
                else unsent.append('%').append(Integer.toHexString(256 + (letter & 255)).substring(1));
            }
            unsent.append(')');
        }
        recorded += unsent.length() - before;
        if (unsent.length() > (isMidLine ? 60_000 : 4000)) send();
    }

    /** Each line has its number and a checksum, so that the page can tell when one is lost. */
    static synchronized void send() {
        if (isOver || unsent.length() == 0) return;
        StringBuilder text = new StringBuilder(isMidLine ? "\n" : "");
        for (int at = 0; at < unsent.length(); at += 100) {
            String part = unsent.substring(at, Math.min(at + 100, unsent.length()));
            int sum = lines;
            for (char letter : part.toCharArray()) sum = (31 * sum + letter) % 9973;
            text.append("~tb").append(lines++).append('~').append(part).append('~').append(sum).append("~\n");
        }
        screen.print(text);
        screen.flush();
        unsent.setLength(0);
        isMidLine = false;
    }

    /** The program runs on, unrecorded. */
    static void cut() {
        if (isCut) return;
        isCut = true;
        event("C");
        send();
    }

    static void stop(String ending) {
        end(ending);
        Runtime.getRuntime().halt(0);
    }

    static synchronized void end(String ending) {
        int line = 0;
        if (thrown != null)
            for (StackTraceElement place : thrown.getStackTrace())
                if (line == 0 && isYours(place.getClassName())) line = Math.max(0, place.getLineNumber());
        notePrinted();
        event("Z" + ending + " " + calls + " " + lastSite + " " + line + " " + depth + " 0 " + printedInAll + " "
            + (ticks - movedAt) + " " + (thrown == null ? "" : bytesOf(thrown.toString())));
        send();
        isOver = true;
    }

    // ---- Values as text. No method of yours is called for this, not even toString.

    static String shown(Object value, int limit) {
        StringBuilder text = new StringBuilder();
        try {
            // A long list of results is told by its length and its newest item.
            java.util.List<?> list = value instanceof java.util.List && !isYours(value) ? (java.util.List<?>) value : null;
            Object last = list != null && list.size() > LONGEST_LIST ? list.get(list.size() - 1) : 0;
            if (limit == LONGEST_VALUE && !isAtom(last)) return "<" + list.size() + " items>" + shown(last, limit);
            write(value, text, limit, 0);
            if (text.length() <= limit) return text.toString();
            if (list != null) return "<" + list.size() + " items>" + shown(list.get(list.size() - 1), limit);
            return "<too long to show>";
        } catch (RuntimeException | ReflectiveOperationException error) {
            return "<cannot be shown>";
        }
    }

    static void write(Object value, StringBuilder text, int limit, int level) throws ReflectiveOperationException {
        if (value instanceof Character) quote(value.toString(), '\'', text);
        else if (isAtom(value)) text.append(value);
        else if (value instanceof Enum) text.append(bytesOf(((Enum<?>) value).name()));
        else if (level > 5) text.append("...");
        else if (value.getClass().isArray()) {
            text.append('[');
            for (int at = 0; at < java.lang.reflect.Array.getLength(value) && text.length() <= limit; at++)
                write(java.lang.reflect.Array.get(value, at), text.append(at > 0 ? ", " : ""), limit, level + 1);
            text.append(']');
        } else if (isYours(value) && !fieldsOf(value).isEmpty()) {
            String gap = "{";
            for (java.lang.reflect.Field field : fieldsOf(value)) {
                if (text.length() > limit) break;
                write(field.get(value), text.append(gap).append(bytesOf(field.getName())).append(": "), limit, level + 1);
                gap = ", ";
            }
            text.append('}');
        } else if (isYours(value)) text.append("<cannot be shown>");
        else if (value instanceof CharSequence) quote(value.toString(), '"', text);
        else if (value instanceof java.util.BitSet) text.append(value);
        else if (value instanceof java.util.Map) write(((java.util.Map<?, ?>) value).entrySet(), text, limit, level);
        else if (value instanceof java.util.Map.Entry) {
            write(((java.util.Map.Entry<?, ?>) value).getKey(), text, limit, level);
            write(((java.util.Map.Entry<?, ?>) value).getValue(), text.append(": "), limit, level);
        } else if (value instanceof java.util.Collection) {
            java.util.List<String> items = new java.util.ArrayList<>();
            int room = limit - text.length();
            for (Object item : (java.util.Collection<?>) value) {
                if (room < 0) break;
                StringBuilder part = new StringBuilder();
                write(item, part, room, level + 1);
                items.add(part.toString());
                room -= part.length() + 2;
            }
            // Equal sets must read alike, whatever order their items went in.
            boolean isSet = value instanceof java.util.Set;
            if (isSet) items.sort(java.util.Comparator.comparing(String::length).thenComparing(String::compareTo));
            text.append(isSet ? '{' : '[').append(String.join(", ", items)).append(isSet ? '}' : ']');
        } else text.append("<cannot be shown>");
    }

    static void quote(String string, char mark, StringBuilder text) {
        text.append(mark);
        for (char letter : bytesOf(string).toCharArray()) {
            if (letter == mark || letter == '\\') text.append('\\').append(letter);
            else if (letter == '\n') text.append("\\n");
            else if (letter < ' ') text.append('\\').append(Integer.toOctalString(letter));
            else text.append(letter);
        }
        text.append(mark);
    }

    static String bytesOf(String text) {
        return new String(text.getBytes(java.nio.charset.StandardCharsets.UTF_8), java.nio.charset.StandardCharsets.ISO_8859_1);
    }

    static boolean isAtom(Object value) {
        return value == null || value instanceof Boolean || value instanceof Character || value instanceof Number && !isYours(value);
    }

    static boolean isYours(Object value) {
        return value != null && !value.getClass().isArray() && value.getClass().getClassLoader() != null;
    }

    /** The copy has no package, so only the library's classes have a dot in their names. */
    static boolean isYours(String className) { return !className.contains(".") && !className.startsWith("Turnback_"); }

    static java.util.List<java.lang.reflect.Field> fieldsOf(Object value) {
        java.util.List<java.lang.reflect.Field> fields = new java.util.ArrayList<>();
        for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            field.setAccessible(true);
            fields.add(field);
        }
        return fields;
    }

    /** Of an object that holds a Sudoku, only that is wanted. */
    static String gridIn(Object value, String whole) {
        try {
            for (java.lang.reflect.Field field : fieldsOf(value)) {
                String text = shown(field.get(value), LONGEST_VALUE);
                if (looksLikeSudoku(text)) return text;
            }
            return whole;
        } catch (RuntimeException | ReflectiveOperationException error) {
            return whole;
        }
    }

    /** Rows or a long list, with three different digits and no large number. The page looks more closely. */
    static boolean looksLikeSudoku(String text) {
        if (text.length() < (text.startsWith("[[") || text.startsWith("[\"") ? 30 : 81)) return false;
        int digits = 0, run = 0;
        for (char letter : text.toCharArray()) {
            run = letter >= '0' && letter <= '9' ? run + 1 : 0;
            if (run > 0 && letter != '0') digits |= 1 << (letter - '0');
            if (run > 2 && text.indexOf('"') < 0) return false;
        }
        return Integer.bitCount(digits) >= 3;
    }
}
