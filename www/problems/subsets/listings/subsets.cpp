// Lists every subset by backtracking: each item is first taken, and then left out.

#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> items, chosen;
vector<vector<string>> found;

void explore(size_t i) { //: call
    if (i == items.size()) {
        found.push_back(chosen); //: keep
        return;
    }
    chosen.push_back(items[i]); // choose //: place-1
    explore(i + 1); // explore
    chosen.pop_back(); // un-choose //: undo-1
    explore(i + 1); // leave it //: branch-0
}

vector<vector<string>> subsets(vector<string> given) {
    items = given;
    found.clear();
    explore(0);
    return found;
}

int main() {
    for (auto &solution : subsets(vector<string>{$ITEMS})) {
        for (auto &item : solution) cout << item << ' ';
        cout << '\n';
    }
}
