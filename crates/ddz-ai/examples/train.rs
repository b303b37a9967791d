//! Makes weights by self-play or sparring, from nothing or from other weights.
//!
//! `cargo run --release -p ddz-ai --features train --example train -- weights.bin`

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ddz_ai::{Net, Trainer, Weights};
use ddz_sim::bots::Heuristic;
use ddz_sim::{Rules, Schedule, Tournament};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

/// How many times in a run the weights are saved and measured.
const CHECKPOINTS: u64 = 20;
const GAMES_PER_MEASURE: u64 = 10_000;

/// Make weights for ddz-ai by self-play
#[derive(Parser)]
struct Args {
    /// Where the weights are saved. If the file is there, the run goes on from it. The learning
    /// curve goes beside it, as CSV
    file: PathBuf,
    /// Weights to start from, in place of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many games the weights have had when the run ends
    #[arg(long, default_value_t = 12_000_000)]
    games: u64,
    /// Play against made-up strangers, which teaches `search` how other people play. It comes after
    /// self-play
    #[arg(long)]
    spar: bool,
    /// Decides the first weights and every deal
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let Args {
        file,
        from,
        games,
        spar,
        seed,
    } = Args::parse();
    let cannot = |verb| format!("cannot {verb} {}", file.display());
    let mut trainer = match Some(&file).filter(|file| file.exists()).or(from.as_ref()) {
        Some(path) => {
            let cannot = || format!("cannot go on from {}", path.display());
            let weights = Weights::from_bytes(&fs::read(path).with_context(cannot)?);
            Trainer::resume(weights.with_context(cannot)?, games, seed)
        }
        None => Trainer::new(games, seed),
    };
    if spar {
        trainer = trainer.sparring();
    }
    let mut curve_path = file.clone().into_os_string();
    curve_path.push(".csv");
    let curve = File::options().create(true).append(true).open(curve_path);
    let mut curve = curve.with_context(|| cannot("write beside"))?;
    if curve.metadata()?.len() == 0 {
        writeln!(curve, "games,wp_against_heuristic,adp_against_heuristic")?;
    }

    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left")?;
    let bar = ProgressBar::new(games).with_style(style);
    let mut saved = trainer.weights().games();
    ensure!(
        saved < games || file.exists(),
        "those weights have had {} games, so --games must be more",
        HumanCount(saved)
    );
    let interval = games.saturating_sub(saved) / CHECKPOINTS;
    bar.set_position(saved);
    bar.reset_eta();
    while trainer.step() {
        let played = trainer.weights().games();
        bar.set_position(played);
        if played >= games || played - saved >= interval {
            let bytes = trainer.weights().to_bytes();
            save(&file, &bytes).with_context(|| cannot("write"))?;
            let (wp, adp) = against_heuristic(Weights::from_bytes(&bytes)?)?;
            writeln!(curve, "{played},{wp:.4},{adp:.3}")?;
            let (count, height) = (
                HumanCount(played).to_string(),
                "#".repeat((80.0 * wp) as usize),
            );
            bar.suspend(|| println!("{count:>10} games  WP {wp:.3}  ADP {adp:+.2}  {height}"));
            saved = played;
        }
    }
    bar.finish_and_clear();
    println!("{} has had {} games.", file.display(), HumanCount(saved));
    Ok(())
}

/// All at once, so that a kill leaves the checkpoint before.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().context("it is no file")?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.persist(&path)?;
    Ok(())
}

/// Only for the curve: nothing is learnt from these games or chosen by them.
fn against_heuristic(weights: Weights) -> Result<(f64, f64)> {
    let summary = Tournament::new(Rules::standard())
        .with_bot("net", move || Net::with_weights(weights.clone()))
        .with_bot("heuristic", Heuristic::default)
        .run(&Schedule::new(GAMES_PER_MEASURE))?;
    let wp = summary.bots().next().map_or(0.0, |(_, rate)| rate.share());
    Ok((wp, summary.details().bots()[0].adp()))
}
