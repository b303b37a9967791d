//! A game or match that remembers its start and every move.

use std::ops::Range;

use super::Briefing;
use crate::action::resolve;
use crate::game::Deal;
use crate::{
    Action, BotError, Event, Game, IllegalAction, Match, Observation, Refusal, Rng, Rules, Seat,
    SetupError, Strategy,
};

/// A game or match with its start and its history, which takes moves from named seats.
///
/// With the `serde` feature it can be saved and loaded. What is saved decides every hand.
///
/// ```
/// use uno_sim::{Game, Rules, Seat, Table};
///
/// let mut table = Table::new(Game::deal(Rules::official(), 2, 1)?);
/// let (first, second) = (Seat::FIRST, Seat::FIRST.next(2));
/// let action = table.parse_action(second, "red 5")?;
/// let refusal = table.apply(second, action).unwrap_err();
/// assert_eq!(refusal.to_string(), "seat 2 cannot play R5: it is seat 1's turn");
///
/// let action = table.parse_action(first, "blue 7")?;
/// table.apply(first, action)?;
/// assert_eq!(table.undo(), Some((first, action)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The match before its first deal here.
    series: Option<Match>,
    start: Progress,
    now: Progress,
    moves: Vec<(Seat, Action)>,
}

/// Where play has got to.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Progress {
    game: Game,
    /// This game before its first event.
    opening: Game,
    previous: Option<Game>,
    series: Option<Match>,
    /// In the order in which the seats are told them.
    events: Vec<Event>,
    /// Where this game's events start.
    first_event: usize,
    /// Where the events of the latest draw start.
    draw_event: usize,
}

impl Progress {
    fn new(game: Game, series: Option<Match>) -> Self {
        Self {
            opening: game.clone(),
            game,
            previous: None,
            series,
            events: Vec::new(),
            first_event: 0,
            draw_event: 0,
        }
    }

    fn dealt(rules: Rules, seats: usize, deal: Deal, series: Option<Match>) -> Self {
        let mut progress = Self::new(Game::handed_out(rules, seats, deal), series);
        progress
            .game
            .turn_up(&mut |event| progress.events.push(event));
        progress
    }

    /// Makes a move, and says where its events are. If it ends a game of a match, the next is dealt.
    fn advance(&mut self, seat: Seat, action: Action) -> Result<Range<usize>, IllegalAction> {
        let (first, events) = (self.events.len(), &mut self.events);
        self.game
            .apply_for_observed(seat, action, |event| events.push(event))?;
        if action == Action::Draw {
            self.draw_event = first;
        } else if self.game.hides_draw_from(seat) {
            // Between a draw and its pass, a call or a leave would tell for good that the card fits.
            let (start, count) = (self.draw_event, events.len() - first);
            events[start..].rotate_right(count);
            self.draw_event += count;
            return Ok(start..start + count);
        }
        if let Some(series) = &mut self.series
            && series.record(&self.game).is_ok()
            && let Some(deal) = series.next_deal()
        {
            let next = Game::handed_out(self.game.rules(), self.game.seats(), deal);
            (self.opening, self.first_event) = (next.clone(), events.len());
            self.previous = Some(std::mem::replace(&mut self.game, next));
            self.game.turn_up(&mut |event| events.push(event));
        }
        Ok(first..events.len())
    }

    fn repeat(&mut self, (seat, action): (Seat, Action)) -> Range<usize> {
        self.advance(seat, action)
            .expect("it was legal the first time")
    }

    fn history(&self) -> &[Event] {
        &self.events[self.first_event..]
    }
}

impl Table {
    /// Starts from `game`: a fresh deal, or a position in mid-play.
    pub fn new(game: Game) -> Self {
        let dealt = game
            .origin()
            .map(|deal| Progress::dealt(game.rules(), game.seats(), deal, None));
        let fresh = dealt.filter(|dealt| dealt.game == game);
        Self::starting(
            None,
            fresh.unwrap_or_else(|| Progress::new(game.without_origin(), None)),
        )
    }

    /// Plays the rest of `series`. The table deals each game, the next as soon as one ends.
    ///
    /// # Errors
    /// If the match already has a winner.
    pub fn for_match(mut series: Match) -> Result<Self, SetupError> {
        let before = series.between_games();
        let deal = series.next_deal().ok_or(SetupError::MatchOver)?;
        let start = Progress::dealt(series.rules, series.scores.len(), deal, Some(series));
        Ok(Self::starting(Some(before), start))
    }

    fn starting(series: Option<Match>, start: Progress) -> Self {
        Self {
            series,
            now: start.clone(),
            start,
            moves: Vec::new(),
        }
    }

    /// The game as it stands, with every card known. It is over only when the table has no more.
    pub fn game(&self) -> &Game {
        &self.now.game
    }

    /// The first game, before the first move.
    pub fn start(&self) -> &Game {
        &self.start.game
    }

