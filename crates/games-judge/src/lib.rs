#![doc = include_str!("../README.md")]

mod diff;
mod package;
mod problem;
mod stress;
mod verdict;

pub use diff::Comparison;
pub use package::{Judge, Package};
pub use problem::{Error, Problem};
pub use stress::{End, Finding, MAX_OUTPUT, Run, Solution, Stage};
pub use verdict::{KATTIS_ACCEPTS, KATTIS_REJECTS, Verdict};
