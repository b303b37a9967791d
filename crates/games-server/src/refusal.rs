//! Why the server refuses something that neither the game nor the room has anything against.

use games_host::Error;
use serde::Serialize;

use crate::limits;

/// Why the server has refused a request, where the game is not the cause.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "ServerReason"))]
pub(crate) enum Refusal {
    // What was sent.
    #[error("{why}")]
    BadMessage {
        #[serde(skip)]
        why: String,
    },
    #[error("{why}")]
    BadSettings {
        #[serde(skip)]
        why: String,
    },
    #[error("a name is one line of 1 to {} characters", limits::NAME_CHARS)]
    BadName,
    #[error("this token does not belong to the room")]
    BadToken,
    #[error("there is no such room")]
    NoSuchRoom,
    #[error("no such deal has ended in this room")]
    NoSuchDeal,
    #[error("there is no such person in this room")]
    NoSuchPerson,

    // Who sent it, and when.
    #[error("a socket must first send `join`, and soon")]
    NotJoined,
    #[error("this socket has already joined")]
    Joined,
    #[error("only someone with a seat can do that")]
    NoSeat,
    #[error("only the room's owner can do that")]
    NotOwner,
    #[error("that person has not been away for long enough")]
    NotGone,
    #[error("somebody would lose their seat")]
    SeatTaken,
    #[error("the game has not started")]
    NotStarted,
    #[error("the game has already started")]
    Started,
    #[error("not everyone is ready for the next game")]
    NotReady,
    #[error("advice is only for the seat that is to move, in a room that allows it")]
    NoAdvice,

    // Why a socket is being closed.
    #[error("this token no longer belongs to the room")]
    Removed,
    #[error("this seat is open in too many other places")]
    Superseded,

    // Limits and faults.
    #[error("a message can have at most {} bytes", limits::MESSAGE_BYTES)]
    TooLarge,
    #[error("that was sent too soon after the others")]
    TooFast,
    #[error("this address has made too many rooms")]
    TooManyRooms,
    #[error("this address has too many connections")]
    TooManyConnections,
    #[error("this room has no space for another spectator")]
    RoomFull,
    #[error("this server has no space for another room")]
    ServerFull,
    #[error("the server could not save that to its disk")]
    NotStored,
    #[error("the server cannot read this room")]
    Damaged,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::refusal(refusal)
    }
}
