//! Bytes to text: UTF-8, or UTF-16 with or without its mark.
//!
//! Grids and moves are ASCII, so the titles and labels of any other encoding may safely turn into
//! replacement characters.

use super::{Error, MAX_TEXT, check_length};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// Tells the encoding from the first bytes. Unmarked UTF-16 shows in where ASCII's zeros fall.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] => return Self::Utf16Little,
            [0xfe, 0xff, ..] => return Self::Utf16Big,
            _ => {}
        }
        let start = &start[..start.len().min(128)];
        let zeros = |from| start.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
        match (zeros(0) * 4 > start.len(), zeros(1) * 4 > start.len()) {
            (false, true) => Self::Utf16Little,
            (true, false) => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    /// The bytes in one code unit.
    pub fn width(self) -> usize {
        if self == Self::Utf8 { 1 } else { 2 }
    }

    /// The code unit that `bytes` start with.
    pub fn unit(self, bytes: &[u8]) -> u16 {
        match self {
            Self::Utf8 => bytes[0].into(),
            Self::Utf16Little => u16::from_le_bytes([bytes[0], bytes[1]]),
            Self::Utf16Big => u16::from_be_bytes([bytes[0], bytes[1]]),
        }
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        if self == Self::Utf8 {
            return String::from_utf8_lossy(bytes).into_owned();
        }
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| self.unit(pair)).collect();
        String::from_utf16_lossy(&units)
    }
}

/// A file longer than this cannot be within the limit on text, in any encoding.
pub const MAX_FILE: usize = 2 * MAX_TEXT + 2;

pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let encoding = Encoding::of(bytes);
    check_length(bytes.len() / encoding.width())?;
    Ok(encoding.decode(bytes))
}
