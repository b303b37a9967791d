void readBoard() {
    std::string cells;
    for (int row = 1; row <= 5; row++) {
        cells += token(true);
        require(cells.size() == 5u * row, "a row of five cells");
    }
    auto count = [&](char cell) { return std::count(cells.begin(), cells.end(), cell); };
    require(count('r') + count('R') == 9 && count('b') + count('B') == 8 &&
                count('n') + count('N') == 7 && count('x') == 1,
            "9 red cells, 8 blue, 7 neutral and a covered assassin");
    require(count('r') > 0 && count('b') > 0, "a covered red cell and a covered blue one");
}

void readInput() {
    for (int words = number(100000); words > 0; words--) {
        std::string word = token(true);
        require(word.size() <= 30 && isAllOf(word, "abcdefghijklmnopqrstuvwxyz"), "a word");
    }
    for (int boards = number(100000); boards > 0; boards--) readBoard();
}
