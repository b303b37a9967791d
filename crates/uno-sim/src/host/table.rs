//! A game or match that remembers its start and every move.

use std::borrow::Cow;

use super::Recap;
use super::log::{self, Entry};
use super::progress::{Play, Progress};
use super::step::Step;
use crate::action::{Line, read_line, resolve};
use crate::{
    Action, BotError, Event, Game, Match, Observation, Outcome, Reason, Refusal, Rng, Seat,
    SetupError, Strategy,
};

/// How many moves lie between checkpoints, with an ordinary pile.
const STRIDE: usize = 128;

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
#[derive(Clone, Debug)]
pub struct Table {
    steps: Vec<Step>,
    log: Vec<Entry>,
    /// The start, and the progress every so often and after each move that undid a draw. Going
    /// back repeats only the moves since one of these.
    checkpoints: Vec<Progress>,
    now: Progress,
    /// The events of the last call, kept to be lent.
    events: Vec<Event>,
}

/// The same start and the same moves.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        let deal = |table: &Self| table.start().origin();
        (&self.steps, deal(self)) == (&other.steps, deal(other))
            && self.checkpoints[0].play == other.checkpoints[0].play
    }
}

impl Eq for Table {}

impl Table {
    /// Starts from `game`: a fresh deal, or a position in mid-play.
    pub fn new(game: Game) -> Self {
        match game.opening_events() {
            Some(opening) => Self::starting(Play::Game(game), &opening),
            None => Self::starting(Play::Game(game.without_origin()), &[]),
        }
    }

    /// Plays the rest of `series`.
    ///
    /// # Errors
    /// If the match is over, or a move has been made in its present game.
    pub fn for_match(series: Match) -> Result<Self, SetupError> {
        if series.winner().is_some() {
            return Err(SetupError::MatchOver);
        }
        let opening = series.game.opening_events().ok_or(SetupError::MidGame)?;
        Ok(Self::starting(
            Play::Match(series.without_previous_game()),
            &opening,
        ))
    }

    fn starting(play: Play, opening: &[Event]) -> Self {
        let mut log = Vec::new();
        let now = Progress::new(play, opening, &mut log);
        Self {
            steps: Vec::new(),
            log,
            checkpoints: vec![now.clone()],
            now,
            events: Vec::new(),
        }
    }

    /// The game as it stands, with every card known. It is over only when the table has no more.
    pub fn game(&self) -> &Game {
        self.now.game()
    }

    /// The first game, before the first move.
    pub fn start(&self) -> &Game {
        self.checkpoints[0].game()
    }

    /// The match, if it plays one.
    pub fn series(&self) -> Option<&Match> {
        self.now.series()
    }

    /// In a match, the game before this one, as it ended.
    pub fn previous_game(&self) -> Option<&Game> {
        self.series()?.previous_game()
    }

    /// The seat that won the match, or the one game. There is none until then, or if nobody won.
    pub fn winners(&self) -> Vec<Seat> {
        let of_game = || self.game().outcome().and_then(Outcome::winner);
        Vec::from_iter(self.series().map_or_else(of_game, Match::winner))
    }

    /// The points of `seat` in the match, or in the one game.
    pub fn score(&self, seat: Seat) -> u64 {
        let of_game = || self.game().score(seat);
        self.series()
            .map_or_else(of_game, |series| series.score(seat))
    }

