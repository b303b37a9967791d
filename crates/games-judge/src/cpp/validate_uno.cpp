void readCards(int count) {
    while (count--) {
        std::string card = token(count == 0);
        require(card.size() == 2 && isAllOf(card.substr(0, 1), "RYBG") &&
                    isAllOf(card.substr(1), "0123456789+RS"),
                "a card");
    }
}

// This does not play the game. `games-cli uno validate` does, to see that it ends as promised.
void readInput() {
    for (int hand = 0; hand < 4; hand++) readCards(5);
    readCards(number(300000));
}
