//! How large a record may be.

use super::messages;
use crate::text::{Error, check_mebibytes};

pub const MAX_RECORD_MIB: usize = 64;
/// The longest record, in bytes.
pub const MAX_RECORD: usize = MAX_RECORD_MIB << 20;
/// Three times the largest published libraries. It bounds the marks and properties too.
pub const MAX_NODES: usize = 4_000_000;

pub fn check_record_length(bytes: usize) -> Result<(), Error> {
    check_mebibytes(bytes, MAX_RECORD_MIB)
}

pub fn check_count(count: usize) -> Result<(), Error> {
    if count > MAX_NODES {
        return Err(messages::TREE_TOO_LARGE.with("max", MAX_NODES).into());
    }
    Ok(())
}
