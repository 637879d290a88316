// Lists every order of some items by backtracking: each unused item has its turn in the next place.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> items, chosen;
vector<vector<string>> found;

bool isChosen(const string &item) {
    return find(chosen.begin(), chosen.end(), item) != chosen.end();
}

void explore() { //: call
    if (chosen.size() == items.size()) {
        found.push_back(chosen); //: keep
        return;
    }
    for (const string &item : items) {
        if (!isChosen(item)) { //: check
            chosen.push_back(item); // choose //: place
            explore(); // explore //: recurse
            chosen.pop_back(); // un-choose //: undo
        }
    }
}

vector<vector<string>> permute(vector<string> given) {
    items = given;
    found.clear();
    explore();
    return found;
}

int main() {
    for (auto &solution : permute(vector<string>{$ITEMS})) {
        for (auto &item : solution) cout << item << ' ';
        cout << '\n';
    }
}
