//! Quotes the words of a command that is printed for a person to paste into a shell.

use std::ffi::OsStr;
use std::path::Path;

use games_text::escape;

/// `word` as a POSIX shell reads it back, on one line and with nothing that a terminal acts on.
pub(crate) fn word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    let is_bare = |c: char| c.is_alphanumeric() || "_-+=.,:/@".contains(c);
    match word.to_str().filter(|text| escape(text) == *text) {
        Some(text) if text.chars().all(is_bare) && !text.is_empty() && !text.starts_with('=') => {
            text.into()
        }
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        None => through_printf(word.as_encoded_bytes()),
    }
}

/// As [`word`], for a file whose name must not pass for a flag or for standard input.
pub(crate) fn path(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    match path.as_os_str().as_encoded_bytes() {
        [b'-', ..] => word(Path::new(".").join(path)),
        _ => word(path),
    }
}

/// Every shell has `printf`, and not all have `$'...'`. That is left for closing line feeds, which
/// `$(...)` would drop.
fn through_printf(bytes: &[u8]) -> String {
    let closing = bytes
        .iter()
        .rev()
        .take_while(|&&byte| byte == b'\n')
        .count();
    let spelt = |(index, &byte): (usize, &u8)| match byte {
        b'\n' => r"\n".into(),
        b' '..=b'~' if !br"%\'!".contains(&byte) && (index, byte) != (0, b'-') => {
            char::from(byte).to_string()
        }
        _ => format!(r"\{byte:03o}"),
    };
    let body = bytes[..bytes.len() - closing].iter().enumerate();
    let body: String = body.map(spelt).collect();
    format!("\"$(printf '{body}')\"{}", r"$'\n'".repeat(closing))
}

#[cfg(all(test, unix))]
#[test]
fn a_shell_reads_back_each_word() {
    use std::os::unix::ffi::OsStrExt;

    let words = "||a b|it's $HOME|~|*|牌|e\u{301}|-\u{1b}[2J%s\\n'!|a\n\tb\n\n".split('|');
    for given in words.map(str::as_bytes).chain([&b"\xff1"[..]]) {
        let quoted = word(OsStr::from_bytes(given));
        let mut bash = std::process::Command::new("bash");
        let read = bash.args(["-c", &format!("printf %s. {quoted} end")]);
        assert_eq!(read.output().unwrap().stdout, [given, b".end."].concat());
        assert_eq!(escape(&quoted), quoted);
    }
    assert_eq!([path("-x.json"), path("a-b")], ["./-x.json", "a-b"]);
}
