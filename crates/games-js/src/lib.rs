//! The WebAssembly module of the npm package: `games_host::dynamic`, for the TypeScript in `js/`.
//!
//! That side checks each argument's type and range. Data crosses as JSON, and so does an error, which
//! is thrown as a string.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]
#![cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "nothing is exported there")
)]

mod bots;
mod codenames;
mod contest;
mod ddz;
mod room;
mod table;
mod text;
mod uno;

use games_host::{Error, Seat};
use serde::Serialize;
use wasm_bindgen::JsValue;

use self::bots::Weights;
use self::text::decode;

type Result<T, E = Thrown> = std::result::Result<T, E>;

struct Thrown(Error);

impl<E: Into<Error>> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        serde_json::json!(error).to_string().into()
    }
}

fn to_json(value: impl Serialize) -> Result<String> {
    Ok(games_host::json::write(&value)?)
}

fn seat(number: usize) -> Result<Seat> {
    Ok(Seat::new(number)
        .ok_or_else(|| Error::invalid(format_args!("there is no seat {number}")))?)
}

fn optional_seat(number: Option<usize>) -> Result<Option<Seat>> {
    number.map(seat).transpose()
}
