// Lists every order of some items by backtracking: each unused item has its turn in the next place.

import java.util.ArrayList;
import java.util.List;

public class Main {
    static List<String> items, chosen;
    static List<List<String>> found;

    static void explore() { //: call
        if (chosen.size() == items.size()) {
            found.add(new ArrayList<>(chosen)); //: keep
            return;
        }
        for (String item : items) {
            if (!chosen.contains(item)) { //: check
                chosen.add(item); // choose //: place
                explore(); // explore //: recurse
                chosen.remove(item); // un-choose //: undo
            }
        }
    }

    static List<List<String>> permute(List<String> given) {
        items = given;
        chosen = new ArrayList<>();
        found = new ArrayList<>();
        explore();
        return found;
    }

    public static void main(String[] args) {
        System.out.println(permute(List.of($ITEMS)));
    }
}
