//! The standard allocator, made to take memory from the browser in big pieces.
//!
//! Left alone it takes 64 KB at a time. Past about 50 MB, V8 collects all its garbage whenever a module's
//! memory grows, so reading 10 MB of text would take thousands of collections.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;
use std::hint::black_box;

const PAGE: usize = 1 << 16;

#[global_allocator]
static ALLOCATOR: Roomy = Roomy;

struct Roomy;

// A copy at each allocation would make the module bigger.
// SAFETY: each call goes on to `System` as it came, and returns what `System` does.
unsafe impl GlobalAlloc for Roomy {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        with_room_to_spare(|| unsafe { System.alloc(layout) })
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        with_room_to_spare(|| unsafe { System.realloc(block, layout, size) })
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

/// If memory has had to grow, it grows by a quarter more, which the allocator keeps for later.
fn with_room_to_spare(allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let pages = memory_size(0);
    let block = allocate();
    if memory_size(0) > pages
        && let Ok(room) = Layout::array::<u8>(pages * (PAGE / 4))
    {
        // SAFETY: a module has at least one page, so the size is not 0. The block is freed as it was made.
        unsafe {
            let spare = black_box(System.alloc(room));
            if !spare.is_null() {
                System.dealloc(spare, room);
            }
        }
    }
    block
}
