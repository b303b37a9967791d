//! `games-cli completions`.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

use crate::output::Output;

const NAME: &str = "games-cli";
/// For bash, the generator spells a hyphen in two ways, and so never gets past the first word.
const NAME_FOR_BASH: &str = "games_cli";

pub(crate) fn write(out: &mut Output, shell: Shell, command: Command) -> io::Result<()> {
    let name = if shell == Shell::Bash {
        NAME_FOR_BASH
    } else {
        NAME
    };
    // The generator panics if a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command.name(name), name, &mut script);
    // Only the lines that register the function end with the name.
    let script =
        String::from_utf8_lossy(&script).replace(&format!(" {name}\n"), &format!(" {NAME}\n"));
    out.write_all(script.as_bytes())
}
