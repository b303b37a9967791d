//! Each page of the docs as a module, so that its Rust blocks are doctests.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
