//! The protocol of outside bots, from both ends: `--bots exec:COMMAND`, and `games-cli uno bot`.

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use uno_sim::{Action, BotError, Event, Observation, Rng, Strategy, View};

use super::bots::{BOTS, Builtin};
use crate::bots::{Link, Program, serve};
use crate::output::Output;

/// Another program in a seat.
pub(super) struct Outside {
    link: Link,
    history: Vec<Event>,
}

impl Outside {
    pub(super) fn factory(program: &Program, move_time: Duration) -> impl Fn() -> Self + use<> {
        let link = program.links(move_time);
        move || Self {
            link: link(),
            history: Vec::new(),
        }
    }

    fn ask(&mut self, seen: &Observation) -> Result<Action, BotError> {
        self.link
            .ask(seen.seat(), seen, |answer| seen.parse_action(answer))
    }
}

impl Strategy for Outside {
    fn choose(&mut self, _: &View<'_>, _: &mut Rng) -> Action {
        unreachable!("tournaments call `try_choose`")
    }

    fn try_choose(&mut self, view: &View<'_>, _: &mut Rng) -> Result<Action, BotError> {
        self.ask(&Observation::from_view(view, &self.history))
    }

    fn interject(&mut self, view: &View<'_>, _: &mut Rng) -> Result<Option<Action>, BotError> {
        let action = self.ask(&Observation::from_view(view, &self.history).into_offer())?;
        Ok((action != Action::Pass).then_some(action))
    }

    fn game_started(&mut self, _: &View<'_>) {
        self.history.clear();
    }

    fn observe(&mut self, event: &Event) {
        self.history.push(*event);
    }
}

#[derive(Debug, Args)]
#[command(
    after_help = r#"Each line of input is a request, and gets one line: the move.

Example:
  echo '{"seat":1,"hand":["R5","G7"],"top":"G5","hand_sizes":[2,6]}' | games-cli uno bot heuristic"#
)]
pub(super) struct Serve {
    /// Which bot answers
    #[arg(value_name = "NAME", value_parser = Builtin::parser(BOTS))]
    bot: &'static Builtin,
    /// Decides its random choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Serve {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let mut rng = Rng::new(self.seed);
        serve(out, |seen: Observation| {
            let action = seen.ask(&mut (self.bot.build)(), &mut rng)?;
            Ok(format!("{action:#}"))
        })
    }
}
