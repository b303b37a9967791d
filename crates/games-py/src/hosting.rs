//! The classes that both card games have.

/// Defines a game's table and observation classes.
///
/// The engines use the same words but share no trait, and a Python class cannot be generic. The
/// calling module supplies `sim`, the engine, and the functions `bot`, `text` and `encode`.
macro_rules! hosting_classes {
    ($table:ident, $observation:ident) => {
        pub(crate) fn refused(refusal: &sim::Refusal) -> PyErr {
            convert::illegal(refusal, refusal.reason())
        }

        fn bot_failed(error: sim::BotError) -> PyErr {
            error
                .downcast_ref()
                .map_or_else(|| convert::invalid(&error), refused)
        }

        #[pyclass(module = "games_sim._native")]
        pub(crate) struct $table(sim::Table);

        impl $table {
            fn apply(&mut self, text: &str, seat: Option<usize>) -> PyResult<&[sim::Event]> {
                let seat = self.seat_or_mover(seat)?;
                let action = self.0.parse_action(seat, text).map_err(|r| refused(&r))?;
                self.0.apply(seat, action).map_err(|r| refused(&r))
            }

            /// Once the game is over any seat will do, since it can only be told so.
            fn seat_or_mover(&self, seat: Option<usize>) -> PyResult<sim::Seat> {
                let mover = self.0.game().to_move().unwrap_or(sim::Seat::FIRST);
                seat.map_or(Ok(mover), convert::seat)
            }
        }

        #[pymethods]
        impl $table {
            #[new]
            fn load(py: Python<'_>, json: &str) -> PyResult<Self> {
                py.detach(|| convert::from_json(json).map(Self))
            }

            fn to_json(&self) -> PyResult<String> {
                convert::to_json(&self.0)
            }

            fn copy(&self) -> Self {
                Self(self.0.clone())
            }

            fn players(&self) -> usize {
                self.0.game().seats()
            }

            fn to_move(&self) -> Option<usize> {
                self.0.game().to_move().map(sim::Seat::number)
            }

            fn history(&self) -> Vec<(usize, String)> {
                let written = |(seat, action): (sim::Seat, _)| (seat.number(), text(action));
                self.0.moves().map(written).collect()
            }

            fn legal_moves(&self, seat: Option<usize>) -> PyResult<Vec<String>> {
                let seat = self.seat_or_mover(seat)?;
                Ok(self.0.legal_actions(seat).map(text).collect())
            }

            /// Makes a move, and gives its events as JSON.
            fn play(&mut self, text: &str, seat: Option<usize>) -> PyResult<String> {
                convert::to_json(self.apply(text, seat)?)
            }

            /// Makes a move, for a caller that has no use for its events.
            fn advance(&mut self, text: &str, seat: Option<usize>) -> PyResult<()> {
                self.apply(text, seat).map(drop)
            }

            fn undo(&mut self) -> Option<(usize, String)> {
                let (seat, action) = self.0.undo()?;
                Some((seat.number(), text(action)))
            }

            fn observation(&self, seat: Option<usize>) -> PyResult<$observation> {
                Ok($observation(self.0.observation(self.seat_or_mover(seat)?)))
            }

            fn ask(&self, py: Python<'_>, name: &str, seed: u64) -> PyResult<String> {
                let (seat, mut bot) = (self.seat_or_mover(None)?, bot(name)?());
                let action = py.detach(|| self.0.ask(seat, &mut bot, seed));
                action.map(text).map_err(bot_failed)
            }
        }

        #[pyclass(module = "games_sim._native", frozen)]
        pub(crate) struct $observation(sim::Observation);

        #[pymethods]
        impl $observation {
            #[new]
            fn load(json: &str) -> PyResult<Self> {
                convert::from_objects(json).map(Self)
            }

            fn to_json(&self) -> PyResult<String> {
                convert::to_json(&self.0)
            }

            fn legal_moves(&self) -> Vec<String> {
                self.0.legal_actions().map(text).collect()
            }

            fn ask(&self, py: Python<'_>, name: &str, seed: u64) -> PyResult<String> {
                let mut bot = bot(name)?();
                let action = py.detach(|| self.0.ask(&mut bot, &mut sim::Rng::new(seed)));
                action.map(text).map_err(bot_failed)
            }

            fn sample(&self, seed: u64) -> PyResult<$table> {
                let game = self.0.sample(&mut sim::Rng::new(seed));
                Ok($table(sim::Table::new(game.map_err(convert::invalid)?)))
            }

            /// Its row, its legal moves' rows and their ids.
            fn encode<'py>(&self, py: Python<'py>) -> PyResult<[Bound<'py, PyAny>; 3]> {
                let rows = encode(&self.0)?;
                let shape = (rows.ids.len(), sim::encode::ACTION_LEN);
                Ok([
                    arrays::row(py, rows.observations),
                    arrays::array(py, shape, rows.moves),
                    arrays::row(py, rows.ids),
                ])
            }
        }
    };
}

pub(crate) use hosting_classes;
