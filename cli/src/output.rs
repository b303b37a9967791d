//! Results on standard output, and notes on standard error.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use games_text::escape;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();

/// Buffered standard output, which knows whether it shows colour.
pub(crate) struct Output {
    writer: BufWriter<AutoStream<StdoutLock<'static>>>,
    palette: Palette,
}

impl Output {
    pub(crate) fn new() -> Self {
        let stdout = io::stdout().lock();
        let color = AutoStream::choice(&stdout) != ColorChoice::Never;
        // Without colour none is written, so the stream need not spend time stripping it.
        let choice = if color {
            ColorChoice::Always
        } else {
            ColorChoice::AlwaysAnsi
        };
        Self {
            writer: BufWriter::with_capacity(1 << 15, AutoStream::new(stdout, choice)),
            palette: Palette { color },
        }
    }

    pub(crate) fn palette(&self) -> Palette {
        self.palette
    }

    /// Writes one line of JSON Lines.
    pub(crate) fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.writer, value)?;
        writeln!(self)
    }

    /// Writes one line of a table, without the padding of empty columns at its end.
    pub(crate) fn row(&mut self, row: fmt::Arguments<'_>) -> io::Result<()> {
        writeln!(self, "{}", row.to_string().trim_end())
    }

    /// Writes a table's heading.
    pub(crate) fn heading(&mut self, heading: fmt::Arguments<'_>) -> io::Result<()> {
        let heading = heading.to_string();
        writeln!(self, "{}", self.palette.paint(BOLD, heading.trim_end()))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Palette {
    color: bool,
}

impl Palette {
    /// `value` in `style` if there is colour. A width pads the value, not its escape codes.
    pub(crate) fn paint(self, style: Style, value: impl Display) -> impl Display {
        Painted(if self.color { style } else { Style::new() }, value)
    }
}

struct Painted<T>(Style, T);

impl<T: Display> Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)?;
        self.1.fmt(f)?;
        write!(f, "{:#}", self.0)
    }
}

/// Writes a line to standard error. If that fails there is nowhere to say so.
pub(crate) fn note(message: fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// `path` as a message names it, made safe for a terminal.
pub(crate) fn shown(path: &Path) -> String {
    escape(&path.to_string_lossy())
}

/// `items` with `separator` between them.
pub(crate) fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// A count and its noun, such as `1 card` or `300,000 cards`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    let plural = match count {
        1 => "",
        _ if noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{} {noun}{plural}", indicatif::HumanCount(count))
}
