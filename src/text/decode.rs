//! Bytes to text.

use super::{Error, MAX_TEXT, check_length};

/// A file longer than this cannot be within the limit on text, in any encoding.
pub const MAX_FILE: usize = 2 * MAX_TEXT + 2;

/// UTF-8, unless a byte-order mark says otherwise. Grids and moves are ASCII, so UTF-16 without
/// its mark is readable too once its zeros are gone.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_length(bytes.len().saturating_sub(2).div_ceil(2))?;
    Ok(encoding_rs::UTF_8.decode(bytes).0.replace('\0', ""))
}
