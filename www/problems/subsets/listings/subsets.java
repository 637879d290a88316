// Lists every subset by backtracking: each item is first taken, and then left out.

import java.util.ArrayList;
import java.util.List;

public class Main {
    static List<String> items, chosen;
    static List<List<String>> found;

    static void explore(int i) { //: call
        if (i == items.size()) {
            found.add(new ArrayList<>(chosen)); //: keep
            return;
        }
        chosen.add(items.get(i)); // choose //: place-1
        explore(i + 1); // explore
        chosen.remove(chosen.size() - 1); // un-choose //: undo-1
        explore(i + 1); // leave it //: branch-0
    }

    static List<List<String>> subsets(List<String> given) {
        items = given;
        chosen = new ArrayList<>();
        found = new ArrayList<>();
        explore(0);
        return found;
    }

    public static void main(String[] args) {
        System.out.println(subsets(List.of($ITEMS)));
    }
}
