// An input validator for Kattis, in C++11: the exact layout and the limits. Exit 42 means valid.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

int line = 1;

void require(bool holds, const char* expected) {
    if (holds) return;
    std::fprintf(stderr, "near line %d: expected %s\n", line, expected);
    std::exit(43);
}

// The text up to the next space or line feed, which is a line feed only if this `endsLine`.
std::string token(bool endsLine) {
    std::string text;
    int next;
    while ((next = std::getchar()) > ' ') text += char(next);
    require(!text.empty() && next == (endsLine ? '\n' : ' '),
            endsLine ? "an item and a line feed" : "an item and one space");
    line += endsLine;
    return text;
}

bool isAllOf(const std::string& text, const char* characters) {
    return text.find_first_not_of(characters) == std::string::npos;
}

// A line with a number from 1 to `most`.
int number(int most) {
    std::string text = token(true);
    require(isAllOf(text, "0123456789") && text[0] != '0' && text.size() < 9 && std::stoi(text) <= most,
            "a number within the limits");
    return std::stoi(text);
}

void readInput();

int main() {
    readInput();
    require(std::getchar() == EOF, "the end of the input");
    return 42;
}
