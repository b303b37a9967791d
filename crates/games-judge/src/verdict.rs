//! A checker's verdicts, in testlib's protocol and in Kattis's.

use codenames_solver::contest::RejectionKind;

/// The exit code with which a Kattis validator accepts.
pub const KATTIS_ACCEPTS: u8 = 42;
/// The exit code with which it rejects. Any other is a fault of the judge.
pub const KATTIS_REJECTS: u8 = 43;

/// What a checker makes of an output. They are numbered by testlib's exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "the protocols fix them")]
pub enum Verdict {
    /// It is right.
    Accepted = 0,
    /// It is wrong.
    WrongAnswer = 1,
    /// It is missing, cut short or not in the statement's form.
    WrongFormat = 2,
    /// The fault is the judge's, and not the contestant's.
    Failed = 3,
}

impl Verdict {
    /// How its message starts. Some judges go by this, and not by the exit code.
    pub fn label(self) -> &'static str {
        ["ok", "wrong answer", "wrong output format", "FAIL"][self as usize]
    }

    /// The exit code for Kattis, which has none for a wrong format.
    pub fn kattis_code(self) -> u8 {
        match self {
            Self::Accepted => KATTIS_ACCEPTS,
            Self::WrongAnswer | Self::WrongFormat => KATTIS_REJECTS,
            Self::Failed => self as u8,
        }
    }

    /// The file in Kattis's feedback folder that takes its message.
    pub fn kattis_file(self) -> &'static str {
        match self {
            Self::Failed => "judgeerror.txt",
            _ => "judgemessage.txt",
        }
    }

    /// testlib's `-appes` report. It is all ASCII, so it reads the same in any judge's encoding.
    pub fn xml(self, message: &str) -> String {
        let outcome = ["accepted", "wrong-answer", "presentation-error", "fail"][self as usize];
        let escaped = |c: char| match c.is_ascii() && !"&<>\"".contains(c) {
            true => c.to_string(),
            false => format!("&#{};", u32::from(c)),
        };
        let text: String = message.chars().map(escaped).collect();
        format!(
            "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"{outcome}\">{text}</result>\n"
        )
    }
}

impl From<&RejectionKind> for Verdict {
    fn from(kind: &RejectionKind) -> Self {
        match kind {
            RejectionKind::Syntax(_) => Self::WrongFormat,
            _ => Self::WrongAnswer,
        }
    }
}
