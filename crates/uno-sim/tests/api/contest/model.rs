//! A whole solution: the statement read plainly, but for one mistake if it is given one.

use std::collections::VecDeque;
use std::fmt;

use super::mistakes::Mistake::{self, *};
use super::mistakes::{Among, COLORS, FACES};

/// A colour and a face, as the statement writes them.
pub(super) type Card = [u8; 2];

/// How many cards a solution can look at or move within a time limit.
const PATIENCE: u64 = 10_000_000_000;

/// An input: the four hands, and then the pile.
#[derive(Clone, Debug)]
pub(super) struct Deal(pub(super) Vec<Card>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Win {
    pub(super) seat: usize,
    pub(super) plays: usize,
    pub(super) draws: usize,
    pub(super) turns: usize,
}

impl Deal {
    pub(super) fn read(text: &str) -> Self {
        let cards = text
            .split_whitespace()
            .filter(|token| token.parse::<usize>().is_err());
        Self(
            cards
                .map(|card| card.as_bytes().try_into().unwrap())
                .collect(),
        )
    }

    /// `None` stands for a crash, or no winner within `max_turns`.
    pub(super) fn play(&self, mistake: Option<Mistake>, max_turns: usize) -> Option<Win> {
        let mut game = Game::new(self, mistake)?;
        for turns in 1..=max_turns {
            if let Some(seat) = game.turn()? {
                return Some(Win {
                    seat,
                    plays: game.plays,
                    draws: game.draws,
                    turns,
                });
            }
            let gives_up = match mistake {
                Some(StopsAfterTurns(most)) => turns == most,
                Some(StopsAfterPlays(most)) => game.plays == most,
                Some(QueueHasRoomFor(most)) => self.0.len() - 20 + game.plays > most,
                Some(RingHasRoomFor(most)) => game.pile.len() > most,
                Some(HandHasRoomFor(most)) => game.hands.iter().any(|hand| hand.size > most),
                Some(EmptyPileEndsTheGame) => game.pile.is_empty(),
                _ => game.work > PATIENCE,
            };
            if gives_up {
                break;
            }
        }
        None
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |cards: &[Card]| String::from_utf8(cards.join(&b' ')).unwrap();
        let (hands, pile) = self.0.split_at(20);
        hands
            .chunks(5)
            .try_for_each(|hand| writeln!(f, "{}", line(hand)))?;
        writeln!(f, "{}\n{}", pile.len(), line(pile))
    }
}

#[derive(Default)]
struct Hand {
    /// Each different card and its copies, oldest first.
    cards: Vec<(Card, usize)>,
    size: usize,
    plays: usize,
}

struct Game<'a> {
    deal: &'a Deal,
    mistake: Option<Mistake>,
    hands: [Hand; 4],
    pile: VecDeque<Card>,
    top: Card,
    seat: usize,
    /// 1 clockwise, and 3 the other way.
    step: usize,
    plays: usize,
    draws: usize,
    work: u64,
}

impl<'a> Game<'a> {
    fn new(deal: &'a Deal, mistake: Option<Mistake>) -> Option<Self> {
        let mut pile = VecDeque::from(deal.0[20..].to_vec());
        match mistake {
            Some(PileIsUpsideDown) => pile.make_contiguous().reverse(),
            Some(ReadsAtMost(most)) => pile.truncate(most),
            _ => {}
        }
        let top = match mistake {
            Some(FirstCardIsTheTop) => pile[0],
            Some(FirstCardLeavesThePile) => pile.pop_back()?,
            _ => *pile.back()?,
        };
        let mut game = Self {
            deal,
            mistake,
            hands: Default::default(),
            pile,
            top,
            seat: usize::from(mistake == Some(StartsWithB)),
            step: if mistake == Some(StartsBackwards) {
                3
            } else {
                1
            },
            plays: 0,
            draws: 0,
            work: 0,
        };
        for (index, &card) in deal.0[..20].iter().enumerate() {
            game.give(index / 5, card, DealtCopiesMerge);
        }
        if game.has(FirstCardActs(top[1])) {
            game.seat = if top[1] == b'R' { 1 } else { 3 };
            game.act(top[1])?;
        }
        Some(game)
    }

