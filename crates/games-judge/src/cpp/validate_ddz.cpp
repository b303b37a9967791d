std::map<std::string, int> deck = {{"LJ", 1}, {"BJ", 1}};

void readCards(int count) {
    while (count--) require(deck[token(count == 0)]-- > 0, "a card that is left in the deck");
}

void readInput() {
    for (auto rank : {"3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"}) deck[rank] = 4;
    int seats = number(17);
    require(seats == 1 || seats == 3 || seats == 17, "1, 3 or 17 seats");
    for (int seat = 0; seat < seats; seat++) readCards(51 / seats);
    readCards(3);
    number(seats);
}