    /// Every move so far, and who made it.
    pub fn moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Seat, Action)> + ExactSizeIterator + Clone {
        self.steps.iter().map(|step| (step.seat, step.action))
    }

    /// How many of the [`moves`](Self::moves) belong to the earlier games of a match.
    pub fn earlier_moves(&self) -> usize {
        self.now.earlier_moves
    }

    /// All that `seat` may do now, in or out of turn, with plays first.
    pub fn legal_actions(
        &self,
        seat: Seat,
    ) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        self.shown_to(seat).legal_for(seat)
    }

    /// Reads a move as people type it: `red 5`, `+4 blue`, `skip`, `draw`. Whether it is legal is
    /// for [`apply`](Self::apply) to say.
    ///
    /// # Errors
    /// If the text is no move, or leaves out more than the position supplies.
    pub fn parse_action(&self, seat: Seat, text: &str) -> Result<Action, Refusal> {
        resolve(text, &self.shown_to(seat).view(seat))
    }

    /// Makes a move for `seat`, and gives what that adds to the seat's [`updates`](Self::updates).
    ///
    /// # Errors
    /// If that seat may not make it. The table is then unchanged.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<&[Event], Refusal> {
        let start = self.log.len();
        self.make(seat, action)?;
        Ok(self.lend(seat, start))
    }

    /// Reads a typed line and makes it, as [`parse_action`](Self::parse_action) and
    /// [`apply`](Self::apply) do. The line may also have a card with its call, as in `red 5 uno`,
    /// which counts as two moves.
    ///
    /// # Errors
    /// If any of it cannot be read or made. The table is then unchanged.
    pub fn play(&mut self, seat: Seat, text: &str) -> Result<&[Event], Refusal> {
        let (start, game) = (self.log.len(), self.shown_to(seat));
        let Line { action, calls } = read_line(text, &game.view(seat))?;
        game.judge(seat, action)?;
        let (calls_first, calls_after) = match calls.then(|| game.judge(seat, Action::CallUno)) {
            None => (false, false),
            Some(Ok(())) => (true, false),
            Some(Err(refusal)) => match refusal.reason() {
                Reason::AlreadyCalled => (false, false),
                // Out of turn, a seat may call only once it is down to one card.
                Reason::TooEarlyToCall if game.hand(seat).len() == 2 => (false, true),
                _ => return Err(refusal),
            },
        };
        if calls_first {
            self.make(seat, Action::CallUno)?;
        }
        self.make(seat, action)?;
        if calls_after {
            // It has nothing left to call if the card took its hand away.
            self.make(seat, Action::CallUno).ok();
        }
        Ok(self.lend(seat, start))
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<(Seat, Action)> {
        let last = self.moves().next_back()?;
        self.rewind(self.steps.len() - 1);
        Some(last)
    }

    /// Keeps the first `moves` moves, and takes back any others.
    pub fn rewind(&mut self, moves: usize) {
        if moves < self.steps.len() {
            self.now = self.after(moves);
            self.steps.truncate(moves);
            self.log.truncate(self.now.marks.len);
            self.checkpoints.truncate(self.checkpoints_until(moves));
        }
    }

    /// Goes through the games again, and hides nothing. At the start, and after each move and each
    /// later deal, `observer` gets the game as it then stood and what happened, until it gives an error.
    pub fn replay<E>(
        &self,
        mut observer: impl FnMut(&Game, &[Event]) -> Result<(), E>,
    ) -> Result<(), E> {
        let opening = self.start().opening_events().unwrap_or_default();
        let mut table = Self::starting(self.checkpoints[0].play.clone(), &opening);
        observer(table.game(), &opening)?;
        for &step in &self.steps {
            table.repeat(step).expect("it was legal the first time");
            let is_deal = |event: &Event| matches!(event, Event::TurnedUp { .. });
            let mut events = &table.events[..];
            if let (Some(deal), Some(ended)) =
                (events.iter().position(is_deal), table.previous_game())
            {
                observer(ended, &events[..deal])?;
                events = &events[deal..];
            }
            observer(table.game(), events)?;
        }
        Ok(())
    }

    /// The events that `seat` may see, from position `since` in its own stream. The stream only
    /// grows, except when moves are taken back. A seat that is not at the table is a spectator.
    ///
    /// A host that sends each seat its new updates, and its [`observation`](Self::observation)
    /// whenever there are any, gives nothing away.
    ///
    /// ```
    /// use uno_sim::{Action, Game, Rules, Seat, Table};
    ///
    /// let mut table = Table::new(Game::deal(Rules::official(), 2, 1)?);
    /// let rival = Seat::FIRST.next(2);
    /// let sent = table.update_count(rival);
    /// table.play(Seat::FIRST, "blue 7")?;
    /// assert_eq!(table.updates(rival, sent).len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn updates(&self, seat: Seat, since: usize) -> Vec<Event> {
        log::latest(
            &self.log,
            seat,
            self.update_count(seat).saturating_sub(since),
        )
    }

    /// How many [`updates`](Self::updates) `seat` has had.
    pub fn update_count(&self, seat: Seat) -> usize {
        self.now.marks.count(seat)
    }

    /// All that `seat` knows of this game. It changes only with the seat's [`updates`](Self::updates).
    pub fn observation(&self, seat: Seat) -> Observation {
        let history = log::latest(self.this_game(), seat, Observation::MAX_HISTORY);
        Observation::from_view(&self.shown_to(seat).view(seat), &history)
    }

    /// The move that `bot` chooses for `seat`. It is not applied.
    ///
    /// The bot [catches up](Strategy::catch_up) with the game, and its random numbers come from
    /// `seed` and the number of moves. So it chooses the same after an undo or a reload.
    ///
    /// # Errors
    /// The bot's own, or a [`Refusal`] if the seat is not to move or the choice is not legal.
    pub fn ask(
        &self,
        seat: Seat,
        bot: &mut (impl Strategy + ?Sized),
        seed: u64,
    ) -> Result<Action, BotError> {
        self.recap(seat)
            .ask(&self.shown_to(seat), bot, &mut self.rng(seed))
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
        self.recap(seat)
            .offer(&self.shown_to(seat), bot, &mut self.rng(seed))
    }

    /// The match before the first move, and every move with its rulings.
    #[cfg(feature = "serde")]
    pub(crate) fn record(&self) -> (Option<&Match>, &[Step]) {
        (self.checkpoints[0].series(), &self.steps)
    }

    /// Makes a move as it was once ruled on.
    pub(crate) fn repeat(&mut self, step: Step) -> Result<(), Refusal> {
        self.push(step, false)
    }

    fn make(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let draw = self.now.secrecy.draw.as_ref();
        let step = Step {
            seat,
            action,
            undoes_draw: draw.is_some_and(|draw| draw.yields_to(seat, action, self.game())),
            stops: None,
        };
        self.push(step, true)
    }

    /// Leaves all that happened in `events`.
    fn push(&mut self, mut step: Step, is_new: bool) -> Result<(), Refusal> {
        self.events.clear();
        step.undoes_draw &= self.now.secrecy.draw.is_some();
        if step.undoes_draw
            && let Some((drawer, mut game)) = self.without_draw()
        {
            game.judge(step.seat, step.action)?;
            // The drawer has seen the next cards.
            game.shuffle_pile();
            *self.now.game_mut() = game;
            self.events.push(Event::PutBack { seat: drawer });
        }
        self.now
            .advance(&mut step, is_new, &mut self.events, &mut self.log)?;
        self.steps.push(step);

        // Under contest rules a pile may be huge, and copying it must stay a small share of a move.
        let stride = STRIDE + self.game().stock().len() / 16;
        let since = self.now.moves - self.checkpoints[self.checkpoints.len() - 1].moves;
        if step.undoes_draw || since >= stride {
            self.checkpoints.push(self.now.clone());
        }
        Ok(())
    }

    /// What `seat` has been told since the log had `start` entries.
    fn lend(&mut self, seat: Seat, start: usize) -> &[Event] {
        self.events.clear();
        self.events.extend(log::told(&self.log[start..], seat));
        &self.events
    }

    /// How many checkpoints come no later than `moves`.
    fn checkpoints_until(&self, moves: usize) -> usize {
        self.checkpoints.partition_point(|kept| kept.moves <= moves)
    }

    /// The progress after the first `moves` moves.
    fn after(&self, moves: usize) -> Progress {
        let mut progress = self.checkpoints[self.checkpoints_until(moves) - 1].clone();
        let (mut events, mut log) = (Vec::new(), Vec::new());
        for mut step in self.steps[progress.moves..moves].iter().copied() {
            events.clear();
            log.clear();
            let made = progress.advance(&mut step, false, &mut events, &mut log);
            made.expect("it was legal the first time");
        }
        progress
    }

    /// The seat whose draw is hidden, and the game as if only the other seats had moved since.
    fn without_draw(&self) -> Option<(Seat, Game)> {
        let draw = self.now.secrecy.draw.as_ref()?;
        let mut game = self.after(draw.after_moves).into_game();
        for step in self.steps[draw.after_moves..]
            .iter()
            .filter(|step| step.seat != draw.seat)
        {
            let made = game.apply_for(step.seat, step.action);
            made.expect("a call or a leave does not depend on another seat's draw");
        }
        Some((draw.seat, game))
    }

    /// The game without the moves that `seat` has not been told.
    fn shown_to(&self, seat: Seat) -> Cow<'_, Game> {
        let undrawn = self
            .game()
            .hides_draw_from(seat)
            .then(|| self.without_draw());
        let mut game = undrawn
            .flatten()
            .map_or(Cow::Borrowed(self.game()), |(_, game)| Cow::Owned(game));
        for caller in self
            .now
            .secrecy
            .unheard_calls(&game)
            .iter()
            .filter(|&caller| caller != seat)
        {
            game.to_mut().forget_call(caller);
        }
        game
    }

    fn this_game(&self) -> &[Entry] {
        &self.log[self.now.marks.game_start..]
    }

    fn recap(&self, seat: Seat) -> Recap<'_> {
        Recap {
            seat,
            start: if self.series().is_some() {
                self.game()
            } else {
                self.start()
            },
            entries: self.this_game(),
            memory: &self.now.memory,
        }
    }

    fn rng(&self, seed: u64) -> Rng {
        Rng::for_part(seed, self.steps.len() as u64)
    }
}