    /// Plays one turn, and gives the winner if there is one.
    fn turn(&mut self) -> Option<Option<usize>> {
        let seat = self.seat;
        if self.hands[seat].size == 0 {
            return Some(Some(seat));
        }
        self.work += u64::from(self.has(ScansTheHand)) * self.hands[seat].size as u64;
        let held = self.choose();
        let drawn = held.is_none();
        let Some(card) = (if drawn { self.draw_to_play()? } else { held }) else {
            let repeats = self.plays > 0 && self.has(PassRepeatsTheEffect(self.top[1]));
            self.act(if repeats { self.top[1] } else { b'0' })?;
            return Some(None);
        };
        let (face, before) = (card[1], self.top[1]);
        if self.has(PenaltyComesBeforeThePlay) && face == b'+' && self.pile.len() < 2 {
            return None;
        }
        self.put_down(card, drawn);
        if self.has(CannotFinishWith(face)) && self.hands[seat].size == 0 {
            let card = self.draw()?;
            self.give(seat, card, DrawnCopiesMerge);
        }
        let won = match self.mistake {
            Some(WinsWithOneCard) => self.hands[seat].size <= 1,
            Some(WinsAfterFivePlays) => self.hands[seat].plays == 5,
            Some(WinsOnItsNextTurn) => false,
            _ => self.hands[seat].size == 0,
        };
        if won && !self.has(NamesTheWinnerAfter(face)) && !self.has(LastPenaltyIsDrawn) {
            return Some(Some(seat));
        }
        let step = self.step;
        let idle = self.has(NoEffect(face))
            || (drawn && self.has(DrawnCardHasNoEffect(face)))
            || (face == before && self.has(NoEffectOnItsOwnKind(face)));
        self.act(if idle { b'0' } else { face })?;
        Some(won.then_some(match self.mistake {
            Some(NamesTheWinnerAfter(_)) => (self.seat + 4 - step) % 4,
            _ => seat,
        }))
    }

    fn matches(&self, card: Card) -> bool {
        let ([color, face], [top_color, top_face]) = (card, self.top);
        match self.mistake {
            Some(FirstPlayIsFree) if self.plays == 0 => true,
            Some(EmptyPileMatchesAnything) if self.pile.is_empty() => true,
            Some(FaceDoesNotMatch(odd)) if odd == face => color == top_color,
            Some(ColorDoesNotMatch(odd)) if odd == top_face => face == top_face,
            Some(SameCardDoesNotMatch) if card == self.top => false,
            Some(ActionsMatchEachOther) if is_action(card) && is_action(self.top) => true,
            Some(ActionsMatchAnything) if is_action(card) => true,
            Some(AnythingMatchesAnAction) if is_action(self.top) => true,
            Some(ReverseIsRed) if face == top_color || color == top_face => true,
            Some(NeverPlays(odd)) if odd == card => false,
            _ => color == top_color || face == top_face,
        }
    }

    fn choose(&self) -> Option<Card> {
        let cards = self.hands[self.seat].cards.iter().map(|&(card, _)| card);
        cards
            .filter(|&card| self.matches(card))
            .min_by_key(|&card| self.priority(card))
    }

    /// The lowest is played, and of equals the oldest.
    fn priority(&self, card: Card) -> [usize; 3] {
        let place = |order: &[u8], symbol| order.iter().position(|&other| other == symbol).unwrap();
        let (color, face) = (place(COLORS, card[0]), place(FACES, card[1]));
        let class = usize::from(is_action(card));
        let (other_color, other_face) = (
            usize::from(card[0] != self.top[0]),
            usize::from(card[1] != self.top[1]),
        );
        let group = |among| if among == Among::All { 0 } else { class };
        match self.mistake {
            Some(ColorOrder(among, order)) if is_among(card, among) => {
                [class, face, place(&order, card[0])]
            }
            Some(FacesSwapped(one, other) | FacesSwapped(other, one)) if card[1] == one => [
                usize::from(!other.is_ascii_digit()),
                place(FACES, other),
                color,
            ],
            Some(ActionsFirst) => [1 - class, face, color],
            Some(HighestNumber) if class == 0 => [0, 9 - face, color],
            Some(ZeroIsTen) if face == 0 => [0, 10, color],
            Some(ColorBeforeFace(among)) if is_among(card, among) => [group(among), color, face],
            Some(SameColorFirst(among)) if is_among(card, among) => {
                [group(among), 13 * other_color + face, color]
            }
            Some(SameFaceFirst(among)) if is_among(card, among) => {
                [group(among), 13 * other_face + face, color]
            }
            Some(TieGoesToTheSameColor(among)) if is_among(card, among) => {
                [class, face, 4 * other_color + color]
            }
            Some(TieGoesToTheOldest(among)) if is_among(card, among) => [class, face, 0],
            Some(PlaysTheOldest) => [0; 3],
            _ => [class, face, color],
        }
    }

    /// Draws for a seat that cannot play, and gives the card if it is to be played.
    fn draw_to_play(&mut self) -> Option<Option<Card>> {
        if self.has(PassesWithoutDrawing) {
            return Some(None);
        }
        loop {
            let card = self.draw()?;
            let plays = match self.mistake {
                Some(KeepsTheDrawnCard(among)) if is_among(card, among) => false,
                Some(DrawnCardNeedsTheColor) => card[0] == self.top[0],
                Some(DrawnCardNeedsTheFace) => card[1] == self.top[1],
                _ => self.matches(card),
            };
            match self.mistake {
                Some(MisfitIsLost) if !plays => {}
                Some(MisfitGoesUnder) if !plays => self.pile.push_back(card),
                _ => self.give(self.seat, card, DrawnCopiesMerge),
            }
            if plays || !self.has(DrawsUntilItCanPlay) {
                return Some(plays.then_some(card));
            }
        }
    }

