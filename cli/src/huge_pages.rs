//! Huge pages for the heap. Without them, a large Codenames input takes a fifth longer.

use std::hint::black_box;

use rustix::mm::{Advice, madvise};

const HUGE_PAGE: usize = 2 << 20;
/// Just under the largest block that glibc will serve from its heap.
const ROOM: usize = 30 << 20;

/// Asks for huge pages under the next allocations, if an input of this size repays clearing them.
#[expect(unsafe_code)]
pub(crate) fn prepare_for(input_bytes: u64) {
    if input_bytes < HUGE_PAGE as u64 {
        return;
    }
    // Once glibc has freed a mapped block, it serves smaller ones from its heap and keeps their room.
    drop(reserve(ROOM + (1 << 20)));
    let Some(mut room) = reserve(ROOM) else {
        return;
    };
    let room = room.spare_capacity_mut();
    let skipped = room.as_ptr().align_offset(HUGE_PAGE);
    let pages = &mut room[skipped..][..ROOM - HUGE_PAGE];
    // SAFETY: the range is whole pages of a live allocation, and this advice changes no contents.
    // If the kernel declines, the pages stay small.
    let _ = unsafe {
        madvise(
            pages.as_mut_ptr().cast(),
            pages.len(),
            Advice::LinuxHugepage,
        )
    };
}

/// A judge may limit the address space to less than this, and the input may still fit.
fn reserve(bytes: usize) -> Option<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes).ok()?;
    Some(black_box(room))
}
