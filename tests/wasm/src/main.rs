//! Uses each library as a web page would. `.ci/portable` runs it under node, where a failed
//! assertion is a trap, as is any use of a clock or a thread.

use std::error::Error;
use std::time::Duration;

use ddz_ai::{Net, Search};
use ddz_sim::{Schedule, Seat};

type Result = std::result::Result<(), Box<dyn Error>>;

fn main() -> Result {
    codenames()?;
    uno()?;
    ddz()?;
    ai()
}

fn codenames() -> Result {
    use codenames_solver::contest::{self, Generator};

    let sample = include_str!("../../../fixtures/codenames/sample.txt");
    assert_eq!(contest::solve(sample)?.to_string().trim_end(), "actor 2");
    // Large enough for the batch kernels, which ask for threads.
    let large = Generator::new(1)
        .with_max()
        .with_words(30_000)
        .with_boards(30_000);
    let answer = contest::solve(&large.generate()?.to_string())?.to_string();
    assert_eq!(answer.lines().count(), 30_000);
    Ok(())
}

fn uno() -> Result {
    use uno_sim::bots::{Contest, Heuristic, Random};
    use uno_sim::{Game, Rules, Table, Tournament, contest};

    let sample = include_str!("../../../fixtures/uno/sample-1.txt");
    assert_eq!(contest::solve(sample)?.to_string(), "C");
    let tournament = Tournament::new(Rules::official(), 4)?
        .with_bot("contest", || Contest)
        .with_bot("random", || Random);
    let summary = tournament.run(&Schedule::new(2000))?;
    assert!(summary.bots().map(|(_, rate)| rate.wins()).eq([1087, 913]));

    let mut table = Table::new(Game::deal(Rules::official(), 3, 7)?);
    while let Some(seat) = table.game().to_move() {
        table.apply(seat, table.ask(seat, &mut Heuristic::default(), 7)?)?;
    }
    assert_eq!(
        serde_json::from_str::<Table>(&serde_json::to_string(&table)?)?,
        table
    );
    Ok(())
}

fn ddz() -> Result {
    use ddz_sim::bots::{Heuristic, Random};
    use ddz_sim::endgame::Solver;
    use ddz_sim::{Game, Rules, Setup, Tournament, contest};

    let sample = include_str!("../../../fixtures/ddz/sample.txt");
    assert_eq!(contest::solve(sample)?.to_string(), "1 2");
    let tournament = Tournament::new(Rules::standard())
        .with_bot("heuristic", Heuristic::default)
        .with_bot("random", || Random);
    let summary = tournament.run(&Schedule::new(10_000))?;
    assert!(summary.bots().map(|(_, rate)| rate.wins()).eq([9807, 193]));

    let hands = vec!["RAQQJJT999844".parse()?, "B22AAT886633".parse()?];
    let game = Game::new(Setup::mid_play(
        Rules::standard(),
        hands,
        Seat::FIRST,
        Seat::FIRST,
    )?);
    assert!(Solver::new().solve(&game)?.wins());
    assert!(
        Solver::new()
            .with_time_limit(Duration::from_secs(60))
            .solve(&game)?
            .wins()
    );
    Ok(())
}

/// The same game that the crate's own tests pin on the host.
fn ai() -> Result {
    use ddz_sim::{Game, Rules, Table};

    let mut table = Table::new(Game::deal(Rules::standard(), 3, 4)?);
    while let Some(seat) = table.game().to_move() {
        let action = match seat {
            Seat::FIRST => table.ask(seat, &mut Search::new(), 7)?,
            _ => table.ask(seat, &mut Net::new(), 7)?,
        };
        table.apply(seat, action)?;
    }
    let pinned = include_str!("../../../crates/ddz-ai/tests/api/pinned-game.txt");
    assert!(
        table
            .moves()
            .map(|(_, action)| action.to_string())
            .eq(pinned.lines())
    );
    Ok(())
}
