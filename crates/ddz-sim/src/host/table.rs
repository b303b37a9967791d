//! A game that remembers its start and every move.

use super::observation::ask;
use crate::game::PublicState;
#[cfg(feature = "serde")]
use crate::notation::Written;
use crate::{Action, BotError, Event, Game, Observation, Refusal, Rng, Seat, Strategy};

/// A game with its start and its history, which takes moves from named seats.
///
/// With the `serde` feature it can be saved and loaded. What is saved shows every hand.
///
/// ```
/// use ddz_sim::{Game, Rules, Seat, Table};
///
/// let mut table = Table::new(Game::deal(Rules::standard(), 3, 7)?);
/// let (first, second) = (Seat::FIRST, Seat::FIRST.next(3));
/// let action = table.parse_action(second, "bid 2")?;
/// let refusal = table.apply(second, action).unwrap_err();
/// assert_eq!(refusal.to_string(), "seat 2 cannot bid 2: it is seat 1's turn");
///
/// table.apply(first, action)?;
/// assert_eq!(table.undo(), Some((first, action)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    start: Game,
    game: Game,
    /// Each move, and where its events start.
    moves: Vec<(Seat, Action, usize)>,
    events: Vec<Event>,
}

impl Table {
    /// Starts from `game`: a fresh deal, one with its landlord set, or one in mid-play.
    pub fn new(game: Game) -> Self {
        Self {
            start: game.clone(),
            moves: Vec::new(),
            events: Vec::from_iter(appointment(&game)),
            game,
        }
    }

    /// The game as it stands, with every card known.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game before the first move.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// Every move so far, and who made it.
    pub fn moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Seat, Action)> + ExactSizeIterator + Clone {
        self.moves.iter().map(|&(seat, action, _)| (seat, action))
    }

    /// What `seat` may do: nothing, unless it is to move.
    pub fn legal_actions(&self, seat: Seat) -> impl Iterator<Item = Action> + Clone + use<> {
        self.game.view(seat).legal_actions()
    }

    /// Reads a move as people type it: `3 3 3 4`, `bid 2`, `pass`. Whether it is legal is for
    /// [`apply`](Self::apply) to say.
    ///
    /// # Errors
    /// If the text is no move, or its cards are not a play under the rules.
    pub fn parse_action(&self, seat: Seat, text: &str) -> Result<Action, Refusal> {
        self.game.parse_action(seat, text)
    }

    /// Makes a move for `seat`, and says what happened. Cards with two readings get the one that
    /// suits the play to beat.
    ///
    /// # Errors
    /// If it is not a legal action of that seat. The table is then unchanged.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<&[Event], Refusal> {
        let action = match action {
            Action::Play(play) => {
                let (rules, last) = (self.game.rules(), self.game.trick().to_beat());
                Action::Play(rules.read(play.cards(), last).unwrap_or(play))
            }
            _ => action,
        };
        self.make(seat, action)
    }

    /// Applies an action whose cards have been read against the play to beat.
    fn make(&mut self, seat: Seat, action: Action) -> Result<&[Event], Refusal> {
        let first = self.events.len();
        self.game.check(seat, action)?;
        self.game.act(action, &mut |event| self.events.push(event));
        self.moves.push((seat, action, first));
        Ok(&self.events[first..])
    }

    #[cfg(feature = "serde")]
    pub(crate) fn apply_written(&mut self, seat: Seat, written: Written) -> Result<(), Refusal> {
        let action = self.game.resolve(seat, written)?;
        self.make(seat, action).map(drop)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<(Seat, Action)> {
        let last = self.moves().next_back()?;
        self.rewind(self.moves.len() - 1);
        Some(last)
    }

    /// Takes back all but the first `moves` moves.
    pub fn rewind(&mut self, moves: usize) {
        let Some(&(_, _, first)) = self.moves.get(moves) else {
            return;
        };
        self.moves.truncate(moves);
        self.events.truncate(first);
        self.game.clone_from(&self.start);
        for &(_, action, _) in &self.moves {
            self.game.act(action, &mut |_| {});
        }
    }

    /// The events that a seat may see, from position `since` in its stream. The stream only grows,
    /// unless moves are taken back. In this game every event is public, so all seats get the same.
    ///
    /// A host that sends each seat its new updates, and its [observation](Self::observation)
    /// whenever there are any, gives nothing away.
    pub fn updates(&self, _seat: Seat, since: usize) -> Vec<Event> {
        self.events.get(since..).unwrap_or_default().to_vec()
    }

    /// How long the stream of a seat's [`updates`](Self::updates) is.
    pub fn update_count(&self, _seat: Seat) -> usize {
        self.events.len()
    }

    /// Goes through the game again. At the start and after each move, `observer` gets the game as
    /// it then stood and what happened, until it gives an error.
    pub fn replay<E>(
        &self,
        mut observer: impl FnMut(&Game, &[Event]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut game, mut events) = (self.start.clone(), Vec::new());
        observer(&game, appointment(&game).as_slice())?;
        self.moves().try_for_each(|(_, action)| {
            events.clear();
            game.act(action, &mut |event| events.push(event));
            observer(&game, &events)
        })
    }

    /// All that `seat` knows. A seat that is not at the table is a spectator, with no hand.
    pub fn observation(&self, seat: Seat) -> Observation {
        Observation::from_view(&self.game.view(seat), &self.events)
    }

    /// The move that `bot` chooses for `seat`. It is not applied.
    ///
    /// The bot hears the game from its start, and its random numbers come from `seed` and the
    /// number of moves. So it chooses the same after an undo or a reload.
    ///
    /// # Errors
    /// The bot's own, or a [`Refusal`] if the seat is not to move or the choice is not legal.
    pub fn ask(
        &self,
        seat: Seat,
        bot: &mut (impl Strategy + ?Sized),
        seed: u64,
    ) -> Result<Action, BotError> {
        let mut rng = Rng::for_part(seed, self.moves.len() as u64);
        let dealt = appointment(&self.start).and_then(|_| as_dealt(&self.start));
        let start = dealt.as_ref().unwrap_or(&self.start);
        ask(bot, seat, start, &self.events, &self.game, &mut rng)
    }
}

/// A deal whose landlord has yet to lead starts with its taking the three cards.
fn appointment(game: &Game) -> Option<Event> {
    let is_opening = game.outcome().is_none() && game.plays() == 0;
    let (seat, cards) = (game.landlord()?, game.landlord_cards());
    (is_opening && game.public_state().played_from_start)
        .then_some(Event::BecameLandlord { seat, cards })
}

/// The deal before that appointment, which is where a tournament's bots start too.
fn as_dealt(game: &Game) -> Option<Game> {
    let (landlord, hands) = (game.landlord()?, game.dealt_hands()?);
    let taken = game.hand(landlord).minus(hands[landlord.index()]);
    Some(PublicState::fresh(game.rules(), game.seats(), landlord).with_cards(&hands, taken))
}
