//! The computer's part in an opening with swaps.

mod decide;
mod proposals;

pub use decide::decide;
#[cfg(feature = "internals")]
pub use proposals::{SWAP2_EDGE, scattered};