    fn draw(&mut self) -> Option<Card> {
        let dealt = &self.deal.0[20..];
        self.draws += 1;
        self.work += u64::from(self.has(ShiftsThePile)) * self.pile.len() as u64;
        match self.mistake {
            Some(DrawsFromTheBottom) => self.pile.pop_back(),
            Some(PileStartsOver) => Some(dealt[(self.draws - 1) % dealt.len()]),
            Some(BottomCardCannotBeDrawn) if self.pile.len() == 1 => None,
            _ => self.pile.pop_front(),
        }
    }

    fn give(&mut self, seat: usize, card: Card, merges: Mistake) {
        let hand = &mut self.hands[seat];
        match hand.cards.iter_mut().find(|(held, _)| *held == card) {
            Some(_) if self.mistake == Some(merges) => return,
            Some((_, copies)) if self.mistake == Some(CountsWrapAt(*copies + 1)) => {
                hand.cards.retain(|&(held, _)| held != card)
            }
            Some((_, copies)) => *copies += 1,
            None => hand.cards.push((card, 1)),
        }
        hand.size += 1;
    }

    fn put_down(&mut self, card: Card, drawn: bool) {
        let hand = &mut self.hands[self.seat];
        if let Some((_, copies)) = hand.cards.iter_mut().find(|(held, _)| *held == card) {
            let gone = match self.mistake {
                Some(PlaysEveryCopy) => *copies,
                Some(DrawnCardStaysInHand) if drawn => 0,
                _ => 1,
            };
            (*copies, hand.size) = (*copies - gone, hand.size - gone);
        }
        hand.cards.retain(|&(_, copies)| copies > 0);
        hand.plays += usize::from(!drawn);
        self.plays += 1;
        match self.mistake {
            Some(PlayedCardsAreLost(among)) if is_among(card, among) => {}
            Some(DrawnCardSkipsThePile) if drawn => {}
            Some(PlayedCardGoesOnTop) => self.pile.push_front(card),
            Some(PlayedCardReplacesTheBottom) if !self.pile.is_empty() => {
                *self.pile.back_mut().unwrap() = card
            }
            _ => self.pile.push_back(card),
        }
        if !(drawn && self.has(DrawnCardIsNotMatched)) {
            self.top = card;
        }
    }

    /// Gives `face` its effect, and moves on to the seat that plays next.
    fn act(&mut self, face: u8) -> Option<()> {
        let (seat, step) = (self.seat, self.step);
        if face == b'R' {
            self.step = match self.mistake {
                Some(ReverseNeverTurnsBack) => 3,
                Some(ReverseLastsOneTurn) => 1,
                _ => 4 - step,
            };
        }
        let steps = match (face, self.mistake) {
            (b'R', Some(ReverseActsLate)) => step,
            (b'R', Some(ReversePlaysAgain)) => 0,
            (b'R', Some(ReverseSkips)) => 2,
            (b'R', Some(ReverseLastsOneTurn)) => 3,
            (b'S' | b'+', _) => return self.pass_over(face),
            (_, Some(BackwardsFromAIsB)) if seat == 0 => 1,
            _ => self.step,
        };
        self.seat = (seat + steps) % 4;
        Some(())
    }

    fn pass_over(&mut self, face: u8) -> Option<()> {
        let (seat, step) = (self.seat, self.step);
        let (mut victim, mut owed) = ((seat + step) % 4, 2);
        while self.has(CanBeAnswered(face))
            && self.hands[victim].size > 1
            && let Some(&(card, _)) = self.hands[victim]
                .cards
                .iter()
                .find(|(card, _)| card[1] == face)
        {
            self.seat = victim;
            self.put_down(card, false);
            (victim, owed) = ((victim + step) % 4, owed + 2);
        }
        self.seat = match self.mistake {
            Some(ActsClockwise(odd)) if odd == face => (victim + 1) % 4,
            Some(PassesOverTwo(odd)) if odd == face => (victim + 2 * step) % 4,
            Some(PassingOverStopsAtTheEnd(odd)) if odd == face && (seat, step) == (3, 1) => 0,
            Some(VictimPlays) if face == b'+' => victim,
            _ => (victim + step) % 4,
        };
        match self.mistake {
            _ if face == b'S' => owed = 0,
            Some(PenaltyOf(cards)) => owed = cards,
            Some(PenaltyGoesClockwise) => victim = (seat + 1) % 4,
            Some(PenaltyGoesOneSeatFurther) => victim = self.seat,
            _ => {}
        }
        for _ in 0..owed {
            let card = self.draw()?;
            self.give(victim, card, DrawnCopiesMerge);
            self.hands[victim].size -= usize::from(self.has(PenaltyIsNotCounted));
            if self.has(VictimPlaysAPenaltyCard) && self.matches(card) {
                self.seat = victim;
            }
        }
        Some(())
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }
}

fn is_action(card: Card) -> bool {
    !card[1].is_ascii_digit()
}

fn is_among(card: Card, among: Among) -> bool {
    among == Among::All || (among == Among::Actions) == is_action(card)
}