    /// The match, with the scores of the games that have ended.
    pub fn series(&self) -> Option<&Match> {
        self.now.series.as_ref()
    }

    /// In a match, the game before this one, as it ended.
    pub fn previous_game(&self) -> Option<&Game> {
        self.now.previous.as_ref()
    }

    /// Every move so far, and who made it.
    pub fn moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Seat, Action)> + ExactSizeIterator + Clone {
        self.moves.iter().copied()
    }

    /// What `seat` may do, in or out of turn, with plays first. This is for the host: it changes
    /// with a draw that the seat's [`observation`](Self::observation) does not show yet.
    pub fn legal_actions(
        &self,
        seat: Seat,
    ) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        self.game().listed(seat)
    }

    /// Reads a move as people type it: `red 5`, `+4 blue`, `skip`, `draw`. Whether it is legal is
    /// for [`apply`](Self::apply) to say.
    ///
    /// # Errors
    /// If the text is no move, or leaves out more than the position supplies.
    pub fn parse_action(&self, seat: Seat, text: &str) -> Result<Action, Refusal> {
        resolve(text, &self.game().view(seat))
    }

    /// Makes a move for `seat`, and says what happened. The events show every card drawn, which
    /// [`Event::seen_by`] hides, and a draw with no pass after it shows that the card can be played.
    /// An [`observation`](Self::observation) shows neither.
    ///
    /// # Errors
    /// If that seat may not make it. The table is then unchanged.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<&[Event], Refusal> {
        let events = self.now.advance(seat, action)?;
        self.moves.push((seat, action));
        Ok(&self.now.events[events])
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<(Seat, Action)> {
        let last = self.moves.pop()?;
        self.now = self.after(&self.moves);
        Some(last)
    }

    /// Goes through the games again. At the start, and after each move and each later deal,
    /// `observer` gets the game as it then stood and what happened, until it gives an error.
    pub fn replay<E>(
        &self,
        mut observer: impl FnMut(&Game, &[Event]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut progress = self.start.clone();
        observer(&progress.game, progress.history())?;
        self.moves().try_for_each(|step| {
            let events = progress.repeat(step);
            match &progress.previous {
                Some(ended) if progress.first_event > events.start => {
                    observer(ended, &progress.events[events.start..progress.first_event])?;
                    observer(&progress.game, progress.history())
                }
                _ => observer(&progress.game, &progress.events[events]),
            }
        })
    }

    /// All that `seat` knows of this game. A seat that is not at the table is a spectator.
    ///
    /// A rival's draw shows only once that rival has played or passed, since a turn that goes on
    /// after a draw would tell that the card can be played. A call or a leave of another seat in
    /// the meantime is shown as if it had come before the draw.
    pub fn observation(&self, seat: Seat) -> Observation {
        let seen = |progress: &Progress| {
            Observation::from_view(&progress.game.view(seat), progress.history())
        };
        let mut moves = self.moves.iter();
        if self.game().hides_draw_from(seat)
            && let Some(draw) = moves.rposition(|&(_, action)| action == Action::Draw)
        {
            let (before, since) = self.moves.split_at(draw);
            let of_others = since.iter().filter(|(mover, _)| *mover != since[0].0);
            return seen(&self.after(before.iter().chain(of_others)));
        }
        seen(&self.now)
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
        self.briefing(seat).ask(bot, &mut self.rng(seed))
    }

    /// As [`ask`](Self::ask), for one of [`Game::offers`]: the optional action that `bot` takes.
    /// While a rival thinks over a drawn card, the bot is not asked.
    ///
    /// # Errors
    /// The bot's own, or a [`Refusal`] if the choice is not legal.
    pub fn offer(
        &self,
        seat: Seat,
        bot: &mut (impl Strategy + ?Sized),
        seed: u64,
    ) -> Result<Option<Action>, BotError> {
        if self.game().hides_draw_from(seat) {
            return Ok(None);
        }
        self.briefing(seat).offer(bot, &mut self.rng(seed))
    }

    /// The match or the deal that it began with, if not a mere position.
    #[cfg(feature = "serde")]
    pub(crate) fn origin(&self) -> (Option<&Match>, Option<Deal>) {
        (self.series.as_ref(), self.start().origin())
    }

    fn after<'a>(&self, moves: impl IntoIterator<Item = &'a (Seat, Action)>) -> Progress {
        let mut progress = self.start.clone();
        for &step in moves {
            progress.repeat(step);
        }
        progress
    }

    fn briefing(&self, seat: Seat) -> Briefing<'_> {
        Briefing {
            seat,
            start: &self.now.opening,
            events: self.now.history(),
            game: self.game(),
        }
    }

    fn rng(&self, seed: u64) -> Rng {
        Rng::new(Rng::new(seed).next_u64() ^ self.moves.len() as u64)
    }
}
